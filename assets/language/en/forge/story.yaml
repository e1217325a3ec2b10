# What every structure shares.
stop_words: a an the of in on at to and or with for from by about my our your their his her its is are was who that which into under over some very story adventure tale game one i we want like set where has have been be it
deadlines: {day: sundown, night: dawn}
blurb: $goal
themed_blurb: $Theme. $goal
sent_for: $patron_full has asked for your help.
here: $who_full, the $job, $doing.
leads: “Try $witness, at $witness_place. And look about you here first. I've had the feeling for days that I'm being watched.”
ask_leads: ask $who where to start
leads_words: [start, begin, help, advice, lead, leads, suspect, should I, next]
ask_about: ask $who about $about
asking_words: [happened, know, see, notice, witness, seen, saw, heard, news, trouble, going on]
search: search the $feature
found:
  - Pushed well out of sight, you find $find
  - You are about to give up when you come on $find
  - Somebody has been here before you, and has left $find
  - Your patience is repaid with $find
not_found:
  - Nothing yet. It would take a slower search to be sure.
  - You turn up only dirt. There is more to go through, if you can spare the time.
watcher: Someone has spent hours here, watching $patron. They have left $trace.
ask_changed: ask $who who has changed lately
changed_words: [gossip, rumour, rumours, changed, strange, strangely, odd, oddly, unusual, acting, suspicious, suspect, motive, anyone, enemies]
ask_nights: ask $who about going out at night
nights_words: [night, nights, where were you, alibi, secret, hiding, truth, lying, walks]
herring: $suspect has something to hide
herring_found: $find. So this is what $suspect keeps out of sight.
clams_up: “I sleep at night, like anybody.” $suspect is a poor liar. With something to show, you might get further.
show_secret: tell $who what you found
show_words: [found, confront, explain, show, evidence]
sighting: $secret Then, more quietly, “And I'm not the only one about. Somebody goes to meet those $gangs. $sighting.”
ask_where: ask $who where someone could hide
where_words: [hide, hideout, lair, where, place, hidden, den, trace]
trace_title: Someone has tracked in $trace
trace_found: a footprint, and in it $trace. There is nothing like that anywhere near.
rumour_title: Something is stirring at $lair
rumour_lead: $who remembers sweeping up after one of those $gangs, and finding $trace.
orders_title: The $gangs report to $lair
orders: On the ground is a paper that was dropped in the confusion. “Frighten the stranger off. Then come to $lair for your pay, and don't be followed.”
ambush:
  - You have been asking too many questions. You turn round, and find your way barred by $who. “Message from $faction,” says a voice. “Go home.”
  - A whistle sounds, and you are cut off by $who. “That's the one. You're to be asked nicely, once, to mind your own business.”
