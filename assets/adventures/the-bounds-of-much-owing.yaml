format: 1
id: the-bounds-of-much-owing
title: The Bounds of Much Owing
system: 5e
language: en
level: 1
blurb: A village needs a stranger to hit four stones with a stick before sunrise. It pays sixty in gold, which ought to worry you.
notes: |
  Nine years ago Much Owing gave its last strip of waste, the Intake, to families burnt out by a war. It was too small.
  Since then nearly everyone in the parish has crept up by night and moved the Owing Stone a few yards, and each thinks
  that nobody else has. Hence the bad backs. The stone has gone two hundred yards, past the oak of the Dowager, a dryad,
  who cannot cross the bound and is dying outside it. Her steward means the walk to fail, so that all is forfeit.
  The porter's riddle is answered by "my shadow". The Sump is the slow way round. The last choice puts the cost on the
  cottagers, the Dowager or the hero.
  With no side quest, level 2 comes at the bridge and level 3 at the hedge, whether foes are fought or talked down.
opening: |
  The village of Much Owing holds its land from the Neighbours, who live in the wood and are not spoken of rudely. Every tenth May a stranger must walk the parish bounds, and strike each of four stones with a willow wand. If one is left unbeaten, the wood takes everything back.
  You only stopped to ask the way. Now it is seven in the morning, somebody has put a wand in your hand, and you have until sunrise tomorrow, at five.
goals:
  - {text: "Beat the four stones by sunrise, at five. The first is on the Sheepwalk."}
  - {needs: first-beaten, text: "Beat the second stone, at the bridge. All four must be done by five.", scene: bridge}
  - {needs: second-beaten, text: "Beat the third stone, inside the barrow. All four must be done by five.", scene: barrow}
  - {needs: [second-beaten, "clue:hayward", not jennet-down], text: "Look for Jennet in the orchard, and beat the third stone, in the barrow. You have until five.", scene: orchard}
  - {needs: third-beaten, text: "Get through the Neighbours' hedge to the last stone, before five.", scene: gate}
  - {needs: through, text: "Get past Mr Quickthorn to the last stone, before five.", scene: lawn}
  - {needs: "beaten:quickthorn", text: "Beat the Owing Stone and swear where it belongs, before five.", scene: edge}
start: green
clock: "07:00"

scenes:
  - id: green
    name: The Green
    aliases: [village, Much Owing, town]
    text: >-
      Forty houses stand round a duck pond, and half the village has turned out to look at you. The parish charter has
      been carried out of doors and propped on a chair. The Stranger's Arms is open for trade. One lane runs down to the
      new cottages of the Intake, and another climbs to the Sheepwalk.
    again: The ducks on the green look up, in case you have finished.
    exits:
      - {to: inn, words: [inside, door]}
      - {to: intake, words: [down, cottages]}
      - {to: sheepwalk, words: [up, hill, first stone, Wether Stone, bounds]}
  - id: inn
    name: The Stranger's Arms
    aliases: [inn, pub, shop, tavern, store]
    text: >-
      It is an inn down one side and a shop down the other. The shelves are full to the ceiling, apart from one long gap.
      Every seat by the fire has a cushion on it.
    again: The Stranger's Arms smells of mutton and camphor.
    exits: [{to: green, words: [out, outside]}]
  - id: intake
    name: The Intake
    aliases: [cottages, field]
    text: >-
      Eleven cottages with foreign blue shutters share a pump and a long field of barley. In the middle of the barley
      stands a huge oak, with no leaves on it in May. At the far end, where the last stone ought to be, a wall of thorn has
      grown up as high as a barn.
    again: The bare oak stands over the barley of the Intake.
    exits:
      - {to: green, words: [up, lane]}
      - {to: edge, id: barley-path, hidden: true, words: [thorn, last stone]}
  - id: sheepwalk
    name: The Sheepwalk
    aliases: [pasture, hill]
    text: >-
      The lane gives out on a hill of short turf, with the wood lying along one side of it like a dog along a door. The
      Wether Stone stands at the top. All the sheep in the parish have got onto the roof of the lambing shed. A path drops
      away to a bridge.
    again: The wind blows over the Sheepwalk.
    exits:
      - {to: bridge, words: [path, river, second stone], needs: first-beaten, otherwise: "The stones go in order, and the Wether Stone has not been beaten yet."}
      - {to: green, words: [lane]}
  - id: bridge
    name: Pedlar's Bridge
    aliases: [bridge, river]
    text: >-
      A humped bridge crosses a quick brown river. The Wet Stone is built into the middle pier, a long reach below the
      parapet, and a cart has been tipped over at the far end. Beyond it one track climbs to a barrow, and another goes
      into an old orchard.
    again: The river hurries under Pedlar's Bridge.
    exits:
      - {to: orchard, needs: second-beaten, otherwise: "The Wet Stone comes first, and it is here, under the parapet."}
      - {to: porch, words: [up, barrow, third stone], needs: second-beaten, otherwise: "The stones go in order, and the Wet Stone has not been beaten yet."}
      - {to: sheepwalk}
  - id: orchard
    name: The Old Orchard
    aliases: [orchard, apple trees]
    text: >-
      From the track it looked like blossom, but the apple trees are white with web. Iron frost pots stand rusting between
      the rows. A ladder leans on the biggest tree, and the grass beneath is littered with old pedlars' packs.
    again: Rags of web stir in the old orchard.
    exits: [{to: bridge, words: [out, track]}]
  - id: porch
    name: The Barrow Door
    aliases: [porch, entrance]
    text: >-
      Whoever drew the parish bound used a ruler, and it goes straight through a burial mound. Steps lead down between two
      slabs. The parish has added a tiled porch, with a notice, a locker and a boot scraper.
    again: Cold air comes up the steps of the barrow.
    exits:
      - to: barrow
        words: [down, steps, inside, mound, third stone]
        crossing:
          id: ninth-step
          needs: not clue:blunt
          check: {skills: dexterity, dc: 12, save: true}
          outcome: {say: "The ninth step tips like a tray. You jump, and hear a rock land where you were."}
          failure: {say: "The ninth step tips like a tray, and a rock drops out of the roof. Somebody ought to put up a notice.", harm: 1d6, harm_type: bludgeoning}
      - {to: bridge, words: [track]}
  - id: barrow
    name: The Long Barrow
    aliases: [barrow, tomb, crypt]
    dark: true
    text: >-
      The passage widens into a low, dry room, with the Dark Stone holding up the roof. A map is cut into one wall. Along
      the other is a bench, where three red coats have been left sitting upright, with their hats on. A draught comes from a
      passage at the far end.
    again: Dust lies quiet in the Long Barrow.
    exits:
      - {to: gate, words: [passage, far end, draught, hedge], needs: third-beaten, otherwise: "You have not come all the way down here to leave the Dark Stone unbeaten."}
      - {to: porch, words: [up, steps]}
  - id: gate
    name: The Neighbours' Gate
    aliases: [lodge]
    text: >-
      You come out under a holly hedge thirty feet high. There is one white gate in it, with a lamp on the post and a
      visitors' book on a string. Off to the left, a ditch full of black water creeps round the end of the hedge into the Sump.
    again: The lamp burns on the Neighbours' gatepost.
    exits:
      - {to: lawn, words: [gate, through, in], needs: gate-open, otherwise: "The gate has no latch on this side. \"Answer first,\" says the porter, \"or go round by the Sump.\""}
      - {to: sump, words: [left, ditch, round, long way], needs: not gate-open, otherwise: "\"With the gate open?\" says the porter. \"I couldn't allow it.\""}
      - {to: barrow, words: [passage]}
    actions:
      - id: answer-aloud
        label: say shadow
        words: [shadow, my shadow, is shadow, answer shadow, answer is shadow]
        needs: not gate-open
        suggest: false
        outcome: &answered
          say: >-
            "And companion," says the porter, writing. He nods to the ground at your feet, and you could swear that it nods
            first. "Walked every step, and never a bite of pie. You'd be surprised how many people don't notice." The gate
            swings open.
          tag: [gate-open, through]
          xp: 50
      - id: guess-aloud
        label: say nobody
        words: [the answer is, my answer is]
        needs: [met:porter, not gate-open]
        suggest: false
        repeat: true
        outcome: &wrong
          say: "\"No,\" says the porter. The holly reaches down and collects the charge, and then there is a form to fill in."
          harm: 1d4
          harm_type: piercing
          minutes: 15
          tick: impatience
  - id: sump
    name: The Sump
    aliases: [bog, marsh, swamp]
    text: >-
      Everything that the wood has finished with drains into here. You wade from one rotten log to the next, through mud
      that smells of eggs. A single boot stands upright in it. A long way off, the hedge comes to an end beside a lawn.
    again: The Sump bubbles to itself.
    exits:
      - to: lawn
        words: [onward, round, hedge]
        crossing:
          id: long-wade
          check: {skills: constitution, dc: 12, save: true}
          outcome: {say: "It takes an hour, and you keep your mouth shut for all of it.", minutes: 60, tag: through, reveal: sump-path}
          failure: {say: "It takes an hour, and halfway over you go under with your mouth open.", minutes: 60, afflict: poisoned, tag: through, reveal: sump-path}
      - {to: gate, words: [ditch]}
  - id: lawn
    name: The Steward's Lawn
    aliases: [lawn]
    text: >-
      Inside the hedge is a lawn of moss, as smooth as a card table. Hundreds of saplings stand on it in rows, with their
      roots tied up in sacking, ready to travel. A plan is pinned to an easel. The only way on is an arch in a wall of thorn.
    again: The saplings wait in their rows on the lawn.
    exits:
      - {to: edge, words: [arch, thorn, last stone, Owing Stone], needs: "beaten:quickthorn", otherwise: "The thorns knit across the arch. They will do as Mr Quickthorn tells them, for as long as he is telling them."}
      - {to: gate, words: [hedge]}
      - {to: sump, id: sump-path, hidden: true}
  - id: edge
    name: The Wood's Edge
    aliases: [edge]
    text: >-
      The wood stops, and you are looking down the barley of the Intake, at a bare oak and eleven blue-shuttered cottages.
      The Owing Stone stands a little crooked at the end of the last furrow. On the wood's side of it, as close as it can
      be put, is a kitchen chair.
    again: The Owing Stone leans at the end of the barley.
    exits:
      - {to: lawn, words: [arch]}
      - {to: intake, words: [barley, down]}

