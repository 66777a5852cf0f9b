settings-heading = Sunucu kuralları
    .note = Tüm sunucu için geçerli. Açık masaların seçenekleri kalır, ama dil ve ad kuralı onlara da uygulanır.
settings-section-games = Oyunlar
settings-section-people = Kişiler
settings-start-anywhere = { $threads ->
     [yes] Oyunlar her kanalda, kendi alt başlığında başlar.
    *[no] Oyunlar her kanalda başlayabilir.
    }
settings-start-in = { $threads ->
     [yes] Oyunlar şurada, kendi alt başlığında başlar: { $channels }.
    *[no] Oyunlar şurada başlar: { $channels }.
    }
settings-pick-channels = Oyun kanalları
settings-allow-anywhere = Her kanala izin ver
settings-threads = { $is_on ->
     [yes] Alt başlık: açık
    *[no] Alt başlık: kapalı
    }
settings-pick-game = Varsayılan seçenekler

settings-standard = standart seçenekler
settings-changed = { $count } seçenek değişti

settings-defaults-heading = Sunucu kuralları: { $game }
    .note = Yeni masalar bunlarla açılır. Kurucu değiştirebilir.
settings-reset = Bu oyunu sıfırla
settings-done = Kurallara dön
