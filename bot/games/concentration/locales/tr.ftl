concentration-blurb = İki kart aç, gördüğünü aklında tut, en çok çifti bul.
concentration-score = { $count } çift
concentration-aim = En çok çifti bulan kazanır
concentration-rules =
    Yerde { $cards } kapalı kart, yani bulunacak { concentration-score } var.
    - Sıran gelince numaralarını seçerek art arda **iki kart** aç.
    - **Aynıysa** çift senin olur ve yine oynarsın.
    - Değilse sıra geçer. İki kart, yenisi açılana dek açık kalır; iyi bak.
    - Kartların yeri değişmez; daha önce gördüğün bir kartı da açabilirsin.
    Yerde kart kalmayınca en çok çifti olan kazanır.

concentration-option-pairs = Çift sayısı
    .help = Yerde kaç çift olsun
concentration-option-deck = Deste
    .help = Kartlardaki resimler
    .alphabet = harfler
    .numbers = sayılar
    .animals = hayvanlar
    .transportation = taşıtlar
    .household = ev eşyaları
    .music = müzik

concentration-button-card = Kart { $position }
concentration-button-face-up = Kart { $position }: { $picture }
concentration-button-taken = Kart { $position }: alındı
concentration-button-symbol = “{ $symbol }”
concentration-menu = { $first } ile { $last } arasından kart aç

concentration-prompt-flip = Bir kart aç.
concentration-prompt-again = Çift! Yine sen oyna.
concentration-prompt-second = Öteki { $picture } nerede?
concentration-prompt-second-spelled = Eşini bul.

concentration-tip-match = İki kart aç. Aynıysa çift senin olur ve yine oynarsın.
concentration-tip-remember = Tutmayan kartlar kapanır ama yerleri değişmez; aklında tut.
concentration-tip-most = Yerde kart kalmayınca en çok çifti olan kazanır.

concentration-card-at = { $position } numarada { $picture }
concentration-shown-face-up = Açık: { $cards }.
concentration-shown-face-down = Kapalı: { $positions }.
concentration-run = { $first } ila { $last }
concentration-shown-score = { Who }: { concentration-score }.
concentration-shown-seat = { $count ->
     [0] { Who }: { concentration-score }.
    *[other] { Who }: { concentration-score } ({ $pairs }).
    }

concentration-told-matched = { Who } { $pairs } kartlarını eşleştirdi{ n }.
concentration-told-flipped = { $count ->
     [0] { Who } kart açtı{ n }: { $card }.
    *[other] { Who } { $pairs } kartlarını eşleştirdi{ n }, sonra kart açtı{ n }: { $card }.
    }
concentration-told-missed = { $count ->
     [0] { Who } tutturamadı{ n }: { $cards }.
    *[other] { Who } { $pairs } kartlarını eşleştirdi{ n }, sonra tutturamadı{ n }: { $cards }.
    }

concentration-outcome = { Who } son çifti aldı{ n }: { $picture }.
concentration-ending-found = { $who ->
     [you] Çiftlerin: { $pairs }.
    *[other] { $who } şunları buldu: { $pairs }.
    }

concentration-hint = { $position } numaralı kartı aç.
concentration-why-known = Hem { $first } hem { $second } numarada { $picture } gördün.
concentration-why-new = Bilinen çift yok, yeni bir kart dene: { $count } kart hiç açılmadı.
concentration-why-old = Evet, bilinen bir kart: yenisi senden çok rakibine yarar.

concentration-preset-quick = Kısa oyun: { $pairs } çift
