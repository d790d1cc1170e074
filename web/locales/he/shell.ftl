## Imperatives, in the reader’s form of address. With none, they speak as a rulebook does

-choose = { FORM() ->
        [masculine] בחר
        [feminine] בחרי
       *[neutral] בוחרים
    }
-tap = { FORM() ->
        [masculine] הקש
        [feminine] הקישי
       *[neutral] מקישים
    }
-take = { FORM() ->
        [masculine] קח
        [feminine] קחי
       *[neutral] לוקחים
    }
-buy = { FORM() ->
        [masculine] קנה
        [feminine] קני
       *[neutral] קונים
    }
-build = { FORM() ->
        [masculine] בנה
        [feminine] בני
       *[neutral] בונים
    }
-find = { FORM() ->
        [masculine] מצא
        [feminine] מצאי
       *[neutral] צריך למצוא
    }
-play = { FORM() ->
        [masculine] שחק
        [feminine] שחקי
       *[neutral] משחקים
    }
-enter = { FORM() ->
        [masculine] הזן
        [feminine] הזיני
       *[neutral] צריך להזין
    }
-try = { FORM() ->
        [masculine] נסה
        [feminine] נסי
       *[neutral] אפשר לנסות
    }

## General

brand = רגליה
unofficial = זהו מיזם לא רשמי.
player-range = { $least } עד { $most } שחקנים
players-only = { $count } שחקנים
home = דף הבית
close = סגירה
cancel = ביטול
save = שמירה
saved = נשמר
send = שליחה
try-again = ניסיון נוסף
show-more = עוד
none-yet = עדיין אין כלום
name = שם
game = משחק
player = שחקן
players = שחקנים
rules = חוקים
table = שולחן
total = סה״כ
new = חדש
points = { $points ->
        [one] נקודה אחת
       *[other] { $points } נקודות
    }
points-ahead = { $points ->
        [one] נקודה אחת
       *[other] { $points } נקודות
    }, בהובלה
figure-of = { $name }: { $figure }
out-of = /

## Settings

settings = הגדרות
language = שפה
form-of-address = איך לפנות אליך
form-neutral = בלשון ניטרלית
form-masculine = בלשון זכר
form-feminine = בלשון נקבה
theme = מראה
theme-system = לפי המכשיר
theme-light = בהיר
theme-dark = כהה
pace = קצב המהלכים
pace-slow = איטי
pace-normal = רגיל
pace-fast = מהיר
pace-instant = מיידי
sound = צלילים
sound-on = הצלילים פועלים.
sound-off = הצלילים מושתקים.
my-prices = ספלנדור: הצגת המחיר שלי לצד המחיר המודפס
shortcuts = קיצורי מקלדת
key-arrows = מעבר בין הרכיבים
key-choose = בחירה או אישור
key-look = הגדלת הרכיב
key-mute = השתקה או הפעלת צלילים
notify = התראות על התור שלי ועל הזמנות
notify-blocked = הדפדפן לא מאפשר התראות מהאתר הזה.
notify-unavailable = התראות דורשות HTTPS ואינן זמינות כאן. הצליל וכותרת הלשונית עדיין יודיעו לך.

## Lists and ratings

play-now = לשחק עכשיו
set-up = הגדרת משחק
my-games = המשחקים שלי
games-running = משחקים פעילים
games-finished = משחקים שהסתיימו
open-tables = שולחנות פתוחים
list-won = ניצחון
list-lost = הפסד
list-waiting = בהמתנה
list-invited = הזמנה
list-playing = תור היריב
list-ready = אפשר להתחיל
list-declined = { $count ->
        [one] סירוב של { $names }
       *[other] { $names } סירבו
    }
time-left = עוד { $time }
leaderboard = טבלת הדירוג
rating = דירוג
games-count = משחקים
wins = ניצחונות
provisional = דירוג עם כוכבית מבוסס בינתיים על מעט משחקים.
nameless = אורח
you = { FORM() ->
        [masculine] אתה
        [feminine] את
       *[neutral] אני
    }

