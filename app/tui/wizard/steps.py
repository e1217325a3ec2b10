"""The import wizard: file, pages, progress, summary. Whoever imports a module will play it, so it spoils nothing."""

import asyncio
import threading
from argparse import ArgumentTypeError
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Input, OptionList, ProgressBar, Static
from textual.widgets.option_list import Option
from textual.worker import get_current_worker

from lanternkeeper.app import adventures
from lanternkeeper.app.arguments.importing import page_range
from lanternkeeper.app.tui.dialogs import Files, dropped_file
from lanternkeeper.app.tui.panels import MUTED
from lanternkeeper.app.tui.prose import Prose, paragraphs
from lanternkeeper.app.tui.wizard.author import open_authors_view
from lanternkeeper.app.tui.wizard.forms import Ask, Choose, Key
from lanternkeeper.engine import rules, solver
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.ports import Cancelled, Progress
from lanternkeeper.ingest import reading
from lanternkeeper.ingest.reading.parts import Part
from lanternkeeper.ingest.revising.words import entry, say, stage_text

STEPS = ("file", "import", "play")
BACK = "back"
TITLE_WIDTH = 20
Done = TypeVar("Done")
Lines = Sequence[Content | str]


class _CancelledError(Exception):
    """The player has stopped the work."""


def _in_background(task: Callable[[], Done]) -> Future[Done]:
    """On a thread that never holds up the end of the program."""
    result: Future[Done] = Future()

    def run() -> None:
        try:
            result.set_result(task())
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return result


def _item(id: str, title: str, note: str = "") -> Option:
    name = Content.styled(clean(title), "bold")
    return Option(Content.assemble(name.extend_right(max(0, TITLE_WIDTH - name.cell_length) + 2), (note, MUTED)), id)


def _offer(id: str, **values: object) -> Option:
    return _item(id, say(f"offer_{id}"), say(f"offer_{id}_note", **values))


def _summary(adventure: Adventure, is_finishable: bool, notes: list[str]) -> list[Content | str]:
    facts = [say("system", system=adventure.system), entry("languages").get(adventure.language, adventure.language)]
    facts += [say("places", count=len(adventure.scenes))]
    verdict = ("✓ ", "$success", "can_be_won") if is_finishable else ("✗ ", "$error", "cannot_be_won")
    return [
        Content.styled(adventure.title, "bold $accent"),
        Content.styled(" · ".join(facts), MUTED),
        "",
        Content.assemble(verdict[:2], say(verdict[2])),
        *(Content.assemble(("› ", "$accent"), clean(note)) for note in notes),
        *(Content.assemble(("! ", "$warning"), warning) for warning in adventure.warnings),
    ]


