reasons-label = چرا بهترین است

## What a move does

why-better-wins = حرکت بهتر برد را قطعی می‌کند.
why-just-better = حرکت دیگر بهتر بود.
why-pick-crown = تاج را می‌آورد، و با آن اولین انتخابِ دور بعد را.
why-pick-stopper = می‌تواند نوبت یک حریف را بسوزاند؛ بزرگ‌ترین شهر حریفان { $size } سازه دارد.
why-pick-thief = می‌تواند از حریف بدزدد، و پول‌دارترین حریف { $count } سکه دارد.
why-pick-swap = می‌تواند دستِ { $cards } کارتی را با دستِ { $count } کارتی عوض کند.
why-pick-builder = تا { $count } سازه می‌تواند بسازد، و { $cards } کارت ساختنی در دست هست.
why-pick-shield = شهری با { $size } سازه را از حمله در امان نگه می‌دارد.
why-pick-attacker = می‌تواند به حریف حمله کند؛ بزرگ‌ترین شهر حریفان { $size } سازه دارد.

## Claims. Each is about $move, which it sets beside $other.

claim-move-played = این حرکت
claim-other-played = حرکت بهتر
claim-move-best = حرکت بهتر
claim-other-best = این حرکت
claim-move-advised = این حرکت
claim-other-advised = دومین حرکت خوب
claim-how-often = این در { $own } بازی از { $of } بازی آزمایشی پیش آمد، و بعد از { $other } در { $others } بازی.
claim-how-often-paired = این در { $own } بازی از { $of } بازی آزمایشی پیش آمد، و عکسش در { $others } بازی.
claim-when-now = در همین دور
claim-when-next = تا پایان دور بعد

## Splendor's claims, most of which Splendor Duel shares

claim-wins = { $move } تا چهار نوبت دیگر بازی را می‌برد. { claim-how-often }
claim-wins-with = { $move } تا چهار نوبت دیگر بازی را می‌برد. کارت آخر: { $card }. { claim-how-often }
claim-chain = { $move } به تخفیف { $gem } می‌رسد، و همان تخفیف خرید این را ممکن می‌کند: { $card }. { claim-how-often }
claim-chain-reserved = { $move } به تخفیف { $gem } می‌رسد، و همان تخفیف خرید این کارت رزروشده را ممکن می‌کند: { $card }. { claim-how-often }
claim-reaches-card = { $move } تا چهار نوبت دیگر به این می‌رسد: { $card }. { claim-how-often }
claim-next-turn = { $move } درست در نوبت بعد به این می‌رسد: { $card }. { claim-how-often }
claim-sooner = { $move } وقت می‌خرد و دست‌کم یک نوبت زودتر از { $other } به این می‌رسد: { $card }. { claim-how-often-paired }
claim-more-points = { $move } بعد از چهار نوبت دست‌کم { $count } امتیاز از { $other } جلوتر است. { claim-how-often-paired }
claim-more-cards = { $move } بعد از چهار نوبت دست‌کم { $count } کارت از { $other } جلوتر است، بی‌آنکه امتیازش کمتر باشد. { claim-how-often-paired }
claim-in-reach = { $move } در چهار نوبت پول این کارت را جور می‌کند: { $card }. { claim-how-often }
claim-gold-pays = { $move } طلایی را که { $other } خرج می‌کند نگه می‌دارد، و تا چهار نوبت دیگر طلا به خرید این کارت کمک می‌کند: { $card }. { claim-how-often-paired }
claim-more-posts = { $move } بعد از چهار نوبت یک تجارتخانه از { $other } جلوتر است. { claim-how-often-paired }
claim-noble = { $move } تا چهار نوبت دیگر نجیب‌زاده می‌آورد. { claim-how-often }
claim-noble-race = { $move } رقابت بر سر نجیب‌زاده‌ای را می‌برد که بعد از { $other } به { $name } می‌رسد. { claim-how-often-paired }
    .you = { $move } رقابت بر سر نجیب‌زاده‌ای را می‌برد که بعد از { $other } به شما می‌رسد. { claim-how-often-paired }
