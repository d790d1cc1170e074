## Characters

ci-character-assassin = آدمکش
ci-character-witch = ساحره
ci-character-magistrate = قاضی
ci-character-thief = راهزن
ci-character-spy = جاسوس
ci-character-blackmailer = باج‌گیر
ci-character-magician = تردست
ci-character-wizard = جادوگر
ci-character-seer = پیشگو
ci-character-king = شاه
ci-character-emperor = امپراتور
ci-character-patrician = اشراف‌زاده
ci-character-bishop = حکیم
ci-character-abbot = راهب
ci-character-cardinal = کاردینال
ci-character-merchant = تاجر
ci-character-alchemist = کیمیاگر
ci-character-trader = پیشه‌ور
ci-character-architect = معمار
ci-character-navigator = ناخدا
ci-character-scholar = دانشمند
ci-character-warlord = سردار
ci-character-diplomat = سفیر
ci-character-marshal = سپهبد
ci-character-queen = ملکه
ci-character-artist = هنرمند
ci-character-tax-collector = خراج‌گیر

## Powers

ci-power-assassin = نقشی را نام ببرید: نوبتش را از دست می‌دهد.
ci-power-witch = منابع بردارید و نقشی را نام ببرید. صاحبش فقط منابع برمی‌دارد و باقی آن نوبت را شما با شهر خودتان بازی می‌کنید.
ci-power-magistrate = سه حکم بگذارید که یکی واقعی است. می‌توانید نخستین سازه‌ای را که آن نقش پولش را می‌دهد مصادره کنید؛ سکه‌ها به سازنده برمی‌گردد.
ci-power-thief = نقشی را نام ببرید: وقتی رو شد، همهٔ سکه‌هایش را می‌گیرید.
ci-power-spy = رنگی را نام ببرید و دست کسی را ببینید. برای هر کارت آن رنگ، یک کارت می‌کشید و یک سکه از او می‌گیرید.
ci-power-blackmailer = دو تهدید بگذارید که یکی واقعی است. تهدیدشده یا نصف سکه‌هایش را می‌دهد یا همه را به خطر می‌اندازد.
ci-power-magician = دستتان را با یک بازیکن، یا هر چند کارتتان را با دسته عوض کنید.
ci-power-wizard = دست کسی را ببینید و کارتی بردارید. می‌توانید همان دم و بیرون از سهمیه بسازیدش؛ سازهٔ تکراری هم مجاز است.
ci-power-seer = از هر دست کارتی تصادفی بردارید و به هر کدام یک کارت پس بدهید. تا ۲ سازه بسازید.
ci-power-king = تاج را بگیرید. برای هر سازهٔ اشرافی ۱ سکه.
ci-power-emperor = تاج را به کس دیگری بدهید { $edition ->
        [classic] تا او یک سکه یا یک کارت به شما بدهد
       *[other] و از او یک سکه یا کارتی تصادفی بگیرید
    }. برای هر سازهٔ اشرافی ۱ سکه.
ci-power-patrician = تاج را بگیرید. برای هر سازهٔ اشرافی ۱ کارت.
ci-power-bishop = رتبهٔ ۸ نمی‌تواند به شهرتان دست بزند. برای هر سازهٔ مذهبی ۱ سکه.
ci-power-abbot = از ثروتمندترین بازیکن ۱ سکه بگیرید. برای هر سازهٔ مذهبی { $edition ->
        [classic] ۱ سکه
       *[other] ۱ سکه یا ۱ کارت
    }.
ci-power-cardinal = کسری پول ساخت را از یک بازیکن بگیرید و برای هر سکه کارتی بدهید. برای هر سازهٔ مذهبی ۱ کارت.
ci-power-merchant = ۱ سکهٔ اضافه، و برای هر سازهٔ تجاری ۱ سکه.
ci-power-alchemist = در پایان نوبت، سکه‌هایی را که خرج ساختن کرده‌اید پس می‌گیرید.
ci-power-trader = هر چند سازهٔ تجاری که بخواهید بسازید. برای هر سازهٔ تجاری ۱ سکه.
ci-power-architect = ۲ کارت اضافه بکشید. تا ۳ سازه بسازید.
ci-power-navigator = ۴ سکه یا ۴ کارت بگیرید. نمی‌توانید بسازید.
ci-power-scholar = ۷ کارت ببینید و یکی را نگه دارید. تا ۲ سازه بسازید.
ci-power-warlord = سازه‌ای را با یک سکه کمتر از ارزشش ویران کنید. برای هر سازهٔ نظامی ۱ سکه.
ci-power-diplomat = سازه‌ای از خودتان را با سازهٔ حریف عوض کنید و مابه‌التفاوت را بدهید. برای هر سازهٔ نظامی ۱ سکه.
ci-power-marshal = سازه‌ای با ارزش ۳ یا کمتر را از حریف بخرید. برای هر سازهٔ نظامی ۱ سکه.
ci-power-queen = اگر کنار رتبهٔ ۴ نشسته باشید ۳ سکه می‌گیرید.
ci-power-artist = روی حداکثر دو سازه‌تان یک سکه بگذارید: ارزش هر کدام برای همیشه یکی بیشتر می‌شود.
ci-power-tax-collector = { $edition ->
        [classic] هر بازیکن دیگری که بسازد، پس از نوبتش ۱ سکه به شما می‌دهد.
       *[other] دیگران برای هر ساخت ۱ سکه در صندوق می‌ریزند و صندوق به شما می‌رسد.
    }

## Districts

ci-colour-yellow = اشرافی
ci-colour-blue = مذهبی
ci-colour-green = تجاری
ci-colour-red = نظامی
ci-colour-purple = ویژه
ci-district-manor = عمارت
ci-district-castle = قلعه
ci-district-palace = کاخ
ci-district-temple = معبد
ci-district-church = کلیسا
ci-district-monastery = صومعه
ci-district-cathedral = کلیسای جامع
ci-district-tavern = میکده
ci-district-market = بازار
ci-district-trading-post = کاروانسرا
ci-district-docks = اسکله
ci-district-harbor = بندر
ci-district-town-hall = تالار شهر
ci-district-watchtower = برج دیدبانی
ci-district-prison = زندان
ci-district-battlefield = میدان نبرد
ci-district-barracks = پادگان
ci-district-fortress = ارگ
ci-district-keep = کهن‌دژ
ci-district-haunted-city = شهر ارواح
ci-district-haunted-quarter = محلهٔ ارواح
ci-district-laboratory = آزمایشگاه
ci-district-smithy = آهنگری
ci-district-observatory = رصدخانه
ci-district-graveyard = گورستان
ci-district-library = کتابخانه
ci-district-school-of-magic = مدرسهٔ جادو
ci-district-great-wall = دیوار بزرگ
ci-district-dragon-gate = دروازهٔ اژدها
ci-district-university = دانشگاه
ci-district-armory = زرادخانه
ci-district-lighthouse = فانوس دریایی
ci-district-museum = موزه
ci-district-imperial-treasury = خزانهٔ سلطنتی
ci-district-map-room = اتاق نقشه
ci-district-wishing-well = چاه آرزو
ci-district-quarry = معدن سنگ
ci-district-poor-house = نوانخانه
ci-district-bell-tower = برج ناقوس
ci-district-factory = کارخانه
ci-district-park = بوستان
ci-district-hospital = بیمارستان
ci-district-throne-room = تالار تخت
ci-district-stables = اصطبل
ci-district-framework = داربست
ci-district-statue = تندیس
ci-district-basilica = بازیلیکا
ci-district-monument = بنای یادبود
ci-district-capitol = دیوان‌خانه
ci-district-ivory-tower = برج عاج
ci-district-necropolis = شهر مردگان
ci-district-gold-mine = معدن طلا
ci-district-theater = تماشاخانه
ci-district-thieves-den = لانهٔ دزدان
ci-district-secret-vault = گنجینهٔ پنهان

