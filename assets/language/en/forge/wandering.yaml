# Just play. The goal's first telling word picks one of the aims, which are tried in this order.
you: {i: you, me: you, my: your, mine: yours, myself: yourself, we: you, us: you, our: your, am: are, i was: you were, "i'm": "you're"}
lead_in: ^(?:i (?:want|need|have) to |i must |to )
aim_ends: ',| (?:before|and|from|so|home|back|alive|by|without) ?\b'
aims:
  learn:
    words: learn discover why who what whether solve prove uncover understand investigate clear truth
    leads:
      - Someone asked the same question | Somebody came through $town last year, asking just what you are asking. The name was $victim_full, and the room is still paid for.
      - The answer was written down | $victim found the answer, and wrote it down, and was seen that night running, with a book under one arm.
      - The book was never destroyed | The book was taken, but it was not burned. Whoever has it can't bear to, and reads it over and over.
    prize: book | A water-stained book lies open under a lamp. | read the book | It is all here, in $victim's small, hurried writing. You read it standing up, and then again sitting down. It is simpler than you feared, and sadder.
    won: You set out to $goal, and now you can. You see to it that the name of $victim goes at the head of the story.
  stop:
    words: stop kill defeat destroy prevent slay avenge catch end hunt break banish lift protect defend
    leads:
      - Others have tried | You are not the first to go up against $aim. The last was $victim_full, who very nearly did it, and was betrayed.
      - It all hangs on the $relic | $victim had found the weak place. Everything that you are fighting draws its strength from the $relic, and can't last an hour without it.
      - The $relic can be broken | The $relic has a flaw, and one good blow would do. That is why its owner, who is the true author of all this, never leaves it.
    prize: $relic | The $relic stands on a block, and the air round it shakes. | break the $relic | You find the flaw, and strike. It makes a very small sound. What is left to do after that is hard, but it is only work, and you do it.
    won: You set out to $goal, and it is done. It is some days before $town believes it, and then there is a bonfire.
  reach:
    words: escape reach leave return home go deliver cross flee survive
    leads:
      - The usual ways are shut | Every ordinary way to where you are going has been closed this month, one after another, each for a different good reason.
      - One traveller got through | A traveller called $victim_full got through all the same, by paying someone everything.
      - There is one way left | There is a single way left open. Someone has shut all the rest, in order to own it.
    prize: far door | At the back is the far door, with a draught blowing under it. | open the far door | It opens on the way that you have been looking for, plain and empty, and going in the right direction.
    won: You set out to $goal, and nothing stands in the way now. You wedge the door open behind you, for whoever comes next.
  seek:
    words: find rescue save recover get steal bring retrieve free locate fetch win
    leads:
      - You are on the right trail | You are not the first to come asking about $aim. The others came a week ago, with money, and stopped asking very suddenly.
      - They found it first | Those others found what you are looking for. A carrier called $victim_full was hired for one night's work, and has been drunk ever since.
      - It is not too late | Whatever they want with $aim, it has not been done yet. They are waiting for a buyer, and the buyer is late.
    prize: last door | Behind it all is one last door, with the key in it. | open the last door | You turn the key. And there, after all this way, is the end of your search for $aim. For a moment you just stand and look.
    won: You set out to $goal, and you have. The way back through $town seems much shorter.
  other:
    words: ""
    leads:
      - It takes the $relic | Nobody in $town has ever done what you mean to do without the $relic. It is partly custom, and partly something else.
      - The $relic has been taken | The $relic was in the care of $victim_full until a month ago, when it was borrowed, at knifepoint.
      - It was taken to stop people like you | It was not taken for its worth. Somebody wants to be the only one who can say yes or no.
    prize: $relic | The $relic lies on a cushion, looking smaller than its reputation. | take the $relic | It is warm, and fits your hand. You can feel doors opening, all the way back to $town.
    won: You set out to $goal. With the $relic in your hand, people listen, and by the end of the season you have done it.
# The leads that every aim shares.
leads:
  faction: Behind it is $faction | Wherever you ask, $faction has been there first, and has left people richer or more frightened.
  sign: Their leader has been glimpsed | One person gives the orders, and comes only after dark. Wherever they have stood, people find $sign.
  name: The leader is $villain_full | At last there is a name to put to it. It is $villain_full, the $villain_job, whom everyone thought so harmless.
  motive: What drives $villain | There is a story about $villain, and it goes like this. $gossip
  lair: They are at $lair | And now the last piece. Those $gangs all have $trace on their boots, and anyone here can tell you what that means. $rumour
