"""Seeded bad luck, for the tests and at length for benchmarks/mishaps.py: odd lines, damaged files, and kills."""

import contextlib
import io
import json
import random
import re
import signal
import subprocess
import threading
import time
import traceback
from collections import Counter

import docx
import psutil

from lanternkeeper.app import adventures, cli, story_page
from lanternkeeper.app.folders import kept_games
from lanternkeeper.app.table import Table
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.saves import library
from tests import modules
from tests.players import COMMAND, Follower, Reckless, answer

PATIENCE = 60
"""Seconds after which one line or one file counts as a hang."""
START = 1.5
"""About how many seconds a game takes to open."""
COMMANDS = re.split(
    "[|]",
    "/undo|/retell|/help|/save|/why|/hint|/oracle|/inspire|/journal|/recap|/note|/memories|/pin|/correct|/forget|/roll|"
    "/dice|.ra|.sc|.r|/handout|/length|/tone|/checkpoint|/checkpoints|/restore|/edit|/edit 1:|/rules|/lore|/|/fix|"
    "/fix exit|/fix remove|/fix restore|no, I meant|what do I know about",
)
ODDITIES = (
    *("", " ", "?", "…", "0", "1", "2", "99", "-1", "1e9", "²", "٣", "9" * 40, "2d6", "100d1000kh101", "1/0", "((((("),
    *("[/", "[bold]", "{who}", "{0}", "%s", "\\", '"', "'; DROP TABLE entries; --", '" OR * NEAR(', "<b>", "../x"),
    *(
        "\x00",
        "\x1b[2J",
        "\t",
        "\u202e",
        "\ufeff",
        "\udc80",
        "e\u0301" * 9,
        "🕯️👩‍👩‍👧",
        "ｇｏ　ｎｏｒｔｈ",
        "İ",
        "ß",
        "שלום",
    ),
    *("and", "then", "and then", "it", "him", "again", "not", "everything", "to", "with", "the", "don't", "yes", "no"),
    *(
        "打开地窖",
        "我去码头找沈舟问话",
        "攻击",
        "，",
        "。",
        "然后",
        "侦查",
        "我问她",
        "不，我是说",
        "a" * 700,
        "go " * 190,
    ),
)


class HangError(BaseException):
    pass


@contextlib.contextmanager
def watched(faults, case):
    """Note any traceback or hang under its last line of ours, with the first case that brought it."""

    def give_up(*_):
        raise HangError

    before = signal.signal(signal.SIGALRM, give_up)
    signal.alarm(PATIENCE)
    try:
        yield
    except (Exception, HangError):
        told = traceback.format_exc()
        place = [*re.findall(r'File ".*lanternkeeper/(.*)', told)] or [told.splitlines()[-1]]
        faults.setdefault(place[-1], f"{case}\n{told}")
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, before)


def odd_line(chance, table):
    world, view = table.world(), table.view()
    sensible = Reckless(chance).line(world) if view.suggestions else "look"
    names = [view.scene, *view.exits, *view.people, *view.things, *view.inventory, *(foe.name for foe in view.foes)]
    scraps = [
        *chance.choices(ODDITIES, k=3),
        chance.choice(names),
        *chance.choices(view.stage.description.split() or [""], k=2),
    ]
    cut = chance.randrange(len(sensible) + 1)
    return chance.choice(
        [
            sensible,
            sensible,
            f"{sensible[:cut]}{scraps[0]}{sensible[cut + chance.randrange(3) :]}",
            f"{chance.choice(Reckless.VERBS)} {' '.join(chance.sample(scraps, chance.randint(1, 3)))}",
            f"{chance.choice(COMMANDS)} {' '.join(chance.sample(scraps, chance.randint(0, 2)))}",
            f"{chance.choice(COMMANDS)} {chance.choice(names)}",
            chance.choice(("", " ")).join(chance.sample(scraps, chance.randint(1, 6))),
            " ".join([sensible, chance.choice(("and", "then", ",", "?", "，然后")), *scraps[3:]]),
        ]
    )


