## Pieces

sp-gem-white = الماس
sp-gem-blue = یاقوت کبود
sp-gem-green = زمرد
sp-gem-red = یاقوت سرخ
sp-gem-black = عقیق سیاه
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
sp-count-gold = { $count ->
        [1] یک
       *[other] { $count }
    } طلا
sp-cards-of = { $count ->
        [1] یک
       *[other] { $count }
    } کارت { $gem }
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
sp-noble-lacking = کمبود: { $cards }.
sp-noble-met = کارت‌های لازم جور است.
sp-about-bonus = صاحبش برای هر کارت بعدی یک { $gem } کمتر می‌پردازد.
sp-about-gems = سه جواهر متفاوت بردارید، یا دو تا همرنگ از دسته‌ای که دست‌کم چهار تا دارد.
sp-about-gold = طلا جای هر جواهری را می‌گیرد و فقط با رزرو کارت به دست می‌آید.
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
sp-noble = نجیب‌زادهٔ { $points } امتیازی، برای کسی که { $needs } دارد.
sp-new = تازه.

## The table

sp-market = کارت‌ها و نجیب‌زاده‌ها
sp-market-cities = کارت‌ها و شهرها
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
sp-can-buy-now = قابل خرید در نوبت بعد
sp-nearly = با کمبود چند جواهر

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
sp-pick-noble = پذیرفتن
sp-must-pass = در این نوبت حرکتی ندارید.
sp-pass = رد کردن نوبت

## The log

sp-log-take = { $name } { $tokens } برداشت
    .you = { $tokens } برداشتید
sp-log-return = { $name } { $tokens } پس داد
    .you = { $tokens } پس دادید
sp-log-reserve = { $name } { $card } را رزرو کرد{ $gold ->
        [0] {""}
       *[other] {" "}و یک طلا گرفت
    }
    .you = { $card } را رزرو کردید{ $gold ->
            [0] {""}
           *[other] {" "}و یک طلا گرفتید
        }
sp-log-reserve-deck = { $name } از دستهٔ سطح { $level } کارتی رزرو کرد{ $gold ->
        [0] {""}
       *[other] {" "}و یک طلا گرفت
    }
    .you = از دستهٔ سطح { $level } کارتی رزرو کردید{ $gold ->
            [0] {""}
           *[other] {" "}و یک طلا گرفتید
        }
sp-log-draw = فقط { $name } می‌داند: { $card }
    .you = فقط شما می‌دانید: { $card }
sp-log-buy = { $name } { $card } را به قیمت { $payment } خرید
    .you = { $card } را به قیمت { $payment } خریدید
sp-log-buy-free = { $name } { $card } را رایگان گرفت
    .you = { $card } را رایگان گرفتید
sp-log-refill = به جای آن: { $card }
sp-log-noble = نجیب‌زاده‌ای به دیدار { $name } آمد و { $points } امتیاز آورد
    .you = نجیب‌زاده‌ای به دیدارتان آمد و { $points } امتیاز آورد
sp-log-pass = { $name } ناچار نوبتش را رد کرد
    .you = ناچار نوبتتان را رد کردید
sp-log-last-round = { $name } به هدف رسید؛ این دور آخر است
    .you = به هدف رسیدید؛ این دور آخر است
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

## Options and the end

sp-option-target = امتیاز لازم برای برد
sp-option-short-takes = برداشتن فقط یک یا دو جواهر مجاز است
sp-option-strict-limit = برداشتن بیش از سقف ده ژتون ممنوع است
sp-option-extra-nobles = دو نجیب‌زادهٔ اضافه در جعبه
sp-target = بازی تا { $target } امتیاز
sp-target-range = عددی صحیح از ۱ تا { $most } بنویسید.
sp-score-cards = کارت‌ها
sp-end-target = هدف { $target } امتیاز بود. در دور { $round } به دست آمد و آن دور تا آخر بازی شد.
sp-end-passes = هیچ‌کس حرکتی نداشت و بازی با همان امتیازها تمام شد.
sp-end-round-limit = بازی پس از { $round } دور با همان امتیازها تمام شد.
sp-tie-break = امتیازها برابر است و کسی می‌برد که کارت کمتری دارد. { $figures }.
sp-shared-win = امتیاز و تعداد کارت‌ها برابر شد، پس برد مشترک است.

## Errors, by the engine's code

