"""The names in an English novel, and whether each is a person's, a place's or a thing's."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache

import lemminflect
from nicknames import NickNamer

from lanternkeeper.ingest.novel.entities import Spot
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import either, listed

SAMPLES = 3
"""How many of a name's uses the entity model reads."""
REACH = 70
Sample = tuple[str, int, int]
Labeller = Callable[[int, list[Sample]], list[str]]
"""Given a chapter's number and samples from it, it labels each PER, LOC, ORG, MISC or O, or "" if it can't."""

_WORD = re.compile(r"[^\W\d_]+(?:['’](?!(?:s|ll|d|ve|re|m|t)\b)[^\W\d_]+|-(?=[A-Z])[^\W\d_]+)*")
_OPENING = re.compile(r"""(?:^|["“‘'(\[:!?—_]|--)\s*$""")
_CLAUSE = re.compile(r"""[;:"“‘]|\b(?:that|when|which|who|but|for)\b| '""")
_PRONOUN = re.compile(
    r"\b(?:(he|his|himself)|she|her(?= (?!to |and |in |with |that |the |a ))|herself)\b", re.IGNORECASE
)


@cache
def titles() -> frozenset[str]:
    return listed("en", "male_titles") | listed("en", "female_titles") | listed("en", "ranks")


@cache
def nicknamer() -> NickNamer:
    return NickNamer()


def is_given_name(word: str) -> bool:
    return bool(nicknamer().nicknames_of(word) or nicknamer().canonicals_of(word))


def is_short_for(short: str, name: str) -> bool:
    """As Meg is for Margaret, Huck for Huckleberry, and Ratty for Rat."""
    stem = re.sub(r"(?:(.)\1|(.))(?:y|ie|ey)$", r"\1\2", short)
    is_cut = len(stem) > 2 and short != name and name.startswith(stem)
    return (is_cut and not (is_given_name(short) and is_given_name(name))) or name.lower() in nicknamer().canonicals_of(
        short
    )


@cache
def is_common(word: str) -> bool:
    return bool(lemminflect.getAllLemmas(word.lower()))


def parts_of(name: str) -> tuple[list[str], list[str]]:
    """Its titles, and the words after them. A particle is one word with what follows it."""
    words = re.findall(rf"(?:{either('en', 'particles')} )*[^\s.]+", name)
    count = next((at for at, word in enumerate(words) if word not in titles()), len(words))
    if count and words[count:] in (["Man"], ["Woman"], ["Boy"], ["Girl"], ["Gentleman"]):
        count -= 1
    return words[:count], words[count:]


def names_in(text: Sequence[Sentence]) -> dict[str, list[Spot]]:
    """Runs of capitalised words. One that opens a sentence counts if the book capitalises it elsewhere too."""
    lower, inner, opening = Counter[str](), Counter[str](), Counter[str]()
    spoke = re.compile(rf" {either('en', 'speech_verbs', 'personal_verbs')}\b")
    acting = set()
    for sentence in text:
        for word in _WORD.finditer(sentence.text):
            if word[0].islower():
                lower[word[0]] += 1
            elif not _opens(sentence.text, word.start()):
                inner[word[0]] += 1
            else:
                opening[word[0]] += 1
                if spoke.match(sentence.text, word.end()):
                    acting.add(word[0])

    def is_name(word: str) -> bool:
        if inner[word]:
            return inner[word] * 2 > lower[word.lower()] or (inner[word] > 4 and inner[word] > opening[word])
        is_likely = is_given_name(word) or (not is_common(word) and word in acting)
        return not lower[word.lower()] and is_likely and word.lower() not in listed("en", "grammar")

    found: dict[str, list[Spot]] = {}
    for number, sentence in enumerate(text):
        for start, end in _runs(sentence.text, is_name):
            found.setdefault(sentence.text[start:end], []).append(Spot(number, start, end))
    return found


def _opens(text: str, at: int) -> bool:
    return at == 0 or bool(_OPENING.search(text[max(0, at - 3) : at]))


