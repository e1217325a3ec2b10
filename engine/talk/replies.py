"""The reply to a speech that none of the speaker's own topics answers."""

from lanternkeeper.engine.adventure import Creature, Named, Person, Placed, Scene, Thing
from lanternkeeper.engine.judge import topics
from lanternkeeper.engine.language import stems
from lanternkeeper.engine.memory.minds import Memory
from lanternkeeper.engine.reference import citing, lore, patterns
from lanternkeeper.engine.resolve import effects
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.talk import directions, reminiscence, repeating, reserve
from lanternkeeper.engine.talk.directions import Guide
from lanternkeeper.engine.talk.questions import Speech
from lanternkeeper.engine.talk.speaking import called, phrase, shrug, speak

RAMBLING = 5
"""In a question of more telling words than this, a place may be named only in passing."""
_COURTESIES = (
    "hello",
    "thanks",
    "goodbye",
    "yes",
    "no",
    "sympathy",
    "weather",
    "accusing",
    "how_are_you",
    "come_along",
)


def reply(step: Step, speaker: Placed, speech: Speech, heard: list[Memory]) -> None:
    """`heard` is what they have just taken from it."""
    guide, kind = Guide(step, speaker), speech.kind
    if kind == "sorry":
        forgive(step, speaker)
    elif kind in _COURTESIES and not any(each.is_protected and speech.is_personal for each in heard):
        is_cold = kind in ("hello", "goodbye", "how_are_you") and step.regard(speaker.id) < 0
        speak(step, speaker, phrase(step, f"says_{kind}{'_cold' * is_cold}"))
    elif barred := _barred_way(step, speaker, speech):
        step.tell(barred, step.name(speaker), "speech", speaker.id)
    elif not speech.question:
        _acknowledge(step, guide, speech, heard)
    elif kind == "self":
        _introduce(step, speaker)
    elif kind == "time":
        speak(step, speaker, step.language.say("says_time" if step.time() else "says_no_time", time=step.time()))
    elif kind in reminiscence.KINDS:
        speak(step, speaker, reminiscence.answer(step, speaker, speech))
    elif patterns.matching("past", speech.question) and _tell_lore(step, speaker, speech):
        return
    elif words := guide.answer(speech):
        speak(step, speaker, words, is_news=True)
    elif kind in ("more", "advice", "neighbours", "why") or not speech.subject:
        _volunteer(step, guide, speech)
    elif words := reminiscence.answer(step, speaker, speech):
        speak(step, speaker, words)
    elif words := repeating.told_before(step, speaker, speech):
        speak(step, speaker, phrase(step, "says_again", words=words))
    elif (named := directions.subject(step, speaker, speech)) and (
        kind not in ("personal", "request") or isinstance(named, Person)
    ):
        _describe(step, guide, named, speech)
    else:
        _plead_ignorance(step, guide, speech)


def _barred_way(step: Step, speaker: Named, speech: Speech) -> str:
    """Asked about a way that they keep shut, they do as they would if the hero tried it."""
    own = set(step.language.keywords(step.name(speaker)))
    for exit in step.exits():
        names = set(step.language.keywords(" ".join([step.name(step.book.scenes[exit.to]), *exit.words])))
        is_asked_for = not speech.is_personal and len(speech.subject & names) * 2 >= max(1, len(speech.subject))
        if is_asked_for and not step.holds(exit.needs) and own & set(stems(exit.otherwise)):
            return exit.otherwise
    return ""


def _tell_lore(step: Step, speaker: Named, speech: Speech) -> bool:
    """People know the lore of their own country, where the question names a page of it and that page has the answer."""
    if not isinstance(speaker, Person) or speech.kind in ("own", "personal"):
        return False
    if not (found := lore.common_knowledge(step, speech.question)):
        return False
    step.emit("common_knowledge", who=called(step, speaker))
    citing.quote(step, found, range(found.focus, found.focus + 1))
    return True


def forgive(step: Step, speaker: Named) -> None:
    """An apology mends one step. It never makes a friend."""
    is_owed = step.regard(speaker.id) < 0
    is_taken = step.is_estranged(speaker) or (is_owed and step.mark(f"forgave:{speaker.id}"))
    speak(step, speaker, phrase(step, "says_forgiven" if is_taken else "says_unforgiven" if is_owed else "says_sorry"))
    step.sway(speaker, is_taken)


def _acknowledge(step: Step, guide: Guide, speech: Speech, heard: list[Memory]) -> None:
    speaker, best = guide.speaker, max(heard, key=lambda each: each.importance, default=None)
    if best is None or best.kind == "short":
        named = directions.subject(step, speaker, speech)
        if named and len(speech.subject) <= 2 and not speech.line.matches("remarking"):
            _describe(step, guide, named, speech)
        else:
            speak(step, speaker, phrase(step, "says_noted_short"))
        return
    kind, given = str(best.kind), speech.line.matches("introducing")
    if best.kind != "promise" and (best.is_private or given):
        kind = "secret" if best.is_private else "name"
    elif not speech.is_personal and best.kind != "promise":
        kind = "of_me" if speech.line.matches("to_you") else "news"
    speak(step, speaker, phrase(step, f"says_noted_{kind}", name=given["name"].title() if given else ""))
    if best.kind != "promise" and speech.is_personal:
        step.emit("note_remembers", who=step.the(speaker))


