"""Text to the terms that are indexed. FTS5 doesn't split Chinese, so it is cut here into characters and pairs."""

import re
import unicodedata
from functools import cache, lru_cache

import apsw

from lanternkeeper import assets
from lanternkeeper.engine.language import HAN

MOST_TERMS = 48
LONGEST_NAME = 8
LONE_CHARACTER = 0.4
"""What a Chinese character weighs in a query, beside the pairs that it is in."""
_UNSPACED = HAN + "\u3040-\u30ff"
_RUN = re.compile(rf"([{_UNSPACED}]+)|([^\W_{_UNSPACED}]+)(?:'[a-z]{{1,2}}\b)?")


@cache
def _porter() -> apsw.FTS5Tokenizer:
    return apsw.Connection(":memory:").fts5_tokenizer("porter", ["unicode61", "remove_diacritics", "2"])


@cache
def _listed(kind: str) -> list[str]:
    tables = (assets.load(f"language/{code}/search") for code in ("en", "zh"))
    return [item for table in tables for item in table.get(kind, "").split()]


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(_listed("stop"))


@cache
def _irregular() -> dict[str, str]:
    return {form: forms.split("/")[0] for forms in _listed("irregular") for form in forms.split("/")}


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str:
    plain = _irregular().get(word, word).encode()
    found = _porter()(plain, apsw.FTS5_TOKENIZE_DOCUMENT, None, include_offsets=False, include_colocated=False)
    return "".join(map(str, found)) or word


def _runs(text: str) -> list[tuple[str, str]]:
    return _RUN.findall(unicodedata.normalize("NFKC", text).lower().replace("’", "'"))


def _pieces(run: str) -> list[str]:
    return [*run, *(run[i : i + 2] for i in range(len(run) - 1))]


def terms(text: str) -> list[str]:
    found: list[str] = []
    for run, word in _runs(text):
        found += _pieces(run) if run else [_stem(word)]
    return found


def asked(query: str) -> dict[str, float]:
    """The terms of a query with their weights, less the stop words unless it has nothing else."""
    stop, found = _stop_words(), {}
    for run, word in _runs(query):
        if word and word not in stop:
            found[_stem(word)] = 1.0
        idle = {i + n for i in range(len(run) - 1) if run[i : i + 2] in stop for n in (0, 1)}
        for i, character in enumerate(run):
            is_idle = i in idle or character in stop
            if not is_idle:
                found[character] = LONE_CHARACTER if len(run) > 1 else 1.0
            if i + 1 < len(run) and not {i, i + 1} & idle and not (is_idle and run[i + 1] in stop):
                found[run[i : i + 2]] = LONE_CHARACTER if is_idle or run[i + 1] in stop else 1.0
    return dict(list((found or dict.fromkeys(terms(query), 1.0)).items())[:MOST_TERMS])


def _units(text: str) -> list[str]:
    return [unit for run, word in _runs(text) for unit in (run or [_stem(word)])]


def name_key(name: str) -> str:
    """One spelling for "The Old Mills" and "old mill". Empty for a name made only of stop words."""
    if all((run or word) in _stop_words() for run, word in _runs(name)):
        return ""
    return " ".join(_units(re.sub(r"^\s*(?:the|an?)\s+", "", name, flags=re.IGNORECASE)))


def phrases(query: str) -> list[str]:
    """Every run of the query's words that could be a name, as `name_key` spells it."""
    units = _units(query)[: 4 * MOST_TERMS]
    spans = ((start, start + size) for size in range(1, LONGEST_NAME + 1) for start in range(len(units) - size + 1))
    return list(dict.fromkeys(" ".join(units[start:end]) for start, end in spans))
