"""What a sentence claims that code can compare: years, days, counts, and traits such as a colour."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from lanternkeeper.app.desk.names import Mention
from lanternkeeper.app.desk.topics import content_words, topics
from lanternkeeper.app.desk.words import HAS_HAN, LANGUAGES, cue, cues
from lanternkeeper.engine.language import HAN

YEAR, DAY, COUNT = "year", "day", "count"
KIN = "kin"
HAPPENED, AGE, BORN, DIED = "~happen", "~age", "~born", "~die"
"""Groups of words in the catalogue."""
_BLANK = "§"
_LIFE = re.compile(r" ?[(（](\d{3,4}) ?[-–—~] ?(\d{3,4})[)）]")


@dataclass(frozen=True)
class Claim:
    kind: str
    """A year, a day, a count, or the name of a set of traits that exclude each other."""
    value: str
    text: str
    names: frozenset[str]
    """Whom or what its clause is about."""
    words: tuple[str, ...]
    """What its clause says of them."""
    topics: frozenset[str]
    unit: frozenset[str] = frozenset()
    """What is counted, or has the trait."""
    is_open: bool = False
    """It is "since" a year."""


@cache
def _numerals() -> dict[str, int]:
    return {word: value for code in LANGUAGES for word, value in cues(code, "numerals").items()}


@cache
def _number() -> re.Pattern[str]:
    english = "(?:" + "|".join(sorted(cues("en", "numerals"), key=len, reverse=True)) + r")\b"
    chinese = "".join(cues("zh", "numerals"))
    spelled = rf"\b{english}(?:(?:[ -]|(?<=hundred) and |(?<=thousand) and ){english})*"
    return re.compile(rf"(?<![A-Za-z\d.])\d{{1,9}}(?:,\d{{3}})*(?:\.\d+)?[万千]?|{spelled}|[{chinese}]+", re.IGNORECASE)


def _value(written: str) -> str:
    parts = re.findall(rf"[\d.]+|[{HAN}〇]|[a-z]+", unicodedata.normalize("NFKC", written).lower().replace(",", ""))
    values = [float(each) if each[0].isdigit() else _numerals()[each] for each in parts if each != "and"]
    if len(values) > 2 and HAS_HAN.match(written) and max(values) < 10:  # A year is read out digit by digit.
        return "".join(map(str, values))
    total, group, digits = 0.0, 0.0, 0.0
    for value, part in zip(values, (each for each in parts if each != "and"), strict=True):
        is_chinese = bool(HAS_HAN.match(part))
        if part[0].isdigit() or value < (10 if is_chinese else 100):
            digits += value
        elif value >= (10_000 if is_chinese else 1000):
            total, group, digits = total + (group + digits or 1) * value, 0, 0
        else:
            group, digits = group + (digits or 1) * value, 0
    return f"{total + group + digits:.12g}"


def numbers_in(text: str) -> set[str]:
    return {_value(found[0]) for found in _number().finditer(text)} - {"1"}


def _unit(after: str) -> frozenset[str]:
    """The topics of the words that follow a number or a trait, up to the first that is only grammar."""
    if cue("after_age").match(after):
        return frozenset({AGE})
    if found := re.match(rf"\s*([{HAN}]{{1,4}})", after):
        return topics(cue("unit_ends").split(cue("measures").sub("", found[1]))[0][:3])
    words = re.match(r"(?:[ -][a-z]+){0,2}", after)
    kept = []
    for each in re.findall("[a-z]+", words[0] if words else ""):
        if not content_words(each):
            break
        kept.append(each)
        if each.endswith("s"):
            break
    return topics(" ".join(kept[-1:] if kept and kept[-1].endswith("s") else kept))


def _values(text: str) -> Iterator[tuple[str, str, tuple[int, int], frozenset[str]]]:
    """Each with its kind, its value, where it stands and its unit."""
    taken: list[range] = []
    for found in cue("day").finditer(text):
        month = re.search(cues("en", "calendar"), found[0], re.IGNORECASE)
        day = [_value(each[0]) for each in _number().finditer(found[0].replace("正月", "一月"))]
        taken.append(range(*found.span()))
        yield DAY, " ".join([month[0][:3].lower(), *day] if month else day), found.span(), frozenset()
    for found in _number().finditer(text):
        before, after, value = text[: found.start()], text[found.end() :], _value(found[0])
        if any(found.start() in each for each in taken):
            continue
        label = re.search(r"([^:：|;]+)[:：]\D{0,8}$", before)
        is_bare = found[0].isdigit() and len(found[0]) <= 4
        if HAS_HAN.match(after.lstrip()):
            is_year = bool(cue("after_year").match(after)) and not cue("before_span").search(before)
        elif label and not _unit(after):
            is_year = is_bare and bool(cue("year_labels").search(label[1]))
        else:
            is_cued = cue("before_year").search(before) and not cue("after_span").match(after)
            is_year = is_bare and bool(is_cued or (len(found[0]) > 2 and not _unit(after)))
            is_year = is_year and not cue("before_count").search(before)
        if is_year:
            yield YEAR, value, found.span(), frozenset()
        elif value != "1" and not after.startswith(("st", "nd", "rd", "th")) and not before.endswith("第"):
            named = label[1] if label else lead[0] if (lead := cue("before_count").search(before)) else ""
            if unit := _unit(after) | topics(" ".join(content_words(named))):
                yield COUNT, value, found.span(), unit
    for code in LANGUAGES:
        for kind, traits in cues(code, "traits").items():
            for value, pattern in traits["values"].items():
                for found in re.finditer(pattern if code == "zh" else rf"\b(?:{pattern})\b", text):
                    unit = _unit(text[found.end() :]) if traits["of_a_thing"] else frozenset()
                    if not unit and traits["of_a_thing"] and (thing := cue("thing_is").search(text[: found.start()])):
                        unit = topics(thing[thing.lastindex or 0])
                    if unit or not traits["of_a_thing"]:
                        yield kind, value, found.span(), unit


def claims_in(text: str, mentions: Sequence[Mention], subject: frozenset[str]) -> list[Claim]:
    """`subject` is whom the sentence is about without naming them: its page, or the sentence before it."""
    bare = text
    for each in mentions:
        bare = bare[: each.start] + _BLANK * (each.end - each.start) + bare[each.end :]
    values = list(_values(bare))
    for _, _, (start, end), _ in values:
        bare = bare[:start] + " " * (end - start) + bare[end:]
    cuts = [0, *(found.end() for found in cue("clause_end").finditer(bare)), len(bare)]
    claims = []
    for kind, value, (start, end), unit in values:
        low, high = max(cut for cut in cuts if cut <= start), min(cut for cut in cuts if cut >= end)
        while not (words := content_words(cue("idle").sub(" ", bare[low:high]))) and (low or high < len(bare)):
            if high < len(bare):  # "In 388, the wall broke."
                high = min(cut for cut in cuts if cut > high)
            else:
                low = max(cut for cut in cuts if cut < low)
        names = {each.name for each in mentions if low <= each.start < high}
        opening = [each.name for each in mentions if each.start < low]
        is_led = any(low <= each.start <= low + 5 for each in mentions)
        names |= subject | set(opening[:1] if not is_led else ())
        if kind == KIN:
            names, words = _related(bare, mentions, start, end, subject), []
        about = topics(bare[low:high])
        dated = next((each for each in mentions if _dates(text, each, start, end)), None) if kind == YEAR else None
        if dated:
            names, words, about = {dated.name}, [], frozenset({HAPPENED})
        for each in mentions:  # "Ada Crane (1850–1923)"
            if (life := _LIFE.match(text, each.end)) and start in (life.start(1), life.start(2)):
                names, words, about = {each.name}, [], frozenset({BORN if start == life.start(1) else DIED})
        is_open = bool(cue("since").search(text[:start]))
        claims.append(Claim(kind, value, text[start:end], frozenset(names), tuple(words), about, unit, is_open))
    return claims


def _related(bare: str, mentions: Sequence[Mention], start: int, end: int, subject: frozenset[str]) -> set[str]:
    """The names on each side of a word such as "brother", with only grammar between."""
    before, after = [each for each in mentions if each.end <= start], [each for each in mentions if each.start >= end]
    gaps = [(each, bare[each.end : start]) for each in before] + [(each, bare[end : each.start]) for each in after[:1]]
    names = {each.name for each, gap in gaps if not content_words(cue("idle").sub(" ", gap))}
    return names if len(names) > 1 else names | subject


def _dates(text: str, mention: Mention, start: int, end: int) -> bool:
    """Whether a year is given as that of the name itself: "the Drowning of 388"."""
    return text[mention.end : start] in (" of ", " (") or text[end : mention.start] == "年的"
