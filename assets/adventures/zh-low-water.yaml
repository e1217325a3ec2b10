# The Chinese edition of low-water.yaml. Only the words differ.
format: 1
id: zh-low-water
title: 低潮
system: d100
language: zh
blurb: 1923年，一座潮汐岛。你的朋友失踪了，人人都说她已经淹死，而全年最高的大潮将在凌晨三点到来。
notes: |
  一年前，握有汽船金盏花号抵押权的洛夫戴医生，让人连夜把船上的货卸下，藏进修道院的地窖。他给灯塔看守下了药，使船触礁，再用保险金盖医院。他以为那会是个风平浪静的夜晚，不会死人。结果淹死了四个。甲板上的小水手科尔活了下来，被母亲藏着。
  艾达发现那条船吃水太浅，与载货不符，便告诉了她的朋友，也就是医生。他写了一张让她误以为出自卢肯·佩尔的字条，把她骗进地窖锁起来，留给大潮。
  每个推论都可以由三四条线索中的任意两条得出。没有哪一次检定失败，能单独断绝找到艾达的路。
opening: |
  1923年11月。艾达·芬威克在圣奥林岛上看管验潮仪，你们俩从十一岁起就是朋友。她的信只有三行：“星期四来，赶在堤道淹没之前。我知道金盏花号是怎么沉的了。别告诉任何人我写过信。”
  今天就是星期四，傍晚六点。她说好来接你的。她这辈子从没迟到过。
goals:
  - text: 找到艾达·芬威克。
  - {needs: "clue:alive", text: 赶在三点满潮之前，查出艾达被关在哪里。}
  - {needs: "clue:where", text: 赶在三点满潮之前，进入修道院下面的地窖。, scene: priory}
  - {needs: rescued, text: 赶在七点警察上岛之前，在旅店指认真凶。, scene: inn}
start: causeway
clock: "18:00"

scenes:
  - id: causeway
    name: 堤道尽头
    aliases: [堤道]
    text: 送货的马车掉头回大陆去了，把你留在一道湿漉漉的石坡上。身后，一行标杆歪歪斜斜，穿过两英里宽的沙滩。前方，几扇亮灯的窗户挤在一座破败的修道院脚下。候车棚上钉着一张告示，下面不知是谁用果酱瓶供了一束紫菀。
    again: 标杆一根接一根，没入黑暗。
    exits:
      - {to: quay, words: [村子, 镇上, 灯光, 前方, 北]}
      - to: wreck
        words: [沙滩, 海滩, 船, 西边]
        needs: not flood
        otherwise: 潮水已经淹没了沙滩。天亮之前，到不了沉船那里。
  - id: quay
    name: 码头
    aliases: [村子, 村庄, 港口, 街上, 镇上]
    text: 整个村子只有一条街，正对着港湾。引航船旅店里生着火。再过去是医生的诊所，门上钉着铜牌；然后是佩尔的账房，破了一块玻璃。艾达的验潮站在栈桥尽头，黑着灯。一条小巷爬上坡，通往墓园。一栋新楼盖了一半，还围着脚手架。
    again: 沿着码头，泊着的小船吱呀作响。
    exits:
      - {to: inn, words: [火光]}
      - {to: office, words: [栈桥]}
      - {to: surgery}
      - {to: counting}
      - {to: churchyard, words: [小巷, 上坡, 上山]}
      - {to: causeway}
  - id: inn
    name: 引航船旅店
    aliases: [旅店, 旅馆, 酒馆, 客栈, 酒吧]
    text: 低矮的店堂里烧着漂流木，没有一个酒客。壁炉上方挂着一张船员的合影，系着黑纱。楼梯脚下搁着一只晚饭托盘，上面盖着布。
    again: 旅店的店堂里，炉火低声咕哝着。
    exits:
      - {to: quay, words: [出去, 外面]}
      - to: loft
        words: [上楼, 楼上, 楼梯]
        needs: trusted | crept
        otherwise: 赫斯特抢在你前头站到了楼梯口。“上头除了渔网，什么也没有。”她说。
    actions:
      - id: creep-up
        label: 趁她转身溜上楼
        intents: other
        words: [楼梯, 阁楼, 上楼, 楼上]
        needs: [not trusted, not rescued]
        suggest_if: clue:lodger
        check: {skills: stealth}
        outcome: {say: 你等她下了酒窖，才贴着墙根上楼，那一侧的楼板不会响。, tag: crept, go: loft}
        failure: {say: 第三级楼梯响得像开了一枪。“走错路了？”赫斯特在你身后说。她再也没下过酒窖。, tick: suspicion}
  - id: loft
    name: 渔网阁楼
    aliases: [阁楼, 顶楼]
    text: 鲱鱼网像帘子一样从椽子上垂下来。最后一张网后面有一张床垫、一截蜡烛头，还有一扇正对着山坡的小圆窗。窗边的墙上画满了铅笔道，七道一捆。
    again: 你拨开渔网走过去，网轻轻晃着。
    exits: [{to: inn, words: [下楼, 楼下, 楼梯]}]
  - id: office
    name: 验潮站
    aliases: [办公室, 艾达家, 艾达的住处]
    text: 门虚掩着。艾达还是老样子，只住一间屋，样样东西都贴着标签。验潮仪在玻璃罩里嘀嗒作响，仍在把大海画到纸筒上。书桌摆在窗下，门边是一排衣帽钩。炉子是冷的。
    again: 艾达的空屋里，验潮仪还在嘀嗒作响。
    exits: [{to: quay, words: [出去, 外面, 栈桥]}]
  - id: surgery
    name: 诊所
    aliases: [诊室, 医生家, 洛夫戴家]
    text: 一间暖和而寒酸的诊室。桌上摆着一座医院的纸板模型，旁边是一个小女孩的相片。一条灰披肩摊在炉栏上烘着。屏风后面有扇门，上写“药房”。
    again: 诊所里的灯捻得很低。
    exits:
      - {to: quay, words: [出去, 外面]}
      - to: dispensary
        words: [屏风, 里屋, 后屋]
        needs: doctor-out
        otherwise: 洛夫戴医生微笑着挡在你和门之间。“抱歉，里面有毒药，法律管得很严。我今晚进进出出的，不过那间屋子不便参观。”
  - id: dispensary
    name: 药房
    text: 屋子小得像个橱柜，四壁全是棕色的瓶子。柜台上放着毒药登记簿，旁边是一本处方笺。门后挂着一件油布雨衣，下面是一双靴子。
    again: 架子上的瓶子闪着微光。
    exits: [{to: surgery, words: [出去, 外面]}]
  - id: counting
    name: 账房
    aliases: [佩尔家, 佩尔的办公室, 商行]
    text: 墙上一块块发白的方印，是从前挂画的地方。如今只剩一把椅子、一盏灯和一架子账簿。砸破窗户的那块石头，被拿来当了镇纸。
    again: 风从账房的破玻璃里呜呜地灌进来。
    exits: [{to: quay, words: [出去, 外面]}]
  - id: wreck
    name: 沉船
    aliases: [金盏花号, 残骸, 汽船]
    text: 金盏花号侧躺在半英里外的礁石上，龙骨已经折断。你从船壳的裂口爬了进去。一排排板条箱还绑在货舱里，挂满胡须似的海藻。四下里，沙滩正在沥水，发出细碎的嗒嗒声。
    again: 金盏花号的船壳里滴着水。
    exits: [{to: causeway, words: [出去, 岸上, 沙滩]}]
  - id: churchyard
    name: 墓园
    aliases: [墓地, 坟地, 教堂]
    text: 坟墓全都背着风歪向一边。有五块墓碑是新的，排成一行。墙边有一口老井，盖着铁栅。一条小路继续往上，通向修道院；另一条沿着悬崖，通向灯塔。
    again: 风梳着坟间的荒草。
    exits:
      - {to: light, words: [悬崖]}
      - {to: priory, words: [往上, 上山]}
      - {to: quay, words: [下山, 小巷]}
  - id: light
    name: 灯塔
    aliases: [值班室, 塔顶]
    text: 爬上九十级台阶就是值班室，头顶的灯缓缓碾转。凡是能擦的东西，都已经擦薄了。值班日志摊开在架子上。高处的搁板上，孤零零地放着一只药瓶。
    again: 光柱在头顶旋转。
    exits: [{to: churchyard, words: [下去, 出去, 悬崖, 台阶]}]
  - id: priory
    name: 修道院
    aliases: [废墟, 遗址]
    text: 没了屋顶的拱门立在悬崖边上，海在脚下某处轰鸣。中殿里长满荨麻。东头有一座石祭坛，北墙根下堆着一摞盖房用的木板。
    again: 海在修道院下面轰鸣。
    exits:
      - {to: churchyard, words: [小路, 出去]}
      - to: undercroft
        id: way-down
        hidden: true
        words: [下去, 台阶, 楼梯, 活板门, 暗门]
        needs: [opened, not rescued]
        otherwise: 活板门关得死死的。
    actions:
      - id: follow-plan
        label: 寻找下去的入口
        intents: [search, examine]
        words: [地窖, 入口, 台阶, 木板, 活板门, 北墙]
        needs: [clue:where | clue:plan, not found:trapdoor]
        outcome: &trapdoor
          say: 你把木板拖开。它们常被人挪动：底下的荨麻还是绿的。下面是一扇橡木活板门，有五百年了；门上的挂锁可没那么老。
          reveal: [trapdoor, way-down]
      - id: search-priory
        label: 搜索废墟
        intents: [search, examine]
        words: [木板, 荨麻, 中殿, 地面, 痕迹, 脚印]
        needs: [not clue:where, not clue:plan, not found:trapdoor]
        retry: true
        check: {skills: [spot_hidden, track]}
        outcome: *trapdoor
        failure: {say: 你在荨麻丛里拨来打去，手腕蜇得火辣辣的。废墟太大，你又不知道自己在找什么。, minutes: 15}
  - id: undercroft
    name: 地窖
    aliases: [地下室, 墓室, 地宫]
    text: 台阶一直伸进黑水里。粗矮的石柱撑着伸手可及的拱顶，绿色的海藻一直长到顶上。石台上摞着货箱，个个印着“金盏花号”。最里头吊着一口船钟，潮水正从钟下的石缝里涌进来。
    again: 水比刚才更高了。
    exits: [{to: priory, words: [上去, 台阶, 出去]}]

