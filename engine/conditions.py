"""The one language of conditions.

A list of terms holds when each does. A term is facts joined by `|`, of which one must hold, and `not ` before a
fact turns it round. A fact is a tag of the author's own, or `kind:id`, such as `has:key`.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache


@cache
def _options(term: str) -> tuple[tuple[bool, str], ...]:
    options = map(str.strip, term.split("|"))
    return tuple((not option.startswith("not "), option.removeprefix("not ").strip()) for option in options)


def hold(needs: Sequence[str], is_true: Callable[[str], bool]) -> bool:
    return all(any(is_true(fact) == wanted for wanted, fact in _options(term)) for term in needs)


def can_hold(needs: Sequence[str], is_possible: Callable[[str], bool]) -> bool:
    """Like `hold`, but taking it that whatever must be false can be left false."""
    return all(any(not wanted or is_possible(fact) for wanted, fact in _options(term)) for term in needs)


def facts_in(needs: Sequence[str]) -> Iterator[str]:
    return (fact for term in needs for _, fact in _options(term))
