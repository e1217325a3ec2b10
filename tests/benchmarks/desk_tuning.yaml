# Model-labelled. A question is followed by the pages that answer it and words of the answer, or by nothing if it has none.
# A draft is followed by words that a finding must have, or by nothing if it is right.
saltmarch:
  questions: |
    Who rules Vessary? | maren-voss | Maren Voss
    When was Vessary founded? | timeline | 112
    How many people live in Vessary? | vessary | 8,200
    What colour are Maren's eyes? | maren-voss | grey
    Who is the Tide Warden? | maren-voss | Maren Voss
    When was Maren Voss born? | maren-voss | 379
    How much does Maren owe? | maren-voss | 900
    Does Maren have any siblings? | maren-voss | Tobin
    Who killed Oswin Thrale? | oswin-thrale | cook
    Who started the Brine Company? | oswin-thrale | founded
    What is Isaude afraid of? | isaude-thrale | moths
    What is the name of Isaude's dog? | isaude-thrale | Tuppence
    How old is Isaude Thrale? | isaude-thrale | 44
    Who really caused the Great Flood? | the-drowning | Oswin
    How many died in the Drowning? | the-drowning | 6,000
    Where is the crown? | old-carrow | vault
    How do you hurt a mireling? | mirelings | fresh water
    What is the price of casting a spell? | tide-magic | memory
    Can a wizard become mayor? | tide-magic | office
    What currency do people use? | overview | scale
    How are funerals done? | overview | buried
    Who runs the Crooked Lantern? | vessary | Hob Garrity
    What happens to someone caught stealing? | vessary | tied to a post
    How far is Dunmere from Vessary? | dunmere | two days
    Why did the Salt Riots start? | dunmere | bread ration
    What is the abbey bell called? | heron-abbey | Old Patience
    How do you join the Wicks? | lamplighters | one night alone
    What is the Company's emblem? | brine-company | white crab
    what does brother quill want in exchange for information | Brother Quill | honey
    Who is Tobin Voss? | maren-voss | ferry
    Tell me about Dunmere | dunmere | company town
    Who leads the Lamplighters? | lamplighters | Edda Marlowe
    When was the Treaty of Three Sluices signed? | timeline | 391
    How many bridges does Vesary have? | vessary | seven
    Who is Gandalf?
    What is the capital of France?
    How do dragons breed?
    Which starship is the fastest?
    What is Maren's favourite food?
    Who is the blacksmith of Dunmere?
  drafts: |
    Maren Vos waits on the quay. | Maren Voss
    The road to Dunmeer is flooded. | Dunmere
    Isuade smiles and says nothing. | Isaude
    Vessary was founded in 121. | 112
    In 390, Oswin Thrale established the Brine Company. | 384
    Maren Voss was born in 397. | 379
    Oswin Thrale died in 420. | 422
    Her family lost everything in the Drowning of 386. | 388
    The Salt Riots broke out in 411. | 409
    Heron Abbey was built in 230. | 203
    In 428 Oswin Thrale hires the heroes. | 422
    Vessary has nine bridges. | seven
    Maren Voss looks up with her green eyes. | grey
    Dunmere lies south of Vessary. | north
    The Brine Company keeps 500 guards. | 200
    The Drowning happened on 12 November 388. | 9 November
    Isaude Thrale is 52 years old. | 44
    Tobin Voss, the husband of Maren Voss, rows them over. | brother
    Maren Voss has governed Vessary since 417.
    Maren Voss governed Vessary well in 425.
    Maren founded a school in Vessary in 420.
    In 430 the heroes visit Oswin Thrale's tomb.
    Three guards of the Brine Company block the door.
    Isaude Thrale arrives in Dunmere in 431 with two servants.
    Vessary was founded in 112 and burned in 300.
    Brother Quill rings the bell. Morning comes slowly to Heron Abbey.
    Maren wears a green cloak.
    Oswin Thrale, born in 351, died in 422.
    Tobin Voss was born in 385.
    The heroes cross two bridges in Vessary.
云泽:
  questions: |
    谁统治白鹭城？ | 沈青梧 | 沈青梧
    白鹭城是什么时候建立的？ | 年表 | 112
    白鹭城有多少人？ | 白鹭城 | 8200
    沈青梧用什么武器？ | 沈青梧 | 听雨
    镇潮使是谁？ | 沈青梧 | 沈青梧
    沈青梧哪一年出生？ | 沈青梧 | 379
    沈青梧欠了多少钱？ | 沈青梧 | 九百
    沈青梧有兄弟姐妹吗？ | 沈青梧 | 沈青禾
    裴万山是怎么死的？ | 裴万山 | 毒死
    四海盐行的创始人是谁？ | 裴万山 | 创办
    裴照雪怕什么？ | 裴照雪 | 飞蛾
    裴照雪的狗叫什么名字？ | 裴照雪 | 铜板
    裴照雪多大了？ | 裴照雪 | 44
    大水灾的真相是什么？ | 沉城之变 | 水闸
    沉城之变死了多少人？ | 沉城之变 | 六千
    怎样对付泥童？ | 泥童 | 雄黄酒
    施法有什么代价？ | 潮术 | 记忆
    这里用什么货币？ | 总览 | 鱼钱
    人死后怎么安葬？ | 总览 | 莲塘
    歪灯客栈的老板是谁？ | 白鹭城 | 郝大勇
    偷东西会受到什么惩罚？ | 白鹭城 | 木桩
    乌石镇离白鹭城多远？ | 乌石镇 | 两天
    盐工为什么暴动？ | 乌石镇 | 口粮
    栖鹤寺的钟叫什么？ | 栖鹤寺 | 忍冬
    如何加入灯芯帮？ | 提灯会 | 过一夜
    四海盐行的标志是什么？ | 四海盐行 | 白蟹
    了尘以前是做什么的？ | 了尘 | 私盐贩子
    沈青禾是谁？ | 沈青梧 | 摆渡
    介绍一下乌石镇 | 乌石镇 | 四海盐行
    提灯会的首领是谁？ | 提灯会 | 顾长宁
    孙悟空是谁？
    法国的首都在哪里？
    哪艘飞船最快？
    沈青梧最爱吃什么？
  drafts: |
    沈清梧站在码头上。 | 沈青梧
    他们连夜赶往白露城。 | 白鹭城
    裴照雪走进了四海盐航。 | 四海盐行
    白鹭城建立于泽历121年。 | 112
    泽历390年，裴万山创立了四海盐行。 | 384
    沈青梧生于泽历397年。 | 379
    裴万山在泽历420年去世。 | 422
    沉城之变发生在泽历386年。 | 388
    栖鹤寺建于泽历二三〇年。 | 203
    泽历428年，裴万山雇用了主角们。 | 422
    白鹭城有九座石桥。 | 七
    乌石镇在白鹭城以南。 | 以北
    四海盐行养着五百名护卫。 | 两百
    裴照雪今年五十二岁。 | 44
    沈青梧的右手有一道疤。 | 左
    沈青梧自泽历417年起执掌白鹭城。
    沈青禾撑着船，一群白鹭飞过湖面。
    泽历430年，主角们来到裴万山的墓前。
    四海盐行的三名护卫挡住了门。
    裴照雪在泽历431年带着两个仆人来到乌石镇。
    老人提灯走过长堤，泥土很湿。
    裴万山生于泽历351年，卒于泽历422年。
    沈青梧离开白鹭城已经三年了。