things:
  - id: notice
    name: 告示
    at: causeway
    aliases: [布告, 候车棚, 启事, 潮汐表]
    actions:
      - id: read-notice
        label: 阅读告示
        intents: examine
        outcome:
          say: “艾达·芬威克小姐自星期三夜间失踪，恐已为潮水卷走。定于星期日举行祈祷。医学博士埃德蒙·洛夫戴谨启。”下面是本周的潮汐表，是艾达那一笔方方正正的字。她用红笔圈出了今夜的满潮：凌晨三点，全年最高。
          tag: knows-missing
  - {id: asters, name: 紫菀, at: causeway, aliases: [花, 花束, 果酱瓶], text: 是今天摘的。纸签上写着：“献给待我们好的艾达小姐。引航船旅店，赫斯特。”他们这么快就当她死了。}
  - id: scaffolding
    name: 新楼
    at: quay
    aliases: [脚手架, 医院, 牌子, 工地]
    text: 牌子上写着：“露西·洛夫戴乡村医院，一位友人捐建。”屋瓦是威尔士的石板，檐槽是铅的。这座穷岛上，有人发了一大笔财。
  - id: photograph
    name: 合影
    at: inn
    aliases: [照片, 相片, 船员, 壁炉, 黑纱]
    text: 金盏花号的船员：四个抱着胳膊的汉子，和一个咧嘴笑的十五岁男孩，下巴跟老板娘一模一样。黑纱别得很讲究，从四个汉子身上斜过去，独独绕开了男孩。
  - id: tray
    name: 托盘
    at: inn
    aliases: [盖布, 晚饭, 晚餐, 食物]
    actions:
      - id: lift-cloth
        label: 掀开托盘上的布
        intents: [examine, search, open]
        outcome:
          say: 三条鲱鱼，半个面包，一杯牛奶，还有一份少年周报。客房的钥匙一把不少，全挂在钩上。头顶有块楼板响了一声，然后小心翼翼地不再响了。
          learn: lodger
  - {id: tally, name: 铅笔道, at: loft, aliases: [记号, 划痕, 墙], text: 五十三个星期零两天。第一道画在沉船的第二天早上。}
  - id: gauge
    name: 验潮仪
    at: office
    aliases: [纸筒, 玻璃罩, 仪器, 曲线]
    actions:
      - id: read-gauge
        label: 查看验潮仪
        intents: [examine, use, open]
        outcome:
          say: 艾达教过你怎么看。照印好的潮汐表，今早八点沙滩应该是干的，可一场北风把海水顶住了：笔尖始终没有落到四英尺以下。今天傍晚退潮之前，谁也不可能在沙滩上走。今夜的潮，会比昨夜再高五英尺。
          learn: gauge
  - id: desk
    name: 书桌
    at: office
    aliases: [抽屉, 桌子, 文件]
    text: 铅笔按长短排着。一页算式的标题是“金盏花号离港吃水”，末尾写着“轻了六十吨”，下面画了两道线。
    actions:
      - id: search-desk
        label: 搜查书桌
        intents: [search, examine, open]
        outcome:
          say: 吸墨纸下压着半张字条，纸很窄，带一道蓝边。“货的事，你猜对了。九点一个人来，我带你去看货在哪里。L。”写着地点的下半张，被她撕下带走了。
          learn: note
          gain: note
      - id: search-books
        label: 翻阅她的工作资料
        intents: [search, examine]
        words: [书籍, 档案, 算式, 资料, 地图, 图纸]
        needs: done:search-desk
        check: {skills: [library_use, spot_hidden]}
        outcome:
          say: “异常”一栏里，归着一张描下来的修道院平面图。她用虚线在中殿下面添了一间屋子，台阶在北墙边，还注了一行字：“修士的地窖。与海相通？遇最高的大潮，应会没顶。”
          learn: plan
        failure: {say: 十一年的潮位记录，一丝不乱。就算这里还有别的，你也败给了她的归档法。}
  - {id: note, name: 半张字条, aliases: [字条, 纸条, 便条], portable: true, text: “货的事，你猜对了。九点一个人来，我带你去看货在哪里。L。”纸很窄，带一道蓝边。}
  - id: pegs
    name: 衣帽钩
    at: office
    aliases: [外套, 挂钩, 靴子, 衣钩]
    actions:
      - id: check-pegs
        label: 查看衣帽钩
        intents: [examine, search]
        outcome:
          say: 每个钩子都有标签。她的高筒水靴和测深杆都在，便鞋和提灯却不见了。不管艾达昨晚去了哪里，她都没打算弄湿脚。
          learn: boots
  - id: shawl
    name: 灰披肩
    at: surgery
    aliases: [披肩, 围巾, 炉栏]
    text: 是艾达的。还是你送给她的。
    actions:
      - id: test-shawl
        label: 细看披肩
        intents: [examine, search, take]
        words: [闻, 嗅, 尝, 摸, 舔, 盐]
        check: {skills: [spot_hidden, science, natural_world]}
        outcome:
          say: 海里捞出的羊毛，干了会发硬泛白。这一条却越烘越软，连一粒沙也没有。你用舌尖碰了碰一角。泡湿它的是淡水。
          learn: shawl
        failure: {say: 你把它捧在手里，久久没有放下。总觉得哪里不对，可你太难过了，想不下去。}
  - {id: model, name: 纸板模型, at: surgery, aliases: [模型, 医院], text: 六张病床，一间手术室，小窗帘是用手帕剪的。纸板已经发黄。他做这个的时候，离有钱盖它还有很多年。}
  - {id: portrait, name: 相片, at: surgery, aliases: [女孩, 照片, 肖像], text: 一个七岁的孩子，拿着风筝。衬纸上写着：“露西，1911年。阑尾炎。那天堤道不通。”}
  - id: register
    name: 毒药登记簿
    at: dispensary
    aliases: [登记簿, 记录, 本子]
    actions:
      - id: read-register
        label: 翻阅毒药登记簿
        intents: [examine, search, open]
        outcome:
          say: 他是个太好的医生，一剂药也不肯漏记。沉船那天写着：“水合氯醛四十格令，配入莫伊的补药。”这剂量能放倒一匹马。写到最后一个字，笔尖戳破了纸。
          learn: chloral
  - id: pad
    name: 处方笺
    at: dispensary
    actions:
      - id: match-pad
        label: 查看处方笺
        intents: [examine, search, take, use]
        words: [对比, 比对, 比较]
        outcome:
          say: 窄窄的纸，带一道蓝边。最上面一张印着的抬头被剪掉了。你把它斜对着灯，上一张留下的笔痕显了出来：“九点一个人来。”
          learn: pad
  - id: oilskin
    name: 油布雨衣
    at: dispensary
    aliases: [雨衣, 外套, 靴子, 衣兜]
    actions:
      - id: search-coat
        label: 搜查油布雨衣
        intents: [search, examine]
        outcome:
          say: 靴子上没有沙，只有白垩泥和一片荨麻叶。雨衣口袋里有一把崭新的挂锁钥匙，标签上写着“修·地窖”。他贴标签的本事，快赶上艾达了。
          gain: key
          learn: key
  - {id: key, name: 挂锁钥匙, aliases: [钥匙], portable: true, text: 崭新的黄铜钥匙。标签上写着“修·地窖”。}
  - id: ledgers
    name: 账簿
    at: counting
    aliases: [账本, 账目, 架子]
    actions:
      - id: read-ledgers
        label: 翻查账簿
        intents: [examine, search, open]
        needs: not clue:mortgage
        check: {skills: [accounting, library_use]}
        outcome:
          say: 佩尔懒得拦你。保险商为船和货赔了九千英镑，这笔钱在他账上只待了一天，就全数付给了抵押权人。那一栏记的是：“诊所，埃·洛。”
          learn: mortgage
        failure: {say: 一栏栏数字在眼前打转。你看得出他破产了，却看不出钱去了哪里。要是问得得法，他也许会自己说。}
  - id: cargo
    name: 板条箱
    at: wreck
    aliases: [货物, 货舱, 箱子, 货箱, 木箱]
    text: 箱子上印着“机器零件”和“小心轻放”。
    actions:
      - id: open-crates
        label: 撬开一只板条箱
        intents: [open, examine, search, attack]
        words: [撬开, 砸, 掰, 拆]
        outcome:
          say: 朽烂的箱盖一掰就下来了。里面是稻草，稻草下面什么也没有。你又开了三只。有人给一船空箱子上了保险。
          learn: empty
  - id: crowbar
    name: 撬棍
    at: wreck
    aliases: [铁棍, 撬杠]
    here: 不知哪个打捞的人，把一根撬棍忘在了舱口的缝里。
    portable: true
    text: 三英尺长的铁家伙，生了锈，还很结实。
    weapon: {name: 撬棍, damage: 1d8, attack: 0}
  - id: graves
    name: 墓碑
    at: churchyard
    aliases: [坟墓, 坟, 石碑]
    text: 金盏花号上的五个名字。四座坟微微下陷，坟总是这样的；坟前都有鲜花，出自同一间温室。第五座是科林·奎尔，十五岁，坟头平平整整。他母亲什么也没放。
  - id: well
    name: 老井
    at: churchyard
    aliases: [井, 铁栅]
    text: 井口呼出一股冷气，带着海腥味。
    actions:
      - id: listen-well
        label: 在井口聆听
        intents: [examine, search, other]
        words: [听, 耳朵, 喊, 叫]
        needs: not rescued
        outcome:
          say: 很深的地方，朝着修道院那边，有一口钟在响。三下，停一停。三下，停一停。自从修士们走后，修道院就没有钟了。三下一停，是艾达从前敲宿舍墙壁的暗号。
          learn: bell
          shock: 0/1d2
  - id: log
    name: 值班日志
    at: light
    aliases: [日志, 记录, 本子]
    actions:
      - id: read-log
        label: 翻阅值班日志
        intents: [examine, search, open]
        outcome:
          say: 三十一年的记录，每小时一条。沉船那一夜，从十点到四点，行行都是“灯光正常”，墨色一样，笔势也一样。是一口气写成的。
          tag: forged-log
  - id: bottle
    name: 药瓶
    at: light
    aliases: [补药, 瓶子, 搁板]
    text: “补药。安德斯·莫伊。黄昏时服一杯。”这是一年前的药，只少了一杯。
    actions:
      - id: test-bottle
        label: 拔开药瓶的塞子
        intents: [open, examine, use, take]
        words: [闻, 嗅, 尝, 化验]
        needs: not clue:chloral
        check: {skills: [science, medicine, first_aid]}
        outcome: {say: 樱桃糖浆底下，透出一股烂梨似的气味。是水合氯醛，而且多得离谱。配药的人存心要他睡过去。, learn: chloral}
        failure: {say: 樱桃糖浆，还有一股你说不上来的冲味。配药的人那里应该留有记录。}
  - {id: altar, name: 石祭坛, aliases: [祭坛], at: priory, text: 有人夜夜拿它当凳子坐，地上磕满了烟灰。谁会守着一片荨麻呢？}
  - id: trapdoor
    name: 活板门
    at: priory
    hidden: true
    aliases: [挂锁, 锁, 暗门, 门]
    actions:
      - id: unlock
        label: 用钥匙打开活板门
        intents: [open, use]
        needs: [has:key, not opened]
        outcome: {say: 钥匙顺顺当当地转了过去。你掀开活板门，钟声迎面涌了上来。, tag: opened}
      - id: lever
        label: 用撬棍撬开活板门
        intents: [open, use, attack]
        words: [撬, 砸, 强行]
        needs: [has:crowbar, not opened]
        outcome: {say: 挂锁是新的，橡木可不是。撬到第二下，锁扣就连根脱出，钟声迎面涌了上来。, tag: opened}
      - id: force
        label: 用石头砸开挂锁
        intents: [open, attack]
        words: [强行, 砸, 撬, 石头, 踹, 拉]
        needs: [not opened, not has:key, not has:crowbar]
        retry: true
        check: {skills: [strength, locksmith]}
        outcome: {say: 终于有什么东西咔嚓断了。你掀开活板门，钟声迎面涌了上来。, tag: opened, minutes: 10}
        failure: {say: 挂锁纹丝不动。有钥匙就好了，有根像样的撬棍也行。再不然就多花些时间，可你最缺的就是时间。, minutes: 15}
  - {id: stolen, name: 货箱, at: undercroft, aliases: [货物, 箱子, 石台], text: 车床和水泵，涂着油，一点没受潮，正被一批批地卖掉。这些货从没出过海。}
  - {id: ships-bell, name: 船钟, aliases: [钟], at: undercroft, text: 正是金盏花号的钟。它悬在深水上方，离石台尽头足有六英尺。钟上没有绳子。}

