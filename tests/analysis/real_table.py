"""A person at a real table of Citadels, who enters what they see and answers what is asked."""

from regalia.citadels.study import worlds
from regalia.citadels.study.companion import Follower
from regalia.core.game import true_state
from regalia.core.record import Line
from tests.support.games import history_as_seen


def followed(game, seat, entries):
    lines = [Line(number, text) for number, text in enumerate(entries, 1)]
    return Follower(game.rewound(), seat).follow(lines)


def sights(game, seat):
    """For each move: what the seat saw of it and after it, and the hands before it."""
    replayed = game.rewound()
    for move, as_seen in zip(game.history, history_as_seen(game, seat), strict=True):
        before = true_state(replayed)
        hands = [own["hand"] for own in replayed.position()["players"]]
        replayed.play(move)
        seen = worlds.sights(before, true_state(replayed), seat)
        yield as_seen, seen, hands


class Person(Follower):
    """Answers each question as it comes, so that a whole game is entered in one pass."""

    def __init__(self, game, seat):
        super().__init__(game.rewound(), seat)
        self.entries, self._truth, self._made_so_far = [], list(sights(game, seat)), 0

    def _play(self, move):
        super()._play(move)
        self._made_so_far += 1

    def enter_all(self):
        pending = []
        while self._made_so_far < len(self._truth):
            made = self._made_so_far
            self.question = None
            self._read([Line(1, text) for text in pending])
            # A question about a move comes before it is played, and then it is entered again.
            pending = pending if self._made_so_far == made else []
            if self._made_so_far < len(self._truth):
                pending = [*pending, self._answer()]
                self.entries.append(pending[-1])
        return self.entries

    def _answer(self):
        move, seen, hands = self._truth[self._made_so_far]
        question = self.question
        if not question or question["kind"] in ("move", "deal"):
            assert move in (question["options"] if question else self.game.legal_moves())
            return move
        if question["kind"] == "hand":
            return " ".join(["hand", *hands[question["seat"]]])
        key = " ".join([question["kind"], *([str(question["seat"])] if "seat" in question else [])])
        entry = f"{key} {seen[key]}"
        assert entry in question["options"] or set(seen[key].split()) <= set(question["options"])
        return entry
