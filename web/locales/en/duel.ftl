## Pieces

du-bonus-joker = joker
du-bonus-none = colourless
du-card-crowns = It has { $count ->
        [one] a crown
       *[other] { $count } crowns
    }.
du-copied = It counts as one { $gem }.
du-ability-extra-turn = It gives another turn.
du-ability-take-gem = It takes a gem of its colour from the board.
du-ability-privilege = It gives a privilege.
du-ability-steal = It steals a gem or a pearl from the rival.
du-abilities = Abilities
du-royal = A royal worth { points }.
du-royals = Royals
du-crowns = Crowns
du-one-colour = One colour
du-privilege = Privilege
du-privileges-held = Privileges: { $count }.
du-supply = Privileges in the supply: { $count }
du-bag = Tokens in the bag: { $count }
du-cell = { $cell }: { $gem }
du-cell-empty = { $cell }: empty
du-cell-due = { $cell }: empty, number { $place } to be filled
du-board = Board of tokens
du-pyramid = Cards and royals
du-progress-points = Points: { $count } of { $goal }.
du-progress-crowns = Crowns: { $count } of { $goal }.
du-progress-colour = Points in one colour: { $count } of { $goal }.
du-about-gems = Take up to three neighbours in a row, a column or a diagonal. Three alike give the rival a privilege.
du-about-pearl = No bonus pays for a pearl. Taking both in one line gives the rival a privilege.
du-about-gold = Gold stands for any gem or pearl. It comes only with reserving a card, and it breaks a line.
du-about-spiral = Replenishing fills the empty cells along the spiral. The numbers show where the bag’s tokens would go.
du-about-bag = Spent tokens wait here. Replenishing puts them all on the board, and gives the rival a privilege.
du-about-privilege = A privilege takes any one gem or pearl, before the turn’s action.
du-about-royal = A player chooses one on reaching { $first } crowns, and another at { $second }.
du-about-plain = It gives no bonus, and its points count for no colour.

## Moves

du-choose-action = Take a line of tokens, or choose a card.
du-other-end = For a line, tap its other end.
du-gives-privilege = Your rival gains a privilege.
du-by-privilege = By privilege
du-choose-privilege = Tap the gem or pearl that your privilege takes.
du-turn-goes-on = Your turn goes on afterwards.
du-replenish = Replenish
du-replenishing = { $count ->
        [one] The bag’s token goes to the lit cell.
       *[other] The bag’s { $count } tokens go to the lit cells.
    }
du-privileges-first = Spend any of yours first.
du-must-replenish = You have no action until you replenish.
du-choose-gold = Tap the gold that comes with the card.
du-choose-reserve = Tap the card or the deck to reserve.
du-take-gold = Take the gold
du-reserving = Reserve { $card }.
du-royal-follows = It brings a royal.
du-wins = It wins the game!
du-hoarding = Turns with all the gold and pearls: { $count }. At { $most } the game is lost.
du-choose-copy = Choose the colour of your joker.
du-choose-gem = Your card takes a gem. Tap one of the lit ones.
du-choose-steal = Choose a token to steal from your rival.
du-choose-royal = Your crowns bring a royal. Choose one.
du-pick-reserve = Reserve
du-pick-copy = Choose
du-pick-gem = Take
du-pick-steal = Steal
du-pick-royal = Take

## The log

du-log-return = { $name } returned { $tokens }
    .you = You returned { $tokens }
du-log-privilege = { $name } spent a privilege on { $tokens }
    .you = You spent a privilege on { $tokens }
du-log-gem = The card brought { $name } { $tokens }
    .you = The card brought you { $tokens }
du-log-steal = { $name } stole { $tokens } from { $target }
    .you = You stole { $tokens } from { $target }
    .at-you = { $name } stole { $tokens } from you
du-log-reserve = { $name } reserved { $card }
    .you = You reserved { $card }
du-log-reserve-deck = { $name } reserved from the level { $level } deck
    .you = You reserved from the level { $level } deck
du-log-copy = { $name } chose { $gem } for the joker
    .you = You chose { $gem } for the joker
du-log-replenish = { $name } replenished the board
    .you = You replenished the board
du-log-privilege-supply = { $name } gained a privilege
    .you = You gained a privilege
du-log-privilege-rival = { $name } took a privilege from { $target }
    .you = You took a privilege from { $target }
    .at-you = { $name } took a privilege from you
du-log-royal = { $name } gained a royal worth { points }
    .you = You gained a royal worth { points }
du-log-extra-turn = { $name } has another turn
    .you = You have another turn
du-did-privilege = by privilege
du-did-gem = from the card
du-did-steal = stole
du-did-copy = the joker’s colour
du-did-replenish = replenished

## Options and the end

du-option-late-refill = New cards come late
du-about-late-refill = A card’s place is filled only when the turn is over.
du-option-hoarding = Hoarding loses
du-about-hoarding = Whoever holds all the gold and both pearls for { $most } turns without buying loses.
du-end-points = { $name } reached { $count } points.
    .you = You reached { $count } points.
du-end-crowns = { $name } collected { $count } crowns.
    .you = You collected { $count } crowns.
du-end-colour = { $name } reached { $count } points on { $gem } cards.
    .you = You reached { $count } points on { $gem } cards.
