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
