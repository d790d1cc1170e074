## Characters

ci-character-assassin = מתנקש
    .definite = המתנקש
ci-character-witch = מכשפה
    .definite = המכשפה
ci-character-magistrate = שופטת
    .definite = השופטת
ci-character-thief = גנב
    .definite = הגנב
ci-character-spy = מרגל
    .definite = המרגל
ci-character-blackmailer = סחטנית
    .definite = הסחטנית
ci-character-magician = מכשף
    .definite = המכשף
ci-character-wizard = קוסם
    .definite = הקוסם
ci-character-seer = חוזה
    .definite = החוזה
ci-character-king = מלך
    .definite = המלך
ci-character-emperor = קיסר
    .definite = הקיסר
ci-character-patrician = אצילה
    .definite = האצילה
ci-character-bishop = בישוף
    .definite = הבישוף
ci-character-abbot = אב מנזר
    .definite = אב המנזר
ci-character-cardinal = חשמן
    .definite = החשמן
ci-character-merchant = סוחר
    .definite = הסוחר
ci-character-alchemist = אלכימאי
    .definite = האלכימאי
ci-character-trader = רוכלת
    .definite = הרוכלת
ci-character-architect = אדריכל
    .definite = האדריכל
ci-character-navigator = נווט
    .definite = הנווט
ci-character-scholar = מלומד
    .definite = המלומד
ci-character-warlord = שר צבא
    .definite = שר הצבא
ci-character-diplomat = דיפלומט
    .definite = הדיפלומט
ci-character-marshal = מרשל
    .definite = המרשל
ci-character-queen = מלכה
    .definite = המלכה
ci-character-artist = אמן
    .definite = האמן
ci-character-tax-collector = גובה מס
    .definite = גובה המס

## Powers

ci-power-assassin = נוקבים בדמות, והיא מפסידה את תורה.
ci-power-witch = אוספים, ואז נוקבים בדמות. היא רק אוספת, ושאר התור שלה עובר אליך, בעיר שלך.
ci-power-magistrate = מניחים שלושה צווים, אחד אמיתי. מותר לך להחרים את המחוז הראשון שהדמות ההיא משלמת עליו; הזהב חוזר לבונה.
ci-power-thief = נוקבים בדמות: כשהיא נחשפת, כל הזהב שלה עובר אליך.
ci-power-spy = נוקבים בצבע ומציצים ביד של יריב. כל קלף בצבע הזה מזכה בזהב אחד ממנו ובקלף חדש.
ci-power-blackmailer = מניחים שני איומים, אחד אמיתי. שחקן מאוים משלם לך חצי מהזהב שלו, או מסתכן בכולו.
ci-power-magician = מחליפים יד עם שחקן, או קלפים לבחירתך עם החפיסה.
ci-power-wizard = מציצים ביד של יריב ולוקחים קלף. מותר לבנות אותו מיד, מעבר למכסה, ומותר לבנות כפילים.
ci-power-seer = לוקחים קלף אקראי מכל יד, ומחזירים לכל שחקן קלף אחד. בונים עד 2.
ci-power-king = הכתר עובר אליך. זהב אחד לכל מחוז אצולה.
ci-power-emperor = מעבירים את הכתר לשחקן אחר, { $edition ->
        [classic] והוא משלם לך זהב או קלף
       *[other] ולוקחים ממנו זהב או קלף אקראי
    }. זהב אחד לכל מחוז אצולה.
ci-power-patrician = הכתר עובר אליך. קלף אחד לכל מחוז אצולה.
ci-power-bishop = דרגה 8 לא יכולה לפגוע בעיר שלך. זהב אחד לכל מחוז דת.
ci-power-abbot = לוקחים זהב אחד מהשחקן העשיר ביותר. { $edition ->
        [classic] זהב אחד
       *[other] זהב או קלף
    } לכל מחוז דת.
ci-power-cardinal = לוקחים משחקן אחד את הזהב שחסר לבנייה, ונותנים קלף על כל מטבע. קלף אחד לכל מחוז דת.
ci-power-merchant = זהב אחד נוסף, ועוד אחד לכל מחוז מסחר.
ci-power-alchemist = בסוף התור הזהב שהוצאת על בנייה חוזר אליך.
ci-power-trader = בונים מחוזות מסחר בלי הגבלה. זהב אחד לכל מחוז מסחר.
ci-power-architect = מושכים 2 קלפים נוספים. בונים עד 3.
ci-power-navigator = מקבלים 4 זהב או 4 קלפים. אי אפשר לבנות.
ci-power-scholar = מעיינים ב־7 קלפים ושומרים אחד. בונים עד 2.
ci-power-warlord = הורסים מחוז תמורת ערכו פחות 1. זהב אחד לכל מחוז צבא.
ci-power-diplomat = מחליפים מחוז שלך במחוז של יריב ומשלמים את ההפרש. זהב אחד לכל מחוז צבא.
ci-power-marshal = קונים מיריב מחוז שערכו 3 או פחות. זהב אחד לכל מחוז צבא.
ci-power-queen = 3 זהב אם דרגה 4 יושבת לידך.
ci-power-artist = מניחים זהב על עד שניים מהמחוזות שלך: הערך של כל אחד עולה ב־1 לתמיד.
ci-power-tax-collector = { $edition ->
        [classic] כל שחקן אחר שבונה משלם לך זהב אחד בסוף תורו.
       *[other] על כל בנייה אחרת משלמים זהב אחד לקופה, והקופה שלך.
    }

## Districts

ci-colour-yellow = אצולה
ci-colour-blue = דת
ci-colour-green = מסחר
ci-colour-red = צבא
ci-colour-purple = מיוחד
ci-district-manor = אחוזה
    .definite = האחוזה
ci-district-castle = טירה
    .definite = הטירה
ci-district-palace = ארמון
    .definite = הארמון
ci-district-temple = מקדש
    .definite = המקדש
ci-district-church = כנסייה
    .definite = הכנסייה
ci-district-monastery = מנזר
    .definite = המנזר
ci-district-cathedral = קתדרלה
    .definite = הקתדרלה
ci-district-tavern = פונדק
    .definite = הפונדק
ci-district-market = שוק
    .definite = השוק
ci-district-trading-post = תחנת מסחר
    .definite = תחנת המסחר
ci-district-docks = רציפים
    .definite = הרציפים
ci-district-harbor = נמל
    .definite = הנמל
ci-district-town-hall = בית העירייה
ci-district-watchtower = מגדל שמירה
    .definite = מגדל השמירה
ci-district-prison = כלא
    .definite = הכלא
ci-district-battlefield = שדה קרב
    .definite = שדה הקרב
ci-district-barracks = קסרקטין
    .definite = הקסרקטין
ci-district-fortress = מבצר
    .definite = המבצר
ci-district-keep = מעוז
    .definite = המעוז
ci-district-haunted-city = עיר רפאים
    .definite = עיר הרפאים
ci-district-haunted-quarter = רובע רפאים
    .definite = רובע הרפאים
ci-district-laboratory = מעבדה
    .definite = המעבדה
ci-district-smithy = נפחייה
    .definite = הנפחייה
ci-district-observatory = מצפה כוכבים
    .definite = מצפה הכוכבים
ci-district-graveyard = בית קברות
    .definite = בית הקברות
ci-district-library = ספרייה
    .definite = הספרייה
ci-district-school-of-magic = בית ספר לקסמים
    .definite = בית הספר לקסמים
ci-district-great-wall = החומה הגדולה
ci-district-dragon-gate = שער הדרקון
ci-district-university = אוניברסיטה
    .definite = האוניברסיטה
ci-district-armory = נשקייה
    .definite = הנשקייה
ci-district-lighthouse = מגדלור
    .definite = המגדלור
ci-district-museum = מוזיאון
    .definite = המוזיאון
ci-district-imperial-treasury = אוצר הקיסרות
ci-district-map-room = חדר מפות
    .definite = חדר המפות
ci-district-wishing-well = באר משאלות
    .definite = באר המשאלות
ci-district-quarry = מחצבה
    .definite = המחצבה
ci-district-poor-house = בית תמחוי
    .definite = בית התמחוי
ci-district-bell-tower = מגדל פעמונים
    .definite = מגדל הפעמונים
ci-district-factory = בית חרושת
    .definite = בית החרושת