## Effects

ci-effect-keep = رتبهٔ ۸ نمی‌تواند به آن دست بزند.
ci-effect-haunted-city = در امتیازشماری هر رنگی که به سودتان باشد حساب می‌شود، مگر در دور آخر ساخته شود.
ci-effect-haunted-quarter = در امتیازشماری هر رنگی که به سودتان باشد حساب می‌شود.
ci-effect-laboratory = هر نوبت یک بار، کارتی بدهید و { $edition ->
        [classic] ۱
       *[other] ۲
    } سکه بگیرید.
ci-effect-smithy = هر نوبت یک بار، ۲ سکه بدهید و ۳ کارت بکشید.
ci-effect-observatory = هنگام برداشتن کارت، ۳ تا می‌کشید.
ci-effect-graveyard = وقتی سردارِ حریف سازه‌ای را ویران کند، می‌توانید کارتش را با ۱ سکه بخرید.
ci-effect-library = هنگام برداشتن کارت، { $edition ->
        [classic] ۲ تا
       *[other] همه
    } را نگه می‌دارید.
ci-effect-school-of-magic = به درآمد هر نقشی از سازه‌ها یکی می‌افزاید.
ci-effect-great-wall = رتبهٔ ۸ برای سازه‌های دیگرتان ۱ سکه بیشتر می‌دهد.
ci-effect-dragon-gate = ۲ امتیاز اضافه.
ci-effect-university = ۲ امتیاز اضافه.
ci-effect-armory = در نوبتتان آن را همراه سازه‌ای از { $edition ->
        [classic] شهر حریف
       *[other] هر شهر ناتمام
    } منفجر کنید.
ci-effect-lighthouse = هنگام ساختنش، هر کارتی را که بخواهید از دسته بردارید.
ci-effect-museum = هر نوبت یک بار کارتی زیرش بگذارید. هر کارت ۱ امتیاز دارد.
ci-effect-imperial-treasury = برای هر سکه‌ای که در پایان دارید ۱ امتیاز.
ci-effect-map-room = برای هر کارتی که در پایان در دست دارید ۱ امتیاز.
ci-effect-wishing-well = برای هر سازهٔ ویژهٔ { $edition ->
        [classic] دیگر در شهرتان
       *[other] شهرتان، با خودش،
    } ۱ امتیاز.
ci-effect-quarry = می‌توانید از هر سازه { $edition ->
        [classic] یک نسخهٔ دوم
       *[other] چند نسخه
    } بسازید.
ci-effect-poor-house = اگر نوبتتان را بی‌سکه تمام کنید، ۱ سکه می‌گیرید.
ci-effect-bell-tower = هنگام ساختنش می‌توانید اعلام کنید که همهٔ شهرها با ۷ سازه کامل‌اند.
ci-effect-factory = سازه‌های ویژهٔ دیگر برایتان ۱ سکه ارزان‌ترند.
ci-effect-park = اگر نوبتتان را بی‌کارت تمام کنید، ۲ کارت بکشید.
ci-effect-hospital = اگر کشته شوید باز هم منابع برمی‌دارید.
ci-effect-throne-room = هر بار که تاج دست‌به‌دست شود ۱ سکه می‌گیرید.
ci-effect-stables = ساختنش از سهمیهٔ ساخت کم نمی‌کند.
ci-effect-framework = خرابش کنید تا سازهٔ دیگری را رایگان بسازید.
ci-effect-statue = اگر در پایان بازی تاج با شما باشد ۵ امتیاز.
ci-effect-basilica = برای هر سازه‌تان با ارزش فرد ۱ امتیاز.
ci-effect-monument = برای کامل شدن شهر دو سازه حساب می‌شود. فقط در شهری با ۴ سازه یا کمتر.
ci-effect-capitol = اگر سه سازهٔ همرنگ داشته باشید ۳ امتیاز.
ci-effect-ivory-tower = اگر تنها سازهٔ ویژه‌تان باشد ۵ امتیاز.
ci-effect-necropolis = می‌توانید به‌جای پولش یکی از سازه‌هایتان را خراب کنید.
ci-effect-gold-mine = هنگام برداشتن سکه، ۳ تا برمی‌دارید.
ci-effect-theater = پس از هر انتخاب نقش، می‌توانید نقشتان را ندیده با یک حریف عوض کنید.
ci-effect-thieves-den = می‌توانید به‌جای هر سکه‌اش یک کارت بدهید.
ci-effect-secret-vault = ساخته نمی‌شود. اگر در پایان در دستتان باشد ۳ امتیاز.

## The table

ci-district = { $card }: { $colour }{ $cost ->
        [0] {""}
       *[other] ، هزینهٔ { $cost }
    }{ $value ->
        [0] {""}
       *[other] ، آراسته با ارزش { $value }
    }.
ci-character = { $character } ({ $rank }).
ci-priced = { $label } هزینه برای شما: { $price } سکه.
ci-a-card = یک کارت
ci-the-card = { $card } را
ci-none = هیچ
ci-ranks = نقش‌ها به ترتیب فراخواندن
ci-rank = رتبهٔ { $rank }
ci-city-size = شهر با { $size } سازه کامل می‌شود
ci-deck = کارت‌های دسته: { $count }
ci-tax-pot = صندوق خراج: { $count }
ci-has-crown = صاحب تاج
ci-shielded = در امان از رتبهٔ ۸
ci-coins = { $count ->
        [1] یک
       *[other] { $count }
    } سکه
ci-cards = { $count ->
        [1] یک
       *[other] { $count }
    } کارت
