# Checks, traps and locks as modules print them.
patterns:
  skill_joint: '\s*(?:,\s*(?:or |and )?|/|\bor\b|\band\b|\(|\)\s*(?:,\s*)?(?:or |and )?)\s*(?:an? )?(?:DC ?\d+ )?(?:hard |extreme )?'
  dc_before: '\b(?:DC|difficulty):? ?(?P<dc>\d\d?)\W{0,2}(?:group |passive )?$'
  dc_after:
    - '^\)?\s*(?:checks?|saves?|saving throws?|rolls?|tests?)?[\s(,:]*(?:(?:at|of|against|vs\.?|with|using [\w’'' ]{5,20}) (?:an? )?)?(?:DC|difficulty)(?: of|:)? ?(?P<dc>\d\d?)'
    - '^\)? (?:score )?of (?P<dc>\d\d)(?:\+| or (?:higher|more|better))'
  check_after: '^\)?\s*(?:\([^()]{1,20}\)\s*)?(?:skill |ability )?(?:checks?|rolls?|saving throws?|saves?|tests?|success(?:es)?)\b|^\s*[x×*] ?\d\b'
  check_before: '\b(?:rolls?(?: under| against| vs\.?| of)?|rolling|successful|succeed\w* (?:at|on|in|with)|pass(?:es|ing)?|tests?|fail(?:s|ed|ing)?|saves? (?:with|using)|calls? for|passive|check(?:s)? (?:against|vs\.?)|opposed)(?: an?| for| their| your)?(?: hard| extreme| regular| easy)?\s*$'
  check_hinted: '(?:\b(?:hard|extreme|regular|with|via|using|after|or|makes?|making|needs?|requires?)(?: an?)? |[(\[]|^)$'
  skill_value: '^\)?\s*(?:\([^()]{1,20}\)\s*)?:?\s*[+−-]?\d'
  save_after: '^\)?\s*sav(?:e|ing)'
  grade_hard: '\b(?:hard|difficult)\s*$|^\s*(?:roll )?\((?:hard|half)'
  grade_extreme: '\bextreme\s*$|^\s*(?:roll )?\(extreme'
  old_save:
    - '\bsav(?:es?|ing throws?) (?:vs\.?|versus|against) (?P<kind>(?:dragon |death |magic )?\w+)'
    - '(?<!\w )\b(?P<kind>save) (?:or|for half|to avoid)\b|\bmust (?P<other>save) or\b'
  shock:
    - '(?:(?-i:SAN)|sanity)\D{0,40}?(?P<passed>\d(?:d[1-9]\d?)?(?:\+\d)?)\s*/\s*(?P<failed>\d(?:d[1-9]\d{0,2})?(?:\+\d)?)\b'
    - '\b(?P<passed>\d(?:d[1-9]\d?)?(?:\+\d)?)\s*/\s*(?P<failed>\d(?:d[1-9]\d{0,2})?(?:\+\d)?)\)? (?:points? of )?(?:(?-i:SAN)|sanity)'
    - '\b(?:los(?:e|es|ing)|costs?) (?P<passed>(?P<failed>\d(?:d[1-9]\d?)?)) (?:points? of )?(?:(?-i:SAN)|sanity)'
  shock_clause: '[,;:—(]?\s*(?:(?:which |and |this )?(?:calls? for|costs?|provok\w+|prompts?|requir\w+|loses?|make|roll)\b[^.;]{0,30})?(?:\d\w*/\d\S* (?:points? of )?)?(?:(?-i:SAN)|sanity)\b.*'
  damage:
    - '\b(?P<dice>(?:[1-9]\d?)?d[1-9]\d?(?: ?[+−-] ?\d\d?)?)\)? (?:points of |hit points of |hp of )?(?:(?P<type>\w+) )?(?:damage|dmg|hit points|hp\b)'
    - '(?:\(|\b(?:takes?|taking|suffers?|deals?|for|or|loses?) )(?P<dice>(?:[1-9]\d?)?d[1-9]\d?(?: ?[+−-] ?\d\d?)?)(?P<type>)(?=[),;.]| (?:STR|if|and|on|or)\b)'
  deadly: '\bor (?:die|be (?:slain|killed))\b'
  affliction: '\b(?:be|is|are|becomes?) (?P<condition>poisoned|frightened|deafened)\b'
  on_success: '^(?:(?:on|with|upon) an? (?:\w+ )?(?:success(?:ful \w+)?|pass)|(?:a )?success(?:es)?(?=:| —| (?:means|reveals|shows|finds|allows|yields|turns))|if (?:\w+ ){0,3}(?:succeeds?|successful|pass(?:es)?)|those who succeed)\b[\s,:—–-]*(?:means (?:that )?)?'
  on_failure: '(?:^|[;,] (?:but |and )?)(?:(?:on|with|upon) an? (?:fail(?:ure|ed \w+)|fumble)|(?:a )?failure|(?:a )?fumble|if (?:\w+ ){0,3}fails?|those who fail|otherwise)\b[\s,:—–-]*(?:means (?:that )?)?'
  failing: '\bfail(?:s|ed|ing)?(?: an?| the| their)? $'
  failed_mark: '^[\w ]{3,24} \(?fail(?:ure|ed)\)?:'
  no_result: '\b(?:cannot|can.t|nothing)\b'
  aside_check: '\s*\((?:hard |extreme |an? |DC \d+ )*$'
  granted: '\s(?:to|for) (?:anyone|those|whoever|an? \w+)(?: who)?$'
  result_after:
    - '\b(?P<verb>notice|find|spot|discover|learn|recall|remember|recogni[sz]e|hear|detect|reali[sz]e|see|know|identif|determine|deduce|sense|understand|(?<=can )tell)(?:s|y|ies)? (?!it\b|them\b|this\b)(?P<rest>.{6,})'
    - '(?P<verb>)\b(?:reveals?|uncovers?|shows?|turns? up|indicates?|suggests?|confirms?|unearths?|yields?(?! to)|establish(?:es)?|locates?|produces?|picks? (?:out|up)|catches|tells? (?:them|you|{party}|an? \w+)) (?!it\b[.,]|them\b|this\b)(?P<rest>.{6,})'
  result_listed: '^[^:—–]{0,25}[:—–]\s*(?P<rest>.{8,})'
  result_tail: '[\s,(]*(?:\b(?:with|on|by|after|via|if|requires?|requiring|takes|needs?|and|who|that)\b(?: (?:they|you|a character|characters|making|makes?|succeed\w*|passing|pass(?:es)?|on|at|an?|successful|hard|extreme|regular))*\s*)?(?:DC ?\d+ ?|hard |extreme )?$'
  can_be_found: '\s(?:can|may) be (?:\w+ly )?(?:found|spotted|noticed|seen|discovered|detected|heard)\b'
  purpose: '^\)?[^.]{0,22}?\bto (?P<doing>(?!avoid|resist|take|half|do so)\w+ (?:the|a|an|his|her|its|up|down|out|across|open|over|through|past)\b[^.,;(]{2,45}?)(?=[.,;(]| without| or | and |$)'

  trap: '\b(?:traps?|trapped|trip ?wires?|pressure plates?|deadfall|(?:spiked|covered|hidden|concealed) pits?|glyph|snare)\b'
  unseen: '\b(?:hidden|conceal\w+|covered|disguised|invisible|undercut|weakened|rotten|unnoticed)\b'
  hazard_source:
    - '\b(?P<what>(?:(?!an?\b|the\b|is\b|this\b|hidden\b|concealed\b|of\b|and\b|has\b)\w+ ){1,2}(?:trap|pit)s?|trip ?wire|pressure plate|deadfall|snare|glyph)\b'
    - '\b(?:through|across|over|into|touch(?:es|ing)|enter(?:s|ing)|on|triggers?|cross(?:es|ing)) the (?P<what>(?!first|next|room|area)\w+(?: (?:plate|trap|bridge|floor|wire))?)'
  on_opening: '\b(?:open(?:s|ed|ing)?|lid|lift\w*|touch\w*|disturb\w*|remov\w+|needle|tak(?:es|ing) the)\b'
  disarm: '\b(?:disarm|disabl|jam|defus|deactivat)\w*'
  remedy:
    - '^(?P<doing>\w{2,}ing\b.{5,70}?) (?:repels|negates|avoids|prevents|protects|disarms|disables|bypasses|deactivates|stops|is safe|makes it safe|keeps)\b'
    - '\b(?:avoid|bypass|disarm|disabl|deactivat|cross|pass|prevent)\w*\b.{0,35}? by (?P<doing>(?!succeed|mak|roll)\w{2,}ing\b[^.,;()]{3,60})'
    - '\b(?:open|touch|enter|cross|lift)\w* \w+ without (?:first )?(?P<doing>(?!protect)\w{2,}ing\b[^.,;()]{3,60})'
    - '\bknows? to (?P<doing>\w+ [^.,;()]{3,50})'
    - '\b(?:unless|safe if) (?:they|you|{party}|{one_of_party}) (?:first )?(?P<doing>(?!succeed|make|pass|save|roll|is|are|ha)\w+ [^.,;()]{3,60})'
    - '\b{one_of_party} who (?P<doing>(?!succeed|make|pass|save|roll)\w+(?: [^.,;()]{3,50}?)?) (?:is|are|can|will)? ?(?:safe|unharmed|avoids?|pass(?:es)? (?:safely|unharmed)|cross(?:es)? safely)'
  locked:
    - '\b(?P<door>door|gate|portcullis|hatch|trapdoor|grate)s?\b[^.]{0,60}?(?<!not )(?<!n.t )\b(?P<how>locked|padlocked|barred|bolted|stuck|jammed|chained shut)\b'
    - '(?<!un)\b(?P<how>locked|padlocked|barred|bolted|stuck)\b,? (?:[\w-]+,? ){0,3}(?P<door>door|gate|portcullis|hatch|trapdoor|grate)'
  way_in: '\b(?:to|of|into) (?:this|the) (?:room|chamber|area)\b|\b(?:entrance|entry) door|^the doors? (?:is|are)\b'
  no_keyhole: 'barred|bolted|stuck|jammed'
  passing: '\b(?:cross|walk|step|pass|move|enter|wad|climb|descend)\w*'
  listening: '\b(?:listen|hear|sound)\w*'
  deed_whole_place: '^\w+(?: (?:around|here|carefully|it))?$|\b(?:room|area|chamber|place)$'
  deed_asking: '^(?:ask|talk|speak|question|interview|interrogat)'
  deed_meeting: '^(?:meet|find|role-?play)'
  deed_label: '^(?:(?:if|when|should|once) (?:{party}|the party|they|you|anyone) )?(?P<doing>.+?)\W*$'

  # Something that a player might do, and what comes of it
  deed:
    - '^(?:if|when|should|once) (?:{party}|the party|they|you|{one_of_party}|the (?:character|investigator)) (?:(?:tries|try|attempts?|decides?|chooses?|thinks?|takes? (?:the )?time) to )?(?P<doing>(?!are\b|is\b|ha(?:ve|s|d)\b|do(?:es)?\b|don|fail|succeed|can|were|was|already|did)\w[^,]{2,60}),\s*(?P<rest>.{8,})'
    - '^{one_of_party} (?:who |that )(?P<doing>(?!are\b|is\b|ha(?:ve|s)\b|fail|succeed|can)\w+(?: [\w’''-]+){0,7}?) (?P<rest>(?:will |can )?(?:finds?|notices?|sees?|hears?|discovers?|learns?|feels?|gains?|spots?|receives?|regains?) .{6,})'
    - '^(?:an? |careful(?:ly)? |thorough(?:ly)? |close(?:r|ly)? |quick )*(?P<doing>(?!nothing|something|anything|during|king|ring|ceiling|morning|evening|building|painting|following|everything)\w{2,}ing\b(?: [\w’''-]+){0,7}?|search|inspection|examination|look)(?: of [\w’'' -]{3,30}?)? (?:will )?(?P<rest>(?:reveal|turn|uncover|yield|show|cause|open|release|trigger|ring|awaken|wake|summon|produce|grant|heal|restore|unlock|lower|raise|alert|expose)s? .{4,})'
  deed_passive: '^(?:if|when|once) (?:the (?P<what>[\w’'' -]{2,30}?) (?:is|are) )?(?P<done>searched|opened|touched|disturbed|examined|inspected|moved|lifted|pulled|pushed|pressed|read|rung|lit|removed|broken|turned|drunk|cleared)[^,]{0,30},\s*(?P<rest>.{8,})'
  deed_searching: '^(?:search|inspect|examin|look|investigat|loot|rummag|check|explor|stud)'
  deed_coming: '^(?:first )?(?:enter|arriv|approach|come|reach|step|walk|go|get)\w*(?: (?:in|into|inside|to|at|here|near|close|closer))?(?: (?:this|the) (?:\w+ )?(?:{place}|area))?$'
  deed_unplayable: '^(?:attack|kill|fight|defeat|leave|flee|return|agree|refuse|accept|declin|want|seem|ask|talk|speak|question|press|mention|make|linger|spend|manage|win|lose|los|die|miss|need|wish|bring|brought|took|came|arriv|enter|approach|reach|rest|wait|tak\w+ (?:too|more|a (?:short|long)))|\b(?:not|no|never)\b|^\w+ed\b'
  bare_result: '^(?:will )?(?:reveals?|turns? up|uncovers?|yields?|shows?|exposes?|produces?) (?P<rest>.*)'
  own_result: '^(?:will |can )?(?P<verb>find|notice|see|hear|discover|learn|feel|gain|spot|receive|regain)s? (?P<rest>.*)'
