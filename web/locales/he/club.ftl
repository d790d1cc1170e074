## A private server

door-title = מועדון פרטי
door-about = { -enter } את קוד המועדון. אפשר לקבל אותו ממי שהזמין אותך.
door-code = קוד המועדון
door-enter = כניסה

## The account

code = קוד
remove = הסרה
replace = החלפה
days = { $days ->
        [one] יום אחד
        [two] יומיים
       *[other] { $days } ימים
    }
new-here = פעם ראשונה כאן?
new-here-about = לא צריך חשבון כדי לשחק. שם מאפשר לחברים למצוא ולהזמין אותך.
known-as = חברים ימצאו אותך בשם
muted-until = בהשתקה עד { $time }
sign-in-about = במכשיר שבו כבר שיחקת, פותחים את ״החשבון שלי״ ובוחרים ״קישור מכשיר נוסף״. את הקוד שמופיע שם מקלידים כאן. גם קוד שחזור עובד כאן.
sign-in-replaces = המכשיר הזה מחובר כעת בתור { $name }. אחרי כניסה לחשבון אחר, המשחקים של החשבון הזה כבר לא ייפתחו כאן. כדי לשמור אותם, כדאי ליצור קודם קוד שחזור:
sign-in-as-another = כניסה לחשבון אחר
signed-in = נכנסת בתור { $name }.
sign-out = ניתוק
sign-out-about = המכשיר לא יפתח עוד את המשחקים שלך. הם ממשיכים במכשירים האחרים.
sign-out-ends-recovery = גם קוד שחזור או מפתח גישה שנוצרו בו יפסיקו לעבוד.
sign-out-ended-recovery = קוד שחזור או מפתח גישה מהמכשיר ההוא בוטלו. כדאי ליצור חדשים.
sign-out-for-good = זה המכשיר היחיד שלך, ואין לך מפתח גישה או קוד שחזור. לא תהיה לך דרך לחזור למשחקים ולדירוג.
devices = מכשירים
device-unnamed = מכשיר
device-this = המכשיר הזה
device-added = נוסף: { $time }
device-seen = ביקור אחרון: { $date }
device-notified = מקבל התראות
device-link = קישור מכשיר נוסף
device-link-about = סורקים במכשיר האחר, או בוחרים שם ״כניסה״ ומקלידים את הקוד. הוא תקף פעם אחת, לעשר דקות. מי שמשתמש בו נכנס לחשבון שלך.
device-linked = המכשיר קושר.
recovery = שחזור החשבון
recovery-none = אם הדפדפן ישכח אותך, המשחקים והדירוג יאבדו. ספארי עושה זאת אחרי שבוע בלי ביקור.
recovery-about = עם כל אחד מאלה אפשר להיכנס ממכשיר חדש.
recovery-code = קוד שחזור
recovery-make = יצירת קוד שחזור
recovery-code-about = חשוב לשמור אותו במקום בטוח; הוא מוצג רק עכשיו. מי שמחזיק בו יכול להיכנס לחשבון שלך.
recovery-replace-about = ייווצר לך קוד חדש. הקוד הישן יפסיק לעבוד אחרי שמירת החדש.
recovery-kept = שמרתי את הקוד
recovery-unconfirmed = הקוד החדש עובד, אבל השרת עוד לא אישר אותו, וייתכן שגם קוד ישן עדיין עובד.
save-as-file = שמירה כקובץ
passkey = מפתח גישה
passkey-add = הוספת מפתח גישה
passkey-use = כניסה עם מפתח גישה
passkey-remove-about = אי אפשר יהיה עוד להיכנס עם מפתח הגישה הזה.
passkey-unavailable = מפתחות גישה דורשים אתר עם שם מתחם ו־HTTPS. קוד שחזור עובד בכל מקום.
blocked-players = שחקנים חסומים
own-data = הנתונים שלי
expiry-none = השרת הזה לא מוחק דבר מעצמו.
expiry-tables = שולחן ללא פעילות במשך { $days ->
        [one] יום
        [two] יומיים
       *[other] { $days } ימים
    } נסגר, ונמחק כעבור זמן זהה.
expiry-guests = שחקן בלי משחקים ובלי דרך שחזור נמחק אחרי { $days ->
        [one] יום
        [two] יומיים
       *[other] { $days } ימים
    } של היעדרות.
expiry-uploads = משחק שמור שנפתח כאן נמחק אחרי { $days ->
        [one] יום
        [two] יומיים
       *[other] { $days } ימים
    }.
