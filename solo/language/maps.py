"""The map of what the hero has seen, drawn or in words."""

from solo.language.grammar import capitalized, listing
from solo.language.page import Line, Span, columns
from solo.world.campaign import Campaign
from solo.world.places import Room, Site, bearing
from solo.world.region import SIDE, around, distance, position
from solo.world.things import DIRECTIONS, Way

CELL_WIDTH, CELL_HEIGHT = 7, 2
KEY = "@ you   ? unexplored   + door   # barred   ! creatures"


def _known(site: Site) -> list[Room]:
    return [room for room in site.rooms if room.visited or room.charted]


def _met(site: Site, room: Room) -> bool:
    band = site.band_in(room.id)
    return bool(band and band.opposes and "seen" in band.notes)


def _barred(way: Way) -> bool:
    return way.has("wedged") or (way.barred and way.has("tried"))


def drawn(site: Site, here: Room) -> list[Line]:
    rooms = _known(site)
    canvas: dict[tuple[int, int], str] = {}
    for room in rooms:
        x, y = room.x * CELL_WIDTH, room.y * CELL_HEIGHT
        for way in site.exits(room.id):
            dx, dy = DIRECTIONS[way.direction(room.id)]
            middle = "#" if _barred(way) else "+" if way.has("door") else "─" if dx else "│"
            if dx:
                left = x + 4 if dx > 0 else x - 3
                canvas |= {(left + offset, y): mark for offset, mark in enumerate(f"─{middle}─")}
            else:
                canvas[x + 2, y + dy] = middle
            canvas.setdefault((x + 2 + dx * CELL_WIDTH - (dx > 0) * 2 + (dx < 0), y + dy * CELL_HEIGHT), "?")
    for place, room in enumerate(rooms):
        box = f"[{'@' if room is here else place:>2}{'!' if _met(site, room) else ']'}"
        canvas |= {
            (room.x * CELL_WIDTH + offset, room.y * CELL_HEIGHT): mark for offset, mark in enumerate(box)
        }
    xs, ys = [x for x, _ in canvas], [y for _, y in canvas]
    art = [
        "".join(canvas.get((x, y), " ") for x in range(min(xs), max(xs) + 1))
        for y in range(min(ys), max(ys) + 1)
    ]
    names = [f"{'@' if room is here else place} {room.name}" for place, room in enumerate(rooms)]
    legend = Line([Span("", ", ".join(names))], 2)
    return [
        *(Line([Span("", row.rstrip())], 2, rigid=True) for row in art),
        Line(),
        legend,
        Line([Span("quiet", KEY)], 2),
    ]


def in_words(site: Site, here: Room) -> list[Line]:
    known, rows = _known(site), []
    for room in known:
        ways = []
        for way in site.exits(room.id):
            there = site.room(way.beyond(room.id))
            beyond = f"to the {there.name}" if there in known else "unexplored"
            ways.append(f"{way.direction(room.id)} {beyond}{' (barred)' * _barred(way)}")
        note = " (you are here)" if room is here else " (creatures)" * _met(site, room)
        rows.append(Line([Span("", f"{capitalized(room.name)}{note}: {listing(ways)}.")], hang=2))
    return rows


def _marks(campaign: Campaign) -> dict[int, tuple[str, str]]:
    """The cells that have something known in them, each with its mark and its name."""
    places = [place for place in campaign.region.places if place.known]
    marks = {place.cell: (chr(ord("A") + number % 26), place.title) for number, place in enumerate(places)}
    return {cell: ("+", f"{name}'s grave") for cell, name in campaign.graves.items()} | marks


def region_drawn(campaign: Campaign) -> list[Line]:
    region, marks, rows = campaign.region, _marks(campaign), []
    for start in range(0, SIDE * SIDE, SIDE):
        spans = []
        for cell in range(start, start + SIDE):
            symbol = region.symbols[region.terrain[cell]] if cell in region.seen else " "
            symbol = "x" if cell in region.seen and cell in region.blighted else symbol
            text = marks[cell][0] if cell in marks else symbol
            here = cell == campaign.cell
            spans.append(
                Span("thing" if here or cell in marks else "quiet", f"[{text}]" if here else f" {text} ")
            )
        rows.append(Line([Span("quiet", "│"), *spans, Span("quiet", "│")], 2, rigid=True))
    top, bottom = (Line([Span("quiet", f"{a}{'─' * 3 * SIDE}{b}")], 2, rigid=True) for a, b in ("┌┐", "└┘"))
    seen = {region.terrain[cell] for cell in region.seen}
    key = [f"{symbol} {name}" for name, symbol in region.symbols.items() if name in seen]
    key += ["x blighted"] * bool(region.seen & region.blighted)
    names = [([Span("thing", mark)], [Span("", capitalized(name))]) for mark, name in marks.values()]
    footer = Line([Span("quiet", f"[ ] you; each step is a day; {', '.join(key)}")], 2)
    return [top, *rows, bottom, *columns(names), footer]


def region_in_words(campaign: Campaign) -> list[Line]:
    region, here = campaign.region, campaign.cell
    nearby = [f"{region.terrain[cell]} to the {direction}" for direction, cell in around(here).items()]
    sentences = [f"You are in the {region.terrain[here]}, with {listing(nearby)}."]
    for cell, (_, name) in _marks(campaign).items():
        days = distance(here, cell)
        where = (
            f"{days} {'day' if days == 1 else 'days'} {bearing(position(here), position(cell))}"
            if days
            else "here"
        )
        sentences.append(
            f"{capitalized(name)}: {where}{', in blighted country' * (cell in region.blighted)}."
        )
    return [Line([Span("", sentence)], hang=2) for sentence in sentences]
