## Pieces

sp-gem-white = الماس
sp-gem-blue = یاقوت کبود
sp-gem-green = زمرد
sp-gem-red = یاقوت سرخ
sp-gem-black = عقیق سیاه
sp-gem-gold = طلا
sp-count-white = { $count } الماس
sp-count-blue = { $count } یاقوت کبود
sp-count-green = { $count } زمرد
sp-count-red = { $count } یاقوت سرخ
sp-count-black = { $count } عقیق سیاه
sp-count-gold = { $count } طلا
sp-nothing = هیچ
sp-card = کارت { $gem } سطح { $level }{ $points ->
        [0] {""}
       *[other] {" "}با { $points } امتیاز
    }
sp-card-cost = { $card }، به قیمت { $cost }
sp-card-label = کارت { $gem } سطح { $level }{ $points ->
        [0] {""}
       *[other] {" "}با { $points } امتیاز
    }. قیمت: { $cost }.
sp-can-buy = همین حالا می‌تواند بخرد.
sp-noble-lacking = این کارت‌ها را کم دارد: { $cards }.
sp-noble-met = کارت‌های لازم را دارد.
sp-about-bonus = صاحبش برای هر کارت بعدی یک { $gem } کمتر می‌پردازد.
sp-about-gems = سه جواهر متفاوت بردارید، یا دو تا همرنگ از دسته‌ای که دست‌کم چهار تا دارد.
sp-about-gold = طلا جای هر جواهری را می‌گیرد و فقط با رزرو کارت به دست می‌آید.
sp-about-deck = کارت رویی‌اش را می‌شود رزرو کرد، بی‌آنکه دیگران ببینند.
sp-hidden-card = کارت پنهان سطح { $level }
sp-price-short = کمبود: { $lacking }{ $gold ->
        [0] {""}
       *[other] ، که { $gold } تا با طلا جبران می‌شود
    }.
sp-price-free = تخفیف‌ها کافی است: رایگان.
sp-price-due = پرداختی: { $due }{ $gold ->
        [0] {""}
       *[other] ، { $gold } تا با طلا
    }.
sp-noble = نجیب‌زادهٔ { $points } امتیازی، برای کسی که کارت‌های { $needs } دارد.
sp-new = تازه.

## The table

sp-market = کارت‌ها و نجیب‌زاده‌ها
sp-nobles = نجیب‌زاده‌ها
sp-level = سطح { $level }
sp-deck = دستهٔ سطح { $level }، { $count } کارت مانده
sp-bank = بانک
sp-pile = { $gem }، { $count } ژتون در بانک{ $chosen ->
        [0] {""}
       *[other] ، { $chosen } تا انتخاب شده
    }
sp-holdings = تخفیف‌ها: { $bonuses }. ژتون‌ها: { $tokens }.
sp-tokens-held = { $count } ژتون از { $most }
sp-reserved-count = کارت‌های رزروشده: { $count }
sp-bought-count = کارت‌های خریده‌شده: { $count }
sp-can-buy-now = در نوبت بعد می‌تواند بخرد
sp-nearly = چند جواهر کم دارد

## Moves

sp-choose-action = ژتون بردارید یا کارتی انتخاب کنید.
sp-will-return = از ده تا بیشتر می‌شود: باید { $count } تا پس بدهید.
sp-pair-will-return = با دو تا همرنگ باید { $count } تا پس بدهید.
sp-reserve-will-return = با رزرو از ده ژتون بیشتر می‌شود و باید { $count } تا پس بدهید.
sp-reserve-no-gold = رزرو الان طلا نمی‌دهد.
sp-put-one-back = اول روی یکی از جواهرهای انتخاب‌شده بزنید تا برگردد.
sp-choose-more = { $count } تای دیگر انتخاب کنید.
sp-you-pay = { $tokens } می‌پردازید.
sp-noble-follows = نجیب‌زاده‌ای به دیدارتان می‌آید.
sp-rivals-can-buy = { $names } { $count ->
        [one] می‌تواند
       *[other] می‌توانند
    } آن را { $count ->
        [one] بخرد
       *[other] بخرند
    }.
