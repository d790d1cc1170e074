"""Tournaments."""

import hmac

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from sqlalchemy import Connection

from regalia.server import tokens, user_text
from regalia.server.club.tournaments import entering, reports
from regalia.server.http.caller import Anyone, AsPlayer, Caller, GuestToken, PathId
from regalia.server.http.responses import download, json_response
from regalia.server.live.room import now
from regalia.server.refusal import Refusal
from regalia.server.schemas import club_requests
from regalia.server.schemas.tournaments import Tournament, TournamentList
from regalia.server.store import players, tournaments

router = APIRouter(prefix="/api/tournaments", tags=["tournaments"])
_TITLE_LENGTH = 60


async def _report(caller: Caller, tournament_id: str, guest: str | None) -> Response:
    def read(connection: Connection) -> Tournament:
        own = tournaments.load(connection, tournament_id)
        organiser = players.named(connection, [own.organiser])[own.organiser]
        is_in = guest == own.organiser or entering.status_of(own, guest) not in (None, "removed")
        return reports.report(own, organiser, caller.invite_to(own.id) if is_in else None, now())

    return json_response(await caller.read(read))


async def _require_organiser(caller: AsPlayer, tournament_id: str) -> None:
    tournament = await caller.read(lambda c: tournaments.load(c, tournament_id))
    if tournament.organiser != caller.player.id:
        raise Refusal("organiser-only")


@router.post("", response_model=Tournament)
async def make_tournament(caller: AsPlayer, body: club_requests.NewTournament) -> Response:
    caller.require_voice(caller.player)
    title, terms = user_text.required(body.title, _TITLE_LENGTH), entering.read_terms(body)
    if terms["starts_at"] is not None and terms["starts_at"] < now():
        raise Refusal("start-passed")
    caller.gate.tables.use(caller.address)
    made, organiser = tokens.new_id(), caller.player.id
    await caller.write(lambda c: tournaments.add(c, made, organiser, title, terms, now()))
    return await _report(caller, made, organiser)


@router.get("")
async def list_tournaments(caller: Anyone, token: GuestToken = None) -> TournamentList:
    guest = await caller.guest(token)
    return await caller.read(lambda c: tournaments.lists(c, guest.id if guest else None))


@router.get("/{tournament_id}", response_model=Tournament)
async def get_tournament(
    caller: Anyone, tournament_id: PathId, token: GuestToken = None
) -> Response:
    guest = await caller.guest(token)
    return await _report(caller, tournament_id, guest.id if guest else None)


@router.get("/{tournament_id}/standings.csv", response_class=PlainTextResponse)
async def get_standings(caller: Anyone, tournament_id: PathId) -> Response:
    text = await caller.read(lambda c: reports.standings_csv(tournaments.load(c, tournament_id)))
    return download(text, f"regalia-{tournament_id}.csv", "text/csv")


@router.post("/{tournament_id}/join", response_model=Tournament)
async def join_tournament(
    caller: AsPlayer, tournament_id: PathId, body: club_requests.TournamentEntry
) -> Response:
    guest = caller.player.id
    own = await caller.read(lambda c: tournaments.load(c, tournament_id))
    if not (own.terms["listed"] or guest == own.organiser or entering.status_of(own, guest)):
        given, right = (body.invite or "").encode(), caller.invite_to(own.id).encode()
        caller.gate.note_guess(
            "invite", caller.address, is_right := hmac.compare_digest(given, right)
        )
        if not is_right:
            raise Refusal("bad-invite")
    await caller.write(lambda c: entering.enter(c, tournament_id, guest, now()))
    return await _report(caller, tournament_id, guest)


@router.post("/{tournament_id}/withdraw", response_model=Tournament)
async def withdraw(caller: AsPlayer, tournament_id: PathId) -> Response:
    await caller.write(lambda c: entering.leave(c, tournament_id, caller.player.id, "withdrawn"))
    return await _report(caller, tournament_id, caller.player.id)


@router.post("/{tournament_id}/start", response_model=Tournament)
async def start_round(caller: AsPlayer, tournament_id: PathId) -> Response:
    await _require_organiser(caller, tournament_id)
    await caller.write(lambda c: entering.start(c, tournament_id, now()))
    return await _report(caller, tournament_id, caller.player.id)


@router.post("/{tournament_id}/cancel", response_model=Tournament)
async def cancel_tournament(caller: AsPlayer, tournament_id: PathId) -> Response:
    await _require_organiser(caller, tournament_id)
    await caller.write(lambda c: entering.cancel(c, tournament_id, now()))
    return await _report(caller, tournament_id, caller.player.id)


@router.delete("/{tournament_id}/players/{player_id}", response_model=Tournament)
async def remove_player(caller: AsPlayer, tournament_id: PathId, player_id: PathId) -> Response:
    await _require_organiser(caller, tournament_id)
    await caller.write(lambda c: entering.leave(c, tournament_id, player_id, "removed"))
    return await _report(caller, tournament_id, caller.player.id)
