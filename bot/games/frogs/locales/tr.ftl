frogs-blurb = El al, her elle gizli bir kurbağa kap. Asıl av onlular ve beşliler.
frogs-rated = Hedefi 100 ve üstü olan tekli oyunlar reytinglidir.
frogs-score = { $count } puan
frogs-aim = Hedef: { frogs-score }

frogs-value-list = Puanlar: { $values }.
frogs-value = { rank } = { $count }
frogs-value-spade-jack = maça valesi = { $count }

frogs-rules-play =
    Puanlı kartları topla. Sinek ve karo ikilileri çıkarılır. Herkese on kart dağıtılır, on kart da gölde kapalı durur: bunlar **kurbağalar**.
    - Bir oyuncu istediği kartla başlar, diğerleri birer kart atar. Buna **el** denir.
    - Sende varsa **yerdeki renkten** atmak zorundasın. Yoksa istediğini at.
    - Eli **yerdeki rengin en büyüğü** alır. En büyük kart astır; koz yoktur.
    - Eli alan, o dört kartın ve üstteki kurbağanın puanını yazar, yeni ele de o başlar.
    - { $values } Diğer kartların puanı yok.
frogs-rules-teams = - Karşındaki oyuncu **ortağındır**, puanınız ortaktır.
frogs-rules-winning =
    İpucu: en değerli kart onludur ama kolay geçilir; zamanını kolla.
    Onuncu elden sonra kartlar yeniden dağıtılır, puanlar korunur. { frogs-score } toplayan ilk oyuncu, turun ortasında bile kazanır.

frogs-option-winning_score = Hedef puan
    .help = Oyunu bitiren puan
frogs-option-teams = Eşli
    .help = Karşılıklı oturanlar ortaktır, puanları birdir
frogs-option-spade_jack_penalty = Maça valesi cezası
    .help = Maça valesi -10 puan sayılır

frogs-button-worth = { $card } ({ frogs-score })

frogs-tip-lead = Diğerleri senin attığın renkten atmak zorunda; o rengin en büyüğü eli alır.
frogs-tip-follow = Sende varsa yerdeki renkten atmak zorundasın. O rengin en büyüğü eli alır.
frogs-tip-discard = Başka renkten kart eli alamaz; puanı eli alana gider.
frogs-tip-points = Eli alan, kartların ve gizli bir kurbağanın puanını yazar. En değerlileri onlu ve beşli.
frogs-tip-partner = Karşındaki oyuncuyla puanınız ortak, onun aldığı ellere puanlı kart at.
frogs-tip-spade-jack = Maça valesini alan 10 puan kaybeder.

frogs-shown-partners = { $group }, ortak: { frogs-score }.
frogs-shown-side = { $group }: { frogs-score }.
frogs-shown-pond = Gölde { $count } kurbağa var, kalan her el için bir tane.

frogs-told-catch = { Who } eli ve kurbağayı ({ $card }) aldı{ n }: { frogs-score }.
frogs-outcome = { Who } son eli ve kurbağayı ({ $card }) aldı{ n }: { frogs-score }.

frogs-hint = Şunu at: { $card }.
frogs-why-only-card = Atabileceğin tek kart bu.
frogs-why-takes = { $count ->
     [0] Kimse geçemez, kurbağa senin.
    *[other] Kimse geçemez; şimdilik { frogs-score } ve kurbağa senin.
    }
frogs-why-tries = Eli alabilir; bu renkte daha büyük { $count } kart henüz çıkmadı.
frogs-why-partner = { $count ->
     [0] Eli ortağın { whom } alıyor, ona bırak.
    *[other] Eli ortağın { whom } alıyor, { frogs-score } da sen ekle.
    }
frogs-why-partner-pays = Eli ortağın { whom } alıyor, yani takımın { frogs-score } kaybeder. Ama kartı tutmak daha kötü görünüyor.

frogs-why-let-go = Bu eli bırak: { whom } önde.
frogs-why-cannot-win = Bu eli alamazsın: { whom } önde.
frogs-why-gives = { $count ->
     [0] Bu kart puan kaptırmaz.
    *[other] Bu kart { frogs-score } kaptırır.
    }
frogs-why-gives-but-keeps = { $count ->
     [0] Bu kart puan kaptırmaz, { $card } ise sonraya kalır.
    *[other] Bu kart { frogs-score } kaptırır ama { $card } sonraya kalır.
    }
frogs-why-costs = Bu kart eli alana { frogs-score } kaybettirir.
frogs-why-costs-but-keeps = Bu kart eli alana { frogs-score } kaybettirir, { $card } ise sonraya kalır.

frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = Kısa oyun: { $winning_score } puan
