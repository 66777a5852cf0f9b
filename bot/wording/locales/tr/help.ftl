help-tour =
    ### Card Night
    `/play` yaz, bir oyun seç ve **{ button-start }** düğmesine bas. Arkadaşların **{ button-join }** ile oturur, kalan koltukları yapay zekâ (YZ) doldurur. Nasıl oynandığı her masada **{ button-rules }** altında yazar.

    {"**"}Toplanırken**
    `/play` burada ya da DM'de masa açar
    `/invite` arkadaşına koltuk ayırır
    `/tables` sunucudaki açık lobileri ve kart gecelerini listeler
    `/night` tüm sunucu için kart gecesi düzenler
    `/daily` her gün kısa bir oyun sunar, herkese aynı kartlarla

    {"**"}Oyun sırasında**
    `/games` oyunlarını listeler, sıranın sende olduğu oyunlar en üstte
    `/hand` kartlarını yalnızca sana gösterir
    `/table` masayı kanalın en altına getirir
    `/leave` koltuğunu yapay zekâya bırakır
    `/end` masayı kapatır: önde değilsen yenilmiş sayılırsın
    `/resume` askıdaki oyunu sürdürür

    {"**"}Sana özel**
    `/profile` adını, resmini, kart arkalarını ve ekran okuyucular için yazı modunu ayarlar
    `/stats` karneni gösterir
    `/leaderboard` sunucunun oyuncularını sıralar
    `/forget-me` hakkında sakladıklarımı siler

    {"**"}Sunucu yöneticileri için**
    `/settings` sunucu kurallarını belirler
    `/moderate` şunları açıklar: `/remove`, `/bar`, `/unbar` ve `/reset-leaderboard`
help-credits = Emoji çizimleri: [Twemoji](<https://github.com/jdecked/twemoji>), Twitter, Inc. ve diğer katkıda bulunanlar; [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>) lisanslı, boyutlandırılıp kartlara yerleştirildi. Yazı tipleri: Fredoka One, Nunito, Noto Sans ve Noto Sans CJK; SIL Open Font License lisanslı.
help-pick-game = Bir oyunun kurallarını oku
help-to-tour = Tanıtıma dön

help-example-alt = Süren bir oyun.
help-options = **Seçenekler**: `/play` ya da lobideki **{ button-setup }** için
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; varsayılan { $usual }): { $help }.
help-range = { $low } ile { $high } arası
