# How an English novel is read. In a list `_` is a space. In a pattern <list> is any word of that list,
# and \ue000 is a name.
numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, first: 1, second: 2,
  third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10, eleventh: 11, twelfth: 12,
  thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17, eighteenth: 18, nineteenth: 19,
  twentieth: 20, last: 999}
chapter_headings:
  - '[\[【]?(?i:chapter|chap\.|stave) ?(?i:the )?(?P<number>\d{1,4}|(?i:[ivxlc]{1,9}|[a-z]+ty[- ](?:one|two|three|four|five|six|seven|eight|nine)|[a-z]{3,11}))\b[\]】]?(?:[ .:—–-]*(?P<title>(?:[^a-z ,.:—–-]|(?<=[:—–-] )[a-z]).*))?[.:]?'
lesser_headings:
  - '(?i:adventure|episode|canto|section|story) (?P<number>\d{1,4}|[IVXLC]{1,9})\b(?:[ .:—–-]*(?P<title>[^a-z ,.].*))?\.?'
number_headings:
  - '[\[(—– -]*(?P<number>\d{1,3}|[IVXLC]{1,9}|(?=[A-Z])(?i:(?:[a-z]+ty-)?(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|twenty|thirty)))[\])—– .-]*(?P<title>)'
  - '(?P<number>\d{1,3}|[IVXLC]{1,9})(?:[.:]|\.? ?[—–-]+|(?<!^I)) +(?P<title>["“]?[A-Z][^.!?]{2,70}[.!?]?["”]?)'
divisions:
  - '(?:BOOK|PART|VOLUME|VOL\.|Book|Part|Volume) (?:THE |the )?(?:\d+|[IVX]+|(?i:one|two|three|four|five|six|first|second|third|fourth|fifth))\b(?:[.:—– -]+[A-Z][^.]{0,50})?\.?'
  - '(?i:the end|finis)\.?'
prologues: ['(?i:prologue|prelude|letter (?:\d+|[ivx]+))\b(?:[.:—– -]+[^.]{0,50})?\.?']
epilogues: ['(?:Epilogue|EPILOGUE|CONCLUSION)\b(?:[.:—– -]+[A-Z][^.]{0,50})?\.?']
afterwords:
  - '(?=[A-Z])(?i:afterword|acknowledge?ments|about the (?:author|publisher|translator))[.:]?'
  - '(?:Also|ALSO) (?i:by) [A-Z][^,]{0,40}'
apparatus:
  - '(?i:(?:table of )?contents|(?:[a-z]+[''’]s )?(?:preface|introduction|foreword|note)(?: (?:to|by) .{0,40})?|dedication|copyright(?: page)?|acknowledge?ments|(?:list of )?illustrations|about the author|cover|title page|colophon|index|also by .*|produced by .*)[.:]?'

male_titles: >-
  Mr Mister Sir Lord Master Monsieur M Herr Signor Señor Don Count Baron Duke Earl Marquis Viscount King Prince
  Emperor Uncle Father Brother Squire Grandpa Grandfather Papa Friar Abbé Bishop Cardinal Parson Mars Marse Massa
  Mas’r Sahib Gaffer Laird Pastor Canon Dean Archdeacon Rabbi
female_titles: >-
  Mrs Miss Ms Mistress Missus Lady Dame Madam Madame Mme Mademoiselle Mlle Frau Fräulein Signora Señora Doña Countess
  Baroness Duchess Queen Princess Empress Aunt Auntie Mother Sister Widow Granny Grandma Grandmother Mamma Nurse
ranks: >-
  Dr Doctor Professor Prof Captain Capt Cap'n Colonel Col Major General Admiral Lieutenant Lt Sergeant Sgt Corporal
  Commander Inspector Detective Constable Superintendent Officer Agent Judge Justice Reverend Rev Cousin Comrade
  President Senator Governor Mayor Sheriff Chief Deacon Farmer Old Little Young Tiny
