given: Abel Bettany Corin Dorcas Emeric Fenn Greta Hob Isolde Jessamy Kester Linnet Mabry Nessa Orla Perrin Quill Rosalind Sabine Tobit Ulla Wystan Yara Zeno Anselm Brisa Cato Delphine Idris Junia Lazlo Mirela Noor Ottilie Rafi Sunniva Teodor Ximena
family: Ashgrove Brack Culpepper Dunmore Eberly Farrow Gaunt Hallam Ibbot Jarrow Kettle Larkin Mossop Nettleship Oakes Prewitt Rook Sallis Thackeray Umber Voss Whitlow Yardley Marchetti Okoro Lindqvist Haddad Novak
full_name: $given $family
# how they seem | their greeting | their shrug
manners:
  - Small and quick, and never quite facing you. | “I'm busy, but I can be busy and talk.” | “Not my business. Next?”
  - Large, slow and gentle, like a cart horse. | “Take your time,” says $who. “Everyone's in such a hurry today.” | $who gives it long thought. “No.”
  - Very upright, in clothes that were once expensive. | “You will be the person who is asking questions. I had wondered when I should be reached.” | “I really could not say.”
  - All elbows and enthusiasm. | “Oh, good, a new face! I've used up all the others.” | “No idea! Isn't that interesting?”
  - Grey, dry and unsurprised. | “I said that it would come to this,” says $who. “I say it about most things.” | “Nothing good, I expect.”
  - Round, warm, and missing nothing. | “You look worn out. Sit on that. No, that.” | “There you have me, my dear.”
  - Young for the work, and trying to look older. | “I'm in charge here,” says $who, and glances round in case of contradiction. | “I'd have to look that up.”
  - Weathered, with a voice like a gate. | $who looks you up and down. “Well. You'll have to do.” | $who grunts. It is a grunt that doesn't know.
  - Handsome, tired, and amused by something. | “Come to save us? How kind. Mind the step.” | “I make a point of not knowing.”
  - Soft-spoken, with very steady eyes. | “I'm glad that someone has come,” says $who. “Ask me anything.” | “I wish that I knew.”
  - Jumpy, and inclined to apologise to furniture. | “Sorry. Yes. Is it about me? Sorry.” | “Should I know? Oh dear.”
# Everyone has one of these, and the villain's is what the clues point to.
# what you notice | the trace's title | the trace | the sighting's title | what was noticed
tells:
  - $who is chewing a clove. | The watcher chews cloves | a little heap of chewed cloves | The prowler smelled of cloves | I never saw the face, but the whole lane smelled of cloves
  - $who leans on a stick with a three-pointed tip. | The watcher has a three-pointed stick | a patch of small dents, always in threes | The prowler walks with a stick | I never saw the face, but I heard it go by, step, step, tap
  - $who is folding a scrap of paper into a bird. | The watcher folds paper birds | five tiny paper birds, trodden flat | The prowler dropped a paper bird | I never saw the face, but the hands were busy the whole time, and they dropped a paper bird
  - $who wears a long green scarf, which is coming unravelled. | The watcher wears green wool | strands of green wool, caught at the height of a neck | The prowler wore a long scarf | I never saw the face, for it was wound up in a great long scarf
  - $who is peeling an apple, in one long ribbon. | The watcher peels apples in one piece | three apple peels, each in one unbroken ribbon | The prowler was peeling an apple | I never saw the face, only a little knife going round and round an apple
  - $who has one hand in a bandage that smells of camphor. | The watcher uses camphor | a twist of used bandage, reeking of camphor | The prowler has a hurt hand | I never saw the face, but one hand was all wrapped in white
  - $who cracks sunflower seeds between sentences. | The watcher eats sunflower seeds | a drift of sunflower husks | The prowler was cracking seeds | I never saw the face, but I heard a little crack and a spit, over and over
  - $who keeps a stick of blue chalk behind one ear. | The watcher carries blue chalk | the hours, tallied in blue chalk | The prowler left a blue smear | I never saw the face, but where it leaned on the wall there was blue chalk
  - $who is whittling a clothes peg. | The watcher whittles | a litter of shavings, and half a clothes peg | The prowler was whittling | I never saw the face, but it stood there paring at a bit of wood
