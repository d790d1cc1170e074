## Pieces

sp-gem-white = יהלום
sp-gem-blue = ספיר
sp-gem-green = ברקת
sp-gem-red = אודם
sp-gem-black = אוניקס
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
sp-count-gold = { $count ->
        [one] זהב
       *[other] { $count } זהב
    }
sp-cards-of = { $count ->
        [one] קלף { $gem }
       *[other] { $count } קלפי { $gem }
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
sp-noble-lacking = עדיין חסר: { $cards }.
sp-noble-met = יש את כל הקלפים.
sp-about-bonus = בעליו משלם אבן { $gem } אחת פחות בכל קנייה.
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
       *[other] , מזה { $gold } בזהב
    }.
sp-noble = אציל בשווי { $points } נקודות, שמבקר את מי שיש לו { $needs }.
sp-new = חדש.

## The table

sp-market = קלפים ואצילים
sp-market-cities = קלפים וערים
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

sp-choose-action = { FORM() ->
        [masculine] קח אבני חן או בחר קלף.
        [feminine] קחי אבני חן או בחרי קלף.
       *[neutral] אפשר לקחת אבני חן או לבחור קלף.
    }
sp-will-return = זה מעבר לעשרה: { FORM() ->
        [masculine] תצטרך
        [feminine] תצטרכי
       *[neutral] יהיה צריך
    } להחזיר { $count }.
sp-pair-will-return = עם שתיים זהות { FORM() ->
        [masculine] תצטרך
        [feminine] תצטרכי
       *[neutral] יהיה צריך
    } להחזיר { $count }.
sp-reserve-will-return = אחרי שמירה יהיו לך יותר מעשרה: { FORM() ->
        [masculine] תצטרך
        [feminine] תצטרכי
       *[neutral] יהיה צריך
    } להחזיר { $count }.
sp-reserve-no-gold = שמירה לא תביא עכשיו זהב.
sp-put-one-back = קודם { -tap } על אבן שבחרת כדי להחזיר אותה.
sp-choose-more = { FORM() ->
        [masculine] בחר
        [feminine] בחרי
       *[neutral] נשאר לבחור
    } עוד { $count }.
sp-you-pay = לתשלום: { $tokens }.
sp-noble-follows = אציל יבוא לבקר אותך.
sp-rivals-can-buy = { $count ->
        [one] { TO($names) } יש מספיק אבנים כדי
       *[other] { $names } יכולים
    } לקנות אותו.
    .he = { $name } יכול לקנות אותו.
    .she = { $name } יכולה לקנות אותו.
sp-take-two = שתיים זהות
sp-spend-gold = בזהב…
sp-key-gems = בחירת אבן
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
sp-choose-noble = כמה אצילים רוצים לבקר אותך. { -choose } אחד; אחר יוכל להגיע בתור הבא.
sp-pick-noble = לארח
sp-must-pass = אין לך מהלך אפשרי בתור הזה.
sp-pass = לוותר על התור

## The log

sp-log-take = { $name } עם עוד { $tokens }
    .you = לקחת { $tokens }
    .he = { $name } לקח { $tokens }
    .she = { $name } לקחה { $tokens }
sp-log-return = הקופה קיבלה { FROM($name) } בחזרה { $tokens }
    .you = החזרת { $tokens }
    .he = { $name } החזיר { $tokens }
    .she = { $name } החזירה { $tokens }
sp-log-reserve = { $card } נשמר אצל { $name }{ $gold ->
        [0] {""}
       *[other] , יחד עם זהב
    }
    .you = שמרת { $card }{ $gold ->
            [0] {""}
           *[other] {" "}וקיבלת זהב
        }
    .he = { $name } שמר { $card }{ $gold ->
            [0] {""}
           *[other] {" "}וקיבל זהב
        }
    .she = { $name } שמרה { $card }{ $gold ->
            [0] {""}
           *[other] {" "}וקיבלה זהב
        }
