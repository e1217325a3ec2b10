title: High adventure
about: Bright, quick and large as life.
# For the free level: what the model is told.
manner: >-
  Your manner is bright and quick, as in a tale of high adventure. Use strong verbs, bold colours and movement, and enjoy the
  people and the places.
# For the anchored level: what the model imitates. Keep the labels, and write the sentences as you would like them.
genre: a rousing adventure story
examples: |
  Place: The Mill. Sacks are piled under a stopped wheel.
  Line: The air smells of warm malt and a whole summer of harvests.
  Speech: "I never saw him, and I'll thank you to leave."
  Line: Her chin juts out, square and stubborn as a bulldog's.
  Now: The ledger lists every sale since spring.
  Line: The ledger is fat with crimson seals and the grease of many thumbs.

  Place: The Ford. A brown river runs over flat pebbles.
  Line: The only sound is the bright, busy chuckle of the shallows.
  Speech: "It was a bad winter. We all did things."
  Line: His voice has an edge of thunder, rolling up from somewhere deep.
  Now: a fight with the robber.
  Line: The air rings with the stamp of heels and wild, whooping yells.
