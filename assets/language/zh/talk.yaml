# The twin of en/talk.yaml.
speaks_plain: ["“{lead}”{who}说。{rest}", "{who}说：“{words}”", "“{words}”", "“{lead}”{who}答道。{rest}", "{who}看着你：“{words}”"]
speaks_warm: ["“{lead}”{who}爽快地说。{rest}", "{who}凑近了些：“{words}”", "“{lead}”{who}说。{rest}", "“{words}”"]
speaks_cold: ["“{lead}”{who}没好气地说。{rest}", "{who}看也不看你：“{words}”", "“{lead}”{who}冷冷地说。{rest}"]
speaks_cowed: ["“{lead}”{who}说。{rest}", "{who}警惕地瞟着你：“{words}”", "“{lead}”{who}嘟囔道。{rest}"]
speaks_plain_whole: ["{who}想了想：“{words}”", "{who}沉吟片刻：“{words}”"]
speaks_warm_whole: ["{who}很乐意回答：“{words}”", "{who}点点头：“{words}”"]
speaks_cold_whole: "{who}不情不愿地答道：“{words}”"
speaks_cowed_whole: ["{who}犹豫了一下：“{words}”", "{who}不安地动了动：“{words}”"]
speaks_on: "“{words}”"
inner_quote: "‘{text}’"
outer_quote: "“{text}”"
memory_quoted: "你说过：{text}"
one_of: "其中一{measure}{who}"
me: 我
us: 我们
and_then: "，再经过"
someone_at: "{place}的{who}"
someone_here: "这里的{who}"

# Courtesies
says_hello: [你也好。有什么事吗？, 又见面了。有事？, 你好。想问什么就问吧。]
says_hello_cold: [又是你。什么事？, 有话快说，说完就走。]
says_goodbye: [路上小心。, 那你慢走。, 你知道上哪儿找我。]
says_goodbye_cold: [不送。, 不用急着回来。]
says_thanks: [小事一桩。, 等真管了用再谢我吧。, 不必客气。]
says_how_are_you: [不好不坏，就那样。, 还撑得住。多谢你惦记。, 这种时候，大家都差不多。]
says_how_are_you_cold: [见了你就更不好了。, 说得好像你在乎似的。]
says_yes: [那就好。, 好。还有呢？, 那咱们就说清楚了。]
says_no: [随你。, 你看着办吧。, 那就这样吧。]
says_sympathy: [你是好意，谢谢。, 世事就是这样，日子总得过。, 肯说这话的人不多。]
says_weather: [更糟的天我也见过。, 老天爷要怎样就怎样，向来如此。, 你不是来聊天气的吧。]
says_accusing: [这话可不能乱说。你有凭据吗？, 拿出证据来，再说这话。, 你爱怎么想就怎么想，想可不算证据。]
says_come_along: [我得留在这儿。回头告诉我结果。, 我就不去了，你自己走还快些。]
says_sorry: [用不着这样。, 不碍事。]
says_forgiven: [好吧，你总算说了这句话。下不为例。, 我就当你是真心的。不过这事我忘不了。]
says_unforgiven: [你说过了。现在光靠嘴可不行。, 道歉谁不会说。]
says_estranged: [我跟你没什么好说的。, 你干了那种事，还想问我？没门。]
estranged: "不先道歉，{who}什么也不会告诉你。"
offer_apologise: "向{what}道歉"

# Being told things
says_noted_short: [你说是就是吧。, 是吗？, 哦，这样啊。, 也许吧。]
says_noted_news: [是吗？我记下了。, 我姑且信你。, 这倒值得琢磨琢磨。]
says_noted_fact: [这我倒不知道。, 是吗？我会记得的。, 好，现在我知道了。]
says_noted_of_me: [你倒是很有把握。, 原来你是这么看我的。我记住了。]
says_noted_name: ["{name}。我记住了。", "{name}，是吧？那咱们就算认识了。"]
says_noted_preference: [各有所好。我记住了。, 真看不出来。]
says_noted_relationship: [知道一个人的来历，总是好的。, 这我还不知道。我算是多了解你一点了。]
says_noted_secret: [这话到我为止。, 谁也别想从我这儿听到。]
says_noted_promise: [我可当真了。, 这是你答应的，我不会忘。]
note_remembers: "{who}会记住这件事"
note_promised: "{who}会记住你的承诺"

