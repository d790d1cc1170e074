"""A table as the terminal draws it, turned into an image."""

from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

_COLUMNS, _LINES = 120, 32
_CELL_WIDTH, _CELL_HEIGHT = 9, 18
_BACKGROUND, _INK = (23, 18, 31), (242, 236, 248)


@cache
def _glyph(letter: str) -> Image.Image:
    """The built-in font has only ASCII, so a gem's symbol becomes a dot in its colour."""
    cell = Image.new("L", (_CELL_WIDTH + 2, _CELL_HEIGHT))
    pen = ImageDraw.Draw(cell)
    if letter.isascii():
        pen.text((cell.width / 2, 13), letter, 255, ImageFont.load_default(13), "ms")
    else:
        pen.ellipse((2, 5, 9, 12), 255)
    return cell


def as_image(markup: str) -> Any:
    """Draws the markup as an RGB image of a fixed size, so that frames can form a video."""
    image = Image.new("RGB", (_COLUMNS * _CELL_WIDTH, _LINES * _CELL_HEIGHT), _BACKGROUND)
    console = Console(width=_COLUMNS, highlight=False, emoji=False)
    for row, segments in enumerate(console.render_lines(Text.from_markup(markup), pad=False)):
        column = 0
        for text, style, _ in segments:
            ink = style.color.get_truecolor(MONOKAI) if style and style.color else _INK
            paper = style.bgcolor.get_truecolor(MONOKAI) if style and style.bgcolor else _BACKGROUND
            if style and style.reverse:
                ink, paper = paper, ink
            for letter in text:
                left, top = column * _CELL_WIDTH, row * _CELL_HEIGHT
                image.paste(tuple(paper), (left, top, left + _CELL_WIDTH, top + _CELL_HEIGHT))
                image.paste(tuple(ink), (left - 1, top), _glyph(letter))
                column += 1
    return np.array(image)
