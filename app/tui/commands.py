"""All that a player can tell the screen or the table to do. The keys, the palette, completion and help read this."""

from dataclasses import dataclass

from lanternkeeper.app.tui.hints import say


@dataclass(frozen=True)
class Command:
    id: str
    typed: str = ""
    """One that ends in a space takes more words."""
    key: str = ""
    action: str = ""
    """The game screen's. Without one, the line goes to the table."""

    @property
    def title(self) -> str:
        return say(f"command_{self.id}")

    @property
    def key_name(self) -> str:
        return self.key.title()


def _line(typed: str) -> Command:
    return Command(typed.strip("/ ").replace(" ", "_"), typed)


GROUPS = {
    "look": (
        Command("help", "/help", "f1", "help"),
        Command("sheet", "/sheet", "f2", "sheet"),
        Command("map", "/map", "f3", "map"),
        Command("journal", "/journal", "f4", "journal(False)"),
        Command("clues", "/clues", "f5", "journal(True)"),
        Command("log", "/log", "f7", "log"),
        Command("find", "/find", "ctrl+f", "find"),
        Command("copy", "/copy", "ctrl+y", "copy"),
        Command("first", "/top", "ctrl+home", "first"),
        Command("latest", "/latest", "ctrl+end", "latest"),
    ),
    "keeper": tuple(
        map(_line, ("/hint", "/recap", "/undo", "/why", "/note ", "/handout", "/memories", "/oracle ", "/inspire"))
    ),
    "books": tuple(map(_line, ("/rules ", "/lore ", "/chronicle", "/more"))),
    "dice": tuple(map(_line, ("/roll ", "/dice"))),
    "game": (
        *map(_line, ("/checkpoint", "/checkpoints", "/restore ", "/branch", "/retell")),
        Command("edit", "/edit", action="edit"),
        *map(_line, ("/fix", "/story", "/export")),
        Command("games", "/games", action="games"),
    ),
    "table": (
        Command("suggestions", "/suggestions", "ctrl+t", "switch('suggestions')"),
        Command("tips", "/tips", action="switch('tips')"),
        Command("theme", "/theme", action="theme"),
        Command("models", "/models", "f6", "models"),
        Command("settings", "/settings", "f9", "settings"),
        Command("menu", "/menu", "f10", "leave"),
        Command("quit", "/quit", "ctrl+q", "app.quit"),
    ),
}
COMMANDS = tuple(command for group in GROUPS.values() for command in group)
