"""Where the application finds the import wizard."""

from lanternkeeper.app.tui.wizard.steps import ImportScreen

__all__ = ["ImportScreen"]
