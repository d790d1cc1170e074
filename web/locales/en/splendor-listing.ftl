### What every page may say of Splendor. "also" has the other names that it is sold under.

game-splendor = Splendor
about-splendor = Collect gems, buy mines and workshops, and win the nobles’ favour.
game-splendor-expansions = Splendor with expansions
also-splendor = { "" }
credit-splendor = Splendor is by Marc André, and belongs to Space Cowboys.
first-custom-splendor = At a real table the youngest starts.

rival-style-splendor-builder = Buys many cheap cards
rival-style-splendor-courtier = Hunts nobles
rival-style-splendor-hoarder = Hoards reserved cards
rival-style-splendor-attacker = Takes what the leader wants
