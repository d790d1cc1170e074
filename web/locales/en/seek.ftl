## Finding a person to play

seek-title = Looking for an opponent
seek-calling = Someone wants to play, and has been called
seek-terms = A rated game for two, with ten minutes each and ten seconds more for every turn. It begins as soon as someone comes.
seek-stop = Stop looking
seek-left = Your opponent left before the game began.
seek-bot = Play a bot while you wait
seek-bot-about = That game is not rated. If someone comes in the next { $minutes } minutes, you will be called.
seek-call = Someone wants to play
seek-call-about = Another player is looking for a game of { $game }. Your game against the bot will wait for you.
seek-accept = Play them
