"""Events as prose, from the message catalogue. This alone is a whole game."""

from typing import Literal

from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.events import Event, Roll
from lanternkeeper.engine.language import Language, capital, clean
from lanternkeeper.engine.record import Record
from lanternkeeper.engine.state import State

Style = Literal["heading", "story", "insight", "aside", "recollection", "roll", "note", "log", "choice"]
"""`roll` is a check that the story turns on. `log` is arithmetic that belongs beside the story, not in it."""

_OWN_WORDS = ("text", "scenery", "detail", "speech", "insight", "heading")
_STYLES: dict[str, Style] = {
    "heading": "heading",
    "insight": "insight",
    "aside": "aside",
    "recollection": "recollection",
    "note": "note",
    "log": "log",
}


class Paragraph(Record):
    style: Style
    text: str


def narrate(events: list[Event], language: Language, state: State) -> list[Paragraph]:
    """Put a turn into words. Each message's variants take turns, which `state.said` keeps count of."""
    paragraphs: list[Paragraph] = []
    logs: list[Paragraph] = []
    runs_on = False
    for event in events:
        if event.kind == "pause":
            runs_on = False
            continue
        style, text = _words(event, language, state)
        if style == "log":
            logs.append(Paragraph(style=style, text=text))
            continue
        runs_on = runs_on and event.kind != "speech"
        for line in filter(None, map(str.strip, text.split("\n"))):
            if runs_on and style in ("story", "aside") and paragraphs[-1].style == style:
                paragraphs[-1].text += language.say("space") + line
            else:
                paragraphs.append(Paragraph(style=style, text=line))
            runs_on = False
        runs_on = bool(paragraphs) and event.kind != "speech" and len(paragraphs[-1].text) < 500
    return paragraphs + logs + choices(state)


def choices(state: State) -> list[Paragraph]:
    options = enumerate(state.pending.options if state.pending else [], 1)
    return [Paragraph(style="choice", text=f"{number}. {clean(option.label)}") for number, option in options]


def _words(event: Event, language: Language, state: State) -> tuple[Style, str]:
    if event.roll:
        return "roll" if event.roll.kind == "check" else "log", arithmetic(event.roll, language)
    style = _STYLES.get(event.kind.split("_")[0], "story")
    if event.kind in _OWN_WORDS:
        return style, clean(str(event.values["text"]))
    variant = 0
    if len(language.variants(event.kind)) > 1:
        state.said[event.kind] = state.said.get(event.kind, 0) + 1
        variant = mix(state.seed, event.kind) + state.said[event.kind]
    return style, clean(language.say(event.kind, variant, **event.values))


def arithmetic(roll: Roll, language: Language) -> str:
    """A roll with every number that went into it."""
    say, what = language.say, language.term(roll.skill)
    if roll.level == "save":
        what = say("roll_save", what=what)
    if roll.who:
        what = say("roll_whose", who=capital(clean(roll.who)), what=what)
    if roll.kind == "amount":
        terms = [*roll.dice, *([roll.modifier] if roll.modifier or not roll.dice else [])]
        working = " + ".join(map(str, terms)).replace("+ -", "− ")
        how = say(f"roll_{roll.level}") if roll.level else ""
        key = "roll_amount" if len(terms) > 1 else "roll_flat"
        return say(key, what=what, formula=roll.formula, how=how, working=working, total=roll.total)
    special = roll.level in ("critical", "fumble") or (roll.success and roll.level in ("hard", "extreme"))
    result = say(f"result_{roll.level}" if special else "result_success" if roll.success else "result_failure")
    edge = say(f"roll_{roll.formula}_{'helped' if roll.edge > 0 else 'hindered'}") if roll.edge else ""
    if roll.formula == "d100":
        faces = [str(ten * 10 + roll.dice[-1] or 100) for ten in roll.dice[:-1]]
        kept = roll.total
        edge = (say(f"roll_{roll.difficulty}") if roll.difficulty in ("hard", "extreme") else "") + edge
    else:
        faces = [str(face) for face in roll.dice]
        kept = roll.total - roll.modifier
    rolled = say("roll_kept", faces=language.join(faces), kept=kept) if len(faces) > 1 else faces[0]
    bonus = f"{'−' if roll.modifier < 0 else '+'} {abs(roll.modifier)}"
    values = {"rolled": rolled, "bonus": bonus, "total": roll.total, "target": roll.target, "result": result}
    return say(f"roll_{roll.formula}", what=what, edge=edge, **values)
