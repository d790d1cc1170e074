## Choosing a puzzle

puzzle-own-rating = ریتینگ معمای شما
puzzle-rating-about = تلاش اولتان در هر معما این ریتینگ را بالا یا پایین می‌برد و معمای بعد متناسب با آن انتخاب می‌شود.
puzzle-none-left = فعلاً معمایی نمانده است.
puzzle-themes = موضوع‌ها
puzzle-recent = معماهای اخیر
puzzle-unsolved = حل نشده
theme-forced-win = برد قطعی
theme-forced-win-about = یک حرکت هست که هر چه پیش بیاید می‌برد.
theme-gems = برداشتن ژتون
theme-gems-about = کدام ژتون‌ها، برای کدام کارت؟
theme-buying = خرید
theme-buying-about = کارت درست در وقت درست.
theme-reserving = رزرو
theme-reserving-about = کارتی را نگه دارید یا طلا بگیرید.
theme-blocking = بستن راه حریف
theme-blocking-about = ببینید حریف چه می‌خواهد و زودتر برسید.
theme-nobles = نجیب‌زاده‌ها
theme-nobles-about = زودتر از حریف به نجیب‌زاده برسید.
theme-draft = انتخاب نقش
theme-draft-about = کدام نقش از این دور بیشترین بهره را می‌برد؟
theme-safety = در امان ماندن
theme-safety-about = نقشی بردارید که حریف‌ها نامش را نبرند.
theme-stopping = مهار حریف
theme-stopping-about = نقشی بردارید که جلوی حریف را بگیرد.
theme-finishing = تمام کردن بازی
theme-finishing-about = نقشی بردارید که همین دور ببرد.
theme-turn = نوبت شما
theme-turn-about = چه کسی را نشانه بگیرید، چه نگه دارید و چه بسازید.

## Solving one

puzzle-find-best = یک حرکت از همهٔ حرکت‌های دیگر خیلی بهتر است. پیدایش کنید.
puzzle-about-best = فقط با آنچه شما می‌بینید، یک حرکت در هر ۱۰۰ بازی دست‌کم ۱۵ بازی بیشتر از هر حرکت دیگر می‌برد. این احتمال‌ها از بازی‌هایی آمده که ربات‌ها بعد از هر حرکت تا آخر رفته‌اند.
puzzle-not-best = احتمال برد این حرکت حدود { $chance } است. حرکت خیلی بهتری هست.
puzzle-best = { $move }: حدود { $chance } احتمال برد.
puzzle-next-best = گزینهٔ دوم، با { $chance }: { $move }.
puzzle-facts = { $theme } · ریتینگ { $rating }
why-denies-card = حریف می‌توانست نوبت بعد آن کارت را بخرد و { $gain } امتیاز بگیرد.
why-denies-soon = حریف با یک بار برداشتن ژتون به آن کارت و { $gain } امتیاز می‌رسید.
why-denies-gems = ژتون‌هایی را برمی‌دارد که حریف در یک نوبت با آن‌ها به این کارت می‌رسید: { $card }.
why-sets-up = نوبت بعد می‌توانید این کارت را بخرید و { $gain } امتیاز بگیرید: { $card }.
why-nears-noble = فقط یک کارت تا نجیب‌زاده می‌ماند.
