# What can go wrong with a saved game.
damaged: >-
  The save {path} is damaged ({cause}). It has been left as it is. Saved games in the menu, or
  `lanternkeeper saves recover "{name}"`, rebuilds it from its backups and all that can still be read.
in_use: "The game '{name}' is open in another Lanternkeeper. Leave it there first, or play a copy."
full: "The disk is full, so {path} could not be written. All that was saved before is safe. Make some room and try again."
read_only: >-
  {path} or its folder is read-only. Nothing has been changed. Make it writable, or set LANTERNKEEPER_HOME to a folder
  that is.
unwritable: "{path} could not be written ({cause}). All that was saved before is safe."
unreadable: "{path} could not be read ({cause}). It has been left as it is."
newer: "{path} has save format {version}, which needs a newer Lanternkeeper. It has been left as it is."
not_upgraded: "{path} could not be brought up to this version's format ({cause}). It has been left as it is."
bad_name: "{name!r} can't name a save. Use up to 64 letters, digits, spaces and hyphens."
no_save: "There is no save called {name!r}. `lanternkeeper saves list` lists them."
taken: "There is a game called {name!r} already. Choose another name."
no_turn: "This game has no turn {turn}. It has turns 0 to {last}."
no_checkpoint: "This game has no checkpoint called {name!r}."
bad_checkpoint: "A checkpoint's name has up to {most} characters, and isn't only a number."
no_file: "There is no file {path}."
is_folder: "{path} is a folder, not a file."
among_saves: "{path} is among the saved games. Write it somewhere else."
bad_export: "{path} is not an exported game, or it is damaged. Nothing has been imported."
beyond_recovery: "Too little of the game {name!r} can be read, and it has no sound backup. It has been left as it is."