# Themselves, and not knowing
says_self: "我是{name}。看得出，你有话要问。"
says_self_role: "我是{name}，{role}。"
says_self_nobody: "说了你也不认识。我常在{place}一带，别人说什么，我都听得到。"
says_self_foe: "无名小卒罢了。上头叫我待在{place}，我就待着。"
says_nameless: [名字以后再说。, 先别管我是谁。]
says_time: "我看是{time}。"
says_no_time: 我不记钟点。
says_unknown: [这事我一点也不知道。, 你问错人了，我说不上来。, 这我可不清楚。, 知道的话我就说了，我是真不知道。]
says_personal: [这种时候问这个，可真稀奇。, 等这事过去了再问我吧。, 我还真没工夫想过这个。]
says_own: [那是我自己的事。, 别管我了。你来就是为了问这个？, 没什么好说的，说了也帮不上你。]
says_request: [我可没有多余的给你。, 这我帮不了你，能帮早帮了。]
says_no_wiser: ["{what}的事，我知道的不比你多。再问问别人吧。", "对{what}，我和你一样陌生。先别急着下结论。"]
says_try: ["去{place}看看吧。", "到{place}问问。"]
says_grateful: [我没有忘。, 这份情我记着。]
says_why: [我只能说我知道的。至于为什么，我也不懂。, 事情就是这样，你自己琢磨吧。]
says_no_more: [我就知道这些。, 能说的我都说了。]
says_only_this: [这我说不上来。, 这个我不知道。]
says_see_for_yourself: ["{what}？你自己看吧。", "{what}？你看到的，不比我能说的少。"]
says_ask_here: ["问{who}吧，别问我。", "这得问{who}。"]
says_ask_there: ["这不该问我。去{place}找{who}吧。", "{who}比我清楚。去{place}问问。"]
says_told: [该说的都说了，没什么可补充的。, 这事我知道的全告诉你了。, 我能说的就这么多。]
says_again: ["我说过了。{words}", "刚才告诉过你。{words}", "还是那句话。{words}"]

# The places around
says_echo: "{what}？"
says_this_place: ["这里就是{what}，你脚下就是。", "你找对了，这里就是{what}。"]
says_right_here: ["{what}？就在你眼前。", "找{what}不用走远，回头看看。"]
says_found_at: ["{what}在{place}。", "{what}？去{place}看看。"]
says_thing_at: ["{what}？那得去{place}。", "到{place}去找{what}吧。"]
says_next_door: [从这儿过去就是。, 从这里可以直接过去。]
says_way: ["经过{places}，就到了。", "先经过{places}，再往前就是。"]
says_far: "路可不近。先到{first}，一直走，过了{last}就是。"
says_company: ["{who}在{place}。", "到了{place}，你会碰上{who}。", "{place}那边有{who}。"]
says_empty: "据我所知，{place}没有人。"
says_onward: ["从这儿你可以去{places}看看。", "你还没去过{places}吧？"]
says_all_seen: "也就是{places}了，我知道的你都见过。"
says_neighbours: ["还有{folk}。", "你可以去问问{folk}。"]
says_leader: ["发号施令的是{who}。", "这里的人都听{who}的。"]
says_leader_at: "去{place}找。"
says_leader_guarded: "去{place}找，{guards}也在那儿。"
says_i_lead: [发号施令的就在你眼前。, 这里没人管得了我。]
says_numbers: "据我所知还有{total}个：{parts}。"
says_hazards: ["到了{places}，留神脚下。", "换了我，在{places}会多加小心。"]
says_no_hazards: 据我所知没有。
says_no_others: 据我所知，没有别的了。

# Holding back
holds_back: ["{who}不肯说。靠{ways}也许能让对方松口。", "再问也问不动{who}，得靠{ways}。"]
holds_back_for_good: "{who}不会说的。你只能另想办法去查。"
holds_something: "你觉得，只要问到点子上，{who}还会说出些什么。"
lever_proof: 证据
lever_promise: 承诺
lever_persuade: 劝说
lever_threaten: 威胁
lever_bribe: 贿赂
gives_way: ["{who}终于松了口。", "{who}再也瞒不下去了。"]
weighs_promise: "{who}掂量着你的承诺。"
weighs_evidence: "这可不是随便就能搪塞的，{who}心里明白。"
read_lie: "{who}说这句话时没讲实话：{words}"
gift_taken: "你把{what}交给了{who}。"
gift_returned: "{who}看了看{what}，让你自己留着，也许还用得上。"

