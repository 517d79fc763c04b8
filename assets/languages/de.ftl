### German. A model wrote it, and no native speaker has checked it. See de.glossary.md.

language-name = Deutsch

## Counts, dates and ways of joining

moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
pushes =
    { $pushes ->
        [one] { $pushes } Schub
       *[other] { $pushes } Schübe
    }
date = { weekday }, { $day }. { month } { $year }
month-and-year = { month } { $year }
short-weekday =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
two-sentences = { $first } { $second }
two-facts = { $first }  ·  { $second }
name-and-detail = { $name } · { $detail }
score = { moves }, { pushes }
saving-both = { moves } und { pushes }
saving-moves-for-pushes = { moves }, kostet aber { pushes }
saving-pushes-for-moves = { pushes }, kostet aber { moves }
weekday =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }

## Words that several screens share

nothing-pasted = Nichts eingefügt: { $cause }
map = Karte
packs = Pakete
daily-puzzle = Tagesrätsel
place-in-shift = Schicht { $shift }, { $number } von { $total }
saving-again = Fortschritt wird wieder gespeichert
restore-a-backup = Backup einspielen
settings = Einstellungen
backup = Backup
restore = Einspielen
heading-pushes = Schübe
forward = Vorwärts
backward = Rückwärts
let-go = Loslassen
change = Ändern
cancel = Abbrechen
continue = Weiter
levels = Level
share = Teilen
next-level = Nächstes Level
game-name = Sokoban
credits = Mitwirkende
next-crate = Nächste Kiste
play = Spielen
solved = Gelöst
copy = Kopieren
paste = Einfügen
none-yet = Noch nichts
use = Verwenden
select = Auswählen
resume = Fortsetzen
title-screen = Hauptmenü
next-pack = Nächstes Paket
next-world = Nächste Welt
world-of-all = Welt { $number } von { $total }
skip = Weiter
menu-more = Mehr
edit = Editieren
options = Optionen
delete = Löschen
remove = Entfernen
export-the-pack = Paket exportieren
heading-crates = Kisten
no-answer-yet = Noch kein Ergebnis
done = Fertig
undo = Zurück
redo = Vor
menu = Menü
dead-squares-note = Boden, von dem aus keine Kiste ein Ziel erreicht.
next-unsolved = Nächstes ungelöste
endless = Endlos
back = Zurück
levels-so-far = Bisherige Level
add-a-skin = Skin hinzufügen
in-progress = Angefangen
levels-count = { $levels } Level
find-a-level = Level suchen
how-to-play = Anleitung
step = Schritt
heading-moves = Züge
watch = Ansehen
out-of = / { $total }
unplayable = Unspielbar
best = Rekord { $best }
par = Par { $pushes }
lines = Varianten
timeline = Zeitleiste
less = Weniger
more = Mehr
copy-the-level = Level kopieren
solutions = Lösungen

## The title, the map, How to play and the ending

credits-puzzle-detail = Das Spielprinzip hat Hiroyuki Imabayashi erfunden
credits-code-art-and-sound = Code, Grafik und Ton
credits-code-art-and-sound-detail = Von KI-Modellen für dieses Spiel erstellt
credits-levels-detail = Nach „Erste Schritte“ vom Generator des Spiels gefunden und dann ausgewählt
credits-bevy = Bevy
credits-bevy-detail = Die Engine, von den Bevy-Mitwirkenden
credits-inter = Inter
credits-inter-detail = Die Schrift, von den Inter Project Authors, unter der SIL Open Font License
credits-noto = Noto Sans
credits-noto-detail = Die chinesische und japanische Schrift, von Adobe und Google, unter derselben Lizenz
credits-translations = Übersetzungen
credits-translations-detail = Von einem KI-Modell. Kein Muttersprachler hat sie geprüft
credits-translations-note = Zum Korrigieren oder Ergänzen genügt eine Datei unter assets/languages/ im Quellcode des Spiels.
other-packs = Andere Pakete
credits-other-packs-detail = Gehören ihren Autoren, die genannt werden, sofern das Paket sie angibt
credits-version = Version { $version }
ending-all-stars = Jede Kiste ist am Ziel, und kein Schub war zu viel.
ending-all-solved = Jede Kiste ist am Ziel. Danke fürs Spielen!
ending-some-left =
    { $levels ->
        [one] Das war das Finale. { $levels } Level ist noch ungelöst.
       *[other] Das war das Finale. { $levels } Level sind noch ungelöst.
    }
ending-all-aboard = Alle einsteigen
ending-last-train = Der letzte Zug fährt ab
ending-world = { $solved } von { $levels } gelöst, { pushes }
ending-the-end = Ende
help-push = Schieben
help-push-detail = Schieb jede Kiste auf ein Ziel, immer nur eine auf einmal.
help-never-pull = Nie ziehen
help-never-pull-detail = In einer Ecke sitzt eine Kiste fest. Zurück geht immer, und jeder Zug wird gespeichert.
help-stars = Sterne
help-stars-detail = Es zählen die Schübe: Für Par gibt es drei Sterne, für die wenigsten Züge dann eine Medaille.
help-hints = Tipps
help-hints-detail = Der erste Tipp ist ein freier Denkanstoß. Lässt du dir den Weg zeigen, bleiben deine Sterne hohl.
help-controls-detail = Hier findest du alle Tasten und Gesten.
help-on-moving = Der linke Stick geht auch. Mit der Maus: Klick ein Feld an, um hinzugehen, und verschieb Kisten mit gedrückter Taste.
help-on-undo = Halten zum Wiederholen.
help-on-undo-push = Ein ganzer Schub samt dem Weg dorthin.
help-on-hint = Erst ein freier Denkanstoß. Dann folgen die Kiste, ihr Weg und die Schübe, und das zählt als Hilfe.
help-on-let-go = Geh von einer Kiste weg, ohne sie zu ziehen. Drück noch einmal, um zuzugreifen.
help-on-line-ends = Die späteren Züge bleiben erhalten, auch wenn du umherläufst.
help-on-lines = Alle Varianten, die du verlassen hast. Auch unter Menü > Extras.
help-on-timeline = Spring zu jedem deiner Züge. Auch unter Menü > Extras.
help-on-turn-round = Zieh die Kisten von den Zielen. Treffen sich deine beiden Varianten, hast du gewonnen.
help-on-restart = Auch das lässt sich zurücknehmen.
help-on-other-levels = Kein Level ist gesperrt, und jedes bleibt, wie du es verlässt.
help-on-cursor = Zeig auf ein Feld, um hinzugehen, oder auf eine Kiste und dann dorthin, wo sie hinsoll.
help-on-zoom = Auch das Mausrad zoomt. Schwenken kannst du mit dem rechten Stick oder der rechten Maustaste.
help-on-paste = Züge werden ab deiner Stellung gespielt. Level kommen zu deinen Paketen.
help-step-detail = Wisch irgendwo. Lass den Finger liegen, um weiterzugehen
help-walk-to-a-square = Zu einem Feld gehen
help-walk-to-a-square-detail = Antippen
help-push-a-crate-far = Kiste weit schieben
help-push-a-crate-far-detail = Erst sie antippen, dann ein Feld, oder halten und verschieben
help-zoom-and-pan = Zoomen, schwenken
help-zoom-and-pan-detail = Mit zwei Fingern
help-undo-many-moves = Viele Züge zurück
help-undo-many-moves-detail = Zurück halten
help-more = Mehr zu Paket oder Level
help-more-detail = In der Liste halten, dann erscheinen die Tasten
map-world-note = { $about } { $solved } von { $levels } gelöst.
map-visit = Besuchen
map-the-campaign = Die Kampagne
map-restored = Erneuert
world-restored = Welt erneuert
world-lessons-left =
    { $lessons ->
        [one] Erneuert, noch { $lessons } Lektion offen
       *[other] Erneuert, noch { $lessons } Lektionen offen
    }
world-levels-left =
    { $levels ->
        [one] { $levels } Level bleibt für später
       *[other] { $levels } Level bleiben für später
    }
title-daily = Täglich
title-daily-waits = Das Tagesrätsel wartet
title-create = Erstellen
title-quit = Beenden

## Playing

play-sound-off = Ton aus
play-sound-on = Ton an
calendar = Kalender
difficulty = Schwierigkeit
pack-endless = Endlos { $difficulty }
pack-daily = Täglich
pack-draft = Dein Entwurf
pack-linked = Geteiltes Level
pack-pasted = Eingefügte Level
pack-by-author = { $pack } von { $author }
place-of-total = { $number } von { $total }
window-day = { $pack }: { $title } - Sokoban
window-level-of-total = { $pack } { $number }/{ $total }: { $title } - Sokoban
window-level = { $pack }, Level { $number }: { $title } - Sokoban
next-is-tomorrow = Das nächste Rätsel kommt morgen
no-earlier-level = Das ist das erste Level
no-unsolved-level = Hier sind alle Level gelöst
level-number = Level { $number }
cursor-pick-this-crate = Kiste wählen
cursor-walk-here = Hierher gehen
cursor-show-his-reach = Reichweite zeigen
cursor-prev-crate = Vorige Kiste
best-and-par = Rekord { $best }, Par { $pushes }
restart = Neustart
play-push-it = Schieben
play-hint = Tipp
play-move = Gehen
play-swipe-to-move = Wischen zum Gehen
play-lost = Diese Stellung ist verloren. Nimm Züge zurück oder hol dir einen Tipp.
play-thinking = Suche läuft: { $seconds } s, { $thousands } Tsd. Stellungen
play-zoom = Zoom
play-cursor = Cursor
play-previous = Voriges
play-next = Nächstes
tools = Extras
pause-paused = Pause
pause-previous-level = Voriges Level
tools-solve-from-here = Ab hier lösen

## Hints. A phone has room for about 90 letters in all. A nudge says "must" only if it is proved

