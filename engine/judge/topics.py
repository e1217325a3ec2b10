"""Which of someone's own topics a speech is about. One shared word is not enough, unless it is a telling one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from lanternkeeper.engine.adventure import Action, Intent, Named, Person, Placed
from lanternkeeper.engine.judge.line import Line, is_typo, verbs
from lanternkeeper.engine.judge.mentions import names_of
from lanternkeeper.engine.language import stem, stems, tokens
from lanternkeeper.engine.memory.recall import subject_of
from lanternkeeper.engine.talk import directions, reminiscence
from lanternkeeper.engine.talk.questions import Speech
from lanternkeeper.engine.talk.reserve import is_harmless, open_topics, refused
from lanternkeeper.engine.world import World

MOST = 0.5
"""The share of a speech's words that a topic must account for, if none of them is telling."""
RELATED, ALIKE = 0.88, 0.79
"""How near in meaning a topic must be that shares one word with a speech, which lifts it, and one that shares none."""
MOST_WORDS = 28
_SOCIAL = {Intent.TALK, Intent.GIVE}
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")


@dataclass(frozen=True)
class Fit:
    owner: Named
    action: Action
    hits: float
    """The weight of its words and phrases that the line has."""
    share: float
    """How much of the speech is in those, or in its answer."""
    is_firm: bool
    """It is met by a name, a phrase, or several words."""
    is_labelled: bool
    is_crux: bool
    """It is met in the last clause, which is where a question that gives its grounds comes to the point."""
    is_vague: bool
    """It is met only by words such as "see" and "happened"."""


def _fit(world: World, line: Line, speech: Speech, owner: Named, action: Action) -> Fit:
    language = world.language
    own = {root for name in names_of(world, owner) for root in stems(name)}
    label = language.keywords(action.label)
    common = {root for root in label[:1] if (verb := verbs(language).get((root,))) and verb.intent != Intent.OTHER}
    labelled = {(root,) for root in label if root not in own | common}
    met = {
        phrase
        for phrase in labelled | {tuple(stems(words)) for words in action.words}
        if line.has_in_order(phrase)
        or speech.line.has_in_order(phrase)
        or (len(phrase) == 1 and any(is_typo(root, phrase[0]) for root in line.stems))
    }
    vague = set(stems(f"{line.language.words['vague']} {line.language.words['chatter']}")) | line.language.filler
    met = {
        phrase for phrase in met if not set(phrase) <= vague or max(line.find(phrase), speech.line.find(phrase)) >= 0
    }
    telling = {phrase for phrase in met if not set(phrase) <= vague}
    names = {stem(word.lower()) for word in _NAME.findall(f"{action.label} {action.outcome.say}")} - own
    names |= {stem(word.lower()) for word in action.words if word.istitle()}
    subject = subject_of(speech.text, language) - own
    words = {root for phrase in met for root in phrase}
    covered = {root for root in subject if root in words or any(is_typo(root, word) for word in words)}
    covered |= subject & subject_of(action.outcome.say, language)
    is_spaced = bool(line.language.words["joiner"])
    return Fit(
        owner,
        action,
        hits=sum((1 if phrase in telling or len(phrase) > 1 else 0.4) + 0.5 * (len(phrase) - 1) for phrase in met),
        share=len(covered) / len(subject) if subject else float(bool(met)),
        is_firm=len(telling) > 1 or any(len(phrase) > 1 or phrase[0] in names for phrase in telling),
        is_labelled=bool(telling & labelled) and is_spaced,
        is_crux=any(set(phrase) <= set(stems(re.split("[,，;]", speech.line.text)[-1])) for phrase in telling),
        is_vague=not telling,
    )


def is_plainly_about(world: World, speech: Speech, owner: Named, action: Action) -> bool:
    """By a word of its label, or by having all the speech's words among its own."""
    own = {root for name in names_of(world, owner) for root in stems(name)}
    vague = set(stems(speech.line.language.words["vague"]))
    if speech.kind == "leader":
        return bool(set(stems(speech.line.language.words["leading"])) & set(stems(action.outcome.say)))
    wanted = speech.subject - vague or speech.subject
    is_listed = bool(wanted) and is_harmless(action) and wanted <= {*stems(" ".join(action.words)), *action.words}
    return is_listed or bool(wanted & (subject_of(action.label, world.language) - own - vague))


def _likeness(world: World, speech: Speech, fit: Fit) -> float | None:
    """Up to 2: of the whole speech to the topic or its answer, plus of each of its words to the topic's."""
    line, reader, action = speech.line, world.book.reader, fit.action
    own = {root for name in names_of(world, fit.owner) for root in stems(name)}
    label = [word for word in action.label.split()[1:] if not set(stems(word)) & own] or [action.label]
    listed = [label[-1], *action.words[:MOST_WORDS]]
    telling = speech.subject - set(stems(line.language.words["vague"]))
    words = [word for word in tokens(line.text) if stem(word) in telling and line.language.words["joiner"]]
    whole = reader.likeness(
        [line.text], [", ".join([" ".join(label), *listed[1:9]]), action.outcome.say], line.language
    )
    parts = reader.likeness(words[:MOST_WORDS] or [line.text], listed, line.language)
    return whole[0] + sum(parts) / len(parts) if whole and parts else None


