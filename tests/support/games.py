"""The tables that every game-independent test runs on, and ways to play them."""

import random

import regalia

SETUPS = {
    "splendor-2": ("splendor", 2, {}),
    "splendor-3": ("splendor", 3, {"short_takes": True, "target": 10}),
    "splendor-4": ("splendor", 4, {"extra_nobles": True}),
}


def start(setup, seed, **keywords):
    name, players, options = SETUPS[setup]
    return regalia.new(name, players, seed, **options, **keywords)


def walk(game, seed):
    """Plays randomly to the end, and yields the game before each move and at the end."""
    rng = random.Random(seed)
    while not game.is_over:
        yield game
        game.play(rng.choice(sorted(game.legal_moves())))
    yield game


def finished(setup, seed):
    *_, game = walk(start(setup, seed), seed)
    return game


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game
