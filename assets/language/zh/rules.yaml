# The twin of en/rules.yaml.

# The hero's blows
you_first: [你更快一步。, 你抢到了一瞬先机。, 你先动了。, 先手是你的。]
they_first: [你慢了半拍。, 你来不及摆好架势。, 你还没准备好，战斗就开始了。, 你被打了个措手不及。]
surprise: [你趁对方还没察觉就出了手。, 你攻其不备。, 谁也没料到你会出现。, 等对方看见你，已经晚了。]
attack_no_foe: 这里没有谁在跟你动手。真要挑事，就说清楚冲谁去。
attack_nothing: [你摆开架势，却没有可打的对手。, 你四下寻找目标，什么也没找到。, 你倒是准备好了，可这里没有敌人。]
you_close: [你逼上前去。, 你疾步冲上。, 你几步抢到近前。, 你欺身而上。, 你冲到了够得着的地方。]
you_fall_back: [你往后退去。, 你抽身退开。]
strike_again: [你再次出手。, 你紧跟着又是一击。, 你还来得及再攻一次。, 你步步紧逼。, 你不给对方喘息的机会。]
strike_other_hand: [你的另一只手已经动了。, 你见缝插针，又补了一下。, 你的副手跟着递了出去。]
missile: 随手抓来的东西
hit:
  - "你用{weapon}击中{who}，造成{damage}点伤害。"
  - "你虚晃一招，打中{who}，造成{damage}点伤害。"
  - "你的{weapon}结结实实地落下，{who}受到{damage}点伤害。"
  - "你瞅准空当，击中{who}，造成{damage}点伤害。"
  - "这一击正中{who}，造成{damage}点伤害。"
  - "你突破了{who}的防守，造成{damage}点伤害。"
  - "你时机拿捏得正好，{who}受到{damage}点伤害。"
shot:
  - "你射中了{who}，造成{damage}点伤害。"
  - "你用{weapon}命中{who}，造成{damage}点伤害。"
  - "你略一瞄准，命中{who}，造成{damage}点伤害。"
  - "你的准头不差，{who}受到{damage}点伤害。"
critical: ["你抓住绝佳的破绽，打得{who}踉跄后退：{damage}点伤害。", "你使出全力，重创{who}，造成{damage}点伤害。"]
no_damage: "你正中{who}，却毫无效果。"
fells: ["你用{weapon}放倒了{who}。", "干净利落的一击，{who}应声倒地。", "{who}迎面撞上你的{weapon}，再也没有起来。", "这一击了结了{who}。"]
shot_fells: ["你射倒了{who}。", "你瞄得很准，{who}应声而倒。"]
miss: ["你朝{who}挥去，落了空。", "{Who}一拧身，躲了过去。", "你攻向{who}，却只擦了个边。", "只差一指，你没能打中{who}。", "{Who}一矮身，你收势不住，抢出一步。", "你出手太早，没打中{who}。"]
shot_misses: ["你射偏了，没有命中{who}。", "你出手的一瞬，{who}动了。", "你出手太急，没射中{who}。", "这一发从{who}身边掠过，不知飞去了哪里。"]
dodged: "{Who}早有防备，闪身躲过。"
grazes: "即便如此，仍擦出{damage}点伤害。"
helpless: [你什么也做不了，只能熬着。, 战斗还在继续，你却插不上手。, 你现在动弹不得。, 眼下已由不得你。, 你只能听天由命。]
fight_over: [战斗结束了。, 你放下架势，大口喘气。, 四周忽然静了下来。, 再没有谁动手了。, 喧嚣停了，你听得见自己的呼吸。]
aside_first_fight: 攻击或其他任何动作都会结束你的回合。问“战斗中我能做什么”可以列出全部选择。
round: "第{round}轮"
left_action: 动作
left_bonus: 附赠动作
left_move: 移动

# Anyone else's
other_melee_hit:
  - "{Who}用{weapon}击中{whom}，造成{damage}点伤害。"
  - "{Who}突破了{whom}的防守，造成{damage}点伤害。"
  - "{Who}打中{whom}，造成{damage}点伤害。"
  - "{Who}瞅准空当，给了{whom}一下，造成{damage}点伤害。"
  - "{Who}朝{whom}压过来，一击造成{damage}点伤害。"
  - "{Who}出手太快，{whom}躲闪不及，受到{damage}点伤害。"
  - "{Who}虚晃一下，击中{whom}，造成{damage}点伤害。"
