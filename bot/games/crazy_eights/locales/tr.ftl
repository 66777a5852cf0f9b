crazy-eights-blurb = Rengi ya da değeri tuttur, kartlarını ilk sen bitir. Sekizliler joker.
crazy-eights-rated = Hedefi 500 ve üstü olan oyunlar reytinglidir.
crazy-eights-score = { $count } puan
crazy-eights-card-count = { $cards } kart
crazy-eights-aim = Hedef: { crazy-eights-score }

crazy-eights-rules-play =
    Kartlarını herkesten önce bitir.
    - Sıran gelince son kartla aynı **renkte** (sinek, karo, kupa, maça) ya da aynı **değerde** bir kart at.
    - **Sekizli** her karta atılır; sonraki rengi sen seçersin.
    - { $one ->
         [yes] Uyan kartın yok mu, ya da atmak istemiyor musun? Bir kart çek, sonra at ya da pas geç.
        *[no] Atamıyor musun? Uyan kart gelene dek çek. Uyan kartın varken de çekebilirsin.
    }
crazy-eights-rules-stock = - Deste bitince uyan kartın varsa atmak zorundasın, yoksa pas geçersin.
crazy-eights-rules-reshuffle = - Deste bitince atılan kartlar karılır ve yeni deste olur.
crazy-eights-rules-twos = - **İkili** atılınca sıradaki oyuncu iki kart çeker.
crazy-eights-rules-jacks = - **Vale** atılınca sıradaki oyuncu atlanır.
crazy-eights-rules-kings = - **Papaz** oyunun yönünü değiştirir.
crazy-eights-rules-stack = - **İkili** atılınca sıradaki oyuncu ya bir ikili atıp toplamı devreder ya da hepsini çekip sırasını oynar.
crazy-eights-rules-sevens = - **Yedili** atınca istediğin oyuncuyla el değiştirirsin.
crazy-eights-rules-last = - İki kartın kalınca, atmadan önce **{ crazy-eights-button-last }** düğmesine bas. Unutursan iki kart çekersin.
crazy-eights-rules-scoring = - Bitiren, diğerlerinde kalan kartların puanını alır: sekizli 50; papaz, kız ve vale 10; as 1; ötekiler kendi sayısı kadar.
crazy-eights-rules-blocked = - Kimse oynayamazsa kartları en düşük olan, diğer herkesle arasındaki fark kadar puan alır.
crazy-eights-rules-end = Biri { crazy-eights-score } toplayana dek yeni tur dağıtılır.

crazy-eights-option-winning_score = Hedef puan
    .help = Oyunu bitiren puan
crazy-eights-option-twos_draw = İkili çektirir
    .help = İkili atılınca sıradaki iki kart çeker
crazy-eights-option-jacks_skip = Vale atlatır
    .help = Vale atılınca sıradaki oyuncu atlanır
crazy-eights-option-kings_reverse = Papaz döndürür
    .help = Papaz oyunun yönünü değiştirir
crazy-eights-option-draw_one = Tek kart çek
    .help = Yalnızca bir kart çek, sonra at ya da pas geç
crazy-eights-option-twos_stack = İkililer birikir
    .help = İkiliye ikiliyle karşılık ver ya da hepsini çek
crazy-eights-option-sevens_swap = Yedili takas eder
    .help = Yedili atınca biriyle el değiştir
crazy-eights-option-last_card = Son kart
    .help = Son kart de, yoksa iki kart çek
crazy-eights-option-reshuffle = Yeniden kar
    .help = Atılanlar yeni deste olur. 7 ya da 8 kişide hep açık

crazy-eights-button-draw = Çek
crazy-eights-button-draw-until-playable = Bulana kadar çek
crazy-eights-button-pass = Pas
crazy-eights-button-last = Son kart!
crazy-eights-button-draw-stack = { $cards } kart çek
crazy-eights-button-swap = { crazy-eights-card-count }: { $name }
crazy-eights-button-no-card = Uyan kart yok
crazy-eights-button-call = { $suit } ({ $count })
crazy-eights-button-call-spelled = { $suit } (sende { $count } tane)

