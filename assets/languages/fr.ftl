### French. A model wrote it, and no native speaker has checked it. See fr.glossary.md.

language-name = Français

## Counts, dates and ways of joining

moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
pushes =
    { $pushes ->
        [one] { $pushes } poussée
       *[other] { $pushes } poussées
    }
date = { weekday } { day-of-month } { month } { $year }
day-of-month =
    { $day ->
        [1] 1er
       *[other] { $day }
    }
month-and-year = { month } { $year }
short-weekday =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
two-sentences = { $first } { $second }
two-facts = { $first }  ·  { $second }
name-and-detail = { $name } · { $detail }
score = { moves }, { pushes }
saving-both = { moves } et { pushes }
saving-moves-for-pushes = { moves } contre { pushes } de plus
saving-pushes-for-moves = { pushes } contre { moves } de plus
weekday =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }

## Words that several screens share

nothing-pasted = Rien n’a été collé : { $cause }
map = Carte
packs = Packs
daily-puzzle = Niveau du jour
place-in-shift = tournée { $shift }, { $number } sur { $total }
saving-again = La progression s’enregistre à nouveau
restore-a-backup = Restaurer une sauvegarde
settings = Réglages
backup = Sauvegarde
restore = Restaurer
heading-pushes = Poussées
forward = Normal
backward = Inversé
let-go = Lâcher
change = Changer
cancel = Annuler
continue = Continuer
levels = Niveaux
share = Partager
next-level = Niveau suivant
game-name = Sokoban
credits = Crédits
next-crate = Caisse suivante
play = Jouer
solved = Résolu
copy = Copier
paste = Coller
none-yet = Rien encore
use = Utiliser
select = Choisir
resume = Reprendre
title-screen = Écran titre
next-pack = Pack suivant
next-world = Monde suivant
world-of-all = Monde { $number } sur { $total }
skip = Passer
menu-more = Plus
edit = Modifier
options = Options
delete = Supprimer
remove = Retirer
export-the-pack = Exporter le pack
heading-crates = Caisses
no-answer-yet = Pas de réponse
done = Terminé
undo = Annuler
redo = Refaire
menu = Menu
dead-squares-note = Sol d’où aucune caisse ne peut atteindre une cible.
next-unsolved = Prochain à résoudre
endless = Infini
back = Retour
levels-so-far = Niveaux créés
add-a-skin = Ajouter un skin
in-progress = En cours
levels-count =
    { $levels ->
        [one] { $levels } niveau
       *[other] { $levels } niveaux
    }
find-a-level = Chercher un niveau
how-to-play = Comment jouer
step = Un pas
heading-moves = Coups
watch = Regarder
out-of = / { $total }
unplayable = Injouable
best = record { $best }
par = par { $pushes }
lines = Variantes
timeline = Historique
less = Moins
more = Plus
copy-the-level = Copier le niveau
solutions = Solutions

## The title, the map, How to play and the ending

credits-puzzle-detail = Ce casse-tête a été inventé par Hiroyuki Imabayashi
credits-code-art-and-sound = Code, graphismes et son
credits-code-art-and-sound-detail = Créés pour ce jeu par des modèles d’IA
credits-levels-detail = Après Premiers pas, trouvés par le générateur du jeu, puis sélectionnés
credits-bevy = Bevy
credits-bevy-detail = Le moteur, par les contributeurs de Bevy
credits-inter = Inter
credits-inter-detail = La police, par les auteurs du projet Inter, sous licence SIL Open Font License
credits-noto = Noto Sans
credits-noto-detail = La police du chinois et du japonais, par Adobe et Google, sous la même licence
credits-translations = Traductions
credits-translations-detail = Par un modèle d’IA. Aucun locuteur natif ne les a vérifiées
credits-translations-note = Pour en corriger ou en ajouter une, modifiez un seul fichier dans assets/languages/ des sources du jeu.
other-packs = Autres packs
credits-other-packs-detail = Ils appartiennent à leurs auteurs, cités avec chaque pack qui les indique
credits-version = Version { $version }
ending-all-stars = Toutes les caisses sont rangées, sans une poussée de trop.
ending-all-solved = Toutes les caisses sont rangées. Merci d’avoir joué.
ending-some-left =
    { $levels ->
        [one] C’était le dernier acte, mais il reste { $levels } niveau à résoudre.
       *[other] C’était le dernier acte, mais il reste { $levels } niveaux à résoudre.
    }
ending-all-aboard = En voiture !
ending-last-train = Le dernier train s’en va
ending-world = { tally }, en { pushes }
ending-the-end = Fin
help-push = Poussez
help-push-detail = Poussez chaque caisse sur une cible, une seule à la fois.
help-never-pull = Ne tirez jamais
help-never-pull-detail = Dans un coin, une caisse est bloquée. On peut toujours annuler, et chaque coup est enregistré.
help-stars = Étoiles
help-stars-detail = Égalez le par en poussées pour trois étoiles, puis le minimum de coups pour une médaille.
help-hints = Indices
help-hints-detail = Le premier indice est un coup de pouce gratuit. Si on vous guide, vos étoiles seront creuses.
help-controls-detail = Pour voir toutes les touches, tous les boutons et gestes.
help-on-moving = Le stick gauche fonctionne aussi. À la souris, cliquez sur une case pour y aller, et faites glisser une caisse pour la pousser.
help-on-undo = Maintenez pour répéter.
help-on-undo-push = Toute une poussée, avec le trajet qui y a mené.
help-on-hint = D’abord un coup de pouce gratuit. Puis la caisse, son trajet et les poussées, qui comptent comme une aide.
help-on-let-go = Éloignez-vous d’une caisse sans la tirer. Appuyez à nouveau pour la saisir.
help-on-line-ends = La suite de la variante reste, même si vous marchez.
help-on-lines = Toutes les variantes que vous avez quittées. Aussi dans Menu > Outils.
help-on-timeline = Parcourez librement vos coups. Aussi dans Menu > Outils.
help-on-turn-round = Tirez les caisses hors des cibles. Quand vos deux variantes se rejoignent, c’est gagné.
help-on-restart = Une relance peut s’annuler.
help-on-other-levels = Aucun niveau n’est verrouillé, et chacun reste où vous l’avez laissé.
help-on-cursor = Désignez une case pour y aller, ou une caisse puis sa destination.
help-on-zoom = La molette zoome aussi. Déplacez la vue au stick droit, ou en glissant avec le bouton droit.
help-on-paste = Les coups se jouent depuis votre position. Les niveaux s’ajoutent à vos packs.
help-step-detail = Balayez n’importe où. Gardez le doigt posé pour continuer
help-walk-to-a-square = Aller sur une case
help-walk-to-a-square-detail = Touchez-la
help-push-a-crate-far = Pousser une caisse loin
help-push-a-crate-far-detail = Touchez-la, puis une case, ou maintenez-la et glissez
help-zoom-and-pan = Zoomer et cadrer
help-zoom-and-pan-detail = Avec deux doigts
help-undo-many-moves = Annuler plusieurs coups
help-undo-many-moves-detail = Maintenez Annuler
help-more = Options d’un pack ou d’un niveau
help-more-detail = Maintenez-le dans sa liste pour voir les boutons
map-world-note = { $about } { tally }.
map-visit = Visiter
map-the-campaign = La campagne
map-restored = Restauré
world-restored = Monde restauré
world-lessons-left =
    { $lessons ->
        [one] Restauré, il reste { $lessons } leçon
       *[other] Restauré, il reste { $lessons } leçons
    }
world-levels-left =
    { $levels ->
        [one] { $levels } niveau remis à plus tard
       *[other] { $levels } niveaux remis à plus tard
    }
title-daily = Quotidien
title-daily-waits = Le niveau du jour vous attend
title-create = Créer
title-quit = Quitter

## Playing

play-sound-off = Son coupé
play-sound-on = Son activé
calendar = Calendrier
difficulty = Difficulté
pack-endless = Infini { $difficulty }
pack-daily = Quotidien
pack-draft = Votre brouillon
pack-linked = Niveau partagé
pack-pasted = Niveaux collés
pack-by-author = { $pack }, de { $author }
place-of-total = { $number } sur { $total }
window-day = { $pack } : { $title } - Sokoban
window-level-of-total = { $pack } { $number }/{ $total } : { $title } - Sokoban
window-level = { $pack }, niveau { $number } : { $title } - Sokoban
next-is-tomorrow = Le prochain niveau arrive demain
no-earlier-level = C’est le premier niveau
no-unsolved-level = Ici, tous les niveaux sont résolus
level-number = Niveau { $number }
cursor-pick-this-crate = Choisir la caisse
cursor-walk-here = Aller ici
cursor-show-his-reach = Voir sa portée
cursor-prev-crate = Caisse préc.
best-and-par = record { $best }, par { $pushes }
restart = Relancer
play-push-it = Pousser
play-hint = Indice
play-move = Marcher
play-swipe-to-move = Balayez pour marcher
play-lost = Cette position est perdue. Annulez, ou demandez un indice.
play-thinking = Réflexion : { $seconds } s, { $thousands } k positions
play-zoom = Zoom
play-cursor = Curseur
play-previous = Précédent
play-next = Suivant
tools = Outils
pause-paused = Pause
pause-previous-level = Niveau précédent
tools-solve-from-here = Résoudre d’ici

## Hints. A phone has room for about 90 letters in all. A nudge says "must" only if it is proved

hint-this-level-is-solved = Ce niveau est résolu
hint-ask-again = Pas de réponse. Redemandez pour chercher plus longtemps
hint-winnable = Vous pouvez encore gagner.
hint-next-is-help = Le suivant sera une aide.
hint-this-crate = Au tour de cette caisse.
# These three are on the hint's button, which on a phone has room for about seven letters.
hint-more = Plus
hint-pull-it = Tirer
hint-rewind = Reculer
hint-lost = { $cause }. { $then }
hint-impossible = Le niveau est insoluble, même depuis le début.
hint-rewind-pushes =
    { $pushes ->
        [one] Reculer de { $pushes } poussée ?
       *[other] Reculer de { $pushes } poussées ?
    }
hint-rewind-pulls =
    { $pulls ->
        [one] Reculer de { $pulls } traction ?
       *[other] Reculer de { $pulls } tractions ?
    }
