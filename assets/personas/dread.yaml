title: Creeping dread
about: Quiet and exact. Ordinary things are a little wrong.
# For the free level: what the model is told.
manner: >-
  Your manner is quiet and exact, as in an old ghost story. Dread comes from ordinary things observed too closely: damp, wear,
  small sounds, pauses. Never name the fear.
# For the anchored level: what the model imitates. Keep the labels, and write the sentences as you would like them.
genre: a quiet ghost story
examples: |
  Place: The Mill. Sacks are piled under a stopped wheel.
  Line: The air smells of sour flour and sacking left too long in the wet.
  Speech: "I never saw him, and I'll thank you to leave."
  Line: Her lips close to a thin, bloodless seam.
  Now: The ledger lists every sale since spring.
  Line: The ledger is swollen with damp and the grease of many thumbs.

  Place: The Ford. A brown river runs over flat pebbles.
  Line: The only sound is the slow, patient sucking of the shallows.
  Speech: "It was a bad winter. We all did things."
  Line: His voice has an edge of tiredness, worn smooth by long keeping.
  Now: a fight with the robber.
  Line: The air rings with the scrape of heels and hoarse, ragged gasping.
