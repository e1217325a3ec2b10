# What comes of improvised deeds, and what the keeper says. It is read as part of messages.yaml.

# Stakes, said with the roll
roll_stakes: "{what}, or {stakes}"
stakes_burn: the fire catches you too
stakes_noise: you make a din for nothing
stakes_wasted: you waste the time
stakes_opening: you waste your chance
stakes_seen: you are noticed
stakes_offence: you give offence
stakes_caught: you are caught at it
stakes_fall: you fall
stakes_water: the water gets the better of you
aside_which_stakes: "Think first: {what}."
trap_sprung: "Your trap does its work: {who} take{s} {damage} damage."
aside_which_skill: "There are two ways to go about that."
aside_which_meaning: "Which do you mean?"
warning_burn: a fire indoors can't be taken back, and everyone near will know who set it
warning_fall: from there, a fall would do real harm
warning_water: that water is deep and cold, and could half drown you
choice_go_ahead: "do it ({skill} {rating})"
choice_think_again: think better of it
choice_skill: "by {skill} ({rating})"
meanings: {
  move: go somewhere else, look: look around, examine: "examine {what}", search: "search {what}", take: "take {what}",
  use: "use {what}", open: "open {what}", talk: "say that to {what}", attack: "attack {what}", rest: rest, wait: wait,
  flee: get away from here, drop: "put down {what}", give: "hand it to {what}", attempt: just try it as I said, gesture: just do it as I said,
  burn: "set fire to {what}", douse: "put out {what}", break: "break {what}", force: "force {what}", unlock: "pick the lock of {what}",
  barricade: block the way, shift: "move {what}", throw: throw it, blind: "blind {what}", distract: "distract {what}", bribe: "bribe {what}",
  lie: "lie to {what}", persuade: "persuade {what}", threaten: "threaten {what}", befriend: "be kind to {what}", insult: "insult {what}",
  steal: "steal from {what}", disguise: put on a disguise, hide: hide, stash: hide it, sneak: move unseen, ambush: set a trap,
  eavesdrop: listen, follow: "follow {what}", track: look for tracks, read_person: "size up {what}", know: "think what I know of {what}",
  climb: "climb {what}", jump: jump, swim: go into the water, dig: dig, tie: "tie {what}", craft: make or mend it, mark: "mark {what}",
  note: make a note of it, perform: perform, noise: make a noise, pray: pray, consume: eat or drink, sense: "feel and smell {what}",
  emote: just make the gesture, settle: take a moment, tame: "gentle {what}", heal: tend wounds}
this_place: the place
deed_again: ["You have given that your best already. It would take another way, or another tool.", "That went as far as it will go. You would have to come at it differently."]
deed_missing: ["You cast about for {what}, but this place has none to offer.", "It is a fair idea, but there is no {bare} to be had here."]
deed_instead: "You can see {what}, though."
attempt: ["You try to {attempt}.", "You do your best to {attempt}."]
attempt_doing: "You set about {attempt}."
attempt_works: ["It goes just as you pictured it, and leaves you better placed.", "It takes a moment, but you bring it off, and see how to turn it to account.", "It works, somewhat to your own surprise."]
attempt_fails: ["It is harder than it looked, and ten minutes go on finding that out.", "You nearly have it, and then it all goes wrong with a clatter."]
attempt_fails_on: ["{Who} see{s} what you are about, and won't have it.", "It doesn't come off, and {who} {is} left wondering what you meant by it."]
attempt_unsettles: "{Who} {was} not expecting that, and {is} put off for a moment."
doing_stays: "This is where you stopped to {attempt}."
shuts: "You shut {who}, and the sounds from beyond drop away."
eye_falls: ["Your eye falls on {what}, which you have not yet had a proper look at.", "From here you notice {what} again. It might repay a closer look."]
mind_returns: ["Your thoughts go back to why you came. {Goal}", "It clears your head. {Goal}"]

