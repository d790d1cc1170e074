## Replay and review

you = You
rival = Rival
replay-title = { $game }: replay
replay-back = Previous move
replay-next = Next move
replay-move = Move
replay-move-number = Move { $move }
replay-start = The start of the game
replay-seen-by = As seen by
replay-everything = Everything shown
replay-share = Link to this move
replay-play-on = Play on from here as { $name }
review = Review
review-start = Review this game
review-graph = Each player’s chance of winning through the game. The table below gives it for the move shown.
review-chance = Chance now
review-luck = Luck
review-skill = Choices
review-about = Luck adds up what the deals did to a player’s chance. Choices adds up what their moves gave away, judged on what they knew.
review-costliest = The costliest moves
review-entry = Move { $move }: { $name } lost { $loss }
review-played = { $name } is about to give away { $loss } with this: { $move }
review-better = Better: { $move }.
review-try-again = Try again from here
hint-move = { $move }.

## Moves in words

sp-move-take = Take { $tokens }
sp-move-return = Return { $tokens }
sp-move-buy = Buy { $card }
sp-move-reserve = Reserve { $card }
sp-move-reserve-deck = Reserve from the level { $level } deck
ci-move-gather-coins = Gather gold
ci-move-gather-cards = Gather cards
ci-move-on = { $action }: { $subject }
ci-move-at = { $action }: the { $subject } of { $name }

## Reasons

why-forced-win = It wins by force.
why-best-chances = It leaves the best winning chances.
why-buy-noble = It brings a noble.
why-buy-points = It raises the score to { $points }.
why-buy-bonus = Its bonus makes { $count } of the cards on offer cheaper.
why-reserve-denies = A rival could buy this card now.
why-reserve-keeps = It keeps a { $points }-point card safe. Tokens still to find: { $short }.
why-makes-affordable = It puts a level { $level } card within reach{ $points ->
        [0] {""}
       *[other] , worth { $points }
    }.
why-draws-nearer = It draws nearer to a level { $level } card{ $points ->
        [0] {""}
       *[other] {" "}worth { $points }
    }. Tokens still to find: { $short }.
why-return-spare = The cards in reach can best do without it.
why-pick-income = Its income is { $count }, from districts already built.
why-pick-safe = It plays too early to be robbed of { $count } gold.
why-pick-power = Its power best suits a hand of { $cards } and { $count } gold.
why-build-completes = It completes the city.
why-build-colour = It adds a new colour, and raises the score to { $points }.
why-build-points = It raises the score to { $points }.
why-few-cards = Cards in hand that could be built: { $count }.
why-needs-gold = The hand has cards to build, and there is only { $count } gold.
why-likely-target = Rivals who may hold that character: { $count }, with up to { $coins } gold.
why-slows-rival = It sets back a city of { $size } districts and { $points } points.
why-free-gain = It costs nothing.
why-saves-gold = The { $count } gold serves better later.

## Puzzles

puzzles-title = { $game }: puzzles
puzzle-about = Exactly one move wins within two of your turns, whatever your rival does and whatever is drawn. Find it, and finish the game.
puzzle-progress = Solved: { $solved } of { $count }
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-number = Puzzle { $number }
puzzle-playing = Win by the end of the next round.
puzzle-solved = Solved!
puzzle-failed = That lets the win slip.
puzzle-next = Next puzzle
puzzle-solution = Show the solution

## At a real table

companion-about = Enter the cards on your table, then each move as it is played. Ask for a hint on your turn, or for a review afterwards.
companion-seat = Your place in the playing order
companion-card = Level { $level }: which card lies in place { $number }?
companion-noble = Which is noble { $number }?
companion-drawn = Which card did you draw?
companion-bonus = The card’s bonus
companion-enter = Enter the move for: { $name }
companion-hidden = Buys a hidden card
companion-restart = Start a new game
companion-restart-about = This forgets the game that you have entered. To keep it, open its review first.

## Strategy

strategy-title = { $game }: strategy
strategy-players = { $count } players
strategy-method = From { $games } games of the learned bot against itself at each table size. Under each figure is its 95% interval. This command made them:
sp-strategy-plan = How winners play
sp-strategy-nobles-trend = With two players the winner has { $few } nobles on average, and with four { $many }.
sp-strategy-reserves-trend = With two the winner reserves { $few } cards, and with four { $many }.
sp-strategy-rounds = Rounds
sp-strategy-bought = Cards bought
sp-strategy-nobles = Nobles
sp-strategy-reserves = Cards reserved
sp-strategy-seats = Wins by seat
sp-strategy-cards = The strongest cards
sp-strategy-cards-about = How often a card’s buyer went on to win. Whoever can buy a dear card is often ahead already, so this marks winners’ cards, not what each adds.
ci-strategy-worth = What each character is worth
ci-strategy-about = The winning chance that picking it adds, against the average of the characters passed with it.

## Rules

