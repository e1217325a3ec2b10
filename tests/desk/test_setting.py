"""Asking, checking and proofreading, none of which needs a model."""

import os
from contextlib import closing

import pytest

from lanternkeeper import assets
from lanternkeeper.app.desk import setting as setting_module
from lanternkeeper.app.desk.claims import numbers_in
from lanternkeeper.app.desk.desk import Desk
from lanternkeeper.app.desk.proofreading import corrections
from tests.benchmarks.desk import asked, cases, checked
from tests.desk.helpers import SETTINGS, perform, snapshot
from tests.players import answers, run


@pytest.mark.parametrize("name", ["saltmarch", "云泽"])
def test_most_questions_are_answered_from_words_alone_and_no_answer_is_made_up(name):
    with closing(Desk(SETTINGS / name, "none", pytest.fail)) as opened:
        marks = [asked(opened, *row)[0] for row in cases("tuning")[name]["questions"]]
    quoted = [each["answer quoted"] and each["any source"] for each in marks if "answer quoted" in each]
    assert sum(quoted) >= 0.85 * len(quoted)
    assert all(each.get("no answer, and says so", True) for each in marks)


@pytest.mark.parametrize("name", ["saltmarch", "云泽"])
def test_each_planted_fault_is_found_and_each_right_sentence_left_alone(name):
    with closing(Desk(SETTINGS / name, "none", pytest.fail)) as opened:
        results = [(row, *checked(opened, *row)) for row in cases("tuning")[name]["drafts"]]
    assert [(row, said) for row, marks, said in results if not all(marks.values())] == []


def test_the_command_answers_each_line_with_one_object_and_leaves_the_folder_alone(setting):
    before = snapshot(setting)
    lines = ["What is Isaude afraid of?", "", "Who is Gandalf?", '"*) OR \x1b[31m{x}']
    found = answers("desk", "ask", "--setting", setting, "--model", "none", lines=lines)
    assert found[0] == {"text": "[1] Isaude Thrale: Fears: moths", "sources": ["people/isaude-thrale.md"]}
    assert [each["sources"] for each in found[1:]] == [[], [], []]
    assert found[2]["text"] == "The setting never mentions Gandalf."
    assert snapshot(setting) == before


