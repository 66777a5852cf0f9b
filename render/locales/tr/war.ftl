war-title = Savaş
war-drawn-goal = 52 kartı topla
war-drawn-tie = Eşitlik savaş demek
war-drawn-cards = { $count } kart
war-drawn-battle = { $number }. düello
war-drawn-war = { $depth ->
     [1] Savaş!
     [2] Çifte savaş!
     [3] Üçlü savaş!
    *[other] Savaş × { $depth }!
    }
war-drawn-flipped = { $down ->
     [0] { $card } açtı
    *[other] { $down } kapalı, sonra { $card }
    }
war-drawn-took = { $count } kart aldı
war-drawn-chart = { $count } düello boyunca desteler
war-drawn-lost = { $count ->
     [1] { $card } kaybetti
    *[other] { $count } kart kaybetti
    }
