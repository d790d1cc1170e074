"""Which of the open cards a weak bot fails to notice."""

from regalia.core.rng import Rng, mix
from regalia.jewels.holder import Holder

# A card stays unnoticed for up to so many rounds. The weaker the bot, the sooner it changes plans.
_ROUNDS_UNNOTICED = 6
# With less room than this, a hand is too full for a whole take.
_FULL_HAND = 3


def missed_cards(
    cards: list[int], affordable: list[int], holder: Holder, share: float, round_: int, key: int
) -> set[int]:
    """About that share of the cards, and never all of them.

    They depend on the table alone, so a new bot goes on with the same plan. `key` sets one game
    and seat apart from others.
    """

    def salience(card: int) -> float:
        spell = (round_ + card) // (1 + int(_ROUNDS_UNNOTICED * (1 - share)))
        return Rng(mix(mix(key, spell), card)).fraction()

    saliences = {card: salience(card) for card in cards}
    missed = {card for card in cards if saliences[card] < min(share, max(saliences.values()))}
    if affordable and holder.room() < _FULL_HAND:
        # With a full hand, anyone looks until they find something to buy.
        missed.discard(max(affordable, key=lambda card: saliences.get(card, 1.0)))
    return missed
