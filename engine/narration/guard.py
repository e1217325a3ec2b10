"""Judges each sentence of a model before the player sees it."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from lanternkeeper.engine import stuff
from lanternkeeper.engine.language import sentences, stem, stems, tokens
from lanternkeeper.engine.narration.brief import QUOTED, Brief, unquoted

RUBBISH = "is rubbish"
FOR_THE_PLAYER = "speaks for the player"
ABSENT = "names what is not there"
OUTCOME = "makes something happen"
CONTRADICTS = "contradicts the scene"
REPEATS = "repeats"
SHORTEST, LONGEST, LONGEST_FREE = 4, 26, 60
SMALL_TALK = 3
"""A character may use so many telling words that the engine didn't give. More would be news."""
NEAR = 4
DAY = range(7, 17)


@cache
def _roots(listed: str) -> frozenset[str]:
    return frozenset(stems(listed))


def _runs(words: Sequence[str], size: int) -> set[tuple[str, ...]]:
    return {tuple(words[i : i + size]) for i in range(len(words) - size + 1)}


def _others(groups: Iterable[str], given: Iterable[str]) -> set[str]:
    """The words of each group of which none has been given."""
    have = set(given)
    return {root for group in groups if _roots(group).isdisjoint(have) for root in _roots(group)} - have


