## Replay and review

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
replay-play-on = Play on from here
review = Review
review-start = Review this game
review-graph = Each player’s chance of winning through the game. The table below gives it for the move shown.
review-chance = Chance now
review-luck = Luck per move
review-skill = Loss per move
review-about = Luck is what the deals did to a player’s chance of winning. Loss is what their moves gave away, judged on what they knew.
review-entry = Move { $move }: { $name } gave away { $loss }
    .you = Move { $move }: you gave away { $loss }
review-played = { $name }’s move gives away { $loss }: { $move }.
    .you = Your move gives away { $loss }: { $move }.
review-loses = { $name }’s next move gives away { $loss }.
    .you = Your next move gives away { $loss }.
review-better = Better: { $move }.
review-instead = Better:
hint-move = Hint: { $move }. { $reason } Chance of winning: { $chance }.

## Moves in words

sp-move-take = Take { $tokens }
sp-move-return = Return { $tokens }
sp-move-buy = Buy { $card }
sp-move-reserve = Reserve { $card }
sp-move-reserve-deck = Reserve from the level { $level } deck
ci-move-end = End the turn
ci-move-done = Choose no more cards
ci-move-decline = Pass
ci-move-income = Take the income
ci-move-income-cards = Take { $count } of the income in cards
ci-move-pick = Pick the { $subject }
ci-move-discard = Lay down the { $subject }
ci-move-keep = Keep the { $subject }
ci-move-build = Build the { $subject }
ci-move-kill = Kill the { $subject }
ci-move-rob = Rob the { $subject }
ci-move-swap = Swap hands with { $name }
    .you = Swap hands with you
ci-move-redraw = Redraw the { $subject }
ci-move-bewitch = Bewitch the { $subject }
ci-move-warrant = Lay a warrant on the { $subject }
ci-move-threaten = Threaten the { $subject }
ci-move-sign = Make the marker on the { $subject } real
ci-move-confiscate = Confiscate
ci-move-bribe = Pay the bribe
ci-move-refuse = Refuse to pay
ci-move-expose = Show the threat
ci-move-spy = Spy on { $name } for { $colour } cards
    .you = Spy on you for { $colour } cards
ci-move-look = See { $name }’s hand
    .you = See your hand
ci-move-take = Take the { $subject }
ci-move-foresee = Take a card from each hand
ci-move-give = Give the { $subject }
ci-move-give-coin = Pay 1 gold
ci-move-crown = Give the crown to { $name }
    .you = Give the crown to you
ci-move-take-coin = Take 1 gold
ci-move-take-card = Take a random card
ci-move-tithe = Take 1 gold from { $name }
    .you = Take 1 gold from you
ci-move-bonus-coins = Take the extra gold
ci-move-bonus-cards = Draw the extra cards
ci-move-study = Look at 7 cards
ci-move-beautify = Beautify the { $subject }
ci-move-collect = Take the pot
ci-move-cede = Give the { $subject } in return
ci-move-borrow = Build the { $subject } with gold from { $name }
    .you = Build the { $subject } with your gold
ci-move-destroy = Destroy { $name }’s { $subject }
    .you = Destroy your { $subject }
ci-move-seize = Seize { $name }’s { $subject }
    .you = Seize your { $subject }
ci-move-exchange = Take { $name }’s { $subject } in exchange
    .you = Take your { $subject } in exchange
ci-move-spend = Pay with the { $subject }
ci-move-offer = Give the { $subject }
ci-move-use-smithy = Buy cards at the Smithy
ci-move-use-laboratory = Turn the { $subject } into gold
ci-move-use-graveyard = Buy the ruined card
ci-move-use-museum = Tuck the { $subject } under the Museum
ci-move-use-lighthouse = Search the deck
ci-move-use-bell-tower = Ring the bell
ci-move-use-park = Draw cards with the Park
ci-move-use-framework = Build the { $subject } with the Framework
ci-move-use-necropolis = Tear down the { $subject } for the Necropolis
ci-move-use-thieves-den = Pay for the Thieves’ Den with cards
ci-move-use-theater = Swap characters with { $name }
    .you = Swap characters with you
ci-move-use-armory = Blow up { $name }’s { $subject }
    .you = Blow up your { $subject }

## Reasons

