scores: [strength, constitution, size, dexterity, appearance, intelligence, power, education, luck, sanity]
# Each skill's base value. Dodge starts at half of dexterity.
skills: {
  accounting: 5, animal_handling: 5, anthropology: 1, appraise: 5, archaeology: 1, art_craft: 5, charm: 15, climb: 20,
  computer_use: 5, credit_rating: 0, disguise: 5, dodge: 0, drive_auto: 20, electrical_repair: 10, electronics: 1,
  fast_talk: 5, fighting: 25, firearms: 20, first_aid: 30, history: 5, intimidate: 15, jump: 20, language: 1, law: 5,
  library_use: 20, listen: 20, locksmith: 1, mechanical_repair: 10, medicine: 1, natural_world: 10, navigate: 10,
  occult: 5, persuade: 10, pilot: 1, psychoanalysis: 1, psychology: 10, ride: 5, science: 1, sleight_of_hand: 10,
  spot_hidden: 25, stealth: 20, survival: 10, swim: 20, throw: 20, track: 10}
approaches:
  notice: [spot_hidden]
  listen: [listen]
  sneak: [stealth]
  persuade: [persuade, charm]
  deceive: [fast_talk]
  threaten: [intimidate]
  read_person: [psychology]
  force: [strength]
  unlock: [locksmith]
  climb: [climb]
  jump: [jump]
  swim: [swim]
  throw: [throw]
  steal: [sleight_of_hand]
  track: [track]
  heal: [first_aid]
  repair: [mechanical_repair]
  perform: [art_craft]
  tame: [animal_handling, natural_world]
  escape: [dexterity]
  endure: [constitution]
heroes:
  - name: Frances Ashby
    role: a newspaper reporter
    about: You have covered inquests for nine years, and you know how a story sounds when it has been agreed beforehand.
    max_hp: 11
    scores: {strength: 50, constitution: 60, size: 50, dexterity: 60, appearance: 60, intelligence: 75, power: 65, education: 70}
    skills: {spot_hidden: 65, psychology: 60, persuade: 60, fast_talk: 55, library_use: 65, listen: 55, stealth: 45,
             dodge: 40, fighting: 45, first_aid: 40, locksmith: 30, accounting: 35, history: 40, climb: 40}
    pools: {sanity: 65, luck: 60}
    weapons:
      - {name: umbrella, damage: 1d6, attack: 45, skill: fighting}
      - {name: fists, damage: 1d3, attack: 45, skill: fighting}
    gear:
      - {name: electric torch, aliases: [flashlight], text: "A nickel torch with a new battery."}
      - {name: notebook, aliases: [pencil], text: "Half full, in a shorthand that nobody else can read."}
      - {name: umbrella, text: "Ash-handled, and heavier than it looks."}
  - name: Owen Tregarth
    role: a retired police sergeant
    about: Twenty-two years on the docks left you a bad knee, a small pension and the habit of trying doors.
    max_hp: 13
    scores: {strength: 70, constitution: 65, size: 70, dexterity: 50, appearance: 45, intelligence: 60, power: 60, education: 55}
    skills: {spot_hidden: 60, psychology: 50, intimidate: 65, persuade: 40, listen: 50, law: 50, track: 45, stealth: 35,
             dodge: 40, fighting: 65, first_aid: 50, locksmith: 45, library_use: 35, climb: 35, swim: 45}
    pools: {sanity: 60, luck: 55}
    weapons:
      - {name: walking stick, damage: 1d6+1d4, attack: 65, skill: fighting}
      - {name: fists, damage: 1d3+1d4, attack: 65, skill: fighting}
    gear:
      - {name: police lantern, aliases: [torch, lamp], text: "You never got round to handing it in."}
      - {name: walking stick, text: "Blackthorn. It is for the knee, mostly."}
      - {name: hip flask, aliases: [brandy], heals: 1d3, text: "One good swallow of brandy is left."}
  - name: Leela Nair
    role: a hospital chemist
    about: You spend your days proving what is really in the bottle, and you have stopped trusting labels.
    max_hp: 10
    scores: {strength: 45, constitution: 55, size: 45, dexterity: 70, appearance: 60, intelligence: 80, power: 70, education: 80}
    skills: {science: 70, medicine: 55, first_aid: 65, spot_hidden: 60, library_use: 60, charm: 55, persuade: 45,
             psychology: 45, listen: 45, stealth: 50, dodge: 50, fighting: 40, accounting: 45, sleight_of_hand: 40}
    pools: {sanity: 70, luck: 65}
    weapons:
      - {name: pocket knife, damage: 1d4, attack: 40, skill: fighting}
      - {name: fists, damage: 1d3, attack: 40, skill: fighting}
    gear:
      - {name: electric torch, aliases: [flashlight], text: "A pen torch, made for looking down throats."}
      - {name: pocket knife, text: "Two blades, both clean."}
      - {name: field dressing, aliases: [bandage], heals: 1d3, text: "Sealed in waxed paper."}
# What an imported creature is given when the module prints no figures for it.
stand_in:
  max_hp: 11
  scores: {dexterity: 50}
  weapons: [{name: blow, damage: 1d6, attack: 40, skill: fighting}]
