"""How a forged adventure ends: in a showdown at the lair, or in an accusation made with its proof."""

from typing import Any

from lanternkeeper.engine.adventure import NOWHERE, Action, Branch, Ending, Goal, Intent, Outcome
from lanternkeeper.ingest.forge import foes
from lanternkeeper.ingest.forge.cast import Member, topic
from lanternkeeper.ingest.forge.draft import Draft
from lanternkeeper.ingest.forge.lair import ANY_DEED
from lanternkeeper.ingest.forge.tables import cells

WASTED_MINUTES = 45


def prize(draft: Draft, row: str, guard: str, learn: list[str], is_proof: bool = False) -> None:
    """What the hero came for, at the lair's heart. `done:prize` holds once it is had. For proof, a look is enough."""
    name, here, label, said = map(draft.fill, cells(row))
    won = Action(
        id="prize",
        label=label,
        intents=ANY_DEED + [Intent.SEARCH, Intent.EXAMINE] * is_proof,
        words=draft.words["prize_words"],
        needs=[f"beaten:{guard}"],
        otherwise=draft.say("guarded"),
        outcome=Outcome(say=said, learn=learn),
    )
    draft.thing("prize", name, at="heart", here=here, actions=[won])


def verdict(draft: Draft, motive: list[str]) -> Outcome:
    choices = {id: cells(row) for id, row in draft.words["choices"].items()}
    return Outcome(
        say=draft.say("verdict", confession=draft.fill(motive[2])),
        ask=[
            Branch(label=draft.fill(label), words=words.split(" "), outcome=Outcome(end=id))
            for id, (label, words) in choices.items()
        ],
    )


def endings(draft: Draft, won: str, motive: list[str], ids: list[str]) -> None:
    for id in ["justice", "mercy", "bought", *ids]:
        name, text = map(draft.fill, cells(draft.words["endings"][id]))
        if id in ("bought", "wrong"):
            draft.adventure.endings.append(Ending(id=id, name=name, won=False, text=text))
            continue
        text = "\n".join([won, draft.joined(text, draft.fill(motive[5]) if id == "mercy" else "")])
        needs = ["done:prize", "not spared:foe"] if id == "hard" else []
        draft.adventure.endings.append(
            Ending(id=id, name=name, won=True, text=text, needs=needs, epilogues=draft.epilogues)
        )


def showdown(draft: Draft, motive: list[str], knowing: list[str], caring: list[str], has_beast: bool = False) -> None:
    """The villain can be fought, or faced down by one who knows the plan, or reached by one who knows the motive."""
    foe, xp = foes.leader(
        draft,
        "foe",
        "heart",
        name=draft.slots["villain_full"],
        aliases=[draft.slots["villain"]],
        here=draft.say("villain_here"),
        text=draft.say("villain_text"),
    )
    both = [foe.id]
    if xp is not None or has_beast or draft.order.party > 1:
        both.append(foes.beasts(draft, "guardian", "heart", xp, most=draft.order.party, stance="wary").id)

    def plea(id: str, needs: list[str], said: str, failed: str, *approaches: str) -> Action:
        return Action(
            id=id,
            label=draft.say(id, soft_spot=motive[3]),
            words=[*draft.words[f"{id}_words"]],
            needs=[*needs, "not beaten:foe"],
            check=draft.check(*approaches, difficulty="easy"),
            outcome=Outcome(say=said, calm=both),
            failure=Outcome(say=draft.say(failed)),
        )

    foe.actions = [
        plea("expose", knowing, draft.say("exposed"), "not_exposed", "threaten", "deceive", "persuade"),
        plea("appeal", caring, draft.fill(motive[4]), "not_moved", "persuade", "read_person"),
    ]
    draft.trigger("verdict", ["done:prize", "spared:foe"], verdict(draft, motive))


def by_showdown(draft: Draft, plot: dict[str, Any], villain: Member, motive: list[str]) -> None:
    showdown(draft, motive, ["clue:what"], ["clue:motive"], plot.get("beast", False))
    prize(draft, plot["prize"], "foe", ["what"])
    gone, away = {villain.person.id: NOWHERE}, f"not at:{villain.place.scene.id}"
    draft.trigger("fled", ["clue:who", away, "not inside"], Outcome(say=draft.say("fled"), move=gone))
    draft.trigger("gone", ["inside"], Outcome(move=gone))
    denied = Outcome(say=draft.say("no_proof", who=villain.name.short))
    topic(
        draft, villain, "accused", draft.say("accuse", who=villain.name.short), denied, "accuse_words"
    ).suggest = False
    endings(draft, draft.fill(plot["won"]), motive, ["hard"])


def by_accusation(draft: Draft, plot: dict[str, Any], villain: Member, motive: list[str]) -> None:
    xp = foes.budget(draft, is_climax=True)
    foes.beasts(draft, "guardian", "heart", xp, most=draft.order.party + 1, leader=True)
    prize(draft, plot["prize"], "guardian", ["what", "who"], is_proof=True)
    choice, name = verdict(draft, motive), villain.name.short
    choice.say = "\n".join([draft.say("accused"), choice.say])
    accused = topic(draft, villain, "accused", draft.say("accuse", who=name), choice, "accuse_words")
    accused.needs, accused.otherwise = ["done:prize"], draft.say("no_proof", who=name)
    goal = draft.fill(draft.words["goals"]["accuse"])
    draft.adventure.goals.append(Goal(needs=["done:prize"], text=goal, scene=villain.place.scene.id))
    endings(draft, draft.fill(plot["won"]), motive, ["wrong"])


def wrongly_accused(draft: Draft, who: Member, can_stick: bool) -> None:
    """It wastes time. Once the hero's word carries weight, it can end the story."""
    name = who.name.short
    label, denied = draft.say("accuse", who=name), Outcome(say=draft.say("not_me", who=name), minutes=WASTED_MINUTES)
    early = topic(draft, who, "accused", label, denied, "accuse_words")
    early.suggest = False
    if can_stick:
        choices = [
            Branch(label=draft.say("withdraw"), outcome=Outcome(say=draft.say("withdrawn"))),
            Branch(label=draft.say("insist", who=name), outcome=Outcome(end="wrong")),
        ]
        late = topic(draft, who, "blamed", label, Outcome(say=draft.say("sure"), ask=choices), "accuse_words")
        early.needs, late.needs, late.suggest, late.repeat = ["not done:prize"], ["done:prize"], False, True
