### What every page may say of Citadels. "also" has the other names that it is sold under.

game-citadels = دژ
about-citadels = پنهانی نقشی انتخاب کنید، دست حریف‌ها را بخوانید و باشکوه‌ترین شهر را بسازید.
also-citadels = سیتادلز
credit-citadels = دژ اثر برونو فایدوتی و متعلق به Z-Man Games است.
first-custom-citadels = سر میز واقعی، بزرگ‌ترین بازیکن شروع می‌کند.

rival-style-citadels-builder = تند و ارزان می‌سازد
rival-style-citadels-courtier = دنبال تاج است
rival-style-citadels-hoarder = دنبال سکه است
rival-style-citadels-attacker = به نفر اول حمله می‌کند
