## A title, where a sentence tells of its bearer

rival-in-sentence = { $title }

## The numbered levels, weakest first. A title stands where a player's name would

rival-apprentice = השוליה
rival-weaver = האורגת
rival-miner = הכורה
rival-potter = הקדרית
rival-smuggler = המבריח
rival-herbalist = הרוקחת
rival-goldsmith = הצורף
rival-huntress = הציידת
rival-banker = הבנקאי
rival-jeweller = התכשיטנית
rival-knight = האביר
rival-astronomer = האסטרונומית
rival-vizier = הווזיר
rival-princess = הנסיכה
rival-grandmaster = רב־האמן

## The bots that have names

rival-jester = הליצן
rival-scribe = הלבלר
rival-shepherdess = הרועה
rival-blacksmith = הנפח
rival-physician = הרופאה
rival-philosopher = הפילוסוף

## Companions, for a level that has several seats at one table

rival-minstrel = הנגן
rival-dancer = הרקדנית
rival-traveller = הנווד
rival-cook = הטבחית
rival-fisherman = הדייג
rival-poet = המשוררת
rival-carpenter = הנגר

## Styles. The Hebrew ones are nouns, which need no gender

rival-style-none = משחק מאוזן
rival-style-random = משחק אקראי
