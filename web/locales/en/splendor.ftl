## Pieces

sp-gem-white = diamond
sp-gem-blue = sapphire
sp-gem-green = emerald
sp-gem-red = ruby
sp-gem-black = onyx
sp-gem-gold = gold
sp-count-white = { $count } { $count ->
        [one] diamond
       *[other] diamonds
    }
sp-count-blue = { $count } { $count ->
        [one] sapphire
       *[other] sapphires
    }
sp-count-green = { $count } { $count ->
        [one] emerald
       *[other] emeralds
    }
sp-count-red = { $count } { $count ->
        [one] ruby
       *[other] rubies
    }
sp-count-black = { $count } onyx
sp-count-gold = { $count } gold
sp-nothing = none
sp-card = a level { $level } { $gem } card{ $points ->
        [0] {""}
        [one] {" "}worth 1 point
       *[other] {" "}worth { $points } points
    }
sp-card-cost = { $card }, costing { $cost }
sp-card-label = Level { $level } { $gem } card{ $points ->
        [0] {""}
        [one] {" "}worth 1 point
       *[other] {" "}worth { $points } points
    }. It costs { $cost }.
sp-can-buy = Can buy it now.
sp-noble-lacking = Needs cards of { $cards }.
sp-noble-met = Has the cards.
sp-about-bonus = Its owner pays one { $gem } less for every later card.
sp-about-gems = Take three different gems, or two alike from a pile of four or more.
sp-about-gold = Gold stands for any gem. It comes only with reserving a card.
sp-about-deck = Its top card can be reserved, unseen by the others.
sp-hidden-card = A face-down card of level { $level }
sp-price-short = Still needed: { $lacking }{ $gold ->
        [0] {""}
       *[other] , of which gold covers { $gold }
    }.
sp-price-free = Bonuses cover it: it is free.
sp-price-due = To pay: { $due }{ $gold ->
        [0] {""}
       *[other] , { $gold } of them in gold
    }.
sp-noble = A noble worth { $points } points, who visits for cards of { $needs }.
sp-new = New.

## The table

sp-market = Cards and nobles
sp-nobles = Nobles
sp-level = Level { $level }
sp-deck = Deck of level { $level }, { $count } left
sp-bank = Bank
sp-pile = { $gem }, { $count } in the bank{ $chosen ->
        [0] {""}
       *[other] , { $chosen } chosen
    }
sp-holdings = Bonuses: { $bonuses }. Tokens: { $tokens }.
sp-tokens-held = { $count } of { $most } tokens
sp-reserved-count = Reserved cards: { $count }
sp-bought-count = Cards bought: { $count }
sp-can-buy-now = Could buy next turn
sp-nearly = A few gems short

## Moves

sp-choose-action = Take gems, or choose a card.
sp-will-return = That is past ten: you will return { $count }.
sp-pair-will-return = With two alike you would return { $count }.
sp-reserve-will-return = Reserving takes you past ten: you would return { $count }.
sp-reserve-no-gold = Reserving brings no gold now.
sp-put-one-back = Tap a chosen gem to put it back first.
sp-choose-more = Choose { $count } more.
sp-you-pay = You pay { $tokens }.
sp-noble-follows = A noble will visit.
sp-rivals-can-buy = { $names } { $count ->
        [one] has
       *[other] have
    } the gems for it.
sp-take-two = Take two alike
sp-spend-gold = Use gold…
sp-key-gems = Choose a gem
sp-taking = { $tokens }.
sp-take = Take
sp-buy = Buy
sp-reserve = Reserve
sp-reserve-deck = Reserve the top card of level { $level }, unseen by the others.
sp-paying = Pay { $payment }, or tap a gem to keep it and spend gold.
sp-pay = Pay
sp-keep = Keep one { $gem } and spend gold
sp-must-return = Too many tokens. Choose { $count } of yours to return.
sp-give-back = Return { $gem }{ $chosen ->
        [0] {""}
       *[other] , { $chosen } chosen
    }
sp-return = Return
sp-choose-noble = Several nobles would visit. Choose one; another can come next turn.
sp-receive = Receive
sp-must-pass = You have no move this turn.
sp-pass = Pass

## The log

sp-log-take = { $name } took { $tokens }
sp-log-return = { $name } returned { $tokens }
sp-log-reserve = { $name } reserved { $card }{ $gold ->
        [0] {""}
       *[other] {" "}and took a gold
    }
sp-log-reserve-deck = { $name } reserved from the level { $level } deck{ $gold ->
        [0] {""}
       *[other] {" "}and took a gold
    }
sp-log-draw = Only you know that it is { $card }
sp-log-buy = { $name } bought { $card } for { $payment }
sp-log-buy-free = { $name } got { $card } for free
sp-log-refill = In its place: { $card }
sp-log-noble = A noble visited { $name }, for { $points } points
sp-log-pass = { $name } had to pass
sp-log-last-round = { $name } reached the target, so this round is the last
sp-did-take = took
sp-did-return = returned
sp-did-reserve = reserved
sp-did-reserve-deck = reserved
sp-did-buy = bought
sp-did-draw = only you saw
sp-did-refill = in its place
sp-did-pass = passed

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
sp-score-cards = Cards
sp-end-target = The target of { $target ->
        [one] 1 point
       *[other] { $target } points
    } was reached in round { $round }, which was then played out.
sp-end-passes = Nobody could move, so the game was scored as it stood.
sp-end-round-limit = The game was scored as it stood after { $round } rounds.
sp-tie-break = Level on points, so whoever bought fewer cards wins. { $figures }.
sp-shared-win = Level on points and on cards, so the win is shared.

## Errors, by the engine's code

error-choose-action = Take gems, reserve or buy.
error-choose-noble = Choose which noble visits.
error-cannot-pass = You may pass only when nothing else is possible.
error-pile-empty = That pile is empty.
error-pile-small = Two alike need a pile of four, and this one has { $count }.
error-no-room = You may not hold more than ten tokens.
error-take-more = Take { $count ->
        [one] one gem
       *[other] { $count } different gems
    }.
error-reserve-full = You already hold three reserved cards.
error-deck-empty = That deck is empty.
error-card-absent = That card is not there.
error-cannot-afford = You are { $count } { $count ->
        [one] gem
       *[other] gems
    } short.
error-not-in-payment = That gem is not part of the payment.
error-finish-paying = Finish paying first.
error-token-absent = You hold no such token.
error-return-first = First return { $count } of your tokens.
