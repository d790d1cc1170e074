## Characters

ci-character-assassin = מתנקש
ci-character-witch = מכשפה
ci-character-magistrate = שופטת
ci-character-thief = גנב
ci-character-spy = מרגל
ci-character-blackmailer = סחטנית
ci-character-magician = מכשף
ci-character-wizard = קוסם
ci-character-seer = חוזה
ci-character-king = מלך
ci-character-emperor = קיסר
ci-character-patrician = אצילה
ci-character-bishop = בישוף
ci-character-abbot = אב מנזר
ci-character-cardinal = חשמן
ci-character-merchant = סוחר
ci-character-alchemist = אלכימאי
ci-character-trader = רוכלת
ci-character-architect = אדריכל
ci-character-navigator = נווט
ci-character-scholar = מלומד
ci-character-warlord = שר צבא
ci-character-diplomat = דיפלומט
ci-character-marshal = מרשל
ci-character-queen = מלכה
ci-character-artist = אמן
ci-character-tax-collector = גובה מס

## Powers

ci-power-assassin = נקבו בדמות: היא מפסידה את תורה.
ci-power-witch = אספו, ואז נקבו בדמות. מי שמחזיק בה רק אוסף, ואתם משחקים את שאר התור שלה בעיר שלכם.
ci-power-magistrate = הניחו שלושה צווים, אחד אמיתי. מותר לכם להחרים את המחוז הראשון שהדמות ההיא משלמת עליו; הזהב חוזר לבונה.
ci-power-thief = נקבו בדמות: כשהיא נחשפת, כל הזהב שלה עובר אליכם.
ci-power-spy = נקבו בצבע והציצו ביד של יריב. כל קלף בצבע הזה מזכה אתכם בקלף ובזהב אחד ממנו.
ci-power-blackmailer = הניחו שני איומים, אחד אמיתי. שחקן מאוים משלם לכם חצי מהזהב שלו, או מסתכן בכולו.
ci-power-magician = החליפו יד עם שחקן, או כמה קלפים שתרצו עם החפיסה.
ci-power-wizard = הציצו ביד של יריב וקחו קלף. מותר לבנות אותו מיד, מעבר למכסה, ומותר לבנות כפילים.
ci-power-seer = קחו קלף אקראי מכל יד, והחזירו לכל שחקן קלף אחד. בנו עד 2.
ci-power-king = קחו את הכתר. זהב אחד לכל מחוז אצולה.
ci-power-emperor = העבירו את הכתר לשחקן אחר, { $edition ->
        [classic] והוא ישלם לכם זהב או קלף
       *[other] וקחו ממנו זהב או קלף אקראי
    }. זהב אחד לכל מחוז אצולה.
ci-power-patrician = קחו את הכתר. קלף אחד לכל מחוז אצולה.
ci-power-bishop = דרגה 8 לא יכולה לפגוע בעיר שלכם. זהב אחד לכל מחוז דת.
ci-power-abbot = קחו זהב אחד מהשחקן העשיר ביותר. { $edition ->
        [classic] זהב אחד
       *[other] זהב או קלף
    } לכל מחוז דת.
ci-power-cardinal = קחו משחקן אחד את הזהב שחסר לבנייה, ותנו קלף על כל מטבע. קלף אחד לכל מחוז דת.
ci-power-merchant = זהב אחד נוסף, ועוד אחד לכל מחוז מסחר.
ci-power-alchemist = בסוף התור הזהב שהוצאתם על בנייה חוזר אליכם.
ci-power-trader = בנו כמה מחוזות מסחר שתרצו. זהב אחד לכל מחוז מסחר.
ci-power-architect = משכו 2 קלפים נוספים. בנו עד 3.
ci-power-navigator = קבלו 4 זהב או 4 קלפים. אי אפשר לבנות.
ci-power-scholar = הביטו ב־7 קלפים ושמרו אחד. בנו עד 2.
ci-power-warlord = הרסו מחוז תמורת ערכו פחות 1. זהב אחד לכל מחוז צבא.
ci-power-diplomat = החליפו מחוז שלכם במחוז של יריב ושלמו את ההפרש. זהב אחד לכל מחוז צבא.
ci-power-marshal = קנו מיריב מחוז שערכו 3 או פחות. זהב אחד לכל מחוז צבא.
ci-power-queen = קבלו 3 זהב אם אתם יושבים ליד דרגה 4.
ci-power-artist = הניחו זהב על עד שניים מהמחוזות שלכם: הערך של כל אחד עולה ב־1 לתמיד.
ci-power-tax-collector = { $edition ->
        [classic] כל שחקן אחר שבונה משלם לכם זהב אחד בסוף תורו.
       *[other] על כל בנייה אחרת משלמים זהב אחד לקופה, והקופה שלכם.
    }

