## Replay and review

rival = حریف
replay-title = { $game }: بازبینی
replay-back = حرکت قبل
replay-next = حرکت بعد
replay-move = حرکت
replay-move-number = حرکت { $move }
replay-start = آغاز بازی
replay-seen-by = از چشم
replay-everything = همه‌چیز رو
replay-share = لینک این حرکت
replay-play-on = ادامهٔ بازی از اینجا
review = تحلیل
review-start = تحلیل این بازی
review-graph = احتمال برد هر بازیکن در طول بازی. جدول زیر آن را برای حرکت کنونی نشان می‌دهد.
review-chance = احتمال برد
review-luck = شانس هر حرکت
review-skill = زیان هر حرکت
review-about = «شانس» اثر کارت‌های آمده بر احتمال برد بازیکن است. «زیان» مقداری است که حرکت‌هایش، با توجه به آنچه می‌دانست، از آن کم کرد.
review-entry = حرکت { $move }: { $name } { $loss } از دست داد
    .you = حرکت { $move }: { $loss } از دست دادید
review-played = { $name } با این حرکت { $loss } از دست می‌دهد: { $move }.
    .you = با این حرکت { $loss } از دست می‌دهید: { $move }.
review-loses = { $name } با حرکت بعدی { $loss } از دست می‌دهد.
    .you = با حرکت بعدی { $loss } از دست می‌دهید.
review-better = بهتر: { $move }.
review-instead = بهتر:
hint-move = راهنمایی: { $move }. { $reason } احتمال برد: { $chance }.

## Moves in words

sp-move-take = برداشتن { $tokens }
sp-move-return = پس دادن { $tokens }
sp-move-buy = خرید { $card }
sp-move-reserve = رزرو { $card }
sp-move-reserve-deck = رزرو از دستهٔ سطح { $level }
ci-move-end = پایان نوبت
ci-move-done = کارت دیگری انتخاب نشود
ci-move-decline = صرف‌نظر
ci-move-income = گرفتن درآمد
ci-move-income-cards = گرفتن { $count } واحد درآمد با کارت
ci-move-pick = انتخاب { $subject }
ci-move-discard = کنار گذاشتن { $subject }
ci-move-keep = نگه داشتن { $subject }
ci-move-build = ساختن { $subject }
ci-move-kill = کشتن { $subject }
ci-move-rob = دزدیدن از { $subject }
ci-move-swap = تعویض دست با { $name }
    .you = تعویض دست با شما
ci-move-redraw = تعویض { $subject }
ci-move-bewitch = طلسم کردن { $subject }
ci-move-warrant = گذاشتن حکم روی { $subject }
ci-move-threaten = تهدید { $subject }
ci-move-sign = واقعی کردن نشان روی { $subject }
ci-move-confiscate = مصادره
ci-move-bribe = دادن باج
ci-move-refuse = ندادن باج
ci-move-expose = رو کردن تهدید
ci-move-spy = جاسوسی از { $name } برای کارت‌های { $colour }
    .you = جاسوسی از شما برای کارت‌های { $colour }
ci-move-look = دیدن دست { $name }
    .you = دیدن دست شما
ci-move-take = برداشتن { $subject }
ci-move-foresee = گرفتن یک کارت از هر کس
ci-move-give = دادن { $subject }
ci-move-give-coin = پرداخت ۱ سکه
ci-move-crown = دادن تاج به { $name }
    .you = دادن تاج به شما
ci-move-take-coin = گرفتن ۱ سکه
ci-move-take-card = گرفتن کارتی تصادفی
ci-move-tithe = گرفتن ۱ سکه از { $name }
    .you = گرفتن ۱ سکه از شما
ci-move-bonus-coins = گرفتن سکهٔ اضافه
ci-move-bonus-cards = کشیدن کارت‌های اضافه
ci-move-study = دیدن ۷ کارت
ci-move-beautify = آراستن { $subject }
ci-move-collect = برداشتن صندوق
ci-move-cede = دادن { $subject } در عوض
ci-move-borrow = ساختن { $subject } با سکهٔ { $name }
    .you = ساختن { $subject } با سکهٔ شما
ci-move-destroy = ویران کردن { $subject } در شهر { $name }
    .you = ویران کردن { $subject } در شهر شما
ci-move-seize = تصرف { $subject } از { $name }
    .you = تصرف { $subject } از شما
ci-move-exchange = گرفتن { $subject } از { $name } با معاوضه
    .you = گرفتن { $subject } از شما با معاوضه
ci-move-spend = پرداخت با { $subject }
ci-move-offer = دادن { $subject }
ci-move-use-smithy = خرید کارت از آهنگری
ci-move-use-laboratory = تبدیل { $subject } به سکه
ci-move-use-graveyard = خرید کارت ویران‌شده
ci-move-use-museum = گذاشتن { $subject } در موزه
ci-move-use-lighthouse = گشتن دسته
ci-move-use-bell-tower = زدن ناقوس
ci-move-use-park = کشیدن کارت با بوستان
ci-move-use-framework = ساختن { $subject } با داربست
ci-move-use-necropolis = خراب کردن { $subject } برای شهر مردگان
ci-move-use-thieves-den = پرداخت لانهٔ دزدان با کارت
ci-move-use-theater = تعویض نقش با { $name }
    .you = تعویض نقش با شما
ci-move-use-armory = منفجر کردن { $subject } در شهر { $name }
    .you = منفجر کردن { $subject } در شهر شما

## Reasons

why-forced-win = برد را قطعی می‌کند.
why-best-chances = بیشترین احتمال برد را نگه می‌دارد.
why-buy-noble = نجیب‌زاده‌ای می‌آورد.
why-buy-points = امتیاز را به { $points } می‌رساند.
why-buy-bonus = تخفیفش { $count } کارت دیگر را ارزان‌تر می‌کند.
why-reserve-denies = حریف همین حالا می‌تواند این کارت را بخرد.
why-reserve-keeps = آن کارت را نگه می‌دارد؛ { $short } ژتون تا خریدش مانده است.
why-makes-affordable = این را خریدنی می‌کند: { $card }.
why-draws-nearer = به { $card } نزدیک‌تر می‌شود؛ { $short } ژتون مانده است.
why-return-spare = کارت‌های در دسترس کمتر از همه به آن نیاز دارند.
why-pick-income = درآمدش { $count } است، بیش از هر نقش دیگری که در دست است.
why-pick-safe = آن‌قدر زود بازی می‌کند که { $count } سکه‌اش دزدیده نشود.
why-pick-power = قدرتش با { $cards } کارت و { $count } سکه بهتر از همه جور است.
why-build-completes = شهر را کامل می‌کند.
why-build-colour = رنگی تازه می‌آورد و امتیاز را به { $points } می‌رساند.
why-build-points = امتیاز را به { $points } می‌رساند.
why-few-cards = کارت‌های ساختنیِ در دست: { $count }.
why-needs-gold = کارت برای ساختن هست، اما فقط { $count } سکه.
why-likely-target = { $count } حریف شاید این نقش را داشته باشند، با حداکثر { $coins } سکه.
why-slows-rival = شهری با { $size } سازه و { $points } امتیاز را عقب می‌اندازد.
why-free-gain = هزینه‌ای ندارد.
why-saves-gold = این { $count } سکه بعداً بیشتر به کار می‌آید.

