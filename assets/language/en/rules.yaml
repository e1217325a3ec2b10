# What the rules say: fights, magic, wounds, madness, companions, shops and dice. It is read as part of messages.yaml.

# The hero's blows
you_first: [You are quicker., You have a heartbeat in which to act first.]
they_first: [You are a moment too slow., There is no time to get set.]
surprise: [You strike before you are noticed., You have surprise on your side.]
attack_no_foe: "Nobody here is fighting you. If you mean to start something, say with whom."
attack_nothing: "You square up, but there is nothing here to fight."
you_close: [You close the distance., You go in fast., You cross the ground between you.]
you_fall_back: [You give ground., You back away.]
strike_again: [You strike again., You follow it up., There is time for a second attack.]
strike_other_hand: [Your other hand is already moving., You slip in one more blow.]
missile: makeshift missile
hit:
  - "You catch {who} with {weapon}, for {damage} damage."
  - "You feint, and strike {who} for {damage} damage."
  - "You get {weapon} home, and {who} takes {damage} damage."
shot: ["Your shot takes {who}, for {damage} damage.", "You let fly with {weapon}, and hit {who} for {damage} damage."]
critical: ["You find the perfect opening, and {who} reels: {damage} damage.", "You put everything into it, and hit {who} for {damage} damage."]
no_damage: "You hit {who} squarely, to no effect."
fells: ["You bring {who} down with {weapon}.", "One clean blow, and {who} drops.", "{Who} meets {weapon}, and doesn't get up."]
shot_fells: ["Your shot drops {who}.", "You aim true, and {who} falls."]
miss: ["You swing at {who}, and miss.", "{Who} twists out of your reach.", "You go for {who}, but the blow glances off."]
shot_misses: ["Your shot goes wide of {who}.", "{Who} moves as you let fly."]
dodged: "{Who} sees it coming, and ducks."
grazes: "Even so, it grazes for {damage}."
helpless: [You can do nothing but wait it out., The fight goes on without you.]
fight_over: [The fight is over., "You lower your guard, breathing hard.", It is suddenly very quiet.]
aside_first_fight: 'An attack, or any other action, ends your turn. "What can I do?" lists all that you could do.'
round: "round {round}"
left_action: action
left_bonus: bonus
left_move: move

# Anyone else's
other_melee_hit: ["{Who} catch{es} {whom} with {weapon}, for {damage}.", "{Who} get{s} through to {whom}, for {damage} damage.", "{Who} strike{s} {whom} for {damage} damage."]
other_melee_miss: ["{Who} go{es} for {whom}, and miss{es}.", "{Who} press{es} {whom}, and find{s} no opening.", "{Who} lunge{s} at {whom}, a hair too late."]
other_charge_hit: ["{Who} rush{es} {whom}, and land{s} {weapon} for {damage}.", "{Who} close{s} with {whom}, and strike{s} for {damage}."]
other_charge_miss: ["{Who} rush{es} {whom}, and miss{es}.", "{Who} close{s} with {whom}, but strike{s} wide."]
other_shot_hit: ["{Who} hit{s} {whom} with {weapon}, for {damage}.", "{Who} let{s} fly at {whom}, for {damage} damage."]
other_shot_miss: ["{Who} let{s} fly at {whom}, and miss{es}.", "{Who} shoot{s} wide of {whom}."]
other_parting_hit: "{Who} catch{es} {whom} in passing, for {damage}."
other_parting_miss: "{Who} swipe{s} at {whom} in passing, and miss{es}."
other_again_hit: ["The next lands, for {damage}.", "Another follows, for {damage} damage."]
other_again_miss: [The next misses., Another goes astray.]
other_critical: ["{Who} find{s} the perfect opening, and hit{s} {whom} for {damage} damage.", "{Who} land{s} a terrible blow on {whom}: {damage} damage."]
other_no_damage: "{Who} hit{s} {whom}, to no effect."
other_fells: ["{Who} bring{s} {whom} down.", "{Who} finish{es} {whom} with {weapon}."]
falls: ["{Who} go{es} down.", "{Who} drop{s}."]
cleaves: The swing carries on into the next.
you_see_opening: "{Who} turns away, and you see your chance."
counters: "{Who} meet{s} the attack, and turn{s} it back on {whom}."
rushes: ["{Who} run{s} at {whom}.", "{Who} cover{s} the ground towards {whom}."]
is_stuck: "{Who} can't get at {whom}."
dashes: "{Who} break{s} into a run."
disengages: "{Who} break{s} off, guard up."
slips_back: "{Who} slip{s} out of reach."
hangs_back: "{Who} keep{s} out of it."
driven_back: "{Who} {is} driven back."
gets_up: "{Who} get{s} up."
recovers: "{Who} spend{s} the moment getting up."
cowers: "{Who} shrink{s} away in terror."
hesitates: "{Who} hesitate{s}."
hides: "{Who} drop{s} out of sight."
hides_badly: "{Who} look{s} for somewhere to hide, in full view."
seeks: "{Who} cast{s} about for {whom}, in vain."
finds: "{Who} spot{s} {whom}."
tries_grapple: "{Who} grab{s} at {whom}."
tries_shove: "{Who} go{es} to knock {whom} down."
tries_disarm: "{Who} go{es} for the weapon of {whom}."
keeps_footing: "{Who} {is} having none of it."
breaks_free: "{Who} wrench{es} free."
struggles: "{Who} struggle{s}, and can't get loose."
yields: ["{Who} {has} had enough, and give{s} in.", "{Who} back{s} off, beaten, and beg{s} for quarter."]
bolts: ["{Who} break{s} off, and {is} gone.", "{Who} {has} had enough, and bolt{s}."]

