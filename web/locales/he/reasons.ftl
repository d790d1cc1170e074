reasons-label = למה זה המהלך הטוב ביותר

## What a move does

why-better-wins = המהלך העדיף מבטיח ניצחון.
why-just-better = המהלך האחר היה טוב יותר.
why-pick-crown = הדמות מביאה את הכתר, ואיתו את הבחירה הראשונה בסיבוב הבא.
why-pick-stopper = הדמות יכולה לשלול תור מיריב, ובעיר הגדולה של היריבים יש { $size ->
        [one] מחוז אחד
       *[other] { $size } מחוזות
    }.
why-pick-thief = הדמות יכולה לשדוד יריב, והקופה הגדולה אצל היריבים היא { $count } זהב.
why-pick-swap = הדמות יכולה להחליף יד של { $cards } ביד של { $count }.
why-pick-builder = הדמות רשאית לבנות עד { $count } מחוזות, ויש ביד { $cards } קלפים לבנייה.
why-pick-shield = הדמות מגינה מפני התקפה על עיר של { $size ->
        [one] מחוז אחד
       *[other] { $size } מחוזות
    }.
why-pick-attacker = הדמות יכולה לתקוף יריב, ובעיר הגדולה של היריבים יש { $size ->
        [one] מחוז אחד
       *[other] { $size } מחוזות
    }.

## Claims. Each is about $move, which it sets beside $other.

claim-move-played = המהלך הזה
claim-other-played = המהלך העדיף
claim-move-best = המהלך העדיף
claim-other-best = המהלך הזה
claim-move-advised = המהלך הזה
claim-other-advised = המהלך השני בטיבו
claim-how-often = כך קרה ב־{ $own } מתוך { $of } משחקי ניסיון, לעומת { $others } אחרי { $other }.
claim-how-often-paired = כך קרה ב־{ $own } מתוך { $of } משחקי ניסיון, וההפך ב־{ $others }.
claim-when-now = בסיבוב הזה
claim-when-next = עד סוף הסיבוב הבא

## Splendor's claims, most of which Splendor Duel shares

claim-wins = { $move } מנצח בתוך ארבעה תורות. { claim-how-often }
claim-wins-with = { $move } מנצח בתוך ארבעה תורות. הקלף האחרון: { $card }. { claim-how-often }
claim-chain = { $move } מוביל לבונוס { $gem }, ובזכותו אפשר לקנות { $card }. { claim-how-often }
claim-chain-reserved = { $move } מוביל לבונוס { $gem }, ובזכותו אפשר לקנות את הקלף השמור: { $card }. { claim-how-often }
claim-reaches-card = { $move } משיג בתוך ארבעה תורות { $card }. { claim-how-often }
claim-next-turn = { $move } משיג כבר בתור הבא { $card }. { claim-how-often }
claim-sooner = { $move } חוסך זמן: לפחות תור אחד לפני { $other } הוא משיג { $card }. { claim-how-often-paired }
claim-more-points = { $move } מוביל אחרי ארבעה תורות ליתרון של לפחות { $count ->
        [one] נקודה אחת
       *[other] { $count } נקודות
    } לעומת { $other }. { claim-how-often-paired }
claim-more-cards = { $move } מוביל אחרי ארבעה תורות ליתרון של לפחות { $count ->
        [one] קלף אחד
       *[other] { $count } קלפים
    } לעומת { $other }, בלי להפסיד נקודות. { claim-how-often-paired }
claim-in-reach = { $move } צובר בתוך ארבעה תורות מספיק כדי לקנות { $card }. { claim-how-often }
claim-gold-pays = { $move } חוסך זהב ש{ $other } מבזבז, ובתוך ארבעה תורות זהב עוזר לקנות { $card }. { claim-how-often-paired }
claim-more-posts = { $move } מוביל אחרי ארבעה תורות ליתרון של תחנת מסחר לעומת { $other }. { claim-how-often-paired }
claim-noble = { $move } מביא אציל בתוך ארבעה תורות. { claim-how-often }
claim-noble-race = { $move } מנצח במרוץ על אציל, שמגיע אל { $name } אחרי { $other }. { claim-how-often-paired }
    .you = { $move } מנצח במרוץ על אציל, שמגיע אליך אחרי { $other }. { claim-how-often-paired }
