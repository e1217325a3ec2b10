# Keeping games: the commands, the screens of saved games and of settings, and a first run's installing.
state: "{title}，第 {turn} 回合"
state_over: "{title}，已完结，共 {turn} 回合"
other_adventure: "存档“{name}”是《{title}》的一局，现在接着玩。"
no_games: 还没有存档。
renamed: "存档已改名为“{name}”。"
copied: "副本的名字是“{name}”。"
branched: "“{name}”从第 {turn} 回合接着进行。"
branched_in_play: "分支已存为“{name}”，本局照常进行。你可以在存档列表里找到它。"
imported: "已导入为“{name}”，进行到第 {turn} 回合。"
exported: "存档已导出到 {path}"
story_written: "故事已保存到 {path}"
delete_question: "要删除存档“{name}”和它的备份吗？删除后无法恢复。"
deleted: "已删除“{name}”。"
needs_yes: 这个操作无法撤销，请加上 --yes。
nothing_deleted: 没有删除任何内容。
recovered: "“{name}”已恢复到第 {turn} 回合。损坏的文件保留在 {folder}"
recovered_with_gap: "“{name}”已恢复到第 {turn} 回合。此前有 {missing} 个回合的文字丢失了，但它们的结果还在。损坏的文件保留在 {folder}"
remove_question: "要移除《{title}》和对它所做的修改吗？它的存档和你的原文件都会保留。"
removed: "已移除《{title}》。"

checkpoint_unnamed: "第{turn}回合"
checkpoint_left: "离开于第{turn}回合"
checkpoint_made: "已在第 {turn} 回合设下存档点。想回到这里，请输入：/restore {name}"
checkpoint_made_to_branch: "已在第 {turn} 回合设下存档点。想从这里另开一局，请输入：/branch {name}"
checkpoint_row: "{name}（第 {turn} 回合）"
checkpoint_removed: "已删除存档点“{name}”。"
checkpoints_listed: "输入“/restore 名称”回到存档点，或输入“/branch 名称”从那里另开一局："
checkpoints_none: 本局还没有存档点。输入“/checkpoint 名称”可以设一个。
restored: "你回到了第 {turn} 回合。想返回刚才的地方，请输入：/restore {left}"
edit_help: "输入“/edit {turn}: 文字”，用你的话替换这段叙述。不写文字，则恢复原文。"
edited: "第 {turn} 回合的叙述已换成你写的。发生过的事不变。"
edit_dropped: "第 {turn} 回合已恢复原文。"
edit_title: "第 {turn} 回合的叙述"
edit_about: 你的文字会替换这段叙述，掷骰和发生过的事不变。清空即可恢复原文。
edit_keys: Ctrl+S 保存 · F7 上一回合 · F8 下一回合 · Esc 取消

installing_llama: 正在编译 llama.cpp…
installing_embedder: 正在安装语义模型…
llama_coming: llama.cpp 还在编译，暂时使用朴素叙述。完成后模型会自动加入。
llama_here: llama.cpp 已就绪，模型从下一回合起加入叙述。
llama_missing: "现在使用朴素叙述，原因：{why}。"
embedder_coming: 语义模型还在安装。装好之前，不常见的说法可能理解得不太准。
embedder_here: 语义模型已就绪，现在也能按意思理解你的话了。
embedder_missing: "现在只按字面理解你的话，原因：{why}。"

games_title: 存档
games_keys: ↑↓ 选择 · Enter 操作 · P 继续游戏 · Esc 返回
actions_keys: ↑↓ 选择 · Enter 执行 · Esc 回到列表
ask_keys: Enter 确认 · Esc 取消
cancel: 取消
sure: 确定吗？
damaged_note: 这个存档已损坏。“恢复”会用备份和尚能读出的部分重建它，损坏的文件也会保留。
checkpoints_title: "“{name}”的存档点"
playing: 正在进行
unreadable: 无法读取
working: 处理中…
row_import: 导入存档…
row_import_note: 从 Lanternkeeper 导出的文件导入。它会加入列表，不会覆盖任何存档。
row_adventures: 移除冒险…
row_adventures_note: 把导入或生成的冒险从开始界面移除。它的存档仍然可以继续。
no_adventures: 你还没有导入或生成过冒险。
do_play: 继续游戏
do_rename: 重命名…
do_copy: 复制…
do_branch: 从之前的回合另开一局…
do_checkpoints: 存档点…
do_story: 保存故事…
do_export: 导出为一个文件…
do_recover: 恢复
do_delete: 删除…
ask_name: 给新存档起个名字
ask_new_name: "“{name}”的新名字"
ask_checkpoint: 给存档点起个名字
ask_export: 把存档导出到
ask_export_note: 一个文件，包含冒险和存档点，可以留存，也可以拿到另一台电脑上玩。
ask_story: 把故事保存为
ask_story_note: 以 .html 结尾是网页，以 .md 结尾是 Markdown。
replace_question: "{path} 已经存在。"
replace: 覆盖
delete: 删除
remove: 移除
checkpoint_new: "在第 {turn} 回合新建存档点…"
checkpoint_branch: 从这里另开一局…
checkpoint_forget: 删除这个存档点
branch_title: "从“{name}”的哪个回合另开一局？"
branch_filter: 回合数，或其中的文字
branch_opening: 开场
branch_keys: ↑↓ 选择 · Enter 另开一局 · Esc 返回

settings_title: 设置
settings_keys: ↑↓ 选择 · Enter 更改 · Esc 完成
settings_overruled: 这一项由 settings.toml 或环境变量设定，以那里为准。
setting_language: 语言
setting_language_note: 界面的语言。“自动”跟随冒险的语言。
setting_theme: 主题
setting_theme_note: 界面的配色。设置了 NO_COLOR 时不使用颜色。
setting_suggestions: 行动建议
setting_suggestions_note: 带编号的可选行动。隐藏后可以自己摸索。需要你回答的选项总会显示。
setting_tips: 新手提示
setting_tips_note: 刚开始玩时显示的一行指引。
setting_embeddings: 语义理解
setting_embeddings_note: 除了字面，也按意思理解你的话。约占 500 MB 内存，下次打开游戏时生效。
values: {"true": 开, "false": 关, auto: 自动, en: English, zh: 中文}
reset: 重置所有数据…
reset_note: "删除 Lanternkeeper 保存在 {folder} 的所有存档、冒险和选项"
reset_in_play: 请先离开本局，再从开始界面重置。
reset_title: 重置所有数据
reset_about: 这会删除你的存档（{games} 个）及其备份、冒险（{adventures} 个）、规则书、角色、日志和选项。你自己编写或放进文件夹的文件会保留，例如 settings.toml、叙述风格、设定资料、小说百科和写作台的草稿。
reset_all: 全部删除
reset_keep_models: 全部删除，但保留已下载的模型
reset_models_too: "全部删除，包括模型（{size:.1f} GB）"
reset_confirm: "删除后无法恢复。请输入“{word}”以继续。"
reset_word: 删除
reset_done: 所有数据已重置。
