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
