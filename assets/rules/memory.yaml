# What witnesses keep of each event: its wording (saw_… in talk.yaml), importance (1 to 10) and feeling (-2 to 2).
# From importance 5 it is passed on as gossip, and from 6 it is never lost. `attests` is what it proves, for a promise.
assault: {as: assault, importance: 9, feeling: -2, attests: harmed}
steal_fails: {as: theft, importance: 7, feeling: -2}
threaten_works: {as: threat, importance: 6, feeling: -1}
threaten_fails: {as: threat, importance: 6, feeling: -1}
parley_threaten: {as: threat, importance: 4, feeling: -1}
lie_fails: {as: lie, importance: 5, feeling: -1}
insult_works: {as: insult, importance: 5, feeling: -1}
bribe_fails: {as: bribe, importance: 5, feeling: -1}
bribe_works: {as: bribe, importance: 4, feeling: 1, attests: paid}
persuade_works: {as: persuasion, importance: 4, feeling: 1}
befriend_works: {as: kindness, importance: 5, feeling: 1}
gesture_to: {as: kindness, importance: 3, feeling: 1}
gesture_resented: {as: rudeness, importance: 4, feeling: -1}
perform_works: {as: show, importance: 4, feeling: 1}
mark_burn: {as: burning, importance: 7, feeling: -1}
mark_break: {as: breaking, importance: 5, feeling: -1}
mark_force: {as: breaking, importance: 4, feeling: -1}
mark_craft: {as: mending, importance: 4, feeling: 1}
take: {as: taking, importance: 3}
give_back: {as: showing, importance: 3}
slain: {as: killing, importance: 8, attests: harmed}
routed: {as: routing, importance: 6}
spared: {as: sparing, importance: 7, feeling: 1}
