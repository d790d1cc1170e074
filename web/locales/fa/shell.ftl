## General

brand = رگالیا
unofficial = این پروژه غیررسمی است.
player-range = { $least } تا { $most } بازیکن
players-only = { $count } نفره
home = خانه
close = بستن
cancel = انصراف
save = ذخیره
saved = ذخیره شد
send = ارسال
try-again = تلاش دوباره
show-more = بیشتر
none-yet = هنوز چیزی نیست
name = نام
game = بازی
player = بازیکن
players = بازیکنان
rules = قوانین
table = میز
total = جمع
new = تازه
points = { $points } امتیاز
points-ahead = { $points } امتیاز، پیشتاز
figure-of = { $name }: { $figure }
# A slash between two numbers is the decimal point in Persian.
out-of = از

## Settings

settings = تنظیمات
language = زبان
form-of-address = شیوهٔ خطاب در عبری
form-neutral = خنثی
form-masculine = مذکر
form-feminine = مؤنث
theme = ظاهر
theme-system = مانند دستگاه
theme-light = روشن
theme-dark = تیره
pace = سرعت نمایش حرکت‌ها
pace-slow = آهسته
pace-normal = معمولی
pace-fast = تند
pace-instant = بی‌درنگ
sound = صدا
sound-on = صدا روشن است.
sound-off = صدا خاموش است.
my-prices = کهربا: نمایش قیمت من کنار قیمت چاپی
shortcuts = میان‌برهای صفحه‌کلید
key-arrows = رفتن از مهره‌ای به مهرهٔ دیگر
key-choose = انتخاب یا تأیید
key-look = نمای بزرگ
key-mute = قطع و وصل صدا
notify = اعلان برای نوبت من و دعوت‌ها
notify-blocked = مرورگر به این سایت اجازهٔ اعلان نمی‌دهد.
notify-unavailable = اعلان به HTTPS نیاز دارد و اینجا در دسترس نیست. صدا و عنوان زبانه همچنان خبرتان می‌کنند.

## Lists and ratings

play-now = شروع بازی
set-up = چیدن میز
my-games = بازی‌های من
games-running = بازی‌های در جریان
games-finished = بازی‌های تمام‌شده
open-tables = میزهای باز
list-won = برد
list-lost = باخت
list-waiting = در انتظار
list-invited = دعوت
list-playing = نوبت حریف
list-ready = آمادهٔ شروع
list-declined = { $names } { $count ->
        [one] نپذیرفت
       *[other] نپذیرفتند
    }
time-left = { $time } مانده
leaderboard = جدول رده‌بندی
rating = ریتینگ
games-count = بازی‌ها
wins = بردها
provisional = ریتینگ ستاره‌دار هنوز بر پایهٔ بازی‌های کمی است.
nameless = مهمان
you = شما

## Seats

seat-free = جای خالی
seat-letters = آ ب ج د هـ و ز ح
question-mark = ؟
seat-player = بازیکن ({ $letter })
seat-told-apart = { $name } ({ $letter })
seat-lettered = صندلی ({ $letter })
seat-number = صندلی { $number }
seat-name = نام بازیکن صندلی { $letter }
seat-remove = حذف صندلی { $letter }
seat-up = بالا بردن صندلی { $letter }
seat-add = افزودن صندلی
seat-here = روی همین دستگاه
seat-friend = یک دوست
you-tag = (شما)
status-invited = دعوت‌شده
status-offline = آفلاین
status-left = غایب؛ ربات بازی می‌کند
status-timed-out = پایان وقت؛ ربات بازی می‌کند
status-resigned = تسلیم شده

## Setting up

new-table = بازی تازهٔ { $game }
first-player = شروع‌کننده
first-random = با قرعه
clock = زمان
clock-none = بدون محدودیت زمان
clock-live = { $minutes } دقیقه، هر نوبت { $seconds } ثانیه اضافه
clock-days = { $days } روز برای هر نوبت
time-days = { $days } روز و { $hours } ساعت
time-hours = { $hours } ساعت و { $minutes } دقیقه
time-days-short = { $days } روز
time-hours-short = { $hours } ساعت
rated = بازی با ریتینگ
unrated = بدون ریتینگ
practice = بازی تمرینی است و ریتینگ ندارد
practice-after-loss = تغییر ریتینگ ثبت شد؛ ادامهٔ بازی تمرینی است
rated-standard-only = فقط بازی با قوانین استاندارد ریتینگ دارد.
rating-rules = بازی با ریتینگ از وقتی حساب می‌شود که همه یک حرکت کرده باشند. از آن پس این‌ها باخت است: تسلیم شدن، تمام شدن وقت، گرفتن راهنمایی، پس گرفتن حرکت بعد از دیدن نتیجه‌اش، سپردن بیشتر حرکت‌ها به ربات، یا یک هفته غیبت. نتیجه در برابر تازه‌واردها اثر کمی دارد. ریتینگ شما و الوی ربات‌ها در یک مقیاس‌اند.
listed = نمایش در میزهای باز
start = شروع بازی
open-table = باز کردن میز