people:
  - id: hester
    name: 赫斯特·奎尔
    aliases: [赫斯特, 老板娘, 店主, 女人, 奎尔太太]
    at: inn
    here: 老板娘赫斯特·奎尔正在擦一只早就干了的杯子。
    text: 五十岁，身板宽厚，眼神警觉，穿一身黑色丧服。她不像是在哀悼，倒像是在留神听什么动静。
    notes: 儿子科尔在沉船中幸存，她把他藏了起来，因为弄沉那条船的人一定想灭口。
    greet_if: not rescued
    greeting:
      say: “你就是艾达小姐的朋友吧。她叫我给你晾了间屋子。”赫斯特放下杯子，“还没人好好跟你说，是不是？她昨晚出了门，再没回来。医生在沙滩上捡到了她的披肩。真叫人难过，亲爱的。”
      tag: knows-missing
    shrugs:
      - “这我可说不好，亲爱的。我只管自家这四面墙。”
      - “你得去问常出门的人。”赫斯特说。
      - 赫斯特摇摇头：“这事我不知道。”
    about: 赫斯特·奎尔。这家店我开了二十二年，后九年是守着寡开的。从前这里可热闹了。
    repute: 赫斯特·奎尔的独生子跟金盏花号一起没了，可谁也没见她掉过一滴泪。
    actions:
      - id: hester-ada
        label: 向赫斯特打听艾达
        words: [芬威克, 朋友, 昨晚, 失踪, 出事, 最后一次, 见过, 见到, 淹死]
        needs: not rescued
        outcome: {say: “她星期二还来过，问金盏花号开船时吃水多深。后来她去找佩尔先生吵了一架，整个码头都听见了。”赫斯特皱起眉头，“可要说淹死……她呀，睡着了都报得出潮水的钟点。你不妨去她的验潮站看看。还没人忍心进去呢。”}
      - id: hester-wreck
        label: 向赫斯特打听金盏花号
        words: [沉船, 那条船, 船员, 合影, 照片, 海难, 触礁]
        outcome: {say: “上星期刚满一年。直直地撞上了礁石，船长还是本地生的呢。黄昏时一丝风也没有，半夜就刮起了大风。没了五个人，我的科尔也在里头。”她说得像在背书，“安德斯·莫伊赌咒说他的灯是亮着的。打那以后，他再没下过灯塔。”}
      - id: hester-doctor
        label: 向赫斯特打听医生
        words: [洛夫戴, 大夫, 医院, 诊所, 新楼]
        suggest: false
        outcome: {say: “世上再没有比他更好的人了。他从没给那几个寡妇开过账单。每天晚上九点，他都挨家去陪她们坐坐，一去就是个把钟头，自己的门也不锁。”}
      - id: hester-pell
        label: 向赫斯特打听佩尔
        words: [卢肯, 船东, 船主, 保险, 账房]
        suggest: false
        outcome: {say: “船是卢肯·佩尔的，保险也是卢肯·佩尔上的。那块石头是谁扔的，我不说。我只说扔得挺准。”}
      - id: hester-room
        label: 向赫斯特要间客房
        words: [房间, 房钱, 住店, 住宿, 过夜]
        suggest: false
        outcome: {say: “三先令，艾达小姐已经预付了。在一楼，靠后头。楼上我不用。”}
      - id: hester-drink
        label: 向赫斯特要杯酒
        words: [啤酒, 吃的, 喝的, 茶, 来一杯, 威士忌, 白兰地, 饿]
        suggest: false
        outcome: {say: 她倒了一杯，问也不问就兑上热水和糖，又把你的钱从柜台上推了回来。“瞧你都冻透了，亲爱的。”, heal: 1}
      - id: hester-flowers
        label: 向赫斯特问起紫菀
        words: [束花, 些花, 的花, 鲜花, 果酱瓶, 纸签]
        suggest: false
        outcome: {say: “园子里就剩那几枝了。这一年她帮了我们的忙，对谁也没说。”赫斯特顿住了，“我是说，帮了我的忙。”}
      - id: hester-son
        label: 向赫斯特问起她的儿子
        words: [科尔, 科林, 男孩, 坟, 黑纱, 孩子, 家人]
        needs: not clue:lodger
        suggest: false
        lie: true
        outcome: {say: “他是个好孩子，就是吃得多。”赫斯特说，“从前。从前吃得多。”她走到楼梯边，找了样东西擦起来。}
      - id: hester-tray
        label: 向赫斯特问起托盘
        words: [晚饭, 楼上, 盖布, 客人]
        needs: not clue:lodger
        suggest: false
        lie: true
        outcome: {say: “剩饭。”赫斯特说着，把盖布抻平。为一点剩饭，未免太费心了。}
      - id: hester-lodger
        label: 问赫斯特托盘是给谁的
        words: [楼上, 房客, 藏, 儿子, 科尔, 男孩, 晚饭, 阁楼, 动静, 活着, 坟]
        needs: [clue:lodger, not trusted]
        check: {skills: [persuade, psychology, charm]}
        outcome:
          say: 有那么一瞬，你以为她要把杯子砸过来。随后她的肩膀垮了下去。“他游回来了。凌晨四点摸到我的后门，把看见的都告诉了我，我就埋了一棺材石头。干那事的人以为没有活口。”她从楼梯口让开，“昨晚他也看见了点什么。上去吧。”
          tag: trusted
        failure: {say: “喂猫的。”赫斯特瞪着你，看你敢不敢提那份少年周报。光是好奇可打动不了她，除非是为了救命。, tick: suspicion}
      - id: hester-alive
        label: 告诉赫斯特艾达可能还活着
        words: [没淹死, 没有死, 没死, 救, 帮忙]
        needs: [clue:alive, not trusted, not rescued]
        outcome:
          say: 赫斯特听你说完，脸色变得灰白。“他跟我说看见了提灯，我还叫他别出声。上帝饶恕我。”她从楼梯口让开，“我的科尔没死。他在阁楼上，躲了整整一年，就怕弄沉那条船的人找上他。上去吧。”
          tag: trusted
  - id: col
    name: 科尔·奎尔
    shown: 苍白的男孩
    aliases: [科尔, 男孩, 少年, 孩子]
    at: loft
    here: 一个苍白的男孩紧贴着烟囱，像握刀似的握着一把织网的梭子。
    text: 十六岁，脸色像蜡烛。手腕已经从毛衣袖口里长出了三英寸。
    notes: 为了五先令帮着卸过货，认定自己因此成了杀人犯。
    greeting:
      name: col
      say: “我已经死了，”男孩说，“你不能跟我说话。”可他一年没跟生人说过话了，到底没忍住：“我叫科尔。是为艾达小姐来的吗？她知道我在。她常在雨水桶底下给我留算术题。”
    shrugs: [“我只知道从窗口看得见的事。”科尔说。, 科尔使劲想了想：“不知道。对不起。”]
    about: 我以前是金盏花号上的小水手。现在我补没人要用的网，再就是往窗外看。
    actions:
      - id: col-night
        label: 问科尔昨晚看见了什么
        words: [艾达, 窗, 提灯, 看见, 看到, 山上]
        outcome:
          say: “九点钟，有两盏提灯上了山，根本没往沙滩去。她那盏有块绿玻璃。到墓园的墙后面，我就看不见了。”他咽了口唾沫，“后来只下来一盏。不是绿的那盏。”
          learn: lanterns
      - id: col-wreck
        label: 向科尔问起沉船
        words: [金盏花号, 那条船, 货, 灯塔, 箱子, 海难, 躲, 活下来]
        outcome:
          say: “根本没有灯。我们就盯着它该亮的地方。”他抠着渔网，“也根本没有货。头天夜里，多布·哈克和我把货划上了岸，给五先令。我以为只是走私。多布没说是谁出的钱。他们会绞死我吗？”
          learn: [dark, empty]
  - id: loveday
    name: 洛夫戴医生
    aliases: [洛夫戴, 医生, 埃德蒙, 大夫]
    at: surgery
    here: 洛夫戴医生立刻从桌后站起来。他背有些驼，一张和善的脸，像是很久没睡了。
    text: 六十岁，穿一件织补过的开襟毛衣。一只手背上有片新起的荨麻疹子。他老是瞟那只钟。
    notes: 真凶。他从未亲手伤害过任何人，都交给大海去做。
    greet_if: not rescued
    greeting:
      say: “你是为艾达来的。我实在太难过了。”他用双手握住你的手，“埃德蒙·洛夫戴。我们每个星期天都下棋。今晚是什么也做不了的，去旅店睡吧。我可以给你点安神的药。”
      tag: knows-missing
    shrugs:
      - “恐怕我只懂人肚子里的事。”医生说。
      - “我也希望能告诉你。”他瞟了一眼钟。
      - “你累了，”他温和地说，“到了早上，一切看起来都会不一样的。”
    about: 埃德蒙·洛夫戴。1894年我来替人代诊，本想只待一个夏天。这岛上一半的人是我接生的。
    repute: 不管什么天气，不管是谁，洛夫戴医生都肯出诊。他已经没有亲人了。
    actions:
      - id: loveday-shawl
        label: 问医生在哪里捡到披肩
        words: [艾达, 披肩, 捡到, 发现, 找到, 出事, 淹死, 沙滩, 尸体, 失踪, 昨晚, 见过]
        needs: not rescued
        lie: true
        outcome:
          say: “在沙滩上，第三根标杆旁边，今天早上八点。正是潮水最低的时候，你可以查潮汐表。是我亲自走过去的。”他把一支笔摆正，“她准是摸黑去看水尺了。她近来太劳累，对金盏花号起了些古怪的念头。”
          learn: claim
      - id: loveday-hospital
        label: 向医生问起医院
        words: [模型, 钱, 新楼, 女儿, 露西, 女孩, 相片, 友人, 捐]
        needs: not rescued
        outcome: {say: 他整张脸都亮了。“一天二十四小时，有十二个小时谁也出不了这座岛。那条堤道夺走了我十九个病人。全英国的慈善机构我都写过信。”那么钱是哪来的？“一位好心人。复活节就开张。对了，我九点要去巡诊，老是看钟，请别见怪。”}
      - id: loveday-wreck
        label: 向医生问起金盏花号
        words: [沉船, 那条船, 佩尔, 货, 船员, 念头]
        suggest: false
        outcome: {say: “那天傍晚多平静啊，”他说着，一时像是说不下去了，“谁都会以为他们能划上岸的。我不愿意说卢肯·佩尔的坏话。”}
      - id: loveday-note
        label: 给医生看字条
        intents: [talk, give]
        words: [纸条, 便条, 谁写, 九点]
        needs: [has:note, not rescued]
        lie: true
        outcome: {say: 他远远地看完，没有伸手碰。“L。我想是卢肯·佩尔吧。太可怕了。”他没问另外半张在哪里，也没问说的是什么货。, tick: suspicion}
      - id: loveday-gauge
        label: 告诉医生沙滩今早没露出来
        words: [验潮仪, 撒谎, 说谎, 骗, 北风, 潮水, 四英尺, 淡水, 盐]
        needs: [clue:false-story, not rescued]
        outcome:
          say: “那就是我记错了钟点。要不就是记错了标杆。人实在是太累了。”他开始往出诊包里装东西，看也不看装的是什么，“失陪了，还有病人等着。”临街的门在他身后关上了。
          move: {loveday: "@nowhere"}
          tag: doctor-out
          tick: suspicion
      - id: accuse-early
        label: 指控医生
        words: [凶手, 是你干的, 有罪, 杀了, 认罪, 抵押, 水合氯醛, 下药, 就是你, 你弄沉, 你锁, 指认]
        needs: [not rescued | not clue:culprit]
        suggest: false
        repeat: true
        outcome: {say: “人一伤心，什么念头都会有。”他难过地说。这岛上没有哪个人的病床边他没守过夜。光凭怀疑是不够的，也找不回艾达。, tick: suspicion}
      - id: accuse-loveday
        label: 把证据摆到洛夫戴医生面前
        words: [指控, 指认, 凶手, 是你干的, 就是你, 你弄沉, 你锁, 有罪, 杀了, 淹死, 认罪, 抵押, 水合氯醛, 下药, 证据, 对质, 揭穿, 为什么, 真相]
        needs: [rescued, clue:culprit]
        repeat: true
        outcome:
          say: |
            你还没说上十个字，他就从你脸上看明白了，把你拉到壁炉边的角落里。你一件一件地讲。他听着，像在听诊。
            “黄昏时多平静啊，”他说，“他们只要上小艇就行了。后来艾达带着她的算式来了，偏偏来找我。我下不了手伤她。我只是关上了一扇门。”他朝她那边望去，“我一受审，保险商连一片瓦都会收回去。那四个人横竖是死了。给我点时间，到复活节，让医院开起来，这里就再也不会有人因为堤道不通而死。我可以给你立下字据。”
          ask:
            - {label: 当众说出他的所作所为, words: [大家, 指控, 拒绝, 真相, 警察, 揭发, 公开, 绞], outcome: {end: reckoning}}
            - {label: 收下他的自白书，保持沉默, words: [答应, 同意, 成交, 保密], outcome: {end: bargain}}
            - {label: 先等等，再想一想, outcome: {say: 他点点头，坐回椅子上。他哪里也不会去。}}
  - id: pell
    name: 卢肯·佩尔
    aliases: [佩尔, 卢肯, 船东, 船主, 男人]
    at: counting
    here: 卢肯·佩尔裹着大衣，坐在仅有的那把椅子上，守着一瓶酒。
    text: 一个垮掉了的大个子。袖口翻过面，表链上没有表。怎么看也不像得了九千英镑的人。
    notes: 无辜。宁可被当成杀人犯，也不愿让人知道自己破了产。
    greet_if: not rescued
    greeting:
      say: “你要是来砸窗户的，后头还剩一扇。”他把你打量了一番，“不对。你是那个芬威克的朋友。星期二我冲她吼了一顿，现在她死了，那想必也是我干的喽。”
      tag: knows-missing
    shrugs: [“找个没喝醉的问去。”佩尔说。, “不知道。算在我头上好了，反正大家都这么干。”]
    about: 卢肯·佩尔，船东。没了船，这差事倒挺清闲。
    repute: 金盏花号是卢肯·佩尔的船。大家见了他都绕着走。
    actions:
      - id: pell-quarrel
        label: 问佩尔为何与艾达争吵
        words: [吼, 吵架, 星期二, 芬威克, 昨晚, 金盏花号, 货, 沉船, 那条船]
        outcome: {say: “她说我的船是空着开走的。六十吨货，我亲眼看着装上去的；然后船在锚地停了一夜，只有多布·哈克看着。我叫她拿着那些算式找愿意听的人去。”他喝了一口，“她说她会的。她说她在这儿总还有一个长脑子的朋友。”}
      - id: pell-money
        label: 追问佩尔保险金的下落
        words: [赔, 发财, 抵押, 债, 英镑, 破产, 穷, 钱]
        needs: not clue:mortgage
        check: {skills: [persuade, intimidate, psychology, charm]}
        outcome:
          say: “你看我像拿到钱的样子吗？”这话像拔牙一样从他嘴里拔出来，“那条船连烟囱都抵押了，我一个便士也没见着。出事前两个月，洛夫戴好心把债权买了过去。他很厚道，从没跟人说过我破产了。”
          learn: mortgage
        failure: {say: “我的事不劳别人操心。”佩尔撑起仅剩的体面说。除非害怕压过了羞耻，否则他不会开口。, tick: suspicion}
      - id: pell-note
        label: 给佩尔看那张字条
        intents: [talk, give]
        words: [纸条, 便条, 你写, 谁写, 九点]
        needs: has:note
        outcome:
          say: 他看了两遍，酒一下子醒了。“L，卢肯。这是冲我来的。有人想送我上绞架。”他伸出右手，那只手抖得连支票都签不了，“再说我图什么？我一个便士也没见着。那条船连烟囱都抵押了，债权在洛夫戴手里。”
          learn: mortgage
      - id: accuse-pell
        label: 指控卢肯·佩尔
        words: [凶手, 是你干的, 有罪, 指认, 就是你]
        needs: rescued
        suggest: false
        repeat: true
        outcome:
          say: 屋里静了下来。他们等了一年，就等有人说出这句话；而话一出口，就收不回来了。
          ask:
            - {label: 暂且不说, outcome: {say: 你把话咽了回去。佩尔长出了一口气。}}
            - {label: 指认佩尔就是凶手, outcome: {end: wrong-man}}
  - id: moy
    name: 安德斯·莫伊
    aliases: [莫伊, 看守, 守塔人, 老人, 老头]
    at: light
    here: 灯塔看守安德斯·莫伊站在窗前。屋里没有椅子。
    text: 七十岁，腰板直得像桅杆，眼圈通红。他拳头里攥着一根别针，眼皮一往下耷拉，就扎自己一下。
    notes: 沉船那夜睡着了，事后伪造了日志，从没怀疑过那瓶补药。
    greeting: {say: “灯亮着。”你还没开口，莫伊就说。他没有从窗前转过身来。“有事就讲。我不坐，也不喝任何东西。”}
    shrugs: [“我看的是海，”莫伊说，“不看村子。”, “那不归灯塔管。”]
    about: 安德斯·莫伊，灯塔主看守。三十一年了。我剪灯芯，上发条，守望。
    repute: 安德斯·莫伊看守灯塔。他的饭是用篮子吊上去的，听说他从来不睡觉。
    actions:
      - id: moy-ada
        label: 向莫伊打听艾达
        words: [昨晚, 芬威克, 看见, 看到, 沙滩, 失踪]
        outcome:
          say: “她不在沙滩上。我的灯每二十秒扫过去一次，而我不眨眼。一整夜沙滩上都没有人，今天早上也没有。”他的下巴动了动，“我跟医生这么说了。他说我是累过了头。”
          learn: watch
      - id: moy-wreck
        label: 追问莫伊沉船那一夜的事
        words: [金盏花号, 灯, 亮着, 熄, 睡着, 那条船]
        needs: [not forged-log, not done:moy-log]
        check: {skills: [psychology, persuade, intimidate]}
        outcome: &confession
          say: “我睡着了。”他是对着玻璃说的，“三十一年了。那天黄昏我喝了新配的补药，坐下来，再一睁眼就是早上。发条走完了，灯灭了。医生真是体谅人。他说，这事谁也不必知道。”
          learn: dark
          tag: confessed
        failure: {say: “灯是亮着的。日志上写着。”他说得太快，也没有看那本日志。, tick: suspicion}
      - id: moy-log
        label: 拿日志与莫伊对质
        intents: [talk, give]
        words: [金盏花号, 沉船, 灯, 墨, 伪造, 撒谎, 睡着, 记录, 那一夜]
        needs: [forged-log, not confessed]
        outcome: *confession
      - id: moy-chloral
        label: 告诉莫伊他被下了药
        words: [水合氯醛, 补药, 药瓶, 不怪你, 不是你的错]
        needs: [clue:chloral, confessed]
        outcome: {say: 他让你又说了一遍。然后他松开拳头，把别针放在窗台上，顺着墙慢慢滑下去，坐到了地板上。“这话，我会去对法官讲。”他说。, tag: moy-freed}
  - id: ada
    name: 艾达·芬威克
    aliases: [艾达, 朋友]
    at: undercroft
    here: 最顶上的货箱上坐着一个人，水已没到膝盖，怀里抱着一盏熄了的提灯。是艾达·芬威克。
    text: 她冻得发青，一只脚踝变了形。她一直在用发卡往墙上刻水位。
    greeting: {say: “你迟到了。”艾达轻声说，嗓子几乎发不出声，“我算过，每小时涨十一英寸。我的脚踝断了，所以恐怕得麻烦你下水。”}
    shrugs: [“数据不足。”艾达牙齿打着战说。]
    about: 我是谁，你再清楚不过。我测量东西，而这一回，有人不乐意了。
    actions:
      - id: carry-ada
        label: 把艾达背出去
        intents: [talk, take, other]
        words: [帮, 救, 背, 抱, 扶, 游, 蹚水, 带她, 带艾达, 我们走]
        needs: not rescued
        check: {skills: [strength, swim, first_aid]}
        outcome: {say: 你蹚进齐胸深的水里，把她背起来，摸着一根根石柱回到台阶前。, tag: carried}
        failure: {say: 走到半路，一股涌浪扫倒了你，把你们俩甩在石柱上。你冒出水面时，手里还攥着她的衣领；也不知怎么，台阶就在眼前了。, harm: 1d3, tag: carried}
      - id: ada-who
        label: 问艾达是谁把她锁在里面
        words: [出事, 发生, 字条, 佩尔, 看见, 谁干的, 凶手, 关在, 谁把你]
        outcome: {say: “他一直拿灯晃我的眼睛，一句话也没说。下台阶时他替我拿着披肩，然后门就关上了。字条上署的是L，我想是卢肯·佩尔吧。”她皱起眉，“可我想不通他怎么知道我有证据。我只给我的棋友看过。”, learn: confidant}
      - id: ada-bell
        label: 向艾达问起钟声
        words: [敲钟, 船钟, 钟响, 暗号]
        needs: [clue:bell, rescued]
        outcome: {say: “我够不着它。”艾达说，“我只是敲墙，三下一停，一直敲到手抬不起来。然后，它就接着敲下去了。”她望着炉火，“一定是涌浪。我非常希望那是涌浪。”}