things:
  - {id: wand, name: willow wand, at: "@hero", portable: true, aliases: [stick, rod], text: "Six feet of peeled willow, with a ribbon on it. It has no magic in it at all. The reeve cut it on Tuesday."}

  # The Green
  - id: charter
    name: charter
    at: green
    aliases: [parchment, chair, document, contract]
    actions:
      - id: read-charter
        label: read the charter
        intents: [examine, search, open]
        outcome:
          say: >-
            "The Strangers shall beat the Wether Stone, the Wet Stone and the Dark Stone, and so by our gate to the Owing
            Stone. No Neighbour shall pass a stone, wherever it stand. Where the last is sworn to belong, there it belongs
            for ever." It does say Strangers. Somebody has pencilled "spelling?" in the margin.
          learn: oath
          xp: 25
  - {id: pond, name: duck pond, at: green, aliases: [ducks, water], text: "Nine ducks, and an alder seedling that was not there yesterday. It has come early to get a good place."}
  - {id: onlookers, name: villagers, at: green, aliases: [crowd, people, houses, locals], text: "They have come out of their forty houses in their best clothes. Several try to bow to you, get halfway, and think better of it. The smith is leaning on a stick, and so is the schoolmistress."}

  # The Stranger's Arms
  - id: shelves
    name: shelves
    at: inn
    aliases: [shelf, gap, stock, label]
    actions:
      - id: see-gap
        label: look at the gap on the shelves
        intents: [examine, search]
        outcome:
          say: >-
            Rope, torches, a mace that was ordered in error, and a few red potions. The label under the gap says HORSE
            LINIMENT, and below that, ONE PER HOUSEHOLD. You have not seen a horse in Much Owing.
          learn: backs
  - {id: cushions, name: cushions, at: inn, aliases: [seats, fire, chairs], text: "Each is embroidered with its owner's name, and has been set just where it will catch the small of the back."}
  - id: pie
    name: mutton pie
    aliases: [food, meat]
    portable: true
    heals: 1d4
    text: The size of a hat, with STRANGER on the lid in pastry. You could smell it from the next hill.
    actions:
      - id: throw-pie
        label: throw it
        intents: [other, drop]
        words: [toss, roll]
        needs: [at:sheepwalk, not beaten:wolves]
        suggest: false
        outcome: &fed
          say: The wolves look at the wood, where their orders came from, and then at the pie, which is rolling downhill. It is not a long struggle.
          lose: pie
          calm: wolves
          move: {wolves: "@nowhere"}
  - {id: leaf, name: leaf coin, portable: true, aliases: [beech leaf, fairy gold, fake coin], text: "One side is a gold piece, with a king on it. The other is a beech leaf. The king is going brown at the edges."}

  # The Intake
  - id: barley
    name: barley
    at: intake
    aliases: [field, crop, patches, ground, holes, squares]
    actions:
      - id: walk-barley
        label: walk through the barley
        intents: [examine, search, other]
        outcome:
          say: >-
            It is a good crop, but your foot goes into a dip. It is a square hole, two feet across, neatly filled in. There
            is another a few paces on, and another, in a wobbling line all the way up the field.
          learn: holes
          xp: 25
  - id: oak
    name: oak
    at: intake
    aliases: [tree, trunk, bark]
    text: It is a thousand years old, and somebody has been watering it. A fold in the bark is just the size of a door.
    actions:
      - id: study-oak
        label: find out what ails the oak
        intents: [examine, search]
        words: [wrong, sick, dying, disease, door, fold]
        check: {skills: [nature, arcana, medicine], dc: 12}
        spells: [detect magic, druidcraft, speak with plants]
        outcome: {say: "There is no rot, no beetle and no drought. It is going the way that a house goes when nobody lives in it.", learn: empty-oak}
        failure: {say: "You can find nothing wrong with it, except that it is dying."}
  - id: pump
    name: pump
    at: intake
    aliases: [handle]
    text: Its handle has worn through at the pin, from all the extra buckets for the oak.
    actions:
      - id: mend-pump
        label: mend the pump
        intents: [use, other]
        words: [fix, repair]
        needs: not gathered
        retry: true
        check: {skills: [athletics, sleight_of_hand, investigation], dc: 10}
        spells: [mending]
        outcome: {say: "It coughs, and runs. Sabet goes indoors, and comes back with a little red bottle. \"I carried it four hundred miles for an emergency,\" she says. \"You look like one.\"", gain: sabets-potion}
        failure: {say: "The handle comes off again, and takes some of your knuckle with it. It nearly held.", minutes: 10}
  - {id: sabets-potion, name: "Sabet's healing potion", item: potion_of_healing, heals: 2d4+2, portable: true, aliases: [red bottle], text: "The label is in a foreign alphabet, but red is red."}
  - {id: cottages, name: blue shutters, at: intake, aliases: [cottages, houses, doors], text: "The cottages run up the field in order of age, and the newest still smells of paint. One doorpost has a child's height cut into it, year by year."}
  - id: thorn-wall
    name: wall of thorn
    at: intake
    aliases: [thorns, hedge, last stone]
    text: It grew in one night, and the spines are as long as your hand. Where someone has tried an axe on it, it has kept the axe. You will have to come at the last stone from the other side, as the charter says.
    actions:
      - id: force-thorn
        label: cut a way
        intents: [other, attack]
        words: [climb, burn, chop, hack, push, force, crawl, jump, fire]
        suggest: false
        repeat: true
        outcome: {say: "It grows back faster than you can get at it, and a little closer to your face. The long way round is the only way.", minutes: 10, tick: impatience}
  - {id: acorn, name: acorn, portable: true, aliases: [eggcup, seedling], text: "The last that the oak dropped. Pim has kept it damp in an eggcup, and it has put out one white root."}

  # The Sheepwalk
  - id: wether-stone
    name: Wether Stone
    at: sheepwalk
    aliases: [first stone, verse, inscription, writing]
    text: "It is waist high, and so deep in moss that it might have grown there. One line is cut round the top: TWO STRANGERS WALK, BUT ONE IS FED."
    actions:
      - id: beat-first
        label: beat the Wether Stone
        intents: [use, attack, other]
        words: &beating [wand, strike, hit, tap, whack, stick, touch]
        outcome:
          say: >-
            You feel a fool, and then the wand lands. A hum goes away through the ground to left and right, and all along
            the edge of the wood the brambles draw in their feet. One.
          learn: first-verse
          tag: first-beaten
          xp: 100
  - {id: sheep, name: sheep, at: sheepwalk, aliases: [lambing shed, roof, flock], text: "Sixty sheep, on a roof built for none. There is no ladder. They are not going to discuss it."}
  - {id: wood, name: wood, at: sheepwalk, aliases: [trees, forest, brambles, turf], text: "It stops dead at the bound, as if against glass. The front row of trees is leaning forward."}

  # Pedlar's Bridge
  - id: wet-stone
    name: Wet Stone
    at: bridge
    aliases: [second stone, pier, verse, inscription, writing]
    text: "It has been part of the pier since the pier was built. The line on it can be read upside down: THE OTHER KEEPS DRY ON THE RIVER BED."
    actions:
      - id: beat-second
        label: lean over and beat the Wet Stone
        intents: [use, attack, other]
        words: *beating
        check: {skills: [acrobatics, athletics, sleight_of_hand], dc: 10}
        spells: [mage hand]
        outcome: {say: "The tip of the wand just reaches. The hum runs off upstream and down, and every trout in the river jumps at once. Two.", learn: second-verse, tag: second-beaten, xp: 100}
        failure: {say: "You hit it squarely on your way past. By the time that you have climbed out, a long way downstream, the whole river is humming. Two.", learn: second-verse, tag: second-beaten, xp: 100, minutes: 20}
  - {id: cart, name: cart, at: bridge, aliases: [barricade, wagon], text: "TURNIPS has been crossed out on the tailboard, and STAND AND DELIVER chalked underneath. There are still some turnips."}
  - {id: river, name: parapet, at: bridge, aliases: [river, water, river bed], text: "You look over. The water is waist deep and clear as tea, and you can see your own dark outline lying on the gravel."}

  # The Old Orchard
  - id: bundle
    name: hanging bundle
    at: orchard
    aliases: [cocoon, boots, Jennet, woman, hayward]
    here: A bundle with boots on hangs from a high branch, turning slowly and swearing under its breath.
    text: It is about the size of a hayward. One eye looks out of it, and would like to know what is keeping you.
    actions:
      - id: cut-quietly
        label: creep up the ladder and free the bundle
        intents: [other, take, attack, open, use]
        words: [cut, cut down, cut her, get her down, rescue, save, help, lower, climb, release, untie, sneak]
        needs: [not jennet-down, not beaten:spider]
        check: {skills: [stealth, sleight_of_hand], dc: 13}
        spells: [invisibility, pass without trace, silence]
        outcome:
          say: You part the threads one at a time, and hang a pedlar's pack in her place. The spider wakes, feels the weight, and carries it proudly away into the wood.
          tag: jennet-down
          calm: spider
          move: {spider: "@nowhere"}
        failure: {say: "The last thread twangs. Overhead, eight eyes open, not quite together.", rouse: spider}
      - id: cut-down
        label: cut down the bundle
        intents: [other, take, attack, open, use]
        words: [cut, cut down, cut her, get her down, free, rescue, save, help, lower, climb, release, untie, ladder]
        needs: [not jennet-down, beaten:spider]
        outcome: {say: "You saw through the line. The bundle lands in the long grass, and says a word that you have not heard before.", tag: jennet-down}
  - id: pots
    name: frost pots
    at: orchard
    aliases: [iron pots, braziers]
    text: They were lit on cold nights, to save the blossom. Each is still packed with tarry straw, and has a flint on a chain.
    actions:
      - id: light-pots
        label: light the frost pots
        intents: [use, other]
        words: [smoke, smoke out, fire, burn, kindle]
        needs: not beaten:spider
        suggest_if: clue:smoke
        spells: [fire bolt, produce flame, prestidigitation, druidcraft]
        outcome:
          say: Yellow smoke rolls up through the branches. There is a sneeze, which you had not known that they could do, and something the size of a pony leaves by the treetops.
          minutes: 10
          calm: spider
          move: {spider: "@nowhere"}
  - id: packs
    name: "pedlars' packs"
    at: orchard
    aliases: [bags, grass, litter]
    actions:
      - id: search-packs
        label: search the pedlars' packs
        intents: [search, examine, open, take]
        outcome: {say: "So this is why there are no pedlars on Pedlar's Bridge. Among the ribbons and rusty needles are thirty gold pieces, and a chain shirt that did not help.", coins: 30, gain: chain-shirt}
  - {id: chain-shirt, name: chain shirt, item: chain_shirt, portable: true, aliases: [armour, mail], text: "Sound, apart from two small holes a hand's breadth apart."}
  - {id: webs, name: webs, at: orchard, aliases: [apple trees, ladder, blossom, threads, branch], text: "The threads are as thick as bootlaces, and they all lead to the top of the biggest tree. The ladder has been left clear, like the way into a lobster pot."}

  # The Barrow Door
  - id: notice
    name: notice
    at: porch
    aliases: [sign, board]
    actions:
      - id: read-notice
        label: read the notice
        intents: examine
        outcome:
          say: >-
            "STRANGERS PLEASE NOTE. 1. Miss out the ninth step. 2. The late beadles are still on duty. Be civil, and state
            your business in proper form. 3. Failing that, blades only go between the ribs. Use something blunt. A mace is
            provided." Under that, in pencil: "Key lost."
          learn: blunt
  - id: locker
    name: locker
    at: porch
    aliases: [lock, padlock, chest, box, cupboard]
    text: Oak, with an iron padlock, and PARISH PROPERTY on the lid.
    actions:
      - id: force-locker
        label: force the locker
        intents: [open, attack, other, search]
        words: [pick, break, smash, pry, unlock, mace]
        needs: not locker-open
        retry: true
        check: {skills: [athletics, sleight_of_hand, investigation], dc: 12}
        spells: [knock]
        outcome: {say: "The padlock gives. Inside are a brass-headed mace, and a potion labelled FOR AFTERWARDS.", gain: [mace, parish-potion], tag: locker-open}
        failure: {say: "The parish buys good padlocks. You might try again, or think where people leave keys.", minutes: 10}
  - id: scraper
    name: boot scraper
    at: porch
    aliases: [key, mat]
    actions:
      - id: under-scraper
        label: look under the boot scraper
        intents: [search, examine, take, open]
        needs: not locker-open
        suggest_if: tried:force-locker
        outcome: {say: "The key has been lost in the usual place. In the locker are a brass-headed mace, and a potion labelled FOR AFTERWARDS.", gain: [mace, parish-potion], tag: locker-open}
  - id: mace
    name: "beadle's mace"
    item: mace
    portable: true
    weapon: {name: "beadle's mace", damage: 1d6, attack: 1}
    text: Three centuries of keeping order have soaked into the brass. It tugs a little towards anyone who is misbehaving.
  - {id: parish-potion, name: parish healing potion, item: potion_of_healing, heals: 2d4+2, portable: true, text: "FOR AFTERWARDS. Please return the bottle."}
  - {id: torches, name: torch, at: porch, item: torch, count: 2, light: true, portable: true, here: "Two torches stand in a bucket.", aliases: [bucket], text: "Pitch and tow, and quite dry."}
  - {id: mound, name: burial mound, at: porch, aliases: [slabs, tiles], text: "It was built for a king, but he crumbled, and it seemed a pity to waste it. The steps are worn hollow, all but the ninth."}

  # The Long Barrow
  - id: dark-stone
    name: Dark Stone
    at: barrow
    aliases: [third stone, pillar, verse, inscription, writing]
    text: "It has carried the roof for three thousand years. The letters are deep enough to read with a finger: AND WITHOUT A LIGHT WILL NOT VISIT THE DEAD."
    actions:
      - id: beat-third
        label: beat the Dark Stone
        intents: [use, attack, other]
        words: *beating
        outcome: {say: "Down here the hum gets into your teeth. Dust sifts from the roof, and a small drawer slides out of the stone with your expenses in it. Three.", learn: third-verse, tag: third-beaten, coins: 25, xp: 250}
  - id: map
    name: carved map
    at: barrow
    aliases: [wall, carving]
    actions:
      - id: read-map
        label: study the carved map
        intents: [examine, search]
        outcome:
          say: >-
            It shows the parish as it was first granted: the pond, the bridge, and four stones joined by a line. The Intake is
            a mere paring. Beyond it, well outside the line, is a great oak, with a little woman looking out of a door in the trunk.
          learn: old-map
  - {id: bench, name: bench, at: barrow, aliases: [red coats, hats], text: "A brass plate says RESERVED FOR BEADLES. There is room for one more, and the present beadle is said not to sleep well."}

  # The Neighbours' Gate
  - {id: book, name: "visitors' book", at: gate, aliases: [string, register, signatures], text: "One entry for every tenth year, and each says \"and companion\". Some of these people certainly came by themselves. One has added, \"Was just behind me all morning, and in front after lunch. Felt such a fool.\""}
  - {id: lamp, name: lamp, at: gate, aliases: [post, gatepost, lantern], text: "It burns day and night, and is hung so as to shine full on whoever is standing at the gate. The porter seems to need it for counting."}
  - id: hedge
    name: holly hedge
    at: gate
    aliases: [white gate, latch]
    text: The gate is only waist high, but the holly leans in over it whenever you think of climbing.
    actions:
      - id: climb-hedge
        label: climb over
        intents: [other, attack]
        words: [jump, vault, cut, burn, force, break, chop]
        needs: not gate-open
        suggest: false
        repeat: true
        outcome: {say: "The holly lets you get well in, and then hands you back. \"Everyone tries that,\" says the porter.", harm: 1d4, harm_type: piercing, minutes: 10, tick: impatience}
  - {id: ditch, name: black water, at: gate, aliases: [ditch], text: "That way asks no questions. It looks like an hour's wading at least, and things are moving in it."}

  # The Sump
  - id: boot
    name: boot
    at: sump
    actions:
      - id: search-boot
        label: look in the boot
        intents: [examine, search, take]
        outcome: {say: "No foot, you are glad to find. Some earlier Stranger kept twelve gold pieces in the toe, and did not think it worth coming back.", coins: 12}
  - {id: logs, name: rotten logs, at: sump, aliases: [mud], text: "They are bored through with holes as wide as your arm. The mud is best not looked into."}

  # The Steward's Lawn
  - {id: saplings, name: saplings, at: lawn, aliases: [trees, sacking, labels, moss, roots], text: "Each has a luggage label. \"Schoolroom.\" \"Forge.\" \"Reeve's bed.\" A very small birch is down for the duck pond, and is trembling with excitement."}
  - {id: plan, name: plan, at: lawn, aliases: [easel, map], text: "Much Owing, with all the houses rubbed out. One tree in the Intake has been gone over so often that the pen has worn through, and beside it is written, \"Her Ladyship home by breakfast.\""}
  - {id: arch, name: wall of thorn, at: lawn, aliases: [thorns], text: "It is the same thorn that shuts off the Intake. From this side you can see that it has been beautifully pruned."}

  # The Wood's Edge
  - id: parish
    name: villagers
    at: edge
    aliases: [crowd, people, parish, village, everyone, everybody, smith, schoolmistress]
    text: All forty households, with the Intake families in front. Nobody from the old village is looking at the stone, or at anybody else.
    actions:
      - id: own-up
        label: call on the whole parish to own up
        intents: [talk, other]
        words: &owning [everyone, everybody, all of you, you all, they all, all of them, all moved, all did, whole village, hands up, own up]
        needs: not owned-up
        suggest_if: clue:everyone
        outcome: &owned
          say: |
            You ask everyone who has ever moved the stone to put up a hand. The reeve's goes up. Then Wilf's, and they stare at each other. Then the smith's, the schoolmistress's, and on through the crowd, slowly, with a good deal of wincing, until there are fifty-three.
            "I did think that it was further to walk each time," says the smith. Sabet Orlo has sat down in the barley with her apron over her face.
          tag: owned-up
          xp: 100
  - {id: chair, name: kitchen chair, at: edge, text: "Its legs have left a long double track in the moss. Every time that the stone came on, she picked up her chair and moved back."}
  - {id: far-oak, name: bare oak, at: edge, aliases: [tree, cottages, barley, furrow], text: "The oak is a hundred and fifty yards off, on the parish side. If the stone went back to where it began, the wood would get the oak, the barley, and nine of the eleven cottages."}
  - id: owing-stone
    name: Owing Stone
    at: edge
    aliases: [last stone, fourth stone, verse, inscription, writing]
    text: "It is the only one of the four with no moss on it. It finishes the rhyme: AND EITHER MAY STAND IN THE OTHER'S STEAD."
    actions:
      - id: see-marks
        label: look the Owing Stone over
        intents: [examine, search]
        words: [marks, scratches]
        outcome:
          say: >-
            It is covered in scars. You find the marks of a crowbar, a spade, two sizes of chain and a clothes line. There is
            flour in one crack, and school chalk in another.
          learn: scars
      - id: beat-last
        label: beat the Owing Stone and swear
        intents: [use, attack, other]
        words: [wand, strike, hit, tap, whack, stick, oath, decide, choose, judge, verdict]
        repeat: true
        outcome: &swearing
          say: You lift the wand, and both sides of the bound go quiet. Wherever you swear that this stone belongs, it will belong for ever.
          ask:
            - label: Swear that it belongs in its old place. The Intake goes back to the wood.
              words: [truth, "true", honest, move, return, original, first, oak]
              outcome: {end: true-bound}
            - label: Swear that it belongs where it stands. The Dowager never goes home.
              words: [lie, "false", here, stay, keep, cottages, village]
              outcome: {end: long-acre}
            - label: Swear to a lease, and leave your shadow as the pledge.
              words: [rent, tenants, share, both, surety, terms, deal, bargain]
              needs: terms
              outcome: {end: lease}
            - label: Lower the wand for now.
              words: [wait, later, think, talk, yet, nothing]
              outcome: {say: "You lower it. Two hundred people breathe out. There may be more to learn from them, while there is time."}

