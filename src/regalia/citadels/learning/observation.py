"""Citadels' observation, version 0. docs/research.md gives its layout."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.rules.cards.editions import EDITIONS
from regalia.citadels.rules.pieces.markers import Markers
from regalia.citadels.rules.pieces.names import MAX_RANK, card_of
from regalia.citadels.rules.pieces.pile import Pile
from regalia.citadels.rules.play import cities
from regalia.citadels.rules.play.hooks import STEPS, step_of
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.tasks import number_of, target_of
from regalia.core import bits
from regalia.core.observer import Observer
from regalia.core.packing import byte_at, eight, three
from regalia.core.rng import mix
from regalia.core.state import State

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
_NO_CARDS: Final = Pile()
# Places among an observer's sources.
_HAND: Final = 0
_ASIDE: Final = 1
_RANKS: Final = 2
_SETTING: Final = 3
_FIRST_PLAYER: Final = 4
_SOURCES_A_PLAYER: Final = 3
_NOTHING_YET: Final = -1
# The bytes of a player's row that `_standing` gives.
_STANDING: Final = 0xFFFFFFFF0000


def _digest(pile: Pile) -> i64:
    """Most piles hold no card twice, and then this is just their cards."""
    return pile.hash_into(0) if pile.twos | pile.fours else pile.ones


def _spread(byte: i64) -> i64:
    """Spreads a byte's eight bits over a word, one bit to each byte."""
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


def _standing(table: Citadels, seat: i64) -> i64:
    completion = (table.completed >> seat & 1) + (table.completed_first >> seat & 1)
    size, score = cities.city_size(table, seat), _byte(table.score(seat))
    return eight(0, 0, size, score, i64(table.crown == seat), completion, 0, 0)


def _pack_size(observer: Observer, seat: i64, table: Citadels) -> i64:
    """The size of the pack that the seat last received in this round.

    Unlike the pack, its size is public.
    """
    note = observer.notes[seat]
    return bits.when(note >> _PACK_BITS == table.round, bits.size(note & bits.below(_PACK_BITS)))


