## The navigation

tab-play = משחק
tab-learn = לימוד
tab-club = מועדון
tab-me = אני

## The home page

welcome = טוב שבאת
learn-by-playing = לומדים תוך כדי משחק
first-game-about = משחק אמיתי מול יריב נוח. כל חוק מוסבר בדיוק כשצריך אותו.
learn-game = ללמוד { $game }
go-on = חזרה למשחק
to-the-table = אל השולחן
with-players = עם { $names }.
find-person = לשחק מול אדם
todays-deal = חלוקת היום
todays-deal-about = היום כולם מקבלים את אותם קלפים ואת אותם יריבים. מה תהיה התוצאה שלך?
todays-deal-play = לשחק בחלוקת היום
todays-deal-done = שוחקה
needs-server = למשחק עם חברים מרחוק, לטורנירים ולטבלת הדירוג דרוש שרת. בקובץ README מוסבר איך מפעילים אותו: { $command }

## Rivals and levels

ladder = סולם היריבים
next-rival = המשחק הבא שלך
next-rival-in = { $game }: המשחק הבא שלך
play-short = לשחק
play-rival = לשחק מול { $rival }
elo = Elo { $rating }
strength-beginner = רמת מתחילים
strength-casual = רמת חובבים
strength-skilled = רמה בינונית
strength-strong = רמה גבוהה
strength-expert = רמת מומחים
strength-champion = רמת אלופים
rivals-beaten = יריבים שניצחת: { $beaten } מתוך { $all }
level-unknown = אחרי המשחק הראשון הרמה שלך תופיע כאן.
rating-early = עדיין זמני
rating-estimate = הערכה, עד המשחק המדורג הראשון

## What to do after a game

next-beaten = ניצחת את { $rival }!
next-top = ניצחת את { $rival }, והגעת לראש הסולם!
next-uncounted = יפה! עולים בסולם רק בניצחון במשחק מדורג, בלי תיקו ובלי עזרה.
next-gentler = לא הפעם. מול יריב קל יותר המשחק יהיה צמוד יותר.
next-review = בניתוח המשחק אפשר לראות איפה הוא הוכרע.
tips-on = הסבר לכל חוק כשהוא נדרש לראשונה
