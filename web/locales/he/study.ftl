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
review-entry = מהלך { $move }: { $name } הפסיד/ה { $loss }
review-played = { $name } עומד/ת להפסיד { $loss } במהלך הזה: { $move }.
review-loses = { $name } עומד/ת להפסיד { $loss }.
review-better = עדיף: { $move }.
hint-move = רמז: { $move }. { $reason } סיכויי הניצחון: { $chance }.

## Moves in words

sp-move-take = לקחת { $tokens }
sp-move-return = להחזיר { $tokens }
sp-move-buy = לקנות { $card }
sp-move-reserve = לשמור { $card }
sp-move-reserve-deck = לשמור קלף מחפיסת רמה { $level }
ci-move-end = סיום התור
ci-move-done = לא לבחור עוד קלפים
ci-move-decline = ויתור
ci-move-income = לקיחת ההכנסה
ci-move-income-cards = לקיחת { $count } מההכנסה בקלפים
ci-move-pick = בחירת { $subject }
ci-move-discard = הנחת { $subject } בצד
ci-move-keep = שמירת { $subject }
ci-move-build = בניית { $subject }
ci-move-kill = רצח: { $subject }
ci-move-rob = שוד: { $subject }
ci-move-swap = החלפת יד עם { $name }
ci-move-redraw = החלפת { $subject }
ci-move-bewitch = כישוף: { $subject }
ci-move-warrant = הנחת צו על { $subject }
ci-move-threaten = איום על { $subject }
ci-move-sign = הסימון האמיתי על { $subject }
ci-move-confiscate = החרמה
ci-move-bribe = תשלום הכופר
ci-move-refuse = סירוב לשלם
ci-move-expose = חשיפת האיום
ci-move-spy = ריגול אחרי { $name }: { $colour }
ci-move-look = הצצה ביד של { $name }
ci-move-take = לקיחת { $subject }
ci-move-foresee = לקיחת קלף מכל יד
ci-move-give = מסירת { $subject }
ci-move-give-coin = תשלום זהב אחד
ci-move-crown = מסירת הכתר אל { $name }
ci-move-take-coin = לקיחת זהב אחד
ci-move-take-card = לקיחת קלף אקראי
ci-move-tithe = לקיחת זהב מאת { $name }
ci-move-bonus-coins = לקיחת הזהב הנוסף
ci-move-bonus-cards = משיכת הקלפים הנוספים
ci-move-study = עיון ב־7 קלפים
ci-move-beautify = קישוט { $subject }
ci-move-collect = לקיחת הקופה
ci-move-cede = מסירת { $subject } בתמורה
ci-move-borrow = בניית { $subject } בזהב של { $name }
ci-move-destroy = הריסת { $subject } של { $name }
ci-move-seize = תפיסת { $subject } של { $name }
ci-move-exchange = לקיחת { $subject } של { $name } בחילופין
ci-move-spend = תשלום בקלף { $subject }
ci-move-offer = מסירת { $subject }
ci-move-use-smithy = קניית קלפים בנפחייה
ci-move-use-laboratory = המרת { $subject } בזהב
ci-move-use-graveyard = קניית הקלף שנהרס
ci-move-use-museum = הטמנת { $subject } במוזיאון
ci-move-use-lighthouse = חיפוש בחפיסה
ci-move-use-bell-tower = צלצול בפעמון
ci-move-use-park = משיכת קלפים בזכות הפארק
ci-move-use-framework = בניית { $subject } בעזרת הפיגומים
ci-move-use-necropolis = הריסת { $subject } עבור עיר המתים
ci-move-use-thieves-den = תשלום על מאורת הגנבים בקלפים
ci-move-use-theater = החלפת דמות עם { $name }
ci-move-use-armory = פיצוץ { $subject } של { $name }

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
why-pick-income = ההכנסה שלה היא { $count }, יותר מכל דמות אחרת שבחבילה.
why-pick-safe = היא משחקת מוקדם מכדי שישדדו ממנה { $count } זהב.
why-pick-power = הכוח שלה מתאים ביותר ליד של { $cards } ול־{ $count } זהב.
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
why-saves-gold = עדיף לשמור את { $count } הזהב להמשך.

## Puzzles

