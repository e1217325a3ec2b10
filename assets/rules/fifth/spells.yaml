# Spells, in the vocabulary of engine/powers.py: Spell. Names and numbers from SRD 5.2.1 (see NOTICE).
acid arrow: {level: 2, school: evocation, classes: [wizard], range: 90, target: none}
acid splash: {level: 0, school: evocation, classes: [sorcerer, wizard], range: 60, target: none}
aid: {level: 2, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], rounds: 4800, range: 30, target: none}
alarm: {level: 1, school: abjuration, classes: [ranger, wizard], time: long, ritual: true, rounds: 4800, range: 30, target: none}
alter self: {level: 2, school: transmutation, classes: [sorcerer, wizard], concentration: true, rounds: 600, range: 0, target: none}
animal friendship: {level: 1, school: enchantment, classes: [bard, druid, ranger], rounds: 14400, range: 30, target: none}
animal messenger: {level: 2, school: enchantment, classes: [bard, druid, ranger], ritual: true, rounds: 14400, range: 30, target: none}
animal shapes: {level: 8, school: transmutation, classes: [druid], rounds: 14400, range: 30, target: none}
animate dead: {level: 3, school: necromancy, classes: [cleric, wizard], time: long, range: 10, target: none}
animate objects: {level: 5, school: transmutation, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 120, target: none}
antilife shell: {level: 5, school: abjuration, classes: [druid], concentration: true, rounds: 600, range: 0, target: none}
antimagic field: {level: 8, school: abjuration, classes: [cleric, wizard], concentration: true, rounds: 600, range: 0, target: none}
antipathy/sympathy: {level: 8, school: enchantment, classes: [bard, druid, wizard], time: long, rounds: 144000, range: 60, target: none}
arcane eye: {level: 4, school: divination, classes: [wizard], concentration: true, rounds: 600, range: 30, target: none}
arcane hand: {level: 5, school: evocation, classes: [sorcerer, wizard], concentration: true, rounds: 10, range: 120, target: none}
arcane lock: {level: 2, school: abjuration, classes: [wizard], range: 5, target: none}
arcane sword: {level: 7, school: evocation, classes: [bard, wizard], concentration: true, rounds: 10, range: 90, target: none}
arcanist's magic aura: {level: 2, school: illusion, classes: [wizard], rounds: 14400, range: 5, target: none}
astral projection: {level: 9, school: necromancy, classes: [cleric, warlock, wizard], time: long, range: 10, target: none}
augury: {level: 2, school: divination, classes: [cleric, druid, wizard], time: long, ritual: true, range: 0, target: none}
aura of life: {level: 4, school: abjuration, classes: [cleric, paladin], concentration: true, rounds: 100, range: 0, target: none}
awaken: {level: 5, school: transmutation, classes: [bard, druid], time: long, range: 5, target: none}
bane: {level: 1, school: enchantment, classes: [bard, cleric, warlock], concentration: true, rounds: 10, range: 30, target: none}
banishment: {level: 4, school: abjuration, classes: [cleric, paladin, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 30, target: none}
barkskin: {level: 2, school: transmutation, classes: [druid, ranger], time: bonus, rounds: 600, range: 5, target: none}
beacon of hope: {level: 3, school: abjuration, classes: [cleric], concentration: true, rounds: 10, range: 30, target: none}
befuddlement: {level: 8, school: enchantment, classes: [bard, druid, warlock, wizard], range: 150, target: none}
bestow curse: {level: 3, school: necromancy, classes: [bard, cleric, wizard], concentration: true, rounds: 10, range: 5, target: none}
black tentacles: {level: 4, school: conjuration, classes: [wizard], concentration: true, rounds: 10, range: 90, target: none}
blade barrier: {level: 6, school: evocation, classes: [cleric], concentration: true, rounds: 100, range: 90, target: none}
bless: {level: 1, school: enchantment, classes: [cleric, paladin], concentration: true, rounds: 10, range: 30, target: none}
blight: {level: 4, school: necromancy, classes: [druid, sorcerer, warlock, wizard], range: 30, target: none}
blindness/deafness: {level: 2, school: transmutation, classes: [bard, cleric, sorcerer, wizard], rounds: 10, range: 120, target: none}
blink: {level: 3, school: transmutation, classes: [sorcerer, wizard], rounds: 10, range: 0, target: none}
blur: {level: 2, school: illusion, classes: [sorcerer, wizard], concentration: true, rounds: 10, range: 0, target: none}
burning hands: {level: 1, school: evocation, classes: [sorcerer, wizard], range: 0, target: none}
call lightning: {level: 3, school: conjuration, classes: [druid], concentration: true, rounds: 100, range: 120, target: none}
calm emotions: {level: 2, school: enchantment, classes: [bard, cleric], concentration: true, rounds: 10, range: 60, target: none}
chain lightning: {level: 6, school: evocation, classes: [sorcerer, wizard], range: 150, target: none}
charm monster: {level: 4, school: enchantment, classes: [bard, druid, sorcerer, warlock, wizard], rounds: 600, range: 30, target: none}
charm person: {level: 1, school: enchantment, classes: [bard, druid, sorcerer, warlock, wizard], rounds: 600, range: 30, target: none}
chill touch: {level: 0, school: necromancy, classes: [sorcerer, warlock, wizard], range: 5, target: none}
chromatic orb: {level: 1, school: evocation, classes: [sorcerer, wizard], range: 90, target: none}
circle of death: {level: 6, school: necromancy, classes: [sorcerer, warlock, wizard], range: 150, target: none}
clairvoyance: {level: 3, school: divination, classes: [bard, cleric, sorcerer, wizard], time: long, concentration: true, rounds: 100, range: 5280, target: none}
clone: {level: 8, school: necromancy, classes: [wizard], time: long, range: 5, target: none}
cloudkill: {level: 5, school: conjuration, classes: [sorcerer, wizard], concentration: true, rounds: 100, range: 120, target: none}
color spray: {level: 1, school: illusion, classes: [bard, sorcerer, wizard], range: 0, target: none}
command: {level: 1, school: enchantment, classes: [bard, cleric, paladin], range: 60, target: none}
commune: {level: 5, school: divination, classes: [cleric], time: long, ritual: true, rounds: 10, range: 0, target: none}
commune with nature: {level: 5, school: divination, classes: [druid, ranger], time: long, ritual: true, range: 0, target: none}
comprehend languages: {level: 1, school: divination, classes: [bard, sorcerer, warlock, wizard], ritual: true, rounds: 600, range: 0, target: none}
compulsion: {level: 4, school: enchantment, classes: [bard], concentration: true, rounds: 10, range: 30, target: none}
cone of cold: {level: 5, school: evocation, classes: [druid, sorcerer, wizard], range: 0, target: none}
confusion: {level: 4, school: enchantment, classes: [bard, druid, sorcerer, wizard], concentration: true, rounds: 10, range: 90, target: none}
conjure animals: {level: 3, school: conjuration, classes: [druid, ranger], concentration: true, rounds: 100, range: 60, target: none}
conjure celestial: {level: 7, school: conjuration, classes: [cleric], concentration: true, rounds: 100, range: 90, target: none}
conjure elemental: {level: 5, school: conjuration, classes: [druid, wizard], concentration: true, rounds: 100, range: 60, target: none}
conjure fey: {level: 6, school: conjuration, classes: [druid], concentration: true, rounds: 100, range: 60, target: none}
conjure minor elementals: {level: 4, school: conjuration, classes: [druid, wizard], concentration: true, rounds: 100, range: 0, target: none}
conjure woodland beings: {level: 4, school: conjuration, classes: [druid, ranger], concentration: true, rounds: 100, range: 0, target: none}
contact other plane: {level: 5, school: divination, classes: [warlock, wizard], time: long, ritual: true, rounds: 10, range: 0, target: none}
contagion: {level: 5, school: necromancy, classes: [cleric, druid], rounds: 100800, range: 5, target: none}
contingency: {level: 6, school: abjuration, classes: [wizard], time: long, rounds: 144000, range: 0, target: none}
continual flame: {level: 2, school: evocation, classes: [cleric, druid, wizard], range: 5, target: none}
control water: {level: 4, school: transmutation, classes: [cleric, druid, wizard], concentration: true, rounds: 100, range: 300, target: none}
control weather: {level: 8, school: transmutation, classes: [cleric, druid, wizard], time: long, concentration: true, rounds: 4800, range: 0, target: none}
counterspell: {level: 3, school: abjuration, classes: [sorcerer, warlock, wizard], time: reaction, range: 60, target: none}
create food and water: {level: 3, school: conjuration, classes: [cleric, paladin], range: 30, target: none}
create or destroy water: {level: 1, school: transmutation, classes: [cleric, druid], range: 30, target: none}
create undead: {level: 6, school: necromancy, classes: [cleric, warlock, wizard], time: long, range: 10, target: none}
creation: {level: 5, school: illusion, classes: [sorcerer, wizard], time: long, range: 30, target: none}
cure wounds: {level: 1, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], range: 5, target: none}
dancing lights: {level: 0, school: illusion, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 120, target: none}
darkness: {level: 2, school: evocation, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 100, range: 60, target: none}
darkvision: {level: 2, school: transmutation, classes: [druid, ranger, sorcerer, wizard], rounds: 4800, range: 5, target: none}
daylight: {level: 3, school: evocation, classes: [cleric, druid, paladin, ranger, sorcerer], rounds: 600, range: 60, target: none}
death ward: {level: 4, school: abjuration, classes: [cleric, paladin], rounds: 4800, range: 5, target: none}
delayed blast fireball: {level: 7, school: evocation, classes: [sorcerer, wizard], concentration: true, rounds: 10, range: 150, target: none}
demiplane: {level: 8, school: conjuration, classes: [sorcerer, warlock, wizard], rounds: 600, range: 60, target: none}
detect evil and good: {level: 1, school: divination, classes: [cleric, paladin], concentration: true, rounds: 100, range: 0, target: none}
detect magic: {level: 1, school: divination, classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard], ritual: true, concentration: true, rounds: 100, range: 0, target: none}
detect poison and disease: {level: 1, school: divination, classes: [cleric, druid, paladin, ranger], ritual: true, concentration: true, rounds: 100, range: 0, target: none}
detect thoughts: {level: 2, school: divination, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 0, target: none}
dimension door: {level: 4, school: conjuration, classes: [bard, sorcerer, warlock, wizard], range: 500, target: none}
disguise self: {level: 1, school: illusion, classes: [bard, sorcerer, wizard], rounds: 600, range: 0, target: none}
disintegrate: {level: 6, school: transmutation, classes: [sorcerer, wizard], range: 60, target: none}
dispel evil and good: {level: 5, school: abjuration, classes: [cleric, paladin], concentration: true, rounds: 10, range: 0, target: none}
dispel magic: {level: 3, school: abjuration, classes: [bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard], range: 120, target: none}
dissonant whispers: {level: 1, school: enchantment, classes: [bard], range: 60, target: none}
divination: {level: 4, school: divination, classes: [cleric, druid, wizard], ritual: true, range: 0, target: none}
divine favor: {level: 1, school: transmutation, classes: [paladin], time: bonus, rounds: 10, range: 0, target: none}
divine smite: {level: 1, school: evocation, classes: [paladin], time: bonus, range: 0, target: none}
divine word: {level: 7, school: evocation, classes: [cleric], time: bonus, range: 30, target: none}
dominate beast: {level: 4, school: enchantment, classes: [druid, ranger, sorcerer], concentration: true, rounds: 10, range: 60, target: none}
dominate monster: {level: 8, school: enchantment, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 600, range: 60, target: none}
dominate person: {level: 5, school: enchantment, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 60, target: none}
dragon's breath: {level: 2, school: transmutation, classes: [sorcerer, wizard], time: bonus, concentration: true, rounds: 10, range: 5, target: none}
dream: {level: 5, school: illusion, classes: [bard, warlock, wizard], time: long, rounds: 4800, range: 5280, target: none}
druidcraft: {level: 0, school: transmutation, classes: [druid], range: 30, target: none}
earthquake: {level: 8, school: transmutation, classes: [cleric, druid, sorcerer], concentration: true, rounds: 10, range: 500, target: none}
eldritch blast: {level: 0, school: evocation, classes: [warlock], range: 120, target: none}
elementalism: {level: 0, school: transmutation, classes: [druid, sorcerer, wizard], range: 30, target: none}
enhance ability: {level: 2, school: transmutation, classes: [bard, cleric, druid, ranger, sorcerer, wizard], concentration: true, rounds: 600, range: 5, target: none}
enlarge/reduce: {level: 2, school: transmutation, classes: [bard, druid, sorcerer, wizard], concentration: true, rounds: 10, range: 30, target: none}
ensnaring strike: {level: 1, school: conjuration, classes: [ranger], time: bonus, concentration: true, rounds: 10, range: 0, target: none}
entangle: {level: 1, school: conjuration, classes: [druid, ranger], concentration: true, rounds: 10, range: 90, target: none}
enthrall: {level: 2, school: enchantment, classes: [bard, warlock], concentration: true, rounds: 10, range: 60, target: none}
etherealness: {level: 7, school: conjuration, classes: [bard, cleric, sorcerer, warlock, wizard], rounds: 4800, range: 0, target: none}
expeditious retreat: {level: 1, school: transmutation, classes: [sorcerer, warlock, wizard], time: bonus, concentration: true, rounds: 100, range: 0, target: none}
eyebite: {level: 6, school: necromancy, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 0, target: none}
fabricate: {level: 4, school: transmutation, classes: [wizard], time: long, range: 120, target: none}
faerie fire: {level: 1, school: evocation, classes: [bard, druid], concentration: true, rounds: 10, range: 60, target: none}
faithful hound: {level: 4, school: conjuration, classes: [wizard], rounds: 4800, range: 30, target: none}
false life: {level: 1, school: necromancy, classes: [sorcerer, wizard], range: 0, target: none}
fear: {level: 3, school: illusion, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 0, target: none}
feather fall: {level: 1, school: transmutation, classes: [bard, sorcerer, wizard], time: reaction, rounds: 10, range: 60, target: none}
find familiar: {level: 1, school: conjuration, classes: [wizard], time: long, ritual: true, range: 10, target: none}
find steed: {level: 2, school: conjuration, classes: [paladin], range: 30, target: none}
find the path: {level: 6, school: divination, classes: [bard, cleric, druid], time: long, concentration: true, rounds: 14400, range: 0, target: none}
find traps: {level: 2, school: divination, classes: [cleric, druid, ranger], range: 120, target: none}
finger of death: {level: 7, school: necromancy, classes: [sorcerer, warlock, wizard], range: 60, target: none}
fireball: {level: 3, school: evocation, classes: [sorcerer, wizard], range: 150, target: none}
fire bolt: {level: 0, school: evocation, classes: [sorcerer, wizard], range: 120, target: none}
fire shield: {level: 4, school: evocation, classes: [druid, sorcerer, wizard], rounds: 100, range: 0, target: none}
fire storm: {level: 7, school: evocation, classes: [cleric, druid, sorcerer], range: 150, target: none}
flame blade: {level: 2, school: evocation, classes: [druid, sorcerer], time: bonus, concentration: true, rounds: 100, range: 0, target: none}
flame strike: {level: 5, school: evocation, classes: [cleric], range: 60, target: none}
flaming sphere: {level: 2, school: conjuration, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 60, target: none}
flesh to stone: {level: 6, school: transmutation, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 60, target: none}
floating disk: {level: 1, school: conjuration, classes: [wizard], ritual: true, rounds: 600, range: 30, target: none}
fly: {level: 3, school: transmutation, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 100, range: 5, target: none}
fog cloud: {level: 1, school: conjuration, classes: [druid, ranger, sorcerer, wizard], concentration: true, rounds: 600, range: 120, target: none}
forbiddance: {level: 6, school: abjuration, classes: [cleric], time: long, ritual: true, rounds: 14400, range: 5, target: none}
forcecage: {level: 7, school: evocation, classes: [bard, warlock, wizard], concentration: true, rounds: 600, range: 100, target: none}
foresight: {level: 9, school: divination, classes: [bard, druid, warlock, wizard], time: long, rounds: 4800, range: 5, target: none}
freedom of movement: {level: 4, school: abjuration, classes: [bard, cleric, druid, ranger], rounds: 600, range: 5, target: none}
freezing sphere: {level: 6, school: evocation, classes: [sorcerer, wizard], range: 300, target: none}
gaseous form: {level: 3, school: transmutation, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 600, range: 5, target: none}
gate: {level: 9, school: conjuration, classes: [cleric, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 60, target: none}
geas: {level: 5, school: enchantment, classes: [bard, cleric, druid, paladin, wizard], time: long, rounds: 432000, range: 60, target: none}
gentle repose: {level: 2, school: necromancy, classes: [cleric, paladin, wizard], ritual: true, rounds: 144000, range: 5, target: none}
giant insect: {level: 4, school: conjuration, classes: [druid], concentration: true, rounds: 100, range: 60, target: none}
glibness: {level: 8, school: enchantment, classes: [bard, warlock], rounds: 600, range: 0, target: none}
globe of invulnerability: {level: 6, school: abjuration, classes: [sorcerer, wizard], concentration: true, rounds: 10, range: 0, target: none}
glyph of warding: {level: 3, school: abjuration, classes: [bard, cleric, wizard], time: long, range: 5, target: none}
goodberry: {level: 1, school: conjuration, classes: [druid, ranger], rounds: 14400, range: 0, target: none}
grease: {level: 1, school: conjuration, classes: [sorcerer, wizard], rounds: 10, range: 60, target: none}
greater invisibility: {level: 4, school: illusion, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 5, target: none}
greater restoration: {level: 5, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], range: 5, target: none}
guardian of faith: {level: 4, school: conjuration, classes: [cleric], rounds: 4800, range: 30, target: none}
guards and wards: {level: 6, school: abjuration, classes: [bard, wizard], time: long, rounds: 14400, range: 5, target: none}
guidance: {level: 0, school: divination, classes: [cleric, druid], concentration: true, rounds: 10, range: 5, target: none}
guiding bolt: {level: 1, school: evocation, classes: [cleric], rounds: 1, range: 120, target: none}
gust of wind: {level: 2, school: evocation, classes: [druid, ranger, sorcerer, wizard], concentration: true, rounds: 10, range: 0, target: none}
hallow: {level: 5, school: abjuration, classes: [cleric], time: long, range: 5, target: none}
hallucinatory terrain: {level: 4, school: illusion, classes: [bard, druid, warlock, wizard], time: long, rounds: 14400, range: 300, target: none}
harm: {level: 6, school: necromancy, classes: [cleric], range: 60, target: none}
haste: {level: 3, school: transmutation, classes: [sorcerer, wizard], concentration: true, rounds: 10, range: 30, target: none}
heal: {level: 6, school: abjuration, classes: [cleric, druid], range: 60, target: none}
healing word: {level: 1, school: abjuration, classes: [bard, cleric, druid], time: bonus, range: 60, target: none}
heat metal: {level: 2, school: transmutation, classes: [bard, druid], concentration: true, rounds: 10, range: 60, target: none}
hellish rebuke: {level: 1, school: evocation, classes: [warlock], time: reaction, range: 60, target: none}
heroes' feast: {level: 6, school: conjuration, classes: [bard, cleric, druid], time: long, range: 0, target: none}
heroism: {level: 1, school: enchantment, classes: [bard, paladin], concentration: true, rounds: 10, range: 5, target: none}
hex: {level: 1, school: enchantment, classes: [warlock], time: bonus, concentration: true, rounds: 600, range: 90, target: none}
hideous laughter: {level: 1, school: enchantment, classes: [bard, warlock, wizard], concentration: true, rounds: 10, range: 30, target: none}
hold monster: {level: 5, school: enchantment, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 90, target: none}
hold person: {level: 2, school: enchantment, classes: [bard, cleric, druid, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 60, target: none}
holy aura: {level: 8, school: abjuration, classes: [cleric], concentration: true, rounds: 10, range: 0, target: none}
hunter's mark: {level: 1, school: divination, classes: [ranger], time: bonus, concentration: true, rounds: 600, range: 90, target: none}
hypnotic pattern: {level: 3, school: illusion, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 120, target: none}
ice knife: {level: 1, school: conjuration, classes: [druid, sorcerer, wizard], range: 60, target: none}
ice storm: {level: 4, school: evocation, classes: [druid, sorcerer, wizard], range: 300, target: none}
identify: {level: 1, school: divination, classes: [bard, wizard], time: long, ritual: true, range: 5, target: none}
illusory script: {level: 1, school: illusion, classes: [bard, warlock, wizard], time: long, ritual: true, rounds: 144000, range: 5, target: none}
imprisonment: {level: 9, school: abjuration, classes: [warlock, wizard], time: long, range: 30, target: none}
incendiary cloud: {level: 8, school: conjuration, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 150, target: none}
inflict wounds: {level: 1, school: necromancy, classes: [cleric], range: 5, target: none}
insect plague: {level: 5, school: conjuration, classes: [cleric, druid, sorcerer], concentration: true, rounds: 100, range: 300, target: none}
instant summons: {level: 6, school: conjuration, classes: [wizard], time: long, ritual: true, range: 5, target: none}
irresistible dance: {level: 6, school: enchantment, classes: [bard, wizard], concentration: true, rounds: 10, range: 30, target: none}
invisibility: {level: 2, school: illusion, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 600, range: 5, target: none}
jump: {level: 1, school: transmutation, classes: [druid, ranger, sorcerer, wizard], time: bonus, rounds: 10, range: 5, target: none}
knock: {level: 2, school: transmutation, classes: [bard, sorcerer, wizard], range: 60, target: none}
legend lore: {level: 5, school: divination, classes: [bard, cleric, wizard], time: long, range: 0, target: none}
lesser restoration: {level: 2, school: abjuration, classes: [bard, cleric, druid, paladin, ranger], time: bonus, range: 5, target: none}
levitate: {level: 2, school: transmutation, classes: [sorcerer, wizard], concentration: true, rounds: 100, range: 60, target: none}
light: {level: 0, school: evocation, classes: [bard, cleric, sorcerer, wizard], rounds: 600, range: 5, target: none}
lightning bolt: {level: 3, school: evocation, classes: [sorcerer, wizard], range: 0, target: none}
locate animals or plants: {level: 2, school: divination, classes: [bard, druid, ranger], ritual: true, range: 0, target: none}
locate creature: {level: 4, school: divination, classes: [bard, cleric, druid, paladin, ranger, wizard], concentration: true, rounds: 600, range: 0, target: none}
locate object: {level: 2, school: divination, classes: [bard, cleric, druid, paladin, ranger, wizard], concentration: true, rounds: 100, range: 0, target: none}
longstrider: {level: 1, school: transmutation, classes: [bard, druid, ranger, wizard], rounds: 600, range: 5, target: none}
mage armor: {level: 1, school: abjuration, classes: [sorcerer, wizard], rounds: 4800, range: 5, target: none}
mage hand: {level: 0, school: conjuration, classes: [bard, sorcerer, warlock, wizard], rounds: 10, range: 30, target: none}
magic circle: {level: 3, school: abjuration, classes: [cleric, paladin, warlock, wizard], time: long, rounds: 600, range: 10, target: none}
magic jar: {level: 6, school: necromancy, classes: [wizard], time: long, range: 0, target: none}
magic missile: {level: 1, school: evocation, classes: [sorcerer, wizard], range: 120, target: none}
magic mouth: {level: 2, school: illusion, classes: [bard, wizard], time: long, ritual: true, range: 30, target: none}
magic weapon: {level: 2, school: transmutation, classes: [paladin, ranger, sorcerer, wizard], time: bonus, rounds: 600, range: 5, target: none}
magnificent mansion: {level: 7, school: conjuration, classes: [bard, wizard], time: long, rounds: 14400, range: 300, target: none}
major image: {level: 3, school: illusion, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 100, range: 120, target: none}
mass cure wounds: {level: 5, school: abjuration, classes: [bard, cleric, druid], range: 60, target: none}
mass heal: {level: 9, school: abjuration, classes: [cleric], range: 60, target: none}
mass healing word: {level: 3, school: abjuration, classes: [bard, cleric], time: bonus, range: 60, target: none}
mass suggestion: {level: 6, school: enchantment, classes: [bard, sorcerer, wizard], rounds: 14400, range: 60, target: none}
maze: {level: 8, school: conjuration, classes: [wizard], concentration: true, rounds: 100, range: 60, target: none}
meld into stone: {level: 3, school: transmutation, classes: [cleric, druid, ranger], ritual: true, rounds: 4800, range: 5, target: none}
mending: {level: 0, school: transmutation, classes: [bard, cleric, druid, sorcerer, wizard], time: long, range: 5, target: none}
message: {level: 0, school: transmutation, classes: [bard, druid, sorcerer, wizard], rounds: 1, range: 120, target: none}
meteor swarm: {level: 9, school: evocation, classes: [sorcerer, wizard], range: 5280, target: none}
mind blank: {level: 8, school: abjuration, classes: [bard, wizard], rounds: 14400, range: 5, target: none}
mind spike: {level: 2, school: divination, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 600, range: 120, target: none}
minor illusion: {level: 0, school: illusion, classes: [bard, sorcerer, warlock, wizard], rounds: 10, range: 30, target: none}
mirage arcane: {level: 7, school: illusion, classes: [bard, druid, wizard], time: long, rounds: 144000, range: 5280, target: none}
mirror image: {level: 2, school: illusion, classes: [bard, sorcerer, warlock, wizard], rounds: 10, range: 0, target: none}
mislead: {level: 5, school: illusion, classes: [bard, warlock, wizard], concentration: true, rounds: 600, range: 0, target: none}
misty step: {level: 2, school: conjuration, classes: [sorcerer, warlock, wizard], time: bonus, range: 0, target: none}
modify memory: {level: 5, school: enchantment, classes: [bard, wizard], concentration: true, rounds: 10, range: 30, target: none}
moonbeam: {level: 2, school: evocation, classes: [druid], concentration: true, rounds: 10, range: 120, target: none}
move earth: {level: 6, school: transmutation, classes: [druid, sorcerer, wizard], concentration: true, rounds: 1200, range: 120, target: none}
nondetection: {level: 3, school: abjuration, classes: [bard, ranger, wizard], rounds: 4800, range: 5, target: none}
passwall: {level: 5, school: transmutation, classes: [wizard], rounds: 600, range: 30, target: none}
pass without trace: {level: 2, school: abjuration, classes: [druid, ranger], concentration: true, rounds: 600, range: 0, target: none}
phantasmal force: {level: 2, school: illusion, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 60, target: none}
phantasmal killer: {level: 4, school: illusion, classes: [bard, wizard], concentration: true, rounds: 10, range: 120, target: none}
phantom steed: {level: 3, school: illusion, classes: [wizard], time: long, ritual: true, rounds: 600, range: 30, target: none}
planar ally: {level: 6, school: conjuration, classes: [cleric], time: long, range: 60, target: none}
planar binding: {level: 5, school: abjuration, classes: [bard, cleric, druid, warlock, wizard], time: long, rounds: 14400, range: 60, target: none}
plane shift: {level: 7, school: conjuration, classes: [cleric, druid, sorcerer, warlock, wizard], range: 5, target: none}
plant growth: {level: 3, school: transmutation, classes: [bard, druid, ranger], range: 150, target: none}
poison spray: {level: 0, school: necromancy, classes: [druid, sorcerer, warlock, wizard], range: 30, target: none}
polymorph: {level: 4, school: transmutation, classes: [bard, druid, sorcerer, wizard], concentration: true, rounds: 600, range: 60, target: none}
power word heal: {level: 9, school: enchantment, classes: [bard, cleric], range: 60, target: none}
power word kill: {level: 9, school: enchantment, classes: [bard, sorcerer, warlock, wizard], range: 60, target: none}
power word stun: {level: 8, school: enchantment, classes: [bard, sorcerer, warlock, wizard], range: 60, target: none}
prayer of healing: {level: 2, school: abjuration, classes: [cleric, paladin], time: long, range: 30, target: none}
prestidigitation: {level: 0, school: transmutation, classes: [bard, sorcerer, warlock, wizard], rounds: 600, range: 10, target: none}
prismatic spray: {level: 7, school: evocation, classes: [bard, sorcerer, wizard], range: 0, target: none}
prismatic wall: {level: 9, school: abjuration, classes: [bard, wizard], rounds: 100, range: 60, target: none}
private sanctum: {level: 4, school: abjuration, classes: [wizard], time: long, rounds: 14400, range: 120, target: none}
produce flame: {level: 0, school: conjuration, classes: [druid], time: bonus, rounds: 100, range: 0, target: none}
programmed illusion: {level: 6, school: illusion, classes: [bard, wizard], range: 120, target: none}
project image: {level: 7, school: illusion, classes: [bard, wizard], concentration: true, rounds: 14400, range: 2640000, target: none}
protection from energy: {level: 3, school: abjuration, classes: [cleric, druid, ranger, sorcerer, wizard], concentration: true, rounds: 600, range: 5, target: none}
protection from evil and good: {level: 1, school: abjuration, classes: [cleric, druid, paladin, warlock, wizard], concentration: true, rounds: 100, range: 5, target: none}
protection from poison: {level: 2, school: abjuration, classes: [cleric, druid, paladin, ranger], rounds: 600, range: 5, target: none}
purify food and drink: {level: 1, school: transmutation, classes: [cleric, druid, paladin], ritual: true, range: 10, target: none}
raise dead: {level: 5, school: necromancy, classes: [bard, cleric, paladin], time: long, range: 5, target: none}
ray of enfeeblement: {level: 2, school: necromancy, classes: [warlock, wizard], concentration: true, rounds: 10, range: 60, target: none}
ray of frost: {level: 0, school: evocation, classes: [sorcerer, wizard], range: 60, target: none}
regenerate: {level: 7, school: transmutation, classes: [bard, cleric, druid], time: long, rounds: 600, range: 5, target: none}
ray of sickness: {level: 1, school: necromancy, classes: [sorcerer, wizard], range: 60, target: none}
reincarnate: {level: 5, school: necromancy, classes: [druid], time: long, range: 5, target: none}
remove curse: {level: 3, school: abjuration, classes: [cleric, paladin, warlock, wizard], range: 5, target: none}
resilient sphere: {level: 4, school: abjuration, classes: [wizard], concentration: true, rounds: 10, range: 30, target: none}
resistance: {level: 0, school: abjuration, classes: [cleric, druid], concentration: true, rounds: 10, range: 5, target: none}
resurrection: {level: 7, school: necromancy, classes: [bard, cleric], time: long, range: 5, target: none}
reverse gravity: {level: 7, school: transmutation, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 100, target: none}
revivify: {level: 3, school: necromancy, classes: [cleric, druid, paladin, ranger], range: 5, target: none}
rope trick: {level: 2, school: transmutation, classes: [wizard], rounds: 600, range: 5, target: none}
sacred flame: {level: 0, school: evocation, classes: [cleric], range: 60, target: none}
sanctuary: {level: 1, school: abjuration, classes: [cleric], time: bonus, rounds: 10, range: 30, target: none}
scorching ray: {level: 2, school: evocation, classes: [sorcerer, wizard], range: 120, target: none}
scrying: {level: 5, school: divination, classes: [bard, cleric, druid, warlock, wizard], time: long, concentration: true, rounds: 100, range: 0, target: none}
searing smite: {level: 1, school: evocation, classes: [paladin], time: bonus, rounds: 10, range: 0, target: none}
secret chest: {level: 4, school: conjuration, classes: [wizard], range: 5, target: none}
see invisibility: {level: 2, school: divination, classes: [bard, sorcerer, wizard], rounds: 600, range: 0, target: none}
seeming: {level: 5, school: illusion, classes: [bard, sorcerer, wizard], rounds: 4800, range: 30, target: none}
sending: {level: 3, school: divination, classes: [bard, cleric, wizard], range: 5280, target: none}
sequester: {level: 7, school: transmutation, classes: [wizard], range: 5, target: none}
shapechange: {level: 9, school: transmutation, classes: [druid, wizard], concentration: true, rounds: 600, range: 0, target: none}
shatter: {level: 2, school: evocation, classes: [bard, sorcerer, wizard], range: 60, target: none}
shield: {level: 1, school: abjuration, classes: [sorcerer, wizard], time: reaction, rounds: 1, range: 0, target: none}
shield of faith: {level: 1, school: abjuration, classes: [cleric, paladin], time: bonus, concentration: true, rounds: 100, range: 60, target: none}
shillelagh: {level: 0, school: transmutation, classes: [druid], time: bonus, rounds: 10, range: 0, target: none}
shining smite: {level: 2, school: transmutation, classes: [paladin], time: bonus, concentration: true, rounds: 10, range: 0, target: none}
shocking grasp: {level: 0, school: evocation, classes: [sorcerer, wizard], range: 5, target: none}
silence: {level: 2, school: illusion, classes: [bard, cleric, ranger], ritual: true, concentration: true, rounds: 100, range: 120, target: none}
silent image: {level: 1, school: illusion, classes: [bard, sorcerer, wizard], concentration: true, rounds: 100, range: 60, target: none}
simulacrum: {level: 7, school: illusion, classes: [wizard], time: long, range: 5, target: none}
sleep: {level: 1, school: enchantment, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 60, target: none}
sleet storm: {level: 3, school: conjuration, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 150, target: none}
slow: {level: 3, school: transmutation, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 120, target: none}
sorcerous burst: {level: 0, school: evocation, classes: [sorcerer], range: 120, target: none}
spare the dying: {level: 0, school: necromancy, classes: [cleric, druid], range: 15, target: none}
speak with animals: {level: 1, school: divination, classes: [bard, druid, ranger, warlock], ritual: true, rounds: 100, range: 0, target: none}
speak with dead: {level: 3, school: necromancy, classes: [bard, cleric, wizard], rounds: 100, range: 10, target: none}
speak with plants: {level: 3, school: transmutation, classes: [bard, druid, ranger], rounds: 100, range: 0, target: none}
spider climb: {level: 2, school: transmutation, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 600, range: 5, target: none}
spike growth: {level: 2, school: transmutation, classes: [druid, ranger], concentration: true, rounds: 100, range: 150, target: none}
spirit guardians: {level: 3, school: conjuration, classes: [cleric], concentration: true, rounds: 100, range: 0, target: none}
spiritual weapon: {level: 2, school: evocation, classes: [cleric], time: bonus, concentration: true, rounds: 10, range: 60, target: none}
starry wisp: {level: 0, school: evocation, classes: [bard, druid], range: 60, target: none}
stinking cloud: {level: 3, school: conjuration, classes: [bard, sorcerer, wizard], concentration: true, rounds: 10, range: 90, target: none}
stone shape: {level: 4, school: transmutation, classes: [cleric, druid, wizard], range: 5, target: none}
stoneskin: {level: 4, school: transmutation, classes: [druid, ranger, sorcerer, wizard], concentration: true, rounds: 600, range: 5, target: none}
storm of vengeance: {level: 9, school: conjuration, classes: [druid], concentration: true, rounds: 10, range: 5280, target: none}
suggestion: {level: 2, school: enchantment, classes: [bard, sorcerer, warlock, wizard], concentration: true, rounds: 4800, range: 30, target: none}
summon dragon: {level: 5, school: conjuration, classes: [wizard], concentration: true, rounds: 600, range: 60, target: none}
sunbeam: {level: 6, school: evocation, classes: [cleric, druid, sorcerer, wizard], concentration: true, rounds: 10, range: 0, target: none}
sunburst: {level: 8, school: evocation, classes: [cleric, druid, sorcerer, wizard], range: 150, target: none}
symbol: {level: 7, school: abjuration, classes: [bard, cleric, druid, wizard], time: long, range: 5, target: none}
telekinesis: {level: 5, school: transmutation, classes: [sorcerer, wizard], concentration: true, rounds: 100, range: 60, target: none}
telepathic bond: {level: 5, school: divination, classes: [bard, wizard], ritual: true, rounds: 600, range: 30, target: none}
teleport: {level: 7, school: conjuration, classes: [bard, sorcerer, wizard], range: 10, target: none}
teleportation circle: {level: 5, school: conjuration, classes: [bard, sorcerer, warlock, wizard], time: long, rounds: 1, range: 10, target: none}
thaumaturgy: {level: 0, school: transmutation, classes: [cleric], rounds: 10, range: 30, target: none}
thunderwave: {level: 1, school: evocation, classes: [bard, druid, sorcerer, wizard], range: 0, target: none}
time stop: {level: 9, school: transmutation, classes: [sorcerer, wizard], range: 0, target: none}
tiny hut: {level: 3, school: evocation, classes: [bard, wizard], time: long, ritual: true, rounds: 4800, range: 0, target: none}
tongues: {level: 3, school: divination, classes: [bard, cleric, sorcerer, warlock, wizard], rounds: 600, range: 5, target: none}
transport via plants: {level: 6, school: conjuration, classes: [druid], rounds: 10, range: 10, target: none}
tree stride: {level: 5, school: conjuration, classes: [druid, ranger], concentration: true, rounds: 10, range: 0, target: none}
true polymorph: {level: 9, school: transmutation, classes: [bard, warlock, wizard], concentration: true, rounds: 600, range: 30, target: none}
true resurrection: {level: 9, school: necromancy, classes: [cleric, druid], time: long, range: 5, target: none}
true seeing: {level: 6, school: divination, classes: [bard, cleric, sorcerer, warlock, wizard], rounds: 600, range: 5, target: none}
true strike: {level: 0, school: divination, classes: [bard, sorcerer, warlock, wizard], range: 0, target: none}
tsunami: {level: 8, school: conjuration, classes: [druid], time: long, concentration: true, rounds: 6, range: 5280, target: none}
unseen servant: {level: 1, school: conjuration, classes: [bard, warlock, wizard], ritual: true, rounds: 600, range: 60, target: none}
vampiric touch: {level: 3, school: necromancy, classes: [sorcerer, warlock, wizard], concentration: true, rounds: 10, range: 0, target: none}
vicious mockery: {level: 0, school: enchantment, classes: [bard], range: 60, target: none}
vitriolic sphere: {level: 4, school: evocation, classes: [sorcerer, wizard], range: 150, target: none}
wall of fire: {level: 4, school: evocation, classes: [druid, sorcerer, wizard], concentration: true, rounds: 10, range: 120, target: none}
wall of force: {level: 5, school: evocation, classes: [wizard], concentration: true, rounds: 100, range: 120, target: none}
wall of ice: {level: 6, school: evocation, classes: [wizard], concentration: true, rounds: 100, range: 120, target: none}
wall of stone: {level: 5, school: evocation, classes: [druid, sorcerer, wizard], concentration: true, rounds: 100, range: 120, target: none}
wall of thorns: {level: 6, school: conjuration, classes: [druid], concentration: true, rounds: 100, range: 120, target: none}
warding bond: {level: 2, school: abjuration, classes: [cleric, paladin], rounds: 600, range: 5, target: none}
water breathing: {level: 3, school: transmutation, classes: [druid, ranger, sorcerer, wizard], ritual: true, rounds: 14400, range: 30, target: none}
water walk: {level: 3, school: transmutation, classes: [cleric, druid, ranger, sorcerer], ritual: true, rounds: 600, range: 30, target: none}
web: {level: 2, school: conjuration, classes: [sorcerer, wizard], concentration: true, rounds: 600, range: 60, target: none}
weird: {level: 9, school: illusion, classes: [warlock, wizard], concentration: true, rounds: 10, range: 120, target: none}
wind walk: {level: 6, school: transmutation, classes: [druid], time: long, rounds: 4800, range: 30, target: none}
wind wall: {level: 3, school: evocation, classes: [druid, ranger], concentration: true, rounds: 10, range: 120, target: none}
wish: {level: 9, school: conjuration, classes: [sorcerer, wizard], range: 0, target: none}
word of recall: {level: 6, school: conjuration, classes: [cleric], range: 5, target: none}
zone of truth: {level: 2, school: enchantment, classes: [bard, cleric, paladin], rounds: 100, range: 60, target: none}
