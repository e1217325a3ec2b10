"""A character card, and the role that it makes."""

import re
from collections.abc import Iterator
from typing import Literal

from lanternkeeper.engine.language import HAN, capital, sentences
from lanternkeeper.engine.record import Record
from lanternkeeper.engine.roleplay.cast import Cast, Figure, Mention
from lanternkeeper.engine.roleplay.character import Role
from lanternkeeper.engine.roleplay.phrasebook import Phrasebook, phrasebook
from lanternkeeper.engine.roleplay.script import Line
from lanternkeeper.engine.roleplay.speakers import GENDERS
from lanternkeeper.engine.roleplay.witness import Knowledge

FORMAT: Literal[1] = 1
SELF = "self"
_CHARACTER = re.compile(r"\{\{char\}\}|<bot>|<char>", re.IGNORECASE)
_USER = r"(?:\{\{user\}\}|<user>)"
_CHOICE = re.compile(r"\{\{(?:random|pick)::?([^,:{}]*)[^{}]*\}\}", re.IGNORECASE)
_MACRO = re.compile(r"\{\{[^{}]*\}\}|</?[a-z][^<>\n]{0,200}>|^@@.*$", re.IGNORECASE | re.MULTILINE)
_TURN = re.compile(rf"^\s*(?:({_CHARACTER.pattern})|{_USER})\s*[:：]|<start>", re.IGNORECASE | re.MULTILINE)
_LISTED = re.compile(r"""(\w[\w ']{0,24})\(\s*("[^()]*")\s*\)""")
_TRAIT = re.compile(rf"([{HAN}]{{1,6}}|[A-Za-z]+(?: [A-Za-z]+)?)\s*[:：=]\s*(.+)")
_APART = 10
"""Beats between two parts of a card, so that neither is taken to follow from the other."""


class Lore(Record):
    title: str
    keys: list[str] = []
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
        text = " ".join([self.name, self.description, self.personality, *self.greetings[:1]])
        return "zh" if 3 * len(re.findall(f"[{HAN}]", text)) > len(re.findall("[a-z]", _MACRO.sub("", text))) else "en"

    def filled(self, text: str) -> str:
        """With its macros replaced. The user is "you"."""
        text = _CHOICE.sub(r"\1", _CHARACTER.sub(lambda _: self.nickname or self.name, text))
        for after, said in phrasebook(self.language).table["the_user"].items():
            text = re.sub(_USER + after, said, text, flags=re.IGNORECASE)
        return re.sub(r'(^|[.!?]\s+|["“])you', r"\1You", _MACRO.sub("", text)).strip()


def role_of(card: Card) -> Role:
    words = phrasebook(card.language)
    counts = {each: len(words[each].findall(f"{card.description} {card.personality}")) for each in GENDERS}
    gender = max(GENDERS, key=counts.__getitem__) if any(counts.values()) else ""
    aliases = (
        (card.nickname, *card.name.split()[:1])
        if not words["title"].fullmatch(card.name.split()[0])
        else (card.nickname,)
    )
    figures = [
        Figure(SELF, card.name, tuple(each for each in aliases if each not in ("", card.name)), gender=gender, weight=1)
    ]
    figures += [Figure(f"lore-{n}", _name(each), tuple(each.keys), "item") for n, each in enumerate(card.lore)]
    cast = Cast(figures, words)
    parts = [(list(_statements(card.filled(each), card, words)), "") for each in (card.description, card.scenario)]
    parts.insert(1, (list(_statements(card.filled(card.personality), card, words, is_temper=True)), ""))
    parts += [(list(_statements(card.filled(each.text), None, words)), f"lore-{n}") for n, each in enumerate(card.lore)]
    parts += [([line], "") for line in _own_words(card, words)]
    lines: list[Line] = []
    for part, topic in parts:
        start, is_own = lines[-1].beat + _APART if lines else 0, not topic
        for count, line in enumerate(part):
            line.beat, line.mentions = start + count * (1 if topic else _APART), cast.mentions(line.text)
            is_own = is_own or any(each.id == SELF and not each.start for each in line.mentions)
            if is_own and gender and not line.is_speech:
                line.mentions += [Mention(*found.span(), SELF, True) for found in words[gender].finditer(line.text)]
            line.mentions += [Mention(0, 0, topic)] * bool(topic)
            line.mentions.sort(key=lambda each: each.start)
        lines += part
    constant = (each.text for each in card.lore if each.is_constant)
    manner = "\n".join(filter(None, [card.instructions, card.description, card.personality, card.scenario, *constant]))
    greetings = tuple(filter(None, map(card.filled, card.greetings)))
    return Role(SELF, cast, words, Knowledge(lines), greetings, card.filled(manner) or card.name)


def _name(lore: Lore) -> str:
    """An entry's title may be a note to its author, so a key is preferred."""
    return next(
        (key for key in lore.keys if key.lower() in lore.title.lower()), lore.keys[0] if lore.keys else lore.title
    )


def _statements(text: str, of: Card | None, words: Phrasebook, is_temper: bool = False) -> Iterator[Line]:
    """Sentences of prose, and one for each trait of a list, such as `Age: 30` or `Likes("tea" + "rain")`."""
    text = _LISTED.sub(
        lambda found: f"\n{found[1]}: {words.table['comma'].join(re.findall(chr(34) + '(.*?)' + chr(34), found[2]))}\n",
        text,
    )
    for row in re.split(r"[\n\[\]{}]|[;；]\s*(?=[\w ]{1,20}[:：=])", text.replace("*", "")):
        row = row.strip(" \t-•#;")
        if of:
            row = re.sub(rf"^{re.escape(of.nickname or of.name)}(?:['’]s |的)(?=[\w ]{{1,20}}[:：=])", "", row)
        if not any(map(str.isalnum, row)) or row.endswith((":", "：")):
            continue
        if of and (trait := _TRAIT.fullmatch(row)):
            key = trait[1].lower()
            if not words["own_name"].fullmatch(key):
                said = words.table["traits"].get(key) or words.table["traits"]["other"]
                yield Line(said.format(key=key, value=trait[2].rstrip(".。")), cues=key, speaker=SELF)
        elif is_temper and of and of.name.split()[0] not in row and not words["has_subject"].search(row):
            value = row.rstrip(".。")
            yield Line(words.table["traits"]["personality"].format(value=value[0].lower() + value[1:]), speaker=SELF)
        else:
            ended = row if re.search(r"[^\w\s]$", row) else row + words.table["stop"]
            yield from (Line(capital(each), speaker=SELF) for each in sentences(ended))


def _own_words(card: Card, words: Phrasebook) -> Iterator[Line]:
    """What they say in the example talks, found also by the question that it answers. Actions are left out."""
    turns, asked = list(_TURN.finditer(card.examples)), ""
    for turn, end in zip(turns, [*(each.start() for each in turns[1:]), len(card.examples)], strict=False):
        text = re.sub(r"\*[^*]*\*|（[^（）]*）", " ", card.filled(card.examples[turn.end() : end]))
        said = " ".join(words.join(*re.findall(r'["“「]([^"”」]+)["”」]', text) or [text]).split())
        if turn[1] and said:
            yield Line(re.sub(",$", ".", said), is_speech=True, speaker=SELF, cues=asked)
        asked = "" if turn[1] else said
