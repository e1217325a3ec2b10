# The twin of en/deeds.yaml.

# Stakes, said with the roll
roll_stakes: "{what}，失败则{stakes}"
stakes_burn: 引火烧身
stakes_noise: 白白闹出动静
stakes_wasted: 白费时间
stakes_opening: 错失良机
stakes_seen: 被人发现
stakes_offence: 得罪对方
stakes_caught: 被当场抓住
stakes_fall: 摔下来
stakes_water: 被水卷走
aside_which_stakes: "先想清楚：{what}。"
trap_sprung: "你的陷阱奏效了：{who}受到{damage}点伤害。"
aside_which_skill: 这件事有两种做法。
aside_which_meaning: 你指的是哪一种？
warning_burn: 在屋里放火可收不回来，附近的人也都会知道是谁干的
warning_fall: 从那里摔下来，会伤得不轻
warning_water: 那水又深又冷，能淹掉你半条命
choice_go_ahead: "就这么做（{skill}{rating}）"
choice_think_again: 还是算了
choice_skill: "用{skill}（{rating}）"
meanings: {
  move: 去别处, look: 环顾四周, examine: "查看{what}", search: "搜索{what}", take: "拿起{what}",
  use: "使用{what}", open: "打开{what}", talk: "把这话说给{what}听", attack: "攻击{what}", rest: 休息, wait: 等待,
  flee: 逃离这里, drop: "放下{what}", give: "交给{what}", attempt: 就照我说的试试, gesture: 就照我说的做,
  burn: "点燃{what}", douse: "熄灭{what}", break: "砸坏{what}", force: "强行弄开{what}", unlock: "撬开{what}的锁",
  barricade: 堵住通路, shift: "挪动{what}", throw: 扔出去, blind: "迷住{what}的眼睛", distract: "引开{what}", bribe: "贿赂{what}",
  lie: "欺骗{what}", persuade: "说服{what}", threaten: "威胁{what}", befriend: "向{what}示好", insult: "辱骂{what}",
  steal: "偷{what}的东西", disguise: 乔装, hide: 躲起来, stash: 把它藏好, sneak: 潜行, ambush: 设下陷阱,
  eavesdrop: 聆听, follow: "跟踪{what}", track: 寻找踪迹, read_person: "揣摩{what}", know: "回想关于{what}的知识",
  climb: "爬上{what}", jump: 跳过去, swim: 下水, dig: 挖掘, tie: "绑住{what}", craft: 制作或修理, mark: "在{what}上做记号",
  note: 记下来, perform: 表演, noise: 弄出声响, pray: 祈祷, consume: 吃喝, sense: "摸一摸、闻一闻{what}",
  emote: 只是做个动作, settle: 缓一缓, tame: "安抚{what}", heal: 处理伤口}
this_place: 这地方
deed_again: [你已经尽了全力。得换个办法，或者换件工具。, 这条路已经走到头了，得另想办法。]
deed_missing: ["你四处找{what}，可这里没有。", "主意不错，只是这里找不到{bare}。"]
deed_instead: "不过，这里倒是有{what}。"
attempt: ["你试着{attempt}。", "你想办法{attempt}。"]
attempt_doing: "你着手{attempt}。"
attempt_works: [一切正如你所料，局面对你更有利了。, 费了点工夫，但你做成了，也看出该怎么利用。, 居然成了，连你自己都有点意外。]
attempt_fails: [这比看上去难，你花了十分钟才明白这一点。, 眼看就要成了，却哗啦一声全砸了。, 不管从哪里下手，就是不顺。]
attempt_fails_on: ["{who}看穿了你的打算，不吃这一套。", "没有成功，{who}也被你弄得莫名其妙。"]
attempt_unsettles: "{who}没料到这一手，一时乱了阵脚。"
doing_stays: ["你先前曾在这里{attempt}。", "你记得自己在这里停下来{attempt}。"]
shuts: "你关上{who}，外面的声音一下子远了。"
eye_falls: ["你的目光落在{what}上，你还没好好看过。", "你又注意到了{what}，也许值得细看。"]
mind_returns: ["你又想起了此行的目的：{goal}", "你的头脑清醒了些：{goal}"]

