"""Who is in a story, what each is to the writer, and who is meant at each point of it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from lanternkeeper.ingest.echo.details import Detail
from lanternkeeper.ingest.echo.masking import Masked
from lanternkeeper.ingest.echo.vocabulary import matches, phrases, table

STRANGER = "acquaintance"


@dataclass(eq=False)
class Someone:
    relation: str = STRANGER
    detail: Detail | None = None
    sex: str = ""


class Mention(NamedTuple):
    start: int
    end: int
    who: Someone | None
    """None for the writer."""


class Cast:
    def __init__(self, masked: Masked) -> None:
        self._text, self._language = masked.text, masked.language
        self._grammar = phrases(masked.language, "grammar")
        named = {spot.detail: Someone(detail=spot.detail) for spot in masked.spots if spot.detail.kind == "person"}
        self.mentions = [Mention(s.start, s.end, named[s.detail]) for s in masked.spots if s.detail in named]
        self._add_relations(masked)
        self.people = list(dict.fromkeys(each.who for each in sorted(self.mentions, key=_start) if each.who))
        self._add_pronouns()

    def _relations_in(self, text: str) -> list[tuple[re.Match[str], str]]:
        entries = table(self._language, "relations").items()
        found = [(match, key) for key, entry in entries for match in matches(self._language, entry["cues"], text)]
        kept: list[tuple[re.Match[str], str]] = []
        for match, key in sorted(found, key=lambda each: (each[0].start(), -each[0].end())):
            if not kept or match.start() >= kept[-1][0].end():
                kept.append((match, key))
        return kept

    def _add_relations(self, masked: Masked) -> None:
        """A relation beside a name is that person, here and wherever else it stands alone."""
        names, loose = list(self.mentions), []
        for match, key in self._relations_in(self._text):
            if any(spot.start <= match.start() < spot.end for spot in masked.spots):
                continue
            who = next((name.who for name in names if self._is_beside(match, name)), None)
            is_anothers = re.search(self._grammar["anothers"], self._text[: match.start()][-20:], re.IGNORECASE)
            if is_anothers:
                continue
            if who is None:
                loose.append((match, key))
            elif who.relation == STRANGER:
                who.relation, who.sex = key, self._sex_of(match[0])
        known: dict[str, Someone] = {}
        for who in filter(None, (name.who for name in names)):
            if who.relation == STRANGER and who.detail:
                titles = self._relations_in(" ".join(who.detail.forms)) if self._language == "zh" else []
                who.relation = titles[0][1] if titles else STRANGER
            known.setdefault(who.relation, who)
        for match, key in loose:
            who = known.setdefault(key, Someone(key, sex=self._sex_of(match[0])))
            self.mentions.append(Mention(*match.span(), who))

    def _is_beside(self, relation: re.Match[str], name: Mention) -> bool:
        if name.start >= relation.end():
            between, joint = self._text[relation.end() : name.start], "relation_then_name"
        else:
            between, joint = self._text[name.end : relation.start()], "name_then_relation"
        return re.fullmatch(self._grammar[joint], between, re.IGNORECASE) is not None

    def _sex_of(self, word: str) -> str:
        return next((sex for sex in ("he", "she") if re.search(self._grammar[f"{sex}_nouns"], word.lower())), "")

    def _add_pronouns(self) -> None:
        """A pronoun means the latest person whom it fits."""
        for kind in ("me", "he", "she", "they"):
            found = re.finditer(self._grammar[kind], self._text, re.IGNORECASE)
            for match in found:
                if any(each.start in match.span() for each in self.mentions):
                    continue
                if kind == "me":
                    self.mentions.append(Mention(*match.span(), None))
                elif who := self._meant(kind, match.start()):
                    self.mentions.append(Mention(*match.span(), who))
        self.mentions.sort(key=_start)

    def _meant(self, pronoun: str, at: int) -> Someone | None:
        earlier = sorted((each for each in self.mentions if each.end <= at), key=_start)
        fitting = (each.who for each in reversed(earlier) if each.who and each.who.sex in ("", pronoun))
        who = next(fitting, None)
        if who and pronoun != "they":
            who.sex = pronoun
        return who

    def doer(self, at: int) -> Mention | None:
        """The subject of what is done at this character: the last mention before it that is no object or owner."""
        before = [each for each in self.mentions if each.start <= at and (each.end <= at or each.who)]
        for mention in reversed(before):
            is_object = re.search(self._grammar["before_object"], self._text[: mention.start][-20:], re.IGNORECASE)
            is_owner = re.match(self._grammar["after_owner"], self._text[mention.end :])
            if not is_object and not is_owner:
                return mention
        return None


def _start(mention: Mention) -> int:
    return mention.start