claim-nears-noble = { $move } بعد از چهار نوبت فاصله تا نجیب‌زاده را به حداکثر { $count } کارت می‌رساند. { claim-how-often }
claim-denies = { $move } کارتی را برمی‌دارد که بعد از { $other } به { $name } می‌رسد: { $card }. { claim-how-often-paired }
    .you = { $move } کارتی را برمی‌دارد که بعد از { $other } به شما می‌رسد: { $card }. { claim-how-often-paired }
claim-starves = { $move } در بانک { $gem } کافی نمی‌گذارد و این خریدِ { $name } را عقب می‌اندازد: { $card }. { claim-how-often }
    .you = { $move } در بانک { $gem } کافی نمی‌گذارد و این خریدِ شما را عقب می‌اندازد: { $card }. { claim-how-often }
claim-rival-wins = { $move } می‌گذارد { $name } تا چهار نوبت دیگر ببرد. { claim-how-often }
    .you = { $move } می‌گذارد شما تا چهار نوبت دیگر ببرید. { claim-how-often }
claim-rival-wins-with = { $move } می‌گذارد { $name } تا چهار نوبت دیگر ببرد. کارت آخر: { $card }. { claim-how-often }
    .you = { $move } می‌گذارد شما تا چهار نوبت دیگر ببرید. کارت آخر: { $card }. { claim-how-often }
claim-rival-chain = { $move } می‌گذارد { $name } تخفیف { $gem } بگیرد، و همان تخفیف خرید این را ممکن می‌کند: { $card }. { claim-how-often }
    .you = { $move } می‌گذارد شما تخفیف { $gem } بگیرید، و همان تخفیف خرید این را ممکن می‌کند: { $card }. { claim-how-often }
claim-rival-chain-reserved = { $move } می‌گذارد { $name } تخفیف { $gem } بگیرد، و همان تخفیف خرید کارت رزروشدهٔ او را ممکن می‌کند: { $card }. { claim-how-often }
    .you = { $move } می‌گذارد شما تخفیف { $gem } بگیرید، و همان تخفیف خرید کارت رزروشدهٔ شما را ممکن می‌کند: { $card }. { claim-how-often }
claim-rival-noble = { $move } می‌گذارد { $name } تا چهار نوبت دیگر نجیب‌زاده بگیرد. { claim-how-often }
    .you = { $move } می‌گذارد شما تا چهار نوبت دیگر نجیب‌زاده بگیرید. { claim-how-often }
claim-beaten-to = { $move } کارتی را به { $name } وامی‌گذارد که { $other } به آن می‌رسد: { $card }. { claim-how-often-paired }
    .you = { $move } کارتی را به شما وامی‌گذارد که { $other } به آن می‌رسد: { $card }. { claim-how-often-paired }
claim-lets-afford = { $move } می‌گذارد { $name } این را بگیرد: { $card }. بعد از { $other } تا چهار نوبت دستش به آن نمی‌رسد. { claim-how-often-paired }
    .you = { $move } می‌گذارد شما این را بگیرید: { $card }. بعد از { $other } تا چهار نوبت دستتان به آن نمی‌رسد. { claim-how-often-paired }
claim-rival-scores = { $move } در چهار نوبت دست‌کم { $count } امتیاز بیشتر از { $other } به { $name } می‌دهد. { claim-how-often-paired }
    .you = { $move } در چهار نوبت دست‌کم { $count } امتیاز بیشتر از { $other } به شما می‌دهد. { claim-how-often-paired }
