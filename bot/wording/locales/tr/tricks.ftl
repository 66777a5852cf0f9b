tricks-prompt-lead = İstediğin kartla başla.
tricks-prompt-follow = Bir { $suit } at.
tricks-prompt-any = Sende { $suit } yok, istediğini at.
tricks-shown-led = Yerdeki renk: { $suit }.
tricks-shown-last = Son el şöyleydi. { $plays } { $won }
tricks-shown-not-led = Henüz kart atılmadı.
tricks-shown-hand = Kartların: { $cards }.
tricks-shown-partner = Ortağın: { whom }.
# The verb would have to agree with the last of the list, so there is none.
tricks-told = Atılanlar: { $deeds }.
tricks-deed-first = { Who } { $card }
tricks-deed-next = { $who ->
     [you] sen { $card }
    *[other] { $who } { $card }
    }
