## The daily deal

daily-title = חלוקת היום
daily-title-of = { $game }: חלוקת היום
daily-about = בתאריך הזה כולם מקבלים אותם קלפים ואותם יריבים. רק המשחק הראשון שלך נחשב.
daily-rivals = היריבים שלך
daily-play = למשחק
daily-go-on = חזרה למשחק
daily-again = שוב, בשביל הכיף
daily-own-game = המשחק שלך
daily-given-up = פרשת מהמשחק הזה.
daily-past = היום הזה כבר עבר, ולכן המשחק שלך לא ייכנס לתוצאות המועדון.
daily-streak = { $count ->
        [1] יום אחד
       *[other] { $count } ימים ברצף
    }
daily-tomorrow = חלוקה חדשה מגיעה בחצות.
daily-day-before = היום הקודם
daily-today = חלוקת היום
daily-share-button = שיתוף התוצאה
daily-share = { $game }, החלוקה של { $date }:
daily-share-result = { $place ->
        [1] 🏆 ניצחתי עם { $score } מול { $rival }, בסיבוב { $rounds }.
       *[other] סיימתי במקום { $place } עם { $score } מול { $rival }, בסיבוב { $rounds }.
    }
daily-share-place = { $place ->
        [1] 🏆 ניצחתי בסיבוב { $rounds }.
       *[other] סיימתי במקום { $place }, בסיבוב { $rounds }.
    }
daily-share-helped = קיבלתי עזרה.
daily-share-again = זה לא היה הניסיון הראשון שלי.
daily-results = תוצאות המועדון
daily-no-results = עוד אין תוצאות לחלוקה הזאת.
daily-results-about = נחשב רק משחק ראשון ששוחק עד הסוף, בלי רמזים ובלי ביטול מהלכים. הסדר לפי המקום, אחר כך לפי הפער מהיריב הטוב ביותר, ולבסוף לפי מיעוט הסיבובים.
daily-place = מקום
daily-score = ניקוד
daily-lead = פער
daily-lead-about = הפער אינו רק בניקוד: הוא מודד כמה התקרב כל שחקן לאחת מדרכי הניצחון.
daily-rival-score = יריב
daily-rounds = סיבובים
error-day-to-come = היום הזה עוד לא הגיע.

## Solo challenges

solo-title = { $game }: אתגרי יחיד
solo-about = לבד ליד השולחן, מגיעים ליעד בכמה שפחות תורות. הקלפים יוצאים באותו סדר בכל ניסיון. השוואת השיא מזכה בשלושה כוכבים, וחריגה של עד שלושה תורות מזכה בשניים.
solo-number = אתגר { $number }
solo-play = לאתגר { $number }
solo-progress = כוכבים: { $stars } מתוך { $count }
solo-target = { $target ->
        [1] נקודה אחת
       *[other] { $target } נקודות
    }
solo-par = השיא: { $par } תורות
solo-best = שלך: { $turns }
solo-goal = יעד { $target } · שיא { $par }
solo-stars = כוכבים: { $count } מתוך 3
solo-reached = הגעת ליעד תוך { $turns } תורות.
solo-at-par = בדיוק כמו השיא, { $par }!
solo-under-par = שברת את השיא, { $par }!
solo-over-par = השיא הוא { $par }.
solo-not-reached = המשחק נגמר לפני שהיעד הושג.
solo-next = לאתגר הבא
solo-again = מההתחלה
solo-all = כל האתגרים
error-solo-table = באתגר יחיד אין רמזים, מחליפים או משחק חוזר.