## Seats

seat-free = מקום פנוי
seat-letters = א ב ג ד ה ו ז ח
question-mark = ?
seat-player = שחקן { $letter }׳
    .she = שחקנית { $letter }׳
seat-told-apart = { $name } { $letter }׳
seat-lettered = מקום { $letter }׳
seat-number = מקום { $number }
seat-name = שם למקום { $letter }
seat-remove = הסרת מקום { $letter }
seat-up = הזזת מקום { $letter } למעלה
seat-add = הוספת מקום
seat-here = במכשיר הזה
seat-friend = חבר
you-tag = { FORM() ->
        [masculine] (אתה)
        [feminine] (את)
       *[neutral] (המקום שלך)
    }
status-invited = בהמתנה לאישור
status-offline = אין חיבור
status-left = בהפסקה; בוט משחק בינתיים
status-timed-out = הזמן נגמר; בוט משחק בינתיים
status-resigned = פרישה

## Setting up

new-table = משחק { $game } חדש
first-player = מי מתחיל
first-random = בהגרלה
clock = שעון
clock-none = ללא שעון
clock-live = { $minutes ->
        [one] דקה אחת
       *[other] { $minutes } דקות
    } ועוד { $seconds ->
        [one] שנייה אחת
       *[other] { $seconds } שניות
    } לתור
clock-days = { $days ->
        [one] יום אחד
        [two] יומיים
       *[other] { $days } ימים
    } לתור
time-days = { $days ->
        [one] יום
        [two] יומיים
       *[other] { $days } ימים
    } { $hours ->
        [one] ושעה
        [two] ושעתיים
       *[other] ו־{ $hours } שעות
    }
time-hours = { $hours } שע׳ { $minutes } דק׳
time-days-short = { $days } ימ׳
time-hours-short = { $hours } שע׳
rated = משחק מדורג
unrated = לא מדורג
practice = משחק אימון, ללא דירוג
practice-after-loss = הדירוג כבר נקבע; ההמשך הוא אימון
rated-standard-only = רק משחקים בחוקים הרגילים מדורגים.
rating-rules = משחק מדורג נחשב מרגע שכולם שיחקו מהלך. מאותו רגע מפסיד מי שפורש, מי שזמנו נגמר, מי שלוקח רמז, מי שמבטל מהלך אחרי שראה מה בא אחריו, מי שבוט שיחק את רוב מהלכיו ומי שנעדר שבוע. לתוצאות מול שחקנים חדשים משקל קטן. הדירוג ורמות הבוטים נמדדים באותו סולם Elo.
listed = הצגה ברשימת השולחנות הפתוחים
start = התחלת המשחק
open-table = פתיחת השולחן

## The waiting room

your-name = השם שלך
join = הצטרפות
invite = הזמנת חברים
invite-link = קישור להזמנה
copy = העתקה
copied = הקישור הועתק
copy-by-hand = הקישור מסומן, ואפשר להעתיק אותו משם.
qr-code = הקישור כקוד QR
link-with-code = לצרף לקישור את קוד המועדון
link-local = הקישור עובד רק במחשב הזה. בשביל טלפונים צריך להפעיל את השרת כך: { $command }
waiting-for-players = ממתינים שכל המקומות יתמלאו.
waiting-for-host = כולם כאן. המשחק יתחיל כשמי שפתח את השולחן יאשר.
waiting-for-you = כולם כאן ומחכים רק לך.
seat-declined = { $count ->
        [one] ההזמנה ששלחת { TO($names) } נדחתה
       *[other] { $names } סירבו להזמנה
    }. אפשר להזמין מישהו אחר או להושיב בוט.
close-table = ביטול השולחן
close-table-about = כל מי שהצטרף יאבד את מקומו, וקישור ההזמנה יפסיק לעבוד.
give-up-seat-about = אחר כך מישהו אחר יוכל לתפוס אותו.
give-up-seat = ויתור על המקום

## At the table

