# Creatures, their figures and their moods.
patterns:
  absent: >-
    \b(?:no|not|dead|slain|killed by|eaten by|(?:corpses?|bod(?:y|ies)|bones|remains|skulls?|statues?|carvings?|paintings?|images?|murals?|tracks|signs?|sounds?|smell|heads?|shape|form|size|lair|fear|afraid|tales?|stories|rumou?rs?) of|shaped like|depict\w*|show(?:s|ing)|carved|painted|stuffed|like|resembl\w+|against|about|from|hates?|fears?|avoids?|once|used to|were|mentions?|alerts?|warns?|summons?|calls?|attracts?|non)\b(?: \S+){0,3}[ -]$
  not_itself: '^(?:[’'']s?\b|[’''] |-| (?:statues?|skulls?|bones?|skins?|pelts?|heads|tracks|droppings|eggs?|teeth|tooth|blood|meat|room|post|cave|webs?|holes?|corpses?|bod(?:y|ies)|masks?|carvings?|engravings?|names|language|keys?|rail|duty)\b)|^(?: \w+){0,2} (?:in|from|of|at) (?:(?:area|room)s? |#)[a-z]?\d|^ (?:once|used to|was|were|had|died|built|made|left)\b'
  elsewhere: '\b(?:\d.in.\d|\d ?%) chance|\bwandering monster'
  stated_as: '(?-i:[A-Z]\w+ \()(?:[\w-]+ ){0,4}$'
  figures_lead: '^(?:\d+ )?(?P<name>[^\W\d][^:.]{1,40}): '
  no_creature: '\b(?:day|round|turn|hit|attack|level|each|total|ship|fortress|crew|stats?|figures)s?$'
  acting: '^(?: \([^)]*\))?(?:,[^,]+,)?(?: \w+ly)? (?:(?:is|are) (?:here|in|on|at|\w+ing|asleep|chained|hidden)|(?:lurk|live|lair|nest|roost|sleep|wait|guard|stand|sit|crouch|hide|attack|dwell|patrol|haunt|occup|inhabit|rise|emerge|burst|prowl|hang|cling|feed|rest|lie|float|swim|watch|squat|coil|drop|animate|leap|spring)\w*)\b'
  announced: '\b(?:guarded|occupied|inhabited|haunted|patrolled|infested|watched|home|lair|den|nest) (?:by|to|of|with) (?:\S+ ){0,3}$'
  apposition: '(?-i:(?P<name>(?!(?:The|Here|Inside|However|Then|Meanwhile|Also|Otherwise|Now|There|Within|Above|Below|Nearby|Outside|Today|Currently|Finally|Beyond)\b)[A-Z][a-z]+(?: [A-Z][a-z]+)?))(?:, (?:an?|the)| the| \((?:an?|use|uses|as)(?: the| an?)?| is (?:an?|the)) (?:[a-z-]+ ){0,2}$'
  named_after: '^(?: \([^)]*\))?,? (?:named|called) (?-i:(?P<name>[A-Z][a-z]+(?: [A-Z][a-z]+)?))'
  disguise: '\b(?:an?|the) (?P<looks>(?:\w+ ){0,1}\w+)[ ,(]+(?:who is |is )?(?:actually|really|in (?:fact|truth|reality)|secretly) an? $'
  unmasking: '(?<!there )(?<!here )\b(?:is|are)(?: now| really)? (?:(?:an?|two|three|four|five|six|\d+) )?$'
  contained: '^ ?(?:if|when|should) (?!{party}|they|you|the party)|(?<!room )(?<!hall )(?<!area )(?<!cave )(?<!chamber )\bcontains? (?:an? |\w+ )?$'
  out_of_sight: '\b(?:below|beneath|lairing)\b'
  how_many: '\b(?P<count>\d{1,3}|(?P<dice>\d?)d(?P<sides>\d\d?)(?:\+\d)?|[a-z]+)(?: of)?$'
  count_after: '^ ?(?:[(\[](?P<count>\d\d?)[)\]]|[x×] ?(?P<times>\d\d?)\b)'
  peaceful: '\b(?:(?:not|n.t|never) (?:\w+ )?(?:aggressive|hostile)|friendly|harmless|peaceful|docile|tame|(?:won.t|will not|do(?:es)? not|do(?:es)?n.t|never) (?:attack|fight)|only (?:attacks?|fights?) (?:if|in self|when)|(?:attacks?|fights?) only (?:if|in self|when)|unless (?:\w+ ){0,2}(?:attacked|provoked|threatened)|ignores? (?:{party}|intruders|you)|playing with a|cower\w*|caged|chained|begs?|pleads?)'
  lurking: '\b(?:lurk|hid(?:e|es|ing|den)\b|ambush|in wait|conceal|disguise|pretend|invisible|camouflag|surprise|submerged|buried|springs? out|bursts? (?:out|from)|drops? (?:on|from|down)|clings? to the ceiling|(?:bag|sack|box|chest|jar|basket) (?:filled|full|holding|containing))|^(?:inside|beneath|under|behind)\b|\billusory\b|\bunderneath\b|\bunder the\b|\bis (?:out|away|absent)\b|\b(?:returns?|arrives?|appears?) (?:in|after|\d)|\b(?:attacks?|rises?|animates?|wakes?|emerges?|comes? out)(?: only)? (?:if|when|unless) any|\bnot come out\b|\b(?:passing|mistaken) for\b|\bposing as\b|\b(?:along|at|on) the bottom\b|\b(?:hangs?|waits?|clings?) (?:above|overhead)|\blies (?:on|in|beneath)\b|\bmimics?\b|\btreat(?:ed)? as\b|\bin human form\b|\bin (?:an?|the|one) (?:\w+ )?(?:drawer|chest|box|barrel|wardrobe|coffin|sarcophagus|loft|chimney)\b'
  unaware: '\b(?:sleep|asleep|doz(?:e|es|ing)|snor(?:e|es|ing)|slumber|nap(?:s|ping)|drunk|not (?:\w+ )?alert|distracted|unaware|busy|engrossed|preoccupied|argu(?:e|ing)|bicker|squabbl|gambl|play(?:s|ing)? (?:at )?(?:cards|dice)|dicing|eating|feasting|working|chanting)'
  willing: '\b(?:talk|parley|negotiat|bargain|brib|reason(?:ed)? with|trade|toll|riddle|curious|conversation)'
  hostile: '\battacks? (?:on sight|immediately|at once|any|all|intruders|as soon)|\bimmediately attacks?|\bhostile\b|\bto the death\b'
  attacking: '\b(?:attacks?|ambush(?:es)?|lunges?|opens? fire|fights?(?! his| her)|tries to kill|draws? (?:a|his|her) (?:gun|knife|revolver))\b'
  goes_on: '^(?:they|it|he|she|all|both|each)\b'

  figures_start: '(?-i:\b(?:AC|HD|HP|hp|Armou?r Class|STR):? ?-?\d|\b\d+ (?:HP|HD)\b)'
  figures_name: '\b(?:an?|the|\d+|two|three|four|five|six|seven|eight|nine|ten|twelve) (?P<name>(?:(?!{break_word}\b)[a-z][\w’''-]* ){0,2}(?!{break_word}\b)[a-z][\w’''-]*)(?: ?\(\d+\))?\s*[:(\[]\s*$'
  epithet_or_count: '\s*[,(].*| the .*'
  old_hit_dice: '(?-i:\bHD:? ?(?P<dice>\d\d?)|\b(?P<before>\d\d?) ?HD)\b|\bhit dice:? (?P<word>\d\d?)'
  old_hit_points: '(?-i:\b(?P<before>\d{1,3}) (?:HP|hp)\b|\b(?:HP|hp):? ?(?P<points>\d{1,3})\b(?!d))'
  old_armour: '(?-i:\bAC):? ?(?P<class>-?\d\d?)(?: ?[\[(/](?P<ascending>\d\d)\b)?'
  old_protection: '\b(?P<armour>[1-3]) armou?r\b'
  old_damage: '(?<!hp )(?<!HD )(?<!appearing )\b(?P<dice>[1-9]?d(?:4|6|8|10|12|3|2)(?:\+\d)?)\b'
  percentile_hit_points: '\b(?:HP|hit points)\W{0,3}(?P<points>[1-9]\d{0,2})\b'
  percentile_score: '(?-i:\b(?P<score>STR|CON|SIZ|DEX|INT|POW))\W{0,3}(?P<value>\d{1,3})\b'
  percentile_attack: '(?P<name>[^\W\d][^\W\d]*(?: [^\W\d]+)?)(?: \([^)]*\))?:? ?(?P<skill>\d\d)%[^%]{0,30}?(?P<dice>[1-9]d[1-9]\d?(?: ?\+ ?\d(?!d))?)'
  percentile_armour: '\barmou?r\W{0,3}(?P<armour>\d)\b'