why-forced-win = It wins by force.
why-best-chances = It leaves the best winning chances.
why-buy-noble = It brings a noble.
why-buy-points = It raises the score to { $points }.
why-buy-bonus = Its bonus makes { $count } of the cards on offer cheaper.
why-reserve-denies = A rival could buy this card now.
why-reserve-keeps = It keeps that card safe. Tokens still to find: { $short }.
why-makes-affordable = It puts within reach { $card }.
why-draws-nearer = It draws nearer to { $card }. Tokens still to find: { $short }.
why-return-spare = The cards in reach can best do without it.
why-pick-income = Its income is { $count }, more than that of any other character on offer.
why-pick-safe = It plays too early to be robbed of { $count } gold.
why-pick-power = Its power best suits a hand of { $cards } and { $count } gold.
why-build-completes = It completes the city.
why-build-colour = It adds a new colour, and raises the score to { $points }.
why-build-points = It raises the score to { $points }.
why-few-cards = Cards in hand that could be built: { $count }.
why-needs-gold = The hand has cards to build, and there is only { $count } gold.
why-likely-target = Rivals who may hold that character: { $count }, with up to { $coins } gold.
why-slows-rival = It sets back a city of { $size ->
        [one] 1 district
       *[other] { $size } districts
    } and { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
why-free-gain = It costs nothing.
why-saves-gold = The { $count } gold serves better later.

## Puzzles

puzzles-title = { $game }: puzzles
puzzle-progress = Solved: { $solved } of { $count }
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-number = Puzzle { $number }
puzzle-solved = Solved!
puzzle-failed = That lets the win slip.
puzzle-next = Next puzzle
puzzle-solution = Show the solution

## At a real table

companion-about = Enter the cards on your table, then each move as it is played. Any entry can be mended later. Ask for a hint on your turn, or for a review afterwards.
companion-seat = Your place in the playing order
companion-kept = Your game is safe in this browser. It will open once the server answers.
companion-other-tab = This game went on in another tab. Here it is as it stands; enter your move again.
companion-card = Level { $level }: which card lies in place { $number }?
companion-noble = Which is noble { $number }?
companion-drawn = Which card did you draw?
companion-bonus = The card’s bonus
companion-hidden = Buys a hidden card
companion-restart = Start a new game
companion-refused = This game cannot be opened. If you start a new one, it stays among your earlier games.
companion-earlier = Earlier games
companion-summary = Players: { $players } · Entries: { $count }
companion-download = Save the game as a file
companion-delete = Delete the game
companion-delete-about = This forgets all that you entered of this game.
error-shelf-full = This browser has no room to keep the game. Save it as a file, and delete something else.
error-not-followed = This file was not saved from “At a real table” for this game.
error-only-followed = This file holds only what one player saw. Open it from “At a real table”.
companion-restart-about = This game and its review stay in this browser, among your earlier games.

## Rules

learn-title = How to play { $game }
lesson = Guided game
lesson-about = The quickest way to learn: play the last few turns of a game, and make each kind of move yourself. It takes a few minutes.
lesson-start = Start the guided game
lesson-next = Next
lesson-astray = That is allowed too, but this lesson needs another move: { $move }.
lesson-done = You win, and you know the game
lesson-play = Play a real game
lesson-rival-1 = Baron
lesson-rival-2 = Duke
lesson-rival-3 = Count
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

## The guided games

tip-sp-goal = You join a game near its end, with 8 points to the Baron’s 10. It is a race to 15. Points are the big numbers on cards and nobles.
tip-sp-take-three = Each turn you do one thing. First, take three different gems: tap the diamond, the emerald and the ruby, then Take.
tip-sp-take-two = Or take two alike, if their pile has at least four. Tap the sapphire, then Take two alike.
tip-sp-limit = Your reserved card needs one more ruby. Take a sapphire, an emerald and a ruby, though that makes eleven tokens.
tip-sp-gold = Gold stands for any gem. With three ruby cards, three rubies and your gold, you have all seven. Tap your reserved card, then Buy.
tip-sp-last-round = The card and the noble bring you to 16. The round is still played out, so that everyone has had as many turns.
tip-sp-cards = A card costs the gems at its foot. Once yours, the gem at its top is a bonus, which lowers later prices. The small cards on your mat are your bonuses; the chips are your tokens.
tip-sp-buy = A tick means that you can buy; −2 means two tokens short. After bonuses this card costs 2 sapphires. Tap it, then Buy.
tip-sp-nobles = A noble comes by itself, with 3 points, once your cards match the cards on it. Tokens do not count. For this one you lack one onyx card, like the one that you reserved.
tip-sp-reserve = The Baron reserved from a deck, unseen. You can also reserve an open card: then only you may buy it, and you get a gold. You may hold three. Reserve this 4-point card.
tip-sp-end = The Baron stops at 14, and the highest score wins. In a tie, whoever bought fewer cards would.
tip-sp-return = You may keep only ten tokens. Tap the diamond below, then Return.
tip-ci-goal = You join a game under way, with four districts. The round in which a city is complete is the last: here at seven, usually at eight.
tip-ci-score = Then the highest score wins, whoever finished first. A district scores what it cost, and all five colours bring 3 more.
tip-ci-end-turn = That is a whole turn. End it.
tip-ci-crown = The Baron was King and took the crown, so he picked first, and you pick last. The Merchant paid well: take him again.
tip-ci-killed = The Assassin named the Merchant: you are killed. You stay silent when called and lose this one turn, but nothing else. The obvious pick is a risk.
tip-ci-pick-thief = A new round, and you are back. This time strike first: pick the Thief.
tip-ci-suspects = Powers like yours name a character, not a player. The faces beside each rival are those that they may hold, from what you saw in the draft.
tip-ci-rob = You passed the Merchant on, and the Duke has gold. Tap the Merchant at the top, then Rob.
tip-ci-draw = You are running out of cards. This time gather cards, not gold.
tip-ci-keep = You keep one of the two. Purple districts have a rule of their own, and would be your fifth colour. Keep the Dragon Gate.
tip-ci-repeat = A city cannot have two of a name, so your Tavern is no use: tap it and see. Build the Castle.
tip-ci-wait = End your turn, and see whether anyone is the Merchant.
tip-ci-theft = The Duke is the Merchant, so all of his gold is now yours.
tip-ci-pick-warlord = One more district completes your city. The Warlord could destroy one of yours, so pick him yourself.
tip-ci-gather-again = Gather gold.
tip-ci-complete = Build the Dragon Gate. It is your seventh district, and the first complete city earns 4 points.
tip-ci-income-again = The Warlord is red, so your Prison earns 1 gold. Take it.
tip-ci-destroy = The Warlord destroys a district for 1 gold less than it cost. Tap the Baron’s Docks, then Destroy.
tip-ci-finish = End your turn. Nobody comes after you, so that ends the round and the game.
tip-ci-draft = Each round you secretly pick a character and pass the rest on. The Merchant earns from green districts, and you have two. Tap him, then Pick.
tip-ci-calling = Now the characters are called by rank, along the top. Each holder shows the card and takes a turn. You are 6, so watch the King and the Bishop first.
tip-ci-gather = Your turn starts with gathering: 2 gold, or cards. You have cards to build, so take the gold. The Merchant gets one extra.
tip-ci-build = You may build one district a turn, for its cost in gold. The Prison adds a fourth colour: tap it, then Build.
tip-ci-income = A character with a colour earns 1 gold for each of your districts of that colour. Take your income.
tip-ci-end = Now the cities are scored, and the highest score wins.

## Splendor's expansions

sp-move-reserve-orient = Reserve from the level { $level } Orient deck
sp-move-copy = Give the copy card a colour: { $gem }
sp-move-free = Take { $card }, for free
sp-move-discard = Give up { $card }
sp-move-place = Place a stronghold on { $card }
sp-move-move = Move a stronghold from { $origin } to { $card }
sp-move-remove = Remove a stronghold from { $card }
why-buy-city = It wins a city.
why-buy-post = It earns a trading post.
why-buy-gold-card = It stands for two gold in a later purchase.
why-buy-free-card = It brings another card for free.
why-buy-copy = It gives one more bonus, of a colour already owned.
why-claim-noble = Nobody else can then win that noble.
why-conquest = It is a purchase besides the turn’s action.
why-stronghold-third = With three strongholds there, the card can be conquered.
why-stronghold-keeps = Nobody else can then buy or reserve that card.
why-stronghold-removed = It loosens a rival’s hold on that card.
companion-city = Which is city { $number }?
companion-orient = The Orient, level { $level }: which card lies in place { $number }?
lesson-topic = A short lesson: { $topic }
rule-sp-cities = Three cities replace the nobles. At the end of your turn you take one if you have its points and its cards; a striped card stands for any one colour that is not shown. That round is the last. Only a holder of a city can win, and of several, the one with most points. Fifteen points alone end nothing.
rule-sp-trading-posts = At the end of your turn you gain each post whose cards you own. Nothing is spent, every player can gain every post, and none is ever lost. Points count at once, and powers work from your next turn.
rule-sp-orient = Each level has a second deck, with two open cards. They are bought and reserved like any others. An effect happens when the card becomes yours, before the table is refilled.
rule-sp-strongholds = You have three strongholds. After each purchase you must place one on an open card, move one, or remove one of a rival’s. Only their owner may buy or reserve a card that bears strongholds. With all three on a card, you may buy it after your action, as an extra.
tip-sp-cities-goal = The Baron has 15 points, and yet the game goes on. With Cities, only taking one of these three ends it.
tip-sp-cities-needs = This city asks for 13 points, four ruby cards and three onyx cards. You lack one onyx card. The bars show how near each player is.
tip-sp-cities-take = An onyx card would cost you two emeralds. Take two alike.
tip-sp-cities-buy = Buy the onyx card. The city then comes by itself.
tip-sp-cities-end = The Baron has more points but no city, so you win. Between two holders, points decide.
tip-sp-posts-goal = Each trading post shows the cards that it asks for, and the power that it gives. Every player can gain each. Tap one to read it.
tip-sp-posts-first = The first post asks for a diamond card and three ruby cards. Buy your third ruby card.
tip-sp-posts-points = The last post is worth a point for each post that you hold, itself too. You have 13 points and one post.
tip-sp-posts-second = It asks for three onyx cards. Buy your third.
tip-sp-posts-gem = Your first post gives a gem after each purchase. Tap the ruby, then Take.
tip-sp-posts-end = Two posts made two points, and that is 15.
tip-sp-orient-goal = The last two cards of each row are the Orient’s. Each has an effect: tap it to read it.
tip-sp-orient-gold = This card gives no bonus, but is later spent as two gold. Buy it.
tip-sp-orient-spend = Your gold card covers the two sapphires that you lack for this one, which brings a free card. Buy it.
tip-sp-orient-free = Take a level 2 card for free. This one has two effects of its own.
tip-sp-orient-copy = It becomes a bonus of a colour that you have. Choose onyx below, then Copy.
tip-sp-orient-chain = It also brings a level 1 card. Take the emerald card.
tip-sp-orient-discard = This 3-point card costs no tokens, but two of your onyx cards. Buy it.
tip-sp-orient-first-discard = Copy cards go first. Choose yours below, then Give up.
tip-sp-orient-second-discard = Now the other. Any points on it would go with it.
tip-sp-orient-end = That makes 15. Other Orient cards give two bonuses, or set a noble aside for you.
tip-sp-strongholds-goal = Only a stronghold’s owner may buy or reserve its card. The letter says whose it is, and the windows how many stand there.
tip-sp-strongholds-buy = Strongholds move only after a purchase. Buy the ruby card.
tip-sp-strongholds-place = Now put a second stronghold on your 4-point card. Tap it, then Place.
tip-sp-strongholds-again = Your ruby cards make this emerald card free. Buy it.
tip-sp-strongholds-third = Place your third stronghold with the other two.
tip-sp-strongholds-conquer = With all three on a card, you may buy it in the same turn, at its usual price. Conquer it.
tip-sp-strongholds-remove = A conquest is a purchase too. This time remove one of the Baron’s strongholds.
tip-sp-strongholds-end = Two cards in one turn brought you to 15.

## More of a replay and its review

replay-play-as = Play as
replay-analyse = Analyse on the board
review-whose = Mistakes of
review-everybody = Everybody
replay-by-stand-in = A bot played this move as a stand-in.
review-not-judged = Not counted, since a stand-in or the earlier game played them: { $count ->
        [one] 1 move
       *[other] { $count } moves
    }.
replay-played-on = After that, the game was played on for practice.
review-flawless = No mistake worth telling.
review-line-played = As played, with its likely sequel:
review-line-better = The better line:
review-provisional = (first look)
review-refining = Playing out { $count ->
        [one] 1 more move
       *[other] { $count } more moves
    } to be sure…
review-decided = Once the game was nearly decided, moves are judged by points or turns:
setback-points = about { $count ->
        [one] 1 point
       *[other] { $count } points
    }
setback-turns = about { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }
lines-open = Both lines
lines-played = As played
lines-best = Better
lines-close = Back to the game
lines-about = Step through one way that the game could go after each move. Unseen cards are guesses.
summary-no-turn = No one moment turned the game.
summary-own-move = The game turned at move { $move }, where { $name } gave away { $swing }.
    .you = The game turned at move { $move }, where you gave away { $swing }.
summary-rival-move-raised = The game turned at move { $move }, where { $name }’s move raised { $target }’s chance by { $swing }.
    .you = The game turned at move { $move }, where your move raised { $target }’s chance by { $swing }.
    .at-you = The game turned at move { $move }, where { $name }’s move raised your chance by { $swing }.
summary-rival-move-lowered = The game turned at move { $move }, where { $name }’s move cut { $target }’s chance by { $swing }.
    .you = The game turned at move { $move }, where your move cut { $target }’s chance by { $swing }.
    .at-you = The game turned at move { $move }, where { $name }’s move cut your chance by { $swing }.
summary-deal-raised = The game turned at move { $move }, where the deal raised { $name }’s chance by { $swing }.
    .you = The game turned at move { $move }, where the deal raised your chance by { $swing }.
summary-deal-lowered = The game turned at move { $move }, where the deal cut { $name }’s chance by { $swing }.
    .you = The game turned at move { $move }, where the deal cut your chance by { $swing }.
summary-luck-good = Luck was with { $name }: in all, the deals gave { $luck }, { $more ->
        [luck] more than their own moves gave away
       *[moves] but their own moves gave away more
    }.
    .you = Luck was with you: in all, the deals gave you { $luck }, { $more ->
            [luck] more than your own moves gave away
           *[moves] but your own moves gave away more
        }.
summary-luck-bad = Luck was against { $name }: in all, the deals cost { $luck }, { $more ->
        [luck] more than their own moves did
       *[moves] but their own moves cost more
    }.
    .you = Luck was against you: in all, the deals cost you { $luck }, { $more ->
            [luck] more than your own moves did
           *[moves] but your own moves cost more
        }.
summary-luck-even = Luck was about even.
summary-practise = One thing to practise: { $advice }
summary-no-practice = No move stands out as one to practise.
summary-show = Show move { $move }
summary-practise-it = Practise it
summary-puzzles = Practise with puzzles
move-deal = Dealt: { $piece }
move-dealt = Dealt
move-deal-unseen = A card that was not seen
ci-move-deal-up = Face up: { $piece }
ci-move-deal-down = Face down: { $piece }

## Why a move is worse than the best one

why-misses-win = It lets a forced win slip.
why-allows-win = After it, nothing can stop a rival’s win.
why-no-one-cause = No one thing goes wrong soon, but the position that it leads to wins less often.
why-rival-finishes = It lets { $name } win within three turns; the better move does not.
    .you = It lets you win within three turns; the better move does not.
why-slow-finish = The better move usually wins within three turns, and this one does not.
why-loses-card = It lets { $name } take { $card }. The better line gets it first.
    .you = It lets you take { $card }. The better line gets it first.
why-lets-buy = It lets { $name } buy { $card }. The better move keeps them from it.
    .you = It lets you buy { $card }. The better move keeps you from it.
why-misses-noble = The better move brings a noble within three turns, and this one does not.
why-gives-noble = It lets { $name } win a noble, which the better move prevents.
    .you = It lets you win a noble, which the better move prevents.
why-delays-card = Within three turns the better move buys { $card }. This one does not.
why-fewer-points = Three turns on, the score is about { $worse }, and after the better move { $better }.
why-rival-points = Three turns on, { $name }’s score is about { $worse }, and after the better move { $better }.
    .you = Three turns on, your score is about { $worse }, and after the better move { $better }.
why-fewer-cards = It is slower to buy. Cards owned three turns on: about { $worse }, and after the better move { $better }.
why-overflows = It goes past ten tokens, so { $count } must go back.
why-spends-gold = It spends { $count } gold, which the better move keeps.
why-farther = The card to go for is { $card }. Tokens still to find: { $worse }, and after the better move { $better }.
why-idle-reserve = It fills a place in reserve with a card that is not bought within three turns.
why-game-lost = A rival wins this round { $worse }% of the time, and after the better move { $better }%.
why-game-unwon = The better move wins this round { $better }% of the time, and this one { $worse }%.
why-gets-stopped = It is killed or bewitched { $worse }% of the time, and the better move { $better }%.
why-gets-robbed = It is robbed { $worse }% of the time, and the better move { $better }%.
why-misses-target = A rival holds that character only { $worse }% of the time, and the better target { $better }%.
why-round-points = By the round’s end the score is about { $worse }, and after the better move { $better }.
why-round-gold = By the round’s end it leaves about { $worse } gold, and the better move { $better }.
why-round-cards = Cards in hand by the round’s end: about { $worse }, and after the better move { $better }.
why-round-rival = By the round’s end { $name }’s score is about { $worse }; the better move holds it to { $better }.
    .you = By the round’s end your score is about { $worse }; the better move holds it to { $better }.
why-round-rival-gold = By the round’s end { $name } has about { $worse } gold, and after the better move { $better }.
    .you = By the round’s end you have about { $worse } gold, and after the better move { $better }.
why-loses-crown = The better move has the crown next round, and this one does not.
why-keeps-double = It keeps a district that the city or the hand already has.
why-keeps-cheaper = It keeps a district worth { $worse }, in place of one worth { $better }.
why-keeps-dearer = It keeps a district that costs { $worse }, with only { $count } gold to build it.

## The analysis board

board = Analysis
board-title = { $game }: analysis board
board-about = Play moves for every seat, try other deals, and see what the engine thinks of each move. It uses only what the player to move knows.
board-options = Rules and options
board-start-dealt = Deal a new table
board-start-empty = Choose each card
board-start-editor = Set up a position
board-start-file = Open a file
board-new = New board: { $game }
board-engine = Engine
board-thinking = Thinking…
board-nodes = Simulations: { $count }
board-nodes-so-far = Simulations: { $count }…
board-move-figures = Simulations: { $visits }. First instinct: { $prior }.
board-proven-win = Wins
board-proven-loss = Loses
board-every-move = Every move ({ $count })
board-few-moves = Only the best
board-deal-due = A deal is due
board-which-deal = Which is dealt?
board-draw = Draw one
board-draw-all = Draw all that are due
board-moves = Moves and variations
board-beginning = Start
board-comment = Comment on this move
board-other-deal = Try another deal
board-promote = Make it the main line
board-remove = Delete from here
board-remove-about = This deletes the move, with all the moves and comments after it.
board-name = The study’s title
board-untitled = Untitled
board-save = Keep as mine
board-unsaved = Changes stay in this browser until you keep the study.
board-saving = Saving…
unanswered = No answer came
unanswered-about = What you did is kept until you send it again or cancel it.
board-retrying = Not saved on the server yet. It is safe in this browser, which will keep trying.
board-refused = Saved only in this browser. { $reason }
board-move-gone = The move that this link points to is no longer in the study.
board-saved = Every change is saved.
board-draws-deals = Deal cards automatically
board-shows-all = Show everybody’s secrets
board-nearest = Nearest to you
board-share = Link to this study
board-download = Save the study as a file
board-download-line = Save this line as a record
board-discard = Discard my changes
board-discard-about = This forgets the moves and comments that you have added here.
board-drafts = Only in this browser
board-delete = Delete the study
board-delete-about = Its link will no longer open, for you or anybody else.
studies = My studies
error-study-changed = This study has been changed elsewhere.
error-study-not-found = There is no such study. It may have been deleted.
error-draft-elsewhere = This board was never kept, so only the browser that made it can open it.
error-study-too-long = A study’s file has room for { $limit } characters. Shorten some comments.
error-study-too-large = A study has room for moves up to { $moves }, in variations { $nesting } deep.
error-too-many-studies = You have { $limit } studies already. Delete one first.
error-not-yours = That belongs to another player.
error-review-first = Review the whole game first.

## The position editor

editor-title = { $game }: position editor
editor-open = Edit this position
editor-restart = Start again, with other players or rules
editor-earlier = Back to the position that I edited before
editor-sound = This position is possible.
editor-checking = Checking the position…
editor-fault-of = { $name }: { $reason }
editor-analyse = Analyse
editor-play = Play
editor-download = Save a file
editor-to-move = To move
editor-round = Round
editor-more = More: { $what }
editor-less = Less: { $what }
editor-add = Add: { $what }
editor-remove = Remove
editor-replace = Or put another in its place
sp-editor-orient = The Orient, level { $level }
sp-editor-bought = Bought
sp-editor-reserved = Reserved
sp-editor-claimed = Nobles set aside
sp-editor-blind = Hidden from the others
ci-editor-next = Next comes
ci-editor-draft = The draft
ci-editor-killed = Killed
ci-editor-robbed = To be robbed
ci-editor-nobody = Nobody
ci-editor-crown = The crown
ci-editor-gold = Gold
ci-editor-characters = Characters
ci-editor-city = City
ci-editor-hand = Hand
ci-editor-beautified = Beautified
ci-picker-colour = The district’s colour
error-bad-value-supply = Too many of one token are held ({ $gem }): the game has { $count }.
error-bad-value-tokens = Nobody may hold more than ten tokens, and these are { $count }.
error-bad-value-two-places = One piece lies in two places.
error-bad-value-same-tile = Two of the cities are the two sides of one tile.
error-bad-value-cities = A game has only three cities.
error-bad-value-occupied = Two players have strongholds on one card.
error-bad-value-copies = One { $card } too many: the game has { $count }.
error-bad-value-never-built = The { $card } is never built.
error-bad-value-beautified = More are beautified than the city has: { $card }.
error-bad-value-held-twice = The { $character } is in two places.
error-bad-value-characters = After the draft, each player has { $count ->
        [one] one character
       *[other] { $count } characters
    }.
error-bad-value-unmarked = A character is killed or robbed, but nobody holds the one who could have done it.

## Practice and progress

practice-learn = Learn from my mistakes
practice-number = Mistake { $number } of { $count }
practice-task = This gave away { $loss }: { $move }. Find a better move.
practice-right = Good move!
practice-wrong = That gives away { $loss }.
practice-same = That is the game’s move again, which gives away { $loss }.
practice-in-the-game = In the game: { $why }
practice-returns = It comes back on { $date }.
practice-learnt = You have learnt this one.
practice-skip = Skip this one
practice-done = Right at the first try: { $right } of { $count }. Each will come back in some days, until you have learnt it.
practice-nothing = There is nothing to practise now. Review a game to find its mistakes.
progress = My progress
progress-about = Play a game and review it. Your mistakes then come here to be practised.
progress-mistakes = Mistakes to practise now: { $due }. Coming back later: { $waiting }. Learnt: { $learnt }.
progress-next = The next is due on { $date }.
progress-review = Review { $count ->
        [one] 1 more game
       *[other] { $count } more games
    }
progress-trend = From { $first } at first to { $last } now
progress-one-game = A graph needs a second game.
progress-kinds = Mistakes in a game
progress-kind = Kind
progress-earlier = Earlier
progress-recent = { $count ->
        [one] Last game
       *[other] Last { $count } games
    }
progress-games = Reviewed games
kind-finishing = Missing a win
kind-defence = Overlooking a rival
kind-planning = The long plan
kind-tempo = Slow to score
kind-tokens = Tokens and reserves
kind-draft = Picking a character
kind-targeting = Choosing a target
kind-resources = Gold and cards
kind-building = What to build, and when

## A puzzle’s goal and its refutation

puzzle-about-splendor = Exactly one move wins within two of your turns, whatever your rival does and whatever is drawn. Find it, and finish the game.
puzzle-about-citadels = Your rivals have had their turns, and the rest of the round is yours. Exactly one move starts a sure win. Find it, and end the game ahead.
puzzle-goal = { $turns ->
        [0] Win by the end of this round.
        [1] Now win, with this turn.
       *[other] Win within two turns: this one and your next.
    }
puzzle-move = The solution: { $move }.
puzzle-helped = That wins. You saw the solution, so it does not count as solved.
puzzle-answer = { $name } answers: { $move }.
puzzle-best-left = Your best try is then: { $moves }.
puzzle-end-goes-on = Your time is then up, at { $own } against { $rival }, and the game is not over.
puzzle-end-lost = The game ends with { $own } against { $rival }, and you lose.
puzzle-end-shared = The game ends with { $own } against { $rival }, and the win is shared.

## Mending a companion’s entries

mend-entries = What was entered
mend-entries-about = Tap an entry to mend it. All that came after it is kept.
mend-about = Enter what really happened, in place of this:
mend-stuck = Entry { $number } no longer fits:
mend-insert-about = Enter what is missing before this:
mend-insert = Insert before
mend-cut = Drop the rest
mend-cut-about = This forgets this entry and all that came after it.
error-not-asked = It answers a question that is no longer asked.
error-answer-due = A question must be answered first.
error-does-not-fit = That cannot be, after what was entered before it.

## Citadels at a real table

ci-companion-about = Seat A has the crown first. You enter only what you see: never a rival’s hand or pick.
ci-enter = Enter
ci-ask-move = What does { $name } do?
    .you = What do you do?
ci-ask-deal = Which card changes hands?
ci-ask-up = Which character lies face up?
ci-ask-call = Who answers the call next?
ci-ask-pack = Which characters were passed to you?
ci-ask-characters = Which characters do you hold now?
ci-ask-hand = Which cards were in { $name }’s hand?
    .you = Which cards were in your hand?
ci-ask-drawn = How many cards are drawn?
ci-ask-crowned = Who has the crown now?
ci-ask-gold = How much gold does { $name } have now?
    .you = How much gold do you have now?
ci-ask-score = What is { $name }’s final score?
    .you = What is your final score?
ci-entry-nobody = Nobody else: the round ends
ci-entry-pack = Passed to you: { $list }
ci-entry-characters = Your characters: { $list }
ci-entry-hand = The hand that you saw: { $list }
ci-entry-drawn = Cards drawn: { $count }
ci-entry-crowned = { $name } has the crown
    .you = You have the crown
ci-entry-gold = { $name } has { $count } gold
    .you = You have { $count } gold
ci-entry-score = { $name } scores { $count }
    .you = You score { $count }
ci-unseen-keep = Keep the card unseen
ci-unseen-redraw = Redraw one card
ci-unseen-spend = Pay with one card
ci-unseen-give = Give a card
ci-unseen-laboratory = Use the Laboratory
ci-unseen-museum = Tuck a card under the Museum
ci-verb-build = Build…
ci-verb-kill = Kill…
ci-verb-rob = Rob…
ci-verb-swap = Swap hands…
ci-verb-bewitch = Bewitch…
ci-verb-warrant = Lay a warrant…
ci-verb-threaten = Threaten…
ci-verb-spy = Spy…
ci-verb-look = See a hand…
ci-verb-crown = Give the crown…
ci-verb-give = Give you…
ci-verb-take = Take from you…
ci-verb-keep = Keep…
ci-verb-income-cards = Income in cards…
ci-verb-borrow = Build with a rival’s gold…
ci-verb-destroy = Destroy…
ci-verb-seize = Seize…
ci-verb-exchange = Exchange…
ci-verb-cede = Give in return…
ci-verb-beautify = Beautify…
ci-verb-use-armory = Use the Armory…
ci-verb-use-framework = Build with the Framework…
ci-verb-use-necropolis = Build the Necropolis on…
ci-verb-use-theater = Swap characters…

## The draft trainer

draft-about = Pick a character. You then see how the bot mixes its picks here, and whom it expects the others to hold.
draft-good = A good pick.
draft-loses = That pick gives away { $loss }.
draft-next = Next draft
draft-pick = Pick
draft-share = The bot picks it
draft-chance = Chance to win
draft-guess = Who holds whom, as the bot guesses
draft-guess-about = By the draft’s end, after your pick. A tick marks what has truly been picked so far.
draft-trainer = Draft trainer
error-solo-game = The bots neither play nor analyse a solo game.
