"""From an order to an adventure: the structure is chosen, cast, laid out and tied together."""

from itertools import pairwise
from typing import Any

from lanternkeeper.engine.adventure import Adventure, Outcome, Person, Scene
from lanternkeeper.ingest.forge import cast, finale, foes, frame, inquiry, lair
from lanternkeeper.ingest.forge.draft import Draft
from lanternkeeper.ingest.forge.order import LENGTHS, STRUCTURES, Order
from lanternkeeper.ingest.forge.places import Place, hazard, open_places
from lanternkeeper.ingest.forge.tables import cells, in_passing

SIZES = {"town": ((4, 1), (6, 2), (8, 4)), "road": ((4, 2), (6, 3), (8, 4)), "delve": ((4, 3), (4, 5), (6, 7))}
"""For each shape and length, the open places besides the start, and the rooms of the lair."""
PARTS = ("witness", "suspect", "villain", "ally")


def assemble(order: Order) -> Adventure:
    draft = Draft(order)
    structures = [order.structure] if order.structure else draft.theme.structures or _suitable(draft)
    structure = draft.in_turn(structures)
    plot = draft.table("plots")[structure] | dict(order.anchors.plot)
    draft.family = draft.family if draft.theme.families else plot.get("foes", draft.family)
    draft.slots["case"], draft.slots["detail"] = cells(draft.in_turn(plot["cases"], pace=len(structures)))
    draft.slots["deadline"] = draft.words["deadlines"][plot["hours"]]
    count, rooms = SIZES[plot["shape"]][LENGTHS.index(order.length)]
    places, hideout = open_places(draft, count), lair.choose(draft)
    members, victim = _cast(draft, places)
    parts = {each.role: each for each in members}
    motive = cast.motive(draft, parts["villain"].name)
    gate, _ = lair.build(draft, hideout, rooms)
    _lay_out(draft, plot["shape"], [place.scene for place in places], gate)
    parts["patron"].person.greeting.say = draft.fill(plot["brief"])
    spot, *spots = draft.shuffled([parts[role].place for role in ("witness", "villain", "ally")])
    inquiry.what(draft, plot, parts, spots)
    inquiry.who(draft, parts, motive)
    inquiry.where(draft, parts, places, spot, hideout[5])
    inquiry.ally(draft, parts["ally"])
    locals_ = [each for each in members if each.role == "local"]
    for local, other in zip(locals_, [*locals_[1:], *locals_[:1]], strict=True):
        inquiry.errand(draft, local, other.place)
    frame.dilemma(draft, plot)
    _end(draft, plot, members, motive)
    cast.gossip(draft, members, [*((each.role, each.name) for each in members), ("victim", victim)])
    if plot.get("ward"):
        _ward(draft, victim)
    frame.opening(draft, plot, len(structures))
    frame.chapters(draft)
    frame.clock(draft, plot)
    return draft.finished(structure)


def _suitable(draft: Draft) -> list[str]:
    """One who asks for monsters is not given a lawsuit."""
    return [id for id in STRUCTURES if not (draft.theme.families and draft.table("plots")[id].get("civil"))]


def _cast(draft: Draft, places: list[Place]) -> tuple[list[cast.Member], cast.Name]:
    roles = ["patron", *PARTS, *["local"] * (len(places) - len(PARTS) - 1)]
    *names, victim = cast.names(draft, [*roles, "victim"])
    draft.slots |= {"victim": victim.short, "victim_full": victim.full}
    members = []
    for n, (role, name, place) in enumerate(zip(roles, names, [places[0], *draft.shuffled(places[1:])], strict=True)):
        members.append(cast.member(draft, f"local-{n}" if role == "local" else role, role, name, place))
        where = in_passing(place.scene.name)
        draft.slots |= {role: name.short, f"{role}_full": name.full, f"{role}_job": place.job, f"{role}_place": where}
    return members, victim


def _lay_out(draft: Draft, shape: str, scenes: list[Scene], gate: Scene) -> None:
    """A road is a line, with the lair past its end. Otherwise the places lie round the start, with a few back ways."""
    start, *others = scenes
    draft.adventure.start = start.id
    if shape == "road":
        for here, there in pairwise(scenes):
            draft.link(here, there, words=draft.words["onward_words"])
    else:
        near, far = others[:4], others[4:]
        for scene in near:
            draft.link(start, scene)
        for here, there in zip(near, far, strict=False):
            draft.link(here, there)
        draft.link(*draft.shuffled(near)[:2])
    asked = (
        [] if draft.order.anchors.places else [s for s in others if draft.theme.mentions(s.name, draft.order.language)]
    )
    last = scenes[-1] if shape == "road" else [*asked, start][0]
    if last in asked and shape != "road":
        draft.slots["focus"] = in_passing(last.name)
    draft.link(last, gate, id="way-in", hidden=True, crossing=hazard(draft, "hazard"))
    said = draft.say("way_found", gate_place=in_passing(last.name))
    draft.trigger("way-found", ["clue:where"], Outcome(say=said, reveal=["way-in"]))


def _end(draft: Draft, plot: dict[str, Any], members: list[cast.Member], motive: list[str]) -> None:
    is_accusation = plot["finale"] == "accusation"
    for each in members:
        if each.role == "villain":
            (finale.by_accusation if is_accusation else finale.by_showdown)(draft, plot, each, motive)
        else:
            finale.wrongly_accused(draft, each, is_accusation)


def _ward(draft: Draft, name: cast.Name) -> None:
    ward = Person(
        id="ward", name=name.full, aliases=[name.short], text=draft.say("ward_text"), sheet=foes.friend(draft)
    )
    draft.adventure.people.append(ward)
    draft.trigger("ward", [], Outcome(say=draft.say("ward_joins"), join=[ward.id]))
