### What every page may say of Splendor Duel. "also" has the other names that it is sold under.

game-splendor-duel = دوئل کهربا
about-splendor-duel = از صفحهٔ مشترک خط‌به‌خط جواهر بردارید و زودتر از حریف به یکی از سه پیروزی برسید.
also-splendor-duel = اسپلندور دوئل
credit-splendor-duel = دوئل کهربا اثر مارک آندره و برونو کاتالا و متعلق به Space Cowboys است.

rival-style-splendor-duel-builder = کارت‌های ارزان زیاد می‌خرد
rival-style-splendor-duel-courtier = دنبال تاج‌هاست
rival-style-splendor-duel-hoarder = کارت رزرو می‌کند و نگه می‌دارد
rival-style-splendor-duel-attacker = هر چه لازم دارید می‌قاپد
