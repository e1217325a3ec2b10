# The twin of en/messages.yaml. The names of skills, spells and the like are in names.yaml.

# Grammar
space: ""
comma: "、"
colon: "："
and: "{first}和{last}"
or: "{first}或{last}"
the: "{name}"
a: "{name}"
an: "{name}"
plural: "{name}"
counted: "{number}{measure}{name}"
numbers: [零, 一, 两, 三, 四, 五, 六, 七, 八, 九, 十]
ordinals: [第一, 第二, 第三, 第四, 第五, 第六]
nth: "{nth}{measure}{name}"
several: "{name}×{count}"
you: 你
it: 它
# What {measure} becomes, by how the counted name ends. The first that fits is taken.
measures:
  条: '[蛇蟒鱼鲨鳄龙犬狗]$'
  头: '[狼熊猪狮虎豹牛象兽]$'
  匹: '马$'
  具: '(?:骷髅|尸|木乃伊|盔甲|魔像)$'
  只: '[鼠蛛蝠虫蛙鸟鹰鸦猫蝎蟹蜂蜥蚣猿猴鬼怪魔妖]$|哥布林$|地精$'
  个: ''
your: "{name}"
the_last: "最后一{measure}{name}"
some_of: "{number}{measure}{who}"
thing: 东西
clue_subject: 线索
read_line: "揣摩{who}"

# Suggestions, which the judge takes as they stand
offer_go: "前往{place}"
offer_sneak: "潜行到{place}"
offer_talk: "和{what}交谈"
offer_parley: "劝{what}罢手"
offer_examine: "查看{what}"
offer_take: "拿起{what}"
offer_use: "使用{what}"
offer_attack: "攻击{what}"
offer_search: 搜索四周
offer_find_lurker: 搜出藏着的东西
offer_rest_d100: 休息并处理伤口
offer_rest_5e: 短休
offer_long_rest: 长休（8小时）
offer_cast: "施放{name}"
offer_cast_foe: "对{what}施放{name}"
offer_cast_ally: "对{what}施放{name}"
offer_feature: "使用{name}"
offer_feature_foe: "对{what}使用{name}"
offer_feature_ally: "对{what}使用{name}"
offer_escape: 挣脱
offer_hide: 躲藏
offer_reload: 装弹
offer_disarm: "夺下{what}的武器"
offer_hold_on: 撑住
offer_sidekick: "带上{name}"
offer_wares: "看看{what}卖什么"
offer_buy: "购买{what}"
offer_flee: 逃跑
offer_wait: 等待

# Rolls
roll_d100: "{what} {target}{edge}：掷出 {rolled}，{result}"
roll_d20: "{what}{edge}：掷出 {rolled} {bonus} = {total}，目标 {target}，{result}"
roll_amount: "{what} {formula}{how}：{working} = {total}"
roll_flat: "{what} {formula}{how}：{total}"
roll_kept: "{faces}，取 {kept}"
roll_whose: "{who}的{what}"
roll_save: "{what}豁免"
roll_pushed: "孤注一掷·{what}"
roll_hard: （困难）
roll_extreme: （极难）
roll_open: "{what}{edge}：掷出 {rolled} {bonus} = {total}"
roll_best_of_two: （两次取高）
roll_preset: （手动预设）
roll_d100_helped: （奖励骰）
roll_d100_hindered: （惩罚骰）
roll_d20_helped: （优势）
roll_d20_hindered: （劣势）
result_success: 成功
result_failure: 失败
result_hard: 困难成功
result_extreme: 极难成功
result_critical: 大成功
result_fumble: 大失败
result_doomed: 自动失败
result_legendary: 凭传奇抗性成功
log_held: 你到来时的暗骰：
log_fitted: "已按队伍调整：{who}×{count}，生命值各 {hp}，伤害按 {weight}% 计"
log_weight: "已按队伍调整：伤害 {rolled} × {weight}% = {damage}"

# Notes
change: "{what} {trail}"
change_of: "{who} {trail}"
note_fewer: "用掉：{thing}，还剩{left}"
note_gained: "获得：{thing}"
note_lost: "失去：{thing}"
note_clue: "线索：{title}"
note_conclusion: "推论：{title}"
note_heard: 已记入线索
note_goal: "目标：{goal}"
note_edge: 你在这里的下一次检定占有先机
note_won: "故事结束。你在第{turns}回合获胜。"
note_lost_game: "故事在第{turns}回合结束。"