## Puzzles

puzzles-title = { $game }: معماها
puzzle-progress = { $solved } از { $count } حل شده
puzzle-easy = آسان
puzzle-medium = متوسط
puzzle-hard = سخت
puzzle-number = معمای { $number }
puzzle-solved = حل شد!
puzzle-failed = با این حرکت برد از دست می‌رود.
puzzle-next = معمای بعد
puzzle-solution = نمایش پاسخ

## At a real table

companion-about = کارت‌های روی میزتان و بعد هر حرکت را وارد کنید. هر ورودی را بعداً می‌شود درست کرد. در نوبتتان راهنمایی بخواهید یا بعد از بازی تحلیل را ببینید.
companion-seat = جای شما در ترتیب بازی
companion-kept = بازی‌تان در همین مرورگر محفوظ است و با پاسخ سرور باز می‌شود.
companion-other-tab = این بازی در زبانهٔ دیگری ادامه یافته است. وضعیت تازه این است؛ حرکتتان را دوباره وارد کنید.
companion-card = سطح { $level }: کدام کارت در جای { $number } است؟
companion-noble = نجیب‌زادهٔ { $number } کدام است؟
companion-drawn = چه کارتی کشیدید؟
companion-bonus = تخفیف کارت
companion-hidden = خرید کارت پنهان
companion-restart = بازی تازه
companion-refused = این بازی باز نمی‌شود. اگر بازی تازه‌ای شروع کنید، میان بازی‌های قبلی شما می‌ماند.
companion-earlier = بازی‌های قبلی
companion-summary = بازیکن‌ها: { $players } · ورودی‌ها: { $count }
companion-download = ذخیرهٔ بازی در فایل
companion-delete = حذف بازی
companion-delete-about = هرچه از این بازی وارد کرده‌اید پاک می‌شود.
error-shelf-full = این مرورگر برای نگه‌داشتن بازی جا ندارد. آن را در فایل ذخیره کنید و چیز دیگری را پاک کنید.
error-not-followed = این فایل در «سر میز واقعی» برای این بازی ذخیره نشده است.
error-only-followed = این فایل فقط دیده‌های یک بازیکن را دارد. آن را در «سر میز واقعی» باز کنید.
companion-restart-about = این بازی و تحلیلش در همین مرورگر، میان بازی‌های قبلی شما می‌ماند.

## Rules

learn-title = آموزش { $game }
lesson = بازی آموزشی
lesson-about = سریع‌ترین راه یادگیری: چند نوبت آخر یک بازی را بازی کنید و هر نوع حرکت را خودتان انجام دهید. چند دقیقه بیشتر طول نمی‌کشد.
lesson-start = شروع بازی آموزشی
lesson-next = بعدی
lesson-astray = آن هم مجاز است، اما این درس حرکت دیگری می‌خواهد: { $move }.
lesson-done = بردید، و بازی را یاد گرفتید
lesson-play = یک بازی واقعی
lesson-rival-1 = خان
lesson-rival-2 = میرزا
lesson-rival-3 = بیگ
rule-reference = همهٔ کارت‌ها
rule-sp-goal-title = هدف
rule-sp-goal = با کارت‌ها و نجیب‌زاده‌ها زودتر به { $target } امتیاز برسید. در هر نوبت یکی از این سه کار را می‌کنید: برداشتن ژتون، خرید کارت یا رزرو کارت.
rule-sp-take-title = برداشتن ژتون
rule-sp-take = سه جواهر متفاوت بردارید، یا دو تا همرنگ از دسته‌ای که دست‌کم چهار تا دارد. اگر بیش از { $tokens } ژتون داشتید، اضافه را به انتخاب خود پس بدهید.
rule-sp-buy-title = خرید کارت
rule-sp-buy = جواهرهای روی یک کارت رو یا کارت رزروشده‌تان را بپردازید. طلا جای هر جواهری را می‌گیرد. جواهر گوشهٔ کارت تخفیف همیشگی است: هر کارت بعدی یکی کمتر از آن می‌خواهد.
rule-sp-reserve-title = رزرو کارت
rule-sp-reserve = کارتی رو، یا پنهانی کارت روی یک دسته را بردارید تا فقط خودتان بتوانید بخریدش. اگر طلایی مانده باشد یکی هم می‌گیرید. حداکثر { $reserved } کارت می‌توانید نگه دارید.
rule-sp-nobles-title = نجیب‌زاده‌ها
rule-sp-nobles = در پایان نوبت، اگر تخفیف کارت‌هایتان به خواستهٔ نجیب‌زاده‌ای برسد، او نزدتان می‌آید. ژتون‌ها حساب نیست. هر کدام ۳ امتیاز دارد و در هر نوبت یکی می‌آید.
rule-sp-end-title = پایان بازی
rule-sp-end = وقتی کسی به { $target } امتیاز رسید، آن دور کامل می‌شود تا همه به یک اندازه بازی کرده باشند. بیشترین امتیاز می‌برد و در تساوی، کسی که کارت کمتری دارد.
rule-ci-goal-title = هدف
rule-ci-goal = باارزش‌ترین شهر را بسازید. با ۴ کارت سازه و ۲ سکه شروع می‌کنید. بازی با دوری تمام می‌شود که شهری به { $edition ->
        [classic] ۸ سازه برسد، یا در بازی کوتاه به ۷
       *[other] ۷ سازه برسد، یا در بازی دو و سه‌نفره به ۸
    }.
