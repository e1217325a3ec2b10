"""A scene in the making: its source text, sentence by sentence, and the part that each sentence is given to play."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from lanternkeeper.engine.adventure import Check, Creature, Intent, Named, Outcome, Person, Scene, Thing
from lanternkeeper.engine.language import HAN, sentences, tokens
from lanternkeeper.ingest.reading.book import Block, Section
from lanternkeeper.ingest.understanding.headings import label_kind, label_of
from lanternkeeper.ingest.understanding.prose import Prose
from lanternkeeper.ingest.understanding.roles import Outline, is_read_aloud

LONGEST_SENTENCE = 900
_BRACKETS = str.maketrans("〖〔［｛〗〕］｝", "【【【【】】】】")


@dataclass(eq=False)
class Moment:
    """Something that a player can do in a place, and what it earns. It becomes an action."""

    id: str
    label: str
    intents: list[Intent]
    owner: Named | None = None
    check: Check | None = None
    after: "Moment | None" = None
    told: list[str] = field(default_factory=list)
    last_words: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    needs: list[str] = field(default_factory=list)
    outcome: Outcome = field(default_factory=Outcome)
    failure: Outcome = field(default_factory=Outcome)
    is_suggested: bool = True
    is_pressed: bool = False
    """It is told only to one who persuades, lies or threatens."""
    is_feat: bool = False
    """Its check gets something done, and teaches nothing."""


@dataclass(eq=False)
class Passage:
    """The paragraphs under one small heading, or after one bold lead."""

    label: str = ""
    kind: str = ""
    """See `label_kind`."""


@dataclass(eq=False)
class Sentence:
    text: str
    passage: Passage
    paragraph: int
    bold: list[str]
    is_listed: bool = False
    is_aloud: bool = False
    is_nested: bool = False
    """In a list within a list, where modules put what isn't seen at once."""
    checks: list[tuple[Check, int, int]] = field(default_factory=list)
    """With where each is printed."""
    is_used: bool = False
    creature_word: str = ""
    """What it first calls a creature that is here."""
    moment: Moment | None = None
    """What earns it."""


@dataclass(eq=False)
class Place:
    scene: Scene
    section: Section
    parent: "Place | None" = None
    sentences: list[Sentence] = field(default_factory=list)
    features: list[str] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    creatures: list[Creature] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    sleepers: list[tuple[Creature, Sentence]] = field(default_factory=list)
    """Creatures that come out only when what this sentence tells is done."""

    def keepers(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if not sentence.is_aloud]

    def following(self, sentence: Sentence, most: int) -> list[Sentence]:
        """The next few of its paragraph."""
        start = self.sentences.index(sentence) + 1
        return [each for each in self.sentences[start : start + most] if each.paragraph == sentence.paragraph]

    def preceding(self, sentence: Sentence, most: int) -> list[Sentence]:
        end = self.sentences.index(sentence)
        return self.sentences[max(0, end - most) : end]

    def add_moment(self, label: str, intents: list[Intent], owner: Named | None = None) -> Moment:
        self.moments.append(Moment(f"{self.scene.id}.do{len(self.moments)}", label, intents, owner))
        return self.moments[-1]

    def search(self, prose: Prose) -> Moment:
        """The plain search, which earns whatever nothing else does."""
        id = f"{self.scene.id}.search"
        if found := next((moment for moment in self.moments if moment.id == id), None):
            return found
        made = Moment(id, prose.say("search"), [Intent.SEARCH], words=list(prose.table["search_words"]))
        self.moments.insert(0, made)
        return made

    def take_in(self, section: Section, outline: Outline, blocks: list[Block] | None = None) -> None:
        """Add the text of its own section, or of one below it."""
        prose = outline.prose
        usual = _passage("" if section is self.section else section.title, prose)
        if section is not self.section and not usual.kind and (section.aside or outline.role(section) == "apparatus"):
            usual.kind = "keeper"
        outermost = min((block.indent for block in section.blocks if block.listed), default=0)
        passage = usual
        for block in section.blocks if blocks is None else blocks:
            text, label = block.text, label_of(block)
            if prose.find("credits", text):
                continue
            if label:
                passage, text = _passage(label, prose), text[len(block.lead) :].lstrip(" .:：—–-")
                passage.kind = passage.kind or usual.kind
            elif not (block.listed and passage is not usual and not self._has_text(passage)):
                passage = usual
            if (
                prose.find("table_row", text)
                and (block.cells or len(text) < 90)
                and section.blocks[0] is not block
                and not prose.find("dc_listed", text)
            ):
                continue
            if passage.kind == "features":
                self.features += [item.strip()[:1].lower() + item.strip()[1:] for item in text.strip(" .").split(",")]
                continue
            paragraph = self.sentences[-1].paragraph + 1 if self.sentences else 0
            is_aloud = is_read_aloud(block, prose) and passage.kind != "keeper"
            is_nested = block.listed and block.indent > outermost + 4
            bold = [word for run in block.runs("bold")[bool(label) :] for word in sentences(run) if tokens(word)]
            for part in _split(text):
                runs = list(takewhile(part.__contains__, bold))
                bold = bold[len(runs) :]
                self.sentences.append(
                    Sentence(part, passage, paragraph, runs, block.listed or bool(block.cells), is_aloud, is_nested)
                )

    def _has_text(self, passage: Passage) -> bool:
        return any(
            each.passage is passage and not each.is_listed and each.text[-1] not in ":：" for each in self.sentences
        )


def _passage(label: str, prose: Prose) -> Passage:
    label = label.strip(" *")
    return Passage(label, label_kind(label, prose))


def _split(text: str) -> Iterator[str]:
    """Sentences. A short speech is kept whole."""
    for piece in re.split("[○●]", text.translate(_BRACKETS)):
        held = ""
        for part in sentences(piece):
            held = f"{held} {part}" if held and not re.search(f"[{HAN}]", part) else held + part
            is_open = held.count("“") > held.count("”") or held.count('"') % 2 or held.count("(") > held.count(")")
            if not is_open or len(held) > LONGEST_SENTENCE / 3:
                yield from [held[:LONGEST_SENTENCE]] if tokens(held) else []
                held = ""
        yield from [held] if tokens(held) else []
