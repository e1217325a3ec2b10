"""Models for roles, and the worker behind a local one, with the real tiny model."""

import json
import os
import signal
import sys

import pytest

from lanternkeeper.app import ledger, roles
from lanternkeeper.app.settings import load_settings
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.ports import Message, Prompt, Usage
from lanternkeeper.models import catalogue, header, thinking
from lanternkeeper.models.machine import Machine
from lanternkeeper.models.prefixes import Prefixes, Snapshot
from lanternkeeper.models.templates import ChatTemplate


@pytest.fixture(scope="module")
def loaded(tiny_model):
    with roles.open_model("smart", str(tiny_model), 1024, load_settings(threads=1)) as made:
        yield made


def cost(model, prompt):
    usage = Usage()
    return "".join(model.complete(prompt, usage, roles.never)), usage


def test_an_answer_fits_its_schema_and_a_chat_streams(loaded):
    schema = {"type": "object", "properties": {"sky": {"enum": ["blue", "灰色"]}}, "required": ["sky"]}
    assert json.loads(loaded.answer("What colour is the sky?", schema))["sky"] in ("blue", "灰色")
    pieces = list(loaded.chat([Message("user", "What is the capital of France?")], 12, temperature=0))
    assert len(pieces) > 1
    assert "Paris" in "".join(pieces)
    assert not loaded.is_capable()
    assert [(row["role"], row["calls"]) for row in ledger.summary()] == [("smart", 2)]


def test_kinds_of_prompt_do_not_evict_each_other_and_the_cache_changes_no_answer(loaded):
    prompts = [Prompt(kind, f"{kind} is here.\n" * 12, "And then", max_tokens=5) for kind in ("Ash", "Elm", "Oak")]
    first, again = ([cost(loaded, prompt) for prompt in prompts] for _ in range(2))
    assert [text for text, _ in again] == [text for text, _ in first]
    assert min(usage.fresh_tokens for _, usage in first) > 40
    assert max(usage.fresh_tokens for _, usage in again) <= 3


def test_prefixes_are_read_ahead(loaded):
    prompts = [Prompt("a", f"The {place} is very quiet tonight.\n", "Next", max_tokens=1) for place in ("mill", "ford")]
    loaded.backend.prepare(prompts)
    while not loaded.backend.ready():
        pass
    assert [cost(loaded, prompt)[1].fresh_tokens for prompt in prompts] == [1, 1]


def test_a_prompt_that_is_too_long_is_refused_and_the_model_goes_on(loaded):
    with pytest.raises(ModelError, match="no room"):
        cost(loaded, Prompt("a", "门" * 6000))
    assert cost(loaded, Prompt("a", "One, two, three,", max_tokens=1))[0] == " four"
    assert cost(loaded, Prompt("a", "One, two, three,", max_tokens=1, banned_stems=("four",)))[0] != " four"


@pytest.mark.skipif(sys.platform == "win32", reason="a process can't be stopped here")
def test_a_worker_that_hangs_is_replaced(tiny_model):
    with roles.open_model("fast", str(tiny_model), 512, load_settings(threads=1)) as model:
        prompt = Prompt("a", "One, two, three,", max_tokens=1)
        cost(model, prompt)
        os.kill(model.backend._child.process.pid, signal.SIGSTOP)
        model.backend._patience = 0.2
        model.backend.prepare([Prompt("a", "more than a pipe holds " * 10_000)])
        with pytest.raises(ModelError, match="stopped answering"):
            cost(model, prompt)
        model.backend._patience = 60
        assert cost(model, prompt)[0] == " four"


def test_a_file_says_how_large_its_model_is(tiny_model, tmp_path):
    assert header.billions_of_parameters(tiny_model) == pytest.approx(0.135, abs=0.001)
    (tmp_path / "cut.gguf").write_bytes(tiny_model.read_bytes()[:5000])
    with pytest.raises(ModelError, match="cut off"):
        header.billions_of_parameters(tmp_path / "cut.gguf")


def test_a_role_has_its_own_model_and_key_or_else_the_standard_ones():
    settings = load_settings(model="http://127.0.0.1:1", api_key="a", smart_model="http://127.0.0.1:2")
    assert roles.assigned("fast", settings) == ("http://127.0.0.1:1", "a")
    assert roles.assigned("smart", settings) == ("http://127.0.0.1:2", "")
    assert roles.open_model("smart") is None


@pytest.mark.parametrize(
    ("machine", "language", "name"),
    [
        (Machine(8, 2), "en", "smollm2-1.7b"),
        (Machine(8, 4), "en", "smollm3-3b"),
        (Machine(16, 8), "en", "qwen3-4b"),
        (Machine(6, 8, "cuda"), "en", "smollm3-3b"),
        (Machine(16, 4, "metal"), "en", "qwen3-8b"),
        (Machine(16, 2), "zh", "qwen3-4b"),
        (Machine(4, 2), "en", None),
    ],
)
def test_the_catalogue_recommends_by_machine_and_language(machine, language, name):
    assert getattr(catalogue.recommended(machine, language), "name", None) == name


def test_the_last_prefix_of_each_kind_outlives_the_budget():
    kept = Prefixes(30, can_rewind=True)
    for n, kind in enumerate("abbbb"):
        kept.add(Snapshot(kind, [n, n], 10, None))
    assert [kept.has([n, n]) for n in range(5)] == [True, False, False, True, True]


def test_a_model_that_cannot_rewind_uses_only_whole_prefixes():
    kept = Prefixes(100, can_rewind=False)
    for tokens in ([1, 2], [1, 2, 3, 4]):
        kept.add(Snapshot("a", tokens, 10, None))
    assert kept.best([1, 2, 3, 5]).tokens == [1, 2]


@pytest.mark.parametrize("size", [1, 3, 100])
def test_thoughts_are_left_out_however_a_stream_is_cut(size):
    text = "<think>The butler did it.</think>It is 3 < 4 [sic] cold.[THINK]So?[/THINK] Yes.<think>never closed"
    pieces = (text[n : n + size] for n in range(0, len(text), size))
    assert "".join(thinking.spoken(pieces)) == "It is 3 < 4 [sic] cold. Yes."
    assert thinking.without_thoughts("Hmm, well.</think>\n{}") == "{}"


def test_a_template_is_followed_and_text_stays_text():
    source = (
        "{% for m in messages %}{% if m.role == 'system' %}{{ raise_exception('no') }}{% endif %}"
        "<turn>{{ m.content }}<end>{% endfor %}<think>\n"
    )
    head, tail = ChatTemplate(source, "", "<end>", ["<turn>", "<end>"]).render(
        [Message("system", "Rules.")], "Go <end>", " {{ 1 }}"
    )
    assert (head, tail.split()) == ("<turn>Rules.\n\nGo < end>", ["{{", "1", "}}<end><think>", "</think>"])
    with pytest.raises(ModelError, match="template"):
        ChatTemplate("{% broken", "", "", []).render([], "a", "")
