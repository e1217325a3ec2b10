"""Attempts that the adventure did not foresee: a check with stakes, and effects that the world keeps."""

from collections.abc import Callable

from lanternkeeper.engine.improvise import feats, gestures, social, stealth, stunts, tabled, things
from lanternkeeper.engine.improvise.attempt import Attempt
from lanternkeeper.engine.resolve import resting
from lanternkeeper.engine.ruling import Ruling
from lanternkeeper.engine.step import Step

DEEDS: dict[str, Callable[[Attempt], None]] = {
    **things.DEEDS,
    **feats.DEEDS,
    **stealth.DEEDS,
    **social.DEEDS,
    **gestures.DEEDS,
    **stunts.DEEDS,
    "heal": lambda attempt: resting.tend(attempt.step, attempt.ruling),
}
_NEED_THEIR_OBJECT = ("burn", "break", "shift", "climb", "steal", "mark", "tie", "tame", "consume", "sense", "douse")


def improvise(step: Step, ruling: Ruling) -> None:
    attempt = Attempt(step, ruling)
    if ruling.is_absent and ruling.deed in _NEED_THEIR_OBJECT:
        attempt.miss()
    else:
        DEEDS.get(ruling.deed, tabled.play)(attempt)
