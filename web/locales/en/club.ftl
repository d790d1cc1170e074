## A private server

door-title = A private club
door-about = Enter the club’s code. Whoever invited you knows it.
door-code = The club’s code
door-enter = Enter

## The account

code = Code
remove = Remove
replace = Replace
days = { $days ->
        [one] 1 day
       *[other] { $days } days
    }
new-here = New here?
new-here-about = You need no account to play. A name lets friends find and invite you.
known-as = Friends can find you as
muted-until = Muted until { $time }
sign-in-about = On a device where you already play, open “My account”, choose “Link another device”, and type its code here. A recovery code works here too.
sign-in-replaces = This device is now { $name }. If you sign in as another player, those games will no longer open here. To keep them, first make a recovery code:
sign-in-as-another = Sign in as another player
signed-in = You are signed in as { $name }.
sign-out = Sign out
sign-out-about = That device will no longer open your games. They go on, on your other devices.
sign-out-ends-recovery = A recovery code or passkey that was made on it stops working too.
sign-out-ended-recovery = A recovery code or passkey from that device no longer works. Make a new one.
sign-out-for-good = This is your only device, and you have no passkey or recovery code. You will never get your games and rating back.
devices = Devices
device-unnamed = A device
device-this = This device
device-added = Added { $time }
device-seen = Last seen { $date }
device-notified = gets notifications
device-link = Link another device
device-link-about = Scan this with your other device, or choose “Sign in” there and type the code. It works once, within ten minutes. Whoever uses it becomes you.
device-linked = The device is linked.
recovery = Getting back in
recovery-none = If this browser forgets you, your games and rating are lost. Safari does so after a week without a visit.
recovery-about = With any of these you can sign in on a new device.
recovery-code = Recovery code
recovery-make = Make a recovery code
recovery-code-about = Keep it somewhere safe; it is shown only now. Whoever has it can sign in as you.
recovery-replace-about = You get a new code. The old one stops working once you have kept the new one.
recovery-kept = I have kept it
recovery-unconfirmed = Your new code works, but the server has not confirmed it, so an older one may still work too.
save-as-file = Save it as a file
passkey = Passkey
passkey-add = Add a passkey
passkey-use = Sign in with a passkey
passkey-remove-about = This passkey will no longer sign you in.
passkey-unavailable = Passkeys need a site with a name and HTTPS. A recovery code works everywhere.
blocked-players = Blocked players
own-data = My data
expiry-none = This server deletes nothing by itself.
expiry-tables = A table that is idle for { $days ->
        [one] a day
       *[other] { $days } days
    } is closed, and deleted after as long again.
expiry-guests = A player with no games and no way to get back in is deleted after { $days ->
        [one] a day
       *[other] { $days } days
    } away.
expiry-uploads = A saved game that is opened here is deleted after { $days ->
        [one] a day
       *[other] { $days } days
    }.
export-mine = Download all my data
erase-me = Erase my account
erase-me-about = Your name, chat, ratings and studies are deleted, on all your devices. You resign your running games. Your rivals keep their games, with a nameless player in your seat.
erase-me-sure = I know that this cannot be undone
erased = Your account is erased.

## Profiles

member-since = Here since { $date }
is-banned = Banned
your-record = Your record with them: { $wins } ahead, { $draws } level, { $losses } behind
games-and-wins = Rated games: { $games }. Wins: { $wins }.
rating-graph = The rating over time: from { $first } to { $last }, at best { $best }
rivals = Rivals
ahead = Ahead
level-with = Level
behind = Behind
challenge = Invite to { $game }
block = Block
unblock = Unblock
block-about = You will not see their chat, and neither of you can invite or join the other. A tournament may still pair you. They are not told.
report = Report
report-about = Tell the admins what { $name } did. Only they will read it.
report-text = What happened
reported = The admins have your report.

## The admin's page

admin = Admin
is-admin = Admin
admin-how = This page is for admins. The host makes one with this command, on the server’s machine:
admin-reports = Reports
admin-players = Players
admin-tables = Tables
admin-acts = Log
admin-link = A link to a game, replay or tournament
reported-by = Reported by { $name }
moderate = Moderate
act = Action
act-for = For
act-reason = Reason
act-done = Done, and logged.
act-was = (was { $name })
act-hours = ({ $hours } h)
act-by-command = By command
act-mute = Mute
act-mute-about = They can play, but not chat, change their name, invite by name or make a tournament.
act-unmute = Unmute
act-unmute-about = They can write again.
act-ban = Ban
act-ban-about = They resign their games, leave their tournaments and the leaderboard, and can do nothing more. They could start again as a new player; on a private server, change the club’s code too.
act-unban = Lift the ban
act-unban-about = They can play again, with their old rating.
act-rename = Rename
act-rename-about = The name changes in their old games and chat too. Mute them to keep it so.
act-erase = Erase
act-erase-about = Their name, chat and ratings are deleted. This cannot be undone.
act-close = Close the table
act-close-about = The game stops for good, with no result.
act-annul-about = What this game added to ratings is taken back. Its result stays.
act-cancel = Call off the tournament
act-cancel-about = No more rounds are paired. Games that have begun can be played out.
act-dismiss = Close the report
act-promote = Made an admin
act-demote = No longer an admin