ci-district-park = פארק
    .definite = הפארק
ci-district-hospital = בית חולים
    .definite = בית החולים
ci-district-throne-room = חדר הכס
ci-district-stables = אורוות
    .definite = האורוות
ci-district-framework = פיגומים
    .definite = הפיגומים
ci-district-statue = פסל
    .definite = הפסל
ci-district-basilica = בזיליקה
    .definite = הבזיליקה
ci-district-monument = אנדרטה
    .definite = האנדרטה
ci-district-capitol = קפיטול
    .definite = הקפיטול
ci-district-ivory-tower = מגדל השן
ci-district-necropolis = עיר המתים
ci-district-gold-mine = מכרה זהב
    .definite = מכרה הזהב
ci-district-theater = תיאטרון
    .definite = התיאטרון
ci-district-thieves-den = מאורת גנבים
    .definite = מאורת הגנבים
ci-district-secret-vault = כספת סודית
    .definite = הכספת הסודית

## Effects

ci-effect-keep = דרגה 8 לא יכולה לפגוע בו.
ci-effect-haunted-city = נספרת בניקוד בצבע שהכי משתלם לך, אלא אם נבנתה בסיבוב האחרון.
ci-effect-haunted-quarter = נספר בניקוד בצבע שהכי משתלם לך.
ci-effect-laboratory = פעם בתור אפשר לוותר על קלף תמורת { $edition ->
        [classic] זהב אחד
       *[other] 2 זהב
    }.
ci-effect-smithy = פעם בתור אפשר לשלם 2 זהב תמורת 3 קלפים.
ci-effect-observatory = באיסוף קלפים מושכים 3.
ci-effect-graveyard = כששר הצבא של יריב הורס מחוז, מותר לך לקנות את הקלף בזהב אחד.
ci-effect-library = באיסוף קלפים שומרים { $edition ->
        [classic] 2
       *[other] את כולם
    }.
ci-effect-school-of-magic = מוסיף 1 להכנסה ממחוזות של כל דמות.
ci-effect-great-wall = דרגה 8 משלמת עוד 1 על שאר המחוזות שלך.
ci-effect-dragon-gate = 2 נקודות נוספות.
ci-effect-university = 2 נקודות נוספות.
ci-effect-armory = בתורך אפשר לפוצץ אותה יחד עם מחוז { $edition ->
        [classic] בעיר של יריב
       *[other] בכל עיר שלא הושלמה
    }.
ci-effect-lighthouse = כשבונים אותו, לוקחים קלף כלשהו מהחפיסה.
ci-effect-museum = פעם בתור אפשר להטמין קלף מתחתיו. כל קלף שווה נקודה.
ci-effect-imperial-treasury = נקודה על כל זהב שנשאר לך בסוף.
ci-effect-map-room = נקודה על כל קלף שנשאר בידך בסוף.
ci-effect-wishing-well = נקודה על כל מחוז מיוחד { $edition ->
        [classic] אחר בעיר שלך
       *[other] בעיר שלך, כולל הבאר
    }.
ci-effect-quarry = מותר לך לבנות { $edition ->
        [classic] עותק שני
       *[other] עותקים נוספים
    } של כל מחוז.
ci-effect-poor-house = אם סיימת את התור בלי זהב, מגיע לך אחד.
ci-effect-bell-tower = כשבונים אותו, מותר לקבוע שכל עיר תושלם ב־7.
ci-effect-factory = מחוזות מיוחדים אחרים עולים לך 1 פחות.
ci-effect-park = אם סיימת את התור בלי קלפים, מגיעים לך 2.
ci-effect-hospital = גם אם נרצחת, מותר לך לאסוף.
ci-effect-throne-room = זהב אחד על כל העברה של הכתר.
ci-effect-stables = בנייתן לא נספרת במכסת הבנייה.
ci-effect-framework = אפשר לפרק אותם כדי לבנות מחוז אחר בחינם.
ci-effect-statue = 5 נקודות אם הכתר אצלך בסוף המשחק.
ci-effect-basilica = נקודה על כל מחוז שלך שערכו אי־זוגי.
ci-effect-monument = נספרת כשני מחוזות להשלמת העיר. רק בעיר של 4 מחוזות או פחות.
ci-effect-capitol = 3 נקודות אם יש לך שלושה מחוזות באותו צבע.
ci-effect-ivory-tower = 5 נקודות אם זה המחוז המיוחד היחיד שלך.
ci-effect-necropolis = אפשר לשלם עליה בהריסת אחד המחוזות שלך.
ci-effect-gold-mine = באיסוף זהב לוקחים 3.
ci-effect-theater = אחרי כל בחירת דמויות, מותר להחליף דמות עם יריב בלי לראות.
ci-effect-thieves-den = אפשר לשלם עליה בקלפים, קלף במקום כל זהב.
ci-effect-secret-vault = אי אפשר לבנות אותה. 3 נקודות אם היא בידך בסוף.

## The table

ci-district = { $card }: { $colour }{ $cost ->
        [0] {""}
       *[other] , מחיר { $cost }
    }{ $value ->
        [0] {""}
       *[other] , מקושט ושווה { $value }
    }.
ci-character = { $character } ({ $rank }).
ci-priced = { $label } המחיר עבורך: { $price } זהב.
ci-a-card = קלף
ci-the-card = את { THE($card) }
ci-none = אין
ci-ranks = הדמויות, לפי סדר הקריאה
ci-rank = דרגה { $rank }
ci-city-size = לעיר שלמה צריך { $size } מחוזות
ci-deck = קלפים בחפיסה: { $count }
ci-tax-pot = קופת המס: { $count }
ci-has-crown = הכתר כאן
ci-shielded = הגנה מפני דרגה 8
ci-coins = { $count ->
        [one] זהב אחד
       *[other] { $count } זהב
    }
ci-cards = { $count ->
        [one] קלף אחד
       *[other] { $count } קלפים
    }
ci-in-hand = קלפים ביד: { $count }
ci-city = עיר: { $count } מתוך { $size } מחוזות
ci-is = דמות: { $list }.
ci-may-be = לפי מה שראית, אולי { $list }.
ci-known-cards = על אלה ידוע לך:
ci-tucked = קלפים מתחתיו: { $count }.
ci-copies = { $copies ->
        [one] יש אחד כזה במשחק
       *[other] יש { $copies } כאלה במשחק
    }.
ci-bank = הקופה
ci-no-character = עדיין בלי דמות
ci-empty-hand = אין קלפים ביד
ci-draft = בחירת הדמויות
ci-picks-next = אחר כך:
ci-passed-on = העברת הלאה:
ci-this-turn = התור הזה
ci-chore-gather = איסוף
ci-chore-income = הכנסה
ci-chore-build = בנייה
ci-chore-builds = בנייה { $count } מ־{ $limit }
ci-chore-power = כוח
ci-chore-done = בוצע
ci-chore-open = עוד לא
ci-key-cards = בחירת קלף
ci-move-gather-coins = לאסוף זהב
ci-move-gather-cards = לאסוף קלפים
ci-your-hand = היד שלך
ci-on-offer = לבחירתך
ci-fate-face-up = מחוץ לסיבוב הזה.
ci-fate-silent = איש לא ענה לקריאה.
ci-fate-suspected = אולי אצל { $names }.
    .you = { $count ->
            [0] אולי אצלך.
           *[other] אולי אצלך, ואולי אצל { $names }.
        }
ci-fate-held = אצל { $name }.
    .you = אצלך.
ci-fate-killed = נרצח.
    .she = נרצחה.
ci-fate-robbed = על הכוונת של הגנב.
ci-fate-bewitched = תחת כישוף.
ci-fate-warrant = תחת צו.
ci-fate-threat = תחת איום.
ci-fate-real-warrant = תחת הצו האמיתי.
ci-fate-real-threat = תחת האיום האמיתי.

## Questions

ci-ask-gather = { FORM() ->
        [masculine] אסוף
        [feminine] אספי
       *[neutral] אפשר לאסוף
    } { $coins } זהב{ $cards ->
        [0] {""}
       *[other] , או { FORM() ->
            [masculine] משוך { $cards } קלפים ושמור
            [feminine] משכי { $cards } קלפים ושמרי
           *[neutral] למשוך { $cards } קלפים ולשמור
        } { $kept ->
            [one] אחד
           *[other] { $kept }
        }
    }.
