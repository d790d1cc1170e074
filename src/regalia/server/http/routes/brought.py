"""Games that players bring from a device with no server."""

from fastapi import APIRouter
from sqlalchemy import Connection

from regalia.host.refusal import Refusal
from regalia.host.schemas import answers, requests
from regalia.host.study import brought
from regalia.host.table.table import rebuild
from regalia.host.wall_clock import now
from regalia.server.http.caller import AsPlayer
from regalia.server.store.database import Conflict
from regalia.server.store.people import names
from regalia.server.store.play import ids
from regalia.server.store.play.changes import table_change, write_changes

PATH = "/api/me/games"

router = APIRouter(tags=["general"])


@router.post(PATH)
async def bring_game(caller: AsPlayer, body: requests.PlayedGame) -> answers.Made:
    """Adds a finished game to the player's own, unrated. Sending it again changes nothing."""
    player = caller.player
    table_id = brought.table_id_for(body, player.id, caller.club.key)
    if await caller.read(lambda c: ids.find(c, table_id)):
        return {"id": table_id}
    made = await caller.think(brought.as_table, body, table_id, player.id, caller.limits, now())
    caller.rate_limits.note_table(caller.address)

    def store(connection: Connection) -> None:
        change = table_change(rebuild(table_id, made.log), made.log, just_ended=True)
        write_changes(connection, [change])
        # A muted player may write nothing that others can read.
        for label in made.labels if player.muted_until <= now() else []:
            names.add_label(connection, label)

    try:
        await caller.write(store)
    except Conflict:
        # The same game may have come twice at once. After a deadlock, though, nothing is stored.
        if not await caller.read(lambda c: ids.find(c, table_id)):
            raise Refusal("storage-unavailable") from None
    return {"id": table_id}
