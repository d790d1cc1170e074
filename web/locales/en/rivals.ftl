## A title, where a sentence tells of its bearer

rival-in-sentence = the { $title }

## The numbered levels, weakest first. A title stands where a player's name would

rival-apprentice = Apprentice
rival-weaver = Weaver
rival-miner = Miner
rival-potter = Potter
rival-smuggler = Smuggler
rival-herbalist = Herbalist
rival-goldsmith = Goldsmith
rival-huntress = Huntress
rival-banker = Banker
rival-jeweller = Jeweller
rival-knight = Knight
rival-astronomer = Astronomer
rival-vizier = Vizier
rival-princess = Princess
rival-grandmaster = Grandmaster

## The bots that have names

rival-jester = Jester
rival-scribe = Scribe
rival-shepherdess = Shepherdess
rival-blacksmith = Blacksmith
rival-physician = Physician
rival-philosopher = Philosopher

## Companions, for a level that has several seats at one table

rival-minstrel = Minstrel
rival-dancer = Dancer
rival-traveller = Traveller
rival-cook = Cook
rival-fisherman = Fisherman
rival-poet = Poet
rival-carpenter = Carpenter

## Styles. The Hebrew ones are nouns, which need no gender

rival-style-none = Plays an all-round game
rival-style-random = Plays at random
