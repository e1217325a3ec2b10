"""A game master's own rulings. Each is a turn, which undo takes back."""

from typing import Annotated, Literal

from pydantic import Field

from lanternkeeper.app.serving import shapes
from lanternkeeper.app.serving.operation import Name, Save, Topic
from lanternkeeper.app.serving.visit import Visit
from lanternkeeper.engine import calls
from lanternkeeper.engine.adventure import Difficulty

topic = Topic("referee")
Who = Annotated[Name, Field(description="An id from get_combat, such as hero or creature-2-1, or a name.")]
Amount = Annotated[
    Annotated[int, Field(ge=0, le=9999)] | Name,
    Field(description="A number, or dice such as 2d6+1.", examples=["1d6"]),
]
DamageType = Literal[
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic",
    "radiant", "slashing", "thunder",
]  # fmt: skip


@topic("POST /games/{save}/checks", events="turn")
def roll_check(
    visit: Visit,
    save: Save,
    skill: Annotated[Name, Field(description="A skill or a score, in lower snake case.", examples=["stealth"])],
    difficulty: Difficulty = "regular",
    dc: Annotated[int | None, Field(ge=1, le=100, description="Fifth edition: in place of the difficulty.")] = None,
    saving_throw: bool = False,
    edge: Annotated[
        int, Field(ge=-2, le=2, description="Above 0, advantage or bonus dice. Below 0, the opposite.")
    ] = 0,
    who: Who = calls.HERO,
) -> shapes.Turn:
    """Roll a check or a saving throw with a character's own numbers and conditions. The result is in `rolls`, and
    what comes of it is yours to say: only play_turn finds clues or opens doors."""
    return visit.call(save, lambda world: calls.check(world, who, skill, difficulty, dc, saving_throw, edge))


@topic("POST /games/{save}/initiative", events="turn")
def roll_initiative(visit: Visit, save: Save, surprised: Literal["party", "foes"] | None = None) -> shapes.Turn:
    """Begin a fight with the foes in sight. Those who come before the hero act at once."""
    return visit.call(save, lambda world: calls.initiative(world, surprised or ""))


@topic("POST /games/{save}/attacks", events="turn")
def attack(
    visit: Visit,
    save: Save,
    target: Annotated[Who | None, Field(description="An id from get_combat, or a name. By default the best.")] = None,
    weapon: Annotated[Name | None, Field(description="One on the hero's sheet. By default the best.")] = None,
) -> shapes.Turn:
    """The hero attacks a creature, beginning a fight if there is none. Damage is rolled and dealt, and the others
    act until the hero must act or choose again."""
    return visit.call(save, lambda world: calls.attack(world, target or "", weapon or ""))


@topic("POST /games/{save}/rounds", events="turn")
def play_round(visit: Visit, save: Save) -> shapes.Turn:
    """Play a whole round of the present fight for everyone. The hero takes the best suggestion, which may spend a
    spell or a potion, and the first of any choices."""
    return visit.call(save, calls.whole_round)


@topic("POST /games/{save}/damage", events="turn")
def deal_damage(
    visit: Visit,
    save: Save,
    amount: Amount,
    target: Who = calls.HERO,
    type: Annotated[DamageType | None, Field(description="Fifth edition: for resistances and the like.")] = None,
) -> shapes.Turn:
    """Hurt someone by a cause of your own, such as a fall. The rules for wounds and dying apply, and a creature that
    is hurt turns on the party. An attack has dealt its own damage already."""
    return visit.call(save, lambda world: calls.damage(world, target, str(amount), type or ""))


@topic("POST /games/{save}/healing", events="turn")
def heal(visit: Visit, save: Save, amount: Amount, target: Who = calls.HERO) -> shapes.Turn:
    """Give back hit points, up to the maximum, at no cost to anyone. For a spell or a potion, use play_turn."""
    return visit.call(save, lambda world: calls.heal(world, target, str(amount)))


@topic("POST /games/{save}/rests", events="turn")
def rest(visit: Visit, save: Save, length: Literal["short", "long"] = "short") -> shapes.Turn:
    """The party rests, and the time passes. If the rules refuse, as with foes near, `text` says why and `turn`
    doesn't rise."""
    return visit.call(save, lambda world: calls.rest(world, length == "long"))


@topic("POST /games/{save}/xp", events="turn")
def award_xp(visit: Visit, save: Save, amount: Annotated[int, Field(ge=1, le=1_000_000)]) -> shapes.Turn:
    """Fifth edition: give experience beyond what the engine gives for foes and quests. A level that it earns is
    taken once no fight is on, and what there is to choose comes in `choices`."""
    return visit.call(save, lambda world: calls.award(world, amount))


@topic("POST /games/{save}/levels", events="turn")
def level_up(visit: Visit, save: Save) -> shapes.Turn:
    """Fifth edition: raise the hero and the sidekick a level, as a milestone. Answer any `choices` with play_turn,
    or play on to take the recommended ones."""
    return visit.call(save, calls.level_up)
