# The twin of en/heroes.yaml.
steps:
  class: [职业, 遇到麻烦时，你靠什么本事。]
  species: [种族]
  lineage: [血系]
  background: [背景, 你从前是做什么的。它提供技能、一项专长和属性提升。]
  feat: [额外专长, 人类起始时多一项专长。]
  method: [属性的生成方式]
  scores: [属性值, 给每项属性分配一个数字。下一步，背景还会提升其中几项。]
  bought_scores: [属性值, 提升到14和15时，每点要花两点。]
  background_increases: [背景属性提升, 一项加2、另一项加1，或者三项各加1。]
  increases: [升级属性提升, 任何属性都不能超过20。]
  divine_order: [圣职]
  primal_order: [原初职能]
  fighting_style: [战斗风格]
  land: [结社的地形, 对应的法术始终是准备好的。]
  invocations: [魔能祈唤]
  keen_senses: [敏锐感官, 精灵熟练其中一项。]
  skills: [职业技能, 已经熟练的不再列出。]
  more_skills: [更多技能]
  primal_knowledge: [原初学识, 再选一项野蛮人技能。]
  expertise: [专精, 这些技能的熟练加值翻倍。]
  cleric_cantrips: [专长给予的牧师戏法]
  cleric_spell: [专长给予的牧师法术, &free 每天可以施放一次，不消耗法术位。]
  druid_cantrips: [专长给予的德鲁伊戏法]
  druid_spell: [专长给予的德鲁伊法术, *free]
  wizard_cantrips: [专长给予的法师戏法]
  wizard_spell: [专长给予的法师法术, *free]
  cantrips: [戏法, 可以随意施放的小法术。]
  spells: [法术, 每次施放消耗一个法术位。已经会的不再列出。]
  equipment: [装备]
  purchases: [采购, 背景另给50金币。没花完的归你。]
  masteries: [武器精通, 每项精通让你用一种武器时多一个绝招。]
  name: [姓名]
  occupation: [职业]
  characteristics: [属性, 给每项属性分配一个数字。]
  bought_characteristics: [属性, 把点数分配给八项属性。]
  age: [年龄, 年长则教育更高，但40岁起体能和外貌会下降。不满20岁运气更好，身体却还没长成。]
  age_losses: [岁月的代价, 分配要扣除的点数。]
  weapon: [武器]
  tools: [随身物品, 你还带着一支手电筒。]
  occupation_points: [本职技能, 数值就是成功的百分比。]
  interest_points: [兴趣技能, 这些点数可以加给任何技能。]
single_steps:
  increases: 将一项属性提升1点
  fighting_style: 选择战斗风格
  land: 选择结社的地形
  invocations: 学习一项魔能祈唤
  more_skills: 学习一项技能
  primal_knowledge: 学习一项技能
  expertise: 专精一项技能
  cantrips: 学习一个戏法
  spells: 学习一个法术
  masteries: 精通一种武器

fault: "{step}：{fault}"
fault_system: "没有名为“{system}”的规则。请使用5e或d100。"
fault_level: "角色等级须在1到{most}之间，不能是{level}。"
fault_step: "这个角色没有“{step}”这一步。"
fault_not_open: "没有名为“{step}”的待选项。"
fault_unknown: "“{answer}”不在选项之中。"
fault_count: "请选{count}项，现在选了{given}项。"
fault_repeated: "{option}最多只能选{most}次。"
fault_range: "{option}须在{least}到{most}之间。"
fault_assign: "这些数字各用一次：{values}。"
fault_over: "超出了{amount}。"
fault_under: "还有{amount}点没有分配。"
fault_text: "请输入1到{most}个字。"

role: "{species}{calling}"
fists: 拳头
gold: "{count:,}金币"
silver: "{count}银币"
copper: "{count}铜币"
single: "{name}"
several: "{name}×{count}"
rise: "{old} → {new}"
background_note: "提升{abilities}。技能：{skills}。{feat}：{note}"
skill_note: "使用{ability}。"
spell_note: "{level}环。{about}"
improvised: 按即兴行动处理
weapon_note: "{damage}{properties}。"
light_note: "轻甲：护甲等级{armour}，加敏捷调整值。"
medium_note: "中甲：护甲等级{armour}，加敏捷调整值（至多2）。"
heavy_note: "重甲：护甲等级{armour}。"
shield_note: "护甲等级+{armour}，但不能使用双手武器。"
arm_note: "伤害{damage}。{text}"
occupation_note: "{skills}。技能点取决于{ability}；信用评级{least}至{most}。"

