"""Traps and hazards: what springs them, how they are found, and the module's own ways round them."""

import re

from lanternkeeper.engine.adventure import Action, Beat, Check, Clue, Exit, Intent, Outcome, Thing, Trigger
from lanternkeeper.engine.fighter import condition_modifiers
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.ingest.understanding.deeds import bare, is_figures
from lanternkeeper.ingest.understanding.draft import Moment, Place, Sentence
from lanternkeeper.ingest.understanding.prose import Prose
from lanternkeeper.ingest.understanding.things import thing_in

DEADLY = "3d6"
"""What "save or die" does instead."""
MOST_DICE = 4
"""A module's trap is meant for a party, of whom one might be lost."""


class Trap:
    def __init__(self, place: Place, sentences: list[Sentence], system: RuleSystem, prose: Prose) -> None:
        self.place, self.sentences, self.system, self.prose = place, sentences, system, prose
        self.id = f"{place.scene.id}.trap"
        self.safe = f"safe-{place.scene.id}"
        self.text = prose.join(
            [sentences[0].passage.label and f"{sentences[0].passage.label}.", *(s.text for s in sentences)]
        )
        self.is_hidden = prose.has(self.text, "trap", "unseen")
        source = prose.find("hazard_source", self.text)
        self.what = prose.the(source["what"].lower()) if source else prose.say("trap" if self.is_hidden else "danger")
        self.checks = [check for sentence in sentences for check, _, _ in sentence.checks]
        lead_up = [s for s in place.preceding(sentences[0], 2) if s.passage.label and s.passage is sentences[0].passage]
        for sentence in [*lead_up, *sentences]:
            sentence.is_used = sentence.is_used or not prose.has(sentence.text, "coins", "healing")

    @classmethod
    def of(cls, place: Place, system: RuleSystem, prose: Prose) -> "Trap | None":
        """The first sentences that threaten harm, and are not about a creature's attacks."""
        for sentence in place.keepers():
            told = [sentence, *place.following(sentence, 4)]
            is_named = prose.has(f"{sentence.passage.label} {sentence.text}", "trap")
            is_dodged = any(check.save or "dodge" in check.skills for check, _, _ in sentence.checks)
            near = " ".join(each.text for each in told[: None if is_named else 2])
            if (
                not (is_named or is_dodged)
                or is_figures(place, sentence, prose)
                or not prose.has(near, "damage", "deadly")
            ):
                continue
            is_asked_for = sentence.creature_word or prose.has(sentence.text, "deed", "deed_passive")
            is_sprung = prose.find("passing", sentence.text) or (prose.find("on_opening", near) and not is_asked_for)
            is_fixed = not is_asked_for and not prose.has(sentence.text, "conditional", "one_of_party")
            if not (is_named or is_sprung or is_fixed):
                continue
            last = max(
                n
                for n, each in enumerate(told)
                if each.checks or prose.has(each.text, "damage", "deadly", "remedy", "trap", "disarm")
            )
            return cls(
                place,
                [each for each in told[: last + 1] if each is sentence or not each.creature_word],
                system,
                prose,
            )
        return None

    def arm(self, onward: list[Exit], clues: list[Clue]) -> list[Trigger]:
        """It lies on a thing that is opened, or else on the ways on, or else inside the door."""
        place = self.place
        offered = len(place.scene.actions)
        unsafe = [f"not {self.safe}"] if any([self._remedy(clues), self._finding()]) else []
        is_handled = self.prose.find("on_opening", self.text) and not self.prose.find(
            "way_noun", self.sentences[0].text
        )
        about = " ".join([self.text, *(each.text for each in place.preceding(self.sentences[0], 1))])
        thing = thing_in(about, place, self.prose) if is_handled else None
        beat = self._beat(is_crossed=bool(onward) and not thing)
        ids = [self.id] if thing or not onward else [f"{self.id}{number}" for number in range(len(onward))]
        unsprung = [f"not tried:{id}" for id in ids]
        for action in place.scene.actions[offered:]:
            action.needs += unsprung
        if thing or not onward:
            needs = [f"tried:{self._rummaging(thing).id}", *unsafe]
            return [Trigger.model_validate(dict(beat) | {"needs": needs})]
        for id, exit in zip(ids, onward, strict=True):
            exit.crossing = beat.model_copy(update={"id": id, "needs": unsprung + unsafe})
        return []

    def _rummaging(self, thing: Thing | None) -> Moment:
        place, prose = self.place, self.prose
        moment = next((each for each in place.moments if thing and each.owner is thing and not each.check), None)
        if thing and not moment:
            label = prose.say("search_thing", what=prose.the(thing.name))
            moment = place.add_moment(label, [Intent.SEARCH, Intent.OPEN, Intent.TAKE], thing)
        moment = moment or place.search(prose)
        moment.told = moment.told or ([] if moment.outcome.gain else [prose.say("rummage")])
        return moment

    def _beat(self, is_crossed: bool) -> Beat:
        prose = self.prose
        usual = Check(skills=["dodge" if "dodge" in self.system.skills else "dexterity"], save=True)
        check = next((each for each in self.checks if each.save or "dodge" in each.skills), usual)
        outcome = harm(self.text, self.system, prose)
        kind = "hazard" if is_crossed and not self.is_hidden else "trap"
        outcome.say = prose.say(f"{kind}_failed", what=self.what)
        return Beat(
            id=self.id, check=check, outcome=Outcome(say=prose.say(f"{kind}_passed", what=self.what)), failure=outcome
        )

    def _finding(self) -> bool:
        if self.is_hidden:
            seeing = self.system.skills_for("see")
            check = next((each for each in self.checks if set(each.skills) & set(seeing)), Check(skills=seeing))
            self.place.scene.actions.append(
                Action(
                    id=f"{self.id}.found",
                    label=self.prose.say("search_closely"),
                    intents=[Intent.SEARCH, Intent.EXAMINE],
                    words=self.prose.table["trap_words"],
                    needs=[f"not {self.safe}"],
                    check=check,
                    outcome=Outcome(say=self.prose.say("trap_found", what=self.what), tag=[self.safe]),
                    failure=Outcome(say=self.prose.say("no_discovery")),
                )
            )
        return self.is_hidden

    def _remedy(self, clues: list[Clue]) -> bool:
        """It works with no roll. It is suggested only to a player who has been told of it."""
        prose = self.prose
        sentence = next((each for each in self.place.keepers() if prose.find("remedy", each.text)), None)
        if sentence is None or (remedy := prose.find("remedy", sentence.text)) is None:
            return False
        sentence.is_used = True
        way = bare(remedy["doing"], prose)
        words = prose.language.keywords(way)
        hints = [clue.id for clue in clues if len(set(words) & set(prose.language.keywords(clue.text))) >= 2]
        self.place.scene.actions.append(
            Action(
                id=f"{self.id}.remedy",
                label=prose.without("ones", way, "my"),
                intents=[Intent.OTHER, Intent.USE],
                words=[also for word in words for also in prose.table["same_words"].get(word, [])],
                needs=[f"not {self.safe}"],
                suggest=bool(hints),
                suggest_if=[" | ".join(f"clue:{hint}" for hint in hints)] if hints else [],
                outcome=Outcome(say=prose.say("remedy", way=prose.without("ones", way, "your")), tag=[self.safe]),
            )
        )
        return True


def harm(text: str, system: RuleSystem, prose: Prose) -> Outcome:
    """The damage and the condition that a text threatens."""
    outcome = Outcome(harm=DEADLY if prose.find("deadly", text) else None)
    if damage := prose.find("damage", text):
        count, _, rest = damage["dice"].lower().replace("−", "-").replace(" ", "").partition("d")
        outcome.harm = f"{min(MOST_DICE, int(count or 1))}d{rest}"
        outcome.harm_type = (
            (damage["type"] or "").lower() if re.fullmatch(prose.table["damage_types"], damage["type"] or "") else ""
        )
    if (found := prose.find("affliction", text)) and condition_modifiers(system.id, found["condition"].lower()):
        outcome.afflict = [found["condition"].lower()]
    return outcome
