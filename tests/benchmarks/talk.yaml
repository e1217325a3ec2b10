# Model-written lines, with the model-labelled topic that should answer each, or ~ where none should.
# The `held_back` lines were written with the rest, and nothing was tuned on them.
tuned:
  low-water/inn/hester:
    "when did you last see my friend?": hester-ada
    "is there anywhere I could sleep?": hester-room
    "I could do with something hot to eat": hester-drink
    "what sank the steamer?": hester-wreck
    "is the physician a good man?": hester-doctor
    "do you have any children?": hester-son
    "who left those flowers by the causeway?": hester-flowers
    "have you seen my hat?": ~
    "what kind of fish do they catch here?": ~
    "I lost my gloves on the train": ~
    "do you keep a dog?": ~
    "where is the doctor?": ~
    "what happened to the king?": ~
    "I like tea": ~
    "does the post stay open late?": ~
    "my brother is a ship's cook": ~
  low-water/light/moy:
    "did anybody cross the beach yesterday evening?": moy-ada
    "have you seen Ada?": moy-ada
    "have you ever seen a whale?": ~
    "how many steps are there?": ~
    "do you get lonely at night?": ~
  the-bounds-of-much-owing/green/reeve:
    "what am I being paid?": reeve-pay
    "who are these Neighbours?": reeve-neighbours
    "when must it be finished?": reeve-time
    "why can't one of the villagers do it?": reeve-notary
    "what time do the shops open?": ~
    "I'll be back soon": ~
    "which way is the inn?": ~
    "do you want a biscuit?": ~
held_back:
  low-water/surgery/loveday:
    "how did you come by her shawl?": loveday-shawl
    "who is the little girl in the picture?": loveday-hospital
    "who is paying for the new clinic?": loveday-hospital
    "what do you know about the shipwreck?": loveday-wreck
    "where can I find a decent meal?": ~
    "can you look at my knee?": ~
    "I have a friend in Harley Street": ~
    "what happened at the election?": ~
    "do you play cards?": ~
  low-water/counting/pell:
    "why were you arguing with her?": pell-quarrel
    "what became of the insurance payout?": pell-money
    "what was the ship carrying?": pell-quarrel
    "do you know any long words?": ~
    "is that whisky any good?": ~
    "where does the keeper live?": ~
  the-bounds-of-much-owing/inn/wilf:
    "heard any gossip?": wilf-road
    "what should I watch for on the road?": wilf-road
    "why does everyone walk so stiffly?": wilf-back
    "could I lodge here tonight?": wilf-room
    "what did you mean about money that stays money?": wilf-coin
    "is your brother a mean man?": ~
    "when is the carrier coming back?": ~
    "I hate beer": ~
    "who taught you to read?": ~
