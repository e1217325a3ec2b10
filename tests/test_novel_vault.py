import json
import random
import re

import pytest

from lanternkeeper.app import novels
from lanternkeeper.engine.novel.markup import plain
from lanternkeeper.models import catalogue, pull
from lanternkeeper.models.tagger import Tagger
from lanternkeeper.saves.vault import read_novel, writing
from tests.conftest import SHARED
from tests.novels import FERRY, RIVER, NoTagger, broken_links, chinese, english, files, run, score, write


@pytest.fixture(autouse=True)
def without_the_entity_model(monkeypatch):
    monkeypatch.setattr(novels, "Tagger", NoTagger)


@pytest.fixture
def make(tmp_path):
    def imported(text, name="vault", **options):
        return novels.import_novel(write(tmp_path / "book.txt", text), tmp_path / name, **options)

    return imported


def cast(vault):
    return {page.name: set(page.aliases) for page in read_novel(vault).pages.values() if page.type == "character"}


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_import_answers_as_the_contract_says_and_warns_of_a_missing_model(tmp_path, capsys):
    status, made, err = run(capsys, "import", write(tmp_path / "b.txt", english()), "--vault", tmp_path / "v")
    assert (status, made["chapters"]) == (0, 3) and "not downloaded" in err and "Reading" in err
    pole = next(each for each in made["entities"] if each["id"] == "edwin-pole")
    assert (pole["name"], pole["type"], pole["first_chapter"]) == ("Edwin Pole", "character", 2)
    assert {each["name"] for each in made["entities"] if each["type"] == "location"} == {"Saltmere", "Cold Harbour"}
    assert not broken_links(tmp_path / "v")


def test_a_persons_names_merge_and_a_family_stays_apart(make):
    vault = make(english())
    found = cast(vault)
    assert found["Margaret Thorne"] == {"Margaret", "Meg", "Miss Thorne", "Miss Margaret Thorne"}
    assert found["Mr. Thorne"] == found["Mrs. Thorne"] == set()
    pole = read_novel(vault).page("Pole")
    assert (pole.death_chapter, pole.facts["birth"]) == (2, "1831") and "the surgeon" in pole.summary


def test_courtesy_names_titles_and_nicknames_merge_in_either_script(make):
    vault = make(chinese())
    assert cast(vault) == {"沈岳": {"伯山"}, "韩烈": {"子明", "穿云虎", "韩教头"}, "沈通": set()}
    assert read_novel(vault).page("shen-tong").death_chapter == 3 and not broken_links(vault)
    old = chinese().translate(str.maketrans("韩头云号绰", "韓頭雲號綽"))
    assert cast(make(old, "old"))["韓烈"] == {"子明", "穿雲虎", "韓教頭"}


def test_nothing_later_shows_in_the_wiki_as_read_so_far(make, capsys):
    vault = make(english())
    early = read_novel(vault).upto(1)
    shown = " ".join(f"{page.names} {page.summary} {plain(page.body())}" for page in early.pages.values())
    assert "Grey" in shown and not re.search("Roland|Vane|Pole|drowned", shown)
    assert run(capsys, "show", vault, "Grey", "--chapter", 2)[1]["name"] == "Grey"
    assert run(capsys, "show", vault, "Grey")[1]["name"] == "Sir Roland Vane"
    assert run(capsys, "show", vault, "Sir Roland", "--chapter", 2)[0] == 2
    assert run(capsys, "search", vault, "drowned", "--chapter", 1)[1] == {"hits": []}
    assert "drowned" in run(capsys, "search", vault, "drowned")[1]["hits"][0]["text"]


