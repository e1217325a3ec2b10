# What an import says in its own words.
phrases:
  area: "Area {key}"
  the_place: "The {Noun}"
  unnamed_place: "Area {key}"
  bare_scene: You stop on the threshold and take the place in. It gives little away at a glance.
  search: search around
  try_skill: "try {skill} here"
  discovery: "You discover {rest}"
  no_discovery: "You take your time over it, but learn nothing."
  loot: "You turn up {things}."
  coins: "purse of {amount}"
  magic_weapon: "A +{bonus} {weapon}. It sits in your hand as if it had been made for it."
  danger: the danger
  hazard_passed: "You go on, and get past {what} unharmed, though only just."
  hazard_failed: "You go on, and {what} makes you pay for it."
  remedy: "You {way}. It should see you safely through."
  shut: "{Door} is {how}, and doesn't give."
  force: "force {door}"
  force_works: "You put your shoulder to {door}, and something on the far side splinters. The way is open."
  force_fails: "{Door} booms like a drum, and holds."
  unlock: "pick the lock of {door}"
  unlock_works: "The lock turns over, and {door} swings open."
  unlock_fails: The lock defeats you, for now.
  ask_entry: "have {door} opened"
  let_in: "Nobody cares to argue. There is a scrape of iron, and {door} swings open."
  question: "question {who}"
  ask_story: "ask {who} what happened"
  ask_about: "ask {who} about {subject}"
  ask_news: "ask {who} for news"
  rumour0: "This is how {who} tells it: {text}"
  rumour1: "You hear this from {who}: {text}"
  rumour2: "You get this much from {who}: {text}"
  villain_here: "{Who} is here in person, and turns to look at you."
  ask_pay: "ask {who} about payment"
  pay: "{Patron} offers {amount}, once it is done."
  pay_later: "{Patron} will talk about payment when the job is done, and not before."
  arrest: "arrest {who}"
  arrested: "{Who} doesn't argue, and will still be here when you have finished with the rest."
  captive: a captive
  captive_here: "Someone is being held here, and looks up as you come in."
  captive_greeting: The captive looks at you with more doubt than hope.
  captive_guarded: Not while the captive is guarded.
  free: free the captive
  freed: "It takes some doing, but you get the captive free. This is {name}."
  talker_here: "You could swear that {who} is watching you."
  talker_greeting: "{Who} answers you, and seems delighted to be asked. It has evidently heard a good deal."
  local: a local
  local_here: "A local has stopped work to watch you arrive, and is plainly bursting to talk."
  local_greeting: The local needs no encouragement. Everyone here has a story about this business.
  settlement: "You come into the {kind} of {name}. Talk stops as you pass, and starts again behind you."
  briefing: "{Patron} looks you up and down, and seems to decide that you will do. The job is to {task}. You may ask what you like first."
  hired: "{Patron} has sent for you, to {task}."
  asked: "You have been asked to {task}."
  no_hook: "You have heard enough about this place to want to see it for yourself, and you have come alone."
  explore_goal: "Explore this place to its end."
  overcome_goal: "Find whoever is behind this, and put a stop to it."
  explored_name: Explored to the End
  explored: "You have been everywhere that there is to go, and you are still standing. You turn for home with a story to tell."
  unmasked: "That is the end of {shown}. Behind it all there was only {name}."
  victory_name: Victory
  victory: "{Leader} will trouble nobody again. You take the road back, and the news runs ahead of you."
  find_captive: "Search the rest of this place. Someone else has a part in this."
  judgement: "That leaves {name}, and what is to be done."
  justice_choice: "Take {name} back to face justice"
  justice_name: Justice
  justice: "{Name} walks back with you, and makes no attempt to run. Others will do the judging, but you tell them all that you saw, the good with the bad."
  mercy_choice: "Let {name} go free"
  mercy_name: Mercy
  mercy: "You look the other way for a while, and when you look back {name} is gone. Not everyone will thank you for it. You find that you can live with that."
  you_come_to: "You come to {place}."
  further: "{name} ({key})"
  search_closely: search more closely
  search_thing: "search {what}"
  study: "study {what}"
  study_place: "think about this place ({skill})"
  listen: listen
  size_up: "size {who} up"
  press: "press {who} for more"
  ask_around: "ask around ({skill})"
  research: go through the records
  you_verb: "You {verb} {rest}"
  you_do: "You {doing}."
  doing_it: "Doing so {rest}"
  you_manage: "You manage to {doing}."
  you_fail: "You try to {doing}, and can't."
  rebuffed: "{Who} has nothing more to say about it."
  secret_way: "You find {way}. The way is open to {place}."
  hidden_way: "hidden {way}"
  way: way
  trap: the trap
  trap_found: "Something is wrong here, and you see it in time: {what}. Knowing where it is, you can keep clear of it."
  trap_passed: "Too late, you notice {what}. You throw yourself clear, and are only shaken."
  trap_failed: "Too late, you notice {what}."
  use_key: "unlock {door} with {key}"
  key_works: "{Key} turns, and {door} swings open."
  valuable: "It might fetch {amount}."
  handout: "handout {key}"
  ask_wants: "ask {who} how I can help"
  ask_more: "ask {who} for more"
  greeting: "{Who} looks up, and waits to hear what you want."
  inn: "You push open the door of {name}. It is warm inside, and people make room for a stranger with questions."
  investigate_goal: Find out what is happening here, and put an end to it.
  finished: "You have done what you came to do, and lived."
  leave_question: "You have seen all that there is to see here."
  done_question: "You have what you came for."
  leave_choice: Head for home, and end the adventure
  stay_choice: Stay a little longer
  leave: head for home, and end the adventure
  leave_goal: Go back to where you began, and head for home.
  decision: It is over, but for one thing, and that is for you to decide.
  decided: "You {doing}."
  give_up: give up and go home
  give_up_name: Left Undone
  give_up_text: You turn your back on it, and go home.
  explored_note: The module sets no goal, so this is an exploration ending.
  blow: blow
  healing_potion: potion of healing
  door_to: "the {door} to {place}"
  look_into: "look into the {what}"
  search_thing_closely: "search {what} closely"
  try_skill_on: "try {skill} on {what}"
  enough_question: "You have seen a good deal of this place, and there is more."
  give_up_question: "If you go now, it ends here."
  hearsay: "Before you set out, you heard this much:"
  rummage: There is little here worth keeping.
