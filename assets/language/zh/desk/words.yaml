no_folder: 没有 {path} 这个文件夹。
too_many: "{path} 里的页面或文件夹超过 {most:,} 个。请指定一个小一些的文件夹。"
left_out: 已跳过 {path}：{fault}。
read_as_text: "{fault}。已按普通文本读取。"
index_failed: 索引 {path} 出错：{fault}。下次搜索时会重建。
by_words: 嵌入模型出错，现在只按字词搜索：{fault}。
no_reranker: 重排模型出错，搜索照常进行：{fault}。
no_page: 设定里没有名为“{name}”的页面。

unreadable: 无法读取 {path}：{fault}
at_line: 第 {line} 行：{fault}
wrong: "{path} 有误：{fault}"
no_fields: "{path} 里没有字段。它应当由名称和对应的值组成。"
newer: "{path} 的版本是 {version}，来自更新的 Lanternkeeper。请先升级。"
twice: "`{name}` 出现了两次"
not_text: 应当是一段文字，或者 `en` 和 `zh` 各一段
name_taken: 名称“{name}”已被占用
no_such_tool: 没有“{name}”这个工具。现有：{known}
no_such_blank: "{{{name}}} 没有内容可填。可用的有：{known}"
no_server: "{path} 里没有名为“{name}”的服务器"
not_found: 找不到“{name}”
needed_by: "`run: {way}` 需要这一项"
only_for: "只有 `run: {way}` 才用这一项"
in_steps: 在流水线里，这一项应写在某个步骤中
not_allowed: 用到了 {name}，但 `tools` 里没有列出它
dialogue_tools: "对话不能调用 {name}。请改用 `run: loop`"
tool_or_prompt: "`tool` 和 `prompt` 必须有且只有一个"
takes: "{name} 需要以下参数，且都是文字：{names}"
no_skill: 没有名为“{name}”的技能。现有：{known}。
skill_failed: 技能 {name} 无法启动：{fault}
own_skills: 你自己的技能清单请放在 {path}

no_input: 这个技能没有名为“{name}”的输入。它有：{known}。
input_missing: “{label}”还是空的，技能需要它（输入 `{name}`）。
input_too_long: “{label}”超过了 {most:,} 个字符。请分几次提交。
not_a_pair: --input 的格式是 NAME=TEXT，而“{text}”里没有“=”。
type_line: "{label}：输入后按回车。"
type_text: "{label}：粘贴后按 Ctrl+D（Windows 上按 Ctrl+Z 再回车）。"
type_reply: 输入回复，或按 Ctrl+D 结束。
standard_input: 标准输入
needs_terminal: 书桌界面需要终端。没有终端时可以用 `lanternkeeper desk run`。
cannot_run: “{title}”无法运行。{lack}
skipped: 跳过了一个步骤。
no_model: 这需要语言模型。`lanternkeeper models list` 会列出适合本机的模型。
too_small: 这需要比 {model} 更大的模型，约 30 亿参数或以上。
wrong_language: "{model} 不会写{language}。这需要更大的模型，例如 {other}。"
language_en: 英文
language_zh: 中文
model_failed: 模型出错：{fault}。
no_plan: 它没有写出带编号的计划。请再运行一次，或换用更大的模型
out_of_steps: 模型用完了 {count} 次工具调用，只好就此作答。
stopped: 已被停止
was_stopped: 已停止。
not_archived: 结果未能存档：{fault}
no_record: 存档里没有 {id} 这条结果。
sources: 页面：{paths}
indexing: 正在为设定建立索引
calling: 正在使用 {name}…
writing: "{model} 正在写…"
choosing: "{model} 正在选择工具…"

refused: 已拒绝 {name}：{skill} 的清单不允许使用它。
may_write: "{name} 没有声明自己只读，可能会改动你的文件。要用 {arguments} 调用它吗？"
no_yes: "{name} 可能会写入，未经你同意，没有调用。请加上 --yes，或在 {path} 里把它列入 `trusted`。"
timed_out: "{seconds} 秒内没有回应"
server_failed: MCP 服务器 {name} 出错：{fault}。它的输出在 {log}。
tool_failed: "{name} 出错：{fault}"
tool_search_setting: 查找设定里与某个主题有关的内容。
tool_ask_setting: 用设定里的原句回答问题。
tool_read_page: 按标题或路径读取设定里的一整页。
tool_check_draft: 找出文字里与设定不符的名字、日期和数字。
tool_proofread: 找出文字里的错别字和标点问题。
tool_draft_pages: 把笔记整理成页面草稿。
tool_write_draft: 把一段文字存为某页的草稿，路径形如 人物/阿兰.md。

bad_path: “{path}”不能作为页面。请给出设定文件夹之内、以 .md 结尾的路径。
changed_since_shown: "{path} 或它的草稿在显示之后又变了。没有写入任何内容，请重新审阅。"
stale_unseen: "{path} 在起草之后被改过，写入草稿会覆盖那些改动。请去掉 --yes 后审阅，或丢弃草稿。"
needs_yes: 未经你同意，任何内容都不会写入设定。请先看 `desk drafts`，再加上 --yes。
no_draft: 没有 {path} 这份草稿。现有：{known}。
no_drafts: 没有待审的草稿。
none: 无
new: 新页面
changed: 修改已有页面
stale: 起草之后页面又被改过
how_to_promote: "`lanternkeeper desk promote --setting DIR` 会逐份显示草稿，经你确认后才写入。"
promote_it: 要把它写入 {path} 吗？
promoted: "{path} 已写入设定。"
discarded: 已删除 {path} 的草稿。
yes_or_no: "[y/N]"
yeses: [y, "yes", 是, 好]

menu: 作者书桌
choose_title: 你的设定在哪个文件夹？
choose_about: 一个存放 Markdown 页面的文件夹。如果打算导入笔记，空文件夹也可以。
choose_keys: Enter 打开 · Esc 返回
heading: "{name} · {pages} 页 · {model}"
without_model: 无模型
tab_skills: 技能
tab_drafts: 草稿
tab_drafts_waiting: 草稿（{count}）
tab_archive: 存档
broken_skill: 这份清单有误，已跳过
keys_skills: Enter 打开 · F3 草稿 · F4 存档 · F6 下一标签 · Esc 离开
keys_line: Enter 运行 · F2 技能 · F6 下一标签 · F7 复制 · F8 关闭标签
keys_text: Ctrl+R 运行 · Ctrl+O 文件 · F2 技能 · F6 下一标签 · F7 复制 · F8 关闭
keys_running: Esc 停止 · F2 技能 · F6 下一标签
keys_drafts: ↑↓ 选择 · Enter 写入 · E 编辑 · D 丢弃 · Tab 滚动 · F2 技能
keys_archive: ↑↓ 选择 · Tab 滚动 · F7 复制 · F2 技能
keys_edit: Ctrl+S 保留 · Esc 取消
reply: 回复
working: 正在处理…
archived: 完成，已存档。
review_drafts: 完成。按 F3 审阅草稿。
copied: 已复制。
empty_archive: 还没有对这份设定运行过技能。
pick_file: 哪个文本文件？
confirm_title: 确定吗？
answer_no: 否
answer_yes: 是
discard_it: 要删除 {path} 的草稿吗？
leave_it: 还有技能在运行，或有尚未运行的文字。要放弃它们并继续吗？