ci-in-hand = کارت در دست: { $count }
ci-city = شهر: { $count } سازه از { $size }
ci-is = نقش: { $list }.
ci-may-be = با آنچه دیده‌اید، شاید { $list } باشد.
ci-known-cards = از این‌ها خبر دارید:
ci-tucked = { $count } کارت زیرش است.
ci-copies = در کل بازی { $copies } عدد از این هست.
ci-bank = بانک
ci-no-character = هنوز بدون نقش
ci-empty-hand = کارتی در دست نیست
ci-draft = انتخاب نقش‌ها
ci-picks-next = بعدی‌ها:
ci-passed-on = رد کردید:
ci-this-turn = این نوبت
ci-chore-gather = برداشت
ci-chore-income = درآمد
ci-chore-build = ساخت
ci-chore-builds = ساخت { $count } از { $limit }
ci-chore-power = قدرت
ci-chore-done = انجام شد
ci-chore-open = هنوز مانده
ci-key-cards = انتخاب کارت
ci-move-gather-coins = برداشتن سکه
ci-move-gather-cards = برداشتن کارت
ci-your-hand = دست شما
ci-on-offer = از میان این‌ها انتخاب کنید
ci-fate-face-up = در این دور کنار رفته است.
ci-fate-silent = صدایش زدند و کسی جواب نداد.
ci-fate-suspected = شاید دست { $names } باشد.
    .you = { $count ->
            [0] شاید دست شما باشد.
           *[other] شاید دست شما یا { $names } باشد.
        }
ci-fate-held = دست { $name } است.
    .you = دست شماست.
ci-fate-killed = کشته شده.
ci-fate-robbed = هدف راهزن.
ci-fate-bewitched = طلسم شده.
ci-fate-warrant = زیر حکم.
ci-fate-threat = تهدید شده.
ci-fate-real-warrant = زیر حکم واقعی.
ci-fate-real-threat = زیر تهدید واقعی.

## Questions

ci-ask-gather = { $coins } سکه بردارید{ $cards ->
        [0] {""}
       *[other] ، یا { $cards } کارت بکشید و { $kept ->
            [1] یکی
           *[other] { $kept } تا
        } را نگه دارید
    }.
ci-only-witch = ساحره اول برداشت می‌کند و بعد نقشی را نام می‌برد.
ci-only-bewitched = طلسم شده‌اید: فقط برداشت می‌کنید و ادامه با ساحره است.
ci-as-witch = طلسمتان گرفت: حالا نقش { $character } با شماست.
ci-ask-crown-due = پیش از پایان نوبت، تاج را به یکی از حریف‌ها بدهید.
ci-ask-end = کاری نمانده جز پایان نوبت.
ci-ask-borrow = سکه‌هایی را که برای { $card } کم است از چه کسی می‌گیرید؟ روی یک حریف بزنید.
ci-ask-use-framework = کارتی را انتخاب کنید تا به جای داربست ساخته شود.
ci-choose-more = { $count } تای دیگر انتخاب کنید.
ci-ask-build = کارتی برای ساختن انتخاب کنید.
ci-ask-finish = کارهای مانده را انجام دهید، یا نوبت را تمام کنید.
ci-ask-use = هنوز می‌توانید از این‌ها استفاده کنید: { $list }. رویش بزنید، یا نوبت را تمام کنید.
ci-about-foresee = با قدرتتان از هر حریف یک کارت تصادفی می‌گیرید و بعد به هر کدام یک کارت می‌دهید.
ci-ask-rest = کشته شده‌اید و جز برداشتن منابع کاری ندارید.
ci-ask-pick = این‌ها به دستتان رسید. نقشتان را انتخاب کنید.
ci-ask-discard = نقشی را انتخاب کنید تا به پشت کنار برود.
ci-ask-keep = کارتی را برای نگه داشتن انتخاب کنید.
ci-ask-kill = چه کسی را می‌کُشید؟ روی یک نقش بزنید.
ci-ask-rob = از چه کسی می‌دزدید؟ روی یک نقش بزنید.
ci-ask-bewitch = نوبت چه کسی را می‌گیرید؟ روی یک نقش بزنید.
ci-ask-warrant = برای حکم روی { $count } نقش بزنید. بعد حکم واقعی را انتخاب می‌کنید.
ci-ask-threaten = برای تهدید روی { $count } نقش بزنید. بعد تهدید واقعی را انتخاب می‌کنید.
ci-ask-sign = کدام نشان واقعی است؟ کس دیگری نمی‌فهمد.
ci-ask-confiscate = { $name } در حال ساختن { $card } است. { $marker ->
        [real] حکم شما اینجا واقعی است و می‌توانید آن را رایگان بگیرید.
        [barred] حکمتان واقعی است، اما این سازه در شهرتان جا نمی‌گیرد.
       *[other] حکم شما اینجا بلوف است.
    }
    .you = حکم روی این نقش از خودتان است. { $marker ->
            [real] واقعی است، پس می‌توانید { $card } را رایگان بگیرید.
           *[other] «نه» را بزنید تا { $card } مثل همیشه ساخته شود.
        }
ci-ask-answer-threat = { $coins ->
        [0] { $name } تهدیدتان کرده است، اما در هر حال سکه‌ای برای باختن ندارید.
       *[other] { $bribe ->
            [0] { $name } تهدیدتان کرده است. یک سکه نصف نمی‌شود، پس تسلیم شدن خرجی ندارد. اگر نپذیرید سکه‌تان در خطر است.
           *[other] { $name } تهدیدتان کرده است. نصف را بدهید، یا ندهید و اگر تهدید واقعی باشد هر { $coins } سکه را ببازید.
        }
    }
    .you = این تهدید از خودتان است، پس سکه‌هایتان در هر حال پیش خودتان می‌ماند.
ci-ask-expose = { $name } باج نمی‌دهد. { $marker ->
        [real] { $coins ->
            [0] تهدید شما اینجا واقعی است، اما سکه‌ای برای گرفتن نیست.
           *[other] تهدید شما اینجا واقعی است: رو کنید و { $coins } سکه بگیرید.
        }
       *[other] تهدید شما اینجا بلوف است: رو کردنش سودی ندارد و تهدید واقعی را لو می‌دهد.
    }
    .you = این تهدید از خودتان است: رو کردنش سودی ندارد و تهدید واقعی را لو می‌دهد.