ci-only-witch = המכשפה אוספת, ואז נוקבת בשם דמות.
ci-only-bewitched = כישפו אותך: נשאר לך רק לאסוף, והמכשפה ממשיכה.
ci-as-witch = הכישוף הצליח: התור של { THE($character) } עובר אליך.
ci-ask-crown-due = לפני סיום התור { FORM() ->
        [masculine] מסור
        [feminine] מסרי
       *[neutral] צריך למסור
    } את הכתר ליריב.
ci-ask-end = נשאר רק לסיים את התור.
ci-ask-borrow = ממי לקחת את הזהב שחסר לבניית { THE($card) }? { -tap } על יריב.
ci-ask-use-framework = מה לבנות במקום הפיגומים? { -choose } קלף.
ci-choose-more = { FORM() ->
        [masculine] בחר
        [feminine] בחרי
       *[neutral] נשאר לבחור
    } עוד { $count }.
ci-ask-build = { FORM() ->
        [masculine] בחר קלף לבנייה.
        [feminine] בחרי קלף לבנייה.
       *[neutral] איזה קלף לבנות?
    }
ci-ask-finish = { FORM() ->
        [masculine] נצל את מה שנשאר, או סיים
        [feminine] נצלי את מה שנשאר, או סיימי
       *[neutral] אפשר לנצל את מה שנשאר, או לסיים
    } את התור.
ci-ask-use = עוד אפשר להפעיל: { $list }. { FORM() ->
        [masculine] הקש על הקלף, או סיים
        [feminine] הקישי על הקלף, או סיימי
       *[neutral] מקישים על הקלף, או מסיימים
    } את התור.
ci-about-foresee = הכוח שלך לוקח קלף אקראי מכל יריב, ואז כל אחד מקבל ממך קלף.
ci-ask-rest = נרצחת, ולכן האיסוף הוא כל התור.
ci-ask-pick = אלה הדמויות שהגיעו אליך. { FORM() ->
        [masculine] בחר אחת.
        [feminine] בחרי אחת.
       *[neutral] במי לבחור?
    }
ci-ask-discard = { FORM() ->
        [masculine] בחר דמות שתונח בצד, הפוכה.
        [feminine] בחרי דמות שתונח בצד, הפוכה.
       *[neutral] איזו דמות להניח בצד, הפוכה?
    }
ci-ask-keep = { FORM() ->
        [masculine] בחר קלף לשמור.
        [feminine] בחרי קלף לשמור.
       *[neutral] איזה קלף לשמור?
    }
ci-ask-kill = את מי לרצוח? { -tap } על דמות.
ci-ask-rob = את מי לשדוד? { -tap } על דמות.
ci-ask-bewitch = על התור של מי להשתלט? { -tap } על דמות.
ci-ask-warrant = { -tap } על { $count ->
        [one] הדמות שתקבל את הצו האחרון
       *[other] { $count } דמויות שיקבלו צו
    }. את האמיתי בוחרים בסוף.
ci-ask-threaten = { -tap } על { $count ->
        [one] עוד דמות כדי לאיים עליה
       *[other] { $count } דמויות כדי לאיים עליהן
    }. את האמיתי בוחרים בסוף.
ci-ask-sign = איזה סימון אמיתי? אף אחד אחר לא ידע.
ci-ask-confiscate = { $name } בונה { $card }. { $marker ->
        [real] הצו שלך כאן אמיתי, ואפשר לקחת את המחוז בחינם.
        [barred] הצו אמיתי, אבל העיר שלך לא יכולה לקבל את המחוז.
       *[other] הצו שלך כאן הוא בלוף.
    }
    .you = הצו על הדמות הזאת הוא שלך. { $marker ->
            [real] הוא האמיתי, ואפשר לקחת את { THE($card) } בחינם.
           *[other] אחרי ״ויתור״ בונים את { THE($card) } כרגיל.
        }
ci-ask-answer-threat = { $coins ->
        [0] יש עליך איום של { $name }, אבל אין לך זהב להפסיד כך או כך.
       *[other] { $bribe ->
            [0] יש עליך איום של { $name }. חצי מהזהב שלך מתעגל לאפס, ולכן הכניעה בחינם. סירוב מסכן את הזהב.
           *[other] יש עליך איום של { $name }. לשלם חצי, או לסרב ולאבד { $coins } זהב אם האיום אמיתי?
        }
    }
    .you = האיום הזה שלך, ולכן הזהב נשאר אצלך כך או כך.
ci-ask-expose = לא קיבלת תשלום { FROM($name) }. { $marker ->
        [real] { $coins ->
            [0] האיום שלך כאן אמיתי, אבל אין זהב לקחת.
           *[other] האיום שלך כאן אמיתי: חשיפה תביא לך { $coins } זהב.
        }
       *[other] האיום שלך כאן הוא בלוף: חשיפה לא תביא כלום, ותסגיר את האמיתי.
    }
    .you = האיום הזה שלך: חשיפה לא תביא כלום, ותסגיר מי האמיתי.
ci-ask-swap = עם מי להחליף יד? { -tap } על יריב.
ci-ask-redraw = { -tap } על הקלפים להחלפה. במקום כל אחד יגיע קלף חדש.
ci-ask-spy = אחרי מי לרגל? { -tap } על יריב, ואז על צבע.
ci-ask-look = ביד של מי להציץ? { -tap } על יריב.
ci-ask-take = זו היד של { $name }. { FORM() ->
        [masculine] קח קלף.
        [feminine] קחי קלף.
       *[neutral] איזה קלף לקחת?
    }
ci-ask-build-at-once = { $card }: לשמור, או לבנות מיד מעבר למכסה?
ci-ask-give = { -choose } { ci-cards } מהיד לתת { TO($name) }.
ci-ask-crown = אל מי יעבור הכתר? { -tap } על יריב.
ci-ask-bequeath = הקיסר שלך נרצח, ובכל זאת מעביר את הכתר. { -tap } על היריב שיקבל אותו.
ci-ask-give-tribute = קיבלת את הכתר { FROM($name) }. { FORM() ->
        [masculine] שלם זהב, או בחר
        [feminine] שלמי זהב, או בחרי
       *[neutral] בתמורה צריך לשלם זהב, או לבחור
    } קלף לתת.
ci-ask-take-tribute = מה לקחת { FROM($name) }?
ci-ask-tithe = ממי לקחת מטבע זהב? { -tap } על יריב.
ci-ask-income-cards = כמה מההכנסה בקלפים? השאר בזהב.
ci-ask-voyage = מה לקחת, 4 זהב או 4 קלפים?
ci-ask-beautify = איזה מחוז שלך לקשט? המחיר: זהב אחד.
ci-ask-destroy = איזה מחוז להרוס? המחיר בירוק. עיר שמוצגת בקטן נפתחת בהקשה.
ci-ask-seize = איזה מחוז לתפוס? המחיר מופיע על כל אחד.
ci-ask-exchange = איזה מחוז לקחת? המחיר הנמוך ביותר מופיע על כל אחד.
ci-ask-cede = איזה מחוז שלך יעבור { TO($name) } תמורת { THE($card) }?
ci-ask-use-armory = איזה מחוז יתפוצץ עם הנשקייה?
ci-ask-use-laboratory = איזה קלף להמיר בזהב?
ci-ask-use-museum = איזה קלף להטמין במוזיאון?
ci-ask-use-necropolis = איזה מחוז להרוס עבור עיר המתים?
ci-ask-spend = { -tap } על הקלפים לתשלום. כל אחד שווה זהב אחד.
ci-ask-graveyard = הרסו את { THE($card) }. לקנות את הקלף בזהב אחד?
ci-ask-lighthouse = לחפש קלף בחפיסה?
ci-ask-search-deck = איזה קלף לקחת מהחפיסה?
ci-ask-bell-tower = לצלצל בפעמון, כך שכל עיר תושלם ב־7?
ci-ask-park = היד שלך ריקה. למשוך 2 קלפים בזכות הפארק?
ci-ask-theater = התיאטרון מאפשר להחליף דמות עם יריב, בלי לראות. { FORM() ->
        [masculine] הקש על היריב, או ותר
        [feminine] הקישי על היריב, או ותרי
       *[neutral] אפשר להקיש על היריב, או לוותר
    }.
