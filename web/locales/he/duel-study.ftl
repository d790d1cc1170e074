### The study of Splendor Duel.

## What a move does

why-buy-wins = זה מביא ניצחון.
why-buy-royal = הקנייה הזאת מביאה קלף מלוכה.
why-buy-crowns = מספר הכתרים עולה ל־{ $crowns }.
why-goes-again = זה מביא תור נוסף.
why-gains-privilege = זה מביא מגילה.
why-steals-token = זה מאפשר לגנוב אסימון מהיריב.
why-starts-reserving = לוקחים זהב, ואחר כך שומרים קלף.
why-replenishes = זה מוסיף ללוח { $count ->
        [one] אסימון אחד
       *[other] { $count } אסימונים
    }.

## Claims. Those that Splendor shares are in reasons.ftl.

claim-wins-by-crowns = { $move } מנצח בכתרים בתוך ארבעה תורות. { claim-how-often }
claim-wins-by-colour = { $move } מנצח בתוך ארבעה תורות, בעשר נקודות מקלפי { $gem }. { claim-how-often }
claim-more-crowns = { $move } מוביל אחרי ארבעה תורות ליתרון של לפחות { $count ->
        [one] כתר אחד
       *[other] { $count } כתרים
    } לעומת { $other }. { claim-how-often-paired }
claim-royal = { $move } מביא קלף מלוכה בתוך ארבעה תורות. { claim-how-often }
claim-royal-race = { $move } מנצח במרוץ על קלף מלוכה, שמגיע אל { $name } אחרי { $other }. { claim-how-often-paired }
    .you = { $move } מנצח במרוץ על קלף מלוכה, שמגיע אליך אחרי { $other }. { claim-how-often-paired }
claim-colour-points = { $move } מעלה בתוך ארבעה תורות את הנקודות מקלפי { $gem } ל־{ $count } לפחות. { claim-how-often }
claim-extra-turn = { $move } מביא תור נוסף בתוך ארבעה תורות. { claim-how-often }
claim-this-turn = { $move } משיג עוד בתור הזה { $card }. { claim-how-often }
claim-token-pays = { $move } משאיר ביד יותר אסימוני { $gem } לעומת { $other }, והם עוזרים אחר כך לקנות { $card }. { claim-how-often-paired }
claim-more-tokens = { $move } מסיים את התור ביתרון של לפחות { $count ->
        [one] אסימון אחד
       *[other] { $count } אסימונים
    } לעומת { $other }, בלי להפסיד קלפים או מגילות. { claim-how-often-paired }
claim-forces-refill = { $move } משאיר לוח שמתמלא בתור הבא של { $name }, וכך מרוויח מגילה. { claim-how-often }
    .you = { $move } משאיר לוח שמתמלא בתור הבא שלך, וכך מרוויח מגילה. { claim-how-often }
claim-breaks-line = { $move } שובר את הקו { $line }, שמגיע אל { $name } מיד אחרי { $other }. { claim-how-often-paired }
    .you = { $move } שובר את הקו { $line }, שמגיע אליך מיד אחרי { $other }. { claim-how-often-paired }
claim-last-gold = { $move } לוקח את הזהב האחרון שעל הלוח, ומונע שמירת קלף שבאה בתור הבא של { $name } אחרי { $other }. { claim-how-often-paired }
    .you = { $move } לוקח את הזהב האחרון שעל הלוח, ומונע שמירת קלף שבאה בתור הבא שלך אחרי { $other }. { claim-how-often-paired }
claim-holds-up = { $move } לוקח אסימון { $gem } שחסר ביד של { $name }, וכך מעכב את הקנייה: { $card }. { claim-how-often }
    .you = { $move } לוקח אסימון { $gem } שחסר לך, וכך מעכב את הקנייה: { $card }. { claim-how-often }
claim-steal-holds-up = { $move } גונב אסימון { $gem } מהיד של { $name }, וכך מעכב את הקנייה: { $card }. { claim-how-often }
    .you = { $move } גונב אסימון { $gem } ממך, וכך מעכב את הקנייה: { $card }. { claim-how-often }