class ImportScreen(Screen[Adventure | None]):
    """Dismissed with the adventure to play, or None. With no path, it begins by asking for one."""

    CSS_PATH = "wizard.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back")]

    def __init__(self, path: Path | None = None, model: str | None = None) -> None:
        super().__init__()
        self._path, self._model = path, model
        self._pages: adventures.Pages | None = None
        self._system: str | None = None
        self._answer: asyncio.Future[str] | None = None
        self._stop = threading.Event()
        self._question: tuple[list[Part], Future[adventures.Pages | None]] | None = None
        """What the import is waiting to be told."""
        self._menu, self._bar = OptionList(id="menu"), ProgressBar(show_eta=False, id="bar")
        self._files = Files((*reading.SUFFIXES, ".yaml"), id="browser")

    def compose(self) -> ComposeResult:
        with Vertical(id="wizard"):
            yield Static(id="steps", markup=False)
            with Vertical(id="card"):
                with VerticalScroll(id="report"):
                    yield Prose(id="lines")
                yield self._bar
                yield self._files
                yield self._menu
            with Horizontal(classes="key-row"):
                yield from (Key("Enter", "confirm"), Key("Tab", "complete"), Key("Esc", "back"), Key("Esc", "cancel"))

    def on_mount(self) -> None:
        self._run_steps()

    def on_unmount(self) -> None:
        self._stop.set()

    def _show(self, step: str, lines: Lines, menu: Sequence[Option] = ()) -> None:
        """With no menu, the first step shows the files, and the others a bar."""
        if not self.app.is_running:  # On quitting, the widgets go before the worker does.
            return
        now = STEPS.index(step)
        marks = [("✓", "$success")] * now + [("●", "bold $accent")] + [("○", MUTED)] * len(STEPS)
        trail = (
            Content.styled(f"{mark} {say(f'step_{s}')}", style) for s, (mark, style) in zip(STEPS, marks, strict=False)
        )
        self.query_one("#steps", Static).update(Content.styled(" ─── ", MUTED).join(trail))
        self.query_one("#lines", Prose).show(paragraphs(*lines))
        is_browsing, is_working = not menu and step == "file", not menu and step != "file"
        card = self.query_one("#card")
        card.border_title = Content(clean(self._path.name) if self._path else say("wizard_title"))
        card.set_class(is_browsing, "-browsing")
        self._files.display, self._bar.display, self._menu.display = is_browsing, is_working, bool(menu)
        keys = {"confirm": not is_working, "complete": is_browsing, "back": not is_working, "cancel": is_working}
        for name, is_shown in keys.items():
            self.query_one(f"#key-{name}").display = is_shown
        self._menu.set_options(menu)
        self._menu.highlighted = 0 if menu else None
        self.set_focus(self._files.query_one(Input) if is_browsing else self._menu if menu else None)

    async def _ask(self, step: str, lines: Lines, menu: Sequence[Option] = ()) -> str:
        self._show(step, lines, menu)
        self._answer = asyncio.get_running_loop().create_future()
        return await self._answer

    def _reply(self, answer: str) -> bool:
        if self._answer is None or self._answer.done():
            return False
        self._answer.set_result(answer)
        return True

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._reply(event.option.id or "")

    def on_files_chosen(self, event: Files.Chosen) -> None:
        self._reply(str(event.path.absolute()))

    def on_paste(self, event: events.Paste) -> None:
        if self._files.display and (path := dropped_file(event.text)):
            self._reply(str(path.absolute()))

    async def action_confirm(self) -> None:
        if self._files.display:
            await self._files.query_one(Input).action_submit()
        else:
            self._menu.action_select()

    def action_complete(self) -> None:
        self._files.action_complete()

    def action_back(self) -> None:
        if not self._reply(BACK):
            self.action_cancel()

    def action_cancel(self) -> None:
        self._stop.set()

    async def _watch(self, about: str, task: Callable[[Progress, Cancelled], Done]) -> Done:
        """Run a task off the event loop. Cancelling doesn't wait for it: it stops at its next report."""
        stop = self._stop = threading.Event()
        self._question = None
        stages: dict[str, tuple[str, int, int]] = {}

        def progress(stage: str, done: int, total: int) -> None:
            if stop.is_set():
                raise _CancelledError
            stages[stage_text(stage, 0, 0)] = (stage, done, total)

        result = _in_background(lambda: task(progress, stop.is_set))
        shown = None
        while not result.done():
            if stop.is_set():
                raise _CancelledError
            if self._question:
                shown = None
                await self._choose_part(*self._question)
            elif shown != (latest := list(stages.copy().values())):
                shown = latest
                lines = [Content.assemble(("✓ ", "$success"), stage_text(*each)) for each in latest[:-1]]
                lines += [Content.assemble(("› ", "$accent"), stage_text(*each)) for each in latest[-1:]]
                self._show("import", [Content.styled(about, MUTED), "", *lines])
                _, done, total = latest[-1] if latest else ("", 0, 0)
                self._bar.update(progress=done, total=total or None)
            await asyncio.sleep(0.05)
        return result.result()

    @work
    async def _run_steps(self) -> None:
        began_with_file = self._path is not None
        while True:
            if self._path is None:
                kinds = say("file_kinds", kinds=" ".join(reading.SUFFIXES))
                if (answer := await self._ask("file", [say("file_about"), Content.styled(kinds, MUTED)])) == BACK:
                    break
                self._path, self._pages, self._system = Path(answer), None, None
            try:
                outcome = await self._sum_up(await self._watch(say("import_about"), self._load))
            except _CancelledError:
                outcome = BACK
            except (LanternkeeperError, OSError) as error:
                outcome = await self._explain(clean(str(error)))
            if isinstance(outcome, Adventure):
                self.dismiss(outcome)
                return
            if outcome == "later" or (outcome == BACK and began_with_file):
                break
            if outcome != "again":
                self._path, began_with_file = None, False
        self.dismiss(None)

    def _load(self, progress: Progress, cancelled: Cancelled) -> Adventure:
        """Runs off the event loop."""

        def choose(parts: list[Part]) -> adventures.Pages | None:
            answer: Future[adventures.Pages | None] = Future()
            if cancelled():
                raise _CancelledError
            self._question = parts, answer
            while not wait([answer], 0.05).done:
                if cancelled():
                    raise _CancelledError
            return answer.result()

        assert self._path
        return adventures.load(self._path, progress, self._pages, self._system, choose)

    async def _choose_part(self, parts: list[Part], answer: Future[adventures.Pages | None]) -> None:
        self._question = None
        menu = [_item(str(number), part.title, say("part_pages", **vars(part))) for number, part in enumerate(parts)]
        while True:
            lines = [say("parts_about", count=len(parts))]
            chosen = await self._ask("import", lines, [*menu, _offer("pages"), _offer("whole")])
            if chosen == BACK:
                self._stop.set()
                return
            if chosen.isdecimal():
                self._pages = parts[int(chosen)].first, parts[int(chosen)].last
            if chosen != "pages" or await self._ask_for_pages():
                answer.set_result(self._pages)
                return

    async def _ask_for_pages(self) -> bool:
        about, text = say("pages_about"), "-".join(map(str, self._pages or ()))
        while typed := await self.app.push_screen_wait(Ask(say("pages_title"), {say("pages_field"): text}, about)):
            try:
                self._pages = page_range(text) if (text := typed[0]) else None
            except ArgumentTypeError as error:
                about = f"{clean(str(error))}."
            else:
                return True
        return False

    async def _explain(self, fault: str) -> str:
        assert self._path
        lines: Lines = [Content.assemble(("✗ ", "$error"), fault), "", Content.styled(say("nothing_kept"), MUTED)]
        has_pages = self._path.is_file() and not adventures.is_adventure_file(self._path)
        while (chosen := await self._ask("import", lines, [_offer("file"), *[_offer("pages")] * has_pages])) == "pages":
            if await self._ask_for_pages():
                return "again"
        return chosen

    async def _sum_up(self, adventure: Adventure) -> Adventure | str:
        assert self._path
        is_import = not adventures.is_adventure_file(self._path)
        notes: list[str] = []
        while True:
            verdict = await asyncio.to_thread(solver.verify, adventure)
            menu = [_offer("play")]
            menu += [_offer(id) for id in ("author", "pages", "system", "later") if is_import]
            finding = self._offer_model(adventure.id) if is_import else None
            chosen = await self._ask("play", _summary(adventure, verdict.finishable, notes), menu)
            if finding:
                finding.cancel()
            if chosen == "play":
                return adventure
            if chosen == "refine":
                module = await asyncio.to_thread(adventures.shelf().module, adventure.id)
                try:
                    notes = (await self._watch(say("refine_about"), partial(module.refine, self._model))).lines()
                except _CancelledError:
                    notes = [say("refine_left", left=await asyncio.to_thread(module.unread))]
                adventure = await asyncio.to_thread(module.playable)
            elif chosen == "author":
                adventure = await open_authors_view(self.app, adventure.id) or adventure
            elif chosen in ("pages", "system"):
                if await (self._ask_for_pages() if chosen == "pages" else self._ask_for_system()):
                    return "again"
            else:
                return "later"

    @work
    async def _offer_model(self, id: str) -> None:
        """A server may be slow to say what it has, so this joins the menu when it is known."""
        worker = get_current_worker()

        def find() -> Option | None:
            with suppress(LanternkeeperError, OSError):
                model = adventures.capable_model(self._model, lambda: worker.is_cancelled)
                if model and (count := adventures.shelf().module(id).unread()):
                    return _offer("refine", model=clean(model), count=count)
            return None

        if offer := await asyncio.to_thread(find):
            self._menu.add_option(offer)

    async def _ask_for_system(self) -> bool:
        systems = list(rules.SYSTEMS)
        choices = [say("system", system=system) for system in systems]
        number = await self.app.push_screen_wait(Choose(say("system_title"), choices))
        self._system = self._system if number is None else systems[number]
        return number is not None
