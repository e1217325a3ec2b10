"""The colours that a player can choose from."""

from dataclasses import replace

from textual.theme import BUILTIN_THEMES, Theme

LAMPLIGHT = Theme(
    name="lamplight", primary="#d9a441", secondary="#7fb8c7", accent="#e8b960", foreground="#e4dccb",
    background="#16140f", surface="#1f1c15", panel="#2b271d", success="#8fb573", warning="#e0a040", error="#e07565",
)  # fmt: skip
PARCHMENT = Theme(
    name="parchment", primary="#8a4b12", secondary="#1d5c72", accent="#8a4b12", foreground="#2b2318",
    background="#f6eedb", surface="#eee3c8", panel="#e2d4b2", success="#38661f", warning="#8f5a00", error="#a82a1c",
    dark=False,
)  # fmt: skip
MOONLIGHT = Theme(
    name="moonlight", primary="#8fb4f0", secondary="#8fd6c8", accent="#c3b1f5", foreground="#d8dfec",
    background="#0f131c", surface="#161c29", panel="#222a3c", success="#93c98a", warning="#e6bf72", error="#ee8091",
)  # fmt: skip
CONTRAST = Theme(
    name="contrast", primary="#ffff00", secondary="#00ffff", accent="#ffff00", foreground="#ffffff",
    background="#000000", surface="#000000", panel="#303030", success="#5fff5f", warning="#ffaf00", error="#ff8787",
    variables={"foreground-muted": "#d0d0d0", "text-muted": "#d0d0d0"},
)  # fmt: skip
TERMINAL = replace(BUILTIN_THEMES["ansi-dark"], name="terminal", primary="ansi_yellow", accent="ansi_yellow")
"""The terminal's own colours. With NO_COLOR it is the only theme, and they are taken out too."""

OWN = (LAMPLIGHT, PARCHMENT, MOONLIGHT, CONTRAST, TERMINAL)
NAMES = (*(theme.name for theme in OWN), "nord", "gruvbox", "dracula", "catppuccin-latte")
