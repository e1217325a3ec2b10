"""The chronicle of a place, a person or an era: all that the lore dates, in order, each with its page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lanternkeeper.engine.language import capital, sentences, tokens
from lanternkeeper.engine.reference import lore, patterns
from lanternkeeper.engine.reference.naming import longest_named, spelled
from lanternkeeper.engine.reference.ports import Article
from lanternkeeper.engine.step import Step

MOST = 14


@dataclass(frozen=True)
class Annal:
    year: int
    date: str
    text: str
    article: Article
    is_of_the_page: bool = False
    """It stands for a whole page, and so is about all that the page links to."""


def year_of(date: str) -> int | None:
    """The longest number in it, as in "3 May 1902". Years before an epoch count backwards."""
    if not (numbers := re.findall(r"\d{1,6}", re.sub(r"(?<=\d),(?=\d{3})", "", date))):
        return None
    return int(max(numbers, key=len)) * (-1 if patterns.matching("before_epoch", date) else 1)


def _annals(article: Article) -> Iterator[Annal]:
    lines = [line.lstrip("• ") for each in article.passages for part in each.parts for line in part.split("\n")]
    if (year := year_of(article.date)) is not None:
        yield Annal(year, article.date, " ".join(sentences(lines[0])[:2]), article, is_of_the_page=True)
        lines[0] = " ".join(sentences(lines[0])[2:])
    for line in lines:
        dated = re.match(patterns.pattern("dated_line", patterns.code_of(line)), line)
        if dated and (year := year_of(dated["date"])) is not None:
            yield Annal(year, dated["date"].strip(), line[dated.end() :], article)
            continue
        for sentence in sentences(line):
            if (year := year_of(date := patterns.subject("year", sentence))) is not None:
                yield Annal(year, capital(date), sentence, article)


def _is_about(annal: Annal, subject: Article) -> bool:
    first, last = year_of(subject.date), year_of(subject.until)
    if subject.kind == "era" and first is not None and last is not None and first <= annal.year <= last:
        return True
    links = spelled(annal.article.links) if annal.is_of_the_page else ()
    return annal.article is subject or bool(longest_named(subject.names, annal.text) or set(links) & {*subject.names})


def annals(articles: Sequence[Article], topic: str) -> list[Annal]:
    """With no topic, all of them. A topic may be a page's name, a span of years, or any words that they hold."""
    found = [annal for each in articles for annal in _annals(each)]
    years = [int(year) for year in re.findall(r"\d{1,6}", topic)]
    if subjects := lore.named_in(topic, articles):
        found = [each for each in found if _is_about(each, subjects[0])]
    elif years:
        width = 100 if re.search(r"00'?s", topic) else 10 if re.search(r"0'?s|0\s*年代", topic) else 1
        found = [each for each in found if min(years) <= each.year < max(years) + width]
    elif topic:
        found = [each for each in found if longest_named(spelled([topic]), each.text)]
    kept: list[Annal] = []
    for each in sorted(found, key=lambda each: (each.year, not each.is_of_the_page)):
        if not any(_is_the_same(each, other) for other in kept[-MOST:]):
            kept.append(each)
    return kept


def _is_the_same(one: Annal, other: Annal) -> bool:
    """Two pages often tell of one event."""
    words, others = set(tokens(one.text)), set(tokens(other.text))
    return one.year == other.year and len(words & others) > 0.7 * min(len(words), len(others))


def tell(step: Step, topic: str, screen: int = 0) -> bool:
    """Returns whether there was anything to tell."""
    articles = lore.readable(step)
    if topic and patterns.matching("here", topic):
        topic = step.name(step.scene) if lore.named_in(step.name(step.scene), articles) else ""
    found = annals(articles, topic)
    if len(found) < 1 + bool(topic and not re.search(r"\d", topic)):
        return False
    if not (shown := found[screen * MOST :][:MOST]):
        step.emit("aside_more_end")
        return True
    subject = next((each.title for each in lore.named_in(topic, articles)), topic or step.adventure.title)
    step.emit("aside_chronicle", subject=subject)
    for each in shown:
        step.emit("recollection_annal", date=each.date, text=each.text, source=each.article.title)
    if len(found) > (screen + 1) * MOST:
        step.emit("aside_more_follows")
    return True
