### What every page may say of Splendor. "also" has the other names that it is sold under.

game-splendor = کهربا
about-splendor = جواهر جمع کنید، معدن و کارگاه بخرید و دل نجیب‌زاده‌ها را به دست بیاورید.
game-splendor-expansions = کهربا با افزونه‌ها
also-splendor = اسپلندور
credit-splendor = کهربا اثر مارک آندره و متعلق به Space Cowboys است.
first-custom-splendor = سر میز واقعی، کوچک‌ترین بازیکن شروع می‌کند.

rival-style-splendor-builder = کارت‌های ارزان زیاد می‌خرد
rival-style-splendor-courtier = دنبال نجیب‌زاده‌هاست
rival-style-splendor-hoarder = کارت رزرو می‌کند و نگه می‌دارد
rival-style-splendor-attacker = کارت‌های دلخواه نفر اول را می‌قاپد
