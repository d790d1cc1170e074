### What Splendor and Splendor Duel both say.

sp-gem-white = diamond
sp-gem-blue = sapphire
sp-gem-green = emerald
sp-gem-red = ruby
sp-gem-black = onyx
sp-gem-pearl = pearl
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
sp-count-pearl = { $count } { $count ->
        [one] pearl
       *[other] pearls
    }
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
sp-about-bonus = Its owner pays one { $gem } less for every later card.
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
sp-new = New.
sp-level = Level { $level }
sp-deck = Deck of level { $level }, { $count } left
sp-holdings = Bonuses: { $bonuses }. Tokens: { $tokens }.
sp-tokens-held = { $count } of { $most } tokens
sp-reserved-count = Reserved cards: { $count }
sp-bought-count = Cards owned: { $count }
sp-can-buy-now = Could buy next turn
sp-nearly = A few gems short
sp-will-return = That is past ten: you will return { $count }.
sp-reserve-will-return = Reserving takes you past ten: you would return { $count }.
sp-choose-more = Choose { $count } more.
sp-you-pay = You pay { $tokens }.
sp-rivals-can-buy = { $names } { $count ->
        [one] has
       *[other] have
    } the gems for it.
sp-spend-gold = Use gold…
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
sp-must-pass = You have no move this turn.
sp-pass = Pass
sp-log-take = { $name } took { $tokens }
    .you = You took { $tokens }
sp-log-draw = Only { $name } knows that it is { $card }
    .you = Only you know that it is { $card }
sp-log-buy = { $name } bought { $card } for { $payment }
    .you = You bought { $card } for { $payment }
sp-log-buy-free = { $name } got { $card } for free
    .you = You got { $card } for free
sp-log-refill = In its place: { $card }
sp-log-pass = { $name } had to pass
    .you = You had to pass
sp-did-take = took
sp-did-return = returned
sp-did-reserve = reserved
sp-did-reserve-deck = reserved
sp-did-buy = bought
sp-did-draw = saw in secret
    .you = only you saw
sp-did-refill = in its place
sp-did-pass = passed
sp-score-cards = Cards
sp-bonus-double = double { $gem }
sp-effect-copy = It becomes a bonus of a colour that its owner has.
sp-effect-double = It counts as two bonuses.
sp-barred-nothing-to-copy = It needs a bonus to copy.

## Errors, by the engine's code

error-choose-action = Take gems, reserve or buy.
error-cannot-pass = You may pass only when nothing else is possible.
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
error-nothing-to-copy = You have no bonus for it to copy.
error-no-spare-gold = You have no more gold to put in.
error-choose-first = First make the choice that is asked for.
error-bad-value-hole = Level { $level } has an empty place, though its deck still has cards.