gang_text: Hired by the day, by $faction, and not paid enough to die of it.
beast_text: It has been kept hungry, and it has noticed you.
bluff: tell the $who that the pay will never come
bluff_words: [pay, paid, money, wages, cheated]
bluffed: You ask whether they have seen any money yet. There is a silence, of the kind in which sums are done. Then the way is clear.
not_bluffed: “Half in advance,” you are told, smugly.
who_title: It is $villain_full
who: Only one person in $town fits all of that. It is the $villain_job, whom everyone finds so helpful. $villain_full is behind this.
where_title: The trail leads to $lair
where: It all points one way. Whatever is being done is being done at $lair.
way_found: You know how to get there, from $gate_place.
fled: Word travels fast here. $villain has been seen leaving $villain_place in a hurry, by the back way.
inside: Somewhere ahead a voice says, “Wait. Someone's here.” Whatever was planned for $deadline, they will have to deal with you first.
blocked: There is no going on until you have dealt with the $feature.
cache: something wrapped in a clean rag, and kept for a bad day.
cure: {5e: potion of healing, d100: field dressing}
gift: “Take this. I was keeping it for an emergency, and you look like one.”
ask_join: ask $who to come along
join_words: [come, join, along, with me, help me]
joins: “I thought that you'd never ask.” $who is ready in a moment.
ward_text: The last witness, in a borrowed coat.
ward_joins: $victim picks up a very small bag, and stands close behind you.
ask_trouble: ask $who what is wrong
trouble_words: [wrong, trouble, matter, help, worried, lost]
errand: Find the $thing for $who
errand_found: what $who was missing, the $thing.
give: give the $thing to $who
clear_quest: Learn what $suspect is hiding
ask_self: ask $who what they want
self_words: [want, why, yourself, feel]
accuse: accuse $who
accuse_words: [accuse, guilty, you did it, arrest, confess, murderer, culprit, confront, it was you, proof]
no_proof: $who looks at you with real concern. “That's a dreadful thing to say. I do hope that you can prove it.” You can't, yet.
not_me: “Me?” says $who. It is all over $town in ten minutes, and it takes you a good deal longer to get anyone to talk to you again.
sure: People have gathered, and they will act on your word. The proof in your hands bears another name.
withdraw: take it back
withdrawn: You mumble something about testing a theory.
insist: insist that it was $who
accused: You lay it all out, in front of everyone. $villain starts to smile, and to explain, and then just stops.
villain_here: $villain_full, the $villain_job, turns round without surprise. “I did hope that you would go home,” says $villain. “I can't stop now. You do see that?”
villain_text: The same face that all $town knows, with the helpfulness gone out of it.
expose: tell $villain all that you know
expose_words: [know, proof, evidence, plan, over, confront, accuse, truth]
exposed: You go through it, step by step, and add that you are not the only one who knows. You watch $villain look for the flaw. Then $villain makes a small sign, and the fight goes out of the room.
not_exposed: “All quite true,” says $villain. “And who else knows? No. I thought not.”
appeal: speak to $villain of $soft_spot
appeal_words: [understand, reason, why, sorry, stop]
not_moved: For a moment you nearly have it. “Don't,” says $villain. “Don't you dare be kind.”
guarded: Not while you are being watched like that.
verdict: $confession Then, after a while, “There is money, you know. Nobody else need ever hear of this. What will you do?”
choices:
  justice: hand $villain over to the law | law arrest justice hand
  mercy: give $villain a chance to make amends | mercy spare forgive amends chance
  bought: take the money and say nothing | money bribe
goals:
  where: Get into $lair.
  inside: Get to the heart of $lair.
  accuse: Take the proof to $villain_place, and accuse $villain.
chapters: [Questions, The Shape of It, No Turning Back]
nudges:
  - You think of $patron, waiting. $witness, at $witness_place, is said to notice everything.
  - People know more than they have told you, and things have been pushed out of sight all over $town. It is a matter of asking, and of searching.
endings:
  justice: The Reckoning | $villain is led away through a silent crowd, and looks at nobody.
  mercy: A Second Chance | You let $villain be the one to tell it, and to start putting it right. Not everyone forgives you.
  hard: The Hard Way | $villain is never seen in $town again. You are left with a question or two that nobody else could have answered.
  bought: A Fair Price | It is a good deal of money. You put everything back as you found it, and leave by the early road. You take care never to hear news of $town.
  wrong: The Wrong Name | They take your word for it. $villain is a great comfort to everyone afterwards, and sees you off personally.
  late: Too Late
ally_after: $ally tells the story often, and has begun to get the better lines.
notes: $villain_full is the villain. $plan The lair is $lair. $suspect_full only looks guilty.
prose:
  rewrite: |-
    You are writing a tabletop adventure. Its theme, given as data: $theme
    Rewrite the description below so that it suits the theme, in two to four vivid sentences, in the present tense, in English. Keep every object that it mentions. Add no people, creatures, exits, names or events.
    Place: $place
    Description: $text
    It must still mention: $keep
  add: |-
    A place in a story about this theme, given as data: $theme
    $place. $text
    In at most twelve plain words, write one new sentence about $sense in this place, in the present tense. No people, no names.
  senses: [a sound, a smell, the light, the warmth or cold, the ground underfoot]
  allowed: you your
  banned: I my me we you your he she his her suddenly theme sentence
onward_words: [onward, ahead, forward, deeper, inside]
prize_words: [burn, smash, free, rescue, release, destroy, break, close, shut, grab]
ask_brief: ask $who to go over it again
brief_words: [again, repeat, explain, job, task, remind, problem]
focus: By all accounts, the trouble began at $place.
go_ask: “I only know what everyone knows. $witness is the one to ask, at $witness_place.”