ci-ask-swap = دست چه کسی را می‌گیرید؟ روی یک حریف بزنید.
ci-ask-redraw = روی کارت‌هایی که کنار می‌گذارید بزنید. به همان تعداد کارت تازه می‌کشید.
ci-ask-spy = روی یک حریف بزنید و بعد رنگ را انتخاب کنید.
ci-ask-look = دست چه کسی را می‌بینید؟ روی یک حریف بزنید.
ci-ask-take = این دستِ { $name } است. کارتی بردارید.
ci-ask-build-at-once = { $card }: نگهش می‌دارید، یا همین حالا اضافه بر سهمیه می‌سازید؟
ci-ask-give = { $count } کارت از دستتان برای { $name } انتخاب کنید.
ci-ask-crown = تاج به چه کسی برسد؟ روی یک حریف بزنید.
ci-ask-bequeath = امپراتور شما کشته شد، اما باز هم تاج را واگذار می‌کند. روی حریفی که آن را می‌گیرد بزنید.
ci-ask-give-tribute = { $name } تاج را به شما داد. یک سکه بدهید یا کارتی انتخاب کنید.
ci-ask-take-tribute = از { $name } چه می‌گیرید؟
ci-ask-tithe = از چه کسی ۱ سکه می‌گیرید؟ روی یک حریف بزنید.
ci-ask-income-cards = چند تا از درآمدتان کارت باشد؟ باقی سکه است.
ci-ask-voyage = ۴ سکه یا ۴ کارت بگیرید.
ci-ask-beautify = یکی از سازه‌هایتان را انتخاب کنید. ۱ سکه هزینه دارد.
ci-ask-destroy = سازه‌ای را برای ویران کردن انتخاب کنید. هزینه به رنگ سبز است. روی شهر کوچک‌شده بزنید تا باز شود.
ci-ask-seize = سازه‌ای را برای تصرف انتخاب کنید. هزینهٔ هر کدام رویش آمده است.
ci-ask-exchange = سازه‌ای را که می‌خواهید انتخاب کنید. کمترین هزینهٔ هر کدام رویش آمده است.
ci-ask-cede = انتخاب کنید در برابر { $card } کدام سازه‌تان به { $name } برسد.
ci-ask-use-armory = سازه‌ای را که با زرادخانه منفجر می‌شود انتخاب کنید.
ci-ask-use-laboratory = کارتی را انتخاب کنید تا به سکه تبدیل شود.
ci-ask-use-museum = کارتی برای موزه انتخاب کنید.
ci-ask-use-necropolis = سازه‌ای را که برای شهر مردگان خراب می‌شود انتخاب کنید.
ci-ask-spend = روی کارت‌هایی که با آن‌ها می‌پردازید بزنید. هر کدام جای ۱ سکه است.
ci-ask-graveyard = { $card } ویران شد. کارتش را با ۱ سکه می‌خرید؟
ci-ask-lighthouse = در دسته دنبال کارتی می‌گردید؟
ci-ask-search-deck = هر کارتی را که می‌خواهید از دسته بردارید.
ci-ask-bell-tower = ناقوس را می‌زنید تا همهٔ شهرها با ۷ سازه کامل شوند؟
ci-ask-park = دستتان خالی است. با بوستان ۲ کارت می‌کشید؟
ci-ask-theater = با تماشاخانه می‌توانید نقشتان را ندیده با حریفی عوض کنید. روی آن حریف بزنید، یا بگذرید.
ci-ask-use-theater = نقشتان را با چه کسی عوض می‌کنید؟ روی یک حریف بزنید.
ci-ask-offer = کدام نقش را به { $name } می‌دهید؟
ci-then-kill = هر که { $subject } باشد، کل نوبتش را از دست می‌دهد.
ci-then-rob = وقتی { $subject } رو شود، همهٔ سکه‌های صاحبش را می‌گیرید.
ci-then-bewitch = اگر کسی { $subject } باشد فقط برداشت می‌کند و بقیهٔ نوبتش را شما بازی می‌کنید.
ci-then-sign = نشان روی { $subject } واقعی می‌شود. کس دیگری نمی‌فهمد.
ci-then-swap = شما و { $name } کل دست‌هایتان را عوض می‌کنید.
ci-then-look = دست { $name } را می‌بینید و یک کارت برمی‌دارید.
ci-then-spy = رنگی را نام ببرید. برای هر کارت آن رنگ در دست { $name }، یک سکه از او و یک کارت می‌گیرید.
ci-then-crown = { $name } تاج می‌گیرد و دور بعد اول انتخاب می‌کند.
ci-then-tithe = ۱ سکه از { $name } می‌گیرید.
ci-then-use-theater = ندیده یک نقش را با { $name } عوض می‌کنید.
ci-then-borrow = { $subject } ساخته می‌شود. { $amount } سکه از { $name } می‌گیرید و { $amount } کارت به او می‌دهید.
ci-then-destroy = { $amount ->
        [0] { $subject } در شهر { $name } ویران می‌شود و برایتان خرجی ندارد.
       *[other] { $amount } سکه می‌دهید و { $subject } در شهر { $name } ویران می‌شود.
    }
    .you = { $amount ->
            [0] { $subject } در شهر خودتان رایگان ویران می‌شود.
           *[other] { $amount } سکه می‌دهید و { $subject } در شهر خودتان ویران می‌شود.
        }
ci-then-seize = { $amount } سکه به { $name } می‌دهید و { $subject } مال شما می‌شود.
ci-then-exchange = { $amount ->
        [0] { $subject } را از { $name } می‌گیرید و بعد انتخاب می‌کنید چه بدهید. شاید خرجی نداشته باشد.
       *[other] { $subject } را از { $name } می‌گیرید و بعد انتخاب می‌کنید چه بدهید. دست‌کم { $amount } سکه خرج دارد.
    }
ci-then-cede = { $amount ->
        [0] { $subject } شما به { $name } می‌رسد.
       *[other] { $subject } شما و { $amount } سکه به { $name } می‌رسد.
    }
ci-then-use-armory = زرادخانهٔ شما و { $subject } در شهر { $name } هر دو ویران می‌شوند.
    .you = زرادخانه و { $subject } در شهر خودتان هر دو ویران می‌شوند.
ci-then-use-necropolis = { $subject } شما خراب می‌شود و شهر مردگان رایگان ساخته می‌شود.
ci-then-use-framework = داربستتان خراب می‌شود و { $subject } رایگان ساخته می‌شود.
ci-then-beautify = ۱ سکه می‌دهید و ارزش { $subject } برای همیشه ۱ واحد بیشتر می‌شود.
ci-caution-last-act = پس از آن فقط می‌توانید نوبت را تمام کنید.
ci-caution-last-act-forfeits = با این کار نوبتتان تمام می‌شود و این‌ها از دست می‌رود: { $list }.
ci-caution-early-look = هنوز برداشت نکرده‌اید، پس نمی‌توانید آن کارت را درجا بسازید.
ci-caution-face-up = این نقش به رو کنار گذاشته شده و در این دور دست هیچ‌کس نیست.
ci-caution-own-character = این نقش خودتان است.
ci-caution-unheld = بر پایهٔ آنچه دیده‌اید، دست هیچ حریفی نیست.
ci-caution-own-district = این سازهٔ خودتان است.
ci-caution-empty-hand = این بازیکن کارتی ندارد.
ci-caution-no-such-colour = این دست را می‌شناسید و کارتی از این رنگ در آن نیست.
ci-caution-park = درآمدتان کارت است و بوستان دو کارتش را فقط به دست خالی می‌دهد.
ci-still-undone = هنوز این‌ها مانده: { $list }. با این حال نوبت تمام شود؟
ci-undone-build = ساختن
ci-undone-kill = کشتن
ci-undone-rob = دزدیدن
ci-undone-warrant = گذاشتن حکم‌ها
ci-undone-threaten = تهدید
ci-undone-spy = جاسوسی
ci-undone-swap = تعویض کارت
ci-undone-look = برداشتن کارت از دست حریف
ci-undone-foresee = گرفتن یک کارت از هر کس
ci-undone-tithe = گرفتن سکه از پولدارترین
ci-undone-bonus-coins = گرفتن سکهٔ اضافه
ci-undone-bonus-cards = کشیدن کارت‌های اضافه
ci-undone-study = دیدن ۷ کارت
ci-undone-destroy = ویران کردن رایگان یک سازه
ci-undone-exchange = معاوضهٔ رایگان یک سازه
ci-undone-income = گرفتن درآمد
ci-undone-collect = برداشتن صندوق خراج
ci-undone-use-museum = امتیاز گرفتن از موزه
ci-undone-use-laboratory = امتیاز گرفتن با آزمایشگاه
ci-undone-beautify = آراستن یک سازه
ci-undone-seize = تصرف یک سازه

