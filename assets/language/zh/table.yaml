# The words of the start screen and of the screen on which a game is played.
comma: 、
start_play: 开始游戏
start_more: 更多
start_continue: 从上次离开的地方继续。其他进度在“存档”里。
start_keys: ↑↓ 选择 · ←→ 换栏 · Enter 打开 · Ctrl+Q 退出
menu_games: 存档…
menu_games_note: 打开、改名、复制、分支、导出或删除你的存档。
menu_import: 导入模组…
menu_import_note: 把你手上的模组变成一局游戏。也可以直接把文件拖进这个窗口。
menu_forge: 生成模组…
menu_forge_note: 任选主题，生成一个新的模组。
menu_wander: 即兴开团…
menu_wander_note: 给出开端和目标，故事边玩边展开。
menu_echo: 改编真实故事…
menu_echo_note: 把发生过的事改编成模组。人名和细节都会替换，你的原文不会保存。
menu_author: 编辑已导入的模组…
menu_author_note: 作者视图：地图、文本和导出。含剧透。
menu_novels: 小说与角色…
menu_novels_note: 翻阅小说的百科，与书中人物交谈，不会剧透你没读到的章节。
menu_desk: 作者书桌…
menu_desk_note: 查问你自己的世界设定，并为它写作。
menu_voice: 模型与讲述…
menu_voice_note: 选择模型、讲述风格和基调。没有模型也能完整游玩。
menu_settings: 设置…
menu_settings_note: 语言、主题、行动建议等。
menu_quit: 退出
menu_quit_note: 每个回合都已自动保存。
author_which: 哪个模组？

keys: F1 帮助 · F2 角色卡 · F3 地图 · F4 日志 · F5 线索 · ^P 命令 · F10 菜单
keys_wide: F1 帮助 · F2 角色卡 · F3 地图 · F4 日志 · F5 线索 · F6 讲述 · F7 骰子记录 · ^F 查找 · ^T 建议 · ^P 命令 · F10 菜单
page_keys: ↑↓ 滚动 · Esc 返回
fight: 战斗
moves: 招式：
no_clues: 还没有线索。仔细看看周围，再找人问问。
how_to_quit: 按 Ctrl+Q 退出。每个回合都已自动保存。
thinking: 守秘人正在思考…
copied: 已复制。
find: 查找：
find_none: 没有找到
find_keys: ↑ 上一处 · ↓ 下一处 · ^Y 复制本回合 · Esc 完成
map_keys: ↑↓←→ 选择 · Enter 前往 · Tab 未探索 · Z 缩放 · Home 当前位置 · Esc 返回
map_legend: ● 你在这里   ? 未探索   × 不通   拖动或 Shift+方向键平移
map_leads: "通往{places}。"
map_locked: （不通）
map_unexplored: 你还没去过这里。
journal: 日志
journal_keys: ←→ 翻页 · ↑↓ 滚动 · Esc 返回
journal_empty: 这一页还是空的。
handouts: 资料
board_conclusions: 已得出的结论
board_loose: 尚待解释
palette: 命令
palette_prompt: 输入命令、人物、物品或地点
palette_none: 没有匹配的项目。
palette_keys: ↑↓ 选择 · Enter 执行 · Esc 返回
theme: 主题
theme_none: 已设置 NO_COLOR，所以没有配色可选。
themes:
  lamplight: 灯火
  parchment: 羊皮纸（浅色）
  moonlight: 月光
  contrast: 高对比度
  terminal: 终端自己的配色
  nord: Nord
  gruvbox: Gruvbox
  dracula: Dracula
  catppuccin-latte: Catppuccin Latte（浅色）
suggestions_shown: 已显示行动建议。
suggestions_hidden: 已隐藏行动建议。按 Ctrl+T 可以恢复。
tips_shown: 提示已开启，从下一回合开始显示。
tips_hidden: 提示已关闭。输入 /tips 可以恢复。