# What is left behind
marks: {
  burnt: burnt black, scorched: scorched, doused: out, broken: in pieces, battered: battered, open: standing open, moved: out of place,
  dug: dug over, roped: roped, mended: mended, marked: marked with your sign, tame: used to you now, bound: tied hand and foot,
  plugged: stopped up, covered: covered over, taken: gone from its place, loosed: loose, severed: cut through, cleaned: clean, upset: knocked over,
  lit: alight, oiled: soaked in oil, strewn: strewn over to show tracks, soaked: wet through, spilt: spilt, written: marked in your hand, caught: wary of you, left: left where it will be seen, locked: fastened from this side, stowed: hauled up out of reach}
mark_stays: "{Who} {is} {state}."
barricade_stays: "Your barricade blocks the way to {place}."
trap_stays: Your trap is still set.
barricade_cleared: It takes a few minutes to pull your barricade apart.
note_mark: "{Who}: {state}"
note_barred: "Barricaded: the way to {place}"
note_trap: A trap is set here
note_disguised: Your disguise will help your next try at lying, talking foes down or sneaking

# Scenery, by what it is like
scenery_wood: ["You go over {who}: sound wood, worn with use, and nothing hidden. Fire or a heavy blow would make short work of it.", "You rap on {who}, and look along the grain. It is honest timber, with no secret in it."]
scenery_cloth: ["You run {who} through your fingers, and shake out only dust. It would tear, or burn, easily enough.", "There is nothing folded away in {who}, though the stuff itself might be of use."]
scenery_paper: ["You go through {who} for anything that bears on your business, and it is all everyday matter.", "You give {who} a careful reading, front and back. It is just what it seems."]
scenery_plant: ["You part {who}, and look in among the stems: insects, damp, and room enough to hide something small.", "{Who} {has} been growing here undisturbed for a good while. Nobody has pushed through lately."]
scenery_glass: ["You peer at {who}, and your own face peers back. One sharp knock would be the end of it.", "{Who} {is} smeared, but whole, and {has} nothing to hide."]
scenery_pottery: ["You turn your attention to {who}: old, chipped and brittle, with nothing tucked inside.", "{Who} give{s} a dry, hollow note when tapped, and nothing rattles."]
scenery_stone: ["You run a hand over {who}: cold, solid, and without a loose joint anywhere.", "You sound {who} with your knuckles. It is stone all through, and has not been shifted in years."]
scenery_metal: ["{Who} {is} cold to the touch, and pitted with rust. It would ring loudly if struck.", "You go over {who} for fresh scratches, and find only old ones."]
scenery_water: ["You watch {who} for a while. It is cold, and darker than you would like, and gives nothing up.", "You crouch by {who}. Nothing shows under the surface but your own reflection."]
scenery_soil: ["You study {who}. It is soft enough to dig, and holds no print that you can make anything of.", "You stir {who} with your foot. A handful of it would do to throw in someone's eyes."]
scenery_flame: "{Who} burn{s} steadily, and would light anything that you held to it."
scenery_food: "{Who} look{s} and smell{s} wholesome enough."
scenery_animal: ["{Who} look{s} you over in turn, and decide{s} that you are not carrying food.", "{Who} seem{s} healthy, and no more uneasy than you are."]
scenery_crowd: ["{Who} look{s} back, and then at one another. Nobody wants to be the first to speak."]
scenery_climbs: There are holds enough to climb by.
scenery_heavy: With an effort it could be moved.
sense_wood: "{Who} {is} dry and rough under your hand, and smell{s} of old varnish and dust."
sense_cloth: "{Who} {is} limp and a little damp, and smell{s} of long keeping."
sense_paper: "{Who} {is} soft at the edges with handling, and smell{s} faintly of ink."
sense_plant: "{Who} {is} cool and green-smelling, and leave{s} your fingers sticky."
sense_glass: "{Who} {is} cold and smooth, and take{s} the print of your fingers."
sense_pottery: "{Who} {is} dry and gritty, and smell{s} of nothing but age."
sense_stone: "{Who} draw{s} the warmth out of your hand, and smell{s} of wet earth."
sense_metal: "{Who} {is} bitterly cold, and leave{s} a smell of rust on your fingers."
sense_water: "{Who} {is} cold enough to make your bones ache, and not fit to drink."
sense_soil: "{Who} crumble{s} between your fingers, damp and ordinary."
sense_food: "{Who} {is} plain and wholesome, with nothing in it that shouldn't be."
sense_air: ["You stand still and breathe it in: {smell}.", "You shut your eyes, and the place is {smell}."]
smells: {
  town: "woodsmoke, animals and other people's dinners",
  anywhere: "dust, and still air", outdoors: "damp earth, and growing things", shore: "salt, weed and tar", indoors: "soot, wax and old cooking",
  tavern: "beer, smoke and wet coats", office: "ink, paper and lamp oil", works: "sawdust and cold iron", holy: "cold stone and old candle smoke", underground: "wet stone, and air that has been shut up too long"}
