"""The help page: how to play, how to read the screen, and every key and command."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len
from textual.content import Content

from lanternkeeper.app.tui.commands import GROUPS
from lanternkeeper.app.tui.hints import say
from lanternkeeper.app.tui.prose import Row, fitted, wrap


def _section(title: str, pairs: Iterable[tuple[str, str]], width: int, least: int = 0) -> Iterator[Row]:
    pairs = list(pairs)
    room = min(width // 2, max(least, *(cell_len(term) + 2 for term, _ in pairs)))
    yield Row(Content.styled(title, "bold $accent"))
    for term, meaning in pairs:
        yield from wrap(meaning, width, fitted(Content.styled(term, "$secondary"), room))
    yield Row()


def help_page(width: int) -> Iterator[Row]:
    yield from wrap(say("help_about"), width)
    yield Row()
    for name in ("typing", "marks", "keys"):
        yield from _section(say(f"help_{name}_title"), say.entry(f"help_{name}").items(), width)
    for name, group in GROUPS.items():
        pairs = ((f"{each.typed:<13}{each.key_name}".strip(), each.title) for each in group)
        yield from _section(say(f"group_{name}"), pairs, width, least=24)
