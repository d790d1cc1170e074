## Characters

ci-character-assassin = Assassin
ci-character-witch = Witch
ci-character-magistrate = Magistrate
ci-character-thief = Thief
ci-character-spy = Spy
ci-character-blackmailer = Blackmailer
ci-character-magician = Magician
ci-character-wizard = Wizard
ci-character-seer = Seer
ci-character-king = King
ci-character-emperor = Emperor
ci-character-patrician = Patrician
ci-character-bishop = Bishop
ci-character-abbot = Abbot
ci-character-cardinal = Cardinal
ci-character-merchant = Merchant
ci-character-alchemist = Alchemist
ci-character-trader = Trader
ci-character-architect = Architect
ci-character-navigator = Navigator
ci-character-scholar = Scholar
ci-character-warlord = Warlord
ci-character-diplomat = Diplomat
ci-character-marshal = Marshal
ci-character-queen = Queen
ci-character-artist = Artist
ci-character-tax-collector = Tax Collector

## Powers

ci-power-assassin = Name a character: it loses its turn.
ci-power-witch = Gather, then name a character. Its holder only gathers, and you play the rest of that turn with your own city.
ci-power-magistrate = Lay three warrants, one real. You may take the first district that its character pays for; the builder gets the gold back.
ci-power-thief = Name a character: when it is shown, you take all its gold.
ci-power-spy = Name a colour and see a hand. Each match brings you a card and one of that player’s gold.
ci-power-blackmailer = Lay two threats, one real. A threatened player pays you half their gold, or risks all of it.
ci-power-magician = Swap hands with a player, or any of your cards with the deck.
ci-power-wizard = See a hand and take a card. You may build it at once as an extra, and may build repeats.
ci-power-seer = Take a random card from each hand, then give each player one back. Build up to 2.
ci-power-king = Take the crown. 1 gold for each noble district.
ci-power-emperor = Give the crown to someone new, { $edition ->
        [classic] who pays you a gold or a card
       *[other] and take a gold or a random card from them
    }. 1 gold for each noble district.
ci-power-patrician = Take the crown. 1 card for each noble district.
ci-power-bishop = Rank 8 cannot touch your city. 1 gold for each religious district.
ci-power-abbot = Take 1 gold from the richest player. { $edition ->
        [classic] 1 gold
       *[other] 1 gold or 1 card
    } for each religious district.
ci-power-cardinal = Take the gold that a build lacks from one player, giving a card for each. 1 card for each religious district.
ci-power-merchant = 1 extra gold, and 1 for each trade district.
ci-power-alchemist = At the end of your turn, get back the gold that you spent on building.
ci-power-trader = Build any number of trade districts. 1 gold for each trade district.
ci-power-architect = Draw 2 extra cards. Build up to 3.
ci-power-navigator = Gain 4 gold or 4 cards. You cannot build.
ci-power-scholar = Look at 7 cards and keep one. Build up to 2.
ci-power-warlord = Destroy a district for 1 less than its value. 1 gold for each military district.
ci-power-diplomat = Swap one of your districts for a rival’s, paying any difference. 1 gold for each military district.
ci-power-marshal = Buy a rival’s district of value 3 or less. 1 gold for each military district.
ci-power-queen = Gain 3 gold if you sit beside rank 4.
ci-power-artist = Put 1 gold on up to two of your districts: each is worth 1 more for good.
ci-power-tax-collector = { $edition ->
        [classic] Each other player who builds pays you 1 gold after their turn.
       *[other] Every other build pays 1 gold into a pot, and you take the pot.
    }

## Districts

ci-colour-yellow = noble
ci-colour-blue = religious
ci-colour-green = trade
ci-colour-red = military
ci-colour-purple = special
ci-district-manor = Manor
ci-district-castle = Castle
ci-district-palace = Palace
ci-district-temple = Temple
ci-district-church = Church
ci-district-monastery = Monastery
ci-district-cathedral = Cathedral
ci-district-tavern = Tavern
ci-district-market = Market
ci-district-trading-post = Trading Post
ci-district-docks = Docks
ci-district-harbor = Harbor
ci-district-town-hall = Town Hall
ci-district-watchtower = Watchtower
ci-district-prison = Prison
ci-district-battlefield = Battlefield
ci-district-barracks = Barracks
ci-district-fortress = Fortress
ci-district-keep = Keep
ci-district-haunted-city = Haunted City
ci-district-haunted-quarter = Haunted Quarter
ci-district-laboratory = Laboratory
ci-district-smithy = Smithy
ci-district-observatory = Observatory
ci-district-graveyard = Graveyard
ci-district-library = Library
ci-district-school-of-magic = School of Magic
ci-district-great-wall = Great Wall
ci-district-dragon-gate = Dragon Gate
ci-district-university = University
ci-district-armory = Armory
ci-district-lighthouse = Lighthouse
ci-district-museum = Museum
ci-district-imperial-treasury = Imperial Treasury
ci-district-map-room = Map Room
ci-district-wishing-well = Wishing Well
ci-district-quarry = Quarry
ci-district-poor-house = Poor House
ci-district-bell-tower = Bell Tower
ci-district-factory = Factory
ci-district-park = Park
ci-district-hospital = Hospital
ci-district-throne-room = Throne Room
ci-district-stables = Stables
ci-district-framework = Framework
ci-district-statue = Statue
ci-district-basilica = Basilica
ci-district-monument = Monument
ci-district-capitol = Capitol
ci-district-ivory-tower = Ivory Tower
ci-district-necropolis = Necropolis
ci-district-gold-mine = Gold Mine
ci-district-theater = Theater
ci-district-thieves-den = Thieves’ Den
ci-district-secret-vault = Secret Vault

