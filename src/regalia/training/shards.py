"""What a worker does. It needs no PyTorch."""

from dataclasses import replace
from time import process_time

from regalia.bots.network import one_thread
from regalia.training.course import Report, Shard, course_of


def play_shard(shard: Shard) -> Report:
    started = process_time()
    with one_thread():
        report = course_of(shard.game).play(shard)
    return replace(report, cpu_seconds=process_time() - started)
