"""What `make install` runs: it makes .venv and installs the game into it. It uses only the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TORCH = "torch==2.13.0"
COMPILER_CURES = {
    "linux": "`sudo apt install build-essential` on Debian or Ubuntu, or `sudo dnf install gcc-c++` on Fedora",
    "darwin": "`xcode-select --install`",
    "win32": 'the Visual Studio Build Tools, with "Desktop development with C++"',
}


def say(message: str) -> None:
    print(f"==> {message}", flush=True)


def succeeds(*command: object, quiet: bool = True, env: dict[str, str] | None = None) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return not subprocess.run([str(part) for part in command], stdout=output, stderr=output, env=env).returncode
    except OSError:
        return False


def pip(*arguments: str, env: dict[str, str] | None = None) -> None:
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", *arguments, quiet=False, env=env):
        sys.exit(f"pip could not install {arguments[-1]}; its message is above. Run this again to go on from here.")


def has(module: str) -> bool:
    return succeeds(PYTHON, "-c", f"import importlib.util, sys; sys.exit(not importlib.util.find_spec({module!r}))")


def missing_compiler() -> str:
    """What to install, if there is no C++ compiler."""
    if sys.platform == "win32":
        studio = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio")
        found = bool(shutil.which("cl")) or studio.exists()
    else:
        named = os.environ.get("CXX", "").split()[:1]
        found = any(succeeds(name, "--version") for name in named or ["c++", "g++", "clang++"])
    cure = COMPILER_CURES.get(sys.platform, "a C++ compiler")
    return "" if found else f"A C++ compiler is needed to build llama.cpp, and none was found. Install one: {cure}."


def install_llama() -> None:
    say("Building llama.cpp, which runs the language model. This takes 3 to 10 minutes, once.")
    with tempfile.TemporaryDirectory() as folder:
        lean = Path(folder, "lean.cmake")  # Leaving out the parts that the game never calls saves most of the time.
        lean.write_text("set(LLAMA_BUILD_COMMON OFF)\n")
        flags = (
            f"-DLLAVA_BUILD=OFF -DCMAKE_PROJECT_llama.cpp_INCLUDE={lean.as_posix()} {os.environ.get('CMAKE_ARGS', '')}"
        )
        pip("llama-cpp-python>=0.3.16,<0.4", env={**os.environ, "CMAKE_ARGS": flags})


def install_torch() -> None:
    """On Linux the usual torch brings gigabytes of CUDA, which the embedder has no use for."""
    say("Installing PyTorch, for search by meaning.")
    index = os.environ.get("TORCH_INDEX_URL")
    if index:
        pip("--index-url", index, "torch")
    elif not sysconfig.get_platform().startswith("linux") or not succeeds(PYTHON, "-m", "pip", "install", TORCH):
        pip("torch")


def main(extras: str = "") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Lanternkeeper needs Python 3.11 or newer. Name one with `make play PYTHON=python3.11`.")
    stamp = VENV / f"installed{extras and '-' + extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not has("llama_cpp") and (fault := missing_compiler()):
        sys.exit(fault)
    if not has("pip"):
        say("Making .venv.")
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("Python can't make a virtual environment. On Debian or Ubuntu: `sudo apt install python3-venv`.")
    if not has("llama_cpp"):
        install_llama()
    if not has("torch"):
        install_torch()
    say("Installing Lanternkeeper and its libraries.")
    pip("--editable", f"{ROOT}[server,{extras}]" if extras else f"{ROOT}[server]")
    say("Fetching the embedders (0.6 GB).")
    if succeeds(PYTHON, "-P", "-m", "lanternkeeper.app", "models", "pull", "embedders", quiet=False):
        stamp.write_text(wanted)
    else:
        say("The game will search by words alone until they can be fetched.")


if __name__ == "__main__":
    main(*sys.argv[1:])
