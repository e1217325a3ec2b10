"""Pictures of the screen, with each character in its cell."""

import subprocess
from html import escape

from rich.cells import cell_len

CELL, LINE = 9.6, 19


def strips(app):
    return app.screen._compositor.render_strips()


def svg(app):
    """Textual's own export lets Chinese drift out of its columns."""
    backs, letters = [], []
    for y, strip in enumerate(strips(app)):
        x = 0
        for filter in app._filters:
            strip = strip.apply_filter(filter, app.screen.styles.background) if filter.enabled else strip
        for text, style, _ in strip:
            fore = style.color.get_truecolor().hex if style.color and not style.color.is_default else "#dddddd"
            back = style.bgcolor.get_truecolor().hex if style.bgcolor and not style.bgcolor.is_default else "#000000"
            fore, back = (back, fore) if style.reverse else (fore, back)
            size = f'width="{cell_len(text) * CELL + 0.5:.1f}" height="{LINE}"'
            backs.append(f'<rect x="{x * CELL:.1f}" y="{y * LINE}" {size} fill="{back}" shape-rendering="crispEdges"/>')
            look = f'fill="{fore}"' + ' font-weight="bold"' * bool(style.bold) + ' opacity=".6"' * bool(style.dim)
            look += ' font-style="italic"' * bool(style.italic) + ' text-decoration="underline"' * bool(style.underline)
            for character in text:
                place = f'x="{x * CELL + 1.5 * (cell_len(character) - 1):.1f}" y="{y * LINE + 15}"'
                letters += [f"<text {place} {look}>{escape(character)}</text>"] * (character != " ")
                x += cell_len(character)
    size = f'width="{app.size.width * CELL:.0f}" height="{app.size.height * LINE}"'
    font = 'font-family="DejaVu Sans Mono, WenQuanYi Zen Hei Mono, monospace" font-size="16"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{"".join(backs + letters)}</svg>'


def save(app, path):
    subprocess.run(["rsvg-convert", "-o", str(path)], input=svg(app).encode(), check=True)


def described(app):
    """The text, and then each style that is in use with the first words that have it."""
    styles = {}
    for text, style, _ in (segment for strip in strips(app) for segment in strip if segment.text.strip()):
        styles.setdefault(str(style), text.strip()[:16])
    rows = [strip.text.rstrip() for strip in strips(app)]
    return "\n".join([*rows, "", *(f"{style}: {text}" for style, text in styles.items()), ""])
