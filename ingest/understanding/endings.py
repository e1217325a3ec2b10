"""The goal, the closing decision and the endings."""

from dataclasses import dataclass

from lanternkeeper.engine.adventure import (
    Action,
    Adventure,
    Branch,
    Creature,
    Ending,
    Goal,
    Intent,
    Outcome,
    Person,
    Trigger,
)
from lanternkeeper.engine.language import capital, sentences
from lanternkeeper.ingest.reading.faults import remark
from lanternkeeper.ingest.understanding.deeds import bare
from lanternkeeper.ingest.understanding.places import Places
from lanternkeeper.ingest.understanding.prose import Prose, has_words
from lanternkeeper.ingest.understanding.story import Hook

MOST_TO_EXPLORE = 40
"""A larger place may be left once this many scenes are seen."""
MOST_TOLD = 4


@dataclass
class _Close:
    """One way in which the module says that it may end."""

    name: str
    condition: str
    told: list[str]
    is_bad: bool


class Endings:
    def __init__(self, adventure: Adventure, places: Places, hook: Hook | None) -> None:
        self.adventure, self.places, self.hook, self.prose = adventure, places, hook, places.prose
        sections = places.outline.within("conclusion")
        self.closing = [part for section in sections for block in section.blocks for part in sentences(block.text)]
        self._question = ""
        self.closes = _read_closes(places, self.prose)

    def leader(self) -> Creature | None:
        """The foe whom the hook or the conclusion names, or else the strongest of the last few."""
        foes = [c for c in self.adventure.creatures if c.stance != "peaceful" and not c.hidden]
        told = " ".join([*self.closing, self.hook.task if self.hook else ""]).lower()
        named = [foe for foe in foes if foe.count == 1 and has_words(told, foe.name.lower())]
        late = [foe for foe in foes if foe.at in {place.scene.id for place in self.places[len(self.places) // 2 :]}]
        return max(
            reversed(named or late), key=lambda foe: (not foe.kind, foe.sheet.max_hp, bool(foe.shown)), default=None
        )

    def _prize(self) -> str:
        """The fact of having what the hook sends the hero for, if it is to be found in the module."""
        prose = self.prose
        wanted = prose.find("to_fetch", self.hook.task) if self.hook else None
        words = set(prose.language.keywords(wanted["what"])[:6]) if wanted else set()
        for thing in reversed(self.adventure.things):
            if (
                thing.portable
                and not thing.handout
                and words
                and set(prose.language.keywords(prose.without("name_tail", thing.name))[-1:]) & words
            ):
                return f"has:{thing.id}"
        task = self.hook.task if self.hook else ""
        captives = (
            p for p in self.adventure.people if p.shown and any(has_words(task, word) for word in p.name.split())
        )
        return next((f"named:{person.id}" for person in captives), "")

    def add(self) -> None:
        adventure, say = self.adventure, self.prose.say
        leader, prize = self.leader(), self._prize()
        if leader:
            leader.leader = True
        if not (
            self.hook or self.closing or (self.places.outline.within("hook", "start") and not self.adventure.creatures)
        ):
            self._explore()
            return
        needs = [f"beaten:{leader.id}"] * bool(leader) + [prize] * bool(prize) if leader else [prize] * bool(prize)
        task = (
            self.prose.sentence(self.hook.task)
            if self.hook
            else say("overcome_goal" if leader and leader.sheet.xp else "investigate_goal")
        )
        adventure.goals = [Goal(text=task)]
        if leader and leader.shown and leader.shown != leader.kind:
            unmasked = Outcome(
                say=say("unmasked", shown=self.prose.the(leader.shown), name=leader.name), name=[leader.id]
            )
            adventure.triggers.append(Trigger(id="unmasked", needs=needs[:1], outcome=unmasked))
        victory = (
            say("victory", leader=self.prose.the(leader.name if leader.count == 1 else leader.plural))
            if leader
            else say("finished")
        )
        self._question = "done_question" if needs else "leave_question"
        needs = needs or self._seen_enough()
        captive = next((p for p in adventure.people if p.shown and self._is_judged(p)), None)
        choices = [close for close in self.closes if self.prose.find("ending_choice", close.condition)]
        if captive:
            self._judgement(captive, [need for need in needs if need != f"named:{captive.id}"], victory)
        elif len(choices) > 1:
            self._decision(choices[:4], needs, victory)
        else:
            good = [close for close in self.closes if not close.is_bad]
            best = next(
                (close for close in good if self.prose.find("ending_best", close.name)), good[0] if good else None
            )
            text = "\n".join(filter(None, [victory, self.prose.join(best.told) if best else ""]))
            adventure.endings = [
                Ending(id="victory", name=best.name if best and best.name else say("victory_name"), won=True, text=text)
            ]
            self._offer_to_leave(needs, self._question, Outcome(end="victory"))
        self._giving_up()

    def _seen_enough(self) -> list[str]:
        """Every place is seen, or in a large module the first few dozen."""
        places = self.places[:MOST_TO_EXPLORE]
        return [*(f"visited:{place.scene.id}" for place in places)]

    def _explore(self) -> None:
        adventure, say = self.adventure, self.prose.say
        adventure.warnings.append(remark("warn_no_goal"))
        adventure.goals = [Goal(text=say("explore_goal"))]
        text = f"{say('explored')}\n{say('explored_note')}"
        adventure.endings = [Ending(id="explored", name=say("explored_name"), won=True, text=text)]
        question = "leave_question" if len(self.places) <= MOST_TO_EXPLORE else "enough_question"
        self._offer_to_leave(self._seen_enough(), question, Outcome(end="explored"))

    def _offer_to_leave(self, needs: list[str], question: str, ending: Outcome) -> None:
        """The game doesn't stop with the last room unsearched. One who stays can leave from the start."""
        adventure, say = self.adventure, self.prose.say
        branches = [
            Branch(label=say("leave_choice"), outcome=ending),
            Branch(label=say("stay_choice"), outcome=Outcome(say=say("leave_goal"), tag=["stayed"])),
        ]
        adventure.triggers.append(Trigger(id="over", needs=needs, outcome=Outcome(say=say(question), ask=branches)))
        adventure.goals.append(Goal(needs=["stayed"], text=say("leave_goal"), scene=adventure.start))
        start = next(scene for scene in adventure.scenes if scene.id == adventure.start)
        words = self.prose.table["leave_words"]
        start.actions.append(
            Action(
                id="leave",
                label=say("leave"),
                intents=[Intent.MOVE, Intent.OTHER],
                words=words,
                needs=["stayed"],
                outcome=ending,
            )
        )

    def _is_judged(self, captive: Person) -> bool:
        return any(
            has_words(text, captive.name.split()[0]) and self.prose.find("judging", text) for text in self.closing
        )

    def _judgement(self, captive: Person, needs: list[str], victory: str) -> None:
        adventure, prose, say, name = self.adventure, self.prose, self.prose.say, captive.name
        plea = [
            prose.tell(s)
            for s in self.closing
            if has_words(s, name) and not prose.has(s, "about_the_book", "ending_if")
        ]
        fates = ("justice", "mercy")
        branches = [
            Branch(label=say(f"{f}_choice", name=name), words=prose.table[f"{f}_words"], outcome=Outcome(end=f))
            for f in fates
        ]
        question = Outcome(say=prose.join([say("judgement", name=name), *plea[:2]]), ask=branches)
        adventure.triggers.append(Trigger(id="judgement", needs=[*needs, f"named:{captive.id}"], outcome=question))
        adventure.goals.append(Goal(needs=needs, text=say("find_captive"), scene=captive.at))
        adventure.endings = [
            Ending(id=f, name=say(f"{f}_name"), won=True, text=f"{say(f, name=name)}\n{victory}") for f in fates
        ]

    def _decision(self, choices: list[_Close], needs: list[str], victory: str) -> None:
        prose, branches = self.prose, []
        for number, close in enumerate(sorted(choices, key=lambda close: close.is_bad), 1):
            found = prose.find("ending_choice", close.condition)
            doing = prose.second_person(bare(found["doing"], prose)) if found else close.condition
            text = prose.join([prose.say("decided", doing=doing), *close.told])
            self.adventure.endings.append(
                Ending(id=f"choice-{number}", name=close.name or capital(doing), won=True, text=text)
            )
            branches.append(Branch(label=capital(doing), outcome=Outcome(end=f"choice-{number}")))
        question = Outcome(say=prose.say("decision"), ask=branches)
        self._offer_to_leave(needs, self._question, question)

    def _giving_up(self) -> None:
        """The module's bad ending is there for a player who asks for it."""
        say = self.prose.say
        if bad := next(
            (
                close
                for close in self.closes
                if close.is_bad and close.told and not self.prose.find("ending_death", close.condition)
            ),
            None,
        ):
            text = self.prose.join([say("give_up_text"), *bad.told])
            self.adventure.endings.append(
                Ending(id="undone", name=bad.name or say("give_up_name"), won=False, text=text)
            )
            sure = [
                Branch(label=say("stay_choice"), outcome=Outcome()),
                Branch(label=capital(say("give_up")), outcome=Outcome(end="undone")),
            ]
            action = Action(
                id="give-up",
                label=say("give_up"),
                intents=[Intent.OTHER],
                suggest=False,
                repeat=True,
                outcome=Outcome(say=say("give_up_question"), ask=sure),
            )
            next(scene for scene in self.adventure.scenes if scene.id == self.adventure.start).actions.append(action)


def _read_closes(places: Places, prose: Prose) -> list[_Close]:
    outline, closes = places.outline, list[_Close]()

    def begin(name: str, condition: str) -> None:
        name = prose.without("ending_label", name).strip(" .:：。")
        is_bad = bool(prose.find("ending_bad", f"{name} {condition}"))
        is_condition = prose.has(name, "heading_deed", "party")
        closes.append(
            _Close(
                "" if is_condition else name,
                condition or (prose.without("if_word", name) if is_condition else ""),
                [],
                is_bad,
            )
        )

    for section in outline.within("conclusion"):
        title = outline.title(section)
        begin(title if section.parent and outline.context(section.parent) == "conclusion" else "", "")
        closes[-1].is_bad = closes[-1].is_bad or bool(prose.find("ending_bad", title))
        for block in section.blocks:
            text = block.text
            if block.lead and len(block.lead) < 80 and not block.lead.endswith(","):
                begin(block.lead, "")
                text = text[len(block.lead) :].lstrip(" .:：—–-")
            elif (
                (label := prose.find("ending_label", text))
                and label.end() > 5
                and len(text) < 40
                and closes[-1].told == []
            ):
                closes[-1].name = text[label.end() :].strip()
                continue
            for sentence in sentences(text):
                if prose.find("otherwise", sentence):
                    break
                if found := prose.find("ending_if", sentence):
                    if closes[-1].told or closes[-1].condition or not closes[-1].name:
                        begin("", found["condition"])
                    closes[-1].condition = found["condition"]
                    closes[-1].is_bad = closes[-1].is_bad or bool(prose.find("ending_bad", found["condition"]))
                    sentence = found["rest"]
                if (
                    len(closes[-1].told) < MOST_TOLD
                    and not prose.has(sentence, "about_the_book")
                    and (told := prose.tell(sentence))
                ):
                    closes[-1].told.append(told)
    return [close for close in closes if close.told]
