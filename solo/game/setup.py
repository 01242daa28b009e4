"""The state that a game starts from."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from solo.dice import SeededDice
from solo.errors import SoloError
from solo.gm.core.state import HERO, Options, State
from solo.packs.adventures.plan import Adventure
from solo.packs.files import content_folder
from solo.packs.scenes import Scene
from solo.packs.setting import Setting, apply_pack, load_setting, plain_setting
from solo.rules.books import BOOKS, house_rules, open_book
from solo.rules.monsters import MONSTER_TABLE
from solo.world.beings import Being
from solo.world.generate import delve, scenes
from solo.world.generate.campaign import towns
from solo.world.generate.maker import Maker
from solo.world.generate.sites import furnishing
from solo.world.places import Site

DEFAULT_SETTING = "fantasy"
OWN_SETTING = "own"
"""It has only what any site needs. A setting from a folder elsewhere is kept in the game as its pack."""


def built_in_settings() -> list[str]:
    return sorted(path.parent.name for path in content_folder().glob("*/staples.toml"))


def is_own_setting(name: str) -> bool:
    """Whether --setting names a folder, and not a built-in setting. It must be one or the other."""
    if name == DEFAULT_SETTING or name in built_in_settings():
        return False
    if not Path(name).is_dir():
        raise _no_such_setting(name)
    return True


def _no_such_setting(name: str) -> SoloError:
    choices = ", ".join(built_in_settings())
    return SoloError(f"There is no setting named {name!r}. Choose from: {choices}, or a folder.")


@cache
def setting_named(name: str) -> Setting:
    if name == OWN_SETTING:
        return plain_setting()
    if name not in built_in_settings():
        raise _no_such_setting(name)
    return load_setting(content_folder() / name)


def setting_for(options: Options) -> Setting:
    base = setting_named(options.setting)
    return apply_pack(base, options.pack) if options.pack else base


def blank_state(options: Options) -> State:
    """The hero is a nobody until the `begin` intent rolls them up."""
    hero = Being(id=HERO, name="", proper=True, sheet=MONSTER_TABLE[1], hp=0)
    return State(options=options, hero=hero, site=Site(title="", theme="", rooms=[]), room=0)


def maker_for(state: State, stream: str) -> Maker:
    options = state.options
    rules = open_book(options.book, options.house)
    return Maker(setting_for(options), rules, SeededDice(options.seed, stream), state.new_id)


def new_state(options: Options) -> State:
    """A campaign starts at the inn, and a delve at the camp outside its site."""
    state = blank_state(options)
    maker = maker_for(state, "site")
    state.names = maker.setting.names
    state.synonyms = {ours: theirs for theirs, ours in state.names.items()} | maker.setting.synonyms

    _check_choice("goal", options.goal, maker.setting.goal)

    if options.campaign and maker.setting.goal:
        state.campaign, state.site = towns.generate_world(maker, options.level, options.passed_over)
        state.room = next(room.id for room in state.site.rooms if room.key == "inn")
        return state

    plan = options.adventure or rolled_adventure(options)
    maker.dice = SeededDice(plan.outline.seed or options.seed, "adventure")
    state.site = delve.build_delve(maker, plan, options.level)
    state.room = state.site.entrance.id
    state.options = replace(options, adventure=None)
    if not options.adventure:
        state.met = [plan.outline.theme, furnishing.camp_key(state.site.entrance), plan.outline.prize]
    return state


def rolled_adventure(options: Options, rooms: int = 0, pattern: str = "") -> Adventure:
    """The plan of the delve that these options give. Its size and first pattern are rolled unless given."""
    maker = maker_for(blank_state(options), "site")
    themes = maker.setting.theme
    _check_choice("theme", options.theme, themes)

    fresh = [name for name in themes if name not in options.passed_over]
    posted = [name for name in themes if maker.setting.table_for(options.level, name)]
    theme = themes[options.theme or maker.dice.pick(posted or fresh or list(themes))]
    size = delve.usual_size(theme, maker.dice)
    plan = delve.roll_delve(maker, theme, options.level, rooms or size, set(options.passed_over), pattern)
    plan.outline.seed = options.seed
    return plan


def _check_choice(kind: str, chosen: str, known: Mapping[str, object]) -> None:
    if chosen and chosen not in known:
        raise SoloError(f"There is no {kind} named {chosen!r}. Choose from: {', '.join(known)}.")


def staged_state(scene: Scene, book: str) -> State:
    """A hand-set scene, with the hero already made."""
    level = BOOKS[book].levels[0] if scene.level is None else scene.level
    house = house_rules(book, scene.house)
    state = blank_state(
        Options(seed=scene.seed, book=book, house=house, setting=DEFAULT_SETTING, level=level)
    )

    maker = maker_for(state, "scene")
    state.site = scenes.stage_site(maker, scene)
    scenes.stage_hero(maker, state.hero, scene, level)
    state.companions = scenes.stage_party(maker, scene, level)

    state.made = True
    state.level_told = level
    state.level_taken = level
    state.room = state.site.rooms[scene.start].id
    state.came_by = state.site.ways[scene.start - 1].id if scene.start else None
    return state