sp-log-reserve-deck = קלף מחפיסת רמה { $level } נשמר אצל { $name }{ $gold ->
        [0] {""}
       *[other] , יחד עם זהב
    }
    .you = שמרת קלף מחפיסת רמה { $level }{ $gold ->
            [0] {""}
           *[other] {" "}וקיבלת זהב
        }
    .he = { $name } שמר קלף מחפיסת רמה { $level }{ $gold ->
            [0] {""}
           *[other] {" "}וקיבל זהב
        }
    .she = { $name } שמרה קלף מחפיסת רמה { $level }{ $gold ->
            [0] {""}
           *[other] {" "}וקיבלה זהב
        }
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
sp-log-noble = אציל ביקר אצל { $name } והביא { $points } נקודות
    .you = אציל ביקר אצלך והביא { $points } נקודות
sp-log-pass = { TO($name) } לא היה מהלך, והתור עבר הלאה
    .you = נאלצת לוותר על התור
    .he = { $name } נאלץ לוותר על התור
    .she = { $name } נאלצה לוותר על התור
sp-log-last-round = { $name } כבר ביעד, ולכן זה הסיבוב האחרון
    .you = הגעת ליעד, ולכן זה הסיבוב האחרון
    .he = { $name } הגיע ליעד, ולכן זה הסיבוב האחרון
    .she = { $name } הגיעה ליעד, ולכן זה הסיבוב האחרון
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

## Options and the end

sp-option-target = נקודות לניצחון
sp-option-short-takes = מותר לקחת רק אבן אחת או שתיים
sp-option-strict-limit = אסור לקחת מעבר לעשרה אסימונים
sp-option-extra-nobles = שני אצילים נוספים בקופסה
sp-target = משחקים עד { $target ->
        [one] נקודה אחת
       *[other] { $target } נקודות
    }
sp-target-range = צריך מספר שלם בין 1 ל־{ $most }.
sp-score-cards = קלפים
sp-end-target = היעד, { $target ->
        [one] נקודה אחת
       *[other] { $target } נקודות
    }, הושג בסיבוב { $round }, והוא היה הסיבוב האחרון.
sp-end-passes = לאף אחד לא היה מהלך, ולכן המשחק הוכרע לפי המצב.
sp-end-round-limit = המשחק הוכרע לפי המצב אחרי { $round } סיבובים.
sp-tie-break = תיקו בנקודות, ולכן מנצח מי שיש לו פחות קלפים. { $figures }.
sp-shared-win = תיקו גם בנקודות וגם בקלפים, ולכן הניצחון משותף.

## Errors, by the engine's code

error-choose-action = אפשר לקחת אבני חן, לשמור קלף או לקנות.
error-choose-noble = { -choose } איזה אציל יבקר.
error-cannot-pass = אפשר לוותר על התור רק כשאין שום מהלך אחר.
error-pile-empty = הערמה הזאת ריקה.
error-pile-small = לשתיים זהות צריך ערמה של ארבע, וכאן יש { $count }.
error-no-room = אי אפשר להחזיק יותר מעשרה אסימונים.
error-take-more = { -take } { $count ->
        [one] אבן אחת
       *[other] { $count } אבנים שונות
    }.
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

## The expansions

sp-expansions = הרחבות
sp-mixing = לפי הקופסה משחקים בכל פעם עם אחת. השילוב ביניהן הוא חוק בית.
sp-expansion-cities = ערים
sp-expansion-trading-posts = תחנות מסחר
sp-expansion-orient = המזרח
sp-expansion-strongholds = מבצרים
sp-about-cities = שלוש ערים מחליפות את האצילים. כל עיר דורשת נקודות וקלפים, ורק מי שלוקח עיר יכול לנצח.
sp-about-trading-posts = חמישה צירופי קלפים מקנים כל אחד כוח קבוע, לכל מי שאוסף אותם.
sp-about-orient = בכל רמה יש עוד שני קלפים מיוחדים: בונוס כפול, זהב, קלפים בחינם ועוד.
sp-about-strongholds = אחרי כל קנייה תופסים קלף גלוי בעזרת מבצר. עם שלושה עליו אפשר לקנות אותו בנוסף לתור.
sp-bonus-copy = העתקה
sp-bonus-double = { $gem } כפול
sp-gold-cards = { $count ->
        [one] קלף זהב
       *[other] { $count } קלפי זהב
    }
