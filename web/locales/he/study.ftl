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
replay-play-on = להמשיך מכאן בתור { $name }
review = ניתוח
review-start = לנתח את המשחק
review-graph = סיכויי הניצחון של כל שחקן לאורך המשחק. הטבלה שלמטה מציגה אותם למהלך הנוכחי.
review-chance = הסיכוי עכשיו
review-luck = מזל
review-skill = החלטות
review-about = ״מזל״ מסכם את השפעת הקלפים שחולקו. ״החלטות״ מסכם את מה שהמהלכים הפסידו, לפי מה שהשחקן ידע.
review-costliest = המהלכים היקרים ביותר
review-entry = מהלך { $move }: { $name } הפסיד/ה { $loss }
review-played = { $name } עומד/ת להפסיד { $loss } במהלך הזה: { $move }.
review-loses = { $name } עומד/ת להפסיד { $loss }.
review-better = עדיף: { $move }.
hint-move = רמז: { $move }. { $reason }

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
why-reserve-keeps = זה מבטיח קלף שערכו { $points }. אסימונים חסרים: { $short }.
why-makes-affordable = זה מאפשר לקנות קלף מרמה { $level }{ $points ->
        [0] {""}
       *[other] , שערכו { $points }
    }.
why-draws-nearer = זה מקרב לקלף מרמה { $level }{ $points ->
        [0] {""}
       *[other] {" "}שערכו { $points }
    }. אסימונים חסרים: { $short }.
why-return-spare = הקלפים שבהישג יד זקוקים לו פחות מכול.
why-pick-income = ההכנסה שלה ממחוזות שכבר נבנו היא { $count }.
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
puzzle-about = בדיוק מהלך אחד מנצח בתוך שני תורות שלכם, לא משנה מה היריב יעשה ומה יישלף. מצאו אותו וסיימו את המשחק.
puzzle-progress = נפתרו { $solved } מתוך { $count }
puzzle-easy = קל
puzzle-medium = בינוני
puzzle-hard = קשה
puzzle-number = חידה { $number }
puzzle-solver = הפותר/ת
puzzle-playing = נצחו עד סוף הסיבוב הבא.
puzzle-solved = נפתר!
puzzle-failed = כך הניצחון חומק.
puzzle-next = החידה הבאה
puzzle-solution = הצגת הפתרון

## At a real table

companion-about = הזינו את הקלפים שעל השולחן, ואחר כך כל מהלך. בקשו רמז בתורכם, או ניתוח בסוף.
companion-seat = המקום שלכם בסדר התורות
companion-self = המקום שלכם
companion-kept = המשחק שלכם שמור בדפדפן הזה, וייפתח כשהשרת יענה.
companion-other-tab = המשחק המשיך בלשונית אחרת. זה המצב העדכני; הזינו את המהלך שוב.
companion-card = רמה { $level }: איזה קלף מונח במקום { $number }?
companion-noble = מיהו אציל מספר { $number }?
companion-drawn = איזה קלף משכתם?
companion-bonus = הבונוס של הקלף
companion-hidden = קניית קלף נסתר
companion-restart = משחק חדש
companion-restart-about = המשחק שהזנתם יימחק. כדי לשמור אותו, פתחו קודם את הניתוח שלו.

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
lesson-learner = שוליה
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
