# Answers from rule cards, rulebooks and lore.
cards_book: "Rule cards ({system})"
cited_page: "{place}, page {page}"
aside_cited: "{source}"
aside_more: "{offers}"
more_of: "/more {number} for all of {name}"
more_also: "/more {number} {name}"
aside_more_follows: /more goes on.
aside_more_end: That is all of it.
aside_more_nothing: There is nothing to show more of. /more follows a question about the rules or the lore.
aside_cards: "Ask about any rule in your own words, or by its card: {names}."
aside_rules_nothing: >-
  No card or rulebook covers that. Just try it, and you'll get a ruling. /rules lists the cards, and
  `lanternkeeper rules add` adds a book of your own.
aside_no_lore: This game has no lore. `lanternkeeper lore add FOLDER --save NAME` attaches some.
aside_lore_pages: "The lore ({count}): {names}. Ask about any of them, or type /chronicle."
aside_lore_nothing: Nothing that you have read or heard tells of that. /lore lists what there is.
aside_chronicle: "The chronicle of {subject}"
recollection_annal: "{date} · {source}: {text}"
common_knowledge: ["{Who} tells you what everyone here knows.", "{Who} has it by heart, like everyone else here."]
# A spell's card.
spell_level: "A level {level} spell."
spell_cantrip: A cantrip, which needs no slot.
spell_time_action: It takes your action.
spell_time_bonus: It takes a bonus action.
spell_time_reaction: It takes your reaction.
spell_time_free: It takes no time.
spell_time_long: It takes too long to cast in a fight.
spell_range: "Range {feet} feet."
spell_concentration: It needs concentration.
spell_ritual: It can be cast as a ritual.
spell_targets: "Up to {count} targets."
spell_beams: "{count} strikes, each by itself."
spell_attack: You make a spell attack.
spell_save: "A successful {ability} save avoids it."
spell_half: "A successful {ability} save halves the damage."
spell_plus: " plus your spellcasting modifier"
spell_damage: "Damage: {dice}."
spell_heal: "It heals {dice}."
spell_temp_hp: "Temporary hit points: {dice}."
spell_inflicts: "Effect: {what}."
spell_upcast: "Each higher slot level adds {gain}."
spell_one_more: one more
spell_scales: It grows at levels 5, 11 and 17.
spell_improvised: Here it is played as an improvised action.
# The commands.
book_added: "Added {book}: {sections} sections{system}."
book_listed: "{book}: {sections} sections{system}"
book_system: ", for {system} games"
removed: "Removed {name}."
no_books: You have no rulebooks yet, so only the built-in cards are searched. `lanternkeeper rules add PATH` adds one.
nothing_found: Nothing was found.
lore_added: "Attached {name}: {pages} pages, of which {locked} are still locked."
lore_listed: "{name}: {pages} pages, of which {locked} are still locked"
