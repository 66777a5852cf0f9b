full-table = Peccato, i { $count } posti di questo tavolo sono tutti presi.
full-watch = Puoi restare a guardare.
full-night = In una serata c'è posto per tutti, su più tavoli.
full-night-outside-thread = In una serata c'è posto per tutti: scrivi `/night` fuori da questo thread.
full-another-table = Puoi aprire un altro tavolo con `/play`.
full-button-night = Crea una serata
