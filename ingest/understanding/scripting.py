"""Giving each of the keeper's sentences to what earns it: a look, a search, a deed, a check or a question."""

import re

from lanternkeeper.engine.adventure import Check, Intent, Named, Person, Trigger
from lanternkeeper.engine.rules.base import RuleSystem
from lanternkeeper.ingest.understanding import talk
from lanternkeeper.ingest.understanding.arrival import SPOILERS
from lanternkeeper.ingest.understanding.deeds import bare, is_figures, is_in_view, read_deed, result_of
from lanternkeeper.ingest.understanding.draft import Moment, Passage, Place, Sentence
from lanternkeeper.ingest.understanding.prose import Names, Prose
from lanternkeeper.ingest.understanding.things import add_thing, thing_in
from lanternkeeper.ingest.understanding.traps import harm
from lanternkeeper.ingest.understanding.trials import LOOKING, TRYING, add_trial

MOST_TOLD = 5
"""Sentences for one action. The rest stay with the keeper."""


class Script:
    """Reads one place from top to bottom."""

    def __init__(self, place: Place, unmet: Names, system: RuleSystem, prose: Prose) -> None:
        self.place, self.unmet, self.system, self.prose = place, unmet, system, prose
        self.triggers: list[Trigger] = []
        self._passage: Passage | None = None
        self._paragraph = -1
        self._base: Moment | None = None
        """What the passage's heading says is being done."""
        self._subject: Named | None = None
        """What the passage is about."""
        self._current: Moment | None = None
        self._is_failing = False
        self._is_skipping = False
        self._is_closed = False
        self._is_listing = False

    def read(self) -> None:
        for sentence in self.place.sentences:
            if sentence.passage is not self._passage:
                self._open(sentence.passage)
            if sentence.paragraph != self._paragraph:
                self._turn(sentence)
            if not sentence.is_used and not self._is_closed and not is_figures(self.place, sentence, self.prose):
                self._read(sentence)
            if shock := self.prose.find("shock", sentence.text):
                self._shock(f"{shock['passed']}/{shock['failed']}".lower(), sentence)

    def _turn(self, sentence: Sentence) -> None:
        """A paragraph starts afresh, unless it is a list, a result or a speech that the last one led up to."""
        index = self.place.sentences.index(sentence)
        is_led = index and self.place.sentences[index - 1].text[-1] in ":：," and self._current is not self._base
        is_next = sentence.is_listed and self.place.sentences[index - 1].is_listed and self._is_listing
        self._is_listing = bool(is_led or is_next)
        if not (self._is_listing or sentence.is_aloud or self.prose.has(sentence.text, "on_success", "on_failure")):
            self._current, self._is_failing, self._is_skipping = self._base, False, False
        self._paragraph = sentence.paragraph

    def _open(self, passage: Passage) -> None:
        prose, label = self.prose, passage.label
        self._passage = passage
        if prose.has(f"{label}:", "on_success", "on_failure") and self._current and self._current.check:
            self._is_failing, self._paragraph = bool(prose.find("on_failure", label)), self._paragraph + 1
            return
        self._base = self._subject = None
        self._is_closed = passage.kind in ("keeper", "exits")
        first = next(each for each in self.place.sentences if each.passage is passage)
        if passage.kind == "treasure":
            self._base = self.place.search(prose)
        elif (
            passage.kind
            or not label
            or (first.checks and not first.checks[0][2])
            or prose.find("stat_block", first.text)
        ):
            pass
        elif someone := talk.named_in(label, self.place):
            self._subject = someone
        elif prose.find("heading_deed", label):
            self._open_deed(label)
        elif prose.has(label, *SPOILERS) or self.unmet.search(label):
            self._base = self.place.search(prose)
        elif prose.find("place_name", label) and not prose.find("thing", label):
            self._base = self.place.add_moment(
                prose.say("look_into", what=label.lower()), [Intent.EXAMINE, Intent.SEARCH, Intent.MOVE]
            )
        else:
            self._subject = thing_in(label, self.place, prose)
            if not self._subject and (
                is_in_view(prose.say("search_thing", what=label), self.place, prose) or self._is_all_labels()
            ):
                self._subject = add_thing(label, self.place, prose)
            self._base = None if self._subject else self.place.search(prose)
        self._current = self._base

    def _is_all_labels(self) -> bool:
        """Whether the place is told as a list of its features."""
        return bool(self.place.sentences[0].passage.label) and self.prose.is_spaced

    def _open_deed(self, label: str) -> None:
        prose = self.prose
        found = prose.find("deed_label", label)
        doing = bare(found["doing"] if found else label, prose)
        if prose.find("deed_coming", doing):
            return
        if prose.find("deed_unplayable", doing):
            self._subject = next(iter(self.place.people), None) if prose.find("deed_asking", doing) else None
            self._is_closed = self._subject is None and not prose.find("deed_asking", doing)
            self._base = (
                None if self._is_closed or self._subject else self.place.add_moment(doing, [Intent.TALK, Intent.OTHER])
            )
            return
        self._base = self._deed(
            doing, is_headed=not prose.has(doing, "secret", "trap") and not self.unmet.search(doing)
        )
        self._subject = self._base.owner

    def _read(self, sentence: Sentence) -> None:
        prose, text = self.prose, sentence.text
        text = prose.without("shock_clause", text) if prose.find("shock", text) else text
        checked = self._current if self._current and self._current.check else None
        if sentence.is_aloud:
            self._read_aloud(sentence)
        elif (
            checked
            and not sentence.checks
            and (mark := prose.find("on_failure", text) or prose.find("on_success", text))
            and not mark.start()
        ):
            self._is_failing = bool(prose.find("on_failure", mark[0]))
            self._add(sentence, re.sub(r"(?i)^they\b", "you", text[mark.end() :]))
        elif sentence.checks:
            self._check(sentence, text)
        elif topic := talk.topic(sentence, self.place, self._subject, prose):
            self._current, self._is_failing, self._is_skipping = topic, False, False
        elif deed := read_deed(text, prose):
            self._is_failing = False
            self._is_skipping = bool(
                prose.find("deed_unplayable", deed.doing) and not prose.find("deed_coming", deed.doing)
            )
            if not self._is_skipping:
                self._current = self._base if prose.find("deed_coming", deed.doing) else self._deed(deed.doing)
                self._add(sentence, deed.result)
        elif prose.has(text, "conditional") and not self._is_listing and not prose.has(text, "findable"):
            self._is_skipping = True
        elif not self._is_skipping:
            self._plain(sentence, text)

    def _read_aloud(self, sentence: Sentence) -> None:
        speaker = next((each for each in self.place.creatures if each.sheet.speaks), None)
        if self._current and not self._is_skipping:
            self._current.told.append(sentence.text)
            sentence.moment = self._current
        elif speaker and (speaker.cry or sentence.text[0] in '"“') and not speaker.cry.endswith(("”", '"')):
            speaker.cry = self.prose.join([speaker.cry, sentence.text])
        elif self.place.people and not self._is_skipping:
            greeting = (self._subject if isinstance(self._subject, Person) else self.place.people[0]).greeting
            greeting.say = self.prose.join([greeting.say, sentence.text])

    def _plain(self, sentence: Sentence, text: str) -> None:
        prose = self.prose
        is_hidden = prose.has(text, "secret", "enclosed", "trap", "coins", "magic_weapon")
        is_open = not is_hidden and not self.unmet.search(text)
        thing = self._subject or talk.named_in(text[:40], self.place) or thing_in(text[:50], self.place, prose)
        if self._current and (
            self._current.told or self._current.check or self._current is self._base or self._is_listing
        ):
            self._add(sentence, text)
        elif sentence.creature_word and not prose.has(text, "coins", "magic_weapon"):
            self._is_skipping = True
        elif isinstance(thing, Person):
            talk.note(sentence, thing, self.place, prose)
        elif thing and is_open and (self._subject or not prose.find("dangling", text)):
            thing.text = prose.join([thing.text, prose.tell(text)])
        elif not is_open and (holder := thing or thing_in(text, self.place, prose)):
            self._current = self._deed(prose.say("search_thing", what=prose.the(holder.name)))
            self._add(sentence, text)
        elif not is_open or (prose.has(text, "thing", "spatial") and not prose.has(text, "dangling", "idle_talk")):
            self._current = self.place.search(prose)
            self._add(sentence, text)

    def _add(self, sentence: Sentence, text: str) -> None:
        moment = self._current or self.place.search(self.prose)
        sentence.moment = moment
        told = self.prose.tell(text)
        lines = moment.failed if self._is_failing else moment.told
        is_unmet = moment is self.place.search(self.prose) and (
            self.unmet.search(told)
            or self.prose.find("idle_talk", told)
            or (not lines and self.prose.find("him_or_her", told))
        )
        if (
            told
            and len(lines) < MOST_TOLD + 3 * self._is_listing
            and not is_unmet
            and told not in self.place.scene.text
        ):
            lines.append(told)
        hurt = harm(text, self.system, self.prose)
        if (
            hurt.harm
            and (self._is_failing or self.prose.find("addressed", self.prose.second_person(text)))
            and not sentence.creature_word
        ):
            outcome = moment.failure if self._is_failing else moment.outcome
            outcome.harm, outcome.harm_type, outcome.afflict = hurt.harm, hurt.harm_type, hurt.afflict

    def _deed(self, doing: str, is_headed: bool = False) -> Moment:
        """Searching is one action for each thing, and one for the place."""
        prose, place = self.prose, self.place
        thing = thing_in(doing, place, prose)
        is_search = bool(prose.find("deed_searching", doing))
        if (
            is_search
            and not thing
            and (prose.find("deed_whole_place", doing) or not (is_headed or is_in_view(doing, self.place, prose)))
        ):
            return place.search(prose)
        label = (
            prose.say("search_thing", what=prose.the(thing.name))
            if is_search and thing
            else prose.without("ones", doing, "my")
        )
        if known := next((moment for moment in place.moments if moment.label == label and not moment.check), None):
            return known
        moment = place.add_moment(label, LOOKING if is_search else TRYING, thing)
        moment.is_suggested = is_headed or is_in_view(doing, self.place, prose) or bool(is_search and thing)
        earlier = [
            each for each in place.moments if each.told and is_in_view(doing, self.place, prose, " ".join(each.told))
        ]
        if not moment.is_suggested and earlier:
            moment.after, moment.is_suggested = earlier[-1], True
        return moment

    def _check(self, sentence: Sentence, text: str) -> None:
        prose = self.prose
        deed = read_deed(text, prose)
        if (
            deed
            and not prose.has(deed.doing, "deed_unplayable", "deed_coming", "mechanics")
            and sentence.checks[0][1] > len(deed.doing)
        ):
            self._current = self._deed(deed.doing)
        gate = self._current if self._current and not self._current.check else self._base
        gate = None if gate is self.place.search(prose) else gate
        ends = [start for _, start, _ in sentence.checks[1:]] + [len(text)]
        self._is_skipping = self._is_failing = False
        for (check, start, end), stop in zip(sentence.checks, ends, strict=True):
            part = text[:end] + prose.without("result_tail", f"·{text[end:stop]}")[1:] if stop < len(text) else text
            earned, failure = result_of(part, start, end, prose)
            if check.save or ("dodge" in check.skills and gate):
                self._save(sentence, check, gate, text[end:])
                continue
            same = (each for each in reversed(self.place.moments) if each.check and each.check.skills == check.skills)
            self._current = (next(same, None) if failure and not earned else None) or self._trial(
                check, text, end, gate
            )
            self._add(sentence, earned)
            self._is_failing = bool(failure)
            self._add(sentence, failure)
            self._is_failing = False
            # What follows a feat that comes to nothing is not its reward.
            if self._current.is_feat and not self._current.told:
                following = self.place.following(sentence, 1)
                self._current, self._is_skipping = gate, not any(prose.has(s.text, "findable") for s in following)

    def _save(self, sentence: Sentence, check: Check, gate: Moment | None, rest: str) -> None:
        """A save is rolled when the deed that risks it is done."""
        hurt = harm(
            " ".join([rest, *(each.text for each in self.place.following(sentence, 1))]), self.system, self.prose
        )
        self._is_skipping = True
        if gate and (hurt.harm or hurt.afflict):
            gate.told = gate.told or [self.prose.say("you_do", doing=self.prose.without("mine", gate.label, "your"))]
            id = f"{gate.id}.save{len(self.triggers)}"
            self.triggers.append(Trigger(id=id, needs=[f"done:{gate.id}"], check=check, failure=hurt))

    def _trial(self, check: Check, text: str, end: int, gate: Moment | None) -> Moment:
        about = self._subject or (gate.owner if gate else None)
        moment = add_trial(self.place, check, text, end, about, self.system, self.prose)
        if gate and gate.told:
            moment.after = gate
        elif gate and gate.is_suggested and gate is not self._base:
            moment.label = gate.label
        return moment

    def _shock(self, loss: str, sentence: Sentence) -> None:
        if self._is_closed or is_figures(self.place, sentence, self.prose):
            return
        if moment := sentence.moment or self._current:
            outcome = moment.failure if self._is_failing else moment.outcome
            outcome.shock = outcome.shock or loss
        elif not self._is_skipping and not any(each.outcome.shock for each in self.triggers):
            id = self.place.scene.id
            met = next((f"found:{c.id}" for c in self.place.creatures if c.stance == "lurking" or c.hidden), f"at:{id}")
            self.triggers.append(
                Trigger.model_validate({"id": f"{id}.shock", "needs": [met], "outcome": {"shock": loss}})
            )