sp-effect-gold = משלמים בו פעם אחת, במקום 2 זהב.
sp-effect-copy = הוא הופך לבונוס בצבע שכבר יש לבעליו.
sp-effect-double = הוא נחשב לשני בונוסים.
sp-effect-reserve-noble = הוא משריין אציל לבעליו בלבד.
sp-effect-no-noble = אין אציל שאפשר לשריין בעזרתו.
sp-copied = זה קלף העתקה, והוא נחשב לבונוס { $gem }.
sp-effect-copy-and-free-card = הוא מעתיק צבע, ומביא בחינם קלף מרמה 1.
sp-effect-free-card = הוא מביא בחינם קלף מרמה 2.
sp-effect-discard = הקלפים שמשלמים בהם אובדים, יחד עם הנקודות שלהם.
sp-barred-occupied = עומד עליו מבצר של יריב.
sp-barred-nothing-to-copy = צריך בונוס שאפשר להעתיק.
sp-barred-too-few-to-discard = אין מספיק קלפים בצבע הזה לוותר עליהם.
sp-orient-deck = חפיסת המזרח של רמה { $level }, נותרו { $count }
sp-hidden-orient = קלף מזרח הפוך מרמה { $level }
sp-reserve-orient = שמירת קלף המזרח העליון של רמה { $level }, בלי שהאחרים יראו.
sp-need-alike = { $count ->
        [one] קלף אחד
       *[other] { $count } קלפים
    } מצבע אחד שאינו מופיע
sp-need-noble = אציל
sp-city = עיר שדורשת { $needs }.
sp-post = תחנת מסחר, תמורת { $needs }. { $power }
sp-power-gem-after-buying = אחרי כל קנייה לוקחים אבן.
sp-power-gem-after-taking-two = עם שתיים זהות לוקחים גם אבן בצבע אחר.
sp-power-double-gold = כל זהב מחליף שתי אבנים מאותו צבע.
sp-power-five-points = היא שווה 5 נקודות.
sp-power-point-per-post = היא שווה נקודה על כל תחנה של בעליה.
sp-goal-lacking = עדיין חסר: { $needs }.
sp-holds-city = העיר כבר נלקחה.
sp-holds-post = התחנה כבר הושגה.
sp-post-out-of-reach = אי אפשר לזכות בה, כי שום אציל לא יבוא לביקור.
sp-holds-noble = האציל משוריין.
sp-held = בבעלות
sp-garrison = יש עליו { $count ->
        [one] מבצר
       *[other] { $count } מבצרים
    } של { $name }.
    .you = יש עליו { $count ->
            [one] מבצר
           *[other] { $count } מבצרים
        } שלך.
sp-at-home = מבצרים ביד: { $count }.
sp-post-follows = הקנייה תזכה אותך בתחנת מסחר.
sp-city-follows = הקנייה תזכה אותך בעיר.
sp-spend-gold-card = להוסיף קלף זהב
sp-choose-claim = { FORM() ->
        [masculine] בחר אציל לשריין לעצמך.
        [feminine] בחרי אציל לשריין לעצמך.
       *[neutral] איזה אציל לשריין לך?
    }
sp-choose-city = עמדת בתנאים של כמה ערים. { -choose } אחת; השאר יישארו לאחרים.
sp-choose-gem = תחנת המסחר נותנת לך אבן. { -choose } אותה מהקופה.
sp-choose-copy = { FORM() ->
        [masculine] בחר את הצבע של קלף ההעתקה.
        [feminine] בחרי את הצבע של קלף ההעתקה.
       *[neutral] באיזה צבע יהיה קלף ההעתקה?
    }
sp-choose-free = { FORM() ->
        [masculine] בחר בחינם אחד מהקלפים המוארים.
        [feminine] בחרי בחינם אחד מהקלפים המוארים.
       *[neutral] איזה מהקלפים המוארים לקחת בחינם?
    }