## The waiting room

your-name = نام شما
join = پیوستن
invite = دعوت از دوستان
invite-link = لینک دعوت
copy = کپی
copied = لینک کپی شد
copy-by-hand = لینک انتخاب شده است؛ آن را کپی کنید.
qr-code = کد QR لینک
link-with-code = رمز باشگاه هم در لینک باشد
link-local = این لینک فقط روی همین رایانه کار می‌کند. برای گوشی‌ها، سرور را این‌طور اجرا کنید: { $command }
waiting-for-players = در انتظار پر شدن همهٔ صندلی‌ها.
waiting-for-host = همه آمده‌اند. میزبان بازی را شروع می‌کند.
waiting-for-you = همه آمده‌اند و منتظرند شما بازی را شروع کنید.
seat-declined = { $names } دعوت را { $count ->
        [one] نپذیرفت
       *[other] نپذیرفتند
    }. کس دیگری را دعوت کنید یا یک ربات بنشانید.
close-table = لغو این میز
close-table-about = همهٔ کسانی که پیوسته‌اند صندلی‌شان را از دست می‌دهند و لینک دعوت از کار می‌افتد.
give-up-seat-about = پس از آن ممکن است کس دیگری جایتان بنشیند.
give-up-seat = ترک صندلی

## At the table

connecting = در حال اتصال…
offline = اتصال قطع است. در حال اتصال دوباره…
offline-sending = اتصال قطع است. حرکت شما پس از اتصال فرستاده می‌شود.
offline-sent = اتصال قطع است. حرکت شما فرستاده شده و پس از اتصال ثبت می‌شود.
move-sent = حرکت شما در راه است…
move-withdrawn = حرکت شما انجام نشد. { $reason }
your-turn = نوبت شماست
turn-of = نوبت { $name }
round = دور { $round }
last-round = دور { $round }، دور آخر
inspect = همهٔ دارایی { $name }
    .you = همهٔ دارایی شما
skip = پرش به لحظهٔ حال
log-hit = به ضرر شما:
log-you = شما
title-your-turn = ● نوبت شماست · { $game }
your-move = حرکت شما
announcements = آنچه الان گذشت
log = گزارش بازی
chat = چت
chat-empty = هنوز پیامی نیست.
chat-message = پیام
table-menu = منوی میز
spectators = تماشاگران: { $count }
watch-link = لینک تماشا
watch-about = هر کس این لینک را داشته باشد می‌تواند تماشا کند، اما رازهای کسی را نمی‌بیند.
transfer = انتقال به دستگاه دیگر
transfer-about = این لینک را روی دستگاه دیگرتان باز کنید. فقط یک بار کار می‌کند و هر کس بازش کند جای شما می‌نشیند، پس آن را به کسی ندهید.
step-away = می‌روم؛ ربات به جایم بازی کند
you-left = ربات به جای شما بازی می‌کند.
you-timed-out = وقتتان تمام شد. ربات به جای شما بازی می‌کند.
you-timed-out-once = وقتتان تمام شد. ربات به جای شما بازی می‌کند. می‌توانید برگردید، ولی فقط یک بار.
you-timed-out-final = وقتتان برای بار دوم تمام شد. هر بازیکن فقط یک بار می‌تواند برگردد، پس ربات بازی را به جای شما تمام می‌کند.
you-timed-out-turn = وقتتان در یک نوبت دو بار تمام شد. این نوبت را ربات بازی می‌کند و بعد می‌توانید برگردید.
you-timed-out-tournament = وقتتان تمام شد. در تورنمنت راه برگشتی نیست، پس ربات بازی را به جای شما تمام می‌کند.
player-timed-out-again = وقت { $name } دوباره تمام شد. هر بازیکن فقط یک بار می‌تواند برگردد، پس ربات ادامه می‌دهد.
you-stopped = از تمرین بیرون آمدید. ربات به جای شما بازی می‌کند.
take-seat-back = برگشتم
bot-stands-in = ربات به جای بازیکن غایب بازی می‌کند.
player-is-back = { $name } برگشت
hide-cards = پنهان کردن کارت‌هایم
player-absent = { $name } آفلاین است.
player-stalls = { $name } مدت زیادی است که حرکت نکرده.
call-stand-in = ربات جایش بازی کند
paused = همه غایب‌اند و بازی منتظر می‌ماند.
resign = تسلیم
resign-about = نفر آخر می‌شوید و نمی‌توانید به این بازی برگردید.
undo = پس گرفتن حرکت
undo-practice = نتیجهٔ آن حرکت را دیده‌اید. با پس گرفتنش بازی تمرینی می‌شود و ریتینگ نخواهد داشت.
undo-concedes = نتیجهٔ آن حرکت را دیده‌اید. با پس گرفتنش این بازی در ریتینگ باخت حساب می‌شود و ادامه‌اش تمرینی است.
pass-device = پنهان کردن و تحویل
cover-title = دستگاه را به { $name } بدهید
cover-about = بقیه نگاه نکنند.
cover-open = نمایش کارت‌هایم
log-table-undo = { $name } حرکتش را پس گرفت
    .you = حرکتتان را پس گرفتید
