## Replay and review

rival = יריב
replay-title = { $game }: צפייה חוזרת
replay-back = המהלך הקודם
replay-next = המהלך הבא
replay-move = מהלך
replay-move-number = מהלך { $move }
replay-start = תחילת המשחק
replay-seen-by = מנקודת המבט של
replay-everything = הכול גלוי
replay-share = קישור למהלך הזה
replay-play-on = להמשיך לשחק מכאן
review = ניתוח
review-start = לנתח את המשחק
review-graph = סיכויי הניצחון של כל שחקן לאורך המשחק. הטבלה שלמטה מציגה אותם למהלך הנוכחי.
review-chance = הסיכוי עכשיו
review-luck = מזל למהלך
review-skill = הפסד למהלך
review-about = ״מזל״ הוא השפעת הקלפים שחולקו על סיכויי הניצחון. ״הפסד״ הוא מה שהמהלכים איבדו מהם, לפי מה שהשחקן ידע.
review-entry = מהלך { $move }: הפסד של { $loss } אצל { $name }
    .you = מהלך { $move }: איבדת { $loss }
    .he = מהלך { $move }: { $name } איבד { $loss }
    .she = מהלך { $move }: { $name } איבדה { $loss }
review-played = המהלך של { $name } מאבד { $loss }: { $move }.
    .you = המהלך שלך מאבד { $loss }: { $move }.
review-loses = המהלך הבא של { $name } מאבד { $loss }.
    .you = המהלך הבא שלך מאבד { $loss }.
review-better = עדיף: { $move }.
review-instead = עדיף:
hint-move = רמז: { $move }. { $reason } סיכויי הניצחון: { $chance }.

## Moves in words

sp-move-take = לקחת { $tokens }
sp-move-return = להחזיר { $tokens }
sp-move-buy = לקנות { $card }
sp-move-reserve = לשמור { $card }
sp-move-reserve-deck = לשמור קלף מחפיסת רמה { $level }
ci-move-end = לסיים את התור
ci-move-done = לא לבחור עוד קלפים
ci-move-decline = לוותר
ci-move-income = לקחת את ההכנסה
ci-move-income-cards = לקחת { $count } מההכנסה בקלפים
ci-move-pick = לבחור את { THE($subject) }
ci-move-discard = להניח בצד את { THE($subject) }
ci-move-keep = לשמור את { THE($subject) }
ci-move-build = לבנות את { THE($subject) }
ci-move-kill = לרצוח את { THE($subject) }
ci-move-rob = לשדוד את { THE($subject) }
ci-move-swap = להחליף יד עם { $name }
    .you = להחליף איתך יד
ci-move-redraw = להחליף את { THE($subject) }
ci-move-bewitch = לכשף את { THE($subject) }
ci-move-warrant = להניח צו על { THE($subject) }
ci-move-threaten = לאיים על { THE($subject) }
ci-move-sign = לשים את הסימון האמיתי על { THE($subject) }
ci-move-confiscate = להחרים
ci-move-bribe = לשלם דמי שתיקה
ci-move-refuse = לסרב לשלם
ci-move-expose = לחשוף את האיום
ci-move-spy = לחפש אצל { $name } קלפים מסוג { $colour }
    .you = לחפש אצלך קלפים מסוג { $colour }
ci-move-look = להציץ ביד של { $name }
    .you = להציץ ביד שלך
ci-move-take = לקחת את { THE($subject) }
ci-move-foresee = לקחת קלף מכל יד
ci-move-give = לתת את { THE($subject) }
ci-move-give-coin = לשלם זהב אחד
ci-move-crown = להעביר את הכתר אל { $name }
    .you = להעביר אליך את הכתר
ci-move-take-coin = לקחת זהב אחד
ci-move-take-card = לקחת קלף אקראי
ci-move-tithe = לקחת זהב אחד מידי { $name }
    .you = לקחת ממך זהב אחד
ci-move-bonus-coins = לקחת את הזהב הנוסף
ci-move-bonus-cards = למשוך את הקלפים הנוספים
ci-move-study = לעיין ב־7 קלפים
ci-move-beautify = לקשט את { THE($subject) }
ci-move-collect = לקחת את קופת המס
ci-move-cede = לתת בתמורה את { THE($subject) }
ci-move-borrow = לבנות את { THE($subject) } בזהב של { $name }
    .you = לבנות את { THE($subject) } בזהב שלך
ci-move-destroy = להרוס את { THE($subject) } של { $name }
    .you = להרוס את { THE($subject) } שלך
ci-move-seize = לתפוס את { THE($subject) } של { $name }
    .you = לתפוס את { THE($subject) } שלך
ci-move-exchange = לקחת בחילופין את { THE($subject) } של { $name }
    .you = לקחת בחילופין את { THE($subject) } שלך
ci-move-spend = לשלם בקלף { THE($subject) }
ci-move-offer = לתת את { THE($subject) }
ci-move-use-smithy = לקנות קלפים בנפחייה
ci-move-use-laboratory = להמיר את { THE($subject) } בזהב
ci-move-use-graveyard = לקנות את הקלף שנהרס
ci-move-use-museum = להטמין את { THE($subject) } במוזיאון
ci-move-use-lighthouse = לחפש בחפיסה
ci-move-use-bell-tower = לצלצל בפעמון
ci-move-use-park = למשוך קלפים בזכות הפארק
ci-move-use-framework = לבנות את { THE($subject) } בעזרת הפיגומים
ci-move-use-necropolis = להרוס את { THE($subject) } עבור עיר המתים
ci-move-use-thieves-den = לשלם על מאורת הגנבים בקלפים
ci-move-use-theater = להחליף דמות עם { $name }
    .you = להחליף איתך דמות
ci-move-use-armory = לפוצץ את { THE($subject) } של { $name }
    .you = לפוצץ את { THE($subject) } שלך

## Reasons