people:
  - id: reeve
    name: Dorcas Ambry
    aliases: [reeve, mayor]
    at: green
    here: Dorcas Ambry, the reeve, stands very straight beside it all, holding a purse.
    text: Sixty, with a chain of office and a pencil behind each ear. When she wants to look at something, she turns her whole body.
    notes: Moved the stone four yards, and has never done anything else wrong in her life.
    greet_if: not gathered
    greeting:
      say: >-
        "You are a stranger? No cousins here? Good. We had a notary booked, and he has let us down, so you get his fee." She
        counts out sixty gold pieces. "Four stones, in order, one good whack each. It is a pleasant walk, as a rule. Do look
        in at the shop, and buy something for wounds."
      coins: 60
    shrugs:
      - "\"That is not on the agenda,\" says the reeve."
      - "\"Try Wilf, at the Arms. He hears things. I only minute them.\""
      - "The reeve takes down a pencil, thinks, and puts it back. \"No. I don't know.\""
    about: "Dorcas Ambry, reeve of Much Owing. Elected nineteen times, unopposed. I have asked people to oppose me."
    repute: "Dorcas Ambry once fined herself for a late library book."
    actions:
      - id: reeve-route
        label: ask the reeve about the route
        words: [stones, way, where, bounds, walk, directions, job, task, wand, start, need me, want me, have to do, dangerous, danger, expect, help]
        needs: not gathered
        outcome:
          say: >-
            "Up to the Sheepwalk, down to the bridge, through the barrow, and in at the Neighbours' gate. Read what is on the
            stones, because you will be asked." She squares her papers. "At the last one you swear that it is in its proper
            place. That is a formality. There is no need to measure anything."
      - id: reeve-neighbours
        label: ask the reeve about the Neighbours
        words: [wood, fey, fairies, forest, Dowager, steward, Quickthorn, gentleman, enemy, stop me, thorn, thorns]
        needs: not gathered
        outcome:
          say: >-
            "Perfectly good neighbours, for three hundred years. The Dowager used to send mushrooms. Then she stopped, and now
            her steward, Mr Quickthorn, has put up that thorn and is looking at us like a man measuring for curtains." She
            coughs. "I can't think what has upset them."
      - id: reeve-hayward
        label: ask the reeve for a guide
        words: [Jennet, Crake, hayward, come with, join, escort, missing, companion, orchard, anyone else, other work]
        needs: [not jennet-down, not gathered]
        outcome:
          say: >-
            "You should have had Jennet Crake, our hayward. She is the best shot in the parish. She went out yesterday to clear
            the path as far as the old orchard, past the bridge, and she has not come back." The pencil snaps. "She is my
            sister's girl. It is not strictly on your way."
          learn: hayward
      - id: reeve-notary
        label: ask the reeve about the notary
        words: [why me, why a stranger, why stranger, yourself, yourselves, let you down, booked]
        suggest: false
        outcome: {say: "\"It has to be someone with nothing to gain. The notary was ideal, he had never liked anybody. Then he came into money overnight, and left. Wilf is still upset about the bill.\""}
      - id: reeve-time
        label: ask the reeve about sunrise
        words: [deadline, how long, time, fail, late, happens if, sleep, rest, refuse]
        suggest: false
        outcome: {say: "\"Five o'clock. You have time for one proper sleep, and not for two. After that it is all trees.\" She looks round at the houses. \"They did it to Little Owing. You can still find the chimneys, if you know where to dig.\""}
      - id: reeve-pay
        label: ask the reeve about the fee
        words: [pay, paid, money, gold, reward, purse, coin]
        suggest: false
        outcome: {say: "\"Sixty, in advance, and there are expenses at the third stone. It was to have been a new roof for the school. But then so would a forest.\""}
      - id: reeve-back
        label: ask the reeve about her back
        words: [backs, stiff, liniment, hurt, sticks, pain, cushions]
        suggest: false
        lie: true
        outcome: {say: "\"I lifted a ledger awkwardly,\" says the reeve. \"It is the damp. A lot of people have it.\" It has not rained for a month.", learn: backs}
      - id: reeve-intake
        label: ask the reeve about the Intake
        words: [cottages, Sabet, refugees, families, oak, barley, holes]
        suggest: false
        outcome: {say: "\"They came over the hill nine years ago, with their town burnt behind them. We voted them all the land that we had spare, and it was a disgrace. You could have spat across it.\" She straightens her chain. \"They have managed wonderfully.\""}
      - id: reeve-charter
        label: ask the reeve about the charter
        words: [spelling, two strangers, other stranger, riddle, verse, rhyme, asked, answer, oath, swear, measure]
        needs: not gathered
        suggest: false
        outcome: {say: "\"It says Strangers, but we have only ever paid for one, and the porter has always seemed satisfied. They never tell us what he asks. They come back looking at their feet.\""}
      - id: reeve-evades
        label: ask the reeve whether it has moved
        words: [move the stone, moved the stone, stone moved, shifted, lying, hiding]
        needs: not clue:moved
        suggest: false
        lie: true
        outcome: {say: "\"It weighs a quarter of a ton,\" says the reeve. \"Or so I should imagine.\""}
      - id: reeve-confesses
        label: ask the reeve who moved the stone
        words: [shifted, move the stone, moved it, did you, was it you, accuse, confess, truth, yards, guilty, lying]
        needs: [clue:moved, not owned-up]
        outcome:
          say: >-
            She draws you aside. "I did. The second winter, when they were eating the seed corn. I took a crowbar and I moved
            it four yards, and I shall resign." You mention two hundred. "Don't be absurd. I paced it. Four."
          learn: reeve-yards
      - {id: reeve-all, label: own up, words: *owning, needs: [gathered, not owned-up], suggest: false, outcome: *owned}
      - id: reeve-advice
        label: ask the reeve for advice
        words: [should i, swear, want, choose, decide, lease, rent, shadow, oath]
        needs: gathered
        suggest: false
        outcome: {say: "\"I am not allowed to influence the Stranger.\" She looks at the cottages, and then, unwillingly, at the chair. \"I am glad that I am not. I never knew that it was anybody's house.\""}

  - id: wilf
    name: Wilf Garnock
    aliases: [innkeeper, landlord, shopkeeper, barman, man]
    at: inn
    here: Wilf Garnock runs both sides, from a stool in the middle.
    text: A round, floury man, who has arranged his whole shop so that he need never bend.
    notes: Moved the stone five yards, with the bread trolley.
    sells: [potion_of_healing, torch, rope, mace, dagger, shield, rations]
    greet_if: not gathered
    greeting:
      say: >-
        "The Stranger! You get a pie. It's in the bylaws." He slides it down the counter with a broom, to save reaching.
        "Anything else is for sale, and I'd take it kindly if you paid in money that stays money."
      gain: pie
    shrugs:
      - "\"There's no call for it round here,\" says Wilf."
      - "\"I could order it,\" says Wilf, who has not been listening."
      - "Wilf starts to shrug, and regrets it."
    about: "Wilf Garnock. Landlord on the left, grocer on the right. If you've a complaint about one, tell the other."
    repute: "Wilf Garnock hears everything, and gets about half of it right."
    actions:
      - id: wilf-coin
        label: ask Wilf about the bad money
        words: [notary, stays money, coin, gold, bill, paid, leaf, mean, gentleman, Quickthorn, steward, Neighbours]
        needs: not gathered
        outcome:
          say: >-
            "That notary met a tall gentleman on the bridge, and came back with a purse like a turnip, and remembered an aunt.
            Paid his bill with this." It is a gold piece on one side, and a beech leaf on the other. "Keep it. They last about
            a day. I hear that the gentleman's been hiring, too."
          gain: leaf
          learn: fairy-gold
      - id: wilf-road
        label: ask Wilf what lies ahead
        words: [news, rumours, gossip, advice, danger, dangerous, route, road, wolves, bandits, spider, orchard, Jennet, hayward, barrow, expect, tips]
        needs: not gathered
        outcome:
          say: >-
            "Wolves on the Sheepwalk, thin ones. Bett Sallow's lot at the bridge. And Jennet Crake went up to the old orchard
            yesterday and missed her supper, which she never has." He lowers his voice. "There's a spider up there. My dad
            kept it off with the frost pots. They can't abide smoke."
          learn: [hayward, smoke]
      - id: wilf-back
        label: ask Wilf about the liniment
        words: [back, backs, gap, horse, cushions, stool, camphor, hurt, bend]
        suggest: false
        lie: true
        outcome: {say: "\"Can't keep it in. The smith, the miller, both Miss Tapps. All since about eight years ago, and every one of them did it gardening.\" And his own? \"Gardening,\" says Wilf.", learn: backs}
      - id: wilf-room
        label: ask Wilf for a bed
        words: [room, sleep, drink, ale, beer, pie, food]
        suggest: false
        outcome: {say: "\"Bed, beer and one pie, all free to the Stranger. Lie down whenever you like. Only we'll all be stood outside the door, listening to the clock.\""}
      - id: wilf-intake
        label: ask Wilf about the Intake
        words: [cottages, Sabet, refugees, oak, families]
        suggest: false
        outcome: {say: "\"Lovely people. They put seeds on bread, it had never crossed my mind. I'd do anything for them.\" He goes red. \"Within reason. Within the law.\""}
      - id: wilf-evades
        label: ask Wilf whether it has moved
        words: [stone, stones, shifted, holes, lying, hiding]
        needs: not clue:moved
        suggest: false
        lie: true
        outcome: {say: "\"Stones? Never go near them,\" says Wilf. \"Great awkward things, with nowhere to get your fingers under.\""}
      - id: wilf-confesses
        label: ask Wilf who moved the stone
        words: [shifted, move the stone, moved it, did you, was it you, accuse, confess, truth, yards, guilty, flour, lying]
        needs: [clue:moved, not owned-up]
        outcome:
          say: >-
            "It was me," Wilf whispers. "They'd had twins at number six, and nowhere to put the beans. I used the bread trolley.
            Five yards, that's all, I don't see how it can have come to this. Don't tell the reeve. She's never done a wrong
            thing in her life."
          learn: wilf-yards

  - id: sabet
    name: Sabet Orlo
    aliases: [woman, mother, cottager]
    at: intake
    here: Sabet Orlo is loading a handcart. Her daughter Pim is unloading it.
    text: Forty, with an old burn up one forearm. She packs like someone who has done it before, heavy things first.
    notes: Has never moved the stone, and has been careful not to wonder.
    greet_if: not gathered
    greeting: {say: "\"So you are the Stranger. I was one, it is not bad work.\" She wedges a kettle into the cart. \"I am sure that you will succeed. I only like to know where the kettle is.\""}
    shrugs: ["\"Ask the old village,\" says Sabet. \"We have been here only nine years.\"", "\"This I don't know. Hold this pan.\""]
    about: "Sabet Orlo. I was a baker, in a town that you will not find now. Here I grow barley, and Pim."
    repute: "Sabet Orlo came over the hill with nothing, and has never been late with anything since."
    actions:
      - id: sabet-home
        label: ask Sabet how she came here
        words: [Intake, cottages, war, from, home, land, story, live, field, barley, packing, cart, handcart, leaving, burn, yourself]
        needs: not gathered
        outcome:
          say: >-
            "Our town was in the way of a war. Six villages shut their doors, and this one held a meeting." She nods up the
            field. "It looked such a little strip when they gave it to us. But each time that a baby came, there turned out to
            be room. I have never asked about it. You don't count a present."
      - id: sabet-stone
        label: ask Sabet about the holes
        words: [stone, moved, dips, squares, night, noises, backs, thorn, thorns, Neighbours]
        suggest_if: [clue:holes, not gathered]
        outcome: {say: "\"Moles,\" says Sabet. You say that they are square. \"It was not any of us, I can swear to that. We would not dare. Some nights there is a noise up the field, like a person carrying a wardrobe, and we put the pillow over our heads.\""}
      - id: sabet-oak
        label: ask Sabet about the oak
        words: [tree, leaves, watering, dying, pump]
        suggest: false
        outcome: {say: "\"It was so green when we came, and it seemed further off. Since we have had it in the field it has done nothing but die. We give it forty buckets a day. Ask Pim, it is her great friend.\""}
      - id: sabet-wish
        label: ask Sabet what she would do
        words: [should i, swear, want, choose, decide, advice, go, lose, Dowager, lease]
        needs: gathered
        outcome:
          say: >-
            "I want you to lie," says Sabet. "I have a child, and I have walked enough. I am telling you so that you don't
            think me better than I am." She looks at the old woman in the chair. "I know what it is, to see your own door and
            not be able to go in. I still want you to lie."
  - id: pim
    name: Pim
    aliases: [girl, child, daughter, kid]
    at: intake
    here: Pim has an eggcup, which she is not letting anyone pack.
    text: Seven years old, and born here. She has the local accent, and uses it on her mother.
    greet_if: not gathered
    greeting: {say: "\"You're not very strange,\" says Pim. \"I thought you'd have two heads. It says two on the stone.\""}
    shrugs: ["\"I'm seven,\" says Pim.", "\"We haven't done that at school yet.\""]
    about: "I'm Pim. I'm seven. I look after the tree, and I can whistle, nearly."
    repute: "Pim is Sabet's girl. She will tell you anything, whether you ask or not."
    actions:
      - id: pim-acorn
        label: ask Pim about the eggcup
        words: [acorn, oak, tree, holding, lady, egg, cup, got there, wood]
        outcome:
          say: >-
            "It's the tree's last acorn. I've made it sprout." She thinks, and holds it out. "There's an old lady who sits in
            the wood and looks at our tree. All day, even when it rains. You're going round that side. You can give her this,
            and say it's from Pim."
          gain: acorn
          learn: watcher
      - id: pim-two
        label: ask Pim about the two heads
        words: [stone, strangers, rhyme, other one, riddle]
        suggest: false
        outcome: {say: "\"On the Wether Stone. It says two Strangers, and there's only ever one.\" She walks all round you, to make sure. \"I asked Miss, and she said get on with your sums.\""}

  - id: jennet
    name: Jennet Crake
    aliases: [hayward, woman, scout]
    kind: scout
    text: Twenty-five, long and freckled, with web in her eyebrows. She stretches her back as if it were an old trouble.
    notes: Moved the stone six yards.
    greeting:
      say: >-
        "Since yesterday," says Jennet. "Upside down. I've been through every song I know." She finds her bow in the grass, and
        looks along it. "You'll be the Stranger. I'm meant to be keeping you safe, so let's not tell my aunt how we met."
    shrugs: ["\"I do hedges and strays,\" says Jennet.", "\"Ask me when the blood's gone back to my feet.\""]
    about: "Jennet Crake, hayward. Hedges, strays and anything with teeth. I'm generally the right way up."
    repute: "Jennet Crake can put an arrow through a keyhole, and has been spoken to about it."
    actions:
      - id: jennet-story
        label: ask Jennet what happened
        words: [spider, caught, web, hurt, all right, gentleman, Quickthorn, steward, ahead, barrow, gate, Neighbours]
        outcome:
          say: >-
            "A tall gentleman told me there was a lamb stuck up that tree. And I thought, that's odd, and I went up." She
            spits out some web. "Quickthorn. He used to be all right, he gave me a whistle once. It's as if we'd done
            something to him."
      - id: jennet-join
        label: ask Jennet to come with you
        words: [join, along, help, guide, follow, party, "let's go", fight, with me, with us]
        outcome: {say: "\"Try and stop me. I owe that man a lamb.\" She strings the bow, and falls in beside you, walking a little sideways.", join: jennet}

  - id: porter
    name: the porter
    aliases: [hedgehog, gatekeeper]
    at: gate
    here: The porter is a hedgehog the size of a barrel, in spectacles.
    text: He has a pen behind a great many of his spines. He looks at you, and then at the ground beside you, and makes two ticks.
    sells: [potion_of_healing, torch]
    greet_if: not gate-open
    greeting:
      say: >-
        "Two Strangers to come in, and I must have you both for the book. You I've got. I don't count friends, hirelings or
        livestock. It was all on the stones." He dips his pen. "Who is the other Stranger? Just say it out. There's a small
        charge for wrong answers."
      learn: question
    shrugs:
      - "\"If that was an answer, it's not near enough to charge for,\" says the porter."
      - "\"I only do the gate,\" says the porter. \"And potions, on the side.\""
    about: "I'm the porter. I was a hedgehog first, and it has been a great help."
    actions:
      - id: right-answer
        label: say shadow
        intents: [talk, other]
        words: [shadow, my shadow, own shadow, is shadow, a shadow, the shadow, it shadow, answer shadow, stranger shadow, other shadow, silhouette]
        needs: not gate-open
        suggest: false
        outcome: *answered
      - id: near-answer
        label: say reflection
        words: [my reflection, mirror, image, is reflection, outline]
        needs: not gate-open
        suggest: false
        repeat: true
        outcome: {say: "\"Ooh,\" says the porter. \"No. That one lies on top of the river, and stays there when you leave. I shan't charge you, it's a near relation.\""}
      - id: porter-again
        label: ask the porter to repeat the verses
        words: [riddle, question, rhyme, stones, what was it, what is it, what is the answer, "what's the answer", who is it, remind, other stranger]
        needs: not gate-open
        suggest_if: not tried:porter-again
        repeat: true
        outcome:
          say: |
            He shuts his eyes. "Two Strangers walk, but one is fed. The other keeps dry on the river bed, and without a light will not visit the dead."
            He opens them. "Who is the other Stranger?"
      - id: wrong-answer
        label: say nobody
        words: [wind, echo, ghost, death, sun, moon, fish, trout, water, river, wand, stick, soul, spirit, god, breath, fire, air,
                boat, bridge, footprints, footsteps, boots, feet, notary, Jennet, reeve, sidekick, friend, companion, dog, myself, no one,
                darkness, fear, conscience, memory, wolf, sheep, skeleton, answer is, i guess]
        needs: [met:porter, not gate-open]
        suggest: false
        repeat: true
        outcome: *wrong
      - id: porter-hint
        label: coax a hint out of the porter
        intents: [talk, other]
        words: [clue, help, stuck, persuade, puzzle, give up]
        needs: not gate-open
        check: {skills: [insight, persuasion, investigation], dc: 12}
        spells: [detect thoughts, augury, charm person]
        outcome: {say: "\"I'm not allowed.\" He reaches up and sets the lamp swinging, and watches something on the ground behind you go long and short, long and short. \"I never said a word.\""}
        failure: {say: "\"I'm not allowed,\" says the porter, and explains why not, from the beginning.", minutes: 15, tick: impatience}
      - id: porter-list
        label: ask the porter to narrow it down
        words: [choices, options, list, multiple choice]
        needs: not gate-open
        suggest_if: tried:porter-hint
        outcome:
          say: "\"There is an assisted form.\" It takes him twenty minutes to find it. \"Tick one.\""
          minutes: 20
          ask:
            - {label: "Hand it back for now", words: [none, wait, later], outcome: {say: "\"You can always just say it,\" says the porter. \"Or there's the Sump.\""}}
            - {label: "My echo", outcome: *wrong}
            - {label: "My breath", outcome: *wrong}
            - {label: "My shadow", outcome: *answered}
            - {label: "My footprints", outcome: *wrong}
      - id: porter-quarrel
        label: ask the porter why the Neighbours are angry
        words: [Quickthorn, steward, Dowager, lady, upset, quarrel, thorn, moved, oak, inside, ahead]
        outcome:
          say: >-
            "Not my place. I'll only say that I'm up all night, being a hedgehog, and I hear what goes on at the end of that
            barley. Scrape, thump, and then somebody says, 'Oh, my back.'" He blots the book. "Never the same voice twice."
          learn: voices
      - id: porter-sump
        label: ask the porter about the Sump
        words: [ditch, another way, other way, way round, let me in, let me through, open, pass, charge, bribe]
        suggest: false
        outcome: {say: "\"It's the answer or the Sump. The Sump's an hour, with centipedes. It's quite legal. We had a bishop go that way.\""}

  - id: dowager
    name: the Dowager
    aliases: [old woman, lady, dryad, ladyship, Neighbour]
    at: edge
    here: In it sits the Dowager, a very old woman with bark coming away from her hands. She is looking at the oak.
    text: She has been tall, and green. There are a few dead leaves in her hair, and when one falls she watches it all the way down.
    notes: Would grant a lease, but not to people who will not say what they did.
    greeting:
      say: >-
        "You will forgive my not getting up. I went out one evening to see about some mushrooms, and when I came home the
        stone was on the wrong side of my house." She does not turn her head. "That was six years ago. I believe that I left a
        window open."
    shrugs: ["\"I have not kept up,\" says the Dowager.", "\"You must ask Quickthorn. I have been looking at my tree.\""]
    about: "I am the oak, or it is me. It was never necessary to settle the point while we lived together."
    actions:
      - id: dowager-wants
        label: ask the Dowager what she wants
        words: [oak, tree, house, home, dying, happen, happens, should i, help, lie, swear]
        outcome:
          say: >-
            "To go in, and shut the door. We shall neither of us see another spring otherwise." A leaf falls. "I don't want
            their parish. That is Quickthorn being loyal. But what is sworn to the wood, the wood takes, cottages and all. I
            could no more stop it than you could stop your hair."
      - id: dowager-who
        label: ask the Dowager who moved the stone
        words: [saw, culprit, shifted, did it, did this]
        needs: not owned-up
        outcome: {say: "\"They come with their hats pulled down, and I don't know one of you from another. It was a different hat each time.\" Her mouth tightens. \"Not one has ever come by day, and said so.\"", learn: voices}
      - id: dowager-share
        label: ask the Dowager if the land could be shared
        words: [share, compromise, both, lease, rent, deal, bargain, another way, other way, stay, tenants, terms, middle]
        needs: not owned-up
        outcome: {say: "\"There is such a thing as a lease. But one cannot let to people who have done nothing and know nothing about it. Find me who took my land, all of it, and let me hear them say so.\""}
      - id: dowager-acorn
        label: give the Dowager the acorn
        intents: [give, talk]
        words: [Pim, eggcup, gift, present]
        needs: has:acorn
        outcome:
          say: >-
            She looks away from the oak for the first time. "The small one, with the buckets," she says. "She waves." She
            holds the eggcup in both hands. "It will not save me, you know. It is a different person. But it is very well grown."
          lose: acorn
          tag: acorn-given
          xp: 50
      - {id: dowager-all, label: own up, words: *owning, needs: not owned-up, suggest: false, outcome: *owned}
      - id: dowager-pledge
        label: ask the Dowager about the pledge
        words: [shadow, lease, rent, cost, terms, surety, hurt, back, without, price]
        needs: terms
        outcome: {say: "\"It would live here, and you would not. You will be a little cold, always. Dogs will dislike you, and priests will ask you to wait outside.\" She considers you. \"It is ninety-nine years, and it is not your debt. I should think no worse of you.\""}
      - {id: dowager-swear, label: take the oath, words: [i swear, ready, decided, i accept, i agree, take my shadow], suggest: false, repeat: true, outcome: *swearing}

