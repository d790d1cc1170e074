"""Puts the colours in the order of the mover's holdings, so that what is learnt holds for all."""

from typing import final

from mypy_extensions import i64

from regalia.splendor import gems
from regalia.splendor.player import Player


@final
class ColourOrder:
    def __init__(self) -> None:
        # Byte k is 8 times the place of colour k.
        self.shifts: i64 = 0

    def follow(self, own: Player, rival: Player) -> None:
        wealth, rivals = 2 * own.bonuses + own.tokens, rival.bonuses + rival.tokens
        keys: i64 = 0
        for colour in range(i64(gems.COLOURS)):
            key = (
                min(gems.count(wealth, colour), 31) << 7 | min(gems.count(rivals, colour), 15) << 3
            )
            keys |= (key | colour) << 12 * colour
        self.shifts = 0
        for colour in range(i64(gems.COLOURS)):
            place: i64 = 0
            for other in range(i64(gems.COLOURS)):
                place += i64(keys >> 12 * other & 0xFFF > keys >> 12 * colour & 0xFFF)
            self.shifts |= 8 * place << 8 * colour

    def place(self, colour: i64) -> i64:
        return self.shifts >> 8 * colour + 3 & 7

    def of(self, counts: i64) -> i64:
        shifts = self.shifts
        return (
            (counts & 0xFF) << (shifts & 63)
            | (counts >> 8 & 0xFF) << (shifts >> 8 & 63)
            | (counts >> 16 & 0xFF) << (shifts >> 16 & 63)
            | (counts >> 24 & 0xFF) << (shifts >> 24 & 63)
            | (counts >> 32 & 0xFF) << (shifts >> 32 & 63)
        )
