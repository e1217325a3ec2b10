"""The arguments of the commands that play a game, or look into one."""

from lanternkeeper.app.arguments.base import Commands


def add(commands: Commands) -> None:
    play = commands.add("play", "playing.play", "play a game (the default)", plain=True)
    play.add_argument("adventure", nargs="?", help="an id from `adventures`, a PDF, or an adventure file")
    play.add_argument("--save", metavar="NAME", help="the game to resume, or the name of a new one")
    play.add_argument("--seed", metavar="N", type=int, help="fix the dice of a new game")
    play.add_argument("--model", metavar="M", help="none, a catalogue name, a .gguf file, or a server's URL")
    play.add_argument("--hero", metavar="NAME", help="the ready-made hero of a new game")
    play.add_argument("--carry", metavar="SAVE", help="bring the hero of a finished game to a new one")
    play.add_argument(
        "--sidekick", metavar="NAME", help="the sidekick of a new game: a name, a card, VAULT#NAME@CHAPTER, or none"
    )
    play.add_argument(
        "--mode", choices=["adventurer", "assist"], default="adventurer", help="assist lets dice be preset"
    )
    play.add_argument("--deadly", action="store_true", help="in a new game, the party can die")
    play.add_argument("--no-undo", dest="undo", action="store_false", help="in a new game, no turn can be taken back")
    commands.add("judge", "playing.judge", "say what each line of standard input calls for").add_argument(
        "--system", choices=["5e", "d100"], required=True
    )
    sheet = commands.add("sheet", "playing.export_sheet", "write a game's party sheet as a web page")
    sheet.add_argument("--save", metavar="NAME", required=True)
    sheet.add_argument("--out", metavar="FILE", help="where to write it (default: in the data folder)")
