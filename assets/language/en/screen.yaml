# The words of the full-screen game.
tagline: A game master on your own computer
continue: "Continue: {title}, turn {turn}"
finished: "Finished: {title}, in {turn} turns"
continue_note: "saved as {name}"
new: "New game: {title}"
new_note: "{system} · {scenes} scenes"
import: Import a PDF adventure…
import_note: Turn a module that you own into a game
voice: "Voice: {name}"
voice_none: plain narration
voice_note: The local model that adds atmosphere
quit: Quit
start_keys: ↑↓ choose · Enter open · Ctrl+Q quit
pick_keys: ↑↓ choose · Enter confirm · Esc back
hero_title: Who are you?
hero_create: Create your own hero…
hero_create_note: Step by step, with a recommendation at each.
hero_veteran: "{name}, back from {title}"
hero_new: "{name}, whom you have just made"
hero_keys: A hero's key, or ↑↓ and Enter · Esc back
terms_title: How will you play?
terms_keys: Enter begin · ↑↓ choose · ←→ change · Esc back
terms_begin: Begin
terms_begin_note: The dice, defeat and undo are settled now, for the whole game.
terms_sidekick: Sidekick
terms_sidekick_none: nobody
terms_sidekick_none_note: You go alone. Fights are fitted to one.
terms_mode: Dice
terms_mode_adventurer: adventurer
terms_mode_adventurer_note: The engine rolls, and nothing can change a die.
terms_mode_assist: assist
terms_mode_assist_note: You can preset dice with /dice, for real dice or a human game master. Each use is marked in the log.
terms_deadly: Defeat
terms_deadly_false: the story goes on
terms_deadly_false_note: Losing a fight means capture, robbery or rescue.
terms_deadly_true: deadly
terms_deadly_true_note: You and your companions can die.
terms_undo: Undo
terms_undo_true: allowed
terms_undo_true_note: /undo takes back a turn. The dice stay the same.
terms_undo_false: never
terms_undo_false_note: What is done is done.
mode_exploring: exploring
mode_investigating: investigating
mode_talking: talking
mode_fighting: fighting
quest: Quest
zones: [close, near, far]
assist: assist
voice_title: Give the game a voice?
voice_about: A small language model adds atmosphere to the narration. It runs on this computer, and the game is whole without it. You can play while it downloads.
voice_download: "Download {title}"
voice_use: "Use {title}"
voice_size: "From huggingface.co: {download}"
voice_here: Already on this computer
voice_own: Use a .gguf file that I have…
voice_plain: "No, play in plain narration"
voice_plain_note: You can change this on the start screen
voice_ready: The voice is ready.
voice_progress: "{stage} the voice {share}"
voice_writing: writing… Esc skips
pdf_title: Which PDF?
gguf_title: Which .gguf file?
file_keys: Type, paste or drop a path · ↑↓ choose · Enter open · Esc back
no_file: "There is no file {path}."
importing: "Importing {name}"
stage_pages: "Read {done} of {total} pages"
stage_headings: "Found {done} headings"
stage_scenes: "Chose {done} places"
stage_exits: "Joined them with {done} ways"
stage_checked: Proved that it can be won
imported: "{title}: {scenes} scenes, {people} people, {creatures} encounters, {system} rules"
import_keys: Enter play · N show names (spoilers) · Esc back
import_wait_keys: Esc cancel
back_keys: Esc back
scene_number: "Scene {number}"
prompt: What do you do?
prompt_choice: Type the number of your choice
prompt_over: The story is over. F10 leaves, and your hero can go on to another.
game_keys: F1 help · F2 sheet · F3 map · F4 log · F5 clues · Tab suggest · F10 menu
more: ▼ more
prompt_more: Press Enter to read on
turn: "turn {turn}"
sheet: Sheet
map: Map
log: Log
clues: Clues
hp: HP
goal: Goal
no_rolls: No dice rolled yet.
no_clues: None yet.
shut: shut
also: "also to {places}"
map_legend: ● you are here   ○ explored   ? not yet explored
help_keys: |-
  Suggestions: type a number, click one, or press Tab. ↑ and ↓ bring back earlier lines.
  Esc skips the voice. PgUp and PgDn scroll. F2 to F5 open a panel, F10 the menu, and Ctrl+Q quits.
