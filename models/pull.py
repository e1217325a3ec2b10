"""Bring a catalogue model onto this machine."""

import shutil
import time
from pathlib import Path

import filelock
import huggingface_hub as hub

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Progress
from lanternkeeper.models import installing
from lanternkeeper.models.catalogue import Entry, Weights
from lanternkeeper.models.checksum import sha256
from lanternkeeper.models.child import Child
from lanternkeeper.models.download import UnavailableError, download


def is_sound(entry: Entry, folder: Path) -> bool:
    """Whether the model is here, as it was when it was fetched."""
    target = entry.path(folder)
    receipt = target.with_suffix(".sha256")
    return target.exists() and receipt.exists() and receipt.read_text() == sha256(target)


def pull(entry: Entry, folder: Path, progress: Progress) -> Path:
    """The model's file, fetched unless a sound copy is there. A stopped pull goes on where it left off."""
    target = entry.path(folder)
    receipt = target.with_suffix(".sha256")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with filelock.FileLock(target.with_suffix(".lock"), timeout=0):
            if is_sound(entry, folder):
                return target
            work = folder / f"{entry.name}.download"
            work.mkdir(exist_ok=True)
            made = work / "model.gguf"
            if not _fetch_ready_made(entry, made, progress):
                assert entry.weights
                _convert(entry.weights, made, progress)
            receipt.write_text(sha256(made))
            made.replace(target)
            shutil.rmtree(work)
    except filelock.Timeout:
        raise ModelError(f"Another Lanternkeeper is downloading {entry.name} already.") from None
    return target


def _fetch_ready_made(entry: Entry, target: Path, progress: Progress) -> bool:
    if entry.gguf is None:
        return False
    try:
        download(hub.hf_hub_url(entry.gguf.repo, entry.gguf.file), target, progress)
    except UnavailableError:
        if entry.weights is None:
            raise
        return False
    return True


def _source(weights: Weights, name: str, work: Path, progress: Progress, checksum: str = "") -> Path:
    """One file of the original model, from the Hugging Face cache if the user has it there."""
    cached = hub.try_to_load_from_cache(weights.repo, name, revision=weights.revision)
    if isinstance(cached, str) and (not checksum or sha256(Path(cached)) == checksum):
        return Path(cached)
    if not (work / name).exists():
        download(hub.hf_hub_url(weights.repo, name, revision=weights.revision), work / name, progress, checksum)
    return work / name


def _convert(weights: Weights, target: Path, progress: Progress) -> None:
    sources = [
        _source(weights, "config.json", target.parent, lambda *_: None),
        _source(weights, "tokenizer.json", target.parent, lambda *_: None),
        _source(weights, weights.template, target.parent, lambda *_: None) if weights.template else "",
        *(_source(weights, name, target.parent, progress, checksum) for name, checksum in weights.files.items()),
    ]
    while installing.LLAMA in installing.coming():
        progress("Waiting for llama.cpp, to convert", 0, 0)
        time.sleep(0.5)
    if why := installing.lack(installing.LLAMA):
        raise ModelError(f"The model can't be converted, as {why}.")
    child = Child("lanternkeeper.models.convert_worker", str(target), weights.quantise, *map(str, sources))
    try:
        step = ("Converting", 0, 0)
        while "done" not in (message := child.receive(0.2) or {}):
            step = message.get("step", step)
            progress(*step)
    except ModelError as error:
        raise ModelError(f"The model could not be converted: {error}") from error
    finally:
        child.close()


_VOCABULARIES = (("tokenizer.json",), ("vocab.txt",), ("vocab.json", "merges.txt"))


def cached_embedder(name: str) -> Path | None:
    """Its folder, if that has the weights, what they are for, and a vocabulary in any of its forms."""
    settings = "modules.json" if name.startswith("sentence-transformers/") else "config.json"
    weights = hub.try_to_load_from_cache(name, "model.safetensors")
    if not isinstance(weights, str):
        return None
    folder = Path(weights).parent
    has_words = any(all((folder / file).exists() for file in form) for form in _VOCABULARIES)
    return folder if has_words and (folder / settings).exists() else None


def pull_embedder(name: str) -> Path:
    """An embedder's folder in the Hugging Face cache, fetched unless it is there."""
    patterns = ["*.json", "model.safetensors", "vocab.txt", "merges.txt", "*.model"]
    if cached := cached_embedder(name):
        return cached
    try:
        return Path(hub.snapshot_download(name, allow_patterns=patterns))
    except Exception as error:  # The hub's client raises its HTTP library's own errors, which change by version.
        raise ModelError(f"The embedder {name} could not be fetched ({type(error).__name__}).") from error
