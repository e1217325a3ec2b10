# Prices are in cents of the 1920s, and ranges in feet. The shape is Item in engine/heroes/items.py.
weapons:
  umbrella: {price: 150, damage: 1d6, skill: fighting, text: "Ash-handled, and heavier than it looks."}
  walking_stick: {price: 200, damage: 1d6, skill: fighting, text: "Stout, with a brass ferrule.", aliases: [cane, stick]}
  truncheon: {price: 100, damage: 1d6, skill: fighting, text: "Short, and weighted at the end.", aliases: [club]}
  crowbar: {price: 100, damage: 1d8, skill: fighting, text: "For doors, as a rule."}
  pocket_knife: {price: 100, damage: 1d4, skill: fighting, properties: impales, text: "It folds.", aliases: [knife]}
  hunting_knife: {price: 250, damage: 1d4+2, skill: fighting, properties: impales, text: "In a leather sheath.",
    aliases: [knife]}
  hatchet: {price: 150, damage: 1d6+1, skill: fighting, properties: impales, text: "Made for kindling.", aliases: [axe]}
  revolver: {price: 2500, damage: 1d10, skill: firearms, ranged: true, range: 45, capacity: 6, shots: 3,
    properties: [impales, firearm], text: "Six chambers, and it seldom jams.", aliases: [gun, pistol, handgun]}
  automatic_pistol: {price: 2000, damage: 1d8, skill: firearms, ranged: true, range: 45, capacity: 8, shots: 3,
    malfunction: 99, properties: [impales, firearm], text: "Flat enough for a coat pocket.",
    aliases: [gun, pistol, handgun]}
  rifle: {price: 6000, damage: 2d6+4, skill: firearms, ranged: true, range: 330, capacity: 5,
    properties: [impales, firearm], text: "Bolt action, and impossible to hide.", aliases: [gun]}
  shotgun: {price: 4000, damage: 4d6, skill: firearms, ranged: true, range: 30, capacity: 2, shots: 2,
    properties: firearm, text: "Two barrels, for close work.", aliases: [gun]}
tools:
  lock_picks: {price: 300, text: "Hard to explain to a constable.", aliases: [lockpicks, picks]}
  tool_roll: {price: 500, text: "Spanners, pliers and a screwdriver.", aliases: [tools]}
  camera: {price: 900, text: "A folding model with a fresh film."}
  magnifying_glass: {price: 150, text: "It shows what was scratched out.", aliases: [lens]}
  binoculars: {price: 1500, text: "Army surplus.", aliases: [field glasses]}
gear:
  electric_torch: {price: 200, light: true, text: "A nickel torch with a new battery.", aliases: [flashlight]}
  lantern: {price: 150, light: true, text: "It burns paraffin, in any wind.", aliases: [lamp]}
  matches: {price: 1, text: "A full box."}
  notebook: {price: 25, text: "With a pencil in the spine.", aliases: [pencil]}
  rope: {price: 200, text: "Fifty feet, coiled."}
  handcuffs: {price: 350, text: "And their key.", aliases: [cuffs]}
  hip_flask: {price: 200, heals: 1d3, text: "One good swallow of brandy is left.", aliases: [brandy]}
  field_dressing: {price: 50, heals: 1d3, text: "Sealed in waxed paper.", aliases: [bandage]}
  doctors_bag: {name: "doctor's bag", price: 1000, heals: 1d3+1, text: "Enough in it for one bad wound.", aliases: [bag]}