hint-this-level-is-solved = Dieses Level ist gelöst
hint-ask-again = Noch kein Ergebnis. Frag erneut für eine längere Suche
hint-winnable = Diese Stellung ist noch lösbar.
hint-next-is-help = Der nächste Tipp zählt als Hilfe.
hint-this-crate = Jetzt ist diese Kiste dran.
hint-more = Mehr
hint-pull-it = Ziehen
hint-rewind = Spulen
hint-lost = { $cause }. { $then }
hint-impossible = Das Level ist schon von Anfang an unlösbar.
hint-rewind-pushes = { pushes } zurückspulen?
hint-rewind-pulls = { $pulls }× Ziehen zurückspulen?
hint-rewind-undecided = Vielleicht auch dort verloren.
hint-rewind-known-line = Ab dort ist eine Lösung bekannt.
play-lost-because = { $cause }. Die Stellung ist verloren.
nudge-leave-goal = Diese Kiste muss ihr Ziel verlassen.
nudge-come-back = Eine Kiste muss auf dieses Feld zurück.
nudge-visit = Eine Kiste muss auf dieses Feld.
nudge-park = Eine Kiste muss hier auf eine andere warten.
nudge-keep-open = Hier musst du durch, also halt den Weg frei.
nudge-fill-last = Dieses Ziel muss zuletzt besetzt werden.
nudge-fill-before = Dieses Ziel muss vor dem vorderen besetzt werden.
nudge-may-leave-goal = In einer Lösung verlässt diese Kiste ihr Ziel.
nudge-may-come-back = In einer Lösung kehrt eine Kiste hierher zurück.
nudge-may-visit = In einer Lösung kommt eine Kiste auf dieses Feld.
nudge-may-park = In einer Lösung wartet hier eine Kiste.
nudge-may-fill-last = In einer Lösung wird dieses Ziel zuletzt besetzt.
nudge-may-fill-first = In einer Lösung wird dieses Ziel zuerst besetzt.
loss-corner = Diese Kiste steht in einer Ecke
loss-wall = Diese Kiste steht an einer Wand ohne Ziel
loss-frozen = Diese Kisten klemmen einander fest
loss-too-few-goals = Diese Kisten erreichen zu wenige Ziele
loss-shut-out =
    { $crates ->
        [one] Diese Kiste versperrt dir einen Raum
       *[other] Diese Kisten versperren dir einen Raum
    }
loss-no-route = Diese Kiste erreicht kein Ziel
loss-in-the-way = Diese Kisten stehen einander im Weg
loss-no-way-back =
    { $crates ->
        [one] Diese Kiste kommt nie zum Start zurück
       *[other] Nicht alle diese Kisten kommen zum Start
    }

## Playing backward

backward-spare-goals = Dieses Level hat mehr Ziele als Kisten, also keine eindeutige Endstellung fürs Rückwärtsspiel
backward-pulls = Gezogen
score-backward = { moves }, { $pulls }× gez.
backward-pull-it-here = Hierher ziehen
backward-push-it-here = Hierher schieben
backward-play-forward = Vorwärts spielen
backward-play-backward = Rückwärts spielen
backward-tip-let-go = Rückwärts. Die Figur hat losgelassen und geht, ohne zu ziehen.
backward-tip-hop = Rückwärts. Zieh die Kisten auf ihre Schatten. Vor dem ersten Ziehen darfst du über alles springen.
backward-tip = Rückwärts. Zieh die Kisten auf ihre Schatten.
backward-pull = Greifen
backward-wrong-side = Die Kisten stehen richtig, aber die Figur kommt nicht zu ihrem Startfeld zurück.

## After a win

win-retry = Nochmal
win-replay = Wiedergabe
win-improve = Verbessern
win-solved = Gelöst!
win-next-shift = Nächste Schicht
win-finish = Abschluss
win-this-time = Diesmal
win-best-before = Rekord bisher
win-with-help = Mit Hilfe
win-par = Par
win-your-two-lines-met = Beide Enden treffen sich!
win-a-new-best-in-both = Gleich zwei neue Rekorde!
win-a-new-best-in-moves = Neuer Zugrekord!
win-a-new-best-in-pushes = Neuer Schubrekord!
win-pushes = { pushes }.
win-under-par = { pushes }, unter Par! Für Sterne zählen Schübe.
win-right-on-par = { pushes }, genau Par. Für Sterne zählen Schübe.
win-over-par = { pushes }, { $over } über Par. Für Sterne zählen Schübe.
win-moves = { moves }.
win-moves-with-help = { moves }. Mit Hilfe gelöst.
win-fewest-moves = { moves }, weniger geht nicht.
win-medal-offer = { moves }. Mit { $fewest } gibt es eine Medaille.
win-streak =
    { $days ->
        [one] Tag { $days } einer Serie!
       *[other] { $days } Tage in Folge!
    }
win-shift-over = Schicht { $shift }: { $stars } von { $total } Sternen
look-choose = Wähl ein Aussehen
look-the-man = Die Figur
look-name = Aussehen { $look }
improve-found-later = { $level }: Eine kürzere Lösung spart { $saving }. Sie steht unter „Lösungen“
improve-nothing-later = { $level }: nichts Kürzeres gefunden
improve-looking-for-a-shorter-way = Suche nach kürzerem Weg
improve-wait =
    { $seconds ->
        [one] Das dauert bis zu { $seconds } Sekunde. Du musst nicht warten.
       *[other] Das dauert bis zu { $seconds } Sekunden. Du musst nicht warten.
    }
improve-go-on = Weiter
improve-fewest-moves = Keine Lösung hat weniger Züge.
improve-fewest-pushes = Keine Lösung hat weniger Schübe.
improve-already-the-best = Schon optimal
improve-no-gain = Kein Gewinn
improve-nothing = Nichts Kürzeres gefunden.
improve-saves = Das spart { $saving }.
improve-kept = Es zählt als Hilfe, und deine Lösung bleibt.
improve-a-shorter-way = Ein kürzerer Weg
improve-improved = Verbessert
improve-yours = Deine
pack-end-all-home = Jede Kiste ist am Ziel!
pack-end-all-solved = Du hast alle Level von „{ $pack }“ gelöst.
pack-end-end-of-the-pack = Ende des Pakets
pack-end-some-left =
    { $levels ->
        [one] In „{ $pack }“ ist noch { $levels } Level ungelöst.
       *[other] In „{ $pack }“ sind noch { $levels } Level ungelöst.
    }
pack-end-play-again = Nochmal spielen

## Solutions, lines, replays and sharing

cannot-copy = Nicht kopiert: { $cause }
download-saved = Gespeichert: { $path }
download-failed = Kann nicht in { $folder } schreiben: { $cause }
copied =
    { $what ->
        [board] Spielfeld kopiert
        [selection] Auswahl kopiert
        [level] Level kopiert
        [moves] Züge kopiert
        [result] Ergebnis kopiert
        [link-without-site] Link kopiert, noch ohne Webadresse
       *[link] Link kopiert
    }
pasted-moves = { moves } eingefügt
paste-no-text = Die Zwischenablage enthält keinen Text
paste-not-in-play = Züge lassen sich nur in ein laufendes Level einfügen
paste-from-the-start = Von Anfang an
paste-question = Von Anfang an einfügen?
paste-question-text = Diese Züge passen zum Anfang des Levels, nicht zu deiner Stellung. Deine Variante bleibt erhalten. Einfügen zählt als Hilfe.
fair-paste = Diese Züge einfügen?
fair-watch = Lösung ansehen?
fair-warning = Das zählt als Hilfe: Beim nächsten Sieg hier bleiben deine Sterne hohl. Gewinn noch einmal, um sie zu füllen.
lines-on-the-board = Auf dem Spielfeld
solution = Lösung
lines-saved-game = Spielstand
lines-branch = Abzweig
lines-at-move = bei Zug { $number }
lines-is-on-board = auf dem Spielfeld
lines-is-opposite = geht beim Richtungswechsel weiter
lines-is-of-pack = lag dem Level bei
lines-is-pinned = gemerkt
lines-is-helped = zählt als Hilfe
lines-switch = Wechseln
lines-none = Wenn du Züge zurücknimmst und anders schiebst, neu startest oder gewinnst, landet die alte Variante hier. Das Spiel behält die letzten { $limit } und alle gemerkten.
lines-name-this-line = Variante benennen
lines-name = Benennen
lines-unpin = Freigeben
lines-pin = Merken
lines-delete-this-line = Diese Variante löschen?
lines-delete-this-line-text = { $line }: { $score }. Das ist endgültig.
replay-there-are-no-moves-yet = Es gibt noch keine Züge
replay-caption = Wiedergabe
replay-place = Zug { $number } von { $total }
replay-shortcut = Dieser Teil spart { $saving }
replay-pace = { moves } pro Sekunde
replay-pause = Pause
replay-play = Abspielen
replay-play-on = Übernehmen
replay-leave = Verlassen
replay-step-back = Schritt zurück
replay-speed = Tempo
replay-faster = Schneller
replay-start = Anfang
replay-end = Ende
share-address-heading = Adresse des Spiels im Web
share-site-address = Webadresse
share-address-note = Wo dieses Spiel im Web steht. Ohne sie öffnet sich ein Link nur, wenn man ihn ins Spiel einfügt.
share-challenge = Freund herausfordern
share-challenge-detail = Zu schlagen: { $score }. Deine Züge bleiben geheim
share-link-with-your-solution = Link mit deiner Lösung
share-link-to-the-level = Link zum Level
share-link-to-the-level-detail = Der Link enthält das Spielfeld
share-solve-first = Löse erst das Level
share-plays = Spielt { $score } ab
share-export-the-pack-detail = Als Datei, mit deinen Lösungen und Varianten
share-not-set = Keine
share-no-link = Kein Link möglich: { $cause }
solutions-moves-so-far = Bisherige Züge
solutions-the-solvers-line = Variante des Solvers
solutions-paste-detail = Züge aus der Zwischenablage ab hier spielen oder Level daraus hinzufügen
solutions-copy-the-board = Spielfeld kopieren
solutions-copy-the-board-detail = So, wie es jetzt ist
solutions-copy-the-level-detail = Die Startstellung, mit Titel und Notizen
solutions-clear-this-level = Fortschritt löschen?
solutions-clear-this-level-text = Deine Rekorde, dein Versuch und alle deine Varianten in diesem Level werden endgültig gelöscht.
solutions-clear = Löschen
solutions-clear-your-progress = Fortschritt löschen
solutions-clear-your-progress-detail = Nur in diesem Level
solutions-cleared = Dein Fortschritt in diesem Level ist gelöscht
solutions-your-best-by-moves = Dein Zugrekord
solutions-your-best-by-pushes = Dein Schubrekord
solutions-with-help-by-moves = Zugrekord mit Hilfe
solutions-with-help-by-pushes = Schubrekord mit Hilfe
solutions-improve-your-moves = Züge verbessern
solutions-improve-your-pushes = Schübe verbessern
solutions-improve-detail = Sucht einen kürzeren Weg. Deine Lösung bleibt
solutions-of-pack = Lag dem Level bei: { $title }
solutions-imported = Importiert: { $title }
solutions-from-another-pack = Aus einem anderen Paket
solutions-the-solvers-par = Par des Solvers

## Challenges

challenge-heading = Ein Freund fordert dich heraus
challenge-rules = Wer weniger Schübe hat, gewinnt. Danach zählen die Züge.
challenge-mark = Freund { $count }
challenge-helped-mark = Freund { $count }, mit Hilfe
challenge-you = Du
challenge-you-helped = Du, mit Hilfe
challenge-friend = Dein Freund
challenge-friend-helped = Dein Freund, mit Hilfe
challenge-result = { $name }: { $score }
challenge-won-on-pushes = Du gewinnst nach Schüben!
challenge-won-on-moves = Du gewinnst nach Zügen!
challenge-lost-on-pushes = Verloren nach Schüben
challenge-lost-on-moves = Verloren nach Zügen
challenge-tied = Gleichstand!
challenge-side-by-side = Beide ansehen
challenge-answer = Antworten
challenge-again = Nochmal