puzzles-title = { $game }: חידות
puzzle-progress = נפתרו { $solved } מתוך { $count }
puzzle-easy = קל
puzzle-medium = בינוני
puzzle-hard = קשה
puzzle-number = חידה { $number }
puzzle-solved = נפתר!
puzzle-failed = כך הניצחון חומק.
puzzle-next = החידה הבאה
puzzle-solution = הצגת הפתרון

## At a real table

companion-about = הזינו את הקלפים שעל השולחן, ואחר כך כל מהלך. אפשר לתקן כל הזנה גם בדיעבד. בקשו רמז בתורכם, או ניתוח בסוף.
companion-seat = המקום שלכם בסדר התורות
companion-kept = המשחק שלכם שמור בדפדפן הזה, וייפתח כשהשרת יענה.
companion-other-tab = המשחק המשיך בלשונית אחרת. זה המצב העדכני; הזינו את המהלך שוב.
companion-card = רמה { $level }: איזה קלף מונח במקום { $number }?
companion-noble = מיהו אציל מספר { $number }?
companion-drawn = איזה קלף משכתם?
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

## Strategy

strategy-title = { $game }: אסטרטגיה
strategy-players = { $count } שחקנים
strategy-method = מתוך { $games } משחקים של הבוט המאומן נגד עצמו בכל מספר שחקנים. מתחת לכל נתון מופיע רווח סמך של 95%. הפקודה שיצרה אותם:
sp-strategy-plan = איך המנצחים משחקים
sp-strategy-nobles-trend = בשני שחקנים יש למנצח { $few } אצילים בממוצע, ובארבעה { $many }.
sp-strategy-reserves-trend = בשניים הוא שומר { $few } קלפים, ובארבעה { $many }.
sp-strategy-rounds = סיבובים
sp-strategy-bought = קלפים שנקנו
sp-strategy-nobles = אצילים
sp-strategy-reserves = קלפים שנשמרו
sp-strategy-seats = ניצחונות לפי מקום
sp-strategy-cards = הקלפים החזקים ביותר
sp-strategy-cards-about = באיזו תדירות מי שקנה את הקלף ניצח. מי שיכול לקנות קלף יקר לרוב כבר מוביל, ולכן אלה קלפי המנצחים ולא התרומה של כל קלף.
ci-strategy-worth = כמה שווה כל דמות
ci-strategy-about = סיכוי הניצחון שהבחירה בה מוסיפה, לעומת ממוצע הדמויות שהגיעו איתה.

## Rules

learn-title = איך משחקים { $game }
lesson = משחק מודרך
lesson-about = הדרך המהירה ללמוד: לשחק את התורות האחרונים של משחק, ולעשות כל סוג מהלך בעצמכם. זה לוקח כמה דקות.
lesson-start = להתחיל משחק מודרך
lesson-next = הלאה
lesson-astray = גם זה מותר, אבל השיעור צריך מהלך אחר: { $move }.
lesson-done = ניצחתם, ועכשיו אתם יודעים לשחק
lesson-play = למשחק אמיתי
lesson-rival-1 = ברון
lesson-rival-2 = דוכס
lesson-rival-3 = רוזן
rule-reference = כל הקלפים
rule-sp-goal-title = המטרה
rule-sp-goal = הגיעו ראשונים ל־{ $target } נקודות מקלפים ומאצילים. בכל תור עושים אחד משלושה דברים: לוקחים אבני חן, קונים קלף או שומרים קלף.
rule-sp-take-title = לקיחת אבני חן
rule-sp-take = קחו שלוש אבנים שונות, או שתיים זהות מערימה של ארבע לפחות. אם יש לכם יותר מ־{ $tokens } אסימונים, החזירו את העודף לבחירתכם.
rule-sp-buy-title = קניית קלף
rule-sp-buy = שלמו את האבנים שעל קלף גלוי או על קלף ששמרתם. זהב מחליף כל אבן. האבן שבפינת הקלף היא בונוס: כל קלף הבא יעלה לכם אחת פחות ממנה.
rule-sp-reserve-title = שמירת קלף
rule-sp-reserve = קחו קלף גלוי, או בסתר את הקלף העליון בחפיסה, ורק אתם תוכלו לקנות אותו. תקבלו גם זהב, אם נשאר. אפשר להחזיק עד { $reserved }.
rule-sp-nobles-title = אצילים
rule-sp-nobles = בסוף התור אציל מבקר אצלכם אם הבונוסים של הקלפים שלכם עונים על דרישתו. אסימונים לא נחשבים. כל אציל שווה 3 נקודות, ואחד מגיע בכל תור.
rule-sp-end-title = הסיום
rule-sp-end = כשמישהו מגיע ל־{ $target } נקודות משלימים את הסיבוב, כדי שלכולם יהיו אותם תורות. הניקוד הגבוה מנצח, ובשוויון מי שיש לו פחות קלפים.
rule-ci-goal-title = המטרה
rule-ci-goal = בנו את העיר היקרה ביותר. מתחילים עם 4 קלפי מחוז ו־2 זהב. המשחק נגמר בסיבוב שבו עיר מגיעה { $edition ->
        [classic] ל־8 מחוזות, או ל־7 במשחק הקצר
       *[other] ל־7 מחוזות, או ל־8 בשניים או שלושה שחקנים
    }.
