"""Hands a request's slow work to the workers."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from fastapi import Request

from regalia.server.live.registry import RoomRegistry

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def think(request: Request, task: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    rooms: RoomRegistry = request.app.state.rooms
    return await rooms.study_workers.do(task, *arguments)
