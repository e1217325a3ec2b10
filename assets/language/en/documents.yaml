# What is said about a document that is being imported: why it can't be, and what to know about the result.
unreadable: "{name} can't be read: {why}."
empty: "{name} is empty."
no_text: "{name} has no text: it is empty, or holds only pictures."
encoding: "{name} is not text in an encoding that is known here. Save it as UTF-8."
is_old_word: "{name} is locked with a password, or is in Word's old format. Save it as an unlocked .docx, and import that."
is_rtf: "{name} is rich text (RTF). Save it as .docx or PDF, and import that."
is_open_document: "{name} is an OpenDocument or EPUB file. Save it as .docx or PDF, and import that."
is_picture: "{name} is a picture. If it is a scan, make a PDF of it, and import that."
is_archive: "{name} is an archive. Unpack it, and import that."
is_web_page: "{name} is a web page. Print it to a PDF, and import that."
not_pdf: "{name} is not a PDF file."
not_docx: "{name} is not a Word document."
archive_not_word: "{name} is an archive, and no Word document. Unpack it, or save it as .docx."
damaged_word: "{name} is a damaged or cut-off Word document, and can't be read."
damaged_pdf: "{name} is a damaged or cut-off PDF, and can't be read."
locked: "{name} is locked with a password. Save an unlocked copy, and import that."
hung: >-
  A page of {name} took more than {seconds:g} seconds to read, so it may be damaged. Choose other pages with --pages, or
  print the file to a new PDF.
too_large: "{name} is too large: it has {size} MB of {what}, and the limit is {limit} MB. Split it, and import a part."
size_data: data
size_text: text
size_card: card
size_contents: contents
size_markup: text and formatting when unpacked
size_archive: contents when unpacked
no_such_pages: "{name} has {count} pages, so there are no pages {first}-{last} in it."
too_many_pages: "At most {most} pages can be imported at once. Choose some with --pages."
only_scans: "{name} has no text, only scanned pages ({pages}). {cure}"
only_pictures: "{name} has no text, only pictures or blank pages."
cure_scan: Tesseract could not make them out. Install its data for their language, or use a sharper scan.
cure_tesseract: Install Tesseract, with its chi_sim data for Chinese, and import the file again.
no_places: "No places were found in {name}, so it doesn't seem to be an adventure. One needs headings or numbers for its rooms or scenes."
unwinnable: "{name} could not be made into a game that can be won."

warn_damaged: The file is damaged, so some of it may be missing.
warn_scans_read: "These pages are scans, so their text may have mistakes: {pages}."
warn_scans_left: "These pages are scans, and were left out: {pages}. {cure}"
warn_blank: "These pages have no text, and were left out: {pages}."
warn_no_goal: The module states no goal that could be played, so it has an exploration ending.
warn_no_system: "The module names no rules that are known here, so it is played with {system}."
warn_old_school: >-
  This old-school module is played with fifth-edition rules. A hit die is 6 hit points, descending armour is taken from 19,
  a save is DC 12 on the nearest ability, and "save or die" does damage.
warn_guessed: "Some ways between places are not in the text, and were inferred from the order of the book."