creatures:
  - id: dob
    name: 多布·哈克
    aliases: [多布, 男人, 大汉, 船夫, 守卫]
    at: priory
    stance: wary
    here: 一个穿船夫毛衣的大汉从祭坛上站起来，手里提着钩篙。“多布·哈克，”他说，“这儿不让进。会掉石头。回家去。”
    text: 迟钝，强壮，一脸苦相。他用羊毛塞住了耳朵。
    notes: 受雇看守货物。他不知道艾达在下面，以为钟是淹死的船员敲的。
    sheet:
      max_hp: 13
      scores: {dexterity: 40}
      weapons: [{name: 钩篙, damage: 1d6, attack: 40, skill: fighting}]
    actions:
      - id: dob-ada
        label: 告诉多布艾达就在他脚下
        words: [活着, 下面, 底下, 困, 淹, 钟, 地窖, 锁]
        needs: [clue:where | clue:bell | clue:alive, not rescued, not beaten:dob]
        outcome:
          say: 多布从一只耳朵里扯出羊毛。“那不会是艾达小姐。那是淹死的人，他说的。他叫我别听。”钩篙当啷掉在石头上，“在木板底下。我没有钥匙。老天啊，我在这儿坐了一整夜。”
          calm: dob
          reveal: [trapdoor, way-down]
      - id: dob-paymaster
        label: 问多布是谁雇了他
        words: [钱, 老板, 主使, 雇, 干活, 货, 指使, 看守, 谁让, 谁说]
        needs: spared:dob
        outcome: {say: “他保住了我妈的腿，一个子儿也没要。”多布说，“所以他要搬几只箱子，我就搬了。我不会说出他的名字。这岛上会保人腿的，也就那么一个。”, learn: paymaster}