## Districts

ci-colour-yellow = אצולה
ci-colour-blue = דת
ci-colour-green = מסחר
ci-colour-red = צבא
ci-colour-purple = מיוחד
ci-district-manor = אחוזה
ci-district-castle = טירה
ci-district-palace = ארמון
ci-district-temple = מקדש
ci-district-church = כנסייה
ci-district-monastery = מנזר
ci-district-cathedral = קתדרלה
ci-district-tavern = פונדק
ci-district-market = שוק
ci-district-trading-post = תחנת מסחר
ci-district-docks = רציפים
ci-district-harbor = נמל
ci-district-town-hall = בית העירייה
ci-district-watchtower = מגדל שמירה
ci-district-prison = כלא
ci-district-battlefield = שדה קרב
ci-district-barracks = קסרקטין
ci-district-fortress = מבצר
ci-district-keep = מעוז
ci-district-haunted-city = עיר רפאים
ci-district-haunted-quarter = רובע רפאים
ci-district-laboratory = מעבדה
ci-district-smithy = נפחייה
ci-district-observatory = מצפה כוכבים
ci-district-graveyard = בית קברות
ci-district-library = ספרייה
ci-district-school-of-magic = בית ספר לקסמים
ci-district-great-wall = החומה הגדולה
ci-district-dragon-gate = שער הדרקון
ci-district-university = אוניברסיטה
ci-district-armory = נשקייה
ci-district-lighthouse = מגדלור
ci-district-museum = מוזיאון
ci-district-imperial-treasury = אוצר הקיסרות
ci-district-map-room = חדר מפות
ci-district-wishing-well = באר משאלות
ci-district-quarry = מחצבה
ci-district-poor-house = בית תמחוי
ci-district-bell-tower = מגדל פעמונים
ci-district-factory = בית חרושת
ci-district-park = פארק
ci-district-hospital = בית חולים
ci-district-throne-room = חדר הכס
ci-district-stables = אורוות
ci-district-framework = פיגומים
ci-district-statue = פסל
ci-district-basilica = בזיליקה
ci-district-monument = אנדרטה
ci-district-capitol = קפיטול
ci-district-ivory-tower = מגדל השן
ci-district-necropolis = עיר המתים
ci-district-gold-mine = מכרה זהב
ci-district-theater = תיאטרון
ci-district-thieves-den = מאורת גנבים
ci-district-secret-vault = כספת סודית

## Effects

ci-effect-keep = דרגה 8 לא יכולה לפגוע בו.
ci-effect-haunted-city = נספר בניקוד בצבע שהכי משתלם לכם, אלא אם נבנה בסיבוב האחרון.
ci-effect-haunted-quarter = נספר בניקוד בצבע שהכי משתלם לכם.
ci-effect-laboratory = פעם בתור, ותרו על קלף תמורת { $edition ->
        [classic] זהב אחד
       *[other] 2 זהב
    }.
ci-effect-smithy = פעם בתור, שלמו 2 זהב תמורת 3 קלפים.
ci-effect-observatory = כשאתם אוספים קלפים, אתם מושכים 3.
ci-effect-graveyard = כששר הצבא של יריב הורס מחוז, מותר לכם לקנות את הקלף בזהב אחד.
ci-effect-library = כשאתם אוספים קלפים, אתם שומרים { $edition ->
        [classic] 2
       *[other] את כולם
    }.
ci-effect-school-of-magic = מוסיף 1 להכנסה ממחוזות של כל דמות.
ci-effect-great-wall = דרגה 8 משלמת 1 יותר נגד שאר המחוזות שלכם.
ci-effect-dragon-gate = 2 נקודות נוספות.
ci-effect-university = 2 נקודות נוספות.
ci-effect-armory = בתורכם, פוצצו אותה יחד עם מחוז { $edition ->
        [classic] בעיר של יריב
       *[other] בכל עיר שלא הושלמה
    }.