connecting = מתחברים…
offline = אין חיבור. מתחברים מחדש…
offline-sending = אין חיבור. המהלך יישלח כשהחיבור יחזור.
offline-sent = אין חיבור. המהלך כבר נשלח, ויירשם כשהחיבור יחזור.
move-sent = המהלך בדרך…
move-withdrawn = המהלך לא בוצע. { $reason }
your-turn = תורך
turn-of = התור של { $name }
round = סיבוב { $round }
last-round = סיבוב { $round }, האחרון
inspect = כל מה שיש אצל { $name }
    .you = כל מה שיש לך
skip = דילוג לעכשיו
log-hit = זה פוגע בך:
log-you = התור שלך
title-your-turn = ● תורך · { $game }
your-move = המהלך שלך
announcements = מה קרה עכשיו
log = יומן המשחק
chat = צ׳אט
chat-empty = עדיין אין הודעות.
chat-message = הודעה
table-menu = תפריט השולחן
spectators = צופים: { $count }
watch-link = קישור לצופים
watch-about = כל מי שיש לו את הקישור יכול לצפות, בלי לראות סודות של אף אחד.
transfer = מעבר למכשיר אחר
transfer-about = את הקישור הזה פותחים במכשיר האחר. הוא עובד פעם אחת, ומי שפותח אותו מקבל את המקום שלך, אז לא כדאי לשתף אותו.
step-away = יציאה להפסקה; בוט ישחק במקומי
you-left = בוט משחק במקומך.
you-timed-out = הזמן נגמר. בוט משחק במקומך.
you-timed-out-once = הזמן נגמר. בוט משחק במקומך. אפשר לחזור, אבל רק פעם אחת.
you-timed-out-final = הזמן נגמר בפעם השנייה. אפשר לחזור רק פעם אחת, ולכן בוט יסיים את המשחק במקומך.
you-timed-out-turn = הזמן נגמר פעמיים באותו תור. בוט ישחק את התור הזה, ואחר כך אפשר לחזור.
you-timed-out-tournament = הזמן נגמר. בטורניר זה סופי, ולכן בוט יסיים את המשחק במקומך.
player-timed-out-again = הזמן של { $name } נגמר שוב. אפשר לחזור רק פעם אחת, ולכן בוט ממשיך לשחק.
you-stopped = יצאת מהאימון. בוט משחק במקומך.
take-seat-back = חזרתי
bot-stands-in = בוט משחק כממלא מקום.
player-is-back = { $name } שוב כאן
    .he = { $name } חזר
    .she = { $name } חזרה
hide-cards = הסתרת הקלפים שלי
player-absent = אין חיבור אל { $name }.
player-stalls = כבר זמן רב אין מהלך של { $name }.
    .he = { $name } לא שיחק כבר זמן רב.
    .she = { $name } לא שיחקה כבר זמן רב.
call-stand-in = החלפה בבוט
paused = אף אחד לא כאן, אז המשחק ממתין.
resign = פרישה
resign-about = { FORM() ->
        [masculine] תסיים במקום האחרון ולא תוכל לחזור למשחק הזה.
        [feminine] תסיימי במקום האחרון ולא תוכלי לחזור למשחק הזה.
       *[neutral] פרישה מורידה אותך למקום האחרון, ואי אפשר לחזור ממנה למשחק.
    }
undo = ביטול המהלך
undo-practice = כבר ראית מה קרה אחרי המהלך. ביטול שלו יהפוך את המשחק למשחק אימון, ללא דירוג.
undo-concedes = כבר ראית מה קרה אחרי המהלך. אם הוא יבוטל, המשחק המדורג ייחשב להפסד, וההמשך יהיה אימון.
pass-device = להסתיר ולהעביר
cover-title = המכשיר עובר אל { $name }
cover-about = כל השאר, לא להציץ.
cover-open = הצגת הקלפים שלי
log-table-undo = מהלך של { $name } בוטל
    .you = ביטלת מהלך
    .he = { $name } ביטל מהלך
    .she = { $name } ביטלה מהלך
