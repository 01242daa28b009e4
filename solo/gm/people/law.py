"""The reeve, who fines what the town has heard of."""

from math import ceil

from solo.gm.body import clock
from solo.gm.core.events import Happened
from solo.gm.core.play import Play
from solo.gm.core.state import DAY
from solo.gm.people import reputation
from solo.rules.coins import GOLD, price_tag
from solo.world.people import Act, ActKind, Folk

FINES: dict[ActKind, int] = {"caught": GOLD, "theft": 2 * GOLD, "assault": 3 * GOLD, "murder": 20 * GOLD}
LONGEST_SENTENCE = 10
DAYS_TO_FIND_OUT = 2
"""How long a lie or a theft stays hidden."""


def enforce(play: Play) -> None:
    """The reeve, if in town, charges the hero with every unpunished crime that has reached their ears."""
    unpunished = [act for act in play.campaign.acts if act.kind in FINES and not act.punished]
    if not unpunished:
        return

    people = {being.id: being for being in play.site.people}
    officers = (each for each in play.campaign.townsfolk() if each.service == "law" and each.id in people)
    reeve = next(officers, None)
    if reeve is None or play.opposition:
        return

    crimes = [act for act in unpunished if _can_be_charged(play, reeve, act)]
    if not crimes:
        return
    for act in crimes:
        act.punished = True

    fine = sum(FINES[act.kind] for act in crimes)
    names = list(dict.fromkeys(act.name for act in crimes))
    play.pause()
    play.tell("law.arrives", who=people[reeve.id])
    play.say(people[reeve.id], Happened("law.charge", {"names": names, "price": price_tag(fine)}))
    _collect(play, reeve, fine)


def _can_be_charged(play: Play, reeve: Folk, act: Act) -> bool:
    return act.by == play.hero.name and reputation.has_heard(play, reeve, act)


def _collect(play: Play, reeve: Folk, fine: int) -> None:
    """What cannot be paid is served in the lockup, a day to the gold piece, while the plan goes on."""
    paid = min(fine, play.hero.coins)
    play.hero.coins -= paid

    days = min(LONGEST_SENTENCE, ceil((fine - paid) / GOLD))
    play.warn("law.jailed" if days else "law.fined", days=days)
    play.chronicle("journal.jailed" if days else "journal.fined", name=reeve.name, days=days)
    clock.pass_time(play, days * DAY)
