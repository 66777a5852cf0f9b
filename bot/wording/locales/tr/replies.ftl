reply-not-saved = Kaydedemedim, o yüzden hiçbir şey değişmedi. Birazdan yeniden dene.
reply-went-wrong = Bende bir sorun çıktı. Oyunun güvende, yeniden dene.

reply-opened-in = Masan <#{ $channel }> kanalında hazır.
reply-no-thread = Alt başlık açamadım, masan bu kanalda.
reply-thread-name = { $host } ile { $game }
reply-thread-plain-name = Oyun masası
reply-invited = <@{ $user }> davet edildi, koltuğu ayrıldı.
reply-started = Oyun başladı.

reply-seat-taken = Koltuk senin.
reply-seat-given = O koltukta artık hep YZ oynayacak.
reply-left-table = Masadan ayrıldın.
reply-left-game = Oyundan ayrıldın. Yerine YZ geçti.
reply-ended = Masa kapandı.
reply-resumed = Oyun devam ediyor.

reply-table-moved = Masa sohbetin en altında.
reply-hand-is-above = Kartların bu DM'de, yukarıda. Masadaki **{ button-my-hand }** ile de açılır.
reply-dms-closed = Sana DM gönderemiyorum, o yüzden kartların burada. **{ button-my-hand }** ile yeniden açabilirsin.
reply-dms-closed-aloud = <@{ $user }>, sana DM gönderemiyorum. { $game } kartların için <#{ $channel }> kanalında **{ button-my-hand }** düğmesine bas.
reply-no-files = Bunu buraya göndermek için Dosya Ekle iznine ihtiyacım var. Bir moderatör verebilir.
reply-silence = { $why ->
     [not_installed] Oyun sessiz sürüyor: bu bot ses eklentisi olmadan kurulmuş.
     [host_not_in_voice] Oyun sessiz sürüyor: kurucu bir ses kanalında değil.
     [no_permission] Oyun sessiz sürüyor: kurucunun ses kanalında Bağlan ve Konuş izinlerine ihtiyacım var.
     [busy] Oyun sessiz sürüyor: sunucunun tek ses bağlantısını başka bir masa kullanıyor.
    *[failed] Oyun sessiz sürüyor: ses kanalına bağlanamadım.
    }

reply-erased = Tamam, hakkındaki her şeyi sildim. Yeniden oynarsan sıfırdan başlarsın.
reply-kept = Hiçbir şey silinmedi.
reply-former-player = Eski oyuncu
