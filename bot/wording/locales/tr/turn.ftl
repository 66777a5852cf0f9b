table-running = Otomatik oynanıyor.
table-how-to-stop = **{ button-stop }** ile durur.
table-wait = Bir saniye.

table-new-hand = { $number }. tur dağıtıldı.
table-forced = Tek hamlen, her zamanki hızında kendiliğinden oynanacak.
table-tip = **İpucu:** { $tip }
ending-of-hand = **{ $number }. tur:** { $outcome }

button-more = Diğer
button-own-panel = Kendi panelim
button-details = Ayrıntılar
button-last-hand = Geçen tur
button-stop = Durdur
button-stop-tips = İpuçlarını kapat
reply-tips-off = İpuçları kapandı. `/profile` ile yeniden açabilirsin.
reply-not-running = Senin tarafın otomatik oynamıyor; diğerleri kendininkini durdurur.
reply-no-last-hand = Daha ilk turdayız.

cards-of-suit = { suit } { $ranks }
