"""What this computer can run."""

import os
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import psutil

MOST_THREADS = 8
"""Writing is bound by the speed of memory, which so many threads use up."""
_GPU_BACKENDS = ("cuda", "metal", "vulkan", "hip", "sycl", "opencl")


@dataclass(frozen=True)
class Machine:
    memory: float
    """In GB."""
    cores: int
    gpu: str = ""
    """The GPU backend that llama.cpp was built with."""


def cores() -> int:
    """Physical cores, as far as this process may use them: a second thread on a core only slows the first."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(allowed, psutil.cpu_count(logical=False) or allowed)


def _gpu_backend() -> str:
    """Told from the names of llama.cpp's libraries, as they must not be loaded into the game's own process."""
    package = find_spec("llama_cpp")
    names = [path.name for path in Path(package.origin).parent.glob("lib/*")] if package and package.origin else []
    return next((backend for backend in _GPU_BACKENDS if any(f"ggml-{backend}" in name for name in names)), "")


def this_machine() -> Machine:
    return Machine(psutil.virtual_memory().total / 2**30, cores(), _gpu_backend())
