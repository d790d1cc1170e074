### What every page may say of Splendor. "also" has the other names that it is sold under.

game-splendor = ספלנדור
about-splendor = אוספים אבני חן, קונים מכרות וסדנאות וזוכים בחסדי האצילים.
game-splendor-expansions = ספלנדור עם הרחבות
also-splendor = Splendor
credit-splendor = ספלנדור נוצר בידי מארק אנדרה ושייך ל־Space Cowboys.
first-custom-splendor = בשולחן אמיתי הצעיר ביותר מתחיל.

rival-style-splendor-builder = קניית הרבה קלפים זולים
rival-style-splendor-courtier = מרדף אחרי אצילים
rival-style-splendor-hoarder = אגירת קלפים שמורים
rival-style-splendor-attacker = חטיפת קלפים ממי שמוביל