why-forced-win = זה ניצחון מובטח.
why-best-chances = כך נשארים סיכויי הניצחון הטובים ביותר.
why-buy-noble = זה מביא אציל.
why-buy-points = זה מעלה את הניקוד ל־{ $points }.
why-buy-bonus = הבונוס שלו מוזיל { $count } מהקלפים המוצעים.
why-reserve-denies = יריב יכול לקנות את הקלף הזה כבר עכשיו.
why-reserve-keeps = זה מבטיח את הקלף. אסימונים חסרים: { $short }.
why-makes-affordable = זה מאפשר לקנות { $card }.
why-draws-nearer = זה מקרב אל { $card }. אסימונים חסרים: { $short }.
why-return-spare = הקלפים שבהישג יד זקוקים לו פחות מכול.
why-pick-income = ההכנסה של הדמות היא { $count }, יותר מכל דמות אחרת שהוצעה.
why-pick-safe = הדמות משחקת מוקדם מכדי שישדדו ממנה { $count } זהב.
why-pick-power = הכוח של הדמות מתאים ביותר ליד של { $cards } ול־{ $count } זהב.
why-build-completes = זה משלים את העיר.
why-build-colour = זה מוסיף צבע חדש ומעלה את הניקוד ל־{ $points }.
why-build-points = זה מעלה את הניקוד ל־{ $points }.
why-few-cards = קלפים ביד שאפשר לבנות: { $count }.
why-needs-gold = יש ביד מה לבנות, ויש רק { $count } זהב.
why-likely-target = יריבים שאולי מחזיקים בדמות: { $count }, עם עד { $coins } זהב.
why-slows-rival = זה מעכב עיר של { $size ->
        [one] מחוז אחד
       *[other] { $size } מחוזות
    } ו{ $points ->
        [one] נקודה אחת
       *[other] ־{ $points } נקודות
    }.
why-free-gain = זה לא עולה כלום.
why-saves-gold = עדיף לשמור { $count } זהב להמשך.

## Puzzles

puzzles-title = { $game }: חידות
puzzle-progress = נפתרו { $solved } מתוך { $count }
puzzle-easy = קל
puzzle-medium = בינוני
puzzle-hard = קשה
puzzle-number = חידה { $number }
puzzle-solved = פתרת!
puzzle-failed = כך הניצחון חומק.
puzzle-next = החידה הבאה
puzzle-solution = הצגת הפתרון

## At a real table

companion-about = מזינים את הקלפים שעל השולחן, ואחר כך כל מהלך. אפשר לתקן כל הזנה גם בדיעבד, לבקש רמז בתורך ולקבל ניתוח בסוף.
companion-seat = המקום שלך בסדר התורות
companion-kept = המשחק שלך שמור בדפדפן הזה, וייפתח כשהשרת יענה.
companion-other-tab = המשחק המשיך בלשונית אחרת. זה המצב העדכני; { -enter } את המהלך שוב.
companion-card = רמה { $level }: איזה קלף מונח במקום { $number }?
companion-noble = מיהו אציל מספר { $number }?
companion-drawn = איזה קלף משכת?
companion-bonus = הבונוס של הקלף
companion-hidden = קניית קלף נסתר
companion-restart = משחק חדש
companion-refused = אי אפשר לפתוח את המשחק הזה. אם מתחילים משחק חדש, הוא נשאר בין המשחקים הקודמים.
companion-earlier = משחקים קודמים
companion-summary = שחקנים: { $players } · הזנות: { $count }
companion-download = שמירת המשחק כקובץ
companion-delete = מחיקת המשחק
companion-delete-about = כל מה שהוזן במשחק הזה יימחק.
error-shelf-full = אין בדפדפן מקום לשמור את המשחק. אפשר לשמור אותו כקובץ ולמחוק משהו אחר.
error-not-followed = הקובץ הזה לא נשמר בעמוד ״בשולחן אמיתי״ של המשחק הזה.
error-only-followed = בקובץ הזה יש רק מה ששחקן אחד ראה. צריך לפתוח אותו בעמוד ״בשולחן אמיתי״.
companion-restart-about = המשחק הזה והניתוח שלו יישארו בדפדפן, בין המשחקים הקודמים שלך.

## Rules

learn-title = איך משחקים { $game }
lesson = משחק מודרך
lesson-about = הדרך המהירה ללמוד: לשחק את התורות האחרונים של משחק, ולעשות כל סוג מהלך בעצמך. זה לוקח כמה דקות.
lesson-start = להתחיל משחק מודרך
lesson-next = הלאה
lesson-astray = גם זה מותר, אבל בשיעור דרוש מהלך אחר: { $move }.
lesson-done = { FORM() ->
        [masculine] ניצחת, ועכשיו אתה יודע לשחק
        [feminine] ניצחת, ועכשיו את יודעת לשחק
       *[neutral] ניצחת, ולמדת לשחק
    }
lesson-play = למשחק אמיתי
lesson-rival-1 = הברון
lesson-rival-2 = הדוכס
lesson-rival-3 = הרוזן
rule-reference = כל הקלפים
rule-sp-goal-title = המטרה
rule-sp-goal = המרוץ הוא עד { $target } נקודות, מקלפים ומאצילים. בכל תור עושים אחד משלושה דברים: לוקחים אבני חן, קונים קלף או שומרים קלף.
rule-sp-take-title = לקיחת אבני חן
rule-sp-take = לוקחים שלוש אבנים שונות, או שתיים זהות מערמה של ארבע לפחות. אם יש לך יותר מ־{ $tokens } אסימונים, העודף חוזר לקופה, לבחירתך.
rule-sp-buy-title = קניית קלף
rule-sp-buy = משלמים את האבנים שעל קלף גלוי או על קלף ששמרת. זהב מחליף כל אבן. האבן שבפינת הקלף היא בונוס: מעכשיו כל קלף יעלה לך אבן אחת פחות מהסוג הזה.
rule-sp-reserve-title = שמירת קלף
rule-sp-reserve = לוקחים קלף גלוי, או בסתר את הקלף העליון בחפיסה, ורק לך מותר לקנות אותו. מקבלים גם זהב, אם נשאר. אפשר להחזיק עד { $reserved }.
rule-sp-nobles-title = אצילים
rule-sp-nobles = בסוף התור אציל מבקר אצלך אם הבונוסים של הקלפים שלך עונים על דרישתו. אסימונים לא נחשבים. כל אציל שווה 3 נקודות, ואחד מגיע בכל תור.
rule-sp-end-title = הסיום
rule-sp-end = כשמישהו מגיע ל־{ $target } נקודות משלימים את הסיבוב, כדי שלכולם יהיה אותו מספר תורות. הניקוד הגבוה מנצח, ובשוויון מי שיש לו פחות קלפים.
rule-ci-goal-title = המטרה
rule-ci-goal = המטרה היא לבנות את העיר היקרה ביותר. מתחילים עם 4 קלפי מחוז ו־2 זהב. המשחק נגמר בסיבוב שבו עיר מגיעה { $edition ->
        [classic] ל־8 מחוזות, או ל־7 במשחק הקצר
       *[other] ל־7 מחוזות, או ל־8 בשניים או שלושה שחקנים
    }.
