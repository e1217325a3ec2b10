# All that the engine says. A list holds variants, which take turns. {Who} is {who} with a capital.
# A key's first word sets its style: note_, aside_, log_, recollection_. Any other is story.

# Grammar
space: " "
comma: ", "
and: "{first} and {last}"
or: "{first} or {last}"
the: "the {name}"
a: "a {name}"
an: "an {name}"
plural: "{name}s"
counted: "{number} {name}"
numbers: ["no", one, two, three, four, five, six, seven, eight, nine, ten]
ordinals: [first, second, third, fourth, fifth, sixth]
nth: "the {nth} {name}"
several: "{name} ×{count}"
you: you
it: it
# What {s}, {is} and the like become, by whom a message is about: the hero, someone who speaks, or something that doesn't.
colon: ": "
agreement:
  you: {s: "", es: "", ies: "y", is: are, was: were, has: have, their: your}
  they: {s: s, es: es, ies: ies, is: is, was: was, has: has, their: their}
  it: {s: s, es: es, ies: ies, is: is, was: was, has: has, their: its}
  many: {s: "", es: "", ies: "y", is: are, was: were, has: have, their: their}
terms: {armour: AC, hit_dice: Hit dice, sanity_loss: Sanity lost, art_craft: Art or Craft, hp: Hit points, xp: XP,
        temp_hp: Temp HP, coins: Purse, death_save: Death save, opposing: Opposing roll, lands_aid: Land's Aid,
        stones_endurance: Stone's Endurance, hunters_mark: Hunter's Mark, healing_spark: Healing Spark, monks_focus: Monk's Focus,
        paladins_smite: Paladin's Smite, hunters_lore: Hunter's Lore, dark_ones_blessing: Dark One's Blessing,
        inspired_1d6: Inspired, inspired_1d8: Inspired, inspired_1d10: Inspired, inspired_1d12: Inspired, bout_helpless: Bout,
        slot_1: Level 1 slots, slot_2: Level 2 slots, slot_3: Level 3 slots, slot_4: Level 4 slots, slot_5: Level 5 slots,
        slot_6: Level 6 slots, slot_7: Level 7 slots, slot_8: Level 8 slots, slot_9: Level 9 slots}
your: "your {name}"
the_last: "the last {name}"
some_of: "{number} of {who}"
thing: thing
clue_subject: Clue
read_line: "size up {who}"

# Suggestions, which the judge takes as they stand
offer_go: "go to {place}"
offer_sneak: "sneak on to {place}"
offer_talk: "talk to {what}"
offer_parley: "talk {what} down"
offer_examine: "examine {what}"
offer_take: "take {what}"
offer_use: "use {what}"
offer_attack: "attack {what}"
offer_search: search around
offer_find_lurker: search for what is hiding
offer_rest_d100: rest and tend my wounds
offer_rest_5e: take a short rest
offer_long_rest: take a long rest (8 hours)
offer_cast: "cast {name}"
offer_cast_foe: "cast {name} at {what}"
offer_cast_ally: "cast {name} on {what}"
offer_feature: "use {name}"
offer_feature_foe: "use {name} on {what}"
offer_feature_ally: "use {name} on {what}"
offer_escape: break free
offer_hide: hide
offer_reload: reload
offer_disarm: "disarm {what}"
offer_hold_on: hold on
offer_sidekick: "take {name} along"
offer_wares: "see what {what} sells"
offer_buy: "buy {what}"
offer_flee: flee
offer_wait: wait

