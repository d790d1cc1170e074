## A title, where a sentence tells of its bearer

rival-in-sentence = { $title }

## The numbered levels, weakest first. A title stands where a player's name would

rival-apprentice = شاگرد
rival-weaver = بافنده
rival-miner = معدنچی
rival-potter = سفالگر
rival-smuggler = قاچاقچی
rival-herbalist = عطار
rival-goldsmith = زرگر
rival-huntress = شکارچی
rival-banker = صراف
rival-jeweller = جواهرساز
rival-knight = شوالیه
rival-astronomer = منجم
rival-vizier = وزیر
rival-princess = شاهدخت
rival-grandmaster = استاد بزرگ

## The bots that have names

rival-jester = دلقک
rival-scribe = کاتب
rival-shepherdess = چوپان
rival-blacksmith = آهنگر
rival-physician = طبیب
rival-philosopher = فیلسوف

## Companions, for a level that has several seats at one table

rival-minstrel = نوازنده
rival-dancer = رقصنده
rival-traveller = جهانگرد
rival-cook = آشپز
rival-fisherman = ماهیگیر
rival-poet = شاعر
rival-carpenter = نجار

## Styles. The Hebrew ones are nouns, which need no gender

rival-style-none = بازی همه‌جانبه‌ای دارد
rival-style-random = شانسی بازی می‌کند
rival-style-splendor-builder = کارت‌های ارزان زیاد می‌خرد
rival-style-splendor-courtier = دنبال نجیب‌زاده‌هاست
rival-style-splendor-hoarder = کارت رزرو می‌کند و نگه می‌دارد
rival-style-splendor-attacker = کارت‌های دلخواه نفر اول را می‌قاپد
rival-style-splendor-duel-builder = { rival-style-splendor-builder }
rival-style-splendor-duel-courtier = دنبال تاج‌هاست
rival-style-splendor-duel-hoarder = { rival-style-splendor-hoarder }
rival-style-splendor-duel-attacker = هر چه لازم دارید می‌قاپد
rival-style-citadels-builder = تند و ارزان می‌سازد
rival-style-citadels-courtier = دنبال تاج است
rival-style-citadels-hoarder = دنبال سکه است
rival-style-citadels-attacker = به نفر اول حمله می‌کند
