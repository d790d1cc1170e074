"""A table as the terminal draws it, for `print` and for notebooks."""

from io import StringIO

from rich.console import Console
from rich.markup import escape
from rich.terminal_theme import MONOKAI
from rich.text import Text

from regalia.core.definition import GameDefinition
from regalia.core.schemas import View

_PAGE = (
    '<pre style="line-height: 1.4; color: #f2ecf8; background: #17121f; padding: 1em">{code}</pre>'
)


def draw(definition: GameDefinition, view: View, names: list[str | None]) -> str:
    """Draws the view as text with Rich's markup."""
    shown = [
        "".join(filter(str.isprintable, name or f"Seat {at}")) for at, name in enumerate(names)
    ]
    return definition.draw(view, [escape(name) for name in shown])


def as_text(markup: str) -> str:
    return Text.from_markup(markup, emoji=False).plain


def as_html(markup: str) -> str:
    console = Console(file=StringIO(), record=True, width=200, force_jupyter=False)
    console.print(Text.from_markup(markup, emoji=False))
    return console.export_html(theme=MONOKAI, code_format=_PAGE, inline_styles=True)