claim-nears-noble = { $move } מקרב אציל: אחרי ארבעה תורות { $count ->
        [one] חסר לכל היותר קלף אחד
       *[other] חסרים לכל היותר { $count } קלפים
    }. { claim-how-often }
claim-denies = { $move } לוקח קלף שמגיע אל { $name } אחרי { $other }: { $card }. { claim-how-often-paired }
    .you = { $move } לוקח קלף שמגיע אליך אחרי { $other }: { $card }. { claim-how-often-paired }
claim-starves = { $move } לא משאיר בקופה די אסימוני { $gem }, וכך מעכב קנייה של { $name }: { $card }. { claim-how-often }
    .you = { $move } לא משאיר בקופה די אסימוני { $gem }, וכך מעכב קנייה שלך: { $card }. { claim-how-often }
claim-rival-wins = { $move } פותח בפני { $name } ניצחון בתוך ארבעה תורות. { claim-how-often }
    .you = { $move } מאפשר לך לנצח בתוך ארבעה תורות. { claim-how-often }
claim-rival-wins-with = { $move } פותח בפני { $name } ניצחון בתוך ארבעה תורות. הקלף האחרון: { $card }. { claim-how-often }
    .you = { $move } מאפשר לך לנצח בתוך ארבעה תורות. הקלף האחרון: { $card }. { claim-how-often }
claim-rival-chain = { $move } נותן לבונוס { $gem } להגיע אל { $name }, ובזכותו נקנה { $card }. { claim-how-often }
    .you = { $move } נותן לבונוס { $gem } להגיע אליך, ובזכותו נקנה { $card }. { claim-how-often }
claim-rival-chain-reserved = { $move } נותן לבונוס { $gem } להגיע אל { $name }, ובזכותו נקנה הקלף השמור: { $card }. { claim-how-often }
    .you = { $move } נותן לבונוס { $gem } להגיע אליך, ובזכותו נקנה הקלף השמור: { $card }. { claim-how-often }
claim-rival-noble = { $move } נותן לאציל להגיע אל { $name } בתוך ארבעה תורות. { claim-how-often }
    .you = { $move } נותן לאציל להגיע אליך בתוך ארבעה תורות. { claim-how-often }
claim-beaten-to = { $move } משאיר בידי { $name } קלף ש{ $other } משיג: { $card }. { claim-how-often-paired }
    .you = { $move } משאיר בידיך קלף ש{ $other } משיג: { $card }. { claim-how-often-paired }
claim-lets-afford = { $move } נותן לקלף הזה להגיע אל { $name }: { $card }. אחרי { $other } הוא נשאר מחוץ להישג יד במשך ארבעה תורות. { claim-how-often-paired }
    .you = { $move } נותן לקלף הזה להגיע אליך: { $card }. אחרי { $other } הוא נשאר מחוץ להישג יד במשך ארבעה תורות. { claim-how-often-paired }
claim-rival-scores = { $move } מוסיף לניקוד של { $name } בתוך ארבעה תורות לפחות { $count ->
        [one] נקודה אחת
       *[other] { $count } נקודות
    } לעומת { $other }. { claim-how-often-paired }
    .you = { $move } מוסיף לניקוד שלך בתוך ארבעה תורות לפחות { $count ->
            [one] נקודה אחת
           *[other] { $count } נקודות
        } לעומת { $other }. { claim-how-often-paired }
claim-hands-back = { $move } עובר את עשרת האסימונים, וצריך להחזיר לפחות { $count }. { claim-how-often }
claim-clogs = { $move } ממלא את היד: בשלושת התורות הבאים צריך להחזיר לפחות { $count ->
        [one] אסימון אחד
       *[other] { $count } אסימונים
    }. { claim-how-often }
