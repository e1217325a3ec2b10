"""Where the story stands, for a player who has been away."""

from collections.abc import Iterator

from lanternkeeper.engine.journal.pages import promised_to
from lanternkeeper.engine.language import tokens
from lanternkeeper.engine.memory import promises
from lanternkeeper.engine.memory.minds import PLAYER
from lanternkeeper.engine.talk.reserve import open_topics
from lanternkeeper.engine.world import World

WORDS = 120
MOST_EVENTS, MOST_LEADS, MOST_PROMISES = 5, 4, 2


def recap(world: World) -> list[str]:
    """A sentence or two each for the goal, the place and wounds, the last events, the open leads and promises."""
    events, leads = list(_events(world))[-MOST_EVENTS:], list(_leads(world))[:MOST_LEADS]
    owed = promises.unsettled(world, PLAYER)[-MOST_PROMISES:]
    say, hero = world.language.say, world.hero
    health = say("recap_hurt", hp=hero.hp, max_hp=hero.max_hp) if hero.hp < hero.max_hp else say("recap_unhurt")
    time = say("recap_time", time=world.time()) if world.time() else ""
    while True:
        parts = [
            say("recap_goal", goal=world.goal().text) if world.goal().text else "",
            say("recap_place", place=world.in_sentence(world.scene), time=time, health=health),
            say("recap_events", events="; ".join(events)) if events else "",
            say("recap_leads", leads="; ".join(leads)) if leads else "",
            *(say("recap_promise", who=promised_to(world, each), text=each.text) for each in owed),
        ]
        longest = max((events, leads), key=len)
        if len(tokens(" ".join(parts))) <= WORDS or len(longest) < 2:
            return list(filter(None, parts))
        del longest[0 if longest is events else -1]


def _events(world: World) -> Iterator[str]:
    say = world.language.say
    for fact, turn in world.state.facts.items():
        kind, _, id = fact.partition(":")
        named = world.get(id)
        if kind == "clue":
            yield say("recap_clue", title=world.book.clues[id].title)
        elif kind == "met" and named:
            yield say("recap_met", who=world.the(named))
        elif kind == "beaten" and named and world.knows(f"visited:{getattr(named, 'at', '')}"):
            yield say("recap_beat", who=world.band(named))
        elif kind == "visited" and named and turn and id != world.state.scene:
            yield say("recap_reached", place=world.in_sentence(named))


def _leads(world: World) -> Iterator[str]:
    """Only what the suggestions would show."""
    say = world.language.say
    yield from (quest.title[:1].lower() + quest.title[1:] for quest in world.quests())
    scenes = [world.book.scenes[id] for id in world.routes()]
    for scene in scenes:
        met = [each for each in world.people(scene.id) if world.state.meetings.get(each.id) == scene.id]
        for action in [action for each in met for action in open_topics(world, each)][:1]:
            yield say("recap_lead", idea=action.label, place=world.in_sentence(scene))
    if unseen := [world.in_sentence(each) for each in scenes if not world.knows(f"visited:{each.id}")][:3]:
        yield say("recap_unseen", place=world.language.join(unseen, "or"))
