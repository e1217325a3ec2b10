# Rule cards for fifth edition, as the engine plays it. Names and numbers from SRD 5.2.1 (see NOTICE).
# The first of a card's names is its title.
overview:
  names: The rules in brief, 5e
  text: >-
    You roll a d20, add your bonus, and succeed if you meet the target. With advantage you roll two and keep the higher.
    In a fight you have a move, a bonus action and an action, and the action ends your turn. An attack is rolled against
    armour class: a 20 doubles the damage dice. A short rest spends hit dice to heal, and a long one restores
    everything.
checks:
  names: Ability checks, checks, rolls, dice, skills, skill checks, dc, difficulty class
  text: >-
    Roll a d20 and add the ability's modifier, with your proficiency bonus if you have the skill. You succeed if the
    total meets the DC. A natural 1 or 20 is nothing special on a check. Outside a fight, a companion who has the skill
    helps, which gives advantage.
modifiers:
  names: Modifiers and proficiency, modifiers, ability scores, proficiency, proficiency bonus, expertise
  text: >-
    A modifier is the score less 10, halved and rounded down. The proficiency bonus is +2, and rises by 1 at levels 5,
    9, 13 and 17. Expertise doubles it.
advantage:
  names: Advantage and disadvantage, advantage, disadvantage
  text: >-
    Roll two d20s, and keep the higher with advantage or the lower with disadvantage. They don't stack. If you have any
    of both they cancel, and you roll one die.
saves:
  names: Saving throws, saves, save dc
  text: >-
    To resist something, roll a d20 and add the named ability's modifier, with your proficiency bonus if your class has
    that save. Meeting the DC succeeds. The DC of your own spells is 8 plus your proficiency bonus and spellcasting
    modifier.
passive:
  names: Passive Perception
  text: >-
    It is 10 plus the Perception bonus. It is 5 higher with advantage. To sneak past someone, your Stealth check has to
    meet theirs.
inspiration:
  names: Heroic Inspiration, inspiration
  text: >-
    If you have it, you can spend it to reroll a check that you have failed outside a fight.
initiative:
  names: Initiative, turn order, combat, fights
  text: >-
    When a fight starts everyone rolls a d20 plus their Dexterity modifier, and acts from the highest down, in the same
    order each round. A round is six seconds.
attacks:
  names: Attack rolls, attacks, attacking, armour class, armor class, ac
  text: >-
    Roll a d20 and add your attack bonus. You hit if the total meets the target's armour class, and deal the weapon's
    dice plus your Strength modifier, or Dexterity for a ranged or finesse weapon. With no armour, armour class is 10
    plus the Dexterity modifier. You wear the best armour that you carry and are trained in.
criticals:
  names: Critical hits, crits, critical, natural 20, nat 20, natural 1, nat 1
  text: >-
    A natural 20 on an attack always hits, and rolls all of its damage dice twice, Sneak Attack's and a smite's
    included. The modifier is added once. A natural 1 always misses.
ranged:
  names: Ranged attacks, long range, ammunition, thrown weapons
  text: >-
    A ranged attack has disadvantage beyond the weapon's normal range, or with a foe beside you. Ammunition isn't
    counted, and thrown weapons come back.
cover:
  names: Cover, half cover, taking cover
  text: >-
    Taking cover gives +2 to armour class against attacks from a distance, and +2 to Dexterity saves, until you move.
opportunity:
  names: Opportunity attacks, attacks of opportunity, opportunity attack
  text: >-
    Leaving a foe's reach lets it use its reaction for one melee attack, unless you Disengage or teleport, or are
    pushed. Yours are taken for you.
reactions:
  names: Reactions
  text: >-
    You have one reaction a round. You are asked about Shield, Cutting Words, Hellish Rebuke and Counterspell when they
    could help. Opportunity attacks, Uncanny Dodge, Deflect Attacks and Stone's Endurance are taken for you.
dash:
  names: Dash and Disengage, dash, disengage, dashing, disengaging
  text: >-
    Dash takes your action and gives you another move. Disengage takes your action, and you fall back without drawing
    opportunity attacks. Rogues and monks can do either as a bonus action from level 2. Ready and Help are not played in
    fights.
dodge:
  names: Dodge, dodging, dodge action
  text: >-
    It takes your action. Until your next turn, attacks on you have disadvantage and your Dexterity saves have
    advantage.
hide:
  names: Hiding, hide, stealth, hidden
  text: >-
    With no foe beside you, take an action and pass a DC 15 Stealth check. While you are hidden foes can't pick you as a
    target, and your attack has advantage. Attacking or casting gives you away.