found_prop: ["You look about, and turn up {what}.", "It doesn't take long to find {what}."]
take_prop: ["You help yourself to {what}.", "You stow {what} about you. It may come in useful."]
picked_over: You have had all that is worth carrying from this place.
search_oddment: "You go through {who}, and come away with {what}."

# Things
burn_works: ["{Who} catch{es}, and the flames run up with a roar. You keep it from spreading, and for a while the whole place is lit.", "You coax a flame into {who}. Smoke rolls out, and in a few minutes there is only char."]
burn_fails: "{Who} go{es} up far faster than you meant, and your sleeve with it."
burn_wont: "You hold a flame to {who} until your fingers smart. It leaves a black tongue of soot, and won't take."
burn_spared: "The flame has barely browned {who} when you think of what you may yet need from there, and beat it out."
burn_small: You scrape together what will burn, and get a small fire going. It throws a good light, and shows you to anyone who is looking.
burn_scatters: "{Who} shrink{s} back from the flames."
douse_works: "You smother {who}. The shadows come in close, and will hide you as well as anything else."
douse_nothing: Nothing here is burning that needs putting out.
break_works: ["{Who} give{s} way with a crash.", "One good blow, and {who} {is} in pieces."]
break_dents: "You batter at {who} until your arms ache. You leave your mark, but it would take tools and a day to do more."
break_spared: "You knock {who} about badly, but stop short of ruining what you may still need."
break_fails: "The blow glances off {who}, and jars you to the shoulder. The noise goes on for some time."
shards: {wood: length of wood, glass: shard of glass, pottery: sharp shard, cloth: strip of cloth, plant: green switch, paper: scrap of paper}
force_holds: "You throw everything that you have at the way to {place}, and learn that strength and skill won't open it. It wants something else."
force_opens: "{Who} turn{s} out not to be fastened at all, and open{s} at a push."
shift_works: ["You put your back into it, and {who} scrape{s} aside. There is a clean patch underneath, and a startled beetle.", "With a heave, {who} go{es} over."]
shift_light: "You move {who} without trouble, and look at what was underneath: dust, mostly."
shift_fixed: "You lean on {who} with all your weight. It is part of the place, and will be here after you."
shift_fails: "{Who} move{s} an inch, with a screech, and drop{s} back on the very spot."
barricade_works: "You drag {what} across the way to {place}, and wedge it tight. Nothing will come through there without warning."
barricade_fails: "You heap up {what}, and the lot slides down with a crash."
barricade_stuff: whatever will move
throw_splash: "You throw {what}. There is a splash, and rings spread out over {who}, and nothing comes up to ask why."
throw_hits: "You throw {what}, and it strikes {who} with a sharp crack."
throw_away: "You throw {what}. It clatters down a good way off, and you listen to see what that stirs."
dig_works: "A quarter of an hour gets you a knee-deep hole in {who}, and filthy hands. Nothing was buried there."
dig_hard: You scrape at the floor, and meet solid stone or boards an inch down.
tie_works: "You make a line fast to {who}, and lean back on it. It will hold your weight."
tie_captive: "You tie {who} securely, and check the knots twice."
craft_makes: "It takes some fiddling, but you end up with {what}. It isn't handsome, and it will serve."
craft_mends: "You find where {who} {has} given way, and put it right."
craft_fails: It comes apart in your hands, twice, and you give it up.
makeshift: "makeshift {name}"
mark_works: "You leave your mark on {who}, where you will see it if you come this way again."
note_down: "You get {who} down on paper, with the time and place. Doing so makes you look properly."
stash_works: "You tuck {what} out of sight, where only you would think to look."
consume_works: ["You help yourself to {what}, and feel more like a person.", "You take your time over {what}. It does you good."]
consume_bad: "You get {what} as far as your lips, and your stomach has the last word."
consume_own: "You find a little something in your pockets, and make it last."