other_melee_miss:
  - "{Who}攻向{whom}，落了空。"
  - "{Who}紧逼{whom}，却找不到破绽。"
  - "{Who}扑向{whom}，慢了一线。"
  - "{Who}差一点就打中{whom}。"
  - "{Who}用力过猛，没碰到{whom}。"
  - "{Who}绕着{whom}转了半圈，猛地一扑，扑了个空。"
  - "{Who}估错了距离，没够着{whom}。"
other_charge_hit: ["{Who}冲向{whom}，用{weapon}造成{damage}点伤害。", "{Who}逼近{whom}，一击造成{damage}点伤害。", "{Who}猛冲过来，击中{whom}，造成{damage}点伤害。"]
other_charge_miss: ["{Who}冲向{whom}，扑了个空。", "{Who}逼近{whom}，却打偏了。", "{Who}冲得太猛，与{whom}擦身而过。"]
other_shot_hit: ["{Who}用{weapon}命中{whom}，造成{damage}点伤害。", "{Who}射中{whom}，造成{damage}点伤害。", "{Who}略一瞄准，命中{whom}，造成{damage}点伤害。"]
other_shot_miss: ["{Who}朝{whom}射击，没有命中。", "{Who}射偏了，没伤到{whom}。", "{Who}仓促出手，没射中{whom}。", "{Who}这一发贴着{whom}飞了过去。"]
other_parting_hit: "{Who}趁机击中{whom}，造成{damage}点伤害。"
other_parting_miss: "{Who}趁机攻向{whom}，没有打中。"
other_again_hit: ["下一击命中，造成{damage}点伤害。", "紧接着又是一下，造成{damage}点伤害。", "再一击，{damage}点伤害。"]
other_again_miss: [下一击落了空。, 又一击打偏了。, 再一击没有命中。]
other_critical: ["{Who}抓住绝佳的破绽，重创{whom}，造成{damage}点伤害。", "{Who}给了{whom}可怕的一击：{damage}点伤害。"]
other_no_damage: "{Who}击中{whom}，却毫无效果。"
other_fells: ["{Who}打倒了{whom}。", "{Who}用{weapon}放倒了{whom}。", "{Who}再补一击，{whom}倒了下去。"]
falls: ["{Who}倒下了。", "{Who}栽倒在地。"]
cleaves: 这一击余势未尽，扫向下一个敌人。
you_see_opening: "{Who}转过身去，你的机会来了。"
counters: ["{Who}架住攻击，反手还击{whom}。", "{Who}早有准备，让{whom}吃了苦头。"]
rushes: ["{Who}朝{whom}冲去。", "{Who}快步逼向{whom}。"]
is_stuck: "{Who}够不着{whom}。"
dashes: "{Who}拔腿飞奔。"
disengages: "{Who}一边招架，一边脱身。"
slips_back: "{Who}闪身退到了够不着的地方。"
hangs_back: "{Who}没有插手。"
driven_back: ["{Who}被逼退了。", "{Who}连退几步。"]
gets_up: ["{Who}站了起来。", "{Who}一骨碌爬起来。"]
recovers: "{Who}趁这工夫爬起身来。"
cowers: ["{Who}吓得缩成一团。", "{Who}哆嗦着往后退。", "{Who}满心只想逃走。"]
hesitates: "{Who}迟疑了。"
hides: "{Who}没了踪影。"
hides_badly: "{Who}在众目睽睽之下找地方躲。"
seeks: "{Who}四处寻找{whom}，一无所获。"
finds: "{Who}发现了{whom}。"
tries_grapple: "{Who}伸手去抓{whom}。"
tries_shove: "{Who}想把{whom}撞倒。"
tries_disarm: "{Who}去夺{whom}的武器。"
keeps_footing: "{Who}没让对方得逞。"
breaks_free: "{Who}猛地挣脱出来。"
struggles: "{Who}拼命挣扎，却脱不了身。"
yields: ["{Who}撑不住了，认了输。", "{Who}败下阵来，连声求饶。"]
bolts: ["{Who}抽身而去，转眼不见了。", "{Who}吃够了苦头，掉头就跑。"]

