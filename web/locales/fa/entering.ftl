# Typed and pasted entries

typing-title = نوشتن و اصلاح ورودی‌ها
typing-open = نوشتن یا چسباندن
typing-place = بنویسید یا بچسبانید
typing-enter = ثبت
typing-choices = ورودی‌های جور
typing-more = { $count } مورد دیگر هم جور است. بیشتر بنویسید.
typing-count = { $count } ورودی ثبت شد
typing-waiting = این‌ها هنوز ثبت نشده است. خط اول را درست کنید یا آنچه را جا افتاده بالا وارد کنید.
typing-resume = ثبت این‌ها
typing-skip = رد کردن خط اول
typing-after-start = متن شما با شروع بازی وارد می‌شود. اول میزی را که بازی سرِ آن بوده انتخاب کنید.
typing-help = راهنمای نوشتن و نام بازیکن‌ها
typing-name = نام
typing-about = حرف‌های اول واژه‌های هر ورودی را به فارسی یا انگلیسی بنویسید و Enter بزنید. چند خط را هم می‌توانید یک‌جا بچسبانید. اول هر خط می‌تواند شماره و نام بازیکن بیاید.
typing-about-splendor = هر حرف یک رنگ است: w سفید، b آبی، g سبز، r قرمز و k سیاه. پس wbg یعنی برداشتن سه جواهر، و r2b1g کارت قرمزی است که ۲ آبی و ۱ سبز می‌خواهد. کارت با کمترین طلا خریده می‌شود، مگر در همان خط با keep بگویید چه جواهری بماند.
typing-about-citadels = فقط آنچه را دیده‌اید وارد کنید. با صدا زدن نقش بعدی، نوبت خودبه‌خود تمام می‌شود. هر بازیکن را با نامش یا با شماره‌اش، از ۰، بنویسید.
typing-wrong-move = حرکت { $name }، «{ $entry }»، ثبت نشد. { $reason }
    .you = حرکت شما، «{ $entry }»، ثبت نشد. { $reason }
typing-wrong-entry = «{ $entry }» ثبت نشد. { $reason }
typing-wrong-player = «{ $entry }» به نام { $label } آمده، اما حرکت با { $name } است. پیش از آن چیزی جا نیفتاده؟
    .you = «{ $entry }» به نام { $label } آمده، اما حرکت با شماست. پیش از آن چیزی جا نیفتاده؟
typing-several = چند معنی می‌تواند داشته باشد. کامل‌تر بنویسید.
typing-none = هیچ‌یک از کارهای ممکن در این لحظه این‌طور نوشته نمی‌شود.
error-wrong-player = این حرکت با بازیکن دیگری است.
error-other-table = این متن مال بازی یا میز دیگری است. این میز { $count } نفره است.
error-other-tab = { companion-other-tab }
error-unknown-move-unknown-card = هیچ کارتی این تخفیف و قیمت را ندارد. نزدیک‌ترین‌ها: { $nearest }
error-unknown-move-ambiguous-card = چند کارت با این نام جور است، مثل: { $nearest }
error-unknown-move-unknown-noble = هیچ نجیب‌زاده‌ای این را نمی‌خواهد. نزدیک‌ترین‌ها: { $nearest }
error-bad-value-unknown-card = { error-unknown-move-unknown-card }
error-bad-value-ambiguous-card = { error-unknown-move-ambiguous-card }
error-bad-value-unknown-noble = { error-unknown-move-unknown-noble }
error-bad-deal-due = اول باید یک کارت سطح { $level } رو شود.
error-bad-deal-deck = این کارت در دستهٔ سطح { $level } نیست.
error-bad-deal-noble = حالا باید نجیب‌زاده‌ای رو شود که هنوز روی میز نیست.
error-bad-deal-city = حالا باید شهری رو شود که کاشی‌اش هنوز روی میز نیست.

# The reasons against a move, where the move is a rival’s

theirs-choose-action = باید ژتون بردارد، رزرو کند یا بخرد.
theirs-cannot-pass = فقط وقتی حرکتی ندارد می‌تواند نوبت را رد کند.
theirs-reserve-full = سه کارت رزروشده دارد.
theirs-cannot-afford = { $count } جواهر کم دارد.
theirs-token-absent = چنین ژتونی ندارد.
theirs-return-first = اول باید { $count } ژتون پس بدهد.
theirs-nothing-to-copy = تخفیفی ندارد که کپی شود.
theirs-too-few-to-discard = قیمتش دو تخفیف همرنگ است و { $count } تا کم دارد.
theirs-cannot-spend = کارت طلای دیگری ندارد که به کار بیاید.
theirs-no-spare-gold = طلای دیگری ندارد.
theirs-none-at-home = همهٔ قلعه‌هایش روی میز است و باید یکی را جابه‌جا کند.
theirs-cannot-move = فقط قلعهٔ خودش را می‌تواند به کارت دیگری ببرد.
theirs-gather-first = اول باید سکه یا کارت بردارد.
theirs-power-due = اول باید از قدرت نقشش استفاده کند.
theirs-once-a-turn = این کار را در این نوبت کرده است.
theirs-build-limit = در این نوبت دیگر نمی‌تواند بسازد.
theirs-too-few-coins = این کار { $count } سکه می‌خواهد و { $short } تا کم دارد.
theirs-city-refuses-repeat = یکی از این در شهرش دارد.
theirs-city-refuses-monument = شهرش برای بنای یادبود زیادی بزرگ است.
theirs-not-now-own-city = آن شهر خودش است.
theirs-not-now-own-copy = { theirs-city-refuses-repeat }
theirs-not-now-nothing-to-give = سازه‌ای ندارد که در برابرش بدهد.

# A pasted game

paste-game = چسباندن بازی یا وضعیت
paste-about = متن یک بازی، یک وضعیت یا یادداشت‌هایتان از بازی
paste-open = باز کردن
paste-notes = اگر این یادداشت‌های شما از یک بازی است، «سر میز واقعی» آن را خط‌به‌خط می‌خواند و آنچه را کم است می‌پرسد.
paste-follow = وارد کردن به‌عنوان بازی { $game }
paste-example = متن یک بازی این شکلی است:
error-bad-record-no-record = این نه متن یک بازی است و نه یک وضعیت. متن بازی با «regalia record 1» شروع می‌شود.
error-several-blocks = این متن چند بازی یا وضعیت دارد. هر بار یکی را بدهید.
