# What the game says about its model, its saves and its files, outside the story.
wrong_language: "The model {name} can't narrate in this adventure's language ({code})."
plain_from_now: "{fault} Play goes on in plain narration."
judged_without: "{fault} Lines are judged without it."
failed_once: "The model {name} failed: {fault}. It will be tried again next turn."
failed_often: "The model {name} failed: {fault}. It will be tried again in {turns} turns."
saved_as: "the game is saved as {save!r}; resume it with --save"
name_and_role: "{name}, {role}"
persona: "{title}. {about}"
# What another language calls the ids and descriptions that are stored in English: settings, personas, models, plots.
own_names: {}