def _runs(text: str, is_name: Callable[[str], bool]) -> Iterator[tuple[int, int]]:
    runs: list[list[re.Match[str]]] = []
    for word in _WORD.finditer(text):
        said = word[0]
        if not said[0].isupper() or (said.isupper() and len(said) > 1) or said in ("I", "O"):
            continue
        last = runs[-1][-1] if runs else None
        gap = text[last.end() : word.start()] if last else ""
        is_short = last and (len(last[0]) == 1 or last[0] in listed("en", "short_forms"))
        if last and (gap == " " or (gap == ". " and is_short) or _is_joint(gap, last[0], said, len(runs[-1]))):
            if (
                said in titles()
                and last[0] not in titles()
                and said not in (*listed("en", "place_words"), "Old", "Young", "Little")
                and text[word.end() : word.end() + 3].lstrip(". ")[:1].isupper()
            ):
                runs.append([word])
            else:
                runs[-1].append(word)
        elif said.lower() not in listed("en", "grammar") and (
            said in titles() or is_name(said) or not _opens(text, word.start())
        ):
            runs.append([word])
    for run in runs:
        while run and len(run[-1][0]) == 1:
            run.pop()
        while len(run) > 1 and run[0][0] in ("Dear", "Poor", "Old", "Young", "Little") and _opens(text, run[0].start()):
            run.pop(0)
        if 0 < len(run) < 7:
            yield run[0].start(), run[-1].end()


def _is_joint(gap: str, before: str, after: str, words: int) -> bool:
    if gap in ("'s ", "’s "):
        return words == 1 and after in listed("en", "place_words") and before not in titles()
    if gap in (" of ", " of the "):
        heads = (titles(), *(listed("en", each) for each in ("event_words", "place_words", "thing_words", "of_words")))
        return words == 1 and any(before in each for each in heads)
    return bool(re.fullmatch(rf" (?:{either('en', 'particles')} )+", gap))


def labels_of(found: dict[str, list[Spot]], text: Sequence[Sentence], label: Labeller) -> dict[str, list[str]]:
    """What the entity model makes of the first uses of each name that its own words don't settle."""
    wanted: dict[int, list[tuple[str, Sample]]] = {sentence.chapter: [] for sentence in text}
    for name, spots in found.items():
        if (len(spots) > 1 or " " in name) and not _by_its_words(name):
            for at, start, end in spots[:SAMPLES]:
                whole = text[at].text
                first = whole.rfind(" ", 0, max(0, start - REACH)) + 1
                last = stop if (stop := whole.find(" ", end + REACH)) > 0 else len(whole)
                wanted[text[at].chapter].append((name, (whole[first:last], start - first, end - first)))
    labels: dict[str, list[str]] = {}
    for chapter, asked in wanted.items():
        for (name, _), said in zip(asked, label(chapter, [sample for _, sample in asked]), strict=True):
            labels.setdefault(name, []).extend(filter(None, [said]))
    return labels


def _by_its_words(name: str) -> str:
    before, words = parts_of(name)
    if not words:
        return ""
    head = words[0] if "of" in words[1:] else words[-1]
    if before and head in listed("en", "group_words"):
        return "other"
    if before and not (len(words) > 1 and head in ("Street", "Road", "Square", "Hotel", "Inn", "Island")):
        return "character"
    if len(words) > 1 and not (is_given_name(words[0]) and head in listed("en", "surname_words")):
        for kind, listing in (("location", "place"), ("item", "thing"), ("event", "event"), ("other", "group")):
            if head in listed("en", f"{listing}_words"):
                return kind
    return "location" if len(words) > 1 and words[0] in ("Mount", "Lake", "Cape", "Fort", "Port") else ""


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    said, did = either("en", "speech_verbs"), either("en", "personal_verbs")
    written = {
        "speaks": rf"""[,.!?—-]["”’'] {said} (?:the |old |poor )?@|@ {said}\b""",
        "acts": rf"@ (?:had |\w+ly )?{did}\b|@,? who\b|@['’]s {either('en', 'belongings')}",
        "hailed": r"""(?:, |["“‘]|[Dd]ear )@[,!?.]""",
        "owns": r"@['’]s\b|\b(?:said to|told|asked|poor|old|young|little|dear) @",
        "placed": rf"\b(?i:{either('en', 'before_places')}) (?:the )?@(?!['’]s)",
        "article": r"\b[Tt]he @",
        "inn": r"\b(?:[Aa]t|[Ii]n) the @(?!['’]s)|the @ (?:inn|tavern)\b",
        "counted": r"\b(?:[Aa]n?|some|two|many|these|those) @",
        "vessel": r"(?:aboard|on board(?: of)?|ship|schooner|brig|steamer|deck of|crew of) (?:the )?_?@",
    }
    return {name: re.compile(each) for name, each in written.items()}


