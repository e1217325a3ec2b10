# The features that are used by name. `power` is in the vocabulary of engine/powers.py, and may hold {level}, {proficiency},
# {tier} (1, and one more at levels 5, 11 and 17), an ability's modifier, or any of the sheet's figures.
# `pool` pays for it, `dc` is the ability behind its save, and `trait` is what grants it, if not its own id.
# Those that the vocabulary can't hold whole are finished in engine/rules/fifth/features.py.
second_wind: {pool: second_wind, power: {time: bonus, target: self, heal: 1d10, plus: level}}
action_surge: {pool: action_surge, power: {time: free, target: self}}
rage: {pool: rage, power: {time: bonus, target: self, inflicts: [{condition: raging, rounds: 100}]}}
reckless_attack: {power: {time: free, target: self, inflicts: [{condition: reckless, until: your_turn_starts}]}}
steady_aim: {power: {time: bonus, target: self, inflicts: [{condition: steady, until: your_turn_starts}]}}
cunning_strike: {dc: dexterity, power: {time: free, "on": hitting, save: dexterity, inflicts: [{condition: prone}]}}
bardic_inspiration: {pool: bardic_inspiration, power: {time: bonus, target: ally, range: 60, inflicts: [{condition: "inspired_{bardic_die}", rounds: 600}]}}
divine_spark: {pool: channel_divinity, power: {range: 30, save: constitution, half: true, plus: modifier, damage: [{dice: 1d8, type: radiant}]}}
healing_spark: {trait: divine_spark, pool: channel_divinity, power: {target: ally, range: 30, heal: 1d8, plus: modifier}}
turn_undead: {pool: channel_divinity, power: {range: 30, targets: 20, only: undead, save: wisdom, inflicts: [{condition: turned, rounds: 10}]}}
preserve_life: {pool: channel_divinity, power: {target: ally, range: 30}}
wild_shape: {pool: wild_shape, power: {time: bonus, target: self, temp_hp: "{level}", inflicts: [{condition: wild_shape, rounds: 600}]}}
lands_aid: {pool: wild_shape, power: {range: 60, area: true, targets: 2, save: constitution, half: true, damage: [{dice: 2d6, type: necrotic}]}}
flurry_of_blows: {trait: monks_focus, pool: focus, power: {time: bonus}}
patient_defense: {trait: monks_focus, pool: focus, power: {time: bonus, target: self, inflicts: [{condition: dodging, until: your_turn_starts}]}}
stunning_strike: {pool: focus, dc: wisdom, power: {time: free, "on": hitting, save: constitution, inflicts: [{condition: stunned, until: your_turn_starts}]}}
lay_on_hands: {power: {time: bonus, target: ally}}
sacred_weapon: {pool: channel_divinity, power: {time: free, target: self}}
innate_sorcery: {pool: innate_sorcery, power: {time: bonus, target: self, inflicts: [{condition: innate_sorcery, rounds: 10}]}}
font_of_magic: {pool: sorcery_points, cost: 2, power: {time: bonus, target: self}}
quickened_spell: {pool: sorcery_points, cost: 2, power: {time: free, target: self}}
magical_cunning: {pool: magical_cunning, power: {time: long, target: self}}
breath_weapon: {pool: breath_weapon, dc: constitution, power: {range: 15, area: true, targets: 2, save: dexterity, half: true, damage: [{dice: "{tier}d10", type: "{breath_type}"}]}}
adrenaline_rush: {pool: adrenaline_rush, power: {time: bonus, target: self, temp_hp: "{proficiency}"}}
