"""Plays on with each kind of public object, and returns all that happened.

It imports nothing of Regalia's, so a spawned process has only what a pickle brings.
"""

import pickle

import numpy as np


def _some(legal, step):
    return int(legal[step * 7919 % len(legal)])


def _game(game):
    for step in range(25):
        game.play(_some(game.legal_numbers(), step))
    return game.record()


def _bot(bot_and_game):
    bot, game = bot_and_game
    for _ in range(8):
        game.play(bot.choose(game))
    return game.record()


def _aec(env):
    seen = []
    for step in range(250):
        if not env.agents:
            env.reset()
        last, reward, is_over, _, _ = env.last()
        seen.append((last["observation"].tobytes(), reward))
        env.step(None if is_over else _some(np.flatnonzero(last["action_mask"]), step))
    return seen, env.unwrapped.game.record()


def _single(env):
    seen = []
    for step in range(60):
        legal = np.flatnonzero(env.unwrapped.action_masks())
        observation, reward, is_over, _, _ = env.step(_some(legal, step))
        seen.append((observation.tobytes(), reward, is_over and env.reset()[0].tobytes()))
    return seen


def _batch(env):
    return [[part.tobytes() for part in env.step(env.random_actions())] for _ in range(350)]


def _spiel_state(state):
    for step in range(40):
        state.apply_action(_some(state.legal_actions(), step))
    resampled = state.resample_from_infostate(0, lambda: 0.5)
    return str(resampled), state.information_state_string(0), state.observation_tensor(1)


GO_ON = {
    "game": _game,
    "bot": _bot,
    "aec": _aec,
    "single": _single,
    "batch": _batch,
    "spiel_game": lambda game: (str(game), _spiel_state(game.new_initial_state())),
    "spiel_state": _spiel_state,
}


def go_on_from_pickle(kind, pickled):
    return GO_ON[kind](pickle.loads(pickled))
