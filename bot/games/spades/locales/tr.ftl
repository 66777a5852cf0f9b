### Spades, model-translated. Terms: bid = tahmin, nil = sıfır, bag = torba, trumps = koz.

spades-blurb = Ortağınla, alacağın elleri tahmin et. Koz maça.
spades-rated = Hedefi 500 ve üstü olan oyunlar, 8 turdan azla sınırlı değilse reytinglidir.
spades-score = { $count } puan
spades-aim = Hedef: { spades-score }
spades-aim-hands = { $count } tur

spades-rules-play =
    Karşındaki **ortağınla** puanınız birdir. Herkes 13 kart alır ve kaç el alacağını **tahmin eder**.
    - Biri bir kartla başlar, diğerleri birer kart atar. Bu bir **eldir**. Varsa aynı renkten at. Yoksa istediğini at.
    - **Koz maçadır**: en büyük maça, maça yoksa açılan rengin en büyüğü kazanır. En büyük kart astır. Eli alan başlar.
    - Bir maça atılmadan maçayla başlayamazsın; elinde başka renk yoksa başlayabilirsin.
    - Takımın iki tahminin toplamını alırsa, söylenen her el için 10 puan kazanır. Batarsa o kadar kaybeder.
spades-rules-bags = - Her fazla el bir **torbadır** ve 1 puandır. Torbalar birikir, her on torba 100 puan götürür.
spades-rules-no-bags = - Her fazla el 1 puandır.
spades-rules-nil = - **Sıfır**, hiç el almama tahminidir. 100 kazandırır; el alırsan 100 kaybettirir. Bu eller fazla sayılır ve ortağının tahminine eklenmez.
spades-rules-winning = Bir turun sonunda bir takım { spades-score } ya da -200 yaparsa oyun biter. Puanı yüksek olan kazanır.
spades-rules-hands = Oyun en geç { $number }. turdan sonra biter.

spades-option-winning_score = Hedef puan
    .help = Oyunu bitiren puan
spades-option-hands = Tur sayısı
    .help = Oyun bu kadar turdan sonra biter
spades-option-no_bags = Torba cezası yok
    .help = On fazla el 100 puan götürmez
spades-option-no_nil = Sıfır yok
    .help = En düşük tahmin 1 olur

spades-button-bid = { $bid ->
     [0] Sıfır de
    *[other] { $bid } el de
    }
spades-button-nil = Sıfır…
spades-button-higher = { $bid } ve üstü…
spades-button-back = Geri
spades-prompt-bid = Kaç el alırsın?
spades-prompt-nil =
    Hiç el almayacak mısın?
    Sıfır 100 kazandırır. El alırsan 100 kaybettirir.
spades-prompt-lead = Maça dışında bir kart at.

spades-tip-bid = Aslarını, papazlarını ve büyük maçalarını say. Tahminin ortağınınkine eklenir.
spades-tip-play = Kimse maça atmazsa açılan rengin en büyüğü kazanır.
spades-tip-trump = Şimdi koz çakabilirsin: her maça diğer renkleri yener.
spades-tip-nil = Sıfırını korumak için, eli almayan en büyük kartını at.
spades-tip-cover = Ortağın sıfır dedi. Altında kalabilmesi için büyük at.
spades-tip-bags = Takımın tahminini tuttu. Fazla eller torbadır, on torba 100 puan götürür.

spades-shown-seat = { $bid ->
     [0] { $name }: sıfır, alınan { $taken }.
    *[other] { $name }: tahmin { $bid }, alınan { $taken }.
    }
spades-shown-side = { $group }: { $facts }.
spades-fact-tricks = tahmin { $bid }, alınan { $taken }
spades-fact-bags = { $count } torba
spades-fact-term = { $term } ({ $points })
spades-shown-unbroken = Koz maça ve henüz atılmadı.
spades-shown-broken = Koz maça ve maçayla başlanabilir.

spades-told-bid = { $bid ->
     [0] { Who } sıfır dedi{ n }.
    *[other] { Who } { $bid } el dedi{ n }.
    }
spades-told-trick = { Who } eli aldı{ n }.
spades-outcome = { $group }: bu tur { $points }.

spades-hint-bid = { spades-button-bid }.
spades-hint-play = Şunu at: { $card }.
spades-why-holds = Kartların aşağı yukarı bu kadar eder (maça: { $spades }, diğer as ve papazlar: { $honours }).
spades-why = { $aim ->
     [nil] Kartlarının hiç el almama şansı var.
     [catch_up] Oyun bu turda bitebilir ve daha temkinli bir tahminle geride kalırsınız.
     [duck] Bu kart kazanamaz, yani sıfırın bu eli atlatır.
     [hope] Biri hâlâ üstüne çıkıp sıfırını kurtarabilir.
     [cover] Sıfır diyen ortağının altta kalmasına yardım eder.
     [attack] Eli, sıfır diyen rakipte bırakır.
     [press] El küçük kartlarda kalır, sıfır diyen rakip almak zorunda kalabilir.
     [win] Bunu kimse geçemez.
     [top] Renginde kalan en büyük kart; onu yalnızca maça geçer.
     [try] Seni öne geçirir, ama daha büyük bir kart henüz çıkmadı.
     [exit] Bu renkte daha büyük kartlar var; birini düşürebilir.
     [partner] El şu an ortağında, ona bırak.
     [no_bag] Takımının başka ele ihtiyacı yok, bu el torba olur.
     [wait] Bu eli bırak, iyi kartını sonraya sakla.
     [lost] Bu eli alamazsın, gözden çıkarılacak kart bu.
    *[forced] Başka seçeneğin yok.
    }

spades-preset-quick = Kısa oyun: { $hands } tur
spades-preset-single-hand = Tek tur