## Effects

ci-effect-keep = Rank 8 cannot touch it.
ci-effect-haunted-city = Scores as whichever colour suits you, unless built in the last round.
ci-effect-haunted-quarter = Scores as whichever colour suits you.
ci-effect-laboratory = Once a turn, give up a card for { $edition ->
        [classic] 1
       *[other] 2
    } gold.
ci-effect-smithy = Once a turn, pay 2 gold for 3 cards.
ci-effect-observatory = When you gather cards, you draw 3.
ci-effect-graveyard = When a rival’s Warlord destroys a district, you may buy the card for 1 gold.
ci-effect-library = When you gather cards, you keep { $edition ->
        [classic] 2
       *[other] them all
    }.
ci-effect-school-of-magic = Adds 1 to any character’s income from districts.
ci-effect-great-wall = Rank 8 pays 1 more against your other districts.
ci-effect-dragon-gate = 2 extra points.
ci-effect-university = 2 extra points.
ci-effect-armory = In your turn, blow it up along with a district in { $edition ->
        [classic] a rival’s city
       *[other] any city that is not complete
    }.
ci-effect-lighthouse = When you build it, take any card from the deck.
ci-effect-museum = Once a turn, tuck a card under it. Each is worth 1 point.
ci-effect-imperial-treasury = 1 point for each gold that you end with.
ci-effect-map-room = 1 point for each card in your hand at the end.
ci-effect-wishing-well = 1 point for each { $edition ->
        [classic] other special district in your city
       *[other] special district in your city, itself too
    }.
ci-effect-quarry = You may build { $edition ->
        [classic] a second copy
       *[other] more copies
    } of any district.
ci-effect-poor-house = If you end your turn with no gold, gain 1.
ci-effect-bell-tower = When you build it, you may make every city complete at 7.
ci-effect-factory = Other special districts cost you 1 less.
ci-effect-park = If you end your turn with no cards, draw 2.
ci-effect-hospital = When killed, you still gather.
ci-effect-throne-room = Gain 1 gold whenever the crown changes hands.
ci-effect-stables = Building it does not use up your build.
ci-effect-framework = Tear it down to build another district for free.
ci-effect-statue = 5 points if you end the game with the crown.
ci-effect-basilica = 1 point for each of your districts of odd value.
ci-effect-monument = Counts as two districts toward a complete city. Only for a city of 4 or fewer.
ci-effect-capitol = 3 points if you have three districts of one colour.
ci-effect-ivory-tower = 5 points if it is your only special district.
ci-effect-necropolis = You may pay for it by tearing down one of your districts.
ci-effect-gold-mine = When you gather gold, you take 3.
ci-effect-theater = After each draft, you may swap characters with a rival, unseen.
ci-effect-thieves-den = You may pay for it with cards, one for each gold.
ci-effect-secret-vault = Cannot be built. 3 points if it is in your hand at the end.

## The table

ci-district = { $card }: { $colour }{ $cost ->
        [0] {""}
       *[other] , cost { $cost }
    }{ $value ->
        [0] {""}
       *[other] , beautified to { $value }
    }.
ci-character = { $character } ({ $rank }).
ci-priced = { $label } Your price: { $price } gold.
ci-a-card = a card
ci-the-card = the { $card }
ci-none = none
ci-ranks = The characters, in calling order
ci-rank = Rank { $rank }
ci-city-size = A city is complete at { $size } districts
ci-deck = Cards in the deck: { $count }
ci-tax-pot = Tax pot: { $count }
ci-has-crown = Has the crown
ci-shielded = Shielded from rank 8
ci-coins = { $count } gold
ci-cards = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
ci-in-hand = Cards in hand: { $count }
ci-city = City: { $count } of { $size } districts
ci-is = Character: { $list }.
ci-may-be = From what you have seen, may hold the { $list }.
ci-known-cards = You know of these:
ci-tucked = Cards under it: { $count }.
ci-copies = The game has { $copies } of these.
ci-bank = The bank
ci-no-character = No character yet
ci-empty-hand = No cards in hand
ci-draft = The draft
ci-picks-next = Then pick:
ci-passed-on = You passed on:
ci-this-turn = This turn
ci-chore-gather = Gather
ci-chore-income = Income
ci-chore-build = Build
ci-chore-builds = Build { $count } of { $limit }
ci-chore-power = Power
ci-chore-done = done
ci-chore-open = still open
ci-key-cards = Choose a card
ci-move-gather-coins = Gather gold
ci-move-gather-cards = Gather cards
ci-your-hand = Your hand
ci-on-offer = Choose from these
ci-fate-face-up = Out of this round.
ci-fate-silent = Nobody answered for it.
ci-fate-suspected = May be held by { $names }.
    .you = { $count ->
            [0] You may hold it.
           *[other] May be held by you, or by { $names }.
        }
