# How the text of a character card is read. Patterns ignore case.

# What a model's prompt calls {{user}}.
visitor: the visitor
# Macros that stand for the moment, as words that are true at any.
moments: {time: this hour, date: this day, weekday: this day}

# Rewritings, in order. In them @ stands for {{user}}.
user:
  '(?:,|(?<=\bhello)|(?<=\bhi)|(?<=\bhey)|(?<=\bwelcome)|(?<=\bmorning)|(?<=\bevening)) @(?=[.!?,…~]|["”]|$)': ''
  '@[''’]s\b': your
# The words before a {{user}} who is the subject of a verb, and what then becomes of that verb.
before_subject: '(?:^|[.!?,;:"“*(\[\n]\s*|\b(?:and|but|as|that|when|whenever|while|if|because|until|since|after|before|where|what|how|though|although|so|then|once|unless|thinks|knows|believes|hopes) )'
verb: '(?: (?:\w+ly|also|always|never|often|still|just|now|sometimes))* (?:(?:is|was|has|does)(?:n[''’]t)?|[a-z]+[^su\W]s|[a-z]+sses)\b'
next_verb: '(?:,| and| but| then)(?: \w+ly| then)? (?:is|has|needs|wants|asks|finds|sees|takes|looks|sits|meets|orders|enters|notices|hears|knocks|tries|gets|wakes|opens)\b'
plain_verb:
  '\bis(?=n[''’]t$|$)': are
  '\bwas(?=n[''’]t$|$)': were
  '\bhas(?=n[''’]t$|$)': have
  '\bdoes(?=n[''’]t$|$)': do
  '(?<=\w\w)ies$': y
  '(?:(?<=ss)|(?<=sh)|(?<=[^a]ch)|(?<=x)|(?<=\bgo))es$': ''
  's$': ''
you: you
# A card that says "You are NAME" means the character by "you".
calls_them_you: '\byou(?: are|[''’]re)(?: playing| now)? '
first_person:
  '\byou are\b': I am
  '\byou were\b': I was
  '\byou[''’]re\b': I'm
  '\byourself\b': myself
  '\byours\b': mine
  '\byour\b': my
  '(?:^|(?<=[.!?,;:] )|(?<=\n)|(?<=\band )|(?<=\bbut )|(?<=\bthat )|(?<=\bwhen )|(?<=\bif )|(?<=\bbecause ))you\b': I
  '\byou\b': me

# A sentence has a subject. One that starts with such a verb has left it out.
subject: '^(?:he|she|they|i|you|it|there)\b|^(?:his|her|their|my|your)\b.*[.!?]$|\b(?:is|was|are|were|has|had)\b'
no_subject: '^(?:is|was|has|wears|carries|keeps|speaks|talks|lives|works|likes|loves|hates|enjoys|dislikes|fears|prefers|tends|knows|wants|owns|uses|smells|never \w+s|always \w+s|often \w+s) '
afraid: '^(?:afraid|scared|terrified) of (.+)'
# Prose that answers a stock question.
tells_looks: '\b(?:hair(?:ed)?|eyes|beard(?:ed)?|tall|slender|stocky|wiry|skin|freckle[sd]|scar(?:red)?|wears|dressed)\b'
tells_nature: '\b(?:by nature|temper(?:ed)?|personality|(?:is|am) (?:\w+ )?(?:shy|kind|proud|blunt|cheerful|stubborn|loyal|sarcastic|gruff|calm|curious|gentle|cold))\b'
# What speaks to a model and not of the character.
direction: '\b(?:speak|talk|act|write|reply|respond)s? (?:for|as|on behalf of) (?:you|the user)\b|\b(?:role-?play|OOC|NSFW|stay in character|paragraphs?)\b'
own_name: name|character|char
not_theirs: 'tags?|genres?|system(?: note| prompt)?|(?:author.s|creator) notes?|rules|instructions|guidelines|ooc|writing style|format'
# Headings that say nothing of what stands under them.
general: 'description|basics?|basic info\w*|overview|summary|about|profile|details|info\w*|other|misc\w*|facts|trivia|character \w+'
other: "My {key}: {value}."

# The traits of a list. `keys` name one, `cues` find it, and `stock` is the stock question that it answers.
# `common` items lose their capitals, and each of `counted` items gets "a" or "an".
traits:
  - {keys: "full name|real name", say: "My full name is {value}.", cues: full name surname}
  - {keys: "nicknames?|alias(?:es)?", say: "I am also called {value}.", cues: nickname alias}
  - {keys: "age", say: "My age is {value}.", cues: old years}
  - {keys: "species|race", say: "I am {value}.", cues: species race human creature, stock: self, common: true, counted: true}
  - {keys: "gender|sex", say: "I am {value}.", cues: gender man woman, common: true}
  - {keys: "occupation|job|profession|role|class", say: "I am {value}.", cues: occupation job work living, stock: work, common: true, counted: true}
  - {keys: "height", say: "My height is {value}.", cues: tall}
  - {keys: "(?:physical )?appearance|looks|body|features|physique", say: "As to my looks: {value}.", cues: look appearance, stock: looks, common: true}
  - {keys: "hair", say: "My hair is {value}.", cues: colour color, stock: looks, common: true}
  - {keys: "eyes", say: "My eyes are {value}.", cues: colour color, stock: looks, common: true}
  - {keys: "cloth(?:es|ing)|outfit|attire", say: "What I wear: {value}.", cues: clothes outfit, stock: looks, common: true}
  - {keys: "persona(?:lity)?(?: traits)?|mind|traits|temperament", say: "By nature I am {value}.", cues: personality character, stock: nature, common: true}
  - {keys: "likes", say: "I like {value}.", cues: favourite favorite, common: true}
  - {keys: "loves", say: "I love {value}.", cues: favourite favorite, common: true}
  - {keys: "hobb(?:y|ies)|interests", say: "I enjoy {value}.", cues: hobby fun pastime, common: true}
  - {keys: "dislikes", say: "I dislike {value}.", cues: annoy, common: true}
  - {keys: "hates", say: "I hate {value}.", cues: annoy, common: true}
  - {keys: "fears?", say: "I fear {value}.", cues: afraid scared, common: true}
  - {keys: "goals?|motivations?|dreams?", say: "What I want: {value}.", cues: goal dream hope, common: true}
  - {keys: "back ?story|background|history|past|bio(?:graphy)?", say: "As to my past: {value}.", cues: past history background childhood}
  - {keys: "scenario|setting|circumstances|context", say: "{Value}.", cues: where here, stock: situation}
# Words that find any sentence that has one of these.
cues:
  '\b(?:brother|sister|mother|father|parent|son|daughter|wife|husband|uncle|aunt)s?\b': family
  '\b(?:born|grew up|raised)\b': come from home past
  '\b(?:cat|dog|parrot|horse)s?\b': pet animal
