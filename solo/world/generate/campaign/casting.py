"""Starting a plot: finding someone or something for each of its roles."""

from msgspec import Struct
from msgspec.structs import replace

from solo.dice import parse_formula
from solo.packs.entries import RoomKind
from solo.packs.plots.entries import PersonRole, PickRole, PlaceRole, Plot, each_of
from solo.packs.plots.phrases import filled, read_sum
from solo.world.campaign import Campaign
from solo.world.generate.campaign.places import DAYS_AWAY, Surveyor
from solo.world.generate.campaign.towns import name_and_pronoun
from solo.world.notes import PersonNote
from solo.world.people import Folk
from solo.world.plots import Casting, PlotRun
from solo.world.region import CENTER, SIDE, Place, distance


def cells_for(campaign: Campaign, role: PlaceRole, days: tuple[int, int]) -> list[int]:
    return campaign.region.free_cells(*role.days or days) or campaign.region.free_cells(1, SIDE)


def shape(place: Place, role: PlaceRole) -> None:
    place.known = role.known
    place.rooms = role.rooms
    place.strong = role.strong


class Caster(Struct):
    surveyor: Surveyor
    plot: Plot
    run: PlotRun
    companions: list[int]

    @property
    def campaign(self) -> Campaign:
        return self.surveyor.campaign

    def begin(self) -> None:
        """People come first, so that places and things can be named after them."""
        plot = self.plot
        cast = self.run.cast
        for name, text in plot.words.items():
            cast.setdefault(name, Casting(name=text))
        for name, pick in plot.pick.items():
            cast[name] = cast.get(name) or self._pick(pick)
        for name, person in plot.person.items():
            cast[name] = self._as_given(cast[name]) if name in cast else self._person(person)
        for name, foes in plot.foes.items():
            cast[name] = self._named(self._free_name()) if foes.leader else Casting()
        for name, place in plot.place.items():
            cast[name] = self._place(place)
        for name, thing in plot.thing.items():
            cast[name] = Casting(name=self._filled(thing.called))

        for name in plot.words:
            cast[name].name = self._filled(cast[name].name)
        self._post_everyone()
        for name, start in plot.counter.items():
            self.run.counts[name] = self._total(str(start))
        self.campaign.plots.append(self.run)

    def _casting(self, role: str) -> Casting:
        own = self.run.cast.get(role)
        if own and role in self.plot.pick and not own.name:
            return self._casting(own.value)
        return own or self.campaign.shared_casting(role)

    def _filled(self, text: str) -> str:
        return filled(text, lambda role: self._casting(role).name or None)

    def _post_everyone(self) -> None:
        plot = self.plot
        posts = {
            name: role.at for each in (plot.person, plot.thing, plot.foes) for name, role in each.items()
        }
        for name, post in posts.items():
            if post:
                self.run.cast[name].place = self._casting(post).id

    def _total(self, text: str) -> int:
        """A counter starts from numbers, dice and the counters before it."""
        dice = self.surveyor.maker.dice
        return sum(
            term.factor
            * (
                dice.total(parse_formula(term.word))
                if term.word[0].isdigit()
                else self.run.counts.get(term.word, 0)
            )
            for term in read_sum(text)
        )

    def _pick(self, pick: PickRole) -> Casting:
        taken = {self.run.cast[each].value for each in pick.unlike}
        value = self.surveyor.maker.dice.pick([each for each in pick.of if each not in taken])
        return Casting(value=value, name=pick.of[value] if isinstance(pick.of, dict) else "")

    def _as_given(self, given: Casting) -> Casting:
        """Someone who is already there, or else a stranger's name and pronoun, such as "Edda, she"."""
        if given.id:
            return given
        return replace(self._named(given.name), id=self.surveyor.maker.new_id())

    def _person(self, role: PersonRole) -> Casting:
        if role.kind in ("stranger", "captive"):
            casting = Casting(name=role.called) if role.called else self._named(self._free_name(role.pronoun))
            casting.value = role.pronoun or casting.value
            casting.id = self.surveyor.maker.new_id()
            return casting

        # A side plot leaves the neighbors who have a part in the goal to play it.
        runs = [self.run, *(self.campaign.plots if role.kind == "townsfolk" else ())]
        taken = {each.id for run in runs for each in run.cast.values()}
        free = [each for each in self.campaign.townsfolk() if each.id not in taken]
        fitting = [each for each in free if self._can_play(each, role)]
        if role.kind != "companion" and not self.campaign.plots:
            fitting = fitting or [each for each in free if not each.for_hire]
        if not fitting:
            return Casting(name=self._named(self._free_name()).name, fate="gone")
        folk = self.surveyor.maker.dice.pick(fitting)
        return Casting(name=folk.name, id=folk.id, place=folk.home)

    def _can_play(self, folk: Folk, role: PersonRole) -> bool:
        if role.kind == "companion":
            return folk.id in self.companions and role.called in ("", folk.name)
        if role.kind == "townsfolk":
            return bool(folk.ties) and not (folk.service or folk.for_hire or PersonNote.KIN in folk.notes)
        return folk.service == role.kind

    def _free_name(self, pronoun: str | None = None) -> str:
        """One that nobody in town has, and that no earlier plot has used if that can be helped."""
        campaign = self.campaign
        taken = {each.name for run in (*campaign.plots, self.run) for each in run.cast.values()}
        taken |= {each.name for each in campaign.folk.values()}
        taken |= {campaign.shared_casting(each).name for each in ("kin", "ally")}
        rows = self.surveyor.maker.setting.every_row("town-names")
        free = [row for row in rows if name_and_pronoun(row)[0] not in taken] or list(rows)
        return self.surveyor.fresh([row for row in free if name_and_pronoun(row)[1] == pronoun] or free)

    def _named(self, row: str) -> Casting:
        name, pronoun = name_and_pronoun(row)
        return Casting(name=name, value=pronoun)

    def _place(self, role: PlaceRole) -> Casting:
        surveyor = self.surveyor
        title = self._filled(surveyor.fresh(each_of(role.title))) if role.title else ""
        cells = self._cells(role)
        if role.kind == "site":
            place = surveyor.site(role.theme, title, cells)
        else:
            place = surveyor.place(title, "landmark", "", cells)
            details = {key: self._filled(text) for key, text in role.details.items()}
            place.spot = RoomKind(name=title, text=self._filled(role.text), details=details)
        shape(place, role)
        return Casting(name=place.name, id=place.id, place=place.id)

    def _cells(self, role: PlaceRole) -> list[int]:
        """Of those far enough out, the nearest to the place that it is beside, or the most out of the way."""
        region = self.campaign.region
        cells = cells_for(self.campaign, role, DAYS_AWAY["site" if role.kind == "site" else "landmark"])
        others = [
            region.place(self.run.cast[each].id).cell for each in self.plot.place if each in self.run.cast
        ]
        if role.beside:
            neighbor = region.place(self._casting(role.beside).id).cell
            costs = {cell: distance(cell, neighbor) for cell in cells}
        elif role.apart:
            costs = {cell: -min(distance(cell, each) for each in others or [CENTER]) for cell in cells}
        else:
            return cells
        return [cell for cell in cells if costs[cell] == min(costs.values())]
