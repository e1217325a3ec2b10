"""A line of talk, parted into its date, its speaker and what was said."""

import re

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
