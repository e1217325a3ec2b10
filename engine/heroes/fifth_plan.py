"""All that has been chosen for a fifth edition hero."""

from dataclasses import dataclass, field

from lanternkeeper.engine.heroes.fifth_data import Calling, Grant, at, tables, up_to
from lanternkeeper.engine.mechanics import twenty


@dataclass
class Plan:
    level: int
    calling_id: str
    name: str = ""
    species: str = ""
    grants: list[Grant] = field(default_factory=list)
    scores: dict[str, int] = field(default_factory=dict)
    proficient: list[str] = field(default_factory=list)
    expertise: list[str] = field(default_factory=list)
    chosen_spells: list[str] = field(default_factory=list)
    free_casts: list[str] = field(default_factory=list)
    masteries: list[str] = field(default_factory=list)
    items: dict[str, int] = field(default_factory=dict)
    coins: int = 0

    @property
    def calling(self) -> Calling:
        return tables().classes[self.calling_id]

    @property
    def traits(self) -> list[str]:
        return list(dict.fromkeys(name for grant in self.grants for name in up_to(grant.traits, self.level)))

    @property
    def trained(self) -> list[str]:
        return list(dict.fromkeys(name for grant in self.grants for name in grant.trained))

    @property
    def spells(self) -> list[str]:
        granted = [name for grant in self.grants for name in up_to(grant.spells, self.level)]
        return list(dict.fromkeys([*self.chosen_spells, *granted]))

    @property
    def slots(self) -> dict[int, int]:
        """The number of spell slots of each level."""
        calling, level = self.calling, self.level
        if calling.caster == "pact":
            return {at(calling.pact_level, level, 1): at(calling.pact_slots, level, 1)}
        row = twenty.caster_level(level * (calling.caster == "full"), level * (calling.caster == "half"))
        return dict(enumerate(tables().slots[row - 1], start=1)) if row else {}

    def take(self, key: str, grant: Grant) -> None:
        """A feat or an option is itself a trait, unless it names its own."""
        self.grants.append(grant if grant.traits else grant.model_copy(update={"traits": {1: [key]}}))

    def picks(self, step: str) -> int:
        return sum(at(grant.picks.get(step, {}), self.level, 0) for grant in self.grants)

    def prefers(self, step: str) -> list[str]:
        return self.calling.prefers.get(step, [])

    def modifier(self, ability: str) -> int:
        return twenty.modifier(self.scores[ability])
