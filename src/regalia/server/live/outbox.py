"""The messages that wait to go out on one socket."""

import asyncio

TOO_SLOW = 4408
_MAX_UNSENT = 256


class Outbox:
    """A socket's queue of messages.

    `tell` never waits, and a reader who falls too far behind is cut off.
    """

    def __init__(self) -> None:
        # This is a list, since a Queue would take 4 KB for each of thousands of sockets.
        self._unsent: list[str] = []
        self._arrival: asyncio.Future[None] | None = None
        self._close_code: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    def tell(self, message: str) -> None:
        if len(self._unsent) < _MAX_UNSENT:
            self._unsent.append(message)
        else:
            self.close(TOO_SLOW)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def next_message(self) -> str:
        if not self._unsent:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._unsent.pop(0)

    def close(self, code: int = 1000) -> None:
        if not self._close_code.done():
            self._close_code.set_result(code)

    async def closed(self) -> int:
        return await self._close_code
