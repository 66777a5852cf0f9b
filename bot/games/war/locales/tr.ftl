war-blurb = Büyük kart ikisini de alır, eşitlik savaş demek. Sırf şans, bol heyecan.
war-score = { $count } kart
war-aim = 52 kartın hepsini topla
war-rules =
    Destenin yarısı sende, yarısı rakibinde, hepsi kapalı. 52 kartı toplayan kazanır.
    - Üstteki kartını açmak için **{ war-button-flip }** düğmesine bas. Büyük kart ikisini de alır. En büyük kart astır, renk fark etmez.
    - Eşitlik **savaş** demek: ikiniz de kapalı { war-score } koyup bir kart daha açarsınız. Büyük olan hepsini alır; yine eşitse yine savaş.
    - Savaşta kartın yetmedi mi? Son kartın senin için savaşır.
    Bir oyunda yüzlerce kart açılır. **{ war-button-run-to-war }** eşitlik çıkana, **{ war-button-run-to-end }** biri kazanana dek senin yerine açar. İkisi de yalnızca senin tarafını oynar; **{ button-stop }** ile durur.

war-option-face_down = Kapalı kart
    .help = Savaşta herkes kaç kapalı kart koysun

war-button-flip = Aç
war-button-run-to-war = Savaşa kadar oyna
war-button-run-to-end = Sonuna kadar oyna
war-prompt-flip = Akışa bırak ya da kart aç.
war-prompt-fight = Kartını aç ve savaş!
war-prompt-length = Sonuna kadar 1-2 dakika sürer.
war-running-to-war = { $who ->
     [you] Sonraki savaşa kadar otomatik oynuyorsun.
    *[other] { $who } sonraki savaşa kadar otomatik oynuyor.
    }
war-running-to-end = { $who ->
     [you] Sonuna kadar otomatik oynuyorsun.
    *[other] { $who } sonuna kadar otomatik oynuyor.
    }

war-tip-flip = Birer kart açarsınız, büyük olan ikisini de alır. En büyük kart astır.
war-tip-war = Eşitlik savaş demek: herkes kapalı { war-score } koyar, sonra açılan kart sonucu belirler.
war-tip-run = Bir oyunda yüzlerce kart açılır. **{ war-button-run-to-end }** senin yerine açar.

war-kind = { $wars ->
     [1] savaş
     [2] çifte savaş
     [3] üçlü savaş
    *[other] { $wars } katlı savaş
    }
war-shown-battle = { $wars ->
     [0] { $number }. düello.
    *[other] { $number }. düello: { war-kind }.
    }
war-shown-laid = { Who } { $flips } açtı{ n }.
war-shown-flip = { $down ->
     [0] { $card }
    *[other] { $down } kapalı kartın üstüne { $card }
    }
war-shown-flips = { $earlier }, sonra { $flip }
war-shown-taken = { Who } { war-score } aldı{ n }.
war-shown-seat = { Who }: { war-score }.

war-told-flipped = { $down ->
     [0] { Who } { $card } açtı{ n }.
    *[other] { Who } { $down } kapalı kart koyup { $card } açtı{ n }.
    }
war-told-tied = { $wars ->
     [1] Savaş!
     [2] Çifte savaş!
     [3] Üçlü savaş!
    *[other] { $wars } katlı savaş!
    }
war-told-won = { $wars ->
     [0] { Who } { $low } karşısında { $high } ile kazanıp { $count } kart aldı{ n }.
    *[other] { Who } { war-kind } sonunda { $low } karşısında { $high } ile kazanıp { $count } kart aldı{ n }.
    }

war-length = { $battles } düello ve { $wars } savaş
war-outcome = { Who } { war-length } sonunda tüm kartları topladı{ n }.
war-outcome-tie = { war-length } sonunda, eşitlikte iki tarafın da kartı bitti.
war-ending-last-battle = Son düello: { $laid }
war-ending-peak = { Who } en çok { war-score } biriktirdi{ n }.