# Powers
casts: ["{Who}施放了{power}。", "{Who}又快又稳地施放了{power}。", "{Who}施放{power}，空气为之一紧。", "{who}低喝一声，施放了{power}。", "{who}深吸一口气，施放了{power}。", "{Who}手腕一翻，施放了{power}。"]
casts_ritual: "{Who}花了十分钟，以仪式施放{power}。"
sustains: "{Who}再次把{power}引向敌人。"
uses: ["{Who}使用了{power}。", "{Who}使出{power}。"]
unleashes: ["{Who}使出了{power}。", "{Who}发动了{power}。"]
feature_second_wind: "{Who}咬紧牙关，缓过一口气来。"
feature_action_surge: "{Who}爆发出超乎极限的力量。"
feature_rage: "{Who}任由怒火涌遍全身。"
feature_reckless_attack: ["{Who}不再理会防守。", "{Who}豁出去了。"]
feature_steady_aim: "{Who}站定不动，凝神瞄准。"
feature_wild_shape: "{Who}伏下身去，化作一头野兽。"
feature_lay_on_hands: "{Who}把手按在伤处，施行圣疗。"
feature_flurry_of_blows: "{Who}拳脚如疾风般连连击出。"
power_hurts: ["{Who}受到{damage}点{type}伤害。", "这一下命中{who}，造成{damage}点{type}伤害。", "{Who}身子一晃，受到{damage}点{type}伤害。", "{Who}避无可避，受到{damage}点{type}伤害。"]
power_lingers: "{Who}又受到{damage}点{type}伤害。"
power_half: ["{Who}避开了要害，受到{damage}点{type}伤害。", "{Who}急忙一闪，仍受到{damage}点{type}伤害。"]
power_fells: ["{Who}就此倒下。", "{Who}挨了个正着，倒了下去。", "这一下了结了{who}。"]
power_misses: ["这一下打偏了，没碰到{who}。", "只差一掌宽，没能命中{who}。", "这一下从{who}头顶掠了过去。"]
power_resisted: ["{Who}扛了过去。", "{Who}毫发无损。", "这没能奈何{who}。"]
unaffected: "这对{who}毫无效果。"
is_immune: "{type}伤害对{who}不起作用。"
is_resistant: "{Who}扛下了大半{type}伤害。"
is_vulnerable: "{type}伤害正是{who}的克星。"
regains: ["{Who}恢复了{points}点生命值。", "{Who}的生命值回复了{points}点。"]
regenerates: "{who}的伤口正在愈合。"
endures: "{Who}本该倒下，却依然站着。"
blinks: "{Who}一眨眼就到了别处。"
countered: "咒语在{who}嘴边消散了。"
loses_concentration: "{Who}的专注被打断，{spell}中止了。"
spell_senses: 你的感官舒展开来，这地方在你眼中清晰了几分。
spell_helps: 法术生效了，你看出该怎么利用它。
spell_idle: 法术生效了，只是在这里派不上用场。
react_being_hit: "{who}就要击中你了：攻击检定{total}，你的护甲等级{armour}。"
react_being_hurt: 你可以让对方为此付出代价。
react_casting: "{who}开始施法。"
react_cast: "施放{power}"
react_decline: 先留着
react_never: 先留着，本场战斗不再询问
react_declined: 你放过了这个时机。
reverts: "{Who}变回了原形。"
log_feature: "{who}：{what}"
log_helps: "{who}从旁协助"
log_free_cast: "{who}：{power}，不消耗法术位"
log_immune: "{who}：免疫{type}，{before} → {after}"
log_resistant: "{who}：{type}抗性，{before} → {after}"
log_vulnerable: "{who}：{type}易伤，{before} → {after}"
log_extreme: "{who}：极难成功，伤害取 {formula} 的最大值 = {damage}"