ci-effect-lighthouse = כשאתם בונים אותו, קחו קלף כלשהו מהחפיסה.
ci-effect-museum = פעם בתור, הטמינו קלף מתחתיו. כל קלף שווה נקודה.
ci-effect-imperial-treasury = נקודה על כל זהב שנשאר לכם בסוף.
ci-effect-map-room = נקודה על כל קלף שנשאר בידכם בסוף.
ci-effect-wishing-well = נקודה על כל מחוז מיוחד { $edition ->
        [classic] אחר בעיר שלכם
       *[other] בעיר שלכם, כולל הבאר
    }.
ci-effect-quarry = מותר לכם לבנות { $edition ->
        [classic] עותק שני
       *[other] עותקים נוספים
    } של כל מחוז.
ci-effect-poor-house = אם סיימתם את התור בלי זהב, קבלו אחד.
ci-effect-bell-tower = כשאתם בונים אותו, מותר לקבוע שכל עיר מושלמת ב־7.
ci-effect-factory = מחוזות מיוחדים אחרים עולים לכם 1 פחות.
ci-effect-park = אם סיימתם את התור בלי קלפים, משכו 2.
ci-effect-hospital = גם אם נרצחתם, אתם אוספים.
ci-effect-throne-room = קבלו זהב אחד בכל פעם שהכתר עובר יד.
ci-effect-stables = בנייתן לא נספרת במכסת הבנייה.
ci-effect-framework = פרקו אותם כדי לבנות מחוז אחר בחינם.
ci-effect-statue = 5 נקודות אם הכתר אצלכם בסוף המשחק.
ci-effect-basilica = נקודה על כל מחוז שלכם שערכו אי־זוגי.
ci-effect-monument = נספרת כשני מחוזות להשלמת העיר. רק בעיר של 4 מחוזות או פחות.
ci-effect-capitol = 3 נקודות אם יש לכם שלושה מחוזות באותו צבע.
ci-effect-ivory-tower = 5 נקודות אם זה המחוז המיוחד היחיד שלכם.
ci-effect-necropolis = אפשר לשלם עליה בהריסת אחד המחוזות שלכם.
ci-effect-gold-mine = כשאתם אוספים זהב, אתם לוקחים 3.
ci-effect-theater = אחרי כל בחירת דמויות, מותר להחליף דמות עם יריב בלי לראות.
ci-effect-thieves-den = אפשר לשלם עליה בקלפים, קלף במקום כל זהב.
ci-effect-secret-vault = אי אפשר לבנות אותה. 3 נקודות אם היא בידכם בסוף.

## The table

ci-district = { $card }: { $colour }{ $cost ->
        [0] {""}
       *[other] , מחיר { $cost }
    }{ $value ->
        [0] {""}
       *[other] , מקושט ושווה { $value }
    }.
ci-character = { $character } ({ $rank }).
ci-priced = { $label } המחיר עבורכם: { $price } זהב.
ci-a-card = קלף
ci-a-character = דמות
ci-none = אין
ci-ranks = הדמויות, לפי סדר הקריאה
ci-rank = דרגה { $rank }
ci-city-size = עיר מושלמת ב־{ $size } מחוזות
ci-deck = קלפים בחפיסה: { $count }
ci-tax-pot = קופת המס: { $count }
ci-has-crown = הכתר כאן
ci-shielded = מוגן מפני דרגה 8
ci-coins = { $count } זהב
ci-in-hand = קלפים ביד: { $count }
ci-city = עיר: { $count } מתוך { $size } מחוזות
ci-is = דמות: { $list }.
ci-may-be = לפי מה שראיתם, ייתכן: { $list }.
ci-known-cards = על אלה ידוע לכם:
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
ci-passed-on = העברתם הלאה:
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
ci-your-hand = היד שלכם
ci-on-offer = בחרו מאלה
ci-fate-face-up = מחוץ לסיבוב הזה.
ci-fate-silent = איש לא ענה לקריאה.
ci-fate-suspected = אולי אצל { $names }.
ci-fate-held = אצל { $name }.
ci-fate-killed = נרצח/ה.
ci-fate-robbed = על הכוונת של הגנב.
ci-fate-bewitched = תחת כישוף.
ci-fate-warrant = תחת צו.
ci-fate-threat = תחת איום.
ci-fate-real-warrant = תחת הצו האמיתי.
ci-fate-real-threat = תחת האיום האמיתי.

## Questions

ci-ask-gather = אספו { $coins } זהב{ $cards ->
        [0] {""}
       *[other] , או משכו { $cards } קלפים ושמרו { $kept }
    }.
