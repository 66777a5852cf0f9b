slow-button = Yavaş oyun
slow-lobby = Yavaş oyun: vaktin olunca oyna. Sıran gelince haber veririm.
slow-notice = { $player }, { $game } oyununda sıra sende. Süre bitimi: { $date } ({ $when }).
slow-deadline = Hamle süresi { $when } doluyor.
slow-moved = Yavaş oyunun kendi alt başlığı olur. Masan artık şurada: <#{ $channel }>.

quiet-hours = **Sessiz saatler:** { $start } ile { $end } arası
quiet-zone = **Saat dilimi:** { $zone }
quiet-about = Yavaş oyunlarda bu saatlerde bildirimlerin bekler, süren işlemez.
quiet-needs-zone = Henüz geçerli değil. Nerede olduğunu söylemek için **{ quiet-form-time_zone }** düğmesine bas.
quiet-clear = Sessiz saat olmasın
quiet-form-quiet_hours = Sessiz saatler
    .hint = 22-8 ya da 22:30-7:00
quiet-form-time_zone = Saat dilimi
    .hint = Yakınındaki büyük bir şehir, örneğin Istanbul
refusal-quiet-unreadable = Sessiz saatlerinin başını ve sonunu `22-8` ya da `22:00-7:30` gibi yaz. İstemiyorsan `kapalı` yaz.
refusal-quiet-too-long = Sessiz saatler günde en fazla { $limit } saat sürebilir. `22-8` ya da `23:00-7:00` dene.

command-games = Lobilerini, oyunlarını ve gecelerini listele; sıranın sende olduğu oyunlar en üstte
games-heading = Oyunların
games-none = Burada lobin ya da oyunun yok. `/play` ile bir tane aç.
games-state =
    .yours = **Sıra sende**
    .invited = **Davetlisin**
    .covered = Yerine YZ oynuyor
    .lobby = Lobide
    .theirs = Sıra başkasında
    .put-away = Askıda
games-ends = süre { $when } doluyor
games-back = Geri
games-more = Devamı

rating-changes = Reytingler: { $changes }
rating-change = { $name } { $rating } ({ $change })
share-button = Paylaş
share-by = <@{ $user }> paylaştı
share-done = Kanalda paylaşıldı.
share-failed = Bunu buraya gönderemedim. Birazdan yeniden dene.
