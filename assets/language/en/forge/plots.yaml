# The structures. docs/forge.md explains the fields. Nothing that is told before the end may name $villain.
mystery:
  shape: town
  finale: accusation
  hours: day
  words: haunted revenge mystery murder detective killer whodunit crime noir death poison
  titles: [A Death at $town, The Last Appointment, What $victim Knew]
  cases:
    - at the foot of a stair, with a broken neck and clean hands | a fall
    - sitting upright at supper, with two cups on the table | a weak heart
    - in a room bolted from within, with the lamp still burning | bad air
  opening: Yesterday $victim_full, who kept the accounts of $town, was found dead $case. It was called $detail until somebody whispered murder. Now the crowd has settled on $suspect_full, and means to have its way at $deadline.
  brief: “$victim asked to see me today, about a sum that wouldn't come out. I said that I was busy.” $patron can't meet your eye. “$suspect quarrelled with the dead, and that is all the case there is. Find me a better one.”
  goal: Find who killed $victim, before $deadline.
  clock: The crowd loses patience
  portents:
    - Somebody has chalked a gallows on every door that $suspect ever used.
    - A boy runs by with news. The dead clerk's papers have been carried out and burned, by nobody's order.
    - You hear hammering. They are building something, and it has a crossbeam.
  told: The clerk had found dead names on the payroll | the dead clerk | “$victim asked me whether my grandfather was well. He's been buried for six years. Then $victim said, that's odd, he drew his wages on Friday.”
  found: The clerk was drugged first | a little bottle, rolled in a handkerchief with the dead clerk's initials. One sniff numbs your lips. Whatever it looked like, $victim was asleep when it happened.
  paper: Someone draws pay for eleven dead people | a sheet of signatures, the same eleven names over and over, getting better as they go down the page. You have seen some of those names on graves.
  plan: The clerk was killed to hide a fraud | Somebody has been drawing the wages of the dead for years. $victim noticed, and was kind enough to warn them first. The true account book must still be somewhere.
  dilemma: A child tugs at your sleeve. It is the dead clerk's daughter, and she has heard that her parent was a thief. She wants to know if it is true.
  kind: sit down and tell her all of it | It takes a long time, and she asks better questions than you did. | The clerk's daughter takes over the accounts at sixteen. They always come out.
  quick: tell her to wait until you have proof | She nods, like someone who is used to being told that. | The clerk's daughter hears the truth in the street, along with everyone else.
  prize: account book | The true account book lies open on a crate, with a pen beside it. | take the account book | Six years of theft are here, neatly ruled, all in the writing of $villain_full. The last entry is for one small bottle.
  won: The scaffold is taken down and made into benches. $victim is buried properly, and the accounts are read aloud at the graveside, correct to the last coin.
  late: They come for $suspect at $deadline, and afterwards nobody can remember having been there. On Friday eleven dead people draw their wages.
heist:
  shape: delve
  finale: showdown
  hours: night
  words: heist steal theft thief thieves robbery burglary vault caper stolen rob
  titles: [The $Relic Job, Honest Thieves, Lawful Property]
  cases:
    - for a debt that had been paid twice | a receipt
    - under a will that nobody had heard of | a witness
    - in a game of cards with five aces in it | a fresh deck
  opening: The $relic belonged to the family of $patron_full for two hundred years. Last week agents of $faction took it, $case. It was all quite legal. At $deadline it leaves $town for ever, unless somebody steals it back.
  brief: “I asked for $detail, and they laughed. So I have given up on the law, and sent for you.” $patron speaks very low. “I don't know where they keep it, or who put them up to it. Somebody knew just where it hung.”
  goal: Steal back the $relic, before $deadline.
  clock: The buyer draws near
  portents:
    - A stranger in a good coat has arrived, and is asking the price of packing straw.
    - Word goes round that $faction is hiring porters, and paying them to have no memory.
    - Far off, someone begins to nail down a crate.
  told: A copy has been made | the $relic | “A craftsman lodged with me for a month, and made the very twin of it. Cried when he'd finished. He said that the only difference was that the real one is chipped underneath.”
  found: Moulds were taken long before the seizure | half of a plaster mould, in the shape of the $relic. The plaster is a year old. This was planned long before anyone had a claim.
  paper: It has been sold twice | two bills of sale for the $relic, to two buyers, for the same night. One buyer is a collector. The other is known for what he does to cheats.
  plan: The thief will sell a copy, and let the family take the blame | There are two of them now. The dangerous buyer gets the copy, along with a hint that $patron made the switch. You want the one with the chip.
  dilemma: A porter stops you, grey with fright. He is on guard tonight, and he has guessed what you are. If the thing goes on his watch, they will break his hands.
  kind: help him to stage an alibi | You tie him up in a shed, artistically, and black his eye at his own request. | The porter dines out for years on how he fought off nine of you.
  quick: tell him to run now | He runs, leaving his hat and his wages. | A porter's hat hangs unclaimed in $town. You hope that he got far enough.
  prize: packing case | Two packing cases stand side by side, with the same gleam in the straw of each. | open the packing case | You turn them both over. One is perfect. You take the other, with the chip, and it settles in your arms like a cat.
  won: By breakfast the $relic is back in its place. Nobody reports a theft, since that would mean saying which one was stolen.
  late: The crates leave at $deadline. A month later some quiet men call on $patron about a forgery, and the house is to let.
