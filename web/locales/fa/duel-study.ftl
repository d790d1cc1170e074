### The study of Splendor Duel.

## What a move does

why-buy-wins = بازی را می‌برد.
why-buy-royal = یک کارت سلطنتی می‌آورد.
why-buy-crowns = شمار تاج‌ها را به { $crowns } می‌رساند.
why-goes-again = یک نوبت اضافه می‌آورد.
why-gains-privilege = یک طومار می‌آورد.
why-steals-token = یک ژتون از حریف می‌دزدد.
why-starts-reserving = یک طلا برمی‌دارد، و بعد کارتی رزرو می‌شود.
why-replenishes = { $count } ژتون روی صفحه می‌گذارد.

## Claims. Those that Splendor shares are in reasons.ftl.

claim-wins-by-crowns = { $move } تا چهار نوبت دیگر بازی را با تاج‌ها می‌برد. { claim-how-often }
claim-wins-by-colour = { $move } تا چهار نوبت دیگر بازی را با ده امتیاز از کارت‌های { $gem } می‌برد. { claim-how-often }
claim-more-crowns = { $move } بعد از چهار نوبت دست‌کم { $count } تاج از { $other } جلوتر است. { claim-how-often-paired }
claim-royal = { $move } تا چهار نوبت دیگر یک کارت سلطنتی می‌آورد. { claim-how-often }
claim-royal-race = { $move } رقابت بر سر یک کارت سلطنتی را می‌برد که بعد از { $other } به { $name } می‌رسد. { claim-how-often-paired }
    .you = { $move } رقابت بر سر یک کارت سلطنتی را می‌برد که بعد از { $other } به شما می‌رسد. { claim-how-often-paired }
claim-colour-points = { $move } در چهار نوبت امتیاز کارت‌های { $gem } را دست‌کم به { $count } می‌رساند. { claim-how-often }
claim-extra-turn = { $move } تا چهار نوبت دیگر یک نوبت اضافه می‌آورد. { claim-how-often }
claim-this-turn = { $move } در همین نوبت به این می‌رسد: { $card }. { claim-how-often }
claim-token-pays = { $move } نسبت به { $other }، { $gem } بیشتری در دست می‌گذارد، و بعد همان خرج این می‌شود: { $card }. { claim-how-often-paired }
claim-more-tokens = { $move } نوبت را با دست‌کم { $count } ژتون بیشتر از { $other } تمام می‌کند، بی‌آنکه کارت یا طومارش کمتر باشد. { claim-how-often-paired }
claim-forces-refill = { $move } صفحه را طوری می‌گذارد که { $name } در نوبت بعد پرش می‌کند، و این یک طومار می‌آورد. { claim-how-often }
    .you = { $move } صفحه را طوری می‌گذارد که شما در نوبت بعد پرش می‌کنید، و این یک طومار می‌آورد. { claim-how-often }
claim-breaks-line = { $move } خط { $line } را می‌شکند، که بعد از { $other }، { $name } آن را برمی‌دارد. { claim-how-often-paired }
    .you = { $move } خط { $line } را می‌شکند، که بعد از { $other } شما آن را برمی‌دارید. { claim-how-often-paired }
claim-last-gold = { $move } آخرین طلای صفحه را برمی‌دارد و جلوی رزروی را می‌گیرد که { $name } بعد از { $other } می‌کند. { claim-how-often-paired }
    .you = { $move } آخرین طلای صفحه را برمی‌دارد و جلوی رزروی را می‌گیرد که شما بعد از { $other } می‌کنید. { claim-how-often-paired }
claim-holds-up = { $move } ژتون { $gem } را که { $name } کم دارد برمی‌دارد و این خریدِ او را عقب می‌اندازد: { $card }. { claim-how-often }
    .you = { $move } ژتون { $gem } را که شما کم دارید برمی‌دارد و این خریدِ شما را عقب می‌اندازد: { $card }. { claim-how-often }
claim-steal-holds-up = { $move } یک { $gem } از { $name } می‌دزدد و این خریدِ او را عقب می‌اندازد: { $card }. { claim-how-often }
    .you = { $move } یک { $gem } از شما می‌دزدد و این خریدِ شما را عقب می‌اندازد: { $card }. { claim-how-often }