## LetsLogic

site-name = LetsLogic
site-detail = Tausende Level und Ranglisten
site-about = Auf letslogic.com teilen Spieler Level und vergleichen Lösungen. Ein Konto ist kostenlos, sein Schlüssel steht unter „Member Preferences“. Bis du ihn eingibst, kontaktiert das Spiel niemanden.
site-paste-key = Schlüssel einfügen
site-paste-key-detail = Aus der Zwischenablage
site-type-key = Schlüssel eingeben
site-type-key-detail = Er ist nicht dein Passwort
site-key = Schlüssel
site-key-detail = Er bleibt auf diesem Gerät und kommt in kein Backup
site-key-from-environment = Er stammt aus LETSLOGIC_KEY
site-change-key = Schlüssel ändern
site-forget-key = Schlüssel löschen
site-collections = Sammlungen
site-collections-detail = Als Paket hinzufügen und auch offline spielen
site-collections-count =
    { $collections ->
        [one] { $collections } Sammlung
       *[other] { $collections } Sammlungen
    }
site-asking = Anfrage an LetsLogic …
site-no-list = Die Liste kam nicht an
site-try-again = Nochmal
site-search = Titel oder Autor
site-add = Holen
site-fetching = Wird geholt …
site-no-levels = „{ $pack }“ hat keine Level
site-left-out =
    { $levels ->
        [one] Ein Level wurde ausgelassen: { $cause }
       *[other] { $levels } Level wurden ausgelassen. Das erste: { $cause }
    }
site-map-length = das Spielfeld von Level { $id } hat die Länge { $length } statt { $width } x { $height }
site-map-digit = das Spielfeld von Level { $id } enthält nicht nur die Ziffern 0 bis 7
site-map-size = das Spielfeld von Level { $id } ist leer oder größer als { $limit } x { $limit }
site-send = Rekorde senden
site-send-note = Gesendet wird nur, was du ohne Hilfe gelöst hast, und nichts doppelt.
site-nothing-waits = Nichts zu senden
site-waiting =
    { $solutions ->
        [one] { $solutions } Lösung wartet
       *[other] { $solutions } Lösungen warten
    }
site-sending-left = Wird gesendet, noch { $solutions }
site-sending = Wird an LetsLogic gesendet …
site-sent =
    { $solutions ->
        [0] Keine Lösung gesendet
        [one] { $solutions } Lösung gesendet
       *[other] { $solutions } Lösungen gesendet
    }
site-send-after-win = Nach jedem Sieg senden
site-send-after-win-detail = Samt allen, die noch warten
site-ranks = LetsLogic: Platz { $moves } nach Zügen, { $pushes } nach Schüben
site-rank-by-moves = LetsLogic: Platz { $rank } nach Zügen
site-rank-by-pushes = LetsLogic: Platz { $rank } nach Schüben
site-refused-level = LetsLogic hat Level { $id } abgelehnt: { $words }
site-bests-wait = { $trouble } Deine Rekorde warten so lange.
site-not-a-key = Das ist kein LetsLogic-Schlüssel. Ein Schlüssel ist ein Wort aus Buchstaben und Ziffern.
site-wrong-key = LetsLogic lehnt deinen Schlüssel ab.
site-unsafe-address = Die Adresse von LetsLogic muss mit https:// oder http://localhost beginnen.
site-proxied = Ein Proxy würde deinen Schlüssel sehen. Trag localhost in NO_PROXY ein.
site-unreachable = LetsLogic ist nicht erreichbar.
site-timed-out = LetsLogic hat { $seconds } Sekunden lang nicht geantwortet.
site-locked = LetsLogic ist ausgelastet.
site-too-large = Die Antwort von LetsLogic ist größer als { $limit } MiB.
site-empty = Die Antwort von LetsLogic ist leer (Status { $status }).
site-web-page = LetsLogic hat eine Webseite statt Daten gesendet (Status { $status }).
site-unreadable = Die Antwort von LetsLogic ist nicht lesbar (Status { $status }).
site-says = LetsLogic meldet: { $words }

## Daily and endless

daily-to-come = kommt noch
daily-is-solved = gelöst
daily-step = Stufe { $step } von 7
daily-step-note = Stufe { $step } von 7 der Woche
daily-streak = Serie
daily-earlier = Früher
daily-later = Später
daily-making = Das Level wird aus seinem Datum erzeugt. Gegen Ende der Woche dauert das ein paar Sekunden.
daily-result = { $score } (Par { $par })
daily-helped-result = { $score } (Par { $par }), mit Hilfe
daily-helped-score = { $score }, mit Hilfe
daily-share-heading = Sokoban, { $day }
daily-in-a-row =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
difficulty-name =
    { $difficulty ->
        [1] Gemütlich
        [2] Leicht
        [3] Knifflig
        [4] Schwer
       *[5] Teuflisch
    }
endless-crates =
    { $difficulty ->
        [1] Zwei oder drei Kisten
        [2] Drei Kisten
        [3] Vier Kisten
        [4] Vier oder fünf Kisten
       *[5] Fünf oder sechs Kisten
    }
endless-solved =
    { $crates }
    { $levels } gelöst
endless-choose-a-difficulty = Wähl die Schwierigkeit
endless-making-a-level = Level wird erzeugt
endless-making-note = Die nächsten entstehen, während du spielst.
# One compound word: the goods are in their joining form, and the places in lower case.
endless-name = { endless-goods }{ endless-place }
endless-goods =
    { $goods ->
        [0] Bernstein
        [1] Anker
        [2] Apfel
        [3] Gersten
        [4] Zwieback
        [5] Knopf
        [6] Kerzen
        [7] Zedern
        [8] Zimt
        [9] Klee
        [10] Kakao
        [11] Kupfer
        [12] Woll
        [13] Feder
        [14] Ingwer
        [15] Honig
        [16] Indigo
        [17] Laternen
        [18] Zitronen
        [19] Leinen
        [20] Marmor
        [21] Muskat
        [22] Papier
        [23] Pfeffer
        [24] Pflaumen
        [25] Borten
        [26] Safran
        [27] Salz
        [28] Silber
        [29] Fingerhut
        [30] Samt
       *[31] Walnuss
    }
endless-place =
    { $place ->
        [0] gasse
        [1] laube
        [2] kammer
        [3] scheune
        [4] bucht
        [5] keller
        [6] winkel
        [7] platz
        [8] brücke
        [9] depot
        [10] dock
        [11] halle
        [12] steg
        [13] weg
        [14] speicher
        [15] passage
        [16] zeile
        [17] schuppen
        [18] kai
       *[19] hof
    }

## Packs and their levels

solutions-claimed =
    Jetzt deine: die Lösungen für { $levels } Level und { $games ->
        [one] { $games } Spielstand
       *[other] { $games } Spielstände
    }
import-not-kept = Das Paket ist spielbar, wird aber nicht gespeichert: { $cause }
import-added = „{ $pack }“ zu deinen Paketen hinzugefügt: { $levels } Level
import-known = Das Paket „{ $pack }“ hast du schon
import-gained = Das Paket „{ $pack }“ hast du schon. Es hat neue Lösungen für { $levels } Level
import-unplayable =
    { $levels ->
        [one] { $levels } Level ist unspielbar; { $problem }
       *[other] { $levels } Level sind unspielbar; { $problem }
    }
import-left-out =
    { $files ->
        [one] { $files } Datei ausgelassen; { $cause }
       *[other] { $files } Dateien ausgelassen; { $cause }
    }
link-day-to-come = Das Rätsel für { $day } kommt erst noch
link-challenge-unfinished = die Züge seiner Herausforderung lösen das Level nicht
link-replay-unfinished = seine Wiedergabe löst das Level nicht
played-elsewhere = Dieses Level wurde in einem anderen Fenster weitergespielt
cannot-continue = Das letzte Paket lässt sich nicht fortsetzen: { $cause }
cannot-open-pack = Paket lässt sich nicht öffnen: { $cause }
link-damaged = Dieser Link ist beschädigt: { $cause }
not-reloaded = Nicht neu geladen. { $cause }
reloaded = Level neu geladen
files-path = Pfad zu Datei oder Ordner
files-type-a-path = Pfad eingeben
files-up-one-folder = Einen Ordner höher
open = Öffnen
files-cannot-open = Kann { $folder } nicht öffnen: { $cause }
add-a-pack = Paket hinzufügen
files-up = Höher
files-home = Home
files-add-and-play = Laden und spielen
files-add-as-one-pack = Als ein Paket laden
kilobytes = { $size } kB
megabytes = { $whole },{ $tenths } MB
find-all-levels = Alle Level
find-unsolved = Ungelöst
find-show = Anzeigen
find-prompt = Nummer, Titel oder Autor
find-type = Eingeben
levels-no-such-number = Hier gibt es kein Level { $number }
levels-campaign = Kampagne
find = Suchen
loading = Lädt …
levels-pack-gone = Dieses Paket gibt es nicht mehr.
levels-pack-of-all = Paket { $number } von { $total }
levels-page-of-all = Seite { $number } von { $total }
levels-page-up = Seite hoch
levels-page-down = Seite runter
levels-prev-pack = Voriges Paket
levels-prev-world = Vorige Welt
levels-medal = Medaille für { moves }
levels-short-ranks = #{ $moves } / #{ $pushes }
levels-short-score = { $moves }/{ $pushes }
levels-watch-best = Rekord ansehen
levels-watch-solution = Lösung ansehen
levels-best-with-help = mit Hilfe { $score }
levels-solved-with-help = mit Hilfe gelöst
ownership-are-these-solutions-yours = Sind das deine Lösungen?
ownership-text = Wenn ja, zählen sie als deine Rekorde und Varianten. Wenn nicht, kannst du sie ansehen, und sie bestimmen das Par.
ownership-they-are-mine = Das sind meine
ownership-not-mine = Nicht meine
ownership-found = „{ $pack }“ enthält Lösungen oder Spielstände für { $levels } Level.
packs-endless-detail = Immer neue Level in fünf Schwierigkeitsgraden
packs-from-file = Aus einer Level- oder ZIP-Datei
packs-from-file-or-folder = Aus Leveldatei, ZIP-Datei oder Ordner
packs-drop-or-paste = Du kannst auch eine Datei ins Fenster ziehen oder Level einfügen.
packs-paste = Du kannst Level auch einfügen.
packs-removed-packs = Entfernte Pakete
packs-removed-packs-detail = Zurückholen oder endgültig löschen
packs-count =
    { $packs ->
        [one] { $packs } Paket
       *[other] { $packs } Pakete
    }
