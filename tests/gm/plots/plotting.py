"""Games in a plot that a test has written."""

import msgspec
import rtoml

from solo.game.setup import setting_named
from solo.gm.plots import conditions, upkeep
from solo.gm.plots.live import live_plots
from solo.gm.plots.outcomes.registry import carry_out
from solo.gm.plots.wording import as_text
from solo.narration.page import unwrapped
from solo.packs.checks import plot_check
from solo.packs.setting import Setting, apply_pack, gather
from tests.support import campaign

GOALS = (
    *("avenge", "clear your name", "cure", "defend the town"),
    *("lift a curse", "pay a debt", "recover", "rescue"),
)

GOAL = """
[goal.test]
summary = "Test"
hook = "A hook."
task = "A task."
ending = "It ends well."
ends = "home"
prize = "christening bowl"
plot = "p"

[table.side-plots]
rows = ["quiet"]

[plot.quiet]

[plot.p.objective.wait]
text = "wait"

[plot.p]
"""


def pack_of(toml):
    return gather({"test": msgspec.convert(rtoml.loads(toml), Setting)})


def faults_of(toml):
    pack = pack_of(GOAL + toml)
    setting = apply_pack(setting_named("fantasy"), pack)
    return [flaw.message for flaw in plot_check.flaws_in(pack.plot["p"], setting)]


def plotted(toml, seed=1, **rest):
    """The TOML goes on from the heading of the plot `p`."""
    assert faults_of(toml) == []
    return campaign(seed, calling="fighter", goal="test", pack=pack_of(GOAL + toml), **rest)


def doing(*outcomes, roles=""):
    """A game with an option `do it N` for each list of outcomes."""
    options = (
        f'option.o{number} = {{ label = "do it {number}", again = true, does = {each!r} }}\n'
        for number, each in enumerate(outcomes, 1)
    )
    return plotted(roles + "\n" + "".join(options))


def live(game):
    return live_plots(game.play())[0]


def holds(game, condition):
    return conditions.holds(live(game), condition)


def name_of(game, role):
    return live(game).casting(role).name


def arrange(game, *does):
    """Carry out these outcomes, dropping any choice that was waiting. Returns what the GM said of them."""
    play = game.play()
    play.state.question = None
    plots = live_plots(play)
    for plot in plots:
        plot.run.asking = ""

    carry_out(plots[0], list(does))
    upkeep.keep_up(play)
    told = unwrapped(game.narrate(play.events))
    game.send("save")  # A question puts the game back as it was last saved.
    return told


def take(game, key):
    """The goal's option of this name."""
    plot = live(game)
    return game.send(as_text(plot, plot.plot.option[key].label)).text


def ending_of(game):
    return game.state.ending, game.state.campaign.plots[0].ending
