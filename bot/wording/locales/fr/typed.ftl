typed-seconds = s, sec, secs
typed-minutes = m, mn, min, mins
typed-hours = h, hr, hrs
typed-days = j, jr, jrs
typed-not-set = aucun, aucune, rien, non, désactivé

allowed-time = une durée de { $low } à { $high }
allowed-or-unset = { $allowed }, ou « { value-not-set } »

refusal-no-unit = « { $typed } » : des heures, des minutes ou des secondes ? Donne son unité à chaque nombre, comme dans « { $example } ».
refusal-unclear-number = Je ne sais pas si le signe dans « { $typed } » sépare des milliers ou des décimales. Écris un nombre entier, en chiffres seulement.