rule-ci-draft-title = انتخاب نقش
rule-ci-draft = در هر دور چند نقش کنار می‌رود. باقی از صاحب تاج دست‌به‌دست می‌شود و هر کس پنهانی یکی برمی‌دارد؛ در بازی دو و سه‌نفره دو تا. آنچه به دستتان می‌رسد نشان می‌دهد هر کس چه می‌تواند داشته باشد.
rule-ci-calling-title = فراخواندن نقش‌ها
rule-ci-calling = نقش‌ها به ترتیب رتبه خوانده می‌شوند و صاحب هر نقش رویش می‌کند و بازی می‌کند. نقش‌های اول نقش را هدف می‌گیرند نه بازیکن را؛ پس انتخابی که راحت حدس زده شود خطر دارد.
rule-ci-turn-title = نوبت شما
rule-ci-turn = ۲ سکه بردارید، یا ۲ کارت بکشید و یکی را نگه دارید. بعد می‌توانید با پرداخت قیمتش یک سازه بسازید، به شرط آنکه تکراری نباشد. در هر نوبت یک بار هم می‌توانید از قدرت نقشتان استفاده کنید و درآمد سازه‌های همرنگش را بگیرید.
rule-ci-score-title = امتیازشماری
rule-ci-score = هر سازه به اندازهٔ قیمتش امتیاز دارد و سازه‌های ویژه گاهی بیشتر. هر پنج رنگ ۳ امتیاز، نخستین شهر کامل ۴ و هر شهر کامل دیگر ۲ امتیاز دارد. در تساوی { $edition ->
        [classic] ارزش سازه‌ها و بعد سکه‌ها
       *[other] بالاترین رتبهٔ دور آخر
    } برنده را تعیین می‌کند.

## The guided games

tip-sp-goal = بازی نزدیک پایان است: شما ۸ امتیاز دارید و خان ۱۰. مسابقه تا ۱۵ است. امتیاز همان عدد درشت روی کارت‌ها و نجیب‌زاده‌هاست.
tip-sp-take-three = در هر نوبت یک کار می‌کنید. اول سه جواهر متفاوت بردارید: روی الماس، زمرد و یاقوت سرخ بزنید و بعد «برداشتن».
tip-sp-take-two = یا دو تا همرنگ بردارید، اگر دسته‌اش دست‌کم چهار تا دارد. روی یاقوت کبود بزنید و بعد «دو تا همرنگ».
tip-sp-limit = کارت رزروتان یک یاقوت سرخ دیگر می‌خواهد. یاقوت کبود، زمرد و یاقوت سرخ بردارید، هرچند ژتون‌هایتان یازده تا می‌شود.
tip-sp-gold = طلا جای هر جواهری را می‌گیرد. با سه کارت یاقوت سرخ، سه ژتونش و طلایتان هر هفت تا جور است. روی کارت رزروتان بزنید و بعد «خرید».
tip-sp-last-round = کارت و نجیب‌زاده شما را به ۱۶ رساند. این دور کامل می‌شود تا نوبت همه برابر باشد.
tip-sp-cards = قیمت کارت جواهرهای پایین آن است. وقتی مال شما شد، جواهر بالایش تخفیفی همیشگی است. کارت‌های کوچک جلوی شما تخفیف‌هایتان است و دایره‌ها ژتون‌هایتان.
tip-sp-buy = تیک یعنی می‌توانید بخرید، و عدد منفی یعنی چند ژتون کم دارید. با تخفیف‌ها این کارت ۲ یاقوت کبود است. رویش بزنید و بعد «خرید».
tip-sp-nobles = وقتی کارت‌هایتان با کارت‌های روی نجیب‌زاده جور شود، خودش با ۳ امتیاز می‌آید. ژتون حساب نیست. برای این یکی یک کارت عقیق کم دارید، مثل همان که رزرو کردید.
tip-sp-reserve = خان پنهانی از دسته رزرو کرد. کارت رو را هم می‌شود رزرو کرد: آن وقت فقط خودتان می‌خرید و یک طلا می‌گیرید. تا سه کارت می‌شود نگه داشت. این کارت ۴ امتیازی را رزرو کنید.
tip-sp-end = خان روی ۱۴ ماند و بیشترین امتیاز برنده است. در تساوی، کسی می‌برد که کارت کمتری خریده.
tip-sp-return = فقط ده ژتون می‌شود نگه داشت. روی الماس پایین بزنید و بعد «پس دادن».
tip-ci-goal = با چهار سازه به بازی‌ای نیمه‌کاره پیوسته‌اید. دوری که در آن شهری کامل شود دور آخر است: اینجا با هفت سازه، و معمولاً با هشت.
tip-ci-score = آن وقت بیشترین امتیاز می‌برد، نه هر که زودتر تمام کند. هر سازه به اندازهٔ هزینه‌اش امتیاز دارد و هر پنج رنگ ۳ امتیاز بیشتر.
tip-ci-end-turn = این یک نوبت کامل بود. تمامش کنید.
tip-ci-crown = خان شاه بود و تاج را گرفت، پس اول انتخاب کرد و شما آخر. تاجر پرسود بود: دوباره برش دارید.
tip-ci-killed = آدمکش تاجر را نام برد: کشته شدید. وقتی صدایتان بزنند ساکت می‌مانید و همین یک نوبت را از دست می‌دهید، نه بیشتر. انتخاب قابل‌حدس خطر دارد.
tip-ci-pick-thief = دور تازه، و شما برگشتید. این بار پیش‌دستی کنید: راهزن را انتخاب کنید.
tip-ci-suspects = قدرت‌هایی مثل قدرت شما نقش را نام می‌برند، نه بازیکن را. چهره‌های کنار هر حریف نقش‌هایی است که با توجه به دیده‌هایتان ممکن است داشته باشد.
tip-ci-rob = تاجر را رد کردید و میرزا سکه دارد. در ردیف بالا روی تاجر بزنید و بعد «دزدیدن».
tip-ci-draw = کارت‌هایتان دارد تمام می‌شود. این بار به جای سکه کارت بردارید.
tip-ci-keep = یکی از این دو را نگه می‌دارید. سازه‌های بنفش قانون خودشان را دارند و رنگ پنجم شما می‌شوند. دروازهٔ اژدها را نگه دارید.
tip-ci-repeat = شهر نمی‌تواند دو سازهٔ هم‌نام داشته باشد، پس میکده‌تان به کار نمی‌آید: رویش بزنید و ببینید. قلعه را بسازید.
tip-ci-wait = نوبت را تمام کنید و ببینید کسی تاجر هست یا نه.
tip-ci-theft = میرزا تاجر است، پس همهٔ سکه‌هایش مال شما شد.
tip-ci-pick-warlord = با یک سازهٔ دیگر شهرتان کامل می‌شود. سردار می‌تواند یکی از سازه‌هایتان را ویران کند، پس خودتان برش دارید.
tip-ci-gather-again = سکه بردارید.
tip-ci-complete = دروازهٔ اژدها را بسازید. هفتمین سازهٔ شماست و اولین شهر کامل ۴ امتیاز می‌گیرد.
tip-ci-income-again = سردار قرمز است، پس زندانتان ۱ سکه درآمد دارد. بگیریدش.
tip-ci-destroy = سردار هر سازه را با ۱ سکه کمتر از هزینه‌اش ویران می‌کند. روی اسکلهٔ خان بزنید و ویرانش کنید.
tip-ci-finish = نوبت را تمام کنید. کسی بعد از شما نیست، پس دور و بازی تمام می‌شود.
tip-ci-draft = هر دور پنهانی یک نقش برمی‌دارید و بقیه را رد می‌کنید. تاجر از سازه‌های سبز درآمد دارد و شما دو تا دارید. رویش بزنید و بعد «انتخاب».
tip-ci-calling = حالا نقش‌ها به ترتیب رتبه، در ردیف بالا، صدا زده می‌شوند. صاحب هر نقش کارتش را رو می‌کند و بازی می‌کند. شما ۶ هستید؛ اول شاه و حکیم را ببینید.
tip-ci-gather = نوبت با برداشت شروع می‌شود: ۲ سکه یا کارت. کارت برای ساختن دارید، پس سکه بردارید. تاجر یکی هم اضافه می‌گیرد.
tip-ci-build = در هر نوبت یک سازه می‌سازید و هزینه‌اش را با سکه می‌دهید. زندان رنگ چهارم را می‌آورد: رویش بزنید و بسازید.
tip-ci-income = نقشی که رنگ دارد برای هر سازهٔ همرنگش ۱ سکه می‌گیرد. درآمدتان را بگیرید.
tip-ci-end = حالا شهرها امتیازشماری می‌شوند و بیشترین امتیاز می‌برد.

