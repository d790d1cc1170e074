"""Warnings for the mover: moves that are pointless, and what ending the turn would waste."""

from typing import Final

from mypy_extensions import i64

from regalia.citadels.rules.cards.characters import military
from regalia.citadels.rules.cards.districts.offers import STROLL, Park
from regalia.citadels.rules.hidden.determinizer import possible_ranks, rank_matcher
from regalia.citadels.rules.hidden.referee import CitadelsReferee
from regalia.citadels.rules.pieces.names import COLOUR
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.draft import rank_named
from regalia.citadels.rules.play.hooks import district, step_of
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.referee import Referee
from regalia.core.state import legal_in

# These aim at a character's unknown holder.
NAMING: Final = (moves.KILL, moves.ROB, moves.BEWITCH, moves.WARRANT, moves.THREATEN, moves.SIGN)
_BUILDS = (
    *(moves.BUILD, moves.BORROW, moves.USE_FRAMEWORK),
    *(moves.USE_NECROPOLIS, moves.USE_THIEVES_DEN),
)
# The powers and the income that cost nothing.
_FREE = (
    *(moves.INCOME, moves.COLLECT, moves.KILL, moves.ROB, moves.WARRANT, moves.THREATEN),
    *(moves.SPY, moves.SWAP, moves.LOOK, moves.FORESEE, moves.TITHE, moves.STUDY),
    *(moves.BONUS_COINS, moves.BONUS_CARDS),
)
# These moves cost gold or a card, so they are suggested only in the last round, if they score.
_SCORING = (moves.USE_MUSEUM, moves.USE_LABORATORY, moves.BEAUTIFY, moves.SEIZE)


def after(table: Citadels, *played: int) -> Citadels:
    later = table.clone()
    for move in played:
        later.apply_unchecked(move)
    return later


def cautions(referee: CitadelsReferee, legal: list[int]) -> dict[int, str]:
    """The legal moves that the mover can see to be pointless or harmful, and why."""
    suspects, table = _rivals_ranks(referee, legal), referee.table
    found = {move: _waste(referee, move, suspects) or _cost(table, move, legal) for move in legal}
    return {move: caution for move, caution in found.items() if caution}


def drop_pointless(referee: Referee, legal: IntList) -> None:
    """Removes the moves that the mover can see to gain nothing, unless it has no others."""
    assert isinstance(referee, CitadelsReferee)
    suspects = _rivals_ranks(referee, legal.to_list())
    kept: i64 = 0
    for index in range(legal.count):
        move = legal.items[index]
        if _waste(referee, move, suspects) is None or _is_a_sacrifice(referee.table, move):
            legal.items[kept] = move
            kept += 1
    legal.count = kept or legal.count


def _is_a_sacrifice(table: Citadels, move: i64) -> bool:
    """Whether a move that looks wasted gives something up for a district's sake.

    An emptied hand earns the Park's cards. Losing a district can score, as beside the Ivory Tower,
    or silence the Bell Tower.
    """
    verb, mover = moves.verb(move), table.actor()
    player = table.seats[mover]
    if verb == moves.SWAP:
        has_park = any(isinstance(district(table, card), Park) for card in player.city.cards())
        return has_park and player.hand.size > 0
    if verb != moves.DESTROY and verb != moves.USE_ARMORY:
        return False
    later = after(table, move)
    return later.score(mover) > table.score(mover) or later.bell_rung != table.bell_rung


def names_a_character(move: i64) -> bool:
    return moves.verb(move) in NAMING


def _rivals_ranks(referee: CitadelsReferee, legal: list[int]) -> int:
    """The ranks that some rival may hold, from all that the mover has seen.

    They take time to find, so there are none if no legal move names a character.
    """
    if not any(names_a_character(move) for move in legal):
        return 0
    table, memory = referee.table, referee.memory
    matcher = rank_matcher(memory.knowers[table.actor()], memory.slots, bits.size(table.pack))
    slots = sum(memory.slots_of(rival) for rival in bits.members(table.rivals(table.actor())))
    return possible_ranks(matcher, slots)


