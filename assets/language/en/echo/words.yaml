# What Echo says to the writer.
the_story: The story
too_long: "The story is too long. Tell it in at most {most:,} characters."
too_short: The story is empty, or too short. Tell it in a sentence or more.
other_language: The story must be in English or Chinese, as names can't be found in other languages.
not_text: The story is a PDF, RTF or old Word file. Save it as plain text or .docx.
unreadable: "The story's file can't be read: {why}."
no_story: "There is no story. Give a file, or pipe the story in."
in_history: Your shell may keep what is typed on a command line. A file, a pipe or the prompt keeps a story out of its history.
not_in_story: That is not in the story.
absent: "Names or places that you gave are not in the story: {count}. Check their spelling."
by_words: The embedder isn't available, so the story was read by its words alone.
failed: "Echo failed with {error} in {where}. The rest is withheld, as it may quote the story."
cancelled: Nothing was made, and nothing was kept.

kind_person: person
kind_place: place
kind_organisation: organisation
kind_address: address
kind_phone: phone
kind_email: e-mail
kind_link: link
kind_handle: handle
kind_number: number
another_name: Draw another name
it_is_person: It is a person
it_is_place: It is a place
it_is_organisation: It is an organisation
not_personal: It is not a personal detail
row_conflict: conflict
row_guess: conflict (a guess)
guess: The conflict is only a guess. The review offers others, the likeliest first.
row_stakes: stakes
row_turn: turning point
role_villain: villain
role_patron: patron
role_ally: ally
role_witness: witness
cast_villain: "Villain: the one you are up against"
cast_patron: "Patron: the one you do it for"
cast_ally: "Ally: on your side"
cast_witness: "Witness: knows what happened"
relate: "They are {relation}"
drop_turn: Leave it out
add_turn: Add a turning point…

write_title: Tell it as it happened
write_about: Who was there, what went wrong, what you stood to lose, and how it turned. English or Chinese. Your words stay in memory, and are gone when you leave this screen.
write_keys: Ctrl+S go on · Ctrl+O open a file · Esc leave
write_lines: "Tell it as it happened: who was there, what went wrong, what you stood to lose. End with a line that holds only a full stop."
open_title: Open a story
reading: Reading…
forging: Forging…
masked_title: Your story, with stand-ins (not kept)
replaced_title: Replaced
nothing_replaced: No personal details were found.
mapping_title: What the adventure is made from
review_keys: Enter change · N add name · P add place · F forge it · Esc back
review_question: "\nA row's number changes it. `name X` and `place X` replace more.\nEnter forges it, and `quit` leaves: "
review_unknown: That is none of those.
which: "Which number? Enter leaves it as it is: "
add_person: A name that was missed
add_place: A place that was missed
as_written: As the story writes it
replaced_count: "Personal details replaced: {count}. None of your own words were kept."
lore_at: "Its lore is in {path}"
how_to_play: "Play it with: lanternkeeper play {id}"
leave_title: Your story is not kept. Leave it?
leave_no: Stay
leave_yes: Leave, and lose it
lore_unwritable: "The lore can't be written in {path}: {why}."
