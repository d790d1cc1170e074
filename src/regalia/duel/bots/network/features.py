"""A Duel table as its mover sees it, for the network.

No input names a colour or a cell, so what is learnt holds for every colour, and for the board
however it is turned. `places` says where each part lies in a row.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.packing import byte_at, eight, three
from regalia.duel.bots.network import places
from regalia.duel.bots.network.options import Options
from regalia.duel.bots.network.places import CARD_WORDS, ROW_WORDS
from regalia.duel.bots.network.reach import PLAYER_WORDS, Reach, scaled
from regalia.duel.bots.outlook import KINDS, PLACES, Outlook
from regalia.duel.bots.script import Study
from regalia.duel.rules.pieces import cards
from regalia.duel.rules.pieces.cards import ABILITY, BONUS, BONUS_COUNT, CROWNS, LEVEL, POINTS
from regalia.duel.rules.play import phases
from regalia.duel.rules.play.table import LEVEL_OF_SLOT, SLOTS, Table
from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED, NO_CARD
from regalia.search.networks.words import FLAG, flag, half

# Who has a card: it is the number of the byte that says so.
_NOBODY: Final = 0
_MOVER: Final = 1
_RIVAL: Final = 2


def _desires(outlook: Outlook) -> i64:
    desires: i64 = 0
    for kind in range(i64(KINDS)):
        desires |= byte_at(kind, scaled(outlook.desire(kind), 20.0))
    return desires


def _whereabouts(holder: i64, level: i64) -> i64:
    return byte_at(holder, FLAG) | eight(0, 0, 0, 0, flag(level == 1), flag(level == 2), 0, 0)


def _write_face_down(holder: i64, level: i64, out: vec[i64], at: i64) -> None:
    out[at + places.TIES] = _whereabouts(holder, level) | byte_at(3, FLAG)


@final
class Encoder:
    def __init__(self) -> None:
        self.study = Study()
        self.own, self.rival = Reach(self.study.own), Reach(self.study.rival)
        self.options = Options(self.study)

    def encode(self, table: Table, out: vec[i64], at: i64, has_moves: bool = True) -> None:
        """Fills a row. The values do not depend on the options, which only `has_moves` writes."""
        for word in range(at + places.FIRST_CARD_WORD, at + ROW_WORDS):
            out[word] = 0
        self.study.follow(table)
        hauls = self.study.hauls
        self.own.study(table, hauls, table.spendable_privileges())
        self.rival.study(table, hauls, table.rival().privileges)
        self.own.write_player(hauls.own, out, at)
        self.rival.write_player(hauls.rivals, out, at + PLAYER_WORDS)
        self._write_shared(table, out, at + 2 * PLAYER_WORDS)
        self._write_kinds(table, out, at + places.FIRST_KIND_WORD)
        self._write_cards(table, out, at + places.FIRST_CARD_WORD)
        if has_moves:
            self.options.write(table, out, at + places.FIRST_OPTION_WORD)

    def _write_shared(self, table: Table, out: vec[i64], at: i64) -> None:
        hauls, royals = self.study.hauls, table.royals_left()
        # Training never stops to pay, so a payment looks like the start of the turn.
        out[at] = byte_at(bits.when(table.phase != phases.PAYING, table.phase), FLAG)
        out[at + 1] = eight(
            flag(table.has_replenished),
            flag(table.has_replenished and table.bag != 0),
            flag(table.has_extra_turn),
            flag(table.late_refill),
            flag(table.hoarding_loses),
            half(gems.total(table.bag)),
            half(gems.total(hauls.on_board)),
            2 * bits.size(table.board.cells_with(gems.GOLD)),
        )
        out[at + 2] = eight(
            flag(bits.has(royals, 1)),
            flag(bits.has(royals, 2)),
            flag(bits.has(royals, 3)),
            flag(bits.has(royals, 4)),
            2 * POINTS[table.effect],
            flag(ABILITY[table.effect] == cards.EXTRA_TURN),
            2 * gems.total(hauls.tokens[0]) if hauls.count else i64(0),
            hauls.count >> 2,
        )

    def _write_kinds(self, table: Table, out: vec[i64], at: i64) -> None:
        for offset in range(i64(2)):
            outlook = self.study.rival if offset else self.study.own
            player = outlook.player
            out[at], out[at + 1] = 2 * player.tokens, 2 * player.bonuses
            out[at + 2] = player.colour_points
            out[at + 3] = 2 * gems.beyond(player.colour_points, 4)
            out[at + 4] = _desires(outlook)
            at += 5
        gold = bits.size(table.board.cells_with(gems.GOLD))
        out[at] = 2 * (self.study.hauls.on_board + gold * gems.ONE_GOLD)
        out[at + 1], out[at + 2] = 2 * table.bag, 2 * self.study.hauls.deepest()
        out[at + 3], out[at + 4] = three(FLAG, 0, 0), three(0, FLAG, 0)
        out[at + 5] = three(0, 0, FLAG)

    def _write_cards(self, table: Table, out: vec[i64], at: i64) -> None:
        for place in range(i64(PLACES + MAX_RESERVED)):
            holder = i64(place >= SLOTS) + i64(place >= PLACES)
            own_place = place - bits.when(holder == _RIVAL, MAX_RESERVED)
            card = (self.study.rival if holder == _RIVAL else self.study.own).cards[own_place]
            if card != NO_CARD:
                self._write_card(card, holder, own_place, out, at)
            elif holder != _NOBODY:
                player = table.rival() if holder == _RIVAL else table.player()
                if own_place - SLOTS < player.reserved_count:
                    _write_face_down(holder, LEVEL[player.reserved[own_place - SLOTS]], out, at)
            elif table.deck_sizes[LEVEL_OF_SLOT[place]]:
                _write_face_down(holder, LEVEL_OF_SLOT[place], out, at)
            at += CARD_WORDS

    def _write_card(self, card: i64, holder: i64, place: i64, out: vec[i64], at: i64) -> None:
        bonus, ability = BONUS[card], ABILITY[card]
        if bonus < gems.COLOURS:
            out[at + 1] = FLAG * BONUS_COUNT[card] * gems.one(bonus)
        elif bonus == cards.JOKER:
            out[at + 1] = gems.ONE_OF_EACH
        printed = three(0, 2 * POINTS[card], 3 * CROWNS[card])
        out[at + 3] = _whereabouts(holder, LEVEL[card]) | printed
        # The abilities' flags and the two players' promises share two words.
        low = eight(0, 0, 0, 0, 0, 2 * BONUS_COUNT[card], flag(bonus == cards.JOKER), 0)
        low |= three(0, 0, flag(ability == cards.EXTRA_TURN))
        high = bits.when(ability > cards.EXTRA_TURN, byte_at(3 + ability, FLAG))
        if holder != _RIVAL:
            out[at] = self.study.own.player.lacking(card)
            out[at + 4] = self.own.distance(place)
            low |= self.own.promise(place)
        if holder != _MOVER:
            out[at + 2] = self.study.rival.player.lacking(card)
            out[at + 5] = self.rival.distance(place)
            high |= self.rival.promise(place)
        out[at + 6], out[at + 7] = low, high
