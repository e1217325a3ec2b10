"""The index: what it finds, what it must not, and what survives undo and a change of embedder."""

import zlib
from dataclasses import replace

import apsw
import pytest

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.saves.search import CONVERSATION, NOTES, Entry, Index, Source, connect, vectors, words
from lanternkeeper.saves.search.speech import parted

SAME = {"physician": "doctor", "blade": "sword"}


class Hashing:
    """Knows two pairs of synonyms, and otherwise goes by spelling."""

    def __init__(self, name="hashing", size=256):
        self.name, self.size, self.seen = name, size, []

    def ready(self):
        return True

    def embed(self, texts):
        self.seen += texts
        found = [[0.0] * self.size for _ in texts]
        for vector, text in zip(found, texts, strict=True):
            for word in text.lower().replace(".", "").split():
                vector[zlib.crc32(SAME.get(word, word).encode()) % self.size] += 1
        return found


class Broken(Hashing):
    def embed(self, texts):
        raise ModelError("it is gone")

    def score(self, query, texts):
        raise ModelError("it is gone")


@pytest.fixture
def db():
    return apsw.Connection(":memory:")


def found(index, query, **options):
    return [hit.entry.key for hit in index.search(query, **options)]


def test_a_hit_is_the_entry_as_added_with_its_source(db):
    entry = Entry("k", "She hid the keys.", "ada", "", "t", "Keys", ("ring",), ("Ada",), "Hall", "Bo", Source(turn=0))
    index = Index(db, "notes")
    index.add([entry, Entry("other", "It rains.")])
    assert [hit.entry for hit in index.search("who was hiding a key?")] == [entry]


@pytest.mark.parametrize("query", ["钥匙在哪里？", "医生说了什么", "井"])
def test_chinese_words_of_any_length_are_found(db, query):
    index = Index(db, "notes")
    index.add([Entry("key", "医生把钥匙扔进了井里。"), Entry("rain", "外面在下雨，什么也看不见。")])
    assert found(index, query) == ["key"]


@pytest.mark.parametrize("query", ['key" OR', "key* NEAR(", "title:key -", "key\x00\ud800", "key @words " * 9000])
def test_a_query_is_only_text(db, query):
    index = Index(db, "notes", Hashing())
    index.add([Entry("key\ud800", "A key \x00 \ud800 @ here")])
    assert found(index, query) == ["key\ud800"]


def test_meaning_finds_what_words_miss(db):
    index = Index(db, "notes", Hashing())
    index.add([Entry("doctor", "The doctor left."), Entry("rain", "It rains.")])
    assert found(index, "physician") == ["doctor"]
    assert found(index, "physician", words_only=True) == []


@pytest.mark.parametrize("is_large", [False, True])
def test_what_is_locked_or_anothers_plays_no_part(db, monkeypatch, is_large):
    if is_large:
        monkeypatch.setattr(vectors, "EXACT_UP_TO", 0)
    index = Index(db, "notes", Hashing(), profile=CONVERSATION)
    index.add([Entry("mine", "The old sword is somewhere in the long grass.", "ada", thread="t")])
    index.add([Entry("rain", "Rain.", "ada", thread="t")])
    alone = index.search("sword", scopes=["ada"])
    index.add(Entry(f"bo{n}", "sword", "bo", thread="t", title="sword") for n in range(500))
    index.add(Entry(f"locked{n}", "sword", "ada", "late", "t", links=("sword",)) for n in range(500))
    index.finish()
    assert index.search("sword", scopes=["ada"]) == alone
    assert found(index, "sword", scopes=[]) == []
    assert found(index, "sword", scopes=["ada"], unlocked=["late"])[0].startswith("locked")
    assert [entry.key for entry in index.thread("mine")] == ["mine", "rain"]


def test_common_words_still_find_entries(db, monkeypatch):
    monkeypatch.setattr(words, "COUNTED", 5)
    monkeypatch.setattr(words, "POSTINGS", 10)
    index = Index(db, "notes")
    index.add([Entry("both", "red door"), *(Entry(str(n), "red wall" if n % 2 else "blue door") for n in range(200))])
    assert found(index, "red door")[0] == "both"


def test_an_answer_is_found_by_the_question_before_it(db):
    index = Index(db, "talk", profile=CONVERSATION)
    lines = ["Bo: Fine day.", "Ada: So it is.", "Bo: Hm.", "Bo: What is your horse called?", "Ada: Pepper."]
    index.add(Entry(str(n), line, thread="t") for n, line in enumerate(lines))
    assert set(found(index, "What is Ada's horse called?", limit=2)) == {"3", "4"}


