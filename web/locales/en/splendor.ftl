## Pieces

sp-cards-of = { $count } { $gem } { $count ->
        [one] card
       *[other] cards
    }
sp-noble-lacking = Still needed: { $cards }.
sp-noble-met = All the cards are there.
sp-about-gems = Take three different gems, or two alike from a pile of four or more.
sp-about-gold = Gold stands for any gem. It comes only with reserving a card.
sp-noble = A noble worth { $points } points, who visits whoever has { $needs }.

## The table

sp-market = Cards and nobles
sp-market-cities = Cards and cities
sp-nobles = Nobles
sp-bank = Bank
sp-pile = { $gem }, { $count } in the bank{ $chosen ->
        [0] {""}
       *[other] , { $chosen } chosen
    }

## Moves

sp-choose-action = Take gems, or choose a card.
sp-pair-will-return = With two alike you would return { $count }.
sp-reserve-no-gold = Reserving brings no gold now.
sp-put-one-back = Tap a chosen gem to put it back first.
sp-noble-follows = A noble will visit.
sp-take-two = Take two alike
sp-key-gems = Choose a gem
sp-choose-noble = Several nobles would visit. Choose one; another can come next turn.
sp-pick-noble = Receive

## The log

sp-log-return = { $name } returned { $tokens }
    .you = You returned { $tokens }
sp-log-reserve = { $name } reserved { $card }{ $gold ->
        [0] {""}
       *[other] {" "}and took a gold
    }
    .you = You reserved { $card }{ $gold ->
            [0] {""}
           *[other] {" "}and took a gold
        }
sp-log-reserve-deck = { $name } reserved from the level { $level } deck{ $gold ->
        [0] {""}
       *[other] {" "}and took a gold
    }
    .you = You reserved from the level { $level } deck{ $gold ->
            [0] {""}
           *[other] {" "}and took a gold
        }
sp-log-noble = A noble visited { $name }, bringing { $points } points
    .you = A noble visited you, bringing { $points } points
sp-log-last-round = { $name } reached the goal, so this round is the last
    .you = You reached the goal, so this round is the last

## Options and the end

sp-option-target = Points to win
sp-option-short-takes = Taking only one or two gems is allowed
sp-option-strict-limit = No taking past ten tokens
sp-option-extra-nobles = Two extra nobles in the box
sp-target = Played to { $target ->
        [one] 1 point
       *[other] { $target } points
    }
sp-target-range = Give a whole number from 1 to { $most }.
sp-end-target = The target of { $target ->
        [one] 1 point
       *[other] { $target } points
    } was reached in round { $round }, which was then played out.
sp-end-passes = Nobody could move, so the game was scored as it stood.
sp-end-round-limit = The game was scored as it stood after { $round } rounds.
sp-tie-break = Level on points, so whoever has fewer cards wins. { $figures }.
sp-shared-win = Level on points and on cards, so the win is shared.

## Errors, by the engine's code

error-choose-noble = Choose which noble visits.
error-pile-empty = That pile is empty.
error-pile-small = Two alike need a pile of four, and this one has { $count }.
error-no-room = You may not hold more than ten tokens.
error-take-more = Take { $count ->
        [one] one gem
       *[other] { $count } different gems
    }.

## The expansions

sp-expansions = Expansions
sp-mixing = The box plays one at a time. Mixing them is a house rule.
sp-expansion-cities = Cities
sp-expansion-trading-posts = Trading Posts
sp-expansion-orient = The Orient
sp-expansion-strongholds = Strongholds
sp-about-cities = Three cities replace the nobles. Each asks for points and cards, and only a player who takes one can win.
sp-about-trading-posts = Five sets of cards each earn a lasting power, for every player who collects them.
sp-about-orient = Each level has two more cards, with effects: double bonuses, gold, free cards and more.
sp-about-strongholds = After each purchase, claim an open card with a stronghold. With three on it, buy it as an extra.
sp-bonus-copy = copy
sp-gold-cards = { $count ->
        [one] a gold card
       *[other] { $count } gold cards
    }
sp-effect-gold = It is spent once, as two gold.
sp-effect-reserve-noble = It sets a noble aside for its owner alone.
sp-effect-no-noble = There is no noble for it to set aside.
sp-copied = It is a copy card, and counts as one { $gem }.
sp-effect-copy-and-free-card = It copies a colour, and brings a free level 1 card.
sp-effect-free-card = It brings a free level 2 card.
sp-effect-discard = The cards that pay for it are lost, with their points.
sp-barred-occupied = A rival’s stronghold is on it.
sp-barred-too-few-to-discard = Too few cards of that colour to give up.
sp-orient-deck = Orient deck of level { $level }, { $count } left
sp-hidden-orient = A face-down Orient card of level { $level }
sp-reserve-orient = Reserve the top Orient card of level { $level }, unseen by the others.
sp-need-alike = { $count ->
        [one] 1 card
       *[other] { $count } cards
    } of one colour that is not shown
sp-need-noble = a noble
sp-city = A city, which asks for { $needs }.
sp-post = A trading post, for { $needs }. { $power }
sp-power-gem-after-buying = It gives a gem after each purchase.
sp-power-gem-after-taking-two = With two alike, it gives a third gem of another colour.
sp-power-double-gold = Each gold pays for two gems of one colour.
sp-power-five-points = It is worth 5 points.
sp-power-point-per-post = It is worth a point for each post held.
sp-goal-lacking = Still needed: { $needs }.
sp-holds-city = Took this city.
sp-holds-post = Gained this post.
sp-post-out-of-reach = Nobody can gain it, since no noble can visit.
sp-holds-noble = Set this noble aside.
sp-held = Held
sp-garrison = { $name } has { $count ->
        [one] a stronghold
       *[other] { $count } strongholds
    } on it.
    .you = You have { $count ->
            [one] a stronghold
           *[other] { $count } strongholds
        } on it.
