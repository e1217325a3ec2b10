# The Chinese twin of ../en/answers.yaml.
scales:
  depth: {words: 深, told: "[深浅]", depth: [深得你不想掉下去, 估计有六七米深], water: [大约齐腰深, 边上及膝，再往里就没顶了], soil: [大多只到脚踝], other: [大约一臂深]}
  height: {words: 高, told: "[米尺丈人]高", heavy: [大约齐胸高], climbs: [大约有三个你那么高], loose: [不过膝盖高], other: [比你略高一些]}
  size: {words: 大 宽 长 厚, told: "[米尺丈][宽长厚]|大小", opening: [大约与肩同宽], depth: [宽得一步跨不过去], heavy: [大约有一个人躺着那么大], climbs: [从头到尾足有十步], loose: [一只手就拿得了], other: [大约两步见方]}
  weight: {words: 重, told: "斤|吨", heavy: [搬不走，使足了劲也许能挪动], climbs: [远非人力所能移动], loose: [很轻，可以带走], other: [比看上去沉]}
  age: {words: 旧, told: "年|世纪|古老|崭新", stone: [比任何活着的人都老], plant: [长了好几季了], food: [最多放了一天], other: [看磨损，有些年头了]}
numerals: '[0-9一两二三四五六七八九十百]+.?'
stated: 'THING[是很]'
frail_words: 腐|朽|裂|锈|破|摇摇欲坠|塌
supposing_verbs: 会
qualities: {locked: 锁, burns: 烧|燃, breaks: 碎|砸坏, climbs: 爬, moves: 搬|挪|移动, danger: 危险|塌|毒}
answer_measure: "{who}{size}。"
answer_counted: "你数了数：{what}。"
answer_number: "你数了数{who}，一共{size}。"
answer_numbers: [五个, 七个, 八个, 十来个]
answer_next_door: "{place}离这里大约{minutes}分钟，一直走就到。"
answer_route: "{place}离这里大约{minutes}分钟，要经过{first}。"
answer_no_route: "你还不知道哪条路能通到{place}。"
answer_paces: "{who}离你{size}。"
answer_distances: [只有几步, 十步左右, 十来步]
answer_past: "你得先过{who}这一关。"
answer_at_hand: "{who}伸手可及。"
answer_a_move_off: "你够不着{who}，得靠近或者射击。"
answer_carried: "{who}就在你身上。"
answer_bears: "{who}看来撑得住你。"
answer_bears_maybe: "动作轻些的话，{who}也许撑得住你。可别在上面跳。"
answer_bears_not: "{who}绝对撑不住你。"
answer_risky: "有可能。{who}已经不成样子，你不想去试。"
answer_safe: "应该不会。{who}看不出这种迹象。"
answer_fits: "会很挤。你可以用{skill}试试，你的数值是{rating}。"
answer_fits_not: "就算屏住气，也挤不过去。"
answer_either: "看样子是{what}。"
answer_burns: "{who}一点就着。"
answer_burns_not: "{who}只会熏黑，烧不起来。"
answer_breaks: "用力一击就能打碎{who}。"
answer_breaks_not: "要弄坏{who}，得有工具，再花上一天。"
answer_climbs: "{who}上有的是落脚处。"
answer_climbs_not: "{who}上无处借力。"
answer_moves: "{who}很容易挪动。"
answer_moves_heavy: "{who}挪得动，但要花大力气。"
answer_moves_not: "{who}固定得很牢。"
answer_locked: "{who}锁着，眼下打不开。"
answer_locked_not: "{who}没有锁。"
oracle_said_yes_and: "是的，{who}{verb}{rest}，毫无疑问。"
oracle_said_yes: "是的，{who}{verb}{rest}。"
oracle_said_yes_but: "是的，{who}{verb}{rest}，但很勉强。"
oracle_said_no_but: "不，{who}不{verb}{rest}，不过相差不远。"
oracle_said_no: "不，{who}不{verb}{rest}。"
oracle_said_no_and: "不，{who}不{verb}{rest}，差得远。"
odds_way_open: "去{place}的路是通的，看不出有什么会拦你。"
odds_way_guarded: "你得先过{who}这一关：说服、潜行，或者动手。"
odds_way_shut: "眼下去{place}的路走不通。"
odds_watched: "{who}会看见的。"
odds_done: "你可以{attempt}，不用掷骰。"
aside_refrain_from: ["你没有去碰{what}。那你做什么？", "好，你离{what}远远的。接下来呢？"]
aside_have_instead: "你身上有的是{things}。"
foe_retorts: ["“现在是我在问话。”{who}说。", "“这个你不必知道。”{who}说。", "“都这时候了，你的问题还真多。”{who}说。"]
foe_retort_hint: "想要答案，得靠说服、欺骗、威吓，或者动手。"
answer_danger: "有{who}在，就不安全。"
answer_no_danger: "看得见的东西里，没有要害你的。你能确定的只有这些。"
answer_kind: "依你看，{who}是最常见的那种。"
answer_made: "{who}是{size}的，没什么稀奇。"
materials: {wood: 木头, stone: 石头, metal: 铁, cloth: 粗布, paper: 纸, glass: 玻璃, pottery: 陶, plant: 活}
