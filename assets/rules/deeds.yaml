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
