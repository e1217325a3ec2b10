"""A card's text with its macros filled in, and without the markup that is meant for a browser."""

import re
from typing import Any

from lanternkeeper import assets
from lanternkeeper.engine.language import capital

CHARACTER, USER = r"\{\{char\}\}|<bot>|<char>", r"\{\{user\}\}|<user>"
_MARK = "\ue000"
"""It stands for the user while the words around are rewritten."""
_CHOICE = re.compile(r"\{\{(?:random|pick) ?::?([^,:{}]*+)[^{}]*\}\}", re.IGNORECASE)
_ROLL = re.compile(r"\{\{roll[ :]+(?:\d{0,3}d)?(\d{1,6})[^{}]*\}\}", re.IGNORECASE)
_MACRO = re.compile(r"\{\{([^{}]*)\}\}")
_UNSEEN = re.compile(
    r"<(style|script)\b(?:(?!<\1).)*?</\1>|<!--(?:(?!<!--).)*?-->|!\[[^\[\]\n]*\]\([^()\n]*\)|^@@[^\n]*",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
_TAG = re.compile(r"</?[a-z][^<>\n]{0,200}>", re.IGNORECASE)


def card_words(code: str) -> dict[str, Any]:
    return dict(assets.load(f"language/{code}/card"))


def bare(text: str) -> str:
    """With no macro or markup at all."""
    return _TAG.sub("", _MACRO.sub("", _UNSEEN.sub("", text)))


def _rewritten(text: str, changes: dict[str, str]) -> str:
    for old, new in changes.items():
        text = re.sub(old.replace("@", _MARK), new, text, flags=re.IGNORECASE)
    return text


def _marked(text: str, name: str, code: str) -> str:
    text = re.sub(USER, _MARK, _UNSEEN.sub("", text.replace(_MARK, "")), flags=re.IGNORECASE)
    text = re.sub(CHARACTER, lambda _: name, text, flags=re.IGNORECASE)
    text = _ROLL.sub(lambda found: str(int(found[1]) // 2 + 1), _CHOICE.sub(r"\1", text))
    moments = card_words(code)["moments"] | {"newline": "\n"}
    text = _MACRO.sub(lambda found: moments.get(found[1].lower(), ""), text)
    text = _TAG.sub("", re.sub(r"(?i)<br ?/?>|</(?:p|div)>", "\n", text))
    return re.sub(r"\s{2,}", lambda gap: "\n" * min(2, gap[0].count("\n")) or " ", text).strip()


def for_a_model(text: str, name: str, code: str) -> str:
    """A prompt's own "you" is the character, so there the user is a third person."""
    return _marked(text, name, code).replace(_MARK, card_words(code)["visitor"])


def for_the_player(text: str, name: str, code: str, is_you_them: bool = False) -> str:
    """The user is "you". With `is_you_them`, the text's own "you" is the character, and becomes "I"."""
    words, text = card_words(code), _marked(text, name, code)
    text = _rewritten(_rewritten(text, words["first_person"]) if is_you_them else text, words["user"])

    def plain(verb: str) -> str:
        changed = (re.sub(old, new, verb) for old, new in words["plain_verb"].items())
        return next((each for each in changed if each != verb), verb)

    def agreeing(found: re.Match[str]) -> str:
        return found[1] + plain(found[2]) + re.sub(words["next_verb"], lambda verb: plain(verb[0]), found[3])

    clause = rf"({words['before_subject']}{_MARK})({words['verb']})((?:(?!\b(?:who|which|that)\b)[^.!?\n{_MARK}])*)"
    text = re.sub(clause, agreeing, text, flags=re.IGNORECASE).replace(_MARK, words["you"])
    return re.sub(r'(^\*?|[.!?]["”*]?\s+\*?|(?<!\S)["“])(you|my\b)', lambda found: found[1] + capital(found[2]), text)


def calls_them_you(text: str, name: str, code: str) -> bool:
    """Whether it is written as "You are NAME"."""
    opening = rf"{card_words(code)['calls_them_you']}(?:{CHARACTER}|{re.escape(name.split()[0])})"
    return re.search(opening, text, re.IGNORECASE) is not None