claim-hands-back = { $move } از ده ژتون می‌گذرد و دست‌کم { $count } تا را باید پس داد. { claim-how-often }
claim-clogs = { $move } دست را پر می‌کند: در سه نوبت بعد دست‌کم { $count } ژتون را باید پس داد. { claim-how-often }
claim-uses-gold = { $move } طلایی را از دست می‌دهد که { $other } نگه می‌دارد. { claim-how-often-paired }
claim-no-gold = { $move } وقتی رزرو می‌کند که در بانک طلایی نمانده است. { claim-how-often }
claim-full-reserve = { $move } آخرین جای رزرو را پر می‌کند و در نوبت‌های بعد هیچ جایی خالی نمی‌شود. { claim-how-often }
claim-far-reserve = { $move } کارتی را رزرو می‌کند که بعد از چهار نوبت هنوز دست‌کم { $count } ژتون برای خریدش کم است. { claim-how-often }
claim-idle-gem = { $move } { $gem } برمی‌دارد و تا چهار نوبت هیچ‌کدامش خرج نمی‌شود. { claim-how-often }

## Citadels' claims

claim-wins-game = { $move } { $when } بازی را می‌برد. { claim-how-often }
claim-finishes = { $move } { $when } شهر را کامل می‌کند و می‌برد. { claim-how-often }
claim-finishes-at-once = { $move } با چند سازه در همین یک دور شهر را کامل می‌کند و می‌برد. { claim-how-often }
claim-builds = { $move } { $when } به ساختن { $district } می‌رسد. { claim-how-often }
claim-builds-dearer = { $move } در همین دور { $district } می‌سازد، و { $other } فقط { $rejected }. { claim-how-often-paired }
claim-saves-for = { $move } این دور پس‌انداز می‌کند و دور بعد { $district } می‌سازد. { claim-how-often }
claim-builds-several = { $move } در همین دور دست‌کم { $count } سازه می‌سازد. { claim-how-often }
claim-scores = { $move } { $when } دست‌کم { $count } امتیاز از { $other } جلو می‌افتد. { claim-how-often-paired }
claim-all-colours = { $move } { $when } هر پنج رنگ را در شهر جمع می‌کند. { claim-how-often }
claim-stops-leader = { $move } نوبت این دورِ { $name }، پرامتیازترین حریف، را می‌سوزاند. { claim-how-often }
    .you = { $move } نوبت این دورِ شما، پرامتیازترین حریف، را می‌سوزاند. { claim-how-often }
claim-stops-rival = { $move } نوبت این دورِ { $name } را می‌سوزاند. { claim-how-often }
    .you = { $move } نوبت این دورِ شما را می‌سوزاند. { claim-how-often }
claim-stops-finisher = { $move } به { $name } ضربه می‌زند و نمی‌گذارد { $when } شهرش را کامل کند؛ بعد از { $other } آن شهر کامل می‌شود. { claim-how-often-paired }
    .you = { $move } به شما ضربه می‌زند و نمی‌گذارد { $when } شهرتان را کامل کنید؛ بعد از { $other } آن شهر کامل می‌شود. { claim-how-often-paired }
claim-steals = { $move } در همین دور دست‌کم { $count } سکه می‌دزدد. { claim-how-often }
claim-steals-from = { $move } دست‌کم { $count } سکه از { $name } می‌دزدد. { claim-how-often }
    .you = { $move } دست‌کم { $count } سکه از شما می‌دزدد. { claim-how-often }
claim-theft-halts = { $move } از { $name } می‌دزدد و او در این دور امتیازی نمی‌گیرد؛ بعد از { $other } می‌گیرد. { claim-how-often-paired }
    .you = { $move } از شما می‌دزدد و شما در این دور امتیازی نمی‌گیرید؛ بعد از { $other } می‌گیرید. { claim-how-often-paired }
claim-takes-hand = { $move } دست را عوض می‌کند و دست‌کم { $count } کارت بیشتر به دست می‌آورد. { claim-how-often }
claim-wrecks = { $move } در همین دور یک سازه از شهر { $name } می‌گیرد. { claim-how-often }
    .you = { $move } در همین دور یک سازه از شهر شما می‌گیرد. { claim-how-often }
