"""The commands that talk to a novel's or a card's characters, a line at a time."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from shutil import get_terminal_size

from lanternkeeper.app import characters
from lanternkeeper.app.catalogue import follow
from lanternkeeper.app.characters import FromNovel, Someone, word
from lanternkeeper.app.conversation import COMMAND, QUIT, Conversation
from lanternkeeper.app.output import answer, emit, warn
from lanternkeeper.app.settings import load_settings
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean, one_line
from lanternkeeper.engine.roleplay.card import Card
from lanternkeeper.engine.roleplay.role import Reply
from lanternkeeper.ingest.cards import read_card
from lanternkeeper.saves.vault import read_novel

WIDEST = 100


def _follow(language: str | None = None) -> None:
    follow(load_settings().language, language)


def talk_in_novel(arguments: Namespace) -> int:
    novel, name, chapter = read_novel(Path(arguments.vault).expanduser(), warn), arguments.name, arguments.chapter
    _follow(novel.language)
    is_asking = not arguments.json and sys.stdin.isatty()
    page = characters.character_in(novel, name, chapter, is_discreet=not arguments.json)
    if not chapter and (is_asking or (page.death_chapter and not arguments.json)):
        chapter = _ask("ask_when", name, 1, characters.last_chapter(novel))
        if not chapter and is_asking:
            return 0
        page = characters.character_in(novel, name, chapter)
    someone = FromNovel(novel, page, chapter) if chapter else characters.at_their_last(novel, page, "--chapter N", name)
    if someone.chapter < someone.wanted and is_asking:
        if not (chapter := _ask("ask_when_dead", someone.role.name, page.first_chapter, someone.chapter)):
            return 0
        someone = FromNovel(novel, page, chapter)
    elif someone.chapter < someone.wanted:
        warn(word("met_earlier", name=someone.role.name, chapter=someone.chapter))
    return _talk(someone, arguments)


def _ask(question: str, name: str, first: int, last: int) -> int | None:
    """A chapter, or None if they leave."""
    first = min(first, last)
    _show(word(question, name=one_line(name), first=first, last=last))
    for line in map(str.strip, _lines()):
        if line.lower() in QUIT:
            break
        if line.isdecimal() and len(line) < 9 and first <= int(line) <= last:
            return int(line)
        _show(word("ask_again", first=first, last=last))
    return None


def _lines() -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from sys.stdin
        return
    with suppress(ImportError):
        import readline  # noqa: F401 - it gives `input` a history, and rubs out a Chinese character whole.
    try:
        while True:
            yield input("> ")
    except EOFError:
        print()


def _show(text: str) -> None:
    """A terminal gets it broken between words. A pipe gets it whole."""
    text = clean(text)
    if sys.stdout.isatty():
        from lanternkeeper.app.tui.prose import wrap

        text = "\n".join(row.text.plain for row in wrap(text, min(get_terminal_size().columns - 1, WIDEST)))
    print(text, flush=True)


def _show_reply(someone: Someone, reply: Reply) -> None:
    source = word("source", chapters=characters.listing(reply.chapters)) if reply.chapters else ""
    speaker = "" if reply.kind == COMMAND else word("speaker", name=someone.role.name)
    _show(f"{speaker}{reply.text}{source}\n")


def _talk(someone: Someone, arguments: Namespace) -> int:
    with Conversation(someone, arguments.model) as talk:
        if not arguments.json:
            _show(f"{talk.who()}\n{word('help')}\n")
            _show_reply(someone, talk.opening())
        _tell_notices(talk)
        for line in sys.stdin if arguments.json else _lines():
            is_over = line.strip().lower() in QUIT
            *_, reply = [Reply(word("left", name=someone.role.name), COMMAND)] if is_over else talk.say(line)
            _tell_notices(talk)
            if arguments.json:
                emit({"text": reply.text, "chapters": reply.chapters, "voice": reply.voice})
            elif not is_over:
                _show_reply(someone, reply)
            if is_over:
                break
    return 0


def _tell_notices(talk: Conversation) -> None:
    while talk.notices:
        warn(talk.notices.pop(0))


def talk_to_card(arguments: Namespace) -> int:
    _follow()
    someone = characters.card_named(arguments.card)
    if someone is None:
        raise LanternkeeperError(word("no_card", name=arguments.card))
    _follow(someone.card.language)
    return _talk(someone, arguments)


def _describe(arguments: Namespace, card: Card, key: str) -> None:
    value = {"name": card.name, "language": card.language, "lore": len(card.lore)}
    answer(arguments, value, word(key, name=card.name, entries=len(card.lore)))


def import_card(arguments: Namespace) -> int:
    _follow()
    card, shelf = read_card(Path(arguments.file).expanduser()), characters.cards()
    if shelf.path(card).exists():
        warn(word("card_replaced", name=card.name))
    shelf.add(card)
    _describe(arguments, card, "card_imported")
    return 0


def list_cards(arguments: Namespace) -> int:
    _follow()
    cards = characters.cards().all(warn)
    for card in cards:
        _describe(arguments, card, "card_listed")
    if not cards and not arguments.json:
        print(word("no_cards"))
    return 0


def remove_card(arguments: Namespace) -> int:
    _follow()
    shelf = characters.cards()
    if (card := shelf.named(arguments.name)) is None:
        raise LanternkeeperError(word("no_card", name=arguments.name))
    shelf.path(card).unlink()
    _describe(arguments, card, "card_removed")
    return 0