claim-rival-wins-by-crowns = { $move } می‌گذارد { $name } تا چهار نوبت دیگر با تاج‌ها ببرد. { claim-how-often }
    .you = { $move } می‌گذارد شما تا چهار نوبت دیگر با تاج‌ها ببرید. { claim-how-often }
claim-rival-wins-by-colour = { $move } می‌گذارد { $name } تا چهار نوبت دیگر با ده امتیاز از کارت‌های { $gem } ببرد. { claim-how-often }
    .you = { $move } می‌گذارد شما تا چهار نوبت دیگر با ده امتیاز از کارت‌های { $gem } ببرید. { claim-how-often }
claim-rival-more-crowns = { $move } در چهار نوبت دست‌کم { $count } تاج بیشتر از { $other } به { $name } می‌دهد. { claim-how-often-paired }
    .you = { $move } در چهار نوبت دست‌کم { $count } تاج بیشتر از { $other } به شما می‌دهد. { claim-how-often-paired }
claim-rival-royal = { $move } می‌گذارد { $name } تا چهار نوبت دیگر یک کارت سلطنتی بگیرد. { claim-how-often }
    .you = { $move } می‌گذارد شما تا چهار نوبت دیگر یک کارت سلطنتی بگیرید. { claim-how-often }
claim-rival-colour-points = { $move } می‌گذارد { $name } در چهار نوبت امتیاز کارت‌های { $gem } را دست‌کم به { $count } برساند. { claim-how-often }
    .you = { $move } می‌گذارد شما در چهار نوبت امتیاز کارت‌های { $gem } را دست‌کم به { $count } برسانید. { claim-how-often }
claim-rival-extra-turn = { $move } می‌گذارد { $name } تا چهار نوبت دیگر یک نوبت اضافه بگیرد. { claim-how-often }
    .you = { $move } می‌گذارد شما تا چهار نوبت دیگر یک نوبت اضافه بگیرید. { claim-how-often }
claim-gives-privilege = { $move } در همین نوبت یک طومار به { $name } می‌دهد. { claim-how-often }
    .you = { $move } در همین نوبت یک طومار به شما می‌دهد. { claim-how-often }
claim-privilege-pays = { $move } یک طومار به { $name } می‌دهد، و او در نوبت بعد طومار خرج می‌کند و این را می‌خرد: { $card }. { claim-how-often }
    .you = { $move } یک طومار به شما می‌دهد، و شما در نوبت بعد طومار خرج می‌کنید و این را می‌خرید: { $card }. { claim-how-often }
claim-spends-privilege = { $move } طوماری را خرج می‌کند که { $other } نگه می‌دارد. { claim-how-often-paired }
claim-must-refill = { $move } به پر کردن صفحه در نوبت بعد می‌انجامد، که یک طومار به { $name } می‌دهد. { claim-how-often }
    .you = { $move } به پر کردن صفحه در نوبت بعد می‌انجامد، که یک طومار به شما می‌دهد. { claim-how-often }
claim-refills-for-rival = { $move } صفحه را برای { $name } پر می‌کند، که در نوبت بعد دست‌کم { $count } تا از ژتون‌های تازه را برمی‌دارد. { claim-how-often }
    .you = { $move } صفحه را برای شما پر می‌کند، که در نوبت بعد دست‌کم { $count } تا از ژتون‌های تازه را برمی‌دارید. { claim-how-often }
claim-refills-pearl = { $move } مرواریدی از کیسه بیرون می‌آورد که { $name } در نوبت بعد برمی‌دارد. { claim-how-often }
    .you = { $move } مرواریدی از کیسه بیرون می‌آورد که شما در نوبت بعد برمی‌دارید. { claim-how-often }
claim-leaves-pearl = { $move } مرواریدی روی صفحه می‌گذارد که { $name } در نوبت بعد برمی‌دارد. { claim-how-often }
    .you = { $move } مرواریدی روی صفحه می‌گذارد که شما در نوبت بعد برمی‌دارید. { claim-how-often }
claim-loses-pearl = { $move } می‌گذارد { $name } تا چهار نوبت دیگر یک مروارید بدزدد. { claim-how-often }
    .you = { $move } می‌گذارد شما تا چهار نوبت دیگر یک مروارید بدزدید. { claim-how-often }

## Moves in words

du-move-take = برداشتن { $count ->
        [one] ژتون
       *[other] خط
    } { $cells }
