"""The commands about models and the voice."""

from argparse import Namespace
from dataclasses import asdict
from datetime import UTC, datetime, timedelta

from lanternkeeper.app import ledger, personas
from lanternkeeper.app.folders import models_folder
from lanternkeeper.app.output import Meter, answer, warn
from lanternkeeper.app.roles import is_downloaded
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.models import catalogue, machine

EMBEDDERS = "embedders"
_LISTED = {"name", "title", "parameters", "size", "memory", "licence", "languages", "was_run"}


def list_models(arguments: Namespace) -> int:
    computer = machine.this_machine()
    best = catalogue.recommended(computer, arguments.language.lower())
    for name, entry in catalogue.entries().items():
        marks = {"downloaded": is_downloaded(entry), "recommended": entry == best}
        title = ", ".join([name, *(mark for mark, holds in marks.items() if holds)])
        needs = f"{entry.size} GB to download, {entry.memory:g} GB of memory, {entry.licence}"
        readable = f"{title}\n  {entry.about}\n  {needs}; {' '.join(entry.languages)}"
        answer(arguments, entry.model_dump(include=_LISTED) | marks, readable)
    if best is None:
        wanted = f"knows {arguments.language!r} and fits in {computer.memory:.0f} GB"
        warn(f"none of these {wanted}; a server elsewhere would do")
    return 0


def list_personas(arguments: Namespace) -> int:
    for name in personas.names():
        try:
            persona, path = personas.load(name), personas.own_files().get(name)
        except LanternkeeperError as error:
            warn(clean(str(error)))
            continue
        value = {"name": name, **persona.model_dump(), "path": path and str(path)}
        answer(arguments, value, f"{clean(name)}: {persona.title}. {persona.about}" + (f" ({path})" if path else ""))
    return 0


def copy_persona(arguments: Namespace) -> int:
    path = personas.copy(arguments.name, arguments.new_name or arguments.name)
    answer(arguments, {"name": path.stem, "path": str(path)}, f"Edit {path}, then type /persona {path.stem} in a game.")
    return 0


def usage(arguments: Namespace) -> int:
    rows = ledger.summary(arguments.days and datetime.now(UTC) - timedelta(days=arguments.days))
    for row in rows:
        cached = f", {row['cache_share']:.0%} from the cache" if row["cache_share"] is not None else ""
        first = f"{row['first_token_ms']} ms to the first token, " if row["first_token_ms"] else ""
        lines = [
            f"{row['role']}: {clean(row['model'])}",
            f"calls   {row['calls']:,}, of which {row['failed']:,} failed",
            f"tokens  {row['prompt_tokens']:,} read{cached}; {row['output_tokens']:,} written",
            f"median  {first}{row['total_ms']} ms in all",
        ]
        answer(arguments, row, "\n  ".join(lines))
    if not rows and not arguments.json:
        print("No model has been called.")
    return 0


def doctor(arguments: Namespace) -> int:
    from lanternkeeper.app.doctor import examine

    is_faulty = False
    for found in examine():
        is_faulty = is_faulty or found.status == "fault"
        cure = f"\n       {found.cure}" if found.cure else ""
        answer(arguments, asdict(found), clean(f"{found.status:<6} {found.check}: {found.detail}{cure}"))
    return int(is_faulty)


def pull_model(arguments: Namespace) -> int:
    from lanternkeeper.models import pull

    if arguments.name == EMBEDDERS:
        paths = {name: pull.pull_embedder(name) for name in catalogue.embedders().values()}
    else:
        paths = {arguments.name: pull.pull(catalogue.entry(arguments.name), models_folder(), Meter())}
    for name, path in paths.items():
        answer(arguments, {"name": name, "path": str(path)}, f"{name} is at {path}")
    return 0