ci-fate-held = Held by { $name }.
    .you = You hold it.
ci-fate-killed = Killed.
ci-fate-robbed = Named by the Thief.
ci-fate-bewitched = Bewitched.
ci-fate-warrant = Under a warrant.
ci-fate-threat = Threatened.
ci-fate-real-warrant = Under the real warrant.
ci-fate-real-threat = Under the real threat.

## Questions

ci-ask-gather = Gather { $coins } gold{ $cards ->
        [0] {""}
       *[other] , or draw { $cards } { $cards ->
            [one] card
           *[other] cards
        } and keep { $kept }
    }.
ci-only-witch = The Witch gathers, and then names a character.
ci-only-bewitched = You are bewitched: you only gather, and the Witch plays on.
ci-as-witch = Your spell worked: you now play the { $character }.
ci-ask-crown-due = Give the crown to a rival before you end your turn.
ci-ask-end = Nothing is left to do but end your turn.
ci-ask-borrow = Who gives the gold that the { $card } lacks? Tap a rival.
ci-ask-use-framework = Choose the card to build in the Framework’s place.
ci-choose-more = Choose { $count } more.
ci-ask-build = Choose a card to build.
ci-ask-finish = Take an action that is still open, or end your turn.
ci-ask-use = You can still use: { $list }. Tap one, or end your turn.
ci-about-foresee = Your power takes a random card from each rival; you then give each one back.
ci-ask-rest = You were killed, so gathering is all that you do.
ci-ask-pick = Pick your character from these.
ci-ask-discard = Choose a character to lay face down.
ci-ask-keep = Choose a card to keep.
ci-ask-kill = Whom will you kill? Tap a character.
ci-ask-rob = Whom will you rob? Tap a character.
ci-ask-bewitch = Whose turn will you take over? Tap a character.
ci-ask-warrant = { $count ->
        [one] Tap the character that gets your last warrant.
       *[other] Tap { $count } characters to serve warrants on.
    } Then choose which warrant is real.
ci-ask-threaten = Tap { $count ->
        [one] one more character
       *[other] { $count } characters
    } to threaten. Then choose which threat is real.
ci-ask-sign = Which marker is the real one? Nobody else is told.
ci-ask-confiscate = { $name } is building the { $card }. { $marker ->
        [real] Your warrant here is the real one, so you may take it for free.
        [barred] Your warrant is real, but your city cannot take this district.
       *[other] Your warrant here is a bluff.
    }
    .you = The warrant on this character is your own. { $marker ->
            [real] It is the real one, so you may take the { $card } for free.
           *[other] Pass, and the { $card } is built as usual.
        }
ci-ask-answer-threat = { $coins ->
        [0] { $name } threatens you, but you have no gold to lose either way.
       *[other] { $bribe ->
            [0] { $name } threatens you. Half of your gold rounds down to nothing, so giving in is free. Refusing risks your gold.
           *[other] { $name } threatens you. Pay half, or refuse and lose all { $coins } gold if the threat is real.
        }
    }
    .you = This threat is your own, so your gold stays with you either way.
ci-ask-expose = { $name } will not pay. { $marker ->
        [real] { $coins ->
            [0] Your threat here is the real one, but there is no gold to take.
           *[other] Your threat here is the real one: show it to take { $coins } gold.
        }
       *[other] Your threat here is a bluff: showing it takes nothing, and gives the real one away.
    }
    .you = This threat is your own, so showing it takes nothing, and tells your rivals which one is real.
ci-ask-swap = Whose hand will you take? Tap a rival.
ci-ask-redraw = Tap the cards to give up. You draw as many new ones.
ci-ask-spy = Tap a rival, and then name a colour.
ci-ask-look = Whose hand will you see? Tap a rival.
ci-ask-take = This is { $name }’s hand. Take a card.
ci-ask-build-at-once = { $card }: keep it, or build it at once as an extra?
ci-ask-give = Choose { $count } { $count ->
        [one] card
       *[other] cards
    } from your hand for { $name }.