error-choose-action = ژتون بردارید، رزرو کنید یا بخرید.
error-choose-noble = انتخاب کنید کدام نجیب‌زاده بیاید.
error-cannot-pass = فقط وقتی حرکتی ندارید می‌توانید نوبت را رد کنید.
error-pile-empty = آن دسته ژتون خالی است.
error-pile-small = دو تا همرنگ دسته‌ای چهارتایی می‌خواهد و این دسته { $count } تا دارد.
error-no-room = نمی‌توانید بیش از ده ژتون داشته باشید.
error-take-more = { $count ->
        [1] یک جواهر
       *[other] { $count } جواهر متفاوت
    } بردارید.
error-reserve-full = سه کارت رزروشده دارید.
error-deck-empty = آن دسته کارت خالی است.
error-card-absent = آن کارت در دسترس نیست.
error-cannot-afford = { $count } جواهر کم دارید.
error-not-in-payment = آن جواهر جزو پرداخت نیست.
error-finish-paying = اول پرداخت را تمام کنید.
error-token-absent = چنین ژتونی ندارید.
error-return-first = اول { $count } ژتون پس بدهید.

## The expansions

sp-expansions = افزونه‌ها
sp-mixing = در قوانین اصلی هر بار فقط یکی بازی می‌شود. ترکیب آن‌ها قانون خانگی است.
sp-expansion-cities = شهرها
sp-expansion-trading-posts = تجارتخانه‌ها
sp-expansion-orient = مشرق‌زمین
sp-expansion-strongholds = قلعه‌ها
sp-about-cities = سه شهر جای نجیب‌زاده‌ها را می‌گیرند. هر شهر امتیاز و کارت می‌خواهد و فقط کسی که شهری بگیرد می‌تواند ببرد.
sp-about-trading-posts = پنج ترکیب کارت هر کدام قدرتی همیشگی می‌دهند، به هر بازیکنی که جمعشان کند.
sp-about-orient = هر سطح دو کارت ویژهٔ اضافه دارد: تخفیف دوبرابر، طلا، کارت رایگان و چیزهای دیگر.
sp-about-strongholds = بعد از هر خرید، با یک قلعه کارتی رو را برای خودتان نگه دارید. با سه قلعه آن را علاوه بر نوبتتان می‌خرید.
sp-bonus-copy = کپی
sp-bonus-double = دوتایی { $gem }
sp-gold-cards = { $count ->
        [1] یک
       *[other] { $count }
    } کارت طلا
sp-effect-gold = یک بار، به جای دو طلا خرج می‌شود.
sp-effect-copy = تخفیفی می‌شود از رنگی که صاحبش دارد.
sp-effect-double = دو تخفیف حساب می‌شود.
sp-effect-reserve-noble = نجیب‌زاده‌ای را فقط برای صاحبش کنار می‌گذارد.
sp-effect-no-noble = نجیب‌زاده‌ای نیست که کنار بگذارد.
sp-copied = کارت کپی است و یک { $gem } حساب می‌شود.
sp-effect-copy-and-free-card = رنگی را کپی می‌کند و یک کارت رایگان سطح ۱ می‌آورد.
sp-effect-free-card = یک کارت رایگان سطح ۲ می‌آورد.
sp-effect-discard = کارت‌هایی که برایش می‌دهید با امتیازشان از دست می‌روند.
sp-barred-occupied = قلعهٔ حریف رویش است.
sp-barred-nothing-to-copy = تخفیفی لازم دارد که کپی کند.
sp-barred-too-few-to-discard = از آن رنگ کارت کافی برای دادن نیست.
sp-orient-deck = دستهٔ مشرق‌زمین سطح { $level }، { $count } کارت مانده
sp-hidden-orient = کارت پنهان مشرق‌زمین سطح { $level }
sp-reserve-orient = رزرو کارت رویی مشرق‌زمین سطح { $level }، بی‌آنکه دیگران ببینند.
sp-need-alike = { $count } کارت همرنگ از رنگی که نشان داده نشده
sp-need-noble = یک نجیب‌زاده
sp-city = شهری که { $needs } می‌خواهد.
sp-post = تجارتخانه، در ازای { $needs }. { $power }
sp-power-gem-after-buying = پاداش هر خرید یک جواهر است.
sp-power-gem-after-taking-two = همراه دو تا همرنگ، یک جواهر از رنگ دیگر هم می‌رسد.
sp-power-double-gold = هر طلا جای دو جواهر همرنگ را می‌گیرد.
sp-power-five-points = ۵ امتیازی است.
sp-power-point-per-post = هر تجارتخانهٔ صاحبش یک امتیاز می‌آورد.
sp-goal-lacking = کمبود: { $needs }.
sp-holds-city = صاحب این شهر.
sp-holds-post = صاحب این تجارتخانه.
sp-post-out-of-reach = کسی نمی‌تواند آن را بگیرد، چون نجیب‌زاده‌ای نخواهد آمد.
sp-holds-noble = رزروکنندهٔ این نجیب‌زاده.
sp-held = در اختیار
sp-garrison = { $name } رویش { $count } قلعه دارد.
    .you = رویش { $count } قلعه دارید.
