# What things are like, by their names, and what ordinary things a place would have. Words are matched by stem.
kinds:
  wood: >-
    wood timber plank board beam rafter log branch stick twig door gate fence table desk chair stool bench pew bed cot shelf
    bookshelf bookcase cabinet cupboard wardrobe dresser chest crate box barrel cask keg cart wagon handcart barrow boat hull
    mast oar ladder stair banister shutter sign signpost post pole easel counter bar coffin lid hut shed shack shelter stall
    scaffolding scaffold jetty pier bridge broom peg frame floorboard driftwood firewood kindling trapdoor hatch bucket throne
    wand staff club handle tray rack support prop strut joist locker sill windowsill panel panelling walkway screen stand javelin arrow porch coop pen stile trestle lectern pulpit palisade stump trunk roof thatch wheel spoon
  cloth: >-
    cloth curtain drape tapestry banner flag rug carpet blanket sheet bedding bedroll mattress pillow cushion coat cloak shawl
    scarf robe shirt dress jersey hat sack bag pack sail canvas tarpaulin tent net rope cord string twine rag ribbon wool web
    cobweb towel bandage hammock sacking tablecloth quilt lashing oilskin jacket glove cape napkin handkerchief laundry washing boot shoe apron bundle line leather hide fur sock
  paper: paper book ledger letter note notice map chart plan scroll parchment page poster newspaper photograph portrait painting picture card charter register diary journal label envelope tome certificate log logbook notebook pad blotter fresco mural cardboard receipt contract ticket
  plant: >-
    tree oak pine elm willow yew holly thorn hedge bush shrub bramble ivy vine weed grass turf hay straw reed moss leaf leaves
    flower aster rose barley wheat corn crop sapling seedling root bark fern bracken heather seaweed undergrowth orchard mushroom fungus nettle tangleweed blossom lichen creeper thicket briar gorse daisy lily herb sprig bough acorn toadstool kelp
  glass: glass window pane mirror bottle jar vial flask lens lamp lantern crystal skylight decanter tumbler spectacles
  pottery: pot vase urn jug mug cup plate bowl dish crock tile teapot eggcup idol figurine skull bone slate
  stone: >-
    stone rock boulder pebble cobble rubble brick wall floor flagstone slab pillar column arch statue altar grave gravestone
    headstone tomb sarcophagus well fountain cliff ledge parapet step tower chimney hearth mantel mantelpiece fireplace cairn
    ceiling vault crypt ruin quay causeway monument obelisk stalactite stalagmite font building house cottage church chapel cave lintel threshold gargoyle dais plinth stonework masonry ramp staircase reef battlement rampart paperweight
  metal: >-
    iron steel brass bronze copper metal chain lock padlock hinge bolt bar grate grating grille portcullis bell gong anvil
    cauldron kettle pan poker nail spike hook pipe pump safe strongbox cage railing anchor wreck plate engine machine gauge clock
    brazier candlestick knife spade shovel hammer crowbar wire tin can key coin stove lever winch ring drainpipe scraper pin rivet screw greatsword fireguard plaque gutter latch knocker bracket sconce
  water: water sea tide river stream brook pond pool lake moat ditch channel harbour wave surf puddle flood swamp bog marsh current
  soil: ground earth soil dirt mud sand gravel dust ash soot flour salt clay shingle grit field lawn mound grave turf barley garden
  flame: fire flame candle torch lamp lantern brazier hearth fireplace campfire stove ember light bonfire
  food: food bread cheese pie apple fruit berry meat stew soup supper dinner meal ration sandwich biscuit cake fish herring ale beer wine whisky brandy rum tea coffee cider milk drink pint cigarette tobacco sausage bacon egg jerky loaf crust crumb bone mutton honey nut carrot turnip chocolate
  animal: animal dog cat horse pony mule donkey sheep lamb cow goat pig duck hen chicken goose bird gull seagull crow rook raven owl pigeon rat mouse bat fish trout crab frog squirrel rabbit spider ewe ram hound puppy kitten fox deer hare snake lizard beetle moth bee worm eel heron swan duckling sparrow ox
  crowd: crowd villager people folk local patron drinker customer fisherman men women children worker passerby
  way: door gate trapdoor hatch window shutter portcullis grate lock padlock bolt doorway entrance archway
  container: chest box crate barrel cask sack bag pack drawer desk cabinet cupboard wardrobe dresser locker safe trunk coffin sarcophagus urn shelf bookshelf bookcase basket bin pocket coat cart paper ledger book bed mattress rubble
  heavy: table desk bed bench pew bookcase bookshelf cabinet cupboard wardrobe dresser chest crate barrel cart wagon handcart boat log boulder slab statue altar anvil coffin sarcophagus safe rubble gravestone headstone beam throne stove counter
  seat: chair stool bench pew bed log step throne cushion
  climbs: tree oak pine elm yew wall cliff ledge tower roof ladder scaffolding scaffold mast fence gate hedge ivy vine rope pillar column statue boulder rock stone chimney hull wreck shed hut shelter cart table shelf bookcase arch parapet mound bridge post stair chain well
  noisy: bell gong drum horn pan pot kettle chain whistle piano pipe clock
  loose: >-
    stick twig branch plank board stone rock pebble cobble brick slate tile bone skull nail spike hook poker knife spoon fork bottle jar
    glass mug cup plate bowl jug pot pan kettle bucket broom candle match torch lamp lantern rope cord string twine wire chain rag
    cloth blanket towel napkin sack cushion pillow ribbon paper newspaper book pencil pen chalk charcoal ink flower aster leaf
    leaves moss straw hay grass reed apple bread shell seaweed feather sand dust ash soot mud dirt gravel flour salt stool chair oar
    spade shovel hammer net wool berry mushroom firewood driftwood kindling pole boot hat barley web tray crust bandage salts pin sprig acorn blossom page sheet label pad ledger paperweight photograph notice poster egg cheese pie soap comb
  clothing: >-
    coat cloak shawl scarf robe shirt dress jersey hat cap hood bonnet helmet helm boot shoe sock stocking glove gauntlet mitten belt apron jacket waistcoat
    trousers skirt sleeve collar tie veil mask armour armor oilskin overcoat raincoat uniform tabard cape spectacles glasses pocket buttonhole clothes
    gown tunic lapel cuff necklace hairpin pack backpack rucksack satchel handbag purse pouch handkerchief waterskin canteen ration rations watch
  body: >-
    head face hand arm leg foot feet finger thumb nose mouth lip ear eye eyes hair beard neck throat shoulder back chest waist knee ankle wrist elbow
    heel toe palm fist body skin tongue cheek chin forehead lap hip tooth teeth nail fingertip
  liquid: water ale beer wine whisky whiskey brandy rum gin tea coffee cider milk soup ink oil paint tonic medicine liniment drink pint blood tar mud
  fuel: oil paraffin kerosene petrol tar pitch spirit spirits brandy whisky rum grease fat alcohol
  opening: hole gap crack slot slit pane window keyhole pipe drainpipe drain chimney vent flue opening rent crevice leak breach grating grate mouth tunnel burrow
  depth: well pit hole shaft chasm abyss cliff ravine gorge drop depths stairwell
  stove: stove hearth fireplace fire brazier oven furnace forge kiln boiler grate campfire range
  machine: pump lever winch crank handle wheel switch button knob valve tap gauge clock clockwork engine machine mechanism gramophone telephone typewriter windlass capstan pulley dial drum gear
  vehicle: boat dinghy rowboat skiff raft barge ship cart wagon carriage coach barrow wheelbarrow sledge bicycle car
  line: rope cord string twine wire chain line tripwire thread cable lashing lashings strap ribbon vine mooring hawser
  mesh: net web cobweb sack sacking blanket sheet curtain tarpaulin hammock
  building: house cottage tower church chapel inn tavern pub shop store smithy blacksmith forge stable hut shed barn mill lighthouse priory temple castle keep manor hall office building warehouse bakery school
  picture: painting fresco mural portrait picture carving mosaic relief engraving
  tree: tree oak pine elm willow yew birch beech trunk stump
  air: air room place wind breeze rain cold weather sun drizzle mist fog
  money: coin gold silver copper money penny shilling sovereign pound cash banknote