dungeon:
  shape: delve
  finale: showdown
  hours: day
  words: haunted dungeon tomb crypt ruin ruins delve cave caves labyrinth underground ancient dragon sealed
  titles: [What Lies Under $town, The Broken Seal, The Ninth Step Down]
  cases:
    - every well has turned warm | breathing
    - all the dogs have left, in a body | counting
    - the ground has hummed one low note | singing
  opening: The founders of $town shut something away, and took care to forget where. Three days ago $victim_full was hired to dig, by someone who paid in advance. Since then $case. The old people give it until $deadline.
  brief: “We have one law here, and it's don't dig.” $patron tries to smile. “Put your ear to the ground, and you'll hear $detail. Find the hole, bring $victim out, and shut it again.”
  goal: Find what was opened and shut it, before $deadline.
  clock: The sleeper stirs
  portents:
    - The ground shrugs, once. Everything that hangs from a hook swings the same way.
    - All over $town, people stop with the same word on their lips. None of them knows the language.
    - Your shadow has begun to lean toward something, whatever the light is doing.
  told: The digger was told to bring up the lock | the digging | “$victim said it was easy money. No treasure to carry, only the one thing, set in a door. I said, what sort of thing do people set in a door?”
  found: The seal was a warning | a flake of carved stone, freshly chiselled off. It shows the $relic lying on a closed eye, and small people tiptoeing away.
  paper: Someone means to bargain with the sleeper | a list of three wishes, much revised. At the bottom is written, “It grants them while it is still half asleep. Be gone before it finishes waking.”
  plan: The $relic is all that keeps it asleep | The $relic is no treasure, but a weight on an eyelid. Someone has lifted it in order to ask a favour, and has no plan for putting it back.
  dilemma: The digger's old father has got out his pick, and means to come with you. He can hardly lift it.
  kind: walk him home and hear him out | He talks about $victim all the way, and at the door he gives you the pick to hold, and falls asleep. | The digger's father tells everyone that he led the expedition. $victim lets him.
  quick: order him back | He stops where he is, in the road. He is still there when you look round. | The digger's father waited in the road all day, and has had a cough ever since.
  prize: round door | At the far end is a round door, slightly open, with an empty socket. $victim lies bound beside it, next to the $relic. | shut the round door | You put your shoulder to it, and ram the $relic home. Something as big as a hill sighs, and turns over. Then you cut $victim loose.
  won: The hole is filled with rubble, and then with more rubble. $town goes back to having one law, and $victim takes up roofing.
  late: At $deadline it finishes waking. Maps printed since show a lake at $town, very round, where nobody fishes.