claim-uses-gold = { $move } מבזבז זהב ש{ $other } חוסך. { claim-how-often-paired }
claim-no-gold = { $move } שומר קלף כשלא נשאר זהב בקופה. { claim-how-often }
claim-full-reserve = { $move } תופס את המקום השמור האחרון, ואף מקום לא מתפנה בתורות שאחריו. { claim-how-often }
claim-far-reserve = { $move } שומר קלף שגם אחרי ארבעה תורות חסרים לקנייתו לפחות { $count } אסימונים. { claim-how-often }
claim-idle-gem = { $move } לוקח { $gem }, ובמשך ארבעה תורות אף אסימון כזה לא מנוצל. { claim-how-often }

## Citadels' claims

claim-wins-game = { $move } מנצח במשחק { $when }. { claim-how-often }
claim-finishes = { $move } משלים את העיר { $when }, ומנצח. { claim-how-often }
claim-finishes-at-once = { $move } משלים את העיר בכמה מחוזות בסיבוב אחד, ומנצח. { claim-how-often }
claim-builds = { $move } מאפשר לבנות את { THE($district) } { $when }. { claim-how-often }
claim-builds-dearer = { $move } מאפשר לבנות בסיבוב הזה את { THE($district) }, ואילו { $other } רק את { THE($rejected) }. { claim-how-often-paired }
claim-saves-for = { $move } חוסך בסיבוב הזה, ובסיבוב הבא בונה את { THE($district) }. { claim-how-often }
claim-builds-several = { $move } מאפשר לבנות לפחות { $count } מחוזות בסיבוב הזה. { claim-how-often }
claim-scores = { $move } מוביל { $when } ליתרון של לפחות { $count ->
        [one] נקודה אחת
       *[other] { $count } נקודות
    } לעומת { $other }. { claim-how-often-paired }
claim-all-colours = { $move } משלים בעיר את כל חמשת הצבעים { $when }. { claim-how-often }
claim-stops-leader = { $move } שולל בסיבוב הזה את התור של { $name }, עם הניקוד הגבוה בין היריבים. { claim-how-often }
    .you = { $move } שולל בסיבוב הזה את התור שלך, עם הניקוד הגבוה בין היריבים. { claim-how-often }
claim-stops-rival = { $move } שולל בסיבוב הזה את התור של { $name }. { claim-how-often }
    .you = { $move } שולל בסיבוב הזה את התור שלך. { claim-how-often }
claim-stops-finisher = { $move } פוגע בתוכניות של { $name } ומונע את השלמת העיר { $when }. אחרי { $other } היא מושלמת. { claim-how-often-paired }
    .you = { $move } פוגע בתוכניות שלך ומונע את השלמת העיר { $when }. אחרי { $other } היא מושלמת. { claim-how-often-paired }
claim-steals = { $move } גונב לפחות { $count } זהב בסיבוב הזה. { claim-how-often }
claim-steals-from = { $move } גונב מידי { $name } לפחות { $count } זהב. { claim-how-often }
    .you = { $move } גונב ממך לפחות { $count } זהב. { claim-how-often }
claim-theft-halts = { $move } גונב מידי { $name }, והניקוד שם לא עולה בסיבוב הזה. אחרי { $other } הוא עולה. { claim-how-often-paired }
    .you = { $move } גונב ממך, והניקוד שלך לא עולה בסיבוב הזה. אחרי { $other } הוא עולה. { claim-how-often-paired }
claim-takes-hand = { $move } מחליף ידיים ומרוויח בכך לפחות { $count ->
        [one] קלף אחד
       *[other] { $count } קלפים
    }. { claim-how-often }
claim-wrecks = { $move } מוציא בסיבוב הזה מחוז מהעיר של { $name }. { claim-how-often }
    .you = { $move } מוציא בסיבוב הזה מחוז מהעיר שלך. { claim-how-often }
