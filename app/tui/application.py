"""The full-screen game: the order of its screens, and the choice of a voice."""

import os

# The kitty keyboard protocol breaks Chinese input methods in some terminals. Textual reads this when it is imported.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual import work
from textual.app import App
from textual.binding import Binding, BindingType
from textual.theme import Theme

from lanternkeeper.app import adventures, party, personas, preferences
from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.roles import is_downloaded, settle
from lanternkeeper.app.settings import AUTO, NONE, choose, chosen_model, load_settings
from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.creation import CreationScreen
from lanternkeeper.app.tui.dialogs import Pick, option
from lanternkeeper.app.tui.fetching import Fetch
from lanternkeeper.app.tui.game import GameScreen
from lanternkeeper.app.tui.models import ROLE_ROWS, ModelsScreen
from lanternkeeper.app.tui.setup import HeroScreen, Terms, TermsScreen
from lanternkeeper.app.tui.start import StartScreen
from lanternkeeper.app.tui.wizard.steps import ImportScreen
from lanternkeeper.app.tui.words import word
from lanternkeeper.engine import rules
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.models import catalogue, machine
from lanternkeeper.models.urls import is_url, shown

LAMPLIGHT = Theme(
    name="lamplight",
    primary="#d9a441",
    secondary="#6fa8b8",
    accent="#e8b960",
    foreground="#e4dccb",
    background="#16140f",
    surface="#1f1c15",
    panel="#2b271d",
    success="#8fb573",
    warning="#e0a040",
    error="#d9675a",
)


@dataclass(frozen=True)
class Launch:
    adventure: str | None = None
    save: str | None = None
    seed: int | None = None
    model: str | None = None
    hero: str | None = None
    sidekick: str | None = None
    carry: str | None = None
    mode: str = "adventurer"
    deadly: bool = False
    undo: bool = True


