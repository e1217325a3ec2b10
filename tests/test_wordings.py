"""The plain text is a whole game, so it must not wear out."""

import re
from collections import Counter

import pytest

from lanternkeeper.engine.language import language
from lanternkeeper.engine.narration.plain import wordings
from lanternkeeper.saves import library
from tests.players import Sensible, Sitting

AN_HOUR = 100
MOST_USES = 3
ENGLISH = language("en")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("adventure", range(2))
def test_no_stock_sentence_wears_out_in_an_hour(adventure, seed):
    sitting, player, used = Sitting(library.built_in()[adventure], seed, seed * 2, seed % 2), Sensible(), Counter()
    while sitting.state.turn < AN_HOUR and not sitting.state.ending:
        sitting.say(player.line(sitting.world))
        used.update(event.kind for event in sitting.last.events if event.kind in ENGLISH.messages)
    prose = {kind: count for kind, count in used.items() if not re.match("note|log|aside|change", kind)}
    assert len(prose) > 3
    assert {kind: count for kind, count in prose.items() if count > MOST_USES * len(wordings(kind, ENGLISH))} == {}


def test_a_further_variant_asks_for_nothing_that_its_message_lacks():
    def fields(templates):
        return {name.lower() for template in templates for name in re.findall(r"{(\w+)}", template)}

    agreeing = set(ENGLISH.messages["agreement"]["you"])
    for kind, more in ENGLISH.messages["more"].items():
        given = fields(ENGLISH.variants(kind))
        assert fields(more) <= given | (agreeing if given & agreeing else set()), kind