claim-wrecks-leader = { $move } מוציא בסיבוב הזה מחוז מהעיר של { $name }, המובילה בנקודות בין ערי היריבים. { claim-how-often }
    .you = { $move } מוציא בסיבוב הזה מחוז מהעיר שלך, המובילה בנקודות בין ערי היריבים. { claim-how-often }
claim-breaks-colours = { $move } מוציא מחוז מהעיר של { $name }, ואיתו את הבונוס על חמשת הצבעים. { claim-how-often }
    .you = { $move } מוציא מחוז מהעיר שלך, ואיתו את הבונוס על חמשת הצבעים. { claim-how-often }
claim-earns = { $move } גובה מהעיר הכנסה של לפחות { $count }. { claim-how-often }
claim-crowned = { $move } מסיים את הסיבוב עם הכתר, ואיתו הבחירה הראשונה בסיבוב הבא. { claim-how-often }
claim-richer = { $move } מסיים את הסיבוב ביתרון של לפחות { $count } זהב לעומת { $other }, בלי להפסיד נקודות. { claim-how-often-paired }
claim-fuller-hand = { $move } מסיים את הסיבוב ביתרון של לפחות { $count ->
        [one] קלף אחד
       *[other] { $count } קלפים
    } לעומת { $other }, בלי להפסיד נקודות. { claim-how-often-paired }
claim-keeps-colour = { $move } שומר את { THE($district) }, בצבע שחסר בעיר. { claim-how-often }
claim-loses-game = { $move } מוביל לניצחון של יריב { $when }. { claim-how-often }
claim-ends-behind = { $move } משלים את העיר ומסיים את המשחק בסיבוב הזה, כשיריב מוביל. { claim-how-often }
claim-rival-completes = { $move } פותח בפני { $name } את הדרך להשלים עיר { $when } ולנצח. { claim-how-often }
    .you = { $move } מאפשר לך להשלים עיר { $when } ולנצח. { claim-how-often }
claim-killed = { $move } הוא מטרה מתבקשת: הדמות נרצחת. { claim-how-often }
claim-bewitched = { $move } הוא מטרה מתבקשת: הדמות מכושפת. { claim-how-often }
claim-robbed = { $move } מפסיד בסיבוב הזה לפחות { $count } זהב בשוד. { claim-how-often }
claim-robbed-next = { $move } מזמין שוד: בסיבוב הבא נגנבים לפחות { $count } זהב. { claim-how-often }
claim-hand-taken = { $move } מאפשר ליריב להחליף בסיבוב הזה את היד ביד קטנה יותר. { claim-how-often }
claim-attacked = { $move } מאבד מחוז בהתקפה של יריב { $when }. { claim-how-often }
claim-cheap-target = { $move } נותן ליריב מטרה קלה: המחיר של { THE($district) } הוא מטבע זהב אחד בלבד, והמחוז אובד בהתקפה { $when }. { claim-how-often }
claim-obvious-target = { $move } יוצר מטרה מתבקשת: { $size } מחוזות, ואין עיר גדולה יותר. בסיבוב הבא יריב שולל תור או מחוז. { claim-how-often }
claim-misses = { $move } מכוון לדמות שאינה אצל אף יריב. { claim-how-often }
claim-poor-victim = { $move } שודד יריב שיש לו לכל היותר מטבע זהב אחד. { claim-how-often }
claim-needless-draw = { $move } שולף קלפים, אף שחסר זהב לבניית { $count ->
        [one] מחוז אחד שכבר נמצא
       *[other] { $count } מחוזות שכבר נמצאים
    } ביד. { claim-how-often }
