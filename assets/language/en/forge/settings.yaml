# A place is: name | text | what can be searched | its text | who works there | what they are doing
# A lair is: name | text | its heart | that one's text | a trace of it | what people say of it
sea:
  words: sea ocean pirate pirates ship island coast harbour harbor port lighthouse sailor smuggler smugglers tide beach sunken naval storm fishing
  towns: [Gannet Haven, Saltmarrow, Port Lorn, Skerry Cross]
  factions: [the Black Pennant, the Salvage Company, the Brethren of the Ebb]
  relics: [silver astrolabe, pearl crown, captain's bell]
  gang: pirate | pirates
  foes: deep
  walls: weed-slick rock
  mood:
    - The wind tastes of salt and tar.
    - Gulls are screaming over something.
    - A sea fog is feeling its way in.
  hazard: swim | The way lies across a gully where the swell comes and goes. | You go between two waves, and come out streaming. | The sea picks you up and shows you the rocks.
  hub: The Quay | Boats knock together along a quay of black stone, and the houses stand with their backs to the weather. A stack of lobster pots makes the only shelter. | lobster pots | They are stacked head high, with a gap to see through. | harbourmaster | is staring at a tide table without reading it
  places:
    - The Drowned Cat | A tavern built from one wreck and furnished from several. The floor slopes to port. A sea chest serves as the best table. | sea chest | Three ships' names have been painted on it, and crossed out. | innkeeper | is watering the rum by eye
    - The Lighthouse | Ninety steps wind up to a room made of glass and wind. The great lamp ticks as it turns. An oil locker stands under the stair. | oil locker | It is greasy, deep and seldom tidied. | lightkeeper | is polishing a lens that is already clean
    - The Net Loft | Nets hang from the rafters in brown curtains, and move when nothing has touched them. A heap of sailcloth fills one corner. | sailcloth | It is stiff with salt, and has been lately refolded. | netmaker | is knotting twine at great speed
    - The Customs House | A cold, proud room, with a brass scale and a portrait of somebody's king. Seized goods overflow from a cupboard. | cupboard | Everything in it has a label, and most of the labels are lies. | customs officer | is weighing a cheese with deep suspicion
    - The Slipway | Half a ship stands here in its ribs, like something that the gulls have finished with. Shavings drift against a tool chest. | tool chest | Each tool has its outline painted behind it. | shipwright | is sighting along a plank
    - The Sailors' Chapel | Model boats hang from the roof, one for each that never came back. There is hardly room for more. An offering box leans by the door. | offering box | People put in whatever they can't bear to keep. | sexton | is dusting a very small mast
    - The Fish Market | Slabs of wet slate, and a hundred flat eyes watching you pass. Cats sit round a salt barrel in order of rank. | salt barrel | The crust on top has been broken and patted back. | fishmonger | is gutting herring without looking
    - The Careened Sloop | A sloop lies on her side on the sand, flying washing where her black flag was. The gun ports are full of geraniums. A powder keg does for a doorstep. | powder keg | It has held no powder for years, you hope. | retired buccaneer | is shelling peas into a helmet
  lairs:
    - The Wreck on the Bar | A great ship sits upright on the sandbar, with a cave-riddled rock through her side. A new rope ladder hangs from the rail. | The Great Cabin | Green light wavers on the ceiling. The captain's table is still bolted down, and still laid. | flakes of gilt from a figurehead | “There's one ship hereabouts with gilding, and she's been on the bar these thirty years. Lately she shows a light.”
    - The Singing Caves | The cliff is full of holes, and the wind plays them. A mooring ring shines at the mouth of the largest. | The Blowhole | A round chamber, open to the sky. Every seventh wave makes the floor boom like a drum. | crushed violet shells | “You get violet shells in the singing caves, and nowhere else. They've been singing flat, as if something was in their throat.”
forest:
  words: forest wood woods tree trees jungle fairy fey elf elves druid village farm harvest wild grove bamboo bee bees
  towns: [Hollin Under Oak, Thornwick, Nether Ashby, Owlsgate]
  factions: [the Timber Company, the Antlered Lodge, the Green Hoods]
  relics: [amber acorn, golden sickle, hunting horn]
  gang: poacher | poachers
  foes: wild
  walls: root-bound earth
  mood:
    - The trees stand a little closer than they did.
    - Woodsmoke hangs under the branches.
    - Somewhere a woodpecker stops.
  hazard: jump | A ravine cuts the path, with one mossy trunk across it. | You cross with your arms out, like a child. | The moss comes off in a sheet, and so do you.
  hub: The Green | A ring of low houses holds back the forest, with an effort. In the middle stands a hollow oak, hung with ribbons. | hollow oak | There is room inside for one person, and a knothole at eye level. | reeve | is pacing a bare patch in the grass
  places:
    - The Sawmill | The wheel turns, the blade nods, and the air is thick and sweet. A bank of sawdust has buried one wall. | sawdust | It is pale on top, and has been dug into. | sawyer | is counting fingers, from habit
    - The Bee Garden | Twenty straw hives murmur among the foxgloves. Each is told the news daily. An empty hive lies on its side. | empty hive | It is dry inside, and would keep a secret. | beekeeper | is whispering to a hive
    - The Charcoal Camp | Turf mounds leak blue smoke in a clearing where everything is black, including the hens. A woodpile leans on the hut. | woodpile | A few logs have been put back the wrong way round. | charcoal burner | is listening to a mound
    - The Stag's Rest | An inn with a living beech growing through the taproom. Coats hang from it. A settle with a lid stands by the fire. | settle | The seat lifts, on a well-used hinge. | innkeeper | is sweeping up leaves
    - The Standing Stones | Nine grey stones, or ten, depending on which way you count. People leave milk here. A cairn marks the centre. | cairn | The moss on the top stone is underneath. | hermit | is drinking the milk
    - The Herb Cottage | Bunches of things hang from the ceiling, and some of them are plants. A dresser has a hundred tiny drawers. | dresser | The drawers are labelled with drawings of symptoms. | herbalist | is pounding something that squeaks
    - The Ford | Brown water slides over flat stones, under a roof of alders. A punt is drawn up in the nettles. | punt | Rain has collected in it, and a plank is loose. | ferry keeper | is fishing with no hook
    - The Watch Tree | Ladders climb a giant pine to a platform that sways. From here the forest looks like a sea. A basket hangs on a pulley. | basket | It carries up dinners, and carries down gossip. | forester | is frowning at a distant smoke
  lairs:
    - The Barrow | A long green mound lies among yews, where no bird sings. The stone at its end has been rolled aside. | The King's Chamber | Roots have come through the roof, and hold an old king upright in his chair. | red yew berries, trodden flat | “There's no yew in this wood except round the barrow. We don't go there. Someone does, for the path's open.”
    - The Swallowed Lodge | A hunting lodge, so deep in briars that only the chimneys show. A tunnel has been clipped to the cellar door. | The Trophy Hall | Hundreds of antlered skulls look down, and briars have crowned them all. | white briar petals | “White briar only grows on the old lord's lodge. Shut up sixty years, and last week I saw smoke from it.”
snow:
  words: snow ice winter frozen mountain mountains arctic glacier cold north mine mines dwarf dwarves viking peak tundra monastery
  towns: [Highcold, Varn's Pass, Last Chimney, Ironsleet]
  factions: [the Deep Seam Company, the White Hand, the Toll Brothers]
  relics: [silver pick, star-iron lamp, crystal chalice]
  gang: claim jumper | claim jumpers
  foes: frost
  walls: ice-glazed stone
  mood:
    - Snow is falling without any hurry.
    - The cold makes your teeth ring.
    - High up, the mountain clears its throat.
  hazard: climb | The path becomes a ledge, and the ledge becomes ice. | You go across with your cheek to the rock. | You slide ten yards, and a boulder stops you.
  hub: The Rope Walk | The houses are roped together, so that people can find them in a blizzard. The mountain takes up most of the sky. A sledge shed stands at the crossing. | sledge shed | It is out of the wind, and has a view of every door. | warden of the pass | is stamping up and down in the snow
  places:
    - The Thaw | An inn that is mostly stove. Socks hang over it in hundreds, like bats. Lost property goes in a boot box. | boot box | None of the boots is a pair. | innkeeper | is cutting soup from a block
    - The Pithead | A great wheel stands over a hole that breathes warm air. Brass tags hang on a board, one for each soul below. An ore cart waits on the rails. | ore cart | It has not moved for days, but the snow on it has. | mine captain | is counting the tags again
    - The Hot Spring | Green water steams in a bowl of snow, and voices carry strangely. Bathers leave their things in a locker. | locker | The wood is furred with frost on one side and moss on the other. | bath keeper | is boiling eggs in a sock
    - The Bell Monastery | Six monks once rang this bell to guide travellers, and one person does it now. Rescued packs are kept in a coffer. | coffer | It holds the belongings of those who were found in spring. | bell ringer | is greasing the rope
    - The Assay Office | Tiny scales stand under glass, in the only level room on the mountain. Samples fill a cabinet. | cabinet | Each drawer holds somebody's disappointment. | assayer | is biting a nugget, sadly
    - The Kennels | Forty sledge dogs tell you their opinion. Harness hangs in stiff loops above a feed bin. | feed bin | It has a stone on the lid, and tooth marks on the stone. | dog driver | is putting boots on a dog
    - The Forge | The snow stops in a neat line six feet from the door. Inside, all is red and ringing. A scrap heap fills the back. | scrap heap | Broken picks, mostly, and broken the same way. | smith | is sharpening ice nails
    - The Frozen Falls | A river hangs from the cliff, stopped in the middle of a word. Blocks are cut here, and stacked under straw. | straw | It has been pulled out, and stuffed back. | ice cutter | is sawing a perfect cube
  lairs:
    - The Number Nine Shaft | The boards across the old shaft say DANGER, and have been fitted with hinges. | The Glittering Stope | A cavern held up by rotten props. Every surface winks with fool's gold. | yellow grit that glitters | “That glitter is out of Number Nine, that was shut after the fall. The snow's been melting round the mouth of it.”
    - The Glacier Door | A blue crack opens in the foot of the glacier. Steps have been cut in it. | The Blue Hall | Light comes through the walls. Deep in the ice, a whole caravan is still on its way somewhere. | fine blue clay | “Blue clay comes from under the glacier. I've heard it groan all my life, but I never heard it cough till this month.”
desert:
  words: desert sand sands dune dunes oasis pyramid pharaoh mummy egypt caravan western frontier cowboy canyon wasteland volcano
  towns: [Seven Wells, Qasr Amal, Bitterwater, Noon's Rest]
  factions: [the Water Lords, the Salt Road Company, the Veiled Riders]
  relics: [lapis scarab, sun disc, rain jar]
  gang: raider | raiders
  foes: sand
  walls: painted sandstone
  mood:
    - Sand hisses along the ground.
    - The air is so dry that it clicks.
    - The horizon has turned the colour of a bruise.
  hazard: endure | A wall of blown sand comes over the ridge, and there is no shelter. | You wrap your face and count your steps, and come out the other side. | It flays every inch that you have left bare.
  hub: The Great Well | Every street runs downhill to the well, where a blind camel walks in circles. Water jars stand in rows, keeping their owners' places. | water jars | Some are tall enough to stand behind. | keeper of the well | is measuring the wet part of a rope
  places:
    - The Caravanserai | A square of arches round a yard full of complaining animals. Unclaimed saddlebags are piled in the shade. | saddlebags | They have come a long way, and smell of all of it. | innkeeper | is pouring tea from a great height
    - The Spice Bazaar | Awnings turn the light red and yellow, and so does the dust. A stack of carpets blocks half the lane. | carpets | One in the middle is rolled the other way. | spice merchant | is building a cone of pepper
    - The Date Grove | Palms stand with their feet in little channels, and it is suddenly possible to think. A sluice box shares out the water. | sluice box | It has three locks, and a loose back. | gardener | is scolding a young tree
    - The Star Tower | A mud tower with a slot in its roof. Brass rings hang inside, modelling the heavens. Charts spill from a chest. | chest | The charts are in order of how wrong they proved. | astronomer | is trying to stay awake
    - The Diggings | Strings and pegs divide a buried street into squares. A stone foot, as big as a boat, sticks out of the spoil heap. | spoil heap | It is everything that somebody thought unimportant. | excavator | is brushing a pot with a feather
    - The Salt Pans | White squares run out to the horizon, too bright to look at. A hut built of salt holds a tally box. | tally box | It is full of notched sticks. | salt cutter | is licking a cracked thumb
    - The Saint's Tomb | A small white dome, cool as an egg. Travellers push their prayers into a niche. | niche | It is stuffed with paper, mostly about rain. | pilgrim | is putting off going home
    - The Glassworks | A furnace roars in a place that hardly needed one. Blue bottles cool on racks, above a bin of breakages. | bin | It needs a careful hand. | glassblower | is turning a bubble of fire
  lairs:
    - The Buried Pyramid | Only the top ten feet stand above the dunes. One block has been drawn out like a drawer. | The Hall of Scales | Painted gods with the heads of animals queue along the walls, waiting to weigh you. | shreds of brown linen | “That's grave linen. The last big wind uncovered the tip of something, out east, and the jackals have moved away from it.”
    - The Dry Cistern | Steps go down into the ground, a hundred feet wide, built for a city that is gone. | The Forest of Pillars | Three hundred columns stand in the dark, each with a tide mark far above your head. | dried black mud | “Black mud, here? Only at the bottom of the old kings' cistern. And someone's been leading mules that way.”
city:
  words: city urban street streets guild noir gang market factory clockwork steampunk sewer slum office bank modern company business jazz
  towns: [Candlewick Ward, Old Tallow, Ninebridges, Cinder Quarter]
  factions: [the Provident Society, the Lamplighters' Ring, the Friday Club]
  relics: [clockwork nightingale, mayor's chain, jewelled watch]
  gang: bruiser | bruisers
  foes: made
  walls: sweating brick
  mood:
    - It is raining soot.
    - Every clock in the ward strikes, and no two agree.
    - Fog is coming up from the river.
  hazard: jump | The only way on is over the roofs, and one gap is wider than the rest. | You land among astonished pigeons. | You catch the gutter, and the gutter comes with you.
  hub: Five Corners | Five streets meet under a public clock, and all of them are in a hurry. A shuttered news stand is plastered with bills. | news stand | One slat has been bent down, to look through. | alderman | is standing still, and being bumped into
  places:
    - The Pawnshop | Everything that the ward has ever been proud of is here, with a ticket on. Unredeemed coats hang on a rail. | coats | Their pockets have not all been emptied. | pawnbroker | is squinting into a wedding ring
    - The Coffee House | Smoke, mirrors, and six arguments going at once. Regulars get their post from a letter rack. | letter rack | There is a gap between it and the wall. | proprietor | is adding up a poet's bill
    - The Print Shop | The press thumps like a heart, and tomorrow hangs overhead to dry. Spoiled sheets go in a hamper. | hamper | It is full of news that didn't happen. | printer | is reading backward
    - The Clockmaker's | Two hundred clocks tick at you. A brass child sits in the window, writing the same word for ever. A workbench runs along the wall. | workbench | It has drawers within its drawers. | clockmaker | is holding a spring, and not breathing
    - The Public Baths | Green tiles, steam, and nobody's rank showing. Towels go down a chute into a laundry basket. | laundry basket | It is where things end up that were left in pockets. | attendant | is folding towels into swans
    - The Music Hall | Without its audience it smells of oranges and dust. A painted moon leans on a costume trunk. | costume trunk | It holds two kings, and the back of a horse. | singer | is gargling
    - The Canal Stairs | Slimy steps go down to water like black soup. What is fished out is kept in a crate. | crate | Hats, chiefly. | bargee | is poking something with a pole
    - The Records Office | Shelves go up out of sight, and a ladder runs on rails. Matters pending fill a tray as big as a bath. | tray | The bottom layer has turned to peat. | registrar | is stamping things, to keep warm
  lairs:
    - The Shut Dyeworks | The gates are chained, but the chain has a hook in it. The puddles in the yard are all colours. | The Vat Room | Catwalks cross over pits of old crimson. It is hard not to think of it as something else. | smears of crimson dye | “That red's from the old dyeworks. It never comes out. They shut ten years ago, so why's the drain running?”
    - The Lost Street | Behind a coal hole, steps lead down to a street that the city built over and forgot. | The Buried Bank | A marble hall, with a sky of brick. The tellers' windows all say CLOSED. | a scrap of very old blue tile | “They tiled the old street in that blue, before they roofed it over. My cellar backs on it, and I've been hearing footsteps.”
marsh:
  words: swamp marsh bog fen graveyard cemetery vampire vampires zombie zombies necromancer fog mist moor bayou witch plague gothic
  towns: [Sallow End, Mirefoot, Saint Agnes in the Reeds, Eelmarket]
  factions: [the Drainage Board, the Mourners' Guild, the Wisp Men]
  relics: [saint's lantern, bog-oak mask, jet reliquary]
  gang: grave robber | grave robbers
  foes: dead
  walls: dripping black stone
  mood:
    - Mist lies on the water like a sheet on a face.
    - The frogs all stop at once.
    - A small light is wandering about, far out where there is no path.
  hazard: track | The causeway sinks, and there are only tussocks, some of which are floating. | You follow the ones where a fox has trodden. | The bog takes you to the armpits, and is slow to give you back.
  hub: The Staithe | The village stands on stilts, and each year needs longer ones. Plank walks meet at a landing, by a stack of cut reeds. | reeds | Somebody has hollowed out a seat in them. | dyke warden | is watching the water level
  places:
    - The Eel and Lantern | An inn with a trapdoor in the floor, for fishing and for disputes. The peat box by the hearth is the only dry thing. | peat box | Things turn up in peat. | innkeeper | is skinning an eel
    - The Leaning Church | The tower is nine feet out of true, and the congregation sits on the high side. Hymn books swell in a chest. | chest | It stands on bricks, above the flood line. | curate | is bailing the font
    - The Graveyard | The dead are kept down with slabs and chains, purely because of the damp. An urn marks the best family. | urn | The lid has a clean rim. | gravedigger | is filling in a hole that has filled itself
    - The Wind Pump | Ragged sails groan round, lifting the marsh from one ditch into another. A grating catches what comes through. | grating | It is combed once a week. | pump keeper | is oiling a wooden cog
    - The Leech House | Jars line the walls, and their contents lean toward you as you pass. Accounts are kept in a crock. | crock | You tap it first. | leech gatherer | is looking rather pale
    - The Duck Decoy | A tunnel of netting curves away over still water, narrower and narrower. A hide overlooks it. | hide | It is floored with old sacks. | fowler | is carving a wooden duck
    - The Undertaker's | Coffins stand on end, each with a keel. Black plumes are drying over a linen press. | linen press | The shrouds are in three qualities. | undertaker | is measuring you, out of habit
    - The Peat Cuttings | Long black trenches, full of sky. Last year they found a man here, two thousand years old and looking annoyed. Turves dry in a stack. | stack | It is built hollow, to let the wind through. | peat cutter | is leaning on a long spade
  lairs:
    - The Sunken Abbey | Only the upper windows are above the mire. A boat is tied to one of them. | The Drowned Choir | Stone saints stand up to their chins in black water, still singing. | splinters of coloured glass | “Coloured glass means the abbey. It went under in my gran's day. They say that the bell rings for a death, and it's been busy.”
    - The Family Vault | A marble tomb stands alone on an island, far too large for the family. The door is ajar, and its bolt is on the inside. | The Lowest Crypt | The coffins have been pushed to the walls, like chairs for a dance. | drips of black candle wax | “Black candles were for the old squire's vault. There's none of that family left to mourn. None living, I mean.”
court:
  words: court palace castle royal king queen noble manor mansion academy school university library wizard masquerade ball emperor imperial opera
  towns: [Belcastle, Highmarch Hall, the Winter Palace, Aldermere]
  factions: [the Privy Office, the Order of the Swan, the Regent's Friends]
  relics: [ivory sceptre, founder's seal, golden orrery]
  gang: hired blade | hired blades
  foes: made
  walls: dusty panelling
  mood:
    - Somewhere a harpsichord is being tuned.
    - A door closes softly, a long way off.
    - The portraits seem to have been talking.
  hazard: sneak | The way leads along a gallery whose floor was built to squeak. | You keep to the nail heads, and it never makes a sound. | The floor sings out, and a weighted door swings into your ribs.
  hub: The Grand Stair | Two flights of marble curve up, so that enemies need not meet. Everyone passes here, slowly, to be seen. A tapestry hangs across an alcove. | tapestry | It shows a hunt. The stag's eye has been cut out. | chamberlain | is straightening a straight picture
  places:
    - The Library | Books go up for three storeys, and the rarest are on chains, some of them taut. A great globe opens at the equator. | globe | It was made to hide bottles. | librarian | is hushing an empty room
    - The Kitchens | Heat, shouting, and a swan being put back into its feathers. A flour bin stands in the only quiet corner. | flour bin | It is the servants' post office. | cook | is tasting something, with hatred
    - The Orangery | Little trees stand in tubs, in better health than the staff. Panes drip. A potting bench is tucked behind the palms. | potting bench | Lovers and plotters have both carved their initials. | gardener | is polishing a lemon
    - The Ballroom | The chandeliers are in bags, and your reflection goes off in all directions. Masks from the last ball fill a hamper. | hamper | Foxes, moons and skulls, all smelling of powder. | dancing teacher | is waltzing with a chair
    - The Mews | Hooded falcons sit in a row, like judges. Gloves and lures are kept in a locker. | locker | Nobody opens it who values their fingers. | falconer | is stitching a very small hat
    - The Observatory | A copper dome, a long brass tube, and a smell of burnt toast. Calculations have silted up on a desk. | desk | The top layer concerns the end of the world, and the next is a laundry list. | tutor | is correcting the almanac
    - The Chapel | Stone knights lie in rows, with their feet on stone dogs. The best pew has curtains, and a deep cushion. | cushion | One seam has been resewn. | chaplain | is cutting a sermon
    - The Maze | Yew walls, ten feet high. Everyone knows the way, and pretends to be lost. A sundial stands at the centre. | sundial | The plate turns, if you press it. | poet | is waiting to be discovered
  lairs:
    - The Shut Wing | The doors were papered over when the old queen died. The paper has been slit with a razor. | The Queen's Bedroom | Everything is under dust sheets, and one or two of the shapes are hard to account for. | flakes of mourning-violet paint | “That violet was only ever used in the shut wing. The maids say that it's haunted, by something that sends down for sandwiches.”
    - The Grotto | A sham cave by the lake, stuck all over with shells. Behind the sham waterfall is a real door. | The Mirror Cave | Bits of looking glass cover every surface. A thousand slivers of you come in. | chips of mother-of-pearl | “That's off the grotto. The old duke dug a good deal farther in than he told the duchess. The swans won't go near it now.”
stars:
  words: space star stars starship spaceship station planet alien aliens robot robots android cyberpunk future sci orbit moon mars colony galaxy
  towns: [Tern Station, Farside Ring, Halfway, Perihelion]
  factions: [the Air Company, the Salvage Union, the Quiet Signal]
  relics: [navigator's core, first seed, meteor idol]
  gang: hijacker | hijackers
  foes: made
  walls: frosted hull plate
  mood:
    - The air has been breathed a good many times.
    - The deck hums a quarter tone flat.
    - Stars wheel slowly past underfoot.
  hazard: jump | The gravity is out in the next section, and it is forty feet to the far hatch. | You sail across, and catch the rim. | You arrive at the same moment as the gravity.
  hub: The Concourse | The street curves up ahead of you, and comes back overhead. Someone is growing beans up the signposts. A dead ticket booth stands in the middle. | ticket booth | Its glass is dark from outside, and clear from within. | station chief | is ignoring six alarms in order
  places:
    - The Last Gasp | A bar in a disused airlock, which keeps the customers polite. Unpaid tabs are stuffed in an old helmet. | helmet | The visor is starred, from the inside. | bartender | is distilling something from beans
    - Hydroponics | Lettuces revolve under violet lamps. It is the only place that smells of anything. A compost drum turns slowly. | compost drum | Everything comes here in the end, and everyone. | grower | is pollinating with a paintbrush
    - The Docks | Ships hang nose-in beyond the glass, like piglets. Unclaimed freight is held in a cargo net. | cargo net | One crate has been ticking for years. | dock boss | is signalling rudely to a pilot
    - The Sick Bay | Four white beds, and a surgical arm that twitches in its sleep. Effects are kept in a locker. | locker | The lock has been bypassed with a hairpin. | medic | is relabelling expired bottles
    - The Listening Room | Dishes outside gather the noise of the stars, and in here it sounds like frying. Printout piles up in a bin. | bin | Miles of paper, all saying nothing. | signaller | is pressing one earphone tight
    - The Engine Deck | Something the size of a cathedral is turning, behind a rail with a small warning on it. Rags fill a tool cart. | tool cart | It is mostly tape. | engineer | is hitting a valve in a particular way
    - The Observation Dome | Nothing, in every direction, for ever. There is a bench. People leave notes under it. | bench | It is worn by people looking for home. | navigator | is pointing out a speck to nobody
    - The Robot Yard | Worn-out machines stand in rows, and turn their heads as you pass. Spare hands are kept in a tub. | tub | One of them tries to help. | mechanic | is teaching a machine to whistle
  lairs:
    - The Missing Deck | The lift goes from twelve to fourteen, but it takes too long about it. Between them is a hatch. | The First Bridge | The original controls, under dust. One by one, somebody has been switching them back on. | orange insulation fluff | “They only used orange on deck thirteen, and there's no deck thirteen. Funny how much air it uses.”
    - The Derelict | A dead ship has been moored to the far mast for so long that people hang washing on the cable. Its lock is warm. | The Cold Hold | Rows of glass berths, furred with frost. Most are empty. | beads of green coolant | “Nothing's run on green coolant for eighty years, except that hulk on the far mast. It's changed its angle lately.”