# Scenes
you_are: "你是{name}，{role}。{about}"
back: [你来过这里。, 你循着原路走了回来。, 这里和你离开时差不多。, 你又回到了这里。, 这地方你已经不陌生了。, 这里的路你认得。, 再回到这里，你多留了个心眼。, 还是老地方。]
already_here: 你已经在这里了。
exits: ["从这里可以去{places}。", "有路通往{places}。", "你可以接着去{places}。", "这里连着{places}。"]
no_exits: 你看不到任何出路。
no_way: 你还不知道去那里的路。
way_shut: 那条路眼下走不通。
things_here: ["你还看见了{things}。", "手边有{things}。", "{things}可以拿走。", "不远处放着{things}。"]
one_here: ["{who}在这里。", "你在这里遇见了{who}。", "{who}就在眼前。", "这里还有{who}。", "你看见了{who}。", "{who}就在近旁。", "不远处是{who}。", "你的目光落在{who}身上。"]
many_here: ["{who}都在这里。", "你在这里遇见了{who}。", "这里还有{who}。", "你看见了{who}。", "{who}就在近旁。"]
here_hostile_one: &hostile ["{who}径直朝你扑来。", "{who}一见你就动了手。", "{who}转眼就逼到你面前。"]
here_hostile_many: *hostile
here_wary_one: &wary ["{who}已经看见了你，拦住你的去路。", "{who}转身对着你，随时准备动手。"]
here_wary_many: *wary
here_unaware_one: &unaware ["{who}就在这里，还没有发现你。", "你先看见了{who}，对方还浑然不觉。"]
here_unaware_many: *unaware
here_peaceful_one: &peaceful ["{who}就在附近，没来招惹你。", "{who}也在这里，看不出敌意。", "{who}没怎么理会你。", "{who}无意与你为难。"]
here_peaceful_many: *peaceful
dark: [这里漆黑一片，你又没有光源，只能摸索着走。, 没有光，你什么也看不见，只好一路摸过去。, 这里伸手不见五指，你能依靠的只有一双手。]
dark_lit: ["{what}的光逼退了黑暗。", "要不是有{what}，你在这里什么也看不见。", "黑暗在{what}面前退开了几步。", "你借着{what}的光往前走。"]
sense_lurker: [眼角有什么东西动了一下，随即没了动静。这里不止你一个。, 你后颈一阵发麻。有东西藏在近处，正等着你。]
interrupted: [你没能等到这个机会。, 你刚要动手，就有什么东西动了。]
spotted_one: "在那儿：{who}正埋伏着，还不知道自己已经暴露。"
spotted_many: "在那儿：{who}正埋伏着，谁都不知道你已经看见了。"
spring_one: "{who}从藏身处猛扑出来。"
spring_many: "{who}从藏身处一拥而出。"
step_out_one: "{who}从暗处现身，截住了你。"
step_out_many: "{who}从暗处现身，把你围住。"
bars_way_one: ["{who}挡在路上。要想过去，得动口、动手，或者悄悄溜过去。", "{who}不肯放你过去。"]
bars_way_many: ["{who}挡在路上。要想过去，得动口、动手，或者悄悄溜过去。", "{who}靠拢在一起，不肯放你过去。"]
prevents_one: "{who}正虎视眈眈，现在不行。"
prevents_many: "{who}正虎视眈眈，现在不行。"
alerted_one: "{who}听到动静，猛地转向你。"
alerted_many: "{who}听到动静，齐齐转向你。"
slip_past: [你压低身子，神不知鬼不觉地溜了过去。, 你看准时机，谁也没朝你这边看。, 你一步一停，总算挪了过去。]
sneak_fails: [你脚下踩翻了什么，响声大得吓人。, 才走到一半，你就被发现了。]

# Things
scenery_plain:
  - "你把{what}仔细看了一遍，没发现藏着什么。"
  - "你盯着{what}看了许久。就算有秘密，也不在这里。"
  - "凑近了看，{what}也没有什么不对劲。"
  - "你端详着{what}，没看出什么新名堂。"
  - "不管从哪一面看，{what}都平平无奇。"
  - "{what}没有什么值得你耽搁的。"
person_plain:
  - "{what}一声不吭，任你打量。"
  - "你打量着{what}，对方也在打量你。"
  - "你把{what}从头看到脚，对方并不躲闪。"
  - "你又看了{what}一眼，也没多看出什么。"
size_up: "你掂量了一下{who}：{verdict}。"
size_up_hurt: 对方身上见了血。
mood_hostile: 一心要你的命
mood_wary: 浑身紧绷，在等你先动
mood_unaware: 眼下毫无防备
mood_peaceful: 只要你不招惹，就没有威胁
search_nothing:
  - 你把这里从头到尾搜了一遍，没有新的发现。
  - 你搜得很彻底。这里没再藏着别的东西。
  - 该找的地方找了，不该找的地方也找了，还是一无所获。
  - 你又转了一圈，回到原地，两手空空。
  - 就算这里还藏着什么，你也找不出来了。
  - 一番细搜，没有新的收获。
