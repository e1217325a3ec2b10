"""The commands that talk to a novel's or a card's characters, a line at a time."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from lanternkeeper.app import characters
from lanternkeeper.app.characters import FromNovel, Someone, word
from lanternkeeper.app.conversation import COMMAND, QUIT, Conversation
from lanternkeeper.app.output import answer, emit, warn
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.novel import Novel, Page
from lanternkeeper.engine.roleplay.card import Card
from lanternkeeper.ingest.cards import read_card
from lanternkeeper.saves.vault import read_novel


def talk_in_novel(arguments: Namespace) -> int:
    novel = read_novel(Path(arguments.vault).expanduser(), warn)
    page, chapter = characters.character_in(novel, arguments.name, arguments.chapter), arguments.chapter
    is_too_late = page.death_chapter is not None and (chapter is None or chapter > page.death_chapter)
    if not arguments.json and (
        (chapter is None and is_too_late) or (sys.stdin.isatty() and (is_too_late or not chapter))
    ):
        chapter = _ask_when(novel, page, is_known_dead=chapter is not None)
    someone = FromNovel(novel, page, chapter) if chapter else characters.at_their_last(novel, page, "--chapter N")
    if someone.chapter < someone.wanted:
        warn(word("met_earlier", name=someone.role.name, chapter=someone.chapter))
    return _talk(someone, arguments)


def _ask_when(novel: Novel, page: Page, is_known_dead: bool) -> int | None:
    """Only a reader who has got past a death is told of it."""
    first, name = page.first_chapter, page.name_at(page.first_chapter)
    last = page.death_chapter if is_known_dead and page.death_chapter else characters.last_chapter(novel)
    print(word("ask_when_dead" if is_known_dead else "ask_when", name=name, first=first, last=last), flush=True)
    for line in _lines():
        if line.strip().isdecimal() and len(line) < 9 and 1 <= int(line) <= last:
            return int(line)
        print(word("ask_again", first=first, last=last), flush=True)
    return None


def _lines() -> Iterator[str]:
    try:
        while True:
            yield input("> " if sys.stdin.isatty() else "")
    except EOFError:
        return


def _talk(someone: Someone, arguments: Namespace) -> int:
    with Conversation(someone, arguments.model) as talk:
        if not arguments.json:
            print(f"{talk.who()}\n{word('help')}\n\n{talk.opening().text}\n", flush=True)
        _tell_notices(talk)
        for line in sys.stdin if arguments.json else _lines():
            is_over = line.strip().lower() in QUIT
            *_, reply = talk.say("/who" if is_over else line)
            _tell_notices(talk)
            if arguments.json:
                emit({"text": reply.text, "chapters": reply.chapters, "voice": reply.voice})
            elif not is_over:
                source = word("source", chapters=", ".join(map(str, reply.chapters))) if reply.chapters else ""
                speaker = "" if reply.kind == COMMAND else word("speaker", name=someone.role.name)
                print(f"{speaker}{reply.text}{source}\n", flush=True)
            if is_over:
                break
    return 0


def _tell_notices(talk: Conversation) -> None:
    while talk.notices:
        warn(talk.notices.pop(0))


def talk_to_card(arguments: Namespace) -> int:
    someone = characters.card_named(arguments.card)
    if someone is None:
        raise LanternkeeperError(word("no_card", name=arguments.card))
    return _talk(someone, arguments)


def _describe(arguments: Namespace, card: Card, key: str) -> None:
    value = {"name": card.name, "language": card.language, "lore": len(card.lore)}
    answer(arguments, value, word(key, name=card.name, entries=len(card.lore)))


def import_card(arguments: Namespace) -> int:
    card, shelf = read_card(Path(arguments.file).expanduser()), characters.cards()
    if shelf.path(card).exists():
        warn(word("card_replaced", name=card.name))
    shelf.add(card)
    _describe(arguments, card, "card_imported")
    return 0


def list_cards(arguments: Namespace) -> int:
    cards = characters.cards().all(warn)
    for card in cards:
        _describe(arguments, card, "card_listed")
    if not cards and not arguments.json:
        print(word("no_cards"))
    return 0


def remove_card(arguments: Namespace) -> int:
    shelf = characters.cards()
    if (card := shelf.named(arguments.name)) is None:
        raise LanternkeeperError(word("no_card", name=arguments.name))
    shelf.path(card).unlink()
    _describe(arguments, card, "card_removed")
    return 0
