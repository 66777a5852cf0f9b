## `Who` stands alone or in a list. `Who-ha` is the subject, with its "avere".

Who = { $who ->
     [you] Tu
    *[other] { $who }
    }
Who-ha = { $who ->
     [you] Hai
    *[other] { $who } ha
    }
whom = { $whom ->
     [you] te
    *[other] { $whom }
    }
whom-ha = { $whom ->
     [you] tu hai
    *[other] { $whom } ha
    }

## "Sam ti ha preso una carta", but "Sam ha preso una carta a Kim".

Who-ha-whom = { $whom ->
     [you] { Who } ti ha
    *[other] { Who-ha }
    }
to-whom = { $whom ->
     [you] {""}
    *[other] {" "}a { $whom }
    }

list-comma = { ", " }
list-semicolon = { "; " }

suit = { $suit ->
     [clubs] fiori
     [diamonds] quadri
     [hearts] cuori
    *[spades] picche
    }
rank = { $rank ->
     [two] due
     [three] tre
     [four] quattro
     [five] cinque
     [six] sei
     [seven] sette
     [eight] otto
     [nine] nove
     [ten] dieci
     [jack] jack
     [queen] donna
     [king] re
    *[ace] asso
    }
ranks = { $rank ->
     [two] due
     [three] tre
     [four] quattro
     [five] cinque
     [six] sei
     [seven] sette
     [eight] otto
     [nine] nove
     [ten] dieci
     [jack] jack
     [queen] donne
     [king] re
    *[ace] assi
    }
    .definite = { $rank ->
         [ace] gli assi
         [eight] gli otto
         [queen] le donne
        *[other] i { ranks }
    }
a-rank = { $rank ->
     [ace] un asso
     [eight] un otto
     [queen] una donna
    *[other] un { rank }
    }
card = { rank } di { suit }
    .definite = { $rank ->
         [ace] l'asso
         [eight] l'otto
         [queen] la donna
        *[other] il { rank }
    } di { suit }

picture-letter = lettera { $letter }
picture-number = numero { $number }
picture =
    .old-maid = Peppa
    .dog = cane
    .cat = gatto
    .mouse = topo
    .rabbit = coniglio
    .fox = volpe
    .panda = panda
    .koala = koala
    .tiger = tigre
    .lion = leone
    .cow = mucca
    .pig = maiale
    .frog = rana
    .monkey = scimmia
    .chicken = gallina
    .penguin = pinguino
    .owl = gufo
    .elephant = elefante
    .giraffe = giraffa
    .zebra = zebra
    .turtle = tartaruga
    .snake = serpente
    .octopus = polpo
    .crab = granchio
    .whale = balena
    .butterfly = farfalla
    .bee = ape
    .car = auto
    .taxi = taxi
    .bus = autobus
    .police-car = auto della polizia
    .ambulance = ambulanza
    .fire-engine = camion dei pompieri
    .truck = camion
    .tractor = trattore
    .racing-car = auto da corsa
    .motorcycle = moto
    .moped = motorino
    .bicycle = bicicletta
    .scooter = monopattino
    .skateboard = skateboard
    .steam-train = locomotiva
    .bullet-train = treno veloce
    .tram = tram
    .cable-car = funivia
    .airplane = aereo
    .helicopter = elicottero
    .rocket = razzo
    .flying-saucer = disco volante
    .sailboat = barca a vela
    .speedboat = motoscafo
    .ship = nave
    .canoe = canoa
    .sofa = divano
    .bed = letto
    .chair = sedia
    .door = porta
    .window = finestra
    .bathtub = vasca
    .toilet = water
    .shower = doccia
    .broom = scopa
    .basket = cesto
    .soap = sapone
    .toothbrush = spazzolino
    .paper-roll = rotolo
    .bucket = secchio
    .light-bulb = lampadina
    .candle = candela
    .key = chiave
    .alarm-clock = sveglia
    .television = televisore
    .telephone = telefono
    .teapot = teiera
    .frying-pan = padella
    .scissors = forbici
    .hammer = martello
    .houseplant = pianta
    .wastebasket = cestino
    .piano = pianoforte
    .guitar = chitarra
    .violin = violino
    .trumpet = tromba
    .saxophone = sassofono
    .drum = tamburo
    .conga = conga
    .accordion = fisarmonica
    .banjo = banjo
    .maracas = maracas
    .flute = flauto
    .harp = arpa
    .horn = corno
    .bell = campana
    .microphone = microfono
    .headphones = cuffie
    .radio = radio
    .speaker = altoparlante
    .disc = disco
    .treble-clef = chiave di violino
    .note = nota
    .mixer = mixer
    .disco-ball = palla da discoteca
    .dancer = ballerina
    .ballet-shoes = scarpette da ballo
    .megaphone = megafono