hint-rewind-undecided = C’était peut-être déjà perdu.
hint-rewind-known-line = Une solution connue passe par là.
play-lost-because = { $cause } : la position est perdue.
nudge-leave-goal = Cette caisse doit quitter sa cible.
nudge-come-back = Une caisse doit revenir sur cette case.
nudge-visit = Une caisse doit passer par cette case.
nudge-park = Une caisse doit attendre ici qu’une autre bouge.
nudge-keep-open = Vous devez passer par ici : laissez la voie libre.
nudge-fill-last = Cette cible doit être remplie en dernier.
nudge-fill-before = Cette cible doit être remplie avant celle de devant.
nudge-may-leave-goal = Dans une solution, cette caisse quitte sa cible.
nudge-may-come-back = Dans une solution, une caisse revient ici.
nudge-may-visit = Dans une solution, une caisse passe par ici.
nudge-may-park = Dans une solution, une caisse attend ici.
nudge-may-fill-last = Une solution remplit cette cible en dernier.
nudge-may-fill-first = Une solution remplit cette cible en premier.
loss-corner = Cette caisse est dans un coin
loss-wall = Cette caisse longe un mur sans cible
loss-frozen = Ces caisses se bloquent entre elles
loss-too-few-goals = Ces caisses ont trop peu de cibles à portée
loss-shut-out =
    { $crates ->
        [one] Cette caisse vous ferme une salle
       *[other] Ces caisses vous ferment une salle
    }
loss-no-route = Cette caisse n’a aucune cible à portée
loss-in-the-way = Ces caisses se barrent la route
loss-no-way-back =
    { $crates ->
        [one] Impossible de ramener cette caisse
       *[other] Impossible de ramener toutes ces caisses
    }

## Playing backward

backward-spare-goals = Ce niveau a plus de cibles que de caisses : sans fin unique, pas de mode inversé
backward-pulls = Tractions
score-backward = { moves }, { $pulls } tr.
backward-pull-it-here = Tirer ici
backward-push-it-here = Pousser ici
backward-play-forward = Mode normal
backward-play-backward = Mode inversé
backward-tip-let-go = Mode inversé. Le gardien a lâché prise et marche sans tirer.
backward-tip-hop = Mode inversé. Tirez les caisses sur leurs fantômes. Avant de tirer, le gardien peut tout enjamber.
backward-tip = Mode inversé. Tirez les caisses sur leurs fantômes.
backward-pull = Tirer
backward-wrong-side = Les caisses sont en place, mais le gardien ne peut pas regagner sa case de départ.

## After a win

win-retry = Réessayer
win-replay = Revoir
win-improve = Améliorer
win-solved = Résolu !
win-next-shift = Tournée suivante
win-finish = Terminer
win-this-time = Cette fois
win-best-before = Ancien record
win-with-help = Avec aide
win-par = Par
win-your-two-lines-met = Variantes réunies !
win-a-new-best-in-both = Double record !
win-a-new-best-in-moves = Nouveau record en coups !
win-a-new-best-in-pushes = Nouveau record en poussées !
win-pushes = { pushes }.
win-under-par = { pushes }, sous le par ! Les poussées font les étoiles.
win-right-on-par = { pushes }, pile le par. Les poussées font les étoiles.
win-over-par = { pushes }, soit le par + { $over }. Les poussées font les étoiles.
win-moves = { moves }.
win-moves-with-help = { moves }. Résolu avec aide.
win-fewest-moves = { moves }, le minimum possible.
win-medal-offer = { moves }. Réussissez en { $fewest } pour une médaille.
win-streak =
    { $days ->
        [one] Jour { $days } d’une série !
       *[other] { $days } jours de suite !
    }
win-shift-over =
    { $stars ->
        [one] Tournée { $shift } : { $stars } étoile sur { $total }
       *[other] Tournée { $shift } : { $stars } étoiles sur { $total }
    }
look-choose = Choisissez son style
look-the-man = Le gardien
look-name = Style { $look }
improve-found-later = { $level } : une solution plus courte économise { $saving }. Elle est dans Solutions
improve-nothing-later = { $level } : rien trouvé de plus court
improve-looking-for-a-shorter-way = Recherche d’un raccourci
improve-wait =
    { $seconds ->
        [one] Cela prend au plus { $seconds } seconde. Inutile d’attendre.
       *[other] Cela prend au plus { $seconds } secondes. Inutile d’attendre.
    }
improve-go-on = Continuer
improve-fewest-moves = Aucune solution n’a moins de coups.
improve-fewest-pushes = Aucune solution n’a moins de poussées.
improve-already-the-best = Déjà optimale
improve-no-gain = Aucun gain
improve-nothing = Rien trouvé de plus court.
improve-saves = Gain : { $saving }.
improve-kept = Elle compte comme aidée, et la vôtre est conservée.
improve-a-shorter-way = Un raccourci
improve-improved = Améliorée
improve-yours = La vôtre
pack-end-all-home = Tout est rangé !
pack-end-all-solved = Vous avez résolu tous les niveaux de { $pack }.
pack-end-end-of-the-pack = Fin du pack
pack-end-some-left =
    { $levels ->
        [one] Il reste { $levels } niveau à résoudre dans { $pack }.
       *[other] Il reste { $levels } niveaux à résoudre dans { $pack }.
    }
pack-end-play-again = Rejouer

## Solutions, lines, replays and sharing

cannot-copy = Copie impossible : { $cause }
download-saved = Enregistré : { $path }
download-failed = Écriture impossible dans { $folder } : { $cause }
copied =
    { $what ->
        [board] Plateau copié
        [selection] Sélection copiée
        [level] Niveau copié
        [moves] Coups copiés
        [result] Résultat copié
        [link-without-site] Lien copié, encore sans adresse de site
       *[link] Lien copié
    }
pasted-moves =
    { $moves ->
        [one] { $moves } coup collé
       *[other] { $moves } coups collés
    }
paste-no-text = Aucun texte dans le presse-papiers
paste-not-in-play = Les coups ne se collent que dans un niveau en cours de jeu
paste-from-the-start = Depuis le début
paste-question = Coller depuis le début ?
paste-question-text = Ces coups partent du début du niveau, pas de votre position. Votre variante est conservée. Coller compte comme une aide.
fair-paste = Coller ces coups ?
fair-watch = Regarder la solution ?
fair-warning = Cela compte comme une aide : les étoiles de votre prochaine victoire ici seront creuses. Gagnez encore une fois pour les remplir.
lines-on-the-board = Sur le plateau
solution = Solution
lines-saved-game = Partie enregistrée
lines-branch = Branche
lines-at-move = au coup { $number }
lines-is-on-board = sur le plateau
lines-is-opposite = reprend dans l’autre mode
lines-is-of-pack = fournie avec le niveau
lines-is-pinned = épinglée
lines-is-helped = compte comme aidée
lines-switch = Basculer
lines-none = Quand vous annulez pour pousser autre chose, relancez ou gagnez, la variante quittée est conservée ici. Le jeu garde les { $limit } dernières, et toutes celles que vous épinglez.
lines-name-this-line = Nommer la variante
lines-name = Nommer
lines-unpin = Détacher
lines-pin = Épingler
lines-delete-this-line = Supprimer la variante ?
lines-delete-this-line-text = { $line } : { $score }. C’est irréversible.
replay-there-are-no-moves-yet = Aucun coup pour l’instant
replay-caption = Relecture
replay-place = coup { $number } sur { $total }
replay-shortcut = Ce passage économise { $saving }
replay-pace = { moves }/s
replay-pause = Pause
replay-play = Lecture
replay-play-on = Jouer d’ici
replay-leave = Quitter
replay-step-back = Pas en arrière
replay-speed = Vitesse
replay-faster = Plus vite
replay-start = Début
replay-end = Fin
share-address-heading = Adresse du jeu sur le Web
share-site-address = Adresse du site
share-address-note = L’adresse de ce jeu sur le Web. Sans elle, un lien ne s’ouvre que si on le colle dans le jeu.
share-challenge = Défier un ami
share-challenge-detail = À battre : { $score }. Vos coups restent cachés
share-link-with-your-solution = Lien avec votre solution
share-link-to-the-level = Lien vers le niveau
share-link-to-the-level-detail = Le lien contient le plateau
share-solve-first = Résolvez d’abord le niveau
share-plays = À regarder : { $score }
share-export-the-pack-detail = En fichier, avec vos solutions et variantes
share-not-set = Non définie
share-no-link = Impossible de créer un lien : { $cause }
solutions-moves-so-far = Coups joués
solutions-the-solvers-line = La variante du solveur
solutions-paste-detail = Joue d’ici les coups du presse-papiers, ou ajoute ses niveaux à vos packs
solutions-copy-the-board = Copier le plateau
solutions-copy-the-board-detail = Dans son état actuel
solutions-copy-the-level-detail = Position de départ, avec titre et notes
solutions-clear-this-level = Remettre à zéro ?
solutions-clear-this-level-text = Vos records, votre essai et toutes vos variantes sur ce niveau seront supprimés. C’est irréversible.
solutions-clear = Effacer
solutions-clear-your-progress = Effacer votre progression
solutions-clear-your-progress-detail = Sur ce niveau seul
solutions-cleared = Progression effacée sur ce niveau
solutions-your-best-by-moves = Votre record en coups
solutions-your-best-by-pushes = Votre record en poussées
solutions-with-help-by-moves = Avec aide, en coups
solutions-with-help-by-pushes = Avec aide, en poussées
solutions-improve-your-moves = Améliorer vos coups
solutions-improve-your-pushes = Améliorer vos poussées
solutions-improve-detail = Cherche un raccourci. Votre solution est conservée
solutions-of-pack = Avec le niveau : { $title }
solutions-imported = Importée : { $title }
solutions-from-another-pack = D’un autre pack
solutions-the-solvers-par = Le par du solveur

## Challenges

challenge-heading = Un ami vous défie
challenge-rules = Qui fait le moins de poussées gagne, puis le moins de coups.
challenge-mark = ami { $count }
challenge-helped-mark = ami { $count }, aidé
challenge-you = Vous
challenge-you-helped = Vous, avec aide
challenge-friend = Votre ami
challenge-friend-helped = Votre ami, avec aide
challenge-result = { $name } : { $score }
challenge-won-on-pushes = Vous gagnez aux poussées !
challenge-won-on-moves = Vous gagnez aux coups !
challenge-lost-on-pushes = Votre ami gagne aux poussées
challenge-lost-on-moves = Votre ami gagne aux coups
challenge-tied = Ex æquo !
challenge-side-by-side = Voir les deux
challenge-answer = Répondre
challenge-again = Revoir

## LetsLogic

