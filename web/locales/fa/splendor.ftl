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
sp-hidden-card = کارت پنهان سطح { $level }
sp-price-short = { $lacking } کم دارید{ $gold ->
        [0] {""}
       *[other] {" "}و طلا فقط جای { $gold } تا را می‌گیرد
    }.
sp-price-free = تخفیف‌هایتان کافی است: رایگان.
sp-price-due = { $due } می‌پردازید{ $gold ->
        [0] {""}
       *[other] ، { $gold } تا با طلا
    }.
sp-noble = نجیب‌زادهٔ { $points } امتیازی، برای کسی که کارت‌های { $needs } دارد.
sp-new = تازه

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
sp-points = { $points } امتیاز
sp-reserved-count = کارت‌های رزروشده: { $count }
sp-inspect = دیدن دارایی { $name }

## Moves

sp-choose-action = ژتون بردارید یا کارتی انتخاب کنید.
sp-take-what-fits = به اندازه‌ای که جا دارید جواهر متفاوت بردارید.
sp-take-more = سه جواهر متفاوت بردارید، یا دو تا همرنگ از دسته‌ای چهارتایی.
sp-taking = { $tokens }.{ $excess ->
        [0] {""}
       *[other] {" "}باید { $excess } ژتون پس بدهید.
    }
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
sp-last-round = دور آخر!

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

## Options and the end

sp-option-target = امتیاز لازم برای برد
sp-option-short-takes = برداشتن فقط یک یا دو جواهر مجاز است
sp-option-strict-limit = برداشتن بیش از سقف ده ژتون ممنوع است
sp-option-extra-nobles = دو نجیب‌زادهٔ اضافه در جعبه
sp-target = بازی تا { $target } امتیاز
sp-score-bought = تعداد کارت
sp-score-cards = امتیاز کارت‌ها
sp-score-nobles = امتیاز نجیب‌زاده‌ها
sp-end-target = در دور { $round } امتیاز به { $target } رسید و آن دور تا آخر بازی شد.
sp-end-passes = هیچ‌کس حرکتی نداشت و بازی با همان امتیازها تمام شد.
sp-end-round-limit = بازی پس از { $round } دور با همان امتیازها تمام شد.
sp-tie-break = امتیازها برابر شد، پس کسی که کارت کمتری خریده برنده است.
sp-shared-win = امتیاز و تعداد کارت‌ها برابر شد، پس برد مشترک است.

## Errors, by the engine's code

error-choose-action = ژتون بردارید، رزرو کنید یا بخرید.
error-choose-noble = انتخاب کنید کدام نجیب‌زاده بیاید.
error-cannot-pass = فقط وقتی حرکتی ندارید می‌توانید نوبت را رد کنید.
error-pile-empty = آن دسته ژتون خالی است.
error-pile-small = برای برداشتن دو ژتون همرنگ، دسته باید چهار ژتون داشته باشد.
error-no-room = نمی‌توانید بیش از ده ژتون داشته باشید.
error-take-more = { $count } جواهر متفاوت بردارید.
error-reserve-full = سه کارت رزروشده دارید.
error-deck-empty = آن دسته کارت خالی است.
error-card-absent = آن کارت در دسترس نیست.
error-cannot-afford = برای آن کارت { $count } ژتون کم دارید.
error-not-in-payment = آن جواهر جزو پرداخت نیست.
error-finish-paying = اول پرداخت را تمام کنید.
error-token-absent = چنین ژتونی ندارید.
error-return-first = اول { $count } ژتون پس بدهید.
