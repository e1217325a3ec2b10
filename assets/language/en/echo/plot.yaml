# All that a story can become. `cues` and the weaker `hints` are patterns with commas between them; `~` is a gap of a few
# words. In what is told, {foe} is the villain, {who} the doer of a turning point and {thing} what the matter turns on.
grammar:
  me: \b(?:i|we)\b
  he: \b(?:he|him|his)\b
  she: \b(?:she|her)\b
  they: \bthey\b
  he_nouns: father|dad|brother|\bson|husband|boyfriend|uncle|grandpa|nephew
  she_nouns: mother|mum|mom|sister|daughter|wife|girlfriend|aunt|grandma|granny|niece|landlady
  relation_then_name: "[,.:]? ?\\(?(?:(?:is|was|,) )?(?:(?:called|named|a (?:man|woman|guy) (?:called|named)) )?(?:(?:mr|mrs|ms|miss|dr|prof)\\.? )?"
  name_then_relation: "(?:,| \\(| is| was| ha[sd] been|, who (?:is|was)) ?(?:my|our|the|a|an|his|her)(?: \\w+){0,2} "
  before_object: \b(?:to|with|for|from|of|about|at|on|than|told|asked|called|gave|paid|lent|sent|texted|emailed) (?:(?:my|our|the) )?$
  anothers: \b(?:his|her|their|whose) $
  after_owner: "'s "
  denied: (?:\bnever|\bnot|n't|\bdidnt|\bwont|\bwithout|\bno|\bnobody|\brefus\w+ to|\bwish \w+ had)(?:\s\w+)?\s$
  passive: \b(?:was|were|got|been|being|am|i'm|get)(?:\s\w+ly)?\s$
somebody: someone
loved_one: someone you love
lore:
  part_of: Part of [[{title}]].
  place_in: A place in [[{town}]].
  thing: What the matter turns on.
  faction: A body with an interest in the matter.
stand_ins:
  person:
    form: "{first} {last}"
    first: Corvin Ysolde Tamsin Merrit Osric Halcy Bramble Quill Isaude Peregrin Sorrel Wystan Averil Lorimer Emeric Linnet Tiernan Jessamy Orrin Calder
    last: Thackwell Dunmarrow Pellam Ashgrave Korrow Vantry Hollowell Scarle Ombrey Fenwright Garrowby Tolliver Wexcombe Stroake Nethery Ludwyn Crake Ilverton
  place:
    form: "{first}{last}"
    first: Gull Tallow Harrow Bittern Cinder Marl Teasel Rook Sedge Withy Quern Osier
    last: wick mere gate hithe combe stead holt reach
  organisation:
    form: the {first} {last}
    first: Brazen Gilded Ashen Sable Tallowed Argent Russet Leaden Verdant Umber
    last: Guild Consortium Fellowship Syndicate Concern League
  address: "[address]"
  phone: "[phone]"
  email: "[e-mail]"
  link: "[link]"
  handle: "[handle]"
  number: "[number]"

# `dear` people are not taken for the villain on slight grounds.
relations:
  client: {is: your client, cues: "client, customer, buyer"}
  boss: {is: your chief, cues: "boss, manager, supervisor, director, team lead, employer, ceo, foreman, head of department"}
  colleague: {is: your colleague, cues: "colleague, co-?worker, team-?mate, intern, assistant, lab-?mate"}
  partner: {is: your partner in trade, cues: "business partner, co-?founder, band-?mate"}
  landlord: {is: your landlord, cues: "landlord, landlady, property manager"}
  tenant: {is: your tenant, cues: "tenant, lodger"}
  housemate: {is: your fellow lodger, cues: "room-?mate, flat-?mate, house-?mate"}
  neighbour: {is: your neighbour, cues: "neighbou?r"}
  friend: {is: your friend, dear: true, cues: "friend, buddy, mate, bridesmaid"}
  classmate: {is: your fellow student, cues: "classmate, schoolmate"}
  spouse: {is: your spouse, dear: true, cues: "wife, husband, spouse"}
  lover: {is: your sweetheart, dear: true, cues: "girlfriend, boyfriend, fianc[eé]e?, partner, gf, bf"}
  former: {is: your old love, cues: "ex(?:-\\w+)?"}
  mother: {is: your mother, dear: true, cues: "mother, mum, mom"}
  father: {is: your father, dear: true, cues: "father, dad"}
  parents: {is: your parent, dear: true, cues: "parents"}
  sister: {is: your sister, dear: true, cues: "sister"}
  brother: {is: your brother, dear: true, cues: "brother"}
  child: {is: your child, dear: true, cues: "son, daughter"}
  grandmother: {is: your grandmother, dear: true, cues: "grandmother, grandma, granny, gran, nan"}
  grandfather: {is: your grandfather, dear: true, cues: "grandfather, grandpa, grandd?ad"}
  kin: {is: your relation, dear: true, cues: "uncle, aunt, auntie, cousin, niece, nephew"}
  in_law: {is: your kin by marriage, cues: "\\w+-in-law, step-?(?:mother|father|mum|mom|dad)"}
  teacher: {is: your tutor, cues: "teacher, professor, prof, tutor, advis[eo]r, coach, lecturer, examiner, instructor, principal"}
  doctor: {is: the physician, cues: "doctor, dr, surgeon, nurse, vet, dentist, therapist"}
  lawyer: {is: the advocate, cues: "lawyer, solicitor, attorney"}
  official: {is: the official, cues: "officer, official, clerk, inspector, caseworker, adjuster, receptionist"}
  builder: {is: the tradesman, cues: "builder, contractor, plumber, mechanic, electrician, roofer"}
  dealer: {is: the broker, cues: "agent, broker, salesman, seller, dealer, scammer, recruiter, supplier, caller"}
  rival: {is: your rival, cues: "rival, competitor, opponent, bully"}
  stranger: {is: a passing stranger, cues: "stranger, driver, passer-?by"}
  dog: {is: your dog, dear: true, animal: true, cues: "dog, puppy"}
  cat: {is: your cat, dear: true, animal: true, cues: "cat, kitten"}
  acquaintance: {is: your acquaintance, cues: ""}

motives:
  villain: "{Name}, {relation}, {wants}."
  outsider: "{Name} {wants}."
  patron: "{Name}, {relation}, is the one you are doing this for, and hates to ask it of you."
  ally: "{Name}, {relation}, has stood by you so far and means to see it through."
  witness: "{Name}, {relation}, knows how it really went, and has to live here afterwards."

# `theme` asks the forge for a setting, and is a city unless given.
# `foes` are the relations first suspected. A conflict without it is a misfortune, and gets an invented villain.
# In a `loss`, {dear} is not there to be met. `own_premise` is for when it befell the writer.
conflicts:
  unpaid:
    {structure: heist, stakes: pay, thing: contract, setting: office, foes: client boss, title: The Unpaid Account,
     about: "I did the work and the client refuses to pay my invoice or wages.",
     premise: "You did the work, and did it well. {Foe} has had the good of it, and you have not been paid.",
     wants: means to keep both your work and your fee,
     cues: "(?:balance|money|payment|fee|cheque) never, owed? (?:me|us) for, not a penny, (?:refus\\w+ to|won'?t|wouldn'?t|didn'?t|never|not|hasn'?t|stopped) (?:\\w+ )?(?:pay|paid), unpaid, invoice, final payment, (?:my|our) (?:fee|wage|paycheck|tips)",
     hints: "balance, fee, money, small claims, chase, commission, gig, wages, bill, client, freelance, overdue, owe, payment, paid, salary, deliver"}
  demands:
    {structure: intrigue, stakes: work, thing: contract, setting: office, foes: client boss, title: One More Small Change,
     about: "A demanding client kept changing the requirements and we quarrelled over the project.",
     premise: "You struck a fair bargain with {foe}. Each time you meet its terms the terms have moved, and now it has come to a quarrel.",
     wants: "will never call the work finished, because then the bargain would bind you both",
     cues: "(?:quarrel|argu|fight|fought|row|dispute|fell out)\\w* ~ (?:client|customer), revision, scope, (?:kept|keeps) (?:changing|adding), chang\\w+ ~ (?:mind|brief|requirement|spec), goalposts, redo",
     hints: "feedback, round, draft, approv\\w+, tweak, complain, client, customer, change, version, brief, project"}
  credit:
    {structure: race, stakes: name, thing: work, setting: office, foes: colleague boss teacher classmate, title: Another Name on Your Work,
     about: "A colleague took credit for my work and presented my idea as their own.",
     premise: "The work was yours. {Foe} has put another name to it, and is about to collect the reward.",
     wants: "wants the praise for your work, and dreads being asked how it was done",
     cues: "(?:took|take|taking|stole|got|claim\\w*) ~ credit, as (?:his|her|their) own, plagiari\\w+, (?:stole|copied) my (?:idea|work|design|research|code|recipe|song), my name ~ (?:off|removed|missing|nowhere), (?:removed|left|took) my name, first author",
     hints: "author, acknowledg\\w+, award, copied, my work, thanked, credit, promot\\w+, idea, present, praise, slides"}
  blame:
    {structure: trial, stakes: name, thing: records, setting: hall, foes: boss colleague teacher, title: Someone to Blame,
     about: "I was falsely accused and blamed for a mistake that I did not make.",
     premise: "Something went badly wrong, and it was not your doing. {Foe} has named you for it, and people are ready to believe it.",
     wants: "needs the fault to be yours, because the truth points closer to home",
     cues: "blame, accus\\w+, scapegoat, framed, pinned ~ on me, my fault, under the bus, disciplinary",
     hints: "fault, error, warning, cheat\\w*, wasn'?t me, cleared, lie, mistake, innocent, investigat\\w+, missing, prove, suspend"}
  dismissal:
    {structure: intrigue, stakes: work, thing: letter, setting: office, foes: boss, title: The Empty Chair,
     about: "I was laid off, fired or passed over after years at the company.",
     premise: "You gave the house good years. {Foe} has decided that there is no place for you in it, and the reason given is not the true one.",
     wants: wants you out of the way before you learn who gains by it,
     cues: "laid (?:\\w+ )?off, lay-?off, fired, sacked, redundan\\w+, let (?:me )?go, passed over, severance, lost my job, restructur\\w+",
     hints: "years at, replaced, union, position, contract, role, hr, job, notice, resign, promotion"}
  overwork:
    {structure: escape, stakes: health, thing: contract, setting: office, foes: boss teacher, title: The Lamp That Never Goes Out,
     about: "Endless overtime and pressure at work left me exhausted and burnt out.",
     premise: "The work has no end and the doors seem never to open. {Foe} always has one more task, and you can't remember your last free day.",
     wants: profits by every hour that you fail to leave,
     cues: "overtime, burn(?:ed|t)?[ -]?out, overwork, (?:every|all) weekend, \\w+[ -]hour (?:week|day|shift), double shift, workload, no days? off",
     hints: "hours, days straight, doubles, understaffed, short-staffed, tired, break, rota, on call, hire, stress\\w*, exhaust, deadline, midnight, quit, sleep, shift"}
  bullying:
    {structure: hunt, stakes: peace, thing: letter, setting: hall, foes: boss colleague classmate rival, title: The Pack and Its Master,
     about: "I was bullied, harassed and mocked, and rumours were spread about me.",
     premise: "It began with whispers, and now it hunts in the open. {Foe} sets it on, and everyone else looks away.",
     wants: stays on top by making sure that someone else is always the prey,
     cues: "bull(?:y|ie)\\w*, harass\\w*, pick\\w* on, rumou?r, mock, belittl\\w+, troll, made fun, stalk",
     hints: "grade, class, nickname, names, cafeteria, joke, whisper, post, picked, cruel, stuck up for, humiliat\\w+, laugh, exclud\\w+, insult, afraid"}
  deposit:
    {structure: heist, stakes: savings, thing: lease, setting: home, foes: landlord dealer, title: The Pledge Withheld,
     about: "My landlord kept my deposit and invented damage after I moved out.",
     premise: "You left the rooms as you found them. {Foe} has discovered damage that was never there, and keeps the money that you pledged.",
     wants: has kept every tenant's pledge and sees no reason to stop with yours,
     cues: "deposit, wear and tear", hints: "inspection, deduct\\w*, tenancy, landlord, landlady, moved out, damage, clean, carpet"}
  home:
    {structure: siege, stakes: home, thing: lease, setting: home, foes: landlord dealer, title: Notice to Quit,
     about: "My landlord raised the rent, refused repairs and tried to evict me from my home.",
     premise: "It is not much, but it is home. {Foe} means to make it impossible for you to stay.",
     wants: can get more for your rooms once you have been driven out of them,
     cues: "evict\\w*, (?:rais|doubl|increas|put up|hik)\\w* ~ rent, rent (?:went up|increase|hike), mou?ld, (?:kick|throw|threw)\\w* (?:me|us) out, changed the locks, boiler, no heating",
     hints: "heating, damp, tenancy, building, sell, landlord, landlady, rent, lease, repair, notice"}
  neighbour:
    {structure: siege, theme: village, stakes: peace, thing: deed, setting: home, foes: neighbour, title: The Other Side of the Wall,
     about: "A feud with my neighbour about noise, a fence, a tree or parking.",
     premise: "Only a wall stands between you and {foe}. What began as a nuisance has become a war of inches.",
     wants: "takes a little more of your ground and your quiet each night, to see what you will bear",
     cues: "nois[ey], fence, hedge, boundary, bark, loud music, parking (?:spot|space), property line, driveway",
     hints: "wall, garden, bins, downstairs, parties, neighbou?r, upstairs, next door, tree, complain, night"}
  household:
    {structure: intrigue, stakes: peace, thing: records, setting: home, foes: housemate tenant in_law, title: Under One Roof,
     about: "Living with a roommate who never cleans or pays their share of the bills.",
     premise: "You share a roof with {foe}, and nothing else is shared fairly. The house has split into sides.",
     wants: lives easily for as long as you carry the household,
     cues: "dishes, chores, (?:his|her|their) (?:share|half) of, my food, mess", hints: "wash, plate, fridge, clean, bathroom, lives here, room-?mate, flat-?mate, house-?mate, bills, rent, kitchen"}
  inheritance:
    {structure: haunting, theme: manor, stakes: family, thing: will, setting: old_house, foes: brother sister kin in_law, title: What Was Left to Us,
     about: "After a death my family fought over the will and the inheritance.",
     premise: "The funeral was hardly over when the counting began. {Foe} claims what was meant for all of you, and the dead are not resting.",
     wants: "feels owed for old slights, and means to take it out of the estate",
     cues: "inherit\\w*, (?:the|her|his|a|new|'s) will, new will, executor, probate, heirloom, left ~ (?:house|farm|everything) to", hints: "sibling, died, lawyer, solicitor, jewell?e?ry, estate, funeral, share, sell"}
  pressure:
    {structure: escape, theme: manor, stakes: freedom, thing: letter, setting: old_house, foes: mother father parents in_law kin, title: A Life Already Chosen,
     about: "My parents pressure me to marry or follow the career they chose, and disapprove of my choices.",
     premise: "Your life has been arranged for you, with love and without your leave. {Foe} will not hear of any other road.",
     wants: "is afraid for you, and would sooner see you caged than hurt",
     cues: "disapprov\\w+, (?:want|expect|push|pressur|forc)\\w* me to (?:marry|get married|become|be a|study|take over|settle|come home|have), arranged, disown, settle down, family business",
     hints: "expect\\w*, tradition, wanted me, grandchildren, medicine, law school, parents, marry, career, disappoint\\w*, in-law"}
  heartbreak:
    {structure: haunting, stakes: love, thing: ring, setting: home, foes: lover spouse former, title: The Ghost of a Promise,
     about: "My partner cheated or left me, and we broke up or divorced.",
     premise: "You and {foe} made each other a promise. It is broken, and what is left of it will not lie quiet until the truth is told.",
     wants: wants to walk away without ever saying what really happened,
     cues: "broke up, break-?up, divorc\\w+, cheat\\w* on, affair, dumped, left me for, seeing someone, custody, called off",
     hints: "relationship, marriage, engaged, moved out, fianc\\w+, dating, boyfriend, girlfriend, husband, wife, ex, together, love"}
  friendship:
    {structure: intrigue, stakes: friendship, thing: letter, setting: inn, foes: friend sister brother classmate, title: The Friend Who Turned Away,
     about: "My best friend betrayed my trust, we fell out and stopped speaking.",
     premise: "There was a time when you told {foe} everything. Now you don't speak, and each of you has a different tale of why.",
     wants: would rather lose you than admit to having wronged you,
     cues: "fell out, falling[ -]out, betray\\w*, my secret, stopped (?:speaking|talking), haven'?t spoken, (?:didn'?t|not|un) ?invite, friendship",
     hints: "told every\\w+, confid\\w+, only one, years, birthday, friend, trust, wedding, behind my back"}
  loan:
    {structure: heist, stakes: savings, thing: note, setting: inn, foes: friend kin brother sister colleague, title: A Debt Between Friends,
     about: "I lent money to someone close and they never paid me back.",
     premise: "You lent {foe} more than you could spare, on a word and a handshake. The day of repayment keeps moving.",
     wants: is counting on your being too decent to collect,
     cues: "lent, loaned, borrow, pa(?:y|id|ying) (?:me|it|us) back, repa(?:y|id)", hints: "asked me for, pay, promised, short, owe, money, loan, debt"}
  fraud:
    {structure: heist, stakes: savings, thing: records, setting: market, foes: dealer stranger acquaintance, title: Too Good to Be True,
     about: "A scammer tricked us out of our savings with a fake offer.",
     premise: "{Foe} had an honest face and an offer that couldn't wait. The money is gone, and the same tale is being told to someone new.",
     wants: "lives on other people's trust, and is nearly ready to move on",
     cues: "scam\\w*, fraud\\w*, conned, swindl\\w+, tricked, fake, phishing, pretend\\w* to be, claim\\w* to be, ripped off",
     hints: "pension, account, calling (?:him|her)self, link, password, gift card, crypto, too good, card, transfer, savings, invest\\w*, bank, police, refund, wired"}
  workmanship:
    {structure: dungeon, stakes: home, thing: contract, setting: workshop, foes: builder dealer, title: What Lies Under the Plaster,
     about: "A builder or mechanic took my money, botched the job and left it unfinished.",
     premise: "You paid {foe} to put things right. They are worse than before, and nobody will say what was covered up.",
     wants: took your money for work that won't bear looking into,
     cues: "botch, renovat\\w+, half[ -](?:finished|done), shoddy, contractor, builder, mechanic, plumber, roofer, warranty",
     hints: "hired, up ?front, loft, bathroom, tile, garage, engine, job, van, extension, leak, repair, quote, kitchen, roof, refund, unfinished"}
  partnership:
    {structure: intrigue, stakes: venture, thing: records, setting: shop, foes: partner friend, title: Two Names Over the Door,
     about: "My business partner pushed me out of the company that we founded together.",
     premise: "You and {foe} built it together from nothing. Now that it is worth something, there is room for only one name over the door.",
     wants: means to own the whole of what you built together,
     cues: "co-?founder, business partner, (?:started|opened|founded|built) ~ together, equity, my (?:shares|stake), (?:push|forc|squeez)\\w* me out",
     hints: "started, company, register, shares, founded, ours, profit, business, investor, partner, accounts, startup"}
  officials:
    {structure: dungeon, stakes: future, thing: papers, setting: bureau, foes: official, title: The Next Window Along,
     about: "Bureaucracy: my visa, permit or insurance claim was refused and I was sent from office to office.",
     premise: "You need one paper with one seal on it. Every door sends you to another, and behind them all sits {foe}.",
     wants: "has found that a petition which is never answered can never be anyone's fault",
     cues: "visa, permit, bureaucra\\w+, paperwork, red tape, (?:claim|application) ~ (?:denied|rejected|refused|lost), (?:denied|rejected|refused|lost) (?:my|our|the) (?:claim|application), on hold",
     hints: "clerk, office, renewal, file, approv\\w+, reject, department, benefit, application, form, insurance, council, appeal, queue, document, stamp"}
  contest:
    {structure: race, theme: academy, stakes: future, thing: work, setting: school, foes: rival teacher, title: The Day of Proving,
     about: "I struggled to pass a big exam, thesis defence, interview or competition.",
     premise: "Years of effort come down to one trial, and you have stumbled before. {Foe} stands between you and the passing mark.",
     wants: has reasons of their own for seeing you fail,
     cues: "exam, thesis, dissertation, viva, audition, competition, tournament, marathon, driving test, championship, scholarship",
     hints: "test, marks, grade, judge, practi[sc]\\w+, revis\\w+, race, team, result, fail, interview, stud(?:y|ied), train, final, graduat\\w+, pass"}
  theft:
    {structure: heist, stakes: keepsake, thing: keepsake, setting: street, foes: stranger, title: Gone in a Moment,
     about: "My bag, bike or wallet was stolen or lost and I tried to get it back.",
     premise: "You looked away for a moment, and {thing} was gone. It is worth more to you than anyone would pay.",
     wants: has what is yours and a buyer waiting,
     cues: "stolen, thie(?:f|ves), burgl\\w+, pickpocket, robbed, mugged, broke into, lost my (?:wallet|bag|ring|phone|bike|laptop)", hints: "gone, bike, wallet, bag, snatch, stole, police, camera, lock"}
  illness:
    {structure: plague, stakes: life, thing: remedy, setting: infirmary, title: The Long Night's Watch,
     about: "Someone I love fell seriously ill and I cared for them in hospital.",
     premise: "{Dear} is ill. The physicians disagree, the nights are long, and you will not just sit and wait.",
     own_premise: "Sickness has come to your own door. The physicians disagree, and you will not just lie and wait.",
     wants: knows where the sickness comes from and gains by keeping quiet,
     cues: "diagnos\\w+, cancer, surgery, stroke, chemo\\w*, dementia, heart attack, tumou?r, intensive care, icu, fell ill, alzheimer, pneumonia",
     hints: "scan, treatment, lump, symptom, test results, ambulance, hospital, doctor, ill, sick, ward, nurse, pain, fever, operation"}
  grief:
    {structure: haunting, theme: village, loss: true, stakes: memory, thing: keepsake, setting: old_house, title: The Words Left Unsaid,
     about: "Someone I loved died and I am grieving, with things left unsaid.",
     premise: "{Dear} is gone, and there was a thing that you never got to say. The old rooms are not as empty as they should be.",
     wants: would have the dead forgotten and their story left untold,
     cues: "(?:we|i) lost (?:my|our) (?:mother|mum|mom|father|dad|wife|husband|brother|sister), passed away, grie[fv]\\w*, say goodbye, ashes, mourn", hints: "died, dead, buried, still have, goodbye, last time, anniversary, never got to, funeral, miss, death, grave, regret, memory"}
  missing:
    {structure: rescue, theme: village, loss: true, stakes: companion, thing: keepsake, setting: street, title: The Open Gate,
     about: "My dog, cat or child went missing and we searched everywhere.",
     premise: "A door stood open, and {dear} is gone. You have called in every street, and night is coming.",
     wants: knows where the lost one is and has no wish to give them back,
     cues: "went missing from (?:home|the house), (?:dog|cat|puppy|kitten|parrot|rabbit|son|daughter) ~ (?:missing|ran|escaped|got out|lost|gone|slipped|bolted|vanished|disappeared), wandered off, lost (?:my|our) (?:dog|cat), poster, flyer",
     hints: "gate, collar, lead, calling, found (?:him|her), dog, cat, search, missing, shelter"}
  journey:
    {structure: escort, theme: mountain, stakes: arrival, thing: papers, setting: station, title: The Long Way Round,
     about: "A trip went wrong: cancelled flights, getting lost and being stranded far from home.",
     premise: "It should have been a simple journey. Now you are stranded far from home, with someone to get safely through and no easy road.",
     wants: does well out of travellers who can go neither on nor back,
     cues: "stranded, (?:flight|train|ferry|bus) ~ (?:cancell?ed|delayed), missed (?:my|our|the) (?:\\w+ )?(?:flight|train|connection|bus|ferry), got lost, car broke down, luggage",
     hints: "fl(?:y|ight|ew), connection, cancell?, booking, delay, train, ferry, hotel, border, map, trip, airport, hik\\w+, travel\\w*, passport, holiday, trail, mountain"}
  disaster:
    {structure: siege, theme: coast, stakes: home, thing: keepsake, setting: home, title: The Night We Held On,
     about: "A flood, fire or storm struck our home and we had to save what we could.",
     premise: "The warning came too late. All that you own is in the path of it, and there are people to get through the night.",
     wants: neglected the defences and means to profit by the ruin,
     cues: "flood, (?:wild|house |bush)fire, caught fire, hurricane, earthquake, evacuat\\w+, typhoon, tornado", hints: "rain, wind, rescue, roof, sandbag, storm, water, smoke, fire, power"}
  accident:
    {structure: mystery, stakes: name, thing: records, setting: street, foes: stranger, title: Two Tales of One Crossing,
     about: "I was in a road accident and the other driver lied about whose fault it was.",
     premise: "It was over in a heartbeat. {Foe} tells it differently from how it happened, and someone must have seen.",
     wants: can't afford to have been in the wrong,
     cues: "crash, accident, rear-ended, collision, hit[ -]and[ -]run, knocked (?:me )?(?:off|down), red light", hints: "cycl\\w+, van, bonnet, hood, bumper, lights, pulled out, junction, brake, hit, driver, car, insur\\w+, dashcam, witness"}
  quarrel:
    {structure: intrigue, stakes: peace, thing: letter, setting: inn, foes: friend sister brother kin spouse lover colleague boss client, title: A Matter Unsettled,
     about: "Some other quarrel.", premise: "Something has gone wrong between you and {foe}, and it will not mend by being left alone.",
     wants: has too much pride staked on this to give way, cues: "", hints: ""}

stakes:
  pay: {told: "Fail, and months of your labour were a gift.", cues: "my (?:fee|wage|pay)", hints: "invoice"}
  work: {told: "Your livelihood hangs on it.", cues: "(?:lose|losing|cost me|keep) (?:my|the) (?:job|contract|client), livelihood", hints: "job, career"}
  name: {told: "Your good name hangs on it.", cues: "reputation, my name, bad review", hints: "promotion"}
  savings: {told: "It is money that you can't afford to lose.", cues: "savings, pension, all (?:my|our|her|his) money, tuition", hints: "afford"}
  home: {told: "Fail, and you lose the roof over your head.", cues: "homeless, (?:pay|make|afford|cover|behind on) (?:my|the|our) (?:rent|mortgage), lose (?:my|our|the) (?:home|house|flat), nowhere to (?:live|go)", hints: "mortgage"}
  health: {told: "You can't bear much more of it.", cues: "panic attack, my health, depress\\w+, breakdown", hints: "anxi\\w+"}
  peace: {told: "Until it is settled you will have no peace.", cues: "peace and quiet", hints: "sleep"}
  family: {told: "What is left of your family hangs on it.", cues: "family apart, (?:lose|see|losing) (?:my|the) (?:kids|children|family)", hints: "family"}
  freedom: {told: "The right to choose your own life hangs on it.", cues: "my own life, freedom", hints: "dream"}
  love: {told: "Until you know the truth, you can't begin again.", cues: "(?:my|our) marriage", hints: "love"}
  friendship: {told: "A friendship of years hangs on it.", cues: "friendship, friends (?:since|for)", hints: "best friend"}
  venture: {told: "All that you have built hangs on it.", cues: "bankrupt, go under, (?:lose|close) (?:my|the|our) (?:business|shop|studio)", hints: "business"}
  future: {told: "The future that you have worked for hangs on it.", cues: "deport, graduate, my (?:degree|future), last chance", hints: "future"}
  keepsake: {told: "It can't be replaced.", cues: "irreplaceable, sentimental", hints: ""}
  life: {told: "A life that you can't spare hangs on it.", cues: "might (?:die|not make it), could (?:die|have died)", hints: "surviv\\w+"}
  memory: {told: "This is the last chance to say goodbye.", cues: "say goodbye", hints: ""}
  companion: {told: "Every hour makes a homecoming less likely.", cues: "", hints: ""}
  arrival: {told: "You are expected, and the day will not wait.", cues: "in time for", hints: ""}

things:
  contract: {name: the signed contract, cues: "", hints: "contract, agreement"}
  work: {name: the masterwork, cues: "", hints: "project"}
  design: {name: the book of designs, cues: "logo, illustration, drawing, mural, branding", hints: "design, designer"}
  engine: {name: the engine plan, cues: "software, website, my code, algorithm, database", hints: "app, developer, code"}
  manuscript: {name: the manuscript, cues: "manuscript, thesis, dissertation, translation, novel, my (?:paper|article|research)", hints: ""}
  pictures: {name: the portfolio, cues: "photographer, photographed, portrait, painting", hints: ""}
  music: {name: the book of songs, cues: "song, album", hints: "band"}
  recipe: {name: the recipe book, cues: "recipe, catering, catered", hints: "cake, menu"}
  proposal: {name: the written proposal, cues: "proposal, slides, my report", hints: "presentation, pitch"}
  records: {name: the true ledger, cues: "ledger, spreadsheet, the books", hints: "records, logs, accounts"}
  letter: {name: the sealed letter, cues: "", hints: "letter"}
  lease: {name: the lease, cues: "", hints: "lease"}
  deed: {name: the title deed, cues: "deed, survey", hints: ""}
  will: {name: the last will, cues: "(?:the|her|his|new) will", hints: ""}
  ring: {name: the ring, cues: "(?:the|my|her|wedding|engagement) ring", hints: ""}
  note: {name: the note of hand, cues: "iou", hints: ""}
  papers: {name: the stamped paper, cues: "passport, visa, permit", hints: "certificate"}
  keepsake: {name: the keepsake, cues: "necklace, locket, bracelet, (?:his|her|'s) watch", hints: ""}
  instrument: {name: the old instrument, cues: "violin, guitar, piano, cello", hints: ""}
  bag: {name: the satchel, cues: "wallet, backpack, handbag, suitcase", hints: "bag"}
  collar: {name: the worn collar, cues: "(?:my|our) (?:dog|cat|puppy|kitten), collar", hints: ""}
  remedy: {name: the remedy, cues: "medicine, medication", hints: "treatment"}

settings:
  office: {name: The Counting House, cues: "office, meeting room, headquarters"}
  hall: {name: The Hearing Room, cues: "court, tribunal, a hearing, small claims"}
  home: {name: Your Lodgings, cues: "apartment, (?:my|our|the) (?:flat|house|kitchen)"}
  old_house: {name: The Family House, cues: "(?:family|childhood|parents'|'s) (?:home|house), farm, attic"}
  inn: {name: The Corner Inn, cues: "pub, caf[eé], restaurant, hotel, coffee shop, bar"}
  feast: {name: The Banquet Hall, cues: "wedding, (?:a|the|birthday) party, banquet"}
  market: {name: The Covered Market, cues: "market, mall, supermarket"}
  shop: {name: The Shop, cues: "shop, store, bakery"}
  workshop: {name: The Workshop, cues: "workshop, studio, garage, factory, warehouse, lab"}
  bureau: {name: The Hall of Petitions, cues: "embassy, consulate, council, town hall, city hall, police station"}
  bank: {name: The Strongroom, cues: "bank"}
  school: {name: The Academy, cues: "(?:the|at|my|our) school, university, college, campus, classroom"}
  infirmary: {name: The Infirmary, cues: "hospital, clinic, ward, hospice"}
  street: {name: The Crossroads, cues: "junction, intersection, the street"}
  garden: {name: The Walled Garden, cues: "garden, yard, the park"}
  station: {name: The Coaching Yard, cues: "airport, (?:train|bus|the) station, platform"}
  wilds: {name: The High Trail, cues: "mountain, trail, woods, forest"}
  shore: {name: The Waterside, cues: "beach, river, lake, harbou?r, ferry"}

# `by` is who does it: a foe, a friend, the writer, or anyone. Each is told as a memory or as news, and changes nothing.
turns:
  promise: {by: foe, cues: "kept saying (?:he|she|they)'d, agreed to, promis\\w+, swore, assured, gave (?:his|her|their) word", told: "You remember how warmly {who} gave you that promise, and how readily you believed it."}
  changes: {by: foe, cues: "chang\\w+ ~ (?:mind|brief|terms|requirement|scope), (?:kept|keeps) (?:changing|adding|asking), (?:demand|want|ask)\\w* ~ (?:revision|change|redo|extra)", told: "A note comes from {who}: what was agreed is no longer enough, and it must all be done again."}
  refusal: {by: foe, cues: "refus\\w+, turned (?:me|us|it) down, rejected, said no, wouldn'?t (?:pay|give|return|listen|fix)", told: "You asked {who} fairly, and the answer still rings in your ears: no."}
  excuses: {by: foe, cues: "every (?:week|time|month) (?:it|there) was, always (?:had )?(?:a|some) reason, excuse, stall, (?:said|saying|always) ~ next (?:week|month), put (?:me|it) off, fobbed", told: "Another excuse arrives from {who}. It will all be seen to next week."}
  silence: {by: foe, cues: "(?:didn'?t|wouldn'?t|won'?t|doesn'?t|never|stopped) (?:pick(?:ing)? up|answer|reply|respond|call back), (?:hasn'?t|haven'?t) spoken, left me on read, ghosted, blocked (?:me|my|us), stopped (?:answering|replying|responding|returning|picking), ignor\\w+ (?:me|my|our|all), went (?:silent|quiet), never (?:replied|answered|called)", told: "Your last letter to {who} comes back unopened, like all the others."}
  vanishing: {by: foe, cues: "disappeared, vanished, never (?:came back|showed)", told: "You remember the day you went looking for {who}, and found only a shut door."}
  lie: {by: foe, cues: "calling (?:him|her)self, posing as, insisted, told ~ that i, made out, lied, lying, denied, claim(?:ed|s|ing), pretended, made up, forged", told: "{Who} has been telling a version of events that you know to be false, and telling it well."}
  accusation: {by: foe, cues: "blamed, accused, my fault, pinned", told: "Word is going round that the fault was yours. It started with {who}."}
  shaming: {by: foe, cues: "out loud, embarrass\\w* me, ridicul\\w+, insult, humiliat\\w+, in front of (?:every|the|all|my|our)\\w*, laughed at, mocked, called me (?:a|an|lazy|useless|stupid)", told: "Your face still burns at what {who} did, with everyone watching."}
  shouting: {by: anyone, cues: "(?:massive|screaming|shouting|heated|awful) (?:row|fight|argument|match), stormed (?:out|off), lost (?:my|his|her) temper, shout, yell, scream, (?:huge|big|blazing|terrible|a) (?:row|fight|argument), argued, quarrel\\w*, slammed, hung up", told: "The quarrel comes back to you word for word, with the things that both of you should not have said."}
  threat: {by: foe, cues: "threat\\w*, ultimatum, warned me, or else", told: "A message from {who} is brief: let the matter drop, or be sorry."}
  taking: {by: foe, cues: "(?:took|stole|got) ~ credit, as (?:his|her|their) own, (?:used|using|launched|published|presented) ~ (?:my|anyway)", told: "You hear your own work praised, and {who} being thanked for it."}
  scheming: {by: foe, cues: "while (?:i|we) w(?:as|ere) (?:away|out|off|on), quietly, on the sly, behind my back, secretly, without (?:telling|asking) (?:me|us), over my head", told: "It was settled by {who} in a room that you weren't asked into, well before you heard of it."}
  casting_out: {by: foe, cues: "made redundant, let me go, dismissed, (?:cut|shut) me (?:off|out), fired, sacked, laid (?:\\w+ )?off, (?:kicked|locked|pushed|threw|thrown) (?:me |us )?out, evicted, suspended, changed the locks", told: "You remember handing back your key, and how {who} would not meet your eye."}
  price: {by: foe, cues: "(?:raised|doubled|increased) the, charged (?:me|us), (?:demanded|asked for|wanted) (?:more|another) (?:money|[$£€]?\\d+)", told: "A fresh reckoning arrives from {who}. The sum has grown again."}
  discovery: {common: true, by: anyone, cues: "noticed that, came across, it dawned, found out, discovered, turned out, reali[sz]ed, learn(?:ed|t) that", told: "You think of the moment when you found out, and how every small oddity fell into place."}
  proof: {by: anyone, cues: "survey, proves?, on (?:camera|video|tape), in writing, dashcam, cctv, screenshot, evidence, proof, receipt, recording, footage, timestamp, (?:found|kept|had|showed|dug up|forwarded|took) ~ (?:email|message|photo|log|record|draft|history)", told: "It strikes you that all this left a record, with dates on it, and that a record doesn't change its story."}
  help: {by: friend, cues: "st[iu]ck up for, covered for, comforted, was there for, let me stay, looked after, came to my, help, backed me, stood (?:by|up for), defended, spoke up, took my side, supported, vouched, stayed (?:with|up), came with me, drove (?:me|us), (?:lent|offered|gave) (?:me|us), took (?:me|us) in", told: "When it was easier to keep out of it, {who} stood by you. You have not forgotten."}
  advice: {common: true, by: friend, cues: "advised, suggested, (?:told|urged|encouraged|convinced) me to, tipped me off, said i should", told: "You hear {who} again, telling you what you ought to do. It was good advice."}
  alone: {by: anyone, cues: "(?:nobody|no one) (?:\\w+ )?(?:cared|came|did|stood), did nothing, looked away, (?:nobody|no one) (?:believed|helped|said|spoke|listened|would), sided with, (?:stayed|kept) (?:silent|quiet), took (?:his|her|their) side", told: "You remember looking round for one voice on your side, and how they all studied the floor."}
  appeal: {by: anyone, cues: "reported (?:it|him|her|them), complained, got a lawyer, (?:went to|called|reported ~ to|complained to|wrote to|contacted) (?:the )?(?:hr|police|council|union|ombudsman|dean), (?:filed|made|lodged) (?:a|an) (?:\\w+ )?(?:complaint|claim|report|appeal|dispute), small claims, sued, to court, tribunal", told: "Your complaint has been entered with the authorities. They will want more than your word."}
  stand: {by: writer, cues: "to (?:his|her|their) face, called (?:him|her|them) out, pushed back, spoke up, confront, stood (?:my ground|up to), put my foot down, refused, said no", told: "You remember the day you stood your ground. Your voice shook, and you said it anyway."}
  leaving: {by: writer, cues: "i'?m moving (?:out|to), packed my, gave (?:my )?notice, quit, resigned, walked (?:out|away), handed in my notice", told: "You walked away from this once, and know that you could again."}
  low: {common: true, by: anyone, cues: "sobbed, wept, stopped eating, terrified, lay awake, broke down, cried, crying, (?:couldn'?t|can'?t|didn'?t|barely) sleep, sleepless, in tears, panic\\w*, nearly gave up", told: "The sleepless nights catch up with you, and for a moment you want only to give up. It passes."}
  bad_news: {by: anyone, cues: "(?:rang|called|phoned) to (?:say|tell), found (?:a|the) (?:lump|tumou?r), results came, diagnosed, collapsed, got worse, took a turn, (?:got|came) (?:the|a) (?:phone )?call, rushed to", told: "You remember where you were standing when the news came, and how ordinary the day had been."}
  death: {by: anyone, cues: "passed away, died, funeral", told: "For a moment you forget, and think of something to tell the one who is gone."}
  vigil: {common: true, by: anyone, cues: "spent \\w+ (?:hours|nights) (?:on|in|at|waiting), waited (?:for )?(?:\\w+ )?(?:hours|days|weeks|months|all), all night, every night, bedside", told: "You have done so much waiting, hour upon hour, that moving at all is a relief."}
  search: {by: anyone, cues: "searched, poster, flyer, knocked on, looked everywhere", told: "You have knocked at every door and put up notices on every corner. Somebody must have seen something."}
  failure: {common: true, by: anyone, cues: "failed, went blank, froze, cancell?ed, broke down", told: "You think of the moment when it all went wrong, and what you would do differently now."}
  remorse: {common: true, by: writer, cues: "regret, apologi[sz]ed, should have, shouldn'?t have, felt guilty", told: "Not all of it was other people's doing. There is something that you would take back, too."}
  apology: {by: foe, cues: "apologi[sz]ed, said sorry, admitted, confessed, backed down, gave in", told: "A page in the hand of {who} reaches you: an apology, begun three times and crossed out."}
  bargain: {by: anyone, cues: "settle for, settlement, met halfway, compromise, settled, (?:paid|offered|got|refunded|returned|agreed) ~ half, split the", told: "A go-between hints that you might have half of what you ask, if you would go quietly."}
  hope: {common: true, by: anyone, cues: "money (?:arrived|came), got there, made it, all clear, recover, pulled through, remission, (?:finally|eventually|in the end) ~ (?:paid|found|passed|won|approved|home|arrived|got), made up with, reconcil\\w+, new job", told: "For the first time you can picture the day after this is over."}