log-table-resign = פרישה של { $name }
    .you = פרשת מהמשחק
    .he = { $name } פרש
    .she = { $name } פרשה
log-table-stop = בוט ממשיך את האימון במקום { $name }
    .you = יצאת מהאימון, ובוט ממשיך במקומך
    .he = { $name } יצא מהאימון, ובוט ממשיך במקומו
    .she = { $name } יצאה מהאימון, ובוט ממשיך במקומה
log-table-leave = בוט משחק במקום { $name }
    .you = בוט משחק במקומך
log-table-timeout = הזמן של { $name } נגמר, ובוט נכנס כמחליף
    .you = הזמן שלך נגמר, ובוט משחק במקומך
    .he = הזמן של { $name } נגמר, ובוט משחק במקומו
    .she = הזמן של { $name } נגמר, ובוט משחק במקומה
log-table-concede = המשחק המדורג נרשם כהפסד של { $name } { $reason ->
        [help] בגלל שימוש בעזרה
        [time] כי הזמן נגמר
       *[other] בגלל היעדרות
    }
    .you = { $reason ->
            [help] נעזרת
            [time] הזמן שלך נגמר
           *[other] נעדרת
        }, ולכן המשחק המדורג נרשם כהפסד
log-table-substitute = הבוט של { $name } נכשל, ובוט פשוט יותר ממשיך במקומו
    .you = הבוט שהחליף אותך נכשל, ובוט פשוט יותר ממשיך במקומו
forfeit = { $reason ->
        [resigned] פרישה של { $name }.
        [help] שימוש של { $name } בעזרה במשחק מדורג.
        [time] הזמן של { $name } נגמר.
        [absence] היעדרות של { $name }.
       *[other] בוט שיחק את רוב המהלכים של { $name }.
    }
    .you = { $reason ->
            [resigned] פרשת מהמשחק.
            [help] נעזרת במשחק מדורג.
            [time] הזמן שלך נגמר.
            [absence] נעדרת מהמשחק.
           *[other] בוט שיחק את רוב המהלכים שלך.
        }
    .he = { $reason ->
            [resigned] { $name } פרש.
            [help] { $name } נעזר במשחק מדורג.
            [time] הזמן של { $name } נגמר.
            [absence] { $name } נעדר.
           *[other] בוט שיחק את רוב המהלכים של { $name }.
        }
    .she = { $reason ->
            [resigned] { $name } פרשה.
            [help] { $name } נעזרה במשחק מדורג.
            [time] הזמן של { $name } נגמר.
            [absence] { $name } נעדרה.
           *[other] בוט שיחק את רוב המהלכים של { $name }.
        }
forfeit-rule = זהו הפסד טכני, בלי קשר לנקודות.
log-table-return = { $name } שוב במשחק
    .you = חזרת למשחק
    .he = { $name } חזר
    .she = { $name } חזרה

## The end

game-over = המשחק נגמר
show-result = הצגת התוצאה
points-at-result = הנקודות באותו רגע
play-on = להמשיך לשם אימון
practice-on = המשחק הוכרע. ההמשך הוא אימון.
practice-ended = איך נגמר האימון
stop-practice = יציאה מהאימון
stop-practice-about = התוצאה לא תשתנה. אי אפשר יהיה לחזור למשחק הזה.
score-nothing = אין כאן קלף שמזכה בנקודות.
result-winner = ניצחון { TO($name) }
    .you = ניצחת!
    .he = { $name } ניצח
    .she = { $name } ניצחה
result-shared = ניצחון משותף: { $names }
    .you = ניצחת יחד עם { $names }
rematch = משחק חוזר
rematch-offered = יש הצעה למשחק חוזר.
rematch-accept = אישור המשחק החוזר
rematch-decline = לא, תודה
rematch-withdraw = ביטול המשחק החוזר
rematch-off = המשחק החוזר בוטל.
rematch-open = אל המשחק החוזר
invited-too-late = המשחק הזה התחיל בלעדיך. עדיין אפשר לצפות.
opening = המשחק נפתח…
rematch-watch = צפייה במשחק החוזר
download-record = שמירת רישום המשחק

