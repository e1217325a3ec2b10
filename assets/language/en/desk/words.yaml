# The desk's errors, notices and screen.

# The setting
no_folder: There is no folder {path}.
too_many: "{path} holds more than {most:,} pages or folders. Name a smaller folder."
left_out: "{path} was left out: {fault}."
read_as_text: "{fault}. It was read as plain text."
index_failed: "The index {path} failed: {fault}. It will be made again at the next search."
by_words: "Search goes by words alone, because the embedder failed: {fault}."
no_reranker: "Search goes on without the reranker, which failed: {fault}."
no_page: The setting has no page called “{name}”.

# Manifests and other files
unreadable: "{path} can't be read: {fault}"
at_line: "line {line}: {fault}"
wrong: "{path} is wrong: {fault}"
no_fields: "{path} has no fields. It should hold names with their values."
newer: "{path} has version {version}, from a newer Lanternkeeper. Upgrade to use it."
twice: "`{name}` is given twice"
not_text: it should be a text, or one for each of `en` and `zh`
name_taken: the name “{name}” is taken
no_such_tool: "there is no tool “{name}”. There are: {known}"
no_such_blank: "nothing fills {{{name}}}. There are: {known}"
no_server: there is no server “{name}” in {path}
not_found: “{name}” was not found
needed_by: "`run: {way}` needs it"
only_for: "it is only for `run: {way}`"
in_steps: in a pipeline, it belongs to a step
not_allowed: it uses {name}, which `tools` doesn't list
dialogue_tools: "a dialogue can't call {name}. Use `run: loop`"
tool_or_prompt: it needs either a `tool` or a `prompt`
takes: "{name} takes these, each as text: {names}"
no_skill: "There is no skill called “{name}”. There are: {known}."
skill_failed: "The skill {name} can't start: {fault}"
own_skills: Your own manifests go in {path}

# Running
no_input: "The skill has no input called “{name}”. It has: {known}."
input_missing: "“{label}” is empty, and the skill needs it (input `{name}`)."
input_too_long: “{label}” is longer than {most:,} characters. Give it in parts.
not_a_pair: "--input takes NAME=TEXT, and “{text}” has no “=”."
type_line: "{label}: type it, then Enter."
type_text: "{label}: paste it, then Ctrl+D (on Windows, Ctrl+Z and Enter)."
type_reply: Type a reply, or Ctrl+D to end.
standard_input: Standard input
needs_terminal: The desk's screen needs a terminal. `lanternkeeper desk run` works without one.
cannot_run: "“{title}” can't run. {lack}"
skipped: A step was left out.
no_model: That needs a language model. `lanternkeeper models list` shows those that suit this machine.
too_small: That needs a larger model than {model}, of about 3B parameters or more.
wrong_language: "{model} can't write {language}. That needs a larger model, such as {other}."
language_en: English
language_zh: Chinese
model_failed: "The model failed: {fault}."
no_plan: it wrote no numbered plan. Run it again, or use a larger model
out_of_steps: The model used all {count} of its tool calls, and then had to answer.
stopped: it was stopped
was_stopped: Stopped.
not_archived: "The result was not archived: {fault}"
no_record: The archive has no result {id}.
sources: "Pages: {paths}"
indexing: Indexing the setting
calling: Using {name}…
writing: "{model} is writing…"
choosing: "{model} is choosing a tool…"

# Tools
refused: "{name} was refused: the manifest of {skill} doesn't allow it."
may_write: "{name} doesn't say that it only reads, so it may change your files. Call it with {arguments}?"
no_yes: "{name} may write, and was not called without your yes. Give --yes, or list it under `trusted` in {path}."
timed_out: no answer came in {seconds} s
server_failed: "The MCP server {name} failed: {fault}. What it printed is in {log}."
tool_failed: "{name} failed: {fault}"
tool_search_setting: Finds what the setting says on a subject.
tool_ask_setting: Answers a question with the setting's own sentences.
tool_read_page: Reads a whole page of the setting, by its title or path.
tool_check_draft: Finds names, dates and numbers in a text that go against the setting.
tool_proofread: Finds slips of spelling and punctuation in a text.
tool_draft_pages: Sorts notes into draft pages.
tool_write_draft: Saves a text as the draft of a page, at a path such as people/ana.md.

# Drafts
bad_path: “{path}” can't be a page. Give a path inside the setting that ends in .md.
changed_since_shown: "{path} or its draft has changed since it was shown. Nothing was written: review it again."
stale_unseen: "{path} has changed since its draft was made, and the draft would undo that. Review it without --yes, or discard it."
needs_yes: Nothing reaches the setting without your yes. Read `desk drafts`, then give --yes.
no_draft: "There is no draft {path}. There are: {known}."
no_drafts: No drafts are waiting.
none: none
new: a new page
changed: changes the page
stale: the page has changed since this was drafted
how_to_promote: "`lanternkeeper desk promote --setting DIR` shows each draft, and asks before it writes."
promote_it: Write this to {path}?
promoted: "{path} is now in the setting."
discarded: The draft of {path} was deleted.
yes_or_no: "[y/N]"
yeses: [y, "yes"]

# The screen
menu: The author's desk
choose_title: Which folder holds your setting?
choose_about: A folder of Markdown pages. An empty one will do, if you mean to import your notes.
choose_keys: Enter open · Esc back
heading: "{name} · {pages} pages · {model}"
without_model: no model
tab_skills: Skills
tab_drafts: Drafts
tab_drafts_waiting: Drafts ({count})
tab_archive: Archive
broken_skill: This manifest is wrong, and was left out
keys_skills: Enter open · F3 drafts · F4 archive · F6 next tab · Esc leave
keys_line: Enter run · F2 skills · F6 next tab · F7 copy · F8 close tab
keys_text: Ctrl+R run · Ctrl+O file · F2 skills · F6 next tab · F7 copy · F8 close
keys_running: Esc stop · F2 skills · F6 next tab
keys_drafts: ↑↓ choose · Enter promote · E edit · D discard · Tab scroll · F2 skills
keys_archive: ↑↓ choose · Tab scroll · F7 copy · F2 skills
keys_edit: Ctrl+S keep · Esc cancel
reply: Reply
working: Working…
archived: Done, and kept in the archive.
review_drafts: Done. F3 shows the drafts for review.
copied: Copied.
empty_archive: Nothing has been run on this setting yet.
pick_file: Which text file?
confirm_title: Are you sure?
answer_no: "No"
answer_yes: "Yes"
discard_it: Delete the draft of {path}?
leave_it: A skill is still running, or has text that was never run. Go on, and lose that?
