## Pieces

du-bonus-joker = ג׳וקר
du-bonus-none = ללא צבע
du-card-crowns = יש עליו { $count ->
        [one] כתר
       *[other] { $count } כתרים
    }.
du-copied = הוא נחשב לבונוס { $gem }.
du-ability-extra-turn = הוא נותן תור נוסף.
du-ability-take-gem = הוא מביא מהלוח אבן בצבע שלו.
du-ability-privilege = הוא נותן מגילה.
du-ability-steal = הוא גונב מהיריב אבן או פנינה.
du-abilities = יכולות
du-royal = קלף מלוכה בשווי { points }.
du-royals = מלוכה
du-crowns = כתרים
du-one-colour = צבע אחד
du-privilege = מגילה
du-privileges-held = מגילות: { $count }.
du-supply = מגילות במאגר: { $count }
du-bag = אסימונים בשק: { $count }
du-cell = { $cell }: { $gem }
du-cell-empty = { $cell }: ריק
du-cell-due = { $cell }: ריק, מספר { $place } בסדר המילוי
du-board = לוח האסימונים
du-pyramid = קלפים וקלפי מלוכה
du-progress-points = נקודות: { $count } מתוך { $goal }.
du-progress-crowns = כתרים: { $count } מתוך { $goal }.
du-progress-colour = נקודות בצבע אחד: { $count } מתוך { $goal }.
du-about-gems = לוקחים עד שלושה אסימונים צמודים בשורה, בטור או באלכסון. שלושה זהים נותנים ליריב מגילה.
du-about-pearl = אין בונוס לפנינים. שתי הפנינים בקו אחד נותנות ליריב מגילה.
du-about-gold = זהב מחליף כל אבן או פנינה. מקבלים אותו רק כששומרים קלף, והוא קוטע קו.
du-about-spiral = המשבצות הריקות מתמלאות לפי הספירלה. המספרים מראים לאן יגיעו האסימונים שבשק.
du-about-bag = כאן מחכים האסימונים ששולמו. מילוי הלוח מחזיר את כולם, ונותן ליריב מגילה.
du-about-privilege = תמורת מגילה לוקחים אבן או פנינה כלשהי, לפני הפעולה של התור.
du-about-royal = בוחרים אחד כשמגיעים ל־{ $first } כתרים, ועוד אחד ב־{ $second }.
du-about-plain = הוא לא נותן בונוס, והנקודות שלו לא נספרות לאף צבע.

## Moves

du-choose-action = { FORM() ->
        [masculine] קח קו של אסימונים או בחר קלף.
        [feminine] קחי קו של אסימונים או בחרי קלף.
       *[neutral] אפשר לקחת קו של אסימונים או לבחור קלף.
    }
du-other-end = לקו שלם, { -tap } על הקצה השני.
du-gives-privilege = היריב יקבל מגילה.
du-by-privilege = תמורת מגילה
du-choose-privilege = { -tap } על אבן או פנינה כדי לקחת אותה תמורת מגילה.
du-turn-goes-on = התור שלך נמשך אחר כך.
du-replenish = למלא
du-replenishing = { $count ->
        [one] האסימון שבשק יונח במשבצת המוארת.
       *[other] { $count } האסימונים שבשק יונחו במשבצות המוארות.
    }
du-privileges-first = במגילות שלך אפשר להשתמש רק לפני כן.
du-must-replenish = אין לך פעולה אפשרית בלי למלא את הלוח.
du-choose-gold = { -tap } על הזהב שיבוא עם הקלף.
du-choose-reserve = { -tap } על הקלף או החפיסה לשמירה.
du-take-gold = לקחת את הזהב
du-reserving = שמירת { $card }.
du-royal-follows = הוא מביא קלף מלוכה.
du-wins = זה ניצחון!
du-hoarding = תורות עם כל הזהב והפנינים: { $count }. ב־{ $most } מפסידים.
du-choose-copy = { -choose } צבע לג׳וקר.
du-choose-gem = הקלף מביא אבן. { -tap } על אחת האבנים המוארות.
du-choose-steal = { -choose } אסימון לגנוב מהיריב.
du-choose-royal = הכתרים שלך מזכים בקלף מלוכה. { -choose } אחד.
du-pick-reserve = לשמור
du-pick-copy = לבחור
du-pick-gem = לקחת
du-pick-steal = לגנוב
du-pick-royal = לקחת

