# The kinds of improvised deed. `approach` picks the skill in any rule system; a deed without one needs no roll.
# `intent` is what it counts as, `wants` the kind of stuff that it is most likely done to, and `stakes` what failure costs.
# `like` lists the intents of an adventure's own action that does the same job, and so comes first.
burn: {approach: escape, wants: burns, stakes: burn, minutes: 5}
douse: {wants: flame}
break: {approach: force, wants: breaks, stakes: noise, like: [open]}
force: {approach: force, wants: way, stakes: noise, like: [open, search]}
unlock: {approach: unlock, wants: way, stakes: wasted, like: [open], intent: open}
barricade: {approach: force, wants: heavy, stakes: noise, minutes: 5}
shift: {approach: force, wants: heavy, stakes: noise, like: [open, search]}
throw: {approach: throw, wants: loose, stakes: noise}
blind: {approach: throw, wants: soil, stakes: opening}
distract: {approach: deceive, stakes: seen}
bribe: {approach: persuade, stakes: offence, intent: talk}
lie: {approach: deceive, stakes: caught, intent: talk}
persuade: {approach: persuade, stakes: wasted, intent: talk}
threaten: {approach: threaten, stakes: offence, intent: talk}
befriend: {intent: talk}
insult: {intent: talk}
steal: {approach: steal, wants: loose, stakes: caught, like: [take]}
disguise: {approach: deceive, stakes: wasted, minutes: 10}
hide: {approach: sneak, stakes: seen}
stash: {}
sneak: {approach: sneak, stakes: seen}
ambush: {approach: sneak, stakes: noise, minutes: 10}
eavesdrop: {approach: listen}
follow: {approach: track, stakes: wasted}
track: {approach: track, stakes: wasted, like: [search], minutes: 5}
read_person: {approach: read_person}
know: {approach: think, like: [examine], minutes: 1}
climb: {approach: climb, wants: climbs, stakes: fall}
jump: {approach: jump, stakes: fall}
swim: {approach: swim, wants: water, stakes: water, minutes: 5}
dig: {wants: soil, like: [search], minutes: 15}
tie: {}
craft: {approach: repair, stakes: wasted, minutes: 10}
mark: {}
note: {like: [examine]}
perform: {approach: perform}
noise: {wants: noisy, minutes: 1}
pray: {}
consume: {wants: food}
sense: {like: [examine], minutes: 1}
emote: {minutes: 1}
settle: {wants: seat}
tame: {approach: tame, wants: animal, stakes: wasted}
heal: {approach: heal}
attempt: {stakes: wasted}
gesture: {minutes: 2}
impossible: {}
meta: {}

# Those with `effects` are played from this table alone. `effects` follow a success and `mishaps` a failure, from the closed list in
# engine/improvise/tabled.py. `is_vain` is only tried. `easy` lists the traits that spare the roll. The words are DEED_TRAIT, or else DEED_works.
peer: {effects: [beyond], minutes: 1, intent: examine}
gaze: {effects: [beyond], minutes: 1, intent: examine}
knock: {effects: [answer, noise], minutes: 1}
lock: {effects: [locked], minutes: 1}
cook: {effects: [watched], minutes: 10}
fetch: {effects: [], minutes: 2}
stoke: {effects: [light, watched], minutes: 1}
adjust: {effects: [watched], minutes: 1}
stare: {effects: [], minutes: 1}
reach: {effects: [reveal], minutes: 1, like: [search]}
visit: {effects: [], minutes: 15}
dart: {approach: escape, stakes: opening, effects: [edge], minutes: 1}
descend: {approach: climb, stakes: fall, effects: [sense], mishaps: [hurt, noise]}
spare: {is_vain: true, effects: [watched], minutes: 1}
place: {effects: [lay, watched], minutes: 1}
pile: {effects: [lay, edge], minutes: 10}
plug: {effects: [plugged, spend_means, watched]}
cover: {effects: [covered, watched], minutes: 1}
conceal: {effects: [edge], minutes: 1}
wear: {effects: [keep, watched], minutes: 1}
doff: {effects: [watched], minutes: 1}
groom: {effects: [watched], minutes: 1}
sharpen: {effects: [edge], minutes: 10}
ready: {effects: [watched], minutes: 1}
guard: {effects: [edge, sense], minutes: 1}
protect: {effects: [edge]}
camouflage: {effects: [edge, watched]}
rope_up: {effects: [edge]}
warm: {effects: [watched], minutes: 5}
dip: {effects: [watched], minutes: 1}
gather: {effects: [keep], minutes: 1, like: [take]}
detach: {approach: force, stakes: noise, easy: [paper, cloth, plant, food, loose, line], effects: [taken, keep, offence], mishaps: [noise]}
loosen: {effects: [loosed, offence], like: [open]}
cut: {effects: [severed, offence], like: [open]}
clean: {effects: [cleaned, reveal], minutes: 5, like: [examine]}
upset: {effects: [upset, offence, noise], minutes: 1}
topple: {approach: force, stakes: noise, effects: [upset, offence, noise], mishaps: [noise], like: [open, search]}
stow: {effects: [stowed, edge]}
thump: {effects: [offence, noise], minutes: 1}
strain: {is_vain: true, effects: [watched], minutes: 1}
kindle: {effects: [lit, light], minutes: 5, like: [use]}
signal: {effects: [noise, neighbours], minutes: 2}
oil: {effects: [oiled, edge], minutes: 1}
strew: {effects: [strewn, edge], minutes: 1}
soak: {effects: [soaked, offence], minutes: 1}
spill: {effects: [spilt, offence], minutes: 1}
fill: {effects: [watched], minutes: 1}
plumb: {effects: [spend_means, noise], minutes: 1}
probe: {effects: [reveal, sense], minutes: 2, like: [examine]}
inscribe: {effects: [written, watched], minutes: 2}
leave_note: {effects: [left], minutes: 3}
weave: {effects: [watched], minutes: 5}
work: {effects: [watched], minutes: 1, like: [use]}
board: {effects: [watched], minutes: 2}
squeeze: {approach: escape, stakes: wasted, effects: [edge, sense]}
approach: {effects: [reveal], minutes: 1}
handle: {effects: [reveal, watched], minutes: 2}
count: {effects: [reveal], minutes: 2, like: [examine]}
catch: {approach: escape, stakes: wasted, effects: [caught, watched], mishaps: [watched]}
chase: {minutes: 10, effects: []}
feign: {approach: deceive, stakes: wasted, effects: [edge, sense], minutes: 10}
contest: {approach: endure, stakes: wasted, effects: [favour], mishaps: [], minutes: 5}
assist: {effects: [favour, confide], minutes: 15}
bestow: {effects: [favour, spend_means], minutes: 1}
tend: {approach: heal, stakes: wasted, effects: [favour], minutes: 10}
affront: {effects: [grudge], minutes: 1}
overreach: {effects: [watched], minutes: 1}
look_back: {minutes: 1, intent: look}
size_up: {minutes: 1, intent: examine}
bait: {approach: tame, stakes: seen, minutes: 1}
stunt: {approach: force, stakes: opening}