## Errors, by the server's code

error-offline = אי אפשר להגיע לשרת.
error-bad-token = למכשיר הזה אין מקום בשולחן.
error-bad-guest = השרת הזה לא מכיר אותך.
error-seat-lost = המקום כבר לא שייך למכשיר הזה.
error-bad-invite = קישור ההזמנה שגוי או חלקי.
error-bad-transfer = קישור המעבר כבר נוצל או הוחלף.
error-host-only = רק המארח יכול לעשות את זה.
error-not-your-turn = זה לא התור שלך.
error-seat-away = בוט משחק במקומך. קודם צריך לחזור למקום.
error-bad-origin = השרת לא מזהה את הכתובת הזאת כשלו.
error-table-not-found = אין שולחן כזה. כדאי לבדוק את הקישור.
error-not-found = אין כלום בכתובת הזאת.
error-wrong-method = השרת לא מקבל את הבקשה הזאת.
error-stale-version = מצב השולחן השתנה בינתיים.
error-out-of-time = הזמן נגמר קודם.
error-table-full = כל המקומות תפוסים. עדיין אפשר לצפות.
error-seat-taken = המקום הזה תפוס.
error-seats-free = יש עדיין מקומות פנויים.
error-game-started = המשחק כבר התחיל.
error-game-not-started = המשחק עוד לא התחיל.
error-game-running = המשחק עוד לא נגמר.
error-table-finished = המשחק נגמר.
error-table-closed = השולחן הזה בוטל.
error-undo-refused = המהלך חשף משהו סמוי, או שיריב כבר שיחק אחריו.
error-undo-needs-practice = הביטול יהפוך את המשחק למשחק אימון.
error-player-not-absent = עוד לא עבר מספיק זמן מאז הניתוק.
error-seat-resigned = פרשת מהמשחק הזה.
error-stand-in-moving = הבוט משחק את המהלך שהתעכב. { -try } שוב בעוד רגע.
error-table-damaged = הנתונים השמורים של המשחק פגומים. משחקים אחרים לא נפגעו.
error-request-too-large = זה גדול מדי לשליחה.
error-bad-request = השרת לא הצליח לקרוא את הבקשה.
error-bad-seats = אי אפשר לסדר כך את המקומות.
error-no-such-bot = אין בוט כזה.
error-text-empty = קודם צריך לכתוב משהו.
error-text-too-long = אפשר לכתוב עד { $limit } תווים.
error-too-many-requests = יותר מדי בבת אחת. צריך לחכות רגע.
error-too-many-tables = נפתחו מכאן יותר מדי שולחנות. צריך לחכות קצת.
error-too-many-sockets = יותר מדי לשוניות פתוחות מכאן.
error-table-log-full = בשולחן הזה היו יותר מדי שינויים. רק מהלכים עדיין מתקבלים.
error-server-error = משהו השתבש בשרת.
error-storage-unavailable = השרת לא מצליח לשמור כרגע. { -try } שוב.
error-bots-busy = הבוטים עסוקים מדי. { -try } שוב בקרוב.
error-bad-value = אחת ההגדרות אינה חוקית.
error-unknown-move = זה לא מהלך.
error-game-over = המשחק נגמר.
error-nothing-to-undo = אין מהלך לבטל.
error-bad-deal = אי אפשר לחלק את הקלף הזה עכשיו.
error-too-large = זה ארוך מ־{ $limit } תווים.
error-not-text = זה לא טקסט.
error-bad-encoding = אי אפשר לקרוא את הקובץ. צריך לשמור אותו בקידוד UTF-8.
error-bad-json = זה לא JSON תקין.
error-bad-record = זה לא רישום משחק תקין.
error-given-twice = משהו מופיע פעמיים.

## The ways to the pages for learning