creatures:
  - id: wolves
    name: wolf
    plural: wolves
    kind: wolf
    count: 2
    at: sheepwalk
    stance: wary
    aliases: [beasts, pack, animals, collars]
    here: Two wolves are sitting in front of the stone, like people who have been told to wait there. They get up.
    text: You can count their ribs. Each wears a collar of plaited thorn, and neither looks as if it had asked for one.
    actions:
      - id: wolves-pie
        label: throw the wolves the pie
        intents: [give, use, other, drop]
        words: [feed, mutton, food, toss, meat]
        needs: [has:pie, not beaten:wolves]
        outcome: *fed
      - id: wolves-collars
        label: ease off the wolves' collars
        intents: [other, take, talk]
        words: [calm, soothe, tame, remove, thorn, free, cut, befriend]
        needs: not beaten:wolves
        check: {skills: [animal_handling, nature, survival], dc: 12}
        spells: [animal friendship, speak with animals]
        outcome:
          say: It takes patience, and a low voice. The collars drop off and wriggle away into the grass. The wolves shake themselves, and leave for somewhere with no gentlemen in it.
          calm: wolves
          move: {wolves: "@nowhere"}
        failure: {say: "You nearly have it. Then the collars tighten by themselves, and both wolves come at you, one to each side.", rouse: wolves, tick: impatience}

  - id: bandits
    name: bandit
    kind: bandit
    count: 3
    at: bridge
    stance: wary
    aliases: [Bett, Sallow, woman, aunt, nephews, robbers, crossbowmen, archers, gang]
    here: >-
      Three crossbows come up over the cart. "Bett Sallow and Nephews," calls the woman behind the middle one. "Nothing
      personal. A gentleman's paid us fifty in gold to see that nobody crosses with a stick."
    text: A weathered woman and two large boys, with the length of the bridge between you and them. She keeps patting a fat purse. It rustles.
    actions:
      - id: bandits-leaf
        label: show Bett the leaf coin
        intents: [give, talk]
        words: [proof, prove, beech]
        needs: [has:leaf, not beaten:bandits]
        outcome: &cheated
          say: >-
            Bett opens the purse, and stands looking into it. A little of it blows away. "Two nights we've lain on this
            bridge," she says. "Tall, green coat, name of Quickthorn. You tell him that Sallow and Nephews do not work for
            compost." The crossbows go down.
          tag: bett-told
          calm: bandits
          xp: 25
      - id: bandits-purse
        label: tell Bett to look in her purse
        words: [leaves, leaf, fake, fairy gold, check, cheated, tricked, rustles, worthless, not real, "isn't real"]
        needs: not beaten:bandits
        suggest_if: [clue:fairy-gold, not has:leaf]
        outcome: *cheated
      - id: bandits-reason
        label: tell Bett what becomes of the village
        words: [persuade, convince, reason, forest, wood, homes, families, children, let me pass, let us pass, let me cross, let me through, plead, sunrise]
        needs: not beaten:bandits
        check: {skills: [persuasion, insight, history], dc: 13}
        spells: [charm person, suggestion, calm emotions]
        outcome: {say: "\"All trees?\" says Bett. \"And the road?\" You ask her who she means to rob. She works it through, and pushes the boys' crossbows down. \"He never mentioned that. That's our whole catchment.\"", calm: bandits}
        failure: {say: "\"Very sad,\" says Bett. \"But we've taken the booking. If you've a better offer, or you know something that I don't, let's hear it.\""}
      - id: bandits-pay
        label: pay Bett twenty gold
        intents: [give, talk, other]
        words: [bribe, bribe them, bribe her, bribe Bett, bribe bandits, money, coins, buy, "20", toll, better offer]
        needs: ["coins:20", not beaten:bandits]
        otherwise: "\"Twenty, and I'd want to see it,\" says Bett."
        outcome: {say: "Bett bites every piece. \"He said nobody's to cross with a stick,\" she says at last. \"I'd call that more of a wand.\"", coins: -20, calm: bandits}
      - id: bandits-scare
        label: frighten the nephews
        words: [threaten, intimidate, scare, bluff, lie, curse, or else, kill you, army]
        needs: not beaten:bandits
        check: {skills: [intimidation, deception, performance], dc: 14}
        spells: [thaumaturgy, minor illusion]
        outcome: {say: "You describe what the wand did to the last people who stood in front of it. One nephew puts his hands up, and the other remembers that he has left something on. \"You can't get the staff,\" says Bett bitterly.", calm: bandits}
        failure: {say: "It works too well on the younger nephew, whose finger slips. The bolt goes past your ear, and after that everyone feels committed.", rouse: bandits}
      - id: bandits-employer
        label: ask Bett about the gentleman
        words: [who paid, hired, employer, Quickthorn, why, boss, who sent]
        suggest: false
        outcome: {say: "\"Tall, green coat, wouldn't step past the middle of the bridge. Paid up front and never haggled.\" She frowns. \"He pulled it off a sort of branch.\""}
      - id: bandits-price
        label: ask Bett her price
        words: [how much, want, cost, take to]
        needs: not beaten:bandits
        suggest: false
        outcome: {say: "\"We're an honest firm, and we stay bought,\" says Bett. \"Up to about twenty gold.\""}
      - id: bandits-news
        label: ask Bett who else has come by
        words: [Jennet, hayward, seen, orchard, ahead, anyone, spider, barrow, news]
        needs: spared:bandits
        outcome: {say: "\"Only the hayward, yesterday, and she'd no stick. She went in the orchard. There's been language coming out of it ever since.\" Bett shudders. \"We'd have looked, only it's got legs, what lives there. We keep a smoky fire, and it lets us be.\"", learn: [hayward, smoke]}

  - id: spider
    name: giant spider
    kind: giant spider
    at: orchard
    stance: unaware
    here: Above it, what you took for a rooks' nest is a giant spider, asleep, with one foot on the line.
    text: Grey, and as big as a pony. It has spun over everything in the orchard but the frost pots, which it has gone a long way round.

  - id: beadles
    name: skeleton beadle
    kind: skeleton
    count: 3
    at: barrow
    stance: lurking
    aliases: [skeletons, bones, undead, dead]
    cry: The coats are not empty. The late beadles of Much Owing straighten their hats, and the senior one holds up a hand with nothing on it. He appears to be waiting for you to say something.
    text: Dry bone and brass buttons. A point would go straight through them and do no good, but they look as brittle as biscuit.
    actions:
      - id: speak-up
        label: state your business
        intents: other
        words: [parish, stranger, bounds, beat the bounds, here to, whereas, my name, good evening, good morning]
        needs: [not beaten:beadles, not tried:beadles-form]
        suggest: false
        check: &form {skills: [religion, history, persuasion], dc: 13}
        outcome: &in-order {say: "You give your name, your errand and the date, and put in a \"whereas\". The senior beadle hears you out with something like hunger. All three touch their hats, and sit down.", calm: beadles}
        failure: &out-of-order {say: "You leave out the \"whereas\". The beadles look at one another, and draw their swords.", rouse: beadles}
      - id: beadles-form
        label: state your business to the beadles
        intents: [talk, other, give]
        words: [parish, stranger, bounds, wand, stone, civil, bow, greet, explain, here to, proper form, good evening, good morning]
        needs: [not beaten:beadles, not tried:speak-up]
        check: *form
        spells: [protection from evil and good, sanctuary]
        outcome: *in-order
        failure: *out-of-order

  - id: centipedes
    name: giant centipede
    kind: giant centipede
    count: 2
    at: sump
    stance: hostile
    aliases: [insects, bugs]
    here: Two of the logs have more legs than the others, and are coming this way.
    text: Each is as long as a bench, and something yellow drips from the front end.

  - id: quickthorn
    name: Mr Quickthorn
    kind: druid
    at: lawn
    stance: wary
    leader: true
    aliases: [steward, gentleman, man, druid]
    here: >-
      A tall gentleman in a green coat lays down his pruning knife, and takes up a staff. "Quickthorn, steward to the
      Dowager. I have tried to do this politely. Those people have robbed my lady of her house, and you have been hired to
      swear that they have not. You will stop here until sunrise."
    cry: "\"I am sorry about this,\" says Mr Quickthorn, and the lawn begins to move."
    text: Seven feet tall, and mostly elbow. His coat is hawthorn, in leaf. He has the look of someone who has been sitting up with an invalid for years.
    actions:
      - id: quickthorn-why
        label: ask Mr Quickthorn what was stolen
        words: [why, robbed, house, lady, Dowager, mean, want, oak, explain, happened, moved]
        needs: not beaten:quickthorn
        outcome:
          say: >-
            "Two hundred yards, with her oak in it. She cannot pass the stone, and she is dying eleven inches from it. I wrote
            to the parish nine times." He wrote on leaves, it turns out, and they were swept up. "If you fail, it is all
            forfeit, and she goes home. I cannot risk your being a liar."
          learn: [accusation, moved]
      - id: quickthorn-who
        label: ask Mr Quickthorn who did it
        words: [who moved, who did, culprit, thief, put it back, move it back, yourself]
        suggest: false
        outcome: {say: "\"I don't know which of them, and I can no more touch that stone than you can touch the moon. I sat up for him once with a cudgel, and it was a woman. The next time it was a different woman.\"", learn: voices}
      - id: quickthorn-after
        label: ask Mr Quickthorn about his lady
        words: [Dowager, oak, house, why, want, now, advice, should i]
        needs: spared:quickthorn
        outcome: {say: "\"She is through the arch. She has been shut out of her oak for six years, and she will tell you that it is no trouble.\" He picks a dead leaf off his cuff. \"Speak up, and don't stand between her and the tree.\""}
      - id: quickthorn-acorn
        label: show Mr Quickthorn the acorn
        intents: [give, talk]
        words: [Pim, eggcup, child, watering, buckets, gift]
        needs: [has:acorn, not beaten:quickthorn]
        check: {skills: [persuasion, nature, insight], dc: 12}
        outcome:
          say: >-
            You tell him about the forty buckets a day. He bends a long way down, and inspects the root. "I could never get one
            to take," he says. He looks at his saplings, and their labels, and lays the staff on the moss. "She had better have it from you."
          calm: quickthorn
        failure: {say: "\"They have taken the tree,\" he says, \"and they send her an acorn.\" But he has trouble looking away from it.", tick: impatience}
      - id: quickthorn-promise
        label: promise Mr Quickthorn a fair hearing
        words: [promise, persuade, convince, truth, honest, swear, my word, justice, trust, not a liar, let me pass, let me through, help her]
        needs: not beaten:quickthorn
        suggest_if: clue:moved
        check: {skills: [persuasion, deception, religion], dc: 16}
        spells: [zone of truth]
        outcome: {say: "He searches your face for a long time. \"Nobody has offered to listen before,\" he says. \"I find that I have not prepared for it.\" He stands aside.", tag: promised, calm: quickthorn}
        failure: {say: "\"The notary said that too, and he cost me one purse of leaves.\" The staff comes up.", rouse: quickthorn}

