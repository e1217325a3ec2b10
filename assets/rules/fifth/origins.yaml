# Names and numbers from SRD 5.2.1. See NOTICE. The shapes are in engine/heroes/fifth_data.py.
array: [15, 14, 13, 12, 10, 8]
point_costs: {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9}
point_budget: 27
# Every background takes its gold in place of its equipment.
background_gold: 50
# For a pick of any skill, most useful first.
useful_skills: [perception, stealth, persuasion, investigation, athletics, insight, deception, sleight_of_hand, survival]
# What is on sale at creation, besides the arms and armour that the hero is trained in.
shop: [potion_of_healing, torch, hooded_lantern, healers_kit, thieves_tools, rope, grappling_hook, crowbar, holy_symbol]
species:
  dragonborn:
    traits: {1: [draconic_ancestry, breath_weapon, damage_resistance, darkvision], 5: draconic_flight}
    pools: {breath_weapon: {1: proficiency}}
    lineages:
      black_dragon: &acid {resistances: acid, figures: {breath_type: {1: acid}}}
      blue_dragon: &lightning {resistances: lightning, figures: {breath_type: {1: lightning}}}
      brass_dragon: &fire {resistances: fire, figures: {breath_type: {1: fire}}}
      bronze_dragon: *lightning
      copper_dragon: *acid
      gold_dragon: *fire
      green_dragon: {resistances: poison, figures: {breath_type: {1: poison}}}
      red_dragon: *fire
      silver_dragon: &cold {resistances: cold, figures: {breath_type: {1: cold}}}
      white_dragon: *cold
  dwarf:
    traits: {1: [darkvision, dwarven_resilience, dwarven_toughness, stonecunning]}
    resistances: poison
  elf:
    traits: {1: [darkvision, elven_lineage, fey_ancestry, keen_senses, trance]}
    picks: {keen_senses: {1: 1}}
    lineages:
      high_elf:
        spells: {1: prestidigitation, 3: detect magic, 5: misty step}
        uses: {detect magic: {3: 1}, misty step: {5: 1}}
      wood_elf:
        speed: {1: 5}
        spells: {1: druidcraft, 3: longstrider, 5: pass without trace}
        uses: {longstrider: {3: 1}, pass without trace: {5: 1}}
      drow:
        spells: {1: dancing lights, 3: faerie fire, 5: darkness}
        uses: {faerie fire: {3: 1}, darkness: {5: 1}}
  gnome:
    size: small
    traits: {1: [darkvision, gnomish_cunning, gnomish_lineage]}
    lineages:
      forest_gnome: {spells: {1: [minor illusion, speak with animals]}, uses: {speak with animals: {1: proficiency}}}
      rock_gnome: {spells: {1: [mending, prestidigitation]}}
  goliath:
    speed: {1: 5}
    traits: {1: [giant_ancestry, stones_endurance, powerful_build], 5: large_form}
    pools: {stones_endurance: {1: proficiency}}
  halfling:
    size: small
    traits: {1: [brave, halfling_nimbleness, halfling_luck, naturally_stealthy]}
  human:
    traits: {1: [resourceful, skillful, versatile]}
    pools: {heroic_inspiration: {1: 1}}
    picks: {feat: {1: 1}, more_skills: {1: 1}}
  orc:
    traits: {1: [adrenaline_rush, darkvision, relentless_endurance]}
    pools: {adrenaline_rush: {1: proficiency}, relentless_endurance: {1: 1}}
  tiefling:
    traits: {1: [darkvision, fiendish_legacy, otherworldly_presence]}
    spells: {1: thaumaturgy}
    lineages:
      infernal:
        resistances: fire
        spells: {1: fire bolt, 3: hellish rebuke, 5: darkness}
        uses: {hellish rebuke: {3: 1}, darkness: {5: 1}}
      abyssal:
        resistances: poison
        spells: {1: poison spray, 3: ray of sickness, 5: hold person}
        uses: {ray of sickness: {3: 1}, hold person: {5: 1}}
      chthonic:
        resistances: necrotic
        spells: {1: chill touch, 3: false life, 5: ray of enfeeblement}
        uses: {false life: {3: 1}, ray of enfeeblement: {5: 1}}
backgrounds:
  acolyte: {abilities: [intelligence, wisdom, charisma], feat: magic_initiate_cleric, skills: [insight, religion]}
  criminal: {abilities: [dexterity, constitution, intelligence], feat: alert, skills: [sleight_of_hand, stealth]}
  sage: {abilities: [constitution, intelligence, wisdom], feat: magic_initiate_wizard, skills: [arcana, history]}
  soldier: {abilities: [strength, dexterity, constitution], feat: savage_attacker, skills: [athletics, intimidation]}
feats:
  alert: {}
  skilled: {picks: {more_skills: {1: 3}}}
  savage_attacker: {}
  magic_initiate_cleric: {traits: {1: magic_initiate}, initiate: cleric}
  magic_initiate_druid: {traits: {1: magic_initiate}, initiate: druid}
  magic_initiate_wizard: {traits: {1: magic_initiate}, initiate: wizard}
# What is recommended to a Magic Initiate.
initiates:
  cleric: [guidance, light, sacred flame, healing word, cure wounds, bless]
  druid: [guidance, produce flame, starry wisp, healing word, cure wounds]
  wizard: [fire bolt, light, ray of frost, shield, magic missile]