grapple:
  names: Grappling and shoving, grappling, grapple, shove, shoving, grappled, escaping a grapple
  text: >-
    In place of one attack, the target makes a Strength or Dexterity save against 8 plus your Strength modifier and
    proficiency bonus. On a failure it is grappled, or shoved prone. It can be at most one size larger. Someone grappled
    can still attack but can't move, and breaks free with an action and an Athletics or Acrobatics check.
two_weapons:
  names: Two weapons, two-weapon fighting, dual wielding, light weapons, off-hand attack
  text: >-
    After attacking with a light weapon you strike once more with a second light weapon, as a bonus action, if you have
    no shield. It adds no modifier to its damage without the fighting style. It is taken for you whenever it is free.
properties:
  names: Weapon properties, finesse, versatile, heavy, loading
  text: >-
    Finesse uses the better of Strength and Dexterity. Versatile deals its larger die when you have no shield. Heavy has
    disadvantage with under 13 Strength, or Dexterity for a bow. Loading allows one shot a turn.
masteries:
  names: Weapon masteries, mastery, weapon mastery, cleave, graze, nick, sap, topple, vex
  text: >-
    Cleave strikes a second foe nearby. Graze deals your modifier on a miss. Nick makes the second light attack free.
    Push drives the target back. Sap gives its next attack disadvantage. Slow hobbles it. Topple knocks it prone unless
    it makes a Constitution save. Vex gives your next attack on it advantage.
resistance:
  names: Resistance, vulnerability, immunity, damage types
  text: >-
    Resistance halves damage of its type, rounding down. Vulnerability doubles it, and immunity stops it. Two
    resistances count as one.
temp_hp:
  names: Temporary hit points, temp hp
  text: >-
    They are lost before your own hit points. They don't add together, so you keep the larger amount. They can't be
    healed, and end with a long rest.
death:
  names: Death saves, death saving throws, dying, death, zero hit points, massive damage
  text: >-
    At 0 hit points you fall unconscious, and roll a d20 each turn: 10 or more succeeds. Three successes make you
    stable, and three failures kill. A 1 is two failures, and a 20 wakes you with 1 hit point. Damage is a failure, or
    two if it is critical. Damage left over that equals your maximum kills outright.
healing:
  names: Healing and stabilising, healing, stabilising, stabilizing, first aid, healing potions, potions, hit points, hp
  text: >-
    Any healing wakes someone at 0 hit points, and none goes past their maximum. A healing potion is a bonus action, for
    you or a companion. Without magic, an action and a DC 10 Medicine check make the dying stable. A healer's kit needs
    no check.
short_rest:
  names: Short rest, hit dice, rest, resting
  text: >-
    It takes an hour. Your hit dice are spent for you, each healing its roll plus your Constitution modifier. Some
    features come back, and so do a warlock's spell slots.
long_rest:
  names: Long rest, sleep
  text: >-
    It takes eight hours, and you can have one a day. All of your hit points, hit dice, spell slots and features come
    back, and you lose a level of exhaustion.
exhaustion:
  names: Exhaustion
  text: >-
    Each level takes 2 off every d20 roll that you make. Six levels kill. A long rest removes one.
conditions:
  names: Conditions
  text: >-
    The fifteen are blinded, charmed, deafened, exhaustion, frightened, grappled, incapacitated, invisible, paralyzed,
    petrified, poisoned, prone, restrained, stunned and unconscious. Ask about any by name.
blinded:
  names: Blinded, blind
  text: >-
    Your attacks and Perception checks have disadvantage, and attacks on you have advantage.
charmed:
  names: Charmed
  text: >-
    Someone charmed won't attack whoever charmed them.
deafened:
  names: Deafened, deaf
  text: >-
    Your Perception checks have disadvantage.
frightened:
  names: Frightened
  text: >-
    Your attacks and ability checks have disadvantage, whether or not you can see what you fear.
incapacitated:
  names: Incapacitated
  text: >-
    You have no action, bonus action or reaction, your concentration ends, and your initiative has disadvantage.
invisible:
  names: Invisible
  text: >-
    Your attacks, Stealth checks and initiative have advantage, and attacks on you have disadvantage.
paralyzed:
  names: Paralyzed, paralysed, paralysis
  text: >-
    You can't act or move, and fail Strength and Dexterity saves. Attacks on you have advantage, and a hit from beside
    you is critical.