du-move-take-seen = برداشتن { $tokens } ({ $cells })
du-move-privilege = خرج یک طومار برای ژتون { $cells }
du-move-privilege-seen = خرج یک طومار برای { $tokens } ({ $cells })
du-move-gem = برداشتن جواهر { $cells } با کارت
du-move-gem-seen = برداشتن { $tokens } با کارت ({ $cells })
du-move-gold = برداشتن طلای { $cells } برای رزرو کارت
du-move-replenish = پر کردن صفحه
du-move-copy = انتخاب رنگ { $gem } برای جوکر
du-move-steal = دزدیدن یک { $gem }
du-move-royal = انتخاب کارت سلطنتیِ { $ability ->
        [steal] دزدیدن ژتون
        [extra_turn] نوبت اضافه
        [privilege] طومار
       *[none] { $points } امتیازی
    }
du-move-crowned = { $card } با { $count } تاج

## The editor and the puzzles

du-editor-turn = شمارهٔ نوبت
du-editor-privileges = طومارها
du-editor-board = ژتونی انتخاب کنید و روی خانه‌هایی بزنید که باید در آن‌ها بنشیند. ژتونی که هیچ‌جا نیست در کیسه است.
du-editor-empty = خانهٔ خالی
puzzle-about-splendor-duel = فقط یک حرکت هست که هر چه حریف بکند و هر چه رو شود، در دو نوبت شما را برنده می‌کند. نوبت اضافه شمرده نمی‌شود. پیدایش کنید و بازی را ببرید.

## The lesson

tip-du-goal = نزدیک پایان بازی وارد می‌شوید. سه راه برای برد فوری هست: ۲۰ امتیاز، ۱۰ تاج، یا ۱۰ امتیاز از کارت‌های یک رنگ. کارت‌های یاقوت سرخ شما همین حالا ۶ امتیاز دارند.
tip-du-cards = قیمت هر کارت ژتون‌های پایین آن است. وقتی مال شما شد، جواهر بالایش تخفیف خریدهای بعدی است. این کارت ۳ الماس می‌خواهد و یک تاج دارد.
tip-du-line = در هر نوبت یک کار می‌کنید. اول تا سه ژتون در یک خط راست بردارید: انگشت را روی سه ژتون نشان‌شده بکشید و بعد «برداشتن».
tip-du-gift = خان سه جواهر همرنگ برداشت، پس یک طومار به شما رسید. برداشتن هر دو مروارید هم همین‌طور است.
tip-du-privilege = طومار یک جواهر یا مروارید دلخواه می‌آورد و نوبتتان ادامه دارد. روی الماس نشان‌شده بزنید و بعد «با طومار».
tip-du-buy = حالا ۳ الماس دارید. روی کارت تاج‌دار بزنید و بعد «خرید».
tip-du-royal = تاج سوم یک کارت سلطنتی می‌آورد، و تاج ششم هم. کارتی را بردارید که نوبت اضافه می‌دهد.
tip-du-abilities = کارت‌ها هم قابلیت دارند، مثل نوبت اضافه یا دزدیدن ژتون. جوکر یکی از رنگ‌هایی را می‌گیرد که از قبل دارید.
tip-du-reserve = با ۴ امتیاز این کارت یاقوت سرخ، در یک رنگ به ۱۰ می‌رسید. رزروش کنید تا فقط خودتان بتوانید بخرید. طلای صفحه هم با آن می‌آید.
tip-du-reserve-card = طلا را برداشتید. حالا روی کارت نشان‌شده بزنید و بعد «رزرو».
tip-du-replenish = یک یاقوت سرخ کم دارید و روی صفحه نیست. پیش از حرکتتان صفحه را از کیسه پر کنید. این کار یک طومار به خان می‌دهد.
tip-du-limit = یاقوت سرخ شما وسط صفحه است. خط نشان‌شده از آن می‌گذرد؛ برش دارید.
tip-du-return = فقط ده ژتون می‌شود نگه داشت. روی یاقوت کبود پایین بزنید و بعد «پس دادن».
tip-du-colour = طلا جای هر جواهر یا مرواریدی را می‌گیرد، پس پول کارت رزروشده‌تان را دارید. رویش بزنید و بعد «خرید».
tip-du-end = ده امتیاز از یاقوت سرخ همان لحظه بازی را می‌برد. خان نوبت آخری ندارد.
