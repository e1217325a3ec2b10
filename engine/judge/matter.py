"""The nouns of a line that the adventure has no entry for: scenery, and the ordinary things that a place would have."""

from collections.abc import Iterator
from dataclasses import dataclass

from lanternkeeper.engine import stuff
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.language import stems
from lanternkeeper.engine.world import World


@dataclass(frozen=True)
class Noun:
    name: str
    start: int
    is_shown: bool
    """The player has read of it here."""
    is_about: bool
    """It is shown, or such a place would have one."""
    is_tool: bool
    """It comes after a word such as "with"."""


def _runs(line: Line) -> Iterator[range]:
    """Stretches of meaningful words, apart from the main verb."""
    start = None
    for n, root in enumerate([*line.stems, ""]):
        is_gap = not root or root in line.language.filler or line.verb_start <= n < line.verb_end
        if is_gap and start is not None:
            yield range(start, n)
        start = None if is_gap else n if start is None else start


def nouns(world: World, line: Line) -> list[Noun]:
    language, place = line.language, world.place_text()
    joiner, shown = language.words["joiner"], stems(f"{world.shown_text()} {language.words['everywhere']}")
    verbs = {n for _, start, end in line.verbs for n in range(start, end)}
    found = []
    for run in _runs(line):
        spans = (
            _word_spans(line, run)
            if joiner
            else [range(a, b) for size in (4, 3, 2, 1) for a in run if (b := a + size) <= run.stop]
        )
        for span in spans:
            name, roots = joiner.join(line.words[span.start : span.stop]), line.stems[span.start : span.stop]
            is_stuff = bool(stuff.traits(name, language) - {"body", "air"})
            is_shown = (bool(joiner) or len(roots) > 1 or is_stuff) and any(
                shown[n : n + len(roots)] == roots for n in range(len(shown))
            )
            is_marked = not joiner or (
                run.start > 0 and line.words[run.start - 1] in language.words["determiners"].split()
            )
            if (is_stuff and span[-1] not in verbs) or (
                is_shown and (is_marked or run.start == line.verb_end) and not set(span) & verbs
            ):
                is_tool = bool(
                    set(line.words[max(0, run.start - 2) : run.start]) & set(language.words["tool_words"].split())
                )
                is_about = is_shown or name in world.truths() or stuff.would_have(place, name, language)
                found.append(Noun(name, span.start, is_shown, is_about, is_tool))
                break
    return found


def _word_spans(line: Line, run: range) -> list[range]:
    """From the last word back: a pair if the text has it, as in "marker posts", or else one word."""
    return [range(max(run.start, end - size), end) for end in range(run.stop, run.start, -1) for size in (2, 1)]


def scenery(world: World, line: Line) -> str:
    """The first thing in the line that the player has read of here, or that has been found to be here."""
    found = nouns(world, line)
    return next(
        (
            noun.name
            for noun in sorted(found, key=lambda noun: noun.is_tool)
            if noun.is_shown or noun.name in world.truths()
        ),
        "",
    )


def ordinary(world: World, line: Line) -> str:
    """The first thing in the line that such a place would have."""
    return next((noun.name for noun in nouns(world, line) if noun.is_about and not noun.is_tool), "")
