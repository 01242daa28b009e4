"""Whom a fighter goes for, and with what."""

from collections.abc import Sequence

from solo.combat import ranks
from solo.combat.actions import Maneuver, Strike
from solo.combat.arena import Arena
from solo.combat.state import Fight, is_out_of_shots
from solo.rules.powers import Knack
from solo.rules.values import Weapon


def choose_target(
    arena: Arena, fight: Fight, place: int, enemies: list[int], earlier: Sequence[Maneuver] = ()
) -> int:
    """`earlier` is what their own side has declared so far."""
    if len(enemies) == 1:
        return enemies[0]
    if arena.is_foe(place):
        return _for_a_foe(arena, fight, place, enemies)
    return _for_the_party(arena, fight, place, enemies, earlier)


def choose_weapon(arena: Arena, fight: Fight, place: int, target: int) -> Weapon:
    """A missile for a target beyond a stride, or at any distance for one who keeps off or keeps a post.

    A shot cannot be pulled, so one who is sparing foes does not shoot.
    """
    role = arena.roles[place]
    missile = role.profile.missile
    if (
        not missile
        or not (gap := fight.gap(place, target))
        or role.orders.spares
        or is_out_of_shots(arena, fight, place)
    ):
        return role.profile.melee

    keeps_off = role.tactic in ("skirmish", "hang back") or has_a_post(arena, fight, place)
    return missile if keeps_off or gap > role.profile.movement.stride else role.profile.melee


def has_a_post(arena: Arena, fight: Fight, place: int) -> bool:
    """Whether one of the party has reason to stay put: beside their ward, or at a doorway that is held."""
    if arena.is_foe(place):
        return False
    orders = arena.roles[place].orders
    if orders.quarry is not None:
        return False
    if orders.ward is not None:
        return not fight.gap(place, orders.ward)
    keeper = ranks.doorkeeper(arena, fight)
    return keeper is not None and not fight.gap(place, keeper)


def _for_a_foe(arena: Arena, fight: Fight, place: int, enemies: list[int]) -> int:
    """It keeps to the aim that it has shown, unless its way is barred. A missile goes over any heads."""
    profile = arena.roles[place].profile
    in_range = []
    if profile.missile or profile.melee.range:
        in_range = [each for each in enemies if choose_weapon(arena, fight, place, each).range]

    open_to_it = enemies
    if ranks.is_anyone_posted(arena, fight):
        open_to_it = [
            each for each in enemies if each in in_range or not ranks.is_barred(arena, fight, place, each)
        ] or enemies

    aim = fight.fighters[place].aim
    if aim in open_to_it:
        return aim
    if (held := _held_by(fight, place, open_to_it)) is not None:
        return held
    for each in open_to_it:
        if Knack.DRAWS_BLOWS in arena.roles[each].knacks:
            return each

    exposed = [
        each for each in open_to_it if each in in_range or not ranks.is_screened(arena, fight, place, each)
    ]
    return _by_tactic(arena, fight, place, _near(arena, fight, place, exposed or open_to_it))


def _for_the_party(
    arena: Arena, fight: Fight, place: int, enemies: list[int], earlier: Sequence[Maneuver]
) -> int:
    """Orders come first. A foe whom the blows already declared should finish is left to those."""
    orders = arena.roles[place].orders
    if orders.quarry in enemies:
        return orders.quarry
    if (held := _held_by(fight, place, enemies)) is not None:
        return held

    near = _near(arena, fight, place, enemies)
    if orders.ward is not None or has_a_post(arena, fight, place):
        post = place if orders.ward is None else orders.ward
        near = [each for each in enemies if not fight.gap(post, each)] or near
    if earlier:
        coming = _harm_coming(earlier)
        near = [each for each in near if coming.get(each, 0) < fight.fighters[each].hp] or near
    return _by_tactic(arena, fight, place, near)


def _harm_coming(declared: Sequence[Maneuver]) -> dict[int, float]:
    harm: dict[int, float] = {}
    for each in declared:
        if isinstance(each, Strike):
            harm[each.target] = harm.get(each.target, 0) + each.weapon.damage.mean * each.weapon.strikes
    return harm


def _held_by(fight: Fight, place: int, enemies: list[int]) -> int | None:
    for each in enemies:
        if fight.fighters[each].held_by == place:
            return each
    return None


def _near(arena: Arena, fight: Fight, place: int, enemies: list[int]) -> list[int]:
    stride = arena.roles[place].profile.movement.stride
    fighters = fight.fighters
    here = fighters[place].at
    return [each for each in enemies if abs(fighters[each].at - here) <= stride] or enemies


def _by_tactic(arena: Arena, fight: Fight, place: int, near: list[int]) -> int:
    """A foe that cannot see takes whoever is closest, whatever its habit."""
    is_groping = arena.is_dark_to(place) and arena.is_foe(place)
    match "charge" if is_groping else arena.roles[place].tactic:
        case "gang up":
            return near[0]
        case "pick off" | "help" | "hang back" | "player":
            hps = [fight.fighters[each].hp for each in near]
            return near[hps.index(min(hps))]
        case _:
            gaps = [fight.gap(place, each) for each in near]
            closest = min(gaps)
            near = [each for each, gap in zip(near, gaps, strict=True) if gap == closest]
            return near[place % len(near)]  # Spread out, one to each.