ci-ask-crown = Who gets the crown? Tap a rival.
ci-ask-bequeath = Your Emperor was killed, and still passes on the crown. Tap the rival who gets it.
ci-ask-give-tribute = { $name } gave you the crown. Pay a gold, or choose a card to give.
ci-ask-take-tribute = What will you take from { $name }?
ci-ask-tithe = Take 1 gold from whom? Tap a rival.
ci-ask-income-cards = How much of your income in cards? The rest is gold.
ci-ask-voyage = Take 4 gold or 4 cards.
ci-ask-beautify = Choose one of your districts. It costs 1 gold.
ci-ask-destroy = Choose a district to destroy. Its price is in green. Tap a small city to open it.
ci-ask-seize = Choose a district to seize. Each shows its price.
ci-ask-exchange = Choose the district that you want. Each shows its lowest price.
ci-ask-cede = Choose which of your districts { $name } gets in return for the { $card }.
ci-ask-use-armory = Choose the district that goes up with the Armory.
ci-ask-use-laboratory = Choose a card to give up for gold.
ci-ask-use-museum = Choose a card for the Museum.
ci-ask-use-necropolis = Choose the district to tear down for the Necropolis.
ci-ask-spend = Tap the cards to pay with. Each stands for 1 gold.
ci-ask-graveyard = The { $card } was destroyed. Buy the card for 1 gold?
ci-ask-lighthouse = Search the deck for a card?
ci-ask-search-deck = Take any card from the deck.
ci-ask-bell-tower = Ring the bell, so that every city is complete at 7?
ci-ask-park = Your hand is empty. Draw 2 cards with the Park?
ci-ask-theater = Your Theater lets you swap characters with a rival, unseen. Tap that rival, or pass.
ci-ask-use-theater = With whom will you swap characters? Tap a rival.
ci-ask-offer = Which character will you give { $name }?
ci-then-kill = Whoever holds the { $subject } loses their whole turn.
ci-then-rob = When the { $subject } is shown, you take all of its holder’s gold.
ci-then-bewitch = If anyone holds the { $subject }, they only gather, and you play the rest of that turn.
ci-then-sign = The marker on the { $subject } will be the real one. Nobody else is told.
ci-then-swap = You and { $name } trade whole hands.
ci-then-look = You see { $name }’s hand, and take one card.
ci-then-spy = Name a colour. Each such card that { $name } holds brings you one of their gold and a card.
ci-then-crown = { $name } gets the crown, and picks first next round.
ci-then-tithe = You take 1 gold from { $name }.
ci-then-use-theater = You trade a character with { $name }, unseen.
ci-then-borrow = This builds the { $subject }. You take { $amount } gold from { $name }, and give them { $amount } { $amount ->
        [one] card
       *[other] cards
    } of yours.
ci-then-destroy = { $amount ->
        [0] { $name } loses the { $subject }, at no cost to you.
       *[other] You pay { $amount } gold, and { $name } loses the { $subject }.
    }
    .you = { $amount ->
            [0] You destroy your own { $subject }, at no cost.
           *[other] You pay { $amount } gold to destroy your own { $subject }.
        }
ci-then-seize = You pay { $name } { $amount } gold, and the { $subject } is yours.
ci-then-exchange = You get { $name }’s { $subject }, and next choose what to give. { $amount ->
        [0] It may cost nothing.
       *[other] It costs at least { $amount } gold.
    }
ci-then-cede = { $amount ->
        [0] { $name } gets your { $subject }.
       *[other] { $name } gets your { $subject }, and { $amount } gold.
    }
ci-then-use-armory = Your Armory and { $name }’s { $subject } are both destroyed.
    .you = Your Armory and your { $subject } are both destroyed.
ci-then-use-necropolis = Your { $subject } is torn down, and the Necropolis is built for free.
ci-then-use-framework = Your Framework is torn down, and the { $subject } is built for free.
ci-then-beautify = You pay 1 gold, and the { $subject } is worth 1 more for good.
ci-caution-last-act = After it you can only end your turn.
ci-caution-last-act-forfeits = This ends your turn, and you lose your chance to { $list }.
ci-caution-early-look = You have not gathered, so the card cannot be built at once.
ci-caution-face-up = It lies face up: nobody holds it this round.
ci-caution-own-character = That character is your own.
ci-caution-unheld = From what you have seen, no rival holds it.
ci-caution-own-district = That district is your own.
ci-caution-empty-hand = That player has no cards.
ci-caution-no-such-colour = You know that hand, and it has no card of this colour.
ci-caution-park = Your income is in cards, and the Park gives its two only to an empty hand.
ci-still-undone = You can still { $list }. End your turn anyway?
ci-undone-build = build
ci-undone-kill = kill
ci-undone-rob = rob
ci-undone-warrant = lay warrants
ci-undone-threaten = threaten
ci-undone-spy = spy
ci-undone-swap = swap cards
ci-undone-look = take a card from a hand
ci-undone-foresee = take a card from each hand
ci-undone-tithe = take gold from the richest
ci-undone-bonus-coins = take your extra gold
ci-undone-bonus-cards = draw your extra cards
ci-undone-study = look at 7 cards
ci-undone-destroy = destroy a district for free
ci-undone-exchange = exchange a district for free
ci-undone-income = take your income
ci-undone-collect = take the pot
ci-undone-use-museum = score with the Museum
ci-undone-use-laboratory = score with the Laboratory
ci-undone-beautify = beautify a district
ci-undone-seize = seize a district

## Buttons that show a power's targets

