"""A game's story to keep or to share, as Markdown or one page of HTML. It holds only what the player has read."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path

from lanternkeeper.app.folders import home, kept_games
from lanternkeeper.app.sheet_page import GENERATOR
from lanternkeeper.engine.language import clean
from lanternkeeper.saves.entry import Entry
from lanternkeeper.saves.faults import writing
from lanternkeeper.saves.files import write_whole

Piece = tuple[str, str]
"""A paragraph's style, or `line` for what the player typed, and its text."""
_TABLE_TALK = ("aside", "recollection", "choice", "log")
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|(?<=\d)[.)](?=\s)")
_MARKDOWN = {"heading": "## {}", "line": "> **{}**", "insight": "**{}**", "roll": "*⚄ {}*", "note": "*◆ {}*"}
_STYLE = """
:root { color-scheme: light dark; --ink: #2a241a; --faint: #6b604c; --gold: #8f5f10; --paper: #fffdf7; }
@media (prefers-color-scheme: dark) { :root { --ink: #e4dccb; --faint: #a39880; --gold: #d9a441; --paper: #16140f; } }
body { margin: 0 auto; padding: 3rem 1.2rem; max-width: 38rem; background: var(--paper); color: var(--ink);
  font: 18px/1.6 "Iowan Old Style", Palatino, Georgia, "Songti SC", serif; overflow-wrap: break-word; }
h1, .cast { margin: 0; text-align: center; }
h1, h2 { color: var(--gold); line-height: 1.2; }
h2 { margin: 2rem 0 0; font-size: 1.15rem; letter-spacing: .04em; break-after: avoid; }
p { margin: .7rem 0; }
.cast { margin: .4rem 0 2.5rem; color: var(--faint); font-style: italic; }
.line { margin-top: 1.6rem; padding-left: .8rem; border-left: 3px solid var(--gold); font-style: italic; }
.insight { font-weight: bold; }
.roll, .note { margin: .3rem 0; color: var(--faint); font: .8rem/1.4 system-ui, sans-serif; }
.roll::before { content: "⚄ "; }
.note::before { content: "◆ "; }
"""


@dataclass(frozen=True)
class Story:
    title: str
    cast: str
    language: str
    pieces: list[Piece]


def _pieces(entries: list[Entry]) -> Iterator[Piece]:
    """Questions and commands are left out, and a choice that was typed as its number is given in its words."""
    offered: dict[str, str] = {}
    for entry in entries:
        told = [(each.style, clean(each.text)) for each in entry.shown() if each.style not in _TABLE_TALK]
        if told and entry.line and not entry.line.startswith("/"):
            yield "line", offered.get(entry.line, entry.line)
        yield from told
        choices = [each.text for each in entry.paragraphs if each.style == "choice"]
        offered = {str(n): re.sub(r"^\d+\W+", "", text) for n, text in enumerate(choices, 1)}


def _markdown(story: Story) -> str:
    def plain(text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))

    parts = [_MARKDOWN.get(style, "{}").format(plain(text)) for style, text in story.pieces]
    return "\n\n".join([f"# {plain(story.title)}", GENERATOR, f"*{plain(story.cast)}*", *parts]) + "\n"


def _html(story: Story) -> str:
    body = "".join(
        f"<h2>{escape(text)}</h2>\n" if style == "heading" else f'<p class="{style}">{escape(text)}</p>\n'
        for style, text in [("cast", story.cast), *story.pieces]
    )
    return (
        f'<!DOCTYPE html>\n<html lang="{story.language}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{GENERATOR}\n<title>{escape(story.title)}</title>\n<style>{_STYLE}</style>\n</head>\n"
        f"<body>\n<h1>{escape(story.title)}</h1>\n{body}</body>\n</html>\n"
    )


FORMATS: dict[str, tuple[str, Callable[[Story], str]]] = {"markdown": (".md", _markdown), "html": (".html", _html)}
"""Each format's suffix and writer."""


def format_of(path: Path) -> str:
    return "html" if path.suffix.lower() in (".html", ".htm") else "markdown"


def render(save: str, format: str) -> str:
    with kept_games().viewing(save) as game:
        cast = " · ".join(each.name for each in game.state.party)
        pieces = [each for each in _pieces(game.entries(game.head)) if each != ("heading", game.adventure.title)]
        return FORMATS[format][1](Story(clean(game.adventure.title), clean(cast), game.adventure.language, pieces))


def write(save: str, format: str, path: Path | None = None) -> Path:
    """Without a path it goes in the data folder."""
    text = render(save, format)
    path = path or home() / "stories" / (save + FORMATS[format][0])
    with writing(path):
        kept_games().check_target(path)
        write_whole(path, text)
    return path