rule-ci-draft-title = בחירת דמות
rule-ci-draft = בכל סיבוב כמה דמויות מונחות בצד. השאר עוברות מיד ליד, החל מבעל הכתר, וכל שחקן שומר אחת בסתר; בשניים או שלושה שחקנים, שתיים. מה שהגיע אליך מרמז מי מחזיק במה.
rule-ci-calling-title = הקריאה
rule-ci-calling = הדמויות נקראות לפי דרגה, ומי שמחזיק בדמות חושף אותה ומשחק. הראשונות מכוונות לדמויות ולא לשחקנים, ולכן בחירה שקל לנחש היא סיכון.
rule-ci-turn-title = התור שלך
rule-ci-turn = אוספים 2 זהב, או מושכים 2 קלפים ושומרים אחד. אחר כך מותר לבנות מחוז אחד במחירו, אך לא כזה שכבר יש לך. פעם בתור מותר להשתמש בכוח הדמות, ולקחת את ההכנסה שלה על מחוזות בצבע שלה.
rule-ci-score-title = הניקוד
rule-ci-score = כל מחוז שווה את מחירו, ומיוחדים עשויים להוסיף. חמשת הצבעים מזכים ב־3 נקודות, העיר השלמה הראשונה ב־4 וכל עיר שלמה אחרת ב־2. שוויון מוכרע לפי { $edition ->
        [classic] ערך המחוזות, ואז הזהב
       *[other] הדרגה הגבוהה בסיבוב האחרון
    }.

## The guided games

tip-sp-goal = המשחק קרוב לסופו: לך יש 8 נקודות ולברון 10. המרוץ הוא עד 15. הנקודות הן המספרים הגדולים על הקלפים והאצילים.
tip-sp-take-three = בכל תור עושים דבר אחד. נתחיל בשלוש אבנים שונות: { -tap } על היהלום, הברקת והאודם, ואז ״לקחת״.
tip-sp-take-two = אפשר גם לקחת שתיים זהות, אם בערמה יש לפחות ארבע. { -tap } על הספיר, ואז ״שתיים זהות״.
tip-sp-limit = לקלף השמור חסר עוד אודם אחד. { -take } ספיר, ברקת ואודם, אף שיהיו לך אחד עשר אסימונים.
tip-sp-gold = זהב מחליף כל אבן. עם שלושה קלפי אודם, שלושה אסימוני אודם והזהב, יש לך את כל השבעה. { -tap } על הקלף השמור, ואז ״לקנות״.
tip-sp-last-round = הקלף והאציל הביאו אותך ל־16. הסיבוב ממשיך עד סופו, כדי שלכולם יהיה אותו מספר תורות.
tip-sp-cards = מחיר הקלף מצויר בתחתיתו. כשהוא שלך, האבן שבראשו היא הנחה קבועה. הקלפים הקטנים אצלך הם ההנחות, והעיגולים הם האסימונים.
tip-sp-buy = וי אומר שאפשר לקנות, ומספר שלילי אומר כמה אסימונים חסרים. אחרי ההנחות הקלף הזה עולה 2 ספירים. { -tap } עליו, ואז ״לקנות״.
tip-sp-nobles = אציל מגיע מעצמו, עם 3 נקודות, כשהקלפים שלך תואמים את אלה שעליו. אסימונים לא נחשבים. לאציל הזה חסר לך קלף אוניקס אחד, כמו זה ששמרת.
tip-sp-reserve = הברון שמר קלף מהחפיסה, בסתר. אפשר לשמור גם קלף גלוי: אז רק לך מותר לקנות אותו, ומקבלים זהב. מותר להחזיק שלושה. { FORM() ->
        [masculine] שמור
        [feminine] שמרי
       *[neutral] נשמור
    } את הקלף של 4 הנקודות.
tip-sp-end = הברון נעצר ב־14, והניקוד הגבוה מנצח. בתיקו מנצח מי שקנה פחות קלפים.
tip-sp-return = מותר להחזיק רק עשרה אסימונים. { -tap } על היהלום למטה, ואז ״להחזיר״.
tip-ci-goal = הצטרפת באמצע משחק, עם ארבעה מחוזות. הסיבוב שבו עיר נשלמת הוא האחרון: כאן בשבעה מחוזות, ובדרך כלל בשמונה.
tip-ci-score = אז הניקוד הגבוה ביותר מנצח, לא משנה מי סיים ראשון. מחוז שווה כמחירו, וכל חמשת הצבעים מוסיפים 3.
tip-ci-end-turn = זה תור שלם. { FORM() ->
        [masculine] סיים
        [feminine] סיימי
       *[neutral] אפשר לסיים
    } אותו.
tip-ci-crown = הברון היה המלך ולקח את הכתר, אז הוא בחר ראשון, ותורך לבחור בסוף. הסוחר השתלם: { FORM() ->
        [masculine] קח
        [feminine] קחי
       *[neutral] כדאי לקחת
    } אותו שוב.
tip-ci-killed = המתנקש נקב בסוחר: נרצחת. דמות שנרצחה לא עונה לקריאה ומפסידה את התור הזה, ותו לא. בחירה צפויה היא סיכון.
tip-ci-pick-thief = סיבוב חדש, וחזרת למשחק. הפעם המכה הראשונה שלך: { -choose } בגנב.
tip-ci-suspects = כוחות כמו שלך נוקבים בדמות, לא בשחקן. ליד כל יריב מופיעות הדמויות שאולי אצלו, לפי מה שראית בבחירה.
tip-ci-rob = העברת הלאה את הסוחר, ולדוכס יש זהב. { -tap } על הסוחר למעלה, ואז ״שוד״.
tip-ci-draw = הקלפים שלך אוזלים. הפעם { FORM() ->
        [masculine] אסוף
        [feminine] אספי
       *[neutral] כדאי לאסוף
    } קלפים ולא זהב.
tip-ci-keep = שומרים אחד מהשניים. למחוזות סגולים יש חוק משלהם, וזה יהיה הצבע החמישי שלך. { FORM() ->
        [masculine] שמור
        [feminine] שמרי
       *[neutral] כדאי לשמור
    } את שער הדרקון.
tip-ci-repeat = בעיר אסור שיהיו שניים באותו שם, אז הפונדק שביד לא יועיל; הקשה עליו תראה את זה. { -build } את הטירה.
tip-ci-wait = { FORM() ->
        [masculine] סיים
        [feminine] סיימי
       *[neutral] נסיים
    } את התור, ונראה אם הסוחר אצל מישהו.
tip-ci-theft = הדוכס הוא הסוחר, אז כל הזהב שלו עבר אליך.
tip-ci-pick-warlord = עוד מחוז אחד והעיר שלמה. שר הצבא עלול להרוס לך מחוז, אז { FORM() ->
        [masculine] בחר
        [feminine] בחרי
       *[neutral] כדאי לבחור
    } בו בעצמך.