# Feats
climb_works: ["You work your way up {who}, and have the whole place laid out below you.", "You find holds in {who}, and haul yourself to the top."]
climb_low: "You get up on {who}, which gives you a slightly better view."
climb_sees: "From there you can make out movement towards {places}."
climb_sees_nothing: Nothing is moving on any of the ways out.
climb_fails: "A hold gives way, and you come off {who} the quick way."
the_firmest: the firmest thing here
ground: ground
the_highest: the highest thing here
jump_works: ["You take a short run, and land it cleanly.", "For a moment you are in the air, and then you are down, on your feet."]
jump_fails: You misjudge it by a few inches, and land badly.
swim_works: "The cold takes your breath, but you strike out through {who} and feel your way along the bottom. You come out streaming, with the lie of the place in your head."
swim_fails: "{Who} {is} stronger than you. You swallow a good deal, and are thrown back where you went in."
swim_dry: There is no water here deep enough to wet your knees.

# Stealth and senses
hide_works: ["You fold yourself out of sight{where}, and let your breathing slow.", "You find a patch of shadow{where}, and make yourself part of it."]
hide_where: " by {what}"
sneak_works: You move from one bit of cover to the next, and nothing turns to look.
hide_fails: ["You are halfway into hiding when something goes over with a clatter.", "It is a poor hiding place, and some of you sticks out of it."]
loses_you_one: "{Who} has lost sight of you."
loses_you_many: "{Who} have lost sight of you."
ambush_works: You pick your ground, rig what you can, and settle down out of sight. Whoever comes this way will be sorry.
ambush_fails: Your arrangements go off while you are still making them.
ambush_waits: Nobody comes, for now. A noise might bring them.
lured_one: "The noise brings {who} from {place}, straight into your trap."
lured_many: "The noise brings {who} from {place}, straight into your trap."
stirs: "From the direction of {places}, the small sounds of movement stop, and then start again."
disguise_works: With what is to hand, and a different way of standing, you become somebody that you wouldn't look at twice.
disguise_fails: You end up looking exactly like yourself in a disguise, and take it off again.
listen_unsure: "You hold your breath and listen, but can make out nothing for certain."
listen_again: You listen a while longer, and hear only what you heard before.
listen_hears: "You listen, and catch sounds of movement from the direction of {places}."
listen_quiet: You listen for a long moment. Nothing stirs beyond this place.
overhears: "You catch {who} muttering, and enough of it to know what to raise."
track_leads: "There are marks, if you get down low enough. The freshest of them lead towards {place}."
track_old: All the marks here are old, or your own.
track_fails: You cast about in widening circles, but the signs are too muddled to read.
follow_stays: "{Who} show{s} no sign of going anywhere, so you keep watch from a little way off."
know_works: "You turn {what} over in your mind, and what you know of such things falls into place. There is no more to it than you have seen, and that is worth knowing."
know_fails: "You have a feeling that you ought to know something about {what}, but it won't come."
know_creature: "You know something of {who}: {facts}."
know_facts: {vulnerabilities: "{types} damage tells badly", resistances: "{types} damage does little", immunities: "{types} does nothing", plain: "there is no trick to it, and ordinary weapons will do"}
know_recalls: "It puts you in mind of what you have learned:"
all_this: all this

