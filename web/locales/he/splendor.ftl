## Pieces

sp-cards-of = { $count ->
        [one] קלף { $gem }
       *[other] { $count } קלפי { $gem }
    }
sp-noble-lacking = עדיין חסר: { $cards }.
sp-noble-met = יש את כל הקלפים.
sp-about-gems = לוקחים שלוש אבנים שונות, או שתיים זהות מערמה של ארבע לפחות.
sp-about-gold = זהב מחליף כל אבן. מקבלים אותו רק כששומרים קלף.
sp-noble = אציל בשווי { $points } נקודות, שמבקר את מי שיש לו { $needs }.

## The table

sp-market = קלפים ואצילים
sp-market-cities = קלפים וערים
sp-nobles = אצילים
sp-bank = הקופה
sp-pile = { $gem }, { $count } בקופה{ $chosen ->
        [0] {""}
       *[other] , { $chosen } בבחירה
    }

## Moves

sp-choose-action = { FORM() ->
        [masculine] קח אבני חן או בחר קלף.
        [feminine] קחי אבני חן או בחרי קלף.
       *[neutral] אפשר לקחת אבני חן או לבחור קלף.
    }
sp-pair-will-return = עם שתיים זהות { FORM() ->
        [masculine] תצטרך
        [feminine] תצטרכי
       *[neutral] יהיה צריך
    } להחזיר { $count }.
sp-reserve-no-gold = שמירה לא תביא עכשיו זהב.
sp-put-one-back = קודם { -tap } על אבן שבחרת כדי להחזיר אותה.
sp-noble-follows = אציל יבוא לבקר אותך.
sp-take-two = שתיים זהות
sp-key-gems = בחירת אבן
sp-choose-noble = כמה אצילים רוצים לבקר אותך. { -choose } אחד; אחר יוכל להגיע בתור הבא.
sp-pick-noble = לארח

## The log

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
sp-log-noble = אציל ביקר אצל { $name } והביא { $points } נקודות
    .you = אציל ביקר אצלך והביא { $points } נקודות
sp-log-last-round = { $name } כבר ביעד, ולכן זה הסיבוב האחרון
    .you = הגעת ליעד, ולכן זה הסיבוב האחרון
    .he = { $name } הגיע ליעד, ולכן זה הסיבוב האחרון
    .she = { $name } הגיעה ליעד, ולכן זה הסיבוב האחרון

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
sp-end-target = היעד, { $target ->
        [one] נקודה אחת
       *[other] { $target } נקודות
    }, הושג בסיבוב { $round }, והוא היה הסיבוב האחרון.
sp-end-passes = לאף אחד לא היה מהלך, ולכן המשחק הוכרע לפי המצב.
sp-end-round-limit = המשחק הוכרע לפי המצב אחרי { $round } סיבובים.
sp-tie-break = תיקו בנקודות, ולכן מנצח מי שיש לו פחות קלפים. { $figures }.
sp-shared-win = תיקו גם בנקודות וגם בקלפים, ולכן הניצחון משותף.

## Errors, by the engine's code

error-choose-noble = { -choose } איזה אציל יבקר.
error-pile-empty = הערמה הזאת ריקה.
error-pile-small = לשתיים זהות צריך ערמה של ארבע, וכאן יש { $count }.
error-no-room = אי אפשר להחזיק יותר מעשרה אסימונים.
error-take-more = { -take } { $count ->
        [one] אבן אחת
       *[other] { $count } אבנים שונות
    }.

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
sp-gold-cards = { $count ->
        [one] קלף זהב
       *[other] { $count } קלפי זהב
    }
sp-effect-gold = משלמים בו פעם אחת, במקום 2 זהב.
sp-effect-reserve-noble = הוא משריין אציל לבעליו בלבד.
sp-effect-no-noble = אין אציל שאפשר לשריין בעזרתו.
sp-copied = זה קלף העתקה, והוא נחשב לבונוס { $gem }.
sp-effect-copy-and-free-card = הוא מעתיק צבע, ומביא בחינם קלף מרמה 1.
sp-effect-free-card = הוא מביא בחינם קלף מרמה 2.
sp-effect-discard = הקלפים שמשלמים בהם אובדים, יחד עם הנקודות שלהם.
sp-barred-occupied = עומד עליו מבצר של יריב.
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
error-too-few-to-discard = המחיר הוא שני בונוסים מצבע אחד, וחסר לך { $count }.
error-gold-card-idle = קלף הזהב חייב לשלם על משהו: צריך להשאיר אבן.
error-cannot-spend = אין לך עוד קלף זהב שיכול לשלם.
error-same-gem = האבן השלישית חייבת להיות בצבע אחר.
error-cannot-discard = אי אפשר לשלם בקלף הזה. מתחילים בקלפי ההעתקה.
error-wrong-level = הקלף החינמי חייב להיות מרמה { $level }.
error-none-at-home = כל המבצרים שלך על השולחן: אפשר להעביר אחד.
error-none-to-remove = לאף יריב אין שם מבצר.
error-cannot-move = אפשר להעביר רק מבצר שלך, ורק אל קלף אחר.
error-choose-stronghold = קודם צריך להציב, להעביר או להסיר מבצר.
error-bad-value-orient-hole = ברמה { $level } של המזרח יש מקום ריק, אף שנשארו קלפים בחפיסה שלה.
error-bad-value-noble-count = בשולחן הזה יש { $count } אצילים בסך הכול, כולל אלה שאצל השחקנים.
error-bad-value-city-count = במשחק יש { $count } ערים בסך הכול, כולל אלה שכבר נלקחו.
error-bad-value-noble-unearned = יש אציל בלי הקלפים שהוא דורש.
error-bad-value-post-unearned = יש תחנת מסחר בלי מה שהיא דורשת.
error-bad-value-post-due = הקלפים האלה כבר היו מזכים בתחנת מסחר. צריך להוסיף אותה.
error-bad-value-city-due = הקלפים האלה כבר היו מזכים בעיר. צריך להוסיף אותה.
error-bad-value-nothing-copied = לקלף העתקה יש צבע שאין לבעליו קלף אחר ממנו.
