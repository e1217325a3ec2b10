format: 1
id: low-water
title: Low Water
system: d100
language: en
blurb: A tidal island, 1923. Your friend is missing, everyone says that she drowned, and the year's highest tide comes at three.
notes: |
  A year ago Dr Loveday, who holds the mortgage on the steamer Marigold, had her cargo landed by night and hidden in the
  priory undercroft. He drugged the lightkeeper so that she would strike, and took the insurance to build a hospital. He
  expected a calm night and no deaths. Four men drowned. The deck boy, Col, lived, and his mother hides him.
  Ada noticed that the ship had floated too high for her cargo, and told her friend the doctor. He lured her to the
  undercroft with a note that she took to be from Lucan Pell, locked her in, and left her to the spring tides.
  Each conclusion follows from any two of three or four clues. No roll stands alone between the player and Ada.
opening: |
  November 1923. Ada Fenwick keeps the tide gauge on Saint Orrin's Holm, and has been your friend since you were both eleven. Her letter was three lines long. "Come on Thursday, before the causeway closes. I know why the Marigold was lost. Tell nobody that I wrote."
  It is Thursday, and six in the evening. She promised to meet you. She has never been late in her life.
goals:
  - text: Find Ada Fenwick.
  - {needs: "clue:alive", text: "Find where Ada is being kept, before high water at three."}
  - {needs: "clue:where", text: "Get into the undercroft beneath the priory, before high water at three.", scene: priory}
  - {needs: rescued, text: "Name the guilty party at the inn, before the constable crosses at seven.", scene: inn}
start: causeway
clock: "18:00"

scenes:
  - id: causeway
    name: Causeway End
    aliases: [causeway]
    text: >-
      The carrier's cart turns back for the mainland, and leaves you on a ramp of wet stone. Behind you a line of marker
      posts straggles across two miles of sand. Ahead, a few lit windows huddle under a ruined priory. A notice is tacked
      to the shelter, and someone has left a jam jar of asters beneath it.
    again: The marker posts lead away into the dark.
    exits:
      - {to: quay, words: [village, town, windows, ahead, north]}
      - to: wreck
        words: [sands, beach, ship, west]
        needs: not flood
        otherwise: The flood has covered the sands. The wreck is out of reach until morning.
  - id: quay
    name: The Quay
    aliases: [village, harbour, street, town]
    text: >-
      The whole village is one street, facing the harbour. The Pilot Boat has a fire going. Past it stand the doctor's
      surgery, with a brass plate, and Pell's counting house, with a broken pane. Ada's tide office sits dark at the end
      of the pier, and a lane climbs to the churchyard. A new building stands half finished, in scaffolding.
    again: Boats creak at their moorings along the quay.
    exits:
      - {to: inn, words: [fire]}
      - {to: office, words: [pier]}
      - {to: surgery}
      - {to: counting}
      - {to: churchyard, words: [lane, up, hill]}
      - {to: causeway}
  - id: inn
    name: The Pilot Boat
    aliases: [inn, pub, taproom, tavern, bar]
    text: >-
      A low taproom with a driftwood fire, and nobody drinking. A photograph of a ship's crew hangs over the mantel, in
      black ribbon. At the foot of the stairs a supper tray waits under a cloth.
    again: The fire mutters in the taproom of the Pilot Boat.
    exits:
      - {to: quay, words: [out, outside]}
      - to: loft
        words: [up, upstairs, stairs]
        needs: trusted | crept
        otherwise: Hester is at the foot of the stairs before you are. "There's nothing up there but nets," she says.
    actions:
      - id: creep-up
        label: slip upstairs while her back is turned
        intents: other
        words: [stairs, loft, up]
        needs: [not trusted, not rescued]
        suggest_if: clue:lodger
        check: {skills: stealth}
        outcome: {say: "You wait until she goes down to the cellar, and take the stairs along the wall, where they don't creak.", tag: crept, go: loft}
        failure: {say: "The third stair cracks like a pistol. \"Lost your way?\" says Hester, behind you. She does not go down to the cellar again.", tick: suspicion}
  - id: loft
    name: The Net Loft
    aliases: [loft, attic]
    text: >-
      Herring nets hang from the rafters like curtains. Behind the last of them are a mattress, a stub of candle, and a
      small round window that looks straight up the hill. The wall beside it is covered in pencil strokes, bundled in sevens.
    again: The nets stir as you push through them.
    exits: [{to: inn, words: [down, downstairs, stairs]}]
  - id: office
    name: The Tide Office
    aliases: [office, "Ada's office", "Ada's house"]
    text: >-
      The door is on the latch. Ada lives as she always did, in one room, with everything labelled. The tide gauge ticks
      in its glass case, still drawing the sea onto a drum of paper. Her desk is under the window, a row of coat pegs by
      the door. The stove is cold.
    again: The gauge ticks on in Ada's empty room.
    exits: [{to: quay, words: [out, outside, pier]}]
  - id: surgery
    name: The Surgery
    aliases: ["doctor's", "doctor's house", "Loveday's"]
    text: >-
      A warm, shabby consulting room. On the table stands a cardboard model of a hospital, and beside it a portrait of a
      small girl. A grey shawl is spread over the fireguard to dry. A door behind the screen is marked Dispensary.
    again: The lamp burns low in the surgery.
    exits:
      - {to: quay, words: [out, outside]}
      - to: dispensary
        words: [door, screen, back room]
        needs: doctor-out
        otherwise: Dr Loveday steps between you and the door, smiling. "Poisons, I'm afraid. The law is very strict. I'm in and out all evening, but that room is private."
  - id: dispensary
    name: The Dispensary
    text: >-
      A cupboard of a room, walled with brown bottles. The poisons register lies on the counter, next to a prescription
      pad. An oilskin coat hangs behind the door, over a pair of boots.
    again: The bottles glint on their shelves.
    exits: [{to: surgery, words: [out, door]}]
  - id: counting
    name: The Counting House
    aliases: ["Pell's", "Pell's office", "Pell's house"]
    text: >-
      Pale squares on the walls show where the pictures were. What remains is one chair, one lamp, and a shelf of
      ledgers. The stone that came through the window is being used as a paperweight.
    again: Wind whistles through the counting house's broken pane.
    exits: [{to: quay, words: [out, outside]}]
  - id: wreck
    name: The Wreck
    aliases: [Marigold, ship, steamer]
    text: >-
      The Marigold lies on her side on the reef, half a mile out, with her back broken. You climb in through a rent in
      her plates. Rows of crates are still lashed in the hold, bearded with weed.
      All round you, the sand is ticking as it drains.
    again: Water drips inside the Marigold's hull.
    exits: [{to: causeway, words: [out, shore, sands]}]
  - id: churchyard
    name: The Churchyard
    aliases: [graveyard, cemetery, church]
    text: >-
      The graves lean away from the wind. Five of the headstones are new, and stand in a row. By the wall is an old well
      with an iron grating. One path goes on up to the priory, and another along the cliff to the lighthouse.
    again: The wind combs the grass between the graves.
    exits:
      - {to: light, words: [cliff]}
      - {to: priory, words: [up]}
      - {to: quay, words: [down, lane]}
  - id: light
    name: The Lighthouse
    aliases: [light, tower]
    text: >-
      Ninety steps bring you to the watch room, under the slow grinding of the lamp. Everything that can be polished has
      been polished thin. The keeper's log lies open on a stand. On a high shelf, by itself, is a medicine bottle.
    again: The beam wheels overhead.
    exits: [{to: churchyard, words: [down, out, cliff, steps]}]
  - id: priory
    name: The Priory
    aliases: [ruin, ruins, abbey]
    text: >-
      Roofless arches stand at the edge of the cliff, with the sea booming somewhere underneath. Nettles fill the nave.
      At the east end is a stone altar, and against the north wall a stack of builder's planks.
    again: The sea booms under the priory.
    exits:
      - {to: churchyard, words: [path, out]}
      - to: undercroft
        id: way-down
        hidden: true
        words: [down, steps, stairs, trapdoor, hatch]
        needs: [opened, not rescued]
        otherwise: The trapdoor is shut fast.
    actions:
      - id: follow-plan
        label: look for the way down
        intents: [search, examine]
        words: [undercroft, entrance, stair, planks, trapdoor, north wall]
        needs: [clue:where | clue:plan, not found:trapdoor]
        outcome: &trapdoor
          say: >-
            You drag the planks aside. They have been moved often: the nettles under them are still green. Beneath is an
            oak trapdoor, five hundred years old, with a padlock that is not.
          reveal: [trapdoor, way-down]
      - id: search-priory
        label: search the ruins
        intents: [search, examine]
        words: [planks, nettles, nave, ground, tracks, footprints]
        needs: [not clue:where, not clue:plan, not found:trapdoor]
        retry: true
        check: {skills: [spot_hidden, track]}
        outcome: *trapdoor
        failure: {say: "You beat through the nettles until your wrists burn. It is a big ruin, and you don't know what you are looking for.", minutes: 15}
  - id: undercroft
    name: The Undercroft
    aliases: [crypt, vault, cellar]
    text: >-
      The steps go down into black water. Squat pillars carry a vault that you could touch, and it is green with weed all
      the way to the top. Crates are stacked on a ledge, each stencilled MARIGOLD. At the far end hangs a ship's bell,
      and the tide is coming in beneath it through a slot in the rock.
    again: The water is higher than it was.
    exits: [{to: priory, words: [up, steps, out]}]

