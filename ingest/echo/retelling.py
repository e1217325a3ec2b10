"""A plot in our own words. This is all that leaves Echo, and it is built from the catalogue and stand-ins alone."""

import re
from dataclasses import dataclass, replace

from lanternkeeper import assets
from lanternkeeper.engine.language import fill
from lanternkeeper.ingest.echo.cast import Someone
from lanternkeeper.ingest.echo.plot import Plot, Turn
from lanternkeeper.ingest.echo.vocabulary import phrases, table
from lanternkeeper.ingest.forge.order import ROLES, Anchors, Figure, Order

USUAL_THEME = "city"


@dataclass(frozen=True)
class Retelling:
    language: str
    conflict: str
    title: str
    premise: str
    anchors: Anchors

    def order(self, terms: Order) -> Order:
        conflict = table(self.language, "conflicts")[self.conflict]
        asked = replace(terms, structure=conflict["structure"], theme=conflict.get("theme", USUAL_THEME))
        return replace(asked, language=self.language, anchors=replace(self.anchors, plot=self._plot()))

    def _plot(self) -> dict[str, object]:
        """The story's own plot, for the structure's bones. It ends in words, so nobody must fight their own mother."""
        tales = assets.load(f"language/{self.language}/echo/tales")
        values = tales["conflicts"][self.conflict] | {"premise": self.premise}

        def filled(text: str) -> str:
            return re.sub(r"(?<!\$)\{(\w+)\}", lambda found: values[found[1]], text)

        plot = {key: filled(each) if isinstance(each, str) else each for key, each in tales["frame"].items()}
        return plot | {"titles": [self.title], "finale": "accusation", "hours": "day", "ward": False}


@dataclass(frozen=True)
class Names:
    """The stand-ins that a plot is told with."""

    people: dict[Someone, str]
    outsider: str
    """The villain, if nobody in the story is."""
    town: str
    extras: tuple[str, ...]
    factions: tuple[str, ...]


def _foe(plot: Plot, names: Names) -> str:
    return next((names.people[who] for who, role in plot.roles.items() if role == "villain"), names.outsider)


def tell_turn(turn: Turn, plot: Plot, names: Names, language: str) -> str:
    """A wrong is the villain's unless a witness did it, and a kindness is never theirs."""
    entry, role = table(language, "turns")[turn.key], plot.roles.get(turn.who) if turn.who else None
    if entry["by"] == "friend":
        friends = (names.people[who] for who, role in plot.roles.items() if role == "ally")
        is_theirs = turn.who and role not in (None, "villain")
        who = names.people[turn.who] if turn.who and is_theirs else next(friends, phrases(language, "somebody"))
    else:
        who = names.people[turn.who] if turn.who and role == "witness" else _foe(plot, names)
    return fill(entry["told"], {"who": who})


def retell(plot: Plot, names: Names, language: str) -> Retelling:
    conflict, motives = table(language, "conflicts")[plot.conflict], phrases(language, "motives")
    foe, thing = _foe(plot, names), table(language, "things")[plot.thing]["name"]
    people = []
    for who, role in plot.roles.items():
        values = {"name": names.people[who], "relation": table(language, "relations")[who.relation]["is"]}
        people.append(Figure(names.people[who], role, fill(motives[role], values | {"wants": conflict["wants"]})))
    if foe == names.outsider:
        people.append(Figure(foe, "villain", fill(motives["outsider"], {"name": foe, "wants": conflict["wants"]})))
    anchors = Anchors(
        people=tuple(sorted(people, key=lambda figure: ROLES.index(figure.role))),
        places=(names.town, *(table(language, "settings")[key]["name"] for key in plot.settings)),
        stakes=table(language, "stakes")[plot.stakes]["told"],
        turning_points=tuple(tell_turn(turn, plot, names, language) for turn in plot.turns),
        names=names.extras,
        things=(thing,),
        factions=names.factions,
    )
    dear = table(language, "relations")[plot.dear.relation]["is"] if plot.dear else phrases(language, "loved_one")
    written = conflict["premise"] if plot.dear else conflict.get("own_premise", conflict["premise"])
    premise = fill(written, {"foe": foe, "thing": thing, "dear": dear})
    return Retelling(language, plot.conflict, conflict["title"], premise, anchors)
