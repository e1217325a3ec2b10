"""What the author's view shows: the graph, a scene, and the page that it came from. No text is parsed as markup."""

from textual.content import Content
from textual.widgets.option_list import Option

from lanternkeeper.app.tui import chart
from lanternkeeper.app.tui.panels import MUTED, stack
from lanternkeeper.engine.adventure import Adventure, Exit, Scene
from lanternkeeper.engine.view import Place
from lanternkeeper.ingest.revising import passages, surgery
from lanternkeeper.ingest.revising.words import say


def graph(adventure: Adventure) -> list[Option]:
    names = {scene.id: scene.name for scene in adventure.scenes}
    ids = {name: id for id, name in names.items()}
    places = [
        Place(
            scene.name, scene.id == adventure.start, True, {names[e.to]: not (e.hidden or e.needs) for e in scene.exits}
        )
        for scene in sorted(adventure.scenes, key=lambda scene: scene.id != adventure.start)
    ]
    return [Option(line, ids[name] if name else None, disabled=not name) for name, line in chart.rows(places)]


def way_text(adventure: Adventure, exit: Exit) -> str:
    marks = {"secret": exit.hidden, "shut": exit.needs, "guessed": not exit.stated, "hazard": exit.crossing}
    said = ", ".join(say(f"way_{mark}") for mark, holds in marks.items() if holds)
    return surgery.scene_of(adventure, exit.to).name + (f" ({said})" if said else "")


def scene_text(adventure: Adventure, scene: Scene) -> Content:
    here = [say("hidden", name=each.name) if each.hidden else each.name for each in surgery.contents(adventure, scene)]
    facts = {
        "shown": scene.shown,
        "exits": " · ".join(way_text(adventure, exit) for exit in scene.exits),
        "here": ", ".join(here),
        "arrival": scene.text,
    }
    return stack(Content.assemble((say(f"fact_{key}") + " ", "$accent"), text) for key, text in facts.items() if text)


def page_parts(text: str, scene: Scene, code: str) -> tuple[Content, Content]:
    """A page up to the scene, and from there on. The scene's own sentences are bright, and the player's green."""
    read, own = passages.split(scene.text), passages.split(scene.notes)
    page, first = Content.styled(text, MUTED), len(text)
    whole = text.find(scene.notes.partition("\n")[0])
    for sentence in own:
        if (start := text.find(sentence, max(whole, 0))) >= 0:
            is_read = passages.position(sentence, read, code) is not None
            page, first = (
                page.stylize("$success" if is_read else "$foreground", start, start + len(sentence)),
                min(first, start),
            )
    cut = text.rfind("\n\n", 0, first) if first < len(text) else -1
    return (page[: cut + 1], page[cut + 2 :]) if cut >= 0 else (Content(), page)
