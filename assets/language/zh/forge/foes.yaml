families:
  wild: {words: 狼 熊 野兽 狼人, d100: 巨獒 | 巨獒 | 利齿}
  deep: {words: 海怪 鲨 螃蟹 触手 水鬼, d100: 水鬼 | 水鬼 | 利爪}
  frost: {words: 雪人 巨人 巨魔, d100: 白猿 | 白猿 | 利爪}
  sand: {words: 蝎 蛇 木乃伊, d100: 食尸胡狼 | 食尸胡狼 | 利齿}
  dead: {words: 亡灵 僵尸 骷髅 吸血鬼 幽灵 闹鬼 死灵 丧尸, d100: 行尸 | 行尸 | 枯手}
  made: {words: 发条 机器人 魔像 机关 傀儡 蒸汽, d100: 机关人 | 机关人 | 铁拳}
  fiend: {words: 恶魔 魔鬼 地狱 克苏鲁 邪神 外星, d100: 无面怪 | 无面怪 | 长臂}
  goblin: {words: 地精 哥布林 兽人 食人魔, d100: 穴居怪 | 穴居怪 | 利爪}
  dragon: {words: 龙 狗头人 火山, d100: 巨蜥 | 巨蜥 | 利齿}
  spider: {words: 蜘蛛 虫 蜂, d100: 肿胀的蜘蛛 | 肿胀的蜘蛛 | 毒牙}
names: {
  mastiff: 獒犬, wolf: 狼, black bear: 黑熊, dire wolf: 恐狼, giant boar: 巨野猪, werewolf: 狼人, owlbear: 枭熊,
  shambling mound: 蔓生怪, treant: 树人, giant crab: 巨蟹, constrictor snake: 蟒蛇, sahuagin warrior: 鲨华鱼人,
  giant toad: 巨蟾, merrow: 鲛怪, chuul: 甲伏怪, water elemental: 水元素, hydra: 多头蛇, aboleth: 底栖魔鱼,
  ice mephit: 冰魔蝠, polar bear: 白熊, winter wolf: 冬狼, troll: 巨魔, frost giant: 霜巨人, remorhaz: 炽心冰虫,
  venomous snake: 毒蛇, giant lizard: 巨蜥, dust mephit: 尘魔蝠, giant hyena: 巨鬣狗, ankheg: 掘地虫, giant scorpion: 巨蝎,
  mummy: 木乃伊, earth elemental: 土元素, purple worm: 紫虫, giant rat: 巨鼠, skeleton: 骷髅, zombie: 僵尸, shadow: 幽影,
  ghoul: 食尸鬼, ghast: 妖鬼, wight: 尸妖, ghost: 幽灵, vampire spawn: 吸血鬼衍体, wraith: 缚灵, vampire: 吸血鬼,
  animated flying sword: 飞剑, animated armor: 活化盔甲, gargoyle: 石像鬼, flesh golem: 血肉魔像, shield guardian: 盾卫,
  stone golem: 石魔像, iron golem: 铁魔像, stirge: 蚊蝠, dretch: 怯魔, darkmantle: 暗幕怪, imp: 小魔鬼,
  gibbering mouther: 呓语怪, hell hound: 地狱犬, barbed devil: 棘刺魔, vrock: 鹫魔, hezrou: 蟾魔, horned devil: 角魔,
  goblin minion: 地精喽啰, goblin warrior: 地精武士, hobgoblin warrior: 大地精, bugbear warrior: 熊地精, ogre: 食人魔,
  hobgoblin captain: 大地精队长, ettin: 双头巨人, oni: 恶鬼, kobold warrior: 狗头人, white dragon wyrmling: 白龙雏龙,
  red dragon wyrmling: 红龙雏龙, wyvern: 飞龙, young green dragon: 青年绿龙, young red dragon: 青年红龙,
  adult red dragon: 成年红龙, giant wolf spider: 巨狼蛛, giant wasp: 巨蜂, giant spider: 巨蜘蛛, ettercap: 蛛人,
  phase spider: 相位蜘蛛, drider: 蛛化精灵}
weapons: {gang: 短棍, villain: 匕首, friend: 木棒}
counts: [一个$one, 两个$many, 三个$many, 四个$many, 五个$many, 六个$many, 七个$many]
omens:
  wild: 近来$town四周总有东西在嚎，而且越嚎越近。
  deep: 近来总有东西从水里上来，并不是个个都回去。
  frost: 近来$town周围出现了脚印，大得不像话。
  sand: 近来，会蜇人的和早已入土的，都有人见着在外头走。
  dead: 而且，$town的死人近来躺得不安分，没人敢独自出门。
  made: 近来有人看见，$town的机器在自己出门办事。
  fiend: 近来$town一带出现了一些不属于这个世界的东西。
  goblin: 夜里地下有鼓声，灯影边上常露出尖尖的小脸。
  dragon: 有个长鳞的东西搬到了$town附近，它的远亲们胆子也大了。
  spider: 而且到处是网和巢，到处有太多条腿在沙沙地爬。
