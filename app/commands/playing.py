"""The commands that play a game, or look into one. Each imports what it needs, so that the screen starts soon."""

import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from lanternkeeper.app.catalogue import follow
from lanternkeeper.app.output import answer, warn
from lanternkeeper.app.settings import load_settings


def play(arguments: Namespace) -> int:
    options = {
        name: getattr(arguments, name)
        for name in ("save", "seed", "model", "hero", "sidekick", "carry", "mode", "deadly", "undo")
    }
    if arguments.json or arguments.plain or not (sys.stdin.isatty() and sys.stdout.isatty()):
        from lanternkeeper.app.lines import play_json, play_plain
        from lanternkeeper.app.table import Table

        with Table.open(arguments.adventure, **options) as table:
            follow(table.settings.language, table.file.adventure.language)
            (play_json if arguments.json else play_plain)(table)
        return 0
    from lanternkeeper.app.tui.application import Launch, run

    return run(Launch(arguments.adventure, **options))


def judge(arguments: Namespace) -> int:
    from lanternkeeper import assets
    from lanternkeeper.app.understanding import Embedders
    from lanternkeeper.engine.game import LONGEST_LINE
    from lanternkeeper.engine.judge import without_a_scene
    from lanternkeeper.engine.language import one_line

    names = assets.load(f"rules/{arguments.system}").get("full_names", {})
    with closing(Embedders(load_settings().embeddings)) as embedders:
        reader = embedders.reader(warn)
        for line in sys.stdin:
            reading = without_a_scene(one_line(line)[:LONGEST_LINE], arguments.system, reader)
            skills = [names.get(skill, skill) for skill, _ in reading.skills[:3]]
            found = {
                "intent": reading.intent,
                "skills": skills,
                "confidence": round(reading.confidence, 2),
                "source": reading.source,
            }
            answer(
                arguments,
                found,
                f"{reading.intent} ({reading.confidence:.0%}, by {reading.source}): {', '.join(skills)}",
            )
    return 0


def export_sheet(arguments: Namespace) -> int:
    from lanternkeeper.app import sheet_page

    path = sheet_page.export(arguments.save, arguments.out and Path(arguments.out).expanduser())
    answer(arguments, {"path": str(path)}, f"The party's sheets are in {path}")
    return 0
