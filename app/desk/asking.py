"""Answering a question with the setting's own sentences. The index finds pages, and each is then read in full."""

import math
import re
from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lanternkeeper.app.desk.articles import Statement
from lanternkeeper.app.desk.names import chinese_names
from lanternkeeper.app.desk.setting import Canon, Setting
from lanternkeeper.app.desk.topics import content_words, match, topics
from lanternkeeper.app.desk.words import HAS_HAN, LANGUAGES, cue, cues, language_of_text, say
from lanternkeeper.engine.ports import Progress
from lanternkeeper.saves.search import Hit

HITS = 12
PAGES = 6
EMBEDDED = 20
RERANKED = 12
VERDICTS = 12
"""About how far from 0 the reranker's scores go."""
LONGEST_QUESTION = 2_000
LONGEST_QUOTE = 320
"""Bytes of UTF-8, up to which a sentence is quoted with its neighbours."""
MOST_QUOTES = 3
RIVAL = 0.85
"""A further sentence is quoted if it scores this share of the best."""
SURE, RELATED = 0.5, 0.25
"""Shares of a question's words."""
SAME_MEANING, NEAR_MEANING = 0.7, 0.32
ANSWERS, NO_ANSWER = 3, -8
"""Scores of the reranker."""
ALIAS = "~alias"


@dataclass
class _Candidate:
    statement: Statement
    score: float
    coverage: float
    """The share of all the question's words that it holds."""
    focus: float
    """The same for those that aren't names, which are what is asked about the names."""
    likeness: float = 0.0
    verdict: float = 0.0

    @property
    def is_sure(self) -> bool:
        is_worded = self.focus >= SURE or (self.likeness >= SAME_MEANING and self.focus >= RELATED)
        return self.verdict >= ANSWERS or (is_worded and self.verdict > NO_ANSWER)


@dataclass(frozen=True)
class Answer:
    text: str
    sources: list[str] = field(default_factory=list)
    quoted: list[Statement] = field(default_factory=list)
    is_sure: bool = False


def _is_foreign(name: str, canon: Canon) -> bool:
    """A Chinese name's ends are only guessed, so any two of its characters in a row make it the setting's."""
    pairs = [name[n : n + 2] for n in range(len(name) - 1)]
    return (
        not any(map(canon.uses.get, pairs))
        if HAS_HAN.match(name)
        else not all(map(canon.uses.get, content_words(name)))
    )


class _Question:
    def __init__(self, text: str, canon: Canon) -> None:
        self.kinds = [kind for code in LANGUAGES for kind in cues(code, "questions") if re.search(kind["asks"], text)]
        bare = cue("question_words").sub(" ", text)
        pages = [each.page for each in canon.articles.values()]
        self.named = {page.path for page in pages if page.is_named_in(text)}
        capitalised = re.findall(r"(?<=\w )[A-Z][\w'’]+", text)
        capitalised += [text[start:end] for start, end in chinese_names(text)]
        names = [name for page in pages if page.path in self.named for name in (page.title, *page.aliases)]
        for name in sorted(filter(HAS_HAN.search, names), key=len, reverse=True):
            bare = bare.replace(name, f" {name} ")  # So that the segmenter joins none of it to a neighbour.
        self.names = topics(" ; ".join(names + capitalised))
        self.strangers = [name for name in capitalised if _is_foreign(name, canon)]
        self.is_about_aliases = ALIAS in topics(text)
        total = len(canon.statements) + 1
        self.weights = {
            term: math.log(1 + total / max(2, canon.uses[term])) * (0.5 if HAS_HAN.fullmatch(term) else 1)
            for term in content_words(bare)
        }
        self.focus = [term for term in self.weights if term not in self.names]

    def judge(self, statement: Statement, page_score: float) -> _Candidate:
        held = {
            term: max(
                match(term, statement.topics),
                match(term, statement.subject) * (1 if term in self.names else 0.8),
                match(term, statement.hints) * 0.5,
            )
            for term in self.weights
        }

        def share(terms: list[str]) -> float:
            return sum(held[term] * self.weights[term] for term in terms) / (
                sum(map(self.weights.__getitem__, terms)) or 1
            )

        coverage = share(list(held))
        focus = share(self.focus) if self.focus else coverage
        fits = any(self._gives(kind["gives"], statement) for kind in self.kinds)
        score = coverage + 0.25 * fits + 0.25 * page_score + 0.1 * (statement.page.path in self.named)
        if not self.is_about_aliases and cue("alias_field").match(statement.text):
            score -= 0.5  # It is like any question that uses the name.
        return _Candidate(statement, score, coverage, focus)

    def _gives(self, pattern: str, statement: Statement) -> bool:
        """Whether it has the kind of thing that is asked for, such as a date, beyond what the question has."""
        return any(not topics(found[0]) <= self.names for found in re.finditer(pattern, statement.text))


def _respelled(question: str, canon: Canon) -> str:
    """With each word that is a slip for one in a page's name put right."""
    names = {word for each in canon.articles.values() for word in re.findall(r"[A-Za-z]{5,}", each.page.title)}

    def mend(found: re.Match[str]) -> str:
        if all(map(canon.uses.get, content_words(found[0]))):
            return found[0]
        near = process.extractOne(found[0], sorted(names), scorer=OSA.distance, score_cutoff=1)
        return near[0] if near else found[0]

    return re.sub(r"[A-Z][a-z]{3,}", mend, question)