# The screen
screen_step: "创建角色 · 第{number}/{total}步 · {title}"
screen_review: 创建角色 · 你的角色卡
screen_chosen: "已选 {given}/{count}"
screen_placed: "已分配 {given}/{count} 点"
screen_left: "剩余：{left}"
screen_recommended: 推荐
button_back: Esc 上一步
button_leave: Esc 取消
button_next: Enter 下一步
button_begin: Enter 开始
button_finish: Ctrl+F 按推荐完成
keys_one: ↑↓ 选择 · Tab 滚动角色卡
keys_several: ↑↓ 移动 · 空格 勾选 · Del 清空 · R 推荐
keys_assign: ↑↓ 移动 · ←→ 与较低或较高的数字对调 · R 推荐
keys_points: ↑↓ 移动 · ←→ 增减 · Del 清空 · R 推荐
keys_steps: "↑↓ 移动 · ←→ 增减{step} · - + 增减1 · Del 清空 · R 推荐"
keys_text: 输入姓名，或者就用这个
keys_review: ↑↓ 滚动

# The sheet
sections: {
  vitals: 概况, scores: 属性, saves: 豁免, skills: 技能, attacks: 攻击, pools: 资源,
  features: 特性, spells: 法术, conditions: 状态, scars: 心理创伤, coins: 钱币, inventory: 随身物品}
standing: "{level}级，经验值 {xp:,}/{next:,}"
standing_top: "{level}级，经验值 {xp:,}"
left: "{left}/{limit}"
health_extra: "{left}/{limit} +{extra}"
slots: "{level}环法术位"
exhaustion: "力竭{level}级"
range: "{feet}尺"
to_hit: "命中{bonus:+}"
resists: "{type}抗性"
cantrips: 戏法
spell_level: "{level}环"
free_casts: "{name}（每天免费{count}次）"
at_will: "{name}（随意施放）"
idle: （在本游戏中没有效果）

given_names: {
  dragonborn: 罗甘·烬鳞, dwarf: 达格娜·铁脉, elf: 艾琳·远枝, gnome: 维克·滚铜, goliath: 萨尔卡·灰冢, halfling: 梅里特·善丘,
  human: 芮恩·卡洛威, orc: 乌什卡·赤手, tiefling: 卡利克斯·莫罗, investigator: 亚历克斯·惠特洛克}
about:
  barbarian: 你来自苦寒之地，身上还带着那里的几分脾气。
  bard: 多数场合你都有一首歌，其余的场合，你有故事。
  cleric: 你蒙受了召唤，至今还没有谁告诉你可以歇了。
  druid: 你听得懂草木的话，而它们近来很不安。
  fighter: 站到最后，就是你吃饭的本事。
  monk: 你身无长物，也从来用不着武器。
  paladin: 你立过誓，并且打算配得上它。
  ranger: 路走到头的地方，就是你的家。
  rogue: 你总会留意什么东西上了锁，然后好奇为什么。
  sorcerer: 你从没学过魔法。它是自己找上门的。
  warlock: 你做了一笔交易，到目前为止，对方还算守约。
  wizard: 你相信，只要有一个小时的清静，没有什么是弄不懂的。
  reporter: 你总会问第二个问题，就是别人盼着你忘掉的那个。
  private_detective: 你按天收费，专查别人藏着的事。
  police_officer: 你巡了多年的街，知道什么叫安静得过了头。
  doctor: 你签过一些连自己也不太信的死亡证明。
  nurse: 你守过许多漫长的夜，听过夜里才会说的话。
  professor: 你把一门学问钻到了底，而它比你想的更深。
  antiques_dealer: 你看得出一件东西值多少，有时还看得出它去过哪里。
  parish_priest: 人们把心事告诉你，你就得替他们背着。
  lawyer: 你会读那些小字条款，也记得是谁要求加上的。
  mechanic: 凡是能拆开的东西，你都信得过。
  burglar: 你知道一栋真正没人的房子是什么动静。
  war_veteran: 你活着回来了，这不在你的计划之内。
  sailor: 你在海上见过一些事，上了岸就不再提。
  actor: 一个晚上之内，你可以是任何人。