siege:
  shape: town
  finale: showdown
  hours: night
  words: siege war army invasion defend attack raid raiders battle horde fortress
  titles: [The Night Before, Hold $town, A Door Left Open]
  cases:
    - three hundred deserters who have not been paid | their drums
    - a warlord's whole household, with ladders | their horns
    - the raiders who burned the next valley | their singing
  opening: $town is surrounded by $case. The defences are sound, and help will come by noon. Yet the enemy has built no engines and dug no trenches. They are simply waiting for $deadline, like guests who have been told when to come.
  brief: “Listen to $detail. That's not how people sound before they storm a wall.” $patron has not slept. “Someone in here has promised them a way in. I can't spare a soul to look, and I can't trust one either.”
  goal: Find how the enemy means to get in, before $deadline.
  clock: The enemy forms up
  portents:
    - A light blinks three times somewhere inside $town. Out in the dark, another answers.
    - The enemy's fires are still burning, but a lookout swears that there is nobody sitting at them.
    - A ladder thumps against the main gate, and everyone runs to it. It is a very half-hearted ladder.
  told: The guard has been moved from the old side | the watch | “We were all sent to the main gate. Written orders. There's nobody on the old side at all, and when I asked, nobody had written them.”
  found: Someone has been oiling old hinges | a can of oil and a feather, both fresh, and flakes of rust as thick as bark. Nothing in daily use has hinges that big, or that neglected.
  paper: One house is to be spared | a safe conduct under the enemy's seal, for the bearer and one cartload. It is dated tomorrow.
  plan: The attack on the gate is a feint | While everyone holds the gate, a forgotten door will be opened behind them. One person with a bar could stop an army.
  dilemma: A sentry hails you. Some families have been caught outside, and are crouching under the wall. Hauling them up will take every hand, and yours too.
  kind: help to haul them up | Fourteen people, a cradle and a goat. Your palms are raw, and the night is shorter. | The baby who came over the wall is named after you. So is the goat.
  quick: leave it to the sentry | You hear the rope creaking behind you for a long while, and then you don't. | Nine of the fourteen were got over the wall. The sentry does not speak of it.
  prize: postern | A low iron postern stands unbarred, and boots are shuffling on the other side. | bar the postern | The bar drops. A moment later someone outside gives the agreed knock, and then gives it again, and then begins to swear.
  won: The enemy stands about until sunrise, and then starts to drift away. When help arrives, there is nothing for it to do but eat.
  late: At $deadline you are at the gate with everyone else, and cheering, when the bells start up behind you.
escort:
  shape: road
  finale: showdown
  hours: day
  ward: true
  words: escort journey caravan road travel protect bodyguard convoy pilgrimage voyage train
  titles: [The Only Witness, Safe Conduct, The Long Way from $town]
  cases:
    - a cook, who overheard it all through a hatch | talks when frightened
    - a forger, who did the paperwork and repented | lies out of habit
    - a child of twelve, who was under the table | is afraid of nothing, unfortunately
  opening: The judges sit until $deadline, and then the case against $faction lapses for ever. There is one witness left alive. It is $victim_full, $case. You are to see that the witness arrives.
  brief: “Two others set out, by secret roads, and both were met.” $patron glances about. “So somebody along the way is selling us. Trust nobody who is helpful. And I should warn you that $victim $detail.”
  goal: Get $victim past the ambush, before $deadline.
  clock: The court's patience
  portents:
    - A rider passes without a glance, and a little farther on breaks into a gallop.
    - A notice has been put up, offering a reward for a runaway lunatic. It is a good likeness of $victim.
    - A traveller tells you that the judges have sent for their coats.
  told: The other witnesses were sent by a short cut | the other witnesses | “Both came through here, cheerful as you like. Both had been told that the road was out, and given a short cut. There's nothing wrong with the road.”
  found: The road signs have been changed | a signboard, unscrewed and hidden, and a pot of paint that is still wet. Somebody is steering travellers.
  paper: There is a price for each witness | a bill for “three parcels, to be lost in transit”. Two have been ticked off and paid for.
  plan: Every way ahead leads into one trap | The roads have been rigged to bring you to one spot. You can't go round it, but if you find it first you can come at it from behind.
  dilemma: $victim stops dead. “My mother lives just over there. If I'm going to be killed, I'd like to have said goodbye.”
  kind: allow one short visit | It is not short. You are given soup, and made to promise things. | An old woman sits in the front row of the court, and $victim speaks straight to her, without a stumble.
  quick: keep moving | $victim walks on in silence, for the first time since you met. | $victim gives the evidence in a whisper, and does not say goodbye to you.
  prize: barrier | Beyond a barrier of chained timbers you can see the road, and the roof of the court. | open the barrier | The chain runs out. $victim walks through, stops, and is quietly sick. It is four hundred paces to the court, and nobody else is in the way.
  won: The evidence takes three hours. By the end of it there is no such thing as $faction, only a number of people who say that they never belonged.
  late: At $deadline the clerk calls the name three times, and rules a line. $victim will be running for life now, and it may not be a long run.