ci-only-witch = המכשפה אוספת, ואז נוקבת בשם דמות.
ci-only-bewitched = כישפו אתכם: אתם רק אוספים, והמכשפה ממשיכה.
ci-as-witch = הכישוף הצליח: עכשיו אתם משחקים בתור { $character }.
ci-ask-crown-due = לפני סיום התור, מסרו את הכתר ליריב.
ci-ask-end = לא נשאר אלא לסיים את התור.
ci-ask-borrow = ממי לקחת את הזהב שחסר עבור { $card }? הקישו על יריב.
ci-ask-use-framework = בחרו קלף לבנות במקום הפיגומים.
ci-choose-more = בחרו עוד { $count }.
ci-ask-build = בחרו קלף לבנייה.
ci-ask-finish = נצלו את מה שנשאר, או סיימו את התור.
ci-ask-use = עוד אפשר להשתמש ב: { $list }. הקישו על הקלף, או סיימו את התור.
ci-about-foresee = הכוח שלכם לוקח קלף אקראי מכל יריב, ואז תחזירו קלף לכל אחד.
ci-ask-rest = נרצחתם, ולכן האיסוף הוא כל התור.
ci-ask-pick = אלה הדמויות שהגיעו אליכם. בחרו אחת.
ci-ask-discard = בחרו דמות שתונח בצד, הפוכה.
ci-ask-keep = בחרו קלף לשמור.
ci-ask-kill = את מי לרצוח? הקישו על דמות.
ci-ask-rob = את מי לשדוד? הקישו על דמות.
ci-ask-bewitch = על התור של מי להשתלט? הקישו על דמות.
ci-ask-warrant = הקישו על { $count ->
        [one] דמות אחת
       *[other] { $count } דמויות
    } לצווים. אחר כך תבחרו את האמיתי.
ci-ask-threaten = הקישו על { $count ->
        [one] דמות אחת
       *[other] { $count } דמויות
    } לאיום. אחר כך תבחרו את האמיתי.
ci-ask-sign = איזה סימון אמיתי? אף אחד אחר לא יידע.
ci-ask-confiscate = { $name } בונה: { $card }. { $marker ->
        [real] הצו שלכם כאן אמיתי, ואפשר לקחת את המחוז בחינם.
        [barred] הצו אמיתי, אבל העיר שלכם לא יכולה לקבל את המחוז.
       *[other] הצו שלכם כאן הוא בלוף.
    }
ci-ask-answer-threat = { $coins ->
        [0] יש עליכם איום מאת { $name }, אבל אין לכם זהב להפסיד כך או כך.
       *[other] { $bribe ->
            [0] יש עליכם איום מאת { $name }. חצי מהזהב שלכם מתעגל לאפס, ולכן הכניעה בחינם. סירוב מסכן את הזהב.
           *[other] יש עליכם איום מאת { $name }. שלמו חצי, או סרבו ואבדו את כל { $coins } הזהב אם האיום אמיתי.
        }
    }
ci-ask-expose = { $name } לא משלם/ת. { $marker ->
        [real] { $coins ->
            [0] האיום שלכם כאן אמיתי, אבל אין זהב לקחת.
           *[other] האיום שלכם כאן אמיתי: חשפו אותו וקחו { $coins } זהב.
        }
       *[other] האיום שלכם כאן הוא בלוף: חשיפה לא תביא כלום, ותסגיר את האמיתי.
    }
ci-ask-swap = עם מי להחליף יד? הקישו על יריב.
ci-ask-redraw = הקישו על הקלפים להחלפה. תמשכו אותו מספר של קלפים חדשים.
ci-ask-spy = הקישו על יריב, ואז בחרו צבע.
ci-ask-look = את היד של מי תראו? הקישו על יריב.
ci-ask-take = זו היד של { $name }. קחו קלף.
ci-ask-build-at-once = { $card }: לשמור, או לבנות מיד מעבר למכסה?
ci-ask-give = בחרו { $count ->
        [one] קלף אחד
       *[other] { $count } קלפים
    } מהיד עבור { $name }.
