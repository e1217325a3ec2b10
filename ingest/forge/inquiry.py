"""The three questions of every structure (what, who and where), with three ways to each answer."""

from typing import Any

from lanternkeeper.engine.adventure import NOWHERE, Clue, Intent, Outcome, Passage, Quest
from lanternkeeper.ingest.forge import foes
from lanternkeeper.ingest.forge.cast import Member, topic
from lanternkeeper.ingest.forge.draft import Draft
from lanternkeeper.ingest.forge.places import Place
from lanternkeeper.ingest.forge.tables import cells, in_passing

WAYS = {
    "what": ["told", "found", "paper"],
    "who": ["watcher", "sighting", "motive"],
    "where": ["trace", "rumour", "orders"],
}
Cast = dict[str, Member]


def _clue(draft: Draft, id: str, title: str, text: str = "") -> list[str]:
    title = draft.fill(title)
    draft.adventure.clues.append(Clue(id=id, title=title, text=draft.fill(text), follows=WAYS.get(id, [])))
    return [id]


def _plant(draft: Draft, place: Place, id: str, title: str, find: str) -> None:
    draft.hide(place.feature, Outcome(say=draft.say("found", find=find), learn=_clue(draft, id, title)))


def what(draft: Draft, plot: dict[str, Any], cast: Cast, spots: list[Place]) -> None:
    witness, detail = cast["witness"], draft.slots["detail"].split(" ")[-1]
    title, subject, said = cells(plot["told"])
    label = draft.say("ask_about", who=witness.name.short, about=draft.fill(subject))
    told = Outcome(say=draft.fill(said), learn=_clue(draft, "told", title))
    topic(draft, witness, "told", label, told, "asking_words").words += [draft.slots["victim"], detail]
    # Others pass the question on, and the patron passes on every question.
    cast["patron"].person.shrugs = [draft.say("go_ask")]
    for other in (each for role, each in cast.items() if role not in ("witness", "patron", "villain")):
        label = draft.say("ask_about", who=other.name.short, about=draft.fill(subject))
        passed = topic(draft, other, "passed", label, Outcome(say=draft.say("go_ask")), "asking_words")
        passed.suggest, passed.repeat = False, True
        passed.words.append(detail)
    for id, place in zip(("found", "paper"), spots, strict=True):
        title, find = cells(plot[id])
        _plant(draft, place, id, title, draft.fill(find))
    _clue(draft, "what", *cells(plot["plan"]))


def who(draft: Draft, cast: Cast, motive: list[str]) -> None:
    villain, patron = cast["villain"], cast["patron"]
    _, watcher, trace, sighted, sighting = villain.tell
    draft.hide(
        patron.place.feature, Outcome(say=draft.say("watcher", trace=trace), learn=_clue(draft, "watcher", watcher))
    )
    leads = Outcome(say=draft.say("leads"))
    topic(draft, patron, "leads", draft.say("ask_leads", who=patron.name.short), leads, "leads_words")
    again = Outcome(say=patron.person.greeting.say)
    brief = topic(draft, patron, "brief", draft.say("ask_brief", who=patron.name.short), again, "brief_words")
    brief.suggest, brief.repeat, brief.needs = False, True, ["met:patron"]
    told = Outcome(say=draft.fill(motive[1]), learn=_clue(draft, "motive", motive[0]))
    for n, role in enumerate(draft.shuffled(["witness", "ally"])):
        label = draft.say("ask_changed", who=cast[role].name.short)
        asked = topic(draft, cast[role], "motive", label, told, "changed_words")
        asked.suggest, asked.suggest_if = n == 0, ["not clue:motive"]
    lie = Outcome(say=draft.fill(draft.pick(draft.table("people")["lies"])))
    topic(draft, villain, "lie", draft.say("ask_changed", who=villain.name.short), lie, "changed_words")
    villain.person.actions[-1].words += [*draft.words["asking_words"], draft.slots["suspect"]]
    _red_herring(draft, cast["suspect"], _clue(draft, "sighting", sighted), sighting)
    _clue(draft, "who", draft.words["who_title"], draft.words["who"])