# Rolls
roll_d100: "{what} {target}{edge}: rolled {rolled}, {result}"
roll_d20: "{what}{edge}: rolled {rolled} {bonus} = {total} against {target}, {result}"
roll_amount: "{what} {formula}{how}: {working} = {total}"
roll_flat: "{what} {formula}{how}: {total}"
roll_kept: "{faces}, kept {kept}"
roll_whose: "{who}: {what}"
roll_save: "{what} save"
roll_pushed: "Pushed {what}"
roll_hard: " (hard)"
roll_extreme: " (extreme)"
roll_open: "{what}{edge}: rolled {rolled} {bonus} = {total}"
roll_best_of_two: ", the better of two"
roll_preset: " (preset by hand)"
roll_d100_helped: ", bonus die"
roll_d100_hindered: ", penalty die"
roll_d20_helped: ", advantage"
roll_d20_hindered: ", disadvantage"
result_success: success
result_failure: failure
result_hard: hard success
result_extreme: extreme success
result_critical: critical success
result_fumble: fumble
result_doomed: fails of itself
result_legendary: success by Legendary Resistance
log_held: "Rolled in secret when you arrived:"
log_fitted: "Fitted to your party: {count} × {who}, {hp} hit points each, damage at {weight}%"
log_weight: "Fitted to your party: {weight}% of {rolled} damage = {damage}"

# Notes
change: "{what} {trail}"
change_of: "{Who} {trail}"
note_fewer: "Used: {thing}, {left} left"
note_gained: "Gained: {thing}"
note_lost: "No longer carried: {thing}"
note_clue: "Clue: {title}"
note_conclusion: "Conclusion: {title}"
note_heard: Added to your clues
note_goal: "Your goal: {goal}"
note_edge: You have the advantage on your next roll here
note_won: "The end. You won, on turn {turns}."
note_lost_game: "The end, on turn {turns}."

# Scenes
you_are: "You are {name}, {role}. {about}"
back:
  - "You have been here before."
  - "You retrace your steps."
  - "It is much as you left it."
  - "You find your way back."
  - "The place is familiar by now."
  - "You know your way about here."
  - "You come back to it with fresh eyes."
  - "Here it is again."
already_here: You are there already.
exits:
  - "From here you can go to {places}."
  - "The way leads on to {places}."
  - "You could go on to {places}."
  - "There is a way from here to {places}."
