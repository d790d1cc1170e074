### What every page may say of Citadels. "also" has the other names that it is sold under.

game-citadels = Citadels
about-citadels = Pick a secret character, outguess your rivals and build the finest city.
also-citadels = { "" }
credit-citadels = Citadels is by Bruno Faidutti, and belongs to Z-Man Games.
first-custom-citadels = At a real table the oldest starts.

rival-style-citadels-builder = Builds fast and cheap
rival-style-citadels-courtier = Chases the crown
rival-style-citadels-hoarder = Goes after gold
rival-style-citadels-attacker = Attacks the leader
