# The conditions that actions, masteries and features give, in the same form as conditions.yaml.
concentrating: {}
hidden: {implies: invisible, ends: [attacking]}
cover: {adds: {dexterity_save: 2}, ends: [moving]}
dodging: {hinders: attacked, helps: dexterity_save}
vexed: {helps: attacked_by_source, ends: [used]}
sapped: {hinders: attack, ends: [used]}
hobbled: {slow: true}
raging: {resists: [bludgeoning, piercing, slashing], helps: [strength_check, strength_save], no_spells: true}
reckless: {helps: [strength_attack, attacked]}
steady: {helps: attack, ends: [used]}
inspired_1d6: {adds: {attack: 1d6, check: 1d6, save: 1d6}, ends: [used]}
inspired_1d8: {adds: {attack: 1d8, check: 1d8, save: 1d8}, ends: [used]}
inspired_1d10: {adds: {attack: 1d10, check: 1d10, save: 1d10}, ends: [used]}
inspired_1d12: {adds: {attack: 1d12, check: 1d12, save: 1d12}, ends: [used]}
turned: {implies: frightened, flees: true, no_reactions: true, ends: [damaged]}
wild_shape: {no_spells: true}
sacred_weapon: {}
innate_sorcery: {helps: spell_attack, spell_dc: 1}