packs-in-your-library = In deiner Bibliothek
packs-installed-on-this-system = Auf diesem System installiert
packs-from-a-link = Aus einem Link
packs-from-outside-your-library = Nicht aus deiner Bibliothek
packs-comes-with-the-game = Im Spiel enthalten
packs-unreadable = Nicht lesbar
packs-unread-note = Es wird beim Öffnen gelesen. Bis dahin fehlt es in der Suche.
packs-export = Export
ownership-of-pack = Das Paket enthält Lösungen oder Spielstände.
packs-its-solutions-are-mine = Die Lösungen sind meine
packs-remove-this-pack = Dieses Paket entfernen?
packs-remove-this-pack-text = „{ $pack }“ kommt zu den entfernten Paketen. Deine Lösungen bleiben.
packs-none-removed = Es gibt keine.
packs-delete-this-pack = Dieses Paket löschen?
packs-delete-this-pack-text = „{ $pack }“ wird endgültig gelöscht. Deine Lösungen bleiben.
packs-bring-back = Zurückholen
packs-delete-for-good = Endgültig löschen

## Settings

theme-bad-atlas = { $name } muss ein quadratisches 8-Bit-Farb-PNG sein, die Seitenlänge ein Vielfaches von { $unit } bis { $limit }
theme-unusable = Das Design „{ $theme }“ ist unbrauchbar: { $cause }
controls-reset-the-controls = Steuerung zurücksetzen?
controls-reset-the-controls-text = Alle Tasten erhalten ihre Standardbelegung.
reset = Reset
controls-note = Esc und Start öffnen immer das Menü. Pfeiltasten, Steuerkreuz, Enter und Esc bedienen es immer.
controls = Steuerung
controls-reset-all = Standardtasten
controls-press-now = Drück die neue Taste auf Tastatur, Gamepad oder Maus.
controls-reserved = Diese Taste wird für „{ $action }“ gebraucht
controls-already-in-use = Schon belegt
controls-already-in-use-text = Diese Taste ist „{ $other }“. Mit „{ $wanted }“ tauschen?
controls-exchange = Tauschen
settings-automatic = Automatisch
settings-xbox = Xbox
settings-playstation = PlayStation
settings-nintendo = Nintendo
settings-reset-the-settings = Einstellungen zurücksetzen?
settings-reset-the-settings-text = Steuerung und Fortschritt bleiben, wie sie sind.
settings-controls-note = Leg für jede Aktion die Tasten fest.
language = Sprache
language-automatic = Automatisch
language-automatic-note = Die Sprache deines Systems oder Browsers.
language-in-use = Aktiv
language-failed = { $language } konnte nicht geladen werden. Prüf deine Verbindung
theme = Design
settings-theme-note = Das Aussehen des Spielfelds oder ein eigener Skin.
settings-text-size = Textgröße
settings-text-size-note = Der Text wächst, soweit das Fenster Platz hat.
settings-animation-speed = Animationstempo
settings-animation-speed-note = Züge warten bei keinem Tempo auf eine Animation.
settings-reduced-motion = Weniger Bewegung
settings-reduced-motion-note = Keine Partikel, Hüpfer oder Übergänge.
settings-mark-stuck-crates = Tote Kisten markieren
settings-mark-stuck-crates-note = Kann eine Kiste nie mehr ans Ziel, bekommt sie ein Warnzeichen.
settings-warn-of-lost-positions = Warnen, wenn verloren
settings-warn-of-lost-positions-note = Eine kurze Suche nach jedem Schub spürt versteckte Sackgassen auf.
settings-shade-dead-squares = Tote Felder abdunkeln
settings-effects-volume = Effektlautstärke
settings-music-volume = Musiklautstärke
settings-mute = Stumm
settings-full-screen = Vollbild
settings-rumble = Vibration
settings-repeat-delay = Wiederholen nach
settings-repeat-delay-note = Wie lange du eine Richtung hältst, bis sie sich wiederholt.
settings-repeat-every = Wiederholen alle
settings-repeat-every-note = Der Takt einer gehaltenen Richtung. Weniger ist schneller.
settings-stick-dead-zone = Stick-Totzone
settings-stick-dead-zone-note = Wie weit du den Stick neigen musst, bis die Figur geht.
settings-swap-confirm-and-back = Bestätigen/Zurück tauschen
settings-swap-confirm-and-back-note = Auf dem Gamepad, in Menüs.
settings-button-pictures = Tastensymbole
settings-button-pictures-note = Welches Gamepad die Symbole zeigen.
settings-backup-note = Nimm alles auf einen anderen Computer oder Browser mit.
settings-reset-to-defaults = Zurück auf Standard
settings-changes-apply-at-once = Änderungen gelten sofort
per-cent = { $value } %
milliseconds = { $value } ms
theme-of-pack = Automatisch
theme-note = „Hoher Kontrast“ hat die klarsten Formen.
theme-add-a-skin-note = Ein PNG oder BMP im Layout von YASC und JSoko.
theme-remove-this-skin = Diesen Skin entfernen
theme-remove-question = Diesen Skin entfernen?
theme-remove-question-text = Die Kopie von „{ $skin }“ im Spiel wird gelöscht.
theme-grid = Raster
theme-grid-size = { $columns } x { $rows } Kacheln
theme-grid-note = Sehen die Teile falsch aus, probier eine andere Aufteilung des Bildes.
theme-skin-not-kept = Der Skin wurde nicht gespeichert: { $cause }
theme-skin-added = Skin „{ $skin }“ hinzugefügt
theme-skin-added-with-grids = Skin „{ $skin }“ hinzugefügt. Sieht er falsch aus, gibt es unter Einstellungen > Design andere Raster

## What a key or a button can do

action-in-menus = Menüs: { $action }
action-in-editor = Editor: { $action }
action-up = Nach oben
action-down = Nach unten
action-left = Nach links
action-right = Nach rechts
action-undo = Zurück
action-redo = Vor
action-undo-push = Schub zurück
action-redo-push = Schub vor
action-line-start = Anfang der Variante
action-line-end = Ende der Variante
action-restart = Neustart
action-hint = Tipp
action-previous-level = Voriges Level
action-next-level = Nächstes Level
action-next-unsolved = Nächstes ungelöstes Level
action-menu = Menü
action-cursor = Cursor
action-lines = Varianten
action-timeline = Zeitleiste
action-turn-round = Rückwärts oder vorwärts spielen
action-let-go = Rückwärts: loslassen
action-zoom-in = Vergrößern
action-zoom-out = Verkleinern
action-zoom-step = Zoomstufe wechseln
action-copy = Spielfeld kopieren
action-paste = Level oder Züge einfügen
action-mute = Stumm
action-full-screen = Vollbild
action-say-place = Standort ansagen
action-say-row = Zeile vorlesen
action-say-column = Spalte vorlesen
action-say-crates = Kisten und freie Ziele ansagen
action-next-crate = Nächste Kiste
action-say-pushes = Schübe einer Kiste ansagen
action-say-screen = Bildschirm und Tasten vorlesen
action-confirm = bestätigen
action-back = zurück
action-extra = Zweitaktion
action-find = suchen
action-previous = voriges
action-next = nächstes
action-page-up = Seite hoch
action-page-down = Seite runter
action-first = erstes
action-last = letztes
action-draw = zeichnen
action-erase = radieren
action-previous-brush = voriger Pinsel
action-next-brush = nächster Pinsel
action-next-tool = Werkzeugwechsel
action-wall-in = Boden ummauern
action-test = testen
action-turn = drehen
action-mirror = spiegeln
action-select-all = alles auswählen
action-cut = ausschneiden
action-save = speichern
action-next-row = nächste Zeile
action-backspace = nach links löschen

## Keys

key-right-click = Rechtsklick
key-middle-click = Mittelklick
key-mouse = Maus { $number }
key-with-shift = Umsch+{ $key }
key-with-command = ⌘{ $key }
key-with-ctrl = Strg+{ $key }
key-escape = Esc
key-page-up = Bild auf
key-page-down = Bild ab
key-delete = Entf
key-backspace = Rücktaste
key-enter = Enter
key-space = Leertaste
key-tab = Tab
key-home = Pos1
key-end = Ende
key-on-keypad = Num { $key }
key-arrow = Pfeil nach { $direction }
pad-direction = Steuerkreuz { $direction }
pad-cross = Kreuz
pad-circle = Kreis
pad-square = Quadrat
pad-triangle = Dreieck
pad-plus = Plus
pad-minus = Minus
pad-start = Start-Taste
pad-select = Select-Taste

## Saves and backups

trouble-and-more = { $trouble } (und { $more } weitere)
backup-failed = Kein Backup erstellt: { $cause }
restore-failed = Nichts eingespielt: { $cause }
restore-partial = Nur teilweise eingespielt: { $cause }
restored = { $levels } Level und { packs-count } eingespielt
not-saving = Fortschritt wird nicht gespeichert: { $cause }
backup-save-a-backup = Backup speichern
backup-save-a-backup-detail = Eine ZIP-Datei in deinen Downloads
backup-save-a-backup-note = Es enthält deine Rekorde, Versuche, Pakete, Designs und Einstellungen.
backup-restore-a-backup-detail = Von jedem Computer oder Browser
backup-joins = Es ergänzt, was schon da ist. Auf keiner Seite geht etwas verloren.
backup-in-frame = Das Spiel ist in eine fremde Website eingebettet. Dort vergessen manche Browser beim Beenden die Spielstände.
backup-open-the-games-own-site = Website des Spiels öffnen
backup-open-the-games-own-site-detail = Speichere erst ein Backup und spiel es dort ein
backup-in-safari = Safari vergisst die Spielstände einer Website nach sieben Tagen ohne Besuch, die einer App nicht. Speichere ein Backup, leg das Spiel auf den Home-Bildschirm oder ins Dock und spiel das Backup dort ein.
backup-restore-this-backup = Dieses Backup einspielen?
quit-without-saving = Ohne Speichern beenden?
quit-without-saving-text = Dein letzter Fortschritt ginge verloren: { $cause }
quit-anyway = Trotzdem beenden
storage-in-frame = Auf dieser Website kann der Browser deine Spielstände vergessen. Siehe Einstellungen > Backup
storage-in-safari = Safari vergisst Spielstände nach sieben Tagen Pause. Abhilfe unter Einstellungen > Backup
storage-needs-consent = Dein Browser fragt gleich nach Speicher. Erlaub es, damit dein Fortschritt nie gelöscht wird

## The editor

editor-trim-needs-solution = Was überflüssig ist, zeigt nur eine Lösung, und es gibt keine
editor-trimming = Stutzen …
editor-everything-here-is-needed = Hier wird alles gebraucht
editor-trimmed-what-was-not-needed = Überflüssiges entfernt
trimmed-floor =
    { $squares ->
        [one] { $squares } Bodenfeld entfernt
       *[other] { $squares } Bodenfelder entfernt
    }
trimmed-floor-and-crates =
    { $squares ->
        [one] { $squares } Bodenfeld
       *[other] { $squares } Bodenfelder
    } und { crates-count } entfernt
