# How modules are written in English. Patterns ignore case, except inside (?-i:...). {party} is the pattern of that name.
default_system: 5e
patterns:
  party: '(?:the (?:player characters|characters|adventurers|heroes|investigators|players|PCs)|(?-i:PCs))'
  system_5e: '\bDC ?\d+|saving throw|\bArmor Class\b|\b5e\b|fifth edition|(?:short|long) rest'
  system_d100: '\binvestigators?\b|\bspot hidden\b|\blibrary use\b|(?-i:\bSAN\b)|\bsanity (?:roll|check|loss|points?)'

  # Headings that name no place
  heading_start: '^(?:(?:the |strong )?(?:start|beginning|opening(?: scene)?)|(?:starting|beginning) the .*|getting started|prologue)$'
  heading_conclusion: '^(?:the )?(?:conclu|epilogue|aftermath|ending|wrap.?up|wrapping up|resolution|denouement)'
  heading_rumours: '\b(?:rumou?rs?|clues|gossip|secrets and)\b'
  heading_cast: '\b(?:NPCs?|dramatis personae|non-player|cast|people|characters)$'
  heading_background: '^(?:(?:chapter|part) \w+\W+)?(?:the |adventure |plot |story )?(?:background|introduction|intro|hooks?|premise|history|setup)'
  heading_container: '\b(?:locations|areas|rooms|places|room key|map key|keyed|scenes)\b'
  heading_apparatus: >-
    \b(?:summary|overview|synopsis|customi[sz]|expanding|scaling|running|adjusting|appendix|credits?|licen[sc]e|contents|index|legal|copyright|about|rewards?|experience|monsters|bestiary|stat(?:s|istics| blocks?)|actions|reactions|handouts?|maps?|tables?|rules|notes?|random encounters|wandering|general features|magic items|acknowledg|further adventures|what.s next|how to)
  place_noun: >-
    \b(?:room|hall|hallway|chamber|cave|cavern|crypt|tomb|cellar|basement|attic|tower|gate|gatehouse|bridge|road|path|trail|forest|woods?|clearing|grove|camp|village|town|inn|tavern|temple|shrine|chapel|church|library|study|kitchen|bedroom|garden|courtyard|yard|corridor|passage|tunnel|vault|lair|den|pit|well|mine|ruins?|keep|castle|manor|house|cottage|hut|barn|mill|farm|dock|harbou?r|beach|shore|lake|river|swamp|marsh|island|office|shop|market|square|street|station|hospital|cemetery|graveyard|entrance|stairs?|cell|prison|armou?ry|barracks|laboratory|workshop|throne|deck|cabin|parlou?r|gallery|sanctum|nest)s?\b
  landmark: '\b(?:\w*tower|castle|keep|manor|mansion|temple|ruins?|cave|cavern|mine|tomb|fort|fortress|house|camp)\b'
  stat_block: '\b(?:Armou?r Class|Hit Points) \d+|(?-i:\bAC \d+.{0,30}\bHP \d+|\bSTR\b.{0,12}\b(?:DEX|CON)\b)'
  features: '^(?:area |room |notable )?(?:aspects|features)\b'
  listing: '^[^.]{1,30}:(?:[^,.]{1,25},){3}'
  credits: 'licen[sc]e|copyright|©|creative commons|all rights reserved|https?://|www\.|\b(?:map|art|written|edited) by\b'

  # What the player may not simply be told
  mechanics: '\bDC ?\d|\b\d*d\d+\b|saving throw|\bsave vs|\b(?:check|roll)s?\b|hit points?|(?-i:\b(?:HD|AC|HP|hp|XP|SAN)\b)|\bmodifier\b|\battuned?\b|\bspell\b|\bfeature is used'
  secret: '\b(?:secret|hidden|hid(?:e|es|ing)\b|conceal|trap(?:s|ped|door)?\b|ambush|lurk|disguis|illusion|actually|in fact|in truth|really|unknown to|unbeknown|invisible|pretend|mimic|buried|false|cursed|inside (?:is|are)|contains?\b|beneath|underneath)'
  to_keeper: '\b(?:if|unless|when(?:ever)?|once|should|might|may|anyone|any (?:creature|character)|a character|GM|DM|keeper|referee|players?|this (?:adventure|module|scenario)|(?:see|on) page|see (?:area|room|below|above|the)|read (?:aloud|the following)|described|TODO|level \d|\d(?:st|nd|rd|th).level)\b|{party}|\bthe party\b|#\d'
  dangling: '^(?:they|he|she|it|this|these|however|like|one of|otherwise|on a)\b|[,:]$|^\W|^.{0,20}$'
  about_the_book: '\b(?:this|the) (?:adventure|module|scenario)\b|(?-i:\b(?:XP|GM|DM)\b)|\bthe following\b'
  not_a_place: '\(\d+\)$|^\d*d\d+\b|^.$'

  # Checks
  dc_before: 'DC ?(?P<dc>\d\d?)\s*$'
  dc_after: '^\s*(?:check|save|saving throw|roll)?[\s(,]*(?:(?:at|of|against|vs\.?|with a) )?DC(?: of)? ?(?P<dc>\d\d?)'
  check_after: '^\s*(?:(?:or|and) [\w ]{3,18} )?(?:skill |ability )?(?:checks?|rolls?|saving throws?|saves?|tests?)\b'
  check_before: '\b(?:roll|successful)(?: an?| for)?(?: hard| extreme)?\s*$'
  save_after: '^\s*sav(?:e|ing)'
  grade: '\b(?P<grade>hard|extreme)\s*$'
  old_save: '\bsaves? (?:vs\.?|versus|against) (?P<kind>\w+)'
  shock: '(?:(?-i:SAN)|sanity)\D{0,30}?(?P<passed>\d(?:d[1-9]\d?)?)\s*/\s*(?P<failed>\d(?:d[1-9]\d{0,2})?)\b'
  damage: '\b(?P<dice>[1-9]\d?d[1-9]\d?(?: ?[+−-] ?\d\d?)?)\)? (?:\w+ |points of )?damage'
  discovery: '\b(?:reveals?|notices?|finds?|spots?|discovers?|learns?|recalls?|recogni[sz]es?|uncovers?|shows?|hears?|detects?|reali[sz]es?) (?!it\b|them\b|this\b)(?P<rest>(?:(?! with a | on a | by making | if )[^.]){8,})'
  hazard_source: '\b(?:through|across|over|into|touch(?:es|ing)|enter(?:s|ing)|on|triggers?) the (?P<what>(?!first|next)\w+(?: (?:plate|trap|bridge|floor|wire))?)'
  remedy: '^(?P<doing>\w{2,}ing\b.{5,70}?) (?:repels|negates|avoids|prevents|protects|disarms|disables|bypasses)\b|\b(?:avoid|bypass|disarm)\w*\b.{0,25}? by (?P<by>(?!succeed|mak)\w{2,}ing\b[^.,;]{3,60})'
  ones: "\\b(?:one[’']s|their|your|his or her)\\b"

  # Creatures
  absent: '\b(?:no|dead|slain|corpses? of|bod(?:y|ies) of|bones of|remains of|statues? of|carvings? of|paintings? of|shaped like)\b(?: \S+){0,3} $'
  apposition: '(?-i:(?P<name>(?!The\b|Here\b|Inside\b|However\b|Then\b|Meanwhile\b|Also\b|Otherwise\b)[A-Z][a-z]+(?: [A-Z][a-z]+)?))(?:, an?| the| \(an?) $'
  peaceful: '\b(?:not (?:\w+ )?(?:aggressive|hostile)|friendly|harmless|peaceful|docile|won.t attack|(?:do|does) not attack|only (?:attacks?|fights?) if)'
  lurking: '\b(?:lurk|hid(?:e|es|ing|den)\b|ambush|in wait|conceal|disguised|pretend|springs? out|bursts? out|(?:bag|sack|box|chest|jar|basket) (?:filled|full|holding|containing))'
  unaware: '\b(?:sleep|asleep|doz(?:e|ing)|drunk|not (?:\w+ )?alert|distracted|unaware|busy|arguing|playing (?:cards|dice)|eating)'
  hostile: '\battacks? (?:on sight|immediately|at once|anyone)|\bimmediately attacks?'
  goes_on: '^(?:they|it|he|she)\b'
  confession: '(?P<who>\b(?:[\w’''-]+ ){1,3})(?:will |can )?(?:reveals?|explains?|admits?|confess(?:es)?|says?|knows?|tells? (?:\w+ ){1,2}?) ?that (?P<what>.{10,})'

  # People
  title: '(?:sheriff|captain|lord|lady|sir|dame|mayor|doctor|dr|mr|mrs|miss|father|mother|brother|sister|elder|master|professor|inspector|constable|baron|baroness|old)\.?'
  epithet: ' the .*|[,(（].*'
  introduced: '(?-i:\b(?P<titled>(?:Sheriff|Captain|Lord|Lady|Sir|Mayor|Doctor|Dr\.?|Mrs?\.?|Miss|Father|Mother|Brother|Sister|Elder|Professor|Inspector|Constable)(?: [A-Z][a-z]+){1,2})|\b(?:man|woman|boy|girl|child|merchant|priest|prisoner|hermit|dwarf|elf|gnome|halfling|human|farmer|captive) (?:named|called) (?P<named>[A-Z][a-z]+(?: [A-Z][a-z]+)?))'
  held: '\b(?:languish|imprisoned|captive|prisoner|chained|shackled|tied up|bound and|caged|locked (?:up|in))'
  present: '^(?: \w+)?(?:,[^,]+,)? (?:is (?:here|in|at|found)|lives|works|sits|stands|waits|runs|tends|keeps|greets|can be found)\b'
  presented: '\b(?:named|called|meets?|home of|run by|kept by) (?:\S+ )?$'
  speaking_thing: '\bthe (?P<what>\w+) (?:to speak|to talk|can speak|can talk|speaks|talks|is able to (?:speak|talk))\b'
  proper_name: '(?-i:(?:the )?(?<![.!?] )(?<!^)[A-Z][a-z]+(?: [A-Z][a-z]+)*)'
  hook: '\b(?:hires?|hired|asks?|asked|recruits?|begs?|employs?|wants?|sends?|sent|pays?|commissions?|implores?|tasks?) (?:{party}|the party|you) to (?P<task>[^.;]{8,200})'
  reward: '\b(?:reward|pays?|offers?|bounty)\b[^.]{0,40}?(?P<amount>\d[\d,]* ?(?:gp|gold pieces))'
  looks: '\b(?:wears|carries|is dressed|has an?)\b'
  settlement: '\b(?P<kind>village|town|hamlet|city) of (?-i:(?P<name>[A-Z][a-z]+(?: [A-Z][a-z]+)?))'

  # Ways and things
  way: '(?P<subject>(?:[\w-]+\s){0,8})(?:leads?|leading|opens?|opening|connects?|descends?|ascends?|climbs?|continues?|runs?|goes|exits?|(?:door|stairs|passage|tunnel|corridor))\s(?:(?:up|down|off|back|out|north|south|east|west|on|directly)\s)*(?:to|into|onto)\s(?P<goal>[^.,;\n]{1,60})'
  way_noun: '\b(door|doorway|tunnel|stairs|staircase|passage|corridor|path|trail|ladder|archway|gate|bridge|hatch|hole)\b'
  key_reference: '(?:^|\b(?:areas?|rooms?|locations?|and|or) |[#(])([a-z]?\d{1,3}[a-z]?)\b(?! ?(?:feet|foot|ft|gp|miles))'
  way_up: '\b(?:stair\w*|ladder|steps)\b[^.]{0,30}\b(?:up|upward|ascend|rise|climb)'
  way_down: '\b(?:stair\w*|ladder|steps|trapdoor|hole|passages?)\b[^.]{0,30}\b(?:down|below|descend)'
  level_up: '\b(?:upper|upstairs|attic|loft|roof|belfry|top (?:floor|of))'
  level_down: '\b(?:cellar|basement|crypt|undercroft|dungeon|catacomb|lower level|underground)'
  locked: '\b(?P<door>door|gate|portcullis|hatch)s?\b[^.]{0,50}?\b(?:is|are) (?:\w+ly )?(?P<how>locked|barred|bolted|stuck)\b'
  thing_noun: '\b(altar|statue|chest|desk|table|bed|throne|fountain|pool|well|sarcophagus|coffin|bookshelf|shelves|cabinet|wardrobe|mirror|painting|tapestry|fireplace|hearth|barrels?|crates?|wagon|cart|boat|skeleton|corpse|cage|brazier|pillars?|lever|mural|anvil|cauldron|rug|trees?)\b'
  name_tail: ' (?:of|on|in|with|leading|and) .*'
  name_clause: ' (?:on|in|with|leading) .*'
  treasure: '(?P<coins>\b\d[\d,]{0,6} ?(?:gp|sp|pp|(?:gold|silver) (?:pieces|coins))\b)|(?P<healing>\bpotion of healing|\bhealing potion)|\+(?P<bonus>[123]) (?P<weapon>dagger|shortsword|longsword|greatsword|sword|mace|battleaxe|axe|warhammer|spear|rapier|scimitar)(?: (?:called|named) (?-i:(?P<called>[A-Z][a-z]+)))?'
  price: '\b(?:costs?|for|pays?|offers?|reward of|charges?|price of|fee of)\b(?: \S+){0,2} $'