crazy-eights-prompt-call = Bir renk seç.
crazy-eights-prompt-play = Bir kart at.
crazy-eights-prompt-draw = Uyan kartın yok, çek.
crazy-eights-prompt-pass = Uyan kartın yok, pas geç.
crazy-eights-prompt-drew = { $fits ->
     [yes] Çektiğin { $card } uyuyor!
    *[no] Çektiğin { $card } uymuyor.
    }
crazy-eights-prompt-last = Önce son kart de, sonra at.
crazy-eights-prompt-said-last = Söyledin! Şimdi kart at.
crazy-eights-prompt-stack = { $fits ->
     [yes] İkili at ya da { $cards } kart çek.
    *[no] İkilin yok, { $cards } kart çek.
    }
crazy-eights-prompt-swap = Kiminle el değiştirelim?
crazy-eights-prompt-wild = Sekizlin her karta uyar.
crazy-eights-prompt-only-two = Cezayı yalnızca ikili devreder.
crazy-eights-prompt-giving = { crazy-eights-card-count } vereceksin.
crazy-eights-prompt-wanted = Sana { $wanted } lazım.

crazy-eights-tip-match = Üstteki kartın rengini ya da değerini tuttur. Sekizli her karta atılır.
crazy-eights-tip-draw = { $one ->
     [yes] Sıran her geldiğinde bir kart çekebilirsin. Sonra atar ya da pas geçersin.
    *[no] Çekince sıran bitmez: kart atana dek sıra sende.
    }
crazy-eights-tip-call = Sekizliden sonra rengi sen seçersin. Sende olan bir rengi seç.
crazy-eights-tip-called = Sekizliden sonra onun rengi değil, seçilen renk geçerlidir.
crazy-eights-tip-twos = İkili atılınca sıradaki oyuncu iki kart çeker.
crazy-eights-tip-jacks = Vale atılınca sıradaki oyuncu atlanır.
crazy-eights-tip-kings = Papaz oyunun yönünü değiştirir.
crazy-eights-tip-stack = İkililer birikir. İkiliyle karşılık ver ya da hepsini çekip sıranı oyna.
crazy-eights-tip-sevens = Yedili atan, biriyle el değiştirir. Kartı az olanı seç.
crazy-eights-tip-last = İki kartın kalınca, atmadan önce **{ crazy-eights-button-last }** düğmesine bas, yoksa iki kart çekersin.
crazy-eights-tip-reshuffle = Deste bitince atılan kartlar karılır ve yeni deste olur.
crazy-eights-tip-scoring = İlk bitiren, diğerlerinde kalan kartların puanını alır. Sekizli 50 puan!

crazy-eights-shown-pile = Yerde: { $card }.
crazy-eights-shown-called = Yerde: { $card }. Seçilen renk: { $suit }.
crazy-eights-shown-hand = Kartların: { $cards }.
crazy-eights-shown-under = Altında: { $cards }.
crazy-eights-shown-stack = Biriken ikili cezası: { crazy-eights-card-count }.
crazy-eights-shown-next = { $who ->
     [you] Sonra sıra sende.
    *[other] Sonra { $who } oynayacak.
    }
crazy-eights-shown-nearly-out = { $whom ->
     [you] Sende { crazy-eights-card-count } kaldı.
    *[other] { $whom } bitirmek üzere: { crazy-eights-card-count }.
    }
crazy-eights-shown-stock = { $reversed ->
     [yes] Destede { crazy-eights-card-count } var. Oyun ters yönde.
    *[no] Destede { crazy-eights-card-count } var.
    }
crazy-eights-shown-seat = { $cards ->
     [1] { Who }: son kart, { crazy-eights-score }.
    *[other] { Who }: { crazy-eights-card-count }, { crazy-eights-score }.
    }

crazy-eights-told-started = İlk kart: { $card }.
crazy-eights-told-reversed = Oyunun yönü değişti.
crazy-eights-told-stacked = Ceza { crazy-eights-card-count } oldu.
crazy-eights-told-reshuffled = Atılan kartlar karılıp yeni deste oldu.
crazy-eights-told = { Who } { $deeds }.
crazy-eights-deed-played = { $card } attı{ n }
crazy-eights-deed-called = { $suit } seçti{ n }
crazy-eights-deed-drew = { $penalty ->
     [yes] ceza olarak { $cards } çekti{ n }
    *[no] { $cards } çekti{ n }
    }
