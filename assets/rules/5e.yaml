# Names and numbers from SRD 5.2.1. See NOTICE.
scores: [strength, dexterity, constitution, intelligence, wisdom, charisma]
# Each skill's ability.
skills: {
  acrobatics: dexterity, animal_handling: wisdom, arcana: intelligence, athletics: strength, deception: charisma,
  history: intelligence, insight: wisdom, intimidation: charisma, investigation: intelligence, medicine: wisdom,
  nature: intelligence, perception: wisdom, performance: charisma, persuasion: charisma, religion: intelligence,
  sleight_of_hand: dexterity, stealth: dexterity, survival: wisdom}
approaches:
  notice: [perception]
  listen: [perception]
  sneak: [stealth]
  persuade: [persuasion]
  deceive: [deception]
  threaten: [intimidation]
  read_person: [insight]
  force: [athletics]
  unlock: [sleight_of_hand]
  climb: [athletics]
  jump: [athletics, acrobatics]
  swim: [athletics]
  throw: [dexterity]
  steal: [sleight_of_hand]
  track: [survival]
  heal: [medicine]
  repair: [intelligence]
  perform: [performance]
  tame: [animal_handling]
  escape: [acrobatics, athletics]
  endure: [constitution]
# Level 5, so that one hero can stand in for a low-level party. `skills` holds whole bonuses.
heroes:
  - name: Bryn Halloway
    role: a fighter
    about: You guarded caravans until the last one stopped paying, and you have never yet left a job half done.
    max_hp: 44
    armour: 18
    attacks: 2
    scores: {strength: 18, dexterity: 14, constitution: 14, intelligence: 8, wisdom: 12, charisma: 12, hit_die: 10}
    skills: {athletics: 7, perception: 4, intimidation: 4, persuasion: 4, survival: 4, strength_save: 7, constitution_save: 5}
    pools: {hit_dice: 5}
    weapons:
      - {name: longsword, damage: 1d8+4, attack: 7}
      - {name: javelin, damage: 1d6+4, attack: 7, ranged: true}
      - {name: fists, damage: 5, attack: 7}
    gear:
      - {name: longsword, aliases: [sword, blade], text: "Plain, well kept, and notched near the hilt."}
      - {name: javelin, text: "Ash, with an iron head."}
      - {name: shield, text: "The caravan company's colours have mostly flaked off."}
      - {name: lantern, text: "Hooded, and full of oil."}
      - {name: potion of healing, heals: 2d4+2, text: "A mouthful of something red."}
  - name: Tamsin Reed
    role: a ranger
    about: You know the back way to everywhere, and you would rather be past a sentry than through one.
    max_hp: 44
    armour: 16
    attacks: 2
    scores: {strength: 10, dexterity: 18, constitution: 14, intelligence: 10, wisdom: 14, charisma: 10, hit_die: 10}
    skills: {stealth: 10, perception: 5, survival: 5, athletics: 3, animal_handling: 5, sleight_of_hand: 7,
             strength_save: 3, dexterity_save: 7}
    pools: {hit_dice: 5}
    weapons:
      - {name: longbow, damage: 1d8+4, attack: 9, ranged: true}
      - {name: shortsword, damage: 1d6+4, attack: 7}
      - {name: fists, damage: 1, attack: 3}
    gear:
      - {name: longbow, aliases: [bow, arrows], text: "Yew, and as tall as you are."}
      - {name: shortsword, aliases: [sword, blade], text: "For when the bow is too late."}
      - {name: lantern, text: "Hooded, and full of oil."}
      - {name: potion of healing, heals: 2d4+2, text: "A mouthful of something red."}
  - name: Osric Vell
    role: a paladin
    about: You swore to offer every enemy a way out, and you are strong enough to afford it.
    max_hp: 44
    armour: 18
    attacks: 2
    scores: {strength: 16, dexterity: 10, constitution: 14, intelligence: 8, wisdom: 12, charisma: 16, hit_die: 10}
    skills: {persuasion: 6, intimidation: 6, athletics: 6, insight: 4, religion: 2, wisdom_save: 4, charisma_save: 6}
    pools: {hit_dice: 5}
    weapons:
      - {name: warhammer, damage: 1d8+5, attack: 6}
      - {name: fists, damage: 4, attack: 6}
    gear:
      - {name: warhammer, aliases: [hammer], text: "Your oath is cut into the haft, where your hand covers it."}
      - {name: shield, text: "White once."}
      - {name: lantern, text: "Hooded, and full of oil."}
      - {name: potion of healing, heals: 2d4+2, text: "A mouthful of something red."}
# What an imported creature is given when neither the module nor the bestiary has figures for it.
stand_in:
  max_hp: 16
  armour: 12
  scores: {dexterity: 12}
  weapons: [{name: blow, damage: 1d6+2, attack: 4}]
# Names that older modules use, and the bestiary entry that stands for each.
older_names: {
  thug: tough, goblin: goblin warrior, hobgoblin: hobgoblin warrior, bugbear: bugbear warrior, kobold: kobold warrior,
  gnoll: gnoll warrior, orc: tough, veteran: warrior veteran, cult fanatic: cultist fanatic, acolyte: priest acolyte,
  tribal warrior: warrior infantry, soldier: warrior infantry, lizardfolk: scout, drow: priest acolyte, duergar: spy,
  merfolk: merfolk skirmisher, sahuagin: sahuagin warrior, minotaur: minotaur of baphomet, centaur: centaur trooper,
  flying sword: animated flying sword, poisonous snake: venomous snake, giant poisonous snake: giant venomous snake}
