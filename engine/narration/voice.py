"""The anchored voice: one sensory sentence after the plain text, from one call to a model."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

from lanternkeeper.engine.language import Language, capital
from lanternkeeper.engine.narration.brief import Brief
from lanternkeeper.engine.narration.guard import objection
from lanternkeeper.engine.ports import LanguageModel, Usage

LONGEST = 240


def speak(
    model: LanguageModel,
    brief: Brief,
    recent: Sequence[str],
    language: Language,
    usage: Usage,
    cancelled: Callable[[], bool],
    on_token: Callable[[], None],
) -> Iterator[str]:
    """Yield the model's sentence as soon as it is whole, if the guard lets it through."""
    usage.calls += 1
    text = brief.lead
    with closing(model.complete(brief.prompt, usage, cancelled)) as pieces:
        for piece in pieces:
            on_token()
            text += piece
            if re.search(language.voice["sentence_end"], text) or len(text) > LONGEST:
                break
    end = re.search(language.voice["sentence_end"], text)
    sentence = capital(text[: end.end()].strip()) if end else ""
    if not cancelled() and not objection(sentence, brief.known, recent, language):
        yield sentence