# What is left behind
marks: {
  burnt: 烧成了焦炭, scorched: 留着焦痕, doused: 已经熄灭, broken: 碎了一地, battered: 伤痕累累, open: 敞开着, moved: 挪了位置,
  dug: 被挖开了, roped: 系着绳子, mended: 已经修好, marked: 留着你的记号, tame: 已经和你熟了, bound: 被捆住了手脚,
  plugged: 被堵上了, covered: 被盖住了, taken: 已不在原处, loosed: 松开了, severed: 被割断了, cleaned: 干干净净, upset: 翻倒在地, lit: 亮着,
  oiled: 浸透了油, strewn: 撒了一层，踩过就会留下脚印, soaked: 湿透了, spilt: 洒了一地, written: 留着你的字迹, caught: 对你有了戒心,
  locked: 从这一侧闩上了, left: 放在显眼的地方, stowed: 被拉到了够不着的高处}
mark_stays: "{who}{state}。"
barricade_stays: "你堆的障碍挡着去{place}的路。"
trap_stays: 你设的陷阱还在。
barricade_cleared: 你花了几分钟，才把自己堆的障碍拆开。
note_mark: "{who}：{state}"
note_barred: "已堵住：通往{place}的路"
note_trap: 这里设好了陷阱
note_disguised: 乔装会帮到你下一次的欺骗、劝降或潜行

# Scenery, by what it is like
scenery_wood: ["你查看{who}：木料结实，用得旧了，没藏着什么。一把火或者一记重击就能毁了它。", "你敲了敲{who}，又顺着纹理看了一遍。是实实在在的木头，没有机关。"]
scenery_cloth: ["你把{who}捋了一遍，只抖出些灰尘。这东西一撕就破，一点就着。", "{who}里没有裹着什么，不过料子本身也许用得上。"]
scenery_paper: ["你翻看{who}，想找些相关的内容，却全是日常琐事。", "你把{who}正反两面都细读了一遍，并无特别之处。"]
scenery_plant: ["你拨开{who}往里看：虫子、潮气，还有一点够藏小东西的空隙。", "{who}在这里长了很久，最近没有人从中穿过。"]
scenery_glass: ["你凑近{who}，只看见自己的脸。用力一敲它就会碎。", "{who}有些污迹，但完好无损，藏不住什么。"]
scenery_pottery: ["你细看{who}：又旧又脆，缺了口，里面没塞东西。", "你敲了敲{who}，声音又干又空，里面没有东西作响。"]
scenery_stone: ["你摸了摸{who}：冰凉，坚实，没有一处松动。", "你用指节叩了叩{who}。是实心的石头，多年没人动过了。"]
scenery_metal: ["{who}摸上去冰凉，锈迹斑斑，敲一下准会很响。", "你在{who}上寻找新的划痕，找到的都是旧的。"]
scenery_water: ["你盯着{who}看了一会儿。水很冷，黑得让人不安，什么也不肯透露。", "你在{who}边蹲下。水面上只有你自己的倒影。"]
scenery_soil: ["你细看{who}。土很松，挖得动，上面没有辨认得出的脚印。", "你用脚拨了拨{who}。抓上一把，倒可以用来迷人眼睛。"]
scenery_flame: "{who}烧得很稳，凑上去的东西都能点着。"
scenery_food: "{who}看着、闻着都没什么问题。"
scenery_animal: ["{who}也打量了你一番，断定你没带吃的。", "{who}看起来很健康，并不比你更不安。"]
scenery_crowd: "{who}看看你，又彼此看看，谁也不愿先开口。"
scenery_climbs: 上面有不少可以攀抓的地方。
scenery_heavy: 使点劲应该挪得动。
sense_wood: "{who}摸着又干又糙，有股陈年漆料和灰尘的气味。"
sense_cloth: "{who}软塌塌的，有点潮，带着久放的霉味。"
sense_paper: "{who}的边角已经翻软了，还有淡淡的墨味。"
sense_plant: "{who}凉凉的，一股青草气，弄得你手指发黏。"
sense_glass: "{who}又凉又滑，留下了你的指印。"
sense_pottery: "{who}干燥粗粝，只有一股陈旧的气味。"
sense_stone: "{who}吸走了你手心的热气，闻着像湿土。"
sense_metal: "{who}冷得刺骨，在你指头上留下一股铁锈味。"
sense_water: "{who}冷得骨头发疼，也不能喝。"
sense_soil: "{who}在你指间散开，潮乎乎的，再普通不过。"
sense_food: "{who}普普通通，没有掺不该有的东西。"
sense_air: ["你站定，吸了口气：{smell}。", "你闭上眼，闻到的是{smell}。"]
smells: {
  town: 柴烟、牲口和别人家的饭菜,
  anywhere: 灰尘和凝滞的空气, outdoors: 湿土和草木的气息, shore: 咸水、海藻和焦油, indoors: 煤烟、蜡和隔夜的饭菜,
  tavern: 啤酒、烟草和湿外套, office: 墨水、纸张和灯油, works: 锯末和冷铁, holy: 冰冷的石头和陈年的烛烟, underground: 潮湿的石头，还有闷了太久的空气}