hunt:
  shape: road
  finale: showdown
  hours: night
  beast: true
  words: haunted hunt beast monster predator creature werewolf wolf wolves dragon tracking hunter
  titles: [The Beast of $town, Teeth, Three Nights Running]
  cases:
    - three people in three nights, and eaten none of them | a surveyor
    - four householders, each on their own doorstep | a widow
    - two wardens, and walked past a flock to do it | a child
  opening: Something is killing around $town. It has taken $case. No two who have glimpsed it describe the same thing. It always kills at $deadline.
  brief: “The last was $detail. I've known beasts all my life, and they kill what's nearest. This one goes by appointment.” $patron hands you a list of the dead. “Follow it back to wherever it sleeps.”
  goal: Track the beast to its den, before $deadline.
  clock: The beast is starved for the kill
  portents:
    - A long cry comes from far off. It sounds less like hunger than like pain.
    - Word is passed along that $patron has missed a scarf from the washing line.
    - The cry comes again, and is cut short by something very like a whip.
  told: Each victim had lost some clothing | the dead | “It's a silly thing, but each of them had something stolen the day before. A glove, a stocking. And they'd all said no to the same offer for their land.”
  found: The beast wears a collar | a broken collar as long as your arm, with the spikes on the inside. The hair and blood on them are not human.
  paper: Someone is buying the victims' land | a plan of the district, with five holdings outlined. Those of the dead are shaded in. The next belongs to $patron.
  plan: The beast is being aimed | Someone starves it, gives it a scent, and lets it out. Kill it and they will get another. It is the kennel that you want, and the keeper.
  dilemma: Something whimpers close by. It is a young one of the same kind, caught by the leg in a wire, and it has its mother's teeth.
  kind: work the wire loose | It takes an age, and it bites you twice. Then it limps off, and looks back once. | Something large follows you to the edge of the district when you leave. It does no harm.
  quick: leave it | The sound follows you a good way. | Next spring a trapper shows you a small pelt, and can't see why you won't admire it.
  prize: scent rack | A rack of stolen clothes stands by the cage, each with a name on a label. | tear down the scent rack | Gloves, stockings, a child's cap, a scarf. You heap them up and set them alight, and keep the labels for the magistrate.
  won: The hour comes and goes, and nobody dies. One by one the doors of $town open, and people stand about in the cold for the pleasure of it.
  late: You hear it at $deadline, a long way behind you, in $town. The holding of $patron is sold within the week.
rescue:
  shape: town
  finale: showdown
  hours: night
  words: haunted love romance rescue kidnap kidnapped missing ransom hostage abducted vanished disappear captive
  titles: [Proof of Life, The Empty Chair, Bring $victim Home]
  cases:
    - on the eve of the wedding | a lock of hair
    - between the front door and the gate | one shoe
    - from a crowded room, when the lights failed | a pair of spectacles
  opening: Two nights ago $victim_full vanished, $case. Then came a ransom note, with $detail in it. The sum is more than all $town is worth, and it is due at $deadline.
  brief: “$victim is all the family I have. I'd pay, I'd sell my teeth, but nobody could pay this.” $patron has folded the note until it is as soft as cloth. “And they don't even say where to bring it. Why wouldn't they say?”
  goal: Find $victim, before $deadline.
  clock: The captors lose their nerve
  portents:
    - A second note has come, says a neighbour. It doubles the price.
    - Somebody has been buying quicklime, and would not give a name.
    - Word comes that $patron has begun, without noticing, to speak of $victim in the past tense.
  told: The captive had seen something | the night of the kidnapping | “$victim came by that evening, white as a plate, and asked me who you'd tell if the person you'd usually tell was the one who'd done it.”
  found: The captive left a message | a cuff, torn off and knotted. On it is scratched, “Not for money. I saw them move the $relic. It is someone we know.”
  paper: The ransom was meant to be unpayable | three drafts of the ransom note. In each the sum is crossed out and made larger. The margin says, “Could they raise this? Be sure.”
  plan: There will be no exchange | $victim saw a theft, and knew the thief. The ransom is only there to fail, so that strangers will be blamed for what happens next.
  dilemma: A neighbour catches you up. $patron is about to sign everything away to a moneylender, for a tenth of the ransom.
  kind: go and stop the signing | You arrive as the pen is dipped, and have to explain why money won't help. It is the worst thing that you have ever had to say. | There is still a home for $victim to be brought back to.
  quick: keep to the trail | Houses can be got back, you tell yourself. | $patron and $victim live in one rented room now, and say that they like it.
  prize: cage | $victim is in a cage at the back, thin and furious, and has got one bar half sawn through. | open the cage | “I'd have been out by Thursday,” says $victim, and then holds on to you, and can't let go.
  won: You bring $victim home through the grey streets. $patron opens the door, and says something about wiping your feet, and slides down the doorpost weeping.
  late: No third note comes. $patron keeps the money ready, as much as could be raised, in a bag by the door.
