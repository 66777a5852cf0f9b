### /season

command-season = Tüm oyunları kapsayan sezon tablosunu ve kendi sıranı gör

season-heading = Sezon: { $season }
season-days-left = { $count ->
     [1] Son gün
    *[other] { $count } gün kaldı
    }
season-final = Son durum
season-counting = Sayım sürüyor
season-empty = Henüz kimsenin puanı yok. İlk olmak için `/daily` oyna.
season-none-of-yours = Henüz puanın yok. En hızlı başlangıç: `/daily`.
season-off = Bu sunucuda sezonlar kapalı. Bir yönetici `/settings` komutuyla açabilir.
season-line = { $name }: { season-points }
season-points = { $count } puan
season-yours = Sen: { $field } kişi içinde { $place }. sıra, { season-points }
season-yours-unplaced = Sen: { season-points }
season-earned = { $source }: { $sum }
season-source =
    .night = Geceler
    .daily = Günün oyunları
    .game = Yenilen kişiler
season-rule =
    .night = En iyi { $best } gece: sırana göre { $least }+ puan
    .daily = En iyi { $best } günün oyunu: son sırana göre { $least }+
    .game = Reytingli oyunda yendiğin en iyi { $best } kişi: { $least }–{ $most }
season-champions = { $count ->
     [1] 👑 Şampiyon: { $names }
    *[other] 👑 Şampiyonlar: { $names }
    }
season-last-champions = { $count ->
     [1] 👑 Son şampiyon: { $names } ({ $season })
    *[other] 👑 Son şampiyonlar: { $names } ({ $season })
    }
season-role-not-given = Şampiyon rolü verilemedi. Bir yönetici nedenini `/settings` komutuyla görebilir.
season-button-earlier = Önceki sezonlar
season-button-present = Bu sezon
season-button-export = Dışa aktar

season-exported = { $season } sezonunun puan durumu, hesap tablosu için.
season-column =
    .place = Sıra
    .name = Ad
    .username = Kullanıcı adı
    .points = Puan

stats-titles = 👑 Sezon şampiyonlukları: { $count } ({ $seasons })
command-leaderboard-people-only = Yalnızca insanlar arasındaki oyunları say, YZ ile oynananları sayma
leaderboard-between-people = Yalnızca insanlar arasındaki oyunlar
leaderboard-button-people = Yalnızca insanlar
leaderboard-button-all = YZ dahil
leaderboard-empty-of-people = Bu sıralamada henüz kimse yok. İlk olmak için bir arkadaşına karşı oyun bitir.

settings-section-seasons = Sezonlar
season-length = { $months ->
     [0] Kapalı
     [1] Bir ay
    *[other] Üç ay
    }
season-settings-off = Sezonlar kapalı. Kazanılmış puanlar ve şampiyonluklar saklanır.
season-settings-ends = Bu sezon gece yarısı biter ({ $zone }): { $time }.
season-settings-zone = Saat dilimi **{ settings-section-nights }** bölümünde.
season-settings-posted = Kürsü <#{ $channel }> kanalında duyurulur.
season-settings-not-posted = Kürsü duyurulmaz.
season-settings-role = <@&{ $role }> rolü her yeni şampiyona geçer.
season-settings-no-role = Bir rol her yeni şampiyona geçebilir.
season-role-how = Bunun için Rolleri Yönet iznine ihtiyacım var: Sunucu Ayarları içindeki Roller bölümünde bu izni rolüm için aç ve rolümü şampiyon rolünün üstüne sürükle.
season-pick-channel = Kürsünün duyurulacağı kanal…
season-pick-role = Şampiyon rolü
season-button-no-role = Rol yok

refusal-no-such-season = Bu sunucuda öyle bir sezon yok. Şimdiki için `/season` yaz.
refusal-podium-cannot-post = <#{ $channel }> kanalına yazamıyorum. Kanalı görmeme, mesaj göndermeme ve geçmişini okumama izin ver ya da başka bir kanal seç.
refusal-champion-role = { $trouble ->
     [automatic] <@&{ $role }> rolünü kimse elle veremez. Kendi oluşturduğun bir rol seç.
     [powers] <@&{ $role }> rolünün sunucuda, bir kanalda ya da organizatör rolü olarak moderasyon yetkileri var, bu yüzden onu vermem. Yetkisi olmayan bir rol seç.
     [call] <@&{ $role }> oyuncu çağırma rolü ve herkes onu kendisi alıyor. Başka bir rol seç.
     [manager] <@&{ $role }> rolünü elle veremezsin. Bunun için Rolleri Yönet izni ve ondan yüksek bir rol gerekir.
     [namer] <@&{ $role }> rolünü seçen kişi artık onu veremiyor, bu yüzden ben de vermem. Verebilen bir yönetici yeniden seçmeli.
    *[bot] <@&{ $role }> rolünü veremiyorum. { season-role-how }
    }
