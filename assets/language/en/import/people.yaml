# People, and what they have to tell.
words:
  title: >-
    Sheriff Captain Lord Lady Sir Dame Mayor Reeve Doctor Dr Mr Mrs Ms Miss Father Mother Brother Sister Elder Master Mistress Madam
    Madame Professor Prof Inspector Constable Sergeant Officer Detective Baron Baroness Count Countess King Queen Prince Princess
    Reverend Rev Abbot Abbess Prior Widow Granny Old Aunt Uncle Nurse Judge Colonel Major Lieutenant Deputy Chief Alderman Parson Vicar Pastor Friar Bishop Duchess Squire Commander
  calling: >-
    man woman boy girl child merchant trader pedlar peddler priest priestess prisoner hermit dwarf elf gnome halfling human farmer
    captive innkeeper barkeep bartender landlord landlady blacksmith smith miller librarian clerk caretaker housekeeper butler maid
    servant cook gardener nurse doctor editor reporter archivist sexton verger vicar widow fisherman ferryman shepherd hunter
    woodcutter herbalist healer scholar sage apprentice shopkeeper owner proprietor neighbour neighbor janitor porter watchman
    secretary receptionist steward foreman miner sailor monk nun beggar alchemist wizard guide survivor headman elder mayor
patterns:
  title: '{title}\.?'
  full_name: '(?-i:(?!(?:The|An?|If|When|He|She|They|It|This|In|On|At|Inside|Here|There|Once|After|However|Any|Each|One|Two|Then|But|And|Only)\b)[A-Z][a-zà-ÿ’''-]+(?<![’'']s)(?: [A-Z][a-zà-ÿ’''-]+(?<![’'']s))?)'
  epithet: ' the .*|\s*[,(（:—–].*| - .*'
  personal_name: '^(?-i:(?:[A-Z][\w’''.“”"-]*)(?: (?:[A-Z“"][\w’''.“”"-]*|van|von|de|of)){0,3})$'
  introduced:
    - '(?-i:\b(?P<name>(?!Old\b){title}\.? {full_name}))(?P<calling>)'
    - '\b(?P<calling>{calling}) (?:is )?(?:named|called) (?P<name>{full_name})'
    - '\b(?:the|an?|its|his|her|their) (?:[a-z-]+ ){0,2}(?P<calling>{calling}),? \(?(?P<name>{full_name})'
    - '\b(?P<name>{full_name})(?:,| \(| is) ?(?:an?|the) (?:[\w’''-]+,? ){0,3}(?P<calling>{calling})\b(?![’''])'
    - '^(?P<name>(?-i:[A-Z][a-z]+ )?{full_name})(?:,[^,]+,)?(?P<calling>) (?:will )?(?:asks|hires|offers|begs|pays?|approaches) '
    - '\b(?P<name>{full_name})(?P<calling>) \((?-i:[LNC][GNE]? |male |female )'
    - '^this is (?P<name>{full_name})(?P<calling>)'
    - '^(?P<name>{full_name})(?P<calling>) (?:sits|stands|waits|tends|greets|lives|serves|works)\b'
  unnamed: '\b(?:an?|the) (?P<name>(?:(?!{break_word}\b|stone|wooden|carved|bronze|marble|painted|dead)[a-z-]+ ){0,2}(?P<calling>{calling}))\b(?=,? (?:who |will |can )?(?:\w+ly )?(?:sits|stands|waits|lives|works|tends|greets|knows|tells|says|explains|remembers|offers|asks|is (?:here|\w+ing|chained|tied|held|locked)))'
  dead: '\b(?:(?:body|corpse|remains|bones|skeleton|grave|tomb|statue|portrait|painting|photograph|death|murder|memory) of|the late|deceased|dead)\b(?: \S+){0,2} ?$'
  dead_after: '^[’'']s (?:body|corpse|remains|bones|grave|ghost)\b'
  gone: '^[^.]{0,40}\b(?:deceased|\(dead|is dead|died|was (?:killed|murdered|slain|buried)|d\. \d{4})'
  missing: '^[^.\n]{0,30}\b(?:missing|kidnapped|abducted)\b(?<!her missing)(?<!his missing)|\b(?:was|is|has been) (?:kidnapped|abducted|taken prisoner|held captive)'
  not_a_name: '\b(?:{place}|creatures?|wants?|knows?|secrets?|appearance|description|personality|traits?|skills?|combat|attacks?|name|motivation|role|ideal|bond|flaw|armou?r|spells?|sanity|damage)$'
  belonging_of: '[’'']s \w'
  calling: '\b{calling}\b'
  wearing: '\b(?:wears|carries|is dressed|has an?)\b'
  denying: '\b(?:not|never|no one|nobody)\b|n[’'']t\b'
  will_tell: '\b(?:will|can|may|might) (?P<verb>(?:\w+ly )?(?:reveal|explain|admit|say|claim|insist|mention|recall|remember|report|confirm|warn|add|tell|describe|share|confide|offer|ask))\b'
  entry_label: '^(?P<verb>knows|wants|fears|needs|believes|suspects|offers)[:.]\s*(?P<rest>.+)'
  headless: '^(?:knows|wants|fears|needs|believes|suspects|offers|saw|heard|claims|thinks|remembers) '
  held: '\b(?:languish|imprisoned|captive|prisoner|chained|shackled|manacled|tied (?:up|to)|bound (?:and|to|hand)|caged|in a cage|locked (?:up|in)|held (?:here|in)|cocooned|trapped (?:here|in))'
  present: '^(?: [A-Z]\w+)?(?: \([^)]*\))?(?:,[^,]+,|,)? (?:\w+ly |always |often |still )?(?:is (?:here|in|at|on|found|behind|present|(?!dead|missing|gone|away|not|still|an?\b|the\b)\w+)|can be found|(?:will |can )?(?:live|work|sit|stand|wait|run|tend|keep|greet|meet|welcome|answer|receive|tell|explain|say|offer|ask|admit|know|remember|recall|show|approach|open|serve|sell|invite|refuse|lie|huddle|cower|pace|mind|want)s?)\b|^ \([^)]*\) is\b|^ \([^)]*\) \w+s\b'
  presented: '\b(?:named|called|meets?|finds?|home of|(?:run|kept|owned|staffed|greeted|met|tended|approached) by|(?:talk|speak)\w* (?:to|with)|here is) (?:\S+ ){0,3}$|\b(?:ask|question)(?:s|ing)? $'
  presenting: '^this is $'
  speaking_thing: '\bthe (?P<what>\w+) (?:to speak|to talk|can speak|can talk|speaks|talks|is able to (?:speak|talk))\b'
  telling: >-
    \b(?:will |can |may |might )?(?:\w+ly |also |then )?(?P<verb>reveals?|explains?|admits?|confess(?:es)?|says?|knows?|claims?|insists?|mentions?|recalls?|remembers?|believes?|suspects?|thinks?|swears?|reports?|confirms?|warns?|adds?|saw|heard|noticed|has (?:seen|heard)|tells?|describes?|shares?|confides?|wants?|needs?|hopes?|fears?|seeks?|offers?|asks?|begs?)\b(?! nothing| little| no\b| only)
  wanting: '^(?:want|need|hope|fear|seek|offer|ask|beg)'
  if_asked: '^(?:(?:if|when|once) (?:\w+ (?:is|are) )?(?:\w+ly )?(?:asked|questioned|pressed|persuaded|threatened|bribed|rescued|freed|captured|convinced|befriended|interrogated|confronted|cornered|treated|spared|calmed|shown)\b[^,]{0,60}|under pressure|if {party} (?:ask|question|press|talk|speak|mention)[^,]{0,60}),\s*'
  asked_about: '\babout (?P<subject>[^,.]{3,40})'
  reluctant: '\b(?:pressed|persuaded|threatened|bribed|convinced|confronted|cornered|pressure|reluctant\w*|admits?|confess\w*|ashamed|won.t (?:say|mention|admit)|only if)\b'
  looks: '\b(?:wears?|wearing|carries|dressed|tall|short|thin|stout|plump|gaunt|wiry|burly|hair(?:ed)?|beard(?:ed)?|eyes|eyed|faced?|voice|smells?|scar(?:red)?|elderly|young|spectacles|limp)\b'
  pronoun: '^(?:he|she|they|it)\b'
  villain: '\b(?:villain|antagonist|cult leader|mastermind|murderer|killer|culprit|sorcerer|necromancer|cultist|secretly leads?|responsible for|behind (?:it all|the))\b'
  humanoid: '^(?:medium|small) humanoid \((?!any)'
  truth_mark: '\s*[(\[](?:(?:partly|partially|half|mostly)[ -])?(?:true|false|T|F)\b[^)\]]*[)\]]\.?|\s+(?-i:(?:(?:Partly|Half|Mostly)[ -])?(?:True|False|TRUE|FALSE))\b.*$|^[(\[]?(?-i:[TF])[)\]:] '
  row_number: '^\d+(?:\s?[-–]\s?\d+)?[.):]?\s+'
interrogation: [question, interrogate, leader, boss, sent, work, story, happened, hideout, doing]
news_words: [what do you know, news, rumours, rumors, gossip, heard, else, more]
want_words: [want, need, help, wish, trouble]
rescue_words: [rescue, release, untie, help, save, unchain, get out, pull out, haul, let go]
arrest_words: [arrest, justice, surrender, come with me, prison]
pay_words: [pay, reward, bounty, fee, money, gold, how much]
captive_words: [prisoner, man, woman]
local_words: [villager, locals, townsfolk, people]
