# Names and numbers from SRD 5.2.1 (see NOTICE), written by ingest/bestiary.py.
aboleth: {ac: 17, hp: 150, dex: 9, attack: 9, damage: 2d6+5, attacks: 2, speaks: true}
air elemental: {ac: 15, hp: 90, dex: 20, attack: 8, damage: 2d8+5, attacks: 2, speaks: true}
animated armor: {ac: 18, hp: 33, dex: 11, attack: 4, damage: 1d6+2, attacks: 2, speaks: false}
animated flying sword: {ac: 17, hp: 14, dex: 15, attack: 4, damage: 1d8+2, attacks: 1, speaks: false}
animated rug of smothering: {ac: 12, hp: 27, dex: 14, attack: 5, damage: 2d6+3, attacks: 1, speaks: false}
ankheg: {ac: 14, hp: 45, dex: 11, attack: 5, damage: 2d6+3, attacks: 1, speaks: false}
assassin: {ac: 16, hp: 97, dex: 18, attack: 7, damage: 1d6+4, attacks: 3, speaks: true}
awakened shrub: {ac: 9, hp: 10, dex: 8, attack: 1, damage: 1, attacks: 1, speaks: true}
awakened tree: {ac: 13, hp: 59, dex: 6, attack: 6, damage: 3d6+4, attacks: 1, speaks: true}
axe beak: {ac: 11, hp: 19, dex: 12, attack: 4, damage: 1d8+2, attacks: 1, speaks: false}
azer sentinel: {ac: 17, hp: 39, dex: 12, attack: 5, damage: 1d10+3, attacks: 1, speaks: true}
balor: {ac: 19, hp: 287, dex: 15, attack: 14, damage: 3d6+8, attacks: 1, speaks: true}
bandit: {ac: 12, hp: 11, dex: 12, attack: 3, damage: 1d6+1, attacks: 1, speaks: true}
bandit captain: {ac: 15, hp: 52, dex: 16, attack: 5, damage: 1d6+3, attacks: 2, speaks: true}
barbed devil: {ac: 15, hp: 110, dex: 17, attack: 6, damage: 2d6+3, attacks: 2, speaks: true}
basilisk: {ac: 15, hp: 52, dex: 8, attack: 5, damage: 2d6+3, attacks: 1, speaks: false}
bearded devil: {ac: 13, hp: 58, dex: 15, attack: 5, damage: 1d8+3, attacks: 1, speaks: true}
behir: {ac: 17, hp: 168, dex: 16, attack: 10, damage: 2d12+6, attacks: 1, speaks: true}
berserker: {ac: 13, hp: 67, dex: 12, attack: 5, damage: 1d12+3, attacks: 1, speaks: true}
black dragon wyrmling: {ac: 17, hp: 33, dex: 14, attack: 4, damage: 1d6+2, attacks: 2, speaks: true}
young black dragon: {ac: 18, hp: 127, dex: 14, attack: 7, damage: 2d4+4, attacks: 3, speaks: true}
adult black dragon: {ac: 19, hp: 195, dex: 14, attack: 11, damage: 2d6+6, attacks: 3, speaks: true}
ancient black dragon: {ac: 22, hp: 367, dex: 14, attack: 15, damage: 2d8+8, attacks: 3, speaks: true}
black pudding: {ac: 7, hp: 68, dex: 5, attack: 5, damage: 4d6+3, attacks: 1, speaks: false}
blink dog: {ac: 13, hp: 22, dex: 17, attack: 5, damage: 1d4+3, attacks: 1, speaks: false}
blue dragon wyrmling: {ac: 17, hp: 65, dex: 10, attack: 5, damage: 1d10+3, attacks: 2, speaks: true}
young blue dragon: {ac: 18, hp: 152, dex: 10, attack: 9, damage: 2d6+5, attacks: 3, speaks: true}
adult blue dragon: {ac: 19, hp: 212, dex: 10, attack: 12, damage: 2d8+7, attacks: 3, speaks: true}
ancient blue dragon: {ac: 22, hp: 481, dex: 10, attack: 16, damage: 2d8+9, attacks: 3, speaks: true}
bone devil: {ac: 16, hp: 161, dex: 16, attack: 8, damage: 2d8+4, attacks: 2, speaks: true}
brass dragon wyrmling: {ac: 15, hp: 22, dex: 10, attack: 4, damage: 1d10+2, attacks: 1, speaks: true}
young brass dragon: {ac: 17, hp: 110, dex: 10, attack: 7, damage: 2d10+4, attacks: 3, speaks: true}
adult brass dragon: {ac: 18, hp: 172, dex: 10, attack: 11, damage: 2d10+6, attacks: 3, speaks: true}
ancient brass dragon: {ac: 20, hp: 332, dex: 10, attack: 14, damage: 2d10+8, attacks: 3, speaks: true}
bronze dragon wyrmling: {ac: 15, hp: 39, dex: 10, attack: 5, damage: 1d10+3, attacks: 2, speaks: true}
young bronze dragon: {ac: 17, hp: 142, dex: 10, attack: 8, damage: 2d10+5, attacks: 3, speaks: true}
adult bronze dragon: {ac: 18, hp: 212, dex: 10, attack: 12, damage: 2d8+7, attacks: 3, speaks: true}
ancient bronze dragon: {ac: 22, hp: 444, dex: 10, attack: 16, damage: 2d8+9, attacks: 3, speaks: true}
bugbear stalker: {ac: 15, hp: 65, dex: 14, attack: 5, damage: 3d6+3, attacks: 2, speaks: true}
bugbear warrior: {ac: 14, hp: 33, dex: 14, attack: 4, damage: 2d6+2, attacks: 1, speaks: true}
bulette: {ac: 17, hp: 94, dex: 11, attack: 7, damage: 2d12+4, attacks: 2, speaks: false}
centaur trooper: {ac: 16, hp: 45, dex: 14, attack: 6, damage: 1d10+4, attacks: 2, speaks: true}
chain devil: {ac: 15, hp: 85, dex: 15, attack: 7, damage: 2d6+4, attacks: 2, speaks: true}
chimera: {ac: 14, hp: 114, dex: 11, attack: 7, damage: 2d6+4, attacks: 1, speaks: false}
chuul: {ac: 16, hp: 76, dex: 10, attack: 6, damage: 1d10+4, attacks: 2, speaks: false}
clay golem: {ac: 14, hp: 123, dex: 9, attack: 9, damage: 1d10+5, attacks: 2, speaks: true}
cloaker: {ac: 14, hp: 91, dex: 15, attack: 6, damage: 3d6+3, attacks: 1, speaks: true}
cloud giant: {ac: 14, hp: 200, dex: 10, attack: 12, damage: 3d8+8, attacks: 2, speaks: true}
cockatrice: {ac: 11, hp: 22, dex: 12, attack: 3, damage: 1d4+1, attacks: 1, speaks: false}
commoner: {ac: 10, hp: 4, dex: 10, attack: 2, damage: 1d4, attacks: 1, speaks: true}
copper dragon wyrmling: {ac: 16, hp: 22, dex: 12, attack: 4, damage: 1d10+2, attacks: 1, speaks: true}
young copper dragon: {ac: 17, hp: 119, dex: 12, attack: 7, damage: 2d10+4, attacks: 3, speaks: true}
adult copper dragon: {ac: 18, hp: 184, dex: 12, attack: 11, damage: 2d10+6, attacks: 3, speaks: true}
ancient copper dragon: {ac: 21, hp: 367, dex: 12, attack: 15, damage: 2d10+8, attacks: 3, speaks: true}
couatl: {ac: 19, hp: 60, dex: 20, attack: 7, damage: 1d12+5, attacks: 1, speaks: true}
swarm of crawling claws: {ac: 12, hp: 49, dex: 14, attack: 4, damage: 4d8+2, attacks: 1, speaks: false}
cultist: {ac: 12, hp: 9, dex: 12, attack: 3, damage: 1d4+1, attacks: 1, speaks: true}
cultist fanatic: {ac: 13, hp: 44, dex: 14, attack: 4, damage: 1d8+2, attacks: 1, speaks: true}
darkmantle: {ac: 11, hp: 22, dex: 12, attack: 5, damage: 1d6+3, attacks: 1, speaks: false}
death dog: {ac: 12, hp: 39, dex: 14, attack: 4, damage: 1d4+2, attacks: 2, speaks: false}
deva: {ac: 17, hp: 229, dex: 18, attack: 8, damage: 1d6+4, attacks: 2, speaks: true}
djinni: {ac: 17, hp: 218, dex: 15, attack: 9, damage: 2d6+5, attacks: 3, speaks: true}
doppelganger: {ac: 14, hp: 52, dex: 18, attack: 6, damage: 2d6+4, attacks: 2, speaks: true}
dragon turtle: {ac: 20, hp: 356, dex: 10, attack: 13, damage: 3d10+7, attacks: 3, speaks: true}
dretch: {ac: 11, hp: 18, dex: 11, attack: 3, damage: 1d6+1, attacks: 1, speaks: true}
drider: {ac: 19, hp: 123, dex: 19, attack: 7, damage: 2d8+4, attacks: 3, speaks: true}
druid: {ac: 13, hp: 44, dex: 12, attack: 5, damage: 1d8+3, attacks: 2, speaks: true}
dryad: {ac: 16, hp: 22, dex: 12, attack: 6, damage: 1d8+4, attacks: 1, speaks: true}
earth elemental: {ac: 17, hp: 147, dex: 8, attack: 8, damage: 2d8+5, attacks: 2, speaks: true}
efreeti: {ac: 17, hp: 212, dex: 12, attack: 10, damage: 2d6+6, attacks: 3, speaks: true}
erinyes: {ac: 18, hp: 178, dex: 16, attack: 8, damage: 2d8+4, attacks: 3, speaks: true}
ettercap: {ac: 13, hp: 44, dex: 15, attack: 4, damage: 1d6+2, attacks: 1, speaks: false}
ettin: {ac: 12, hp: 85, dex: 8, attack: 7, damage: 2d8+5, attacks: 1, speaks: true}
fire elemental: {ac: 13, hp: 93, dex: 17, attack: 6, damage: 2d6+3, attacks: 2, speaks: true}
fire giant: {ac: 18, hp: 162, dex: 9, attack: 11, damage: 4d6+7, attacks: 2, speaks: true}
flesh golem: {ac: 9, hp: 127, dex: 9, attack: 7, damage: 2d8+4, attacks: 2, speaks: false}
frost giant: {ac: 15, hp: 149, dex: 9, attack: 9, damage: 2d12+6, attacks: 2, speaks: true}
violet fungus: {ac: 5, hp: 18, dex: 1, attack: 2, damage: 1d8, attacks: 2, speaks: false}
gargoyle: {ac: 15, hp: 67, dex: 11, attack: 4, damage: 2d4+2, attacks: 2, speaks: true}
gelatinous cube: {ac: 6, hp: 63, dex: 3, attack: 4, damage: 3d6+2, attacks: 1, speaks: false}
ghast: {ac: 13, hp: 36, dex: 17, attack: 5, damage: 1d8+3, attacks: 1, speaks: true}
ghost: {ac: 11, hp: 45, dex: 13, attack: 5, damage: 3d10+3, attacks: 2, speaks: true}
ghoul: {ac: 12, hp: 22, dex: 15, attack: 4, damage: 1d6+2, attacks: 2, speaks: true}
gibbering mouther: {ac: 9, hp: 52, dex: 8, attack: 2, damage: 2d6, attacks: 1, speaks: false}
glabrezu: {ac: 17, hp: 189, dex: 15, attack: 9, damage: 2d10+5, attacks: 2, speaks: true}
gladiator: {ac: 16, hp: 112, dex: 15, attack: 7, damage: 2d6+4, attacks: 3, speaks: true}
gnoll warrior: {ac: 15, hp: 27, dex: 12, attack: 4, damage: 1d6+2, attacks: 1, speaks: true}
goblin minion: {ac: 12, hp: 7, dex: 15, attack: 4, damage: 1d4+2, attacks: 1, speaks: true}
goblin warrior: {ac: 15, hp: 10, dex: 15, attack: 4, damage: 1d6+2, attacks: 1, speaks: true}
goblin boss: {ac: 17, hp: 21, dex: 15, attack: 4, damage: 1d6+2, attacks: 2, speaks: true}
gold dragon wyrmling: {ac: 17, hp: 60, dex: 14, attack: 6, damage: 1d10+4, attacks: 2, speaks: true}
young gold dragon: {ac: 18, hp: 178, dex: 14, attack: 10, damage: 2d10+6, attacks: 3, speaks: true}
adult gold dragon: {ac: 19, hp: 243, dex: 14, attack: 14, damage: 2d8+8, attacks: 3, speaks: true}
ancient gold dragon: {ac: 22, hp: 546, dex: 14, attack: 17, damage: 2d8+10, attacks: 3, speaks: true}
gorgon: {ac: 19, hp: 114, dex: 11, attack: 8, damage: 2d12+5, attacks: 1, speaks: false}
gray ooze: {ac: 9, hp: 22, dex: 6, attack: 3, damage: 2d8+1, attacks: 1, speaks: false}
green dragon wyrmling: {ac: 17, hp: 38, dex: 12, attack: 4, damage: 1d10+2, attacks: 2, speaks: true}
young green dragon: {ac: 18, hp: 136, dex: 12, attack: 7, damage: 2d6+4, attacks: 3, speaks: true}
adult green dragon: {ac: 19, hp: 207, dex: 12, attack: 11, damage: 2d8+6, attacks: 3, speaks: true}
ancient green dragon: {ac: 21, hp: 402, dex: 12, attack: 15, damage: 2d8+8, attacks: 3, speaks: true}
green hag: {ac: 17, hp: 82, dex: 12, attack: 6, damage: 1d8+4, attacks: 2, speaks: true}
grick: {ac: 14, hp: 54, dex: 14, attack: 4, damage: 2d6+2, attacks: 1, speaks: false}
griffon: {ac: 12, hp: 59, dex: 15, attack: 6, damage: 1d8+4, attacks: 2, speaks: false}
grimlock: {ac: 11, hp: 11, dex: 12, attack: 5, damage: 1d6+3, attacks: 1, speaks: false}
guardian naga: {ac: 18, hp: 136, dex: 18, attack: 8, damage: 2d12+4, attacks: 2, speaks: true}
guard: {ac: 16, hp: 11, dex: 12, attack: 3, damage: 1d6+1, attacks: 1, speaks: true}
guard captain: {ac: 18, hp: 75, dex: 14, attack: 6, damage: 3d6+4, attacks: 2, speaks: true}
half-dragon: {ac: 18, hp: 105, dex: 14, attack: 7, damage: 1d4+4, attacks: 2, speaks: true}
harpy: {ac: 11, hp: 38, dex: 13, attack: 3, damage: 2d4+1, attacks: 1, speaks: true}
hell hound: {ac: 15, hp: 58, dex: 12, attack: 5, damage: 1d8+3, attacks: 2, speaks: false}
hezrou: {ac: 18, hp: 157, dex: 17, attack: 7, damage: 1d4+4, attacks: 3, speaks: true}
hill giant: {ac: 13, hp: 105, dex: 8, attack: 8, damage: 3d8+5, attacks: 2, speaks: true}
hippogriff: {ac: 11, hp: 26, dex: 13, attack: 5, damage: 1d8+3, attacks: 2, speaks: false}
hobgoblin warrior: {ac: 18, hp: 11, dex: 12, attack: 3, damage: 2d10+1, attacks: 1, speaks: true}
hobgoblin captain: {ac: 17, hp: 58, dex: 14, attack: 4, damage: 2d6+2, attacks: 2, speaks: true}
homunculus: {ac: 13, hp: 4, dex: 15, attack: 4, damage: 1, attacks: 1, speaks: false}
horned devil: {ac: 18, hp: 199, dex: 17, attack: 10, damage: 2d8+6, attacks: 3, speaks: true}
hydra: {ac: 15, hp: 184, dex: 12, attack: 8, damage: 1d10+5, attacks: 1, speaks: false}
ice devil: {ac: 18, hp: 228, dex: 14, attack: 10, damage: 2d8+5, attacks: 3, speaks: true}
imp: {ac: 13, hp: 21, dex: 17, attack: 5, damage: 1d6+3, attacks: 1, speaks: true}
incubus: {ac: 15, hp: 66, dex: 17, attack: 7, damage: 3d6+5, attacks: 2, speaks: true}
invisible stalker: {ac: 14, hp: 97, dex: 19, attack: 7, damage: 2d6+4, attacks: 3, speaks: true}
iron golem: {ac: 20, hp: 252, dex: 9, attack: 12, damage: 3d8+7, attacks: 2, speaks: false}
knight: {ac: 18, hp: 52, dex: 11, attack: 5, damage: 2d6+3, attacks: 2, speaks: true}
kobold warrior: {ac: 14, hp: 7, dex: 15, attack: 4, damage: 1d4+2, attacks: 1, speaks: true}
kraken: {ac: 18, hp: 481, dex: 11, attack: 17, damage: 4d6+10, attacks: 2, speaks: false}
lamia: {ac: 13, hp: 97, dex: 13, attack: 5, damage: 1d8+3, attacks: 2, speaks: true}
lemure: {ac: 9, hp: 9, dex: 5, attack: 2, damage: 1d4, attacks: 1, speaks: false}
lich: {ac: 20, hp: 315, dex: 16, attack: 12, damage: 4d12+5, attacks: 3, speaks: true}
mage: {ac: 15, hp: 81, dex: 14, attack: 6, damage: 3d8+3, attacks: 3, speaks: true}
archmage: {ac: 17, hp: 170, dex: 14, attack: 9, damage: 4d10+5, attacks: 4, speaks: true}
magmin: {ac: 14, hp: 13, dex: 15, attack: 4, damage: 2d4+2, attacks: 1, speaks: true}
manticore: {ac: 14, hp: 68, dex: 16, attack: 5, damage: 1d8+3, attacks: 3, speaks: true}
marilith: {ac: 16, hp: 220, dex: 20, attack: 10, damage: 1d10+5, attacks: 1, speaks: true}
medusa: {ac: 15, hp: 127, dex: 17, attack: 6, damage: 2d6+3, attacks: 2, speaks: true}
dust mephit: {ac: 12, hp: 17, dex: 14, attack: 4, damage: 1d4+2, attacks: 1, speaks: true}
ice mephit: {ac: 11, hp: 21, dex: 13, attack: 3, damage: 1d4+1, attacks: 1, speaks: true}
magma mephit: {ac: 11, hp: 18, dex: 12, attack: 3, damage: 1d4+1, attacks: 1, speaks: true}
steam mephit: {ac: 10, hp: 17, dex: 11, attack: 2, damage: 1d4, attacks: 1, speaks: true}
merfolk skirmisher: {ac: 11, hp: 11, dex: 13, attack: 2, damage: 1d6, attacks: 1, speaks: true}
merrow: {ac: 13, hp: 45, dex: 15, attack: 6, damage: 1d4+4, attacks: 2, speaks: true}
mimic: {ac: 12, hp: 58, dex: 12, attack: 5, damage: 1d8+3, attacks: 1, speaks: false}
minotaur of baphomet: {ac: 14, hp: 85, dex: 11, attack: 6, damage: 1d12+4, attacks: 1, speaks: true}
mummy: {ac: 11, hp: 58, dex: 8, attack: 5, damage: 1d10+3, attacks: 2, speaks: true}
mummy lord: {ac: 17, hp: 187, dex: 10, attack: 9, damage: 2d10+4, attacks: 1, speaks: true}
nalfeshnee: {ac: 18, hp: 184, dex: 10, attack: 10, damage: 2d10+5, attacks: 3, speaks: true}
night hag: {ac: 17, hp: 112, dex: 15, attack: 7, damage: 2d8+4, attacks: 2, speaks: true}
nightmare: {ac: 13, hp: 68, dex: 15, attack: 6, damage: 2d8+4, attacks: 1, speaks: false}
noble: {ac: 15, hp: 9, dex: 12, attack: 3, damage: 1d8+1, attacks: 1, speaks: true}
ochre jelly: {ac: 8, hp: 52, dex: 6, attack: 4, damage: 3d6+2, attacks: 1, speaks: false}
ogre: {ac: 11, hp: 68, dex: 8, attack: 6, damage: 2d8+4, attacks: 1, speaks: true}
oni: {ac: 17, hp: 119, dex: 11, attack: 7, damage: 1d12+4, attacks: 2, speaks: true}
otyugh: {ac: 14, hp: 104, dex: 11, attack: 6, damage: 2d8+3, attacks: 1, speaks: true}
owlbear: {ac: 13, hp: 59, dex: 12, attack: 7, damage: 2d8+5, attacks: 2, speaks: false}
pegasus: {ac: 12, hp: 59, dex: 15, attack: 6, damage: 1d6+4, attacks: 1, speaks: false}
phase spider: {ac: 14, hp: 45, dex: 16, attack: 5, damage: 1d10+3, attacks: 2, speaks: false}
pirate: {ac: 14, hp: 33, dex: 16, attack: 5, damage: 1d4+3, attacks: 2, speaks: true}
pirate captain: {ac: 17, hp: 84, dex: 18, attack: 7, damage: 2d8+4, attacks: 3, speaks: true}
pit fiend: {ac: 21, hp: 337, dex: 14, attack: 14, damage: 3d6+8, attacks: 1, speaks: true}
planetar: {ac: 19, hp: 262, dex: 20, attack: 12, damage: 2d6+7, attacks: 3, speaks: true}
priest acolyte: {ac: 13, hp: 11, dex: 10, attack: 4, damage: 1d6+2, attacks: 1, speaks: true}
priest: {ac: 13, hp: 38, dex: 10, attack: 5, damage: 1d6+3, attacks: 2, speaks: true}
pseudodragon: {ac: 14, hp: 10, dex: 15, attack: 4, damage: 1d4+2, attacks: 2, speaks: false}
purple worm: {ac: 18, hp: 247, dex: 7, attack: 14, damage: 3d8+9, attacks: 1, speaks: false}
quasit: {ac: 13, hp: 25, dex: 17, attack: 5, damage: 1d4+3, attacks: 1, speaks: true}
rakshasa: {ac: 17, hp: 221, dex: 17, attack: 10, damage: 2d6+5, attacks: 3, speaks: true}
red dragon wyrmling: {ac: 17, hp: 75, dex: 10, attack: 6, damage: 1d10+4, attacks: 2, speaks: true}
young red dragon: {ac: 18, hp: 178, dex: 10, attack: 10, damage: 2d6+6, attacks: 3, speaks: true}
adult red dragon: {ac: 19, hp: 256, dex: 10, attack: 14, damage: 1d10+8, attacks: 3, speaks: true}
ancient red dragon: {ac: 22, hp: 507, dex: 10, attack: 17, damage: 2d8+10, attacks: 3, speaks: true}
remorhaz: {ac: 17, hp: 195, dex: 13, attack: 11, damage: 2d10+7, attacks: 1, speaks: false}
roc: {ac: 15, hp: 248, dex: 10, attack: 13, damage: 3d12+9, attacks: 2, speaks: false}
roper: {ac: 20, hp: 93, dex: 8, attack: 7, damage: 3d8+4, attacks: 2, speaks: false}
rust monster: {ac: 14, hp: 33, dex: 12, attack: 3, damage: 1d8+1, attacks: 1, speaks: false}
sahuagin warrior: {ac: 12, hp: 22, dex: 11, attack: 3, damage: 1d6+1, attacks: 2, speaks: true}
salamander: {ac: 15, hp: 90, dex: 14, attack: 7, damage: 2d8+4, attacks: 2, speaks: true}
satyr: {ac: 13, hp: 31, dex: 16, attack: 5, damage: 1d4+3, attacks: 1, speaks: true}
scout: {ac: 13, hp: 16, dex: 14, attack: 4, damage: 1d6+2, attacks: 2, speaks: true}
sea hag: {ac: 14, hp: 52, dex: 13, attack: 5, damage: 2d6+3, attacks: 1, speaks: true}
shadow: {ac: 12, hp: 27, dex: 14, attack: 4, damage: 1d6+2, attacks: 1, speaks: false}
shambling mound: {ac: 15, hp: 110, dex: 8, attack: 7, damage: 1d6+4, attacks: 3, speaks: false}
shield guardian: {ac: 17, hp: 142, dex: 8, attack: 7, damage: 2d6+4, attacks: 2, speaks: false}
silver dragon wyrmling: {ac: 17, hp: 45, dex: 10, attack: 6, damage: 1d10+4, attacks: 2, speaks: true}
young silver dragon: {ac: 18, hp: 168, dex: 10, attack: 10, damage: 2d8+6, attacks: 3, speaks: true}
adult silver dragon: {ac: 19, hp: 216, dex: 10, attack: 13, damage: 2d8+8, attacks: 3, speaks: true}
ancient silver dragon: {ac: 22, hp: 468, dex: 10, attack: 17, damage: 2d8+10, attacks: 3, speaks: true}
skeleton: {ac: 14, hp: 13, dex: 16, attack: 5, damage: 1d6+3, attacks: 1, speaks: false}
warhorse skeleton: {ac: 13, hp: 22, dex: 12, attack: 6, damage: 1d6+4, attacks: 1, speaks: false}
minotaur skeleton: {ac: 12, hp: 45, dex: 11, attack: 6, damage: 2d6+4, attacks: 1, speaks: false}
solar: {ac: 21, hp: 297, dex: 22, attack: 15, damage: 4d6+8, attacks: 2, speaks: true}
specter: {ac: 12, hp: 22, dex: 14, attack: 4, damage: 2d6, attacks: 1, speaks: false}
sphinx of wonder: {ac: 13, hp: 24, dex: 17, attack: 5, damage: 1d4+3, attacks: 1, speaks: true}
sphinx of lore: {ac: 17, hp: 170, dex: 15, attack: 8, damage: 3d6+4, attacks: 3, speaks: true}
sphinx of valor: {ac: 17, hp: 199, dex: 10, attack: 12, damage: 4d6+6, attacks: 2, speaks: true}
spirit naga: {ac: 17, hp: 135, dex: 17, attack: 7, damage: 1d6+4, attacks: 3, speaks: true}
sprite: {ac: 15, hp: 10, dex: 18, attack: 6, damage: 1d4+4, attacks: 1, speaks: true}
spy: {ac: 12, hp: 27, dex: 15, attack: 4, damage: 1d6+2, attacks: 1, speaks: true}
stirge: {ac: 13, hp: 5, dex: 16, attack: 5, damage: 1d6+3, attacks: 1, speaks: false}
stone giant: {ac: 17, hp: 126, dex: 15, attack: 9, damage: 3d10+6, attacks: 2, speaks: true}
stone golem: {ac: 18, hp: 220, dex: 9, attack: 10, damage: 2d8+6, attacks: 2, speaks: false}
storm giant: {ac: 16, hp: 230, dex: 14, attack: 14, damage: 4d6+9, attacks: 2, speaks: true}
succubus: {ac: 15, hp: 71, dex: 17, attack: 7, damage: 2d10+5, attacks: 1, speaks: true}
tarrasque: {ac: 25, hp: 697, dex: 11, attack: 19, damage: 4d12+10, attacks: 1, speaks: false}
tough: {ac: 12, hp: 32, dex: 12, attack: 4, damage: 1d6+2, attacks: 1, speaks: true}
tough boss: {ac: 16, hp: 82, dex: 14, attack: 5, damage: 2d8+3, attacks: 2, speaks: true}
treant: {ac: 16, hp: 138, dex: 8, attack: 10, damage: 3d6+6, attacks: 2, speaks: true}
troll: {ac: 15, hp: 94, dex: 13, attack: 7, damage: 2d6+4, attacks: 3, speaks: true}
troll limb: {ac: 13, hp: 14, dex: 12, attack: 6, damage: 2d4+4, attacks: 1, speaks: false}
unicorn: {ac: 12, hp: 97, dex: 14, attack: 7, damage: 2d6+4, attacks: 1, speaks: true}
vampire familiar: {ac: 15, hp: 65, dex: 16, attack: 5, damage: 1d4+3, attacks: 2, speaks: true}
vampire spawn: {ac: 16, hp: 90, dex: 16, attack: 6, damage: 2d4+3, attacks: 2, speaks: true}
vampire: {ac: 16, hp: 195, dex: 18, attack: 9, damage: 1d8+4, attacks: 1, speaks: true}
vrock: {ac: 15, hp: 152, dex: 15, attack: 6, damage: 2d6+3, attacks: 2, speaks: true}
warrior infantry: {ac: 13, hp: 9, dex: 11, attack: 3, damage: 1d6+1, attacks: 1, speaks: true}
warrior veteran: {ac: 17, hp: 65, dex: 13, attack: 5, damage: 2d6+3, attacks: 2, speaks: true}
water elemental: {ac: 14, hp: 114, dex: 14, attack: 7, damage: 2d8+4, attacks: 2, speaks: true}
werebear: {ac: 15, hp: 135, dex: 10, attack: 7, damage: 2d12+4, attacks: 2, speaks: false}
wereboar: {ac: 15, hp: 97, dex: 10, attack: 5, damage: 2d8+3, attacks: 2, speaks: false}
wererat: {ac: 13, hp: 60, dex: 16, attack: 5, damage: 2d4+3, attacks: 2, speaks: false}
weretiger: {ac: 12, hp: 120, dex: 15, attack: 5, damage: 2d8+3, attacks: 2, speaks: false}
werewolf: {ac: 15, hp: 71, dex: 14, attack: 5, damage: 2d8+3, attacks: 2, speaks: false}
white dragon wyrmling: {ac: 16, hp: 32, dex: 10, attack: 4, damage: 1d8+2, attacks: 2, speaks: true}
young white dragon: {ac: 17, hp: 123, dex: 10, attack: 7, damage: 2d4+4, attacks: 3, speaks: true}
adult white dragon: {ac: 18, hp: 200, dex: 10, attack: 11, damage: 2d6+6, attacks: 3, speaks: true}
ancient white dragon: {ac: 20, hp: 333, dex: 10, attack: 14, damage: 2d8+8, attacks: 3, speaks: true}
wight: {ac: 14, hp: 82, dex: 14, attack: 4, damage: 1d8+2, attacks: 2, speaks: true}
will-o'-wisp: {ac: 19, hp: 27, dex: 28, attack: 4, damage: 2d8+2, attacks: 1, speaks: true}
winter wolf: {ac: 13, hp: 75, dex: 13, attack: 6, damage: 2d6+4, attacks: 1, speaks: true}
worg: {ac: 13, hp: 26, dex: 13, attack: 5, damage: 1d8+3, attacks: 1, speaks: true}
wraith: {ac: 13, hp: 67, dex: 16, attack: 6, damage: 4d8+3, attacks: 1, speaks: true}
wyvern: {ac: 14, hp: 127, dex: 10, attack: 7, damage: 2d8+4, attacks: 1, speaks: false}
xorn: {ac: 19, hp: 84, dex: 10, attack: 6, damage: 4d6+3, attacks: 1, speaks: true}
zombie: {ac: 8, hp: 15, dex: 6, attack: 3, damage: 1d8+1, attacks: 1, speaks: false}
ogre zombie: {ac: 8, hp: 85, dex: 6, attack: 6, damage: 2d8+4, attacks: 1, speaks: false}
allosaurus: {ac: 13, hp: 51, dex: 13, attack: 6, damage: 2d10+4, attacks: 1, speaks: false}
ankylosaurus: {ac: 15, hp: 68, dex: 11, attack: 6, damage: 1d10+4, attacks: 2, speaks: false}
ape: {ac: 12, hp: 19, dex: 14, attack: 5, damage: 1d4+3, attacks: 2, speaks: false}
archelon: {ac: 17, hp: 90, dex: 16, attack: 6, damage: 3d6+4, attacks: 2, speaks: false}
baboon: {ac: 12, hp: 3, dex: 14, attack: 1, damage: 1d4-1, attacks: 1, speaks: false}
badger: {ac: 11, hp: 5, dex: 11, attack: 2, damage: 1, attacks: 1, speaks: false}
bat: {ac: 12, hp: 1, dex: 15, attack: 4, damage: 1, attacks: 1, speaks: false}
black bear: {ac: 11, hp: 19, dex: 12, attack: 4, damage: 1d6+2, attacks: 2, speaks: false}
blood hawk: {ac: 12, hp: 7, dex: 14, attack: 4, damage: 1d4+2, attacks: 1, speaks: false}
boar: {ac: 11, hp: 13, dex: 11, attack: 3, damage: 1d6+1, attacks: 1, speaks: false}
brown bear: {ac: 11, hp: 22, dex: 12, attack: 5, damage: 1d8+3, attacks: 1, speaks: false}
camel: {ac: 10, hp: 17, dex: 8, attack: 4, damage: 1d4+2, attacks: 1, speaks: false}
cat: {ac: 12, hp: 2, dex: 15, attack: 4, damage: 1, attacks: 1, speaks: false}
constrictor snake: {ac: 13, hp: 13, dex: 14, attack: 4, damage: 1d8+2, attacks: 1, speaks: false}
crab: {ac: 11, hp: 3, dex: 11, attack: 2, damage: 1, attacks: 1, speaks: false}
crocodile: {ac: 12, hp: 13, dex: 10, attack: 4, damage: 1d8+2, attacks: 1, speaks: false}
deer: {ac: 13, hp: 4, dex: 16, attack: 2, damage: 1d4, attacks: 1, speaks: false}
dire wolf: {ac: 14, hp: 22, dex: 15, attack: 5, damage: 1d10+3, attacks: 1, speaks: false}
draft horse: {ac: 10, hp: 15, dex: 10, attack: 6, damage: 1d4+4, attacks: 1, speaks: false}
eagle: {ac: 12, hp: 4, dex: 15, attack: 4, damage: 1d4+2, attacks: 1, speaks: false}
elephant: {ac: 12, hp: 76, dex: 9, attack: 8, damage: 2d8+6, attacks: 2, speaks: false}
elk: {ac: 10, hp: 11, dex: 10, attack: 5, damage: 1d6+3, attacks: 1, speaks: false}
flying snake: {ac: 14, hp: 5, dex: 15, attack: 4, damage: 1, attacks: 1, speaks: false}
frog: {ac: 11, hp: 1, dex: 13, attack: 3, damage: 1, attacks: 1, speaks: false}
giant ape: {ac: 12, hp: 168, dex: 14, attack: 9, damage: 3d10+6, attacks: 2, speaks: false}
giant badger: {ac: 13, hp: 15, dex: 10, attack: 3, damage: 2d4+1, attacks: 1, speaks: false}
giant bat: {ac: 13, hp: 22, dex: 16, attack: 5, damage: 1d6+3, attacks: 1, speaks: false}
giant boar: {ac: 13, hp: 42, dex: 10, attack: 5, damage: 2d6+3, attacks: 1, speaks: false}
giant centipede: {ac: 14, hp: 9, dex: 14, attack: 4, damage: 1d4+2, attacks: 1, speaks: false}
giant constrictor snake: {ac: 12, hp: 60, dex: 14, attack: 6, damage: 2d6+4, attacks: 1, speaks: false}
giant crab: {ac: 15, hp: 13, dex: 13, attack: 3, damage: 1d6+1, attacks: 1, speaks: false}
giant crocodile: {ac: 14, hp: 85, dex: 9, attack: 8, damage: 3d10+5, attacks: 1, speaks: false}
giant eagle: {ac: 13, hp: 26, dex: 17, attack: 5, damage: 1d4+3, attacks: 2, speaks: false}
giant elk: {ac: 14, hp: 42, dex: 18, attack: 6, damage: 2d6+4, attacks: 1, speaks: false}
giant fire beetle: {ac: 13, hp: 4, dex: 10, attack: 1, damage: 1, attacks: 1, speaks: false}
giant frog: {ac: 11, hp: 18, dex: 13, attack: 3, damage: 1d6+2, attacks: 1, speaks: false}
giant goat: {ac: 11, hp: 19, dex: 13, attack: 5, damage: 1d6+3, attacks: 1, speaks: false}
giant hyena: {ac: 12, hp: 45, dex: 14, attack: 5, damage: 2d6+3, attacks: 1, speaks: false}
giant lizard: {ac: 12, hp: 19, dex: 12, attack: 4, damage: 1d8+2, attacks: 1, speaks: false}
giant octopus: {ac: 11, hp: 45, dex: 13, attack: 5, damage: 2d6+3, attacks: 1, speaks: false}
giant owl: {ac: 12, hp: 19, dex: 15, attack: 4, damage: 1d10+2, attacks: 1, speaks: false}
giant rat: {ac: 13, hp: 7, dex: 16, attack: 5, damage: 1d4+3, attacks: 1, speaks: false}
giant scorpion: {ac: 15, hp: 52, dex: 13, attack: 5, damage: 1d6+3, attacks: 2, speaks: false}
giant seahorse: {ac: 14, hp: 16, dex: 12, attack: 4, damage: 2d6+2, attacks: 1, speaks: false}
giant shark: {ac: 13, hp: 92, dex: 11, attack: 9, damage: 3d10+6, attacks: 2, speaks: false}
giant spider: {ac: 14, hp: 26, dex: 16, attack: 5, damage: 1d8+3, attacks: 1, speaks: false}
giant toad: {ac: 11, hp: 39, dex: 13, attack: 4, damage: 1d6+2, attacks: 1, speaks: false}
giant venomous snake: {ac: 14, hp: 11, dex: 18, attack: 6, damage: 1d4+4, attacks: 1, speaks: false}
giant vulture: {ac: 10, hp: 25, dex: 10, attack: 4, damage: 2d6+2, attacks: 1, speaks: false}
giant wasp: {ac: 13, hp: 22, dex: 14, attack: 4, damage: 1d6+2, attacks: 1, speaks: false}
giant weasel: {ac: 13, hp: 9, dex: 17, attack: 5, damage: 1d4+3, attacks: 1, speaks: false}
giant wolf spider: {ac: 13, hp: 11, dex: 16, attack: 5, damage: 1d4+3, attacks: 1, speaks: false}
goat: {ac: 10, hp: 4, dex: 10, attack: 2, damage: 1, attacks: 1, speaks: false}
hawk: {ac: 13, hp: 1, dex: 16, attack: 5, damage: 1, attacks: 1, speaks: false}
hippopotamus: {ac: 14, hp: 82, dex: 7, attack: 7, damage: 2d10+5, attacks: 2, speaks: false}
hunter shark: {ac: 12, hp: 45, dex: 14, attack: 6, damage: 3d6+4, attacks: 1, speaks: false}
hyena: {ac: 11, hp: 5, dex: 13, attack: 2, damage: 1d6, attacks: 1, speaks: false}
jackal: {ac: 12, hp: 3, dex: 15, attack: 1, damage: 1d4-1, attacks: 1, speaks: false}
killer whale: {ac: 12, hp: 90, dex: 14, attack: 6, damage: 5d6+4, attacks: 1, speaks: false}
lion: {ac: 12, hp: 22, dex: 15, attack: 5, damage: 1d8+3, attacks: 2, speaks: false}
lizard: {ac: 10, hp: 2, dex: 11, attack: 2, damage: 1, attacks: 1, speaks: false}
mammoth: {ac: 13, hp: 126, dex: 9, attack: 10, damage: 2d10+7, attacks: 2, speaks: false}
mastiff: {ac: 12, hp: 5, dex: 14, attack: 3, damage: 1d6+1, attacks: 1, speaks: false}
mule: {ac: 10, hp: 11, dex: 10, attack: 4, damage: 1d4+2, attacks: 1, speaks: false}
octopus: {ac: 12, hp: 3, dex: 15, attack: 4, damage: 1, attacks: 1, speaks: false}
owl: {ac: 11, hp: 1, dex: 13, attack: 3, damage: 1, attacks: 1, speaks: false}
panther: {ac: 13, hp: 13, dex: 16, attack: 5, damage: 1d6+3, attacks: 1, speaks: false}
piranha: {ac: 13, hp: 1, dex: 16, attack: 5, damage: 1, attacks: 1, speaks: false}
plesiosaurus: {ac: 13, hp: 68, dex: 15, attack: 6, damage: 2d6+4, attacks: 1, speaks: false}
polar bear: {ac: 12, hp: 42, dex: 14, attack: 7, damage: 1d8+5, attacks: 2, speaks: false}
pony: {ac: 10, hp: 11, dex: 10, attack: 4, damage: 1d4+2, attacks: 1, speaks: false}
pteranodon: {ac: 13, hp: 13, dex: 15, attack: 4, damage: 1d8+2, attacks: 1, speaks: false}
rat: {ac: 10, hp: 1, dex: 11, attack: 2, damage: 1, attacks: 1, speaks: false}
raven: {ac: 12, hp: 2, dex: 14, attack: 4, damage: 1, attacks: 1, speaks: false}
reef shark: {ac: 12, hp: 22, dex: 15, attack: 4, damage: 2d4+2, attacks: 1, speaks: false}
rhinoceros: {ac: 13, hp: 45, dex: 8, attack: 7, damage: 2d8+5, attacks: 1, speaks: false}
riding horse: {ac: 11, hp: 13, dex: 13, attack: 5, damage: 1d8+3, attacks: 1, speaks: false}
saber-toothed tiger: {ac: 13, hp: 52, dex: 17, attack: 6, damage: 2d6+4, attacks: 2, speaks: false}
scorpion: {ac: 11, hp: 1, dex: 11, attack: 2, damage: 1, attacks: 1, speaks: false}
spider: {ac: 12, hp: 1, dex: 14, attack: 4, damage: 1, attacks: 1, speaks: false}
swarm of bats: {ac: 12, hp: 11, dex: 15, attack: 4, damage: 2d4, attacks: 1, speaks: false}
swarm of insects: {ac: 11, hp: 19, dex: 13, attack: 3, damage: 2d4+1, attacks: 1, speaks: false}
swarm of piranhas: {ac: 13, hp: 28, dex: 16, attack: 5, damage: 2d4+3, attacks: 1, speaks: false}
swarm of rats: {ac: 10, hp: 14, dex: 11, attack: 2, damage: 2d4, attacks: 1, speaks: false}
swarm of ravens: {ac: 12, hp: 11, dex: 14, attack: 4, damage: 1d6+2, attacks: 1, speaks: false}
swarm of venomous snakes: {ac: 14, hp: 36, dex: 18, attack: 6, damage: 1d8+4, attacks: 1, speaks: false}
tiger: {ac: 13, hp: 30, dex: 16, attack: 5, damage: 2d6+3, attacks: 1, speaks: false}
triceratops: {ac: 14, hp: 114, dex: 9, attack: 9, damage: 2d12+6, attacks: 2, speaks: false}
tyrannosaurus rex: {ac: 13, hp: 136, dex: 10, attack: 10, damage: 4d12+7, attacks: 1, speaks: false}
venomous snake: {ac: 12, hp: 5, dex: 15, attack: 4, damage: 1d4+2, attacks: 1, speaks: false}
vulture: {ac: 10, hp: 5, dex: 10, attack: 2, damage: 1d4, attacks: 1, speaks: false}
warhorse: {ac: 11, hp: 19, dex: 12, attack: 6, damage: 2d4+4, attacks: 1, speaks: false}
weasel: {ac: 13, hp: 1, dex: 16, attack: 5, damage: 1, attacks: 1, speaks: false}
wolf: {ac: 12, hp: 11, dex: 15, attack: 4, damage: 1d6+2, attacks: 1, speaks: false}
