## The tips of a first game

tip-next = Next
tip-got-it = Got it

## Splendor

guide-sp-goal = Welcome! This is a race to { $target } { $target ->
        [one] point
       *[other] points
    }. You collect gems, and spend them on cards. A card’s big number is its points.
guide-sp-cost = A card costs the gems at its foot. The bottom row is the cheapest, so choose a card there to save for.
guide-sp-take = You do one thing each turn. Start with gems: tap three different ones, then Take.
guide-sp-pair = You may take two alike instead, from a pile of four or more. A card’s small number says how many gems you still lack.
guide-sp-buy = You can afford a card! A tick marks each one. Tap it, then Buy.
guide-sp-bonus = Your card gives a bonus, a gem that never runs out: every card now costs you one less of its colour.
guide-sp-reserve = Want a card before your rival gets it? Tap it, then Reserve. It is kept for you to buy, and you get a gold. You may hold { $most }.
guide-sp-gold = Gold stands for any gem. Your reserved card waits on your mat: tap it there when you can pay.
guide-sp-limit = You may keep only { $tokens } tokens. If you take more you must give some back, so it is time to spend.
guide-sp-return = That is more than { $tokens } tokens. Tap the ones that you need least, then Return.
guide-sp-pay = You may pay with gold in place of a gem that you would rather keep.
guide-sp-nobles = A noble brings points, and comes by itself to the first player who owns the cards shown on it. Tokens do not count.
guide-sp-choose-noble = Several nobles would visit you, but only one comes in a turn. Choose one.
guide-sp-points = Cheap cards give bonuses, but points win. Look at the upper rows: your bonuses are bringing them within reach.
guide-sp-end = The end is near. Once someone has { $target } { $target ->
        [one] point
       *[other] points
    } the round is played out, and the highest score wins.
guide-sp-last-round = This is your last turn, so take all the points that you can. In a tie, fewer cards win.
guide-sp-help = Unsure? The bulb gives a hint, and the arrow takes a move back. Press and hold any piece to read about it.

## Citadels

guide-ci-goal = Welcome! You build a city from the cards in your hand. Once a city has { $size } districts, the most valuable city wins.
guide-ci-pick = Each round you secretly take a character, and pass the rest on. Tap one to read its power, then Pick.
guide-ci-discard = Now lay one character face down. Nobody plays it this round.
guide-ci-calling = The characters are called by their numbers, along the top. Yours has been called, so it is your turn.
guide-ci-gather = First gather gold or cards. Gold pays for building, so take it while you have cards to build.
guide-ci-keep = Choose which card to keep. A dearer district takes longer to pay for, and scores more.
guide-ci-power = You are the { $character }. { $rule }
guide-ci-income = Your character earns a gold for each of your districts of its colour. Take your income.
guide-ci-build = You can afford a district! Tap it, then Build. It scores as many points as it costs.
guide-ci-guess = Your power names a character, not a player. The faces beside each rival are those that they may hold.
guide-ci-end = That is a whole turn. End it; your gold and cards stay yours for the next round.
guide-ci-repeat = A city cannot have two districts of one name, so you cannot build this card.
guide-ci-crown = A new round, and new characters. Whoever has the crown picks first, and the King takes the crown.
guide-ci-face-up = Some characters sit out each round. Those that are face up belong to nobody, so you need not fear them.
guide-ci-special = A purple district has a rule of its own. Press and hold it to read the rule.
guide-ci-score = There are bonus points for all five colours, and for a complete city, most of all for the first.
guide-ci-killed = The Assassin named your character, so you lost one turn, and nothing else. An obvious pick is a risk.
guide-ci-robbed = The Thief named your character, and took your gold. Gold that is spent cannot be stolen.
guide-ci-destroyed = The Warlord paid to destroy your district. Dear districts cost him more, and the Bishop is safe from him.
guide-ci-last-round = A city is complete, so this is the last round. Build what scores most: the highest score wins.
guide-ci-help = Unsure? The bulb gives a hint, and the arrow takes a move back.
