# Word lists for finding personal details. All are in lower case, with spaces between the words.
grammar: >-
  a an the this that these those i me my mine myself you your yours yourself he him his himself she her hers herself it
  its itself we us our ours ourselves they them their theirs themselves who whom whose which what when where why how
  whoever whatever whenever wherever whichever and or but nor so yet if because although though while whilst unless until
  till since as than then of in on at to for from by with without within about above across after against along among
  around before behind below beside besides between beyond despite down during except inside into near off onto out
  outside over per through throughout toward towards under up upon via is am are was were be been being do does did have
  has had would shall should can cannot could might must ought not no yes all any some each every both either neither
  few many much more most other another such there here now just very too also only even still again ever never always
  someone somebody something anyone anybody anything everyone everybody everything nobody nothing none else whether
  one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty sixty hundred thousand
informal: >-
  ok okay lol lmao omg tbh idk imo btw wtf ugh haha hmm yeah yep nope oh hey hi im ive id dont didnt doesnt cant couldnt
  wont wouldnt wasnt werent isnt hasnt hadnt havent shouldnt thats hes shes theyre youre whats gonna wanna gotta kinda
  sorta cos cuz bc pls thx etc vs aka asap fyi app apps wifi email emails online offline internet website inbox laptop
  login texted texting dm dms dmed pm hr ceo cto cfo vp tv cv pdf ai ui ux qa pr gp icu er mri mrn ni nhs ssn dob nan gran ct phd mba diy hoa atm gps
  cctv kpi ppt bf gf ex uni mic gym covid christmas easter thanksgiving english chinese french spanish german whatsapp
  wechat insta instagram facebook slack zoom twitter linkedin youtube tiktok discord powerpoint excel god flatmate flatmates
  housemate housemates groupchat voicemail screenshot screenshots startup podcast crypto chemo vet qq offer bug deadline
calendar: >-
  monday tuesday wednesday thursday friday saturday sunday mondays fridays saturdays sundays january february march april
  may june july august september october november december jan feb sept oct nov dec
before_dates: in on of by since until till last next this from early late mid through
titles: mr mrs ms miss mx dr prof professor sir madam aunt auntie aunty uncle grandma grandpa coach officer rev nurse
particles: van von de del della da di du la le bin al el upon
measures: >-
  second seconds minute minutes min mins hour hours day days week weeks month months year years mile miles km dollars pounds
  euros quid bucks usd gbp eur rmb yuan percent times people
digits: zero oh one two three four five six seven eight nine double
domains: com org net edu gov io co uk cn de fr ca au info biz dev app example test invalid
accounts: handle username instagram insta twitter discord telegram wechat snapchat venmo skype account login
streets: >-
  street st road rd avenue ave lane ln drive boulevard blvd way court ct place pl terrace close crescent square row
  gardens grove mews highway parkway circle walk quay wharf
places: >-
  park lake river bay beach valley heights hills falls springs city town village county island airport station bridge
  estate towers harbour harbor mountain forest
organisations: >-
  ltd limited inc llc llp plc gmbh corp corporation co group holdings partners associates sons company bank university
  college school academy institute hospital clinic infirmary hospice council agency studio studios labs systems solutions
  technologies tech software media logistics consulting insurance properties lettings realty estates motors airlines
  airways air foods bakery cafe café restaurant hotel church club foundation trust society builders construction plumbing
  roofing dental design designs press industries services capital ventures management centre center primary polytechnic coffee grill savings
not_before_names: >-
  a an the my your his her its our their this that i you he she it we they no any some of would could should can not
acts: >-
  said says told tells was is has had did does went came got gave took kept keeps left sent wrote made thinks thought
  wants knew saw found paid lent stood spoke rang drove brought never didn't wouldn't won't doesn't from
openers: dear poor meanwhile yesterday today later last next first thanks ask tell call meet enter even old
# Names that a dictionary also gives as rare words, and that are far more often names.
given_names: >-
  john mike tom peter martin jenny molly harry sam ben lisa anna maria dave dan tim jim joe bob ted ken kim lee tony nick
  matt josh jake luke alex chris steve paul james david sarah emma kate laura amy jess beth meg sally polly billy bobby
  jimmy johnny tommy charlie henry oliver oscar max leo eric carl colin craig derek gary greg ian kevin neil phil simon
  victor carol ruth nancy donna jane julia lucy nina olga rachel sophie tina vera zoe ali omar raj wei mei jordan
  smith jones marcus daniel michael robert benjamin terry jerry larry barry ralph morgan riley toby maggie eve ed
# Names that are everyday words too. They count only where a person could stand.
word_names: >-
  mark will bill grace rose hope faith joy sue pat rob jack frank dawn april may june august summer autumn amber ruby
  pearl jade ivy lily daisy holly heather hazel olive violet poppy iris fern robin ray dean drew chase grant hunter
  mason miles cliff glen dale wade rich chuck art gene guy penny crystal ginger sandy rusty skip buck earl don jay
  melody harmony destiny brook sky willow sage basil clay reed lance cole norm rod rick carter cooper parker jan
surname_words: >-
  baker brown black white green gray grey young king hill wood woods stone cook cooper carter walker miller taylor turner
  hunter fisher mason fox wolf bell bird frost snow price rice banks brooks fields rivers wells ward hall park marsh moss
  reed sharp swift knight bishop page webb west north potter porter weaver