## Tournaments

tournament-new = New tournament
tournament-make = Open the entries
tournament-start = Start the tournament
tournament-title = Title
tournament-listed = Anyone here may join, without the link
tournament-open = Open
tournament-over = Over
tournament-cancelled = Called off
tournament-no-winner = The tournament is over, with no winner.
tournaments-mine = My tournaments
tournaments-listed = Open to all
player-count = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
organised-by = Organised by { $name }
system = System
system-swiss = Swiss
system-swiss-about = A set number of rounds, each against players with a like score. For up to 256 players.
system-round-robin = Round-robin
system-round-robin-about = Everyone meets everyone. For up to 32 players.
table-size = Players at a table
tables-of = Tables of { $size }
rounds = Rounds
starts-at = Starts at
starts-at-about = Leave it empty to start when you say so.
starts-when = Starts { $when }: { $time }
starts-by-hand = Entries are open. The organiser starts it.
needs-invite = To play, ask the organiser for the link.
join-as = Join as { $name }
round-running = Round { $round } of { $rounds }: { $left ->
        [one] 1 game is
       *[other] { $left } games are
    } still on
round-running-open = Round { $round }: { $left ->
        [one] 1 game is
       *[other] { $left } games are
    } still on
round-next = The next round starts { $when }
round-too-few = Too few players are left. Unless someone comes back, the tournament ends { $when }.
round-pairing = The round is over. One moment…
round-start-now = Go on now
round-ready = Round { $round } is ready
round-deadline = Unless you come, you lose it { $when }.
round-earlier = The round before
round-later = The round after
to-my-table = Go to my table
own-playing = You are in.
own-withdrawn = You have withdrawn.
own-absent = You missed a game, so you are not paired until you come back.
own-removed = You have been removed from this tournament.
own-bye = You have no game this round.
own-default-win = You win this round by default.
withdraw = Withdraw
withdraw-about = You are not paired again, unless you come back. A game that has begun is played out, and you lose one that has not.
rejoin = Come back
remove-entrants = Remove a player
remove-entrant = Remove { $name }
remove-entrant-about = { $name } will not be paired, and loses a game that has not begun. Once the tournament has started, this is final.
standings = Standings
standings-csv = Download as CSV
rank = Rank
points-heading = Points
entrant-withdrawn = withdrawn
entrant-absent = absent
entrant-removed = removed
bye = Bye
did-not-play = Did not play
watch = Watch
play-own = Play
tie-breaks = Ties are broken in this order:
tie-buchholz = Bh
tie-buchholz-about = Buchholz, the points of the rivals that one has met
tie-sonneborn-berger = SB
tie-sonneborn-berger-about = Sonneborn–Berger, the points of the rivals that one has beaten, and half for a draw
tie-wins = W
tie-wins-about = the games won outright
rules-points = A game is worth one point, shared by the rivals that you beat: first gets 1, last gets 0, and a tie counts half.
rules-swiss = A bye is worth one point. Newcomers may join until half of the rounds are paired, and get half a point.
rules-round-robin = Newcomers may join until half of the rounds are paired. Rounds are added until all have met.
rules-absence = Whoever does not come to their table in time loses that game, and is paired again only after coming back. Running out of time loses the game.

## Errors

error-bad-code = That code is wrong, used up or too old.
error-bad-passkey = This server does not know that passkey.
error-passkey-not-given = No passkey was given.
error-passkey-known = This device already has your passkey.
error-admin-only = Only an admin can do that.
error-command-only = Only the host can do that to an admin, by a command.
error-organiser-only = Only the organiser can do that.
error-tournament-not-found = There is no such tournament. Check the link.
error-list-full = You can have at most { $limit } of these. Remove one first.
error-entries-closed = This tournament takes no more players.
error-tournament-over = This tournament has ended.
error-too-few-players = A tournament needs two players.
error-not-rated = That game is not rated.
error-start-passed = That time has already passed.
