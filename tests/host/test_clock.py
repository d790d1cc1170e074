"""A table's clock."""

from regalia.host.table.clock import Clock


def test_a_live_clock_charges_the_mover_and_adds_the_increment():
    clock = Clock({"seconds": 60, "increment": 5}, 2)
    clock.run(0, 1000)
    assert (clock.left(0, 11_000), clock.left(1, 11_000), clock.deadline()) == (
        50_000,
        60_000,
        61_000,
    )
    clock.run(1, 11_000)
    clock.end_turn(0, by_person=True)
    assert (clock.left(0, 99_000), clock.left(1, 99_000)) == (55_000, 0)