skill_names: {
  str: strength, dex: dexterity, con: constitution, int: intelligence, wis: wisdom, cha: charisma, pow: power, edu: education,
  app: appearance, siz: size, wil: wisdom, idea: intelligence, know: education, san: sanity, sanity: sanity, "thieves' tools": sleight_of_hand,
  "thieves’ tools": sleight_of_hand, cthulhu mythos: cthulhu_mythos, mythos: cthulhu_mythos, sneak: stealth, hide: stealth, spot: spot_hidden,
  chemistry: science, biology: science, geology: science, astronomy: science, physics: science, pharmacy: science, botany: science,
  zoology: science, forensics: science, latin: language, other language: language, natural history: natural_world, bargain: persuade,
  library-use: library_use, photography: art_craft, art: art_craft, craft: art_craft, drive: drive_auto, brawl: fighting, mech. repair: mechanical_repair,
  operate heavy machinery: mechanical_repair, fortitude: constitution, reflex: dexterity}
# What is rolled for a skill that the system in play lacks: the first of these that it has.
stand_in_skills: {
  cthulhu_mythos: [occult, arcana], sanity: [wisdom], spot_hidden: [perception], listen: [perception], library_use: [investigation],
  psychology: [insight], persuade: [persuasion], charm: [persuasion], fast_talk: [deception], intimidate: [intimidation],
  locksmith: [sleight_of_hand], occult: [arcana], climb: [athletics], jump: [athletics], swim: [athletics], track: [survival],
  power: [wisdom], dodge: [dexterity], first_aid: [medicine], natural_world: [nature], perception: [spot_hidden],
  investigation: [spot_hidden], insight: [psychology], persuasion: [persuade], deception: [fast_talk], intimidation: [intimidate],
  athletics: [strength], acrobatics: [dexterity], arcana: [occult], religion: [occult], nature: [natural_world], wisdom: [power],
  charisma: [charm]}
