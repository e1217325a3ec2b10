"""Where the story stands, for a player who has been away."""

from collections.abc import Iterator
from typing import Any

from lanternkeeper.engine.journal.pages import promised_to
from lanternkeeper.engine.language import tokens
from lanternkeeper.engine.memory import promises
from lanternkeeper.engine.memory.minds import PLAYER
from lanternkeeper.engine.talk.reserve import open_topics
from lanternkeeper.engine.world import World

WORDS = 120
MOST_EVENTS, MOST_CLUES, MOST_LEADS, MOST_PROMISES = 4, 3, 4, 2


def recap(world: World) -> list[str]:
    """A sentence or two each for the goal, the place and wounds, the last events, the open leads and promises."""
    events, leads = list(_events(world))[-MOST_EVENTS:], list(_leads(world))[:MOST_LEADS]
    clues = [world.book.clues[fact[5:]].title for fact in world.state.facts if fact.startswith("clue:")][-MOST_CLUES:]
    owed = promises.unsettled(world, PLAYER)[-MOST_PROMISES:]
    say, hero = world.language.say, world.hero
    health = say("recap_hurt", hp=hero.hp, max_hp=hero.max_hp) if hero.hp < hero.max_hp else say("recap_unhurt")
    time = say("recap_time", time=world.time()) if world.time() else ""
    while True:
        parts = [
            say("recap_goal", goal=world.goal().text) if world.goal().text else "",
            say("recap_place", place=world.in_sentence(world.scene), time=time, health=health),
            say("recap_events", events=_gathered(world, events)) if events else "",
            say("recap_learned", clues="; ".join(clues)) if clues else "",
            say("recap_leads", leads="; ".join(leads)) if leads else "",
            *(say("recap_promise", who=promised_to(world, each), text=each.text) for each in owed),
        ]
        lists: list[list[Any]] = [events, clues, leads]
        longest = max(lists, key=len)
        if len(tokens(" ".join(parts))) <= WORDS or len(longest) < 2:
            return list(filter(None, parts))
        del longest[-1 if longest is leads else 0]


def _gathered(world: World, events: list[tuple[str, str]]) -> str:
    """Those of a kind are told together."""
    told = []
    for key in dict(events):
        names = world.language.join([name for kind, name in events if kind == key])
        told.append(world.language.say(key, who=names, place=names))
    return "; ".join(told)


def _events(world: World) -> Iterator[tuple[str, str]]:
    """Each as its message and a name."""
    for fact, turn in world.state.facts.items():
        kind, _, id = fact.partition(":")
        named = world.get(id)
        if kind == "met" and named:
            yield "recap_met", world.the(named)
        elif kind == "beaten" and named and world.knows(f"visited:{getattr(named, 'at', '')}"):
            yield "recap_beat", world.band(named)
        elif kind == "visited" and named and turn and id != world.state.scene:
            yield "recap_reached", world.in_sentence(named)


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
