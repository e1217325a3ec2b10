"""The party's sheets as one page of HTML, to keep or to print."""

from html import escape
from pathlib import Path

from lanternkeeper.app.folders import home, saved_games
from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.heroes.summary import Section, Summary
from lanternkeeper.engine.language import capital, clean
from lanternkeeper.engine.state import State
from lanternkeeper.engine.view import party_sheets
from lanternkeeper.engine.world import Book, World
from lanternkeeper.saves.files import write_whole
from lanternkeeper.saves.reading import glancing, stored_adventure, stored_state

GENERATOR = "<!-- Written by Lanternkeeper -->"
"""By this the reset knows a page for ours."""
_STYLE = """
:root { --ink: #2a241a; --faint: #6b604c; --rule: #d9cfb8; --gold: #8f5f10; --paper: #fffdf7; }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem 1rem; max-width: 60rem; background: #efe8d8; color: var(--ink);
  font: 15px/1.4 "Iowan Old Style", Palatino, Georgia, serif; overflow-wrap: break-word; }
h1 { margin: 0 0 1rem; color: var(--gold); font-size: 1.2rem; letter-spacing: .08em; text-align: center; }
article { margin-bottom: 1.5rem; padding: 1.5rem; border: 1px solid var(--rule); border-top: 4px solid var(--gold);
  border-radius: 6px; background: var(--paper); }
h2 { margin: 0; font-size: 1.9rem; line-height: 1.15; }
header p { margin: .2rem 0; color: var(--faint); }
.about { font-style: italic; }
h3 { margin: 0 0 .35rem; border-bottom: 2px solid var(--rule); color: var(--gold); font-size: .75rem;
  letter-spacing: .1em; text-transform: uppercase; }
section { padding-top: .9rem; break-inside: avoid; }
dl, dd { margin: 0; }
.columns { columns: 15rem 3; column-gap: 1.8rem; }
dl > div { padding: .12rem 0; }
.figures > div { display: flex; justify-content: space-between; border-bottom: 1px dotted var(--rule); }
.figures dd, .lines dt { font-weight: bold; }
.lines dd, .names dd { color: var(--faint); }
.names dd { font-size: .85rem; }
.boxes { display: flex; flex-wrap: wrap; margin: 0 -.2rem; }
.boxes > div { flex: 1 1 5.5rem; margin: .2rem; padding: .35rem .2rem; border: 1px solid var(--rule);
  border-radius: 6px; text-align: center; }
.boxes dt { color: var(--faint); font-size: .78rem; }
.boxes dd { font-size: 1.25rem; font-weight: bold; }
@page { margin: 12mm; }
@media print {
  html { font-size: 12px; }
  body { max-width: none; padding: 0; background: none; font-size: 1rem; }
  article { margin: 0; padding: .8rem 0 0; border-width: 3px 0 0; border-radius: 0; background: none; }
  article + article { break-before: page; }
}
"""
_BOXED = ("vitals", "scores")


def render(title: str, party: list[Summary]) -> str:
    return (
        '<!DOCTYPE html>\n<html>\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{GENERATOR}\n<title>{_text(title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<h1>{_text(title)}</h1>\n"
        f"{''.join(map(_sheet, party))}</body>\n</html>\n"
    )


def _text(text: str) -> str:
    return escape(clean(text))


def _sheet(hero: Summary) -> str:
    standing = " · ".join(filter(None, [capital(hero.role), hero.standing]))
    boxed = "".join(_section(section, "boxes") for section in hero.sections if section.id in _BOXED)
    rest = "".join(_section(section, section.style) for section in hero.sections if section.id not in _BOXED)
    return (
        f"<article>\n<header><h2>{_text(hero.name)}</h2><p>{_text(standing)}</p>"
        f'<p class="about">{_text(hero.about)}</p></header>\n{boxed}<div class="columns">\n{rest}</div>\n</article>\n'
    )


def _section(section: Section, style: str) -> str:
    rows = "".join(f"<div><dt>{_text(label)}</dt><dd>{_text(value)}</dd></div>" for label, value in section.rows)
    return f'<section><h3>{_text(section.title)}</h3><dl class="{style}">{rows}</dl></section>\n'


def export(save: str, path: Path | None = None) -> Path:
    """Write the page for a saved game, which may be open. Without a path it goes in the data folder."""
    with glancing(saved_games().existing(save)) as db:
        world = World(Book(Adventure.model_validate_json(stored_adventure(db))), State.model_validate(stored_state(db)))
    path = path or home() / "sheets" / f"{save}.html"
    if path.suffix.lower() not in (".html", ".htm"):
        raise LanternkeeperError(f"{path} would be a web page, so its name must end in .html.")
    write_whole(path, render(world.adventure.title, party_sheets(world)))
    return path
