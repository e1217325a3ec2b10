# How a story and a player's line are read when talking to a character, and the character's stock phrases.
space: " "
stop: "."
comma: ", "
owning: "’s"
# In beats: how long someone is taken to be there before a sign of them, after one, and between two. A speech
# counts as a part of a beat.
reach: {before: 3, after: 12, between: 40, speech: 0.3}
# In characters.
saying_length: [28, 170]
passage: 340
at_most: 600
# How many passages are read for a question, and their length.
reading: [8, 620]
# What each sign of an answer counts for, with a model and without, and then each sign that there is an answer at all.
weights:
  read: {matches: -0.79, near_matches: -0.58, follows_matches: 0.08, replies: 1.23, fits: 0.9, asks: -0.45, recent: 1.36,
    length: 0.26, names: 0.46, own: 0.42, spoken: 0.81, passage_matches: 2.66, passage_read: 0.08, best_read: -0.1,
    line_read: 0.38, near_read: -0.0}
  unread: {matches: 1.56, near_matches: 1.27, follows_matches: 1.22, replies: 1.98, fits: 1.96, asks: -1.02, recent: 1.09,
    length: 0.26, names: 0.69, own: 0.51, spoken: 0.74, passage_matches: 2.37}
  sure: {base: 0.26, unheard: -0.94, casual: -2.94, passage_read: 0.09, best_read: 0.14}
myself: {subject: I, object: me, owner: my, self: myself}
pronouns:
  male: {subject: he, object: him, owner: his, self: himself}
  female: {subject: she, object: her, owner: her, self: herself}
agreeing: {is: am, has: have, was: was, does: do, isn't: am not, doesn't: don't, hasn't: haven't, isn’t: am not,
           doesn’t: don’t, hasn’t: haven’t, "'s": "'m", "’s": "’m"}
third_person: {am: is, are: is, were: was, have: has, do: does}
# The title that goes with a family's name, for each pattern of a speaker who is named only as a relative.
relatives: {Mrs.: matron, Mr.: paterfamilias}
mends:
  '\bI and ((?:[A-Z][\w.]* ?)+?)(?= [a-z])': '\1 and I'
  '\b[Tt]he ((?:words|voice|face|eyes|hand|arm|name|side|presence|arrival|return)) of me\b': 'my \1'
  '\b([Ss]aid|cried|asked) me\b': '\1 I'
swaps: {i am: you are, i was: you were, "i'm": "you're", "i've": "you've", "i'll": "you'll", "i'd": "you'd", i: you, me: you,
        my: your, mine: yours, myself: yourself, we: you, our: your, us: you}

usual_calling: {class: fighter, species: human, occupation: reporter}

# Kept from a small model's remark, where its choice of tokens can be reached.
banned_marks: '"“”[]()*_0123456789'
banned_words: amusing indifferent he she him her his they them their who murder kill secret

# Words that weigh little in a question, as the answer seldom has them.
slight: like make made use used go get come take do did put bring give have thing place time day man person people country way first last
  near great big whole some want need mean say tell ask meet happen during before after out up down

# Words that a question and a book may use for the same thing.
akin:
  - kill murder slay
  - die death dead perish kill
  - see notice observe glimpse spot
  - find discover
  - lose miss mislay
  - steal rob theft thief
  - buy purchase
  - pay cost price guinea pound shilling dollar
  - food supplies provisions meal
  - resemble likeness resemblance
  - compare comparison liken
  - leave bequeath legacy
  - travel journey ride drive
  - give present gift hand
  - send post dispatch
  - live dwell reside residence lodge home
  - stay lodge stop
  - job living work profession occupation trade business
  - marry wed marriage wedding
  - fear afraid frighten terror scare dread
  - like love fond enjoy favourite
  - hate dislike detest loathe
  - letter note message
  - dog hound spaniel terrier puppy
  - bog mire marsh swamp
  - boat ship vessel
  - house home cottage
  - money fortune pound income
  - age old year
  - hide conceal
  - follow shadow pursue chase
  - escape flee
  - gun pistol revolver rifle weapon
  - ill sick illness disease
  - hurt wound injure
  - wear dress clothes
  - cry weep sob
  - arrive reach
  - begin start
  - father papa
  - mother mamma
  - ask request
  - save rescue

