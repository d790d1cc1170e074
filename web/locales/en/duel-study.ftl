### The study of Splendor Duel.

## What a move does

why-buy-wins = It wins the game.
why-buy-royal = It brings a royal.
why-buy-crowns = It raises the crowns to { $crowns }.
why-goes-again = It brings an extra turn.
why-gains-privilege = It brings a privilege.
why-steals-token = It steals a token from the rival.
why-starts-reserving = It takes a gold, and a card is then reserved.
why-replenishes = It puts { $count ->
        [one] 1 token
       *[other] { $count } tokens
    } on the board.

## Claims. Those that Splendor shares are in reasons.ftl.

claim-wins-by-crowns = { $move } wins by crowns within four turns. { claim-how-often }
claim-wins-by-colour = { $move } wins within four turns, by ten points in { $gem }. { claim-how-often }
claim-more-crowns = { $move } is at least { $count ->
        [one] 1 crown
       *[other] { $count } crowns
    } ahead of { $other } after four turns. { claim-how-often-paired }
claim-royal = { $move } brings a royal within four turns. { claim-how-often }
claim-royal-race = { $move } wins the race for a royal, who goes to { $name } after { $other }. { claim-how-often-paired }
    .you = { $move } wins the race for a royal, who goes to you after { $other }. { claim-how-often-paired }
claim-colour-points = { $move } raises the points in { $gem } to at least { $count } in four turns. { claim-how-often }
claim-extra-turn = { $move } earns an extra turn within four turns. { claim-how-often }
claim-this-turn = { $move } leads in this very turn to { $card }. { claim-how-often }
claim-token-pays = { $move } leaves more { $gem } in hand than { $other }, which then helps to pay for { $card }. { claim-how-often-paired }
claim-more-tokens = { $move } ends the turn at least { $count ->
        [one] 1 token
       *[other] { $count } tokens
    } ahead of { $other }, with no fewer cards or privileges. { claim-how-often-paired }
claim-forces-refill = { $move } leaves a board that { $name } replenishes on their next turn, and so earns a privilege. { claim-how-often }
    .you = { $move } leaves a board that you replenish on your next turn, and so earns a privilege. { claim-how-often }
claim-breaks-line = { $move } breaks up the line { $line }, which { $name } takes next after { $other }. { claim-how-often-paired }
    .you = { $move } breaks up the line { $line }, which you take next after { $other }. { claim-how-often-paired }
claim-last-gold = { $move } takes the board’s last gold. { $name } reserves a card next after { $other }, and not after it. { claim-how-often-paired }
    .you = { $move } takes the board’s last gold. You reserve a card next after { $other }, and not after it. { claim-how-often-paired }
claim-holds-up = { $move } takes the { $gem } that { $name } lacks, and holds up their purchase of { $card }. { claim-how-often }
    .you = { $move } takes the { $gem } that you lack, and holds up your purchase of { $card }. { claim-how-often }
claim-steal-holds-up = { $move } steals one { $gem } from { $name }, and holds up their purchase of { $card }. { claim-how-often }
    .you = { $move } steals one { $gem } from you, and holds up your purchase of { $card }. { claim-how-often }
claim-rival-wins-by-crowns = { $move } lets { $name } win by crowns within four turns. { claim-how-often }
    .you = { $move } lets you win by crowns within four turns. { claim-how-often }
claim-rival-wins-by-colour = { $move } lets { $name } win within four turns, by ten points in { $gem }. { claim-how-often }
    .you = { $move } lets you win within four turns, by ten points in { $gem }. { claim-how-often }
claim-rival-more-crowns = { $move } gives { $name } at least { $count ->
        [one] 1 crown
       *[other] { $count } crowns
    } more in four turns than { $other } does. { claim-how-often-paired }
    .you = { $move } gives you at least { $count ->
            [one] 1 crown
           *[other] { $count } crowns
        } more in four turns than { $other } does. { claim-how-often-paired }
claim-rival-royal = { $move } lets { $name } win a royal within four turns. { claim-how-often }
    .you = { $move } lets you win a royal within four turns. { claim-how-often }
claim-rival-colour-points = { $move } lets { $name } raise their points in { $gem } to at least { $count } in four turns. { claim-how-often }
    .you = { $move } lets you raise your points in { $gem } to at least { $count } in four turns. { claim-how-often }
claim-rival-extra-turn = { $move } lets { $name } earn an extra turn within four turns. { claim-how-often }
    .you = { $move } lets you earn an extra turn within four turns. { claim-how-often }