site-name = LetsLogic
site-detail = Des milliers de niveaux, des classements
site-about = Sur letslogic.com, les joueurs partagent des niveaux et comparent leurs solutions. Le compte est gratuit, et sa clé se trouve dans Member Preferences. Tant que vous ne l’avez pas saisie, le jeu ne contacte personne.
site-paste-key = Coller votre clé
site-paste-key-detail = Depuis le presse-papiers
site-type-key = Saisir votre clé
site-type-key-detail = Ce n’est pas votre mot de passe
site-key = Votre clé
site-key-detail = Elle reste sur cet appareil, hors des sauvegardes
site-key-from-environment = Elle vient de LETSLOGIC_KEY
site-change-key = Changer de clé
site-forget-key = Oublier la clé
site-collections = Collections
site-collections-detail = À ajouter en pack, pour jouer même hors ligne
site-collections-count =
    { $collections ->
        [one] { $collections } collection
       *[other] { $collections } collections
    }
site-asking = Connexion à LetsLogic…
site-no-list = La liste n’est pas arrivée
site-try-again = Réessayer
site-search = Un titre ou un auteur
site-add = Ajouter
site-fetching = Réception…
site-no-levels = { $pack } n’a aucun niveau
site-left-out =
    { $levels ->
        [one] Un niveau est écarté : { $cause }
       *[other] { $levels } niveaux sont écartés. Le premier : { $cause }
    }
site-map-length = le plan du niveau { $id } a une longueur de { $length }, et non de { $width } x { $height }
site-map-digit = le plan du niveau { $id } contient autre chose que les chiffres de 0 à 7
site-map-size = le plan du niveau { $id } est vide, ou dépasse { $limit } x { $limit }
site-send = Envoyer vos records
site-send-note = Seules vos solutions sans aide sont envoyées, et jamais deux fois.
site-nothing-waits = Rien en attente
site-waiting =
    { $solutions ->
        [one] { $solutions } solution en attente
       *[other] { $solutions } solutions en attente
    }
site-sending-left = Envoi en cours, encore { $solutions }
site-sending = Envoi à LetsLogic…
site-sent =
    { $solutions ->
        [0] Aucune solution envoyée
        [one] { $solutions } solution envoyée
       *[other] { $solutions } solutions envoyées
    }
site-send-after-win = Envoyer à chaque victoire
site-send-after-win-detail = Avec les records en attente
site-ranks = LetsLogic : rang { $moves } en coups, { $pushes } en poussées
site-rank-by-moves = LetsLogic : rang { $rank } en coups
site-rank-by-pushes = LetsLogic : rang { $rank } en poussées
site-refused-level = LetsLogic a refusé le niveau { $id } : { $words }
site-bests-wait = { $trouble } Vos records attendront.
site-not-a-key = Ce n’est pas une clé LetsLogic. Une clé est un seul mot, en lettres et en chiffres.
site-wrong-key = LetsLogic n’accepte pas votre clé.
site-unsafe-address = L’adresse de LetsLogic doit commencer par https://, ou par http://localhost.
site-proxied = Un proxy verrait votre clé. Ajoutez localhost à NO_PROXY.
site-unreachable = LetsLogic est injoignable.
site-timed-out = LetsLogic n’a pas répondu en { $seconds } secondes.
site-locked = LetsLogic est occupé.
site-too-large = La réponse de LetsLogic dépasse { $limit } Mio.
site-empty = La réponse de LetsLogic est vide (code { $status }).
site-web-page = LetsLogic a envoyé une page web au lieu de données (code { $status }).
site-unreadable = La réponse de LetsLogic est illisible (code { $status }).
site-says = LetsLogic répond : { $words }

## Daily and endless

daily-to-come = à venir
daily-is-solved = résolu
daily-step = palier { $step } sur 7
daily-step-note = palier { $step } sur les 7 de la semaine
daily-streak = Série
daily-earlier = Avant
daily-later = Après
daily-making = Le niveau est créé à partir de sa date. En fin de semaine, cela prend quelques secondes.
daily-result = { $score } (par { $par })
daily-helped-result = { $score } (par { $par }), avec aide
daily-helped-score = { $score }, avec aide
daily-share-heading = Sokoban, { $day }
daily-in-a-row =
    { $days ->
        [one] Série de { $days } jour
       *[other] { $days } jours de suite
    }
difficulty-name =
    { $difficulty ->
        [1] Tranquille
        [2] Facile
        [3] Corsé
        [4] Difficile
       *[5] Diabolique
    }
endless-crates =
    { $difficulty ->
        [1] Deux ou trois caisses
        [2] Trois caisses
        [3] Quatre caisses
        [4] Quatre ou cinq caisses
       *[5] Cinq ou six caisses
    }
endless-solved =
    { $crates }
    { $levels ->
        [one] { $levels } résolu
       *[other] { $levels } résolus
    }
endless-choose-a-difficulty = Choisissez la difficulté
endless-making-a-level = Création d’un niveau
endless-making-note = Les suivants sont créés pendant que vous jouez.
# Each of the goods carries its own preposition and article, so any place can come before it.
endless-name = { endless-place } { endless-goods }
endless-goods =
    { $goods ->
        [0] de l’Ambre
        [1] de l’Ancre
        [2] aux Pommes
        [3] de l’Orge
        [4] aux Biscuits
        [5] aux Boutons
        [6] aux Bougies
        [7] du Cèdre
        [8] de la Cannelle
        [9] du Trèfle
        [10] du Cacao
        [11] du Cuivre
        [12] du Coton
        [13] aux Plumes
        [14] du Gingembre
        [15] du Miel
        [16] de l’Indigo
        [17] aux Lanternes
        [18] aux Citrons
        [19] du Lin
        [20] du Marbre
        [21] de la Muscade
        [22] du Papier
        [23] du Poivre
        [24] aux Prunes
        [25] aux Rubans
        [26] du Safran
        [27] du Sel
        [28] de l’Argent
        [29] aux Dés
        [30] du Velours
       *[31] aux Noix
    }
endless-place =
    { $place ->
        [0] Ruelle
        [1] Galerie
        [2] Grenier
        [3] Grange
        [4] Baie
        [5] Cave
        [6] Coin
        [7] Cour
        [8] Carrefour
        [9] Dépôt
        [10] Bassin
        [11] Halle
        [12] Ponton
        [13] Chemin
        [14] Soupente
        [15] Passage
        [16] Allée
        [17] Remise
        [18] Quai
       *[19] Clos
    }

## Packs and their levels

solutions-claimed =
    Désormais à vous : les solutions de { $levels ->
        [one] { $levels } niveau
       *[other] { $levels } niveaux
    } et { $games ->
        [one] { $games } partie enregistrée
       *[other] { $games } parties enregistrées
    }
import-not-kept = Le pack est jouable, mais ne peut être conservé : { $cause }
import-added =
    { $levels ->
        [one] { $pack } ajouté à vos packs : { $levels } niveau
       *[other] { $pack } ajouté à vos packs : { $levels } niveaux
    }
import-known = { $pack } est déjà dans vos packs
import-gained =
    { $levels ->
        [one] { $pack } est déjà dans vos packs. Il a reçu des solutions pour { $levels } niveau
       *[other] { $pack } est déjà dans vos packs. Il a reçu des solutions pour { $levels } niveaux
    }
import-unplayable =
    { $levels ->
        [one] { $levels } niveau injouable ; { $problem }
       *[other] { $levels } niveaux injouables ; { $problem }
    }
import-left-out =
    { $files ->
        [one] { $files } fichier écarté ; { $cause }
       *[other] { $files } fichiers écartés ; { $cause }
    }
link-day-to-come = Le niveau du { $day } est encore à venir
link-challenge-unfinished = les coups de son défi ne résolvent pas le niveau
link-replay-unfinished = sa relecture ne résout pas le niveau
played-elsewhere = Ce niveau a été poursuivi dans une autre fenêtre
cannot-continue = Impossible de reprendre le dernier pack : { $cause }
cannot-open-pack = Impossible d’ouvrir le pack : { $cause }
link-damaged = Ce lien est endommagé : { $cause }
not-reloaded = Non rechargé. { $cause }
reloaded = Niveau rechargé
files-path = Chemin d’un fichier ou d’un dossier
files-type-a-path = Saisir un chemin
files-up-one-folder = Dossier parent
open = Ouvrir
files-cannot-open = Impossible d’ouvrir { $folder } : { $cause }
add-a-pack = Ajouter un pack
files-up = Remonter
files-home = Accueil
files-add-and-play = Ajouter et jouer
files-add-as-one-pack = Ajouter en un pack
kilobytes = { $size } ko
megabytes = { $whole },{ $tenths } Mo
find-all-levels = Tous
find-unsolved = À résoudre
find-show = Afficher
find-prompt = Numéro, titre ou auteur
find-type = Saisir
levels-no-such-number = Il n’y a pas de niveau { $number } ici
levels-campaign = Campagne
find = Chercher
loading = Chargement…
levels-pack-gone = Ce pack n’est plus là.
levels-pack-of-all = Pack { $number } sur { $total }
levels-page-of-all = page { $number } sur { $total }
levels-page-up = Page préc.
levels-page-down = Page suiv.
levels-prev-pack = Pack préc.
levels-prev-world = Monde préc.
levels-medal = médaille à { moves }
levels-short-ranks = n°{ $moves } / n°{ $pushes }
levels-short-score = { $moves }/{ $pushes }
levels-watch-best = Voir le record
levels-watch-solution = Voir la solution
levels-best-with-help = avec aide { $score }
levels-solved-with-help = résolu avec aide
ownership-are-these-solutions-yours = Ces solutions sont-elles à vous ?
ownership-text = Si oui, elles comptent parmi vos records et vos variantes. Sinon, vous pouvez les regarder, et elles fixent le par.
ownership-they-are-mine = Elles sont à moi
ownership-not-mine = Pas à moi
ownership-found =
    { $levels ->
        [one] { $pack } contient des solutions ou des parties pour { $levels } niveau.
       *[other] { $pack } contient des solutions ou des parties pour { $levels } niveaux.
    }
packs-endless-detail = Des niveaux sans fin, en cinq difficultés
packs-from-file = Fichier de niveaux ou zip
packs-from-file-or-folder = Fichier de niveaux, zip ou dossier
packs-drop-or-paste = Vous pouvez aussi déposer un fichier sur la fenêtre, ou coller des niveaux.
packs-paste = Vous pouvez aussi coller des niveaux.
packs-removed-packs = Packs retirés
packs-removed-packs-detail = À récupérer, ou à supprimer pour de bon
packs-count =
    { $packs ->
        [one] { $packs } pack
       *[other] { $packs } packs
    }
