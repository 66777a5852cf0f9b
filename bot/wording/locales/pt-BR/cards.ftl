Who = { $who ->
     [you] Você
    *[other] { $who }
    }
whom = { $whom ->
     [you] você
    *[other] { $whom }
    }
list-comma = { ", " }
list-semicolon = { "; " }

suit = { $suit ->
     [clubs] paus
     [diamonds] ouros
     [hearts] copas
    *[spades] espadas
    }
rank = { $rank ->
     [two] dois
     [three] três
     [four] quatro
     [five] cinco
     [six] seis
     [seven] sete
     [eight] oito
     [nine] nove
     [ten] dez
     [jack] valete
     [queen] dama
     [king] rei
    *[ace] ás
    }
ranks = { $rank ->
     [two] dois
     [three] três
     [four] quatro
     [five] cinco
     [six] seis
     [seven] sete
     [eight] oito
     [nine] nove
     [ten] dez
     [jack] valetes
     [queen] damas
     [king] reis
    *[ace] ases
    }
a-rank = { $rank ->
     [queen] uma dama
     [eight] um oito
     [ace] um ás
    *[other] um { rank }
    }
card = { rank } de { suit }
    .definite = { $rank ->
         [queen] a dama
        *[other] o { rank }
        } de { suit }

picture-letter = letra { $letter }
picture-number = número { $number }
picture =
    .old-maid = Solteirona
    .dog = cachorro
    .cat = gato
    .mouse = rato
    .rabbit = coelho
    .fox = raposa
    .panda = panda
    .koala = coala
    .tiger = tigre
    .lion = leão
    .cow = vaca
    .pig = porco
    .frog = sapo
    .monkey = macaco
    .chicken = galinha
    .penguin = pinguim
    .owl = coruja
    .elephant = elefante
    .giraffe = girafa
    .zebra = zebra
    .turtle = tartaruga
    .snake = cobra
    .octopus = polvo
    .crab = caranguejo
    .whale = baleia
    .butterfly = borboleta
    .bee = abelha
    .car = carro
    .taxi = táxi
    .bus = ônibus
    .police-car = viatura
    .ambulance = ambulância
    .fire-engine = carro de bombeiros
    .truck = caminhão
    .tractor = trator
    .racing-car = carro de corrida
    .motorcycle = moto
    .moped = lambreta
    .bicycle = bicicleta
    .scooter = patinete
    .skateboard = skate
    .steam-train = maria-fumaça
    .bullet-train = trem-bala
    .tram = bonde
    .cable-car = teleférico
    .airplane = avião
    .helicopter = helicóptero
    .rocket = foguete
    .flying-saucer = disco voador
    .sailboat = veleiro
    .speedboat = lancha
    .ship = navio
    .canoe = canoa
    .sofa = sofá
    .bed = cama
    .chair = cadeira
    .door = porta
    .window = janela
    .bathtub = banheira
    .toilet = privada
    .shower = chuveiro
    .broom = vassoura
    .basket = cesto
    .soap = sabonete
    .toothbrush = escova de dentes
    .paper-roll = rolo de papel
    .bucket = balde
    .light-bulb = lâmpada
    .candle = vela
    .key = chave
    .alarm-clock = despertador
    .television = televisão
    .telephone = telefone
    .teapot = bule
    .frying-pan = frigideira
    .scissors = tesoura
    .hammer = martelo
    .houseplant = planta
    .wastebasket = lixeira
    .piano = piano
    .guitar = guitarra
    .violin = violino
    .trumpet = trompete
    .saxophone = saxofone
    .drum = tambor
    .conga = atabaque
    .accordion = sanfona
    .banjo = banjo
    .maracas = maracas
    .flute = flauta
    .harp = harpa
    .horn = corneta
    .bell = sino
    .microphone = microfone
    .headphones = fone de ouvido
    .radio = rádio
    .speaker = alto-falante
    .disc = disco
    .treble-clef = clave de sol
    .note = nota
    .mixer = mesa de som
    .disco-ball = globo espelhado
    .dancer = dançarina
    .ballet-shoes = sapatilhas
    .megaphone = megafone
