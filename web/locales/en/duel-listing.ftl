### What every page may say of Splendor Duel. "also" has the other names that it is sold under.

game-splendor-duel = Splendor Duel
about-splendor-duel = Take lines of gems from a shared board, and race one rival to any of three victories.
also-splendor-duel = { "" }
credit-splendor-duel = Splendor Duel is by Marc André and Bruno Cathala, and belongs to Space Cowboys.

rival-style-splendor-duel-builder = Buys many cheap cards
rival-style-splendor-duel-courtier = Hunts crowns
rival-style-splendor-duel-hoarder = Hoards reserved cards
rival-style-splendor-duel-attacker = Takes what you want
