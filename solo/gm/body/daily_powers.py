"""Which of someone's powers are spent for the day."""

from solo.rules.powers import Power
from solo.world.beings import Being


def is_spent(being: Being, power: Power, day: int) -> bool:
    return being.called_on.get(_key(power)) == day


def spend(being: Being, power: Power, day: int) -> None:
    being.called_on[_key(power)] = day


def _key(power: Power) -> str:
    """A find's power and its price have one name."""
    return f"{power.name} {power.when or ''}".strip()


def ready_feats(being: Being, day: int) -> list[Power]:
    return [power for power in being.actor.powers if power.is_a_feat and not is_spent(being, power, day)]