def test_a_missing_folder_is_named(tmp_path):
    done = run("desk", "ask", "--setting", tmp_path / "gone", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "gone" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("settled", [3.0, -1.0])
def test_a_page_is_found_as_it_now_is_after_an_edit_a_move_and_a_deletion(desk, setting, monkeypatch, settled):
    monkeypatch.setattr(setting_module, "SETTLED", settled)
    page, question = setting / "people/isaude-thrale.md", "What is Isaude afraid of?"
    assert "moths" in perform(desk, "ask", question).text
    times = page.stat()
    page.write_text(page.read_text().replace("moths", "crabs"))
    os.utime(page, ns=(times.st_atime_ns, times.st_mtime_ns))  # The same size and time, as some syncing tools leave it.
    assert perform(desk, "ask", question).text.endswith("crabs")
    page = page.rename(setting / "Isaude.MD")
    assert perform(desk, "ask", question).sources == ["Isaude.MD"]
    page.unlink()
    found = perform(desk, "ask", question)
    assert "crabs" not in found.text and "Isaude.MD" not in found.sources


def test_changes_made_while_the_desk_was_closed_are_found_and_a_damaged_index_is_made_again(desk, setting):
    perform(desk, "ask", "What burns mirelings?")
    desk.close()
    (setting / "lore/mirelings.md").unlink()
    with closing(Desk(setting, "none", pytest.fail)) as again:
        assert "fresh water" not in perform(again, "ask", "What burns mirelings?").text
    (desk.setting.store / "index-en.sqlite").write_bytes(b"rubbish" * 999)
    with closing(Desk(setting, "none", pytest.fail)) as again:
        assert "moths" in perform(again, "ask", "What does Isaude fear?").text


def test_an_answer_far_from_the_passage_that_was_found_is_read_from_the_full_page(desk, setting):
    filler = "\n\n".join(f"## Part {n}\n\nKarth is a town, and Karth is known for thing {n}." for n in range(60))
    (setting / "karth.md").write_text(f"# Karth\n\n{filler}\n\n## Other\n\nThe mayor is Ysolde Brandt.\n")
    assert "Ysolde Brandt" in perform(desk, "ask", "Who governs Karth?").text


def test_a_bad_page_costs_only_itself_and_is_reported_once(desk, setting):
    (setting / "picture.md").write_bytes(bytes(range(256)) * 20)
    (setting / "karth.md").write_text("---\ntitle: Karth: a town\n---\nKarth exports copper.\n")
    (setting / "旧.md").write_bytes("黑水寨的大当家是赵无咎，他原本是个书生，后来落草为寇。".encode("gb18030"))
    (setting / ".trash").mkdir()
    (setting / ".trash/karth.md").write_text("Karth exports tin.")
    assert perform(desk, "ask", "What does Karth export?").sources == ["karth.md"]
    assert "赵无咎" in perform(desk, "ask", "黑水寨的大当家是谁？").text
    assert sorted("picture.md" in each for each in desk.warnings) == [False, True]


def test_people_who_share_a_page_keep_their_own_facts(tmp_path):
    (tmp_path / "cult").mkdir()
    (tmp_path / "cult/order.md").write_text("They gather in the caves.\n\n> [!note] Weakness\n> Salt burns them.")
    (tmp_path / "all.md").write_text(
        "## Sheriff Amos Teague\n\nHe died in 1920.\n\n## Other\n\nAda Crane (1850–1923) sang."
    )
    draft = (
        "Sheriff Teage waits.\n\nIn 1922 Amos Teague rides out.\n\nIn 1922 Ada Crane sings.\n\nAda Crane died in 1925."
    )
    with closing(Desk(tmp_path, "none", pytest.fail)) as opened:
        assert [each.line for each in perform(opened, "check", draft).findings] == [1, 3, 7]
        assert "Weakness: Salt burns them." in perform(opened, "ask", "What is the cult's weakness?").text


def test_chinese_prose_that_only_resembles_a_name_is_no_slip(tmp_path):
    (tmp_path / "史.md").write_text("王允命人请吕布。吕布大怒，大将军何进引兵而来。郝大勇是掌柜。", encoding="utf-8")
    with closing(Desk(tmp_path, "none", pytest.fail)) as opened:
        found = perform(opened, "check", "王允在堂上大犒军士，吕布再拜。林晓月去找郝大永。").findings
    assert [(each.kind, each.quote) for each in found] == [("name", "郝大永"), ("new_name", "林晓月")]


def test_a_deed_that_the_setting_denies_is_pointed_out(desk):
    draft = "Maren dives in. She swims out.\n\nMaren can't swim.\n\nTobin swims.\n\nMaren watches Tobin swim."
    assert [(each.line, each.quote) for each in perform(desk, "check", draft).findings] == [(1, "She swims out.")]


def test_an_empty_setting_says_so(tmp_path):
    with closing(Desk(tmp_path, "none", pytest.fail)) as opened:
        assert "no pages yet" in perform(opened, "ask", "Who rules?").text
        assert [each.kind for each in perform(opened, "check", "They met Harlan Crake in 412.").findings] == [
            "new_name"
        ]


def test_a_finding_has_its_line_and_its_page(desk):
    found = perform(
        desk, "check", "\n# Act One\n\nRain falls.\nVessary was founded in 121.\n\n```\nDunmeer\n```\nAsk Harlan Crake."
    )
    assert [(each.kind, each.line, each.source) for each in found.findings] == [
        ("date", 5, "history/timeline.md"),
        ("new_name", 10, ""),
    ]
    assert "needs a language model" in found.notes[0]


@pytest.mark.parametrize(
    ("written", "value"),
    [("two hundred and six", "206"), ("8,200", "8200"), ("forty-two", "42"), ("一万两千", "12000"), ("十一", "11"),
     ("二三〇", "230"), ("3万", "30000"), ("１２１", "121")],
)  # fmt: skip
def test_numbers_are_read_however_they_are_written(written, value):
    assert numbers_in(written) == {value}


@pytest.mark.parametrize(
    ("draft", "slips"),
    [
        ("They recieve a old key in Dunmeer.", ["recieve", "a old", "Dunmeer"]),
        ("It was the the end. then it rained (hard.", ["the the", "then", "("]),
        ("他慢慢的走来,迫不急待。", ["慢慢的", "的走来,", "迫不急待"]),
        ("An ebbwright had had an hour, e.g. at dusk, to see a unicorn. See `teh` and https://a.example/teh.", []),
        ("The mirelings don't cross the mudflats; Harlan Crake's neighbours travelled 30 ft. north.", []),
    ],
)
def test_proofreading_finds_slips_and_leaves_the_settings_words_alone(desk, draft, slips):
    assert [each.quote for each in perform(desk, "proofread", draft).findings] == slips


@pytest.mark.parametrize(
    ("corrected", "kept"),
    [
        ("The two guards were asleep when Maren came in.", ["guards was", "Maren come"]),
        ("The two guards was awake when Karen come in.", []),
        ("The ten guards was not asleep when Maren come in.", []),
        ("Here is the corrected sentence, as you asked.", []),
    ],
)
def test_only_a_models_small_corrections_are_kept(corrected, kept):
    assert [each.quote for each in corrections(1, "The two guards was asleep when Maren come in.", corrected)] == kept


@pytest.mark.parametrize("name", ["words", "results", "prompts"])
def test_each_catalogue_is_whole_in_chinese(name):
    assert assets.load(f"language/zh/desk/{name}").keys() == assets.load(f"language/en/desk/{name}").keys()