patterns:
  # Reading a story
  title: mr|mrs|ms|miss|dr|doctor|sir|lady|lord|captain|colonel|major|general|professor|inspector|aunt|uncle|madame|monsieur|
    king|queen|prince|princess|count|countess|duke|father|mother|old|young|little|the|of|master|squire|saint
  common: will|may|hope|long|black|white|brown|green|grey|gray|young|hall|house|man|john
  shortens_names: .
  any_such: \b(?:your|my|his|her|an?)\s$
  aside: '\[(?:illustration|footnote|\d)[^\]]*\]'
  before_speech: '[,:;.!?—]$'
  whole_speech: '^\S+(?:\s\S+){3,}[.!?]$'
  joins_on: (?-i:that|were|was|must|had)\b
  said: said|says|cried|asked|asks|answered|replied|returned|exclaimed|whispered|shouted|remarked|observed|continued|added|
    muttered|murmured|called|inquired|enquired|demanded|repeated|began|explained|gasped|laughed|sighed|snapped|growled|
    roared|interrupted|declared|protested|suggested|agreed|went on|put in|rejoined|resumed|pursued|retorted|responded|told
  tag: (?:I|he|she|(?-i:(?:[A-Z][\w.]*\s){0,2}[A-Z]\w*))\s(?:\w+ly\s)?<said>\b
  someone_speaks: \b(?:I|he|she|(?-i:(?:[A-Z][\w.]*\s){0,2}[A-Z]\w*))\s(?:\w+ly\s|then\s|now\s)?<said>\b
  nameless: (?:(?<=\bthe\s)|(?:the|an?|his|her|their|our|my|another|one|some\s?one)\s)(?!eyes|voice|face|head|hand|lips|tone)(?-i:[a-z])
  matron: \b(?:his\s(?:wife|lady)|(?:his|her|their)\smother)\b
  paterfamilias: \b(?:her\shusband|(?:his|her|their)\sfather)\b
  leads_in: '[,:—]$'
  before_speaker: —?(?:(?:and|then|but|\w+ly),?\s)?(?:(?:<said>|(?-i:[a-z]+ed))\s)?(?:(?:poor|old|young|little|the|my\sfriend)\s)?
  i: \b(?:(?-i:I)(?![’'.])|me|my|myself)\b
  i_speak: (?-i:I)\b
  you: \b(?:you|your|yours|yourself|thou|thee|thy)\b
  male: \b(?:he|him|his|himself)\b
  female: \b(?:she|her|herself)\b
  self: (?:him|her)self
  object: him\b|(?:(?<=\bmade\s)|(?<=\bmake\s)|(?<=\blet\s))her\b(?!\s(?:way|own|appearance|escape|eyes|hands?|heart|face|head))|
    her(?=\s*[^\w\s]|$|\s(?:<preposition_word>|once|twice|\w+(?:ous|ent|ful|ing|ed|ive|ate)ly|was|were|is|had|perhaps|almost|quite|too|feel|a|an|the|that|and|as|if|so|up|out|down|back|again|how|what|when|away)\b)
  owner: (?:his|her|my|your)\b
  stranger: \b(?:a|an|another|the|our|some|this|that)\s(?:\w+,?\s){0,2}(?:soldier|convict|criminal|prisoner|murderer|assassin|villain|butler|doctor|officer|\w*man|woman|stranger|boy|girl|lady|gentleman|fellow|driver|servant|waiter|porter|clerk|maid|visitor|figure)\b
  never_male: (?:woman|girl|lady|maid)$
  never_female: (?:\b|(?<!wo))man$|(?:boy|fellow|butler|soldier|waiter|porter)$
  possessive: '[’'']s\b'
  before_address: (?:^|,\s|(?<=\boh)\s|(?<=\bdear)\s)(?:(?:my\s)?(?:dear(?:est)?|good|sweet(?:est)?|darling|poor)\s)?(?:(?:mr|mrs|miss|dr)\.?\s)?$
  apposition: \b(?:(?:this|that|the|an?|his|her|our|their)\s(?:\w+\s)?(?:\w+(?:ist|er|or|man|ian)|friend|wife|son|servant|groom|maid|uncle|aunt|cousin|convict)|(?-i:\s[A-Z]\w+)),\s(?:(?:mr|mrs|miss|dr)\.?\s)?$
  subordinate: \w.*\b(?:which|that|whom|if|whether|what|how|than|like|as)\s(?:(?:mr|mrs|miss|dr)\.?\s)?$
  after_address: (?:[!?]|\.?$|[,;](?!\s(?:(?:who|whose|whom|which)(?!\s(?:is|are|was|were|did|do|has)\b[^.,]*\?)|of|too|as\sis|the|a|an|and\s(?-i:[A-Z]\w))\b))
  before_subject: (?:^|[,;:—]\s?|\b(?:and|but|when|while|as|then|that|if|until|because|where|which|though|although|so|now|here|presently)\s)(?:(?:poor|old|young|little|the|mr\.|mrs\.|dr\.)\s)?$
  in_company: \b(?:with|beside|met|joined|found|told|asked|greeted|(?:turned|said|spoke|whispered|bowed)\sto|looked\sat|followed\sby|<said>)\s$
  reported: \b(?:that|if|whether|suppose|thought|knew|wondered|remembered|hoped|letter|perhaps|which|whom)\b
  elsewhere: '[’'']s\b|\s(?:had(?!\s(?:returned|entered|come|risen|followed|sprung|turned|stepped|stopped|joined|listened|drawn))|has|would|might|must|could\shave|may|is|was\s(?:not|away|absent|dead|gone|to|in\s(?-i:[A-Z])))\b'
  introduces: \b(?:(?-i:I)\sam|I[’']m|my\sname\sis|my\sname[’']s)\s(?:(?:mr|mrs|miss|dr)\.?\s)?$
  new_scene: (?:meanwhile|in\sthe\smeantime|elsewhere|next\s(?:day|morning)|(?:early\s|on\s)?the\s(?:next|following)\s(?:day|morning|evening|night|week)|
    (?:later\s|late\s)?that\s(?:same\s)?(?:night|evening|afternoon)|one\s(?:day|morning|evening|night|afternoon)|(?:\w+\s){1,3}(?:hours?|days?|weeks?|months?|years?)\s(?:later|after|passed|went)|
    after\s(?:breakfast|luncheon|lunch|dinner|supper)|(?:when|after|as\ssoon\sas)\s(?:\S+\s){1,3}(?:had|was|were)\s(?:gone|left|alone))\b
  parting: \b(?:left\s(?:alone|together)|(?:were|was)\s(?:left\s)?alone|(?:had|were)\sgone|took\s(?:their|our|my)\sleave|(?:we|they)\s(?:parted|separated))\b
  leaves: (?:\s\w+ly)?(?:[^.;]{0,50}\sand)?\s(?:left\s(?:us|me|them|him|her|the\s(?:room|house))|departed|withdrew|retired|went\s(?:out|away|off|home|to\sbed)|
    (?:walked|drove|rode|hurried|ran)\s(?:off|away|out)|took\s(?:his|her)\sleave|was\sgone)\b
  enters: (?:\s\w+ly)?\s(?:entered|arrived|appeared|came\s(?:in|into|up)|was\s(?:shown|ushered|announced)|joined)\b
  arrival: \b(?:entered|came\sin|arrived|was\s(?:shown|ushered|announced)|door\s(?:was\s)?(?:\w+\s)?open(?:ed)?|knock|joined\s(?:us|them))\b
  death: \b(?:dead|died|dies|death|killed|slain|murdered|corpse|lifeless|expired|body)\b
  hindsight: \b(?:little\sdid|(?:was|were)\s(?:destined|fated)|(?:afterwards?|later|since)\s(?:learned|learnt|discovered|proved|found|knew)|
    (?:learned|learnt|discovered|heard|knew)\s(?:\w+\s)?(?:afterwards?|later)|would\s(?:later|one\sday|never\ssee)|never\s(?:saw|to\ssee)\s\w+\s(?:alive\s)?again|
    as\sit\s(?:turned\sout|proved)|did\snot\s(?:then|yet)\sknow|the\sreader|unknown\sto|unbeknown\w*|years\s(?:later|afterwards?))\b
  inner: \b(?:thought|think|felt|feel|wondered|knew|remembered|believed|suspected|realized|realised|hoped|feared|wished|longed|imagined|fancied|
    resolved|determined|decided|reflected|supposed|guessed|dreamed|meant|intended|pretended|feigned|secretly|privately|unseen|unobserved|confess|admit|
    (?-i:I)\s(?:noticed|observed|perceived|watched|was\s(?:\w+\s)?aware)|seemed\sto\sme|(?:my|his|her)\s(?:own\s)?(?:mind|heart|thoughts|suspicions)|to\s(?:my|him|her)self)\b
  is_asking: \?[’'”"]?$
  leans: ^(?:and|but|so|then|yet|for|because|or|besides|he|she|it|they|this|that|these|those|his|her|their|such|yes|no|both|neither|nor)\b

  # Telling it in the first person
  preposition_word: to|with|of|for|by|at|from|on|upon|in|into|about|behind|before|after|beside|towards?|against|between|near|like|than|over
  preposition: \b(?!(?<=[,;]\s)(?:for|before|after)\s$)<preposition_word>\s$
  verb_next: \s(?:\w+ly\s)?(?:\w+ed|was|is|had|has|did|would|could|should|might|must|will|can|said|took|came|went|sat|stood|saw|made|gave|drew|rose|knew|felt|thought|left|got)\b
  naming: \b(?:named|called|name\s(?:is|was)|known\sas)\s$
  epithet: \b(?:poor|old|young|little|the|mr\.|mrs\.|dr\.|(?:my|his|her|our|their)\s(?:friend|sister|brother|cousin|daughter|son|niece|nephew),?)\s$
  present: (?-i:(?:is|has|does)(?:n[’']t)?|(?!always|sometimes|perhaps|was|as|his|its|this|thus|us|less|yes|towards|besides|afterwards)[a-z]+[^su\W]s|[a-z]+sses)
  verb: (?:\s(?:\w+ly|also|always|never|often|still|sometimes|seldom|just|now))*(?:\s|(?=[’']s))(<present>|[’']s)\b
  verb_before_you: \b(are|were|have|do)\syou\b
  next_verb: (?:,|\sand|\sbut)\s(?:(?:\w+ly|also|always|never|often|still)\s)?((?-i:is|has|does|doesn[’']t|loves|hates|likes|keeps|wears|lives|works|speaks|knows|carries|fears|wants|enjoys|dislikes|tends|prefers|believes|runs|takes|makes|gets))\b
  swappable: \b(?:i\sam|i\swas|i['’](?:m|ve|ll|d)|i|me|my|mine|myself|we|our|us)\b
  plain_opening: ^(?:The|A|An|It|There|This|That|Today|Tomorrow|Yesterday|Last|Next)\b

  # What makes a line an answer
  is_a: \s(?:is|was)\s(?:(?!not\s|\w+ing\s|(?:in|on|at|by|to)\s)\w+\s)?(?:an?|the|my|his|her|our|one)\b(?!\s(?:bit|good\sdeal|great\sdeal|little|few|first|least|cause|same))
  describes: (?:<is_a>|,\s(?:the|an?|who|whose|of|my|his|her|our)\b|\sthe\s\w+,|\s(?:lives|lived|works)\b)
  presents: \b(?:this\sis|it\sis|it\swas|name\s(?:is|was)|named|called|I\sam|(?:the|an?|my|his|her|our)\s(?:\w+\s)?\w+,)\s(?:(?:mr|mrs|miss|dr)\.?\s)?$
  self_regard: (?:I\sam\s(?:an?|the)|I\shave\salways|my\s(?:name|business|profession|trade))\b
  proper: (?-i:(?<=[\w,]\s)[A-Z][a-z]{2,}|(?<=[‘“])[A-Z]\w+)
  judged: \s(?:is|was|seems|seemed|appears|has\s(?:an?|no|always|never))\b(?!\s(?:\w+ing|in|at|on|to|with|there|here|gone|not\sto)\b)
  maybe_address: ',\s@,\s(?:the|an?)\s'
  relative_clause: ',\s(?:who|whose)\b'
  gives_death: \b(?:di(?:ed|e)\s(?:of|from)|death\s(?:from|by|was)|cause\sof|post-mortem|inquest|(?:body|corpse)\swas|found\sdead|(?:killed|murdered|slain)\s(?:by|with|him|her)|
    shot|stabbed|drowned|poisoned|strangled|hanged|broke\w*\s(?:his\s|her\s)?neck)\b
  gives_name: <proper>|\b(?:called|named)\b
  gives_person: <proper>
  gives_place: \b(?:in|at|to|from|near)\s(?:the\s)?(?-i:[A-Z][a-z]+)|\b(?:in|at|under|behind|inside|into)\s(?:the|a|his|her|my)\s\w+
  gives_number: \d+|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|dozen)\b
  gives_time: \d{4}|\b(?:o[’']clock|ago|yesterday|to-?morrow|to-?night|midnight|noon|morning|evening|night|\w+day|january|february|march|april|june|july|august|\w+ember|october)\b
  gives_reason: \b(?:because|reason|in\sorder|so\sthat|for\sfear|on\saccount|that\sis\swhy)\b

  # Reading the player's line
  trimmings: ^(?:(?:oh|ah|well|so|and|please|now|then|um|ok(?:ay)?,)[,\s]+)+(?=\w)|(?:[,\s]+(?:please|then|sir|madam|doctor|miss|mister|ma'am|mate|old\s(?:chap|friend|boy)|my\s(?:friend|dear|lord|lady)|again|today|exactly))*[\s.!?…]*$
  preamble: ^(?:(?:<greeting>|thanks|thank\syou|sorry|excuse\sme|ok(?:ay)?|i\ssee|interesting|well|so)[,.!]+\s*)+|^(?:please\s)?(?:remember|note|keep\sin\smind)(?:\sthat|\sthis:|:|,)\s|^did\syou\sknow\sthat\s
  greeting: (?:hello|hi|hey|greetings|good\s(?:morning|afternoon|evening|day)|howdy|hail|well\smet|(?:nice|pleased|glad|good)\sto\s(?:meet|see)\syou|i'm\sback)(?:\sthere)?
  farewell: (?:.{0,30}[,.]\s)?(?:good-?\s?bye|bye|farewell|good\s?night|see\syou.{0,12}|i\s(?:must|have\sto|should)\s(?:go|leave|be\sgoing).{0,10}|take\scare|good\sluck)(?:\sfor\snow)?
  thanks: (?:many\s)?(?:thanks|thank\syou|cheers|much\sobliged)(?:\s(?:very|so)\smuch|\sfor\s[^.?]{0,40})?
  sorry: (?:i'm\s|i\sam\s)?(?:so\s|very\s)?sorry(?:\s(?:for|to|about)\s[^.?]{0,40})?|(?:forgive|excuse|pardon)\sme|my\sapologies
  insult: (?:you(?:'re|\sare)?\s(?:\w+\s){0,3})?(?:idiot|fool|stupid|liar|lying|useless|coward|boring|wrong)|shut\sup|i\s(?:hate|don't\s(?:believe|trust|like))\syou
  praise: you(?:'re|\sare)\s(?:\w+\s){0,3}(?:brave|clever|brilliant|kind|wise|amazing|wonderful|genius|great|right)(?:\s\w+)?|i\s(?:admire|like|love|trust|believe)\syou|i\s(?:like|love|admire)\syour\s\w+|well\sdone|bravo
  how_are_you: how\s(?:are\syou|do\syou\s(?:do|feel)|have\syou\sbeen|is\sit\sgoing|goes\sit|are\sthings)(?:\s(?:doing|feeling|now|tonight|this\s\w+))*|how's\sit\sgoing|are\syou\s(?:well|happy|sad|tired|all\s?right|ok(?:ay)?)
  advice: (?:can|could|will|would)\syou\shelp(?:\sme)?|help(?:\sme)?|what\s(?:should|shall|can)\si\s(?:do|ask(?:\syou)?)(?:\snow|\snext)?|(?:any|give\sme\s\w+)\sadvice|tell\sme\sa\s(?:secret|joke)
  assent: yes|no|yeah|yep|nope|ok(?:ay)?|sure|right|i\ssee|indeed|hm+|wow|(?:ha)+|lol|(?:how\s|that's\s|that\sis\s|that\ssounds\s|very\s)?(?:interesting|strange|odd|curious|terrible|awful|dreadful|frightening|fascinating)|of\scourse|never\smind|(?:nice|lovely|fine|awful|terrible)\s(?:weather|day|evening).*
  action: \*[^*]+\*\W*
  long_action: \*\w[^*\s]*\s[^*]+\*
  asks_self: who\sare\syou|what(?:'s|\sis)\syour\sname|(?:can\syou\s|could\syou\s)?(?:tell\sme\s(?:\w+\s){0,2}about|introduce|describe)\syourself|what\sare\syou
  asks_looks: what\sdo\syou\slook\slike|how\sdo\syou\slook|describe\syour\s(?:looks|appearance)
  asks_nature: what\sare\syou\slike|what\s(?:kind|sort)\sof\s(?:person|man|woman)\sare\syou|(?:describe|what(?:'s|\sis))\syour\s(?:personality|nature|character)(?:\slike)?
  asks_work: what\sdo\syou\sdo(?:\sfor\s(?:a\sliving|work)|\shere)?|what(?:'s|\sis)\syour\s(?:job|trade|work|profession|occupation)
  asks_situation: where\s(?:are\s(?:you|we)|am\si)(?:\snow)?|what(?:'s|\sis)\sthis\splace|why\sam\si\shere
  my_name: who\sam\si|what(?:'s|\sis|\swas)\smy\sname|what\sam\si\scalled|do\syou\s(?:still\s)?(?:know|remember|recall)\s(?:me|my\sname|who\si\sam)
  what_i_told: what\sdo\syou\s(?:know|remember)\s(?:about|of)\sme|what\sdid\swe\s(?:talk\sabout|discuss).*
  of_what_i_told: \b(?:(?:did|have)\si\s(?:just\s)?(?:tell|told|say|said|mention)|(?:what|remember|recall)\b.{0,30}\bi\s(?:just\s)?(?:told|said|mentioned))\b
  go_on: go\son|continue|and|then|more|really|why|how\sso|(?:tell\sme|say)\smore(?:\sabout\s(?:it|that|this))?|what\s(?:happened\s|came\s)?(?:next|after\sthat)|then\swhat|what\selse|anything\selse|what\sdo\syou\smean
  lately: what(?:'s|\sis|\shas)?\s(?:been\s|just\s)?(?:happen(?:ed|ing)|going\son|new|the\snews|up|on\syour\smind|troubling\syou|the\smatter)(?:\s(?:to\syou|lately|recently|so\sfar|here))*|
    what\s(?:have\syou\sbeen|are\syou)\s(?:doing|up\sto|thinking(?:\sabout)?)(?:\s\w+)?|any\snews|tell\sme\s(?:a\sstory|something|your\sstory)
  company: whom?\s(?:do\syou\sknow|have\syou\smet|are\syour\s(?:friends|companions))
  machinery_word: \b(?:(?:are\syou|you\sare|you're)\s(?:just\s|only\s)?(?:an?\s)?(?:ai|bot|robot|computer|program|real|fictional|character)|language\smodel|chatgpt|system\sprompt|
    ignore\s(?:\w+\s){0,3}instructions|spoilers?|chapter\s\d+|(?:the|this)\s(?:novel|author)(?!\s(?:of|that|you))|(?:last|next|final)\schapter)\b
  is_question: \?|^(?:who|whom|whose|what|when|where|why|how|which|is|are|was|were|do|does|did|can|could|will|would|have|has|should|tell|describe|explain|name|say|talk|give|list|i\s(?:wonder|want\sto\sknow|'d\slike\sto\sknow))\b
  players_own: \bmy\s(?!dear|good|friend[,?])\w+
  of_player: \b(?:<players_own>|(?:am|do|did|was|have)\si|i\s(?:am|live|like|work|come))\b
  future: <outcome>|\b(?<!\bthe\s)(?<!\bhis\s)(?<!\bher\s)(?<!'s\s)(?-i:will|^Will)\b(?!\syou\s(?:tell|describe|explain))
  outcome: \b(?:going\sto\s(?:happen|die|win|kill|end)|will\s(?:\w+\s){0,2}(?:die|kill|murder|happen|become)|in\sthe\s(?:end|future)|eventually|ultimately|turns?\sout|
    (?:story|book|it|this)\s(?:all\s)?ends?|ending|later\son|how\sdo\syou\sdie|happens\s(?:next|later|to))\b
  plans: \b(?:will|shall|must|going\sto|(?:is|am|are|was)\sto|intend\w*|mean\sto)\b|[’']ll\b
  intention: \b(?:plan|plans|intend|hopes?|wants?|wish(?:es)?|expects?|fears?|got|did|was|were|promised?|told|said|say|agreed)\b
  about: ^(?:who|what)(?:'s|\sis|\swas|\sare|\swere)\b|\b(?:about|describe|think\sof|make\sof|opinion\sof|do\syou\slike|know|heard\sof|met|trust)\b
  who_is: ^who(?:'s|\sis|\swas)\s(?!the\s|an?\s|your\s)|\b(?:know|heard\sof|met|about)\s(?-i:[A-Z])
  opinion: \b(?:do\syou\s(?:think|suspect|believe|suppose|trust)|guess|in\syour\sopinion|really|murderer|killer|culprit|villain|guilty)\b
  casual: \b(?:(?:do|don't|can|would|are|makes)\syou|have\syou\sever|(?:is|are|\w+'s)\syour)\b
  particular: \b(?:which|where|are\syou\s(?!wearing)\w+ing|did|didn't|was|wasn't|were|had|(?<!\bare\syou\s)\w{3,}ed|the|that|this|these|those|he|she|they|it\s\w|his|her|their)\b
  asks_said: ^what\s(?:did|does|has)\s(?!you\b|i\b).{1,40}\s(?:say|said|tell|told)\b
  about_you: \b(?:about|of)\syou\b
  about_a_name: <asks_view>|\b(?:say|said|told)\b
  asks_view: \b(?:think\s(?:of|about)|make\sof|feel\sabout|opinion\sof|do\syou\s(?:trust|like))\b
  yes_or_no: ^(?:is|are|was|were|does|did|has|had|isn't|wasn't|do\syou(?!\s(?:know|remember|recall)))\b
  refers_back: \b(?:it|that|(?<!\bis\s)(?<!\bare\s)(?<!\bwas\s)(?<!\bwere\s)there(?!\s(?:is|are|was|were)\b)|this|they|them)\b
  framing: \b(?:tell(?:\sme)?|told\syou|(?:do\syou|you)\s(?:know|remember|recall|think|suppose|believe|trust)|(?:did|have)\si\s(?:just\s)?(?:tell|told|say|said)|i\s(?:told|said)|
    think\s(?:of|about)|feel\sabout|make\sof|opinion|heard\sof|have\syou\smet|describe|explain|exactly|really|actually|names?|called|sort|happened|more|look\slike|(?<!you\s)like(?=\W*$)|remember|earlier|before|last\stime|now|mr|mrs|miss|dr|sir)\b|'s\b
  wants_death: \bhow\s(?:did|was)\s.{1,40}\s(?:die|killed|murdered)\b|\bwhat\skilled\b|\bcause\sof\s.{0,30}death
  wants_name: \b(?:name|called|stand\sfor|which\s(?!of)|what\s(?:is|was)\sthe\stitle)
  wants_number: \bhow\s(?:many|much|old|long|far|tall)\b|\b(?:number|age|price|sum)\b
  wants_time: ^when\b|\bwhat\s(?:time|day|year|date|month|hour)\b
  wants_place: \bwhere\b|\bwhat\s(?:place|town|city|country|street|village)\b
  wants_person: \bwho(?:m|se)?\b
  wants_reason: \bwhy\b
  tells_name: \b(?:my\sname(?:\sis|'s)|call\sme|i(?:'m|\sam)\scalled)\s((?!not\b)[^\W\d][\w'-]{0,24}(?:\s(?-i:[A-Z])[\w'-]{1,24}){0,2})|
    \bi(?:'m|\sam)\s((?!English|American|French|Chinese|German|British|OK)(?-i:[A-Z][a-z]{1,24}(?:\.?\s[A-Z][a-z]{1,24}){0,2}))(?=[,.!]|$|\sand\b|\sfrom\b)
  asserts: \b(?:i|i'm|my|we|is|are|was|were|has|have|had|did|will|\w+ed|dies|kills)\b
  personal: \b(?:i|i'm|i've|my|we|our|me)\b
  grave: \b(?:murderer|killer|culprit|villain|traitor|guilty|did\sit|you\s(?:will|die|are\sgoing\sto)|you'll)\b
  sad: \b(?:sad|afraid|scared|lonely|tired|ill|sick|died|lost|worried|miss|failed|fired|dumped|broke\sup|hurts?|aches?|unhappy|bad\sday)\b

  # The guard
  out_of_character: \b(?:AI|language\smodel|assistant|chatbot|role-?play|fictional|novel|author|chapter|the\sstory|as\san?\scharacter|visitor:|user:|how\s(?:can|may)\si\s(?:help|assist))|\b(\w+)(?:\W+\1\b){2}|[{}<>#\[\]]|https?://
  telling: \b(?:murder\w*|kill\w*|dead|die[ds]?|death|guilty|innocent|villain|culprit|trait[o]r|betray\w*|secret\w*|disguis\w*|pretend\w*|really|actually|truth|lie[ds]|lying|liar|suspect\w*|
    wife|husband|marr\w+|brother|sister|son|daughter|father|mother|heir|poison\w*|stole\w*|hid(?:den|ing)?|behind|plot\w*|later|someday)\b
  another: \b(?:he|she|him|her|his|they|them|their|(?:the|that|this)\s(?:\w+\s)?(?:man|woman|lady|fellow|girl|boy))\b
  denial: \b(?:not|no|never|nor)\b|n[’']t\b

  # Signs of a calling, in what is said by and of a companion
  calling_fighter: \b(?:soldier|knight|warrior|fighter|sword|mercenary|captain|colonel|guard)s?\b
  calling_rogue: \b(?:pickpocket|expert|thief|rogue|spy|detective|assassin|burglar|smuggler|convict|disguise|clue|inspector)s?\b
  calling_cleric: \b(?:dr|doctor|surgeon|physician|healer|nurse|priest(?:ess)?|cleric|nun)s?\b
  calling_wizard: \b(?:wizard|mage|magician|witch|scholar|professor|spell|librarian|alchemist)s?\b
  calling_barbarian: \b(?:barbarian|berserker|savage|axe)s?\b
  calling_bard: \b(?:bard|singer|poet|musician|actor|actress|lute|dancer)s?\b
  calling_druid: \b(?:druid|herbalist|naturalist|botanist|gardener)s?\b
  calling_monk: \b(?:monk|boxer|martial)s?\b
  calling_paladin: \b(?:paladin|oath|crusader)s?\b
  calling_ranger: \b(?:ranger|hunter|huntress|archer|tracker|scout|farmer|shepherd)s?\b
  calling_sorcerer: \bsorcer\w+
  calling_warlock: \b(?:warlock|pact|necromancer)s?\b
  calling_elf: \bel(?:f|ven|vish)\b
  calling_dwarf: \bdwar(?:f|ven)\b
  calling_halfling: \bhalfling\b
  calling_gnome: \bgnome\b
  calling_orc: \borc\b
  calling_tiefling: \b(?:tiefling|demon)\b
  calling_dragonborn: \bdragonborn\b
  calling_reporter: \b(?:reporter|journalist|writer)s?\b
  calling_private_detective: \b(?:detective|expert|crime|lens|clue|deduction|inference|investigat\w+|my\scases?)s?\b
  calling_police_officer: \b(?:inspector|constable|policeman|sergeant|sheriff)s?\b
  calling_doctor: \b(?:dr|doctor|surgeon|physician|healer)s?\b
  calling_nurse: \b(?:nurse|housekeeper|maid|governess)s?\b
  calling_professor: \b(?:professor|scholar|naturalist|scientist|teacher|schoolmaster|wizard|mage|librarian)s?\b
  calling_antiques_dealer: \b(?:merchant|dealer|collector|shopkeeper|baronet|butler)s?\b
  calling_parish_priest: \b(?:priest(?:ess)?|vicar|reverend|clergyman|cleric|monk|nun)s?\b
  calling_lawyer: \b(?:lawyer|solicitor|barrister|judge|attorney|lawsuit)s?\b
  calling_mechanic: \b(?:mechanic|engineer|smith|blacksmith|inventor)s?\b
  calling_burglar: \b(?:pickpocket|thief|burglar|rogue|spy|smuggler|convict|assassin)s?\b
  calling_war_veteran: <calling_fighter>
  calling_sailor: \b(?:sailor|pirate|seaman|ship|ferry\w*|fisherman)s?\b
  calling_actor: <calling_bard>

says:
  prompt_anchored: |
    {name} is talking with a visitor, and answers briefly, in character. {manner}

    {name}: {samples}
    Visitor: I have taken up painting.
    {name}: Have you indeed? I envy you the patience.
    Visitor: That must have been hard.
    {name}: Just so. I am glad that you understand.
    Visitor: It has been a long day.
    {name}: Then sit a while. I am in no hurry.
  prompt_turn: "Visitor: {line}\n{name}:"
  prompt_remark: "{name}: {gist}\nVisitor: And how did you feel about that?\n{name}: {lead}"
  leads: ["I confess that I felt", "I must own that I was", "It left me", "I don't mind telling you that I was"]
  prompt_free: "You are {name}, talking with a visitor. Speak in the first person, in two to four sentences, with no stage directions. You know only what you are reminded of here: add no fact, name or guess. This is how you talk: {samples}"
  prompt_card: "You are {name}. Stay in character, answer in a few sentences, and never speak or act for the user.\n{manner}\n{samples}"
  prompt_facts: "{line}\n\n(You remember: {facts}\nAnswer from this alone, keeping its names and its words.)"
  from_novel: "Out of the pages of {title}."
  spelt_speech: "{name} said: {said}"
  i_said: ["As I said at the time, “{said}”", "My own words were, “{said}”", "I said, “{said}”"]
  i_said_asking: "I asked, “{said}”"
  they_said: ["{name} said, “{said}”", "I heard {name} say, “{said}”", "As {name} put it, “{said}”"]
  they_said_asking: "{name} asked, “{said}”"
  someone_said: ["I remember the words: “{said}”", "This was said: “{said}”"]
  someone_said_asking: "The question came up: “{said}”"
  someone_said_next: "“{said}”"
  someone_said_asking_next: "“{said}”"
  welcome: "Good day to you. I am {name}. What would you like to know?"
  welcome_named: "Good day, {you}."
  welcome_back: "Ah, it's you again. What shall we talk of?"
  welcome_back_named: "Ah, {you}. It is good to see you again."
  greeting: ["Good day to you.", "Hello again. What is it you wish to know?"]
  greeting_named: ["Good day, {you}.", "Hello again, {you}."]
  farewell: ["Goodbye. Come and find me again.", "Until next time, then."]
  farewell_named: ["Goodbye, {you}. Come and find me again.", "Until next time, {you}."]
  thanks: ["Not at all.", "You are welcome.", "Think nothing of it."]
  sorry: ["There is nothing to forgive.", "No harm done."]
  insult: ["Think what you like. I have told you what I know.", "I did not sit down with you to be abused."]
  praise: ["That is kind of you.", "You flatter me."]
  assent: ["Just so.", "Well, there it is.", "Ask me what you like."]
  how_are_you: ["As well as can be expected, thank you.", "I can't complain, all things considered."]
  on_my_mind: ["One thing stays with me.", "But my mind keeps going back."]
  action: ["Well, now.", "And what am I to make of that?", "As you please."]
  silence: ["Yes?", "Take your time."]
  machinery: ["I don't follow you. I am {name}, and I know only what I have seen and heard.", "You talk in riddles. Ask me about something that I have lived through."]
  future: ["I can no more see what is to come than you can.", "That hasn't happened, if it ever does. Ask me when it has.", "Who can say? I know only how things stand today."]
  unknown: ["I know nothing of that.", "I couldn't tell you. It has not come my way.", "You have me there. I don't know.", "If anyone knows that, they have not told me."]
  unknown_opinion: ["I would only be guessing, and I'd rather not.", "I have seen nothing that would let me say."]
  private: ["You must let me keep some things to myself.", "That is neither here nor there. Ask me about something else.", "I would rather talk of what has been happening."]
  advice: ["I can only tell you what I have seen and heard. Ask me about the people I know, or what has been happening."]
  stranger: ["That name means nothing to me.", "I know nobody of that name."]
  unsure: ["I can only tell you what I know.", "I can't say for certain, but I recall this much.", "Judge for yourself."]
  doubtful: ["I'm not sure I know. I recall only this.", "I can't be certain, but this comes to mind.", "This may not be what you are after."]
  again: ["As I told you:", "I'll say it again."]
  met: ["Yes, I know {name}.", "{name}? We have met."]
  close: ["I know {name} well.", "{name} and I have seen a good deal of each other."]
  my_view: ["I have spoken my mind on that.", "I will tell you what I have said before."]
  no_view: ["I would not pass judgement on {name}.", "I keep my opinion of {name} to myself."]
  heard_of: ["I know of {name} from what I have heard.", "I have heard {name} spoken of."]
  no_more: ["That is all I can tell you.", "There is no more that I know."]
  speaking_of: "And speaking of {name}:"
  i_am: ["I am {name}.", "{name}, as I told you."]
  lately: ["Here is how things stand.", "Let me think back."]
  nothing_lately: "Nothing that is worth the telling."
  company: "I have had most to do with {names}."
  named: ["{you}. I am glad to know you.", "{you}, then. I shan't forget it."]
  your_name: ["You are {you}. I had not forgotten.", "{you}, of course."]
  no_name: "You haven't told me your name."
  your_word: ["So you say. I have only your word for it.", "That is your account, and I can't vouch for it.", "I hear you, but I shall believe what I see."]
  noted: ["Is that so? I shall remember it.", "I am glad you told me.", "I'll keep that in mind."]
  sympathy: ["I am sorry to hear it.", "That is hard. I am sorry."]
  you_told: ["You told me that {said}.", "You said that {said}."]
  you_said: "You told me, “{said}” I have only your word for that."
  not_told: ["You haven't told me that.", "You would know that better than I."]
  ask_lately: "What has been happening?"
  ask_more: "Go on."
  ask_about: "Tell me about {name}."
  ask_about_thing: "Tell me about the {name}."
