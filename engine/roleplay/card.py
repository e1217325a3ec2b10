"""A character card, and the role that it makes."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from lanternkeeper.engine.language import HAN
from lanternkeeper.engine.record import Record
from lanternkeeper.engine.roleplay import card_macros as macros
from lanternkeeper.engine.roleplay.card_traits import Reader, Statement, listed
from lanternkeeper.engine.roleplay.cast import Cast, Figure, Mention
from lanternkeeper.engine.roleplay.phrasebook import Phrasebook, phrasebook
from lanternkeeper.engine.roleplay.role import Role
from lanternkeeper.engine.roleplay.script import Line
from lanternkeeper.engine.roleplay.speakers import GENDERS
from lanternkeeper.engine.roleplay.witness import Knowledge

FORMAT: Literal[1] = 1
SELF = "self"
MOST_STOCK = 3
"""How many lines answer a stock question."""
_APART = 10
"""Beats between two parts of a card, so that neither is taken to follow from the other."""


class Lore(Record):
    title: str
    keys: list[str] = []
    secondary_keys: list[str] = []
    """The entry is about its keys only together with one of these."""
    text: str
    is_constant: bool = False


class Card(Record):
    format: Literal[1] = FORMAT
    name: str
    nickname: str = ""
    description: str = ""
    personality: str = ""
    scenario: str = ""
    greetings: list[str] = []
    examples: str = ""
    instructions: str = ""
    lore: list[Lore] = []

    @property
    def language(self) -> str:
        text = macros.bare(" ".join([self.name, self.description, self.personality, *self.greetings[:1]]))
        return "zh" if 3 * len(re.findall(f"[{HAN}]", text)) > len(re.findall("[a-z]", text)) else "en"


def role_of(card: Card) -> Role:
    code, words = card.language, phrasebook(card.language)
    own = _figure(card, words)
    things = [(f"lore-{n}" if each.keys and not each.secondary_keys else "", each) for n, each in enumerate(card.lore)]
    cast = Cast([own, *(Figure(id, _name(each), tuple(each.keys), "item") for id, each in things if id)], words)
    called = card.nickname or card.name
    reader, is_you = (
        Reader([called, card.name, *own.aliases], code),
        macros.calls_them_you(card.description, called, code),
    )

    def told(text: str, is_you_them: bool = False) -> str:
        return macros.for_the_player(listed(text), called, code, is_you_them)

    fields = ((card.description, ""), (card.personality, "personality"), (card.scenario, "scenario"))
    facts = list({s.text: s for text, key in fields for s in reader.of_them(told(text, is_you), key)}.values())
    parts = [([Line(each.text, speaker=SELF, cues=each.cues)], "", True) for each in facts]
    for id, lore in things:
        cues = "" if id else " ".join([lore.title, *lore.keys, *lore.secondary_keys])
        entry = [
            Line(s.text, speaker=SELF, cues=f"{cues} {s.cues}".strip()) for s in reader.of_a_thing(told(lore.text))
        ]
        parts.append((entry, id, False))
    parts += [([line], "", True) for line in _own_words(card, [called, card.name, *own.aliases], words)]
    lines: list[Line] = []
    for part, topic, is_own in parts:
        start = lines[-1].beat + _APART if lines else 0
        for count, line in enumerate(part):
            line.beat, line.mentions = start + count, cast.mentions(line.text)
            if not line.is_speech and words["i"].match(line.text):
                line.mentions = [each for each in line.mentions if each.id != SELF]
            is_own = is_own or any(each.id == SELF and not each.start for each in line.mentions)
            if is_own and own.gender and not line.is_speech:
                line.mentions += [Mention(*found.span(), SELF, True) for found in words[own.gender].finditer(line.text)]
            line.mentions += [Mention(0, 0, topic)] * bool(topic)
            line.mentions.sort(key=lambda each: each.start)
        lines += part
    greetings = tuple(filter(None, (macros.for_the_player(each, called, code) for each in card.greetings)))
    return Role(SELF, cast, words, Knowledge(lines), greetings, _manner(card), stock=_stock(facts))


def _figure(card: Card, words: Phrasebook) -> Figure:
    counts = {each: len(words[each].findall(f"{card.description} {card.personality}")) for each in GENDERS}
    gender = max(GENDERS, key=counts.__getitem__) if any(counts.values()) else ""
    first, *rest = card.name.split()
    is_given = all(map(str.isalpha, [first, *rest])) and not words["title"].fullmatch(first)
    aliases = dict.fromkeys(each for each in (card.nickname, first * is_given) if each not in ("", card.name))
    return Figure(SELF, card.name, tuple(aliases), gender=gender, weight=1)


def _name(lore: Lore) -> str:
    """A key, as the entry spells it. Its title may be a note to its author."""
    spelt = (re.search(re.escape(key), f"{lore.text} {lore.title}", re.IGNORECASE) for key in lore.keys)
    return next((each[0] for each in spelt if each), lore.keys[0])


def _stock(facts: Sequence[Statement]) -> dict[str, list[int]]:
    """They introduce themselves by what they are, and by the first of the prose."""
    stock: dict[str, list[int]] = {}
    for place, fact in enumerate(facts):
        stock.setdefault(fact.stock, []).append(place)
    prose = [place for place, fact in enumerate(facts) if not fact.is_listed and fact.stock != "situation"]
    stock[SELF] = list(dict.fromkeys([*stock.get("work", ())[:1], *stock.get(SELF, ())[:1], *prose[:1]]))
    return {key: places[:MOST_STOCK] for key, places in stock.items() if key and places}


def _manner(card: Card) -> str:
    """A small model reads only the start of it, so who they are comes first."""
    constant = (each.text for each in card.lore if each.is_constant)
    text = "\n".join(map(listed, [card.description, card.personality, card.scenario, *constant, card.instructions]))
    rows = re.split(r"[\n\[\]{}]", macros.for_a_model(text, card.nickname or card.name, card.language))
    return (
        "\n".join(filter(None, (row.replace(" + ", ", ").replace("**", "").strip("# ") for row in rows))) or card.name
    )


def _own_words(card: Card, names: Sequence[str], words: Phrasebook) -> Iterator[Line]:
    """What they say in the example talks, found also by the question that it answers. Actions are left out."""
    speakers = rf"({'|'.join([macros.CHARACTER, *map(re.escape, names)])})|{macros.USER}|you|user|你|用户"
    turns = list(re.finditer(rf"^[ \t]*(?:{speakers})[ \t]*[:：]|<start>", card.examples, re.IGNORECASE | re.MULTILINE))
    asked, code = "", words.code
    for turn, end in zip(turns, [*(each.start() for each in turns[1:]), len(card.examples)], strict=False):
        text = re.sub(
            r"\*[^*]*\*|（[^（）]*）", " ", macros.for_the_player(card.examples[turn.end() : end], names[0], code)
        )
        quoted = re.findall(r'["“「]([^"”」]+)["”」]', text) or [text]
        said = re.sub(r",\0(?=[A-Z]|$)", ". ", "".join(f"{each.strip()}\0" for each in quoted))
        said = " ".join(said.replace("\0", words.space).split())
        if turn[1] and said:
            yield Line(said, is_speech=True, speaker=SELF, cues=asked)
        asked = "" if turn[1] else said