search_thing:
  - "你搜了搜{what}，只弄脏了两只手。"
  - "你把{what}查了一遍，没有新的发现。"
  - "你把{what}翻了个遍，没找到别的。"
  - "{what}那里再也找不出什么了。"
worth_a_look: ["你还没好好看过{things}。", "{things}也许还值得细看。", "剩下的就是{things}了。"]
turn_to: ["你转向{what}。", "你先从{what}查起。", "你把注意力放到{what}上。", "你走到{what}跟前。", "你动手查看{what}。", "你先看了看{what}。"]
take: ["你拿走了{what}。", "你拿起{what}。", "你顺手带上了{what}。", "你把{what}收了起来。", "你收好了{what}。"]
take_held: "{what}已经在你身上了。"
take_fixed: ["你想象了一下带着{what}到处走的样子，打消了念头。", "带上{what}，只会多个累赘。"]
take_someone: "{what}恐怕不会答应。"
not_held: "你身上没有{what}。"
drop: ["你放下了{what}。", "你把{what}留在这里。", "你把{what}搁到一边。"]
use_ready: ["你把{what}握在手里。", "你取出{what}，以备不时之需。"]
use_light: "你用{what}照了照昏暗的角落，那里并没藏着多少东西。"
use_plain: ["你想到了{what}，可一时还用不上。", "你想不出眼下能拿{what}做什么。", "现在还不是用{what}的时候。"]
use_unhurt: "你没有受伤，{what}还是留到要紧的时候吧。"
use_healing: ["你用了{what}，疼痛减轻了。", "你用了{what}，立刻觉得好受多了。", "你用了{what}，力气恢复了几分。"]
use_healing_on: "{who}给{whom}用了{what}。"
open_plain: ["你试了试{what}，没有什么可打开的了。", "{what}就是你看到的那样，别无玄机。"]
done_before: [这个你已经了解过了。, 你又从头过了一遍。, 和先前一样。, 你回头再确认了一次。]
tried_before: 你已经试过了，再试也是一样。也许另有办法。

# People
talk_alone: [这里没有人能回答你。, 你的声音显得很单薄，没有人应声。, 四下无人，自然也没有回答。, 这番话没有人听见。]
talk_to_thing: "你对{what}说了几句，结果不出所料：毫无回应。"
talk_to_beast: "{who}对你的话毫无兴趣。"
talk_shrug:
  - "这件事{who}说不上来。"
  - "{who}不明白你在说什么。"
  - "{who}只是茫然地看着你。"
  - "{who}想了想，没什么可说的。"
  - "这件事上，{who}帮不了你。"
  - "{who}不知该怎么回答。"
  - "你在{who}这里没问出什么。"
  - "{who}显然是头一回听说。"
talk_waiting: ["{who}等着你发问。", "{who}把注意力转向了你。", "{who}在听。", "{who}等你先开口。"]
talk_spent: ["眼下从{who}这里问不出更多了。", "{who}能说的，暂时都说了。", "{who}没有别的可告诉你了。", "你和{who}的话越来越少，终于停了下来。"]
talk_no_answers: ["{who}冷冷地瞪着你，一言不发。想要答案，要么说服对方，要么打赢对方。", "没有人接你的话。不先做个了断，{who}什么也不会说。"]
talk_who: "你面前的是{who}，对方无意多作介绍。"
talk_hello: ["{who}回了礼，等你开口。", "{who}也向你问好。", "{who}朝你点了点头。"]
talk_thanks: ["{who}摆了摆手。", "听到道谢，{who}似乎挺高兴。", "{who}没把这当回事。"]
talk_goodbye: ["{who}点点头，目送你离开。", "{who}祝你一切顺利。", "{who}没有挽留。"]
talk_sorry: "{who}听了，脸色缓和了些。"
give_nobody: "这里没有人能接过{what}。"
give_back: ["{who}看了看{what}，没看出什么，又还给了你。", "你递出{what}，{who}却不明所以。"]
assault: "你朝{who}扑去，对方连滚带爬地躲开，惊愕地瞪着你。你在这里的那点信任全完了。"
read_nobody: 这里没有人可供观察。
read_unsure: "你观察着{who}，却看不出什么端倪。"
read_more: "{who}知道的不止这些。问对了问题，或者拿出证据，也许就肯说了。"
read_open: "依你看，{who}没有再瞒着你什么。"