# Those that names.yaml lacks, or that mean something else there.
names: {
  barbarian: 野蛮人, bard: 吟游诗人, cleric: 牧师, druid: 德鲁伊, fighter: 战士, monk: 武僧, paladin: 圣武士, ranger: 游侠, rogue: 游荡者,
  sorcerer: 术士, warlock: 魔契师, wizard: 法师, dragonborn: 龙裔, dwarf: 矮人, elf: 精灵, gnome: 侏儒, goliath: 歌利亚, halfling: 半身人,
  human: 人类, orc: 兽人, tiefling: 提夫林, black_dragon: 黑龙, blue_dragon: 蓝龙, brass_dragon: 黄铜龙, bronze_dragon: 青铜龙,
  copper_dragon: 赤铜龙, gold_dragon: 金龙, green_dragon: 绿龙, red_dragon: 红龙, silver_dragon: 银龙, white_dragon: 白龙,
  high_elf: 高等精灵, wood_elf: 木精灵, drow: 卓尔, forest_gnome: 森林侏儒, rock_gnome: 岩石侏儒, infernal: 炼狱, abyssal: 深渊, chthonic: 幽冥,
  acolyte: 侍僧, criminal: 罪犯, sage: 智者, soldier: 士兵, reporter: 记者, private_detective: 私家侦探, police_officer: 警察, doctor: 医生,
  nurse: 护士, professor: 教授, antiques_dealer: 古董商, parish_priest: 教区牧师, lawyer: 律师, mechanic: 机械师, burglar: 窃贼,
  war_veteran: 退伍军人, sailor: 水手, actor: 演员, standard_array: 标准数组, four_dice: 掷骰, point_buy: 购点, quick_array: 快速数组,
  rolled_in_order: 掷骰, shared_points: 购点, class_kit: 职业套装, heavy_kit: 重装, light_kit: 轻装, gold_only: 领金币自己买, no_weapon: 不带,
  heavy: 重型, light: 轻型, two_handed: 双手, reach: 触及, loading: 装填, ammunition: 弹药, thrown: 投掷, finesse: 灵巧, versatile: 多用,
  cleave: 横扫, graze: 擦掠, nick: 迅击, push: 推离, sap: 削弱, slow: 缓速, topple: 失衡, vex: 侵扰}

