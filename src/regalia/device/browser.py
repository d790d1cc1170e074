"""What the device needs of the browser. web/src/device/host.worker.ts supplies it.

Only text crosses between Python and JavaScript, so nothing on either side needs to be freed.
"""

from typing import Literal, Protocol

Outcome = Literal["done", "conflict", "full", "failed"]


class Browser(Protocol):
    async def read(self, first: str, last: str) -> str:
        """The stored texts whose keys lie from `first` to `last`, as a JSON object.

        It gives an empty text if the store cannot be read.
        """
        ...

    async def write(self, changes: str) -> Outcome:
        """Makes all the changes durably, or none. `store.Write` describes each of them."""
        ...

    async def think(self, task: str) -> str:
        """Has the other worker run `thinker.answer`. It gives an empty text if that crashed."""
        ...

    def stop_thinking(self) -> None:
        """Has the other worker run `thinker.give_up`."""
        ...

    def tell(self, channel: int, message: str) -> None:
        """Sends a message to the page that has opened the channel."""
        ...