# Conditions. Each phrase under `states` must also read well after 不再.
condition_begins: ["{Who}{state}。", "{Who}顿时{state}。", "这一来，{who}{state}。"]
condition_begins_prone: ["{Who}被掀翻在地。", "{Who}摔了个四脚朝天。"]
condition_ends: "{Who}不再{state}。"
log_condition_begins: "{who}：{what}开始"
log_condition_ends: "{who}：{what}结束"
states: {
  blinded: 目不能视, charmed: 神魂颠倒, deafened: 耳不能闻, frightened: 心惊胆战, grappled: 被死死抓住, incapacitated: 无力行动,
  invisible: 隐去身形, paralyzed: 浑身麻痹, petrified: 僵如石像, poisoned: 受毒素折磨, prone: 倒在地上,
  restrained: 被缠住手脚, stunned: 头晕目眩, unconscious: 不省人事, cover: 躲在掩体后面, dodging: 全力防守,
  turned: 被神威吓得发抖, disarmed: 两手空空, aiming: 凝神瞄准, major_wound: 身负重伤,
  critical_state: 命悬一线, blessed: 受到祝福, lit: 周身放光, mage_armor: 披着无形的护甲,
  shield_of_faith: 受到神力庇护, hasted: 快如闪电, flying: 浮在空中, vanished: 隐去身形, blurred: 身影模糊,
  guided: 受到神明指引, asleep: 呼呼大睡, drowsy: 昏昏欲睡, beguiled: 满脸友善, calmed: 心平气和, ensnared: 被荆棘缠住,
  entranced: 如痴如醉, halted: 僵在原地, hexed: 厄咒缠身, hunters_mark: 带着猎人的印记, ill_fated: 霉运缠身, cursed: 诅咒缠身,
  laughing: 狂笑不止, outlined: 被微光勾出轮廓, panicked: 惊恐万状, retching: 连连干呕, seared: 浑身冒火,
  silenced: 发不出声音, slowed: 行动迟缓, enfeebled: 虚弱无力, inspired_1d6: 斗志昂扬, inspired_1d8: 斗志昂扬}

# Falling, and defeat
status_conscious: ["{Who}醒了过来。", "{Who}睁开了眼睛。"]
status_unconscious: "{Who}倒在地上，失去了知觉。"
status_dying: ["{Who}倒在地上，生命垂危。", "{Who}倒下了，已是奄奄一息。"]
status_stable: "{Who}脱离了危险，但仍昏迷不醒。"
status_spared: "{Who}只剩下最后一口气。"
status_dead: "{Who}死了。"
clings: "{Who}还吊着一口气（成功{made}次，失败{failed}次）。"
slips: "{Who}的气息更弱了（成功{made}次，失败{failed}次）。"
holds_on: "{Who}还有呼吸。"
comes_round: "过了一阵，{who}醒转过来。"
tends: ["{Who}替{whom}处理伤口。", "{Who}给{whom}包扎了一番。"]
tends_self: "{Who}给自己处理伤口。"
treats: "{Who}像个大夫那样为{whom}诊治。"
treats_self: "{Who}给自己治伤。"
tending_fails: 没起什么作用。
rescued: 一个小时后，你在别处醒来。有人把你拖了出来，包好了伤口，没等你道谢就走了。
rescues: "一个小时后，你在别处醒来。是{who}先醒了，把你拖了出来。"
robbed: "一个小时后你醒了，发现自己被扔回了来处。钱袋已经落到{who}手里。"
captured: "一个小时后你醒了，双手被绑，成了{who}的俘虏。"
captive_slip: 设法挣开绳子
captive_plead: 凭口才脱身
captive_ransom: 拿一半的钱赎身
slips_bonds: 绳结松了。你自由了，而且没人察觉。
ransomed: 钱被点了两遍。你被押到外面放了。
let_go: 对方听完你的话，割断绳子，叫你别再回来。
freed_late: 又过了一个小时，磨掉一层皮，你才挣脱绳子悄悄溜走。
loot_back: 你拿回了自己的东西。

# d100 fights
threatens_melee: ["{who}用{weapon}朝你攻来。你怎么应对？", "{who}的{weapon}狠狠袭来。你怎么办？"]
threatens_shot: "{who}用{weapon}对准了你。"
defend_dodge: "闪避（闪避{dodge}，平手算你赢）"
defend_fight_back: "反击（斗殴{fighting}，胜过对方则由你造成伤害）"
defend_dive: "扑向掩体（闪避{dodge}，会失去下一回合）"
defend_stand: 站着不动
note_defence_dodge: 本场战斗你都会闪避，除非你说“反击”
note_defence_fight_back: 本场战斗你都会反击，除非你说“闪避”
note_defence_dive: 下次遭到射击时，你会扑向掩体
note_defence_stand: 本场战斗你都会站着不动，除非你说“扑向掩体”
nearly_hits: 这一下眼看要落空，但只差一点。
dives: "{Who}扑向掩体。"
reloads: ["{Who}装上子弹。", "{Who}匆忙装弹。", "{Who}摸索着装弹，仿佛过了好久。"]
jams: "{Who}扣下扳机，{weapon}却卡壳了。"
jam_stays: "{Who}没能排除卡壳。"