notes:
  fighter: 能穿重甲，会用任何武器。耐打，最容易上手。
  rogue: 擅长潜行、开锁和多种技能，每回合有一次致命的出手。
  cleric: 披甲的医者，祷言也能灼伤敌人。
  wizard: 身体孱弱，可选的法术最多。
  barbarian: 狂暴让你下手更重，也更能扛。
  bard: 能说会道，多才多艺，魔法可以助友扰敌。
  druid: 自然魔法、治疗，还能化身野兽。
  monk: 不穿护甲，身手迅捷，每回合连出数招。
  paladin: 披甲的骑士，能以触碰疗伤，以圣光斩敌。
  ranger: 弓手兼追踪者，略通魔法。
  sorcerer: 身体孱弱，法术不多，却能随心变化。
  warlock: 魔能爆随意施放，少量法术短休即可恢复。
  dragonborn: 能喷吐一种元素，并对它有抗性。有黑暗视觉。
  dwarf: 生命值更高，抗毒。有黑暗视觉。
  elf: 感官敏锐，略通魔法，不易被魅惑。有黑暗视觉。
  gnome: 个子小，心智不易受魔法影响。有黑暗视觉。
  goliath: 高大迅捷，能硬扛一击。
  halfling: 个子小，胆子大，运气好。
  human: 多一项技能、一项专长，每天可以重掷一次。
  orc: 每天一次，受到致命一击也不倒下。有黑暗视觉。
  tiefling: 有邪魔的魔法和一种抗性。有黑暗视觉。
  black_dragon: 强酸。
  blue_dragon: 闪电。
  brass_dragon: 火焰。
  bronze_dragon: 闪电。
  copper_dragon: 强酸。
  gold_dragon: 火焰。
  green_dragon: 毒素。
  red_dragon: 火焰。
  silver_dragon: 寒冷。
  white_dragon: 寒冷。
  high_elf: 魔法伎俩，以后还有侦测魔法和迷踪步。
  wood_elf: 速度更快。德鲁伊伎俩，以后还有大步奔行和行动无踪。
  drow: 舞光术，以后还有妖火和黑暗术。
  forest_gnome: 次级幻象和动物交谈。
  rock_gnome: 修复术和魔法伎俩。
  infernal: 火焰抗性。火焰箭，以后还有炼狱叱喝和黑暗术。
  abyssal: 毒素抗性。毒气喷溅，以后还有致病射线和人类定身术。
  chthonic: 暗蚀抗性。颤栗之触，以后还有虚假生命和衰弱射线。
  standard_array: 15、14、13、12、10、8，随意分配。
  four_dice: 掷六次4d6，各取最高的三颗。返回上一步不会重掷。
  point_buy: 用27点购买8到15的属性值。
  quick_array: 80、70、60、60、50、50、50、40，随意分配。
  rolled_in_order: 逐项替你掷出属性。返回上一步不会重掷。
  shared_points: 把460点分配给八项属性。
  strength: 举重、硬闯，以及出手的力道。
  dexterity: 速度、潜行、准头和闪避。
  constitution: 生命值和耐力。
  intelligence: 推理和记忆。
  wisdom: 留意周遭，保持冷静。
  charisma: 赢得人心。
  size: 生命值，以及出手的分量。
  appearance: 给人的第一印象。
  power: 意志力，也是理智的初始值。
  education: 你的学识，决定本职技能点。
  no_weapon: 你靠脑子，或者拳头。
  cleave: 横扫：命中后顺势砍向第二个敌人。
  graze: 擦掠：即使失手也能造成少量伤害。
  nick: 迅击：第二把轻型武器攻击时不占附赠动作。
  push: 推离：命中时把敌人击退。
  sap: 削弱：命中后敌人的下一次攻击有劣势。
  slow: 缓速：命中时使敌人减速。
  topple: 失衡：命中时可能把敌人击倒。
  vex: 侵扰：命中后你对它的下一次攻击有优势。
  alert: 战斗开始时反应更快。
  skilled: 多三项技能。
  savage_attacker: 每回合一次，武器伤害掷两次取高。
  magic_initiate: 两个戏法，和一个每天免费一次的法术。
  magic_initiate_cleric: 两个牧师戏法和一个法术。
  magic_initiate_druid: 两个德鲁伊戏法和一个法术。
  magic_initiate_wizard: 两个法师戏法和一个法术。
  protector: 能用重甲和军用武器。
  thaumaturge: 多一个戏法，更擅长奥秘和宗教。
  magician: 多一个戏法，更擅长奥秘和自然。
  warden: 能用中甲和军用武器。
  archery: 远程武器命中+2。
  defense: 着甲时护甲等级+1。
  great_weapon_fighting: 双手持武器时，每颗伤害骰至少算3。
  two_weapon_fighting: 副手武器造成全额伤害。
  arid_land: 火焰箭、燃烧之手、朦胧术，以后还有火球术。
  polar_land: 冷冻射线、云雾术、人类定身术，以后还有雪雨暴。
  temperate_land: 电爪、睡眠术、迷踪步，以后还有闪电束。
  tropical_land: 酸液飞溅、致病射线、蛛网术，以后还有臭云术。
  agonizing_blast: 魔能爆的伤害加上魅力调整值。
  armor_of_shadows: 随意施放法师护甲。
  devils_sight: 在任何黑暗中都能视物。
  eldritch_mind: 受伤很少打断你的专注。
  fiendish_vigor: 随意施放虚假生命。
  repelling_blast: 魔能爆能击退敌人。
  noisy_armour: 你的护甲妨碍潜行。
  darkvision: 在黑暗中也能视物。
  breath_weapon: 向数个敌人喷吐你的元素。
  dwarven_resilience: 很少中毒。
  dwarven_toughness: 每级多1点生命值。
  fey_ancestry: 不易被魅惑。
  gnomish_cunning: 心智类豁免有优势。
  stones_endurance: 把一次伤害减去1d12加体质调整值。
  brave: 不易恐慌。
  halfling_luck: d20掷出1时重掷。
  resourceful: 每次长休后可以重掷一次。
  adrenaline_rush: 迅速疾走，并获得临时生命值。
  relentless_endurance: 每天一次，受到致命一击后保留1点生命值。
  rage: 伤害更高，受到的武器伤害减半。
  unarmored_defense: 不穿甲时，护甲等级多加一项属性。
  weapon_mastery: 每种精通的武器都有一个绝招。
  danger_sense: 敏捷豁免有优势。
  reckless_attack: 更容易命中，也更容易被命中。
  frenzy: 狂暴且鲁莽时造成额外伤害。
  extra_attack: 一个动作攻击两次。
  second_wind: 用附赠动作恢复1d10加等级的生命值。
  action_surge: 一回合内多一个动作。
  tactical_mind: 消耗一次回气，给失败的检定加1d10。
  improved_critical: 掷出19也算重击。
  remarkable_athlete: 先攻和运动检定有优势。
  scholar: 专精一门学问。
  expertise: 所选技能的熟练加值翻倍。
  sneak_attack: 有优势或有盟友在旁时，每回合一次额外伤害。
  cunning_action: 用附赠动作疾走、撤离或躲藏。
  steady_aim: 站定不动，换取一次攻击的优势。
  cunning_strike: 用偷袭骰换一个花招。
  uncanny_dodge: 用反应把一次伤害减半。
  channel_divinity: 神圣能力的力量来源。
  divine_spark: 治疗盟友，或伤害敌人。
  turn_undead: 吓退亡灵。
  disciple_of_life: 你的治疗法术效果更好。
  preserve_life: 把治疗分给重伤的人。
  sear_undead: 驱散的同时灼烧亡灵。
  sacred_weapon: 武器的攻击检定加上魅力调整值。
  lay_on_hands: 以触碰治疗，从治疗池中扣除。
  bardic_inspiration: 给盟友一颗可以加在检定上的骰子。
  jack_of_all_trades: 其余技能都加上一半熟练加值。
  cutting_words: 用你的激励骰削减敌人的检定。
  font_of_inspiration: 短休即可恢复诗人激励。
  wild_shape: 化身为野兽。
  lands_aid: 荆棘刺伤敌人，同时治疗一名盟友。
  martial_arts: 拳脚更强，还能用附赠动作再打一下。
  monks_focus: 用于连击、闪避和疾走的功力。
  uncanny_metabolism: 每天一次，开战时恢复功力和生命值。
  deflect_attacks: 拨开一次攻击的部分伤害。
  open_hand_technique: 疾风连击可以击倒敌人。
  stunning_strike: 命中时可能震慑敌人。
  favored_enemy: 可以免费施放猎人印记。
  colossus_slayer: 每回合一次，对受伤的敌人多造成1d8伤害。
  innate_sorcery: 一分钟内法术更强。
  font_of_magic: 术法点与法术位可以互换。
  quickened_spell: 花2点术法点，用附赠动作施法。
  draconic_resilience: 生命值更高，鳞片可作护甲。
  pact_magic: 短休即可恢复法术位。
  magical_cunning: 每天一次，恢复一半法术位。
  dark_ones_blessing: 敌人倒下时获得临时生命值。
  arcane_recovery: 每天一次，短休恢复部分法术位。
  ritual_adept: 以仪式施法，不消耗法术位。
  potent_cantrip: 戏法失手也造成一半伤害。

