"""A bot in another process, spoken to in JSON lines as docs/bots.md describes."""

import atexit
import json
import os
import signal
import subprocess
import threading
from contextlib import suppress
from queue import Empty, Queue

from regalia.bots.searching import DEFAULT_SECONDS
from regalia.core.errors import IllegalMove, RegaliaError, quoted
from regalia.core.game import Game
from regalia.core.text import read_json

PROTOCOL = 1
MAX_ANSWER_BYTES = 10_000
_START_SECONDS = 15.0
_GRACE_SECONDS = 2.0


class Forfeit(Exception):
    """The bot has broken the protocol. The message says how."""


class Outsider:
    """An outside bot's process.

    It starts when first asked, serves many games, and restarts after a forfeit.
    """

    def __init__(self, command: tuple[str, ...], seconds: float | None) -> None:
        self._command = command
        self._seconds = seconds or DEFAULT_SECONDS
        self._process: subprocess.Popen[bytes] | None = None
        atexit.register(self.stop)

    def choose(self, game: Game, since: int, seed: int) -> str:
        seat = game.to_move
        request = {
            "protocol": PROTOCOL,
            "game": game.name,
            "seat": seat,
            "view": game.view(seat),
            "legal_moves": game.legal_moves(),
            "events": game.events(seat, since),
            "is_new_game": since == 0,
            "seconds": self._seconds,
            "seed": seed,
        }
        try:
            return _read_move(self._exchange(json.dumps(request).encode() + b"\n"), game)
        except Forfeit:
            self.stop()
            raise

    def _exchange(self, request: bytes) -> bytes:
        patience = self._seconds + (_GRACE_SECONDS if self._process else _START_SECONDS)
        try:
            self._process = process = self._process or subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise Forfeit(f"it could not start: {error.strerror}") from None
        answers: Queue[bytes] = Queue()
        # Writing can block too, so both happen on a thread that may be left behind.
        threading.Thread(target=_converse, args=(process, request, answers), daemon=True).start()
        try:
            answer = answers.get(timeout=patience)
        except Empty:
            raise Forfeit(f"it gave no answer in {patience:g} seconds") from None
        if not answer:
            raise Forfeit("it ended without answering")
        return answer

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            # For a group that has ended, macOS answers EPERM.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()
            process.wait()


def _converse(process: "subprocess.Popen[bytes]", request: bytes, answers: Queue[bytes]) -> None:
    assert process.stdin
    assert process.stdout
    answer = b""
    with suppress(OSError, ValueError):
        process.stdin.write(request)
        process.stdin.flush()
        while (answer := process.stdout.readline(MAX_ANSWER_BYTES + 1)).isspace():
            pass
    answers.put(answer)


def _read_move(answer: bytes, game: Game) -> str:
    if len(answer) > MAX_ANSWER_BYTES:
        raise Forfeit(f"its answer is longer than {MAX_ANSWER_BYTES:,} bytes")
    text = answer.decode("utf-8-sig", "replace")
    try:
        move = read_json(text, IllegalMove)["move"]
    except (RegaliaError, KeyError, TypeError):
        raise Forfeit(f'it answered {quoted(text.strip())}, not {{"move": …}}') from None
    try:
        game.copy().play(move)
    except RegaliaError as error:
        raise Forfeit(f"its move is illegal: {error}") from None
    return game.move_text(move)
