# The words of the forge's commands and screens.
forge_menu: Forge an adventure
wander_menu: Just play
theme: Theme
theme_hint: pirates, a haunted library, clockwork bees, or nothing
premise: Premise
premise_hint: My brother's ship came home without him
goal: Goal
goal_hint: find my brother
system: Rules
systems: {5e: Fifth edition, d100: d100}
language: Language
languages: {en: English, zh: 中文}
length: Length
lengths: {short: Short, medium: Medium, long: Long}
structure: Structure
structure_any: Surprise me
party: Party size
level: Level
seed: Seed
seed_hint: any
lore: Lore folder
lore_hint: none
prose: Prose
proses: {tables: From the tables (at once), model: By the model (slow)}
language_any: As I write
keys: Enter or Ctrl+S begin · Tab next field · Esc back
stop_keys: " Esc stops it."
save_taken: "There is a save called {save!r} already. Resume it with `lanternkeeper play --save {save}`, or choose another name."
working: Forging…
writing: The model is writing scene {done} of {total}.
not_a_number: "{field} must be a whole number, not {text!r}."
forged: "{title} ({system}, {scenes} scenes, seed {seed})\n{blurb}\nPlay it with: lanternkeeper play {id}"
no_prose: "The prose is the tables' own, as the model can't be used: {fault}."
some_prose: "The model's prose was kept for {kept} of {total} scenes."
prose_stopped: "The model stopped: {fault}."
wrong_language: it doesn't write this language
bad_party: "A party has 1 to {most} heroes, not {given}."
bad_level: "The level must be 1 to {most}, not {given}."
long_theme: "The theme has {given} characters, and may have {most}."
long_goal: "The goal has {given} characters, and may have {most}."
no_premise: Just play needs a premise and a goal, a line each.
no_lore: "There is no lore folder {folder}."
no_typed_pages: "No page in {folder} has front matter with a type of {types}."
