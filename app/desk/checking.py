"""Checking a draft's names, dates, counts and traits against the setting, with no model."""

import re
from collections import defaultdict
from collections.abc import Iterator

from lanternkeeper.app.desk.articles import Statement
from lanternkeeper.app.desk.claims import AGE, BORN, COUNT, DAY, DIED, HAPPENED, YEAR, Claim, claims_in
from lanternkeeper.app.desk.findings import Finding, numbered_sentences
from lanternkeeper.app.desk.names import Mention
from lanternkeeper.app.desk.setting import Canon
from lanternkeeper.app.desk.topics import GROUP, content_words, match, topics
from lanternkeeper.app.desk.words import cue, language_of_text, say

AGREEMENT = 0.6
"""The share of a clause's names and words that a statement must have, to be about the same thing."""
NEW_NAME = "new_name"
Known = tuple[Claim, Statement]


class _Record:
    """What the setting claims of each name. A name's statements are read when a draft first mentions it."""

    def __init__(self, canon: Canon) -> None:
        self._names = canon.names
        self._statements: dict[str, list[Statement]] = defaultdict(list)
        self._claims: dict[Statement, list[Claim]] = {}
        for each in canon.statements:
            for name in {mention.name for mention in self._names.known_in(each.text)} | self._subject(each):
                self._statements[name].append(each)

    def _subject(self, statement: Statement) -> frozenset[str]:
        """The name in its heading, or else its page's, unless it opens with another name."""
        own = {each.name for each in self._names.known_in(statement.heading)[-1:]} or {statement.page.title}
        if cue("pronoun").match(statement.text):
            own |= {each.name for each in self._names.known_in(statement.before)[:1]}
        elif (opening := self._names.known_in(statement.text)[:1]) and opening[0].start == 0:
            return frozenset()
        return frozenset(own)

    def about(self, name: str) -> Iterator[Known]:
        for each in self._statements.get(name, ()):
            if each not in self._claims:
                self._claims[each] = claims_in(each.text, self._names.known_in(each.text), self._subject(each))
            yield from ((claim, each) for claim in self._claims[each] if name in claim.names)

    def denial_of(self, name: str, sentence: str) -> Statement | None:
        """A statement that they can't or never do what the sentence has them do."""
        held = topics(sentence)
        for each in self._statements.get(name, ()):
            for found in cue("denial").finditer(each.text):
                doers = {who.name for who in self._names.known_in(each.text[: found.start()])[-1:]} or self._subject(
                    each
                )
                deed = content_words(cue("clause_end").split(each.text[found.end() :])[0])
                if name in doers and deed and held.issuperset(deed):
                    return each
        return None

    def date_of(self, name: str, kind: str) -> list[Known]:
        """When it happened: its rows in a timeline, and the dates on its own page."""
        dates = [(claim, each) for claim, each in self.about(name) if claim.kind == kind]
        return [
            (claim, each)
            for claim, each in dates
            if each.is_field or each.page.title == name or HAPPENED in claim.topics or not claim.words
        ]

    def year_of(self, name: str, event: str) -> Known | None:
        """That of a birth or a death, where it can be nobody else's."""
        found = (known for known in self.about(name) if known[0].kind == YEAR and event in known[0].topics)
        return next((known for known in found if known[0].names == {name} and known[1].page.kind != "event"), None)


def _agreement(ours: Claim, theirs: Claim) -> float:
    """How surely two claims are about the same thing, whatever their values. 0 if they aren't."""
    if ours.kind != theirs.kind:
        return 0
    names = len(ours.names & theirs.names)
    words = [match(each, theirs.topics) >= 0.8 for each in ours.words]
    share = (names + sum(words)) / (len(ours.names) + len(words))
    if ours.kind in (YEAR, DAY):
        is_same_deed = any(each.startswith(GROUP) for each in ours.topics & theirs.topics if each != HAPPENED)
        is_same = (any(words) and share >= AGREEMENT) or (is_same_deed and ours.names <= theirs.names and share >= 0.4)
        return share * is_same
    if not ours.unit:
        return share * (names > 1)
    if not ours.unit & theirs.unit:
        return 0
    is_part = ours.kind == COUNT and float(ours.value) < float(theirs.value)  # "Two guards" may be two of the many.
    return share if ours.kind != COUNT or share >= (0.7 if is_part else 0.5) or AGE in ours.unit else 0


