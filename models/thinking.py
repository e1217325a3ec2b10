"""A model's reasoning is no part of its answer."""

import re
from collections.abc import Generator
from contextlib import closing

_NAMES = "think|thinking|thought|reasoning"
_OPENS = re.compile(rf"<(?:{_NAMES})>|\[THINK\]", re.IGNORECASE)
_CLOSES = re.compile(rf"</(?:{_NAMES})>|\[/THINK\]", re.IGNORECASE)
_UNFINISHED_TAG = re.compile(r"(?:<|\[(?=/|T|$))/?[A-Za-z]{0,9}$")


def without_thoughts(text: str) -> str:
    """Of a whole answer. Where a template opened the thought, only its end is marked."""
    return _OPENS.split(_CLOSES.split(text)[-1])[0].strip()


def spoken(pieces: Generator[str, None, None]) -> Generator[str, None, None]:
    """Of a stream. What might be the start of a tag is held back until that is clear."""
    held, is_thinking = "", False
    with closing(pieces):
        for piece in pieces:
            held, said = held + piece, ""
            while tag := (_CLOSES if is_thinking else _OPENS).search(held):
                said += "" if is_thinking else held[: tag.start()]
                held, is_thinking = held[tag.end() :], not is_thinking
            unfinished = _UNFINISHED_TAG.search(held)
            cut = unfinished.start() if unfinished else len(held)
            said, held = said + ("" if is_thinking else held[:cut]), held[cut:]
            if said:
                yield said
    if held and not is_thinking:
        yield held
