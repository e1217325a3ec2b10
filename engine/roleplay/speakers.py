"""Who tells a chapter, who speaks each speech, and whom "he" and "she" stand for."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, pairwise

from lanternkeeper.engine.roleplay.cast import Cast, Mention
from lanternkeeper.engine.roleplay.phrasebook import Phrasebook
from lanternkeeper.engine.roleplay.script import Beat, Line

FIRST_PERSON = 0.12
"""The share of narrated sentences with "I" in them, from which a chapter has a narrator."""
GENDERS = ("male", "female")
FORGOTTEN = 3
"""After so many sentences with no word of anyone, a pronoun stands for nobody."""
LATELY = 20
"""Those who have been named as speaking within so many beats are taken to be in the conversation."""
BREAK = 4
"""So many sentences of narration end a conversation, unless it is between a narrator and one other."""
KIN = 2
"""How many of the latest to speak or be spoken to may be the "his" of "his wife"."""
STRANGER = "?"
"""Stands for a speaker who has no page, so that their turns aren't given to someone who has."""


def addressed(line: Line, cast: Cast, words: Phrasebook) -> list[Mention]:
    """The people to whom a speech calls by name."""
    return [
        each
        for each in line.mentions
        if line.is_speech
        and cast.is_person(each.id)
        and line.text[each.end :] + line.text[: each.start] != "."
        and not words["spelt_name"].match(line.text, each.start)
        and not words["apposition"].search(line.text[: each.start])
        and words["before_address"].search(line.text[: each.start])
        and words["after_address"].match(line.text, each.end)
    ]


def is_subject(text: str, mention: Mention, words: Phrasebook) -> bool:
    before = text[: mention.start]
    if words["possessive"].match(text, mention.end):
        return False
    has_verb = words["verb_next"].match(text, mention.end) and not words["preposition"].search(before)
    return bool(has_verb or words["before_subject"].search(before))


def subjects(line: Line, cast: Cast, words: Phrasebook) -> list[Mention]:
    return [each for each in line.mentions if cast.is_person(each.id) and is_subject(line.text, each, words)]


def narrators(chapters: Sequence[Sequence[Beat]], named: Sequence[str], cast: Cast, words: Phrasebook) -> list[str]:
    """Each chapter's "I": whom `named` gives, or else whoever is spoken to and never spoken of, or nobody."""
    called, told, is_personal = [], [], []
    for beats in chapters:
        narration = [line for beat in beats for line in filter(None, [*beat.narration, beat.tag])]
        is_personal.append(
            sum(bool(words["i"].search(each.text)) for each in narration) > FIRST_PERSON * len(narration)
        )
        called.append(Counter(m.id for beat in beats for line in beat.speech for m in addressed(line, cast, words)))
        told.append(Counter(each.id for line in narration for each in line.mentions))

    def likeliest(numbers: Sequence[int]) -> str:
        calls, tellings = (sum((each[n] for n in numbers), Counter[str]()) for each in (called, told))
        return max(
            (id for id in calls if calls[id] > 2 * tellings[id]), key=lambda id: calls[id] - tellings[id], default=""
        )

    usual = max(filter(None, named), key=named.count, default="") or likeliest(
        [n for n, each in enumerate(is_personal) if each]
    )
    guesses = (
        usual if usual and told[n][usual] <= 2 + called[n][usual] else likeliest([n]) for n in range(len(chapters))
    )
    return [own or (guess if each else "") for own, guess, each in zip(named, guesses, is_personal, strict=True)]