## Splendor's expansions

sp-move-reserve-orient = رزرو از دستهٔ مشرق‌زمین سطح { $level }
sp-move-copy = انتخاب رنگ { $gem } برای کارت کپی
sp-move-free = برداشتن رایگان { $card }
sp-move-discard = دادن { $card }
sp-move-place = گذاشتن قلعه روی { $card }
sp-move-move = بردن قلعه از { $origin } به { $card }
sp-move-remove = برداشتن قلعه از { $card }
why-buy-city = یک شهر می‌آورد.
why-buy-post = یک تجارتخانه می‌آورد.
why-buy-gold-card = در خریدی دیگر جای دو طلا را می‌گیرد.
why-buy-free-card = یک کارت دیگر رایگان می‌آورد.
why-buy-copy = یک تخفیف دیگر از رنگی که از قبل هست می‌دهد.
why-claim-noble = دیگر کسی نمی‌تواند آن نجیب‌زاده را بگیرد.
why-conquest = خریدی است علاوه بر حرکت این نوبت.
why-stronghold-third = با سه قلعه، آن کارت را می‌شود فتح کرد.
why-stronghold-keeps = دیگر کسی نمی‌تواند آن کارت را بخرد یا رزرو کند.
why-stronghold-removed = تسلط حریف را بر آن کارت کم می‌کند.
companion-city = شهر { $number } کدام است؟
companion-orient = مشرق‌زمین، سطح { $level }: کدام کارت در جای { $number } است؟
lesson-topic = درس کوتاه: { $topic }
rule-sp-cities = سه شهر جای نجیب‌زاده‌ها را می‌گیرند. در پایان نوبت، اگر امتیاز و کارت‌های شهری را داشته باشید آن را می‌گیرید؛ کارت راه‌راه یعنی هر یک رنگی که نشان داده نشده. همان دور، دور آخر است. فقط صاحب شهر می‌تواند ببرد و اگر چند نفر باشند، آن که امتیاز بیشتری دارد. پانزده امتیاز به‌تنهایی بازی را تمام نمی‌کند.
rule-sp-trading-posts = در پایان نوبت، هر تجارتخانه‌ای را که کارت‌هایش را دارید می‌گیرید. چیزی خرج نمی‌شود، همه می‌توانند همه را بگیرند و هیچ‌کدام از دست نمی‌رود. امتیازها فوری حساب می‌شود و قدرت‌ها از نوبت بعد کار می‌کند.
rule-sp-orient = هر سطح یک دستهٔ دوم با دو کارت رو دارد که مثل بقیه خریده و رزرو می‌شوند. اثر کارت وقتی مال شما شد انجام می‌شود، پیش از آنکه کارت تازه رو شود.
rule-sp-strongholds = سه قلعه دارید. بعد از هر خرید باید یکی را روی کارتی رو بگذارید، یکی را جابه‌جا کنید یا یک قلعهٔ حریف را بردارید. کارتی را که قلعه دارد فقط صاحب قلعه می‌تواند بخرد یا رزرو کند. اگر هر سه روی یک کارت باشند، بعد از حرکتتان می‌توانید آن را هم بخرید.
tip-sp-cities-goal = خان ۱۵ امتیاز دارد ولی بازی ادامه دارد. با شهرها، بازی فقط با گرفتن یکی از این سه تمام می‌شود.
tip-sp-cities-needs = این شهر ۱۳ امتیاز، چهار کارت یاقوت سرخ و سه کارت عقیق می‌خواهد. یک کارت عقیق کم دارید. نوارها نشان می‌دهند هر کس چقدر نزدیک است.
tip-sp-cities-take = یک کارت عقیق برایتان دو زمرد تمام می‌شود. دو تا همرنگ بردارید.
tip-sp-cities-buy = کارت عقیق را بخرید. شهر خودش می‌آید.
tip-sp-cities-end = خان امتیاز بیشتری دارد ولی شهر ندارد، پس شما می‌برید. بین دو صاحب شهر، امتیاز تعیین‌کننده است.
tip-sp-posts-goal = هر تجارتخانه کارت‌هایی را که می‌خواهد و قدرتی را که می‌دهد نشان می‌دهد. همه می‌توانند هر کدام را بگیرند. برای خواندن رویش بزنید.
tip-sp-posts-first = تجارتخانهٔ اول یک کارت الماس و سه کارت یاقوت سرخ می‌خواهد. سومین کارت یاقوت سرختان را بخرید.
tip-sp-posts-points = تجارتخانهٔ آخر برای هر تجارتخانه‌تان، از جمله خودش، یک امتیاز می‌دهد. ۱۳ امتیاز و یک تجارتخانه دارید.
tip-sp-posts-second = سه کارت عقیق می‌خواهد. سومی را بخرید.
tip-sp-posts-gem = تجارتخانهٔ اولتان بعد از هر خرید یک جواهر می‌دهد. روی یاقوت سرخ بزنید و بعد «برداشتن».
tip-sp-posts-end = دو تجارتخانه دو امتیاز آورد و به ۱۵ رسیدید.
tip-sp-orient-goal = دو کارت آخر هر ردیف مال مشرق‌زمین است. هر کدام اثری دارد: برای خواندن رویش بزنید.
tip-sp-orient-gold = این کارت تخفیف ندارد، ولی بعداً به جای دو طلا خرج می‌شود. بخریدش.
tip-sp-orient-spend = کارت طلایتان دو یاقوت کبودی را که برای این کارت کم دارید جبران می‌کند، و این کارت یک کارت رایگان می‌آورد. بخریدش.
tip-sp-orient-free = یک کارت سطح ۲ رایگان بردارید. این یکی خودش دو اثر دارد.
tip-sp-orient-copy = تخفیفی می‌شود از رنگی که دارید. در پایین عقیق را انتخاب کنید و بعد «کپی».
tip-sp-orient-chain = یک کارت سطح ۱ هم می‌آورد. کارت زمرد را بردارید.
tip-sp-orient-discard = این کارت ۳ امتیازی ژتون نمی‌خواهد، ولی دو کارت عقیقتان را می‌گیرد. بخریدش.
tip-sp-orient-first-discard = اول نوبت کارت‌های کپی است. در پایین انتخابش کنید و بعد «دادن».
tip-sp-orient-second-discard = حالا آن یکی. اگر امتیازی داشت، همراهش می‌رفت.
tip-sp-orient-end = به ۱۵ رسیدید. کارت‌های دیگر مشرق‌زمین دو تخفیف می‌دهند یا نجیب‌زاده‌ای را برایتان کنار می‌گذارند.
tip-sp-strongholds-goal = کارتِ زیر قلعه را فقط صاحب قلعه می‌تواند بخرد یا رزرو کند. حرف رویش می‌گوید مال کیست و پنجره‌ها می‌گویند چند تاست.
tip-sp-strongholds-buy = قلعه‌ها فقط بعد از خرید حرکت می‌کنند. کارت یاقوت سرخ را بخرید.
tip-sp-strongholds-place = حالا قلعهٔ دوم را روی کارت ۴ امتیازی‌تان بگذارید. رویش بزنید و بعد «گذاشتن».
tip-sp-strongholds-again = با کارت‌های یاقوت سرختان این کارت زمرد رایگان است. بخریدش.
tip-sp-strongholds-third = قلعهٔ سوم را کنار آن دو بگذارید.
tip-sp-strongholds-conquer = وقتی هر سه روی یک کارت‌اند، می‌توانید در همین نوبت با قیمت معمولش بخریدش. فتحش کنید.
tip-sp-strongholds-remove = فتح هم یک خرید است. این بار یکی از قلعه‌های خان را بردارید.
tip-sp-strongholds-end = دو کارت در یک نوبت شما را به ۱۵ رساند.

