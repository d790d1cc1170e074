### What every page may say of Citadels. "also" has the other names that it is sold under.

game-citadels = מצודות
about-citadels = בוחרים דמות בסתר, מנחשים את מהלכי היריבים ובונים את העיר המפוארת ביותר.
also-citadels = Citadels
credit-citadels = מצודות נוצר בידי ברונו פיידוטי ושייך ל־Z-Man Games.
first-custom-citadels = בשולחן אמיתי המבוגר ביותר מתחיל.

rival-style-citadels-builder = בנייה מהירה וזולה
rival-style-citadels-courtier = מרדף אחרי הכתר
rival-style-citadels-hoarder = איסוף זהב בכל הזדמנות
rival-style-citadels-attacker = התקפות על מי שמוביל
