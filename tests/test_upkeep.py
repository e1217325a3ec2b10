"""The commands around the voice: personas, usage and doctor."""

import pytest

from lanternkeeper.app import doctor, personas
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.table import Table
from lanternkeeper.engine.errors import LanternkeeperError
from tests.players import answer, answers, run


def write_persona(data):
    personas.folder().mkdir(parents=True)
    (personas.folder() / "Mine.yml").write_bytes(data)


def test_a_persona_is_copied_edited_and_never_written_over():
    (made,) = answers("personas", "copy", "dry")
    path = personas.folder() / "dry.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("deadpan", "salty"), encoding="utf-8")
    assert made["path"] == str(path)
    assert "there already" in run("personas", "copy", "dry").stderr
    assert [each["name"] for each in answers("personas", "list") if "salty" in each["genre"]] == ["dry"]
    with pytest.raises(LanternkeeperError, match="name"):
        personas.copy("dry", "../elsewhere")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_persona_needs_only_a_manner(encoding):
    write_persona("Manner:\xa0Speak like a weary café waiter {or worse}.\r\n".encode(encoding))
    persona = personas.load("mine", "d100")
    assert (persona.manner, persona.title) == ("Speak like a weary café waiter {or worse}.", "mine")
    assert persona.examples == personas.load("dread").examples


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "no fields"), (b"manner: [", "can't be read"), (b"maner: x", "maner"), (b"manner: " + b"x" * 900, "800")],
)
def test_a_faulty_persona_is_named_with_its_fault(data, cause):
    write_persona(data)
    with pytest.raises(LanternkeeperError, match=f"Mine.yml.*{cause}"):
        personas.load("mine")
    with Table.open(model="none") as table:
        assert cause in answer(table, "/persona mine").text
    assert load_settings().persona == "auto"


def test_lines_can_be_a_list_or_one_text(home, monkeypatch):
    home.mkdir()
    (home / "settings.toml").write_text('lines = ["rats", "deep water"]')
    assert load_settings().lines == ["rats", "deep water"]
    monkeypatch.setenv("LANTERNKEEPER_LINES", "spiders, harm to children")
    assert load_settings().lines == ["spiders", "harm to children"]


def test_usage_adds_up_the_calls_and_passes_over_a_torn_line(scripted, home):
    assert answers("usage") == []
    scripted(" settles into a deep hush.")
    with Table.open(seed=1, model="x.gguf") as table:
        written = sum(answer(table, line).usage.output_tokens for line in ("go to the quay", "go to the inn"))
    with (home / "usage.jsonl").open("ab") as file:
        file.write(b'{"time": "\xff')
    (row,) = answers("usage", "--days", "1")
    assert (row["role"], row["calls"], row["output_tokens"]) == ("standard", 2, written)


@pytest.fixture
def findings(monkeypatch):
    monkeypatch.setattr(doctor, "_LIBRARIES", {"json": "present", "no_such_module": "absent"})
    return lambda: {found.check: found for found in doctor.examine()}


def test_the_doctor_tries_the_model_and_names_each_cure(findings, tiny_model, home, monkeypatch):
    monkeypatch.setenv("LANTERNKEEPER_MODEL", str(tiny_model))
    monkeypatch.setenv("LANTERNKEEPER_SMART_MODEL", "qwen3-4b")
    write_persona(b"maner: x")
    found = findings()
    assert {check for check, each in found.items() if each.status == "fault"} == {
        "absent",
        "persona mine",
        "smart model",
    }
    assert "anchored level" in found["standard model"].detail
    assert "models pull qwen3-4b" in found["smart model"].cure
    assert "reinstall absent" in found["absent"].cure


def test_the_doctor_works_when_the_settings_do_not(findings, monkeypatch):
    monkeypatch.setenv("LANTERNKEEPER_LEVEL", "loud")
    assert "level" in findings()["settings"].detail