ci-ask-crown = מי יקבל את הכתר? הקישו על יריב.
ci-ask-bequeath = הקיסר שלכם נרצח, ובכל זאת מעביר את הכתר. הקישו על היריב שיקבל אותו.
ci-ask-give-tribute = קיבלתם את הכתר מאת { $name }. שלמו זהב, או בחרו קלף לתת.
ci-ask-take-tribute = מה לקחת מאת { $name }?
ci-ask-tithe = ממי לקחת מטבע זהב? הקישו על יריב.
ci-ask-income-cards = כמה מההכנסה בקלפים? השאר בזהב.
ci-ask-voyage = קחו 4 זהב או 4 קלפים.
ci-ask-beautify = בחרו מחוז שלכם. המחיר: זהב אחד.
ci-ask-destroy = בחרו מחוז להרוס. המחיר בירוק. עיר שמוצגת בקטן נפתחת בהקשה.
ci-ask-seize = בחרו מחוז לתפוס. המחיר מופיע על כל אחד.
ci-ask-exchange = בחרו את המחוז שתרצו. המחיר הנמוך ביותר מופיע על כל אחד.
ci-ask-cede = בחרו איזה מחוז שלכם יעבור אל { $name } תמורת { $card }.
ci-ask-use-armory = בחרו את המחוז שיתפוצץ עם הנשקייה.
ci-ask-use-laboratory = בחרו קלף להמיר בזהב.
ci-ask-use-museum = בחרו קלף למוזיאון.
ci-ask-use-necropolis = בחרו מחוז להרוס עבור עיר המתים.
ci-ask-spend = הקישו על הקלפים לתשלום. כל אחד שווה זהב אחד.
ci-ask-graveyard = נהרס: { $card }. לקנות את הקלף בזהב אחד?
ci-ask-lighthouse = לחפש קלף בחפיסה?
ci-ask-search-deck = קחו קלף כלשהו מהחפיסה.
ci-ask-bell-tower = לצלצל בפעמון, כך שכל עיר תושלם ב־7?
ci-ask-park = היד שלכם ריקה. למשוך 2 קלפים בזכות הפארק?
ci-ask-theater = התיאטרון מאפשר להחליף דמות עם יריב, בלי לראות. הקישו על היריב, או ותרו.
ci-ask-use-theater = עם מי להחליף דמות? הקישו על יריב.
ci-ask-offer = איזו דמות להעביר אל { $name }?
ci-then-kill = מי שמחזיק בדמות { $subject } יפסיד את כל התור.
ci-then-rob = כשהדמות { $subject } תיחשף, תיקחו את כל הזהב של מי שמחזיק בה.
ci-then-bewitch = אם מישהו מחזיק בדמות { $subject }, הוא רק אוסף, ואתם משחקים את שאר התור.
ci-then-sign = הסימון על { $subject } יהיה האמיתי. אף אחד אחר לא יידע.
ci-then-swap = אתם ו־{ $name } מחליפים את כל היד.
ci-then-look = תראו את היד של { $name } ותיקחו קלף אחד.
ci-then-spy = בחרו צבע. כל קלף כזה אצל { $name } מביא לכם זהב אחד ממנו/ה וקלף.
ci-then-crown = הכתר עובר אל { $name }, עם הבחירה הראשונה בסיבוב הבא.
ci-then-tithe = תיקחו זהב אחד מאת { $name }.
ci-then-use-theater = תחליפו דמות עם { $name }, בלי לראות.
ci-then-borrow = כך נבנה { $subject }. תיקחו { $amount } זהב מאת { $name }, ותיתנו בתמורה { $amount ->
        [one] קלף אחד
       *[other] { $amount } קלפים
    }.
ci-then-destroy = { $amount ->
        [0] המחוז { $subject } של { $name } ייהרס, בלי תשלום.
       *[other] תשלמו { $amount } זהב, והמחוז { $subject } של { $name } ייהרס.
    }
ci-then-seize = תשלמו { $amount } זהב ל־{ $name }, והמחוז { $subject } יעבור אליכם.
ci-then-exchange = { $amount ->
        [0] תקבלו { $subject } מאת { $name }, ואז תבחרו מה לתת. אפשר גם בלי תשלום.
       *[other] תקבלו { $subject } מאת { $name }, ואז תבחרו מה לתת. זה יעלה לפחות { $amount } זהב.
    }
ci-then-cede = { $amount ->
        [0] { $name } יקבל/תקבל מכם { $subject }.
       *[other] { $name } יקבל/תקבל מכם { $subject } ו־{ $amount } זהב.
    }
