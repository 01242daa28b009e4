"""Forgiving a slip of the fingers."""

from collections.abc import Iterable

SHORTEST_TO_MEND = 4
LONG_WORD = 8


def nearest(word: str, candidates: Iterable[str], slack: int = 0) -> str | None:
    """The candidate that is one slip away, or two in a long word."""
    if len(word) + slack < SHORTEST_TO_MEND:
        return None
    # Imported here because most games are typed well enough never to need it.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 1 + (len(word) >= LONG_WORD) + slack
    match = process.extractOne(word, sorted(candidates), scorer=OSA.distance, score_cutoff=slips)
    return match[0] if match else None