## Buttons that show a power's targets

ci-aim-kill = کشتن…
ci-aim-rob = دزدی…
ci-aim-warrant = حکم‌ها…
ci-aim-threaten = تهدیدها…
ci-aim-swap = تعویض دست…
ci-aim-redraw = تعویض کارت…
ci-aim-spy = جاسوسی…
ci-aim-look = دیدن دست…
ci-aim-crown = دادن تاج…
ci-aim-tithe = گرفتن ۱ سکه…
ci-aim-income-cards = درآمد با کارت…
ci-aim-beautify = آراستن…
ci-aim-destroy = ویران کردن…
ci-aim-seize = تصرف…
ci-aim-exchange = معاوضه…
ci-aim-use-armory = زرادخانه…
ci-aim-use-laboratory = آزمایشگاه…
ci-aim-use-museum = موزه…
ci-aim-use-necropolis = خراب کردن یک سازه…
ci-aim-use-framework = داربست…
ci-aim-borrow = ساختن با سکهٔ حریف…
ci-aim-use-theater = تعویض نقش…

## Buttons that play a move

ci-do-end = پایان نوبت
ci-end-anyway = بله، تمام
ci-end-with-gold = گرفتن { $coins } سکه و پایان
ci-attack-anyway = بله، حمله
ci-attack-with-gold = گرفتن { $coins } سکه و حمله
ci-play-anyway = بله، انجام شود
ci-go-back = برگشت
ci-do-income-in-cards = درآمد: { $cards } کارت
ci-several-give = دادن به { $name }
ci-several-redraw = { $count ->
        [0] تعویض
       *[other] تعویض { $count } کارت
    }
ci-several-warrant = گذاشتن حکم‌ها
ci-several-threaten = گذاشتن تهدیدها
ci-several-spend = { $count ->
        [0] ساختن با { $amount } سکه
        [one] ساختن با یک کارت{ $amount ->
            [0] {""}
           *[other] {" "}و { $amount } سکه
        }
       *[other] ساختن با { $count } کارت{ $amount ->
            [0] {""}
           *[other] {" "}و { $amount } سکه
        }
    }
ci-do-done = کشیدن کارت‌های تازه
ci-do-pay-rest = { $amount ->
        [0] ساختن
       *[other] ساختن با { $amount } سکه
    }
ci-do-decline = نه
ci-do-gather-coins = { $amount } سکه
ci-do-gather-cards = کارت
ci-do-income = درآمد: { $amount }
ci-do-income-cards = { $count } کارت
ci-do-pick = انتخاب
ci-do-discard = کنار گذاشتن
ci-do-keep = نگه داشتن
ci-do-build = { $amount ->
        [0] ساختن رایگان
       *[other] ساختن با { $amount } سکه
    }
ci-do-kill = کشتن
ci-do-rob = دزدیدن
ci-do-swap = تعویض دست
ci-do-redraw = کنار گذاشتن
ci-do-bewitch = طلسم کردن
ci-do-warrant = گذاشتن حکم
ci-do-threaten = تهدید
ci-do-sign = این واقعی باشد
ci-do-confiscate = مصادره
ci-do-bribe = { $amount ->
        [0] تسلیم رایگان
       *[other] پرداخت { $amount } سکه
    }
ci-do-refuse = نمی‌دهم
ci-do-expose = رو کردن
ci-do-look = دیدن دست
ci-do-take = برداشتن
ci-do-foresee = یک کارت از هر کس
ci-do-give = دادن به { $name }
ci-do-give-coin = پرداخت ۱ سکه
ci-do-crown = دادن تاج
ci-do-take-coin = ۱ سکه
ci-do-take-card = کارتی تصادفی
ci-do-tithe = گرفتن ۱ سکه
ci-do-bonus-coins = { $amount } سکهٔ اضافه
ci-do-bonus-cards = { $cards } کارت اضافه
ci-do-study = دیدن ۷ کارت
ci-do-beautify = آراستن
ci-do-collect = برداشتن صندوق: { $amount }
ci-do-cede = { $amount ->
        [0] دادن
       *[other] دادن، با { $amount } سکه
    }
ci-do-borrow = ساختن به این شکل
ci-do-destroy = { $amount ->
        [0] ویران کردن رایگان
       *[other] ویران کردن با { $amount } سکه
    }
ci-do-seize = تصرف با { $amount } سکه
ci-do-exchange = همین را می‌خواهم
ci-do-spend = پرداخت با این
ci-do-offer = دادن
ci-do-use-smithy = آهنگری: ۳ کارت با ۲ سکه
ci-do-use-laboratory = تبدیل به سکه
ci-do-use-graveyard = خرید با ۱ سکه
ci-do-use-museum = گذاشتن در موزه
ci-do-use-lighthouse = گشتن
ci-do-use-bell-tower = زدن ناقوس
ci-do-use-park = کشیدن ۲ کارت
ci-do-use-framework = ساختن با داربست
ci-do-use-necropolis = خراب کردن
ci-do-use-thieves-den = پرداخت با کارت
ci-do-use-theater = تعویض نقش
ci-do-use-armory = منفجر کردن

## The log

ci-log-round = دور { $count }: اول { $name } انتخاب می‌کند
    .you = دور { $count }: اول شما انتخاب می‌کنید
ci-log-face-up = { $character } در این دور کنار رفت
ci-log-pack = به دست { $name } رسید: { $list }
    .you = به دستتان رسید: { $list }
ci-log-pick = { $name } نقش { $character } را انتخاب کرد
    .you = نقش { $character } را انتخاب کردید
ci-log-pick-unseen = { $name } نقشش را انتخاب کرد
    .you = نقشتان را انتخاب کردید
