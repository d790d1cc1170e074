"""The moves with tokens, as the network is shown them.

An option stands for all the moves that bring or give up the same tokens. Option k, for each kind
k, is one token of that kind, by a privilege, with a reserve, stolen or returned, or a joker's
colour. The later options are hauls. Its inputs are its tokens by kind, how much nearer it brings
each of the mover's cards, and some traits.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.packing import byte_at, eight, three
from regalia.duel.bots.hauls import LINES
from regalia.duel.bots.network import places
from regalia.duel.bots.network.places import OPTION_WORDS, OPTIONS
from regalia.duel.bots.network.reach import scaled
from regalia.duel.bots.outlook import FAR, KINDS, PLACES
from regalia.duel.bots.script import Study
from regalia.duel.rules import legal
from regalia.duel.rules.pieces.cards import BONUS, COST
from regalia.duel.rules.play import moves, phases
from regalia.duel.rules.play.table import Table
from regalia.duel.rules.turn import earns_rival_a_privilege
from regalia.jewels import gems
from regalia.search.networks.words import FLAG, flag

# A card that an option makes affordable counts as this many tokens nearer.
_OPENED: Final = 3


@final
class Options:
    def __init__(self, study: Study) -> None:
        self.study = study
        # By haul, its option. On a rich board the least wanted hauls have none, and hold -1.
        self._of_haul = vec[i64]([0] * LINES)
        # By kind, the cell from which a single token is best taken.
        self._cells = vec[i64]([0] * KINDS)
        # By place, the gems and pearls that its card lacks.
        self._lacking = vec[i64]([0] * PLACES)

    def write(self, table: Table, out: vec[i64], at: i64) -> None:
        """The words must hold zeros."""
        own = self.study.own
        for place in range(i64(PLACES)):
            self._lacking[place] = own.player.lacking(own.cards[place])
        phase = table.phase
        if phase == phases.ACTING:
            self._write_singles(table, out, at)
            self._write_hauls(out, at)
        elif phase == phases.TAKING_GEM:
            kind = BONUS[table.effect]
            self._cells[kind] = self.study.hauls.best_cell(kind, False)
        elif phase == phases.RETURNING or phase == phases.STEALING or phase == phases.COPYING:
            kinds = legal.choices_of(table)
            while kinds:
                kind = bits.lowest_of_32(kinds)
                kinds = bits.without_lowest(kinds)
                if phase == phases.RETURNING:
                    self._write_loss(kind, out, at + kind * OPTION_WORDS)
                else:
                    self._write_gain(gems.one(kind), 0, out, at + kind * OPTION_WORDS)

    def _write_singles(self, table: Table, out: vec[i64], first: i64) -> None:
        player, hauls = table.player(), self.study.hauls
        may_spend = table.spendable_privileges() > 0
        for kind in range(i64(KINDS)):
            is_gold = kind == gems.GOLD
            is_allowed = player.may_reserve() if is_gold else may_spend
            if is_allowed and table.board.cells_with(kind):
                at, cell = first + kind * OPTION_WORDS, hauls.best_cell(kind, True)
                self._cells[kind] = cell
                privileges = bits.when(not is_gold, player.privileges)
                self._write_gain(gems.one(kind), privileges, out, at)
                left = scaled(hauls.own.left_without(bits.only(cell)), 8.0)
                out[at + 3] |= three(flag(is_gold), flag(not is_gold), bits.when(not is_gold, left))

    def _write_hauls(self, out: vec[i64], first: i64) -> None:
        hauls, of_haul = self.study.hauls, self._of_haul
        hauls.choose_lines()
        for haul in range(hauls.count):
            of_haul[haul] = 0
        for _surplus in range(hauls.count - (OPTIONS - KINDS)):
            worst: i64 = -1
            for haul in range(hauls.count):
                if not of_haul[haul] and (worst < 0 or hauls.worths[haul] < hauls.worths[worst]):
                    worst = haul
            of_haul[worst] = -1
        option: i64 = KINDS
        for haul in range(hauls.count):
            if of_haul[haul] == 0:
                of_haul[haul], at, tokens = (
                    option,
                    first + option * OPTION_WORDS,
                    hauls.tokens[haul],
                )
                self._write_gain(tokens, 0, out, at)
                gift, left = flag(earns_rival_a_privilege(tokens)), scaled(hauls.left[haul], 12.0)
                out[at + 2] |= three(0, 0, FLAG)
                out[at + 3] |= eight(0, 0, 0, gift, left, 0, 0, 0)
                option += 1

    def _write_gain(self, tokens: i64, privileges: i64, out: vec[i64], at: i64) -> None:
        """With `privileges`, the token is the first that so many could fetch."""
        own, size = self.study.own, gems.total(tokens)
        best = 0.0
        for place in range(i64(PLACES)):
            short, lacking = own.short[place], self._lacking[place]
            if not 0 < short < FAR:
                continue
            useful = gems.total(lacking) - gems.total(gems.lacking(lacking, tokens))
            nearer = min(short, useful + gems.gold(tokens))
            if nearer == short or (
                nearer > 0
                and own.is_within_privileges(place, self.study.hauls.on_board, privileges)
            ):
                nearer += _OPENED
                best = max(best, own.gains[place])
            out[at + 1 + (place >> 3)] |= byte_at(place & 7, nearer)
        opened, excess = scaled(min(best, 8.0), 1.5), max(0, size - max(0, own.player.room()))
        # The byte of the eighth kind tells what privileges would let the mover buy in this turn.
        out[at] = 2 * tokens | three(0, 0, bits.when(privileges > 0, opened))
        out[at + 3] = eight(2 * size, 2 * excess, opened, 0, 0, 0, 0, 0)

    def _write_loss(self, kind: i64, out: vec[i64], at: i64) -> None:
        own = self.study.own
        held, spare_gold = gems.count(own.player.wealth(), kind), kind == gems.GOLD
        for place in range(i64(PLACES)):
            card, short = own.cards[place], own.short[place]
            if short < FAR and (spare_gold or gems.count(COST[card], kind) >= held):
                shortfall = own.player.shortfall(card)
                further = i64(shortfall >= 0) + bits.when(shortfall == 0, _OPENED)
                out[at + 1 + (place >> 3)] |= byte_at(place & 7, further)
        out[at] = 2 * gems.one(kind)

    def logit_of(self, table: Table, move: i64) -> i64:
        """The move's place among the logits, at the table that was last written."""
        verb, subject = moves.VERB[move], moves.SUBJECT[move]
        if verb == moves.TAKE:
            option = self._of_haul[self.study.hauls.of_line[subject]]
            return places.OPTION_LOGITS + (option if option >= 0 else i64(OPTIONS - 1))
        if verb == moves.PRIVILEGE or verb == moves.GOLD or verb == moves.GEM:
            return places.OPTION_LOGITS + table.board.kind_at(subject)
        if verb == moves.BUY or verb == moves.RESERVE:
            return places.CARD_LOGITS + self.study.own.place_of(subject)
        if verb == moves.RETURN or verb == moves.STEAL or verb == moves.COPY:
            return places.OPTION_LOGITS + subject
        if verb == moves.RESERVE_DECK:
            return places.DECK_LOGITS + subject
        if verb == moves.ROYAL:
            return places.ROYAL_LOGITS + subject - 1
        return i64(places.REPLENISH_LOGIT) if verb == moves.REPLENISH else i64(places.PLAIN_LOGIT)

    def is_foremost(self, table: Table, move: i64) -> bool:
        """Whether the move is the best of those that share its logit."""
        verb, subject, hauls = moves.VERB[move], moves.SUBJECT[move], self.study.hauls
        if verb == moves.TAKE:
            haul = hauls.of_line[subject]
            return self._of_haul[haul] >= 0 and hauls.lines[haul] == subject
        if verb == moves.PRIVILEGE or verb == moves.GOLD or verb == moves.GEM:
            return self._cells[table.board.kind_at(subject)] == subject
        return verb != moves.KEEP
