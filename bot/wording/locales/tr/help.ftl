help-tour =
    ### Card Night
    `/play` yaz, bir oyun seç ve **{ button-start }** düğmesine bas. Arkadaşların **{ button-join }** ile oturur, kalan koltukları yapay zekâ (YZ) doldurur.
help-section =
    .together = Toplanırken
    .during = Oyun sırasında
    .yours = Sana özel
    .managers = Sunucu yöneticileri için
help-command =
    .play = `/play` burada ya da DM'de masa açar
    .invite = `/invite` arkadaşına koltuk ayırır
    .tables = `/tables` sunucudaki lobileri, katılabileceğin oyunları ve kart gecelerini listeler
    .night = `/night` tüm sunucu için kart gecesi düzenler
    .daily = `/daily` her gün kısa bir oyun sunar, herkese aynı kartlarla
    .season = `/season` tüm oyunları kapsayan sezon tablosunu gösterir
    .games = `/games` oyunlarını listeler, sıranın sende olduğu oyunlar en üstte
    .hand = `/hand` kartlarını yalnızca sana gösterir
    .table = `/table` masayı sohbetin en altına getirir
    .leave = `/leave` koltuğunu yapay zekâya bırakır
    .end = `/end` masayı kapatır: önde değilsen yenilmiş sayılırsın
    .resume = `/resume` askıdaki oyunu sürdürür
    .profile = `/profile` adını, resmini, kart arkalarını ve ekran okuyucular için yazı modunu ayarlar
    .stats = `/stats` karneni gösterir
    .leaderboard = `/leaderboard` sunucunun oyuncularını sıralar
    .forget-me = `/forget-me` hakkında sakladıklarımı siler
    .settings = `/settings` sunucu kurallarını belirler
    .moderate = `/moderate` şunları açıklar: `/remove`, `/bar`, `/unbar` ve `/reset-leaderboard`
help-credits = Emoji çizimleri: [Twemoji](<https://github.com/jdecked/twemoji>), Twitter, Inc. ve diğer katkıda bulunanlar; [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>) lisanslı, boyutlandırılıp kartlara yerleştirildi. Yazı tipleri: Fredoka One, Nunito, Noto Sans ve Noto Sans CJK; SIL Open Font License lisanslı.
help-pick-game = Bir oyunun kurallarını oku
help-to-tour = Tanıtıma dön
help-more-in-servers = Card Night olan bir sunucuda kart geceleri, sıralamalar ve sunucu kuralları da var.

help-example-alt = Süren bir oyun.
help-options = **Seçenekler**: lobideki **{ button-setup }** altında
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; varsayılan { $usual }): { $help }.
help-range = { $low } ile { $high } arası
