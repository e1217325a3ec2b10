# Keeping games: the commands, the screens of saved games and of settings, and a first run's installing.
state: "{title}, turn {turn}"
state_over: "{title}, finished in {turn} turns"
other_adventure: "The save {name!r} is a game of {title}, which is resumed."
no_games: There are no saved games yet.
renamed: "The game is now called {name}."
copied: "The copy is called {name}."
branched: "{name} goes on from turn {turn}."
branched_in_play: "The branch is saved as {name}, and this game goes on as it was. You will find it among your saved games."
imported: "Imported as {name}, at turn {turn}."
exported: "The game is in {path}"
story_written: "The story is in {path}"
delete_question: "Delete the game {name} and its backups? This can't be undone."
deleted: "{name} has been deleted."
needs_yes: That can't be undone, so it needs --yes.
nothing_deleted: Nothing has been deleted.
recovered: "{name} has been recovered, up to turn {turn}. The damaged file is kept in {folder}"
recovered_with_gap: >-
  {name} has been recovered, up to turn {turn}. The text of {missing} earlier turns is lost, but not what came of them.
  The damaged file is kept in {folder}
remove_question: "Remove {title}, with the edits made to it? Its saved games and your own file stay."
removed: "{title} has been removed."

checkpoint_unnamed: "turn {turn}"
checkpoint_left: "left at turn {turn}"
checkpoint_made: "Checkpoint made at turn {turn}. To come back here: /restore {name}"
checkpoint_made_to_branch: "Checkpoint made at turn {turn}. To begin a second game from here: /branch {name}"
checkpoint_row: "{name} (turn {turn})"
checkpoint_removed: "The checkpoint {name} is forgotten."
checkpoints_listed: "/restore NAME goes back to a checkpoint, and /branch NAME begins a second game from it:"
checkpoints_none: This game has no checkpoints. /checkpoint NAME makes one.
restored: "You are back at turn {turn}. To return to where you were: /restore {left}"
edit_help: '"/edit {turn}: TEXT" puts your words in place of this narration. With no TEXT, the game''s own come back.'
edited: "Turn {turn} now reads as you wrote it. What happened in it is unchanged."
edit_dropped: "Turn {turn} has the game's own words again."
edit_title: "The narration of turn {turn}"
edit_about: Your words replace the prose. The rolls, and all that happened, stand. Empty it to get the game's own back.
edit_keys: Ctrl+S save · F7 earlier turn · F8 later turn · Esc cancel

installing_llama: building llama.cpp…
installing_embedder: installing the embedder…
llama_coming: llama.cpp is still being built, so narration is plain for now. The voice will join by itself.
llama_here: llama.cpp is ready, and the voice joins from the next turn.
llama_missing: "Narration is plain, because {why}."
embedder_coming: The embedder is still being installed. Until it is here, unusual lines are understood less well.
embedder_here: The embedder is ready. Lines are now understood by their meaning too.
embedder_missing: "Lines are understood by their words alone, because {why}."

games_title: Saved games
games_keys: ↑↓ choose · Enter actions · P play · Esc back
actions_keys: ↑↓ choose · Enter do it · Esc back to the games
ask_keys: Enter confirm · Esc cancel
cancel: Cancel
sure: Are you sure?
damaged_note: This save is damaged. Recovery rebuilds it from its backups and all that can still be read, and keeps the damaged file.
checkpoints_title: "Checkpoints of {name}"
playing: now playing
unreadable: can't be read
working: Working…
row_import: Import a game…
row_import_note: From a file that Lanternkeeper exported. It is added to this list, and replaces nothing.
row_adventures: Remove an adventure…
row_adventures_note: Take one that you imported or forged off the start screen. Its saved games go on.
no_adventures: You have no imported or forged adventures.
do_play: Play
do_rename: Rename…
do_copy: Copy…
do_branch: Branch from an earlier turn…
do_checkpoints: Checkpoints…
do_story: Save the story…
do_export: Export as one file…
do_recover: Recover
do_delete: Delete…
ask_name: Name the new game
ask_new_name: "A new name for {name}"
ask_checkpoint: Name the checkpoint
ask_export: Export the game to
ask_export_note: One file, with its adventure and checkpoints, to keep or to play on another computer.
ask_story: Save the story as
ask_story_note: A web page if the name ends in .html, or Markdown if it ends in .md.
replace_question: "{path} exists already."
replace: Replace it
delete: Delete it
remove: Remove it
checkpoint_new: "New checkpoint at turn {turn}…"
checkpoint_branch: Begin a second game from it…
checkpoint_forget: Forget it
branch_title: "Branch {name} from which turn?"
branch_filter: A turn's number, or words from it
branch_opening: The opening
branch_keys: ↑↓ choose · Enter branch · Esc back

settings_title: Settings
settings_keys: ↑↓ choose · Enter change · Esc done
settings_overruled: settings.toml or the environment sets this, and has the last word.
setting_language: Language
setting_language_note: Of the screens. Automatic follows the adventure.
setting_theme: Theme
setting_theme_note: The colours. With NO_COLOR set, there are none.
setting_suggestions: Suggestions
setting_suggestions_note: The numbered lines to try. Hide them to find your own way. A question's choices always show.
setting_tips: Tips
setting_tips_note: A line of coaching while you are new to the game.
setting_embeddings: Meaning
setting_embeddings_note: Understand lines and questions by their meaning too. It takes about 500 MB of memory, and counts from the next game that you open.
values: {"true": "on", "false": "off", auto: automatic, en: English, zh: 中文}
reset: Reset all data…
reset_note: "Delete every game, adventure and choice that Lanternkeeper keeps in {folder}"
reset_in_play: Leave the game first, and reset from the start screen.
reset_title: Reset all data
reset_about: >-
  This deletes your saved games ({games}) with their backups, your adventures ({adventures}), rulebooks, characters,
  logs and choices. Files that you wrote or put in the folder stay, such as settings.toml, personas, lore, novels' wikis and the desk's drafts.
reset_all: Delete it all
reset_keep_models: Delete it all, but keep the downloaded models
reset_models_too: "Delete it all, and the models too ({size:.1f} GB)"
reset_confirm: "This can't be undone. Type {word} to go on."
reset_word: delete
reset_done: All data has been reset.
