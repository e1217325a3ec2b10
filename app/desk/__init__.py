"""The author's desk: writing help that keeps to a folder of Markdown pages. docs/desk.md describes it."""
