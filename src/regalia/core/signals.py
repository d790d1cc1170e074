"""Stays interpreted: only the interpreter looks for Ctrl-C."""


def check_interrupt() -> None:
    """Long compiled loops call this now and then, which lets signal handlers and threads run."""
