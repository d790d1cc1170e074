# The strategy guides. Each line of a chapter's text is a paragraph. What a text says of its chart is
# listed as claims in the game's `study/strategy/chapters.py`.

strategy-title = { $game }: a strategy guide
strategy-contents = Chapters
strategy-chapter = Chapter { $number }
strategy-players = { $count } players
strategy-wins = Wins in 100 games
strategy-free = Judges each case
strategy-worth = The gain, ✓ over ✗
strategy-unclear = Not clear
strategy-try = Try it on a position
strategy-right = Yes!
strategy-wrong = That wins about { $chance } of the time. There is a better move.
strategy-also = That is about as good, at { $chance }. The chapter has another move in mind.
strategy-answer = The answer: { $move }.
strategy-chances = Winning chances: about { $chance } against { $other }.
strategy-show = Show the answer
strategy-next = Next chapter
strategy-back = Back to the guide
strategy-how = How we know
strategy-method = The same bot sat in every seat, and one seat was made to keep one habit. Each habit played the same deals from every seat: { $games } games at each table size. Below are the differences, in wins in 100 games, with their 95% intervals.
strategy-against = “{ $one }” against “{ $other }”
strategy-position-gap = The position: the answer against the tempting move
strategy-limits = The bot plays by its network, with no search, and does not plan around a habit that is forced on it. So a bad habit may cost it more than it would cost you, and people may punish it differently. This command measures it all again:

## Splendor

strategy-splendor =
    Every piece of advice here was put to the test. A strong bot played the same deals of the base game again and again, each time bound to one habit, good or bad.
    The charts show how often each habit won. Left to judge each case, the bot wins its fair share: 50 games in 100 with two players, 33 with three and 25 with four.

strategy-splendor-opening = Open with one target, not three
strategy-splendor-opening-text =
    Before you touch a gem, read the two upper rows. Look for a card that gives many points for gems of one colour, and ask whether its bonus helps to pay for a second such card. That is your plan.
    You may reserve it on your first turn, or take gems first: the two differ by only a few games in 100. The extremes are what lose. Three reserves in a row leave you with three gold, no gems and no room for a better card. Ten rounds with no reserve let the others take your targets.
strategy-splendor-opening-task = It is your first turn. Which card is worth building a game around?
strategy-splendor-opening-why = The onyx gives 3 points for six gems of one colour, and two cards in the top row ask for onyx too. Taking emerald, ruby and onyx leaves it to the others.

strategy-splendor-patience = Do not buy just because you can
strategy-splendor-patience-text =
    A cheap card costs a turn to buy, and a turn or more of gathering. It repays you one gem at a time, and only when you buy something that asks for its colour.
    So before each early purchase, name the cards that its bonus will help to pay for. If you cannot name any, keep your gems. Be slowest of all to spend gold on a card with no points.
strategy-splendor-patience-task = You can afford a cheap card. Should you buy it?
strategy-splendor-patience-why = Keep gathering. The cheap ruby would cost you a gold, and only one card in the upper rows asks for rubies.

strategy-splendor-colours = Let the upper rows choose your colours
strategy-splendor-colours-text =
    Add up, colour by colour, what the eight upper cards and your reserved cards cost. Two or three colours usually stand out, and those are the bonuses to collect.
    The bot lost little by skipping the cheap cards of the two least wanted colours for ten rounds. Skipping the two most wanted cost it clearly more. The gain is modest, but it takes only a glance.
strategy-splendor-colours-task = Several cheap cards are within reach. Which colour will you need most?
strategy-splendor-colours-why = The upper rows ask for 19 onyx in all, and for only 9 emeralds. Buy the onyx, and leave the emerald.

strategy-splendor-reserving = Reserve often, and face up
strategy-splendor-reserving-text =
    Beginners think of reserving as a lost turn. It does three jobs at once: it makes a card safe to save for, keeps it from your rivals, and brings a gold.
    Gold is how expensive cards get bought. With two players the bank has only four gems of a colour, so a card that costs seven needs bonuses or gold. Do not stop at one reserved card, and choose from the open ones: a blind reserve has its uses, but is no substitute.