editor-no-open-floor = Es gibt keinen offenen Boden zum Ummauern
editor-there-is-nothing-to-copy = Es gibt nichts zu kopieren
editor-pasted-as-draft = Als neuer Entwurf eingefügt. Das letzte Spielfeld liegt unter „Meine Level“
editor-largest-board = Ein Spielfeld hat höchstens { $side } x { $side } Felder
editor-stays-draft = { $flaw }. Es bleibt vorerst ein Entwurf
editor-pack-unchanged = Dein Paket ist unverändert: { $cause }
editor-saved = Als Level { $number } in „{ $pack }“ gespeichert
editor-removed = Entfernt. Es liegt bei deinen Entwürfen, und Speichern holt es zurück
editor-this-is-no-level-yet = Das ist noch kein Level
editor-nothing-to-watch = Es gibt keine Lösung zum Ansehen
trial-new-par = Gelöst: { $score }. Das ist das neue Par
trial-solved = Gelöst: { $score }
verdict-twin = Zwilling von Level { $number } aus „{ $pack }“
symmetry-off = Aus
symmetry-left-and-right = Links und rechts
symmetry-top-and-bottom = Oben und unten
symmetry-four-ways = Vierfach
symmetry-half-turn = Halbe Drehung
editor-copy-note = Als Text, auf das Gezeichnete zugeschnitten.
editor-cut = Ausschneiden
editor-paste-note = Ein Level ersetzt das Spielfeld. Ein Ausschnitt landet am Cursor.
editor-turn = Drehen
editor-turn-note = Um 90° im Uhrzeigersinn.
editor-mirror = Spiegeln
editor-mirror-note = Von links nach rechts.
editor-flip = Kippen
editor-flip-note = Von oben nach unten.
editor-select-nothing = Nichts auswählen
editor-select-all = Alles auswählen
editor-symmetry = Symmetrie
editor-symmetry-note = Jeder Strich wird an der Mitte des bisher Gezeichneten gespiegelt.
editor-wall-in-the-floor = Boden ummauern
editor-clear-the-board = Spielfeld leeren
editor-clear-the-board-note = Lässt sich zurücknehmen.
editor-selection = Auswahl
editor-board = Spielfeld
editor-level-title = Titel
editor-author = Autor
editor-notes = Notizen
editor-notes-note = Notizen, die mit „Tip:“ beginnen, stehen unter dem Spielfeld. „ | “ beginnt eine neue Zeile.
editor-save-in-another-pack = In anderem Paket speichern
editor-save-in-another-pack-detail = In einem eigenen oder neuen
editor-copy-a-link = Link kopieren
editor-copy-a-link-detail = Der Link enthält das Spielfeld
editor-copy-as-text = Als Text kopieren
editor-copy-as-text-detail = Mit Titel, Autor und Notizen
editor-name-and-share = Benennen und teilen
editor-title-of-the-new-pack = Titel des neuen Pakets
editor-a-new-pack = Neues Paket
editor-save-in = Speichern in
editor-make-it-harder = Schwerer machen
editor-harder-searching = Die Kisten werden auf jede Art von den Zielen gezogen
editor-harder-none = Keine Startstellung mit längerem Umweg gefunden. Versetz eine Wand oder ein Ziel.
editor-pushes-at-most = Höchstens { pushes }
editor-detour = Umweg { $pushes }
editor-detour-note = Der Umweg ist das Mehr an Schüben gegenüber dem, was jede Kiste für sich allein bräuchte.
editor-draw = Zeichnen
editor-draw-detail = Wähl Pinsel und Werkzeug und zeichne los. Das Spielfeld wächst mit
editor-make-a-room = Raum anlegen
editor-make-a-room-detail = Zeichne Wände ringsum, oder zeichne den Boden und wähl „Ummauern“
editor-move-a-piece = Kiste, Ziel oder Figur versetzen
editor-move-a-piece-detail = Mit dem passenden Pinsel ziehen. Antippen entfernt sie
editor-move-a-part = Einen Ausschnitt versetzen
editor-move-a-part-detail = Mit dem letzten Werkzeug auswählen und ziehen
editor-keep-your-work = Arbeit behalten
editor-keep-your-work-detail = Entwürfe bleiben von selbst erhalten. Speichern legt das Level in dein Paket
editor-get-help = Hilfe holen
editor-get-help-detail = Der Solver prüft jede Änderung. Mehr dazu im Menü
editor-draw-a-stroke = Strich zeichnen
editor-draw-a-stroke-detail = Halt die Taste beim Bewegen. Für eine Form drück sie an beiden Enden
editor-type-a-board = Spielfeld tippen
editor-type-a-board-detail = # Wand, $ Kiste, . Ziel, @ Figur, * und + auf einem Ziel, Enter für eine neue Zeile
editor-choose-a-brush = Pinsel wählen
editor-choose-a-brush-detail = 1 bis 6
editor-select-detail = Umschalt und Pfeiltasten
editor-editor = Editor
editor-my-levels = Meine Level
editor-how-to-edit = Anleitung
editor-solver = Solver
editor-save = Speichern
editor-new-level = Neues Level
editor-drafts = Entwürfe
editor-no-solution-known = Keine Lösung bekannt
drafts-count =
    { $drafts ->
        [one] { $drafts } Entwurf
       *[other] { $drafts } Entwürfe
    }
editor-no-drafts = Was du zeichnest, bleibt hier, bis du es in einem Paket speicherst.
editor-delete-this-draft = Diesen Entwurf löschen?
editor-delete-this-draft-text = „{ $draft }“ geht verloren.
crates-count =
    { $crates ->
        [one] { $crates } Kiste
       *[other] { $crates } Kisten
    }
editor-title-of-the-pack = Titel des Pakets
editor-move-earlier = Nach vorn
editor-move-later = Nach hinten
editor-duplicate = Duplizieren
editor-rename-the-pack = Paket umbenennen
editor-untitled = Ohne Titel
editor-saved-level = Level { $number }
editor-changed-level = Level { $number }, geändert
editor-draft = Entwurf
editor-goals = Ziele
verdict-blank = Zeichne zuerst etwas Boden oder Wände
verdict-unknown = Noch kein Ergebnis. Löse es selbst oder lass den Solver länger suchen
verdict-unsolvable = Unlösbar
verdict-fewest =
    { $pushes ->
        [one] Lösbar mit { $pushes } Schub, dem Minimum
       *[other] Lösbar mit { $pushes } Schüben, dem Minimum
    }
verdict-solvable =
    { $pushes ->
        [one] Lösbar mit { $pushes } Schub, vielleicht weniger
       *[other] Lösbar mit { $pushes } Schüben, vielleicht weniger
    }
verdict-difficulty = Schwierigkeit { $difficulty }
verdict-least-difficulty = Schwierigkeit { $difficulty } oder mehr
verdict-and-then = { $first }. { $second }
editor-wall = Wand
editor-floor = Boden
editor-crate = Kiste
editor-goal = Ziel
editor-man = Figur
editor-eraser = Radierer
editor-pen = Stift
editor-line = Linie
editor-rectangle = Rechteck
editor-move = Versetzen
editor-erase = Radieren
editor-brush = Pinsel
editor-tool = Werkzeug
editor-wall-in = Ummauern
editor-test = Testen
editor-watch-the-solution = Lösung ansehen
editor-trim = Stutzen
editor-trim-note = Entfernt Boden, Wände und Kisten, ohne die die Lösung auskommt.
editor-make-it-harder-note = Behält Wände und Ziele und bietet Startstellungen mit längeren Umwegen an.
editor-show-dead-squares = Tote Felder zeigen
editor-show-what-is-unused = Ungenutztes zeigen
editor-show-what-is-unused-note = Dunkelt Boden und Kisten ab, die die Lösung nie berührt.
editor-think-longer = Länger suchen
editor-think-longer-note = Sucht noch einmal, doppelt so lange.
editor-edit-this-level = Level editieren
editor-edit-this-position = Stellung editieren

## Widgets and dialogs

typing-key = Tippen
typing-shift = Umschalt
typing-left = Links
typing-right = Rechts
text-too-long = Der Text darf höchstens { $limit } Byte lang sein
tally = { $solved } von { $levels } gelöst
widget-scroll = Scrollen
map-you-are-here = Du bist hier: { $world }
widget-on = An
widget-off = Aus

## What a screen reader says. It is heard at every press, so it is brief. The game adds any missing full stop

heard-sentence = { $words }.
heard-list = { $first }, { $second }
heard-and-more = { $list } und { $more } weitere
heard-labelled = { $label }: { $value }
heard-place-in-list = { $number } von { $total }
heard-stars = { $stars } von { $total } Sternen
heard-hollow-stars = { $stars } mit Hilfe
heard-medal = mit Medaille
heard-today = heute
heard-unbound = keine Taste
heard-field = { $name }, Textfeld
heard-empty = leer
heard-wall = Wand
heard-floor = Boden
heard-goal = Ziel
heard-crate = Kiste
heard-stored-crate = Kiste auf Ziel
heard-you = du
heard-you-on-goal = du auf Ziel
heard-outside = außerhalb
heard-beside = { $thing } { $direction }
heard-open-floor = ringsum Boden
heard-in-the-distance =
    { $squares ->
        [one] { $direction } ein Feld Boden, dann { $thing }
       *[other] { $direction } { $squares } Felder Boden, dann { $thing }
    }
heard-size = { $rows } Zeilen, { $columns } Spalten
heard-stored = Kisten auf Zielen: { $stored } von { $total }
heard-you-are-at = Du bist in { $square }
heard-cursor-at = { $thing }, { $square }
heard-stepped = { $direction }
heard-on-a-goal = Du stehst auf Ziel
heard-pushed = Schub nach { $direction }
heard-pulled = Nach { $direction } gezogen
heard-onto-goal = Kiste auf Ziel
heard-off-goal = Kiste nicht mehr auf Ziel
heard-beyond = Hinter der Kiste: { $thing }
heard-blocked = { $direction } blockiert: { $cause }
heard-undone = Zurückgenommen
heard-at-the-start = Wieder am Anfang
heard-row = Zeile { $number }, ab Spalte { $first }: { $things }
heard-column = Spalte { $number }, ab Zeile { $first }: { $things }
heard-run = { $count }-mal { $thing }
heard-crates-at = Kisten: { $squares }
heard-stored-crates-at = Schon auf Zielen: { $squares }
heard-goals-at = Freie Ziele: { $squares }
heard-squares = { $first }; { $second }
heard-can-push = Schieben geht nach { $directions }
heard-can-pull = Ziehen geht nach { $directions }
heard-cannot-move = Gerade nicht zu bewegen
heard-no-crate-here = Keine Kiste hier oder neben dir
heard-picked = Kiste gewählt. Geh dorthin, wo sie hinsoll, und bestätige
heard-no-way = Kein Weg dorthin
heard-in-reach = erreichbar
heard-marked = Markiert: { $squares }
heard-route = Beweg die Kiste in { $square } so: { $directions }
heard-ask-for-keys = { $key } liest Bildschirm und Tasten vor
heard-ask-the-cursor = { $key } öffnet den Cursor zum Erkunden des Spielfelds