found_prop: ["你四下看了看，找到了{what}。", "没费多少工夫，你就找到了{what}。"]
take_prop: ["你顺手拿了{what}。", "你把{what}收好，说不定用得上。"]
picked_over: 这里值得带走的东西，你都拿过了。
search_oddment: "你翻了翻{who}，找到了{what}。"

# Things
burn_works: ["{who}着了，火苗呼地蹿起来。你没让火势蔓延，一时间四下通明。", "你把火引到{who}上。浓烟滚滚，几分钟后只剩一堆焦炭。"]
burn_fails: "{who}烧得比你料想的快得多，连你的袖子也着了。"
burn_wont: "你把火凑到{who}上，直到烫疼了手指，也只熏出一道黑印。"
burn_spared: "火苗刚把{who}燎黄，你想起也许还用得着，赶紧把火拍灭了。"
burn_small: 你拢了些能烧的东西，生起一小堆火。火光很亮，也把你照给了所有人看。
burn_scatters: "{who}在火焰前连连后退。"
douse_works: "你弄灭了{who}。阴影围拢过来，藏得住别的，也藏得住你。"
douse_nothing: 这里没有需要扑灭的火。
break_works: ["{who}哗啦一声碎了。", "只一下，{who}就四分五裂。"]
break_dents: "你对着{who}砸到两臂发酸，只留下几道印子。想砸开它，得有工具，再花上一整天。"
break_spared: "你把{who}砸得不轻，但想到也许还用得着，没有下死手。"
break_fails: "这一下从{who}上弹开，震得你肩膀发麻。响声久久不散。"
shards: {wood: 木条, glass: 碎玻璃, pottery: 碎陶片, cloth: 布条, plant: 枝条, paper: 碎纸片}
force_holds: "你使尽浑身解数，也打不开通往{place}的路。靠力气和手艺是不行的，得另想办法。"
force_opens: "原来{who}根本没锁，一推就开了。"
shift_works: ["你一使劲，{who}吱嘎着挪到一旁。底下是一块干净的印子，和一只受惊的甲虫。", "你猛一用力，{who}翻倒了。"]
shift_light: "你轻轻松松挪开{who}，看了看底下：基本都是灰。"
shift_fixed: "你把全身的重量都压在{who}上。它和这地方连成一体，纹丝不动。"
shift_fails: "{who}尖叫着挪了一寸，又落回原处。"
barricade_works: "你把{what}拖过去，死死抵住通往{place}的路。谁也别想悄没声地从那边过来。"
barricade_fails: "你把{what}堆起来，结果哗啦一声全塌了。"
barricade_stuff: 搬得动的东西
throw_splash: "你扔出{what}。扑通一声，{who}上荡开一圈圈波纹，并没有什么浮上来。"
throw_hits: "你扔出{what}，啪的一声打在{who}上。"
throw_away: "你扔出{what}。它当啷一声落在远处，你侧耳听着有没有惊动什么。"
dig_works: "你花了一刻钟，在{who}挖出一个齐膝深的坑，弄得满手是泥。下面什么也没埋。"
dig_hard: 你刨了刨地面，才一寸深就碰到了硬底。
tie_works: "你把绳子在{who}上系牢，往后拽了拽。吃得住你的分量。"
tie_captive: "你把{who}捆了个结实，绳结查了两遍。"
craft_makes: "鼓捣了一阵，你做出了{what}。不好看，但能用。"
craft_mends: "你找到{who}坏掉的地方，把它修好了。"
craft_fails: 它在你手里散了两回架，你只好作罢。
makeshift: "简易{name}"
mark_works: "你在{who}上留了个记号，再经过时一眼就能看见。"
note_down: "你把{who}记在纸上，注明时间地点。这一记，倒让你看得更仔细了。"
stash_works: "你把{what}藏到一个只有你才想得到的地方。"
consume_works: ["{what}下了肚，你觉得自己又像个人了。", "你慢慢享用了{what}，舒服多了。"]
consume_bad: "{what}刚送到嘴边，你的胃就提出了抗议。"
consume_own: 你从口袋里摸出一点吃的，省着吃完了。

