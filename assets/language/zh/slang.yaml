# A rulebook's term, and a pattern for what players say instead.
生命值: 血量|血条|掉血|回血|加血|hp
护甲等级: 甲值|ac
重击: 暴击
借机攻击: 机会攻击|借机
理智: san值?|掉san
孤注一掷: 重骰|重投
检定: 判定
难度等级: dc
经验值: 经验|xp
兼职: 多职业
盟友: 队友
