"""Lines that buy, sell or ask a price."""

from lanternkeeper.engine.adventure import Intent, Thing
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import mentions
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.world import World


def rule(world: World, line: Line) -> Ruling | None:
    merchants = [person for person in world.people() if person.sells]
    deal = next((deal for deal in ("browsing", "buying", "selling") if line.matches(deal)), "")
    if deal and not merchants and line.is_led and line.matches("listing") and not world.people():
        return Ruling(intent=Intent.TALK, form="question", answer="nobody_sells")
    if not deal or not merchants:
        return None
    merchant = next((each.named for each in mentions(world, line, merchants)), merchants[0])
    ruling = Ruling(intent=Intent.TALK, move="wares", target=merchant.id, number=line.quantity())
    if deal == "selling":
        own = mentions(world, line, world.carried())
        missing = Ruling(
            intent=Intent.GIVE,
            form="question",
            answer="not_owned",
            topic=line.object_name() or world.language.say("thing"),
        )
        return (
            ruling.model_copy(update={"intent": Intent.GIVE, "move": "sell", "means": own[0].named.id})
            if own
            else missing
        )
    ids = [id for person in merchants if person.id == merchant.id for id in person.sells]
    stock = [
        Thing(id=id, name=item.name, aliases=item.gear().aliases) for id in ids if (item := world.rules.maker.item(id))
    ]
    if wanted := mentions(world, line, stock):
        is_buying = deal == "buying"
        return ruling.model_copy(
            update={
                "intent": Intent.TAKE if is_buying else Intent.TALK,
                "move": "buy" if is_buying else "wares",
                "means": wanted[0].named.id,
            }
        )
    return ruling.model_copy(update={"topic": line.object_name() * (deal == "buying" and not line.matches("asking"))})
