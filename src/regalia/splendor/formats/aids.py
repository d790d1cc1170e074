"""Player aids: figures derived from a view, so that the web pages need not know any rule."""

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.schemas import Cause
from regalia.jewels import gems
from regalia.jewels.schemas import Counts
from regalia.splendor.formats.next_turn import buyable_next_turn
from regalia.splendor.formats.notation import text_of
from regalia.splendor.formats.reachability import why_impossible
from regalia.splendor.formats.refusals import refusal
from regalia.splendor.formats.schemas import Distance, Outcome, Price, SplendorAids
from regalia.splendor.formats.view import cards_on_offer, write_price
from regalia.splendor.rules.expansions import cities, orient, strongholds, trading_posts
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS
from regalia.splendor.rules.play import ending, moves, phases
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import CITIES, STRONGHOLDS, TRADING_POSTS
from regalia.splendor.rules.state import Splendor


def write_aids(table: Splendor, seat: int | None, may_move: bool) -> SplendorAids:
    known = table.clone()
    known.hide_from(table.players if seat is None else seat)
    legal = IntList()
    if may_move:
        known.list_moves(legal)
    listed = legal.to_list()
    with_outcome = [m for m in listed if known.phase == phases.ACTING or m == moves.CONQUER]
    aids: SplendorAids = {
        "prices": [_prices(known, player) for player in known.seats],
        "nobles": [_noble_distances(known, player) for player in known.seats],
        "next_turn": [buyable_next_turn(known, buyer) for buyer in range(known.players)],
        "outcomes": {text_of(move): _outcome(known, move) for move in with_outcome},
        "refusals": _refusals(known, listed) if listed else {},
    }
    if impossible := why_impossible(known):
        aids["impossible"] = impossible
    if known.has(CITIES):
        aids["cities"] = [_city_distances(known, player) for player in known.seats]
    if known.has(TRADING_POSTS):
        aids["posts"] = [_post_distances(known, player) for player in known.seats]
        aids["post_points"] = [_post_points(player.posts) for player in known.seats]
    if known.has(STRONGHOLDS):
        aids["strongholds_at_home"] = [strongholds.at_home(player) for player in known.seats]
    return aids


def _prices(table: Splendor, player: Player) -> dict[str, Price]:
    return {str(card): write_price(table, player, card) for card in cards_on_offer(table, player)}


def _noble_distances(table: Splendor, player: Player) -> dict[str, Counts]:
    """The bonuses that the player still lacks for each noble."""
    return {
        str(noble): gems.present(gems.lacking(NOBLE_NEEDS[noble], player.bonuses))
        for noble in bits.members(table.nobles | player.claimed)
    }


def _city_distances(table: Splendor, player: Player) -> dict[str, Distance]:
    return {
        str(city): {
            "bonuses": gems.present(cities.lacking_bonuses(player, city)),
            "any_one_colour": cities.lacking_of_any_colour(player, city),
            "points": cities.lacking_points(player, city),
            "nobles": 0,
        }
        for city in bits.members(table.cities)
    }


def _post_distances(table: Splendor, player: Player) -> dict[str, Distance]:
    """What the player lacks for each trading post that they do not hold and could still gain."""
    is_noble_left = bool(table.nobles or player.claimed)
    return {
        str(post): {
            "bonuses": gems.present(trading_posts.lacking_bonuses(player, post)),
            "any_one_colour": 0,
            "points": 0,
            "nobles": int(trading_posts.lacks_noble(player, post)),
        }
        for post in range(1, trading_posts.POSTS + 1)
        if not bits.has(player.posts, post)
        and (is_noble_left or not trading_posts.lacks_noble(player, post))
    }


def _post_points(held: int) -> dict[str, int]:
    return {str(post): trading_posts.points_of(post, held) for post in bits.members(held)}


def _outcome(table: Splendor, move: int) -> Outcome:
    """What a move would lead to. A purchase is assumed to be paid with the least gold."""
    after = table.clone()
    after.apply_unchecked(move)
    asks_how_to_pay = after.phase == phases.PAYING
    if asks_how_to_pay:
        after.apply_unchecked(moves.PAY)
    if after.phase in (phases.REFILLING, phases.RESERVING_BLIND):
        after.go_on_without_refill()
    was, now = table.player(), after.seats[table.seat]
    is_purchase = moves.VERB[move] in (moves.BUY, moves.CONQUER)
    outcome: Outcome = {
        "pays": gems.present(was.tokens - now.tokens) if is_purchase else {},
        "asks_how_to_pay": asks_how_to_pay,
        "brings_gold": gems.gold(now.tokens) > gems.gold(was.tokens),
        "returns": max(0, int(after.phase == phases.TAKING_GEM) - now.room()),
        "nobles": bits.members(ending.visitors_with(table, was, now.bonuses - was.bonuses)),
    }
    if table.expansions:
        outcome["gold_cards"] = bits.size(was.orient_cards & ~now.orient_cards)
        to_come = trading_posts.newly_met(now) if table.has(TRADING_POSTS) else 0
        outcome["posts"] = bits.members((now.posts | to_come) & ~was.posts)
        outcome["cities"] = [now.city] if now.city else bits.members(cities.met(table, now))
    return outcome


def _refusals(table: Splendor, legal: list[int]) -> dict[str, Cause]:
    """Why each move that a player could point at is illegal."""
    tried = _pointed_at(table, [card for card in table.market if card])
    return {text_of(move): refusal(table, move).cause() for move in tried if move not in legal}


def _pointed_at(table: Splendor, market: list[int]) -> list[int]:
    match table.phase:
        case phases.ACTING:
            return [
                *range(moves.RESERVE),
                *map(moves.reserve, market),
                *map(moves.reserve_deck, range(table.decks)),
                *map(moves.buy, cards_on_offer(table, table.player())),
            ]
        case phases.TAKING_GEM:
            return [*range(moves.GEM, moves.GEM + gems.COLOURS)]
        case phases.TAKING_FREE_CARD:
            return [moves.FREE - 1 + card for card in market]
        case phases.FORTIFYING:
            return [moves.PLACE - 1 + card for card in market]
        case phases.PAYING if orient.has_idle_gold_card(table):
            return [moves.PAY]
    return []