# Feats
climb_works: ["你一点点爬上{who}，整个地方尽收眼底。", "你在{who}上找到抓手，攀到了顶上。"]
climb_low: "你站到{who}上，视野稍微好了一点。"
climb_sees: "从那里望去，{places}那边有动静。"
climb_sees_nothing: 各条路上都没有动静。
climb_fails: "手上一滑，你从{who}上摔了下来。"
the_firmest: 这里最牢靠的东西
ground: 地面
the_highest: 这里的最高处
jump_works: [你助跑几步，稳稳落地。, 你腾空而起，转眼双脚着了地。]
jump_fails: 你估差了几寸，重重摔在地上。
swim_works: "冷水激得你喘不上气，但你还是游进{who}，贴着水底摸了一遍。上来时你浑身淌水，对这里的地形却有了数。"
swim_fails: "你拗不过{who}，呛了好几口水，被冲回下水的地方。"
swim_dry: 这里的水连膝盖都没不过。

# Stealth and senses
hide_works: ["你{where}缩起身子，放缓呼吸。", "你{where}找到一片阴影，融了进去。"]
hide_where: "在{what}旁"
sneak_works: 你从一处遮蔽挪到另一处，没有惊动任何东西。
hide_fails: [你刚躲到一半，就哐当碰翻了什么。, 这地方藏不住人，你有半个身子露在外面。]
loses_you_one: "{who}找不到你了。"
loses_you_many: "{who}都找不到你了。"
ambush_works: 你选好地方，就地布置一番，然后藏了起来。谁从这里过，谁就要倒霉。
ambush_fails: 你还没布置完，机关就自己触发了。
ambush_waits: 暂时没有谁过来。弄出点声响，也许能引来。
lured_one: "声响把{who}从{place}引了过来，正好踩进你的陷阱。"
lured_many: "声响把{who}从{place}引了过来，一头撞进你的陷阱。"
stirs: "{places}那边细碎的动静停了一停，又响了起来。"
disguise_works: 靠手边的东西，再换个站相，你成了一个谁也不会多看一眼的人。
disguise_fails: 折腾半天，你看上去就是乔装过的你自己，只好又卸了下来。
listen_unsure: [你屏息细听，却什么也听不真切。, 你竖起耳朵，还是听不出名堂。, 好像有点声音，可你拿不准。]
listen_again: 你又听了一会儿，还是先前那些声音。
listen_hears: "你侧耳细听，{places}那边有动静。"
listen_quiet: [你听了好一阵，外面没有一点动静。, 就算外面有什么在动，也没发出声音。]
overhears: "你听见{who}在自言自语，心里有数该问些什么了。"
track_leads: "伏低了看，地上确有痕迹。最新的一道通向{place}。"
track_old: 这里的痕迹不是旧的，就是你自己的。
track_fails: 你一圈圈往外找，可痕迹太乱，辨认不出。
follow_stays: "{who}看不出要去哪里，你便隔着一段距离盯着。"
know_works: "你琢磨着{what}，把自己所知的一一对上。它就是你看到的那样，别无玄机；能确定这一点也好。"
know_fails: "你总觉得自己该知道些{what}的事，可就是想不起来。"
know_creature: "你对{who}略知一二：{facts}。"
know_facts: {vulnerabilities: "最怕{types}伤害", resistances: "不太怕{types}伤害", immunities: "完全不怕{types}", plain: 没有什么诀窍，寻常武器就能对付}
know_recalls: 这让你想起已经查到的事：
all_this: 这一切

