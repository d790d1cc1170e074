"""The moves that a table's options allow, which make up its compact action space."""

from collections.abc import Iterator

from regalia.citadels.formats.cautions import NAMING
from regalia.citadels.formats.notation import notation_of
from regalia.citadels.rules.cards.characters.military import MARSHAL_REACH
from regalia.citadels.rules.cards.editions import CLASSIC, REVISED
from regalia.citadels.rules.cards.options import possible_cards
from regalia.citadels.rules.pieces.names import BEAUTIFIED, card_of
from regalia.citadels.rules.pieces.printed import EXTRA_COPIES, IMMUNE
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.state import Citadels
from regalia.core.fields import Field

_ALWAYS = [
    *(moves.PICK, moves.GATHER_COINS, moves.GATHER_CARDS),
    *(moves.KEEP, moves.BUILD, moves.INCOME, moves.END),
]
# The verbs that each card adds to those, in both editions.
_SHARED_VERBS = {
    "assassin": [moves.KILL],
    "witch": [moves.BEWITCH],
    "magistrate": [moves.WARRANT, moves.SIGN, moves.CONFISCATE, moves.DECLINE],
    "thief": [moves.ROB],
    "spy": [moves.SPY],
    "blackmailer": [
        *(moves.THREATEN, moves.SIGN, moves.BRIBE, moves.REFUSE, moves.EXPOSE, moves.DECLINE)
    ],
    "magician": [moves.SWAP, moves.REDRAW, moves.DONE],
    "wizard": [moves.LOOK, moves.TAKE],
    "seer": [moves.FORESEE, moves.GIVE],
    "cardinal": [moves.BORROW, moves.GIVE],
    "scholar": [moves.STUDY],
    "warlord": [moves.DESTROY],
    "diplomat": [moves.EXCHANGE, moves.CEDE],
    "marshal": [moves.SEIZE],
    "artist": [moves.BEAUTIFY],
    "laboratory": [moves.USE_LABORATORY],
    "smithy": [moves.USE_SMITHY],
    "museum": [moves.USE_MUSEUM],
    "armory": [moves.USE_ARMORY],
    "framework": [moves.USE_FRAMEWORK],
    "necropolis": [moves.USE_NECROPOLIS],
    "thieves-den": [moves.USE_THIEVES_DEN, moves.SPEND, moves.DONE],
    "graveyard": [moves.USE_GRAVEYARD, moves.DECLINE],
    "lighthouse": [moves.USE_LIGHTHOUSE, moves.DECLINE],
    "bell-tower": [moves.USE_BELL_TOWER, moves.DECLINE],
    "park": [moves.USE_PARK, moves.DECLINE],
    "theater": [moves.USE_THEATER, moves.OFFER, moves.DECLINE],
}
_VERBS = {
    CLASSIC.name: {
        **_SHARED_VERBS,
        "emperor": [moves.CROWN, moves.GIVE_COIN, moves.GIVE],
        "abbot": [moves.TITHE],
        "navigator": [moves.BONUS_COINS, moves.BONUS_CARDS, moves.DECLINE],
    },
    REVISED.name: {
        **_SHARED_VERBS,
        "emperor": [moves.CROWN, moves.TAKE_COIN, moves.TAKE_CARD],
        "abbot": [moves.TITHE, moves.INCOME_CARDS],
        "merchant": [moves.BONUS_COINS],
        "architect": [moves.BONUS_CARDS],
        "navigator": [moves.BONUS_COINS, moves.BONUS_CARDS],
        "tax-collector": [moves.COLLECT],
    },
}
_ATTACKING = {moves.DESTROY, moves.EXCHANGE, moves.CEDE, moves.SEIZE}


class _Cards:
    """The cards that can be in play at a table, and so be named by its moves."""

    def __init__(self, table: Citadels, options: Field) -> None:
        edition = table.setup.edition
        cast, purple = possible_cards(table.setup, table.players, options)
        self.players = table.players
        self.cast = {name: edition.characters[name] for name in cast}
        self.purple = {name: edition.purple[name] for name in purple}
        self.ranks = {character.number: character.rank for character in self.cast.values()}
        self.districts = {card.card: card for card in [*edition.basic, *self.purple.values()]}
        # A position may show cities that its cast could not have built.
        cities = [player.city.cards() for player in table.seats]
        self.has_repeats = (
            any(character.allows_repeats for character in self.cast.values())
            or any(district.traits[EXTRA_COPIES] for district in self.purple.values())
            or any(len(set(city)) < len(city) for city in cities)
        )
        self.has_beautified = "artist" in cast or any(p.beautified.size for p in table.seats)

    def allow(self, name: str, verb: int, seat: int, argument: int) -> bool:
        """Whether the card of that name could offer this move."""
        kind = "".join(moves.VERBS[verb][1][-1:])
        if seat >= self.players or (kind == "seat" and argument >= self.players):
            return False
        if kind == "character":
            # A character names only one of a later rank.
            return self.ranks.get(argument, 0) > (self.cast[name].rank if verb in NAMING else 0)
        return kind not in ("card", "piece") or self._allow_district(name, verb, argument)

    def _allow_district(self, name: str, verb: int, piece: int) -> bool:
        district = self.districts.get(card_of(piece))
        if district is None or district is self.purple.get(name):
            return False
        if piece >= BEAUTIFIED and not (self.has_beautified and self.has_repeats):
            return False
        if verb in _ATTACKING and district.traits[IMMUNE]:
            return False
        return verb != moves.SEIZE or district.cost <= MARSHAL_REACH


def possible_actions(table: Citadels, options: Field) -> Iterator[int]:
    """With a card that is newer than the first release, no action is left out."""
    if table.setup.has_new_cards:
        yield from range(notation_of(table.setup).actions)
        return
    cards, verbs = _Cards(table, options), _VERBS[table.setup.edition.name]
    # By verb, the names of the cards that offer it. No card offers the rules' own verbs.
    offered = {verb: [""] for verb in _ALWAYS + [moves.DISCARD] * (table.players == 2)}
    for name in [*cards.cast, *cards.purple]:
        for verb in verbs.get(name, []):
            offered.setdefault(verb, []).append(name)
    for move, (verb, seat, argument) in enumerate(moves.ENTRIES[: moves.FIRST_MOVES]):
        if any(cards.allow(name, verb, seat, argument) for name in offered.get(verb, [])):
            yield move
