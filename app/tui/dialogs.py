"""Small screens: pick one of a few, pick a file, read a page."""

import os
import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar
from urllib.request import url2pathname

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from lanternkeeper.app.tui import themes
from lanternkeeper.app.tui.hints import Hints, say
from lanternkeeper.app.tui.prose import Layout, Prose, paragraphs
from lanternkeeper.app.tui.words import word
from lanternkeeper.engine.language import clean

MOST_FILES = 300


def option(id: str, title: str, note: str = "") -> Option:
    return Option(Content.assemble((title, "bold"), (f"\n{note}" if note else "", "dim")), id)


class Pick(ModalScreen[str | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)")]

    def __init__(self, title: str, options: Sequence[Option], about: str = "") -> None:
        super().__init__()
        self._heading, self._options, self._about = title, options, about

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = Content(self._heading)
            if self._about:
                yield Prose(paragraphs(self._about)).add_class("about")
            yield OptionList(*(each for item in self._options for each in (item, None)))
            yield Hints(word("pick_keys"))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option.id)


class PickTheme(ModalScreen[str | None]):
    """Each theme is tried on as it is highlighted."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)")]

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = say("theme")
            yield OptionList(*(Option(say.entry("themes").get(name, name), name) for name in themes.NAMES))
            yield Hints(word("pick_keys"))

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = themes.NAMES.index(self.app.theme)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.app.theme = themes.NAMES[event.option_list.highlighted or 0]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option.id)


def typed_path(text: str) -> str:
    """Terminals quote or escape a path that is dropped on them, or give it as a URL. A real name is taken as it is."""
    text = text.strip()
    readings = [text]
    with suppress(ValueError):
        words = shlex.split(text, posix=os.sep == "/")
        readings += [each.strip('"') for each in words[:1] if len(words) == 1 or os.path.isfile(each)]  # noqa: PTH113
    if readings[-1].startswith("file://"):
        readings.append(url2pathname("/" + readings[-1].removeprefix("file://").partition("/")[2]))
    readings = [os.path.expanduser(each.replace("\0", "")) for each in readings]  # noqa: PTH111
    return next(filter(os.path.exists, readings), readings[-1])


def dropped_file(pasted: str) -> Path | None:
    """The file, or the first of the files, that a paste names."""
    path = typed_path(pasted.strip().partition("\n")[0])
    return Path(path) if os.path.isfile(path) else None  # noqa: PTH113


class _PathInput(Input):
    def _on_paste(self, event: events.Paste) -> None:
        if path := dropped_file(event.text):
            event.prevent_default().stop()
            self.post_message(Files.Chosen(path))


class Files(Vertical):
    """A path to type or drop, with the folders and files that fit it listed below."""

    DEFAULT_CSS = "Files { height: 1fr; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("tab", "complete", priority=True),
    ]

    @dataclass
    class Chosen(Message):
        path: Path

    def __init__(self, suffixes: tuple[str, ...], id: str | None = None) -> None:
        super().__init__(id=id)
        self._suffixes = suffixes
        self._paths: list[Path] = []
        self._input, self._list = _PathInput(placeholder=str(Path.cwd()), select_on_focus=False), OptionList()
        self._list.can_focus = False

    def compose(self) -> ComposeResult:
        yield self._input
        yield self._list

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        folder, start = os.path.split(typed_path(self._input.value))
        try:
            found = [p for p in Path(folder).iterdir() if p.name.lower().startswith(start.lower())]
            found = [
                p for p in found if (start or p.name[0] != ".") and (p.is_dir() or p.suffix.lower() in self._suffixes)
            ]
        except (OSError, ValueError):
            found = []
        found.sort(key=lambda path: (path.is_dir(), path.name.lower()))
        self._paths = [Path(folder) / ".."] * (not start) + found[:MOST_FILES]
        self._list.set_options(Content(clean(p.name) + os.sep * p.is_dir()) for p in self._paths)
        self._list.highlighted = min(int(not start), len(self._paths) - 1) if self._paths else None

    def action_step(self, step: int) -> None:
        (self._list.action_cursor_down if step > 0 else self._list.action_cursor_up)()

    def action_complete(self) -> None:
        if self._list.highlighted is not None:
            self._fill(self._paths[self._list.highlighted])

    def _fill(self, path: Path) -> None:
        self._input.value = os.path.normpath(path) + os.sep * path.is_dir()
        self._input.cursor_position = len(self._input.value)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        typed = typed_path(self._input.value)
        if os.path.isfile(typed):  # noqa: PTH113
            self._open(Path(typed))
        elif self._list.highlighted is not None:
            self._open(self._paths[self._list.highlighted])
        else:
            self.notify(word("no_file", path=clean(typed)), severity="error", markup=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self._open(self._paths[event.option_index])

    def _open(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112
            self._fill(path)
        else:
            self.post_message(self.Chosen(path))


class PickFile(ModalScreen[Path | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)")]

    def __init__(self, title: str, suffixes: tuple[str, ...]) -> None:
        super().__init__()
        self._heading, self._suffixes = title, suffixes

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog", id="files") as box:
            box.border_title = Content(self._heading)
            yield Files(self._suffixes)
            yield Hints(word("file_keys"))

    def on_files_chosen(self, event: Files.Chosen) -> None:
        self.dismiss(event.path)


class Page(ModalScreen[None]):
    """Something to read."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,f1,f2,f7", "dismiss(None)")]

    def __init__(self, title: str, content: Content | Layout, from_end: bool = False) -> None:
        super().__init__()
        self._heading, self._from_end = title, from_end
        self._body = Prose(paragraphs(content) if isinstance(content, Content) else content)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog", id="page") as box:
            box.border_title = Content(self._heading)
            yield VerticalScroll(self._body)
            yield Hints(say("page_keys"))

    def on_mount(self) -> None:
        if self._from_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)