strategy-splendor-reserving-task = The bank is nearly empty. How do you make progress?
strategy-splendor-reserving-why = Reserve the 2-point diamond. The gold stands in for a ruby that the bank lacks, and three cards in the top row ask for diamonds. Taking emerald and onyx only fills your hand.

strategy-splendor-engine = Score before your engine is finished
strategy-splendor-engine-text =
    It feels right to build a wide base of cheap cards first, and to score later. But the race is to 15 points, and it is over before a big engine pays for itself.
    Cards with points give bonuses too, so let them be your engine. A bot that had to own eight cards before it touched the upper rows did far worse than one that was allowed only six cheap cards in the whole game, or even only three.
strategy-splendor-engine-task = You own just two cards. Is it too early for a big one?
strategy-splendor-engine-why = Three emeralds, three gold and one bonus already pay for your 4-point ruby. The small diamond would spend the same emeralds on 1 point.

strategy-splendor-bargains = Count the gems that a point costs
strategy-splendor-bargains-text =
    The upper cards are not priced alike. Twenty of them cost two and a half gems a point or less, and all of those ask mainly for one colour. Twenty others cost four gems a point or more, mostly spread over three or four colours.
    Plan around the first kind. The second kind is not poison, and a bot that may never touch it loses games too. Just let it come to you, when your bonuses have made it cheap.
strategy-splendor-bargains-task = Your hand is full, with four gold in it. What should it buy?
strategy-splendor-bargains-why = Your reserved ruby costs two gems a point. The sapphire in the middle row costs eight gems for a single point, and would use up your gold.

strategy-splendor-nobles = Let the nobles come to you
strategy-splendor-nobles-text =
    A noble asks for eight or nine cards and gives 3 points, which one good card gives too. Buying toward a noble from the first turn is among the worst habits that we measured, at every table size.
    Buy cards for their points and for the colours that you need, and see which noble that brings near. Once one is two cards away, count the turns. Always running for it and always ignoring it both cost a little with two or three players, and hardly anything with four.
strategy-splendor-nobles-task = Every noble here asks for diamonds. What do you buy?
strategy-splendor-nobles-why = Take the 2 points of your reserved ruby. The cheap diamond is a step toward a noble who is still four cards away, and your rival needs only three.

strategy-splendor-blocking = Do not block by reflex
strategy-splendor-blocking-text =
    A rival can afford a big card, and your hand itches to reserve it. That costs you a turn and one of your three places, perhaps for the rest of the game. Your rival keeps their gems, and buys something else.
    Block when you can use the card yourself, or when the rival has nothing else to buy. Always blocking did much worse than never blocking.
strategy-splendor-blocking-task = Your rival can afford the 4-point ruby. What do you do?
strategy-splendor-blocking-why = Buy 2 points of your own. Reserving the big ruby stops nothing: the same gold pays for the 5-point card that your rival has reserved.

strategy-splendor-endgame = From ten points, count turns
strategy-splendor-endgame-text =
    Once anyone has 10 points, only a few turns are left. Work out your shortest way to 15, turn by turn, and then your rivals’. A card with no points is now seldom worth a turn, unless it brings a noble.
    Nor should you grab whatever points you can afford. A small card may spend the very gems that the winning card needs. And remember that the round is played out: whoever sits after you gets one more turn.
strategy-splendor-endgame-task = You have 11 points. Find the shortest way to 15.
strategy-splendor-endgame-why = One more onyx pays for your reserved 4-point diamond next turn. Buying the cheap sapphire would spend gems that it needs.

