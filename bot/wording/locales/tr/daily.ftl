command-daily = Günün oyununu oyna: kısa bir oyun, herkese aynı kartlar

daily-heading = Günün oyunu: { $game }
daily-invitation = Herkese aynı kartlar, aynı rakipler. Tek hakkın var ve oyununu yalnızca sen görürsün.
daily-under-way = Oyunun seni bekliyor. Devam etmek için **{ daily-button-play }** düğmesine bas.
daily-tried = Bugünkü hakkını kullandın.
daily-no-result = Bu oyun sonuçsuz bitti.
daily-next = Sıradaki oyun <t:{ $at }:R>

daily-button-play = Oyna
daily-button-share = Paylaş
daily-button-today = Günün oyunu
daily-button-winner = Kazananı izle
daily-button-own = Oyunumu izle

daily-ahead = { $score } farkla galibiyet
daily-behind = { $score } farkla yenilgi
daily-level = Berabere
daily-place = { $count } kişi içinde { $place }. sıra
daily-hard = Senin yerinde zor YZ olsaydı: { $result }
daily-streak = { $count } günlük seri
daily-unlisted = Sıralamalarda gizlisin, yerini başkaları görmüyor.
daily-shared-by = <@{ $user }> günün oyununu oynadı: { $game }.

daily-nobody-yet = Henüz bitiren yok.
daily-finished = { $count } oyuncu bitirdi
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = En iyi rakibine attığın farka göre sıralanır. Farkı eşit olanlar sırayı paylaşır.
daily-yesterday = Dün: { $game }
daily-winners = { $count ->
     [1] 🏆 { $names } birinci oldu.
    *[other] 🏆 { $names } birinciliği paylaştı.
    }
daily-more = { $count } kişi daha

settings-section-daily = Günün oyunu
daily-settings-zone = Yeni oyun gece yarısı gelir ({ $zone }). Saat dilimi **{ settings-section-nights }** bölümünde.
daily-settings-posted = Dünün kazananları <#{ $channel }> kanalında duyurulur.
daily-settings-not-posted = Dünün kazananları duyurulmaz.
daily-settings-pick = Kazananların duyurulacağı kanal…
daily-settings-stop = Duyurmayı bırak

refusal-sealed = Başkaları bu kartlarla hâlâ oynuyor, o yüzden öneri, tekrar ve kayıt yok. Hepsi <t:{ $at }:R> açılır.
refusal-not-in-daily = Günün oyununda bu yapılamaz. Bugünkü oyun için `/daily` yaz.
refusal-daily-tried = Bugünkü hakkını kullandın. Sıradaki oyun <t:{ $at }:R> geliyor.
refusal-daily-over = O gün bitti. Bugünkü oyun için `/daily` yaz.
refusal-daily-unavailable = Bugünkü oyun artık yüklü değil. Sıradaki <t:{ $at }:R> geliyor.
refusal-daily-no-result = O güne ait sonucun yok. Bugünkü oyun için `/daily` yaz.
refusal-daily-shared = Bu sonucu zaten paylaştın. Her gün yeni bir oyun var.
refusal-daily-cannot-post = <#{ $channel }> kanalına yazamıyorum. Kanalı görmeme ve mesaj göndermeme izin ver ya da başka kanal seç.