rule-ci-draft-title = בחירת דמות
rule-ci-draft = בכל סיבוב כמה דמויות מונחות בצד. השאר עוברות מיד ליד, החל מבעל הכתר, וכל שחקן שומר אחת בסתר; בשניים או שלושה שחקנים, שתיים. מה שהגיע אליכם מרמז מי מחזיק במה.
rule-ci-calling-title = הקריאה
rule-ci-calling = הדמויות נקראות לפי דרגה, ומי שמחזיק בדמות חושף אותה ומשחק. הראשונות מכוונות לדמויות ולא לשחקנים, ולכן בחירה שקל לנחש היא סיכון.
rule-ci-turn-title = התור שלכם
rule-ci-turn = אספו 2 זהב, או משכו 2 קלפים ושמרו אחד. אחר כך מותר לבנות מחוז אחד במחירו, אך לא כזה שכבר יש לכם. פעם בתור מותר להשתמש בכוח הדמות, ולקחת את ההכנסה שלה על מחוזות בצבע שלה.
rule-ci-score-title = הניקוד
rule-ci-score = כל מחוז שווה את מחירו, ומיוחדים עשויים להוסיף. חמשת הצבעים מזכים ב־3 נקודות, העיר השלמה הראשונה ב־4 וכל עיר שלמה אחרת ב־2. שוויון מוכרע לפי { $edition ->
        [classic] ערך המחוזות, ואז הזהב
       *[other] הדרגה הגבוהה בסיבוב האחרון
    }.

## The guided games

