# The keeper's answers to questions about a place and its things.
# For each measure: the words that ask for it, a pattern that shows the text has told it, and estimates by trait.
scales:
  depth:
    words: deep shallow drop
    told: '\b(?:deep|depths?|shallow)\b'
    depth: [deeper than you would care to fall, "about twenty feet deep, at a guess"]
    water: [about waist deep, "knee deep at the edge, and over your head further out"]
    soil: [ankle deep in most places, about knee deep]
    other: [about an arm's length deep, no more than a foot or two deep]
  height:
    words: tall high steep
    told: '\b(?:(?:feet|foot|yards|waist|knee|shoulder|head)[ -](?:high|tall)|as (?:high|tall) as)\b'
    heavy: [about chest high, about as tall as you are]
    climbs: [about three times your height, some twenty feet high]
    loose: [no higher than your knee]
    other: [a little over your own height, just out of your reach]
  size:
    words: big large wide long broad thick small narrow
    told: '\b(?:wide|long|broad|thick|diameter|across|size of)\b'
    opening: [about as wide as your shoulders, barely two hands wide]
    depth: [a good deal too wide to step across]
    heavy: [about as big as a man lying down]
    climbs: [a good ten paces from end to end]
    loose: [small enough to carry in one hand]
    other: [about two paces across, about an arm's span across]
  weight:
    words: heavy light
    told: '\b(?:weighs?|pounds)\b'
    heavy: ["too heavy to carry, though a good heave might shift it"]
    climbs: [far beyond anyone's strength]
    loose: [light enough to carry]
    other: [heavier than it looks]
  age:
    words: old fresh recent new
    told: '\b(?:years?|centur\w+|ancient|new|fresh|today|old)\b'
    stone: [older than anyone living]
    plant: [several seasons old]
    food: [no more than a day old]
    other: ["some years old, to judge by the wear"]
numerals: '\d+|\b(?:one|single|pair of|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|twenty|thirty|forty|fifty|ninety|hundreds? (?:of)?)'
stated: 'THING (?:is|are) \w+\W*$'
frail_words: '\b(?:rott\w+|crack\w+|crumbl\w+|rust\w+|broken|ancient|collaps\w+|rickety|fray\w+|decay\w*|half finished)\b'
qualities:
  locked: '\b(?:locked|unlocked|barred|bolted|fastened|open|shut)$'
  burns: '\b(?:burn|flammable|catch fire|catch light)\b'
  breaks: '\b(?:break|breakable|fragile|smash)\b'
  climbs: '\bclimbable\b'
  moves: '\b(?:move|movable|moveable|loose|portable|budge|come off|lift)\b'
  danger: '\b(?:dangerous|poison\w*|collapse|come down|fall|cave in|hurt|harm)\b'
answer_measure: "{Who} {is} {size}."
answer_counted: "You count {what}."
answer_number: "You count {who}, and make it {size}."
answer_numbers: [five, seven, eight, about a dozen]
answer_next_door: "{Place} is some {minutes} minutes from here, straight on."
answer_route: "{Place} is some {minutes} minutes off, by way of {first}."
answer_no_route: "You know of no open way to {place} yet."
answer_paces: "{Who} {is} {size} from you."
answer_distances: [a few paces, about ten paces, a dozen paces or so]
answer_past: "You would have to get past {who}."
answer_at_hand: "{Who} {is} within arm's reach."
answer_a_move_off: "{Who} {is} out of reach. You would have to close in, or shoot."
answer_carried: "You have {who} with you."
answer_bears: "{Who} look{s} sound enough to take your weight."
answer_bears_maybe: "{Who} might take your weight, if you went gently. You wouldn't jump on it."
answer_bears_not: "{Who} would never take your weight."
supposing_verbs: would will could
answer_risky: "It might. {Who} {is} in a poor way, and you wouldn't care to test it."
answer_safe: "You don't think so. Nothing that you can see of {who} suggests it."
answer_fits: "It would be a tight squeeze. You could try it with {skill}, where you have {rating}."
answer_fits_not: "There isn't the room, even holding your breath."
answer_either: "{What}, by the look of it."
answer_burns: "{Who} would burn readily."
answer_burns_not: "{Who} would blacken, but never burn."
answer_breaks: "A good blow would break {who}."
answer_breaks_not: "It would take tools and a day to break {who}."
answer_climbs: "{Who} {has} holds enough to climb by."
answer_climbs_not: "{Who} offer{s} nothing to climb by."
answer_moves: "{Who} would move easily."
answer_moves_heavy: "{Who} would move, with a real effort."
answer_moves_not: "{Who} {is} fixed fast."
answer_locked: "{Who} {is} fastened, and won't open as things stand."
answer_locked_not: "{Who} {is} not locked."
oracle_said_yes_and: "Yes, {who} {verb} {rest}, and no doubt about it."
oracle_said_yes: "Yes, {who} {verb} {rest}."
oracle_said_yes_but: "Yes, {who} {verb} {rest}, but only just."
oracle_said_no_but: "No, {who} {verb} not {rest}, but it is a near thing."
oracle_said_no: "No, {who} {verb} not {rest}."
oracle_said_no_and: "No, {who} {verb} not {rest}, and far from it."

# "Could I …?"
odds_way_open: "The way to {place} is open, and nothing that you can see would stop you."
odds_way_guarded: "You would have to get past {who} first: by talking, by sneaking or by force."
odds_way_shut: "The way to {place} is shut to you as things stand."
odds_watched: "{Who} would see you do it."
odds_done: "You could {attempt}, and it would take no roll."
aside_refrain_from: ["You leave {what} well alone. What do you do instead?", "Very well: you keep away from {what}. What next?"]
aside_have_instead: "What you do have is {things}."
foe_retorts:
  - "\"I'm asking the questions,\" says {who}. \"And I haven't thought of any.\""
  - "\"That's for us to know,\" says {who}."
  - "\"You've a lot of questions, for someone in your position,\" says {who}."
foe_retort_hint: "Answers will have to be won: by persuasion, a good lie, a threat, or force."
answer_danger: "Not with {who} here."
answer_no_danger: "Nothing that you can see means you harm. That is all that you can be sure of."
answer_kind: "As far as you can tell, {who} {is} of the commonest kind."
answer_made: "{Who} {is} {size}, and nothing rarer."
materials: {wood: wood, stone: stone, metal: iron, cloth: coarse cloth, paper: paper, glass: glass, pottery: earthenware, plant: a living thing}