export-mine = הורדת כל הנתונים שלי
erase-me = מחיקת החשבון שלי
erase-me-about = השם, ההודעות, הדירוגים והמחקרים שלך יימחקו, בכל המכשירים. במשחקים הפעילים תירשם לך פרישה. המשחקים יישארו אצל היריבים, עם שחקן ללא שם במקומך.
erase-me-sure = ברור לי שאי אפשר לבטל את זה
erased = החשבון נמחק.

## Profiles

member-since = כאן מאז { $date }
is-banned = בהרחקה
your-record = המאזן שלך: ניצחונות { $wins }, תיקו { $draws }, הפסדים { $losses }
games-and-wins = משחקים מדורגים: { $games }. ניצחונות: { $wins }.
rating-graph = הדירוג לאורך זמן: מ־{ $first } ל־{ $last }, ובשיא { $best }
rivals = יריבים
ahead = ניצחון
level-with = תיקו
behind = הפסד
challenge = הזמנה ל{ $game }
block = חסימה
unblock = ביטול החסימה
block-about = ההודעות מהחשבון הזה יוסתרו ממך, וההזמנות וההצטרפות לשולחנות ייחסמו בשני הכיוונים. בטורניר עדיין ייתכן מפגש. לא תישלח על כך הודעה.
report = דיווח
report-about = מה קרה עם { $name }? רק המנהלים יקראו את זה.
report-text = מה קרה
reported = הדיווח הועבר למנהלים.

## The admin's page

admin = ניהול
is-admin = מנהל
admin-how = הדף הזה למנהלים. המארח ממנה מנהל בפקודה הזאת, במחשב של השרת:
admin-reports = דיווחים
admin-players = שחקנים
admin-tables = שולחנות
admin-acts = יומן
admin-link = קישור למשחק, לצפייה בו או לטורניר
reported-by = דווח בידי { $name }
moderate = טיפול
act = פעולה
act-for = למשך
act-reason = סיבה
act-done = בוצע ונרשם.
act-was = (לשעבר { $name })
act-hours = ({ $hours } שע׳)
act-by-command = בפקודה
act-mute = השתקה
act-mute-about = אפשר יהיה לשחק, אבל לא לכתוב בצ׳אט, לשנות שם, להזמין לפי שם או לפתוח טורניר.
act-unmute = ביטול ההשתקה
act-unmute-about = אפשר יהיה לכתוב שוב.
act-ban = הרחקה
act-ban-about = השחקן פורש מכל משחקיו, יוצא מהטורנירים ומטבלת הדירוג, ולא יכול לעשות דבר. הוא עלול לחזור בחשבון חדש; בשרת פרטי כדאי להחליף גם את קוד המועדון.
act-unban = ביטול ההרחקה
act-unban-about = אפשר יהיה לשחק שוב, עם הדירוג הקודם.
act-rename = שינוי שם
act-rename-about = השם ישתנה גם במשחקים ובהודעות הישנים. השתקה תמנע שינוי חוזר.
act-erase = מחיקה
act-erase-about = השם, ההודעות והדירוגים יימחקו. אי אפשר לבטל את זה.
act-close = סגירת השולחן
act-close-about = המשחק ייעצר לתמיד, בלי תוצאה.
act-annul-about = השפעת המשחק על הדירוגים תבוטל. התוצאה נשארת.
act-cancel = ביטול הטורניר
act-cancel-about = לא ישובצו עוד סיבובים. משחקים שהתחילו אפשר לסיים.
act-dismiss = סגירת הדיווח
act-promote = מינוי למנהל
act-demote = סיום תפקיד המנהל

## Tournaments

tournament-new = טורניר חדש
tournament-make = פתיחת ההרשמה
tournament-start = התחלת הטורניר
tournament-title = כותרת
tournament-listed = כולם יכולים להצטרף, בלי הקישור
tournament-open = בהרשמה
tournament-over = הסתיים
tournament-cancelled = בוטל
tournament-no-winner = הטורניר הסתיים ללא מנצח.
tournaments-mine = הטורנירים שלי
tournaments-listed = פתוחים לכולם
player-count = { $count ->
        [one] שחקן אחד
       *[other] { $count } שחקנים
    }
organised-by = בארגון { $name }
system = שיטה
system-swiss = שוויצרית
system-swiss-about = מספר סיבובים קבוע, ובכל אחד יריבים עם ניקוד דומה. עד 256 שחקנים.
system-round-robin = ליגה
system-round-robin-about = כולם נגד כולם. עד 32 שחקנים.
table-size = שחקנים בשולחן
tables-of = שולחנות של { $size }
rounds = סיבובים
starts-at = מועד ההתחלה
starts-at-about = בלי מועד, הטורניר מתחיל בלחיצה שלך.
starts-when = מתחיל { $when }: { $time }
starts-by-hand = ההרשמה פתוחה. המארגן יתחיל את הטורניר.
needs-invite = כדי להשתתף, צריך לבקש מהמארגן את הקישור.
join-as = הצטרפות בשם { $name }
round-running = סיבוב { $round } מתוך { $rounds }: { $left ->
        [one] משחק אחד עוד נמשך
       *[other] { $left } משחקים עוד נמשכים
    }
