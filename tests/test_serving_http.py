"""`serve`, in the test's own process."""

import asyncio
import json
import threading

import pytest

from lanternkeeper.app.serving import guard, host, uploads, web
from lanternkeeper.app.table import Table
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.saves import library
from lanternkeeper.saves.receipts import Receipts
from tests import doors
from tests.players import Follower

FIFTH = "the-bounds-of-much-owing"
STREAM = {"Accept": "text/event-stream"}
TOKEN = "sixteen-or-more-letters"


@pytest.fixture
async def client():
    async with doors.in_process() as opened:
        await opened.post("/games", json={"adventure": "low-water", "save": "demo", "seed": 1})
        yield opened


async def ok(request):
    response = await request
    assert response.status_code == 200, response.text
    return response.json()


async def refused(request, status, cause):
    response = await request
    assert (response.status_code, cause in response.json()["detail"]) == (status, True), response.text


def say(client, line, save="demo", **headers):
    return client.post(f"/games/{save}/turns", json={"line": line}, headers=headers)


async def test_a_game_is_begun_played_undone_and_resumed(client):
    before = await ok(client.get("/games/demo"))
    played = await ok(say(client, "read the notice"))
    history = (await ok(client.get("/games/demo/turns")))["entries"]
    assert history[-1] == {"turn": 1, "line": "read the notice", "text": played["text"]}
    assert (await ok(client.post("/games", json={"save": "demo"})))["turn"] == 1
    assert (await ok(client.post("/games/demo/undo")))["turn"] == 0
    assert await ok(client.get("/games/demo")) == before


async def test_unnamed_games_begun_together_each_get_a_name(client):
    begun = await asyncio.gather(*(ok(client.post("/games")) for _ in range(3)))
    assert {each["save"] for each in begun} == {"low-water", "low-water-2", "low-water-3"}
    assert (await ok(say(client, "wait", "low-water-2")))["turn"] == 1


async def test_the_stream_gives_the_stored_turn_then_its_voice(scripted):
    scripted(" settles into a deep hush.")
    async with doors.in_process(model="smollm2-135m") as client:
        told = doors.events((await client.post("/games", json={"save": "demo", "seed": 1}, headers=STREAM)).text)
        await refused(say(client, "wait", "nothing", **STREAM), 404, "no game")
    (first, plain), (second, sentence), (last, whole) = told
    assert (first, second, last) == ("turn", "voice", "done")
    assert (plain["voice"], whole["voice"], whole["text"]) == (
        "",
        sentence["text"],
        f"{plain['text']}\n{whole['voice']}",
    )


async def test_one_key_plays_one_turn_even_after_a_restart():
    key = {"Idempotency-Key": "one"}
    async with doors.in_process() as client:
        await client.post("/games", json={"save": "demo"})
        first, *others = await asyncio.gather(*(ok(say(client, "wait", **key)) for _ in range(4)))
        assert others == [first] * 3
        await refused(say(client, "look", **key), 409, "different request")
    async with doors.in_process() as client:
        assert doors.events((await say(client, "wait", **key, **STREAM)).text) == [("done", first)]
        assert (await ok(client.get("/games/demo")))["turn"] == 1
        await client.delete("/games/demo")
        await client.post("/games", json={"save": "demo"})
        await ok(say(client, "look", **key))


async def test_a_refused_request_leaves_its_key_free(client):
    await refused(say(client, "/export", **{"Idempotency-Key": "k"}), 400, "/export")
    assert (await ok(say(client, "wait", **{"Idempotency-Key": "k"})))["turn"] == 1


async def test_a_request_that_was_cut_off_is_not_played_again(client, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Receipts, "settle", lambda *_: None)
        await say(client, "wait", **{"Idempotency-Key": "k"})
    await refused(say(client, "wait", **{"Idempotency-Key": "k"}), 409, "may have been played")
    assert (await ok(client.get("/games/demo")))["turn"] == 1


