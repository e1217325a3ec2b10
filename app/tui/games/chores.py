"""What can be done to a saved game on screen. Each asks what it needs to know, and works off the event loop."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from textual.screen import Screen

from lanternkeeper.app import adventures, story_page
from lanternkeeper.app.folders import kept_games
from lanternkeeper.app.tui.dialogs import Pick, PickFile, option
from lanternkeeper.app.tui.games.asking import Ask, is_sure, place_to_write, word
from lanternkeeper.app.tui.games.turns import PickTurn
from lanternkeeper.engine.language import clean
from lanternkeeper.saves.entry import Entry
from lanternkeeper.saves.faults import SaveError
from lanternkeeper.saves.shelf import EXPORT_SUFFIX, SUFFIX

T = TypeVar("T")


class Chores:
    """Those that leave the player with another game return its name."""

    def __init__(self, screen: Screen[Any], playing: str) -> None:
        self._screen, self._app, self._playing = screen, screen.app, playing
        self._games = kept_games()

    async def _work(self, job: Callable[..., T], *arguments: object) -> T:
        self._screen.add_class("-working")
        try:
            return await asyncio.to_thread(job, *arguments)
        finally:
            self._screen.remove_class("-working")

    def _tell(self, key: str, /, **values: object) -> None:
        self._app.notify(clean(word(key, **values)), timeout=8, markup=False)

    async def _under_new_name(self, title: str, offered: str, job: Callable[[str], object]) -> str | None:
        """A name that won't do is asked for again."""
        fault = ""
        while name := await self._app.push_screen_wait(Ask(title, offered, fault)):
            try:
                await self._work(job, name)
            except SaveError as error:
                if error.key not in ("taken", "bad_name"):
                    raise
                offered, fault = name, str(error)
            else:
                return name
        return None

    async def rename(self, name: str) -> str | None:
        return await self._under_new_name(word("ask_new_name", name=name), name, partial(self._games.rename, name))

    async def copy(self, name: str) -> str | None:
        return await self._under_new_name(
            word("ask_name"), self._games.free_name(name), partial(self._games.copy, name)
        )

    async def branch(self, name: str) -> str | None:
        def entries() -> list[Entry]:
            with self._games.viewing(name) as game:
                return game.entries(game.head)

        turn = await self._app.push_screen_wait(PickTurn(word("branch_title", name=name), await self._work(entries)))
        return None if turn is None else await self._branch(name, word("checkpoint_unnamed", turn=turn), turn=turn)

    async def _branch(self, name: str, label: str, **start: Any) -> str | None:
        offered = self._games.free_name(f"{name[:25]} {label}")
        return await self._under_new_name(word("ask_name"), offered, partial(self._games.branch, name, **start))

    async def checkpoints(self, name: str) -> str | None:
        """The game that is being played has /checkpoint, and here can only be branched from."""
        is_free, turn = name != self._playing, self._games.glance(name).turn
        found = await self._work(self._games.checkpoints, name)
        rows = [option("", word("checkpoint_new", turn=turn))] * is_free
        rows += [option(each.name, word("checkpoint_row", name=each.name, turn=each.turn)) for each in reversed(found)]
        if not rows:
            self._tell("checkpoints_none")
            return None
        label = await self._app.push_screen_wait(Pick(word("checkpoints_title", name=name), rows))
        if label == "":
            ask = Ask(word("ask_checkpoint"), word("checkpoint_unnamed", turn=turn))
            if label := await self._app.push_screen_wait(ask):
                made = await self._work(self._games.mark, name, label)
                self._tell("checkpoint_made", name=made.name, turn=made.turn)
        elif label:
            rows = [option(key, word(f"checkpoint_{key}")) for key in ("branch", "forget")[: 1 + is_free]]
            chosen = await self._app.push_screen_wait(Pick(label, rows))
            if chosen == "branch":
                return await self._branch(name, label, checkpoint=label)
            if chosen == "forget":
                await self._work(self._games.unmark, name, label)
                self._tell("checkpoint_removed", name=label)
        return None

    async def story(self, name: str) -> None:
        if path := await place_to_write(self._app, word("ask_story"), word("ask_story_note"), f"{name}.html"):
            await self._work(story_page.write, name, story_page.format_of(path), path)
            self._tell("story_written", path=path)

    async def export(self, name: str) -> None:
        if path := await place_to_write(self._app, word("ask_export"), word("ask_export_note"), name + EXPORT_SUFFIX):
            await self._work(self._games.export, name, path)
            self._tell("exported", path=path)

    async def recover(self, name: str) -> None:
        found = await self._work(self._games.recover, name)
        self._tell("recovered_with_gap" if found.missing else "recovered", **vars(found))

    async def delete(self, name: str) -> None:
        if await is_sure(self._app, word("delete_question", name=name), word("delete")):
            await self._work(self._games.delete, name)
            self._tell("deleted", name=name)

    async def bring_in(self, _: str) -> str | None:
        path = await self._app.push_screen_wait(PickFile(word("row_import"), (EXPORT_SUFFIX, SUFFIX)))
        return await self._work(self._games.bring_in, path) if path else None

    async def remove_adventure(self, _: str) -> None:
        shelf = adventures.shelf()
        readable, _faults = await self._work(shelf.imported)
        titles = {id: id for id in shelf.ids()} | {each.id: each.title for each in readable}
        if not titles:
            self._tell("no_adventures")
            return
        rows = [option(id, title, id) for id, title in titles.items()]
        id = await self._app.push_screen_wait(Pick(word("row_adventures"), rows))
        if id and await is_sure(self._app, word("remove_question", title=titles[id]), word("remove")):
            await self._work(shelf.remove, id)
            self._tell("removed", title=titles[id])