married_titles: Mrs Missus Madame Mme Frau Signora Señora Widow Lady Countess Baroness
maiden_titles: Miss Mademoiselle Mlle Fräulein
# These go with a given name, and their bearers are never plain "Mr.".
given_titles: Sir Dame Don Doña King Queen Prince Princess
particles: de du la le van von der den del della di da al el bin ibn
never_names: >-
  I I'm I'll I've I'd O Oh Ah God Heaven Heavens Christ Jesus Jove Providence Almighty Devil Satan Nature Fate Fortune
  January February March April May June July August September October November December Monday Tuesday Wednesday
  Thursday Friday Saturday Sunday Christmas Easter Michaelmas Midsummer English Englishman Englishmen Englishwoman
  French Frenchman German British American Americans Irish Scotch Scottish Italian Spanish Dutch Indian Indians
  African Asian North South East West Regina Chinese Latin Greek Roman Christian Christians European Russian Jew
  Jewish Chapter Esq Majesty Highness Excellency Ma'am Yours Dear Halloa Hullo Hallo Hello Okay OK Aye Nay Alas Ha Hum
  Pooh Bah Hurrah Good-bye TV Life Death Time Love Scripture Scriptures Bible Testament Gospel Lordy Goodness Gracious
  Eh Ay Hush Hark Lor Law Sabbath Whig Tory Catholic Protestant Methodist Quaker Turk Swiss Welsh Yankee Londoner
speech_verbs: >-
  said says asked asks cried replied answered exclaimed whispered shouted muttered murmured remarked observed
  continued added returned began called repeated inquired enquired declared laughed sighed thought growled snapped
  interrupted explained demanded gasped roared screamed yelled agreed retorted rejoined ejaculated resumed
personal_verbs: >-
  smiled nodded looked turned sat stood felt knew saw heard took shook walked went came spoke told wished wanted
  glanced stared shrugged frowned paused rose ran drew put gave found listened leaned tried liked loved
before_places: in at near into through across towards toward from reached leave left visit visited
place_words: >-
  Street St Road Lane Square Avenue Place Row Court Gardens Garden Park Hall House Manor Lodge Castle Abbey Cottage
  Farm Grange Tower Palace Hotel Inn Tavern Arms Hospital Church Cathedral Chapel School College University Academy
  Museum Station Bridge Gate Cross Hill Hills Mount Mountain Mountains Tor Moor Mire Marsh Heath Common Down Downs
  Wood Woods Forest Valley Vale Lake River Sea Ocean Bay Cape Island Islands Isle Coast Harbour Harbor Port City Town
  Village County Country Kingdom Land Heights Yard Crescent Buildings Mill Creek Cave Club Office Prison Alley Fort
  Circus Rock Point Pond Hollow Parsonage Rectory Vicarage States
thing_words: >-
  Sword Blade Ring Stone Diamond Crown Cup Key Book Bible Staff Wand Orb Mirror Lamp Jewel Ruby Shield Amulet Cap Shoes
  Machine Times Chronicle Gazette Journal Express Herald News
event_words: Battle War Siege Revolution Rebellion Massacre Festival Feast Trial Plague Mutiny Fair Race Games Ball
gatherings: ball battle siege trial inquest duel wedding funeral feast banquet picnic party dinner fire wreck murder
group_words: Company Co Society Council Brothers Bank Party Army Navy Government Parliament Police Guild Order Board
objects: >-
  letter manuscript diary journal map telegram portrait photograph painting stick cane boot glove handkerchief cloak
  ring necklace bracelet locket brooch key box chest casket trunk sword dagger knife pistol revolver rifle gun axe
  harpoon bomb lantern mirror bottle phial vial potion poison coin purse jewel diamond pearl crown wand amulet violin
  piano pianoforte telescope compass rope mask parcel packet treasure coffin pipe deed document cheque notebook
  pocket-book picture statue bag basket satchel umbrella bonnet shawl veil slipper shoe cutlass spear arrow whip
  crutch poker hammer spade shovel medal carbuncle emerald ruby sapphire banknote flask goblet kettle cake pudding
  flute harp fiddle drum doll kite raft canoe balloon motor-car bicycle chart slate whistle spectacles cipher helmet
  shield ticket