## More of a replay and its review

replay-play-as = بازی به‌جای
replay-analyse = بررسی روی میز تحلیل
review-whose = اشتباه‌های
review-everybody = همه
replay-by-stand-in = این حرکت را ربات جانشین بازی کرد.
review-not-judged = { $count } حرکت حساب نشده، چون کار ربات جانشین یا از بازی قبلی است.
replay-played-on = پس از آن، بازی برای تمرین ادامه یافت.
review-flawless = اشتباه قابل‌ذکری نیست.
review-line-played = حرکت انجام‌شده و ادامهٔ محتملش:
review-line-better = مسیر بهتر:
review-provisional = (برآورد اولیه)
review-refining = برای اطمینان، { $count } حرکت دیگر در حال شبیه‌سازی است…
review-decided = از جایی که نتیجه تقریباً معلوم بود، حرکت‌ها با امتیاز یا نوبت سنجیده می‌شوند:
setback-points = حدود { $count } امتیاز
setback-turns = حدود { $count } نوبت
lines-open = هر دو مسیر
lines-played = حرکت بازی
lines-best = بهتر
lines-close = بازگشت به بازی
lines-about = یک ادامهٔ ممکن پس از هر حرکت را قدم‌به‌قدم ببینید. کارت‌های دیده‌نشده حدسی‌اند.
summary-no-turn = سرنوشت بازی در یک لحظهٔ خاص رقم نخورد.
summary-own-move = ورق در حرکت { $move } برگشت، جایی که { $name } { $swing } از دست داد.
    .you = ورق در حرکت { $move } برگشت، جایی که { $swing } از دست دادید.
summary-rival-move-raised = ورق در حرکت { $move } برگشت: حرکت { $name } احتمال برد { $target } را { $swing } بالا برد.
    .you = ورق در حرکت { $move } برگشت: حرکت شما احتمال برد { $target } را { $swing } بالا برد.
    .at-you = ورق در حرکت { $move } برگشت: حرکت { $name } احتمال برد شما را { $swing } بالا برد.
summary-rival-move-lowered = ورق در حرکت { $move } برگشت: حرکت { $name } احتمال برد { $target } را { $swing } پایین آورد.
    .you = ورق در حرکت { $move } برگشت: حرکت شما احتمال برد { $target } را { $swing } پایین آورد.
    .at-you = ورق در حرکت { $move } برگشت: حرکت { $name } احتمال برد شما را { $swing } پایین آورد.
summary-deal-raised = ورق در حرکت { $move } برگشت: کارتی که آمد احتمال برد { $name } را { $swing } بالا برد.
    .you = ورق در حرکت { $move } برگشت: کارتی که آمد احتمال برد شما را { $swing } بالا برد.
summary-deal-lowered = ورق در حرکت { $move } برگشت: کارتی که آمد احتمال برد { $name } را { $swing } پایین آورد.
    .you = ورق در حرکت { $move } برگشت: کارتی که آمد احتمال برد شما را { $swing } پایین آورد.
summary-luck-good = شانس با { $name } یار بود: کارت‌ها روی‌هم { $luck } به سودش بود، { $more ->
        [luck] بیش از آنچه با حرکت‌های خودش از دست داد
       *[moves] اما با حرکت‌های خودش بیش از این از دست داد
    }.
    .you = شانس با شما یار بود: کارت‌ها روی‌هم { $luck } به سودتان بود، { $more ->
            [luck] بیش از آنچه با حرکت‌های خودتان از دست دادید
           *[moves] اما با حرکت‌های خودتان بیش از این از دست دادید
        }.
summary-luck-bad = شانس با { $name } یار نبود: کارت‌ها روی‌هم { $luck } به زیانش بود، { $more ->
        [luck] بیش از زیان حرکت‌های خودش
       *[moves] اما زیان حرکت‌های خودش بیشتر بود
    }.
    .you = شانس با شما یار نبود: کارت‌ها روی‌هم { $luck } به زیانتان بود، { $more ->
            [luck] بیش از زیان حرکت‌های خودتان
           *[moves] اما زیان حرکت‌های خودتان بیشتر بود
        }.
