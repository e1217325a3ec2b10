"""Yes or no, where the adventure is silent. The answer is rolled once, and is true from then on."""

import re

from lanternkeeper.engine import stuff
from lanternkeeper.engine.dice import Dice, mix
from lanternkeeper.engine.events import Roll
from lanternkeeper.engine.language import sentences, tokens
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

ODDS = {"certain": 90, "likely": 75, "even": 50, "unlikely": 25, "remote": 10}
EDGE = 5
"""One answer in this many at each end of its range has an "and" or a "but"."""


def verdict(total: int, chance: int) -> str:
    if total <= chance:
        return "yes_and" if total <= chance // EDGE else "yes_but" if total > chance - chance // EDGE else "yes"
    spare = (100 - chance) // EDGE
    return "no_but" if total <= chance + spare else "no_and" if total > 100 - spare else "no"


def is_the_adventures(world: World, question: str, thing: str = "") -> bool:
    """Whether the question could touch a secret. It goes by its kind, so a right guess fares as a wrong one."""
    language = world.language
    if stuff.mentions_any(thing or question, language.stuff["secret"]):
        return True
    if thing:
        return False
    asked = set(language.keywords(question))
    beings = [*world.adventure.people, *world.adventure.creatures]
    names = {word for each in beings for word in language.keywords(" ".join([each.name, each.shown, *each.aliases]))}
    told = [clue.title for clue in world.adventure.clues] + [
        part for each in world.adventure.named() for part in sentences(each.notes)
    ]
    has_a_name = re.search(r"(?<=\w )[A-Z][a-z]", question) is not None
    return (
        has_a_name
        or bool(asked & names)
        or any(len(asked & set(language.keywords(text))) >= max(2, len(asked) / 2) for text in told)
    )


def consult(step: Step, question: str, thing: str = "", odds: str = "", said: dict[str, str] | None = None) -> None:
    """`thing` is what "is there a …?" asks after. One that is found is always an ordinary one, and never the plot's.

    `said` holds the parts of the question, with which the answer is made a whole sentence.
    """
    language, state = step.language, step.state
    key = thing or " ".join(sorted(set(language.keywords(question))))
    wanted = set(language.keywords(key))
    common = {part: re.sub(r"(?<=\w )[A-Z]\w+", "", part) for part in sentences(step.shown_text())}  # Without names.
    seen = next((part for part, words in common.items() if wanted and wanted <= set(language.keywords(words))), "")
    if not tokens(key):
        step.emit("aside_oracle_how")
    elif seen:
        step.emit("aside_oracle_seen" if thing else "recollection", text=seen)
    elif is_the_adventures(step, question, thing):
        step.emit("aside_oracle_secret")
    elif known := state.truths.get(state.scene, {}).get(key):
        step.emit("oracle_known")
        _tell(step, known, thing, said)
    else:
        is_usual = stuff.would_have(step.place_text(), thing, language)
        odds = odds or (
            "even"
            if not thing
            else "certain"
            if is_usual
            else "even"
            if stuff.material(thing, language)
            else "unlikely"
        )
        dice = Dice(mix(state.seed, "oracle", state.scene, key), presets=state.presets).of(True)
        total = dice.die(100)
        answer = state.truths.setdefault(state.scene, {})[key] = verdict(total, ODDS[odds])
        step.show(
            [
                Roll(
                    kind="check",
                    skill="oracle",
                    dice=[total],
                    total=total,
                    target=ODDS[odds],
                    success=total <= ODDS[odds],
                    level=odds,
                    manual=dice.was_preset,
                )
            ]
        )
        _tell(step, answer, thing, said)
        if answer.startswith("yes") and "loose" in step.traits(thing):
            step.make_prop(thing, state.scene)
        if answer == "yes_and" and not state.fight:
            state.edge = 1


def _tell(step: Step, answer: str, thing: str, said: dict[str, str] | None) -> None:
    if said:
        step.emit(f"oracle_said_{answer}", **said)
        return
    language = step.language
    others = language.stuff["places"][stuff.place_kinds(step.place_text(), language)[-1]]["has"].split()
    uses = step.traits(thing) - {"loose"}
    other = next((each for each in others if each != thing and uses and uses <= step.traits(each)), "")
    if thing and not other and answer == "no_but":
        answer = "no"  # Nothing here would serve in its place.
    kind = f"oracle_thing_{answer}" if thing else f"oracle_{answer}"
    step.emit(kind, what=language.a(thing), bare=thing, other=language.a(other))


def inspire(step: Step) -> None:
    state = step.state
    dice = Dice(mix(state.seed, "loose"), state.loose_dice_used)
    tables = [step.language.variants(f"inspire_{table}") for table in ("actions", "themes", "prompts")]
    action, theme, prompt = (table[dice.die(len(table)) - 1] for table in tables)
    state.loose_dice_used = dice.used
    step.emit("aside_inspire", action=action, theme=theme, prompt=prompt)
