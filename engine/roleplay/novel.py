"""The role of a novel's character at the end of a chapter."""

from lanternkeeper.engine.novel import Novel, Page
from lanternkeeper.engine.roleplay.cast import PERSON, Cast, Figure
from lanternkeeper.engine.roleplay.phrasebook import phrasebook
from lanternkeeper.engine.roleplay.role import Role
from lanternkeeper.engine.roleplay.witness import Witness


def role_in(novel: Novel, page: Page, chapter: int) -> Role:
    """Nothing of a later chapter goes into it: no text, and no name.

    An event, and a thing such as "the letter", are left as words: the book seldom calls them by their pages' names.
    """
    known, words = novel.upto(chapter), phrasebook(novel.language)
    figures = {
        each.id: Figure(each.id, each.name, each.aliases, each.type, each.gender, each.mentions, each.death_chapter)
        for each in known.pages.values()
        if each.id == page.id or each.type == PERSON or not any(name.text.islower() for name in each.names)
        if each.id == page.id or each.type != "event"
    }
    figures.setdefault(page.id, Figure(page.id, page.name_at(chapter), gender=page.gender))
    cast = Cast(figures.values(), words)
    tellers = {
        number: each.id for each in (*known.pages.values(), page) for number in each.narrates if each.id in figures
    }
    chapters = [(each.number, each.paragraphs, tellers.get(each.number, "")) for each in known.chapters]
    dies_in = chapter if page.death_chapter == chapter else None
    return Role(page.id, cast, words, Witness(page.id, cast, words).read(chapters, dies_in))
