## Learn. A message that ends in "tile" says what lies behind a link

first-game = משחק עם הסברים
learn-basics = היסודות
learn-improve = להשתפר
learn-tools = כלים
rules-tile = כל החוקים וכל הקלפים
short-lesson = שיעור קצר
short-lesson-tile = כל סוגי המהלכים בכמה דקות
puzzles-tile = מה המהלך הטוב ביותר?
solo-link = אתגרי יחיד
solo-link-tile = להגיע ליעד בכמה שפחות תורות
strategy-tile = עצות שעמדו למבחן
draft-link-tile = באיזו דמות כדאי לבחור?
analysis-board-tile = לנסות מהלכים בכל עמדה, עם עצות
companion-tile = מעקב אחרי משחק בקלפים אמיתיים
open-record-tile = צפייה במשחק או במחקר מתוך קובץ
paste-title = הדבקת משחק
paste-title-tile = רישום של משחק, עמדה או הערות שלך

## Club

club-friends = משחק עם חברים
club-friends-about = פותחים שולחן ושולחים את הקישור. אין צורך בהרשמה.
find-person-tile = מול מי שמחפש עכשיו משחק { $game }
tournaments-tile = הצטרפות לטורניר או ארגונו
leaderboard-tile = השחקנים הטובים במועדון
search-players-tile = צפייה במשחקים והזמנה למשחק

## Me

my-games-tile = משחקים פעילים ומשחקים שהסתיימו
progress-link-tile = הדירוג שלך ותרגול טעויות
studies-link-tile = מה ששמרת מלוח הניתוח
settings-tile = שפה, לשון פנייה, קצב וצלילים
this-device = המכשיר הזה
this-device-tile = משחק בלי רשת, התקנה וגיבוי המשחקים
account-tile = מכשירים נוספים, שחזור והנתונים שלך
profile-tile = מה ששחקנים אחרים רואים עליך

## The ladder

ladder-about = ניצחון במשחק מדורג מעלה אותך שלב. אפשר לשחק מול כל יריב.
beaten = ניצחת

## Setting up

company = עם מי משחקים
company-rivals = מול בוטים
company-here = במכשיר אחד
company-friend = הזמנת חברים
fold-seats = מקומות
fold-seats-about = שמות, הרכב השחקנים ומי מתחיל
fold-rules = חוקים וגרסאות
fold-table = זמן ודירוג
rated-help = מול שלושת היריבים הראשונים, רמז או ביטול מהלך רק מוציאים את המשחק מהדירוג. כדי להיעזר בחופשיות מול השאר, אפשר לכבות את הדירוג.
