# The twin of en/documents.yaml.
unreadable: "无法读取 {name}：{why}。"
empty: "{name} 是空文件。"
no_text: "{name} 里没有文字：它是空的，或者只有图片。"
encoding: "无法识别 {name} 的文字编码。请另存为 UTF-8。"
is_old_word: "{name} 设有密码，或者是旧版 Word 格式。请另存为不带密码的 .docx 再导入。"
is_rtf: "{name} 是 RTF 文件。请另存为 .docx 或 PDF 再导入。"
is_open_document: "{name} 是 OpenDocument 或 EPUB 文件。请另存为 .docx 或 PDF 再导入。"
is_picture: "{name} 是图片。如果是扫描件，请做成 PDF 再导入。"
is_archive: "{name} 是压缩包。请解压后再导入。"
is_web_page: "{name} 是网页。请打印成 PDF 再导入。"
not_pdf: "{name} 不是 PDF 文件。"
not_docx: "{name} 不是 Word 文档。"
archive_not_word: "{name} 是压缩包，不是 Word 文档。请解压，或另存为 .docx。"
damaged_word: "{name} 是损坏或不完整的 Word 文档，无法读取。"
damaged_pdf: "{name} 是损坏或不完整的 PDF，无法读取。"
locked: "{name} 设有密码。请另存一份不带密码的再导入。"
hung: "{name} 中有一页读了{seconds:g}秒还没读完，可能已经损坏。请用 --pages 选择其他页，或者重新打印成 PDF。"
too_large: "{name} 太大了：{what}有 {size} MB，上限是 {limit} MB。请拆开后导入其中一部分。"
size_data: 文件
size_text: 文字
size_card: 角色卡
size_contents: 内容
size_markup: 解压后的文字和格式
size_archive: 解压后的内容
no_such_pages: "{name} 只有{count}页，没有第{first}-{last}页。"
too_many_pages: "一次最多导入{most}页。请用 --pages 选择页码。"
only_scans: "{name} 里没有文字，只有扫描页（{pages}）。{cure}"
only_pictures: "{name} 里没有文字，只有图片或空白页。"
cure_scan: Tesseract 没能识别它们。请安装相应语言的数据，或换一份更清晰的扫描件。
cure_tesseract: 请安装 Tesseract 及其中文数据 chi_sim，然后重新导入。
no_places: "在 {name} 里没有找到地点，它看起来不是模组。模组的房间或场景需要有标题或编号。"
unwinnable: "没能把 {name} 做成可以通关的游戏。"

warn_damaged: 文件已损坏，可能缺少部分内容。
warn_scans_read: "第{pages}页是扫描件，识别出的文字可能有误。"
warn_scans_left: "第{pages}页是扫描件，已略过。{cure}"
warn_blank: "第{pages}页没有文字，已略过。"
warn_no_goal: 模组没有写明可以游玩的目标，所以采用探索结局。
warn_no_system: "模组没有写明本游戏支持的规则，所以按 {system} 进行。"
warn_old_school: 这个老派模组按第五版规则进行：每颗生命骰算6点生命值，递减式护甲用19去减，豁免按最接近的属性对抗难度12，“豁免否则死亡”改为造成伤害。
warn_guessed: 有些地点之间的通路原文没有写，是按书中的顺序推测的。
