rating-unrated-lobby = **Reytingsiz:** reytingin değişmez.
rating-unrated-result = Bu oyun reytinge sayılmadı.
rating-hint-free = { $is_rated ->
     [yes] Bu öneri ücretsiz. Bir tane daha alırsan bu oyun reytingini yükseltemez.
    *[no] Bu öneri ücretsiz. Bir tane daha alırsan kazanman yapay zekâya karşı galibiyet sayılmaz.
    }
rating-hint-costs = { $is_rated ->
     [yes] Öneri aldığın için bu oyun reytingini yükseltemez ve yapay zekâya karşı galibiyet sayılmaz. Yenilgi yine de sayılır.
    *[no] Öneri aldığın için kazanman yapay zekâya karşı galibiyet sayılmaz.
    }
rating-removed-leader = { $name } önde olan bir oyuncuyu çıkardığı için onun gerisinde bitirmiş sayılır.
