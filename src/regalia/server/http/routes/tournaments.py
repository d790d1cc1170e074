"""Tournaments."""

import hmac
from typing import Annotated

from fastapi import APIRouter, Header, Response
from fastapi.responses import PlainTextResponse

from regalia.host import tokens, user_text
from regalia.host.refusal import Refusal
from regalia.host.wall_clock import now
from regalia.server.club.tournaments import entering, reports
from regalia.server.club.tournaments.feeds import Edition
from regalia.server.http.caller import Anyone, AsPlayer, Caller, GuestToken, PathId
from regalia.server.http.responses import download
from regalia.server.schemas import club_requests
from regalia.server.schemas.players import Done
from regalia.server.schemas.tournaments import StoredTournament, Tournament, TournamentList
from regalia.server.store.club import tournaments
from regalia.server.store.people.players import Guest

router = APIRouter(prefix="/api/tournaments", tags=["tournaments"])
_TITLE_LENGTH = 60
_ID_LENGTH = 16


def invite_for(caller: Caller, edition: Edition, guest: Guest | None) -> str | None:
    """The tournament's invite for its organiser and players, and None for anyone else."""
    if guest is None or guest.standing == "banned":
        return None
    is_playing = entering.status_of(edition.stored, guest.id) not in (None, "removed")
    is_in = is_playing or guest.id == edition.stored.organiser
    return caller.invite_to(edition.stored.id) if is_in else None


async def _report(
    caller: Caller, tournament_id: str, guest: Guest | None, known_tag: str | None = None
) -> Response:
    edition = await caller.club.feeds.latest(tournament_id)
    invite = invite_for(caller, edition, guest)
    # The tag is weak, since `now` differs between two answers that are otherwise the same.
    headers = {"etag": f'W/"{edition.checksum}{"-invite" if invite else ""}"'}
    if known_tag == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(edition.as_json(invite), headers=headers, media_type="application/json")


async def _field(caller: Caller, tournament_id: str) -> StoredTournament:
    return await caller.read(lambda c: tournaments.load_without_pairings(c, tournament_id))


async def _require_organiser(caller: AsPlayer, tournament_id: str) -> None:
    if (await _field(caller, tournament_id)).organiser != caller.player.id:
        raise Refusal("organiser-only")


def _id_for(caller: AsPlayer, body: club_requests.NewTournament) -> str:
    """With a key, the same request gives the same id, and so makes no second tournament."""
    same_request = tokens.signed(caller.club.key, caller.player.id, body.model_dump_json())
    return same_request[:_ID_LENGTH] if body.key else tokens.new_id()


@router.post("", response_model=Tournament)
async def make_tournament(caller: AsPlayer, body: club_requests.NewTournament) -> Response:
    caller.require_voice(caller.player)
    title, terms = user_text.required(body.title, _TITLE_LENGTH), entering.read_terms(body)
    if terms["starts_at"] is not None and terms["starts_at"] < now():
        raise Refusal("start-passed")
    caller.rate_limits.tables.use(caller.address)
    organiser, made = caller.player.id, _id_for(caller, body)
    await caller.write(lambda c: tournaments.add(c, made, organiser, title, terms, now()))
    return await _report(caller, made, caller.player)


@router.post("/retract")
async def retract_tournament(caller: AsPlayer, body: club_requests.NewTournament) -> Done:
    """Deletes the tournament that this same request made, if nobody has entered it."""
    await caller.write(lambda c: tournaments.remove_if_empty(c, _id_for(caller, body)))
    return {}


@router.get("")
async def list_tournaments(caller: Anyone, token: GuestToken = None) -> TournamentList:
    guest = await caller.guest(token)
    return await caller.read(lambda c: tournaments.lists(c, guest.id if guest else None))


@router.get("/{tournament_id}", response_model=Tournament)
async def get_tournament(
    caller: Anyone,
    tournament_id: PathId,
    token: GuestToken = None,
    if_none_match: Annotated[str | None, Header(description="An earlier answer's ETag")] = None,
) -> Response:
    return await _report(caller, tournament_id, await caller.guest(token), if_none_match)


@router.get("/{tournament_id}/standings.csv", response_class=PlainTextResponse)
async def get_standings(caller: Anyone, tournament_id: PathId) -> Response:
    text = reports.standings_csv((await caller.club.feeds.latest(tournament_id)).report)
    return download(text, f"regalia-{tournament_id}.csv", "text/csv")


@router.post("/{tournament_id}/join", response_model=Tournament)
async def join_tournament(
    caller: AsPlayer, tournament_id: PathId, body: club_requests.TournamentEntry
) -> Response:
    guest = caller.player.id
    field = await _field(caller, tournament_id)
    if not (field.terms["listed"] or guest == field.organiser or entering.status_of(field, guest)):
        given, right = (body.invite or "").encode(), caller.invite_to(field.id).encode()
        caller.rate_limits.note_guess(
            "invite", caller.address, is_right := hmac.compare_digest(given, right)
        )
        if not is_right:
            raise Refusal("bad-invite")
    await caller.write(lambda c: entering.enter(c, tournament_id, guest, now()))
    return await _report(caller, tournament_id, caller.player)


@router.post("/{tournament_id}/withdraw", response_model=Tournament)
async def withdraw(caller: AsPlayer, tournament_id: PathId) -> Response:
    await caller.write(lambda c: entering.leave(c, tournament_id, caller.player.id, "withdrawn"))
    await caller.club.director.attend_to(tournament_id, withdrawn=caller.player.id)
    return await _report(caller, tournament_id, caller.player)


@router.post("/{tournament_id}/start", response_model=Tournament)
async def start_round(caller: AsPlayer, tournament_id: PathId) -> Response:
    await _require_organiser(caller, tournament_id)
    # A game that has only just ended must start the pause before this can cut it short.
    await caller.club.director.attend_to(tournament_id)
    await caller.write(lambda c: entering.start(c, tournament_id, now()))
    return await _report(caller, tournament_id, caller.player)


@router.post("/{tournament_id}/cancel", response_model=Tournament)
async def cancel_tournament(caller: AsPlayer, tournament_id: PathId) -> Response:
    await _require_organiser(caller, tournament_id)
    await caller.write(lambda c: entering.cancel(c, tournament_id))
    await caller.club.director.attend_to(tournament_id)
    return await _report(caller, tournament_id, caller.player)


@router.delete("/{tournament_id}/players/{player_id}", response_model=Tournament)
async def remove_player(caller: AsPlayer, tournament_id: PathId, player_id: PathId) -> Response:
    await _require_organiser(caller, tournament_id)
    await caller.write(lambda c: entering.leave(c, tournament_id, player_id, "removed"))
    await caller.club.director.attend_to(tournament_id)
    return await _report(caller, tournament_id, caller.player)
