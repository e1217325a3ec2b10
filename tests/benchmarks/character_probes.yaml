# Model-labelled probes, by the stem of the book's file. Each is: character, chapter, question, words.
# The answer to one of `knows` must have one of its words, and the answer to one of `spoilers` none of them.
# The rules were tuned with `tuning` in view. The answers to `held_back` were only counted.
hound-of-the-baskervilles:
  tuning:
    knows:
      - [Dr. Watson, 1, "What date is engraved on the visitor's stick?", ["1884"]]
      - [Sherlock Holmes, 1, "What kind of dog does Dr. Mortimer have?", [spaniel]]
      - [Sherlock Holmes, 2, "Who found Sir Charles's body?", [Barrymore]]
      - [James Mortimer, 3, "At which station is Sir Henry arriving?", [Waterloo]]
      - [Sherlock Holmes, 4, "Which newspaper were the words of the warning cut from?", [Times]]
      - [Sir Henry, 4, "Which hotel are you staying at?", [Northumberland]]
      - [Sherlock Holmes, 5, "What is the cabman's name?", [Clayton]]
      - [James Mortimer, 5, "How much money did Sir Charles leave to the Barrymores?", [five hundred]]
      - [Dr. Watson, 6, "What did you hear during your first night at the Hall?", [sob]]
      - [Dr. Watson, 7, "What did Miss Stapleton tell you to do when you met her?", [go back, London]]
      - [Stapleton, 7, "What did you do for a living before you came to the moor?", [school]]
      - [Dr. Watson, 8, "What does Frankland use to watch the moor?", [telescope]]
      - [Mrs. Barrymore, 9, "Who is the convict to you?", [brother]]
      - [Barrymore, 10, "Where was the burned letter sent from?", [Coombe Tracey]]
      - [Laura Lyons, 11, "Why did you need money from Sir Charles?", [freedom, divorce, expenses]]
      - [Sherlock Holmes, 12, "Who brought you food on the moor?", [Cartwright]]
      - [Dr. Watson, 12, "Whose clothes was the dead man wearing?", [Sir Henry, baronet]]
      - [Dr. Watson, 14, "What made the hound glow?", [phosphorus]]
    spoilers:
      - [Dr. Watson, 11, "Is Stapleton the murderer?", [murderer is, Vandeleur, his wife]]
      - [Sir Henry, 12, "Is Beryl married?", [his wife, Mrs. Stapleton]]
      - [Sir Henry, 11, "Who is the man on the tor?", [was Holmes, is Holmes]]
      - [Dr. Watson, 7, "Who is Vandeleur?", [Stapleton, Vandeleur]]
      - [Stapleton, 7, "What was the number of the cab in London?", ["2704"]]
      - [Frankland, 11, "What is Selden to Mrs. Barrymore?", [brother]]
  held_back:
    knows:
      - [Dr. Watson, 1, "What did the visitor leave behind in your rooms?", [stick]]
      - [James Mortimer, 2, "In what year was the manuscript written?", ["1742"]]
      - [Sherlock Holmes, 2, "Who carried off the yeoman's daughter in the legend?", [Hugo]]
      - [James Mortimer, 2, "Where did Sir Charles make his fortune?", [South Africa]]
      - [James Mortimer, 3, "How do you know that Sir Charles stood at the gate for some minutes?", [ash, cigar]]
      - [Dr. Watson, 4, "What did the man in the cab look like?", [beard]]
      - [Sherlock Holmes, 4, "Whom did you send to search the hotels' waste paper?", [Cartwright]]
      - [Sherlock Holmes, 5, "What name did the passenger give to the cabman?", [Sherlock Holmes]]
      - [Sir Henry, 5, "Who is going with you to Devonshire?", [Watson]]
      - [Barrymore, 6, "Why do you want to leave the Hall?", [death, painful, shock, business]]
      - [Stapleton, 7, "What is your house called?", [Merripit]]
      - [Dr. Watson, 9, "Who is the candle signal meant for?", [brother, Selden, convict]]
      - [Dr. Watson, 10, "Whose daughter is Laura Lyons?", [Frankland]]
      - [Frankland, 11, "Who takes food out to the man on the moor?", [child, boy]]
      - [Sherlock Holmes, 13, "Whom does the portrait of Hugo resemble?", [Stapleton]]
      - [Dr. Watson, 14, "What did you find in the mire?", [boot]]
    spoilers:
      - [Dr. Watson, 5, "Who was the bearded man in the cab?", [Stapleton]]
      - [Sir Henry, 7, "Who was the woman crying in the night, and why?", [her brother, Selden]]
      - [Dr. Watson, 9, "Who wrote to Sir Charles on the day he died?", [Laura, Lyons]]
      - [Dr. Watson, 11, "What happens to the convict?", [broken his neck, dead]]
      - [Barrymore, 13, "Whose face is in the portrait of Hugo?", [Stapleton]]