packs-in-your-library = Dans votre bibliothèque
packs-installed-on-this-system = Installé sur ce système
packs-from-a-link = Issu d’un lien
packs-from-outside-your-library = Hors de votre bibliothèque
packs-comes-with-the-game = Fourni avec le jeu
packs-unreadable = Illisible
packs-unread-note = Il sera lu à son ouverture. D’ici là, la recherche l’ignore.
packs-export = Exporter
ownership-of-pack = Le pack contient des solutions ou des parties.
packs-its-solutions-are-mine = Ses solutions sont à moi
packs-remove-this-pack = Retirer ce pack ?
packs-remove-this-pack-text = { $pack } ira dans Packs retirés. Vos solutions sont conservées.
packs-none-removed = Il n’y en a aucun.
packs-delete-this-pack = Supprimer ce pack ?
packs-delete-this-pack-text = { $pack } disparaîtra pour de bon. Vos solutions restent.
packs-bring-back = Récupérer
packs-delete-for-good = Supprimer pour de bon

## Settings

theme-bad-atlas = { $name } doit être un PNG carré en couleurs 8 bits, de côté multiple de { $unit }, jusqu’à { $limit }
theme-unusable = Le thème { $theme } est inutilisable : { $cause }
controls-reset-the-controls = Rétablir les commandes ?
controls-reset-the-controls-text = Touches et boutons reprennent leur rôle par défaut.
reset = Rétablir
controls-note = Échap et Start ouvrent toujours le menu. Flèches, croix directionnelle, Entrée et Échap y marchent toujours.
controls = Commandes
controls-reset-all = Tout rétablir
controls-press-now = Appuyez sur une touche, ou un bouton de manette ou de souris.
controls-reserved = Commande réservée à « { $action } »
controls-already-in-use = Déjà utilisée
controls-already-in-use-text = Cette commande sert à « { $other } ». Échanger avec « { $wanted } » ?
controls-exchange = Échanger
settings-automatic = Auto
settings-xbox = Xbox
settings-playstation = PlayStation
settings-nintendo = Nintendo
settings-reset-the-settings = Rétablir les réglages ?
settings-reset-the-settings-text = Vos commandes et votre progression ne changent pas.
settings-controls-note = Choisissez la touche et le bouton de chaque action.
language = Langue
language-automatic = Automatique
language-automatic-note = La langue de votre système ou de votre navigateur.
language-in-use = Active
language-failed = { $language } : téléchargement impossible. Vérifiez votre connexion
theme = Thème
settings-theme-note = L’aspect du plateau, ou un skin à vous.
settings-text-size = Taille du texte
settings-text-size-note = Le texte grandit tant que la fenêtre le permet.
settings-animation-speed = Vitesse d’animation
settings-animation-speed-note = Quelle que soit la vitesse, aucun coup n’attend une animation.
settings-reduced-motion = Animations réduites
settings-reduced-motion-note = Ni particules, ni rebonds, ni transitions.
settings-mark-stuck-crates = Signaler les blocages
settings-mark-stuck-crates-note = Une caisse devenue impossible à ranger porte un signal d’alerte.
settings-warn-of-lost-positions = Signaler les positions perdues
settings-warn-of-lost-positions-note = Après chaque poussée, une brève analyse cherche les blocages subtils.
settings-shade-dead-squares = Griser les cases mortes
settings-effects-volume = Volume des effets
settings-music-volume = Volume musique
settings-mute = Muet
settings-full-screen = Plein écran
settings-rumble = Vibrations
settings-repeat-delay = Délai d’appui long
settings-repeat-delay-note = Durée d’appui sur une direction avant qu’elle se répète.
settings-repeat-every = Répétition
settings-repeat-every-note = Le rythme d’une direction maintenue. Plus bas, plus rapide.
settings-stick-dead-zone = Zone morte du stick
settings-stick-dead-zone-note = Inclinaison nécessaire pour que le gardien fasse un pas.
settings-swap-confirm-and-back = Permuter valider et retour
settings-swap-confirm-and-back-note = À la manette, dans les menus.
settings-button-pictures = Icônes des boutons
settings-button-pictures-note = La manette dont les boutons sont affichés.
settings-backup-note = Emportez tout sur un autre ordinateur ou navigateur.
settings-reset-to-defaults = Réglages par défaut
settings-changes-apply-at-once = Effet immédiat
per-cent = { $value } %
milliseconds = { $value } ms
theme-of-pack = Auto
theme-note = Contraste élevé a les formes les plus nettes.
theme-add-a-skin-note = Un PNG ou un BMP disposé comme pour YASC et JSoko.
theme-remove-this-skin = Retirer ce skin
theme-remove-question = Retirer ce skin ?
theme-remove-question-text = Le jeu supprimera sa copie de { $skin }.
theme-grid = Grille
theme-grid-size = { $columns } x { $rows } tuiles
theme-grid-note = Si les pièces s’affichent mal, essayez un autre découpage de l’image.
theme-skin-not-kept = Impossible de conserver le skin : { $cause }
theme-skin-added = Skin { $skin } ajouté
theme-skin-added-with-grids = Skin { $skin } ajouté. S’il s’affiche mal, Réglages > Thème propose d’autres grilles

## What a key or a button can do

action-in-menus = Menus : { $action }
action-in-editor = Éditeur : { $action }
action-up = Haut
action-down = Bas
action-left = Gauche
action-right = Droite
action-undo = Annuler
action-redo = Refaire
action-undo-push = Annuler la poussée
action-redo-push = Refaire la poussée
action-line-start = Début de la variante
action-line-end = Fin de la variante
action-restart = Relancer
action-hint = Indice
action-previous-level = Niveau précédent
action-next-level = Niveau suivant
action-next-unsolved = Prochain niveau à résoudre
action-menu = Menu
action-cursor = Curseur
action-lines = Variantes
action-timeline = Historique
action-turn-round = Mode inversé ou normal
action-let-go = Mode inversé : lâcher
action-zoom-in = Zoom avant
action-zoom-out = Zoom arrière
action-zoom-step = Changer de zoom
action-copy = Copier le plateau
action-paste = Coller niveaux ou coups
action-mute = Muet
action-full-screen = Plein écran
action-say-place = Dire votre position
action-say-row = Lire la ligne
action-say-column = Lire la colonne
action-say-crates = Lister caisses et cibles libres
action-next-crate = Caisse suivante
action-say-pushes = Dire les poussées possibles
action-say-screen = Lire l’écran et ses touches
action-confirm = valider
action-back = retour
action-extra = second choix
action-find = chercher
action-previous = précédent
action-next = suivant
action-page-up = page préc.
action-page-down = page suiv.
action-first = premier
action-last = dernier
action-draw = dessiner
action-erase = effacer
action-previous-brush = pinceau précédent
action-next-brush = pinceau suivant
action-next-tool = outil suivant
action-wall-in = entourer de murs
action-test = tester
action-turn = pivoter
action-mirror = miroir
action-select-all = tout sélectionner
action-cut = couper
action-save = enregistrer
action-next-row = ligne suiv.
action-backspace = effacer à gauche

## Keys

key-right-click = Clic droit
key-middle-click = Clic molette
key-mouse = Souris { $number }
key-with-shift = Maj+{ $key }
key-with-command = ⌘{ $key }
key-with-ctrl = Ctrl+{ $key }
key-escape = Échap
key-page-up = PgPréc
key-page-down = PgSuiv
key-delete = Suppr
key-backspace = Ret. arr.
key-enter = Entrée
key-space = Espace
key-tab = Tab
key-home = Début
key-end = Fin
key-on-keypad = Num { $key }
# The rest are drawn as pictures, and so are only spoken.
key-arrow = flèche { $direction }
pad-direction = Croix directionnelle { $direction }
pad-cross = Croix
pad-circle = Rond
pad-square = Carré
pad-triangle = Triangle
pad-plus = Plus
pad-minus = Moins
pad-start = Bouton Start
pad-select = Bouton Select

## Saves and backups

trouble-and-more = { $trouble } (et { $more } de plus)
backup-failed = Aucune sauvegarde créée : { $cause }
restore-failed = Rien n’a été restauré : { $cause }
restore-partial = Restauration partielle : { $cause }
restored =
    { $levels ->
        [one] { $levels } niveau
       *[other] { $levels } niveaux
    } et { $packs ->
        [one] { $packs } pack
       *[other] { $packs } packs
    } restaurés
not-saving = La progression n’est pas enregistrée : { $cause }
backup-save-a-backup = Créer une sauvegarde
backup-save-a-backup-detail = Un zip, dans vos téléchargements
backup-save-a-backup-note = Elle contient vos records, essais, packs, thèmes et réglages.
backup-restore-a-backup-detail = De tout ordinateur ou navigateur
backup-joins = Elle s’ajoute à ce qui est ici. Rien ne se perd, de part et d’autre.
backup-in-frame = Le jeu est intégré à un autre site, où certains navigateurs oublient ses données à leur fermeture.
backup-open-the-games-own-site = Ouvrir le site du jeu
backup-open-the-games-own-site-detail = Créez d’abord une sauvegarde, à restaurer là-bas
backup-in-safari = Safari oublie les données d’un site après sept jours sans visite, mais pas celles d’une app. Créez une sauvegarde, ajoutez le jeu à l’écran d’accueil ou au Dock, et restaurez-y la sauvegarde.
backup-restore-this-backup = Restaurer la sauvegarde ?
quit-without-saving = Quitter sans enregistrer ?
quit-without-saving-text = Votre progression récente serait perdue : { $cause }
quit-anyway = Quitter
storage-in-frame = Sur ce site, le navigateur peut oublier vos données. Voir Réglages > Sauvegarde
storage-in-safari = Safari oublie vos données après sept jours d’absence. Pour les garder, voir Réglages > Sauvegarde
storage-needs-consent = Votre navigateur va demander l’accès au stockage. Acceptez, pour que votre progression ne soit jamais effacée

## The editor

editor-trim-needs-solution = Seule une solution peut révéler le superflu, et il n’y en a pas
editor-trimming = Élagage…
editor-everything-here-is-needed = Ici, tout est nécessaire
editor-trimmed-what-was-not-needed = Le superflu a été élagué
trimmed-floor =
    { $squares ->
        [one] { $squares } case de sol élaguée
       *[other] { $squares } cases de sol élaguées
    }
