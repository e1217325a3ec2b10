# What the desk itself says to a model. A skill's own prompts are in its manifest.
reply: "More notes on my setting:\n{notes}\n\n{reply}"
so_far: "Tools:\n{tools}\n\nTask:\n{task}\n\nResults so far:\n{results}\n"
choose: >-
  Which tool does the task need next? If the results so far are enough, choose "{finish}". Reply in JSON, as {{"tool": "…"}}.
arguments: "Write the arguments with which to call {name} for the task, as one JSON object of this schema:\n{schema}"
conclude: "Results of the tools:\n{results}\nUse these results as they are.\n{task}"
