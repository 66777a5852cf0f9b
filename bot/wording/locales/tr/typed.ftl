typed-seconds = sn, san, saniye
typed-minutes = dk, dak, dakika
typed-hours = sa, saat
typed-days = g, gün, gun
typed-not-set = yok, boş, kapalı, kapali, hayır

allowed-time = { $low } ile { $high } arasında bir süre
allowed-or-unset = { $allowed } ya da “{ value-not-set }”

refusal-no-unit = “{ $typed }” derken saat mi, dakika mı, saniye mi? Her sayının birimini yaz, örneğin “{ $example }”.
refusal-unclear-number = “{ $typed }” içindeki işaret binlik mi, ondalık mı, anlayamadım. Yalnızca rakamlarla bir tam sayı yaz.
