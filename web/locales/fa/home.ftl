## The navigation

tab-play = بازی
tab-learn = آموزش
tab-club = باشگاه
tab-me = من

## The home page

welcome = خوش آمدید
learn-by-playing = با بازی یاد بگیرید
first-game-about = یک بازی واقعی با حریفی آسان‌گیر. هر قانون را همان وقتی یاد می‌گیرید که لازمش دارید.
learn-game = آموزش { $game }
go-on = ادامهٔ بازی
to-the-table = رفتن سر میز
with-players = با { $names }.
find-person = بازی با یک نفر
todays-deal = بازی روز
todays-deal-about = امروز کارت‌ها و حریف‌های همه یکی است. شما چند امتیاز می‌آورید؟
todays-deal-play = شروع بازی روز
todays-deal-done = بازی شد
needs-server = بازی با دوستان از راه دور، تورنمنت و جدول رده‌بندی به سرور نیاز دارند. روش راه‌اندازی‌اش در README آمده است: { $command }

## Rivals and levels

ladder = نردبان حریف‌ها
next-rival = حریف بعدی شما
next-rival-in = حریف بعدی شما در { $game }
play-short = بازی
play-rival = بازی با { $rival }
elo = الو { $rating }
strength-beginner = تازه‌کار
strength-casual = تفننی
strength-skilled = کاربلد
strength-strong = قوی
strength-expert = خبره
strength-champion = قهرمان
rivals-beaten = { $beaten } از { $all } حریف را برده‌اید
level-unknown = یک بازی را تمام کنید تا سطحتان اینجا بیاید.
rating-early = هنوز موقت
rating-estimate = تخمینی، تا اولین بازی با ریتینگ

## What to do after a game

next-beaten = { $rival } را شکست دادید!
next-top = { $rival } را شکست دادید؛ از او بالاتر کسی نیست!
next-uncounted = آفرین. برای پلهٔ بعد، یک بازی با ریتینگ را بدون تساوی و بی‌کمک ببرید.
next-gentler = این بار نشد. با حریفی آسان‌تر بازی پایاپای‌تر می‌شود.
next-review = در بازبینی ببینید ورق کجا برگشت.
tips-on = توضیح هر قانون، اولین باری که لازم می‌شود
