"""What a row comes to: foes, peace, or the reason that it cannot be assessed."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from solo.dice import Formula
from solo.errors import SoloError
from solo.packs.bestiary.conversion import with_stats
from solo.packs.bestiary.labels import TITLES, column_stats
from solo.packs.entries import Alertness, Creature
from solo.packs.rows import cells, moods
from solo.packs.rows.accounting import is_a_story, opens_with_them, unaccounted
from solo.packs.rows.alertness import alertness
from solo.packs.rows.counts import ONE, amount_of
from solo.packs.rows.lexicon import among, lexicon, looks_plural
from solo.packs.rows.names import Bestiary, words_of
from solo.packs.rows.phrases import Phrase, read_phrases
from solo.packs.rows.presence import CHOICES, Presence, who_is_met
from solo.packs.rows.scenes import Mood, Scene
from solo.packs.setting import plural_of
from solo.rules.traits import Trait

MOST_FOES = 200
LONGEST_ROW = 2000
SEVERAL = Formula(1, 3, 1)
"""How many a plural stands for, if its creature has no usual number."""

_MARK_IT = 'To settle it, add "(hostile)", "(hostile 2 in 6)" or "(peaceful)".'
_RIDING = ("rid", "mounted", "astride", "on", "atop")


class Foe(Struct, frozen=True):
    count: Formula
    creature: Creature
    """Its entry, with whatever the row changes."""
    known: bool
    """Whether it starts from a known creature, and not from hit dice alone."""
    stated: dict[str, str] = {}
    """Each field that the row sets, and how: "the row" or "a column"."""
    lurks: bool = False


class Encounter(Struct):
    foes: list[Foe] = []
    names: list[str] = []
    """What the row calls each of them."""
    alert: Alertness = "busy"
    """How they are found. Only those who are hostile can lie in wait."""
    is_nothing: bool = False
    choice: bool = False
    """Whether just one of the foes is met, each as likely as the next."""
    hostile: float = 1.0
    """The chance that it comes to a fight."""
    open_mood: bool = False
    """Whether the row leaves that to the GM's roll, whose odds then take the place of `hostile`."""
    unknown: list[str] = []
    """Words that seem to name a creature, where none of that name is known and no hit dice are given."""
    names_creatures: bool = False
    """Whether any known creature is named in it, even if the row cannot be assessed."""
    bare: bool = False
    """Whether it is only a creature's name, or a choice of names, in the singular and with no count."""
    counted: bool = False
    """Whether it says how many there are of any foe."""
    numbered: bool = False
    """Whether it does so with a number or dice, and not just with "a"."""
    marked: bool = False
    """Whether a mark or a column gives its mood."""
    notes: list[str] = []
    """What was inferred or left out."""
    trouble: str = ""
    """Why it cannot be assessed, and the fix. A peaceful row needs no foes."""
    doubt: str = ""
    """Why its foes or mood are only likely, and the fix. A GM can play such a row, but it gets no figures."""
    mood_in_doubt: bool = False

    def meetings(self) -> list["Encounter"]:
        """Itself, or each of the choices that it offers."""
        if not self.choice or self.trouble:
            return [self]
        return [replace(self, foes=[foe], choice=False) for foe in self.foes]


def read_encounter(
    text: str, bestiary: Bestiary, columns: Mapping[str, str] | None = None, usual_numbers: bool = False
) -> Encounter:
    """What a row holds. It never raises: a row that cannot be read has `trouble`.

    With `usual_numbers`, a bare name stands for its creature's usual number, and not for one.
    """
    found = _read(text, bestiary, columns or {}, usual_numbers)
    if (found.trouble or found.foes) and not found.unknown and (roster := cells.roster_in(columns or {})):
        listed = _read(text, bestiary, roster, usual_numbers)
        if listed.foes and not listed.trouble and not listed.doubt:
            found = _with_listed_foes(found, listed)
            found.open_mood |= moods.is_left_open(text)
    return found


def _with_listed_foes(described: Encounter, listed: Encounter) -> Encounter:
    """The list says who is met, and the description still says whether they fight."""
    lurks = described.alert == "lurking"
    found = replace(
        described,
        foes=[replace(foe, lurks=lurks) for foe in listed.foes],
        names=listed.names,
        choice=listed.choice,
        bare=False,
        counted=True,
        numbered=True,
        trouble="",
        notes=["Its foes are taken from the column that counts them."],
    )
    if described.trouble and not described.marked:
        found.mood_in_doubt = True
        found.doubt = f"It is not clear whether they fight. {_MARK_IT}"
    return found