# What anyone may be called, and what only some may.
people_words: man woman boy girl lad lass lady gentleman fellow child person creature youth friend bachelor spinster orphan
trades: >-
  servant manservant maid housemaid parlourmaid butler footman valet groom coachman cabman driver gardener gamekeeper
  housekeeper cook nurse governess tutor teacher schoolmaster schoolmistress scholar student surgeon physician
  apothecary chemist lawyer solicitor barrister attorney magistrate clerk secretary banker merchant manufacturer miser
  agent steward bailiff manager murderer convict criminal thief burglar smuggler pirate buccaneer spy detective
  policeman constable naturalist scientist inventor engineer poet painter artist musician actor actress singer author
  writer editor journalist philosopher sailor seaman mate boatswain coxswain harpooneer skipper pilot fisherman
  ferryman soldier artilleryman officer stranger visitor traveller traveler lodger tramp beggar pedlar gipsy farmer
  shepherd labourer miller blacksmith smith carpenter weaver tailor cobbler shoemaker baker butcher grocer draper
  barber shopkeeper innkeeper landlord landlady waiter porter carrier postman keeper hunter witch wizard priest
  clergyman vicar rector curate parson minister preacher chaplain sexton beadle monk hermit heiress nobleman
  millionaire proprietor owner lighthouse-keeper seamstress dressmaker milliner slave
# Titles that stand for their holder after "the".
held_titles: >-
  Doctor Professor Captain Colonel Major General Admiral Lieutenant Sergeant Corporal Inspector Judge Squire Count
  Countess Baron Baroness Duke Duchess Earl Marquis Prince Princess King Queen Bishop Widow Mayor Sheriff President
  Archdeacon Baronet
kin: >-
  wife husband brother sister father mother son daughter uncle aunt nephew niece cousin grandfather grandmother
  grandson granddaughter widow heir friend servant master mistress maid butler guardian ward lover companion partner
  brother-in-law sister-in-law
# `mask` is the name that was known, and `true` the one behind it.
revelations:
  - '(?P<mask>\ue000),? (?:who )?(?:was|is|had been) (?:really|in reality|in fact|in truth|actually|none other than|no other than|revealed (?:to be|as)|unmasked as),? (?:the |one )?(?P<true>\ue000)(?![''’]s)'
  - '(?P<mask>\ue000),? (?:turned out|proved) to be (?:none other than )?(?P<true>\ue000)(?![''’]s)'
  - '(?P<mask>\ue000)(?:[''’]s|,? whose) (?:real|true|right|proper) name,? (?:it seems, )?(?:was|is) (?P<true>\ue000)'
  - '(?:real|true) name of (?:the )?(?P<mask>\ue000) (?:was|is) (?P<true>\ue000)'
  - '(?P<mask>\ue000)[^\ue000]{0,80}\b(?i:my|his|her) (?:real|true) name (?:is|was) (?P<true>\ue000)'
  - '(?i:my|his|her) (?:real|true) name (?:is|was) (?P<true>\ue000)[^\ue000]{0,30}(?:said|whispered|confessed) (?P<mask>\ue000)'
  - 'name (?:is|was) not (?P<mask>\ue000)(?: at all)?[,;]? (?:but|it is|it was) (?P<true>\ue000)'
  - '(?P<mask>\ue000) and (?P<true>\ue000) (?:were|are) (?:one and the same|the same (?:man|woman|person)|one person)'
other_names:
  - '(?P<one>\ue000)[, (]+(?:alias|a\.k\.a\.|also known as|otherwise(?: known as)?|better known as|(?:better )?known (?:(?:to|among) [a-z ]{2,30} )?(?:as|by the (?:name|sobriquet|nickname) of)|n[ée]e|formerly|nicknamed|(?:commonly|usually|generally|always|also) called|or) ["“‘'']?(?:the )?(?<!or )(?<!or the )(?P<other>\ue000)(?![''’]s)'
  - '(?P<one>\ue000),? (?:whom|who was|who is) (?:[a-z]+ ){0,3}(?:called|call|calls|nicknamed) ["“‘'']?(?P<other>\ue000)(?=[,.;"”’''])'
  - '(?P<one>\ue000), or (?P<other>\ue000),? as (?:\w+ ){1,4}call'