## In a browser

browser-refuses-copy =
    { $what ->
        [board] Der Browser lässt das Spiel das Spielfeld nicht kopieren. Kopier es von hier:
        [selection] Der Browser lässt das Spiel die Auswahl nicht kopieren. Kopier sie von hier:
        [level] Der Browser lässt das Spiel das Level nicht kopieren. Kopier es von hier:
        [moves] Der Browser lässt das Spiel die Züge nicht kopieren. Kopier sie von hier:
        [result] Der Browser lässt das Spiel das Ergebnis nicht kopieren. Kopier es von hier:
       *[link] Der Browser lässt das Spiel den Link nicht kopieren. Kopier ihn von hier:
    }
browser-downloading = Download von { $name }
browser-large-file = { $name }: Die Datei ist größer als { $limit } MiB
browser-unreadable-file = { $name } ist nicht lesbar. Pack Ordner erst in eine ZIP-Datei
browser-refuses-picker = Dieser Browser öffnet Dateien nur nach Klick, Tippen oder Tastendruck
browser-refuses-paste = Der Browser lässt das Spiel die Zwischenablage nicht lesen. Strg+V geht trotzdem
browser-refuses-tab = Der Browser hat keinen Tab geöffnet. Das Spiel findest du unter { $address }
browser-storage-full = Fortschritt wird nicht gespeichert: Der Browserspeicher ist voll. Entferne unter „Pakete“ eines und lösch es endgültig
browser-storage-forbidden = Fortschritt wird nicht gespeichert: Der Browser erlaubt es nicht. Einstellungen > Backup geht trotzdem

## Work in the background. Each name goes into `job-failed`

job-painting-the-levels = Das Zeichnen der Level
job-search-harder-starts = Die Suche nach schwereren Startstellungen
job-search-what-is-not-needed = Die Suche nach Überflüssigem
job-loading-your-drafts = Das Laden deiner Entwürfe
job-changing-your-pack = Das Ändern deines Pakets
job-looking-for-a-twin = Die Suche nach einem Zwilling
job-search-verdict = Die Prüfung der Lösbarkeit
job-hint = Der Tipp
job-search-hint = Die Suche nach einem Tipp
job-search-shorter-way = Die Suche nach einem kürzeren Weg
job-looking-for-a-par = Das Nachschlagen des Pars
job-search-par = Die Suche nach einem Par
job-search-fewest-moves = Die Suche nach den wenigsten Zügen
job-finding-the-dead-squares = Die Suche nach toten Feldern
job-search-loss = Die Suche nach Sackgassen
job-finding-the-way = Die Wegsuche
job-search-daily-level = Die Suche nach dem Tagesrätsel
job-search-new-level = Die Suche nach einem neuen Level
job-writing-the-pack = Das Schreiben des Pakets
job-storing-the-solutions = Das Speichern der Lösungen
job-adding-the-pack = Das Hinzufügen des Pakets
job-finding-the-pack = Die Suche nach dem Paket
job-looking-for-packs = Die Suche nach Paketen
job-reading-the-pack = Das Lesen des Pakets
job-changing-your-library = Das Ändern deiner Bibliothek
job-opening-the-sound-device = Das Öffnen des Audiogeräts
job-writing-the-file = Das Schreiben der Datei
job-reading-the-keyboards-layout = Das Lesen des Tastaturlayouts
job-failed = { $job } ist fehlgeschlagen. Du kannst weiterspielen
job-making-the-backup = Das Erstellen des Backups
job-restoring-the-backup = Das Einspielen des Backups
job-loading-your-progress = Das Laden deines Fortschritts
job-key = Das Speichern deines LetsLogic-Schlüssels
job-saving = Das Speichern
job-listing-the-folder = Das Auflisten des Ordners
job-listing-the-lines = Das Auflisten der Varianten
job-comparing-the-solutions = Der Vergleich der Lösungen
job-removing-the-skin = Das Entfernen des Skins
job-adding-the-skin = Das Hinzufügen des Skins

## What is wrong with a board or with moves. Those in lower case end another message

square = Zeile { $row }, Spalte { $column }
direction-left = links
direction-up = oben
direction-right = rechts
direction-down = unten
board-no-man = keine Figur
board-several-men = mehrere Figuren ({ $men }); nur eine ist spielbar
board-no-crate = keine Kiste, die die Figur erreicht
board-too-few-goals = mehr Kisten ({ $crates }) als Ziele ({ $goals })
board-gap = eine Lücke in der Wand in { $square }
board-too-large = das Spielfeld ist zu groß: höchstens { $side } x { $side } Felder
board-unknown-symbol = ein unbekanntes Zeichen { $symbol } in { $square }
board-of-other-game = ein Level für { $game }, aber nur Sokoban ist spielbar
board-ambiguous-tab = ein Tabulator in Zeile { $row } kann für beliebig viele Felder stehen; ersetz ihn durch Leerzeichen
board-ambiguous-alphabet = eine unbekannte Notation: B steht für eine Kiste auf einem Ziel, meint hier aber wohl eine einfache Kiste; schreib dafür $
board-bad-repeats = im Spielfeld: { $cause }
board-bad-solution = in einer Lösung: { $cause }
board-too-many-solutions = zu viele Lösungen: höchstens { $limit } pro Level
problem-in-file = Level { $number }, Zeile { $line } von { $file }: { $cause }
problem = Level { $number }, Zeile { $line }: { $cause }
flaw-no-man = Es gibt noch keine Figur
flaw-several-men = Es gibt { $men } Figuren
flaw-no-crate = Es gibt noch keine Kiste
flaw-no-crate-in-reach = Die Figur erreicht keine Kiste
flaw-spare-crates = { crates-count } mehr als Ziele
flaw-man-outside = Die Figur steht außerhalb der Wände
flaw-one-gap = Die Wand hat eine Lücke
flaw-not-walled-in = Der Boden ist nicht ummauert
lurd-not-a-move = Zeichen { $place } ({ $symbol }) ist kein Zug; Züge sind l, u, r und d
lurd-stray-count = eine Wiederholungszahl ist null oder bezieht sich auf nichts
lurd-unbalanced = die Klammern passen nicht zusammen
lurd-count-too-large = eine Wiederholungszahl ist zu groß: höchstens { $limit }
lurd-too-deep = Klammern sind zu tief verschachtelt: höchstens { $limit } Ebenen
lurd-too-long = zu viele Züge: höchstens { $limit }
illegal-move = Zug { $number } (nach { $direction }) ist ungültig: { $cause }
blocked-by-wall = eine Wand ist im Weg
blocked-crate-against-wall = die Kiste stößt an eine Wand
blocked-crate-against-crate = die Kiste stößt an eine andere
pulls-spare-goals = ein Level mit überzähligen Zielen ist nicht rückwärts spielbar
pulls-bad-landing = ein Sprung endet nicht auf freiem Boden
pulls-late-jump = ein Sprung kommt nach dem ersten Ziehen
pulls-blocked = eine Wand oder Kiste ist im Weg
pulls-no-crate = es gibt keine Kiste zum Ziehen

## Why a file cannot be read. These end another message

pack-gone = seine Dateien fehlen
pack-unread = es war nicht lesbar
system-not-found = nicht gefunden
system-permission-denied = Zugriff verweigert
system-already-exists = schon vorhanden
system-not-a-folder = kein Ordner
system-is-a-folder = ist ein Ordner
system-read-only = Dateisystem oder Datenträger schreibgeschützt
system-full = kein Speicherplatz
system-quota = Kontingent erschöpft
system-too-large = Datei zu groß
system-bad-name = ungültiger Dateiname
file-missing = Datei oder Ordner fehlt
file-unreadable = nicht lesbar: { $cause }
file-empty = die Datei ist leer
file-binary = eine Binärdatei, keine Leveldatei
file-no-level = kein Level gefunden
file-too-large = zu groß: höchstens { $limit } MiB pro Datei
file-too-large-unpacked = entpackt zu groß: höchstens { $limit } MiB
file-too-many-levels = zu viele Level: höchstens { $limit } pro Paket
file-too-many-files = zu viele Dateien: höchstens { $limit } pro ZIP-Datei oder Ordner
file-too-many-symbols = mit ausgeschriebenen Wiederholungen zu groß: höchstens { $limit } Felder und Züge pro Paket
file-not-slc = XML, aber keine SLC-Levelsammlung
file-broken-xml = Zeile { $line }: defektes XML: { $cause }
file-xml-too-deep = XML zu tief verschachtelt: höchstens { $limit } Elemente
file-broken-zip = die ZIP-Datei ist nicht lesbar: { $cause }
file-broken-gzip = die gzip-Datei ist nicht lesbar: { $cause }
file-broken-link = der Link ist beschädigt: { $cause }
file-folders-too-deep = Ordner zu tief verschachtelt: höchstens { $limit } Ebenen
broken-bad-tag = ein Tag ist fehlerhaft oder schließt das falsche Element
broken-cut-off = die Datei endet zu früh
broken-damaged = beschädigt oder abgeschnitten
broken-gzip-too-deep = zu tief verschachtelt
broken-password = ein Passwort ist nötig
broken-tar = sie enthält ein tar-Archiv; entpack sie zuerst
broken-unknown-compression = die Komprimierung wird nicht unterstützt; entpack die Datei zuerst
broken-zips-too-deep = ZIP-Dateien zu tief verschachtelt
error-in-file = { $file }: { $cause }
link-no-level = er beginnt nicht mit `#level=`
link-too-long = er ist länger als { $limit } MiB
link-broken-escape = er bricht nach einem `%` ab oder enthält eines zu viel
link-broken-replay = die Wiedergabe ist keine Zugfolge
link-broken-challenge = seine Herausforderung ist nicht lesbar
link-no-such-day = erwartet wird ein gültiges Datum der Form JJJJ-MM-TT
skin-file-too-large = die Datei ist zu groß: höchstens { $limit } MiB pro Skin
skin-too-large = das Bild ist mit { $width } x { $height } zu groß: höchstens { $limit } Pixel pro Seite
skin-other-format = ein Skin muss ein PNG- oder BMP-Bild sein
skin-damaged = das Bild ist nicht lesbar: { $cause }
skin-no-grid = das Bild ist kein Skin: Es hat kein Raster aus Boden, Figur, Kisten und Wänden mit mindestens 4 Kacheln pro Seite
nothing-playable = kein spielbares Level; { $problem }

## Trouble with saves. These end another message

