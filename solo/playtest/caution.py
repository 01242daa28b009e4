"""The careful bot in the face of danger: every other way is tried before a fight."""

from collections import Counter

from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.playtest.goal_seeking import GoalSeeker, Move
from solo.playtest.observations import Foes
from solo.playtest.routes import first_step
from solo.rules.traits import Trait
from solo.world.notes import Trick

ODDS_WANTED = (0.9, 0.75, 0.6, 0.6, 0.5, 0.5, 0.4, 0.4)
"""The odds that it will fight at, by how often it has already backed out of the room."""
FLEES_AT = 0.4
FLEES_AT_HP = 4
DETOUR = 6
STEALTH_WANTED = 0.3
LIGHTS_KEPT = 3
MISREADS_ONE_IN = 5
PEACEFUL = ("frighten", "calm", "asleep", "distract", "unseen")
HARMFUL = ("bolt", "harm", "asleep", "bound", "frighten", "calm", "weakened", "blinded")


class CautiousBot(GoalSeeker):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.setbacks: Counter[int] = Counter()
        self.committed_to = 0
        """The band that it has chosen to fight."""
        self.reads: dict[tuple[int, Verb], bool] = {}
        """For each band, whether it has made sense of the signs of what to give and what to show."""

    def explore(self) -> Move:
        if self.view.chased and not self.view.foes and (escape := self._keep_running()):
            return escape
        return super().explore()

    def _keep_running(self) -> Move:
        """Over known and empty ground, and toward camp if that is not where the pursuers are."""
        view = self.view
        chart = self.view.chart
        homeward = first_step(chart, view.room, {chart.entrance}, self.detours(), None)
        ways = [
            way
            for way in (homeward, *chart.exits[view.room])
            if way and way.to and way.id != view.came_by and way.to not in chart.haunted
        ]
        return next(filter(None, (view.offer(Verb.GO, way.id) for way in ways)), None)

    def meet(self, foes: Foes, plan: Move) -> Move:
        """Levers and a look come first. Then come the ways past, the safest first."""
        view = self.view
        if lever := self.press(foes):
            return lever
        if look := self.once(view.offer(Verb.EXAMINE, foes.leader)):
            return look

        leaving = plan and (plan.verb == Verb.TRAVEL or plan.target == view.came_by)
        if plan and (leaving or foes.off_guard):
            return plan
        return (
            self.persuade(foes)
            or self.outwit(foes)
            or (plan if self.is_light_footed() else None)
            or self.attack(foes)
            or self.parley(foes)
            or plan
            or self.buy_a_moment(foes)
            or self.run_past(foes)
            or self.back_off()
        )

    def is_light_footed(self) -> bool:
        """To be caught creeping sours a meeting, so it takes a fair chance to be worth trying first."""
        return self.view.stealth >= STEALTH_WANTED

    def press(self, foes: Foes) -> Move:
        """Badly hurt, it stays for a lever only if that one will end it."""
        view = self.view
        if not foes.villain or (self._is_failing() and not foes.breaking):
            return None
        return (
            view.offer(Verb.PAY)
            or view.offer(Verb.SHOW)
            or self.once(view.offer(Verb.TALK), view.day, times=3)
        )

    def persuade(self, foes: Foes) -> Move:
        """What is sure to work, from what has been learned of them."""
        view = self.view
        gifts = [each for each in self._levers(foes, Verb.GIVE) if self._can_spare(each, foes.appetite)]
        return (
            (self.once(view.offer(Verb.THREATEN), "in earnest") if foes.yielding else None)
            or self.untried(self._levers(foes, Verb.SHOW))
            or self.untried(gifts)
        )

    def _levers(self, foes: Foes, verb: Verb) -> list[Intent]:
        """What it has been told of, or else has worked out."""
        if (foes.id, verb) not in self.reads:
            self.reads[foes.id, verb] = not self.dice.one_in(MISREADS_ONE_IN)
        return self.view.offered(verb) or (self.view.worked_out(verb) if self.reads[foes.id, verb] else [])

    def _can_spare(self, gift: Intent, number: int) -> bool:
        view = self.view
        item = view.item(gift)
        if Trait.LIGHT in item.traits:
            return not item.worn and view.count(Trait.LIGHT) - number >= LIGHTS_KEPT
        return not item.worn and (number == 1 or view.count(Trait.EDIBLE) >= number)

    def outwit(self, foes: Foes) -> Move:
        """A stone is for someone on their own."""
        view = self.view
        if foes.heads == 1 and not foes.aware and not foes.off_guard and not self.has_business_here():
            return self.once(view.offer(Verb.DISTRACT), foes.id)
        return None

    def attack(self, foes: Foes) -> Move:
        view = self.view
        setbacks = self.setbacks[self.view.room]
        wanted = ODDS_WANTED[setbacks] if setbacks < len(ODDS_WANTED) else 0
        if foes.aware and not foes.hostile and (deal := self.parley(foes)):
            return deal
        if foes.aware and (spell := self.charm(foes)):
            return spell

        if self._is_failing() or not view.has_odds(wanted):
            return None
        self.committed_to = foes.id
        return view.offer(Verb.ATTACK)

    def charm(self, foes: Foes) -> Move:
        return self.untried(self.view.powers(*PEACEFUL), foes.id, self.view.day)

    def parley(self, foes: Foes) -> Move:
        view = self.view
        return view.offer(Verb.PAY) or (
            None if foes.hostile else self.once(view.offer(Verb.TALK, foes.leader))
        )

    def buy_a_moment(self, foes: Foes) -> Move:
        """A bare threat leaves an enemy behind, so it comes late."""
        view = self.view
        might_work = foes.timid and not view.is_stale(Trick.THREAT)
        return self.once(view.offer(Verb.THREATEN)) if might_work and self.heading else None

    def run_past(self, foes: Foes) -> Move:
        """On the way out, one blow from each is better than being driven back in."""
        view = self.view
        way = self.heading
        outward = way and way == first_step(view.chart, view.room, {view.chart.entrance}, {}, None)
        return (
            view.offer(Verb.FLEE, way.id)
            if way and foes.hostile and (outward or view.country == "wild")
            else None
        )

    def back_off(self) -> Move:
        view = self.view
        self.setbacks[view.room] += 1
        if self.setbacks[view.room] > len(ODDS_WANTED):  # Hemmed in, and too weak to have chosen a fight.
            return (self.heading and view.offer(Verb.FLEE, self.heading.id)) or view.offer(Verb.ATTACK)

        ways = [each for each in view.offered(Verb.GO) if view.came_by in (None, each.target)]
        known = {way.id for way in view.chart.exits[view.room] if way.to}
        return (
            next((each for each in ways if each.target in known), None)
            or view.offer(Verb.FLEE)
            or view.offer(Verb.ATTACK)
        )

    def detours(self) -> dict[int, int]:
        return {room: DETOUR * (1 + self.setbacks[room]) for room in self.view.chart.haunted}

    def aims(self) -> set[int | None]:
        """Once turned back from the prize, it looks over the rest of the site for a way."""
        chart = self.view.chart
        barred = {room for room in self.sought if self.setbacks[room] and room in chart.haunted}
        unexplored = barred and any(
            way.to is None for room in chart.exits.keys() - chart.haunted for way in chart.exits[room]
        )
        return {room for room in self.sought if not (unexplored and room in barred)}

    def has_had_enough(self) -> bool:
        """A delve can be given up. A campaign cannot, so there it takes any odds in the end."""
        return self.view.in_a_delve and max(self.setbacks.values(), default=0) >= len(ODDS_WANTED)

    def _is_failing(self) -> bool:
        hero = self.view.hero
        return hero.health < 1 and (hero.health <= FLEES_AT or hero.hp <= FLEES_AT_HP)

    def _way_out(self) -> Move:
        offer = self.view.offer
        return offer(Verb.PAY) or offer(Verb.FLEE) or offer(Verb.SURRENDER) or offer(Verb.ESCAPE)

    def fight(self, foes: Foes) -> Move:
        """It gets out of a fight that it did not choose or is losing, unless it is cornered."""
        view = self.view
        if lever := self.press(foes):
            return lever

        if self.committed_to != foes.id and view.has_odds(ODDS_WANTED[1]):
            self.committed_to = foes.id

        cornered = self.setbacks[view.room] > 2 * len(ODDS_WANTED)
        if not cornered and (self._is_failing() or self.committed_to != foes.id):
            self.committed_to = 0
            if way_out := self._way_out():
                self.setbacks[view.room] += 1
                return way_out

        return (
            (None if foes.villain else self.persuade(foes))
            or self.untried(view.powers(*HARMFUL), foes.id, view.day, times=2)
            or view.offer(Verb.ATTACK, foes.weakest)
        )
