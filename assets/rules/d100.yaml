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
  see: [spot_hidden]
  nerve: [power]
  think: [intelligence]
  lore: [education, history, occult, natural_world, science, medicine, law, appraise, archaeology, anthropology, accounting, language, navigate]
# What `judge` calls the skills that have several kinds.
full_names: {fighting: fighting_brawl, firearms: firearms_handgun}
lasting_pools: [sanity, luck]
conditions: [percentile/conditions]
# Bouts of madness, by a d10. In a fight, those under `helpless` take away the hero's turns; the rest give a penalty die.
bouts:
  in_company: [blank, sense, violence, paranoia, mistaken, faint, flight, outburst, phobia, mania]
  alone: [blank_hours, robbed, beaten, wreckage, belief, seeking, shut_in, wandering, phobia, mania]
  helpless: [faint, flight, outburst]
# What an imported creature is given when the module prints no figures for it.
stand_in:
  max_hp: 11
  scores: {dexterity: 50}
  weapons: [{name: blow, damage: 1d6, attack: 40, skill: fighting}]