ci-then-use-armory = הנשקייה שלכם והמחוז { $subject } של { $name } ייהרסו יחד.
ci-then-use-necropolis = המחוז { $subject } שלכם ייהרס, ועיר המתים תיבנה בחינם.
ci-then-use-framework = הפיגומים שלכם ייהרסו, והמחוז { $subject } ייבנה בחינם.
ci-then-beautify = תשלמו זהב אחד, והמחוז { $subject } יהיה שווה נקודה נוספת לתמיד.
ci-caution-last-act = אחר כך אפשר רק לסיים את התור.
ci-caution-last-act-forfeits = זה מסיים את התור, ותפסידו את ההזדמנות { $list }.
ci-caution-early-look = עוד לא אספתם, ולכן אי אפשר יהיה לבנות את הקלף מיד.
ci-caution-face-up = הדמות מונחת גלויה: איש אינו מחזיק בה בסיבוב הזה.
ci-caution-own-character = זו הדמות שלכם.
ci-caution-unheld = לפי מה שראיתם, אף יריב אינו מחזיק בה.
ci-caution-own-district = זה מחוז שלכם.
ci-caution-empty-hand = לשחקן הזה אין קלפים.
ci-caution-no-such-colour = אתם מכירים את היד הזו, ואין בה קלף בצבע הזה.
ci-caution-park = ההכנסה שלכם היא בקלפים, והפארק נותן שני קלפים רק כשהיד ריקה.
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
ci-several-give = מסירה אל { $name }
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
ci-do-income-cards = { $count ->
        [one] קלף אחד
       *[other] { $count } קלפים
    }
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
ci-do-give = מסירה אל { $name }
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

ci-log-round = סיבוב { $count }: הבחירה הראשונה אצל { $name }
ci-log-face-up = מחוץ לסיבוב: { $character }
ci-log-pack = הגיעו אל { $name }: { $list }
ci-log-pick = { $name } בחר/ה { $character }
ci-log-discard = { $name } הניח/ה בצד { $character }
ci-log-show = { $character }: { $name }
ci-log-silence = אין מענה לקריאה: { $character }
ci-log-resume = { $name } ממשיך/ה בתור { $character }
ci-log-victim = הקורבן ({ $character }): { $name }
ci-log-crown = הכתר עובר אל { $name }
ci-log-gather-coins = { $name } אסף/ה { $count } זהב
ci-log-gather-cards = { $name } אסף/ה קלפים
ci-log-draw = { $name } משך/ה: { $card }
ci-log-draw-aside = { $name } ראה/תה: { $card }
ci-log-keep = { $name } שמר/ה: { $card }
ci-log-see = { $name } ראה/תה ביד של { $target }: { $list }
ci-log-new-hand = היד החדשה של { $name }: { $list }
ci-hit-last-round = בסיבוב הקודם:
ci-you-were-killed = נרצחתם בתור { $character }, והתור ההוא אבד
ci-missed-kill = איש לא החזיק בדמות { $character }, ולכן לא רצחתם אף אחד
ci-missed-rob = איש אינו מחזיק בדמות { $character }, ולכן לא שדדתם אף אחד
ci-missed-bewitch = הכישוף שלכם החטיא: איש אינו מחזיק בדמות { $character }
ci-spied = ביד של { $name }: { $list }. מהם מסוג { $colour }: { $count }.
ci-spied-hand = היד שראיתם
ci-log-income = { $name } קיבל/ה הכנסה של { $count } זהב
ci-log-income-cards = { $name } קיבל/ה הכנסה של { $count ->
        [one] קלף אחד
       *[other] { $count } קלפים
    }
ci-log-build = { $name } בנה/תה { $card }
ci-log-complete = העיר של { $name } הושלמה
ci-log-kill = { $name } רצח/ה את הדמות { $character }
ci-log-rob = { $name } ישדוד/תשדוד את הדמות { $character }
ci-log-theft = { $count ->
        [0] { $name } שדד/ה את { $target }, אבל לא היה זהב לקחת
       *[other] { $name } גנב/ה { $count } זהב מאת { $target }
    }
ci-log-bewitch = { $name } כישף/ה את הדמות { $character }
ci-log-warrant = { $name } הניח/ה צו על הדמות { $character }
ci-log-threaten = { $name } איים/ה על הדמות { $character }
ci-log-sign = רק { $name } יודע/ת שהסימון האמיתי על הדמות { $character }
ci-log-confiscate = { $name } החרים/ה { $card } מאת { $target }
ci-log-let-pass = { $name } הניח/ה ל־{ $target }
ci-log-bribe = { $count ->
        [0] { $target } נכנע/ה ל־{ $name } בלי לשלם דבר
       *[other] { $target } שילם/ה ל־{ $name } שוחד של { $count }
    }
