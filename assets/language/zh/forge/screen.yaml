# The twin of en/forge/screen.yaml.
forge_menu: 生成模组
wander_menu: 即兴开团
theme: 主题
theme_hint: 海盗、闹鬼的图书馆、发条蜜蜂，也可以留空
premise: 开端
premise_hint: 哥哥的船回来了，他却不在船上
goal: 目标
goal_hint: 找到哥哥
system: 规则
systems: {5e: 第五版, d100: d100}
language: 语言
languages: {en: English, zh: 中文}
length: 长度
lengths: {short: 短篇, medium: 中篇, long: 长篇}
structure: 结构
structure_any: 随机
party: 队伍人数
level: 等级
seed: 随机种子
seed_hint: 任意
lore: 设定文件夹
lore_hint: 无
prose: 文字
proses: {tables: 由表格生成（立即完成）, model: 由模型撰写（较慢）}
language_any: 跟随我输入的文字
keys: Enter 或 Ctrl+S 开始 · Tab 下一项 · Esc 返回
stop_keys: 按 Esc 停止。
save_taken: "已经有名为{save!r}的存档了。用 `lanternkeeper play --save {save}` 继续，或者换个名字。"
working: 正在生成…
writing: "模型正在写第{done}个场景，共{total}个。"
not_a_number: "{field}必须是整数，不能是{text!r}。"
forged: "《{title}》（{system}，{scenes}个场景，种子 {seed}）\n{blurb}\n开始游戏：lanternkeeper play {id}"
no_prose: "模型无法使用，文字由表格生成：{fault}。"
some_prose: "{total}个场景中，有{kept}个采用了模型写的文字。"
prose_stopped: "模型停止了：{fault}。"
wrong_language: 它不会写这种语言
bad_party: "队伍人数须在1到{most}之间，不能是{given}。"
bad_level: "等级须在1到{most}之间，不能是{given}。"
long_theme: "主题有{given}个字，最多只能有{most}个。"
long_goal: "目标有{given}个字，最多只能有{most}个。"
no_premise: 请写下开端和目标，各一行。
no_lore: "找不到设定文件夹 {folder}。"
no_typed_pages: "{folder} 里没有任何页面在开头注明 type 为 {types} 之一。"
