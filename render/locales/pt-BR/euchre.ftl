## Euchre

euchre-title = Euchre
euchre-drawn-single-hand = Uma mão só
euchre-drawn-dealer = Deu
euchre-drawn-maker = Pediu
euchre-drawn-alone = Solo
euchre-drawn-out = De fora
euchre-drawn-upcard = Vira
euchre-drawn-taken = Pegou
euchre-drawn-left = Recusada
euchre-drawn-trumps = Trunfo
euchre-drawn-best = Se pedir, mandam
euchre-drawn-choices = Trunfos possíveis
euchre-drawn-you-sit-out = Você fica de fora
euchre-drawn-tricks = { $count ->
     [1] { $count } vaza
    *[other] { $count } vazas
    }
euchre-drawn-passed = Passou
euchre-drawn-called = Pediu { $suit ->
     [clubs] paus
     [diamonds] ouros
     [hearts] copas
    *[spades] espadas
    }
euchre-drawn-took-up = Pegou { $card }
euchre-drawn-all-passed = Todos passaram
euchre-drawn-before = Placar anterior
euchre-drawn-made = Pedido cumprido
euchre-drawn-march = As cinco vazas!
euchre-drawn-lone-march = As cinco, solo!
euchre-drawn-euchred = O ataque caiu!
