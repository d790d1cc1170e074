"""Citadels' observation, version 0. docs/research.md gives its layout."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.cards.editions import EDITIONS
from regalia.citadels.pieces.markers import Markers
from regalia.citadels.pieces.names import MAX_RANK, NONE, card_of
from regalia.citadels.pieces.pile import Pile
from regalia.citadels.play import cities
from regalia.citadels.play.hooks import STEPS, step_of
from regalia.citadels.play.state import Citadels
from regalia.citadels.play.tasks import number_of, target_of
from regalia.core import bits
from regalia.core.state import State
from regalia.observations.observer import Observer
from regalia.observations.packing import eight

# Loading the editions has made every step.
assert EDITIONS
QUESTIONS: Final = """
    pick discard turn gather keep rest bewitch warrant threaten confiscate answer-threat expose
    redraw take build-at-once give crown bequeath give-tribute take-tribute voyage cede spend
    graveyard lighthouse search-deck bell-tower park theater offer
""".split()  # noqa: SIM905
_QUESTION: Final = vec[i64](
    [QUESTIONS.index(step.name) + 1 if step.name in QUESTIONS else 0 for step in STEPS]
)
# At these the mover is holding the cards that lie aside.
_SEES_ASIDE: Final = bits.set_of(
    [QUESTIONS.index(name) + 1 for name in ("keep", "redraw", "build-at-once", "spend")]
)
_PILE_WORDS: Final = 7
# A seat's note is the round, and below it the pack that the seat last received.
_PACK_BITS: Final = 10


def _spread(byte: i64) -> i64:
    """Each bit into a byte of its own."""
    low = (byte & 0x7F) * 0x0002040810204081 & 0x0001010101010101
    return low | (byte & 0x80) << 49


def _marker(table: Citadels, markers: Markers, seat: i64, rank: i64) -> i64:
    """1 for a marker, and 2 for one that the seat knows to be real."""
    if not bits.has(markers.ranks, rank):
        return 0
    knows = markers.is_public or table.played_by(markers.owner_rank) == seat
    return 2 if knows and markers.real == rank else 1


def _byte(count: i64) -> i64:
    return min(count, 127)


def _pack_size(observer: Observer, seat: i64, table: Citadels) -> i64:
    """Of the pack that the seat last received in this round. Unlike the pack, it is public."""
    note = observer.notes[seat]
    return bits.when(note >> _PACK_BITS == table.round, bits.size(note & bits.below(_PACK_BITS)))


def _imagined_pack(real: Observer, seat: i64, world: Citadels) -> i64:
    """The seat's own character, and as many as it passed on of those that were taken later."""
    size, own = _pack_size(real, seat, world), world.seats[seat].ranks
    later = world.pack | world.face_down
    for other in range(world.players):
        later |= bits.when(_pack_size(real, other, world) < size, world.seats[other].ranks)
    pack = own & -own
    while later and bits.size(pack) < size:
        pack |= later & -later
        later = bits.without_lowest(later)
    return pack


@final
class CitadelsObserver(Observer):
    def __init__(self, start: State) -> None:
        super().__init__(start)
        players = start.players
        assert isinstance(start, Citadels)
        self.pile_words: i64 = _PILE_WORDS + i64(start.setup.has_new_cards)
        self.words = 3 + MAX_RANK + 2 * self.pile_words + players * (1 + 2 * self.pile_words)
        self.nothing = Pile()

    def note(self, state: State) -> None:
        assert isinstance(state, Citadels)
        if state.pack and state.actor() >= 0:
            self.notes[state.actor()] = state.round << _PACK_BITS | state.pack

    def imagine_notes(self, real: Observer, seat: i64, world: State) -> None:
        assert isinstance(world, Citadels)
        for other in range(world.players):
            note = real.notes[other]
            if other != seat and note >> _PACK_BITS == world.round:
                note = world.round << _PACK_BITS | _imagined_pack(real, other, world)
            self.notes[other] = note if note >> _PACK_BITS == world.round else i64(0)

    def write(self, state: State, seat: i64, out: vec[i64], at: i64) -> None:
        assert isinstance(state, Citadels)
        question = self._write_moment(state, seat, out, at)
        self._write_ranks(state, seat, out, at + 3)
        at += 3 + MAX_RANK
        sees_aside = state.actor() == seat and bits.has(_SEES_ASIDE, question)
        self._write_pile(state.seats[seat].hand, out, at)
        self._write_pile(state.aside if sees_aside else self.nothing, out, at + self.pile_words)
        at += 2 * self.pile_words
        for other in range(state.players):
            player = state.seats[other]
            out[at] = eight(
                _byte(player.coins),
                player.hand.size,
                cities.city_size(state, other),
                _byte(state.score(other)),
                i64(state.crown == other),
                (state.completed >> other & 1) + (state.completed_first >> other & 1),
                bits.size(player.ranks),
                i64(other == seat),
            )
            self._write_pile(player.city, out, at + 1)
            self._write_pile(player.beautified, out, at + 1 + self.pile_words)
            at += 1 + 2 * self.pile_words

    def _write_pile(self, pile: Pile, out: vec[i64], at: i64) -> None:
        for word in range(self.pile_words):
            out[at + word] = _spread(pile.ones >> 8 * word)
        repeated, word = pile.twos | pile.fours, 0
        while repeated:
            out[at + word] |= 2 * _spread(pile.twos >> 8 * word) | 4 * _spread(
                pile.fours >> 8 * word
            )
            repeated, word = repeated >> 8, word + 1

    def _write_moment(self, table: Citadels, seat: i64, out: vec[i64], at: i64) -> i64:
        actor, turn = table.actor(), table.turn
        question: i64 = 0
        target: i64 = 0
        count: i64 = 0
        card = table.site
        if actor >= 0:
            task = table.agenda.last()
            step = step_of(task)
            question = _QUESTION[step.index] if step.index < len(_QUESTION) else i64(0)
            target, count = target_of(task), number_of(task)
            if step.names_piece:
                card, count = card_of(count), 0
        out[at] = eight(
            seat, max(0, actor + 1), question, target, count, card + 1, table.round, table.rank
        )
        out[at + 1] = eight(
            cities.size_to_complete(table),
            table.deck_size(),
            _byte(table.tax_pot),
            table.tucked.size,
            table.aside.size,
            i64(table.setup.edition.face_up_first),
            i64(table.setup.gather_first),
            i64(table.setup.spare_own_city),
        )
        out[at + 2] = eight(
            i64(turn.gathered),
            i64(turn.took_income),
            i64(turn.is_closed),
            turn.builds,
            turn.power_uses,
            _byte(turn.spent),
            bits.size(turn.used),
            i64(turn.paid_for_build),
        )
        return question

    def _write_ranks(self, table: Citadels, seat: i64, out: vec[i64], at: i64) -> None:
        note = self.notes[seat]
        pack = note if note >> _PACK_BITS == table.round else i64(0)
        known = table.shown | table.seats[seat].ranks
        for rank in range(1, i64(MAX_RANK) + 1):
            holder = table.holder(rank) if bits.has(known, rank) else i64(NONE)
            out[at + rank - 1] = eight(
                table.setup.number_of[rank] + 1 if rank <= table.setup.last_rank else i64(0),
                holder + 1,
                table.face_up >> rank & 1,
                pack >> rank & 1,
                i64(table.killed == rank) + 2 * i64(table.bewitched == rank),
                i64(table.robbed == rank),
                _marker(table, table.warrants, seat, rank),
                _marker(table, table.threats, seat, rank),
            )
