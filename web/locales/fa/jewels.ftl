### What Splendor and Splendor Duel both say.

sp-gem-white = الماس
sp-gem-blue = یاقوت کبود
sp-gem-green = زمرد
sp-gem-red = یاقوت سرخ
sp-gem-black = عقیق سیاه
sp-gem-pearl = مروارید
sp-gem-gold = طلا
sp-count-white = { $count ->
        [1] یک
       *[other] { $count }
    } الماس
sp-count-blue = { $count ->
        [1] یک
       *[other] { $count }
    } یاقوت کبود
sp-count-green = { $count ->
        [1] یک
       *[other] { $count }
    } زمرد
sp-count-red = { $count ->
        [1] یک
       *[other] { $count }
    } یاقوت سرخ
sp-count-black = { $count ->
        [1] یک
       *[other] { $count }
    } عقیق سیاه
sp-count-pearl = { $count ->
        [1] یک
       *[other] { $count }
    } مروارید
sp-count-gold = { $count ->
        [1] یک
       *[other] { $count }
    } طلا
sp-nothing = هیچ
sp-card = کارت{ $points ->
        [0] {""}
       *[other] {" "}{ $points } امتیازی
    } { $gem } سطح { $level }
sp-card-cost = { $card }، به قیمت { $cost }
sp-card-label = کارت{ $points ->
        [0] {""}
       *[other] {" "}{ $points } امتیازی
    } { $gem } سطح { $level }. قیمت: { $cost }.
sp-can-buy = همین حالا قابل خرید است.
sp-about-bonus = صاحبش برای هر کارت بعدی یک { $gem } کمتر می‌پردازد.
sp-about-deck = کارت رویی‌اش را می‌شود رزرو کرد، بی‌آنکه دیگران ببینند.
sp-hidden-card = کارت پنهان سطح { $level }
sp-price-short = کمبود: { $lacking }{ $gold ->
        [0] {""}
       *[other] ، که { $gold } تا با طلا جبران می‌شود
    }.
sp-price-free = با تخفیف‌ها رایگان درمی‌آید.
sp-price-due = پرداختی: { $due }{ $gold ->
        [0] {""}
       *[other] ، { $gold } تا با طلا
    }.
sp-new = تازه.
sp-level = سطح { $level }
sp-deck = دستهٔ سطح { $level }، { $count } کارت مانده
sp-holdings = تخفیف‌ها: { $bonuses }. ژتون‌ها: { $tokens }.
sp-tokens-held = { $count } ژتون از { $most }
sp-reserved-count = کارت‌های رزروشده: { $count }
sp-bought-count = کارت‌های خریده‌شده: { $count }
sp-can-buy-now = قابل خرید در نوبت بعد
sp-nearly = با کمبود چند جواهر
sp-will-return = از ده تا بیشتر می‌شود: باید { $count } تا پس بدهید.
sp-reserve-will-return = با رزرو از ده ژتون بیشتر می‌شود و باید { $count } تا پس بدهید.
sp-choose-more = { $count } تای دیگر انتخاب کنید.
sp-you-pay = { $tokens } می‌پردازید.
sp-rivals-can-buy = { $names } { $count ->
        [one] می‌تواند
       *[other] می‌توانند
    } آن را { $count ->
        [one] بخرد
       *[other] بخرند
    }.
sp-spend-gold = با طلا…
sp-taking = { $tokens }.
sp-take = برداشتن
sp-buy = خرید
sp-reserve = رزرو
sp-reserve-deck = رزرو کارت رویی سطح { $level }، بی‌آنکه دیگران ببینند.
sp-paying = { $payment } بپردازید، یا جواهری را بزنید تا به جایش طلا بدهید.
sp-pay = پرداخت
sp-keep = نگه داشتن یک { $gem } و پرداخت طلا
sp-must-return = ژتون‌هایتان زیاد است. { $count } ژتون برای پس دادن انتخاب کنید.
sp-give-back = پس دادن { $gem }{ $chosen ->
        [0] {""}
       *[other] ، { $chosen } تا انتخاب شده
    }
sp-return = پس دادن
sp-must-pass = در این نوبت حرکتی ندارید.
sp-pass = رد کردن نوبت
sp-log-take = { $name } { $tokens } برداشت
    .you = { $tokens } برداشتید
sp-log-draw = فقط { $name } می‌داند: { $card }
    .you = فقط شما می‌دانید: { $card }
sp-log-buy = { $name } { $card } را به قیمت { $payment } خرید
    .you = { $card } را به قیمت { $payment } خریدید
sp-log-buy-free = { $name } { $card } را رایگان گرفت
    .you = { $card } را رایگان گرفتید
sp-log-refill = به جای آن: { $card }
sp-log-pass = { $name } ناچار نوبتش را رد کرد
    .you = ناچار نوبتتان را رد کردید
sp-did-take = برداشت
    .you = برداشتید
sp-did-return = پس داد
    .you = پس دادید
sp-did-reserve = رزرو کرد
    .you = رزرو کردید
sp-did-reserve-deck = رزرو کرد
    .you = رزرو کردید
sp-did-buy = خرید
    .you = خریدید
sp-did-draw = پنهانی دید
    .you = فقط شما دیدید
sp-did-refill = به جای آن
sp-did-pass = رد کرد
    .you = رد کردید
sp-score-cards = کارت‌ها
sp-bonus-double = دوتایی { $gem }
sp-effect-copy = تخفیفی می‌شود از رنگی که صاحبش دارد.
sp-effect-double = دو تخفیف حساب می‌شود.
sp-barred-nothing-to-copy = تخفیفی لازم دارد که کپی کند.

## Errors, by the engine's code

error-choose-action = ژتون بردارید، رزرو کنید یا بخرید.
error-cannot-pass = فقط وقتی حرکتی ندارید می‌توانید نوبت را رد کنید.
error-reserve-full = سه کارت رزروشده دارید.
error-deck-empty = آن دسته کارت خالی است.
error-card-absent = آن کارت در دسترس نیست.
error-cannot-afford = { $count } جواهر کم دارید.
error-not-in-payment = آن جواهر جزو پرداخت نیست.
error-finish-paying = اول پرداخت را تمام کنید.
error-token-absent = چنین ژتونی ندارید.
error-return-first = اول { $count } ژتون پس بدهید.
error-nothing-to-copy = تخفیفی ندارید که کپی کند.
error-no-spare-gold = طلای دیگری ندارید.
error-choose-first = اول انتخابی را که خواسته شده انجام دهید.
error-bad-value-hole = در سطح { $level } جایی خالی است، با اینکه دسته‌اش هنوز کارت دارد.
