"""Lines that answer a numbered choice, or take a suggestion."""

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.language import stems, tokens
from lanternkeeper.engine.offers import offers
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.state import Pending
from lanternkeeper.engine.world import World


def rule(pending: Pending | None, line: Line) -> Ruling | None:
    """A number, or words that pick one choice out from the others. None if the line is about something else."""
    typed, telling = tokens(line.text), line.language.keywords(line.text)
    word = typed[0] if len(typed) == 1 else telling[0] if len(telling) == 1 else ""
    is_number = word.isdecimal()
    if pending is None:
        return Ruling(intent=Intent.OTHER, form="question", answer="no_choices") if is_number else None
    picked = int(word) if is_number else line.language.words["ordinals"].get(word) or _by_words(pending, line)
    if 0 < picked <= len(pending.options):
        return Ruling(intent=Intent.OTHER, form="choose", choice=picked - 1, source="choice")
    return Ruling(intent=Intent.OTHER, form="question", answer="decide") if is_number else None


def _by_words(pending: Pending, line: Line) -> int:
    for number, option in enumerate(pending.options, 1):
        if tokens(option.label) == tokens(line.text):
            return number
    language = line.language
    is_new_deed = (
        pending.kind == "which" and line.verb and not line.verb_start and len(language.keywords(line.text)) > 1
    )
    if is_new_deed or line.matches("asking") or line.matches("denying"):
        return 0
    scores = []
    for option in pending.options:
        listed = " ".join([*option.words, language.words["choices"].get(option.ruling.answer, "")])
        label = set(language.keywords(option.label.partition("(")[0]))
        if language.words["joiner"]:
            scores.append(len(set(stems(line.text)) & {*label, *stems(listed)}))
        else:  # One character in common, as in "doctor" and "hospital", says nothing.
            shared = len(label & set(stems(line.text)))
            scores.append(sum(word in line.text for word in listed.split()) + shared * (shared >= min(2, len(label))))
    return scores.index(max(scores)) + 1 if max(scores) and scores.count(max(scores)) == 1 else 0


def offered(world: World, text: str) -> Ruling | None:
    """A suggestion, typed as it stands."""
    typed = tokens(text)
    return next((offer.ruling for offer in offers(world, whole=True) if tokens(offer.label) == typed), None)


def meaning(world: World, ruling: Ruling) -> str:
    """A ruling as a choice that the player can pick, or nothing if it has no wording."""
    language, target = world.language, world.get(ruling.target)
    if ruling.action:
        return world.book.actions[ruling.action][1].label
    if ruling.intent == Intent.MOVE and target:
        return language.say("offer_go", place=world.name(target))
    is_noun = bool(ruling.topic) and ruling.intent != Intent.TALK
    what = world.the(target) if target else language.the(ruling.topic) if is_noun else language.say("this_place")
    return str(language.messages["meanings"].get(ruling.deed or ruling.intent, "")).format(what=what)