# Remembering
says_you_said: ["是你亲口告诉我的：{quoted}", "我记得你说过：{quoted}"]
says_heard_said: "我是听{who}说的。你的原话是：{quoted}"
says_hearsay: "我是听{who}说的。{text}"
says_recalled: "我记得是这样。{text}"
says_resents: [别以为这事过去了。, 我会盯着你的。]
says_approves: [这一点我看在眼里。, 这事你做得好。]
says_opinion_plain: [你这个人，我还没看准。, 我跟你还不熟。]
says_opinion_warm: [我觉得你不错。, 你这人可以。这话我不是对谁都说的。]
says_opinion_cold: [说出来你不会爱听。, 我不喜欢你。]
says_no_promised: 你什么也没答应过我。
says_no_my_name: 你从没告诉过我你的名字。
says_no_remember: [你从没跟我说过。, 就算你说过，也不是对我说的。]
says_only_met: 我认得你的脸，知道你爱打听。你自己的事，可一句也没说过。
says_promise_open: ["你答应过我：{quoted}我还指望着呢。", "我没忘记你说的话：{quoted}怎么样了？"]
says_promise_holds: "你答应过我：{quoted}到现在为止，你还算守信。"
says_promise_overdue: "你很久以前答应过我：{quoted}我已经不指望了。"
says_promise_kept: ["你答应过我：{quoted}你做到了，我不会忘。", "我记得你说过：{quoted}你果然说到做到。"]
says_promise_broken: "你答应过我：{quoted}现在我知道你的话值几个钱了。"
note_promise_kept: "兑现了对{who}的承诺"
note_promise_broken: "违背了对{who}的承诺"
note_promise_overdue: "对{who}的承诺迟迟没有兑现"
saw_assault: "你袭击了{who}。"
saw_theft: "你想偷{who}的东西。"
saw_threat: "你威胁过{who}。"
saw_lie: "你对{who}撒了谎。"
saw_insult: "你侮辱过{who}。"
saw_bribe: "你想收买{who}。"
saw_persuasion: "你说服了{who}。"
saw_kindness: "你对{who}很和善。"
saw_rudeness: "你对{who}很无礼。"
saw_show: "你在{place}表演过。"
saw_burning: "你在{place}放火烧了{what}。"
saw_breaking: "你在{place}弄坏了{what}。"
saw_mending: "你在{place}修好了{what}。"
saw_taking: "你从{place}拿走了{what}。"
saw_showing: "你给{who}看过{what}。"
saw_killing: "你在{place}杀了{who}。"
saw_routing: "你在{place}打败了{who}。"
saw_sparing: "你在{place}饶了{who}一命。"

# The journal
page_clues: 线索
page_quests: 任务
page_people: 人物
page_places: 地点
page_promises: 承诺
page_notes: 笔记
aside_page: "{title}："
aside_page_empty: "{title}：暂无。"
aside_no_page: "日志分为这几页：{pages}。"
entry_turn: "{text}（第{turn}回合）"
entry_person: "{who}，在{place}{mood}"
entry_companion: "{who}，与你同行{mood}"
entry_place: "{place}{ways}"
entry_ways: "（从那里还没去过：{places}）"
entry_promise: "对{who}：“{text}”（{status}，第{turn}回合）"
entry_quest: "{title}（{status}）"
regard_warm: ：对你有好感
regard_cold: ：对你有敌意
regard_plain: ""
status_open: 进行中
status_overdue: 已逾期
status_kept: 已兑现
status_broken: 已违背
status_done: 已完成
status_failed: 已失败
aside_noted: 记下了。输入“/journal 笔记”可以查看。
aside_note_how: 把笔记写在命令后面：/note 钥匙在门垫下面
aside_quoted: "{who}{about}说过："
aside_quoted_anyone: "别人{about}对你说过："
aside_quoted_nothing: "{who}{about}什么也没对你说过。"
aside_quoted_nobody: "还没有人{about}对你说过什么。"
aside_quoted_stranger: "你还没有和{who}说过话。"
quoted_about: "就{topic}"
recollection_turn: "第{turn}回合：{text}"
recollection_turn_of: "第{turn}回合，{subject}：{text}"
recap_goal: "目标：{goal}"
recap_place: "你在{place}{time}，{health}。"
recap_time: "，时间是{time}"
recap_unhurt: 没有受伤
recap_hurt: "生命值{hp}/{max_hp}"
recap_events: "最近：{events}。"
recap_reached: "到了{place}"
recap_met: "见到了{who}"
recap_beat: "过了{who}这一关"
recap_learned: "已经得知：{clues}。"
recap_leads: "尚待追查：{leads}。"
recap_unseen: "还没去过{place}"
recap_lead: "在{place}{idea}"
recap_promise: "你答应过{who}：“{text}”"
aside_memories: "{who}记得的事："
aside_no_memories: "{who}还没有什么特别记得的事。"
aside_memories_how: 用“/memories 名字”查看别人的记忆；用“/pin 编号”“/unpin 编号”“/correct 编号 内容”“/forget 编号”修改其中一条。
aside_memories_who: "你没见过叫{who}的人。"
entry_memory: "{id}. {text}（{facts}）"
memory_facts: "{kind}、重要度{importance}、第{turn}回合"
memory_pinned: 已固定
memory_expires: "第{turn}回合淡忘"
memory_from: "听{who}说的"
memory_feeling: "好感{feeling:+}"
aside_no_memory: "没有编号为{what}的记忆。输入/memories查看记忆和编号。"
aside_correct_how: 先写编号，再写正确的内容：/correct 3 我妹妹叫诺拉。
aside_memory_pin: "已固定，永不遗忘：{text}"
aside_memory_unpin: "已取消固定：{text}"
aside_memory_correct: "已更正：{text}"
aside_memory_forget: "已遗忘：{text}"
own_note: 你的笔记
asking_more: 你知道些什么
on_the_way: "你照着别人指的路前往{place}，途中经过这里。"
