"""CLASS: the three tables, and what each class may use."""

from msgspec import Struct

from solo.rules.fiction import Danger

TOP_LEVEL = 10
SAVE_BONUS = 2
PEASANT_WEAPONS = frozenset({"dagger", "staff", "axe", "sling"})


class Class(Struct, frozen=True):
    """The columns run from level 1 to level 10."""

    summary: str
    hit: tuple[int, ...]
    save: tuple[int, ...]
    resists: Danger
    uses: frozenset[str]
    outfit: str
    mp: tuple[int, ...] = (0,) * TOP_LEVEL
    skill: tuple[int, ...] | None = None


CLASSES = {
    "fighter": Class(
        summary="any weapon and armor; hits hardest and lasts longest",
        hit=(1, 2, 2, 3, 3, 3, 4, 4, 4, 5),
        save=(14, 13, 12, 11, 10, 9, 8, 7, 6, 5),
        resists="fatigue",
        uses=PEASANT_WEAPONS
        | {"sword", "greatsword", "bow", "crossbow", "light armor", "heavy armor", "shield"},
        outfit="sword, heavy armor, shield",
    ),
    "mage": Class(
        summary="a few spells a day, each of which can settle an encounter",
        hit=(0, 1, 1, 1, 2, 2, 2, 3, 3, 3),
        save=(15, 14, 13, 12, 11, 10, 9, 8, 7, 6),
        mp=(2, 4, 6, 7, 8, 9, 10, 11, 12, 13),
        resists="magic",
        uses=PEASANT_WEAPONS,
        outfit="staff, sling, 20 sling stones, 2 flasks of oil",
    ),
    "rogue": Class(
        summary="sneaks, picks locks and pockets, and strikes from behind",
        hit=(1, 1, 1, 2, 2, 2, 3, 3, 3, 4),
        save=(15, 14, 13, 12, 11, 10, 9, 8, 7, 6),
        skill=(2, 2, 2, 3, 3, 3, 4, 4, 4, 5),
        resists="trap",
        uses=PEASANT_WEAPONS | {"sword", "bow", "crossbow", "light armor"},
        outfit="sword, light armor, sling, 20 sling stones, lock picks",
    ),
}
