# Names and numbers from SRD 5.2.1. See NOTICE. The shapes are in engine/heroes/fifth_data.py.
# A column such as {1: 2, 4: 3} gives the levels at which a number changes.
xp: [0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000, 85000, 100000, 120000, 140000, 165000, 195000, 225000,
  265000, 305000, 355000]
# Spell slots of each level, by caster level.
slots:
  - [2]
  - [3]
  - [4, 2]
  - [4, 3]
  - [4, 3, 2]
  - [4, 3, 3]
  - [4, 3, 3, 1]
  - [4, 3, 3, 2]
  - [4, 3, 3, 3, 1]
  - [4, 3, 3, 3, 2]
  - [4, 3, 3, 3, 2, 1]
  - [4, 3, 3, 3, 2, 1]
  - [4, 3, 3, 3, 2, 1, 1]
  - [4, 3, 3, 3, 2, 1, 1]
  - [4, 3, 3, 3, 2, 1, 1, 1]
  - [4, 3, 3, 3, 2, 1, 1, 1]
  - [4, 3, 3, 3, 2, 1, 1, 1, 1]
  - [4, 3, 3, 3, 3, 1, 1, 1, 1]
  - [4, 3, 3, 3, 3, 2, 1, 1, 1]
  - [4, 3, 3, 3, 3, 2, 2, 1, 1]
# The options of each step that a class has picks in.
choices:
  divine_order: [protector, thaumaturge]
  primal_order: [magician, warden]
  fighting_style: [archery, defense, great_weapon_fighting, two_weapon_fighting]
  land: [arid_land, polar_land, temperate_land, tropical_land]
  invocations: [agonizing_blast, armor_of_shadows, devils_sight, eldritch_mind, fiendish_vigor, repelling_blast]
options:
  protector: {trained: [martial, heavy]}
  thaumaturge: {picks: {cantrips: {1: 1}}}
  magician: {picks: {cantrips: {1: 1}}}
  warden: {trained: [martial, medium]}
  archery: {}
  defense: {}
  great_weapon_fighting: {}
  two_weapon_fighting: {}
  arid_land: {spells: {3: [blur, burning hands, fire bolt], 5: fireball, 7: blight, 9: wall of stone}}
  polar_land: {spells: {3: [fog cloud, hold person, ray of frost], 5: sleet storm, 7: ice storm, 9: cone of cold}}
  temperate_land:
    spells: {3: [misty step, shocking grasp, sleep], 5: lightning bolt, 7: freedom of movement, 9: tree stride}
  tropical_land: {spells: {3: [acid splash, ray of sickness, web], 5: stinking cloud, 7: polymorph, 9: insect plague}}
  agonizing_blast: {level: 2}
  armor_of_shadows: {spells: {1: mage armor}, uses: {mage armor: {1: 0}}}
  devils_sight: {level: 2}
  eldritch_mind: {}
  fiendish_vigor: {level: 2, spells: {1: false life}, uses: {false life: {1: 0}}}
  repelling_blast: {level: 2}