tip-ci-gather-again = { FORM() ->
        [masculine] אסוף
        [feminine] אספי
       *[neutral] עכשיו אוספים
    } זהב.
tip-ci-complete = { FORM() ->
        [masculine] בנה
        [feminine] בני
       *[neutral] עכשיו בונים
    } את שער הדרקון. זה המחוז השביעי, והעיר השלמה הראשונה מקבלת 4 נקודות.
tip-ci-income-again = שר הצבא אדום, אז הכלא מכניס זהב אחד. { -take } אותו.
tip-ci-destroy = שר הצבא הורס מחוז בזהב אחד פחות ממחירו. { -tap } על הרציפים של הברון, ואז על ״הריסה״.
tip-ci-finish = { FORM() ->
        [masculine] סיים
        [feminine] סיימי
       *[neutral] נשאר לסיים
    } את התור. אין אף אחד אחריך, אז זה סוף הסיבוב והמשחק.
tip-ci-draft = בכל סיבוב בוחרים דמות בסתר ומעבירים את השאר. הסוחר מרוויח ממחוזות ירוקים, ולך יש שניים. { -tap } עליו, ואז ״בחירה״.
tip-ci-calling = עכשיו קוראים לדמויות לפי הדרגה, בשורה למעלה. כל אחד חושף את הקלף ומשחק. הדרגה שלך 6, אז המלך והבישוף משחקים לפניך.
tip-ci-gather = התור מתחיל באיסוף: 2 זהב, או קלפים. יש לך קלפים לבנות, אז { FORM() ->
        [masculine] קח
        [feminine] קחי
       *[neutral] כדאי לקחת
    } זהב. הסוחר מקבל אחד נוסף.
tip-ci-build = בכל תור מותר לבנות מחוז אחד, תמורת מחירו בזהב. הכלא מוסיף צבע רביעי: { -tap } עליו, ואז על ״בנייה״.
tip-ci-income = דמות עם צבע מרוויחה זהב אחד על כל מחוז שלך באותו צבע. { -take } את ההכנסה.
tip-ci-end = עכשיו סופרים את הנקודות, והניקוד הגבוה ביותר מנצח.

## Splendor's expansions

sp-move-reserve-orient = לשמור קלף מחפיסת המזרח של רמה { $level }
sp-move-copy = לבחור צבע לקלף ההעתקה: { $gem }
sp-move-free = לקחת בחינם { $card }
sp-move-discard = לוותר על { $card }
sp-move-place = להציב מבצר על { $card }
sp-move-move = להעביר מבצר מעל { $origin } אל { $card }
sp-move-remove = להסיר מבצר מעל { $card }
why-buy-city = זה מביא עיר.
why-buy-post = זה מביא תחנת מסחר.
why-buy-gold-card = הוא יחליף 2 זהב באחת הקניות הבאות.
why-buy-free-card = הוא מביא עוד קלף בחינם.
why-buy-copy = הוא נותן עוד בונוס, בצבע שכבר יש.
why-claim-noble = אף אחד אחר לא יוכל לזכות באציל הזה.
why-conquest = זו קנייה נוספת על הפעולה של התור.
why-stronghold-third = עם שלושה מבצרים אפשר לכבוש את הקלף.
why-stronghold-keeps = אף אחד אחר לא יוכל לקנות או לשמור את הקלף.
why-stronghold-removed = זה מחליש את האחיזה של יריב בקלף.
companion-city = מהי עיר מספר { $number }?
companion-orient = המזרח, רמה { $level }: איזה קלף מונח במקום { $number }?
lesson-topic = שיעור קצר: { $topic }
rule-sp-cities = שלוש ערים מחליפות את האצילים. בסוף התור לוקחים עיר אם יש לך את הנקודות ואת הקלפים שהיא דורשת; קלף מפוספס מייצג צבע אחד כלשהו שאינו מופיע. הסיבוב הזה הוא האחרון. רק בעלי עיר יכולים לנצח, ומביניהם מי שיש לו יותר נקודות. חמש עשרה נקודות לבדן לא מסיימות את המשחק.
rule-sp-trading-posts = בסוף התור מקבלים כל תחנה שיש לך את הקלפים שלה. לא משלמים דבר, כל שחקן יכול לקבל כל תחנה, ותחנה לא אובדת. הנקודות נספרות מיד, והכוחות פועלים מהתור הבא.
rule-sp-orient = לכל רמה יש חפיסה שנייה, עם שני קלפים גלויים. קונים ושומרים אותם כמו כל קלף. האפקט פועל כשהקלף נעשה שלך, לפני שפותחים קלף חדש.
rule-sp-strongholds = יש לך שלושה מבצרים. אחרי כל קנייה חייבים להציב אחד על קלף גלוי, להעביר אחד, או להסיר אחד של יריב. קלף שיש עליו מבצר רק בעל המבצר יכול לקנות או לשמור. כששלושתם על אותו קלף, אפשר לקנות אותו אחרי הפעולה, כתוספת.
tip-sp-cities-goal = לברון יש 15 נקודות, ובכל זאת המשחק נמשך. עם ערים, הוא נגמר רק כשלוקחים אחת משלוש אלה.
tip-sp-cities-needs = העיר הזאת דורשת 13 נקודות, ארבעה קלפי אודם ושלושה קלפי אוניקס. חסר לך קלף אוניקס אחד. הפסים מראים כמה כל שחקן קרוב.
tip-sp-cities-take = קלף אוניקס יעלה לך שתי ברקות. { -take } שתיים זהות.
tip-sp-cities-buy = { -buy } את קלף האוניקס. העיר תגיע מעצמה.
tip-sp-cities-end = לברון יש יותר נקודות אבל אין לו עיר, ולכן ניצחת. בין שני בעלי ערים הנקודות מכריעות.
tip-sp-posts-goal = כל תחנת מסחר מראה אילו קלפים היא דורשת ואיזה כוח היא נותנת. כל שחקן יכול לקבל כל אחת. הקשה על תחנה מציגה את ההסבר שלה.
tip-sp-posts-first = התחנה הראשונה דורשת קלף יהלום ושלושה קלפי אודם. { -buy } את קלף האודם השלישי.
tip-sp-posts-points = התחנה האחרונה שווה נקודה על כל תחנה שלך, כולל היא עצמה. יש לך 13 נקודות ותחנה אחת.
tip-sp-posts-second = היא דורשת שלושה קלפי אוניקס. { -buy } את השלישי.
tip-sp-posts-gem = התחנה הראשונה נותנת אבן אחרי כל קנייה. { -tap } על האודם, ואז ״לקחת״.
tip-sp-posts-end = שתי תחנות הביאו שתי נקודות, והגעת ל־15.
tip-sp-orient-goal = שני הקלפים האחרונים בכל שורה הם קלפי המזרח. לכל אחד יש אפקט, שמופיע בהקשה עליו.
tip-sp-orient-gold = הקלף הזה לא נותן בונוס, אבל בהמשך משלמים בו במקום 2 זהב. { -buy } אותו.
tip-sp-orient-spend = קלף הזהב מכסה את שני הספירים שחסרים לך לקלף הזה, שמביא קלף בחינם. { -buy } אותו.
tip-sp-orient-free = { -take } בחינם קלף מרמה 2. לקלף הזה יש שני אפקטים משלו.
tip-sp-orient-copy = הוא הופך לבונוס בצבע שיש לך. { -choose } למטה אוניקס, ואז ״להעתיק״.
tip-sp-orient-chain = הוא מביא גם קלף מרמה 1. { -take } את קלף הברקת.
tip-sp-orient-discard = הקלף הזה, של 3 נקודות, לא עולה אסימונים אלא שני קלפי אוניקס שלך. { -buy } אותו.
tip-sp-orient-first-discard = מתחילים בקלפי ההעתקה. { -choose } למטה את שלך, ואז ״לוותר״.
tip-sp-orient-second-discard = ועכשיו השני. אילו היו עליו נקודות, הן היו הולכות איתו.
tip-sp-orient-end = הגעת ל־15. קלפי מזרח אחרים נותנים שני בונוסים, או משריינים לך אציל.
tip-sp-strongholds-goal = רק בעל המבצר יכול לקנות או לשמור את הקלף שתחתיו. האות מראה של מי הוא, והחלונות כמה עומדים שם.
tip-sp-strongholds-buy = מבצרים זזים רק אחרי קנייה. { -buy } את קלף האודם.
tip-sp-strongholds-place = עכשיו נציב מבצר שני על הקלף של 4 הנקודות. { -tap } עליו, ואז ״להציב״.
tip-sp-strongholds-again = בזכות קלפי האודם, קלף הברקת הזה בחינם. { -buy } אותו.
tip-sp-strongholds-third = { FORM() ->
        [masculine] הצב
        [feminine] הציבי
       *[neutral] נציב
    } את המבצר השלישי ליד השניים האחרים.
