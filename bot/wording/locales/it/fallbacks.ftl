fallback-pictures = { $why ->
     [permission] Uso solo il testo, perché qui mi manca il permesso Allegare file.
     [filter] Il filtro di Discord ha rifiutato la mia immagine, quindi per ora uso solo il testo. I moderatori possono controllare la Configurazione di sicurezza del server.
     [own_filter] Il filtro di Discord ha rifiutato la mia immagine, quindi per ora uso solo il testo. Controlla Contenuti e social nelle tue impostazioni di Discord.
     [limited] Discord ha limitato i caricamenti in questo server, quindi per ora uso solo il testo. Chi possiede il server può chiedere il motivo a Discord.
    *[other] Discord ha rifiutato la mia immagine, quindi per ora uso solo il testo.
    }
fallback-file = Discord ha rifiutato il file. Riprova più tardi, o in un altro canale.
fallback-names = Discord ha rifiutato un nome, quindi per ora non li mostro. `/profile` cambia il tuo, e i moderatori possono controllare AutoMod.
fallback-name = Giocatore { $number }
fallback-text = Discord ha rifiutato il testo di questo messaggio. I moderatori possono controllare AutoMod.
fallback-form = Se non si è aperto nessun modulo, premi di nuovo il pulsante.
fallback-no-answer = Discord non mi ha risposto, e non ho potuto finire. Riprova tra un attimo.
fallback-not-allowed = Discord non me lo lascia fare qui. I moderatori possono controllare i miei permessi.
fallback-replaced = Questo messaggio è superato. Cercane uno più recente.
