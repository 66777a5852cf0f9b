Who =
    { $who ->
        [you] Ty
       *[other] { $who }
    }
# Genitive or accusative.
whom =
    { $whom ->
        [you] ciebie
       *[other] gracza { $whom }
    }
list-comma = { ", " }
list-semicolon = { "; " }
suit =
    { $suit ->
        [clubs] trefl
        [diamonds] karo
        [hearts] kier
       *[spades] pik
    }
rank =
    { $rank ->
        [two] dwójka
        [three] trójka
        [four] czwórka
        [five] piątka
        [six] szóstka
        [seven] siódemka
        [eight] ósemka
        [nine] dziewiątka
        [ten] dziesiątka
        [jack] walet
        [queen] dama
        [king] król
       *[ace] as
    }
ranks =
    { $rank ->
        [two] dwójki
        [three] trójki
        [four] czwórki
        [five] piątki
        [six] szóstki
        [seven] siódemki
        [eight] ósemki
        [nine] dziewiątki
        [ten] dziesiątki
        [jack] walety
        [queen] damy
        [king] króle
       *[ace] asy
    }
# Accusative, as is card.definite: a sentence takes either as its object.
a-rank =
    { $rank ->
        [two] dwójkę
        [three] trójkę
        [four] czwórkę
        [five] piątkę
        [six] szóstkę
        [seven] siódemkę
        [eight] ósemkę
        [nine] dziewiątkę
        [ten] dziesiątkę
        [jack] waleta
        [queen] damę
        [king] króla
       *[ace] asa
    }
card = { rank } { suit }
    .definite = { a-rank } { suit }
who-takes =
    { $who ->
        [you] Bierzesz
       *[other] { $who } bierze
    }
who-flips =
    { $who ->
        [you] Odkrywasz
       *[other] { $who } odkrywa
    }
picture-letter = litera { $letter }
picture-number = liczba { $number }
picture =
    .old-maid = Stara panna
    .dog = pies
    .cat = kot
    .mouse = mysz
    .rabbit = królik
    .fox = lis
    .panda = panda
    .koala = koala
    .tiger = tygrys
    .lion = lew
    .cow = krowa
    .pig = świnia
    .frog = żaba
    .monkey = małpa
    .chicken = kura
    .penguin = pingwin
    .owl = sowa
    .elephant = słoń
    .giraffe = żyrafa
    .zebra = zebra
    .turtle = żółw
    .snake = wąż
    .octopus = ośmiornica
    .crab = krab
    .whale = wieloryb
    .butterfly = motyl
    .bee = pszczoła
    .car = samochód
    .taxi = taksówka
    .bus = autobus
    .police-car = radiowóz
    .ambulance = karetka
    .fire-engine = wóz strażacki
    .truck = ciężarówka
    .tractor = traktor
    .racing-car = wyścigówka
    .motorcycle = motocykl
    .moped = skuter
    .bicycle = rower
    .scooter = hulajnoga
    .skateboard = deskorolka
    .steam-train = parowóz
    .bullet-train = szybki pociąg
    .tram = tramwaj
    .cable-car = kolejka linowa
    .airplane = samolot
    .helicopter = helikopter
    .rocket = rakieta
    .flying-saucer = latający spodek
    .sailboat = żaglówka
    .speedboat = motorówka
    .ship = statek
    .canoe = kajak
    .sofa = kanapa
    .bed = łóżko
    .chair = krzesło
    .door = drzwi
    .window = okno
    .bathtub = wanna
    .toilet = sedes
    .shower = prysznic
    .broom = miotła
    .basket = koszyk
    .soap = mydło
    .toothbrush = szczoteczka
    .paper-roll = rolka papieru
    .bucket = wiadro
    .light-bulb = żarówka
    .candle = świeca
    .key = klucz
    .alarm-clock = budzik
    .television = telewizor
    .telephone = telefon
    .teapot = czajnik
    .frying-pan = patelnia
    .scissors = nożyczki
    .hammer = młotek
    .houseplant = kwiatek
    .wastebasket = kosz na śmieci
    .piano = pianino
    .guitar = gitara
    .violin = skrzypce
    .trumpet = trąbka
    .saxophone = saksofon
    .drum = bęben
    .conga = konga
    .accordion = akordeon
    .banjo = banjo
    .maracas = marakasy
    .flute = flet
    .harp = harfa
    .horn = róg
    .bell = dzwonek
    .microphone = mikrofon
    .headphones = słuchawki
    .radio = radio
    .speaker = głośnik
    .disc = płyta
    .treble-clef = klucz wiolinowy
    .note = nuta
    .mixer = mikser
    .disco-ball = kula disco
    .dancer = tancerka
    .ballet-shoes = baletki
    .megaphone = megafon
