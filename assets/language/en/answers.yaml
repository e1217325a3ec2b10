# The keeper's answers to questions about a place.
answer_yes: "Yes."
