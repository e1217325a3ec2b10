"""The edits that can be made to an adventure. Each is data, so that it can be stored and made again."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from lanternkeeper.engine.adventure import Adventure, Ending, Exit, Goal, Person, Scene, Thing
from lanternkeeper.engine.record import Record
from lanternkeeper.ingest.revising import passages, references, surgery
from lanternkeeper.ingest.revising.surgery import scene_of
from lanternkeeper.ingest.revising.words import refusal, say

Text = Annotated[str, StringConstraints(strip_whitespace=True)]


class Change(Record):
    kind: str
    scene: str

    def scenes(self) -> dict[str, str]:
        """The ids of the scenes that it is about, by field."""
        return {"scene": self.scene}

    def apply(self, draft: Adventure, scene: Scene) -> str | None:
        """Change the draft, and say what had to be mended. Callers use `revise`, which is pure and checks it."""
        raise NotImplementedError


class _Pair(Change):
    other: str

    def scenes(self) -> dict[str, str]:
        return {"scene": self.scene, "other": self.other}

    def _other(self, draft: Adventure) -> Scene:
        if self.other == self.scene:
            raise refusal("same_scene")
        return scene_of(draft, self.other)

    def _way(self, draft: Adventure, scene: Scene) -> Exit:
        if exit := surgery.way(scene, self._other(draft).id):
            return exit
        raise refusal("no_way")


def _check_name(draft: Adventure, scene: Scene | None, name: str, shown: str = "") -> None:
    if not name:
        raise refusal("no_name")
    for other in draft.scenes:
        if other is not scene and (other.name == name or (other.shown or other.name) == (shown or name)):
            raise refusal("name_taken", name=name if other.name == name else shown or name)


class Rename(Change):
    kind: Literal["rename"] = "rename"
    name: Text
    shown: Text = ""

    def apply(self, draft: Adventure, scene: Scene) -> None:
        _check_name(draft, scene, self.name, self.shown)
        scene.name, scene.shown = self.name, "" if self.shown == self.name else self.shown


class Merge(_Pair):
    """`other` becomes part of `scene`."""

    kind: Literal["merge"] = "merge"

    def apply(self, draft: Adventure, scene: Scene) -> None:
        other = self._other(draft)
        scene.text = "\n".join(dict.fromkeys(filter(None, (scene.text, other.text))))
        scene.notes = "\n".join(filter(None, (scene.notes, other.notes)))
        scene.aliases = list(dict.fromkeys([*scene.aliases, other.shown or other.name, *other.aliases]))
        scene.checks += other.checks
        surgery.absorb(draft, scene, other)


class Drop(Change):
    kind: Literal["drop"] = "drop"

    def apply(self, draft: Adventure, scene: Scene) -> str:
        heir = surgery.nearest_neighbour(draft, scene)
        kept = surgery.empty(draft, scene)
        surgery.bypass(draft, heir, scene)
        draft.notes = "\n".join(filter(None, (draft.notes, scene.name, scene.notes)))
        surgery.absorb(draft, heir, scene)
        names = ", ".join(each.name for each in kept)
        return say("mended_contents" if kept else "mended_ways", heir=heir.name, names=names)


class Split(Change):
    """The text from the sentence `first` on becomes a new scene, with whatever only that part speaks of."""

    kind: Literal["split"] = "split"
    first: str
    name: Text

    def apply(self, draft: Adventure, scene: Scene) -> str | None:
        _check_name(draft, None, self.name)
        code = draft.language
        rows = passages.divided(scene, code)
        cut = passages.position(self.first, [sentence for sentence, _ in rows], code, passages.RETYPED)
        if not cut:
            raise refusal("no_sentence" if cut is None else "first_sentence")
        source = passages.split(scene.notes)
        found = (passages.position(sentence, source, code) for sentence, _ in rows[cut:])
        at = next((number for number in found if number is not None), len(source))
        notes = [passages.joined(half, scene.notes, code) for half in (source[:at], source[at:])]
        texts = [
            passages.joined([sentence for sentence, is_read in half if is_read], scene.text, code)
            for half in (rows[:cut], rows[cut:])
        ]
        id = surgery.new_id(draft, scene.id, self.name)
        new = Scene(id=id, name=self.name, notes=notes[1], page=scene.page, dark=scene.dark)
        scene.notes = notes[0]
        scene.text, new.text = (text or say("play_bare_scene", code) for text in texts)
        draft.scenes.insert(draft.scenes.index(scene) + 1, new)
        _share_out(draft, scene, new)
        scene.exits.append(Exit(to=new.id))
        new.exits.insert(0, Exit(to=scene.id))
        bare = [each.name for each, text in zip((scene, new), texts, strict=True) if not text]
        return say("mended_bare", names=", ".join(bare)) if bare else None


def _share_out(draft: Adventure, old: Scene, new: Scene) -> None:
    """What is hidden or shut stays with the actions that find or open it."""
    code, before, after = draft.language, f"{old.text} {old.notes}", f"{new.text} {new.notes}"
    for each in surgery.contents(draft, old):
        if not each.hidden and passages.mentions(after, each, code) and not passages.mentions(before, each, code):
            references.repoint(each, old.id, new.id)
    for exit in list(old.exits):
        beyond = scene_of(draft, exit.to)
        is_free = not (exit.hidden or exit.needs or exit.crossing)
        if is_free and passages.mentions(after, beyond, code) and not passages.mentions(before, beyond, code):
            old.exits.remove(exit)
            new.exits.append(exit)
            if back := surgery.way(beyond, old.id):
                back.to = new.id
    new.checks = [check for check in old.checks if check.printed and check.printed in new.notes]
    old.checks = [check for check in old.checks if check not in new.checks]


class AddExit(_Pair):
    """A way in both directions. One that is secret is so from `scene`, where a search finds it."""

    kind: Literal["add_exit"] = "add_exit"
    secret: bool = False

    def apply(self, draft: Adventure, scene: Scene) -> None:
        other = self._other(draft)
        for here, there in ((scene, other), (other, scene)):
            if not (exit := surgery.way(here, there.id)):
                here.exits.append(exit := Exit(to=there.id))
            exit.stated = True
            if self.secret and here is scene:
                surgery.hide(draft, here, exit)


class RemoveExit(_Pair):
    """Both directions."""

    kind: Literal["remove_exit"] = "remove_exit"

    def apply(self, draft: Adventure, scene: Scene) -> None:
        other = self._other(draft)
        for here, there in ((scene, other), (other, scene)):
            while exit := surgery.way(here, there.id):
                surgery.remove_way(draft, here, exit)


class MarkExit(_Pair):
    kind: Literal["mark_exit"] = "mark_exit"
    secret: bool | None = None
    stated: bool | None = None

    def apply(self, draft: Adventure, scene: Scene) -> None:
        exit = self._way(draft, scene)
        if self.secret is not None:
            (surgery.hide if self.secret else surgery.unhide)(draft, scene, exit)
        if self.stated is not None:
            for each in filter(None, (exit, surgery.way(self._other(draft), scene.id))):
                each.stated = self.stated


class MoveText(Change):
    """Sentences go into the text that is read on arrival, or out of it."""

    kind: Literal["move_text"] = "move_text"
    to_player: list[str] = []
    to_keeper: list[str] = []

    def apply(self, draft: Adventure, scene: Scene) -> None:
        code = draft.language
        rows = passages.divided(scene, code)
        texts, read = [sentence for sentence, _ in rows], [is_read for _, is_read in rows]
        source = passages.split(scene.notes)
        for moved, is_read in ((self.to_player, True), (self.to_keeper, False)):
            for sentence in moved:
                if (at := passages.position(sentence, texts, code, passages.RETYPED)) is None:
                    raise refusal("no_sentence")
                if is_read and not read[at]:
                    texts[at] = passages.addressed(texts[at], code)
                if not is_read and passages.position(texts[at], source, code) is None:
                    scene.notes = f"{scene.notes}\n{texts[at]}".strip()
                read[at] = is_read
        if not any(read):
            raise refusal("empty_scene")
        chosen = [text for text, is_read in zip(texts, read, strict=True) if is_read]
        scene.text = passages.joined(chosen, scene.text, code)


class SetStart(Change):
    kind: Literal["set_start"] = "set_start"

    def apply(self, draft: Adventure, scene: Scene) -> None:
        draft.start = scene.id


class SetGoal(Change):
    """The goal's words, and what wins the game: coming to `scene`, or dealing with `target`, which is there."""

    kind: Literal["set_goal"] = "set_goal"
    text: Text
    win: Literal["unchanged", "visited", "beaten", "has", "met"] = "unchanged"
    target: str = ""

    def apply(self, draft: Adventure, scene: Scene) -> str | None:
        if not self.text:
            raise refusal("no_goal")
        if self.win == "unchanged":
            draft.goals = [Goal(text=self.text), *(goal for goal in draft.goals if goal.needs)]
            return None
        draft.goals = [Goal(text=self.text, scene=scene.id)]
        chosen = {outcome.end for outcome in draft.outcomes()}
        draft.endings = [ending for ending in draft.endings if not ending.won or ending.id in chosen]
        others = [ending.name for ending in draft.endings if ending.won]
        ending = Ending(
            id=surgery.new_id(draft, "ending", "goal"),
            name=say("play_won_name", draft.language),
            won=True,
            text=say("play_won", draft.language, goal=self.text),
            needs=[f"{self.win}:{self.target or scene.id}"],
        )
        draft.endings.append(ending)
        return say("mended_endings", names=", ".join(others)) if others else None


class Add(Change):
    """A person or a thing, with the sentence of the source that tells of it. A search finds one that is hidden."""

    kind: Literal["add"] = "add"
    what: Literal["person", "thing"]
    name: Text
    quote: str
    page: int | None = None
    hidden: bool = False

    def apply(self, draft: Adventure, scene: Scene) -> None:
        if self.quote not in scene.notes:
            raise refusal("no_sentence")
        id, text = surgery.new_id(draft, scene.id, self.name), passages.addressed(self.quote, draft.language)
        fields = {"id": id, "name": self.name, "at": scene.id, "page": self.page or scene.page, "hidden": self.hidden}
        fields |= {"text": text, "notes": self.quote}
        if self.what == "person":
            draft.people.append(Person.model_validate(fields))
        else:
            draft.things.append(Thing.model_validate(fields))
        if self.hidden:
            surgery.let_search_find(draft, scene, id, text)


Edit = Annotated[
    Rename | Merge | Drop | Split | AddExit | RemoveExit | MarkExit | MoveText | SetStart | SetGoal | Add,
    Field(discriminator="kind"),
]