store-no-home = es gibt keinen Home-Ordner für die Dateien; setz HOME
store-cannot-write = { $path } ist nicht beschreibbar: { $cause }
store-cannot-read = { $path } ist nicht lesbar: { $cause }
store-damaged = eine beschädigte Datei wurde als { $path } aufbewahrt; { $damage }
store-unrepaired = { $damage } in { $path }, Reparatur nicht möglich
store-newer = { $path } stammt aus einer neueren Version des Spiels und bleibt unverändert
damage-fields = `{ $names }` nicht lesbar
damage-line = Zeile { $line } nicht lesbar
damage-levels = Level nicht lesbar
own-level-gone = dieses Level ist nicht mehr im Paket
backup-of-other-game = es ist kein Backup dieses Spiels
backup-damaged = das Backup ist beschädigt: { $damage }
backup-newer = das Backup stammt aus einer neueren Version des Spiels
backup-too-large = ein Backup fasst höchstens { $limit } MiB
backup-cut-off = es ist abgeschnitten, oder sein Index ist defekt
backup-broken-name = der Name { $name } ist unvollständig
backup-escaping-name = der Name { $name } führt aus seinem Ordner hinaus
backup-not-unpacked = { $name } lässt sich nicht entpacken
backup-unreadable = { $name } ist nicht lesbar
backup-missing-files = es enthält { $found } von { $expected } Dateien
backup-damage-in-file = { $damage } in { $name }

## The web page, before the game has started. `scripts/web` copies these, so each is one plain line

page-description = Schieb jede Kiste auf ein Ziel. Ein Sokoban für Touchscreen, Gamepad, Tastatur und Maus.
page-app-description = Schieb jede Kiste auf ein Ziel.
page-loading = Wird geladen
page-no-javascript = Dieses Spiel braucht JavaScript.
page-try-again = Erneut versuchen
page-no-download = Das Spiel konnte nicht geladen werden. Prüf deine Verbindung.
page-no-webgl = Dieses Spiel braucht WebGL2. In diesem Browser fehlt es oder ist ausgeschaltet.
page-no-webassembly = Dieses Spiel braucht einen neueren Browser mit WebAssembly.
page-lost-graphics = Der Browser hat dem Spiel die Grafik entzogen. Dein Fortschritt ist gespeichert.
page-crashed = Das Spiel wurde durch einen Fehler beendet. Dein bisheriger Fortschritt ist gespeichert.
page-screen-reader = Mit Screenreader spielen
page-screen-reader-hint = Für die Sprachausgabe drück Umschalt+Tab und wähl „Mit Screenreader spielen“.

## The campaign. Its English is in the files of `levels/`, and each id is made from an English name

world-name-first-steps = Erste Schritte
world-about-first-steps = Fünfzehn kleine Level mit je einer Idee.
level-name-first-push = Der erste Schub
level-tip-first-push = Lauf gegen eine Kiste, um sie zu schieben. Jede Kiste gehört auf ein Ziel.
level-name-the-far-side = Die andere Seite
level-tip-the-far-side = Du kannst nur schieben. Geh außen herum, um hinter eine Kiste zu kommen.
level-name-turning = Abbiegen
level-tip-turning = Eine Kiste kommt nur um die Kurve, wenn du an ihre Seite gelangst.
level-name-mind-the-corner = Vorsicht, Ecke!
level-tip-mind-the-corner = Aus einer Ecke kommt eine Kiste nie mehr heraus. Zurück geht aber immer.
level-name-along-the-wall = An der Wand lang
level-tip-along-the-wall = An einer langen Wand kann eine Kiste nur noch entlangrutschen.
level-name-side-by-side = Seite an Seite
level-tip-side-by-side = Zwei Kisten auf einmal kannst du nicht schieben. Trenn sie zuerst.
level-name-back-of-the-bay = Ganz hinten
level-tip-back-of-the-bay = Besetz das hinterste Ziel zuerst.
level-name-the-long-way = Der lange Weg
level-tip-the-long-way = Versperrt eine Kiste die Tür, such einen anderen Eingang.
level-name-overshoot = Übers Ziel hinaus
level-tip-overshoot = Schieb eine Kiste erst in die falsche Richtung, bis du hinter sie kommst.
level-name-not-yet = Noch nicht
level-tip-not-yet = Manchmal muss eine Kiste ihr Ziel verlassen und später zurückkehren.
level-name-roundabout = Kreisverkehr
level-tip-roundabout = Ein Rundweg um eine Säule bringt dich wieder hinter die Kiste.
level-name-elbow-room = Spielraum
level-tip-elbow-room = Schau vor dem Schieben, wo du danach stehst.
level-name-lay-by = Parkbucht
level-tip-lay-by = Park eine Kiste abseits, während du dich um die andere kümmerst.
level-name-musical-chairs = Stuhltanz
level-tip-musical-chairs = Jede Kiste darf auf jedes Ziel.
level-name-end-of-shift = Feierabend
level-tip-end-of-shift = Denk rückwärts: Welcher Schub muss der letzte sein?

world-name-windfall = Fallobst
world-about-windfall = Erst zwei, dann drei Kisten in winzigen Gärten.
level-name-room-to-turn = Platz zum Wenden
level-tip-room-to-turn = Schaff Platz: Schieb die Kiste dahin, wo du hinter sie kommst, auch wenn das vom Ziel wegführt.
level-name-round-the-tree = Um den Baum
level-tip-round-the-tree = Der Rundweg bringt dich hinter die Kiste. Schieb sie dahin, wo er mündet.
level-name-there-and-back = Hin und zurück
level-tip-there-and-back = Diese Kiste passiert ihr Feld zweimal: erst aus dem Weg, dann zum Ziel.
level-name-one-step-back = Ein Schritt zurück
level-tip-one-step-back = Schaff zuerst Platz. Eine Kiste muss erst in die falsche Richtung, dann in die richtige.
level-name-pips = Apfelkerne
level-name-garden-gate = Gartentor
level-name-bramble = Brombeeren
level-name-wait-your-turn = Der Reihe nach
level-tip-wait-your-turn = Park eine Kiste. Schieb sie nur ein Feld weit und lass sie stehen, bis die andere aus dem Weg ist.
level-name-round-the-hedge = Um die Hecke
level-name-potting-shed = Gartenlaube
level-name-two-in-a-row = Zwei in einer Reihe
level-tip-two-in-a-row = Der Weg zum Ziel beginnt oft mit einem Schub davon weg.
level-name-trellis = Spalier
level-name-short-ladder = Kurze Leiter
level-name-stepping-stones = Trittsteine
level-name-bottom-of-the-basket = Ganz unten im Korb
level-tip-bottom-of-the-basket = Fang hinten an. Eine Kiste auf dem vorderen Ziel würde das hintere versperren.
level-name-the-stump = Baumstumpf
level-name-well-cover = Brunnendeckel
level-name-wheelbarrow = Schubkarre
level-name-scarecrow = Vogelscheuche
level-name-molehill = Maulwurfshügel
level-name-hammock = Hängematte
level-name-long-grass = Hohes Gras
level-name-picked-too-soon = Zu früh gepflückt
level-tip-picked-too-soon = Schieb die Kiste von ihrem Ziel. Die andere nimmt ihren Platz ein.
level-name-figure-of-eight = Liegende Acht
level-name-three-s-a-crowd = Eine zu viel
level-name-crab-apple = Holzapfel
level-name-beanpole = Bohnenstange
level-name-picnic = Picknick
level-name-beehive = Bienenstock
level-name-cider-press = Mostpresse
level-name-garden-path = Holzweg
level-tip-garden-path = Halt den Rundweg frei. Nur so kommst du hinter eine dieser Kisten.
level-name-bird-bath = Vogeltränke
level-name-market-day = Markttag
level-name-crooked-branch = Krummer Ast
level-name-lemonade = Limonade
level-name-wasps = Wespen
level-name-last-picking = Nachlese
level-name-harvest-supper = Erntefest

world-name-safe-harbour = Sicherer Hafen
world-about-safe-harbour = Die Ziele liegen dicht an dicht. Belade sie der Reihe nach.
level-name-inner-berth = Innenhafen
level-tip-inner-berth = Fang hinten an. In die Nische kannst du nur schieben, solange das Ziel davor frei ist.
level-name-last-aboard = Zuletzt an Bord
level-tip-last-aboard = Ein Ziel muss zuletzt besetzt werden, denn dort stünde dir eine Kiste im Weg.
level-name-clear-the-quay = Klar Schiff
level-tip-clear-the-quay = Fang hinten an: erst die Ecke, dann das Ziel auf dem Weg dorthin.
level-name-bollard = Poller
level-tip-bollard = Frag dich, welches Ziel zuerst besetzt werden muss und welches zuletzt.
level-name-gangplank = Laufplanke
level-name-slipway = Stapellauf
level-name-low-tide = Ebbe
level-name-slack-water = Stillwasser
level-tip-slack-water = Das Ziel in der Nische kommt zuerst. Schau, wo du dafür stehen musst.
level-name-lighthouse = Leuchtturm
level-name-dinghy = Jolle
level-name-three-abreast = Drei längsseits
level-name-lobster-pot = Hummerkorb
level-name-capstan = Ankerwinde
level-name-holding-off = Auf Reede
level-tip-holding-off = Park eine Kiste, wo sie nichts versperrt, und hol sie später.
level-name-dry-dock = Trockendock
level-name-long-pier = Langer Steg
level-name-below-decks = Unter Deck
level-name-customs-house = Zollhaus
level-name-ballast = Ballast
level-name-lock-gate = Schleusentor
level-tip-lock-gate = Eine Einbahntür: Schieb die Kiste beiseite, geh hindurch und schieb sie zurück.
level-name-calm-water = Ruhige See
level-name-breakwater = Wellenbrecher
level-name-tugboat = Schlepper
level-name-chain-locker = Kettenkasten
level-name-top-deck = Oberdeck
level-name-sea-room = Freie Fahrt
level-tip-sea-room = Schaff Platz. Die Kiste in der Tür muss erst weg von ihrem Ziel.
level-name-dog-leg = Zickzackkurs
level-name-shore-leave = Landgang
level-name-loose-cargo = Lose Ladung
level-name-far-quay = Außenkai
level-name-turning-basin = Wendebecken
level-name-narrow-channel = Enge Fahrrinne
level-name-stowage = Stauraum
level-tip-stowage = Fang hinten an. Welches Ziel ist nur über ein anderes erreichbar?
level-name-fourth-berth = Liegeplatz vier
level-name-crow-s-nest = Krähennest
level-name-bill-of-lading = Frachtbrief
level-name-spring-tide = Springflut
level-name-full-manifest = Voll beladen

