### Hearts. Terms: to pass = vermek, hearts are broken = kupa açıldı, to shoot the moon = kafa
### atmak.

hearts-blurb = Kupalardan ve maça kızından kaç. En az puan kazanır.
hearts-rated = Sınırı 100 ve üstü olan oyunlar reytinglidir.
hearts-score = { $count } puan
hearts-aim = Biri { $count } puana ulaşınca en az puan
hearts-aim-single = Tek turda en az puan

hearts-rules-points = Olabildiğince az puan al. Her **kupa** 1 puan, **maça kızı** 13 puandır.
hearts-rules-passing = - Önce herkes **üç kart verir**: ilk turda sola, sonra sağa, sonra karşıya. Her dördüncü turda kart verilmez.
hearts-rules-play =
    - Sinek ikili başlar, diğerleri birer kart atar. Buna **el** denir.
    - Sende varsa **yerdeki renkten** atmak zorundasın. O rengin en büyüğü eli alır ve yeni ele başlar. En büyük kart astır.
    - İlk ele kupa ve maça kızı atılmaz. Bir kupa atılıp **kupa açılana** kadar kupayla başlanmaz. Başka kartı olmayan bunun dışındadır.
    - Bütün kupaları ve kızı alırsan **kafa atarsın**: sen 0, diğer herkes 26 puan alır.
hearts-rules-queen-breaks = - Maça kızı da kupayı açar.
hearts-rules-jack = - **Karo valesi**, kafa atılsa da atılmasa da alana -10 yazar.
hearts-rules-winning = Bir turun sonunda biri { $count } puana ulaşırsa **en az puan kazanır**.
hearts-rules-single = Tek turun sonunda **en az puan kazanır**.

hearts-option-losing_score = Puan sınırı
    .help = Oyunu bitiren puan; en az olan kazanır
hearts-option-jack_bonus = Vale bonusu
    .help = Karo valesi -10 puandır
hearts-option-queen_breaks = Kız kupayı açar
    .help = Maça kızından sonra kupayla başlanır
hearts-option-no_passing = Kart vermeden
    .help = Dağıtılan kartlarla oynanır

hearts-preset-quick = Kısa oyun: { $losing_score } puan
hearts-preset-single-hand = Tek tur

hearts-button-pass = { $way ->
     [left] Sola ver
     [right] Sağa ver
    *[across] Karşıya ver
    }
hearts-prompt-pass = Vereceğin { $count } kartı seç.
hearts-prompt-open = Şununla başla: { $card }.
hearts-prompt-unbroken = Kupa dışında bir kart at.
hearts-prompt-first-trick = Sende sinek yok. İlk ele kupa ve maça kızı atılmaz.

hearts-tip-pass = Büyük kartlar istemediğin elleri alır, onları ver. Küçük maçaları tut.
hearts-tip-points = Puan kötüdür: aldığın her kupa 1, maça kızı 13 puandır.
hearts-tip-duck = Yerdeki rengin en büyüğü eli alır. Ondan küçük at.
hearts-tip-discard = Başka renk eli almaz; maça kızından ya da büyük bir kupadan kurtul.
hearts-tip-queen = Maça kızı bu elde. Eli alan 13 puan yazar.
hearts-tip-jack = Karo valesini almaya çalış: puanından 10 düşer.
hearts-tip-moon = Bütün kupaları ve kızı alan 0, diğer herkes 26 puan alır.

hearts-shown-way = { $way ->
     [left] Herkes sola üç kart veriyor.
     [right] Herkes sağa üç kart veriyor.
    *[across] Herkes karşıya üç kart veriyor.
    }
hearts-shown-receiver = Seninkileri alacak olan: { whom }.
hearts-shown-received = { $name } adlı oyuncudan gelenler: { $cards }.
hearts-shown-gave = Verdiklerin: { $cards }.
hearts-shown-broken = Kupa açıldı.
hearts-shown-unbroken = Kupa açılmadı.
hearts-shown-seat = { $name }: { hearts-score }.
hearts-shown-seat-taken = { $name }: { hearts-score }, bu turda { $points }.
hearts-shown-values = Her kupa 1, maça kızı 13 puandır.
hearts-shown-values-jack = { hearts-shown-values } Karo valesi -10 puandır.
hearts-shown-gain = { $name }: bu turda { hearts-score }.
hearts-shown-taken = Alınanlar: { $cards }.
hearts-count = { $count } kupa

hearts-told-passed = { Who } { $count } kart verdi{ n }.
hearts-told-trick = { $count ->
     [0] { Who } eli aldı{ n }.
    *[other] { Who } eli aldı{ n }: { hearts-score }.
    }
hearts-told-moon = { Who } kafa attı{ n }! Diğer herkes 26 puan alıyor.
hearts-outcome = { Who } maça kızını aldı{ n }.

hearts-hint-pass = Şunu ver: { $card }.
hearts-hint-play = Şunu at: { $card }.
hearts-why = { $why ->
     [unguarded] Küçük maçan bu kadar azken sana 13 puana mal olabilir.
     [high] Bu kadar büyük bir kart istemediğin elleri alır.
     [shortens] Bu renk ne kadar erken biterse o kadar erken puan atarsın.
     [weak] Bu kartlarla kafa atılabilir, buna gerek yok.
     [only] Atabileceğin tek kart bu.
     [settled] Puan kalmadı, hangisi olsa olur.
     [shoots] Başka kimse kupa ya da kızı almadı; kafa atmayı dene.
     [stops] Şimdiye dek bütün puanlar tek kişide; bu, kafayı bozabilir.
     [jack] Sana karo valesini, yani -10 kazandırabilir.
     [unloads] Eli alamaz, puanı başkasına gider.
     [ducks] Eli alamaz, sana bir şey gelmez.
     [free] Bu elde puan yok, rahatça alabilirsin.
     [drives] Küçük maça, kızı düşürmeye yarar.
     [low] Bu renkte kalanların çoğu daha büyük; eli almaması beklenir.
    *[risks] Eli alabilir ama uzun vadede en ucuzu bu görünüyor.
    }
