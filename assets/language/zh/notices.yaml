# The twin of en/notices.yaml.
wrong_language: "模型 {name} 不会用这个模组的语言讲述（{code}）。"
plain_from_now: "{fault}游戏将不用模型继续进行。"
judged_without: "{fault}判定将不再借助它。"
failed_once: "模型 {name} 出错了：{fault}。下一回合会再试。"
failed_often: "模型 {name} 出错了：{fault}。{turns}回合后会再试。"
saved_as: "游戏已保存为 {save!r}，用 --save 可以继续"
name_and_role: "{name}，{role}"
persona: "{title}。{about}"
own_names: {
  auto: 自动, short: 简短, medium: 适中, long: 详尽, grim: 阴郁, even: 平和, light: 轻快, plain: 朴素, anchored: 点缀,
  free: 自由, adventure: 豪迈冒险, dread: 阴森渐进, dry: 冷峻干练, High adventure: 豪迈冒险, Creeping dread: 阴森渐进,
  Dry and commanding: 冷峻干练,
  "Bright, quick and large as life.": 明快，利落，有声有色。,
  Quiet and exact. Ordinary things are a little wrong.: 安静而精确，寻常的东西都有点不对劲。,
  "Few words, no fuss, and an eyebrow raised.": 话不多，不动声色，偶尔挑一下眉毛。,
  "Whole paragraphs in many languages, for a machine with a GPU.": 能写整段文字，适合有显卡的电脑。,
  "Whole paragraphs in many languages, on a recent laptop.": 能写整段文字，较新的笔记本即可运行。,
  The smallest that writes whole paragraphs.: 能写整段文字的最小模型。,
  "A sentence of atmosphere a turn, quick on two cores.": 每回合添一句气氛描写，双核也很快。,
  Downloading: 下载中, Converting: 转换中, Quantising: 量化中, "Waiting for llama.cpp, to convert": 等待转换,
  mystery: 谜案, heist: 窃取, dungeon: 地城, siege: 围城, escort: 护送, hunt: 狩猎, rescue: 营救, haunting: 闹鬼, ritual: 仪式,
  intrigue: 权谋, plague: 瘟疫, escape: 逃亡, trial: 审判, race: 竞逐}