def _is_comment(speech: Speech) -> bool:
    """A remark on what has been told doesn't ask to hear it again."""
    return not speech.question and bool(speech.kind or speech.line.matches("remarking"))


def _is_met(world: World, speech: Speech, fit: Fit) -> bool:
    if not fit.hits or (world.knows(f"done:{fit.action.id}") and world.is_spent(fit.action) and _is_comment(speech)):
        return False
    is_asking = fit.action.label.startswith(world.language.words["asking_label"])
    if speech.is_personal and is_asking and not fit.action.check:
        return fit.share == 1 and not fit.is_vague and not any(map(speech.line.matches, ("promising", "preferring")))
    if fit.is_vague:
        return fit.share > MOST
    if fit.is_firm or fit.share > MOST:
        return True
    near = _likeness(world, speech, fit)
    if near is None:
        return fit.is_labelled or fit.share >= MOST
    return near >= (ALIKE if fit.is_labelled or fit.share >= MOST else RELATED)


def _is_better_answered(world: World, speech: Speech, fit: Fit) -> bool:
    """ "Where is the doctor?" wants the way to him, and not the talk about him."""
    owner = fit.owner
    if speech.kind in reminiscence.KINDS:
        return speech.kind != "remember" or bool(reminiscence.found(world, owner, speech)) or not speech.subject
    if speech.kind in ("self", "time", "how_are_you", "sorry", "thanks", "hello", "goodbye"):
        return not fit.is_firm and fit.share < 1
    if speech.line.matches("first_person") and speech.question and fit.share < 1:
        remembered = reminiscence.found(world, owner, speech)
        if any(each.is_quote and speech.subject <= subject_of(each.text, world.language) for each in remembered):
            return True
    if isinstance(owner, Placed) and directions.can_answer(world, owner, speech):
        named = directions.subject(world, owner, speech)
        rest = speech.subject - set(stems(" ".join(names_of(world, named)) if named else ""))
        is_wider = bool(rest - set(stems(speech.line.language.words["vague"]))) and fit.hits >= 2
        return not world.is_fresh(fit.action) or (speech.kind != "leader" and not is_wider)
    return speech.kind == "leader" and fit.share <= MOST


def find(world: World, line: Line, speech: Speech, owners: Sequence[Named], by_meaning: bool) -> Fit | None:
    """One that is not open yet counts only if it can say so."""
    approach = line.verb.approach if line.verb else ""
    skills = set(world.rules.skills_for(approach)) if approach else set()
    fits = [
        _fit(world, line, speech, owner, action)
        for owner in owners
        for action in owner.actions
        if _SOCIAL & set(action.intents)
        and (world.holds(action.needs) or action.otherwise or world.knows(f"done:{action.id}"))
    ]

    def is_by_skill(fit: Fit) -> bool:
        return world.is_fresh(fit.action) and bool(fit.action.check and skills & set(fit.action.check.skills))

    def score(fit: Fit) -> float:
        is_owed = world.is_fresh(fit.action) or fit.action in refused(world, fit.owner)
        freshness = 0.6 if is_owed else -0.3 * world.is_spent(fit.action)
        return fit.hits + fit.share + 0.3 * fit.is_labelled + fit.is_crux + is_by_skill(fit) + freshness

    for fit in sorted(fits, key=score, reverse=True):
        if is_by_skill(fit) or _is_met(world, speech, fit):
            return None if _is_better_answered(world, speech, fit) else fit
    if by_meaning and speech.kind == "leader":
        told = (fit for fit in fits if is_harmless(fit.action) and fit.action in open_topics(world, fit.owner))
        return next((fit for fit in told if is_plainly_about(world, speech, fit.owner, fit.action)), None)
    is_open = (
        by_meaning
        and speech.question
        and speech.subject
        and speech.kind in ("", "about", "personal", "own", "request", "why")
    )
    return _nearest(world, speech, [fit for fit in fits if is_harmless(fit.action)]) if is_open else None


def _nearest(world: World, speech: Speech, fits: list[Fit]) -> Fit | None:
    """With none of its words met: one whose answer has all that was asked about, or else one that means the same."""
    fits = [fit for fit in fits if world.holds(fit.action.needs + fit.action.suggest_if)]
    vague = set(stems(speech.line.language.words["vague"]))
    if not fits or speech.subject <= vague or any(reminiscence.found(world, fit.owner, speech) for fit in fits[:1]):
        return None
    owner = fits[0].owner
    if isinstance(owner, Placed) and isinstance(directions.subject(world, owner, speech), Person):
        return None
    near = [_likeness(world, speech, fit) or 0 for fit in fits]
    best, fit = max(zip(near, fits, strict=True), key=lambda pair: pair[0] + (pair[1].share == 1))
    return fit if fit.share == 1 or best >= ALIKE else None
