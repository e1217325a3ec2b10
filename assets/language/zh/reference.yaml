# Answers from rule cards, rulebooks and lore.
cards_book: "规则卡（{system}）"
cited_page: "{place}，第{page}页"
aside_cited: "{source}"
aside_more: "{offers}"
more_of: "/more {number} 查看「{name}」全文"
more_also: "/more {number} {name}"
aside_more_follows: 输入 /more 继续。
aside_more_end: 已经到头了。
aside_more_nothing: 没有可以展开的内容。先问一个规则或设定问题，再用 /more。
aside_cards: "任何规则都可以直接问，也可以按卡名查：{names}。"
aside_rules_nothing: 规则卡和规则书里都没有这一条。只管去试，自会有裁定。/rules 列出所有规则卡，`lanternkeeper rules add` 可以加入你自己的规则书。
aside_no_lore: 这局游戏没有设定资料。可以用 `lanternkeeper lore add 文件夹 --save 存档名` 添加。
aside_lore_pages: "设定资料（{count}）：{names}。可以直接问，也可以输入 /chronicle。"
aside_lore_nothing: 你读过、听过的东西里没有提到这件事。/lore 列出现有的条目。
aside_chronicle: "{subject}编年"
recollection_annal: "{date} · {source}：{text}"
common_knowledge: ["{Who}讲起了这里人人都知道的事。", "和这里所有人一样，{who}对此烂熟于心。"]
# A spell's card.
spell_level: "{level}环法术。"
spell_cantrip: 戏法，不消耗法术位。
spell_time_action: 施法需要一个动作。
spell_time_bonus: 施法需要一个附赠动作。
spell_time_reaction: 施法需要你的反应。
spell_time_free: 施法不占用时间。
spell_time_long: 施法太久，战斗中来不及。
spell_range: "距离{feet}尺。"
spell_concentration: 需要专注。
spell_ritual: 可以作为仪式施展。
spell_targets: "至多{count}个目标。"
spell_beams: "共{count}击，分别结算。"
spell_attack: 进行一次法术攻击。
spell_save: "{ability}豁免成功则无效。"
spell_half: "{ability}豁免成功则伤害减半。"
spell_plus: "加你的施法调整值"
spell_damage: "伤害：{dice}。"
spell_heal: "恢复{dice}点生命值。"
spell_temp_hp: "临时生命值：{dice}。"
spell_inflicts: "效果：{what}。"
spell_upcast: "法术位每高一环，增加{gain}。"
spell_one_more: 一个
spell_scales: 在5、11、17级时增强。
spell_improvised: 在这里按即兴行动处理。
# The commands.
book_added: "已加入{book}：共{sections}节{system}。"
book_listed: "{book}：{sections}节{system}"
book_system: "，用于{system}游戏"
removed: "已移除{name}。"
no_books: 你还没有规则书，所以只查了内置的规则卡。可以用 `lanternkeeper rules add 路径` 添加。
nothing_found: 没有找到。
lore_added: "已附加{name}：共{pages}页，其中{locked}页尚未解锁。"
lore_listed: "{name}：{pages}页，其中{locked}页尚未解锁"
