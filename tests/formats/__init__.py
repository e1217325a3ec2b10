"""A stored game and adventure of each format: python -m tests.formats makes those of the present one."""

from pathlib import Path

from pydantic import TypeAdapter

from lanternkeeper.engine.adventure import Adventure
from lanternkeeper.engine.events import Event
from lanternkeeper.engine.narration.plain import Paragraph
from lanternkeeper.engine.ports import Note
from lanternkeeper.engine.reference.ports import Article
from lanternkeeper.engine.state import State

FOLDER = Path(__file__).parent
STORED = (Adventure, State, Event, Paragraph, Note, Article)


def shape():
    """Each record that a save can hold, with its fields, and the values of those that have only a few."""
    lines = []
    for name, record in TypeAdapter(tuple[*STORED]).json_schema()["$defs"].items():
        fields = record.get("properties", {"": record}).items()
        listed = ("=".join([field, *map(str, schema.get("enum", []))]) for field, schema in fields)
        lines.append(f"{name.rpartition('__')[2]}: {' '.join(sorted(listed))}")
    return sorted(lines)


def what_shows(table):
    """What a player would miss, if a later version lost it."""
    view = table.view()
    return {
        "state": {name: getattr(view, name) for name in ("turn", "scene", "hero", "hp", "inventory", "clues")},
        "checkpoints": [[each.name, each.turn] for each in table.file.checkpoints()],
        "story": [[turn.line, turn.voice, *(each.text for each in turn.paragraphs)] for turn in table.history(999)],
    }