clues:
  - {id: note, title: 一张署名L的字条约艾达九点出门}
  - {id: claim, title: 医生自称八点在沙滩上捡到披肩}
  - {id: gauge, title: 今天早上沙滩始终没有露出水面}
  - {id: boots, title: 艾达把水靴留在了家里}
  - id: shawl
    title: 披肩根本没泡过海水
    fallback: 那是一页信，写着今天的日期，是哪个替人洗衣的妇人掉的。“他们叫我去把可怜的艾达小姐那条披肩上的盐漂掉，可是玛丽啊，上头一点盐也没有，沙子也没有。那是雨水桶里的水。我没好意思说。”
  - {id: watch, title: 灯塔看守没看见沙滩上有人}
  - {id: lodger, title: 旅店楼上藏着一个人}
  - {id: empty, title: 金盏花号载的是空箱子}
  - {id: dark, title: 触礁时灯塔没有亮}
  - {id: chloral, title: 看守的补药里被下了药}
  - {id: mortgage, title: 保险金归了洛夫戴医生}
  - {id: pad, title: 字条出自医生的处方笺}
  - {id: paymaster, title: 多布是替医生搬的货}
  - {id: confidant, title: 艾达只给她的棋友看过证据}
  - id: plan
    title: 修道院下面有间会进水的屋子
    fallback: 那是六便士一本的海岛指南里的一页，已经潮软了。“修道院中殿之下为修士地窖，由北墙边的台阶出入。因海水倒灌，大潮时可至没顶，恕不开放参观。”
  - {id: bell, title: 地下有钟声，是艾达的节奏}
  - {id: lanterns, title: 两盏提灯上了山，只回来一盏}
  - {id: key, title: 医生有一把地窖的钥匙}
  - id: alive
    title: 艾达没有淹死在沙滩上
    follows: [boots, shawl, watch, bell, lanterns]
    text: 艾达根本没去过沙滩。有人想让大家以为她淹死了，好叫谁也不去找她；倘若已经没什么可找的，又何必费这番工夫。
  - id: false-story
    title: 医生捡到披肩的说法是假的
    follows: [claim, gauge]
    text: 今天早上八点，第三根标杆还泡在四英尺深的水里。医生的说法是照着潮汐表编的，他连窗外都没看一眼。
  - id: scuttled
    title: 金盏花号是被人蓄意弄沉的
    follows: [empty, dark, chloral]
    text: 那不是意外。有人存心要金盏花号触礁，而艾达把它算了出来。
  - id: where
    title: 艾达在地窖里，三点就会被淹没
    follows: [plan, bell, key]
    text: 她在修道院下面，一间通着海的屋子里。昨夜的潮水放过了她。今夜的，是全年最高的一次。
  - id: culprit
    title: 幕后的人是洛夫戴医生
    follows: [false-story, chloral, mortgage, pad, key, paymaster, confidant]
    enough: 3
    text: 全岛都怪罪卢肯·佩尔，这正中某人的下怀。可你扯出的每一根线头，都通向那间诊所，通向岛上最善良的那个人。