def _imagined_pack(real: Observer, seat: i64, world: Citadels) -> i64:
    """A pack that the seat could have received in `world`.

    It holds the seat's own character, and enough of those that were taken later to have the right
    size.
    """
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
        setup = start.setup
        self._cast = vec[i64]([0] * MAX_RANK)
        for rank in range(1, setup.last_rank + 1):
            self._cast[rank - 1] = setup.number_of[rank] + 1
        # Hashes of what `rewrite` last wrote each slow part from.
        self._sources = vec[i64]([_NOTHING_YET] * (_FIRST_PLAYER + _SOURCES_A_PLAYER * players))

    def clear(self) -> None:
        super().clear()
        self._forget()

    def note(self, state: State) -> None:
        assert isinstance(state, Citadels)
        if state.pack and state.actor() >= 0:
            self.notes[state.actor()] = state.round << _PACK_BITS | state.pack

    def imagine(self, seat: i64, world: State) -> Observer:
        assert isinstance(world, Citadels)
        imagined = CitadelsObserver(world)
        for other in range(world.players):
            note = self.notes[other]
            if note >> _PACK_BITS == world.round:
                if other != seat:
                    note = world.round << _PACK_BITS | _imagined_pack(self, other, world)
                imagined.notes[other] = note
        imagined.note(world)
        return imagined

    def write(self, state: State, seat: i64, out: vec[i64], at: i64) -> None:
        assert isinstance(state, Citadels)
        self._forget()
        self._write_changes(state, seat, out, at)
        self._forget()

    def rewrite(self, state: State, seat: i64, out: vec[i64], at: i64) -> None:
        assert isinstance(state, Citadels)
        self._write_changes(state, seat, out, at)

    def _forget(self) -> None:
        sources = self._sources
        for index in range(i64(len(sources))):
            sources[index] = _NOTHING_YET

    def _is_new(self, index: i64, source: i64) -> bool:
        if self._sources[index] == source:
            return False
        self._sources[index] = source
        return True

    def _write_changes(self, table: Citadels, seat: i64, out: vec[i64], at: i64) -> None:
        actor = table.actor()
        question = self._write_moment(table, seat, actor, out, at)
        if self._is_new(_RANKS, self._ranks_digest(table, seat)):
            self._write_ranks(table, seat, out, at + 3)
        at += 3 + MAX_RANK
        hand, pile_words = table.seats[seat].hand, self.pile_words
        if self._is_new(_HAND, _digest(hand)):
            self._write_pile(hand, out, at)
        aside = table.aside if actor == seat and bits.has(_SEES_ASIDE, question) else _NO_CARDS
        if self._is_new(_ASIDE, _digest(aside)):
            self._write_pile(aside, out, at + pile_words)
        at += 2 * pile_words
        # Beside its owner's city, coins and hand size, this is all that a score reads.
        setting = table.completed << 32 | i64(table.is_over) << 24 | table.crown << 16
        setting |= table.haunted_round << 8 | table.round
        has_new_setting = self._is_new(_SETTING, setting)
        for other in range(table.players):
            player = table.seats[other]
            holdings = eight(
                _byte(player.coins), player.hand.size, 0, 0, 0, 0, 0, i64(other == seat)
            ) | three(0, bits.size(player.ranks), 0)
            source = _FIRST_PLAYER + _SOURCES_A_PLAYER * other
            is_stale = has_new_setting
            if self._is_new(source, _digest(player.city)):
                self._write_pile(player.city, out, at + 1)
                is_stale = True
            if self._is_new(source + 1, _digest(player.beautified)):
                self._write_pile(player.beautified, out, at + 1 + pile_words)
                is_stale = True
            if self._is_new(source + 2, player.coins << 8 | player.hand.size):
                is_stale = is_stale or player.purple() != 0
            out[at] = holdings | (_standing(table, other) if is_stale else out[at] & _STANDING)
            at += 1 + 2 * pile_words

    def _write_pile(self, pile: Pile, out: vec[i64], at: i64) -> None:
        for word in range(self.pile_words):
            out[at + word] = _spread(pile.ones >> 8 * word)
        repeated, word = pile.twos | pile.fours, 0
        while repeated:
            out[at + word] |= 2 * _spread(pile.twos >> 8 * word) | 4 * _spread(
                pile.fours >> 8 * word
            )
            repeated, word = repeated >> 8, word + 1

    def _write_moment(self, table: Citadels, seat: i64, actor: i64, out: vec[i64], at: i64) -> i64:
        turn = table.turn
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

    def _ranks_digest(self, table: Citadels, seat: i64) -> i64:
        """A hash of all that `_write_ranks` reads.

        Within a round, a rank that is shown stays with its holder.
        """
        known = table.seats[seat].ranks << 20 | table.shown << 10 | table.face_up
        named = table.killed << 12 | table.bewitched << 8 | table.robbed << 4 | seat
        markers = table.warrants.packed() << 16 | table.threats.packed()
        return mix(
            mix(named << 32 | known, 0), table.round << 52 | self.notes[seat] << 32 | markers
        )

    def _write_ranks(self, table: Citadels, seat: i64, out: vec[i64], at: i64) -> None:
        """Writes a word for each rank: its character, and what the seat knows of it."""
        note, cast = self.notes[seat], self._cast
        pack = bits.when(note >> _PACK_BITS == table.round, note)
        for index in range(i64(MAX_RANK)):
            facts = (table.face_up >> index & 2) << 15 | (pack >> index & 2) << 23
            out[at + index] = cast[index] | facts
        at -= 1
        known = table.shown | table.seats[seat].ranks
        for holder in range(table.players):
            ranks = table.seats[holder].ranks & known
            while ranks:
                out[at + bits.lowest(ranks)] |= byte_at(1, holder + 1)
                ranks = bits.without_lowest(ranks)
        # Where no rank is named, these add nothing to the word before the ranks.
        out[at + table.killed] += byte_at(4, i64(table.killed > 0))
        out[at + table.bewitched] += byte_at(4, 2 * i64(table.bewitched > 0))
        out[at + table.robbed] += byte_at(5, i64(table.robbed > 0))
        marked = table.warrants.ranks | table.threats.ranks
        while marked:
            rank = bits.lowest(marked)
            marked = bits.without_lowest(marked)
            warrant = _marker(table, table.warrants, seat, rank)
            out[at + rank] |= three(0, warrant, _marker(table, table.threats, seat, rank))