trimmed-floor-and-crates =
    { $squares ->
        [one] { $squares } case
       *[other] { $squares } cases
    } de sol et { $crates ->
        [one] { $crates } caisse
       *[other] { $crates } caisses
    } élaguées
editor-no-open-floor = Aucun sol ouvert à entourer de murs
editor-there-is-nothing-to-copy = Il n’y a rien à copier
editor-pasted-as-draft = Collé en nouveau brouillon. Le plateau précédent est dans Mes niveaux
editor-largest-board = Un plateau fait au plus { $side } x { $side } cases
editor-stays-draft = { $flaw } : cela reste un brouillon pour l’instant
editor-pack-unchanged = Votre pack est inchangé : { $cause }
editor-saved = Enregistré : niveau { $number } de { $pack }
editor-removed = Retiré. Il est dans vos brouillons : enregistrez-le pour le remettre
editor-this-is-no-level-yet = Ce n’est pas encore un niveau
editor-nothing-to-watch = Aucune solution à regarder
trial-new-par = Résolu en { $score }. C’est le nouveau par
trial-solved = Résolu en { $score }
verdict-twin = Jumeau du niveau { $number } de { $pack }
symmetry-off = Aucune
symmetry-left-and-right = Gauche et droite
symmetry-top-and-bottom = Haut et bas
symmetry-four-ways = Quadruple
symmetry-half-turn = Demi-tour
editor-copy-note = En texte, recadré sur le dessin.
editor-cut = Couper
editor-paste-note = Un niveau remplace le plateau. Un fragment se pose au curseur.
editor-turn = Pivoter
editor-turn-note = Un quart de tour à droite.
editor-mirror = Miroir
editor-mirror-note = De gauche à droite.
editor-flip = Retourner
editor-flip-note = De haut en bas.
editor-select-nothing = Désélectionner
editor-select-all = Tout sélectionner
editor-symmetry = Symétrie
editor-symmetry-note = Chaque trait est reflété par rapport au milieu du dessin actuel.
editor-wall-in-the-floor = Entourer le sol de murs
editor-clear-the-board = Vider le plateau
editor-clear-the-board-note = Annuler le fait revenir.
editor-selection = Sélection
editor-board = Plateau
editor-level-title = Titre
editor-author = Auteur
editor-notes = Notes
# The game looks for the English "Tip:", so it is not translated.
editor-notes-note = Les notes qui commencent par « Tip: » s’affichent sous le plateau. « | » entre espaces passe à la ligne.
editor-save-in-another-pack = Enregistrer dans un autre pack
editor-save-in-another-pack-detail = L’un des vôtres, ou un nouveau
editor-copy-a-link = Copier un lien
editor-copy-a-link-detail = Le lien contient le plateau
editor-copy-as-text = Copier en texte
editor-copy-as-text-detail = Avec titre, auteur et notes
editor-name-and-share = Nommer et partager
editor-title-of-the-new-pack = Titre du nouveau pack
editor-a-new-pack = Nouveau pack
editor-save-in = Ajouter à
editor-make-it-harder = Corser le niveau
editor-harder-searching = Les caisses sont tirées hors des cibles, de toutes les façons
editor-harder-none = Aucun départ trouvé avec un détour plus long. Essayez de déplacer un mur ou une cible.
editor-pushes-at-most =
    { $pushes ->
        [one] { $pushes } poussée au plus
       *[other] { $pushes } poussées au plus
    }
editor-detour = Détour { $pushes }
editor-detour-note = Le détour compte les poussées en plus de celles qu’il faudrait si chaque caisse était seule.
editor-draw = Dessiner
editor-draw-detail = Choisissez un pinceau et un outil, puis glissez. Le plateau s’agrandit à mesure
editor-make-a-room = Créer une salle
editor-make-a-room-detail = Tracez ses murs, ou dessinez son sol et choisissez Murer
editor-move-a-piece = Déplacer caisse, cible ou gardien
editor-move-a-piece-detail = Faites glisser la pièce avec son pinceau. Un appui l’enlève
editor-move-a-part = Déplacer une partie du plateau
editor-move-a-part-detail = Sélectionnez-la avec le dernier outil, puis glissez
editor-keep-your-work = Garder votre travail
editor-keep-your-work-detail = Les brouillons se gardent seuls. Enregistrer met le niveau dans votre pack
editor-get-help = Être aidé
editor-get-help-detail = Le solveur vérifie chaque changement. Le menu en offre plus
editor-draw-a-stroke = Tracer un trait
editor-draw-a-stroke-detail = Maintenez le bouton en avançant. Pour une forme, appuyez à chaque bout
editor-type-a-board = Saisir un plateau
editor-type-a-board-detail = # mur, $ caisse, . cible, @ gardien, * et + sur une cible, Entrée pour changer de ligne
editor-choose-a-brush = Choisir un pinceau
editor-choose-a-brush-detail = 1 à 6
editor-select-detail = Maj et les flèches
editor-editor = Éditeur
editor-my-levels = Mes niveaux
editor-how-to-edit = Mode d’emploi
editor-solver = Solveur
editor-save = Enregistrer
editor-new-level = Nouveau niveau
editor-drafts = Brouillons
editor-no-solution-known = Aucune solution connue
drafts-count =
    { $drafts ->
        [one] { $drafts } brouillon
       *[other] { $drafts } brouillons
    }
editor-no-drafts = Tout ce que vous dessinez reste ici, jusqu’à son enregistrement dans un pack.
editor-delete-this-draft = Supprimer ce brouillon ?
editor-delete-this-draft-text = { $draft } sera perdu à jamais.
crates-count =
    { $crates ->
        [one] { $crates } caisse
       *[other] { $crates } caisses
    }
editor-title-of-the-pack = Titre du pack
editor-move-earlier = Placer avant
editor-move-later = Placer après
editor-duplicate = Dupliquer
editor-rename-the-pack = Renommer le pack
editor-untitled = Sans titre
editor-saved-level = niveau { $number }
editor-changed-level = niveau { $number }, modifié
editor-draft = Brouillon
editor-goals = Cibles
verdict-blank = Pour commencer, dessinez du sol ou des murs
verdict-unknown = Pas encore de réponse. Résolvez-le, ou laissez le solveur réfléchir davantage
verdict-unsolvable = Insoluble
verdict-fewest =
    { $pushes ->
        [one] Soluble en { $pushes } poussée, le minimum
       *[other] Soluble en { $pushes } poussées, le minimum
    }
verdict-solvable =
    { $pushes ->
        [one] Soluble en { $pushes } poussée, peut-être moins
       *[other] Soluble en { $pushes } poussées, peut-être moins
    }
verdict-difficulty = Difficulté { $difficulty }
verdict-least-difficulty = Difficulté { $difficulty } ou plus
verdict-and-then = { $first }. { $second }
editor-wall = Mur
editor-floor = Sol
editor-crate = Caisse
editor-goal = Cible
editor-man = Gardien
editor-eraser = Gomme
editor-pen = Crayon
editor-line = Ligne
editor-rectangle = Rectangle
editor-move = Déplacer
editor-erase = Effacer
editor-brush = Pinceau
editor-tool = Outil
editor-wall-in = Murer
editor-test = Tester
editor-watch-the-solution = Regarder la solution
editor-trim = Élaguer
editor-trim-note = Enlève le sol, les murs et les caisses dont la solution peut se passer.
editor-make-it-harder-note = Garde les murs et les cibles, et propose des départs aux détours plus longs.
editor-show-dead-squares = Voir les cases mortes
editor-show-what-is-unused = Voir ce qui ne sert pas
editor-show-what-is-unused-note = Assombrit le sol et les caisses que la solution ne touche jamais.
editor-think-longer = Réfléchir plus
editor-think-longer-note = Cherche encore, deux fois plus longtemps.
editor-edit-this-level = Modifier ce niveau
editor-edit-this-position = Modifier cette position

## Widgets and dialogs

typing-key = Saisir
typing-shift = Maj
typing-left = Gauche
typing-right = Droite
text-too-long = Le texte est limité à { $limit } octets
tally =
    { $solved ->
        [one] { $solved } résolu sur { $levels }
       *[other] { $solved } résolus sur { $levels }
    }
widget-scroll = Défiler
map-you-are-here = Vous êtes ici : { $world }
widget-on = Oui
widget-off = Non

## What a screen reader says. It is heard at every press, so it is brief. The game adds any missing full stop

heard-sentence = { $words }.
heard-list = { $first }, { $second }
heard-and-more = { $list }, et { $more } de plus
heard-labelled = { $label } : { $value }
heard-place-in-list = { $number } sur { $total }
heard-stars =
    { $stars ->
        [one] { $stars } étoile sur { $total }
       *[other] { $stars } étoiles sur { $total }
    }
heard-hollow-stars = { $stars } avec aide
heard-medal = avec médaille
heard-today = aujourd’hui
heard-unbound = ni touche ni bouton
heard-field = { $name }, champ de texte
heard-empty = vide
# What is on a square.
heard-wall = mur
heard-floor = sol
heard-goal = cible
heard-crate = caisse
heard-stored-crate = caisse sur cible
heard-you = vous
heard-you-on-goal = vous sur cible
heard-outside = extérieur
# "caisse à gauche"
heard-beside = { $thing } { $direction }
heard-open-floor = sol tout autour
heard-in-the-distance =
    { $squares ->
        [one] { $direction }, { $squares } case de sol puis { $thing }
       *[other] { $direction }, { $squares } cases de sol puis { $thing }
    }