class Lanternkeeper(App[None]):
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q", "quit", priority=True)]

    def __init__(self, launch: Launch) -> None:
        super().__init__()
        self._launch = launch
        settings = load_settings(model=launch.model)
        personas.load(settings.persona)
        self._wanted = settings.model
        self._model = settle(self._wanted)
        self._fetches: dict[str, Fetch] = {}
        self._game: GameScreen | None = None
        self._made: list[tuple[str, list[Hero]]] = []
        """A hero who has just been made, and is kept in case the player steps back."""

    def on_mount(self) -> None:
        self.register_theme(LAMPLIGHT)
        self.theme = LAMPLIGHT.name
        self._run_screens()

    def on_unmount(self) -> None:
        for fetch in self._fetches.values():
            fetch.stop()

    @work
    async def _run_screens(self) -> None:
        launch = self._launch
        if saved_games().has(launch.save):
            choice = f"continue:{launch.save}"
        else:
            choice = f"new:{launch.adventure}" if launch.adventure else ""
        while choice != "quit":
            try:
                await self._follow(*choice.partition(":")[::2])
            except (LanternkeeperError, OSError) as error:
                self.notify(str(error), severity="error", timeout=20, markup=False)
            voice = shown(self._model) if is_url(self._model) else self._model
            choice = await self.push_screen_wait(StartScreen(word("voice_none") if voice == NONE else voice))
        self.exit()

    async def _follow(self, choice: str, which: str) -> None:
        if choice == "voice":
            await self._show_models()
        elif choice == "continue":
            await self._play(None, which)
        elif choice == "new":
            known = adventures.shelf().get(which)
            await self._begin(known or await self.push_screen_wait(ImportScreen(Path(which), self._launch.model)))
        elif choice == "import":
            await self._begin(await self.push_screen_wait(ImportScreen(model=self._launch.model)))

    async def _begin(self, adventure: Adventure | None) -> None:
        if adventure is None:
            return
        launch, self._made = self._launch, []
        save = None if saved_games().has(launch.save) else launch.save
        terms = Terms(None, launch.mode, launch.deadly, launch.undo)
        if launch.hero or launch.carry:
            await self._play(
                adventure, save, **vars(terms) | {"sidekick": launch.sidekick}, hero=launch.hero, carry=launch.carry
            )
            return
        while chosen := await self._choose_party(adventure):
            hero, *companions = chosen
            sidekicks = rules.system(adventure.system).maker.sidekicks(hero.level or 1)
            sidekicks = [*companions, *(each for each in sidekicks if all(each.name != old.name for old in companions))]
            terms.sidekick = (
                None if launch.sidekick == party.NOBODY else party.pick(sidekicks, launch.sidekick, "sidekick")
            )
            if await self.push_screen_wait(TermsScreen(terms, sidekicks)):
                await self._play(
                    adventure, save, **vars(terms) | {"sidekick": terms.sidekick or party.NOBODY}, hero=hero
                )
                return

    async def _choose_party(self, adventure: Adventure) -> list[Hero] | None:
        ready = await asyncio.to_thread(rules.system(adventure.system).maker.ready_made, adventure.level)
        veterans = await asyncio.to_thread(_veterans, adventure)
        seed = secrets.randbits(32) if self._launch.seed is None else self._launch.seed
        while isinstance(chosen := await self.push_screen_wait(HeroScreen(ready, [*self._made, *veterans])), str):
            if hero := await self.push_screen_wait(CreationScreen(adventure.system, adventure.level, seed)):
                self._made = [(word("hero_new", name=hero.name), [hero])]
                return [hero]
        return chosen

    async def _play(self, adventure: Adventure | None, save: str | None, **terms: Any) -> None:
        is_first_run = self._wanted == AUTO and self._model == NONE and chosen_model() is None
        if is_first_run or (self._missing() and chosen_model() != self._model):
            await self._ask_for_voice()
        elif self._missing():
            self._start_fetch(self._model)
        model = NONE if self._missing() else self._model
        opener = partial(Table.open, adventure, save=save, seed=self._launch.seed, model=model, **terms)
        self._game = GameScreen(opener, self._fetch_status, lambda: self.run_worker(self._show_models()))
        fault = await self.push_screen_wait(self._game)
        self._game.dealer.close()
        self._game = None
        if fault:
            raise LanternkeeperError(fault)

    def _missing(self) -> catalogue.Entry | None:
        """The catalogue model that is wanted, if it is not on this machine."""
        entry = catalogue.entries().get(self._model)
        return entry if entry and not is_downloaded(entry) else None

    async def _ask_for_voice(self) -> None:
        entry = self._missing() or catalogue.recommended(machine.this_machine()) or catalogue.default()
        is_here = is_downloaded(entry)
        title = word("voice_use" if is_here else "voice_download", title=entry.title)
        options = [
            option(entry.name, title, word("voice_here" if is_here else "voice_size", download=entry.download)),
            option("other", word("voice_other")),
            option(NONE, word("voice_plain"), word("voice_plain_note")),
        ]
        chosen = await self.push_screen_wait(Pick(word("voice_title"), options, word("voice_about")))
        if chosen == "other":
            await self._show_models()
        elif chosen:
            self._take_up({"model": chosen})

    async def _show_models(self) -> None:
        try:
            settings = load_settings()
        except LanternkeeperError as error:
            self.notify(str(error), severity="error", timeout=20, markup=False)
            return
        now = {name: getattr(settings, name) for name in (*ROLE_ROWS, *preferences.NAMES)} | {"model": self._model}
        self._take_up(await self.push_screen_wait(ModelsScreen(now)))

    def _take_up(self, changes: dict[str, str]) -> None:
        """A model that has to be fetched joins a running game when it is here."""
        if not changes:
            return
        choose(**changes)
        if self._model in self._fetches and changes.get("model", self._model) != self._model:
            self._fetches.pop(self._model).stop()
        self._model = changes.get("model", self._model)
        for row in changes.keys() & set(ROLE_ROWS):
            self._start_fetch(changes[row])
        if self._game:
            self._game.dealer.configure({k: v for k, v in changes.items() if k != "model" or not self._missing()})
        elif overruled := [k for k, v in changes.items() if k != "model" and getattr(load_settings(), k) != v]:
            self.notify(word("models_overruled", names=", ".join(overruled)), severity="warning", markup=False)

    def _fetch_status(self) -> str:
        return next(filter(None, (fetch.status for fetch in self._fetches.values())), "")

    def _start_fetch(self, name: str) -> None:
        entry = catalogue.entries().get(name)
        if entry and not is_downloaded(entry) and not (name in self._fetches and self._fetches[name].status):
            self._fetches[name] = Fetch(entry, partial(self.call_later, self._fetched, name))
            self.notify(word("voice_fetching", title=entry.title, download=entry.download), markup=False)

    def _fetched(self, name: str, fault: str) -> None:
        self.notify(
            fault or word("voice_ready"), severity="error" if fault else "information", timeout=10, markup=False
        )
        if self._game and not fault and name == self._model:
            self._game.dealer.configure({"model": name})


def _veterans(adventure: Adventure) -> list[tuple[str, list[Hero]]]:
    """The party of each finished game that could go on to this adventure, latest first."""
    found = []
    for game in saved_games().list()[0]:
        if game.is_over and game.system == adventure.system:
            with suppress(LanternkeeperError):
                old = party.veterans(game.name, adventure)
                found.append((word("hero_veteran", name=old[0].name, title=game.title), old))
    return found


def run(launch: Launch) -> int:
    """What is wrong with the command line is said before the screen is taken over."""
    is_resumed = saved_games().has(launch.save)
    if launch.adventure and not is_resumed and not Path(launch.adventure).is_file():
        adventures.find(launch.adventure)
    app = Lanternkeeper(launch)
    app.run()
    return app.return_code or 0
