"""/journal, /note and /recap, and the commands that list and change memories. None of them is a turn."""

from lanternkeeper.engine.journal import pages
from lanternkeeper.engine.journal.recap import recap
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.judge.mentions import mentions
from lanternkeeper.engine.memory.minds import PLAYER, Memory
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.world import World

WORDS = ("/journal", "/note", "/recap", "/memories", "/pin", "/unpin", "/correct", "/forget")
NOTE_IMPORTANCE = 8


def is_command(line: str) -> bool:
    return line.strip().lower().partition(" ")[0] in WORDS


def run(step: Step, line: str) -> None:
    word, _, rest = line.strip().partition(" ")
    match word.lower():
        case "/journal":
            read(step, rest.lower() or "journal")
        case "/recap":
            read(step, "recap")
        case "/note":
            _note(step, rest)
        case "/memories":
            _list(step, rest)
        case other:
            _change(step, other[1:], *rest.partition(" ")[::2])


def read(step: Step, page: str) -> None:
    if page != "recap":
        pages.show(step, "" if page == "journal" else page)
        return
    for part in recap(step):
        step.emit("recollection", text=part)


def _note(step: Step, text: str) -> None:
    if text:
        turn = step.state.turn
        step.remember(Memory(owner=PLAYER, kind="fact", text=text, importance=NOTE_IMPORTANCE, turn=turn, is_note=True))
    step.emit("aside_noted" if text else "aside_note_how")


def _list(step: Step, name: str) -> None:
    line = Line.as_object(name, step.language)
    known = [mention.named for mention in mentions(step, line, pages.acquaintances(step))]
    if name and not known and not line.has("myself"):
        step.emit("aside_memories_who", who=name)
        return
    memories = step.state.minds.of(known[0].id if known else PLAYER)
    who, person = (step.the(known[0]), "they") if known else (step.language.say("you"), "you")
    step.emit("aside_memories" if memories else "aside_no_memories", who=who, person=person)
    for memory in memories:
        step.emit("recollection", text=_entry(step, memory))
    step.emit("aside_memories_how")


def _entry(world: World, memory: Memory) -> str:
    say = world.language.say
    teller = next((each for each in pages.acquaintances(world) if each.id == memory.source), None)
    facts = [
        say("memory_facts", kind=memory.kind, importance=memory.importance, turn=memory.turn),
        say(f"status_{memory.terms.status}") if memory.terms else "",
        say("memory_feeling", feeling=memory.feeling) if memory.feeling else "",
        say("memory_from", who=world.the(teller)) if teller else "",
        say("memory_pinned") if memory.is_pinned else "",
        say("memory_expires", turn=memory.expires) if memory.expires and not memory.is_pinned else "",
    ]
    text = say("memory_quoted", text=memory.text) if memory.is_quote else memory.text
    return say("entry_memory", id=memory.id, text=text, facts=say("comma").join(filter(None, facts)))


def _change(step: Step, how: str, number: str, text: str) -> None:
    """A correction or a deletion reaches the gossip that came of the memory, and the other side of a promise."""
    minds = step.state.minds
    memory = minds.entries.get(number.strip("#."))
    if memory is None or memory.owner not in (PLAYER, *(each.id for each in pages.acquaintances(step))):
        step.emit("aside_no_memory", what=number or "N")
        return
    if how == "correct" and not text:
        step.emit("aside_correct_how")
        return
    for each in [memory] if how in ("pin", "unpin") else minds.copies(memory):
        if how == "forget":
            minds.forget(each)
        elif how == "correct":
            minds.change(each, text=text)
        else:
            minds.change(each, is_pinned=how == "pin")
    step.emit(f"aside_memory_{how}", text=text if how == "correct" else memory.text)
