"""Open places, each with something to search and someone who works there."""

from dataclasses import dataclass

from lanternkeeper.engine.adventure import Beat, Outcome, Scene, Thing
from lanternkeeper.engine.language import capital, one_line
from lanternkeeper.ingest.forge.draft import Draft
from lanternkeeper.ingest.forge.tables import cells


@dataclass(frozen=True)
class Place:
    scene: Scene
    feature: Thing
    job: str
    doing: str


def _place(draft: Draft, id: str, row: list[str]) -> Place:
    name, text, feature, about, job, doing = row
    scene = draft.scene(id, name, text)
    scene.aliases = draft.table("rooms")["workplaces"].get(job, "").split()
    scene.again = draft.fill(draft.deal(draft.setting["mood"]))
    return Place(scene, draft.thing(f"{id}-feature", feature, about, at=id), job, doing)


def open_places(draft: Draft, count: int) -> list[Place]:
    """The start, and `count` more: first those that the anchors and the theme ask for, then the setting's."""
    rooms, theme, hub = draft.table("rooms"), draft.theme, cells(draft.setting["hub"])
    given = [capital(one_line(name)) for name in dict.fromkeys(draft.order.anchors.places)]
    rows = [[name, *cells(row)] for name, row in zip(given[1:], draft.shuffled(rooms["named"]), strict=False)]
    usual = [cells(row) for row in draft.shuffled(draft.setting["places"])]
    usual.sort(key=lambda row: not theme.mentions(row[0], draft.order.language))
    if theme.motif and not given and not any(theme.motif in row[0].lower() for row in usual):
        rows.append([draft.fill(rooms["venue" if theme.is_venue else "house"]), *cells(rooms["themed"])])
    chosen = draft.shuffled([*rows, *usual][:count])
    start = _place(draft, "start", [*(given[:1] or hub[:1]), *hub[1:]])
    start.scene.text = draft.joined(start.scene.text, start.scene.again)
    return [start, *(_place(draft, f"place-{n}", row) for n, row in enumerate(chosen, 1))]


def hazard(draft: Draft, id: str) -> Beat:
    """The setting's own danger, met on a way. It hurts, and never turns anyone back."""
    approach, text, passed, failed = cells(draft.setting["hazard"])
    return Beat(
        id=id,
        check=draft.check(approach),
        outcome=Outcome(say=draft.joined(text, passed)),
        failure=Outcome(say=draft.joined(text, failed), harm=draft.harm()),
    )