claim-rival-wins-by-crowns = { $move } פותח בפני { $name } ניצחון בכתרים בתוך ארבעה תורות. { claim-how-often }
    .you = { $move } מאפשר לך לנצח בכתרים בתוך ארבעה תורות. { claim-how-often }
claim-rival-wins-by-colour = { $move } פותח בפני { $name } ניצחון בתוך ארבעה תורות, בעשר נקודות מקלפי { $gem }. { claim-how-often }
    .you = { $move } מאפשר לך לנצח בתוך ארבעה תורות, בעשר נקודות מקלפי { $gem }. { claim-how-often }
claim-rival-more-crowns = { $move } מוסיף לכתרים של { $name } בתוך ארבעה תורות לפחות { $count ->
        [one] כתר אחד
       *[other] { $count } כתרים
    } לעומת { $other }. { claim-how-often-paired }
    .you = { $move } מוסיף לכתרים שלך בתוך ארבעה תורות לפחות { $count ->
            [one] כתר אחד
           *[other] { $count } כתרים
        } לעומת { $other }. { claim-how-often-paired }
claim-rival-royal = { $move } נותן לקלף מלוכה להגיע אל { $name } בתוך ארבעה תורות. { claim-how-often }
    .you = { $move } נותן לקלף מלוכה להגיע אליך בתוך ארבעה תורות. { claim-how-often }
claim-rival-colour-points = { $move } נותן לנקודות של { $name } מקלפי { $gem } להגיע ל־{ $count } לפחות בתוך ארבעה תורות. { claim-how-often }
    .you = { $move } נותן לנקודות שלך מקלפי { $gem } להגיע ל־{ $count } לפחות בתוך ארבעה תורות. { claim-how-often }
claim-rival-extra-turn = { $move } פותח בפני { $name } תור נוסף בתוך ארבעה תורות. { claim-how-often }
    .you = { $move } פותח בפניך תור נוסף בתוך ארבעה תורות. { claim-how-often }
claim-gives-privilege = { $move } מעביר בתור הזה מגילה אל { $name }. { claim-how-often }
    .you = { $move } מעביר בתור הזה מגילה אליך. { claim-how-often }
claim-privilege-pays = { $move } מעביר מגילה אל { $name }, ובתור הבא מנוצלת מגילה ונקנה { $card }. { claim-how-often }
    .you = { $move } מעביר מגילה אליך, ובתור הבא מנוצלת מגילה ונקנה { $card }. { claim-how-often }
claim-spends-privilege = { $move } מנצל מגילה ש{ $other } חוסך. { claim-how-often-paired }
claim-must-refill = { $move } מוביל למילוי הלוח בתור הבא, וזה מעביר מגילה אל { $name }. { claim-how-often }
    .you = { $move } מוביל למילוי הלוח בתור הבא, וזה מעביר מגילה אליך. { claim-how-often }
claim-refills-for-rival = { $move } ממלא את הלוח, ולפחות { $count } מהאסימונים החדשים מגיעים אל { $name } בתור הבא. { claim-how-often }
    .you = { $move } ממלא את הלוח, ולפחות { $count } מהאסימונים החדשים מגיעים אליך בתור הבא. { claim-how-often }
claim-refills-pearl = { $move } מוציא פנינה מהשק, והיא מגיעה אל { $name } בתור הבא. { claim-how-often }
    .you = { $move } מוציא פנינה מהשק, והיא מגיעה אליך בתור הבא. { claim-how-often }
claim-leaves-pearl = { $move } משאיר פנינה על הלוח, והיא מגיעה אל { $name } בתור הבא. { claim-how-often }
    .you = { $move } משאיר פנינה על הלוח, והיא מגיעה אליך בתור הבא. { claim-how-often }
claim-loses-pearl = { $move } פותח בפני { $name } גניבה של פנינה בתוך ארבעה תורות. { claim-how-often }
    .you = { $move } מאפשר לך לגנוב פנינה בתוך ארבעה תורות. { claim-how-often }

## Moves in words

du-move-take = לקחת את { $count ->
        [one] האסימון שבמשבצת
       *[other] הקו
    } { $cells }
