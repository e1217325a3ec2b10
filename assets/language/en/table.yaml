# The words of the start screen and of the screen on which a game is played.
comma: ", "
start_play: Play
start_more: More
start_continue: Pick up where you left off. Your other games are under Saved games.
start_keys: ↑↓ choose · ←→ change side · Enter open · Ctrl+Q quit
menu_games: Saved games…
menu_games_note: Open, rename, copy, branch, export or delete any of your games.
menu_import: Import an adventure…
menu_import_note: Turn a module that you own into a game. You can also drop its file on this window.
menu_forge: Forge an adventure…
menu_forge_note: Have a new one made, on any theme.
menu_wander: Just play…
menu_wander_note: Give a premise and a goal, and it grows as you go.
menu_echo: From a real story…
menu_echo_note: Make an adventure of something that happened. Names and details are replaced, and your own words are never kept.
menu_author: Edit an imported one…
menu_author_note: "The author's view: map, text and export. It shows spoilers."
menu_novels: Novels and characters…
menu_novels_note: Read a novel's wiki, and talk to its characters, with no spoilers past your chapter.
menu_desk: The author's desk…
menu_desk_note: Ask about a setting of your own, and write for it.
menu_voice: Models and voice…
menu_voice_note: Choose a model, a persona and a tone. The game is whole without a model.
menu_settings: Settings…
menu_settings_note: Language, theme, suggestions and more.
menu_quit: Quit
menu_quit_note: Every turn is saved already.
author_which: Which adventure?

keys: F1 help · F2 sheet · F3 map · F4 journal · F5 clues · ^P commands · F10 menu
keys_wide: F1 help · F2 sheet · F3 map · F4 journal · F5 clues · F6 voice · F7 dice log · ^F find · ^T suggestions · ^P commands · F10 menu
page_keys: ↑↓ scroll · Esc back
fight: Fight
moves: "Moves:"
no_clues: No clues yet. Look closely at things, and ask people.
how_to_quit: Ctrl+Q quits. Every turn is saved already.
thinking: The keeper is thinking…
copied: Copied.
find: "Find: "
find_none: not found
find_keys: ↑ earlier · ↓ later · ^Y copy this turn · Esc done
map_keys: ↑↓←→ choose · Enter travel · Tab unexplored · Z zoom · Home you · Esc back
map_legend: ● you   ? unexplored   × locked   drag or Shift+arrows to pan
map_leads: "Leads to {places}."
map_locked: " (locked)"
map_unexplored: You have not been here yet.
journal: Journal
journal_keys: ←→ turn the page · ↑↓ scroll · Esc back
journal_empty: Nothing here yet.
handouts: Handouts
board_conclusions: What you have worked out
board_loose: Loose ends
palette: Commands
palette_prompt: Type a command, a person, a thing or a place
palette_none: Nothing fits.
palette_keys: ↑↓ choose · Enter do it · Esc back
theme: Theme
theme_none: NO_COLOR is set, so there are no colours to choose from.
themes:
  lamplight: Lamplight
  parchment: Parchment (light)
  moonlight: Moonlight
  contrast: High contrast
  terminal: Your terminal's colours
  nord: Nord
  gruvbox: Gruvbox
  dracula: Dracula
  catppuccin-latte: Catppuccin Latte (light)
suggestions_shown: Suggestions are shown.
suggestions_hidden: Suggestions are hidden. Ctrl+T brings them back.
tips_shown: Tips are on, from the next turn.
tips_hidden: Tips are off. /tips brings them back.

