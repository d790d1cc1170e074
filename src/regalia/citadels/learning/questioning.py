"""What a local best response asks a bot before each of its own picks and targets.

In each of some worlds, it plays the round again from its start. The bot is asked about every choice
that it has made so far, and about those that it would go on to make until the naming is over.
"""

from dataclasses import replace
from pathlib import Path

from regalia.citadels.bots import draft_memory
from regalia.citadels.bots.evaluator import for_network
from regalia.citadels.bots.toolkit import TOOLKIT, network_at, read_rivals
from regalia.citadels.formats.cautions import names_a_character
from regalia.citadels.learning.habits import Habits, is_secret_choice
from regalia.citadels.rules.hidden.referee import CitadelsReferee
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.draft import OPEN_DRAFT
from regalia.citadels.rules.play.listener import FIRST_DOWN
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, legal_in
from regalia.parts.trainer import Ask
from regalia.search.evaluator import Leaf, gumbel
from regalia.search.toolkit import Toolkit

_LAST_RANK_THAT_NAMES = 2


def _ranks_in_order(world: Citadels, rng: Rng) -> list[int]:
    """The ranks that left the pack face down, earliest first."""
    backs = range(draft_memory.length(world) - 1, -1, -1)
    ranks = [draft_memory.entry(world.drafted, back) for back in backs]
    if draft_memory.entry(world.drafters, backs[0]) == FIRST_DOWN:
        return ranks
    # The first card has gone back into the pack, as one of the two for the last picker.
    return [rng.member(world.pack) if world.pack else ranks[-1 - rng.below(2)], *ranks]


def replay_draft(
    opening: CitadelsReferee, world: Citadels, rng: Rng
) -> tuple[CitadelsReferee, list[CitadelsReferee]]:
    """Plays the world's draft on a table from the start of its round, as its mover knew that.

    It returns that table, and the positions in which the mover's rivals chose.
    """
    seat = world.actor()
    trial, chosen_at = opening.sample(seat, rng), []
    table = trial.table
    table.agenda.count = 0
    table.push(OPEN_DRAFT, 0)
    trial.settle()
    ranks, face_up = _ranks_in_order(world, rng), bits.members(world.face_up)
    while table.pack:
        verb = moves.verb(legal_in(table)[0])
        waiting = face_up if verb == moves.DEAL_UP else ranks
        if not waiting:
            break
        if table.actor() not in (CHANCE, seat):
            chosen_at.append(trial.copy())
        trial.play(moves.number(verb, table.setup.number_of[waiting.pop(0)]))
    return trial, chosen_at


class Questioning:
    """One game's study of a bot, which holds all the other seats."""

    def __init__(self, ask: Ask, worlds: int, network: Path | None) -> None:
        self._ask, self._worlds = ask, worlds
        self._network = network_at(network)
        self._evaluator = for_network(self._network)
        self._habits = Habits(self._network)
        self._opening: CitadelsReferee | None = None
        # The round, the rank and the pack at the last questions.
        self._asked_at = (0, 0, 0)

    def learn(self, referee: Referee, rng: Rng) -> Toolkit | None:
        assert isinstance(referee, CitadelsReferee)
        table = referee.table
        if self._opening is None or self._habits.round != table.round:
            self._opening, self._habits.round = referee.copy(), table.round
        is_guess = any(
            moves.verb(move) == moves.PICK or names_a_character(move) for move in legal_in(table)
        )
        if not is_guess or self._asked_at == (moment := (table.round, table.rank, table.pack)):
            return None
        self._asked_at, seat = moment, table.actor()
        worlds = [referee.sample(seat, rng).table for _ in range(self._worlds)]
        replays = [replay_draft(self._opening, world, rng) for world in worlds]
        self._answers([past for _, chosen_at in replays for past in chosen_at], rng)
        if table.pack:
            self._play_on([trial for trial, _ in replays], seat, rng)
        self._habits.fit()
        return self._toolkit()

    def _answers(self, positions: list[CitadelsReferee], rng: Rng) -> list[int]:
        if not positions:
            return []
        answers = self._ask(list(positions), rng)
        self._habits.note([position.table for position in positions], answers)
        return answers

    def _play_on(self, trials: list[CitadelsReferee], seat: int, rng: Rng) -> None:
        """The bot makes the rivals' secret choices, and our policy makes all other moves."""
        while trials := [trial for trial in trials if self._reach_question(trial, seat, rng)]:
            for trial, answer in zip(trials, self._answers(trials, rng), strict=True):
                trial.play(answer)

    def _reach_question(self, trial: CitadelsReferee, seat: int, rng: Rng) -> bool:
        table = trial.table
        while table.round == self._habits.round and table.rank <= _LAST_RANK_THAT_NAMES:
            if table.actor() == CHANCE or len(legal := legal_in(table)) == 1:
                trial.play(table.random_move(rng))
            elif table.actor() != seat and any(map(is_secret_choice, legal)):
                return True
            else:
                trial.play(self._usual_move(table, rng))
        return False

    def _usual_move(self, table: Citadels, rng: Rng) -> int:
        """A move drawn from the search's priors, so that the likely replies are asked about."""
        leaf = Leaf(table)
        table.list_moves(leaf.moves)
        leaf.fit_logits()
        self._evaluator.fill_logits([leaf])
        legal = leaf.moves.to_list()
        return legal[max(range(len(legal)), key=lambda at: leaf.logits[at] + gumbel(rng))]

    def _toolkit(self) -> Toolkit:
        """The response expects its rivals to play as the model does, and never bluffs."""
        evaluator = for_network(self._network, self._habits)
        evaluator.guess_temperature = 0.0
        return replace(
            TOOLKIT,
            evaluator=lambda state, path: evaluator,
            infer=lambda belief, path, nodes, seconds, rng: read_rivals(
                belief, self._habits, False, nodes, seconds, rng
            ),
        )
