"""What is seen on walking in. Where it is unclear whether the player may read a sentence, it is held back."""

import re

from lanternkeeper.engine.language import tokens
from lanternkeeper.ingest.understanding.deeds import is_figures
from lanternkeeper.ingest.understanding.draft import Place, Sentence
from lanternkeeper.ingest.understanding.prose import Names, Prose

LENGTH = 480
MOST_COUNTED = 5
SPOILERS = (
    "mechanics",
    "secret",
    "enclosed",
    "trap",
    "inward",
    "offstage",
    "conditional",
    "to_keeper",
    "coins",
    "magic_weapon",
)


def describe(place: Place, unmet: Names, prose: Prose) -> None:
    """`unmet` finds the names of those whom the player mustn't be told of here."""
    scene = place.scene
    scene.text = scene.text or _read_aloud(place, prose)
    if not scene.text:
        scene.text = _seen(place, unmet, prose)
        _introduce_creatures(place, unmet, prose)
    scene.dark = bool(prose.find("dark", scene.text))
    opening = scene.text[:200]
    scene.aliases += dict.fromkeys(found[0].lower() for found in prose.every("landmark", opening))
    kind = prose.find("place_word", opening[:40])
    noun = kind["noun"].lower() if kind else ""
    if noun and noun not in scene.aliases:
        scene.aliases.append(noun)
    scene.aliases += [found[0] for found in prose.every("proper_name", re.split("[.。]", opening)[0])]


def _read_aloud(place: Place, prose: Prose) -> str:
    """The first run of read-aloud text, unless it is kept for when something has been done."""
    paragraphs: dict[int, list[str]] = {}
    before = None
    for sentence in place.sentences:
        if not sentence.is_aloud:
            if paragraphs:
                break
            before = sentence
            continue
        deed = prose.find("deed", before.text) if before else None
        is_kept = (deed and not prose.find("deed_coming", deed["doing"])) or (before and sentence.text[0] in '"“')
        if not paragraphs and (
            is_kept or sentence.paragraph > 3 or (sentence.passage.label and sentence.passage.kind != "arrival")
        ):
            return ""
        paragraphs.setdefault(sentence.paragraph, []).append(sentence.text)
        sentence.is_used = True
    return "\n".join(prose.join(parts) for parts in paragraphs.values())


def in_sight(sentence: Sentence, unmet: Names, prose: Prose, with_creatures: bool = False, but: str = "") -> str:
    """The part of a sentence that only says how things look."""
    text = sentence.text
    if (deed := prose.find("deed", text)) and prose.find("deed_coming", deed["doing"]):
        text = deed["rest"]
    text = prose.without("reference", prose.without("at_first", text))
    # What calls for a save, and is not called a trap, may be the very thing that the sentence begins with.
    is_peril = any(check.save for check, _, _ in sentence.checks) and not sentence.creature_word
    is_peril = is_peril and not prose.find("trap", text)
    if is_peril or text.count("（") != text.count("）") or prose.find("hidden_subject", text):
        return ""
    marks = [sentence.text[start:end] for _, start, end in sentence.checks]
    marks += [] if with_creatures else [sentence.creature_word]
    limits = [max(0, text.find(mark)) for mark in marks if mark] + [0 for _, _, end in sentence.checks if not end]
    limits += [found.start() for found in [unmet.search(text)] if found]
    text = prose.up_to(text, *(name for name in SPOILERS if name != but), limit=min(limits, default=None))
    return (
        ""
        if text[-1:] in ",:;，：；"
        or sentence.text[-1] in ":："
        or (sentence.text[-1].isalpha() and prose.find("unfinished", text))
        or not tokens(text)
        else prose.to_player(text)
    )


