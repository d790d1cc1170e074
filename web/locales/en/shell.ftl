## General

brand = Regalia
unofficial = An unofficial project.
player-range = { $least } to { $most } players
players-only = { $count } players
home = Home
close = Close
cancel = Cancel
save = Save
saved = Saved
send = Send
try-again = Try again
show-more = Show more
none-yet = Nothing yet
name = Name
game = Game
player = Player
players = Players
rules = Rules
table = Table
total = Total
new = New
points = { $points } { $points ->
        [one] point
       *[other] points
    }
points-ahead = { $points } { $points ->
        [one] point
       *[other] points
    }, in the lead
figure-of = { $name }: { $figure }
out-of = /

## Settings

settings = Settings
language = Language
form-of-address = How Hebrew addresses me
form-neutral = Neutral
form-masculine = Masculine
form-feminine = Feminine
theme = Appearance
theme-system = As the device
theme-light = Light
theme-dark = Dark
pace = Pace of moves
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-instant = Instant
sound = Sound
sound-on = Sound is on.
sound-off = Sound is off.
my-prices = Splendor: show my prices beside the printed ones
shortcuts = Keyboard shortcuts
key-arrows = Go from piece to piece
key-choose = Choose, or confirm
key-look = See the piece large
key-mute = Sound on or off
notify = Notify me of my turn and of invitations
notify-blocked = The browser does not allow notifications from this site.
notify-unavailable = This browser offers no notifications here; they need HTTPS. The sound and the tab’s title still tell you.

## Lists and ratings

play-now = Play now
set-up = Set up a table
my-games = My games
games-running = Games in progress
games-finished = Finished games
open-tables = Open tables
list-won = Won
list-lost = Lost
list-waiting = Waiting
list-invited = Invitation
list-playing = Rival’s turn
list-ready = Ready to start
list-declined = { $names } { $count ->
        [one] has
       *[other] have
    } declined
time-left = { $time } left
leaderboard = Leaderboard
rating = Rating
games-count = Games
wins = Wins
provisional = A rating with a star rests on few games so far.
nameless = Guest
you = You

## Seats

seat-free = Free seat
seat-letters = A B C D E F G H
question-mark = ?
seat-player = Player { $letter }
seat-told-apart = { $name } { $letter }
seat-lettered = Seat { $letter }
seat-number = Seat { $number }
seat-name = Name for seat { $letter }
seat-remove = Remove seat { $letter }
seat-up = Move seat { $letter } up
seat-add = Add a seat
seat-here = On this device
seat-friend = A friend
you-tag = (you)
status-invited = invited
status-offline = Offline
status-left = Away; a bot is playing
status-timed-out = Out of time; a bot is playing
status-resigned = Resigned

## Setting up

new-table = New game of { $game }
first-player = Who starts
first-random = Drawn by lot
clock = Clock
clock-none = No clock
clock-live = { $minutes } min, plus { $seconds } s a turn
clock-days = { $days ->
        [one] 1 day
       *[other] { $days } days
    } a turn
time-days = { $days } { $days ->
        [one] day
       *[other] days
    } { $hours } { $hours ->
        [one] hour
       *[other] hours
    }
time-hours = { $hours } h { $minutes } min
time-days-short = { $days } d
time-hours-short = { $hours } h
rated = Rated game
unrated = Not rated
practice = A practice game; it is not rated
practice-after-loss = Its rating is settled; the rest is practice
rated-standard-only = Only games by the standard rules are rated.
rating-rules = A rated game counts once everyone has moved. From then on you lose it by resigning, running out of time, taking a hint, taking back a move after seeing what followed, letting a bot make most of your moves, or staying away for a week. Results against newcomers count for little. Ratings are on the same Elo scale as the bots’ levels.
listed = Show among the open tables
start = Start the game
open-table = Open the table

## The waiting room

your-name = Your name
join = Join
invite = Invite friends
invite-link = Invite link
copy = Copy
copied = Link copied
copy-by-hand = The link is selected; copy it from there.
qr-code = The link as a QR code
link-with-code = Put the club’s code in the link
link-local = This link works only on this computer. For phones, start the server with { $command }
waiting-for-players = Waiting for every seat to be taken.
waiting-for-host = All are here. The host starts the game.
waiting-for-you = Everyone is here and waiting for you to start.
seat-declined = { $names } { $count ->
        [one] has
       *[other] have
    } declined. Invite someone else, or seat a bot.
close-table = Call off this table
close-table-about = Everyone who has joined loses their seat, and the invite link stops working.
give-up-seat-about = Someone else may then take it.
give-up-seat = Give up my seat

## At the table

connecting = Connecting…
offline = Offline. Connecting again…
offline-sending = Offline. Your move will be sent when the link is back.
offline-sent = Offline. Your move has gone out, and will count when the link is back.
move-sent = Your move is on its way…
move-withdrawn = Your move was not made. { $reason }
your-turn = Your turn
turn-of = { $name } to move
round = Round { $round }
last-round = Round { $round }, the last
inspect = All that { $name } has
    .you = All that you have
