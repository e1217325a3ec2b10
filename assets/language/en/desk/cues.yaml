# What the desk reads English by. Patterns are regular expressions, and ignore case unless they are under `questions` or `traits`.

alias_field: 'alias(?:es)?: '
# Fields of front matter that say nothing about the world.
bookkeeping: type|kind|title|name|id|tags?|cssclass(?:es)?|publish|draft|layout|permalink|created|modified|updated|image|banner|secret|hidden|spoiler
# Words that mean much the same in a question, or name the same kind of event.
alike:
  rule: rule ruler govern governor reign lead leader head chief command commander run boss mayor charge captain master
  found: found founded founder establish build built create raise erect construct charter form settle
  begin: begin start become take seize cause outbreak
  born: born birth birthday
  die: die death dead kill killer murder slay assassinate poison perish execute
  destroy: destroy destruction burn raze ruin fall collapse sink
  happen: happen occur took-place broke-out
  sign: sign seal agree ratify
  end: end finish cease
  marry: marry marriage wed wife husband spouse
  fear: fear afraid scared frighten dread terrified phobia
  want: want goal aim wish desire ambition hope plan motive seek
  cost: cost price pay fee charge earn wage worth expensive
  money: money coin currency
  wealth: wealth rich income economy trade export
  owe: owe debt indebted
  own: own owner belong possess proprietor
  people: people population inhabitant resident soul citizen
  live: live home reside dwell
  age: age aged old
  harm: harm hurt weakness weak vulnerable wound kill burn defeat
  forbid: forbid ban prohibit illegal outlaw allow law
  punish: punish punishment penalty sentence law
  symbol: symbol badge emblem sigil crest banner flag arms
  hate: hate enemy rival feud foe oppose
  alias: alias nickname aka called known
  join: join admit initiation member novice
  inn: inn tavern pub
  child: child son daughter heir
  sibling: sibling brother sister
  parent: parent mother father
  worship: worship god goddess deity religion faith pray
  hide: hide secret conceal
  seat: headquarters base seat capital
  job: job role occupation profession work
  pet: pet dog cat hound mastiff horse
  weapon: weapon sword blade axe spear bow dagger wield
  look: appearance looks hair eyes tall
# The words with which a question asks, which its answer needn't have.
question_words: >-
  \b(?:tell me|describe|explain|remind me|do (?:i|we) know|how (?:long|far|often)|(?:what|which) (?:year|date|day|colou?r|sort)|(?:the )?name of|(?:in )?(?:the|my) setting|located|exactly|currently)\b
# What each kind of question asks, and what a sentence that answers it has.
questions:
  - {asks: '(?i)\bwhen\b|\b(?:what|which) (?:year|date|day)', gives: '\d{2,}|\b(?:when|while|during|after|before|every|ago)\b'}
  - asks: '(?i)\bhow (?:many|much|old|long|far|tall|high|deep|big)\b|\bpopulation\b'
    gives: '(?i)\d+|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|dozen)\b'
  - {asks: '(?i)\bwho(?:m|se)?\b(?! (?:is|was|are|were) (?:the )?(?-i:[A-Z])[\w ]*\??$)|\bname of\b|\bcalled\b', gives: '(?<=\w )[A-Z]\w+|^[A-Z]\w+ [A-Z]\w+|\bby (?:his|her|their|the|an?)\b'}
  - {asks: '(?i)\bwhere\b', gives: '\b(?:north|south|east|west|lies|stands|beneath|under|near|beside|inside|located|(?:in|at|on) (?:the )?[A-Z]\w+)'}
  - {asks: '(?i)\bwhy\b', gives: '\b(?:because|since|so that|in order|as it|reason|when)\b'}
  - {asks: '(?i)\bcolou?r', gives: '\b(?:red|blue|green|gr[ae]y|black|white|brown|yellow|gold|silver|purple|amber)\b'}
pronoun: '(?:he|she|it|they|his|her|its|their)\b'
negation: "\\b(?:not|no|never|nobody|none|nothing|cannot|without|neither)\\b|n['’]t\\b"
denial: "\\b(?:cannot|can['’]t|never|(?:is|was) unable to) "
ranks: >-
  (?:mr|mrs|ms|miss|dr|sir|dame|lord|lady|king|queen|prince|princess|duke|duchess|baron|baroness|count|countess|captain|general|sergeant|commander|warden|master|mistress|mother|father|brother|sister|abbot|abbess|saint|old|young|mayor|professor|inspector|emperor|empress)
calendar: (?:january|february|march|april|may|june|july|august|september|october|november|december|(?:mon|tues|wednes|thurs|fri|satur|sun)day)
day: >-
  (?-i:\b\d{1,2}(?:st|nd|rd|th)? (?:of )?(?:January|February|March|April|May|June|July|August|September|October|November|December)\b|\b(?:January|February|March|April|May|June|July|August|September|October|November|December) \d{1,2}(?:st|nd|rd|th)?\b)