def _seen(place: Place, unmet: Names, prose: Prose) -> str:
    """The opening paragraph, and the passages that are labelled as description, until they turn to secrets."""
    early = [s for s in place.keepers() if s.passage.kind == "arrival" or not s.passage.label]
    early = early[next((n for n, each in enumerate(early[:4]) if prose.find("at_first", each.text)), 0) :]
    if len(early) > 1 and _is_preamble(early[0], early[1], prose):
        early = early[1:]
    length = LENGTH if prose.is_spaced else LENGTH // 3
    shown: list[str] = []
    hushed: set[int] = set()
    was_whole = is_unbroken = is_list_open = True
    for sentence in early:
        so_far = sum(map(len, shown))
        if sentence.paragraph > early[0].paragraph + 3 and not sentence.is_listed and not sentence.passage.kind:
            continue
        is_late = sentence.paragraph > early[0].paragraph and sentence.passage.kind != "arrival"
        # Once the text has left off describing, only what is plainly about the place is taken up again.
        needed = (
            0 if is_unbroken and (not is_late or sentence.is_listed) else 3 if is_late and so_far > length / 8 else 1
        )
        needed = max(needed, 0 if so_far < length / 5 else 1 if so_far < length / 2.5 else 2)
        is_scenery = not needed or _scenery(sentence, prose) >= needed
        is_dangling = not was_whole and prose.has(sentence.text, "dangling", "pointing_back")
        is_held = (
            (sentence.paragraph in hushed and shown) or (sentence.is_listed and not is_list_open) or so_far > length
        )
        is_shown = is_scenery and not (is_dangling or is_held or _is_stat_line(place, sentence, prose))
        text = in_sight(sentence, unmet, prose, but="offstage" * (sentence is early[0])) if is_shown else ""
        whole = prose.second_person(prose.without("reference", prose.without("at_first", sentence.text)))
        was_whole = len(text) >= len(whole) - 1
        is_unbroken = is_unbroken and bool(text or sentence.creature_word)
        # A list that follows a description holds what a closer look finds.
        is_list_open = is_list_open and (was_whole or not shown) and sentence.is_listed
        sentence.is_used = sentence.is_used or (was_whole and not prose.has(sentence.text, "coins", "secret"))
        if not was_whole and (sentence.checks or prose.has(sentence.text, "secret", "enclosed", "trap")):
            hushed.add(sentence.paragraph)
        shown += [text] if text else []
    return prose.join(shown) or _features(place, unmet, prose) or _second_best(place, unmet, prose)


def _introduce_creatures(place: Place, unmet: Names, prose: Prose) -> None:
    """What they are seen doing is told once, on arrival. A crowd is left to the game, which may make it smaller."""
    for sentence in place.keepers():
        about = [each for each in place.creatures if each.notes == sentence.text]
        is_plain = all(each.stance != "lurking" and not each.hidden and not each.shown for each in about)
        if len(about) == 1 and is_plain and (about[0].count <= MOST_COUNTED or not place.scene.text):
            text = in_sight(sentence, unmet, prose, with_creatures=True)
            if sentence.creature_word in text and len(tokens(text)) > 2 and not prose.find("dangling", text):
                about[0].here = text
                place.scene.text = place.scene.text.replace(in_sight(sentence, unmet, prose) or text, "").strip()


def _is_preamble(first: Sentence, second: Sentence, prose: Prose) -> bool:
    """Whether a place opens with something for the keeper, and only then says how it looks."""
    is_abstract = len(tokens(first.text)) > 12 and not first.creature_word and not _scenery(first, prose)
    is_abstract = is_abstract and not (prose.is_spaced and prose.find("place_noun", first.text))
    return is_abstract and _scenery(second, prose) > 0 and not prose.has(second.text, "dangling", *SPOILERS)


def _scenery(sentence: Sentence, prose: Prose) -> int:
    """How many of its words are of walls, furniture and the like."""
    return prose.count("spatial", sentence.text) + prose.count("thing", sentence.text)


def _is_stat_line(place: Place, sentence: Sentence, prose: Prose) -> bool:
    figures = prose.find("figures_start", sentence.text)
    return is_figures(place, sentence, prose) and not (figures and figures.start() > 45)


def _second_best(place: Place, unmet: Names, prose: Prose) -> str:
    """Where nothing is said of how it looks, how it once was, or who is met there, is better than nothing."""
    opening = [
        each for each in place.keepers()[:3] if each.passage.kind != "keeper" and not is_figures(place, each, prose)
    ]
    first = [each for each in opening if each is opening[0] or not prose.has(each.text, "dangling", "pointing_back")]
    return next(filter(None, (in_sight(each, unmet, prose, but="offstage") for each in first[:2])), "")


def _features(place: Place, unmet: Names, prose: Prose) -> str:
    """A place that is told only as labelled features is seen as the first words on each."""
    firsts = {s.passage: s for s in reversed(place.keepers()) if s.passage.label and not s.passage.kind}
    plain = [s for s in reversed(firsts.values()) if not prose.has(s.passage.label, "heading_deed", *SPOILERS)]
    texts = [
        in_sight(s, unmet, prose)
        for s in plain[:3]
        if not unmet.search(s.passage.label) and not prose.find("dangling", s.text)
    ]
    return prose.join(texts)


def fill_in(place: Place, prose: Prose) -> None:
    """With nothing of the module's that is safe to show, a scene is only named."""
    scene = place.scene
    more = "" if any(creature.here for creature in place.creatures) else prose.say("bare_scene")
    scene.text = scene.text or prose.join([prose.say("you_come_to", place=scene.shown or scene.name), more])
