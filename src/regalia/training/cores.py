"""How busy this machine's cores are."""

import os

import psutil


def busy_shares() -> list[float]:
    """For each core that this process may use, the share of time that it was busy.

    The time runs from the previous call, and any other program's work counts too.
    """
    percents = psutil.cpu_percent(percpu=True)
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(len(percents))
    return [round(percent / 100, 2) for core, percent in enumerate(percents) if core in usable]
