# The plot that the forge builds on, in the fields of its own structures. `$name` is filled by the forge, and `{name}`
# from the conflict's entry below: the goal, what the witness tells, the secret, and the good and the bad end.
frame:
  opening: "{premise} You have come to $town to settle it, and you have until $deadline."
  brief: “I've heard how things stand, and I don't like it.” $patron draws you aside. “But knowing is one thing, and showing is another. Find what has been hidden, and people will have to listen.”
  goal: "{goal}"
  clock: The matter is closing
  portents:
    - Someone who used to greet you crosses the street. The other side of the story has got there first.
    - A boy runs by with news. Papers are being carried out of $villain_place by the armful.
    - People have begun to speak of your trouble in the past tense, as a thing that is settled.
  told: "It has happened before | what went on before | “{told}”"
  found: The $relic has been hidden away | an empty wrapper, labelled for the $relic. Someone has written across it, “Not to be shown, whoever asks.”
  paper: It was no accident | a private memorandum. The date on it is earlier than the start of your trouble, and your trouble is item three.
  plan: "What is really going on | {secret} The $relic would prove it."
  dilemma: Someone catches at your sleeve. The same thing is happening to them, they say, and they heard that you were doing something about it. They don't know where to begin.
  kind: sit down and tell them what you have learned | It takes longer than you can spare. It is strange to hear your own story come out as advice. | A stranger writes to say that it worked, and that they have told someone else how.
  quick: say that you must finish this first | They nod, and say that of course they understand. | You never learn how it went for the stranger who caught your sleeve.
  prize: $relic | The $relic lies here, among everything else that was not meant to be seen. | take the $relic | It is just as you remembered, and you were not imagining things. The papers under it tell the rest, and all are signed by $villain_full.
  won: "{won}"
  late: "It is $deadline, and the matter is closed without you. {late}"
