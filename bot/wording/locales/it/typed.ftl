typed-seconds = s, sec
typed-minutes = m, min
typed-hours = h
typed-days = g, gg
typed-not-set = nessuno, nessuna, niente, no

allowed-time = un tempo da { $low } a { $high }
allowed-or-unset = { $allowed }, oppure «{ value-not-set }»

refusal-no-unit = Non capisco se «{ $typed }» indica ore, minuti o secondi. Dai a ogni numero la sua unità, come in «{ $example }».
refusal-unclear-number = Non capisco se il segno in «{ $typed }» separa le migliaia o i decimali. Scrivi un numero intero, solo in cifre.