summary-luck-even = شانس تقریباً برابر بود.
summary-practise = یک نکته برای تمرین: { $advice }
summary-no-practice = حرکتی نیست که تمرین خاصی بخواهد.
summary-show = دیدن حرکت { $move }
summary-practise-it = تمرین همین نکته
summary-puzzles = تمرین با معماها
move-deal = آمد: { $piece }
move-dealt = آمد
move-deal-unseen = کارتی که دیده نشد
ci-move-deal-up = رو: { $piece }
ci-move-deal-down = پشت: { $piece }

## Why a move is worse than the best one

why-misses-win = برد قطعی را از دست می‌دهد.
why-allows-win = بعد از آن هیچ‌چیز جلوی برد حریف را نمی‌گیرد.
why-no-one-cause = زیان فوری و مشخصی ندارد، اما وضعیت بعد از آن کمتر به برد می‌رسد.
why-rival-finishes = می‌گذارد { $name } تا سه نوبت دیگر ببرد؛ حرکت بهتر نمی‌گذارد.
    .you = می‌گذارد شما تا سه نوبت دیگر ببرید؛ حرکت بهتر نمی‌گذارد.
why-slow-finish = حرکت بهتر معمولاً تا سه نوبت دیگر می‌برد و این یکی نه.
why-loses-card = می‌گذارد { $name } این را بردارد: { $card }. مسیر بهتر زودتر به آن می‌رسد.
    .you = می‌گذارد شما این را بردارید: { $card }. مسیر بهتر زودتر به آن می‌رسد.
why-lets-buy = می‌گذارد { $name } این را بخرد: { $card }. حرکت بهتر جلویش را می‌گیرد.
    .you = می‌گذارد شما این را بخرید: { $card }. حرکت بهتر جلویتان را می‌گیرد.
why-misses-noble = حرکت بهتر تا سه نوبت دیگر نجیب‌زاده می‌آورد و این یکی نه.
why-gives-noble = می‌گذارد { $name } نجیب‌زاده بگیرد؛ حرکت بهتر جلویش را می‌گیرد.
    .you = می‌گذارد شما نجیب‌زاده بگیرید؛ حرکت بهتر جلویتان را می‌گیرد.
why-delays-card = حرکت بهتر تا سه نوبت دیگر به خرید این می‌رسد: { $card }. این یکی نمی‌رسد.
why-fewer-points = سه نوبت بعد امتیاز حدود { $worse } است و با حرکت بهتر { $better }.
why-rival-points = سه نوبت بعد امتیاز { $name } حدود { $worse } است و با حرکت بهتر { $better }.
    .you = سه نوبت بعد امتیاز شما حدود { $worse } است و با حرکت بهتر { $better }.
why-fewer-cards = خرید را کند می‌کند: سه نوبت بعد حدود { $worse } کارت، و با حرکت بهتر { $better }.
why-overflows = از ده ژتون می‌گذرد و { $count } تا را باید پس داد.
why-spends-gold = { $count } طلا خرج می‌کند که حرکت بهتر نگه می‌دارد.
why-farther = هدف این است: { $card }. با این حرکت { $worse } ژتون تا آن می‌ماند و با حرکت بهتر { $better }.
why-idle-reserve = یک جای رزرو را با کارتی پر می‌کند که تا سه نوبت دیگر خریده نمی‌شود.
why-game-lost = در { $worse }٪ حالت‌ها حریف همین دور می‌برد و با حرکت بهتر در { $better }٪.
why-game-unwon = حرکت بهتر در { $better }٪ حالت‌ها همین دور می‌برد و این یکی در { $worse }٪.
why-gets-stopped = در { $worse }٪ حالت‌ها کشته یا طلسم می‌شود و با حرکت بهتر در { $better }٪.
why-gets-robbed = در { $worse }٪ حالت‌ها از آن دزدی می‌شود و با حرکت بهتر در { $better }٪.
why-misses-target = آن نقش فقط در { $worse }٪ حالت‌ها دست حریف است و هدف بهتر در { $better }٪.
why-round-points = در پایان دور امتیاز حدود { $worse } است و با حرکت بهتر { $better }.
why-round-gold = در پایان دور حدود { $worse } سکه می‌ماند و با حرکت بهتر { $better }.
why-round-cards = در پایان دور حدود { $worse } کارت در دست می‌ماند و با حرکت بهتر { $better }.
why-round-rival = در پایان دور امتیاز { $name } حدود { $worse } است؛ حرکت بهتر آن را در { $better } نگه می‌دارد.
    .you = در پایان دور امتیاز شما حدود { $worse } است؛ حرکت بهتر آن را در { $better } نگه می‌دارد.
why-round-rival-gold = در پایان دور { $name } حدود { $worse } سکه دارد و با حرکت بهتر { $better }.
    .you = در پایان دور حدود { $worse } سکه دارید و با حرکت بهتر { $better }.
why-loses-crown = با حرکت بهتر تاجِ دور بعد به دست می‌آید و با این یکی نه.
why-keeps-double = سازه‌ای را نگه می‌دارد که در شهر یا دست هست.
why-keeps-cheaper = سازهٔ { $worse } امتیازی را به‌جای سازهٔ { $better } امتیازی نگه می‌دارد.
why-keeps-dearer = سازه‌ای { $worse } سکه‌ای را نگه می‌دارد، با فقط { $count } سکه.

## The analysis board

