"""The people of a forged adventure: their names, their ways, and what they think of one another."""

from dataclasses import dataclass

from lanternkeeper.engine.adventure import Action, Outcome, Person
from lanternkeeper.engine.language import one_line
from lanternkeeper.ingest.forge.draft import Draft
from lanternkeeper.ingest.forge.order import Figure
from lanternkeeper.ingest.forge.places import Place
from lanternkeeper.ingest.forge.tables import cells


@dataclass(frozen=True)
class Name:
    full: str
    short: str
    motive: str = ""


@dataclass(frozen=True)
class Member:
    role: str
    name: Name
    person: Person
    place: Place
    tell: list[str]


def _invented(draft: Draft) -> Name:
    people = draft.table("people")
    given, family = (draft.deal(people[part].split()) for part in ("given", "family"))
    full = draft.fill(people["full_name"], given=given, family=family)
    return Name(full, given if " " in full else full)


def names(draft: Draft, roles: list[str]) -> list[Name]:
    """The anchors' people take their own roles, and any left over take the innocent parts. Then come lore's names."""
    anchors = draft.order.anchors
    waiting, chosen = list(anchors.people), dict[int, Figure]()
    for is_exact in (True, False):
        for n, role in enumerate(roles):
            is_open = not is_exact and role not in ("villain", "victim")
            if n not in chosen and (figure := next((f for f in waiting if is_open or f.role == role), None)):
                chosen[n] = figure
                waiting.remove(figure)
    taken = {one_line(figure.name) for figure in anchors.people}
    lore = draft.shuffled([name for name in dict.fromkeys(map(one_line, anchors.names)) if name not in taken])
    used = {word for name in [*taken, *lore] for word in name.split(" ")}
    found = []
    for n in range(len(roles)):
        if n in chosen or lore:
            full = one_line(chosen[n].name) if n in chosen else lore.pop()
            found.append(Name(full, full, one_line(chosen[n].motive) if n in chosen else ""))
        else:
            tries = [_invented(draft) for _ in range(2 if used else 1)]
            found.append(min(tries, key=lambda name: name.short in used))
    return found


def member(draft: Draft, id: str, role: str, name: Name, place: Place, has_tell: bool = True) -> Member:
    people = draft.table("people")
    seems, greeting, shrug = (draft.fill(each, who=name.short) for each in cells(draft.deal(people["manners"])))
    tell = cells(draft.deal(people["tells"]))
    habit = draft.fill(tell[0], who=name.short) if has_tell else ""
    person = Person(
        id=id,
        name=name.full,
        aliases=[name.short, place.job],
        at=place.scene.id,
        here=draft.say("here", who_full=name.full, job=place.job, doing=place.doing),
        text=draft.joined(seems, habit),
        greeting=Outcome(say=draft.joined(greeting, habit)),
        shrugs=[shrug],
        notes=name.motive,
    )
    draft.adventure.people.append(person)
    made = Member(role, name, person, place, tell)
    if name.motive and role != "villain":
        topic(draft, made, "self", draft.say("ask_self", who=name.short), Outcome(say=name.motive), "self_words")
    return made


def motive(draft: Draft, villain: Name) -> list[str]:
    """A row of the table of motives, or the one that is built round the anchors' own words."""
    people = draft.table("people")
    draft.slots["motive"] = villain.motive
    return cells(people["own_motive"] if villain.motive else draft.in_turn(people["motives"]))


def topic(draft: Draft, who: Member, id: str, label: str, outcome: Outcome, words: str = "") -> Action:
    """`words` is the key of more words that ask for it."""
    action = Action(id=f"{who.person.id}-{id}", label=label, words=list(draft.words.get(words, [])), outcome=outcome)
    who.person.actions.append(action)
    return action


def gossip(draft: Draft, speakers: list[Member], subjects: list[tuple[str, Name]]) -> None:
    """Anyone can be asked about anyone, though it is never suggested."""
    opinions = draft.table("people")["opinions"]
    for speaker in speakers:
        for n, (role, name) in enumerate(subjects):
            if name != speaker.name and not any(name.short in action.words for action in speaker.person.actions):
                said = Outcome(say=draft.fill(draft.deal(opinions[role]), about=name.short))
                label = draft.say("ask_about", who=speaker.name.short, about=name.short)
                action = topic(draft, speaker, f"on-{n}", label, said)
                action.suggest, action.words = False, name.full.split(" ")
