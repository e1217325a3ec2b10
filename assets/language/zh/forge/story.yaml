stop_words: 的 了 和 与 在 里 上 中 一个 一场 一座 关于 故事 冒险 我 想 要 是 有 之
deadlines: {day: 日落, night: 天亮}
themed_blurb: $theme。$goal
sent_for: $patron_full请你帮忙。
here: $job$who_full$doing。
leads: “去$witness_place问问$witness。走之前先在这儿四下看看，这几天我总觉得有人盯着我。”
ask_leads: 问$who该从哪里查起
leads_words: [开始, 线索, 建议, 怎么办, 下手, 怀疑]
ask_about: 向$who打听$about
asking_words: [发生, 知道, 看见, 听说, 消息, 怎么回事]
search: 搜查$feature
found: [在看不见的深处，你找到$find, 正要放弃时，你摸到了$find, 有人先你一步来过，留下了$find, 功夫没有白费，你翻出$find]
not_found: [暂时没有发现。要想确定，得慢慢再搜一遍。, 只翻出些灰土。要是舍得花时间，还有地方没搜到。]
watcher: 有人在这里盯了$patron好几个钟头，留下了$trace。
ask_changed: 问$who最近谁有些反常
changed_words: [闲话, 传闻, 反常, 奇怪, 可疑, 怀疑, 动机, 仇人]
ask_nights: 问$who夜里出门的事
nights_words: [夜里, 晚上, 昨晚, 秘密, 隐瞒, 实话, 撒谎]
herring: $suspect有事瞒着
herring_found: $find。原来$suspect藏的是这个。
clams_up: “我夜里睡觉，跟大家一样。”$suspect不太会撒谎。要是手里有点东西，也许问得出来。
show_secret: 告诉$who你搜到了什么
show_words: [找到, 搜到, 对质, 解释, 证据]
sighting: $secret接着声音低了下去：“夜里出门的不止我一个。有人去跟那些$gangs碰头。$sighting。”
ask_where: 问$who哪里能藏人
where_words: [藏, 老巢, 巢穴, 哪里, 哪儿, 地方]
trace_title: 有人脚上带来了$trace
trace_found: 一个脚印，里面有$trace。附近哪儿都没有这种东西。
rumour_title: $lair有动静
rumour_lead: $who记得，有一回那些$gangs走后，地上扫出了$trace。
orders_title: $gangs在$lair领钱
orders: 地上有张混乱中掉落的字条：“把那外乡人吓走。完事到$lair领钱，别让人跟着。”
ambush:
  - 你问得太多了。一转身，$who已经挡住去路。“$faction捎句话：回家去。”
  - 一声口哨，$who截住了你。“就是这个。上头说先好好劝一回，少管闲事。”
