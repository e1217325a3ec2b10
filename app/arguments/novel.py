"""The arguments of the commands that turn novels into wikis."""

from argparse import ArgumentParser

from lanternkeeper.app.arguments.base import Commands, between


def _on_vault(group: Commands, name: str, about: str, chapter: str) -> ArgumentParser:
    made = group.add(name, f"novel.{name}", about)
    made.add_argument("vault", metavar="DIR", help="the novel's vault")
    made.add_argument("--chapter", metavar="N", type=between(1, 99_999), help=chapter)
    return made


def add(commands: Commands) -> None:
    group = commands.group("novel", "turn a novel into a wiki, and talk to its characters")
    importing = group.add("import", "novel.import_book", "make a vault from a .txt or .epub, or add a sequel to one")
    importing.add_argument("file")
    importing.add_argument(
        "--vault", metavar="DIR", help="a new or empty folder, or a vault (default: in the data folder)"
    )
    importing.add_argument("--model", metavar="M", help="a capable model to retell each chapter (default: none)")
    upto = "leave out all that comes after this chapter"
    search = _on_vault(group, "search", "search the pages and the book", upto)
    search.add_argument("query", nargs="*", help="with none, each line of standard input")
    search.add_argument("-k", type=between(1, 100), default=8, metavar="N", help="the most to find (8)")
    _on_vault(group, "show", "print a page", upto).add_argument("page", help="its name, an alias or its id")
    rename = _on_vault(group, "rename", "give a page a new name, and mend the links", "the chapter that reveals it")
    rename.add_argument("page")
    rename.add_argument("name", help="the new name; the old one becomes an alias")
    merge = _on_vault(group, "merge", "make two pages one", "the chapter that reveals them to be one")
    merge.add_argument("page", help="the page that goes")
    merge.add_argument("into", help="the page that stays")