ci-aim-kill = Kill…
ci-aim-rob = Rob…
ci-aim-warrant = Warrants…
ci-aim-threaten = Threats…
ci-aim-swap = Swap hands…
ci-aim-redraw = Redraw…
ci-aim-spy = Spy…
ci-aim-look = See a hand…
ci-aim-crown = Give the crown…
ci-aim-tithe = Take 1 gold…
ci-aim-income-cards = Income in cards…
ci-aim-beautify = Beautify…
ci-aim-destroy = Destroy…
ci-aim-seize = Seize…
ci-aim-exchange = Exchange…
ci-aim-use-armory = Armory…
ci-aim-use-laboratory = Laboratory…
ci-aim-use-museum = Museum…
ci-aim-use-necropolis = Tear down a district…
ci-aim-use-framework = Framework…
ci-aim-borrow = Build with a rival’s gold…
ci-aim-use-theater = Swap characters…

## Buttons that play a move

ci-do-end = End turn
ci-end-anyway = End anyway
ci-end-with-gold = Take { $coins } gold and end
ci-attack-anyway = Attack anyway
ci-attack-with-gold = Take { $coins } gold and attack
ci-play-anyway = Do it anyway
ci-go-back = Go back
ci-do-income-in-cards = Income: { $cards } { $cards ->
        [one] card
       *[other] cards
    }
ci-several-give = Give to { $name }
ci-several-redraw = { $count ->
        [0] Redraw
       *[other] Redraw { $count }
    }
ci-several-warrant = Lay the warrants
ci-several-threaten = Lay the threats
ci-several-spend = { $count ->
        [0] Build for { $amount } gold
        [one] Build for 1 card{ $amount ->
            [0] {""}
           *[other] {" "}and { $amount } gold
        }
       *[other] Build for { $count } cards{ $amount ->
            [0] {""}
           *[other] {" "}and { $amount } gold
        }
    }
ci-do-done = Draw new cards
ci-do-pay-rest = { $amount ->
        [0] Build
       *[other] Build for { $amount } gold
    }
ci-do-decline = Pass
ci-do-gather-coins = { $amount } gold
ci-do-gather-cards = Cards
ci-do-income = Income: { $amount }
ci-do-income-cards = { ci-cards }
ci-do-pick = Pick
ci-do-discard = Lay down
ci-do-keep = Keep
ci-do-build = { $amount ->
        [0] Build for free
       *[other] Build for { $amount }
    }
ci-do-kill = Kill
ci-do-rob = Rob
ci-do-swap = Swap hands
ci-do-redraw = Give up
ci-do-bewitch = Bewitch
ci-do-warrant = Lay a warrant
ci-do-threaten = Threaten
ci-do-sign = Make it real
ci-do-confiscate = Confiscate
ci-do-bribe = { $amount ->
        [0] Give in for free
       *[other] Pay { $amount }
    }
ci-do-refuse = Refuse
ci-do-expose = Show it
ci-do-look = See the hand
ci-do-take = Take
ci-do-foresee = Take a card from each
ci-do-give = Give to { $name }
ci-do-give-coin = Pay 1 gold
ci-do-crown = Give the crown
ci-do-take-coin = 1 gold
ci-do-take-card = A random card
ci-do-tithe = Take 1 gold
ci-do-bonus-coins = { $amount } extra gold
ci-do-bonus-cards = { $cards } extra { $cards ->
        [one] card
       *[other] cards
    }
ci-do-study = Look at 7 cards
ci-do-beautify = Beautify
ci-do-collect = Take the pot: { $amount }
ci-do-cede = { $amount ->
        [0] Give it
       *[other] Give it, with { $amount } gold
    }
ci-do-borrow = Build it this way
ci-do-destroy = { $amount ->
        [0] Destroy for free
       *[other] Destroy for { $amount }
    }
ci-do-seize = Seize for { $amount }
ci-do-exchange = Take this one
ci-do-spend = Pay with it
ci-do-offer = Give
ci-do-use-smithy = Smithy: 3 cards for 2
ci-do-use-laboratory = Turn into gold
ci-do-use-graveyard = Buy for 1
ci-do-use-museum = Tuck away
ci-do-use-lighthouse = Search
ci-do-use-bell-tower = Ring
ci-do-use-park = Draw 2
ci-do-use-framework = Build with the Framework
ci-do-use-necropolis = Tear down
ci-do-use-thieves-den = Pay with cards
ci-do-use-theater = Swap characters
ci-do-use-armory = Blow up

## The log

ci-log-round = Round { $count }: { $name } picks first
    .you = Round { $count }: you pick first
ci-log-face-up = The { $character } is out of this round
ci-log-pack = { $name } was passed: { $list }
    .you = You were passed: { $list }
ci-log-pick = { $name } picked the { $character }
    .you = You picked the { $character }
ci-log-pick-unseen = { $name } picked a character
    .you = You picked a character
ci-log-discard = { $name } laid the { $character } face down
    .you = You laid the { $character } face down
ci-log-discard-unseen = { $name } laid a character face down
    .you = You laid a character face down
ci-log-show = { $name } is the { $character }
    .you = You are the { $character }
ci-log-silence = Nobody answers for the { $character }
ci-log-resume = { $name } plays on as the { $character }
    .you = You play on as the { $character }
ci-log-victim = { $name } was the murdered { $character }
    .you = You were the murdered { $character }
ci-log-crown = { $name } gets the crown
    .you = You get the crown
