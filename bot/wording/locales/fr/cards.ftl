## `Who` stands alone or in a list. `Who-a` is the subject, with its "avoir".

Who = { $who ->
     [you] Toi
    *[other] { $who }
    }
Who-a = { $who ->
     [you] Tu as
    *[other] { $who } a
    }
whom = { $whom ->
     [you] toi
    *[other] { $whom }
    }
whom-a = { $whom ->
     [you] tu as
    *[other] { $whom } a
    }

## "Sam t'a pris une carte", but "Sam a pris une carte à Kim".

Who-a-whom = { $whom ->
     [you] { Who } t'a
    *[other] { Who-a }
    }
to-whom = { $whom ->
     [you] {""}
    *[other] {" "}à { $whom }
    }

list-comma = { ", " }
list-semicolon = { " ; " }

suit = { $suit ->
     [clubs] trèfle
     [diamonds] carreau
     [hearts] cœur
    *[spades] pique
    }
rank = { $rank ->
     [two] deux
     [three] trois
     [four] quatre
     [five] cinq
     [six] six
     [seven] sept
     [eight] huit
     [nine] neuf
     [ten] dix
     [jack] valet
     [queen] dame
     [king] roi
    *[ace] as
    }
ranks = { $rank ->
     [jack] valets
     [queen] dames
     [king] rois
     [two] deux
     [three] trois
     [four] quatre
     [five] cinq
     [six] six
     [seven] sept
     [eight] huit
     [nine] neuf
     [ten] dix
    *[ace] as
    }
a-rank = { $rank ->
     [queen] une dame
    *[other] un { rank }
    }
card = { rank } de { suit }
    .definite = { $rank ->
         [ace] l'as
         [queen] la dame
        *[other] le { rank }
    } de { suit }

picture-letter = lettre { $letter }
picture-number = nombre { $number }
picture =
    .old-maid = Pouilleuse
    .dog = chien
    .cat = chat
    .mouse = souris
    .rabbit = lapin
    .fox = renard
    .panda = panda
    .koala = koala
    .tiger = tigre
    .lion = lion
    .cow = vache
    .pig = cochon
    .frog = grenouille
    .monkey = singe
    .chicken = poule
    .penguin = manchot
    .owl = hibou
    .elephant = éléphant
    .giraffe = girafe
    .zebra = zèbre
    .turtle = tortue
    .snake = serpent
    .octopus = pieuvre
    .crab = crabe
    .whale = baleine
    .butterfly = papillon
    .bee = abeille
    .car = voiture
    .taxi = taxi
    .bus = bus
    .police-car = voiture de police
    .ambulance = ambulance
    .fire-engine = camion de pompiers
    .truck = camion
    .tractor = tracteur
    .racing-car = voiture de course
    .motorcycle = moto
    .moped = scooter
    .bicycle = vélo
    .scooter = trottinette
    .skateboard = skate
    .steam-train = locomotive
    .bullet-train = TGV
    .tram = tram
    .cable-car = téléphérique
    .airplane = avion
    .helicopter = hélicoptère
    .rocket = fusée
    .flying-saucer = soucoupe volante
    .sailboat = voilier
    .speedboat = hors-bord
    .ship = paquebot
    .canoe = canoë
    .sofa = canapé
    .bed = lit
    .chair = chaise
    .door = porte
    .window = fenêtre
    .bathtub = baignoire
    .toilet = toilettes
    .shower = douche
    .broom = balai
    .basket = panier
    .soap = savon
    .toothbrush = brosse à dents
    .paper-roll = papier toilette
    .bucket = seau
    .light-bulb = ampoule
    .candle = bougie
    .key = clé
    .alarm-clock = réveil
    .television = télé
    .telephone = téléphone
    .teapot = théière
    .frying-pan = poêle
    .scissors = ciseaux
    .hammer = marteau
    .houseplant = plante verte
    .wastebasket = corbeille
    .piano = piano
    .guitar = guitare
    .violin = violon
    .trumpet = trompette
    .saxophone = saxophone
    .drum = tambour
    .conga = conga
    .accordion = accordéon
    .banjo = banjo
    .maracas = maracas
    .flute = flûte
    .harp = harpe
    .horn = cor
    .bell = cloche
    .microphone = micro
    .headphones = casque
    .radio = radio
    .speaker = haut-parleur
    .disc = disque
    .treble-clef = clé de sol
    .note = note
    .mixer = table de mixage
    .disco-ball = boule à facettes
    .dancer = danseuse
    .ballet-shoes = chaussons de danse
    .megaphone = mégaphone