tip-sp-strongholds-conquer = כששלושתם על אותו קלף, אפשר לקנות אותו עוד באותו תור, במחיר הרגיל. { FORM() ->
        [masculine] כבוש
        [feminine] כבשי
       *[neutral] זה הזמן לכבוש
    } אותו.
tip-sp-strongholds-remove = גם כיבוש הוא קנייה. הפעם { FORM() ->
        [masculine] הסר
        [feminine] הסירי
       *[neutral] נסיר
    } אחד מהמבצרים של הברון.
tip-sp-strongholds-end = שני קלפים בתור אחד הביאו אותך ל־15.

## More of a replay and its review

replay-play-as = לשחק בתור
replay-analyse = לבדוק בלוח הניתוח
review-whose = הטעויות של
review-everybody = כולם
replay-by-stand-in = את המהלך הזה שיחק בוט מחליף.
review-not-judged = לא נספרו, כי שיחק אותם בוט מחליף או שהם מהמשחק הקודם: { $count ->
        [one] מהלך אחד
       *[other] { $count } מהלכים
    }.
replay-played-on = אחר כך המשחק נמשך לשם אימון.
review-flawless = אין טעות ששווה להזכיר.
review-line-played = המהלך ששוחק וההמשך הצפוי:
review-line-better = ההמשך העדיף:
review-provisional = (הערכה ראשונית)
review-refining = ליתר ביטחון, { $count ->
        [one] עוד מהלך אחד נבדק
       *[other] עוד { $count } מהלכים נבדקים
    } בסימולציות…
review-decided = מרגע שהמשחק כמעט הוכרע, המהלכים נמדדים בנקודות או בתורות:
setback-points = { $count ->
        [one] נקודה בערך
       *[other] כ־{ $count } נקודות
    }
setback-turns = { $count ->
        [one] תור בערך
       *[other] כ־{ $count } תורות
    }
lines-open = שני ההמשכים
lines-played = כפי ששוחק
lines-best = עדיף
lines-close = חזרה למשחק
lines-about = כך המשחק יכול להימשך אחרי כל אחד מהמהלכים, צעד אחר צעד. קלפים שלא נראו הם ניחוש.
summary-no-turn = שום רגע יחיד לא הכריע את המשחק.
summary-own-move = המפנה היה במהלך { $move }: הפסד של { $swing } אצל { $name }.
    .you = המפנה היה במהלך { $move }, שבו איבדת { $swing }.
summary-rival-move-raised = המפנה היה במהלך { $move }: המהלך של { $name } העלה את הסיכוי של { $target } ב־{ $swing }.
    .you = המפנה היה במהלך { $move }: המהלך שלך העלה את הסיכוי של { $target } ב־{ $swing }.
    .at-you = המפנה היה במהלך { $move }: המהלך של { $name } העלה את הסיכוי שלך ב־{ $swing }.
summary-rival-move-lowered = המפנה היה במהלך { $move }: המהלך של { $name } הוריד את הסיכוי של { $target } ב־{ $swing }.
    .you = המפנה היה במהלך { $move }: המהלך שלך הוריד את הסיכוי של { $target } ב־{ $swing }.
    .at-you = המפנה היה במהלך { $move }: המהלך של { $name } הוריד את הסיכוי שלך ב־{ $swing }.
summary-deal-raised = המפנה היה במהלך { $move }: הקלפים שחולקו העלו את הסיכוי של { $name } ב־{ $swing }.
    .you = המפנה היה במהלך { $move }: הקלפים שחולקו העלו את הסיכוי שלך ב־{ $swing }.
summary-deal-lowered = המפנה היה במהלך { $move }: הקלפים שחולקו הורידו את הסיכוי של { $name } ב־{ $swing }.
    .you = המפנה היה במהלך { $move }: הקלפים שחולקו הורידו את הסיכוי שלך ב־{ $swing }.
summary-luck-good = המזל שיחק לטובת { $name }: בסך הכול הקלפים הוסיפו { $luck }, { $more ->
        [luck] יותר ממה שאבד בטעויות
       *[moves] אבל בטעויות אבד יותר
    }.
    .you = המזל שיחק לטובתך: בסך הכול הקלפים הוסיפו לך { $luck }, { $more ->
            [luck] יותר ממה שאיבדת בטעויות
           *[moves] אבל בטעויות איבדת יותר
        }.