du-end-hoarding = { $name } held all the gold and pearls for { $count } turns, and so lost.
    .you = You held all the gold and pearls for { $count } turns, and so lost.
du-end-turn-limit = Nobody had won after { $count } turns, so the game is drawn.

## The tips of a first game

guide-du-goal = Welcome! Three ways win: { points }, { $crowns } crowns, or { $colour } points in one colour. The bars show all three.
guide-du-cost = A card costs the tokens at its foot. The bottom row is the cheapest, so save for a card there.
guide-du-take = Take up to three tokens in a straight line. Drag along it or tap its ends, then Take.
guide-du-alike = Careful: a line of three alike, or with both pearls, gives your rival a privilege.
guide-du-buy = You can afford a card! A tick marks each one. Tap it, then Buy.
guide-du-bonus = Your card gives a bonus: every card now costs you one less of its colour.
guide-du-privilege = You have a privilege. It takes any one gem or pearl, and your turn goes on.
guide-du-replenish = Replenish fills the numbered cells from the bag before you act. Your rival gains a privilege.
guide-du-reserve = To keep a card for yourself, tap it, then Reserve. You get a gold from the board with it.
guide-du-gold = Gold stands for any gem or pearl. Your reserved card waits on your mat until you can pay.
guide-du-ability = A purple sign on a card is an ability. It acts once, when the card is bought.
guide-du-joker = A joker becomes a card of a colour that you have. Its points count for that colour.
guide-du-crowns = Some cards have crowns. At { $first } crowns you choose a royal, and another at { $second }.
guide-du-royal = A royal brings points, and perhaps an ability. Tap one to read it.
guide-du-return = You may keep only { $tokens }. Tap the tokens that you need least, then Return.
guide-du-pay = You may pay with gold in place of a token that you would rather keep.
guide-du-end = The end is near. The first to fill a bar wins at once: the other has no last turn.
guide-du-help = Unsure? The bulb gives a hint, and the arrow takes a move back. Press and hold any piece to read about it.

## The rules

rule-du-goal-title = The goal
rule-du-goal = Win with { points }, with { $crowns } crowns, or with { $colour } points on cards of one colour. On your turn you may first spend privileges, and then replenish the board. Then you do one of three things: take tokens, buy a card, or reserve a card.
rule-du-take-title = Take tokens
rule-du-take = Take up to three gems or pearls that lie next to each other in a row, a column or a diagonal. Gold or an empty cell breaks the line. If you take three of one colour, or both pearls, your rival gains a privilege.
rule-du-buy-title = Buy a card
rule-du-buy = Pay the tokens shown on an open card, or on one that you reserved. They go to the bag. Gold stands for any gem or pearl. The gem in the card’s corner is a bonus: every later card costs you one less of it.
rule-du-reserve-title = Reserve a card
rule-du-reserve = Take a gold from the board, and with it an open card or a deck’s top card, so that only you can buy it. With no gold on the board you cannot reserve. You may hold { $reserved } at most.
rule-du-privileges-title = Privileges
rule-du-privileges = At the start of your turn, each privilege that you spend takes any one gem or pearl from the board. There are three, and the second player starts with one. When the supply is empty, you gain yours from your rival.
rule-du-replenish-title = Replenish the board
rule-du-replenish = Before your action you may empty the bag onto the board, along the spiral from its middle. Your rival gains a privilege, and you may spend no more in this turn. If you have no action, you must replenish.
rule-du-jokers-title = Jokers and other bonuses
rule-du-jokers = A joker takes a colour in which you already have a bonus, so it cannot be your first bonus. A card with two gems gives two bonuses. A card with none gives only points.
rule-du-royals-title = Crowns and royals
rule-du-royals = When you reach { $first } crowns, and again at { $second }, choose one of the royals. You gain its points, and use its ability at once.
rule-du-end-title = The end of a turn
rule-du-end = Return tokens to the bag until you hold no more than { $tokens }. If you then meet one of the three goals, you win, and your rival has no last turn. If nobody has won after { $turns } turns, the game is drawn.

## Errors, by the engine’s code

error-bag-empty = The bag is empty.
error-cell-empty = A line cannot cross an empty cell.
error-cell-gold = Gold breaks a line. Only reserving takes it.
error-no-privilege = You have no privilege to spend.
error-privilege-too-late = No privilege may be spent after replenishing.
error-no-gold = Reserving needs a gold on the board.
error-gold-first = To reserve, first take a gold.
error-not-gold = That cell holds no gold.
error-choose-reserve = You have taken the gold: now reserve a card.
error-no-such-bonus = You have no bonus of that colour.
error-wrong-gem = The gem must be of the card’s colour.
error-nothing-to-steal = Your rival holds no such token.
error-royal-taken = That royal is already taken.
error-bad-deal-bag = The bag holds no such token.
error-bad-deal-token = A token from the bag must be dealt first.
error-bad-value-privileges = The game has only { $count } privileges.
error-bad-value-joker-colour = A joker has a colour of which its owner has no other card.
error-bad-value-joker-blank = A joker that is owned needs a colour.
error-bad-value-royals = The royals do not fit the crowns, which have earned { $count }.
error-bad-value-both-won = Both players cannot have won.
error-bad-value-already-won = A player has already won, so the game would be over.