no_exits: You can see no way out of here.
no_way: [You don't know the way there yet.]
way_shut: That way is shut to you for now.
things_here: ["You also see {things}.", "Within reach: {things}.", "You could pick up {things}.", "Lying to hand: {things}."]
one_here:
  - "{Who} is here."
  - "You find {who} here."
  - "{Who} is in sight."
  - "You have {who} for company."
  - "You see {who}."
  - "{Who} is close by."
  - "There is {who}, not far off."
  - "Your eye is drawn to {who}."
many_here: ["{Who} are here.", "You find {who} here.", "You have {who} for company.", "You see {who}.", "{Who} are close by."]
here_hostile_one: ["{Who} comes straight for you.", "{Who} sees you, and attacks.", "{Who} is on you at once."]
here_hostile_many: ["{Who} come straight for you.", "{Who} see you, and attack.", "{Who} are on you at once."]
here_wary_one: ["{Who} has seen you, and stands in your way.", "{Who} turns to face you, ready for trouble."]
here_wary_many: ["{Who} have seen you, and move to block your way.", "{Who} turn to face you, ready for trouble."]
here_unaware_one: ["{Who} is here, and hasn't noticed you.", "You see {who} before you are seen."]
here_unaware_many: ["{Who} are here, and haven't noticed you.", "You see {who} before they see you."]
here_peaceful_one:
  - "{Who} is nearby, and leaves you alone."
  - "{Who} is here, and makes no move against you."
  - "{Who} pays you little heed."
  - "{Who} has no quarrel with you."
here_peaceful_many:
  - "{Who} keep out of your way."
  - "{Who} are here, and make no move against you."
  - "{Who} pay you little heed."
  - "{Who} have no quarrel with you."
dark:
  - "It is pitch dark here, and you have no light. You go by touch."
  - "Without a light you can see nothing here, and must feel your way."
  - "The dark here is complete, and you have only your hands to go by."
dark_lit:
  - "Your {what} holds back the dark."
  - "But for your {what}, you would see nothing here."
  - "The dark gives a little ground to your {what}."
  - "You go by the light of your {what}."
sense_lurker:
  - Something shifts at the edge of your sight, and goes still. You are not alone here.
  - The back of your neck prickles. Something is hiding close by, and waiting.
interrupted: [You don't get the chance., You have barely started when something moves.]
spotted_one: "There: {who}, lying in wait, and not yet aware of being seen."
spotted_many: "There: {who}, lying in wait. They don't know that you have seen them."
spring_one: "{Who} bursts out of hiding."
spring_many: "{Who} burst out of hiding."
step_out_one: "{Who} steps out of hiding and cuts you off."
step_out_many: "{Who} step out of hiding and cut you off."
bars_way_one: ["{Who} is in your way. It will take words, stealth or force to get by.", "{Who} won't let you pass."]
bars_way_many: ["{Who} are in your way. It will take words, stealth or force to get by.", "{Who} close ranks, and won't let you pass."]
prevents_one: "Not with {who} ready to fall on you."
prevents_many: "Not with {who} ready to fall on you."
alerted_one: "{Who} hears that, and rounds on you."
alerted_many: "{Who} hear that, and round on you."
slip_past: [You keep low and slip by unseen., "You choose your moment, and nobody looks your way.", "Step by careful step, you get past."]
sneak_fails: ["Something turns under your foot, loudly.", You are halfway there when you are seen.]

# Things
scenery_plain:
  - "You go over {what} with care, and find nothing hidden."
  - "You give {what} a long look. If there is a secret here, it is somewhere else."
  - "A closer look at {what} turns up nothing out of place."
  - "You study {what}, and learn nothing that you didn't know."
  - "From every side, there is no more to {what} than first appeared."
  - "You find nothing in {what} to detain you."
person_plain:
  - "{What} bears your scrutiny without a word."
  - "You look {what} over, and are looked over in turn."
  - "You take stock of {what}, who lets you."
  - "A second look at {what} tells you no more than the first."
size_up: "You take the measure of {who}: {verdict}."
size_up_hurt: There is blood showing.
mood_hostile: set on your blood
mood_wary: "tense, and waiting to see what you will do"
mood_unaware: "off guard, for now"
mood_peaceful: no threat unless you start something
search_nothing:
  - "You go over the place from end to end, and turn up nothing new."
  - "You search thoroughly. Nothing more is hidden here."
  - "You try the likely places, and then the unlikely ones, with no better luck."
  - "You work your way round once more, and end where you began."
  - "If anything else is hidden here, it has beaten you."
  - "A careful search yields nothing new."
search_thing:
  - "You search {what}, and come away with dirty hands and nothing else."
  - "You go through {what} without finding anything new."
  - "You turn out {what}, and find nothing new."
  - "There is nothing more in {what} to be found."
worth_a_look: ["You haven't yet had a proper look at {things}.", "You might still look more closely at {things}.", "That leaves {things}."]
turn_to:
  - "You turn to {what}."
  - "You start with {what}."
  - "You give your attention to {what}."
  - "You go over to {what}."
  - "You set to work on {what}."
  - "You take a look at {what} first."
take: ["You take {what}.", "You pick up {what}.", "You help yourself to {what}.", "You gather up {what}.", "You take charge of {what}."]
take_held: "You have {what} already."
take_fixed: ["You think of carrying {what} about with you, and think again.", "You would gain nothing but weight by taking {what}."]
take_someone: "{What} would have something to say about that."
not_held: "You aren't carrying {what}."
drop: ["You set {what} down.", "You leave {what} here.", "You put {what} aside."]
use_ready: ["You have {what} ready in your hand.", "You get out {what}, and keep it to hand."]
use_light: "You turn {what} on the darker corners, and they give up what little they were hiding."
use_plain:
  - "You turn your mind to {what}, but see no use for it yet."
  - "You can think of nothing to do with {what} just now."
  - "This is not the moment for {what}."
use_unhurt: "You are unhurt, so you save {what} for when you need it."
use_healing:
  - "You use {what}, and the pain eases."
  - "You use {what}, and feel the good of it at once."
  - "You use {what}, and some of your strength comes back."
use_healing_on: "{Who} get{s} {what} into {whom}."
open_plain: ["You try {what}, and find nothing more there to open.", "There is no more to {what} than you have seen."]
done_before: ["You have been over this already.", "You go over it once more.", "It is the same as before.", "You go back to it."]
tried_before: You have tried that, and it got you as far as it will. There may be another way.

# People
talk_alone:
  - "Nobody is here to answer."
  - "Your voice sounds small, and nobody answers it."
  - "You get no answer, there being nobody to give one."
  - "The words go unheard."
talk_to_thing: "You address {what}, and get the answer that you might expect."
talk_to_beast: "{Who} takes no interest in what you have to say."
talk_shrug:
  - "{Who} can tell you nothing about that."
  - "That means nothing to {who}."
  - "You get only a blank look from {who}."
  - "{Who} thinks about it, and has nothing to offer."
  - "On that subject, {who} is no help."
  - "{Who} doesn't know what to tell you."
  - "You draw a blank with {who}."
  - "It is plainly news to {who}."
talk_waiting:
  - "{Who} waits to hear what you want to know."
  - "You have the attention of {who}."
  - "{Who} is listening."
  - "{Who} leaves it to you to begin."
talk_spent:
  - "You get nothing more from {who} for now."
  - "You have had all there is to be had from {who}, for now."
  - "{Who} has run out of things to tell you."
  - "The talk with {who} dwindles, and stops."
talk_no_answers: ["You get a hard stare from {who}, and no answer. Answers will have to be won, by talking them round or by force.", "The question hangs there. You will get nothing out of {who} until this is settled, one way or the other."]
talk_who: "You are speaking to {who}, and that is all the introduction that you get."
talk_hello: ["{Who} returns the greeting, and waits.", "{Who} greets you in turn.", "You get a nod from {who}."]
talk_thanks: ["{Who} waves it away.", "{Who} seems glad to be thanked.", "{Who} makes nothing of it."]
talk_goodbye: ["{Who} nods, and lets you go.", "{Who} wishes you well.", "{Who} doesn't keep you."]
talk_sorry: "{Who} takes that in, and seems a little easier for it."
give_nobody: "There is nobody here to take {what}."
give_back: ["{Who} looks at {what}, makes nothing of it, and leaves it with you.", "You hold out {what}. It means nothing to {who}."]
assault: "You go for {who}, who scrambles out of reach and stares at you. Whatever trust you had here is gone."
read_nobody: There is nobody here to watch.
read_unsure: "You watch {who}, but can read nothing new there."
read_more: "{Who} know{s} more than you have heard so far. The right question, or the right proof, might bring it out."
read_open: "As far as you can tell, {who} {is} keeping nothing more from you."

# Checks
succeeded: ["You manage it.", "It works.", "You bring it off.", "That does it.", "It goes as you meant it to.", "It comes right."]
failed: ["It doesn't work.", "You can't manage it.", "It comes to nothing.", "Not this time.", "It defeats you.", "You get nowhere with it."]
falling_short:
  - "It isn't quite enough. What now?"
  - "You are falling short, but it isn't over yet."
  - "So far, no good. You could leave it there, or not."
  - "It is slipping away from you, unless you do something about it."
  - "Not yet. How badly do you want it?"
  - "That won't do as it stands."
chance_luck: "spend {cost} of your {luck} Luck to succeed"
chance_push: "push the roll ({stakes})"
chance_accept: let it go
stakes_time: fail again and you lose twenty minutes
stakes_hurt: fail again and you get hurt
took_luck: ["Luck is with you.", "By rights that should have failed.", "Chance makes up the difference.", "It turns your way at the last moment."]
took_push: ["You try again, harder.", "You refuse to leave it there.", "You go at it once more.", "You set your teeth, and have another try."]
push_hurts: "Something gives, and it is you."
push_costs_time: You keep at it far longer than you meant to.
took_heroic_inspiration: You find something extra.
took_tactical_mind: You stop, and think it through like a campaign.
chance_heroic_inspiration: spend your Heroic Inspiration to roll again
chance_tactical_mind: use Tactical Mind to add a d10 (it costs a Second Wind if it works)
opposed_won: You have the better of it.
opposed_lost: You don't get the better of it.
magic_does_it: The magic makes it easy.
idea_quick: You go back over everything, and something clicks.
idea_slow: You chase it round and round for half an hour before it comes to you.
note_idea_here: "Idea: {idea}"
note_idea_there: "Idea: go back to {place}, and {idea}"
note_idea_unseen: "Idea: there is something to be learned at {place}"
aside_no_idea: "There is nothing to puzzle out just now. You might {idea}."

# Waiting
wait: [A quarter of an hour goes by., "You wait, and watch. Nothing comes of it but the time.", You let the minutes pass., "You stay where you are, turning things over.",
       "Time drags. Whatever is going to happen will not come to you.", You give it a little longer., "You shift your feet, and wait some more.", "The minutes pile up, and none of them helps."]
wait_fight: "You hold your ground, guard up."
rest_unsafe: This is no place to let your guard down.
rest_breather: ["You find a dry spot, and get your breath back.", "You sit for a while, and let the shaking stop."]
rest_short:
  - "You rest for an hour, bind up what needs binding, and eat something."
  - "You find a sheltered spot, and take an hour's rest."
  - "You give yourself an hour, and need all of it."
  - "For an hour you do nothing but mend."
rest_long: ["You make what bed you can, and sleep. You wake stiff, and the better for it.", "You sleep for as long as you dare."]
aside_rest_too_long: "That would take about {hours} h, and your time would run out first. Say it again if you mean it."

# Parley and flight
parley_mindless: There is nothing in there to reason with.
parley_persuade: ["You keep your hands in sight, and say your piece.", "You put it as reasonably as you can, and watch how it goes down."]
parley_deceive: You lie as though your life depended on it.
parley_threaten: ["You explain, calmly, how this is going to end.", You stand tall and let the threat sink in.]
parley_tame: "You move slowly, and keep your voice low."
parley_scare: You make yourself as big and as loud as you can.
parley_over: The time for talk has passed.
stands_down_one: "{Who} weighs you up, and stands aside."
stands_down_many: ["{Who} decide that this isn't worth dying for, and stand aside.", "{Who} mutter together, and lower their weapons."]
beast_calms_one: "{Who} loses interest in you."
beast_calms_many: "{Who} lose interest in you."
unmoved_one: "{Who} is not impressed."
unmoved_many: ["{Who} are not impressed.", "{Who} have heard enough."]
flee_clean: You break away and run.
flee_caught: "You turn to run, a moment too late."
fallen_name: Fallen
fallen_text: "You have nothing left to get up with. Whatever happens here now will happen without you."

# Answers that cost no turn
aside_inventory: "You are carrying {things}."
aside_empty_handed: You are carrying nothing.
aside_self: "You are {name}, {role}, with {hp} of {max_hp} hit points."
aside_time: "It is {time}. {Goal}"
aside_no_clock: No clock is running in this story.
aside_where: "This is {place}."
aside_exits: "You can go to {places}."
aside_company: "Here with you: {who}."
aside_alone: You can see nobody here.
aside_clues: "What you have so far:"
aside_no_clues: You have no clues yet.
aside_goal: "{Goal}"
aside_unclear: "Tell me a little more: what do you do, and to what?"
aside_ideas: "You might {ideas}."
aside_recall: "What you know about {what}:"
aside_recall_nothing: "You have learned nothing about {what} so far."
aside_wonder: "You can't be sure. This is what you have to go on:"
aside_wonder_nothing: "You can't tell that from what you have seen and heard so far."
recollection: "{text}"
recollection_of: "{Subject}: {text}"
aside_odds: "You could try. It would take {skill}, where you have {rating}."
aside_just_try: "You could, and it would take no roll to try."
aside_empty: "Say what you do, in your own words."
aside_refrain: "Then you don't. What do you do instead?"
aside_absent: "You don't see {what} here."
aside_unseen: ["You look about for any {what}, and see none here.", "You can see no {what} here."]
aside_not_owned: "Your hand goes for it, and finds nothing: you have no {what} with you."
aside_nothing_here: There is nothing here for that.
aside_no_magic: You make the gesture, and feel foolish. You know no magic, so it will have to be done the hard way.
aside_no_choices: "There is no numbered choice open. Say what you do, in your own words."
aside_decide: "First decide this, by its number:"
aside_over: This story is over.
aside_too_long: "That is more than {what} characters. Say it in a sentence or two."
aside_which_thing: Which one?
aside_which_person: To whom?
aside_which_way: Which way?
aside_which_sure: "Do you mean this? If not, just say what you do."
aside_which_deed: "What do you have in mind?"

# Commands
aside_undone: "Taken back: {line}"
aside_nothing_to_undo: There is no turn to take back.
aside_unknown_command: "There is no command {what}. /help lists them."
aside_resumed: "You pick up where you left off, at {place}."
aside_help: |-
  Type what you do or say, in your own words: look at the desk, ask her about the letter, go back to the inn.
  Questions cost no time: what do I know about …? What am I carrying? What should I do? Could I climb that?
  What can I do in a fight? lists your spells and features. Stuck? Make an idea roll.
  /hint helps, a step at a time. /why explains the last ruling, and "no, I meant …" corrects it.
  /journal, /recap and /note TEXT keep track. What did the doctor say about the key? looks it up.
  /memories NAME lists what someone remembers of you, to /pin, /correct or /forget.
  Ask a yes-or-no question, or use /oracle or /inspire, where the story is silent.
  /roll 2d6, .ra stealth and .sc 1/1d6 roll dice, and /dice presets them in assist mode. /export writes the party's sheets.
  /rules QUESTION looks up a rule, /lore QUESTION the setting, /chronicle PLACE its history. /more shows the rest.
  /handout shows a paper or a picture that you have found.
  /retell tells the last turn in other words. /persona, /length, /tone and /level change how the story is told.
  /checkpoint NAME marks this moment, and /restore NAME goes back to it. /branch TURN begins a second game from there.
  /edit TEXT rewrites the last narration. /fix mends a bad import. /story writes the story so far as a page.
  /undo takes back a turn. /quit leaves; every turn is already saved.
aside_no_other_words: "Those are the adventure's own words, and without a model there is no other way to put them."
aside_preference: "The {name} is {now}. /{name} takes {values}."
aside_preferred: "The {name} is now {now}."
aside_preferred_unheard: "The {name} is now {now}. You will hear it once a model narrates."
aside_no_undo: This game was begun without undo. What is done is done.
aside_handout_picture: "It comes with a picture. Type /handout to see it."
aside_handout_opened: "The picture is open in your viewer, from {what}"
aside_handout_saved: "There is no viewer to open the picture with. It is in {what}"
aside_handouts: "Your handouts: {names}. /handout NAME shows one."
aside_no_handouts: You have no handouts yet.
aside_exported: "The party's sheets are in {what}"
aside_saved: "Every turn is saved as you go. This game is called {what}."
aside_try: "Try: {ideas}"

# Further variants of those messages in rules.yaml and deeds.yaml that come up most in an hour's play.
more:
  you_first: ["You move first.", "The first move is yours."]
  they_first: ["It has begun before you are ready.", "You are caught flat-footed."]
  surprise: ["You are not expected.", "Nobody is looking your way until it is too late."]
  attack_nothing: ["You look round for something to hit, and find nothing.", "There is no enemy here, ready as you are for one."]
  you_close: ["You step in.", "You get within reach."]
  strike_again: ["You press on.", "You give no time to recover."]
  strike_other_hand: ["You bring your other hand into it.", "Your off hand follows."]
  hit:
    - "You drive in with {weapon}, and hit {who} for {damage} damage."
    - "You find a gap, and strike {who} for {damage} damage."
    - "Your blow lands on {who}, for {damage} damage."
    - "You beat past the guard of {who}, and hit for {damage} damage."
    - "You time it well, and catch {who} for {damage} damage."
  shot:
    - "You take aim, and hit {who} for {damage} damage."
    - "Your shot strikes {who}, for {damage} damage."
    - "You shoot true, and catch {who} for {damage} damage."
  fells: ["That blow finishes {who}.", "{Who} folds under {weapon}, and falls."]
  miss:
    - "You miss {who} by the width of a finger."
    - "Your blow goes wide of {who}."
    - "{Who} ducks, and you stumble on a step."
    - "You commit too soon, and miss {who}."
    - "You attack, and {who} dodges."
  shot_misses: ["You snatch the shot, and miss {who}.", "Your shot misses {who}, and is lost somewhere behind."]
  helpless:
    - "You are in no state to do anything."
    - "It is out of your hands for now."
    - "The moment passes, and you can make no use of it."
    - "You can only hope."
  fight_over: ["Nobody is left fighting.", "And that is the end of it.", "The noise stops, and you can hear yourself breathe."]
  other_melee_hit:
    - "{Who} land{s} a blow on {whom}, for {damage} damage."
    - "{Who} find{s} a gap, and hit{s} {whom} for {damage} damage."
    - "{Who} bear{s} down on {whom}, and strike{s} for {damage} damage."
    - "{Who} hit{s} {whom} with {weapon}, for {damage}."
    - "{Who} {is} too quick for {whom}, and hit{s} for {damage} damage."
    - "{Who} feint{s}, and catch{es} {whom} for {damage} damage."
    - "{Who} drive{s} at {whom}, and hit{s} for {damage} damage."
  other_melee_miss:
    - "{Who} snatch{es} at a chance, and miss{es} {whom}."
    - "{Who} miss{es} {whom} by inches."
    - "{Who} come{s} at {whom}, but go{es} wide."
    - "{Who} overreach{es}, and miss{es} {whom}."
    - "{Who} can't land a blow on {whom}."
    - "{Who} circle{s} {whom}, dart{s} in, and miss{es}."
    - "{Who} attack{s} {whom}, to no purpose."
    - "{Who} misjudge{s} the distance to {whom}, and miss{es}."
    - "{Who} very nearly {has} {whom}, but not quite."
  other_charge_hit:
    - "{Who} charge{s} {whom}, and hit{s} for {damage} damage."
    - "{Who} come{s} at {whom} in a rush, and strike{s} for {damage} damage."
  other_charge_miss: ["{Who} charge{s} {whom}, and go{es} wide.", "{Who} come{s} at {whom} too fast, and miss{es}."]
  other_shot_hit: ["{Who} take{s} aim, and hit{s} {whom} for {damage} damage.", "{Who} shoot{s}, and catch{es} {whom} for {damage} damage."]
  other_shot_miss:
    - "{Who} hurr{ies} a shot at {whom}, and miss{es}."
    - "{Who} aim{s} at {whom}, and the shot goes astray."
    - "{Who} narrowly miss{es} {whom} with a shot."
  other_again_hit: ["The one after it connects, for {damage}.", "A further blow lands, for {damage} damage."]
  other_again_miss: ["The one after it goes wide.", "A further try misses."]
  other_fells: ["{Who} drop{s} {whom} with one more blow.", "{Who} strike{s} {whom} down."]
  counters: ["{Who} parr{ies}, and make{s} {whom} pay for it.", "{Who} {is} ready, and hit{s} back at {whom}."]
  driven_back: ["{Who} give{s} ground.", "{Who} {is} forced back."]
  feature_reckless_attack: ["{Who} throw{s} caution away.", "{Who} go{es} all out."]
  gets_up: ["{Who} scramble{s} up.", "{Who} find{s} {their} feet."]
  cowers:
    - "{Who} {is} too frightened to act."
    - "{Who} back{s} away, shaking."
    - "{Who} can think of nothing but getting away."
    - "{Who} cringe{s}, and keep{s} well back."
  casts:
    - "{Who} cast{s} {power}, quickly and surely."
    - "{Who} cast{s} {power}, and the air tightens."
    - "With a word, {who} cast{s} {power}."
    - "{Who} cast{s} {power}, without a moment to spare."
    - "Taking a breath, {who} cast{s} {power}."
    - "{Who} cast{s} {power}, as if from long habit."
    - "The moment comes, and {who} cast{s} {power}."
    - "{Who} cast{s} {power} with a turn of the hand."
    - "{Who} cast{s} {power}, eyes narrowed."
  uses: ["{Who} call{s} on {power}.", "{Who} draw{s} on {power}.", "{Who} bring{s} {power} to bear."]
  unleashes: ["{Who} unleash{es} {power}.", "{Who} resort{s} to {power}."]
  power_hurts:
    - "It strikes {who}, for {damage} {type} damage."
    - "{Who} reel{s}, and take{s} {damage} {type} damage."
    - "It hits {who} squarely, for {damage} {type} damage."
    - "{Who} can't avoid it, and take{s} {damage} {type} damage."
  power_half: ["It only half catches {who}, for {damage} {type} damage.", "{Who} flinch{es} aside, but still take{s} {damage} {type} damage."]
  power_fells: ["That finishes {who}.", "{Who} drop{s} under it."]
  power_misses: ["It passes over {who}.", "It spends itself wide of {who}."]
  power_resisted: ["It gets no hold on {who}.", "{Who} stand{s} firm against it."]
  regains: ["{Who} recover{s} {points} HP.", "{Who} {is} healed of {points} HP.", "{Who} get{s} back {points} HP."]
  condition_begins: ["{Who} {is} now {state}.", "That leaves {who} {state}.", "Now {who} {is} {state}."]
  condition_ends: ["{Who} {is} not {state} any more."]
  status_conscious: ["{Who} open{s} {their} eyes.", "{Who} come{s} to."]
  status_dying: ["{Who} fall{s}, and {is} dying.", "{Who} {is} down, and dying."]
  tends: ["{Who} tend{s} {whom}.", "{Who} patch{es} {whom} up."]
  reloads: ["{Who} reload{s} in haste.", "{Who} reload{s}, by feel.", "{Who} reload{s}, and it seems to take an age."]
  threatens_melee: ["{Who} comes at you with {weapon}, hard. What do you do?", "Now {who} comes at you with {weapon}. How do you answer?"]
  steady: ["Your nerve holds.", "It is bad, but you can bear it."]
  shaken: ["Something in you gives a little, and doesn't spring back.", "You would give a good deal not to have known that."]
  attempt: ["You see whether you can {attempt}."]
  attempt_fails: ["It won't go right, whichever way you come at it.", "You make a poor job of it, and not a quiet one."]
  doing_stays: ["It was here that you paused to {attempt}.", "You remember stopping here to {attempt}."]
  eye_falls: ["You have still not looked closely at {what}.", "Your attention wanders to {what}, and stays there."]
  listen_quiet: ["You listen hard, and hear nothing from beyond.", "If anything is moving out there, it makes no sound."]
  listen_unsure: ["You strain your ears, and are none the wiser.", "There might be something to hear, but you can't be sure of it."]