triggers:
  - id: rounds
    at: "21:00"
    needs: [not doctor-out, not rescued, not at:surgery]
    outcome: {say: 钟敲九点。码头上有扇门关上了，医生的提灯出门巡诊去了。诊所里空无一人。, move: {loveday: "@nowhere"}, tag: doctor-out}
  - id: rounds-seen
    at: "21:00"
    needs: [not doctor-out, not rescued, at:surgery]
    outcome: {say: 钟敲九点，洛夫戴医生拎起出诊包。“该去看那几位寡妇了。你尽管留下烤烤火。”临街的门在他身后关上了。, move: {loveday: "@nowhere"}, tag: doctor-out}
  - id: left-word
    needs: [at:surgery, doctor-out, not clue:claim, not rescued]
    outcome: {say: 桌上放着一份给验尸官的报告，已经签了字。上面说，洛夫戴医生于今晨八点，在沙滩上第三根标杆旁发现了披肩。, learn: claim}
  - id: turn-of-tide
    at: "21:40"
    needs: not rescued
    outcome: {say: 风停了片刻，你听见沙滩上传来一阵长长的嘶声。开始涨潮了。}
  - id: flood
    at: "23:00"
    outcome: {say: 钟敲十一点。海水在堤道上合拢了，现在谁也上不了岛，谁也走不了。, tag: flood}
  - id: caught-out
    needs: [flood, at:wreck]
    outcome: {say: 海水从船壳的裂缝里灌了进来。你朝岸上狂奔，潮水紧追在脚后，最后一段是游过去的。, harm: 1d3, go: causeway}
  - id: midnight
    at: "00:00"
    needs: [not rescued, not clue:bell]
    outcome: {say: 午夜，你从脚底感觉到了：山肚子里有一口钟在响，就在修道院下面。三下，停一停。艾达从前就是这样敲宿舍墙壁的。, learn: bell}
  - id: one-o-clock
    at: "01:00"
    needs: not rescued
    outcome: {say: 一点了。海水漫过了港口的台阶，还在上涨。修道院下面，钟声越来越急。, learn: where}
  - id: two-o-clock
    at: "02:15"
    needs: not rescued
    outcome: {say: 两点一刻。钟声变得又闷又浊，像是呛了水。剩下不到一个小时了。}
  - {id: high-water, at: "03:00", needs: [not rescued, not carried], outcome: {end: high-water}}
  - id: the-four
    needs: carried
    outcome:
      say: 上到台阶顶，你回头望了一眼。钟停了。四个穿毛衣的男人站在钟下，海水没到脖子，最后那一个正缓缓放下手臂。
      shock: 1/1d6
  - id: to-the-inn
    needs: done:the-four
    outcome:
      say: 你也不知是怎么把她弄下山的。沿着码头，一扇扇门都开了。
      tag: [rescued, doctor-out]
      minutes: 20
      move: {ada: inn, loveday: inn, pell: inn}
      go: inn
  - id: gathering
    needs: [rescued, at:inn]
    outcome:
      say: 半个岛的人跟着你挤了进来。艾达被安置在炉火边，洛夫戴医生替她接脚踝，两只手稳极了。两个渔夫把佩尔带了来，站得离他有点近。警察七点上岛，大家交出谁，他就带走谁。
  - {id: dawn-near, at: "06:00", needs: rescued, outcome: {say: 六点了，堤道渐渐露出水面。你还有一个小时。}}
  - {id: dawn, at: "07:00", needs: rescued, outcome: {end: wrong-man}}