## The log

du-log-return = השק קיבל { FROM($name) } בחזרה { $tokens }
    .you = החזרת { $tokens }
    .he = { $name } החזיר { $tokens }
    .she = { $name } החזירה { $tokens }
du-log-privilege = מגילה הביאה { TO($name) } { $tokens }
    .you = לקחת { $tokens } תמורת מגילה
    .he = { $name } לקח { $tokens } תמורת מגילה
    .she = { $name } לקחה { $tokens } תמורת מגילה
du-log-gem = הקלף הביא { TO($name) } { $tokens }
    .you = הקלף הביא לך { $tokens }
du-log-steal = גניבה { FROM($target) } הביאה { TO($name) } { $tokens }
    .you = גנבת { $tokens } { FROM($target) }
    .he-at-you = { $name } גנב ממך { $tokens }
    .she-at-you = { $name } גנבה ממך { $tokens }
    .at-you = גניבה ממך הביאה { TO($name) } { $tokens }
    .he = { $name } גנב { $tokens } { FROM($target) }
    .she = { $name } גנבה { $tokens } { FROM($target) }
du-log-reserve = { $card } נשמר אצל { $name }
    .you = שמרת { $card }
    .he = { $name } שמר { $card }
    .she = { $name } שמרה { $card }
du-log-reserve-deck = קלף מחפיסת רמה { $level } נשמר אצל { $name }
    .you = שמרת קלף מחפיסת רמה { $level }
    .he = { $name } שמר קלף מחפיסת רמה { $level }
    .she = { $name } שמרה קלף מחפיסת רמה { $level }
du-log-copy = הג׳וקר של { $name } הוא עכשיו { $gem }
    .you = הג׳וקר שלך הוא עכשיו { $gem }
du-log-replenish = הלוח התמלא בתור של { $name }
    .you = מילאת את הלוח
    .he = { $name } מילא את הלוח
    .she = { $name } מילאה את הלוח
du-log-privilege-supply = מגילה עברה { TO($name) }
    .you = קיבלת מגילה
    .he = { $name } קיבל מגילה
    .she = { $name } קיבלה מגילה
du-log-privilege-rival = מגילה עברה { FROM($target) } { TO($name) }
    .you = קיבלת מגילה { FROM($target) }
    .at-you = מגילה עברה ממך { TO($name) }
du-log-royal = קלף מלוכה בשווי { points } עבר { TO($name) }
    .you = קיבלת קלף מלוכה בשווי { points }
    .he = { $name } קיבל קלף מלוכה בשווי { points }
    .she = { $name } קיבלה קלף מלוכה בשווי { points }
du-log-extra-turn = { TO($name) } יש תור נוסף
    .you = יש לך תור נוסף
du-did-privilege = תמורת מגילה
du-did-gem = מהקלף
du-did-steal = גניבה
    .you = גנבת
    .he = גנב
    .she = גנבה
du-did-copy = צבע הג׳וקר
du-did-replenish = מילוי הלוח

## Options and the end

du-option-late-refill = קלף חדש נחשף מאוחר
du-about-late-refill = מקום שהתפנה מתמלא רק בסוף התור.
du-option-hoarding = מי שאוגר מפסיד
du-about-hoarding = מי שמחזיק בכל הזהב ובשתי הפנינים { $most } תורות בלי לקנות, מפסיד.
du-end-points = { TO($name) } יש { $count } נקודות.
    .you = הגעת ל־{ $count } נקודות.
    .he = { $name } הגיע ל־{ $count } נקודות.
    .she = { $name } הגיעה ל־{ $count } נקודות.
du-end-crowns = { TO($name) } יש { $count } כתרים.
    .you = אספת { $count } כתרים.
    .he = { $name } אסף { $count } כתרים.
    .she = { $name } אספה { $count } כתרים.