def test_a_sequel_that_reveals_someone_renames_their_page_and_keeps_every_edit(make, capsys):
    vault = make(english(FERRY[:2]))
    edit(vault / "characters/grey.md", "\n## [[chapter-002", "\nI never trusted him.\n\n## [[chapter-002")
    edit(vault / "characters/grey.md", "type: character", "type: character\nrating: 5")
    edit(vault / "characters/margaret-thorne.md", "found his hat", "found his cap")
    (vault / "characters/mrs-thorne.md").unlink()
    (vault / "my notes.md").write_text("Watch [[grey]] and [[grey#Ties|him]].", encoding="utf-8")
    make(english(FERRY[2:]))
    novel = read_novel(vault)
    page = novel.page("grey")
    assert (len(novel.chapters), page.id, "Grey" in page.aliases) == (3, "sir-roland-vane", True)
    assert [each.chapter for each in page.passages if "trusted" in each.text] == [1]
    assert "rating: 5" in (vault / page.path).read_text(encoding="utf-8") and "penny as before" in page.body()
    assert "his cap" in novel.page("Meg").body() and "his hat" not in novel.page("Meg").body()
    assert "Mrs. Thorne" not in cast(vault) and not (vault / "characters/grey.md").exists()
    assert (vault / "my notes.md").read_text() == "Watch [[sir-roland-vane|grey]] and [[sir-roland-vane#Ties|him]]."
    assert not broken_links(vault) and "revealed" in (vault / "log.md").read_text(encoding="utf-8")
    assert run(capsys, "search", vault, "trusted")[1]["hits"][0]["id"] == page.id


def test_importing_again_changes_nothing_and_a_longer_copy_adds_only_its_new_chapters(make):
    vault = make(english(FERRY[:2]))
    before = files(vault)
    (vault / "chapters/chapter-001.md").unlink()
    assert files(make(english(FERRY[:2]))) == before
    assert len(read_novel(make(english())).chapters) == 3


def test_an_edit_is_found_by_the_next_search(make, capsys):
    vault = make(english())
    assert not run(capsys, "search", vault, "lamprey")[1]["hits"]
    edit(vault / "locations/saltmere.md", "# Saltmere\n", "# Saltmere\n\nFamous for lampreys.\n")
    assert run(capsys, "search", vault, "lamprey")[1]["hits"][0]["id"] == "saltmere"


def test_rename_and_merge_mend_links_and_outlast_the_next_import(make, capsys):
    vault = make(english())
    edit(vault / "characters/mrs-thorne.md", "# Mrs. Thorne\n", "# Mrs. Thorne\n\nA quiet soul.\n")
    assert run(capsys, "rename", vault, "Mr. Thorne", "Old Tom")[1]["id"] == "old-tom"
    status, merged, _ = run(capsys, "merge", vault, "Mrs. Thorne", "old-tom", "--chapter", 3)
    assert (status, set(merged["aliases"])) == (0, {"Mr. Thorne", "Mrs. Thorne"})
    before = files(vault)
    assert files(make(english())) == before and not broken_links(vault)
    novel = read_novel(vault)
    assert "A quiet soul." in novel.page("mrs-thorne").body()
    assert novel.upto(2).page("Old Tom").aliases == ("Mr. Thorne",)
    assert "merge" in run(capsys, "rename", vault, "Meg", "Grey")[2]
    assert "same page" in run(capsys, "merge", vault, "Meg", "Margaret")[2]


@pytest.mark.parametrize(("page", "into"), [("Mrs. Thorne", "Margaret Thorne"), ("Margaret Thorne", "Mrs. Thorne")])
def test_a_merge_lasts_whichever_page_is_the_more_mentioned(make, capsys, page, into):
    vault = make(english())
    merged = run(capsys, "merge", vault, page, into)[1]
    assert merged["name"] == into and page in merged["aliases"]
    before = files(vault)
    assert files(make(english())) == before and page not in cast(vault)


