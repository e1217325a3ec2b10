# Names and numbers from SRD 5.2.1. See NOTICE. Prices are in copper. The shape is Item in engine/heroes/items.py.
weapons:
  club: {price: 10, group: simple, damage: 1d4, type: bludgeoning, mastery: slow, properties: [light],
    text: "A length of hard wood.", aliases: [cudgel]}
  dagger: {price: 200, group: simple, damage: 1d4, type: piercing, mastery: nick, properties: [finesse, light, thrown],
    range: 20, long_range: 60, text: "Short, sharp and easy to hide.", aliases: [knife, blade]}
  greatclub: {price: 20, group: simple, damage: 1d8, type: bludgeoning, mastery: push, properties: [two_handed],
    text: "Most of a small tree.", aliases: [club]}
  handaxe: {price: 500, group: simple, damage: 1d6, type: slashing, mastery: vex, properties: [light, thrown],
    range: 20, long_range: 60, text: "Balanced for throwing.", aliases: [axe, hatchet]}
  javelin: {price: 50, group: simple, damage: 1d6, type: piercing, mastery: slow, properties: [thrown], range: 30,
    long_range: 120, text: "Ash, with an iron head."}
  light_hammer: {price: 200, group: simple, damage: 1d4, type: bludgeoning, mastery: nick, properties: [light, thrown],
    range: 20, long_range: 60, text: "Small enough to throw.", aliases: [hammer]}
  mace: {price: 500, group: simple, damage: 1d6, type: bludgeoning, mastery: sap, text: "An iron head on a short haft."}
  quarterstaff: {price: 20, group: simple, damage: 1d6, type: bludgeoning, mastery: topple, properties: [versatile],
    versatile: 1d8, text: "Six feet of seasoned oak.", aliases: [staff]}
  sickle: {price: 100, group: simple, damage: 1d4, type: slashing, mastery: nick, properties: [light],
    text: "Made for barley.", aliases: [blade]}
  spear: {price: 100, group: simple, damage: 1d6, type: piercing, mastery: sap, properties: [thrown, versatile],
    versatile: 1d8, range: 20, long_range: 60, text: "A leaf of steel on a long shaft."}
  dart: {price: 5, group: simple, damage: 1d4, type: piercing, mastery: vex, properties: [finesse, thrown],
    ranged: true, range: 20, long_range: 60, text: "Weighted, and feathered at the tail."}
  light_crossbow: {price: 2500, group: simple, damage: 1d8, type: piercing, mastery: slow, properties: [ammunition,
    loading, two_handed], ranged: true, range: 80, long_range: 320, text: "Slow to load and simple to aim.",
    aliases: [crossbow, bolts]}
  shortbow: {price: 2500, group: simple, damage: 1d6, type: piercing, mastery: vex, properties: [ammunition,
    two_handed], ranged: true, range: 80, long_range: 320, text: "Handy among trees and in corridors.",
    aliases: [bow, arrows]}
  sling: {price: 10, group: simple, damage: 1d4, type: bludgeoning, mastery: slow, properties: [ammunition],
    ranged: true, range: 30, long_range: 120, text: "A cord and a leather cup."}
  battleaxe: {price: 1000, group: martial, damage: 1d8, type: slashing, mastery: topple, properties: [versatile],
    versatile: 1d10, text: "Bearded, with a long haft.", aliases: [axe]}
  flail: {price: 1000, group: martial, damage: 1d8, type: bludgeoning, mastery: sap,
    text: "An iron ball on a short chain."}
  glaive: {price: 2000, group: martial, damage: 1d10, type: slashing, mastery: graze, properties: [heavy, reach,
    two_handed], text: "A long blade on a longer pole.", aliases: [polearm]}
  greataxe: {price: 3000, group: martial, damage: 1d12, type: slashing, mastery: cleave, properties: [heavy,
    two_handed], text: "It needs both hands and some room.", aliases: [axe]}
  greatsword: {price: 5000, group: martial, damage: 2d6, type: slashing, mastery: graze, properties: [heavy,
    two_handed], text: "Nearly as tall as its owner.", aliases: [sword, blade]}
  halberd: {price: 2000, group: martial, damage: 1d10, type: slashing, mastery: cleave, properties: [heavy, reach,
    two_handed], text: "Axe, hook and spike in one.", aliases: [polearm]}
  lance: {price: 1000, group: martial, damage: 1d10, type: piercing, mastery: topple, properties: [heavy, reach,
    two_handed], text: "Awkward without a horse."}
  longsword: {price: 1500, group: martial, damage: 1d8, type: slashing, mastery: sap, properties: [versatile],
    versatile: 1d10, text: "Straight, plain and well balanced.", aliases: [sword, blade]}
  maul: {price: 1000, group: martial, damage: 2d6, type: bludgeoning, mastery: topple, properties: [heavy, two_handed],
    text: "A sledge made for war.", aliases: [hammer]}
  morningstar: {price: 1500, group: martial, damage: 1d8, type: piercing, mastery: sap, text: "A mace with spikes.",
    aliases: [mace]}
  pike: {price: 500, group: martial, damage: 1d10, type: piercing, mastery: push, properties: [heavy, reach,
    two_handed], text: "Three times the height of a man.", aliases: [polearm]}
  rapier: {price: 2500, group: martial, damage: 1d8, type: piercing, mastery: vex, properties: [finesse],
    text: "All point.", aliases: [sword, blade]}
  scimitar: {price: 2500, group: martial, damage: 1d6, type: slashing, mastery: nick, properties: [finesse, light],
    text: "Curved and quick.", aliases: [sword, blade]}
  shortsword: {price: 1000, group: martial, damage: 1d6, type: piercing, mastery: vex, properties: [finesse, light],
    text: "For close quarters.", aliases: [sword, blade]}
  trident: {price: 500, group: martial, damage: 1d8, type: piercing, mastery: topple, properties: [thrown, versatile],
    versatile: 1d10, range: 20, long_range: 60, text: "Three barbed tines."}
  warhammer: {price: 1500, group: martial, damage: 1d8, type: bludgeoning, mastery: push, properties: [versatile],
    versatile: 1d10, text: "Made to dent armour.", aliases: [hammer]}
  war_pick: {price: 500, group: martial, damage: 1d8, type: piercing, mastery: sap, properties: [versatile],
    versatile: 1d10, text: "A steel beak on a haft.", aliases: [pick]}
  whip: {price: 200, group: martial, damage: 1d4, type: slashing, mastery: slow, properties: [finesse, reach],
    text: "Plaited leather."}
  blowgun: {price: 1000, group: martial, damage: 1, type: piercing, mastery: vex, properties: [ammunition, loading],
    ranged: true, range: 25, long_range: 100, text: "A hollow cane and some needles."}
  hand_crossbow: {price: 7500, group: martial, damage: 1d6, type: piercing, mastery: vex, properties: [ammunition,
    light, loading], ranged: true, range: 30, long_range: 120, text: "Small enough for one hand.",
    aliases: [crossbow, bolts]}
  heavy_crossbow: {price: 5000, group: martial, damage: 1d10, type: piercing, mastery: push, properties: [ammunition,
    heavy, loading, two_handed], ranged: true, range: 100, long_range: 400, text: "Wound with a crank.",
    aliases: [crossbow, bolts]}
  longbow: {price: 5000, group: martial, damage: 1d8, type: piercing, mastery: slow, properties: [ammunition, heavy,
    two_handed], ranged: true, range: 150, long_range: 600, text: "Six feet of yew.", aliases: [bow, arrows]}
  musket: {price: 50000, group: martial, damage: 1d12, type: piercing, mastery: slow, properties: [ammunition, loading,
    two_handed], ranged: true, range: 40, long_range: 120, text: "Long, loud and slow to load.", aliases: [gun]}
  pistol: {price: 25000, group: martial, damage: 1d10, type: piercing, mastery: vex, properties: [ammunition, loading],
    ranged: true, range: 30, long_range: 90, text: "One shot, and much smoke.", aliases: [gun]}
