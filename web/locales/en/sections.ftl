## Learn. A message that ends in "tile" says what lies behind a link

first-game = Play a game with tips
learn-basics = The basics
learn-improve = Get better
learn-tools = Tools
rules-tile = All the rules and every card, to look up
short-lesson = Short lesson
short-lesson-tile = Every kind of move, in a few minutes
puzzles-tile = Find the best move
solo-link = Solo challenges
solo-link-tile = Reach the target in the fewest turns
strategy-tile = Advice that was put to the test
draft-link-tile = Practise picking your character
analysis-board-tile = Try moves in any position, with advice
companion-tile = Follow a game played with real cards
open-record-tile = Replay a record or a study from a file
paste-title = Paste a game
paste-title-tile = A record, a position, or your own notes

## Club

club-friends = Play with friends
club-friends-about = Open a table and send its link. Nobody needs an account.
find-person-tile = Meet whoever else wants a game of { $game }
tournaments-tile = Enter one, or hold your own
leaderboard-tile = The club’s best players
search-players-tile = See their games, or invite them

## Me

my-games-tile = Games to go on with, and games to replay
progress-link-tile = Your rating, and mistakes to practise
studies-link-tile = What you saved from the analysis board
settings-tile = Language, form of address, pace and sound
this-device = This device
this-device-tile = Playing offline, installing, and a copy of your games
account-tile = Other devices, recovery and your data
profile-tile = What other players see of you

## The ladder

ladder-about = Win a rated game against a rival to beat them. You may challenge any of them.
beaten = Beaten

## Setting up

company = Who plays
company-rivals = Against bots
company-here = On one device
company-friend = Invite friends
fold-seats = Seats
fold-seats-about = Names, a mix of players, and who starts
fold-rules = Rules and variants
fold-table = Time and rating
rated-help = Against the first three rivals, a hint or taking a move back only makes the game unrated. To have them freely against the others, turn rating off.
