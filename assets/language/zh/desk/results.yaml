no_pages: 设定里还没有页面。请先写几页，或导入你的笔记。
not_said: 设定里没有提到。
never_named: 设定里从未提到{name}。
never_named_near: 设定里从未提到{name}。最接近的是：
nearest: 没有哪一页直接这样写。最接近的是：
finding: 第 {line} 行：{message}
misspelt_name: “{written}”在设定里写作“{meant}”。
new_name: 设定里没有“{name}”。
contradicts: 你写的是“{ours}”，但 {path} 写的是“{theirs}”：{quote}
after_death: "{name}在{ours}年已经去世。{path}：{quote}"
before_birth: "{name}在{ours}年还没有出生。{path}：{quote}"
denied: 这可能与 {path} 冲突：{quote}
agrees: 没有发现与设定冲突的名字、日期或数字。
instead: “{written}” → “{meant}”
unclosed: 有一个 {mark} 没有配对。
no_slips: 按错别字和标点规则检查，没有发现问题。
drafted: 以下是草稿，经你确认后才会写入设定：
draft_new: "  {path}：新页面"
draft_added: "  {path}：补充已有页面"
draft_written: 已存为 {path} 的草稿。
checked: 与设定核对的结果：
invented: "- 设定里没有：{names}"
comma: 、
nothing_new: 这些内容设定里都已经有了。
bare_titles: 这些标题下没有正文，未写入草稿：{titles}
clashes: 粘贴的内容与设定有冲突：
notes_title: 笔记
folders: {person: 人物, place: 地点, faction: 势力, event: 历史}
