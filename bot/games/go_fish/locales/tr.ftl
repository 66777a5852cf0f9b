go-fish-blurb = Kart iste, kimde ne var aklında tut, en çok seti topla.
go-fish-rated = En az üç kişilik ve tam bir tur süren oyunlar reytinglidir.
go-fish-score = { $count } set

go-fish-aim = { $count ->
     [0] En çok seti toplayan kazanır
    *[other] Hedef: { go-fish-score }
    }
go-fish-rules =
    Aynı değerde { $pairs ->
         [yes] iki
        *[no] dört
    } karttan oluşan **setler** topla. Setlerin kendiliğinden yere açılır.
    - Sıran gelince bir oyuncu seç ve sende olan bir değeri **iste**.
    - Onda varsa hepsini alır, yine oynarsın.
    - Yoksa **balık tutarsın**: bir kart çekersin ve sıra geçer. Tam istediğin değeri çekersen yine oynarsın.
    - Kartın kalmazsa bir kart çekersin; deste de bittiyse beklersin.
    İpucu: bir değeri isteyende o değer vardır. Unutma!
    { $count ->
         [0] Tüm setler tamamlanınca en çok seti olan kazanır.
        *[other] Biri { go-fish-score } toplayana dek yeni tur dağıtılır.
    }

go-fish-option-match_pairs = Çift yeter
    .help = Set dört değil, iki karttan oluşur
go-fish-option-books_to_win = Hedef set
    .help = Biri bu kadar set toplayana dek oynanır; boşsa tek tur

go-fish-button-back = Geri
go-fish-button-ask = Sor: { whom }
go-fish-button-rank = { $count ->
     [1] { go-fish-rank-capital }
    *[other] { go-fish-rank-capital } ({ $count })
    }
# The capital of "i" is "İ", which the usual rule does not give.
go-fish-rank-capital = { $rank ->
     [two] İkili
    *[other] { ranks }
    }

go-fish-prompt-whom = { $again ->
     [yes] Yine sen! Kime soracaksın?
    *[no] Kime soracaksın?
    }
go-fish-prompt-rank = Hangi kartı istiyorsun?
go-fish-prompt-steps = Önce bir oyuncu seç.
go-fish-prompt-of = Sorduğun kişi: **{ whom }**.

go-fish-tip-ask = Sende olan bir değeri iste. Onda varsa hepsini alır, yine oynarsın.
go-fish-tip-fish = Tutturamazsan kart çekersin. İstediğin değer gelmezse sıran biter.
go-fish-tip-book = Aynı değerde { $pairs ->
     [yes] iki
    *[no] dört
    } kart bir set olur ve kendiliğinden yere açılır. Oyunu setler kazandırır.
go-fish-tip-empty = Kartın kalmazsa, deste bitmediği sürece bir kart çekersin.
go-fish-tip-remember = Bir değeri isteyende o değer vardır. Kim ne istedi, unutma!

go-fish-card-count = { $cards } kart
go-fish-shown-hand = Kartların: { $cards }.
go-fish-shown-held = { $count ->
     [1] { rank }
    *[other] { $count } tane { ranks }
    }
go-fish-shown-rank = { $suits } { rank-of-suit }
go-fish-shown-stock = Destede { go-fish-card-count } var.
go-fish-shown-seat = { Who }: { go-fish-card-count }, { go-fish-score }.
go-fish-shown-seat-with-books = { Who }: { go-fish-card-count }, { go-fish-score } ({ $books }).

go-fish-told = { $ending ->
     [go-fish] { Who }, { $deeds }. Balık tut!
     [lucky] { Who }, { $deeds }. Oltaya geldi!
     [book] { Who }, { $deeds }!
    *[plain] { Who }, { $deeds }.
    }
go-fish-deed-asked = { whom-from } { ranks } istedi{ n }
go-fish-deed-got = { $count ->
     [1] { whom-from } { a-rank } aldı{ n }
    *[other] { whom-from } { $count } tane { ranks } aldı{ n }
    }
go-fish-deed-fished = { $card } çekti{ n }
go-fish-deed-drew = kartsız kalınca { $card } çekti{ n }
go-fish-deed-drew-unseen = kartsız kalınca bir kart çekti{ n }
go-fish-deed-booked = { $count ->
     [1] { $books } setini tamamladı{ n }
    *[other] { $books } setlerini tamamladı{ n }
    }
go-fish-deed-passed = soracak kimse bulamadı{ n }

go-fish-outcome-dealt = Daha kimse sormadan, dağıtımda çıkan setler oyunu bitirdi.
go-fish-ending-books = { $who ->
     [you] Setlerin: { $books }.
    *[other] { $who } şunları topladı: { $books }.
    }

go-fish-hint = { whom-from } { ranks } iste.
go-fish-why-known = { $book ->
     [yes] Onda kesin en az { $count } tane var, bu da set demek!
    *[no] Onda kesin en az { $count } tane var.
    }
go-fish-why-chance = { $percent ->
     [0] Sende { $count } tane var, ihtimal düşük.
    *[other] Sende { $count } tane var, ihtimal yaklaşık %{ $percent }.
    }

go-fish-preset-quick = Kısa oyun: { $books_to_win } set
go-fish-preset-single-hand = Tek tur
go-fish-caution = { $is_usual ->
     [yes] Bu oyun çoğu zaman kimse oynamadan, dağıtımda biter. **{ button-setup }** bölümünden **{ go-fish-option-books_to_win }** değerini artır.
    *[no] Bu oyun bazen kimse oynamadan, dağıtımda biter. **{ button-setup }** bölümünden **{ go-fish-option-books_to_win }** değerini artır.
    }