tip-sp-goal = המשחק קרוב לסופו: לכם 8 נקודות ולברון 10. המרוץ הוא עד 15. הנקודות הן המספרים הגדולים על הקלפים והאצילים.
tip-sp-take-three = בכל תור עושים דבר אחד. קודם קחו שלוש אבנים שונות: הקישו על היהלום, הברקת והאודם, ואז ״לקחת״.
tip-sp-take-two = או קחו שתיים זהות, אם בערמה יש לפחות ארבע. הקישו על הספיר, ואז ״שתיים זהות״.
tip-sp-limit = לקלף השמור חסר עוד אודם אחד. קחו ספיר, ברקת ואודם, אף שיהיו לכם אחד עשר אסימונים.
tip-sp-gold = זהב מחליף כל אבן. עם שלושה קלפי אודם, שלושה אסימוני אודם והזהב, יש לכם את כל השבעה. הקישו על הקלף השמור, ואז ״לקנות״.
tip-sp-last-round = הקלף והאציל הביאו אתכם ל־16. הסיבוב ממשיך עד סופו, כדי שלכולם יהיה אותו מספר תורות.
tip-sp-cards = קלף עולה את האבנים שבתחתיתו. כשהוא שלכם, האבן שבראשו היא הנחה קבועה. הקלפים הקטנים אצלכם הם ההנחות, והעיגולים הם האסימונים.
tip-sp-buy = וי אומר שאפשר לקנות, ומספר שלילי אומר כמה אסימונים חסרים. אחרי ההנחות הקלף הזה עולה 2 ספירים. הקישו עליו, ואז ״לקנות״.
tip-sp-nobles = אציל מגיע מעצמו, עם 3 נקודות, כשהקלפים שלכם תואמים את אלה שעליו. אסימונים לא נחשבים. לאציל הזה חסר לכם קלף אוניקס אחד, כמו זה ששמרתם.
tip-sp-reserve = הברון שמר קלף מהחפיסה, בסתר. אפשר לשמור גם קלף גלוי: אז רק אתם תוכלו לקנות אותו, ומקבלים זהב. מותר להחזיק שלושה. שמרו את הקלף של 4 הנקודות.
tip-sp-end = הברון נעצר ב־14, והניקוד הגבוה מנצח. בתיקו מנצח מי שקנה פחות קלפים.
tip-sp-return = מותר להחזיק רק עשרה אסימונים. הקישו על היהלום למטה, ואז ״להחזיר״.
tip-ci-goal = הצטרפתם באמצע משחק, עם ארבעה מחוזות. הסיבוב שבו עיר מושלמת הוא האחרון: כאן בשבעה מחוזות, ובדרך כלל בשמונה.
tip-ci-score = אז הניקוד הגבוה ביותר מנצח, לא משנה מי סיים ראשון. מחוז שווה כמחירו, וכל חמשת הצבעים מוסיפים 3.
tip-ci-end-turn = זה תור שלם. סיימו אותו.
tip-ci-crown = הברון היה המלך ולקח את הכתר, אז הוא בחר ראשון ואתם אחרונים. הסוחר השתלם: קחו אותו שוב.
tip-ci-killed = המתנקש נקב בסוחר: נרצחתם. כשיקראו לכם תשתקו ותפסידו את התור הזה, ותו לא. בחירה צפויה היא סיכון.
tip-ci-pick-thief = סיבוב חדש, וחזרתם למשחק. הפעם תכו ראשונים: בחרו בגנב.
tip-ci-suspects = כוחות כמו שלכם נוקבים בדמות, לא בשחקן. הפנים שליד כל יריב הן הדמויות שאולי אצלו, לפי מה שראיתם בבחירה.
tip-ci-rob = העברתם הלאה את הסוחר, ולדוכס יש זהב. הקישו על הסוחר למעלה, ואז ״שוד״.
tip-ci-draw = הקלפים שלכם אוזלים. הפעם אספו קלפים ולא זהב.
tip-ci-keep = שומרים אחד מהשניים. למחוזות סגולים יש כלל משלהם, וזה יהיה הצבע החמישי שלכם. שמרו את שער הדרקון.
tip-ci-repeat = בעיר אסור שיהיו שניים באותו שם, אז הפונדק שביד לא יועיל: הקישו עליו ותראו. בנו את הטירה.
tip-ci-wait = סיימו את התור, ונראה אם מישהו הוא הסוחר.
tip-ci-theft = הדוכס הוא הסוחר, אז כל הזהב שלו עבר אליכם.
tip-ci-pick-warlord = עוד מחוז אחד והעיר שלמה. שר הצבא עלול להרוס לכם מחוז, אז בחרו בו בעצמכם.
tip-ci-gather-again = אספו זהב.
tip-ci-complete = בנו את שער הדרקון. זה המחוז השביעי, והעיר השלמה הראשונה מקבלת 4 נקודות.
tip-ci-income-again = שר הצבא אדום, אז הכלא מכניס זהב אחד. קחו אותו.
tip-ci-destroy = שר הצבא הורס מחוז בזהב אחד פחות ממחירו. הקישו על הרציפים של הברון והרסו אותם.
tip-ci-finish = סיימו את התור. אין אף אחד אחריכם, אז זה סוף הסיבוב והמשחק.
tip-ci-draft = בכל סיבוב בוחרים דמות בסתר ומעבירים את השאר. הסוחר מרוויח ממחוזות ירוקים, ולכם יש שניים. הקישו עליו, ואז ״בחירה״.
tip-ci-calling = עכשיו קוראים לדמויות לפי הדרגה, בשורה למעלה. כל אחד חושף את הקלף ומשחק. אתם 6, אז קודם צפו במלך ובבישוף.
tip-ci-gather = התור מתחיל באיסוף: 2 זהב, או קלפים. יש לכם קלפים לבנות, אז קחו זהב. הסוחר מקבל אחד נוסף.
tip-ci-build = בכל תור מותר לבנות מחוז אחד, תמורת מחירו בזהב. הכלא מוסיף צבע רביעי: הקישו עליו ובנו.
tip-ci-income = דמות עם צבע מרוויחה זהב אחד על כל מחוז שלכם באותו צבע. קחו את ההכנסה.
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
why-buy-gold-card = הוא יחליף שני זהב באחת הקניות הבאות.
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
rule-sp-cities = שלוש ערים מחליפות את האצילים. בסוף התור לוקחים עיר אם יש לכם את הנקודות ואת הקלפים שהיא דורשת; קלף מפוספס מייצג צבע אחד כלשהו שאינו מופיע. הסיבוב הזה הוא האחרון. רק בעלי עיר יכולים לנצח, ומביניהם מי שיש לו יותר נקודות. חמש עשרה נקודות לבדן לא מסיימות את המשחק.
rule-sp-trading-posts = בסוף התור מקבלים כל תחנה שיש לכם את הקלפים שלה. לא משלמים דבר, כל שחקן יכול לקבל כל תחנה, ותחנה לא אובדת. הנקודות נספרות מיד, והכוחות פועלים מהתור הבא.
rule-sp-orient = לכל רמה יש חפיסה שנייה, עם שני קלפים גלויים. קונים ושומרים אותם כמו כל קלף. האפקט פועל כשהקלף נעשה שלכם, לפני שפותחים קלף חדש.
rule-sp-strongholds = יש לכם שלושה מבצרים. אחרי כל קנייה חייבים להציב אחד על קלף גלוי, להעביר אחד, או להסיר אחד של יריב. קלף שיש עליו מבצר רק בעל המבצר יכול לקנות או לשמור. כששלושתם על אותו קלף, אפשר לקנות אותו אחרי הפעולה, כתוספת.
tip-sp-cities-goal = לברון יש 15 נקודות, ובכל זאת המשחק נמשך. עם ערים, הוא נגמר רק כשלוקחים אחת משלוש אלה.
tip-sp-cities-needs = העיר הזאת דורשת 13 נקודות, ארבעה קלפי אודם ושלושה קלפי אוניקס. חסר לכם קלף אוניקס אחד. הפסים מראים כמה כל שחקן קרוב.
tip-sp-cities-take = קלף אוניקס יעלה לכם שתי ברקות. קחו שתיים זהות.
tip-sp-cities-buy = קנו את קלף האוניקס. העיר תגיע מעצמה.
tip-sp-cities-end = לברון יש יותר נקודות אבל אין לו עיר, ולכן ניצחתם. בין שני בעלי ערים הנקודות מכריעות.
tip-sp-posts-goal = כל תחנת מסחר מראה אילו קלפים היא דורשת ואיזה כוח היא נותנת. כל שחקן יכול לקבל כל אחת. הקישו על תחנה כדי לקרוא.
tip-sp-posts-first = התחנה הראשונה דורשת קלף יהלום ושלושה קלפי אודם. קנו את קלף האודם השלישי.
tip-sp-posts-points = התחנה האחרונה שווה נקודה על כל תחנה שלכם, כולל היא עצמה. יש לכם 13 נקודות ותחנה אחת.
tip-sp-posts-second = היא דורשת שלושה קלפי אוניקס. קנו את השלישי.
tip-sp-posts-gem = התחנה הראשונה נותנת אבן אחרי כל קנייה. הקישו על האודם, ואז ״לקחת״.
tip-sp-posts-end = שתי תחנות הביאו שתי נקודות, והגעתם ל־15.
tip-sp-orient-goal = שני הקלפים האחרונים בכל שורה הם קלפי המזרח. לכל אחד יש אפקט: הקישו עליו כדי לקרוא.
tip-sp-orient-gold = הקלף הזה לא נותן בונוס, אבל בהמשך משלמים בו במקום שני זהב. קנו אותו.
tip-sp-orient-spend = קלף הזהב מכסה את שני הספירים שחסרים לכם לקלף הזה, שמביא קלף בחינם. קנו אותו.
tip-sp-orient-free = קחו בחינם קלף מרמה 2. לקלף הזה יש שני אפקטים משלו.
tip-sp-orient-copy = הוא הופך לבונוס בצבע שיש לכם. בחרו למטה אוניקס, ואז ״להעתיק״.
tip-sp-orient-chain = הוא מביא גם קלף מרמה 1. קחו את קלף הברקת.
tip-sp-orient-discard = הקלף הזה, של 3 נקודות, לא עולה אסימונים אלא שני קלפי אוניקס שלכם. קנו אותו.
tip-sp-orient-first-discard = קלפי העתקה הולכים ראשונים. בחרו למטה את שלכם, ואז ״לוותר״.
tip-sp-orient-second-discard = ועכשיו השני. אילו היו עליו נקודות, הן היו הולכות איתו.
tip-sp-orient-end = הגעתם ל־15. קלפי מזרח אחרים נותנים שני בונוסים, או משריינים לכם אציל.
tip-sp-strongholds-goal = רק בעל המבצר יכול לקנות או לשמור את הקלף שתחתיו. האות מראה של מי הוא, והחלונות כמה עומדים שם.
tip-sp-strongholds-buy = מבצרים זזים רק אחרי קנייה. קנו את קלף האודם.
tip-sp-strongholds-place = עכשיו הציבו מבצר שני על הקלף של 4 הנקודות. הקישו עליו, ואז ״להציב״.
tip-sp-strongholds-again = בזכות קלפי האודם, קלף הברקת הזה בחינם. קנו אותו.
tip-sp-strongholds-third = הציבו את המבצר השלישי ליד השניים האחרים.
tip-sp-strongholds-conquer = כששלושתם על אותו קלף, אפשר לקנות אותו עוד באותו תור, במחיר הרגיל. כבשו אותו.
tip-sp-strongholds-remove = גם כיבוש הוא קנייה. הפעם הסירו אחד מהמבצרים של הברון.
tip-sp-strongholds-end = שני קלפים בתור אחד הביאו אתכם ל־15.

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
move-deal = חולק: { $piece }
move-dealt = חולק
move-deal-unseen = קלף שלא נראה
ci-move-deal-up = גלוי: { $piece }
ci-move-deal-down = הפוך: { $piece }