def kind_of(name: str, spots: Sequence[Spot], text: Sequence[Sentence], labels: Sequence[str]) -> str:
    """A kind of page, or "other". How the book uses a name outweighs the model, which learned from newspapers."""
    seen = Counter[str]()
    for at, start, end in spots:
        around = f"{text[at].text[max(0, start - 24) : start]}@{text[at].text[end : end + 24]}"
        seen.update(cue for cue, pattern in _cues().items() if pattern.search(around))
    share = {cue: seen[cue] / len(spots) for cue in _cues()}
    if kind := _by_its_words(name):
        return "location" if kind == "character" and share["inn"] > 0.5 else kind
    before, words = parts_of(name)
    if not words:
        return "character" if seen["speaks"] > 2 and share["article"] > 0.5 and before else "other"
    if seen["speaks"] > 1 and share["speaks"] > 0.04 and name not in ("God", "Heaven"):
        return "character"
    if seen["hailed"] > 2 and share["hailed"] > 0.5 and name not in listed("en", "never_names"):
        return "character"
    if all(word in listed("en", "never_names") for word in words) or share["counted"] > 0.3:
        return "other"
    vote = {each: labels.count(each) / len(labels) if labels else 0 for each in ("PER", "LOC", "ORG", "O")}
    if share["article"] > 0.5:
        if seen["vessel"]:
            return "item"
        if seen["speaks"] + seen["acts"] > 1 and share["speaks"] + share["acts"] > 0.12 and name[-1] != "s":
            return "character"
        return "location" if vote["LOC"] > 0.5 and not is_common(name) else "other"
    is_alive = seen["speaks"] + seen["acts"] + seen["hailed"] + seen["owns"]
    if len(words) == 1 and not is_given_name(name) and (not is_alive or (is_common(name) and is_alive < 2)):
        vote["PER"] *= 0.4 * (share["placed"] < 0.1 and not is_common(name))
    if len(words) > 1 and len(spots) > 9 and share["placed"] < 0.1 and is_alive > 2:
        return "character"
    is_passing = (
        len(spots) < 7
        and len(words) == 1
        and not seen["speaks"] + seen["acts"] + seen["owns"] // 2 + is_given_name(name)
    )
    person = (
        -0.6 * is_passing * (len(spots) < 4 or not seen["hailed"] or share["article"] > 0)
        + vote["PER"]
        + 4 * share["speaks"]
        + 3 * share["acts"]
        + 0.5 * share["hailed"]
    )
    person += (0.3 if labels else 0.55) * is_given_name(words[0]) + 0.3 * (not labels and not is_common(words[-1]))
    place = vote["LOC"] + 0.4 * vote["ORG"] + 2.5 * share["placed"] * (seen["placed"] > 1 or not vote["PER"])
    if max(person, place) < 0.5 or (
        is_common(name) and not vote["PER"] + vote["LOC"] and not seen["speaks"] and not is_given_name(name)
    ):
        return "other"
    return "character" if person > place else "location"


def genders_of(persons: dict[str, list[Spot]], text: Sequence[Sentence]) -> dict[str, str]:
    """By a title, a given name, or else the pronouns that follow it in sentences that name nobody else."""
    named = Counter(spot.sentence for spots in persons.values() for spot in spots)
    titled = {name: _among(parts_of(name)[0], "male_titles", "female_titles") for name in persons}
    given = {
        words[0]: titled[name]
        for name in persons
        if titled[name] and len(words := parts_of(name)[1]) > 1 and not _among(name.split()[:1], "", "married_titles")
    }
    found = {}
    for name, spots in persons.items():
        before, words = parts_of(name)
        first = words[:1] if len(words) > 1 or not before else []
        known = titled[name] or given.get("".join(first)) or _among(first, "men", "women")
        guessed = _by_pronouns([spot for spot in spots if named[spot.sentence] == 1], text, 8 if before else 2)
        found[name] = known or guessed
    return found


def _among(words: Sequence[str], men: str, women: str) -> str:
    bare = {word.rstrip(".") for word in words}
    return "female" if bare & listed("en", women) else "male" if men and bare & listed("en", men) else ""


def _by_pronouns(spots: Sequence[Spot], text: Sequence[Sentence], fewest: int) -> str:
    votes = Counter[str]()
    for at, start, end in spots:
        if not text[at].is_spoken(start) and (found := _PRONOUN.search(_CLAUSE.split(text[at].text[end:])[0])):
            votes["male" if found[1] else "female"] += 1
    (gender, most), *rest = votes.most_common() or [("", 0)]
    return gender if most >= max(fewest, len(spots) / 12) and most >= 1.8 * sum(count for _, count in rest) else ""
