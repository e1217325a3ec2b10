call_check: "（主持人要求检定：{skill}）"
call_damage: "（对{who}造成 {amount} 点伤害）"
call_heal: "（为{who}恢复 {amount} 点生命）"
call_xp: "（奖励 {xp} 点经验）"
call_level: （奖励升一级）
call_initiative: （主持人要求决定先攻）
call_attack: （发动攻击）
call_round: （打完一整轮）
call_short_rest: （短休）
call_long_rest: （长休）
call_harmed: "{Who}受到 {damage} 点伤害。"
call_fault_nobody: "其中没有叫“{what}”的：{known}。"
call_fault_several: "“{what}”不止一个，请用 id 指明：{known}。"
call_fault_decide: "还有一个选择没有做。请先输入它的编号：{options}"
call_fault_skill: "这套规则没有“{what}”这项技能。可用的有：{known}。"
call_fault_no_dc: 这套规则不用 DC，请给出难度。
call_fault_dead: "对{who}来说已经太迟了。"
call_fault_amount: "“{what}”不是有效的数值。请给出一个数，或最多 {most} 颗骰子的算式，如 2d6+1。"
call_fault_no_levels: 这套规则没有经验值和等级，技能在冒险结束时成长。
call_fault_top_level: 主角已经是最高等级。
call_fault_fighting: 战斗正在进行。
call_fault_no_foes: 视野内没有敌人。
call_fault_no_fight: 现在没有战斗。
call_fault_weapon: "主角没有叫“{what}”的武器，现有的是：{known}。"