## Why a move is worse than the best one

why-misses-win = זה מחמיץ ניצחון מובטח.
why-allows-win = אחרי זה כבר אי אפשר למנוע ניצחון של יריב.
why-no-one-cause = אין נזק מיידי אחד, אבל העמדה שנוצרת מנצחת פחות.
why-rival-finishes = זה מאפשר ל־{ $name } לנצח בתוך שלושה תורות, והמהלך העדיף מונע זאת.
why-slow-finish = המהלך העדיף מנצח בדרך כלל בתוך שלושה תורות, וזה לא.
why-loses-card = זה מאפשר ל־{ $name } לקחת { $card }. ההמשך העדיף משיג אותו קודם.
why-lets-buy = זה מאפשר ל־{ $name } לקנות { $card }. המהלך העדיף מונע זאת.
why-misses-noble = המהלך העדיף מביא אציל בתוך שלושה תורות, וזה לא.
why-gives-noble = זה מאפשר ל־{ $name } לזכות באציל, והמהלך העדיף מונע זאת.
why-delays-card = המהלך העדיף מוביל בתוך שלושה תורות לקניית { $card }. זה לא.
why-fewer-points = בעוד שלושה תורות הניקוד הוא בערך { $worse }, ואחרי המהלך העדיף { $better }.
why-rival-points = בעוד שלושה תורות הניקוד של { $name } הוא בערך { $worse }, ואחרי המהלך העדיף { $better }.
why-fewer-cards = זה מאט את הקניות. קלפים בעוד שלושה תורות: בערך { $worse }, ואחרי המהלך העדיף { $better }.
why-overflows = זה עובר את עשרת האסימונים, וצריך להחזיר { $count }.
why-spends-gold = זה מבזבז { $count } זהב, שהמהלך העדיף שומר.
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
why-round-rival-gold = בסוף הסיבוב יש ל־{ $name } בערך { $worse } זהב, ואחרי המהלך העדיף { $better }.
why-loses-crown = המהלך העדיף משיג את הכתר לסיבוב הבא, וזה לא.
why-keeps-double = זה שומר מחוז שכבר יש בעיר או ביד.
why-keeps-cheaper = זה שומר מחוז בשווי { $worse } במקום מחוז בשווי { $better }.
why-keeps-dearer = זה שומר מחוז שעולה { $worse }, כשיש רק { $count } זהב.