# the clue's title | the gossip | the confession | what may be appealed to | the appeal | what mercy leads to
motives:
  - $villain's great debt has suddenly been promised | “$villain owed more than the roof's worth. Then last week the bailiffs were told that it would all be paid tomorrow, and they went away bowing.” | “Do you know what it is to wake every day already owing it? I only wanted one morning that was mine.” | the debt | You say that a debt is only money, and name the things that can't be paid back. $villain has been adding up that column too. | $villain works it off, a coin at a time, and is said to sleep well.
  - $villain has an old grudge against the town | “They turned $villain's mother out of doors, one winter, by a show of hands. $villain never said a word. Only lately I saw a list of who voted.” | “Thirty-one hands went up. I was nine, and I counted. I have said good morning to those hands for thirty years.” | the old wrong | You say the mother's name, which nobody here has said since. $villain's face comes apart. | There is a stone to $villain's mother now. It was put up by a show of hands.
  - $villain needs a fortune for a sick child | “$villain has a child away somewhere, with the sort of illness that has a price. There was no hope of raising it. Now a passage has been booked, for two.” | “She is seven. They told me the figure, and I thought, well, then, that is what I shall have to be.” | the child | You ask what the child will be told, when she is well enough to ask. $villain has no answer, and has looked for one. | A collection is got up, grudgingly, and then less so. The child lives.
  - $villain was passed over, and expects to rise | “$villain should have had $patron's place, and took it very nicely. Too nicely. And now has been measured for robes.” | “Twenty years I did the work, and was thanked for holding the door. I wanted to see their faces. That's all. I had not thought past the faces.” | the years of thankless work | You list what $villain has really done for this place, all of it, accurately. Nobody ever has. | $villain is given a hard, dull, necessary job, and does it superbly.
  - $villain is in the power of $faction | “A letter comes for $villain every month from $faction, and after it $villain can't eat. The last one said, this and then you're free. I happened to hold it to the light.” | “It was one small thing, years ago. Then a slightly larger thing, to hide it. You'd be surprised how few steps there are.” | the blackmail | You point out that there will be another letter next month, whatever happens here. $villain has always known it. | $villain tells the old secret in public. It turns out that nobody much cares.
  - $villain is secretly ready to leave for good | “$villain has sold everything, on the quiet, down to the spoons. You'd think that there wasn't going to be a $town next week.” | “I was born here, and I could see just where I'd be buried. I would have done anything to be somewhere else. Well, I did.” | the wish to get away | You describe the places that you have been, and how one arrives in each of them as oneself. $villain sits down. | $villain is sent away for life, with nothing. A card comes once, with a picture of the sea.
own_motive: $villain has a reason | “It's no secret what drives $villain, if you listen.” You do, and it comes to this. $motive | It comes out in a rush, and it is what you had heard. $motive “Put yourself in my place.” | what this is really about | You say what you think $villain is afraid of, plainly and without scorn. It is the first time that anyone has. | It is not friendship. But you and $villain can be in one room now, and each knows what the other was carrying.
# The innocent suspect's secret. what is found | the admission | afterwards
secrets:
  - a dark cloak and a shuttered lantern, both damp from last night | “All right! I go out at night. I'm courting someone, and our families would have fits.” | $suspect is married in the spring. Both families have fits, and then cake.
  - a bag of small coins, and a list of back doors | “I leave money on doorsteps. I came by it badly, long ago, and I'm putting it back. Don't you dare tell.” | Coins go on appearing on the doorsteps of $town. You never tell.
  - a notebook of everybody's comings and goings, in cipher | “It's a novel,” says $suspect, in agony. “I walk about at night, getting material.” | The novel comes out. You are in it, taller.
  - a blanket, a chewed rope, and a great deal of raw meat | “It's a stray. It's not allowed, and it's going to be enormous. I walk it after dark.” | $suspect is seen by daylight, being pulled along by something with huge feet.
  - a set of papers in another name, with $suspect's description | “I ran from an army, once. So I don't sleep much, and I notice who else is up.” | Somebody loses $suspect's old papers in a stove. It may have been you.
# thing | its text | the request | the thanks | afterwards
errands:
  - tin whistle | It is dented, and has been much loved. | “My brother's whistle has gone. It's all that came back of him. I had it last at $place.” | $who plays four notes, badly, and has to stop. | Some evenings a tin whistle is heard in $town, improving.
  - bundle of letters | They are tied with a bootlace, and were never sent. | “I hid some letters at $place, and now I daren't be seen fetching them. Don't read them.” | “You didn't read them? Well, somebody should.” $who goes off to post one. | $who has had an answer, and is unbearable.
  - spectacles | One lens is as thick as a biscuit. | “I put my spectacles down at $place, and I need them to look for them.” | $who puts them on. “Oh,” and then, politely, “I'd imagined you differently.” | $who tells everyone about you, and gets your face right.
  - wooden horse | It has three legs and a noble expression. | “My youngest left a toy horse at $place, and none of us has slept since.” | “You have saved five lives,” says $who. | A three-legged wooden horse has been given your name.
# Why the ally cares.
allies:
  - “$victim once did me a good turn, and I never returned it. If you're going somewhere nasty, I'd like to come.”
  - “I kept my head down the last time that something was wrong here. I didn't care for the view. Say the word, and I'll come.”
  - “I have had a run-in with $faction, and I came second. I'd welcome a return match, if you want company.”
# How the villain misleads.
lies:
  - “I hate to say it. But $suspect has been out at all hours, and won't say where. You might look round $suspect_place.” $villain seems truly sorry.
  - “If there's anything that I can do, anything. How much have you found out?” $villain listens closely. “Have you thought about $suspect? I only ask.”
  - “I'm sure that it's nobody from here. Certainly not $suspect, whatever people say about those night walks.” $villain sighs. “Do come and tell me before you do anything.”
opinions:
  patron:
    - “$about means well, and it's wearing to watch.”
    - “$about hasn't slept since this began.”
  villain:
    - “$about? Always so helpful. Always knows what's going on.”
    - “$about was asking after you, as it happens. Where you'd been, and so on.”
  suspect:
    - “$about is hiding something. Whether it's this, I couldn't say.”
    - “People have never taken to $about. It isn't evidence.”
  witness:
    - “$about notices things. Go and ask.”
    - “Nothing gets past $about, worse luck.”
  ally:
    - “$about is a good one to have behind you.”
    - “$about has been spoiling to do something about all this.”
  local:
    - “$about has troubles enough, without this.”
  victim:
    - “Poor $about. It could have been any of us, and I keep being glad that it wasn't.”
    - “I never knew $about as well as I'm now pretending.”