# Powers
casts: "{Who} cast{s} {power}."
casts_ritual: "{Who} take{s} ten minutes over the ritual of {power}."
sustains: "{Who} turn{s} {power} on a foe again."
uses: "{Who} use{s} {power}."
unleashes: "{Who} use{s} {power}."
feature_second_wind: "{Who} dig{s} deep, and find{s} a second wind."
feature_action_surge: "{Who} push{es} past all reasonable limits."
feature_rage: "{Who} let{s} the rage come."
feature_reckless_attack: "{Who} stop{s} caring about defence."
feature_steady_aim: "{Who} stand{s} very still, and take{s} aim."
feature_wild_shape: "{Who} drop{s} to all fours, and take{s} the shape of a beast."
feature_lay_on_hands: "{Who} lay{s} on hands."
feature_flurry_of_blows: "{Who} loose{s} a flurry of blows."
power_hurts: ["{Who} take{s} {damage} {type} damage.", "It catches {who}, for {damage} {type} damage."]
power_lingers: "{Who} take{s} {damage} more {type} damage."
power_half: "{Who} escape{s} the worst, and take{s} {damage} {type} damage."
power_fells: ["It is the end of {who}.", "{Who} take{s} it full on, and fall{s}."]
power_misses: ["It goes wide of {who}.", "It misses {who} by a hand's breadth."]
power_resisted: ["{Who} shake{s} it off.", "{Who} {is} untouched."]
unaffected: "It has no effect on {who}."
is_immune: "{Type} does nothing to {who}."
is_resistant: "{Who} shrug{s} off much of the {type} damage."
is_vulnerable: "{Type} damage tells badly on {who}."
regains: "{Who} regain{s} {points} HP."
regenerates: "The wounds of {who} are closing."
endures: "{Who} should have fallen, and {is} still standing."
blinks: "{Who} {is} suddenly somewhere else."
countered: "The spell dies on the lips of {who}."
loses_concentration: "{Who} lose{s} hold of {spell}."
spell_senses: Your senses open, and the place lies a little plainer.
spell_helps: The magic takes, and you see how to turn it to account.
spell_idle: "The magic takes, but it is no help with anything here."
react_being_hit: "{Who} is about to hit you: {total} against your AC of {armour}."
react_being_hurt: You could make that cost something.
react_casting: "{Who} begins a spell."
react_cast: "cast {power}"
react_decline: save it
react_never: "save it, and don't ask again in this fight"
react_declined: You let the moment go.
reverts: "{Who} {is} {their} own shape again."
log_feature: "{Who}: {what}"
log_helps: "{Who} helps"
log_free_cast: "{Who}: {power}, with no slot"
log_immune: "{Who}: immune to {type}, {before} → {after}"
log_resistant: "{Who}: resistant to {type}, {before} → {after}"
log_vulnerable: "{Who}: vulnerable to {type}, {before} → {after}"
log_extreme: "{Who}: extreme damage, the most of {formula} = {damage}"