ci-ask-use-theater = עם מי להחליף דמות? { -tap } על יריב.
ci-ask-offer = איזו דמות להעביר { TO($name) }?
ci-then-kill = { THE($subject) } יפסיד את כל התור.
    .she = { THE($subject) } תפסיד את כל התור.
ci-then-rob = כש{ THE($subject) } ייחשף, כל הזהב שלו יעבור אליך.
    .she = כש{ THE($subject) } תיחשף, כל הזהב שלה יעבור אליך.
ci-then-bewitch = אם { THE($subject) } במשחק, הוא רק יאסוף, ושאר התור יעבור אליך.
    .she = אם { THE($subject) } במשחק, היא רק תאסוף, ושאר התור יעבור אליך.
ci-then-sign = הסימון על { THE($subject) } יהיה האמיתי. אף אחד אחר לא ידע.
ci-then-swap = כל היד שלך תתחלף עם היד של { $name }.
ci-then-look = היד של { $name } תיחשף בפניך, וקלף אחד ממנה יעבור אליך.
ci-then-spy = { -choose } צבע. כל קלף כזה אצל { $name } מביא לך קלף מהחפיסה וזהב אחד מהיריב.
ci-then-crown = הכתר עובר { TO($name) }, עם הבחירה הראשונה בסיבוב הבא.
ci-then-tithe = זהב אחד של { $name } יעבור אליך.
ci-then-use-theater = דמות שלך תתחלף עם דמות של { $name }, בלי לראות.
ci-then-borrow = כך בונים את { THE($subject) }: { $amount } זהב { FROM($name) }, תמורת { $amount ->
        [one] קלף אחד
       *[other] { $amount } קלפים
    } שלך.
ci-then-destroy = הריסת { THE($subject) } של { $name } { $amount ->
        [0] לא תעלה לך כלום
        [one] תעלה זהב אחד
       *[other] תעלה לך { $amount } זהב
    }.
    .you = הריסת { THE($subject) } בעיר שלך { $amount ->
            [0] לא תעלה לך כלום
            [one] תעלה זהב אחד
           *[other] תעלה לך { $amount } זהב
        }.
ci-then-seize = תפיסת { THE($subject) } תעלה { $amount ->
        [one] זהב אחד, שיעבור
       *[other] לך { $amount } זהב, שיעברו
    } { TO($name) }.
ci-then-exchange = לוקחים את { THE($subject) } של { $name }, ואז בוחרים מה לתת. { $amount ->
        [0] אפשר גם בלי תשלום.
       *[other] זה יעלה לך לפחות { $amount } זהב.
    }
ci-then-cede = מוסרים את { THE($subject) } שלך{ $amount ->
        [0] {""}
       *[other] {" "}ועוד { $amount } זהב
    } { TO($name) }.
    .he = { $name } יקבל ממך את { THE($subject) }{ $amount ->
            [0] {""}
           *[other] {" "}ועוד { $amount } זהב
        }.
    .she = { $name } תקבל ממך את { THE($subject) }{ $amount ->
            [0] {""}
           *[other] {" "}ועוד { $amount } זהב
        }.
ci-then-use-armory = הנשקייה שלך תתפוצץ יחד עם { THE($subject) } של { $name }.
    .you = הנשקייה תתפוצץ יחד עם { THE($subject) } שלך.
ci-then-use-necropolis = הורסים את { THE($subject) } שלך, ועיר המתים נבנית בחינם.
ci-then-use-framework = מפרקים את הפיגומים שלך, ובונים את { THE($subject) } בחינם.
ci-then-beautify = תמורת זהב אחד, הערך של { THE($subject) } יעלה ב־1 לתמיד.
ci-caution-last-act = אחר כך אפשר רק לסיים את התור.
ci-caution-last-act-forfeits = זה מסיים את התור, וכבר אי אפשר יהיה { $list }.
ci-caution-early-look = עוד לא אספת, ולכן אי אפשר יהיה לבנות את הקלף מיד.
ci-caution-face-up = הדמות מונחת גלויה: איש אינו מחזיק בה בסיבוב הזה.
ci-caution-own-character = זו הדמות שלך.
ci-caution-unheld = לפי מה שראית, אף יריב לא מחזיק בה.
ci-caution-own-district = זה מחוז שלך.
ci-caution-empty-hand = אין קלפים ביד הזאת.
ci-caution-no-such-colour = היד הזאת מוכרת לך, ואין בה קלף בצבע הזה.
ci-caution-park = ההכנסה שלך היא בקלפים, והפארק נותן שני קלפים רק כשהיד ריקה.
ci-still-undone = עוד אפשר { $list }. לסיים בכל זאת?
ci-undone-build = לבנות
ci-undone-kill = לרצוח
ci-undone-rob = לשדוד
ci-undone-warrant = להניח צווים
ci-undone-threaten = לאיים
ci-undone-spy = לרגל
ci-undone-swap = להחליף קלפים
ci-undone-look = לקחת קלף מיריב
ci-undone-foresee = לקחת קלף מכל יד
ci-undone-tithe = לקחת זהב מהעשיר ביותר
ci-undone-bonus-coins = לקחת את הזהב הנוסף
ci-undone-bonus-cards = למשוך את הקלפים הנוספים
ci-undone-study = לעיין ב־7 קלפים
ci-undone-destroy = להרוס מחוז בחינם
ci-undone-exchange = להחליף מחוז בחינם
ci-undone-income = לקחת את ההכנסה
ci-undone-collect = לקחת את הקופה
ci-undone-use-museum = לזכות בנקודה במוזיאון
ci-undone-use-laboratory = לזכות בנקודות בעזרת המעבדה
ci-undone-beautify = לקשט מחוז
ci-undone-seize = לתפוס מחוז

## Buttons that show a power's targets

ci-aim-kill = רצח…
ci-aim-rob = שוד…
ci-aim-warrant = צווים…
ci-aim-threaten = איומים…
ci-aim-swap = החלפת יד…
ci-aim-redraw = החלפת קלפים…
ci-aim-spy = ריגול…
ci-aim-look = הצצה ביד…
ci-aim-crown = מסירת הכתר…
ci-aim-tithe = לקיחת זהב…
ci-aim-income-cards = הכנסה בקלפים…
ci-aim-beautify = קישוט…
ci-aim-destroy = הריסה…
ci-aim-seize = תפיסה…
ci-aim-exchange = חילופין…
ci-aim-use-armory = נשקייה…
ci-aim-use-laboratory = מעבדה…
ci-aim-use-museum = מוזיאון…
ci-aim-use-necropolis = הריסת מחוז במקום תשלום…
ci-aim-use-framework = פיגומים…
ci-aim-borrow = בנייה בזהב של יריב…
ci-aim-use-theater = החלפת דמויות…

## Buttons that play a move

ci-do-end = סיום התור
ci-end-anyway = כן, לסיים
ci-end-with-gold = לקחת { $coins } זהב ולסיים
ci-attack-anyway = לתקוף בכל זאת
ci-attack-with-gold = לקחת { $coins } זהב ולתקוף
ci-play-anyway = בכל זאת
ci-go-back = חזרה
ci-do-income-in-cards = הכנסה: { $cards ->
        [one] קלף
       *[other] { $cards } קלפים
    }
ci-several-give = מסירה { TO($name) }
ci-several-redraw = { $count ->
        [0] החלפה
       *[other] החלפת { $count }
    }
ci-several-warrant = הנחת הצווים
ci-several-threaten = הנחת האיומים
ci-several-spend = { $count ->
        [0] בנייה ב־{ $amount } זהב
        [one] בנייה בקלף אחד{ $amount ->
            [0] {""}
           *[other] {" "}ו־{ $amount } זהב
        }
       *[other] בנייה ב־{ $count } קלפים{ $amount ->
            [0] {""}
           *[other] {" "}ו־{ $amount } זהב
        }
    }
ci-do-done = משיכת קלפים חדשים
ci-do-pay-rest = { $amount ->
        [0] בנייה
       *[other] בנייה ב־{ $amount } זהב
    }
ci-do-decline = ויתור
ci-do-gather-coins = { $amount } זהב
ci-do-gather-cards = קלפים
ci-do-income = הכנסה: { $amount }
ci-do-income-cards = { ci-cards }
ci-do-pick = בחירה
ci-do-discard = הנחה בצד
ci-do-keep = שמירה
ci-do-build = { $amount ->
        [0] בנייה בחינם
       *[other] בנייה ב־{ $amount }
    }