# Checks
succeeded: [你做到了。, 成了。, 你办成了。, 这下行了。, 一切如你所愿。, 事情很顺利。]
failed: [没有成功。, 你没能做到。, 白忙了一场。, 这次不行。, 你拿它没办法。, 毫无进展。]
falling_short: [还差一点。怎么办？, 眼看要失败，不过还有余地。, 到这一步还不行。可以就此罢手，也可以不。, 再不想点办法，机会就溜走了。, 还没成。你愿意付出多少？, 照这样是不行的。]
chance_luck: "花费{cost}点幸运换取成功（现有{luck}点）"
chance_push: "孤注一掷（{stakes}）"
chance_accept: 就此作罢
stakes_time: 再失败会耽误二十分钟
stakes_hurt: 再失败会受伤
took_luck: [运气站在你这边。, 按理说，这本来成不了。, 差的那一点，老天替你补上了。, 最后关头，事情有了转机。]
took_push: [你加了把劲，再试一次。, 你不肯就此罢休。, 你又试了一回。, 你咬咬牙，从头再来。]
push_hurts: 总有一方先撑不住，这回是你。
push_costs_time: 你耗在这上面的时间，比预想的长得多。
took_heroic_inspiration: 你又生出一股劲来。
took_tactical_mind: 你停下来，像筹划一场战役那样把它想了一遍。
chance_heroic_inspiration: 花费英雄激励重掷
chance_tactical_mind: 使用战术思维加骰1d10（成功则消耗一次回气）
opposed_won: 你占了上风。
opposed_lost: 你没能占到上风。
magic_does_it: 有魔法相助，这轻而易举。
idea_quick: 你把前前后后想了一遍，忽然灵光一闪。
idea_slow: 你翻来覆去想了半个钟头，才终于想通。
note_idea_here: "灵感：{idea}"
note_idea_there: "灵感：回到{place}，{idea}"
note_idea_unseen: "灵感：{place}那边能查到些什么"
aside_no_idea: "眼下没有什么要苦想的。你可以{idea}。"

# Waiting
wait: [一刻钟过去了。, 你一边等一边留神，除了时间，什么也没过去。, 你任由时间一分一秒地流走。, 你待在原地，反复思量。,
       时间过得很慢。该来的事，不会自己找上门。, 你又多等了一会儿。, 你换了个姿势，接着等。, 等了又等，毫无用处。]
wait_fight: 你守在原地，严阵以待。
rest_unsafe: 这里可不是能放松警惕的地方。
rest_breather: [你找了块干燥的地方，喘了口气。, 你坐了一会儿，等身上不再发抖。]
rest_short: [你歇了一个小时，包好伤口，吃了点东西。, 你找了个避风的角落，休息了一个小时。, 你给了自己一个小时，一分钟也没多余。, 整整一个小时，你只管养伤。]
rest_long: [你凑合着铺了个铺，倒头睡去。醒来时浑身发僵，精神却好多了。, 你睡了一觉，没敢多睡。]
aside_rest_too_long: "那要花大约{hours}小时，你的时间不够了。真要这么做，就再说一遍。"

# Parley and flight
parley_mindless: 跟这种东西没有道理可讲。
parley_persuade: [你把双手放在明处，好言相劝。, 你尽量说得在情在理，留意着对方的反应。]
parley_deceive: 你豁出命去，编了一通谎话。
parley_threaten: [你心平气和地讲明，再这样下去会是什么下场。, 你挺直身子，让对方自己掂量你的话。]
parley_tame: 你放慢动作，压低声音。
parley_scare: 你尽量张开身子，放声大吼。
parley_over: 现在说什么都晚了。
stands_down_one: "{who}掂量了你一番，让到一旁。"
stands_down_many: ["{who}觉得犯不着为此送命，让开了路。", "{who}凑在一起嘀咕了几句，放低了武器。"]
beast_calms_one: "{who}对你失去了兴趣。"
beast_calms_many: "{who}对你失去了兴趣。"
unmoved_one: "{who}不为所动。"
unmoved_many: ["{who}不为所动。", "{who}已经听得不耐烦了。"]
flee_clean: 你抽身就跑。
flee_caught: 你转身要跑，却慢了一步。
fallen_name: 倒下
fallen_text: 你再也没有力气站起来了。这里往后发生的一切，都与你无关了。

