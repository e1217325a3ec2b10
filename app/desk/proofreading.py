"""Slips of spelling and punctuation that rules can find, and the small edits of a model's that can be trusted."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from string import ascii_lowercase

from rapidfuzz.distance import OSA

from lanternkeeper.app.desk.findings import Finding, paragraphs
from lanternkeeper.app.desk.names import Names
from lanternkeeper.app.desk.topics import content_words
from lanternkeeper.app.desk.words import HAS_HAN, LANGUAGES, cue, cues, language_of_text, say
from lanternkeeper.engine.language import HAN

PAIRS = dict(zip('(“（「《"', ')”）」》"', strict=True))
LONGEST_WORD = 24
LONGEST_EDIT = 3
"""In words, or Chinese characters."""
_NOT_PROSE = re.compile(r"`[^`\n]*`|(?<=\])\([^()\s]*\)|\b\w+://\S+|<[^<>\n]*>|(?<![\w.-])[\w.-]+[@/\\][\w./\\-]+")
_UNIT = re.compile(rf"[{HAN}]|[^\W{HAN}]+(?:['’][a-z]+)?|\S")
Slip = tuple[int, str, str, str]
"""Where it starts, its kind, what is written and what was meant."""


@cache
def _commonness(word: str) -> int:
    """0 for no word, 1 for one of the large dictionary, and more for the small one and for words of grammar."""
    import lemminflect
    from simplemma import is_known

    return 3 if not content_words(word) else 2 if lemminflect.getAllLemmas(word) else int(is_known(word, "en"))


def _respelling(word: str, known: frozenset[str]) -> str:
    """The likeliest word that is one slip away. A word with none near it is taken for the author's own."""
    halves = [(word[:n], word[n:]) for n in range(len(word) + 1)]
    likeliest_first = (
        [a + b[1] + b[0] + b[2:] for a, b in halves if len(b) > 1],
        [a + b[0] + b for a, b in halves if b] + [a + b[1:] for a, b in halves if b and a[-1:] == b[0]],
        [a + vowel + b[1:] for a, b in halves if b[:1] in tuple("aeiouy") for vowel in "aeiou"],
        [a + letter + b for a, b in halves for letter in ascii_lowercase],
        [a + b[1:] for a, b in halves if a and b],
        [a + letter + b[1:] for a, b in halves if a and b for letter in ascii_lowercase],
    )
    near = [each for group in likeliest_first for each in group]
    best = max(near, key=lambda each: min(2, _commonness(each) + 2 * (each in known)))
    return best if _commonness(best) or best in known else ""


def _is_compound(word: str) -> bool:
    return any(_commonness(word[:n]) == 2 == _commonness(word[n:]) for n in range(4, len(word) - 3))


def _spelling(text: str, names: Names) -> Iterator[Slip]:
    mentions = names.mentions(text)
    yield from ((each.start, "name", each.text, each.meant) for each in mentions if each.meant)
    for found in re.finditer(rf"(?<![\w'’-])[A-Za-z][a-z]{{2,{LONGEST_WORD}}}(?![\w'’])", text):
        word = found[0].lower()
        if names.words & {word, f"{word}s", word.removesuffix("s")} or _commonness(word) or _is_compound(word):
            continue
        meant = _respelling(word, names.words)
        is_name = found[0].istitle() and not (meant and sorted(meant) == sorted(word) and _commonness(meant) > 1)
        if meant and not is_name:
            yield found.start(), "spelling", found[0], meant.title() if found[0].istitle() else meant


def _grammar(text: str) -> Iterator[Slip]:
    for code in LANGUAGES:
        for pattern, meant in cues(code, "mistakes").items():
            for found in re.finditer(pattern, text, re.IGNORECASE):
                mended = found.expand(meant)
                yield (
                    found.start(),
                    "grammar",
                    found[0],
                    mended[0].upper() + mended[1:] if found[0][0].isupper() else mended,
                )
    for found in re.finditer(r"(?<![\w.])([a-z]{2,}|[A-Z][a-z]{4,})\.\s+([a-z]+)", text):
        if not cue("short_forms").search(found[1]):
            yield found.start(2), "grammar", found[2], found[2].title()


def proofread(draft: str, names: Names) -> list[Finding]:
    """The setting's own words count as well spelt."""
    language, findings = language_of_text(draft), []
    for first, paragraph in paragraphs(draft):
        text = _NOT_PROSE.sub(lambda found: "§" * len(found[0]), paragraph)
        for start, kind, written, meant in sorted({*_spelling(text, names), *_grammar(text)}):
            findings.append(_instead(kind, first + text.count("\n", 0, start), written, meant, language))
        bare = re.sub(r'(?m)^\s*\w[)）]|(?<=\d)"', "", text)  # "a)" numbers an item, and 6" is a length.
        for left, right in PAIRS.items():
            if bare.count(left) % 2 if left == right else bare.count(left) != bare.count(right):
                mark = left if bare.count(left) >= bare.count(right) else right
                line = first + text.count("\n", 0, text.rfind(mark))
                findings.append(Finding("punctuation", line, mark, say(language, "unclosed", mark=mark)))
    return findings


def _instead(kind: str, line: int, written: str, meant: str, language: str) -> Finding:
    written = " ".join(written.split())
    return Finding(kind, line, written, say(language, "instead", written=written, meant=meant))


def _is_correction(old: list[str], new: list[str]) -> bool:
    """Whether it mends the form of the words, and leaves what they say."""
    was, now = " ".join(old), " ".join(new)
    if max(len(old), len(new)) > LONGEST_EDIT or re.search(r"\d", was + now) or not re.search(r"\w", was + now):
        return False
    if bool(cue("negation").search(was)) != bool(cue("negation").search(now)):
        return False
    if HAS_HAN.search(was + now):
        return len(old) <= 1 and len(new) <= 1
    if len(old) != len(new) or any(
        each[0].isupper() and content_words(each) and not _commonness(each.lower()) for each in old
    ):
        return False
    return all(
        content_words(a) == content_words(b) or OSA.distance(a, b) <= (1 if len(a) < 5 else 2)
        for a, b in zip(old, new, strict=True)
    )


def corrections(line: int, sentence: str, corrected: str) -> list[Finding]:
    """The small edits between a sentence and a model's version of it. A rewriting gives none."""
    old, new = (list(_UNIT.finditer(each)) for each in (sentence, corrected))
    was, now = ([found[0].replace("’", "'") for found in each] for each in (old, new))
    matcher = SequenceMatcher(None, was, now, autojunk=False)
    findings = []
    for how, a, b, c, d in matcher.get_opcodes() if matcher.ratio() >= 0.6 else ():
        if how != "equal" and a < b and c < d and _is_correction(was[a:b], now[c:d]):
            lead = sentence[old[max(0, a - 1)].start() : old[a].start()]
            written, meant = sentence[old[a].start() : old[b - 1].end()], corrected[new[c].start() : new[d - 1].end()]
            findings.append(_instead("grammar", line, lead + written, lead + meant, language_of_text(sentence)))
    return findings