def _waste(referee: CitadelsReferee, move: i64, suspects: i64) -> str | None:
    """Why the move itself can gain nothing, if that is so."""
    table, verb = referee.table, moves.verb(move)
    mover = table.actor()
    if names_a_character(move):
        rank = rank_named(table, move)
        if bits.has(table.face_up, rank):
            return "face-up"
        if bits.has(table.seats[mover].ranks, rank):
            return "own-character"
        return None if bits.has(suspects, rank) else "unheld"
    if verb == moves.DESTROY or verb == moves.USE_ARMORY:
        return "own-district" if moves.aimed_seat(move) == mover else None
    if verb == moves.SWAP:
        return None if table.seats[moves.argument(move)].hand.size else "empty-hand"
    if verb == moves.SPY:
        return _spy_caution(referee, moves.aimed_seat(move), moves.argument(move))
    return None


def _cost(table: Citadels, move: int, legal: list[int]) -> str | None:
    """What a useful move gives up, if the mover might overlook that."""
    if moves.verb(move) == moves.LOOK and not table.turn.gathered:
        return "early-look"
    if move == moves.INCOME and moves.END in legal and table.character().income_is_cards:
        ended = after(table, moves.END)
        is_strolling = not ended.is_over and step_of(ended.agenda.last()) is STROLL
        return "park" if is_strolling else None
    return None


def _spy_caution(referee: CitadelsReferee, victim: int, colour: int) -> str | None:
    table = referee.table
    size = table.seats[victim].hand.size
    known = referee.memory.knowers[table.actor()].certain_in(victim)
    if not size:
        return "empty-hand"
    has_none = len(known) == size and all(COLOUR[card] != colour for card in known)
    return "no-such-colour" if has_none else None


def is_last_act(table: Citadels, move: int) -> bool:
    attacker = _attacker(table, move)
    return move == moves.END or (attacker is not None and attacker.must_be_last(table))


def _attacker(table: Citadels, move: int) -> military.Attacker | None:
    """The character whose attack this move is, if it is one."""
    character = table.character()
    if isinstance(character, military.Attacker) and moves.verb(move) == character.verb:
        return character
    return None


def gains(table: Citadels, legal: list[int]) -> list[int]:
    """The legal moves that bring gold and cost nothing."""
    return [
        move
        for move in legal
        if move == moves.COLLECT or (move == moves.INCOME and not table.character().income_is_cards)
    ]


def still_open(table: Citadels, legal: list[int]) -> list[int]:
    """One move of each kind that is still worth making in this turn.

    A build counts even if the player must first take the gold from `gains` to pay for it.
    """
    gold = gains(table, legal)
    affordable = legal + (legal_in(after(table, *gold)) if gold else [])
    builds = [move for move in affordable if moves.verb(move) in _BUILDS]
    first_of_verb = dict[int, int]()
    for move in legal:
        if _is_worth_making(table, move):
            first_of_verb.setdefault(moves.verb(move), move)
    return [*first_of_verb.values(), *builds[:1]]


def _is_worth_making(table: Citadels, move: int) -> bool:
    verb, mover = moves.verb(move), table.actor()
    if verb in _SCORING:
        return table.completed != 0 and after(table, move).score(mover) > table.score(mover)
    if attacker := _attacker(table, move):
        owner = moves.aimed_seat(move)
        return owner != mover and not attacker.price(table, owner, moves.argument(move))
    return verb in _FREE


def forfeits(last_act: int, open_moves: list[int]) -> list[int]:
    """The open moves that a turn-ending move would give up.

    If that move is an attack, the other possible attacks do not count as given up.
    """
    return [move for move in open_moves if moves.verb(move) != moves.verb(last_act)]
