reasons-label = Why it is best

## What a move does

why-better-wins = The better move wins by force.
why-just-better = The other move was better.
why-pick-crown = It brings the crown, and so the first pick of the next round.
why-pick-stopper = It can take a turn from a rival, whose cities have up to { $size ->
        [one] 1 district
       *[other] { $size } districts
    }.
why-pick-thief = It can rob a rival, and the richest has { $count } gold.
why-pick-swap = It can swap a hand of { $cards } for one of { $count }.
why-pick-builder = It may build up to { $count ->
        [one] 1 district
       *[other] { $count } districts
    }, and the hand has { $cards } to build.
why-pick-shield = It shields a city of { $size ->
        [one] 1 district
       *[other] { $size } districts
    } from attack.
why-pick-attacker = It can attack a rival, whose cities have up to { $size ->
        [one] 1 district
       *[other] { $size } districts
    }.

## Claims. Each is about $move, which it sets beside $other.

claim-move-played = This move
claim-other-played = the better move
claim-move-best = The better move
claim-other-best = this move
claim-move-advised = It
claim-other-advised = the next best move
claim-how-often = That happened in { $own } of { $of } trial games, and in { $others } after { $other }.
claim-how-often-paired = That happened in { $own } of { $of } trial games, and the reverse in { $others }.
claim-when-now = this round
claim-when-next = by the end of next round

## Splendor's claims, most of which Splendor Duel shares

claim-wins = { $move } wins within four turns. { claim-how-often }
claim-wins-with = { $move } wins within four turns, ending with { $card }. { claim-how-often }
claim-chain = { $move } leads to a bonus in { $gem }, which then pays for { $card }. { claim-how-often }
claim-chain-reserved = { $move } leads to a bonus in { $gem }, which then pays for a reserved card: { $card }. { claim-how-often }
claim-reaches-card = { $move } leads within four turns to { $card }. { claim-how-often }
claim-next-turn = { $move } sets up the very next turn to get { $card }. { claim-how-often }
claim-sooner = { $move } gains time. It is at least a turn quicker than { $other } to get { $card }. { claim-how-often-paired }
claim-more-points = { $move } is at least { $count ->
        [one] 1 point
       *[other] { $count } points
    } ahead of { $other } after four turns. { claim-how-often-paired }
claim-more-cards = { $move } is at least { $count ->
        [one] 1 card
       *[other] { $count } cards
    } ahead of { $other } after four turns, with no fewer points. { claim-how-often-paired }
claim-in-reach = { $move } gathers enough in four turns to afford { $card }. { claim-how-often }
claim-gold-pays = { $move } keeps gold that { $other } uses up, and within four turns gold helps to buy { $card }. { claim-how-often-paired }
claim-more-posts = { $move } is a trading post ahead of { $other } after four turns. { claim-how-often-paired }
claim-noble = { $move } brings a noble within four turns. { claim-how-often }
claim-noble-race = { $move } wins the race for a noble, who goes to { $name } after { $other }. { claim-how-often-paired }
    .you = { $move } wins the race for a noble, who goes to you after { $other }. { claim-how-often-paired }
claim-nears-noble = { $move } leaves a noble at most { $count ->
        [one] 1 card
       *[other] { $count } cards
    } away after four turns. { claim-how-often }
claim-denies = { $move } takes away a card that { $name } gets after { $other }: { $card }. { claim-how-often-paired }
    .you = { $move } takes away a card that you get after { $other }: { $card }. { claim-how-often-paired }
claim-starves = { $move } leaves the bank short of { $gem }, which holds up { $name }’s purchase of { $card }. { claim-how-often }
    .you = { $move } leaves the bank short of { $gem }, which holds up your purchase of { $card }. { claim-how-often }
claim-rival-wins = { $move } lets { $name } win within four turns. { claim-how-often }
    .you = { $move } lets you win within four turns. { claim-how-often }
claim-rival-wins-with = { $move } lets { $name } win within four turns, ending with { $card }. { claim-how-often }
    .you = { $move } lets you win within four turns, ending with { $card }. { claim-how-often }
claim-rival-chain = { $move } lets { $name } get a bonus in { $gem }, which then pays for { $card }. { claim-how-often }
    .you = { $move } lets you get a bonus in { $gem }, which then pays for { $card }. { claim-how-often }
claim-rival-chain-reserved = { $move } lets { $name } get a bonus in { $gem }, which then pays for their reserved card: { $card }. { claim-how-often }
    .you = { $move } lets you get a bonus in { $gem }, which then pays for your reserved card: { $card }. { claim-how-often }
claim-rival-noble = { $move } lets { $name } win a noble within four turns. { claim-how-often }
    .you = { $move } lets you win a noble within four turns. { claim-how-often }
