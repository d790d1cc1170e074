## The daily deal

daily-title = Daily deal
daily-title-of = { $game }: daily deal
daily-about = Everyone gets the same cards and the same rivals on this date. Your first game is the one that counts.
daily-rivals = Your rivals
daily-play = Play
daily-go-on = Go on with your game
daily-again = Play again, for fun
daily-own-game = Your game
daily-given-up = You gave this deal up.
daily-past = This day is over, so your game will not be among the club’s results.
daily-streak = { $count ->
        [one] 1 day in a row
       *[other] { $count } days in a row
    }
daily-tomorrow = A new deal comes at midnight.
daily-day-before = The day before
daily-today = Today’s deal
daily-share-button = Share the result
daily-share = { $game }, the daily deal of { $date }:
daily-share-result = { $place ->
        [1] 🏆 I won with { $score } to { $rival }, in round { $rounds }.
       *[other] I finished in place { $place }, with { $score } to { $rival }, in round { $rounds }.
    }
daily-share-place = { $place ->
        [1] 🏆 I won in round { $rounds }.
       *[other] I finished in place { $place }, in round { $rounds }.
    }
daily-share-helped = I had help.
daily-share-again = It was not my first try.
daily-results = The club’s results
daily-no-results = Nobody has finished this deal yet.
daily-results-about = Only first games count, played to the end with no hint or undo. They are ranked by place, then by the lead over the best rival, then by the fewest rounds.
daily-place = Place
daily-score = Points
daily-lead = Lead
daily-lead-about = The lead counts how near each player came to any victory, and not points alone.
daily-rival-score = Rival
daily-rounds = Rounds
error-day-to-come = That day has not begun yet.

## Solo challenges

solo-title = { $game }: solo challenges
solo-about = Alone at the table, reach the target in as few turns as you can. The cards come in the same order on every try. Par earns three stars, and up to three turns more earn two.
solo-number = Challenge { $number }
solo-play = Play challenge { $number }
solo-progress = Stars: { $stars } of { $count }
solo-target = { $target ->
        [one] 1 point
       *[other] { $target } points
    }
solo-par = Par: { $par } turns
solo-best = Your best: { $turns }
solo-goal = Reach { $target } · par { $par }
solo-stars = Stars: { $count } of 3
solo-reached = Done in { $turns } turns.
solo-at-par = That matches the par of { $par }!
solo-under-par = That beats the par of { $par }!
solo-over-par = Par is { $par }.
solo-not-reached = The game ended before the target was reached.
solo-next = Next challenge
solo-again = Start again
solo-all = All challenges
error-solo-table = A solo challenge has no hints, stand-ins or rematches.