# Sanity
shaken: [过了好一阵，你的手才不再发抖。, 往后一闭眼，你还会看见这一幕。, 你心里有什么东西塌下去一块，再没弹回来。, 你宁愿自己从来不知道这件事。]
steady: [你稳住了心神。, 你深吸一口气，没有乱了方寸。, 你的神经撑住了。, 很可怕，但你还受得住。]
mind_shuts: 万幸，你的头脑拒绝理解刚才看到的东西。
note_temporary: "临时性疯狂，持续{hours}小时：再损失理智就会再次发作"
note_indefinite: 不定性疯狂：在一切结束之前，再损失理智就会再次发作
note_scar: "从此落下：{scar}"
bout_blank: 你完全不记得自己是怎么到这里的。记忆慢慢回来，顺序却是乱的。
bout_sense: 你的眼前像灯一样灭了，又从边缘一点点亮起来。
bout_violence: 你听见有人在咆哮，在乱砸东西。那个人是你。
bout_paranoia: 他们全是一伙的。有那么一阵，这再明显不过了。
bout_mistaken: 离你最近的那张脸，是你爱过的人。你喊出了那个名字。
bout_faint: 地面一歪，你昏了过去。
bout_flight: 你的两条腿自顾自地跑了起来，直到撞上一堵墙。
bout_outburst: 你笑了起来，笑声渐渐变了调，怎么也停不下来。
bout_phobia: 有什么东西钻进了你心里，就此住下了。
bout_mania: 你发现做一件事能让自己好受些。于是你又做了一遍。
bout_blank_hours: 等你回过神来，已经过去了很久，其间的事你一点也想不起来。
bout_robbed: 很久以后你才清醒过来，身上少了点东西。也许丢在来的路上了。
bout_beaten: 很久以后你才清醒过来，浑身青紫，却不知道是谁干的。
bout_wreckage: 很久以后你才清醒过来，四周一片狼藉，手上扎满木刺。
bout_belief: 很久以后你才清醒过来，跪在地上，小时候学的祷词已经念哑了嗓子。
bout_seeking: 很久以后你才清醒过来，嘴里还喊着一个远在天边的人。
bout_shut_in: 很久以后你才清醒过来，蜷在能找到的最小的角落里，死死抵着出口。
bout_wandering: 很久以后你才清醒过来，浑身湿透，两脚生疼，好不容易才找回原路。
scars_phobia: [黑暗恐惧症, 深水恐惧症, 对紧闭的门的恐惧, 镜子恐惧症, 对被人注视的恐惧, 寂静恐惧症]
scars_mania: [计数癖, 洗手癖, 反复查锁的毛病, 事事都要记下的毛病, 不停哼歌的毛病, 非点着灯不可的毛病]

# Growth
note_level: "升到{level}级！生命值上限提高到{max_hp}"
note_features: "新特性：{features}"
aside_level_choice: "{title}：输入编号选择，或者继续游戏，默认选第一项。"
level_option: "{label}：{note}"
level_more: 看看其他选项
note_chosen: 已记入角色卡
note_defaults: 推荐的选项已记入角色卡
note_improved: "{skill}成长：{before} → {after}"

# Companions
aside_sidekick: "出发前只要你开口，{role}{name}愿意与你同行。"
with_you: "与你同行的是{name}，{role}。{about}"
note_joins: "{who}加入了队伍"
note_leaves: "{who}离开了队伍"
note_died: "{who}再也不能同行了"
party_full: "你最多只能带三名同伴，{who}只好留下。"
order_attack: ["{who}点点头，盯上了那个目标。", "“那个是吧，明白。”{who}说。"]
order_guard: "{who}站到你身侧，盯着每一个想靠近你的敌人。"
order_heal: "{who}会优先救治伤者。"
order_hold: "{who}不会参与战斗。"
order_thrifty: "除了治疗，{who}不会动用需要休息才能恢复的能力。"
order_request: "{who}点点头，准备好了{what}。"
aside_companion_can: "{who}不会这个，不过会用{moves}。"
order_free: "“交给我吧。”{who}说。"
advises: ["“要我说，你该{idea}。”{who}说。", "{who}想了想：“你可以{idea}。”"]
cannot_help: "“这个我眼下也没办法。”{who}说。"
aside_companion: "{about}{who}的生命值是{hp}/{max_hp}。"

