import os
import re
from pathlib import Path

import pytest

from lanternkeeper.app import adventures, roles
from lanternkeeper.app.catalogue import speak
from lanternkeeper.models import catalogue, pull
from tests import modules

SHARED = Path(__file__).parent.parent.parent / "shared"


class Scripted:
    def __init__(self, answers, size):
        self.answers, self.billions, self.prompts, self.prepared = answers, size, [], []

    def prepare(self, prompts):
        self.prepared += prompts

    def ready(self):
        return True

    def size(self, cancelled):
        return self.billions

    def complete(self, prompt, usage, cancelled):
        answer = self.answers[min(len(self.prompts), len(self.answers) - 1)]
        self.prompts.append(prompt)
        if isinstance(answer, Exception):
            raise answer
        for piece in re.findall(r"\s*\S+", answer) if isinstance(answer, str) else answer:
            usage.output_tokens += 1
            yield piece

    def close(self): ...


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a data folder of its own, and no embedder unless it asks for one."""
    for name in [name for name in os.environ if name.startswith("LANTERNKEEPER_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("LANTERNKEEPER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANTERNKEEPER_EMBEDDINGS", "false")
    monkeypatch.setenv("LANTERNKEEPER_THREADS", "1")  # Threads that wait on each other crawl on a busy machine.
    monkeypatch.setenv("LANGUAGE", "en")
    speak("en")
    return tmp_path / "home"


@pytest.fixture(scope="session")
def tiny_model(request):
    """The real SmolLM2-135M, downloaded and converted once."""
    return pull.pull(catalogue.entry("smollm2-135m"), request.config.cache.mkdir("models"), lambda *_: None)


@pytest.fixture
def scripted(monkeypatch):
    """Makes every model one that gives these answers in turn, and then the last for ever."""

    def use(*answers, size=1.0):
        model = Scripted(answers, size)
        monkeypatch.setattr(roles, "_connect", lambda *_: model)
        return model

    return use


@pytest.fixture
def real_embedder(monkeypatch):
    monkeypatch.setenv("LANTERNKEEPER_EMBEDDINGS", "true")
    for name in catalogue.embedders().values():
        pull.pull_embedder(name)


@pytest.fixture
def shared_modules():
    if not (SHARED / "modules").is_dir():
        pytest.skip("the folder of real modules is not beside the project")
    return SHARED / "modules"


@pytest.fixture
def night_blade(shared_modules):
    return adventures.load(shared_modules / "night-blade.pdf")


@pytest.fixture(scope="session")
def mill_pdf(tmp_path_factory):
    return modules.write(tmp_path_factory.mktemp("pdf") / "mill.pdf", modules.MILL)


@pytest.fixture
def mill(mill_pdf):
    return adventures.load(mill_pdf)
