"""The shelf: import a novel or a card, or open one that is here."""

import asyncio
from pathlib import Path
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from lanternkeeper.app import characters, novels
from lanternkeeper.app.characters import FromCard, Someone, word
from lanternkeeper.app.tui.dialogs import PickFile, dropped_file, option
from lanternkeeper.app.tui.games.asking import is_sure
from lanternkeeper.app.tui.hints import Hints
from lanternkeeper.app.tui.novel.cast import CastScreen
from lanternkeeper.app.tui.novel.importing import ImportingScreen
from lanternkeeper.app.tui.novel.reading import Reading, ShortList, bookmarks, complain
from lanternkeeper.app.tui.novel.talk import TalkScreen
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.roleplay.card import Card
from lanternkeeper.ingest import cards
from lanternkeeper.saves.vault import is_vault, read_novel
from lanternkeeper.saves.vault.reading import read_manifest

ADDING = {"add_novel": (".txt", ".epub"), "add_card": cards.SUFFIXES, "add_vault": (".md",)}
"""The rows that open a file, each with the endings that it lists."""


class ShelfScreen(ModalScreen[Someone | None]):
    """With `is_choosing` it is dismissed with whoever is picked. Otherwise they are talked to, and it stays."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("f4", "sequel"),
        Binding("f8,delete", "remove"),
    ]

    def __init__(self, model: str | None = None, is_choosing: bool = False) -> None:
        super().__init__()
        self._model, self._is_choosing = model, is_choosing
        self._rows: list[tuple[Path | Card, str, str]] = []
        """Each with its title and a note."""

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = word("invite" if self._is_choosing else "menu")
            yield ShortList(spare=4)
            yield Hints(word("shelf_keys"))

    def on_screen_resume(self) -> None:
        self._read_shelf()

    @work(thread=True, exclusive=True, group="shelf")
    def _read_shelf(self) -> None:
        faults: list[str] = []
        rows: list[tuple[Path | Card, str, str]] = []
        try:
            marks = bookmarks().all()
        except LanternkeeperError as error:
            marks, faults = {}, [str(error)]
        for vault in filter(is_vault, dict.fromkeys([*marks, *(each.resolve() for each in novels.list_vaults())])):
            try:
                note = word("bookmarked", number=marks[vault]) if vault in marks else word("unopened")
                rows.append((vault, one_line(str(read_manifest(vault).get("title", vault.name))), note))
            except (LanternkeeperError, OSError) as error:
                faults.append(str(error))
        rows += [
            (card, card.name, word("card_note", entries=len(card.lore)))
            for card in characters.cards().all(faults.append)
        ]
        self.call_later(self._fill, rows, faults)

    def _fill(self, rows: list[tuple[Path | Card, str, str]], faults: list[str]) -> None:
        before, self._rows = self._highlighted(), rows
        kept = [
            Option(Content.assemble((row[1], "bold"), (f"  {row[2]}", "dim")), str(n)) for n, row in enumerate(rows)
        ]
        menu = self.query_one(OptionList)
        menu.set_options([*kept, *[None] * bool(kept), *(option(id, word(id), word(f"{id}_note")) for id in ADDING)])
        menu.highlighted = next((n for n, (row, _, _) in enumerate(rows) if row == before), 0)
        self.on_option_list_option_highlighted()
        for fault in faults:
            complain(self, fault)

    def _highlighted(self) -> Path | Card | None:
        place = self.query_one(OptionList).highlighted
        return self._rows[place][0] if place is not None and place < len(self._rows) else None

    def on_option_list_option_highlighted(self) -> None:
        row = self._highlighted()
        self.query_one(Hints).show(
            word("shelf_keys" + ("" if not row else "_card" if isinstance(row, Card) else "_novel"))
        )

    @work(exclusive=True)
    async def action_sequel(self) -> None:
        if isinstance(vault := self._highlighted(), Path):
            title = next(title for row, title, _ in self._rows if row == vault)
            if file := await self.app.push_screen_wait(PickFile(word("add_sequel", title=title), ADDING["add_novel"])):
                await self.app.push_screen_wait(ImportingScreen(file, vault))

    @work(exclusive=True)
    async def action_remove(self) -> None:
        card = self._highlighted()
        if isinstance(card, Card) and await is_sure(self.app, word("remove_card", name=card.name), word("remove")):
            try:
                characters.cards().path(card).unlink(missing_ok=True)
            except OSError as error:
                complain(self, error)
            self._read_shelf()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        id = str(event.option.id)
        self._follow(id if id in ADDING else self._rows[int(id)][0])

    def on_paste(self, event: events.Paste) -> None:
        if path := dropped_file(event.text):
            self._follow(path)

    @work(exclusive=True)
    async def _follow(self, chosen: str | Path | Card) -> None:
        found = (
            await self.app.push_screen_wait(PickFile(word(chosen), ADDING[chosen]))
            if isinstance(chosen, str)
            else chosen
        )
        try:
            someone = await self._open(found) if found else None
        except (LanternkeeperError, OSError) as error:
            complain(self, error)
            return
        if someone and self._is_choosing:
            self.dismiss(someone)
        elif someone:
            await self.app.push_screen_wait(TalkScreen(someone, self._model))

    async def _open(self, found: Path | Card) -> Someone | None:
        if isinstance(found, Path) and found.suffix.lower() in cards.SUFFIXES and found.is_file():
            found = await asyncio.to_thread(cards.read_card, found)
            if characters.cards().path(found).exists():
                self.notify(word("card_replaced", name=found.name), markup=False)
            characters.cards().add(found)
        if isinstance(found, Card):
            return FromCard(found)
        is_page = found.is_dir() or found.suffix.lower() == ".md"
        vault = next(filter(is_vault, [found, *found.resolve().parents]), found.parent) if is_page else None
        if not (vault := vault or await self.app.push_screen_wait(ImportingScreen(found))):
            return None
        warnings: list[str] = []
        novel = await asyncio.to_thread(read_novel, vault, warnings.append)
        for warning in warnings[:3]:
            complain(self, warning)
        reading = Reading(vault, novel, min(bookmarks().of(vault) or 0, characters.last_chapter(novel)))
        if not reading.upto and not await reading.ask(self):
            return None
        await asyncio.to_thread(reading.known)
        return await self.app.push_screen_wait(CastScreen(reading, self._model, self._is_choosing))