skip = Skip to the present
log-hit = This hits you:
log-you = You
title-your-turn = ● Your turn · { $game }
your-move = Your move
announcements = What just happened
log = Log
chat = Chat
chat-empty = No messages yet.
chat-message = Message
table-menu = Table menu
spectators = Spectators: { $count }
watch-link = Link for spectators
watch-about = Anyone with this link can watch. They see nobody’s secrets.
transfer = Move to another device
transfer-about = Open this link on your other device. It works once, and whoever opens it gets your seat, so keep it private.
step-away = Step away; let a bot play
you-left = A bot is playing for you.
you-timed-out = Your time ran out. A bot is playing for you.
you-timed-out-once = Your time ran out. A bot is playing for you. You can come back, but only once.
you-timed-out-final = Your time ran out a second time. A player can come back only once, so a bot finishes the game for you.
you-timed-out-turn = Your time ran out twice in one turn. A bot plays this turn, and then you can come back.
you-timed-out-tournament = Your time ran out. In a tournament that is final, so a bot finishes the game for you.
player-timed-out-again = { $name } ran out of time again. A player can come back only once, so a bot plays on.
you-stopped = You have left the practice. A bot is playing for you.
take-seat-back = I’m back
bot-stands-in = A bot is standing in.
player-is-back = { $name } is back
hide-cards = Hide my cards
player-absent = { $name } is offline.
player-stalls = { $name } has not moved for a long time.
call-stand-in = Let a bot stand in
paused = Everyone is away, so the game waits.
resign = Resign
resign-about = You will place last, and cannot come back to this game.
undo = Take back
undo-practice = You have seen what followed that move. Taking it back makes this a practice game, which is not rated.
undo-concedes = You have seen what followed that move. Taking it back counts this rated game as a loss, and you play on for practice.
pass-device = Hide and pass on
cover-title = Pass the device to { $name }
cover-about = Everyone else, look away.
cover-open = Show my cards
log-table-undo = { $name } took back a move
    .you = You took back a move
log-table-resign = { $name } resigned
    .you = You resigned
log-table-stop = { $name } stopped playing on, and a bot stands in
    .you = You stopped playing on, and a bot stands in
log-table-leave = A bot stands in for { $name }
    .you = A bot stands in for you
log-table-timeout = { $name } ran out of time, and a bot stands in
    .you = You ran out of time, and a bot stands in
log-table-concede = { $reason ->
        [help] { $name } took help, and loses the rated game
        [time] { $name } loses the rated game on time
       *[other] { $name } stayed away, and loses the rated game
    }
    .you = { $reason ->
            [help] You took help, and lose the rated game
            [time] You lose the rated game on time
           *[other] You stayed away, and lose the rated game
        }
log-table-substitute = The bot for { $name } failed, and a simpler one plays on
    .you = The bot that stood in for you failed, and a simpler one plays on
forfeit = { $reason ->
        [resigned] { $name } resigned.
        [help] { $name } took help in a rated game.
        [time] { $name } ran out of time.
        [absence] { $name } stayed away.
       *[other] A bot made most of the moves for { $name }.
    }
    .you = { $reason ->
            [resigned] You resigned.
            [help] You took help in a rated game.
            [time] You ran out of time.
            [absence] You stayed away.
           *[other] A bot made most of your moves.
        }
forfeit-rule = That forfeits the game, whatever the points.
log-table-return = { $name } is back
    .you = You are back

## The end

game-over = Game over
show-result = See the result
points-at-result = Points at that moment
play-on = Play on for practice
practice-on = The game is decided. The rest is practice.
practice-ended = How the practice ended
stop-practice = Leave the practice
stop-practice-about = The result stays as it is. You cannot come back to this game.
score-nothing = No card scores here.
result-winner = { $name } wins
    .you = You win!
result-shared = { $names } share the win
    .you = You share the win with { $names }
rematch = Play again
rematch-offered = A rematch is on offer.
rematch-accept = Accept the rematch
rematch-decline = Decline
rematch-withdraw = Call off the rematch
rematch-off = The rematch was called off.
rematch-open = Go to the rematch
invited-too-late = This game began without you. You can still watch.
opening = Opening the game…
rematch-watch = Watch the rematch
download-record = Save the record

## Errors, by the server's code

