## Pieces

sp-cards-of = { $count ->
        [1] یک
       *[other] { $count }
    } کارت { $gem }
sp-noble-lacking = کمبود: { $cards }.
sp-noble-met = کارت‌های لازم جور است.
sp-about-gems = سه جواهر متفاوت بردارید، یا دو تا همرنگ از دسته‌ای که دست‌کم چهار تا دارد.
sp-about-gold = طلا جای هر جواهری را می‌گیرد و فقط با رزرو کارت به دست می‌آید.
sp-noble = نجیب‌زادهٔ { $points } امتیازی، برای کسی که { $needs } دارد.

## The table

sp-market = کارت‌ها و نجیب‌زاده‌ها
sp-market-cities = کارت‌ها و شهرها
sp-nobles = نجیب‌زاده‌ها
sp-bank = بانک
sp-pile = { $gem }، { $count } ژتون در بانک{ $chosen ->
        [0] {""}
       *[other] ، { $chosen } تا انتخاب شده
    }

## Moves

sp-choose-action = ژتون بردارید یا کارتی انتخاب کنید.
sp-pair-will-return = با دو تا همرنگ باید { $count } تا پس بدهید.
sp-reserve-no-gold = رزرو الان طلا نمی‌دهد.
sp-put-one-back = اول روی یکی از جواهرهای انتخاب‌شده بزنید تا برگردد.
sp-noble-follows = نجیب‌زاده‌ای به دیدارتان می‌آید.
sp-take-two = دو تا همرنگ
sp-key-gems = انتخاب جواهر
sp-choose-noble = چند نجیب‌زاده خواهان دیدارند. یکی را انتخاب کنید؛ دیگری نوبت بعد می‌آید.
sp-pick-noble = پذیرفتن

## The log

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
sp-log-noble = نجیب‌زاده‌ای به دیدار { $name } آمد و { $points } امتیاز آورد
    .you = نجیب‌زاده‌ای به دیدارتان آمد و { $points } امتیاز آورد
sp-log-last-round = { $name } به هدف رسید؛ این دور آخر است
    .you = به هدف رسیدید؛ این دور آخر است

## Options and the end

sp-option-target = امتیاز لازم برای برد
sp-option-short-takes = برداشتن فقط یک یا دو جواهر مجاز است
sp-option-strict-limit = برداشتن بیش از سقف ده ژتون ممنوع است
sp-option-extra-nobles = دو نجیب‌زادهٔ اضافه در جعبه
sp-target = بازی تا { $target } امتیاز
sp-target-range = عددی صحیح از ۱ تا { $most } بنویسید.
sp-end-target = هدف { $target } امتیاز بود. در دور { $round } به دست آمد و آن دور تا آخر بازی شد.
sp-end-passes = هیچ‌کس حرکتی نداشت و بازی با همان امتیازها تمام شد.
sp-end-round-limit = بازی پس از { $round } دور با همان امتیازها تمام شد.
sp-tie-break = امتیازها برابر است و کسی می‌برد که کارت کمتری دارد. { $figures }.
sp-shared-win = امتیاز و تعداد کارت‌ها برابر شد، پس برد مشترک است.

## Errors, by the engine's code

error-choose-noble = انتخاب کنید کدام نجیب‌زاده بیاید.
error-pile-empty = آن دسته ژتون خالی است.
error-pile-small = دو تا همرنگ دسته‌ای چهارتایی می‌خواهد و این دسته { $count } تا دارد.
error-no-room = نمی‌توانید بیش از ده ژتون داشته باشید.
error-take-more = { $count ->
        [1] یک جواهر
       *[other] { $count } جواهر متفاوت
    } بردارید.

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
sp-gold-cards = { $count ->
        [1] یک
       *[other] { $count }
    } کارت طلا
sp-effect-gold = یک بار، به جای دو طلا خرج می‌شود.
sp-effect-reserve-noble = نجیب‌زاده‌ای را فقط برای صاحبش کنار می‌گذارد.
sp-effect-no-noble = نجیب‌زاده‌ای نیست که کنار بگذارد.
sp-copied = کارت کپی است و یک { $gem } حساب می‌شود.
sp-effect-copy-and-free-card = رنگی را کپی می‌کند و یک کارت رایگان سطح ۱ می‌آورد.
sp-effect-free-card = یک کارت رایگان سطح ۲ می‌آورد.
sp-effect-discard = کارت‌هایی که برایش می‌دهید با امتیازشان از دست می‌روند.
sp-barred-occupied = قلعهٔ حریف رویش است.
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
error-too-few-to-discard = قیمتش دو تخفیف همرنگ است و { $count } تا کم دارید.
error-gold-card-idle = کارت طلا باید خرج چیزی شود: جواهری را نگه دارید.
error-cannot-spend = کارت طلای دیگری ندارید که به کار بیاید.
error-same-gem = جواهر سوم باید از رنگ دیگری باشد.
error-cannot-discard = آن کارت را نمی‌شود داد. اول نوبت کارت‌های کپی است.
error-wrong-level = کارت رایگان باید از سطح { $level } باشد.
error-none-at-home = همهٔ قلعه‌هایتان روی میز است: یکی را جابه‌جا کنید.
error-none-to-remove = حریفی آنجا قلعه ندارد.
error-cannot-move = قلعهٔ خودتان را به کارت دیگری ببرید.
error-choose-stronghold = اول قلعه‌ای بگذارید، جابه‌جا کنید یا بردارید.
error-bad-value-orient-hole = در سطح { $level } مشرق‌زمین جایی خالی است، با اینکه دسته‌اش هنوز کارت دارد.
error-bad-value-noble-count = این میز روی هم { $count } نجیب‌زاده دارد، با آن‌هایی که نزد بازیکنان‌اند.
error-bad-value-city-count = بازی روی هم { $count } شهر دارد، با آن‌هایی که گرفته شده‌اند.
error-bad-value-noble-unearned = نجیب‌زاده‌ای دارد، اما کارت‌هایی را که او می‌خواهد ندارد.
error-bad-value-post-unearned = تجارتخانه‌ای دارد، اما شرطش را ندارد.
error-bad-value-post-due = با این کارت‌ها باید تجارتخانه‌ای گرفته باشد. آن را اضافه کنید.
error-bad-value-city-due = با این کارت‌ها باید شهری گرفته باشد. آن را اضافه کنید.
error-bad-value-nothing-copied = کارت کپی رنگی دارد که صاحبش کارت دیگری از آن ندارد.
