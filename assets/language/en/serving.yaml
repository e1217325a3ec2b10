# What `serve` and `mcp` say to the user who starts them, and why they refuse a request.
serving: "Lanternkeeper is at {url}, and its routes are described at {url}/docs. Ctrl+C stops it."
extra_missing: >-
  `serve` needs the server extra, and {names} can't be found. Run `make install`, or `pip install ".[server]"` in
  Lanternkeeper's folder.
cannot_listen: "Can't listen on {address}, port {port}: {cause}. With `--port auto` any free port is taken."
unknown_address: there is no such address
token_needed: "Other machines could reach {address}, so it needs a token. Set LANTERNKEEPER_TOKEN, or give --token."
token_weak: "A token needs at least {least} ASCII characters, and no spaces."
token_wrong: "This server needs its token, in the header `Authorization: Bearer TOKEN`."
foreign_host: The Host header doesn't name this machine. The server's --allow-host adds a name.
foreign_origin: Requests from other sites' web pages are refused.
not_json: "The body must be JSON, sent with `Content-Type: application/json`."
broken_json: "The body is not valid JSON at line {line}, column {column}: {cause}."
body_too_large: "A body may have {kilobytes} KB, and an upload {megabytes} MB."
upload_too_large: "An upload may have {megabytes} MB."
not_base64: The file's content is not valid base64.
storage: "The data folder can't be used for that: {cause}."
crashed: Lanternkeeper has a fault of its own. The details are on the server's standard error.
left: The caller has gone.
no_tool: "There is no tool called {name!r}."
no_game: "There is no game called {save!r}."
no_adventure: "There is no adventure with the id {id!r}. A file must be uploaded first."
key_reused: That idempotency key was used for a different request.
key_unanswered: >-
  The request with that idempotency key was cut off, and may have been played. Look at the game's history before you
  send it with a new key.
local_command: "{command} can't be played from another program. Only the game's own commands can, with /undo, /retell and /help."
both_pages: Give both first_page and last_page, or neither.
not_assist: Dice can be set by hand only in a game that was begun in assist mode.
face_too_high: "a d{sides} has no {face}"
dc_or_ac: Give either a dc, or for an attack an ac.
