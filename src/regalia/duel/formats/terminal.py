"""The table and its events for a terminal, in Rich's markup."""

from typing import Any

from regalia.core.counting import counted
from regalia.duel.formats.piece_fields import LETTERS
from regalia.duel.formats.schemas import DuelEvent, DuelPlayer, DuelView
from regalia.duel.rules.pieces import cards
from regalia.duel.rules.play.ending import HOARDING_LIMIT
from regalia.duel.rules.play.player import WINNING_COLOUR_POINTS, WINNING_CROWNS, WINNING_POINTS
from regalia.jewels import chips as art
from regalia.jewels import gems
from regalia.jewels.chips import chips
from regalia.jewels.holder import MAX_TOKENS

_ABILITIES = ("", "another turn", "takes a gem", "a privilege", "steals a token")
_QUESTIONS = {
    "reserve": "Choose the card or the deck to reserve from.",
    "copy": "Choose the joker's colour.",
    "gem": "Choose the cell of the gem that the card takes.",
    "steal": "Choose a token to steal.",
    "royal": "Choose a royal.",
}
_LINES = {
    "take": "{seat} takes {tokens} from {cells}",
    "privilege": "{seat} spends a privilege on {tokens} from {cells}",
    "gold": "{seat} takes the gold from {cells}",
    "gem": "{seat} takes {tokens} from {cells} with the card",
    "return": "{seat} returns {tokens}",
    "steal": "{seat} steals {tokens}",
    "replenish": "{seat} replenishes the board",
    "gain-privilege": "{seat} gains a privilege from the {source}",
    "reserve": "{seat} reserves {card}",
    "reserve-deck": "{seat} reserves from deck {level}",
    "draw": "{seat} draws {card}",
    "buy": "{seat} buys {card}, paying {payment}",
    "copy": "{seat} makes the joker {gem}",
    "royal": "{seat} takes royal {royal}",
    "refill": "New in the pyramid: {card}",
    "extra-turn": "{seat} has another turn",
    "pass": "{seat} passes",
}


def _card(card: int) -> str:
    bonus = cards.BONUS[card]
    if bonus < gems.COLOURS:
        chip = art.bonus_chip(bonus, cards.BONUS_COUNT[card])
    else:
        chip = "[reverse] = [/]" if bonus == cards.JOKER else "   "
    extras = [counted(cards.CROWNS[card], "crown")] * (cards.CROWNS[card] > 0)
    extras += [_ABILITIES[cards.ABILITY[card]]] * (cards.ABILITY[card] != cards.NO_ABILITY)
    cost = chips(gems.present(cards.COST[card]))
    return f"#{card:<2} {chip} {cards.POINTS[card]}pt for {cost}" + "".join(
        f" ({extra})" for extra in extras
    )


def _royal(royal: int) -> str:
    ability = _ABILITIES[cards.ROYAL_ABILITY[royal]]
    return f"#{royal} {cards.ROYAL_POINTS[royal]}pt" + f" ({ability})" * bool(ability)


def _cell(letter: str) -> str:
    if letter == LETTERS[-1]:
        return " . "
    kind = gems.KINDS[LETTERS.index(letter)]
    return f"[{art.STYLES[kind]}] {art.LETTERS[kind]} [/]"


def _board(view: DuelView) -> list[str]:
    rows = [f"  {at} {''.join(map(_cell, row))}" for at, row in enumerate(view["board"], 1)]
    rows[0] += f"   Bag         {chips(view['bag'])}"
    rows[1] += f"   Privileges  {view['supply']} in the supply"
    return ["     a  b  c  d  e", *rows]


def _offered(view: DuelView, card: int) -> str:
    is_affordable = any(
        price["card"] == card and not price["short"] and "barred" not in price
        for price in view["prices"]
    )
    return _card(card) + " [bold green]buy[/]" * is_affordable


def _row(view: DuelView, level: int) -> list[str]:
    labels = [f"Level {level + 1}   ", f"[dim]{view['decks'][level]:>2} left[/]   "]
    shown = [_offered(view, card) if card else "" for card in view["pyramid"][level]]
    labels += [" " * 10] * (len(shown) - len(labels))
    return [(label + card).rstrip() for label, card in zip(labels, shown, strict=True)]


def _player(view: DuelView, seat: int, name: str) -> list[str]:
    player: DuelPlayer = view["players"][seat]
    lines = [
        f"{'>' if seat == view['to_move'] else ' '} [bold]{name}[/]:"
        f" {player['points']}/{WINNING_POINTS} points, {player['crowns']}/{WINNING_CROWNS} crowns,"
        f" {max(player['colour_points'].values())}/{WINNING_COLOUR_POINTS} in one colour,"
        f" {counted(player['privileges'], 'privilege')}",
        f"    bonuses {chips(player['bonuses'])}   points {chips(player['colour_points'])}",
        f"    tokens {chips(player['tokens'])} ({sum(player['tokens'].values())}/{MAX_TOKENS})",
    ]
    if hoarding := player.get("hoarding"):
        lines.append(f"    hoarding the gold and pearls: {hoarding}/{HOARDING_LIMIT}")
    for entry in player["reserved"]:
        card = entry["card"]
        shown = _offered(view, card) if card else f"level {entry['level']}, unseen"
        lines.append(f"    reserved {shown}")
    return lines


def draw(view: DuelView, names: list[str]) -> str:
    lines = [
        f"[bold]Turn {view['turn']}[/]."
        "  [dim]W white, B blue, G green, R red, K black, P pearl, * gold, = joker[/]",
        "",
        *(line for level in (2, 1, 0) for line in _row(view, level)),
        "Royals    " + f"\n{' ' * 10}".join(map(_royal, view["royals"])),
        "",
        *_board(view),
        "",
        *(line for seat, name in enumerate(names) for line in _player(view, seat, name)),
    ]
    if purchase := view["purchase"]:
        lines.append(f"Paying {chips(purchase['payment'])} for card {purchase['card']}")
    if question := _QUESTIONS.get(view["phase"]):
        lines.append(question)
    return "\n".join(lines)


def tell(event: DuelEvent, names: list[str]) -> str:
    facts: dict[str, Any] = dict(event)
    if event["type"] not in _LINES or (event["type"] == "draw" and not facts["card"]):
        return ""
    wordings: dict[str, Any] = {
        "seat": names.__getitem__,
        "tokens": gems.in_words,
        "payment": chips,
        "cells": " ".join,
        "card": lambda card: card and _card(card),
        "royal": _royal,
    }
    worded = {key: wordings.get(key, str)(value) for key, value in facts.items()}
    return _LINES[event["type"]].format(**worded)
