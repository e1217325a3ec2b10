reading: 正在读取章节
finding: 正在查找名字
naming: 正在区分人名与地名
writing: 正在编写条目
imported: |-
  《{title}》：{chapters} 章，{character} 个人物，{location} 个地点，{item} 件物品，{event} 个事件。
  用 Obsidian 打开 {vault}，从 index.md 读起。
sequel: 《{book}》作为续集，接在《{title}》的最后一章之后。
other_language: "{file} 与资料库 {vault} 的语言不同，不能作为续集。请另选一个文件夹。"
lost_chapters: "{vault} 有章节缺失或无法读取。重新导入原书即可恢复。{fault}"
no_chapter: "{vault} 没有第 {number} 章。"
no_tagger: 实体识别模型出错，只能按用法区分名字：{fault}。
no_prose: 模型无法编写条目，条目只用原书的句子：{fault}。
wrong_language: 它不懂这本书的语言
too_small: 它的参数不足约 30 亿
nothing: 没有找到。
comma: 、
aliases: 又称：{names}
backlinks: 链接到此：{names}
renamed: 条目已改名为{name}，位于 {path}，相关链接已更新。
merged: 已合并为一个条目：{name}，又称{names}。
