"""A night's sleep: supper, weather, healing, and the end of a session."""

from solo.dice import GM
from solo.gm import belongings, clock, harm, light
from solo.gm.aftermath import REST_MINUTES
from solo.gm.play import Play
from solo.rules.fiction import RestLength
from solo.rules.rolls import Call
from solo.world.beings import Being
from solo.world.building import Builder
from solo.world.stocking import wanderers


def recover(play: Play, length: RestLength, with_kits: bool) -> None:
    """Kits are declared before the dice, and used only on those who are hurt."""
    rules, healed = play.rules, 0
    for being in play.party:
        if rules.cannot_rest(being.sheet, length, play.state.day):
            continue
        hurt = being.hp < rules.max_hp(being.sheet)
        if kit := play.tool("medicine") if with_kits and hurt else None:
            play.tell("rest.kit", who=being, kit=belongings.split_off(play, kit))
        rest = rules.rest(being.actor, length, play.state.day, kit is not None, play.dice)
        play.show(rest.rolls, quiet=not hurt)
        healed += harm.heal(play, being, rest.healed)
        if length == "short" and harm.FATIGUE in being.ailments:
            being.ailments.remove(harm.FATIGUE)
            play.tell("ailment.eased", who=being)
    if play.hero.hp < rules.max_hp(play.hero.sheet) and length == "short":
        play.tip("tip.kit" if healed else "tip.slow-healing")


def sleep(play: Play, with_kits: bool) -> None:
    state, safe = play.state, play.room.safe
    play.tell("sleep.camp" if safe else "sleep.inside")
    wants = [*_supper(play), *(_weather(play) if safe else ())]
    for being in play.party:
        harm.cure(play, being)
    recover(play, "long", with_kits)
    clock.pass_time(play, max(REST_MINUTES["long"], state.until_dawn * safe))
    for want in wants:
        _go_without(play, play.hero, want)
    if play.rules.magic and (points := play.rules.magic.points(play.hero.sheet)[1]):
        play.tell("magic.restored", points=points)
    if safe:
        for being in play.party:
            play.rules.end_session(being.sheet)
    play.site.noise = 0
    light.light_up(play)
    restock(play)


def _supper(play: Play) -> list[str]:
    """One ration feeds the party. Water must be carried unless there is some to hand."""
    wants = []
    if food := next(
        (
            thing
            for thing in sorted(play.carried, key=lambda t: t.price)
            if thing.has("edible") and not thing.has("prize")
        ),
        None,
    ):
        play.tell("sleep.supper", food=belongings.split_off(play, food))
    else:
        wants.append("hunger")
    if not play.room.safe and not play.feature("water"):
        if water := play.tool("water"):
            play.tell("sleep.water", water=belongings.split_off(play, water))
        else:
            wants.append("thirst")
    return wants


def _weather(play: Play) -> list[str]:
    setting = play.maker.setting
    table = setting.table_named("weather")
    call = Call(GM, "weather", "exploration", table.dice, play.rules.luck(play.hero.sheet), basis="ruling")
    weather = setting.weather[table.lookup(play.roll(call, quiet=True).total)]
    play.recite(weather.text)
    if weather.needs and (protection := play.tool(weather.needs)):
        play.tell("sleep.protected", thing=protection)
    return ["exposure"] if weather.needs and not play.tool(weather.needs) else []


def _go_without(play: Play, being: Being, want: str) -> None:
    play.warn(f"sleep.{want}")
    if not harm.saves(play, being, "fatigue"):
        harm.ail(play, being, harm.FATIGUE)


def restock(play: Play) -> None:
    """Overnight, something new finds its way in."""
    theme = play.maker.setting.theme.get(play.site.theme)
    if theme and not any(band.room is None for band in play.site.bands):
        play.site.bands.append(wanderers(Builder(play.maker, theme)))
