"""A capable language model's opinion of a line that the judge is unsure of. It can only pick from closed lists."""

import json
from collections.abc import Sequence

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.judge.line import Line
from lanternkeeper.engine.ports import Counsel

TRUST = 0.7
TRIES = 2


def ask(
    adviser: Counsel, line: Line, intents: Sequence[str], deeds: Sequence[str], skills: Sequence[str]
) -> tuple[str, str, str] | None:
    """The intent, deed and skill. One bad answer is sent back with its fault, and after two the rules go on alone."""
    allowed = {"intent": sorted(intents), "deed": ["", *sorted(deeds)], "skill": ["", *sorted(skills)]}
    schema = {
        "type": "object",
        "properties": {field: {"enum": values} for field, values in allowed.items()},
        "required": list(allowed),
        "additionalProperties": False,
    }
    words = line.language.voice["counsel"]
    prompt = words["prompt"].format(
        line=json.dumps(line.text, ensure_ascii=False),
        **{f"{k}s": ", ".join(filter(None, v)) for k, v in allowed.items()},
    )
    for _ in range(TRIES):
        try:
            answer = json.loads(adviser.answer(prompt, schema))
        except ModelError:
            return None
        except (ValueError, RecursionError):
            answer = None
        wrong = [
            field
            for field, values in allowed.items()
            if not isinstance(answer, dict) or answer.get(field) not in values
        ]
        if not wrong:
            return answer["intent"], answer["deed"], answer["skill"]
        prompt += words["repair"].format(fields=", ".join(wrong))
    return None