strategy = אסטרטגיה
puzzles = חידות
companion = בשולחן אמיתי
open-record = פתיחת משחק שמור
replay-and-review = צפייה וניתוח
hint = רמז
hint-practice = רמז הופך את המשחק לאימון, והוא לא ידורג.
hint-concedes = רמז יהפוך את המשחק המדורג להפסד, וההמשך יהיה אימון.
at-line = שורה { $line }: { $reason }
error-hints-need-bots = יש רמזים רק כשכל היריבים בוטים.

## The club, as far as every page needs it

account = החשבון שלי
profile = פרופיל
name-tagged = { $name } { $tag }
sign-in = כניסה
act-annul = ביטול הדירוג
played-before = כבר שיחקת כאן?
signed-out = המכשיר הזה נותק מהחשבון. כניסה מחדש תחזיר לך את המשחקים.
start-afresh = להמשיך בחשבון חדש
cannot-store = הדפדפן לא מצליח לשמור נתונים נוספים, ולכן השינויים האחרונים יישארו רק כל עוד הלשונית פתוחה. כדי שיישמרו, צריך לפנות מקום או לאפשר לאתר לשמור נתונים.
error-signed-out = המכשיר הזה נותק מהחשבון. אפשר להיכנס שוב, או להמשיך בחשבון חדש.
keep-player = הדפדפן עלול לשכוח אותך.
keep-player-how = איך לשמור על המשחקים ועל הדירוג
invite-player = הזמנה לפי שם
invite-player-about = אפשר להקליד שם של מי שכבר שיחק כאן, והמקום יישמר בלי צורך בקישור.
find-player = שם של שחקן
search-players = חיפוש שחקן
nobody-found = אין כאן אף אחד בשם כזה.
seat-kept = שמור לך מקום.
accept = אישור ההזמנה
tournament = טורניר
tournaments = טורנירים
back-to-tournament = אל הטורניר
waiting-for-rivals = המשחק יתחיל כשכולם יגיעו. מי שמאחר מפסיד.
waiting-until = השולחן ממתין עד { $time }.
tournament-table-closed = המשחק הזה בוטל. בדף הטורניר רואים איך הוא נספר.
notice-clock = הזמן שלך עומד להיגמר
notice-invitation = שולחן מחכה לך
notice-declined = ההזמנה שלך נדחתה
notify-tab-only = הדפדפן הזה יכול להתריע רק כשהמשחק פתוח בלשונית.
notify-home-screen = בדפדפן הזה אין התראות. באייפון ובאייפד צריך להוסיף את רגליה למסך הבית ולהיכנס משם.
error-club-only = המועדון הזה פרטי, וצריך את הקוד שלו.
error-banned = הורחקת מהשרת הזה. עדיין אפשר להוריד או למחוק את הנתונים שלך.
error-muted = הושתקת לעת עתה בידי ההנהלה.
error-blocked = אי אפשר, כי אחד השחקנים חסם את האחר.
error-private-chat = רק השחקנים בשולחן הזה יכולים לקרוא את הצ׳אט שלו.
error-player-not-found = השחקן הזה לא נמצא כאן.
error-tournament-table = בטורניר משחקים עד הסוף בלי מחליף, או פורשים.
error-bad-push-service = השרת לא מכיר את שירות ההתראות של הדפדפן הזה.
error-too-many-guesses = יותר מדי קודים שגויים מכאן. צריך לחכות כמה דקות.
error-too-much-stored = היום נשמר מכאן יותר מדי. אפשר להמשיך במשחקים הפעילים.
error-storage-full = לשרת חסר מקום. אפשר להמשיך במשחקים הפעילים.

## The bots' levels

level-of-bot = רמת הבוט
seat-bot = בוט
seat-level = רמת הבוט במקום { $letter }
match-me = ברמה שלי

## The ways to the pages for analysis

analysis-board = לוח ניתוח
draft-link = אימון בחירת דמות
progress-link = ההתקדמות שלי
studies-link = המחקרים שלי