def _read(text: str, bestiary: Bestiary, columns: Mapping[str, str], usual_numbers: bool) -> Encounter:
    reading = _Reading(bestiary, columns, usual_numbers, Encounter())
    try:
        reading.read(text)
    except SoloError as error:
        reading.found.trouble = str(error)
    return reading.found


class _Reading(Struct):
    bestiary: Bestiary
    columns: Mapping[str, str]
    usual_numbers: bool
    found: Encounter
    is_taken_for_a_fight: bool = False
    """Whether they are hostile only because the row does not say otherwise."""

    def read(self, text: str) -> None:
        if len(text) > LONGEST_ROW:
            raise SoloError(f"It is too long to search for foes. The limit is {LONGEST_ROW} characters.")

        found = self.found
        said = cells.words_in(text, self.columns)
        marked, text = moods.take_hostility(said, self.columns)
        found.is_nothing = moods.is_nothing(said)
        found.hostile = 1.0 if marked is None else marked
        found.marked = marked is not None or moods.is_left_open(said)
        phrases = self._phrases(text)
        presence = who_is_met(phrases)
        found.names_creatures = any(each.named for each in phrases)
        is_unclear = any(each.count.sort == "unclear" for each in presence.met)
        if marked == 0 and (presence.unknown or presence.doubtful or is_unclear or not presence.met):
            return

        self._require_understood(presence, phrases)
        if presence.met:
            self._add_foes(presence)
            found.notes += [f'"{each.shown}" is taken not to be there.' for each in presence.absent]
        else:
            self._read_scenery(presence, text)

        if presence.met and marked is None:
            self._infer_mood(phrases, presence)
        if presence.met:
            self._find_them(phrases, presence.met[0])
        if marked != 0:
            self._account_for_the_rest(phrases, presence)

    def _find_them(self, phrases: list[Phrase], leader: Phrase) -> None:
        found = self.found
        found.alert = alertness(phrases, leader)
        if found.alert == "lurking" and (found.open_mood or found.mood_in_doubt or not found.hostile):
            found.alert = "watching"
        elif found.alert == "lurking":
            found.foes = [replace(foe, lurks=True) for foe in found.foes]
            found.notes.append("They lie in ambush, and surprise a hero who fails to notice them.")

    def _phrases(self, text: str) -> list[Phrase]:
        phrases = read_phrases(text, self.bestiary, column_stats(self.columns))
        if phrases and (count := cells.count_in(self.columns)):
            first = next((each for each in phrases if each.named), phrases[0])
            if first.count.is_number and first.count.dice != count.dice:
                raise SoloError(f"It gives the number as both {first.count.dice} and {count.dice}. Keep one.")
            first.count = first.count if first.count.is_number else count._replace(swarm=first.count.swarm)
        return phrases

    def _require_understood(self, presence: Presence, phrases: list[Phrase]) -> None:
        unknown = presence.unknown
        if not self.found.names_creatures:  # In a row of scenery, most strange words are only scenery.
            unknown = [each for each in unknown if each is phrases[0] or each.has_name or _is_herd(each)]

        self.found.unknown = list(dict.fromkeys(each.shown for each in unknown))
        if self.found.unknown:
            name = self.found.unknown[0]
            raise SoloError(
                f'No creature is known as "{name}". Add its hit dice, as in "{name} (HD 2)", or "(peaceful)".'
            )

        for phrase in presence.doubtful:
            if not phrase.words:
                raise SoloError(f'"{phrase.shown}" is not understood. Write figures as in "2d4 orcs (HD 2)".')
            raise SoloError(
                f'It does not say whether "{phrase.shown}" would fight. Name the foes first, joined by "and",'
                ' or mark it "(peaceful)".'
            )

    def _read_scenery(self, presence: Presence, text: str) -> None:
        if presence.only_traces and not moods.may_stir(text):
            self.found.hostile = 0
            self.found.notes.append(f'"{presence.absent[0].shown}" is taken not to be there.')
        elif presence.absent:
            name = presence.absent[0].shown
            raise SoloError(f'"{name}" is only mentioned. Name the foes first, or mark it "(peaceful)".')
        else:
            raise SoloError(
                'It names no known creature. Add hit dice, as in "(HD 2)", or mark it "(peaceful)".'
            )

    def _add_foes(self, presence: Presence) -> None:
        found = self.found
        found.choice = not CHOICES.isdisjoint(presence.joints)
        if found.choice and not (CHOICES | {","}).issuperset(presence.joints):
            raise SoloError('It mixes "or" with "and". Give each choice a row of its own.')

        if _is_a_numbered_list(presence.met):
            raise SoloError("Its numbers run 1, 2, 3, like a list's. Make the list a table, and link to it.")

        found.bare = (found.choice or len(presence.met) == 1) and all(map(_is_bare, presence.met))
        found.numbered = any(each.count.is_number for each in presence.met)
        found.counted = found.numbered or any(each.count.is_one for each in presence.met)
        for phrase, joint in zip(presence.met, ["", *presence.joints], strict=True):
            found.names.append(phrase.shown)
            found.foes.append(self._foe(phrase, self._count(phrase, joint, presence.met[0].count.is_number)))

        sizes = [foe.count.highest for foe in found.foes]
        if (most := max(sizes) if found.choice else sum(sizes)) > MOST_FOES:
            raise SoloError(f"That can be {most} foes. The limit is {MOST_FOES} in one fight.")
        self._doubt_empty_counts()
        if found.choice:
            found.notes.append("Each of its choices is taken to be as likely as the next.")

    def _doubt_empty_counts(self) -> None:
        """Play brings at least one of each foe, which overstates a companion that may not come at all."""
        found = self.found
        empty = next((foe.count for foe in found.foes if foe.count.lowest < 1), None)
        if empty and len(found.foes) > 1 and not found.choice:
            found.doubt = f"{empty} can come to no foes. Give the fight without them a row of its own."

    def _count(self, phrase: Phrase, joint: str, is_counted: bool) -> Formula:
        """`is_counted` says whether the row's first foe has a number, which a later one may share."""
        assert phrase.named
        count = phrase.count
        notes = self.found.notes
        is_a_host = (
            phrase.sort == "group" and among(phrase.words[-1], lexicon().hosts) and not count.is_number
        )
        if count.sort == "unclear" or is_a_host or _is_several_groups(phrase) or _counts_followers(phrase):
            raise SoloError(
                f'Cannot count "{phrase.shown}". Use a whole number or one kind of die, as in 2d6+1.'
            )
        is_one_group = phrase.sort in ("group", "lair") and count.is_one
        if count.is_number and not is_one_group:
            return _checked(count.dice, notes)

        if "appearing" in phrase.stats and not count.introduces:
            return amount_of(with_stats(phrase.named.creature, phrase.stats).appearing or "1").dice

        is_several = phrase.sort == "group" or count.sort == "vague" or phrase.named.number != "one"
        if phrase.sort == "lair":
            return self._usual(phrase.named.creature, is_several=False)
        if count.is_one and phrase.sort != "group":
            return ONE
        if joint.startswith(_RIDING) and count.sort == "none":
            return self.found.foes[-1].count  # "2d4 goblins riding wolves"
        if is_several and joint in CHOICES and is_counted:
            return self.found.foes[-1].count  # "2d4 orcs or goblins"
        if is_several or (self.usual_numbers and self.found.bare):
            is_an_event = phrase.sort == "group" and phrase.words[-1] in lexicon().events
            may_be_one = is_an_event or (self.found.bare and phrase.named.number == "either")
            return self._usual(phrase.named.creature, is_several and not may_be_one)
        return ONE

    def _usual(self, kind: Creature, is_several: bool) -> Formula:
        written = self.bestiary.usual_number(kind)
        usual = amount_of(written).dice if written else ONE
        if is_several and usual.highest < 2:
            usual = SEVERAL
        if usual != ONE:
            self.found.notes.append(f"No number is given for the {plural_of(kind)}, so {usual} are assumed.")
        return usual

    def _foe(self, phrase: Phrase, count: Formula) -> Foe:
        assert phrase.named
        kind = phrase.named.creature
        if not phrase.named.exact:
            self.found.notes.append(f'Took "{phrase.shown}" for {phrase.named.basis or kind.name}.')

        in_columns = column_stats(self.columns)
        stated = {
            field: "a column" if in_columns.get(field) == phrase.stats[field] else "the row"
            for field in TITLES
            if field in phrase.stats
        }
        is_known = self.bestiary.exactly(words_of(kind.name)) is not None
        return Foe(count, with_stats(kind, phrase.stats), is_known, stated)

    def _infer_mood(self, phrases: list[Phrase], presence: Presence) -> None:
        found = self.found
        leader = found.foes[0].creature
        if found.marked:  # The mark leaves it to the GM, for whom the mindless have no mood.
            found.open_mood = Trait.MINDLESS not in leader.traits
            return

        heading = next((head for head, cell in self.columns.items() if moods.is_mood_dice(head, cell)), "")
        mood = Mood("open", heading) if heading else Scene(phrases, presence).mood()
        self.is_taken_for_a_fight = mood == Mood("hostile")
        if mood.sort == "peaceful":
            found.hostile = 0
            found.notes.append(f'"{mood.cue}" is taken to mean no fight. Otherwise add "(hostile)".')
        elif leader.hostile is not None:
            found.hostile = leader.hostile
        elif mood.sort == "open" and Trait.MINDLESS not in leader.traits:
            found.open_mood = True
            opening = f'"{mood.cue}" leaves it open' if mood.cue else "It does not say"
            found.notes.append(f"{opening} whether they fight, so the GM rolls their mood. {_MARK_IT}")
        elif mood.sort != "hostile":
            opening = f'"{mood.cue}" does not make it clear' if mood.cue else "It is not clear"
            found.mood_in_doubt = True
            found.doubt = f"{opening} whether they fight. {_MARK_IT}"

    def _account_for_the_rest(self, phrases: list[Phrase], presence: Presence) -> None:
        if heading := cells.unexplained_number(self.columns):
            self.found.doubt = f'The number under "{heading}" may count them. If so, head it "Number".'
        elif words := unaccounted(phrases, presence):
            self.found.doubt = (
                f'"{words}" may change who fights. Cut the row down to its foes, or put the rest after "//".'
            )
        elif not (self.found.marked or self.found.doubt) and is_a_story(phrases, presence):
            is_clear = opens_with_them(phrases, presence) and not self.is_taken_for_a_fight
            self.found.doubt = "" if is_clear else f"It tells a story, and may not mean a fight. {_MARK_IT}"