strategy-splendor-duel = With two, watch your rival
strategy-splendor-duel-text =
    With two players, whatever your rival loses is your gain. With three or four, you pay for a block alone and the others share the profit. So this is the table at which to check, every turn near the end, whether an open card would take your rival to 15, and to reserve it.
    That chance comes in few games, so it adds little in all, but it can save a lost game. Cheap cards also keep their worth here: with four gems of a colour in the bank, three bonuses from the bottom row are too few. And a blind reserve, which brings a gold and shows your rival nothing, won games only at this table.
strategy-splendor-duel-task = Your rival has 12 points. What can they buy next turn?
strategy-splendor-duel-why = With three gold they can afford the 3-point emerald in the top row, and reach 15. Reserve it. Buying the sapphire leaves it to them.

strategy-splendor-crowd = With three or four, the top row matters more
strategy-splendor-crowd-text =
    More players bring more nobles, so it is tempting to play slowly for them. In our games that did no better than with two. The bank has five gems of a colour with three players and seven with four, so big cards are easier to pay for, and it takes only one quick rival to end the game.
    With two players, a bot that never touches the top row keeps about half of its wins. With three it keeps about a quarter, and with four even less. Reserve your big card early, since more hands can take it before your next turn.
strategy-splendor-crowd-task = Four players, five nobles, and you own one card. What now?
strategy-splendor-crowd-why = Four rubies, two gold and one bonus pay for your 4-point onyx. The cheap emerald would use up both gold.

habit-splendor-first-reserve = Reserves on turn 1
habit-splendor-first-gems = Takes gems on turn 1
habit-splendor-late-reserves = No reserve for ten rounds
habit-splendor-three-reserves = Opens with three reserves
habit-splendor-buy-at-once = Buys whenever it can, for ten rounds
habit-splendor-market-colours = Collects what the upper rows ask
habit-splendor-noble-colours = Collects what the nobles ask
habit-splendor-off-market-colours = Collects the least wanted colours
habit-splendor-no-blind = Never reserves blind
habit-splendor-one-reserve = Holds one reserve at most
habit-splendor-only-blind = Reserves only blind
habit-splendor-no-reserves = Never reserves
habit-splendor-six-cheap = Six cheap cards at most
habit-splendor-three-cheap = Three cheap cards at most
habit-splendor-engine = Eight cheap cards first
habit-splendor-no-overpriced = Skips the overpriced cards
habit-splendor-no-bargains = Skips the bargains
habit-splendor-near-noble = Chases a noble from two cards away
habit-splendor-snub-noble = Buys no cheap card for a near noble
habit-splendor-chase-noble = Chases a noble from the start
habit-splendor-never-block = Never blocks a big card
habit-splendor-always-block = Always blocks a big card
habit-splendor-late-points = Buys only for points
habit-splendor-late-grab = Grabs any points at once
habit-splendor-late-engine = Buys whenever it can
habit-splendor-spare-winner = Never reserves a rival’s winning card
habit-splendor-no-top-row = Skips the top row

## Citadels

strategy-citadels =
    Every piece of advice here was put to the test. A strong bot played the same deals of the classic game again and again, each time bound to one habit, good or bad.
    The charts show how often each habit won. Left to judge each case, the bot wins its fair share: 50 games in 100 with two players, 25 with four and 17 with six.

strategy-citadels-favourites = Have no favourite character
strategy-citadels-favourites-text =
    Before each pick, ask what you lack this round: gold, cards, safety or time. Each character mends one of these, and is wasted on the others. The Architect does little with an empty purse, and the Magician little with a good hand.
    We made the bot take one character whenever it was offered, and each of these favourites cost it games. With four or six players, those that bring gold, the Thief and the Merchant, did the least harm.
strategy-citadels-favourites-task = Look at your hand before you pick. What do you lack?
strategy-citadels-favourites-why = Your only card is a second Market, which you cannot build. The Magician can trade it for a rival’s three cards. The Merchant would bring gold with nothing to spend it on.

