command-night = Kart gecesi düzenle: 2 ila 100 kişiyle kısa oyunlar ve bir kürsü
    .game = Her raunt aynı oyun; seçmezsen her raunt farklı
    .rounds = Kaç raunt; seçmezsen 3
    .starts = Ne zaman: 20:00, cuma 20:00 ya da 2 saat sonra gibi; yazmazsan sen başlatınca
    .weekly = Her hafta aynı saatte yinelensin

night-title = Kart gecesi
night-thread-name = Kart gecesi · Masa { $number }
night-event = Oynamak için <#{ $channel }> kanalındaki listede { button-join } düğmesine bas.

night-button-place = Kaçıncıyım?
night-button-reminder = Hatırlatma aç/kapat
night-button-skip = Molayı atla
night-button-remove = Birini çıkar
night-button-call-off = İptal et
night-button-this-week = Yalnızca bu hafta
night-button-every-week = Her hafta
night-button-again = Bir gece daha
night-button-open = Geceye git

night-many-games = Her raunt başka oyun
night-rounds = { $count } raunt
night-weekly = Her hafta
night-starts-at = Başlangıç: { $time }, { $soon }. Oynamak için **{ button-join }** düğmesine bas.
night-starts-by-hand = Oynamak için **{ button-join }** düğmesine bas. Herkes gelince <@{ $organiser }> **{ button-start }** düğmesine basacak.
night-anyone-starts = Organizatör yoksa { $soon } herhangi bir oyuncu başlatabilir.
night-organiser = Organizatör: <@{ $organiser }>
night-signed-up = { $count } katılımcı
night-more = { $count } kişi daha
night-reminder = Kart gecesi { $soon } başlıyor.

night-round = Raunt { $number }/{ $of }: { $game }
night-setting-up = Masalar kuruluyor…
night-your-table = { $people }, masa burada.
night-time-limit = Süre { $soon } doluyor.
night-break = **Kısa bir mola.** Raunt { $number }/{ $of }, { $soon } başlıyor.
night-points = Masanın birincisi { $first }, sonuncusu { $last } puan alır. Eşitlikte daha güçlü rakiplerle oynayan öne geçer.
night-rank = { $points ->
     [0] { $name } puan almadı.
    *[other] { $place }. sıra: { $name }, { $points } puan.
    }
night-your-place = { $points ->
     [0] Puanın yok.
    *[other] { $points } puanla { $of } kişi içinde { $place }. sıradasın.
    }
night-no-place = Bu gecenin puan durumunda yoksun.

night-won = { $count ->
     [1] Gecenin galibi { $names }!
    *[other] Gecenin galipleri { $names }!
    }
night-no-winner = Kimse oynamadı, bu gecenin galibi yok.
night-called-off = Bu kart gecesi iptal edildi.
night-too-few = Kart gecesi başlamadı: en az iki kişi gerekiyor.
night-missed = Gecenin başlama saatinde çevrimdışıydım, kusura bakmayın.
night-no-threads = Masalar için alt başlık açamadım, o yüzden kart gecesi sona erdi.
night-next-week = Bir sonraki: { $time }.
night-weekly-stopped = Birkaç haftadır kimse gelmediği için artık yinelenmeyecek.

night-opened = Liste açıldı, sen de içindesin.
night-opened-for = { $time } için liste açıldı, sen de içindesin.
night-weekly-in-utc = `/settings` içinde saat dilimi seçilmediği için UTC saatine göre yinelenir.
night-joined-other = Burada zaten bir kart gecesi var, sen de içindesin: { $url }
night-joined-late = Sonraki raunttan itibaren oyundasın.
night-will-remind = { $is_on ->
     [yes] Listedesin, başlamadan önce bir kez haber vereceğim. İstemezsen: **{ night-button-reminder }**.
    *[no] Hâlâ listedesin ama hatırlatma almayacaksın.
    }
night-left = Ayrıldın, puanların duruyor. **{ button-join }** ile geri dönebilirsin.
night-remove-whom = Kimi çıkarayım? Puan durumundan silinir ve bu geceye yeniden katılamaz.
night-removed = <@{ $user }> bu geceden çıkarıldı.
night-call-off-question = Bu kart gecesi iptal edilsin mi? Oyunlar durur, kazanan olmaz.