claim-wrecks-leader = { $move } در همین دور یک سازه از شهر { $name }، پرامتیازترین حریف، می‌گیرد. { claim-how-often }
    .you = { $move } در همین دور یک سازه از شهر شما، پرامتیازترین حریف، می‌گیرد. { claim-how-often }
claim-breaks-colours = { $move } یک سازه از شهر { $name } می‌گیرد، و با آن پاداش پنج رنگ را. { claim-how-often }
    .you = { $move } یک سازه از شهر شما می‌گیرد، و با آن پاداش پنج رنگ را. { claim-how-often }
claim-earns = { $move } از شهر دست‌کم { $count } واحد درآمد می‌گیرد. { claim-how-often }
claim-crowned = { $move } دور را با تاج تمام می‌کند، پس اولین انتخابِ دور بعد با آن است. { claim-how-often }
claim-richer = { $move } دور را با دست‌کم { $count } سکه بیشتر از { $other } تمام می‌کند، بی‌آنکه امتیازش کمتر باشد. { claim-how-often-paired }
claim-fuller-hand = { $move } دور را با دست‌کم { $count } کارت بیشتر از { $other } تمام می‌کند، بی‌آنکه امتیازش کمتر باشد. { claim-how-often-paired }
claim-keeps-colour = { $move } { $district } را نگه می‌دارد که رنگش در شهر نیست. { claim-how-often }
claim-loses-game = { $move } { $when } به برد حریف می‌انجامد. { claim-how-often }
claim-ends-behind = { $move } شهر را کامل می‌کند و بازی را در همین دور به پایان می‌رساند، در حالی که حریف جلوتر است. { claim-how-often }
claim-rival-completes = { $move } می‌گذارد { $name } { $when } شهرش را کامل کند و ببرد. { claim-how-often }
    .you = { $move } می‌گذارد شما { $when } شهرتان را کامل کنید و ببرید. { claim-how-often }
claim-killed = { $move } هدف آشکاری است: نقش کشته می‌شود. { claim-how-often }
claim-bewitched = { $move } هدف آشکاری است: نقش طلسم می‌شود. { claim-how-often }
claim-robbed = { $move } در همین دور دست‌کم { $count } سکه را به دزد می‌بازد. { claim-how-often }
claim-robbed-next = { $move } دزد را وسوسه می‌کند: دور بعد دست‌کم { $count } سکه دزدیده می‌شود. { claim-how-often }
claim-hand-taken = { $move } می‌گذارد حریف در همین دور دست را با دستی کوچک‌تر عوض کند. { claim-how-often }
claim-attacked = { $move } { $when } یک سازه را در حملهٔ حریف از دست می‌دهد. { claim-how-often }
claim-cheap-target = { $move } هدفی آسان به حریف می‌دهد: { $district } فقط یک سکه می‌ارزد و { $when } با حمله از دست می‌رود. { claim-how-often }
claim-obvious-target = { $move } هدف آشکاری می‌سازد: { $size } سازه، و هیچ شهری بزرگ‌تر نیست. دور بعد حریف یک نوبت یا یک سازه را می‌گیرد. { claim-how-often }
claim-misses = { $move } نقشی را نام می‌برد که دست هیچ حریفی نیست. { claim-how-often }
claim-poor-victim = { $move } سراغ حریفی می‌رود که حداکثر یک سکه دارد. { claim-how-often }
claim-needless-draw = { $move } کارت می‌کشد، در حالی که برای { $count } سازهٔ توی دست سکه کم است. { claim-how-often }
claim-idle-now = بعد از { $move } تا پایان این دور چیزی ساخته نمی‌شود. { claim-how-often }
claim-idle-next = بعد از { $move } در دور بعد چیزی ساخته نمی‌شود. { claim-how-often }
claim-empty-hand = { $move } دور را با دست خالی تمام می‌کند. { claim-how-often }
claim-leaves-character = { $move } { $character } را برای { $name } می‌گذارد، و جمع امتیاز و سکهٔ او در پایان دور دست‌کم { $count } بیشتر می‌شود تا بعد از { $other }. { claim-how-often-paired }
    .you = { $move } { $character } را برای شما می‌گذارد، و جمع امتیاز و سکهٔ شما در پایان دور دست‌کم { $count } بیشتر می‌شود تا بعد از { $other }. { claim-how-often-paired }
