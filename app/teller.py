"""Between a game and its narrator: what the model is told of a turn, and the storing of what it says."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from lanternkeeper.app.narrator import Narrator, manner_of
from lanternkeeper.app.roles import since
from lanternkeeper.app.settings import Settings
from lanternkeeper.app.turn import Turn
from lanternkeeper.engine import game
from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.narration import free
from lanternkeeper.engine.narration.brief import Brief, prose
from lanternkeeper.engine.ports import Cancelled, Note
from lanternkeeper.engine.reference import lore
from lanternkeeper.engine.talk.reminiscence import in_the_air
from lanternkeeper.engine.view import PlayerView, player_view, stages_ahead
from lanternkeeper.engine.world import Book, World
from lanternkeeper.saves.entry import Entry
from lanternkeeper.saves.timeline import Timeline

RECENT_VOICES = 10


class Teller:
    def __init__(self, file: Timeline, book: Book, settings: Settings, warn: Callable[[str], None]) -> None:
        self._file, self._book, self._warn = file, book, warn
        self._manner = manner_of(settings, book.adventure.system)
        self.narrator = Narrator(settings, book.language, warn)
        self.retellings = 0

    def configure(self, settings: Settings, is_new_model: bool) -> None:
        self._manner = manner_of(settings, self._book.adventure.system)
        if is_new_model:
            narrator = Narrator(settings, self._book.language, self._warn)
            self.narrator.close()
            self.narrator = narrator

    def _world(self) -> World:
        return World(self._book, self._file.state)

    def brief(self, view: PlayerView, entry: Entry | None = None) -> Brief:
        """For a stored turn, or without one, as much as is known of the next, which can be read ahead."""
        earlier: list[str] = []
        for each in self._file.entries(free.EARLIER_TURNS + 1):
            if any(event.kind in free.ARRIVALS for event in each.events):
                earlier = []
            elif entry is None or each.id < entry.id:
                earlier += filter(None, [prose(each.paragraphs)])
        recalled = [*reversed(view.stage.scenery), *in_the_air(self._world())]
        brief = Brief(self._book.language, self._manner, view, recalled, earlier[-free.EARLIER_TURNS :])
        if entry is None:
            return brief
        return replace(
            brief, voices=self._file.voices(RECENT_VOICES), line=entry.line, events=entry.events,
            lore=lore.called_up(self._world(), f"{entry.line} {prose(entry.paragraphs)}"),
            told=prose(entry.paragraphs), seed=mix(self._file.state.seed, view.turn, self.retellings),
        )  # fmt: skip

    def read_ahead(self) -> None:
        if self.narrator.name:
            self.narrator.read_ahead(self.brief(player_view(self._world())), stages_ahead(self._world()))

    def sentences(
        self, brief: Brief, entry: Entry, turn: Turn, started: float, is_asked_for: bool, cancelled: Cancelled
    ) -> Iterator[str]:
        """Each is stored before it is shown."""

        def on_token() -> None:
            turn.usage.first_token_ms = turn.usage.first_token_ms or since(started)

        for sentence, voice in self.narrator.speak(brief, is_asked_for, cancelled, on_token):
            so_far = f"{turn.voice} {sentence}".strip()
            self._file.set_wording(entry.id, entry.paragraphs, so_far, voice.in_place)
            turn.voice, turn.is_retold = so_far, voice.in_place
            if things := {name: said for name, said in voice.scenery.items() if said == sentence}:
                self._file.amend(game.furnished(self._file.state, things), [Note(turn.view.scene, sentence)])
            yield sentence
