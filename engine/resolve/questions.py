"""Answers that cost no turn. They use only what the player knows."""

from lanternkeeper.engine import stuff
from lanternkeeper.engine.adventure import Check, Intent
from lanternkeeper.engine.journal import commands as journal_commands
from lanternkeeper.engine.journal import quoting
from lanternkeeper.engine.keeper import answers, leads, oracle
from lanternkeeper.engine.offers import moves, offers
from lanternkeeper.engine.ports import Note
from lanternkeeper.engine.reference import commands as reference
from lanternkeeper.engine.resolve import scenes
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step

RECOLLECTIONS = 4


def answer(step: Step, ruling: Ruling) -> None:
    join, hero = step.language.join, step.hero
    asked = "talents" if ruling.answer == "goal" and step.state.fight else ruling.answer
    match asked:
        case "inventory":
            things = [
                step.listed(thing) if step.count(thing) > 1 else step.language.a(step.name(thing))
                for thing in step.carried()
            ]
            things += [step.rules.maker.words.money(hero.coins)] * bool(hero.coins)
            step.emit("aside_inventory" if things else "aside_empty_handed", things=join(things))
        case "self":
            step.emit("aside_self", name=hero.name, role=hero.role, hp=hero.hp, max_hp=hero.max_hp)
            if hero.armour and hero.level:
                step.emit("aside_armour", armour=hero.armour, level=hero.level)
        case "vitals":
            left = {
                step.language.term(key): value
                for key, value in (step.rules.vitals(step.you) | hero.pools).items()
                if key != "slots"
            }
            step.emit(
                "aside_vitals",
                figures=step.language.say("comma").join(f"{name} {value}" for name, value in left.items()),
            )
        case "foes":
            _size_up(step)
        case "time":
            step.emit("aside_time" if step.time() else "aside_no_clock", time=step.time(), goal=step.goal().text)
        case "exits":
            step.emit("aside_where", place=step.name(step.scene))
            scenes.list_exits(step, "aside_exits")
        case "company":
            seen = [step.the(person) for person in step.people()] + [step.counted([c]) for c in step.creatures()]
            step.emit("aside_company" if seen else "aside_alone", who=join(seen))
        case "clues":
            step.emit("aside_clues" if step.clues() else "aside_no_clues")
            for clue in step.clues():
                step.emit("recollection", text=clue.title)
        case "hint":
            leads.hint(step)
        case "unseen" if notes := _read_before(step, ruling.topic):
            step.emit("aside_from_memory")
            for note in notes:
                quoting.cite(step, note, ruling.topic)
        case "quit":
            step.emit("aside_quit", goal=step.goal().text)
        case "query":
            answers.give(step, ruling)
        case "refrain" if ruling.topic:
            step.emit("aside_refrain_from", what=ruling.topic)
        case "impossible":
            if ruling.attempt:
                step.emit("attempt", attempt=ruling.attempt)
            step.emit("aside_impossible")
        case "not_owned":
            step.emit("aside_not_owned", what=ruling.topic)
            if step.carried():
                step.emit("aside_have_instead", things=join([step.language.the(step.name(t)) for t in step.carried()]))
        case "oracle":
            oracle.consult(step, ruling.topic, ruling.tool)
        case "goal" | "unclear":
            step.emit(f"aside_{ruling.answer}", goal=step.goal().text)
            if ruling.answer == "goal" and (quests := [quest.title for quest in step.quests()]):
                step.emit("aside_quests", quests=join(quests))
            if ideas := [offer.label for offer in offers(step)[:3]]:
                step.emit("aside_ideas", ideas=join(ideas, "or"))
        case "spells" | "no_magic" | "talents":
            _list_moves(step, asked)
        case "rules" | "lore" | "chronicle":
            reference.answer(step, ruling)
        case "recall" | "wonder":
            _recall(step, ruling)
        case "quote":
            quoting.quote(step, ruling)
        case "journal":
            journal_commands.read(step, ruling.topic)
        case other:
            step.emit(f"aside_{other}", what=ruling.topic)