haunting:
  shape: town
  finale: accusation
  hours: night
  foes: dead
  words: revenge haunted haunting ghost ghosts spirit curse cursed undead gothic horror
  titles: [The Knocking at $town, A Year and a Day, $victim Comes Home]
  cases:
    - knocks at one more door each night | wet footprints
    - stands at the foot of a different bed each night | frost
    - calls the roll of the living, in order of age | a smell of earth
  opening: A year ago $victim_full left $town without a word, and people said good riddance. Now something with that voice $case. It leaves $detail behind. At $deadline it will have been a year and a day.
  brief: “We all said that $victim had run off with the poor box. I said it myself.” $patron shivers. “But you have to be dead to do what it's doing. And if it's dead, then it never ran, and what did we all do?”
  goal: Learn what the dead want, before $deadline.
  clock: The dead draw nearer
  portents:
    - Every flame in sight lies down flat, points one way, and stands up again.
    - Somebody says your name, just behind you, in the tone of one trying the wrong key.
    - Your breath smokes. Beside it, at the height of another mouth, so does something else.
  told: The runaway took nothing | the night of the leaving | “Ran off, they said. Without boots? They're under the bed still. And the cat left shut in, that $victim loved like a child. I should have spoken.”
  found: The poor box never left | the poor box itself, forced and empty. Dried on one corner are blood and a few long hairs.
  paper: The farewell letter was forged | a farewell letter from $victim, and beneath it the same letter again, with a spelling put right.
  plan: The ghost is looking for its murderer | $victim caught a thief, and was killed, and given the thief's name. It never saw the face, so it is trying everyone. At the last it will settle for all of them.
  dilemma: The cold closes round you, and there is $victim, quite plain, with a hand held out. It wants to show you how it was.
  kind: take the hand | You are struck from behind, and dragged, and left in the dark for a year. When you get up off the ground, much time has gone, and it looks less lonely. | Now and then, on a cold night, you find that someone has tucked in your blanket.
  quick: promise justice, and step back | The hand stays out a moment longer. It has had promises. | You never afterwards like to sit with your back to a door.
  prize: bones | Under a few boards lie some bones, in stockinged feet, with one fist shut. | gather up the bones | The fist opens for you. In it is a torn pocket, with a name tape sewn inside. The name is $villain_full.
  won: $victim is buried in the best plot, with the boots. That night there is one knock at every door in $town, quite gentle, and then no more.
  late: At $deadline it stops asking. The carrier who comes on Monday finds every door in $town open, and every bed cold.
ritual:
  shape: town
  finale: showdown
  hours: night
  foes: fiend
  words: haunted ritual cult cultists summoning rite sacrifice occult demon eldritch cosmic witch festival horror cursed
  titles: [The Guest of Honour, When the Singing Stops, The Feast of $town]
  cases:
    - a paper crown | the Lantern Feast
    - a red thread round the wrist | the Night of Masks
    - a loaf baked in their own likeness | the Long Supper
  opening: Tonight $town keeps $detail, as it does every year. But this year $faction has paid for everything, and changed the words of the song. Each person has been given $case. The last verse is to be sung at $deadline.
  brief: “It's only a feast. I keep telling myself so.” $patron is humming, notices, and stops. “But I can't get that tune out of my head, and yesterday I woke up standing in the road, facing the same way as all my neighbours.”
  goal: Find the heart of the rite and break it, before $deadline.
  clock: The verses are sung
  portents:
    - The first verse goes up all over $town. The echo comes back a little too soon.
    - The second verse. People's lips are moving in time, even those who are eating.
    - The third verse. You find that you know the words.
  told: The new words are a deed of gift | the song | “My gran had some of the old tongue. That chorus isn't fa-la-la. It's what you say at market, when you hand over a beast. It means, this is yours now.”
  found: There is a doll for everyone | a bag of little wax dolls, each with a real hair in it. You know several of the faces. The newest is still warm, and is you.
  paper: One person will not be singing | an order of ceremony. “All sing but the Host, who stops both ears with wax, holds the $relic, and names the price.”
  plan: The whole town is the offering | Nobody is to be dragged to an altar. They will give themselves away, in chorus, and one person will be paid. It all runs through the $relic.
  dilemma: A line of children goes by, hand in hand, on their way to sing in the front row.
  kind: lead them off on a game | You invent a treasure hunt that ends in a cellar with a thick door. It takes a good deal of inventing. | The children of $town remember it as the best feast ever, and want the treasure hunt again.
  quick: hurry on to the source | The smallest waves to you. | The children come to no harm that anyone can find. But they all hum in their sleep.
  prize: altar | The $relic stands on an altar, in a web of threads, and shakes with the singing. | overturn the altar | The threads part like harp strings. Something that had been leaning very close, with its mouth open, is suddenly a long way off.
  won: All over $town the song falls to bits, and people look at one another, embarrassed. Somebody starts the old words, flat. It is the loveliest thing you ever heard.
  late: The last verse is beautiful. You take the descant. Afterwards everyone stands quietly, waiting to be collected.