board = میز تحلیل
board-title = { $game }: میز تحلیل
board-about = به‌جای همه بازی کنید، کارت‌های دیگری را بیازمایید و نظر موتور را دربارهٔ هر حرکت ببینید. موتور فقط از دانسته‌های صاحب نوبت استفاده می‌کند.
board-options = قوانین و گزینه‌ها
board-start-dealt = چیدن میز تازه
board-start-empty = انتخاب تک‌تک کارت‌ها
board-start-editor = چیدن یک وضعیت
board-start-file = باز کردن فایل
board-new = میز تازه: { $game }
board-engine = موتور
board-thinking = در حال فکر…
board-nodes = { $count } شبیه‌سازی
board-nodes-so-far = { $count } شبیه‌سازی…
board-move-figures = { $visits } شبیه‌سازی. حدس اول: { $prior }.
board-proven-win = برد
board-proven-loss = باخت
board-every-move = همهٔ حرکت‌ها ({ $count })
board-few-moves = فقط بهترین‌ها
board-deal-due = نوبت آمدن کارت است
board-which-deal = کدام می‌آید؟
board-draw = کشیدن یکی
board-draw-all = کشیدن همه
board-moves = حرکت‌ها و شاخه‌ها
board-beginning = آغاز
board-comment = یادداشت برای این حرکت
board-other-deal = آزمودن کارتی دیگر
board-promote = تبدیل به مسیر اصلی
board-remove = حذف از اینجا
board-remove-about = این حرکت با همهٔ حرکت‌ها و یادداشت‌های بعدش پاک می‌شود.
board-name = عنوان بررسی
board-untitled = بی‌عنوان
board-save = ذخیره برای من
board-unsaved = تا بررسی را ذخیره نکنید، تغییرها فقط در همین مرورگر می‌ماند.
board-saving = در حال ذخیره…
unanswered = پاسخی نرسید
unanswered-about = کاری که کردید می‌ماند تا دوباره بفرستید یا لغوش کنید.
board-retrying = هنوز روی سرور ذخیره نشده. در همین مرورگر محفوظ است و دوباره تلاش می‌شود.
board-refused = فقط در همین مرورگر ذخیره شده. { $reason }
board-move-gone = حرکتی که این لینک به آن اشاره می‌کند دیگر در بررسی نیست.
board-saved = همهٔ تغییرها ذخیره شده است.
board-draws-deals = کارت‌ها خودکار کشیده شوند
board-shows-all = نمایش کارت‌های پنهان همه
board-nearest = نزدیک به شما
board-share = لینک این بررسی
board-download = ذخیرهٔ بررسی در فایل
board-download-line = ذخیرهٔ این مسیر در فایل
board-discard = دور ریختن تغییرها
board-discard-about = حرکت‌ها و یادداشت‌هایی که اینجا افزوده‌اید پاک می‌شود.
board-drafts = فقط در این مرورگر
board-delete = حذف بررسی
board-delete-about = لینکش دیگر نه برای شما باز می‌شود نه برای دیگران.
studies = بررسی‌های من
error-study-changed = این بررسی جای دیگری تغییر کرده است.
error-study-not-found = چنین بررسی‌ای نیست. شاید حذف شده باشد.
error-draft-elsewhere = این میز ذخیره نشده است و فقط در مرورگری که آن را ساخته باز می‌شود.
error-study-too-long = فایل یک بررسی تا { $limit } نویسه جا دارد. چند یادداشت را کوتاه کنید.
error-study-too-large = هر بررسی حداکثر { $moves } حرکت دارد، با شاخه‌هایی تا عمق { $nesting }.
error-too-many-studies = { $limit } بررسی دارید. اول یکی را حذف کنید.
error-not-yours = این مال بازیکن دیگری است.
error-review-first = اول همهٔ بازی را تحلیل کنید.

## The position editor

editor-title = { $game }: چیدن وضعیت
editor-open = ویرایش این وضعیت
editor-restart = از نو، با بازیکنان یا قوانین دیگر
editor-earlier = برگشت به وضعیتی که پیش‌تر ویرایش کردم
editor-sound = این وضعیت ممکن است.
editor-checking = در حال بررسی وضعیت…
editor-fault-of = { $name }: { $reason }
editor-analyse = تحلیل
editor-play = بازی
editor-download = ذخیرهٔ فایل
editor-to-move = نوبت
editor-round = دور
editor-more = بیشتر: { $what }
editor-less = کمتر: { $what }
editor-add = افزودن: { $what }
editor-remove = حذف
editor-replace = یا یکی دیگر جایش بگذارید
sp-editor-orient = مشرق‌زمین، سطح { $level }
sp-editor-bought = خریده‌شده
sp-editor-reserved = رزروشده
sp-editor-claimed = نجیب‌زاده‌های رزروشده
sp-editor-blind = پنهان از دیگران
ci-editor-next = بعدی
ci-editor-draft = انتخاب نقش‌ها
ci-editor-killed = کشته‌شده
ci-editor-robbed = هدف راهزن
ci-editor-nobody = هیچ‌کس
ci-editor-crown = تاج
ci-editor-gold = سکه
ci-editor-characters = نقش‌ها
ci-editor-city = شهر
ci-editor-hand = دست
ci-editor-beautified = آراسته
ci-picker-colour = رنگ سازه
error-bad-value-supply = ژتون { $gem } بیش از اندازه است؛ بازی فقط { $count } تا دارد.
error-bad-value-tokens = کسی نمی‌تواند بیش از ده ژتون داشته باشد و این‌ها { $count } تاست.
error-bad-value-two-places = یک کارت در دو جاست.
error-bad-value-same-tile = دو تا از شهرها دو روی یک کاشی‌اند.
error-bad-value-cities = هر بازی فقط سه شهر دارد.
error-bad-value-occupied = دو بازیکن روی یک کارت قلعه دارند.
error-bad-value-copies = یک { $card } اضافه است؛ بازی فقط { $count } تا دارد.
error-bad-value-never-built = { $card } هرگز ساخته نمی‌شود.
error-bad-value-beautified = بیش از آنچه در شهر هست آراسته شده است: { $card }.
error-bad-value-held-twice = { $character } در دو جاست.
error-bad-value-characters = بعد از انتخاب، هر بازیکن { $count } نقش دارد.
error-bad-value-unmarked = نقشی کشته یا غارت شده است، اما نقشی که بتواند این کار را بکند دست کسی نیست.

## Practice and progress

practice-learn = درس گرفتن از اشتباه‌هایم
practice-number = اشتباه { $number } از { $count }
practice-task = این حرکت { $loss } از دست داد: { $move }. حرکت بهتری پیدا کنید.
practice-right = حرکت خوبی است!
practice-wrong = این یکی { $loss } از دست می‌دهد.
practice-same = همان حرکتِ بازی است که { $loss } از دست می‌دهد.
practice-in-the-game = در بازی: { $why }
practice-returns = { $date } دوباره می‌آید.
practice-learnt = این یکی را یاد گرفته‌اید.
practice-skip = رد شدن از این یکی
practice-done = درست در تلاش اول: { $right } از { $count }. هر کدام چند روز دیگر برمی‌گردد تا یادش بگیرید.
practice-nothing = الان چیزی برای تمرین نیست. یک بازی را تحلیل کنید تا اشتباه‌هایش پیدا شود.
progress = پیشرفت من
progress-about = یک دست بازی کنید و تحلیلش را ببینید. اشتباه‌هایتان برای تمرین به اینجا می‌آید.
progress-mistakes = برای تمرینِ الان: { $due } اشتباه. برای بعد: { $waiting }. یادگرفته: { $learnt }.
progress-next = بعدی { $date } می‌رسد.
progress-review = تحلیل { $count } بازی دیگر
progress-trend = از { $first } در آغاز تا { $last } اکنون
progress-one-game = برای نمودار یک بازی دیگر لازم است.
progress-kinds = اشتباه‌ها در هر بازی
progress-kind = نوع
progress-earlier = پیش‌تر
progress-recent = { $count } بازی آخر
progress-games = بازی‌های تحلیل‌شده
kind-finishing = از دست دادن برد
kind-defence = غفلت از حریف
kind-planning = نقشهٔ بلندمدت
kind-tempo = کندی در امتیازگیری
kind-tokens = ژتون و رزرو
kind-draft = انتخاب نقش
kind-targeting = انتخاب هدف
kind-resources = سکه و کارت
kind-building = چه بسازیم و کی

