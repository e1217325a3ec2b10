# What each condition does, in the vocabulary of engine/powers.py: Modifiers. Names and numbers from SRD 5.2.1.
blinded: {hinders: [attack, perception], helps: attacked}
charmed: {friendly: true}
deafened: {hinders: perception}
frightened: {hinders: [attack, check]}
grappled: {still: true}
incapacitated: {helpless: true, hinders: initiative}
invisible: {unseen: true, helps: [attack, initiative, stealth], hinders: attacked}
paralyzed: {implies: incapacitated, still: true, fails: [strength_save, dexterity_save], helps: attacked, exposed: true}
petrified: {implies: incapacitated, still: true, fails: [strength_save, dexterity_save], helps: attacked, resists: all, immune: poisoned}
poisoned: {hinders: [attack, check]}
prone: {hinders: [attack, attacked_far], helps: attacked_near}
restrained: {still: true, hinders: [attack, dexterity_save], helps: attacked}
stunned: {implies: incapacitated, fails: [strength_save, dexterity_save], helps: attacked}
unconscious: {implies: [incapacitated, prone], still: true, fails: [strength_save, dexterity_save], helps: attacked, exposed: true}