intrigue:
  civil: true
  shape: town
  finale: accusation
  hours: day
  words: revenge love romance intrigue politics treaty spy spies conspiracy betrayal feud diplomacy wedding quarrel rivalry
  titles: [The Peace of $town, With Compliments, Both Sides of the Paper]
  cases:
    - a boundary stone that one of them moved | a dead crow
    - a bride who changed her mind | a cracked cup
    - the right to go first through a door | a pair of donkey's ears
  opening: For forty years the Upper and Lower houses of $town have been at feud, over $case. At $deadline they are to sign a peace. This morning each received $detail, with the compliments of the other.
  brief: “Nine years I've spent on this treaty. I have been sick with tact.” $patron grips your arm. “Both swear that they sent nothing, and for once I believe them. Somebody needs this quarrel. Find out who, and bring me something I can wave.”
  goal: Find who is wrecking the peace, before $deadline.
  clock: Tempers rise
  portents:
    - Two cousins have fought in the street. So far it is only hats.
    - The Lower house has sent its children to the country. The Upper has sent for its uncles.
    - From both ends of $town comes the sound of grindstones.
  told: One messenger serves both houses | the insults | “The lad who took the parcel up the hill went behind my wall, turned his coat inside out, and took another one down. It's a different colour each side.”
  found: Both seals have been copied | two seals, cut from the two halves of one potato. One is the Upper house's, and one the Lower's.
  paper: A killing has been announced early | a letter of condolence on the murder of young $victim_full at the signing. It is very moving. The signing has not happened yet.
  plan: The heir is to die at the signing | The insults are only kindling. One hand has written both sides of this feud for years, and sold to both, and today it means to make peace impossible.
  dilemma: Young $victim_full, the heir, stops you in the street, on the way to answer the insult with a duel.
  kind: talk until the heat goes out of it | You hear the whole forty years. Toward the end $victim starts to hear it too, and to laugh. | $victim marries into the other house, and they quarrel about nothing but curtains.
  quick: trip the heir into a ditch | It works. A duel can't be fought on that ankle. | $victim limps at the celebrations, and has started a small new feud, with you.
  prize: letter book | A letter book lies on a desk, between two inkwells of different colours. | take the letter book | Here are copies of every insult for years, both ways, with the profit noted under each. The flyleaf says, if found, return to $villain_full.
  won: The two houses read the letter book together, and are united at last in being furious with somebody else. The peace is signed on its cover.
  late: At $deadline the pens are lifted, and somebody screams. The second forty years are worse.