log-table-resign = { $name } تسلیم شد
    .you = تسلیم شدید
log-table-stop = { $name } تمرین را ادامه نداد و ربات به جایش بازی می‌کند
    .you = تمرین را ادامه ندادید و ربات به جایتان بازی می‌کند
log-table-leave = ربات به جای { $name } بازی می‌کند
    .you = ربات به جای شما بازی می‌کند
log-table-timeout = وقت { $name } تمام شد و ربات به جایش بازی می‌کند
    .you = وقتتان تمام شد و ربات به جایتان بازی می‌کند
log-table-concede = { $reason ->
        [help] { $name } کمک گرفت و بازی در ریتینگش باخت حساب می‌شود
        [time] وقت { $name } تمام شد و بازی در ریتینگش باخت حساب می‌شود
       *[other] { $name } غایب ماند و بازی در ریتینگش باخت حساب می‌شود
    }
    .you = { $reason ->
            [help] کمک گرفتید و بازی در ریتینگتان باخت حساب می‌شود
            [time] وقتتان تمام شد و بازی در ریتینگتان باخت حساب می‌شود
           *[other] غایب ماندید و بازی در ریتینگتان باخت حساب می‌شود
        }
log-table-substitute = رباتِ { $name } از کار افتاد و رباتی ساده‌تر بازی را ادامه می‌دهد
    .you = ربات جانشین شما از کار افتاد و رباتی ساده‌تر بازی را ادامه می‌دهد
forfeit = { $reason ->
        [resigned] { $name } تسلیم شد.
        [help] { $name } در بازی با ریتینگ کمک گرفت.
        [time] وقت { $name } تمام شد.
        [absence] { $name } غایب ماند.
       *[other] بیشتر حرکت‌های { $name } را ربات انجام داد.
    }
    .you = { $reason ->
            [resigned] شما تسلیم شدید.
            [help] شما در بازی با ریتینگ کمک گرفتید.
            [time] وقتتان تمام شد.
            [absence] شما غایب ماندید.
           *[other] بیشتر حرکت‌هایتان را ربات انجام داد.
        }
forfeit-rule = این باخت فنی است و امتیازها آن را تغییر نمی‌دهند.
log-table-return = { $name } برگشت
    .you = به بازی برگشتید

## The end

game-over = بازی تمام شد
show-result = دیدن نتیجه
points-at-result = امتیاز در آن لحظه
play-on = ادامه برای تمرین
practice-on = نتیجه معلوم شده است. ادامهٔ بازی تمرینی است.
practice-ended = پایان بازی تمرینی
stop-practice = ترک تمرین
stop-practice-about = نتیجه همان می‌ماند. دیگر نمی‌توانید به این بازی برگردید.
score-nothing = هیچ کارتی اینجا امتیاز نمی‌آورد.
result-winner = { $name } برنده شد
    .you = شما بردید!
result-shared = { $names } با هم برنده شدند
    .you = شما و { $names } با هم بردید
