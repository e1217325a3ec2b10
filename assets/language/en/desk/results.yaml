# The desk's answers and findings. They follow the language of the question or the draft.
no_pages: The setting has no pages yet. Write some, or import your notes.
not_said: The setting doesn't say.
never_named: The setting never mentions {name}.
never_named_near: "The setting never mentions {name}. The nearest that it has:"
nearest: "No page says so in those words. The nearest:"
finding: "Line {line}: {message}"
misspelt_name: “{written}” is “{meant}” in the setting.
new_name: “{name}” is not in the setting.
contradicts: "You wrote “{ours}”, but {path} has “{theirs}”: {quote}"
after_death: "{name} is dead by {ours}. {path}: {quote}"
before_birth: "{name} isn't born yet in {ours}. {path}: {quote}"
denied: "This may go against {path}: {quote}"
agrees: No name, date or number was found to go against the setting.
instead: “{written}” → “{meant}”
unclosed: A {mark} has no partner.
no_slips: The rules of spelling and punctuation found nothing.
drafted: "Drafts, which reach the setting only when you promote them:"
draft_new: "  {path}: a new page"
draft_added: "  {path}: adds to the page"
draft_written: Saved as a draft of {path}.
checked: "Checked against the setting:"
invented: "- Not in the setting: {names}"
comma: ", "
nothing_new: The setting already has all of this.
bare_titles: "Left out, as headings with no text of their own: {titles}"
clashes: "What you pasted goes against the setting:"
notes_title: Notes
folders: {person: people, place: places, faction: factions, event: history}
