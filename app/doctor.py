"""Checks of the install, each with its cure."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from lanternkeeper.app import personas, roles
from lanternkeeper.app.folders import home, kept_games, models_folder
from lanternkeeper.app.settings import NONE, Settings, load_settings
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.ports import Message
from lanternkeeper.models import catalogue, installing, machine, pull
from lanternkeeper.models.urls import is_url

REINSTALL = "Run `make install` again, or `pip install --force-reinstall {}`."
LOW_DISK = 200e6
IMPORTING = 120
_LIBRARIES = {"llama_cpp": "llama-cpp-python", "pymupdf": "pymupdf", "sentence_transformers": "sentence-transformers"}


@dataclass(frozen=True)
class Finding:
    check: str
    status: str
    """ok, note (play works, and could be better) or fault."""
    detail: str
    cure: str = ""


def examine() -> Iterator[Finding]:
    computer = machine.this_machine()
    yield Finding(
        "machine", "ok", f"{computer.memory:.0f} GB, {computer.cores} cores, GPU build: {computer.gpu or 'none'}"
    )
    yield _folder()
    yield _sqlite()
    yield from (_library(module, package) for module, package in _LIBRARIES.items())
    yield _embedders()
    yield _tried("saves", _saves, "`lanternkeeper saves recover NAME` rebuilds a damaged game.")
    for name in personas.own_files():
        yield _tried(f"persona {name}", partial(_persona, name), "Mend the file, or remove it.")
    yield (found := _tried("settings", _settings, "Mend or remove that setting."))
    if found.status == "ok":
        settings = load_settings()
        own = [role for role in roles.ROLES if role == "standard" or getattr(settings, f"{role}_model")]
        yield from (_model(role, settings, computer) for role in own)


def _tried(check: str, work: Callable[[], str], cure: str) -> Finding:
    try:
        return Finding(check, "ok", work())
    except (LanternkeeperError, OSError) as error:
        return Finding(check, "fault", str(error), cure)


def _folder() -> Finding:
    try:
        home().mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=home()).close()
    except OSError as error:
        cure = "Set LANTERNKEEPER_HOME to a folder that you can write to."
        return Finding("data folder", "fault", f"{home()} can't be written: {error.strerror}", cure)
    free = shutil.disk_usage(home()).free
    detail = f"{home()}, with {free / 1e9:.1f} GB free"
    return (
        Finding("data folder", "ok", detail)
        if free > LOW_DISK
        else Finding("data folder", "fault", detail, "Make room on that disk.")
    )


def _sqlite() -> Finding:
    import apsw

    from lanternkeeper.saves.reading import load_vec

    try:
        with closing(apsw.Connection(":memory:")) as db:
            load_vec(db)
            db.execute("CREATE VIRTUAL TABLE a USING fts5(b); CREATE VIRTUAL TABLE c USING vec0(d float[2])")
    except (apsw.Error, AttributeError) as error:
        return Finding("SQLite", "fault", str(error), REINSTALL.format("apsw sqlite-vec"))
    return Finding("SQLite", "ok", f"{apsw.sqlite_lib_version()}, with search by words and by vectors")


def _library(module: str, package: str) -> Finding:
    """In a process of its own, as a library that was built for another processor ends the one that loads it."""
    for part in (part for part, own in installing.MODULES.items() if own == module and installing.lack(part)):
        return Finding(package, "note" if part in installing.coming() else "fault", installing.lack(part))
    command, quiet = [sys.executable, "-P", "-c", f"import {module}"], {**os.environ, "GGML_NO_BACKTRACE": "1"}
    try:
        done = subprocess.run(command, capture_output=True, errors="replace", timeout=IMPORTING, env=quiet)
    except subprocess.TimeoutExpired:
        return Finding(package, "fault", f"it didn't load in {IMPORTING} s", REINSTALL.format(package))
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or [f"loading it ended with status {done.returncode}"])[-1]
        return Finding(package, "fault", cause, REINSTALL.format(package))
    return Finding(package, "ok", "it loads")


def _embedders() -> Finding:
    if missing := [name for name in catalogue.embedders().values() if not pull.cached_embedder(name)]:
        detail = f"{', '.join(missing)} not downloaded, so lines are understood by their words alone"
        return Finding("embedders", "note", detail, "Run `lanternkeeper models pull embedders`.")
    return Finding("embedders", "ok", "downloaded")


def _saves() -> str:
    games, faults = kept_games(), []
    for name in (names := games.survey()):
        try:
            with games.viewing(name):
                pass
        except LanternkeeperError as error:
            faults.append(str(error))
    if faults:
        raise LanternkeeperError(" ".join(faults))
    return f"{len(names)} that can be read"


def _persona(name: str) -> str:
    return personas.load(name).title


def _settings() -> str:
    settings = load_settings()
    for role in roles.ROLES:
        roles.assigned(role, settings)
    personas.load(settings.persona)
    return f"persona {settings.persona}, level {settings.level}, log {settings.log}"


def _model(role: roles.Role, settings: Settings, computer: machine.Machine) -> Finding:
    check, (name, _) = f"{role} model", roles.assigned(role, settings)
    entry, best = catalogue.entries().get(name), catalogue.recommended(computer)
    better = (
        f"`lanternkeeper models pull {best.name}` fetches the best for this machine."
        if best
        else "Set `model` to the URL of a server on a larger machine."
    )
    if name == NONE:
        return Finding(check, "note", "none is set", better) if role == "standard" else Finding(check, "ok", "none")
    if entry and not pull.is_sound(entry, models_folder()):
        detail = f"{name} is {'damaged' if roles.is_downloaded(entry) else 'not downloaded'}"
        return Finding(check, "fault", detail, f"Run `lanternkeeper models pull {name}`.")
    if entry and not entry.fits(computer):
        return Finding(check, "note", f"{name} needs {entry.memory} GB, which is tight here", better)

    def ask() -> str:
        model = roles.open_model(role, context=512, settings=settings)
        assert model
        with model:
            list(model.chat([Message("user", "Say hello.")], max_tokens=4))
            if not model.usage.output_tokens:
                raise LanternkeeperError(f"{model.name} answered with nothing")
            return f"{model.name} answers, and suits the {'free' if model.is_capable() else 'anchored'} level"

    key = "api_key" if role == "standard" else f"{role}_api_key"
    return _tried(
        check,
        ask,
        f"Check that the server runs, its URL, and `{key}`." if is_url(name) else f"Fetch the file again. {better}",
    )