def _fits(ours: Claim, theirs: Claim) -> bool:
    if theirs.kind == YEAR and theirs.is_open and not ours.is_open and "~begin" not in ours.topics:
        return float(ours.value) >= float(theirs.value)
    return ours.value == theirs.value


def _contradiction(claim: Claim, record: _Record) -> Known | None:
    rivals = [known for name in sorted(claim.names) for known in record.about(name)]
    scored = [(score, known) for known in rivals if (score := _agreement(claim, known[0]))]
    if not scored and claim.kind in (YEAR, DAY) and HAPPENED in claim.topics and len(claim.words) <= 2:
        scored = [(1, known) for name in sorted(claim.names) for known in record.date_of(name, claim.kind)]
    if not scored:
        return None
    best, known = max(scored, key=lambda each: each[0])
    return None if any(score >= best * 0.75 and _fits(claim, each[0]) for score, each in scored) else known


def _out_of_life(
    claim: Claim, sentence: str, mentions: list[Mention], record: _Record
) -> tuple[str, str, Known] | None:
    """Someone who acts in a year before their birth or after their death."""
    if claim.kind != YEAR or cue("remembered").search(sentence):
        return None
    for each in mentions:
        if each.name in claim.names and not cue("possessive").match(sentence, each.end):
            if (died := record.year_of(each.name, DIED)) and float(claim.value) > float(died[0].value):
                return "after_death", each.name, died
            if (born := record.year_of(each.name, BORN)) and 0.5 < float(claim.value) / (float(born[0].value) or 1) < 1:
                return "before_birth", each.name, born
    return None


def check(draft: str, canon: Canon) -> list[Finding]:
    """Slips and contradictions in the order of their lines, and then each name that the setting lacks, once."""
    language, record = language_of_text(draft), _Record(canon)
    findings: list[Finding] = []
    strangers: dict[str, Finding] = {}
    subject: frozenset[str] = frozenset()
    pages = {article.page.title: path for path, article in canon.articles.items()}
    for line, written in numbered_sentences(draft):
        sentence = re.sub(r"[*_`]|\[\[|\]\]", "", written)
        mentions = canon.names.mentions(sentence)
        if sentence.startswith("#") or re.match(r"\W*(?:\d+\.\s*)?\*\*[^*]+\*\*\W*$", written):
            mentions = [each for each in mentions if each.is_known]  # A heading's capitals make no names.
        for each in mentions:
            if each.meant:
                message = say(language, "misspelt_name", written=each.text, meant=each.meant)
                findings.append(Finding("name", line, each.text, message, pages.get(each.name, "")))
            elif not each.is_known and not any(each.text in name for name in strangers):
                strangers[each.text] = Finding(NEW_NAME, line, each.text, say(language, NEW_NAME, name=each.text))
        is_carried = bool(cue("pronoun").match(sentence))
        for claim in claims_in(sentence, mentions, subject if is_carried else frozenset()):
            if not claim.names:
                continue
            if known := _contradiction(claim, record):
                key, name = "contradicts", ""
            elif lapse := _out_of_life(claim, sentence, mentions, record):
                key, name, known = lapse
            else:
                continue
            theirs, path = known[1], known[1].page.path
            message = say(language, key, ours=claim.text, theirs=known[0].text, name=name, quote=theirs.text, path=path)
            kind = "date" if claim.kind in (YEAR, DAY) else "fact"
            findings.append(Finding(kind, line, sentence, message, path))
        if not is_carried:
            subject = frozenset(each.name for each in mentions[:1])
        # With a second name in the sentence, the deed may be theirs.
        is_deed = not cue("negation").search(sentence) and all(each.name in subject for each in mentions)
        if is_deed and subject and (denial := record.denial_of(min(subject), sentence)):
            message = say(language, "denied", quote=denial.text, path=denial.page.path)
            findings.append(Finding("fact", line, sentence, message, denial.page.path))
    return [*dict.fromkeys(findings), *strangers.values()]