numerals: {
  one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
  thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
  forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000, million: 1000000,
}
before_year: '\b(?:in|since|until|year|circa|(?:spring|summer|autumn|winter) of) $'
after_span: ' (?:second|minute|hour|day|week|month|year)s\b'
after_age: '[ -]years?[ -]old'
before_count: '\b(?:population|aged?)(?: of| is| was)?(?: about| some| nearly| over)? $'
year_labels: year|date|born|birth|died|death|founded|built|established|when|reign|destroyed
since: '\bsince (?:the year )?$'
clause_end: '[,;] |\b(?:and|but|while|when|which|who|after|before) '
idle: '\b(?:years?|event|date|back|long|ago|first|originally|finally|about|around|nearly|only|now|younger|older|elder|little|twin)\b'
thing_is: '(\w+) (?:is|are|was|were):? $'
possessive: "['’]s?\\b"
# A sentence with one of these may name someone outside their lifetime.
remembered: '\b(?:tomb|grave|ghost|spirit|statue|portrait|memory|remember\w*|late|legacy|heir|bones|body|corpse|honou?r|after|before|named|prophe\w+|dead|death|of §+)\b'
# Sets of traits that exclude each other. One that isn't `of_a_thing` holds between two names.
traits:
  colour:
    of_a_thing: true
    values: {red: red|auburn|crimson|scarlet, blue: blue, green: green, grey: 'gr[ae]y', black: black, white: white, brown: brown, yellow: 'yellow|blonde?|golden'}
  side: {of_a_thing: true, values: {left: left, right: right}}
  bearing: {of_a_thing: false, values: {north: north, south: south, east: east, west: west}}
  kin:
    of_a_thing: false
    values: {sibling: brother|sister, child: son|daughter|father|mother, spouse: wife|husband, cousin: cousin, nephew: nephew|niece|uncle|aunt}

# For importing: the subject that a paragraph opens with, and the headings and labels that are no page's name.
subject: >-
  (?-i:((?:The )?[A-Z][\w'’-]+(?: (?:of |the |of the )?[A-Z][\w'’-]+){0,4}))(?:,| \(| (?:is|was|are|were|has|had|have|lies|stands|\w+ed|\w+s)\b)
gathering: '^(?:the|key|major|minor|main|notable|important) | of (?:note|interest)$'
labels: >-
  (?:age|role|born|died|birth|death|race|class|home|location|population|ruler|leader|appearance|personality|background|description|overview|history|goals?|wants|fears|secrets?|family|relationships?|notes?|status|occupation|motivation|traits?|geography|economy|culture|religion|government|rumou?rs|hooks?|type|founded|members|allies|enemies|aliases|summary|law|customs)
# Words that say what kind of thing a subject is.
kinds:
  person: '\b(?:he|she|his|her|born|man|woman|priest|monk|merchant|captain|king|queen|wizard)\b'
  faction: '\b(?:guild|order|company|cult|clan|council|faction|brotherhood|league|gang|members)\b'
  event: '\b(?:war|battle|siege|treaty|plague|rebellion|riots?|festival|massacre)\b'
  place: '\b(?:town|city|village|inn|tavern|river|forest|island|isle|castle|keep|tower|temple|port|harbou?r|mountains?|valley|kingdom|lies|stands)\b'

# For proofreading: a pattern, and what it should have been.
mistakes:
  '\b(could|should|would|must|might) of\b': '\1 have'
  '\b(more|less|rather|other|better|worse|older|larger|smaller) then\b(?! (?:he|she|they|we|I|you|it)\b)': '\1 than'
  '\btheir (is|are|was|were)\b': 'there \1'
  '\bthere own\b': 'their own'
  "\\bit['’]s own\\b": 'its own'
  '\bits (a|an|the|not|been)\b': "it's \\1"
  '\byour (a|an|the|not|going)\b': "you're \\1"
  "\\b(he|she) don['’]t\\b": "\\1 doesn't"
  '\b(they|we|you) was\b': '\1 were'
  '\balot\b': 'a lot'
  '\ba (?!one|once|uni|us[eu]|ut[eio]|eu|ewe|ura|ubi|and\b|or\b|is\b|in\b)(?-i:([aeiou][a-z]+|hour|honest|heir))\b': 'an \1'
  '\ban (?-i:([bcdfgjklmnpqrstvwyz][a-z]{2,}))\b': 'a \1'
  '\b(?!had|that|very|no|ha|so|far|long|many|knock|bye|tap|drip)([a-z]+)\s+\1\b': '\1'
  '\b([a-z]+) +([,;!?]|\.(?![.\w]))': '\1\2'
  '\b([a-z]{2,})([,;])([a-z]{2,})\b': '\1\2 \3'
  '\b([a-z]+)([,;])\2+': '\1\2'
  '(?-i:(?<![\w.(])i(?= [a-z]))': 'I'
short_forms: '\b(?:e\.g|i\.e|etc|vs|cf|ft|lbs?|approx|[a-z]|pp|no|ch|gp|sp|hp)$'