claim-beaten-to = { $move } loses to { $name } a card that { $other } gets: { $card }. { claim-how-often-paired }
    .you = { $move } loses to you a card that { $other } gets: { $card }. { claim-how-often-paired }
claim-lets-afford = { $move } lets { $name } get { $card }. After { $other } it stays out of their reach for four turns. { claim-how-often-paired }
    .you = { $move } lets you get { $card }. After { $other } it stays out of your reach for four turns. { claim-how-often-paired }
claim-rival-scores = { $move } gives { $name } at least { $count ->
        [one] 1 point
       *[other] { $count } points
    } more in four turns than { $other } does. { claim-how-often-paired }
    .you = { $move } gives you at least { $count ->
            [one] 1 point
           *[other] { $count } points
        } more in four turns than { $other } does. { claim-how-often-paired }
claim-hands-back = { $move } goes past ten tokens, so at least { $count } must go back. { claim-how-often }
claim-clogs = { $move } clogs the hand: at least { $count ->
        [one] 1 token
       *[other] { $count } tokens
    } must go back in the next three turns. { claim-how-often }
claim-uses-gold = { $move } uses up gold that { $other } keeps. { claim-how-often-paired }
claim-no-gold = { $move } reserves when the bank has no gold left. { claim-how-often }
claim-full-reserve = { $move } fills the last place in reserve, and none comes free in the turns that follow. { claim-how-often }
claim-far-reserve = { $move } reserves a card that is still at least { $count ->
        [one] 1 token
       *[other] { $count } tokens
    } out of reach after four turns. { claim-how-often }
claim-idle-gem = { $move } takes { $gem }, and none of it is spent in four turns. { claim-how-often }

## Citadels' claims

claim-wins-game = { $move } wins the game { $when }. { claim-how-often }
claim-finishes = { $move } completes the city { $when }, and wins. { claim-how-often }
claim-finishes-at-once = { $move } completes the city with several districts in this one round, and wins. { claim-how-often }
claim-builds = { $move } gets the { $district } built { $when }. { claim-how-often }
claim-builds-dearer = { $move } builds the { $district } this round, where { $other } builds only the { $rejected }. { claim-how-often-paired }
claim-saves-for = { $move } saves up this round, and builds the { $district } in the next. { claim-how-often }
claim-builds-several = { $move } builds at least { $count ->
        [one] 1 district
       *[other] { $count } districts
    } this round. { claim-how-often }
claim-scores = { $move } scores at least { $count ->
        [one] 1 point
       *[other] { $count } points
    } more { $when } than { $other } does. { claim-how-often-paired }
claim-all-colours = { $move } gives the city all five colours { $when }. { claim-how-often }
claim-stops-leader = { $move } takes this round’s turn from { $name }, the rival with the most points. { claim-how-often }
    .you = { $move } takes this round’s turn from you, the rival with the most points. { claim-how-often }
claim-stops-rival = { $move } takes this round’s turn from { $name }. { claim-how-often }
    .you = { $move } takes this round’s turn from you. { claim-how-often }
claim-stops-finisher = { $move } strikes at { $name } and keeps them from completing a city { $when }, as they do after { $other }. { claim-how-often-paired }
    .you = { $move } strikes at you and keeps you from completing a city { $when }, as you do after { $other }. { claim-how-often-paired }
claim-steals = { $move } steals at least { $count } gold this round. { claim-how-often }
claim-steals-from = { $move } robs { $name } of at least { $count } gold. { claim-how-often }
    .you = { $move } robs you of at least { $count } gold. { claim-how-often }
claim-theft-halts = { $move } robs { $name }, who then scores nothing this round, and does score after { $other }. { claim-how-often-paired }
    .you = { $move } robs you, who then score nothing this round, and do score after { $other }. { claim-how-often-paired }
claim-takes-hand = { $move } swaps hands, and gains at least { $count ->
        [one] 1 card
       *[other] { $count } cards
    } by it. { claim-how-often }
claim-wrecks = { $move } costs { $name } a district this round. { claim-how-often }
    .you = { $move } costs you a district this round. { claim-how-often }
claim-wrecks-leader = { $move } costs { $name }, the rival with the most points, a district this round. { claim-how-often }
    .you = { $move } costs you, the rival with the most points, a district this round. { claim-how-often }
claim-breaks-colours = { $move } costs { $name } a district, and with it the bonus for five colours. { claim-how-often }
    .you = { $move } costs you a district, and with it the bonus for five colours. { claim-how-often }
claim-earns = { $move } collects an income of at least { $count } from the city. { claim-how-often }
claim-crowned = { $move } ends the round with the crown, and so picks first in the next. { claim-how-often }
claim-richer = { $move } ends the round with at least { $count } more gold than { $other }, and no fewer points. { claim-how-often-paired }
claim-fuller-hand = { $move } ends the round with at least { $count ->
        [one] 1 card
       *[other] { $count } cards
    } more than { $other }, and no fewer points. { claim-how-often-paired }