sp-take-two = دو تا همرنگ
sp-spend-gold = با طلا…
sp-key-gems = انتخاب جواهر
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
sp-choose-noble = چند نجیب‌زاده خواهان دیدارند. یکی را انتخاب کنید؛ دیگری نوبت بعد می‌آید.
sp-receive = پذیرفتن
sp-must-pass = در این نوبت حرکتی ندارید.
sp-pass = رد کردن نوبت

## The log

sp-log-take = { $name } { $tokens } برداشت
sp-log-return = { $name } { $tokens } پس داد
sp-log-reserve = { $name } { $card } را رزرو کرد{ $gold ->
        [0] {""}
       *[other] {" "}و یک طلا گرفت
    }
sp-log-reserve-deck = { $name } از دستهٔ سطح { $level } کارتی رزرو کرد{ $gold ->
        [0] {""}
       *[other] {" "}و یک طلا گرفت
    }
sp-log-draw = فقط شما می‌دانید: { $card }
sp-log-buy = { $name } { $card } را در برابر { $payment } خرید
sp-log-buy-free = { $name } { $card } را رایگان گرفت
sp-log-refill = به جای آن: { $card }
sp-log-noble = نجیب‌زاده‌ای به دیدار { $name } آمد: { $points } امتیاز
sp-log-pass = { $name } ناچار نوبتش را رد کرد
sp-log-last-round = { $name } به امتیاز هدف رسید؛ این دور آخر است
sp-did-take = برداشت
sp-did-return = پس داد
sp-did-reserve = رزرو کرد
sp-did-reserve-deck = رزرو کرد
sp-did-buy = خرید
sp-did-draw = فقط شما دیدید
sp-did-refill = به جای آن
sp-did-pass = رد کرد

## Options and the end

sp-option-target = امتیاز لازم برای برد
sp-option-short-takes = برداشتن فقط یک یا دو جواهر مجاز است
sp-option-strict-limit = برداشتن بیش از سقف ده ژتون ممنوع است
sp-option-extra-nobles = دو نجیب‌زادهٔ اضافه در جعبه
sp-target = بازی تا { $target } امتیاز
sp-target-range = عددی صحیح از ۱ تا { $most } بنویسید.
sp-score-cards = کارت‌ها
sp-end-target = در دور { $round } امتیاز به { $target } رسید و آن دور تا آخر بازی شد.
sp-end-passes = هیچ‌کس حرکتی نداشت و بازی با همان امتیازها تمام شد.
sp-end-round-limit = بازی پس از { $round } دور با همان امتیازها تمام شد.
sp-tie-break = امتیازها برابر است و کسی می‌برد که کارت کمتری خریده. { $figures }.
sp-shared-win = امتیاز و تعداد کارت‌ها برابر شد، پس برد مشترک است.

## Errors, by the engine's code

error-choose-action = ژتون بردارید، رزرو کنید یا بخرید.
error-choose-noble = انتخاب کنید کدام نجیب‌زاده بیاید.
error-cannot-pass = فقط وقتی حرکتی ندارید می‌توانید نوبت را رد کنید.
error-pile-empty = آن دسته ژتون خالی است.
error-pile-small = دو تا همرنگ دسته‌ای چهارتایی می‌خواهد و این دسته { $count } تا دارد.
error-no-room = نمی‌توانید بیش از ده ژتون داشته باشید.
error-take-more = { $count } جواهر متفاوت بردارید.
error-reserve-full = سه کارت رزروشده دارید.
error-deck-empty = آن دسته کارت خالی است.
error-card-absent = آن کارت در دسترس نیست.
error-cannot-afford = { $count } جواهر کم دارید.
error-not-in-payment = آن جواهر جزو پرداخت نیست.
error-finish-paying = اول پرداخت را تمام کنید.
error-token-absent = چنین ژتونی ندارید.
error-return-first = اول { $count } ژتون پس بدهید.