things:
  - id: notice
    name: notice
    at: causeway
    aliases: [paper, shelter, poster]
    actions:
      - id: read-notice
        label: read the notice
        intents: examine
        outcome:
          say: >-
            "MISS A. FENWICK, missing since Wednesday night, is feared taken by the tide. Prayers on Sunday. E. Loveday,
            M.D." Under it is the week's tide table, in Ada's own square hand. She has ringed tonight's high water in
            red: 3 a.m., highest of the year.
          tag: knows-missing
  - {id: asters, name: jar of asters, at: causeway, aliases: [flowers, jam jar], text: "Picked today. The label says \"For Miss Ada, who was kind to us. H.Q., the Pilot Boat.\" They have given her up very quickly."}
  - id: scaffolding
    name: new building
    at: quay
    aliases: [scaffolding, hospital, board, built]
    text: >-
      A board says LUCY LOVEDAY COTTAGE HOSPITAL, THE GIFT OF A FRIEND. The slates are Welsh and the gutters are lead.
      Somebody on this poor island has come into a great deal of money.
  - id: photograph
    name: photograph
    at: inn
    aliases: [photo, picture, crew, mantel]
    text: >-
      The crew of the Marigold: four men with folded arms, and a grinning boy of fifteen with the landlady's chin. The
      ribbon has been pinned so that it crosses the four men, and misses the boy.
  - id: tray
    name: supper tray
    at: inn
    aliases: [cloth, supper, food]
    actions:
      - id: lift-cloth
        label: look under the cloth on the tray
        intents: [examine, search, open]
        outcome:
          say: Three herrings, half a loaf, a mug of milk and a boys' weekly paper. The key of every guest room is on its hook. Overhead, a board creaks, and is careful not to creak again.
          learn: lodger
  - {id: tally, name: pencil strokes, at: loft, aliases: [marks, tally, wall], text: "Fifty-three weeks, and two days. They begin the morning after the wreck."}
  - id: gauge
    name: tide gauge
    at: office
    aliases: [drum, case, chart]
    actions:
      - id: read-gauge
        label: read the tide gauge
        intents: [examine, use, open]
        outcome:
          say: >-
            Ada showed you once how to read it. The printed table promised dry sand at eight this morning, but a northerly
            gale held the sea in: the pen never fell below four feet. Nobody walked on the sands today before the evening
            ebb. Tonight's tide will be five feet higher than last night's.
          learn: gauge
  - id: desk
    name: desk
    at: office
    aliases: [drawer, drawers, papers]
    text: Pencils in order of length. A page of sums is headed "Marigold, draught on leaving", and ends "TOO LIGHT BY 60 TONS", underlined twice.
    actions:
      - id: search-desk
        label: search the desk
        intents: [search, examine, open]
        outcome:
          say: >-
            Under the blotter is the top half of a note, on a narrow slip with a blue edge. "You are right about the cargo.
            Come alone at nine and I will show you where it went. L." She has torn off the directions, and taken them with her.
          learn: note
          gain: note
      - id: search-books
        label: go through her working papers
        intents: [search, examine]
        words: [books, files, sums, notes, map, plan]
        needs: done:search-desk
        check: {skills: [library_use, spot_hidden]}
        outcome:
          say: >-
            Filed under "Anomalies" is a tracing of the priory's ground plan. She has dotted in a room below the nave, with a
            stair by the north wall, and written: "Monks' undercroft. Open to the sea? Would fill to the roof on the very
            highest springs."
          learn: plan
        failure: {say: "Eleven years of tide readings, in perfect order. If there is anything else here, her filing has defeated you."}
  - {id: note, name: torn note, aliases: [slip, letter, message], portable: true, text: "\"You are right about the cargo. Come alone at nine and I will show you where it went. L.\" The slip is narrow, with a blue edge."}
  - id: pegs
    name: coat pegs
    at: office
    aliases: [coat, hooks, boots]
    actions:
      - id: check-pegs
        label: look at the coat pegs
        intents: [examine, search]
        outcome:
          say: Each peg has its label. Her sea boots and her sounding pole are here. Her walking shoes and her lantern are gone. Wherever Ada went last night, she expected to keep her feet dry.
          learn: boots
  - id: shawl
    name: grey shawl
    at: surgery
    aliases: [fireguard]
    text: It is Ada's. You gave it to her.
    actions:
      - id: test-shawl
        label: examine the shawl closely
        intents: [examine, search, take]
        words: [smell, sniff, taste, touch, feel, salt]
        check: {skills: [spot_hidden, science, natural_world]}
        outcome:
          say: Wool out of the sea dries stiff and white. This is drying soft, without a grain of sand in it. You touch a corner to your tongue. It was soaked in fresh water.
          learn: shawl
        failure: {say: "You hold it for longer than you need to. Something about it bothers you, but grief gets in the way."}
  - {id: model, name: cardboard model, at: surgery, aliases: [hospital], text: "Six beds and an operating room, with tiny curtains cut from a handkerchief. The card has gone yellow. He made this many years before there was any money for it."}
  - {id: portrait, name: portrait, at: surgery, aliases: [girl, picture, photograph], text: "A child of seven with a kite. On the mount: \"Lucy, 1911. Appendix. The causeway was closed.\""}
  - id: register
    name: poisons register
    at: dispensary
    aliases: [book]
    actions:
      - id: read-register
        label: read the poisons register
        intents: [examine, search, open]
        outcome:
          say: >-
            He is too good a doctor to leave a dose unrecorded. On the day of the wreck: "Chloral hydrate, 40 grains, in A.
            Moy's tonic." That would put a horse to sleep. The pen has gone through the paper on the last word.
          learn: chloral
  - id: pad
    name: prescription pad
    at: dispensary
    actions:
      - id: match-pad
        label: examine the prescription pad
        intents: [examine, search, take, use]
        words: [compare, match]
        outcome:
          say: >-
            Narrow slips, with a blue edge. The printed heading has been scissored off the top one. You tilt it to the
            lamp, and the dents of the last message stand out: "Come alone at nine."
          learn: pad
  - id: oilskin
    name: oilskin coat
    at: dispensary
    aliases: [boots, pockets]
    actions:
      - id: search-coat
        label: search the oilskin coat
        intents: [search, examine]
        outcome:
          say: There is no sand on the boots, only chalky mud and a nettle leaf. In the coat pocket is a new padlock key, on a label marked "P. undercroft". He labels things almost as well as Ada does.
          gain: key
          learn: key
  - {id: key, name: padlock key, portable: true, text: "New brass. The label says \"P. undercroft\"."}
  - id: ledgers
    name: ledgers
    at: counting
    aliases: [books, accounts, shelf]
    actions:
      - id: read-ledgers
        label: go through the ledgers
        intents: [examine, search, open]
        needs: not clue:mortgage
        check: {skills: [accounting, library_use]}
        outcome:
          say: Pell doesn't trouble to stop you. The underwriters paid nine thousand pounds for ship and cargo, and it stayed in his account for one day. All of it went to the holder of the mortgage, who is entered as "E.L., the Surgery".
          learn: mortgage
        failure: {say: "The columns swim. You can see that he is ruined, but not where the money went. He might tell you himself, if he were asked the right way."}
  - id: cargo
    name: crates
    at: wreck
    aliases: [cargo, hold]
    text: The stencils say MACHINE PARTS, and WITH CARE.
    actions:
      - id: open-crates
        label: break open a crate
        intents: [open, examine, search, attack]
        words: [pry, force, smash, crowbar, lever]
        outcome:
          say: The rotten lid comes away in your hands. Straw, and under the straw nothing. You try three more. Somebody insured a ship full of empty boxes.
          learn: empty
  - id: crowbar
    name: crowbar
    at: wreck
    aliases: [bar, lever]
    here: Some salvager has left a crowbar wedged in a hatch.
    portable: true
    text: Three feet of rusty iron, and sound.
    weapon: {name: crowbar, damage: 1d8, attack: 0}
  - id: graves
    name: headstones
    at: churchyard
    aliases: [graves, stones, gravestones]
    text: >-
      Five names from the Marigold. Four of the graves have sunk a little, as graves do, and have fresh flowers, all from
      the same hothouse. The fifth, Colin Quill, aged fifteen, is perfectly level. His mother has left nothing on it.
  - id: well
    name: old well
    at: churchyard
    aliases: [grating]
    text: Cold air breathes out of it, smelling of the sea.
    actions:
      - id: listen-well
        label: listen at the well
        intents: [examine, search, other]
        words: [listen, ear, shout, call, hear]
        needs: not rescued
        outcome:
          say: >-
            Far down, and off towards the priory, a bell is ringing. Three strokes, and a rest. Three strokes, and a rest.
            The priory has had no bell since the monks left. Three and a rest is how Ada used to knock on the dormitory wall.
          learn: bell
          shock: 0/1d2
  - id: log
    name: "keeper's log"
    at: light
    aliases: [logbook, book, stand]
    actions:
      - id: read-log
        label: read the keeper's log
        intents: [examine, search, open]
        outcome:
          say: Thirty-one years of entries, one every hour. For the night of the wreck, the lines from ten until four all say "Light burning", in the same ink, at the same slant. They were written at one sitting.
          tag: forged-log
  - id: bottle
    name: medicine bottle
    at: light
    aliases: [tonic, shelf]
    text: "\"The Tonic. A. Moy. One glass at dusk.\" It is a year old, and only one glass is gone."
    actions:
      - id: test-bottle
        label: uncork the medicine bottle
        intents: [open, examine, use, take]
        words: [smell, sniff, taste, test]
        needs: not clue:chloral
        check: {skills: [science, medicine, first_aid]}
        outcome: {say: "Under the cherry syrup is a reek like rotten pears. Chloral, and far too much of it. Whoever made this up meant him to sleep.", learn: chloral}
        failure: {say: "Cherry syrup, and something sharp that you can't place. Whoever dispensed it will have kept a record."}
  - {id: altar, name: stone altar, at: priory, text: "Somebody has been using it as a seat, night after night. The ground is littered with pipe dottle. Why would anyone stand guard over nettles?"}
  - id: trapdoor
    name: trapdoor
    at: priory
    hidden: true
    aliases: [padlock, lock, hatch, door]
    actions:
      - id: unlock
        label: unlock the trapdoor with the key
        intents: [open, use]
        needs: [has:key, not opened]
        outcome: {say: "The key turns sweetly. You heave the trapdoor over, and the sound of the bell comes up to meet you.", tag: opened}
      - id: lever
        label: lever the trapdoor with the crowbar
        intents: [open, use, attack]
        words: [pry, prise, force, break]
        needs: [has:crowbar, not opened]
        outcome: {say: "The padlock is new, but the oak is not. The hasp tears out at the second heave, and the sound of the bell comes up to meet you.", tag: opened}
      - id: force
        label: smash the padlock with a stone
        intents: [open, attack]
        words: [force, break, pick, rock, kick, pull]
        needs: [not opened, not has:key, not has:crowbar]
        retry: true
        check: {skills: [strength, locksmith]}
        outcome: {say: "At last something snaps. You heave the trapdoor over, and the sound of the bell comes up to meet you.", tag: opened, minutes: 10}
        failure: {say: "The padlock holds. A key would do it, or a proper lever. Or more time, which is what you have least of.", minutes: 15}
  - {id: stolen, name: stencilled crates, at: undercroft, aliases: [cargo, ledge], text: "Lathes and pumps, greased and dry, and sold off a few at a time. These never went to sea."}
  - {id: ships-bell, name: "ship's bell", at: undercroft, text: "The Marigold's own. It hangs over deep water, a good six feet beyond the end of the ledge. It has no rope."}