claim-keeps-colour = { $move } keeps the { $district }, whose colour the city lacks. { claim-how-often }
claim-loses-game = { $move } leads to a rival’s win { $when }. { claim-how-often }
claim-ends-behind = { $move } completes the city and so ends the game this round, with a rival ahead. { claim-how-often }
claim-rival-completes = { $move } lets { $name } complete a city { $when }, and win. { claim-how-often }
    .you = { $move } lets you complete a city { $when }, and win. { claim-how-often }
claim-killed = { $move } is an obvious target: the character is killed. { claim-how-often }
claim-bewitched = { $move } is an obvious target: the character is bewitched. { claim-how-often }
claim-robbed = { $move } loses at least { $count } gold to a thief this round. { claim-how-often }
claim-robbed-next = { $move } tempts a thief: at least { $count } gold is stolen next round. { claim-how-often }
claim-hand-taken = { $move } lets a rival swap the hand for a smaller one this round. { claim-how-often }
claim-attacked = { $move } loses a district to a rival’s attack { $when }. { claim-how-often }
claim-cheap-target = { $move } offers an easy target: the { $district } costs only 1 gold, and is lost to an attack { $when }. { claim-how-often }
claim-obvious-target = { $move } makes an obvious target, with { $size ->
        [one] 1 district
       *[other] { $size } districts
    } and no city larger. Next round a turn or a district is lost to a rival. { claim-how-often }
claim-misses = { $move } names a character that no rival holds. { claim-how-often }
claim-poor-victim = { $move } robs a rival who has 1 gold at most. { claim-how-often }
claim-needless-draw = { $move } draws cards while gold is lacking for { $count ->
        [one] 1 district
       *[other] { $count } districts
    } already in hand. { claim-how-often }
claim-idle-now = { $move } leaves nothing built in the rest of this round. { claim-how-often }
claim-idle-next = { $move } leads to a next round in which nothing is built. { claim-how-often }
claim-empty-hand = { $move } ends the round with no card in hand. { claim-how-often }
claim-leaves-character = { $move } leaves the { $character } to { $name }, who ends the round with at least { $count } more in points and gold than after { $other }. { claim-how-often-paired }
    .you = { $move } leaves the { $character } to you, who end the round with at least { $count } more in points and gold than after { $other }. { claim-how-often-paired }
claim-leaves-finisher = { $move } leaves the { $character } to { $name }, who completes a city this round and does not after { $other }. { claim-how-often-paired }
    .you = { $move } leaves the { $character } to you, who complete a city this round and do not after { $other }. { claim-how-often-paired }
claim-feeds-rival = { $move } lets { $name } end the round with at least { $count } more in points and gold than { $other } does. { claim-how-often-paired }
    .you = { $move } lets you end the round with at least { $count } more in points and gold than { $other } does. { claim-how-often-paired }
claim-keeps-repeat = { $move } keeps the { $district }, which the city or the hand already has. { claim-how-often }
claim-keeps-less = { $move } keeps the { $district }, worth { $count ->
        [one] 1 point
       *[other] { $count } points
    } less than what { $other } keeps. { claim-how-often-paired }
claim-keeps-dear = { $move } keeps the { $district }, with { $count } gold too little to build it. { claim-how-often }

## What to practise, by a claim's theme

practise-finishing = Near the end, count out your fastest win before you move.
practise-threats = Before each move, ask what your strongest rival can do next.
practise-denial = Look for what a rival needs, and take it first.
practise-tempo = Plan two turns ahead, so that no turn passes without progress.
practise-nobles = Count who is nearest to each noble before you choose a card.
practise-bonuses = Choose cards whose bonus pays for the next card that you want.
practise-tokens = Take only tokens that you will spend soon, and leave room for them.
practise-safety = Ask what your rivals expect of you, and do not be the obvious target.
practise-crown = Take the crown when next round’s first pick will matter.
practise-last-district = Time your last districts: finish when you are ahead, and give little warning.
practise-aiming = Before you name a character, work out what each rival would have picked.
practise-economy = Pick for your city’s colours, and collect all the gold that is due.
practise-building = Plan which district each turn will build, and gather for it.
practise-hand = Keep cards in hand that you can really build.
practise-privileges = Before you give a privilege away, ask which token it will bring your rival.
practise-board = Look at the board that you leave: its pearls, its lines, and who must replenish it.
practise-crowns = Count both players’ crowns: the third and the sixth bring a royal, and the tenth wins.
practise-colour = Watch each player’s best colour, since ten points in it win.