# Conditions. One that has no phrase under `states` is told only in the log.
condition_begins: "{Who} {is} {state}."
condition_begins_prone: ["{Who} {is} knocked flat.", "{Who} go{es} sprawling."]
condition_ends: "{Who} {is} no longer {state}."
log_condition_begins: "{Who}: {what} begins"
log_condition_ends: "{Who}: {what} ends"
states: {
  blinded: blinded, charmed: charmed, deafened: deafened, frightened: frightened, grappled: held fast, incapacitated: helpless,
  invisible: invisible, paralyzed: paralysed, petrified: turned to stone, poisoned: poisoned, prone: down,
  restrained: tangled up, stunned: stunned, unconscious: senseless, cover: behind cover, dodging: on the defensive,
  turned: seized by holy dread, disarmed: disarmed, aiming: taking careful aim, major_wound: badly wounded,
  critical_state: hanging by a thread, blessed: blessed, lit: ringed with light, mage_armor: wrapped in unseen armour,
  shield_of_faith: warded, hasted: moving like lightning, flying: in the air, vanished: invisible, blurred: hard to make out,
  guided: guided, asleep: fast asleep, drowsy: swaying with sleep, beguiled: all friendliness, calmed: calm, ensnared: wrapped in thorns,
  entranced: entranced, halted: frozen in place, hexed: hexed, hunters_mark: marked, ill_fated: dogged by ill luck, cursed: cursed,
  laughing: helpless with laughter, outlined: outlined in light, panicked: terrified, retching: retching, seared: on fire,
  silenced: silenced, slowed: slowed, enfeebled: enfeebled, inspired_1d6: inspired, inspired_1d8: inspired}

# Falling, and defeat
status_conscious: "{Who} {is} back in the world."
status_unconscious: "{Who} go{es} down, senseless."
status_dying: "{Who} go{es} down, and {is} dying."
status_stable: "{Who} {is} out of danger, but out cold."
status_spared: "{Who} {is} as near to death as the living get."
status_dead: "{Who} {is} dead."
clings: "{Who} cling{s} to life ({made} saved, {failed} failed)."
slips: "{Who} slip{s} further ({made} saved, {failed} failed)."
holds_on: "{Who} {is} still breathing."
comes_round: "After a while {who} come{s} round."
tends: "{Who} see{s} to {whom}."
tends_self: "{Who} see{s} to {their} own wounds."
treats: "{Who} go{es} to work on {whom} like a doctor."
treats_self: "{Who} doctor{s} {their} own wounds."
tending_fails: It doesn't help.
rescued: "An hour later you wake somewhere else. Somebody has dragged you clear and bound your wounds, and not stayed to be thanked."
rescues: "An hour later you wake somewhere else. {Who} came round first, and dragged you clear."
robbed: "You wake an hour later, dumped where you came from. Your purse has gone with {who}."
captured: "You wake an hour later with your hands tied, a prisoner of {who}."
captive_slip: work the ropes loose
captive_plead: talk your way out
captive_ransom: offer half of your purse
slips_bonds: "The knot gives. You are free, and nobody has noticed."
ransomed: "The money is counted twice. You are marched out and let go."
let_go: "You are heard out, cut loose, and told not to come back."
freed_late: "It is another hour, and some skin, before you get loose and creep away."
loot_back: You take back what was yours.