settings-section-nights = Geceler
night-settings-zone = `/night` saatleri **{ $zone }** saat dilimine göre okunur.
night-settings-no-zone = Bu sunucunun saat dilimi henüz yok. `/night` komutunda `20:00` gibi bir saat için gerekli.
night-settings-type-zone = Saat dilimi
night-zone-hint = Örneğin Istanbul, Berlin ya da UTC+3
night-settings-who = { $is_on ->
     [yes] Yalnızca moderatörler ve **{ settings-section-people }** bölümündeki organizatör rolü kart gecesi düzenleyebilir.
    *[no] Herkes kart gecesi düzenleyebilir.
    }
night-settings-holders = { $is_on ->
     [yes] Sadece yetkili: açık
    *[no] Sadece yetkili: kapalı
    }
stats-nights-won = 🏆 Kazanılan gece: { $count }

refusal-night-over = O gece bitti. `/night` ile yenisini düzenle.
refusal-night-here = Bu kanalda o saatte zaten bir kart gecesi var: { $url }
refusal-night-needs-threads = Her masaya bir alt başlık gerekiyor ama burada açamıyorum. `/night` komutunu bir metin kanalında dene.
refusal-night-rounds = Bir gece 1 ila { $limit } raunt sürer.
refusal-nights-by-organisers = Bu sunucuda yalnızca organizatörler ve moderatörler kart gecesi düzenler. `/play` ile masa açabilirsin.
refusal-too-many-nights = Bu sunucuda zaten { $limit } kart gecesi planlı. Önce biri bitmeli ya da iptal edilmeli.
refusal-too-many-own-nights = Zaten { $limit } kart gecesi planladın. Önce birini iptal et.
refusal-night-organiser-only = Bunu yalnızca organizatör <@{ $organiser }> ya da bir moderatör yapabilir.
refusal-night-too-few = Gece için iki kişi gerekir. Birinin **{ button-join }** düğmesine basmasını bekle.
refusal-night-full = Bu gece { $limit } kişiyle doldu. `/play` ile kendi masanı açabilirsin.
refusal-night-last-round = Son raunt başladı. Bitince **{ night-button-again }** düğmesi çıkacak.
refusal-night-already-in = Bu geceye zaten katıldın.
refusal-night-not-in = Bu geceye katılmadın. **{ button-join }** ile yazılabilirsin.
refusal-night-removed = Bu geceden çıkarıldığın için yeniden katılamazsın.
refusal-night-not-them = <@{ $user }> bu geceye katılmıyor. Katılanlardan birini seç.
refusal-night-remove-self = Kendin çıkmak için **{ button-leave }** düğmesine bas.
refusal-weekly-needs-time = Haftalık gece için saat gerekir. `starts` ekle, örneğin `cuma 20:00`.
refusal-time-unreadable = Bu saati anlayamadım. `20:00`, `cuma 20:00` ya da `2 saat sonra` gibi yaz.
refusal-time-which-hour = Sabah mı, akşam mı? `08:00` ya da `20:00` gibi yaz.
refusal-time-which-date = Hangisi gün, hangisi ay, belli değil. Ayın adını yaz, örneğin `1 şubat 20:00`.
refusal-time-no-hour = Gün var ama saat yok. Saati de ekle, örneğin `cuma 20:00`.
refusal-time-no-zone = Bu sunucunun saat dilimi olmadığı için saat belirsiz. Bir yönetici `/settings` içindeki **{ settings-section-nights }** bölümünden seçebilir. O zamana dek `2 saat sonra` ya da `20:00 UTC` gibi yaz.
refusal-time-skipped = Öyle bir saat yok: o sırada saatler ileri alınıyor. Başka bir saat seç.
refusal-time-twice = O sırada saatler geri alındığı için bu saat iki kez yaşanıyor. Başka bir saat seç.
refusal-time-past = O saat geçti. Daha geç bir saat seç ya da hemen oynamak için `starts` yazma.
refusal-time-too-far = O tarihe { $days } günden fazla var. Daha yakın bir tarih seç.
refusal-unknown-zone = Bu saat dilimini bilmiyorum. Yakınındaki büyük bir şehri ya da `{ $example }` gibi bir ad dene.