plague:
  shape: town
  finale: accusation
  hours: day
  words: haunted plague sickness disease fever epidemic infection cure blight doctor poison quarantine
  titles: [The Grey Sleep, Twice Daily, What Ails $town]
  cases:
    - sleep, and can't be woken | the grey sleep
    - forget their words, the nouns first | the hush
    - turn cold, and grow a fine white fur like mould | the bloom
  opening: They call it $detail. Those who catch it $case. Forty are down with it in $town, and only a costly cordial from $faction holds it off. At $deadline the roads will be closed, with everyone inside.
  brief: “It doesn't go by touch. I've nursed them all, and look at me.” $patron counts on red fingers. “It takes one side of a street and leaves the other. What kind of sickness can read house numbers?”
  goal: Find the source of the sickness, before $deadline.
  clock: The sickness spreads
  portents:
    - A handcart goes by with two more on it. The cordial has gone up again.
    - Someone sits down carefully in the road, and does not get up.
    - There is an odd taste in your mouth, like a coin.
  told: Only those on the new pipes fall ill | the sick | “None of the old soaks has had it, not one. Nor me, and I drink rain. It's the respectable people, who paid to have water laid on.”
  found: Something is being put in the water | a measuring jug, crusted with grey, on a long wet string. A beetle that has walked on the crust is lying on its back.
  paper: The cure was ordered before the sickness | a printer's bill for two thousand cordial labels, describing the symptoms exactly. It is dated a month before the first case.
  plan: It is poison, and the poisoner sells the cure | There is no plague. Someone doses the water each day, and once the roads close there will be a whole town of customers who can't leave.
  dilemma: You know about the water now, and all round you people are filling kettles.
  kind: go from door to door | Some thank you, and some set the dog on you. By the end you have no voice left. | There is not one new case after the hour when you began knocking.
  quick: chalk a warning and press on | You write it as large as you can. Not everyone here can read. | Six more fell ill that afternoon. They mend, but slowly.
  prize: vat | A vat drips steadily into an open pipe. Delivery notes are spiked on a nail beside it. | shut off the vat | The dripping stops. Every one of the delivery notes is signed for, with a flourish, by $villain_full.
  won: The pipes are flushed, and the cordial is handed out free. On the third morning the first of the sick sits up, and complains about the soup.
  late: The roads close at $deadline. They say that $town is quite peaceful now, and that everyone there is in debt.
escape:
  shape: delve
  finale: showdown
  hours: night
  words: haunted escape prison trapped jailbreak flee fugitive stranded survival locked
  titles: [No Way Out of $town, The Guest List, Stay a Little Longer]
  cases:
    - for your own safety | a tinker
    - until a small irregularity is cleared up | a schoolteacher
    - on account of the weather | a pair of newlyweds
  opening: You meant to stay one night in $town. That was nine days ago. Every way out is held by $faction, who are very sorry, but you must remain $case. This evening a number was chalked on your door, and the words “at $deadline”.
  brief: “I can't be seen talking to you.” $patron talks to the air beside your head. “Before you there was $detail, with a number too. They go somewhere, and it's not by the gate. Find that way, and you can walk out of it. Then send help.”
  goal: Find the hidden way out, before $deadline.
  clock: They come for you
  portents:
    - Someone has been sent to your lodging, to pack your things for you.
    - Two people across the way have stopped pretending not to watch you.
    - You hear your own description being read out, a street or two away.
  told: Only those who won't be missed are kept | the other travellers | “They ask everyone at the gate, all friendly, is anybody expecting you? Say yes, and you're through in a minute. What did you say?”
  found: The others left without their luggage | a bundle of luggage labels, thirty or more, each with a number added in chalk. Yours is the next.
  paper: Travellers are sold by the head | a contract to supply labourers to a mine, “no wages, no return”. It is one short, and falls due tonight.
  plan: Strangers are being sold, through a secret door | The town is a trap, and most who live here are too frightened to say so. The goods go out by a private way, which is the only one not watched from outside.
  dilemma: An old pedlar plucks at your coat. There is a number on his door too. He can't walk fast.
  kind: hide him somewhere safe first | You get him into a loft, with water and a blanket, one rung at a time. | You come back with the law, and the pedlar is still in the loft. He gives you a comb.
  quick: promise to send help | “Of course,” he says. “That's what the last one said.” | You come back with the law. Nobody can tell you anything about a pedlar.
  prize: outer door | Beyond a row of empty shackles is the outer door, with a thread of clean air coming under it. | open the outer door | The bolts are well oiled. Outside there is nothing at all but distance, in every direction, and it is all yours.
  won: You carry the names of thirty travellers to the nearest magistrate. Most are found alive. You never again tell anyone that nobody is expecting you.
  late: They are very polite about it. The mine is warm, at least, and after a year or so you stop counting.
