# What a player may be told, and how the keeper's sentences are turned to face them.
words:
  abbreviation: HD AC HP hp XP SAN MV ML CR THAC0 STR DEX CON POW WIL SIZ INT
patterns:
  mechanics: >-
    \bDC ?\d|\b\d*d(?:\d+|%)\b|saving throw|\bsaves? (?:vs|versus|against|or)\b|\b(?:check|roll)s?\b(?! (?:of|up|down|over|in|out|across)\b)|hit points?|(?-i:\b{abbreviation}\b)|\bmodifier\b|\battune|\bfeature is used|\b\d.in.\d\b|\d ?%|\b(?:dis)?advantage\b|\bdifficult terrain|\b(?:bonus|penalty) (?:action|die|dice)|\binitiative\b|\bpassive\b|\bstat(?:s|istics| block)\b|[(\s][+−-]\d+ to\b|\bper (?:round|turn)\b|\bdamage\b(?<!water damage)|\bsanity\b|\b(?:half|three-quarters|total) cover\b
  secret: >-
    \b(?:secret(?:s|ly)?\b|hidden|hid(?:e|es|ing)?\b|conceal|trap(?:s|ped)?\b|booby|trip ?wire|pressure plate|ambush|lurk|in wait|disguis|illus(?:ion|ory)|actually|in (?:fact|truth|reality)|really|unknown to|unbeknown|invisible|pretend|mimic|buried|false\b|fake\b|cursed|stash|cache|tucked|loose (?:\w+ )?(?:stone|brick|flagstone|board|floorboard|tile|slab)|compartment|unseen|unnoticed|betray|traitor|murderer|culprit|rigged|camouflag|masquerad|posing as|(?:is|are) lying\b(?! (?:on|in|by|across|face))|will (?:attack|animate|collapse|rise)|animates?\b|gives? way|true (?:form|name|nature|identity))|\bpassing for\b|\bdecoy\b
  enclosed: >-
    \b(?:inside|within)(?: (?:it|them|of \w+|(?:the|one|each)(?! (?:\w+ )?{place})(?: \w+){1,3}))?(?:,|:| (?:is|are|lies?|sits?|rests?)\b)|(?<!room )(?<!hall )(?<!area )(?<!cave )(?<!chamber )(?<!cavern )\b(?:contain(?:s|ing)?|holds|holding)\b|^(?:behind|beneath|under(?:neath)?|among|amongst|at the bottom|in (?:one|the bottom|his|her|its|their))\b|\b(?:behind|beneath|under(?:neath)?|inside) (?:it|them|which|one)\b|\b(?:pockets?|can be found|may be found|turns? up|reveals?|yields?|search\w*|inspect\w*|examin\w*|closer)\b|\b(?:sewn|stuffed) into\b|\b(?:lies?|is|are|rests?) in (?:an?|the|one) (?:\w+ )?\w*(?:box|chest|drawer|bag|sack|jar|safe|case)\b|\bunderneath\b|\blocked (?:in|inside|away)\b
  inward: >-
    \b(?:knows?|knew|wants?|believes?|plans?|intends?|hopes?|fears?|hates?|suspects?|remembers?|thinks?|seeks?|killed|murdered|stole|stolen|died|because|tr(?:y|ies) to|attacks?|flees?|surrenders?|only (?:to|by|when)|worth|opens? (?:the|with|only)|unlocks?|magic(?:al)? (?:\w+ )?(?:sword|ring|dagger|mace|item|weapon|wand)|immune|tells?|explains?|admits?|offers?|can be|causes?|grants?|brings?|attracts?|summons?|alerts?)\b|\bmeans to\b|\bof course\b|\b(?:is|are) kept\b|\bsays?\b|\bmy (?:players|table|group)\b|^I\b|\b(?:is|are) (?:poisonous|poisoned|toxic|deadly|safe|\w*cowards?|kept)\b|\b(?:powers|abilit\w+)\b|^the [^,.]{3,40} is an? \w+\.?$|^this is (?-i:[A-Z])|^the \w+(?: \w+)? is (?:really |only |just )?an? (?:lure|bait|fake|illusion|forgery|front|cover|construct|portal)\b|\bpaid to\b|\bbribed\b|\bblackmail
  offstage: '\b(?:was|were|has been|have been|had|used to|years ago|formerly|originally|will|would|must|locked|barred)\b'
  conditional: '\b(?:if|unless|when(?:ever)?|once|should|might|may|until|otherwise|after|upon|depending|any(?:one|body)|whoever)\b|{one_of_party} (?:who|that|with)\b|^{one_of_party} \w+ing\b'
  to_keeper: >-
    \b(?:GM|DM|keeper(?<!lighthouse keeper)(?<!lock.keeper)|referee|warden(?=\W*s? notes?)|players?|(?<!the )(?<!^)characters|NPCs?|this (?:adventure|module|scenario|encounter|section|scene)|the (?:adventure|module|scenario|campaign)|your (?:campaign|game|group|table|party)|(?:on )?(?:page|p\.|pp\.) ?\d|see (?:area|room|below|above|also|appendix|chapter|part|the \w+ (?:section|table))|read (?:aloud|or paraphrase|the following|this)|paraphrase|described|detailed|TODO|level \d|\d(?:st|nd|rd|th).level|feel free|up to you|let them|allow them|encourage|remind|emphasi[sz]e|describe|treat (?:it |this |them )?as|role-?play\w*|appendix|handout|sidebar|(?:table|list) (?:below|above)|(?:below|above|this|following) table|the following|sessions?|award|improvise|at the table)\b|#\d|\b(?:area|room|location)s? [A-Z]?\d|” section|\bmy (?:table|group)|(?-i:\bI (?:know|have|recommend|draw|ran|like)\b)
  reference: >-
    \s*[(\[（][^()\[\]（）]*(?:\d|(?<=\()(?-i:[A-Z]\w+,? (?:and )?[A-Z]|[LNC][GNE]? )|\b(?:see|actually|secret\w*|really|hidden|trapped|use|as|DC|true|false|handout|appendix|below|above|if)\b)[^()\[\]（）]*[)\]）]|,? (?:see|as (?:described|detailed) in) (?:(?:area|room|page|p\.) ?|#)[A-Z]?\d+[a-z]?
  dangling: '^(?:they|he|she|it|its|his|her|their|these|those|this (?:is|was|can|will|has)|that|however|like|one of|otherwise|on a|all|both|each|also|then|but|and|or|the (?:others?|rest|latter))\b'
  pointing_back: '\b(?:them|they|it|he|she|him|her|his|their)\b'
  him_or_her: '^\W*(?:\w+ ){0,2}(?:him|her|he|she)\b'
  at_first: '^(?:at first|(?:up)?on (?:first )?(?:entering|arrival|entry)|from the door(?:way)?)\b,? ?|^(?=it (?:looks like|appears to be|seems to be))'
  clause_break: '[,;:]\s|\s?[—–]\s?|\s-\s|\s(?=and (?:an?|the|is|are|has|have|will|can|one|two|three|four|five|six|\d+|(?!stairs|walls|doors|bones)\w+[^s\W]s (?:an?|the|on|to|any|it|them|that|for))\b|(?:but|with|that|which|where|who|while|when|if|unless|until|because|though|although|guarded|used|worth|hiding|concealing|containing|holding|covering|leading)\s)'
  unfinished: '\b(?:an?|the|of|in|on|to|by|at|is|are|and|or|with|from|has|have|its|their|as|be)$|^(?:in|on|at|behind|beneath|under|inside|within|among|near|beside|along|against|above|beyond|from|to|during|by|as|despite|although|though|while)\b(?!.*\b(?:is|are|\w+s) (?:an?|the|two|three|four|several)\b)|\b(?:is|are) here$'
  about_the_book: '\b(?:this|the) (?:adventure|module|scenario|one-?(?:shot|off)|campaign|dungeon is)\b|(?-i:\b(?:XP|GM|DM)\b)|\bthe following\b|\broll (?:on|once|a|1?d\d)|\bcharacters of\b|\blevels? \d|\b(?:scenario|adventure|module|crawl|setting) for\b'
  listing: '^[^.]{1,30}:(?:[^,.]{1,25},){3}'
  addressed: '\b(?:you|your)\b'
  dark: '\b(?:pitch.(?:black|dark)|(?:total|complete|utter) darkness|unlit|no light|lightless)\b'
  ones: "\\b(?:one[’']s|their|your|his or her)\\b"
  mine: '\bmy\b'
  treasure_word: '\b(?:treasure|hoard|loot|boss|final|finale|showdown|climax|confrontation|encounter|fight|battle|attack)\b'
  hidden_place: '\b(?:secret|hidden|concealed)\b'
  idle_talk: '\b(?:nothing|recommend\w*|you (?:can|could|should|may|might) (?:use|add|have|make|let|run|change|offer))\b|^["“]|^(?:\S+ ){0,2}\S+$(?<![。！？])'
  to_reader: '^(?:as |when )?you (?!can\b|could|may|might|should|will|need|must|want|have|are (?:free|going))\w+ '
  still_subject: '^, (?-i:[A-Z])|^[,;]? (?:will|is|are|has|have|was|were|can|must)\b'
  on_condition: '^,? (?:if|when|unless|until)\b'
  hidden_subject: '^[^,;]*\b(?:and|but|who|which) (?:is|are) (?:\w+ly )?(?:invisible|hidden|concealed|disguised|an? illusion|illusory|buried)'
  guilt: '\b(?:killed|murdered|sacrific\w+|kidnapp\w+|poisoned|plans? to|plot\w*|in league|lying|lies about)\b'
  proper_name: '(?-i:(?:the )?(?<![.!?] )(?<!^)[A-Z][a-z]+(?: [A-Z][a-z]+)*)'
second_person:
  - ["(?:{party}|the (?:party|group))[’']s?(?= )", your]
  - ['\b(?:the (?:party|character|investigator|PC)|an? (?:character|investigator|PC)) is\b', you are]
  - ['\b(?:the (?:party|character|investigator|PC)|an? (?:character|investigator|PC)) was\b', you were]
  - ['\b(?:the (?:party|character|investigator|PC)|an? (?:character|investigator|PC)) has\b', you have]
  - ['\bthe (?:party|character|investigator|PC) (\w+[^aeiou])ies\b', 'you \1y']
  - ['\bthe (?:party|character|investigator|PC) (\w+?(?:ch|sh|ss|o))es\b', 'you \1']
  - ['\bthe (?:party|character|investigator|PC) (?!as\b)((?:\w+ly )?\w+[^s\W])s\b', 'you \1']
  - ['{party}|\bthe (?:party|character|investigator|PC)\b|^(?:characters|investigators|adventurers)\b', you]
  - ['(\byou\b[^.]*?|^)\bthey (?=(?:also |can |will |may |soon )*(?:find|see|notice|hear|learn|discover|spot|reali[sz]e|recogni[sz]e|recall|arrive|enter)\b)', '\1you ']
  - ['(\byou (?:(?!notic|see|find|hear|spot|discover|learn)\w+ ){1,3})their\b', '\1your']
  - ['(\byou (?:\w+ ){1,2})themselves\b', '\1yourself']
  - ['\byou will (?=(?:find|see|notice|hear|learn|discover|spot|reali[sz]e)\b)', 'you ']
