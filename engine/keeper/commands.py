"""/why, /hint, /oracle and /inspire. None of them is a turn."""

from lanternkeeper.engine.judge import asking
from lanternkeeper.engine.judge.line import Line, phrases
from lanternkeeper.engine.keeper import leads, oracle
from lanternkeeper.engine.language import stems
from lanternkeeper.engine.step import Step

WORDS = ("/why", "/hint", "/oracle", "/inspire")


def is_command(line: str) -> bool:
    return line.strip().lower().partition(" ")[0] in WORDS


def run(step: Step, line: str) -> None:
    word, _, rest = line.strip().partition(" ")
    match word.lower():
        case "/why":
            _why(step)
        case "/hint":
            leads.hint(step)
        case "/inspire":
            oracle.inspire(step)
        case _:
            first, _, after = rest.partition(" ")
            odds = next(
                (
                    odds
                    for odds, listed in step.language.words["odds"].items()
                    if tuple(stems(first)) in phrases(listed)
                ),
                "",
            )
            question = Line(after if odds else rest, step.language)
            oracle.consult(step, question.text, asking.sought(question), odds)


def _why(step: Step) -> None:
    ruling, say, term = step.state.last_ruling, step.language.say, step.language.term
    if ruling is None:
        step.emit("aside_why_nothing")
        return
    target, means = step.get(ruling.target), step.get(ruling.means)
    doing = (
        step.book.actions[ruling.action][1].label
        if ruling.action and ruling.form == "act"
        else ruling.move.removeprefix("spell:") or ruling.deed or ruling.intent
    )
    aim = step.name(target) if target else ruling.topic if ruling.form == "act" else ""
    parts = [say("why_intent", intent=doing.replace("_", " ")), *[say("why_target", what=aim)] * bool(aim)]
    parts += [say("why_means", what=step.name(means))] if means else []
    parts += [
        say("why_roll", skill=term(ruling.skill), difficulty=ruling.difficulty) if ruling.skill else say("why_no_roll")
    ]
    parts.append(
        say(
            "why_source",
            source=step.language.messages["sources"][ruling.source],
            confidence=round(100 * ruling.confidence),
        )
    )
    step.emit("aside_why", parts="; ".join(parts))
    step.emit("aside_why_correct")
