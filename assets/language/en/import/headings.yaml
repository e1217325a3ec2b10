# What a module's headings say that their sections are. See ingest/understanding/prose.py for the form of these files.
default_system: 5e
words:
  place: >-
    room hall hallway chamber antechamber anteroom cave cavern grotto crypt tomb barrow catacomb ossuary mausoleum cellar
    basement undercroft attic garret loft tower turret spire belfry gate gatehouse gateway bridge road crossroads path trail
    track lane alley street square plaza forest wood glade clearing grove thicket orchard meadow field moor heath hill ridge
    peak summit pass valley vale gorge ravine canyon chasm cliff ledge camp campsite village hamlet town city inn tavern pub
    bar saloon hotel lodge temple shrine chapel church abbey monastery sanctuary sanctum vestry cloister library archive study
    scriptorium kitchen pantry larder scullery buttery refectory bedroom bedchamber bathroom nursery dormitory quarters
    barracks garden greenhouse conservatory courtyard yard corridor passage passageway tunnel shaft vault treasury lair den
    nest warren burrow hollow pit well cistern sewer mine quarry ruin keep castle fort fortress manor mansion estate house
    home residence apartment cottage hut shack shed cabin barn stable kennel mill farm farmhouse dock pier wharf quay harbor
    harbour port beach cove shore bay lake pond pool spring river stream ford waterfall falls swamp marsh bog fen mire island
    isle sea reef desert waste office shop store storeroom storage warehouse market station hospital asylum sanatorium
    clinic surgery morgue mortuary cemetery graveyard churchyard entrance entry entryway foyer vestibule lobby porch landing
    stair staircase stairway stairwell cell prison jail gaol dungeon armory armoury forge smithy laboratory lab workshop
    studio deck ship wreck parlor parlour lounge gallery balcony terrace roof museum university college school theatre theater
    factory lighthouse windmill boathouse outhouse guardroom guardhouse watchtower hideout junction intersection closet
    alcove niche privy latrine observatory arena maze labyrinth approach exterior grounds floor level site depot bank club
    outpost palace citadel crossing ferry mound bakery brewery tannery schoolhouse institute centre center caravan trailer tent wagon dam tank reservoir halt beach trench
  furniture: >-
    altar statue idol chest coffer strongbox safe desk table bed throne fountain sarcophagus coffin casket bookshelf bookcase
    shelf shelves cabinet cupboard wardrobe dresser mirror painting portrait photograph tapestry fireplace hearth stove oven barrel
    crate cask sack trunk wagon cart boat skeleton corpse body cage brazier pillar column lever wheel mural fresco carving
    inscription rune anvil cauldron rug carpet tree pool well bell clock piano lectern pedestal dais urn tub bench workbench
    ledger book map curtain obelisk grave counter drawer machine gargoyle rubble web nest box basin bowl rope window