ci-log-gather-coins = { $name } gathered { $count } gold
    .you = You gathered { $count } gold
ci-log-gather-cards = { $name } gathered cards
    .you = You gathered cards
ci-log-draw = { $name } drew the { $card }
    .you = You drew the { $card }
ci-log-draw-aside = { $name } saw the { $card }
    .you = You saw the { $card }
ci-log-keep = { $name } kept the { $card }
    .you = You kept the { $card }
ci-log-see = In { $target }’s hand, { $name } saw: { $list }
    .you = In { $target }’s hand, you saw: { $list }
    .at-you = In your hand, { $name } saw: { $list }
ci-log-new-hand = { $name } now holds: { $list }
    .you = You now hold: { $list }
ci-log-empty-hand = { $name } now holds no cards
    .you = You now hold no cards
ci-hit-last-round = In the round before:
ci-you-were-killed = You were killed as the { $character }, which costs you that turn
ci-missed-kill = Nobody held the { $character }, so you killed no one
ci-missed-rob = Nobody held the { $character }, so you robbed no one
ci-missed-bewitch = Your spell missed: nobody held the { $character }
ci-spied = { $name } holds: { $list }. Of these, { $colour }: { $count }.
ci-spied-hand = The hand that you saw
ci-log-income = { $name } took { $count } gold as income
    .you = You took { $count } gold as income
ci-log-income-cards = { $name } took { ci-cards } as income
    .you = You took { ci-cards } as income
ci-log-build = { $name } built the { $card }
    .you = You built the { $card }
ci-log-complete = { $name } completed a city
    .you = You completed your city
ci-log-kill = { $name } killed the { $character }
    .you = You killed the { $character }
ci-log-rob = { $name } will rob the { $character }
    .you = You will rob the { $character }
ci-log-theft = { $count ->
        [0] { $name } robbed { $target }, who had no gold
       *[other] { $name } stole { $count } gold from { $target }
    }
    .you = { $count ->
            [0] You robbed { $target }, who had no gold
           *[other] You stole { $count } gold from { $target }
        }
    .at-you = { $count ->
            [0] { $name } robbed you, but you had no gold
           *[other] { $name } stole { $count } gold from you
        }
ci-log-theft-own = { $name } robbed their own character, and keeps the gold
    .you = You robbed your own character, and keep the gold
ci-log-bewitch = { $name } bewitched the { $character }
    .you = You bewitched the { $character }
ci-log-warrant = { $name } laid a warrant on the { $character }
    .you = You laid a warrant on the { $character }
ci-log-threaten = { $name } threatened the { $character }
    .you = You threatened the { $character }
ci-log-sign = Only { $name } knows that the real marker is on the { $character }
    .you = Only you know that the real marker is on the { $character }
ci-log-confiscate = { $name } confiscated { $target }’s { $card }
    .you = You confiscated { $target }’s { $card }
    .at-you = { $name } confiscated your { $card }
ci-log-confiscate-own = { $name } confiscated their own { $card }
    .you = You confiscated your own { $card }
ci-log-let-pass = { $name } let { $target } off
    .you = You let { $target } off
    .at-you = { $name } let you off
ci-log-bribe = { $count ->
        [0] { $target } gave in to { $name }, and owed nothing
       *[other] { $target } paid { $name } a bribe of { $count } gold
    }
    .you = { $count ->
            [0] { $target } gave in to you, and owed nothing
           *[other] { $target } paid you a bribe of { $count } gold
        }
    .at-you = { $count ->
            [0] You gave in to { $name }, and owed nothing
           *[other] You paid { $name } a bribe of { $count } gold
        }
ci-log-refuse = { $name } refused to pay { $target }
    .you = You refused to pay { $target }
    .at-you = { $name } refused to pay you
ci-log-blackmail = { $count ->
        [0] { $name }’s threat was real, but { $target } had no gold
       *[other] The threat was real: { $name } took { $count } gold from { $target }
    }
    .you = { $count ->
            [0] Your threat was real, but { $target } had no gold
           *[other] The threat was real: you took { $count } gold from { $target }
        }
    .at-you = { $count ->
            [0] { $name }’s threat was real, but you had no gold
           *[other] The threat was real: { $name } took { $count } gold from you
        }
ci-log-bluff = { $name }’s threat was a bluff
    .you = Your threat was a bluff
ci-log-marker-own = { $name }’s marker was on their own character, so nothing comes of it
    .you = Your marker was on your own character, so nothing comes of it
ci-log-swap = { $name } swapped hands with { $target }
    .you = You swapped hands with { $target }
    .at-you = { $name } swapped hands with you
ci-log-redraw = { $name } gave up { $object } to redraw
    .you = You gave up { $object } to redraw
ci-log-look = { $name } looked at { $target }’s hand
    .you = You looked at { $target }’s hand
    .at-you = { $name } looked at your hand
ci-log-spy = { $name } spied on { $target } for { $colour } cards, and found { $count ->
        [0] none
       *[other] { $count }
    }
    .you = You spied on { $target } for { $colour } cards, and found { $count ->
            [0] none
           *[other] { $count }
        }
    .at-you = { $name } spied on you for { $colour } cards, and found { $count ->
            [0] none
           *[other] { $count }
        }