du-end-colour = { TO($name) } יש { $count } נקודות בקלפי { $gem }.
    .you = הגעת ל־{ $count } נקודות בקלפי { $gem }.
    .he = { $name } הגיע ל־{ $count } נקודות בקלפי { $gem }.
    .she = { $name } הגיעה ל־{ $count } נקודות בקלפי { $gem }.
du-end-hoarding = כל הזהב והפנינים נשארו אצל { $name } { $count } תורות, וזה הפסד.
    .you = כל הזהב והפנינים נשארו אצלך { $count } תורות, וזה הפסד.
du-end-turn-limit = אחרי { $count } תורות אין מנצח, ולכן המשחק נגמר בתיקו.

## The tips of a first game

guide-du-goal = טוב שבאת! מנצחים עם { $points } נקודות, { $crowns } כתרים, או { $colour } נקודות בצבע אחד. הפסים מראים את שלושתם.
guide-du-cost = מחיר הקלף מצויר בתחתיתו. השורה התחתונה היא הזולה ביותר, וכדאי לחסוך לקלף ממנה.
guide-du-take = לוקחים עד שלושה אסימונים בקו ישר: גוררים לאורכו או מקישים על קצותיו, ואז ״לקחת״.
guide-du-alike = זהירות: קו של שלוש אבנים זהות, או עם שתי הפנינים, נותן ליריב מגילה.
guide-du-buy = יש לך מספיק לקלף! על כל קלף כזה יש סימן וי. { -tap } עליו, ואז ״לקנות״.
guide-du-bonus = הקלף שלך נותן בונוס: מעכשיו כל קלף עולה לך אבן אחת פחות בצבע הזה.
guide-du-privilege = יש לך מגילה. תמורתה לוקחים אבן או פנינה כלשהי, והתור נמשך.
guide-du-replenish = ״למלא״ מרוקן את השק למשבצות הממוספרות, לפני הפעולה שלך. היריב מקבל מגילה.
guide-du-reserve = רוצה קלף? מקישים עליו, ואז ״לשמור״. הוא יחכה לך, ומקבלים איתו זהב מהלוח.
guide-du-gold = זהב מחליף כל אבן או פנינה. הקלף ששמרת מחכה אצלך עד שיהיה לך מספיק.
guide-du-ability = סימן סגול על קלף הוא יכולת. היא פועלת פעם אחת, בזמן הקנייה.
guide-du-joker = ג׳וקר הופך לקלף בצבע שכבר יש לך, והנקודות שלו נספרות לצבע הזה.
guide-du-crowns = על חלק מהקלפים יש כתרים. ב־{ $first } כתרים בוחרים קלף מלוכה, וב־{ $second } עוד אחד.
guide-du-royal = קלף מלוכה נותן נקודות, ולפעמים גם יכולת. { -tap } עליו כדי לקרוא.
guide-du-return = מותר להחזיק רק { $tokens } אסימונים. { -choose } את אלה שפחות נחוצים לך, ואז ״להחזיר״.
guide-du-pay = אפשר לשלם בזהב במקום אסימון שעדיף להשאיר.
guide-du-end = הסוף קרוב. הראשון שממלא פס מנצח מיד, ולשני אין תור אחרון.
guide-du-help = הנורה נותנת רמז, והחץ מבטל מהלך. לחיצה ארוכה על כל רכיב מציגה הסבר עליו.

## The rules

