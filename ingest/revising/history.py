"""Making edits safely, and making them again on a new import of the same module."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from rapidfuzz import fuzz

from lanternkeeper.engine import conditions
from lanternkeeper.engine.adventure import Adventure, Scene
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.record import Record
from lanternkeeper.engine.solver import verify
from lanternkeeper.engine.validation import read_adventure
from lanternkeeper.ingest.revising.edits import Edit
from lanternkeeper.ingest.revising.surgery import scene_of
from lanternkeeper.ingest.revising.words import refusal, say

OPENING = 240
SAME_ID, OTHER_ID = 60, 85
"""How alike, of 100, the openings of two scenes must be for them to be the same one."""


class Anchor(Record):
    """What a scene was like when it was edited. Another adventure in the same book may use its id again."""

    name: str
    opening: str

    @classmethod
    def of(cls, scene: Scene) -> "Anchor":
        return cls(name=scene.name, opening=scene.notes[:OPENING])

    def find(self, adventure: Adventure, id: str) -> str:
        def likeness(scene: Scene) -> float:
            if not (self.opening and scene.notes):
                return 100 * (scene.name == self.name)
            return fuzz.partial_ratio(self.opening, scene.notes[: OPENING * 2])

        if any(scene.id == id and likeness(scene) >= SAME_ID for scene in adventure.scenes):
            return id
        alike = [scene for scene in adventure.scenes if likeness(scene) >= OTHER_ID]
        alike = [scene for scene in alike if scene.name == self.name] or alike
        if len(alike) != 1:
            raise refusal("no_scene")
        return alike[0].id


class Entry(Record):
    edit: Edit
    anchors: dict[str, Anchor] = {}
    """By the edit's field."""
    page: int | None = None
    quote: str = ""
    """For a model's edit, the words on that page which it rests on."""

    @classmethod
    def of(cls, adventure: Adventure, edit: Edit) -> "Entry":
        scenes = {field: scene_of(adventure, id) for field, id in edit.scenes().items()}
        return cls(edit=edit, anchors={field: Anchor.of(each) for field, each in scenes.items()})

    def placed(self, adventure: Adventure) -> Edit:
        """The edit, with the ids that its scenes have in this adventure."""
        ids = self.edit.scenes()
        found = {field: anchor.find(adventure, ids[field]) for field, anchor in self.anchors.items() if field in ids}
        return self.edit.model_copy(update=found)

    def describe(self) -> str:
        """For the author: it spoils."""
        names = self.edit.scenes() | {field: anchor.name for field, anchor in self.anchors.items()}
        return say(f"edit_{self.edit.kind}", **self.edit.model_dump() | names)


class History(Record):
    """All that has been done to a module since it was imported."""

    format: Literal[1] = 1
    edits: list[Entry] = []
    refined: dict[str, list[Entry]] = {}
    """What a model made of each scene that it has read, by the scene's `mark`."""

    def refinements(self, imported: Adventure) -> list[Entry]:
        return [entry for scene in imported.scenes for entry in self.refined.get(mark(scene), [])]


def mark(scene: Scene) -> str:
    """It changes when the scene is imported differently, so that a model's old reading of it is not used."""
    return hashlib.sha256(repr((scene.id, scene.text, scene.notes)).encode()).hexdigest()[:16]


@dataclass
class Revised:
    adventure: Adventure
    mended: list[str] = field(default_factory=list)
    skipped: list[tuple[Entry, str]] = field(default_factory=list)
    """The entries that could not be made, each with the reason."""


def revise(adventure: Adventure, *entries: Entry) -> Revised:
    """The adventure with these edits made, which is left as it was. Raises if the game would be the worse for them."""
    draft, mended = Adventure.model_validate(adventure.model_dump()), []
    for entry in entries:
        edit = entry.placed(draft)
        mended.append(edit.apply(draft, scene_of(draft, edit.scene)))
    draft = read_adventure(draft.model_dump(), say("the_result"))
    if problems := verify(draft).problems:
        known = verify(adventure).problems
        if len(problems) > len(known) or (problems[0] not in known and not verify(draft).finishable):
            raise refusal("unwinnable", problems=" ".join([each for each in problems if each not in known][:3]))
    if _is_won_at_once(draft) and not _is_won_at_once(adventure):
        raise refusal("won_at_once")
    return Revised(draft, [note for note in mended if note])


def _is_won_at_once(adventure: Adventure) -> bool:
    facts = {f"at:{adventure.start}", f"visited:{adventure.start}"}
    return any(
        each.won and each.needs and conditions.hold(each.needs, facts.__contains__) for each in adventure.endings
    )


def replay(adventure: Adventure, entries: Sequence[Entry]) -> Revised:
    """Make all that can still be made. Checking is what takes time, so it is done by halves, and only on a refusal."""
    try:
        return revise(adventure, *entries) if entries else Revised(adventure)
    except LanternkeeperError as error:
        if len(entries) == 1:
            return Revised(adventure, skipped=[(entries[0], str(error))])
    first = replay(adventure, entries[: len(entries) // 2])
    second = replay(first.adventure, entries[len(entries) // 2 :])
    return Revised(second.adventure, first.mended + second.mended, first.skipped + second.skipped)


def restore(imported: Adventure, history: History) -> Revised:
    """The model's edits come first, so that the author's have the last word."""
    revised = replay(replay(imported, history.refinements(imported)).adventure, history.edits)
    if revised.skipped:
        warning = say("edits_skipped", skipped=len(revised.skipped), count=len(history.edits))
        revised.adventure = revised.adventure.model_copy(update={"warnings": [*revised.adventure.warnings, warning]})
    return revised
