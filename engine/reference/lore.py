"""What the player may read of the game's lore. A locked page is in no answer, list or prompt."""

from collections.abc import Sequence

from lanternkeeper.engine.language import sentences, stems
from lanternkeeper.engine.memory.recall import subject_of
from lanternkeeper.engine.reference.naming import longest_named
from lanternkeeper.engine.reference.ports import Article, Passage
from lanternkeeper.engine.world import World

MOST_CALLED_UP = 2


def readable(world: World) -> list[Article]:
    articles = world.book.library.articles() if world.book.library else ()
    return [each for each in articles if not each.needs or world.holds(each.needs)]


def named_in(text: str, articles: Sequence[Article]) -> list[Article]:
    """Those with the longest names first."""
    found = [(name, each) for each in articles if (name := longest_named(each.names, text))]
    return [each for _, each in sorted(found, key=lambda pair: -len(pair[0]))]


def look_up(world: World, question: str, words_only: bool = False) -> list[Passage]:
    if not (articles := readable(world)) or not world.book.library:
        return []
    return world.book.library.lore(question, {each.lock for each in articles}, words_only)


def common_knowledge(world: World, question: str) -> Passage | None:
    """A passage of a page that the question names, if it holds most of what else is asked."""
    for article in named_in(question, readable(world))[:1]:
        known = " ".join([*article.names, world.language.words["vague"]])
        rest = subject_of(question, world.language) - set(stems(known))
        for found in (each for each in look_up(world, question, words_only=True) if each.path == article.path):
            said = subject_of(f"{found.heading} {found.parts[found.focus]}", world.language)
            if len(rest & said) * 2 >= len(rest):
                return found
    return None


def whole(article: Article) -> Passage:
    """The page as one passage, with its headings in its text."""
    parts = (
        f"{each.heading}\n{part}".strip() if not n else part
        for each in article.passages
        for n, part in enumerate(each.parts)
    )
    return Passage(article.title, "", tuple(parts), path=article.path)


def _gist(article: Article) -> str:
    return " ".join(sentences(article.passages[0].parts[0].partition("\n")[0])[:2])


def of_scene(world: World, scene: str) -> str:
    """For the narrator: how the page that is about a scene opens. It calls no model, and waits for none."""
    if not (articles := readable(world)):
        return ""
    place = world.book.scenes[scene]
    found = named_in(world.name(place), articles)
    if not found:  # A scene's text names the places next door too, whose sights and smells aren't here.
        others = " | ".join(each.name for each in world.adventure.scenes)
        mentioned = named_in(place.text, articles)
        found = [each for each in mentioned if each.kind != "place" and not longest_named(each.names, others)]
    return next(map(_gist, found or [each for each in articles if each.is_constant]), "")


def called_up(world: World, text: str) -> list[str]:
    """For the narrator: how the pages that a turn names open."""
    gists = map(_gist, named_in(text, readable(world)))
    return [each for each in gists if each != of_scene(world, world.state.scene)][:MOST_CALLED_UP]
