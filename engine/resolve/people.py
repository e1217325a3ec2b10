"""Meeting people, talking to them and giving them things."""

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import NOWHERE, Action, Creature, Intent, Named, Person, Placed, Thing
from lanternkeeper.engine.memory import promises
from lanternkeeper.engine.memory.hearing import hear
from lanternkeeper.engine.memory.minds import Memory
from lanternkeeper.engine.resolve import effects, parley
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk import reminiscence, repeating, replies, reserve
from lanternkeeper.engine.talk.questions import Speech
from lanternkeeper.engine.talk.speaking import called, note_subject, phrase, speak
from lanternkeeper.engine.world import WARMEST


def greet(step: Step, person: Placed) -> bool:
    """Turn to someone. Returns whether they had something to say first."""
    state = step.state
    is_meeting, state.listener = state.listener != person.id, person.id
    state.meetings[person.id] = state.scene
    if step.mark(f"met:{person.id}") and isinstance(person, Person) and step.holds(person.greet_if):
        step.mark(f"greeted:{person.id}")
        effects.apply(step, person.greeting, person.id)
        if person.greeting.say:
            return True
    promises.review(step)
    return reminiscence.bring_up(step, person, is_meeting)


def speech_of(step: Step, ruling: Ruling) -> Speech:
    return Speech(ruling.said, step.language, ruling.answer == "asked")


def listen(step: Step, hearer: Named, ruling: Ruling) -> list[Memory]:
    """They keep what the hero has told them."""
    label = step.book.actions[ruling.action][1].label if ruling.action else ""
    note_subject(step, hearer, f"{ruling.said} {label}")
    is_reported_question = ruling.answer == "asked" and not ruling.said.endswith(("?", "？"))
    is_courtesy = ruling.answer in ("hello", "thanks", "goodbye") and not speech_of(step, ruling).is_personal
    heard = [] if is_reported_question or is_courtesy else hear(hearer.id, ruling.said, step.state.turn, step.language)
    for memory in heard:
        if memory.kind == "promise":
            promises.make(step, hearer, memory)
        else:
            step.remember(memory)
            promises.betray(step, hearer, memory.text)
    return heard


def note_promise(step: Step, hearer: Named, heard: list[Memory]) -> None:
    if any(memory.kind == "promise" for memory in heard):
        step.emit("note_promised", who=step.the(hearer))


def talk(step: Step, ruling: Ruling) -> None:
    target = step.get(ruling.target)
    if not isinstance(target, Person | Creature):
        _talk_to_nobody(step, target, ruling)
    elif target not in step.foes_in_sight():
        converse(step, target, ruling)
    elif ruling.answer == "asked" and not ruling.approach and step.foes_who_are("wary", "hostile"):
        is_able = target.sheet is not None and target.sheet.speaks
        step.emit("foe_retorts" if is_able else "talk_no_answers", who=called(step, target))
        if is_able:
            step.emit("foe_retort_hint")
    else:
        parley.parley(step, ruling)


def chat(step: Step, ruling: Ruling) -> None:
    """With a companion, who may have topics of their own."""
    companion = next(each for each in step.companions() if each.id == ruling.target)
    if not ruling.action:
        converse(step, companion, ruling)
    elif not raise_topic(step, companion, action := step.book.actions[ruling.action][1], ruling):
        step.spend(2)
        effects.attempt(step, action)


def _talk_to_nobody(step: Step, target: Named | None, ruling: Ruling) -> None:
    step.spend(1)
    name = step.name(target) if target else ruling.topic
    who, kinds = step.language.the(name), step.traits(name)
    kind = next((f"{each}_answers" for each in ("crowd", "animal") if each in kinds), "")
    is_public = "town" in stuff.place_kinds(step.place_text(), step.language)
    kind = kind or ("talk_to_thing" if target else "ask_around" if is_public else "talk_alone")
    step.emit(kind, what=who, who=who, person="many" if step.language.is_plural(who) else "it")