## The analysis board

board = לוח ניתוח
board-title = { $game }: לוח ניתוח
board-about = שחקו בשם כולם, נסו חלוקות אחרות, וראו מה המנוע חושב על כל מהלך. הוא משתמש רק במה שידוע לשחקן שבתור.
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
board-unsaved = עד שתשמרו את המחקר, השינויים נשארים בדפדפן הזה בלבד.
board-saving = שומר…
unanswered = לא הגיעה תשובה
unanswered-about = הפעולה נשמרת עד לשליחה חוזרת או לביטול.
board-retrying = עוד לא נשמר בשרת. הכול שמור בדפדפן הזה, וננסה שוב.
board-refused = נשמר רק בדפדפן הזה. { $reason }
board-move-gone = המהלך שבקישור כבר לא נמצא במחקר.
board-saved = כל השינויים נשמרו.
board-draws-deals = לשלוף קלפים אוטומטית
board-shows-all = להציג את הסודות של כולם
board-nearest = הקרוב אליכם
board-share = קישור למחקר
board-download = שמירת המחקר כקובץ
board-download-line = שמירת הקו הזה כקובץ
board-discard = ביטול השינויים שלי
board-discard-about = המהלכים וההערות שהוספתם כאן יימחקו.
board-drafts = רק בדפדפן הזה
board-delete = מחיקת המחקר
board-delete-about = הקישור אליו יפסיק לעבוד, גם אצלכם וגם אצל אחרים.
studies = המחקרים שלי
error-study-changed = המחקר שונה במקום אחר.
error-study-not-found = אין מחקר כזה. ייתכן שהוא נמחק.
error-draft-elsewhere = הלוח הזה לא נשמר, ולכן הוא נפתח רק בדפדפן שבו נוצר.
error-study-too-long = בקובץ של מחקר יש מקום ל־{ $limit } תווים. צריך לקצר כמה הערות.
error-study-too-large = במחקר יש מקום עד { $moves } מהלכים, בהסתעפויות עד עומק { $nesting }.
error-too-many-studies = כבר יש לכם { $limit } מחקרים. מחקו אחד קודם.
error-not-yours = זה שייך לשחקן אחר.
error-review-first = נתחו קודם את כל המשחק.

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
ci-editor-killed = נרצח
ci-editor-robbed = יישדד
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
error-bad-value-never-built = אי אפשר לבנות את { $card }.
error-bad-value-beautified = קושטו יותר ממה שיש בעיר: { $card }.
error-bad-value-held-twice = הדמות { $character } נמצאת בשני מקומות.
error-bad-value-characters = אחרי הבחירה יש לכל שחקן { $count ->
        [one] דמות אחת
       *[other] { $count } דמויות
    }.
