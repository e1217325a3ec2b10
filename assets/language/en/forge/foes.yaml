# Each ladder names bestiary entries. In fifth edition a fight is made from those that the budget allows.
gang: [bandit, tough, spy, bandit captain, warrior veteran, tough boss, gladiator, assassin]
villain: [noble, priest acolyte, scout, spy, cultist fanatic, knight, guard captain, mage, assassin, archmage]
friend: [guard, scout, spy, warrior veteran, gladiator]
families:
  wild:
    words: wolf wolves werewolf bear beast beasts
    ladder: [mastiff, wolf, black bear, dire wolf, giant boar, werewolf, owlbear, shambling mound, treant]
    d100: great hound | great hounds | bite
  deep:
    words: kraken shark crab crabs tentacle tentacles
    ladder: [giant crab, constrictor snake, sahuagin warrior, giant toad, merrow, chuul, water elemental, hydra, aboleth]
    d100: drowned thing | drowned things | claw
  frost:
    words: yeti giant giants troll trolls
    ladder: [mastiff, wolf, ice mephit, dire wolf, polar bear, winter wolf, troll, frost giant, remorhaz]
    d100: white ape | white apes | claw
  sand:
    words: scorpion scorpions snake snakes mummy
    ladder: [venomous snake, giant lizard, dust mephit, giant hyena, ankheg, giant scorpion, mummy, earth elemental, purple worm]
    d100: grave jackal | grave jackals | bite
  dead:
    words: undead zombie zombies skeleton skeletons vampire vampires ghost ghosts haunted necromancer ghoul ghouls
    ladder: [giant rat, skeleton, zombie, shadow, ghoul, ghast, wight, ghost, vampire spawn, wraith, vampire]
    d100: walking corpse | walking corpses | grip
  made:
    words: clockwork robot robots golem golems automaton machine machines steampunk
    ladder: [mastiff, animated flying sword, animated armor, gargoyle, flesh golem, shield guardian, stone golem, iron golem]
    d100: automaton | automatons | fist
  fiend:
    words: demon demons devil devils hell eldritch cosmic alien aliens
    ladder: [stirge, dretch, darkmantle, imp, gibbering mouther, hell hound, barbed devil, vrock, hezrou, horned devil]
    d100: faceless thing | faceless things | grip
  goblin:
    words: goblin goblins orc orcs ogre ogres
    ladder: [goblin minion, goblin warrior, hobgoblin warrior, bugbear warrior, ogre, hobgoblin captain, ettin, oni]
    d100: tunnel dweller | tunnel dwellers | claw
  dragon:
    words: dragon dragons kobold kobolds wyrm volcano
    ladder: [kobold warrior, giant lizard, white dragon wyrmling, red dragon wyrmling, wyvern, young green dragon, young red dragon, adult red dragon]
    d100: great lizard | great lizards | bite
  spider:
    words: spider spiders insect insects bee bees wasp
    ladder: [stirge, giant wolf spider, giant wasp, giant spider, ettercap, phase spider, drider]
    d100: bloated spider | bloated spiders | bite
# What a bestiary entry is called, and several of them, where that isn't its own name with an s.
names:
  wolf: wolf | wolves
  dire wolf: dire wolf | dire wolves
  winter wolf: winter wolf | winter wolves
  werewolf: werewolf | werewolves
  mummy: mummy | mummies
  animated armor: suit of animated armor | suits of animated armor
  vampire spawn: vampire spawn | vampire spawn
  oni: oni | oni
weapons: {gang: cudgel, villain: knife, friend: stick}
counts: [a lone $one, two $many, three $many, four $many, five $many, six $many, seven $many]
# Said in the opening when the theme asks for a family.
omens:
  wild: Things have been howling round $town, and coming closer to do it.
  deep: Things have been coming up out of the water lately, and not all of them go back.
  frost: There have been footprints round $town lately, much too large.
  sand: Things that sting and things that were buried have both been seen abroad lately.
  dead: And the dead of $town have not been lying quiet. Nobody goes out alone.
  made: Lately the machines of $town have been seen going about on errands of their own.
  fiend: Lately things have been seen round $town that do not belong in this world.
  goblin: There are drums under the ground at night, and small, sharp faces at the edge of the light.
  dragon: Something with scales has moved in near $town, and its lesser kin are getting bold.
  spider: And everywhere there are webs and combs, and a rustling of too many legs.
