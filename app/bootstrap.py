"""The set-up, which makes .venv and installs the game into it. Its first half uses only the standard library.

bootstrap.py [dev]    installs everything, with the tools for developers if they are named
bootstrap.py --quick  installs what plain play needs, and leaves the rest to a process that goes on behind the game
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOG = VENV / "install.log"
TORCH = "torch==2.13.0"
LLAMA_PACKAGE = "llama-cpp-python"
LATER = (LLAMA_PACKAGE, "sentence-transformers", "transformers", "torch", "mcp")
"""The first scene needs none of these."""
SOURCE = ("app", "assets", "engine", "ingest", "models", "saves")
COMPILER_CURES = {
    "linux": "`sudo apt install build-essential` on Debian or Ubuntu, or `sudo dnf install gcc-c++` on Fedora",
    "darwin": "`xcode-select --install`",
    "win32": 'the Visual Studio Build Tools, with "Desktop development with C++"',
}


class SetupError(Exception):
    pass


def say(message: str) -> None:
    print(f"==> {message}", file=sys.stderr, flush=True)


def succeeds(*command: object, quiet: bool = True, env: dict[str, str] | None = None) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return not subprocess.run([str(part) for part in command], stdout=output, stderr=output, env=env).returncode
    except OSError:
        return False


def pip(what: str, *arguments: str, env: dict[str, str] | None = None) -> None:
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", *arguments, quiet=False, env=env):
        raise SetupError(f"pip could not install {what}; `make install` tries again, and shows why")


def has(module: str) -> bool:
    return succeeds(PYTHON, "-c", f"import importlib.util, sys; sys.exit(not importlib.util.find_spec({module!r}))")


def requirements(*extras: str) -> list[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *(each for extra in extras for each in project["optional-dependencies"][extra])]


def is_done(stage: str) -> bool:
    stamp = VENV / f"installed-{stage}"
    return stamp.exists() and stamp.read_text() == _fingerprint()


def mark_done(*stages: str) -> None:
    for stage in stages:
        (VENV / f"installed-{stage}").write_text(_fingerprint())


def _fingerprint() -> str:
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()


def missing_compiler() -> str:
    """What to install, if there is no C++ compiler."""
    if sys.platform == "win32":
        studio = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio")
        found = bool(shutil.which("cl")) or studio.exists()
    else:
        named = os.environ.get("CXX", "").split()[:1]
        found = any(succeeds(name, "--version") for name in named or ["c++", "g++", "clang++"])
    cure = COMPILER_CURES.get(sys.platform, "a C++ compiler")
    return "" if found else f"building it needs a C++ compiler, and none was found. Install one: {cure}"


def install_game() -> None:
    if not has("pip"):
        say("Making .venv.")
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            raise SetupError(
                "Python can't make a virtual environment. On Debian or Ubuntu: `sudo apt install python3-venv`"
            ) from None
    say("Installing Lanternkeeper and its libraries. This takes about a minute, once.")
    pip("the libraries", *(each for each in requirements() if not each.startswith(LATER)))
    pip("Lanternkeeper", "--no-deps", "--editable", str(ROOT))
    # pip compiles no editable source, and the first start would wait for it.
    succeeds(PYTHON, "-m", "compileall", "-q", *(ROOT / folder for folder in SOURCE))
    mark_done("game")


def install_llama() -> bool:
    if not has("llama_cpp"):
        if fault := missing_compiler():
            raise SetupError(fault)
        say("Building llama.cpp, which runs the language model. This takes 3 to 10 minutes, once.")
    with tempfile.TemporaryDirectory() as folder:
        lean = Path(folder, "lean.cmake")  # Leaving out the parts that the game never calls saves most of the time.
        lean.write_text("set(LLAMA_BUILD_COMMON OFF)\n")
        flags = (
            f"-DLLAVA_BUILD=OFF -DCMAKE_PROJECT_llama.cpp_INCLUDE={lean.as_posix()} {os.environ.get('CMAKE_ARGS', '')}"
        )
        wanted = [each for each in requirements() if each.startswith(LLAMA_PACKAGE)]
        pip("it", *wanted, env={**os.environ, "CMAKE_ARGS": flags})
    return True


def install_torch() -> None:
    """On Linux the usual torch brings gigabytes of CUDA, which the embedder has no use for."""
    say("Installing PyTorch, for search by meaning.")
    if index := os.environ.get("TORCH_INDEX_URL"):
        pip("PyTorch", "--index-url", index, "torch")
    elif not sysconfig.get_platform().startswith("linux") or not succeeds(PYTHON, "-m", "pip", "install", TORCH):
        pip("PyTorch", "torch")


def install_embedder(extras: list[str]) -> bool:
    """Returns whether its weights are here too. The game itself isn't installed again, as it may be running."""
    if not has("torch"):
        install_torch()
    say("Installing the remaining libraries.")
    pip("its libraries", *(each for each in requirements("server", *extras) if not each.startswith(LLAMA_PACKAGE)))
    say("Fetching the embedders (2.1 GB).")
    if not succeeds(PYTHON, "-P", "-m", "lanternkeeper.app", "models", "pull", "embedders", quiet=False):
        say("The game will go by words alone until they can be fetched.")
        return False
    return True


