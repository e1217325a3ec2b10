"""An ability, described once for both doors.

It is a function of a `Visit` and typed arguments. Its name is the tool's, and its docstring is what callers read.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, create_model

from lanternkeeper.app.serving.shapes import Shape

Work = TypeVar("Work", bound=Callable[..., Shape])
Events = Literal["", "turn", "progress"]
Save = Annotated[str, Field(min_length=1, max_length=64, description="The game's name.", examples=["demo"])]
Name = Annotated[str, Field(max_length=80)]
System = Literal["5e", "d100"]
Question = Annotated[str, Field(min_length=1, max_length=1000, examples=["how does advantage work?"])]
Count = Annotated[int, Field(ge=1, le=50, description="The most hits.")]
Seed = Annotated[int | None, Field(ge=-(2**63), lt=2**63, description="Fixes the dice. By default it is random.")]
Key = Annotated[
    str,
    Field(max_length=200, description="Any text that is new for each request. Sent again, it gets the first answer."),
]


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


@dataclass(frozen=True)
class Operation:
    work: Callable[..., Shape]
    method: str
    path: str
    topic: str
    queue: str = ""
    """Requests for one game wait for each other. So do those with no game that name the same queue."""
    events: Events = ""
    reads: bool = False
    """It changes nothing."""

    @property
    def name(self) -> str:
        return self.work.__name__

    @property
    def about(self) -> str:
        return " ".join((self.work.__doc__ or "").split())

    @property
    def takes_key(self) -> bool:
        return self.events == "turn"

    @cached_property
    def answer(self) -> type[Shape]:
        shape: type[Shape] = inspect.signature(self.work).return_annotation
        return shape

    @cached_property
    def parameters(self) -> list[inspect.Parameter]:
        _, *own = inspect.signature(self.work).parameters.values()
        return [each.replace(kind=each.KEYWORD_ONLY) for each in own]

    def model_of(self, parameters: list[inspect.Parameter]) -> type[Arguments]:
        fields: dict[str, Any] = {
            each.name: (each.annotation, ... if each.default is each.empty else each.default) for each in parameters
        }
        return create_model(self.name.title().replace("_", ""), __base__=Arguments, **fields)


class Topic(list[Operation]):
    """The operations of one module."""

    def __init__(self, name: str, queue: str = "") -> None:
        self.name, self.queue = name, queue

    def __call__(self, route: str, **terms: Any) -> Callable[[Work], Work]:
        method, path = route.split()

        def add(work: Work) -> Work:
            usual: dict[str, Any] = {"reads": method == "GET", "queue": self.queue}
            self.append(Operation(work, method, path, self.name, **usual | terms))
            return work

        return add
