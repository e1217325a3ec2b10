"""Someone's answer, put into their mouth."""

from collections import Counter

from lanternkeeper.engine.adventure import Creature, Named
from lanternkeeper.engine.dice import mix
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.language import sentences, tokens
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk.subjects import named_in
from lanternkeeper.engine.world import World

LONGEST_LEAD = 70
"""After a longer first sentence, "says Hester" would come too late."""


def called(world: World, speaker: Named) -> str:
    """As the adventure's own text has it: "Hester" for Hester Quill, but "Pell" for Lucan Pell."""
    if isinstance(speaker, Creature) and world.headcount([speaker]) > 1:
        return world.language.say("one_of", who=world.the(speaker))
    if "·" in (name := world.name(speaker)):
        labels = "".join(action.label for action in speaker.actions)
        return max(name.split("·"), key=labels.count)
    words = name.split()
    if len(words) != 2 or not all(word.istitle() and world.language.keywords(word) for word in words):
        return world.the(speaker)
    used = Counter(token for action in speaker.actions for token in tokens(action.label))
    short = max(words, key=lambda word: used[word.lower()])
    is_short = used[short.lower()] > 2 * min(used[word.lower()] for word in words)
    return short if is_short else world.the(speaker)


def phrase(step: Step, key: str, /, **values: object) -> str:
    """A message whose variants take turns."""
    count = step.state.said[key] = step.state.said.get(key, 0) + 1
    return step.language.say(key, mix(step.state.seed, key) + count, **values)


def note_subject(step: Step, speaker: Named, words: str) -> None:
    """Whoever they name is who "he" or "she" means next."""
    others = [each for each in step.adventure.people if each.id != speaker.id]
    for named in named_in(step, Line.as_object(words, step.language), others)[:1]:
        step.state.spoken_of = named.id


def speak(step: Step, speaker: Named, words: str, is_news: bool = False) -> None:
    """With `is_news` the journal keeps it as theirs."""
    note_subject(step, speaker, words)
    mood = "cowed" if isinstance(speaker, Creature) else ("plain", "warm", "cold")[step.regard(speaker.id)]
    first, *rest = sentences(words)
    is_whole = len(first) > LONGEST_LEAD or first.count("‘") > first.count("’")
    values = {
        "who": called(step, speaker),
        "words": words,
        "lead": first[:-1] + "," if first.endswith(".") else first,
        "rest": step.language.say("speaks_on", words=step.language.say("space").join(rest)) if rest else "",
    }
    text = phrase(step, f"speaks_{mood}{'_whole' * is_whole}", **values)
    step.tell(text, step.name(speaker) if is_news else "", "speech", speaker.id)


def shrug(step: Step, speaker: Named) -> None:
    """They don't know, and say so in their own words if the adventure gives them any."""
    own = getattr(speaker, "shrugs", [])
    turn = step.state.said[f"@{speaker.id}"] = step.state.said.get(f"@{speaker.id}", -1) + 1
    if own and (turn < len(own) or turn % 2):
        step.tell(own[(turn if turn < len(own) else turn // 2) % len(own)], kind="speech")
    else:
        speak(step, speaker, phrase(step, "says_unknown"))
