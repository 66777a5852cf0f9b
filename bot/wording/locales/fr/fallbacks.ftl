fallback-pictures = { $why ->
     [permission] C'est en texte, car il me manque la permission Joindre des fichiers ici.
     [filter] Le filtre de Discord a refusé mon image, alors c'est en texte pour l'instant. La modération peut vérifier la Configuration de sécurité du serveur.
     [own_filter] Le filtre de Discord a refusé mon image, alors c'est en texte pour l'instant. Regarde Contenu et social dans tes paramètres Discord.
     [limited] Discord a limité l'envoi de fichiers sur ce serveur, alors c'est en texte pour l'instant. Son propriétaire peut demander pourquoi à Discord.
    *[other] Discord a refusé mon image, alors c'est en texte pour l'instant.
    }
fallback-file = Discord a refusé le fichier. Réessaie plus tard, ou dans un autre salon.
fallback-names = Discord a refusé un nom, alors je les masque pour l'instant. `/profile` change le tien, et la modération peut vérifier AutoMod.
fallback-name = Joueur { $number }
fallback-text = Discord a refusé le texte de ce message. La modération peut vérifier AutoMod.
fallback-form = Si aucun formulaire ne s'est ouvert, appuie de nouveau sur le bouton.
fallback-no-answer = Discord ne m'a pas répondu, je n'ai pas pu terminer. Réessaie dans un instant.
fallback-not-allowed = Discord ne m'a pas laissé faire ça ici. La modération peut vérifier mes permissions.
fallback-replaced = Ce message n'est plus à jour. Cherches-en un plus récent.
