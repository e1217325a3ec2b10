"""What a line means, with no scene in mind: its intent, its kind of deed and its skill, each with a probability."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from lanternkeeper.engine.adventure import Intent
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.judge import counsel
from lanternkeeper.engine.judge.heads import features, head
from lanternkeeper.engine.judge.line import Line, Verb
from lanternkeeper.engine.language import Language, stems
from lanternkeeper.engine.ports import Counsel, Embedder

SURE = 0.6
"""Below this the judge asks."""
BLEND = {"intents": (0.8, 0.7), "deeds": (0.7, 0.8), "skills": (0.9, 0.9)}
"""The weights of the words' and the meaning's scores. They also set how sure it is: see docs/figures.md."""
ALONE = 1.2
"""The weight of either when the other is missing."""
NAMED, CUED = 2.5, 1.0
"""What it adds to a skill's score that the player names it, or uses a word that belongs to it."""
UNSPOKEN, SPELLED_OUT, BORNE_OUT, LIKELY = 0.7, 0.4, 0.2, 0.45
"""The least chance for: a deed with none of its verbs in the line; with one; the line's opening verb; an intent."""
KEPT_BATCHES = 100
Ranking = list[tuple[str, float]]


@dataclass(frozen=True)
class Reading:
    intents: Ranking
    deeds: Ranking
    skills: Ranking
    source: Literal["words", "embeddings", "model"]

    @property
    def intent(self) -> Intent:
        return Intent(self.intents[0][0])

    @property
    def confidence(self) -> float:
        return self.intents[0][1]

    def settled(self, intent: Intent, chance: float) -> "Reading":
        """As the rule tables have it."""
        return replace(self, intents=_first(self.intents, intent, chance), source="words")

    def chance_of(self, *intents: str) -> float:
        return sum(chance for intent, chance in self.intents if intent in intents)


def _ranked(labels: Sequence[str], scores: Sequence[float]) -> Ranking:
    weights = [math.exp(score - max(scores)) for score in scores]
    return sorted(
        ((label, weight / sum(weights)) for label, weight in zip(labels, weights, strict=True)),
        key=lambda each: -each[1],
    )


def _first(ranking: Ranking, label: str, chance: float) -> Ranking:
    rest = [(other, share * (1 - chance)) for other, share in ranking if other != label]
    return [(label, chance), *rest] if label else ranking


class Reader:
    """With no embedder, or one that fails, it goes by words alone."""

    def __init__(
        self,
        embedder_for: Callable[[str], Embedder | None] = lambda _: None,
        warn: Callable[[str], None] = lambda _: None,
        adviser: Counsel | None = None,
        uses_words: bool = True,
    ) -> None:
        self._embedder_for, self._warn, self._uses_words = embedder_for, warn, uses_words
        self.adviser = adviser
        self._failed: set[str] = set()
        self._vectors: dict[tuple[str, ...], list[list[float]]] = {}

    def _embed(self, texts: Sequence[str], language: Language) -> list[list[float]] | None:
        code = language.taught
        if code in self._failed or (embedder := self._embedder_for(code)) is None:
            return None
        try:
            return embedder.embed(texts)
        except ModelError as error:
            self._failed.add(code)
            self._warn(f"The embedder can't be used: {error}. Lines are understood by their words alone.")
            return None

    def likeness(self, texts: Sequence[str], others: Sequence[str], language: Language) -> list[float] | None:
        """For each text, how near in meaning the nearest of the others is, up to 1. None with no embedder."""
        if len(self._vectors) > KEPT_BATCHES:
            self._vectors.clear()
        batches = []
        for batch in (texts, others):  # Each is kept whole, as a vector depends a little on its company.
            key = (language.taught, *batch)
            if not (vectors := self._vectors.get(key) or self._embed(batch, language)):
                return None
            batches.append(self._vectors.setdefault(key, vectors))
        return [max(sum(map(operator.mul, own, other)) for other in batches[1]) for own in batches[0]]

    def read(self, line: Line, system: str) -> Reading:
        vectors, found = self._embed([line.text], line.language), features(line)
        vector = vectors[0] if vectors else None

        def scores(name: str, blend: str) -> tuple[list[str], list[float]]:
            learned = head(line.language.taught, name)
            if vector is None or not self._uses_words:
                alone = learned.of_words(found) if vector is None else learned.of_meaning(vector)
                return learned.labels, [ALONE * score for score in alone]
            pairs = zip(learned.of_words(found), learned.of_meaning(vector), strict=True)
            return learned.labels, [BLEND[blend][0] * a + BLEND[blend][1] * b for a, b in pairs]

        skills, marks = scores(system, "skills")
        cues = line.language.words["skill_cues"] if self._uses_words else {}
        marks = [
            mark + CUED * min(2, line.count(cues.get(skill, ""))) for skill, mark in zip(skills, marks, strict=True)
        ]
        marks = [
            mark + NAMED * (self._uses_words and names_skill(line, skill))
            for skill, mark in zip(skills, marks, strict=True)
        ]
        reading = Reading(
            _ranked(*scores("intents", "intents")), _ranked(*scores("deeds", "deeds")), _ranked(skills, marks),
            "words" if vector is None else "embeddings",
        )  # fmt: skip
        return self._advised(line, reading) if self.adviser and reading.confidence < SURE else reading

    def _advised(self, line: Line, reading: Reading) -> Reading:
        assert self.adviser
        advice = counsel.ask(
            self.adviser,
            line,
            *([label for label, _ in each] for each in (reading.intents, reading.deeds, reading.skills)),
        )
        if advice is None:
            return reading
        intent, deed, skill = advice
        return Reading(
            _first(reading.intents, intent, counsel.TRUST),
            _first(reading.deeds, deed, counsel.TRUST),
            _first(reading.skills, skill, counsel.TRUST),
            "model",
        )


