typed-seconds = s, seg, segs
typed-minutes = m, min, mins
typed-hours = h, hs, hr, hrs
typed-days = d, dia, dias
typed-not-set = ninguno, ninguna, nada, no

allowed-time = un tiempo de { $low } a { $high }
allowed-or-unset = { $allowed }, o «{ value-not-set }»

refusal-no-unit = No sé si «{ $typed }» son horas, minutos o segundos. Pon la unidad de cada número, como en «{ $example }».
refusal-unclear-number = No sé si el signo de «{ $typed }» separa miles o decimales. Escribe un número entero, solo con cifras.