rematch = یک دست دیگر
rematch-offered = یک دست دیگر پیشنهاد شده است.
rematch-accept = قبول دست بعد
rematch-decline = نه، ممنون
rematch-withdraw = لغو دست بعد
rematch-off = دست بعد لغو شد.
rematch-open = رفتن به دست بعد
invited-too-late = این بازی بدون شما شروع شده است. هنوز می‌توانید تماشا کنید.
opening = در حال باز کردن بازی…
rematch-watch = تماشای دست بعد
download-record = ذخیرهٔ شرح بازی

## Errors, by the server's code

error-offline = سرور در دسترس نیست.
error-bad-token = این دستگاه سر این میز صندلی ندارد.
error-bad-guest = این سرور شما را نمی‌شناسد.
error-seat-lost = آن صندلی دیگر در اختیار این دستگاه نیست.
error-bad-invite = لینک دعوت نادرست یا ناقص است.
error-bad-transfer = این لینک انتقال قبلاً استفاده یا عوض شده است.
error-host-only = فقط میزبان می‌تواند این کار را بکند.
error-not-your-turn = نوبت شما نیست.
error-seat-away = ربات به جای شما بازی می‌کند. اول به صندلی‌تان برگردید.
error-bad-origin = سرور این نشانی را از آنِ خود نمی‌داند.
error-table-not-found = چنین میزی نیست. لینک را بررسی کنید.
error-not-found = در این نشانی چیزی نیست.
error-wrong-method = سرور این درخواست را نمی‌پذیرد.
error-stale-version = وضعیت میز در این فاصله تغییر کرد.
error-out-of-time = پیش از آن وقتتان تمام شد.
error-table-full = همهٔ صندلی‌ها پر شده است. می‌توانید تماشا کنید.
error-seat-taken = آن صندلی پر است.
error-seats-free = هنوز صندلی خالی هست.
error-game-started = بازی شروع شده است.
error-game-not-started = بازی هنوز شروع نشده است.
error-game-running = بازی هنوز تمام نشده است.
error-table-finished = بازی تمام شده است.
error-table-closed = این میز لغو شده است.
error-undo-refused = آن حرکت چیزی پنهان را رو کرد، یا حریف پس از آن بازی کرده است.
error-undo-needs-practice = با پس گرفتن آن، بازی تمرینی می‌شود.
error-player-not-absent = هنوز از غیبت آن بازیکن زمان کافی نگذشته است.
error-seat-resigned = شما در این بازی تسلیم شده‌اید.
error-stand-in-moving = ربات دارد حرکت عقب‌افتادهٔ شما را انجام می‌دهد. یک لحظه بعد دوباره امتحان کنید.
error-table-damaged = داده‌های این بازی آسیب دیده است. بازی‌های دیگر سالم‌اند.
error-request-too-large = این مقدار برای یک بار فرستادن زیاد است.
error-bad-request = سرور نتوانست این درخواست را بخواند.
error-bad-seats = این چیدمان صندلی‌ها ممکن نیست.
error-no-such-bot = چنین رباتی نیست.
error-text-empty = اول چیزی بنویسید.
error-text-too-long = حداکثر { $limit } حرف بنویسید.
error-too-many-requests = درخواست‌ها زیاد شد. کمی صبر کنید.
error-too-many-tables = از اینجا میزهای زیادی ساخته شده است. مدتی صبر کنید.
error-too-many-sockets = از اینجا زبانه‌های زیادی باز است.
error-table-log-full = این میز بیش از حد تغییر کرده است و فقط حرکت می‌پذیرد.
error-server-error = در سرور مشکلی پیش آمد.
error-storage-unavailable = سرور فعلاً نمی‌تواند ذخیره کند. دوباره تلاش کنید.
error-bots-busy = سر ربات‌ها شلوغ است. کمی بعد دوباره تلاش کنید.
error-bad-value = یکی از تنظیمات مجاز نیست.
error-unknown-move = چنین حرکتی نیست.
error-game-over = بازی تمام شده است.
error-nothing-to-undo = حرکتی برای پس گرفتن نیست.
error-bad-deal = الان نمی‌شود آن کارت را رو کرد.
error-too-large = این بیش از { $limit } حرف است.
error-not-text = این متن نیست.
error-bad-encoding = فایل خوانا نیست. آن را با UTF-8 ذخیره کنید.
error-bad-json = این JSON معتبر نیست.
error-bad-record = این شرح بازی معتبر نیست.
error-given-twice = چیزی دو بار آمده است.

## The ways to the pages for learning

