typed-seconds = s, seg, segs
typed-minutes = m, min, mins
typed-hours = h, hs, hr, hrs
typed-days = d
typed-not-set = nenhum, nenhuma, nada, não, nao

allowed-time = um tempo de { $low } a { $high }
allowed-or-unset = { $allowed }, ou “{ value-not-set }”

refusal-no-unit = Não sei se “{ $typed }” são horas, minutos ou segundos. Ponha a unidade em cada número, como em “{ $example }”.
refusal-unclear-number = Não sei se o sinal em “{ $typed }” separa milhares ou decimais. Digite um número inteiro, só com algarismos.
