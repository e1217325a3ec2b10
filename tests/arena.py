"""Small fights with known dice."""

from lanternkeeper.engine.dice import Dice, Preset
from lanternkeeper.engine.step import Step
from lanternkeeper.engine.validation import read_adventure
from tests.players import Sitting

THUG = {
    "name": "thug",
    "sheet": {
        "max_hp": 12,
        "scores": {"dexterity": 30, "constitution": 50},
        "weapons": [{"name": "knife", "damage": "1d4", "attack": 40, "skill": "fighting", "properties": ["impales"]}],
    },
}
DUMMY = {
    "name": "dummy",
    "sheet": {
        "max_hp": 200,
        "armour": 10,
        "xp": 1,
        "type": "construct",
        "speaks": False,
        "skills": {"initiative": -30},
    },
}


class Loaded(Dice):
    """These faces, and no others."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def fair(self, sides):
        return self.faces.pop(0)


def d100(*totals):
    """The faces that read as these percentile rolls."""
    return [face + 1 for total in totals for face in divmod(total % 100, 10)]


def arena(*foes, system="5e", **more):
    """A gate and a pit. Each foe is a bestiary name, or a creature's fields."""
    foes = [{"name": foe, "kind": foe} if isinstance(foe, str) else foe for foe in foes]
    data = {
        "id": "arena",
        "title": "Arena",
        "system": system,
        "start": "gate",
        "scenes": [
            {"id": "gate", "name": "Gate", "exits": [{"to": "pit"}]},
            {"id": "pit", "name": "Pit", "exits": [{"to": "gate"}]},
        ],
        "creatures": [{"id": f"foe{n}", "at": "pit", "stance": "wary", **foe} for n, foe in enumerate(foes)],
        "endings": [
            {
                "id": "end",
                "name": "End",
                "won": True,
                "text": "Done.",
                "needs": "clear:pit" if more.pop("ends", False) else [],
            }
        ],
    }
    return read_adventure(data | more, "arena")


class Bout(Sitting):
    """A game that stands in the pit, facing foes who are left as printed."""

    def __init__(self, *foes, hero="fighter", system="5e", level=1, seed=1, more=None, **terms):
        super().__init__(arena(*foes, system=system, **more or {}), seed, hero, level=level, assist=True, **terms)
        for band in self.state.bands.values():
            band.is_fitted = True
        self.go("pit")

    def load(self, sides, *faces, others=False):
        self.state.presets += [Preset(sides, face, not others) for face in faces]
        return self

    def start(self):
        """Begin the fight, with the hero first."""
        for band in self.state.bands.values():
            band.stance = "hostile"
        if self.book.rules.id == "5e":
            self.load(20, 20).load(20, *[1] * (len(self.state.party) - 1 + len(self.state.bands)), others=True)
        self.say("look")
        return self

    def close(self):
        self.state.fight.zones = dict.fromkeys(self.state.fight.zones, 0)
        return self

    def step(self, *faces):
        step = Step(self.book, self.state)
        step.dice = Loaded(*faces)
        return step

    @property
    def hero(self):
        return self.state.party[0]

    @property
    def foe(self):
        return self.world.fighter("foe0#0")

    @property
    def rolls(self):
        return [event.roll for event in self.last.events if event.roll]

    def rolled(self, skill, who=""):
        return [roll for roll in self.rolls if roll.skill == skill and bool(roll.who) == bool(who) and who in roll.who]
