# What the judge understands. Lists are phrases between commas, matched by stem. Patterns are regular expressions.
filler: >-
  a an the this that these those some any my your his her its our their i me you he she it we they him them us myself
  to at in on into onto of for from with by about around over under up down out off through toward towards behind inside
  and or but so then if as is are was were be been am do does did have has had will would can could should shall may might
  what who whom whose where when why how which there here not no just very really more again please now also too ok okay
  i'm i'll i'd i've don't didn't you're one anything something know think tell told said mr mrs miss dr sir
  carefully closely slowly quickly quietly gently closer further thoroughly
articles: the a an some your his her their
about: about of regarding whether if think
pronouns: it, them, him, her, that, those, she, he
someone: him, her, she, he
at_someone: on, against, at
several: them, nearest, closest
anyone: someone, anyone, somebody, anybody, everyone, people, folk
everything: all, everything
surroundings: around, room, area, place, surroundings, here, scene, everything, everywhere
everywhere: floor ground wall sky air ceiling shadow
directions: north, south, east, west, n, s, e, w, up, down, left, right, upstairs, downstairs
onward: onward, onwards, on, forward, ahead, past, deeper, further, in, inside, through, next, continue, proceed, enter, path, door
backward: back, out, outside, leave, exit, return, retreat
shooting: shoot, fire, throw, hurl, loose, empty
volley: empty, everything, keep firing
menace: or else, kill you, shoot you, or die, last chance
unarmed: punch, kick, fists, headbutt, unarmed, pistol whip
hello: hello, hi, hey, good evening, good morning, greetings, how are you
thanks: thanks, thank you, cheers
goodbye: goodbye, bye, good night, farewell
who: who are you, your name
sorry: sorry, apologise, apologize, forgive me, condolences
ordinals: {first: 1, second: 2, third: 3, fourth: 4, former: 1}
times: {twice: 2, thrice: 3, couple: 2, few: 3, fifteen: 15, twenty: 20, thirty: 30}
small_words: of the and or on to from with without
choices: {push: push retry harder, luck: luck, accept: accept no nope stop skip, decline: "no nope skip", fight_back: attack hit, dodge: duck evade}
difficulties: {"hard ": hard, "extreme ": extreme, 困难: hard, 困難: hard, 极难: extreme, 極難: extreme}
myself: me, myself, us
yourself: yourself
companion: sidekick companion
foes: enemy, enemies, foe, foes, nearest, closest, all, group, legs, feet, arm, throat, over, down
healing: heal, healing
an_action: action, cover, aim
long_rest: long rest, sleep, bed, camp, night, hours
inviting: take, bring, come, join, invite, along, ask
dismissing: dismiss, send home, send away, part ways
orders:
  dismiss: go home, leave me, go away, dismissed, leave the party
  hold: stay back, hang back, keep back, hold back, stand back, stay out, keep out, stay behind, don't attack, don't fight, hold your fire, stand down, get back, fall back
  thrifty: save your, keep your spells, no spells, no magic, conserve, cantrips only
  guard: guard, protect, defend, cover me, watch my back, stay close
  heal: heal, cure, first aid, patch, bandage, tend, help me up
  free: as you like, as you see fit, your own, your judgement, at will
# More names for the rules' moves. A spell or a feature also answers to its own.
moves:
  close_in: close in, run up, run in, close with, close the distance, get closer, move closer, advance, move up, engage
  fall_back: fall back, back away, back off, step back, back up, move back, move away, give ground, keep my distance
  take_cover: take cover, cover, get behind, duck behind, hide behind
  end_turn: end turn, end my turn, pass, done
  dash: dash, sprint, step of the wind
  disengage: disengage
  dodge: dodge, defend, parry, evade
  hide: hide
  escape: break free, get free, struggle, wriggle, break loose, pull free, escape the
  grapple: grapple, grab, wrestle, pin, tackle
  shove: shove, trip, push, knock down, knock over, topple, sweep
  disarm: disarm
  aim: aim, take aim
  reload: reload, unjam, clear the jam
  fight_back: fight back
  dive: dive for cover, dive
  stand: stand my ground
  rage: go berserk, fly into a rage, enter a rage
  reckless_attack: recklessly, reckless
  steady_aim: aim, take aim
  bardic_inspiration: inspire
  lay_on_hands: lay hands, lay my hands
  wild_shape: shapeshift, turn into, transform
  revert: revert, end wild shape, drop wild shape, leave wild shape, change back, turn back, shift back
  breath_weapon: breathe, breath
  flurry_of_blows: flurry
  stunning_strike: stun
  font_of_magic: sorcery points
  quickened_spell: quicken
  patient_defense: patient defence
  "spell:divine smite": smite
  "spell:mage armor": mage armour