# The ready-made heroes and sidekicks, by their English names. `texts` describe their own things.
ready_made:
  Bryn Halloway: {name: 布琳·哈洛威, about: 你一直给商队当护卫，直到最后一支也付不出钱。你从没把哪件差事只干一半。,
    texts: {longsword: 样式朴素，保养得很好，靠近护手处有个缺口。, shield: 商队的徽色差不多掉光了。}}
  Pip Underbough: {name: 皮普·矮枝, about: 你从没遇到过不喜欢的锁；卖不掉的东西，你总会放回去。}
  Maren Stonewell: {name: 玛伦·石井, about: 你埋葬过太多人，所以对于让其余的人活下去，你很有主见。}
  Ilvane Thessaly: {name: 伊尔凡·瑟萨利, about: 你走出图书馆，是为了核实一条脚注。那是十一年前的事了。}
  Korga Tallpeak: {name: 寇嘉·高峰, about: 你不轻易动怒，见识过原因的人，都小心地让你保持这样。}
  Jory Larkspur: {name: 乔里·飞燕草, about: 比这更体面的地方也把你赶出来过，其中多数后来又请你回去。}
  Fenna Mossgrave: {name: 芬娜·苔冢, about: 你知道天要怎么变，也知道乌鸦在说什么，两样都很少是好消息。}
  Dashak Orun: {name: 达沙克·奥伦, about: 同一个院子你扫了九年，才有人告诉你，这就是功课。}
  Osric Vell: {name: 奥斯里克·维尔, about: 你发誓给每个敌人留一条退路，而你强大得留得起。,
    texts: {warhammer: 誓言刻在锤柄上，正好被你的手盖住。, shield: 原本是白色的。}}
  Tamsin Reed: {name: 塔姆辛·芦苇, about: 去哪里你都认得小路；对付哨兵，你宁可绕过去，也不愿打过去。,
    texts: {longbow: 紫杉木的，和你一样高。, shortsword: 来不及开弓时才用。}}
  Sarrax Emberline: {name: 萨拉克斯·烬裔, about: 小时候，你身边的东西总会着火。如今你学会了挑哪一样。}
  Vesper Crane: {name: 薇丝珀·克兰, about: 签字之前你把契约从头读到了尾，而且自认为找到了漏洞。}
  Hedda Brightwater: {name: 赫达·明水, about: 她一边治伤一边数落人，却从没耽误过一处伤口。}
  Garrick Thorne: {name: 加里克·索恩, about: 他话很少，饭量很大，刀往哪里落，他就往哪里站。}
  Nessa Quickfoot: {name: 妮莎·捷足, about: 每进一间屋子她都先数出口，而且通常已经试过两个。}
  Frances Ashby: {name: 弗朗西丝·阿什比, role: 报社记者, about: 你跑了九年死因调查的新闻，事先串通好的说法，你一听就知道。,
    texts: {notebook: 已经写了半本，用的是别人看不懂的速记。}}
  Owen Tregarth: {name: 欧文·特雷加思, role: 退休警长, about: 在码头区干了二十二年，你落下一个坏膝盖、一点退休金，还有见门就想推一推的习惯。,
    texts: {lantern: 警局配发的，你一直没顾上交回去。, walking_stick: 黑刺李木的。主要是为了膝盖。}}
  Leela Nair: {name: 莉拉·奈尔, role: 医院药剂师, about: 你整天都在化验瓶子里究竟装着什么，早就不信标签了。,
    texts: {electric_torch: 笔形的，本是用来照喉咙的。, pocket_knife: 两片刀刃，都很干净。}}
  Jack Marlin: {name: 杰克·马林, role: 私家侦探, about: 你专找那些宁愿不被找到的人，为此后悔的只有两次。,
    texts: {revolver: 你擦它的次数比开它的次数多。}}
  Edith Pargeter: {name: 伊迪丝·帕吉特, role: 巡诊护士, about: 她在大战中开过救护车，从那以后，什么事在她看来都不算紧急。}
  Sam Okafor: {name: 山姆·奥卡福, role: 码头工人, about: 他靠打拳挣过钱，直到被母亲发现。如今和人走路，他仍总是走在靠马路的一侧。}
  Miriam Voss: {name: 米丽娅姆·沃斯, role: 古籍书商, about: 那些不肯卖的书她都读过，也正因为这样，她在钱柜下面放着一把手枪。}
