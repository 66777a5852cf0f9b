people-organisers = <@&{ $role }> masalarda moderatör yetkisine sahip.
people-no-organisers = Organizatör rolü masalarda moderatör yetkisi verir. Bu sunucuda böyle bir rol yok.
people-pick-role = Organizatör rolü
people-about-nicknames = Yalnızca sunucu takma adları kullanılırsa `/profile` ile seçilen adlar burada geçmez.
people-nicknames = { $is_on ->
     [yes] Sadece takma ad: açık
    *[no] Sadece takma ad: kapalı
    }
people-commands =
    `/remove` birini bu kanaldaki masadan çıkarır
    `/bar` birine bu sunucuda botu yasaklar, `/unbar` yasağı kaldırır
    `/reset-leaderboard` bir sıralamayı sıfırlar
    Ayrıca her masayı başlatabilir, ayarlayabilir ya da `/end` ile kapatabilirsin.
people-barred = **Yasaklılar ({ $count }):** { $names }

command-moderate = Moderatörler: yasaklıları gör, yalnızca sunucu takma adlarına izin ver
command-remove = Moderatörler: birini bu kanaldaki masadan çıkar
command-bar = Moderatörler: birine bu sunucuda Card Night yasağı koy
command-unbar = Moderatörler: birinin yasağını kaldır
command-reset-leaderboard = Moderatörler: bir sıralamayı sıfırla
    .game = Hangi oyun; seçmezsen hepsi
moderation-whom = Hangi üye
moderation-removed = <@{ $user }> masadan çıkarıldı; kurucu davet etmedikçe dönemez.
moderation-barred = <@{ $user }> burada yasaklandı ve sunucunun masalarından çıkarıldı. `/unbar` yasağı kaldırır.
moderation-unbarred = <@{ $user }> burada yeniden oynayabilir.
moderation-not-barred = <@{ $user }> yasaklı değil. `/moderate` yasaklıları gösterir.
stats-not-a-member = Bu kişi bu sunucuda değil, bu yüzden istatistikleri burada gösterilmiyor.

reset-one = { $game } sıralaması sıfırlansın mı?
reset-all = Bu sunucunun tüm sıralamaları sıfırlansın mı?
reset-about = Sıralar ve reytingler baştan başlar. Herkesin oyunları, galibiyetleri ve serileri kalır. **Geri alınamaz.**
reset-confirm = Sıralamayı sıfırla
reset-cancel = Vazgeç
reset-done = Tamam. Yeni sıralama bir sonraki oyunla başlar.
reset-kept = Hiçbir şey sıfırlanmadı.
