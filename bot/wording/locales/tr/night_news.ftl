night-button-start-now = Şimdi başlat
night-button-standings = Puan durumu

night-time-shared = Bu süre herkese eşit bölünür; payı biten, hamle başına { $seconds } saniye alır.
night-unrated = Bu oyun reytinge sayılmayacak kadar kısa. Gece için yine de puan kazandırır.
news-played-out = Süre doldu, o yüzden oyunu herkes adına YZ bitirdi.
night-table-points = **Gecenin puanları:** { $points }
night-sitting-out = Puan durumunda **{ button-join }** düğmesine basana kadar oyun dışı: { $names }
night-judges = Hakemlik yaptığı için bu geceyi kazanamaz: { $names }
night-win-withheld = Birinin oynaması engellendi ya da biri sunucudan ayrıldı. Bir moderatör ancak o kişinin ulaşabileceğinden fazla puanla kazanır.
night-walkover = { $name } kaldı ve oynanmayan rauntların puanlarını aldı.

night-nobody-wins = Bu gecenin kazananı yok.
night-not-started = Kimse **{ button-start }** düğmesine basmadı, o yüzden bu gece kapandı.
night-no-channel = Kanalı silindiği için bu kart gecesi iptal edildi.
night-too-few-able = Bu gece başlamadı: çok kişi başka bir gecedeydi ya da burada alt başlıklara yazamıyordu.
night-moved = Kart gecesinin yeni zamanı: { $time }.

night-start-question = Bu gece { $time } için planlandı, yazılanlar burada olmayabilir. Şimdi başlasın mı?
night-left-for-good = Ayrıldın, puanların duruyor.
night-left-table = Bu oyundan ayrıldın, bu raunttan puan almayacaksın. Puan durumunda **{ button-leave }** düğmesine basmazsan sonraki rauntta yerin olacak.
night-left-last-table = Bu oyundan ayrıldın, bu raunttan puan almayacaksın. Bu son raunt; önceki puanların duruyor.

nights-heading = Kart geceleri
night-under-way = Sürüyor

refusal-night-own-game = Kimse kendi oyununa hakemlik edemez. Bunu yalnızca bu gecede oynamayan bir moderatör yapabilir.
refusal-night-break-needed = Oyun dışındaki biri hâlâ **{ button-join }** düğmesine basabilir, o yüzden bir oyuncu bu molayı atlayamaz.
refusal-night-elsewhere = Başka bir gecede oynuyorsun. Önce orada **{ button-leave }** düğmesine bas ya da bitmesini bekle: { $url }
refusal-night-cannot-write = Masalar alt başlıklarda ve burada { permission-send_messages_in_threads } iznin yok. Bir moderatör verebilir.
refusal-night-too-few-able = Şu an oynayabilen iki kişi gerekir. Yazılanların bazısı başka bir gecede ya da burada alt başlıklara yazamıyor.

refusal-removed-from-game = Bu oyundan çıkarıldın ve geri dönemezsin. `/play` ile kendi masanı aç.
refusal-started-by-invitation = Bu oyun davetle oynanıyordu ve başladı. `/play` ile kendi masanı aç.
moderation-removed-from-game = <@{ $user }> bu oyundan kalıcı olarak çıkarıldı; rövanş için kurucunun daveti gerekir.