plurals: [['(wol|dwar|el|thie)f$', '\1ves'], ['(?<!hu)(?<!sha)man$', men], ['(folk|fish|sheep|deer|dead|spawn|kin)$', '\1'], ['([^aeiou])y$', '\1ies'], ['(s|x|ch|sh)$', '\1es'], ['$', s]]
singulars: [['(wol|dwar|el|thie)ves$', '\1f'], ['men$', man], ['(zomb|nix|pix)ies$', '\1ie'], ['ies$', y], ['(ss|x|ch|sh)es$', '\1'], ['(?<![su])s$', '']]
numbers: {a: 1, an: 1, one: 1, lone: 1, single: 1, two: 2, pair: 2, couple: 2, three: 3, trio: 3, several: 3, few: 3, some: 3, four: 4, pack: 4,
          group: 4, gang: 4, band: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12, fifteen: 15, twenty: 20}
# Creatures that any module may have without figures: those that can be reasoned with, and those that can't.
talking_creatures: cultist thug ruffian brigand robber gangster henchman smuggler dragon witch demon devil orc nixie hag pirate goblin ghost vampire sorcerer necromancer
mute_creatures: ghoul zombie hound wolf spider slug worm serpent snake beetle centipede leech ooze slime crab eel golem mummy skeleton wraith abomination
# The bestiary's names that more often mean something else, and so count only in bold or with figures.
everyday_creatures: guard noble priest spy scout knight commoner shadow cat rat bat frog owl raven hawk horse mule pony goat deer lizard crab spider druid mage acolyte veteran skeleton ghost nightmare solar sprite spirit
