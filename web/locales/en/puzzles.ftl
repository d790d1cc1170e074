## Choosing a puzzle

puzzle-own-rating = Your puzzle rating
puzzle-rating-about = Your first try at each puzzle moves the rating, and the next puzzle is chosen to suit it.
puzzle-none-left = There are no puzzles left for now.
puzzle-themes = Themes
puzzle-recent = Recent puzzles
puzzle-unsolved = Not solved
theme-forced-win = Forced wins
theme-forced-win-about = One move wins, whatever happens next.
theme-gems = Taking gems
theme-gems-about = Which gems, and for which card?
theme-buying = Buying
theme-buying-about = The right card at the right time.
theme-reserving = Reserving
theme-reserving-about = Keep a card safe, or get the gold.
theme-blocking = Blocking
theme-blocking-about = See what your rival wants, and get there first.
theme-nobles = Nobles
theme-nobles-about = Win the race for a noble.
theme-draft = The draft
theme-draft-about = Which character makes the most of this round?
theme-safety = Staying safe
theme-safety-about = Pick what your rivals will not name.
theme-stopping = Stopping a rival
theme-stopping-about = Pick to hold a rival back.
theme-finishing = Finishing
theme-finishing-about = Pick the character that can win this round.
theme-turn = Your turn
theme-turn-about = Whom to aim at, what to keep, and what to build.

## Solving one

puzzle-find-best = One move is far better than all the others. Find it.
puzzle-about-best = Judged only by what you can see, one move wins at least 15 more games in 100 than any other. The chances come from games that bots played out after each move.
puzzle-not-best = That wins about { $chance } of the time. There is a much better move.
puzzle-best = { $move }: about { $chance } to win.
puzzle-next-best = Next best, at { $chance }: { $move }.
puzzle-facts = { $theme } · rated { $rating }
why-denies-card = Your rival could have bought that card next turn, and gained { $gain ->
        [one] 1 point
       *[other] { $gain } points
    }.
why-denies-soon = One take of gems would have let your rival buy that card, and gain { $gain ->
        [one] 1 point
       *[other] { $gain } points
    }.
why-denies-gems = It takes the gems with which your rival, in one take, could have afforded { $card }.
why-sets-up = It leaves you enough to gain { $gain ->
        [one] 1 point
       *[other] { $gain } points
    } next turn, with { $card }.
why-nears-noble = It leaves you just one card from a noble.
