"""ABILITIES, HIT POINTS and the rest of what is written on a character sheet."""

from solo.rules.fiction import Background, Spell
from solo.rules.open_lite.classes import CLASSES, Class
from solo.rules.rolls import Basis, Modifier
from solo.rules.values import Sheet

ABILITIES = ("strength", "agility", "vitality", "knowledge", "perception", "willpower")
AVERAGE_SCORE = 10
BASE_HP = 10


def score_modifier(score: int) -> int:
    if score <= 6:
        return -1
    return 1 if score >= 15 else 0


class OpenLiteSheet(Sheet, tag="open-lite", kw_only=True):
    calling: str = ""
    abilities: dict[str, int] = {}
    background: Background | None = None
    expertise: str = ""
    spells: list[Spell] = []
    mp_spent: int = 0
    bonuses: list[str] = []
    """The level-up bonuses, in the order taken: "hit points", "weapon use: bow"."""
    choosing: str = ""
    """A bonus that is picked but not yet narrowed down."""
    slept_on: int | None = None

    @property
    def table(self) -> Class:
        return CLASSES[self.calling]

    def modifier(self, ability: str) -> int:
        return score_modifier(self.abilities.get(ability, AVERAGE_SCORE))

    def ability(self, ability: str, basis: Basis = "book") -> Modifier:
        return Modifier(ability.capitalize(), self.modifier(ability), basis)

    def taken(self, bonus: str) -> int:
        return self.bonuses.count(bonus)

    def talent(self, name: str, amount: int) -> Modifier:
        return Modifier(f"the {name} talent", amount * self.taken(f"talent: {name}"), "ruling")

    def can_use(self, gear: str) -> bool:
        return gear in self.table.uses or gear in self.bonuses or f"weapon use: {gear}" in self.bonuses

    @property
    def max_hp(self) -> int:
        return BASE_HP + self.modifier("vitality") + self.taken("hit points")

    @property
    def hit(self) -> Modifier:
        return Modifier(f"level {self.level} {self.calling}", self.table.hit[self.level - 1])

    @property
    def save(self) -> int:
        return self.table.save[self.level - 1] - self.taken("save")

    @property
    def max_mp(self) -> int:
        return self.table.mp[self.level - 1]