strategy-citadels-size = The Assassin is for two players
strategy-citadels-size-text =
    With two players, a kill takes away half of your only rival’s round, and your second character still earns for you. A bot that took the Assassin at every chance lost nothing by it.
    At a big table, a kill slows one rival while the rest pass you both, and the Assassin brings neither gold nor cards. The same habit loses half of your wins with four players, and nearly all with six. There, pick for your own growth, and keep the Assassin for a round in which you must be safe.
strategy-citadels-size-task = Two players, and the first pick of the game is yours.
strategy-citadels-size-why = The Assassin cannot be killed or robbed, and may cost your rival a turn. If you take the Merchant, you hand them that weapon.

strategy-citadels-seat = Take the King from the back, not the front
strategy-citadels-seat-text =
    The King’s gift is the first pick of the next round. If you pick early already, you gain little by it, and give up the best of the characters that you were offered. A bot that always took the King from the first half of the draft kept the crown, and won far fewer games.
    Late in the draft the choice is poor anyway, and the crown moves you to the front. There, even taking the King every time cost little. Then use the first pick for something better.
strategy-citadels-seat-task = You have the crown, and pick first. Do you keep it?
strategy-citadels-seat-why = With no noble district, the King pays you nothing. If you are the Thief, nobody can steal your 4 gold, and two rivals have gold worth taking.

strategy-citadels-income = Your best earner is also your rivals’ best guess
strategy-citadels-income-text =
    Everyone can see your city. With three trade districts you want the Merchant, and the Assassin and the Thief know it.
    Always taking the character that pays you most loses games at every table size. With four or six players, never taking it loses about as many, so mix the two: take the income when the Assassin and the Thief are out of the way. With two players the bot lost nothing by never taking it.
strategy-citadels-income-task = You have four trade districts, and the first pick.
strategy-citadels-income-why = The Merchant would pay best, which your rival can see too, and you would be passing them the Assassin. Take it yourself.

strategy-citadels-killing = Kill whoever would hurt you most
strategy-citadels-killing-text =
    First cross out the characters that nobody else can hold: those that lie face up, and those that you discarded. Then ask which of the rest would spoil your round, or make the leader’s.
    With two players the choice matters a great deal. The Thief is the best standing target that we tried, and the King by far the worst. With four or six it matters much less than it feels: naming a character at random cost little. A simple rule did about as well as judging each case: kill the character that would pay the biggest city most.
strategy-citadels-killing-task = You have 4 gold, and your Architect plays late. Whom do you kill?
strategy-citadels-killing-why = The Thief could take your gold before your Architect builds with it. Killing the Merchant would only keep a few coins from your rival.

strategy-citadels-robbing = Rob a player, not a character
strategy-citadels-robbing-text =
    The Thief takes the gold that a player holds before their turn, and none of the income that follows. So the Merchant is no richer a victim than anyone else.
    Find the fullest purse, and work out what its owner picked, from their city and from what you saw in the draft. With no better clue, name the character that pays them most. With four or six players that rule came close to judging each case. With two you know much more about your rival’s cards, and a blind guess costs the most.
strategy-citadels-robbing-task = Your rival has 4 gold, and has just killed the Bishop. Whom do you rob?
strategy-citadels-robbing-why = By the draft, their second character is the King or the Warlord. Killing the Bishop points to the Warlord, whom he would have stopped. They cannot hold the Architect.

strategy-citadels-gathering = Take gold until your hand runs dry
strategy-citadels-gathering-text =
    Each gold that you build with becomes a point, and a card in your hand is worth nothing. A turn spent drawing is two points that you do not build.
    One plain rule comes near the bot’s own play: draw only when you hold nothing that you could build, and otherwise take gold. Keeping three cards in hand for comfort is ruinous. So is never drawing, and hoping for the Magician or the Architect.
strategy-citadels-gathering-task = You have no gold, and one card. Gold or cards?
strategy-citadels-gathering-why = Two gold build the Prison now: your sixth district, and a new colour. Drawing leaves you with two cards and no way to pay for either.

