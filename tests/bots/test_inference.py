import math
from collections import Counter
from itertools import islice

import numpy as np
import pytest
from librt.vecs import vec

import regalia
from regalia.citadels.bots import features, inference, running
from regalia.citadels.bots.draft_memory import DraftMemory
from regalia.citadels.bots.playouts import RoundPlayout
from regalia.citadels.bots.policy import Policy
from regalia.citadels.bots.race import race_word
from regalia.citadels.rules.pieces.names import MAX_CARDS
from regalia.core import bits
from regalia.core.game import true_state
from regalia.core.intlist import IntList
from regalia.core.knowledge import belief_of_mover
from regalia.core.rng import Rng
from tests.citadels.tables import Table, seat
from tests.support.games import start, walk

NETWORK = running.shipped()


def worlds(belief, count):
    world, rng = belief.known.clone(), Rng(1)
    for _ in range(count):
        belief.sample_into(world, rng)
        yield world


def inferred(game, count=96):
    return inference.infer(belief_of_mover(game), NETWORK, count, math.inf, Rng(2), True)


def rows(state):
    policy = Policy(None)
    state.list_moves(legal := IntList())
    policy.add(state, legal)
    return [
        *policy.contexts[: features.CONTEXT_WORDS],
        *policy.moves[: legal.count * features.MOVE_WORDS],
    ]


@pytest.mark.parametrize("players", [2, 5])
def test_the_true_characters_are_likelier_for_reading_the_draft(players):
    plain = read = 0
    for seed in range(3):
        game, bot = regalia.new("citadels", players, seed), regalia.bot("hard", seed)
        while not game.is_over:
            if game.legal_moves()[-1].startswith(("kill", "rob")):
                truth = [player.ranks for player in true_state(game).seats]

                def right(belief, truth=truth):
                    return sum(
                        bits.size(player.ranks & ranks)
                        for world in worlds(belief, 30)
                        for player, ranks in zip(world.seats, truth, strict=True)
                    )

                plain, read = plain + right(belief_of_mover(game)), read + right(inferred(game))
            game.play(bot.choose(game))
    assert read > 1.02 * plain


@pytest.mark.parametrize(
    "setup", ["citadels-2", "citadels-3", "citadels-7", "citadels-2016-2", "citadels-2016-8"]
)
def test_inferred_worlds_keep_to_what_the_seat_sees(setup):
    for game in islice(walk(start(setup, 3), 3), 0, 150, 4):
        if not game.is_over:
            state, mover = true_state(game), game.to_move
            for world in worlds(inferred(game, 1), 2):
                assert world.seats[mover].hand.cards() == state.seats[mover].hand.cards()
                assert [own.hand.size for own in world.seats] == [
                    own.hand.size for own in state.seats
                ]
                assert world.seats[mover].ranks == state.seats[mover].ranks


@pytest.mark.parametrize(
    "setup", ["citadels-2", "citadels-3", "citadels-4", "citadels-5", "citadels-7"]
)
def test_the_policy_reads_nothing_that_its_mover_cannot_know(setup):
    for game in islice(walk(start(setup, 1), 1), 200):
        if not game.is_over:
            assert rows(next(worlds(belief_of_mover(game), 1))) == rows(true_state(game))


def test_a_hedged_guess_is_less_certain_and_other_choices_are_as_they_were():
    def spreads(game):
        policy, state = Policy(NETWORK), true_state(game)
        state.list_moves(legal := IntList())
        starts = [policy.add(state, legal, is_hedged) for is_hedged in (False, True)]
        policy.run()
        return [np.ptp(policy.logits[start : start + legal.count]) for start in starts]

    plain, hedged = np.sum([spreads(regalia.new("citadels", 5, seed)) for seed in range(9)], 0)
    assert hedged < 0.7 * plain
    plain, hedged = spreads(Table(seat("king"), seat("warlord")).game)
    assert hedged == pytest.approx(plain, abs=1e-4)
    assert plain > 0


def test_the_policy_asks_the_network_once_about_a_decision_that_recurs():
    class Counting:
        decisions = 0

        def rate(self, *arguments):
            self.decisions += arguments[1]
            return NETWORK.rate(*arguments)

    def logits(policy, states):
        policy.clear()
        for state in states:
            state.list_moves(legal := IntList())
            policy.add(state, legal)
        policy.run()
        return list(policy.logits[: policy.owners.count])

    one, other = (true_state(regalia.new("citadels", players, 1)) for players in (2, 5))
    policy = Policy(network := Counting())
    alone = [logits(Policy(NETWORK), [state]) for state in (one, other)]
    assert logits(policy, [one, one]) == alone[0] * 2
    assert logits(policy, [other, one, other]) == alone[1] + alone[0] + alone[1]
    assert network.decisions == 2


def test_a_card_that_is_never_built_does_not_count_toward_a_finished_city():
    def race(hand):
        game = Table(seat("king", 3, hand, "factory"), edition="2016").game
        return race_word(true_state(game), 0, 6)

    assert race("secret-vault keep") == race("keep")


def test_a_seat_of_two_remembers_where_each_character_went():
    game, memory = regalia.new("citadels", 2, chance="manual"), DraftMemory()
    while not game.legal_moves()[0].startswith("deal down"):
        game.play(game.legal_moves()[0])
    for move in ["deal down warlord", "pick assassin", "pick thief", "discard magician"]:
        game.play(move)
    for move in ["pick king", "discard bishop", "pick merchant"]:
        game.play(move)
    memory.recall(true_state(game), 0)
    remembered = [memory.before, memory.between, memory.after, memory.buried]
    assert list(map(bits.members, remembered)) == [[8], [2, 3], [6, 7], [5]]


def test_hands_follow_their_odds():
    game = Table(seat("king"), seat("warlord", hand="tavern")).game
    belief = belief_of_mover(game)

    def held():
        return Counter(world.seats[1].hand.first() for world in worlds(belief, 3000))

    even = held()
    ((card, count),) = even.most_common(1)
    odds = [0.0] * (game.players * MAX_CARDS)
    odds[MAX_CARDS + card] = math.log(2)
    belief.hand_odds = vec[float](odds)
    assert held()[card] == pytest.approx(3000 * 2 * count / (3000 + count), rel=0.2)


def test_playouts_deal_each_card_as_often_as_the_deck_holds_it():
    table = Table(seat("king"), seat("warlord"), chance="manual").play("gather cards")
    playout, dealt = RoundPlayout(true_state(table.game)), Counter()
    for seed in range(20_000):
        playout.reseed(seed)
        dealt[table.game.move_text(playout.next_deal())] += 1 / 20_000
    assert dealt == pytest.approx(dict(table.game.chance_outcomes()), abs=0.006)
