# How the player's speech is understood. Lists are matched by stem, and patterns are regular expressions.
# Words of asking and telling, which are never what a speech is about.
chatter: >-
  ask asked say says saying talk speak spoke mention remember recall remind forget forgot knew known wonder wondering suppose
  ever still yet exactly actually maybe perhaps well oh um er ah hey hmm yes yeah sure quite much many such else other
  earlier ago back-then stuff thing things bit lot kind sort possibly anyway though even ought must shall let's let
  can't won't isn't aren't wasn't doesn't haven't couldn't wouldn't shouldn't you've you'd you'll we're we've we'll
  they're he'd she'd anyone anybody someone somebody idea mind yours mine because than while whether like information
  tonight promise promised swear swore
# Words that many questions have, so that one alone points to no topic.
vague: >-
  see seen saw hear heard happen happened find found look go going went come came get got make made take want need
  help work doing do way time long last first more new old good bad great little only right day year night today
  stay leave mean word words name people man woman place use give keep put try start left live life friend
nobody_in_particular: man woman men women boy girl lad child kid person people friend old folk mother aunt daughter locals townsfolk
forms_of_address: mr mrs miss ms dr sir madam dear old good my
joining: to with the a an mr mrs miss ms dr that this at one of old
hearers: him her them everyone everybody anyone someone around
leading: leader leads leading chief boss
third_person: '\b(?:she|he|him|her(?=\W*$| (?:last|well|at|in|on|to|that|since|yesterday|before)\b))\b'
asking_label: ask
# Words that stand for each other when a memory is looked for.
kindred:
  - name named called call
  - live lived home house from born grew town
  - like love enjoy favourite favorite fond prefer adore
  - hate dislike loathe detest stand
  - afraid fear scared frightened terrified
  - job work trade living profession
  - mother mum mom ma
  - father dad pa
  - wife husband married spouse
  - hid hide hidden buried stashed
  - threatened threaten threat
  - killed kill slew dead
  - attacked attack hit
  - age old years
