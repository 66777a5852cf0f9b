### Gin Rummy in Turkish, model-translated. Terms: meld per, set set, run seri, deadwood artık,
### knock kapatmak, lay off işlemek, undercut alt etmek, discard atmak, upcard açık kart.

gin-rummy-blurb = Çek, at, perlerini kur ve kapat. İki kişilik.
gin-rummy-rated = Hedefi 100 ve üstü olan oyunlar reytinglidir.
gin-rummy-score = { $count } puan
gin-rummy-aim = Hedef: { gin-rummy-score }
gin-rummy-rules =
    { "" }**Per** yap: aynı değerden üç ya da dört kart veya aynı renkten en az üç kartlık seri. Kartların kendiliğinden dizilir.
    - Kalan kartların **artık** sayılır. As küçüktür ve 1, resimliler 10, diğerleri kendi sayısı kadardır.
    - Sıran gelince desteden **çek** ya da son atılan kartı **al**. Sonra başka bir kart at. İlk açık kartı yalnızca alabilir ya da pas geçebilirsin.
    - { $oklahoma ->
         [yes] Kart attıktan sonra artığın ilk açık kartın değerini aşmıyorsa **{ gin-rummy-button-knock }** ile turu bitirebilirsin.
        *[no] Kart attıktan sonra artığın en çok 10 ise **{ gin-rummy-button-knock }** ile turu bitirebilirsin.
    }
    - Rakibin uyan kartlarını perlerine **işler**, sen de artıkların farkını alırsın. Onun artığı eşit ya da azsa seni **alt eder**, farkı ve 25 puanı alır.
    - Artığın yoksa **cin** olur: 25 puanı ve onun tüm artığını alırsın, kart da işlenmez.
    - Destede iki kart kaldığında kimse kapatmadıysa kimse puan almaz.
    Biri { gin-rummy-score } alana kadar oynanır.

gin-rummy-option-winning_score = Hedef puan
    .help = Oyunu bitiren puan
gin-rummy-option-oklahoma = Oklahoma
    .help = Kapatma sınırını ilk açık kart belirler

gin-rummy-button-draw = Çek
gin-rummy-button-take = Al: { $card }
gin-rummy-button-pass = Pas
gin-rummy-button-knock = Kapat
gin-rummy-button-gin = Cin
gin-rummy-button-back = Geri
gin-rummy-button-leaves = { $card } ({ $deadwood })

gin-rummy-prompt-first = Kartı al ya da pas geç.
gin-rummy-prompt-draw = Çek ya da açık kartı al.
gin-rummy-prompt-discard = Bir kart at.
gin-rummy-prompt-knock = Kapat ya da kart at.
gin-rummy-prompt-gin = Cin yaptın!
gin-rummy-prompt-which = Kapatmak için kart at.
gin-rummy-prompt-left = Parantez içinde, sende kalacak artık yazar.

gin-rummy-tip-melds = Aynı değerden üç kart ya da aynı renkten sıralı üç kart topla. As küçüktür.
gin-rummy-tip-discard = Pere girmeyen kartlar artıktır ve aleyhine sayılır. Büyükleri at.
gin-rummy-tip-limit = Artığın en çok { $limit } olunca kapatıp turu bitirebilirsin.
gin-rummy-tip-knock = Kapatmak turu bitirir. Artığın rakibinden azsa puan alırsın.
gin-rummy-tip-stock = Destede iki kart kalınca, kimse kapatmazsa tur biter.

gin-rummy-shown-top = Son atılan: { $card }.
gin-rummy-shown-new = Yeni kart: { $card }.
gin-rummy-shown-melds = Perler: { $cards }.
gin-rummy-shown-laid-off = İşlenenler: { $cards }.
gin-rummy-shown-deadwood = Artık { $deadwood }: { $cards }.
gin-rummy-shown-after = Kart atınca: en az { $deadwood }.
gin-rummy-shown-limit = Kapatma sınırı: { $limit }.
gin-rummy-shown-stock = Destedeki kart: { $cards }.
gin-rummy-shown-seat = { Who }: { gin-rummy-score }.
gin-rummy-set = { ranks } ({ $suits })

gin-rummy-told-turned = İlk açık kart: { $card }.
gin-rummy-told = { Who } { $deeds }.
gin-rummy-deed-drew = kart çekti{ n }
gin-rummy-deed-took = { $card } aldı{ n }
gin-rummy-deed-discarded = { $card } attı{ n }
gin-rummy-deed-passed = pas geçti{ n }

gin-rummy-outcome-knock = { Who } kapatıp { gin-rummy-score } aldı{ n }: artık { $high } − { $low }.
gin-rummy-outcome-gin = Cin! { Who } { gin-rummy-score } aldı{ n }: bonus 25 + artık { $high }.
gin-rummy-outcome-undercut = { Who } rakibi alt edip { gin-rummy-score } aldı{ n }: bonus 25 + artık { $high } − { $low }.
gin-rummy-outcome-no-score = Deste bitti, kimse puan almadı.
gin-rummy-ending-hand = { Who }: { $hand }

gin-rummy-hint-draw = Desteden çek.
gin-rummy-hint-take = Açık kartı al.
gin-rummy-hint-pass = Pas geç.
gin-rummy-hint-discard = Şunu at: { $card }.
gin-rummy-hint-knock = Kapat ve şunu at: { $card }.

gin-rummy-why-must-draw = İkiniz de pas geçtiniz.
gin-rummy-why-melds = Bir pere giriyor.
gin-rummy-why-little-help = Açık kart pek işine yaramıyor.
gin-rummy-why-leaves = Böylece artığın { $deadwood } olabilir.
gin-rummy-why-gin = Cin yap: 25 puan fazla getirir ve alt edilemez.
gin-rummy-why-waits = Kapatabilirsin ama cin ya da alt etmek için beklemek daha iyi görünüyor.
gin-rummy-why-highest = Artığında bundan değerli kart yok.
gin-rummy-why-keeps = Per olma yolu daha çok olan kart sende kalır: { $card }.
gin-rummy-why-safer = Rakibinin işine yarama olasılığı daha yüksek olan kart sende kalır: { $card }.
gin-rummy-why-ahead = Rakibinin artığı büyük olasılıkla seninkinden fazla.

gin-rummy-preset-quick = Kısa oyun: { $winning_score } puan
gin-rummy-preset-single-hand = Tek tur
