Who = { $who ->
     [you] Du
    *[other] { $who }
    }
whom = { $whom ->
     [you] dich
    *[other] { $whom }
    }
whom-dative = { $whom ->
     [you] dir
    *[other] { $whom }
    }
# The ending of a verb whose subject is $who: "spielst", "spielt".
st = { $who ->
     [you] st
    *[other] t
    }
hat = { $who ->
     [you] hast
    *[other] hat
    }
# $whom as a subject, with its verb.
whom-has = { $whom ->
     [you] du hast
    *[other] { $whom } hat
    }

list-comma = { ", " }
list-semicolon = { "; " }

suit = { $suit ->
     [clubs] Kreuz
     [diamonds] Karo
     [hearts] Herz
    *[spades] Pik
    }
rank = { $rank ->
     [two] Zwei
     [three] Drei
     [four] Vier
     [five] Fünf
     [six] Sechs
     [seven] Sieben
     [eight] Acht
     [nine] Neun
     [ten] Zehn
     [jack] Bube
     [queen] Dame
     [king] König
    *[ace] Ass
    }
ranks = { $rank ->
     [two] Zweien
     [three] Dreien
     [four] Vieren
     [five] Fünfen
     [six] Sechsen
     [seven] Siebenen
     [eight] Achten
     [nine] Neunen
     [ten] Zehnen
     [jack] Buben
     [queen] Damen
     [king] Könige
    *[ace] Asse
    }
# After "nach".
ranks-dative = { $rank ->
     [king] Königen
     [ace] Assen
    *[other] { ranks }
    }
# Always an object, so in the accusative.
a-rank = { $rank ->
     [ace] ein Ass
     [king] einen König
     [jack] einen Buben
    *[other] eine { rank }
    }
card = { suit }-{ rank }
    .definite = { suit }-{ rank }

picture-letter = Buchstabe { $letter }
picture-number = Zahl { $number }
picture =
    .old-maid = Alte Jungfer
    .dog = Hund
    .cat = Katze
    .mouse = Maus
    .rabbit = Hase
    .fox = Fuchs
    .panda = Panda
    .koala = Koala
    .tiger = Tiger
    .lion = Löwe
    .cow = Kuh
    .pig = Schwein
    .frog = Frosch
    .monkey = Affe
    .chicken = Huhn
    .penguin = Pinguin
    .owl = Eule
    .elephant = Elefant
    .giraffe = Giraffe
    .zebra = Zebra
    .turtle = Schildkröte
    .snake = Schlange
    .octopus = Krake
    .crab = Krabbe
    .whale = Wal
    .butterfly = Schmetterling
    .bee = Biene
    .car = Auto
    .taxi = Taxi
    .bus = Bus
    .police-car = Polizeiauto
    .ambulance = Krankenwagen
    .fire-engine = Feuerwehrauto
    .truck = Laster
    .tractor = Traktor
    .racing-car = Rennwagen
    .motorcycle = Motorrad
    .moped = Moped
    .bicycle = Fahrrad
    .scooter = Tretroller
    .skateboard = Skateboard
    .steam-train = Dampflok
    .bullet-train = Schnellzug
    .tram = Straßenbahn
    .cable-car = Seilbahn
    .airplane = Flugzeug
    .helicopter = Hubschrauber
    .rocket = Rakete
    .flying-saucer = Ufo
    .sailboat = Segelboot
    .speedboat = Schnellboot
    .ship = Schiff
    .canoe = Kanu
    .sofa = Sofa
    .bed = Bett
    .chair = Stuhl
    .door = Tür
    .window = Fenster
    .bathtub = Badewanne
    .toilet = Toilette
    .shower = Dusche
    .broom = Besen
    .basket = Korb
    .soap = Seife
    .toothbrush = Zahnbürste
    .paper-roll = Klopapier
    .bucket = Eimer
    .light-bulb = Glühbirne
    .candle = Kerze
    .key = Schlüssel
    .alarm-clock = Wecker
    .television = Fernseher
    .telephone = Telefon
    .teapot = Teekanne
    .frying-pan = Pfanne
    .scissors = Schere
    .hammer = Hammer
    .houseplant = Topfpflanze
    .wastebasket = Papierkorb
    .piano = Klavier
    .guitar = Gitarre
    .violin = Geige
    .trumpet = Trompete
    .saxophone = Saxofon
    .drum = Trommel
    .conga = Conga
    .accordion = Akkordeon
    .banjo = Banjo
    .maracas = Rasseln
    .flute = Flöte
    .harp = Harfe
    .horn = Horn
    .bell = Glocke
    .microphone = Mikrofon
    .headphones = Kopfhörer
    .radio = Radio
    .speaker = Lautsprecher
    .disc = CD
    .treble-clef = Notenschlüssel
    .note = Note
    .mixer = Mischpult
    .disco-ball = Discokugel
    .dancer = Tänzerin
    .ballet-shoes = Ballettschuhe
    .megaphone = Megafon
