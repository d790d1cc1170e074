"""What a seat remembers, as counts for a network. docs/research.md gives their order."""

from regalia.citadels.rules.hidden import whereabouts
from regalia.citadels.rules.hidden.referee import CitadelsReferee
from regalia.citadels.rules.hidden.seat_knowledge import IN_PACK
from regalia.citadels.rules.hidden.tracker import NO_BOUND
from regalia.citadels.rules.pieces.names import FIRST_CARDS, MAX_CARDS
from regalia.citadels.rules.play.listener import FACE_DOWN, FIRST_DOWN


def memory_counts(referee: CitadelsReferee, seat: int) -> list[int]:
    memory, players = referee.memory, referee.table.players
    knower = memory.knowers[seat]
    places = [*map(memory.slots_of, [*range(players), FIRST_DOWN, FACE_DOWN]), IN_PACK]
    characters = [int(slots & place != 0) for slots in list(knower.ranks)[1:] for place in places]

    kinds = MAX_CARDS if referee.table.setup.has_new_cards else FIRST_CARDS
    # For each hand, the cards that may be there and those that must. Last come those in no hand.
    cards = [0] * ((2 * players + 1) * kinds)
    for fact in knower.cards.to_list():
        card = whereabouts.card_in(fact)
        holders = [holder for holder in range(players) if whereabouts.allows(fact, holder)]
        for holder in holders:
            cards[2 * holder * kinds + card] += 1
            cards[(2 * holder + 1) * kinds + card] += fact == whereabouts.exactly(card, holder)
        cards[2 * players * kinds + card] += not holders

    bounds = [0 if most == NO_BOUND else most + 1 for most in memory.clues.most]
    return [*characters, *cards, *memory.clues.least, *bounds]
