"""A task is an entry of the agenda: a step with its seat, target and number. It is all public."""

from zlib import crc32

from mypy_extensions import i64


class StepName:
    """What the table knows of a step. `hooks.Step` adds what it does."""

    def __init__(self, name: str, index: i64) -> None:
        self.name = name
        self.index = index
        self.code: i64 = crc32(name.encode())


def make_task(step: StepName, seat: i64, target: i64, number: i64) -> i64:
    return step.index | seat << 8 | target << 12 | number << 16


def step_index_of(task: i64) -> i64:
    return task & 0xFF


def seat_of(task: i64) -> i64:
    return task >> 8 & 0xF


def target_of(task: i64) -> i64:
    return task >> 12 & 0xF


def number_of(task: i64) -> i64:
    return task >> 16


def hashed_task(task: i64, number: i64) -> i64:
    """The task's seat and target with that number. The step's index varies, so it is left out."""
    return task >> 8 & 0xFF | number << 8
