# Conversation, memory and the journal. Each says_… is spoken aloud, inside one of the speaks_… frames.
speaks_plain: ['"{lead}" says {who}.{rest}', '"{lead}" {who} says.{rest}', '"{words}"', '"{lead}" says {who}.{rest}', '{Who} looks at you. "{words}"']
speaks_warm: ['"{lead}" says {who} readily.{rest}', '{Who} leans a little closer. "{words}"', '"{lead}" says {who}.{rest}', '"{words}"']
speaks_cold: ['"{lead}" says {who} shortly.{rest}', '{Who} does not look at you. "{words}"', '"{lead}" says {who}, with no warmth.{rest}']
speaks_cowed: ['"{lead}" says {who}.{rest}', '{Who} eyes you warily. "{words}"', '"{lead}" {who} mutters.{rest}']
speaks_plain_whole: ['{Who} considers. "{words}"', '{Who} takes a moment. "{words}"']
speaks_warm_whole: ['{Who} is glad to be asked. "{words}"', '{Who} nods. "{words}"']
speaks_cold_whole: '{Who} answers grudgingly. "{words}"'
speaks_cowed_whole: ['{Who} hesitates. "{words}"', '{Who} shifts about. "{words}"']
speaks_on: ' "{words}"'
inner_quote: "‘{text}’"
outer_quote: '"{text}"'
memory_quoted: "You said: {text}"
one_of: "one of {who}"
me: me
us: us
and_then: ", then "
someone_at: "{who} at {place}"
someone_here: "{who} here"

