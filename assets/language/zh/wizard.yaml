# The twin of en/wizard.yaml. The prompts of the refining pass stay in English.
wizard_title: 导入模组
step_file: 文件
step_import: 导入
step_play: 开始
file_about: 把模组文件拖进这个窗口，或者在下面查找。
file_kinds: "支持 {kinds}，以及本游戏的模组文件。"
import_about: 这里显示的内容都不会剧透。
stages:
  pages: "正在读取第{done}页，共{total}页"
  scans: "正在识别扫描页：第{done}页，共{total}页"
  layout: 正在理清分栏
  pictures: 正在查看图片
  headings: 正在寻找标题
  scenes: 正在寻找地点
  exits: 正在连接各个地点
  checked: 正在验证能否通关
  saving: 正在放上书架
  loading: 正在启动模型
  refining: "正在修订场景：已完成{done}/{total}"
  other: 正在梳理剧情
parts_about: "这本书里有{count}个模组。你要玩哪一个？"
part_pages: "第{first}-{last}页"
parts_question: "输入编号、页码范围（如 3-12），或者“全部”："
parts_all: 全部
parts_unanswered: 没有选择任何部分。请用 --pages 指定页码，或用 --yes 导入整本书。
several_adventures: "这本书里似乎有{count}个模组，分别在第{ranges}页，现已合为一个导入。想单独玩其中一个，请选择页码（--pages）。"
kept_copy: "被替换的模组文件曾被手动修改过，已另存为 {path}。"
pages_title: 导入哪些页？
pages_about: 从文件的第一页数起，不管页面上印的页码。留空则导入全部。
pages_field: 页码，如 3-12
system_title: 使用哪套规则？
system: "{system} 规则"
languages: {en: 英文, zh: 中文}
places: "{count}个地点"
can_be_won: 已经验证，可以通关。
cannot_be_won: 目前无法通关。`lanternkeeper verify` 会说明原因。
nothing_kept: 书架上没有添加任何东西。
imported: "《{title}》（{system}）：{scenes}个场景。"
how_to_play: "开始游戏：lanternkeeper play {id}"
edits_skipped: "你的{count}项修改中，有{skipped}项不适用于这次导入。它们仍然保留，可以在作者视图中查看。"
offer_play: 开始游戏
offer_play_note: ""
offer_refine: 用模型修订
offer_refine_note: "待读场景{count}个 · {model}"
offer_author: 作者视图…
offer_author_note: 修改地图和文字（会剧透）
offer_pages: 选择页码…
offer_pages_note: 只导入文件的一部分
offer_system: 选择规则…
offer_system_note: 如果猜错了
offer_whole: 整本书
offer_whole_note: 作为一个模组
offer_file: 换一个文件
offer_file_note: ""
offer_later: 以后再玩
offer_later_note: 它会出现在开始界面
key_confirm: 确认
key_complete: 补全
key_back: 返回
key_cancel: 取消
filter: 输入文字以筛选
author_which: 哪个模组？
spoilers_title: 前方剧透
spoilers_about: 作者视图会显示所有地点、暗门和敌人，以及只给守秘人看的文字。如果你打算玩这个模组，看了就没有悬念了。
spoilers_no: 保留悬念
spoilers_yes: 全部显示

# The author's view.
key_rename: 改名
key_merge: 合并
key_split: 拆分
key_drop: 删除
key_exits: 出口
key_text: 文字
key_start: 起点
key_goal: 目标
key_undo: 撤销
key_history: 历史
key_export: 导出
key_done: 完成
key_switch: 切换
graph_title: 场景（● 起点）
page_title: "第{page}页"
page_keys: ← → 翻页
notes_title: 守秘人文本
author_count: "已修改{count}处"
author_hint: ↑↓ 选择场景 · Tab 切换窗格 · 绿色文字会在抵达时读给玩家
author_skipped: 有些修改不适用于这次导入，按 H 查看。
checking: 正在检查…
fact_shown: 显示为
fact_exits: 出口
fact_here: 此处有
fact_arrival: 抵达时
hidden: "{name}（隐藏）"
way_secret: 隐秘
way_shut: 不通
way_guessed: 推测
way_hazard: 危险
rename_title: "重命名{name}"
rename_name: 守秘人看到的名称
rename_shown: 玩家看到的名称（如果原名会剧透）
merge_title: "把哪个场景并入{name}？"
split_title: "拆分{name}"
split_about: 新场景从哪一句开始？
split_name: 新场景的名称
exits_title: "{name}的出口"
exit_add: + 添加通路…
exit_add_secret: + 添加密道…
exit_to: "从{name}通往哪里？"
exit_hide: 在这一侧隐藏，搜索后才能发现
exit_show: 改为一眼可见
exit_state: 标记为模组写明的
exit_guess: 标记为推测的
exit_remove: 双向删除
text_title: "{name}的文字给谁看"
text_about: 给玩家的句子会在抵达时读出。
side_player: 玩　家
side_keeper: 守秘人
goal_title: 目标
goal_about: "怎样才算获胜？以下选项来自{name}。"
goal_unchanged: 保持不变，只改目标的措辞
goal_visited: "到达{name}"
goal_beaten: "战胜{name}"
goal_met: "见到{name}"
goal_has: "拿到{name}"
goal_text: 玩家看到的目标
history_title: 修改记录（从新到旧）
history_about: 选择一项即可撤销。
entry_skipped: "已保留，但未生效。{reason}"
entry_refined: "模型的修改，依据第{page}页：{quote}"
no_edits: 还没有修改。
undone: "已撤销：{what}"
export_title: 导出
export_path: 文件
format_yaml: 模组文件（YAML）
format_mermaid: 场景图（Mermaid）
format_graphml: 场景图（GraphML）
replace_about: "文件 {path} 已经存在。"
replace_no: 保留原文件
replace_yes: 覆盖
exported: "已写入 {path}"
export_over_source: "{path} 正是要导出的文件。请给 --out 换一个名字。"

