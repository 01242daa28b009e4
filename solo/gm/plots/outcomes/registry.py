"""Which function carries out each outcome."""

from collections.abc import Callable

from solo.gm.body import clock, experience, harm
from solo.gm.core.state import HOUR
from solo.gm.people import rumors
from solo.gm.plots import conditions, starting
from solo.gm.plots.live import LivePlot
from solo.gm.plots.outcomes import on_factions, on_hero, on_party, on_roles, on_site, on_villain, regard
from solo.packs.plots.entries import Phrases, each_of
from solo.packs.plots.phrases import read_outcome


def carry_out(live: LivePlot, phrases: Phrases) -> None:
    for outcome in map(read_outcome, each_of(phrases)):
        amount = conditions.total(live, outcome.amount)
        if outcome.kind in ("+", "="):
            [counter] = outcome.words
            live.count(counter, amount + (conditions.number(live, counter) if outcome.kind == "+" else 0))
        elif outcome.amount:
            WITH_AN_AMOUNT[outcome.kind](live, max(0, amount))
        else:
            WITH_WORDS[outcome.kind](live, *outcome.words)


def _build(live: LivePlot, feature: str) -> None:
    """It stands in the square, or at the entrance of wherever else the hero is."""
    things = live.play.site.entrance.things
    if all(each.name != feature for each in things):
        things.append(live.play.maker.feature(feature))


def _lead(live: LivePlot) -> None:
    if news := rumors.overhear(live.play):
        live.play.tell("plot.learned", news=news)


def _remember(live: LivePlot, word: str, role: str) -> None:
    live.campaign.remembered[word] = live.casting(role).name


def _start(live: LivePlot, name: str) -> None:
    if not any(run.name == name for run in live.campaign.plots):
        starting.start(live.play, name, {})


WITH_AN_AMOUNT: dict[str, Callable[[LivePlot, int], None]] = {
    "days": on_hero.spend_days,
    "hours": lambda live, hours: clock.pass_time(live.play, hours * HOUR),
    "pay": on_hero.pay,
    "earn": on_hero.earn,
    "exp": lambda live, worth: experience.earn(live.play, worth),
    "hurt": on_hero.hurt,
    "heal": on_hero.heal,
    "eat": on_hero.eat,
    "delay": on_villain.delay,
}

WITH_WORDS: dict[str, Callable[..., object]] = {
    "tire": lambda live: harm.ail(live.play, live.play.hero, harm.FATIGUE),
    "loot": on_hero.loot,
    "spend": on_hero.spend,
    "train": lambda live: experience.take_a_lesson(live.play),
    "refit": on_hero.refit,
    "build": _build,
    "give": on_roles.give,
    "reveal": on_roles.reveal,
    "cast": on_roles.cast,
    "move": on_roles.move,
    "remove": on_roles.remove,
    "bring": on_roles.bring,
    "provoke": on_roles.provoke,
    "go": on_roles.go,
    "please": regard.please,
    "anger": regard.anger,
    "banish": on_roles.banish,
    "kill": on_roles.kill,
    "release": on_roles.release,
    "deed": on_party.deed,
    "promote": on_party.promote,
    "reconcile": on_party.reconcile,
    "seize": on_roles.seize,
    "free": on_roles.free,
    "lever": on_roles.lever,
    "lead": _lead,
    "advance": on_villain.advance,
    "besiege": on_villain.besiege,
    "yield": on_villain.give_in,
    "slay": on_villain.slay,
    "unguard": on_site.unguard,
    "chart": on_site.chart,
    "lull": on_site.lull,
    "thin": on_site.thin,
    "unbar": on_site.unbar,
    "rouse": on_site.rouse,
    "slip_in": on_site.slip_in,
    "slip_out": on_site.slip_out,
    "slip_back": on_site.slip_back,
    "weaken": on_factions.weaken,
    "strengthen": on_factions.strengthen,
    "oust": on_factions.oust,
    "cede": on_factions.cede,
    "remember": _remember,
    "forget": lambda live, word: live.campaign.remembered.pop(word, None),
    "start": _start,
}