error-bad-value-unmarked = דמות נרצחה או נשדדה, אבל אף אחד לא מחזיק בדמות שיכלה לעשות זאת.

## Practice and progress

practice-learn = ללמוד מהטעויות שלי
practice-number = טעות { $number } מתוך { $count }
practice-task = המהלך הזה הפסיד { $loss }: { $move }. מצאו מהלך טוב יותר.
practice-right = מהלך טוב!
practice-wrong = זה מפסיד { $loss }.
practice-same = זה שוב המהלך מהמשחק, שמפסיד { $loss }.
practice-in-the-game = על המהלך מהמשחק: { $why }
practice-returns = היא תחזור ב־{ $date }.
practice-learnt = את זו כבר למדתם.
practice-skip = לדלג
practice-done = נכון בניסיון הראשון: { $right } מתוך { $count }. כל טעות תחזור בעוד כמה ימים, עד שתלמדו אותה.
practice-nothing = אין כרגע מה לתרגל. נתחו משחק כדי למצוא את הטעויות שבו.
progress = ההתקדמות שלי
progress-about = שחקו משחק ונתחו אותו. הטעויות שלכם יגיעו לכאן לתרגול.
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

puzzle-about-splendor = בדיוק מהלך אחד מנצח בתוך שני תורות שלכם, לא משנה מה היריב יעשה ומה יישלף. מצאו אותו וסיימו את המשחק.
puzzle-about-citadels = היריבים כבר שיחקו, ושאר הסיבוב שלכם. בדיוק מהלך אחד פותח ניצחון בטוח. מצאו אותו וסיימו את המשחק במקום הראשון.
puzzle-goal = { $turns ->
        [0] נצחו עד סוף הסיבוב הזה.
        [1] עכשיו נצחו, בתור הזה.
       *[other] נצחו בתוך שני תורות: זה והבא.
    }
