"""The start screen: continue a game, begin or forge an adventure, import a module or edit one."""

from textual import events, work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from lanternkeeper.app import adventures, forging
from lanternkeeper.app.folders import saved_games
from lanternkeeper.app.settings import NONE
from lanternkeeper.app.tui.dialogs import Pick, dropped_file, option
from lanternkeeper.app.tui.forge import ForgeScreen
from lanternkeeper.app.tui.wizard.author import open_authors_view
from lanternkeeper.app.tui.words import word
from lanternkeeper.ingest.echo import vocabulary as echo_words
from lanternkeeper.ingest.revising.words import say
from lanternkeeper.saves import library

BANNER = """\
 ╭┴╮
 │◆│  L A N T E R N K E E P E R
 ╰─╯  {tagline}"""


class StartScreen(Screen[str]):
    """Dismissed with `continue:NAME`, `new:ID`, `new:PATH` (a dropped file), `import`, `voice` or `quit`."""

    def __init__(self, voice: str) -> None:
        super().__init__()
        self._voice = voice
        self._imported: dict[str, str] = {}

    def compose(self) -> ComposeResult:
        with Vertical(id="start"):
            yield Static(BANNER.format(tagline=word("tagline")), id="banner", markup=False)
            yield OptionList()
        yield Static(word("start_keys"), classes="keys", markup=False)

    def on_mount(self) -> None:
        self._read_shelves()

    @work(thread=True)
    def _read_shelves(self) -> None:
        games, faults = saved_games().list()
        imported, more_faults = adventures.shelf().imported()
        self._imported = {each.id: each.title for each in imported}
        old = [
            option(
                f"continue:{g.name}",
                word("finished" if g.is_over else "continue", title=g.title, turn=g.turn),
                word("continue_note", name=g.name),
            )
            for g in sorted(games, key=lambda game: game.is_over)
        ]
        new = [
            option(
                f"new:{id}",
                word("new", title=a.title),
                a.blurb or word("new_note", system=a.system, scenes=len(a.scenes)),
            )
            for id, a in {a.id: a for a in [*imported, *library.built_in()]}.items()
        ]
        self.call_later(self._fill, [*old[:1], *reversed(new)], old[1:], faults + more_faults)

    def _fill(self, first: list[Option], older: list[Option], faults: list[str]) -> None:
        rest = [option(id, forging.word(f"{id}_menu"), forging.word(f"{id}_note")) for id in ("forge", "wander")]
        rest += [option("echo", echo_words.say("menu"), echo_words.say("menu_note"))]
        rest += [option("import", word("import"), word("import_note"))]
        rest += [option("author", say("author_menu"), say("author_menu_note"))] * bool(self._imported)
        rest += [
            option("voice", word("voice", name=self._voice), word("voice_note")),
            *older,
            option("quit", word("quit")),
        ]
        menu = self.query_one(OptionList)
        menu.set_options([each for item in [*first, *rest] for each in (item, None)])
        menu.highlighted = 0
        for fault in faults:
            self.notify(fault, severity="warning", timeout=15, markup=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option.id == "author":
            self._edit()
        elif event.option.id == "echo":
            self._echo()
        elif event.option.id in ("forge", "wander"):
            self._forge(event.option.id == "wander")
        else:
            self.dismiss(event.option.id)

    def on_paste(self, event: events.Paste) -> None:
        if path := dropped_file(event.text):
            self.dismiss(f"new:{path.absolute()}")

    @work
    async def _forge(self, is_wandering: bool) -> None:
        model = NONE if self._voice == word("voice_none") else self._voice
        if id := await self.app.push_screen_wait(ForgeScreen(is_wandering, model)):
            self.dismiss(f"new:{id}")

    @work
    async def _echo(self) -> None:
        from lanternkeeper.app.tui.echo import EchoScreen  # Its dictionaries are slow to load.

        if made := await self.app.push_screen_wait(EchoScreen()):
            self.dismiss(f"new:{made.adventure.id}")

    @work
    async def _edit(self) -> None:
        options = [option(id, title, id) for id, title in self._imported.items()]
        if id := await self.app.push_screen_wait(Pick(say("author_which"), options)):
            await open_authors_view(self.app, id)
