# /fix, with which the player mends a bad import in mid-game.
aside_fix_help: |-
  /fix 用来修正导入时出的错，只对本局有效。它不占回合，也不会透露你没读到过的内容。
  /fix 出口 地点：从这里开一条路，通往你去过或读到过的地点。
  /fix 出口（不写地点）：卡住时，开一条路通往书中的下一个地点。
  /fix 移除 名称：去掉不该出现在这里的物品、人物、生物或出口。
  /fix 恢复 名称：把移除的东西放回原处。
aside_fix_exit: "已修正：这里和{place}之间现在有路了。"
aside_fix_no_place: "你没有去过或读到过叫“{what}”的地点。只输入 /fix 出口，可以开一条往前走的路。"
aside_fix_no_onward: 已经没有你到不了的地点了。
aside_fix_which: "你指的可能是{names}。请写出全名。"
aside_fix_not_here: "眼前没有“{what}”可以移除。"
aside_fix_walled: "已修正：通往{place}的路没有了。输入 /fix 出口 {place} 可以重新打开。"
aside_fix_removed: "已移除：{what}。如果故事后来用得上，请输入 /fix 恢复 {what}。"
aside_fix_not_removed: "你没有移除过“{what}”。"
aside_fix_restored: "已放回：{what}。"