# Answers that cost no turn
aside_inventory: "你带着{things}。"
aside_empty_handed: 你身上什么也没带。
aside_self: "你是{name}，{role}，生命值{hp}/{max_hp}。"
aside_time: "现在是{time}。{goal}"
aside_no_clock: 这个故事不计时间。
aside_where: "这里是{place}。"
aside_exits: "你可以去{places}。"
aside_company: "在场的有：{who}。"
aside_alone: 你没看见这里有人。
aside_clues: 目前掌握的线索：
aside_no_clues: 你还没有任何线索。
aside_goal: "{goal}"
aside_unclear: 再说具体一点：你要对什么做什么？
aside_ideas: "你可以{ideas}。"
aside_recall: "关于{what}，你知道："
aside_recall_nothing: "关于{what}，你目前还一无所知。"
aside_wonder: 你拿不准。能作依据的只有这些：
aside_wonder_nothing: 凭目前的所见所闻，你还无从判断。
recollection: "{text}"
recollection_of: "{subject}：{text}"
aside_odds: "可以试试。需要{skill}检定，你的数值是{rating}。"
aside_just_try: 可以，不用掷骰。
aside_empty: 用你自己的话，说说你要做什么。
aside_refrain: 那就不做。你打算改做什么？
aside_absent: "你在这里没看到{what}。"
aside_unseen: ["你四下找了找，这里没有{what}。", "这里看不到{what}。"]
aside_not_owned: "你伸手去摸，却摸了个空：你没带{what}。"
aside_nothing_here: 这里没有合适的对象。
aside_no_magic: 你比划了一下，觉得自己有点傻。你不会魔法，只能用笨办法。
aside_no_choices: 现在没有带编号的选项。用你自己的话，说说你要做什么。
aside_decide: 先输入编号，做出这个决定：
aside_over: 这个故事已经结束了。
aside_too_long: "超过{what}个字了。请用一两句话说完。"
aside_which_thing: 哪一个？
aside_which_person: 对谁？
aside_which_way: 往哪边？
aside_which_sure: 你是这个意思吗？如果不是，直接说你要做什么。
aside_which_deed: 你想怎么做？

# Commands
aside_undone: "已撤销：{line}"
aside_nothing_to_undo: 没有可以撤销的回合。
aside_unknown_command: "没有{what}这条命令。输入/help查看全部命令。"
aside_resumed: "你回到{place}，故事继续。"
aside_help: |-
  用你自己的话输入行动或对白：看看书桌、问她那封信的事、回旅店。
  提问不花时间：关于……我知道什么？我带着什么？我该做什么？我能爬上去吗？
  问“战斗中我能做什么”可以列出法术和特性。没有头绪时，可以做灵感检定。
  /hint 逐步给出提示。/why 解释上一次裁定，说“不对，我是说……”可以更正。
  /journal、/recap 和 /note 内容 帮你记事。问“医生关于钥匙说过什么”可以查到原话。
  /memories 名字 列出对方记得你的哪些事，可用 /pin、/correct、/forget 修改。
  故事没有交代的事，可以问一个是非题，或者用 /oracle、/inspire。
  /roll 2d6、.ra 潜行、.sc 1/1d6 用来掷骰，辅助模式下 /dice 可以预设点数。/export 导出全队的角色卡。
  /rules 问题 查规则，/lore 问题 查设定，/chronicle 地点 查它的历史，/more 显示其余内容。
  /checkpoint 名称 标记此刻，/restore 名称 回到那里。/branch 回合 从那一回合另开一局。
  /edit 内容 改写上一段叙述。/fix 修补导入的错误。/story 把至今的故事写成网页。
  /handout 展示你找到的文件或图片。
  /retell 换一种说法重述上一回合。/persona、/length、/tone、/level 调整讲述的方式。
  /undo 撤销一回合。/quit 退出；每一回合都已自动保存。
aside_no_other_words: 这是模组的原文，没有语言模型，就没法换一种说法。
aside_preference: "{name}现在是{now}。/{name}可以设为{values}。"
aside_preferred: "{name}已设为{now}。"
aside_preferred_unheard: "{name}已设为{now}，由语言模型讲述时才会生效。"
aside_no_undo: 这局游戏开始时关闭了撤销。落子无悔。
aside_handout_picture: 它附有一张图，输入/handout查看。
aside_handout_opened: "图片已在看图程序中打开，文件位于 {what}"
aside_handout_saved: "找不到看图程序。图片保存在 {what}"
aside_handouts: "你的资料：{names}。输入“/handout 名称”查看。"
aside_no_handouts: 你还没有资料。
aside_exported: "全队的角色卡已保存到 {what}"
aside_saved: "每一回合都会自动保存。这局游戏名为{what}。"
aside_try: "试试：{ideas}"

# Every wording stands with its message.
more: {}
