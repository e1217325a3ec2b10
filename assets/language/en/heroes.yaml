# The words of making a hero, and of the sheet.

# Each step's title, and its hint.
steps:
  class: [Class, "What you do when there is trouble."]
  species: [Species]
  lineage: [Lineage]
  background: [Background, "What you did before. It gives skills, a feat and higher scores."]
  feat: [Extra feat, "Humans start with a second one."]
  method: [How to get your scores]
  scores: [Ability scores, "Give each ability one of the numbers. Your background raises some of them next."]
  bought_scores: [Ability scores, "Scores of 14 and 15 cost two points each."]
  background_increases: [Background increases, "Add 2 to one score and 1 to another, or 1 to all three."]
  increases: [Increases from levels, "No score can pass 20."]
  divine_order: [Divine order]
  primal_order: [Primal order]
  fighting_style: [Fighting style]
  land: [Your circle's land, "Its spells are always ready."]
  invocations: [Eldritch invocations]
  keen_senses: [Keen senses, "Elves are trained in one of these."]
  skills: [Class skills, "Those that you already have are left out."]
  more_skills: [More skills]
  primal_knowledge: [Primal knowledge, "One more barbarian skill."]
  expertise: [Expertise, "Your proficiency bonus counts twice in these."]
  cleric_cantrips: [Cleric cantrips from your feat]
  cleric_spell: [Cleric spell from your feat, "You can cast it once a day with no slot."]
  druid_cantrips: [Druid cantrips from your feat]
  druid_spell: [Druid spell from your feat, "You can cast it once a day with no slot."]
  wizard_cantrips: [Wizard cantrips from your feat]
  wizard_spell: [Wizard spell from your feat, "You can cast it once a day with no slot."]
  cantrips: [Cantrips, "Small spells that you can cast as often as you like."]
  spells: [Spells, "Each casting spends a slot. Those that you already have are left out."]
  equipment: [Equipment]
  purchases: [Shopping, "Your background adds 50 gp. You keep what you don't spend."]
  masteries: [Weapon masteries, "Each gives a trick with one kind of weapon."]
  name: [Name]
  occupation: [Occupation]
  characteristics: [Characteristics, "Give each one of the numbers."]
  bought_characteristics: [Characteristics, "Share the points among all eight."]
  age: [Age, "Years bring Education. From 40 they cost you body and looks. Under 20 you are luckier, but less grown."]
  age_losses: [What age costs you, "Share out the points that you lose."]
  weapon: [Weapon]
  tools: [In your pockets, "You also carry an electric torch."]
  occupation_points: [Occupation skills, "Each is your chance in a hundred."]
  interest_points: [Interests, "These points can go to any skill."]
# The title of one pick at a new level.
single_steps:
  increases: Raise an ability score by 1
  fighting_style: Choose a fighting style
  land: Choose your circle's land
  invocations: Learn an invocation
  more_skills: Learn a skill
  primal_knowledge: Learn a skill
  expertise: Become expert in a skill
  cantrips: Learn a cantrip
  spells: Learn a spell
  masteries: Master a weapon

fault: "{step}: {fault}"
fault_system: "There are no rules called “{system}”. Use 5e or d100."
fault_level: "A hero's level is from 1 to {most}, not {level}."
fault_step: "This hero has no step called “{step}”."
fault_not_open: "There is no open choice called “{step}”."
fault_unknown: "“{answer}” is not one of the choices."
fault_count: "Choose {count}. You have chosen {given}."
fault_repeated: "{option} is chosen too often. The most is {most}."
fault_range: "{option} must be from {least} to {most}."
fault_assign: "Use each of these once: {values}."
fault_over: "That is {amount} more than you have."
fault_under: "You have {amount} still to place."
fault_text: "Write from 1 to {most} characters."

role: "{species} {calling}"
fists: fists
gold: "{count:,} gp"
silver: "{count} sp"
copper: "{count} cp"
single: "{name}"
several: "{name} ×{count}"
rise: "{old} to {new}"
background_note: "Raises {abilities}. Skills: {skills}. {feat}: {note}"
skill_note: "Uses {ability}."
spell_note: "Level {level}. {about}"
improvised: Played as an improvised action
weapon_note: "{damage} {properties}."
light_note: "Light armour: AC {armour} plus Dexterity."
medium_note: "Medium armour: AC {armour} plus up to 2 for Dexterity."
heavy_note: "Heavy armour: AC {armour}."
shield_note: "+{armour} AC. It rules out two-handed weapons."
arm_note: "{damage} damage. {text}"
occupation_note: "{skills}. Points from {ability}; Credit Rating {least} to {most}."

# The screen
screen_step: "Make a hero · Step {number} of {total} · {title}"
screen_review: Make a hero · Your sheet
screen_chosen: "{given} of {count} chosen"
screen_placed: "{given} of {count} points placed"
screen_left: "Left to spend: {left}"
screen_recommended: recommended
button_back: Esc Back
button_leave: Esc Cancel
button_next: Enter Next
button_begin: Enter Begin
button_finish: Ctrl+F Finish as recommended
keys_one: "↑↓ choose · Tab scroll the sheet"
keys_several: "↑↓ move · Space tick · Del clear · R recommended"
keys_assign: "↑↓ move · ←→ swap with a lower or higher number · R recommended"
keys_points: "↑↓ move · ←→ change · Del clear · R recommended"
keys_steps: "↑↓ move · ←→ by {step} · - + by 1 · Del clear · R recommended"
keys_text: Type a name, or keep this one
keys_review: "↑↓ scroll"

# The sheet
sections: {
  vitals: At a glance, scores: Scores, saves: Saving throws, skills: Skills, attacks: Attacks, pools: Resources,
  features: Features, spells: Spells, conditions: Conditions, scars: Scars, coins: Coins, inventory: Carrying}
standing: "Level {level}, {xp:,} of {next:,} XP"
standing_top: "Level {level}, {xp:,} XP"
left: "{left}/{limit}"
health_extra: "{left}/{limit} +{extra}"
slots: "Level {level} slots"
exhaustion: "Exhaustion {level}"
range: "{feet} ft"
to_hit: "{bonus:+} to hit"
resists: "Resists {type}"
cantrips: Cantrips
spell_level: "Level {level}"
free_casts: "{name} ({count} free a day)"
at_will: "{name} (at will)"
# Traits that only stand for a choice, or for something shown elsewhere on the sheet.
idle: (no effect in this game)
idle_traits: [
  draconic_flight, fast_hands, halfling_nimbleness, hunters_lore, large_form, memorize_spell, naturally_stealthy,
  powerful_build, second_story_work, slow_fall, stonecunning, thieves_cant, trance, wild_companion, wild_resurgence]
unlisted_traits: [
  ability_score_improvement, additional_fighting_style, bonus_proficiencies, circle_of_the_land_spells,
  damage_resistance, divine_order, draconic_ancestry, draconic_spells, eldritch_invocations, elven_lineage, epic_boon,
  evocation_savant, fiend_spells, fiendish_legacy, fighting_style, giant_ancestry, gnomish_lineage, hunters_prey,
  keen_senses, life_domain_spells, metamagic, oath_of_devotion_spells, otherworldly_presence, primal_order, skillful,
  spellcasting, versatile]

given_names: {
  dragonborn: Rhogan Ashscale, dwarf: Dagna Ironvein, elf: Aelin Farbough, gnome: Wick Tumblebrass,
  goliath: Thalka Greycairn, halfling: Merrit Goodbarrow, human: Wren Calloway, orc: Ushka Redhand,
  tiefling: Calix Morrow, investigator: Alex Whitlock}
about:
  barbarian: You come from hard country, and you have brought some of it with you.
  bard: You have a song for most occasions, and a story for the rest.
  cleric: You were called, and you have not yet been told that you may stop.
  druid: You listen to growing things, and lately they have been uneasy.
  fighter: You have made a trade of being the one still standing.
  monk: You own very little, and you have never needed a weapon.
  paladin: You made a promise, and you mean to be worth it.
  ranger: You are at home wherever the road gives out.
  rogue: You notice what is locked, and wonder why.
  sorcerer: You never studied magic. It simply arrived.
  warlock: You made a bargain, and so far it has been kept.
  wizard: You believe that anything can be understood, given a quiet hour.
  reporter: You ask the second question, the one that people hoped you would forget.
  private_detective: You are paid by the day to learn what people hide.
  police_officer: You have walked a beat long enough to know when a street is too quiet.
  doctor: You have signed certificates that you did not quite believe.
  nurse: You have sat through many long nights, and heard what is said in them.
  professor: You know one subject to the bottom, and it is deeper than you expected.
  antiques_dealer: You can tell what a thing is worth, and sometimes where it has been.
  parish_priest: People tell you things, and you have to carry them.
  lawyer: You read the small print, and you remember who wanted it there.
  mechanic: You trust anything that you can take apart.
  burglar: You know how a house sounds when it is really empty.
  war_veteran: You came home, which you had not planned for.
  sailor: You have seen things at sea that you no longer mention ashore.
  actor: You can be anybody for an evening.

# Names that are not simply the id with capitals.
names: {
  hit_points: Hit points, spell_attack: Spell attack, spell_dc: Spell DC, damage_bonus: Damage bonus,
  magic: Magic points, noisy_armour: Noisy armour, halfling_luck: Luck, stones_endurance: Stone's Endurance,
  monks_focus: Monk's Focus, lands_aid: Land's Aid, dark_ones_blessing: Dark One's Blessing,
  dark_ones_own_luck: Dark One's Own Luck, devils_sight: Devil's Sight, paladins_smite: Paladin's Smite,
  hunters_lore: Hunter's Lore, superior_hunters_prey: Superior Hunter's Prey, thieves_cant: Thieves' Cant,
  superior_hunters_defense: Superior Hunter's Defense, thiefs_reflexes: Thief's Reflexes, natures_ward: Nature's Ward,
  natures_sanctuary: Nature's Sanctuary, natures_veil: Nature's Veil, second_story_work: Second-Story Work,
  two_weapon_fighting: Two-Weapon Fighting, two_handed: Two-handed, self_restoration: Self-Restoration,
  magic_initiate_cleric: Magic Initiate (Cleric), magic_initiate_druid: Magic Initiate (Druid),
  magic_initiate_wizard: Magic Initiate (Wizard), standard_array: Standard array, four_dice: Roll the dice,
  point_buy: Point buy, quick_array: Quick array, rolled_in_order: Roll the dice, shared_points: Point buy,
  class_kit: Class kit, heavy_kit: Heavy kit, light_kit: Light kit, gold_only: Gold to spend, no_weapon: Nothing}

notes:
  fighter: Heavy armour and any weapon. Hardy, and the simplest to play.
  rogue: Stealth, locks and many skills, with one telling blow a turn.
  cleric: An armoured healer whose prayers also burn.
  wizard: Frail, with the widest choice of spells.
  barbarian: Rage makes you hit harder and shrug off wounds.
  bard: A talker with many skills, whose magic helps friends and muddles foes.
  druid: Nature's magic, healing, and the shapes of beasts.
  monk: Fast and unarmoured, with many blows a turn.
  paladin: An armoured knight who heals by touch and smites.
  ranger: An archer and tracker with a little magic.
  sorcerer: Frail, with a few spells that you can bend.
  warlock: A strong blast at will, and a few spells that a short rest restores.
  dragonborn: Breathes an element and resists it. Sees in the dark.
  dwarf: More hit points, resists poison, and sees in the dark.
  elf: Keen senses, a little magic, hard to charm. Sees in the dark.
  gnome: Small, with a mind that shakes off magic. Sees in the dark.
  goliath: Huge and quick, and able to shrug off a blow.
  halfling: Small, brave and lucky.
  human: An extra skill, an extra feat, and a reroll each day.
  orc: Stays up after a felling blow, once a day. Sees in the dark.
  tiefling: Fiendish magic and a resistance. Sees in the dark.
  black_dragon: Acid.
  blue_dragon: Lightning.
  brass_dragon: Fire.
  bronze_dragon: Lightning.
  copper_dragon: Acid.
  gold_dragon: Fire.
  green_dragon: Poison.
  red_dragon: Fire.
  silver_dragon: Cold.
  white_dragon: Cold.
  high_elf: Prestidigitation, and later Detect Magic and Misty Step.
  wood_elf: Faster. Druidcraft, and later Longstrider and Pass without Trace.
  drow: Dancing Lights, and later Faerie Fire and Darkness.
  forest_gnome: Minor Illusion and Speak with Animals.
  rock_gnome: Mending and Prestidigitation.
  infernal: Resists fire. Fire Bolt, and later Hellish Rebuke and Darkness.
  abyssal: Resists poison. Poison Spray, and later Ray of Sickness and Hold Person.
  chthonic: Resists necrotic harm. Chill Touch, and later False Life and Ray of Enfeeblement.
  standard_array: 15, 14, 13, 12, 10 and 8, placed as you like.
  four_dice: Six rolls of 4d6, keeping the best three dice. Going back doesn't roll again.
  point_buy: Spend 27 points on scores from 8 to 15.
  quick_array: 80, 70, 60, 60, 50, 50, 50 and 40, placed as you like.
  rolled_in_order: Each characteristic is rolled for you. Going back doesn't roll again.
  shared_points: Share 460 points among the eight.
  strength: Lifting, forcing and hitting hard.
  dexterity: Speed, stealth, aim and dodging.
  constitution: Hit points and stamina.
  intelligence: Reasoning and recall.
  wisdom: Noticing things, and keeping your head.
  charisma: Winning people over.
  size: Hit points, and the weight behind a blow.
  appearance: First impressions.
  power: Will. Your Sanity starts at this.
  education: What you know. It gives occupation points.
  no_weapon: You rely on your wits, or your fists.
  cleave: "Cleave: a hit carries on into a second foe."
  graze: "Graze: even a miss does a little damage."
  nick: "Nick: a second light weapon strikes without your bonus action."
  push: "Push: a hit drives the foe back."
  sap: "Sap: a hit hinders the foe's next attack."
  slow: "Slow: a hit slows the foe."
  topple: "Topple: a hit may knock the foe down."
  vex: "Vex: a hit helps your next attack on that foe."
  alert: Quicker to act when a fight starts.
  skilled: Three more skills.
  savage_attacker: Once a turn, the better of two rolls for weapon damage.
  magic_initiate: Two cantrips, and a spell that is free once a day.
  magic_initiate_cleric: Two cleric cantrips and a spell.
  magic_initiate_druid: Two druid cantrips and a spell.
  magic_initiate_wizard: Two wizard cantrips and a spell.
  protector: Heavy armour and martial weapons.
  thaumaturge: One more cantrip, and better Arcana and Religion.
  magician: One more cantrip, and better Arcana and Nature.
  warden: Medium armour and martial weapons.
  archery: +2 to hit with ranged weapons.
  defense: +1 AC in armour.
  great_weapon_fighting: With two hands on a weapon, no damage die counts less than 3.
  two_weapon_fighting: Your second weapon does its full damage.
  arid_land: Fire Bolt, Burning Hands, Blur, and later Fireball.
  polar_land: Ray of Frost, Fog Cloud, Hold Person, and later Sleet Storm.
  temperate_land: Shocking Grasp, Sleep, Misty Step, and later Lightning Bolt.
  tropical_land: Acid Splash, Ray of Sickness, Web, and later Stinking Cloud.
  agonizing_blast: Eldritch Blast adds your Charisma to its damage.
  armor_of_shadows: Mage Armor at will.
  devils_sight: You see in any darkness.
  eldritch_mind: Wounds seldom break your concentration.
  fiendish_vigor: False Life at will.
  repelling_blast: Eldritch Blast drives foes back.
  noisy_armour: Your armour hinders Stealth.
  darkvision: You see in the dark.
  breath_weapon: Breathe your element over several foes.
  dwarven_resilience: Poison seldom takes hold.
  dwarven_toughness: One more hit point a level.
  fey_ancestry: Hard to charm.
  gnomish_cunning: Advantage on saves of the mind.
  stones_endurance: Take 1d12 plus Constitution off a blow.
  brave: Hard to frighten.
  halfling_luck: A 1 on the d20 is rolled again.
  resourceful: A reroll after each long rest.
  adrenaline_rush: A quick dash that gives temporary hit points.
  relentless_endurance: Once a day, a felling blow leaves you 1 hit point.
  rage: More damage, and half damage from weapons.
  unarmored_defense: A second ability adds to AC without armour.
  weapon_mastery: A trick with each mastered weapon.
  danger_sense: Advantage on Dexterity saves.
  reckless_attack: Easier to hit with, and easier to be hit.
  frenzy: Extra damage when raging and reckless.
  extra_attack: Two attacks for one action.
  second_wind: Heal 1d10 plus your level as a bonus action.
  action_surge: A second action in one turn.
  tactical_mind: Spend a Second Wind to add 1d10 to a failed check.
  improved_critical: A 19 is a critical hit too.
  remarkable_athlete: Advantage on initiative and Athletics.
  scholar: Expertise in one field of study.
  expertise: Twice your proficiency in chosen skills.
  sneak_attack: Extra damage once a turn, with advantage or an ally near.
  cunning_action: Dash, disengage or hide as a bonus action.
  steady_aim: Stand still for advantage on an attack.
  cunning_strike: Trade Sneak Attack dice for a trick.
  uncanny_dodge: Halve a hit as a reaction.
  channel_divinity: Fuel for your holy powers.
  divine_spark: Heal a friend or hurt a foe.
  turn_undead: Put the undead to flight.
  disciple_of_life: Your healing spells heal more.
  preserve_life: Share out healing among the badly hurt.
  sear_undead: Turning also burns.
  sacred_weapon: Add Charisma to your weapon's attacks.
  lay_on_hands: Heal by touch, from a pool.
  bardic_inspiration: Give a friend a die to add to a roll.
  jack_of_all_trades: Half your proficiency in every other skill.
  cutting_words: Take your die off a foe's roll.
  font_of_inspiration: A short rest restores your inspiration.
  wild_shape: Take the form of a beast.
  lands_aid: Thorns for foes, and healing for a friend.
  martial_arts: Better blows, and one more as a bonus action.
  monks_focus: Points for flurries, dodges and dashes.
  uncanny_metabolism: Once a day, regain focus and health as a fight starts.
  deflect_attacks: Turn aside part of a hit.
  open_hand_technique: Your flurry can floor a foe.
  stunning_strike: A hit may stun.
  favored_enemy: Free casts of Hunter's Mark.
  colossus_slayer: 1d8 more to a wounded foe, once a turn.
  innate_sorcery: A minute of stronger spells.
  font_of_magic: Trade sorcery points and slots.
  quickened_spell: Cast as a bonus action for 2 points.
  draconic_resilience: More hit points, and scales for armour.
  pact_magic: A short rest restores your slots.
  magical_cunning: Once a day, regain half of your slots.
  dark_ones_blessing: Temporary hit points when a foe falls.
  arcane_recovery: Once a day, a short rest restores some slots.
  ritual_adept: Cast rituals with no slot.
  potent_cantrip: A cantrip that fails still does half damage.