ci-do-kill = רצח
ci-do-rob = שוד
ci-do-swap = החלפת יד
ci-do-redraw = החלפה
ci-do-bewitch = כישוף
ci-do-warrant = הנחת צו
ci-do-threaten = איום
ci-do-sign = זה האמיתי
ci-do-confiscate = החרמה
ci-do-bribe = { $amount ->
        [0] כניעה בחינם
       *[other] תשלום { $amount }
    }
ci-do-refuse = סירוב
ci-do-expose = חשיפה
ci-do-look = הצצה
ci-do-take = לקיחה
ci-do-foresee = קלף מכל שחקן
ci-do-give = מסירה { TO($name) }
ci-do-give-coin = תשלום זהב
ci-do-crown = מסירת הכתר
ci-do-take-coin = זהב אחד
ci-do-take-card = קלף אקראי
ci-do-tithe = לקיחת זהב
ci-do-bonus-coins = עוד { $amount } זהב
ci-do-bonus-cards = עוד { $cards ->
        [one] קלף
       *[other] { $cards } קלפים
    }
ci-do-study = עיון ב־7 קלפים
ci-do-beautify = קישוט
ci-do-collect = לקיחת הקופה: { $amount }
ci-do-cede = { $amount ->
        [0] מסירה
       *[other] מסירה, עם { $amount } זהב
    }
ci-do-borrow = לבנות כך
ci-do-destroy = { $amount ->
        [0] הריסה בחינם
       *[other] הריסה ב־{ $amount }
    }
ci-do-seize = תפיסה ב־{ $amount }
ci-do-exchange = את זה
ci-do-spend = תשלום בו
ci-do-offer = מסירה
ci-do-use-smithy = נפחייה: 3 קלפים ב־2
ci-do-use-laboratory = המרה בזהב
ci-do-use-graveyard = קנייה ב־1
ci-do-use-museum = הטמנה במוזיאון
ci-do-use-lighthouse = חיפוש
ci-do-use-bell-tower = צלצול
ci-do-use-park = משיכת 2
ci-do-use-framework = בנייה בעזרת הפיגומים
ci-do-use-necropolis = הריסה
ci-do-use-thieves-den = תשלום בקלפים
ci-do-use-theater = החלפת דמויות
ci-do-use-armory = פיצוץ

## The log

ci-log-round = סיבוב { $count }: הבחירה מתחילה אצל { $name }
    .you = סיבוב { $count }: הבחירה מתחילה אצלך
ci-log-face-up = { THE($character) } מחוץ לסיבוב
ci-log-pack = הגיעו { TO($name) }: { $list }
    .you = הגיעו אליך: { $list }
ci-log-pick = הבחירה של { $name }: { THE($character) }
    .you = בחרת את { THE($character) }
    .he = { $name } בחר את { THE($character) }
    .she = { $name } בחרה את { THE($character) }
ci-log-pick-unseen = { TO($name) } יש דמות חדשה
    .you = בחרת דמות
    .he = { $name } בחר דמות
    .she = { $name } בחרה דמות
ci-log-discard = בתור של { $name } הונח בצד קלף { THE($character) }
    .you = הנחת בצד את { THE($character) }
    .he = { $name } הניח בצד את { THE($character) }
    .she = { $name } הניחה בצד את { THE($character) }
ci-log-discard-unseen = בתור של { $name } הונחה דמות בצד
    .you = הנחת דמות בצד
    .he = { $name } הניח דמות בצד
    .she = { $name } הניחה דמות בצד
ci-log-show = { $name } בתפקיד { THE($character) }
    .you = חשפת את { THE($character) }
    .he = { $name } חשף את { THE($character) }
    .she = { $name } חשפה את { THE($character) }
ci-log-silence = { THE($character) } לא עונה לקריאה
ci-log-resume = המשך התור של { THE($character) } עובר { TO($name) }
    .you = המשך התור של { THE($character) } עובר אליך
ci-log-victim = קורבן הרצח: { $name }, בתפקיד { THE($character) }
    .you = נרצחת בתפקיד { THE($character) }
    .he = { $name } נרצח בתפקיד { THE($character) }
    .she = { $name } נרצחה בתפקיד { THE($character) }
ci-log-crown = הכתר עובר { TO($name) }
    .you = הכתר עובר אליך
ci-log-gather-coins = הקופה שילמה { TO($name) } { ci-coins }
    .you = אספת { ci-coins }
    .he = { $name } אסף { ci-coins }
    .she = { $name } אספה { ci-coins }
ci-log-gather-cards = קלפים מהחפיסה עברו { TO($name) }
    .you = אספת קלפים
    .he = { $name } אסף קלפים
    .she = { $name } אספה קלפים
ci-log-draw = קלף חדש אצל { $name }: { $card }
    .you = משכת את { THE($card) }
    .he = { $name } משך את { THE($card) }
    .she = { $name } משכה את { THE($card) }
ci-log-draw-aside = { $name } רואה את { THE($card) }
    .you = ראית את { THE($card) }
    .he = { $name } ראה את { THE($card) }
    .she = { $name } ראתה את { THE($card) }
ci-log-keep = קלף { THE($card) } נשאר אצל { $name }
    .you = שמרת את { THE($card) }
    .he = { $name } שמר את { THE($card) }
    .she = { $name } שמרה את { THE($card) }
ci-log-see = { $name } רואה ביד של { $target }: { $list }
    .you = ראית ביד של { $target }: { $list }
    .at-you = { $name } רואה ביד שלך: { $list }
ci-log-new-hand = היד החדשה של { $name }: { $list }
    .you = היד החדשה שלך: { $list }
ci-log-empty-hand = היד החדשה של { $name } ריקה
    .you = נשארת בלי קלפים
ci-hit-last-round = בסיבוב הקודם:
ci-you-were-killed = נרצחת בתפקיד { THE($character) }, והפסדת את התור
ci-missed-kill = אף אחד לא החזיק בקלף { THE($character) }, ולכן לא רצחת איש
ci-missed-rob = אף אחד לא החזיק בקלף { THE($character) }, ולכן לא שדדת איש
ci-missed-bewitch = הכישוף שלך החטיא: אף אחד לא החזיק בקלף { THE($character) }
ci-spied = ביד של { $name }: { $list }. מהם מסוג { $colour }: { $count }.
ci-spied-hand = היד שראית
ci-log-income = המחוזות הכניסו { TO($name) } { ci-coins }
    .you = קיבלת הכנסה של { ci-coins }
    .he = { $name } קיבל הכנסה של { ci-coins }
    .she = { $name } קיבלה הכנסה של { ci-coins }
ci-log-income-cards = המחוזות הכניסו { TO($name) } { ci-cards }
    .you = קיבלת הכנסה של { ci-cards }
    .he = { $name } קיבל הכנסה של { ci-cards }
    .she = { $name } קיבלה הכנסה של { ci-cards }
ci-log-build = { $name } בונה את { THE($card) }
    .you = בנית את { THE($card) }
    .he = { $name } בנה את { THE($card) }
    .she = { $name } בנתה את { THE($card) }
ci-log-complete = העיר של { $name } הושלמה
    .you = השלמת את העיר שלך
    .he = { $name } השלים את העיר
    .she = { $name } השלימה את העיר
ci-log-kill = המתנקש של { $name } רצח את { THE($character) }
    .you = רצחת את { THE($character) }
    .he = { $name } רצח את { THE($character) }
    .she = { $name } רצחה את { THE($character) }
ci-log-rob = הגנב של { $name } ישדוד את { THE($character) }
    .you = בחרת לשדוד את { THE($character) }
    .he = { $name } ישדוד את { THE($character) }
    .she = { $name } תשדוד את { THE($character) }