class Guard:
    """For one turn. A `free` voice may speak of people and to the player, and one `in_place` retells the facts."""

    def __init__(self, brief: Brief, is_free: bool = False, in_place: bool = False) -> None:
        self._brief, self._is_free, self._in_place = brief, is_free, in_place
        self._language, self._rules = brief.language, brief.language.voice["guard"]
        self._told = set(stems(brief.told))
        self._present = set(stems(brief.present))
        background = [brief.view.stage.lore, *brief.lore, *brief.recalled, *brief.earlier]
        self._known = self._present | self._told | set(stems(" ".join(background)))
        self._kept: list[str] = []
        self._outcomes = self._rules["only_if_fought" if brief.is_a_fight else "only_if_told"]
        self._faults = self._faulty_words()

    def _faulty_words(self) -> dict[str, str]:
        """The stems that may not be used in this turn, each with why."""
        brief, rules = self._brief, self._rules
        stage, setting = brief.view.stage, self._language.voice["settings"][brief.setting]
        clauses = (set(stems(clause)) for clause in re.split("[.,;:!?]", brief.present))
        alive = {root for clause in clauses if clause.isdisjoint(_roots(rules["quenched"])) for root in clause}
        hour = int(brief.view.time[:2]) if brief.view.time else None
        alive |= _roots(rules["by_day"]) if hour in DAY and brief.setting == "outdoors" else set()
        out_of_place = _roots(setting["never"]) | (_roots(rules["needs_light"]) if stage.is_dark else set())
        retold = self._told if self._in_place else set()
        found = dict.fromkeys(_others(rules["only_if_here"], self._present) - retold, ABSENT)
        found |= dict.fromkeys(
            (_others(rules["only_if_lit"], alive) | (out_of_place - self._present)) - retold, CONTRADICTS
        )
        found |= dict.fromkeys(_others(self._outcomes, self._told if self._is_free else ()), OUTCOME)
        found |= dict.fromkeys(_roots(rules["numbers"]) - (self._known if self._is_free else set()), "gives a number")
        for fault, listed in (rules["never"] | ({} if self._is_free else rules["never_anchored"])).items():
            found |= dict.fromkeys(_roots(listed) - (set() if fault in rules["even_if_told"] else retold), fault)
        if not self._is_free:  # A small model borrows the people and things that its examples are about.
            cues = self._language.keywords(" ".join(re.findall(rules["example_cue"], brief.manner.persona.examples)))
            found |= dict.fromkeys(set(cues) - self._present - found.keys(), ABSENT)
        for line in brief.manner.lines:
            if len(roots := self._language.keywords(line)) == 1:
                akin = {root for group in rules["akin"] if roots[0] in _roots(group) for root in _roots(group)}
                found |= dict.fromkeys({*roots, *akin}, "crosses a line")
        return found

    def banned(self) -> set[str]:
        """Words that a model had better not be let near: the faulty ones, and those that it has used lately."""
        lately = {root for voice in self._brief.voices for root in self.image(voice)}
        if self._is_free:  # It needs the scene's own words, and those of any speech that it must give.
            return (set(self._faults) - self._told) | (set() if self._in_place else lately - self._known)
        return set(self._faults) | lately

    def image(self, sentence: str) -> list[str]:
        """The words of a sentence that a reader would notice if they came again."""
        plain = _roots(self._rules["no_image"]) | _roots(" ".join(self._brief.company))
        return [root for root in self._language.keywords(sentence) if root not in plain]

    def objection(self, sentence: str) -> str:
        """Why a sentence may not be shown, or nothing if it may. One that passes counts as shown."""
        checks = (self._form, self._words, self._player, self._strangers, self._speech, self._scene, self._repeats)
        fault = next(filter(None, (check(sentence) for check in checks)), "")
        self._kept += [] if fault else [sentence]
        return fault

    def _form(self, sentence: str) -> str:
        words = tokens(sentence)
        is_stuck = len(words) > 2 * SHORTEST and len(set(words)) * 3 < len(words)
        if re.search(self._rules["rubbish"], sentence) or not words or is_stuck:
            return RUBBISH
        shape, longest = ("free_shape", LONGEST_FREE) if self._is_free else ("shape", LONGEST)
        is_sized = (1 if self._is_free else SHORTEST) <= len(words) <= longest
        return "" if is_sized and re.fullmatch(self._rules[shape], sentence) else "is malformed"

    def _own_words(self, sentence: str) -> str:
        """Without the speeches that are the engine's, word for word."""
        given = f" {' '.join(tokens(self._brief.told))} "
        return QUOTED.sub(lambda said: " " if f" {' '.join(tokens(said[0]))} " in given else said[0], sentence)

    def _words(self, sentence: str) -> str:
        roots = [stem(word.partition("'")[0]) for word in tokens(self._own_words(sentence))]
        for line in self._brief.manner.lines:
            if (subject := set(self._language.keywords(line))) and subject <= set(stems(sentence)):
                return "crosses a line"
        if any(root[:1].isdigit() and root not in self._told for root in roots):
            return "gives a number"
        return next((self._faults[root] for root in roots if root in self._faults), "")

    def _player(self, sentence: str) -> str:
        """The player does only what the engine has said that they did, and otherwise only perceives."""
        rules, narrated = self._rules, unquoted(sentence).lower().replace("’", "'")
        if re.search(rules["first_person"], narrated) or re.search(rules["feelings"], narrated):
            return FOR_THE_PLAYER
        if self._brief.view.hero.split()[0] in unquoted(sentence).split():
            return FOR_THE_PLAYER
        done = set(stems(unquoted(self._brief.told)))
        done |= set(self._language.keywords(unquoted(self._brief.line))[:1]) if self._in_place else set()
        done |= {root for group in rules["deeds"] if not _roots(group).isdisjoint(done) for root in _roots(group)}
        verbs = [stem(verb) for verb in re.findall(rules["you_do"], narrated)]
        if verbs:
            deeds = {root for group in rules["deeds"] for root in _roots(group)}
            verbs += [root for verb in re.findall(rules["and_do"], narrated) if (root := stem(verb)) in deeds]
        if not set(verbs) <= done | _roots(rules["perceives"]):
            return FOR_THE_PLAYER
        owned = (set(stems(name)) for name in re.findall(rules["yours"], narrated))
        theirs = self._known | _roots(rules["anyone_has"]) | _roots(" ".join(rules["only_if_here"])) - set(self._faults)
        return ABSENT if any(name.isdisjoint(theirs) for name in owned) else ""

    def _strangers(self, sentence: str) -> str:
        """People and things that the engine didn't give. Only a free voice may add ordinary scenery."""
        rules, language = self._rules, self._language
        if any(
            root not in self._known
            for name in re.findall(rules["name"], sentence)
            for root in stems(name)
            if root not in language.filler
        ):
            return ABSENT
        is_alone = not self._brief.company and self._told.isdisjoint(_roots(rules["somebody"]))
        if is_alone and not _roots(rules["somebody"]).isdisjoint(stems(sentence)):
            return ABSENT
        place = f"{self._brief.view.stage.name}. {self._brief.view.stage.description}"
        evidence = {root for name in self._brief.view.things for root in stems(name)[-1:]}
        if self._is_free and self.new_things(sentence) and not evidence.isdisjoint(stems(sentence)):
            return ABSENT  # What is on a tray or in a desk is for the adventure to say.
        for name in self.new_things(sentence):
            kinds = stuff.traits(name, language)
            is_scenery = self._is_free and kinds.isdisjoint(rules["never_scenery"])
            if (
                not kinds.isdisjoint(rules["furniture"])
                and not is_scenery
                and not (self._is_free and stuff.would_have(place, name, language))
            ):
                return ABSENT
        return ""

    def new_things(self, sentence: str) -> list[str]:
        """The ordinary things that a sentence names and the game so far has not."""
        phrases = re.findall(self._rules["noun_phrase"], unquoted(sentence).lower().replace("-", " "))
        names = [word for phrase in phrases for word in phrase.split() if stem(word) not in self._known]
        return [n for n in names if stem(n) not in _roots(self._rules["no_thing"]) and stuff.traits(n, self._language)]

    def _speech(self, sentence: str) -> str:
        """Dialogue that isn't the engine's must be small talk, and plainly someone else's."""
        said = " ".join(QUOTED.findall(self._own_words(sentence)))
        if not said:
            return ""
        speakers = _roots(self._rules["somebody"]) | set(self._language.keywords(" ".join(self._brief.company)))
        if not self._brief.company or speakers.isdisjoint(stems(unquoted(sentence))):
            return FOR_THE_PLAYER
        news = set(self._language.keywords(said)) - _roots(self._rules["small_talk"])
        is_news = len(news) > SMALL_TALK or re.search(self._rules["hearsay"], said.lower())
        return "has someone tell what the engine didn't" if is_news else ""

    def _scene(self, sentence: str) -> str:
        """A thing that was called cold is not called warm, and so on."""
        clauses = [stems(clause) for clause in re.split("[.,;:!?]", self._brief.present)]
        words = self._language.keywords(sentence)
        for pair in self._rules["opposites"]:
            for said, opposite in (pair, pair[::-1]):
                near = {
                    w for n, word in enumerate(words) if word in _roots(said) for w in words[max(0, n - NEAR) : n + 2]
                }
                for clause in (set(each) for each in clauses if _roots(said).isdisjoint(each)):
                    if not clause.isdisjoint(_roots(opposite)) and clause & near:
                        return CONTRADICTS
        return ""

    def _repeats(self, sentence: str) -> str:
        brief, image = self._brief, self.image(self._own_words(sentence))
        if not self._is_free and len(set(image)) < len(image):
            return REPEATS
        if not self._is_free and not (set(image) - self._present).isdisjoint(self.image(" ".join(brief.voices))):
            return REPEATS
        shown = f"{brief.view.stage.description} {'' if self._in_place else brief.told}"
        if not _runs(stems(sentence), 5).isdisjoint(_runs(stems(shown), 5)) and not self._in_place:
            return REPEATS
        image = [root for root in image if not self._in_place or root not in self._told]
        for example in brief.manner.persona.examples.split("\n"):
            if len(set(image) & set(self.image(example))) > max(2, len(set(image)) / 2):
                return REPEATS
        before = [*self._kept, *brief.voices, *([] if self._in_place else [brief.told])]
        for earlier in (self.image(each) for text in before for each in sentences(text)):
            common = set(image) & set(earlier)
            if (len(common) > 1 and len(common) * 2 > len(set(image))) or _runs(image, 3) & _runs(earlier, 3):
                return REPEATS
        return REPEATS if sentence in self._kept else ""

    def left_out(self, facts: str) -> list[str]:
        """What a retelling still lacks: speeches word for word, names, numbers, outcomes, and most of the rest."""
        rules, telling = self._rules, " ".join(self._kept)
        said, roots = f" {' '.join(tokens(telling))} ", set(stems(telling))
        lacking = [quote for quote in QUOTED.findall(facts) if f" {' '.join(tokens(quote))} " not in said]
        narrated = unquoted(facts)
        words = [word for word in tokens(narrated) if stem(word) not in self._language.filler]
        musts = _roots(rules["numbers"]) | set(stems(" ".join(re.findall(rules["name"], narrated))))
        musts |= {root for name in self._brief.company for root in stems(name)[-1:]}
        lacking += [word for word in words if (stem(word) in musts or word.isdigit()) and stem(word) not in roots]
        for group in map(_roots, [*self._outcomes, rules["denial"]]):
            lacking += [word for word in tokens(narrated) if stem(word) in group and group.isdisjoint(roots)][:1]
        missing = [word for word in words if stem(word) not in roots]
        share = rules[
            "kept_of_own_words" if self._brief.has(self._language.voice["free"]["own_words"]) else "kept_of_stock"
        ]
        return lacking or (missing if len(missing) > (1 - share) * len(words) else [])
