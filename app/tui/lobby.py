"""From a choice on the start screen to a game: the hero, the terms and the voice."""

import asyncio
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lanternkeeper.app import adventures, installing, party, personas, preferences
from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.roles import is_downloaded, settle
from lanternkeeper.app.settings import AUTO, NONE, choose, chosen_model, load_settings
from lanternkeeper.app.table import Table
from lanternkeeper.app.tui.dialogs import Pick, option
from lanternkeeper.app.tui.fetching import Fetch
from lanternkeeper.app.tui.game import GameScreen
from lanternkeeper.app.tui.games.screen import GamesScreen
from lanternkeeper.app.tui.games.settings import SettingsScreen
from lanternkeeper.app.tui.hints import say
from lanternkeeper.app.tui.models import ROLE_ROWS, ModelsScreen
from lanternkeeper.app.tui.setup import HeroScreen, Terms, TermsScreen
from lanternkeeper.app.tui.words import word
from lanternkeeper.engine import heroes
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.sheet import Hero
from lanternkeeper.models import catalogue, machine
from lanternkeeper.saves.faults import DamagedError

if TYPE_CHECKING:
    from lanternkeeper.app.tui.application import Lanternkeeper, Launch


class Lobby:
    """Making one checks the command line. The screens that it leads to are imported when they are chosen."""

    def __init__(self, app: "Lanternkeeper", launch: "Launch") -> None:
        self._app, self._launch = app, launch
        settings = load_settings(model=launch.model)
        personas.load(settings.persona)
        self._wanted = settings.model
        self._model = settle(self._wanted)
        self._fetches: dict[str, Fetch] = {}
        self._game: GameScreen | None = None
        self._next = ""
        self._made: list[tuple[str, list[Hero]]] = []
        """A hero who has just been made, and is kept in case the player steps back."""
        self.first_choice = ""
        if saved_games().has(launch.save):
            self.first_choice = f"continue:{launch.save}"
        elif launch.adventure:
            self.first_choice = f"new:{launch.adventure}"
            if not Path(launch.adventure).is_file():
                adventures.find(launch.adventure)

    def close(self) -> None:
        for fetch in self._fetches.values():
            fetch.stop()

    async def follow(self, choice: str, which: str) -> str:
        """Returns the choice that it leads on to, or nothing for the start screen."""
        self._next = ""
        if choice == "continue":
            await self._play(None, which)
        elif choice == "new":
            await self._begin(adventures.shelf().get(which) or await self._import(Path(which)))
        elif choice == "import":
            await self._begin(await self._import(None))
        elif choice == "games":
            name = await self._app.push_screen_wait(GamesScreen(selected=which))
            return f"continue:{name}" if name else ""
        elif choice == "settings":
            await self._app.push_screen_wait(SettingsScreen())
            self._app.prefer()
            self._model = settle(self._wanted) if self._wanted == AUTO else self._model
        elif choice == "voice":
            await self.show_models()
        elif choice == "author":
            await self._edit()
        elif choice == "novels":
            from lanternkeeper.app.tui.novel.shelf import ShelfScreen

            await self._app.push_screen_wait(ShelfScreen(self._launch.model))
        elif choice == "desk":
            from lanternkeeper.app.desk.screen import DeskScreen

            await self._app.push_screen_wait(DeskScreen(model=self._launch.model))
        elif id := await self._make(choice):
            return f"new:{id}"
        return self._next

    async def _import(self, path: Path | None) -> Adventure | None:
        from lanternkeeper.app.tui.wizard.steps import ImportScreen

        return await self._app.push_screen_wait(ImportScreen(path, self._launch.model))

    async def _edit(self) -> None:
        from lanternkeeper.app.tui.wizard.author import open_authors_view

        options = [option(each.id, each.title, each.id) for each in adventures.shelf().imported()[0]]
        if id := await self._app.push_screen_wait(Pick(say("author_which"), options)):
            await open_authors_view(self._app, id)

    async def _make(self, choice: str) -> str | None:
        """The id of an adventure that has been made, and is to be played."""
        if choice in ("forge", "wander"):
            from lanternkeeper.app.tui.forge import ForgeScreen

            return await self._app.push_screen_wait(ForgeScreen(choice == "wander", self._model))
        if choice == "echo":
            from lanternkeeper.app.tui.echo import EchoScreen

            made = await self._app.push_screen_wait(EchoScreen())
            return made.adventure.id if made else None
        return None

    async def _begin(self, adventure: Adventure | None) -> None:
        if adventure is None:
            return
        self._app.follow(adventure.language)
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
            maker, level = heroes.maker(adventure.system, adventure.language), hero.level or 1
            sidekicks = maker.sidekicks(level)
            sidekicks = [*companions, *(each for each in sidekicks if all(each.name != old.name for old in companions))]
            terms.sidekick = await asyncio.to_thread(party.pick_sidekick, sidekicks, launch.sidekick, maker, level)
            sidekicks += [terms.sidekick] if terms.sidekick and terms.sidekick not in sidekicks else []
            if await self._app.push_screen_wait(TermsScreen(terms, sidekicks, partial(self._invite, maker, level))):
                await self._play(
                    adventure, save, **vars(terms) | {"sidekick": terms.sidekick or party.NOBODY}, hero=hero
                )
                return

    async def _invite(self, maker: heroes.Maker, level: int) -> Hero | None:
        from lanternkeeper.app.tui.novel.inviting import invite

        return await invite(self._app, maker, level)

    async def _choose_party(self, adventure: Adventure) -> list[Hero] | None:
        from lanternkeeper.app.tui.creation import CreationScreen

        ready = await asyncio.to_thread(heroes.maker(adventure.system, adventure.language).ready_made, adventure.level)
        veterans = await asyncio.to_thread(_veterans, adventure)
        seed = secrets.randbits(32) if self._launch.seed is None else self._launch.seed
        while isinstance(chosen := await self._app.push_screen_wait(HeroScreen(ready, [*self._made, *veterans])), str):
            if hero := await self._app.push_screen_wait(
                CreationScreen(adventure.system, adventure.level, seed, adventure.language)
            ):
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
        self._game = GameScreen(opener, self)
        outcome = await self._app.push_screen_wait(self._game)
        self._game.dealer.close()
        self._game = None
        if isinstance(outcome, BaseException):
            self._app.complain(outcome)
            outcome = f"games:{save}" if isinstance(outcome, DamagedError) else ""
        self._next = outcome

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
        chosen = await self._app.push_screen_wait(Pick(word("voice_title"), options, word("voice_about")))
        if chosen == "other":
            await self.show_models()
        elif chosen:
            self._take_up({"model": chosen})

    async def show_models(self) -> None:
        try:
            settings = load_settings()
        except LanternkeeperError as error:
            self._app.complain(error)
            return
        now = {name: getattr(settings, name) for name in (*ROLE_ROWS, *preferences.NAMES)} | {"model": self._model}
        self._take_up(await self._app.push_screen_wait(ModelsScreen(now)))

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
            self._app.notify(word("models_overruled", names=", ".join(overruled)), severity="warning", markup=False)

    def status(self) -> str:
        return next(filter(None, (fetch.status for fetch in self._fetches.values())), "") or installing.status()

    def _start_fetch(self, name: str) -> None:
        entry = catalogue.entries().get(name)
        if entry and not is_downloaded(entry) and not (name in self._fetches and self._fetches[name].status):
            self._fetches[name] = Fetch(entry, partial(self._app.call_later, self._fetched, name))
            self._app.notify(word("voice_fetching", title=entry.title, download=entry.download), markup=False)

    def _fetched(self, name: str, fault: str) -> None:
        self._app.notify(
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