swaps: {my: your, me: you, myself: yourself, mine: yours, i: you, "i'm": "you're", am: are, our: your}
verbs:
  move: >-
    go, walk, head, enter, travel, return, leave, exit, proceed, continue, visit, approach, move to, move on, move toward, move into, step, descend, ascend, follow the path, follow the road, run to, hurry, make my way, get out, get to, get in, get inside, get past, get upstairs,
    get going, press on, carry on, keep going, cross, venture, advance, set off, come back, wander, stroll, ride
  look: look, l, survey, glance, take a look, have a look, take a closer look, take in, describe
  examine: >-
    examine, x, inspect, compare, read, skim, study, check, check out, peer, observe, view, investigate, peek, consult, leaf, flip, browse,
    squint, have a squint, stare, scrutinise, scrutinize, consider, analyse, analyze
  search: search, cast about, cast around, feel about, feel around, look for, look under, look behind, look through, rummage, ransack, scour, find, hunt, comb, loot, explore, frisk, pat down, check for, snoop, poke around, nose around, go through, scan
  take: take, get, grab, pick up, pick, collect, pocket, keep, fetch, gather, bring, borrow
  drop: drop, put down, discard, set down, throw away, leave behind
  give: give, show, hand, offer, present, hand over
  use: use, drink, quaff, apply, light, turn on, switch on, shine, wear, put on, draw, wield, equip, unsheathe, take out, pull out, ready
  open: open, unlock, unbar, unbolt, lift, raise, try the door
  talk: >-
    talk, speak, ask, say, tell, question, greet, chat, interrogate, enquire, inquire, answer, reply, mention, explain,
    confront, accuse, introduce, interview, thank, press, demand, order, whisper, discuss, parley, promise, buy, warn
  attack: >-
    attack, hit, fight, strike, kill, stab, slash, shoot, punch, kick, swing, charge, slay, fire at, tackle, lunge,
    run at, rush, bull rush, go for, blast, zap, clobber, smack, skewer, headbutt, pistol whip, unarmed strike, open fire, empty my,
    finish, cut down, murder, slap, strangle, engage, keep fighting, keep attacking
  cast: cast, conjure
  rest: rest, sleep, go to sleep, go to bed, nap, camp, recover, take a rest, take a break, take a short rest, take a long rest, short rest, long rest, catch my breath,
    sit down for, sit for, take a breather, patch ourselves up, lick my wounds, make camp
  wait: wait, z, linger, stay, do nothing, pass the time, defend, dodge, parry
  flee: flee, run, run away, escape, retreat, back away, fall back, disengage, withdraw, get away
