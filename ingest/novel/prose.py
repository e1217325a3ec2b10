"""A capable model's account of someone's part in a chapter. It sees that chapter's sentences alone."""

import json
import re
from collections.abc import Callable

from lanternkeeper.engine.language import HAN, one_line, sentences
from lanternkeeper.engine.novel.finding import Finder
from lanternkeeper.engine.novel.markup import escaped, link, plain
from lanternkeeper.ingest.novel.articles import Writer
from lanternkeeper.ingest.novel.entities import Entity

LONGEST = 700
SHORTEST = 20
SCHEMA = {
    "type": "object",
    "properties": {"text": {"type": "string"}},
    "required": ["text"],
    "additionalProperties": False,
}
Ask = Callable[[str, bool], str]
"""The answer to a prompt, or nothing. A model is called only if the flag is set; else only a stored answer is given."""


class Reteller:
    """It writes for the `most` most mentioned pages, and for events."""

    def __init__(self, writer: Writer, ask: Ask, most: int) -> None:
        self._writer, self._ask = writer, ask
        self._wanted = {entity for entity, _ in writer.story.counts.most_common(most)}
        self._owners = {name.text: (entity, name) for entity in writer.ids for name in entity.names if not entity.scene}
        self._finder = Finder(self._owners)

    def __call__(self, entity: Entity, chapter: int, places: list[int]) -> str:
        writer = self._writer
        narrator = writer.story.narrators.get(chapter)
        prompt = writer.say(
            "prompt",
            name=entity.name_at(chapter),
            narrator=writer.say("prompt_narrator", name=narrator.name_at(chapter)) if narrator else "",
            passages="\n".join(f"- {plain(writer.quoted(at))}" for at in places),
        )
        try:
            text = json.loads(self._ask(prompt, entity in self._wanted or bool(entity.scene)))["text"]
        except (ValueError, KeyError, TypeError):
            return ""
        text = one_line(text) if isinstance(text, str) else ""
        return self._linked(text, entity) if self._is_sound(text, prompt, chapter) else ""

    def _is_sound(self, text: str, given: str, chapter: int) -> bool:
        """Whole sentences in the book's language, with no name or figure that the passages don't have."""
        present = {self._owners[name][0] for _, name in self._finder.find(given)}
        named = [self._owners[name] for _, name in self._finder.find(text)]
        known = " ".join([given, *(name.text for _, name in named)])
        marked = (word for sentence in sentences(text) for word in re.findall(r"(?<=\s)[A-Z][a-z]+|\d+", sentence))
        return (
            SHORTEST <= len(text) <= LONGEST
            and text.rstrip("\"”’'").endswith(tuple(".!。！"))
            and bool(re.search(f"[{HAN}]", text)) == (self._writer.story.language == "zh")
            and all(entity in present and name.known <= chapter for entity, name in named)
            and all(word in known for word in marked)
        )

    def _linked(self, text: str, subject: Entity) -> str:
        made, end, linked = "", 0, {subject}
        for start, name in self._finder.find(text):
            if (entity := self._owners[name][0]) not in linked:
                made, end = made + escaped(text[end:start]) + link(self._writer.ids[entity], name), start + len(name)
                linked.add(entity)
        return made + escaped(text[end:])
