option-players = Joueurs
    .help = Nombre de places ; des IA complètent
option-skill = Niveau de l'IA
    .help = La force des IA
    .easy = facile
    .medium = moyen
    .hard = difficile
option-turn_time = Temps par tour
    .help = Secondes avant le relais par une IA
option-invite_only = Sur invitation
    .help = Il faut une invitation pour jouer
option-music = Musique
    .help = Musique dans le salon vocal de l'hôte
option-sound = Sons
    .help = Bruitages dans le salon vocal de l'hôte

setting = { $label } : { $value }
value-on = oui
value-off = non
value-not-set = non défini
explained = **{ $label }** : { $help }
described-with-default = { $help } (défaut : { $usual })
type-a-number = { $label } : autre…
allowed-number = un nombre entier de { $low } à { $high }
allowed-switch = True ou False

duration-days = { $count ->
     [one] { $count } jour
    *[other] { $count } jours
    }
duration-hours = { $count ->
     [one] { $count } heure
    *[other] { $count } heures
    }
duration-minutes = { $count ->
     [one] { $count } minute
    *[other] { $count } minutes
    }
duration-seconds = { $count ->
     [one] { $count } seconde
    *[other] { $count } secondes
    }
