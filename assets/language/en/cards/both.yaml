# Rule cards that hold in both systems.
# The first of a card's names is its title.
turn:
  names: Your turn in a fight, action economy, bonus action, bonus actions, turns
  text: >-
    You have a move, a bonus action and an action. The action ends your turn, so do the others first, or put them on one
    line. What the rules don't allow is refused, and costs nothing. "What can I do?" lists your moves.
zones:
  names: Movement and range, movement, moving, zones, distance, range, reach
  text: >-
    A fight is a row of four zones, 30 feet apart. Those in one zone are within reach of each other. A move crosses one
    zone, or two at a speed of 60. An attack moves you as far as it needs to, and becomes a dash if that is too far. You
    can also close in, fall back or take cover.
surprise:
  names: Surprise and ambush, surprise, ambush, stances
  text: >-
    Foes who haven't noticed you can be slipped past, or struck first with the odds in your favour. Wary ones bar the
    way until you talk them down, sneak past or fight. Lurking ones spring when you act, unless you find them first.
    Against foes who are ready, your attack waits for your turn.
morale:
  names: Morale, surrender
  text: >-
    A foe tests its nerve at a third of its hit points, and when its leader falls: a DC 13 Wisdom save, or a POW roll.
    If it fails it runs, or yields if it is the last of its kind and can speak. Undead, constructs, oozes, plants and
    the fearless never break.
fleeing:
  names: Fleeing and parley, fleeing, flee, running away, parley
  text: >-
    Fleeing takes you back the way you came. With a foe in reach it needs a check, or they strike as you go. Each group
    can be talked down once. That is harder in a fight that they are winning, and hardest while their leader is strong.
defeat:
  names: Defeat, losing a fight, capture, deadly games
  text: >-
    In an ordinary game nobody dies when the whole party falls. You wake an hour later with half of your hit points,
    rescued, robbed or captured. In a deadly game the dying roll it out, and death is final. After a fight that is won,
    the fallen come round in ten minutes with 1 hit point.
companions:
  names: Companions, sidekicks, orders
  text: >-
    Up to three companions travel with you. They fight and heal by themselves. An order costs no time and stands until
    the next: tell one whom to attack, or to stay back, guard you, heal you or save their spells.
fitting:
  names: Fitted foes, fitting, encounter balance
  text: >-
    Modules are written for four or five players, so foes are fitted to your party when you first meet them. Their
    numbers are cut first, then their hit points and damage. The log shows each change, and no die is ever altered.
attitude:
  names: Attitude and persuasion, attitude, persuasion, intimidation, bribes, promises
  text: >-
    Each person's attitude to you runs from −2 to 2, and helps or hinders your rolls with them. After a refusal, a
    promise or a piece of evidence earns another roll with the odds improved. Persuasion, a threat, a bribe and a lie
    get one roll each. A kept promise gains 2 and a broken one loses 2.
improvising:
  names: Improvised actions, improvising
  text: >-
    Try anything. If it could fail and that would matter, it becomes a check with the skill that fits, and the world
    keeps the result. Ask "could I …?" first to hear the skill and the stakes. Questions cost no time.
idea:
  names: The idea roll, idea roll, idea
  text: >-
    When you are stuck, make an idea roll on your Intelligence. You get the nearest lead whether you pass or fail, and a
    failed attempt at it is open again. Failing costs half an hour.
darkness:
  names: Darkness and light, darkness, darkvision, fighting in the dark
  text: >-
    In a dark place, anyone who has no light and can't see in the dark is hindered in attacking and in searching. In
    fifth edition, attacks on them also have advantage.