ci-log-refuse = { $name } סירב/ה לשלם ל־{ $target }
ci-log-blackmail = { $count ->
        [0] האיום של { $name } היה אמיתי, אבל ל־{ $target } לא היה זהב
       *[other] האיום היה אמיתי: { $name } לקח/ה { $count } זהב מאת { $target }
    }
ci-log-bluff = האיום של { $name } היה ריק
ci-log-swap = { $name } החליף/ה יד עם { $target }
ci-log-redraw = { $name } ויתר/ה על { $card } להחלפה
ci-log-look = { $name } הציץ/ה ביד של { $target }
ci-log-spy = { $name } ריגל/ה אחרי { $target } ומצא/ה { $count } מסוג { $colour }
ci-log-spy-coins = { $count ->
        [0] { $name } לא לקח/ה זהב, כי ל־{ $target } לא היה
       *[other] { $name } לקח/ה { $count } זהב מאת { $target }
    }
ci-log-snatch = { $name } לקח/ה { $card } מאת { $target }
ci-log-receive = { $target } נתן/ה { $card } ל־{ $name }
ci-log-tribute = { $target } שילם/ה ל־{ $name } זהב על הכתר
ci-log-tithe = { $name } לקח/ה זהב מאת { $target }
ci-log-borrow = { $name } לקח/ה { $count } זהב מאת { $target } תמורת קלפים
ci-log-tax = { $target } שילם/ה ל־{ $name } זהב אחד מס
ci-log-pot-tax = { $name } שילם/ה זהב אחד מס
ci-log-collect = { $name } לקח/ה { $count } זהב מהקופה
ci-log-bonus-coins = { $name } קיבל/ה עוד { $count } זהב
ci-log-bonus-cards = { $name } משך/ה עוד { $count ->
        [one] קלף אחד
       *[other] { $count } קלפים
    }
ci-log-study = { $name } עיין/ה ב־7 קלפים
ci-log-refund = { $name } קיבל/ה { $count } זהב בחזרה
ci-log-queen = { $name } קיבל/ה { $count } זהב על הישיבה ליד דרגה 4
ci-log-beautify = { $name } קישט/ה { $card }
ci-log-destroy = { $count ->
        [0] { $name } הרס/ה { $card } של { $target } בחינם
       *[other] { $name } הרס/ה { $card } של { $target } תמורת { $count }
    }
ci-log-armory = { $name } פוצץ/ה את הנשקייה, ואיתה { $card } של { $target }
ci-log-seize = { $name } תפס/ה { $card } של { $target }
ci-log-exchange = { $name } לקח/ה { $card } של { $target }
ci-log-cede = בתמורה, { $target } קיבל/ה { $card }
ci-log-compensation = { $target } שילם/ה ל־{ $name } { $count } זהב
ci-log-sacrifice = { $name } הרס/ה { $card } כדי לבנות
ci-log-bury = { $name } ויתר/ה על { $card }
ci-log-tuck = { $name } הטמין/ה { $card } במוזיאון
ci-log-graveyard = { $name } קנה/תה את ההריסות של { $card }
ci-log-theater = { $name } החליף/ה דמות עם { $target }
ci-log-recast = הדמות { $character } עכשיו אצל { $name }
ci-log-bell-tower = { $name } צלצל/ה בפעמון: עיר מושלמת ב־7
ci-log-smithy = { $name } קנה/תה 3 קלפים בנפחייה
ci-log-laboratory = { $name } הפיק/ה { $count } זהב במעבדה
ci-log-lighthouse = { $name } חיפש/ה בחפיסה בעזרת המגדלור
ci-log-park = { $name } משך/ה קלפים בזכות הפארק
ci-log-poor-house = { $name } קיבל/ה זהב מבית התמחוי
ci-log-throne-room = { $name } קיבל/ה זהב מחדר הכס

## The score