direct: '^(?:wh(?:o|at|ere|en|y|ich)|how|d(?:o|id|oes)|is|are|was|ha(?:ve|s))\b|^(?:(?:please|so|and|now|just|then|come on),? )*(?:tell|show|give|answer|explain to|talk to|speak to) (?:me|us)\b|\bthanks\b|\bthank you\b|^(?:answer the|explain\W*$|speak up|say (?:that|it) again)|^(?:i|we) (?:promise|swear)(?! (?:him|her|them|the|(?-i:[A-Z][a-z]+))\b)|^(?:i|we) (?:told|said|asked|promised|spoke|talked|answered|warned)\b'
then_says: '(?:\band|\bthen|,) (?:i )?(?:\w+ly )?(?:ask|say|tell|whisper|explain|demand|promise)\b|\w i (?:\w+ly )?ask (?!you\b)'
reporting_question: '\b(?:ask|enquire|inquire|question|interrogate|interview|press|demand|discuss|talk|speak|chat|mention)'
reported: '^(?:that|politely|quietly|gently|again|to know)\b[,:]? ?'
pledging: '^(?:i |we )?promise (?:him|her|them|the|to|that|(?-i:[A-Z][a-z]+))\b'
pledge: "I promise {}"
# A line with no quotes that is said, not done, where there is someone to hear it.
remarking: >-
  (?x)^(?:(?:well|oh|ah|look|listen|but|and|so|actually|honestly|ok|okay|hmm+|sorry|yes|no|please),?\s)*(?:
  (?:i|we)(?:'ve|'d\s(?:rather|love)|\s(?:have|had)\s(?!a\s(?:look|go|seat|rest|drink|listen|rummage|sniff|peek|word))|\s(?:was|were)\b)
  |(?:i|we)\s(?:\w+ly\s|just\s|also\s|never\s|always\s|once\s|still\s)?(?:do\s?n[o']t\s|did\s?n[o']t\s|can'?t\s|cannot\s)?
    (?:think|believe|suspect|know|hope|wish|need|like(?!\sto)|love|hate|prefer|fear|miss|trust|understand|agree|doubt|promise|swear|owe
      |mean|live|work|come\sfrom|came|saw|heard|found|met|grew|lost|hid|told|used\sto|care|stand\s(?!up|by|on|in|still)|enjoy|adore|own|want\s(?!to\s(?!know|help|ask)))\b
  |(?:i'm|i\sam|we're|we\sare)\s(?!going\sto|gonna|about\sto|off\b|\w+ing\b)
  |(?:i'm|i\sam)\s(?:looking\sfor\s(?:my|some(?:one|body)|a\s(?:friend|man|woman|girl|boy))|investigating|wondering|trying\sto\sfind)
  |(?:my|our)\s(?:[\w']+\s){1,3}(?:is|are|was|were|has|had|\w+ed|\w+s)\b
  |(?:that|it|this|there|he|she|they)(?:'s|'re|\s(?:is|was|are|were|must|seems?|sounds?|can't|didn't|isn't|wasn't|has|had|\w+ed))\b
  |(?:the|some(?:one|body)|nobody|everyone|(?-i:[A-Z][a-z]+))\s(?:[\w']+\s){0,3}(?:is|are|was|were|has|isn't|wasn't|didn't|said|says|told|lied|sent\sme)\b
  |(?:nice|lovely|terrible|awful|filthy|fine|cold|beautiful|what\sa)\s(?:\w+\s)?(?:weather|day|evening|night|morning|place|shame|pity)\b
  |(?:call\sme|remember\s(?:this|that)|don't\s(?:worry|tell|be|forget)|never\smind|of\scourse|go\son\W*$|no\sproblem|good\sto|nice\sto|pleased\sto|poor\b)
  |(?:evening|morning|afternoon|hiya|thanks|cheers)\b(?=\W*$|[,.!]|\sanyway)|(?:a\s)?bit\s\w+
  |(?:tell|show|give)\s(?:me|us)\b|any\s(?:news|rumou?rs|gossip|advice|tips|idea)
  )|^(?:yes|yeah|yep|no|nope|indeed|really|agreed|i\ssee|how\s(?:awful|sad|terrible|dreadful))\W*$
# Said to whoever the hero is talking with. With nobody listening, these are moves.
urging: '^(?:please,? |do )?(?:go on|carry on|continue|keep talking)\W*$'
# A request for an answer that has no question mark.
seeking: "^(?:(?:please|so|and|now|just|then),? )*(?:tell (?:me|us)|explain|(?:do )?(?:go on|carry on|continue|keep talking)\\W*$|any \\w+|about |(?:i|we)(?:'m| am|'re| are) (?:looking for|trying to find|wondering|here about)|(?:i|we)(?:'d like| want| need| would like)(?: to (?:know|find|hear|ask)| (?:a|an|some|your|help|directions|information))\\b|i wonder)"
# What a sentence is remembered as.
promising: "\\b(?:(?:i|we) (?:\\w+ly |do )?(?:promise|swear|vow)|(?:have|give you) my word|on my honou?r)\\b|^(?:don't worry,? )?(?:i|we)(?:'ll| will| shall| won't) (?:\\w+ )?(?:\\w+ (?:you|your)\\b|be back|come back|tell (?:a soul|any|no))|^(?:i|we)(?:'ll| will) .* for you\\b"
stressing: "\\b(?:remember (?:this|that)|don't forget|password|my name(?:'s| is)|call me)\\b|^i(?:'m| am) (?-i:[A-Z])\\w+(?![\\w'])"
introducing: "(?:\\b(?:my name(?:'s| is)|call me)|^i(?:'m| am)(?= (?-i:[A-Z])\\w+(?![\\w']))) (?:(?:mr|mrs|miss|dr) )?(?P<name>[^\\W\\d]+)"
relating: "\\b(?:my|our) (?:\\w+ )?(?:sister|brother|mother|father|mum|dad|wife|husband|son|daughter|aunt|uncle|cousin|niece|nephew|grand\\w+|friend|partner|fianc\\w+|family|master|mentor|enemy|rival)s?\\b|\\bi(?:'m| am) (?:an? (?:\\w+ )?friend|\\w+'s \\w+|married)"
preferring: "\\b(?:i|we) (?:\\w+ly |do |don't |do not |never )*(?:like|love|hate|prefer|enjoy|adore|loathe|detest|fear|dislike|drink|eat)\\b|\\bmy favou?rite\\b|\\bi can(?:'t|not) (?:stand|abide|bear)\\b|\\bi(?:'m| am) (?:\\w+ )?(?:afraid|scared|terrified|fond) of\\b|\\ballergic\\b"
confiding: "\\b(?:i|we) (?:was born|grew up|live|work|come from|came from|used to|own|hid|buried|once|keep|have an?)\\b|^(?:my|our) \\w+|\\bi(?:'m| am) (?:from|an?|\\d+)\\b"
stating: "\\w (?:is|are|was|were|has|have|had|will|\\w{3,}ed|saw|met|found|took|stole|hid|left|went|came|said|told|lives|keeps|knows|owns|means)\\b.* \\w|\\w's \\w+ \\w"
chatting: "^(?:\\w+,? )?(?:that|it|this)(?:'s| is| was)\\b|\\b(?:weather|sorry)\\b"
in_confidence: "\\b(?:secret|between (?:us|ourselves|you and me)|(?:don't|do not|never) tell|tell no ?(?:one|body)|in confidence|to yourself)\\b"
# What a promise is to do. The first that fits decides.
pledges:
  silence: "\\b(?:won't|not|never|nobody|no one)\\b.*\\b(?:tell|say|breathe|hear|know|mention)\\b|\\bsecret\\b|\\bkeep (?:\\w+ )?quiet\\b"
  mercy: "\\b(?:won't|not|never|no)\\b.*\\b(?:hurt|harm|kill|attack|touch|threaten)\\b|\\bspare\\b"
  absence: "\\b(?:won't|not|never)\\b.*\\b(?:go|enter|visit|set foot)\\b|\\b(?:stay|keep) (?:away|out)\\b"
  restraint: "\\b(?:won't|will not|not to|never)\\b"
  payment: "\\b(?:pay|repay)\\b"
  delivery: "\\b(?:bring|give|fetch|get you|buy you|return (?:the|your))\\b"
  return: "\\b(?:be back|come back|return)\\b"
hushing: nobody never breathe soul secret keep quiet word hear until safe vow honour
# Kinds of question. The first that fits decides.
asks:
  how_are_you: '\bhow (?:are you|have you been|do you do|goes it|is it going|are things|(?:he|she|they) (?:is|are)$)|\bhow.s (?:it going|business|life)|\b(?:are you|if (?:he|she) is) (?:all ?right|ok|okay|well|hurt)$'
  promised: '\b(?:did|have|had) i (?:\w+ )?(?:promise|swear|sworn)|\b(?:my|i) (?:promise|word)|\bdo i owe\b'
  opinion: '\b(?:think|thinks|make|heard|feel|saying|say) (?:of|about) (?:me|us)$|\b(?:trust|like|hate|forgive) me$|\b(?:angry|cross|upset|mad) (?:with|at) me\b|\bare we friends\b|\bwhat (?:did|have) i (?:do|done)(?: to you| wrong)?$'
  my_name: '\bmy name\b|\bwho (?:i am|am i)\b|\bwhat am i called\b'
  remember: '\b(?:remember|recall) (?:me|my|what|who|where|when|how|that|i)\b|\b(?:did|have) i (?:\w+ )?(?:tell|told|say|said|mention)|\b(?:what|who|where|which|when|how)\b.*\b(?:do|did|am|was) i (?:like|love|hate|prefer|live|work|hide|from|born|afraid|come)|^(?:what|who|where|which|when|how)(?:.s| \w+)? (?:is |are |was |does |did )?my (?!friend\b)|\bknow about me$'
  self: '\bwho (?:are|might|would) you\b|\bwho (?:he|she|they|you) (?:is|are)$|\b(?:your|his|her|their) (?:name|job|trade|story)s?$|\b(?:your|him|her|them)sel(?:f|ves)$|\bwhat (?:do you|(?:he|she|they)) (?:do|does)(?: here| for a living| all day)?$|\bwhat (?:are you|(?:he|she|they) (?:is|are)) doing here|\bhow long have you (?:lived|been|worked)\b|\bdo you (?:live|work) here\b'
  time: '\bwhat time is it\b|\bwhat.s the time\b|\b(?:have|got|for) the time$|^the time$|\bwhat time it is$'
  leader: '\bwho(?:.s| is| are)? (?:\w+ ){0,2}(?:leads?|leader|boss|chief|charge|commands?|runs|orders|sent you)\b|\b(?:your|their|his|her|the) (?:leader|boss|chief|master)\b|\bwho (?:do )?(?:you|they|he|she) (?:work|answer)s? (?:for|to)\b'
  numbers: '\bhow many\b|\b(?:are|is) there (?:any )?(?:more|others) of (?:you|them)\b|\b(?:your|their) numbers\b'
  hazards: '\b(?:traps?|trapped|snares?|pitfalls?|hazards?|watch out for)\b'
  neighbours: '\bwho (?:else|should|could|can|might|would|lives)\b|\b(?:anyone|anybody|someone) else\b|\bwho.s who\b'
  ahead: '\b(?:ahead|nearby|next room|further (?:in|on)|deeper|up there|down there|in there|upstairs|downstairs|the others|rest of (?:you|them|the)|layout|other rooms|to expect|worth seeing|to see (?:round|around))\b|\bwhat(?:.s| is)(?: there)? (?:a?round|near|beyond|past|through)\b|\bany (?:more )?(?:guards|dangers?|monsters|enemies)\b|\bwhere (?:does|do) (?:this|that|these) \w+ (?:go|lead)|\b(?:your|their) (?:hideout|base|camp|lair)\b'
  who_there: '\b(?:who|what)(?:.s| is| are|.ll i find| will i find| lives)? (?:in|inside|at|guards|guarding|down in|up in|waiting)\b'
  where: '\bwhere(?:abouts)?\b(?!.*\b(?:were|was|did|had|been|found|went|came|got|saw|hid|put|from|should|start|begin)\b)|\b(?:way|directions?) to\b|\bhow (?:do|can|would|to) (?:i |we )?(?:get (?:to|there|in|into)|find|reach)\b|\bhow far\b|\bwhich way\b|\blooking for\b|\b(?:to|can i) find\b'
  advice: '\b(?:advice|tips|suggest|recommend)\b|\b(?:what|where) (?:should|do|can) (?:i|we) (?:do|go|start|begin|look)\b|\b(?:can|could|will|would) you help(?: me| us)?$|^for help$|\bneed (?:your |some )?help$|\b(?:can|may) i (?:help|do for you)\b|\bany work\b|\bwhat do you (?:want|need)$'
  more: '\b(?:anything|what) (?:else|more)\b|\b(?:me|us) (?:more|everything|all)$|^(?:please,? |do )?(?:go on|carry on|continue|keep talking)$|\b(?:news|rumou?rs?|gossip)$|\bwhat.s (?:new|going on|happening|wrong|the matter)(?: a?round)?(?: here)?$|\bwhat (?:do you know|(?:he|she|they) knows?|can you tell (?:me|us)|happened(?: here)?|is going on(?: here)?)$|\banything (?:strange|odd|unusual|suspicious|useful|i should know)\b|^(?:and|and then|then what)$'
  come_along: '\b(?:come|coming) (?:with|along)\b|\bjoin (?:me|us)\b'
  accusing: '\b(?:did you|was it you who) (?:kill|murder|steal|do it|do this|kidnap|poison)|\b(?:are you|you are|you.re) (?:lying|hiding|guilty|the (?:killer|murderer))\b|\bwhat are you hiding\b'
  weather: '\b(?:weather|(?:nice|lovely|cold|fine) (?:day|evening|night|morning))\b'
  why: '^(?:but )?(?:why(?: not| is that| so)?|how come|really|are you sure|what do you mean|how do you know(?: that)?|is that (?:so|true|right))$'
  about: '^(?:about|of|regarding|after)\b|^who(?:.s| is| was| are)\b|\b(?:me|us|know|think|anything|heard|make) (?:about|of)\b|^(?:do|did) you know (?!if|wh|how)|^what(?:.s| is| are) (?:that|this|the|those)\b|^(?:what|how) about\b|^what(?:.s| is) .+ like$'
  personal: '\b(?:your|his|her) (?:favou?rite|age|wife|husband|family|parents|children|hobb\w+|dreams?)\b|\b(?:are you|is (?:he|she)) (?:married|happy|single|lonely|rich|religious)\b|\bhow old\b|\bdo you (?:like|love|enjoy|believe|prefer|have (?:any )?(?:children|kids|family))\b'
  request: '^for (?:an?|some)\b|\b(?:do you have|have you got|have you|(?:he|she) has|(?:can|could|may) i (?:have|get|borrow)|(?:i|we) (?:need|want|would like)|(?:lend|give|spare|sell) (?:me|us)) (?:an?|any|some|your)\b'
  own: '^(?!.*\b(?:know|heard?|seen?|think|tell|idea|notice)\b).*\b(?:you|your)\b'
# Kinds of speech that ask nothing.
remarks:
  sympathy: '\b(?:sorry (?:for|about|to hear) (?:your|that)|condolences|poor \w+|must (?:be|have been) (?:hard|awful|terrible))\b|^(?:that.s|that is|how) (?:so )?(?:awful|sad|terrible|dreadful|horrible)'
  sorry: '\b(?:sorry|apologi[sz]e|apologies|forgive me)\b'
  thanks: '\b(?:thanks|thank you|cheers|much obliged)\b'
  goodbye: '\b(?:goodbye|bye|good night|farewell|see you)\b'
  hello: '^(?:hello|hi|hey|greetings|hiya|(?:good )?(?:evening|morning|afternoon)|good day|(?:nice|pleased|good) to (?:meet|see) you)(?: there| again)?$'
  accusing: '\byou(?:.re| are) (?:lying|a liar|hiding|guilty|the (?:killer|murderer))\b|\byou (?:killed|murdered|stole|lied|did it)\b|\bi (?:don.t|do not) (?:believe|trust) you\b'
  weather: '\b(?:weather|(?:nice|lovely|cold|fine|filthy) (?:day|evening|night|morning)|(?:cold|wet|grim|wild|freezing|raining|hot) out(?:side)?)\b'
  come_along: '^(?:to )?(?:come (?:with|along)|join (?:me|us)|follow me)\b'
  "yes": '^(?:yes|yeah|yep|of course|indeed|agreed|i see|i agree|i understand|ok|okay)$'
  "no": '^(?:no|nope|never mind|not really)$'
# Questions for the journal.
quoting: '^(?:so |and |wait,? |remind me,? )?what (?:did|has|was it(?: that)?) (?P<who>(?!i\b|you\b|we\b).+?) (?:say|said|tell (?:me|us)|told (?:me|us)|mention(?:ed)?)(?: to me)?(?: again)?(?: (?:about|of|on|regarding) (?P<topic>.+?))?(?: again)?\W*$|^who (?:said|told (?:me|us)|mentioned|was it (?:that|who) (?:said|mentioned))(?: something)?(?: about| that)? (?P<topic_too>.+?)\W*$'
pages:
  recap: '^(?:recap|(?:give me )?a recap|(?:the )?story so far|what(?:.s| has) happened so far|where (?:was i|were we)|catch me up)$'
  journal: '^(?:(?:open|read|check|show)(?: my| the)? )?journal$'
  people: '^who have (?:i|we) (?:met|talked to|spoken to)(?: so far)?$'
  places: '^where have (?:i|we) been(?: so far)?$'
  promises: '^(?:my )?promises$|^what promises have i made$'
  notes: '^(?:(?:review|check|read|show) )?(?:my )?notes$'
# Speech that is pressure, and questions that are for the keeper even in a conversation.
pleading: "\\b(?:i(?:'m| am) begging|i beg you|for (?:god|heaven|pity)'s sake|you (?:can|have to|must) (?:trust|tell|help) me|you can trust me|li(?:fe|ves) (?:is|are) at stake)\\b|^please\\W*$|^please,? (?:tell me|help me)\\W*$"
threatening: "\\bor (?:i|we)(?:'ll| will)\\b|\\byou(?:'ll| will) (?:regret|be sorry)\\b|\\bif you don't .*\\bi(?:'ll| will)\\b"
seeming: '\b(?:seem|look|appear|armed|wearing|carrying|nervous)\w*'
hereabouts: '\b(?:here|in (?:the|this) room|lying)\b'
requesting: '^(?:can|could|may) (?:i|we) (?:please )?(?:have (?!a (?:look|go))|get (?:a|an|some)\b|order|ask|help\W*$|stay)'
once_more: '\b(?:again|repeat|remind me)\b'
leading_up: '^(?:(?:so|and|but|ok|okay|well|then|now|right|hey),? )+(?:who|what|where|when|why|how|which|did|do you|have you)\b'
