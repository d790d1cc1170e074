## The daily deal

daily-title = بازی روز
daily-title-of = { $game }: بازی روز
daily-about = در این روز کارت‌ها و حریف‌های همه یکی است. فقط بازی اولتان حساب می‌شود.
daily-rivals = حریف‌های شما
daily-play = شروع بازی
daily-go-on = ادامهٔ بازی
daily-again = دوباره، برای تفریح
daily-own-game = بازی شما
daily-given-up = این بازی را نیمه‌کاره گذاشتید.
daily-past = این روز گذشته است و بازی‌تان در نتایج باشگاه نمی‌آید.
daily-streak = { $count } روز پشت سر هم
daily-tomorrow = بازی بعدی نیمه‌شب می‌رسد.
daily-day-before = روز قبل
daily-today = بازی امروز
daily-share-button = فرستادن نتیجه
daily-share = { $game }، بازی روز { $date }:
daily-share-result = { $place ->
        [1] 🏆 با { $score } در برابر { $rival } در دور { $rounds } بردم.
       *[other] با { $score } در برابر { $rival } در دور { $rounds } رتبهٔ { $place } را گرفتم.
    }
daily-share-place = { $place ->
        [1] 🏆 در دور { $rounds } بردم.
       *[other] در دور { $rounds } رتبهٔ { $place } را گرفتم.
    }
daily-share-helped = کمک گرفتم.
daily-share-again = بار اولم نبود.
daily-results = نتایج باشگاه
daily-no-results = هنوز کسی این بازی را تمام نکرده است.
daily-results-about = فقط بازی اول هر کس حساب می‌شود، اگر بدون راهنمایی و پس گرفتن حرکت تمام شود. ترتیب: رتبه، بعد فاصله با بهترین حریف، بعد دورهای کمتر.
daily-place = رتبه
daily-score = امتیاز
daily-lead = فاصله
daily-lead-about = فاصله فقط امتیاز نیست؛ نزدیکی هر بازیکن به هر یک از راه‌های برد حساب می‌شود.
daily-rival-score = حریف
daily-rounds = دور
error-day-to-come = آن روز هنوز نرسیده است.

## Solo challenges

solo-title = { $game }: چالش‌های تک‌نفره
solo-about = سر میز تنها هستید: در کمترین نوبت به امتیاز هدف برسید. کارت‌ها هر بار به همان ترتیب می‌آیند. رسیدن به رکورد سه ستاره دارد و تا سه نوبت بیشتر، دو ستاره.
solo-number = چالش { $number }
solo-play = شروع چالش { $number }
solo-progress = { $stars } ستاره از { $count }
solo-target = { $target } امتیاز
solo-par = رکورد: { $par } نوبت
solo-best = بهترینِ شما: { $turns }
solo-goal = هدف { $target } · رکورد { $par }
solo-stars = { $count } ستاره از ۳
solo-reached = در { $turns } نوبت تمام شد.
solo-at-par = برابر با رکورد { $par } نوبت!
solo-under-par = رکورد { $par } نوبت را شکستید!
solo-over-par = رکورد { $par } نوبت است.
solo-not-reached = بازی پیش از رسیدن به هدف تمام شد.
solo-next = چالش بعد
solo-again = از نو
solo-all = همهٔ چالش‌ها
error-solo-table = چالش تک‌نفره راهنمایی، جانشین و بازی مجدد ندارد.
