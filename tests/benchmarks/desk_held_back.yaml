# Model-labelled, and laid out as desk_tuning.yaml is.
kestrel-bay:
  questions: |
    When was Kestrel Bay settled? | Town | 1761
    What is the population of the town? | Town | 2,340
    How can the investigators get to Kestrel Bay? | Town | bus
    How tall is the lighthouse? | Town | 94
    What do you say to get into the speakeasy? | Town | low tide
    Who is the doctor? | NPCs | Ashgrove
    What car does Lavinia have? | NPCs | Packard
    Where did Dr. Ashgrove go to university? | NPCs | Johns Hopkins
    Is the sheriff corrupt? | NPCs | bootleggers
    Who is Teague married to? | NPCs | Clara
    Where is Pruitt's logbook? | NPCs | organ
    When did the lighthouse keeper go missing? | NPCs | March 3
    Who leads the Order of the Ninth Wave? | Order of the Ninth Wave | Josiah Crane
    How do cultists recognise one another? | Order of the Ninth Wave | fishhook
    Where does the cult gather? | Order of the Ninth Wave | sea caves
    What is Crane's weakness? | Josiah Crane | seawater
    Who asked the investigators to come? | Josiah Crane | Abigail
    What does the Coral Key do? | artifacts | Opens the door
    Where is the Black Psalter kept? | artifacts | locked case
    What happened in 1888? | history | fire
    Who is Amos Teague? | NPCs | badge
    Which ship came back empty? | history | Perpetua
    Who is Sherlock Holmes?
    What do elves eat?
    What is the name of the schoolteacher?
    Does Josiah Crane play the violin?
  drafts: |
    Dr. Ashgrave opens the door. | Ashgrove
    They question Sheriff Teage. | Teague
    The bus reaches Kestral Bay at dusk. | Kestrel
    Kestrel Bay was founded in 1716. | 1761
    Lavinia Ashgrove was born in 1875. | 1871
    The Order of the Ninth Wave was founded in 1864. | 1846
    Pruitt Light was built in 1912. | 1902
    Ezekiel Pruitt disappeared on March 5, 1923. | March 3
    In 1925 Ezekiel Pruitt buys a boat. | 1923
    Lavinia Ashgrove parks her black Packard. | green
    The Order of the Ninth Wave has twenty members. | thirteen
    Abigail Crane is the daughter of Josiah Crane. | niece
    Josiah Crane was born in 1799.
    Lavinia Ashgrove came to Kestrel Bay in 1904.
    In 1924 Amos Teague arrests two sailors.
    Abigail Crane was born in 1901.
    Three members of the Order of the Ninth Wave follow them.
    A crane lifts the nets. Gulls scream over Gannet Head.
天枢站:
  questions: |
    天枢站是哪年建成的？ | 空间站 | 2187
    站上住了多少人？ | 空间站 | 一万两千
    矿工住在哪里？ | 空间站 | 下环
    偷偷种花会怎么样？ | 空间站 | 流放
    货船多久来一次？ | 空间站 | 十八个月
    站长是谁？ | 角色 | 陆知远
    陆知远以前是干什么的？ | 角色 | 军医
    陆知远有什么秘密？ | 角色 | 黑市
    苏晚晴的宠物叫什么？ | 角色 | 螺丝
    苏晚晴和陆知远是什么关系？ | 角色 | 前妻
    韩铁生是怎么死的？ | 角色 | 塌方
    破冰者的领袖是谁？ | 破冰者 | 阿依古丽
    工会在哪里开会？ | 破冰者 | 洗衣房
    破冰者的暗号是什么？ | 破冰者 | 春天到了
    天枢站归谁所有？ | 寰宇重工 | 寰宇重工
    公司到底想要什么？ | 寰宇重工 | 外星遗迹
    2195年发生了什么？ | 大事记 | 大火
    罢工持续了几天？ | 大事记 | 二十天
    回声症怎么治？ | 回声症 | 深度睡眠
    回声症有哪些症状？ | 回声症 | 听见
    诸葛亮是谁？
    精灵吃什么？
    苏晚晴会弹钢琴吗？
  drafts: |
    陆志远走进了会议室。 | 陆知远
    苏婉晴摇了摇头。 | 苏晚晴
    环宇重工派来了律师。 | 寰宇重工
    天枢站建成于2178年。 | 2187
    陆知远出生于2155年。 | 2151
    破冰者成立于2189年。 | 2198
    韩铁生在2201年去世。 | 2203
    2205年，韩铁生带头冲进了上环。 | 2203
    破冰者有五百名成员。 | 三百
    陆知远的右眼是义眼。 | 左
    陆知远在2190年接任站长。
    2204年，苏晚晴修好了两部电梯。
    破冰者的两名成员守在门口。
    2205年，工人们为韩铁生立了一座雕像。
    他知道远处有人在看着天枢站。
