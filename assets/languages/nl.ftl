### Dutch. A model wrote it, and no native speaker has checked it. See nl.glossary.md.

language-name = Nederlands

## Counts, dates and ways of joining

moves =
    { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
pushes =
    { $pushes ->
        [one] { $pushes } duw
       *[other] { $pushes } duwen
    }
date = { weekday } { $day } { month } { $year }
month-and-year = { month } { $year }
short-weekday =
    { $weekday ->
        [1] ma
        [2] di
        [3] wo
        [4] do
        [5] vr
        [6] za
       *[7] zo
    }
two-sentences = { $first } { $second }
two-facts = { $first }  ·  { $second }
name-and-detail = { $name } · { $detail }
score = { moves }, { pushes }
saving-both = { moves } en { pushes }
saving-moves-for-pushes = { moves }, maar kost { pushes }
saving-pushes-for-moves = { pushes }, maar kost { moves }
weekday =
    { $weekday ->
        [1] maandag
        [2] dinsdag
        [3] woensdag
        [4] donderdag
        [5] vrijdag
        [6] zaterdag
       *[7] zondag
    }
month =
    { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    }

## Words that several screens share

nothing-pasted = Er is niets geplakt: { $cause }
map = Kaart
packs = Pakketten
daily-puzzle = Dagpuzzel
place-in-shift = dienst { $shift }, { $number } van { $total }
saving-again = Je voortgang wordt weer opgeslagen
restore-a-backup = Back-up herstellen
settings = Instellingen
backup = Back-up
restore = Herstellen
heading-pushes = Duwen
forward = Vooruit
backward = Achteruit
let-go = Laat los
change = Wijzigen
cancel = Annuleren
continue = Doorgaan
levels = Levels
share = Delen
next-level = Volgend level
game-name = Sokoban
credits = Colofon
next-crate = Volgende kist
play = Spelen
solved = Opgelost
copy = Kopiëren
paste = Plakken
none-yet = Nog geen
use = Gebruiken
select = Kiezen
resume = Hervatten
title-screen = Titelscherm
next-pack = Volgend pakket
next-world = Volgende wereld
world-of-all = Wereld { $number } van { $total }
skip = Overslaan
menu-more = Meer
edit = Bewerken
options = Opties
delete = Wissen
remove = Weghalen
export-the-pack = Pakket exporteren
heading-crates = Kisten
no-answer-yet = Nog geen antwoord
done = Klaar
undo = Ongedaan
redo = Opnieuw
menu = Menu
dead-squares-note = Vloer vanwaar geen kist een doel kan bereiken.
next-unsolved = Volgend onopgelost
endless = Eindeloos
back = Terug
levels-so-far = Levels tot nu toe
add-a-skin = Skin toevoegen
in-progress = Begonnen
levels-count =
    { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }
find-a-level = Level zoeken
how-to-play = Speluitleg
step = Stap
heading-moves = Zetten
watch = Bekijken
out-of = / { $total }
unplayable = Onspeelbaar
best = record { $best }
par = par { $pushes }
lines = Varianten
timeline = Tijdlijn
less = Minder
more = Meer
copy-the-level = Level kopiëren
solutions = Oplossingen

## The title, the map, How to play and the ending

credits-puzzle-detail = De puzzel is bedacht door Hiroyuki Imabayashi
credits-code-art-and-sound = Code, beeld en geluid
credits-code-art-and-sound-detail = Voor dit spel gemaakt door AI-modellen
credits-levels-detail = Na Eerste stappen: gevonden door de eigen generator van het spel, en daarna uitgekozen
credits-bevy = Bevy
credits-bevy-detail = De engine, van de bijdragers aan Bevy
credits-inter = Inter
credits-inter-detail = Het lettertype, van de Inter Project Authors, onder de SIL Open Font License
credits-noto = Noto Sans
credits-noto-detail = Het Chinese en Japanse lettertype, van Adobe en Google, onder dezelfde licentie
credits-translations = Vertalingen
credits-translations-detail = Door een AI-model. Geen moedertaalspreker heeft ze nagekeken
credits-translations-note = Verbeteren of toevoegen? Bewerk één bestand in assets/languages/ in de broncode van het spel.
other-packs = Andere pakketten
credits-other-packs-detail = Zijn van hun auteurs, die erbij staan als het pakket ze vermeldt
credits-version = Versie { $version }
ending-all-stars = Elke kist staat op zijn plek, zonder een duw te veel.
ending-all-solved = Elke kist staat op zijn plek. Bedankt voor het spelen.
ending-some-left =
    { $levels ->
        [one] Dat was de finale, met nog { $levels } level op te lossen.
       *[other] Dat was de finale, met nog { $levels } levels op te lossen.
    }
ending-all-aboard = Instappen maar
ending-last-train = De laatste trein vertrekt
ending-world = { $solved } van { $levels } opgelost, in { pushes }
ending-the-end = Einde
help-push = Duwen
help-push-detail = Duw elke kist op een doel, één kist tegelijk.
help-never-pull = Nooit trekken
help-never-pull-detail = Een kist in een hoek zit vast. Ongedaan maken kan altijd, en elke zet wordt bewaard.
help-stars = Sterren
help-stars-detail = Voor sterren tellen je duwen: haal par voor drie. De minste zetten leveren dan een medaille op.
help-hints = Hints
help-hints-detail = De eerste hint is een gratis aanwijzing. Laat je je de weg wijzen, dan worden je sterren hol.
help-controls-detail = Hier vind je alle toetsen, knoppen en gebaren.
help-on-moving = De linkerstick werkt ook. Met de muis: klik op een vak om erheen te lopen, en sleep een kist om hem te duwen.
help-on-undo = Houd vast voor meer.
help-on-undo-push = Een hele duw, met de weg ernaartoe.
help-on-hint = Eerst een gratis aanwijzing. Druk vaker voor de kist, zijn route en de duwen. Die tellen als hulp.
help-on-let-go = Loop weg van een kist zonder te trekken. Druk nog eens om weer vast te pakken.
help-on-line-ends = Het vervolg blijft bewaard, ook als je rondloopt.
help-on-lines = Elke variant die je hebt verlaten. Staat ook onder Menu > Tools.
help-on-timeline = Spring naar elk van je zetten. Staat ook onder Menu > Tools.
help-on-turn-round = Trek de kisten van de doelen. Sluiten je twee varianten op elkaar aan, dan win je.
help-on-restart = Een herstart kun je ongedaan maken.
help-on-other-levels = Geen level zit op slot, en elk blijft zoals je het achterliet.
help-on-cursor = Wijs een vak aan om erheen te lopen, of een kist en dan de plek waar die heen moet.
help-on-zoom = Het muiswiel zoomt ook. Verschuif het beeld met de rechterstick, of sleep met de rechterknop.
help-on-paste = Zetten worden gespeeld vanaf waar je staat. Levels komen bij je pakketten.
help-step-detail = Veeg waar je wilt. Houd je vinger neer om door te lopen
help-walk-to-a-square = Naar een vak lopen
help-walk-to-a-square-detail = Tik erop
help-push-a-crate-far = Een kist ver duwen
help-push-a-crate-far-detail = Tik erop en dan op een vak, of houd vast en sleep
help-zoom-and-pan = Zoomen en schuiven
help-zoom-and-pan-detail = Met twee vingers
help-undo-many-moves = Veel zetten terug
help-undo-many-moves-detail = Houd Ongedaan vast
help-more = Meer bij een pakket of level
help-more-detail = Houd het vast in de lijst, en bekijk de knoppen
map-world-note = { $about } { $solved } van { $levels } opgelost.
map-visit = Bezoeken
map-the-campaign = De campagne
map-restored = Hersteld
world-restored = Wereld hersteld
world-lessons-left =
    { $lessons ->
        [one] Hersteld, met nog { $lessons } les te gaan
       *[other] Hersteld, met nog { $lessons } lessen te gaan
    }
world-levels-left =
    { $levels ->
        [one] Nog { $levels } level voor later
       *[other] Nog { $levels } levels voor later
    }
title-daily = Dagpuzzel
title-daily-waits = De puzzel van vandaag wacht
title-create = Maken
title-quit = Afsluiten

## Playing

play-sound-off = Geluid uit
play-sound-on = Geluid aan
calendar = Kalender
difficulty = Moeilijkheid
pack-endless = Eindeloos { $difficulty }
pack-daily = Dagpuzzel
pack-draft = Je concept
pack-linked = Gedeeld level
pack-pasted = Geplakte levels
pack-by-author = { $pack } van { $author }
place-of-total = { $number } van { $total }
window-day = { $pack }: { $title } - Sokoban
window-level-of-total = { $pack } { $number }/{ $total }: { $title } - Sokoban
window-level = { $pack }, level { $number }: { $title } - Sokoban
next-is-tomorrow = De volgende puzzel komt morgen
no-earlier-level = Dit is het eerste level
no-unsolved-level = Alle levels hier zijn opgelost
level-number = Level { $number }
cursor-pick-this-crate = Kies deze kist
cursor-walk-here = Loop hierheen
cursor-show-his-reach = Toon zijn bereik
cursor-prev-crate = Vorige kist
best-and-par = record { $best }, par { $pushes }
restart = Herstart
play-push-it = Duw hem
play-hint = Hint
play-move = Lopen
play-swipe-to-move = Veeg om te lopen
play-lost = Dit is niet meer te winnen. Maak ongedaan of vraag een hint.
play-thinking = Denkt na: { $seconds } s, { $thousands } duizend posities
play-zoom = Zoom
play-cursor = Cursor
play-previous = Vorige
play-next = Volgende
tools = Tools
pause-paused = Pauze
pause-previous-level = Vorig level
tools-solve-from-here = Vanaf hier oplossen

## Hints. A phone has room for about 90 letters in all. A nudge says "must" only if it is proved

hint-this-level-is-solved = Dit level is opgelost
hint-ask-again = Nog geen antwoord. Vraag opnieuw om langer te zoeken
hint-winnable = Dit is nog te winnen.
hint-next-is-help = De volgende hint telt als hulp.
hint-this-crate = Deze kist is aan de beurt.
hint-more = Meer
hint-pull-it = Trek hem
hint-rewind = Terug
hint-lost = { $cause }. { $then }
hint-impossible = Het level is onoplosbaar, ook vanaf het begin.
hint-rewind-pushes =
    { $pushes ->
        [one] { $pushes } duw terug?
       *[other] { $pushes } duwen terug?
    }
hint-rewind-pulls =
    { $pulls ->
        [one] { $pulls } trek terug?
       *[other] { $pulls } trekken terug?
    }
hint-rewind-undecided = Ook daar kan het verloren zijn.
hint-rewind-known-line = Vanaf daar is een oplossing bekend.
play-lost-because = { $cause }, dus dit is niet te winnen.
nudge-leave-goal = Deze kist moet van zijn doel af.
nudge-come-back = Een kist moet op dit vak terugkomen.
nudge-visit = Er moet een kist op dit vak komen.
nudge-park = Hier moet een kist op een andere wachten.
nudge-keep-open = Je moet hierlangs, dus houd dit vrij.
nudge-fill-last = Dit doel moet je als laatste vullen.
nudge-fill-before = Dit doel moet je eerder vullen dan dat ervoor.
nudge-may-leave-goal = Er is een oplossing waarin deze kist zijn doel verlaat.
nudge-may-come-back = Er is een oplossing waarin hier een kist terugkomt.
nudge-may-visit = Er is een oplossing waarin hier een kist komt.
nudge-may-park = Er is een oplossing waarin hier een kist wacht.
nudge-may-fill-last = Er is een oplossing die dit doel als laatste vult.
nudge-may-fill-first = Er is een oplossing die dit doel als eerste vult.
loss-corner = Deze kist staat in een hoek
loss-wall = Deze kist staat aan een muur zonder doel
loss-frozen = Deze kisten zetten elkaar klem
loss-too-few-goals = Deze kisten bereiken te weinig doelen
loss-shut-out =
    { $crates ->
        [one] Deze kist sluit een ruimte af
       *[other] Deze kisten sluiten een ruimte af
    }
loss-no-route = Deze kist kan geen doel bereiken
loss-in-the-way = Deze kisten staan elkaar in de weg
loss-no-way-back =
    { $crates ->
        [one] Deze kist trek je nooit op zijn plek
       *[other] Deze kisten trek je nooit allemaal op hun plek
    }

## Playing backward

backward-spare-goals = Dit level heeft meer doelen dan kisten, en dus geen vast einde om vanaf achteruit te spelen
backward-pulls = Trekken
score-backward =
    { $pulls ->
        [one] { moves }, { $pulls } trek
       *[other] { moves }, { $pulls } trekken
    }
backward-pull-it-here = Trek hierheen
backward-push-it-here = Duw hierheen
backward-play-forward = Vooruit spelen
backward-play-backward = Achteruit spelen
backward-tip-let-go = Achteruit. Het mannetje heeft losgelaten en loopt zonder te trekken.
backward-tip-hop = Achteruit. Trek de kisten op hun schimmen. Tot de eerste trek kun je overal overheen springen.
backward-tip = Achteruit. Trek de kisten op hun schimmen.
backward-pull = Trekken
backward-wrong-side = De kisten staan goed, maar het mannetje kan niet terug naar zijn beginvak.

## After a win

win-retry = Nog eens
win-replay = Herhaling
win-improve = Verbeteren
win-solved = Opgelost!
win-next-shift = Volgende dienst
win-finish = Afronden
win-this-time = Deze keer
win-best-before = Record tot nu
win-with-help = Met hulp
win-par = Par
win-your-two-lines-met = Je varianten sluiten aan!
win-a-new-best-in-both = Een dubbel record!
win-a-new-best-in-moves = Nieuw record in zetten!
win-a-new-best-in-pushes = Nieuw record in duwen!
win-pushes = { pushes }.
win-under-par = { pushes }, onder par! Duwen bepalen je sterren.
win-right-on-par = { pushes }, precies par. Duwen bepalen je sterren.
win-over-par = { pushes }, { $over } boven par. Duwen bepalen je sterren.
win-moves = { moves }.
win-moves-with-help = { moves }. Opgelost met hulp.
win-fewest-moves = { moves }, minder kan niet.
win-medal-offer = { moves }. Doe het in { $fewest } voor een medaille.
win-streak =
    { $days ->
        [one] Dag { $days } van een reeks!
       *[other] { $days } dagen op rij!
    }
win-shift-over = Dienst { $shift }: { $stars } van { $total } sterren
look-choose = Kies zijn uiterlijk
look-the-man = Mannetje
look-name = Uiterlijk { $look }
improve-found-later = { $level }: een kortere oplossing bespaart { $saving }. Zie Oplossingen
improve-nothing-later = { $level }: niets korters gevonden
improve-looking-for-a-shorter-way = Op zoek naar een kortere weg
improve-wait =
    { $seconds ->
        [one] Dit duurt hooguit { $seconds } seconde. Je hoeft niet te wachten.
       *[other] Dit duurt hooguit { $seconds } seconden. Je hoeft niet te wachten.
    }
improve-go-on = Doorgaan
improve-fewest-moves = Met minder zetten kan het niet.
improve-fewest-pushes = Met minder duwen kan het niet.
improve-already-the-best = Beter kan niet
improve-no-gain = Geen winst
improve-nothing = Niets korters gevonden.
improve-saves = Dit bespaart { $saving }.
improve-kept = Het telt als hulp, en de jouwe blijft bewaard.
improve-a-shorter-way = Een kortere weg
improve-improved = Verbeterd
improve-yours = De jouwe
pack-end-all-home = Elke kist op zijn plek!
pack-end-all-solved = Je hebt alle levels van { $pack } opgelost.
pack-end-end-of-the-pack = Einde van het pakket
pack-end-some-left =
    { $levels ->
        [one] { $pack } heeft nog { $levels } onopgelost level.
       *[other] { $pack } heeft nog { $levels } onopgeloste levels.
    }
pack-end-play-again = Nog eens spelen

## Solutions, lines, replays and sharing

cannot-copy = Kopiëren mislukt: { $cause }
download-saved = Opgeslagen als { $path }
download-failed = Kan niet schrijven naar { $folder }: { $cause }
copied =
    { $what ->
        [board] Bord gekopieerd
        [selection] Selectie gekopieerd
        [level] Level gekopieerd
        [moves] Zetten gekopieerd
        [result] Resultaat gekopieerd
        [link-without-site] Link gekopieerd, nog zonder webadres
       *[link] Link gekopieerd
    }
pasted-moves =
    { $moves ->
        [one] { $moves } zet geplakt
       *[other] { $moves } zetten geplakt
    }
paste-no-text = Er staat geen tekst op het klembord
paste-not-in-play = Zetten kun je alleen plakken in een level dat je speelt
paste-from-the-start = Vanaf het begin
paste-question = Plakken vanaf het begin?
paste-question-text = Deze zetten passen bij het begin van het level, niet bij waar je nu staat. Je eigen variant blijft bewaard. Plakken telt als hulp.
fair-paste = Deze zetten plakken?
fair-watch = Oplossing bekijken?
fair-warning = Dat telt als hulp, dus als je hier wint, zijn je sterren hol. Win daarna nog eens om ze te vullen.
lines-on-the-board = Op het bord
solution = Oplossing
lines-saved-game = Bewaard spel
lines-branch = Zijtak
lines-at-move = bij zet { $number }
lines-is-on-board = op het bord
lines-is-opposite = gaat verder als je omkeert
lines-is-of-pack = zat bij het level
lines-is-pinned = vastgezet
lines-is-helped = telt als hulp
lines-switch = Wisselen
lines-none = Als je ongedaan maakt en iets anders duwt, herstart of wint, blijft de variant die je verlaat hier bewaard. Het spel bewaart de laatste { $limit }, en alle die je vastzet.
lines-name-this-line = Naam van de variant
lines-name = Naam
lines-unpin = Losmaken
lines-pin = Zet vast
lines-delete-this-line = Deze variant wissen?
lines-delete-this-line-text = { $line }: { $score }. Dit is niet ongedaan te maken.
replay-there-are-no-moves-yet = Er zijn nog geen zetten
replay-caption = Herhaling
replay-place = zet { $number } van { $total }
replay-shortcut = Dit stuk bespaart { $saving }
replay-pace = { moves } per sec.
replay-pause = Pauze
replay-play = Afspelen
replay-play-on = Speel door
replay-leave = Sluiten
replay-step-back = Stap terug
replay-speed = Tempo
replay-faster = Sneller
replay-start = Begin
replay-end = Einde
share-address-heading = Webadres van het spel
share-site-address = Webadres
share-address-note = Waar dit spel op het web staat. Zonder adres opent een link alleen als je hem in het spel plakt.
share-challenge = Daag een vriend uit
share-challenge-detail = Te verslaan: { $score }. Je zetten blijven geheim
share-link-with-your-solution = Link met je oplossing
share-link-to-the-level = Link naar het level
share-link-to-the-level-detail = De link bevat het bord
share-solve-first = Los eerst het level op
share-plays = Speelt je { $score } af
share-export-the-pack-detail = Als bestand, met je oplossingen en varianten
share-not-set = Geen
share-no-link = Kan geen link maken: { $cause }
solutions-moves-so-far = Zetten tot nu toe
solutions-the-solvers-line = Variant van de oplosser
solutions-paste-detail = Speel de zetten op het klembord vanaf hier, of voeg de levels toe aan je pakketten
solutions-copy-the-board = Bord kopiëren
solutions-copy-the-board-detail = Zoals het nu staat
solutions-copy-the-level-detail = Vanaf het begin, met titel en notities
solutions-clear-this-level = Voortgang hier wissen?
solutions-clear-this-level-text = Je records, je poging en al je varianten in dit level worden gewist. Dit is niet ongedaan te maken.
solutions-clear = Wissen
solutions-clear-your-progress = Je voortgang wissen
solutions-clear-your-progress-detail = Alleen in dit level
solutions-cleared = Je voortgang in dit level is gewist
solutions-your-best-by-moves = Je record in zetten
solutions-your-best-by-pushes = Je record in duwen
solutions-with-help-by-moves = Met hulp, in zetten
solutions-with-help-by-pushes = Met hulp, in duwen
solutions-improve-your-moves = Je zetten verbeteren
solutions-improve-your-pushes = Je duwen verbeteren
solutions-improve-detail = Zoekt een kortere weg. Je oplossing blijft bewaard
solutions-of-pack = Bij het level: { $title }
solutions-imported = Geïmporteerd: { $title }
solutions-from-another-pack = Uit een ander pakket
solutions-the-solvers-par = Par van de oplosser

## Challenges

challenge-heading = Een vriend daagt je uit
challenge-rules = De minste duwen winnen, daarna de minste zetten.
challenge-mark = vriend { $count }
challenge-helped-mark = vriend { $count }, met hulp
challenge-you = Jij
challenge-you-helped = Jij, met hulp
challenge-friend = Je vriend
challenge-friend-helped = Je vriend, met hulp
challenge-result = { $name }: { $score }
challenge-won-on-pushes = Jij wint op duwen!
challenge-won-on-moves = Jij wint op zetten!
challenge-lost-on-pushes = Je vriend wint op duwen
challenge-lost-on-moves = Je vriend wint op zetten
challenge-tied = Gelijkspel!
challenge-side-by-side = Beide bekijken
challenge-answer = Antwoorden
challenge-again = Nog eens

## LetsLogic

site-name = LetsLogic
site-detail = Duizenden levels, en ranglijsten
site-about = Op letslogic.com delen spelers levels en vergelijken ze oplossingen. Een account is gratis, en de sleutel staat onder Member Preferences. Tot je die invoert, maakt het spel met niemand contact.
site-paste-key = Plak je sleutel
site-paste-key-detail = Van het klembord
site-type-key = Typ je sleutel
site-type-key-detail = Dit is niet je wachtwoord
site-key = Je sleutel
site-key-detail = Blijft op dit apparaat, en komt niet in back-ups
site-key-from-environment = Komt uit LETSLOGIC_KEY
site-change-key = Sleutel wijzigen
site-forget-key = Sleutel wissen
site-collections = Collecties
site-collections-detail = Voeg er een toe als pakket, ook voor offline
site-collections-count =
    { $collections ->
        [one] { $collections } collectie
       *[other] { $collections } collecties
    }
site-asking = Wachten op LetsLogic…
site-no-list = Geen lijst ontvangen
site-try-again = Nog eens
site-search = Een titel of auteur
site-add = Voeg toe
site-fetching = Ophalen…
site-no-levels = { $pack } heeft geen levels
site-left-out =
    { $levels ->
        [one] Er is een level overgeslagen: { $cause }
       *[other] Er zijn { $levels } levels overgeslagen. Het eerste: { $cause }
    }
site-map-length = het bord van level { $id } heeft lengte { $length }, en niet { $width } x { $height }
site-map-digit = het bord van level { $id } bevat iets anders dan de cijfers 0 tot en met 7
site-map-size = het bord van level { $id } is leeg, of groter dan { $limit } x { $limit }
site-send = Je records insturen
site-send-note = Alleen wat je zonder hulp hebt opgelost wordt ingestuurd, en niets dubbel.
site-nothing-waits = Er staat niets klaar
site-waiting =
    { $solutions ->
        [one] { $solutions } oplossing staat klaar
       *[other] { $solutions } oplossingen staan klaar
    }
site-sending-left = Insturen, nog { $solutions } te gaan
site-sending = Insturen bij LetsLogic…
site-sent =
    { $solutions ->
        [0] Geen oplossing ingestuurd
        [one] { $solutions } oplossing ingestuurd
       *[other] { $solutions } oplossingen ingestuurd
    }
site-send-after-win = Insturen na elke winst
site-send-after-win-detail = Samen met wat nog klaarstaat
site-ranks = LetsLogic: plaats { $moves } in zetten, { $pushes } in duwen
site-rank-by-moves = LetsLogic: plaats { $rank } in zetten
site-rank-by-pushes = LetsLogic: plaats { $rank } in duwen
site-refused-level = LetsLogic weigert level { $id }: { $words }
site-bests-wait = { $trouble } Je records blijven klaarstaan.
site-not-a-key = Dat is geen LetsLogic-sleutel. Een sleutel is één woord van letters en cijfers.
site-wrong-key = LetsLogic accepteert je sleutel niet.
site-unsafe-address = Het adres van LetsLogic moet beginnen met https:// of met http://localhost.
site-proxied = Een proxy zou je sleutel zien. Voeg localhost toe aan NO_PROXY.
site-unreachable = LetsLogic is niet bereikbaar.
site-timed-out = LetsLogic antwoordde niet binnen { $seconds } seconden.
site-locked = LetsLogic is bezet.
site-too-large = Het antwoord van LetsLogic is groter dan { $limit } MiB.
site-empty = Het antwoord van LetsLogic is leeg (status { $status }).
site-web-page = LetsLogic stuurde een webpagina in plaats van gegevens (status { $status }).
site-unreadable = Het antwoord van LetsLogic is onleesbaar (status { $status }).
site-says = LetsLogic meldt: { $words }

## Daily and endless

daily-to-come = komt nog
daily-is-solved = opgelost
daily-step = stap { $step } van 7
daily-step-note = stap { $step } van 7 in de week
daily-streak = Reeks
daily-earlier = Eerder
daily-later = Later
daily-making = Het level wordt gemaakt op basis van de datum. Later in de week duurt dat een paar seconden.
daily-result = { $score } (par { $par })
daily-helped-result = { $score } (par { $par }), met hulp
daily-helped-score = { $score }, met hulp
daily-share-heading = Sokoban, { $day }
daily-in-a-row =
    { $days ->
        [one] { $days } dag op rij
       *[other] { $days } dagen op rij
    }
difficulty-name =
    { $difficulty ->
        [1] Rustig
        [2] Makkelijk
        [3] Pittig
        [4] Moeilijk
       *[5] Duivels
    }
endless-crates =
    { $difficulty ->
        [1] Twee of drie kisten
        [2] Drie kisten
        [3] Vier kisten
        [4] Vier of vijf kisten
       *[5] Vijf of zes kisten
    }
endless-solved =
    { $crates }
    { $levels } opgelost
endless-choose-a-difficulty = Kies de moeilijkheid
endless-making-a-level = Level wordt gemaakt
endless-making-note = De volgende worden gemaakt terwijl je speelt.
# One compound, like a street name. Each place begins with a consonant, so no hyphen is needed.
endless-name = { endless-goods }{ endless-place }
endless-goods =
    { $goods ->
        [0] Amber
        [1] Anker
        [2] Appel
        [3] Gerst
        [4] Beschuit
        [5] Knopen
        [6] Kaarsen
        [7] Ceder
        [8] Kaneel
        [9] Klaver
        [10] Cacao
        [11] Koper
        [12] Katoen
        [13] Veren
        [14] Gember
        [15] Honing
        [16] Indigo
        [17] Lantaarn
        [18] Citroen
        [19] Linnen
        [20] Marmer
        [21] Muskaat
        [22] Papier
        [23] Peper
        [24] Pruimen
        [25] Linten
        [26] Saffraan
        [27] Zout
        [28] Zilver
        [29] Vingerhoed
        [30] Fluweel
       *[31] Walnoten
    }
endless-place =
    { $place ->
        [0] steeg
        [1] galerij
        [2] zolder
        [3] schuur
        [4] haven
        [5] kelder
        [6] hoek
        [7] hof
        [8] brug
        [9] depot
        [10] dok
        [11] hal
        [12] steiger
        [13] laan
        [14] pakhuis
        [15] passage
        [16] gracht
        [17] loods
        [18] kade
       *[19] werf
    }

## Packs and their levels

solutions-claimed =
    Nu van jou: de oplossingen van { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    } en { $games ->
        [one] { $games } bewaard spel
       *[other] { $games } bewaarde spellen
    }
import-not-kept = Je kunt het pakket spelen, maar niet bewaren: { $cause }
import-added =
    { $levels ->
        [one] { $pack } is aan je pakketten toegevoegd: { $levels } level
       *[other] { $pack } is aan je pakketten toegevoegd: { $levels } levels
    }
import-known = { $pack } staat al bij je pakketten
import-gained =
    { $levels ->
        [one] { $pack } staat al bij je pakketten. Er zijn oplossingen voor { $levels } level bij gekomen
       *[other] { $pack } staat al bij je pakketten. Er zijn oplossingen voor { $levels } levels bij gekomen
    }
import-unplayable =
    { $levels ->
        [one] { $levels } level is onspeelbaar; { $problem }
       *[other] { $levels } levels zijn onspeelbaar; { $problem }
    }
import-left-out =
    { $files ->
        [one] { $files } bestand overgeslagen; { $cause }
       *[other] { $files } bestanden overgeslagen; { $cause }
    }
link-day-to-come = De puzzel van { $day } moet nog komen
link-challenge-unfinished = de zetten van de uitdaging lossen het level niet op
link-replay-unfinished = de herhaling lost het level niet op
played-elsewhere = Dit level is in een ander venster verder gespeeld
cannot-continue = Kan niet doorgaan met het laatste pakket: { $cause }
cannot-open-pack = Kan het pakket niet openen: { $cause }
link-damaged = Deze link is beschadigd: { $cause }
not-reloaded = Niet herladen. { $cause }
reloaded = Level herladen
files-path = Pad van een bestand of map
files-type-a-path = Pad typen
files-up-one-folder = Eén map omhoog
open = Openen
files-cannot-open = Kan { $folder } niet openen: { $cause }
add-a-pack = Pakket toevoegen
files-up = Omhoog
files-home = Thuismap
files-add-and-play = Voeg toe en speel
files-add-as-one-pack = Voeg toe als één pakket
kilobytes = { $size } kB
megabytes = { $whole },{ $tenths } MB
find-all-levels = Alle levels
find-unsolved = Onopgelost
find-show = Tonen
find-prompt = Nummer, titel of auteur
find-type = Typen
levels-no-such-number = Er is hier geen level { $number }
levels-campaign = Campagne
find = Zoeken
loading = Laden…
levels-pack-gone = Dit pakket is er niet meer.
levels-pack-of-all = Pakket { $number } van { $total }
levels-page-of-all = pagina { $number } van { $total }
levels-page-up = Blad terug
levels-page-down = Blad verder
levels-prev-pack = Vorig pakket
levels-prev-world = Vorige wereld
levels-medal = medaille bij { moves }
levels-short-ranks = #{ $moves } / #{ $pushes }
levels-short-score = { $moves }/{ $pushes }
levels-watch-best = Bekijk record
levels-watch-solution = Bekijk oplossing
levels-best-with-help = met hulp { $score }
levels-solved-with-help = opgelost met hulp
ownership-are-these-solutions-yours = Zijn deze oplossingen van jou?
ownership-text = Zo ja, dan tellen ze als je eigen records en varianten. Zo nee, dan kun je ze bekijken en bepalen ze de par.
ownership-they-are-mine = Van mij
ownership-not-mine = Niet van mij
ownership-found =
    { $levels ->
        [one] { $pack } heeft oplossingen of bewaarde spellen voor { $levels } level.
       *[other] { $pack } heeft oplossingen of bewaarde spellen voor { $levels } levels.
    }
packs-endless-detail = Steeds nieuwe levels, in vijf moeilijkheidsgraden
packs-from-file = Uit een levelbestand of zip
packs-from-file-or-folder = Uit een levelbestand, zip of map
packs-drop-or-paste = Je kunt ook een bestand naar het venster slepen, of levels plakken.
packs-paste = Je kunt ook levels plakken.
packs-removed-packs = Prullenbak
packs-removed-packs-detail = Zet een pakket terug, of wis het voorgoed
packs-count =
    { $packs ->
        [one] { $packs } pakket
       *[other] { $packs } pakketten
    }
packs-in-your-library = In je bibliotheek
packs-installed-on-this-system = Op dit systeem geïnstalleerd
packs-from-a-link = Uit een link
packs-from-outside-your-library = Van buiten je bibliotheek
packs-comes-with-the-game = Hoort bij het spel
packs-unreadable = Onleesbaar
packs-unread-note = Wordt gelezen als je het opent. Tot dan slaat Zoeken het over.
packs-export = Exporteren
ownership-of-pack = Het pakket heeft oplossingen of bewaarde spellen.
packs-its-solutions-are-mine = De oplossingen zijn van mij
packs-remove-this-pack = Dit pakket weghalen?
packs-remove-this-pack-text = { $pack } gaat naar de Prullenbak. Je oplossingen blijven bewaard.
packs-none-removed = Hier staat niets.
packs-delete-this-pack = Dit pakket wissen?
packs-delete-this-pack-text = { $pack } verdwijnt voorgoed. Je oplossingen blijven bewaard.
packs-bring-back = Terugzetten
packs-delete-for-good = Voorgoed wissen

## Settings

theme-bad-atlas = { $name } moet een vierkante 8-bits kleuren-PNG zijn, met als zijde een veelvoud van { $unit }, hooguit { $limit }
theme-unusable = Het thema { $theme } is onbruikbaar: { $cause }
controls-reset-the-controls = Besturing resetten?
controls-reset-the-controls-text = Alle toetsen en knoppen gaan terug naar de standaard.
reset = Resetten
controls-note = Esc en Start openen altijd het menu. De pijltjes, de D-pad, Enter en Esc werken daar altijd.
controls = Besturing
controls-reset-all = Alles resetten
controls-press-now = Druk op de nieuwe toets, controllerknop of muisknop.
controls-reserved = Die is nodig voor “{ $action }”
controls-already-in-use = Al in gebruik
controls-already-in-use-text = Die is voor “{ $other }”. Ruilen met “{ $wanted }”?
controls-exchange = Ruilen
settings-automatic = Automatisch
settings-xbox = Xbox
settings-playstation = PlayStation
settings-nintendo = Nintendo
settings-reset-the-settings = Instellingen resetten?
settings-reset-the-settings-text = Je besturing en je voortgang blijven zoals ze zijn.
settings-controls-note = Kies de toets en de knop voor elke actie.
language = Taal
language-automatic = Automatisch
language-automatic-note = De taal van je systeem of je browser.
language-in-use = Actief
language-failed = { $language } kon niet worden gedownload. Controleer je verbinding
theme = Thema
settings-theme-note = Het uiterlijk van het bord, of een eigen skin.
settings-text-size = Tekstgrootte
settings-text-size-note = Tekst groeit zolang er ruimte is in het venster.
settings-animation-speed = Animatiesnelheid
settings-animation-speed-note = Zetten wachten nooit op een animatie, bij geen enkele snelheid.
settings-reduced-motion = Minder beweging
settings-reduced-motion-note = Geen deeltjes, gestuiter of overgangen.
settings-mark-stuck-crates = Vaste kisten markeren
settings-mark-stuck-crates-note = Een kist die nooit meer op een doel komt, krijgt een waarschuwing.
settings-warn-of-lost-positions = Verloren posities melden
settings-warn-of-lost-positions-note = Zoekt na elke duw kort naar minder duidelijk verlies.
settings-shade-dead-squares = Dode vakken markeren
settings-effects-volume = Effectvolume
settings-music-volume = Muziekvolume
settings-mute = Dempen
settings-full-screen = Volledig scherm
settings-rumble = Trillen
settings-repeat-delay = Herhalen na
settings-repeat-delay-note = Hoelang je een richting vasthoudt voor die zich herhaalt.
settings-repeat-every = Herhalen om de
settings-repeat-every-note = Het tempo als je een richting vasthoudt. Minder is sneller.
settings-stick-dead-zone = Dode zone stick
settings-stick-dead-zone-note = Hoe ver de stick moet kantelen voor het mannetje loopt.
settings-swap-confirm-and-back = Bevestigen en terug omwisselen
settings-swap-confirm-and-back-note = Op de controller, in menu's.
settings-button-pictures = Knopsymbolen
settings-button-pictures-note = Van welke controller je de knoppen ziet.
settings-backup-note = Neem alles mee naar een andere computer of browser.
settings-reset-to-defaults = Terug naar standaard
settings-changes-apply-at-once = Wijzigingen gelden meteen
per-cent = { $value }%
milliseconds = { $value } ms
theme-of-pack = Automatisch
theme-note = Hoog contrast heeft de duidelijkste vormen.
theme-add-a-skin-note = Een PNG of BMP met de indeling van YASC en JSoko.
theme-remove-this-skin = Deze skin weghalen
theme-remove-question = Deze skin weghalen?
theme-remove-question-text = De kopie van { $skin } in het spel wordt gewist.
theme-grid = Raster
theme-grid-size = { $columns } x { $rows } tegels
theme-grid-note = Zien de stukken er vreemd uit, probeer dan een andere verdeling van de afbeelding.
theme-skin-not-kept = Kan de skin niet bewaren: { $cause }
theme-skin-added = Skin { $skin } toegevoegd
theme-skin-added-with-grids = Skin { $skin } toegevoegd. Ziet die er vreemd uit, kies dan een ander raster in Instellingen > Thema

## What a key or a button can do

action-in-menus = Menu's: { $action }
action-in-editor = Editor: { $action }
action-up = Naar boven
action-down = Naar beneden
action-left = Naar links
action-right = Naar rechts
action-undo = Ongedaan
action-redo = Opnieuw
action-undo-push = Duw ongedaan
action-redo-push = Duw opnieuw
action-line-start = Begin van de variant
action-line-end = Einde van de variant
action-restart = Herstart
action-hint = Hint
action-previous-level = Vorig level
action-next-level = Volgend level
action-next-unsolved = Volgend onopgelost level
action-menu = Menu
action-cursor = Cursor
action-lines = Varianten
action-timeline = Tijdlijn
action-turn-round = Achteruit of vooruit spelen
action-let-go = Achteruit: laat los
action-zoom-in = Inzoomen
action-zoom-out = Uitzoomen
action-zoom-step = Volgende zoomstand
action-copy = Bord kopiëren
action-paste = Levels of zetten plakken
action-mute = Dempen
action-full-screen = Volledig scherm
action-say-place = Zeggen waar je bent
action-say-row = Rij voorlezen
action-say-column = Kolom voorlezen
action-say-crates = Kisten en vrije doelen noemen
action-next-crate = Volgende kist
action-say-pushes = Duwen van een kist noemen
action-say-screen = Scherm en toetsen voorlezen
action-confirm = bevestigen
action-back = terug
action-extra = tweede keuze
action-find = zoeken
action-previous = vorige
action-next = volgende
action-page-up = blad terug
action-page-down = blad verder
action-first = eerste
action-last = laatste
action-draw = tekenen
action-erase = gummen
action-previous-brush = vorige kwast
action-next-brush = volgende kwast
action-next-tool = volgende tool
action-wall-in = vloer ommuren
action-test = testen
action-turn = draaien
action-mirror = spiegelen
action-select-all = alles selecteren
action-cut = knippen
action-save = opslaan
action-next-row = volgende rij
action-backspace = naar links gummen

## Keys

key-right-click = Rechtsklik
key-middle-click = Middenklik
key-mouse = Muis { $number }
key-with-shift = Shift+{ $key }
key-with-command = ⌘{ $key }
key-with-ctrl = Ctrl+{ $key }
key-escape = Esc
key-page-up = PgUp
key-page-down = PgDn
key-delete = Del
key-backspace = Backspace
key-enter = Enter
key-space = Spatie
key-tab = Tab
key-home = Home
key-end = End
key-on-keypad = Num { $key }
key-arrow = pijl naar { $direction }
pad-direction = D-pad naar { $direction }
pad-cross = Kruisje
pad-circle = Rondje
pad-square = Vierkant
pad-triangle = Driehoek
pad-plus = Plus
pad-minus = Min
pad-start = Startknop
pad-select = Selectknop

## Saves and backups

trouble-and-more = { $trouble } (en nog { $more })
backup-failed = Geen back-up gemaakt: { $cause }
restore-failed = Er is niets hersteld: { $cause }
restore-partial = Slechts een deel is hersteld: { $cause }
restored =
    { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    } en { $packs ->
        [one] { $packs } pakket
       *[other] { $packs } pakketten
    } hersteld
not-saving = Je voortgang wordt niet opgeslagen: { $cause }
backup-save-a-backup = Back-up maken
backup-save-a-backup-detail = Eén zip, bij je downloads
backup-save-a-backup-note = Met je records, pogingen, pakketten, thema's en instellingen.
backup-restore-a-backup-detail = Van elke computer of browser
backup-joins = De back-up komt bij wat er al is. Van beide gaat niets verloren.
backup-in-frame = Het spel staat in een frame van een andere site. Sommige browsers vergeten dan je voortgang als je ze afsluit.
backup-open-the-games-own-site = Site van het spel openen
backup-open-the-games-own-site-detail = Maak eerst een back-up, en herstel die daar
backup-in-safari = Safari vergeet de gegevens van een site na zeven dagen zonder bezoek, maar niet die van een app. Maak een back-up, zet het spel op je beginscherm of in je Dock, en herstel de back-up daar.
backup-restore-this-backup = Deze back-up herstellen?
quit-without-saving = Afsluiten zonder opslaan?
quit-without-saving-text = Je laatste voortgang gaat dan verloren: { $cause }
quit-anyway = Toch afsluiten
storage-in-frame = In dit frame kan de browser je voortgang vergeten. Zie Instellingen > Back-up
storage-in-safari = Safari vergeet je voortgang na zeven dagen zonder bezoek. Zie Instellingen > Back-up om die te houden
storage-needs-consent = Je browser vraagt zo om opslag. Sta het toe, dan wordt je voortgang nooit gewist

## The editor

editor-trim-needs-solution = Alleen een oplossing laat zien wat overbodig is, en die is er niet
editor-trimming = Snoeien…
editor-everything-here-is-needed = Alles hier is nodig
editor-trimmed-what-was-not-needed = Het overbodige is weggesnoeid
trimmed-floor =
    { $squares ->
        [one] { $squares } vloervak weggesnoeid
       *[other] { $squares } vloervakken weggesnoeid
    }
trimmed-floor-and-crates =
    { $squares ->
        [one] { $squares } vloervak
       *[other] { $squares } vloervakken
    } en { $crates ->
        [one] { $crates } kist
       *[other] { $crates } kisten
    } weggesnoeid
editor-no-open-floor = Er is geen open vloer om te ommuren
editor-there-is-nothing-to-copy = Er is niets om te kopiëren
editor-pasted-as-draft = Geplakt als nieuw concept. Het vorige bord staat onder Mijn levels
editor-largest-board = Een bord is hooguit { $side } x { $side } vakken groot
editor-stays-draft = { $flaw }, dus het blijft nog een concept
editor-pack-unchanged = Je pakket is niet gewijzigd: { $cause }
editor-saved = Opgeslagen als level { $number } van { $pack }
editor-removed = Weggehaald. Het staat bij je concepten, en opslaan zet het terug
editor-this-is-no-level-yet = Dit is nog geen level
editor-nothing-to-watch = Er is geen oplossing om te bekijken
trial-new-par = Opgelost in { $score }. Dat is de nieuwe par
trial-solved = Opgelost in { $score }
verdict-twin = Dubbelganger van level { $number } van { $pack }
symmetry-off = Uit
symmetry-left-and-right = Links en rechts
symmetry-top-and-bottom = Boven en onder
symmetry-four-ways = Vier kanten
symmetry-half-turn = Halve slag
editor-copy-note = Als tekst, bijgesneden tot wat er getekend is.
editor-cut = Knippen
editor-paste-note = Een level vervangt het bord. Een deel van een level komt bij de cursor.
editor-turn = Draaien
editor-turn-note = Een kwartslag, rechtsom.
editor-mirror = Spiegelen
editor-mirror-note = Van links naar rechts.
editor-flip = Omkeren
editor-flip-note = Van boven naar onder.
editor-select-nothing = Niets selecteren
editor-select-all = Alles selecteren
editor-symmetry = Symmetrie
editor-symmetry-note = Elke streek wordt gespiegeld om het midden van wat er nu getekend is.
editor-wall-in-the-floor = Vloer ommuren
editor-clear-the-board = Bord leegmaken
editor-clear-the-board-note = Dit kun je ongedaan maken.
editor-selection = Selectie
editor-board = Bord
editor-level-title = Titel
editor-author = Auteur
editor-notes = Notities
editor-notes-note = Notities die met “Tip:” beginnen, staan onder het bord. “ | ” begint een nieuwe regel.
editor-save-in-another-pack = Opslaan in ander pakket
editor-save-in-another-pack-detail = Een van de jouwe, of een nieuw
editor-copy-a-link = Link kopiëren
editor-copy-a-link-detail = De link bevat het bord
editor-copy-as-text = Kopiëren als tekst
editor-copy-as-text-detail = Met titel, auteur en notities
editor-name-and-share = Naam en delen
editor-title-of-the-new-pack = Titel van het nieuwe pakket
editor-a-new-pack = Nieuw pakket
editor-save-in = Opslaan in
editor-make-it-harder = Moeilijker maken
editor-harder-searching = De kisten worden op alle manieren van hun doel getrokken
editor-harder-none = Geen begin met een langere omweg gevonden. Verplaats eens een muur of een doel.
editor-pushes-at-most =
    { $pushes ->
        [one] Hooguit { $pushes } duw
       *[other] Hooguit { $pushes } duwen
    }
editor-detour = Omweg { $pushes }
editor-detour-note = De omweg is het aantal duwen boven op wat de kisten elk in hun eentje nodig zouden hebben.
editor-draw = Tekenen
editor-draw-detail = Kies een kwast en een tool, en sleep. Het bord groeit mee
editor-make-a-room = Een ruimte maken
editor-make-a-room-detail = Teken er muren omheen, of teken de vloer en kies Ommuren
editor-move-a-piece = Kist, doel of mannetje verplaatsen
editor-move-a-piece-detail = Sleep het met zijn eigen kwast. Een tik haalt het weg
editor-move-a-part = Deel van het bord verplaatsen
editor-move-a-part-detail = Selecteer het met de laatste tool, en sleep het
editor-keep-your-work = Je werk bewaren
editor-keep-your-work-detail = Concepten blijven vanzelf bewaard. Opslaan zet het level in je pakket
editor-get-help = Hulp krijgen
editor-get-help-detail = De oplosser controleert elke wijziging. In het menu kan hij meer
editor-draw-a-stroke = Een streek tekenen
editor-draw-a-stroke-detail = Houd de knop vast terwijl je beweegt. Voor een vorm druk je bij elk uiteinde
editor-type-a-board = Een bord typen
editor-type-a-board-detail = # muur, $ kist, . doel, @ mannetje, * en + op een doel, en Enter voor een nieuwe rij
editor-choose-a-brush = Een kwast kiezen
editor-choose-a-brush-detail = 1 t/m 6
editor-select-detail = Shift en de pijltjes
editor-editor = Editor
editor-my-levels = Mijn levels
editor-how-to-edit = Uitleg editor
editor-solver = Oplosser
editor-save = Opslaan
editor-new-level = Nieuw level
editor-drafts = Concepten
editor-no-solution-known = Geen oplossing bekend
drafts-count =
    { $drafts ->
        [one] { $drafts } concept
       *[other] { $drafts } concepten
    }
editor-no-drafts = Wat je tekent blijft hier bewaard, tot je het in een pakket opslaat.
editor-delete-this-draft = Dit concept wissen?
editor-delete-this-draft-text = { $draft } verdwijnt voorgoed.
crates-count =
    { $crates ->
        [one] { $crates } kist
       *[other] { $crates } kisten
    }
editor-title-of-the-pack = Titel van het pakket
editor-move-earlier = Naar voren
editor-move-later = Naar achteren
editor-duplicate = Dupliceren
editor-rename-the-pack = Pakket hernoemen
editor-untitled = Naamloos
editor-saved-level = level { $number }
editor-changed-level = level { $number }, gewijzigd
editor-draft = Concept
editor-goals = Doelen
verdict-blank = Teken wat vloer of muren om te beginnen
verdict-unknown = Nog geen antwoord. Los het zelf op, of laat de oplosser langer denken
verdict-unsolvable = Onoplosbaar
verdict-fewest =
    { $pushes ->
        [one] Oplosbaar in { $pushes } duw, het minimum
       *[other] Oplosbaar in { $pushes } duwen, het minimum
    }
verdict-solvable =
    { $pushes ->
        [one] Oplosbaar in { $pushes } duw, misschien minder
       *[other] Oplosbaar in { $pushes } duwen, misschien minder
    }
verdict-difficulty = Moeilijkheid { $difficulty }
verdict-least-difficulty = Moeilijkheid { $difficulty } of hoger
verdict-and-then = { $first }. { $second }
editor-wall = Muur
editor-floor = Vloer
editor-crate = Kist
editor-goal = Doel
editor-man = Mannetje
editor-eraser = Gum
editor-pen = Pen
editor-line = Lijn
editor-rectangle = Rechthoek
editor-move = Verplaats
editor-erase = Gummen
editor-brush = Kwast
editor-tool = Tool
editor-wall-in = Ommuren
editor-test = Testen
editor-watch-the-solution = Oplossing bekijken
editor-trim = Snoeien
editor-trim-note = Haalt de vloer, muren en kisten weg die de oplossing kan missen.
editor-make-it-harder-note = Houdt de muren en de doelen, en biedt beginposities met langere omwegen.
editor-show-dead-squares = Dode vakken tonen
editor-show-what-is-unused = Tonen wat ongebruikt is
editor-show-what-is-unused-note = Maakt de vloer en de kisten donker die de oplossing nooit raakt.
editor-think-longer = Langer denken
editor-think-longer-note = Zoekt opnieuw, twee keer zo lang.
editor-edit-this-level = Dit level bewerken
editor-edit-this-position = Deze positie bewerken

## Widgets and dialogs

typing-key = Typen
typing-shift = Shift
typing-left = Links
typing-right = Rechts
text-too-long = De tekst mag hooguit { $limit } bytes lang zijn
tally = { $solved } van { $levels } opgelost
widget-scroll = Scrollen
map-you-are-here = Je bent in { $world }
widget-on = Aan
widget-off = Uit

## What a screen reader says. It is heard at every press, so it is brief. The game adds any missing full stop

heard-sentence = { $words }.
heard-list = { $first }, { $second }
heard-and-more = { $list }, en nog { $more }
heard-labelled = { $label }: { $value }
heard-place-in-list = { $number } van { $total }
heard-stars = { $stars } van { $total } sterren
heard-hollow-stars = { $stars } met hulp
heard-medal = met medaille
heard-today = vandaag
heard-unbound = geen toets of knop
heard-field = { $name }, tekstveld
heard-empty = leeg
heard-wall = muur
heard-floor = vloer
heard-goal = doel
heard-crate = kist
heard-stored-crate = kist op doel
heard-you = jij
heard-you-on-goal = jij op doel
heard-outside = buiten
heard-beside = { $thing } { $direction }
heard-open-floor = rondom vloer
heard-in-the-distance =
    { $squares ->
        [one] { $direction }, { $squares } vak vloer, dan { $thing }
       *[other] { $direction }, { $squares } vakken vloer, dan { $thing }
    }
heard-size = { $rows } rijen bij { $columns } kolommen
heard-stored = Kisten op doel: { $stored } van { $total }
heard-you-are-at = Je staat op { $square }
heard-cursor-at = { $thing }, { $square }
heard-stepped = { $direction }
heard-on-a-goal = Je staat op een doel
heard-pushed = Naar { $direction } geduwd
heard-pulled = Naar { $direction } getrokken
heard-onto-goal = Kist op doel
heard-off-goal = Kist van doel af
heard-beyond = Achter de kist: { $thing }
heard-blocked = Kan niet naar { $direction }: { $cause }
heard-undone = Ongedaan
heard-at-the-start = Terug bij het begin
heard-row = Rij { $number }, vanaf kolom { $first }: { $things }
heard-column = Kolom { $number }, vanaf rij { $first }: { $things }
heard-run = { $count } keer { $thing }
heard-crates-at = Kisten: { $squares }
heard-stored-crates-at = Al op doel: { $squares }
heard-goals-at = Vrije doelen: { $squares }
heard-squares = { $first }; { $second }
heard-can-push = Duwen kan naar { $directions }
heard-can-pull = Trekken kan naar { $directions }
heard-cannot-move = Je krijgt hem nu niet van zijn plek
heard-no-crate-here = Geen kist hier of naast je
heard-picked = Kist gekozen. Ga naar waar hij hoort en bevestig
heard-no-way = Onbereikbaar
heard-in-reach = bereikbaar
heard-marked = Gemarkeerd: { $squares }
heard-route = Verplaats de kist op { $square } zo: { $directions }
heard-ask-for-keys = { $key } leest het scherm en de toetsen voor
heard-ask-the-cursor = { $key } opent de cursor, waarmee je het bord verkent

## In a browser

browser-refuses-copy =
    { $what ->
        [board] Het spel mag van de browser het bord niet kopiëren. Kopieer het hier:
        [selection] Het spel mag van de browser de selectie niet kopiëren. Kopieer die hier:
        [level] Het spel mag van de browser het level niet kopiëren. Kopieer het hier:
        [moves] Het spel mag van de browser de zetten niet kopiëren. Kopieer ze hier:
        [result] Het spel mag van de browser het resultaat niet kopiëren. Kopieer het hier:
       *[link] Het spel mag van de browser de link niet kopiëren. Kopieer die hier:
    }
browser-downloading = { $name } downloaden
browser-large-file = { $name }: het bestand is groter dan { $limit } MiB
browser-unreadable-file = { $name } is onleesbaar. Is het een map, maak er dan eerst een zip van
browser-refuses-picker = Deze browser opent een bestand alleen na een klik, tik of toets
browser-refuses-paste = Het spel mag van de browser het klembord niet lezen. Plakken met Ctrl+V werkt wel
browser-refuses-tab = De browser heeft geen tabblad geopend. Het spel staat op { $address }
browser-storage-full = Je voortgang wordt niet opgeslagen: de opslag van de browser is vol. Haal onder Pakketten een pakket weg en wis het voorgoed
browser-storage-forbidden = Je voortgang wordt niet opgeslagen: de browser staat het niet toe. Instellingen > Back-up werkt wel

## Work in the background. Each name goes into `job-failed`

job-painting-the-levels = Het tekenen van de levels
job-search-harder-starts = Het zoeken naar een moeilijker begin
job-search-what-is-not-needed = Het zoeken naar wat overbodig is
job-loading-your-drafts = Het laden van je concepten
job-changing-your-pack = Het wijzigen van je pakket
job-looking-for-a-twin = Het zoeken naar een dubbelganger
job-search-verdict = Het beoordelen van het level
job-hint = De hint
job-search-hint = Het zoeken naar een hint
job-search-shorter-way = Het zoeken naar een kortere weg
job-looking-for-a-par = Het opzoeken van een par
job-search-par = Het zoeken naar een par
job-search-fewest-moves = Het zoeken naar de minste zetten
job-finding-the-dead-squares = Het bepalen van de dode vakken
job-search-loss = De controle op verlies
job-finding-the-way = Het zoeken van de weg
job-search-daily-level = Het zoeken naar de dagpuzzel
job-search-new-level = Het zoeken naar een nieuw level
job-writing-the-pack = Het schrijven van het pakket
job-storing-the-solutions = Het opslaan van de oplossingen
job-adding-the-pack = Het toevoegen van het pakket
job-finding-the-pack = Het opzoeken van het pakket
job-looking-for-packs = Het zoeken naar pakketten
job-reading-the-pack = Het lezen van het pakket
job-changing-your-library = Het wijzigen van je bibliotheek
job-opening-the-sound-device = Het openen van het geluidsapparaat
job-writing-the-file = Het schrijven van het bestand
job-reading-the-keyboards-layout = Het lezen van de toetsenbordindeling
job-failed = { $job } is mislukt. Je kunt doorspelen
job-making-the-backup = Het maken van de back-up
job-restoring-the-backup = Het herstellen van de back-up
job-loading-your-progress = Het laden van je voortgang
job-key = Het bewaren van je LetsLogic-sleutel
job-saving = Het opslaan
job-listing-the-folder = Het lezen van de map
job-listing-the-lines = Het ophalen van de varianten
job-comparing-the-solutions = Het vergelijken van de oplossingen
job-removing-the-skin = Het weghalen van de skin
job-adding-the-skin = Het toevoegen van de skin

## What is wrong with a board or with moves. Those in lower case end another message

square = rij { $row }, kolom { $column }
direction-left = links
direction-up = boven
direction-right = rechts
direction-down = beneden
board-no-man = geen mannetje
board-several-men = meerdere mannetjes ({ $men }); je kunt er maar één besturen
board-no-crate = geen kist waar het mannetje bij kan
board-too-few-goals = meer kisten ({ $crates }) dan doelen ({ $goals })
board-gap = een gat in de muur op { $square }
board-too-large = het bord is te groot: het maximum is { $side } x { $side } vakken
board-unknown-symbol = een onbekend teken { $symbol } op { $square }
board-of-other-game = een level voor { $game }, en alleen Sokoban is speelbaar
board-ambiguous-tab = een tab in rij { $row } kan voor elk aantal vakken staan; vervang hem door spaties
board-ambiguous-alphabet = een onbekende notatie: B is een kist op een doel, maar lijkt hier een gewone kist; schrijf daarvoor $
board-bad-repeats = in het bord: { $cause }
board-bad-solution = in een oplossing: { $cause }
board-too-many-solutions = te veel oplossingen: het maximum is { $limit } per level
problem-in-file = level { $number }, regel { $line } van { $file }: { $cause }
problem = level { $number }, regel { $line }: { $cause }
flaw-no-man = Er is nog geen mannetje
flaw-several-men = Er zijn { $men } mannetjes
flaw-no-crate = Er is nog geen kist
flaw-no-crate-in-reach = Het mannetje kan bij geen kist komen
flaw-spare-crates =
    { $crates ->
        [one] Er is { $crates } kist meer dan er doelen zijn
       *[other] Er zijn { $crates } kisten meer dan er doelen zijn
    }
flaw-man-outside = Het mannetje staat buiten de muren
flaw-one-gap = Er zit een gat in de muur
flaw-not-walled-in = De vloer is niet ommuurd
lurd-not-a-move = teken { $place } ({ $symbol }) is geen zet; de zetten zijn l, u, r en d
lurd-stray-count = een herhaalgetal is nul, of heeft niets om te herhalen
lurd-unbalanced = de haakjes kloppen niet
lurd-count-too-large = een herhaalgetal is te groot: het maximum is { $limit }
lurd-too-deep = de haakjes zijn te diep genest: het maximum is { $limit }
lurd-too-long = te veel zetten: het maximum is { $limit }
illegal-move = zet { $number } (naar { $direction }) is ongeldig: { $cause }
blocked-by-wall = er staat een muur in de weg
blocked-crate-against-wall = de kist staat tegen een muur
blocked-crate-against-crate = de kist staat tegen een andere kist
pulls-spare-goals = een level met doelen over kun je niet achteruit spelen
pulls-bad-landing = een sprong eindigt niet op vrije vloer
pulls-late-jump = er komt een sprong na de eerste trek
pulls-blocked = er staat een muur of kist in de weg
pulls-no-crate = er is geen kist om te trekken

## Why a file cannot be read. These end another message

pack-gone = de bestanden zijn weg
pack-unread = het was niet te lezen
system-not-found = niet gevonden
system-permission-denied = toegang geweigerd
system-already-exists = bestaat al
system-not-a-folder = is geen map
system-is-a-folder = is een map
system-read-only = bestandssysteem of opslagmedium is alleen-lezen
system-full = geen opslagruimte
system-quota = quotum overschreden
system-too-large = bestand te groot
system-bad-name = ongeldige bestandsnaam
file-missing = bestand of map bestaat niet
file-unreadable = onleesbaar: { $cause }
file-empty = het bestand is leeg
file-binary = een binair bestand, geen levelbestand
file-no-level = geen level gevonden
file-too-large = te groot: het maximum is { $limit } MiB per bestand
file-too-large-unpacked = uitgepakt te groot: het maximum is { $limit } MiB
file-too-many-levels = te veel levels: het maximum is { $limit } per pakket
file-too-many-files = te veel bestanden: het maximum is { $limit } per zip of map
file-too-many-symbols = voluit geschreven te groot: het maximum is { $limit } vakken en zetten per pakket
file-not-slc = XML, maar geen SLC-levelcollectie
file-broken-xml = regel { $line }: ongeldige XML: { $cause }
file-xml-too-deep = XML te diep genest: het maximum is { $limit } elementen
file-broken-zip = de zip is onleesbaar: { $cause }
file-broken-gzip = het gzip-bestand is onleesbaar: { $cause }
file-broken-link = de link is beschadigd: { $cause }
file-folders-too-deep = mappen te diep genest: het maximum is { $limit }
broken-bad-tag = een tag is ongeldig, of sluit het verkeerde element
broken-cut-off = het bestand eindigt te vroeg
broken-damaged = het is beschadigd of onvolledig
broken-gzip-too-deep = het is te diep genest
broken-password = er is een wachtwoord nodig
broken-tar = er zit een tar-archief in; pak het eerst uit
broken-unknown-compression = de compressie wordt niet ondersteund; pak het eerst uit
broken-zips-too-deep = de zips zijn te diep genest
error-in-file = { $file }: { $cause }
link-no-level = hij begint niet met `#level=`
link-too-long = hij is langer dan { $limit } MiB
link-broken-escape = hij is na een `%` afgebroken, of er staat er een te veel
link-broken-replay = de herhaling is geen reeks zetten
link-broken-challenge = de uitdaging is onleesbaar
link-no-such-day = er hoort een bestaande datum te staan, als JJJJ-MM-DD
skin-file-too-large = het bestand is te groot: het maximum voor een skin is { $limit } MiB
skin-too-large = de afbeelding is met { $width } x { $height } te groot: het maximum is { $limit } pixels per zijde
skin-other-format = een skin moet een PNG- of BMP-afbeelding zijn
skin-damaged = de afbeelding is onleesbaar: { $cause }
skin-no-grid = de afbeelding is geen skin: er is geen raster van vloer, mannetje, kisten en muren, van minstens 4 bij 4 tegels
nothing-playable = geen speelbaar level; { $problem }

## Trouble with saves. These end another message

store-no-home = er is geen thuismap om bestanden in te bewaren; stel HOME in
store-cannot-write = kan { $path } niet schrijven: { $cause }
store-cannot-read = kan { $path } niet lezen: { $cause }
store-damaged = een beschadigd bestand is apart bewaard als { $path }; { $damage }
store-unrepaired = { $damage } in { $path }, en repareren lukte niet
store-newer = { $path } is van een nieuwere versie van het spel, en blijft ongewijzigd
damage-fields = kon `{ $names }` niet lezen
damage-line = kon regel { $line } niet lezen
damage-levels = kon de levels niet lezen
own-level-gone = dat level zit niet meer in het pakket
backup-of-other-game = het is geen back-up van dit spel
backup-damaged = de back-up is beschadigd: { $damage }
backup-newer = de back-up is van een nieuwere versie van het spel
backup-too-large = een back-up bevat hooguit { $limit } MiB
backup-cut-off = hij is onvolledig, of de index is kapot
backup-broken-name = de naam { $name } is onvolledig
backup-escaping-name = de naam { $name } wijst buiten zijn map
backup-not-unpacked = { $name } is niet uit te pakken
backup-unreadable = { $name } is onleesbaar
backup-missing-files = hij bevat { $found } van de { $expected } bestanden
backup-damage-in-file = { $damage } in { $name }

## The web page, before the game has started. `scripts/web` copies these, so each is one plain line

page-description = Duw elke kist op een doel. Een Sokoban voor touchscreen, controller, toetsenbord en muis.
page-app-description = Duw elke kist op een doel.
page-loading = Laden
page-no-javascript = Dit spel heeft JavaScript nodig.
page-try-again = Opnieuw proberen
page-no-download = Het spel kon niet worden gedownload. Controleer je verbinding.
page-no-webgl = Dit spel heeft WebGL2 nodig, maar in deze browser ontbreekt dat of staat het uit.
page-no-webassembly = Dit spel heeft een nieuwere browser nodig, met WebAssembly.
page-lost-graphics = De browser heeft de weergave van het spel gestopt. Je voortgang is opgeslagen.
page-crashed = Het spel is door een fout gestopt. Je voortgang tot hier is opgeslagen.
page-screen-reader = Spelen met een schermlezer
page-screen-reader-hint = Druk voor spraak op Shift+Tab en kies “Spelen met een schermlezer”.

## The campaign. Its English is in the files of `levels/`, and each id is made from an English name

world-name-first-steps = Eerste stappen
world-about-first-steps = Vijftien kleine levels, elk met één idee.
level-name-first-push = De eerste duw
level-tip-first-push = Loop tegen een kist om hem te duwen. Elke kist hoort op een doel.
level-name-the-far-side = De andere kant
level-tip-the-far-side = Je kunt alleen duwen. Loop om, dan kom je achter de kist.
level-name-turning = De bocht om
level-tip-turning = Een kist gaat alleen de bocht om als je bij zijn zijkant kunt komen.
level-name-mind-the-corner = Pas op de hoek
level-tip-mind-the-corner = Een kist in een hoek komt er nooit meer uit. Ongedaan maken kan altijd.
level-name-along-the-wall = Langs de muur
level-tip-along-the-wall = Een kist tegen een lange muur kan er alleen nog langs schuiven.
level-name-side-by-side = Zij aan zij
level-tip-side-by-side = Je kunt geen twee kisten tegelijk duwen. Haal ze eerst uit elkaar.
level-name-back-of-the-bay = Achteraan beginnen
level-tip-back-of-the-bay = Vul eerst het achterste doel.
level-name-the-long-way = De lange weg
level-tip-the-long-way = Blokkeert een kist de deur, zoek dan een andere ingang.
level-name-overshoot = Het doel voorbij
level-tip-overshoot = Duw een kist eerst de verkeerde kant op, tot je erachter kunt komen.
level-name-not-yet = Nog even niet
level-tip-not-yet = Soms moet een kist van zijn doel af, om later terug te komen.
level-name-roundabout = Rotonde
level-tip-roundabout = Een rondje om een pilaar brengt je weer achter de kist.
level-name-elbow-room = Speelruimte
level-tip-elbow-room = Kijk voor je duwt waar je daarna komt te staan.
level-name-lay-by = Parkeerhaven
level-tip-lay-by = Parkeer de ene kist uit de weg terwijl je met de andere bezig bent.
level-name-musical-chairs = Stoelendans
level-tip-musical-chairs = Elke kist mag op elk doel.
level-name-end-of-shift = Uitklokken
level-tip-end-of-shift = Denk van achter naar voren: welke duw moet de laatste zijn?

world-name-windfall = Valfruit
world-about-windfall = Twee kisten, en later drie, in piepkleine tuinen.
level-name-room-to-turn = Draaicirkel
level-tip-room-to-turn = Maak ruimte: duw de kist tot je erachter kunt komen, ook al is dat van het doel af.
level-name-round-the-tree = Om de boom
level-tip-round-the-tree = Via het rondje kom je achter de kist. Duw hem naar waar het rondje uitkomt.
level-name-there-and-back = Heen en weer
level-tip-there-and-back = Deze kist komt twee keer langs zijn eigen vak: eerst uit de weg, dan naar zijn doel.
level-name-one-step-back = Een stapje terug
level-tip-one-step-back = Maak eerst ruimte. Eén kist moet de verkeerde kant op voor hij de goede kant op kan.
level-name-pips = Pitjes
level-name-garden-gate = Tuinhek
level-name-bramble = Braamstruik
level-name-wait-your-turn = Wacht op je beurt
level-tip-wait-your-turn = Parkeer één kist. Duw hem één vak, en laat hem staan tot de andere uit de weg is.
level-name-round-the-hedge = Om de heg
level-name-potting-shed = Tuinschuurtje
level-name-two-in-a-row = Twee op een rij
level-tip-two-in-a-row = De weg naar een doel begint vaak met een duw de andere kant op.
level-name-trellis = Latwerk
level-name-short-ladder = Laddertje
level-name-stepping-stones = Stapstenen
level-name-bottom-of-the-basket = Onder in de mand
level-tip-bottom-of-the-basket = Vul van achter naar voren. Een kist op het voorste doel sluit het achterste af.
level-name-the-stump = De stronk
level-name-well-cover = Putdeksel
level-name-wheelbarrow = Kruiwagen
level-name-scarecrow = Vogelverschrikker
level-name-molehill = Molshoop
level-name-hammock = Hangmat
level-name-long-grass = Hoog gras
level-name-picked-too-soon = Te vroeg geplukt
level-tip-picked-too-soon = Haal de kist van zijn doel. De losse kist neemt zijn plaats in.
level-name-figure-of-eight = Een achtje
level-name-three-s-a-crowd = Drie is te veel
level-name-crab-apple = Zure appel
level-name-beanpole = Bonenstaak
level-name-picnic = Picknick
level-name-beehive = Bijenkorf
level-name-cider-press = Appelpers
level-name-garden-path = Om de tuin geleid
level-tip-garden-path = Houd het rondje vrij. Alleen zo kom je achter een van deze kisten.
level-name-bird-bath = Vogelbadje
level-name-market-day = Marktdag
level-name-crooked-branch = Kromme tak
level-name-lemonade = Limonade
level-name-wasps = Wespennest
level-name-last-picking = De laatste pluk
level-name-harvest-supper = Oogstfeest

world-name-safe-harbour = Veilige haven
world-about-safe-harbour = De doelen liggen naast elkaar. Let op de laadvolgorde.
level-name-inner-berth = Binnenhaven
level-tip-inner-berth = Vul van achter naar voren. Je kunt alleen de nis in duwen zolang het doel ervoor leeg is.
level-name-last-aboard = Als laatste aan boord
level-tip-last-aboard = Eén doel moet je als laatste vullen, want een kist erop verspert je de weg.
level-name-clear-the-quay = Schoon schip
level-tip-clear-the-quay = Vul van achter naar voren: eerst de hoek, dan het doel op de weg erheen.
level-name-bollard = Bolder
level-tip-bollard = Vraag je af welk doel je als eerste moet vullen, en welk als laatste.
level-name-gangplank = Loopplank
level-name-slipway = Scheepshelling
level-name-low-tide = Eb
level-name-slack-water = Doodtij
level-tip-slack-water = Het doel in de nis gaat voor. Kijk waar je moet staan om het te vullen.
level-name-lighthouse = Vuurtoren
level-name-dinghy = Sloep
level-name-three-abreast = Drie langszij
level-name-lobster-pot = Fuik
level-name-capstan = Kaapstander
level-name-holding-off = Voor anker
level-tip-holding-off = Parkeer één kist waar hij niets blokkeert, en haal hem later op.
level-name-dry-dock = Droogdok
level-name-long-pier = De lange pier
level-name-below-decks = Benedendeks
level-name-customs-house = Douane
level-name-ballast = Ballast
level-name-lock-gate = Sluisdeur
level-tip-lock-gate = Een eenrichtingsdeur: duw de kist opzij om erdoor te komen, en duw hem dan terug.
level-name-calm-water = Stille wateren
level-name-breakwater = Golfbreker
level-name-tugboat = Sleepboot
level-name-chain-locker = Kettingbak
level-name-top-deck = Bovendek
level-name-sea-room = Het ruime sop
level-tip-sea-room = Maak ruimte. De kist in de deur moet eerst van zijn doel vandaan.
level-name-dog-leg = Overstag
level-name-shore-leave = Passagieren
level-name-loose-cargo = Losse lading
level-name-far-quay = De verre kade
level-name-turning-basin = Zwaaikom
level-name-narrow-channel = Smalle vaargeul
level-name-stowage = Stouwen
level-tip-stowage = Vul van achter naar voren. Welk doel bereik je alleen via een ander?
level-name-fourth-berth = De vierde ligplaats
level-name-crow-s-nest = Kraaiennest
level-name-bill-of-lading = Vrachtbrief
level-name-spring-tide = Springtij
level-name-full-manifest = De volle lading

world-name-thin-ice = Glad ijs
world-about-thin-ice = Er staat maar één kist verkeerd. Dat is vast zo gebeurd.
level-name-borrowed-goal = Geleend doel
level-tip-borrowed-goal = Haal de kist van zijn doel. Hij staat in de weg, en er is een ander doel voor hem.
level-name-shift-along = Schuif eens op
level-tip-shift-along = Een doel is maar geleend. Duw de kist die erop staat verder, en geef het aan de andere.
level-name-first-drip = De eerste druppel
level-tip-first-drip = Haal de kist van zijn doel, want hij staat de andere in de weg.
level-name-nearly-there = Bijna binnen
level-tip-nearly-there = Een kist op een doel moet er soms weer af.
level-name-one-push-away = Nog één duwtje
level-name-icicle = IJspegel
level-name-chimney-smoke = Rookpluim
level-name-relay = Estafette
level-tip-relay = Stuur de kist van zijn doel door naar het verste, en de losse kist naar het dichtstbijzijnde.
level-name-snow-cone = Schaafijs
level-name-black-ice = IJzel
level-name-snowdrift = Stuifsneeuw
level-name-mittens = Wanten
level-name-crevasse = Gletsjerspleet
level-name-cold-storage = In de ijskast
level-tip-cold-storage = Parkeer de eerste kist zodra je erlangs kunt. Ga er later mee verder.
level-name-sledge-train = Sledetocht
level-name-igloo = Iglo
level-name-three-snowmen = Drie sneeuwpoppen
level-name-hoar-frost = Rijp
level-name-cold-cellar = IJskelder
level-name-last-floe = De laatste schots
level-tip-last-floe = Eén doel moet je als laatste vullen. Je moet er tot het einde overheen kunnen lopen.
level-name-hot-cocoa = Koek-en-zopie
level-name-snowflake = Sneeuwvlok
level-name-ski-lift = Skilift
level-name-frozen-pipe = Bevroren leiding
level-name-downhill = Bergafwaarts
level-name-breaking-the-ice = Het ijs breken
level-tip-breaking-the-ice = Haal de kist van zijn doel om erdoor te komen, en bedenk dan welke waarheen moet.
level-name-sleet = Natte sneeuw
level-name-thaw = Dooi
level-name-whiteout = Sneeuwjacht
level-name-pack-ice = Pakijs
level-name-stalactite = Stalactiet
level-name-north-face = Noordwand
level-name-snow-chain = Sneeuwketting
level-tip-snow-chain = De kist op het doel staat in de weg. Stuur hem door, dan neemt een andere zijn plaats in.
level-name-tip-of-the-iceberg = Topje van de ijsberg
level-name-woodpile = Houtstapel
level-name-permafrost = Permafrost
level-name-glacier = Gletsjer
level-name-avalanche = Lawine

world-name-pillars-of-sand = Zuilen van zand
world-about-pillars-of-sand = Om elke zuil loopt een weg, tot je die blokkeert.
level-name-round-the-pillar = Om de zuil
level-tip-round-the-pillar = Via het rondje om de zuil kom je achter de kist. Ga niet recht op het doel af.
level-name-between-columns = Tussen de zuilen
level-tip-between-columns = Houd het rondje vrij tot je het hebt gelopen.
level-name-two-ways-in = Twee ingangen
level-tip-two-ways-in = Gebruik het rondje om achter een kist te komen die je van hieraf niet kunt duwen.
level-name-the-way-in = De ingang
level-tip-the-way-in = Houd om elke zuil zo lang mogelijk een weg vrij.
level-name-forecourt = Voorhof
level-name-scarab = Scarabee
level-name-obelisk = Obelisk
level-name-cloister = Kloostergang
level-tip-cloister = Vraag je voor je een doel vult af of je het rondje nog nodig hebt.
level-name-sundial = Zonnewijzer
level-name-mason-s-yard = Steenhouwerij
level-name-sand-glass = Los zand
level-name-oasis = Oase
level-name-dune = Duin
level-name-temple-door = Tempeldeur
level-tip-temple-door = De kist is een deur. Duw hem open, ga erdoor, en sluit hem van de andere kant.
level-name-colonnade = Zuilengang
level-name-procession = Processie
level-name-cartouche = Cartouche
level-name-four-posts = Vier pijlers
level-name-amphora = Amfora
level-name-stepping-aside = Een stap opzij
level-tip-stepping-aside = Maak ruimte. Eén kist moet van de rechte weg af om je erlangs te laten.
level-name-palm-shade = Onder de palmen
level-name-ramp = Helling
level-name-granary = Graanschuur
level-name-cistern = Waterkelder
level-name-scribe-s-room = Schrijfkamer
level-name-one-by-one = Een voor een
level-tip-one-by-one = Drie kisten en één rondje. Houd het rondje vrij zolang je het nodig hebt.
level-name-portico = Portaal
level-name-mirage = Fata morgana
level-name-caravan = Karavaan
level-name-treasury = Schatkamer
level-name-shaft = Schacht
level-name-avenue = Beeldenlaan
level-name-resting-place = Rustplaats
level-tip-resting-place = Parkeer een kist naast zijn route, breng de andere naar hun doel, en haal hem dan op.
level-name-sphinx = Sfinx
level-name-evening-star = Avondster
level-name-antechamber = Voorkamer
level-name-inner-sanctum = Heilige der heiligen
level-name-upturned-pyramid = Piramide op zijn kop

world-name-hall-of-mirrors = Spiegelzaal
world-about-hall-of-mirrors = De zalen zijn symmetrisch. De oplossingen niet.
level-name-vestibule-door = Vestibule
level-tip-vestibule-door = Parkeer één kist een vak verderop. Daar moet hij op een andere wachten.
level-name-revolving-door = Draaideur
level-tip-revolving-door = Weer een eenrichtingsdeur: de kist die je doorlaat, moet daarna terug.
level-name-curtsy = Buiging
level-tip-curtsy = Maak ruimte. Eén kist moet eerst van alle doelen vandaan voor hij er een kan bereiken.
level-name-invitation = Uitnodiging
level-tip-invitation = Wat aan de ene kant van de zaal lukt, kan aan de andere kant mislukken.
level-name-cloakroom = Garderobe
level-name-picture-frame = Ingelijst
level-name-candlestick = Kandelaar
level-name-encore = Toegift
level-tip-encore = Maak de weg vrij. Eén kist heeft het vak nodig waar nu een andere staat.
level-name-music-room = Muziekkamer
level-name-chandelier = Kroonluchter
level-name-hourglass = Zandloper
level-name-back-stairs = Diensttrap
level-name-bell-tower = Klokkentoren
level-name-back-row = De achterste rij
level-tip-back-row = Vul van achter naar voren, en houd de weg naar achteren vrij.
level-name-card-table = Kaarttafel
level-name-tiara = Diadeem
level-name-minuet = Menuet
level-name-throne-room = Troonzaal
level-name-weathervane = Windvaan
level-name-last-dance = De laatste dans
level-tip-last-dance = Eén doel moet je als laatste vullen. Zoek het, en redeneer van daaruit terug.
level-name-tea-tray = Theeblad
level-name-long-gallery = De lange galerij
level-name-butterfly = Vlinder
level-name-pirouette = Pirouette
level-name-masquerade = Gemaskerd bal
level-name-changing-partners = Changez!
level-tip-changing-partners = Haal de kist van zijn doel. Daar komt een andere te staan.
level-name-sceptre = Scepter
level-name-balcony = Balkon
level-name-east-wing-west-wing = Oost- en westvleugel
level-name-library = Bibliotheek
level-name-ballroom = Balzaal
level-name-triumphal-arch = Triomfboog
level-name-in-the-wings = In de coulissen
level-tip-in-the-wings = Parkeer een kist om de weg vrij te maken. Hij gaat pas verder als een andere is verplaatst.
level-name-battlements = Kantelen
level-name-moonlight = Maneschijn
level-name-looking-glass = Spiegeltje, spiegeltje
level-name-upstairs-downstairs = Trap op, trap af
level-name-the-grand-gate = De erepoort

world-name-deep-seam = Diepe ader
world-about-deep-seam = Grote levels. Vul de opslag in de juiste volgorde.
level-name-long-haul = Lange adem
level-tip-long-haul = Laat het loopwerk over aan de cursor of een tik: kies een kist, en dan het vak waar hij heen moet.
level-name-second-thoughts = Bij nader inzien
level-tip-second-thoughts = Je loopt hier ver. “Duw ongedaan” neemt in één keer een duw en de weg ernaartoe terug.
level-name-from-the-far-end = Van achter naar voren
level-tip-from-the-far-end = Begin bij het einde: kies onder Tools voor Achteruit spelen, en trek de kisten uit de opslag.
level-name-pit-head = Schachtbok
level-name-out-and-back = Uit en thuis
level-name-narrow-gauge = Smalspoor
level-name-two-shafts = Twee schachten
level-name-trapdoor = Valluik
level-name-fresh-air = Frisse lucht
level-name-the-long-drift = De lange mijngang
level-name-room-and-pillar = Kamers en pilaren
level-name-lamp-room = Lampenkamer
level-name-winding-gear = Ophaalmachine
level-name-return-airway = Luchtschacht
level-name-rockfall = Vallend gesteente
level-name-crosscut = Dwarsgang
level-name-coal-face = Kolenfront
level-name-mother-lode = Goudader

world-name-night-freight = Nachtvracht
world-about-night-freight = De grootste levels, met tot wel vijftien kisten.
level-name-goods-yard = Goederenstation
level-tip-goods-yard = Eén deur is alleen voor het mannetje nodig. Laat er nooit voorgoed een kist in staan.
level-name-level-crossing = Overweg
level-tip-level-crossing = Eén kist is een slagboom: duw hem opzij om erdoor te komen, en zet hem later terug.
level-name-turntable = Draaischijf
level-tip-turntable = Om een kist te keren, duw je hem door een deur naar buiten en weer naar binnen.
level-name-passing-loop = Inhaalspoor
level-name-signal-box = Seinhuis
level-name-branch-line = Zijlijn
level-name-run-around = Omloopspoor
level-name-reversing-siding = Kopmaken
level-name-buffer-stop = Stootblok
level-name-junction = Knooppunt
level-name-marshalling = Rangeren
level-tip-marshalling = De meeste van deze kisten moeten eerst ergens wachten. Kies plekken die niets blokkeren.
level-name-rush-hour = Spitsuur
level-name-roundhouse = Locomotiefloods
level-name-outer-circle = Ringlijn
level-name-last-train = De laatste trein
level-tip-last-train = De opslag kan ook een wachtkamer zijn. Een kist die erin gaat, mag er ook weer uit.

theme-name-frost = Vorst
theme-name-harbour = Haven
theme-name-high-contrast = Hoog contrast
theme-name-mine = Mijn
theme-name-orchard = Boomgaard
theme-name-palace = Paleis
theme-name-railway = Spoorweg
theme-name-temple = Tempel
theme-name-warehouse = Magazijn
