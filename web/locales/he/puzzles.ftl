## Choosing a puzzle

puzzle-own-rating = דירוג החידות שלך
puzzle-rating-about = הניסיון הראשון בכל חידה משנה את הדירוג, והחידה הבאה נבחרת בהתאם.
puzzle-none-left = בינתיים לא נשארו חידות.
puzzle-themes = נושאים
puzzle-recent = חידות אחרונות
puzzle-unsolved = לא נפתרה
theme-forced-win = ניצחון מובטח
theme-forced-win-about = מהלך אחד מנצח, לא משנה מה יקרה.
theme-gems = לקיחת אבנים
theme-gems-about = אילו אבנים, ובשביל איזה קלף?
theme-buying = קנייה
theme-buying-about = הקלף הנכון בזמן הנכון.
theme-reserving = שמירת קלפים
theme-reserving-about = מבטיחים קלף, או משיגים זהב.
theme-blocking = חסימה
theme-blocking-about = רואים מה היריב רוצה, ומקדימים אותו.
theme-nobles = אצילים
theme-nobles-about = מנצחים במרוץ אל האציל.
theme-draft = בחירת דמות
theme-draft-about = איזו דמות תפיק הכי הרבה מהסיבוב?
theme-safety = התחמקות
theme-safety-about = בוחרים דמות שהיריבים לא ינחשו.
theme-stopping = בלימת יריב
theme-stopping-about = בוחרים דמות שתעכב יריב.
theme-finishing = סגירת המשחק
theme-finishing-about = בוחרים דמות שיכולה לנצח כבר בסיבוב הזה.
theme-turn = התור שלך
theme-turn-about = במי לפגוע, מה לשמור ומה לבנות.

## Solving one

puzzle-find-best = מהלך אחד טוב בהרבה מכל האחרים. מהו?
puzzle-about-best = לפי מה שגלוי לך בלבד, מהלך אחד מביא לפחות 15 ניצחונות יותר מכל אחר, ב־100 משחקים. הסיכויים נמדדו במשחקים שבוטים שיחקו עד הסוף אחרי כל מהלך.
puzzle-not-best = למהלך הזה סיכוי של כ־{ $chance }. יש מהלך טוב בהרבה.
puzzle-best = { $move }: סיכוי של כ־{ $chance }.
puzzle-next-best = הבא אחריו, עם { $chance }: { $move }.
puzzle-facts = { $theme } · דירוג { $rating }
why-denies-card = היריב היה יכול לקנות את הקלף הזה בתור הבא ולהרוויח { $gain ->
        [1] נקודה אחת
       *[other] { $gain } נקודות
    }.
why-denies-soon = ליריב חסרה רק לקיחת אבנים אחת כדי לקנות את הקלף הזה ולהרוויח { $gain ->
        [1] נקודה אחת
       *[other] { $gain } נקודות
    }.
why-denies-gems = אלה האבנים שהיריב היה יכול לקחת בתור אחד, ואז לקנות { $card }.
why-sets-up = בתור הבא יהיה לך מספיק כדי להרוויח { $gain ->
        [1] נקודה אחת
       *[other] { $gain } נקודות
    } עם { $card }.
why-nears-noble = כך חסר לך רק קלף אחד לאציל.
