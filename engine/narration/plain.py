"""Events as prose, from the message catalogue. This alone is a whole game."""

from typing import Literal

from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.events import Event, Roll
from lanternkeeper.engine.heroes.words import words
from lanternkeeper.engine.language import Language, capital, clean
from lanternkeeper.engine.record import Record
from lanternkeeper.engine.state import State

Style = Literal["heading", "story", "insight", "aside", "recollection", "roll", "note", "log", "choice"]
"""`roll` is a check that the story turns on. `log` is arithmetic that belongs beside the story, not in it."""

LONG_PARAGRAPH = 500
_SAID_ONCE = ("tends",)
_UNSAID = ("pause", "change", "foe_change")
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
    changes: list[Event] = []
    runs_on, named = False, ""
    for event in _gathered(events, language):
        if event.kind == "change":
            changes.append(event)
        if event.kind in ("heading", "aside_level_choice"):
            paragraphs += _ledger(changes, language)
            changes = []
        if event.kind in _UNSAID:
            runs_on = runs_on and event.kind != "pause"
            continue
        style, text = _words(event, language, state, named if runs_on else "")
        if style == "log":
            logs.append(Paragraph(style=style, text=text))
            continue
        runs_on, named = runs_on and event.kind != "speech", str(event.values.get("who", ""))
        for line in filter(None, map(str.strip, text.split("\n"))):
            if runs_on and style in ("story", "aside") and paragraphs[-1].style == style:
                paragraphs[-1].text += language.say("space") + line
            else:
                paragraphs.append(Paragraph(style=style, text=line))
            runs_on = False
        is_long = bool(paragraphs) and len(paragraphs[-1].text) >= LONG_PARAGRAPH and event.kind in _OWN_WORDS
        runs_on = bool(paragraphs) and event.kind != "speech" and not is_long
    for paragraph in paragraphs:
        paragraph.text = language.typeset(paragraph.text)
    return paragraphs + _ledger(changes, language) + logs + choices(state)


def _gathered(events: list[Event], language: Language) -> list[Event]:
    """Three wolves who miss, one after another, are one sentence."""
    found: list[Event] = []
    first, place, names = Event(kind=""), 0, set[str | int]()
    for event in events:
        if event.kind in ("change", "foe_change") or _is_logged(event):
            found.append(event)
            continue
        if event == first and event.kind in _SAID_ONCE:
            continue
        is_same = event.kind == first.kind and {**event.values, "who": ""} == {**first.values, "who": ""}
        if is_same and "band" in event.values and "damage" not in event.values and event.values["who"] not in names:
            names.add(event.values["who"])
            band = first.values["band"]
            who = (
                band
                if len(names) == first.values["standing"]
                else language.say("some_of", number=language.number(len(names)), who=band)
            )
            found[place] = Event(kind=first.kind, values=first.values | {"who": who, "person": "many"})
        else:
            first, place, names = event, len(found), {event.values.get("who", "")}
            found.append(event)
    return found


def _is_logged(event: Event) -> bool:
    return event.roll.kind != "check" or event.roll.is_logged if event.roll else event.kind.startswith("log_")


def _ledger(changes: list[Event], language: Language) -> list[Paragraph]:
    """One note for all that changed on the sheets, after the prose. Each figure shows where it turned."""
    trails: dict[tuple[str, str], list[int]] = {}
    for event in changes:
        before, after = int(event.values["before"]), int(event.values["after"])
        trail = trails.setdefault((str(event.values["who"]), str(event.values["what"])), [before])
        is_onward = len(trail) > 1 and (trail[-1] > trail[-2]) == (after > before)
        trail[len(trail) - is_onward :] = [after]
    parts = []
    for (who, what), trail in sorted(trails.items(), key=lambda item: item[0][0]):
        shown = " → ".join(map(words(language.code).money if what == "coins" else str, trail))
        if not who or what == "hp":
            parts.append(
                language.say("change_of" if who else "change", who=clean(who), what=language.term(what), trail=shown)
            )
    return [Paragraph(style="note", text=" · ".join(parts))] if parts else []