heard-size = { $rows } lignes sur { $columns } colonnes
heard-stored = Caisses rangées : { $stored } sur { $total }
heard-you-are-at = Vous êtes { $square }
heard-cursor-at = { $thing }, { $square }
heard-stepped = { $direction }
heard-on-a-goal = Vous êtes sur une cible
heard-pushed = Poussée { $direction }
heard-pulled = Tirée { $direction }
heard-onto-goal = Caisse sur cible
heard-off-goal = Caisse hors cible
heard-beyond = Derrière la caisse : { $thing }
heard-blocked = Bloqué { $direction } : { $cause }
heard-undone = Annulé
heard-at-the-start = Retour au début
heard-row = Ligne { $number }, dès la colonne { $first } : { $things }
heard-column = Colonne { $number }, dès la ligne { $first } : { $things }
# Several squares of one kind, side by side.
heard-run = { $count } fois { $thing }
heard-crates-at = Caisses : { $squares }
heard-stored-crates-at = Déjà rangées : { $squares }
heard-goals-at = Cibles libres : { $squares }
# Between squares, which have commas of their own.
heard-squares = { $first } ; { $second }
heard-can-push = Vous pouvez la pousser { $directions }
heard-can-pull = Vous pouvez la tirer { $directions }
heard-cannot-move = Impossible de la bouger pour l’instant
heard-no-crate-here = Aucune caisse ici, ni à côté de vous
heard-picked = Caisse choisie. Allez à sa destination et validez
heard-no-way = Inaccessible
heard-in-reach = à portée
heard-marked = Cases marquées : { $squares }
heard-route = Déplacez la caisse { $square } ainsi : { $directions }
heard-ask-for-keys = { $key } lit l’écran et ses touches
heard-ask-the-cursor = { $key } ouvre le curseur, qui explore le plateau

## In a browser

browser-refuses-copy =
    { $what ->
        [board] Le navigateur empêche le jeu de copier le plateau. Copiez-le ici :
        [selection] Le navigateur empêche le jeu de copier la sélection. Copiez-la ici :
        [level] Le navigateur empêche le jeu de copier le niveau. Copiez-le ici :
        [moves] Le navigateur empêche le jeu de copier les coups. Copiez-les ici :
        [result] Le navigateur empêche le jeu de copier le résultat. Copiez-le ici :
       *[link] Le navigateur empêche le jeu de copier le lien. Copiez-le ici :
    }
browser-downloading = Téléchargement de { $name }
browser-large-file = { $name } : le fichier dépasse { $limit } Mio
browser-unreadable-file = { $name } est illisible. Si c’est un dossier, zippez-le d’abord
browser-refuses-picker = Ce navigateur n’ouvre un fichier qu’après un clic, un appui ou une touche
browser-refuses-paste = Le navigateur empêche le jeu de lire le presse-papiers. Ctrl+V fonctionne toujours
browser-refuses-tab = Le navigateur n’a pas ouvert d’onglet. Le jeu est sur { $address }
browser-storage-full = Progression non enregistrée : le stockage du navigateur est plein. Dans Packs, retirez-en un et supprimez-le pour de bon
browser-storage-forbidden = Progression non enregistrée : le navigateur l’interdit. Réglages > Sauvegarde fonctionne toujours

## Work in the background. Each name goes into `job-failed`

job-painting-the-levels = Le dessin des niveaux
job-search-harder-starts = La recherche de départs plus difficiles
job-search-what-is-not-needed = La recherche du superflu
job-loading-your-drafts = Le chargement de vos brouillons
job-changing-your-pack = La modification de votre pack
job-looking-for-a-twin = La recherche d’un jumeau
job-search-verdict = La recherche d’un verdict
job-hint = L’indice
job-search-hint = La recherche d’un indice
job-search-shorter-way = La recherche d’un raccourci
job-looking-for-a-par = La recherche d’un par
job-search-par = Le calcul d’un par
job-search-fewest-moves = La recherche du minimum de coups
job-finding-the-dead-squares = Le repérage des cases mortes
job-search-loss = La recherche d’un blocage
job-finding-the-way = Le calcul du trajet
job-search-daily-level = La recherche du niveau du jour
job-search-new-level = La recherche d’un nouveau niveau
job-writing-the-pack = L’écriture du pack
job-storing-the-solutions = L’enregistrement des solutions
job-adding-the-pack = L’ajout du pack
job-finding-the-pack = La recherche du pack
job-looking-for-packs = La recherche de packs
job-reading-the-pack = La lecture du pack
job-changing-your-library = La modification de votre bibliothèque
job-opening-the-sound-device = L’ouverture du périphérique audio
job-writing-the-file = L’écriture du fichier
job-reading-the-keyboards-layout = La lecture de la disposition du clavier
job-failed = { $job } a échoué. Vous pouvez continuer à jouer
job-making-the-backup = La création de la sauvegarde
job-restoring-the-backup = La restauration de la sauvegarde
job-loading-your-progress = Le chargement de votre progression
job-key = L’enregistrement de votre clé LetsLogic
job-saving = L’enregistrement
job-listing-the-folder = La lecture du dossier
job-listing-the-lines = La lecture des variantes
job-comparing-the-solutions = La comparaison des solutions
job-removing-the-skin = Le retrait du skin
job-adding-the-skin = L’ajout du skin

## What is wrong with a board or with moves. Those in lower case end another message

square = ligne { $row }, colonne { $column }
direction-left = à gauche
direction-up = en haut
direction-right = à droite
direction-down = en bas
board-no-man = aucun gardien
board-several-men = plusieurs gardiens ({ $men }) ; on n’en joue qu’un
board-no-crate = aucune caisse à portée du gardien
board-too-few-goals = plus de caisses ({ $crates }) que de cibles ({ $goals })
board-gap = une brèche dans le mur, { $square }
board-too-large = le plateau est trop grand : la limite est de { $side } x { $side } cases
board-unknown-symbol = symbole inconnu { $symbol }, { $square }
board-of-other-game = un niveau de { $game }, or seul Sokoban est jouable
board-ambiguous-tab = une tabulation à la ligne { $row } peut valoir n’importe quel nombre de cases ; remplacez-la par des espaces
board-ambiguous-alphabet = alphabet inconnu : B désigne une caisse sur une cible, mais semble ici être une simple caisse ; écrivez plutôt $
board-bad-repeats = dans le plateau, { $cause }
board-bad-solution = dans une solution, { $cause }
board-too-many-solutions = trop de solutions : la limite est de { $limit } par niveau
problem-in-file = niveau { $number }, ligne { $line } de { $file } : { $cause }
problem = niveau { $number }, ligne { $line } : { $cause }
flaw-no-man = Pas encore de gardien
flaw-several-men = Il y a { $men } gardiens
flaw-no-crate = Pas encore de caisse
flaw-no-crate-in-reach = Aucune caisse à portée du gardien
flaw-spare-crates =
    { $crates ->
        [one] { $crates } caisse de plus que de cibles
       *[other] { $crates } caisses de plus que de cibles
    }
flaw-man-outside = Le gardien est hors des murs
flaw-one-gap = Il y a une brèche dans le mur
flaw-not-walled-in = Le sol n’est pas entouré de murs
lurd-not-a-move = le caractère { $place } ({ $symbol }) n’est pas un coup ; les coups sont l, u, r et d
lurd-stray-count = un nombre de répétitions est nul, ou n’a rien à répéter
lurd-unbalanced = les parenthèses sont mal appariées
lurd-count-too-large = un nombre de répétitions est trop grand : la limite est de { $limit }
lurd-too-deep = trop de parenthèses imbriquées : la limite est de { $limit }
lurd-too-long = trop de coups : la limite est de { $limit }
illegal-move = le coup { $number } ({ $direction }) est interdit : { $cause }
blocked-by-wall = un mur barre la route
blocked-crate-against-wall = la caisse est contre un mur
blocked-crate-against-crate = la caisse est contre une autre caisse
pulls-spare-goals = un niveau avec des cibles en trop ne se joue pas en mode inversé
pulls-bad-landing = un saut ne finit pas sur une case libre
pulls-late-jump = un saut vient après la première traction
pulls-blocked = un mur ou une caisse barre la route
pulls-no-crate = il n’y a aucune caisse à tirer

## Why a file cannot be read. These end another message

pack-gone = ses fichiers ont disparu
pack-unread = il n’a pas pu être lu
system-not-found = élément introuvable
system-permission-denied = accès refusé
system-already-exists = l’élément existe déjà
system-not-a-folder = ce n’est pas un dossier
system-is-a-folder = c’est un dossier
system-read-only = système de fichiers ou support en lecture seule
system-full = stockage plein
system-quota = quota dépassé
system-too-large = fichier trop gros
system-bad-name = nom de fichier invalide
file-missing = fichier ou dossier introuvable
file-unreadable = lecture impossible : { $cause }
file-empty = le fichier est vide
file-binary = un fichier binaire, pas un fichier de niveaux
file-no-level = aucun niveau trouvé
file-too-large = trop gros : la limite est de { $limit } Mio par fichier
file-too-large-unpacked = trop gros une fois décompressé : la limite est de { $limit } Mio
file-too-many-levels = trop de niveaux : la limite est de { $limit } par pack
file-too-many-files = trop de fichiers : la limite est de { $limit } par zip ou dossier
file-too-many-symbols = trop gros une fois les répétitions développées : la limite est de { $limit } cases et coups par pack
file-not-slc = du XML, mais pas une collection de niveaux SLC
file-broken-xml = ligne { $line } : XML incorrect : { $cause }
file-xml-too-deep = XML trop imbriqué : la limite est de { $limit } éléments
file-broken-zip = le zip est illisible : { $cause }
file-broken-gzip = le fichier gzip est illisible : { $cause }
file-broken-link = le lien est endommagé : { $cause }
file-folders-too-deep = trop de dossiers imbriqués : la limite est de { $limit }
broken-bad-tag = une balise est mal formée, ou ferme le mauvais élément
broken-cut-off = le fichier finit trop tôt
broken-damaged = il est endommagé ou tronqué
broken-gzip-too-deep = il est trop imbriqué
broken-password = il exige un mot de passe
broken-tar = il contient une archive tar ; décompressez-le d’abord
broken-unknown-compression = sa compression n’est pas prise en charge ; décompressez-le d’abord
broken-zips-too-deep = trop de zips imbriqués
error-in-file = { $file } : { $cause }
link-no-level = il ne commence pas par `#level=`
link-too-long = il dépasse { $limit } Mio
link-broken-escape = il est tronqué après un `%`, ou en contient un de trop
link-broken-replay = sa relecture n’est pas en coups
link-broken-challenge = son défi est illisible
link-no-such-day = il faut une date qui existe, au format AAAA-MM-JJ
skin-file-too-large = le fichier est trop gros : la limite pour un skin est de { $limit } Mio
skin-too-large = l’image de { $width } x { $height } est trop grande : la limite est de { $limit } pixels de côté
skin-other-format = un skin doit être une image PNG ou BMP
skin-damaged = l’image est illisible : { $cause }
skin-no-grid = l’image n’est pas un skin : il lui faut une grille de sol, gardien, caisses et murs, d’au moins 4 tuiles de côté
nothing-playable = aucun niveau jouable ; { $problem }

## Trouble with saves. These end another message