# d100 fights
threatens_melee: "{Who} comes at you with {weapon}. How do you meet it?"
threatens_shot: "{Who} brings {weapon} to bear on you."
defend_dodge: "dodge (Dodge {dodge}; you win a tie)"
defend_fight_back: "fight back (Fighting {fighting}; beat the roll and you do the damage)"
defend_dive: "dive for cover (Dodge {dodge}; it costs your next turn)"
defend_stand: stand your ground
note_defence_dodge: 'You will dodge in this fight, until you say "fight back"'
note_defence_fight_back: 'You will fight back in this fight, until you say "dodge"'
note_defence_dive: You will dive from the next shot
note_defence_stand: 'You will stand your ground in this fight, until you say "dive for cover"'
nearly_hits: It is going to miss, but not by much.
dives: "{Who} dive{s} for cover."
reloads: "{Who} reload{s}."
jams: "{Who} pull{s} the trigger, and the {weapon} jams."
jam_stays: "{Who} can't clear the jam."

# Sanity
shaken: [It is a while before your hands are steady., You will see that again when you shut your eyes.]
steady: [You hold yourself together., "You breathe, and keep your head."]
mind_shuts: "Mercifully, your mind refuses to understand what it has seen."
note_temporary: "Temporary insanity, for {hours} h: any more Sanity lost brings another bout"
note_indefinite: "Indefinite insanity: until this is over, any more Sanity lost brings another bout"
note_scar: "From now on: {scar}"
bout_blank: You have no idea how you came to be here. It comes back slowly, in the wrong order.
bout_sense: Your sight goes out like a lamp, and returns from the edges in.
bout_violence: You hear someone roaring and hitting things, and it is you.
bout_paranoia: "They are all in it. For a while it is perfectly obvious."
bout_mistaken: The nearest face is one that you loved, and you call it by that name.
bout_faint: The floor tilts, and you faint.
bout_flight: Your legs take you away without asking, until a wall stops them.
bout_outburst: You begin to laugh, and it turns into something else, and you can't stop.
bout_phobia: Something has got in, and made itself at home.
bout_mania: You find that there is one thing that helps. You do it again.
bout_blank_hours: The next that you know, time has passed, and you can't account for any of it.
bout_robbed: You come to yourself much later, and something of yours is missing. You may have left it on the way here.
bout_beaten: You come to yourself much later, bruised all over. You don't know who did it.
bout_wreckage: You come to yourself much later, among broken things, with splinters in your hands.
bout_belief: You come to yourself much later, on your knees, hoarse from saying what you were taught as a child.
bout_seeking: You come to yourself much later, calling for someone who is a long way from here.
bout_shut_in: You come to yourself much later, in the smallest space that you could find, holding it shut.
bout_wandering: You come to yourself much later, soaked and footsore, and find your way back.
scars_phobia: [a dread of the dark, a dread of deep water, a dread of closed doors, a dread of mirrors, a dread of being watched, a dread of silence]
scars_mania: [a need to count things, a need to wash your hands, a need to check locks, a need to write everything down, a need to hum, a need to keep a light burning]

# Growth
note_level: "Level {level}! You now have {max_hp} hit points at most"
note_features: "New: {features}"
aside_level_choice: "{title}: choose by number, or just play on to take the first."
level_option: "{label}: {note}"
level_more: show me others
note_chosen: It is on your sheet
note_defaults: The recommended choices are on your sheet
note_improved: "{skill} improves: {before} → {after}"

# Companions
aside_sidekick: "{name}, {role}, would come with you if you asked before setting out."
with_you: "With you is {name}, {role}. {about}"
note_joins: "{Who} joins you"
note_leaves: "{Who} leaves the party"
note_died: "{Who} will not be coming any further"
party_full: "Three companions are as many as you can lead, so {who} stays behind."
order_attack: ["{Who} nods, and picks that one out.", "\"That one. Right,\" says {who}."]
order_guard: "{Who} moves to your shoulder, and watches whoever comes at you."
order_heal: "{Who} will see to wounds before anything else."
order_hold: "{Who} will keep out of the fighting."
order_thrifty: "{Who} will spend nothing that needs a rest, except to heal."
order_request: "{Who} nods, and gets {what} ready."
aside_companion_can: "{Who} doesn't have that, but can use {moves}."
order_free: "\"Leave it to me,\" says {who}."
advises: ["\"If you ask me, you should {idea},\" says {who}.", "{Who} thinks it over. \"You could {idea}.\""]
cannot_help: "\"There's nothing I can do about that just now,\" says {who}."
aside_companion: "{about} {Who} has {hp} of {max_hp} hit points."

