# Typed and pasted entries

typing-title = הקלדה ותיקון של הזנות
typing-open = הקלדה או הדבקה
typing-place = אפשר להקליד או להדביק
typing-enter = להזין
typing-choices = הזנות מתאימות
typing-more = אפשרויות נוספות: { $count }. אפשר להמשיך להקליד.
typing-count = הזנות שנקלטו: { $count }
typing-waiting = השורות האלה עוד לא נקלטו. אפשר לתקן את הראשונה, או להזין למעלה את מה שחסר.
typing-resume = להזין אותן
typing-skip = לדלג על הראשונה
typing-after-start = הטקסט שלך יוזן מיד עם תחילת המשחק. קודם צריך לבחור את השולחן שבו שוחק.
typing-help = איך מקלידים, ושמות השחקנים
typing-name = שם
typing-about = מקלידים את האותיות הראשונות של מילות ההזנה, בעברית או באנגלית, ולוחצים Enter. אפשר גם להדביק הרבה שורות בבת אחת. שורה יכולה להתחיל במספר ובשם של שחקן.
typing-about-splendor = כל אות היא צבע: w לבן, b כחול, g ירוק, r אדום, k שחור. כך wbg היא לקיחת שלוש אבנים, ו־r2b1g הוא הקלף האדום שעולה 2 כחולות וירוקה אחת. על קלף משלמים בכמה שפחות זהב, אלא אם כתוב באותה שורה, אחרי keep, מה להשאיר.
typing-about-citadels = מזינים רק את מה שרואים. התור מסתיים מעצמו כשקוראים לדמות הבאה. שחקן מציינים בשמו, או במספר שמתחיל מ־0.
typing-wrong-move = המהלך של { $name }, ״{ $entry }״, לא נקלט. { $reason }
    .you = המהלך שלך, ״{ $entry }״, לא נקלט. { $reason }
typing-wrong-entry = ההזנה ״{ $entry }״ לא נקלטה. { $reason }
typing-wrong-player = ההזנה ״{ $entry }״ רשומה על שם { $label }, אבל זה המהלך של { $name }. אולי חסרה הזנה לפניה?
    .you = ההזנה ״{ $entry }״ רשומה על שם { $label }, אבל זה המהלך שלך. אולי חסרה הזנה לפניה?
typing-several = אפשר להבין את זה בכמה דרכים. צריך לכתוב יותר.
typing-none = שום דבר שאפשרי עכשיו לא נכתב כך.
error-wrong-player = זה מהלך של שחקן אחר.
error-other-table = הטקסט שייך למשחק אחר או לשולחן בגודל אחר. בשולחן הזה יש { $count } שחקנים.
error-other-tab = { companion-other-tab }
error-unknown-move-unknown-card = אין קלף עם הבונוס והמחיר האלה. הקרובים ביותר: { $nearest }
error-unknown-move-ambiguous-card = כמה קלפים מתאימים לשם הזה, למשל: { $nearest }
error-unknown-move-unknown-noble = אין אציל שדורש את זה. הקרובים ביותר: { $nearest }
error-bad-value-unknown-card = { error-unknown-move-unknown-card }
error-bad-value-ambiguous-card = { error-unknown-move-ambiguous-card }
error-bad-value-unknown-noble = { error-unknown-move-unknown-noble }
error-bad-deal-due = קודם צריך לחלק קלף מרמה { $level }.
error-bad-deal-deck = הקלף הזה לא נמצא בחפיסה של רמה { $level }.
error-bad-deal-noble = עכשיו צריך לחלק אציל שעוד לא על השולחן.
error-bad-deal-city = עכשיו צריך לחלק עיר מאריח שעוד לא על השולחן.

# The reasons against a move, where the move is a rival’s

theirs-choose-action = עכשיו צריך לקחת אבני חן, לשמור קלף או לקנות.
theirs-cannot-pass = אפשר לוותר על התור רק כשאין שום מהלך אחר.
theirs-reserve-full = כבר נשמרו שלושה קלפים.
theirs-cannot-afford = { $count ->
        [one] חסרה אבן אחת
       *[other] חסרות { $count } אבנים
    }.
theirs-token-absent = אין ביד אסימון כזה.
theirs-return-first = קודם צריך להחזיר { $count } מהאסימונים.
theirs-nothing-to-copy = אין בונוס שאפשר להעתיק.
theirs-too-few-to-discard = המחיר הוא שני בונוסים מצבע אחד, וחסר { $count }.
theirs-cannot-spend = אין עוד קלף זהב שיכול לשלם.
theirs-no-spare-gold = אין עוד זהב להוסיף.
theirs-none-at-home = כל המבצרים כבר על השולחן, ולכן צריך להעביר אחד.
theirs-cannot-move = אי אפשר להעביר מבצר של יריב, או להשאיר מבצר על אותו קלף.
theirs-gather-first = קודם צריך לאסוף זהב או קלפים.
theirs-power-due = קודם צריך להשתמש בכוח של הדמות.
theirs-once-a-turn = זה כבר נעשה בתור הזה.
theirs-build-limit = אי אפשר לבנות עוד בתור הזה.
theirs-too-few-coins = זה עולה { $count } זהב, וחסר עוד { $short }.
theirs-city-refuses-repeat = כבר יש כזה בעיר הזאת.
theirs-city-refuses-monument = העיר גדולה מדי לאנדרטה.
theirs-not-now-own-city = אי אפשר לעשות את זה לעיר של עצמך.
theirs-not-now-own-copy = { theirs-city-refuses-repeat }
theirs-not-now-nothing-to-give = אין מחוז שאפשר לתת תמורתו.

# A pasted game

paste-game = הדבקת משחק או עמדה
paste-about = רישום של משחק, עמדה או הערות ממשחק
paste-open = לפתוח
paste-notes = אם אלה הערות שלך ממשחק, העמוד ״בשולחן אמיתי״ יקרא אותן שורה אחר שורה וישאל על מה שחסר.
paste-follow = להזין אותן כמשחק { $game }
paste-example = כך נראה רישום של משחק:
error-bad-record-no-record = זה לא רישום של משחק וגם לא עמדה. רישום מתחיל בשורה ״regalia record 1״.
error-several-blocks = בטקסט יש כמה משחקים או עמדות. צריך לתת אחד בכל פעם.
