"""The frame around the rooms: why the hero has come, where they set out from, and how it ends."""

from collections import Counter
from dataclasses import dataclass

from lanternkeeper.engine.adventure import (
    Action,
    Adventure,
    Branch,
    Creature,
    Ending,
    Goal,
    Outcome,
    Person,
    Scene,
    Trigger,
)
from lanternkeeper.engine.language import capital, sentences
from lanternkeeper.ingest.cast import Character
from lanternkeeper.ingest.places import Place, is_plain, role
from lanternkeeper.ingest.prose import Prose, has_words, slug
from lanternkeeper.ingest.reading.book import Section

OPENING_LENGTH = 520


@dataclass(frozen=True)
class Hook:
    task: str
    patron: Character | None
    reward: str


def find_hook(sections: list[Section], cast: list[Character], prose: Prose) -> Hook | None:
    """A sentence in which someone asks the party to do something. One in a place's own text beats a summary's."""
    for section in sorted(sections, key=lambda section: role(section, prose) != "start"):
        for sentence in sentences(section.text):
            if asked := prose.find("hook", sentence):
                reward = prose.find("reward", section.text)
                patron = next((c for c in cast if c.is_in(sentence[: asked.start()])), None)
                return Hook(prose.second_person(asked["task"]).rstrip("."), patron, reward["amount"] if reward else "")
    return None


def brief_by(patron: Person, hook: Hook, prose: Prose) -> Person:
    patron.greeting = Outcome(say=prose.say("briefing", patron=patron.name, task=hook.task))
    terms = Outcome(say=prose.say("pay" if hook.reward else "pay_later", patron=patron.name, amount=hook.reward))
    label = prose.say("ask_pay", who=patron.name)
    patron.actions.append(
        Action(id=f"{patron.id}.pay", label=label, words=prose.table["pay_words"], suggest=False, outcome=terms)
    )
    return patron


def opening(sections: list[Section], places: list[Place], hook: Hook | None, secrets: list[str], prose: Prose) -> str:
    """The first paragraph of the module, up to the first sentence that might spoil it, and then the hook."""
    before = sections[: sections.index(places[0].section)]
    blocks = [b for s in before if role(s, prose) in ("", "background", "start") for b in s.blocks]
    stories = (b for b in blocks if len(b.text) > 60 and not any(prose.find(n, b.text) for n in ("credits", "listing")))
    first = next(stories, None)
    shown: list[str] = []
    for sentence in sentences(first.text) if first else []:
        is_spoiler = not is_plain(sentence, prose) or any(has_words(sentence, secret) for secret in secrets)
        if is_spoiler or sum(map(len, shown)) + len(sentence) > OPENING_LENGTH:
            break
        shown += [] if prose.find("hook", sentence) else [sentence]
    if hook is None:
        why = prose.say("no_hook")
    else:
        why = prose.say(
            "hired" if hook.patron else "asked", patron=hook.patron.name if hook.patron else "", task=hook.task
        )
    return "\n".join(filter(None, [prose.to_player(prose.language.say("space").join(shown)), why]))


def settlement(sections: list[Section], places: list[Place], prose: Prose) -> Place | None:
    """The village or town that the prose names, if no heading does."""
    named = Counter(m.group("kind", "name") for s in sections for m in prose.pattern("settlement").finditer(s.text))
    for (kind, name), _ in named.most_common(1):
        if not any(has_words(place.scene.name, name) for place in places):
            page = next(section.page for section in sections if name in section.text)
            text = prose.say("settlement", kind=kind.lower(), name=name)
            return Place(
                Scene(id=f"0-{slug(name)}", name=name, aliases=[kind], text=text, page=page), Section("", None, 0, page)
            )
    return None


def conclusion(sections: list[Section], prose: Prose) -> list[str]:
    return [part for section in sections if role(section, prose) == "conclusion" for part in sentences(section.text)]


def choose_leader(creatures: list[Creature], closing: list[str]) -> Creature | None:
    """The foe whom the conclusion names, or else the strongest, and of those the last."""
    foes = [creature for creature in creatures if creature.stance != "peaceful"]
    named = [foe for foe in foes if foe.shown and any(has_words(sentence, foe.name) for sentence in closing)]
    return max(reversed(named or foes), key=lambda foe: (foe.sheet.max_hp, bool(foe.shown)), default=None)


def add_ending(
    adventure: Adventure, hook: Hook | None, leader: Creature | None, closing: list[str], prose: Prose
) -> None:
    """Win by overcoming the leader and settling a captive's fate. With no stated goal, by also seeing every place."""
    say = prose.say
    needs = [f"beaten:{leader.id}"] if leader else []
    if leader is None or not (hook or closing):
        needs += [f"visited:{scene.id}" for scene in adventure.scenes]
        adventure.warnings.append(
            "The module states no goal that could be played, so it ends when all of it is explored."
        )
        adventure.goals = [Goal(text=f"{capital(hook.task)}." if hook else say("explore_goal"))]
        adventure.endings = [
            Ending(id="explored", name=say("explored_name"), won=True, text=say("explored"), needs=needs)
        ]
        return
    adventure.goals = [Goal(text=f"{capital(hook.task)}." if hook else say("overcome_goal"))]
    if leader.shown:
        unmasked = Outcome(
            say=say("unmasked", shown=prose.language.the(leader.shown), name=leader.name), name=[leader.id]
        )
        adventure.triggers.append(Trigger(id="unmasked", needs=needs, outcome=unmasked))
    text = say("victory", leader=prose.language.the(leader.name))
    captives = [p for p in adventure.people if p.shown and any(has_words(s, p.name) for s in closing)]
    if captives:
        _add_judgement(adventure, captives[0], needs, text, closing, prose)
    else:
        adventure.endings = [Ending(id="victory", name=say("victory_name"), won=True, text=text, needs=needs)]


def _add_judgement(
    adventure: Adventure, captive: Person, needs: list[str], text: str, closing: list[str], prose: Prose
) -> None:
    say, name = prose.say, captive.name
    plea = [s for s in closing if has_words(s, name) and not prose.find("about_the_book", s)]
    fates = ("justice", "mercy")
    question = Outcome(
        say=prose.to_player(" ".join([say("judgement", name=name), *plea[:2]])),
        ask=[
            Branch(
                label=say(f"{fate}_choice", name=name), words=prose.table[f"{fate}_words"], outcome=Outcome(end=fate)
            )
            for fate in fates
        ],
    )
    adventure.triggers.append(Trigger(id="judgement", needs=[*needs, f"named:{captive.id}"], outcome=question))
    adventure.goals.append(Goal(needs=needs, text=say("find_captive"), scene=captive.at))
    adventure.endings = [
        Ending(id=fate, name=say(f"{fate}_name"), won=True, text=f"{say(fate, name=name)}\n{text}") for fate in fates
    ]