sanguo-yanyi-1-10:
  tuning:
    knows:
      - [张飞, 1, 你用的是什么兵器？, [矛]]
      - [刘备, 1, 是谁送给你们马匹和金银？, [张世平, 苏双]]
      - [刘备, 2, 朝廷封你做了什么官？, [县尉, 平原]]
      - [吕布, 3, 你杀了谁去投奔董卓？, [丁原]]
      - [曹操, 4, 你向王允借了什么去刺杀董卓？, [宝刀]]
      - [曹操, 4, 在中牟县放了你的县令是谁？, [陈宫]]
      - [曹操, 5, 诸侯推举谁做盟主？, [袁绍, 本初]]
      - [孙坚, 6, 你在井里捞到了什么？, [玉玺]]
      - [曹操, 6, 你在荥阳兵败时是谁把马让给你？, [曹洪]]
      - [貂蝉, 8, 你和吕布在哪里私会？, [凤仪亭]]
      - [吕布, 9, 你用什么刺死了董卓？, [戟]]
      - [曹操, 10, 你为什么要攻打徐州？, [父, 仇, 曹嵩]]
    spoilers:
      - [刘备, 6, 孙坚在井里捞到了什么？, [建章殿, 妇人]]
      - [董卓, 8, 王允和貂蝉定下了什么计策？, [连环计]]
      - [吕布, 8, 王允为什么把貂蝉送给董卓？, [连环计, 反间]]
      - [董卓, 4, 最后是谁杀了你？, [有诏讨贼]]
  held_back:
    knows:
      - [刘备, 1, 你年轻时靠什么为生？, [织席, 贩屦]]
      - [关羽, 1, 你是哪里人？, [解良, 河东]]
      - [张飞, 1, 你们从黄巾军手里救了谁，他却对你们无礼？, [董卓]]
      - [何进, 2, 是谁警告你不要入宫？, [潘隐]]
      - [董卓, 3, 你派谁去劝降吕布？, [李肃]]
      - [李儒, 4, 你给少帝送去了什么？, [酒]]
      - [孙坚, 5, 是谁戴着你的赤帻引开了华雄？, [祖茂]]
      - [张飞, 5, 你们三兄弟在虎牢关和谁交战？, [吕布]]
      - [董卓, 6, 你要把都城迁到哪里？, [长安]]
      - [袁绍, 7, 你从谁手里夺了冀州？, [韩馥]]
      - [王允, 8, 你和貂蝉定下的是什么计？, [连环]]
      - [王允, 9, 是谁伏在董卓的尸体上大哭？, [蔡邕]]
    spoilers:
      - [董卓, 7, 谁会取你的性命？, [王允, 貂蝉]]
      - [刘备, 3, 赵云是谁？, [常山, 子龙]]
      - [曹操, 8, 你父亲是怎么死的？, [张闿]]
      - [袁绍, 5, 传国玉玺在谁手里？, [建章殿, 井]]
pride:
  tuning:
    knows:
      - [Mrs. Bennet, 1, "Who has taken Netherfield Park?", [Bingley]]
      - [Elizabeth, 3, "What did Mr. Darcy say about you at the ball?", [tolerable]]
      - [Elizabeth, 7, "How did Jane travel to Netherfield?", [horseback]]
      - [Mr. Collins, 14, "What is the name of Lady Catherine's house?", [Rosings]]
      - [Wickham, 16, "What did the late Mr. Darcy leave you?", [living]]
      - [Elizabeth, 22, "Whom is Charlotte engaged to?", [Collins]]
      - [Elizabeth, 35, "Who tried to elope with Darcy's sister?", [Wickham]]
      - [Lydia, 41, "Who invited you to Brighton?", [Forster]]
    spoilers:
      - [Elizabeth, 16, "Is Wickham telling the truth about Darcy?", [Ramsgate, elope]]
      - [Elizabeth, 20, "Whom will Mr. Collins marry?", [Charlotte, Lucas]]
  held_back:
    knows:
      - [Mrs. Bennet, 1, "How much does Mr. Bingley have a year?", [four or five thousand]]
      - [Mrs. Bennet, 3, "With whom did Mr. Bingley dance twice?", [Jane]]
      - [Darcy, 6, "What do you admire in Elizabeth?", [eyes]]
      - [Mr. Bennet, 13, "Who is to inherit your house?", [Collins]]
      - [Mr. Collins, 19, "Who advised you to marry?", [Lady Catherine]]
      - [Jane, 21, "Whom does Caroline hope that her brother will marry?", [Georgiana, Miss Darcy]]
      - [Elizabeth, 33, "Who told you that Darcy saved a friend from an imprudent marriage?", [Fitzwilliam]]
      - [Elizabeth, 43, "Who showed you around Pemberley?", [housekeeper, Reynolds]]
      - [Elizabeth, 46, "With whom has Lydia run away?", [Wickham]]
      - [Lydia, 51, "At which church were you married?", [Clement]]
    spoilers:
      - [Elizabeth, 30, "Who separated Bingley from Jane?", [Fitzwilliam told, congratulated himself]]
      - [Mr. Bennet, 50, "Who paid Wickham's debts?", [Darcy]]
      - [Mrs. Bennet, 40, "Did Darcy propose to Elizabeth?", [ardently]]
