table-hand-number = { $number }. tur
table-turn = { $who ->
     [you] Sıra sende.
    *[other] { $who } oynuyor.
    }
table-where-cards-are = Kartlarını görüp oynamak için **{ button-my-hand }** düğmesine bas.
table-covered = **Yerine YZ oynuyor.** Devralmak için **{ button-come-back }** düğmesine bas.
table-no-pictures = Burada Dosya Ekle iznim olmadığı için yazıyla oynuyoruz.
table-sealed = Destenin mührü: { $fingerprint }
table-hint = **Öneri:** { $advice }
table-not-seated = Artık bu masada değilsin.

news-declined = { $name } gelemiyor.
news-invitation-expired = { $name } için davetin süresi doldu.
news-left = { $name } ayrıldı.
news-took-seat = { $name } bir koltuğu devraldı.
news-replaced = { $name } yerine artık hep YZ oynayacak.
news-removed = { $name } bir moderatör tarafından masadan çıkarıldı.
news-gave-way = Kimse oynamadığı için bu masa yerini başka bir masaya bıraktı.
news-resumed = { $name } oyunu sürdürdü.
news-ended = { $name } masayı kapattı.
news-abandoned = Herkes ayrıldı, masa kapandı.
news-expired = Kimse dönmedi, masa kapandı.
news-idle = Kimse oynamadığı için oyun askıya alındı.
news-channel-gone = Kanalı silindiği için masayı kaldırdım.
news-thread-locked = Alt başlığı kilitlendiği için masayı kaldırdım.
news-no-access = Orada Kanalı Görüntüle ya da Mesaj Gönder iznim kalmadığı için masayı kaldırdım.
news-time-up = Süre doldu, oyun şu anki skorla bitti.
news-called-off = Bu oyun iptal edildi.
news-bot-removed = Sunucudan çıkarıldığım için masayı kaldırdım.

reminder-notice = { $player }, { $game } oyununda sıra sende.
reminder-ai-steps-in = { $player }, { $game } oyununda sıra hâlâ sende. YZ { $when } devralacak.
reminder-put-away = { $player }, { $game } oyununda sıra hâlâ sende. Oyun { $when } askıya alınacak.
reminder-where = Masa { $channel } kanalında.
reminder-covered = { $player }, { $game } oyununda yerine YZ oynuyor.

question-which-seat = Kimin koltuğunu devralmak istersin?
question-which-absentee = Kimin koltuğu temelli yapay zekâya kalsın?
question-which-game = Burada hangi oyuna devam etmek istersin?
    .answer = { $game }, { $number }. tur

ending-next-deal = Yeni tur birazdan dağıtılacak.
ending-winner = { Who } kazandı{ n }!
ending-team-wins = { $with_you ->
     [yes] { $names } kazandınız!
    *[no] { $names } kazandı!
    }
ending-shared-win = { $with_you ->
     [yes] { $names } galibiyeti paylaştınız!
    *[no] { $names } galibiyeti paylaştı!
    }
ending-draw = Berabere!
ending-score = { $names }: { $score }
ending-remark = { $name }: “{ $remark }”
ending-how-to-resume = Oyuncular { $days } gün içinde **{ button-resume }** ya da `/resume` ile kaldıkları yerden sürdürebilir.

series = **{ $count } oyun sonunda genel skor:** { $scores }
series-score = { Who } { $wins }
series-which-game = Şimdi ne oynayalım? Diğerleri davet edilir, genel skor korunur.
series-pick-game = Oyun seç
series-no-other-game = Hepinizin sığacağı başka oyun yok. **{ button-rematch }** ile bunu yeniden oynayın.