def finish(extras: list[str]) -> None:
    """The second half, which .venv's own Python runs. It keeps a list of what is missing, for the game to read."""
    import filelock

    from lanternkeeper.models import installing

    if installing.is_running():
        say(f"Waiting for the set-up that is running in the background. Its log is {LOG}.")
    with filelock.FileLock(VENV / installing.LOCK):
        if is_done(extras[0] if extras else "all"):
            return
        pending, is_whole = _list_pending(), True
        steps = {installing.EMBEDDER: lambda: install_embedder(extras), installing.LLAMA: install_llama}
        for part, step in steps.items():
            try:
                is_whole &= step()
                pending.pop(part, None)
            except SetupError as error:
                pending[part] = str(error)
            _record(pending)
        if pending:
            raise SetupError(". ".join(f"{part} is not installed: {why}" for part, why in pending.items()))
        if is_whole:
            mark_done("all", *extras)


def finish_behind() -> None:
    """In a session of its own, so that it goes on when the game is left or the terminal is closed."""
    from lanternkeeper.models import installing

    if installing.is_running():
        return
    if fault := _list_pending().get(installing.LLAMA):
        say(f"Narration is plain until llama.cpp is installed: {fault}.")
    if sys.platform != "win32":
        os.nice(19)
    with LOG.open("wb") as log:
        child = subprocess.Popen(
            [PYTHON, "-P", __file__, "--finish"], stdin=subprocess.DEVNULL, stdout=log, stderr=log,
            start_new_session=True, creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )  # fmt: skip
    while child.poll() is None and not installing.is_running():
        time.sleep(0.05)
    say(f"The rest is being installed in the background, and joins the game when it is ready. Its log is {LOG}.")


def _list_pending() -> dict[str, str]:
    """A part that was begun and not finished is still missing, even if its library is there."""
    from lanternkeeper.models import installing

    begun = installing.pending()
    pending = {part: "" for part, module in installing.MODULES.items() if part in begun or not has(module)}
    if installing.LLAMA in pending and not has("llama_cpp"):
        pending[installing.LLAMA] = missing_compiler()
    return _record(pending)


def _record(pending: dict[str, str]) -> dict[str, str]:
    from lanternkeeper.models import installing
    from lanternkeeper.saves.files import write_whole

    write_whole(VENV / installing.LIST, json.dumps(pending))
    return pending


def begin(arguments: list[str]) -> int:
    is_quick = arguments == ["--quick"]
    if is_done("all" if is_quick or not arguments else arguments[0]):
        return 0
    if not is_quick and not has("llama_cpp") and (fault := missing_compiler()):
        raise SetupError(f"llama.cpp can't be installed: {fault}. `make play` works without it, in plain narration")
    if not is_done("game"):
        install_game()
    if is_quick:
        succeeds(PYTHON, "-P", __file__, "--behind", quiet=False)
        return 0
    return int(not succeeds(PYTHON, "-P", __file__, "--finish", *arguments, quiet=False))


def main(arguments: list[str]) -> int | str:
    if sys.version_info < (3, 11):  # noqa: UP036
        return "Lanternkeeper needs Python 3.11 or newer. Name one with `make play PYTHON=python3.11`."
    try:
        if arguments[:1] == ["--finish"]:
            finish(arguments[1:])
        elif arguments == ["--behind"]:
            finish_behind()
        else:
            return begin(arguments)
    except SetupError as error:
        return f"{error}."
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