ci-log-discard = { $name } نقش { $character } را به پشت کنار گذاشت
    .you = نقش { $character } را به پشت کنار گذاشتید
ci-log-discard-unseen = { $name } نقشی را به پشت کنار گذاشت
    .you = نقشی را به پشت کنار گذاشتید
ci-log-show = { $name } نقش { $character } را رو کرد
    .you = نقش { $character } را رو کردید
ci-log-silence = { $character } را صدا زدند و کسی جواب نداد
ci-log-resume = { $name } در نقش { $character } ادامه می‌دهد
    .you = در نقش { $character } ادامه می‌دهید
ci-log-victim = { $name } در نقش { $character } کشته شده بود
    .you = شما در نقش { $character } کشته شده بودید
ci-log-crown = تاج به { $name } رسید
    .you = تاج به شما رسید
ci-log-gather-coins = { $name } { ci-coins } برداشت
    .you = { ci-coins } برداشتید
ci-log-gather-cards = { $name } کارت برداشت
    .you = کارت برداشتید
ci-log-draw = { $name } کارت { $card } را کشید
    .you = کارت { $card } را کشیدید
ci-log-draw-aside = { $name } کارت { $card } را دید
    .you = کارت { $card } را دیدید
ci-log-keep = { $name } کارت { $card } را نگه داشت
    .you = کارت { $card } را نگه داشتید
ci-log-see = { $name } در دست { $target } دید: { $list }
    .you = در دست { $target } دیدید: { $list }
    .at-you = { $name } در دست شما دید: { $list }
ci-log-new-hand = دست تازهٔ { $name }: { $list }
    .you = دست تازه‌تان: { $list }
ci-log-empty-hand = دست { $name } خالی ماند
    .you = دستتان خالی ماند
ci-hit-last-round = دور قبل:
ci-you-were-killed = شما در نقش { $character } کشته شدید و آن نوبت را از دست دادید
ci-missed-kill = { $character } دست هیچ‌کس نبود و کسی را نکشتید
ci-missed-rob = { $character } دست هیچ‌کس نبود و چیزی ندزدیدید
ci-missed-bewitch = طلسمتان نگرفت: { $character } دست هیچ‌کس نبود
ci-spied = در دست { $name }: { $list }. کارت { $colour } در میان آن‌ها: { $count }.
ci-spied-hand = دستی که دیدید
ci-log-income = { $name } { ci-coins } درآمد گرفت
    .you = { ci-coins } درآمد گرفتید
ci-log-income-cards = { $name } { ci-cards } درآمد گرفت
    .you = { ci-cards } درآمد گرفتید
ci-log-build = { $name } { $card } ساخت
    .you = { $card } ساختید
ci-log-complete = { $name } شهرش را کامل کرد
    .you = شهرتان را کامل کردید
ci-log-kill = { $name } { $character } را کشت
    .you = { $character } را کشتید
ci-log-rob = { $name } برای سکه‌های { $character } کمین کرد
    .you = برای سکه‌های { $character } کمین کردید
ci-log-theft = { $count ->
        [0] { $name } سراغ { $target } رفت، اما سکه‌ای برای دزدیدن نبود
       *[other] { $name } { ci-coins } از { $target } دزدید
    }
    .you = { $count ->
            [0] سراغ { $target } رفتید، اما سکه‌ای برای دزدیدن نبود
           *[other] { ci-coins } از { $target } دزدیدید
        }
    .at-you = { $count ->
            [0] { $name } سراغتان آمد، اما سکه‌ای نداشتید که بدزدد
           *[other] { $name } { ci-coins } از شما دزدید
        }
ci-log-theft-own = { $name } از نقش خودش دزدید و سکه‌ها سر جایش ماند
    .you = از نقش خودتان دزدیدید و سکه‌ها سر جایش ماند
ci-log-bewitch = { $name } { $character } را طلسم کرد
    .you = { $character } را طلسم کردید
ci-log-warrant = { $name } روی { $character } حکم گذاشت
    .you = روی { $character } حکم گذاشتید
ci-log-threaten = { $name } { $character } را تهدید کرد
    .you = { $character } را تهدید کردید
ci-log-sign = فقط { $name } می‌داند که نشان واقعی روی { $character } است
    .you = فقط شما می‌دانید که نشان واقعی روی { $character } است
ci-log-confiscate = { $name } { $card } را از { $target } مصادره کرد
    .you = { $card } را از { $target } مصادره کردید
    .at-you = { $name } { $card } را از شما مصادره کرد
ci-log-confiscate-own = { $name } { $card } را از خودش مصادره کرد
    .you = { $card } را از خودتان مصادره کردید
ci-log-let-pass = { $name } کاری به { $target } نداشت
    .you = کاری به { $target } نداشتید
    .at-you = { $name } کاری به شما نداشت
ci-log-bribe = { $count ->
        [0] { $target } تسلیم { $name } شد و چیزی نداد
       *[other] { $target } { ci-coins } به { $name } باج داد
    }
    .you = { $count ->
            [0] { $target } تسلیم شما شد و چیزی نداد
           *[other] { $target } { ci-coins } به شما باج داد
        }
    .at-you = { $count ->
            [0] تسلیم { $name } شدید و چیزی ندادید
           *[other] { ci-coins } به { $name } باج دادید
        }
ci-log-refuse = { $name } به { $target } باج نداد
    .you = به { $target } باج ندادید
    .at-you = { $name } به شما باج نداد
ci-log-blackmail = { $count ->
        [0] تهدید { $name } واقعی بود، اما { $target } سکه‌ای نداشت
       *[other] تهدید واقعی بود: { $name } { ci-coins } از { $target } گرفت
    }
    .you = { $count ->
            [0] تهدیدتان واقعی بود، اما { $target } سکه‌ای نداشت
           *[other] تهدید واقعی بود: { ci-coins } از { $target } گرفتید
        }
    .at-you = { $count ->
            [0] تهدید { $name } واقعی بود، اما سکه‌ای نداشتید
           *[other] تهدید واقعی بود: { $name } { ci-coins } از شما گرفت
        }
ci-log-bluff = تهدید { $name } بلوف بود
    .you = تهدیدتان بلوف بود
ci-log-marker-own = نشان { $name } روی نقش خودش بود و اثری نداشت
    .you = نشانتان روی نقش خودتان بود و اثری نداشت
ci-log-swap = { $name } دستش را با { $target } عوض کرد
    .you = دستتان را با { $target } عوض کردید
    .at-you = { $name } دستش را با شما عوض کرد
ci-log-redraw = { $name } { $object } برای تعویض کنار گذاشت
    .you = { $object } برای تعویض کنار گذاشتید
ci-log-look = { $name } دست { $target } را دید
    .you = دست { $target } را دیدید
    .at-you = { $name } دست شما را دید