du-move-take-seen = לקחת { $tokens } ({ $cells })
du-move-privilege = לקחת תמורת מגילה את האסימון שבמשבצת { $cells }
du-move-privilege-seen = לקחת { $tokens } תמורת מגילה ({ $cells })
du-move-gem = לקחת בעזרת הקלף את האבן שבמשבצת { $cells }
du-move-gem-seen = לקחת בעזרת הקלף { $tokens } ({ $cells })
du-move-gold = לקחת את הזהב שבמשבצת { $cells }, כדי לשמור קלף
du-move-replenish = למלא את הלוח
du-move-copy = לבחור צבע לג׳וקר: { $gem }
du-move-steal = לגנוב אסימון { $gem }
du-move-royal = לבחור את קלף המלוכה { $ability ->
        [steal] שגונב אסימון
        [extra_turn] שנותן תור נוסף
        [privilege] שנותן מגילה
       *[none] בשווי { points }
    }
du-move-crowned = { $card } עם { $count ->
        [one] כתר
       *[other] { $count } כתרים
    }

## The editor and the puzzles

du-editor-turn = מספר התור
du-editor-privileges = מגילות
du-editor-board = בוחרים אסימון, ומקישים על המשבצות שבהן הוא יונח. אסימון שלא מונח בשום מקום נמצא בשק.
du-editor-empty = משבצת ריקה
puzzle-about-splendor-duel = בדיוק מהלך אחד מנצח בתוך שני תורות שלך, לא משנה מה היריב יעשה ומה יישלף. תור נוסף לא נספר. צריך למצוא את המהלך ולסיים את המשחק.

## The lesson

tip-du-goal = המשחק הזה כבר קרוב לסופו. יש שלוש דרכים לנצח מיד: 20 נקודות, 10 כתרים, או 10 נקודות מקלפים בצבע אחד. לקלפי האודם שלך כבר יש 6.
tip-du-cards = המחיר של קלף הוא האסימונים שבתחתיתו. אחרי הקנייה, האבן שבראשו היא בונוס שמוזיל את הקניות הבאות. הקלף הזה עולה 3 יהלומים, ויש עליו כתר.
tip-du-line = בכל תור עושים דבר אחד. נתחיל בקו ישר של עד שלושה אסימונים: גוררים לאורך שלושת המסומנים, ואז ״לקחת״.
tip-du-gift = הברון לקח שלוש אבנים באותו צבע, ולכן קיבלת מגילה. כך קורה גם כשלוקחים את שתי הפנינים.
tip-du-privilege = מגילה מביאה אבן או פנינה לבחירתך, והתור נמשך. { -tap } על היהלום המסומן, ואז ״תמורת מגילה״.
tip-du-buy = עכשיו יש לך 3 יהלומים. { -tap } על הקלף עם הכתר, ואז ״לקנות״.
tip-du-royal = הכתר השלישי מביא קלף מלוכה, וכך גם השישי. ניקח את זה שנותן תור נוסף.
tip-du-abilities = גם לקלפים יש יכולות, כמו תור נוסף או גניבת אסימון. ג׳וקר מקבל צבע שכבר יש לך.
tip-du-reserve = עם 4 הנקודות של קלף האודם הזה יהיו לך 10 בצבע אחד. נשמור אותו, ואז רק לך מותר לקנות אותו. הזהב שעל הלוח בא איתו.
tip-du-reserve-card = הזהב כבר אצלך. { -tap } על הקלף המסומן, ואז ״לשמור״.
tip-du-replenish = חסר לך אודם, ואין כזה על הלוח. לפני הפעולה נמלא את הלוח מהשק. זה נותן לברון מגילה.
tip-du-limit = הנה האודם, באמצע הלוח. ניקח את הקו המסומן שעובר דרכו.
tip-du-return = מותר להחזיק רק עשרה אסימונים. { -tap } על הספיר למטה, ואז ״להחזיר״.
tip-du-colour = זהב מחליף כל אבן או פנינה, ולכן יש לך מספיק לקלף השמור. { -tap } עליו, ואז ״לקנות״.
tip-du-end = עשר נקודות באודם מנצחות מיד. לברון אין תור אחרון.
