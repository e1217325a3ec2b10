# The grammar of deeds. rules/frames.yaml says what comes of each class of verb. Verbs are matched by stem, and a particle
# may come after the object: "take my hat off". Patterns are regular expressions.
verbs:
  put: >-
    put, put up, pin up, swap, place, set, lay, stick, stuff, tuck, hang, drape, prop, lean, rest, slip, slide, shove, push, plant, balance, jam, pin, fit,
    insert, leave, drop, spread, poke, ram, cram, pop, deposit, position, lodge, attach, nail, clip, wedge, string, stretch, hook, dip,
    put down, set down, lay down, hang up, prop up, plunge, dunk, thrust, stow, secrete, arrange, mount, dump, loop, sling, put back, return
  pile: pile, pile up, stack, stack up, heap, heap up
  cover: cover, cover up, wrap, wrap up, drape, veil, shroud, swaddle, muffle, bundle up, tuck in
  plug: plug, plug up, stop up, block up, bung, jam, wedge
  pour: pour, pour out, pour away, tip out, empty, splash, slosh, sprinkle, spill, smear, daub, rub, dribble, drip, spray, scatter, strew, slather, plaster, dab, squirt
  fill: fill, fill up, refill, top up
  wear: put on, try on, wear, don, pull on, slip on, slip into, button up, throw on, shrug on
  doff: take off, remove, pull off, doff, shed, strip off, kick off, shrug off, slip off, unbutton, peel off
  detach: take, pull, tear, rip, break, knock, wrench, yank, pry, prise, lever, snap, twist, peel, pluck, chip, remove, lift, hook, get, work, slice, pick, tug, saw, rub
  unfix: >-
    pull off, tear off, rip off, break off, snap off, cut off, chop off, tear down, rip down, pull down, take down, hook down, knock down,
    wrench loose, wrench off, work loose, pry loose, prise loose, pry off, prise off, pry out, prise out, pull loose, pull out, pull up, rip out, tear out,
    yank down, yank out, unscrew, unpin, unhook, detach, dislodge, uproot, knock out, chip off, peel off, dismantle, take apart, saw off
  gather: pocket, bag, gather, gather up, pick, pluck, collect, harvest, scoop, scoop up, help myself to, snip, nab, salvage, scavenge, forage, sample, wind
  filch: make off with, steal, pinch, nick, swipe, snatch, filch, palm, pilfer, nab, pickpocket, lighten
  loosen: untie, unlash, unfasten, loosen, undo, unknot, unhitch, cast off, unmoor, unchain, unbind, free, release, let loose, set free, unwrap, unbuckle, cut loose, cut free
  cut: cut, cut through, slice, slash, slash through, sever, hack, hack through, chop, chop through, saw, saw through, snip, slit, thrash, scythe, trim, prune, shred, cut down
  upset: knock over, knock off, knock, tip, tip over, overturn, upend, topple, upset, flip over, push over, kick over, shove over, turn over, sweep off, capsize
  kick: kick, boot, thump, punch, hit, slap, whack, stamp on, stomp on, headbutt, pound, smack
  shift: drag, push, shove, pull, haul, roll, heave, move, slide, yank, swing
  throw: throw, toss, flip, flick, lob, chuck, fling, hurl, drop
  pass: give, hand, pass, offer, lend, hand over
  lower: lower, pass down, hand down, dangle, let down
  hold: hold, hold out, hold up, dangle, touch, wave, apply
  feed: feed
  lift: pick up, lift, lift up, carry, uproot, hoist, shoulder
  kindle: light, kindle, stoke, relight, get going, fire up, turn on, switch on, light up, torch, turn up
  douse: douse, extinguish, put out, blow out, snuff, snuff out, turn off, switch off, hood, shutter, dim, stamp out, shade
  shine: shine, point, aim, hold, hold up, raise, play, sweep, direct, angle, swing, lower
  signal: signal, flash sos, flash, blink, semaphore, send a signal, flag down, wave down, hail, beckon
  clean: >-
    clean, clean off, clean up, wipe, wipe off, wipe down, wipe away, scrub, scrape, scrape off, scrape away, rake, brush, brush off, brush away,
    sweep, polish, dust, dust off, wash, rinse, clear, clear away, tidy, tidy up, straighten, mop, buff, blow, weed, shake out, wring, wring out, comb, adjust, tighten
  catch: catch, grab, capture, net, snare, scoop up, pick up, corner, seize, chase, fish for, round up, herd
  chase: run after, go after, chase, chase after, pursue, sprint after, hurry after, call back, flag down, catch up with, race after
  work: >-
    turn, crank, pump, wind, wind up, spin, pull, press, push, work, operate, use, flip, flick, start, start up, stop, set, twist, switch, reset, fiddle with,
    tinker with, mess with, play with, tamper with, rewind, adjust, rotate
  board: board, get in, get into, climb into, hop in, hop into, jump into, sit in, row, row out, paddle, sail, launch, ride, drive, take out, push off
  probe: test, probe, prod, poke, tap, sound, jiggle, rattle, tug, try, stir, plumb, check the depth of, wiggle, shake, knock, rap
  write: forge, write, scratch, carve, scrawl, draw, chalk, paint, etch, scribble, doodle, engrave, inscribe, sign, mark, add, graffiti, cut my initials
  sign: sign, autograph, write in, deface
  weave: knot, fold, braid, plait, weave, twist, splice, roll up, knit, sew, stitch, coil, whittle
  tie: tie, lash, fasten, knot, rig, run, loop
  trap: string a tripwire, rig a tripwire, set a snare, booby trap, set a tripwire, rig up a trap
  dig: tunnel, burrow, dig up, dig out, dig under, excavate, exhume
  stance: >-
    sit, sit down, lie, stand, kneel, kneel down, lie down, lie back, lie flat, lean, perch, squat, squat down, sprawl, lounge, curl up, settle, settle in, settle down,
    huddle, shelter, take a seat, pull up a chair, pull up a stool, take a stool, take a chair, have a seat, plonk myself, flop, flop down, slump, sink, take shelter
  squeeze: squeeze, squeeze in, wriggle, crawl, duck, slip, slide, get, worm, dart, dive, wedge myself, flatten myself, scoot, crouch, crouch down, get down
  warm: warm, warm up, dry, dry off, thaw, toast, dry myself
  sharpen: sharpen, hone, whet, oil
  count: count, tally, count up, tot up, add up
  swig: swig, gulp, drink from, drink, sip
  contest: challenge, arm wrestle, race, bet, wager, gamble, play cards, play dice, play chess, play darts, duel, outstare, stare down, outdrink
  assist: help, assist, lend a hand, pitch in, muck in, offer to help, give her a hand, give him a hand, give them a hand
  tend: splint, bandage, dress, bind up, set, nurse, tend, tend to, treat, patch up, revive, check the pulse of
  flirt: bat my eyelashes, flutter my eyelashes, wink, blow a kiss, make eyes, smile at, smile warmly, give a winning smile, propose to, serenade
  guard: >-
    keep my shield, raise my shield, hold my shield, get my shield, brace, brace myself, keep my guard, stand guard, stand watch, keep watch, ready myself,
    stand ready, stay alert, hold my ground, stand my ground, put my back to, keep my back to, get ready, take up a defensive, keep a lookout
  feign: lie still, play dead, feign death, pretend to be dead, pretend to faint, pretend to be asleep, fake a faint, play possum
  wreck: bend, dent, buckle, crack, splinter, wreck, vandalise, vandalize, demolish, batter, mangle, ruin, trash, scuttle, sabotage
  haul_up: haul up, pull up, draw up, reel in, coil up, haul in, wind in, retrieve
  dangle: dangle, hang off, hang from, swing from, swing on, swing across, lean out, lean over, tightrope, shimmy, abseil, rappel
  look: look, peer, peek, gaze, glance, squint, stare, have a look, take a look, look up, lean out, see, check, peep, spy
  look_back: look back, glance back, look behind me, look over my shoulder, turn round and look, check behind me, turn around
  stare: stare, stare back, glare, glare back, scowl, frown, glower, meet his eye, meet her eye, hold his gaze, hold her gaze
  sniff: smell, sniff, breathe in
  knock: knock, rap, bang, hammer, pound, tap
  lock: lock, bolt, latch
  jot: write down, note down, jot down, copy down, copy out, make a note of, take notes on
  cook: make, brew, cook, boil, fry, roast, heat, heat up, prepare, toast, make myself
  fetch: pump, draw, fetch, pour myself, collect
  menace: howl, growl, snarl, roar, bark, hiss, brandish, bare my teeth, shoo, bellow, make myself big, make myself look, beat my chest, bang my sword
  yield: surrender, yield, put my hands up, raise my hands, offer my services, offer to join, beg for mercy, wave a white flag, offer a truce
  dart: run past, dash past, dart past, push past, barge past, sprint past, rush past, walk past, stroll past, stride past, shove past, dodge past, run between, dodge round
  brawl: start a fight, start a bar fight, start a brawl, pick a fight
  adjust: put up, pull up, pull down, turn up, roll up, button, open, close, fold, hold, cross, crack, flex, stretch, rub, scratch, cover, unsling, sheathe, put away, shoulder
  take: take, grab, pocket, pick up, borrow, keep
  climb: climb, climb out, climb up, clamber, scramble, scale, get up, get on, hop on, hop up, jump on, jump onto, shin up, go up, stand, mount
  descend: climb down, slide down, shin down, lower myself down, scramble down
  follow: follow, walk along, trace
  snap: snap, break, smash, destroy, burn, tear up, rip up
  propose: offer to, suggest, propose, volunteer
  stoop: crouch, crouch down, stoop, bend down, hunker down
  look_out: look out, peer out, gaze out, stare out
  find: find, look for, seek out
  hear: hear, make out any sound, strain my ears, cock an ear
  go: go, walk, head, travel, run, hurry, return, ride, set off, make my way, go back, visit
  pray: pray, say a prayer, say the lord's prayer, say grace, offer a prayer, bless, pay my respects, make the sign of
  overreach: >-
    marry, refloat, commandeer, conquer, crown myself, declare myself, resurrect, raise the dead, part the, drain the, rebuild, invent, hypnotise, hypnotize,
    mind control, shrink, grow wings, punch the mist, stop time, rewind time, turn back time, stop the tide, command the, sprout, transform, walk on water, phase
