# The words of a novel's wiki. A vault is written in its book's language.
part: Part {number}
chapter: Chapter {number}
cited: ch. {number}
cite: " ({link})"
comma: ", "
space: " "
about_character: Who they are
about_location: What it is like
about_item: What it is
about_event: What happens
ties: Ties
tie: "{Kin} of {whose}"
tie_back: "{Kin}: {who}"
company: "*With* {names}"
places: "*At* {names}"
happenings: "*See* {names}"
story: The story
chapters: Chapters {first}–{last}
part_name: "{name}, chapters {first}–{last}"
narrator: Tells the story.
death_of: Death of {name}
wedding_of: Wedding of {one} and {other}
engagement: Engagement of {who} and {other}
proposal: "{who} proposes to {other}"
arrest: Arrest of {who}
rescue: "{who} saves {other}"
escape: Flight of {who}
injury: "{who} is hurt"
illness: Illness of {who}
fight: "{who} fights {other}"
disappearance: Disappearance of {who}
arrival: "{who} comes to {where}"
departure: "{who} leaves {where}"
unmasking: "{who} is revealed"
scene: "{one} and {other}, {chapter}"
seen_with: First appears with {names}
and: " and "
living_at: Of {where}
home_of: Home of {who}
stop: ". "
gathering: The {what} at {where}
index_about: "{chapters} chapters and {pages} pages. These pages tell the whole story, ending and all."
character: Characters
location: Locations
item: Items
event: Events
all_chapters: Chapters
minor: "*Also:* {names}"
log: Log
log_about: What each chapter added to the wiki.
log_new: "New: {names}"
log_alias: "{page} is also called {name}"
log_revealed: "{page} is revealed to be {name}, and the page takes that name"
log_death: "{page} is dead"
prompt: |-
  You write a reader's wiki for a novel. Use only the passages given, and nothing else that you know of the book.
  Retell them in two or three plain sentences, in the present tense and the third person. Answer as JSON: {{"text": "..."}}

  Subject: {name}{narrator}
  Passages:
  {passages}
prompt_narrator: "\n\"I\" outside quotation marks is {name}."
