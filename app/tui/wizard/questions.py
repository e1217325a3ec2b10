"""What the author is asked in order to make each edit. Each answers None if the author steps back."""

from dataclasses import dataclass
from typing import Any, Literal

from textual.app import App

from lanternkeeper.app.tui.wizard.forms import Ask, Choose, Sort
from lanternkeeper.app.tui.wizard.pages import way_text
from lanternkeeper.engine.adventure import Adventure, Scene
from lanternkeeper.ingest.revising import edits, passages, surgery
from lanternkeeper.ingest.revising.edits import Edit
from lanternkeeper.ingest.revising.words import refusal, say

Win = Literal["unchanged", "visited", "beaten", "has", "met"]


@dataclass
class Questions:
    app: App[Any]
    adventure: Adventure
    scene: Scene

    async def _choose(self, key: str, choices: list[str], about: str = "") -> int | None:
        return await self.app.push_screen_wait(Choose(say(key, name=self.scene.name), choices, about))

    async def _ask(self, key: str, values: dict[str, str], about: str = "") -> list[str] | None:
        labelled = {say(label): value for label, value in values.items()}
        return await self.app.push_screen_wait(Ask(say(key, name=self.scene.name), labelled, about))

    async def _other(self, key: str, others: list[Scene]) -> Scene | None:
        if not others:
            raise refusal("no_other")
        number = await self._choose(key, [other.name for other in others])
        return None if number is None else others[number]

    def _others(self) -> list[Scene]:
        """The neighbours come first."""
        others = [other for other in self.adventure.scenes if other is not self.scene]
        return sorted(others, key=lambda other: surgery.way(self.scene, other.id) is None)

    async def rename(self) -> Edit | None:
        names = await self._ask("rename_title", {"rename_name": self.scene.name, "rename_shown": self.scene.shown})
        if names is None or names == [self.scene.name, self.scene.shown]:
            return None
        return edits.Rename(scene=self.scene.id, name=names[0], shown=names[1])

    async def merge(self) -> Edit | None:
        other = await self._other("merge_title", self._others())
        return edits.Merge(scene=self.scene.id, other=other.id) if other else None

    async def split(self) -> Edit | None:
        if not (later := [sentence for sentence, _ in passages.divided(self.scene, self.adventure.language)[1:]]):
            raise refusal("one_sentence")
        number = await self._choose("split_title", [f"· {sentence}" for sentence in later], say("split_about"))
        if number is None or not (names := await self._ask("split_title", {"split_name": ""})):
            return None
        return edits.Split(scene=self.scene.id, first=later[number], name=names[0])

    async def drop(self) -> Edit | None:
        return edits.Drop(scene=self.scene.id)

    async def start(self) -> Edit | None:
        return None if self.adventure.start == self.scene.id else edits.SetStart(scene=self.scene.id)

    async def exits(self) -> Edit | None:
        scene = self.scene
        ways = [way_text(self.adventure, exit) for exit in scene.exits]
        number = await self._choose("exits_title", [*ways, say("exit_add"), say("exit_add_secret")])
        if number is None:
            return None
        if number >= len(ways):
            other = await self._other("exit_to", [each for each in self._others() if not surgery.way(scene, each.id)])
            return edits.AddExit(scene=scene.id, other=other.id, secret=number > len(ways)) if other else None
        exit = scene.exits[number]
        changes: dict[str, Edit] = {
            "exit_show" if exit.hidden else "exit_hide": edits.MarkExit(
                scene=scene.id, other=exit.to, secret=not exit.hidden
            ),
            "exit_guess" if exit.stated else "exit_state": edits.MarkExit(
                scene=scene.id, other=exit.to, stated=not exit.stated
            ),
            "exit_remove": edits.RemoveExit(scene=scene.id, other=exit.to),
        }
        chosen = await self._choose("exits_title", [say(key) for key in changes], ways[number])
        return None if chosen is None else list(changes.values())[chosen]

    async def text(self) -> Edit | None:
        rows = passages.divided(self.scene, self.adventure.language)
        read = await self.app.push_screen_wait(Sort(say("text_title", name=self.scene.name), rows, say("text_about")))
        moved = [(text, now) for (text, was), now in zip(rows, read or [], strict=False) if was != now]
        if not moved:
            return None
        to_player, to_keeper = ([text for text, now in moved if now == side] for side in (True, False))
        return edits.MoveText(scene=self.scene.id, to_player=to_player, to_keeper=to_keeper)

    async def goal(self) -> Edit | None:
        adventure, scene = self.adventure, self.scene
        wins: list[tuple[Win, str, str]] = [("unchanged", "", ""), ("visited", "", scene.name)]
        wins += [("beaten", each.id, each.name) for each in adventure.creatures if each.at == scene.id]
        wins += [("met", each.id, each.name) for each in adventure.people if each.at == scene.id]
        wins += [("has", each.id, each.name) for each in adventure.things if each.at == scene.id and each.portable]
        choices = [say(f"goal_{win}", name=name) for win, _, name in wins]
        if (number := await self._choose("goal_title", choices, say("goal_about", name=scene.name))) is None:
            return None
        words = await self._ask("goal_title", {"goal_text": adventure.goals[0].text if adventure.goals else ""})
        win, target, _ = wins[number]
        return edits.SetGoal(scene=scene.id, text=words[0], win=win, target=target) if words else None