def converse(step: Step, hearer: Person | Creature, ruling: Ruling) -> None:
    step.spend(2)
    who, speech = step.the(hearer), speech_of(step, ruling)
    if isinstance(hearer, Creature) and not hearer.sheet.speaks:
        step.state.listener = hearer.id
        step.emit("talk_to_beast", who=who)
        return
    is_first = not step.knows(f"met:{hearer.id}")
    has_spoken = greet(step, hearer)
    if ruling.answer == "sorry" and not speech.is_personal:
        if not (has_spoken and is_first):
            replies.forgive(step, hearer)
        return
    if _turns_away(step, hearer):
        return
    heard = listen(step, hearer, ruling)
    held = [
        (each, lever) for each in reserve.refused(step, hearer)[:1] if (lever := _lever(step, hearer, each, speech))
    ]
    is_introduced = isinstance(hearer, Person) and hearer.name.split()[-1] in " ".join(
        repeating.spoken(hearer.greeting.say)
    )
    is_small_talk = (
        not speech.question
        and speech.kind not in ("accusing", "request")
        and not any(each.is_protected for each in heard)
    )
    if held:
        _hear_again(step, hearer, *held[0], ruling)
    elif has_spoken and (is_small_talk or (speech.kind == "self" and is_introduced)):
        pass
    elif speech.question and speech.line.matches("pricing"):
        _name_a_price(step, hearer, speech)
    elif speech.text:
        replies.reply(step, hearer, speech, heard)
    elif ruling.answer in ("hello", "thanks", "goodbye"):
        speak(step, hearer, phrase(step, f"says_{ruling.answer}"))
    elif isinstance(hearer, Creature):
        replies.reply(step, hearer, Speech(step.language.say("asking_more"), step.language, is_asked=True), [])
    else:
        step.emit("talk_waiting" if any(map(step.is_fresh, hearer.actions)) else "talk_spent", who=who)
    note_promise(step, hearer, heard)


def _name_a_price(step: Step, hearer: Named, speech: Speech) -> None:
    """An inn has beds and food. Nothing else is for sale unless the adventure says so."""
    is_an_inn = "tavern" in stuff.place_kinds(step.place_text(), step.language) and isinstance(hearer, Person)
    is_served = speech.line.has("lodging") or any("food" in step.traits(word) for word in speech.line.words)
    speak(step, hearer, phrase(step, "says_price" if is_an_inn and is_served else "says_no_price"))


def _lever(step: Step, hearer: Named, action: Action, speech: Speech) -> str:
    return reserve.leverage(step, hearer, action, speech) if speech.text else ""


def _turns_away(step: Step, hearer: Named) -> bool:
    if step.is_estranged(hearer):
        speak(step, hearer, phrase(step, "says_estranged"))
        step.emit("estranged", who=called(step, hearer))
    return step.is_estranged(hearer)


def _hear_again(step: Step, hearer: Named, action: Action, lever: str, ruling: Ruling) -> None:
    step.emit(f"weighs_{lever}", who=called(step, hearer))
    effects.attempt(step, action, ruling.skill, edge=1)


def raise_topic(step: Step, hearer: Person | Creature, action: Action, ruling: Ruling) -> bool:
    """What comes before one of the adventure's own topics. Returns whether that has dealt with it."""
    if isinstance(hearer, Person) or (hearer.sheet.speaks and hearer not in step.foes()):
        greet(step, hearer)
    if action.intents == [Intent.TALK] and not action.outcome.ask and _turns_away(step, hearer):
        return True
    heard, speech = listen(step, hearer, ruling), speech_of(step, ruling)
    is_done, is_open = step.knows(f"done:{action.id}"), step.holds(action.needs)
    is_handled = True
    if action.check and is_open and not is_done and (lever := _lever(step, hearer, action, speech)):
        step.spend(5)
        _hear_again(step, hearer, action, lever, ruling)
    elif step.is_spent(action) and not is_done and hearer not in step.foes():
        reserve.hint(step, hearer, action)
    elif step.is_spent(action) and is_done and (words := repeating.again(step, action, speech)):
        step.spend(1)
        speak(step, hearer, words)
    else:
        is_handled = False
    if is_handled:
        note_promise(step, hearer, heard)
    return is_handled


def give(step: Step, ruling: Ruling) -> None:
    target, gift = step.get(ruling.target), step.get(ruling.means)
    if target is None and gift is None:
        step.emit("talk_alone")
    elif not isinstance(gift, Thing) or not step.knows(f"has:{gift.id}"):
        step.emit(
            "not_held", what=step.the(gift) if gift else step.language.the(ruling.topic or step.language.say("thing"))
        )
    elif target is None:
        step.emit("give_nobody", what=step.the(gift))
    elif isinstance(target, Placed) and (promise := promises.owed(step, target, gift)):
        step.spend(1)
        is_needed = step.is_needed(gift)
        step.emit("gift_returned" if is_needed else "gift_taken", who=step.the(target), what=step.the(gift))
        if not is_needed:
            step.put(gift, NOWHERE)
        promises.restate(step, promise, status="kept", raised=-1)
        greet(step, target)
    else:
        step.spend(1)
        shown = Speech(step.name(gift), step.language)
        for action in reserve.refused(step, target)[:1]:
            if lever := reserve.leverage(step, target, action, shown):
                _hear_again(step, target, action, lever, ruling)
                return
        step.emit("give_back", who=step.the(target), what=step.the(gift))


def assault(step: Step, person: Person) -> None:
    """Someone with no figures can't be fought, but remembers, and won't talk until they have had an apology."""
    step.spend(2)
    step.state.attitudes[person.id] = -WARMEST
    step.emit("assault", who=step.the(person))
    step.emit("note_colder", who=step.the(person))