def test_receipts_of_a_newer_version_are_refused(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("lanternkeeper.saves.receipts.VERSION", 2)
        Receipts(tmp_path / "receipts.sqlite").close()
    with pytest.raises(LanternkeeperError, match="newer"):
        Receipts(tmp_path / "receipts.sqlite")


async def test_clients_of_one_game_take_turns(client):
    turns = await asyncio.gather(*(ok(say(client, "read the notice")) for _ in range(8)))
    assert sorted(each["turn"] for each in turns) == list(range(1, 9))


async def test_a_slow_voice_holds_up_only_its_own_game(scripted):
    may_speak, is_speaking = threading.Event(), threading.Event()

    def slowly():
        is_speaking.set()
        may_speak.wait(20)
        yield "The air tastes of salt."

    scripted(slowly())
    async with doors.in_process(model="smollm2-135m") as client:
        Table.open(save="other", model="none").close()
        slow = asyncio.create_task(client.post("/games", json={"save": "slow"}))
        await asyncio.to_thread(is_speaking.wait, 20)
        await ok(say(client, "/roll d6", "other"))
        assert not slow.done()
        slow.cancel()
        may_speak.set()
        assert (await ok(client.get("/games/slow")))["turn"] == 0


async def test_games_are_let_go_when_there_are_too_many(monkeypatch):
    monkeypatch.setattr(host, "MOST_OPEN", 1)
    async with doors.in_process() as client:
        for save in ("first", "second", "third"):
            await ok(client.post("/games", json={"save": save}))
        with Table.open(save="first", model="none"):
            await refused(say(client, "wait", "first"), 409, "open in another")
        assert (await ok(say(client, "wait", "first")))["turn"] == 1


async def test_every_ruling_is_a_turn_that_undo_takes_back(client):
    await client.post("/games", json={"adventure": FIFTH, "save": "five", "seed": 1})
    rulings = {
        "checks": {"skill": "stealth", "dc": 12},
        "damage": {"amount": 4, "type": "fire"},
        "healing": {"amount": "1d2"},
        "rests": {"length": "long"},
        "xp": {"amount": 50},
        "levels": None,
    }
    parties = [await ok(client.get("/games/five/party"))]
    for turn, (path, body) in enumerate(rulings.items(), 1):
        assert (await ok(client.post(f"/games/five/{path}", json=body)))["turn"] == turn
        parties.append(await ok(client.get("/games/five/party")))
    first, _, hurt, _, rested, paid, raised = (each["members"][0] for each in parties)
    assert (hurt["hp"], rested["hp"]) == (first["hp"] - 4, first["hp"])
    assert (paid["xp"], raised["level"]) == (first["xp"] + 50, first["level"] + 1)
    for party in reversed(parties[:-1]):
        await ok(client.post("/games/five/undo"))
        assert await ok(client.get("/games/five/party")) == party


async def test_a_fight_by_ids(client):
    turn, follower = await ok(client.post("/games", json={"adventure": FIFTH, "save": "five", "seed": 1})), Follower()
    await refused(client.post("/games/five/rounds"), 400, "No fight")
    while not turn["state"]["foes"] or turn["choices"]:
        turn = await ok(say(client, follower.line(doors.seen(turn)), "five"))
    if not turn["state"]["in_combat"]:
        await ok(client.post("/games/five/initiative"))
    combat = await ok(client.get("/games/five/combat"))
    foe = next(each for each in combat["fighters"] if each["side"] == "foe")
    assert {"hero", foe["id"]} <= set(combat["order"]) and combat["acting"] == "hero"
    assert (await ok(client.post("/games/five/attacks", json={"target": foe["id"]})))["intent"] == "attack"
    while (await ok(client.get("/games/five/combat")))["in_combat"]:
        assert (await ok(client.post("/games/five/rounds")))["text"]


async def test_manual_dice_are_set_used_and_cleared_in_assist_mode_only(client):
    dice = [{"sides": 100, "face": 1, "whose": "hero"}, {"sides": 6, "face": 3, "whose": "others"}]
    await refused(client.put("/games/demo/manual-dice", json={"dice": dice}), 409, "assist mode")
    await client.post("/games", json={"save": "real", "mode": "assist", "undo": False})
    assert await ok(client.get("/games/real/mode")) == {"mode": "assist", "deadly": False, "undo": False}
    await refused(client.put("/games/real/manual-dice", json={"dice": [{"sides": 6, "face": 7}]}), 422, "no 7")
    assert await ok(client.put("/games/real/manual-dice", json={"dice": dice[::-1]})) == {"dice": dice}
    (roll,) = (await ok(client.post("/games/real/checks", json={"skill": "listen"})))["rolls"]
    assert (roll["total"], roll["manual"]) == (1, True)
    assert await ok(client.get("/games/real/manual-dice")) == {"dice": dice[1:]}
    assert await ok(client.delete("/games/real/manual-dice")) == {"dice": []}


async def test_rolls_with_no_game(client):
    rolled = await ok(client.post("/rolls", json={"formula": "3d6+1", "seed": 5}))
    assert (len(rolled["dice"]), rolled["total"]) == (3, sum(rolled["dice"]) + 1)
    check = await ok(client.post("/checks/5e", json={"modifier": 3, "dc": 15, "mode": "advantage"}))
    assert (check["total"], check["success"]) == (max(check["dice"]) + 3, max(check["dice"]) >= 12)
    assert (await ok(client.post("/checks/d100", json={"value": 60, "difficulty": "hard"})))["target"] == 30
    await refused(client.post("/rolls", json={"formula": "1000d6"}), 400, "No roll")


async def test_the_map_and_the_sheet_page(client):
    game = await ok(client.get("/games/demo"))
    (here,) = [each for each in (await ok(client.get("/games/demo/map")))["places"] if each["explored"]]
    assert (here["name"], [way["to"] for way in here["exits"]]) == (game["state"]["scene"], game["state"]["exits"])
    page, (hero,) = await client.get("/games/demo/party/page"), (await ok(client.get("/games/demo/party")))["members"]
    assert page.headers["content-type"].startswith("text/html") and f"<h2>{hero['name']}</h2>" in page.text


async def test_saves_are_copied_renamed_and_deleted(client):
    await say(client, "read the notice")
    await ok(client.post("/games/demo/copies", json={"name": "early", "turn": 0}))
    await ok(client.post("/games/demo/copies", json={"name": "late"}))
    await ok(client.post("/games/demo/rename", json={"name": "灯塔"}))
    assert (await client.post("/games/late/rename", json={"name": "early"})).status_code == 409
    await ok(client.delete("/games/late"))
    assert {each["save"]: each["turn"] for each in (await ok(client.get("/games")))["games"]} == {"early": 0, "灯塔": 1}
    await refused(say(client, "wait"), 404, "no game")


async def test_an_upload_is_imported_with_progress_and_played(client, mill_pdf):
    sent = await client.post("/adventures", files={"file": ("mill.pdf", mill_pdf.read_bytes())}, headers=STREAM)
    *progress, (last, added) = doors.events(sent.text)
    assert ({event for event, _ in progress}, last) == ({"progress"}, "done")
    assert added["id"] in [each["id"] for each in (await ok(client.get("/adventures")))["adventures"]]
    hero = (await ok(client.get(f"/adventures/{added['id']}")))["heroes"][-1]["name"]
    assert hero in (await ok(client.post("/games", json={"adventure": added["id"], "hero": hero})))["text"]
    await refused(client.post("/adventures", files={"file": ("empty.md", b"")}), 400, "empty.md is empty")


async def test_an_import_that_fails_midway_ends_its_stream_with_the_cause(client, mill_pdf, home):
    (home / "adventures").write_text("a file, where a folder should be", encoding="utf-8")
    sent = await client.post("/adventures", files={"file": ("mill.pdf", mill_pdf.read_bytes())}, headers=STREAM)
    (first, _), *_, (last, fault) = doors.events(sent.text)
    assert (first, last) == ("progress", "error") and str(home) not in fault["detail"]
    assert "fault of its own" not in fault["detail"]
    await refused(
        client.post("/adventures", files={"file": ("torn.pdf", b"%PDF-1.4 x")}, headers=STREAM), 400, "torn.pdf"
    )


async def test_an_uploaded_adventures_id_is_no_path(client, home):
    (home / "private.md").write_text("# Zorrish\n\nZorrish is the password.", encoding="utf-8")
    (home / "lore").mkdir()
    text = library.as_text(library.built_in()[0].model_copy(update={"id": ".."}))
    await ok(client.post("/adventures", files={"file": ("dots.yaml", text.encode())}))
    await ok(client.post("/games", json={"adventure": "..", "save": "dots"}))
    assert (await ok(client.get("/games/dots/lore/sources")))["sources"] == []


async def test_a_forged_adventure_can_be_played(client):
    forged = await ok(client.post("/forge", json={"theme": "a haunted lighthouse", "system": "d100", "seed": 3}))
    assert forged["title"] in (await ok(client.post("/games", json={"adventure": forged["id"]})))["text"]


async def test_rules_are_added_found_and_expanded(client):
    book = "# Ferries\n\n## Tolls\n\n" + "\n\n".join(f"Toll {n} for a ferry is paid in salt. " * 9 for n in range(12))
    added = await ok(client.post("/rulebooks", files={"file": ("house.md", book.encode())}))
    assert [each["book"] for each in added["books"]] == ["house"]
    hit, *_ = (await ok(client.get("/rules", params={"question": "ferry tolls"})))["hits"]
    whole = await ok(client.get("/rules/section", params={"book": hit["book"], "section": hit["section"]}))
    assert len(hit["text"]) <= 2000 < len(whole["text"]) and hit["text"] in whole["text"]


async def test_lore_is_attached_found_and_removed(client):
    page = b"# The Zorrish Bell\n\nThe Zorrish Bell was cast from cannon, and rings only in fog."
    await ok(client.post("/games/demo/lore/sources", files={"file": ("bell.md", page)}))
    question = {"question": "what is the Zorrish Bell?"}
    assert "cannon" in (await ok(client.get("/games/demo/lore", params=question)))["hits"][0]["text"]
    await ok(client.delete("/games/demo/lore/sources", params={"name": "bell"}))
    assert "cannon" not in (await client.get("/games/demo/lore", params=question)).text


async def test_each_character_has_their_own_memories(client):
    memory = {"id": "boat", "text": "I lost my boat in the storm."}
    await ok(client.post("/games/demo/memories", json={"character": "Ada", **memory}))
    for character, hits in (("ada", [memory]), ("Bert", [])):
        found = await ok(client.get("/games/demo/memories", params={"character": character, "question": "the boat"}))
        assert found["hits"] == hits


async def test_secrets_are_offered_only_when_the_user_asks(client):
    clue = library.built_in()[0].clues[-1].title
    for path in ("/games/demo/keeper", "/adventures/low-water/keeper"):
        assert (await client.get(path)).status_code == 404
    assert "/keeper" not in (await client.get("/openapi.json")).text
    async with doors.in_process(keeper=True) as keeper:
        await keeper.post("/games", json={"save": "kept"})
        view, whole = await ok(keeper.get("/games/kept/keeper")), await ok(keeper.get("/adventures/low-water/keeper"))
    assert clue == view["unknown_clues"][-1]["title"] == whole["adventure"]["clues"][-1]["title"]


async def test_no_name_is_taken_for_a_path_or_a_model(client, tmp_path, home):
    outside = tmp_path / "outside.yaml"
    outside.write_text(library.as_text(library.built_in()[0]), encoding="utf-8")
    await refused(client.post("/games", json={"adventure": str(outside)}), 404, "no adventure")
    for name in ("../out", str(tmp_path / "out")[-60:], "..", "a\\b", "a\0b", "𠀀" * 64):
        for path, field in (("/games", "save"), ("/games", "carry"), ("/games/demo/copies", "name")):
            assert (await client.post(path, json={field: name})).status_code == 400, (name, field)
    await refused(client.post("/games", json={"model": "none"}), 422, "model")
    for line in ("/export", " /handout", "/tone grim", "/save elsewhere"):
        await refused(say(client, line), 400, "another program")
    await ok(client.post("/rulebooks", files={"file": ("../../notes.md", b"# Tolls\n\nA toll is paid in salt.")}))
    assert sorted(tmp_path.iterdir()) == [home, outside]


async def test_a_damaged_save_is_named_without_its_path(client, home):
    (home / "saves" / "torn.sqlite").write_bytes(b"not a database" * 100)
    await refused(say(client, "wait", "torn"), 409, "damaged")
    assert str(home) not in (await client.get("/games")).text + (await say(client, "wait", "torn")).text


async def test_bodies_and_uploads_have_limits(client, monkeypatch):
    async def unmeasured():
        yield json.dumps({"line": "x" * web.LARGEST_BODY}).encode()

    kind = {"Content-Type": "application/json"}
    await refused(say(client, "x" * web.LARGEST_BODY), 413, "64 KB")
    await refused(client.post("/games/demo/turns", content=unmeasured(), headers=kind), 413, "64 KB")
    await refused(client.post("/games/demo/turns", content='{"line": "wait"}'), 422, "Content-Type")
    await refused(client.post("/games/demo/turns", content='{"line":', headers=kind), 422, "JSON at line 1, column 9")
    await refused(client.post("/games/demo/turns", content='{"line": "\\ud800"}', headers=kind), 422, "line")
    monkeypatch.setattr(uploads, "LARGEST_UPLOAD", 2**20)
    await refused(client.post("/adventures", files={"file": ("big.md", b"x" * (2**20 + 1))}), 413, "an upload 50 MB")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8642", "Origin": "http://localhost:8642", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Host": "[::1]:8642"}, 200),
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "localhost.elsewhere.example"}, 403),
        ({"Host": "localhost:1@elsewhere.example"}, 403),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:3000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
