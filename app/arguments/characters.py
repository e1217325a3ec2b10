"""The arguments of the commands that talk to a novel's or a card's characters."""

from lanternkeeper.app.arguments.base import Commands, between

MODEL = "none, a catalogue name, a .gguf file, or a server's URL"


def add(commands: Commands) -> None:
    novel = commands.group("novel", "turn a novel into a wiki, and talk to its characters")
    talk = novel.add("talk", "characters.talk_in_novel", "talk to a character, with no spoilers", plain=True)
    talk.add_argument("vault", metavar="DIR", help="the novel's vault")
    talk.add_argument("--as", dest="name", metavar="NAME", required=True, help="the character who answers")
    talk.add_argument("--chapter", metavar="N", type=between(1, 99_999), help="meet them at the end of this chapter")
    talk.add_argument("--model", metavar="M", help=MODEL)
    cards = commands.group("cards", "SillyTavern character cards")
    cards.add("import", "characters.import_card", "keep a card, with its lorebook").add_argument(
        "file", metavar="FILE", help="a .png or .json card"
    )
    cards.add("list", "characters.list_cards", "list the imported cards")
    cards.add("remove", "characters.remove_card", "remove an imported card").add_argument("name", metavar="NAME")
    talk = cards.add("talk", "characters.talk_to_card", "talk to a card's character", plain=True)
    talk.add_argument("card", metavar="CARD", help="an imported card's name, or a card's file")
    talk.add_argument("--model", metavar="M", help=MODEL)