round-running-open = סיבוב { $round }: { $left ->
        [one] משחק אחד עוד נמשך
       *[other] { $left } משחקים עוד נמשכים
    }
round-next = הסיבוב הבא יתחיל { $when }
round-too-few = לא נשארו מספיק שחקנים. אם איש לא יחזור, הטורניר יסתיים { $when }.
round-pairing = הסיבוב הסתיים. רק רגע…
round-start-now = להמשיך עכשיו
round-ready = סיבוב { $round } מוכן
round-deadline = אם לא { FORM() ->
        [masculine] תגיע, תפסיד
        [feminine] תגיעי, תפסידי
       *[neutral] נראה אותך בשולחן, יירשם לך הפסד
    } { $when }.
round-earlier = הסיבוב הקודם
round-later = הסיבוב הבא
to-my-table = אל השולחן שלי
own-playing = נרשמת לטורניר.
own-withdrawn = פרשת מהטורניר.
own-absent = החמצת משחק, ולכן לא נשבץ אותך עד לחזרתך.
own-removed = הוצאת מהטורניר הזה.
own-bye = בסיבוב הזה אין לך משחק.
own-default-win = בסיבוב הזה זכית בניצחון טכני.
withdraw = פרישה מהטורניר
withdraw-about = לא נשבץ אותך שוב עד לחזרתך. משחק שכבר התחיל ישוחק עד סופו, ומשחק שטרם התחיל ייחשב להפסד.
rejoin = חזרה לטורניר
remove-entrants = הוצאת שחקן
remove-entrant = הוצאת { $name }
remove-entrant-about = לא יהיו עוד שיבוצים עבור { $name }, ומשחק שטרם התחיל ייחשב הפסד. אחרי תחילת הטורניר זה סופי.
standings = טבלה
standings-csv = הורדה כ־CSV
rank = מקום
points-heading = נקודות
entrant-withdrawn = פרישה
entrant-absent = היעדרות
entrant-removed = הוצאה
bye = חופשי
did-not-play = ללא משחק
watch = צפייה
play-own = לשחק
tie-breaks = שוויון מוכרע לפי הסדר הזה:
tie-buchholz = בוכ׳
tie-buchholz-about = בוכהולץ, סכום הנקודות של היריבים
tie-sonneborn-berger = ברגר
tie-sonneborn-berger-about = זונבורן–ברגר, הנקודות של היריבים שנוצחו, ומחציתן בתיקו
tie-wins = נצ׳
tie-wins-about = מספר הניצחונות המלאים
rules-points = כל משחק שווה נקודה, לפי חלק היריבים שעקפת: המקום הראשון מקבל 1, האחרון 0, ותיקו נחשב חצי.
rules-swiss = סיבוב חופשי שווה נקודה. אפשר להצטרף עד מחצית הסיבובים, והמצטרפים מקבלים חצי נקודה.
rules-round-robin = אפשר להצטרף עד מחצית הסיבובים. סיבובים מתווספים עד שכולם נפגשים.
rules-absence = מי שלא מגיע לשולחן בזמן מפסיד במשחק, וישובץ שוב רק אחרי שיחזור. מי שזמנו נגמר מפסיד.

## Errors

error-bad-code = הקוד שגוי, כבר נוצל או שפג תוקפו.
error-bad-passkey = השרת לא מכיר את מפתח הגישה הזה.
error-passkey-not-given = לא התקבל מפתח גישה.
error-passkey-known = מפתח הגישה שלך כבר נמצא במכשיר הזה.
error-admin-only = רק מנהל יכול לעשות את זה.
error-command-only = רק המארח יכול לעשות את זה למנהל, בפקודה.
error-organiser-only = רק המארגן יכול לעשות את זה.
error-tournament-not-found = אין טורניר כזה. כדאי לבדוק את הקישור.
error-list-full = אפשר עד { $limit } כאלה. קודם צריך להסיר אחד.
error-entries-closed = ההרשמה לטורניר נסגרה.
error-tournament-over = הטורניר הסתיים.
error-too-few-players = טורניר צריך לפחות שני שחקנים.
error-not-rated = המשחק הזה לא מדורג.
error-start-passed = המועד הזה כבר עבר.