def _ranked(setting: Setting, canon: Canon, text: str, question: _Question, hits: list[Hit]) -> list[_Candidate]:
    pages: dict[str, float] = {}
    for hit in hits:
        pages.setdefault(hit.entry.source.path, hit.score / (hits[0].score or 1))
    paths = dict.fromkeys([*list(pages)[:PAGES], *sorted(question.named)[:PAGES]])
    found = [question.judge(each, pages.get(path, 0)) for path in paths for each in canon.articles[path].statements]
    found.sort(key=lambda each: -each.score)
    # The words of a question may all be missing from its answer, so the best passages' sentences go forward too.
    passages = "\n".join(hit.entry.text for hit in hits[:3])
    kept = found[:EMBEDDED] + [each for each in found[EMBEDDED:] if each.statement.text in passages][:EMBEDDED]
    for each, likeness in zip(kept, setting.likeness(text, [each.statement for each in kept]) or [], strict=False):
        each.likeness = likeness
        each.score += likeness
    return sorted(kept, key=lambda each: -each.score)


def _with_neighbours(statement: Statement, canon: Canon) -> list[Statement]:
    paragraph = [s for s in canon.articles[statement.page.path].statements if s.paragraph == statement.paragraph]
    at = paragraph.index(statement)
    chosen = [at]
    step = -1 if cue("pronoun").match(statement.text) else 1
    for near in (at + step, at - step, at + 2):
        if (
            0 <= near < len(paragraph)
            and {near - 1, near + 1} & set(chosen)
            and sum(len(paragraph[n].text.encode()) for n in (*chosen, near)) <= LONGEST_QUOTE
        ):
            chosen.append(near)
    return [paragraph[n] for n in sorted(chosen)]


def _add(statement: Statement, quotes: list[list[Statement]]) -> bool:
    """Whether it was new. It joins a quotation that it stands next to."""
    if any(statement in quote for quote in quotes):
        return False
    for quote in quotes:
        if (quote[0].page.path, quote[0].paragraph) == (statement.page.path, statement.paragraph):
            if statement.before == quote[-1].text:
                quote.append(statement)
                return True
            if statement.text == quote[0].before:
                quote.insert(0, statement)
                return True
    quotes.append([statement])
    return True


def _opening(path: str, canon: Canon) -> list[Statement]:
    statements = canon.articles[path].statements
    prose = [each for each in statements if not each.is_field][:3]
    return prose if len(prose) == 3 else statements[:6]


def joined(statements: list[Statement]) -> str:
    gaps = ("" if each.text[-1] in "。！？" else " " if each.text[-1] in '.!?”"' else "; " for each in statements)
    return "".join(each.text + gap for each, gap in zip(statements, gaps, strict=True)).rstrip("; ")


def _quoted(quotes: list[list[Statement]], preface: str, is_sure: bool) -> Answer:
    sources = list(dict.fromkeys(quote[0].page.path for quote in quotes))
    lines = []
    for quote in quotes:
        lines.append(f"[{sources.index(quote[0].page.path) + 1}] {quote[0].place}: {joined(quote)}")
    statements = [each for quote in quotes for each in quote]
    return Answer("\n".join(filter(None, (preface, *lines))), sources, statements, is_sure)


def ask(setting: Setting, text: str, progress: Progress) -> Answer:
    language = language_of_text(text)
    text = _respelled(text[:LONGEST_QUESTION], setting.now())
    canon, hits = setting.search(text, HITS, progress)
    if not canon.statements:
        return Answer(say(language, "no_pages"))
    question = _Question(text, canon)
    found = _ranked(setting, canon, text, question, hits)
    unknown = " ".join(question.strangers)
    nothing = Answer(say(language, "never_named", name=unknown) if unknown else say(language, "not_said"))
    if not found:
        return nothing
    found = found[:RERANKED]
    for each, verdict in zip(found, setting.verdicts(text, [each.statement for each in found]) or [], strict=False):
        each.verdict = verdict
        each.score += (verdict + VERDICTS) / VERDICTS * 0.75
    found.sort(key=lambda each: -each.score)
    best = found[0]
    about = [each.statement.page.path for each in found if each.statement.page.path in question.named]
    if not question.focus and not question.kinds and len(set(about)) == 1 and not question.strangers:
        return _quoted([_opening(about[0], canon)], "", False)
    is_about_names = bool(question.named) or (best.coverage >= RELATED and best.coverage > best.focus)
    is_related = best.coverage >= SURE if unknown else best.coverage >= RELATED or best.likeness >= NEAR_MEANING
    if not is_about_names and not is_related:
        return nothing
    quotes = [_with_neighbours(best.statement, canon)]
    added = 0
    for each in found[1:]:
        if added < MOST_QUOTES - 1 and each.score >= RIVAL * best.score:
            added += _add(each.statement, quotes)
    if unknown:
        return _quoted(quotes, say(language, "never_named_near", name=unknown), False)
    return _quoted(quotes, "" if best.is_sure else say(language, "nearest"), best.is_sure)


def gather(setting: Setting, text: str, room: int, progress: Progress) -> list[Statement]:
    """What the setting says that bears on a text, page by page, in about `room` bytes."""
    text = text[:LONGEST_QUESTION]
    canon, hits = setting.search(text, HITS, progress)
    question = _Question(text, canon)
    found = [each.statement for each in _ranked(setting, canon, text, question, hits)]
    openings = [each for path in list(canon.articles)[:PAGES] for each in _opening(path, canon)[:1]]
    chosen: dict[Statement, None] = {}
    for statement in found or openings:
        for each in (*_opening(statement.page.path, canon)[:1], statement):  # A page's opening says who "she" is.
            if each not in chosen and len(each.text.encode()) <= room:
                chosen[each] = None
                room -= len(each.text.encode())
    paths = dict.fromkeys(each.page.path for each in chosen)
    return [each for path in paths for each in canon.articles[path].statements if each in chosen]