def type_lines(count, seed, more=(), sitting=100):
    """Into the built-in adventures and `more`, in turn. Each game must then open as it was left."""
    faults, chance, shelf = {}, random.Random(seed), [*library.built_in(), *more]
    for game in range(count // sitting):
        adventure, typed = shelf[game % len(shelf)], []
        with Table.open(adventure, seed=game, model="none", mode=chance.choice(["adventurer", "assist"])) as table:
            for _ in range(sitting):
                typed.append(odd_line(chance, table))
                with watched(faults, f"{adventure.id}, seed {game}, after {[each[:60] for each in typed[-4:]]!r}"):
                    turn = answer(table, typed[-1])
                    assert turn.text and json.dumps(turn.to_json(), ensure_ascii=False).encode()
            name, view = table.save, table.view()
        with watched(faults, f"reopening {name}"), Table.open(save=name, model="none") as table:
            assert table.view() == view
    return faults


def damaged(data, chance):
    """As disks, downloads and editors leave files."""
    data, at, length = bytearray(data), chance.randrange(len(data)), chance.choice([1, 8, 100, 4096])
    lines = data.split(b"\n")
    line, other = chance.randrange(len(lines)), chance.choice(lines)
    is_edited = b"\0" not in data and chance.random() < 0.6
    match chance.choice([5, 6]) if is_edited else chance.randrange(9):
        case 0:
            del data[at:]
        case 1:
            data[at : at + length] = bytes(len(data[at : at + length]))
        case 2:
            data[at : at + length] = chance.randbytes(len(data[at : at + length]))
        case 3:
            del data[at : at + length]
        case 4:
            data[at:at] = data[at : at + length]
        case 5:
            data = b"\n".join([*lines[:line], *lines[line + 1 :]])
        case 6:
            odd = chance.choice([*b" 0 -1 999999999999 [] {} null".split(b" "), other.partition(b":")[2]])
            odd += b"," * lines[line].endswith(b",")
            data = b"\n".join([*lines[:line], lines[line].partition(b":")[0] + b": " + odd, *lines[line + 1 :]])
        case _:
            for _ in range(chance.choice([1, 1, 5, 50])):
                data[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
    return bytes(data)


def _command(*arguments):
    """In this process, so that a traceback is raised here. Returns the exit status."""
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()) as errors:
        status = cli.main([*map(str, arguments), "--json"])
    assert status in (0, 1) or (status == 2 and errors.getvalue().strip())
    return status


def play_on(turns, *adventure, **options):
    """Returns all that the game shows."""
    follower = Follower()
    with Table.open(*adventure, model="none", **options) as table:
        for _ in range(turns):
            view = table.view()
            answer(table, follower.line(view) if view.suggestions or view.choices else "look")
        answer(table, "what do I know about the letter?")
        return [each.text for each in table.history(1000)]


def originals(folder):
    """Our own documents, adventure files and saves, by file name."""
    modules.write(folder / "mill.pdf", modules.MILL, deflate=True)
    modules.write(folder / "cellars.pdf", modules.CELLARS, columns=2)
    parts = re.findall(r"<(h\d|p)>(.*?)</\1>", re.sub("</?[bi]>", "", modules.MILL), re.DOTALL)
    document = docx.Document()
    for tag, text in parts:
        document.add_paragraph(text, None if tag == "p" else f"Heading {tag[1]}")
    document.save(folder / "mill.docx")
    found = {name: (folder / name).read_bytes() for name in ("mill.pdf", "cellars.pdf", "mill.docx")}
    found["mill.md"] = "\n\n".join(
        f"{'' if tag == 'p' else '#' * int(tag[1]) + ' '}{text}" for tag, text in parts
    ).encode()
    found["mill.txt"] = found["mill.md"].replace(b"#", b"").replace(b"\n ", b"\n")
    found["school.md"] = re.sub(
        "<.*?>", "\n", re.sub("<h(.)>", lambda h: "#" * int(h[1]) + " ", modules.SCHOOL)
    ).encode()
    mill = adventures.load(folder / "mill.pdf")
    found |= {
        f"{name}.yaml": library.as_text(each).encode() for name, each in (("a", library.built_in()[0]), ("b", mill))
    }
    found["b.json"] = mill.model_dump_json(indent=1, exclude_defaults=True).encode()
    return mill, found


def _try_document(path):
    command = ["verify", path] if adventures.is_adventure_file(path) else ["import", path, "--yes"]
    if _command(*command) == 2:
        return "refused"
    play_on(3, path)
    return "read"


def _try_save(games, data, story):
    """What opens is word for word what was played. What doesn't is left alone, and its backup makes it whole."""
    path = games.path("hurt")
    games.copy("whole", "hurt")
    Table.open(save="hurt", model="none").close()
    path.write_bytes(data)
    outcome = "read"
    for command in (["saves", "list"], ["saves", "story", "hurt"], ["sheet", "--save", "hurt"]):
        _command(*command)
    try:
        shown = play_on(2, save="hurt")
    except LanternkeeperError as error:
        if "newer" in str(error):
            return "refused"
        outcome = "recovered"
        games.recover("hurt")
        shown = play_on(2, save="hurt")
    assert shown[: len(story)] == story
    return outcome


def _try_export(games, path, story):
    if _command("saves", "import", path, "--name", "hurt") == 2:
        assert not games.has("hurt")
        return "refused"
    assert story_page.render("hurt", "markdown") == story
    return "read"


def open_damaged(count, seed, folder):
    """Returns the faults, and how the files of each kind fared."""
    faults, outcomes, games = {}, Counter(), kept_games()
    mill, files = originals(folder)
    for name, data in files.items():
        (folder / name).write_bytes(data)
        assert _try_document(folder / name) == "read", name
    story = play_on(60, mill, save="whole", seed=1)
    games.export("whole", folder / "whole.lantern")
    files |= {f"{n}.sqlite": games.path("whole").read_bytes() for n in range(3)}
    files["a.lantern"] = (folder / "whole.lantern").read_bytes()
    for number in range(count):
        name = list(files)[number % len(files)]
        path, data = folder / f"{number}-{name}", damaged(files[name], random.Random(f"{seed} {number}"))
        path.write_bytes(data)
        with watched(faults, path):
            if path.suffix == ".sqlite":
                outcome = _try_save(games, data, story)
            elif path.suffix == ".lantern":
                outcome = _try_export(games, path, story_page.render("whole", "markdown"))
            else:
                outcome = _try_document(path)
            outcomes[path.suffix, outcome] += 1
            path.unlink()
        for each in games.folder.glob("*.sqlite"):
            if each.stem != "whole":
                games.delete(each.stem)
    return faults, outcomes


ROUND = (
    "go to the quay",
    "examine the new building",
    "go to the inn",
    "ask Hester about Ada",
    "look at the photograph",
)


def endless():
    """Low Water with no clock to end it."""
    return library.built_in()[0].model_copy(update={"triggers": [], "clocks": [], "nudges": []})


def kill_once(chance, save, model):
    """Kill a game while it starts, or at any moment of a turn. Returns what it showed, its children, and any left."""
    command = [*COMMAND, "play", "--save", save, "--json", "--model", str(model)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    script, most = (ROUND, 60) if model == "none" else (("go to the quay", "go to the inn"), 3)
    children, lines, times = [], [], [time.monotonic()]
    with subprocess.Popen(command, **pipes) as game:

        def kill():
            game.send_signal(signal.SIGSTOP)
            children.extend(psutil.Process(game.pid).children(recursive=True))
            game.kill()

        game.stdin.write("".join(f"{line}\n" for line in script * 400).encode())
        game.stdin.flush()
        for _ in range(0 if chance.random() < 0.1 else 1 + chance.randint(1, most)):
            lines.append(game.stdout.readline())
            times.append(time.monotonic())
        pace = (times[-1] - times[1]) / (len(times) - 2) if lines else START
        threading.Timer(chance.uniform(0, 1.5 * pace), kill).start()
        lines += game.stdout
    give_up = time.monotonic() + 10
    while (alive := [each for each in children if _is_alive(each)]) and time.monotonic() < give_up:
        time.sleep(0.05)
    return [json.loads(line) for line in lines[1:] if line.endswith(b"\n")], children, alive


def _is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def kill_often(count, seed, model="none"):
    """Counts what was shown and lost. A turn is half applied if a game with no kills has another state there."""
    chance, tally = random.Random(seed), Counter()
    Table.open(endless(), save="killed", seed=seed, model="none").close()
    for _ in range(count):
        shown, children, alive = kill_once(chance, "killed", model)
        with kept_games().viewing("killed") as game:
            kept = game.entries(len(shown) + 2)
        stored = {(entry.turn, entry.voice, tuple(each.text for each in entry.paragraphs)) for entry in kept}
        for turn in shown:
            tally["lost"] += not any(
                (number, voice) == (turn["turn"], turn["voice"]) and all(text in turn["text"] for text in texts)
                for number, voice, texts in stored
            )
        tally.update(shown=len(shown), voiced=sum(bool(turn["voice"]) for turn in shown))
        tally.update(children=len(children), left=len(alive))
    with (
        Table.open(save="killed", model="none") as killed,
        Table.open(endless(), save="spared", seed=seed, model="none") as spared,
    ):
        for entry in killed.file.entries(killed.file.head)[1:]:
            answer(spared, entry.line)
        tally["half applied"] = int(killed.file.state != spared.file.state)
    return tally
