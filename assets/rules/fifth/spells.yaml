# Spells, in the vocabulary of engine/powers.py: Spell. Names and numbers from SRD 5.2.1 (see NOTICE).
# One with `target: none` is left to improvisation. A comment says how a spell is simpler than the SRD's.
# A range of 5280 also stands for sight and for no limit. The key "on" is quoted, or YAML would read it as true.
acid arrow: {level: 2, school: evocation, classes: [wizard], range: 90, target: foe, attack: true, damage: [{dice: 4d4, type: acid}], inflicts: [{condition: acid_burn, until: its_turn_ends}], upcast: {dice: 1d4}, about: An acid bolt that keeps eating for a round}  # No splash on a miss; the later damage comes as its turn starts, and doesn't grow.
acid splash: {level: 0, school: evocation, classes: [sorcerer, wizard], range: 60, target: foe, targets: 2, area: true, save: dexterity, damage: [{dice: 1d6, type: acid}], scales: dice, about: A splash of acid over foes who stand together}
aid: {level: 2, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], rounds: 4800, range: 30, target: ally, targets: 3, temp_hp: 5, upcast: {dice: 5}, about: Toughens three allies for the day}  # Temporary hit points stand in for a higher maximum.
alarm: {level: 1, school: abjuration, classes: [ranger, wizard], time: long, ritual: true, rounds: 4800, range: 30, target: none, about: Warns you when someone enters a spot}
alter self: {level: 2, school: transmutation, classes: [sorcerer, wizard], concentration: true, rounds: 600, range: 0, target: none, about: 'Grow gills, claws or another face'}
animal friendship: {level: 1, school: enchantment, classes: [bard, druid, ranger], rounds: 14400, range: 30, target: foe, only: [beast], save: wisdom, inflicts: [{condition: beguiled}], upcast: {targets: 1}, about: Wins a beast over until it is hurt}
animal messenger: {level: 2, school: enchantment, classes: [bard, druid, ranger], ritual: true, rounds: 14400, range: 30, target: none, about: A small animal carries your words to someone far off}
animal shapes: {level: 8, school: transmutation, classes: [druid], rounds: 14400, range: 30, target: none}
animate dead: {level: 3, school: necromancy, classes: [cleric, wizard], time: long, range: 10, target: none, about: Raises a skeleton or zombie to serve you}
animate objects: {level: 5, school: transmutation, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 120, target: none}
antilife shell: {level: 5, school: abjuration, classes: [druid], concentration: true, rounds: 600, range: 0, target: none}
antimagic field: {level: 8, school: abjuration, classes: [cleric, wizard], concentration: true, rounds: 600, range: 0, target: none}
antipathy/sympathy: {level: 8, school: enchantment, classes: [bard, druid, wizard], time: long, rounds: 144000, range: 60, target: none}
arcane eye: {level: 4, school: divination, classes: [wizard], concentration: true, rounds: 600, range: 30, target: none}
arcane hand: {level: 5, school: evocation, classes: [sorcerer, wizard], concentration: true, rounds: 10, range: 120, target: none}
arcane lock: {level: 2, school: abjuration, classes: [wizard], range: 5, target: none, about: Seals a door or chest by magic}
arcane sword: {level: 7, school: evocation, classes: [bard, wizard], concentration: true, rounds: 10, range: 90, target: none}
arcanist's magic aura: {level: 2, school: illusion, classes: [wizard], rounds: 14400, range: 5, target: none, about: Makes divination misread a person or thing}
astral projection: {level: 9, school: necromancy, classes: [cleric, warlock, wizard], time: long, range: 10, target: none}
augury: {level: 2, school: divination, classes: [cleric, druid, wizard], time: long, ritual: true, range: 0, target: none, about: A hint of whether a plan will go well}
aura of life: {level: 4, school: abjuration, classes: [cleric, paladin], concentration: true, rounds: 100, range: 0, target: none}
awaken: {level: 5, school: transmutation, classes: [bard, druid], time: long, range: 5, target: none}
bane: {level: 1, school: enchantment, classes: [bard, cleric, warlock], concentration: true, rounds: 10, range: 30, target: foe, targets: 3, save: charisma, inflicts: [{condition: ill_fated}], upcast: {targets: 1}, about: Three foes lose a d4 on attacks and saves}
banishment: {level: 4, school: abjuration, classes: [cleric, paladin, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 30, target: none}
barkskin: {level: 2, school: transmutation, classes: [druid, ranger], time: bonus, rounds: 600, range: 5, target: ally, inflicts: [{condition: barkskin}], about: An ally's armour class is at least 17}
beacon of hope: {level: 3, school: abjuration, classes: [cleric], concentration: true, rounds: 10, range: 30, target: ally, targets: 6, inflicts: [{condition: hopeful}], about: Allies stand firmer against fear and death}  # Healing is not maximised.
befuddlement: {level: 8, school: enchantment, classes: [bard, druid, warlock, wizard], range: 150, target: none}
bestow curse: {level: 3, school: necromancy, classes: [bard, cleric, wizard], concentration: true, rounds: 10, range: 5, target: foe, save: wisdom, inflicts: [{condition: cursed}], about: A cursed foe takes more from each of your hits}  # Always the curse of extra damage.
black tentacles: {level: 4, school: conjuration, classes: [wizard], concentration: true, rounds: 10, range: 90, target: none}
blade barrier: {level: 6, school: evocation, classes: [cleric], concentration: true, rounds: 100, range: 90, target: none}
bless: {level: 1, school: enchantment, classes: [cleric, paladin], concentration: true, rounds: 10, range: 30, target: ally, targets: 3, inflicts: [{condition: blessed}], upcast: {targets: 1}, about: Three allies gain a d4 on attacks and saves}
blight: {level: 4, school: necromancy, classes: [druid, sorcerer, warlock, wizard], range: 30, target: none}
blindness/deafness: {level: 2, school: transmutation, classes: [bard, cleric, sorcerer, wizard], rounds: 10, range: 120, target: foe, save: constitution, inflicts: [{condition: blinded, repeats: true}], upcast: {targets: 1}, about: Takes a foe's sight until it shakes that off}  # Always blindness.
blink: {level: 3, school: transmutation, classes: [sorcerer, wizard], rounds: 10, range: 0, target: none, about: You flicker out of the world between turns}
blur: {level: 2, school: illusion, classes: [sorcerer, wizard], concentration: true, rounds: 10, range: 0, target: self, inflicts: [{condition: blurred}], about: 'Your outline swims, and foes struggle to hit you'}  # It also fools blindsight and truesight.
burning hands: {level: 1, school: evocation, classes: [sorcerer, wizard], range: 15, target: foe, targets: 2, area: true, save: dexterity, half: true, damage: [{dice: 3d6, type: fire}], upcast: {dice: 1d6}, about: A fan of fire at close quarters}
call lightning: {level: 3, school: conjuration, classes: [druid], concentration: true, rounds: 100, range: 120, target: foe, targets: 2, area: true, save: dexterity, half: true, damage: [{dice: 3d10, type: lightning}], upcast: {dice: 1d10}, sustain: action, about: 'Bring down a thunderbolt, turn after turn'}  # No bonus in a storm.
calm emotions: {level: 2, school: enchantment, classes: [bard, cleric], concentration: true, rounds: 10, range: 60, target: foe, targets: 4, area: true, only: [humanoid], save: charisma, inflicts: [{condition: calmed}], about: People lose the will to fight you until hurt}  # Always indifference.
chain lightning: {level: 6, school: evocation, classes: [sorcerer, wizard], range: 150, target: none}
charm monster: {level: 4, school: enchantment, classes: [bard, druid, sorcerer, warlock, wizard], rounds: 600, range: 30, target: none}
charm person: {level: 1, school: enchantment, classes: [bard, druid, sorcerer, warlock, wizard], rounds: 600, range: 30, target: foe, only: [humanoid], save: wisdom, inflicts: [{condition: beguiled}], upcast: {targets: 1}, about: Someone takes you for a friend until hurt}  # No advantage on the save in a fight.
chill touch: {level: 0, school: necromancy, classes: [sorcerer, warlock, wizard], range: 5, target: foe, attack: true, damage: [{dice: 1d10, type: necrotic}], inflicts: [{condition: withered, until: your_turn_ends}], scales: dice, about: A deathly grip that briefly stops healing}
chromatic orb: {level: 1, school: evocation, classes: [sorcerer, wizard], range: 90, target: foe, attack: true, damage: [{dice: 3d8, type: lightning}], upcast: {dice: 1d8}, about: A heavy ball of elemental energy}  # Always lightning, and it never leaps.
circle of death: {level: 6, school: necromancy, classes: [sorcerer, warlock, wizard], range: 150, target: none}
clairvoyance: {level: 3, school: divination, classes: [bard, cleric, sorcerer, wizard], time: long, concentration: true, rounds: 100, range: 5280, target: none, about: Watch or listen to a distant place}
clone: {level: 8, school: necromancy, classes: [wizard], time: long, range: 5, target: none}
cloudkill: {level: 5, school: conjuration, classes: [sorcerer, wizard], concentration: true, rounds: 100, range: 120, target: none}
color spray: {level: 1, school: illusion, classes: [bard, sorcerer, wizard], range: 15, target: foe, targets: 2, area: true, save: constitution, inflicts: [{condition: blinded, until: your_turn_ends}], about: A burst of colours briefly blinds those nearby}
command: {level: 1, school: enchantment, classes: [bard, cleric, paladin], range: 60, target: foe, save: wisdom, inflicts: [{condition: halted, until: its_turn_ends}], upcast: {targets: 1}, about: One word costs a foe its turn}  # Always Halt, which here also stops reactions and concentration.
commune: {level: 5, school: divination, classes: [cleric], time: long, ritual: true, rounds: 10, range: 0, target: none}
commune with nature: {level: 5, school: divination, classes: [druid, ranger], time: long, ritual: true, range: 0, target: none}
comprehend languages: {level: 1, school: divination, classes: [bard, sorcerer, warlock, wizard], ritual: true, rounds: 600, range: 0, target: none, about: Follow any speech or writing for an hour}
compulsion: {level: 4, school: enchantment, classes: [bard], concentration: true, rounds: 10, range: 30, target: none}
cone of cold: {level: 5, school: evocation, classes: [druid, sorcerer, wizard], range: 0, target: none}
confusion: {level: 4, school: enchantment, classes: [bard, druid, sorcerer, wizard], concentration: true, rounds: 10, range: 90, target: none}
conjure animals: {level: 3, school: conjuration, classes: [druid, ranger], concentration: true, rounds: 100, range: 60, target: foe, targets: 2, area: true, save: dexterity, damage: [{dice: 3d10, type: slashing}], upcast: {dice: 1d10}, sustain: bonus, about: 'A ghostly pack savages foes, turn after turn'}  # It strikes again for a bonus action, not as creatures move.
conjure celestial: {level: 7, school: conjuration, classes: [cleric], concentration: true, rounds: 100, range: 90, target: none}
conjure elemental: {level: 5, school: conjuration, classes: [druid, wizard], concentration: true, rounds: 100, range: 60, target: none}
conjure fey: {level: 6, school: conjuration, classes: [druid], concentration: true, rounds: 100, range: 60, target: none}
conjure minor elementals: {level: 4, school: conjuration, classes: [druid, wizard], concentration: true, rounds: 100, range: 0, target: none}
conjure woodland beings: {level: 4, school: conjuration, classes: [druid, ranger], concentration: true, rounds: 100, range: 0, target: none}
contact other plane: {level: 5, school: divination, classes: [warlock, wizard], time: long, ritual: true, rounds: 10, range: 0, target: none}
contagion: {level: 5, school: necromancy, classes: [cleric, druid], rounds: 100800, range: 5, target: none}
contingency: {level: 6, school: abjuration, classes: [wizard], time: long, rounds: 144000, range: 0, target: none}
continual flame: {level: 2, school: evocation, classes: [cleric, druid, wizard], range: 5, target: self, inflicts: [{condition: lit, rounds: 14400}], about: A cold torch that never burns down}  # The light stays with you, for a day.
control water: {level: 4, school: transmutation, classes: [cleric, druid, wizard], concentration: true, rounds: 100, range: 300, target: none}
control weather: {level: 8, school: transmutation, classes: [cleric, druid, wizard], time: long, concentration: true, rounds: 4800, range: 0, target: none}
counterspell: {level: 3, school: abjuration, classes: [sorcerer, warlock, wizard], time: reaction, range: 60, target: foe, save: constitution, does: counter, "on": casting, about: Breaks a foe's spell as it is cast}
create food and water: {level: 3, school: conjuration, classes: [cleric, paladin], range: 30, target: none, about: Plain meals and drink for a company}
create or destroy water: {level: 1, school: transmutation, classes: [cleric, druid], range: 30, target: none, about: Fills or dries a few buckets' worth}
create undead: {level: 6, school: necromancy, classes: [cleric, warlock, wizard], time: long, range: 10, target: none}
creation: {level: 5, school: illusion, classes: [sorcerer, wizard], time: long, range: 30, target: none}
cure wounds: {level: 1, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], range: 5, target: ally, heal: 2d8, plus: modifier, upcast: {dice: 2d8}, about: Heals with a touch}
dancing lights: {level: 0, school: illusion, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 120, target: self, inflicts: [{condition: lit}], about: A few drifting lamps}  # The lights stay with you.
darkness: {level: 2, school: evocation, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 100, range: 60, target: none, about: A patch of blackness that no lamp can pierce}
darkvision: {level: 2, school: transmutation, classes: [druid, ranger, sorcerer, wizard], rounds: 4800, range: 5, target: ally, inflicts: [{condition: dark_sight}], about: An ally sees without light}
daylight: {level: 3, school: evocation, classes: [cleric, druid, paladin, ranger, sorcerer], rounds: 600, range: 60, target: self, inflicts: [{condition: lit}], about: Floods a wide space with sunshine}  # The light stays with you, and dispels nothing.
death ward: {level: 4, school: abjuration, classes: [cleric, paladin], rounds: 4800, range: 5, target: none}
delayed blast fireball: {level: 7, school: evocation, classes: [sorcerer, wizard], concentration: true, rounds: 10, range: 150, target: none}
demiplane: {level: 8, school: conjuration, classes: [sorcerer, warlock, wizard], rounds: 600, range: 60, target: none}
detect evil and good: {level: 1, school: divination, classes: [cleric, paladin], concentration: true, rounds: 100, range: 0, target: self, does: detect, about: Feel for unearthly beings close by}
detect magic: {level: 1, school: divination, classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard], ritual: true, concentration: true, rounds: 100, range: 0, target: self, does: detect, about: Feel for enchantments close by}
detect poison and disease: {level: 1, school: divination, classes: [cleric, druid, paladin, ranger], ritual: true, concentration: true, rounds: 100, range: 0, target: self, does: detect, about: Feel for venom and sickness close by}
detect thoughts: {level: 2, school: divination, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 0, target: none, about: Overhear what nearby minds are thinking}
dimension door: {level: 4, school: conjuration, classes: [bard, sorcerer, warlock, wizard], range: 500, target: none}
disguise self: {level: 1, school: illusion, classes: [bard, sorcerer, wizard], rounds: 600, range: 0, target: none, about: Wear the look of someone else}
disintegrate: {level: 6, school: transmutation, classes: [sorcerer, wizard], range: 60, target: none}
dispel evil and good: {level: 5, school: abjuration, classes: [cleric, paladin], concentration: true, rounds: 10, range: 0, target: none}
dispel magic: {level: 3, school: abjuration, classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard], range: 120, target: none, about: Undoes a spell that is at work}
dissonant whispers: {level: 1, school: enchantment, classes: [bard], range: 60, target: foe, save: wisdom, half: true, damage: [{dice: 3d6, type: psychic}], pushes: true, upcast: {dice: 1d6}, about: A maddening tune hurts a foe and drives it off}  # Its flight is a push.
divination: {level: 4, school: divination, classes: [cleric, druid, wizard], ritual: true, range: 0, target: none}
divine favor: {level: 1, school: transmutation, classes: [paladin], time: bonus, rounds: 10, range: 0, target: self, inflicts: [{condition: divine_favor}], about: Your weapon hits carry a little holy fire}
divine smite: {level: 1, school: evocation, classes: [paladin], time: bonus, range: 5, target: foe, damage: [{dice: 2d8, type: radiant}], "on": hitting, upcast: {dice: 1d8}, about: Pour holy power into a melee hit}  # No extra die against fiends and undead.
divine word: {level: 7, school: evocation, classes: [cleric], time: bonus, range: 30, target: none}
dominate beast: {level: 4, school: enchantment, classes: [druid, ranger, sorcerer], concentration: true, rounds: 10, range: 60, target: none}
dominate monster: {level: 8, school: enchantment, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 600, range: 60, target: none}
dominate person: {level: 5, school: enchantment, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 60, target: none}
dragon's breath: {level: 2, school: transmutation, classes: [sorcerer, wizard], concentration: true, rounds: 10, range: 15, target: foe, targets: 2, area: true, save: dexterity, half: true, damage: [{dice: 3d6, type: fire}], upcast: {dice: 1d6}, sustain: action, about: 'Breathe fire, turn after turn'}  # Always your own fire; casting and the first breath are one action.
dream: {level: 5, school: illusion, classes: [bard, warlock, wizard], time: long, rounds: 4800, range: 5280, target: none}
druidcraft: {level: 0, school: transmutation, classes: [druid], range: 30, target: none, about: 'Small tricks with weather, plants and flames'}
earthquake: {level: 8, school: transmutation, classes: [cleric, druid, sorcerer], concentration: true, rounds: 10, range: 500, target: none}
eldritch blast: {level: 0, school: evocation, classes: [warlock], range: 120, target: foe, attack: true, damage: [{dice: 1d10, type: force}], scales: beams, about: A far-reaching bolt of raw force}
elementalism: {level: 0, school: transmutation, classes: [druid, sorcerer, wizard], range: 30, target: none, about: 'Small tricks with air, earth, fire and water'}
enhance ability: {level: 2, school: transmutation, classes: [bard, cleric, druid, ranger, sorcerer, wizard], concentration: true, rounds: 600, range: 5, target: none, about: Makes someone better at one kind of task}
enlarge/reduce: {level: 2, school: transmutation, classes: [bard, druid, sorcerer, wizard], concentration: true, rounds: 10, range: 30, target: ally, inflicts: [{condition: enlarged}], about: 'An ally grows bigger, stronger and harder-hitting'}  # Always Enlarge.
ensnaring strike: {level: 1, school: conjuration, classes: [ranger], time: bonus, concentration: true, rounds: 10, range: 150, target: foe, save: strength, inflicts: [{condition: ensnared, repeats: true}], "on": hitting, about: Your hit wraps a foe in thorns}  # A repeated save stands in for breaking free; the thorns don't grow with the slot.
entangle: {level: 1, school: conjuration, classes: [druid, ranger], concentration: true, rounds: 10, range: 90, target: foe, targets: 4, area: true, save: strength, inflicts: [{condition: restrained, repeats: true}], about: Weeds seize the legs of a group}  # A repeated save stands in for breaking free.
enthrall: {level: 2, school: enchantment, classes: [bard, warlock], concentration: true, rounds: 10, range: 60, target: none, about: Your patter keeps listeners from noticing anything else}
etherealness: {level: 7, school: conjuration, classes: [bard, cleric, sorcerer, warlock, wizard], rounds: 4800, range: 0, target: none}
expeditious retreat: {level: 1, school: transmutation, classes: [sorcerer, warlock, wizard], time: bonus, concentration: true, rounds: 100, range: 0, target: none, about: Run much faster for a while}
eyebite: {level: 6, school: necromancy, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 0, target: none}
fabricate: {level: 4, school: transmutation, classes: [wizard], time: long, range: 120, target: none}
faerie fire: {level: 1, school: evocation, classes: [bard, druid], concentration: true, rounds: 10, range: 60, target: foe, targets: 4, area: true, save: dexterity, inflicts: [{condition: outlined}], about: A glow makes a group easy to hit}
faithful hound: {level: 4, school: conjuration, classes: [wizard], rounds: 4800, range: 30, target: none}
false life: {level: 1, school: necromancy, classes: [sorcerer, wizard], range: 0, target: self, temp_hp: 2d4+4, upcast: {dice: 5}, about: A cushion of temporary hit points}
fear: {level: 3, school: illusion, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 30, target: foe, targets: 3, area: true, save: wisdom, inflicts: [{condition: panicked, repeats: true}], about: Foes before you turn and run}  # They keep their weapons, and save again even in sight of you.
feather fall: {level: 1, school: transmutation, classes: [bard, sorcerer, wizard], time: reaction, rounds: 10, range: 60, target: none, about: Turns a drop into a gentle descent}
find familiar: {level: 1, school: conjuration, classes: [wizard], time: long, ritual: true, range: 10, target: none, about: Calls a small animal spirit to serve you}
find steed: {level: 2, school: conjuration, classes: [paladin], range: 30, target: none, about: Calls a faithful mount}
find the path: {level: 6, school: divination, classes: [bard, cleric, druid], time: long, concentration: true, rounds: 14400, range: 0, target: none}
find traps: {level: 2, school: divination, classes: [cleric, druid, ranger], range: 120, target: self, does: detect, about: Tells you whether a trap is in view}
finger of death: {level: 7, school: necromancy, classes: [sorcerer, warlock, wizard], range: 60, target: none}
fireball: {level: 3, school: evocation, classes: [sorcerer, wizard], range: 150, target: foe, targets: 4, area: true, save: dexterity, half: true, damage: [{dice: 8d6, type: fire}], upcast: {dice: 1d6}, about: A great blast of flame among a group}
fire bolt: {level: 0, school: evocation, classes: [sorcerer, wizard], range: 120, target: foe, attack: true, damage: [{dice: 1d10, type: fire}], scales: dice, about: A far-reaching dart of flame}
fire shield: {level: 4, school: evocation, classes: [druid, sorcerer, wizard], rounds: 100, range: 0, target: none}
fire storm: {level: 7, school: evocation, classes: [cleric, druid, sorcerer], range: 150, target: none}
flame blade: {level: 2, school: evocation, classes: [druid, sorcerer], concentration: true, rounds: 100, range: 5, target: foe, attack: true, damage: [{dice: 3d6, type: fire}], plus: modifier, upcast: {dice: 1d6}, sustain: action, about: 'A sword of fire to swing, turn after turn'}  # Casting and the first swing are one action; it gives no light.
flame strike: {level: 5, school: evocation, classes: [cleric], range: 60, target: none}
flaming sphere: {level: 2, school: conjuration, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 60, target: foe, save: dexterity, half: true, damage: [{dice: 2d6, type: fire}], upcast: {dice: 1d6}, sustain: bonus, about: A rolling ball of fire to ram foes with}  # It burns only the foe that it rams, and gives no light.
flesh to stone: {level: 6, school: transmutation, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 60, target: none}
floating disk: {level: 1, school: conjuration, classes: [wizard], ritual: true, rounds: 600, range: 30, target: none, about: A hovering platter carries your load}
fly: {level: 3, school: transmutation, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 100, range: 5, target: ally, inflicts: [{condition: flying}], upcast: {targets: 1}, about: An ally takes to the air}  # It crosses heights and gaps, and changes nothing in a fight.
fog cloud: {level: 1, school: conjuration, classes: [druid, ranger, sorcerer, wizard], concentration: true, rounds: 600, range: 120, target: none, about: A bank of mist that hides everything in it}
forbiddance: {level: 6, school: abjuration, classes: [cleric], time: long, ritual: true, rounds: 14400, range: 5, target: none}
forcecage: {level: 7, school: evocation, classes: [bard, warlock, wizard], concentration: true, rounds: 600, range: 100, target: none}
foresight: {level: 9, school: divination, classes: [bard, druid, warlock, wizard], time: long, rounds: 4800, range: 5, target: none}
freedom of movement: {level: 4, school: abjuration, classes: [bard, cleric, druid, ranger], rounds: 600, range: 5, target: none}
freezing sphere: {level: 6, school: evocation, classes: [sorcerer, wizard], range: 300, target: none}
gaseous form: {level: 3, school: transmutation, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 600, range: 5, target: none, about: Someone turns to vapour and slips through cracks}
gate: {level: 9, school: conjuration, classes: [cleric, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 60, target: none}
geas: {level: 5, school: enchantment, classes: [bard, cleric, druid, paladin, wizard], time: long, rounds: 432000, range: 60, target: none}
gentle repose: {level: 2, school: necromancy, classes: [cleric, paladin, wizard], ritual: true, rounds: 144000, range: 5, target: none, about: Keeps a corpse fresh and at rest}
giant insect: {level: 4, school: conjuration, classes: [druid], concentration: true, rounds: 100, range: 60, target: none}
glibness: {level: 8, school: enchantment, classes: [bard, warlock], rounds: 600, range: 0, target: none}
globe of invulnerability: {level: 6, school: abjuration, classes: [sorcerer, wizard], concentration: true, rounds: 10, range: 0, target: none}
glyph of warding: {level: 3, school: abjuration, classes: [bard, cleric, wizard], time: long, range: 5, target: none, about: Sets a hidden magical trap}
goodberry: {level: 1, school: conjuration, classes: [druid, ranger], rounds: 14400, range: 5, time: long, target: ally, heal: 10, about: A handful of berries that heal and feed}  # One ally eats all ten at once, outside a fight.
grease: {level: 1, school: conjuration, classes: [sorcerer, wizard], rounds: 10, range: 60, target: foe, targets: 2, area: true, save: dexterity, inflicts: [{condition: prone}], about: A slick floor sends foes sprawling}  # Only those who stand there when it is cast.
greater invisibility: {level: 4, school: illusion, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 5, target: none}
greater restoration: {level: 5, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], range: 5, target: none}
guardian of faith: {level: 4, school: conjuration, classes: [cleric], rounds: 4800, range: 30, target: none}
guards and wards: {level: 6, school: abjuration, classes: [bard, wizard], time: long, rounds: 14400, range: 5, target: none}
guidance: {level: 0, school: divination, classes: [cleric, druid], concentration: true, rounds: 10, range: 5, target: ally, inflicts: [{condition: guided}], about: An ally gains a d4 on the next check}  # One check of any kind, in place of every check of one skill.
guiding bolt: {level: 1, school: evocation, classes: [cleric], rounds: 1, range: 120, target: foe, attack: true, damage: [{dice: 4d6, type: radiant}], inflicts: [{condition: glimmering, until: your_turn_ends}], upcast: {dice: 1d6}, about: A ray of light that sets up the next attack}
gust of wind: {level: 2, school: evocation, classes: [druid, ranger, sorcerer, wizard], concentration: true, rounds: 10, range: 60, target: foe, targets: 3, area: true, save: strength, pushes: true, sustain: bonus, about: 'A gale drives foes back, turn after turn'}  # It pushes again only for a bonus action.
hallow: {level: 5, school: abjuration, classes: [cleric], time: long, range: 5, target: none}
hallucinatory terrain: {level: 4, school: illusion, classes: [bard, druid, warlock, wizard], time: long, rounds: 14400, range: 300, target: none}
harm: {level: 6, school: necromancy, classes: [cleric], range: 60, target: none}
haste: {level: 3, school: transmutation, classes: [sorcerer, wizard], concentration: true, rounds: 10, range: 30, target: ally, inflicts: [{condition: hasted}], about: An ally gains an attack and is harder to hit}  # The added action is always an attack, and no lethargy follows.
heal: {level: 6, school: abjuration, classes: [cleric, druid], range: 60, target: none}
healing word: {level: 1, school: abjuration, classes: [bard, cleric, druid], time: bonus, range: 60, target: ally, heal: 2d4, plus: modifier, upcast: {dice: 2d4}, about: 'Heals quickly, from a distance'}
heat metal: {level: 2, school: transmutation, classes: [bard, druid], concentration: true, rounds: 10, range: 60, target: foe, only: [humanoid], damage: [{dice: 2d8, type: fire}], upcast: {dice: 1d8}, sustain: bonus, about: 'A foe''s own gear sears it, turn after turn'}  # Humanoids are taken to carry metal; nothing is dropped or hindered.
hellish rebuke: {level: 1, school: evocation, classes: [warlock], time: reaction, range: 60, target: foe, save: dexterity, half: true, damage: [{dice: 2d10, type: fire}], "on": being_hurt, upcast: {dice: 1d10}, about: Answer a wound with fire}
heroes' feast: {level: 6, school: conjuration, classes: [bard, cleric, druid], time: long, range: 0, target: none}
heroism: {level: 1, school: enchantment, classes: [bard, paladin], concentration: true, rounds: 10, range: 5, target: ally, temp_hp: 0, plus: modifier, inflicts: [{condition: heroic}], upcast: {targets: 1}, about: An ally grows fearless and a little tougher}  # The temporary hit points come once.
hex: {level: 1, school: enchantment, classes: [warlock], time: bonus, concentration: true, rounds: 600, range: 90, target: foe, inflicts: [{condition: hexed}], about: Your hits on one foe carry extra harm}  # No ability is hindered.
hideous laughter: {level: 1, school: enchantment, classes: [bard, warlock, wizard], concentration: true, rounds: 10, range: 30, target: foe, save: wisdom, inflicts: [{condition: laughing, repeats: true}], upcast: {targets: 1}, about: A foe collapses in helpless giggles}  # Damage gives no extra save.
hold monster: {level: 5, school: enchantment, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 90, target: none}
hold person: {level: 2, school: enchantment, classes: [bard, cleric, druid, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 60, target: foe, only: [humanoid], save: wisdom, inflicts: [{condition: paralyzed, repeats: true}], upcast: {targets: 1}, about: Freezes a person where they stand}
holy aura: {level: 8, school: abjuration, classes: [cleric], concentration: true, rounds: 10, range: 0, target: none}
hunter's mark: {level: 1, school: divination, classes: [ranger], time: bonus, concentration: true, rounds: 600, range: 90, target: foe, inflicts: [{condition: hunters_mark}], about: Your hits on one quarry bite deeper}  # No help in tracking.
hypnotic pattern: {level: 3, school: illusion, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 120, target: foe, targets: 6, area: true, save: wisdom, inflicts: [{condition: entranced}], about: Swirling colours hold a crowd spellbound until hurt}
ice knife: {level: 1, school: conjuration, classes: [druid, sorcerer, wizard], range: 60, target: foe, attack: true, damage: [{dice: 2d6, type: cold}, {dice: 1d10, type: piercing}], upcast: {dice: 1d6}, about: A thrown icicle that bursts into frost}  # The attack roll also decides the burst, which catches only its target.
ice storm: {level: 4, school: evocation, classes: [druid, sorcerer, wizard], range: 300, target: none}
identify: {level: 1, school: divination, classes: [bard, wizard], time: long, ritual: true, range: 5, target: none, about: Learn what a magic item does}
illusory script: {level: 1, school: illusion, classes: [bard, warlock, wizard], time: long, ritual: true, rounds: 144000, range: 5, target: none, about: Writing that only chosen readers see truly}
imprisonment: {level: 9, school: abjuration, classes: [warlock, wizard], time: long, range: 30, target: none}
incendiary cloud: {level: 8, school: conjuration, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 150, target: none}
inflict wounds: {level: 1, school: necromancy, classes: [cleric], range: 5, target: foe, save: constitution, half: true, damage: [{dice: 2d10, type: necrotic}], upcast: {dice: 1d10}, about: A touch that rots flesh}
insect plague: {level: 5, school: conjuration, classes: [cleric, druid, sorcerer], concentration: true, rounds: 100, range: 300, target: none}
instant summons: {level: 6, school: conjuration, classes: [wizard], time: long, ritual: true, range: 5, target: none}
irresistible dance: {level: 6, school: enchantment, classes: [bard, wizard], concentration: true, rounds: 10, range: 30, target: none}
invisibility: {level: 2, school: illusion, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 600, range: 5, target: ally, inflicts: [{condition: vanished}], upcast: {targets: 1}, about: An ally is unseen until they attack or cast}
jump: {level: 1, school: transmutation, classes: [druid, ranger, sorcerer, wizard], time: bonus, rounds: 10, range: 5, target: ally, inflicts: [{condition: leaping}], upcast: {targets: 1}, about: An ally makes enormous leaps}
knock: {level: 2, school: transmutation, classes: [bard, sorcerer, wizard], range: 60, target: self, does: unlock, about: 'Springs a lock, loudly'}
legend lore: {level: 5, school: divination, classes: [bard, cleric, wizard], time: long, range: 0, target: none}
lesser restoration: {level: 2, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], time: bonus, range: 5, target: ally, cures: [blinded, deafened, paralyzed, poisoned], about: 'Lifts poison, paralysis, blindness or deafness'}  # It ends all of them at once.
levitate: {level: 2, school: transmutation, classes: [sorcerer, wizard], concentration: true, rounds: 100, range: 60, target: ally, inflicts: [{condition: levitating}], about: An ally floats straight up or down}  # Only on the willing, in place of a climb.
light: {level: 0, school: evocation, classes: [bard, cleric, sorcerer, wizard], rounds: 600, range: 5, target: self, inflicts: [{condition: lit}], about: Something you carry shines like a torch}
lightning bolt: {level: 3, school: evocation, classes: [sorcerer, wizard], range: 100, target: foe, targets: 4, area: true, save: dexterity, half: true, damage: [{dice: 8d6, type: lightning}], upcast: {dice: 1d6}, about: A bolt that tears through a row of foes}
locate animals or plants: {level: 2, school: divination, classes: [bard, druid, ranger], ritual: true, range: 0, target: none, about: Points to the nearest of some species}
locate creature: {level: 4, school: divination, classes: [bard, cleric, druid, paladin, ranger, wizard], concentration: true, rounds: 600, range: 0, target: none}
locate object: {level: 2, school: divination, classes: [bard, cleric, druid, paladin, ranger, wizard], concentration: true, rounds: 100, range: 0, target: none, about: Points to a thing that you know}
longstrider: {level: 1, school: transmutation, classes: [bard, druid, ranger, wizard], rounds: 600, range: 5, target: none, about: Someone walks a little faster}
mage armor: {level: 1, school: abjuration, classes: [sorcerer, wizard], rounds: 4800, range: 5, target: ally, inflicts: [{condition: mage_armor}], about: Unseen protection for one who wears no armour}
mage hand: {level: 0, school: conjuration, classes: [bard, sorcerer, warlock, wizard], rounds: 10, range: 30, target: none, about: Handle light things from across a room}
magic circle: {level: 3, school: abjuration, classes: [cleric, paladin, warlock, wizard], time: long, rounds: 600, range: 10, target: none, about: A ring that unearthly beings can't cross}
magic jar: {level: 6, school: necromancy, classes: [wizard], time: long, range: 0, target: none}
magic missile: {level: 1, school: evocation, classes: [sorcerer, wizard], range: 120, target: foe, beams: 3, damage: [{dice: 1d4+1, type: force}], upcast: {beams: 1}, about: Three darts that never miss}
magic mouth: {level: 2, school: illusion, classes: [bard, wizard], time: long, ritual: true, range: 30, target: none, about: Leaves a spoken message waiting in an object}
magic weapon: {level: 2, school: transmutation, classes: [paladin, ranger, sorcerer, wizard], time: bonus, rounds: 600, range: 5, target: ally, inflicts: [{condition: magic_weapon}], about: 'An ally''s weapon hits more often, and harder'}  # Always +1, on whichever weapon the ally uses.
magnificent mansion: {level: 7, school: conjuration, classes: [bard, wizard], time: long, rounds: 14400, range: 300, target: none}
major image: {level: 3, school: illusion, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 100, range: 120, target: none, about: A large illusion with sound and smell}
mass cure wounds: {level: 5, school: abjuration, classes: [bard, cleric, druid], range: 60, target: none}
mass heal: {level: 9, school: abjuration, classes: [cleric], range: 60, target: none}
mass healing word: {level: 3, school: abjuration, classes: [bard, cleric], time: bonus, range: 60, target: ally, targets: 6, heal: 2d4, plus: modifier, upcast: {dice: 1d4}, about: 'Heals the whole party a little, quickly'}
mass suggestion: {level: 6, school: enchantment, classes: [bard, sorcerer, wizard], rounds: 14400, range: 60, target: none}
maze: {level: 8, school: conjuration, classes: [wizard], concentration: true, rounds: 100, range: 60, target: none}
meld into stone: {level: 3, school: transmutation, classes: [cleric, druid, ranger], ritual: true, rounds: 4800, range: 5, target: none, about: Hide inside solid rock}
mending: {level: 0, school: transmutation, classes: [bard, cleric, druid, sorcerer, wizard], time: long, range: 5, target: none, about: Makes a small broken thing whole}
message: {level: 0, school: transmutation, classes: [bard, druid, sorcerer, wizard], rounds: 1, range: 120, target: none, about: Trade whispers with someone at a distance}
meteor swarm: {level: 9, school: evocation, classes: [sorcerer, wizard], range: 5280, target: none}
mind blank: {level: 8, school: abjuration, classes: [bard, wizard], rounds: 14400, range: 5, target: none}
mind spike: {level: 2, school: divination, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 600, range: 120, target: foe, save: wisdom, half: true, damage: [{dice: 3d8, type: psychic}], upcast: {dice: 1d8}, about: A stab of pain straight into the mind}  # It doesn't track the target.
minor illusion: {level: 0, school: illusion, classes: [bard, sorcerer, warlock, wizard], rounds: 10, range: 30, target: none, about: A small false sight or noise}
mirage arcane: {level: 7, school: illusion, classes: [bard, druid, wizard], time: long, rounds: 144000, range: 5280, target: none}
mirror image: {level: 2, school: illusion, classes: [bard, sorcerer, warlock, wizard], rounds: 10, range: 0, target: none, about: Decoys of you draw off blows}
mislead: {level: 5, school: illusion, classes: [bard, warlock, wizard], concentration: true, rounds: 600, range: 0, target: none}
misty step: {level: 2, school: conjuration, classes: [sorcerer, warlock, wizard], time: bonus, range: 30, target: self, does: teleport, about: Vanish and reappear a short way off}
modify memory: {level: 5, school: enchantment, classes: [bard, wizard], concentration: true, rounds: 10, range: 30, target: none}
moonbeam: {level: 2, school: evocation, classes: [druid], concentration: true, rounds: 10, range: 120, target: foe, targets: 2, area: true, save: constitution, half: true, damage: [{dice: 2d10, type: radiant}], upcast: {dice: 1d10}, sustain: action, about: A searing shaft of moonlight to steer over foes}  # It burns only when it is cast or moved.
move earth: {level: 6, school: transmutation, classes: [druid, sorcerer, wizard], concentration: true, rounds: 1200, range: 120, target: none}
nondetection: {level: 3, school: abjuration, classes: [bard, ranger, wizard], rounds: 4800, range: 5, target: none, about: Shields someone from scrying}
passwall: {level: 5, school: transmutation, classes: [wizard], rounds: 600, range: 30, target: none}
pass without trace: {level: 2, school: abjuration, classes: [druid, ranger], concentration: true, rounds: 600, range: 30, target: ally, targets: 10, inflicts: [{condition: veiled}], about: The party moves far more quietly}
phantasmal force: {level: 2, school: illusion, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 60, target: none, about: One mind believes in something that isn't there}
phantasmal killer: {level: 4, school: illusion, classes: [bard, wizard], concentration: true, rounds: 10, range: 120, target: none}
phantom steed: {level: 3, school: illusion, classes: [wizard], time: long, ritual: true, rounds: 600, range: 30, target: none, about: A swift horse of shadow for an hour}
planar ally: {level: 6, school: conjuration, classes: [cleric], time: long, range: 60, target: none}
planar binding: {level: 5, school: abjuration, classes: [bard, cleric, druid, warlock, wizard], time: long, rounds: 14400, range: 60, target: none}
plane shift: {level: 7, school: conjuration, classes: [cleric, druid, sorcerer, warlock, wizard], range: 5, target: none}
plant growth: {level: 3, school: transmutation, classes: [bard, druid, ranger], range: 150, target: none, about: 'Chokes ground with greenery, or enriches a harvest'}
poison spray: {level: 0, school: necromancy, classes: [druid, sorcerer, warlock, wizard], range: 30, target: foe, attack: true, damage: [{dice: 1d12, type: poison}], scales: dice, about: A puff of venom at short range}
polymorph: {level: 4, school: transmutation, classes: [bard, druid, sorcerer, wizard], concentration: true, rounds: 600, range: 60, target: none}
power word heal: {level: 9, school: enchantment, classes: [bard, cleric], range: 60, target: none}
power word kill: {level: 9, school: enchantment, classes: [bard, sorcerer, warlock, wizard], range: 60, target: none}
power word stun: {level: 8, school: enchantment, classes: [bard, sorcerer, warlock, wizard], range: 60, target: none}
prayer of healing: {level: 2, school: abjuration, classes: [cleric, paladin], time: long, range: 30, target: ally, targets: 5, heal: 2d8, upcast: {dice: 1d8}, about: Ten quiet minutes heal the party}  # It gives no short rest, and can be repeated.
prestidigitation: {level: 0, school: transmutation, classes: [bard, sorcerer, warlock, wizard], rounds: 600, range: 10, target: none, about: 'Parlour tricks: sparks, smells, cleaning and the like'}
prismatic spray: {level: 7, school: evocation, classes: [bard, sorcerer, wizard], range: 0, target: none}
prismatic wall: {level: 9, school: abjuration, classes: [bard, wizard], rounds: 100, range: 60, target: none}
private sanctum: {level: 4, school: abjuration, classes: [wizard], time: long, rounds: 14400, range: 120, target: none}
produce flame: {level: 0, school: conjuration, classes: [druid], rounds: 100, range: 60, target: foe, attack: true, damage: [{dice: 1d8, type: fire}], scales: dice, about: Throw a handful of fire}  # Casting and throwing are one action; it gives no light.
programmed illusion: {level: 6, school: illusion, classes: [bard, wizard], range: 120, target: none}
project image: {level: 7, school: illusion, classes: [bard, wizard], concentration: true, rounds: 14400, range: 2640000, target: none}
protection from energy: {level: 3, school: abjuration, classes: [cleric, druid, ranger, sorcerer, wizard], concentration: true, rounds: 600, range: 5, target: ally, inflicts: [{condition: fire_ward}], about: An ally takes half damage from fire}  # Always fire.
protection from evil and good: {level: 1, school: abjuration, classes: [cleric, druid, paladin, warlock, wizard], concentration: true, rounds: 100, range: 5, target: none, about: Guards someone against unearthly beings}
protection from poison: {level: 2, school: abjuration, classes: [cleric, druid, paladin, ranger], rounds: 600, range: 5, target: ally, inflicts: [{condition: poison_ward}], cures: [poisoned], about: 'Purges poison from an ally, and guards against more'}
purify food and drink: {level: 1, school: transmutation, classes: [cleric, druid, paladin], ritual: true, range: 10, target: none, about: Makes a tainted meal safe}
raise dead: {level: 5, school: necromancy, classes: [bard, cleric, paladin], time: long, range: 5, target: none}
ray of enfeeblement: {level: 2, school: necromancy, classes: [warlock, wizard], concentration: true, rounds: 10, range: 60, target: foe, save: constitution, inflicts: [{condition: enfeebled, repeats: true}], about: Saps a foe's muscles}  # Its damage is not reduced, and a successful save avoids everything.
ray of frost: {level: 0, school: evocation, classes: [sorcerer, wizard], range: 60, target: foe, attack: true, damage: [{dice: 1d8, type: cold}], inflicts: [{condition: chilled, until: your_turn_starts}], scales: dice, about: A freezing ray that slows a foe}  # The lost speed makes changing zones take the action.
regenerate: {level: 7, school: transmutation, classes: [bard, cleric, druid], time: long, rounds: 600, range: 5, target: none}
ray of sickness: {level: 1, school: necromancy, classes: [sorcerer, wizard], range: 60, target: foe, attack: true, damage: [{dice: 2d8, type: poison}], inflicts: [{condition: poisoned, until: your_turn_ends}], upcast: {dice: 1d8}, about: A ray that leaves a foe retching}
reincarnate: {level: 5, school: necromancy, classes: [druid], time: long, range: 5, target: none}
remove curse: {level: 3, school: abjuration, classes: [cleric, paladin, warlock, wizard], range: 5, target: ally, cures: [cursed, hexed], about: Frees someone from a curse}
resilient sphere: {level: 4, school: abjuration, classes: [wizard], concentration: true, rounds: 10, range: 30, target: none}
resistance: {level: 0, school: abjuration, classes: [cleric, druid], concentration: true, rounds: 10, range: 5, target: none, about: Takes the edge off one kind of harm}
resurrection: {level: 7, school: necromancy, classes: [bard, cleric], time: long, range: 5, target: none}
reverse gravity: {level: 7, school: transmutation, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 100, target: none}
revivify: {level: 3, school: necromancy, classes: [cleric, druid, paladin, ranger], range: 5, target: ally, does: revive, about: Brings back someone who has only just died}
rope trick: {level: 2, school: transmutation, classes: [wizard], rounds: 600, range: 5, target: none, about: A rope leads up to a hiding place outside the world}
sacred flame: {level: 0, school: evocation, classes: [cleric], range: 60, target: foe, save: dexterity, damage: [{dice: 1d8, type: radiant}], scales: dice, about: Holy fire falls on a foe}
sanctuary: {level: 1, school: abjuration, classes: [cleric], time: bonus, rounds: 10, range: 30, target: none, about: Foes hesitate to strike someone who keeps the peace}
scorching ray: {level: 2, school: evocation, classes: [sorcerer, wizard], range: 120, target: foe, attack: true, beams: 3, damage: [{dice: 2d6, type: fire}], upcast: {beams: 1}, about: 'Three jets of fire, each aimed separately'}
scrying: {level: 5, school: divination, classes: [bard, cleric, druid, warlock, wizard], time: long, concentration: true, rounds: 100, range: 0, target: none}
searing smite: {level: 1, school: evocation, classes: [paladin], time: bonus, rounds: 10, range: 5, target: foe, damage: [{dice: 1d6, type: fire}], inflicts: [{condition: seared, save: constitution, repeats: true}], "on": hitting, upcast: {dice: 1d6}, about: Your melee hit sets a foe alight}  # The save comes before the first burn, and the burn doesn't grow with the slot.
secret chest: {level: 4, school: conjuration, classes: [wizard], range: 5, target: none}
see invisibility: {level: 2, school: divination, classes: [bard, sorcerer, wizard], rounds: 600, range: 0, target: none, about: Unseen things show plainly to you}
seeming: {level: 5, school: illusion, classes: [bard, sorcerer, wizard], rounds: 4800, range: 30, target: none}
sending: {level: 3, school: divination, classes: [bard, cleric, wizard], range: 5280, target: none, about: Trade a few words with someone anywhere}
sequester: {level: 7, school: transmutation, classes: [wizard], range: 5, target: none}
shapechange: {level: 9, school: transmutation, classes: [druid, wizard], concentration: true, rounds: 600, range: 0, target: none}
shatter: {level: 2, school: evocation, classes: [bard, sorcerer, wizard], range: 60, target: foe, targets: 2, area: true, save: constitution, half: true, damage: [{dice: 3d8, type: thunder}], upcast: {dice: 1d8}, about: A deafening crack that batters a small group}  # Constructs save as others do.
shield: {level: 1, school: abjuration, classes: [sorcerer, wizard], time: reaction, rounds: 1, range: 0, target: self, inflicts: [{condition: shielded, until: your_turn_starts}], "on": being_hit, about: Turn a blow aside at the last instant}  # It doesn't stop magic missile.
shield of faith: {level: 1, school: abjuration, classes: [cleric, paladin], time: bonus, concentration: true, rounds: 100, range: 60, target: ally, inflicts: [{condition: shield_of_faith}], about: An ally gains 2 armour class}
shillelagh: {level: 0, school: transmutation, classes: [druid], rounds: 10, range: 5, target: foe, attack: true, damage: [{dice: 1d8, type: force}], plus: modifier, about: Swing a staff with your magic instead of your muscle}  # Casting and a swing are one action, and the die doesn't grow.
shining smite: {level: 2, school: transmutation, classes: [paladin], time: bonus, concentration: true, rounds: 10, range: 5, target: foe, damage: [{dice: 2d6, type: radiant}], inflicts: [{condition: outlined}], "on": hitting, upcast: {dice: 1d6}, about: Your melee hit lights a foe up for everyone}
shocking grasp: {level: 0, school: evocation, classes: [sorcerer, wizard], range: 5, target: foe, attack: true, damage: [{dice: 1d8, type: lightning}], inflicts: [{condition: jolted, until: its_turn_ends}], scales: dice, about: A jolt that lets you step away safely}  # It stops every reaction.
silence: {level: 2, school: illusion, classes: [bard, cleric, ranger], ritual: true, concentration: true, rounds: 100, range: 120, target: foe, targets: 4, area: true, inflicts: [{condition: silenced}], about: A hush in which no spell can be spoken}  # It stops every spell of the foes caught in it, until they move.
silent image: {level: 1, school: illusion, classes: [bard, sorcerer, wizard], concentration: true, rounds: 100, range: 60, target: none, about: A soundless illusion that you can move}
simulacrum: {level: 7, school: illusion, classes: [wizard], time: long, range: 5, target: none}
sleep: {level: 1, school: enchantment, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 60, target: foe, targets: 2, area: true, save: wisdom, inflicts: [{condition: drowsy, repeats: true, worsens: asleep}], about: 'Foes nod off, and wake if hurt'}  # It also works on creatures that don't sleep.
sleet storm: {level: 3, school: conjuration, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 150, target: none, about: Freezing rain blinds and trips over a wide space}
slow: {level: 3, school: transmutation, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 120, target: foe, targets: 6, area: true, save: wisdom, inflicts: [{condition: slowed, repeats: true}], about: Up to six foes turn sluggish and easy to hit}  # They keep all their attacks, and their spells don't fail.
sorcerous burst: {level: 0, school: evocation, classes: [sorcerer], range: 120, target: foe, attack: true, damage: [{dice: 1d8, type: thunder}], scales: dice, about: A flare of untamed magic}  # Always thunder, and an 8 adds no die.
spare the dying: {level: 0, school: necromancy, classes: [cleric, druid], range: 15, target: ally, does: stabilise, about: Stops a fallen ally from slipping away}  # Its range doesn't grow.
speak with animals: {level: 1, school: divination, classes: [bard, druid, ranger, warlock], ritual: true, rounds: 100, range: 0, target: none, about: Hold a conversation with beasts}
speak with dead: {level: 3, school: necromancy, classes: [bard, cleric, wizard], rounds: 100, range: 10, target: none, about: Put a few questions to a corpse}
speak with plants: {level: 3, school: transmutation, classes: [bard, druid, ranger], rounds: 100, range: 0, target: none, about: Ask the greenery for news and favours}
spider climb: {level: 2, school: transmutation, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 600, range: 5, target: ally, inflicts: [{condition: spider_climb}], upcast: {targets: 1}, about: An ally walks on walls and ceilings}
spike growth: {level: 2, school: transmutation, classes: [druid, ranger], concentration: true, rounds: 100, range: 150, target: none, about: Hidden thorns tear whoever crosses the ground}
spirit guardians: {level: 3, school: conjuration, classes: [cleric], concentration: true, rounds: 100, range: 15, target: foe, targets: 3, area: true, save: wisdom, half: true, damage: [{dice: 3d8, type: radiant}], upcast: {dice: 1d8}, sustain: bonus, about: 'Circling spirits scourge nearby foes, turn after turn'}  # They strike again for a bonus action, not as creatures move, and slow nobody.
spiritual weapon: {level: 2, school: evocation, classes: [cleric], time: bonus, concentration: true, rounds: 10, range: 60, target: foe, attack: true, damage: [{dice: 1d8, type: force}], plus: modifier, upcast: {dice: 1d8}, sustain: bonus, about: 'A floating weapon strikes for you, turn after turn'}
starry wisp: {level: 0, school: evocation, classes: [bard, druid], range: 60, target: foe, attack: true, damage: [{dice: 1d8, type: radiant}], scales: dice, about: A stinging spark of starlight}  # It doesn't reveal the invisible.
stinking cloud: {level: 3, school: conjuration, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 90, target: foe, targets: 4, area: true, save: constitution, inflicts: [{condition: retching, repeats: true}], about: A reek leaves a group too sick to act}  # One who makes a save is free of it for good.
stone shape: {level: 4, school: transmutation, classes: [cleric, druid, wizard], range: 5, target: none}
stoneskin: {level: 4, school: transmutation, classes: [druid, ranger, sorcerer, wizard], concentration: true, rounds: 600, range: 5, target: none}
storm of vengeance: {level: 9, school: conjuration, classes: [druid], concentration: true, rounds: 10, range: 5280, target: none}
suggestion: {level: 2, school: enchantment, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 4800, range: 30, target: none, about: Talk someone into a reasonable-sounding deed}
summon dragon: {level: 5, school: conjuration, classes: [wizard], concentration: true, rounds: 600, range: 60, target: none}
sunbeam: {level: 6, school: evocation, classes: [cleric, druid, sorcerer, wizard], concentration: true, rounds: 10, range: 0, target: none}
sunburst: {level: 8, school: evocation, classes: [cleric, druid, sorcerer, wizard], range: 150, target: none}
symbol: {level: 7, school: abjuration, classes: [bard, cleric, druid, wizard], time: long, range: 5, target: none}
telekinesis: {level: 5, school: transmutation, classes: [sorcerer, wizard], concentration: true, rounds: 100, range: 60, target: none}
telepathic bond: {level: 5, school: divination, classes: [bard, wizard], ritual: true, rounds: 600, range: 30, target: none}
teleport: {level: 7, school: conjuration, classes: [bard, sorcerer, wizard], range: 10, target: none}
teleportation circle: {level: 5, school: conjuration, classes: [bard, sorcerer, warlock, wizard], time: long, rounds: 1, range: 10, target: none}
thaumaturgy: {level: 0, school: transmutation, classes: [cleric], rounds: 10, range: 30, target: none, about: 'Small portents: a great voice, guttering flames, slamming doors'}
thunderwave: {level: 1, school: evocation, classes: [bard, druid, sorcerer, wizard], range: 15, target: foe, targets: 3, area: true, save: constitution, half: true, damage: [{dice: 2d8, type: thunder}], pushes: true, upcast: {dice: 1d8}, about: A shock wave hurls back those nearby}
time stop: {level: 9, school: transmutation, classes: [sorcerer, wizard], range: 0, target: none}
tiny hut: {level: 3, school: evocation, classes: [bard, wizard], time: long, ritual: true, rounds: 4800, range: 0, target: none, about: A safe dome to camp in}
tongues: {level: 3, school: divination, classes: [bard, cleric, sorcerer, warlock, wizard], rounds: 600, range: 5, target: none, about: Someone can talk with anyone}
transport via plants: {level: 6, school: conjuration, classes: [druid], rounds: 10, range: 10, target: none}
tree stride: {level: 5, school: conjuration, classes: [druid, ranger], concentration: true, rounds: 10, range: 0, target: none}
true polymorph: {level: 9, school: transmutation, classes: [bard, warlock, wizard], concentration: true, rounds: 600, range: 30, target: none}
true resurrection: {level: 9, school: necromancy, classes: [cleric, druid], time: long, range: 5, target: none}
true seeing: {level: 6, school: divination, classes: [bard, cleric, sorcerer, warlock, wizard], rounds: 600, range: 5, target: none}
true strike: {level: 0, school: divination, classes: [bard, sorcerer, warlock, wizard], range: 0, target: none, about: Magic steers one blow of your weapon}
tsunami: {level: 8, school: conjuration, classes: [druid], time: long, concentration: true, rounds: 6, range: 5280, target: none}
unseen servant: {level: 1, school: conjuration, classes: [bard, warlock, wizard], ritual: true, rounds: 600, range: 60, target: none, about: An invisible helper does simple chores}
vampiric touch: {level: 3, school: necromancy, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 5, target: foe, attack: true, damage: [{dice: 3d6, type: necrotic}], drains: true, upcast: {dice: 1d6}, sustain: action, about: 'Steal a foe''s life by touch, turn after turn'}
vicious mockery: {level: 0, school: enchantment, classes: [bard], range: 60, target: foe, save: wisdom, damage: [{dice: 1d6, type: psychic}], inflicts: [{condition: rattled, until: its_turn_ends}], scales: dice, about: A cutting jibe that spoils a foe's next attack}
vitriolic sphere: {level: 4, school: evocation, classes: [sorcerer, wizard], range: 150, target: none}
wall of fire: {level: 4, school: evocation, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 120, target: none}
wall of force: {level: 5, school: evocation, classes: [wizard], concentration: true, rounds: 100, range: 120, target: none}
wall of ice: {level: 6, school: evocation, classes: [wizard], concentration: true, rounds: 100, range: 120, target: none}
wall of stone: {level: 5, school: evocation, classes: [druid, sorcerer, wizard], concentration: true, rounds: 100, range: 120, target: none}
wall of thorns: {level: 6, school: conjuration, classes: [druid], concentration: true, rounds: 100, range: 120, target: none}
warding bond: {level: 2, school: abjuration, classes: [cleric, paladin], rounds: 600, range: 5, target: none, about: Share an ally's wounds to keep them safer}
water breathing: {level: 3, school: transmutation, classes: [druid, ranger, sorcerer, wizard], ritual: true, rounds: 14400, range: 30, target: none, about: The party needs no air underwater}
water walk: {level: 3, school: transmutation, classes: [cleric, druid, ranger, sorcerer], ritual: true, rounds: 600, range: 30, target: ally, targets: 10, inflicts: [{condition: water_walk}], about: The party strolls over water}
web: {level: 2, school: conjuration, classes: [sorcerer, wizard], concentration: true, rounds: 600, range: 60, target: foe, targets: 4, area: true, save: dexterity, inflicts: [{condition: restrained, repeats: true}], about: Sticky strands hold a group fast}  # A repeated save stands in for breaking free.
weird: {level: 9, school: illusion, classes: [warlock, wizard], concentration: true, rounds: 10, range: 120, target: none}
wind walk: {level: 6, school: transmutation, classes: [druid], time: long, rounds: 4800, range: 30, target: none}
wind wall: {level: 3, school: evocation, classes: [druid, ranger], concentration: true, rounds: 10, range: 120, target: foe, targets: 2, area: true, save: strength, half: true, damage: [{dice: 4d8, type: bludgeoning}], about: A sudden updraught batters a row of foes}  # The wall stops no arrows.
wish: {level: 9, school: conjuration, classes: [sorcerer, wizard], range: 0, target: none}
word of recall: {level: 6, school: conjuration, classes: [cleric], range: 5, target: none}
zone of truth: {level: 2, school: enchantment, classes: [bard, cleric, paladin], rounds: 100, range: 60, target: none, about: Those in a small space find that they can't lie}
