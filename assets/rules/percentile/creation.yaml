# The shapes are in engine/heroes/percentile_steps.py. Rolls are multiplied by five.
dice: {strength: 3d6, constitution: 3d6, size: 2d6+6, dexterity: 3d6, appearance: 3d6, intelligence: 2d6+6, power: 3d6,
  education: 2d6+6}
luck_dice: 3d6
array: [80, 70, 60, 60, 50, 50, 50, 40]
point_budget: 460
# After those that the occupation needs, most useful first.
priority: [power, intelligence, constitution, dexterity, size, strength, appearance]
usual_age: 32
oldest: 89
ages:
  15: {education: 5, loss: 5, among: [strength, size], luck_rolls: 2}
  20: {checks: 1}
  40: {checks: 2, loss: 5, appearance: 5}
  50: {checks: 3, loss: 10, appearance: 10}
  60: {checks: 4, loss: 20, appearance: 15}
  70: {checks: 4, loss: 40, appearance: 20}
  80: {checks: 4, loss: 80, appearance: 25}
highest_skill: 90
untaught: [computer_use, electronics, mythos, cthulhu_mythos]
# What the recommended spread aims at: for an occupation's skills in order, and then for interests.
occupation_targets: [70, 60, 60, 55, 50, 45, 40, 40]
useful_skills: {spot_hidden: 60, fighting: 50, dodge: 45, listen: 50, first_aid: 45, stealth: 45, library_use: 45}
always_carried: [electric_torch]
occupations:
  reporter:
    skills: [spot_hidden, library_use, persuade, psychology, fast_talk, listen, history, art_craft]
    points: education
    credit: [10, 30]
    weapon: umbrella
    tools: [notebook, camera]
  private_detective:
    skills: [spot_hidden, psychology, fast_talk, stealth, library_use, locksmith, law, disguise]
    points: [dexterity, strength]
    credit: [10, 30]
    weapon: revolver
    tools: [lock_picks, hip_flask]
  police_officer:
    skills: [spot_hidden, fighting, intimidate, firearms, psychology, first_aid, law, track]
    points: [strength, dexterity]
    credit: [10, 30]
    weapon: truncheon
    tools: [handcuffs, notebook]
  doctor:
    skills: [first_aid, medicine, psychology, spot_hidden, persuade, science, library_use, language]
    points: education
    credit: [30, 80]
    weapon: pocket_knife
    tools: [doctors_bag, notebook]
  nurse:
    skills: [first_aid, spot_hidden, listen, psychology, medicine, charm, persuade, science]
    points: education
    credit: [10, 30]
    weapon: pocket_knife
    tools: [field_dressing, matches]
  professor:
    skills: [library_use, history, persuade, language, science, psychology, occult, archaeology]
    points: education
    credit: [20, 70]
    weapon: walking_stick
    tools: [notebook, magnifying_glass]
  antiques_dealer:
    skills: [appraise, spot_hidden, history, charm, library_use, occult, accounting, art_craft]
    points: education
    credit: [30, 60]
    weapon: walking_stick
    tools: [magnifying_glass, notebook]
  parish_priest:
    skills: [persuade, psychology, listen, library_use, history, occult, language, first_aid]
    points: education
    credit: [10, 50]
    weapon: umbrella
    tools: [matches, hip_flask]
  lawyer:
    skills: [law, persuade, library_use, psychology, spot_hidden, fast_talk, accounting, intimidate]
    points: education
    credit: [30, 80]
    weapon: walking_stick
    tools: [notebook, hip_flask]
  mechanic:
    skills: [mechanical_repair, spot_hidden, drive_auto, electrical_repair, locksmith, fighting, climb, fast_talk]
    points: [dexterity, strength]
    credit: [10, 40]
    weapon: crowbar
    tools: [tool_roll, matches]
  burglar:
    skills: [stealth, locksmith, spot_hidden, listen, climb, sleight_of_hand, fast_talk, appraise]
    points: dexterity
    credit: [5, 40]
    weapon: crowbar
    tools: [lock_picks, rope]
  war_veteran:
    skills: [firearms, fighting, dodge, stealth, first_aid, intimidate, survival, climb]
    points: [dexterity, strength]
    credit: [10, 30]
    weapon: revolver
    tools: [field_dressing, binoculars]
  sailor:
    skills: [spot_hidden, fighting, climb, swim, navigate, pilot, mechanical_repair, intimidate]
    points: [strength, dexterity]
    credit: [5, 30]
    weapon: hunting_knife
    tools: [rope, hip_flask]
  actor:
    skills: [charm, fast_talk, psychology, art_craft, disguise, listen, persuade, sleight_of_hand]
    points: appearance
    credit: [10, 40]
    weapon: walking_stick
    tools: [hip_flask, matches]
