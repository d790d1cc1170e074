## Learn. A message that ends in "tile" says what lies behind a link

first-game = بازی با راهنما
learn-basics = مبانی
learn-improve = قوی‌تر شوید
learn-tools = ابزارها
rules-tile = همهٔ قانون‌ها و همهٔ کارت‌ها
short-lesson = درس کوتاه
short-lesson-tile = همهٔ حرکت‌ها در چند دقیقه
puzzles-tile = بهترین حرکت را پیدا کنید
solo-link = چالش‌های تک‌نفره
solo-link-tile = با کمترین نوبت به هدف برسید
strategy-tile = توصیه‌های آزموده
draft-link-tile = کدام نقش را باید برداشت؟
analysis-board-tile = حرکت‌ها را در هر وضعیتی امتحان کنید
companion-tile = همراه بازی با کارت‌های واقعی
open-record-tile = بازبینی بازی یا بررسی از روی فایل
paste-title = چسباندن بازی
paste-title-tile = متن یک بازی، یک وضعیت یا یادداشت‌های خودتان

## Club

club-friends = بازی با دوستان
club-friends-about = میزی باز کنید و لینکش را بفرستید. کسی لازم نیست ثبت‌نام کند.
find-person-tile = با هر که دنبال بازی { $game } است
tournaments-tile = شرکت کنید یا خودتان برگزار کنید
leaderboard-tile = بهترین بازیکنان باشگاه
search-players-tile = بازی‌هایش را ببینید یا دعوتش کنید

## Me

my-games-tile = بازی‌های در جریان و تمام‌شده
progress-link-tile = ریتینگ شما و تمرین اشتباه‌ها
studies-link-tile = آنچه از میز تحلیل ذخیره کرده‌اید
settings-tile = زبان، ظاهر، سرعت و صدا
this-device = این دستگاه
this-device-tile = بازی آفلاین، نصب، و نسخهٔ پشتیبان بازی‌ها
account-tile = دستگاه‌های دیگر، بازیابی و داده‌های شما
profile-tile = آنچه دیگران از شما می‌بینند

## The ladder

ladder-about = برای شکست دادن هر حریف، یک بازی با ریتینگ را از او ببرید. با هر کدام که بخواهید می‌توانید بازی کنید.
beaten = شکستش داده‌اید

## Setting up

company = با چه کسی
company-rivals = با ربات
company-here = روی یک دستگاه
company-friend = دعوت از دوستان
fold-seats = صندلی‌ها
fold-seats-about = نام‌ها، ترکیب بازیکنان و شروع‌کننده
fold-rules = قوانین و نسخه‌ها
fold-table = زمان و ریتینگ
rated-help = در برابر سه حریف اول، راهنمایی یا پس گرفتن حرکت فقط بازی را بدون ریتینگ می‌کند. برای کمک آزاد در برابر بقیه، ریتینگ را خاموش کنید.