chapters:
  - {title: 随潮而去, needs: ["clue:note | clue:claim | clue:gauge | clue:boots | clue:watch | clue:lodger", not clue:alive, not rescued]}
  - {title: 趁还来得及, needs: [clue:alive, not rescued]}
  - {title: 水落石出, needs: rescued}

quests:
  - {id: marigold, title: 查明金盏花号沉没的原因, needs: ["done:hester-wreck | done:pell-quarrel | clue:note | clue:empty | clue:dark", not clue:scuttled, not rescued], done: "clue:scuttled"}
  - {id: supper, title: 弄清那盘晚饭是给谁的, needs: [clue:lodger, not met:col, not rescued], done: "met:col", failed: [rescued, not trusted, not crept]}

clocks:
  - id: suspicion
    name: 有人留意到你了
    size: 3
    idle: true
    outcome:
      say: 你打听的事传到了某个人耳朵里，那个人也作了回答。岛上的话总是这样，零零碎碎又传回你这里：艾达小姐的朋友脑子不大对劲，怪可怜的，顺着点就是了。这话说得那么体贴，有一瞬连你自己都疑惑起来。
      shock: 0/1

nudges:
  - needs: [not visited:office, not clue:where, not rescued]
    text: 艾达的信从你口袋里滑了出来。你把那三行字抚平。她这辈子只要说“我知道”，就一定拿得出演算；而演算，准在栈桥上她的验潮站里。
  - needs: [not met:moy, not clue:alive, not rescued]
    text: 沙滩上空，一只海鸥被灯塔的光柱照到，尖叫了一声；二十秒后，又是一声。昨晚那道光在沙滩上扫了一整夜，而光的后面有一个人。
  - needs: [clue:alive, not clue:bell, not clue:where, not rescued]
    text: 岛上的狗全嚎了起来，离墓园最近的最先开始。它们一齐停下，又一齐再嚎，像是在跟着山上某种你听不见的声音打拍子。
  - needs: [clue:where, not carried, not rescued]
    text: 一个大浪拍在修道院下面的悬崖上，整座岛仿佛都震了一下。你发觉自己一直在数浪，就像艾达会做的那样。留给她的浪，已经不多了。
  - needs: rescued
    text: 有人开始念叨“佩尔”，声音不大，别的声音也跟了上来。要想交给警察另一个名字，只能由你在旅店里说出来，还得拿得出证据。