second_person:
  - ["(?:{party}|the party)[’']s?(?= )", your]
  - ['\bthe party (?:is)\b', you are]
  - ['\bthe party has\b', you have]
  - ['\bthe party (\w+?(?:ch|sh|ss|o))es\b', 'you \1']
  - ['\bthe party (\w+[^s\W])s\b', 'you \1']
  - ['{party}|\bthe party\b', you]
plurals: [['(wol|dwar|el|thie)f$', '\1ves'], ['(?<!hu)(?<!sha)man$', men], ['(folk|fish|sheep|deer)$', '\1'], ['([^aeiou])y$', '\1ies'], ['(s|x|ch|sh)$', '\1es'], ['$', s]]
numbers: {a: 1, an: 1, one: 1, lone: 1, two: 2, pair: 2, three: 3, several: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, twelve: 12, dozen: 12, twenty: 20}
# Creatures that any module may have without figures, and whether they can be reasoned with.
creatures: {cultist: true, thug: true, ruffian: true, brigand: true, robber: true, gangster: true, henchman: true, smuggler: true,
            ghoul: false, zombie: false, hound: false, guard dog: false, wolf: false, giant rat: false, dragon: true, witch: true, demon: true}
weapons: {dagger: 1d4, shortsword: 1d6, longsword: 1d8, greatsword: 2d6, sword: 1d8, mace: 1d6, battleaxe: 1d8, axe: 1d8, warhammer: 1d8, spear: 1d6, rapier: 1d8, scimitar: 1d6}
skill_names: {str: strength, dex: dexterity, con: constitution, int: intelligence, wis: wisdom, cha: charisma, pow: power, edu: education, idea: intelligence}
old_saves: {poison: constitution, death: constitution, paralysis: constitution, petrification: constitution, spells: wisdom, spell: wisdom, magic: wisdom}
vague_places: room hall chamber area door passage corridor tunnel stairs great main small large old dark
directions: {up: [up, upstairs, stairs, staircase], down: [down, downstairs, below, basement]}
interrogation: [question, interrogate, leader, boss, sent, work, story, happened, hideout, doing]
news_words: [what do you know, news, rumours, rumors, gossip, heard, else, more]
search_words: [bodies, loot, treasure, valuables]
rescue_words: [rescue, release, untie, help, save, unchain, get out, pull out, haul, let go]
arrest_words: [arrest, justice, surrender, come with me, prison]
pay_words: [pay, reward, bounty, fee, money, gold, how much]
justice_words: [arrest, prison, trial, jail]
mercy_words: [spare, release, forgive, mercy]
captive_words: [prisoner, man, woman]
local_words: [villager, locals, townsfolk, people]
same_words: {urin: [pee, piss, urinate, wee]}

