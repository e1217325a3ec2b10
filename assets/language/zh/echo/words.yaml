# The twin of en/echo/words.yaml.
the_story: 故事
too_long: "故事太长了，请控制在{most:,}字以内。"
too_short: 故事是空的，或者太短。请至少写一句话。
other_language: 故事须用中文或英文写成，其他语言中的人名无法识别。
not_text: 这是 PDF、RTF 或旧版 Word 文件。请另存为纯文本或 .docx。
unreadable: "无法读取故事文件：{why}。"
no_story: 没有故事。请指定文件，或通过管道传入。
in_history: 命令行里输入的内容可能留在终端的历史记录中。改用文件、管道或按提示输入，就不会留下。
not_in_story: 故事里没有这个词。
absent: "你给出的人名或地名中，有{count}个不在故事里，请检查写法。"
by_words: 语义模型不可用，这次只按字面理解故事。
failed: "在 {where} 发生了 {error}。其余信息可能引用故事原文，因此不予显示。"
cancelled: 没有生成任何东西，也没有保留任何内容。

kind_person: 人物
kind_place: 地点
kind_organisation: 机构
kind_address: 地址
kind_phone: 电话
kind_email: 邮箱
kind_link: 链接
kind_handle: 账号
kind_number: 号码
another_name: 换一个名字
it_is_person: 这是人物
it_is_place: 这是地点
it_is_organisation: 这是机构
not_personal: 这不是个人信息
row_conflict: 冲突
row_guess: 冲突（推测）
guess: 冲突只是推测。核对时可以改选其他的，最可能的排在前面。
row_stakes: 得失
row_turn: 转折
role_villain: 反派
role_patron: 委托人
role_ally: 盟友
role_witness: 证人
cast_villain: 反派：与你作对的人
cast_patron: 委托人：你为之出力的人
cast_ally: 盟友：站在你这边的人
cast_witness: 证人：知道经过的人
relate: "此人是{relation}"
drop_turn: 去掉这一条
add_turn: 添加转折…

write_title: 照实讲出来
write_about: 当时有谁，出了什么事，你可能失去什么，后来又怎样了。中文英文都可以。你写的内容只留在内存里，离开这个界面就会消失。
write_keys: Ctrl+S 继续 · Ctrl+O 打开文件 · Esc 离开
write_lines: 照实讲出来：当时有谁，出了什么事，你可能失去什么。讲完后另起一行，只输入一个英文句点。
open_title: 打开故事
reading: 正在阅读…
forging: 正在生成…
masked_title: 换上化名后的故事（不会保存）
replaced_title: 已替换
nothing_replaced: 没有发现个人信息。
mapping_title: 模组的素材
review_keys: Enter 更改 · N 补人名 · P 补地名 · F 生成 · Esc 返回
review_question: "\n输入某一行的编号可以更改它，`name 某某` 和 `place 某地` 可以补充替换。\n直接回车开始生成，`quit` 退出："
review_unknown: 没有这个选项。
which: 选第几项？直接回车则保持不变：
add_person: 漏掉的人名
add_place: 漏掉的地名
as_written: 按故事里的写法
replaced_count: "已替换{count}处个人信息。你的原话一句也没有保存。"
lore_at: "设定资料在 {path}"
how_to_play: "开始游戏：lanternkeeper play {id}"
leave_title: 你的故事不会保存。要离开吗？
leave_no: 留下
leave_yes: 离开，放弃故事
lore_unwritable: "无法把设定资料写入 {path}：{why}。"