clues:
  - {id: oath, title: "The last stone belongs for ever where you swear that it does"}
  - {id: hayward, title: "Jennet Crake has not come back from the old orchard"}
  - {id: smoke, title: "The orchard's spider can't abide smoke"}
  - {id: fairy-gold, title: "The tall gentleman's gold turns into leaves"}
  - {id: blunt, title: "The dead beadles want civility, or something blunt"}
  - {id: first-verse, title: "First stone: Two Strangers walk, but one is fed"}
  - {id: second-verse, title: "Second stone: The other keeps dry on the river bed"}
  - {id: third-verse, title: "Third stone: And without a light will not visit the dead"}
  - {id: question, title: "The porter asks who the other Stranger is"}
  - {id: backs, title: "Much Owing has a great many bad backs"}
  - {id: holes, title: "A line of filled-in square holes runs up the Intake"}
  - id: empty-oak
    title: The oak is dying like an empty house
    fallback: >-
      It is a tree surgeon's bill, which has blown about a good deal. "To looking at oak, the Intake, two shillings. No rot, no
      beetle, no drought. Have seen the same in houses, when the people have gone away. Recommend finding out who lived there."
  - {id: watcher, title: "An old lady sits in the wood and watches the oak"}
  - {id: old-map, title: "The old map puts the oak outside the parish"}
  - {id: accusation, title: "Quickthorn says that the parish has taken two hundred yards"}
  - {id: voices, title: "It is never the same person at the stone by night"}
  - {id: scars, title: "The Owing Stone has been shifted with all sorts of tools"}
  - {id: jennet-yards, title: "Jennet moved the stone six yards"}
  - {id: reeve-yards, title: "The reeve moved the stone four yards"}
  - {id: wilf-yards, title: "Wilf moved the stone five yards"}
  - id: moved
    title: The Owing Stone has been moved
    follows: [holes, old-map, accusation]
    text: The wood has not been creeping up on the village. The last stone has gone two hundred yards into the wood, past somebody's oak, and you have been hired to swear that it hasn't.
  - id: everyone
    title: They all did it
    follows: [backs, voices, scars, jennet-yards, reeve-yards, wilf-yards]
    enough: 4
    text: Nobody moved the stone two hundred yards. Everybody moved it four or five, by night, to give the newcomers a little more room, and each of them thinks that nobody else did.

