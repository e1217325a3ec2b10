"""The review as rows and their choices, which the screen and the line mode both show."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from lanternkeeper.ingest.echo.cast import Someone
from lanternkeeper.ingest.echo.details import NAMED, Detail
from lanternkeeper.ingest.echo.draft import Draft
from lanternkeeper.ingest.echo.plot import Turn
from lanternkeeper.ingest.echo.retelling import tell_turn
from lanternkeeper.ingest.echo.vocabulary import say, table
from lanternkeeper.ingest.forge.order import ROLES

Choice = tuple[str, Callable[[], None]]


@dataclass(frozen=True)
class Row:
    label: str
    text: str = field(repr=False)
    choices: list[Choice] = field(repr=False)


def sections(draft: Draft) -> list[tuple[str, list[Row]]]:
    """The replacements hold the writer's own words, and are for the writer's screen alone."""
    replaced = [_replacement(draft, detail) for detail in draft.details]
    return [
        (say("replaced_title" if replaced else "nothing_replaced"), replaced),
        (say("mapping_title"), _mapping(draft)),
    ]


def _replacement(draft: Draft, detail: Detail) -> Row:
    kinds = sorted(NAMED, key=lambda kind: kind != detail.kind) if detail.kind in NAMED else []
    choices: list[Choice] = [
        (say("another_name" if kind == detail.kind else f"it_is_{kind}"), partial(draft.rename, detail, kind))
        for kind in kinds
    ]
    choices.append((say("not_personal"), partial(draft.unhide, detail)))
    return Row(say(f"kind_{detail.kind}"), f"{', '.join(detail.forms)} → {detail.stand_in}", choices)


def _mapping(draft: Draft) -> list[Row]:
    told, language = draft.retelling(), draft.language

    def one_of(name: str, keys: Iterable[str], label: str) -> list[Choice]:
        return [(table(language, name)[key][label], partial(draft.choose, name, key)) for key in keys]

    def telling(turn: Turn) -> str:
        return tell_turn(turn, draft.plot, draft.names, language)

    present = {turn.key for turn in draft.plot.turns}
    absent = [key for key in table(language, "turns") if key not in present]
    motives = {figure.name: figure.motive for figure in told.anchors.people}
    return [
        Row(
            say("row_guess" if draft.is_guess else "row_conflict"),
            told.premise,
            one_of("conflicts", draft.conflicts, "about"),
        ),
        Row(say("row_stakes"), told.anchors.stakes, one_of("stakes", table(language, "stakes"), "told")),
        *(
            Row(say(f"role_{role}"), motives[draft.names.people[who]], _parts_for(draft, who))
            for who, role in draft.plot.roles.items()
        ),
        *(
            Row(say("row_turn"), telling(turn), [(say("drop_turn"), partial(draft.set_turn, turn.key, False))])
            for turn in draft.plot.turns
        ),
        Row("", say("add_turn"), [(telling(Turn(key, None)), partial(draft.set_turn, key, True)) for key in absent]),
    ]


def _parts_for(draft: Draft, who: Someone) -> list[Choice]:
    roles: list[Choice] = [(say(f"cast_{role}"), partial(draft.cast_as, who, role)) for role in ROLES]
    relations = table(draft.language, "relations").items()
    return roles + [(say("relate", relation=each["is"]), partial(draft.relate, who, key)) for key, each in relations]