changed_names:
  - '(?<!married )(?P<one>\ue000)(?![,.!?]["”]|[''’]s)[^\ue000“”"]{0,120}\b(?:chang\w+ (?:his|her|their) name to|(?:took|taken|assumed|adopted|under) the (?:false |assumed )?name of|call(?:ed|ing|s) (?:him|her)self|(?:disguised|posing|posed|passing|passed) as) ["“‘'']?(?P<other>\ue000)(?![''’]s)'
marriage: ['\b(?:marr(?:y|ied|ying|iage)|wedding|bride|engaged|engagement|his wife)\b']
weddings:
  - '(?P<one>\ue000) and (?P<other>\ue000) were married'
  - '(?P<one>\ue000) (?:had |has |was )?married (?:to )?(?P<other>\ue000)(?![''’]s)'
  - '(?:wedding|marriage) of (?P<one>\ue000) (?:and|to|with) (?P<other>\ue000)'
deaths:
  - '(?P<who>\ue000)(?:,[^,\ue000]{0,50},)? (?:had |has )?(?:died|perished|expired|drowned|breathed (?:his|her) last|(?:was|is|lay|fell|been|was found) (?:quite |stone |shot )?(?:dead|killed|murdered|slain|hanged|executed|drowned|buried(?! in)|no more(?=[.,;!])))\b'
  - '(?P<who>\ue000)[''’]s (?:sudden |tragic |own )?(?:death|murder|corpse|funeral|dead body|grave)\b'
  - '(?:death|murder|corpse|funeral|dead body) of (?:poor |old |the )?(?P<who>\ue000)(?![''’]s)'
  - '\b(?:killed|murdered|slew|the late) (?:poor |old |the )?(?P<who>\ue000)(?![''’]s)'
doubt: ['(?i)\b(?:if|unless|would|should|might|could|may|will|shall|suppose|whether|not|never|lest|until|wish\w*|fear\w*|nearly|almost|perhaps|thought|dream\w*)\b|n[''’]t\b|\?']
births: ['(?P<who>\ue000)[^\ue000.;]{0,20}\bborn (?:in|on) (?P<when>[^,.;]{0,24}\d{4})']
dates: ['\b(?:in|of|year|[A-Z][a-z]+(?: \d\d?(?:th|st|nd|rd)?)?,?) (?P<when>1[0-9]\d\d|20\d\d)\b(?! (?:pounds|dollars|men|feet|miles))']
# `who` is the `kin` of `whose`.
ties:
  - '(?P<whose>\ue000)[^\ue000;"“”]{1,80}\b(?P<own>his|her) (?:\w+ )?(?P<kin><kin>),? (?P<who>\ue000)(?![''’]s)'
  - '(?P<who>\ue000)(?:,| was| is|, who was) (?:the |a |an )?(?:\w+ )?(?P<kin><kin>) (?:of|to) (?P<whose>\ue000)(?![''’]s)'
  - '(?P<whose>\ue000)[''’]s (?:\w+ )?(?P<kin><kin>),? (?P<who>\ue000)(?![''’]s)'
  - '(?P<who>\ue000)(?:,| was| is) (?P<whose>\ue000)[''’]s (?:\w+ )?(?P<kin><kin>)\b(?![''’])'
# What follows or precedes a name where the book says who or what it is.
introductions:
  - '^(?P<who>\ue000)(?:, [^,]{5,60},)? (?:was|is) (?:so \w+ an?|not an?|(?:very |always )?<traits>)\b'
  - '(?P<who>\ue000)(?:,| was| is|, who was| had been) (?:an?|the|one of|his|her|my|our) (?!\w+ (?:was|had|is|said)\b)[^.;]{8,}'
  - '\b(?:an?|the|his|her|my|our) (?:[\w-]+ ){0,3}(?:(?:<people_words>|<trades>)|<kin>),? (?:named |called |by the name of )?(?P<who>\ue000)'
  - '(?P<who>\ue000),? the (?:[\w\ue000-]+ ){0,3}(?:<people_words>|<trades>)\b'
  - '(?:named|called|name (?:is|was)|known as) (?:the )?(?P<who>\ue000)'