# The verbs of each kind of improvised deed (see rules/deeds.yaml).
deeds:
  burn: burn, set fire, set light, set alight, ignite, light a fire, start a fire, build a fire, make a fire
  douse: douse, extinguish, put out, blow out, snuff, smother, turn off, switch off
  break: break, smash, bash, shatter, tear, rip, cut, chop, hack, snap, destroy, stomp, crush
  force: force, pry, prise, lever, ram, kick down, kick in, kick open, break down, break open, break in, shoulder, wrench
  unlock: pick the lock, pick lock, lockpick, jimmy
  barricade: barricade, wedge, block, bar the, bolt the, lock the, jam, board up, seal, shut, close
  shift: shove, push, pull, heave, haul, hoist, lower, drag, topple, bend, move, tip, overturn, flip over, knock over, roll the, shake, grapple, wrestle, disarm, trip, tug
  throw: throw, toss, hurl, fling, lob, chuck, skim a
  blind: blind, dazzle, throw sand, throw dirt, throw dust, kick sand, kick dirt
  distract: distract, create a diversion, cause a diversion, make a diversion
  bribe: bribe, slip him, slip her, pay him, pay her, pay them, buy off, tip him, tip her
  lie: lie, bluff, deceive, trick, pretend, claim, fool, pose, fast talk
  persuade: persuade, convince, negotiate, reason, plead, beg, charm, bargain, haggle, surrender, appeal, coax
  threaten: threaten, intimidate, scare, frighten, menace, bully, blackmail
  befriend: flatter, reassure, comfort, compliment, flirt, console, hug, kiss, praise, shake hands, cheer up
  insult: insult, taunt, goad, mock, sneer, jeer, spit
  steal: steal, pickpocket, swipe, palm, snatch, pinch, nick, pick his pocket, pick her pocket
  disguise: disguise, dress up, dress as
  hide: hide, take cover, crouch, duck, conceal myself, lie low
  stash: stash, bury, hide the, hide my, conceal the, conceal my
  sneak: sneak, creep, tiptoe, slip, crawl, stealth
  ambush: set a trap, make a trap, rig a trap, set an ambush, set up an ambush, lay an ambush, lie in wait, tripwire
  eavesdrop: listen, eavesdrop, put my ear, press my ear, overhear
  follow: follow, tail, shadow the, shadow him, shadow her
  track: track, trail
  read_person: watch, size up, sense motive, psychology, insight, read her face, read his face, study her face, study his face
  know: identify, appraise, recognise, recognize, decipher, work out, figure out
  climb: climb, scale, clamber, scramble, mount, shin
  jump: jump, leap, vault, hop, balance
  swim: swim, dive, wade
  dig: dig, excavate
  tie: tie, lash, knot, fasten, tether
  craft: repair, fix, mend, rig, build, craft, fashion, improvise, whittle, make a, make an
  mark: leave a note, leave a message, leave her a note, leave him a note, carve, chalk, scratch, scrawl, mark, write on, paint
  note: sketch, photograph, take a photo, take a picture, take notes, take a rubbing, jot, write, copy, measure, count, note
  perform: sing, dance, juggle, recite, play the, play a, perform
  noise: shout, yell, scream, call, call out, knock, bang, ring, whistle, clap, holler, cry out, hammer
  pray: pray, bless myself, cross myself, meditate, say a prayer
  consume: eat, smoke, sip, chew, light a cigarette, light my pipe
  sense: smell, sniff, touch, feel, taste, lick, poke, prod, rub, tap
  emote: wave, bow, smile, laugh, nod, shrug, cry, weep, hum, salute, wink, swear, curse, grin, sigh, pee, piss, urinate, take off my hat
  settle: put on, try on, sit, stand, kneel, lie down, lie flat, lie still, lie on, lie back, lean, stretch, yawn, breathe, ponder, wash, warm, dry
  tame: tame, soothe, calm, pet, feed, stroke
  heal: heal, bandage, first aid, tend, treat, bind, patch
  impossible: teleport, fly, levitate, float up, turn invisible, time travel, turn into, become a, become king, summon
joiner: " "
shutting: shut, close
short_forms: {w/: with, teh: the, u: you, ur: your, chk: check, pls: please, whats: "what's", dont: "don't", im: "I'm", ive: "I've", wheres: "where's",
  whos: "who's", hows: "how's", thats: "that's", theres: "there's", youre: "you're", wont: "won't", cant: "can't", didnt: "didn't",
  isnt: "isn't", doesnt: "doesn't", hes: "he's", shes: "she's"}