world-name-thin-ice = Dünnes Eis
world-about-thin-ice = Nur eine Kiste steht falsch. Das kann ja nicht lange dauern.
level-name-borrowed-goal = Nur geliehen
level-tip-borrowed-goal = Schieb die Kiste von ihrem Ziel. Sie steht im Weg, und es gibt ein anderes Ziel für sie.
level-name-shift-along = Rück mal!
level-tip-shift-along = Ein Ziel ist nur geliehen. Schieb die Kiste darauf weiter und überlass es der anderen.
level-name-first-drip = Der erste Tropfen
level-tip-first-drip = Schieb die Kiste von ihrem Ziel, denn sie steht der anderen im Weg.
level-name-nearly-there = Fast geschafft
level-tip-nearly-there = Manchmal muss eine Kiste ihr Ziel wieder verlassen.
level-name-one-push-away = Nur ein Schub
level-name-icicle = Eiszapfen
level-name-chimney-smoke = Kaminrauch
level-name-relay = Staffellauf
level-tip-relay = Schieb die Kiste vom nahen Ziel weiter zum fernen und die andere auf das nahe.
level-name-snow-cone = Eis am Stiel
level-name-black-ice = Glatteis
level-name-snowdrift = Schneewehe
level-name-mittens = Fäustlinge
level-name-crevasse = Gletscherspalte
level-name-cold-storage = Auf Eis gelegt
level-tip-cold-storage = Park die erste Kiste, sobald du an ihr vorbeikommst. Sie ist später dran.
level-name-sledge-train = Schlittenfahrt
level-name-igloo = Iglu
level-name-three-snowmen = Drei Schneemänner
level-name-hoar-frost = Raureif
level-name-cold-cellar = Eiskeller
level-name-last-floe = Die letzte Scholle
level-tip-last-floe = Ein Ziel muss zuletzt besetzt werden. Du musst bis zum Schluss darüberlaufen.
level-name-hot-cocoa = Heißer Kakao
level-name-snowflake = Schneeflocke
level-name-ski-lift = Skilift
level-name-frozen-pipe = Eingefroren
level-name-downhill = Abfahrt
level-name-breaking-the-ice = Eisbrecher
level-tip-breaking-the-ice = Schieb die Kiste von ihrem Ziel, um durchzukommen, und überleg dann, welche wohin gehört.
level-name-sleet = Schneeregen
level-name-thaw = Tauwetter
level-name-whiteout = Schneegestöber
level-name-pack-ice = Packeis
level-name-stalactite = Stalaktit
level-name-north-face = Nordwand
level-name-snow-chain = Schneekette
level-tip-snow-chain = Die Kiste auf dem Ziel steht im Weg. Schieb sie weiter, eine andere nimmt ihren Platz ein.
level-name-tip-of-the-iceberg = Spitze des Eisbergs
level-name-woodpile = Holzstapel
level-name-permafrost = Permafrost
level-name-glacier = Gletscher
level-name-avalanche = Lawine

world-name-pillars-of-sand = Säulen im Sand
world-about-pillars-of-sand = Um jede Säule führt ein Weg, bis du ihn versperrst.
level-name-round-the-pillar = Um die Säule
level-tip-round-the-pillar = Der Rundweg um die Säule bringt dich hinter die Kiste. Steuere nicht gleich aufs Ziel zu.
level-name-between-columns = Zwischen Säulen
level-tip-between-columns = Halt den Rundweg frei, bis du ihn gegangen bist.
level-name-two-ways-in = Zwei Eingänge
level-tip-two-ways-in = Nimm den Rundweg, um hinter eine Kiste zu kommen, die du von hier nicht schieben kannst.
level-name-the-way-in = Der Weg hinein
level-tip-the-way-in = Halt um jede Säule so lange wie möglich einen Weg frei.
level-name-forecourt = Vorhof
level-name-scarab = Skarabäus
level-name-obelisk = Obelisk
level-name-cloister = Wandelgang
level-tip-cloister = Bevor du ein Ziel besetzt, frag dich, ob du den Rundweg noch brauchst.
level-name-sundial = Sonnenuhr
level-name-mason-s-yard = Beim Steinmetz
level-name-sand-glass = Sanduhr
level-name-oasis = Oase
level-name-dune = Düne
level-name-temple-door = Tempeltür
level-tip-temple-door = Die Kiste ist eine Tür. Schieb sie auf, geh hindurch und schließ sie von der anderen Seite.
level-name-colonnade = Säulengang
level-name-procession = Prozession
level-name-cartouche = Kartusche
level-name-four-posts = Vier Pfeiler
level-name-amphora = Amphore
level-name-stepping-aside = Platz da!
level-tip-stepping-aside = Schaff Platz. Eine Kiste muss vom geraden Weg ab, um dich vorbeizulassen.
level-name-palm-shade = Unter Palmen
level-name-ramp = Rampe
level-name-granary = Kornspeicher
level-name-cistern = Zisterne
level-name-scribe-s-room = Schreibstube
level-name-one-by-one = Eine nach der anderen
level-tip-one-by-one = Drei Kisten, ein Rundweg. Halt ihn frei, solange du ihn brauchst.
level-name-portico = Portikus
level-name-mirage = Fata Morgana
level-name-caravan = Karawane
level-name-treasury = Schatzkammer
level-name-shaft = Schacht
level-name-avenue = Allee
level-name-resting-place = Ruhestätte
level-tip-resting-place = Park eine Kiste abseits ihres Weges, bring die anderen ans Ziel und hol sie dann.
level-name-sphinx = Sphinx
level-name-evening-star = Abendstern
level-name-antechamber = Vorkammer
level-name-inner-sanctum = Das Allerheiligste
level-name-upturned-pyramid = Pyramide steht kopf

world-name-hall-of-mirrors = Spiegelsaal
world-about-hall-of-mirrors = Die Räume sind symmetrisch. Die Lösungen nicht.
level-name-vestibule-door = Tür zum Foyer
level-tip-vestibule-door = Park eine Kiste ein Feld weiter. Dort muss sie auf eine andere warten.
level-name-revolving-door = Drehtür
level-tip-revolving-door = Wieder eine Einbahntür: Die Kiste, die dich durchlässt, muss danach zurück.
level-name-curtsy = Hofknicks
level-tip-curtsy = Schaff Platz. Eine Kiste muss erst von allen Zielen weg, bevor sie eines erreicht.
level-name-invitation = Einladung
level-tip-invitation = Was auf der einen Seite des Raums klappt, kann auf der anderen scheitern.
level-name-cloakroom = Garderobe
level-name-picture-frame = Bilderrahmen
level-name-candlestick = Kerzenständer
level-name-encore = Zugabe
level-tip-encore = Mach den Weg frei. Eine Kiste braucht das Feld, auf dem jetzt eine andere steht.
level-name-music-room = Musikzimmer
level-name-chandelier = Kronleuchter
level-name-hourglass = Stundenglas
level-name-back-stairs = Hintertreppe
level-name-bell-tower = Glockenturm
level-name-back-row = Letzte Reihe
level-tip-back-row = Fang hinten an und halt den Weg dorthin frei.
level-name-card-table = Spieltisch
level-name-tiara = Diadem
level-name-minuet = Menuett
level-name-throne-room = Thronsaal
level-name-weathervane = Wetterfahne
level-name-last-dance = Der letzte Tanz
level-tip-last-dance = Ein Ziel muss zuletzt besetzt werden. Finde es und denk von dort aus rückwärts.
level-name-tea-tray = Teetablett
level-name-long-gallery = Ahnengalerie
level-name-butterfly = Schmetterling
level-name-pirouette = Pirouette
level-name-masquerade = Maskenball
level-name-changing-partners = Partnerwechsel
level-tip-changing-partners = Schieb die Kiste von ihrem Ziel. Am Ende steht dort eine andere.
level-name-sceptre = Zepter
level-name-balcony = Balkon
level-name-east-wing-west-wing = Ostflügel, Westflügel
level-name-library = Bibliothek
level-name-ballroom = Ballsaal
level-name-triumphal-arch = Triumphbogen
level-name-in-the-wings = Hinter den Kulissen
level-tip-in-the-wings = Park eine Kiste, um den Weg zu öffnen. Sie kann erst weiter, wenn eine andere bewegt wurde.
level-name-battlements = Zinnen
level-name-moonlight = Mondschein
level-name-looking-glass = Spieglein, Spieglein
level-name-upstairs-downstairs = Treppauf, treppab
level-name-the-grand-gate = Das große Portal

world-name-deep-seam = Unter Tage
world-about-deep-seam = Große Level. Füll das Lager in der richtigen Reihenfolge.
level-name-long-haul = Langstrecke
level-tip-long-haul = Spar dir das Laufen: Wähl per Cursor oder Antippen eine Kiste und dann das Feld für sie.
level-name-second-thoughts = Anders überlegt
level-tip-second-thoughts = Die Wege hier sind lang. „Schub zurück“ nimmt einen Schub samt Weg auf einmal zurück.
level-name-from-the-far-end = Vom Ende her
level-tip-from-the-far-end = Fang am Ende an: Wähl unter Extras „Rückwärts spielen“ und zieh die Kisten aus dem Lager.
level-name-pit-head = Glück auf!
level-name-out-and-back = Raus und rein
level-name-narrow-gauge = Schmalspur
level-name-two-shafts = Zwei Schächte
level-name-trapdoor = Falltür
level-name-fresh-air = Frische Luft
level-name-the-long-drift = Der lange Stollen
level-name-room-and-pillar = Kammer und Pfeiler
level-name-lamp-room = Lampenstube
level-name-winding-gear = Förderturm
level-name-return-airway = Wetterschacht
level-name-rockfall = Steinschlag
level-name-crosscut = Querschlag
level-name-coal-face = Vor Kohle
level-name-mother-lode = Goldader

world-name-night-freight = Nachtfracht
world-about-night-freight = Die größten Level, mit bis zu fünfzehn Kisten.
level-name-goods-yard = Güterbahnhof
level-tip-goods-yard = Eine der Türen braucht nur die Figur. Lass dort nie eine Kiste für immer stehen.
level-name-level-crossing = Bahnübergang
level-tip-level-crossing = Eine Kiste ist eine Schranke: Schieb sie beiseite, um durchzukommen, und später zurück.
level-name-turntable = Drehscheibe
level-tip-turntable = Um eine Kiste zu wenden, schieb sie durch eine Tür hinaus und wieder herein.
level-name-passing-loop = Ausweichgleis
level-name-signal-box = Stellwerk
level-name-branch-line = Nebenstrecke
level-name-run-around = Umsetzgleis
level-name-reversing-siding = Kehrgleis
level-name-buffer-stop = Prellbock
level-name-junction = Knotenpunkt
level-name-marshalling = Rangieren
level-tip-marshalling = Die meisten dieser Kisten müssen erst irgendwo warten. Wähl Plätze, die nichts versperren.
level-name-rush-hour = Stoßzeit
level-name-roundhouse = Lokschuppen
level-name-outer-circle = Ringbahn
level-name-last-train = Der letzte Zug
level-tip-last-train = Das Lager kann auch ein Wartesaal sein. Eine Kiste, die hineingeht, darf wieder heraus.

theme-name-frost = Frost
theme-name-harbour = Hafen
theme-name-high-contrast = Hoher Kontrast
theme-name-mine = Bergwerk
theme-name-orchard = Obstgarten
theme-name-palace = Palast
theme-name-railway = Eisenbahn
theme-name-temple = Tempel
theme-name-warehouse = Lagerhaus
