"""Which of the adventure's own actions a line asks for. The adventure's word comes before the rules'."""

from collections.abc import Collection

from lanternkeeper.engine.adventure import Action, Creature, Intent, Named, Person, Scene
from lanternkeeper.engine.judge.line import Line, is_typo, verbs
from lanternkeeper.engine.judge.mentions import names_of
from lanternkeeper.engine.language import stems
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.world import World

_LOOKING = {Intent.LOOK, Intent.EXAMINE, Intent.SEARCH}
_SOCIAL = {Intent.TALK, Intent.GIVE}


def _hits(world: World, line: Line, owner: Named, action: Action) -> float:
    """How many of the action's telling words the line has. Its owner's name and common verbs tell nothing."""
    language = world.language
    own = set() if isinstance(owner, Scene) else {root for name in names_of(world, owner) for root in stems(name)}
    label = language.keywords(action.label)
    common = {root for root in label[:1] if (verb := verbs(language).get((root,))) and verb.intent != Intent.OTHER}
    telling = {(root,) for root in label if root not in own | common}
    listed = {tuple(stems(words)) for words in action.words}

    def is_in(phrase: tuple[str, ...]) -> bool:
        return line.has_in_order(phrase) or (len(phrase) == 1 and any(is_typo(root, phrase[0]) for root in line.stems))

    return sum(1 + 0.5 * (len(phrase) - 1) for phrase in telling | listed if is_in(phrase))


def _score(world: World, line: Line, intent: Intent, named: Collection[str], owner: Named, action: Action) -> float:
    hits = _hits(world, line, owner, action)
    approach = line.verb.approach if line.verb else ""
    by_skill = bool(approach and action.check and set(world.rules.skills_for(approach)) & set(action.check.skills))
    is_named = owner.id in named
    fits = intent in action.intents or ({intent, *action.intents} <= _LOOKING and bool(is_named or hits))
    if isinstance(owner, Person | Creature) and _SOCIAL & set(action.intents):
        if approach and world.is_spent(action):  # Pressure after a refusal is a new attempt.
            return 0
        return 3 + hits + by_skill if is_named and (by_skill or (hits and intent not in _LOOKING)) else 0
    label = world.language.keywords(action.label)
    if Intent.OTHER in action.intents and len(label) > 1 and set(label) <= set(line.stems):
        return 2 + hits + is_named
    if intent in _SOCIAL and not fits:
        return 0
    if intent == Intent.OTHER:
        return 1 + hits + by_skill if hits + by_skill + is_named >= 2 else 0
    if named and not is_named and intent in _LOOKING and not isinstance(owner, Scene):
        return 0
    if not fits:
        return hits + is_named if hits + is_named >= 2 and intent not in _LOOKING | {Intent.MOVE, Intent.DROP} else 0
    if is_named or hits:
        return 2 + hits + is_named + by_skill
    return 1 if intent == Intent.SEARCH and not named and not line.object() and world.is_fresh(action) else 0


def find(world: World, line: Line, ruling: Ruling, named: Collection[str]) -> Ruling | None:
    """The ruling, pointed at the action that fits best. One that is not open yet counts only if it can say so."""
    scored = [
        (score + 0.6 * world.is_fresh(action) - 0.3 * world.is_spent(action), owner, action)
        for owner, action in world.actions()
        if (world.holds(action.needs) or action.otherwise or world.knows(f"done:{action.id}"))
        and (score := _score(world, line, ruling.intent, named, owner, action))
    ]
    if not scored:
        return None
    _, owner, action = max(scored, key=lambda found: found[0])
    return ruling.model_copy(update={"target": owner.id, "action": action.id, "source": "adventure"})