sp-choose-discard = על איזה קלף לוותר? מתחילים בקלפי ההעתקה.
sp-choose-second-discard = ועל איזה קלף נוסף לוותר?
sp-pick-claim = לשריין
sp-pick-city = לקחת
sp-pick-gem = לקחת
sp-pick-copy = להעתיק
sp-pick-free = לקחת
sp-pick-discard = לוותר
sp-choose-stronghold = { -tap } על קלף כדי להציב עליו מבצר, או להסיר מבצר של יריב.
sp-about-stronghold = אז רק לך יהיה מותר לקנות או לשמור אותו.
sp-choose-origin = { -tap } על הקלף שממנו המבצר יעבור.
sp-place = להציב
sp-move-here = להעביר לכאן
sp-move-it = להעביר
sp-remove = להסיר אחד
sp-may-conquer = שלושת המבצרים מאפשרים לקנות גם את הקלף שלהם.
sp-can-conquer = ובכל זאת אפשר לכבוש אותו בתור הבא.
sp-by-conquest = כולל כיבוש, שבא אחרי הפעולה של התור.
sp-conquer = לכבוש
sp-decline = לא עכשיו
sp-log-reserve-orient = קלף מחפיסת המזרח של רמה { $level } נשמר אצל { $name }{ $gold ->
        [0] {""}
       *[other] , יחד עם זהב
    }
    .you = שמרת קלף מחפיסת המזרח של רמה { $level }{ $gold ->
            [0] {""}
           *[other] {" "}וקיבלת זהב
        }
    .he = { $name } שמר קלף מחפיסת המזרח של רמה { $level }{ $gold ->
            [0] {""}
           *[other] {" "}וקיבל זהב
        }
    .she = { $name } שמרה קלף מחפיסת המזרח של רמה { $level }{ $gold ->
            [0] {""}
           *[other] {" "}וקיבלה זהב
        }
sp-log-gem = תחנת המסחר של { $name } נתנה { $tokens }
    .you = תחנת המסחר נתנה לך { $tokens }
sp-log-free = { $name } זוכה בחינם ב{ $card }
    .you = לקחת בחינם { $card }
    .he = { $name } לקח בחינם { $card }
    .she = { $name } לקחה בחינם { $card }
sp-log-conquer = המבצרים של { $name } כבשו { $card }
    .you = כבשת { $card }
    .he = { $name } כבש { $card }
    .she = { $name } כבשה { $card }
sp-log-decline = המבצרים של { $name } לא כבשו הפעם
    .you = ויתרת על הכיבוש
    .he = { $name } ויתר על הכיבוש
    .she = { $name } ויתרה על הכיבוש
sp-log-copy = קלף ההעתקה של { $name } הפך לקלף { $gem }
    .you = קלף ההעתקה שלך הפך לקלף { $gem }
sp-log-claim = אציל שוריין { TO($name) }
    .you = שריינת אציל
    .he = { $name } שריין אציל
    .she = { $name } שריינה אציל
sp-log-place = מבצר של { $name } הוצב על { $card }
    .you = הצבת מבצר על { $card }
    .he = { $name } הציב מבצר על { $card }
    .she = { $name } הציבה מבצר על { $card }
sp-log-move = מבצר של { $name } עבר אל { $card }
    .you = העברת מבצר אל { $card }
    .he = { $name } העביר מבצר אל { $card }
    .she = { $name } העבירה מבצר אל { $card }
sp-log-remove = בתור של { $name } ירד מבצר של { $target } מעל { $card }
    .you = הסרת מבצר של { $target } מעל { $card }
    .he = { $name } הסיר מבצר של { $target } מעל { $card }
    .she = { $name } הסירה מבצר של { $target } מעל { $card }
    .at-you = בתור של { $name } ירד מבצר שלך מעל { $card }
    .he-at-you = { $name } הסיר מבצר שלך מעל { $card }
    .she-at-you = { $name } הסירה מבצר שלך מעל { $card }
sp-log-post = { $name } זוכה בתחנת מסחר. { $power }
    .you = זכית בתחנת מסחר. { $power }
    .he = { $name } זכה בתחנת מסחר. { $power }
    .she = { $name } זכתה בתחנת מסחר. { $power }