ci-log-theft = { $count ->
        [0] הגנב של { $name } לא מצא זהב אצל { $target }
       *[other] הגנב של { $name } גנב { ci-coins } { FROM($target) }
    }
    .you = { $count ->
            [0] שדדת את { $target }, אבל לא היה זהב לקחת
           *[other] גנבת { ci-coins } { FROM($target) }
        }
    .he = { $count ->
            [0] { $name } שדד את { $target }, אבל לא היה זהב לקחת
           *[other] { $name } גנב { ci-coins } { FROM($target) }
        }
    .she = { $count ->
            [0] { $name } שדדה את { $target }, אבל לא היה זהב לקחת
           *[other] { $name } גנבה { ci-coins } { FROM($target) }
        }
    .at-you = { $count ->
            [0] הגנב של { $name } לא מצא אצלך זהב
           *[other] הגנב של { $name } גנב לך { ci-coins }
        }
    .he-at-you = { $count ->
            [0] { $name } ניסה לשדוד אותך, אבל לא היה לך זהב
           *[other] { $name } גנב לך { ci-coins }
        }
    .she-at-you = { $count ->
            [0] { $name } ניסתה לשדוד אותך, אבל לא היה לך זהב
           *[other] { $name } גנבה לך { ci-coins }
        }
ci-log-theft-own = גם הגנב וגם הנשדד אצל { $name }, והזהב נשאר במקומו
    .you = שדדת דמות שלך, והזהב נשאר אצלך
ci-log-bewitch = המכשפה של { $name } כישפה את { THE($character) }
    .you = כישפת את { THE($character) }
    .he = { $name } כישף את { THE($character) }
    .she = { $name } כישפה את { THE($character) }
ci-log-warrant = השופטת של { $name } הניחה צו על { THE($character) }
    .you = הנחת צו על { THE($character) }
    .he = { $name } הניח צו על { THE($character) }
    .she = { $name } הניחה צו על { THE($character) }
ci-log-threaten = הסחטנית של { $name } איימה על { THE($character) }
    .you = איימת על { THE($character) }
    .he = { $name } איים על { THE($character) }
    .she = { $name } איימה על { THE($character) }
ci-log-sign = רק { $name } רואה שהסימון האמיתי על { THE($character) }
    .you = רק לך ידוע שהסימון האמיתי על { THE($character) }
ci-log-confiscate = השופטת של { $name } החרימה את { THE($card) } של { $target }
    .you = החרמת את { THE($card) } של { $target }
    .he = { $name } החרים את { THE($card) } של { $target }
    .she = { $name } החרימה את { THE($card) } של { $target }
    .at-you = השופטת של { $name } החרימה לך את { THE($card) }
    .he-at-you = { $name } החרים לך את { THE($card) }
    .she-at-you = { $name } החרימה לך את { THE($card) }
ci-log-confiscate-own = השופטת של { $name } החרימה את { THE($card) } בעיר של עצמה
    .you = החרמת לעצמך את { THE($card) }
ci-log-let-pass = הסימון של { $name } על { $target } לא נחשף
    .you = לא חשפת את הסימון על { $target }
    .he = { $name } לא חשף את הסימון על { $target }
    .she = { $name } לא חשפה את הסימון על { $target }
    .at-you = הסימון של { $name } עליך לא נחשף
    .he-at-you = { $name } ויתר לך
    .she-at-you = { $name } ויתרה לך
ci-log-bribe = { $count ->
        [0] האיום של { $name } על { $target } הוסר בלי תשלום
       *[other] דמי שתיקה של { ci-coins } עברו { FROM($target) } { TO($name) }
    }
    .you = { $count ->
            [0] האיום שלך על { $target } הוסר בלי תשלום
           *[other] גבית דמי שתיקה של { ci-coins } { FROM($target) }
        }
    .at-you = { $count ->
            [0] נכנעת לאיום של { $name } בלי לשלם דבר
           *[other] שילמת דמי שתיקה של { ci-coins } { TO($name) }
        }
ci-log-refuse = האיום של { $target } נתקל בסירוב של { $name }
    .you = סירבת להיכנע לאיום של { $target }
    .he = { $name } סירב להיכנע לאיום של { $target }
    .she = { $name } סירבה להיכנע לאיום של { $target }
    .at-you = האיום שלך נתקל בסירוב של { $name }
    .he-at-you = { $name } סירב לשלם לך
    .she-at-you = { $name } סירבה לשלם לך
ci-log-blackmail = האיום של { $name } היה אמיתי{ $count ->
        [0] , אבל אצל { $target } לא היה זהב
       *[other] , וגבה { ci-coins } { FROM($target) }
    }
    .you = האיום שלך היה אמיתי{ $count ->
            [0] , אבל אצל { $target } לא היה זהב
           *[other] , ולקחת { ci-coins } { FROM($target) }
        }
    .at-you = האיום של { $name } היה אמיתי{ $count ->
            [0] , אבל לא היה לך זהב
           *[other] , והפסדת { ci-coins }
        }
ci-log-bluff = האיום של { $name } היה בלוף
    .you = האיום שלך היה בלוף
ci-log-marker-own = גם הסימון וגם הדמות של { $name }, ולכן לא קרה דבר
    .you = הסימון שלך היה על דמות שלך, ולכן לא קרה דבר
ci-log-swap = המכשף של { $name } החליף יד עם { $target }
    .you = החלפת יד עם { $target }
    .he = { $name } החליף יד עם { $target }
    .she = { $name } החליפה יד עם { $target }
    .at-you = המכשף של { $name } החליף איתך יד
    .he-at-you = { $name } החליף איתך יד
    .she-at-you = { $name } החליפה איתך יד
ci-log-redraw = המכשף של { $name } זרק { $object } להחלפה
    .you = זרקת { $object } להחלפה
    .he = { $name } זרק { $object } להחלפה
    .she = { $name } זרקה { $object } להחלפה
ci-log-look = { $name } רואה את היד של { $target }
    .you = הצצת ביד של { $target }
    .he = { $name } הציץ ביד של { $target }
    .she = { $name } הציצה ביד של { $target }
    .at-you = { $name } רואה את היד שלך
    .he-at-you = { $name } הציץ ביד שלך
    .she-at-you = { $name } הציצה ביד שלך
ci-log-spy = המרגל של { $name } חיפש אצל { $target } קלפים מסוג { $colour }, { $count ->
        [0] ולא מצא
        [1] ומצא אחד
       *[other] ומצא { $count }
    }
    .you = חיפשת אצל { $target } קלפים מסוג { $colour }, { $count ->
            [0] ולא מצאת
            [1] ומצאת אחד
           *[other] ומצאת { $count }
        }
    .at-you = המרגל של { $name } חיפש אצלך קלפים מסוג { $colour }, { $count ->
            [0] ולא מצא
            [1] ומצא אחד
           *[other] ומצא { $count }
        }
ci-log-spy-coins = { $count ->
        [0] המרגל של { $name } לא מצא זהב אצל { $target }
       *[other] המרגל של { $name } לקח { ci-coins } { FROM($target) }
    }
    .you = { $count ->
            [0] לא מצאת זהב אצל { $target }
           *[other] לקחת { ci-coins } { FROM($target) }
        }
    .at-you = { $count ->
            [0] המרגל של { $name } לא מצא אצלך זהב
           *[other] המרגל של { $name } לקח לך { ci-coins }
        }
ci-log-snatch = הדמות של { $name } לקחה { $object } מהיד של { $target }
    .you = לקחת { $object } מהיד של { $target }
    .he = { $name } לקח { $object } מהיד של { $target }
    .she = { $name } לקחה { $object } מהיד של { $target }
    .at-you = הדמות של { $name } לקחה לך { $object }
    .he-at-you = { $name } לקח לך { $object }
    .she-at-you = { $name } לקחה לך { $object }
ci-log-receive = הדמות של { $name } קיבלה { $object } { FROM($target) }
    .you = קיבלת { $object } { FROM($target) }
    .he = { $name } קיבל { $object } { FROM($target) }
    .she = { $name } קיבלה { $object } { FROM($target) }
    .at-you = מסרת { $object } { TO($name) }
ci-log-tribute = הקיסר של { $name } קיבל זהב אחד { FROM($target) } תמורת הכתר
    .you = קיבלת זהב אחד { FROM($target) } תמורת הכתר
    .he = { $name } קיבל זהב אחד { FROM($target) } תמורת הכתר
    .she = { $name } קיבלה זהב אחד { FROM($target) } תמורת הכתר
    .at-you = שילמת זהב אחד { TO($name) } תמורת הכתר
