# Typed and pasted entries

typing-title = Type and mend entries
typing-open = Type or paste
typing-place = Type or paste entries
typing-enter = Enter it
typing-choices = Entries that fit
typing-more = Others that fit: { $count }. Keep typing.
typing-count = Entries taken: { $count }
typing-waiting = Not entered yet. Mend the first line, or enter what is missing above.
typing-resume = Enter these
typing-skip = Skip the first line
typing-after-start = Your text goes in as soon as you start. First choose the table that it was played at.
typing-help = How to type, and players’ names
typing-name = Name
typing-about = Type the first letters of an entry’s words, and press Enter. Or paste many lines at once. A line may start with its number and a player’s name.
typing-about-splendor = One letter is a colour: w white, b blue, g green, r red, k black. So wbg takes three gems, and r2b1g is the red card for 2 blue and 1 green. A card is paid for with the least gold, unless the same line says what to keep.
typing-about-citadels = Enter only what you saw. A turn ends by itself when the next character is called. Seats go by their players’ names, or by numbers from 0.
typing-wrong-move = { $name }’s move “{ $entry }” was not entered. { $reason }
    .you = Your move “{ $entry }” was not entered. { $reason }
typing-wrong-entry = “{ $entry }” was not entered. { $reason }
typing-wrong-player = “{ $entry }” is given to { $label }, but it is { $name }’s move. Is an entry missing before it?
    .you = “{ $entry }” is given to { $label }, but it is your move. Is an entry missing before it?
typing-several = It could mean several things. Write more of it.
typing-none = Nothing that is possible now is written so.
error-wrong-player = That is another player’s move.
error-other-table = The text is of another game or table size. This table seats { $count }.
error-other-tab = { companion-other-tab }
error-unknown-move-unknown-card = No card has that bonus and cost. The nearest are: { $nearest }
error-unknown-move-ambiguous-card = Several cards fit that name, such as: { $nearest }
error-unknown-move-unknown-noble = No noble asks for that. The nearest are: { $nearest }
error-bad-value-unknown-card = { error-unknown-move-unknown-card }
error-bad-value-ambiguous-card = { error-unknown-move-ambiguous-card }
error-bad-value-unknown-noble = { error-unknown-move-unknown-noble }
error-bad-deal-due = A card of level { $level } must be dealt first.
error-bad-deal-deck = That card is not in the deck of level { $level }.
error-bad-deal-noble = A noble who is not yet on the table must be dealt now.
error-bad-deal-city = A city of a tile that is not yet on the table must be dealt now.

# The reasons against a move, where the move is a rival’s

theirs-choose-action = They must take gems, reserve or buy.
theirs-cannot-pass = They may pass only when nothing else is possible.
theirs-reserve-full = They already hold three reserved cards.
theirs-cannot-afford = They are { $count } { $count ->
        [one] gem
       *[other] gems
    } short.
theirs-token-absent = They hold no such token.
theirs-return-first = They must first return { $count } of their tokens.
theirs-nothing-to-copy = They have no bonus for it to copy.
theirs-too-few-to-discard = It costs two bonuses of one colour, and they lack { $count }.
theirs-cannot-spend = No gold card of theirs could still pay.
theirs-no-spare-gold = They have no more gold to put in.
theirs-none-at-home = All their strongholds are out, so they must move one.
theirs-cannot-move = They may move only their own stronghold, to another card.
theirs-gather-first = They must gather gold or cards first.
theirs-power-due = They must use their character’s power first.
theirs-once-a-turn = They have already done that this turn.
theirs-build-limit = They may build no more this turn.
theirs-too-few-coins = That takes { $count } gold, and they need { $short } more.
theirs-city-refuses-repeat = Their city already has one.
theirs-city-refuses-monument = Their city is too large for the Monument.
theirs-not-now-own-city = That is their own city.
theirs-not-now-own-copy = { theirs-city-refuses-repeat }
theirs-not-now-nothing-to-give = They have no district to give for it.

# A pasted game

paste-game = Paste a game or a position
paste-about = A record, a position, or your notes of a game
paste-open = Open
paste-notes = If these are your notes of a game, “At a real table” reads them line by line, and asks for what is missing.
paste-follow = Enter them as a game of { $game }
paste-example = A record looks like this:
error-bad-record-no-record = That is neither a record nor a position. A record starts with “regalia record 1”.
error-several-blocks = The text holds several games or positions. Give one at a time.