conflicts:
  unpaid:
    goal: Prove what you are owed, and get paid.
    told: You're the fourth this year. It's always the same. The work is wonderful until the bill comes.
    secret: The money for your fee was set aside long ago, and spent. There was never any plan to pay.
    won: Your fee is counted out to the last coin. Three others who were owed come to shake your hand.
    late: Your work is much admired in $town, and you go on being owed for it.
  demands:
    goal: Prove what was agreed, and get the work called finished.
    told: The last one did it over eleven times. In the end they used the first version, and paid for none.
    secret: The changes were never about the work. While it is unfinished, nothing has to be signed for.
    won: The work is declared finished, in writing. You sleep until noon, and nobody sends a note.
    late: Next morning there is a note about one more small change.
  credit:
    goal: Prove that the work is yours.
    told: I asked one simple question about how it was done, and was told that it was too deep to explain.
    secret: Your drafts were copied as you made them, and your name was scraped from every sheet but one.
    won: The announcement is made again, with your name in it. People ask how you did it, and you can tell them.
    late: The prize is given, and you are asked to hold the coats.
  blame:
    goal: Find out what really happened, and clear your name.
    told: Your name was being said before anyone knew that there was anything to be blamed for. I thought that odd.
    secret: The fault was known in good time, and you were picked for it as the one least likely to fight.
    won: The finding is struck out and the true one read aloud. Some people apologise, and you note which.
    late: It goes into the record as your doing, and the record travels ahead of you.
  dismissal:
    goal: Learn why you were turned out, and get your due.
    told: Your chair was promised to somebody a month before they found any fault with you.
    secret: Your place was traded for a favour, and the reasons were written afterwards.
    won: You are paid all that is due, and offered your chair back. It is very pleasant to be able to think about it.
    late: Someone else has your chair, and has already had it lowered.
  overwork:
    goal: Find what holds you here, and get free.
    told: The one before you thought that it would ease off after the busy season. There is no other season.
    secret: The work is made to be endless. What you finish by night is unpicked by morning, and billed twice.
    won: You put out the lamp and leave while it is still light. Nothing falls down.
    late: You sit down again. It is only until things ease off.
  bullying:
    goal: Show who sets the pack on, and end it.
    told: It was me, the year before you. I was so glad when it stopped that I never asked where it had gone.
    secret: The whispers all start in one place, and everyone who repeats them is afraid of being next.
    won: One after another, people say that it was done to them too. By the end there is no pack left.
    late: They will tire of you some day, and start on someone else.
  deposit:
    goal: Prove that the damage is a lie, and get your money back.
    told: That same stain has been paid for by five tenants running. I was the second.
    secret: The damage was written down before you ever moved in, and is charged to everyone who leaves.
    won: Your pledge comes back in full, and so do five others.
    late: A new tenant is being shown round, and is standing on the stain.
  home:
    goal: Prove your right to stay.
    told: They did it to the floor below. First nothing gets mended, then the rent goes up, then you're gone.
    secret: Your rooms are already promised to someone richer, and the law is on your side if you can show it.
    won: You turn your own key in your own door. On the stairs, someone has actually come to mend things.
    late: Your belongings look very small in the street.
  neighbour:
    goal: Prove where the line lies, and win back your peace.
    told: The people before you didn't move for the air, whatever they said. They lasted two winters.
    secret: The nuisance is deliberate. Whoever gives up and goes leaves the ground to be had cheaply.
    won: That night you lie awake listening to nothing at all, and it is wonderful.
    late: It starts again that night, a little closer.
  household:
    goal: Show who has carried the house, and set it fair.
    told: I lodged there before you. I kept meaning to say something, and then I had paid for a year.
    secret: Each of the household has been told a different tale of who owes what, and only one gains by it.
    won: The shares are chalked on the kitchen wall, and for a wonder they are kept to.
    late: You pay the difference again, and wash the pot.
  inheritance:
    goal: Learn what the dead really wanted, and see it done.
    told: I was called in to witness a paper, near the end. It wasn't the one that they read out.
    secret: The last wishes were plain and fair, and were put out of sight before the family gathered.
    won: The true wishes are read out, with a line for each of you. The house is quiet that night for the first time.
    late: The house is sold, and the family meets only at funerals.
  pressure:
    goal: Win the right to choose your own road.
    told: There was another in your family who wanted a different life, you know. Ask yourself who, and what became of it.
    secret: The one who holds you back was once held back in just the same way, and has kept the proof ever since.
    won: Nobody says that you were right. But on the morning you leave, there is food packed for the road.
    late: Everything is arranged, and everyone tells you how happy you must be.
  heartbreak:
    goal: Learn the truth, and lay the promise to rest.
    told: I thought that you knew. We all thought so, or we told ourselves that we did.
    secret: It ended long before you were told, and nothing that you could have done would have changed it.
    won: It has been said aloud at last. It hurts, and then one morning you notice that it hurts less.
    late: You go over it again that night, looking for the place where it was your fault.
  friendship:
    goal: Learn what really came between you.
    told: I've heard it from both of you now, and do you know, you each tell it as the one who was left.
    secret: One thing was done in a weak moment, and all the coldness since has been to keep from owning it.
    won: Both tales are told in one room, and between them they make the true one.
    late: You will nod to each other at other people's weddings.
  loan:
    goal: Prove the debt, and collect it.
    told: You too? I was told that I was the only one who could be asked.
    secret: There has been money to repay you for months. You were put last because you would never make a scene.
    won: The debt is paid. You find that you had missed the trust more than the money.
    late: It will certainly be next month.
  fraud:
    goal: Unmask the swindler, and get the money back.
    told: It took in my cousin, and he's a magistrate. He's too ashamed to say so. They count on that.
    secret: The same tale has been told in six towns under six names, and the takings have not yet been moved.
    won: The money goes back to a long queue of people, each of whom had thought that they were the only fool.
    late: In the next town, someone with an honest face is taking rooms.
  workmanship:
    goal: Uncover what was botched, and have it made good.
    told: They did ours. Lean on nothing, that's my advice.
    secret: The sound materials that you paid for were sold on, and the gap was painted over.
    won: It is all done again, properly, at no charge. You lean on things for the pleasure of it.
    late: That night you hear it start to drip.
  partnership:
    goal: Prove your share of what you built.
    told: The sign painter had the order months ago. One name, he was told, and leave no room.
    secret: There are two sets of books, and you have only ever been shown the poor one.
    won: Your half is written down where nobody can unwrite it. What you build next is up to you.
    late: You pass the door sometimes. They have kept your colours.
  officials:
    goal: Find where your petition went, and get it sealed.
    told: I came about a small matter myself. That was nine years ago. They let me keep a kettle here.
    secret: Your papers were in order from the first day. They were put aside so that nobody need decide.
    won: The seal comes down. It takes about a second.
    late: The window closes. You may apply again, on a different form.
  contest:
    goal: Get a fair trial of your worth, and pass it.
    told: I saw your last attempt. It was better than they let you think.
    secret: You were nearer the mark than you were ever told, and the true marks have been kept from you.
    won: The list goes up. You read it three times, and your name is on it every time.
    late: The list goes up without you. There is always next year.
  theft:
    goal: Track down the $relic, and take it back.
    told: Same corner, same hour, every week. It all goes to one place before it's sold.
    secret: It was no chance snatch. You were watched, and what was taken has not left $town yet.
    won: You have it back, with one new scratch, of which you grow rather fond.
    late: For years you will look for it in every shop window.
  illness:
    goal: Find the cause of the sickness, and its remedy.
    told: I've seen one other case like it, and that one got well. Nobody would tell me how.
    secret: The sickness has a cause and a treatment, and both have been kept quiet.
    won: Toward morning the breathing eases. Someone asks, crossly, whether there is anything to eat.
    late: You go back to the bedside with empty hands, and the watch goes on.
  grief:
    goal: Find what was left for you, and say goodbye.
    told: You were talked of all the time, you know. There was something put by for you, but it was cleared out with the rest.
    secret: What you never said was known all along, and an answer was left for you.
    won: You say it aloud, in the old room, all of it. The quiet afterwards is only quiet.
    late: The rooms are cleared. You will have to carry it a while longer.
  missing:
    goal: Follow the trail, and bring the lost one home.
    told: I saw them, not an hour after. They were trying to get home, and someone called them the other way.
    secret: The one you are looking for is alive and near, and is being kept from coming back.
    won: Behind the last door is someone who knows your step. You go home together, and you check the latch twice.
    late: You leave a lamp in the window, and the door ajar.
  journey:
    goal: Find a way through, and arrive.
    told: Everyone is stranded just here, and has been for years. The inn does very well.
    secret: There is an open road, and travellers are kept from hearing of it.
    won: You arrive late and filthy. Already it is turning into a good story.
    late: You are told that there may be something tomorrow.
  disaster:
    goal: Learn why the defences failed, and save what can be saved.
    told: We were told that it had all been made safe. I never saw anyone come to do it.
    secret: The warning came in good time and was put in a drawer, and the worst can still be turned aside.
    won: In the morning you count heads, and then count again. Everything else can be rebuilt.
    late: You save what you can carry.
  accident:
    goal: Prove how it really happened.
    told: I saw the whole thing. Then somebody called, and explained to me that I hadn't.
    secret: There were witnesses, and each has been given a reason to forget.
    won: The true account is entered, and the costs go where they belong. In time you can pass the place without flinching.
    late: Their version is the one that is written down.
  quarrel:
    goal: Get to the bottom of the quarrel, and settle it.
    told: It didn't start where you think it did. You only came in at the loud part.
    secret: The quarrel is a screen for something that would be much harder to admit.
    won: It is all out at last, and smaller in daylight than it had looked.
    late: It is never spoken of again, and it never goes away.
