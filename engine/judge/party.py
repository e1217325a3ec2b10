"""Lines about the party: orders, first aid, a potion for a friend, taking the sidekick along."""

from lanternkeeper.engine.adventure import Intent, Thing
from lanternkeeper.engine.fighter import YOU, Fighter
from lanternkeeper.engine.judge import invoking, speech
from lanternkeeper.engine.judge.line import Line, is_typo, phrases
from lanternkeeper.engine.judge.mentions import member, mentions
from lanternkeeper.engine.offers import waiting_sidekick
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.talk.questions import Speech
from lanternkeeper.engine.world import World


def _position(line: Line, name: str) -> int:
    wanted = line.language.keywords(name)
    return next(
        (n for n, root in enumerate(line.stems) if any(root == word or is_typo(root, word) for word in wanted)), -1
    )


def _companion(world: World, line: Line) -> tuple[Fighter, int] | None:
    found = [
        (each, max(_position(line, each.sheet.name), _position(line, line.language.words["companion"])))
        for each in world.party()[1:]
    ]
    return min((each for each in found if each[1] >= 0), key=lambda each: each[1], default=None)


def named_in(world: World, line: Line) -> str:
    """The id of the member of the party that a line names, if any."""
    found = _companion(world, line)
    return found[0].id if found else YOU if line.has("myself") else ""


def is_addressed(world: World, line: Line) -> bool:
    found = _companion(world, line)
    is_told = line.verb is not None and line.verb.intent == Intent.TALK and line.verb_start == 0
    return found is not None and (found[1] == 0 or (is_told and found[1] <= line.verb_end + 1))


def rule(world: World, line: Line) -> Ruling | None:
    sidekick = waiting_sidekick(world)
    if (
        sidekick
        and line.has("inviting")
        and _position(line, f"{sidekick.name} {sidekick.role.split()[-1]} {line.language.words['companion']}") >= 0
    ):
        return Ruling(intent=Intent.TALK, move="sidekick")
    if not (found := _companion(world, line)):
        return None
    companion, position = found
    if is_addressed(world, line):
        order = _order(world, Line(" ".join(line.words[position + 1 :]), line.language), companion)
        return _chat(world, line, companion, position) or order if order.answer == "chat" else order
    cure = next(
        (m.named for m in mentions(world, line, world.carried()) if isinstance(m.named, Thing) and m.named.heals), None
    )
    if cure:
        return Ruling(intent=Intent.USE, target=cure.id, means=companion.id)
    if line.verb and line.verb.approach == "heal":
        return Ruling(intent=Intent.OTHER, approach="heal", means=companion.id)
    if line.has("dismissing"):
        return Ruling(intent=Intent.TALK, move="order", means=companion.id, answer="dismiss")
    if line.verb and line.verb.intent in (Intent.LOOK, Intent.EXAMINE):
        return Ruling(intent=Intent.EXAMINE, move="describe", means=companion.id)
    return None


def _chat(world: World, line: Line, companion: Fighter, position: int) -> Ruling | None:
    """None in a fight, and where they are asked only what to do."""
    person = world.companions()[[each.id for each in world.party()[1:]].index(companion.id)]
    ruling = speech.said_to(world, line, [person], frozenset([position]), Intent.TALK)
    words = Speech(ruling.said, world.language, ruling.answer == "asked")
    is_for_advice = not words.text or (words.question and words.kind != "self" and not words.subject)
    if world.state.fight or not companion.can_act or (not ruling.action and (is_for_advice or words.kind == "advice")):
        return None
    return ruling.model_copy(update={"move": "chat", "target": person.id, "deed": ""})


def _order(world: World, line: Line, companion: Fighter) -> Ruling:
    if named := invoking.find(line, world.rules.talents(world, companion)):
        rest = invoking.without(line, named[1])
        foes = [mention.named for mention in mentions(world, rest, world.foes_in_sight())]
        aim = member(world, rest, foes[0]) if foes else companion.id if rest.has("yourself") else named_in(world, rest)
        return Ruling(
            intent=Intent.TALK, move="order", means=companion.id, answer="request", topic=named[0].id, target=aim
        )
    orders = line.language.words["orders"]
    answer = next(
        (order for order, listed in orders.items() if any(line.find(phrase) >= 0 for phrase in phrases(listed))), "chat"
    )
    ruling = Ruling(intent=Intent.TALK, move="order", means=companion.id, answer=answer)
    foes = [mention.named for mention in mentions(world, line, world.foes_in_sight())]
    if answer == "chat" and line.verb and (line.verb.intent == Intent.ATTACK or foes):
        ruling.answer = "attack" if foes else "free"
        ruling.target = member(world, line, foes[0]) if foes else ""
    elif answer == "chat" and line.verb and not line.verb_start and line.verb.intent == Intent.CAST:
        ruling.answer = "unknown"
    elif answer == "heal":
        ruling.target = companion.id if line.has("yourself") else named_in(world, line)
    return ruling
