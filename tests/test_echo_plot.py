"""From a story to roles, a conflict, stakes and turning points. Every story here is invented."""

import pytest

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.ingest.echo import review
from lanternkeeper.ingest.echo.draft import Draft
from lanternkeeper.ingest.echo.story import story_of
from lanternkeeper.ingest.echo.vocabulary import phrases, table
from tests.benchmarks.echo_stories import cases, count, has_foe, is_ours


def draft(text):
    return Draft(story_of(text), 1)


def roles(made):
    return {who.relation: role for who, role in made.plot.roles.items()}


@pytest.mark.parametrize("case", cases("tuning"), ids=lambda case: case.conflict)
def test_the_conflict_and_the_villain_are_the_storys(case):
    made = draft(case.text)
    assert made.plot.conflict == case.conflict
    assert has_foe(case, made)
    assert not [detail for detail in case.planted if count(detail, repr(made.retelling())) and not is_ours(detail)]


def test_turning_points_keep_their_order_and_their_doers():
    made = draft("My client Dana promised to pay the invoice. My friend Priya helped me. Then Dana threatened me.")
    dana, priya = (detail.stand_in for detail in made.details)
    assert [turn.key for turn in made.plot.turns] == ["promise", "help", "threat"]
    assert [(dana in each, priya in each) for each in made.retelling().anchors.turning_points] == [
        (True, False),
        (False, True),
        (True, False),
    ]


@pytest.mark.parametrize("text", ["My boss never apologised. I lied to him.", "老板没有道歉。我对他撒谎了。"])
def test_what_was_not_done_or_was_done_by_the_writer_is_not_laid_on_the_villain(text):
    assert draft(text).plot.turns == []


def test_nobody_real_is_the_villain_of_a_misfortune_and_the_dead_are_not_met():
    ill = draft("My father was diagnosed with cancer. The doctor refused to operate.")
    assert roles(ill) == {"father": "patron", "doctor": "witness"}
    assert ill.retelling().premise.startswith("Your father is ill.")
    assert roles(draft("My grandmother passed away in spring. My sister helped me.")) == {"sister": "ally"}


def test_a_loved_one_who_was_cheated_is_not_taken_for_the_cheat():
    made = draft("A scam took my grandfather's pension. My grandfather lied about it, as he was ashamed.")
    assert roles(made) == {"grandfather": "witness"}


def test_a_detail_that_is_missed_still_goes_no_further():
    made = draft("my client, known to all as pickle, never paid for the purple zeppelin")
    assert not any(word in repr(made.retelling()) for word in ("pickle", "purple", "zeppelin"))


class Hearing:
    """An embedder that finds every story nearest to grief."""

    def __init__(self):
        self.heard = []

    def embed(self, texts):
        self.heard += texts
        others = {each["about"] for key, each in table("en", "conflicts").items() if key != "grief"}
        return [[1.0, 0.0] if text in others else [0.0, 1.0] for text in texts]


def test_an_embedder_settles_what_words_cannot_and_hears_only_stand_ins():
    made, embedder = draft("Priya is no longer with us."), Hearing()
    assert made.plot.conflict == "quarrel"
    made.weigh(embedder)
    assert made.plot.conflict == "grief"
    assert embedder.heard[-1] == f"{made.details[0].stand_in} is no longer with us."


def test_a_failed_embedder_leaves_the_words_to_decide():
    class Broken:
        def embed(self, texts):
            raise ModelError("gone")

    made = draft("my quarrel with a client")
    made.weigh(Broken())
    assert (made.plot.conflict, made.lacks_meaning) == ("demands", True)


def test_a_doubtful_conflict_is_called_a_guess_until_the_writer_chooses():
    made = draft("My landlord and I have not got on since the spring.")
    row = review.sections(made)[1][1][0]
    assert "guess" in row.label and all("landlord" in label for label, _ in row.choices[:2])
    row.choices[1][1]()
    assert (made.plot.conflict, made.is_guess) == ("home", False)


def test_corrections_outlast_later_ones():
    made = draft("My client Dana promised to pay the invoice. My friend Priya saw it, and so did pickle.")
    made.cast_as(next(who for who in made.plot.roles if who.relation == "friend"), "villain")
    made.set_turn("promise", False)
    made.set_turn("threat", True)
    made.choose("stakes", "home")
    made.hide("person", "pickle")
    assert (roles(made)["friend"], roles(made)["client"]) == ("villain", "witness")
    assert ([turn.key for turn in made.plot.turns], made.plot.stakes) == (["threat"], "home")


@pytest.mark.parametrize("text", ["My client Dana of Leeds refused to pay.", "杭州的客户王建国不肯付款。"])
def test_every_choice_of_the_review_gives_a_whole_retelling(text):
    for at, row in enumerate(row for _, rows in review.sections(draft(text)) for row in rows):
        for n in range(len(row.choices)):
            made = draft(text)
            [row for _, rows in review.sections(made) for row in rows][at].choices[n][1]()
            told = made.retelling()
            assert [figure.role for figure in told.anchors.people].count("villain") == 1
            assert "{" not in "".join([told.premise, *told.anchors.turning_points])


@pytest.mark.parametrize("name", ["relations", "conflicts", "stakes", "things", "settings", "turns"])
def test_chinese_has_its_own_words_for_everything(name):
    texts = {"is", "title", "premise", "own_premise", "wants", "about", "told", "name", "cues"}
    for key, entry in phrases("en", name).items():
        assert texts & set(entry) <= set(phrases("zh", name)[key]), key
