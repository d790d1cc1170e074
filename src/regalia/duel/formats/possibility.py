"""Refuses a position that the rules could not bring about, although each piece has its place."""

from regalia.core import bits
from regalia.core.counting import counted
from regalia.core.fields import Field
from regalia.duel.formats.piece_fields import jokers_of
from regalia.duel.formats.turn_fields import PHASES
from regalia.duel.rules import legal
from regalia.duel.rules.pieces.cards import ABILITY, BONUS, CROWNS, JOKER, TAKE_GEM
from regalia.duel.rules.pieces.grid import SPIRAL
from regalia.duel.rules.play import ending, phases
from regalia.duel.rules.play.player import royals_earned
from regalia.duel.rules.play.table import LEVEL_OF_SLOT, PRIVILEGES, Table
from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED, MAX_TOKENS

# Three privileges and a line of three.
_MOST_TOKENS_A_TURN = 6
_EFFECTS = (phases.COPYING, phases.TAKING_GEM, phases.STEALING, phases.CHOOSING_ROYAL)
# In these the mover may have bought a card in this turn.
_AFTER_BUYING = (*_EFFECTS, phases.RETURNING, phases.REFILLING)
_SETTING_UP = (phases.LAYING_CARDS, phases.LAYING_TOKENS)


def check_possible(table: Table, fields: dict[str, Field], players: list[Field]) -> None:
    if table.phase in _SETTING_UP:
        _check_set_up(table, fields["phase"])
        return
    _check_pyramid(table, fields["pyramid"])
    for seat, field in enumerate(players):
        _check_tokens(table, seat, field)
        _check_cards(table, seat, field)
        _check_hoarding(table, seat, field)
    _check_victories(table, fields["phase"], players)
    if table.has_replenished and table.phase == phases.ACTING and table.bag:
        raise fields["replenished"].refuse("is true, but the bag is not empty")
    if reason := _why_not_asked(table):
        raise fields["phase"].refuse(f"is {PHASES[table.phase]}, but {reason}")


def _check_set_up(table: Table, phase: Field) -> None:
    for seat, player in enumerate(table.seats):
        holds = player.tokens or player.card_count() or player.reserved_count or player.royals
        if holds or player.hoarding or player.privileges != seat:
            raise phase.refuse("is set-up, when only seat 1 holds anything: one privilege")
    laid = bits.size(table.board.occupied())
    is_in_order = table.board.gaps == bits.below(len(SPIRAL)) ^ bits.below(laid)
    if not table.bag or not is_in_order or (laid and table.slots_to_fill()):
        raise phase.refuse("is set-up, which lays the cards and then the tokens along the spiral")
    if table.turn != 1 or table.seat != 0:
        raise phase.refuse("is set-up, which comes before seat 0 plays turn 1")


def _check_pyramid(table: Table, pyramid: Field) -> None:
    holes = table.slots_to_fill()
    if table.phase == phases.REFILLING or (table.late_refill and table.phase in _AFTER_BUYING):
        holes = bits.without_lowest(holes)
    if holes:
        level = LEVEL_OF_SLOT[bits.lowest(holes)] + 1
        reason = f"has an empty slot of level {level}, whose deck still has cards"
        raise pyramid.refuse(reason, why="hole", level=level)


def _check_tokens(table: Table, seat: int, field: Field) -> None:
    """The mover may be over the limit by what this turn can have brought."""
    if seat != table.seat or table.phase == phases.FINISHED:
        extra = 0
    elif table.phase in (phases.ACTING, phases.REPLENISHING):
        extra = min(PRIVILEGES, table.privileges_in_supply() + table.has_replenished)
    elif table.phase == phases.REFILLING and table.late_refill:
        extra = 0
    else:
        extra = _MOST_TOKENS_A_TURN
    held = gems.total(table.seats[seat].tokens)
    if held > MAX_TOKENS + extra:
        reason = f"holds {held} tokens, and the limit is {MAX_TOKENS}"
        raise field.refuse(reason, why="tokens", count=held)


def _check_cards(table: Table, seat: int, field: Field) -> None:
    player, is_mover = table.seats[seat], seat == table.seat
    for card in jokers_of(player):
        is_waiting = is_mover and card == table.effect
        if player.colour_of_joker(card) < 0 and not is_waiting:
            reason = f"owns the joker {card}, and jokers gives it no colour"
            raise field.refuse(reason, why="joker-blank", card=card)
        if is_waiting and (player.colour_of_joker(card) >= 0 or not player.bonuses):
            raise field.refuse(f"has just bought the joker {card}, which must await its colour")
    earned = royals_earned(player.crowns - CROWNS[table.effect] * is_mover)
    earned -= is_mover and table.phase == phases.CHOOSING_ROYAL and earned > 0
    if bits.size(player.royals) != earned:
        held = counted(bits.size(player.royals), "royal")
        reason = f"has {held}, and with {counted(player.crowns, 'crown')} must have {earned}"
        raise field.refuse(reason, why="royals", count=earned)


def _check_hoarding(table: Table, seat: int, field: Field) -> None:
    is_in_turn = seat == table.seat or table.phase == phases.FINISHED
    if table.seats[seat].hoarding == ending.HOARDING_LIMIT and not is_in_turn:
        raise field.refuse("has already lost by hoarding, so the phase must be over")


def _check_victories(table: Table, phase: Field, players: list[Field]) -> None:
    if table.phase == phases.FINISHED:
        winners = [seat for seat in range(table.players) if ending.has_won(table, seat)]
        if len(winners) > 1:
            raise phase.refuse("is over, but both players have won", why="both-won")
        if not winners and table.turn != ending.MAX_TURNS:
            raise phase.refuse(
                f"is over, but nobody has won and turn {ending.MAX_TURNS} is to come"
            )
        return
    for seat, field in enumerate(players):
        may_be_winning = seat == table.seat and table.phase in _AFTER_BUYING
        if table.seats[seat].meets_a_victory() and not may_be_winning:
            raise field.refuse("has already won, so the phase must be over", why="already-won")


def _why_not_asked(table: Table) -> str | None:
    """Why the engine would not wait in this phase, or None."""
    player, phase = table.player(), table.phase
    if phase in (phases.RESERVING, phases.RESERVING_BLIND):
        if not player.may_reserve():
            return f"the mover already holds {MAX_RESERVED} reserved cards"
        return None if gems.gold(player.tokens) else "the mover has taken no gold"
    if phase == phases.RETURNING:
        return None if player.room() < 0 else f"the mover holds no more than {MAX_TOKENS} tokens"
    if phase == phases.REPLENISHING:
        return None if table.bag else "the bag is empty"
    if phase == phases.REFILLING:
        if table.effect if table.late_refill else table.has_extra_turn:
            return "the refill comes at another point of the turn"
        return None if table.slots_to_fill() else "no slot can be refilled"
    if phase == phases.COPYING and BONUS[table.effect] != JOKER:
        return "the card in effect is no joker"
    if phase == phases.TAKING_GEM and ABILITY[table.effect] != TAKE_GEM:
        return "the card in effect takes no gem"
    if phase == phases.CHOOSING_ROYAL and not player.is_owed_royal():
        return "the mover's crowns bring no royal"
    if phase in (*_EFFECTS, phases.PAYING) and not bits.has_several(legal.choices_of(table)):
        return "there is no choice to make"
    return None
