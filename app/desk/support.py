"""Whether the setting bears out what a model said of it."""

from collections.abc import Sequence

from lanternkeeper.app.desk.articles import Statement
from lanternkeeper.app.desk.claims import numbers_in
from lanternkeeper.app.desk.setting import Canon
from lanternkeeper.app.desk.topics import content_words, match, topics
from lanternkeeper.app.desk.words import cue
from lanternkeeper.saves.search.terms import terms

PARAPHRASE = 0.7
"""The share of a capable model's words that the pages must have."""


def _is_restated(sentence: str, statement: Statement) -> bool:
    """It has no word that the statement lacks, and it keeps their order, which is who did what to whom."""
    words, held, own = content_words(sentence), statement.topics | statement.subject, terms(statement.text)
    places = [own.index(each) for each in words if each in own and each not in statement.subject]
    subject = [n for n, each in enumerate(words) if each in statement.subject and each not in own]
    is_displaced = bool(subject) and subject[0] > 0 and bool(cue("pronoun").match(statement.text))
    named = [own.index(each) for each in words if each in own]
    return (
        bool(places)
        and all(match(each, held) >= 0.8 for each in words)
        and named == sorted(named)
        and not is_displaced
        and numbers_in(sentence) <= numbers_in(statement.text)
        and bool(cue("negation").search(sentence)) == bool(cue("negation").search(statement.text))
    )


def is_supported(sentence: str, evidence: Sequence[Statement], canon: Canon, may_paraphrase: bool) -> bool:
    """It is held against the whole of each cited page, as that is now. A small model may only restate one sentence."""
    paths = {each.page.path for each in evidence} & canon.articles.keys()
    pages = [each for path in paths for each in canon.articles[path].statements]
    if not may_paraphrase:
        quoted = {each.text for each in evidence}
        return any(each.text in quoted and _is_restated(sentence, each) for each in pages)
    whole = "\n".join(f"{each.place}: {each.text}" for each in pages)
    words, held = content_words(sentence), topics(whole)
    if not words or sum(match(each, held) >= 0.8 for each in words) < PARAPHRASE * len(words):
        return False
    nearest = max(pages, key=lambda each: sum(match(word, each.topics) for word in words if word not in each.subject))
    return (
        numbers_in(sentence) <= numbers_in(whole)
        and all(
            topics(each.text) <= held | topics(each.name) and each.is_known for each in canon.names.mentions(sentence)
        )
        and all(each.text in whole or each.name in whole for each in canon.names.known_in(sentence))
        and bool(cue("negation").search(sentence)) == bool(cue("negation").search(nearest.text))
    )