petrified:
  names: Petrified
  text: >-
    You can't act or move, and fail Strength and Dexterity saves. Attacks on you have advantage, but you resist all
    damage and can't be poisoned.
poisoned:
  names: Poisoned, poison
  text: >-
    Your attacks and ability checks have disadvantage.
prone:
  names: Prone, knocked down
  text: >-
    Your attacks have disadvantage. Attacks on you have advantage from beside you, and disadvantage from further off.
restrained:
  names: Restrained
  text: >-
    You can't move. Your attacks and Dexterity saves have disadvantage, and attacks on you have advantage.
stunned:
  names: Stunned
  text: >-
    You can't act, and fail Strength and Dexterity saves. Attacks on you have advantage.
unconscious:
  names: Unconscious
  text: >-
    You lie prone, can't act or move, and fail Strength and Dexterity saves. Attacks on you have advantage, and a hit
    from beside you is critical.
slots:
  names: Spell slots, spells, spellcasting, casting, magic, upcasting
  text: >-
    A spell spends a slot of its level or higher: the lowest that you have, unless you name one ("at level 2"). Many
    spells grow with a higher slot. You can spend only one slot a turn. An area catches a set number of foes in one
    zone, and spares your friends.
cantrips:
  names: Cantrips and rituals, cantrips, rituals
  text: >-
    A cantrip costs no slot, and its damage grows at levels 5, 11 and 17. Outside a fight, a ritual spell can be cast
    with no slot by taking ten minutes more.
concentration:
  names: Concentration, concentrating
  text: >-
    You can keep up one concentration spell at a time, and casting another ends it. When you take damage, make a
    Constitution save or lose the spell. The DC is 10, or half of the damage if that is more. Being incapacitated ends
    it too.
levels:
  names: Experience and levels, xp, experience, levels, levelling up, leveling up
  text: >-
    Foes who are slain, routed or talked down give you their whole XP. Level 2 comes at 300, level 3 at 900, level 4 at
    2,700 and level 5 at 6,500. You go up at the next quiet moment, with fixed hit points. There is no multiclassing.
trade:
  names: Buying and selling, buying, selling, shopping, encumbrance, carrying capacity
  text: >-
    Ask a trader what they sell, and buy it by name. They buy your things at half price. Weight isn't counted.
creation:
  names: Making a hero, character creation, point buy
  text: >-
    Choose one of 12 classes, 9 species and 4 backgrounds. Scores are rolled, taken from the standard array or bought
    with 27 points, and the background raises them. You start with your hit die's highest face plus your Constitution
    modifier in hit points.
extra_attack:
  names: Extra Attack
  text: >-
    From level 5 a barbarian, fighter, monk, paladin or ranger attacks twice with one action.
styles:
  names: Fighting styles, fighting style, archery, defense, great weapon fighting
  text: >-
    Archery gives +2 to hit with ranged weapons. Defense gives +1 armour class in armour. Great Weapon Fighting counts a
    1 or 2 on a two-handed weapon's damage die as 3. Two-Weapon Fighting adds your modifier to the second weapon's
    damage.
fighter:
  names: Fighter features, fighter, second wind, action surge, tactical mind, improved critical
  text: >-
    Second Wind heals 1d10 plus your level, as a bonus action. Tactical Mind spends a use of it to add 1d10 to a failed
    check. Action Surge gives one more action this turn. A short rest gives back a use of each. From level 3 your
    attacks are critical on a 19 too.
sneak_attack:
  names: Sneak Attack
  text: >-
    Once a turn, a rogue's hit with a finesse or ranged weapon deals an extra 1d6, and another 1d6 at each odd level.
    You need advantage, or an ally beside the target and no disadvantage. It is added for you.
rogue:
  names: Rogue features, rogue, cunning action, steady aim, uncanny dodge, cunning strike
  text: >-
    Cunning Action makes Dash, Disengage or Hide a bonus action. Steady Aim spends your bonus action and your move for
    advantage on the next attack. Uncanny Dodge halves one hit's damage, as a reaction. Cunning Strike gives up a Sneak
    Attack die to trip the target.
barbarian:
  names: Barbarian features, barbarian, rage, reckless attack, danger sense, frenzy
  text: >-
    Rage is a bonus action and lasts ten minutes. You resist bludgeoning, piercing and slashing, add damage to Strength
    attacks, have advantage on Strength checks and saves, and can't cast. Reckless Attack gives your Strength attacks
    advantage, and attacks on you too; in a rage, Frenzy adds dice to the first hit. Danger Sense gives advantage on
    Dexterity saves.
