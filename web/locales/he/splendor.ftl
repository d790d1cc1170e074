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
sp-card-label = קלף { $gem } מרמה { $level }{ $points ->
        [0] {""}
        [one] {" "}בשווי נקודה
       *[other] {" "}בשווי { $points } נקודות
    }. המחיר: { $cost }.
sp-can-buy = יכול/ה לקנות עכשיו.
sp-noble-lacking = חסרים קלפים של { $cards }.
sp-noble-met = יש את כל הקלפים.
sp-about-bonus = כל קלף הבא יעלה לבעליו { $gem } אחד פחות.
sp-about-gems = לוקחים שלוש אבנים שונות, או שתיים זהות מערמה של ארבע לפחות.
sp-about-gold = זהב מחליף כל אבן. מקבלים אותו רק כששומרים קלף.
sp-about-deck = אפשר לשמור את הקלף העליון בלי שהאחרים יראו.
sp-hidden-card = קלף הפוך מרמה { $level }
sp-price-short = עדיין חסר: { $lacking }{ $gold ->
        [0] {""}
       *[other] , והזהב מכסה { $gold } מזה
    }.
sp-price-free = הבונוסים מכסים הכול: בחינם.
sp-price-due = לתשלום: { $due }{ $gold ->
        [0] {""}
       *[other] , מתוכם { $gold } בזהב
    }.
sp-noble = אציל בשווי { $points } נקודות, שמבקר את מי שיש לו קלפים של { $needs }.
sp-new = חדש.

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
sp-reserved-count = קלפים שמורים: { $count }
sp-bought-count = קלפים שנקנו: { $count }
sp-can-buy-now = אפשר לקנות בתור הבא
sp-nearly = חסרות כמה אבנים

## Moves

sp-choose-action = קחו אבני חן או בחרו קלף.
sp-will-return = זה מעבר לעשרה: תצטרכו להחזיר { $count }.
sp-pair-will-return = עם שתיים זהות תצטרכו להחזיר { $count }.
sp-reserve-will-return = בשמירה תעברו את העשרה ותחזירו { $count }.
sp-reserve-no-gold = שמירה לא תביא עכשיו זהב.
sp-put-one-back = קודם הקישו על אבן שבחרתם כדי להחזיר אותה.
sp-choose-more = בחרו עוד { $count }.
sp-you-pay = לתשלום: { $tokens }.
sp-noble-follows = אציל יגיע לביקור.
sp-rivals-can-buy = { $names } { $count ->
        [one] יכול/ה
       *[other] יכולים
    } לקנות אותו.
sp-take-two = שתיים זהות
sp-spend-gold = בזהב…
sp-key-gems = בחירת אבן
sp-taking = { $tokens }.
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
sp-did-take = לקיחה
sp-did-return = החזרה
sp-did-reserve = שמירה
sp-did-reserve-deck = שמירה
sp-did-buy = קנייה
sp-did-draw = רק אתם ראיתם
sp-did-refill = במקומו
sp-did-pass = ויתור

## Options and the end

sp-option-target = נקודות לניצחון
sp-option-short-takes = מותר לקחת רק אבן אחת או שתיים
sp-option-strict-limit = אסור לקחת מעבר לעשרה אסימונים
sp-option-extra-nobles = שני אצילים נוספים בקופסה
sp-target = משחקים עד { $target ->
        [one] נקודה אחת
       *[other] { $target } נקודות
    }
sp-target-range = כתבו מספר שלם בין 1 ל־{ $most }.
sp-score-cards = קלפים
sp-end-target = היעד, { $target ->
        [one] נקודה אחת
       *[other] { $target } נקודות
    }, הושג בסיבוב { $round }, והסיבוב שוחק עד סופו.
sp-end-passes = לאף אחד לא היה מהלך, ולכן המשחק הוכרע לפי המצב.
sp-end-round-limit = המשחק הוכרע לפי המצב אחרי { $round } סיבובים.
sp-tie-break = תיקו בנקודות, ולכן מנצח מי שקנה פחות קלפים. { $figures }.
sp-shared-win = תיקו גם בנקודות וגם בקלפים, ולכן הניצחון משותף.

## Errors, by the engine's code

error-choose-action = קחו אבני חן, שמרו קלף או קנו.
error-choose-noble = בחרו איזה אציל יבקר.
error-cannot-pass = אפשר לוותר על התור רק כשאין שום מהלך אחר.
error-pile-empty = הערמה הזאת ריקה.
error-pile-small = לשתיים זהות צריך ערמה של ארבע, וכאן יש { $count }.
error-no-room = אי אפשר להחזיק יותר מעשרה אסימונים.
error-take-more = קחו { $count ->
        [one] אבן אחת
       *[other] { $count } אבנים שונות
    }.
error-reserve-full = כבר יש לך שלושה קלפים שמורים.
error-deck-empty = החפיסה הזאת ריקה.
error-card-absent = הקלף הזה לא זמין.
error-cannot-afford = { $count ->
        [one] חסרה לכם אבן אחת
       *[other] חסרות לכם { $count } אבנים
    }.
error-not-in-payment = האבן הזאת אינה חלק מהתשלום.
error-finish-paying = קודם צריך לסיים לשלם.
error-token-absent = אין לך אסימון כזה.
error-return-first = קודם צריך להחזיר { $count } מהאסימונים.
