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
Grappling: grab|grabb|wrestl(?:e|ing)|tackle
Frightened: scared|afraid|terrified
Unconscious: passed out|out cold|asleep
Knocking Out: 'non-?lethal|without killing|knock\w* \w+(?: \w+)? out'
Petrified: turn\w* (?:in)?to stone
Restrained: tied up
Hide: sneak|stealth
Unseen Attackers and Targets: can(?:'t|not) (?:see|be seen)
Surprise: ambush|off guard
Ready: (?:hold|delay|prepare|save)\w* (?:my|an|the|your) (?:action|turn|attack)
Dash: sprint|run faster|double move
Disengage: back (?:away|off)|retreat|withdraw
Help: aid|assist
Stabilizing: stabilis(?:e|ing)
Unarmed Strike: punch|kick|fist|bare hand|headbutt
Light property, extra attack: dual[- ]?wield|off[- ]?hand|two[- ]weapon|(?:two|both) (?:weapons|swords|daggers)|each hand
Ranged Attack: shoot|shot
Melee Attack: swing|stab
within 5 feet: adjacent|next to|point[- ]blank|in my face
Carrying Capacity: encumb\w+|how much (?:\w+ ){0,3}(?:carry|lift)
Mounted Combat: horseback|rid(?:e|ing)
Underwater: under water|submerged
Darkness: in the dark|pitch black
Difficult Terrain: rough (?:ground|terrain)|rubble|mud
Cover: behind (?:a|an|the)
Resistance: resist|resistant
Immunity: immune
Vulnerability: vulnerable|weakness
Attunement: attun(?:e|ing)
Heroic Inspiration: re-?roll
Round Down: round(?:ing|ed)? (?:up|off)|fraction
don or doff: (?:put|putting|take|taking) (?:on|off)
Combat: fight|battle
GP: gold|cost|price
GM: dm|dungeon master
Sanity: san|go(?:es|ing)? (?:mad|crazy|insane)
Pushing: push (?:the|a|my) roll|try again