def _introduce(step: Step, speaker: Placed) -> None:
    say = step.language.say
    if step.name(speaker) != speaker.name:
        words = phrase(step, "says_nameless")
    elif isinstance(speaker, Person) and speaker.about:
        words = speaker.about
    elif speaker.name[:1].islower():
        key = "says_self_foe" if isinstance(speaker, Creature) else "says_self_nobody"
        words = say(key, place=step.in_sentence(step.scene))
    else:
        common = set(stems(f"{step.language.words['nobody_in_particular']} {speaker.name}"))
        role = next((each for each in speaker.aliases if each.islower() and not set(stems(each)) & common), "")
        words = say("says_self_role" if role else "says_self", name=speaker.name, role=role)
    speak(step, speaker, words, is_news=True)


def _describe(step: Step, guide: Guide, named: Named, speech: Speech) -> None:
    """What is in sight they point to. Of the rest they say where it is, and who would know more."""
    speaker = guide.speaker
    if isinstance(named, Thing) and step.place(named) == step.state.scene:
        speak(step, speaker, phrase(step, "says_see_for_yourself", what=step.the(named)))
        if named.text and step.mark(f"examined:{named.id}"):
            step.tell(named.text, step.name(named), "detail")
    elif isinstance(named, Scene) and named.id == step.state.scene:
        words = guide.others()
        speak(step, speaker, step.language.say("space").join([guide.where(named), words]).strip(), is_news=True)
    elif isinstance(named, Scene | Person | Creature) and (speech.kind == "about" or len(speech.subject) <= 2):
        speak(step, speaker, guide.about(named), is_news=True)
    elif len(speech.subject) > RAMBLING:
        _plead_ignorance(step, guide, speech)
    elif not _refer(step, guide, speech):
        words = step.language.say("space").join([phrase(step, "says_only_this"), guide.about(named)])
        speak(step, speaker, words, is_news=True)


def _refer(step: Step, guide: Guide, speech: Speech) -> bool:
    """Send the hero to a neighbour who would talk of it to anyone."""
    for scene in [] if guide.near.is_stranger else guide.near.scenes:
        for person in guide.near.people(scene):
            is_stocked = speech.kind == "request" and speech.subject & set(
                stems(" ".join(person.sells).replace("_", " "))
            )
            if is_stocked or any(
                topics.is_plainly_about(step, speech, person, each) for each in reserve.common_topics(step, person)
            ):
                step.mark(f"directed:{scene.id}")
                key = "says_ask_here" if scene.id == step.state.scene else "says_ask_there"
                words = phrase(step, key, who=step.the(person), place=step.in_sentence(scene))
                speak(step, guide.speaker, words, is_news=True)
                return True
    return False


def _plead_ignorance(step: Step, guide: Guide, speech: Speech) -> None:
    """After two blanks in a row, the player is told what would get an answer."""
    speaker, said = guide.speaker, step.state.said
    if speech.kind != "personal" and _refer(step, guide, speech):
        return
    if speech.kind in ("personal", "own", "request"):
        speak(step, speaker, phrase(step, f"says_{speech.kind}"))
    elif _tell_lore(step, speaker, speech):
        return
    else:
        shrug(step, speaker)
    was_blank, said["@blank"] = said.get("@blank") == step.state.turn - 1, step.state.turn
    if was_blank and (ideas := [each.label for each in reserve.open_topics(step, speaker)[:2]]):
        step.emit("aside_ideas", ideas=step.language.join(ideas, "or"))
        del said["@blank"]


def _volunteer(step: Step, guide: Guide, speech: Speech) -> None:
    """Asked for anything at all, they tell the next thing that costs nothing, or say who else might."""
    speaker = guide.speaker
    is_open_ended = speech.kind in ("more", "advice")
    told = [each for each in reserve.open_topics(step, speaker) if reserve.is_harmless(each)]
    if is_open_ended and told:
        effects.attempt(step, told[0])
    elif held := reserve.refused(step, speaker):
        reserve.hint(step, speaker, held[0])
    elif not is_open_ended:
        speak(step, speaker, phrase(step, "says_why" if speech.kind == "why" else "says_unknown"))
    else:
        is_repeated = speech.kind == "more" and not step.mark(f"drained:{speaker.id}")
        onward = "" if is_repeated else guide.others()
        lead = phrase(step, "says_no_more") if speech.kind == "more" or not onward else ""
        if is_repeated:
            step.emit("talk_spent", who=called(step, speaker))
        else:
            speak(step, speaker, step.language.say("space").join([lead, onward]).strip(), is_news=bool(onward))
        if any(each.check for each in reserve.open_topics(step, speaker)):
            step.emit("holds_something", who=called(step, speaker))
