"""Finding a person to play."""

from fastapi import APIRouter

from regalia import registry
from regalia.server.http.caller import AsPlayer
from regalia.server.schemas import club_requests
from regalia.server.schemas.players import Done, SeekState
from regalia.server.store.club.seeks import Seek

router = APIRouter(prefix="/api/me/seeks", tags=["seeks"])


@router.put("/{game}")
async def seek_game(caller: AsPlayer, game: str, body: club_requests.Seeking) -> SeekState:
    """Starts or renews a seek. Send it every two seconds until it gives a table, and sit there."""
    seek = Seek(caller.player.id, registry.find(game).name)
    caller.rate_limits.tables.check(caller.address)
    state = await caller.club.matchmaker.renew(seek, body.ready)
    if state["table"]:
        caller.rate_limits.note_table(caller.address)
    return state


@router.delete("/{game}")
async def end_seek(caller: AsPlayer, game: str) -> Done:
    """Ends the seek, and closes its table if the player has not sat down there."""
    await caller.club.matchmaker.leave(Seek(caller.player.id, registry.find(game).name))
    return {}
