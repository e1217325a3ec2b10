"""Lines of a story as one character would tell them: in the first person, with others' words quoted."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from lanternkeeper.engine.language import capital
from lanternkeeper.engine.roleplay.cast import Cast, Mention
from lanternkeeper.engine.roleplay.phrasebook import Phrasebook
from lanternkeeper.engine.roleplay.script import Line
from lanternkeeper.engine.roleplay.speakers import addressed, is_subject

Edit = tuple[int, int, str]


def edited(text: str, edits: Iterable[Edit]) -> str:
    limit = len(text)
    for start, end, new in sorted(edits, reverse=True):
        if end <= limit:
            text, limit = text[:start] + new + text[end:], start
    return text


def to_second_person(text: str, words: Phrasebook) -> str:
    """What the player said of themselves, as it is said back to them."""
    swaps = words.table["swaps"]
    swapped = words["swappable"].sub(lambda found: swaps[found[0].lower().replace("’", "'")], text)
    return words["plain_opening"].sub(lambda found: found[0].lower(), swapped).rstrip(".!。！ ")


class Reteller:
    """A card's own words are meant for the player, so they are never quoted."""

    def __init__(self, id: str, lines: Sequence[Line], cast: Cast, words: Phrasebook, is_card: bool = False) -> None:
        self._id, self._cast, self._words, self._is_card = id, cast, words, is_card
        used = Counter((m.id, line.text[m.start : m.end]) for line in lines for m in line.mentions if words.space)
        self._usual = {
            id: name
            for (id, name), _ in reversed(used.most_common())
            if name in cast.figures[id].aliases or name == cast.name(id)
        }

    def name(self, id: str) -> str:
        """The one that they have heard most."""
        name = self._usual.get(id) or self._cast.name(id)
        return f"the {name}" if f"the {name}" in self._cast.figures[id].aliases else name

    def tell(self, lines: Sequence[Line], variant: int = 0) -> str:
        """Lines that follow one another in the story."""
        words, parts, named = self._words, [], set[str]()
        turns = [list(group) for _, group in groupby(lines, lambda x: (x.is_speech, x.speaker or x.beat))]
        for turn in turns:
            first = turn[0]
            if not first.is_speech:
                parts += [self._narrated(line, named) for line in turn]
                continue
            said = words.join(*map(self._unaddressed, turn))
            if self._is_card or (first.speaker == self._id and len(turns) == 1 and not words["you"].search(said)):
                parts.append(said)
                continue
            key = "i_said" if first.speaker == self._id else "they_said" if first.speaker else "someone_said"
            key += "_asking" * bool(len(turn) <= 2 and words["is_asking"].search(said)) + "_next" * (
                not first.speaker and bool(parts)
            )
            name = self.name(first.speaker) if first.speaker else ""
            parts.append(capital(words.say(key, variant + len(parts), name=name, said=said)))
        return words.join(*parts)

    def _unaddressed(self, line: Line) -> str:
        """Their own words, without the name of whoever they were first said to."""
        if line.speaker != self._id or not self._words.space:
            return line.text
        edits = []
        for each in addressed(line, self._cast, self._words):
            opening = self._words["before_address"].search(line.text[: each.start])
            start = opening.start() if opening else each.start
            edits.append((start, each.end + 2 * (not start), ""))
        return capital(edited(line.text, edits)) or line.text

    def _narrated(self, line: Line, named: set[str]) -> str:
        """`named` holds those whom the telling has named so far, for whom a pronoun will do."""
        words, edits = self._words, list[Edit]()
        for each in line.mentions:
            said = line.text[each.start : each.end]
            if each.id == self._id:
                edits += self._myself(line.text, each)
            elif each.id not in named and (each.is_pronoun or len(said) == 1) and self._case(line.text, each) != "self":
                owns = each.is_pronoun and self._case(line.text, each) == "owner"
                edits.append((each.start, each.end, self.name(each.id) + words.table["owning"] * owns))
            named.add(each.id)
        if line.speaker != self._id:
            edits += self._narrator(line)
        text = edited(line.text, edits)
        for wrong, right in words.table["mends"].items():
            text = re.sub(wrong, right, text)
        return capital(text)

    def _case(self, text: str, mention: Mention) -> str:
        words = self._words
        if mention.is_pronoun:
            return next((c for c in ("self", "object", "owner") if words[c].match(text, mention.start)), "subject")
        if words["possessive"].match(text, mention.end):
            return "owner"
        return "subject" if is_subject(text, mention, words) else "object"

    def _myself(self, text: str, mention: Mention) -> list[Edit]:
        words, case, start, end = self._words, self._case(text, mention), mention.start, mention.end
        is_quoted = text.count("“", 0, start) > text.count("”", 0, start)
        if is_quoted or words["naming"].search(text[:start]) or words["spelt_name"].match(text, start):
            return []
        if epithet := words["epithet"].search(text[:start]):
            start = epithet.start()
            case = "subject" if case == "object" and words["before_subject"].search(text[:start]) else case
        if words.space and (owning := words["possessive"].match(text, end)):
            end = owning.end()
        edits = [(start, end, words.table["myself"][case])]
        if case == "subject" and words["verb"].match(text, end):
            verbs = [words["verb"].match(text, end), *words["next_verb"].finditer(text, end)]
            edits += [(*verb.span(1), self._agreeing(verb[1])) for verb in verbs if verb]
        return edits

    def _agreeing(self, verb: str) -> str:
        """A verb of the third person, in the first."""
        return str(self._words.table["agreeing"].get(verb)) if verb in self._words.table["agreeing"] else _bare(verb)

    def _narrator(self, line: Line) -> list[Edit]:
        """Another's "I" becomes their name."""
        if not line.speaker:
            return []
        figure, edits = self._cast.figures[line.speaker], list[Edit]()
        for found in self._words["i"].finditer(line.text):
            case = next(
                (c for c, word in self._words.table["myself"].items() if word.lower() == found[0].lower()), "object"
            )
            name = self.name(figure.id) + self._words.table["owning"] * (case == "owner")
            pronoun = self._words.table["pronouns"].get(figure.gender, {}).get(case, name)
            edits.append((*found.span(), pronoun if edits else name))
        return edits


def _bare(verb: str) -> str:
    if verb.endswith("ies") and len(verb) > 4:
        return verb[:-3] + "y"
    return re.sub(r"(?:(?<=ss|sh|ch|zz)|(?<=[xo]))es$|s$", "", verb)
