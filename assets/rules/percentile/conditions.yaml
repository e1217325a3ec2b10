# What each condition does, in the vocabulary of engine/powers.py: Modifiers. `helps` is a bonus die, `hinders` a penalty die.
unconscious: {helpless: true, still: true, helps: attacked_near}
prone: {helps: attacked_near, hinders: attacked_far}
grappled: {still: true, helps: attacked_near, hinders: dodge}
disarmed: {}
surprised: {helps: attacked_near}
aiming: {helps: firearms, ends: [used, moving]}
cover: {hinders: attacked_far, ends: [moving]}
off_balance: {}
jammed: {}
major_wound: {}
critical_state: {}
temporary_insanity: {}
indefinite_insanity: {}
bout: {hinders: [check, attack]}
bout_helpless: {implies: bout, helpless: true}
blinded: {hinders: [attack, dodge], helps: attacked}