sp-at-home = قلعه‌های در دست: { $count }.
sp-post-follows = یک تجارتخانه می‌گیرید.
sp-city-follows = یک شهر می‌گیرید.
sp-spend-gold-card = افزودن کارت طلا
sp-choose-claim = نجیب‌زاده‌ای را برای خودتان کنار بگذارید.
sp-choose-city = شرط چند شهر را دارید. یکی را انتخاب کنید؛ بقیه برای دیگران می‌ماند.
sp-choose-gem = تجارتخانه‌تان یک جواهر می‌دهد. از بانک انتخابش کنید.
sp-choose-copy = رنگ کارت کپی‌تان را انتخاب کنید.
sp-choose-free = یکی از کارت‌های روشن را رایگان انتخاب کنید.
sp-choose-discard = کارتی را برای دادن انتخاب کنید. اول نوبت کارت‌های کپی است.
sp-choose-second-discard = کارت دوم را برای دادن انتخاب کنید.
sp-pick-claim = کنار گذاشتن
sp-pick-city = گرفتن
sp-pick-gem = برداشتن
sp-pick-copy = کپی
sp-pick-free = برداشتن
sp-pick-discard = دادن
sp-choose-stronghold = روی کارتی بزنید تا قلعه بگذارید یا قلعهٔ حریف را بردارید.
sp-about-stronghold = آن وقت فقط شما می‌توانید بخرید یا رزروش کنید.
sp-choose-origin = روی کارتی بزنید که قلعه‌تان از آن می‌رود.
sp-place = گذاشتن
sp-move-here = انتقال به اینجا
sp-move-it = انتقال
sp-remove = برداشتن یکی
sp-may-conquer = با سه قلعه‌تان می‌توانید کارت زیرشان را هم بخرید.
sp-can-conquer = با این حال در نوبت بعد قابل فتح است.
sp-by-conquest = فتح هم، که پس از حرکت اصلی نوبت می‌آید، حساب شده است.
sp-conquer = فتح
sp-decline = الان نه
sp-log-reserve-orient = { $name } از دستهٔ مشرق‌زمین سطح { $level } کارتی رزرو کرد{ $gold ->
        [0] {""}
       *[other] {" "}و یک طلا گرفت
    }
    .you = از دستهٔ مشرق‌زمین سطح { $level } کارتی رزرو کردید{ $gold ->
            [0] {""}
           *[other] {" "}و یک طلا گرفتید
        }
sp-log-gem = { $name } از تجارتخانه { $tokens } گرفت
    .you = از تجارتخانه { $tokens } گرفتید
sp-log-free = { $name } { $card } را رایگان برداشت
    .you = { $card } را رایگان برداشتید
sp-log-conquer = { $name } { $card } را فتح کرد
    .you = { $card } را فتح کردید
sp-log-decline = { $name } از فتح صرف‌نظر کرد
    .you = از فتح صرف‌نظر کردید
sp-log-copy = { $name } برای کارت کپی { $gem } را انتخاب کرد
    .you = برای کارت کپی { $gem } را انتخاب کردید
sp-log-claim = { $name } نجیب‌زاده‌ای را برای خودش کنار گذاشت
    .you = نجیب‌زاده‌ای را برای خودتان کنار گذاشتید
sp-log-place = { $name } روی { $card } قلعه گذاشت
    .you = روی { $card } قلعه گذاشتید
sp-log-move = { $name } قلعه‌اش را روی { $card } برد
    .you = قلعه‌تان را روی { $card } بردید
