Who = { $who ->
     [you] Sen
    *[other] { $who }
    }
whom = { $whom ->
     [you] sen
    *[other] { $whom }
    }
whom-from = { $whom ->
     [you] senden
    *[other] { $whom } adlı oyuncudan
    }
# The ending of a past-tense verb whose subject is $who: "oynadın", "oynadı".
n = { $who ->
     [you] n
    *[other] { "" }
    }

list-comma = { ", " }
list-semicolon = { "; " }

suit = { $suit ->
     [clubs] sinek
     [diamonds] karo
     [hearts] kupa
    *[spades] maça
    }
rank = { $rank ->
     [two] ikili
     [three] üçlü
     [four] dörtlü
     [five] beşli
     [six] altılı
     [seven] yedili
     [eight] sekizli
     [nine] dokuzlu
     [ten] onlu
     [jack] vale
     [queen] kız
     [king] papaz
    *[ace] as
    }
# Turkish counts and asks in the singular: "2 kız", "kız istedi".
ranks = { rank }
# After a suit: "kupa kızı".
rank-of-suit = { $rank ->
     [two] ikilisi
     [three] üçlüsü
     [four] dörtlüsü
     [five] beşlisi
     [six] altılısı
     [seven] yedilisi
     [eight] sekizlisi
     [nine] dokuzlusu
     [ten] onlusu
     [jack] valesi
     [queen] kızı
     [king] papazı
    *[ace] ası
    }
a-rank = bir { rank }
card = { suit } { rank-of-suit }
    .definite = { suit } { rank-of-suit }

picture-letter = { $letter } harfi
picture-number = { $number } sayısı
picture =
    .old-maid = Nine
    .dog = köpek
    .cat = kedi
    .mouse = fare
    .rabbit = tavşan
    .fox = tilki
    .panda = panda
    .koala = koala
    .tiger = kaplan
    .lion = aslan
    .cow = inek
    .pig = domuz
    .frog = kurbağa
    .monkey = maymun
    .chicken = tavuk
    .penguin = penguen
    .owl = baykuş
    .elephant = fil
    .giraffe = zürafa
    .zebra = zebra
    .turtle = kaplumbağa
    .snake = yılan
    .octopus = ahtapot
    .crab = yengeç
    .whale = balina
    .butterfly = kelebek
    .bee = arı
    .car = araba
    .taxi = taksi
    .bus = otobüs
    .police-car = polis arabası
    .ambulance = ambulans
    .fire-engine = itfaiye aracı
    .truck = kamyon
    .tractor = traktör
    .racing-car = yarış arabası
    .motorcycle = motosiklet
    .moped = mobilet
    .bicycle = bisiklet
    .scooter = skuter
    .skateboard = kaykay
    .steam-train = kara tren
    .bullet-train = hızlı tren
    .tram = tramvay
    .cable-car = teleferik
    .airplane = uçak
    .helicopter = helikopter
    .rocket = roket
    .flying-saucer = uçan daire
    .sailboat = yelkenli
    .speedboat = sürat teknesi
    .ship = gemi
    .canoe = kano
    .sofa = kanepe
    .bed = yatak
    .chair = sandalye
    .door = kapı
    .window = pencere
    .bathtub = küvet
    .toilet = klozet
    .shower = duş
    .broom = süpürge
    .basket = sepet
    .soap = sabun
    .toothbrush = diş fırçası
    .paper-roll = tuvalet kâğıdı
    .bucket = kova
    .light-bulb = ampul
    .candle = mum
    .key = anahtar
    .alarm-clock = çalar saat
    .television = televizyon
    .telephone = telefon
    .teapot = demlik
    .frying-pan = tava
    .scissors = makas
    .hammer = çekiç
    .houseplant = saksı çiçeği
    .wastebasket = çöp sepeti
    .piano = piyano
    .guitar = gitar
    .violin = keman
    .trumpet = trompet
    .saxophone = saksafon
    .drum = davul
    .conga = tumba
    .accordion = akordeon
    .banjo = banço
    .maracas = marakas
    .flute = flüt
    .harp = arp
    .horn = borazan
    .bell = çan
    .microphone = mikrofon
    .headphones = kulaklık
    .radio = radyo
    .speaker = hoparlör
    .disc = CD
    .treble-clef = sol anahtarı
    .note = nota
    .mixer = mikser
    .disco-ball = disko topu
    .dancer = dansçı
    .ballet-shoes = bale pabucu
    .megaphone = megafon