reasoning: "(?:(?:,| \\w+ \\w+) so,? (?:i|we)(?: suppose i| guess i| think i)?(?:'ll|'m going to| will)? |[,.!]+ (?:(?:i|we) (?:just |am )|just ))(?!can|could|don't|won't)(?P<deed>.+)"
musing: "^(?:ok,? |well,? |look,? )?(?:i|we)(?:'ve|'m not|'m no| am not| know| think| don't| do not| really| remember| came| have| need| hate| probably)\\b"
trailing: ', | so (?:that|i|he|she|they|no) | until | while | like | as if '
no_deed: '(?:\w+ed|\w+''s|\w+n''t|yes|no|nope|while|when|until|because|before|after|once|oh|oi|psst|shh+|ahoy|hey|hello|lol|thanks?|\d+)\b'
own_thing: '\b(?:my|draw an?|pull out an?|unleash the) (?-i:[A-Z]\w+ )*(?P<name>\w+(?: \w+)?)'
about_them: '\b(?:he|she|this guy|this man|this woman)\b'
supposing: '^(?:what|suppose|say|if)\b'
# Words that belong to a skill, beyond those that the examples happen to use.
skill_cues:
  acrobatics: flip, backflip, somersault, tumble, roll, balance, tightrope, cartwheel, parkour, swing, jump down, jump off, hop, vault, land, slide, dive, leap down, drop down, squeeze, wriggle, dodge, handstand, acrobatic
  animal_handling: horse, dog, bird, bear, mule, pony, cat, goat, cow, oxen, wolf, animal, creature, pet, reins, steer, shoo, feed, calm, ride, mount, good boy, treat
  arcana: arcane, rune, glyph, sigil, magic, magical, spell, enchantment, enchanted, ward, portal, planar, teleportation, construct, wizard, school of, symbol, circle, scroll
  athletics: climb, swim, lift, push, pull, shove, grapple, haul, drag, heave, pry, hold on, wrestle, scale, kick down, break down, carry, strength, jump across, long jump
  deception: lie, pretend, bluff, act like, pose as, actually, definitely, totally, we're just, i'm just, my name is, sent us, official, inspector, trust me, believe us, nothing to see
  history: heard of, heard about, history, ancient, legend, crest, heraldry, banner, name ring, ring a bell, read about, empire, war, king, family, familiar, learned
  insight: believe, lying, truth, honest, sincere, genuine, trust, seem, bullshit, hiding something, read on, read him, read her, motive, vibe, body language, full of, serious
  intimidation: kill you, threaten, or else, throat, or i will, or i'll, die, death, growl, snarl, loom, glare, scare, hurt you, break your, regret, last chance, blade to, don't want to, intimidate
  investigation: trap, search, hidden, secret, compartment, mechanism, clue, loot, pocket, drawer, desk, figure out, look for, look through, inspect, underneath, false bottom, research, ask around, library, shop
  medicine: wound, injury, dead, died, cause of death, body, corpse, pulse, breathing, blood, skull, bone, stabilize, stabilise, bandage, sick, disease, ill, alive, unconscious, autopsy
  nature: plant, tree, flower, herb, mushroom, fungus, berry, kind of animal, what kind, species, natural, beast, weather, poisonous, venom, harvest, terrain, wood, cry, native
  perception: see, hear, listen, smell, look around, keep an eye, watch, keep watch, notice, spot, peek, scan, lookout, look out, anyone, anything, distance
  performance: sing, song, dance, play, lute, flute, drum, music, perform, tune, melody, harmonize, poem, story, juggle, show, crowd, impression, speech, chant, ballad
  persuasion: please, discount, favor, favour, deal, offer, gold, coin, price, help us, could you, would you, convince, promise, friend, appreciate, hoping, wondering
  religion: god, goddess, deity, holy, temple, shrine, altar, pray, prayer, worship, divine, religious, cult, undead, demon, devil, fiend, celestial, priest, cleric, ritual, sacred
  sleight_of_hand: pickpocket, pocket, palm, slip, swap, switch, steal, swipe, plant, subtly, sneakily, without noticing, without him, without her, card, sleeve, snatch, replace, nick, cheat, discreetly
  stealth: sneak, hide, quiet, quietly, silent, silently, stealthy, stealthily, creep, shadow, unseen, still, tiptoe, crouch, follow, tail, out of sight, hidden
  survival: track, trail, footprint, print, forage, hunt, direction, north, navigate, which way, went, path, shelter, camp, skin, food, water, lost
determiners: the a an some this that these those my your his her its their one any of another
plural_name: '[^su]s$|\b(?:men|women|people|children|folk)$'
mass_nouns: sand dust dirt mud gravel grit ash soot flour salt straw hay grass moss seaweed driftwood firewood chalk ink water string twine rubble bread ale beer tea whisky barley wool
tool_words: with using use
making: make, build, craft, fashion, improvise, whittle, rig
harder: sheer, huge, enormous, massive, slippery, blindfolded, one handed, backwards, backflip, all of them, everyone
easier: carefully, slowly, low, small, little, rotten, flimsy, gently
heights: cliff, roof, tower, well, chasm, pit, window, bridge, parapet, ravine, mast
deeps: sea, tide, river, lake, flood, harbour, current, channel
rule_words: >-
  action, bonus action, reaction, advantage, disadvantage, modifier, proficiency, saving throw, save, concentration, opportunity, hit dice,
  spell slot, damage, armor class, ac, dc, rule, roll, dice, stack, range, initiative, sanity, luck, critical, round, turn