claim-idle-now = אחרי { $move } לא נבנה דבר עד סוף הסיבוב. { claim-how-often }
claim-idle-next = אחרי { $move } לא נבנה דבר בסיבוב הבא. { claim-how-often }
claim-empty-hand = { $move } מסיים את הסיבוב בלי קלפים ביד. { claim-how-often }
claim-leaves-character = { $move } משאיר את { THE($character) } בידי { $name }, וסך הנקודות והזהב שם בסוף הסיבוב גבוה לפחות ב־{ $count } לעומת { $other }. { claim-how-often-paired }
    .you = { $move } משאיר את { THE($character) } בידיך, וסך הנקודות והזהב שלך בסוף הסיבוב גבוה לפחות ב־{ $count } לעומת { $other }. { claim-how-often-paired }
claim-leaves-finisher = { $move } משאיר את { THE($character) } בידי { $name }, והעיר מושלמת בסיבוב הזה. אחרי { $other } זה לא קורה. { claim-how-often-paired }
    .you = { $move } משאיר את { THE($character) } בידיך, והעיר מושלמת בסיבוב הזה. אחרי { $other } זה לא קורה. { claim-how-often-paired }
claim-feeds-rival = { $move } מעלה את סך הנקודות והזהב של { $name } בסוף הסיבוב לפחות ב־{ $count } לעומת { $other }. { claim-how-often-paired }
    .you = { $move } מעלה את סך הנקודות והזהב שלך בסוף הסיבוב לפחות ב־{ $count } לעומת { $other }. { claim-how-often-paired }
claim-keeps-repeat = { $move } שומר את { THE($district) }, מחוז שכבר יש בעיר או ביד. { claim-how-often }
claim-keeps-less = { $move } שומר את { THE($district) }, מחוז ששווה { $count ->
        [one] נקודה אחת
       *[other] { $count } נקודות
    } פחות מזה ש{ $other } שומר. { claim-how-often-paired }
claim-keeps-dear = { $move } שומר את { THE($district) }, ולבנייה חסר עוד זהב: { $count }. { claim-how-often }

## What to practise, by a claim's theme

practise-finishing = לקראת הסוף כדאי לחשב את הדרך המהירה לניצחון לפני כל מהלך.
practise-threats = לפני כל מהלך כדאי לבדוק מה היריב החזק ביותר יכול לעשות אחריו.
practise-denial = כדאי לחפש מה יריב צריך, ולקחת את זה קודם.
practise-tempo = כדאי לתכנן שני תורות קדימה, כדי שאף תור לא יתבזבז.
practise-nobles = לפני בחירת קלף כדאי לספור מי הכי קרוב לכל אציל.
practise-bonuses = כדאי לבחור קלפים שהבונוס שלהם מממן את הקלף הבא בתוכנית.
practise-tokens = כדאי לקחת רק אסימונים שינוצלו בקרוב, ולהשאיר להם מקום.
practise-safety = כדאי לחשוב למה היריבים מצפים, ולא להיות המטרה המתבקשת.
practise-crown = כדאי לקחת את הכתר כשהבחירה הראשונה בסיבוב הבא חשובה.
practise-last-district = כדאי לתזמן את המחוזות האחרונים: לסיים ביתרון, ובלי התראה מוקדמת.
practise-aiming = לפני שמכוונים לדמות כדאי לחשוב מה כל יריב היה בוחר.
practise-economy = כדאי לבחור דמות לפי צבעי העיר, ולגבות את כל ההכנסה.
practise-building = כדאי לתכנן איזה מחוז ייבנה בכל תור, ולאסוף בהתאם.
practise-hand = כדאי להחזיק ביד קלפים שבאמת אפשר לבנות.
practise-privileges = לפני שמעבירים מגילה ליריב, כדאי לבדוק איזה אסימון היא תביא לו.
practise-board = כדאי להסתכל על הלוח שנשאר: הפנינים, הקווים, ומי ייאלץ למלא אותו.
practise-crowns = כדאי לספור את הכתרים של שני הצדדים: השלישי והשישי מביאים קלף מלוכה, והעשירי מנצח.
practise-colour = כדאי לעקוב אחרי הצבע החזק של כל צד, כי עשר נקודות בו מנצחות.