looks: ['\b(?:tall|short|thin|stout|slim|handsome|beautiful|pretty|young|elderly|old|years|eyes|hair|beard|face|dressed|temper|clever|rich|age|small|dark|fair|slender|complexion|figure|lived|lives|stood|built)\b']
deeds: ['\b(?:kill|murder|die[ds]|dead|death|marr|love|propos|refus|confess|discover|escap|arriv|return|attack|struck|shot|fired|fled|seiz|stole|found|reveal|decid|resolv|promis|agreed|accus|arrest|rescu|sav|fought|wound|betray|secret|inherit|vanish|disappear|sprang|rushed)']
# What makes a scene the one that a chapter turns on.
stirrings: ['\b(?:kill|murder|dead\b|died|blood|scream|shriek|sprang|rushed|seiz|struck|shot\b|fired|fled|fell\b|faint|tears|sob|kiss|horr|terr|sudden|burst|flung|dash|leap|trembl|astonish|discover|confess|refus|propos|quarrel|angr|blush|crash|plung|snatch)']
scenery: ['\b(?:stood|stands|lay|lies|built|walls?|windows?|roof|towers?|trees|garden|road|hills?|village|town|house|miles?|ancient|old|great|small|large|lonely|gloomy|situated)\b']
# A sentence that goes on describing whoever the last one named.
portraits: ['^(?:He|She|His|Her|The latter|It) (?:\w+ ){0,2}(?:was|were|is|had|wore)\b']
remains: ['\b(?:dead (?:man|woman|body)|the (?:body|corpse)|lifeless)\b']
dangling: ['^\W*(?:He|She|They|It|This|That|These|Those|His|Her|Their|But|And|Or|Yet|So|Then|For|Nor)\b']
short_forms: Mr Mrs Ms Dr St Mt Rev Prof Capt Col Lt Sgt Mme Mlle
of_words: Knave Witch Wizard Knight Ghost Spirit Man Lady
surname_words: Hall Hill Wood Woods Lane Park Stone Church Cross Marsh Heath Ball Lake Lodge Forest Moor Key Bridge
grammar: >-
  a an the and but or nor so yet for if when while where why how what who whom which that this these those there here
  then now as at by in of on to with from he she it they we you his her its their our your my me no not yes oh ah well
  do does did is was are were had has have can could would should shall might must let all some any one after before
  though although because since perhaps nobody somebody everybody nothing come see look tell ask thank don isn didn won
secret_wives: [',? (?:who )?(?:is|was) (?:really|in reality|in fact|in truth|not his \w+,? but) his wife\b']
renamed_families: ['\b[Tt]he (?P<old>[A-Z]\w+?)e?s\b.{0,80}\b(?:chang\w+ their name to|took the name of) (?P<new>[A-Z]\w+)']
men: >-
  John James Jim Jack William Will Bill Billy Henry Harry Charles Charlie George Edward Ned Thomas Tom Richard Dick
  Robert Bob Frank Francis Frederick Fred Arthur Albert Alfred Walter Philip Peter Paul David Daniel Joseph Joe Samuel
  Sam Benjamin Ben Michael Matthew Mark Luke Andrew Anthony Stephen Simon Nicholas Nick Edmund Edgar Ernest Hugh Hugo
  Herbert Humphrey Isaac Jacob Jonathan Laurence Lawrence Lewis Louis Martin Oliver Patrick Ralph Roger Rupert Victor
  Timothy Basil Adam Alexander Christopher Gabriel Gilbert Gerald Geoffrey Harold Leonard Reginald Sidney Theodore