def _red_herring(draft: Draft, suspect: Member, learn: list[str], sighting: str) -> None:
    """Someone who looks guilty, and who saw the villain while about a secret of their own."""
    find, secret, after = map(draft.fill, cells(draft.pick(draft.table("people")["secrets"])))
    _plant(draft, suspect.place, "herring", draft.words["herring"], draft.say("herring_found", find=find))
    admitted = Outcome(say=draft.say("sighting", secret=secret, sighting=sighting), learn=learn)
    name = suspect.name.short
    coax = topic(draft, suspect, "nights", draft.say("ask_nights", who=name), admitted, "nights_words")
    coax.needs, coax.check = ["not clue:sighting", "not clue:herring"], draft.check("persuade", "read_person")
    coax.failure = Outcome(say=draft.say("clams_up"))
    show = topic(draft, suspect, "shown", draft.say("show_secret", who=name), admitted, "show_words")
    show.needs = ["clue:herring", "not clue:sighting"]
    show.words += [*draft.words["nights_words"], *dict.fromkeys(word for word in find.split(" ") if len(word) > 4)]
    begun = [f"clue:herring | tried:{coax.id} | done:villain-lie", "not clue:sighting"]
    draft.adventure.quests.append(
        Quest(id="secret", title=draft.say("clear_quest"), needs=begun, done=["clue:sighting"])
    )
    draft.epilogues.append(Passage(needs=["clue:sighting"], text=after))


def where(draft: Draft, cast: Cast, places: list[Place], spot: Place, rumour: str) -> None:
    ally = cast["ally"]
    _plant(draft, spot, "trace", draft.words["trace_title"], draft.say("trace_found"))
    said = draft.joined(draft.say("rumour_lead", who=ally.name.short), draft.fill(rumour))
    told = Outcome(say=said, learn=_clue(draft, "rumour", draft.words["rumour_title"]))
    topic(draft, ally, "rumour", draft.say("ask_where", who=ally.name.short), told, "where_words")
    threat = draft.say("ambush", who=foes.counted(draft, foes.gang(draft, "ambush", NOWHERE)))
    for place in places:
        at = place.scene.id
        sprung = Outcome(say=threat, tag=["ambushed"], move={"ambush": at})
        draft.trigger(f"ambush-{at}", [f"at:{at}", "clue:what | clue:who", "not ambushed", "not inside"], sprung)
    orders = Outcome(say=draft.say("orders"), learn=_clue(draft, "orders", draft.words["orders_title"]))
    draft.trigger("orders", ["beaten:ambush"], orders)
    _clue(draft, "where", draft.words["where_title"], draft.words["where"])


def ally(draft: Draft, who: Member) -> None:
    person = who.person
    person.sheet = foes.friend(draft)
    person.greeting.say = draft.joined(person.greeting.say, draft.fill(draft.pick(draft.table("people")["allies"])))
    joins = Outcome(say=draft.say("joins", who=who.name.short), join=[person.id])
    # A companion can't be questioned, so what they have not yet told comes out as they join.
    for action in person.actions:
        if new := [f"not clue:{id}" for id in action.outcome.learn]:
            draft.trigger(f"{action.id}-on-the-way", [f"with:{person.id}", *new], action.outcome)
    untold = [f"clue:{id}" for action in person.actions if action.suggest for id in action.outcome.learn]
    topic(draft, who, "join", draft.say("ask_join", who=who.name.short), joins, "join_words").suggest_if = untold
    draft.epilogues.append(Passage(needs=[f"with:{person.id}"], text=draft.say("ally_after")))


def errand(draft: Draft, who: Member, place: Place) -> None:
    """Something of theirs has been left at another place, and is worth a cure to them."""
    id, values = f"{who.person.id}-errand", {"who": who.name.short, "place": in_passing(place.scene.name)}
    name, text, request, thanks, after = (
        draft.fill(cell, **values) for cell in cells(draft.deal(draft.table("people")["errands"]))
    )
    values["thing"] = name
    draft.thing(id, name, portable=True).text = text
    draft.hide(place.feature, Outcome(say=draft.say("found", find=draft.say("errand_found", **values)), gain=[id]))
    asked = topic(draft, who, "trouble", draft.say("ask_trouble", **values), Outcome(say=request), "trouble_words")
    paid = Outcome(say=draft.joined(thanks, draft.say("gift")), lose=[id], gain=[draft.cure(f"{id}-cure")])
    given = topic(draft, who, "given", draft.say("give", **values), paid)
    given.needs, given.intents, asked.needs = [f"has:{id}"], [Intent.GIVE, Intent.TALK], [f"not done:{given.id}"]
    begun, done = [f"done:{asked.id}"], [f"done:{given.id}"]
    draft.adventure.quests.append(Quest(id=id, title=draft.say("errand", **values), needs=begun, done=done))
    draft.epilogues.append(Passage(needs=done, text=after))
