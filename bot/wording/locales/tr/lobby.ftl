seat-open = Boş koltuk
    .in-sentence = boş koltuk
seat-host = kurucu
seat-invited = davetli
lobby-team = { $sign } Takım { $number }
lobby-team-is = { $team }: { $names }
seat-numbered = Koltuk { $number }: { $name }

lobby-alt = { $game } lobisi.
lobby-takes-minutes = Yaklaşık { $count } dakika sürer
lobby-takes-hours = Yaklaşık { $count } saat sürer
lobby-grows = Başkaları da katılabilir, toplam en çok { $most } kişi.
lobby-start-fills = **{ button-start }** boş koltukları yapay zekâyla (YZ) doldurur.
lobby-host-away = Kurucu burada değil, masadaki herkes **{ button-start }** düğmesine basabilir.
lobby-cards-by-dm = Kartların DM ile gelir, **{ button-my-hand }** ile de açılır.
lobby-cards-here = Kartlarını **{ button-my-hand }** ile göreceksin.
lobby-quick-takes = Kısa oyun yaklaşık { $count } dk sürer.
lobby-ways = Oyun biçimleri
lobby-ways-and-rules = Oyun biçimleri ve kurallar
lobby-way-unrated = Reytingini değiştirmez
lobby-way-rated = Reytingine sayılır
lobby-way-just-us = Boş koltukları kaldırır, YZ oynamaz
lobby-way-slow = Her sıra için bir gün
lobby-way-chosen = Seçili. Geri almak için yeniden seç.
lobby-partner-is-you = Bu sensin. Ortağın olmasını istediğin oyuncuyu seç.
lobby-quick-game = Kısa oyun
lobby-invite = Arkadaş davet et
lobby-partner = Ortağını seç
lobby-still-invited = { $guests } henüz yanıt vermedi. Şimdi başlatırsan boş koltukları YZ doldurur.

refusal-size-chosen = Tüm koltuklar dolu. Sayıyı kurucu <@{ $host }> belirledi; isterse bir kişi daha davet edebilir.

invitation = { $guest }, { $host } seni { $channel } kanalında **{ $game }** oynamaya çağırıyor.
invitation-to-rematch = { $guest }, { $host } seni { $channel } kanalında sıradaki oyuna çağırıyor: **{ $game }**.
invitation-held = Koltuğun ayrıldı. Davet { $when } sona erecek.
invitation-cards-by-dm = Kartların DM ile gelir, **{ button-my-hand }** ile de açılır.

busy-lobby = Burada zaten bir **{ $game }** lobisi var.
busy-game = Burada zaten **{ $game }** oynanıyor.
busy-go-there = O masaya git.
busy-go-there-or-thread = O masaya git ya da bir alt başlıkta kendi masanı aç.

lobbies-heading = Açık lobiler
lobbies-none = Bu sunucuda açık lobi yok. `/play` ile bir tane aç.
lobbies-one = **{ $game }**, { $channel } kanalında, { $host } ile
lobbies-by-invitation = davetle
lobbies-open-seats = { $count } boş koltuk
lobbies-grows = hâlâ yer var, en çok { $most } kişi
lobbies-more = ve { $count } tane daha

setup-heading = Ayarlar
    .note = Değişiklikler lobiye hemen yansır.
setup-tab-game = Oyun
setup-tab-table = Masa
setup-tab-seats = Koltuklar
setup-about-seats = Bir koltuk seç. Kimse oturmazsa o koltuğun karakteri oynar.
setup-pick-seat = Koltuk seç
setup-free-seat = Koltuğu boşalt
setup-any-character = Herhangi bir karakter
setup-skill = Seviye: { $skill }
setup-skill-of-table = Seviye: masayla aynı ({ $skill })
setup-closed = Ayarlar kapandı: oyun başladı ya da lobi artık yok.
