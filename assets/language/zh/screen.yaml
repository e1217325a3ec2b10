# The twin of en/screen.yaml.
tagline: 装在你电脑里的跑团主持人
continue: "继续：《{title}》，第{turn}回合"
continue_note: "存档名 {name}"
new: "新游戏：《{title}》"
new_note: "{system} · {scenes}个场景"
voice_none: 不用模型
pick_keys: ↑↓ 选择 · Enter 确认 · Esc 返回
hero_title: 你是谁？
hero_create: 自己创建角色…
hero_create_note: 一步一步来，每一步都有推荐。
hero_veteran: "{name}，从《{title}》归来"
hero_new: "{name}，你刚创建的角色"
hero_keys: 1-9 直接选 · ↑↓ 选择 · Enter 确认 · Esc 返回
terms_title: 这一局怎么玩？
terms_keys: Enter 开始 · ↑↓ 选择 · ←→ 更改 · Esc 返回
terms_begin: 开始
terms_begin_note: 骰子、战败和撤销的规矩现在定下，整局不变。
terms_sidekick: 同伴
terms_sidekick_none: 不带
terms_sidekick_none_note: 你独自上路，战斗会按一个人调整。
terms_mode: 骰子
terms_mode_adventurer: 冒险者模式
terms_mode_adventurer_note: 由程序掷骰，点数无法更改。
terms_mode_assist: 辅助模式
terms_mode_assist_note: 可用/dice预设点数，适合掷实体骰或由真人主持。每次使用都会记入记录。
terms_deadly: 战败
terms_deadly_false: 故事继续
terms_deadly_false_note: 打输了会被俘、被劫，或者被人救走。
terms_deadly_true: 致命
terms_deadly_true_note: 你和同伴都可能死去。
terms_undo: 撤销
terms_undo_true: 允许
terms_undo_true_note: 用/undo撤销一回合，骰子的结果不变。
terms_undo_false: 不允许
terms_undo_false_note: 落子无悔。
mode_exploring: 探索中
mode_investigating: 调查中
mode_talking: 交谈中
mode_fighting: 战斗中
zones: [近身, 附近, 远处]
assist: 辅助模式
voice_title: 要请一位讲述者吗？
voice_about: 小型语言模型可以为英文模组的叙述增添气氛，中文模组暂时用不到它。它在这台电脑上运行；不用它，游戏也是完整的。下载期间可以照常游玩。
voice_download: "下载 {title}"
voice_use: "使用 {title}"
voice_size: "来自 huggingface.co：{download}"
voice_here: 已在这台电脑上
voice_own: 使用我自己的 .gguf 文件…
voice_other: 选择其他模型或服务器…
voice_server: 使用兼容 OpenAI 接口的服务器…
voice_fetching: "正在下载 {title}：{download}。"
models_title: 模型与讲述
models_machine: "这台电脑：内存 {memory:.0f} GB，{cores} 核，{gpu}。"
no_gpu: 未启用 GPU
models_keys: ↑↓ 选择 · Enter 或 ←→ 更改 · Esc 完成
models_overruled: "settings.toml 或环境变量设定了 {names}，以那里为准。"
models_model: 讲述模型
models_model_note: 标准模型，负责为故事润色，目前只用于英文模组。不用它，游戏也是完整的。
models_fast_model: 快速模型
models_fast_model_note: 开启 model_judges 设置后，守秘人拿不准的句子会交给它判断。
models_smart_model: 强力模型
models_smart_model_note: 用于游戏之外的耗时工作，比如修订导入的模组。
models_persona: 风格
models_persona_note: d100 模组默认阴森渐进，其他模组默认豪迈冒险。用 `lanternkeeper personas copy` 可以自定义。
models_length: 篇幅
models_length_note: 简短：只在抵达、发现和战斗时润色，段落也较短。详尽：写得更多。
models_tone: 基调
models_tone_note: 不论哪种风格，都可以讲得更阴郁或更轻快。
models_level: 程度
models_level_note: 朴素：不用模型。点缀：补上一句。自由：整段创作，需要 3B 以上的模型。自动：视模型而定。
model_same: 与讲述模型相同
model_none: 无
model_recommended: 推荐
model_here: 已下载
model_slow: 在本机较慢
model_too_big: 本机内存不足
model_facts: "{about} {size} GB，{licence}"
server_title: 使用哪个服务器？
server_about: "填写它的网址；如果上面有多个模型，再加上 #模型名。提示词会发送到那里。密钥请写在 LANTERNKEEPER_API_KEY 或 settings.toml 中。"
server_keys: Enter 确认 · Esc 返回
server_wrong: 服务器网址应以 http:// 或 https:// 开头。
voice_plain: 不用了，直接开始
voice_plain_note: 以后可以在开始界面更改
voice_ready: 讲述者已就绪。
voice_progress: "讲述者{stage} {share}"
voice_writing: 正在讲述… Esc 跳过
gguf_title: 使用哪个 .gguf 文件？
file_keys: 输入、粘贴或拖入路径 · ↑↓ 选择 · Enter 打开 · Esc 返回
no_file: "找不到文件 {path}。"
prompt: 你要做什么？
prompt_choice: 输入选项的编号
prompt_over: 故事结束了。按 F10 离开，你的角色还可以参加别的冒险。
more: ▼ 还有
prompt_more: 按 Enter 继续阅读
turn: "第{turn}回合"
sheet: 角色卡
map: 地图
log: 记录
clues: 线索
hp: 生命
no_rolls: 还没有掷过骰子。
shut: 不通
also: "另通{places}"