def choices(state: State) -> list[Paragraph]:
    options = enumerate(state.pending.options if state.pending else [], 1)
    return [Paragraph(style="choice", text=f"{number}. {clean(option.label)}") for number, option in options]


def _words(event: Event, language: Language, state: State, just_named: str) -> tuple[Style, str]:
    if event.roll:
        return "log" if _is_logged(event) else "roll", arithmetic(event.roll, language)
    style = _STYLES.get(event.kind.split("_")[0], "story")
    if event.kind in _OWN_WORDS:
        return style, clean(str(event.values["text"]))
    variants, values = wordings(event.kind, language), event.values
    template = variants[0]
    if len(variants) > 1:
        state.said[event.kind] = state.said.get(event.kind, 0) + 1
        template = variants[(mix(state.seed, event.kind) + state.said[event.kind]) % len(variants)]
    is_subject = style == "story" and template.startswith("{Who}")
    if is_subject and values.get("person") == "it" and values["who"] == just_named:
        values = values | {"who": language.say("it")}
    return style, clean(language.filled(template, values))


def wordings(kind: str, language: Language) -> list[str]:
    return [*language.variants(kind), *language.messages["more"].get(kind, [])]


def arithmetic(roll: Roll, language: Language) -> str:
    """A roll with every number that went into it."""
    text = _arithmetic(roll, language) + (language.say("roll_preset") if roll.manual else "")
    what, colon, rest = text.partition(language.messages.get("colon", ": "))
    return language.say("roll_stakes", what=what, stakes=roll.stakes) + colon + rest if roll.stakes else text


def _arithmetic(roll: Roll, language: Language) -> str:
    say, what = language.say, clean(language.term(roll.skill))
    if roll.working:
        return say(
            "roll_amount",
            what=clean(roll.reason) or what,
            formula=roll.formula,
            how="",
            working=roll.working,
            total=roll.total,
        )
    if roll.skill == "oracle":
        return say("roll_oracle", odds=language.messages["odds"][roll.level], total=roll.total, target=roll.target)
    if roll.is_pushed:
        what = say("roll_pushed", what=what)
    if roll.is_save:
        what = say("roll_save", what=what)
    if roll.who:
        what = say("roll_whose", who=capital(clean(roll.who)), what=what)
    if roll.kind == "amount":
        terms = [*roll.dice, *([roll.modifier] if roll.modifier or not roll.dice else [])]
        working = " + ".join(map(str, terms)).replace("+ -", "− ")
        how = say(f"roll_{roll.level}") if roll.level else ""
        key = "roll_amount" if len(terms) > 1 else "roll_flat"
        return say(key, what=what, formula=roll.formula, how=how, working=working, total=roll.total)
    special = roll.level in ("critical", "fumble", "doomed", "legendary") or (
        roll.success and roll.level in ("hard", "extreme")
    )
    result = say(f"result_{roll.level}" if special else "result_success" if roll.success else "result_failure")
    edge = say(f"roll_{roll.formula}_{'helped' if roll.edge > 0 else 'hindered'}") if roll.edge else ""
    if roll.formula == "d100":
        faces = [str(ten * 10 + roll.dice[-1] or 100) for ten in roll.dice[:-1]]
        kept = roll.total
        edge = (say(f"roll_{roll.difficulty}") if roll.difficulty in ("hard", "extreme") else "") + edge
    else:
        faces = [str(face) for face in roll.dice]
        kept = roll.total - roll.modifier - sum(roll.extra)
    rolled = say("roll_kept", faces=language.join(faces), kept=kept) if len(faces) > 1 else faces[0]
    bonus = " ".join(f"{'−' if each < 0 else '+'} {abs(each)}" for each in (roll.modifier, *roll.extra))
    values = {"rolled": rolled, "bonus": bonus, "total": roll.total, "target": roll.target, "result": result}
    return say("roll_open" if roll.target is None else f"roll_{roll.formula}", what=what, edge=edge, **values)
