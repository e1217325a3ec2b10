"""What kind of line the player has typed, and what it is about."""

from dataclasses import dataclass, field

from lanternkeeper.engine.language import language_of
from lanternkeeper.engine.roleplay.cast import Cast
from lanternkeeper.engine.roleplay.phrasebook import Phrasebook, phrasebook

SMALL_TALK = ("farewell", "thanks", "sorry", "insult", "praise", "how_are_you", "assent", "greeting", "advice")
HAILING = ("greeting", "farewell", "how_are_you")
"""A name that ends one of these is meant for the listener, even if it is the wrong one."""
OF_THEM = ("self", "looks", "nature", "work")
STOCK = (
    *SMALL_TALK,
    *(f"asks_{each}" for each in OF_THEM),
    "asks_situation",
    "my_name",
    "what_i_told",
    "go_on",
    "lately",
    "company",
    "machinery",
)
"""The kinds that a pattern of the same name settles, if it is the whole line."""
WANTED = ("death", "name", "number", "time", "place", "person", "reason")


@dataclass
class Question:
    text: str
    kind: str
    """One of STOCK, or `action`, `future`, `said`, `about`, `of_player`, `statement` or `question`."""
    words: Phrasebook
    named: list[str] = field(default_factory=list)
    rest: str = ""
    """Without names, and without the words that only frame a question."""
    wants: str = ""
    """One of WANTED, if the question says what sort of thing would answer it."""

    def has(self, pattern: str) -> bool:
        return self.words[pattern].search(self.text) is not None

    @property
    def is_verdict(self) -> bool:
        """Whether it wants a yes, a no or an opinion."""
        return self.has("yes_or_no") or self.has("opinion")

    @property
    def is_casual(self) -> bool:
        """Whether it might be put to anyone: it is about their life in general, and names nobody."""
        return not self.named and self.has("casual") and not self.has("particular")


def phrasebook_of(line: str, usual: str) -> Phrasebook:
    return phrasebook(language_of(line, usual).code)


def read(line: str, cast: Cast, listener: str, language: str) -> Question:
    words = phrasebook_of(line, language)
    if words["action"].fullmatch(line):
        return Question(line, "action", words)
    text = line = words["long_action"].sub(" ", line).strip().replace("’", "'")
    for each in reversed(cast.typed(line)):
        is_call = words["before_address"].search(line[: each.start]) and words["after_address"].match(line, each.end)
        before, after = line[: each.start].strip(" ,，"), line[each.end :]
        is_greeted = not any(map(str.isalnum, after)) and any(words[kind].fullmatch(before) for kind in HAILING)
        if is_greeted or (each.id == listener and (is_call or words["greeting"].fullmatch(before))):
            text = text[: each.start].rstrip(" ,，") + text[each.end :]
    text = text.lstrip(" ,，!！") or line
    bare = words["trimmings"].sub("", text)
    kind = next((each for each in STOCK if words[each].fullmatch(bare)), "")
    if not kind:
        text = words["preamble"].sub("", text) or text
        bare = words["trimmings"].sub("", text)
        kind = next((each for each in STOCK if words[each].fullmatch(bare)), "")
    mentions, rest = cast.typed(text), text
    for each in reversed(mentions):
        rest = f"{rest[: each.start]} {rest[each.end :]}"
    wants = next((each for each in WANTED if words[f"wants_{each}"].search(text)), "")
    asked = Question(text, kind, words, [each.id for each in mentions], words["framing"].sub(" ", rest), wants)
    asked.kind = kind or _kind(asked)
    return asked


def _kind(asked: Question) -> str:
    if asked.has("machinery_word"):
        return "machinery"
    if asked.has("of_what_i_told"):
        return "what_i_told"
    if not asked.has("is_question"):
        return "statement"
    if asked.has("of_player"):
        return "of_player"
    if asked.has("future") and not asked.has("intention"):
        return "future"
    if asked.has("asks_said"):
        return "said"
    return "about" if asked.has("about") else "question"