# Courtesies
says_hello: [And to you. What can I do for you?, Hello again. Was there something?, "Yes, hello. Ask what you came to ask."]
says_hello_cold: [You again. What is it?, Say what you want and go.]
says_goodbye: [Mind how you go., "Go carefully, then.", You know where to find me.]
says_goodbye_cold: [Good., Don't hurry back.]
says_thanks: [It's little enough., Thank me when it has done some good., You're welcome to it.]
says_how_are_you: [I've been better. I've been worse., Still on my feet. It's good of you to ask., "As well as anyone, with things as they are."]
says_how_are_you_cold: [No better for seeing you., As if you cared.]
says_yes: ["Well, then.", "Good. What else?", So we understand each other.]
says_no: [As you like., Suit yourself., Then there it is.]
says_sympathy: [That's kindly meant. Thank you., It is how things are. One goes on., Not many have troubled to say so.]
says_weather: [I've known worse., It will do as it likes. It always has., You didn't come here to talk about the weather.]
says_accusing: [That's a hard thing to say to anyone. Have you anything to show for it?, "Bring me proof, and then say it again.", "You may think what you like. Thinking isn't proof."]
says_come_along: [My place is here. Come back and tell me how it went., "Not I. You'll go faster alone."]
says_sorry: [There's no need for that., No harm done.]
says_forgiven: ["Well. You've said it, at least. Don't let it happen again.", I'll take that as meant. I shan't forget it.]
says_unforgiven: [So you said. It will take more than words now., Sorry is easily said.]
says_estranged: [I have nothing to say to you., "After what you did? No."]
estranged: "You will get nothing from {who} without an apology."
offer_apologise: "apologise to {what}"

# Being told things
says_noted_short: [If you say so., Is that so?, "Well, there it is.", I dare say.]
says_noted_news: [Is that so? I'll bear it in mind., I'll take your word for that., That gives me something to think about.]
says_noted_fact: [I didn't know that about you., Is that so? I'll remember., "Well, now I know."]
says_noted_of_me: [You seem very sure of that., That's your opinion of me. I'll remember it.]
says_noted_name: ["{name}. I'll remember.", "{name}, is it? Then we're acquainted."]
says_noted_preference: [Each to their own. I'll remember that., I wouldn't have guessed it of you.]
says_noted_relationship: [It's good to know who a person's people are., I didn't know that. It tells me something about you.]
says_noted_secret: [It won't go any further., Nobody will have that from me.]
says_noted_promise: [I'll hold you to that., That's a promise. I shan't forget that you made it.]
note_remembers: "{Who} will remember that"
note_promised: "{Who} will remember your promise"

# Themselves, and not knowing
says_self: "I'm {name}. And you have questions, I can see."
says_self_role: "I'm {name}, the {role}."
says_self_nobody: "Nobody you'd have heard of. You'll find me about {place}, and I hear what people say."
says_self_foe: "Nobody that matters. I was told to be at {place}, so here I am."
says_nameless: [Names can wait., Never mind who I am. Not yet.]
says_time: "I make it {time}."
says_no_time: I don't keep count of the hours.
says_unknown: [I know nothing about that., "You're asking the wrong person. I couldn't tell you.", That's outside anything I know., "If I knew, I'd say. I don't."]
says_personal: [That's a curious thing to ask at a time like this., "Ask me again when all this is over.", I've never had much leisure to think about it.]
says_own: [That's my own affair., Never mind about me. Is that really what you came to ask?, "There's little enough to tell, and none of it would help you."]
says_request: [I've nothing of the kind to spare., "I can't help you there. I would if I could."]
says_no_wiser: ["I know no more of {what} than you do. I'd keep asking.", "I'm as new to {what} as you are. Let's not judge too soon."]
says_try: ["Try {place}.", "Ask at {place}."]
says_grateful: [I haven't forgotten it., That wasn't lost on me.]
says_why: [I can only tell you what I know. The why of it is beyond me., That's how it is. Make of it what you can.]
says_no_more: [That's all I have., I've told you what I can.]
says_only_this: [I couldn't tell you that., That I don't know.]
says_see_for_yourself: ["{What}? See for yourself.", "{What}? You can see as much as I could tell you."]
says_ask_here: ["Ask {who}, not me.", "That's a question for {who}."]
says_ask_there: ["I'm not the one to ask. Try {who}, at {place}.", "{Who} could tell you more than I can. Try {place}."]
says_told: [I can add nothing to what I've told you., "You've had all I know about that.", That's as much as I can tell you about it.]
says_again: ["As I said. {words}", "I've told you. {words}", "It's as I told you. {words}"]

# The places around
says_echo: "{What}?"
says_this_place: ["This is {what}. You're standing in it.", "You've found it. This is {what}."]
says_right_here: ["{What}? Right in front of you.", "You needn't go far for {what}. Look round."]
says_found_at: ["You'll find {what} at {place}.", "{What}? Try {place}."]
says_thing_at: ["{What}? You want {place} for that.", "Look for {what} at {place}."]
says_next_door: [It's the next place along from here., You can go straight there from here.]
says_way: ["Go by {places}, and you'll come to it.", "You get there by way of {places}."]
says_far: "It's a fair way. Start by {first}, and keep on past {last}."
says_company: ["At {place} you'll find {who}.", "Expect {who} at {place}.", "{Place} has {who}."]
says_empty: "There's nobody at {place}, that I know of."
says_onward: ["From here you could try {places}.", "You haven't seen {places} yet, have you?"]
says_all_seen: "There's {places}, and you've seen as much as I could tell you."
says_neighbours: ["There's {folk}.", "You might try {folk}."]
says_leader: ["It's {who} who gives the orders.", "We all answer to {who} here."]
says_leader_at: "Look in {place}."
says_leader_guarded: "Look in {place}, and expect {guards} there too."
says_i_lead: [You're looking at who gives the orders., I answer to nobody here.]
says_numbers: "I know of {total} more: {parts}."
says_hazards: ["Watch your step at {places}.", "I'd go carefully at {places}, if I were you."]
says_no_hazards: None that I know of.
says_no_others: There are no more that I know of.

# Holding back
holds_back: ["{Who} is keeping it back. It might yield to {ways}.", "Asking again won't move {who}. You would need {ways}."]
holds_back_for_good: "{Who} will not say. You will have to learn it some other way."
holds_something: "You have the feeling that {who} would say more, if pressed on the right point."
lever_proof: proof
lever_promise: a promise
lever_persuade: persuasion
lever_threaten: a threat
lever_bribe: a bribe
gives_way: ["At last {who} gives way.", "{Who} can hold it back no longer."]
weighs_promise: "{Who} weighs your promise."
weighs_evidence: "That is not so easily waved away, and {who} knows it."
read_lie: "{Who} was not telling you the truth in saying: {words}"
gift_taken: "You hand {what} to {who}."
gift_returned: "{Who} looks {what} over, and has you keep it, since you may need it yet."

# Remembering
says_you_said: ["You told me yourself. {quoted}", "I remember what you said. {quoted}"]
says_heard_said: "I had it from {who}. Your words were: {quoted}"
says_hearsay: "I had it from {who}. {text}"
says_recalled: "This is what I remember. {text}"
says_resents: [Don't think that it's forgotten., I'll be watching you.]
says_approves: [That counts for something with me., That was well done.]
says_opinion_plain: [I haven't made up my mind about you., I hardly know you yet.]
says_opinion_warm: [I think well of you., You'll do. I don't say that of everyone.]
says_opinion_cold: [You won't like the answer., I don't care for you.]
says_no_promised: You've promised me nothing.
says_no_my_name: You never told me your name.
says_no_remember: [You never told me that., "If you've said, it wasn't to me."]
says_only_met: "I know your face, and that you ask questions. You've told me nothing about yourself."
says_promise_open: ["You gave me your word. {quoted} I'm still counting on it.", "I haven't forgotten what you said. {quoted} Well?"]
says_promise_holds: "You gave me your word. {quoted} So far you've held to it."
says_promise_overdue: "You gave me your word, and that was a long time ago. {quoted} I've stopped expecting it."
says_promise_kept: ["You gave me your word. {quoted} And you kept it. I won't forget that.", "I remember what you said. {quoted} You were as good as your word."]
says_promise_broken: "You gave me your word. {quoted} Now I know what it's worth."
note_promise_kept: "Promise kept, to {who}"
note_promise_broken: "Promise broken, to {who}"
note_promise_overdue: "Promise overdue, to {who}"
saw_assault: "You attacked {who}."
saw_theft: "You tried to rob {who}."
saw_threat: "You threatened {who}."
saw_lie: "You lied to {who}."
saw_insult: "You insulted {who}."
saw_bribe: "You offered {who} a bribe."
saw_persuasion: "You talked {who} round."
saw_kindness: "You were kind to {who}."
saw_rudeness: "You were rude to {who}."
saw_show: "You put on a show at {place}."
saw_burning: "You set fire to {what} at {place}."
saw_breaking: "You broke {what} at {place}."
saw_mending: "You mended {what} at {place}."
saw_taking: "You took {what} from {place}."
saw_showing: "You showed {who} {what}."
saw_killing: "You killed {who} at {place}."
saw_routing: "You got the better of {who} at {place}."
saw_sparing: "You let {who} live, at {place}."

# The journal
page_clues: Clues
page_quests: Quests
page_people: People
page_places: Places
page_promises: Promises
page_notes: Notes
aside_page: "{title}:"
aside_page_empty: "{title}: none yet."
aside_no_page: "The journal's pages are {pages}."
entry_turn: "{text} (turn {turn})"
entry_person: "{who}, at {place}{mood}"
entry_companion: "{who}, with you{mood}"
entry_place: "{place}{ways}"
entry_ways: " (not yet tried from there: {places})"
entry_promise: 'To {who}: "{text}" ({status}, turn {turn})'
entry_quest: "{title} ({status})"
regard_warm: ": thinks well of you"
regard_cold: ": has turned against you"
regard_plain: ""
status_open: open
status_overdue: overdue
status_kept: kept
status_broken: broken
status_done: done
status_failed: failed
aside_noted: "Noted. /journal notes lists your notes."
aside_note_how: "Write the note after the command: /note the key is under the mat"
aside_quoted: "What {who} said{about}:"
aside_quoted_anyone: "What you were told{about}:"
aside_quoted_nothing: "{Who} has said nothing to you{about}."
aside_quoted_nobody: "Nobody has said anything to you{about}."
aside_quoted_stranger: "You haven't spoken with {who}."
quoted_about: " about {topic}"
recollection_turn: "Turn {turn}: {text}"
recollection_turn_of: "Turn {turn}, {subject}: {text}"
recap_goal: "Your goal: {goal}"
recap_place: "You are at {place}{time}, {health}."
recap_time: " at {time}"
recap_unhurt: unhurt
recap_hurt: "with {hp} of {max_hp} hit points"
recap_events: "Lately: {events}."
recap_reached: "you reached {place}"
recap_met: "you met {who}"
recap_beat: "you got past {who}"
recap_learned: "What you have learned: {clues}."
recap_leads: "Still open: {leads}."
recap_unseen: "you haven't been to {place}"
recap_lead: "{idea}, at {place}"
recap_promise: 'You promised {who}: "{text}"'
aside_memories: "What {who} remember{s}:"
aside_no_memories: "{Who} remember{s} nothing in particular yet."
aside_memories_how: "/memories NAME lists someone else's. /pin N, /unpin N, /correct N TEXT and /forget N change one."
aside_memories_who: "You haven't met anyone called {who}."
entry_memory: "{id}. {text} ({facts})"
memory_facts: "{kind}, importance {importance}, turn {turn}"
memory_pinned: pinned
memory_expires: "fades on turn {turn}"
memory_from: "heard from {who}"
memory_feeling: "feeling {feeling:+}"
aside_no_memory: "There is no memory {what}. /memories lists them, with their numbers."
aside_correct_how: "Give the number, and then what it should say: /correct 3 My sister is called Nora."
aside_memory_pin: "Pinned, so that it is never lost: {text}"
aside_memory_unpin: "No longer pinned: {text}"
aside_memory_correct: "Corrected: {text}"
aside_memory_forget: "Forgotten: {text}"
own_note: your note
asking_more: what do you know
on_the_way: "You set out for {place}, as you were directed, and this is on the way."
