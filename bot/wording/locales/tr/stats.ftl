stats-level = { $level ->
     [easy] Kolay
     [medium] Orta
    *[hard] Zor
    }
# Always "in so many games".
stats-games = { $played } oyunda
stats-record = { stats-games } { $won } galibiyet

stats-heading = Karne: { $name }
stats-of-dm = Sunucu dışındaki oyunlar; her sunucunun karnesi ayrıdır
stats-of-server = Bu sunucudaki oyunlar
stats-none-of-yours = Burada henüz sonucun yok. `/play` ile bir oyun bitirip yeniden bak.
stats-none-of-theirs = { $name } için burada gösterilecek sonuç yok.
stats-only-your-own = Burada yalnızca kendi sonuçlarını gösterebilirim. Başkasınınkiler için Card Night olan bir sunucuda sor.
stats-lately = **Son oyunlar:** { $outcomes }.
stats-outcome-won = galibiyet
stats-outcome-lost = yenilgi
stats-outcome-drawn = beraberlik
stats-never-met = { $name } ile burada henüz karşılaşmadınız.
stats-head-to-head = { $neither ->
     [0] **Aranızdaki skor:** { stats-games } sen { $won } kez kazandın, { $name } { $lost } kez kazandı.
    *[other] **Aranızdaki skor:** { stats-games } sen { $won } kez kazandın, { $name } { $lost } kez kazandı; { $neither } oyunu ikiniz de alamadınız.
    }

stats-column =
    .game = Oyun
    .played = Maç
    .won = Zafer
    .streak = Seri
    .best = Rekor
    .rating = Reyting
stats-tile-all = Toplam zafer
stats-tile-level = Rakip: { stats-level }
stats-tile-wins = { $won } / { $played }

stats-game = { $game }: { stats-record }, seri { $streak }, rekor { $best }.
stats-game-rated = { $game }: { stats-record }, seri { $streak }, rekor { $best }, reyting { $rating }.
stats-against = { stats-level } seviyeye karşı: { stats-record }.
stats-in-all = Toplam: { stats-record }.

leaderboard-heading = { $game } sıralaması
leaderboard-by-rating = Reytinge göre: güçlü rakip daha çok kazandırır
leaderboard-by-wins = Galibiyete göre, çünkü her şey şans
leaderboard-reader = { $name } (sen)
leaderboard-empty = Bu sıralamada henüz kimse yok. `/play` ile bir oyun bitir, ilk sen ol.
leaderboard-hidden = Hiçbir sıralamada görünmüyorsun, istatistiklerini yalnızca sen görebilirsin.
leaderboard-pick-game = Oyun seç
leaderboard-hide-me = Beni gizle
leaderboard-show-me = Beni göster
