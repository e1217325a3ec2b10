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
  see: [perception, investigation]
  nerve: [wisdom]
  think: [intelligence]
  lore: [arcana, history, nature, religion, medicine, investigation, survival]
conditions: [fifth/conditions, fifth/stances, fifth/spell_effects]
# The traits that act as a lasting condition would.
traits:
  danger_sense: {helps: dexterity_save}
  improved_critical: {critical_from: 19}
  remarkable_athlete: {helps: [initiative, athletics]}
  eldritch_mind: {helps: concentration_save}
  noisy_armour: {hinders: stealth}
  fey_ancestry: {helps: charmed_save}
  brave: {helps: frightened_save}
  gnomish_cunning: {helps: [intelligence_save, wisdom_save, charisma_save]}
  dwarven_resilience: {helps: poisoned_save}
  magic_resistance: {helps: spell_save}
  darkvision: {sees_in_dark: true}
  devils_sight: {sees_in_dark: true}
  blindsight: {sees_in_dark: true}
  truesight: {sees_in_dark: true}
# How much of each pool a short rest gives back.
short_rest: {second_wind: 1, rage: 1, channel_divinity: 1, wild_shape: 1, action_surge: 99, focus: 99, adrenaline_rush: 99}
# The XP of the foes for one character, by level.
budgets:
  low: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400]
  moderate: [75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200]
  high: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200, 22000]
# What an imported creature is given when neither the module nor the bestiary has figures for it.
stand_in:
  max_hp: 16
  armour: 12
  scores: {dexterity: 12}
  weapons: [{name: blow, damage: 1d6+2, attack: 4, type: bludgeoning}]
  xp: 50
