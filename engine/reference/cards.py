"""The built-in rule cards: each rule as the engine plays it, in a few sentences."""

from functools import cache

from lanternkeeper import assets
from lanternkeeper.engine.language import Language, capital, language, stems
from lanternkeeper.engine.powers import Spell
from lanternkeeper.engine.reference import patterns
from lanternkeeper.engine.reference.ports import Passage, Rulebook

SHARED = "both"
SPELLS = {"5e": "rules/fifth/spells"}


@cache
def deck(system: str, code: str) -> Rulebook:
    """The first card is the system's overview."""
    cards = {**assets.load(f"language/{code}/cards/{system}"), **assets.load(f"language/{code}/cards/{SHARED}")}
    book, passages = language(code).say("cards_book", system=system), list[Passage]()
    for number, card in enumerate(cards.values()):
        title, *aliases = map(str.strip, card["names"].split(","))
        passages.append(Passage(book, title, (card["text"],), aliases=tuple(aliases), number=number, is_card=True))
    return Rulebook(book, code, passages, system)


def _key(name: str) -> tuple[str, ...]:
    return tuple(word for word in stems(name) if word not in ("the", "a", "an", "my", "being", "的"))


@cache
def _by_name(system: str, code: str) -> dict[tuple[str, ...], Passage]:
    cards = reversed(deck(system, code).passages)
    return {_key(name): card for card in cards for name in (*card.aliases, card.heading)}


def called(name: str, system: str, code: str) -> Passage | None:
    """The card that has just this name."""
    return _by_name(system, code).get(_key(name)) or spell_in(name, system, code, is_whole=True)


@cache
def _spells(system: str, code: str) -> dict[tuple[str, ...], str]:
    ids = assets.load(SPELLS[system]) if system in SPELLS else ()
    return {_key(name): id for id in ids for name in (id, language(code).term(id))}


def spell_in(text: str, system: str, code: str, is_whole: bool = False) -> Passage | None:
    """A card for the spell that the text names. In a longer text, "light" is a spell only beside talk of magic."""
    words, spells = _key(text), _spells(system, code)
    runs = [words] if is_whole else [words[n : n + size] for size in range(6, 0, -1) for n in range(len(words))]
    least = 1 if is_whole or patterns.matching("of_magic", text) else 2 if text.isascii() else 3
    id = next((spells[run] for run in runs if run in spells and len(run) >= least), None)
    if id is None:
        return None
    data = assets.load(SPELLS[system])[id]
    said = language(code)
    text = _described(Spell.model_validate({"name": id, **data}), said)
    return Passage(deck(system, code).title, said.term(id), (text,), is_card=True)


def _described(spell: Spell, said: Language) -> str:
    """From the data that it is played by, so the two can't differ."""
    say, term, more = said.say, said.term, spell.upcast
    plus = say("spell_plus") * (spell.plus == "modifier")
    damage = said.join([f"{each.dice} {term(each.type).lower()}".strip() for each in spell.damage])
    gain = more.dice or (say("spell_one_more") if more.targets or more.beams else "")
    parts = [
        say("spell_level" if spell.level else "spell_cantrip", level=spell.level),
        say(f"spell_time_{spell.time}"),
        say("spell_range", feet=spell.range) if spell.range else "",
        say("spell_concentration") * spell.concentration,
        say("spell_ritual") * spell.ritual,
        f"{capital(spell.about)}." if spell.about and said.code == "en" else "",
        say("spell_targets", count=spell.targets) if spell.targets > 1 else "",
        say("spell_beams", count=spell.beams) if spell.beams > 1 else "",
        say("spell_attack") * spell.attack,
        say("spell_half" if spell.half else "spell_save", ability=term(spell.save)) if spell.save else "",
        say("spell_damage", dice=damage + plus) if damage else "",
        say("spell_heal", dice=spell.heal + plus) if spell.heal else "",
        say("spell_temp_hp", dice=spell.temp_hp + plus) if spell.temp_hp else "",
        say("spell_inflicts", what=said.join([term(each.condition) for each in spell.inflicts])) * bool(spell.inflicts),
        say("spell_upcast", gain=gain) if gain else "",
        say("spell_scales") if spell.scales else "",
        say("spell_improvised") if spell.target == "none" else "",
    ]
    return say("space").join(filter(None, parts))
