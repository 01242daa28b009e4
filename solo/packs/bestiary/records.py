"""Stat blocks in JSON or YAML: Fantasy Statblocks, the fifth edition, and any record with labelled fields."""

import re
from collections.abc import Iterator
from typing import Any

from solo.errors import SoloError
from solo.packs.bestiary.blocks import DEFENSES, Power, StatBlock, power_in
from solo.packs.bestiary.documents import LONGEST_LINE, plain_words
from solo.packs.bestiary.foundry import actor_block, is_actor
from solo.packs.bestiary.labels import label_of, labelled
from solo.tables.formats.json_text import DEEPEST, LINE

_POWER_LISTS = re.compile(r"(?:\w+[ _]?)?(?:actions|traits|abilities)")
_OTHER_NAMES = {"nbr": "appearing", "number": "appearing"}
_VALUE_FIELDS = ("value", "ac", "average", "max")


def record_blocks(value: Any, name: str = "", line: int = 0, depth: int = 0) -> Iterator[StatBlock]:
    """Every record that has a creature's figures, at any depth. One with no name takes its key's."""
    if depth > DEEPEST:
        raise SoloError(f"it passes the limit of {DEEPEST} levels of nesting.")

    if isinstance(value, list):
        for each in value:
            yield from record_blocks(each, "", line, depth + 1)
    elif isinstance(value, dict):
        block = actor_block(value) if is_actor(value) else _block(value, name)
        if block.is_creature:
            block.line = value[LINE] if isinstance(value.get(LINE), int) else line
            yield block
        elif not is_actor(value):
            for key, each in value.items():
                yield from record_blocks(each, str(key), line, depth + 1)


def _block(record: dict[Any, Any], name: str) -> StatBlock:
    fields = {_OTHER_NAMES.get(str(key), str(key).lower()): value for key, value in record.items()}
    figures = {key: _figure(value) for key, value in fields.items() if label_of(key)}
    block = StatBlock(_scalar(fields.get("name")) or name, stats=labelled(figures))

    # An action that has its own damage and attack bonus is no creature.
    if block.stats.keys().isdisjoint(("hd", "hp", "ac", "defense")):
        return StatBlock("")
    if base := _scalar(fields.get("monster") or fields.get("extends")):
        block.trouble = f"It builds on {base!r}, and has only part of its figures. Write them all out."
    if not any(label_of(key) == "challenge" for key in fields) and _has_ability_scores(fields):
        block.stats["challenge"] = "0"

    for key, value in fields.items():
        if _POWER_LISTS.fullmatch(key):
            block.powers += _powers(value)
        elif value and (defenses := DEFENSES.fullmatch(key.replace("_", " "))):
            block.powers.append(Power(defenses[0], ""))
    return block


def _has_ability_scores(fields: dict[str, Any]) -> bool:
    """Six scores beside hit points and dice are the fifth edition's, with or without a challenge rating."""
    scores = fields.get("stats")
    has_scores = "dexterity" in fields or (isinstance(scores, list) and len(scores) == 6)
    return has_scores and "d" in _scalar(fields.get("hit_dice"))


def _scalar(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return f"{value:g}" if isinstance(value, float) else plain_words(str(value)[:LONGEST_LINE])


def _figure(value: Any) -> str:
    """A figure may be wrapped, as in `[{"value": 13}]`, or be a list of attacks."""
    if isinstance(value, list) and value and isinstance(value[0], dict) and "name" not in value[0]:
        value = value[0]
    if isinstance(value, list):
        return ", ".join(map(_listed, value[:50]))
    if isinstance(value, dict):
        fields = {str(key).lower(): each for key, each in value.items()}
        return next((_scalar(fields[key]) for key in _VALUE_FIELDS if key in fields), "")
    return _scalar(value)


def _listed(item: Any) -> str:
    if not isinstance(item, dict):
        return _scalar(item)
    damage = _scalar(item.get("damage") or item.get("desc"))
    return f"{_scalar(item.get('count'))} {_scalar(item.get('name'))} ({damage})".strip()


def _powers(value: Any) -> Iterator[Power]:
    """From a list of names with descriptions, or from paragraphs of HTML."""
    if isinstance(value, str):
        paragraphs = (power_in(_scalar(each)) for each in re.split(r"</p>|\n", value))
        yield from filter(None, paragraphs)

    for item in value if isinstance(value, list) else ():
        if isinstance(item, dict):
            fields = {str(key).lower(): each for key, each in item.items()}
            text = fields.get("desc") or fields.get("description") or fields.get("content")
            yield Power(_scalar(fields.get("name")), _scalar(text))
        else:
            yield power_in(_scalar(item)) or Power(_scalar(item), "")
