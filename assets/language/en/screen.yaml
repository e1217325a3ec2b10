# The words of the full-screen game.
tagline: A game master on your own computer
continue: "Continue: {title}, turn {turn}"
continue_note: "saved as {name}"
new: "New game: {title}"
new_note: "{system} · {scenes} scenes"
voice_none: plain narration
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
zones: [close, near, far]
assist: assist
voice_title: Give the game a voice?
voice_about: A small language model adds atmosphere to the narration. It runs on this computer, and the game is whole without it. You can play while it downloads.
voice_download: "Download {title}"
voice_use: "Use {title}"
voice_size: "From huggingface.co: {download}"
voice_here: Already on this computer
voice_own: Use a .gguf file that I have…
voice_other: Choose another model, or a server…
voice_server: Use an OpenAI-compatible server…
voice_fetching: "Downloading {title}: {download}."
models_title: Models and voice
models_machine: "This computer: {memory:.0f} GB of memory, {cores} cores, {gpu}."
no_gpu: no GPU build
models_keys: ↑↓ choose · Enter or ←→ change · Esc done
models_overruled: "settings.toml or the environment sets {names}, and has the last word."
models_model: Narrator
models_model_note: The standard model, which gives the story its voice. The game is whole without one.
models_fast_model: Fast
models_fast_model_note: Asked about lines that the keeper is unsure of, if the setting model_judges is on.
models_smart_model: Smart
models_smart_model_note: For long work outside play, such as refining an import.
models_persona: Persona
models_persona_note: Creeping dread for d100 adventures, and high adventure for others. `lanternkeeper personas copy` makes one of your own.
models_length: Length
models_length_note: Short voices only arrivals, discoveries and fights, or keeps paragraphs brief. Long adds more.
models_tone: Tone
models_tone_note: Grim or light colours whichever persona is speaking.
models_level: Level
models_level_note: Plain uses no model. Anchored adds a sentence. Free writes paragraphs, and needs 3B parameters or more. Auto goes by the model.
model_same: the same as the narrator
model_none: none
model_recommended: recommended
model_here: downloaded
model_slow: slow here
model_too_big: too big for this computer
model_facts: "{about} {size} GB, {licence}"
server_title: Which server?
server_about: "Its URL, and #name if it has several models. Prompts will be sent there. A key goes in LANTERNKEEPER_API_KEY, or in settings.toml."
server_keys: Enter confirm · Esc back
server_wrong: A server's URL begins with http:// or https://.
voice_plain: "No, play in plain narration"
voice_plain_note: You can change this on the start screen
voice_ready: The voice is ready.
voice_progress: "{stage} the voice {share}"
voice_writing: writing… Esc skips
gguf_title: Which .gguf file?
file_keys: Type, paste or drop a path · ↑↓ choose · Enter open · Esc back
no_file: "There is no file {path}."
prompt: What do you do?
prompt_choice: Type the number of your choice
prompt_over: The story is over. F10 leaves, and your hero can go on to another.
more: ▼ more
prompt_more: Press Enter to read on
turn: "turn {turn}"
sheet: Sheet
map: Map
log: Log
clues: Clues
hp: HP
no_rolls: No dice rolled yet.
shut: shut
also: "also to {places}"
