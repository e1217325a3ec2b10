# Talking to the characters of novels and cards, and the wiki browser.
who: "你正在与{name}{aliases}交谈：{when}。"
also_called: "（又称{names}）"
when: "《{book}》第 {number} 章末，共 {last} 章（{title}）"
when_dying: "《{book}》第 {number} 章，临终之前，共 {last} 章（{title}）"
caption: "第 {number} 章末，共 {last} 章 · {book}"
caption_dying: "临终之前，第 {number} 章，共 {last} 章 · {book}"
when_card: "来自角色卡（世界书 {entries} 条），没有固定的时间"
help: "/who 查看对方是谁、身在何时；/memory 查看对方记得你什么；/forget 让对方忘记你；/quit 离开。"
remembers: "对方记得：\n{told}"
remembers_nothing: "你还没告诉对方任何事。"
forgotten: "{name}已经忘记了你。"
speaker: "{name}："
source: "（第 {chapters} 章）"
ask_when: "你在何时见到{name}？请输入你读到的章数（{first} 至 {last}）。"
ask_when_dead: "{name}死于第 {last} 章。你在何时与其相见？请输入章数（{first} 至 {last}）。"
ask_again: "请输入 {first} 至 {last} 之间的数字。"
say_when: "请用 {how} 说明你在何时见到{name}。"
met_earlier: "{name}没有活过第 {chapter} 章，所以你们在那一章相见。"
knows_nothing: "{name}到此还没有登场，对故事一无所知。"
no_chapter: "《{title}》只有第 1 至 {last} 章，没有第 {chapter} 章。"
nobody: "《{title}》里没有叫“{name}”的人物。"
nobody_yet: "到第 {chapter} 章为止，《{title}》里没有叫“{name}”的人物。"
did_you_mean: "你是指{names}吗？"
some_are: "书中有：{names}。"
comma: 、
left: "你告别了{name}。"
which_one: "“{name}”可能指不止一个人物：{names}。"
no_voice: "{error}。对话将只用人物自己的话继续。"
no_answerer: "问答模型出错，只能按字词回想：{error}。"
model_failed: "模型出错：{error}"
wrong_language: "模型 {model} 不会这个人物的语言"
no_card: "没有叫“{name}”的角色卡。可用 `lanternkeeper cards list` 查看。"
no_cards: "还没有角色卡。可用 `lanternkeeper cards import FILE` 导入。"
card_imported: "已导入{name}（世界书 {entries} 条）。可把这个名字交给 `lanternkeeper cards talk` 或 `lanternkeeper play --sidekick`。"
card_listed: "{name}（世界书 {entries} 条）"
card_replaced: "这张卡取代了原有的{name}。"
card_removed: "已移除{name}。"

# The screens
menu: 小说与人物
invite: 小说或角色卡里的人物……
invite_note: 已导入的小说或角色卡里的任何人物都可以与你同行。
shelf_keys: ↑↓ 选择 · Enter 打开 · 可拖入文件 · Esc 返回
shelf_keys_novel: ↑↓ 选择 · Enter 打开 · F4 添加续集 · Esc 返回
shelf_keys_card: ↑↓ 选择 · Enter 打开 · F8 移除 · Esc 返回
add_sequel: "为《{title}》添加续集"
remove_card: "移除角色卡{name}？原文件不受影响。"
remove: 移除
bookmarked: "小说，已读到第 {number} 章"
unopened: 小说
card_note: "角色卡（世界书 {entries} 条）"
add_novel: 导入小说
add_novel_note: 把 .txt 或 .epub 变成百科，也能用 Obsidian 打开
add_card: 导入角色卡
add_card_note: SillyTavern 的 .png 或 .json，连同世界书
add_vault: 打开放在别处的百科
add_vault_note: 选其中任意一页，例如 index.md
importing: 正在读取……
importing_keys: Esc 停止（再次导入会从这里继续）
chapter: "第 {number} 章"
whole_book: 全书
chapter_keys: ↑↓ 或输入章数 · Enter 选定 · Esc 返回
read_upto: "已读到第 {number} 章，共 {last} 章"
upto_title: 你读到哪里了？
upto_about: "之后各章的内容都不会在这里显示。完整的百科可用 Obsidian 打开，位于 {path}"
when_title: "你在何时见到{name}？"
when_about: "{name}只知道到这一章末为止、自己经历过的事。"
when_about_dead: "{name}死于第 {last} 章。你可以更早相见，或在那一章见最后一面。"
cast_hint: 想见谁？输入名字可筛选
dies: "死于第 {number} 章"
nobody_found: 到此还没有这个人
cast_keys: ↑↓ 选择 · Enter 相见 · F2 百科 · F3 读到第几章 · Esc 返回
recollecting: 正在回想……
talk_keys: Enter 说话 · 1–3 或 Tab 选建议 · /who · /memory · /help · Esc 离开
talk_keys_novel: Enter 说话 · 1–3 选建议 · /who · /help · F2 百科 · Esc 离开
wiki_hint: 输入即可搜索
next_chapter: 下一章：
wiki_keys: Enter 打开 · Tab 链接 · PgDn 翻页 · F2 后退 · F3 读到第几章 · Esc 离开
links: 链接
backlinks: 反向链接
found: 正文中
searching: 正在搜索……
nothing_found: 到此还没有
since: "{kind}，始见于第 {number} 章"
kind_character: 人物
kind_location: 地点
kind_item: 物品
kind_event: 事件
kinds_character: 人物
kinds_location: 地点
kinds_item: 物品
kinds_event: 事件
kinds_chapter: 章节
fact_birth: "生：{value}"
fact_death: "卒：{value}"
fact_era: "时代：{value}"
fact_start: "始：{value}"
fact_end: "终：{value}"
