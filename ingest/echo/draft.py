"""A story while it is being reviewed: its details, its plot, and the writer's corrections to both. Memory only."""

from collections.abc import Iterable

from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.engine.ports import Embedder
from lanternkeeper.ingest.echo import masking, plot, retelling
from lanternkeeper.ingest.echo.cast import Cast, Someone
from lanternkeeper.ingest.echo.details import Detail, Kind
from lanternkeeper.ingest.echo.stand_ins import StandIns
from lanternkeeper.ingest.echo.story import Story, tidy
from lanternkeeper.ingest.echo.vocabulary import say
from lanternkeeper.ingest.forge.order import Role

EXTRAS = 8
MOST_PEOPLE = 6


class Draft:
    def __init__(self, story: Story, seed: int, names: Iterable[str] = (), places: Iterable[str] = ()) -> None:
        self.story, self.language = story, story.language
        self._stand_ins = StandIns(story, seed)
        self._outsider, *self._extras = (self._stand_ins.draw("person") for _ in range(EXTRAS + 1))
        self._town = self._stand_ins.draw("place")
        self.details = masking.find_details(story)
        self._unnamed: dict[str, str] = {}
        self._meaning: dict[str, float] = {}
        self.lacks_meaning = False
        self._chosen: dict[str, str] = {}
        self._roles: dict[Detail | str, Role] = {}
        self._relations: dict[Detail | str, str] = {}
        self._turns: dict[str, bool] = {}
        given: list[tuple[Kind, Iterable[str]]] = [("person", names), ("place", places)]
        self.absent = sum(not self._gather(kind, form) for kind, forms in given for form in forms)
        """How many of the given names and places are not in the story."""
        self._read()

    def _gather(self, kind: Kind, form: str) -> bool:
        form = tidy(form)
        if not form or not masking.mask(self.story, [Detail(kind, [form])]).spots:
            return False
        detail = masking.gather(self.details, kind, form)
        if detail.kind != kind and form.casefold() == detail.forms[0].casefold():
            detail.kind, detail.stand_in = kind, ""
        return True

    def _read(self) -> None:
        for detail in self.details:
            detail.stand_in = detail.stand_in or self._stand_ins.draw(detail.kind)
        self.masked = masking.mask(self.story, self.details)
        self.details = list(dict.fromkeys(spot.detail for spot in self.masked.spots))
        cast = Cast(self.masked)
        self._keys: dict[Someone, Detail | str] = {who: who.detail or who.relation for who in cast.people}
        for who, key in self._keys.items():
            who.relation = self._relations.get(key, who.relation)
        self.conflicts = plot.likely_conflicts(self.masked, cast, self._meaning)
        self.is_guess = "conflicts" not in self._chosen and not plot.is_plain(self.masked)
        self.plot = plot.read_plot(self.masked, cast, self._chosen.get("conflicts", self.conflicts[0]))
        self._correct()
        people = {who: self._name(self._keys[who]) for who in self.plot.roles}
        town = next((detail.stand_in for detail in self.details if detail.kind == "place"), self._town)
        factions = tuple(detail.stand_in for detail in self.details if detail.kind == "organisation")
        self.names = retelling.Names(people, self._outsider, town, tuple(self._extras), factions[:1])

    def _correct(self) -> None:
        found = self.plot
        found.stakes = self._chosen.get("stakes", found.stakes)
        found.roles = dict(list(found.roles.items())[:MOST_PEOPLE])
        for who, key in self._keys.items():
            if role := self._roles.get(key):
                rivals = [other for other, old in found.roles.items() if old == role and role in ("villain", "patron")]
                for rival in rivals:
                    found.roles[rival] = "witness"
                found.roles[who] = role
        found.turns = [turn for turn in found.turns if self._turns.get(turn.key, True)]
        told = {turn.key for turn in found.turns}
        found.turns += [plot.Turn(key, None) for key, is_in in self._turns.items() if is_in and key not in told]

    def _name(self, key: Detail | str) -> str:
        if isinstance(key, Detail):
            return key.stand_in
        if key not in self._unnamed:
            self._unnamed[key] = self._stand_ins.draw("person")
        return self._unnamed[key]

    def weigh(self, embedder: Embedder) -> None:
        """Go by meaning as well as by words. The embedder gets the masked text, if the words leave doubt."""
        if plot.is_plain(self.masked):
            return
        try:
            self._meaning = plot.likeness(self.masked, embedder)
        except ModelError:
            self.lacks_meaning = True
        self._read()

    def hide(self, kind: Kind, form: str) -> None:
        if not self._gather(kind, form):
            raise LanternkeeperError(say("not_in_story"))
        self._read()

    def unhide(self, detail: Detail) -> None:
        """For an everyday word that was taken for a name. It still goes no further than the story does."""
        self.details.remove(detail)
        self._read()

    def rename(self, detail: Detail, kind: Kind) -> None:
        detail.kind, detail.stand_in = kind, ""
        self._read()

    def choose(self, table: str, key: str) -> None:
        """Set one of the "conflicts" or of the "stakes"."""
        self._chosen[table] = key
        self._read()

    def cast_as(self, who: Someone, role: Role) -> None:
        if role in ("villain", "patron"):
            self._roles = {key: old for key, old in self._roles.items() if old != role}
        self._roles[self._keys[who]] = role
        self._read()

    def relate(self, who: Someone, relation: str) -> None:
        self._relations[self._keys[who]] = relation
        self._read()

    def set_turn(self, key: str, is_in: bool) -> None:
        self._turns[key] = is_in
        self._read()

    def retelling(self) -> retelling.Retelling:
        return retelling.retell(self.plot, self.names, self.language)
