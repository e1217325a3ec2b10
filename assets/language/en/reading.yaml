# The words by which a document's layout is read. Each entry is a list of regular expressions, matched without
# regard to case. A document is read with the lists of every language at once.

# Before a room's number: "Area 4".
area: [area, room, location, scene, encounter, hex, site, zone, chamber, cave]
# Headings that stand above others of the same look, and those that stand above these.
chapter: ['(?:chapter|act|appendix|level|floor|episode|day) (?:\d+|[ivx]+|[a-h]|one|two|three|four|five|six|seven)\b']
volume: ['(?:part|book|adventure|scenario) (?:\d+|[ivx]+|one|two|three|four|five|six|seven)\b']
act: ['part \w+']
# Numbered paragraphs under these headings are rooms.
key_heading:
  - '\b(?:key|keyed|rooms|locations|areas|places|sites|scenes|dungeon)\b'
  - '\b(?:level|floor) (?:\d+|one|two|three)\b'
# Numbered paragraphs under these are not.
list_heading:
  - '\b(?:rumou?rs?|hooks?|wandering|random|tables?|steps?|rules?|events|timeline|clues|secrets|names|questions)\b'
  - '\b(?:objectives|goals|rewards|effects|options|tips|spells|items|loot|treasures?|endings|outcomes|omens|npcs)\b'
  - '\b(?:encounters|complications|procedure|factions|characters|monsters|trinkets|gossip)\W*$'
roll: ['\broll', '\b\d?d(?:\d{1,3}|%)\b']
place:
  - '\b\w*(?:room|chamber|hall|house|yard|way)s?\b(?<!always)(?<!away)(?<!shall)(?<!\bway)(?<!mushroom)(?<!mushrooms)'
  - '\b(?:corridor|passage|tunnel|cave|cavern|grotto|crypt|tomb|vault|cell|cellar|stair|staircase|entrance|entry)s?\b'
  - '\b(?:kitchen|pantry|library|study|chapel|shrine|temple|tower|gate|bridge|garden|attic|loft|office|lair|den)s?\b'
  - '\b(?:barracks|armou?ry|gallery|foyer|lobby|parlou?r|quarters|stables?|well|pool|pit|lake|shaft|mine|forge)\b'
  - '\b(?:inn|tavern|market|square|docks?|mill|camp|clearing|grove|ruins?|road|path|deck|hold|cabin|landing)\b'
  - '\b(?:laboratory|workshop|storage|prison|sanctum|basement|porch|roof|balcony|alcove|nest|smithy|church|hut)\b'
# What a room's paragraph may open with, and is no room itself.
field:
  - treasures?|loot|traps?|tactics|developments?|creatures?|monsters?|exits?|doors?|light|notes?|secrets?|hazards?
  - rewards?|xp|clues?|description|features?|ceilings?|walls?|floors?|sounds?|smells?|success|failure|reaction
# Lines of a stat block, which are never headings.
statistic:
  - '(?:armou?r class|hit points|hit dice|speed|challenge|ac|hp|hd|cr|mv)\b:? ?[\d(]'
  - '(?:(?:str|dex|con|int|wis|cha|siz|pow|app|edu|wil|mod|save)\b[\W\d]*)+$'
# After a number that is no key.
unit: ['[ap]\.?m\b']
caption: ['(?:fig(?:ure|\.)?|map|handout|illustration|plate|picture|player handout)\b']
page: ['page', 'p\.', 'of']
contents: ['(?:table of )?contents', 'index', 'list of (?:tables|figures|maps)']
credits:
  - 'credits?(?: (?:and|&) .*)?|acknowledge?ments?|(?:special )?thanks|colophon|about the authors?|playtesters'
  - '(?:.* )?licen[cs](?:es?|ing)(?: .*)?(?<! to kill)|legal(?: \w+)?|copyright(?: .*)?|attributions?|ogl(?: .*)?'
byline: ['(?:written |designed |created )?by ', 'version \d', 'https?:']
# One of these marks a notice. A long licence is followed by its lesser words.
licence:
  - open gam(?:e|ing) (?:licen[cs]e|content)|product identity|creative ?commons|all rights reserved|\bcc[ -](?:by|0)\b
  - system reference document|\bcopyright (?:©|\(c\)|\d{4}|notice)|©|\b(?:licen[cs]ed|released) under\b|\bunder (?:the )?ogl\b
  - registered trademarks?|free documentation licen[cs]e|\borc (?:licen[cs]e|notice)|(?:to|in) the public domain
legal:
  - \blicen[cs]|\bcopyright|\btrademark|\bcontributors?\b|\bsublicen|\bhereby\b|\bwarrant(?:y|ies)\b|\bunenforceable
  - \bderivative\b|\bstatute\b|\broyalty-free
# Headings that each adventure of a collection has for itself, and what one says of itself.
opening: ['(?:adventure |the |keeper.s )?(?:background|introduction|overview|summary|synopsis|hooks?|premise|set-?up)\b']
billing:
  - '\ban? (?:[\w-]+ ){0,4}(?:adventure|scenario|one-shot|dungeon) (?:is )?(?:\w+ )?(?:for|by)\b'
# What a program calls a document that its author left unnamed.
untitled: ['untitled', 'microsoft word', 'document ?\d*$', 'word document', 'the homebrewery', 'gm binder', 'main$', '.*\.\w{2,4}$']
small_words: [a, an, and, at, by, for, from, in, of, 'on', or, the, to, with]
# First halves of words that keep their hyphen at the end of a line, and second halves that do.
before_hyphen: [self, half, well, ill, non, one, two, three, four, five, six, seven, eight, nine, ten, twenty, thirty,
  forty, fifty, foot, feet, inch, high, low, long, old]
after_hyphen: [foot, feet, like, shaped, sized, eyed, haired, covered, filled, level, high, wide, deep, tall, looking,
  handed, headed, stained, colored, coloured, lined, lit, bound, up]
# Beginnings of common words that are printed with a ligature. They tell which ligature a stray sign stands for.
ligature_words: >-
  find fine fing fini final fire first fish fist five fix fit fill field fiend fierce fig fif fil firm fissure
  flam floor flow fly flee fled flesh flat flag flash flask flail flick flight float flood flock fluid flut flank flint
  off effect effort offer offic differ diffic suffer suffic coffin coffer staff stuff cliff sniff stiff bluff afford
  affect traffic scaffold sheriff griff ruffian shuffl muffl baffl afflict ruffl scuffl reflect conflict inflict influen
  brief rifle stifl defin defil benefit sacrific specific magnific signific terrif horrif artific confi profi identif
  petrif fortif mummif battlefield bonfire campfire unfinish satisfi
  action time until still tion position creation potion question location direction section option condition initi
  entire particul investigat attack attempt little better letter battle bottom bottle written matter rotten glitter
  after left soft shaft lift often craft gift swift drift