patterns:
  party: '(?:the (?:player characters|characters|adventurers|heroes|investigators|players|PCs|explorers|delvers)|(?-i:PCs))'
  one_of_party: '(?:(?:an?|any|each|every|the first|one) (?:character|PC|player|investigator|adventurer|creature|hero|person|visitor|travell?er)|any(?:one|body)|someone|whoever|those|characters|investigators|adventurers|creatures)'
  system_5e: '\bDC ?\d+|\bArmor Class\b|\b5e\b|fifth edition|(?:short|long) rest'
  system_d100: '\binvestigators?\b|\bspot hidden\b|\blibrary use\b|(?-i:\b(?:SAN|POW|SIZ)\b)|\bsanity (?:roll|loss|points?)'
  system_old: '(?-i:\b(?:HD ?\d|\d ?HD|ML ?\d|THAC0|WIL)\b)|\bsaves? (?:vs|versus|against)\b'
  played: '\b(?:dungeon|adventur\w+|treasure|monsters?|referee|the party|hit points|\dd\d+)\b'

  numbering: '^(?:(?:chapter|part|act|scene|episode|section|encounter|level|location|appendix|(?:bonus )?objective) (?:\d+|[ivx]+|[a-z]|one|two|three|four|five|six|seven|eight|nine|ten)\b\W*|\[\w+\]\s*|\([a-z]\)\s*)|\s*\((?:[\d -]+ ?(?:min\w*|hours?|hrs?)\.?|optional|(?:EL|CR) \d+)\)$'
  heading_chapter: '^(?:chapter|part|act|episode) (?:\d+|[ivx]+|one|two|three|four|five|six|seven|eight|nine|ten)\b'
  heading_scene: '^(?:(?:scene|encounter|location|(?:bonus )?objective) \w+\b|\([a-z]\) )'
  heading_handout: '\b(?:handouts?|player aids?)\b|^(?:papers?|documents?|exhibit|prop) #?\w\b'
  heading_handouts: '\b(?:handouts|player aids)$'
  heading_keepers: '\b(?:keeper|referee|GM|DM|warden|truth|secret|really|actually|going on|summary|synopsis|overview|background)\b'
  heading_start: >-
    ^(?:(?:the |strong )?(?:start|beginning|opening)(?: scene)?|(?:starting|beginning|opening) (?:the (?:adventure|scenario|game|investigation)|play)|getting (?:started|there|involved)|start here!?|prologue|what the (?:players|investigators|characters) (?:are told|know)|(?:players?|investigators?)\W* (?:introduction|information|briefing|background)|(?:the )?(?:call to action|briefing|job|offer|commission|summons|request))$
  heading_conclusion: >-
    ^(?:the |possible |a )?(?:conclu|epilogue|aftermath|endings?\b|end$|wrap.?up|wrapping|resolution|denouement|outcomes?$|afterwards?$|consequences|how it ends|(?:finishing|completing) the)|\bending$|^the end$|\bit ends$|^after$
  heading_rumours: '\b(?:rumou?rs?|clues|gossip|hearsay|legends|secrets and|common knowledge|what (?:\w+ ){1,3}(?:says?|knows?)|word (?:on the street|around|in))\b|^what (?:people|locals|folk) say'
  heading_cast: '\b(?:NPCs?|dramatis personae|non-player|cast|persons|people|characters|folk|villagers|townsfolk|residents|inhabitants|personalities|suspects|witnesses|who.s who)(?: of .*| in .*)?$|^who(?: wants| is|.s)\b'
  heading_bestiary: '\b(?:monsters?|bestiary|creatures|enemies|enemy|adversaries|stat(?:s|istics| ?blocks?))\b'
  heading_hook: '\b(?:hooks?|involving the|why (?:go|come|are you)|motivations?|goals?|objectives?|mission|quests?)\b'
  heading_background: '^(?:the |adventure |plot |story |scenario |(?:keeper|referee|GM|DM|warden)\W*s? )?(?:background|backstory|introduction|intro|premise|primer|history|set-?up|situation|truth|information|secret$|story so far|what(?:.s| is| has| really) (?:really |actually )?(?:going on|happen))|\b(?:keeper|referee|GM|DM) (?:knows|only|alone)|^for the (?:keeper|referee|GM|DM)'
  heading_container: '\b(?:locations|areas|rooms|places|(?:room|map|dungeon|area) key|^(?:the )?key\b|keyed|scenes|sites|points of interest|(?:around|about) (?:the )?(?:town|village))\b'
  heading_apparatus: >-
    \b(?:summary|overview|synopsis|customi[sz]\w*|expanding|scaling|running the|adjusting|appendix|appendices|credits?|licen[sc]e|contents|index|legal|copyright|^about|rewards?|experience|advancement|actions|reactions|^maps?$|(?:random|encounter|loot|treasure|weather) tables?|^tables?\b|rules?|^notes?|notes$|(?:random|wandering) (?:encounters?|monsters?)|^encounters$|general (?:features|notes)|^features|^(?:new |magic(?:al)? )(?:items?|spells?)|^(?:items|spells|tomes|relics|artifacts|artefacts)\b|acknowledg\w*|further adventures|what.s next|how to|factions?|timeline|tactics|development|treasure$|advice|tips|role-?playing|playtest\w*|pre-?gen\w*|abbreviations|conversion|using this|preparation|combat$|events|complications|variants?|glossary|troubleshooting|pacing|safety|content warning|afterword|foreword)\b|^(?:thanks|faq)\b
  heading_deed: >-
    ^(?:if|when|should|once|after|what|why|how|who)\b|^(?:search|examin|question|talk|speak|ask|open|read|inspect|investigat|research|interview|interrogat|negotiat|deal|fight|mak|us|find|handl|confront|solv|break|destroy|stopp|rest|play|gett|learn|gather)ing\b|\?$
  heading_way: '^(?:entering|approaching|exploring|reaching|arriv\w+ (?:at|in)|inside|outside|into|through|under|beneath|at|in|on|to|travel\w* (?:to |through )?|crossing|climbing|descending|visiting)\b'
  heading_item: '^(?:the )?(?:book|tome|ring|wand|staff|sword|blade|amulet|potion|scroll|crown|horn|mask|cloak|rod|orb|curse|ritual|spell) of\b'
  heading_routes: '\b(?:paths|routes|connections|travel|exits|roads|distances|getting around|map)\b'
  heading_things: '\b(?:things|items|relics|treasures|loot|gear|oddments|artifacts|artefacts|spells)\b'
  heading_table: '\b\d?d\d\d?\b'
  place_noun: '\b{place}(?:e?s)?\b'
  place_word: '(?:\b(?:the|an?|this) (?:[\w-]+ ){0,2}|^(?:[\w’''-]+ ){0,2})(?P<noun>(?!level|floor|well|keep|falls|spring)\b{place})\b(?! (?:trap|door))'
  place_name: '\b(?:\w{3,}(?:room|house|yard|way|tower|hall)|{place})(?:e?s)?(?:$| (?:of|in|at|on|under|beneath|with|and|to)\b|\W*[(,:&]| \d)'
  storey: '\b(?:floor|level|storey|upstairs|downstairs)\b'
  opening_head: '^(?:this is|here is|there is|this)\s+'
  opening_tail: '(?s)(?:[.,;:(!?—–。，；：（\n]| (?:of )?["“]| (?:is|are|has|contains|holds|leads|guarded|used|for|full|filled|to|at|with|in the|\w+[^e]ed (?:with|by))\b).*'
  dead_end: '\b(?:closet|cell|privy|latrine|pantry|larder|alcove|store ?room|storage|bed(?:room|chamber)|bathroom|treasury|armou?ry|dead end|cupboard|nursery|quarters|kennels?)s?\b'
  gateway: '\b(?:door|doors|gate|gates|entrance|entry|porch|exterior|outside)\b'
  landmark: '\b(?:\w*tower|castle|keep|manor|mansion|temple|ruins?|cave|cavern|mine|tomb|fort|fortress|house|camp)\b'
  spatial: >-
    \b(?:walls?|floors?|ceilings?|doors?|doorway|windows?|north|south|east|west|stands?|lies?|hangs?|smells?|stinks?|entrance|stairs|corner|cent(?:er|re)|here|this (?:\w+ )?{place}|inside|overhead|beyond|feet (?:wide|high|long|deep|across))\b
  is_a_place: '^this (?:is (?:an?|the) (?:[\w-]+ ){0,3}|(?:[\w-]+ ){0,2}){place}\b'
  going_to: '\b(?:to|into|onto|towards?|reach(?:es)?|at|from|in|for) (?:the )?$'
  about_someone: '^[^.]{0,50}\b(?:is|was) (?:an?|the) (?:[\w-]+,? ){0,4}(?:god|goddess|lord|man|woman|priest|wizard|leader|demon|widow|girl|boy|dwarf|elf|halfling)\b|^[^.]{0,25}\b(?:aged?) \d\d'
  he_or_she: '\b(?:he|she|his|her|him)\b'
  item_line: '^(?:wondrous item|weapon|armou?r|potion|ring|wand|staff|rod)\b[^.]{0,30}\b(?:common|uncommon|rare|legendary|artifact)|\bcasting time\b'
  stat_block: '\b(?:Armou?r Class|Hit Points):? \d+|(?-i:\bAC:? ?-?\d+.{0,40}\b(?:HP|hp|HD)\b|\b(?:HD|hp|HP):? ?\d.{0,30}\bAC\b|\bSTR\b.{0,12}\b(?:DEX|CON)\b|\b\d+ HP\b.{0,30}\bSTR\b)'
  credits: 'licen[sc]ed?\b.{0,20}\bunder|copyright|©|creative commons|CC[ -]BY|all rights reserved|public domain|https?://|www\.|\S@\S|\b(?:map|art|written|edited|dungeon|adventure) by (?-i:[A-Z])'
  settlement:
    - '\b(?P<kind>village|town|hamlet|city|port|settlement) (?:of|called|named) (?-i:(?P<name>[A-Z][a-z’''-]+(?: [A-Z][a-z]+)?))'
    - '(?-i:\b(?P<name>(?!The\b)[A-Z][a-z’''-]+(?: [A-Z][a-z]+)?))(?:,| is) an? (?:[\w-]+,? ){0,3}(?P<kind>village|town|hamlet|city)\b'
  inn:
    - '(?-i:\b(?P<name>(?:(?!The\b|At\b|In\b)[A-Z][a-z’''-]+ (?:and |& )?){1,3}(?P<kind>Inn|Tavern|Bar|Alehouse|Hotel|Arms|Saloon))\b)'
    - '\b(?P<kind>inn|tavern|alehouse|pub),? (?:called |named |known as )?the (?-i:(?P<name>[A-Z][a-z’''-]+(?: (?:and |& )?[A-Z][a-z]+){0,2}))'
    - '\bthe (?-i:(?P<name>[A-Z][a-z’''-]+(?: (?:and |& )?[A-Z][a-z]+){0,2})),? (?:(?:an?|the) (?:[\w’''-]+ ){0,2})?(?P<kind>inn|tavern|alehouse|pub)\b'

  # The labels of the passages inside a place
  label_features: '^(?:area |room |notable )?(?:aspects|features)$'
  table_row: '^(?:\d?d\d+|roll|\d\d?(?:\s?[-–]\s?\d\d?)?) (?-i:[A-Z\d])(?![^:]{0,30}: *(?:AC|HD))'
  dc_listed: '\bDC\b'
  label_arrival: '^(?:description|area information|dimensions|read.?aloud|boxed text|first (?:look|impressions?|glance)|at a glance|appearance|overview$|arrival$|entering$|on (?:entry|entering|arrival)|(?:sights?|sounds?|smells?|light(?:ing)?|terrain|atmosphere)$)\b'
  label_exits: '^(?:exits?|connections?|leads? to|paths?|routes?|ways? (?:out|on)|doors|(?:north|south)?(?:east|west)?(?<=\w))$'
  label_treasure: '^(?:treasure|loot|valuables|search(?:ing)?|hidden|secrets?|clues?|investigation|on closer inspection|closer look)$'
  label_creatures: '^(?:creatures?|monsters?|encounter|enemies|occupants?|inhabitants?|foes?|NPCs?|who.s here)(?:(?:/| and | & )\w+)?$'
  label_keeper: '^(?:developments?|tactics|morale|(?:keeper|referee|GM|DM|warden|design\w*)\W*s? ?(?:notes?|tips?|only)?|notes?|tips?|XP|experience|(?:scaling|adjusting|running|role-?playing|awarding|customi[sz]ing)\b.*|background|history|optional|variant|advice|rewards?|special|where|location|duration)$'
