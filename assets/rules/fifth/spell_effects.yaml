# What spells leave behind, in the vocabulary of engine/powers.py: Modifiers. Numbers from SRD 5.2.1 (see NOTICE).

# Boons.
barkskin: {least_armour: 17}
blessed: {adds: {attack: 1d4, save: 1d4}}
blurred: {hinders: attacked}
dark_sight: {sees_in_dark: true}
divine_favor: {damage: {dice: 1d4, type: radiant}}
enlarged: {helps: [strength_check, strength_save], damage: {dice: 1d4}}
fire_ward: {resists: fire}
flying: {passes: [climb, jump]}
guided: {adds: {check: 1d4}, ends: [used]}
hasted: {armour: 2, helps: dexterity_save, extra_attacks: 1}
heroic: {immune: frightened}
hopeful: {helps: [wisdom_save, death_save]}
leaping: {passes: jump}
levitating: {passes: climb}
lit: {sees_in_dark: true}
mage_armor: {unarmoured: 13}
magic_weapon: {adds: {weapon_attack: 1}, damage: {dice: 1}}
poison_ward: {resists: poison, helps: poisoned_save}
shield_of_faith: {armour: 2}
shielded: {armour: 5}
spider_climb: {passes: climb}
vanished: {implies: invisible, ends: [attacking]}
veiled: {adds: {stealth: 10}}
water_walk: {passes: swim}

# Harms.
acid_burn: {ongoing: {dice: 2d4, type: acid}}
asleep: {implies: unconscious, ends: [damaged]}
beguiled: {implies: charmed, ends: [damaged]}
calmed: {friendly: true, ends: [damaged]}
chilled: {slow: true}
cursed: {marked: {dice: 1d8, type: necrotic}}
drowsy: {implies: incapacitated, ends: [damaged]}
enfeebled: {hinders: [strength_attack, strength_check, strength_save]}
ensnared: {implies: restrained, ongoing: {dice: 1d6, type: piercing}}
entranced: {implies: [charmed, incapacitated], still: true, ends: [damaged]}
glimmering: {helps: attacked, ends: [used]}
halted: {helpless: true, still: true}
hexed: {marked: {dice: 1d6, type: necrotic}}
hunters_mark: {marked: {dice: 1d6, type: force}}
ill_fated: {adds: {attack: -1d4, save: -1d4}}
jolted: {no_reactions: true}
laughing: {implies: [prone, incapacitated]}
outlined: {helps: attacked, immune: invisible}
panicked: {implies: frightened, flees: true}
rattled: {hinders: attack, ends: [used]}
retching: {implies: poisoned, helpless: true}
seared: {ongoing: {dice: 1d6, type: fire}}
silenced: {implies: deafened, no_spells: true, immune: thunder, ends: [moving]}
slowed: {armour: -2, adds: {dexterity_save: -2}, slow: true, no_reactions: true}
withered: {no_healing: true}