sp-at-home = Strongholds at home: { $count }.
sp-post-follows = You gain a trading post.
sp-city-follows = You take a city.
sp-spend-gold-card = Add a gold card
sp-choose-claim = Choose a noble to set aside for yourself.
sp-choose-city = You meet several cities. Choose one; the rest stay for the others.
sp-choose-gem = Your trading post gives a gem. Choose it from the bank.
sp-choose-copy = Choose the colour of your copy card.
sp-choose-free = Choose one of the lit cards, for free.
sp-choose-discard = Choose a card to give up. Copy cards go first.
sp-choose-second-discard = Choose the second card to give up.
sp-pick-claim = Set aside
sp-pick-city = Take
sp-pick-gem = Take
sp-pick-copy = Copy
sp-pick-free = Take
sp-pick-discard = Give up
sp-choose-stronghold = Tap a card, to put a stronghold on it or remove a rival’s.
sp-about-stronghold = Then only you may buy or reserve it.
sp-choose-origin = Tap the card that your stronghold leaves.
sp-place = Place
sp-move-here = Move one here
sp-move-it = Move
sp-remove = Remove one
sp-may-conquer = Your three strongholds let you buy their card too.
sp-can-conquer = Could still conquer it next turn.
sp-by-conquest = That includes a conquest, which follows the turn’s action.
sp-conquer = Conquer
sp-decline = Not now
sp-log-reserve-orient = { $name } reserved from the level { $level } Orient deck{ $gold ->
        [0] {""}
       *[other] {" "}and took a gold
    }
    .you = You reserved from the level { $level } Orient deck{ $gold ->
            [0] {""}
           *[other] {" "}and took a gold
        }
sp-log-gem = A trading post gave { $name } { $tokens }
    .you = A trading post gave you { $tokens }
sp-log-free = { $name } took { $card } for free
    .you = You took { $card } for free
sp-log-conquer = { $name } conquered { $card }
    .you = You conquered { $card }
sp-log-decline = { $name } chose not to conquer
    .you = You chose not to conquer
sp-log-copy = { $name } chose { $gem } for the copy card
    .you = You chose { $gem } for the copy card
sp-log-claim = { $name } set a noble aside
    .you = You set a noble aside
sp-log-place = { $name } placed a stronghold on { $card }
    .you = You placed a stronghold on { $card }
sp-log-move = { $name } moved a stronghold to { $card }
    .you = You moved a stronghold to { $card }
sp-log-remove = { $name } removed { $target }’s stronghold from { $card }
    .you = You removed { $target }’s stronghold from { $card }
    .at-you = { $name } removed your stronghold from { $card }
sp-log-post = { $name } gained a trading post. { $power }
    .you = You gained a trading post. { $power }
sp-log-city = { $name } took a city
    .you = You took a city
sp-did-gem = from a post
sp-did-free = for free
sp-did-conquer = conquered
sp-did-decline = did not conquer
sp-did-copy = copied
sp-did-claim = set aside
sp-did-place = placed
sp-did-move = moved
sp-did-remove = removed
sp-score-posts = Posts
sp-score-city = City
sp-score-has-city = Yes
sp-score-no-city = No
sp-score-about-city = A city scores no points, but whoever holds one beats all who do not.
sp-end-city = A city was taken in round { $round }, which was then played out. { $count ->
        [one] Only { $names } had a city, and so nobody else could win.
       *[other] Only { $names } had cities, and so nobody else could win.
    }
    .you = A city was taken in round { $round }, which was then played out. { $count ->
            [0] Only you had a city, and so nobody else could win.
           *[other] You had a city, and so did { $names }. Nobody else could win.
        }
error-no-orient = The Orient is not in this game.
error-occupied = A rival’s stronghold is on that card.
error-too-few-to-discard = It costs two bonuses of one colour, and you lack { $count }.
error-gold-card-idle = The gold card must pay for something: keep a gem.
error-cannot-spend = No gold card of yours could still pay.
error-same-gem = The third gem must be of another colour.
error-cannot-discard = That card cannot pay. Copy cards go first.
error-wrong-level = The free card must be of level { $level }.
error-none-at-home = All your strongholds are out: move one.
error-none-to-remove = No rival has a stronghold there.
error-cannot-move = Move a stronghold of your own, to another card.
error-choose-stronghold = First place, move or remove a stronghold.
error-bad-value-orient-hole = The Orient’s level { $level } has an empty place, though its deck still has cards.
error-bad-value-noble-count = This table has { $count } nobles in all, counting those that players hold.
error-bad-value-city-count = A game has { $count } cities in all, counting those that were taken.
error-bad-value-noble-unearned = A noble is held without the cards that it asks for.
error-bad-value-post-unearned = A trading post is held without what it asks for.
error-bad-value-post-due = These cards would already have earned a trading post. Add it.
error-bad-value-city-due = These cards would already have taken a city. Add it.
error-bad-value-nothing-copied = A copy card has a colour of which its owner has no other card.
