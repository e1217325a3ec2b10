"""People whom an English novel calls by what they are: "the doctor", "the Judge", "the stranger"."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from lanternkeeper.ingest.novel.english.names import parts_of
from lanternkeeper.ingest.novel.entities import Entity, People, Spot, name_of
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import either, listed

FEWEST = 5
"""The uses that make a role someone's name."""
SPEECHES = 4
"""How often someone who has no other name must speak to have a page."""
THREAD = 40
"""How many sentences from its holder's name a role is still taken as theirs."""


def give_roles(pages: dict[str, Entity], people: People) -> list[Entity]:
    """Each role becomes a name of its one holder. It returns a page for each that speaks and that nobody holds."""
    text, nameless = people.text, []
    for role, spots in _roles(text).items():
        taken = {(spot.sentence, spot.end) for spot in people.spots.get(role[4:], ())}
        if len(spots) < FEWEST or taken & {(spot.sentence, spot.end) for spot in spots}:
            continue
        holders = _holders(role.split()[-1].lower(), pages, people)
        shares = _shares(spots, holders, people)
        (head, share), *rivals = shares.most_common(2) or [("", 0)]
        is_sole = head and not holders[head] and not rivals
        if share >= (0.4 if is_sole else 0.7) * len(spots) and all(each * 3 < share for _, each in rivals):
            if not _are_apart(spots, people, head):
                pages[head].names.append(
                    replace(name_of(spots, text, max(holders[head], pages[head].first_chapter)), text=role)
                )
        elif share < 0.3 * len(spots) and _is_someone(spots, text) and not _is_shadow(spots, pages, people):
            name = name_of(spots, text)
            nameless.append(Entity("character", [replace(name, text=f"The {role[4:]}"), replace(name, text=role)]))
    return nameless


def _roles(text: Sequence[Sentence]) -> dict[str, list[Spot]]:
    ranks = "|".join(sorted(f"[{each[0]}{each[0].lower()}]{each[1:]}" for each in listed("en", "held_titles")))
    pattern = re.compile(rf"\b[Tt]he ({ranks}|{either('en', 'trades')})\b(?!-| of |\.? [A-Z])")
    found: dict[str, list[Spot]] = {}
    for at, sentence in enumerate(text):
        for each in pattern.finditer(sentence.text):
            found.setdefault(f"the {each[1]}", []).append(Spot(at, *each.span()))
    return found


def _holders(word: str, pages: dict[str, Entity], people: People) -> dict[str, int]:
    """Those who are said to be it, each with the chapter that says so, and with 0 those whose title it is."""
    titles = {word.title(), {"doctor": "Dr", "professor": "Prof", "captain": "Capt", "baronet": "Sir"}.get(word, word)}
    said = re.compile(
        rf"@,? (?:the|our|my) (?:[\w-]+ )?{word}(?=[,.;]| (?:who|was|had)\b)"
        rf"|\b(?:[Tt]he|our|my) {word}(?:--|—| named )@"
    )
    found = {}
    for head in list(pages)[:60]:
        group = people.group(head)
        titled = sum(len(people.spots[name]) for name in group if titles.intersection(parts_of(name)[0]))
        if titled * 10 > people.count(head):
            found[head] = 0
        elif word in listed("en", "trades"):
            for at, start, end in sorted(spot for name in group for spot in people.spots[name]):
                sentence = people.text[at]
                if word in sentence.text and said.search(f"{sentence.text[:start][-40:]}@{sentence.text[end:][:40]}"):
                    found.setdefault(head, sentence.chapter)
    return found


def _shares(spots: list[Spot], holders: Iterable[str], people: People) -> Counter[str]:
    """For each holder, how many of the role's uses are nearer to their name than to any other's."""
    marks = sorted((at, head) for head in holders for at in people.sentences(head))
    votes = Counter[str]()
    for spot in spots if marks else ():
        place = bisect_left(marks, (spot.sentence, ""))
        distance, head = min((abs(at - spot.sentence), head) for at, head in marks[max(0, place - 1) : place + 1])
        votes[head] += distance <= THREAD
    return votes


def _is_shadow(spots: list[Spot], pages: dict[str, Entity], people: People) -> bool:
    """Whether it keeps close to a main character and never meets them, so that it may be their other name."""
    own = {spot.sentence for spot in spots}
    for places in (set(people.sentences(head)) for head in list(pages)[:10]):
        near = sum(not places.isdisjoint(range(at - 3, at + 4)) for at in own)
        if near * 2 > len(own) and len(own & places) * 12 < near:
            return True
    return False


def _are_apart(spots: list[Spot], people: People, head: str) -> bool:
    own = set(people.sentences(head))
    return sum(spot.sentence in own for spot in spots) > max(2, 0.25 * len(spots))


def _is_someone(spots: list[Spot], text: Sequence[Sentence]) -> bool:
    """Whether it speaks, and in few enough stretches of the book to be one person."""
    verbs = either("en", "speech_verbs")
    speaking = re.compile(rf"{verbs} @|@ {verbs}")
    arounds = ((at, f"{text[at].text[:start][-14:]}@{text[at].text[end:][:14]}") for at, start, end in spots)
    chapters = [text[at].chapter for at, around in arounds if speaking.search(around)]
    return len(chapters) >= max(SPEECHES, 2 * len(set(chapters)))
