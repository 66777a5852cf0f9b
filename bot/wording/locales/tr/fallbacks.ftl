fallback-pictures = { $why ->
     [permission] Burada Dosya Ekle iznim olmadığı için yazıyla gösteriyorum.
     [filter] Discord'un medya filtresi resmimi reddetti, şimdilik yazıyla gösteriyorum. Bir moderatör sunucunun Güvenlik Kurulumu ayarlarına bakabilir.
     [own_filter] Discord'un medya filtresi resmimi reddetti, şimdilik yazıyla gösteriyorum. Discord ayarlarında İçerik ve Sosyal bölümüne bakabilirsin.
     [limited] Discord bu sunucuda yüklemeleri kısıtladı, şimdilik yazıyla gösteriyorum. Sunucu sahibi nedenini Discord'a sorabilir.
    *[other] Discord resmimi reddetti, şimdilik yazıyla gösteriyorum.
    }
fallback-file = Discord dosyayı reddetti. Daha sonra ya da başka bir kanalda dene.
fallback-names = Discord bir adı reddetti, şimdilik adları yazmıyorum. Adını `/profile` ile değiştirebilirsin; bir moderatör de AutoMod ayarlarına bakabilir.
fallback-name = Oyuncu { $number }
fallback-text = Discord bu mesajın metnini reddetti. Bir moderatör AutoMod ayarlarına bakabilir.
fallback-form = Form açılmadıysa düğmeye yeniden bas.
fallback-no-answer = Discord yanıt vermediği için bunu bitiremedim. Birazdan yeniden dene.
fallback-not-allowed = Discord burada bunu yapmama izin vermedi. Bir moderatör izinlerime bakabilir.
fallback-replaced = Bu mesaj eskidi. Daha yenisine bak.
