# Regular expressions for questions of rules, lore and memory. A line is matched without its closing marks.
more: '^(?:more|expand(?: that| it)?|read (?:on|more|the rest)|show (?:me )?(?:more|the rest)|tell me more|the rest)(?: please)?$'
overview: '^(?:(?:what are|explain|tell me) )?(?:the )?rules(?: of (?:the|this) game)?$|^how (?:do i|to) play'
rules_outright: '^rules?(?: question| check)?[:,] |\b(?:what(?:.s| is| are)|is there|are there) (?:the |a |any )rules? (?:for|on|about)\b|\b(?:the rules|the rulebook) say\b|\b(?:by|under|according to) the rules\b|^(?:look up|explain) the rules? '
# The group is the question without its frame.
rules_of: '\brules? (?:for|on|about|say about) (.+)|^rules?(?: question| check)?[:,] (.+)'
# The group is what may be a card's name.
rule_named: >-
  (?x)^(?:(?:so|and|wait|ok|gm|dm|keeper|remind\sme),?\s)*(?:how\s(?:do|does|would)\s(.+?)\swork(?:\s(?:again|here|exactly|in\s.+))?
  |what\s(?:do|does)\s(?:the\s(?=.+\s(?:spell|condition|action)))?(.+?)(?:\s(?:spell|condition|action))?(?:\s(?:actually|even|exactly))?\s(?:do|mean)(?:\s(?:again|to\sme|exactly))?
  |(?:explain|what(?:.s|\sis|\sare))\s(?:an?\s)?(?:the\srules?\s(?:for|on|about)\s)?(?!my\s)(.+?)(?:\sagain|\sfor)?|rules?\s(?:for|on)\s(.+))$
explaining: '^(?:explain|remind me (?:how|what|when)|i don.t (?:understand|get)|tell me how)\b'
# Words of the table, which nobody in a story says.
jargon: >-
  (?x)\b(?:(?<!take\s)(?<!the\s)(?:dis)?advantage(?!\sof)|d(?:4|6|8|10|12|20|100)|dice\b(?!\sgame)|dc|ac|armou?r\sclass|hit\s(?:points?|dice|die)|hp|xp
  |(?:saving|death)\s(?:throws?|saves?)|(?:bonus|free|standard)\sactions?|(?:an|my)\s(?:action|reaction)|initiative|proficien\w+|modifiers?
  |(?:attack|damage|skill|ability|sanity|luck|opposed|idea|pushed|hard|extreme)\s(?:rolls?|checks?|success)|(?:bonus|penalty)\sdie|push\w*\s(?:a|the|my)\sroll
  |(?:i|we|to)\s(?:roll|reroll)(?!\s(?:the|it|a|him|her|over|up|down|under|out|away)\b)|rolled\san?\s\d+|nat(?:ural)?\s(?:1|20)|crits?|critical|fumbles?|opportunity\sattacks?|attacks?\sof\sopportunity
  |spell\sslots?|cantrips?|upcast\w*|concentration|(?:short|long)\srest|level(?:l?ing)?\sup|multiclass\w*|sneak\sattack|darkvision|exhaustion|attune\w*
  |sanity|insanity|(?:spend\w*|regain|recover|burn)\s(?:my\s)?luck|major\swound|grappl(?:ed|ing)|(?:how\smuch|extra|half|double|fall\w*)\sdamage|passive\sperception|two.weapon|dual.wield\w*
  |my\s(?:\w+\s)?familiar|how\s(?:long|far|high|much)\s(?:\w+\s)?can\s(?:i|we)\s(?:hold|jump|carry|lift|swim|move|go\swithout))\b
of_magic: '\b(?:spells?|cast\w*|cantrips?|slots?)\b'
of_workings: '^(?:how|does|do|will|would|what (?:does|happens)|is)\b'
of_the_sheet: '^what(?:.s| is| are) (?:my|his|her|its|their|the \w+.s)\b|^how (?:many|much)\b.*\b(?:do i have|have i|left)\b|^(?:do|did) i (?:still )?have (?:any|a)\b'
# "Can I take a short rest?" is a wish, and gets the odds.
trying: '^(?:can|could|may|should) (?:i|we) (?:just )?(?:take|have|make|roll|use|cast|try|get|do|spend)\b(?!.*\b(?:while|if|when|twice|two|both|same|more than|without|and)\b)|^what would i have to roll|^i(?:.m| am| will|.ll) (?:going to |gonna )?use\b'
definite: '^(?:the|this|that|these|those)\b'
of_the_keeper: '^(?:gm|dm|keeper)\b|\bchronicle\b|\btimeline\b|\bhistory of\b'
chronicle: '\b(?:chronicle|timeline|annals|(?:tell me|give me|recount|what(?:.s| is)|^)\s?(?:the )?history) (?:of|for) (.+)$|^(?:tell me |give me |show me |read )?(?:the |a )?(?:chronicle|timeline)$|^what happened (?:in|during|between) (the \d+.*|\d+.*|the .*(?:age|era|years|war|reign).*)$'
here: '^(?:here|this \w+)$'
past: '\b(?:history|legends?|lore|folklore|customs?|traditions?|origins?|founded|founder|built|ruled|reign|named after|used to|long ago|centur(?:y|ies)|how old is|ever)\b|^(?:when|why|how|who|what) (?:\w+ ){0,2}(?:was|were|did)\b|\bwhy is .+ called\b|\bwhat happened (?:to|at|in)\b'
wondering: '^(?:(?:gm|dm|keeper|so|and),? )?(?:(?:who|what|where)(?:.s| is| are| was| were)|tell me (?:about|of)|why|when|how (?:did|do|does|many|long|often)|who \w+s)\b'
# For chronicles. A line that opens with its date, and a year within a sentence.
dated_line: '(?P<date>(?:(?:c\.|[A-Z][a-z]+|AD),? ){0,2}(?:\d\d? [A-Z][a-z]+ )?\d{1,5}s?(?:[–-]\d{1,4})?(?: ?[A-Z]{2,3})?)(?: ?[:：]| [—–|-]|—)\s*(?=\S)'
year: '\b(year \d{1,5})\b|\b(\d{1,5} (?-i:BCE?|AD|CE))\b|\b(?:in|of|since|until|by|from) (?:(?-i:[A-Z][a-z]+) )?(\d{3,4}(?-i: [A-Z]{2,3}\b)?)(?![\w-]|[,.]\d| (?!was|its|his|as\b|is\b)(?:men|people|feet|[a-z]+s)\b)'
before_epoch: '\bbce?\b|^-|\bbefore\b'
# For searching talk.
me: I
my: my
asking_when: '\bwhen\b|\bhow long\b|\b(?:what|which) (?:year|month|day|date)\b'
saying_when: '\b(?:yesterday|today|tonight|tomorrow|last|ago|next|since|recently|(?:year|month|week|weekend|fortnight|night)s?|(?:mon|tues|wednes|thurs|fri|satur|sun)day|summer|winter|spring|autumn|\d{4})\b'
