"""The map, beside the story and at full size."""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Offset, Region, clamp
from textual.message import Message
from textual.screen import ModalScreen
from textual.widget import Widget

from lanternkeeper.app.tui.atlas import Atlas
from lanternkeeper.app.tui.drawing import FAR, NEAR, SMALL, TINY, Drawing, Scale
from lanternkeeper.app.tui.hints import Hints, say
from lanternkeeper.app.tui.prose import MUTED, Prose, paragraphs
from lanternkeeper.app.tui.words import word
from lanternkeeper.engine.language import one_line
from lanternkeeper.engine.notebook import Notebook

_ARROWS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
STRIDE = Offset(8, 3)


class MapView(Widget):
    """Dragging or the wheel pans it, and a click on a room asks to travel there."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "MapView { text-wrap: nowrap; text-overflow: clip; }"

    @dataclass
    class Travel(Message):
        line: str

    @dataclass
    class Pointed(Message):
        room: str

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.atlas = Atlas()
        self.notes: Notebook | None = None
        self.drawing: Drawing | None = None
        self.scale: Scale | None = None
        """Without one, it goes by the room that there is."""
        self.chosen = ""
        self.origin = Offset()
        self._held: Offset | None = None
        self._is_dragged = False

    @property
    def here(self) -> str:
        return next(id for id, room in self.notes.rooms.items() if room.is_here) if self.notes else ""

    def show(self, notes: Notebook) -> None:
        is_same = self.notes and (self.notes.rooms, self.notes.ways) == (notes.rooms, notes.ways)
        self.notes, self.atlas = notes, self.atlas.grown(notes.ways)
        if not is_same:
            self.centre()

    def on_resize(self) -> None:
        self.centre()

    def _fitting(self) -> Scale:
        """The largest scale at which the columns beside the hero's are in sight, where there are any."""
        middle = self.atlas.spots[self.here].x
        columns = len({spot.x for spot in self.atlas.spots.values() if abs(spot.x - middle) <= 2})
        return next((each for each in (NEAR, SMALL) if each.holds(columns, 3, self.size)), TINY)

    def _redraw(self) -> Drawing | None:
        if self.notes and self.size:
            self.drawing = Drawing(self.atlas, self.notes, self.scale or self._fitting(), self.chosen)
            self.refresh()
        return self.drawing

    def centre(self) -> None:
        """On the chosen room or the hero's, but with no more empty space than there need be."""
        if not self.size or not (drawing := self._redraw()):
            return
        x, y = drawing.boxes[self.chosen or self.here].center
        bounds, (width, height) = drawing.bounds, self.size

        def start(middle: float, room: int, low: int, high: int) -> int:
            return (low + high - room) // 2 if high - low <= room else clamp(int(middle - room / 2), low, high - room)

        self.origin = Offset(start(x, width, bounds.x, bounds.right), start(y, height, bounds.y, bounds.bottom))

    def choose(self, room: str, is_followed: bool = True) -> None:
        self.chosen = room
        if (drawing := self._redraw()) and is_followed:
            window = Region.from_offset(self.origin, self.size)
            self.origin += Region.get_scroll_to_visible(window, drawing.boxes[room].grow((1, 2, 1, 2)))

    def pan(self, by: Offset) -> None:
        """Never so far that the map is lost."""
        if self.drawing:
            bounds, (width, height), (x, y) = self.drawing.bounds, self.size, self.origin + by
            self.origin = Offset(
                clamp(x, bounds.x - width // 2, bounds.right - width // 2),
                clamp(y, bounds.y - height // 2, bounds.bottom - height // 2),
            )
            self.refresh()

    def render(self) -> Content:
        return self.drawing.part(Region.from_offset(self.origin, self.size)) if self.drawing else Content("")

    def _room_under(self, event: events.MouseEvent) -> str:
        offset = event.get_content_offset(self)
        return self.drawing.room_at(self.origin + offset) if self.drawing and offset is not None else ""

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._held, self._is_dragged = event.screen_offset, False

    def on_mouse_up(self) -> None:
        self._held = None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._held is not None and event.button:
            self._is_dragged |= self._held != event.screen_offset
            self.pan(self._held - event.screen_offset)
            self._held = event.screen_offset
        elif self.notes:
            room = self._room_under(event)
            self.tooltip = Content(one_line(self.notes.rooms[room].name)) if room and not self.chosen else None
            if room and room != self.chosen:
                self.post_message(self.Pointed(room))

    def on_click(self, event: events.Click) -> None:
        """The second click of a double one would land on a map that has moved."""
        room = self._room_under(event)
        if self._is_dragged or room:
            event.stop()
        if self.notes and room not in ("", self.here) and not self._is_dragged and event.chain == 1:
            self.post_message(self.Travel(self.notes.rooms[room].line))

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self.pan(Offset(STRIDE.x, 0) if event.shift or event.ctrl else Offset(0, 2))

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self.pan(Offset(-STRIDE.x, 0) if event.shift or event.ctrl else Offset(0, -2))


class MapScreen(ModalScreen[str | None]):
    """Dismissed with the line that travels to the chosen room, or with nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,f3", "dismiss(None)"),
        Binding("enter", "travel"),
        Binding("z,plus,minus", "zoom"),
        Binding("home", "home"),
        Binding("tab", "next(1)"),
        Binding("shift+tab", "next(-1)"),
        *(Binding(key, f"step{way}") for key, way in _ARROWS.items()),
        *(Binding(f"shift+{key}", f"pan{way}") for key, way in _ARROWS.items()),
    ]

    def __init__(self, notes: Notebook, atlas: Atlas) -> None:
        super().__init__()
        self._notes = notes
        self.map, self._about = MapView(), Prose(id="about")
        self.map.atlas, self.map.scale = atlas, NEAR

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog whole") as box:
            box.border_title, box.border_subtitle = word("map"), Content(say("map_legend"))
            yield self.map
            yield self._about
            yield Hints(say("map_keys"))

    def on_mount(self) -> None:
        self.map.show(self._notes)
        self._choose(self.map.here)

    def _choose(self, id: str, is_followed: bool = True) -> None:
        """Its name in full, and where it leads: a crowded map is no worse than a list."""
        self.map.choose(id, is_followed)
        rooms, ways = self._notes.rooms, [way for way in self._notes.ways if way.start == id]
        names = [one_line(rooms[way.end].name) + ("" if way.is_open else say("map_locked")) for way in ways]
        about = say("map_leads", places=say("comma").join(dict.fromkeys(names))) if names else ""
        about = about if rooms[id].is_explored else say("map_unexplored")
        self._about.show(paragraphs(Content.assemble((one_line(rooms[id].name), "bold $accent"), "  ", (about, MUTED))))

    def on_map_view_pointed(self, message: MapView.Pointed) -> None:
        self._choose(message.room, is_followed=False)

    def on_map_view_travel(self, message: MapView.Travel) -> None:
        message.stop()
        self.dismiss(message.line)

    def action_travel(self) -> None:
        self.dismiss(None if self.map.chosen == self.map.here else self._notes.rooms[self.map.chosen].line)

    def action_step(self, x: int, y: int) -> None:
        """To the nearest room in that direction, the straighter the better."""
        spots = self.map.atlas.spots
        gaps = {id: spot - spots[self.map.chosen] for id, spot in spots.items()}
        ahead = {id: gap.x * x + gap.y * y for id, gap in gaps.items()}
        costs = {id: ahead[id] + 2 * abs(gap.x * y + gap.y * x) for id, gap in gaps.items() if ahead[id] > 0}
        self._choose(min(costs, key=costs.__getitem__, default=self.map.chosen))

    def action_next(self, step: int) -> None:
        """Round the unexplored rooms, or when there are none, round them all."""
        rooms = self._notes.rooms
        ids = [id for id, room in rooms.items() if not room.is_explored] or list(rooms)
        self._choose(ids[(ids.index(self.map.chosen) + step) % len(ids) if self.map.chosen in ids else 0])

    def action_pan(self, x: int, y: int) -> None:
        self.map.pan(Offset(x * STRIDE.x, y * STRIDE.y))

    def action_zoom(self) -> None:
        self.map.scale = FAR if self.map.scale is NEAR else NEAR
        self.map.centre()

    def action_home(self) -> None:
        self._choose(self.map.here)
        self.map.centre()