puzzle-move = הפתרון: { $move }.
puzzle-helped = זה מנצח, אבל ראיתם את הפתרון ולכן החידה לא נחשבת פתורה.
puzzle-answer = התשובה של { $name }: { $move }.
puzzle-best-left = הניסיון הטוב ביותר שנשאר: { $moves }.
puzzle-end-goes-on = הזמן שלכם נגמר ב־{ $own } מול { $rival }, והמשחק לא הסתיים.
puzzle-end-lost = המשחק נגמר ב־{ $own } מול { $rival }, ואתם מפסידים.
puzzle-end-shared = המשחק נגמר ב־{ $own } מול { $rival }, בניצחון משותף.

## Mending a companion’s entries

mend-entries = מה שהוזן
mend-entries-about = הקישו על הזנה כדי לתקן אותה. כל מה שאחריה נשמר.
mend-about = הזינו מה קרה באמת, במקום זה:
mend-stuck = הזנה { $number } כבר לא מתאימה:
mend-insert-about = הזינו מה שחסר לפני זה:
mend-insert = להוסיף לפניה
mend-cut = למחוק את השאר
mend-cut-about = ההזנה הזאת וכל מה שאחריה יימחקו.
error-not-asked = היא עונה על שאלה שכבר לא נשאלת.
error-answer-due = קודם צריך לענות על שאלה.
error-does-not-fit = זה לא ייתכן, לפי מה שהוזן קודם.

## Citadels at a real table

ci-companion-about = הכתר מתחיל במקום הראשון. מזינים רק מה שרואים, ולא את היד או הבחירה של יריב.
ci-enter = להזין
ci-ask-move = מה המהלך של { $name }?
ci-ask-deal = איזה קלף עובר יד?
ci-ask-up = איזו דמות מונחת גלויה?
ci-ask-call = איזו דמות נחשפת עכשיו, ואצל מי?
ci-ask-pack = אילו דמויות הגיעו אליכם?
ci-ask-characters = אילו דמויות יש לכם עכשיו?
ci-ask-hand = אילו קלפים היו ביד של { $name }?
ci-ask-drawn = כמה קלפים נשלפים?
ci-ask-crowned = אצל מי הכתר עכשיו?
ci-ask-gold = כמה זהב יש עכשיו ל־{ $name }?
ci-ask-score = מה הניקוד הסופי של { $name }?
ci-entry-nobody = אף אחד: הסיבוב נגמר
ci-entry-pack = הגיעו אליכם: { $list }
ci-entry-characters = הדמויות שלכם: { $list }
ci-entry-hand = היד שראיתם: { $list }
ci-entry-drawn = קלפים שנשלפו: { $count }
ci-entry-crowned = הכתר אצל { $name }
ci-entry-gold = ל־{ $name } יש { $count } זהב
ci-entry-score = הניקוד של { $name }: { $count }
ci-unseen-keep = שמירת הקלף בלי לחשוף
ci-unseen-redraw = החלפת קלף אחד
ci-unseen-spend = תשלום בקלף אחד
ci-unseen-give = מסירת קלף
ci-unseen-laboratory = שימוש במעבדה
ci-unseen-museum = הטמנת קלף במוזיאון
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
ci-verb-give = מסירה לכם…
ci-verb-take = לקיחה מכם…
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

draft-about = בחרו דמות. אחר כך תראו איך הבוט מגוון כאן את הבחירות שלו, ומה לדעתו מחזיקים האחרים.
draft-good = בחירה טובה.
draft-loses = הבחירה הזאת מפסידה { $loss }.
draft-next = הבחירה הבאה
draft-pick = דמות
draft-share = הבוט בוחר בה
draft-chance = סיכוי לנצח
draft-guess = הניחוש של הבוט: מי מחזיק במי
draft-guess-about = בסוף הבחירה, אחרי הבחירה שלכם. וי מסמן את מה שבאמת נבחר עד כה.
draft-trainer = אימון בחירת דמות