# People
note_warmer: "{Who} thinks better of you"
note_colder: "{Who} will remember that"
note_believes: "{Who} believes you"
witnessed: ["{Who} stares at you as if you had gone mad.", "\"What do you think you're doing?\" says {who}."]
nobody_to: ["You have the words ready, and nobody here to try them on.", "It would be a good approach, if there were anyone here."]
social_again: "{Who} has heard that from you already, and is not going to be moved twice."
opens_up: "{Who} hesitates, and then tells you something unasked."
has_no_more: "{Who} has nothing more to tell you just now, but is ready to be helpful."
persuade_works: "You put it well, and you can see {who} coming round."
persuade_fails: "{Who} hears you out, and is not convinced."
lie_works: "You keep your face straight, and {who} swallows it."
lie_fails: "{Who} looks at you for a moment too long. That was not believed."
threaten_works: "{Who} goes pale, and decides not to find out whether you mean it."
threaten_fails: "{Who} has been threatened by better than you, and lets you see it."
bribe_works: "The money is there, and then it isn't. {Who} becomes a good deal more obliging."
bribe_fails: "{Who} looks at the money, and then at you, until you put it away."
befriend_works: ["{Who} is a little surprised, and then thaws.", "It is kindly meant, and {who} takes it kindly."]
befriend_again: "{Who} is as well disposed to you as kindness alone can manage."
befriend_cold: "{Who} is not ready to be friends, but unbends a little."
insult_works: ["{Who} goes very still, and then answers with great politeness.", "That lands. {Who} colours, and turns away."]
goaded_one: "That does it. {Who} comes for you."
goaded_many: "That does it. {Who} come for you."
distract_works: "It works. {Who} turn{s} to look, and for a few moments nobody is watching you."
distract_fails: "{Who} {is} not to be drawn, and watch{es} you all the more closely."
steal_works: "You brush past {who}, and come away with something."
steal_fails: "A hand closes on your wrist. {Who} say{s} nothing, and {has} no need to."
blind_works: "You fling it full in the face of {who}."
blind_fails: "You fling it, and {who} ducks."
blind_nobody: "With nobody to throw it at, you keep a handful ready."
handful: handful of grit
perform_works: ["You give it all you have, and {who} is won over in spite of everything.", "It goes down well. {Who} has stopped to listen."]
perform_fails: "You lose your way in the middle, and {who} is kind enough to look elsewhere."
perform_alone: "Your own performance comes back to you off the walls, and puts some heart into you."
tame_works: "You go slowly, with your hand held low, and {who} come{s} near enough to be touched."
tame_fails: "{Who} keep{s} just out of reach, and watch{es} your hands."
crowd_answers: "{Who} shuffle{s}, and mutter{s}, and nobody will be the one to answer. You would do better with one person by name."
crowd_reacts: "A murmur goes through {who}. That will be all round the place by nightfall."
animal_answers: "{Who} regard{s} you gravely, and keep{s} {their} own counsel."

# Gestures
gesture: "You {attempt}."
gesture_long: You take a moment for it.
gesture_to: ["{Who} {is} taken by surprise, and then rather pleased.", "{Who} notice{s}, and something in the look that you get back softens."]
gesture_resented: ["{Who} {is} not amused.", "{Who} draw{s} back, and watch{es} you more carefully after that."]
watched: ["{Who} raise{s} an eyebrow, and let{s} you get on with it.", "{Who} start{s} to say something, and think{s} better of it.", "It earns you a sidelong glance from {who}.", "{Who} seem{s} to be revising an opinion of you.", "When you look up, {who} {is} watching you."]
noise_dies: ["The sound carries a long way, and you listen to it go. Nobody answers.", "It is startlingly loud. Whoever is within earshot knows now that you are here."]
pray_works: ["You say the words, and wait. No voice answers, but you get up steadier than you knelt.", "The old words come more easily than you expected, and the fear goes down a little."]
pray_again: You have asked already. The rest seems to be up to you.
aside_impossible:
  - For a moment you can almost feel it happening. Then the weight of your own boots reminds you what you are, and what you have to work with.
  - You picture it in every detail. The world, which has had a long day too, declines to go along with it.
  - In a story, perhaps. Here you have two hands, your wits and what you carry, and they will have to do.
aside_meta: "The keeper keeps to the story and the dice, and only what you do in the story changes it."