armour:
  padded_armor: {price: 500, group: light, armour: 11, noisy: true, text: "Quilted layers of cloth.",
    aliases: [armour, armor, padded armour]}
  leather_armor: {price: 1000, group: light, armour: 11, text: "Boiled and moulded.",
    aliases: [armour, armor, leather armour]}
  studded_leather_armor: {price: 4500, group: light, armour: 12, text: "Tough hide, set with rivets.",
    aliases: [armour, armor, studded leather armour]}
  hide_armor: {price: 1000, group: medium, armour: 12, text: "Thick pelts, roughly stitched.",
    aliases: [armour, armor, hide armour]}
  chain_shirt: {price: 5000, group: medium, armour: 13, text: "Light mail, worn under a coat.",
    aliases: [armour, armor]}
  scale_mail: {price: 5000, group: medium, armour: 14, noisy: true, text: "Overlapping plates that rattle.",
    aliases: [armour, armor, mail]}
  breastplate: {price: 40000, group: medium, armour: 14, text: "Fitted steel over the chest.", aliases: [armour, armor]}
  half_plate_armor: {price: 75000, group: medium, armour: 15, noisy: true, text: "Steel over most of what matters.",
    aliases: [armour, armor, half plate armour]}
  ring_mail: {price: 3000, group: heavy, armour: 14, noisy: true, text: "Leather sewn with heavy rings.",
    aliases: [armour, armor, mail]}
  chain_mail: {price: 7500, group: heavy, armour: 16, strength: 13, noisy: true, text: "Mail from neck to knee.",
    aliases: [armour, armor, mail]}
  splint_armor: {price: 20000, group: heavy, armour: 17, strength: 15, noisy: true, text: "Strips of steel on leather.",
    aliases: [armour, armor, splint armour]}
  plate_armor: {price: 150000, group: heavy, armour: 18, strength: 15, noisy: true, text: "Steel from head to foot.",
    aliases: [armour, armor, plate armour]}