burns: [wood, cloth, paper, plant]
breaks: [wood, glass, pottery, cloth, paper, plant]
# Each kind of place: the words that mark it, and what can be found there without the adventure's saying so.
places:
  anywhere: {signs: "", has: stone pebble dust dirt grit stick rag string nail ground floor}
  outdoors:
    signs: sky road lane path track hill field wood forest tree grass turf green yard churchyard orchard bridge river lawn camp village street quay causeway shore garden hedge
    has: branch twig log rock boulder mud soil sand gravel grass leaf leaves weed bush moss feather puddle bird bramble nettle flower berry tree ditch footprint track print
  shore: {signs: lighthouse sea tide quay harbour shore beach wreck causeway dock, has: driftwood seaweed shell shingle sand rope net plank bottle gull crab water oar bucket boat ship sea wave footprint}
  indoors:
    signs: room house hall inn shop office cottage parlour kitchen loft desk shelf shelves counter bed table ceiling stair surgery study
    has: doorway door window chair stool table shelf curtain rug candle match broom bucket blanket cloth towel cup glass bottle poker lamp paper pencil box sack ash soot cord
  town: {signs: village town street square market, has: inn tavern pub store shop smithy blacksmith church stable well cart dog child house}
  tavern: {signs: inn tavern taproom pub bar landlady landlord, has: mug jug plate spoon knife bread cheese ale beer whisky tea salt flour barrel bench newspaper napkin}
  office: {signs: office desk ledger study library surgery papers, has: pen ink envelope book drawer cabinet newspaper twine chalk}
  works: {signs: mill forge workshop barn shed scaffolding yard mine store, has: plank hammer spade shovel wire chain rope straw hay sack barrel crate pole ladder}
  holy: {signs: church chapel priory temple shrine altar, has: candle bench pew cloth slab}
  underground: {signs: cave cavern tunnel crypt tomb barrow cellar dungeon undercroft passage chamber vault ruin, has: rock rubble bone gravel sand moss cobweb web puddle mushroom slab rat torch}
# What turns up, now and then, in a place that holds no secret.
oddments: [stub of candle, length of string, bent nail, piece of chalk, horn button, scrap of rag]
trinkets: [clean handkerchief, stub of pencil, worn lucky charm, twist of tobacco]
# Things that a secret is made of. No dice decide whether there is one.
secret: >-
  secret hidden concealed trapdoor passage tunnel compartment clue evidence proof key letter diary note map treasure gold money jewel
  gem weapon sword gun revolver pistol potion magic magical enchanted curse cursed poison body corpse blood trap trapped monster ghost ambush
  guilty innocent lying lie murder murderer killer kill villain culprit traitor cult cultist alive dead behind involved plot truth
  doctor priest captain mayor leader master lord lady he she they him her them someone somebody anyone anybody
# Things that a hero has only if the sheet says so.
notable: >-
  gun revolver pistol rifle shotgun dynamite grenade sword longsword dagger knife axe bow crossbow mace spear wand staff potion scroll spellbook
  amulet crown camera radio telephone phone car horse dragon army badge warrant lockpick crowbar shovel
