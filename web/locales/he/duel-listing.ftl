### What every page may say of Splendor Duel. "also" has the other names that it is sold under.

game-splendor-duel = ספלנדור דואל
about-splendor-duel = לוקחים קווים של אבני חן מלוח משותף, ומתחרים ראש בראש על אחת משלוש דרכים לנצח.
also-splendor-duel = Splendor Duel
credit-splendor-duel = ספלנדור דואל נוצר בידי מארק אנדרה וברונו קתלה ושייך ל־Space Cowboys.

rival-style-splendor-duel-builder = קניית הרבה קלפים זולים
rival-style-splendor-duel-courtier = מרדף אחרי כתרים
rival-style-splendor-duel-hoarder = אגירת קלפים שמורים
rival-style-splendor-duel-attacker = חטיפה של מה שנחוץ לך
