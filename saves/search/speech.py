"""Lines of talk, and questions about them."""

import re
from collections.abc import Collection

from lanternkeeper.engine.reference.patterns import code_of, pattern

_DATE = r"\[[^\]\n]{0,60}\d[^\]\n]{0,60}\]|[(（][^)）\n]{0,60}\d[^)）\n]{0,60}[)）]"
_BARE_DATE = r"(?=[^\n]{0,30}\d)[^\n\"“]{0,48}?(?:\d{4}|\d\d?[:/-]\d\d|\d日|[ap]m|(?:[Dd]ay|[Tt]urn) \d+)\b"
_NAME = r"[^\W\da-z_][^\W\d]{0,23}(?:[ .'’·-]{1,2}[^\W\da-z_][^\W\d]{0,23}){0,3}?"
_HEAD = re.compile(
    rf"\s*(?:(?:{_DATE}|{_BARE_DATE})[\s,:|–—-]*)??(?P<speaker>{_NAME})\s*(?:{_DATE}|,? (?:on|at) {_BARE_DATE})?"
    r"\s*(?:(?:said|says|说)\s*[:：,，]|:(?=\s)|：)\s*"
)
_DATED = re.compile(rf"\s*(?:{_DATE})\s*")


def parted(text: str) -> tuple[str, str]:
    """The speaker, if the text opens with one, and the rest without them or the date."""
    head = _HEAD.match(text) or _DATED.match(text)
    if not head or head.end() == len(text):
        return "", text
    return head.groupdict().get("speaker", ""), text[head.end() :]


def in_first_person(query: str, speakers: Collection[str]) -> str:
    """People say "my dog", and not "Ada's dog". Her name would only draw an embedder to every "Thanks, Ada!"."""
    if not speakers:
        return query
    code, names = code_of(query), "|".join(map(re.escape, sorted(speakers, key=lambda name: (-len(name), name))))
    named = re.compile(rf"(?<![A-Za-z])(?:{names})(?P<own>['’]s?)?(?![A-Za-z])", re.IGNORECASE * query.islower())
    return named.sub(lambda found: pattern("my" if found["own"] else "me", code), query)
