"""The desk's screen: a panel of skills, the drafts, the archive, and a tab for each skill that is open."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen, Screen
from textual.suggester import Suggester
from textual.widgets import Input, OptionList, Static, TabbedContent
from textual.widgets.option_list import Option

from lanternkeeper.app.catalogue import spoken
from lanternkeeper.app.desk import manifests, stored
from lanternkeeper.app.desk.desk import Desk
from lanternkeeper.app.desk.manifests import Skill, text_in
from lanternkeeper.app.desk.panes import Pane, agrees
from lanternkeeper.app.desk.review import ArchivePane, DraftsPane
from lanternkeeper.app.desk.setting import desk_folder
from lanternkeeper.app.desk.tab import SkillTab
from lanternkeeper.app.desk.words import word
from lanternkeeper.app.tui.dialogs import option, typed_path
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean

MOST_RECENT = 5


class _Recent(stored.Stored):
    folders: list[str] = []


def _recent() -> list[str]:
    with suppress(LanternkeeperError):
        return [each for each in stored.read(_Recent, desk_folder() / "recent.json").folders if Path(each).is_dir()]
    return []


class _Folders(Suggester):
    async def get_suggestion(self, value: str) -> str | None:
        with suppress(OSError, ValueError, RuntimeError):
            typed = Path(value).expanduser()
            found = sorted(
                each.name for each in typed.parent.iterdir() if each.name.startswith(typed.name) and each.is_dir()
            )
            return value + found[0][len(typed.name) :] if found and value.endswith(typed.name) else None
        return None


class ChooseFolder(ModalScreen[Path | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)"), Binding("down", "app.focus_next")]

    def compose(self) -> ComposeResult:
        recent = _recent()
        with Vertical(classes="dialog") as box:
            box.border_title = word("choose_title")
            yield Static(word("choose_about"), classes="about", markup=False)
            yield Input("".join(recent[:1]), str(Path.cwd()), suggester=_Folders(use_cache=False, case_sensitive=True))
            if recent[1:]:
                yield OptionList(*(Option(Content(clean(each)), each) for each in recent[1:]))
            yield Static(word("choose_keys"), classes="keys", markup=False)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(Path(typed_path(event.value)))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(Path(str(event.option.id)))


class SkillsPane(Pane):
    def __init__(self, open_skill: Callable[[str, Skill], object]) -> None:
        super().__init__(word("tab_skills"), "skills")
        self._open = open_skill

    def compose(self) -> ComposeResult:
        yield OptionList()

    def enter(self) -> None:
        """The manifests are read again, so one that was just dropped in is there."""
        skills, faults = manifests.load_all()
        menu = self.query_one(OptionList)
        chosen = menu.highlighted or 0
        options = [
            option(name, text_in(each.title, spoken()), text_in(each.about, spoken())) for name, each in skills.items()
        ]
        wrong = (Content.assemble((word("broken_skill"), "bold $error"), "\n", clean(each)) for each in faults)
        options += [Option(each, disabled=True) for each in wrong]
        options.append(Option(Content(word("own_skills", path=manifests.folder())), disabled=True))
        menu.set_options(each for item in options for each in (item, None))
        menu.highlighted = min(chosen, len(skills) - 1)
        menu.focus()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        with self.reporting():
            self._open(str(event.option.id), manifests.load(str(event.option.id)))


class DeskScreen(Screen[None]):
    DEFAULT_CSS = """
    DeskScreen #desk-top { height: 1; padding: 0 1; background: $panel; color: $accent; text-style: bold; }
    DeskScreen TabbedContent, DeskScreen ContentSwitcher, DeskScreen TabPane { height: 1fr; }
    DeskScreen .reading { height: 1fr; padding: 0 1; }
    DeskScreen .reading > Static { max-width: 120; }
    DeskScreen #desk-keys { dock: bottom; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back"),
        Binding("f2", "show('skills')", priority=True),
        Binding("f3", "show('drafts')", priority=True),
        Binding("f4", "show('archive')", priority=True),
        Binding("f6,ctrl+pagedown", "turn(1)", priority=True),
        Binding("f5,ctrl+pageup", "turn(-1)", priority=True),
        Binding("f7", "copy", priority=True),
        Binding("f8", "close_tab", priority=True),
        Binding("pageup", "page(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
    ]

    def __init__(self, folder: Path | None = None, model: str | None = None) -> None:
        """With no folder it asks for one. `model` is a `--model` flag."""
        super().__init__()
        self._folder, self._model = folder, model
        self._desk: Desk | None = None
        self._tabs = TabbedContent()
        self._opened = 0

    def compose(self) -> ComposeResult:
        yield Static(word("menu"), id="desk-top", markup=False)
        yield self._tabs
        yield Static(id="desk-keys", classes="keys", markup=False)

    def _warn(self, message: str) -> None:
        self.notify(clean(message), severity="warning", timeout=12, markup=False)

    @work
    async def on_mount(self) -> None:
        while not self._desk:
            if not (folder := self._folder or await self.app.push_screen_wait(ChooseFolder())):
                self.dismiss()
                return
            try:
                self._desk = Desk(folder, self._model, self._warn)
            except (LanternkeeperError, OSError) as error:
                self._folder = None
                self._warn(str(error))
        with suppress(OSError, ValueError):
            folders = list(dict.fromkeys([str(self._desk.setting.folder), *_recent()]))
            _Recent(folders=folders[:MOST_RECENT]).write(desk_folder() / "recent.json")
        for pane in (SkillsPane(self._open), DraftsPane(self._desk), ArchivePane(self._desk)):
            await self._tabs.add_pane(pane)
        self.on_pane_changed()

    def on_unmount(self) -> None:
        if self._desk:  # Closing waits for the model and the embedder, which the screen mustn't.
            threading.Thread(target=self._desk.close, daemon=True).start()

    @property
    def _pane(self) -> Pane | None:
        return pane if isinstance(pane := self._tabs.active_pane, Pane) else None

    def on_pane_changed(self) -> None:
        self._show_keys()
        self._count()

    def _show_keys(self) -> None:
        if self._pane:
            self.query_one("#desk-keys", Static).update(self._pane.keys)

    @work(thread=True, exclusive=True)
    def _count(self) -> None:
        assert self._desk
        try:
            pages, drafts = len(self._desk.setting.now().articles), len(self._desk.drafts.all())
        except (LanternkeeperError, OSError) as error:
            self._warn(str(error))
            return
        model = self._desk.writer.name or word("without_model")
        heading = word("heading", name=clean(self._desk.setting.folder.name), pages=pages, model=model)
        self.call_later(self._show_counts, f"{word('menu')} · {heading}", drafts)

    def _show_counts(self, heading: str, drafts: int) -> None:
        self.query_one("#desk-top", Static).update(heading)
        self._tabs.get_tab("drafts").label = word("tab_drafts_waiting" if drafts else "tab_drafts", count=drafts)

    def on_tabbed_content_tab_activated(self) -> None:
        if self._pane:
            self._pane.enter()
            self._show_keys()

    @work
    async def _open(self, name: str, skill: Skill) -> None:
        assert self._desk
        self._opened += 1
        await self._tabs.add_pane(SkillTab(self._desk, name, skill, f"run-{self._opened}"))
        self.action_show(f"run-{self._opened}")

    def action_show(self, id: str) -> None:
        if self._tabs.active == id:
            self.on_tabbed_content_tab_activated()
        elif self._desk:
            self.set_focus(None)  # Or the tab that has the focus would come forward again.
            self._tabs.active = id

    def action_turn(self, step: int) -> None:
        if self._pane:
            ids = [str(each.id) for each in self.query(Pane)]
            self.action_show(ids[(ids.index(self._tabs.active) + step) % len(ids)])

    def action_page(self, step: int) -> None:
        for each in self._pane.query(".reading") if self._pane else ():
            (each.scroll_page_down if step > 0 else each.scroll_page_up)(animate=False)

    def action_copy(self) -> None:
        if self._pane and self._pane.result:
            self.app.copy_to_clipboard(self._pane.result)
            self.notify(word("copied"), timeout=2)

    @work
    async def action_close_tab(self) -> None:
        if isinstance(tab := self._pane, SkillTab) and (not tab.has_work or await agrees(self.app, word("leave_it"))):
            self.action_show("skills")
            await self._tabs.remove_pane(str(tab.id))

    @work
    async def action_back(self) -> None:
        if isinstance(self._pane, SkillTab) and self._pane.is_busy:
            self._pane.stop()
        elif self._tabs.active != "skills":
            self.action_show("skills")
        elif not any(each.has_work for each in self.query(SkillTab)) or await agrees(self.app, word("leave_it")):
            self.dismiss()
