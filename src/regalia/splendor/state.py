"""A turn of Splendor: one action, the refill, returning tokens, a noble, and the game's end."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, OVER, State
from regalia.splendor import gems, moves
from regalia.splendor.cards import (
    ALL_NOBLES,
    BASE_NOBLES,
    FIRST,
    LEVEL,
    LEVELS,
    NO_CARD,
    UNKNOWN,
    deck_bit,
    whole_deck,
)
from regalia.splendor.player import MAX_RESERVED, Player

ROW: Final = 4
SLOTS: Final = 12
MAX_ROUNDS: Final = 100

# Phases. Players decide in the first four, and chance in the next four.
ACTING: Final = 0
PAYING: Final = 1
RETURNING: Final = 2
CHOOSING_NOBLE: Final = 3
REFILLING: Final = 4
RESERVING_BLIND: Final = 5
LAYING_CARDS: Final = 6
LAYING_NOBLES: Final = 7
FINISHED: Final = 8

# The legal actions fit one word: the takes, then these.
_RESERVE_SLOT: Final = 30
_RESERVE_DECK: Final = 42
_BUY_SLOT: Final = 45
_BUY_RESERVED: Final = 57
_PASS: Final = 60


def full_bank(players: i64) -> i64:
    return (7 if players == 4 else players + 2) * gems.ONE_OF_EACH + 5 * gems.ONE_GOLD


def standing_of(points: i64, cards: i64) -> i64:
    """Fewer cards break a tie."""
    return points * 128 - cards


@final
class Splendor(State):
    def __init__(
        self,
        players: i64,
        target: i64,
        short_takes: bool,
        extra_nobles: bool,
        strict_limit: bool = False,
    ) -> None:
        super().__init__(players)
        self.target = target
        self.short_takes = short_takes
        self.extra_nobles = extra_nobles
        self.strict_limit = strict_limit
        self.seats = vec[Player]([Player() for _ in range(players)])
        self.seat: i64 = 0
        self.round: i64 = 1
        self.passes: i64 = 0
        self.phase: i64 = LAYING_CARDS
        self.bank = full_bank(players)
        self.market = vec[i64]([NO_CARD] * SLOTS)
        self.open_slots: i64 = 0
        # The cards not yet seen. They outnumber the deck by the reserved cards that are unknown.
        self.unseen = vec[i64]([whole_deck(0), whole_deck(1), whole_deck(2)])
        self.deck_sizes = vec[i64]([FIRST[level + 1] - FIRST[level] for level in range(LEVELS)])
        self.nobles: i64 = 0
        # The slot being dealt to; for a blind reserve, the first slot of its level.
        self.slot: i64 = 0
        self.buying: i64 = NO_CARD
        self.payment: i64 = 0

    def actor(self) -> i64:
        if self.phase < REFILLING:
            return self.seat
        return OVER if self.phase == FINISHED else CHANCE

    # What is legal

    def list_moves(self, out: IntList) -> None:
        out.count = 0
        choices = self._choices()
        while choices:
            out.add(self._move_for(bits.lowest(choices)))
            choices &= choices - 1
        if self.phase == ACTING and self.seats[self.seat].blind:
            self._list_unknown_buys(out)

    def random_move(self, rng: Rng) -> i64:
        return self._move_for(rng.member(self._choices()))

    def _choices(self) -> i64:
        """What is legal, as a bit set that `_move_for` reads."""
        phase = self.phase
        if phase == ACTING:
            return self._actions(self.seats[self.seat])
        if phase == RETURNING:
            tokens = self.seats[self.seat].tokens
            return gems.colours_with(tokens, 1) | i64(gems.gold(tokens) > 0) << gems.GOLD
        if phase == PAYING:
            return gems.colours_with(self.payment, 1) | bits.only(moves.PAY - moves.KEEP)
        if phase == CHOOSING_NOBLE:
            return self.visitors()
        if phase == LAYING_NOBLES:
            return bits.only(self.noble_count() + 1) - 2 & ~self.nobles
        return 0 if phase == FINISHED else self.unseen[self.dealing_level()]

    def _actions(self, player: Player) -> i64:
        if self.strict_limit and player.room() < 3:
            actions = moves.takes_that_fit(self.bank, self.short_takes, player.room())
        else:
            actions = moves.legal_takes(self.bank, self.short_takes)
        if player.reserved_count < MAX_RESERVED:
            actions |= self.open_slots << _RESERVE_SLOT
            for level in range(i64(LEVELS)):
                actions |= i64(self.deck_sizes[level] > 0) << _RESERVE_DECK + level
        for slot in range(i64(SLOTS)):
            actions |= i64(player.shortfall(self.market[slot]) <= 0) << _BUY_SLOT + slot
        for place in range(i64(MAX_RESERVED)):
            actions |= i64(player.shortfall(player.reserved[place]) <= 0) << _BUY_RESERVED + place
        return actions if actions else bits.only(_PASS)

    def _move_for(self, choice: i64) -> i64:
        phase = self.phase
        if phase == ACTING:
            if choice < _RESERVE_SLOT:
                return choice
            if choice < _RESERVE_DECK:
                return moves.RESERVE - 1 + self.market[choice - _RESERVE_SLOT]
            if choice < _BUY_SLOT:
                return moves.RESERVE_DECK + choice - _RESERVE_DECK
            if choice < _BUY_RESERVED:
                return moves.BUY - 1 + self.market[choice - _BUY_SLOT]
            if choice < _PASS:
                return moves.BUY - 1 + self.seats[self.seat].reserved[choice - _BUY_RESERVED]
            return moves.PASS
        if phase == RETURNING:
            return moves.RETURN + choice
        if phase == PAYING:
            return moves.KEEP + choice
        if phase == CHOOSING_NOBLE:
            return moves.NOBLE - 1 + choice
        if phase == LAYING_NOBLES:
            return moves.DEAL_NOBLE - 1 + choice
        return moves.DEAL - 1 + FIRST[self.dealing_level()] + choice

    def _list_unknown_buys(self, out: IntList) -> None:
        """An unknown reserved card may turn out to be any unseen card of its level."""
        player = self.seats[self.seat]
        for level in range(i64(LEVELS)):
            if player.place_of(UNKNOWN + level) >= 0:
                for offset in bits.members(self.unseen[level]):
                    card = FIRST[level] + offset
                    if player.shortfall(card) <= 0:
                        out.add(moves.BUY - 1 + card)

    def accepts_unlisted(self, move: i64) -> bool:
        return move == moves.DEAL_UNKNOWN and self.phase == RESERVING_BLIND

    def visitors(self) -> i64:
        """The nobles who would visit the player to move."""
        return self.nobles & self.seats[self.seat].nobles_met

    def noble_count(self) -> i64:
        return ALL_NOBLES if self.extra_nobles else BASE_NOBLES

    def dealing_level(self) -> i64:
        return self.slot >> 2

    def slot_of(self, card: i64) -> i64:
        """Where the card lies in the market, or -1."""
        first = LEVEL[card] * ROW
        found: i64 = -1
        for column in range(i64(ROW)):
            found += i64(self.market[first + column] == card) * (first + column + 1)
        return found

    def has_payment_choice(self) -> bool:
        spare_gold = gems.gold(self.payment) < gems.gold(self.seats[self.seat].tokens)
        return spare_gold and self.payment & gems.ONE_GOLD - 1 != 0

    def target_reached(self) -> bool:
        for seat in range(self.players):  # noqa: SIM110
            if self.seats[seat].points >= self.target:
                return True
        return False

    def is_last_round(self) -> bool:
        return self.round == MAX_ROUNDS or self.target_reached()

    # What moves do

    def apply_unchecked(self, move: i64) -> None:
        player = self.seats[self.seat]
        if move < moves.RESERVE:
            self.passes = 0
            self._take(player, moves.TAKEN[move])
            self._wind_up(player)
        elif move >= moves.DEAL:
            self._deal(player, move)
        elif move < moves.BUY:
            self.passes = 0
            self._reserve(player, move)
        elif move < moves.KEEP:
            self.passes = 0
            self._offer(player, move - moves.BUY + 1)
        elif move < moves.PAY:
            self.payment += gems.ONE_GOLD - gems.one(move - moves.KEEP)
            if not self.has_payment_choice():
                self._settle(player)
        elif move == moves.PAY:
            self._settle(player)
        elif move < moves.NOBLE:
            self._take(player, -gems.one(move - moves.RETURN))
            self._wind_up(player)
        elif move < moves.PASS:
            self._receive(player, move - moves.NOBLE + 1)
            self._end_turn()
        else:
            self.passes += 1
            self._wind_up(player)

    def _take(self, player: Player, tokens: i64) -> None:
        self.bank -= tokens
        player.tokens += tokens

    def _reserve(self, player: Player, move: i64) -> None:
        if gems.gold(self.bank) and (not self.strict_limit or player.room() > 0):
            self._take(player, gems.ONE_GOLD)
        if move >= moves.RESERVE_DECK:
            self.slot = (move - moves.RESERVE_DECK) * ROW
            self.phase = RESERVING_BLIND
        else:
            card = move - moves.RESERVE + 1
            player.reserve(card, False)
            self._vacate(player, self.slot_of(card))

    def _offer(self, player: Player, card: i64) -> None:
        self.buying = card
        self.payment = player.least_payment(card)
        if player.blind:
            self._show(player, card)
        if self.has_payment_choice():
            self.phase = PAYING
        else:
            self._settle(player)

    def _show(self, player: Player, card: i64) -> None:
        """Naming a blind card to buy it turns it face up."""
        if self.unseen[LEVEL[card]] & deck_bit(card):
            self.unseen[LEVEL[card]] ^= deck_bit(card)
            player.reserved[player.place_of(UNKNOWN + LEVEL[card])] = card
        place = player.place_of(card)
        if place >= 0:
            player.blind &= ~bits.only(place)

    def _settle(self, player: Player) -> None:
        card = self.buying
        self._take(player, -self.payment)
        self.buying = NO_CARD
        self.payment = 0
        player.gain_card(card)
        slot = self.slot_of(card)
        if slot >= 0:
            self._vacate(player, slot)
        else:
            player.release(player.place_of(card))
            self._wind_up(player)

    def _vacate(self, player: Player, slot: i64) -> None:
        self.market[slot] = NO_CARD
        self.open_slots ^= bits.only(slot)
        if self.deck_sizes[slot >> 2]:
            self.slot = slot
            self.phase = REFILLING
        else:
            self._wind_up(player)

    def _deal(self, player: Player, move: i64) -> None:
        if self.phase == LAYING_NOBLES:
            self.nobles |= bits.only(move - moves.DEAL_NOBLE + 1)
            self.go_on_setting_up()
            return
        card = (
            UNKNOWN + self.dealing_level() if move == moves.DEAL_UNKNOWN else move - moves.DEAL + 1
        )
        self.remove_from_deck(card)
        if self.phase == RESERVING_BLIND:
            player.reserve(card, True)
        else:
            self.lay(self.slot, card)
        if self.phase == LAYING_CARDS:
            self.go_on_setting_up()
        else:
            self._wind_up(player)

    def go_on_without_refill(self) -> None:
        """For a bot's guesses only: the slot stays empty, though its deck is not."""
        self._wind_up(self.seats[self.seat])

    def remove_from_deck(self, card: i64) -> None:
        self.deck_sizes[LEVEL[card]] -= 1
        if card < UNKNOWN:
            self.unseen[LEVEL[card]] ^= deck_bit(card)

    def lay(self, slot: i64, card: i64) -> None:
        self.market[slot] = card
        self.open_slots |= bits.only(slot)

    def go_on_setting_up(self) -> None:
        empty_slots = ~self.open_slots & bits.only(SLOTS) - 1
        if empty_slots:
            self.slot = bits.lowest(empty_slots)
            self.phase = LAYING_CARDS
        else:
            self.phase = LAYING_NOBLES if bits.size(self.nobles) <= self.players else ACTING

    def _wind_up(self, player: Player) -> None:
        if player.room() < 0:
            self.phase = RETURNING
            return
        visitors = self.nobles & player.nobles_met
        if visitors & visitors - 1:
            self.phase = CHOOSING_NOBLE
            return
        if visitors:
            self._receive(player, bits.lowest(visitors))
        self._end_turn()

    def _receive(self, player: Player, noble: i64) -> None:
        self.nobles ^= bits.only(noble)
        player.gain_noble(noble)

    def _end_turn(self) -> None:
        self.phase = ACTING
        if self.passes == self.players:
            self.finish()
        elif self.seat + 1 < self.players:
            self.seat += 1
        elif self.is_last_round():
            self.finish()
        else:
            self.seat = 0
            self.round += 1

    def finish(self) -> None:
        self.phase = FINISHED
        self.seat = 0

    # The rest of the State interface

    def play_out(self, rng: Rng) -> i64:
        # The same loop as State's, repeated so that its calls are direct and get inlined.
        decisions: i64 = 0
        while self.phase != FINISHED:
            decisions += i64(self.phase < REFILLING)
            self.apply_unchecked(self.random_move(rng))
        return decisions

    def chance_stream(self) -> i64:
        return LEVELS if self.phase == LAYING_NOBLES else self.dealing_level()

    def is_seen_by(self, seat: i64) -> bool:
        return self.phase != RESERVING_BLIND or seat == self.seat

    def fill_unknowns(self, rng: Rng) -> None:
        for player in self.seats:
            for place in range(player.reserved_count):
                level = player.reserved[place] - UNKNOWN
                if level >= 0:
                    offset = rng.member(self.unseen[level])
                    self.unseen[level] ^= bits.only(offset)
                    player.reserved[place] = FIRST[level] + offset

    def hide_from(self, seat: i64) -> bool:
        has_unknowns = False
        for other in range(self.players):
            player = self.seats[other]
            for place in range(player.reserved_count):
                card = player.reserved[place]
                if other != seat and card < UNKNOWN and bits.has(player.blind, place):
                    self.unseen[LEVEL[card]] |= deck_bit(card)
                    player.reserved[place] = UNKNOWN + LEVEL[card]
                has_unknowns = has_unknowns or player.reserved[place] >= UNKNOWN
        return has_unknowns

    def score(self, seat: i64) -> i64:
        return self.seats[seat].points

    def standing(self, seat: i64) -> i64:
        player = self.seats[seat]
        return standing_of(player.points, player.card_count())

    def fingerprint(self) -> i64:
        options = self.target * 4 + i64(self.short_takes) * 2 + i64(self.extra_nobles)
        options |= i64(self.strict_limit) << 12
        hashed = mix(mix(options, self.round << 16), self.nobles)
        hashed = mix(hashed, (self.passes * 8 + self.seat) * 16 + self.phase)
        hashed = mix(mix(hashed, self.buying), self.payment)
        if self.phase == REFILLING or self.phase == RESERVING_BLIND:
            hashed = mix(hashed, self.slot)
        for slot in range(i64(SLOTS)):
            hashed = mix(hashed, self.market[slot])
        for player in self.seats:
            hashed = mix(hashed, player.fingerprint())
        return hashed

    def clone(self) -> "Splendor":
        twin = Splendor(
            self.players, self.target, self.short_takes, self.extra_nobles, self.strict_limit
        )
        twin.copy_from(self)
        return twin

    def copy_from(self, source: State) -> None:
        assert isinstance(source, Splendor)
        self.seat = source.seat
        self.round = source.round
        self.passes = source.passes
        self.phase = source.phase
        self.bank = source.bank
        self.open_slots = source.open_slots
        self.nobles = source.nobles
        self.slot = source.slot
        self.buying = source.buying
        self.payment = source.payment
        for slot in range(i64(SLOTS)):
            self.market[slot] = source.market[slot]
        for level in range(i64(LEVELS)):
            self.unseen[level] = source.unseen[level]
            self.deck_sizes[level] = source.deck_sizes[level]
        for seat in range(self.players):
            self.seats[seat].copy_from(source.seats[seat])