ci-log-spy-coins = { $count ->
        [0] { $target } had no gold for { $name } to take
       *[other] { $name } took { $count } gold from { $target }
    }
    .you = { $count ->
            [0] { $target } had no gold for you to take
           *[other] You took { $count } gold from { $target }
        }
    .at-you = { $count ->
            [0] You had no gold for { $name } to take
           *[other] { $name } took { $count } gold from you
        }
ci-log-snatch = { $name } took { $object } from { $target }
    .you = You took { $object } from { $target }
    .at-you = { $name } took { $object } from you
ci-log-receive = { $target } gave { $object } to { $name }
    .you = { $target } gave you { $object }
    .at-you = You gave { $object } to { $name }
ci-log-tribute = { $target } paid { $name } a gold for the crown
    .you = { $target } paid you a gold for the crown
    .at-you = You paid { $name } a gold for the crown
ci-log-tithe = { $name } took a gold from { $target }
    .you = You took a gold from { $target }
    .at-you = { $name } took a gold from you
ci-log-borrow = { $name } took { $count } gold from { $target } in return for cards
    .you = You took { $count } gold from { $target } in return for cards
    .at-you = { $name } took { $count } gold from you in return for cards
ci-log-tax = { $target } paid { $name } a gold in tax
    .you = { $target } paid you a gold in tax
    .at-you = You paid { $name } a gold in tax
ci-log-pot-tax = { $name } paid a gold in tax
    .you = You paid a gold in tax
ci-log-collect = { $name } took the pot of { $count } gold
    .you = You took the pot of { $count } gold
ci-log-bonus-coins = { $name } gained { $count } extra gold
    .you = You gained { $count } extra gold
ci-log-bonus-cards = { $name } drew { $count ->
        [one] one extra card
       *[other] { $count } extra cards
    }
    .you = You drew { $count ->
            [one] one extra card
           *[other] { $count } extra cards
        }
ci-log-study = { $name } looked through 7 cards
    .you = You looked through 7 cards
ci-log-refund = { $name } got { $count } gold back
    .you = You got { $count } gold back
ci-log-queen = { $name } gained { $count } gold for sitting beside rank 4
    .you = You gained { $count } gold for sitting beside rank 4
ci-log-beautify = { $name } beautified the { $card }
    .you = You beautified your { $card }
ci-log-destroy = { $count ->
        [0] { $name } destroyed { $target }’s { $card } for free
       *[other] { $name } paid { $count } gold to destroy { $target }’s { $card }
    }
    .you = { $count ->
            [0] You destroyed { $target }’s { $card } for free
           *[other] You paid { $count } gold to destroy { $target }’s { $card }
        }
    .at-you = { $count ->
            [0] { $name } destroyed your { $card } for free
           *[other] { $name } paid { $count } gold to destroy your { $card }
        }
ci-log-destroy-own = { $name } destroyed their own { $card }{ $count ->
        [0] {" "}for free
       *[other] {" "}for { $count } gold
    }
    .you = You destroyed your own { $card }{ $count ->
            [0] {" "}for free
           *[other] {" "}for { $count } gold
        }
ci-log-armory = { $name } blew up the Armory, and { $target }’s { $card } with it
    .you = You blew up your Armory, and { $target }’s { $card } with it
    .at-you = { $name } blew up the Armory, and your { $card } with it
ci-log-armory-own = { $name } blew up the Armory, and their own { $card } with it
    .you = You blew up your Armory, and your { $card } with it
ci-log-seize = { $name } seized { $target }’s { $card }
    .you = You seized { $target }’s { $card }
    .at-you = { $name } seized your { $card }
ci-log-exchange = { $name } took { $target }’s { $card }
    .you = You took { $target }’s { $card }
    .at-you = { $name } took your { $card }
ci-log-cede = In return, { $target } got the { $card }
    .at-you = In return, you got the { $card }
ci-log-compensation = { $target } paid { $name } { $count } gold
    .you = { $target } paid you { $count } gold
    .at-you = You paid { $name } { $count } gold
ci-log-sacrifice = { $name } tore down the { $card } to build
    .you = You tore down your { $card } to build
ci-log-bury = { $name } gave up { $object }
    .you = You gave up { $object }
ci-log-tuck = { $name } tucked { $object } under the Museum
    .you = You tucked { $object } under your Museum
ci-log-graveyard = { $name } bought the ruined { $card }
    .you = You bought the ruined { $card }
ci-log-theater = { $name } swapped characters with { $target }
    .you = You swapped characters with { $target }
    .at-you = { $name } swapped characters with you
ci-log-recast = { $name } now holds the { $character }
    .you = You now hold the { $character }
ci-log-bell-tower = { $name } rang the bell: cities are complete at 7
    .you = You rang the bell: cities are complete at 7
ci-log-smithy = { $name } bought 3 cards at the Smithy
    .you = You bought 3 cards at the Smithy