ci-log-tithe = אב המנזר של { $name } לקח זהב אחד { FROM($target) }
    .you = לקחת זהב אחד { FROM($target) }
    .he = { $name } לקח זהב אחד { FROM($target) }
    .she = { $name } לקחה זהב אחד { FROM($target) }
    .at-you = אב המנזר של { $name } לקח לך זהב אחד
    .he-at-you = { $name } לקח לך זהב אחד
    .she-at-you = { $name } לקחה לך זהב אחד
ci-log-borrow = החשמן של { $name } לקח { ci-coins } { FROM($target) } תמורת קלפים
    .you = לקחת { ci-coins } { FROM($target) } תמורת קלפים
    .he = { $name } לקח { ci-coins } { FROM($target) } תמורת קלפים
    .she = { $name } לקחה { ci-coins } { FROM($target) } תמורת קלפים
    .at-you = החשמן של { $name } לקח ממך { ci-coins } תמורת קלפים
    .he-at-you = { $name } לקח ממך { ci-coins } תמורת קלפים
    .she-at-you = { $name } לקחה ממך { ci-coins } תמורת קלפים
ci-log-tax = { $name } גובה מס של זהב אחד { FROM($target) }
    .you = גבית מס של זהב אחד { FROM($target) }
    .he = { $name } גבה מס של זהב אחד { FROM($target) }
    .she = { $name } גבתה מס של זהב אחד { FROM($target) }
    .at-you = שילמת מס של זהב אחד { TO($name) }
ci-log-pot-tax = זהב אחד של { $name } עבר לקופת המס
    .you = שילמת מס של זהב אחד
    .he = { $name } שילם מס של זהב אחד
    .she = { $name } שילמה מס של זהב אחד
ci-log-collect = { $name } גובה { ci-coins } מקופת המס
    .you = לקחת { ci-coins } מקופת המס
    .he = { $name } לקח { ci-coins } מקופת המס
    .she = { $name } לקחה { ci-coins } מקופת המס
ci-log-bonus-coins = { $name } זוכה בעוד { ci-coins }
    .you = קיבלת עוד { ci-coins }
    .he = { $name } קיבל עוד { ci-coins }
    .she = { $name } קיבלה עוד { ci-coins }
ci-log-bonus-cards = { $name } זוכה בעוד { ci-cards }
    .you = משכת עוד { ci-cards }
    .he = { $name } משך עוד { ci-cards }
    .she = { $name } משכה עוד { ci-cards }
ci-log-study = { $name } רואה 7 קלפים מהחפיסה
    .you = עיינת ב־7 קלפים
    .he = { $name } עיין ב־7 קלפים
    .she = { $name } עיינה ב־7 קלפים
ci-log-refund = החזר של { ci-coins } עובר { TO($name) }
    .you = קיבלת { ci-coins } בחזרה
    .he = { $name } קיבל { ci-coins } בחזרה
    .she = { $name } קיבלה { ci-coins } בחזרה
ci-log-queen = { $name } זוכה ב־{ $count } זהב על הישיבה ליד דרגה 4
    .you = קיבלת { ci-coins } על הישיבה ליד דרגה 4
    .he = { $name } קיבל { ci-coins } על הישיבה ליד דרגה 4
    .she = { $name } קיבלה { ci-coins } על הישיבה ליד דרגה 4
ci-log-beautify = האמן של { $name } קישט את { THE($card) }
    .you = קישטת את { THE($card) }
    .he = { $name } קישט את { THE($card) }
    .she = { $name } קישטה את { THE($card) }
ci-log-destroy = שר הצבא של { $name } הרס את { THE($card) } של { $target } { $count ->
        [0] בחינם
       *[other] תמורת { ci-coins }
    }
    .you = הרסת את { THE($card) } של { $target } { $count ->
            [0] בחינם
           *[other] תמורת { ci-coins }
        }
    .he = { $name } הרס את { THE($card) } של { $target } { $count ->
            [0] בחינם
           *[other] תמורת { ci-coins }
        }
    .she = { $name } הרסה את { THE($card) } של { $target } { $count ->
            [0] בחינם
           *[other] תמורת { ci-coins }
        }
    .at-you = שר הצבא של { $name } הרס לך את { THE($card) } { $count ->
            [0] בחינם
           *[other] תמורת { ci-coins }
        }
    .he-at-you = { $name } הרס לך את { THE($card) } { $count ->
            [0] בחינם
           *[other] תמורת { ci-coins }
        }
    .she-at-you = { $name } הרסה לך את { THE($card) } { $count ->
            [0] בחינם
           *[other] תמורת { ci-coins }
        }
ci-log-destroy-own = שר הצבא של { $name } הרס את { THE($card) } בעיר של עצמו { $count ->
        [0] בחינם
       *[other] תמורת { ci-coins }
    }
    .you = הרסת את { THE($card) } בעיר שלך { $count ->
            [0] בחינם
           *[other] תמורת { ci-coins }
        }
    .he = { $name } הרס את { THE($card) } בעיר של עצמו { $count ->
            [0] בחינם
           *[other] תמורת { ci-coins }
        }
    .she = { $name } הרסה את { THE($card) } בעיר של עצמה { $count ->
            [0] בחינם
           *[other] תמורת { ci-coins }
        }
ci-log-armory = הנשקייה של { $name } התפוצצה יחד עם { THE($card) } של { $target }
    .you = פוצצת את הנשקייה יחד עם { THE($card) } של { $target }
    .at-you = הנשקייה של { $name } התפוצצה יחד עם { THE($card) } שלך
ci-log-armory-own = הנשקייה של { $name } התפוצצה יחד עם { THE($card) } שבאותה עיר
    .you = פוצצת את הנשקייה יחד עם { THE($card) } שלך
ci-log-seize = המרשל של { $name } תפס את { THE($card) } של { $target }
    .you = תפסת את { THE($card) } של { $target }
    .he = { $name } תפס את { THE($card) } של { $target }
    .she = { $name } תפסה את { THE($card) } של { $target }
    .at-you = המרשל של { $name } תפס לך את { THE($card) }
    .he-at-you = { $name } תפס לך את { THE($card) }
    .she-at-you = { $name } תפסה לך את { THE($card) }
ci-log-exchange = הדיפלומט של { $name } לקח את { THE($card) } של { $target }
    .you = לקחת את { THE($card) } של { $target }
    .he = { $name } לקח את { THE($card) } של { $target }
    .she = { $name } לקחה את { THE($card) } של { $target }
    .at-you = הדיפלומט של { $name } לקח לך את { THE($card) }
    .he-at-you = { $name } לקח לך את { THE($card) }
    .she-at-you = { $name } לקחה לך את { THE($card) }
ci-log-cede = בתמורה, קלף { THE($card) } עבר { TO($target) }
    .at-you = בתמורה קיבלת את { THE($card) }
ci-log-compensation = תשלום של { ci-coins } עבר { FROM($target) } { TO($name) }
    .you = קיבלת { ci-coins } { FROM($target) }
    .he = { $name } קיבל { ci-coins } { FROM($target) }
    .she = { $name } קיבלה { ci-coins } { FROM($target) }
    .at-you = שילמת { ci-coins } { TO($name) }
ci-log-sacrifice = בעיר של { $name } הרסו את { THE($card) } כדי לבנות
    .you = הרסת את { THE($card) } כדי לבנות
    .he = { $name } הרס את { THE($card) } כדי לבנות
    .she = { $name } הרסה את { THE($card) } כדי לבנות
ci-log-bury = הדמות של { $name } זרקה { $object }
    .you = זרקת { $object }
    .he = { $name } זרק { $object }
    .she = { $name } זרקה { $object }
ci-log-tuck = המוזיאון של { $name } קיבל { $object }
    .you = הטמנת { $object } במוזיאון
    .he = { $name } הטמין { $object } במוזיאון
    .she = { $name } הטמינה { $object } במוזיאון
ci-log-graveyard = { $name } קונה את הריסות { THE($card) }
    .you = קנית את הריסות { THE($card) }
    .he = { $name } קנה את הריסות { THE($card) }
    .she = { $name } קנתה את הריסות { THE($card) }
ci-log-theater = דמות של { $name } התחלפה עם דמות של { $target }
    .you = החלפת דמות עם { $target }
    .he = { $name } החליף דמות עם { $target }
    .she = { $name } החליפה דמות עם { $target }
    .at-you = דמות שלך התחלפה עם דמות של { $name }
    .he-at-you = { $name } החליף איתך דמות
    .she-at-you = { $name } החליפה איתך דמות
