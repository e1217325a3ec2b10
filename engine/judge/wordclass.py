"""What part of speech an English word can be, for the few that the language's own tables leave open."""

from functools import lru_cache


@lru_cache(maxsize=4096)
def classes(word: str) -> frozenset[str]:
    """Such as NOUN and VERB. A word that the dictionary lacks has none."""
    from lemminflect import getAllLemmas  # Most lines never need it.

    return frozenset(getAllLemmas(word.lower()))


def could_be_a_verb(word: str) -> bool:
    return "VERB" in classes(word) or not classes(word)


def is_no_noun(word: str) -> bool:
    return bool(classes(word)) and "NOUN" not in classes(word)


def is_doubtful(word: str) -> bool:
    """Whether it may be no noun at all, as in "get drunk"."""
    return bool(classes(word) & {"ADJ", "ADV"}) or is_no_noun(word)


def in_the_present(deed: str) -> str:
    """ "knocked out a beam", as it follows "what if I", becomes "knock out a beam"."""
    from lemminflect import getAllLemmas

    first, space, rest = deed.partition(" ")
    lemmas = getAllLemmas(first.lower()).get("VERB", ())
    return deed if not lemmas or first.lower() in lemmas else f"{lemmas[0]}{space}{rest}"