# Each package lists by itself the light that its pack holds. An increase is one point of an ability score.
classes:
  fighter:
    hit_die: 10
    saves: [strength, constitution]
    priority: [strength, constitution, dexterity, wisdom, charisma, intelligence]
    trained: [simple, martial, light, medium, heavy, shield]
    skills: [perception, athletics, persuasion, insight, survival, intimidation, acrobatics, history, animal_handling]
    attacks: {5: 2, 11: 3, 20: 4}
    pools: {second_wind: {1: 2, 4: 3, 10: 4}, action_surge: {2: 1, 17: 2}}
    traits: {1: [fighting_style, second_wind, weapon_mastery], 2: [action_surge, tactical_mind], 3: [improved_critical,
      remarkable_athlete], 4: ability_score_improvement, 5: [extra_attack, tactical_shift],
      7: additional_fighting_style, 9: [indomitable, tactical_master], 10: heroic_warrior, 11: two_extra_attacks,
      13: studied_attacks, 15: superior_critical, 18: survivor, 19: epic_boon, 20: three_extra_attacks}
    picks:
      skills: {1: 2}
      increases: {4: 2, 6: 4, 8: 6, 12: 8, 14: 10, 16: 12, 19: 14}
      fighting_style: {1: 1, 7: 2}
      masteries: {1: 3, 4: 4, 10: 5, 16: 6}
    prefers:
      species: dwarf
      background: soldier
      fighting_style: [defense, great_weapon_fighting]
      masteries: [longsword, greatsword, javelin, longbow, warhammer, battleaxe]
    packages:
      heavy_kit: {gold: 4, items: {chain_mail: 1, greatsword: 1, flail: 1, javelin: 8, dungeoneers_pack: 1, torch: 1}}
      light_kit: {gold: 11, items: {studded_leather_armor: 1, scimitar: 1, shortsword: 1, longbow: 1,
        dungeoneers_pack: 1, torch: 1}}
      gold_only: {gold: 155, buys: [chain_mail, shield, longsword, javelin, hooded_lantern]}
  rogue:
    hit_die: 8
    saves: [dexterity, intelligence]
    priority: [dexterity, constitution, wisdom, charisma, intelligence, strength]
    trained: [simple, martial_finesse, martial_light, light]
    skills: [stealth, perception, sleight_of_hand, investigation, persuasion, deception, acrobatics, insight, athletics,
      intimidation]
    figures: {sneak_attack: {1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}}
    traits: {1: [expertise, sneak_attack, thieves_cant, weapon_mastery], 2: cunning_action, 3: [steady_aim, fast_hands,
      second_story_work], 4: ability_score_improvement, 5: [cunning_strike, uncanny_dodge], 7: [evasion,
      reliable_talent], 9: supreme_sneak, 11: improved_cunning_strike, 13: use_magic_device, 14: devious_strikes,
      15: slippery_mind, 17: thiefs_reflexes, 18: elusive, 19: epic_boon, 20: stroke_of_luck}
    picks:
      skills: {1: 4}
      increases: {4: 2, 8: 4, 10: 6, 12: 8, 16: 10, 19: 12}
      expertise: {1: 2, 6: 4}
      masteries: {1: 2}
    prefers:
      species: halfling
      background: criminal
      expertise: [stealth, perception, sleight_of_hand]
      masteries: [shortsword, shortbow]
    packages:
      class_kit: {gold: 8, items: {leather_armor: 1, shortsword: 1, shortbow: 1, dagger: 2, thieves_tools: 1,
        burglars_pack: 1, hooded_lantern: 1}}
      gold_only: {gold: 100, buys: [studded_leather_armor, shortsword, dagger, thieves_tools, hooded_lantern]}
  cleric:
    hit_die: 8
    saves: [wisdom, charisma]
    priority: [wisdom, constitution, dexterity, strength, charisma, intelligence]
    trained: [simple, light, medium, shield]
    skills: [medicine, persuasion, insight, religion, history]
    casting: wisdom
    caster: full
    spells: {3: [aid, bless, cure wounds, lesser restoration], 5: [mass healing word, revivify], 7: [aura of life,
      death ward], 9: [greater restoration, mass cure wounds]}
    pools: {channel_divinity: {2: 2, 6: 3, 18: 4}}
    traits: {1: [spellcasting, divine_order], 2: [channel_divinity, divine_spark, turn_undead], 3: [disciple_of_life,
      life_domain_spells, preserve_life], 4: ability_score_improvement, 5: sear_undead, 6: blessed_healer,
      7: blessed_strikes, 10: divine_intervention, 14: improved_blessed_strikes, 17: supreme_healing, 19: epic_boon,
      20: greater_divine_intervention}
    picks:
      skills: {1: 2}
      increases: {4: 2, 8: 4, 12: 6, 16: 8, 19: 10}
      divine_order: {1: 1}
      cantrips: {1: 3, 4: 4, 10: 5}
      spells: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19, 18: 20,
        19: 21, 20: 22}
    prefers:
      species: dwarf
      background: acolyte
      divine_order: thaumaturge
      cantrips: [sacred flame, guidance, light, spare the dying, resistance, thaumaturgy]
      spells: [healing word, guiding bolt, cure wounds, bless, shield of faith, inflict wounds, spiritual weapon,
        hold person, command, prayer of healing, spirit guardians, dispel magic, sanctuary, bane, banishment,
        guardian of faith, flame strike, heal, harm, fire storm]
    packages:
      class_kit: {gold: 7, items: {chain_shirt: 1, shield: 1, mace: 1, holy_symbol: 1, priests_pack: 1, lamp: 1}}
      gold_only: {gold: 110, buys: [scale_mail, shield, mace, holy_symbol, hooded_lantern]}
  wizard:
    hit_die: 6
    saves: [intelligence, wisdom]
    priority: [intelligence, constitution, dexterity, wisdom, charisma, strength]
    trained: [simple]
    skills: [investigation, arcana, insight, history, medicine, religion, nature]
    expert_in: [arcana, investigation, history, medicine, nature, religion]
    casting: intelligence
    caster: full
    pools: {arcane_recovery: {1: 1}}
    traits: {1: [spellcasting, ritual_adept, arcane_recovery], 2: scholar, 3: [evocation_savant, potent_cantrip],
      4: ability_score_improvement, 5: memorize_spell, 6: sculpt_spells, 10: empowered_evocation, 14: overchannel,
      18: spell_mastery, 19: epic_boon, 20: signature_spells}
    picks:
      skills: {1: 2}
      increases: {4: 2, 8: 4, 12: 6, 16: 8, 19: 10}
      expertise: {2: 1}
      cantrips: {1: 3, 4: 4, 10: 5}
      spells: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 14: 18, 15: 19, 16: 21,
        17: 22, 18: 23, 19: 24, 20: 25}
    prefers:
      species: gnome
      background: sage
      initiate: mage armor
      cantrips: [fire bolt, light, ray of frost, shocking grasp, mage hand, acid splash, chill touch]
      spells: [mage armor, magic missile, shield, sleep, burning hands, false life, scorching ray, misty step, fireball,
        counterspell, knock, thunderwave, ice storm, greater invisibility, cone of cold, hold monster, chain lightning,
        disintegrate, finger of death, sunburst, meteor swarm]
    packages:
      class_kit: {gold: 5, items: {quarterstaff: 1, dagger: 2, spellbook: 1, scholars_pack: 1, lamp: 1}}
      gold_only: {gold: 55, buys: [dagger, light_crossbow, hooded_lantern]}
  barbarian:
    hit_die: 12
    saves: [strength, constitution]
    priority: [strength, constitution, dexterity, wisdom, charisma, intelligence]
    trained: [simple, martial, light, medium, shield]
    skills: [perception, athletics, survival, intimidation, nature, animal_handling]
    attacks: {5: 2}
    speed: {5: 10}
    pools: {rage: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}}
    figures: {rage_damage: {1: 2, 9: 3, 16: 4}}
    traits: {1: [rage, unarmored_defense, weapon_mastery], 2: [danger_sense, reckless_attack], 3: [primal_knowledge,
      frenzy], 4: ability_score_improvement, 5: [extra_attack, fast_movement], 6: mindless_rage, 7: [feral_instinct,
      instinctive_pounce], 9: brutal_strike, 10: retaliation, 11: relentless_rage, 13: improved_brutal_strike,
      14: intimidating_presence, 15: persistent_rage, 18: indomitable_might, 19: epic_boon, 20: primal_champion}
    picks:
      skills: {1: 2}
      increases: {4: 2, 8: 4, 12: 6, 16: 8, 19: 10}
      primal_knowledge: {3: 1}
      masteries: {1: 2, 4: 3, 10: 4}
    prefers:
      species: goliath
      background: soldier
      masteries: [greataxe, handaxe, greatsword, maul]
    packages:
      class_kit: {gold: 15, items: {greataxe: 1, handaxe: 4, explorers_pack: 1, torch: 1}}
      gold_only: {gold: 75, buys: [scale_mail, shield, battleaxe, javelin, torch]}
  bard:
    hit_die: 8
    saves: [dexterity, charisma]
    priority: [charisma, dexterity, constitution, wisdom, intelligence, strength]
    trained: [simple, light]
    skills: [persuasion, perception, deception, stealth, performance, investigation, insight, sleight_of_hand,
      acrobatics, arcana, history, intimidation, athletics, medicine, religion, nature, survival, animal_handling]
    casting: charisma
    caster: full
    spells: {20: [power word heal, power word kill]}
    pools: {bardic_inspiration: {1: charisma}}
    figures: {bardic_die: {1: 1d6, 5: 1d8, 10: 1d10, 15: 1d12}}
    traits: {1: [bardic_inspiration, spellcasting], 2: [expertise, jack_of_all_trades], 3: [bonus_proficiencies,
      cutting_words], 4: ability_score_improvement, 5: font_of_inspiration, 6: magical_discoveries, 7: countercharm,
      10: magical_secrets, 14: peerless_skill, 18: superior_inspiration, 19: epic_boon, 20: words_of_creation}
    picks:
      skills: {1: 3}
      increases: {4: 2, 8: 4, 12: 6, 16: 8, 19: 10}
      more_skills: {3: 3}
      expertise: {2: 2, 9: 4}
      cantrips: {1: 2, 4: 3, 10: 4}
      spells: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19, 18: 20,
        19: 21, 20: 22}
    prefers:
      species: human
      background: acolyte
      expertise: [persuasion, perception]
      cantrips: [vicious mockery, starry wisp, light, mage hand]
      spells: [healing word, dissonant whispers, sleep, thunderwave, cure wounds, faerie fire, shatter, hold person,
        hypnotic pattern, mass healing word, invisibility, knock, greater invisibility, mass cure wounds, hold monster]
    packages:
      class_kit: {gold: 19, items: {leather_armor: 1, dagger: 2, lute: 1, entertainers_pack: 1, bullseye_lantern: 1}}
      gold_only: {gold: 90, buys: [studded_leather_armor, dagger, light_crossbow, hooded_lantern]}
  druid:
    hit_die: 8
    saves: [intelligence, wisdom]
    priority: [wisdom, constitution, dexterity, intelligence, charisma, strength]
    trained: [simple, light, shield]
    skills: [perception, survival, nature, medicine, insight, animal_handling, arcana, religion]
    casting: wisdom
    caster: full
    spells: {1: speak with animals}
    pools: {wild_shape: {2: 2, 6: 3, 17: 4}}
    traits: {1: [spellcasting, druidic, primal_order], 2: [wild_shape, wild_companion], 3: [circle_of_the_land_spells,
      lands_aid], 4: ability_score_improvement, 5: wild_resurgence, 6: natural_recovery, 7: elemental_fury,
      10: natures_ward, 14: natures_sanctuary, 15: improved_elemental_fury, 18: beast_spells, 19: epic_boon,
      20: archdruid}
    picks:
      skills: {1: 2}
      increases: {4: 2, 8: 4, 12: 6, 16: 8, 19: 10}
      primal_order: {1: 1}
      land: {3: 1}
      cantrips: {1: 2, 4: 3, 10: 4}
      spells: {1: 4, 2: 5, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19, 18: 20,
        19: 21, 20: 22}
    prefers:
      species: elf
      lineage: wood_elf
      background: sage
      primal_order: warden
      land: arid_land
      initiate: [shield, ray of frost, light]
      cantrips: [produce flame, guidance, starry wisp, shillelagh, poison spray]
      spells: [healing word, cure wounds, thunderwave, entangle, faerie fire, moonbeam, barkskin, call lightning,
        revivify, lesser restoration, ice knife, ice storm, mass cure wounds, cone of cold, heal, sunbeam, fire storm]
    packages:
      class_kit: {gold: 9, items: {leather_armor: 1, shield: 1, quarterstaff: 1, sickle: 1, herbalism_kit: 1,
        explorers_pack: 1, torch: 1}}
      gold_only: {gold: 50, buys: [leather_armor, shield, quarterstaff, hooded_lantern]}
  monk:
    hit_die: 8
    saves: [strength, dexterity]
    priority: [dexterity, wisdom, constitution, strength, intelligence, charisma]
    trained: [simple, martial_light]
    skills: [acrobatics, insight, stealth, athletics, religion, history]
    attacks: {5: 2}
    speed: {2: 10, 6: 15, 10: 20, 14: 25, 18: 30}
    pools: {focus: {2: level}, uncanny_metabolism: {2: 1}}
    figures: {martial_arts: {1: 1d6, 5: 1d8, 11: 1d10, 17: 1d12}}
    traits: {1: [martial_arts, unarmored_defense], 2: [monks_focus, unarmored_movement, uncanny_metabolism],
      3: [deflect_attacks, open_hand_technique], 4: [ability_score_improvement, slow_fall], 5: [extra_attack,
      stunning_strike], 6: [empowered_strikes, wholeness_of_body], 7: evasion, 9: acrobatic_movement,
      10: [heightened_focus, self_restoration], 11: fleet_step, 13: deflect_energy, 14: disciplined_survivor,
      15: perfect_focus, 17: quivering_palm, 18: superior_defense, 19: epic_boon, 20: body_and_mind}
    picks:
      skills: {1: 2}
      increases: {4: 2, 8: 4, 12: 6, 16: 8, 19: 10}
    prefers:
      species: orc
      background: criminal
    packages:
      class_kit: {gold: 11, items: {spear: 1, dagger: 5, flute: 1, explorers_pack: 1, torch: 1}}
      gold_only: {gold: 50, buys: [quarterstaff, shortbow, hooded_lantern]}
  paladin:
    hit_die: 10
    saves: [wisdom, charisma]
    priority: [strength, charisma, constitution, wisdom, dexterity, intelligence]
    trained: [simple, martial, light, medium, heavy, shield]
    skills: [persuasion, athletics, insight, intimidation, medicine, religion]
    casting: charisma
    caster: half
    attacks: {5: 2}
    spells: {2: divine smite, 3: [protection from evil and good, shield of faith], 5: [find steed, aid, zone of truth],
      9: [beacon of hope, dispel magic], 13: [freedom of movement, guardian of faith], 17: [commune, flame strike]}
    uses: {divine smite: {2: 1}, find steed: {5: 1}}
    pools: {lay_on_hands: {1: five_a_level}, channel_divinity: {3: 2, 11: 3}}
    traits: {1: [lay_on_hands, spellcasting, weapon_mastery], 2: [fighting_style, paladins_smite], 3: [channel_divinity,
      oath_of_devotion_spells, sacred_weapon], 4: ability_score_improvement, 5: [extra_attack, faithful_steed],
      6: aura_of_protection, 7: aura_of_devotion, 9: abjure_foes, 10: aura_of_courage, 11: radiant_strikes,
      14: restoring_touch, 15: smite_of_protection, 18: aura_expansion, 19: epic_boon, 20: holy_nimbus}
    picks:
      skills: {1: 2}
      increases: {4: 2, 8: 4, 12: 6, 16: 8, 19: 10}
      fighting_style: {2: 1}
      masteries: {1: 2}
      spells: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 7: 7, 9: 9, 11: 10, 13: 11, 15: 12, 17: 14, 19: 15}
    prefers:
      species: dragonborn
      lineage: gold_dragon
      background: soldier
      fighting_style: defense
      masteries: [longsword, javelin]
      spells: [cure wounds, bless, divine favor, heroism, searing smite, lesser restoration, command, shining smite,
        revivify, death ward]
    packages:
      class_kit: {gold: 9, items: {chain_mail: 1, shield: 1, longsword: 1, javelin: 6, holy_symbol: 1, priests_pack: 1,
        lamp: 1}}
      gold_only: {gold: 150, buys: [chain_mail, shield, warhammer, javelin, holy_symbol, hooded_lantern]}
  ranger:
    hit_die: 10
    saves: [strength, dexterity]
    priority: [dexterity, wisdom, constitution, strength, intelligence, charisma]
    trained: [simple, martial, light, medium, shield]
    skills: [perception, stealth, survival, athletics, insight, investigation, nature, animal_handling]
    casting: wisdom
    caster: half
    attacks: {5: 2}
    speed: {6: 10}
    spells: {1: hunter's mark}
    uses: {hunter's mark: {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}}
    traits: {1: [spellcasting, favored_enemy, weapon_mastery], 2: [deft_explorer, fighting_style], 3: [hunters_lore,
      hunters_prey, colossus_slayer], 4: ability_score_improvement, 5: extra_attack, 6: roving, 7: defensive_tactics,
      9: expertise, 10: tireless, 11: superior_hunters_prey, 13: relentless_hunter, 14: natures_veil,
      15: superior_hunters_defense, 17: precise_hunter, 18: feral_senses, 19: epic_boon, 20: foe_slayer}
    picks:
      skills: {1: 3}
      increases: {4: 2, 8: 4, 12: 6, 16: 8, 19: 10}
      fighting_style: {2: 1}
      expertise: {2: 1, 9: 3}
      masteries: {1: 2}
      spells: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 7: 7, 9: 9, 11: 10, 13: 11, 15: 12, 17: 14, 19: 15}
    prefers:
      species: elf
      lineage: wood_elf
      background: criminal
      fighting_style: archery
      expertise: [stealth, perception]
      masteries: [longbow, shortsword]
      spells: [cure wounds, ensnaring strike, goodberry, entangle, fog cloud, aid, barkskin, lesser restoration,
        revivify, stoneskin]
    packages:
      class_kit: {gold: 7, items: {studded_leather_armor: 1, longbow: 1, shortsword: 1, scimitar: 1, explorers_pack: 1,
        torch: 1}}
      gold_only: {gold: 150, buys: [studded_leather_armor, longbow, shortsword, thieves_tools, hooded_lantern]}
  sorcerer:
    hit_die: 6
    saves: [constitution, charisma]
    priority: [charisma, constitution, dexterity, wisdom, intelligence, strength]
    trained: [simple]
    skills: [persuasion, deception, arcana, insight, intimidation, religion]
    casting: charisma
    caster: full
    spells: {3: [alter self, chromatic orb, command, dragon's breath], 5: [fear, fly], 7: [arcane eye, charm monster],
      9: [legend lore, summon dragon]}
    pools: {innate_sorcery: {1: 2}, sorcery_points: {2: level}}
    traits: {1: [spellcasting, innate_sorcery], 2: [font_of_magic, metamagic, quickened_spell], 3: [draconic_resilience,
      draconic_spells], 4: ability_score_improvement, 5: sorcerous_restoration, 6: elemental_affinity,
      7: sorcery_incarnate, 14: dragon_wings, 18: dragon_companion, 19: epic_boon, 20: arcane_apotheosis}
    picks:
      skills: {1: 2}
      increases: {4: 2, 8: 4, 12: 6, 16: 8, 19: 10}
      cantrips: {1: 4, 4: 5, 10: 6}
      spells: {1: 2, 2: 4, 3: 6, 4: 7, 5: 9, 6: 10, 7: 11, 8: 12, 9: 14, 10: 15, 11: 16, 13: 17, 15: 18, 17: 19, 18: 20,
        19: 21, 20: 22}
    prefers:
      species: dragonborn
      lineage: red_dragon
      background: acolyte
      cantrips: [fire bolt, ray of frost, shocking grasp, light, sorcerous burst, mage hand]
      spells: [magic missile, mage armor, shield, sleep, scorching ray, misty step, burning hands, fireball,
        counterspell, knock, ice storm, greater invisibility, cone of cold, chain lightning, disintegrate, fire storm,
        sunburst, meteor swarm]
    packages:
      class_kit: {gold: 28, items: {spear: 1, dagger: 2, arcane_focus: 1, dungeoneers_pack: 1, torch: 1}}
      gold_only: {gold: 50, buys: [dagger, light_crossbow, hooded_lantern]}
  warlock:
    hit_die: 8
    saves: [wisdom, charisma]
    priority: [charisma, constitution, dexterity, wisdom, intelligence, strength]
    trained: [simple, light]
    skills: [deception, investigation, arcana, intimidation, history, religion, nature]
    casting: charisma
    caster: pact
    pact_slots: {1: 1, 2: 2, 11: 3, 17: 4}
    pact_level: {1: 1, 3: 2, 5: 3, 7: 4, 9: 5}
    spells: {3: [burning hands, command, scorching ray, suggestion], 5: [fireball, stinking cloud], 7: [fire shield,
      wall of fire], 9: [geas, insect plague, contact other plane]}
    uses: {contact other plane: {9: 1}}
    pools: {magical_cunning: {2: 1}}
    traits: {1: [eldritch_invocations, pact_magic], 2: magical_cunning, 3: [dark_ones_blessing, fiend_spells],
      4: ability_score_improvement, 6: dark_ones_own_luck, 9: contact_patron, 10: fiendish_resilience,
      11: mystic_arcanum, 14: hurl_through_hell, 19: epic_boon, 20: eldritch_master}
    picks:
      skills: {1: 2}
      increases: {4: 2, 8: 4, 12: 6, 16: 8, 19: 10}
      invocations: {1: 1, 2: 3, 5: 5, 7: 6, 9: 7, 12: 8, 15: 9, 18: 10}
      cantrips: {1: 2, 4: 3, 10: 4}
      spells: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 11: 11, 13: 12, 15: 13, 17: 14, 19: 15}
    prefers:
      species: tiefling
      lineage: infernal
      background: acolyte
      invocations: [agonizing_blast, fiendish_vigor, armor_of_shadows, repelling_blast, eldritch_mind]
      cantrips: [eldritch blast, chill touch, mage hand, poison spray]
      spells: [hex, hellish rebuke, hideous laughter, misty step, hold person, hypnotic pattern, counterspell, bane,
        blight, hold monster]
    packages:
      class_kit: {gold: 15, items: {leather_armor: 1, dagger: 2, sickle: 1, arcane_focus: 1, book: 1, scholars_pack: 1,
        lamp: 1}}
      gold_only: {gold: 100, buys: [studded_leather_armor, dagger, light_crossbow, hooded_lantern]}