claim-gives-privilege = { $move } gives { $name } a privilege in this turn. { claim-how-often }
    .you = { $move } gives you a privilege in this turn. { claim-how-often }
claim-privilege-pays = { $move } gives { $name } a privilege, and on their next turn they spend one and buy { $card }. { claim-how-often }
    .you = { $move } gives you a privilege, and on your next turn you spend one and buy { $card }. { claim-how-often }
claim-spends-privilege = { $move } spends a privilege that { $other } keeps. { claim-how-often-paired }
claim-must-refill = { $move } leads to replenishing on the next turn, which gives { $name } a privilege. { claim-how-often }
    .you = { $move } leads to replenishing on the next turn, which gives you a privilege. { claim-how-often }
claim-refills-for-rival = { $move } replenishes the board for { $name }, who takes at least { $count } of the new tokens next. { claim-how-often }
    .you = { $move } replenishes the board for you, and you take at least { $count } of the new tokens next. { claim-how-often }
claim-refills-pearl = { $move } brings a pearl out of the bag, and { $name } takes it next. { claim-how-often }
    .you = { $move } brings a pearl out of the bag, and you take it next. { claim-how-often }
claim-leaves-pearl = { $move } leaves a pearl on the board, and { $name } takes it next. { claim-how-often }
    .you = { $move } leaves a pearl on the board, and you take it next. { claim-how-often }
claim-loses-pearl = { $move } lets { $name } steal a pearl within four turns. { claim-how-often }
    .you = { $move } lets you steal a pearl within four turns. { claim-how-often }

## Moves in words

du-move-take = Take { $count ->
        [one] the token at
       *[other] the line
    } { $cells }
du-move-take-seen = Take { $tokens } ({ $cells })
du-move-privilege = Spend a privilege on the token at { $cells }
du-move-privilege-seen = Spend a privilege on { $tokens } ({ $cells })
du-move-gem = Take the gem at { $cells } with the card
du-move-gem-seen = Take { $tokens } with the card ({ $cells })
du-move-gold = Take the gold at { $cells }, to reserve a card
du-move-replenish = Replenish the board
du-move-copy = Give the joker a colour: { $gem }
du-move-steal = Steal one { $gem }
du-move-royal = Choose the royal { $ability ->
        [steal] who steals a token
        [extra_turn] who gives another turn
        [privilege] who gives a privilege
       *[none] worth { points }
    }
du-move-crowned = { $card } with { $count ->
        [one] a crown
       *[other] { $count } crowns
    }

## The editor and the puzzles

du-editor-turn = Turn number
du-editor-privileges = Privileges
du-editor-board = Choose a token, and tap the cells to lay it on. Tokens that lie nowhere are in the bag.
du-editor-empty = An empty cell
puzzle-about-splendor-duel = Exactly one move wins within two of your turns, whatever your rival does and whatever is drawn. An extra turn is not counted. Find the move, and finish the game.

## The lesson

tip-du-goal = You join a game near its end. Three ways win at once: 20 points, 10 crowns, or 10 points on cards of one colour. Your ruby cards already have 6.
tip-du-cards = A card costs the tokens at its foot. Once yours, the gem at its top is a bonus, which lowers later prices. This one costs 3 diamonds, and has a crown.
tip-du-line = Each turn you do one thing. First, take up to three tokens in a straight line: drag along the three that are marked, then Take.
tip-du-gift = The Baron took three gems of one colour, and so had to give you a privilege. Taking both pearls would do the same.
tip-du-privilege = A privilege takes any one gem or pearl, and your turn goes on. Tap the marked diamond, then By privilege.
tip-du-buy = Now you have 3 diamonds. Tap the card with the crown, then Buy.
tip-du-royal = Your third crown brings a royal, and so would the sixth. Take the one who gives another turn.
tip-du-abilities = Cards have abilities too, such as another turn or stealing a token. A joker takes a colour that you already have.
tip-du-reserve = This ruby card’s 4 points would make 10 in one colour. Reserve it, so that only you can buy it. The board’s gold comes with it.
tip-du-reserve-card = With the gold in hand, tap the marked card, then Reserve.
tip-du-replenish = You lack a ruby, and the board has none. Replenish it from the bag before you act. That gives the Baron a privilege.
tip-du-limit = There is your ruby, in the middle. Take the marked line through it.
tip-du-return = You may keep only ten tokens. Tap the sapphire below, then Return.
tip-du-colour = Gold stands for any gem or pearl, so you can pay for your reserved card. Tap it on your mat, then Buy.
tip-du-end = Ten points in rubies win the game at once. The Baron has no last turn.