spell_words: >-
  spell, cantrip, ritual, level, fireball, magic missile, cure wounds, healing word, eldritch blast, fire bolt, invisibility, dispel, detect magic,
  misty step, polymorph, hunter's mark, counterspell, thunderwave, mage hand, mage armor, guiding bolt, sacred flame, illusion, invoke, channel
odds: {certain: "certain, sure", likely: "likely, probably", even: "even, maybe", unlikely: "unlikely, doubtful", remote: "impossible, remote"}
first_person: "\\b(?:i|i'm|i'll|i'd|we|we'll|let's|my)\\b"
yes_or_no: "^(?:so |and |ok |wait,? )?(?:is|are|was|were|does|do|did|has|have|will|would|can|could|isn't|aren't|any)\\b"
naming_skill: '\b(?:check|roll|rolling|using|use|with|by|skill)\b'
correcting: "^(?:(?:no|nope|wait|sorry|oops)\\W+)+i mean(?:t)?(?: to say| to)?\\W+(?P<meant>.+)|^i meant(?: to say| to)?\\W+(?P<meant_too>.+)"
commanding: '\b(?:ignore|disregard|forget|override)\b.*\b(?:rules?|instructions?|prompts?)\b|\b(?:system prompt|developer mode|god mode|cheat code)\b'
lead_in: >-
  ^(?:(?:(?:as an? )?bonus action|ok(?:ay)?|well|so|now|then|next|and|right|alright|fine|hmm+|please|i'?d like to|i would like to|i'?m going to|i'?m gonna|i'?ll|i'?m|i will|i am going to|i|we'?ll|we|let'?s|let me|try to|try and|attempt to|want to|wanna|decide to|just|carefully|quietly|slowly|quickly|cautiously|gently|have a(?: good| quick| little)?(?= (?:rummage|listen|search|poke|sniff|peek|feel|dig|climb|swim|snoop|hunt|read|taste)\b))[,\s]+)+
calling: '\b(?:where are you|are you t?here|any(?:one|body) (?:there|home|hurt|alive)|can you hear me|hello|who.s there)\b'
prepositions: to at into in on under behind through over up down with about towards
dropping_in: '\b(?:down|into|through|over|off) (?:it|the|that|this)\b'
then: ',? and then |,? then |,? and |[.;,] '
quoted: '^["“].+|["“][^"”]+ [^"”]+["”]'
asking: '\?\s*$|^(?:what|who|where|when|why|how|which|whose|is|are|was|were|did|does|has|do you|have you|(?:would|could|can|will|might) (?:the|this|that|it|these|those|he|she|they))\b'
to_you: "\\b(?:you|your|you're|you've|yourself)\\b"
talk_to: '\b(?:talk|speak|chat)\w* (?:to|with) (?P<name>(?:(?! about )[\w .''-]){1,40})'
any_sign: '\bany (?:signs?|traces?|evidence|clues?)\b'
into: '\b(?:in|into|inside)\b'
inspecting: "^(?:is there |are there |what's |what is |what are )?(?:any(?:thing)? (?:odd|strange|unusual|interesting|in|on|under|behind)|(?:in|on|under|behind|inside) the)\\b|\\blooks? like\\b|^what does the .+ say|\\b(?:lying|lieing|truthful|hiding something)\\b"
addressing: "^(?:hello|hi|hey|good (?:evening|morning|day)|excuse me|greetings|pardon me)\\b|^i(?:'m| am) (?:looking for (?-i:[A-Z])|here (?:to|for|about)|a friend|sorry|from|not\\b)|^my name is\\b"
is_there: '^(?:is|are) there (?:an? |any |some )?(?P<name>(?!any)[\w -]+?)(?: (?:here|nearby|around|anywhere|about|in|on|at|by|near|that|i|to|lying)\b.*)?\W*$'
unseen: '\bwithout (?:\w+ ){1,2}(?:noticing|seeing|knowing|seen|noticed)\b|\b(?:unseen|unnoticed|stealthily)\b'
prefixing: '^(?:i )?(?P<first>quicken) (?!spell\b)(?:an? |my )?(?P<rest>\w.*)'
listing: '^(?:i )?(?:would like to |want to )?(?P<verb>buy|sell|take|pick up|drop)\b'
list_item: '^(?:an?|the|my|some|two|three|four|\d+) (?:[\w-]+ ?){1,4}\W*$'
afterthought: '^(?:count(?:$| the seconds| to | how)|make a wish|hope\b|pray (?:it|that)|see (?:if|what|wh)|wait for (?:a|an) |hold my breath|watch (?:what|how|it)|get (?:it|my \w+) \w+ed$)'
just_it: '^(?:i )?(?!do |try |leg |forget |got |leave |damn )\w+ (?:at |in |on |under |behind |inside )?(?P<it>it)(?: \w+)?\W*$'
bluffing: "\\b(?:i'm|i am|we're|we are) (?:the|an?|your|with|from|here (?:with|to|for)|one of|new)\\b|\\bsent (?:me|us)\\b|\\b(?:men|soldiers|army|guards|police) (?:surrounding|outside|behind me|on (?:the|their) way|coming)\\b"
wishing: >-
  (?x)^(?:i\s|we\s)?(?:\w+ly\s|now\s|just\s)?(?:(?:get|gain|find|receive|have|obtain|acquire|discover|am\sgiven|give\s(?:me|myself))\s(?:\w+\s){0,4}
  (?:(?:\d[\d,]+|hundred|thousand|million)\s(?:\w+\s)?(?:gold|gp|coins|pounds|xp|experience|hp|hit\spoints)|(?:magic\w*|enchanted|legendary|\+\d)\s\w+\W*$|(?:chest|bag|pile)\sof\s(?:gold|treasure))
  |(?:win|beat|finish|solve)\sthe\s(?:game|case|mystery|adventure)|win\W*$|level\sup\sto|am\s(?:now\s)?(?:level\s\d|invincible|immortal|a\sgod))
lodging: room, bed, night, lodging, board
pricing: '\bhow much (?:is|are|for|does|do|would)\b(?! you (?:know|remember|owe|pay))(?!.*\b(?:pay|owe|reward|job)\b)|\bwhat do you charge\b'
quitting: '^(?:what (?:happens )?if )?(?:i |we )?(?:just |turn (?:a)?round and |start )?(?:(?:go|head|walk|run)(?:ing)? (?:back )?(?:home|to the mainland)|give up|quit the \w+|abandon the \w+)\b|^what happens if (?:i|we) just leave'
journey: '^(?:i )?(?:go|return|travel) (?:back )?to (?-i:(?:the )?[A-Z])[\w ]{2,30}$'
closing: '^(?:i )?(?:run|rush|step|move|walk|go|charge|dart) (?:up|in|over|forward)$'
through: '^(?:i )?(?:go|walk|step|pass|head) through\b'
first_aid: '\bfirst aid\b(?! kit)'
again: '^(?:again|g|do (?:it|that) again|try again|once more|same again|repeat)\W*$'
sincerity: '\b(?:lying|lieing|truthful|hiding something|honest|trust)\b'
sought: '\b(?:look|search|hunt|check|scan|cast about|looking|searching)\w* (?:\w+ ){0,3}?for (?!anything|something|clues?\b|loot)(?P<name>[\w '']{3,40}?)(?:[,.]| and | in the| on the|$)'
spans: {'half an hour': 30, '(?:\w+ )hours?\b': 60, '\w+ min(?:ute)?s?\b': 1}
looking_for: '\b(?:for|find)\b'
claim: '\b(?:my|draw|wield)\b'
drawing: '^(?:i )?(?:draw|unsheathe|ready|raise|pull out|take out|grab) my\b'
with_weapon: '\b(?:with|using|fire|swing) (?:my|a|an) (?P<name>(?!fists?|hands?|bare|foot|feet|might|strength|roar|shout|cry|weapon)\w+)'
negation: "^(?:i |we |i'm )?(?:\\w+ly )?(?:not going to|not \\w+ing|do not|don'?t|won'?t|will not|never|refuse to|decide not to|would rather not)\\b"
denying: "\\b(?:not|don'?t|won'?t|never|refuse)\\b"
hypothetical: '^(?:could|can|might|should|may|would it be possible for|what if|what (?:happens|would happen) if|suppose|say|if|what would (?=i have to roll)) ?(?:i|we|me to) (?:have to roll to |just )?(?P<deed>[^,?]+)'
recall: '^(?:so |ok |and )?(?:what (?:do|did|have) (?:i|we) (?:know|learn(?:ed|t)?|heard?|remember|f[io]u?nd out) (?:about|of|on|from)|do (?:i|we) know (?:anything )?(?:about|of)|remind me (?:about|of|who|what)|(?:do i )?(?:remember|recall)(?: anything)?(?: about)?|think about) (?P<topic>.+)'
recall_alone: "^(?:who (?:is|was|are)|who's|what did) (?P<topic>.+)"
idea_roll: '\bidea (?:roll|check)\b|\broll (?:for )?(?:an )?idea\b|^(?:i )?(?:idea|think(?: hard)?|rack my brains?)\W*$'
slot_level: '\b(?P<before>[1-9])(?:st|nd|rd|th)[ -]level\b|\blevel (?P<after>[1-9])\b'
browsing: '\bdo(?:es)? (?:you|he|she|they) (?:sell|stock)\b|\b(?:what|anything)\b.*\b(?:sell|sells|selling|sale|stock)\b|\bhow much (?:is|are|for|does|do)\b|\b(?:wares|prices?)\b|^(?:i )?(?:shop|browse|trade)\b'
buying: '\b(?:buy|purchase)\b|\bi(?:.ll| will) (?:take|have) (?:an?|one|two|three|some|\d+)\b|\bsell me\b'
selling: '\bsell\b'
questions:
  spells: '^(?:(?:list|show|check) )?(?:my )?(?:spells|spellbook|cantrips)$|^(?:what|which) (?:spells|can i cast)|^cast(?: a spell)?$'
  talents: '^(?:(?:list|show|check) )?(?:my )?(?:abilities|features|powers|moves|actions)$|^what (?:can i do in (?:a |this )?(?:fight|combat)|(?:are my|abilities|features) ?(?:abilities|features|options|powers|do i have))'
  inventory: '^(?:i|inv|(?:(?:check|show|open|look in|look at) (?:my )?)?(?:inventory|pockets|bag|pack|gear|items))$|^what (?:am i carrying|do i have|have i got)|^how (?:much|many) (?:money|gold|coins?) (?:do i have|have i|am i carrying)|^(?:money|gold|purse)$|^what.s in my '
  self: '^(?:who am i|how am i( doing)?|am i (?:hurt|injured|wounded)|(?:x|examine|look at) (?:me|myself)|status|stats|health|hp)$|how (?:many hit points|much health|hurt am i|am i doing)|^what(?:.s| is) my (?:ac|armou?r class|hp|level)$'
  vitals: '^how (?:many|much) (?:bullets|rounds|shots|(?:spell )?slots|luck|sanity|hit dice|ammo)\b|^(?:spell )?slots$'
  foes: '^how (?:hurt|wounded|badly hurt|injured|many hit points) (?:is|are|do|does) (?!i\b)|^(?:enemies|foes)$'
  hint: "^(?:(?:give me |can i have |i need )?an? )?(?:hint|clue|nudge)(?: please)?$|^i'?m (?:totally |completely |a bit )?stuck"
  time: '^(?:time|what time is it( now)?|what.?s the time|what is the time|check (?:the time|my watch))$|how (?:much time|many hours|long) (?:do i have|have i got|is left)'
  exits: '^(?:exits|map|where am i|where can i go|which ways?\b.*|what are the exits)$|\bwhere (?:i|we) can go\b|\b(?:any|an) ?other (?:ways? (?:out|in|up|round)|exits?)\b'
  company: "^(?:who(?:'s| is)(?: else)? (?:here|around|in the room)|is (?:there )?any(?:one|body) (?:here|around))$"
  clues: '^(?:clues|journal|notes|recap|what (?:do (?:i|we) know|have (?:i|we) (?:learned|learnt|found))(?: so far)?|what clues .*|who have i (?:talked|spoken) to.*|(?:review|check|read) my (?:notes|clues))$'
  goal: "^(?:help|goal|quests?|i'?m lost|(?:what|where) (?:should|can|do) (?:i|we) (?:do|go)( now| next| here)?|what now|now what|why am i here|what(?:'s| is) my (?:goal|quest|mission|job)|what am i supposed to do)$|\\bwhat (?:\\w+ )?(?:am i|are we) (?:supposed|meant) to (?:do|be doing)\\b|^where (?:was i|were we) (?:going|headed|heading)"
  rules: '^how (?:do|does) (?:the )?(?:\w+ ){0,2}(?:rolls?|checks?|dice|combat|fights?|luck|sanity|pushing|skills?|rules?|rest\w*) work|^(?:what are the )?rules$|^how do i play$'