phrases:
  area: "Area {key}"
  the_place: "The {Noun}"
  unnamed_place: "Place {key}"
  bare_scene: You stop on the threshold and take the place in. It gives little away at a glance.
  search: search around
  try_skill: "try {skill} here"
  discovery: "You discover {rest}."
  no_discovery: "You take your time over it, but learn nothing."
  loot: "You turn up {things}."
  coins: "purse of {amount}"
  magic_weapon: "A +{bonus} {weapon}. It sits in your hand as if it had been made for it."
  danger: the danger
  hazard_passed: "You go on, and get past {what} unharmed, though only just."
  hazard_failed: "You go on, and {what} makes you pay for it."
  try: "try {way}"
  remedy: "You set about {way}. It should see you safely through."
  shut: "{Door} is {how}, and doesn't give."
  force: "force {door}"
  force_works: "You put your shoulder to {door}, and something on the far side splinters. The way is open."
  force_fails: "{Door} booms like a drum, and holds."
  unlock: "pick the lock of {door}"
  unlock_works: "The lock turns over, and {door} swings open."
  unlock_fails: The lock defeats you, for now.
  ask_entry: "have {door} opened"
  let_in: "Nobody cares to argue. There is a scrape of iron, and {door} swings open."
  question: "question {who}"
  confession: "It doesn't take much. You learn that {rest}"
  tells: "{Who} tells you that {rest}"
  ask_story: "ask {who} what happened"
  ask_about: "ask {who} about {subject}"
  ask_news: "ask {who} for news"
  rumour0: "This is how {who} tells it: {text}"
  rumour1: "You hear this from {who}: {text}"
  rumour2: "You get this much from {who}: {text}"
  villain_here: "{Who} is here in person, and turns to look at you."
  ask_pay: "ask {who} about payment"
  pay: "{Patron} offers {amount}, once it is done."
  pay_later: "{Patron} will talk about payment when the job is done, and not before."
  arrest: "arrest {who}"
  arrested: "{Who} doesn't argue, and will still be here when you have finished with the rest."
  captive: a captive
  captive_here: "Someone is being held here, and looks up as you come in."
  captive_greeting: The captive looks at you with more doubt than hope.
  captive_guarded: Not while the captive is guarded.
  free: free the captive
  freed: "It takes some doing, but you get the captive free. This is {name}."
  talker_here: "You could swear that {who} is watching you."
  talker_greeting: "{Who} answers you, and seems delighted to be asked. It has evidently heard a good deal."
  local: a local
  local_here: "A local has stopped work to watch you arrive, and is plainly bursting to talk."
  local_greeting: The local needs no encouragement. Everyone here has a story about this business.
  settlement: "You come into the {kind} of {name}. Talk stops as you pass, and starts again behind you."
  briefing: "{Patron} looks you up and down, and seems to decide that you will do. The job is to {task}. You may ask what you like first."
  hired: "{Patron} has sent for you, to {task}."
  asked: "You have been asked to {task}."
  no_hook: "You have heard enough about this place to want to see it for yourself, and you have come alone."
  explore_goal: "Explore it to the end, and deal with whatever rules here."
  overcome_goal: "Find whoever is behind this, and put a stop to it."
  explored_name: Explored to the End
  explored: "You have been everywhere that there is to go, and you are still standing. You turn for home with a story to tell."
  unmasked: "That is the end of {shown}. Behind it all there was only {name}."
  victory_name: Victory
  victory: "{Leader} will trouble nobody again. You take the road back, and the news runs ahead of you."
  find_captive: "Search the rest of this place. Someone else has a part in this."
  judgement: "That leaves {name}, and what is to be done."
  justice_choice: "Take {name} back to face justice"
  justice_name: Justice
  justice: "{Name} walks back with you, and makes no attempt to run. Others will do the judging, but you tell them all that you saw, the good with the bad."
  mercy_choice: "Let {name} go free"
  mercy_name: Mercy
  mercy: "You look the other way for a while, and when you look back {name} is gone. Not everyone will thank you for it. You find that you can live with that."
