# Talking to the characters of novels and cards, and the wiki browser.
who: "You are talking to {name}{aliases}, {when}."
also_called: " (also {names})"
when: "of {book}, at the end of chapter {number} of {last} ({title})"
when_dying: "of {book}, in their last hours, in chapter {number} of {last} ({title})"
caption: "end of chapter {number} of {last} · {book}"
caption_dying: "last hours, chapter {number} of {last} · {book}"
when_card: "from a character card (lorebook entries: {entries}), at no fixed time"
help: "/who says who this is, and when. /memory shows what they remember of you, and /forget wipes it. /quit leaves."
remembers: "They remember:\n{told}"
remembers_nothing: "You have told them nothing yet."
forgotten: "{name} has forgotten you."
speaker: "{name}: "
source: " (ch. {chapters})"
ask_when: "When do you meet {name}? Type the last chapter that you have read, from {first} to {last}."
ask_when_dead: "{name} dies in chapter {last}. When do you meet them? Type a chapter from {first} to {last}."
ask_again: "Type a number from {first} to {last}."
say_when: "Say when you meet {name}, with {how}."
met_earlier: "{name} does not outlive chapter {chapter}, so you meet them there."
knows_nothing: "{name} has had no part in the story so far, and so knows nothing of it."
no_chapter: "{title} has chapters 1 to {last}, and no chapter {chapter}."
nobody: "{title} has no character called “{name}”."
nobody_yet: "Up to chapter {chapter}, {title} has no character called “{name}”."
did_you_mean: " Did you mean {names}?"
some_are: " Some that it has: {names}."
comma: ", "
left: "You take your leave of {name}."
which_one: "“{name}” may mean more than one character: {names}."
no_voice: "{error}. The talk goes on in the character's own words."
no_answerer: "Answers are found by their words alone, because the model that picks them failed: {error}."
model_failed: "The model failed: {error}"
wrong_language: "The model {model} can't write this character's language"
no_card: "There is no card called “{name}”. `lanternkeeper cards list` lists them."
no_cards: "There are no cards yet. `lanternkeeper cards import FILE` adds one."
card_imported: "Imported {name} (lorebook entries: {entries}). Use `lanternkeeper cards talk`, or `lanternkeeper play --sidekick`, with that name."
card_listed: "{name} (lorebook entries: {entries})"
card_replaced: "This card takes the place of the earlier {name}."
card_removed: "Removed {name}."

# The screens
menu: Novels and characters
invite: Someone from a novel or a card…
invite_note: Any character of an imported novel or card can come with you.
shelf_keys: ↑↓ choose · Enter open · Drop a file here · Esc back
shelf_keys_novel: ↑↓ choose · Enter open · F4 add a sequel · Esc back
shelf_keys_card: ↑↓ choose · Enter open · F8 remove · Esc back
add_sequel: "Add a sequel to {title}"
remove_card: "Remove the card {name}? The file that it came from stays."
remove: Remove it
bookmarked: "read up to chapter {number}"
unopened: a novel
card_note: "a character card (lorebook entries: {entries})"
add_novel: Import a novel
add_novel_note: A .txt or .epub becomes a wiki that also opens in Obsidian
add_card: Import a character card
add_card_note: A SillyTavern .png or .json, with its lorebook
add_vault: Open a vault that is kept elsewhere
add_vault_note: Pick any of its pages, such as index.md
importing: Reading…
importing_keys: Esc stop (importing it again goes on from here)
chapter: "Chapter {number}"
whole_book: the whole book
chapter_keys: ↑↓ or type a number · Enter choose · Esc back
read_upto: "read up to chapter {number} of {last}"
upto_title: How far have you read?
upto_about: "Nothing from a later chapter will be shown here. The whole wiki, for Obsidian, is in {path}"
when_title: "When do you meet {name}?"
when_about: "{name} will know the story up to the end of this chapter, and only their own part of it."
when_about_dead: "{name} dies in chapter {last}. Meet them earlier, or there in their last hours."
cast_hint: Who would you like to meet? Type to narrow the list
dies: "dies in chapter {number}"
nobody_found: Nobody of that name so far
cast_keys: ↑↓ choose · Enter meet · F2 wiki · F3 read up to… · Esc back
recollecting: Recollecting…
talk_keys: Enter say · 1–3 or Tab a suggestion · /who · /memory · /help · Esc leave
talk_keys_novel: Enter say · 1–3 a suggestion · /who · /help · F2 wiki · Esc leave
wiki_hint: Type to search
next_chapter: "Next: "
wiki_keys: Enter open · Tab links · PgDn scroll · F2 back · F3 read up to… · Esc leave
links: Links
backlinks: Linked from
found: In the text
searching: Searching…
nothing_found: Nothing so far
since: "{kind}, from chapter {number}"
kind_character: A character
kind_location: A place
kind_item: A thing
kind_event: An event
kinds_character: Characters
kinds_location: Places
kinds_item: Things
kinds_event: Events
kinds_chapter: Chapters
fact_birth: "birth: {value}"
fact_death: "death: {value}"
fact_era: "era: {value}"
fact_start: "start: {value}"
fact_end: "end: {value}"
