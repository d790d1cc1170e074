## Pieces

sp-gem-white = יהלום
sp-gem-blue = ספיר
sp-gem-green = ברקת
sp-gem-red = אודם
sp-gem-black = אוניקס
sp-gem-gold = זהב
sp-count-white = { $count } { $count ->
        [one] יהלום
       *[other] יהלומים
    }
sp-count-blue = { $count } { $count ->
        [one] ספיר
       *[other] ספירים
    }
sp-count-green = { $count } { $count ->
        [one] ברקת
       *[other] ברקות
    }
sp-count-red = { $count } אודם
sp-count-black = { $count } אוניקס
sp-count-gold = { $count } זהב
sp-nothing = אין
sp-card = קלף { $gem } מרמה { $level }{ $points ->
        [0] {""}
        [one] {" "}בשווי נקודה
       *[other] {" "}בשווי { $points } נקודות
    }
sp-card-cost = { $card }, במחיר { $cost }
sp-hidden-card = קלף הפוך מרמה { $level }
sp-price-short = חסר לך { $lacking }{ $gold ->
        [0] {""}
       *[other] , והזהב מכסה רק { $gold }
    }.
sp-price-free = הבונוסים מכסים הכול: בחינם.
sp-price-due = לתשלום: { $due }{ $gold ->
        [0] {""}
       *[other] , מתוכם { $gold } בזהב
    }.
sp-noble = אציל בשווי { $points } נקודות, שמבקר את מי שיש לו קלפים של { $needs }.
sp-new = חדש

## The table

sp-market = קלפים ואצילים
sp-nobles = אצילים
sp-level = רמה { $level }
sp-deck = חפיסת רמה { $level }, נותרו { $count }
sp-bank = הקופה
sp-pile = { $gem }, { $count } בקופה{ $chosen ->
        [0] {""}
       *[other] , { $chosen } בבחירה
    }
sp-holdings = בונוסים: { $bonuses }. אסימונים: { $tokens }.
sp-tokens-held = { $count } מתוך { $most } אסימונים
sp-points = { $points ->
        [one] נקודה אחת
       *[other] { $points } נקודות
    }
sp-reserved-count = קלפים שמורים: { $count }
sp-inspect = מה יש אצל { $name }

## Moves

sp-choose-action = קחו אבני חן או בחרו קלף.
sp-take-what-fits = בחרו אבנים שונות, כמה שיש לכם מקום.
sp-take-more = בחרו שלוש אבנים שונות, או שתיים זהות מערמה של ארבע.
sp-taking = { $tokens }.{ $excess ->
        [0] {""}
       *[other] {" "}אחר כך תחזירו { $excess }.
    }
sp-take = לקחת
sp-buy = לקנות
sp-reserve = לשמור
sp-reserve-deck = שמירת הקלף העליון של רמה { $level }, בלי שהאחרים יראו.
sp-paying = שלמו { $payment }, או הקישו על אבן כדי לשלם זהב במקומה.
sp-pay = לשלם
sp-keep = להשאיר { $gem } ולשלם בזהב
sp-must-return = יותר מדי אסימונים. בחרו { $count } משלכם להחזרה.
sp-give-back = החזרת { $gem }{ $chosen ->
        [0] {""}
       *[other] , { $chosen } בבחירה
    }
sp-return = להחזיר
sp-choose-noble = כמה אצילים רוצים לבקר. בחרו אחד; אחר יוכל להגיע בתור הבא.
sp-receive = לארח
sp-must-pass = אין לך מהלך אפשרי בתור הזה.
sp-pass = לוותר על התור
sp-last-round = סיבוב אחרון!

## The log

sp-log-take = { $name } לקח/ה { $tokens }
sp-log-return = { $name } החזיר/ה { $tokens }
sp-log-reserve = { $name } שמר/ה { $card }{ $gold ->
        [0] {""}
       *[other] {" "}ולקח/ה זהב
    }
sp-log-reserve-deck = { $name } שמר/ה קלף מחפיסת רמה { $level }{ $gold ->
        [0] {""}
       *[other] {" "}ולקח/ה זהב
    }
sp-log-draw = רק לך ידוע שזה { $card }
sp-log-buy = { $name } קנה/תה { $card } תמורת { $payment }
sp-log-buy-free = { $name } קיבל/ה בחינם { $card }
sp-log-refill = במקומו: { $card }
sp-log-noble = אציל ביקר אצל { $name }: { $points } נקודות
sp-log-pass = { $name } נאלץ/ה לוותר על התור
sp-log-last-round = { $name } הגיע/ה ליעד, ולכן זה הסיבוב האחרון

## Options and the end

sp-option-target = נקודות לניצחון
sp-option-short-takes = מותר לקחת רק אבן אחת או שתיים
sp-option-strict-limit = אסור לקחת מעבר לעשרה אסימונים
sp-option-extra-nobles = שני אצילים נוספים בקופסה
sp-target = משחקים עד { $target } נקודות
sp-score-bought = קלפים שנקנו
sp-score-cards = נקודות מקלפים
sp-score-nobles = נקודות מאצילים
sp-end-target = היעד, { $target } נקודות, הושג בסיבוב { $round }, והסיבוב שוחק עד סופו.
sp-end-passes = לאף אחד לא היה מהלך, ולכן המשחק הוכרע לפי המצב.
sp-end-round-limit = המשחק הוכרע לפי המצב אחרי { $round } סיבובים.
sp-tie-break = תיקו בנקודות, ולכן מנצח מי שקנה פחות קלפים.
sp-shared-win = תיקו גם בנקודות וגם בקלפים, ולכן הניצחון משותף.

## Errors, by the engine's code

error-choose-action = קחו אבני חן, שמרו קלף או קנו.
error-choose-noble = בחרו איזה אציל יבקר.
error-cannot-pass = אפשר לוותר על התור רק כשאין שום מהלך אחר.
error-pile-empty = הערמה הזאת ריקה.
error-pile-small = כדי לקחת שתיים זהות צריך ערמה של ארבע.
error-no-room = אי אפשר להחזיק יותר מעשרה אסימונים.
error-take-more = קחו { $count } אבנים שונות.
error-reserve-full = כבר יש לך שלושה קלפים שמורים.
error-deck-empty = החפיסה הזאת ריקה.
error-card-absent = הקלף הזה לא זמין.
error-cannot-afford = חסרים לך עוד { $count } בשביל הקלף הזה.
error-not-in-payment = האבן הזאת אינה חלק מהתשלום.
error-finish-paying = קודם צריך לסיים לשלם.
error-token-absent = אין לך אסימון כזה.
error-return-first = קודם צריך להחזיר { $count } מהאסימונים.