ci-log-spy = { $count ->
        [0] { $name } در دست { $target } کارت { $colour } پیدا نکرد
       *[other] { $name } در دست { $target } { ci-cards } { $colour } پیدا کرد
    }
    .you = { $count ->
            [0] در دست { $target } کارت { $colour } پیدا نکردید
           *[other] در دست { $target } { ci-cards } { $colour } پیدا کردید
        }
    .at-you = { $count ->
            [0] { $name } در دست شما کارت { $colour } پیدا نکرد
           *[other] { $name } در دست شما { ci-cards } { $colour } پیدا کرد
        }
ci-log-spy-coins = { $count ->
        [0] { $target } سکه‌ای نداشت که { $name } بگیرد
       *[other] { $name } { ci-coins } از { $target } گرفت
    }
    .you = { $count ->
            [0] { $target } سکه‌ای نداشت که بگیرید
           *[other] { ci-coins } از { $target } گرفتید
        }
    .at-you = { $count ->
            [0] سکه‌ای نداشتید که { $name } بگیرد
           *[other] { $name } { ci-coins } از شما گرفت
        }
ci-log-snatch = { $name } { $object } از { $target } گرفت
    .you = { $object } از { $target } گرفتید
    .at-you = { $name } { $object } از شما گرفت
ci-log-receive = { $target } { $object } به { $name } داد
    .you = { $target } { $object } به شما داد
    .at-you = { $object } به { $name } دادید
ci-log-tribute = { $target } برای تاج یک سکه به { $name } داد
    .you = { $target } برای تاج یک سکه به شما داد
    .at-you = برای تاج یک سکه به { $name } دادید
ci-log-tithe = { $name } از { $target } یک سکه گرفت
    .you = یک سکه از { $target } گرفتید
    .at-you = { $name } یک سکه از شما گرفت
ci-log-borrow = { $name } در برابر کارت، { ci-coins } از { $target } گرفت
    .you = در برابر کارت، { ci-coins } از { $target } گرفتید
    .at-you = { $name } در برابر کارت، { ci-coins } از شما گرفت
ci-log-tax = { $target } یک سکه خراج به { $name } داد
    .you = { $target } یک سکه خراج به شما داد
    .at-you = یک سکه خراج به { $name } دادید
ci-log-pot-tax = { $name } یک سکه خراج داد
    .you = یک سکه خراج دادید
ci-log-collect = { $name } { $count } سکهٔ صندوق را برداشت
    .you = { $count } سکهٔ صندوق را برداشتید
ci-log-bonus-coins = { $name } { $count ->
        [1] یک
       *[other] { $count }
    } سکهٔ اضافه گرفت
    .you = { $count ->
            [1] یک
           *[other] { $count }
        } سکهٔ اضافه گرفتید
ci-log-bonus-cards = { $name } { ci-cards } اضافه کشید
    .you = { ci-cards } اضافه کشیدید
ci-log-study = { $name } ۷ کارت را دید
    .you = ۷ کارت را دیدید
ci-log-refund = { $name } { ci-coins } پس گرفت
    .you = { ci-coins } پس گرفتید
ci-log-queen = { $name } کنار رتبهٔ ۴ نشسته بود و { ci-coins } گرفت
    .you = کنار رتبهٔ ۴ نشسته بودید و { ci-coins } گرفتید
ci-log-beautify = { $name } { $card } را آراست
    .you = { $card } را آراستید
ci-log-destroy = { $count ->
        [0] { $name } { $card } را در شهر { $target } رایگان ویران کرد
       *[other] { $name } با { ci-coins } { $card } را در شهر { $target } ویران کرد
    }
    .you = { $count ->
            [0] { $card } را در شهر { $target } رایگان ویران کردید
           *[other] با { ci-coins } { $card } را در شهر { $target } ویران کردید
        }
    .at-you = { $count ->
            [0] { $name } { $card } را در شهر شما رایگان ویران کرد
           *[other] { $name } با { ci-coins } { $card } را در شهر شما ویران کرد
        }
ci-log-destroy-own = { $name } { $card } را در شهر خودش { $count ->
        [0] رایگان
       *[other] با { $count } سکه
    } ویران کرد
    .you = { $card } را در شهر خودتان { $count ->
            [0] رایگان
           *[other] با { $count } سکه
        } ویران کردید
ci-log-armory = { $name } زرادخانه را همراه { $card } در شهر { $target } منفجر کرد
    .you = زرادخانه را همراه { $card } در شهر { $target } منفجر کردید
    .at-you = { $name } زرادخانه را همراه { $card } در شهر شما منفجر کرد
ci-log-armory-own = { $name } زرادخانه را همراه { $card } در شهر خودش منفجر کرد
    .you = زرادخانه را همراه { $card } در شهر خودتان منفجر کردید
ci-log-seize = { $name } { $card } را در شهر { $target } تصرف کرد
    .you = { $card } را در شهر { $target } تصرف کردید
    .at-you = { $name } { $card } را در شهر شما تصرف کرد
ci-log-exchange = { $name } { $card } را از { $target } گرفت
    .you = { $card } را از { $target } گرفتید
    .at-you = { $name } { $card } را از شما گرفت
ci-log-cede = در عوض { $card } به { $target } رسید
    .at-you = در عوض { $card } به شما رسید
ci-log-compensation = { $target } { ci-coins } به { $name } داد
    .you = { $target } { ci-coins } به شما داد
    .at-you = { ci-coins } به { $name } دادید
ci-log-sacrifice = { $name } برای ساختن، { $card } را خراب کرد
    .you = برای ساختن، { $card } را خراب کردید
ci-log-bury = { $name } { $object } کنار گذاشت
    .you = { $object } کنار گذاشتید
ci-log-tuck = { $name } { $object } در موزه گذاشت
    .you = { $object } در موزه گذاشتید
ci-log-graveyard = { $name } ویرانهٔ { $card } را خرید
    .you = ویرانهٔ { $card } را خریدید
ci-log-theater = { $name } نقشش را با { $target } عوض کرد
    .you = نقشتان را با { $target } عوض کردید
    .at-you = { $name } نقشش را با شما عوض کرد
ci-log-recast = { $character } حالا دست { $name } است
    .you = { $character } حالا دست شماست
ci-log-bell-tower = { $name } ناقوس را زد: شهرها با ۷ سازه کامل‌اند
    .you = ناقوس را زدید: شهرها با ۷ سازه کامل‌اند
ci-log-smithy = { $name } از آهنگری ۳ کارت خرید
    .you = از آهنگری ۳ کارت خریدید
ci-log-laboratory = { $name } از آزمایشگاه { ci-coins } گرفت
    .you = از آزمایشگاه { ci-coins } گرفتید
ci-log-lighthouse = { $name } با فانوس دریایی دسته را گشت
    .you = با فانوس دریایی دسته را گشتید