# People
note_warmer: "{who}对你多了几分好感"
note_colder: "{who}会记住这件事"
note_believes: "{who}相信了你"
witnessed: ["{who}瞪着你，像在看一个疯子。", "“你这是干什么？”{who}说。"]
nobody_to: [话你都想好了，可这里没有人听。, 这办法不错，可惜这里没有人。]
social_again: "这一套{who}已经听过了，不会再被打动。"
opens_up: "{who}犹豫了一下，主动告诉你一件事。"
has_no_more: "{who}眼下没有别的可说，但很愿意帮忙。"
persuade_works: "你说得入情入理，看得出{who}动了心。"
persuade_fails: "{who}听你说完，并不信服。"
lie_works: "你面不改色，{who}信以为真。"
lie_fails: "{who}多看了你一会儿。这话没人信。"
threaten_works: "{who}脸色发白，决定不去试探你是不是当真。"
threaten_fails: "比你更狠的角色{who}也见过，而且毫不掩饰这一点。"
bribe_works: "钱刚放下就不见了。{who}顿时殷勤了许多。"
bribe_fails: "{who}看看钱，又看看你，直到你把钱收了回去。"
befriend_works: ["{who}有些意外，神色随即和缓下来。", "你是一番好意，{who}也领了情。"]
befriend_again: "单靠示好，{who}对你也只能好到这样了。"
befriend_cold: "{who}还不打算和你交朋友，但态度松动了些。"
insult_works: ["{who}僵了一下，然后极其客气地回了你一句。", "这话戳中了痛处。{who}涨红了脸，扭过头去。"]
goaded_one: "这下惹火了。{who}朝你冲来。"
goaded_many: "这下惹火了。{who}一齐朝你冲来。"
distract_works: "奏效了。{who}扭头去看，一时间没有人盯着你。"
distract_fails: "{who}不上当，反而把你盯得更紧了。"
steal_works: "你与{who}擦身而过，手里多了样东西。"
steal_fails: "一只手扣住了你的手腕。{who}什么也没说，也用不着说。"
blind_works: "你一扬手，撒了{who}满脸。"
blind_fails: "你一扬手，{who}低头躲开了。"
blind_nobody: 眼前没有目标，你先抓了一把备着。
handful: 一把沙土
perform_works: ["你使出浑身解数，{who}不由得被打动了。", "效果不错，{who}停下来看得入神。"]
perform_fails: "你演到一半卡了壳，{who}好心地把目光移开了。"
perform_alone: 四下只有回声给你捧场，你倒也因此振作了些。
tame_works: "你放低手，慢慢靠近，{who}凑到了摸得着的地方。"
tame_fails: "{who}总待在你够不着的地方，盯着你的手。"
crowd_answers: "{who}你推我搡，交头接耳，谁也不肯出头。不如指名问一个人。"
crowd_reacts: "{who}一阵骚动。不用等到天黑，这事就会传遍。"
animal_answers: "{who}郑重地看着你，不置可否。"

# Gestures
gesture: "你{attempt}。"
gesture_long: 你花了点工夫这么做了。
gesture_to: ["{who}先是一愣，随即显得挺高兴。", "{who}看在眼里，回望你的目光柔和了些。"]
gesture_resented: ["{who}并不觉得好笑。", "{who}往后一缩，此后对你多了几分提防。"]
watched: ["{who}挑了挑眉毛，由你去了。", "{who}欲言又止。", "{who}似乎在重新估量你这个人。", "{who}斜了你一眼。", "{who}若有所思地看了你好一会儿。", "你一抬头，发现{who}正看着你。"]
noise_dies: [声音传出很远，你听着它渐渐消失。没有人回应。, 这一声响得吓人。听得见的，都知道你在这里了。]
pray_works: [你念完祷词，静静等着。没有声音回答，但起身时你心里踏实了些。, 那些老话比你想的更容易出口，恐惧退下去了一点。]
pray_again: 该求的已经求过了，剩下的看来得靠你自己。
aside_impossible:
  - 有那么一瞬，你几乎觉得就要成了。随后脚上靴子的分量提醒了你：你是谁，手里又有些什么。
  - 你把每个细节都想好了。可这世界也累了一天，不肯配合。
  - 换个故事也许可以。在这里，你只有一双手、一个脑袋和随身的东西，只能将就。
aside_meta: 守秘人只认故事和骰子。能改变故事的，只有你在故事里的行动。