sp-log-remove = { $name } قلعهٔ { $target } را از روی { $card } برداشت
    .you = قلعهٔ { $target } را از روی { $card } برداشتید
    .at-you = { $name } قلعهٔ شما را از روی { $card } برداشت
sp-log-post = { $name } یک تجارتخانه گرفت. { $power }
    .you = یک تجارتخانه گرفتید. { $power }
sp-log-city = { $name } یک شهر گرفت
    .you = یک شهر گرفتید
sp-did-gem = از تجارتخانه
sp-did-free = رایگان
sp-did-conquer = فتح کرد
    .you = فتح کردید
sp-did-decline = فتح نکرد
    .you = فتح نکردید
sp-did-copy = کپی کرد
    .you = کپی کردید
sp-did-claim = کنار گذاشت
    .you = کنار گذاشتید
sp-did-place = گذاشت
    .you = گذاشتید
sp-did-move = جابه‌جا کرد
    .you = جابه‌جا کردید
sp-did-remove = برداشت
    .you = برداشتید
sp-score-posts = تجارتخانه‌ها
sp-score-city = شهر
sp-score-has-city = بله
sp-score-no-city = خیر
sp-score-about-city = شهر امتیازی ندارد، اما دارندهٔ شهر از همهٔ کسانی که شهر ندارند جلوتر است.
sp-end-city = در دور { $round } شهری گرفته شد و آن دور کامل شد. فقط { $names } شهر { $count ->
        [one] داشت
       *[other] داشتند
    } و کس دیگری نمی‌توانست ببرد.
    .you = در دور { $round } شهری گرفته شد و آن دور کامل شد. { $count ->
            [0] فقط شما شهر داشتید، پس فقط شما می‌توانستید ببرید.
           *[other] فقط شما و { $names } شهر داشتید و کس دیگری نمی‌توانست ببرد.
        }
error-no-orient = مشرق‌زمین در این بازی نیست.
error-occupied = قلعهٔ حریف روی آن کارت است.
error-nothing-to-copy = تخفیفی ندارید که کپی کند.
error-too-few-to-discard = قیمتش دو تخفیف همرنگ است و { $count } تا کم دارید.
error-gold-card-idle = کارت طلا باید خرج چیزی شود: جواهری را نگه دارید.
error-cannot-spend = کارت طلای دیگری ندارید که به کار بیاید.
error-no-spare-gold = طلای دیگری ندارید.
error-same-gem = جواهر سوم باید از رنگ دیگری باشد.
error-cannot-discard = آن کارت را نمی‌شود داد. اول نوبت کارت‌های کپی است.
error-choose-first = اول انتخابی را که خواسته شده انجام دهید.
error-wrong-level = کارت رایگان باید از سطح { $level } باشد.
error-none-at-home = همهٔ قلعه‌هایتان روی میز است: یکی را جابه‌جا کنید.
error-none-to-remove = حریفی آنجا قلعه ندارد.
error-cannot-move = قلعهٔ خودتان را به کارت دیگری ببرید.
error-choose-stronghold = اول قلعه‌ای بگذارید، جابه‌جا کنید یا بردارید.
error-bad-value-hole = در سطح { $level } جایی خالی است، با اینکه دسته‌اش هنوز کارت دارد.
error-bad-value-orient-hole = در سطح { $level } مشرق‌زمین جایی خالی است، با اینکه دسته‌اش هنوز کارت دارد.
error-bad-value-noble-count = این میز روی هم { $count } نجیب‌زاده دارد، با آن‌هایی که نزد بازیکنان‌اند.
error-bad-value-city-count = بازی روی هم { $count } شهر دارد، با آن‌هایی که گرفته شده‌اند.
error-bad-value-noble-unearned = نجیب‌زاده‌ای دارد، اما کارت‌هایی را که او می‌خواهد ندارد.
error-bad-value-post-unearned = تجارتخانه‌ای دارد، اما شرطش را ندارد.
error-bad-value-post-due = با این کارت‌ها باید تجارتخانه‌ای گرفته باشد. آن را اضافه کنید.
error-bad-value-city-due = با این کارت‌ها باید شهری گرفته باشد. آن را اضافه کنید.
error-bad-value-nothing-copied = کارت کپی رنگی دارد که صاحبش کارت دیگری از آن ندارد.
