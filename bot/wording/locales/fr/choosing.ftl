choosing-others = Choix en cours : { $names }.
choosing-done = Tout le monde a choisi.
choosing-picked = Sélection en cours : { $cards }.
choosing-confirmed = Ton choix : { $cards }.
refusal-enough-picked = Tu as choisi assez de cartes. Pour en changer une, appuie d’abord de nouveau dessus.
refusal-picks-changed = Ta sélection a changé depuis l’affichage de ce bouton. Vérifie-la, puis confirme de nouveau.
refusal-already-chosen = Tu as déjà choisi tes cartes. La partie reprend quand tout le monde a choisi.