crazy-eights-deed-drew-counted = { $penalty ->
     [yes] ceza olarak { crazy-eights-card-count } çekti{ n }
    *[no] { crazy-eights-card-count } çekti{ n }
    }
crazy-eights-deed-passed = pas geçti{ n }
crazy-eights-deed-skipped = atlandı{ n }
crazy-eights-deed-said-last = son kart dedi{ n }
crazy-eights-deed-forgot = son kart demeyi unuttu{ n }
crazy-eights-deed-swapped = { $whom ->
     [you] seninle
    *[other] { $whom } ile
    } el değiştirdi{ n } ({ $cards } karta karşılık { $count })

crazy-eights-outcome = { Who } { $card } ile bitirip { crazy-eights-score } aldı{ n }.
crazy-eights-outcome-blocked = Kimse oynayamadı. Kartları en düşük olan { crazy-eights-score } aldı: { $group }.
crazy-eights-outcome-no-score = Kimse oynayamadı, puan alan da olmadı.
crazy-eights-ending-held = { $who ->
     [you] Sende kalanlar: { $cards }.
    *[other] { $who } adlı oyuncuda kalanlar: { $cards }.
    }
crazy-eights-ending-worth = { $cards } ({ crazy-eights-score })

crazy-eights-hint-play = Şunu at: { $card }.
crazy-eights-hint-call = Şunu seç: { $suit }.
crazy-eights-hint-draw = Kart çek.
crazy-eights-hint-pass = Pas geç.
crazy-eights-hint-swap = { whom } ile el değiştir.
crazy-eights-hint-last = Son kart de.
crazy-eights-why-nothing-fits = Hiçbir kartın uymuyor.
crazy-eights-why-goes-out = Bu son kartın!
crazy-eights-why-only-fit = Başka uyan kartın yok.
crazy-eights-why-saves-eight = Böylece sekizlini sıkışacağın zamana saklarsın.
crazy-eights-why-best-odds = Fark az ama en yüksek şans bunda.
crazy-eights-why-sheds-card = Uyan bir kartın var, fazladan her kartı da elden çıkarman gerekir.
crazy-eights-why-more-suits = Kalan kartlarınla daha çok renge uyabilirsin.
crazy-eights-why-plays-out = Kapalı kartların olası dağılımlarında bu, ortalamada açıkça daha çok puan getirir.
crazy-eights-why-hits-next = Böylece elinde { crazy-eights-card-count } kalan { whom } yavaşlar.
crazy-eights-why-next-lacks = Sıradaki oyuncu { Who }, en son { $suit } gelince takılmıştı.
crazy-eights-why-sheds = Bu kart { crazy-eights-score } ediyor, { whom } ise bitirmek üzere: { crazy-eights-card-count }.
crazy-eights-why-keeps = Devamı için sende { $suit } renginden { crazy-eights-card-count } kalır.
crazy-eights-why-scarce = { $count ->
     [0] Diğerleri { $suit } bulmakta zorlanır: görmediğin kalmadı.
    *[other] Diğerleri { $suit } bulmakta zorlanır: görmediğin { $count } tane var.
    }
crazy-eights-why-calls-last = Söylemeden atarsan iki kart çekersin.
crazy-eights-why-takes-stack = İkilin yok, { crazy-eights-card-count } çekmelisin.
crazy-eights-why-passes-stack = Böylece cezayı { whom } devralır: { crazy-eights-card-count }.
crazy-eights-why-takes-hand = Alabileceğin en küçük eli { whom-from } alırsın: { crazy-eights-card-count }.
crazy-eights-why-keeps-hand = Yedili atarsan elin daha büyük bir elle değişir.

crazy-eights-preset-party = Parti
    .help = Tüm kurallarla tek tur
crazy-eights-preset-quick = Kısa oyun: { $winning_score } puan
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = Klasik ek kurallar