endings:
  - id: reckoning
    name: 清算
    won: true
    text: |
      你大声说了出来。没有人信，直到他站起身，折好眼镜，告诉大家一点不错。早上，他跟在警察身边走过堤道，出诊包是自己拎着的。
      保险商收走了屋顶的石板。岛上没有人感谢你，过了很久，他们才原谅艾达。但四个寡妇知道了真相，那口钟也再没有人听见过。
    epilogues: &afterwards
      - {needs: "met:col", text: 星期天，科尔·奎尔下了楼，上山去看自己的坟。他说名字倒是没刻错。}
      - {needs: "spared:dob", text: 多布·哈克把他那五先令给了寡妇们。后来他卖了船，把船钱也给了她们。}
      - {needs: moy-freed, text: 安德斯·莫伊一觉睡了十九个小时。替班的看守说，灯连闪都没闪一下。}
      - {needs: "clue:mortgage", text: 有人修好了卢肯·佩尔的窗户，没有留名。}
      - {text: 艾达的下一封信只有三行。信上说，她对潮位的估算差了两英寸，还有，圣诞节你得来。}
  - id: bargain
    name: 六张病床
    won: true
    text: |
      他写了下来。你把它交给艾达，她看了两遍，归了档。警察听到的说法是，风把一扇活板门吹上了。
      医院在复活节开了张，头一个冬天就救活了一个渔夫和两个孩子。下一次大潮时，洛夫戴医生沿着标杆走了出去，没有查潮汐表。你至今不知道自己有没有权利那样做。人们说，每逢最高的大潮，总能听见钟声。
    epilogues: *afterwards
  - id: wrong-man
    name: 替罪羊
    won: false
    text: |
      他们把卢肯·佩尔交给了警察。他走得很安静，像是早料到有这一天。对陪审团来说，那张署名L的字条就足够了。
      艾达活下来了，这已经很不容易。可她每年冬天都要把那些数字重算一遍，总也对不上。星期天她还和医生下棋，而他总是那么关心她的身体。
  - id: high-water
    name: 满潮
    won: false
    text: |
      三点，海面与码头齐平，比任何人见过的都高，而且纹丝不动。山肚子里的某个地方，钟敲了三下，停了一停。
      你等着它接着敲。潮水开始退的时候，你还在等。