strategy-citadels-building = Build now, and build the dearest that you can
strategy-citadels-building-text =
    Gold in your purse can be stolen, and scores nothing. A district scores, earns income, and takes you toward the eighth. A bot that built the dearest district it could afford, on every turn, did about as well as one that judged each case.
    Building the cheapest first did somewhat worse, though with four players the gap was too small to be sure of. What really loses is to scorn small districts, and to save up for big ones while the rounds go by.
strategy-citadels-building-task = It is round 1, and you have 4 gold. What do you build?
strategy-citadels-building-why = The Monastery turns 3 gold into points. The Temple earns the same income, but the Warlord can destroy it for nothing.

strategy-citadels-destroying = Use the Warlord’s sword
strategy-citadels-destroying-text =
    Destroying a district costs one gold less than building it did, and takes away a card and a turn’s building too. A district that cost 1 is destroyed for nothing.
    With two players, strike whenever you can: the bot did so of its own accord. With four or six the gain is smaller, since the bystanders share it, and the free strikes give most of it. Bots bear no grudges, though, and your friends may.
strategy-citadels-destroying-task = You are the Warlord, with 1 gold. Is your turn over?
strategy-citadels-destroying-why = The Tavern costs nothing to destroy, and it was your rival’s only trade district. Ending the turn leaves it standing.

strategy-citadels-finishing = When you can finish, finish
strategy-citadels-finishing-text =
    The first complete city earns 4 points, cannot be attacked, and ends the game with this round. A bot that held back its last district while a rival had more points lost many games that it would have won. Count the bonus before you decide that you are behind.
    With seven districts, it is common advice to hide behind the Assassin or the Bishop. As a fixed rule that gained nothing, and with six players it lost games. Pick the character that gets your last district paid for.
strategy-citadels-finishing-task = You have seven districts, and trail by a point. Build, or wait?
strategy-citadels-finishing-why = The Watchtower is worth only 1 point, but finishing first adds 4. Waiting gives everyone another round to stop you.

habit-citadels-take-assassin = Always the Assassin
habit-citadels-take-thief = Always the Thief
habit-citadels-take-magician = Always the Magician
habit-citadels-take-king = Always the King
habit-citadels-take-bishop = Always the Bishop
habit-citadels-take-merchant = Always the Merchant
habit-citadels-take-architect = Always the Architect
habit-citadels-take-warlord = Always the Warlord
habit-citadels-no-king-early = Early pick: never the King
habit-citadels-king-early = Early pick: always the King
habit-citadels-king-late = Late pick: always the King
habit-citadels-no-king-late = Late pick: never the King
habit-citadels-never-best-paid = Never its best earner
habit-citadels-best-paid = Always its best earner
habit-citadels-kill-thief = Kills the Thief
habit-citadels-kill-king = Kills the King
habit-citadels-kill-merchant = Kills the Merchant
habit-citadels-kill-architect = Kills the Architect
habit-citadels-kill-obvious = Kills the biggest city’s best earner
habit-citadels-kill-any = Kills at random
habit-citadels-rob-magician = Robs the Magician
habit-citadels-rob-king = Robs the King
habit-citadels-rob-merchant = Robs the Merchant
habit-citadels-rob-architect = Robs the Architect
habit-citadels-rob-obvious = Robs the richest rival’s best earner
habit-citadels-rob-any = Robs at random
habit-citadels-draw-when-empty = Draws only with nothing to build
habit-citadels-never-draw = Never draws
habit-citadels-draw-below-three = Keeps three cards in hand
habit-citadels-build-dearest = Builds the dearest that it can
habit-citadels-build-cheapest = Builds the cheapest
habit-citadels-save-up = Saves for districts of 3 or more
habit-citadels-always-destroy = Destroys whenever it can
habit-citadels-destroy-free = Destroys only for free
habit-citadels-never-destroy = Never destroys
habit-citadels-finish-at-once = Finishes at once
habit-citadels-near-safe = At seven: Assassin or Bishop
habit-citadels-near-unsafe = At seven: neither of them
habit-citadels-finish-ahead = Finishes only when ahead
