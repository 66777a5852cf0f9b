## Euchre

euchre-title = Euchre
euchre-drawn-single-hand = Una sola mano
euchre-drawn-dealer = Reparte
euchre-drawn-maker = Cantó
euchre-drawn-alone = Solo
euchre-drawn-out = Fuera
euchre-drawn-upcard = Muestra
euchre-drawn-taken = Tomada
euchre-drawn-left = Tapada
euchre-drawn-trumps = Triunfo
euchre-drawn-best = Si se canta, mandan
euchre-drawn-choices = Se puede cantar
euchre-drawn-you-sit-out = Descansas esta mano
euchre-drawn-tricks = { $count ->
     [one] { $count } baza
    *[other] { $count } bazas
    }
euchre-drawn-passed = Pasó
euchre-drawn-called = Cantó { $suit ->
     [clubs] tréboles
     [diamonds] diamantes
     [hearts] corazones
    *[spades] picas
    }
euchre-drawn-took-up = Tomó { $card }
euchre-drawn-all-passed = Todos pasaron
euchre-drawn-before = Puntos previos
euchre-drawn-made = Canto cumplido
euchre-drawn-march = ¡Las cinco bazas!
euchre-drawn-lone-march = ¡Cinco en solitario!
euchre-drawn-euchred = ¡Canto fallido!