summary-luck-bad = המזל שיחק לרעת { $name }: בסך הכול הקלפים הורידו { $luck }, { $more ->
        [luck] יותר ממה שאבד בטעויות
       *[moves] אבל הטעויות עלו יותר
    }.
    .you = המזל שיחק לרעתך: בסך הכול הקלפים הורידו לך { $luck }, { $more ->
            [luck] יותר ממה שאיבדת בטעויות
           *[moves] אבל הטעויות שלך עלו יותר
        }.
summary-luck-even = המזל היה מאוזן למדי.
summary-practise = דבר אחד לתרגל: { $advice }
summary-no-practice = אין מהלך שדורש תרגול מיוחד.
summary-show = למהלך { $move }
summary-practise-it = לתרגל את זה
summary-puzzles = לתרגל בחידות
move-deal = חולק: { $piece }
move-dealt = חולק
move-deal-unseen = קלף שלא נראה
ci-move-deal-up = גלוי: { $piece }
ci-move-deal-down = הפוך: { $piece }

## Why a move is worse than the best one

why-misses-win = זה מחמיץ ניצחון מובטח.
why-allows-win = אחרי זה כבר אי אפשר למנוע ניצחון של יריב.
why-no-one-cause = אין נזק מיידי אחד, אבל העמדה שנוצרת מנצחת פחות.
why-rival-finishes = זה פותח בפני { $name } ניצחון בתוך שלושה תורות, והמהלך העדיף מונע זאת.
    .you = זה מאפשר לך לנצח בתוך שלושה תורות, והמהלך העדיף מונע זאת.
why-slow-finish = המהלך העדיף מנצח בדרך כלל בתוך שלושה תורות, וזה לא.
why-loses-card = כך { $card } עובר אל { $name }. ההמשך העדיף משיג אותו קודם.
    .you = זה מאפשר לך לקחת { $card }. ההמשך העדיף משיג אותו קודם.
why-lets-buy = כך { $name } קונה { $card }. המהלך העדיף מונע זאת.
    .you = זה מאפשר לך לקנות { $card }. המהלך העדיף מונע זאת.
why-misses-noble = המהלך העדיף מביא אציל בתוך שלושה תורות, וזה לא.
why-gives-noble = כך { $name } זוכה באציל, והמהלך העדיף מונע זאת.
    .you = זה מאפשר לך לזכות באציל, והמהלך העדיף מונע זאת.
why-delays-card = המהלך העדיף מוביל בתוך שלושה תורות לקניית { $card }. זה לא.
why-fewer-points = בעוד שלושה תורות הניקוד הוא בערך { $worse }, ואחרי המהלך העדיף { $better }.
why-rival-points = בעוד שלושה תורות הניקוד של { $name } הוא בערך { $worse }, ואחרי המהלך העדיף { $better }.
    .you = בעוד שלושה תורות הניקוד שלך הוא בערך { $worse }, ואחרי המהלך העדיף { $better }.
why-fewer-cards = זה מאט את הקניות. קלפים בעוד שלושה תורות: בערך { $worse }, ואחרי המהלך העדיף { $better }.
why-overflows = זה עובר את עשרת האסימונים, וצריך להחזיר { $count }.
why-spends-gold = זה עולה { $count } זהב, שהמהלך העדיף חוסך.
why-farther = היעד הוא { $card }. אסימונים חסרים: { $worse }, ואחרי המהלך העדיף { $better }.
why-idle-reserve = זה תופס מקום שמור לקלף שלא ייקנה בשלושת התורות הקרובים.
why-game-lost = יריב מנצח כבר בסיבוב הזה ב־{ $worse } אחוז מהמקרים, ואחרי המהלך העדיף ב־{ $better }.
why-game-unwon = המהלך העדיף מנצח כבר בסיבוב הזה ב־{ $better } אחוז מהמקרים, וזה ב־{ $worse }.
why-gets-stopped = הדמות נרצחת או מכושפת ב־{ $worse } אחוז מהמקרים, ואחרי המהלך העדיף ב־{ $better }.
why-gets-robbed = הדמות נשדדת ב־{ $worse } אחוז מהמקרים, ואחרי המהלך העדיף ב־{ $better }.
why-misses-target = הדמות הזאת אצל יריב רק ב־{ $worse } אחוז מהמקרים, והמטרה העדיפה ב־{ $better }.
why-round-points = בסוף הסיבוב הניקוד הוא בערך { $worse }, ואחרי המהלך העדיף { $better }.
why-round-gold = בסוף הסיבוב נשארים בערך { $worse } זהב, ואחרי המהלך העדיף { $better }.
why-round-cards = קלפים ביד בסוף הסיבוב: בערך { $worse }, ואחרי המהלך העדיף { $better }.
why-round-rival = בסוף הסיבוב הניקוד של { $name } הוא בערך { $worse }, והמהלך העדיף עוצר אותו על { $better }.
    .you = בסוף הסיבוב הניקוד שלך הוא בערך { $worse }, והמהלך העדיף עוצר אותו על { $better }.
why-round-rival-gold = בסוף הסיבוב יש אצל { $name } בערך { $worse } זהב, ואחרי המהלך העדיף { $better }.
    .you = בסוף הסיבוב יש לך בערך { $worse } זהב, ואחרי המהלך העדיף { $better }.
why-loses-crown = המהלך העדיף משיג את הכתר לסיבוב הבא, וזה לא.
why-keeps-double = זה שומר מחוז שכבר יש בעיר או ביד.
why-keeps-cheaper = זה שומר מחוז בשווי { $worse } במקום מחוז בשווי { $better }.
why-keeps-dearer = זה שומר מחוז שעולה { $worse }, כשיש רק { $count } זהב.

## The analysis board