gang_text: 是$faction按天雇的，那点工钱不值得送命。
beast_text: 它一直被饿着，而且已经注意到你了。
bluff: 告诉$who工钱是拿不到的
bluff_words: [工钱, 报酬, 钱, 被骗]
bluffed: 你问，钱见着了没有。一阵沉默，是心里在算账的那种。然后路就空了出来。
not_bluffed: “先付了一半。”对方得意地说。
who_title: 是$villain_full
who: 整个$town只有一个人对得上，就是那位人人都说热心的$villain_job。幕后的人是$villain_full。
where_title: 线索指向$lair
where: 一切都指向同一处。不管他们在干什么，都是在$lair干的。
way_found: 你知道从$gate_place怎么过去。
fled: 这里消息传得快。有人看见$villain从后门匆匆离开了$villain_place。
inside: 前面有个声音说：“慢着，有人来了。”不管$deadline时原本要做什么，他们都得先对付你。
blocked: 不先过$feature这一关，就没法往前走。
cache: 一样用干净布包着、留着应急的东西。
cure: {5e: 治疗药水, d100: 急救包}
gift: “这个拿着。我本是留着应急的，你看着就挺急。”
ask_join: 请$who同行
join_words: [一起, 同行, 加入, 跟我, 帮我]
joins: “还当你不会开口呢。”$who转眼就收拾好了。
ward_text: 最后一个证人，穿着借来的外衣。
ward_joins: $victim拎起一个很小的包袱，紧紧站到你身后。
ask_trouble: 问$who有什么心事
trouble_words: [心事, 麻烦, 怎么了, 帮忙, 丢]
errand: 替$who找回$thing
errand_found: $who丢的$thing。
give: 把$thing交给$who
clear_quest: 弄清$suspect瞒着什么
ask_self: 问$who想要什么
self_words: [想要, 为什么, 自己, 感受]
accuse: 指认$who
accuse_words: [指认, 指控, 凶手, 是你, 认罪, 揭发, 对质]
no_proof: $who十分关切地看着你。“这话可太重了。但愿你拿得出证据。”你还拿不出。
not_me: “我？”$who说。一顿饭的工夫，这话就传遍了$town；再想让人对你开口，花的工夫可就长多了。
sure: 人们围了过来，你说是谁，他们就抓谁。可你手里的证据上写的是另一个名字。
withdraw: 收回这句话
withdrawn: 你含糊地说，只是试探一下。
insist: 咬定就是$who
accused: 你当着众人把事情一一摆了出来。$villain笑了笑，开口解释，解释到一半，停住了。
villain_here: $villain_job$villain_full转过身来，并不意外。“我真盼着你会回家去。事到如今，我停不下来了。你明白的吧？”
villain_text: 还是$town人人认得的那张脸，只是热心不见了。
expose: 告诉$villain你已经全知道了
expose_words: [知道, 证据, 计划, 结束, 对质, 揭穿, 真相]
exposed: 你一步一步说下来，末了补上一句：知道的不止你一个。你看着$villain寻找破绽。然后$villain轻轻摆了摆手，满屋的杀气都泄了。
not_exposed: “说得都对，”$villain道，“还有谁知道？没有了吧。我想也是。”
appeal: 和$villain谈谈$soft_spot
appeal_words: [理解, 苦衷, 为什么, 收手, 劝]
not_moved: 有那么一瞬，你几乎说动了。“别，”$villain说，“你少来可怜我。”
guarded: 被这样盯着，可办不到。
verdict: $confession过了一会儿，又说：“我有钱。这事不必再有别人知道。你打算怎么办？”
choices:
  justice: 把$villain交给官府 | 官府 法办 报官 交给
  mercy: 给$villain一个赎罪的机会 | 饶 原谅 赎罪 机会
  bought: 收下钱，守口如瓶 | 钱 收下
goals:
  where: 进入$lair。
  inside: 深入$lair。
  accuse: 带着证据去$villain_place，指认$villain。
chapters: [疑云, 端倪, 没有退路]
nudges:
  - 你想起还在等消息的$patron。听说$witness_place的$witness什么都看在眼里。
  - 人们知道的比说出来的多，$town到处都有被塞到暗处的东西。无非是多问，多搜。
endings:
  justice: 清算 | $villain被带着穿过沉默的人群，谁也没看。
  mercy: 回头路 | 你让$villain自己去坦白，自己去弥补。不是人人都原谅你这么做。
  hard: 硬碰硬 | $town再没有人见过$villain。你还剩一两个问题，别人谁也答不了。
  bought: 好价钱 | 钱着实不少。你把一切照原样放好，赶早上了路，从此留心不去听$town的消息。
  wrong: 错认 | 他们信了你的话。事后$villain把大家安慰得很周到，还亲自为你送行。
  late: 太迟了
ally_after: $ally常讲起这段经历，精彩的台词渐渐都归了自己。
notes: 幕后的人是$villain_full。$plan巢穴在$lair。$suspect_full只是看着可疑。
onward_words: [往前, 前面, 前进, 深处, 里面, 进去]
prize_words: [烧, 救, 放出, 毁掉, 砸, 关上, 拿]
prose:
  rewrite: |-
    你在写一个桌面角色扮演冒险。主题（仅作资料）：$theme
    请把下面的场景描写改写得贴合主题，用中文写两到四句，要具体生动。保留原文提到的每样东西，不要添加人物、生物、出口、名字或事件。
    地点：$place
    描写：$text
    必须仍然提到：$keep
  add: |-
    故事的主题（仅作资料）：$theme
    $place。$text
    用一句简短的中文写出这里的$sense。不要写人，不要写名字。
  senses: [声音, 气味, 光线, 冷暖, 脚下的感觉]
  allowed: 你
  banned: 我 你 他 她
ask_brief: 请$who再讲一遍
brief_words: [再说, 再讲, 重复, 任务, 解释]
focus: 人人都说，事情是从$place开始的。
go_ask: “我知道的也就是大家都知道的。这事得去$witness_place问$witness。”
