Who = { $who ->
     [you] Tú
    *[other] { $who }
    }
# After a preposition: "a ti", "a Sam".
whom = { $whom ->
     [you] ti
    *[other] { $whom }
    }
list-comma = { ", " }
list-semicolon = { "; " }

suit = { $suit ->
     [clubs] tréboles
     [diamonds] diamantes
     [hearts] corazones
    *[spades] picas
    }
rank = { $rank ->
     [two] dos
     [three] tres
     [four] cuatro
     [five] cinco
     [six] seis
     [seven] siete
     [eight] ocho
     [nine] nueve
     [ten] diez
     [jack] jota
     [queen] reina
     [king] rey
    *[ace] as
    }
ranks = { $rank ->
     [two] doses
     [three] treses
     [four] cuatros
     [five] cincos
     [six] seises
     [seven] sietes
     [eight] ochos
     [nine] nueves
     [ten] dieces
     [jack] jotas
     [queen] reinas
     [king] reyes
    *[ace] ases
    }
a-rank = { $rank ->
     [jack] una jota
     [queen] una reina
     [eight] un ocho
     [ace] un as
    *[other] un { rank }
    }
card = { rank } de { suit }
    .definite = { $rank ->
         [jack] la jota
         [queen] la reina
        *[other] el { rank }
        } de { suit }

picture-letter = letra { $letter }
picture-number = número { $number }
picture =
    .old-maid = Solterona
    .dog = perro
    .cat = gato
    .mouse = ratón
    .rabbit = conejo
    .fox = zorro
    .panda = panda
    .koala = koala
    .tiger = tigre
    .lion = león
    .cow = vaca
    .pig = cerdo
    .frog = rana
    .monkey = mono
    .chicken = gallina
    .penguin = pingüino
    .owl = búho
    .elephant = elefante
    .giraffe = jirafa
    .zebra = cebra
    .turtle = tortuga
    .snake = serpiente
    .octopus = pulpo
    .crab = cangrejo
    .whale = ballena
    .butterfly = mariposa
    .bee = abeja
    .car = auto
    .taxi = taxi
    .bus = autobús
    .police-car = patrulla
    .ambulance = ambulancia
    .fire-engine = camión de bomberos
    .truck = camión
    .tractor = tractor
    .racing-car = auto de carreras
    .motorcycle = moto
    .moped = motoneta
    .bicycle = bicicleta
    .scooter = patinete
    .skateboard = patineta
    .steam-train = tren de vapor
    .bullet-train = tren bala
    .tram = tranvía
    .cable-car = teleférico
    .airplane = avión
    .helicopter = helicóptero
    .rocket = cohete
    .flying-saucer = ovni
    .sailboat = velero
    .speedboat = lancha
    .ship = barco
    .canoe = canoa
    .sofa = sofá
    .bed = cama
    .chair = silla
    .door = puerta
    .window = ventana
    .bathtub = bañera
    .toilet = inodoro
    .shower = ducha
    .broom = escoba
    .basket = cesta
    .soap = jabón
    .toothbrush = cepillo de dientes
    .paper-roll = rollo de papel
    .bucket = cubo
    .light-bulb = bombilla
    .candle = vela
    .key = llave
    .alarm-clock = despertador
    .television = televisor
    .telephone = teléfono
    .teapot = tetera
    .frying-pan = sartén
    .scissors = tijeras
    .hammer = martillo
    .houseplant = planta
    .wastebasket = papelera
    .piano = piano
    .guitar = guitarra
    .violin = violín
    .trumpet = trompeta
    .saxophone = saxofón
    .drum = tambor
    .conga = conga
    .accordion = acordeón
    .banjo = banjo
    .maracas = maracas
    .flute = flauta
    .harp = arpa
    .horn = corneta
    .bell = campana
    .microphone = micrófono
    .headphones = auriculares
    .radio = radio
    .speaker = altavoz
    .disc = disco
    .treble-clef = clave de sol
    .note = nota
    .mixer = mezcladora
    .disco-ball = bola de espejos
    .dancer = bailarina
    .ballet-shoes = zapatillas de ballet
    .megaphone = megáfono