old_saves: {
  poison: constitution, death: constitution, death ray: constitution, paralysis: constitution, paralyzation: constitution,
  petrification: constitution, petrify: constitution, stone: constitution, disease: constitution, spells: wisdom, spell: wisdom,
  magic: wisdom, fear: wisdom, charm: wisdom}
verbs: {
  searched: search, opened: open, touched: touch, disturbed: disturb, examined: examine, inspected: inspect, moved: move, lifted: lift,
  pulled: pull, pushed: push, pressed: press, read: read, rung: ring, lit: light, removed: remove, broken: break, turned: turn,
  drunk: drink, cleared: clear, identif: identify, tell: can tell, inspection: search, examination: search, lying: lie, tying: tie, using: use, prying: pry}
# From "-ing" or "-s" to the bare verb: the first that fits.
bare_verb:
  - ['([bdgmnprt])\1ing$', '\1']
  - ['((?:^[^aeiou]*[aeiou][^aeiouwxy]|[^aeiou]at|[^e]ar|[^aeiou]ur|[^aeiou]in|[^aeiou]id|ais|ous|eas|aus|rs|[cvzu]|[rd]g|[bdgkpt]l|ok(?<!ook)))ing$', '\1e']
  - ['(?<=[aeiouy].)ing$|(?<=[aeiouy]..)ing$|(?<=[aeiouy]...)ing$|(?<=[eoy])ing$', '']
  - ['([^aeiou])ies$', '\1y']
  - ['(ch|sh|ss|o|x)es$', '\1']
  - ['([^s])s$', '\1']
same_words: {urin: [pee, piss, urinate, wee], hug: [keep to, stick to, stay close, along], press: [push], push: [press], say: [speak], speak: [say]}
trap_words: [traps, trap, floor]
damage_types: acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder
# The scores that modules also call for, to the same end as an approach's skills.
approach_scores: {see: [wisdom, intelligence, luck], unlock: [dexterity, electronics, mechanical_repair], force: [strength]}
# More words that ask for a check of each kind.
trial_words: {social: [press, pressure, push, lean on, insist, truth], research: [research, files, records, archives, papers, look up]}