ci-log-park = { $name } با بوستان کارت کشید
    .you = با بوستان کارت کشیدید
ci-log-poor-house = { $name } از نوانخانه یک سکه گرفت
    .you = از نوانخانه یک سکه گرفتید
ci-log-throne-room = { $name } از تالار تخت یک سکه گرفت
    .you = از تالار تخت یک سکه گرفتید

## The score

ci-score-districts = سازه‌ها
ci-score-colours = پنج رنگ
ci-score-completion = شهر کامل
ci-score-purple = ویژه
ci-score-parts = امتیاز تا اینجا: { $score }. سازه‌ها { $districts }، پنج رنگ { $colours }، شهر کامل { $completion }، ویژه { $purple }.
ci-end-complete = در دور { $round } شهری کامل شد. بیشترین امتیاز برنده است.
ci-end-round-limit = پس از { $round } دور شهری کامل نشد و امتیازها همان‌طور که بود شمرده شد.
ci-score-colours-about = داشتن سازه از هر پنج رنگ ۳ امتیاز دارد.
ci-score-counts-as = { $card } { $colour } به حساب می‌آید.
ci-score-completion-about = اولین شهر کامل ۴ امتیاز می‌گیرد و بقیه ۲.
ci-tie-rank = امتیازها برابر است و بالاترین رتبهٔ دور آخر می‌برد. { $figures }.
ci-tie-districts = امتیازها برابر است و ارزش خود سازه‌ها تعیین می‌کند. { $figures }.
ci-tie-coins = امتیازها و ارزش سازه‌ها برابر است و سکهٔ بیشتر می‌برد. { $figures }.

## Setting up

ci-option-edition = نسخه
ci-edition-classic = کلاسیک، با شهر تاریک
ci-edition-2016 = نسخهٔ ۲۰۱۶
ci-option-preset = ترکیب
ci-preset-first-game = بازی اول
ci-preset-dark-city = ترکیب شهر تاریک
ci-preset-hebrew = به شیوهٔ نسخهٔ عبری
ci-preset-quick = بازی کوتاه
ci-preset-random = نقش‌های تصادفی
ci-preset-ambitious-aristocrats = اشراف جاه‌طلب
ci-preset-cunning-agents = مأموران مکار
ci-preset-illustrious-emissaries = فرستادگان نامدار
ci-preset-devious-dignitaries = بزرگان نیرنگ‌باز
ci-preset-tenacious-delegates = نمایندگان سرسخت
ci-preset-vicious-nobles = نجبای بی‌رحم
ci-option-city-size = تعداد سازه برای کامل شدن شهر
ci-option-gather-first = قانون خانگی: اول برداشتن منابع، بعد هر کاری به هر ترتیب
ci-option-spare-own-city = قانون خانگی: حمله به شهر خود ممنوع
ci-option-characters = انتخاب نقش‌ها
ci-option-purple = انتخاب سازه‌های ویژه ({ $count })
ci-draw-again = قرعهٔ دوباره
ci-restore-line-up = بازگشت به کارت‌های اصلی ترکیب

## Errors

error-not-now = این حرکت الان ممکن نیست.
error-not-now-called = فقط رتبه‌های بعدی را می‌شود نام برد.
error-not-now-too-poor = این بازیکن سکهٔ کافی ندارد.
error-not-now-out-of-play = آن نقش قبلاً کشته یا طلسم شده است.
error-not-now-marked = آن نقش قبلاً نشان خورده است.
error-not-now-unmarked = روی آن نقش نشانی ندارید.
error-not-now-not-passed = آن نقش به دست شما نرسیده است.
error-not-now-not-held = آن نقش مال شما نیست.
error-not-now-empty-hand = آن بازیکن کارتی ندارد.
error-not-now-holds-crown = تاج همین حالا دست اوست.
error-not-now-not-richest = او پولدارترین بازیکن نیست.
error-not-now-beautified = آن سازه قبلاً آراسته شده است.
error-not-now-no-exchange = نمی‌شود آن را داد: یا خودش دارد، یا مصون است، یا سکه‌تان به مابه‌التفاوت نمی‌رسد.
error-not-now-own-city = آن شهر خودتان است.
error-not-now-own-copy = شهرتان یکی از این دارد.
error-not-now-too-valuable = ارزشش برای تصرف زیاد است.
error-not-now-nothing-to-give = سازه‌ای ندارید که در برابرش بدهید.
error-city-refuses-repeat = یکی از این در شهرتان دارید.
error-city-refuses-monument = شهرتان برای بنای یادبود زیادی بزرگ است.
error-city-refuses-secret-vault = گنجینهٔ پنهان هرگز ساخته نمی‌شود.
error-protected-complete = شهر کامل از حمله در امان است.
error-protected-bishop = حکیم از آن شهر محافظت می‌کند.
error-protected-immune = به آن سازه نمی‌شود حمله کرد.
error-turn-closed = آن آخرین کار این نوبت بود. نوبت را تمام کنید.
error-gather-first = اول سکه یا کارت بردارید.
error-power-due = اول از قدرت نقشتان استفاده کنید.
error-once-a-turn = این کار را در این نوبت کرده‌اید.
error-no-income = درآمدی برای گرفتن نیست.
error-not-in-hand = این کارت در دستتان نیست.
error-build-limit = { $count ->
        [0] این نقش نمی‌تواند بسازد.
        [1] در این نوبت ساخته‌اید.
       *[other] هر { $count } سازهٔ این نوبت را ساخته‌اید.
    }
error-city-refuses = این سازه در شهر شما ساخته نمی‌شود.
error-too-few-coins = این کار { $count } سکه می‌خواهد و { $short } تا کم دارید.
error-not-in-city = آن شهر چنین سازه‌ای ندارد.
error-protected = این سازه از حمله در امان است.
error-cast-rank = از رتبهٔ { $rank } دقیقاً یک نقش لازم است.
error-rank-9-needed = بازی { $players } نفره نقشی از رتبهٔ ۹ لازم دارد.
error-rank-9-barred = بازی دونفره رتبهٔ ۹ ندارد.
error-emperor-barred = امپراتور دست‌کم ۳ بازیکن لازم دارد.
error-queen-barred = ملکه دست‌کم ۵ بازیکن لازم دارد.
error-graveyard-barred = با سفیر، گورستان را کنار بگذارید.
error-bell-tower-barred = برج ناقوس فقط با شهرهای ۸ سازه‌ای بازی می‌شود. آن را کنار بگذارید.
error-bad-value-repeated = { $card } بیش از اندازه تکرار شده است: با این نقش‌ها و سازه‌ها هر شهر فقط { $count } تا می‌تواند داشته باشد.
error-bad-value-no-artist = { $card } آراسته شده است، اما هنرمند در میان نقش‌ها نیست.
error-bad-value-complete = این شهر کامل است، پس بازی پیش از این انتخاب نقش تمام می‌شد.
