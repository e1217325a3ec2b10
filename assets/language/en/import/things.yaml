# Things and treasure.
words:
  valuable: >-
    gem gemstone ruby emerald sapphire diamond pearl opal garnet topaz amethyst jewel necklace bracelet ring amulet pendant locket
    brooch crown circlet diadem tiara torc chalice goblet cup candlestick statuette figurine idol mask horn rod wand staff scepter
    sceptre orb scroll potion vial flask elixir cloak boots gloves gauntlets helm helmet shield plate armor armour mail spellbook
    tome book grimoire diary journal notebook ledger letter note map photograph key keycard medallion talisman charm relic comb
    dagger knife sword shortsword longsword greatsword mace axe battleaxe warhammer hammer spear rapier scimitar bow crossbow
    revolver pistol shotgun rifle lantern bell mirror ingot seal signet manuscript watch flute whistle
  weapon: dagger shortsword longsword greatsword sword mace battleaxe axe warhammer hammer spear rapier scimitar
  break_word: >-
    a an the of in on at to by for from with and or but is are was were has have had its his her their your this that these those some
    several many few each one two three four five six seven eight nine ten twelve dozen no any all also only just as into onto over under
    behind beneath inside near who which there here it they you he she can will not than find finds holds hold contains contain
    reveals reveal lies lie stands stand sits sit hangs hang wears wear wields carries carry guards hides conceals containing holding
    wearing carrying revealing rests up out covers cover fills fill lines line flank flanks see sees keeps keep around against along
    across above below beside between through toward towards where while when if pair set pile piles row rows
patterns:
  thing: '(?<![’''])\b(?P<name>(?:(?!{break_word}\b)[a-z][\w-]* ){0,2}(?P<noun>{furniture})(?:e?s)?)\b(?![’''-])(?<!is well)(?<!as well)'
  coins: '\b(?P<amount>\d[\d,]{0,6}) ?(?P<unit>gp|sp|cp|pp|ep|(?:gold|silver|copper|platinum)(?: pieces| coins)?)\b(?! (?:rings?|cups?|chains?|\w+sticks))'
  valued: '(?:^(?:rooms?|meals?|beds?|ale|passage|entry)\b.* (?:is|are) |\bit takes |\b(?:worth|valued at|value|sells? for|fetch(?:es)?|costs?|for|pays?|offers?|reward of|charges?|price of|fee of|bribe of|total of|demands?|owes?)\b(?: \S+){0,2} |\w \()$'
  for_each: '^ ?(?:each|apiece)'
  healing: '\bpotions? of (?:\w+ )?healing|\bhealing (?:potion|draught)'
  priced: '\b(?P<name>(?:(?!{break_word}\b|worth|valued|total)[a-z][a-z-]* ){0,2}(?!{break_word}\b|worth|valued|total)(?!\w+(?:self|ing)\b|ship|boat|{place}\b)(?P<noun>[a-z]{3,}))(?=,? \(?(?:(?:is |are |each )?worth|valued at) (?:about )?(?!\d\d,\d{3})\d| \(\d[\d,]* ?[gs]p)'
  coin_list: '(?:[gscpe]p|coins|pieces|:), (?:and )?$'
  magic_weapon:
    - '\+(?P<bonus>[123]) (?P<weapon>{weapon})\b(?: (?:called|named) (?-i:(?P<called>[A-Z][a-z]+)))?'
    - '\b(?P<weapon>{weapon})(?P<called>)(?: of \w+)?,? \+(?P<bonus>[123])\b'
  item: '(?:\b(?:an?|the|his|her|their|its|\d+|two|three|four)|[’'']s|^) ?\b(?P<name>(?:(?!{break_word}\b)[a-z][\w-]* ){0,3}(?P<noun>{valuable})s?(?: of (?:the )?(?!{break_word}\b)[a-z]+(?: (?!{break_word}\b|worth)[a-z]+(?=[.,;]))?)?)\b(?![’''-]| (?:of (?:an?|the \w+ \w+ \w+)|room|chamber|door|hole|rack))'
  findable: '\b(?:contain|hold|find|found|hid|conceal|inside|beneath|under|behind|reveal|turns? up|worth|stash|buried|tucked|lies|rests|sits|keeps|kept|carr(?:y|ies)|wears|pocket|treasure|loot|among|discover|yield|gives?|hands?)(?:s|es|ed|ing|den)?\b'
  giving: '\b(?:gives?|hands?|offers?|lends?|parts with)\b'
  known_thing: '^(?:the|its|their) (?:\w+)$(?<!key)'
  unlocking: '\bkey(?:card)?$'
  name_tail: ' (?:of|on|in|with|leading|and) .*'
  name_clause: ' (?:on|in|with|leading) .*'
  handout_reference: '\b(?:handout|player aid|papers?|document|exhibit|prop)s? ?#?(?P<key>\d{1,2}|(?-i:[A-Z]))\b'
  handout_heading: '^.*?\b(?:handout|player aid|papers?|document|exhibit|prop)s? ?#?(?:\d{1,2}|(?-i:[A-Z]))\b'
  handout_note: '\b(?:keeper|GM|DM|referee|players?)\b|(?-i:\bSAN\b)|\bDC \d'
coin_values: {g: 1, s: 0.1, c: 0.01, p: 10, e: 0.5}
weapons: {dagger: 1d4, shortsword: 1d6, longsword: 1d8, greatsword: 2d6, sword: 1d8, mace: 1d6, battleaxe: 1d8, axe: 1d8, warhammer: 1d8,
          hammer: 1d8, spear: 1d6, rapier: 1d8, scimitar: 1d6}
search_words: [bodies, loot, treasure, valuables, secret door, walls, traps]
