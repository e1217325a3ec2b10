"""The table: one game being played. Every screen and command is a thin caller of it."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from types import TracebackType

from lanternkeeper.app import installing, party, personas, slash
from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.log import Log
from lanternkeeper.app.narrator import Narrator
from lanternkeeper.app.reference import Reference
from lanternkeeper.app.roles import assigned, since
from lanternkeeper.app.settings import Settings, load_settings
from lanternkeeper.app.teller import Teller
from lanternkeeper.app.turn import Turn
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine import game
from lanternkeeper.engine.adventure import Adventure, Intent
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.journal.recap import recap
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.narration import free
from lanternkeeper.engine.narration.brief import prose
from lanternkeeper.engine.narration.plain import Paragraph, choices
from lanternkeeper.engine.ports import Usage
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.state import Mode
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.view import PlayerView, player_view
from lanternkeeper.engine.world import Book, World
from lanternkeeper.models.installing import EMBEDDER, LLAMA
from lanternkeeper.saves import library
from lanternkeeper.saves.entry import Entry
from lanternkeeper.saves.faults import SaveError, writing
from lanternkeeper.saves.game_file import GameFile
from lanternkeeper.saves.journal import SavedJournal

__all__ = ["LanternkeeperError", "Table", "Turn"]

RECENT_LINES = 4
MODES = ("adventurer", "assist")


def _find(wanted: str | Path) -> Adventure:
    from lanternkeeper.app import adventures  # Resuming a game needs no importer.

    return adventures.find(wanted)


class Table:
    """Use it from one thread at a time. Only `cancel` may be called from another."""

    def __init__(self, file: GameFile, settings: Settings, is_new: bool) -> None:
        self._file = file
        self._settings = settings
        self._is_new = is_new
        self._notices: list[str] = []
        self._cancelled = threading.Event()
        self._embedders = Embedders(settings.embeddings)
        self._book = Book(file.adventure, self._embedders.reader(self._notices.append))
        self._open_searches()
        self._log = Log(settings.log)
        self._last_fault = ""
        self._awaited = installing.Awaited(self._notices.append)
        self._teller = Teller(file, self._book, self._awaited.usable(settings), self._notices.append)
        self._teller.read_ahead()

    def _open_searches(self) -> None:
        embedder = self._embedders.of(self._book.language.code)
        with writing(self._file.path):
            self._journal = SavedJournal(self._file.db, embedder, self._notices.append)
        self._book.library = self.reference = Reference(self._file, self._embedders, self._notices.append)

    @classmethod
    def open(
        cls,
        adventure: str | Path | Adventure | None = None,
        *,
        save: str | None = None,
        seed: int | None = None,
        model: str | None = None,
        hero: str | Hero | None = None,
        sidekick: str | Hero | None = None,
        carry: str | None = None,
        mode: str = "adventurer",
        deadly: bool = False,
        undo: bool = True,
    ) -> "Table":
        """Resume the save if it exists. Otherwise begin the adventure, or else the first built-in one."""
        settings = load_settings(model=model)
        assigned("standard", settings)
        assigned("fast", settings)
        personas.load(settings.persona)
        shelf = saved_games()
        if save is not None and shelf.has(save):
            table = cls._sit_at(GameFile(shelf.path(save)), settings, is_new=False)
            table._note_other_adventure(adventure)
            return table
        if not isinstance(adventure, Adventure):
            adventure = library.built_in()[0] if adventure is None else _find(adventure)
        if mode not in MODES:
            raise LanternkeeperError(f"There is no mode {mode!r}. There are {' and '.join(MODES)}.")
        leader, companions = party.gather(adventure, hero, sidekick, carry)
        terms = Mode(assist=mode == "assist", deadly=deadly, undo=undo)
        opening = game.begin(Book(adventure), leader, secrets.randbits(32) if seed is None else seed, terms, companions)
        path = shelf.path(shelf.free_name(adventure.id) if save is None else save)
        return cls._sit_at(GameFile(path, (adventure, opening)), settings, is_new=True)

    @classmethod
    def _sit_at(cls, file: GameFile, settings: Settings, is_new: bool) -> "Table":
        try:
            return cls(file, settings, is_new)
        except BaseException:
            file.close()
            raise

    def _note_other_adventure(self, wanted: str | Path | Adventure | None) -> None:
        """A save needs no file to resume, so one that has gone since is no fault."""
        try:
            other = _find(wanted) if isinstance(wanted, str | Path) else wanted
        except LanternkeeperError:
            return
        if other and other.title != self._book.adventure.title:
            self._notices.append(slash.word("other_adventure", name=self.save, title=self._book.adventure.title))

    @property
    def _narrator(self) -> Narrator:
        return self._teller.narrator

    @property
    def save(self) -> str:
        return self._file.path.stem

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def file(self) -> GameFile:
        return self._file

    def world(self) -> World:
        """The whole game, secrets and all, to read."""
        return World(self._book, self._file.state)

    def view(self) -> PlayerView:
        return player_view(self.world())

    def opening(self) -> Iterator[Turn | str]:
        """Like `play`, for sitting down: a new game's opening, or the last thing stored in an old one."""
        started = time.monotonic()
        self._cancelled.clear()
        entry = self._file.entries(1)[0]
        turn = self._turn(entry)
        if self._is_new and not entry.voice:
            self._narrator.usage = turn.usage
            yield from self._voiced(entry, turn, started)
            return
        resumed = self._book.language.say("aside_resumed", place=turn.view.scene)
        recalled = recap(self.world()) if turn.view.turn and not turn.view.ending else []
        turn.paragraphs[:0] = [
            Paragraph(style="aside", text=resumed),
            *(Paragraph(style="recollection", text=clean(part)) for part in recalled),
        ]
        yield self._timed(turn, started)

    def play(self, line: str, *, call: Callable[[Step], Ruling] | None = None) -> Iterator[Turn | str]:
        """Yield the turn once it is stored, then each sentence of its voice. It must be iterated to act.

        A `call` (internal: see engine/calls.py) is carried out in place of the line.
        """
        started = time.monotonic()
        self._cancelled.clear()
        if line.strip().lower() == "/retell":
            yield from self._retell(started)
            return
        if line.lstrip().startswith("/") and not game.is_command(line):
            yield self._timed(self._aside(line.strip(), slash.answer(self, line)), started)
            self._teller.read_ahead()
            return
        last = self._last_line()
        meant = None if call else game.corrected(self._book, line, last.line)
        is_taken_back = meant is not None and self._was_a_turn(last)
        if is_taken_back and not self._file.state.mode.undo and any(event.roll for event in last.events):
            yield self._timed(self._aside(line, slash.said(self, "aside_cannot_correct")), started)
            return
        self._narrator.hush()
        self._narrator.usage = usage = Usage()
        self._book.reader.adviser = self._narrator if self._narrator.can_advise else None
        with self._file.changing() if is_taken_back else writing(self._file.path):
            if is_taken_back:
                self._file.undo()
            turns = self._file.state.turn
            played = game.play(self._book, self._file.state, meant or line, self._journal, call)
            entry = self._file.commit(played)
        self._log.write(
            "audit", "ruling", save=self.save, turn=entry.turn, line=entry.line,
            ruling=played.ruling.model_dump(mode="json", exclude_defaults=True),
            events=[event.model_dump(mode="json", exclude_defaults=True) for event in entry.events],
        )  # fmt: skip
        turn = replace(self._turn(entry), usage=usage, replaces_last=is_taken_back)
        if is_taken_back:
            turn.paragraphs.insert(
                0, Paragraph(style="aside", text=self._book.language.say("aside_undone", line=last.line))
            )
        yield from self._voiced(entry, turn, started, is_a_turn=entry.turn > turns)

    def _last_line(self) -> Entry:
        """The latest that was judged: a command such as /why may have come since."""
        entries = self._file.entries(RECENT_LINES)
        return next((entry for entry in reversed(entries) if not game.is_command(entry.line)), entries[-1])

    def _was_a_turn(self, entry: Entry) -> bool:
        earlier = [each for each in self._file.entries(RECENT_LINES + 1) if each.id < entry.id]
        return bool(earlier) and earlier[-1].turn < entry.turn

    def _retell(self, started: float) -> Iterator[Turn | str]:
        """The latest turn in other words. Its dice, and all that came of them, stand."""
        self._teller.retellings += 1
        state, attempt = self._file.state, self._teller.retellings
        entry = self._file.turn(state.turn)
        wordings = (game.reworded(self._book, state, entry.events, attempt + n) for n in (0, 1))
        paragraphs = next((each for each in wordings if prose(each) != prose(entry.paragraphs)), entry.paragraphs)
        if paragraphs is entry.paragraphs and not (self.voice and prose(paragraphs)):
            yield self._timed(self._aside("/retell", slash.said(self, "aside_no_other_words")), started)
            return
        self._file.set_wording(entry.id, paragraphs, entry.voice, entry.is_retold)
        entry = replace(entry, paragraphs=paragraphs, voice="", is_retold=False)
        turn = replace(self._turn(entry), line="/retell")
        self._narrator.usage = turn.usage
        yield from self._voiced(entry, turn, started, is_asked_for=True)

    def _voiced(
        self, entry: Entry, turn: Turn, started: float, is_a_turn: bool = True, is_asked_for: bool = False
    ) -> Iterator[Turn | str]:
        """A question, a choice that is still open and an ending are left to the plain text."""
        is_open = (turn.view.choices or turn.view.ending) and not is_asked_for
        is_voiced = self.voice and is_a_turn and prose(entry.paragraphs) and not is_open
        brief = self._teller.brief(turn.view, entry) if is_voiced else None
        turn.may_be_retold = bool(brief and self._narrator.may_be_free and free.takes_the_place(brief, is_asked_for))
        yield self._timed(turn, started)
        if brief and not self._cancelled.is_set():
            with self._noting_faults():
                yield from self._teller.sentences(brief, entry, turn, started, is_asked_for, self._cancelled.is_set)
        turn.usage.total_ms = since(started)
        turn.notices += self.tend()
        self._teller.read_ahead()

    def _timed(self, turn: Turn, started: float) -> Turn:
        turn.usage.first_text_ms = turn.usage.total_ms = since(started)
        turn.notices += self._take_notices()
        return turn

    def _turn(self, entry: Entry, view: PlayerView | None = None) -> Turn:
        rolls = [event.roll for event in entry.events if event.roll]
        return Turn(
            entry.turn,
            entry.line,
            entry.intent,
            list(entry.paragraphs),
            view or self.view(),
            rolls,
            entry.voice,
            is_retold=entry.is_retold,
            id=entry.id,
            events=entry.events,
        )

    def _aside(self, typed: str, reply: slash.Reply) -> Turn:
        paragraphs = [Paragraph(style="aside", text=text) for text in clean(reply.text).split("\n")]
        state = self._file.state
        return Turn(state.turn, typed, Intent.OTHER, paragraphs + choices(state), self.view(), rewrites=reply.rewrites)

    def undo(self) -> Turn:
        """Take back the last turn: its state, its rolls and all that was learned in it."""
        return self._aside("/undo", slash.answer(self, "/undo"))

    def cancel(self) -> None:
        """Stop the voice of the turn that is being played. The turn itself stands."""
        self._cancelled.set()

    def history(self, last: int, before: int | None = None, after: int | None = None) -> list[Turn]:
        """The latest turns, or those next to the one with that id, oldest first. Each carries the present view."""
        view = self.view()
        return [self._turn(entry, view) for entry in self._file.entries(last, before, after)]

    def find(self, text: str) -> list[int]:
        """The ids of the turns that show this text, oldest first."""
        return self._file.find(text)

    def tend(self) -> list[str]:
        """Do what can wait, such as indexing, and return any new notices. The embedder warms after the model has."""
        with self._noting_faults():
            arrivals = self._awaited.arrivals()
            if EMBEDDER in arrivals:
                self._open_searches()
            if LLAMA in arrivals:
                self.configure(model=self._settings.model)
            self._file.back_up_if_due()
            if self._narrator.is_warm():
                with writing(self._file.path):
                    self._journal.catch_up()
                    self.reference.catch_up()
        return self._take_notices()

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        """Once a turn is stored, a full disk costs only what follows it, and the player is told once."""
        try:
            yield
        except SaveError as error:
            if str(error) != self._last_fault:
                self._notices.append(str(error))
            self._last_fault = str(error)

    def _take_notices(self) -> list[str]:
        notices = list(dict.fromkeys(self._notices))
        self._notices.clear()
        for notice in notices:
            self._log.write("minimal", "notice", save=self.save, text=notice)
        return notices

    def configure(self, **changes: str) -> None:
        """Change the model, level, persona, length or tone for the rest of this sitting."""
        settings = load_settings(**self._settings.model_dump() | changes)
        self._teller.configure(self._awaited.usable(settings), bool(changes.keys() & {"model", "fast_model", "level"}))
        self._settings = settings
        self._teller.read_ahead()

    @property
    def voice(self) -> str:
        """The name of the model that narrates, or nothing."""
        return self._narrator.name

    def close(self) -> None:
        self._narrator.close()
        self._embedders.close()
        self._file.close()

    def __enter__(self) -> "Table":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()
