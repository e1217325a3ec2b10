"""Buying and selling. A merchant sells at the listed price, and buys at half of it."""

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import CARRIED, Person, Thing
from lanternkeeper.engine.heroes import Item
from lanternkeeper.engine.resolve import people
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step

MINUTES = 2


def _merchant(step: Step, ruling: Ruling) -> Person:
    person = step.get(ruling.target)
    assert isinstance(person, Person)
    people.greet(step, person)
    return person


def _stock(step: Step, merchant: Person) -> list[Item]:
    return [item for id in merchant.sells if (item := step.rules.maker.item(id))]


def wares(step: Step, ruling: Ruling) -> None:
    """`means` narrows it to one item, and `topic` is something asked for that isn't there."""
    merchant, money = _merchant(step, ruling), step.rules.maker.words.money
    if "food" in step.traits(ruling.topic) and "tavern" in stuff.place_kinds(step.place_text(), step.language):
        step.spend(MINUTES)
        step.emit("served", who=step.the(merchant))
        return
    step.mark(f"browsed:{merchant.id}")
    stock = [item for item in _stock(step, merchant) if ruling.means in ("", item.id)]
    listed = step.language.join(
        [step.language.say("priced", name=item.name, price=money(item.price)) for item in stock]
    )
    if ruling.topic:
        step.emit("not_stocked", who=step.the(merchant), what=ruling.topic)
    step.emit("wares", who=step.the(merchant), wares=listed, purse=money(step.hero.coins))


def buy(step: Step, ruling: Ruling) -> None:
    merchant, money = _merchant(step, ruling), step.rules.maker.words.money
    item, count = next(item for item in _stock(step, merchant) if item.id == ruling.means), ruling.number or 1
    if item.price * count > step.hero.coins:
        step.refuse("aside_too_dear", price=money(item.price * count), purse=money(step.hero.coins))
        return
    step.spend(MINUTES)
    step.emit("buys", who=step.the(merchant), price=money(item.price * count))
    step.change_coins(-item.price * count)
    held = next((thing for thing in step.carried() if (thing.item, thing.name) == (item.id, item.name)), None)
    if held is None:
        id = f"gear.{len(step.state.props)}"
        held = step.state.props[id] = Thing(id=id, at=CARRIED, portable=True, **item.gear().model_dump())
        step.state.counts[id] = 0
    step.change_count(held, count)


def sell(step: Step, ruling: Ruling) -> None:
    merchant, thing = _merchant(step, ruling), step.get(ruling.means)
    assert isinstance(thing, Thing)
    item = step.rules.maker.item(thing.item)
    if item is None or step.is_needed(thing):
        step.refuse("not_wanted", who=step.the(merchant), what=step.the(thing))
        return
    count = min(step.count(thing), ruling.number or 1)
    step.spend(MINUTES)
    step.emit(
        "sells",
        who=step.the(merchant),
        what=step.the(thing),
        price=step.rules.maker.words.money(item.price * count // 2),
    )
    step.change_count(thing, -count)
    step.change_coins(item.price * count // 2)
