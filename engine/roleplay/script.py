"""A chapter as a script: sentences of narration and of speech, in beats, each with the people that it names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lanternkeeper.engine.language import capital, sentences
from lanternkeeper.engine.roleplay.cast import Cast, Mention
from lanternkeeper.engine.roleplay.phrasebook import Phrasebook

LONGEST_SENTENCE, SHORTEST_CLAUSE = 240, 50
_DOUBLE = re.compile(r'[“「]([^”」]*)([”」]|$)|"([^"]*)("|$)')
_SINGLE = re.compile(r"(?<!\w)[‘'](.*?)((?<=[^\w\s])[’'](?!\w)|$)")
_ENDED = re.compile(r"[.!?…。！？—-][’'”\"』]?$")


@dataclass(slots=True)
class Line:
    text: str
    chapter: int = 0
    beat: int = 0
    is_speech: bool = False
    speaker: str = ""
    """Who says it, or for narration in the first person, who narrates. Empty if that isn't known."""
    mentions: list[Mention] = field(default_factory=list)
    cues: str = ""
    """Words that find it and are no part of it, such as a lorebook's keys."""

    @property
    def named(self) -> set[str]:
        return {each.id for each in self.mentions}


@dataclass(slots=True)
class Beat:
    """One person's turn to speak with the narration around it, or narration alone."""

    lines: list[Line] = field(default_factory=list)
    tag: Line | None = None
    """The words that say who speaks, such as "said he"."""
    runs_on: bool = False
    """Its speech goes on in the next paragraph."""
    opens_passage: bool = False
    """It is the first of a paragraph that holds many."""
    speaker: str = ""
    doubt: int = 0
    """How many guesses lie between its speaker and one that the text names."""

    @property
    def speech(self) -> list[Line]:
        return [line for line in self.lines if line.is_speech]

    @property
    def narration(self) -> list[Line]:
        return [line for line in self.lines if not line.is_speech]


def beats_of(chapter: int, paragraphs: Sequence[str], cast: Cast, words: Phrasebook) -> list[Beat]:
    recent = dict[str, str]() if any(map(words["shortens_names"].search, paragraphs)) else None
    singles = sum(len(re.findall(r"(?:^|[,:] )[‘']\w", each)) for each in paragraphs)
    marks = _SINGLE if singles > sum(len(_DOUBLE.findall(each)) for each in paragraphs) else _DOUBLE
    split = _one_turn if words.space else _several_turns
    beats: list[Beat] = []
    for paragraph in paragraphs:
        text = words["aside"].sub("", re.sub(r"(?<!\w)[_*]+(?=\w)|(?<=[\w.!?,])[_*]+(?!\w)", "", paragraph))
        pieces, runs_on = _pieces(" ".join(text.replace("--", "—").split()), marks, words)
        made = list(split(pieces, words))
        if beats and made[0].speech and not made[0].tag and not beats[-1].speech:
            made[0].tag = next((each for each in beats[-1].lines[-1:] if words["leads_in"].search(each.text)), None)
        for beat in made:
            beat.opens_passage, beat.runs_on = beat is made[0] and len(made) > 3, runs_on and beat is made[-1]
            for line in sorted(filter(None, [*beat.lines, beat.tag]), key=lambda line: line.is_speech):
                line.chapter, line.mentions = chapter, cast.mentions(line.text, recent)
        beats += made
    return beats


def _pieces(text: str, marks: re.Pattern[str], words: Phrasebook) -> tuple[list[tuple[bool, str]], bool]:
    """Narration and speech in turn, and whether the last speech is left open. A quoted name is no speech."""
    pieces, end, is_open = [], 0, False
    for found in marks.finditer(text):
        said, closing = (each for each in found.groups() if each is not None)
        before = text[end : found.start()].strip()
        is_introduced = not before or words["before_speech"].search(before[-12:])
        if said.strip() and (is_introduced or words["whole_speech"].search(said)):
            pieces += [(False, before), (True, said.strip())]
            end, is_open = found.end(), not closing
    return [piece for piece in [*pieces, (False, text[end:].strip())] if piece[1]], is_open


def _clauses(sentence: str) -> list[str]:
    """A very long sentence is cut at a semicolon, so that an answer has room for more than it."""
    cuts = [found.end() for found in re.finditer("; ", sentence)] if len(sentence) > LONGEST_SENTENCE else []
    cut = min(cuts, key=lambda at: abs(2 * at - len(sentence)), default=0)
    if min(cut, len(sentence) - cut) < SHORTEST_CLAUSE:
        return [sentence]
    return [*_clauses(sentence[: cut - 2] + "."), *_clauses(capital(sentence[cut:]))]


def _lines(text: str, is_speech: bool = False) -> list[Line]:
    parts = (part.lstrip("’』") for each in sentences(text) for part in _clauses(each))
    return [Line(each, is_speech=is_speech) for each in parts if any(map(str.isalnum, each))]


def _one_turn(pieces: list[tuple[bool, str]], words: Phrasebook) -> Iterator[Beat]:
    """Where each speaker gets a paragraph. A speech that its tag cuts in two is joined again."""
    beat, said, before, after = Beat(), "", list[Line](), list[Line]()
    for number, (is_speech, text) in enumerate(pieces):
        if is_speech:
            is_one_clause = words["joins_on"].match(text) and "," not in said[-20:-1]
            said = f"{said.removesuffix(',') if is_one_clause else said} {text}".strip()
            continue
        told = _lines(text)
        if told and said and (not _ENDED.search(said) or text[0].islower() or words["tag"].match(text)):
            beat.tag, told = beat.tag or told[0], told[1:]
            said = re.sub(r"\.?[,;]$", ".", said) if _ENDED.search(text) or told else said
        if told and number + 1 < len(pieces) and not _ENDED.search(text):
            beat.tag, told = beat.tag or told[-1], told[:-1]
        (after if said else before).extend(told)
    beat.lines = [*before, *_lines(capital(re.sub(r"\.?[,;]$", ".", said)), True), *after]
    yield beat


def _several_turns(pieces: list[tuple[bool, str]], words: Phrasebook) -> Iterator[Beat]:
    """Where one paragraph may hold a whole conversation, each speech led in by its speaker."""
    beats: list[Beat] = []
    lead = ""
    for number, (is_speech, text) in enumerate(pieces):
        if is_speech:
            deed = words["speaking"].sub("", lead)
            lines = [*_lines(deed and deed + words.table["stop"]), *_lines(text, True)]
            beats.append(Beat(lines, Line(lead) if lead else None))
            lead = ""
            continue
        told = _lines(text)
        if told and number + 1 < len(pieces) and not _ENDED.search(text):
            lead = told.pop().text
        if beats and not beats[-1].tag and (tag := told[0].text if told else lead) and words["tag"].match(tag):
            beats[-1].tag, told = Line(tag), told[1:]
        beats += [Beat([line]) for line in told]
    yield from beats or [Beat()]