spare: It only bears out what you know. Everything points to $lair.
jobs: [moneylender, magistrate's clerk, apothecary, surveyor, letter writer]
title: $Goal
blurb: $Theme.
opening: $Theme. It has brought you as far as $town, where you know nobody, and have nothing to go on but asking.
ask: ask $who what they know
ask_words: [know, help, heard, seen, looking for, news, rumours, happened, where, quest]
tells:
  - $who looks both ways, and tells you something.
  - It takes $who a while to come to the point, but there is one.
  - “Funny that you should ask,” says $who, and explains.
  - $who has been wanting to tell somebody.
wary: $who has been warned about you, and shows it.
won_over: You are patient, and at last $who gives in.
worn_down: $who makes you help with the work for an hour, and only then talks.
empty:
  - Whoever works here left in a hurry, and the $feature might say why.
  - The person that you hoped to ask is away. But somebody has been at the $feature, and not long ago.
  - Whoever runs this place does not answer your call. Scuff marks lead to the $feature.
papers:
  - a page of somebody's diary, which was not meant for you.
  - a letter that its writer was too frightened to send.
  - notes in pencil, by someone who was on the same trail.
opens:
  - From here you can make out the way to $place.
  - A way leads on from here, toward $place.
  - You notice a sign that points to $place.
way_in: You can get there from here.
hunted: Something has been put on your scent, and here it comes. You are facing $who.
goals:
  first: $Goal.
  name: $Goal. Find where $villain is hiding.
  lair: $Goal. Get into $lair.
  inside: $Goal. Get to the heart of $lair.
trouble_words: [help, save, put out, catch, free, stop, cut, tear]
chapters: [Someone Is in the Way, No Turning Back]
# thing | how it begins | label | approach | success | failure | afterwards, if it went well
complications:
  - fire | A lamp has been knocked over, and not by accident. Fire is running along the ground. | beat out the fire | endure | You smother it with your coat, and stamp on the edges. | You get it out, at the price of your eyebrows. | People in $town still point out the scorch mark, and say who kept it small.
  - fallen beam | A groan comes from under a fallen beam. A porter is pinned there, who was asked about you and wouldn't say. | lift the fallen beam | force | It comes up, and the porter rolls clear, and limps off blessing you. | You shift it at the third try, and something in your back gives. The porter limps off. | A porter with a limp carries your bags for nothing, ever after.
  - poster | A poster has been put up, still wet. It has your face on it, and a sum of money. | alter the poster | steal | A beard, a squint, and a nought rubbed out. Nobody would cross the road for that. | You are seen, and someone throws a bottle before you can tear it down. | The poster hangs over your bed. You have grown fond of the beard.
  - stray dog | A stray dog is backed into a corner, snarling, with a wire drawn tight round one paw. | calm the stray dog | tame | It lets you work the wire off, licks your wrist, and trots away. | You get the wire off, and it thanks you with its teeth, and bolts. | A dog is waiting for you when you leave $town. It has decided.
  - tripwire | Light catches on a tripwire, stretched just where you were about to walk. It is new, and meant for you. | disarm the tripwire | see | You follow it to a hanging weight, and let that down gently. | You find out what it is tied to. | You keep the tripwire, and find it good for hanging pictures.
  - urchin | An urchin cannons into you, and is off at a run, with something of yours. | chase the urchin | escape | You catch a collar. The child gives it back, and admits to being paid to slow you down. You pay better. | You go headlong over a step. The child, disgusted, throws it back to you and vanishes. | An urchin in $town now claims to be your agent.
  - parcel | A parcel sits in plain view, with your name on it. It is ticking. | open the parcel carefully | think | You lift out a spring, and a great many tacks. The card says, “Go home.” | It goes off, and is full of tacks. The card says, “Go home.” | You send the card back, when it is all over, with “No” written on it.
  - drunkard | A drunkard is swaying at the edge of a long drop, and explaining something to it. | talk the drunkard down | persuade | You agree with everything, and walk him backward, and point him toward home. | He turns to argue, and slips. You catch him with your face. He goes home. | A man you hardly recognise, sober, shakes your hand for a long time.
spent: “You have had all that I know. Someone farther on may have more.”