def _is_bare(phrase: Phrase) -> bool:
    return (
        phrase.count.sort == "none"
        and phrase.sort == "creature"
        and all(word in CHOICES or not word.isalpha() for word in phrase.after[:1])
        and bool(phrase.named and phrase.named.number != "many")
    )


def _is_a_numbered_list(met: list[Phrase]) -> bool:
    counts = [each.count.dice for each in met[:3] if each.count.is_number]
    return counts == [Formula(0, 0, place) for place in (1, 2, 3)] and len(met) > len(counts)


def _is_herd(phrase: Phrase) -> bool:
    """Whether unknown words are counted, or given figures, as foes are."""
    is_many = looks_plural(phrase.words[-1]) or phrase.count.dice.count > 0
    return bool(phrase.stats) or (phrase.count.sort == "number" and is_many)


def _is_several_groups(phrase: Phrase) -> bool:
    """`2 wolf packs` gives the number of packs, where `Wolf pack (2d4)` gives the number of wolves."""
    head = phrase.words[-1]
    is_plural = phrase.sort == "group" and head.endswith("s")
    return is_plural and (phrase.count.is_number or among(head, lexicon().threats))


def _counts_followers(phrase: Phrase) -> bool:
    """In `Orcs (2d6 + 1 chief)` the dice are the orcs'."""
    dice = phrase.count.dice
    return (
        bool(phrase.counting) and dice.count > 0 and dice.bonus == 1 and phrase.words[-1] in lexicon().leaders
    )


def _checked(count: Formula, notes: list[str]) -> Formula:
    if count.highest < 1:
        raise SoloError(f"{count} is no foes at all. Use a number from 1 to {MOST_FOES}.")
    if count.lowest < 1:
        notes.append(f"{count} can come to nothing. As in play, at least one appears.")
    return count