def test_a_rename_mends_each_kind_of_link_that_a_reader_writes(make, capsys):
    vault = make(english())
    mine = "| [[{0}\\|town]] |\n\n![[{0}]] ![[{0}#Ties]] [a](locations/{0}.md) [b](https://example.org/saltmere.md)\n"
    write(vault / "mine.md", mine.format("saltmere"))
    edit(vault / "chapters/chapter-001.md", "ferry at Saltmere", "ferry at [[saltmere|Saltmere]]")
    run(capsys, "rename", vault, "Saltmere", "Eelmouth")
    assert (vault / "mine.md").read_text(encoding="utf-8") == mine.format("eelmouth")
    assert "[[eelmouth|Saltmere]]" in (vault / "chapters/chapter-001.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["../x", "CON", "a/b\\c: [[d|e]] #f", "index", "…", "- yes: 1"])
def test_any_name_stays_inside_the_vault_as_text(make, capsys, tmp_path, name):
    vault = make(english())
    status, page, _ = run(capsys, "rename", "--json", vault, "Meg", f" {name}")
    assert (status, page["name"]) == (0, name) and not broken_links(vault)
    assert re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", page["id"]) and page["id"] not in ("con", "index")
    assert {each.name for each in tmp_path.iterdir()} <= {"book.txt", "vault", "home"}


def test_markup_in_the_book_stays_text(make):
    said = "Margaret wrote [[nowhere]] and <b>#tag</b> on the wall, and *then* $5 ![x](y)."
    vault = make(english().replace("“For a penny,”", f"{said}\n\n“For a penny,”").replace("The Heir", "../[[x]]|#"))
    assert said in read_novel(vault).chapters[0].paragraphs and not broken_links(vault)


def test_a_folder_of_notes_is_left_alone(tmp_path, capsys):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/index.md").write_text("mine")
    status, _, err = run(capsys, "import", write(tmp_path / "b.txt", english()), "--vault", tmp_path / "notes")
    assert status == 2 and "already holds" in err and files(tmp_path / "notes") == {"index.md": b"mine"}


def test_a_broken_page_and_a_newer_vault_are_refused_and_kept(make, capsys):
    vault = make(english())
    edit(vault / "locations/saltmere.md", "type: location", "type: [location")
    before = files(vault)
    status, _, err = run(capsys, "rename", vault, "Meg", "Peg")
    assert status == 2 and "saltmere.md" in err and files(vault) == before
    edit(vault / ".lanternkeeper/vault.json", '"format": 1', '"format": 2')
    assert "newer" in run(capsys, "show", vault, "Meg")[2]


def test_a_run_that_is_stopped_at_any_write_resumes_to_the_same_vault(make, monkeypatch):
    whole, write_whole = files(make(english(), "whole")), writing.write_whole
    for stop in range(len(whole) + 5):
        left = iter(range(stop, -1, -1))

        def dying(path, text, left=left):
            if not next(left):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.with_name(f"{path.name}.1.draft").write_text(text[:9], encoding="utf-8")
                raise KeyboardInterrupt
            write_whole(path, text)

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(writing, "write_whole", dying)
            make(english(), f"v{stop}")
            raise KeyboardInterrupt
        assert files(make(english(), f"v{stop}")) == whole


def test_a_long_page_splits_under_its_own_index_and_follows_a_rename(make, capsys):
    day = (
        "On day {0} Margaret rowed {1} sacks of barley over the river to the mill, and came home by the long way round."
    )
    vault = make(english([(f"Day {n}", "\n\n".join(day.format(n, m) for m in range(9))) for n in range(25)]))
    assert len(list(vault.glob("characters/margaret/*.md"))) == 3
    edit(vault / "characters/margaret/margaret-from-011.md", "\n## [[chapter-012", "\nDull.\n\n## [[chapter-012")
    run(capsys, "rename", vault, "Margaret", "Peg")
    page = read_novel(vault).page("Peg")
    assert {each.chapter for each in page.passages} == set(range(1, 26))
    assert [each.chapter for each in page.passages if each.text == "Dull."] == [11]
    assert not (vault / "characters/margaret").exists() and not broken_links(vault)


def test_a_capable_model_retells_and_what_it_invents_is_dropped(make, scripted):
    told = "She works the ferry and takes Grey over the river."
    model = scripted(json.dumps({"text": told}), json.dumps({"text": "She later marries Sir Roland in York."}), size=8)
    vault = make(english(), model="http://127.0.0.1:1/v1")
    text = " ".join(plain(page.body()) for page in read_novel(vault).pages.values())
    assert told in text and "York" not in text and "Roland" not in model.prompts[0].prefix
    before, calls = files(vault), len(model.prompts)
    assert files(make(english())) == before and len(model.prompts) == calls


def test_a_small_model_is_not_asked(make, scripted):
    model, warnings = scripted("{}", size=1), []
    make(english(), model="http://127.0.0.1:1/v1", warn=warnings.append)
    assert not model.prompts and "3B" in warnings[-1]


@pytest.mark.parametrize("seed", range(4))
def test_jumbled_text_imports_without_a_fault(make, seed):
    dice = random.Random(seed)
    words = re.findall(r"\S+\s", english()) if seed % 2 else re.findall(".{1,4}", "\n".join(text for _, text in RIVER))
    titles = ["the Captain said ", "Mrs. ", "Sir ", "de ", "the King of ", "\n\n", "\ue000"]
    assert not broken_links(make("".join(dice.choices(words + titles * 5, k=3000))))


@pytest.mark.parametrize("name", ["hound-of-the-baskervilles", "sanguo-yanyi-1-10"])
def test_the_keys_are_met_even_without_the_entity_model(tmp_path, name):
    if not (SHARED / "novels").is_dir():
        pytest.skip("the folder of real novels is not beside the project")
    key = json.loads((SHARED / "novels" / f"{name}.gold.json").read_text(encoding="utf-8"))
    vault = novels.import_novel(SHARED / "novels" / f"{name}.txt", tmp_path / "v")
    novel, characters = read_novel(vault), key["characters"]
    people, aliases = score(novel.pages.values(), characters)
    assert len(novel.chapters) == key["chapters"] and not broken_links(vault)
    assert people >= 0.9 * len(characters) and aliases >= 0.75 * sum(len(each["aliases"]) for each in characters)


def test_the_entity_model_tells_a_person_from_a_place():
    pull.pull_embedder(catalogue.embedders()["en-entities"])
    tagger, text = Tagger(), "Yesterday Hargreaves sailed to Lisbon."
    try:
        assert tagger.label([(text, 10, 20), (text, 31, 37)]) == ["PER", "LOC"]
    finally:
        tagger.close()


def test_corrections_by_hand_are_followed(make):
    vault = make(english(FERRY[:2]))
    (vault / "characters/edwin-pole.md").rename(vault / "The Doctor.md")
    edit(vault / "characters/margaret-thorne.md", "- Meg\n", "")
    (vault / "characters/Meg.md").write_text("# Meg\n\nSomeone else, I think.\n", encoding="utf-8")
    edit(vault / "locations/saltmere.md", "type: location", "type: item")
    novel = read_novel(make(english()))
    assert novel.page("Pole").path == "The Doctor.md" and not (vault / "characters/edwin-pole.md").exists()
    assert "Meg" not in novel.page("Margaret").aliases and novel.page("Saltmere").type == "item"
    assert "Someone else" in novel.page("Meg").body() and "You are late" in novel.page("Meg").body()
    assert not broken_links(vault) and (vault / "characters/Meg.md").read_text(encoding="utf-8").count("# Meg") == 1


def test_a_bride_keeps_her_page_and_her_new_name_waits_for_its_chapter(make):
    courting = "Miss Ashby walked out with Mr. Crane, and Miss Ashby smiled. Miss Ashby was engaged to Mr. Crane. "
    married = "Mrs. Crane poured the tea, and Mr. Crane said that it was good. Mrs. Crane smiled. " * 3
    novel = read_novel(make(english([("Before", courting), ("After", married)])))
    assert novel.page("Mrs. Crane") is novel.page("Miss Ashby") is not novel.page("Mr. Crane")
    assert not novel.upto(1).named("Mrs. Crane")


def test_the_narrator_is_whoever_is_hailed_and_never_told_of(make):
    told = "I lit the lamp. I was cold.\n\n“Sit down, Harker,” said Quill.\n\nI sat, and Quill nodded.\n\n" * 4
    assert read_novel(make(english([("One", told)]))).narrator(1).name == "Harker"


def test_weddings_gatherings_battles_and_things_have_pages(make):
    more = (
        "The ball at Saltmere began at eight. Nobody forgot the ball at Saltmere, nor the Battle of Reed Fen. "
        "In 1858 Margaret and Sir Roland were married. They never spoke of the Battle of Reed Fen. "
        + "She turned the locket over. "
        * 5
    )
    pages = read_novel(make(english([*FERRY, ("The Ball", more)]))).pages
    assert {"the-ball-at-saltmere", "battle-of-reed-fen", "the-locket"} <= pages.keys()
    assert pages["wedding-of-margaret-thorne-and-sir-roland-vane"].facts["start"] == "1858"
