"""Rules questions, answered from the cards and the player's own books."""

from dataclasses import replace

from lanternkeeper.engine.reference import cards, patterns
from lanternkeeper.engine.reference.ports import Passage
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

SECOND_WITHIN = 3
"""A passage of the other kind, card or book, is shown too if it is among so many of the best."""


def card_for(world: World, question: str) -> Passage | None:
    """The card that "how does X work?", or a bare X, names."""
    code = patterns.code_of(question, world.language.code)
    return cards.called(patterns.subject("rule_named", question) or question, world.rules.id, code)


def look_up(world: World, question: str) -> tuple[list[Passage], int]:
    """What bears on it, and how many of those to show."""
    system, code = world.rules.id, patterns.code_of(question, world.language.code)
    if not question or patterns.matching("overview", question):
        return cards.deck(system, code).passages[:1], 1
    named = card_for(world, question)
    card = named or cards.spell_in(question, system, code)
    library = world.book.library
    bare = patterns.subject("rule_named" if named else "rules_of", question) or question
    found = library.rules(bare, system, card is not None) if library else []
    found = [each for each in found if each.number or not each.is_card]  # The overview has a word of everything.
    if named:  # A question about a whole subject is answered from each section's start.
        found = [replace(each, focus=0) for each in found]
    if card:
        found = [card, *(each for each in found if not (each.is_card and each.heading == card.heading))]
    other = next((each for each in found[1 : SECOND_WITHIN + 1] if each.is_card != found[0].is_card), None)
    if other is None:
        return found, 1
    pair = sorted([found[0], other], key=lambda each: not each.is_card)
    return [*pair, *(each for each in found if each not in pair)], 2


def list_cards(step: Step) -> None:
    deck = cards.deck(step.rules.id, patterns.code_of("", step.language.code))
    step.emit("aside_cards", names=step.language.say("comma").join(card.heading for card in deck.passages[1:]))