triggers:
  - id: jennet-freed
    needs: jennet-down
    outcome: {say: "A long, freckled young woman kicks her way out of the wrappings.", xp: 100, move: {bundle: "@nowhere", jennet: orchard}}
  - id: jennet-porch
    needs: [with:jennet, at:porch, not third-beaten]
    outcome: {say: "\"My great-grandad's in there,\" says Jennet. \"The middle one. If it comes to it, don't hold back. He never did.\""}
  - id: jennet-confesses
    needs: [with:jennet, clue:moved, not at:lawn, not owned-up, not at:barrow | clear:barrow]
    outcome:
      say: >-
        Jennet has gone quiet. "It was me," she says. "They'd a baby sleeping in a drawer. I went up one night with a chain.
        But it was six yards, I swear, and I was in bed for a week. Who did the other hundred and ninety-four?"
      learn: jennet-yards
  - id: jennet-gate
    needs: [with:jennet, at:gate, met:porter, not gate-open]
    outcome: {say: "\"Don't look at me,\" says Jennet. \"I was born here, and I get wet.\""}
  - id: inside-hedge
    needs: through
    outcome: {tag: gate-open, xp: 300}
  - id: thorns-fall
    needs: beaten:quickthorn
    outcome: {say: "The wall of thorn sags, and comes down all along its length with a noise like a dropped basket. Through the arch you can see barley."}
  - id: gathering
    needs: at:edge
    outcome:
      say: With the thorn down, all Much Owing is coming up the field. The reeve is in front, with Wilf from the Arms, and Sabet Orlo from the cottages. They stop a few yards short.
      learn: moved
      tag: gathered
      reveal: barley-path
      move: {reeve: edge, wilf: edge, sabet: edge, onlookers: "@nowhere", thorn-wall: "@nowhere"}
  - id: jennet-hand
    needs: [with:jennet, owned-up]
    outcome: {say: "\"Fifty-four,\" says Jennet, beside you. \"Auntie, you never.\""}
  - id: offer
    needs: [owned-up, at:edge]
    outcome:
      say: >-
        "For babies," says the Dowager. "I had supposed that it was for turnips." She is silent for a while. "They might stay
        as my tenants. But I will not take their word, and the pledge must be someone with nothing to gain. Either Stranger may
        stand in the other's stead. I would accept your shadow."
      tag: terms
  - {id: noon, at: "12:00", outcome: {say: "Noon has come and gone. Wherever you put your foot down, there is a seedling beside it."}}
  - {id: evening, at: "18:00", outcome: {say: "The afternoon is over. All round the parish the wood has begun to creak, like a crowd getting to its feet. You have until five."}}
  - {id: night, at: "21:00", outcome: {say: "It is past nine, and too late now for a full night's sleep. Down in the village, every window has a candle in it."}}
  - {id: small-hours, at: "02:00", outcome: {say: "Two o'clock has gone. You can hear roots moving under the ground, feeling for the cellars. Less than three hours are left."}}
  - {id: last-hour, at: "04:00", outcome: {say: "A blackbird tries a note. The east is turning grey, and you have less than an hour."}}
  - {id: sunrise, at: "05:00", outcome: {end: all-trees}}