ways:
  in: in, into, inside, down, through, up, in through, down into, down in, within, among, amongst
  onto: "on, onto, upon, against, to, at, toward, towards, on top of, up to, up on, down on, down to, for, along, where"
  over: over, across, round, around
  under: under, underneath, beneath, behind, below
  near: by, beside, near, next to, between, before, in front of, opposite, past, above
  source: "off, from, out of, off of"
  tool: with, using
particles: out away aside back loose apart together going free open shut next
# Straight after the verb, these are part of it: "drink up the milk".
idle: out away aside back
bare: [her, it, this, that, one, some, those, these]
clause_end: '["“:;!?]|\.(?: |$)'
second_deed: ',? (?:and then|then|but) |, | and (?!the |my |a |an |his |her |some |\w+ (?:in|with) )| and$'
purpose: ',? (?:(?:in order|ready|hoping|trying|as if|so as) to |so |hoping |to (?P<verb>\w+)\b|and (?:see|hope|watch|count|listen|make a wish)|before \w+ing |until |while |in case |because |when |for (?:later|luck|padding|warmth|cover|protection|safekeeping|when|good|a (?:free|better|closer))|as (?:an? |bait|stakes|\w+ing))'
manner: ' (?:like (?:an?|i|you|it)|as (?:if|though|\w+ as))\b.*|(?<!the)(?<!my)(?<! a) (?:very |really )?\w{3,}(?<!l)ly\b|(?<!the)(?<!my)(?<! a)(?<!old)(?<!that) (?:a (?:bit|little)(?! of)|all(?= over| round| around)|just|right|straight|well|hard|first|again|now|too|please|(?:once|twice|\w+ times))\b(?! (?:of|hand|foot|arm|leg|side|wall))'
aims:
  crush: \b(?:bring|drop|collapse|crush|bury|land|fall|roll)\w*\b.*\b(?:on(?:to)?|over) (?:top of )?(?:them|him|her|their|its|the \w+s)\b|\b(?:crush|squash|flatten|bury) (?:them|him|it)\b
  distract: \b(?:distract|diversion|distraction|draw (?:\w+ ){1,2}(?:off|away|attention|out)|lure|(?:goes?|go and|to) (?:look|check|investigate)|looks? (?:away|the other))
  scare: \b(?:scare|frighten|intimidate|spook|drive (?:\w+ ){1,2}(?:off|away|back)|ward (?:\w+ ){0,2}off)
  protect: \b(?:protect\w*|padding|warmth|against|keep (?:off|out|warm|dry)|before \w+ing|can't (?:breathe|get|bite)|shield)\b
  trap: \b(?:trip|stakes|impale|catch (?:them|him|anyone|whoever)|push on|drop on|trap)\b
  burn: \b(?:light|burn|ignite|set)\b
# Purposes that the keeper can grant in words.
hopes:
  '^(?:in order |so as )?to (?P<hope>(?:stop|keep(?! for)|block|slow|hide|mask|muffle|mark|prop|dry|warm|protect|steady|hold(?! on)|cover|show|warn|remember|find) .+)': That should {}.
  "^so (?:that )?(?P<hope>(?:(?:i|we) (?:can (?:tell|see|find|hear|remember|follow|reach|grab)|don't|won't|look|will know|'ll know|know)|(?:no one|nobody) (?:can|will)|(?:it|they) (?:can't|won't|doesn't|don't)).*)": That way, {}.
self: '^(?:myself|me|ourselves|us)$'
speaking: >-
  tell ask say offer promise thank warn remind assure beg answer greet accuse explain swear call demand order command question mention admit confess
  deny invite challenge congratulate name give show pay bet trust believe forgive excuse pardon mind let have
him: '^(?:him|her|his|he|she)$'
someone: '^(?:the|that|this) (?:(?:old|young|little|poor) )?(?:man|woman|fellow|guy|lady|bloke|chap|kid|lad|lass|boy|girl|child|prisoner|stranger)$'
others: '^(?:his|her|their|\w.*''s) '
any_one: '^an? '
arms: armed|weapon|gun|sword|carrying
one_of: '^(?:one|each) of '
plural: '(?<=[^su])s$'
objects: it him her them me myself
two_objects: '(?P<goal>(?:the |that )?(?:\w+ )?(?!and )\w+(?<! of)(?<! and)(?<!all)(?<!half)) (?P<thing>(?:an?|my|some) .+)'
at_rest: {into: in, onto: "on", upon: "on", to: at, toward: by, towards: by, for: for}
them: '^(?:them|they|their|those|these|the lot|the (?:\w+ )?(?:things|creatures|beasts|brutes))$'
it: '^(?:it|this|that|one|the thing)$'
mine: '^(?:my|our)\b'
theirs: '^(?P<owner>his|her|their|.+?(?=''s ))(?:''s)? \w'
portion: '^(?:some |a few |an? (?:\w+ )?(?:bit|piece|handful|load|sprig|strip|lump|chunk|length|couple|pinch|slice|scrap|bunch|sample|wad|fistful|armful) of |one of |some of )'
part_of: >-
  ^(?:top of |(?:all|one|each|both|some|any|two|three|part|most|half) of |(?:an?|the) (?:\w+ )?(?:bit|piece|handful|load|sprig|strip|lump|chunk|length|couple|pinch|slice|scrap|bunch|sample|wad|pair|roll|fistful|armful|swig|mouthful|stack|pile|heap|row|cup|mug|pot|bowl|glass|edge|top|back|side|bottom|foot|end|middle|tip|lip|front|rest|base|butt|corner|mouth|flat|centre|center|inside|surface) of )+
determiner: '^(?:(?:the|an?|my|our|his|her|their|its|some|that|this|those|these|all|every|each|another|any|few|other|nearest|own|whole|two|three|four|five|\w+''s) )+'
relative: '(?<=\w) (?:and|or|where|saying|that|which|who|they|he|she|i|we|you|it''s|they''re|i''ve|i''m|should|lying|standing|hanging|sitting|leaning|here|there)\b'
# Questions about a thing, in the order that they are tried. `both` is a thing followed by what is asked of it.
question_end: '[?.!;]|, (?=(?:is|are|does|do|how|where|would|can|could)\b)'
question_padding: >-
  ^(?:(?:so|and|ok|okay|wait|hmm+|well|gm|dm|keeper|quick question|roughly|just|about|hang on)\W+)+|^(?:can|could) i (?:tell|see|judge|estimate|guess) (?=how)|(?: (?:right now|now|exactly|roughly|at all|from here|here|anyway|actually|do you think|would you say))+$|,? (?:going by|judging by|compared to) .*
questions:
  nearer: '^(?:which|what)(?: one)?(?: is|''s) (?:closer|nearer|quicker|further|farther)\W+(?P<thing>.+) or (?P<other>.+)'
  being: '^(?:(?:is|are|does|do) (?P<thing>.+?) (?:\w+ )?(?:armed|have (?:a |any )?(?:weapons?|guns?|swords?)|carrying|asleep|awake|drunk|ill|hurt|injured|wounded|hostile|friendly|dangerous|alert|watching|seen me|know i|big|strong|tough)\b|how (?:big|tall|tough|strong|old|dangerous|many) (?:is|are|does|do) (?P<thing_too>.+?)(?: look| seem| there|$))'
  being_at: '^what(?:''s|''re| is| are| does| do| weapons? (?:is|are|does|do)) (?P<thing>.+?) (?:wearing|carrying|holding|doing|up to|armed with|look like|have)\b'
  safe: '^(?:is it|am i|are we|does it (?:look|seem|feel)) (?:safe|dangerous|in danger)\b(?! to)'
  weather: '^(?P<verb>is) it (?:still )?(?P<rest>\w+ing|dark|cold|windy|foggy|warm|light|wet|night)(?: out(?:side)?| yet)?$'
  far: '^how far(?: away| off| up| down)? (?:is|are)(?: it)?(?: from (?:me|us|here))?(?: to)? (?!the drop)(?P<thing>.+?)(?: from (?:me|us))?$'
  far_time: '^how long (?:would|will|does) it take(?: me)?(?: to (?:get|walk|go))?(?: back)? to (?P<thing>.+)'
  measure_drop: '^how (?:far|long|big) is the (?P<rest>drop) (?:through|down|into|from|to) (?P<thing>.+)'
  kind: '^what (?:kind|sort|type) of (?P<thing>.+?) (?:is|are) (?:it|that|this|they|these|those)$'
  made: '^what(?:''s| is| are) (?P<thing>.+?) made (?:of|from|out of)$'
  measure: '^how (?P<rest>deep|shallow|tall|high|steep|big|large|wide|long|broad|thick|small|narrow|heavy|light|old|fresh|recent|new) (?:is|are|does|do) (?P<thing>.+?)(?: (?:look|seem|go|get))?$'
  number_by: '^how many (?:of )?(?!.* (?:have|do|did) (?:i|we)\b)(?P<thing>.+?)(?: (?:are|is|can|do|does|have)\b.*)?$'
  where: '^where(?: exactly)?(?: is| are|''s) (?P<thing>.+?)(?: standing| sitting)?$'
  bears: '^(?:would|will|could|can|does|is|are) (?P<thing>.+?) (?:(?:look )?(?:strong|sturdy|solid|safe) enough to |safe to )?(?:(?:hold|take|bear|support|carry) (?:me|us|(?:my|our|a \w+''s|a person''s) weight|a (?:dwarf|man|person))|stand on|walk on)'
  fits: '^(?:can|could|would|do|will) (?:i|we|an? \w+) (?:fit|squeeze) (?:through|under|in|into|inside|down|up|between|behind) (?P<thing>.+?)(?: (?:in|with) my .*)?$'
  either: '^(?P<verb>is|are|was|were|does|do|did) (?!there|i\b|we\b|you\b)(?P<both>.+) or (?P<other>\w+(?: \w+)?)$'
  whether: '^(?P<verb>is|are|was|were|does|do|did|has|have|would|will|could) (?!there|i\b|we\b|you\b|any|some)(?P<both>.+)'
# Turns of phrase, and what they come to.
idioms:
  '\bgive (?!me |you )(.{2,30}?) an? (?:\w+ ){0,2}(?:once.over|going.over|look|inspection|glance|read)\b': 'examine \1'
  '^(.{2,30}), (?:i )?examine (?:it|them)\b': 'examine \1'
  '\bgive (?!me |you )(.{2,30}?) an? (?:\w+ ){0,2}(tug|kick|shove|push|pull|shake|poke|prod|tap|wipe|sniff|polish|scrub|rattle|thump|whack|stir|spin|turn|twist|yank|rub|pat|hug|slap|ring|lick|wink|nudge)\b': '\2 \1'
  '\bleave (?:\w+ )?an? (?:note|message)\b': write a note
  '\b(?:jump|leap|hop|get) in(?:to)? (?=the (?:\w+ )?(?:pond|river|sea|water|lake|stream|pool|harbour))': 'swim in '
  '^what (?:does|do) (?:the (?:room|place|air)|it|this place) smell.*': smell the air
  '^(?:i )?accuse (\w+(?: \w+)?) of (.+?)\W*$': 'say to \1 "You are guilty of \2. You did it."'
  '^(i (?:refuse|decline|accept|agree|quit)\b[.!,].*)': '"\1"'
  '\b(?:have|take) a (?:\w+ )?(?:swig|sip|gulp|drink) (?:of|from)\b': drink
  '^(?:i )?(?:go|come|walk|run) (?:over )?and (?=\w)': ''
  '\b(?:whack|thwack|clout|wallop|bop|brain|biff)\b(?= (?:him|her|them|(?-i:[A-Z])))': hit
  '\b(?:raise|bring) .{3,30} (?:from the dead|back to life)': resurrect the dead
  '^(?:can|could|do) i (?:see|spot|make out|find) (?=(?:an|some)(?:y?one|y?body|y?thing|y)\b)(.+?)\W*$': 'look for \1'
  '\bput (?:a|the) kettle on\b': make some tea
  '\bmake a (?:dash|run|break) for (?!it\b)': 'run to '
  '\bturn (the \w+(?: \w+)?|it|them) over\b': 'examine \1'
  '^what (?:else )?can i see (?:of the \w+ )?from .*': look around
  '\b(talk|speak|go|walk|listen) 2\b': '\1 to'
  '^(if .+?) (?=(?:do|would|will|can|could) i )': '\1, '
  '\bthru\b': through
  '\bgo straight for\b': attack
  '^(?:i )?use ((?:my|the|an?) (?:\w+ ){1,2})to (?!see\b)(\w+ (?:the|an?|him|her|them|it)\b.*?)\W*$': '\2 with \1'
  '\b(?:call|shout|yell|cry)(?: out| down| up| across)? to (him|her|them) (?=that\b)': 'tell \1 '
  '^(?:i )?reread\b': read
  '\blet (him|her|them) know\b': 'tell \1'
  '\bwonder (?:aloud|out loud)\b': ask
  '^(?:i )?(?:(?:put|press|lay|set) (?:my|an) )?ear (?:to|against|on)\b': listen at
  '\b(?:put|set|throw) my (?:shoulder|weight|back) (?:to|against|into|behind)(?! the wall)\b': shove
  '\b(?:lay|put|place|press|rest|run) (?:my|a) (?:palm|hands?|fingers?|fingertips) (?:on|over|along|against|across)\b': touch
  '^(?:i )?(?:see|find out) (?=who|what|if|whether|how)': 'check '
  '\bleg it\b|\bscarper\b|\bmake a (?:run|dash|break) for it\b': run away
  '\b(?:chug|down|neck|knock back|swig) (?=(?:my|a|the) (?:\w+ )?(?:potion|elixir))': 'drink '
  '\b(?:make|build|start|get) an? (?:\w+ ){0,2}(?:camp)?fire\b(?: going)?': light a fire
  '\bjoin the \w+ (?:up )?(?=on the (?:roof|wall|ledge|tower))': 'climb '
  '\btake in the (?:view|scene|room|surroundings)\b.*': look around
  '\b(?:barge|burst|storm|stride|march|stump|trudge|saunter|amble|nip|pop|scurry|hike|traipse)(?:e?d)? (?=in\b|into|over|up|down|off|back|to\b|out\b|along|through)': 'walk '
