# A rulebook's term, and a pattern for what players say instead. A plural or a verb's ending may follow it.
Armor Class: ac
AC: armou?r class
Hit Points: hp|health|hitpoint|life points
Temporary Hit Points: temp(?:orary)? (?:hp|hit points|health)|thp
0 Hit Points: (?:zero|0) (?:hp|health|hit points)|downed|(?:go|goes|going|went|am|is|i'm) down
Hit Point Dice: hit di(?:c)?e
Difficulty Class: dc
Experience Points: xp|exp
Challenge Rating: cr
Proficiency Bonus: pb|prof
Critical Hit: crit|critt|nat(?:ural)? (?:20|twenty)
Rolling 20 or 1: nat(?:ural)? (?:1|one|20|twenty)
Saving Throw: save
Death Saving Throw: death (?:save|roll)|bleed(?:ing)? out
Opportunity Attack: aoo|op(?:p)? attack|attacks? of opportunity|free (?:swing|hit|attack)|parting (?:shot|blow)
Advantage: adv
Disadvantage: disadv
Area of Effect: aoe|blast radius
Ability Score: stat|attribute
Ability Score Improvement: asi
Ability Check: skill (?:check|roll)
Strength: str
Dexterity: dex
Constitution: con
Intelligence: int
Wisdom: wis
Charisma: cha
modifier: mod
Initiative: init|turn order|go(?:es)? first|acts? first
Concentration: concentrat\w*|(?:keep|hold|maintain|sustain|los)\w* (?:up )?(?:a|my|the|his|her|their) spell|spell (?:going|up|running)
Higher-Level Spell Slot: upcast|higher slot
spell effect: buff|debuff
combine, cumulative: stack|add (?:up|together)
ally: teammate|team-mate|friend|party member|buddy|companion
enemy: foe|opponent|baddie|bad guy
space: square|tile|hex
Multiclassing: multi-?class|(?:second|another|other|new|two|different) class|dip
Level Advancement: level(?:l?ing)? up
Short Rest: (?:hour's|hour|short|quick) (?:break|breather)|breather|catch (?:my|our) breath
Long Rest: night's (?:sleep|rest)|overnight|(?:make|set up) camp|sleep (?:for|through) the night
regain Hit Points: heal
Falling: fall|drop off|plummet|cliff
Suffocation: drown|hold\w* (?:my|your|his|her|their|our) breath|chok(?:e|ing)|out of air
Malnutrition: starv(?:e|ing|ation)|without (?:food|eating)|hunger
Dehydration: thirst|without (?:water|drinking)
Burning: on fire|ablaze
Exhaustion: exhaust|fatigue|tired
Prone: knocked (?:down|over|flat)|(?:lying|lie|lay) (?:down|flat)|(?:stand|get)(?:ting)? (?:back )?up|on the (?:ground|floor)|tripp?
Grappling: grab|grabb|wrestl(?:e|ing)|tackle|grip|clutches|pinn?|(?:break|get|wriggle)\w* (?:free|loose)
Frightened: scared|afraid|terrified
Unconscious: passed out|out cold|asleep
Knocking Out: 'non-?lethal|(?:without|instead of|not) kill|(?:take|capture|keep)\w* (?:\w+ ){1,2}(?:alive|prisoner)|subdue|knock\w* \w+(?: \w+)? out'
Petrified: turn\w* (?:in)?to stone
Restrained: tied up|stuck|entangled|bound
Hide: sneak|stealth
Unseen Attackers and Targets: can(?:'t|not) (?:see|be seen)
Surprise: ambush|off guard
Ready: (?:hold|delay|prepare|save)\w* (?:my|an|the|your) (?:action|turn|attack|spell|shot)|wait\w* (?:for|until|till|and|to)|overwatch
Dash: sprint|run faster|double move
Disengage: back (?:away|off)|retreat|withdraw|(?:leave|leaving|get out of|escape) (?:melee|combat|reach)|(?:run|get|walk|step)\w* away
Help: aid|assist
Stabilizing: stabilis(?:e|ing)
Unarmed Strike: punch|kick|fist|bare hand|headbutt
Light property, extra attack: dual[- ]?wield|off[- ]?hand|two[- ]weapon|(?:two|both) (?:weapons|swords|daggers)|each hand
Ranged Attack: shoot|shot|arrow|(?:fire|firing|use) (?:a|my) (?:long|short|cross)?bow
Melee Attack: swing|stab
within 5 feet: adjacent|next to|point[- ]blank|in my face
Carrying Capacity: encumb\w+|how much (?:\w+ ){0,3}(?:carry|lift|haul|drag|lug)|weight limit
Mounted Combat: horseback|rid(?:e|ing)
Underwater: under water|submerged
Darkness: in the dark|pitch black
Difficult Terrain: rough (?:ground|terrain)|rubble|mud
Cover: behind (?:a|an|the)
Resistance: resist|resistant
Immunity: immune
Vulnerability: vulnerable|weakness
Attunement: attun(?:e|ing)|bond
Heroic Inspiration: re-?roll
Round Down: round(?:ing|ed)? (?:up|off)|fraction
don or doff: (?:put|putting|take|taking) (?:on|off)
Combat: fight|battle
GP: gold|cost|price
GM: dm|dungeon master
Dodge: defend|defensive|full defen[cs]e|parry
Shove: push\w* (?:him|her|them|it|someone|an?|the) (?!roll)
Influence: persuade|convince|intimidate|bluff|talk\w* (?:\w+ ){1,2}(?:into|down|out of)|haggle
Search, Perception: spot|notice|look\w* for
Study: recall lore|know about (?:a|the) monster
Long Jump: leap|(?:jump|get)\w* (?:across|over)|gap|chasm
Climbing: (?:go|get|going) up (?:a|the)|scale (?:a|the)
Blinded: blind
Deafened: deaf
Incapacitated: can't act
Improvised Weapons: (?:hit|attack|smash|whack)\w* (?:\w+ ){0,2}with an? (?!(?:\w*sword|\w*axe|\w*bow|dagger|mace|spear|spell|weapon|melee|ranged)\b)\w+|makeshift
Breaking Objects: smash|(?:break|kick|bash|chop)\w* (?:down|open|through)
Object Interaction: (?:open|clos)\w* (?:a|the) door|pick\w* up|pull\w* (?:a|the) lever
equip or unequip a weapon: (?:draw|sheath|stow|swap|switch|pull\w* out)\w* (?:a |my |the )?(?:\w*sword|weapon|\w*bow|dagger|\w*axe)
Armor Training: armou?r proficiency|(?:proficient|trained) (?:in|with) (?:\w+ )?armou?r|(?:cast\w*|wizard|sorcerer) .*(?:in|wear\w*) (?:\w+ )?(?:armou?r|plate|mail)
Verbal component: gagg|silenced|magic words|incantation
Somatic component: hands? (?:are )?(?:full|tied|free)|gesture
Material component: ingredient|reagent
Spellcasting Focus: wand|holy symbol
Duration, ends: wears? off|runs? out|expire
regain expended: (?:get|gets|come|comes|getting) (?:\w+ ){0,4}back|refresh|recover
Recharge: (?:breath|ability) (?:\w+ )?(?:again|back)
expend: use up|burn|waste
Speed: how (?:far|fast) can (?:i|we|it|he|she) (?:move|walk|run|go)
Travel Pace: overland|march|miles
Identifying: (?:find|figure|work)\w* out what
Selling: sell|pawn
Crafting: craft|forge|make (?:my|our) own
Instant Death: insta-?kill|one-?shot|outright|overkill
Dead, revive: resurrect|rez|bring\w* (?:\w+ ){1,2}back
Lightly Obscured: dim light|fog|mist
Heavily Obscured: thick (?:fog|smoke)
Extreme Cold: blizzard|freezing|hypothermia
Extreme Heat: heatstroke|scorching heat
Sanity: san|go(?:es|ing)? (?:mad|crazy|insane)
Pushing: push (?:the|a|my) roll|try again
