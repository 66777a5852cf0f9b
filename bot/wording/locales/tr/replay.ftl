replay-heading = { $game } tekrarı
replay-hand = Tur { $number }/{ $last }
replay-move = Hamle { $number }/{ $last }
replay-deal = Dağıtım
replay-holds = { $name }: { $cards }.
replay-film-alt = Kartlar açık hâlde sonuna dek oynanan { $game } oyununun animasyonu.

replay-back = Geri
replay-next = İleri
replay-end-of-hand = Tur sonu
replay-end-of-game = Oyun sonu
replay-previous-hand = Önceki tur
replay-film-of-hand = Son turun GIF'i
replay-film-of-game = Oyunun GIF'i
replay-pick-move = Bir hamleye atla
replay-pick-hand = Bir tura atla

record-about = Bu dosyada oyunun tohum değeri ve tüm hamleler var, kimsenin adı yok. Parmak izi (`{ $fingerprint }`), ilk dağıtımdan beri **{ button-rules }** altında görünenle aynı.
record-how-to-check = Card Night'ı kuran herkes doğrulayabilir: `cardnight verify { $file }`