def test_aliases_and_the_graph_lead_to_pages_without_the_querys_words(db):
    index = Index(db, "lore")
    index.add(
        [
            Entry("queen", "She ruled long.", title="Maud", aliases=("the Grey Queen",), links=("Harl",)),
            Entry("town", "A port.", title="Harl"),
            Entry("song", "A ballad.", title="Tide Song", links=("Maud",)),
            Entry("far", "A hill.", title="Tor"),
        ]
    )
    first, *rest = index.search("who was the grey queen?")
    assert (first.entry.key, first.is_named) == ("queen", True)
    assert {hit.entry.key: list(hit.ranks) for hit in rest} == {"town": ["graph"], "song": ["graph"]}
    assert found(index, "grey queen", profile=replace(NOTES, graph=0)) == ["queen"]


def test_retiring_restoring_and_replacing(db):
    embedder = Hashing()
    index = Index(db, "notes", embedder)
    index.add([Entry("a", "doctor", title="Vane"), Entry("b", "sword")])
    index.finish()
    index.retire(["a", "a", "unknown"])
    assert found(index, "doctor Vane") == []
    index.restore(["a", "b"])
    assert found(index, "physician") == ["a"]
    assert embedder.seen.count("Vane: doctor") == 1
    index.add([Entry("a", "rain")])
    index.remove(["b"])
    assert (found(index, "doctor Vane sword"), found(index, "rain"), index.keys("")) == ([], ["a"], ["a"])


def test_changes_belong_to_the_callers_transaction(db):
    index = Index(db, "notes", Hashing())
    index.add([Entry("kept", "doctor")])
    with pytest.raises(KeyError), db:
        index.add([Entry("lost", "doctor")])
        index.retire(["kept"])
        index.finish()
        raise KeyError
    assert found(index, "physician") == ["kept"]


def test_another_embedder_rebuilds_every_vector(tmp_path):
    first = Index(connect(tmp_path / "index.sqlite"), "notes", Hashing())
    first.add([Entry("a", "doctor"), Entry("b", "sword", "other"), Entry("c", "doctor sword")])
    first.catch_up()
    first.retire(["c"])
    second = Index(connect(tmp_path / "index.sqlite"), "notes", Hashing("wider", 300))
    assert found(second, "physician", scopes=[""]) == ["a"]
    second.restore(["c"])
    assert found(second, "blade") == ["b", "c"]


def test_failed_models_leave_the_words(db):
    warnings = []
    index = Index(db, "notes", Broken(), reranker=Broken(), warn=warnings.append)
    index.add([Entry("a", "doctor"), Entry("b", "the doctor and the sword")])
    assert found(index, "doctor") == ["a", "b"]
    assert ["embedder" in warnings[0], "reranker" in warnings[1]] == [True, True]


def test_the_reranker_has_a_say(db):
    class Longest:
        def score(self, query, texts):
            return [len(text) for text in texts]

    index = Index(db, "notes", reranker=Longest())
    index.add([Entry("a", "doctor"), Entry("b", "the doctor and the sword")])
    assert found(index, "doctor") == ["b", "a"]


@pytest.mark.parametrize(
    "head",
    [
        "Ada: ",
        "[1:56 pm on 8 May, 2023] Ada: ",
        "(8 May 2023) Ada: ",
        "1:56 pm on 8 May, 2023 Ada: ",
        "1:56 pm on 8 May, 2023: Ada: ",
        "2023-05-08 13:56 | Ada: ",
        "8 May, 2023 - Ada said, ",
        "Ada (1:56 pm on 8 May, 2023): ",
        "Ada [day 3]: ",
        "Ada, on 8 May 2023: ",
    ],
)
def test_a_lines_date_and_speaker_are_told_from_what_was_said(head):
    assert parted(head + "Listen: it was 1920.") == ("Ada", "Listen: it was 1920.")


def test_chinese_speakers_and_lines_without_one():
    assert parted("[5月8日] 林医生：钥匙在井里。") == ("林医生", "钥匙在井里。")
    assert parted("The rule is this: wait.") == ("", "The rule is this: wait.")


def test_a_speaker_is_asked_after_in_the_first_person(db):
    embedder = Hashing()
    index = Index(db, "talk", embedder, profile=CONVERSATION)
    index.add([Entry("thanks", "Bo: Thanks, Ada!"), Entry("dog", "Ada: I lost my dog."), Entry("no", "Cy: Hm.", "far")])
    assert found(index, "Did Cy find Ada's dog in Adam's barn?", scopes=[""])[0] == "dog"
    assert embedder.seen[-1] == "Did Cy find my dog in Adam's barn?"