people:
  - id: hester
    name: Hester Quill
    aliases: [landlady, innkeeper, woman, barmaid]
    at: inn
    here: Hester Quill, the landlady, is drying a glass that is dry already.
    text: Fifty, broad and watchful, in mourning black. She looks less like a woman grieving than one who is listening for something.
    notes: Hides her son Col, who survived the wreck, because whoever sank the ship would want him silent.
    greet_if: not rescued
    greeting:
      say: "\"You'll be Miss Ada's friend. She had me air a room.\" Hester puts the glass down. \"Nobody's told you properly, have they? She went out last night and never came home. The doctor found her shawl on the sands. I'm sorry, my dear.\""
      tag: knows-missing
    shrugs:
      - "\"I couldn't say, my dear. I keep to my own four walls.\""
      - "\"You'd have to ask someone who gets out more,\" says Hester."
      - "Hester shakes her head. \"Not a thing I know about.\""
    about: "Hester Quill. I've kept the Pilot Boat twenty-two years, and the last nine of them a widow. It was a noisy house, once."
    repute: "Hester Quill lost her only boy with the Marigold, and hasn't shed a tear where anyone could see."
    actions:
      - id: hester-ada
        label: ask Hester about Ada
        words: [Fenwick, friend, last night, missing, happened, last see, see her, seen, drowned]
        needs: not rescued
        outcome: {say: "\"She was in here Tuesday, asking how deep the Marigold sat when she sailed. Then she went and had words with Mr Pell, and the whole quay heard it.\" Hester frowns. \"Drowned, though. Her, that could tell you the tide in her sleep. You might look in at her office. Nobody's had the heart.\""}
      - id: hester-wreck
        label: ask Hester about the Marigold
        words: [wreck, ship, crew, photograph, steamer, sank, lost]
        outcome: {say: "\"A year last week. She ran straight on the reef, and her master born here. It was flat calm at dusk, and blowing a gale by midnight. Five lost, and my Col one of them.\" She says it like a lesson. \"Anders Moy swears that his light was burning. He's not been down from it since.\""}
      - id: hester-doctor
        label: ask Hester about the doctor
        words: [Loveday, hospital, surgery, building]
        suggest: false
        outcome: {say: "\"There's not a better man living. He's never sent a bill to the widows. Every night at nine he goes round to sit with them, an hour or more, and leaves his own door on the latch.\""}
      - id: hester-pell
        label: ask Hester about Pell
        words: [Lucan, owner, insurance, counting house]
        suggest: false
        outcome: {say: "\"Lucan Pell owned her, and Lucan Pell insured her. I don't say who threw that stone. I only say that it was a good throw.\""}
      - id: hester-room
        label: ask Hester for a room
        words: [bed, price, cost, stay]
        suggest: false
        outcome: {say: "\"It's three shillings, and Miss Ada paid it in advance. Ground floor, at the back. I don't use the upstairs.\""}
      - id: hester-drink
        label: ask Hester for a drink
        words: [beer, ale, food, eat, tea, pint, whisky, brandy, gin, hungry]
        suggest: false
        outcome: {say: "She pours it, adds hot water and sugar without asking, and pushes your money back across the bar. \"You're perished, my dear.\"", heal: 1}
      - id: hester-flowers
        label: ask Hester about the asters
        words: [flowers, jar, kind]
        suggest: false
        outcome: {say: "\"They were the last in the garden. She did us a kindness this past year, and never told a soul.\" Hester stops. \"Did me a kindness, I should say.\""}
      - id: hester-son
        label: ask Hester about her son
        words: [Col, Colin, boy, grave, ribbon, children, kids, family]
        needs: not clue:lodger
        suggest: false
        lie: true
        outcome: {say: "\"He's a good boy,\" says Hester. \"Was. He was a good boy.\" She finds something to wipe, over by the stairs."}
      - id: hester-tray
        label: ask Hester about the tray
        words: [supper, upstairs, cloth, guests]
        needs: not clue:lodger
        suggest: false
        lie: true
        outcome: {say: "\"Leavings,\" says Hester, and twitches the cloth straight. It is a great deal of trouble to take over leavings."}
      - id: hester-lodger
        label: ask Hester who the tray is for
        words: [upstairs, lodger, hiding, son, Col, boy, supper, loft, creak, alive, grave]
        needs: [clue:lodger, not trusted]
        check: {skills: [persuade, psychology, charm]}
        outcome:
          say: "For a moment you think that she will throw the glass. Then her shoulders drop. \"He swam. He came to my back door at four in the morning, and told me what he'd seen, and I buried a box of stones. Whoever did it thinks there's no witness.\" She moves away from the stairs. \"He saw something last night, too. Go up.\""
          tag: trusted
        failure: {say: "\"The cat,\" says Hester, and dares you to mention the boys' paper. She would need a better reason than curiosity, such as a life to save.", tick: suspicion}
      - id: hester-alive
        label: tell Hester that Ada may be alive
        words: [not drowned, didn't drown, save, help]
        needs: [clue:alive, not trusted, not rescued]
        outcome:
          say: "Hester hears you out, and goes grey. \"He told me he'd seen lanterns, and I told him to hush. God forgive me.\" She moves away from the stairs. \"My Col's not dead. He's in the loft, and has been all year, for fear of whoever sank that ship. Go up.\""
          tag: trusted
  - id: col
    name: Col Quill
    shown: a pale boy
    aliases: [boy, lad]
    at: loft
    here: A pale boy is flattened against the chimney, holding a net needle like a knife.
    text: Sixteen, and the colour of a candle. His wrists have grown three inches out of his jersey.
    notes: Helped to land the cargo for five shillings, and believes that this makes him a murderer.
    greeting:
      name: col
      say: "\"I'm dead,\" the boy says. \"You can't talk to me.\" Then, because he has had nobody new to talk to for a year: \"I'm Col. Is it about Miss Ada? She knew. She used to leave sums for me under the water butt.\""
    shrugs: ["\"I only know what I can see from the window,\" says Col.", "Col thinks hard. \"No. Sorry.\""]
    about: "I was deck boy on the Marigold. Now I mend nets that nobody's going to use, and look out of the window."
    actions:
      - id: col-night
        label: ask Col what he saw last night
        words: [Ada, window, lanterns, see, seen, hill, where]
        outcome:
          say: "\"Nine o'clock, two lanterns went up the hill, nowhere near the sands. Hers has a green pane. I lost them behind the churchyard wall.\" He swallows. \"Only one came down again. It wasn't the green one.\""
          learn: lanterns
      - id: col-wreck
        label: ask Col about the wreck
        words: [Marigold, ship, cargo, light, crates, happened, hiding, survive]
        outcome:
          say: "\"There wasn't any light. We were looking right at where it should be.\" He picks at the net. \"And there wasn't any cargo. Dob Harker and me rowed it ashore the night before, for five shillings. I thought it was only smuggling. Dob never said who was paying. Will they hang me?\""
          learn: [dark, empty]
  - id: loveday
    name: Dr Loveday
    aliases: [doctor, Edmund, doc]
    at: surgery
    here: Dr Loveday gets up from his desk at once, a stooped man with a kind, sleepless face.
    text: Sixty, in a darned cardigan. There is a fresh nettle rash across the back of one hand. He keeps glancing at the clock.
    notes: Guilty. He has never harmed anyone with his own hands, and lets the sea do it.
    greet_if: not rescued
    greeting:
      say: "\"You came for Ada. I am so very sorry.\" He takes your hand in both of his. \"Edmund Loveday. We played chess on Sundays. There is nothing to be done tonight, you know. Go to the inn and sleep. I can give you something to help.\""
      tag: knows-missing
    shrugs:
      - "\"I'm afraid that I only know about people's insides,\" says the doctor."
      - "\"I wish I could tell you.\" He glances at the clock."
      - "\"You are tired,\" he says gently. \"It will all look different in the morning.\""
    about: "Edmund Loveday. I came for one summer, as a locum, in 1894. I have brought half this island into the world."
    repute: "Dr Loveday would turn out in any weather, for anybody. He has no family left."
    actions:
      - id: loveday-shawl
        label: ask the doctor where he found the shawl
        words: [Ada, find, happened, drowned, sands, body, missing, last night, see her]
        needs: not rescued
        lie: true
        outcome:
          say: "\"On the sands, by the third marker post, at eight this morning. Dead low water; you can check it in the table. I walked out myself.\" He straightens a pen. \"She must have gone to read her poles in the dark. She had been overworking. She had some fancy about the Marigold.\""
          learn: claim
      - id: loveday-hospital
        label: ask the doctor about the hospital
        words: [model, money, building, daughter, Lucy, girl, portrait, friend, gift]
        needs: not rescued
        outcome: {say: "His whole face lights. \"For twelve hours in every twenty-four, nobody can leave this island. I have lost nineteen patients to that causeway. I wrote to every charity in England.\" And the money? \"A well-wisher. It opens at Easter. Now, I go on my rounds at nine, so you must forgive me if I watch the time.\""}
      - id: loveday-wreck
        label: ask the doctor about the Marigold
        words: [wreck, ship, Pell, cargo, crew, fancy]
        suggest: false
        outcome: {say: "\"It was such a calm evening,\" he says, and for a moment seems unable to go on. \"Anyone would have said that they could row ashore. I shouldn't like to speak ill of Lucan Pell.\""}
      - id: loveday-note
        label: show the doctor the note
        intents: [talk, give]
        words: [slip, letter, wrote, nine]
        needs: [has:note, not rescued]
        lie: true
        outcome: {say: "He reads it at arm's length, without touching it. \"L. That would be Lucan Pell, I suppose. How dreadful.\" He does not ask where the other half is, or what cargo is meant.", tick: suspicion}
      - id: loveday-gauge
        label: tell the doctor that the sands never dried
        words: [gauge, lie, lying, lied, gale, tide, four feet, fresh water, salt]
        needs: [clue:false-story, not rescued]
        outcome:
          say: "\"Then I mistook the hour. Or the post. One is so tired.\" He has begun to put things into his bag, without looking at what they are. \"Forgive me. I have patients waiting.\" The street door closes behind him."
          move: {loveday: "@nowhere"}
          tag: doctor-out
          tick: suspicion
      - id: accuse-early
        label: accuse the doctor
        words: [murderer, did it, guilty, killed, confess, mortgage, chloral, drugged, was you, you wrecked, you sank, you locked]
        needs: [not rescued | not clue:culprit]
        suggest: false
        repeat: true
        outcome: {say: "\"Grief takes people in all sorts of ways,\" he says sadly. There is nobody on this island whom he has not sat up with. You will need more than a suspicion, and it will not find Ada.", tick: suspicion}
      - id: accuse-loveday
        label: lay the evidence before Dr Loveday
        words: [accuse, murderer, did it, it was, was you, you wrecked, you sank, you locked, guilty, killed, drown, confess, mortgage,
                chloral, drugged, name, proof, confront, why, know what]
        needs: [rescued, clue:culprit]
        repeat: true
        outcome:
          say: |
            He sees it in your face before you have said ten words, and draws you into the chimney corner. You go through it piece by piece. He listens as he would to a chest.
            "It was so calm at dusk," he says. "They had only to get into the boat. And then Ada came to me, of all people, with her sums. I couldn't hurt her. I only shut a door." He looks across at her. "If I am tried, the underwriters will have every slate back. Four men are dead either way. Give me until Easter, and let the hospital open, and nobody here will ever again die of a closed causeway. You may have it in writing."
          ask:
            - {label: "Tell the whole room what he did", words: [everyone, everybody, "no", hear, truth, constable, police, expose, hang], outcome: {end: reckoning}}
            - {label: "Take his written confession, and keep silent", words: ["yes", agree, deal, quiet, secret, hospital], outcome: {end: bargain}}
            - {label: "Wait, and think it over", outcome: {say: "He nods, and goes back to his chair. He is not going anywhere."}}
  - id: pell
    name: Lucan Pell
    aliases: [owner, shipowner, man]
    at: counting
    here: Lucan Pell sits in the one chair, in his overcoat, with a bottle.
    text: A big man gone slack. His cuffs have been turned, and his watch chain has no watch on it. He does not look like someone with nine thousand pounds.
    notes: Innocent. Would rather be thought a murderer than known as a bankrupt.
    greet_if: not rescued
    greeting:
      say: "\"If you've come to break a window, there's one left at the back.\" He looks you over. \"No. You're the Fenwick woman's friend. I shouted at her on Tuesday, and now she's dead, so I expect I did that too.\""
      tag: knows-missing
    shrugs: ["\"Ask someone who's sober,\" says Pell.", "\"No idea. Put it down to me. Everyone does.\""]
    about: "Lucan Pell, shipowner. It's a light sort of work, without a ship."
    repute: "Lucan Pell owned the Marigold. People cross the street."
    actions:
      - id: pell-quarrel
        label: ask Pell about his quarrel with Ada
        words: [shouted, argument, Tuesday, words, Fenwick, last night, Marigold, cargo, wreck, ship]
        outcome: {say: "\"She said that my ship sailed empty. I saw sixty tons go aboard myself, and then she lay a night at the mooring with only Dob Harker for watchman. I told her to take her sums to someone who cared.\" He drinks. \"She said that she would. She said she had one friend here with a brain.\""}
      - id: pell-money
        label: press Pell about the insurance money
        words: [paid, rich, mortgage, debt, pounds, ruined, poor, profit]
        needs: not clue:mortgage
        check: {skills: [persuade, intimidate, psychology, charm]}
        outcome:
          say: "\"Do I look as though I had it?\" It comes out of him like a tooth. \"She was mortgaged to the funnel. I never saw a penny. Loveday bought up the paper, two months before, as a kindness. He's been very decent. He's never told a soul that I'm a bankrupt.\""
          learn: mortgage
        failure: {say: "\"My affairs are my own,\" says Pell, with what is left of his dignity. He would have to be more frightened than he is ashamed.", tick: suspicion}
      - id: pell-note
        label: show Pell the note signed L
        intents: [talk, give]
        words: [slip, letter, wrote, write, nine]
        needs: has:note
        outcome:
          say: "He reads it twice, and is suddenly sober. \"That's meant to be me. Somebody means me to hang.\" He holds out his right hand, which shakes so that he could not sign a cheque. \"And what would I have done it for? I never saw a penny. She was mortgaged to the funnel, and Loveday held the paper.\""
          learn: mortgage
      - id: accuse-pell
        label: accuse Lucan Pell
        words: [murderer, did it, guilty, name, blame]
        needs: rescued
        suggest: false
        repeat: true
        outcome:
          say: The room goes quiet. They have been waiting a year for someone to say it, and once it is said it can't be taken back.
          ask:
            - {label: "Hold your tongue for now", outcome: {say: "You let the moment pass. Pell lets out his breath."}}
            - {label: "Name Pell as the guilty man", outcome: {end: wrong-man}}
  - id: moy
    name: Anders Moy
    aliases: [keeper, lightkeeper, old man]
    at: light
    here: Anders Moy, the keeper, stands at the window. There is no chair in the room.
    text: Seventy, and straight as a mast. His eyes are red-rimmed. He has a pin in his fist, and when his lids droop he uses it.
    notes: Slept through the wreck, forged his log, and has never suspected the tonic.
    greeting: {say: "\"The light is burning,\" says Moy, before you have asked. He does not turn from the window. \"State your business. I don't sit, and I don't take anything to drink.\""}
    shrugs: ["\"I see the sea,\" says Moy. \"I don't see the village.\"", "\"That is not the business of the light.\""]
    about: "Anders Moy, principal keeper. Thirty-one years. I trim the lamp, I wind the clockwork, and I watch."
    repute: "Anders Moy keeps the light. His food goes up to him in a basket, and they say that he never sleeps."
    actions:
      - id: moy-ada
        label: ask Moy about Ada
        words: [last night, Fenwick, see, seen, sands, missing]
        outcome:
          say: "\"She was not on the sands. My beam crosses them every twenty seconds, and I do not blink. Nobody was on them all night, nor this morning either.\" His jaw works. \"I told the doctor so. He said that I was overtired.\""
          learn: watch
      - id: moy-wreck
        label: press Moy about the night of the wreck
        words: [Marigold, light, burning, dark, asleep, ship]
        needs: [not forged-log, not done:moy-log]
        check: {skills: [psychology, persuade, intimidate]}
        outcome: &confession
          say: "\"I slept.\" He says it to the glass. \"Thirty-one years, and I took my new tonic at dusk, and sat down, and it was morning. The clockwork had run down and the lamp was out. The doctor was so kind about it. He said that nobody need ever know.\""
          learn: dark
          tag: confessed
        failure: {say: "\"The light was burning. It is in the log.\" He says it too quickly, and he does not look at the log.", tick: suspicion}
      - id: moy-log
        label: confront Moy with the log
        intents: [talk, give]
        words: [Marigold, wreck, light, ink, forged, lie, asleep, entries, night]
        needs: [forged-log, not confessed]
        outcome: *confession
      - id: moy-chloral
        label: tell Moy that he was drugged
        words: [chloral, tonic, bottle, fault, medicine]
        needs: [clue:chloral, confessed]
        outcome: {say: "He makes you say it twice. Then he opens his fist, and lays the pin on the sill, and slides down the wall until he is sitting on the floor. \"I will say that to a judge,\" he says.", tag: moy-freed}
  - id: ada
    name: Ada Fenwick
    aliases: [friend]
    at: undercroft
    here: On the topmost crate, with the water at her knees and a dead lantern in her lap, sits Ada Fenwick.
    text: Blue with cold, and one ankle is the wrong shape. She has been marking the water's height on the wall with a hairpin.
    greeting: {say: "\"You're late,\" Ada whispers. She has almost no voice left. \"I make it eleven inches an hour. I've broken my ankle, so I'm afraid you will have to get wet.\""}
    shrugs: ["\"Insufficient data,\" says Ada, through chattering teeth."]
    about: "You know perfectly well who I am. I measure things, and this time somebody minded."
    actions:
      - id: carry-ada
        label: carry Ada out
        intents: [talk, take, other]
        words: [help, rescue, save, lift, free, swim, wade, get out, let's go, pick up]
        needs: not rescued
        check: {skills: [strength, swim, first_aid]}
        outcome: {say: "You wade in to the chest, get her onto your back, and feel your way along the pillars to the steps.", tag: carried}
        failure: {say: "Halfway back, a surge takes your legs, and the sea throws you both against a pillar. You come up with her collar in your fist, and somehow there are the steps.", harm: 1d3, tag: carried}
      - id: ada-who
        label: ask Ada who locked her in
        words: [happened, note, Pell, saw, see, did this]
        outcome: {say: "\"He kept his lantern in my eyes, and never spoke. He took my shawl to help me down the steps, and then the trap shut. The note said L, so Lucan Pell, I suppose.\" She frowns. \"Though I can't think how he knew I had proof. I'd only shown it to my chess partner.\"", learn: confidant}
      - id: ada-bell
        label: ask Ada about the bell
        words: [ringing, rang, ring, signal]
        needs: [clue:bell, rescued]
        outcome: {say: "\"I couldn't reach it,\" says Ada. \"I only knocked on the wall, three and a rest, until my hand gave out. And then it took up the count.\" She looks into the fire. \"It must have been the swell. I should like it very much to have been the swell.\""}

creatures:
  - id: dob
    name: Dob Harker
    aliases: [man, boatman, watchman, guard]
    at: priory
    stance: wary
    here: A huge man in a boatman's jersey gets up from the altar, with a boathook. "Dob Harker," he says, "and it's private. Falling stones. Go home."
    text: Slow, strong and miserable. He has stuffed his ears with wool.
    notes: Paid to guard the cargo. Does not know that Ada is below, and takes the bell for the drowned crew.
    sheet:
      max_hp: 13
      scores: {dexterity: 40}
      weapons: [{name: boathook, damage: 1d6, attack: 40, skill: fighting}]
    actions:
      - id: dob-ada
        label: tell Dob that Ada is under his feet
        words: [alive, below, down there, trapped, drown, bell, undercroft, locked]
        needs: [clue:where | clue:bell | clue:alive, not rescued, not beaten:dob]
        outcome:
          say: "Dob pulls the wool out of one ear. \"That's never Miss Ada. That's the drowned men, he said. He said not to listen.\" The boathook clatters on the stones. \"It's under the planks. I've no key. Oh, God, I've been sat here all night.\""
          calm: dob
          reveal: [trapdoor, way-down]
      - id: dob-paymaster
        label: ask Dob who pays him
        words: [paid, boss, master, hired, work, cargo, orders, guard, doing here, who told, who said]
        needs: spared:dob
        outcome: {say: "\"He saved my mam's leg, and never asked a farthing,\" says Dob. \"So when he wanted some boxes moved, I moved them. I'll not say his name. There's only the one man here that saves legs.\"", learn: paymaster}

clues:
  - {id: note, title: "A note signed L. called Ada out at nine"}
  - {id: claim, title: "The doctor says he found her shawl on the sands at eight"}
  - {id: gauge, title: "The sands never dried this morning"}
  - {id: boots, title: "Ada left her sea boots at home"}
  - id: shawl
    title: The shawl was never in the sea
    fallback: >-
      It is a page of a letter, dated today, and dropped by somebody who takes in washing. "They had me in to rinse the salt
      out of poor Miss Ada's shawl, and Mary, there was none in it, nor sand neither. That was rain butt water. I did not like to say."
  - {id: watch, title: "The keeper saw nobody on the sands"}
  - {id: lodger, title: "Someone is hidden upstairs at the inn"}
  - {id: empty, title: "The Marigold sailed with empty crates"}
  - {id: dark, title: "The light was out when she struck"}
  - {id: chloral, title: "The keeper's tonic was drugged"}
  - {id: mortgage, title: "The insurance went to Dr Loveday"}
  - {id: pad, title: "The note came from the doctor's pad"}
  - {id: paymaster, title: "Dob moved the cargo for the doctor"}
  - {id: confidant, title: "Ada showed her proof only to her chess partner"}
  - id: plan
    title: There is a room under the priory that floods
    fallback: >-
      It is a leaf from a sixpenny guide to the Holm, soft with damp. "Beneath the priory nave is the monks' undercroft, reached
      by a stair at the north wall. It is not shown to visitors, as the sea enters it, and on the highest tides fills it to the roof."
  - {id: bell, title: "A bell is ringing underground, in Ada's rhythm"}
  - {id: lanterns, title: "Two lanterns went up the hill, and one came back"}
  - {id: key, title: "The doctor has a key to an undercroft"}
  - id: alive
    title: Ada did not drown on the sands
    follows: [boots, shawl, watch, bell, lanterns]
    text: Ada was never on the sands. Somebody wants her thought drowned, so that nobody will look for her, and that would be wasted trouble if there were nothing left to find.
  - id: false-story
    title: The doctor's story of the shawl is false
    follows: [claim, gauge]
    text: At eight this morning, the third marker post stood in four feet of water. The doctor took his story from the printed table, and never looked out of the window.
  - id: scuttled
    title: The Marigold was wrecked on purpose
    follows: [empty, dark, chloral]
    text: That was no accident. The Marigold was meant to strike, and Ada worked it out.
  - id: where
    title: Ada is in the undercroft, which floods at three
    follows: [plan, bell, key]
    text: She is under the priory, in a room that is open to the sea. Last night's tide spared her. Tonight's is the highest of the year.
  - id: culprit
    title: Dr Loveday is behind it
    follows: [false-story, chloral, mortgage, pad, key, paymaster, confidant]
    enough: 3
    text: The whole island blames Lucan Pell, and it was meant to. But every thread that you pull runs back to the surgery, and to the kindest man on the Holm.

triggers:
  - id: rounds
    at: "21:00"
    needs: [not doctor-out, not rescued, not at:surgery]
    outcome: {say: "Nine strikes. Down on the quay a door closes, and the doctor's lantern sets off on its rounds. The surgery is empty.", move: {loveday: "@nowhere"}, tag: doctor-out}
  - id: rounds-seen
    at: "21:00"
    needs: [not doctor-out, not rescued, at:surgery]
    outcome: {say: "Nine strikes, and Dr Loveday picks up his bag. \"My widows. Do stay and get warm.\" The street door closes behind him.", move: {loveday: "@nowhere"}, tag: doctor-out}
  - id: left-word
    needs: [at:surgery, doctor-out, not clue:claim, not rescued]
    outcome: {say: "A report for the coroner lies on the desk, ready signed. It states that Dr Loveday found the shawl on the sands, by the third marker post, at eight this morning.", learn: claim}
  - id: turn-of-tide
    at: "21:40"
    needs: not rescued
    outcome: {say: "The wind drops for a moment, and you hear a long hiss from the sands. The tide has turned."}
  - id: flood
    at: "23:00"
    outcome: {say: "Eleven strikes. The sea has closed over the causeway, and nobody can come to the Holm now, or leave it.", tag: flood}
  - id: caught-out
    needs: [flood, at:wreck]
    outcome: {say: "Water pours in through the plates. You run for the shore with the flood at your heels, and swim the last of it.", harm: 1d3, go: causeway}
  - id: midnight
    at: "00:00"
    needs: [not rescued, not clue:bell]
    outcome: {say: "At midnight you feel it through your feet: a bell, ringing inside the hill, somewhere under the priory. Three strokes, and a rest. That is how Ada used to knock on the dormitory wall.", learn: bell}
  - id: one-o-clock
    at: "01:00"
    needs: not rescued
    outcome: {say: "One o'clock. The sea is over the harbour steps, and still climbing. Under the priory the bell is going faster.", learn: where}
  - id: two-o-clock
    at: "02:15"
    needs: not rescued
    outcome: {say: "A quarter past two. The bell has a thick, drowned sound now. There is less than an hour."}
  - {id: high-water, at: "03:00", needs: [not rescued, not carried], outcome: {end: high-water}}
  - id: the-four
    needs: carried
    outcome:
      say: At the top you look back. The bell has stopped. Four men in jerseys are standing under it, up to their necks in the sea, and the last of them is just lowering his arm.
      shock: 1/1d6
  - id: to-the-inn
    needs: done:the-four
    outcome:
      say: You get her down the hill somehow, and doors open all along the quay.
      tag: [rescued, doctor-out]
      minutes: 20
      move: {ada: inn, loveday: inn, pell: inn}
      go: inn
  - id: gathering
    needs: [rescued, at:inn]
    outcome:
      say: >-
        Half the island crowds in behind you. Ada is put by the fire, and Dr Loveday sets her ankle with hands that are
        perfectly steady. Two fishermen have fetched Pell, and are standing rather close to him. The constable will cross
        at seven, and he will take whoever he is given.
  - {id: dawn-near, at: "06:00", needs: rescued, outcome: {say: "Six o'clock, and the causeway is showing. You have an hour."}}
  - {id: dawn, at: "07:00", needs: rescued, outcome: {end: wrong-man}}

chapters:
  - {title: Taken by the Tide, needs: ["clue:note | clue:claim | clue:gauge | clue:boots | clue:watch | clue:lodger", not clue:alive, not rescued]}
  - {title: While There Is Time, needs: [clue:alive, not rescued]}
  - {title: The Ebb, needs: rescued}

quests:
  - {id: marigold, title: Learn why the Marigold was lost, needs: ["done:hester-wreck | done:pell-quarrel | clue:note | clue:empty | clue:dark", not clue:scuttled, not rescued], done: "clue:scuttled"}
  - {id: supper, title: Find out who the supper tray is for, needs: [clue:lodger, not met:col, not rescued], done: "met:col", failed: [rescued, not trusted, not crept]}

clocks:
  - id: suspicion
    name: Somebody is taking notice
    size: 3
    idle: true
    outcome:
      say: >-
        Your questions have been carried to somebody, and somebody has answered them. It comes back to you in scraps, as things
        do on an island: Miss Ada's friend is not quite right, poor soul, and should be humoured. It has been put about so
        kindly that for a moment you wonder yourself.
      shock: 0/1

nudges:
  - needs: [not visited:office, not clue:where, not rescued]
    text: Ada's letter has worked its way out of your pocket. You smooth the three lines flat. She never in her life said "I know" without the working to show for it, and the working will be in her tide office, on the pier.
  - needs: [not met:moy, not clue:alive, not rescued]
    text: Out over the sands a gull screams, caught in the lighthouse beam, and twenty seconds later it screams again. That beam swept the sands all last night, and there was a man behind it.
  - needs: [clue:alive, not clue:bell, not clue:where, not rescued]
    text: Every dog on the Holm begins to howl, the ones nearest the churchyard first. They stop together, and start again, as if they were keeping time with something up there that you can't hear.
  - needs: [clue:where, not carried, not rescued]
    text: A heavy sea strikes the cliff under the priory, and the whole island seems to feel it. You find that you have been counting, as Ada would. She has only so many of those left.
  - needs: rescued
    text: Somebody has begun to say "Pell", not loudly, and other voices are taking it up. If the constable is to be given any other name, it will have to come from you, at the inn, with the proof behind it.

endings:
  - id: reckoning
    name: The Reckoning
    won: true
    text: |
      You say it aloud. Nobody believes you until he stands up, and folds his spectacles, and tells them that it is quite correct. In the morning he walks across the causeway beside the constable, carrying his own bag.
      The underwriters take back the slates. The island does not thank you, and it is a long time before it forgives Ada. But four widows know what happened, and nobody hears the bell again.
    epilogues: &afterwards
      - {needs: "met:col", text: "Col Quill comes downstairs on Sunday, and goes up to look at his own grave. He says that they have spelled it right."}
      - {needs: "spared:dob", text: "Dob Harker gives his five shillings to the widows. Then he sells his boat, and gives them that."}
      - {needs: moy-freed, text: "Anders Moy sleeps for nineteen hours. The relief keeper says that the light never flickered."}
      - {needs: "clue:mortgage", text: "Somebody mends Lucan Pell's window, and does not leave a name."}
      - {text: "Ada's next letter is three lines long. It says that her estimate of the tide was out by two inches, and that you are to come at Christmas."}
  - id: bargain
    name: Six Beds
    won: true
    text: |
      He writes it out, and you give it to Ada, who reads it twice and files it. The constable is told that a trapdoor blew shut.
      The hospital opens at Easter. In its first winter it saves a fisherman, and two children. On the next great tide Dr Loveday walks out along the marker posts, without consulting the table. You still wonder whether you had the right. On the highest springs, they say, there is a bell.
    epilogues: *afterwards
  - id: wrong-man
    name: The Wrong Man
    won: false
    text: |
      They give the constable Lucan Pell. He goes quietly, like a man who has been expecting it, and the note signed L. is enough for the jury.
      Ada lives, and that is a great deal. But she goes over the figures every winter, and they never come out. On Sundays she plays chess with the doctor, and he is always so anxious about her health.
  - id: high-water
    name: High Water
    won: false
    text: |
      At three the sea stands level with the quay, higher than anyone has seen it, and perfectly still. Somewhere inside the hill a bell strikes three times, and rests.
      You wait for it to go on. You are still waiting when the tide begins to fall.
