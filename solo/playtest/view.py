"""All that a bot may know. No other part of a bot touches the game."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from solo.game import Game
from solo.gm.body import harm
from solo.gm.choices import choices, is_possible, suggested
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.core.verdicts import Refusal
from solo.gm.creatures import attitude, motives, pursuit
from solo.gm.fight import odds
from solo.gm.people import jobs
from solo.gm.people.conversation import holds_back
from solo.gm.plots import objectives
from solo.gm.plots.options import listing
from solo.gm.story import villain
from solo.playtest.observations import Chart, Destination, Exit, Foes, Item, Journal, Member
from solo.rules.powers import Knack
from solo.rules.rolls import sum_of
from solo.rules.traits import Trait
from solo.world.beings import Being
from solo.world.notes import BandNote, Trick
from solo.world.region import Place, distance
from solo.world.things import Thing

ODDS_TRIALS = 20
"""A rougher figure than `odds` gives a person, for a tenth of the work."""
GUESS = 0.5
SECRET_TRAITS = {Trait.LOCKED, Trait.CLUE}
WANT_SEEN = {BandNote.WANT, BandNote.SIGNS}


def _item(thing: Thing) -> Item:
    traits = frozenset(thing.traits) - SECRET_TRAITS
    return Item(thing.id, thing.name, traits, thing.count, thing.fixed, bool(thing.gear), thing.worn)


class View:
    """One moment of a game: the screen, and the answers to questions that cost no time."""

    def __init__(self, game: Game) -> None:
        play = game.play()
        self._play = play
        self._suggested: dict[str, list[Intent]] = {}
        state = play.state
        self.answers = state.question.answers if state.question else ()

        self.room = state.room
        self.came_by = state.came_by
        self.day = state.day
        self.country = state.site.kind
        self.outdoors = play.room.safe
        self.dark = play.dark
        self.fighting = state.battle is not None
        self.coins = state.hero.coins
        self.hero = self._member(state.hero)
        self.in_a_delve = state.campaign is None

    # How things stand

    def _member(self, being: Being) -> Member:
        return Member(being.hp, self._play.rules.max_hp(being.sheet))

    @property
    def party(self) -> list[Member]:
        return list(map(self._member, self._play.party))

    @property
    def level_due(self) -> bool:
        return self._play.rules.level_due(self._play.hero.sheet)

    @property
    def spent(self) -> bool:
        magic = self._play.rules.magic
        sheet = self._play.hero.sheet
        return bool(magic and magic.spells(sheet) and not magic.points(sheet)[0])

    @property
    def chased(self) -> bool:
        return pursuit.is_chased(self._play)

    @property
    def has_prize(self) -> bool:
        return self._play.is_homeward

    # What can be done

    @cached_property
    def choices(self) -> list[Intent]:
        return [each.intent for each in self.answers] or choices(self._play)

    def suggested(self, *verbs: str) -> list[Intent]:
        """Some may be refused. That takes a while to find out, so a bot asks only of those that it wants."""
        found = []
        for verb in verbs:
            if verb not in self._suggested:
                self._suggested[verb] = list(dict.fromkeys(suggested(self._play, verb)))
            found += self._suggested[verb]
        return found

    def offered(self, *verbs: str) -> list[Intent]:
        return list(filter(self.possible, self.suggested(*verbs)))

    def offer(self, verb: str, target: int | None = None) -> Intent | None:
        for each in suggested(self._play, verb):
            if target in (None, each.target) and is_possible(self._play, each):
                return each
        return None

    def first_possible(self, intents: Iterable[Intent]) -> Intent | None:
        return next(filter(self.possible, intents), None)

    def possible(self, intent: Intent) -> Intent | None:
        """The command, unless it would plainly be refused. It need not be among the choices."""
        return intent if is_possible(self._play, intent) else None

    @cached_property
    def wise_options(self) -> list[Intent]:
        return [each.intent for each in listing.wise(self._play)]

    def days_off_the_goal(self, option: Intent) -> int:
        """What an option costs in days, if it is no part of the goal."""
        offer = listing.labeled(self._play, option.text)
        assert offer
        return 0 if offer.live.is_the_goal else offer.choice.days

    def worked_out(self, verb: Verb) -> list[Intent]:
        """What to `give` or `show` the foes here, for someone who reads their signs rightly."""
        play = self._play
        band = play.opposition
        if band is None or BandNote.SIGNS not in band.notes:
            return []
        if verb == Verb.GIVE:
            things = [thing for thing in play.carried if motives.wanted(band, thing)]
        else:
            shows = band.kind.fears in play.load_setting().shuns
            things = [thing for thing in play.carried if shows and thing.has_named(band.kind.fears)]
        return [move for thing in things if (move := self.possible(Intent(verb, thing.id, band.leader.id)))]

    def is_stale(self, trick: Trick) -> bool:
        """Whether the hero has played it, or too many others, in this place already."""
        return self._play.site.is_wise_to(trick)

    @property
    def unworked_controls(self) -> list[Intent]:
        """Those here whose mechanisms are as they were found."""
        controls = (works.control for works in self._play.site.mechanisms if not works.on)
        uses = (Intent(Verb.USE, each) for each in controls if each in self.things)
        return [use for use in uses if self.possible(use)]

    def tally(self, *what: str) -> int:
        return sum([self._play.state.tally.get(each, 0) for each in what])

    @property
    def is_choosing_a_spell(self) -> bool:
        return self.choices[0].verb == Verb.CHOOSE and self.choices[0].text in self._play.maker.setting.spell

    def is_a_useful_talent(self, name: str) -> bool:
        """Not one for a missile that the hero lacks, or one that draws blows to the worst armored."""
        play = self._play
        talent = play.maker.setting.talent.get(name)
        if talent is None or (talent.by == "missile" and not play.rules.profile(play.hero.actor).missile):
            return False
        return Knack.DRAWS_BLOWS not in talent.knacks or self.is_the_best_armored

    def would_open_a_talent(self, skill: str) -> bool:
        """As the note beside the skill says."""
        known = {each.name for each in self._play.hero.actor.powers}
        return any(
            each.skill == skill and each.name not in known
            for each in self._play.maker.setting.talent.values()
        )

    @cached_property
    def finds(self) -> dict[int, Thing]:
        """The signature finds in view or in the hero's pack. Examining one tells all that there is to it."""
        play = self._play
        return {
            each.id: each for each in (*play.hero.kit, *([] if self.dark else play.room.things)) if each.find
        }

    @property
    def is_the_best_armored(self) -> bool:
        defenses = [sum_of(self._play.rules.profile(each.actor).defense) for each in self._play.party]
        return defenses[0] == max(defenses)

    def is_no_worse(self, gear: Thing) -> bool:
        """Whether the hero would fight as well with it in use, in the place of anything that is no find."""
        rules = self._play.rules
        actor = self._play.hero.actor
        slot = rules.slot(gear)
        replaced = [each for each in self._play.hero.kit if each.worn and rules.slot(each) == slot]
        if rules.cannot_wear(actor, gear) or any(each.find and each is not gear for each in replaced):
            return False

        kit = [each for each in actor.kit if each not in replaced]
        now = rules.profile(actor)
        then = rules.profile(replace(actor, kit=[replace(gear, worn=True), *kit]))
        return (slot != "weapon" or then.melee.name == gear.name) and (
            sum_of(then.defense) >= sum_of(now.defense)
            and then.melee.damage.mean >= now.melee.damage.mean
            and sum_of(then.melee.modifiers) >= sum_of(now.melee.modifiers)
        )

    def powers(self, *kinds: str) -> list[Intent]:
        """Spells, feats and things on offer that are described as doing one of these, such as "heal"."""
        play = self._play
        found = []
        for intent in self.suggested(Verb.FEAT, Verb.CAST, Verb.USE):
            if intent.verb == Verb.FEAT:
                feats = (
                    each for each in play.hero.actor.powers if each.name == intent.text and each.is_a_feat
                )
                effects = next(feats).effects[:1]  # The rest may be its price.
            elif intent.verb == Verb.CAST:
                effects = play.maker.setting.spell[intent.text].effects
            else:
                things = (*play.carried, *play.room.things)
                effects = next(each for each in things if each.id == intent.target).uses[0].effects
            if any(each.does in kinds or each.what in kinds for each in effects) and self.possible(intent):
                found.append(intent)
        return found

    # Things and people

    @cached_property
    def kit(self) -> dict[int, Item]:
        return {thing.id: _item(thing) for thing in self._play.carried}

    @cached_property
    def things(self) -> dict[int, Item]:
        return {thing.id: _item(thing) for thing in self._play.room.things if not self.dark}

    @property
    def has_a_prize_in_view(self) -> bool:
        return not self.dark and self._play.feature(Trait.PRIZE) is not None

    @property
    def has_a_shop(self) -> bool:
        return any(being.kit for being in self._play.merchants)

    @cached_property
    def _goods(self) -> dict[int, Thing]:
        wares = [ware for being in self._play.merchants for ware in being.kit]
        return {thing.id: thing for thing in wares + self._play.carried}

    def item(self, intent: Intent) -> Item:
        """The thing that it acts on."""
        target = intent.target or 0
        return self.things.get(target) or _item(self._goods[target])

    def dealing_in(self, verb: str, trait: str) -> list[Intent]:
        return [
            each for each in self.suggested(verb) if trait in self.item(each).traits and self.possible(each)
        ]

    def count(self, trait: str) -> int:
        return sum([thing.count for thing in self._play.carried if trait in thing.traits])

    @cached_property
    def stealth(self) -> float:
        """The hero's chance of moving quietly, with nothing for or against."""
        return self._play.rules.attempt(self._play.hero.actor, "sneak", "easy", ()).chance

    @property
    def slowed(self) -> bool:
        return self._play.rules.load(self._play.hero.actor).slowed

    @property
    def captives(self) -> list[int]:
        return [being.id for being in self._play.room.people if being.captive]

    def brawn(self, hireling: int | None) -> int:
        """Their HP, which is shown to anyone who looks them over."""
        return next(being.hp for being in self._play.neighbors if being.id == hireling)

    @cached_property
    def foes(self) -> Foes | None:
        play = self._play
        band = self._play.opposition
        if band is None:
            return None
        quest = play.state.campaign and play.campaign.quest
        wounds = {each.id: self._how_hurt(each) for each in band.present}
        return Foes(
            id=band.id,
            leader=band.leader.id,
            weakest=max(wounds, key=wounds.__getitem__),
            aware=band.alert == "aware",
            off_guard=band.alert in ("asleep", "distracted"),
            hostile=band.alert == "aware" and band.stance == "hostile",
            heads=len(band.present),
            speak=band.leader.has(Trait.SPEAKS),
            timid=not self.dark and attitude.can_be_bullied(play, band),
            yielding=not self.dark and attitude.would_yield(play, band),
            appetite=band.appetite - band.given if band.notes & WANT_SEEN and not band.craves else 1,
            villain=villain.villain_here(play) is not None,
            breaking=bool(quest and len(quest.pressed) + 1 >= quest.resolve),
            is_sought=BandNote.QUARRY in band.notes
            or (not self.dark and bool(band.leader.carried(Trait.PRIZE))),
        )

    def _how_hurt(self, being: Being) -> tuple[bool, bool]:
        """All that can be seen of it: whether they are hurt at all, and whether badly."""
        return being.hp < self._play.rules.max_hp(being.sheet), harm.badly_hurt(self._play, being)

    def has_odds(self, wanted: float) -> bool:
        """Of beating those here."""
        try:
            return odds.would_win(self._play, odds.band_in_mind(self._play, None), wanted, ODDS_TRIALS)
        except Refusal:  # They cannot be made out in the dark.
            return wanted <= GUESS

    # The map and the journal

    @cached_property
    def chart(self) -> Chart:
        site = self._play.site
        exits: dict[int, list[Exit]] = {room.id: [] for room in site.rooms if room.visited}
        exits |= {end: [] for way in site.ways if Trait.WALKED in way.traits for end in way.ends}
        exits |= {self.room: [], site.entrance.id: []}

        for way in site.ways:
            if Trait.HIDDEN in way.traits or way.blocked:
                continue
            for here, there in (way.ends, way.ends[::-1]):
                if here in exits and way.leads_from(here):
                    barred = way.is_seen_barred and not way.is_bolted_at(here)
                    bolted = barred and way.has(Trait.BOLTED)
                    exits[here].append(Exit(way.id, there if there in exits else None, barred, bolted))

        met = {band.room for band in site.bands if band.is_a_known_threat}
        met |= {room for works in site.mechanisms for room in works.at_work_in}
        return Chart(exits, site.entrance.id, {room for room in exits if room in met})

    @property
    def to_place(self) -> str:
        """The thing that the goal wants left somewhere, if there is one."""
        quest = self._play.state.campaign and self._play.campaign.quest
        return quest.goal.prize if quest and quest.goal.ends == "placed" else ""

    @cached_property
    def journal(self) -> Journal | None:
        play = self._play
        campaign = self._play.state.campaign
        if campaign is None or (quest := campaign.quest) is None:
            return None
        town = campaign.region.town

        def destination(place: Place) -> Destination:
            return Destination(place.id, distance(campaign.cell, place.cell), distance(place.cell, town.cell))

        step = objectives.next_step(play)
        here = campaign.place
        lair = campaign.region.place(quest.lair)
        return Journal(
            stops=list(map(destination, step.places)),
            asks=step.objective.asks,
            here=here.id if here and here.known else None,
            town=destination(town),
            lair=destination(lair) if lair.known else None,
            besieged=quest.besieged and not quest.fate,
        )

    @cached_property
    def withholding(self) -> set[int]:
        """Those whom `people` shows to be holding something back."""
        return {each.id for each in self._play.campaign.townsfolk() if holds_back(self._play, each)}

    @property
    def debtors(self) -> set[int]:
        """Those whose jobs are done, and who have yet to pay."""
        play = self._play
        return {job.giver for job in play.campaign.jobs if job.stage != "untold" and jobs.is_due(play, job)}