tip_begin: 用你自己的话写下要做什么。也可以输入编号或点击，采用一条建议。（/tips 关闭提示）
tip_begin_alone: 用你自己的话写下要做什么、说什么，然后按 Enter。
tip_choice: 守秘人在等你选择。输入编号，或点击其中一项。
tip_fight: 战斗开始！▶ 表示轮到谁。点击敌人或招式，或者描述你的行动。
tip_roll: ⚄ 是按角色卡（F2）真实掷出的骰子。失败有代价，但故事会继续。
tip_clue: 你得到了一条线索。按 F5 打开线索板，线索会在那里连成结论。
tip_talk: 像当面说话那样和人交谈：“你是谁？”他们会记得你说过的话。
tip_own_words: 建议只是起点，什么都可以试：听一听、躲起来、闻一闻、砸点东西。
tip_map: 地图会随探索展开。点击地点即可前往，按 F3 查看全图。
tip_ask: 提问不花时间。试试“我身上有什么？”或“我能爬上去吗？”
tip_complete: 输入名字的开头，按 Tab 补全。按 ↑ 找回上一句。
tip_stuck: 卡住的时候，/hint 会给一点提示。按 F4 打开日志。
tip_undo: 每个回合都会保存，随时可以离开。/undo 撤销一个回合。
tip_last: 这是最后一条提示。Ctrl+P 列出所有命令，F1 查看说明。祝你好运。

help: 帮助
help_about: 用你自己的话写下要做什么、说什么。结果不确定时，守秘人会掷骰。每个回合在显示之前就已保存。
help_typing_title: 可以这样输入
help_typing:
  看看床底下: 一个行动，最多可连写三个。
  你最后一次见她是什么时候？: 和在场的人交谈。
  把门堵上: 任何你想得到的事。
  去客栈: 前往地图上的任何地点。
  我能爬上去吗？: 提问不花时间。
  关于……我知道什么？: 查找你已经得知的一切。
  不对，我是说箱子: 纠正守秘人。
help_marks_title: 标记
help_marks:
  ▎: 有人在说话。
  ⚄ ✓ ✗: 一次掷骰及其成败。
  ◆ ★: 收获或变化；结论。
  ▲ ▼ + −: 上一回合角色卡上的变化。
  ● ? ×: 地图上：你、未探索的地点、不通的路。
  ▶ †: 战斗中：轮到谁；敌人。
help_keys_title: 按键与鼠标
help_keys:
  1 2 3: 输入编号再按 Enter，采用建议或选项。
  Tab: 补全名字或命令，或轮流填入建议。
  ↑ ↓: 之前输入过的句子。
  PgUp PgDn: 滚动故事。空行按 Enter 继续往下读。
  Esc: 跳过讲述，或回到最新回合。
  Ctrl+P: 搜索下面的所有命令。
  点击: 建议、地点、敌人、面板，或最下一行的按键。
  拖动: 复制故事里的文字，或平移地图。
group_look: 查阅
group_keeper: 询问守秘人
group_books: 规则书与设定
group_dice: 骰子
group_game: 本局游戏
group_table: 界面

command_help: 帮助
command_sheet: 角色卡
command_map: 地图
command_journal: 日志：任务、人物、地点、笔记
command_clues: 线索板
command_log: 骰子记录
command_find: 在故事中查找
command_copy: 复制眼前的回合
command_first: 跳到故事开头
command_latest: 回到最新回合
command_hint: 要一条提示
command_recap: 前情回顾
command_undo: 撤销上一回合
command_why: 解释上一次裁定
command_note: 写一条笔记…
command_handout: 查看最新的资料
command_memories: 列出你的记忆，加上名字则看对方的
command_oracle: 向神谕问是或否…
command_inspire: 向神谕要一个灵感
command_rules: 查规则…
command_lore: 查世界设定…
command_chronicle: 查看此地的历史
command_more: 继续看上一条答案
command_roll: 掷骰，例如 2d6+1…
command_dice: 在辅助模式下预设骰子
command_checkpoint: 建立存档点
command_checkpoints: 列出存档点
command_restore: 回到某个存档点…
command_branch: 从这里分出一局新游戏
command_retell: 换个说法重述上一回合
command_edit: 编辑某回合的叙述
command_fix: 修正导入的错误
command_story: 导出故事
command_export: 导出队伍的角色卡
command_games: 存档
command_suggestions: 隐藏或显示行动建议
command_tips: 隐藏或显示新手提示
command_theme: 更换主题
command_models: 模型与讲述
command_settings: 设置
command_menu: 回到开始界面
command_quit: 退出