ci-score-districts = מחוזות
ci-score-colours = חמישה צבעים
ci-score-completion = עיר שלמה
ci-score-purple = מיוחדים
ci-score-parts = נקודות עד כה: { $score }. מחוזות { $districts }, חמישה צבעים { $colours }, עיר שלמה { $completion }, מיוחדים { $purple }.
ci-end-complete = עיר הושלמה בסיבוב { $round }. הניקוד הגבוה ביותר מנצח.
ci-end-round-limit = אף עיר לא הושלמה אחרי { $round } סיבובים, והניקוד נספר כפי שהיה.
ci-score-colours-about = מחוז מכל אחד מחמשת הצבעים מזכה ב־3 נקודות.
ci-score-counts-as = המחוז { $card } נחשב למחוז מסוג { $colour }.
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
ci-preset-random = הרכב אקראי
ci-preset-ambitious-aristocrats = אצילים שאפתנים
ci-preset-cunning-agents = סוכנים ערמומיים
ci-preset-illustrious-emissaries = שליחים מהוללים
ci-preset-devious-dignitaries = נכבדים נכלוליים
ci-preset-tenacious-delegates = צירים עיקשים
ci-preset-vicious-nobles = אצילים אכזריים
ci-option-city-size = מחוזות להשלמת עיר
ci-option-gather-first = חוק בית: קודם אוספים, ואז פועלים בכל סדר
ci-option-spare-own-city = חוק בית: אין לתקוף את העיר של עצמכם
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
error-not-now-unmarked = על הדמות הזאת אין סימון שלכם.
error-not-now-not-passed = הדמות הזאת לא הגיעה אליכם.
error-not-now-not-held = הדמות הזאת אינה שלכם.
error-not-now-empty-hand = לשחקן הזה אין קלפים.
error-not-now-holds-crown = הכתר כבר אצל השחקן הזה.
error-not-now-not-richest = השחקן הזה אינו העשיר ביותר.
error-not-now-beautified = המחוז הזה כבר מקושט.
error-not-now-no-exchange = אי אפשר לתת אותו: כבר יש להם כזה, הוא חסין, או שההפרש יקר מדי.
error-not-now-own-city = זו העיר שלכם.
error-not-now-own-copy = כבר יש כזה בעיר שלכם.
error-not-now-too-valuable = הוא שווה יותר מדי לתפיסה.
error-not-now-nothing-to-give = אין לכם מחוז שאפשר לתת תמורתו.
error-city-refuses-repeat = כבר יש כזה בעיר שלכם.
error-city-refuses-monument = העיר שלכם גדולה מדי לאנדרטה.
error-city-refuses-secret-vault = את הכספת הסודית לא בונים לעולם.
error-protected-complete = עיר שלמה מוגנת מתקיפה.
error-protected-bishop = הבישוף מגן על העיר הזאת.
error-protected-immune = אי אפשר לתקוף את המחוז הזה.
error-turn-closed = זו הייתה הפעולה האחרונה בתור. סיימו אותו.
error-gather-first = קודם אספו זהב או קלפים.
error-power-due = קודם השתמשו בכוח של הדמות.
error-once-a-turn = כבר עשיתם את זה בתור הזה.
error-no-income = אין הכנסה לקחת.
error-not-in-hand = הקלף הזה לא ביד שלכם.
error-build-limit = { $count ->
        [0] הדמות הזאת לא יכולה לבנות.
        [one] כבר בניתם בתור הזה.
       *[other] כבר בניתם { $count } מחוזות בתור הזה.
    }
error-city-refuses = אי אפשר לבנות את המחוז הזה בעיר שלכם.
error-too-few-coins = זה עולה { $count } זהב, וחסר לכם עוד { $short }.
error-not-in-city = אין מחוז כזה בעיר ההיא.
error-protected = המחוז הזה מוגן מפני התקפה.
error-cast-rank = צריך בדיוק דמות אחת מדרגה { $rank }.
error-rank-9-needed = ל־{ $players } שחקנים צריך דמות מדרגה 9.
error-rank-9-barred = שני שחקנים משחקים בלי דרגה 9.
error-emperor-barred = לקיסר צריך לפחות 3 שחקנים.
error-queen-barred = למלכה צריך לפחות 5 שחקנים.
error-graveyard-barred = עם הדיפלומט יש להוציא את בית הקברות.
error-bell-tower-barred = בערים של 7 יש להוציא את מגדל הפעמונים.
error-bad-value-repeated = יש יותר מדי עותקים של { $card }: עם הדמויות והמחוזות האלה, עיר יכולה להכיל רק { $count }.
error-bad-value-no-artist = המחוז { $card } מקושט, אבל אין אמן בין הדמויות.
error-bad-value-complete = העיר הזו שלמה, ולכן המשחק היה מסתיים לפני בחירת הדמויות.