women: >-
  Mary Jane Anne Ann Elizabeth Margaret Alice Beth Kate Kitty Lizzy Lucy Emily Fanny Sally Molly Polly Nancy Betty Peggy
  Amy Ruth Rose Grace Helen Ellen Susan Sarah Hannah Rachel Esther Edith Ethel Mabel Maud Agnes Harriet Dorothy Judith
  Beryl Muriel Isabel Eleanor Frances Florence Beatrice Louise Irene Joan Jenny Daisy Lily Violet Meg Nell Bess Wendy
  Emma Anna Maria Julia Laura Clara Eliza Louisa Lydia Sophia Sophy Isabella Charlotte Caroline Catherine Katherine
  Marianne Elinor Augusta Henrietta Georgiana Diana Martha Victoria Amelia Cecilia Olivia Rebecca Barbara Mina Jo
self_namings: ['\b(?:[Cc]all me|[Mm]y name (?:is|was)|I called myself|I,) (?P<who>\ue000)[,.]']
gatherings_at:
  - '\b(?P<what><gatherings>) (?:at|of|in|on) (?:the )?(?P<where>\ue000)'
  - '\b[Tt]he (?P<where>\ue000) (?P<what>ball|battle|siege|trial|picnic|fire|murder)\b'
belongings: face eyes hand voice head mind heart arm father mother
# `what` says who or what `who` is.
character_phrases:
  - '(?<!with )(?P<who>\ue000)(?:,| was| is|, who was|, who is|--|—) ?(?P<what>(?:[Aa]n?|the|my|our|\ue000[''’]s) (?:(?!<grammar> )[\w-]+,? (?:and )?){0,5}(?:<people_words>|<trades>|<kin>)(?: (?:of|at|in|to|from) (?:the |an? )?(?:(?!<grammar>\b)[\w\ue000-]+ ?){1,4}(?=[,.;])| who [\w\ue000 -]{8,50}(?=[.;]))?)(?![\w''’-])'
  - '(?P<who>\ue000) (?P<what>the <trades>)(?![\w''’-])'
  - '\b(?P<what>(?:[Aa]n?|[Tt]he|[Mm]y|[Oo]ur) (?:(?!<grammar> )[\w-]+ ){0,3}(?:<trades>|<kin>))(?:,|--|—|) ?(?P<who>\ue000)(?=[,.;]|--|—| (?:was|had|who)\b)'
  - '\b(?P<what>[Aa]n? (?:(?!<grammar> )[\w\ue000-]+ ){0,4}(?:<people_words>|<trades>)(?: (?:at|of|in) \ue000)?),? (?:named|called|of the name of|by the name of|whose name was) (?P<who>\ue000)'
  - '(?P<who>\ue000)(?:,| was| is) (?P<what>(?:the |an? )?(?:\w+ )?<kin> of (?:the|an?) (?:(?!<grammar>\b)[\w\ue000-]+ ?){1,4})(?=[,.;])'
  - '(?P<what>\ue000[''’]s (?:\w+ ){0,2}<kin>),? (?:\([^)]*\) )?(?P<who>\ue000)(?![''’]s)'
  - '^(?P<who>\ue000), who [^.;]{5,80}, was (?P<what>an? (?:(?!<grammar> )[\w-]+,? (?:and )?){1,5}(?:<people_words>|<trades>))\b'
  - '(?:^|, but |; )(?P<who>\ue000) was (?P<what>(?:very |so )?<traits>(?:,? (?:and |but )?(?:very )?(?!<grammar>\b)[\w-]+){1,4})(?=[,.;])'
# The same, in the sentence after a name.
later_phrases:
  - '^(?:He|She) (?:was|is) (?P<what>(?:an?|the) (?:(?!<grammar> )[\w-]+,? (?:and )?){0,6}(?:<people_words>|<trades>|<kin>)(?: (?:of|at|in|to|from) (?:the |an? )?(?:(?!(?:who|which|with|that|but)\b)[\w-]+ ?){1,5}(?=[,.;]))?)(?![\w''’-])'