ci-log-laboratory = { $name } made { $count } gold in the Laboratory
    .you = You made { $count } gold in the Laboratory
ci-log-lighthouse = { $name } searched the deck with the Lighthouse
    .you = You searched the deck with the Lighthouse
ci-log-park = { $name } drew cards with the Park
    .you = You drew cards with the Park
ci-log-poor-house = { $name } got a gold from the Poor House
    .you = You got a gold from the Poor House
ci-log-throne-room = { $name } got a gold from the Throne Room
    .you = You got a gold from the Throne Room

## The score

ci-score-districts = Districts
ci-score-colours = Five colours
ci-score-completion = Complete city
ci-score-purple = Special
ci-score-parts = Points so far: { $score }. Districts { $districts }, five colours { $colours }, a complete city { $completion }, special { $purple }.
ci-end-complete = A city was completed in round { $round }. The highest score wins.
ci-end-round-limit = No city was complete after { $round } rounds, so the game was scored as it stood.
ci-score-colours-about = A district of each of the five colours earns 3 points.
ci-score-counts-as = The { $card } counts as { $colour }.
ci-score-completion-about = The first complete city earns 4 points, and any other 2.
ci-tie-rank = Level on points, so the highest rank shown in the last round wins. { $figures }.
ci-tie-districts = Level on points, so the districts’ own value decides. { $figures }.
ci-tie-coins = Level on points and on districts, so the most gold wins. { $figures }.

## Setting up

ci-option-edition = Edition
ci-edition-classic = Classic, with the Dark City
ci-edition-2016 = The 2016 edition
ci-option-preset = Line-up
ci-preset-first-game = First game
ci-preset-dark-city = Dark City mix
ci-preset-hebrew = As learned in Hebrew
ci-preset-quick = Quick game
ci-preset-random = Random cast
ci-preset-ambitious-aristocrats = Ambitious Aristocrats
ci-preset-cunning-agents = Cunning Agents
ci-preset-illustrious-emissaries = Illustrious Emissaries
ci-preset-devious-dignitaries = Devious Dignitaries
ci-preset-tenacious-delegates = Tenacious Delegates
ci-preset-vicious-nobles = Vicious Nobles
ci-option-city-size = Districts that complete a city
ci-option-gather-first = House rule: gather first, then act in any order
ci-option-spare-own-city = House rule: no attack on your own city
ci-option-characters = Choose the characters
ci-option-purple = Choose the special districts ({ $count })
ci-draw-again = Draw another cast
ci-restore-line-up = Restore the line-up’s own cards

## Errors

error-not-now = That move is not possible now.
error-not-now-called = Only a later rank can be named.
error-not-now-too-poor = That player has too little gold for it.
error-not-now-out-of-play = That character is already killed or bewitched.
error-not-now-marked = That character has a marker already.
error-not-now-unmarked = That character has no marker of yours.
error-not-now-not-passed = That character was not passed to you.
error-not-now-not-held = That character is not yours.
error-not-now-empty-hand = That player has no cards.
error-not-now-holds-crown = That player has the crown already.
error-not-now-not-richest = That player is not the richest.
error-not-now-beautified = That district is beautified already.
error-not-now-no-exchange = It cannot be given: they have one, it is immune, or the difference is too dear.
error-not-now-own-city = That is your own city.
error-not-now-own-copy = Your city already has one.
error-not-now-too-valuable = It is worth too much to seize.
error-not-now-nothing-to-give = You have no district that you could give for it.
error-city-refuses-repeat = You already have one in your city.
error-city-refuses-monument = Your city is too large for the Monument.
error-city-refuses-secret-vault = The Secret Vault is never built.
error-protected-complete = A complete city is safe from attack.
error-protected-bishop = The Bishop shields that city.
error-protected-immune = That district cannot be attacked.
error-turn-closed = That was the turn’s last act. End the turn.
error-gather-first = Gather gold or cards first.
error-power-due = Use your character’s power first.
error-once-a-turn = You have already done that this turn.
error-no-income = There is no income to take.
error-not-in-hand = That card is not in your hand.
error-build-limit = { $count ->
        [0] This character cannot build.
        [one] You have already built this turn.
       *[other] You have built this turn’s { $count } districts.
    }
error-city-refuses = That district cannot be built in your city.
error-too-few-coins = That takes { $count } gold: you need { $short } more.
error-not-in-city = That city has no such district.
error-protected = That district is safe from attack.
error-cast-rank = The cast needs exactly one character of rank { $rank }.
error-rank-9-needed = { $players } players need a character of rank 9.
error-rank-9-barred = Two players play without rank 9.
error-emperor-barred = The Emperor needs at least 3 players.
error-queen-barred = The Queen needs at least 5 players.
error-graveyard-barred = With the Diplomat, leave out the Graveyard.
error-bell-tower-barred = The Bell Tower needs cities of 8. Leave it out.
error-bad-value-repeated = The { $card } is there too often: with this cast and these districts, a city can hold only { $count }.
error-bad-value-no-artist = The { $card } is beautified, but the cast has no Artist.
error-bad-value-complete = This city is complete, so the game would have ended before this draft.