# The keeper
search_slowly: 你不再指望运气，一寸一寸地翻查，不管要花多久。
clue_moved: "翻查{what}时，你碰上了一样本已不抱指望的东西。"
log_clue_moved: "守秘人：错过的线索“{title}”已移到{what}"
note_quest: "新任务：{title}"
note_quest_done: "任务完成：{title}"
note_quest_failed: "任务失败：{title}"
note_clock: "{name}：{filled}/{size}"
aside_quests: "手头还有：{quests}。"
aside_hint_goal: "提示（1/3）：{goal}{nudge}"
hint_person: 有人还有话没告诉你。
hint_thing: 有样东西你还没查过。
hint_place: 有个地方你还没去过。
aside_hint_here: "提示（2/3）：就在这里，和{what}有关。"
aside_hint_there: "提示（2/3）：去{place}看看。"
aside_hint_deed: "提示（3/3）：在{place}，{idea}。"
aside_hint_way: "提示（3/3）：前往{place}。"
drawn_back_1: ["正事还压在你心头：{goal}", "你没有忘记自己为何而来：{goal}"]
drawn_back_friend: "“这样是挺有意思，”{who}说，“可咱们是来办正事的。”{goal}"
drawn_back_2: "先前没太留意的一件事浮上心头，它指向{place}。"
drawn_back_3: 你耽搁的这阵子，时候不早了，风声也传了出去。等着你的人会有所准备。
aside_why: "上一次裁定：{parts}。"
aside_why_nothing: 还没有做过裁定。
why_intent: "理解为{intent}"
why_target: "对象是{what}"
why_means: "使用{what}"
why_roll: "{difficulty}难度的{skill}检定"
why_no_roll: 无需掷骰
why_source: "{source}（把握{confidence}%）"
sources: {adventure: 依据模组的规定, words: 依据你的用词和规则表, embeddings: 依据这句话的意思, model: 由语言模型判断, choice: 由你自己选定}
aside_why_correct: 如果不对，就说“不对，我是说……”。
aside_cannot_correct: 骰子已经掷出，这局游戏又不能撤销。说说你接下来做什么吧。

# The oracle
aside_might_know: "从{what}那里也许能知道更多。"
aside_would_fight: 可以，但那就要打起来了。
aside_odds_stakes: "失败则{stakes}。"
roll_oracle: "神谕（{odds}）：掷出 {total}，目标 {target}"
odds: {certain: 几乎肯定, likely: 很可能, even: 五五开, unlikely: 不太可能, remote: 几乎不可能}
oracle_yes_and: 是的，一点不错。
oracle_yes: 是的。
oracle_yes_but: [是的，但很勉强。, 是的，不过别指望能长久。]
oracle_no_but: [不，但只差一点。, 不，不过也许有别的可以代替。]
oracle_no: 不。
oracle_no_and: 不，完全不是。
oracle_thing_yes_and: "有{what}，完好无损，位置也正合你意。"
oracle_thing_yes: "有，这里有{what}。"
oracle_thing_yes_but: "有{what}，只是已经破旧不堪。"
oracle_thing_no_but: "没看到{bare}，不过有{other}，也许能凑合。"
oracle_thing_no: "没看到{bare}。"
oracle_thing_no_and: "没看到{bare}，看样子这里从来就没有过。"
oracle_known: 和你先前发现的一样：
aside_oracle_seen: "有：{text}"
aside_oracle_secret: [这不是骰子说了算的。你得自己去看、去问、去查。, 光站在这里可看不出来。搜一搜，或者找对人问对话，也许就清楚了。]
aside_oracle_how: 请问一个能用“是”或“否”回答的问题：/oracle 很可能 外面在下雨吗？
aside_inspire: "灵感：{action} · {theme}。{prompt}"
inspire_actions: [抛弃, 讲价, 背叛, 打破, 背负, 隐瞒, 保卫, 拖延, 索要, 逃脱, 跟随, 宽恕, 聚集, 看守, 继承, 修补, 误导, 哀悼, 追逐, 归来, 揭露, 偷窃, 召唤, 交换, 等待, 警告]
inspire_themes: [一笔债, 一扇门, 一段宿怨, 一个名字, 一句诺言, 一则传闻, 一个陌生人, 一道伤口, 一件传家宝, 一条老路, 灰烬, 家人, 饥饿, 光, 音乐, 骄傲, 栖身之处, 沉默, 往事, 天气, 工具, 水]
inspire_prompts: [这里谁最在意这件事？, 放在这个地方，它会是什么样子？, 你要为此付出什么？, 在你来之前，是谁做过这件事？, 如果它已经发生了呢？]