async def test_other_hosts_and_origins_are_refused(headers, status):
    async with doors.in_process() as client:
        assert (await client.get("/health", headers=headers)).status_code == status


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"address": "0.0.0.0"}, "needs a token"),
        ({"address": ""}, "needs a token"),
        ({"address": "::"}, "needs a token"),
        ({"names": ("table.example",)}, "needs a token"),
        ({"address": "0.0.0.0", "token": "short"}, "at least 16"),
    ],
)
def test_any_other_address_needs_a_good_token(terms, cause):
    with pytest.raises(LanternkeeperError, match=cause):
        guard.Entry(**terms)


async def test_the_token_is_checked():
    async with doors.in_process(entry=guard.Entry("0.0.0.0", TOKEN, ("table.example",))) as client:
        for sent in ("", "Bearer", f"Bearer {TOKEN}x", f"Basic {TOKEN}"):
            await refused(client.get("/games", headers={"Authorization": sent}), 401, "token")
        await ok(client.get("/games", headers={"Authorization": f"Bearer {TOKEN}", "Host": "Table.example:80"}))
        assert "HTTPBearer" in (await ok(client.get("/openapi.json")))["components"]["securitySchemes"]


@pytest.mark.filterwarnings("ignore:open_binary is deprecated")
async def test_the_docs_page_needs_no_network(client):
    page = (await client.get("/docs")).text
    assert page.count("://") == page.count("http://127.0.0.1/docs/") == len(guard.DOCS_FILES)
    for path in guard.DOCS_FILES.values():
        assert (await client.get(path)).content