shields:
  shield: {price: 1000, group: shield, armour: 2, text: "Limewood, rimmed with iron."}
tools:
  alchemists_supplies: {name: "alchemist's supplies", price: 5000, text: "What the trade needs, in a worn case."}
  brewers_supplies: {name: "brewer's supplies", price: 2000, text: "What the trade needs, in a worn case."}
  calligraphers_supplies: {name: "calligrapher's supplies", price: 1000, text: "What the trade needs, in a worn case."}
  carpenters_tools: {name: "carpenter's tools", price: 800, text: "What the trade needs, in a worn case."}
  cartographers_tools: {name: "cartographer's tools", price: 1500, text: "What the trade needs, in a worn case."}
  cobblers_tools: {name: "cobbler's tools", price: 500, text: "What the trade needs, in a worn case."}
  cooks_utensils: {name: "cook's utensils", price: 100, text: "What the trade needs, in a worn case."}
  glassblowers_tools: {name: "glassblower's tools", price: 3000, text: "What the trade needs, in a worn case."}
  jewelers_tools: {name: "jeweler's tools", price: 2500, text: "What the trade needs, in a worn case."}
  leatherworkers_tools: {name: "leatherworker's tools", price: 500, text: "What the trade needs, in a worn case."}
  masons_tools: {name: "mason's tools", price: 1000, text: "What the trade needs, in a worn case."}
  painters_supplies: {name: "painter's supplies", price: 1000, text: "What the trade needs, in a worn case."}
  potters_tools: {name: "potter's tools", price: 1000, text: "What the trade needs, in a worn case."}
  smiths_tools: {name: "smith's tools", price: 2000, text: "What the trade needs, in a worn case."}
  tinkers_tools: {name: "tinker's tools", price: 5000, text: "What the trade needs, in a worn case."}
  weavers_tools: {name: "weaver's tools", price: 100, text: "What the trade needs, in a worn case."}
  woodcarvers_tools: {name: "woodcarver's tools", price: 100, text: "What the trade needs, in a worn case."}
  disguise_kit: {price: 2500, text: "Paint, wigs and padding."}
  forgery_kit: {price: 1500, text: "Inks, seals and a steady rest for the hand."}
  herbalism_kit: {price: 500, text: "Clippers, a mortar and small pouches."}
  navigators_tools: {name: "navigator's tools", price: 2500, text: "Dividers, charts and a sighting stick."}
  poisoners_kit: {name: "poisoner's kit", price: 5000, text: "Small bottles with no labels."}
  thieves_tools: {name: "thieves' tools", price: 2500, text: "Picks and probes in a cloth roll.",
    aliases: [lockpicks, lock picks, picks]}
  dice: {price: 10, text: "A way to pass an evening, or lose a purse.", aliases: [game]}
  dragonchess: {price: 100, text: "A way to pass an evening, or lose a purse.", aliases: [game]}
  playing_cards: {price: 50, text: "A way to pass an evening, or lose a purse.", aliases: [game]}
  three_dragon_ante: {name: "three-dragon ante", price: 100, text: "A way to pass an evening, or lose a purse.",
    aliases: [game]}
  bagpipes: {price: 3000, text: "It has been played in worse places.", aliases: [instrument]}
  drum: {price: 600, text: "It has been played in worse places.", aliases: [instrument]}
  dulcimer: {price: 2500, text: "It has been played in worse places.", aliases: [instrument]}
  flute: {price: 200, text: "It has been played in worse places.", aliases: [instrument]}
  horn: {price: 300, text: "It has been played in worse places.", aliases: [instrument]}
  lute: {price: 3500, text: "It has been played in worse places.", aliases: [instrument]}
  lyre: {price: 3000, text: "It has been played in worse places.", aliases: [instrument]}
  pan_flute: {price: 1200, text: "It has been played in worse places.", aliases: [instrument]}
  shawm: {price: 200, text: "It has been played in worse places.", aliases: [instrument]}
  viol: {price: 3000, text: "It has been played in worse places.", aliases: [instrument]}
