"""What people volunteer, what they hold back, and what would change their minds."""

import re

from lanternkeeper.engine import conditions
from lanternkeeper.engine.adventure import Action, Intent, Named
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.language import sentences
from lanternkeeper.engine.memory.recall import subject_of
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk.questions import Speech
from lanternkeeper.engine.talk.speaking import called
from lanternkeeper.engine.talk.subjects import named_in
from lanternkeeper.engine.world import World

_LEVERS = ("promise", "persuade", "threaten", "bribe")


def is_harmless(action: Action) -> bool:
    """It is only something told, so nothing is lost if it wasn't quite what was asked."""
    out = action.outcome
    changes = (out.ask, out.end, out.go, out.coins < 0, out.lose, out.move, out.rouse, out.tick, out.join, out.harm)
    return action.intents == [Intent.TALK] and not action.check and not any(changes)


def open_topics(world: World, speaker: Named) -> list[Action]:
    """Those that could be suggested, and so spoil nothing."""
    return [
        each
        for each in speaker.actions
        if Intent.TALK in each.intents and each.suggest and world.is_fresh(each) and world.holds(each.suggest_if)
    ]


def common_topics(world: World, speaker: Named) -> list[Action]:
    """Those that a neighbour could send the hero to them for."""
    idle = [each for each in speaker.actions if is_harmless(each) and not (each.lie or each.needs or each.suggest_if)]
    return [*open_topics(world, speaker), *filter(world.is_fresh, idle)]


def refused(world: World, speaker: Named) -> list[Action]:
    """What they have been asked for and have kept back, latest first."""
    found = [
        each
        for each in speaker.actions
        if each.check
        and Intent.TALK in each.intents
        and world.knows(f"tried:{each.id}")
        and not world.knows(f"done:{each.id}")
        and world.holds(each.needs)
    ]
    return sorted(found, key=lambda each: -world.state.facts[f"tried:{each.id}"])


def leverage(step: Step, speaker: Named, action: Action, speech: Speech) -> str:
    """A promise, or evidence that touches them. Each gives one more hearing, and helps the roll."""
    line = Line.as_object(speech.text, step.language)
    if line.matches("promising") and step.mark(f"swayed:promise:{speaker.id}"):
        return "promise"
    words = subject_of(speech.text, step.language) - subject_of(action.label, step.language)
    matter = subject_of(" ".join(word for each in speaker.actions for word in (each.label, *each.words)), step.language)
    held = [thing for thing in step.carried() if thing.id in step.book.named]
    proofs = [(thing.id, f"{step.name(thing)} {thing.text}") for thing in named_in(step, line, held)]
    proofs += [(c.id, c.title) for c in step.clues() if len(words & subject_of(c.title, step.language)) > 1]
    for id, text in proofs:
        if subject_of(text, step.language) & matter and step.mark(f"cited:{speaker.id}:{id}"):
            return "evidence"
    return ""


def hint(step: Step, speaker: Named, action: Action) -> None:
    """Name what hasn't been tried yet. Proof is named only if the adventure has some."""
    gives = {*action.outcome.learn, *action.outcome.tag}
    has_proof = any(
        each is not action
        and gives & {*each.outcome.learn, *each.outcome.tag}
        and not each.check
        and not step.knows(f"done:{each.id}")
        and any(conditions.facts_in(each.needs))
        for each in speaker.actions
    )
    levers = ["proof"] * has_proof + [each for each in _LEVERS if not step.knows(f"swayed:{each}:{speaker.id}")]
    ways = step.language.join([step.language.say(f"lever_{each}") for each in levers[:3]], "or")
    step.emit("holds_back" if ways else "holds_back_for_good", who=called(step, speaker), ways=ways)


def lies(world: World, speaker: Named) -> list[Action]:
    """Those that they have told the hero, oldest first."""
    told = [each for each in speaker.actions if each.lie and world.knows(f"done:{each.id}")]
    return sorted(told, key=lambda each: world.state.facts[f"done:{each.id}"])


def latest_lie(world: World, speaker: Named) -> str:
    """Its first words. It says nothing of what the truth is."""
    said = "".join(each.outcome.say for each in lies(world, speaker)[-1:])
    quoted = re.search(r'["“]([^"“”]+?),?["”]', said)
    return world.language.say("outer_quote", text=quoted[1]) if quoted else "".join(sentences(said)[:1])
