### What Splendor and Splendor Duel both say.

sp-gem-white = יהלום
sp-gem-blue = ספיר
sp-gem-green = ברקת
sp-gem-red = אודם
sp-gem-black = אוניקס
sp-gem-pearl = פנינה
sp-gem-gold = זהב
sp-count-white = { $count ->
        [one] יהלום
       *[other] { $count } יהלומים
    }
sp-count-blue = { $count ->
        [one] ספיר
       *[other] { $count } ספירים
    }
sp-count-green = { $count ->
        [one] ברקת
       *[other] { $count } ברקות
    }
sp-count-red = { $count ->
        [one] אודם
       *[other] { $count } אודם
    }
sp-count-black = { $count ->
        [one] אוניקס
       *[other] { $count } אוניקס
    }
sp-count-pearl = { $count ->
        [one] פנינה
       *[other] { $count } פנינים
    }
sp-count-gold = { $count ->
        [one] זהב
       *[other] { $count } זהב
    }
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
sp-can-buy = אפשר לקנות עכשיו.
sp-about-bonus = בעליו משלם אבן { $gem } אחת פחות בכל קנייה.
sp-about-deck = אפשר לשמור את הקלף העליון בלי שהאחרים יראו.
sp-hidden-card = קלף הפוך מרמה { $level }
sp-price-short = עדיין חסר: { $lacking }{ $gold ->
        [0] {""}
       *[other] , והזהב מכסה { $gold } מזה
    }.
sp-price-free = הבונוסים מכסים הכול: בחינם.
sp-price-due = לתשלום: { $due }{ $gold ->
        [0] {""}
       *[other] , מזה { $gold } בזהב
    }.
sp-new = חדש.
sp-level = רמה { $level }
sp-deck = חפיסת רמה { $level }, נותרו { $count }
sp-holdings = בונוסים: { $bonuses }. אסימונים: { $tokens }.
sp-tokens-held = { $count } מתוך { $most } אסימונים
sp-reserved-count = קלפים שמורים: { $count }
sp-bought-count = קלפים שנקנו: { $count }
sp-can-buy-now = אפשר לקנות בתור הבא
sp-nearly = חסרות כמה אבנים
sp-will-return = זה מעבר לעשרה: { FORM() ->
        [masculine] תצטרך
        [feminine] תצטרכי
       *[neutral] יהיה צריך
    } להחזיר { $count }.
sp-reserve-will-return = אחרי שמירה יהיו לך יותר מעשרה: { FORM() ->
        [masculine] תצטרך
        [feminine] תצטרכי
       *[neutral] יהיה צריך
    } להחזיר { $count }.
sp-choose-more = { FORM() ->
        [masculine] בחר
        [feminine] בחרי
       *[neutral] נשאר לבחור
    } עוד { $count }.
sp-you-pay = לתשלום: { $tokens }.
sp-rivals-can-buy = { $count ->
        [one] { TO($names) } יש מספיק אבנים כדי
       *[other] { $names } יכולים
    } לקנות אותו.
    .he = { $name } יכול לקנות אותו.
    .she = { $name } יכולה לקנות אותו.
sp-spend-gold = בזהב…
sp-taking = { $tokens }.
sp-take = לקחת
sp-buy = לקנות
sp-reserve = לשמור
sp-reserve-deck = שמירת הקלף העליון של רמה { $level }, בלי שהאחרים יראו.
sp-paying = { FORM() ->
        [masculine] שלם { $payment }, או הקש
        [feminine] שלמי { $payment }, או הקישי
       *[neutral] אפשר לשלם { $payment }, או להקיש
    } על אבן כדי לשלם זהב במקומה.
sp-pay = לשלם
sp-keep = להשאיר { $gem } ולשלם בזהב
sp-must-return = יש לך יותר מדי אסימונים. { -choose } { $count } להחזרה.
sp-give-back = החזרת { $gem }{ $chosen ->
        [0] {""}
       *[other] , { $chosen } בבחירה
    }
sp-return = להחזיר
sp-must-pass = אין לך מהלך אפשרי בתור הזה.
sp-pass = לוותר על התור
sp-log-take = { $name } עם עוד { $tokens }
    .you = לקחת { $tokens }
    .he = { $name } לקח { $tokens }
    .she = { $name } לקחה { $tokens }
sp-log-draw = רק { $name } רואה שזה { $card }
    .you = רק לך ידוע שזה { $card }
sp-log-buy = { $name } קונה { $card } תמורת { $payment }
    .you = קנית { $card } תמורת { $payment }
    .he = { $name } קנה { $card } תמורת { $payment }
    .she = { $name } קנתה { $card } תמורת { $payment }
sp-log-buy-free = { $name } קונה בחינם { $card }
    .you = קיבלת בחינם { $card }
    .he = { $name } קיבל בחינם { $card }
    .she = { $name } קיבלה בחינם { $card }
sp-log-refill = במקומו: { $card }
sp-log-pass = { TO($name) } לא היה מהלך, והתור עבר הלאה
    .you = נאלצת לוותר על התור
    .he = { $name } נאלץ לוותר על התור
    .she = { $name } נאלצה לוותר על התור
sp-did-take = לקיחה
    .you = לקחת
    .he = לקח
    .she = לקחה
sp-did-return = החזרה
    .you = החזרת
    .he = החזיר
    .she = החזירה
sp-did-reserve = שמירה
    .you = שמרת
    .he = שמר
    .she = שמרה
sp-did-reserve-deck = שמירה
    .you = שמרת
    .he = שמר
    .she = שמרה
sp-did-buy = קנייה
    .you = קנית
    .he = קנה
    .she = קנתה
sp-did-draw = בסתר
    .you = רק לעיניך
sp-did-refill = במקומו
sp-did-pass = ויתור
    .you = ויתרת
    .he = ויתר
    .she = ויתרה
sp-score-cards = קלפים
sp-bonus-double = { $gem } כפול
sp-effect-copy = הוא הופך לבונוס בצבע שכבר יש לבעליו.
sp-effect-double = הוא נחשב לשני בונוסים.
sp-barred-nothing-to-copy = צריך בונוס שאפשר להעתיק.

## Errors, by the engine's code

error-choose-action = אפשר לקחת אבני חן, לשמור קלף או לקנות.
error-cannot-pass = אפשר לוותר על התור רק כשאין שום מהלך אחר.
error-reserve-full = כבר יש לך שלושה קלפים שמורים.
error-deck-empty = החפיסה הזאת ריקה.
error-card-absent = הקלף הזה לא זמין.
error-cannot-afford = { $count ->
        [one] חסרה לך אבן אחת
       *[other] חסרות לך { $count } אבנים
    }.
error-not-in-payment = האבן הזאת אינה חלק מהתשלום.
error-finish-paying = קודם צריך לסיים לשלם.
error-token-absent = אין לך אסימון כזה.
error-return-first = קודם צריך להחזיר { $count } מהאסימונים.
error-nothing-to-copy = אין לך בונוס שאפשר להעתיק.
error-no-spare-gold = אין לך עוד זהב להוסיף.
error-choose-first = קודם צריך להשלים את הבחירה.
error-bad-value-hole = ברמה { $level } יש מקום ריק, אף שנשארו קלפים בחפיסה שלה.