def names_skill(line: Line, skill: str) -> bool:
    return any(line.find(stems(name)) >= 0 for name in line.language.skill_names(skill))


def main_verb(line: Line, reading: Reading) -> tuple[Verb, float]:
    """What to take the line as, and how sure that is. A bare `other` is an attempt of no known kind.

    "Use the lamp to set the curtains alight" is a use, but first of all a burning: a clear deed outranks an intent.
    """
    lead, deeds, (deed, chance) = line.verb if line.is_led else None, dict(reading.deeds), reading.deeds[0]
    is_spelled_out = any(verb.deed == deed for verb, _, _ in line.verbs)
    is_clear = chance >= (SPELLED_OUT if is_spelled_out else UNSPOKEN + 0.1 * bool(lead))
    is_clear = is_clear and (is_spelled_out or deed not in _NEVER_GUESSED)
    if is_clear and (
        reading.intent == Intent.OTHER or reading.intent in _CAN_BE.get(deed, _HANDS_ON) or reading.confidence < SURE
    ):
        return Verb.of(deed), max(chance, SURE)
    if lead and lead.deed:
        return (lead, SURE) if deeds[lead.deed] >= BORNE_OUT else (Verb(Intent.OTHER), SURE)
    if lead and (share := _share(reading, lead.intent)) >= BORNE_OUT:
        return lead, max(share, SURE)
    share = _share(reading, reading.intent)
    return Verb(reading.intent if share >= LIKELY else Intent.OTHER), share


def _share(reading: Reading, intent: Intent) -> float:
    """Doubt between intents that are played much alike is no doubt."""
    return reading.chance_of(*next((kin for kin in (_LOOKING, (Intent.MOVE, Intent.FLEE)) if intent in kin), [intent]))


_NEVER_GUESSED = ("break", "barricade")
"""A wrong guess at one of these wrecks something, so it takes one of its own verbs."""
_LOOKING = (Intent.LOOK, Intent.EXAMINE, Intent.SEARCH)
_HANDS_ON = (Intent.USE, Intent.TAKE, Intent.DROP, Intent.OPEN, Intent.GIVE, Intent.ATTACK, Intent.CAST, Intent.WAIT)
_SOCIAL = ("bribe", "lie", "persuade", "threaten", "befriend", "insult", "distract", "perform", "noise", "pray")
_SENSING = ("eavesdrop", "read_person", "track", "sense", "note", "dig")
_MOVING = ("climb", "jump", "swim", "hide", "sneak", "follow", "impossible")
_CAN_BE = {
    **dict.fromkeys(_SOCIAL, (*_HANDS_ON, Intent.TALK)),
    **dict.fromkeys(_SENSING, (*_HANDS_ON, *_LOOKING)),
    **dict.fromkeys(_MOVING, (*_HANDS_ON, Intent.MOVE, Intent.FLEE)),
    "know": (*_LOOKING, Intent.RECALL),
    "meta": (),
}
"""The intents that each kind of deed may pass for."""