board = לוח ניתוח
board-title = { $game }: לוח ניתוח
board-about = כאן משחקים בשם כולם, מנסים חלוקות אחרות ורואים מה המנוע חושב על כל מהלך. הוא משתמש רק במה שידוע לשחקן שבתור.
board-options = חוקים ואפשרויות
board-start-dealt = לחלק שולחן חדש
board-start-empty = לבחור כל קלף
board-start-editor = לסדר עמדה
board-start-file = פתיחת קובץ
board-new = לוח חדש: { $game }
board-engine = מנוע
board-thinking = חושב…
board-nodes = סימולציות: { $count }
board-nodes-so-far = סימולציות: { $count }…
board-move-figures = סימולציות: { $visits }. אינטואיציה: { $prior }.
board-proven-win = ניצחון
board-proven-loss = הפסד
board-every-move = כל המהלכים ({ $count })
board-few-moves = רק הטובים
board-deal-due = צריך לחלק
board-which-deal = מה מחולק?
board-draw = לשלוף אחד
board-draw-all = לשלוף את כולם
board-moves = מהלכים והסתעפויות
board-beginning = התחלה
board-comment = הערה על המהלך
board-other-deal = לנסות חלוקה אחרת
board-promote = להפוך לקו הראשי
board-remove = למחוק מכאן
board-remove-about = המהלך יימחק, עם כל המהלכים וההערות שאחריו.
board-name = שם המחקר
board-untitled = ללא שם
board-save = לשמור אצלי
board-unsaved = עד לשמירת המחקר, השינויים נשארים בדפדפן הזה בלבד.
board-saving = שומר…
unanswered = לא הגיעה תשובה
unanswered-about = הפעולה נשמרת עד לשליחה חוזרת או לביטול.
board-retrying = עוד לא נשמר בשרת. הכול שמור בדפדפן הזה, וננסה שוב.
board-refused = נשמר רק בדפדפן הזה. { $reason }
board-move-gone = המהלך שבקישור כבר לא נמצא במחקר.
board-saved = כל השינויים נשמרו.
board-draws-deals = לשלוף קלפים אוטומטית
board-shows-all = להציג את הסודות של כולם
board-nearest = הקרוב אליך
board-share = קישור למחקר
board-download = שמירת המחקר כקובץ
board-download-line = שמירת הקו הזה כקובץ
board-discard = ביטול השינויים שלי
board-discard-about = המהלכים וההערות שהוספת כאן יימחקו.
board-drafts = רק בדפדפן הזה
board-delete = מחיקת המחקר
board-delete-about = הקישור אליו יפסיק לעבוד, גם אצלך וגם אצל אחרים.
studies = המחקרים שלי
error-study-changed = המחקר שונה במקום אחר.
error-study-not-found = אין מחקר כזה. ייתכן שהוא נמחק.
error-draft-elsewhere = הלוח הזה לא נשמר, ולכן הוא נפתח רק בדפדפן שבו נוצר.
error-study-too-long = בקובץ של מחקר יש מקום ל־{ $limit } תווים. צריך לקצר כמה הערות.
error-study-too-large = מחקר מכיל עד { $moves } מהלכים, בהסתעפויות עד עומק { $nesting }.
error-too-many-studies = כבר יש לך { $limit } מחקרים. קודם צריך למחוק אחד.
error-not-yours = זה שייך לשחקן אחר.
error-review-first = קודם צריך לנתח את כל המשחק.

## The position editor

editor-title = { $game }: עורך עמדות
editor-open = עריכת העמדה
editor-restart = להתחיל מחדש, עם שחקנים או חוקים אחרים
editor-earlier = לחזור לעמדה שערכתי קודם
editor-sound = העמדה אפשרית.
editor-checking = העמדה נבדקת…
editor-fault-of = { $name }: { $reason }
editor-analyse = לנתח
editor-play = לשחק
editor-download = לשמור קובץ
editor-to-move = בתור
editor-round = סיבוב
editor-more = יותר: { $what }
editor-less = פחות: { $what }
editor-add = הוספה: { $what }
editor-remove = להסיר
editor-replace = או להחליף באחר
sp-editor-orient = המזרח, רמה { $level }
sp-editor-bought = נקנו
sp-editor-reserved = שמורים
sp-editor-claimed = אצילים שמורים
sp-editor-blind = מוסתר מהאחרים
ci-editor-next = הבא בתור
ci-editor-draft = בחירת הדמויות
ci-editor-killed = דמות שנרצחה
ci-editor-robbed = דמות שתישדד
ci-editor-nobody = אף אחד
ci-editor-crown = הכתר
ci-editor-gold = זהב
ci-editor-characters = דמויות
ci-editor-city = עיר
ci-editor-hand = יד
ci-editor-beautified = מקושטים
ci-picker-colour = צבע המחוז
error-bad-value-supply = יש יותר מדי אסימונים מסוג { $gem }: במשחק יש רק { $count }.
error-bad-value-tokens = אסור להחזיק יותר מעשרה אסימונים, וכאן יש { $count }.
error-bad-value-two-places = אותו קלף נמצא בשני מקומות.
error-bad-value-same-tile = שתיים מהערים הן שני הצדדים של אותו אריח.
error-bad-value-cities = במשחק יש רק שלוש ערים.
error-bad-value-occupied = לשני שחקנים יש מבצרים על אותו קלף.
error-bad-value-copies = יש עותק מיותר של { $card }: במשחק יש רק { $count }.
error-bad-value-never-built = אי אפשר לבנות את { THE($card) }.
error-bad-value-beautified = קושטו יותר ממה שיש בעיר: { $card }.
error-bad-value-held-twice = קלף { THE($character) } נמצא בשני מקומות.
error-bad-value-characters = אחרי הבחירה יש לכל שחקן { $count ->
        [one] דמות אחת
       *[other] { $count } דמויות
    }.
error-bad-value-unmarked = דמות נרצחה או נשדדה, אבל אף אחד לא מחזיק בדמות שיכלה לעשות זאת.

## Practice and progress

practice-learn = ללמוד מהטעויות שלי
practice-number = טעות { $number } מתוך { $count }
practice-task = המהלך הזה איבד { $loss }: { $move }. { FORM() ->
        [masculine] מצא מהלך טוב יותר.
        [feminine] מצאי מהלך טוב יותר.
       *[neutral] מה המהלך הטוב יותר?
    }
practice-right = מהלך טוב!
practice-wrong = זה מאבד { $loss }.
practice-same = זה שוב המהלך מהמשחק, שמאבד { $loss }.
practice-in-the-game = במשחק: { $why }
practice-returns = היא תחזור ב־{ $date }.
practice-learnt = את זו כבר למדת.
practice-skip = לדלג
practice-done = נכון בניסיון הראשון: { $right } מתוך { $count }. כל טעות תחזור בעוד כמה ימים, עד שתילמד.
practice-nothing = אין כרגע מה לתרגל. ניתוח של משחק ימצא את הטעויות שבו.
progress = ההתקדמות שלי
progress-about = אחרי משחק וניתוח שלו, הטעויות שלך יגיעו לכאן לתרגול.
progress-mistakes = טעויות לתרגול עכשיו: { $due }. יחזרו בהמשך: { $waiting }. נלמדו: { $learnt }.
progress-next = הבאה תגיע ב־{ $date }.
progress-review = לנתח { $count ->
        [one] עוד משחק אחד
       *[other] עוד { $count } משחקים
    }
progress-trend = מ־{ $first } בהתחלה עד { $last } עכשיו
progress-one-game = לגרף צריך עוד משחק.
progress-kinds = טעויות למשחק
progress-kind = סוג
progress-earlier = קודם
progress-recent = { $count ->
        [one] המשחק האחרון
       *[other] { $count } המשחקים האחרונים
    }
