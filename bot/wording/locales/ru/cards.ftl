Who =
    { $who ->
        [you] Ты
       *[other] { $who }
    }
# Genitive or accusative.
whom =
    { $whom ->
        [you] тебя
       *[other] игрока { $whom }
    }
list-comma = { ", " }
list-semicolon = { "; " }
suit =
    { $suit ->
        [clubs] трефы
        [diamonds] бубны
        [hearts] червы
       *[spades] пики
    }
suit-genitive =
    { $suit ->
        [clubs] треф
        [diamonds] бубен
        [hearts] червей
       *[spades] пик
    }
rank =
    { $rank ->
        [two] двойка
        [three] тройка
        [four] четвёрка
        [five] пятёрка
        [six] шестёрка
        [seven] семёрка
        [eight] восьмёрка
        [nine] девятка
        [ten] десятка
        [jack] валет
        [queen] дама
        [king] король
       *[ace] туз
    }
ranks =
    { $rank ->
        [two] двойки
        [three] тройки
        [four] четвёрки
        [five] пятёрки
        [six] шестёрки
        [seven] семёрки
        [eight] восьмёрки
        [nine] девятки
        [ten] десятки
        [jack] валеты
        [queen] дамы
        [king] короли
       *[ace] тузы
    }
ranks-accusative =
    { $rank ->
        [jack] валетов
        [queen] дам
        [king] королей
        [ace] тузов
       *[other] { ranks }
    }
# After 2, 3 or 4.
ranks-counted =
    { $rank ->
        [jack] валета
        [king] короля
        [ace] туза
       *[other] { ranks }
    }
# Accusative, as is card.definite: a sentence takes either as its object.
a-rank =
    { $rank ->
        [two] двойку
        [three] тройку
        [four] четвёрку
        [five] пятёрку
        [six] шестёрку
        [seven] семёрку
        [eight] восьмёрку
        [nine] девятку
        [ten] десятку
        [jack] валета
        [queen] даму
        [king] короля
       *[ace] туза
    }
card = { rank } { suit-genitive }
    .definite = { a-rank } { suit-genitive }
who-takes =
    { $who ->
        [you] Ты забираешь
       *[other] { $who } забирает
    }
who-flips =
    { $who ->
        [you] Ты открываешь
       *[other] { $who } открывает
    }
picture-letter = буква { $letter }
picture-number = число { $number }
picture =
    .old-maid = Старая дева
    .dog = собака
    .cat = кошка
    .mouse = мышь
    .rabbit = кролик
    .fox = лиса
    .panda = панда
    .koala = коала
    .tiger = тигр
    .lion = лев
    .cow = корова
    .pig = свинья
    .frog = лягушка
    .monkey = обезьяна
    .chicken = курица
    .penguin = пингвин
    .owl = сова
    .elephant = слон
    .giraffe = жираф
    .zebra = зебра
    .turtle = черепаха
    .snake = змея
    .octopus = осьминог
    .crab = краб
    .whale = кит
    .butterfly = бабочка
    .bee = пчела
    .car = машина
    .taxi = такси
    .bus = автобус
    .police-car = полиция
    .ambulance = скорая помощь
    .fire-engine = пожарная машина
    .truck = грузовик
    .tractor = трактор
    .racing-car = болид
    .motorcycle = мотоцикл
    .moped = мопед
    .bicycle = велосипед
    .scooter = самокат
    .skateboard = скейтборд
    .steam-train = паровоз
    .bullet-train = скорый поезд
    .tram = трамвай
    .cable-car = канатная дорога
    .airplane = самолёт
    .helicopter = вертолёт
    .rocket = ракета
    .flying-saucer = НЛО
    .sailboat = парусник
    .speedboat = катер
    .ship = корабль
    .canoe = каноэ
    .sofa = диван
    .bed = кровать
    .chair = стул
    .door = дверь
    .window = окно
    .bathtub = ванна
    .toilet = унитаз
    .shower = душ
    .broom = метла
    .basket = корзина
    .soap = мыло
    .toothbrush = зубная щётка
    .paper-roll = рулон бумаги
    .bucket = ведро
    .light-bulb = лампочка
    .candle = свеча
    .key = ключ
    .alarm-clock = будильник
    .television = телевизор
    .telephone = телефон
    .teapot = чайник
    .frying-pan = сковорода
    .scissors = ножницы
    .hammer = молоток
    .houseplant = цветок в горшке
    .wastebasket = урна
    .piano = пианино
    .guitar = гитара
    .violin = скрипка
    .trumpet = труба
    .saxophone = саксофон
    .drum = барабан
    .conga = конга
    .accordion = аккордеон
    .banjo = банджо
    .maracas = маракасы
    .flute = флейта
    .harp = арфа
    .horn = рожок
    .bell = колокольчик
    .microphone = микрофон
    .headphones = наушники
    .radio = радио
    .speaker = динамик
    .disc = диск
    .treble-clef = скрипичный ключ
    .note = нота
    .mixer = микшер
    .disco-ball = диско-шар
    .dancer = танцовщица
    .ballet-shoes = пуанты
    .megaphone = мегафон