# Shops
priced: "{name} ({price})"
wares: "{Who} can sell you: {wares}. You have {purse}."
not_stocked: "{Who} has no {what}."
buys: ["You count out {price} to {who}.", "{Who} takes your {price}."]
sells: "{Who} looks {what} over, and gives you {price}."
not_wanted: "{Who} won't make you an offer for {what}."
aside_too_dear: "That comes to {price}, and you have {purse}."

# What the rules don't allow. None of it costs a turn.
aside_no_action: You have used your action this turn.
aside_no_bonus: You have used your bonus action this turn.
aside_no_move: You have no movement left this turn.
aside_no_long: "{What} takes too long for a fight."
aside_no_slot: "You have no spell slot left for {what}. A long rest brings them back."
aside_no_such_slot: "You have no level {level} slot left."
aside_one_slot: You can spend only one spell slot in a turn.
aside_no_second_spell: Action Surge can't buy a second spell.
aside_nothing_to_mend: "There is nothing there for {what} to do."
aside_no_spells_now: You can't cast spells as you are now.
aside_is_reaction: "{What} is a reaction. You will be asked when the moment comes."
aside_used_up: "You have no more {what} until you have rested."
aside_in_force: "{What} is in force already."
aside_for_fights: That is for a fight.
aside_not_in_a_fight: Not in the middle of a fight.
aside_has_moved: You have moved this turn, so you can't steady your aim.
aside_heavy_armour: You can't rage in heavy armour.
aside_no_companion: "{What} is for a companion, and you have none."
aside_slots_full: You have no spent slot that this could bring back.
aside_held_fast: You are held fast. You would have to break free first.
aside_not_held: Nothing is holding you.
aside_cornered: There is no more room to fall back. You could flee.
aside_too_close: Not with a foe at arm's length.
aside_already_close: "You are within reach of {who} already."
aside_too_big: "{Who} is far too big for that."
aside_no_target: There is nobody that you can bring yourself to attack.
aside_no_gun: You have no gun.
aside_nobody_hurt: There are no wounds there to heal.
aside_cannot_tend: You have nothing that would help, in the time that you have.
aside_cannot_hear: Your companion is in no state to hear you.
aside_rest_undone: So you haven't done the rest.
aside_fight_first: You can't go on with a fight at your back. You could close in, fall back or flee.
aside_fallen: "{What} is past talking, and has nothing on them that you need."
aside_foe: "{Who}: {hp} of {max_hp} hit points{states}."
aside_no_foes: Nobody here is against you.
aside_vitals: "{figures}."
aside_you_can: You could.
aside_unknown_spell: You have no such spell ready.
aside_moves: "You can use {moves}."
aside_moves_spent: "Spent until you rest: {moves}."
aside_actions_5e: "In a fight you can also attack, grapple, shove, dodge, dash, disengage, hide, take cover, close in, fall back, talk or flee."
aside_actions_d100: "In a fight you can attack, grapple, trip, disarm, aim, fire two or three shots, reload, take cover, close in, fall back, give first aid, talk or flee."

# Dice commands
aside_bad_dice: "No roll: {why}."
fault_formula: "'{what}' is not a dice formula such as 2d6+1"
fault_repeats: "a roll can be repeated 1 to {most} times"
fault_skill: "'{what}' names no skill. Try .ra stealth"
fault_own_sanity: the roll is always against your own Sanity, so give only the loss, as in .sc 0/1d4
fault_no_loss: say what is at stake, as in .sc 1/1d6
fault_no_sanity: there is no Sanity to roll here
fault_not_assist: this game is in adventurer mode, where nothing can change a die
fault_preset: "'{what}' is no face of a d{sides}, or is more than {most} presets. Try /dice 17, /dice d6 3 4, /dice foe 2 or /dice clear"
preset: "d{sides} = {face}"
preset_others: "another's d{sides} = {face}"
aside_presets: "Your next dice, in order: {presets}."
aside_no_presets: No dice are preset.