progress-games = משחקים שנותחו
kind-finishing = החמצת ניצחון
kind-defence = התעלמות מיריב
kind-planning = תכנון לטווח ארוך
kind-tempo = איטיות בצבירת נקודות
kind-tokens = אסימונים ושמירות
kind-draft = בחירת דמות
kind-targeting = בחירת מטרה
kind-resources = זהב וקלפים
kind-building = מה לבנות ומתי

## A puzzle’s goal and its refutation

puzzle-about-splendor = בדיוק מהלך אחד מנצח בתוך שני תורות שלך, לא משנה מה היריב יעשה ומה יישלף. { FORM() ->
        [masculine] מצא אותו וסיים
        [feminine] מצאי אותו וסיימי
       *[neutral] המשימה: למצוא אותו ולסיים
    } את המשחק.
puzzle-about-citadels = היריבים כבר שיחקו, ושאר הסיבוב שלך. בדיוק מהלך אחד פותח ניצחון בטוח. { FORM() ->
        [masculine] מצא אותו וסיים
        [feminine] מצאי אותו וסיימי
       *[neutral] המשימה: למצוא אותו ולסיים
    } את המשחק במקום הראשון.
puzzle-goal = { $turns ->
        [0] עליך לנצח עד סוף הסיבוב הזה.
        [1] עכשיו עליך לנצח, בתור הזה.
       *[other] עליך לנצח בתוך שני תורות: זה והבא.
    }
puzzle-move = הפתרון: { $move }.
puzzle-helped = זה מנצח, אבל ראית את הפתרון ולכן החידה לא נחשבת פתורה.
puzzle-answer = התשובה של { $name }: { $move }.
puzzle-best-left = הניסיון הטוב ביותר שנשאר: { $moves }.
puzzle-end-goes-on = הזמן שלך נגמר ב־{ $own } מול { $rival }, והמשחק לא הסתיים.
puzzle-end-lost = המשחק נגמר ב־{ $own } מול { $rival }, בהפסד שלך.
puzzle-end-shared = המשחק נגמר ב־{ $own } מול { $rival }, בניצחון משותף.

## Mending a companion’s entries

mend-entries = מה שהוזן
mend-entries-about = הקשה על הזנה מאפשרת לתקן אותה. כל מה שאחריה נשמר.
mend-about = מה קרה באמת, במקום זה?
mend-stuck = הזנה { $number } כבר לא מתאימה:
mend-insert-about = מה חסר לפני זה?
mend-insert = להוסיף לפניה
mend-cut = למחוק את השאר
mend-cut-about = ההזנה הזאת וכל מה שאחריה יימחקו.
error-not-asked = היא עונה על שאלה שכבר לא נשאלת.
error-answer-due = קודם צריך לענות על שאלה.
error-does-not-fit = זה לא ייתכן, לפי מה שהוזן קודם.

## Citadels at a real table

ci-companion-about = הכתר מתחיל במקום א׳. מזינים רק מה שרואים, ולא את היד או הבחירה של יריב.
ci-enter = להזין
ci-ask-move = מה המהלך של { $name }?
    .you = מה המהלך שלך?
ci-ask-deal = איזה קלף מועבר?
ci-ask-up = איזו דמות מונחת גלויה?
ci-ask-call = איזו דמות נחשפת עכשיו, ואצל מי?
ci-ask-pack = אילו דמויות הגיעו אליך?
ci-ask-characters = אילו דמויות יש לך עכשיו?
ci-ask-hand = אילו קלפים היו ביד של { $name }?
    .you = אילו קלפים היו ביד שלך?
ci-ask-drawn = כמה קלפים נשלפים?
ci-ask-crowned = אצל מי הכתר עכשיו?
ci-ask-gold = כמה זהב יש עכשיו אצל { $name }?
    .you = כמה זהב יש לך עכשיו?
ci-ask-score = מה הניקוד הסופי של { $name }?
    .you = מה הניקוד הסופי שלך?
ci-entry-nobody = אף אחד: הסיבוב נגמר
ci-entry-pack = הגיעו אליך: { $list }
ci-entry-characters = הדמויות שלך: { $list }
ci-entry-hand = היד שראית: { $list }
ci-entry-drawn = קלפים שנשלפו: { $count }
ci-entry-crowned = הכתר אצל { $name }
    .you = הכתר אצלך
ci-entry-gold = אצל { $name } יש { $count } זהב
    .you = יש לך { $count } זהב
ci-entry-score = הניקוד של { $name }: { $count }
    .you = הניקוד שלך: { $count }
ci-unseen-keep = לשמור את הקלף בלי לחשוף
ci-unseen-redraw = להחליף קלף אחד
ci-unseen-spend = לשלם בקלף אחד
ci-unseen-give = לתת קלף
ci-unseen-laboratory = להשתמש במעבדה
ci-unseen-museum = להטמין קלף במוזיאון
ci-verb-build = בנייה…
ci-verb-kill = רצח…
ci-verb-rob = שוד…
ci-verb-swap = החלפת יד…
ci-verb-bewitch = כישוף…
ci-verb-warrant = הנחת צו…
ci-verb-threaten = איום…
ci-verb-spy = ריגול…
ci-verb-look = הצצה ביד…
ci-verb-crown = מסירת הכתר…
ci-verb-give = מסירה לך…
ci-verb-take = לקיחה ממך…
ci-verb-keep = שמירה…
ci-verb-income-cards = הכנסה בקלפים…
ci-verb-borrow = בנייה בזהב של יריב…
ci-verb-destroy = הריסה…
ci-verb-seize = תפיסה…
ci-verb-exchange = חילופין…
ci-verb-cede = מסירה בתמורה…
ci-verb-beautify = קישוט…
ci-verb-use-armory = פיצוץ…
ci-verb-use-framework = בנייה בעזרת הפיגומים…
ci-verb-use-necropolis = עיר המתים במקום…
ci-verb-use-theater = החלפת דמות…

## The draft trainer

draft-about = { -choose } דמות. אחר כך יוצג איך הבוט מגוון כאן את הבחירות שלו, ומה לדעתו מחזיקים האחרים.
draft-good = בחירה טובה.
draft-loses = הבחירה הזאת מאבדת { $loss }.
draft-next = הבחירה הבאה
draft-pick = דמות
draft-share = הבוט בוחר בה
draft-chance = סיכוי לנצח
draft-guess = הניחוש של הבוט: מי מחזיק במי
draft-guess-about = בסוף הסבב, אחרי הבחירה שלך. וי מסמן את מה שבאמת נבחר עד כה.
draft-trainer = אימון בחירת דמות
error-solo-game = הבוטים לא משחקים ולא מנתחים משחק יחיד.
