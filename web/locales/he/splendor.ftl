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
sp-pick-noble = לארח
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
sp-tie-break = תיקו בנקודות, ולכן מנצח מי שיש לו פחות קלפים. { $figures }.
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
sp-cost-discard = קלפים של { $bonuses }
sp-effect-gold = משלמים בו פעם אחת, במקום שני זהב.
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
sp-need-cards = קלפים של { $cards }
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
sp-power-point-per-post = היא שווה נקודה על כל תחנה שבבעלותכם.
sp-goal-lacking = עדיין חסר: { $needs }.
sp-holds-city = העיר כבר בידיהם.
sp-holds-post = התחנה כבר בידיהם.
sp-post-out-of-reach = אי אפשר לזכות בה, כי שום אציל לא יבוא לביקור.
sp-holds-noble = האציל משוריין להם.
sp-held = בבעלות
sp-garrison = יש עליו { $count ->
        [one] מבצר
       *[other] { $count } מבצרים
    } של { $name }.
sp-at-home = מבצרים ביד: { $count }.
sp-post-follows = תקבלו תחנת מסחר.
sp-city-follows = תקבלו עיר.
sp-spend-gold-card = להוסיף קלף זהב
sp-choose-claim = בחרו אציל לשריין לעצמכם.
sp-choose-city = אתם עומדים בתנאים של כמה ערים. בחרו אחת; השאר יישארו לאחרים.
sp-choose-gem = תחנת המסחר נותנת לכם אבן. בחרו אותה מהקופה.
sp-choose-copy = בחרו את הצבע של קלף ההעתקה.
sp-choose-free = בחרו בחינם אחד מהקלפים המוארים.
sp-choose-discard = בחרו קלף לוותר עליו. קלפי העתקה הולכים ראשונים.
sp-choose-second-discard = בחרו את הקלף השני לוותר עליו.
sp-pick-claim = לשריין
sp-pick-city = לקחת
sp-pick-gem = לקחת
sp-pick-copy = להעתיק
sp-pick-free = לקחת
sp-pick-discard = לוותר
sp-choose-stronghold = הקישו על קלף כדי להציב עליו מבצר, או להסיר מבצר של יריב.
sp-about-stronghold = אז רק אתם תוכלו לקנות או לשמור אותו.
sp-choose-origin = הקישו על הקלף שממנו המבצר יעבור.
sp-place = להציב
sp-move-here = להעביר לכאן
sp-move-it = להעביר
sp-remove = להסיר אחד
sp-may-conquer = שלושת המבצרים מאפשרים לקנות גם את הקלף שלהם.
sp-can-conquer = ובכל זאת אפשר לכבוש אותו בתור הבא.
sp-by-conquest = כולל כיבוש, שבא אחרי הפעולה של התור.
sp-conquer = לכבוש
sp-decline = לא עכשיו
sp-log-reserve-orient = { $name } שמר/ה קלף מחפיסת המזרח של רמה { $level }{ $gold ->
        [0] {""}
       *[other] {" "}ולקח/ה זהב
    }
sp-log-gem = תחנת מסחר נתנה ל{ $name } { $tokens }
sp-log-free = { $name } לקח/ה בחינם { $card }
sp-log-conquer = { $name } כבש/ה { $card }
sp-log-decline = { $name } ויתר/ה על הכיבוש
sp-log-copy = { $name } בחר/ה צבע לקלף ההעתקה: { $gem }
sp-log-claim = { $name } שריין/ה אציל
sp-log-place = { $name } הציב/ה מבצר על { $card }
sp-log-move = { $name } העביר/ה מבצר אל { $card }
sp-log-remove = { $name } הסיר/ה מבצר של { $target } מעל { $card }
sp-log-post = תחנת מסחר חדשה ל{ $name }. { $power }
sp-log-city = { $name } לקח/ה עיר
sp-did-gem = מתחנת המסחר
sp-did-free = בחינם
sp-did-conquer = כיבוש
sp-did-decline = בלי כיבוש
sp-did-copy = העתקה
sp-did-claim = שריון
sp-did-place = הצבה
sp-did-move = העברה
sp-did-remove = הסרה
sp-score-posts = תחנות
sp-score-city = עיר
sp-score-has-city = יש
sp-score-no-city = אין
sp-score-about-city = עיר לא שווה נקודות, אבל מי שמחזיק בעיר גובר על כל מי שאין לו.
sp-end-city = עיר נלקחה בסיבוב { $round }, והסיבוב שוחק עד סופו. רק בעלי ערים יכלו לנצח: { $names }.
error-no-orient = המזרח אינו חלק מהמשחק הזה.
error-occupied = על הקלף הזה עומד מבצר של יריב.
error-nothing-to-copy = אין לכם בונוס שאפשר להעתיק.
error-too-few-to-discard = המחיר הוא שני בונוסים מצבע אחד, וחסר לכם { $count }.
error-gold-card-idle = קלף הזהב חייב לשלם על משהו: השאירו אבן.
error-cannot-spend = אין לכם עוד קלף זהב שיכול לשלם.
error-no-spare-gold = אין לכם עוד זהב להוסיף.
error-same-gem = האבן השלישית חייבת להיות בצבע אחר.
error-cannot-discard = אי אפשר לשלם בקלף הזה. קלפי העתקה הולכים ראשונים.
error-choose-first = קודם צריך להשלים את הבחירה.
error-wrong-level = הקלף החינמי חייב להיות מרמה { $level }.
error-none-at-home = כל המבצרים שלכם על השולחן: העבירו אחד.
error-none-to-remove = לאף יריב אין שם מבצר.
error-cannot-move = העבירו מבצר שלכם, אל קלף אחר.
error-choose-stronghold = קודם הציבו, העבירו או הסירו מבצר.
error-bad-value-hole = ברמה { $level } יש מקום ריק, אף שנשארו קלפים בחפיסה שלה.
error-bad-value-orient-hole = ברמה { $level } של המזרח יש מקום ריק, אף שנשארו קלפים בחפיסה שלה.
error-bad-value-noble-count = בשולחן הזה יש { $count } אצילים בסך הכול, כולל אלה שאצל השחקנים.
error-bad-value-city-count = במשחק יש { $count } ערים בסך הכול, כולל אלה שכבר נלקחו.
error-bad-value-noble-unearned = יש אציל בלי הקלפים שהוא דורש.
error-bad-value-post-unearned = יש תחנת מסחר בלי מה שהיא דורשת.
error-bad-value-post-due = הקלפים האלה כבר היו מזכים בתחנת מסחר. הוסיפו אותה.
error-bad-value-city-due = הקלפים האלה כבר היו מזכים בעיר. הוסיפו אותה.
error-bad-value-nothing-copied = לקלף העתקה יש צבע שאין לבעליו קלף אחר ממנו.