error-offline = The server cannot be reached.
error-bad-token = This device holds no seat at this table.
error-bad-guest = This server does not know you.
error-seat-lost = This device no longer holds that seat.
error-bad-invite = The invite link is wrong or incomplete.
error-bad-transfer = This link to a seat was already used or replaced.
error-host-only = Only the host can do that.
error-not-your-turn = It is not your turn.
error-seat-away = A bot is playing for you. Take your seat back first.
error-bad-origin = The server does not know this address as its own.
error-table-not-found = There is no such table. Check the link.
error-not-found = There is nothing at this address.
error-wrong-method = The server does not take that request.
error-stale-version = The table changed in the meantime.
error-out-of-time = Your time ran out first.
error-table-full = Every seat is taken. You can still watch.
error-seat-taken = That seat is taken.
error-seats-free = Some seats are still empty.
error-game-started = The game has already started.
error-game-not-started = The game has not started yet.
error-game-running = The game is not over yet.
error-table-finished = The game is over.
error-table-closed = This table has been called off.
error-undo-refused = That move showed something hidden, or a rival has moved since.
error-undo-needs-practice = Taking that back would make this a practice game.
error-player-not-absent = That player has not been away long enough.
error-seat-resigned = You have resigned from this game.
error-stand-in-moving = The bot is making your overdue move. Try again in a moment.
error-table-damaged = This game’s stored data is damaged. Other games are not affected.
error-request-too-large = That is too much to send at once.
error-bad-request = The server could not read that request.
error-bad-seats = Those seats cannot be arranged so.
error-no-such-bot = There is no such bot.
error-text-empty = Write something first.
error-text-too-long = Use at most { $limit } characters.
error-too-many-requests = Too much at once. Wait a moment.
error-too-many-tables = Too many new tables from here. Wait a while.
error-too-many-sockets = Too many open tabs from here.
error-table-log-full = This table has had too many changes. Only moves are still taken.
error-server-error = Something went wrong on the server.
error-storage-unavailable = The server cannot save just now. Try again.
error-bots-busy = The bots are too busy. Try again soon.
error-bad-value = One of the settings is not allowed.
error-unknown-move = That is not a move.
error-game-over = The game is over.
error-nothing-to-undo = There is no move to take back.
error-bad-deal = That card cannot be dealt now.
error-too-large = That is longer than { $limit } characters.
error-not-text = That is not text.
error-bad-encoding = The file cannot be read. Save it as UTF-8.
error-bad-json = That is not valid JSON.
error-bad-record = That is not a valid record of a game.
error-given-twice = Something is given twice.

## The ways to the pages for learning

strategy = Strategy
puzzles = Puzzles
companion = At a real table
open-record = Open a saved game
replay-and-review = Replay and review
hint = Hint
hint-practice = A hint marks this game as practice, so it will not be rated.
hint-concedes = A hint counts this rated game as a loss, and you play on for practice.
at-line = Line { $line }: { $reason }
error-hints-need-bots = Hints are only for games against bots alone.

## The club, as far as every page needs it

account = My account
profile = Profile
name-tagged = { $name } { $tag }
sign-in = Sign in
act-annul = Annul the rating
played-before = Played here before?
signed-out = This device has been signed out. Sign in to get your games back.
start-afresh = Go on as a new player
cannot-store = This browser cannot store anything more, so your latest changes last only while this tab is open. Free some space or allow this site to store data, and they will be stored.
error-signed-out = This device has been signed out. Sign in again, or go on as a new player.
keep-player = A browser can forget who you are.
keep-player-how = Keep your games and rating safe
invite-player = Invite by name
invite-player-about = Type the name of someone who has played here. A seat is kept for them, and they need no link.
find-player = A player’s name
search-players = Find a player
nobody-found = Nobody here has such a name.
seat-kept = A seat is kept for you.
accept = Take the seat
tournament = Tournament
tournaments = Tournaments
back-to-tournament = To the tournament
waiting-for-rivals = The game starts when all have come. Whoever is too late loses it.
waiting-until = The table waits until { $time }.
tournament-table-closed = This game is off. The tournament’s page shows how it counts.
notice-clock = Your time is running out
notice-invitation = A table is waiting for you
notice-declined = Your invitation was declined
notify-tab-only = This browser can notify you only while the game is open in a tab.
notify-home-screen = This browser offers no notifications. On an iPhone or iPad, add Regalia to the Home Screen, and sign in there.
error-club-only = This club is private, and needs its code.
error-banned = You have been banned from this server. You can still download or erase your data.
error-muted = An admin has muted you for now.
error-blocked = That is not possible, since one player has blocked the other.
error-private-chat = Only the players at this table can read its chat.
error-player-not-found = That player is not here any more, or never was.
error-tournament-table = In a tournament you play your own game to its end, or resign.
error-bad-push-service = This server does not know this browser’s notification service.
error-too-many-guesses = Too many wrong codes from here. Wait a few minutes.
error-too-much-stored = Too much was saved from here today. Running games can still be played.
error-storage-full = The server is short of space. Running games can still be played.

## The bots' levels

level-of-bot = The bot’s level
seat-bot = A bot
seat-level = The level of the bot in seat { $letter }
match-me = Match me

## The ways to the pages for analysis

analysis-board = Analysis board
draft-link = Draft trainer
progress-link = My progress
studies-link = My studies