strategy = راهبرد
puzzles = معماها
companion = سر میز واقعی
open-record = باز کردن بازی ذخیره‌شده
replay-and-review = بازبینی و تحلیل
hint = راهنمایی
hint-practice = با راهنمایی، این بازی تمرینی می‌شود و ریتینگ نخواهد داشت.
hint-concedes = با گرفتن راهنمایی این بازی در ریتینگ باخت حساب می‌شود و ادامه‌اش تمرینی است.
at-line = خط { $line }: { $reason }
error-hints-need-bots = راهنمایی فقط در بازی با ربات‌هاست.

## The club, as far as every page needs it

account = حساب من
profile = پروفایل
name-tagged = { $name } { $tag }
sign-in = ورود
act-annul = ابطال ریتینگ
played-before = قبلاً اینجا بازی کرده‌اید؟
signed-out = این دستگاه از حساب خارج شده است. برای دیدن بازی‌هایتان دوباره وارد شوید.
start-afresh = ادامه به‌عنوان بازیکن تازه
cannot-store = این مرورگر نمی‌تواند چیز دیگری ذخیره کند، پس آخرین تغییرهای شما فقط تا وقتی این زبانه باز است می‌ماند. کمی جا باز کنید یا به این سایت اجازهٔ ذخیرهٔ داده بدهید تا ذخیره شوند.
error-signed-out = این دستگاه از حساب خارج شده است. دوباره وارد شوید، یا به‌عنوان بازیکن تازه ادامه دهید.
keep-player = مرورگر ممکن است شما را فراموش کند.
keep-player-how = بازی‌ها و ریتینگتان را حفظ کنید
invite-player = دعوت با نام
invite-player-about = نام کسی را بنویسید که اینجا بازی کرده است. برایش صندلی نگه داشته می‌شود و به لینک نیازی ندارد.
find-player = نام بازیکن
search-players = جست‌وجوی بازیکن
nobody-found = کسی با این نام پیدا نشد.
seat-kept = برای شما صندلی نگه داشته‌اند.
accept = قبول دعوت
tournament = تورنمنت
tournaments = تورنمنت‌ها
back-to-tournament = رفتن به تورنمنت
waiting-for-rivals = بازی با آمدن همه شروع می‌شود. هر کس دیر برسد بازنده است.
waiting-until = میز تا { $time } منتظر می‌ماند.
tournament-table-closed = این بازی برگزار نمی‌شود. امتیازش را در صفحهٔ تورنمنت ببینید.
notice-clock = وقتتان رو به پایان است
notice-invitation = میزی منتظر شماست
notice-declined = دعوتتان پذیرفته نشد
notify-tab-only = این مرورگر فقط وقتی اعلان می‌دهد که بازی در زبانه‌ای باز باشد.
notify-home-screen = این مرورگر اعلان ندارد. در آیفون و آیپد، رگالیا را به صفحهٔ اصلی اضافه کنید و از همان‌جا وارد شوید.
error-club-only = این باشگاه خصوصی است و رمز می‌خواهد.
error-banned = شما از این سرور محروم شده‌اید. هنوز می‌توانید داده‌هایتان را دریافت یا پاک کنید.
error-muted = مدیر فعلاً اجازهٔ نوشتن را از شما گرفته است.
error-blocked = ممکن نیست، چون یکی از بازیکنان دیگری را مسدود کرده است.
error-private-chat = پیام‌های این میز را فقط بازیکنانش می‌توانند بخوانند.
error-player-not-found = چنین بازیکنی اینجا نیست.
error-tournament-table = در تورنمنت باید خودتان بازی را تمام کنید یا تسلیم شوید.
error-bad-push-service = این سرور سرویس اعلان این مرورگر را نمی‌شناسد.
error-too-many-guesses = از اینجا رمزهای نادرست زیادی وارد شده است. چند دقیقه صبر کنید.
error-too-much-stored = امروز از اینجا بیش از حد ذخیره شده است. بازی‌های در جریان را می‌توانید ادامه دهید.
error-storage-full = فضای سرور کم است. بازی‌های در جریان را می‌توانید ادامه دهید.

## The bots' levels

level-of-bot = سطح ربات
seat-bot = ربات
seat-level = سطح ربات صندلی { $letter }
match-me = هم‌سطح من

## The ways to the pages for analysis

analysis-board = میز تحلیل
draft-link = تمرین انتخاب نقش
progress-link = پیشرفت من
studies-link = بررسی‌های من