tip_begin: Type what you do, in your own words. Or take a suggestion, by its number or with a click. (/tips hides these tips.)
tip_begin_alone: Type what you do or say, in your own words, and press Enter.
tip_choice: The keeper is asking you to choose. Type a number, or click one.
tip_fight: A fight! ▶ marks whose turn it is. Click a foe or a move, or describe what you do.
tip_roll: "⚄ is a real roll against your sheet (F2). A failure costs something, and the story goes on."
tip_clue: You have a clue. F5 opens the board, where clues join up into conclusions.
tip_talk: 'Talk to people as you would aloud: "Who are you?" They remember what you say.'
tip_own_words: "The suggestions are only a start. Try anything: listen, hide, smell the air, break something."
tip_map: The map grows as you explore. Click a place to go there, or press F3 to see it all.
tip_ask: 'Questions cost no time. Try "what am I carrying?" or "could I climb that?"'
tip_complete: Type the start of a name, and Tab finishes it. ↑ brings back your last line.
tip_stuck: If you are ever stuck, /hint gives a nudge. F4 opens your journal.
tip_undo: Every turn is saved, so you can leave at any time. /undo takes one back.
tip_last: That was the last tip. Ctrl+P lists all that you can do, and F1 explains it. Good luck.

help: Help
help_about: Type what you do or say, in your own words. The keeper rolls the dice where the outcome is in doubt. Every turn is saved before you see it.
help_typing_title: Things to type
help_typing:
  look under the bed: An action, or up to three in a row.
  when did you last see her?: Talk to whoever is here.
  barricade the door: Anything else that you can think of.
  go to the inn: Travel to any place on the map.
  could I climb that?: A question costs no time.
  what do I know about …?: Search all that you have learned.
  no, I meant the chest: Correct the keeper.
help_marks_title: Marks
help_marks:
  ▎: Someone is speaking.
  ⚄ ✓ ✗: A roll, and how it went.
  ◆ ★: Something gained or changed; a conclusion.
  ▲ ▼ + −: What the last turn changed on your sheet.
  ● ? ×: "On the map: you, an unexplored place, a locked way."
  ▶ †: "In a fight: whose turn it is; a foe."
help_keys_title: Keys and mouse
help_keys:
  1 2 3: Take a suggestion or a choice, with Enter.
  Tab: Finish a name or a command, or go round the suggestions.
  ↑ ↓: Earlier lines.
  PgUp PgDn: Scroll the story. Enter on an empty line reads on.
  Esc: Skip the voice, or return to the latest turn.
  Ctrl+P: Search all the commands below.
  Click: A suggestion, a place, a foe, a panel, or a key in the bottom row.
  Drag: Copy text from the story, or pan the map.
group_look: Looking things up
group_keeper: Asking the keeper
group_books: Rulebooks and lore
group_dice: Dice
group_game: This game
group_table: The table

command_help: Help
command_sheet: Character sheet
command_map: Map
command_journal: "Journal: quests, people, places, notes"
command_clues: Clue board
command_log: Dice log
command_find: Find in the story
command_copy: Copy the turn in view
command_first: Go to the start of the story
command_latest: Go to the latest turn
command_hint: Get a hint
command_recap: Recap the story so far
command_undo: Undo the last turn
command_why: Explain the last ruling
command_note: Write a note…
command_handout: Show the latest handout
command_memories: List your memories, or add a name for theirs
command_oracle: Ask the oracle, yes or no…
command_inspire: Get an idea from the oracle
command_rules: Look up a rule…
command_lore: Look up the setting's lore…
command_chronicle: Read the history of this place
command_more: Read more of the last answer
command_roll: Roll dice, such as 2d6+1…
command_dice: Preset dice, in assist mode
command_checkpoint: Make a checkpoint
command_checkpoints: List the checkpoints
command_restore: Go back to a checkpoint…
command_branch: Branch a new game from here
command_retell: Retell the last turn in other words
command_edit: Edit a turn's narration
command_fix: Fix a bad import
command_story: Export the story
command_export: Export the party's sheets
command_games: Saved games
command_suggestions: Hide or show suggestions
command_tips: Hide or show tips
command_theme: Change the theme
command_models: Models and voice
command_settings: Settings
command_menu: Leave for the start screen
command_quit: Quit