learn-title = How to play { $game }
lesson = Guided game
lesson-about = The quickest way to learn is a short game with tips along the way. It takes a few minutes.
lesson-start = Start the guided game
lesson-got-it = Got it
rule-reference = Every card
rule-sp-goal-title = The goal
rule-sp-goal = Race to { $target } points, from cards and nobles. On your turn you do one of three things: take gems, buy a card, or reserve a card.
rule-sp-take-title = Take gems
rule-sp-take = Take three different gems, or two alike from a pile of at least four. If you then hold more than { $tokens } tokens, give back any that you like.
rule-sp-buy-title = Buy a card
rule-sp-buy = Pay the gems shown on an open card, or on one that you reserved. Gold stands for any gem. The gem in the card’s corner is a bonus: every later card costs you one less of it.
rule-sp-reserve-title = Reserve a card
rule-sp-reserve = Take an open card, or a deck’s top card unseen by others, so that only you can buy it. You also get a gold, if any is left. You may hold { $reserved } at most.
rule-sp-nobles-title = Nobles
rule-sp-nobles = At the end of your turn, a noble visits you if your cards’ bonuses match what it asks. Tokens do not count. Each is worth 3 points, and one comes a turn.
rule-sp-end-title = The end
rule-sp-end = Once someone has { $target } points, the round is finished so that all have had as many turns. The highest score wins, and in a tie the player with fewer cards.
rule-ci-goal-title = The goal
rule-ci-goal = Build the most valuable city. You start with 4 district cards and 2 gold. The game ends with the round in which a city reaches { $edition ->
        [classic] 8 districts, or 7 in the short game
       *[other] 7 districts, or 8 with two or three players
    }.
rule-ci-draft-title = Pick a character
rule-ci-draft = Each round a few characters are set aside. The rest go round from whoever has the crown, and each player secretly keeps one; with two or three players, two. What you were passed hints at who holds what.
rule-ci-calling-title = The calling
rule-ci-calling = The characters are called by rank, and each holder shows the card and takes a turn. The early ones aim at characters, not at players, so a pick that is easy to guess is a risk.
rule-ci-turn-title = Your turn
rule-ci-turn = Gather 2 gold, or draw 2 cards and keep one. Then you may build one district by paying its cost, though not a name that you already have. Once in the turn you may use your character’s power, and take its income for districts of its colour.
rule-ci-score-title = The score
rule-ci-score = Each district scores its cost, and special ones may add more. All five colours bring 3 points, the first complete city 4, and any other complete city 2. A tie goes to { $edition ->
        [classic] the more valuable districts, then to gold
       *[other] the highest rank in the last round
    }.
ci-copies = { $copies } in the deck

## The guided games

tip-sp-goal = You join a game that is under way. The first to 7 points wins this one; a full game goes to 15. Points are the big numbers on cards and nobles.
tip-sp-cards = Each card costs gems, and each card that you own is a lasting discount. You have seven already, so the prices shown are what is left for you to pay.
tip-sp-take = Start by taking gems: three different ones, or two alike from a pile of four. Tap the diamonds twice, then Take. The light bulb above gives a hint at any time.
tip-sp-buy = You can afford the cards with a green edge. Tap one, then Buy.
tip-sp-nobles = A noble comes by itself, with 3 points, once your cards match its colours. One of them wants three each of emerald, ruby and onyx, and you began two cards short.
tip-sp-reserve = Your third choice is to reserve a card: tap it, then Reserve. Only you can buy it afterwards, and you get a gold, which stands for any gem.
tip-sp-end = That is the whole game, but for two limits: ten tokens, and three reserved cards. Now go for points. When someone reaches the target, the round is finished and the highest score wins.
tip-sp-return = You may keep only ten tokens. Tap those of your own that you will give back.
tip-sp-pay = You have spare gold, so you could spend it in place of a gem. Usually you just pay.
tip-ci-goal = You join a game near its end. Your city has five districts, and the round in which someone has seven is the last. A district scores what it cost.
tip-ci-draft = Each round you secretly pick a character. Tap one to read its power, then Pick. The Merchant would pay well, as you have two trade districts. The light bulb above gives a hint at any time.
tip-ci-calling = The characters play in the order of their numbers, along the top. Yours has been called, so now everyone knows who you are.
tip-ci-gather = First gather: 2 gold, or 2 cards of which you keep one. With cards to build in your hand, gold is usually right.
tip-ci-power = Your character has a power, behind the button with three dots. You may use it once this turn.
tip-ci-build = Now build one card with a green edge, then end your turn. The Prison would give you all five colours, which is worth 3 points.
tip-ci-income = This character earns a gold for each district of its colour. Take it before you build if you need it; otherwise it is collected when you end your turn.
tip-ci-guess = The Assassin and the Thief name characters, not players, so avoid the obvious pick. The small numbers beside a rival are the characters that they may hold.
tip-ci-end = One more district completes your city, and the first to do so earns 4 points. Beware the Warlord, who destroys districts; the Bishop keeps him out.
