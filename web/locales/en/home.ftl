## The navigation

tab-play = Play
tab-learn = Learn
tab-club = Club
tab-me = Me

## The home page

welcome = Welcome to the table
learn-by-playing = Learn by playing
first-game-about = A real game against a gentle rival. Each rule is explained when you first need it.
learn-game = Learn { $game }
go-on = Go on with the game
to-the-table = To the table
with-players = With { $names }.
find-person = Play a person
todays-deal = Today’s deal
todays-deal-about = Everyone gets the same cards and the same rivals today. How well can you do?
todays-deal-play = Play today’s deal
todays-deal-done = played
needs-server = Online games with friends, tournaments and leaderboards need a server. The README says how to run one: { $command }

## Rivals and levels

ladder = The ladder of rivals
next-rival = Your next rival
next-rival-in = Your next rival in { $game }
play-short = Play
play-rival = Play the { $rival }
elo = { $rating } Elo
strength-beginner = Beginner
strength-casual = Casual
strength-skilled = Skilled
strength-strong = Strong
strength-expert = Expert
strength-champion = Champion
rivals-beaten = Rivals beaten: { $beaten } of { $all }
level-unknown = Finish a game, and your level appears here.
rating-early = still settling
rating-estimate = an estimate until your first rated game

## What to do after a game

next-beaten = You have beaten the { $rival }!
next-top = You have beaten the { $rival }, and nobody stands higher!
next-uncounted = Well played. To climb the ladder, win a rated game outright, with no help.
next-gentler = Not this time. A gentler rival will make a closer game.
next-review = The review shows where the game turned.
tips-on = Explain each rule when it first matters