class Attribution:
    """One pass through a chapter. Where the signs are weak, a speech is left with no speaker."""

    def __init__(self, cast: Cast, words: Phrasebook, narrator: str) -> None:
        self._cast, self._words, self._narrator = cast, words, narrator
        self._latest: dict[str, str] = {}
        """Whom each gender's pronoun would stand for now."""
        self._turns: list[Beat] = []
        self._heard: dict[str, int] = {}
        """The beat in which the text last named each as speaking or spoken to."""
        self._count, self._idle, self._is_unbroken = 0, 0, False

    def run(self, beats: Sequence[Beat]) -> None:
        before, silence, talks = Beat(), 0, [self._turns]
        for beat in beats:
            self._count += 1
            if not beat.speech:
                self._heard.pop(STRANGER, None)
            if not beat.speech and len(beat.narration) >= BREAK:
                others = self._party() - {self._narrator}
                self._heard, silence = dict.fromkeys(others if len(others) == 1 else (), self._count), 1
            for line in beat.narration:
                line.speaker = self._narrator
                self._follow(line)
            if beat.speech:
                is_same_turn = before.runs_on and not beat.tag
                beat.speaker = before.speaker if is_same_turn else self._speaker(beat, before)
                self._is_unbroken = bool(before.speech)
                self._turns += [] if is_same_turn else [beat]
                self._now(beat.speaker)
            silence = 0 if beat.speech else silence + 1
            if silence > 1:
                self._turns = []
                talks.append(self._turns)
            before = beat
        for turns in talks:
            self._fill_in(turns)
        for before, beat in pairwise([Beat(), *beats]):
            beat.speaker = beat.speaker or (before.speaker if before.runs_on and beat.speech and not beat.tag else "")
        for beat in beats:
            beat.speaker = "" if beat.speaker == STRANGER else beat.speaker
            for line in beat.speech:
                line.speaker = beat.speaker

    def _fill_in(self, turns: Sequence[Beat]) -> None:
        """Two people take turns between two known speakers, if the count of the turns comes out right."""
        known = [number for number, turn in enumerate(turns) if turn.speaker]
        for first, last in pairwise(known):
            one, other = turns[first].speaker, turns[last].speaker
            if (one == other) != ((last - first) % 2 == 0):
                continue
            if one == other:
                beside = {each.speaker for each in [*turns[max(0, first - 1) : first], *turns[last + 1 : last + 2]]}
                beside -= {"", one}
                other = beside.pop() if len(beside) == 1 else ""
            for turn, id in zip(turns[first + 1 : last], cycle([other, one])):
                gender = self._tagged(turn.tag)[1] if turn.tag else ""
                is_apt = not gender or (self._cast.may_be(id, gender) and id != self._narrator)
                turn.speaker = id if is_apt and not any(id in line.named for line in turn.speech) else ""

    def _now(self, id: str) -> None:
        if id == STRANGER:
            self._latest = {}
        elif id != self._narrator:
            self._idle = 0
            self._latest |= {gender: id for gender in GENDERS if self._takes(id, gender)}

    def _takes(self, id: str, gender: str) -> bool:
        """Someone of unknown gender is seldom "she" where there is a woman at hand."""
        holder = self._cast.figures.get(self._latest.get(gender, ""))
        is_held = gender == "female" and holder is not None and bool(holder.gender)
        return self._cast.may_be(id, gender) and (not is_held or bool(self._cast.figures[id].gender))

    def _follow(self, line: Line) -> None:
        """Add a mention for each pronoun that plainly stands for the latest subject."""
        words, text = self._words, line.text
        opening = subjects(line, self._cast, words)
        events: list[tuple[int, int, str, str]] = [
            (each.start, each.end, "subject" if each in opening else "other", each.id) for each in line.mentions
        ]
        events += [(*found.span(), kind, "") for kind in (*GENDERS, "stranger") for found in words[kind].finditer(text)]
        doer, end, is_aside = "", 0, False
        self._idle += 1
        if self._idle > FORGOTTEN:
            self._latest = {}
        for start, stop, kind, id in sorted(events):
            if start < end:
                continue
            end = stop
            if kind == "subject":
                doer, is_aside = id, words["subordinate"].search(text[:start]) is not None
                self._now(id)
            elif kind == "stranger":
                spared = (each for each in GENDERS if words[f"never_{each}"].search(text[start:stop]))
                self._latest = {each: self._latest.get(each, "") for each in spared}
            elif kind == "other":
                rivals = [gender for gender in self._latest if self._takes(id, gender)]
                self._latest |= {gender: "" for gender in rivals if self._latest[gender] != id}
            elif (meant := self._latest.get(kind)) and meant == doer and words["object"].match(text, start):
                self._latest[kind] = ""  # Someone else of that sex is about.
            elif meant:
                line.mentions.append(Mention(start, stop, meant, True))
                self._idle = 0
                doer = doer or (meant if words["before_subject"].search(text[:start]) else "")
        if is_aside:  # The next sentence is seldom about the subject of a lesser clause.
            self._latest = {gender: id for gender, id in self._latest.items() if id != doer}
        line.mentions.sort(key=lambda each: each.start)

    def _speaker(self, beat: Beat, before: Beat) -> str:
        named, gender = self._tagged(beat.tag) if beat.tag else ("", "")
        called, doer = self._called(beat.speech), self._doer(beat.narration)
        if named in ("", STRANGER):
            named = self._introduced(beat) or (named and self._relative(beat, called)) or named
        self._heard |= dict.fromkeys(filter(None, [named, doer, *called]), self._count)
        if named or (beat.tag and not gender and not self._words.space):
            return named
        last = self._turns[-1] if self._turns else Beat()
        party = self._party()
        fitting = [id for id in party - {self._narrator} if gender and self._cast.may_be(id, gender)]
        guesses = [(doer, 0)]
        guesses += [(id, 1) for id in fitting if len(fitting) == 1 and self._turns]
        if len(party | {self._narrator} - {""}) == 2 and len(called) == 1 and self._turns:
            guesses += [(id, 0) for id in sorted(party | {self._narrator})]
        guesses += [(id, 1) for id in self._called(last.speech[-2:])]
        guesses += [(self._latest.get(gender, ""), 1)] * (not before.speech)
        guesses += [(self._newcomer(before, party), 1)] * (not before.speech)
        if (before.speech and self._is_unbroken) or (last.speaker and len(before.narration) < 3):
            guesses += [(each.speaker, each.doubt + 1) for each in self._turns[-2:-1]]
            guesses += [(id, last.doubt) for id in party] * (len(party) == 2 and last.speaker in party)
        guesses.append((self._latest.get(gender, ""), 1))
        guesses += [(self._sole(before.narration), 1)] * bool(gender and not before.speech)
        guesses += [(id, 1) for id in fitting if len(fitting) == 1 and self._narrator]
        barred = {"", *(id for line in beat.speech for id in line.named if self._words.space), *called}
        barred |= {last.speaker} if before.speech and not last.doubt else set()
        barred |= {self._narrator} if beat.tag else set()
        for id, doubt in guesses:
            is_likely = (doubt <= (not beat.tag or bool(gender)) or len(party) <= 2) and (
                not gender or self._cast.may_be(id, gender)
            )
            if id not in barred and is_likely and (id != last.speaker or called or not before.speech):
                beat.doubt = doubt
                self._heard |= {} if id in party else {id: self._count}
                return id
        return ""

    def _party(self) -> set[str]:
        return {id for id, count in self._heard.items() if self._count - count <= LATELY}

    def _newcomer(self, before: Beat, party: set[str]) -> str:
        """Someone whom the narration has just brought on, or shown doing something."""
        words = self._words
        for line in reversed(before.narration[-BREAK:]) if words.space else ():
            for each in subjects(line, self._cast, words)[:1]:
                if not each.start and not words["elsewhere"].match(line.text, each.end):
                    return each.id if each.id not in party else ""
            if words["stranger"].match(line.text):
                return STRANGER
        return ""

    def _sole(self, narration: Sequence[Line]) -> str:
        """The only one whom a passage names, unless it has a stranger too."""
        people = {id for line in narration for id in line.named if self._cast.is_person(id)}
        is_alone = len(people) == 1 and not any(self._words["stranger"].search(line.text) for line in narration)
        return people.pop() if is_alone else ""

    def _relative(self, beat: Beat, called: Sequence[str]) -> str:
        """ "His wife" and "her mother" are the Mrs. of the family that is talking."""
        words, said = self._words, beat.tag.text if beat.tag else ""
        title = next((title for title, sign in words.table["relatives"].items() if words[sign].search(said)), "")
        near = [*called, *sorted(self._heard, key=lambda id: -self._heard[id])][:KIN] if title else []
        found = (self._cast.of_family(id, title) for id in near if id != STRANGER)
        return next((id for id in found if id and id not in called), "")

    def _called(self, speech: Sequence[Line]) -> list[str]:
        return list(dict.fromkeys(each.id for line in speech for each in addressed(line, self._cast, self._words)))

    def _tagged(self, tag: Line) -> tuple[str, str]:
        """The speaker that a tag names, or else the gender of its pronoun."""
        words, people = self._words, [each for each in tag.mentions if self._cast.is_person(each.id)]
        starts = [0, *(found.end() for found in words["clause"].finditer(tag.text))]
        speaking = [found.start() for found in words["someone_speaks"].finditer(tag.text)]
        for start in [0, *speaking] if words.space else reversed(starts[:-1] or starts):
            opening = words["before_speaker"].match(tag.text, start)
            last = opening.end() if opening else start
            who = next((each for each in people if start <= each.start <= last), None)
            if who and not words["possessive"].match(tag.text, who.end):
                return who.id, ""
            for place in (start, last):
                if words["i_speak"].match(tag.text, place):
                    return self._narrator, ""
                if words.space and words["nameless"].match(tag.text, place):
                    return STRANGER, ""
                if gender := next((each for each in GENDERS if words[each].match(tag.text, place)), ""):
                    return "", gender
            if not words.space and words["nameless"].match(tag.text, start):
                break
        return "", ""

    def _introduced(self, beat: Beat) -> str:
        words = self._words

        def is_spelt(line: Line, name: Mention) -> bool:
            return bool(words["self_regard"].match(line.text) and words["spelt_name"].match(line.text, name.start))

        found = (
            each.id
            for line in beat.speech
            for each in line.mentions
            if self._cast.is_person(each.id)
            and (words["introduces"].search(line.text[: each.start]) or is_spelt(line, each))
            and not words["possessive"].match(line.text, each.end)
        )
        return next(found, "")

    def _doer(self, narration: Sequence[Line]) -> str:
        """Who acts in the narration that shares a paragraph with a speech."""
        for line in narration[:1] if self._words.space else ():
            if self._words["i_speak"].match(line.text):
                return self._narrator
            return next((each.id for each in line.mentions if not each.start and self._cast.is_person(each.id)), "")
        return ""
