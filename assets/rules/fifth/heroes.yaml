# Each is built from its answers at the level that the adventure needs. Other steps take their defaults.
heroes:
  - answers: {name: Bryn Halloway, class: fighter, species: dwarf, equipment: gold_only,
              background_increases: [strength, strength, constitution]}
    about: You guarded caravans until the last one stopped paying, and you have never yet left a job half done.
    texts:
      longsword: Plain, well kept, and notched near the hilt.
      shield: The caravan company's colours have mostly flaked off.
  - answers: {name: Pip Underbough, class: rogue, species: halfling}
    about: You have never met a lock that you disliked, and you always put back what you cannot sell.
  - answers: {name: Maren Stonewell, class: cleric, species: dwarf, equipment: gold_only}
    about: You have buried enough people to have strong views on keeping the rest alive.
  - answers: {name: Ilvane Thessaly, class: wizard, species: elf, lineage: high_elf}
    about: You left the library to check one footnote, and that was eleven years ago.
  - answers: {name: Korga Tallpeak, class: barbarian, species: goliath, equipment: gold_only}
    about: You are slow to anger, and people who have seen why are careful to keep it so.
  - answers: {name: Jory Larkspur, class: bard, species: human, equipment: gold_only}
    about: You have been thrown out of better places than this, and most of them asked you back.
  - answers: {name: Fenna Mossgrave, class: druid, species: gnome, lineage: forest_gnome}
    about: You know what the weather will do and what the crows are saying, and neither is often good news.
  - answers: {name: Dashak Orun, class: monk, species: orc}
    about: You swept the same courtyard for nine years before anyone told you that it was the lesson.
  - answers: {name: Osric Vell, class: paladin, species: human, equipment: gold_only}
    about: You swore to offer every enemy a way out, and you are strong enough to afford it.
    texts:
      warhammer: Your oath is cut into the haft, where your hand covers it.
      shield: White once.
  - answers: {name: Tamsin Reed, class: ranger, species: elf, lineage: wood_elf, equipment: gold_only}
    about: You know the back way to everywhere, and you would rather be past a sentry than through one.
    texts:
      longbow: Yew, and as tall as you are.
      shortsword: For when the bow is too late.
  - answers: {name: Sarrax Emberline, class: sorcerer, species: dragonborn, lineage: red_dragon}
    about: Things caught fire around you as a child, and you have since learned to choose which.
  - answers: {name: Vesper Crane, class: warlock, species: tiefling, lineage: infernal, equipment: gold_only}
    about: You read the whole contract before you signed it, and you think that you have found a way out.
sidekicks:
  - answers: {name: Hedda Brightwater, class: cleric, species: dwarf, equipment: gold_only}
    about: She scolds while she heals, and she has never once been late to a wound.
  - answers: {name: Garrick Thorne, class: fighter, species: orc, equipment: gold_only,
              background_increases: [strength, strength, constitution]}
    about: He says little, eats a great deal, and stands wherever the blows are going to land.
  - answers: {name: Nessa Quickfoot, class: rogue, species: halfling}
    about: She counts the exits of every room, and has usually tried two of them already.