# The keeper
search_slowly: You won't trust to luck again. You take the place apart, inch by inch, for as long as it takes.
clue_moved: "Going through {what}, you come on something that you had given up on."
log_clue_moved: 'Keeper: the missed clue "{title}" was moved to {what}'
note_quest: "New quest: {title}"
note_quest_done: "Quest done: {title}"
note_quest_failed: "Quest failed: {title}"
note_clock: "{name}: {filled} of {size}"
aside_quests: "Also in hand: {quests}."
aside_hint_goal: "Hint 1 of 3. {Goal} {nudge}"
hint_person: Somebody has more to tell you.
hint_thing: There is something that you haven't looked into.
hint_place: There is somewhere that you haven't been.
aside_hint_here: "Hint 2 of 3. It is right here, and has to do with {what}."
aside_hint_there: "Hint 2 of 3. Try {place}."
aside_hint_deed: "Hint 3 of 3. At {place}, {idea}."
aside_hint_way: "Hint 3 of 3. Go to {place}."
drawn_back_1: ["Your errand nags at you. {Goal}", "You have not forgotten why you came. {Goal}"]
drawn_back_friend: "\"Much as I'm enjoying this,\" says {who}, \"we came here for a reason.\" {Goal}"
drawn_back_2: "Something that you half noticed comes back to you, and it points to {place}."
drawn_back_3: "While you have been dallying, the hour has got on, and word of you has gone ahead. Whoever is waiting will be ready."
aside_why: "Last ruling: {parts}."
aside_why_nothing: There has been no ruling yet.
why_intent: "taken as {intent}"
why_target: "aimed at {what}"
why_means: "with {what}"
why_roll: "{skill} at {difficulty} difficulty"
why_no_roll: no roll
why_source: "{source}, {confidence}% sure"
sources: {
  adventure: the adventure's own word, words: from your words and the rule tables, embeddings: from the meaning of your line,
  model: by the language model, choice: by your own choice}
aside_why_correct: 'If that is wrong, say "no, I meant …".'
aside_cannot_correct: The dice have been rolled, and this game has no undo. Say what you do next.

# The oracle
aside_might_know: "You might learn more from {what}."
aside_would_fight: You could, and it would mean a fight.
aside_odds_stakes: "Fail, and {stakes}."
roll_oracle: "Oracle, {odds}: rolled {total} against {target}"
odds: {certain: almost certain, likely: likely, even: even odds, unlikely: unlikely, remote: almost impossible}
oracle_yes_and: "Yes, very much so."
oracle_yes: "Yes."
oracle_yes_but: ["Yes, but only just.", "Yes, but don't count on it for long."]
oracle_no_but: ["No, but it is a near thing.", "No, but there is something that might do instead."]
oracle_no: "No."
oracle_no_and: "No, not in the least."
oracle_thing_yes_and: "Yes: you find {what}, just where you would want."
oracle_thing_yes: "Yes, you can see {what}."
oracle_thing_yes_but: "Yes, you find {what}, but in a poor state."
oracle_thing_no_but: "You can see no {bare}, but there is {other}, if that would serve."
oracle_thing_no: "You can see no {bare}."
oracle_thing_no_and: "You can see no {bare}, and nothing here suggests that there ever was."
oracle_known: "As you found before:"
aside_oracle_seen: "Yes: {text}"
aside_oracle_secret: ["That is not for the dice to say. You would have to look, or ask, and find out.", "You can't tell from here. A search, or the right question to the right person, might settle it."]
aside_oracle_how: "Ask a question that can be answered yes or no: /oracle likely Is it raining?"
aside_inspire: "Inspiration: {action} · {theme}. {prompt}"
inspire_actions: [abandon, bargain, betray, break, carry, conceal, defend, delay, demand, escape, follow, forgive, gather, guard, inherit, mend, mislead, mourn, pursue, return, reveal, steal, summon, trade, wait, warn]
inspire_themes: [a debt, a door, a grudge, a name, a promise, a rumour, a stranger, a wound, an heirloom, an old road, ashes, family, hunger, light, music, pride, shelter, silence, the past, the weather, tools, water]
inspire_prompts: [Who here would care most?, "What would it look like, in this place?", What would it cost you?, Who did it before you came?, "What if it has already happened?"]
