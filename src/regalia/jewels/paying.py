"""Payments. A buyer is offered the payment with the least gold, and may put in more."""

from mypy_extensions import i64

from regalia.jewels import gems


def with_gold(due: i64, covered: i64, gold: i64) -> i64:
    """The payment in which that many gold stand for the `covered` part of what is due."""
    return gems.lacking(due, covered) + gold * gems.ONE_GOLD


def keepable(payment: i64, gold_held: i64) -> i64:
    """The kinds in the payment for which there is still gold to put in, as a bit set."""
    return gems.kinds_but_gold(payment) if gems.gold(payment) < gold_held else i64(0)


def keep(payment: i64, kind: i64, kept: i64) -> i64:
    """The payment with one more gold in place of that many tokens of one kind."""
    return payment + gems.ONE_GOLD - kept * gems.one(kind)
