"""Finding a plot by its name. Built-in ones are loaded when they are first needed."""

from collections.abc import Mapping
from functools import cache, lru_cache

from msgspec import Struct

from solo.errors import SoloError
from solo.packs.files import content_folder
from solo.packs.parsed import read_each
from solo.packs.plots.entries import Plot

MOST_KEPT = 14
"""More than ever run at once. Those of a long career's earlier goals are let go."""


class PlotFile(Struct, forbid_unknown_fields=True):
    plot: dict[str, Plot]


def plot_named(own: Mapping[str, Plot], name: str) -> Plot:
    """A setting's or a pack's own plot replaces a built-in one."""
    return own.get(name) or built_in_plot(name)


@cache
def built_in_names() -> list[str]:
    return sorted(path.stem for path in (content_folder() / "plots").glob("*.toml"))


@lru_cache(MOST_KEPT)
def built_in_plot(name: str) -> Plot:
    if name not in built_in_names():
        raise SoloError(f"There is no plot named {name!r}. Choose from: {', '.join(built_in_names())}.")
    [file] = read_each(f"plot-{name}", [content_folder() / "plots" / f"{name}.toml"], PlotFile)
    plot = file.plot[name]
    plot.name = name
    return plot