bard:
  names: Bard features, bard, bardic inspiration, cutting words, jack of all trades
  text: >-
    Bardic Inspiration is a bonus action, and gives a companion a die to add to their next roll: a d6, or a d8 from
    level 5. Cutting Words spends one as a reaction, to take it off a foe's attack. Jack of All Trades adds half of your
    proficiency bonus to skills that you lack.
cleric:
  names: Cleric features, cleric, channel divinity, turn undead, divine spark, preserve life
  text: >-
    Each of these spends a Channel Divinity. Divine Spark heals or harms for 1d8 plus your Wisdom modifier. Turn Undead
    makes undead that fail a Wisdom save flee until they are hurt. Preserve Life shares out five hit points a level,
    raising nobody past half. From level 3 your healing spells also heal 2 plus their slot's level.
druid:
  names: Druid features, druid, wild shape, land's aid
  text: >-
    Wild Shape is a bonus action. For an hour, or until you change back, you have a wolf's attack (a black bear's from
    level 4) and temporary hit points equal to your level, and can't cast. Land's Aid spends a use to deal 2d6 to two
    foes and heal a friend by 2d6.
monk:
  names: Monk features, monk, martial arts, focus points, flurry of blows, patient defense, stunning strike, deflect attacks
  text: >-
    Martial Arts adds an unarmed strike as a bonus action. A focus point buys Flurry of Blows (two strikes), Patient
    Defense (Dodge and Disengage), or on a hit Stunning Strike (stunned unless it makes a Constitution save). Deflect
    Attacks takes 1d10 plus your Dexterity modifier and level off a blow. Focus returns on a short rest.
paladin:
  names: Paladin features, paladin, lay on hands, smite, smites, sacred weapon
  text: >-
    Lay on Hands is a bonus action that heals from a pool of five hit points a level; 5 of them cure poison. A smite is
    a spell that you name with your attack, and it is paid for only if you hit. Sacred Weapon adds your Charisma
    modifier to attack rolls for ten minutes.
ranger:
  names: Ranger features, ranger, favored enemy, colossus slayer
  text: >-
    Favored Enemy lets you cast Hunter's Mark a few times a day with no slot. From level 3, once a turn, you deal an
    extra 1d8 to a foe that is already wounded.
sorcerer:
  names: Sorcerer features, sorcerer, innate sorcery, sorcery points, metamagic, quickened spell, font of magic
  text: >-
    Innate Sorcery is a bonus action: for a minute your spell attacks have advantage and your save DC is 1 higher. Two
    sorcery points make a level 1 slot, or quicken a spell so that it takes a bonus action.
warlock:
  names: Warlock features, warlock, pact magic, invocations, magical cunning, agonizing blast
  text: >-
    Your few slots are all of one level, and return on a short rest. Magical Cunning gives one back, once a day.
    Agonizing Blast adds your Charisma modifier to Eldritch Blast, and Repelling Blast pushes the target away. From
    level 3, felling a foe gives you temporary hit points.
wizard:
  names: Wizard features, wizard, arcane recovery, potent cantrip
  text: >-
    Once a day, a short rest gives back slots whose levels add up to half of yours, rounded up. From level 3 your
    damaging cantrips deal half even on a miss or a successful save.
species:
  names: Species traits, species, relentless endurance, adrenaline rush, breath weapon, halfling luck, stone's endurance
  text: >-
    A halfling rerolls a 1 on a d20. An orc drops to 1 hit point in place of 0 once a day, and can Dash as a bonus
    action for temporary hit points. A dragonborn's breath deals 1d10 to two foes, or half on a Dexterity save. A
    goliath takes 1d12 plus Constitution off a hit. Dwarves resist poison, and elves have advantage against charms.
feats:
  names: Feats, alert, savage attacker, magic initiate, skilled
  text: >-
    Alert adds your proficiency bonus to initiative. Savage Attacker rolls a weapon's damage twice, once a turn, and
    keeps the better. Magic Initiate gives two cantrips and a level 1 spell. Skilled gives three skills.
monsters:
  names: Monsters' traits, pack tactics, recharge, multiattack, regeneration, legendary resistance, undead fortitude, magic resistance
  text: >-
    Pack Tactics gives advantage when an ally is beside the target. A breath or the like comes back on a high d6, rolled
    each turn. Magic Resistance gives advantage on saves against spells, and Legendary Resistance turns a failed save
    into a success. Undead Fortitude is a Constitution save to stay at 1 hit point. Regeneration heals each turn.
