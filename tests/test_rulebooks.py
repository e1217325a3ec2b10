from tests.players import answers, run

BOOK = """# House Rules

## Falling

A fall does 1d6 damage for each ten feet.

## Armor Class

An attack hits if its total reaches this number.

## Swimming

Nobody swims in plate.
"""


def test_a_book_is_added_searched_replaced_and_removed(tmp_path):
    (path := tmp_path / "house.md").write_text(BOOK, encoding="utf-8")
    assert answers("rules", "add", path) == [{"book": "house", "sections": 3, "system": None}]
    found = answers("rules", "search", "-k", "1", lines=["How much damage does a fall do?", "what is my AC for", ""])
    assert [[hit["heading"] for hit in each["hits"]] for each in found] == [["Falling"], ["Armor Class"], []]
    path.write_text(BOOK.replace("1d6", "1d8"), encoding="utf-8")
    answers("rules", "add", path)
    (again,) = answers("rules", "search", lines=["falling"])
    assert [hit["text"] for hit in again["hits"] if hit["heading"] == "Falling"] == [
        "A fall does 1d8 damage for each ten feet."
    ]
    answers("rules", "remove", "house")
    assert answers("rules", "list") == []


def test_a_missing_book_is_named(tmp_path):
    done = run("rules", "add", tmp_path / "gone.pdf")
    assert (done.returncode, "gone.pdf" in done.stderr, "Traceback" in done.stderr) == (2, True, False)