def _read_before(step: Step, name: str) -> list[Note]:
    """What the player was shown of a paper that isn't here."""
    wanted = set(step.language.keywords(name))
    if "paper" not in step.traits(name) or not step.journal:
        return []
    return [
        each for each in step.journal.search(name, RECOLLECTIONS) if wanted <= set(step.language.keywords(each.text))
    ][:1]


def _size_up(step: Step) -> None:
    for foe in step.enemies():
        states = "".join(
            step.language.say("comma") + step.language.term(each.condition).lower() for each in foe.body.conditions
        )
        step.emit("aside_foe", who=foe.name, hp=foe.body.hp, max_hp=foe.sheet.max_hp, states=states)
    if not step.enemies():
        step.emit("aside_no_foes")


def _list_moves(step: Step, asked: str) -> None:
    named = [move for move in moves(step) if move.name and (asked == "talents" or move.intent == Intent.CAST)]
    if asked == "no_magic" or not (named or asked == "talents"):
        step.emit("aside_no_magic" if not named else "aside_unknown_spell")
    for is_ready in (True, False):
        if names := [
            move.name for move in named if (move.refusal not in ("aside_no_slot", "aside_used_up")) == is_ready
        ]:
            step.emit("aside_moves" if is_ready else "aside_moves_spent", moves=step.language.join(names))
    if asked == "talents":
        step.emit(f"aside_actions_{step.rules.id}")


def _recall(step: Step, ruling: Ruling) -> None:
    notes = quoting.own_notes(step, ruling.topic)
    notes += step.journal.search(ruling.topic, RECOLLECTIONS) if step.journal else []
    wanted = set(step.language.keywords(ruling.topic))
    if ruling.answer == "wonder":  # A passing question deserves an answer only if one bears on most of it.
        notes = [n for n in notes if len(wanted & set(step.language.keywords(n.text))) * 2 > len(wanted)][:2]
    if reference.recall(step, ruling.topic) and not notes:
        return
    step.emit(f"aside_{ruling.answer}" if notes else f"aside_{ruling.answer}_nothing", what=ruling.topic)
    if not notes and (lead := leads.nearest(step)) and lead.scene.id == step.state.scene:
        step.emit("aside_might_know", what=step.the(lead.owner))
    for note in notes:
        quoting.cite(step, note, ruling.topic)


def odds(step: Step, ruling: Ruling) -> None:
    """Answer "could I …?" with what it would take."""
    if move := next((each for each in moves(step) if each.id == ruling.move), None):
        step.emit(move.refusal or "aside_you_can", what=move.name)
        return
    check = step.book.beats[ruling.action].check if ruling.action else None
    if ruling.skill and not ruling.action:
        check = Check(skills=[ruling.skill])
    elif check is None and ruling.approach and not ruling.action:
        check = Check(skills=step.rules.skills_for(ruling.approach))
    elif ruling.intent == Intent.FLEE and step.foes_in_sight():
        check = Check(skills=step.rules.skills_for("escape"))
    if check is None:
        _without_a_roll(step, ruling)
        return
    skill = ruling.skill or step.rules.best(step.hero, check)
    step.emit("aside_odds", skill=step.language.term(skill), rating=step.rules.show_rating(step.hero, skill))
    if stakes := stuff.deed_rules(ruling.deed).get("stakes"):
        step.emit("aside_odds_stakes", stakes=step.language.say(f"stakes_{stakes}"))


def _without_a_roll(step: Step, ruling: Ruling) -> None:
    guards, scene = step.foes_who_are("wary", "hostile"), step.book.scenes.get(ruling.target)
    if ruling.intent == Intent.ATTACK:
        step.emit("aside_would_fight")
    elif scene and scene.id not in step.routes():
        step.emit("odds_way_shut", place=step.in_sentence(scene))
    elif guards and not (scene and step.knows(f"visited:{scene.id}")):
        step.emit("odds_way_guarded", who=step.the(guards[0]))
    elif scene:
        step.emit("odds_way_open", place=step.in_sentence(scene))
    else:
        step.emit("odds_done" if ruling.attempt else "aside_just_try", attempt=ruling.attempt)
        for person in step.people()[: ruling.intent != Intent.TALK]:
            step.emit("odds_watched", who=step.the(person))