traits: tall short thin stout slim handsome good-looking beautiful pretty plain young old rich poor clever kind shy
location_phrases:
  - '(?P<who>\ue000)(?:,| was| is|, which (?:was|is)) (?P<what>(?:an?|the) (?:(?!<grammar> )[\w-]+,? (?:and )?){0,4}<sites>(?: (?:of|in|on|near) (?:the |an? )?(?:(?!<grammar>\b)[\w\ue000-]+ ?){1,4}(?=[,.;]))?)\b'
  - '\b(?P<what>(?:[Aa]n?|[Tt]he) (?:(?!<grammar> )[\w-]+ ){0,3}<sites>),? (?:of|called|named|known as) (?P<who>\ue000)(?![''’]s)'
sites: >-
  village hamlet town city port seaport parish county country island house mansion estate seat farm farmhouse cottage castle
  inn hotel prison school river lake hill mountain valley forest wood moor bog suburb street place
homes:
  - '(?P<who>\ue000), of (?P<where>\ue000)(?=[,.;])'
  - '(?P<who>\ue000)(?:,? who)? (?:had |has )?(?:lived|lives|resided|resides) (?:at|in) (?P<where>\ue000)(?![''’]s)'
# A phrase that tells nothing by itself.
loose_phrases: ['(?i)\b(?:you|yours?|mutual|I|me|dear|same|other|only (?:man|person|woman)|last|first|very (?:man|person)|right|wrong)\b|^(?:an?|the) (?:<people_words>|<kin>|place|house)$|^the (?:\w+ )?<people_words>$']
# Each has patterns here, and a name among the pages' words.
incidents: engagement proposal arrest rescue escape injury illness fight disappearance arrival departure
engagement_events:
  - '(?P<who>\ue000) (?:was|is|were|became|had become) (?:now |actually )?(?:engaged|betrothed) to (?:be married to )?(?P<other>\ue000)(?![''’]s)'
  - '(?P<who>\ue000) and (?P<other>\ue000) (?:were|are|became) (?:engaged|betrothed)(?! in)'
proposal_events:
  - '(?P<who>\ue000)(?: had)? (?:proposed|made an offer(?: of marriage)?) to (?P<other>\ue000)(?=[,.;])'
  - '(?P<who>\ue000)(?: had)? asked (?P<other>\ue000) to (?:marry him|be his wife)'
arrest_events: ['(?P<who>\ue000) (?:was|had been|is) (?:\w+ly )?(?:arrested|captured|taken prisoner|imprisoned)(?! by (?:the|a) (?:sight|sound))', '\barrest of (?P<who>\ue000)']
rescue_events: ['(?P<who>\ue000)(?: had)? (?:rescued|saved) (?P<other>\ue000)(?:[''’]s life| from|[,.])']
escape_events: ['(?P<who>\ue000)(?: had)? (?:escaped from|run away|ran away from|eloped)\b']
injury_events: ['(?P<who>\ue000) (?:was|had been|lay) (?:\w+ly )?(?:wounded|injured|stabbed|shot|stunned|thrown from)\b(?! (?:by (?:his|her|th)|a ))']
illness_events: ['(?P<who>\ue000) (?:fell|was taken|was|lay|had been) (?:very |seriously |dangerously )?ill\b(?![ -](?:at|used|pleased|prepared))', '(?P<who>\ue000)[''’]s illness']
fight_events: ['(?P<who>\ue000) (?:fought|attacked|struck|stabbed|shot|sprang (?:up)?on|knocked down|quarrell?ed with) (?P<other>\ue000)(?![''’]s| as)', '(?:duel|fight|quarrel) between (?P<who>\ue000) and (?P<other>\ue000)']
disappearance_events: ['(?P<who>\ue000) (?:had (?:disappeared|vanished)(?=[,.;!])|was missing)', 'disappearance of (?P<who>\ue000)']
arrival_events: ['(?P<who>\ue000)(?: had)? (?:arrived (?:at|in)|reached|came back to|returned to) (?P<where>\ue000)(?![''’]s)']
departure_events: ['(?P<who>\ue000)(?: had)? (?:left|quitted) (?P<where>\ue000)(?![''’]s)']
# Titles that go with a calling or a standing, so that only one of a family has each.
standings: Squire Lord Count Baron Duke Earl Marquis Viscount Father Friar Bishop Cardinal Parson Pastor Canon Dean Archdeacon