chapters:
  - {title: "A Pleasant Walk, As a Rule", needs: first-beaten}
  - {title: The Neighbours, needs: third-beaten}
  - {title: What Is Owing, needs: "beaten:quickthorn"}

quests:
  - {id: find-hayward, title: Find Jennet Crake, needs: ["clue:hayward", not jennet-down, not gathered], done: jennet-down}
  - {id: errand, title: "Take Pim's acorn to the old lady in the wood", needs: "has:acorn", done: acorn-given}

clocks:
  - id: impatience
    name: The wood's impatience
    size: 4
    idle: true
    outcome:
      say: >-
        The wood has been kept waiting, and decides to take something on account. A root comes up beside your foot, goes through
        your pockets for small change, and withdraws. It leaves a receipt, on a leaf.
      coins: -3

nudges:
  - needs: not first-beaten
    text: A small boy arrives, out of breath. The reeve's compliments, and there is no hurry at all, but the first stone is up on the Sheepwalk, and there is a hazel coming through the schoolroom floor.
  - needs: [first-beaten, not second-beaten]
    text: The hum of the Wether Stone comes back through the soles of your feet, goes off towards the bridge, and stops. Then it does it again, like a dog that wants to show you something.
  - needs: [second-beaten, not jennet-down, not third-beaten]
    text: A long thread of web drifts by from the direction of the old orchard. Very faintly, along it, somebody is starting a song again from the first verse, and not because she likes it.
  - needs: [second-beaten, not through]
    text: A wren drops a luggage label at your feet. It says "Stranger. Holly, probably," in a beautiful hand. Somebody beyond the barrow and the hedge has noticed that you are not moving, and has allowed for it in the planting.
  - needs: through
    text: One dead oak leaf comes a long way through the air, and settles on the wand. Somewhere a handcart creaks, as one more thing is put on it. There is only the Owing Stone left, and everybody is waiting.

