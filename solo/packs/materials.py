"""What things are made of, from content/vocabulary/materials. It holds for any setting or pack."""

from functools import cache, cached_property
from typing import Literal

from msgspec import Struct, convert, field

from solo.packs.entries import ThingKind
from solo.packs.files import content_folder
from solo.packs.parsed import read_folder

Size = Literal["small", "medium", "large", "fixed", "heap"]

PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))


class Material(Struct, frozen=True, forbid_unknown_fields=True):
    label: str
    traits: frozenset[str] = frozenset()
    piece: str = ""
    cuts: bool = False
    solid: bool = True


class Recipe(Struct, forbid_unknown_fields=True):
    thing: ThingKind
    materials: list[str] = field(name="from")


class Matter(Struct, frozen=True):
    """What one noun stands for."""

    noun: str
    material: str
    size: Size
    properties: frozenset[str]
    is_plural: bool


class Lexicon(Struct, forbid_unknown_fields=True, dict=True):
    material: dict[str, Material]
    recipe: dict[str, Recipe]
    nouns: dict[str, dict[Size, str]]
    properties: dict[str, str]
    made_of: dict[str, str]

    @cached_property
    def _entries(self) -> dict[str, tuple[str, Size]]:
        lists = ((name, size, nouns) for name, sizes in self.nouns.items() for size, nouns in sizes.items())
        return {noun: (name, size) for name, size, nouns in lists for noun in nouns.split()}

    @cached_property
    def _overruling(self) -> dict[str, str]:
        return {word: name for name, words in self.made_of.items() for word in words.split()}

    @cached_property
    def _properties_of(self) -> dict[str, frozenset[str]]:
        found: dict[str, frozenset[str]] = {}
        for name, nouns in self.properties.items():
            found |= {noun: found.get(noun, frozenset()) | {name} for noun in nouns.split()}
        return found

    def only_describes(self, word: str, following: str) -> bool:
        """As the "brass" of "brass lamp" does."""
        return word in self._overruling and self.singular(following) in self._entries

    def singular(self, noun: str) -> str:
        if not noun.endswith("s"):
            return noun
        singulars = (noun.removesuffix(ending) + stem for ending, stem in PLURALS if noun.endswith(ending))
        return next((each for each in (noun, *singulars) if each in self._entries), noun)

    def matter(self, noun: str, before: str = "") -> Matter | None:
        """The word `before` it may say what it is made of, as in "stone table"."""
        listed = self.singular(noun)
        if listed not in self._entries:
            return None

        material, size = self._entries[listed]
        if self.material[material].solid:
            material = self._overruling.get(before, material)
        properties = self._properties_of.get(listed, frozenset())
        is_plural = listed != noun or (noun.endswith("s") and not noun.endswith(("ss", "us", "as")))
        return Matter(noun, material, size, properties, is_plural)


@cache
def load_lexicon() -> Lexicon:
    return convert(read_folder(content_folder() / "vocabulary" / "materials"), Lexicon)