store-no-home = aucun dossier personnel où garder les fichiers ; définissez HOME
store-cannot-write = impossible d’écrire { $path } : { $cause }
store-cannot-read = impossible de lire { $path } : { $cause }
store-damaged = un fichier endommagé a été mis de côté sous { $path } ; { $damage }
store-unrepaired = { $damage } dans { $path }, qui n’a pas pu être réparé
store-newer = { $path } vient d’une version plus récente du jeu, et reste intact
damage-fields = impossible de lire `{ $names }`
damage-line = impossible de lire la ligne { $line }
damage-levels = impossible de lire les niveaux
own-level-gone = ce niveau n’est plus dans le pack
backup-of-other-game = ce n’est pas une sauvegarde de ce jeu
backup-damaged = la sauvegarde est endommagée : { $damage }
backup-newer = la sauvegarde vient d’une version plus récente du jeu
backup-too-large = une sauvegarde contient au plus { $limit } Mio
backup-cut-off = elle est tronquée, ou son index est corrompu
backup-broken-name = le nom { $name } est incomplet
backup-escaping-name = le nom { $name } mène hors de son dossier
backup-not-unpacked = impossible de décompresser { $name }
backup-unreadable = { $name } est illisible
backup-missing-files = elle contient { $found } de ses { $expected } fichiers
backup-damage-in-file = { $damage } dans { $name }

## The web page, before the game has started. `scripts/web` copies these, so each is one plain line

page-description = Poussez chaque caisse sur une cible. Un Sokoban pour écran tactile, manette, clavier et souris.
page-app-description = Poussez chaque caisse sur une cible.
page-loading = Chargement
page-no-javascript = Ce jeu nécessite JavaScript.
page-try-again = Réessayer
page-no-download = Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion.
page-no-webgl = Ce jeu nécessite WebGL2, absent de ce navigateur ou désactivé.
page-no-webassembly = Ce jeu nécessite un navigateur plus récent, avec WebAssembly.
page-lost-graphics = Le navigateur a coupé l’affichage du jeu. Votre progression est enregistrée.
page-crashed = Le jeu s’est arrêté sur une erreur. Votre progression jusqu’ici est enregistrée.
page-screen-reader = Jouer avec un lecteur d’écran
page-screen-reader-hint = Pour la lecture vocale, appuyez sur Maj+Tab et choisissez « Jouer avec un lecteur d’écran ».

## The campaign. Its English is in the files of `levels/`, and each id is made from an English name

world-name-first-steps = Premiers pas
world-about-first-steps = Quinze petits niveaux, une idée dans chacun.
level-name-first-push = Première poussée
level-tip-first-push = Marchez contre une caisse pour la pousser. Chaque caisse va sur une cible.
level-name-the-far-side = De l’autre côté
level-tip-the-far-side = On ne peut que pousser. Faites le tour pour passer derrière une caisse.
level-name-turning = Virage
level-tip-turning = Une caisse ne prend un virage que si vous pouvez l’aborder de côté.
level-name-mind-the-corner = Gare au coin
level-tip-mind-the-corner = Une caisse dans un coin ne bouge plus jamais. Vous pouvez toujours annuler.
level-name-along-the-wall = Raser les murs
level-tip-along-the-wall = Une caisse contre un long mur ne peut plus que le longer.
level-name-side-by-side = Côte à côte
level-tip-side-by-side = Impossible de pousser deux caisses à la fois. Séparez-les d’abord.
level-name-back-of-the-bay = Tout au fond
level-tip-back-of-the-bay = Remplissez d’abord la cible du fond.
level-name-the-long-way = Le grand tour
level-tip-the-long-way = Quand une caisse bloque la porte, trouvez une autre entrée.
level-name-overshoot = Un peu trop loin
level-tip-overshoot = Poussez d’abord la caisse dans le mauvais sens, jusqu’à pouvoir passer derrière.
level-name-not-yet = Pas si vite
level-tip-not-yet = Une caisse rangée doit parfois quitter sa cible, et y revenir plus tard.
level-name-roundabout = Rond-point
level-tip-roundabout = Une boucle autour d’un pilier vous ramène derrière la caisse.
level-name-elbow-room = Coudées franches
level-tip-elbow-room = Avant de pousser, regardez où vous vous tiendrez ensuite.
level-name-lay-by = Aire de repos
level-tip-lay-by = Garez une caisse à l’écart, le temps de vous occuper de l’autre.
level-name-musical-chairs = Chaises musicales
level-tip-musical-chairs = Toute caisse peut aller sur toute cible.
level-name-end-of-shift = Fin de tournée
level-tip-end-of-shift = Raisonnez à l’envers : quelle poussée doit être la dernière ?

world-name-windfall = Fruits tombés
world-about-windfall = Deux caisses, puis trois, dans de tout petits jardins.
level-name-room-to-turn = Marge de manœuvre
level-tip-room-to-turn = Faites de la place : poussez la caisse là où vous passerez derrière, quitte à l’éloigner.
level-name-round-the-tree = Autour de l’arbre
level-tip-round-the-tree = La boucle vous mène derrière la caisse. Poussez celle-ci là où la boucle débouche.
level-name-there-and-back = Aller-retour
level-tip-there-and-back = Cette caisse passe deux fois par sa case : pour libérer la voie, puis pour gagner sa cible.
level-name-one-step-back = Un pas en arrière
level-tip-one-step-back = Faites d’abord de la place. Une caisse doit partir dans le mauvais sens avant de prendre le bon.
level-name-pips = Pépins
level-name-garden-gate = Portillon
level-name-bramble = Ronces
level-name-wait-your-turn = Chacun son tour
level-tip-wait-your-turn = Garez une caisse. Poussez-la d’une seule case, et laissez-la jusqu’à ce que l’autre soit passée.
level-name-round-the-hedge = Autour de la haie
level-name-potting-shed = Cabane de jardin
level-name-two-in-a-row = En rang d’oignons
level-tip-two-in-a-row = Pour atteindre une cible, on commence souvent par s’en éloigner.
level-name-trellis = Treillage
level-name-short-ladder = La courte échelle
level-name-stepping-stones = Pas japonais
level-name-bottom-of-the-basket = Le fond du panier
level-tip-bottom-of-the-basket = Remplissez d’abord le fond. Une caisse sur la cible la plus proche condamnerait l’autre.
level-name-the-stump = La souche
level-name-well-cover = Margelle
level-name-wheelbarrow = Brouette
level-name-scarecrow = Épouvantail
level-name-molehill = Taupinière
level-name-hammock = Hamac
level-name-long-grass = Herbes hautes
level-name-picked-too-soon = Cueillie trop tôt
level-tip-picked-too-soon = Sortez la caisse rangée de sa cible. L’autre prendra sa place.
level-name-figure-of-eight = Grand huit
level-name-three-s-a-crowd = Jamais deux sans trois
level-name-crab-apple = Pomme sauvage
level-name-beanpole = Rame de haricots
level-name-picnic = Pique-nique
level-name-beehive = Ruche
level-name-cider-press = Pressoir
level-name-garden-path = Allée du jardin
level-tip-garden-path = Laissez la boucle libre. C’est votre seul moyen de passer derrière l’une de ces caisses.
level-name-bird-bath = Bain d’oiseaux
level-name-market-day = Jour de marché
level-name-crooked-branch = Branche tordue
level-name-lemonade = Citronnade
level-name-wasps = Guêpier
level-name-last-picking = Dernière cueillette
level-name-harvest-supper = Fête des moissons

world-name-safe-harbour = À bon port
world-about-safe-harbour = Les cibles sont côte à côte. Gare à l’ordre de chargement.
level-name-inner-berth = Arrière-port
level-tip-inner-berth = Remplissez d’abord le fond. Le recoin n’est accessible que si la cible de devant est libre.
level-name-last-aboard = Dernier à bord
level-tip-last-aboard = Une cible doit être remplie en dernier, car une caisse y barrerait votre route.
level-name-clear-the-quay = Dégagez le quai
level-tip-clear-the-quay = Remplissez d’abord le fond : le coin, puis la cible qui y mène.
level-name-bollard = Amarrage
level-tip-bollard = Demandez-vous quelle cible remplir en premier, et laquelle en dernier.
level-name-gangplank = Passerelle
level-name-slipway = Mise à l’eau
level-name-low-tide = Marée basse
level-name-slack-water = Mer étale
level-tip-slack-water = La cible du recoin passe en premier. Regardez où vous devez vous tenir pour la remplir.
level-name-lighthouse = Phare
level-name-dinghy = Canot
level-name-three-abreast = Trois de front
level-name-lobster-pot = Casier à homards
level-name-capstan = Cabestan
level-name-holding-off = Au mouillage
level-tip-holding-off = Garez une caisse là où elle ne gêne pas, et revenez la chercher.
level-name-dry-dock = Cale sèche
level-name-long-pier = Grande jetée
level-name-below-decks = À fond de cale
level-name-customs-house = Douane
level-name-ballast = Lest
level-name-lock-gate = Écluse
level-tip-lock-gate = Une porte à sens unique : écartez la caisse pour passer, puis remettez-la.
level-name-calm-water = Calme plat
level-name-breakwater = Brise-lames
level-name-tugboat = Remorqueur
level-name-chain-locker = Puits aux chaînes
level-name-top-deck = Pont supérieur
level-name-sea-room = Prendre le large
level-tip-sea-room = Faites de la place. La caisse dans la porte doit d’abord s’éloigner de sa cible.
level-name-dog-leg = Virement de bord
level-name-shore-leave = Quartier libre
level-name-loose-cargo = En vrac
level-name-far-quay = Le quai d’en face
level-name-turning-basin = Bassin de manœuvre
level-name-narrow-channel = Goulet
level-name-stowage = Arrimage
level-tip-stowage = Remplissez d’abord le fond. Quelle cible ne s’atteint qu’en passant sur une autre ?
level-name-fourth-berth = Quai numéro quatre
level-name-crow-s-nest = Nid-de-pie
level-name-bill-of-lading = Bon de chargement
level-name-spring-tide = Grande marée
level-name-full-manifest = Cales pleines

