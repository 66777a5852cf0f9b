old-maid-blurb = Papaz Kaçtı gibi: kart çek, çiftlerini aç, Nine sende kalmasın.
old-maid-score = { $count } Nine
old-maid-aim = { $count ->
     [1] Nine sende kalmasın
    *[other] Biri { old-maid-score } alana dek
    }
old-maid-rules =
    Her kartın eşi var, bir tek **Nine** hariç. Sende kalmasın!
    - Çiftlerin, dağıtımda ve sonra eşledikçe kendiliğinden yere açılır.
    - Sıran gelince sana kapalı uzatılanlardan **bir kart çek**. Ne olduğunu yalnızca sen ve sahibi görürsünüz.
    - Sonra senin kartların karıştırılıp sıradaki oyuncuya uzatılır.
    - Kartların biterse **kurtulursun**.
    { $count ->
         [1] Nine kimde kalırsa o kaybeder, diğer herkes kazanır.
        *[other] Nine birinde { $count } kez kalana dek yeni tur dağıtılır. En az Nine alan kazanır.
    }

old-maid-option-maids_to_end = Nine sınırı
    .help = Nine birinde bu kadar kez kalınca oyun biter
old-maid-option-deck = Deste
    .help = Kartlardaki resimler
    .animals = hayvanlar
    .transportation = taşıtlar
    .household = ev eşyaları
    .music = müzik

old-maid-button-take = { $position }. kartı çek
old-maid-prompt-take = { $whom ->
     [you] Kartlarından birini çek.
    *[other] { $whom } uzatıyor, birini çek.
    }
old-maid-prompt-last = { $whom ->
     [you] Son kartını çek.
    *[other] { $whom } uzatıyor: son kart.
    }

old-maid-tip-take = Kartlar kapalı, hangisini çeksen olur. Çiftler kendiliğinden yere açılır.
old-maid-tip-maid = Nine kartının eşi yok. Dua et de sıradaki oyuncu onu senden çeksin!
old-maid-tip-safe = Kartı biten kurtulur. Nine, sona kalan oyuncuda kalır.

old-maid-card-count = { $cards } kart
old-maid-shown-offer = { $who ->
     [you] Kapalı { old-maid-card-count } uzatıyorsun.
    *[other] { $who } kapalı { old-maid-card-count } uzatıyor.
    }
old-maid-shown-hand = Kartların: { $cards }.
old-maid-shown-seat = { Who }: { $facts }.
old-maid-fact-holds = { $cards ->
     [0] kurtuldu{ n }
    *[other] { old-maid-card-count }
    }
old-maid-fact-paired = çiftler: { $pairs }
old-maid-fact-pair = { $count ->
     [1] { $picture }
    *[other] iki kez { $picture }
    }

old-maid-card-spelled = { $picture }
old-maid-card-maid = Nine { $symbol }
old-maid-told-dealt = Dağıtımda çıkan çiftler yere açıldı.
old-maid-told-took = { Who }, { whom-from } { $card } çekti{ n }.
old-maid-told-took-unseen = { Who }, { whom-from } bir kart çekti{ n }.
old-maid-told-paired = { Who }, { whom-from } { $card } çekti{ n }. Çift oldu!
old-maid-told-paired-unseen = { Who }, { whom-from } kart çekip { $card } çiftini tamamladı{ n }.
old-maid-told-safe = { Who } kurtuldu{ n }!
old-maid-told-all-safe = { $you ->
     [yes] { $group } kurtuldunuz!
    *[no] { $group } kurtuldu!
    }
old-maid-outcome = { $who ->
     [you] Nine sende kaldı!
    *[other] { $who }, Nine ile baş başa kaldı!
    }

old-maid-preset-single-hand = Tek tur
