"""A list of machine words that keeps its memory when it is emptied."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class IntList:
    def __init__(self) -> None:
        self.count: i64 = 0
        self.items = vec[i64]()

    def add(self, item: i64) -> None:
        count = self.count
        if 0 <= count < len(self.items):
            self.items[count] = item
        else:
            self.items = append(self.items, item)
        self.count = count + 1

    def pop(self) -> i64:
        self.count -= 1
        return self.items[self.count]

    def last(self) -> i64:
        return self.items[self.count - 1]

    def copy_from(self, source: "IntList") -> None:
        self.count = 0
        for index in range(source.count):
            self.add(source.items[index])

    def find(self, item: i64) -> i64:
        """The item's index, or -1."""
        for index in range(self.count):
            if self.items[index] == item:
                return index
        return -1

    def to_list(self) -> list[int]:
        found: list[int] = []
        for index in range(self.count):
            found.append(self.items[index])
        return found