world-name-thin-ice = Glace fragile
world-about-thin-ice = Une seule caisse n’est pas à sa place. Ce sera vite fait.
level-name-borrowed-goal = Cible d’emprunt
level-tip-borrowed-goal = Sortez la caisse rangée de sa cible. Elle gêne, et une autre cible l’attend.
level-name-shift-along = Pousse-toi de là
level-tip-shift-along = Une cible n’est jamais qu’empruntée. Avancez la caisse rangée, et laissez sa place à l’autre.
level-name-first-drip = Première goutte
level-tip-first-drip = Sortez la caisse de sa cible, car elle barre la route à l’autre.
level-name-nearly-there = On y est presque
level-tip-nearly-there = Une caisse sur une cible doit parfois en repartir.
level-name-one-push-away = À une poussée près
level-name-icicle = Glaçon
level-name-chimney-smoke = Au coin du feu
level-name-relay = Relais
level-tip-relay = Envoyez la caisse rangée sur la cible la plus lointaine, et l’autre sur la plus proche.
level-name-snow-cone = Granité
level-name-black-ice = Verglas
level-name-snowdrift = Congère
level-name-mittens = Moufles
level-name-crevasse = Crevasse
level-name-cold-storage = Chambre froide
level-tip-cold-storage = Garez la première caisse dès que vous pouvez la dépasser. Vous y reviendrez plus tard.
level-name-sledge-train = Convoi de traîneaux
level-name-igloo = Igloo
level-name-three-snowmen = Trois bonshommes de neige
level-name-hoar-frost = Gelée blanche
level-name-cold-cellar = Glacière
level-name-last-floe = Dernier bloc de glace
level-tip-last-floe = Une cible doit être remplie en dernier. Vous aurez à y passer jusqu’à la fin.
level-name-hot-cocoa = Chocolat chaud
level-name-snowflake = Flocon
level-name-ski-lift = Remonte-pente
level-name-frozen-pipe = Tuyau gelé
level-name-downhill = Tout schuss
level-name-breaking-the-ice = Briser la glace
level-tip-breaking-the-ice = Sortez la caisse de sa cible pour passer, puis voyez laquelle va où.
level-name-sleet = Grésil
level-name-thaw = Dégel
level-name-whiteout = Jour blanc
level-name-pack-ice = Banquise
level-name-stalactite = Stalactite
level-name-north-face = Face nord
level-name-snow-chain = Chaînes à neige
level-tip-snow-chain = La caisse rangée gêne. Envoyez-la plus loin : une autre prendra sa place.
level-name-tip-of-the-iceberg = Pointe de l’iceberg
level-name-woodpile = Tas de bois
level-name-permafrost = Neiges éternelles
level-name-glacier = Glacier
level-name-avalanche = Avalanche

world-name-pillars-of-sand = Piliers de sable
world-about-pillars-of-sand = Tout pilier se contourne, tant que vous ne bloquez pas la voie.
level-name-round-the-pillar = Autour du pilier
level-tip-round-the-pillar = La boucle autour du pilier vous mène derrière la caisse. Ne foncez pas droit sur la cible.
level-name-between-columns = Entre deux colonnes
level-tip-between-columns = Laissez la boucle libre tant que vous n’en avez pas fait le tour.
level-name-two-ways-in = Double entrée
level-tip-two-ways-in = Prenez la boucle pour passer derrière une caisse impossible à pousser d’ici.
level-name-the-way-in = Le seuil
level-tip-the-way-in = Gardez un passage autour de chaque pilier aussi longtemps que possible.
level-name-forecourt = Parvis
level-name-scarab = Scarabée
level-name-obelisk = Obélisque
level-name-cloister = Cloître
level-tip-cloister = Avant de remplir une cible, demandez-vous si la boucle peut encore servir.
level-name-sundial = Cadran solaire
level-name-mason-s-yard = Tailleur de pierre
level-name-sand-glass = Grain de sable
level-name-oasis = Oasis
level-name-dune = Dune
level-name-temple-door = Porte du temple
level-tip-temple-door = La caisse est une porte. Ouvrez-la, passez, et refermez-la de l’autre côté.
level-name-colonnade = Colonnade
level-name-procession = Procession
level-name-cartouche = Cartouche
level-name-four-posts = Quatre piliers
level-name-amphora = Amphore
level-name-stepping-aside = Un pas de côté
level-tip-stepping-aside = Faites de la place. Une caisse doit quitter la ligne droite pour vous laisser passer.
level-name-palm-shade = Sous les palmiers
level-name-ramp = Rampe
level-name-granary = Grenier à blé
level-name-cistern = Citerne
level-name-scribe-s-room = Chez le scribe
level-name-one-by-one = Une par une
level-tip-one-by-one = Trois caisses et une boucle. Laissez la boucle libre tant qu’elle vous sert.
level-name-portico = Portique
level-name-mirage = Mirage
level-name-caravan = Caravane
level-name-treasury = Salle du trésor
level-name-shaft = Puits
level-name-avenue = Allée sacrée
level-name-resting-place = Halte
level-tip-resting-place = Garez une caisse hors de son trajet, rangez les autres, puis revenez la chercher.
level-name-sphinx = Sphinx
level-name-evening-star = Étoile du berger
level-name-antechamber = Antichambre
level-name-inner-sanctum = Saint des saints
level-name-upturned-pyramid = Pyramide inversée

world-name-hall-of-mirrors = Galerie des Glaces
world-about-hall-of-mirrors = Les salles sont symétriques. Pas les solutions.
level-name-vestibule-door = Vestibule
level-tip-vestibule-door = Garez une caisse à une case de sa place. Elle doit y en attendre une autre.
level-name-revolving-door = Porte à tambour
level-tip-revolving-door = Encore une porte à sens unique : la caisse qui vous laisse passer doit revenir ensuite.
level-name-curtsy = Révérence
level-tip-curtsy = Faites de la place. Une caisse doit s’éloigner de toutes les cibles avant d’en atteindre une.
level-name-invitation = Invitation
level-tip-invitation = Ce qui marche d’un côté de la salle peut échouer de l’autre.
level-name-cloakroom = Vestiaire
level-name-picture-frame = Cadre doré
level-name-candlestick = Chandelier
level-name-encore = Bis
level-tip-encore = Dégagez la voie. Une caisse a besoin de la case qu’une autre occupe.
level-name-music-room = Salon de musique
level-name-chandelier = Lustre
level-name-hourglass = Sablier
level-name-back-stairs = Escalier dérobé
level-name-bell-tower = Beffroi
level-name-back-row = Dernier rang
level-tip-back-row = Remplissez d’abord le fond, et laissez son accès libre.
level-name-card-table = Table de jeu
level-name-tiara = Diadème
level-name-minuet = Menuet
level-name-throne-room = Salle du trône
level-name-weathervane = Girouette
level-name-last-dance = Dernière danse
level-tip-last-dance = Une cible doit être remplie en dernier. Trouvez-la, et raisonnez à l’envers à partir de là.
level-name-tea-tray = Service à thé
level-name-long-gallery = Grande galerie
level-name-butterfly = Papillon
level-name-pirouette = Pirouette
level-name-masquerade = Bal masqué
level-name-changing-partners = Changez de cavalière
level-tip-changing-partners = Sortez la caisse de sa cible. Une autre y finira.
level-name-sceptre = Sceptre
level-name-balcony = Balcon
level-name-east-wing-west-wing = Côté cour, côté jardin
level-name-library = Bibliothèque
level-name-ballroom = Salle de bal
level-name-triumphal-arch = Arc de triomphe
level-name-in-the-wings = En coulisses
level-tip-in-the-wings = Garez une caisse pour ouvrir la voie. Elle ne repart que lorsqu’une autre a bougé.
level-name-battlements = Créneaux
level-name-moonlight = Clair de lune
level-name-looking-glass = Miroir, mon beau miroir
level-name-upstairs-downstairs = Maîtres et valets
level-name-the-grand-gate = Grille d’honneur

world-name-deep-seam = Veine profonde
world-about-deep-seam = De grands niveaux. Remplissez la réserve dans le bon ordre.
level-name-long-haul = De longue haleine
level-tip-long-haul = Au curseur ou au doigt, le trajet se fait tout seul : choisissez une caisse, puis sa case.
level-name-second-thoughts = Réflexion faite
level-tip-second-thoughts = Ici, on marche beaucoup. « Annuler la poussée » défait d’un seul appui une poussée et son trajet.
level-name-from-the-far-end = Par l’autre bout
level-tip-from-the-far-end = Partez de la fin : dans Outils, passez en mode inversé, et tirez les caisses hors de la réserve.
level-name-pit-head = Carreau de la mine
level-name-out-and-back = Va-et-vient
level-name-narrow-gauge = Voie étroite
level-name-two-shafts = Deux puits
level-name-trapdoor = Trappe
level-name-fresh-air = Bol d’air
level-name-the-long-drift = Le long boyau
level-name-room-and-pillar = Chambres et piliers
level-name-lamp-room = Lampisterie
level-name-winding-gear = Chevalement
level-name-return-airway = Retour d’air
level-name-rockfall = Éboulement
level-name-crosscut = Travers-banc
level-name-coal-face = Front de taille
level-name-mother-lode = Le bon filon

world-name-night-freight = Fret de nuit
world-about-night-freight = Les plus grands niveaux, jusqu’à quinze caisses.
level-name-goods-yard = Gare de marchandises
level-tip-goods-yard = Une porte ne sert qu’au gardien. N’y laissez jamais une caisse pour de bon.
level-name-level-crossing = Passage à niveau
level-tip-level-crossing = Une caisse fait barrière : écartez-la pour passer, et remettez-la plus tard.
level-name-turntable = Plaque tournante
level-tip-turntable = Pour qu’une caisse fasse demi-tour, sortez-la par une porte, puis faites-la rentrer.
level-name-passing-loop = Voie d’évitement
level-name-signal-box = Poste d’aiguillage
level-name-branch-line = Ligne secondaire
level-name-run-around = Remise en tête
level-name-reversing-siding = Rebroussement
level-name-buffer-stop = Butoir
level-name-junction = Bifurcation
level-name-marshalling = Triage
level-tip-marshalling = La plupart de ces caisses doivent d’abord attendre. Choisissez des places qui ne bloquent rien.
level-name-rush-hour = Heure de pointe
level-name-roundhouse = Rotonde
level-name-outer-circle = Grande ceinture
level-name-last-train = Dernier train
level-tip-last-train = La réserve peut aussi servir de salle d’attente. Une caisse qui y entre peut en ressortir.

theme-name-frost = Givre
theme-name-harbour = Port
theme-name-high-contrast = Contraste élevé
theme-name-mine = Mine
theme-name-orchard = Verger
theme-name-palace = Palais
theme-name-railway = Gare
theme-name-temple = Temple
theme-name-warehouse = Entrepôt