gear:
  acid: {price: 2500, text: "A stoppered vial that is best kept upright."}
  alchemists_fire: {name: "alchemist's fire", price: 5000, text: "A flask that bursts into flame when it breaks."}
  antitoxin: {price: 5000, text: "A bitter draught against poison."}
  backpack: {price: 200, text: "Canvas, with leather straps."}
  ball_bearings: {price: 100, text: "A bagful, bad to walk on."}
  barrel: {price: 200, text: "Oak staves and iron hoops."}
  basket: {price: 40, text: "Woven willow."}
  bedroll: {price: 100, text: "Better than the ground."}
  bell: {price: 100, text: "Small, brass and loud."}
  blanket: {price: 50, text: "Grey wool."}
  block_and_tackle: {price: 100, text: "Pulleys for lifting heavy things.", aliases: [pulley]}
  book: {price: 2500, text: "Much read."}
  glass_bottle: {price: 200, text: "Empty, with a cork.", aliases: [bottle]}
  bucket: {price: 5, text: "It hardly leaks."}
  burglars_pack: {name: "burglar's pack", price: 1600, text: "Odds and ends for getting into houses.", aliases: [pack]}
  caltrops: {price: 100, text: "Spikes that always land point up."}
  candle: {price: 1, light: true, text: "An hour of small light."}
  crossbow_bolt_case: {price: 100, text: "Wood, with a sliding lid.", aliases: [case]}
  map_or_scroll_case: {price: 100, text: "A leather tube.", aliases: [case]}
  chain: {price: 500, text: "Ten feet of iron links."}
  chest: {price: 500, text: "Wooden, with iron corners."}
  climbers_kit: {name: "climber's kit", price: 2500, text: "Pitons, gloves and a harness."}
  fine_clothes: {price: 1500, text: "Fit for a court.", aliases: [clothes]}
  travelers_clothes: {name: "traveler's clothes", price: 200, text: "Made for weather.", aliases: [clothes]}
  component_pouch: {price: 2500, text: "The small makings of spells."}
  costume: {price: 500, text: "Someone else's clothes."}
  crowbar: {price: 200, text: "For doors that won't listen."}
  diplomats_pack: {name: "diplomat's pack", price: 3900, text: "Good paper, wax and scent.", aliases: [pack]}
  dungeoneers_pack: {name: "dungeoneer's pack", price: 1200,
    text: "Food, water and odds and ends for going underground.", aliases: [pack]}
  entertainers_pack: {name: "entertainer's pack", price: 4000, text: "Costumes, a mirror and food for the road.",
    aliases: [pack]}
  explorers_pack: {name: "explorer's pack", price: 1000, text: "A bedroll, and food and water for the road.",
    aliases: [pack]}
  flask: {price: 2, text: "Tin, and empty."}
  grappling_hook: {price: 200, text: "Three iron claws.", aliases: [hook, grapnel]}
  healers_kit: {name: "healer's kit", price: 500, text: "Bandages and splints, to keep the dying alive.",
    aliases: [bandages, kit]}
  holy_water: {price: 2500, text: "A blessed flask that the undead dread."}
  hunting_trap: {price: 500, text: "Steel jaws on a chain.", aliases: [trap]}
  ink: {price: 1000, text: "A small black bottle."}
  ink_pen: {price: 2, text: "Newly trimmed.", aliases: [pen]}
  jug: {price: 2, text: "Glazed clay."}
  ladder: {price: 10, text: "Ten feet long."}
  lamp: {price: 50, light: true, text: "A wick in a dish of oil.", aliases: [lantern]}
  bullseye_lantern: {price: 1000, light: true, text: "It throws one long beam.", aliases: [lantern, lamp]}
  hooded_lantern: {price: 500, light: true, text: "Hooded, and full of oil.", aliases: [lantern, lamp]}
  lock: {price: 1000, text: "It comes with a key."}
  magnifying_glass: {price: 10000, text: "A ground lens with a handle.", aliases: [lens]}
  manacles: {price: 200, text: "Iron cuffs and their key."}
  map: {price: 100, text: "Creased, and mostly right."}
  mirror: {price: 500, text: "Polished steel."}
  net: {price: 100, text: "Weighted at the edges."}
  oil: {price: 10, text: "A flask, for lamps or for trouble."}
  paper: {price: 20, text: "One clean sheet."}
  parchment: {price: 10, text: "One scraped sheet."}
  perfume: {price: 500, text: "A little goes a long way."}
  basic_poison: {price: 10000, text: "Enough to coat one blade.", aliases: [poison]}
  pole: {price: 5, text: "Ten feet, for prodding floors."}
  iron_pot: {price: 200, text: "Black with use.", aliases: [pot]}
  potion_of_healing: {price: 5000, heals: 2d4+2, text: "A mouthful of something red.",
    aliases: [potion, healing potion]}
  pouch: {price: 50, text: "It hangs from a belt."}
  priests_pack: {name: "priest's pack", price: 3300, text: "A robe, a blanket and food for the road.", aliases: [pack]}
  quiver: {price: 100, text: "Stiff leather."}
  portable_ram: {price: 400, text: "An iron-shod beam with handles.", aliases: [ram]}
  rations: {price: 50, text: "A day's dry food.", aliases: [food]}
  robe: {price: 100, text: "Long and plain."}
  rope: {price: 100, text: "Good hemp, neatly coiled."}
  sack: {price: 1, text: "Coarse and roomy."}
  scholars_pack: {name: "scholar's pack", price: 4000, text: "Ink, pens and parchment.", aliases: [pack]}
  shovel: {price: 200, text: "For digging.", aliases: [spade]}
  signal_whistle: {price: 5, text: "It carries a long way.", aliases: [whistle]}
  iron_spikes: {price: 100, text: "For wedging doors or climbing walls.", aliases: [spikes]}
  spyglass: {price: 100000, text: "It brings far things nearer."}
  string: {price: 10, text: "A small ball of it."}
  tent: {price: 200, text: "It sleeps two."}
  tinderbox: {price: 50, text: "Flint, steel and charred cloth."}
  torch: {price: 1, light: true, text: "Pitch and rag on a stick."}
  vial: {price: 100, text: "Small, glass and empty."}
  waterskin: {price: 20, text: "Full.", aliases: [water]}
  arcane_focus: {price: 1000, text: "A crystal that hums near magic.", aliases: [crystal, focus]}
  druidic_focus: {price: 100, text: "A sprig of mistletoe.", aliases: [mistletoe, focus]}
  holy_symbol: {price: 500, text: "An amulet, rubbed smooth.", aliases: [amulet, symbol]}
  spellbook: {price: 5000, text: "Every margin is full.", aliases: [book]}
  spell_scroll: {price: 5000, text: "One spell, written out in full.", aliases: [scroll]}
  arrows: {price: 100, text: "A sheaf of twenty."}
  bolts: {price: 100, text: "Twenty, for a crossbow."}
  firearm_bullets: {price: 300, text: "Ten lead balls.", aliases: [bullets]}
  sling_bullets: {price: 4, text: "Twenty, cast in lead.", aliases: [bullets]}
  needles: {price: 100, text: "Fifty, for a blowgun."}
