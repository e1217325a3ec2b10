"""The free level's prompt. Stock prose is told anew, and the adventure's own words are followed on from."""

import re
from dataclasses import replace

from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.language import Language
from lanternkeeper.engine.narration.brief import Brief, within
from lanternkeeper.engine.narration.guard import Guard
from lanternkeeper.engine.narration.manner import Manner
from lanternkeeper.engine.ports import Message, Prompt
from lanternkeeper.engine.view import Stage

KIND = "free"
SCENE_TOKENS, RECALLED_TOKENS, EARLIER_TOKENS, COMPANY_TOKENS, LINE_TOKENS, TOLD_TOKENS = 160, 100, 60, 40, 50, 260
LINES_TOKENS, LORE_TOKENS = 80, 60
EARLIER_TURNS = 2
ARRIVALS = ("scenery", "back")
"""The events before which earlier turns are of another place."""
SENTENCE_TOKENS = 32
TEMPERATURE = 0.7


def opening(manner: Manner, language: Language) -> Prompt:
    """The part that every scene shares."""
    words = language.voice[KIND]
    avoid = words["avoid"].format(lines=within(", ".join(manner.lines), LINES_TOKENS)) if manner.lines else ""
    rules = words["rules"].format(manner=manner.persona.manner, tone=words["tones"][manner.tone], avoid=avoid)
    chat = [Message("system", rules.strip())]
    for asked, answered in words["examples"]:
        chat += [Message("user", asked.strip()), Message("assistant", answered.strip())]
    return Prompt(KIND, "", chat=tuple(chat), banned_marks=words["banned_marks"])


def _layer(language: Language, name: str, text: str, budget: int) -> str:
    return f"{language.voice[KIND]['layers'][name]}: {within(text, budget)}\n" if text.strip() else ""


def ahead(
    stage: Stage, manner: Manner, language: Language, recalled: str = "", earlier: tuple[str, ...] = ()
) -> Prompt:
    """All of a scene's prompt that can be read before the player has typed."""
    layers = [
        _layer(language, "place", f"{stage.name}. {stage.description}", SCENE_TOKENS),
        _layer(language, "recalled", stage.lore, LORE_TOKENS),
        _layer(language, "recalled", recalled, RECALLED_TOKENS),
        *(_layer(language, "earlier", told, EARLIER_TOKENS) for told in earlier[-EARLIER_TURNS:]),
    ]
    return replace(opening(manner, language), prefix="".join(layers))


def facts(brief: Brief) -> str:
    """The turn's prose without its arithmetic, which stays the engine's to show."""
    return re.sub(brief.language.voice[KIND]["arithmetic"], "", brief.told)


def takes_the_place(brief: Brief, is_asked_for: bool) -> bool:
    """Whether the model tells the turn itself. An author's words may be evidence, so unasked they are left to stand."""
    fits = within(brief.told, TOLD_TOKENS) == " ".join(brief.told.split())
    return fits and (is_asked_for or not brief.has(brief.language.voice[KIND]["own_words"]))


def request(brief: Brief, guard: Guard, in_place: bool) -> tuple[Prompt, int]:
    """The prompt, and the most sentences that its answer may have."""
    language, words, view = brief.language, brief.language.voice[KIND], brief.view
    count = words["sentences"][brief.manner.length]
    when = [view.time, *[words["dark"]] * view.stage.is_dark]
    layers = [
        _layer(language, "time", ", ".join(filter(None, when)), COMPANY_TOKENS),
        _layer(language, "company", ", ".join(brief.company) or words["nobody"], COMPANY_TOKENS),
        _layer(language, "recalled", " ".join(brief.lore), LORE_TOKENS),
        _layer(language, "line", "" if brief.line.isdigit() else brief.line, LINE_TOKENS),
        _layer(language, "facts" if in_place else "told", facts(brief), TOLD_TOKENS),
        words["retell" if in_place else "follow"].format(count=language.number(count)),
    ]
    most = count + in_place * len(re.findall("[.!?]", brief.told))
    prompt = replace(
        ahead(view.stage, brief.manner, language, " ".join(brief.recalled), tuple(brief.earlier)),
        text="".join(layers),
        seed=mix(brief.seed, KIND) % 2**31,
        max_tokens=min(SENTENCE_TOKENS * most, 2 * TOLD_TOKENS),
        temperature=TEMPERATURE,
        banned_stems=tuple(sorted(guard.banned())),
    )
    return prompt, most


def repair(prompt: Prompt, faults: list[str], language: Language) -> Prompt:
    """The draft is not shown to the model, which would only copy it."""
    note = language.voice[KIND]["repair"].format(faults=within("; ".join(dict.fromkeys(faults)), LINE_TOKENS))
    return replace(prompt, text=prompt.text + note, seed=prompt.seed // 2 + 1)