ci-log-recast = { THE($character) } עכשיו אצל { $name }
    .you = { THE($character) } עכשיו אצלך
ci-log-bell-tower = הפעמון של { $name } צלצל: מעכשיו עיר שלמה היא של 7 מחוזות
    .you = צלצלת בפעמון: מעכשיו עיר שלמה היא של 7 מחוזות
ci-log-smithy = { $name } קונה 3 קלפים בנפחייה
    .you = קנית 3 קלפים בנפחייה
    .he = { $name } קנה 3 קלפים בנפחייה
    .she = { $name } קנתה 3 קלפים בנפחייה
ci-log-laboratory = המעבדה של { $name } הפיקה { ci-coins }
    .you = הפקת { ci-coins } במעבדה
ci-log-lighthouse = המגדלור של { $name } האיר את החפיסה
    .you = חיפשת בחפיסה בעזרת המגדלור
    .he = { $name } חיפש בחפיסה בעזרת המגדלור
    .she = { $name } חיפשה בחפיסה בעזרת המגדלור
ci-log-park = { $name } זוכה בקלפים בזכות הפארק
    .you = משכת קלפים בזכות הפארק
    .he = { $name } משך קלפים בזכות הפארק
    .she = { $name } משכה קלפים בזכות הפארק
ci-log-poor-house = { $name } זוכה בזהב אחד מבית התמחוי
    .you = קיבלת זהב אחד מבית התמחוי
    .he = { $name } קיבל זהב אחד מבית התמחוי
    .she = { $name } קיבלה זהב אחד מבית התמחוי
ci-log-throne-room = { $name } זוכה בזהב אחד מחדר הכס
    .you = קיבלת זהב אחד מחדר הכס
    .he = { $name } קיבל זהב אחד מחדר הכס
    .she = { $name } קיבלה זהב אחד מחדר הכס

## The score

ci-score-districts = מחוזות
ci-score-colours = חמישה צבעים
ci-score-completion = עיר שלמה
ci-score-purple = מיוחדים
ci-score-parts = נקודות עד כה: { $score }. מחוזות { $districts }, חמישה צבעים { $colours }, עיר שלמה { $completion }, מיוחדים { $purple }.
ci-end-complete = עיר הושלמה בסיבוב { $round }. הניקוד הגבוה ביותר מנצח.
ci-end-round-limit = אף עיר לא הושלמה אחרי { $round } סיבובים, והניקוד נספר כפי שהיה.
ci-score-colours-about = מחוז מכל אחד מחמשת הצבעים מזכה ב־3 נקודות.
ci-score-counts-as = סופרים את { THE($card) } כמחוז מסוג { $colour }.
ci-score-completion-about = העיר השלמה הראשונה מזכה ב־4 נקודות, וכל אחרת ב־2.
ci-tie-rank = תיקו בנקודות, ולכן מנצחת הדרגה הגבוהה שנחשפה בסיבוב האחרון. { $figures }.
ci-tie-districts = תיקו בנקודות, ולכן שווי המחוזות עצמם מכריע. { $figures }.
ci-tie-coins = תיקו בנקודות ובמחוזות, ולכן מנצח מי שיש לו יותר זהב. { $figures }.

## Setting up

ci-option-edition = מהדורה
ci-edition-classic = קלאסית, עם העיר האפלה
ci-edition-2016 = מהדורת 2016
ci-option-preset = הרכב
ci-preset-first-game = משחק ראשון
ci-preset-dark-city = תערובת העיר האפלה
ci-preset-hebrew = כמו שמשחקים בארץ
ci-preset-quick = משחק קצר
ci-preset-random = הרכב אקראי
ci-preset-ambitious-aristocrats = אצילים שאפתנים
ci-preset-cunning-agents = סוכנים ערמומיים
ci-preset-illustrious-emissaries = שליחים מהוללים
ci-preset-devious-dignitaries = נכבדים נכלוליים
ci-preset-tenacious-delegates = צירים עיקשים
ci-preset-vicious-nobles = אצילים אכזריים
ci-option-city-size = מחוזות להשלמת עיר
ci-option-gather-first = חוק בית: קודם אוספים, ואז פועלים בכל סדר
ci-option-spare-own-city = חוק בית: אין לתקוף את העיר של עצמך
ci-option-characters = בחירת הדמויות
ci-option-purple = בחירת המחוזות המיוחדים ({ $count })
ci-draw-again = הגרלה מחדש
ci-restore-line-up = חזרה לקלפים המקוריים של ההרכב

## Errors

error-not-now = המהלך הזה לא אפשרי עכשיו.
error-not-now-called = אפשר לנקוב רק בדרגה מאוחרת יותר.
error-not-now-too-poor = לשחקן הזה אין מספיק זהב.
error-not-now-out-of-play = הדמות הזאת כבר נרצחה או כושפה.
error-not-now-marked = על הדמות הזאת כבר יש סימון.
error-not-now-unmarked = על הדמות הזאת אין סימון שלך.
error-not-now-not-passed = הדמות הזאת לא הגיעה אליך.
error-not-now-not-held = הדמות הזאת לא שלך.
error-not-now-empty-hand = לשחקן הזה אין קלפים.
error-not-now-holds-crown = הכתר כבר אצל השחקן הזה.
error-not-now-not-richest = השחקן הזה אינו העשיר ביותר.
error-not-now-beautified = המחוז הזה כבר מקושט.
error-not-now-no-exchange = אי אפשר לתת אותו: כבר יש כזה בעיר ההיא, הוא חסין, או שההפרש יקר מדי.
error-not-now-own-city = זו העיר שלך.
error-not-now-own-copy = כבר יש כזה בעיר שלך.
error-not-now-too-valuable = הוא שווה יותר מדי לתפיסה.
error-not-now-nothing-to-give = אין לך מחוז שאפשר לתת תמורתו.
error-city-refuses-repeat = כבר יש כזה בעיר שלך.
error-city-refuses-monument = העיר שלך גדולה מדי לאנדרטה.
error-city-refuses-secret-vault = את הכספת הסודית לא בונים לעולם.
error-protected-complete = עיר שלמה מוגנת מתקיפה.
error-protected-bishop = הבישוף מגן על העיר הזאת.
error-protected-immune = אי אפשר לתקוף את המחוז הזה.
error-turn-closed = זו הייתה הפעולה האחרונה בתור. נשאר רק לסיים אותו.
error-gather-first = קודם צריך לאסוף זהב או קלפים.
error-power-due = קודם צריך להשתמש בכוח של הדמות.
error-once-a-turn = כבר עשית את זה בתור הזה.
error-no-income = אין הכנסה לקחת.
error-not-in-hand = הקלף הזה לא ביד שלך.
error-build-limit = { $count ->
        [0] הדמות הזאת לא יכולה לבנות.
        [one] כבר בנית בתור הזה.
       *[other] כבר בנית { $count } מחוזות בתור הזה.
    }
error-city-refuses = אי אפשר לבנות את המחוז הזה בעיר שלך.
error-too-few-coins = זה עולה { $count } זהב, וחסר לך עוד { $short }.
error-not-in-city = אין מחוז כזה בעיר ההיא.
error-protected = המחוז הזה מוגן מפני התקפה.
error-cast-rank = צריך בדיוק דמות אחת מדרגה { $rank }.
error-rank-9-needed = ל־{ $players } שחקנים צריך דמות מדרגה 9.
error-rank-9-barred = שני שחקנים משחקים בלי דרגה 9.
error-emperor-barred = לקיסר צריך לפחות 3 שחקנים.
error-queen-barred = למלכה צריך לפחות 5 שחקנים.
error-graveyard-barred = עם הדיפלומט צריך להוציא את בית הקברות.
error-bell-tower-barred = מגדל הפעמונים מתאים רק לערים של 8 מחוזות. צריך להוציא אותו.
error-bad-value-repeated = יש יותר מדי עותקים של { $card }: עם הדמויות והמחוזות האלה, עיר יכולה להכיל רק { $count }.
error-bad-value-no-artist = המחוז { $card } מקושט, אבל אין אמן בין הדמויות.
error-bad-value-complete = העיר הזו שלמה, ולכן המשחק היה מסתיים לפני בחירת הדמויות.
