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
rival-style-splendor-builder = קניית הרבה קלפים זולים
rival-style-splendor-courtier = מרדף אחרי אצילים
rival-style-splendor-hoarder = אגירת קלפים שמורים
rival-style-splendor-attacker = חטיפת קלפים ממי שמוביל
rival-style-splendor-duel-builder = { rival-style-splendor-builder }
rival-style-splendor-duel-courtier = מרדף אחרי כתרים
rival-style-splendor-duel-hoarder = { rival-style-splendor-hoarder }
rival-style-splendor-duel-attacker = חטיפה של מה שנחוץ לך
rival-style-citadels-builder = בנייה מהירה וזולה
rival-style-citadels-courtier = מרדף אחרי הכתר
rival-style-citadels-hoarder = איסוף זהב בכל הזדמנות
rival-style-citadels-attacker = התקפות על מי שמוביל
