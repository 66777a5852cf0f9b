profile-heading = Profilin
    .note = Bunu yalnızca sen görüyorsun. Değişiklikler masalarına hemen yansır.
profile-name = **Ad:** { $name }
profile-name-from-discord = **Ad:** { $name } (Discord adın)
profile-picture = **Resim:** { $picture }
profile-backs = **Kart arkaları:** { $backs }
profile-hand = { $by_dm ->
     [yes] **Kartların:** DM ile ve kanalda
    *[no] **Kartların:** kanalda, **{ button-my-hand }** düğmesinde
    }
profile-about-text-only = Yazı modu her resmi ekran okuyucuya uygun biçimde sözle anlatır.

profile-change-name = Adı değiştir
profile-use-discord-name = Discord adımı kullan
profile-names-used = Kullandığın adlar
profile-show-pictures = Resim
profile-show-backs = Kart arkaları
profile-done = Profile dön
profile-switch-by_dm = { $is_on ->
     [yes] DM ile kart: açık
    *[no] DM ile kart: kapalı
    }
profile-switch-four_colours = { $is_on ->
     [yes] Dört renk: açık
    *[no] Dört renk: kapalı
    }
profile-switch-text_only = { $is_on ->
     [yes] Yazı modu: açık
    *[no] Yazı modu: kapalı
    }
profile-switch-tips = { $is_on ->
     [yes] İpuçları: açık
    *[no] İpuçları: kapalı
    }
profile-switch-forced_moves = { $is_on ->
     [yes] Oto. tek hamle: açık
    *[no] Oto. tek hamle: kapalı
    }
profile-switch-invitations = { $is_on ->
     [yes] Davetler: açık
    *[no] Davetler: kapalı
    }
profile-name-form = Masadaki adın
    .hint = Her dil olur, emoji de

profile-sheet-alt = Seçebileceklerin: { $names }.
profile-pictures-heading = Resmin
profile-pick-picture = Resim seç
profile-backs-heading = Kart arkaların
    .note = Masada kurucununki, kendi kartlarında seninki görünür.
profile-back-in-game = { $game }: **{ $back }**
profile-pick-game = Hangi oyun için?
profile-all-games = Tüm oyunlar için
profile-pick-back = Kart arkası seç

forget-question =
    ### Hakkındaki her şey silinsin mi?
    Tüm sunucularda:
    - oynadığın oyunlardan çıkarsın, yerine YZ geçer
    - profilin, istatistiklerin, reytinglerin ve DM'deki oyunların silinir
    - adın kayıtlı oyunlardan çıkarılır, oyunlar diğer oyuncularda kalır
    {"**"}Geri alınamaz.** Discord'a gönderilmiş mesajlar ve sunucu yasakları yerinde kalır.
forget-erase = Her şeyi sil
forget-keep = Hepsi kalsın
