# What the commands that make and read a novel's vault say.
reading: Reading the chapters
finding: Finding the names
naming: Telling people from places
writing: Writing the pages
imported: |-
  {title}: {chapters} chapters, {character} characters, {location} locations, {item} items and {event} events.
  Open {vault} in Obsidian, and start at index.md.
sequel: "{book} is added after the last chapter of {title}, as its sequel."
other_language: "{file} is not in the language of the vault {vault}, so it can't be its sequel. Give it a folder of its own."
lost_chapters: "Some chapters of {vault} are missing or can't be read. Import the book again to restore them. {fault}"
no_chapter: "{vault} has no chapter {number}."
no_tagger: "Names are sorted by their use alone, because the entity model failed: {fault}."
no_prose: "The pages keep to the book's own sentences, because the model can't write them: {fault}."
wrong_language: it doesn't know the book's language
too_small: it has fewer than about 3B parameters
nothing: Nothing was found.
comma: ", "
aliases: "Also: {names}"
backlinks: "Linked from: {names}"
renamed: The page is now {name}, at {path}. Its links are mended.
merged: "They are now one page, {name}, also known as {names}."
