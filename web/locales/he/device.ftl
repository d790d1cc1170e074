## The engine on this device

device-starting = המשחק נטען…
device-move-waits = המהלך יבוצע בעוד רגע.
device-downloading = המשחקים בהורדה: { $percent }%
device-interrupted = ההורדה נעצרה ב־{ $percent }%, ותימשך כשהרשת תחזור…
device-restarted = מנוע המשחק נעצר והופעל מחדש. שום דבר לא אבד.
device-other-tab = המשחק פתוח גם בלשונית אחרת. שתיהן מתעדכנות יחד.
device-update-waits = גרסה חדשה מוכנה. היא תופעל אחרי היציאה מהמשחק.
device-updated = האפליקציה עודכנה. המשחקים שלך נשארו כפי שהיו.
device-full-about = אין מקום במכשיר, ולכן אי אפשר לבצע מהלך חדש. שום דבר לא אבד: אחרי פינוי מקום אפשר להמשיך לשחק.
device-cannot-store-about = הדפדפן לא מאפשר לשמור נתונים, ולכן אי אפשר לבצע מהלכים. צריך לאפשר לאתר לשמור נתונים, או לצאת מגלישה בסתר.

## The device's page

device-title = המכשיר הזה
device-ready = הכול נמצא במכשיר, ועובד גם במצב טיסה.
device-not-ready = ההורדה עוד לא הסתיימה. אחריה הכול יעבוד גם במצב טיסה.
device-needs-https = בכתובת הזאת צריך רשת. מצב טיסה עובד רק עם כתובת https.
device-install = הוספה למסך הבית
device-install-how = אפשר להתקין דרך ״הוספה למסך הבית״ או ״התקנה״ בתפריט הדפדפן. באייפון האפליקציה המותקנת מתחילה ריקה, ולכן כדאי לייצא קודם את המשחקים.
device-apart = גם בלי רשת אפשר לשחק מול בוטים וללמוד במכשיר הזה. המשחקים האלה נשמרים בנפרד מאלה שבשרת, ואפשר לשלוח אותם אליו אחר כך.
device-play-here = משחק במכשיר הזה
device-back-to-server = חזרה לשרת
device-data = המשחקים והמחקרים שלך
device-data-kept = הם שמורים רק במכשיר הזה, והדפדפן הסכים לא למחוק אותם.
device-data-at-risk = הם שמורים רק במכשיר הזה, והדפדפן עלול למחוק אותם אם יחסר מקום או אחרי זמן רב בלי ביקור. כדאי להוסיף את האפליקציה למסך הבית, או לייצא אותם מדי פעם.
device-export = ייצוא של הכול
device-import = ייבוא מקובץ
device-imported = הייבוא הסתיים. משחקים חדשים: { $games }. מחקרים חדשים: { $studies }.
device-delete = מחיקת המשחק
device-delete-about = המשחק יימחק מהמכשיר הזה, עם הניתוח והתרגילים שלו. אם הוא היה מדורג, הדירוג שלך יחושב מחדש בלעדיו. אי אפשר לבטל את המחיקה.
device-left-out = משחקים פגומים שלא נכללו: { $damaged }.

## Sending games to a server

device-send = שליחת משחקים לשרת
device-send-about = המשחקים שסיימת יתווספו למשחקים שלך בשרת, בלי דירוג. הם יישארו גם כאן.
device-server-address = כתובת השרת
device-send-prepare = הבא
device-send-none = עוד לא סיימת אף משחק.
device-send-link = שליחת משחקים { $first } עד { $last } מתוך { $total }
device-send-older = משחקים קודמים
bring-title = משחקים מהמכשיר שלך
bring-about =
    { $count ->
        [one] משחק אחד שסיימת יתווסף
       *[other] { $count } משחקים שסיימת יתווספו
    } למשחקים שלך כאן, בלי דירוג.
bring-sign-in = אם כבר יש לך חשבון בשרת הזה, כדאי להיכנס אליו קודם ואז לפתוח שוב את הקישור.
bring-add = הוספה למשחקים שלי
bring-done = המשחקים נוספו.

## Errors

error-needs-server = לזה צריך שרת. ב־README של הפרויקט מוסבר איך להקים אותו.
error-device-full = אין מקום במכשיר.
error-device-cannot-store = הדפדפן לא מאפשר לשמור נתונים.
error-device-stopped = מנוע המשחק נעצר ומופעל מחדש. אפשר לנסות שוב.
error-device-cannot-start = הדפדפן הזה לא מצליח להריץ את המשחקים. כדאי לעדכן אותו, או לסגור אפליקציות אחרות ולטעון מחדש.
error-server-error-device = משהו השתבש. המשחקים שלך שמורים.
error-not-an-export = זה לא קובץ ייצוא של רגליה, או שהוא פגום. שום דבר לא השתנה.
error-newer-export = הקובץ נוצר בגרסה חדשה יותר. צריך להתחבר לרשת כדי שהאפליקציה תתעדכן, ולנסות שוב.
error-export-too-large = הקובץ גדול מ־{ $limit } מגה־בייט.
error-bad-server-address = זאת לא כתובת. כתובת נראית כך: games.example.org
error-bad-games-link = הקישור חלקי. צריך ליצור אותו שוב במכשיר.
