# Rule cards for d100 investigation, as the engine plays it.
# The first of a card's names is its title.
overview:
  names: The rules in brief, d100
  text: >-
    You roll d100, and succeed at or under your skill: half of it for a hard check, a fifth for an extreme one. After
    most failures you may spend Luck to close the gap, or push the roll at a risk. Horrors cost Sanity. In a fight you
    dodge or fight back, and the better roll wins. First Aid restores 1 hit point, within the hour.
checks:
  names: Skill checks, checks, rolls, dice, skills, skill rolls, difficulty, hard success, extreme success, success levels
  text: >-
    Roll d100 and compare it with your skill. At or under the skill is a regular success, at or under half is a hard
    success, and at or under a fifth is an extreme one. A hard or extreme check needs that level. Fractions round down.
fumbles:
  names: Criticals and fumbles, critical, critical success, fumble, crit
  text: >-
    A roll of 1 is a critical success. A roll of 100 is a fumble, and so is 96 to 99 when the number that you need is
    under 50. A fumble can't be pushed or bought off with Luck.
bonus:
  names: Bonus and penalty dice, bonus dice, bonus die, penalty dice, penalty die, advantage, disadvantage
  text: >-
    Each adds another tens die. With a bonus die you keep the lowest result, and with a penalty die the highest. They
    cancel one for one, and at most two count.
opposed:
  names: Opposed rolls, opposed checks, sneaking, stealth
  text: >-
    Both sides roll, and the better level of success wins. On a tie the higher skill wins, and then the lower roll.
    Sneaking past someone on watch is opposed. An opposed roll can't be pushed.
pushing:
  names: Pushing a roll, pushing, push, pushed roll, pushing rolls
  text: >-
    After a failed skill check you may push: one more roll, with worse to come if it fails too. You are told the stakes
    first, usually twenty minutes lost, or 1d3 damage for a physical feat. You can't push a fumble, or a combat,
    opposed, Luck or Sanity roll.
luck:
  names: Spending Luck, luck, luck points
  text: >-
    After a failure you may spend Luck, a point for each point that you missed by, to make it a success. You can't on a
    fumble, a pushed roll, or a Luck or Sanity roll. In a fight it is offered for a miss of 15 or less. Spent Luck stays
    spent until the adventure ends, when a d100 over your Luck gives back 1d10.
order:
  names: Order of a fight, initiative, turn order, combat, fights
  text: >-
    Everyone acts once a round, from the highest Dexterity down, with 50 more for a gun in hand. An attack is a Fighting
    or Firearms roll. A blow can be dodged or fought back against, and a shot can only be dived away from.
melee:
  names: Dodging and fighting back, dodge, dodging, fighting back, fight back, melee, counterattack
  text: >-
    When someone strikes at you, you dodge or fight back. A dodge wins a tie, and nobody is hurt. Fighting back loses a
    tie, but if your level of success is better you deal your damage. You are asked once a fight, and can say either to
    change.
outnumbered:
  names: Outnumbered, ganging up, prone
  text: >-
    A melee attack gets a bonus die against someone who has already used up their defences this round, or who is
    surprised, held or prone. A shot at someone prone takes a penalty die.
damage:
  names: Damage and armour, damage, damage bonus, extreme damage, impaling, impale, armour, armor
  text: >-
    A hit deals the weapon's dice plus your damage bonus, less the target's armour. Guns add no bonus, and thrown things
    half. An extreme success on your own attack deals the most that the dice could show, and a weapon that impales rolls
    its dice again on top. Fists deal 1d3.
manoeuvres:
  names: Manoeuvres, maneuvers, grappling, grapple, trip, disarm, build
  text: >-
    Grappling, tripping, disarming and breaking free are Fighting rolls that do that in place of damage. You take a
    penalty die for each point of build that the other has over you, and can't try at three or more. Someone held can't
    move, and dodges with a penalty die.
firearms:
  names: Firearms, guns, shooting, aiming, point blank
  text: >-
    A shot is a regular check within the gun's range, hard to twice that and extreme to four times. Aiming, point blank
    and a huge target each give a bonus die. Cover, a tiny target, firing into a melee and firing several shots each
    give a penalty die.
jams:
  names: Reloading and jams, reloading, reload, jams, malfunction, ammunition
  text: >-
    Each shot uses a round, and reloading takes your turn. A roll at or over the gun's malfunction number jams it. Each
    try at clearing it takes a turn and a Mechanical Repair or Firearms roll.
diving:
  names: Diving for cover, cover
  text: >-
    You can't dodge a bullet, but you can dive for cover. If you pass a Dodge roll, shots at you take a penalty die.
    Pass or fail, you spend your next turn getting up.
wounds:
  names: Major wounds, major wound, wounds, hit points, hp
  text: >-
    One blow of half your maximum hit points or more is a major wound: you fall, and pass out unless you make a CON
    roll. One blow of your whole maximum kills. The wound closes once you are back to half of your hit points.
dying:
  names: Dying, death, zero hit points, unconscious
  text: >-
    At 0 hit points you are unconscious. With a major wound you are also dying: from the end of the next round you roll
    CON each round, and die on a failure. First Aid stops that. You then need Medicine, or each rest brings a CON roll
    against dying again.
healing:
  names: First Aid and healing, first aid, healing, medicine, rest, resting, sleep
  text: >-
    First Aid within an hour of a wound restores 1 hit point, and can be tried twice. Medicine, during an hour's rest,
    restores 1d3, and is hard after a day. A night's sleep restores 1. With a major wound, sleep gives only a CON roll
    each week, for 1d3.
sanity:
  names: Sanity rolls, sanity, san, sanity loss, sanity checks
  text: >-
    Facing a horror, roll d100 against your present Sanity. A loss written 1/1d6 means 1 if you pass and 1d6 if you
    fail. A fumble loses the most that it could. Neither Luck nor pushing helps. At 0 Sanity your mind is gone for good.
insanity:
  names: Insanity, temporary insanity, indefinite insanity, madness, going mad
  text: >-
    Lose 5 or more Sanity at once, and you roll Intelligence: if you pass, you understand, and are temporarily insane
    for 1d10 hours. Lose a fifth of your Sanity in one day, and you are insane until the adventure ends. Either starts
    with a bout, and any further loss brings another.
bouts:
  names: Bouts of madness, bouts, phobias, manias
  text: >-
    In company a bout lasts 1d10 rounds, and gives a penalty die or takes your turns. Alone you lose 1d10 hours, or tens
    of minutes while a clock is running. You lose no Sanity during one. A phobia or mania stays on your sheet, with no
    penalty.
improvement:
  names: Improving skills, improvement, experience, advancement, levelling up, xp
  text: >-
    A skill is marked when you succeed with it, unaided by Luck or a bonus die. When the adventure ends, roll d100 for
    each: over the skill, or over 95, raises it by 1d10. Reaching 90 restores 2d6 Sanity.
creation:
  names: Making an investigator, character creation, characteristics
  text: >-
    Characteristics are rolled, taken from an array or bought with 460 points, and then changed by age. Hit points are
    CON plus SIZ, divided by ten. Sanity starts at POW, and Dodge at half of DEX. Occupation and interest points raise
    skills, to 90 at most.
