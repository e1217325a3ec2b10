"""The table: one game being played. Every screen and command is a thin caller of it."""

import secrets
import threading
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from types import TracebackType

from lanternkeeper.app import adventures, party, sheet_page
from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.narrator import Narrator
from lanternkeeper.app.roles import settle
from lanternkeeper.app.settings import Settings, load_settings
from lanternkeeper.app.turn import Turn
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine import game
from lanternkeeper.engine.adventure import Adventure, Intent
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.narration.brief import brief
from lanternkeeper.engine.narration.plain import Paragraph, choices
from lanternkeeper.engine.ports import Usage
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.engine.state import Mode
from lanternkeeper.engine.view import PlayerView, player_view
from lanternkeeper.engine.world import Book, World
from lanternkeeper.saves import library
from lanternkeeper.saves.game_file import Entry, GameFile
from lanternkeeper.saves.journal import SavedJournal
from lanternkeeper.saves.reading import writing

__all__ = ["LanternkeeperError", "Table", "Turn"]

RECENT_VOICES = 12
RECENT_LINES = 4
MODES = ("adventurer", "assist")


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
        language = self._book.language
        self._journal = SavedJournal(file.db, language, self._embedders.of(language.code), self._notices.append)
        self._narrator = Narrator(settings, language, self._notices.append)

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
        settle(settings.model)
        shelf = saved_games()
        if save is not None and shelf.has(save):
            file = GameFile(shelf.path(save))
            table = cls(file, settings, is_new=False)
            table._note_other_adventure(adventure)
            return table
        if not isinstance(adventure, Adventure):
            adventure = library.built_in()[0] if adventure is None else adventures.find(adventure)
        if mode not in MODES:
            raise LanternkeeperError(f"There is no mode {mode!r}. There are {' and '.join(MODES)}.")
        leader, companions = party.gather(adventure, hero, sidekick, carry)
        terms = Mode(assist=mode == "assist", deadly=deadly, undo=undo)
        opening = game.begin(Book(adventure), leader, secrets.randbits(32) if seed is None else seed, terms, companions)
        path = shelf.path(shelf.free_name(adventure.id) if save is None else save)
        return cls(GameFile(path, (adventure, opening)), settings, is_new=True)

    def _note_other_adventure(self, wanted: str | Path | Adventure | None) -> None:
        """A save needs no file to resume, so one that has gone since is no fault."""
        try:
            other = adventures.find(wanted) if isinstance(wanted, str | Path) else wanted
        except LanternkeeperError:
            return
        if other and other.title != self._book.adventure.title:
            self._notices.append(f"The save {self.save!r} is a game of {self._book.adventure.title}, which is resumed.")

    @property
    def save(self) -> str:
        return self._file.path.stem

    def view(self) -> PlayerView:
        return player_view(World(self._book, self._file.state))

    def opening(self) -> Iterator[Turn | str]:
        """Like `play`, for sitting down: a new game's opening, or the last thing stored in an old one."""
        started = time.monotonic()
        self._cancelled.clear()
        entry = self._file.entries(1)[0]
        turn = self._turn(entry)
        if self._is_new and not entry.voice:
            yield from self._voiced(entry, turn, started)
            return
        resumed = self._book.language.say("aside_resumed", place=turn.view.scene)
        turn.paragraphs.insert(0, Paragraph(style="aside", text=resumed))
        yield self._timed(turn, started)

    def play(self, line: str) -> Iterator[Turn | str]:
        """Yield the turn once it is stored, then each sentence of its voice. It must be iterated to act."""
        started = time.monotonic()
        self._cancelled.clear()
        if line.lstrip().startswith("/") and not game.is_command(line):
            yield self._timed(self._command(line.strip()), started)
            return
        last = self._last_line()
        meant = game.corrected(self._book, line, last.line)
        is_taken_back = meant is not None and self._was_a_turn(last)
        if is_taken_back and not self._file.state.mode.undo and any(event.roll for event in last.events):
            yield self._timed(self._aside(line, "aside_cannot_correct"), started)
            return
        if is_taken_back:
            self._file.undo()
        self._narrator.usage = usage = Usage()
        self._book.reader.adviser = self._narrator if self._settings.model_judges and self._narrator.is_on else None
        with writing(self._file.path):
            played = game.play(self._book, self._file.state, meant or line, self._journal)
        entry = self._file.commit(played)
        turn = replace(self._turn(entry), usage=usage, replaces_last=is_taken_back)
        if is_taken_back:
            turn.paragraphs.insert(
                0, Paragraph(style="aside", text=self._book.language.say("aside_undone", line=last.line))
            )
        yield from self._voiced(entry, turn, started)

    def _last_line(self) -> Entry:
        """The latest that was judged: a command such as /why may have come since."""
        entries = self._file.entries(RECENT_LINES)
        return next((entry for entry in reversed(entries) if not game.is_command(entry.line)), entries[-1])

    def _was_a_turn(self, entry: Entry) -> bool:
        earlier = [each for each in self._file.entries(RECENT_LINES + 1) if each.id < entry.id]
        return bool(earlier) and earlier[-1].turn < entry.turn

    def _voiced(self, entry: Entry, turn: Turn, started: float) -> Iterator[Turn | str]:
        yield self._timed(turn, started)
        if self._narrator.is_on and not self._cancelled.is_set():
            yield from self._sentences(entry, turn, started)
        turn.usage.total_ms = _since(started)
        turn.notices += self.tend()

    def _sentences(self, entry: Entry, turn: Turn, started: float) -> Iterator[str]:
        def on_token() -> None:
            turn.usage.first_token_ms = turn.usage.first_token_ms or _since(started)

        recent = self._file.voices(RECENT_VOICES)
        if asked := brief(turn.view, entry.events, recent, self._book.language, self._file.state.seed):
            for sentence in self._narrator.speak(asked, recent, turn.usage, self._cancelled.is_set, on_token):
                turn.voice = f"{turn.voice} {sentence}".strip()
                self._file.set_voice(entry.id, turn.voice)
                yield sentence

    def _timed(self, turn: Turn, started: float) -> Turn:
        turn.usage.first_text_ms = turn.usage.total_ms = _since(started)
        turn.notices += self._take_notices()
        return turn

    def _turn(self, entry: Entry, view: PlayerView | None = None) -> Turn:
        rolls = [event.roll for event in entry.events if event.roll]
        return Turn(
            entry.turn, entry.line, entry.intent, list(entry.paragraphs), view or self.view(), rolls, entry.voice
        )

    def _command(self, line: str) -> Turn:
        word = clean(line.split()[0].lower())[:40]
        if word == "/undo":
            return self.undo()
        if word == "/export":
            return self._aside(line, "aside_exported", what=str(sheet_page.export(self.save)))
        if word == "/save":
            return self._aside(line, "aside_saved", what=self.save)
        return self._aside(line, "aside_help" if word == "/help" else "aside_unknown_command", what=word)

    def _aside(self, typed: str, key: str, /, **values: str) -> Turn:
        lines = self._book.language.say(key, **values).split("\n")
        paragraphs = [Paragraph(style="aside", text=text) for text in lines]
        return Turn(self._file.state.turn, typed, Intent.OTHER, paragraphs + choices(self._file.state), self.view())

    def undo(self) -> Turn:
        """Take back the last turn: its state, its rolls and all that was learned in it."""
        if not self._file.state.mode.undo:
            return self._aside("/undo", "aside_no_undo")
        line = self._file.undo()
        return self._aside("/undo", "aside_nothing_to_undo" if line is None else "aside_undone", line=line or "")

    def cancel(self) -> None:
        """Stop the voice of the turn that is being played. The turn itself stands."""
        self._cancelled.set()

    def history(self, last: int) -> list[Turn]:
        """The latest turns, oldest first. Each carries the present view."""
        view = self.view()
        return [self._turn(entry, view) for entry in self._file.entries(last)]

    def tend(self) -> list[str]:
        """Do what can wait, such as indexing, and return any new notices. The embedder warms after the model has."""
        if self._narrator.is_warm() or not self._narrator.is_on:
            with writing(self._file.path):
                self._journal.catch_up()
        return self._take_notices()

    def _take_notices(self) -> list[str]:
        notices = list(dict.fromkeys(self._notices))
        self._notices.clear()
        return notices

    def use_model(self, model: str) -> None:
        narrator = Narrator(
            self._settings.model_copy(update={"model": model}), self._book.language, self._notices.append
        )
        self._narrator.close()
        self._narrator = narrator

    @property
    def voice(self) -> str:
        """The name of the model that narrates, or nothing."""
        return self._narrator.name if self._narrator.is_on else ""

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


def _since(started: float) -> int:
    return max(1, round((time.monotonic() - started) * 1000))