endings:
  - id: true-bound
    name: The True Bound
    won: true
    text: |
      You swear to the truth, and strike. The stone ploughs back down the field by itself, and the Dowager walks behind it, opens a door in the oak, and goes in. In an hour it is in full leaf. In two there are birches in nine of the cottages.
      The parish is safe. The Intake families are taken into the old village, two to a kitchen, and it is a thin winter. Three households go back on the road. Sabet Orlo shakes your hand, because you were honest, and does not ask you to write.
    epilogues:
      - {needs: acorn-given, text: "One cottage is left standing, deep in the wood, with its shutters freshly painted. Pim is asked to tea there on Thursdays."}
      - {needs: owned-up, text: "The fifty-three start draining the marsh behind the forge, by daylight, all lifting together. It will be a field in six years."}
      - &steward {needs: "spared:quickthorn", text: "Mr Quickthorn unpacks his saplings. The very small birch is allowed to have the duck pond anyway."}
      - &bett {needs: bett-told, text: "Sallow and Nephews send the wood an invoice every quarter. It is always paid, and they always fall for it."}
      - &jennet {needs: "with:jennet", text: "Jennet Crake sees you to the parish boundary, and then, since nobody has told her to stop, to the next one."}
      - &lost {needs: ["clue:hayward", not jennet-down], text: "Jennet Crake gets herself out of the orchard on the third day, with her teeth. She hears that you went straight past."}
      - &way {text: "It is some miles before you remember that you never did ask the way."}
  - id: long-acre
    name: The Long Acre
    won: true
    text: |
      You swear that the stone is where it belongs, and strike, and it is so. Moss runs up it like a blush. "I see," says the Dowager. She stays in her chair, and some time in October it is noticed that there is only the chair.
      Eleven families keep their homes, and children grow up in them who would have grown up on the road. The oak makes a very good school roof. There are no more mushrooms, and all your life no tree will quite keep the rain off you.
    epilogues:
      - {needs: acorn-given, text: "Under the chair, on the wood's side, an eggcup has been planted with great care. Pim waters it through the hedge."}
      - {needs: promised, text: "A leaf reaches you each year, wherever you are. It says, in a steward's handwriting, \"You promised.\""}
      - {needs: ["spared:quickthorn", not promised], text: "Mr Quickthorn dusts the chair every morning. He does not speak to the parish again."}
      - *bett
      - *jennet
      - *lost
      - *way
  - id: lease
    name: And Companion
    won: true
    text: |
      You swear to a lease of ninety-nine years, and strike. There is a small tug at your heels, like a sock coming off. Your shadow gives the Dowager its arm, and they go down through the barley together, and the oak is in bud before the door has shut.
      Nobody loses a house. The rent is forty buckets a day, and an apology each May, in person, by daylight. You walk on a little colder than you were, and learn to arrive at inns after dark. On fine evenings, wherever you are, you have a faint sense of sitting under a tree.
    epilogues:
      - {needs: acorn-given, text: "Pim's acorn is planted on the green. In sixty years somebody small and cross looks out of it, and asks for her."}
      - *steward
      - *bett
      - *jennet
      - *lost
      - {text: "Much Owing keeps its name. It is now understood to refer to you."}
  - id: all-trees
    name: All Trees
    won: false
    text: |
      The sun comes up, and the wood walks in. It is quite gentle, and waits for people to get their boots on. By six there is an ash tree in the forge, and by seven you could not find the green with a map.
      Two hundred people stand in the road with their handcarts. The Intake families show the others how to pack: heavy things first.
    epilogues:
      - {needs: "met:reeve", text: "The reeve minutes it, and thanks you for your efforts. She does not ask for the sixty back, which is worse."}
      - {needs: "clue:moved", text: "Somewhere in the middle of it all, one great oak comes into leaf."}
