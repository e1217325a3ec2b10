# How modules are written in Chinese. Each pattern is tried beside the English one of the same name.
default_system: d100
patterns:
  system_d100: 理智|侦查|守秘人|调查员
  heading_start: ^(?:开场|导入)$
  heading_conclusion: 结局|尾声
  heading_rumours: 传闻
  heading_cast: 人物|角色
  heading_background: 背景|简介|前言
  heading_container: 地点|场景
  heading_apparatus: 目录|附录|声明|后记|模组|kp|npc
  place_noun: '[室房楼馆厅堂院店场街巷村洞舍层]\d?$'
  mechanics: 检定|判定|骰
  secret: 其实|实际上|秘密|隐藏|真相
  to_keeper: 如果|若|守秘人|玩家|调查员|kp|pc|pl
  check_after: ^\W?(?:检定|判定)
skill_names: {侦查: spot_hidden, 聆听: listen, 图书馆使用: library_use, 心理学: psychology, 说服: persuade, 话术: fast_talk,
              潜行: stealth, 攀爬: climb, 闪避: dodge, 锁匠: locksmith, 神秘学: occult, 灵感: intelligence, 幸运: luck}