# Shops
priced: "{name}（{price}）"
wares: "{who}出售：{wares}。你有{purse}。"
not_stocked: "{who}这里没有{what}。"
buys: ["你数出{price}交给{who}。", "{who}收下了你的{price}。"]
sells: "{who}把{what}翻看了一遍，付给你{price}。"
not_wanted: "{who}不肯收{what}。"
aside_too_dear: "一共要{price}，你只有{purse}。"

# What the rules don't allow
aside_no_action: 你本回合的动作已经用掉了。
aside_no_bonus: 你本回合的附赠动作已经用掉了。
aside_no_move: 你本回合不能再移动了。
aside_no_long: "{what}耗时太久，战斗中来不及。"
aside_no_slot: "你没有能施放{what}的法术位了。长休后可以恢复。"
aside_no_such_slot: "你没有{level}环法术位了。"
aside_one_slot: 一回合只能消耗一个法术位。
aside_no_second_spell: 动作如潮不能用来再施一个法术。
aside_nothing_to_mend: "{what}在这里无用武之地。"
aside_no_spells_now: 你现在的状态无法施法。
aside_is_reaction: "{what}要用反应，时机到了会问你。"
aside_used_up: "{what}已经用完了，休息后才能恢复。"
aside_in_force: "{what}已经生效了。"
aside_for_fights: 那是战斗中才用得上的。
aside_not_in_a_fight: 战斗中可不行。
aside_has_moved: 你本回合移动过，无法稳定瞄准。
aside_heavy_armour: 穿着重甲无法狂暴。
aside_no_companion: "{what}只能用在同伴身上，而你没有同伴。"
aside_slots_full: 你没有可以借此恢复的法术位。
aside_held_fast: 你被牢牢制住了，得先挣脱。
aside_not_held: 没有什么东西抓着你。
aside_cornered: 已经退无可退了。你可以逃跑。
aside_too_close: 敌人近在咫尺，做不到。
aside_already_close: "你已经在{who}跟前了。"
aside_too_big: "{who}太大了，这招行不通。"
aside_no_target: 这里没有你下得了手的目标。
aside_no_gun: 你没有枪。
aside_nobody_hurt: 没有需要治疗的伤。
aside_cannot_tend: 时间太紧，你手头也没有用得上的东西。
aside_cannot_hear: 你的同伴现在听不见你说话。
aside_rest_undone: 所以后面的事你也没做。
aside_fight_first: 战斗还没结束，你走不开。可以逼近、后退或者逃跑。
aside_fallen: "{what}已经说不了话，身上也没有你用得着的东西。"
aside_foe: "{who}：生命值{hp}/{max_hp}{states}。"
aside_no_foes: 这里没有谁与你为敌。
aside_vitals: "{figures}。"
aside_you_can: 可以。
aside_unknown_spell: 你没有准备这个法术。
aside_moves: "你可以使用{moves}。"
aside_moves_spent: "休息后才能再用：{moves}。"
aside_actions_5e: 战斗中你还可以攻击、擒抱、推撞、回避、疾走、撤离、躲藏、找掩体、逼近、后退、交涉或逃跑。
aside_actions_d100: 战斗中你可以攻击、擒抱、绊倒、缴械、瞄准、连开两三枪、装弹、找掩体、逼近、后退、急救、交涉或逃跑。

# Dice commands
aside_bad_dice: "没有掷骰：{why}。"
fault_formula: "“{what}”不是2d6+1这样的骰子表达式"
# In place of the English faults of engine/notation.py.
fault_notation: 表达式应写成2d6+1或4d6kh3这样，至多100颗骰子、1000面，保留的骰子不能多于掷出的
fault_repeats: "重复次数须在1到{most}之间"
fault_skill: "“{what}”不是技能名。试试“.ra 潜行”"
fault_own_sanity: 理智检定总是用你自己的理智值，只需写出损失，如“.sc 0/1d4”
fault_no_loss: 请写出理智损失，如“.sc 1/1d6”
fault_no_sanity: 这套规则没有理智值
fault_not_assist: 这局游戏是冒险者模式，骰子的点数不能更改
fault_preset: "“{what}”不是d{sides}的点数，或者预设超过了{most}个。试试 /dice 17、/dice d6 3 4、/dice foe 2 或 /dice clear"
preset: "d{sides} = {face}"
preset_others: "他人的 d{sides} = {face}"
aside_presets: "接下来的骰子依次是：{presets}。"
aside_no_presets: 没有预设的骰子。
