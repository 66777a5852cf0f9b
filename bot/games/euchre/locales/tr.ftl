### Euchre. Model-translated.
### Terms: koz, açık kart, koz demek, kozcular, savunma, sağ ve sol vale, tek oynamak, batmak.

euchre-blurb = Kozu söyle, eşinle beş elin üçünü al.
euchre-rated = 10 ve üzeri puanlık oyunlar reytinge sayılır.
euchre-score = { $count } puan
euchre-tricks = { $tricks } el
euchre-aim = Hedef: { euchre-score }
euchre-preset-quick = Kısa oyun: { $winning_score } puan
euchre-preset-single-hand = Tek tur

euchre-rules-bidding =
    Karşındaki oyuncu **eşin**. Kartlar dokuzdan asa kadardır. Herkes beş kart alır, bir kart da açılır: **açık kart**.
    - Sırayla pas de ya da onun rengini **koz** yap. Koz denirse dağıtan açık kartı alır ve gizlice başka bir kart çıkarır.
    - Herkes pas derse başka bir renk koz yapılabilir.
euchre-rules-redeal = - Herkes yine pas derse sıradaki dağıtır.
euchre-rules-stuck = - Dağıtan ikinci kez pas diyemez.
euchre-rules-play =
    - En büyük kart koz valesidir: **sağ vale**. Ardından öbür kırmızı ya da siyah vale gelir: **sol vale**. O da kozdur, artık kendi renginden sayılmaz. Sonra as, papaz, kız, on ve dokuz gelir.
    - Herkes **ele** bir kart atar ve varsa açılan renge uyar. En büyük koz, koz yoksa o rengin en büyüğü alır. Alan, yeni eli açar.
    - Kozu söyleyen taraf, **kozcular**, üç ya da dört el için 1, beş el için 2 puan alır. Daha azında **batar** ve savunma 2 puan alır.
    - **Tek** oynarsan eşin bekler. O zaman beş el 4 puandır.
    İlk { euchre-score } toplayan taraf kazanır.

euchre-option-winning_score = Hedef puan
    .help = Oyunu bitiren puan
euchre-option-stick_the_dealer = Dağıtana mecburi
    .help = Herkes iki kez pas derse dağıtan koz söylemek zorunda

euchre-button-call = Koz de: { $what }
euchre-button-alone = Tek: { $what }
euchre-gets-you = { $card } sana
euchre-gets-partner = { $card } eşine ({ $name })
euchre-gets-opponent = { $card } rakibe ({ $name })
euchre-gets-nobody = { $card } yerde kalır
euchre-button-pass = Pas
euchre-button-go-alone = Tek oyna…
euchre-button-back = Geri
euchre-button-trump = { $card } (koz)
euchre-bower = { $card } (sol vale, koz)

euchre-prompt-call = Koz { $suit } olsun mu?
euchre-prompt-name = Koz söyle ya da pas de.
euchre-prompt-stuck = Koz söylemek zorundasın.
euchre-prompt-discard = Gizlice bir kart çıkar.
euchre-prompt-alone =
    Eşin olmadan mı oynarsın?
    { $name } bekler. O zaman beş el 2 değil 4 puandır.
euchre-bower-led = Sol vale ({ $card }) { $suit } sayılır, yani koz açıldı.
euchre-bower-follows = Sol valen ({ $card }) { $suit } sayılır, yani renge uyar.
euchre-bower-stays = Sol valen ({ $card }) { $suit } sayılır, yani { $led } yerine geçmez.
euchre-aside-out = Bu tur bekliyorsun: eşin { $name } tek oynuyor.
euchre-aside-decided =
    Tur kendiliğinden bitiyor.
    Artık hiçbir seçim skoru değiştirmez.

euchre-tip-call = Üç el alabilecekseniz koz de. En iyi kozlar iki kırmızı ya da iki siyah valedir.
euchre-tip-name = Artık başka her renk koz olabilir, açık kartı kimse almaz.
euchre-tip-discard = Kozları ve asları tut. Sende kalmayan renge koz çakabilirsin.
euchre-tip-lead = Diğerleri rengine uymak zorunda. Seni yalnızca daha büyüğü ya da koz geçer.
euchre-tip-follow = Varsa açılan renkten atmalısın. Eşinin aldığı eller senin de sayılır.
euchre-tip-void = Her koz diğer renkleri geçer. Eli eşin alıyorsa kozunu sakla.

euchre-shown-trumps = Koz: { $suit }. Söyleyen: { Who }.
euchre-shown-out = Tek oyun: { $who ->
     [you] sen bekliyorsun
    *[other] { $who } bekliyor
    }.
euchre-shown-upcard = Dağıtan: { Who }. Açık kart: { $card }.
euchre-shown-taken = Dağıtan: { Who }. Alınan: { $card }.
euchre-shown-left = Dağıtan: { Who }. Kapatılan: { $card }.
euchre-shown-side = { $group }: { euchre-score }.
euchre-shown-tricks = { $group }: { euchre-tricks }.

euchre-told-passed = { Who } pas dedi{ n }.
euchre-told-turned-down = Açık kart ({ $card }) kapatıldı.
euchre-told-called = { Who } koz { $suit } dedi{ n }.
euchre-told-alone = { Who } koz { $suit } dedi{ n }, tek.
euchre-told-took-up = { Who } açık kartı ({ $card }) aldı{ n }.
euchre-told-discard = { Who } bir kart çıkardı{ n }.
euchre-told-own-discard = Çıkardığın kart: { $card }.
euchre-told-trick = { Who } eli aldı{ n }.
euchre-outcome-passed = Herkes pas dedi, puan yok.
euchre-outcome-made = Kozcular { euchre-tricks } aldı: { euchre-score }.
euchre-outcome-euchred = Battılar! Kozcular { euchre-tricks } aldı, savunmaya { euchre-score }.

euchre-hint-pass = Pas de.
euchre-hint-call = Koz { $suit } de.
euchre-hint-alone = Koz { $suit } de ve tek oyna.
euchre-hint-discard = Şunu çıkar: { $card }.
euchre-hint-play = Şunu at: { $card }.
euchre-why-holds = Kartlarına göre en iyisi bu görünüyor. Koz: { $trumps }. Bunlardan vale: { $bowers }. Diğer aslar: { $aces }.
euchre-why-assists = Üstelik açık kartı eşin alır.
euchre-why = { $why ->
     [pass-looks-better] Bu kartlarla koz demek büyük olasılıkla daha kötü.
     [feeds-dealer] Koz dersen rakip bir koz alır, kartların bunu karşılamıyor.
     [empties-suit] Sende o renk kalmaz, ona koz çakabilirsin.
     [least-useful] En az işine yarayacak kart bu.
     [only-card] Atabileceğin tek kart bu.
     [unbeatable] Hiçbir rakip onu geçemez.
     [top-of-suit] Onu yalnızca koz geçer.
     [helps-maker] Kozu eşin söyledi, koz açmak rakiplerin kozlarını çeker.
     [draws-trumps] Koz açmak diğerlerine kozlarını harcatır.
     [goes-ahead] Şimdilik en büyüğü, ama geçilebilir.
     [partner-ahead] Eli eşin alıyor, ona bırak.
     [cannot-win] Bu eli alamazsın, en kolay bu karttan vazgeçersin.
     [saves-better] Bu eli bırak, iyi kartını sonraya sakla.
    *[looks-best] Almayabilir, ama sonraki eller için en iyi açılış bu görünüyor.
    }