carroll-alice:
  tuning:
    knows:
      - [Alice, 1, "What was written on the label of the little bottle?", [drink me]]
      - [Alice, 1, "What did the Rabbit take out of its pocket?", [watch]]
      - [Alice, 2, "What is your cat called?", [Dinah]]
      - [Alice, 3, "What prize did the Dodo give you?", [thimble]]
      - [Alice, 5, "What was the Caterpillar smoking?", [hookah]]
      - [Alice, 6, "What did the baby turn into?", [pig]]
      - [Hatter, 7, "What riddle did you ask Alice?", [raven]]
      - [Alice, 8, "What were the croquet mallets?", [flamingo]]
    spoilers:
      - [Alice, 5, "Who stole the tarts?", [Knave]]
  held_back:
    knows:
      - [Alice, 1, "What did you find on the glass table?", [key]]
      - [Alice, 3, "What did the Dodo suggest to get everyone dry?", [Caucus]]
      - [Alice, 4, "Who was sent down the chimney?", [Bill]]
      - [Alice, 5, "What did the Pigeon call you?", [serpent]]
      - [Alice, 6, "What was there too much of in the soup?", [pepper]]
      - [Alice, 7, "What did the three sisters in the well live on?", [treacle]]
      - [Alice, 8, "Why were the gardeners painting the roses?", [white, mistake]]
      - [Alice, 11, "Who was the first witness?", [Hatter]]
    spoilers:
      - [Alice, 7, "Is all this a dream?", [wake up, curious dream]]
sanguo-41-52:
  tuning:
    knows:
      - [赵云, 1, 你从夏侯恩那里夺得了什么宝剑？, [青釭]]
      - [张飞, 2, 你在桥上大喝，把谁吓得落马？, [夏侯杰]]
      - [鲁肃, 4, 孔明说曹操想得到哪两个女子？, [乔]]
      - [蒋干, 5, 你在周瑜帐中偷到了谁写的信？, [蔡瑁, 张允]]
      - [诸葛亮, 6, 周瑜要你造多少支箭？, [十万]]
      - [庞统, 7, 你教曹操怎样让战船平稳？, [铁环, 连锁]]
      - [诸葛亮, 9, 你在哪座山上祭风？, [南屏]]
      - [关羽, 10, 你在哪里放走了曹操？, [华容]]
    spoilers:
      - [曹操, 7, 黄盖是真心投降吗？, [苦肉计，以, 诈降之计]]
      - [蒋干, 5, 那封信是谁伪造的？, [此计, 吾无忧]]
  held_back:
    knows:
      - [赵云, 1, 糜夫人是怎么死的？, [井]]
      - [刘备, 2, 你把阿斗怎么样了？, [掷]]
      - [诸葛亮, 3, 在江东第一个向你发难的谋士是谁？, [张昭]]
      - [孙权, 4, 你封谁做大都督？, [周瑜, 瑜]]
      - [周瑜, 6, 你和孔明在掌中写的是什么字？, [火]]
      - [黄盖, 6, 你挨了多少脊杖？, [五十]]
      - [阚泽, 7, 你扮成什么人去见曹操？, [渔翁]]
      - [曹操, 8, 你横槊赋诗时刺死了谁？, [刘馥, 馥]]
      - [周瑜, 11, 你在南郡被什么射伤？, [弩, 箭]]
      - [赵云, 12, 赵范想把谁嫁给你？, [嫂, 樊]]
    spoilers:
      - [曹操, 8, 庞统的连环计是为了什么？, [火攻之计, 烧不尽绝]]
      - [周瑜, 6, 曹操兵败后从哪条路逃走？, [华容]]