sp-log-city = { $name } זוכה בעיר
    .you = זכית בעיר
    .he = { $name } זכה בעיר
    .she = { $name } זכתה בעיר
sp-did-gem = מתחנת המסחר
sp-did-free = בחינם
sp-did-conquer = כיבוש
    .you = כבשת
    .he = כבש
    .she = כבשה
sp-did-decline = בלי כיבוש
    .you = לא כבשת
    .he = לא כבש
    .she = לא כבשה
sp-did-copy = העתקה
    .you = העתקת
    .he = העתיק
    .she = העתיקה
sp-did-claim = שריון
    .you = שריינת
    .he = שריין
    .she = שריינה
sp-did-place = הצבה
    .you = הצבת
    .he = הציב
    .she = הציבה
sp-did-move = העברה
    .you = העברת
    .he = העביר
    .she = העבירה
sp-did-remove = הסרה
    .you = הסרת
    .he = הסיר
    .she = הסירה
sp-score-posts = תחנות
sp-score-city = עיר
sp-score-has-city = יש
sp-score-no-city = אין
sp-score-about-city = עיר לא שווה נקודות, אבל מי שמחזיק בעיר גובר על כל מי שאין לו.
sp-end-city = עיר נלקחה בסיבוב { $round }, והוא היה הסיבוב האחרון. רק { TO($names) } { $count ->
        [one] הייתה עיר
       *[other] היו ערים
    }, ובלי עיר אי אפשר לנצח.
    .you = עיר נלקחה בסיבוב { $round }, והוא היה הסיבוב האחרון. { $count ->
            [0] רק לך הייתה עיר, ולכן הניצחון שלך.
           *[other] רק לך ו{ TO($names) } היו ערים, ובלי עיר אי אפשר לנצח.
        }
error-no-orient = המזרח אינו חלק מהמשחק הזה.
error-occupied = על הקלף הזה עומד מבצר של יריב.
error-nothing-to-copy = אין לך בונוס שאפשר להעתיק.
error-too-few-to-discard = המחיר הוא שני בונוסים מצבע אחד, וחסר לך { $count }.
error-gold-card-idle = קלף הזהב חייב לשלם על משהו: צריך להשאיר אבן.
error-cannot-spend = אין לך עוד קלף זהב שיכול לשלם.
error-no-spare-gold = אין לך עוד זהב להוסיף.
error-same-gem = האבן השלישית חייבת להיות בצבע אחר.
error-cannot-discard = אי אפשר לשלם בקלף הזה. מתחילים בקלפי ההעתקה.
error-choose-first = קודם צריך להשלים את הבחירה.
error-wrong-level = הקלף החינמי חייב להיות מרמה { $level }.
error-none-at-home = כל המבצרים שלך על השולחן: אפשר להעביר אחד.
error-none-to-remove = לאף יריב אין שם מבצר.
error-cannot-move = אפשר להעביר רק מבצר שלך, ורק אל קלף אחר.
error-choose-stronghold = קודם צריך להציב, להעביר או להסיר מבצר.
error-bad-value-hole = ברמה { $level } יש מקום ריק, אף שנשארו קלפים בחפיסה שלה.
error-bad-value-orient-hole = ברמה { $level } של המזרח יש מקום ריק, אף שנשארו קלפים בחפיסה שלה.
error-bad-value-noble-count = בשולחן הזה יש { $count } אצילים בסך הכול, כולל אלה שאצל השחקנים.
error-bad-value-city-count = במשחק יש { $count } ערים בסך הכול, כולל אלה שכבר נלקחו.
error-bad-value-noble-unearned = יש אציל בלי הקלפים שהוא דורש.
error-bad-value-post-unearned = יש תחנת מסחר בלי מה שהיא דורשת.
error-bad-value-post-due = הקלפים האלה כבר היו מזכים בתחנת מסחר. צריך להוסיף אותה.
error-bad-value-city-due = הקלפים האלה כבר היו מזכים בעיר. צריך להוסיף אותה.
error-bad-value-nothing-copied = לקלף העתקה יש צבע שאין לבעליו קלף אחר ממנו.