## A puzzle’s goal and its refutation

puzzle-about-splendor = فقط یک حرکت هست که هر چه حریف بکند و هر کارتی بیاید، در دو نوبت شما را برنده می‌کند. پیدایش کنید و بازی را ببرید.
puzzle-about-citadels = حریف‌ها نوبتشان را بازی کرده‌اند و باقی دور با شماست. فقط یک حرکت آغاز برد قطعی است. پیدایش کنید و بازی را با برد تمام کنید.
puzzle-goal = { $turns ->
        [0] تا پایان همین دور ببرید.
        [1] حالا با همین نوبت ببرید.
       *[other] در دو نوبت ببرید: این یکی و بعدی.
    }
puzzle-move = پاسخ: { $move }.
puzzle-helped = برد همین است، اما چون پاسخ را دیدید حل‌شده حساب نمی‌شود.
puzzle-answer = پاسخ { $name }: { $move }.
puzzle-best-left = بهترین ادامهٔ شما این است: { $moves }.
puzzle-end-goes-on = مهلتتان با { $own } در برابر { $rival } تمام می‌شود و بازی تمام نشده است.
puzzle-end-lost = بازی با { $own } در برابر { $rival } تمام می‌شود و می‌بازید.
puzzle-end-shared = بازی با { $own } در برابر { $rival } تمام می‌شود و برد مشترک است.

## Mending a companion’s entries

mend-entries = ورودی‌ها
mend-entries-about = برای درست کردن هر ورودی رویش بزنید. ورودی‌های بعدی می‌ماند.
mend-about = به‌جای این، آنچه را واقعاً رخ داد وارد کنید:
mend-stuck = ورودی { $number } دیگر جور نیست:
mend-insert-about = آنچه را پیش از این جا افتاده وارد کنید:
mend-insert = درج پیش از آن
mend-cut = حذف بقیه
mend-cut-about = این ورودی و همهٔ ورودی‌های بعدش پاک می‌شود.
error-not-asked = پاسخ پرسشی است که دیگر مطرح نیست.
error-answer-due = اول باید به یک پرسش پاسخ داد.
error-does-not-fit = با ورودی‌های پیشین جور درنمی‌آید.

## Citadels at a real table

ci-companion-about = اول تاج با صندلی نخست است. فقط چیزی را وارد می‌کنید که می‌بینید، نه دست یا انتخاب حریف را.
ci-enter = ثبت
ci-ask-move = { $name } چه می‌کند؟
    .you = چه می‌کنید؟
ci-ask-deal = چه کارتی دست‌به‌دست می‌شود؟
ci-ask-up = کدام نقش رو گذاشته شد؟
ci-ask-call = نقش بعدی کدام است و دست کیست؟
ci-ask-pack = کدام نقش‌ها به دستتان رسید؟
ci-ask-characters = حالا کدام نقش‌ها را دارید؟
ci-ask-hand = در دست { $name } چه کارت‌هایی بود؟
    .you = در دستتان چه کارت‌هایی بود؟
ci-ask-drawn = چند کارت کشیده می‌شود؟
ci-ask-crowned = حالا تاج با کیست؟
ci-ask-gold = { $name } حالا چند سکه دارد؟
    .you = حالا چند سکه دارید؟
ci-ask-score = امتیاز پایانی { $name } چند است؟
    .you = امتیاز پایانی‌تان چند است؟
ci-entry-nobody = دیگر هیچ‌کس؛ دور تمام شد
ci-entry-pack = به شما رسید: { $list }
ci-entry-characters = نقش‌های شما: { $list }
ci-entry-hand = دستی که دیدید: { $list }
ci-entry-drawn = کارت‌های کشیده: { $count }
ci-entry-crowned = تاج با { $name } است
    .you = تاج با شماست
ci-entry-gold = { $name } { $count } سکه دارد
    .you = { $count } سکه دارید
ci-entry-score = امتیاز { $name }: { $count }
    .you = امتیاز شما: { $count }
ci-unseen-keep = نگه داشتن کارت، پنهان
ci-unseen-redraw = تعویض یک کارت
ci-unseen-spend = پرداخت با یک کارت
ci-unseen-give = دادن یک کارت
ci-unseen-laboratory = استفاده از آزمایشگاه
ci-unseen-museum = گذاشتن کارت در موزه
ci-verb-build = ساختن…
ci-verb-kill = کشتن…
ci-verb-rob = دزدیدن…
ci-verb-swap = تعویض دست…
ci-verb-bewitch = طلسم کردن…
ci-verb-warrant = گذاشتن حکم…
ci-verb-threaten = تهدید…
ci-verb-spy = جاسوسی…
ci-verb-look = دیدن یک دست…
ci-verb-crown = دادن تاج…
ci-verb-give = دادن به شما…
ci-verb-take = برداشتن از شما…
ci-verb-keep = نگه داشتن…
ci-verb-income-cards = درآمد با کارت…
ci-verb-borrow = ساختن با سکهٔ حریف…
ci-verb-destroy = ویران کردن…
ci-verb-seize = تصرف…
ci-verb-exchange = معاوضه…
ci-verb-cede = دادن در عوض…
ci-verb-beautify = آراستن…
ci-verb-use-armory = انفجار…
ci-verb-use-framework = ساختن با داربست…
ci-verb-use-necropolis = ساختن شهر مردگان به‌جای…
ci-verb-use-theater = تعویض نقش…

## The draft trainer

draft-about = یک نقش انتخاب کنید. بعد می‌بینید ربات اینجا هر نقش را چقدر برمی‌دارد و حدس می‌زند بقیه چه دارند.
draft-good = انتخاب خوبی است.
draft-loses = این انتخاب { $loss } از دست می‌دهد.
draft-next = انتخاب بعدی
draft-pick = نقش
draft-share = انتخاب ربات
draft-chance = احتمال برد
draft-guess = حدس ربات: چه نقشی دست کیست
draft-guess-about = در پایان انتخاب‌ها، پس از انتخاب شما. تیک یعنی تا اینجا واقعاً همان برداشته شده است.
draft-trainer = تمرین انتخاب نقش
error-solo-game = ربات‌ها بازی تک‌نفره را بازی یا تحلیل نمی‌کنند.