trial:
  civil: true
  shape: town
  finale: accusation
  hours: day
  words: trial court lawyer accused framed innocent blame justice hearing dispute client contract
  titles: [The Case Against $victim, Reasonable Doubt, A Hearing at $town]
  cases:
    - burning down the common storehouse | the fire
    - leaving the floodgate open | the flood
    - bringing down the new bridge by bad work | the collapse
  opening: $victim_full is charged with $case. There are three witnesses, who agree in every word, and the prisoner will say nothing at all. The hearing is at $deadline, and you are the whole of the defence.
  brief: “I've known $victim from the cradle, and it's nonsense. But the fool won't speak, even to me.” $patron thumps the nearest thing. “Somebody did well out of $detail. Get me something that a judge can hold.”
  goal: Clear the name of $victim, before $deadline.
  clock: The hearing draws near
  portents:
    - The judge has arrived early, and is being given a very good lunch.
    - Word comes that a confession has been drawn up, and wants only a signature.
    - People are going by with cushions, to be sure of a seat.
  told: The witnesses were rehearsed | the three witnesses | “I heard them through the wall, the night before $detail. Over and over, like children with a poem. The night before, mind you.”
  found: The prisoner is being threatened | a child's mitten, with a note pinned to it. “She walks to school alone. Say nothing, $victim, and she always will.”
  paper: The loss was insured three times over | three policies against $detail, taken out in one week, under three names in one handwriting.
  plan: The disaster was arranged, and so was the culprit | It was done for the insurance. The witnesses were bought beforehand, and $victim is keeping silent to save a child.
  dilemma: The prisoner's little girl will be coming out of school about now, and a man is leaning on the railings.
  kind: fetch her to safety yourself | She makes you carry her slate. The man at the railings watches you go, and spits. | When $victim hears that the child is safe, the silence breaks, and the clerk can't write fast enough.
  quick: send word to the teacher | You give a boy a coin, and hope that he is honest. | The child was kept in, and is safe. But $victim did not know it, and has gone quite grey.
  prize: strongbox | A strongbox stands open on a table, among rehearsal scripts. | empty the strongbox | Here are the three witnesses' receipts, and their lines, with corrections. All are made out by $villain_full.
  won: The hearing lasts eleven minutes. The three witnesses, still in perfect agreement, ask to change their story. $victim walks out by the front door.
  late: You make a fine speech, with nothing in it. $victim gets twenty years, and thanks you.
race:
  shape: road
  finale: showdown
  hours: day
  words: race treasure expedition rival map quest gold lost artifact relic contest
  titles: [First to the $Relic, Finders Keepers, The Other Half of the Map]
  cases:
    - in the lining of a dead explorer's hat | hat
    - tattooed on a very old sailor | sailor
    - on the back of a bad painting | painting
  opening: The $relic has been lost for a century, and whoever lays hands on it by $deadline may keep it, under the old law of $town. Half of the directions turned up $case. The trouble is that $faction set out an hour ago.
  brief: “I showed that $detail to four people, all old friends, and one of them has sold me.” $patron is too lame to go, and hates it. “They're all somewhere along your way. Ask questions. Those others have the start, but they can't read.”
  goal: Reach the $relic first, before $deadline.
  clock: The rivals' lead
  portents:
    - You come on the ashes of the rivals' breakfast. They have left you a rude drawing.
    - A dull thud rolls back from somewhere ahead. They have started blasting.
    - Faint and far off, you hear cheering.
  told: The rivals brought no packing | the rival party | “They bought hammers off me, and a melting pot. No straw, no crate. I said, you'll scratch it, and they laughed.”
  found: The rivals mean to leave no trail | a saw, and a bridge pin cut nearly through for practice. Whoever comes second is not meant to come home.
  paper: The relic proves who owns the land | a lawyer's opinion. The words engraved on the $relic give all this land to those who work it. “It would be best if it were never read.”
  plan: They want to destroy it | This is no treasure hunt. The $relic is the title deed of everyone in $town, and someone is racing to melt it down.
  dilemma: One of the rival party is lying by the way with a broken leg. The others took his water, to save weight.
  kind: splint the leg | He swears the whole time, and then cries, and then tells you that he never liked them. | A man with a limp turns up to swear that you got there first.
  quick: leave him your flask and run | He calls something after you. It may be thanks. | Your flask comes back by post, a year later, with no note.
  prize: crucible | The $relic sits in a crucible, over a fire that has only just caught. | tip over the crucible | It rolls across the floor, smoking, and you smother it in your coat. Under the soot, every word can still be read.
  won: $patron reads the inscription aloud to all $town, twice. It takes people some time to understand that they will not be paying rent again.
  late: You find a cold fire, and a puddle of metal with half a word in it. The rents go up at midsummer.