claim-leaves-finisher = { $move } { $character } را برای { $name } می‌گذارد و شهر او در همین دور کامل می‌شود؛ بعد از { $other } نه. { claim-how-often-paired }
    .you = { $move } { $character } را برای شما می‌گذارد و شهر شما در همین دور کامل می‌شود؛ بعد از { $other } نه. { claim-how-often-paired }
claim-feeds-rival = { $move } جمع امتیاز و سکهٔ { $name } را در پایان دور دست‌کم { $count } بیشتر از { $other } می‌کند. { claim-how-often-paired }
    .you = { $move } جمع امتیاز و سکهٔ شما را در پایان دور دست‌کم { $count } بیشتر از { $other } می‌کند. { claim-how-often-paired }
claim-keeps-repeat = { $move } { $district } را نگه می‌دارد که از قبل در شهر یا دست هست. { claim-how-often }
claim-keeps-less = { $move } { $district } را نگه می‌دارد که { $count } امتیاز کمتر از کارتِ { $other } می‌ارزد. { claim-how-often-paired }
claim-keeps-dear = { $move } { $district } را نگه می‌دارد که برای ساختنش { $count } سکه کم است. { claim-how-often }

## What to practise, by a claim's theme

practise-finishing = نزدیک پایان بازی، پیش از حرکت سریع‌ترین راه برد را حساب کنید.
practise-threats = پیش از هر حرکت ببینید قوی‌ترین حریف بعدش چه می‌تواند بکند.
practise-denial = ببینید حریف چه لازم دارد و زودتر آن را بردارید.
practise-tempo = دو نوبت جلوتر را برنامه بریزید تا هیچ نوبتی هدر نرود.
practise-nobles = پیش از انتخاب کارت، بشمارید چه کسی به هر نجیب‌زاده نزدیک‌تر است.
practise-bonuses = کارت‌هایی را بخرید که تخفیفشان خرج کارت بعدی‌تان را بدهد.
practise-tokens = فقط ژتونی بردارید که زود خرجش می‌کنید، و برایش جا بگذارید.
practise-safety = ببینید حریف‌ها از شما چه انتظاری دارند، و هدف آشکار نشوید.
practise-crown = وقتی اولین انتخابِ دور بعد مهم است، تاج را بگیرید.
practise-last-district = سازه‌های آخر را به‌موقع بسازید: وقتی جلو هستید تمام کنید، و بی‌خبر.
practise-aiming = پیش از نام بردن نقش، حدس بزنید هر حریف چه برداشته است.
practise-economy = نقش را به رنگ‌های شهرتان بردارید و همهٔ درآمد را بگیرید.
practise-building = برای هر نوبت بدانید چه سازه‌ای می‌سازید، و برای همان جمع کنید.
practise-hand = کارت‌هایی را در دست نگه دارید که واقعاً بتوانید بسازید.
practise-privileges = پیش از آنکه طوماری به حریف بدهید، ببینید با آن چه ژتونی برمی‌دارد.
practise-board = به صفحه‌ای که به جا می‌گذارید نگاه کنید: مرواریدها، خط‌ها، و اینکه چه کسی باید پرش کند.
practise-crowns = تاج‌های هر دو طرف را بشمارید: سومی و ششمی کارت سلطنتی می‌آورند و دهمی بازی را می‌برد.
practise-colour = بهترین رنگ هر بازیکن را زیر نظر بگیرید، چون ده امتیاز در آن یعنی برد.