edit_rename: "把{scene}改名为{name}。"
edit_merge: "把{other}并入了{scene}。"
edit_drop: "删除了{scene}。"
edit_split: "从{scene}拆出了{name}。"
edit_add_exit: "连通了{scene}和{other}。"
edit_remove_exit: "删除了{scene}和{other}之间的通路。"
edit_mark_exit: "修改了从{scene}到{other}的通路。"
edit_move_text: "调整了{scene}中给玩家和给守秘人的文字。"
edit_set_start: "把{scene}设为起点。"
edit_set_goal: "设定了目标：{text}"
edit_add: "在{scene}添加了{name}。"
mended_ways: "它的通路改由{heir}接替。"
mended_contents: "它的通路改由{heir}接替，剧情还需要的{names}也移了过去。"
mended_bare: "{names}还没有抵达时的文字，按 T 添加。"
mended_endings: "模组结尾的抉择仍然可以获胜：{names}。"
the_result: 修改结果
refused_no_scene: 这次导入里没有对应的场景。
refused_no_sentence: 这次导入里没有对应的句子。
refused_no_way: 没有这条通路。
refused_no_other: 没有别的场景可选。
refused_no_name: 场景必须有名称。
refused_no_goal: 目标不能为空。
refused_name_taken: "已经有一个场景叫{name}了。"
refused_same_scene: 需要两个不同的场景。
refused_last_scene: 模组至少要有一个场景。
refused_first_sentence: 这样新场景会拿走全部文字。
refused_one_sentence: 这里的文字太少，无法拆分。
refused_empty_scene: 这样玩家抵达时就没有文字可读了。
refused_unwinnable: "这会让游戏无法进行，所以没有修改。{problems}"
refused_won_at_once: 这会让游戏还没开始就获胜，所以没有修改。

# The refining pass.
refine_about: 模型一次读一个场景。你可以随时停下，以后从原处继续。
refined: "模型读了{read}个场景，做了{changes}处修改，另有{unsupported}条说法因缺乏依据而被舍弃。"
refine_failed: "模型出错了：{fault}。模组仍可照原样游玩。"
refine_left: "还有{left}个场景没有修订，再次修订时会从那里继续。"
refine_nothing: 没有需要修订的内容了。
refine_rubbish: 它的回答不符合要求的格式
refine_no_model: "--refine 需要一个足够强的模型。请用 --model 指定，或在 settings.toml 中设置。"
refine_none: 没有设置模型
refine_too_small: 它太小了，这项工作需要大约 3B 以上的参数
refine_needs_flag: --model 是供 --refine 使用的，请同时加上 --refine。

# What edits add to a Chinese game, and the patterns that a model's claims about one are checked with.
play_search: 仔细搜索
play_secret_way: 你一寸一寸地查看，发现了一条隐蔽的通路。
play_bare_scene: 你在这里停下脚步，看了看四周。
play_won_name: 成功
play_won: "你完成了此行的目的。{goal}"
pattern_key: '(?:区域|房间|地点)\s*KEY(?![0-9a-z])|(?<![0-9a-z])KEY\s*号'
pattern_cross_reference: '(?:参见|详见|参考|参照)[^。；，）]*'
pattern_way: '通往|通向|通到|连接|连着|进入|前往|来到|到达|门|楼梯|走廊|通道|小路|隔壁|尽头'
pattern_secret: '秘密|暗门|暗道|密道|密室|隐藏|藏|陷阱|伪装|埋伏|其实|实际上|真相|搜索|搜查|如果|若'
pattern_keeper: '(?<![a-z])(?:kp|dm|gm|pl|san|sc|dc|hp)(?![a-z])|\d*d\d+|检定|判定|豁免|守秘人|玩家|骰|成功|失败'
