"""A topic: something that can be asked about, with what one speaker has to say of it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, ClassVar, TypeVar

from solo.gm.core.events import Happened, Recited, Role
from solo.gm.people.rumors import Words
from solo.gm.talk import record
from solo.gm.talk.replies import can_be_said
from solo.gm.talk.scripts import Response, Written
from solo.gm.talk.speakers import Speaker
from solo.speech.kinds import Aspect
from solo.speech.language import Stems, load_language, stem, stems_in, telling_stems, words_in

Method = TypeVar("Method", bound=Callable[[Any], Words])


def answers(*aspects: Aspect, unless_written: bool = False) -> Callable[[Method], Method]:
    """Marks a method that answers from the state of the game. If it gives no words, the script is tried."""

    def mark(method: Method) -> Method:
        method.__dict__.update(aspects=aspects, unless_written=unless_written)
        return method

    return mark


class Topic:
    """By itself it has only what is written. Subclasses add what can be worked out."""

    facts: ClassVar[dict[Aspect, str]] = {}
    defaults: ClassVar[dict[Aspect, str]] = {}
    """The names of the methods that come before the script, and of those that come after it."""

    nearness = 0.0
    """How much likelier it is to be meant than another topic of the same name."""
    is_own = False
    """It is the speaker's own affair, and can be called "your"."""
    is_listed = True
    """Once heard of, it stands out in speech and `topics` offers it."""
    is_narrated = False
    """It is there to be seen, so the GM describes it."""
    is_plain_to_all = False
    """The hero knows of it without having been told."""
    is_common_talk = False
    """The whole town knows what is written of it, so the GM can say that for the asking."""
    can_place_itself = False
    """What it works out of its whereabouts reads as well from the GM as from a speaker."""
    is_at_hand = False
    """It is all around or in full view, and so may be meant without having come up."""
    is_in_view = False
    is_a_fixture = False
    """It belongs to the room."""
    has_one_answer = False
    """Its `gist` will do, whatever is asked of it."""
    is_a_place = False
    is_a_commonplace = False
    """Anybody might say it anywhere."""
    is_on_every_mind = False
    """A pronoun can mean it though it has not come up."""
    related = ""
    """A group of words in the vocabulary that add nothing to a question about it."""
    openers: Sequence[str] = ()
    """Written lines elsewhere that bring it up, such as a wish or a rumor."""

    def __init_subclass__(cls) -> None:
        cls.facts = dict(cls.facts)
        cls.defaults = dict(cls.defaults)
        for name, method in vars(cls).items():
            for aspect in getattr(method, "aspects", ()):
                (cls.defaults if method.unless_written else cls.facts)[aspect] = name

    def __init__(
        self, speaker: Speaker, key: str, label: str, names: Iterable[str] = (), *scripts: Written
    ) -> None:
        """`label` is its name as it reads after "about"."""
        self.speaker = speaker
        self.play = speaker.play
        self.key = key
        self.label = label
        self.scripts = scripts
        self.names = tuple(names)
        pronoun = ""
        for script in scripts:
            self.names += script.names
            pronoun = pronoun or script.pronoun
        self.pronoun = pronoun or "it"
        self.roles: dict[str, Role] = speaker.roles

    @property
    def owner(self) -> str:
        return next((script.owner for script in self.scripts if script.owner), "")

    @property
    def is_known(self) -> bool:
        return self.is_plain_to_all or self.key in self.play.state.conversation.heard

    @property
    def can_be_brought_up(self) -> bool:
        """Naming it on the way to a question makes it what "it" means."""
        return self.is_in_view or (self.is_listed and (self.is_known or self.is_own))

    @property
    def is_all_around(self) -> bool:
        return self.is_a_place and self.is_at_hand

    @property
    def is_a_person(self) -> bool:
        return not {"he", "she"}.isdisjoint(self.pronoun.split())

    @property
    def name_stems(self) -> tuple[Stems, ...]:
        return _stems_of(self.names)

    @cached_property
    def responses(self) -> list[Response]:
        written = (response for script in self.scripts for response in script.responses)
        return [each for each in written if self.can_give(each)]

    @property
    def setting_words(self) -> frozenset[str]:
        """Those of the lines that bring it up, and of its related group."""
        return group_stems(self.related).union(*map(telling_stems, self.openers))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.setting_words.union(*(_vocabulary_of(script.responses) for script in self.scripts))

    def can_give(self, response: Response) -> bool:
        return all(can_be_said(line, self.roles) for line in response.lines)

    def next_line(self, response: Response) -> Recited:
        """The first that has not been told, or else the last."""
        lines = [Recited(line, self.roles) for line in response.lines]
        return next((line for line in lines if record.teller_of(self.play, line) is None), lines[-1])

    def is_told(self, response: Response) -> bool:
        return record.teller_of(self.play, self.next_line(response)) is not None

    def written(self, aspect: Aspect) -> Words:
        fitting = [each for each in self.responses if aspect in each.aspects]
        return [self.next_line(each) for each in fitting[:1]]

    def worked_out(self, method: str) -> Words:
        words: Words = getattr(self, method)() if method else []
        return words

    def tell(self, aspect: Aspect) -> Words:
        worked_out = self.worked_out(self.facts.get(aspect, ""))
        return worked_out or self.written(aspect) or self.worked_out(self.defaults.get(aspect, ""))

    def gist(self) -> Words:
        """What they can say of it, when they cannot say what was asked."""
        return self.written(Aspect.WHAT)

    def untold(self) -> list[Response]:
        """What they could add unasked: what it is, what is kept for the purpose, and then the story."""
        order = (Aspect.WHAT, Aspect.MORE, Aspect.HAPPENED, Aspect.WHY, Aspect.NOW, Aspect.OPINION)
        fitting = (each for aspect in order for each in self.responses if aspect in each.aspects)
        return [each for each in fitting if not self.is_told(each)]

    @property
    def is_exhausted(self) -> bool:
        return bool(self.responses) and not self.untold()

    @property
    def is_placed(self) -> bool:
        """Whether `recalled` says where it is."""
        return True

    def recalled(self) -> Words:
        """What the GM can say of it, from what the hero knows."""
        return []

    def line(self, key: str, /, **roles: Role) -> Words:
        return [Happened(key, roles)]


def from_script(speaker: Speaker, script: Written, nearness: float = 0, **roles: Role) -> Topic:
    topic = Topic(speaker, script.key, script.label, (), script)
    topic.nearness = nearness
    if roles:
        topic.roles = speaker.roles | roles
    return topic


@lru_cache(maxsize=2048)
def _stems_of(names: tuple[str, ...]) -> tuple[Stems, ...]:
    return tuple(filter(None, map(stems_in, names)))


@lru_cache(maxsize=1024)
def _vocabulary_of(responses: tuple[Response, ...]) -> frozenset[str]:
    cues = frozenset(stem for each in responses for cue in each.cues for stem in cue)
    return cues.union(*(telling_stems(line) for each in responses for line in each.lines))


def group_stems(group: str) -> frozenset[str]:
    return telling_stems(load_language().names[group] if group else "")


def words_for(group: str) -> list[str]:
    """The names of a topic that the game supplies, from the vocabulary."""
    return load_language().names[group].split("|")


@lru_cache(maxsize=512)
def with_parts(name: str) -> tuple[str, ...]:
    """A name, and each word of it that could stand for the whole."""
    language = load_language()
    vague = language.small_words | language.light_stems
    parts = (word for word in words_in(name) if stems_in(word) and stem(word.lower()) not in vague)
    return (name, *parts)