rule-du-goal-title = המטרה
rule-du-goal = מנצחים עם { $points } נקודות, עם { $crowns } כתרים, או עם { $colour } נקודות בקלפים מצבע אחד. בתחילת התור מותר להשתמש במגילות, ואחר כך למלא את הלוח. אז עושים אחד משלושה דברים: לוקחים אסימונים, קונים קלף או שומרים קלף.
rule-du-take-title = לקיחת אסימונים
rule-du-take = לוקחים עד שלוש אבנים או פנינים צמודות בשורה, בטור או באלכסון. זהב או משבצת ריקה קוטעים את הקו. על שלוש אבנים מאותו צבע, או על שתי הפנינים, היריב מקבל מגילה.
rule-du-buy-title = קניית קלף
rule-du-buy = משלמים את האסימונים שעל קלף גלוי או על קלף ששמרת, והם עוברים לשק. זהב מחליף כל אבן או פנינה. האבן שבפינת הקלף היא בונוס: כל קלף שאחריו עולה לך אבן אחת פחות בצבע הזה.
rule-du-reserve-title = שמירת קלף
rule-du-reserve = לוקחים זהב מהלוח, ואיתו קלף גלוי או את הקלף העליון בחפיסה, והוא נשמר רק לך. בלי זהב על הלוח אי אפשר לשמור. מותר להחזיק עד { $reserved } קלפים שמורים.
rule-du-privileges-title = מגילות
rule-du-privileges = בתחילת התור, תמורת כל מגילה לוקחים מהלוח אבן או פנינה כלשהי. יש שלוש מגילות, והשחקן השני מתחיל עם אחת. כשהמאגר ריק, מקבלים את המגילה מהיריב.
rule-du-replenish-title = מילוי הלוח
rule-du-replenish = לפני הפעולה מותר לרוקן את השק אל הלוח, מהמרכז ולאורך הספירלה. היריב מקבל מגילה, ובתור הזה כבר אי אפשר להשתמש במגילות. כשאין שום פעולה אפשרית, חייבים למלא.
rule-du-jokers-title = ג׳וקרים ובונוסים אחרים
rule-du-jokers = ג׳וקר מקבל צבע שכבר יש לך בו בונוס, ולכן הוא לא יכול להיות הבונוס הראשון. קלף עם שתי אבנים נותן שני בונוסים, וקלף ללא צבע נותן רק נקודות.
rule-du-royals-title = כתרים וקלפי מלוכה
rule-du-royals = כשמגיעים ל־{ $first } כתרים, ושוב ב־{ $second }, בוחרים קלף מלוכה. מקבלים את הנקודות שלו, והיכולת שלו פועלת מיד.
rule-du-end-title = סוף התור
rule-du-end = אם יש לך יותר מ־{ $tokens } אסימונים, העודף חוזר לשק. מי שהשיג אחת משלוש המטרות מנצח, וליריב אין תור אחרון. אם אחרי { $turns } תורות אין מנצח, המשחק נגמר בתיקו.

## Errors, by the engine’s code

error-bag-empty = השק ריק.
error-cell-empty = קו לא יכול לעבור במשבצת ריקה.
error-cell-gold = זהב קוטע קו. לוקחים אותו רק כששומרים קלף.
error-no-privilege = אין לך מגילה.
error-privilege-too-late = אחרי מילוי הלוח אי אפשר להשתמש במגילה.
error-no-gold = כדי לשמור קלף צריך זהב על הלוח.
error-gold-first = כדי לשמור קלף, קודם לוקחים זהב.
error-not-gold = אין זהב במשבצת הזאת.
error-choose-reserve = הזהב כבר אצלך, ועכשיו צריך לשמור קלף.
error-no-such-bonus = אין לך בונוס בצבע הזה.
error-wrong-gem = האבן צריכה להיות בצבע הקלף.
error-nothing-to-steal = ליריב אין אסימון כזה.
error-royal-taken = קלף המלוכה הזה כבר נלקח.
error-bad-deal-bag = אין בשק אסימון כזה.
error-bad-deal-token = קודם צריך להוציא אסימון מהשק.
error-bad-value-privileges = במשחק יש רק { $count } מגילות.
error-bad-value-joker-colour = לג׳וקר יש צבע שאין לבעליו קלף אחר ממנו.
error-bad-value-joker-blank = לג׳וקר שנקנה צריך להיות צבע.
error-bad-value-royals = מספר קלפי המלוכה לא מתאים לכתרים, ואמור להיות { $count }.
error-bad-value-both-won = לא ייתכן ששני השחקנים ניצחו.
error-bad-value-already-won = אחד השחקנים כבר ניצח, ולכן המשחק היה נגמר.
