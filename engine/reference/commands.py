"""/rules, /lore, /chronicle and /more, and the same asked in free words. None of them is a turn."""

from lanternkeeper.engine.reference import asking, chronicle, citing, lore, patterns, rules
from lanternkeeper.engine.reference.ports import Passage
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step

WORDS = ("/rules", "/rule", "/lore", "/chronicle", "/more")
MOST_LISTED = 60


def is_command(line: str) -> bool:
    return line.strip().lower().partition(" ")[0] in WORDS


def run(step: Step, line: str) -> None:
    word, _, rest = line.strip().partition(" ")
    name = word.lower()[1:]
    if name == "more":
        ruling = asking.more(step, int(rest) if rest.isdecimal() and len(rest) < 3 else 0)
    else:
        ruling = asking.question("rules" if name == "rule" else name, rest)
    if ruling is None:
        step.emit("aside_more_nothing")
        return
    step.state.last_ruling = ruling
    answer(step, ruling)


def answer(step: Step, ruling: Ruling) -> None:
    if ruling.answer == "rules":
        _rules(step, ruling)
    elif not (articles := lore.readable(step)):
        step.emit("aside_no_lore")
    elif ruling.answer == "chronicle" and chronicle.tell(step, ruling.topic, ruling.number):
        return
    elif not ruling.topic:
        titles = sorted({each.title for each in articles})
        step.emit("aside_lore_pages", names=step.language.say("comma").join(titles[:MOST_LISTED]), count=len(titles))
    else:
        _lore(step, ruling)


def _rules(step: Step, ruling: Ruling) -> None:
    found, shown = rules.look_up(step, ruling.topic)
    if ruling.choice == 1 and found and found[0].is_card:  # It has been shown whole already.
        citing.expand(step, found, ruling.model_copy(update={"choice": 2}))
    elif ruling.choice:
        citing.expand(step, found, ruling)
    elif not found:
        step.emit("aside_rules_nothing")
    else:
        citing.show(step, found, shown)
        if not ruling.topic or patterns.matching("overview", ruling.topic):
            rules.list_cards(step)


def _lore(step: Step, ruling: Ruling) -> None:
    """A page comes once. It is shown from the part that answers, and expands to all of it."""
    articles = {(each.path, each.title): each for each in lore.readable(step)}
    found: dict[tuple[str, str], Passage] = {}
    for each in lore.look_up(step, ruling.topic):
        found.setdefault((each.path, each.book), each)
    wholes = [lore.whole(articles[key]) for key in found]
    if not found:
        step.emit("aside_lore_nothing")
    elif ruling.choice:
        screen = ruling.number - (ruling.answer == "chronicle")  # An undated chronicle was told as a look-up.
        citing.expand(step, wholes, ruling.model_copy(update={"number": screen}))
    else:
        citing.show(step, list(found.values()), 1, wholes)


def recall(step: Step, question: str, words_only: bool = False) -> bool:
    """Add what the lore has to an answer from elsewhere. Returns whether it had anything."""
    found = lore.look_up(step, question, words_only)[:1]
    for each in found:
        citing.quote(step, each, each.span(citing.EXCERPT))
    return bool(found)
