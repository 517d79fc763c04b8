### Spanish. A model wrote it, and no native speaker has checked it. See es.glossary.md.

language-name = Español

## Counts, dates and ways of joining

moves =
    { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }
pushes =
    { $pushes ->
        [one] { $pushes } empuje
       *[other] { $pushes } empujes
    }
date = { weekday }, { $day } de { month } de { $year }
month-and-year = { month } de { $year }
short-weekday =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
two-sentences = { $first } { $second }
two-facts = { $first }  ·  { $second }
name-and-detail = { $name } · { $detail }
score = { moves }, { pushes }
saving-both = { moves } y { pushes }
saving-moves-for-pushes = { moves }, con { pushes } más
saving-pushes-for-moves = { pushes }, con { moves } más
weekday =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }

## Words that several screens share

nothing-pasted = No se pegó nada: { $cause }
map = Mapa
packs = Paquetes
daily-puzzle = Nivel del día
place-in-shift = turno { $shift }, { $number } de { $total }
saving-again = El progreso vuelve a guardarse
restore-a-backup = Restaurar un respaldo
settings = Ajustes
backup = Respaldo
restore = Restaurar
heading-pushes = Empujes
forward = Normal
backward = Inverso
let-go = Soltar
change = Cambiar
cancel = Cancelar
continue = Continuar
levels = Niveles
share = Compartir
next-level = Siguiente nivel
game-name = Sokoban
credits = Créditos
next-crate = Siguiente caja
play = Jugar
solved = Resuelto
copy = Copiar
paste = Pegar
none-yet = Nada aún
use = Usar
select = Elegir
resume = Reanudar
title-screen = Menú principal
next-pack = Paquete sig.
next-world = Siguiente mundo
world-of-all = Mundo { $number } de { $total }
skip = Saltar
menu-more = Más
edit = Editar
options = Opciones
delete = Eliminar
remove = Quitar
export-the-pack = Exportar el paquete
heading-crates = Cajas
no-answer-yet = Aún sin respuesta
done = Listo
undo = Deshacer
redo = Rehacer
menu = Menú
dead-squares-note = Suelo desde el que ninguna caja llega a una meta.
next-unsolved = Siguiente pendiente
endless = Sin fin
back = Atrás
levels-so-far = Niveles hasta ahora
add-a-skin = Añadir una skin
in-progress = En curso
levels-count =
    { $levels ->
        [one] { $levels } nivel
       *[other] { $levels } niveles
    }
find-a-level = Buscar un nivel
how-to-play = Cómo jugar
step = Paso
heading-moves = Movim.
watch = Ver
out-of = / { $total }
unplayable = No jugable
best = récord { $best }
par = par { $pushes }
lines = Líneas
timeline = Cronología
less = Menos
more = Más
copy-the-level = Copiar el nivel
solutions = Soluciones

## The title, the map, How to play and the ending

credits-puzzle-detail = El rompecabezas lo inventó Hiroyuki Imabayashi
credits-code-art-and-sound = Código, arte y sonido
credits-code-art-and-sound-detail = Creados para este juego por modelos de IA
credits-levels-detail = Tras Primeros pasos, hallados por el generador del juego y luego seleccionados
credits-bevy = Bevy
credits-bevy-detail = El motor, de los colaboradores de Bevy
credits-inter = Inter
credits-inter-detail = La tipografía, de los autores del proyecto Inter, con licencia SIL Open Font License
credits-noto = Noto Sans
credits-noto-detail = La tipografía china y japonesa, de Adobe y Google, con la misma licencia
credits-translations = Traducciones
credits-translations-detail = De un modelo de IA. Ningún hablante nativo las ha revisado
credits-translations-note = Para corregir o añadir una, edita un archivo de assets/languages/ en el código del juego.
other-packs = Otros paquetes
credits-other-packs-detail = Pertenecen a sus autores, que figuran en cada paquete si este los indica
credits-version = Versión { $version }
ending-all-stars = Cada caja en su sitio, y ni un empuje de más.
ending-all-solved = Cada caja en su sitio. Gracias por jugar.
ending-some-left =
    { $levels ->
        [one] Ese fue el gran final, pero queda { $levels } nivel por resolver.
       *[other] Ese fue el gran final, pero quedan { $levels } niveles por resolver.
    }
ending-all-aboard = Todos a bordo
ending-last-train = Sale el último tren
ending-world = Resueltos: { $solved } de { $levels }, en { pushes }
ending-the-end = Fin
help-push = Empuja
help-push-detail = Empuja cada caja hasta una meta, de una en una.
help-never-pull = Solo empujar
help-never-pull-detail = Una caja en una esquina se atasca. Siempre puedes deshacer, y cada movimiento se guarda.
help-stars = Estrellas
help-stars-detail = Cuentan los empujes: iguala el par y tendrás tres. Luego, el mínimo de movimientos da una medalla.
help-hints = Pistas
help-hints-detail = La primera pista es un indicio gratis. Si ves el camino, tus estrellas serán huecas.
help-controls-detail = Aquí están todas las teclas, botones y gestos.
help-on-moving = También sirve el stick izquierdo. Con el ratón, haz clic en una casilla para ir y arrastra una caja para empujarla.
help-on-undo = Mantén para repetir.
help-on-undo-push = Un empuje entero, con los pasos previos.
help-on-hint = Primero, un indicio gratis. Pulsa más para ver la caja, su ruta y los empujes, que cuentan como ayuda.
help-on-let-go = Aléjate de una caja sin tirar de ella. Pulsa de nuevo para sujetarla.
help-on-line-ends = El resto de la línea se conserva aunque camines.
help-on-lines = Todas las líneas que dejaste atrás. También en Menú > Útiles.
help-on-timeline = Ve a cualquiera de tus movimientos. También en Menú > Útiles.
help-on-turn-round = Tira de las cajas desde las metas. Si tus dos líneas se unen, ganas.
help-on-restart = Un reinicio se puede deshacer.
help-on-other-levels = No hay niveles bloqueados, y cada uno sigue como lo dejaste.
help-on-cursor = Señala una casilla para ir a ella, o una caja y luego adónde debe ir.
help-on-zoom = La rueda también hace zoom. Mueve la vista con el stick derecho o arrastrando con el botón derecho.
help-on-paste = Los movimientos se juegan desde donde estás. Los niveles se añaden a tus paquetes.
help-step-detail = Desliza donde quieras. No levantes el dedo para seguir
help-walk-to-a-square = Ir a una casilla
help-walk-to-a-square-detail = Tócala
help-push-a-crate-far = Llevar una caja lejos
help-push-a-crate-far-detail = Tócala y luego toca una casilla, o mantenla y arrástrala
help-zoom-and-pan = Zoom y encuadre
help-zoom-and-pan-detail = Usa dos dedos
help-undo-many-moves = Deshacer mucho
help-undo-many-moves-detail = Mantén Deshacer
help-more = Más sobre un paquete o nivel
help-more-detail = Mantenlo pulsado en su lista y mira los botones
map-world-note = { $about } Resueltos: { $solved } de { $levels }.
map-visit = Visitar
map-the-campaign = La campaña
map-restored = Restaurado
world-restored = Mundo restaurado
world-lessons-left =
    { $lessons ->
        [one] Restaurado; queda { $lessons } lección
       *[other] Restaurado; quedan { $lessons } lecciones
    }
world-levels-left =
    { $levels ->
        [one] Queda { $levels } nivel para después
       *[other] Quedan { $levels } niveles para después
    }
title-daily = Diario
title-daily-waits = Te espera el nivel de hoy
title-create = Crear
title-quit = Salir

## Playing

play-sound-off = Sin sonido
play-sound-on = Con sonido
calendar = Calendario
difficulty = Dificultad
pack-endless = Sin fin { $difficulty }
pack-daily = Diario
pack-draft = Tu borrador
pack-linked = Nivel compartido
pack-pasted = Niveles pegados
pack-by-author = { $pack }, de { $author }
place-of-total = { $number } de { $total }
window-day = { $pack }: { $title } - Sokoban
window-level-of-total = { $pack } { $number }/{ $total }: { $title } - Sokoban
window-level = { $pack }, nivel { $number }: { $title } - Sokoban
next-is-tomorrow = El próximo nivel llega mañana
no-earlier-level = Este es el primer nivel
no-unsolved-level = Aquí ya está todo resuelto
level-number = Nivel { $number }
cursor-pick-this-crate = Elegir esta caja
cursor-walk-here = Ir aquí
cursor-show-his-reach = Ver su alcance
cursor-prev-crate = Caja anterior
best-and-par = récord { $best }, par { $pushes }
restart = Reiniciar
play-push-it = Empujar
play-hint = Pista
play-move = Mover
play-swipe-to-move = Desliza para moverte
play-lost = Así ya no se puede ganar. Deshaz o pide una pista.
play-thinking = Pensando: { $seconds } s, { $thousands } mil posiciones
play-zoom = Zoom
play-cursor = Cursor
play-previous = Anterior
play-next = Siguiente
tools = Útiles
pause-paused = En pausa
pause-previous-level = Nivel anterior
tools-solve-from-here = Resolver desde aquí

## Hints. A phone has room for about 90 letters in all. A nudge says "must" only if it is proved

hint-this-level-is-solved = Este nivel está resuelto
hint-ask-again = Aún sin respuesta. Pide otra pista para buscar más
hint-winnable = Todavía se puede ganar.
hint-next-is-help = Otra pista ya es ayuda.
hint-this-crate = Ahora va esta caja.
hint-more = Más
hint-pull-it = Tirar
hint-rewind = Volver
hint-lost = { $cause }. { $then }
hint-impossible = El nivel no tiene solución, ni desde el inicio.
hint-rewind-pushes =
    { $pushes ->
        [one] ¿Volver { $pushes } empuje atrás?
       *[other] ¿Volver { $pushes } empujes atrás?
    }
hint-rewind-pulls =
    { $pulls ->
        [one] ¿Volver { $pulls } tirón atrás?
       *[other] ¿Volver { $pulls } tirones atrás?
    }
hint-rewind-undecided = Quizá allí tampoco se gane.
hint-rewind-known-line = Desde allí se conoce una solución.
play-lost-because = { $cause }, así que no puedes ganar.
nudge-leave-goal = Esta caja debe salir de su meta.
nudge-come-back = Una caja debe volver a esta casilla.
nudge-visit = Una caja debe pasar por esta casilla.
nudge-park = Una caja debe esperar aquí mientras mueves otra.
nudge-keep-open = Debes pasar por aquí, así que déjalo libre.
nudge-fill-last = Esta meta debe ocuparse al final.
nudge-fill-before = Esta meta debe ocuparse antes que la de delante.
nudge-may-leave-goal = En una solución, esta caja sale de su meta.
nudge-may-come-back = En una solución, una caja vuelve aquí.
nudge-may-visit = En una solución, una caja pasa por esta casilla.
nudge-may-park = En una solución, una caja espera aquí.
nudge-may-fill-last = En una solución, esta meta se ocupa al final.
nudge-may-fill-first = En una solución, esta meta se ocupa primero.
loss-corner = Esta caja está en una esquina
loss-wall = Esta caja está contra un muro sin metas
loss-frozen = Estas cajas se bloquean entre sí
loss-too-few-goals = Faltan metas al alcance de estas cajas
loss-shut-out =
    { $crates ->
        [one] Esta caja te cierra el paso a una sala
       *[other] Estas cajas te cierran el paso a una sala
    }
loss-no-route = Esta caja no llega a ninguna meta
loss-in-the-way = Estas cajas se estorban entre sí
loss-no-way-back =
    { $crates ->
        [one] Esta caja ya no puede volver a su sitio
       *[other] No todas estas cajas pueden volver a su sitio
    }

## Playing backward

backward-spare-goals = Este nivel tiene más metas que cajas, así que no hay un único final del que partir en modo inverso
backward-pulls = Tirones
score-backward = { $moves } mov., { $pulls } tir.
backward-pull-it-here = Tirar hasta aquí
backward-push-it-here = Empujar hasta aquí
backward-play-forward = Modo normal
backward-play-backward = Modo inverso
backward-tip-let-go = Modo inverso. El operario ha soltado y camina sin tirar de las cajas.
backward-tip-hop = Modo inverso. Tira de las cajas hasta sus siluetas. Antes del primer tirón puedes saltarlo todo.
backward-tip = Modo inverso. Tira de las cajas hasta sus siluetas.
backward-pull = Tirar
backward-wrong-side = Las cajas están en su sitio, pero el operario no puede volver al punto de partida.

## After a win

win-retry = Otra vez
win-replay = Repetición
win-improve = Mejorar
win-solved = ¡Resuelto!
win-next-shift = Siguiente turno
win-finish = Terminar
win-this-time = Esta vez
win-best-before = Récord anterior
win-with-help = Con ayuda
win-par = Par
win-your-two-lines-met = ¡Tus dos líneas se unieron!
win-a-new-best-in-both = ¡Doble récord!
win-a-new-best-in-moves = ¡Récord de movimientos!
win-a-new-best-in-pushes = ¡Récord de empujes!
win-pushes = { pushes }.
win-under-par = { pushes }, ¡bajo par! Las estrellas van por empujes.
win-right-on-par = { pushes }, justo el par. Las estrellas van por empujes.
win-over-par = { pushes }, { $over } sobre par. Las estrellas van por empujes.
win-moves = { moves }.
win-moves-with-help = { moves }. Resuelto con ayuda.
win-fewest-moves = { moves }, el mínimo posible.
win-medal-offer = { moves }. Hazlo en { $fewest } y gana una medalla.
win-streak =
    { $days ->
        [one] ¡Día { $days } de la racha!
       *[other] ¡{ $days } días seguidos!
    }
win-shift-over = Turno { $shift }: { $stars } de { $total } estrellas
look-choose = Elige su aspecto
look-the-man = El operario
look-name = Aspecto { $look }
improve-found-later = { $level }: una solución más corta ahorra { $saving }. Está en Soluciones
improve-nothing-later = { $level }: no se encontró nada más corto
improve-looking-for-a-shorter-way = Buscando un camino más corto
improve-wait =
    { $seconds ->
        [one] Tarda hasta { $seconds } segundo. No hace falta esperar.
       *[other] Tarda hasta { $seconds } segundos. No hace falta esperar.
    }
improve-go-on = Seguir
improve-fewest-moves = No hay solución con menos movimientos.
improve-fewest-pushes = No hay solución con menos empujes.
improve-already-the-best = Ya es la mejor
improve-no-gain = Sin mejora
improve-nothing = No se encontró nada más corto.
improve-saves = Ahorra { $saving }.
improve-kept = Cuenta como ayuda, y la tuya se conserva.
improve-a-shorter-way = Un camino más corto
improve-improved = Mejorada
improve-yours = La tuya
pack-end-all-home = ¡Cada caja en su sitio!
pack-end-all-solved = Has resuelto todos los niveles de { $pack }.
pack-end-end-of-the-pack = Fin del paquete
pack-end-some-left =
    { $levels ->
        [one] En { $pack } queda { $levels } nivel por resolver.
       *[other] En { $pack } quedan { $levels } niveles por resolver.
    }
pack-end-play-again = Volver a jugar

## Solutions, lines, replays and sharing

cannot-copy = No se pudo copiar: { $cause }
download-saved = Guardado como { $path }
download-failed = No se pudo escribir en { $folder }: { $cause }
copied =
    { $what ->
        [board] Tablero copiado
        [selection] Selección copiada
        [level] Nivel copiado
        [moves] Movimientos copiados
        [result] Resultado copiado
        [link-without-site] Enlace copiado, aún sin la dirección del sitio
       *[link] Enlace copiado
    }
pasted-moves =
    { $moves ->
        [one] { $moves } movimiento pegado
       *[other] { $moves } movimientos pegados
    }
paste-no-text = No hay texto en el portapapeles
paste-not-in-play = Solo puedes pegar movimientos mientras juegas un nivel
paste-from-the-start = Desde el inicio
paste-question = ¿Pegar desde el inicio?
paste-question-text = Estos movimientos encajan al inicio del nivel, no donde estás. Tu línea se conserva. Pegar cuenta como ayuda.
fair-paste = ¿Pegar estos movimientos?
fair-watch = ¿Ver la solución?
fair-warning = Cuenta como ayuda, así que las estrellas de tu próxima victoria aquí serán huecas. Gana otra vez para rellenarlas.
lines-on-the-board = En el tablero
solution = Solución
lines-saved-game = Partida guardada
lines-branch = Variante
lines-at-move = en el mov. { $number }
lines-is-on-board = en el tablero
lines-is-opposite = sigue al cambiar de modo
lines-is-of-pack = venía con el nivel
lines-is-pinned = fijada
lines-is-helped = cuenta como ayuda
lines-switch = Cambiar
lines-none = Cuando deshaces y empujas otra cosa, reinicias o ganas, la línea que dejas se guarda aquí. Se conservan las últimas { $limit } y todas las que fijes.
lines-name-this-line = Nombre de la línea
lines-name = Nombrar
lines-unpin = Desfijar
lines-pin = Fijar
lines-delete-this-line = ¿Eliminar esta línea?
lines-delete-this-line-text = { $line }: { $score }. No se puede deshacer.
replay-there-are-no-moves-yet = Aún no hay movimientos
replay-caption = Repetición
replay-place = mov. { $number } de { $total }
replay-shortcut = Este tramo ahorra { $saving }
replay-pace = { $moves } mov./s
replay-pause = Pausa
replay-play = Ver
replay-play-on = Jugar aquí
replay-leave = Salir
replay-step-back = Paso atrás
replay-speed = Velocidad
replay-faster = Acelerar
replay-start = Inicio
replay-end = Final
share-address-heading = Dirección del juego en la web
share-site-address = Dirección web
share-address-note = Dónde está este juego en la web. Sin ella, un enlace solo se abre al pegarlo en el juego.
share-challenge = Retar a un amigo
share-challenge-detail = A superar tu marca ({ $score }), sin ver tu solución
share-link-with-your-solution = Enlace con tu solución
share-link-to-the-level = Enlace al nivel
share-link-to-the-level-detail = El enlace incluye el tablero
share-solve-first = Primero resuelve el nivel
share-plays = Reproduce { $score }
share-export-the-pack-detail = Como archivo, con tus soluciones y líneas
share-not-set = Sin definir
share-no-link = No se pudo crear el enlace: { $cause }
solutions-moves-so-far = Tus movimientos
solutions-the-solvers-line = La línea del resolutor
solutions-paste-detail = Juega lo copiado desde aquí, o añade sus niveles
solutions-copy-the-board = Copiar el tablero
solutions-copy-the-board-detail = Tal como está ahora
solutions-copy-the-level-detail = Desde el inicio, con su título y sus notas
solutions-clear-this-level = ¿Borrar tu progreso?
solutions-clear-this-level-text = Se borrarán tus récords, tu intento y todas tus líneas de este nivel. No se puede deshacer.
solutions-clear = Borrar
solutions-clear-your-progress = Borrar tu progreso
solutions-clear-your-progress-detail = Solo en este nivel
solutions-cleared = Se borró tu progreso en este nivel
solutions-your-best-by-moves = Tu récord de movimientos
solutions-your-best-by-pushes = Tu récord de empujes
solutions-with-help-by-moves = Con ayuda, en movimientos
solutions-with-help-by-pushes = Con ayuda, en empujes
solutions-improve-your-moves = Reducir tus movimientos
solutions-improve-your-pushes = Reducir tus empujes
solutions-improve-detail = Busca un camino más corto. Tu solución se conserva
solutions-of-pack = Con el nivel: { $title }
solutions-imported = Importada: { $title }
solutions-from-another-pack = De otro paquete
solutions-the-solvers-par = El par del resolutor

## Challenges

challenge-heading = Un amigo te reta
challenge-rules = Gana quien use menos empujes y, si hay empate, menos movimientos.
challenge-mark = rival { $count }
challenge-helped-mark = rival { $count }, con ayuda
challenge-you = Tú
challenge-you-helped = Tú, con ayuda
challenge-friend = Tu rival
challenge-friend-helped = Tu rival, con ayuda
challenge-result = { $name }: { $score }
challenge-won-on-pushes = ¡Ganas por empujes!
challenge-won-on-moves = ¡Ganas por movimientos!
challenge-lost-on-pushes = Tu rival gana por empujes
challenge-lost-on-moves = Tu rival gana por movimientos
challenge-tied = ¡Empate!
challenge-side-by-side = Ver ambas
challenge-answer = Responder
challenge-again = Otra vez

## LetsLogic

site-name = LetsLogic
site-detail = Miles de niveles y clasificaciones
site-about = En letslogic.com se comparten niveles y se comparan soluciones. La cuenta es gratis, y su clave está en Member Preferences. Hasta que la introduzcas, el juego no contacta con nadie.
site-paste-key = Pegar tu clave
site-paste-key-detail = Desde el portapapeles
site-type-key = Escribir tu clave
site-type-key-detail = No es tu contraseña
site-key = Tu clave
site-key-detail = Se queda en este dispositivo y no va en los respaldos
site-key-from-environment = Viene de LETSLOGIC_KEY
site-change-key = Cambiar la clave
site-forget-key = Olvidar la clave
site-collections = Colecciones
site-collections-detail = Añade una como paquete y juégala incluso sin conexión
site-collections-count =
    { $collections ->
        [one] { $collections } colección
       *[other] { $collections } colecciones
    }
site-asking = Consultando LetsLogic…
site-no-list = La lista no llegó
site-try-again = Reintentar
site-search = Título o autor
site-add = Añadir
site-fetching = Descargando…
site-no-levels = { $pack } no tiene niveles
site-left-out =
    { $levels ->
        [one] Se omite un nivel: { $cause }
       *[other] Se omiten { $levels } niveles. El primero: { $cause }
    }
site-map-length = el mapa del nivel { $id } tiene longitud { $length }, y no { $width } x { $height }
site-map-digit = el mapa del nivel { $id } contiene algo que no es un dígito del 0 al 7
site-map-size = el mapa del nivel { $id } está vacío o mide más de { $limit } x { $limit }
site-send = Enviar tus récords
site-send-note = Solo se envía lo que resolviste sin ayuda, y nada dos veces.
site-nothing-waits = Nada por enviar
site-waiting =
    { $solutions ->
        [one] { $solutions } solución por enviar
       *[other] { $solutions } soluciones por enviar
    }
site-sending-left = Enviando; pendientes: { $solutions }
site-sending = Enviando a LetsLogic…
site-sent =
    { $solutions ->
        [0] No se envió ninguna solución
        [one] { $solutions } solución enviada
       *[other] { $solutions } soluciones enviadas
    }
site-send-after-win = Enviar tras cada victoria
site-send-after-win-detail = Junto con las pendientes
site-ranks = LetsLogic: puesto { $moves } en movimientos, { $pushes } en empujes
site-rank-by-moves = LetsLogic: puesto { $rank } en movimientos
site-rank-by-pushes = LetsLogic: puesto { $rank } en empujes
site-refused-level = LetsLogic rechazó el nivel { $id }: { $words }
site-bests-wait = { $trouble } Tus récords quedan en espera.
site-not-a-key = Eso no es una clave de LetsLogic. Una clave es una sola palabra de letras y dígitos.
site-wrong-key = LetsLogic no acepta tu clave.
site-unsafe-address = La dirección de LetsLogic debe empezar por https:// o por http://localhost.
site-proxied = Un proxy vería tu clave. Añade localhost a NO_PROXY.
site-unreachable = No se puede conectar con LetsLogic.
site-timed-out = LetsLogic no respondió en { $seconds } segundos.
site-locked = LetsLogic está ocupado.
site-too-large = La respuesta de LetsLogic supera los { $limit } MiB.
site-empty = La respuesta de LetsLogic está vacía (estado { $status }).
site-web-page = LetsLogic envió una página web en vez de datos (estado { $status }).
site-unreadable = No se puede leer la respuesta de LetsLogic (estado { $status }).
site-says = LetsLogic dice: { $words }

## Daily and endless

daily-to-come = aún por llegar
daily-is-solved = resuelto
daily-step = grado { $step } de 7
daily-step-note = grado { $step } de los 7 de la semana
daily-streak = Racha
daily-earlier = Anterior
daily-later = Siguiente
daily-making = El nivel se está creando a partir de su fecha. Al final de la semana tarda unos segundos.
daily-result = { $score } (par { $par })
daily-helped-result = { $score } (par { $par }), con ayuda
daily-helped-score = { $score }, con ayuda
daily-share-heading = Sokoban, { $day }
daily-in-a-row =
    { $days ->
        [one] Racha de { $days } día
       *[other] { $days } días seguidos
    }
difficulty-name =
    { $difficulty ->
        [1] Suave
        [2] Fácil
        [3] Con truco
        [4] Difícil
       *[5] Diabólico
    }
endless-crates =
    { $difficulty ->
        [1] Dos o tres cajas
        [2] Tres cajas
        [3] Cuatro cajas
        [4] Cuatro o cinco cajas
       *[5] Cinco o seis cajas
    }
endless-solved =
    { $crates }
    Resueltos: { $levels }
endless-choose-a-difficulty = Elige la dificultad
endless-making-a-level = Creando un nivel
endless-making-note = Los siguientes se crean mientras juegas.
endless-name = { endless-place } { endless-goods }
endless-goods =
    { $goods ->
        [0] del Ámbar
        [1] del Ancla
        [2] de la Manzana
        [3] de la Cebada
        [4] de la Galleta
        [5] del Botón
        [6] de la Vela
        [7] del Cedro
        [8] de la Canela
        [9] del Trébol
        [10] del Cacao
        [11] del Cobre
        [12] del Algodón
        [13] de la Pluma
        [14] del Jengibre
        [15] de la Miel
        [16] del Añil
        [17] del Farol
        [18] del Limón
        [19] del Lino
        [20] del Mármol
        [21] del Comino
        [22] del Papel
        [23] de la Pimienta
        [24] de la Ciruela
        [25] de la Cinta
        [26] del Azafrán
        [27] de la Sal
        [28] de la Plata
        [29] del Dedal
        [30] de la Seda
       *[31] del Nogal
    }
endless-place =
    { $place ->
        [0] Callejón
        [1] Galería
        [2] Desván
        [3] Granero
        [4] Dársena
        [5] Bodega
        [6] Rincón
        [7] Plaza
        [8] Cruce
        [9] Depósito
        [10] Muelle
        [11] Salón
        [12] Andén
        [13] Senda
        [14] Altillo
        [15] Pasaje
        [16] Calle
        [17] Caseta
        [18] Puerto
       *[19] Patio
    }

## Packs and their levels

solutions-claimed =
    Ya son tuyas: las soluciones de { $levels ->
        [one] { $levels } nivel
       *[other] { $levels } niveles
    } y { $games ->
        [one] { $games } partida guardada
       *[other] { $games } partidas guardadas
    }
import-not-kept = El paquete se puede jugar, pero no guardar: { $cause }
import-added =
    { $levels ->
        [one] Se añadió { $pack } a tus paquetes: { $levels } nivel
       *[other] Se añadió { $pack } a tus paquetes: { $levels } niveles
    }
import-known = { $pack } ya está entre tus paquetes
import-gained =
    { $levels ->
        [one] { $pack } ya está entre tus paquetes. Se le añadieron soluciones de { $levels } nivel
       *[other] { $pack } ya está entre tus paquetes. Se le añadieron soluciones de { $levels } niveles
    }
import-unplayable =
    { $levels ->
        [one] { $levels } nivel no se puede jugar; { $problem }
       *[other] { $levels } niveles no se pueden jugar; { $problem }
    }
import-left-out =
    { $files ->
        [one] { $files } archivo omitido; { $cause }
       *[other] { $files } archivos omitidos; { $cause }
    }
link-day-to-come = El nivel del { $day } aún no ha llegado
link-challenge-unfinished = los movimientos de su reto no resuelven el nivel
link-replay-unfinished = su repetición no resuelve el nivel
played-elsewhere = Este nivel se siguió jugando en otra ventana
cannot-continue = No se puede continuar con el último paquete: { $cause }
cannot-open-pack = No se puede abrir el paquete: { $cause }
link-damaged = Este enlace está dañado: { $cause }
not-reloaded = No se recargó. { $cause }
reloaded = Nivel recargado
files-path = Ruta de un archivo o una carpeta
files-type-a-path = Escribir una ruta
files-up-one-folder = Subir una carpeta
open = Abrir
files-cannot-open = No se puede abrir { $folder }: { $cause }
add-a-pack = Añadir paquete
files-up = Subir
files-home = Inicio
files-add-and-play = Añadir y jugar
files-add-as-one-pack = Añadir como un paquete
kilobytes = { $size } kB
megabytes = { $whole },{ $tenths } MB
find-all-levels = Todos
find-unsolved = Pendientes
find-show = Mostrar
find-prompt = Número, título o autor
find-type = Escribir
levels-no-such-number = Aquí no hay nivel { $number }
levels-campaign = Campaña
find = Buscar
loading = Cargando…
levels-pack-gone = Este paquete ya no existe.
levels-pack-of-all = Paquete { $number } de { $total }
levels-page-of-all = página { $number } de { $total }
levels-page-up = Pág. ant.
levels-page-down = Pág. sig.
levels-prev-pack = Paquete ant.
levels-prev-world = Mundo anterior
levels-medal = medalla con { moves }
levels-short-ranks = #{ $moves } / #{ $pushes }
levels-short-score = { $moves }/{ $pushes }
levels-watch-best = Ver récord
levels-watch-solution = Ver solución
levels-best-with-help = con ayuda { $score }
levels-solved-with-help = resuelto con ayuda
ownership-are-these-solutions-yours = ¿Son tuyas estas soluciones?
ownership-text = Si son tuyas, cuentan como tus récords y tus líneas. Si no, quedan para verlas y marcan el par.
ownership-they-are-mine = Son mías
ownership-not-mine = No son mías
ownership-found =
    { $levels ->
        [one] { $pack } tiene soluciones o partidas guardadas de { $levels } nivel.
       *[other] { $pack } tiene soluciones o partidas guardadas de { $levels } niveles.
    }
packs-endless-detail = Siempre niveles nuevos, en cinco dificultades
packs-from-file = Desde un archivo de niveles o un zip
packs-from-file-or-folder = Desde un archivo de niveles, un zip o una carpeta
packs-drop-or-paste = También puedes soltar un archivo en la ventana o pegar niveles.
packs-paste = También puedes pegar niveles.
packs-removed-packs = Papelera
packs-removed-packs-detail = Recupera un paquete o elimínalo para siempre
packs-count =
    { $packs ->
        [one] { $packs } paquete
       *[other] { $packs } paquetes
    }
packs-in-your-library = En tu biblioteca
packs-installed-on-this-system = Instalado en este sistema
packs-from-a-link = De un enlace
packs-from-outside-your-library = De fuera de tu biblioteca
packs-comes-with-the-game = Viene con el juego
packs-unreadable = No se puede leer
packs-unread-note = Se lee al abrirlo. Hasta entonces, Buscar no lo incluye.
packs-export = Exportar
ownership-of-pack = El paquete tiene soluciones o partidas guardadas.
packs-its-solutions-are-mine = Sus soluciones son mías
packs-remove-this-pack = ¿Quitar este paquete?
packs-remove-this-pack-text = { $pack } irá a la Papelera. Tus soluciones se conservan.
packs-none-removed = Está vacía.
packs-delete-this-pack = ¿Eliminar este paquete?
packs-delete-this-pack-text = { $pack } se eliminará del todo. Tus soluciones se conservan.
packs-bring-back = Recuperar
packs-delete-for-good = Eliminar para siempre

## Settings

theme-bad-atlas = { $name } debe ser un PNG cuadrado en color de 8 bits, de lado múltiplo de { $unit } y hasta { $limit }
theme-unusable = No se puede usar el tema { $theme }: { $cause }
controls-reset-the-controls = ¿Restablecer los controles?
controls-reset-the-controls-text = Cada tecla y botón volverá a su función original.
reset = Restablecer
controls-note = Esc y Start siempre abren el menú. Las flechas, la cruceta, Enter y Esc siempre lo manejan.
controls = Controles
controls-reset-all = Restablecer
controls-press-now = Pulsa la nueva tecla o el botón del mando o del ratón.
controls-reserved = Ese control hace falta para «{ $action }»
controls-already-in-use = Ya está en uso
controls-already-in-use-text = Ese control es de «{ $other }». ¿Intercambiarlo con «{ $wanted }»?
controls-exchange = Intercambiar
settings-automatic = Automático
settings-xbox = Xbox
settings-playstation = PlayStation
settings-nintendo = Nintendo
settings-reset-the-settings = ¿Restablecer los ajustes?
settings-reset-the-settings-text = Tus controles y tu progreso no cambian.
settings-controls-note = Elige la tecla y el botón de cada acción.
language = Idioma
language-automatic = Automático
language-automatic-note = El idioma de tu sistema o de tu navegador.
language-in-use = En uso
language-failed = No se pudo descargar { $language }. Revisa tu conexión
theme = Tema
settings-theme-note = El aspecto del tablero, o una skin tuya.
settings-text-size = Tamaño de letra
settings-text-size-note = El texto crece mientras quepa en la ventana.
settings-animation-speed = Velocidad de animación
settings-animation-speed-note = A ninguna velocidad hay que esperar a la animación para moverse.
settings-reduced-motion = Reducir animaciones
settings-reduced-motion-note = Sin partículas, rebotes ni transiciones.
settings-mark-stuck-crates = Marcar cajas atascadas
settings-mark-stuck-crates-note = Si una caja ya no puede colocarse, lleva una señal de aviso.
settings-warn-of-lost-positions = Avisar de posiciones perdidas
settings-warn-of-lost-positions-note = Tras cada empuje, una búsqueda breve detecta bloqueos más sutiles.
settings-shade-dead-squares = Sombrear casillas muertas
settings-effects-volume = Volumen de efectos
settings-music-volume = Volumen de música
settings-mute = Silenciar
settings-full-screen = Pantalla completa
settings-rumble = Vibración
settings-repeat-delay = Repetir tras
settings-repeat-delay-note = Cuánto hay que mantener una dirección para que se repita.
settings-repeat-every = Repetir cada
settings-repeat-every-note = El ritmo al mantener una dirección. Menos es más rápido.
settings-stick-dead-zone = Zona muerta del stick
settings-stick-dead-zone-note = Cuánto hay que inclinar el stick para dar un paso.
settings-swap-confirm-and-back = Invertir confirmar y atrás
settings-swap-confirm-and-back-note = Con el mando, en los menús.
settings-button-pictures = Iconos de botones
settings-button-pictures-note = De qué mando son los botones que se muestran.
settings-backup-note = Llévalo todo a otro equipo o navegador.
settings-reset-to-defaults = Restablecer ajustes
settings-changes-apply-at-once = Los cambios son inmediatos
per-cent = { $value } %
milliseconds = { $value } ms
theme-of-pack = Automático
theme-note = Alto contraste tiene las formas más claras.
theme-add-a-skin-note = Un PNG o BMP con la disposición que usan YASC y JSoko.
theme-remove-this-skin = Quitar esta skin
theme-remove-question = ¿Quitar esta skin?
theme-remove-question-text = Se eliminará la copia de { $skin } del juego.
theme-grid = Rejilla
theme-grid-size = { $columns } x { $rows } piezas
theme-grid-note = Si las piezas se ven mal, prueba otra forma de cortar la imagen.
theme-skin-not-kept = No se pudo guardar la skin: { $cause }
theme-skin-added = Se añadió la skin { $skin }
theme-skin-added-with-grids = Se añadió la skin { $skin }. Si se ve mal, hay otras rejillas en Ajustes > Tema

## What a key or a button can do

action-in-menus = Menús: { $action }
action-in-editor = Editor: { $action }
action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-undo = Deshacer
action-redo = Rehacer
action-undo-push = Deshacer empuje
action-redo-push = Rehacer empuje
action-line-start = Inicio de la línea
action-line-end = Final de la línea
action-restart = Reiniciar
action-hint = Pista
action-previous-level = Nivel anterior
action-next-level = Siguiente nivel
action-next-unsolved = Siguiente nivel pendiente
action-menu = Menú
action-cursor = Cursor
action-lines = Líneas
action-timeline = Cronología
action-turn-round = Modo inverso o normal
action-let-go = Modo inverso: soltar
action-zoom-in = Acercar
action-zoom-out = Alejar
action-zoom-step = Cambiar de zoom
action-copy = Copiar el tablero
action-paste = Pegar niveles o movimientos
action-mute = Silenciar
action-full-screen = Pantalla completa
action-say-place = Decir dónde estás
action-say-row = Leer la fila
action-say-column = Leer la columna
action-say-crates = Enumerar cajas y metas libres
action-next-crate = Siguiente caja
action-say-pushes = Decir los empujes de una caja
action-say-screen = Leer la pantalla y sus teclas
action-confirm = confirmar
action-back = atrás
action-extra = segunda opción
action-find = buscar
action-previous = anterior
action-next = siguiente
action-page-up = pág. ant.
action-page-down = pág. sig.
action-first = primero
action-last = último
action-draw = dibujar
action-erase = borrar
action-previous-brush = pincel anterior
action-next-brush = siguiente pincel
action-next-tool = herram. sig.
action-wall-in = cercar el suelo
action-test = probar
action-turn = girar
action-mirror = reflejar
action-select-all = seleccionar todo
action-cut = cortar
action-save = guardar
action-next-row = nueva fila
action-backspace = borrar a la izquierda

## Keys

key-right-click = Clic derecho
key-middle-click = Clic central
key-mouse = Ratón { $number }
key-with-shift = Mayús+{ $key }
key-with-command = ⌘{ $key }
key-with-ctrl = Ctrl+{ $key }
key-escape = Esc
key-page-up = RePág
key-page-down = AvPág
key-delete = Supr
key-backspace = Retroceso
key-enter = Enter
key-space = Espacio
key-tab = Tab
key-home = Inicio
key-end = Fin
key-on-keypad = Num { $key }
key-arrow = flecha { $direction }
pad-direction = cruceta { $direction }
pad-cross = Equis
pad-circle = Círculo
pad-square = Cuadrado
pad-triangle = Triángulo
pad-plus = Más
pad-minus = Menos
pad-start = Botón Start
pad-select = Botón Select

## Saves and backups

trouble-and-more = { $trouble } (y { $more } más)
backup-failed = No se hizo el respaldo: { $cause }
restore-failed = No se restauró nada: { $cause }
restore-partial = Solo se restauró una parte: { $cause }
restored =
    Se restauraron { $levels ->
        [one] { $levels } nivel
       *[other] { $levels } niveles
    } y { $packs ->
        [one] { $packs } paquete
       *[other] { $packs } paquetes
    }
not-saving = El progreso no se está guardando: { $cause }
backup-save-a-backup = Guardar un respaldo
backup-save-a-backup-detail = Un solo zip, en tus descargas
backup-save-a-backup-note = Contiene tus récords, intentos, paquetes, temas y ajustes.
backup-restore-a-backup-detail = De cualquier equipo o navegador
backup-joins = Se combina con lo que hay aquí. No se pierde nada de ninguno.
backup-in-frame = El juego está en un marco de otro sitio, donde algunos navegadores olvidan lo guardado al cerrarse.
backup-open-the-games-own-site = Abrir el sitio del juego
backup-open-the-games-own-site-detail = Guarda antes un respaldo y restáuralo allí
backup-in-safari = Safari olvida lo que guarda un sitio tras siete días sin visitarlo, pero no lo de una app. Guarda un respaldo, añade el juego a tu pantalla de inicio o al Dock y restáuralo allí.
backup-restore-this-backup = ¿Restaurar este respaldo?
quit-without-saving = ¿Salir sin guardar?
quit-without-saving-text = Se perdería tu progreso más reciente: { $cause }
quit-anyway = Salir igualmente
storage-in-frame = En este marco, el navegador puede olvidar tu progreso. Ve a Ajustes > Respaldo
storage-in-safari = Safari olvida tu progreso tras siete días sin entrar. Ajustes > Respaldo explica cómo conservarlo
storage-needs-consent = Tu navegador pedirá permiso de almacenamiento. Dáselo para que tu progreso nunca se borre

## The editor

editor-trim-needs-solution = Solo una solución puede decir qué sobra, y no hay ninguna
editor-trimming = Recortando…
editor-everything-here-is-needed = Aquí no sobra nada
editor-trimmed-what-was-not-needed = Se recortó lo que sobraba
trimmed-floor =
    { $squares ->
        [one] Se recortó { $squares } casilla de suelo
       *[other] Se recortaron { $squares } casillas de suelo
    }
trimmed-floor-and-crates =
    Se recortaron { $squares ->
        [one] { $squares } casilla
       *[other] { $squares } casillas
    } de suelo y { $crates ->
        [one] { $crates } caja
       *[other] { $crates } cajas
    }
editor-no-open-floor = No hay suelo abierto que cercar
editor-there-is-nothing-to-copy = No hay nada que copiar
editor-pasted-as-draft = Pegado como borrador nuevo. El tablero anterior está en Mis niveles
editor-largest-board = Un tablero admite hasta { $side } x { $side } casillas
editor-stays-draft = { $flaw }, así que por ahora queda como borrador
editor-pack-unchanged = Tu paquete sigue igual: { $cause }
editor-saved = Guardado como nivel { $number } de { $pack }
editor-removed = Quitado. Está entre tus borradores, y volverá si lo guardas
editor-this-is-no-level-yet = Esto aún no es un nivel
editor-nothing-to-watch = No hay solución que ver
trial-new-par = Resuelto en { $score }. Es el nuevo par
trial-solved = Resuelto en { $score }
verdict-twin = Gemelo del nivel { $number } de { $pack }
symmetry-off = Ninguna
symmetry-left-and-right = Izquierda y derecha
symmetry-top-and-bottom = Arriba y abajo
symmetry-four-ways = Cuádruple
symmetry-half-turn = Media vuelta
editor-copy-note = Como texto, ajustado a lo dibujado.
editor-cut = Cortar
editor-paste-note = Un nivel sustituye al tablero. Un fragmento se pega en el cursor.
editor-turn = Girar
editor-turn-note = 90° a la derecha.
editor-mirror = Reflejar
editor-mirror-note = De izquierda a derecha.
editor-flip = Voltear
editor-flip-note = De arriba abajo.
editor-select-nothing = Anular selección
editor-select-all = Seleccionar todo
editor-symmetry = Simetría
editor-symmetry-note = Cada trazo se refleja respecto al centro de lo ya dibujado.
editor-wall-in-the-floor = Cercar el suelo
editor-clear-the-board = Vaciar el tablero
editor-clear-the-board-note = Se puede deshacer.
editor-selection = Selección
editor-board = Tablero
editor-level-title = Título
editor-author = Autor
editor-notes = Notas
editor-notes-note = Las notas que empiezan por «Tip:» se muestran bajo el tablero. « | » inicia otro renglón.
editor-save-in-another-pack = Guardar en otro paquete
editor-save-in-another-pack-detail = Uno tuyo o uno nuevo
editor-copy-a-link = Copiar un enlace
editor-copy-a-link-detail = El enlace incluye el tablero
editor-copy-as-text = Copiar como texto
editor-copy-as-text-detail = Con su título, autor y notas
editor-name-and-share = Nombrar y compartir
editor-title-of-the-new-pack = Título del nuevo paquete
editor-a-new-pack = Un paquete nuevo
editor-save-in = Guardar en
editor-make-it-harder = Hacerlo más difícil
editor-harder-searching = Tirando de las cajas desde sus metas, de todas las formas
editor-harder-none = No se encontró un inicio con más rodeo. Prueba a mover un muro o una meta.
editor-pushes-at-most =
    { $pushes ->
        [one] { $pushes } empuje como máximo
       *[other] { $pushes } empujes como máximo
    }
editor-detour = Rodeo { $pushes }
editor-detour-note = El rodeo son los empujes de más frente a los que necesitaría cada caja si estuviera sola.
editor-draw = Dibujar
editor-draw-detail = Elige pincel y herramienta, y arrastra. El tablero crece sobre la marcha
editor-make-a-room = Crear una sala
editor-make-a-room-detail = Dibuja sus muros, o dibuja su suelo y elige Cercar
editor-move-a-piece = Mover una caja, una meta o al operario
editor-move-a-piece-detail = Arrastra con su propio pincel. Un toque quita la pieza
editor-move-a-part = Mover una parte del tablero
editor-move-a-part-detail = Selecciónala con la última herramienta y arrástrala
editor-keep-your-work = Conservar tu trabajo
editor-keep-your-work-detail = Los borradores se conservan solos. Guardar pone el nivel en tu paquete
editor-get-help = Pedir ayuda
editor-get-help-detail = El resolutor revisa cada cambio. En el menú hay más opciones
editor-draw-a-stroke = Dibujar un trazo
editor-draw-a-stroke-detail = Mantén el botón al moverte. Para una figura, púlsalo en cada extremo
editor-type-a-board = Teclear un tablero
editor-type-a-board-detail = # muro, $ caja, . meta, @ operario, * y + sobre una meta, y Enter para otra fila
editor-choose-a-brush = Elegir un pincel
editor-choose-a-brush-detail = Del 1 al 6
editor-select-detail = Mayús y las flechas
editor-editor = Editor
editor-my-levels = Mis niveles
editor-how-to-edit = Cómo editar
editor-solver = Resolutor
editor-save = Guardar
editor-new-level = Nuevo nivel
editor-drafts = Borradores
editor-no-solution-known = Sin solución conocida
drafts-count =
    { $drafts ->
        [one] { $drafts } borrador
       *[other] { $drafts } borradores
    }
editor-no-drafts = Lo que dibujes se queda aquí hasta que lo guardes en un paquete.
editor-delete-this-draft = ¿Eliminar este borrador?
editor-delete-this-draft-text = { $draft } se eliminará del todo.
crates-count =
    { $crates ->
        [one] { $crates } caja
       *[other] { $crates } cajas
    }
editor-title-of-the-pack = Título del paquete
editor-move-earlier = Adelantar
editor-move-later = Atrasar
editor-duplicate = Duplicar
editor-rename-the-pack = Renombrar el paquete
editor-untitled = Sin título
editor-saved-level = nivel { $number }
editor-changed-level = nivel { $number }, con cambios
editor-draft = Borrador
editor-goals = Metas
verdict-blank = Dibuja suelo o muros para empezar
verdict-unknown = Aún sin respuesta. Resuélvelo tú o deja que el resolutor piense más
verdict-unsolvable = Sin solución
verdict-fewest =
    { $pushes ->
        [one] Se resuelve en { $pushes } empuje, el mínimo
       *[other] Se resuelve en { $pushes } empujes, el mínimo
    }
verdict-solvable =
    { $pushes ->
        [one] Se resuelve en { $pushes } empuje, quizá menos
       *[other] Se resuelve en { $pushes } empujes, quizá menos
    }
verdict-difficulty = Dificultad { $difficulty }
verdict-least-difficulty = Dificultad { $difficulty } o más
verdict-and-then = { $first }. { $second }
editor-wall = Muro
editor-floor = Suelo
editor-crate = Caja
editor-goal = Meta
editor-man = Operario
editor-eraser = Goma
editor-pen = Lápiz
editor-line = Recta
editor-rectangle = Rectángulo
editor-move = Mover
editor-erase = Borrar
editor-brush = Pincel
editor-tool = Herram.
editor-wall-in = Cercar
editor-test = Probar
editor-watch-the-solution = Ver la solución
editor-trim = Recortar
editor-trim-note = Quita el suelo, los muros y las cajas que la solución no necesita.
editor-make-it-harder-note = Conserva los muros y las metas, y propone inicios con más rodeo.
editor-show-dead-squares = Mostrar casillas muertas
editor-show-what-is-unused = Mostrar lo que no se usa
editor-show-what-is-unused-note = Oscurece el suelo y las cajas que la solución nunca toca.
editor-think-longer = Pensar más
editor-think-longer-note = Busca de nuevo, el doble de tiempo.
editor-edit-this-level = Editar este nivel
editor-edit-this-position = Editar esta posición

## Widgets and dialogs

typing-key = Escribir
typing-shift = Mayús
typing-left = Izquierda
typing-right = Derecha
text-too-long = El texto no puede superar los { $limit } bytes
tally = Resueltos: { $solved } de { $levels }
widget-scroll = Desplazar
map-you-are-here = Estás en { $world }
widget-on = Sí
widget-off = No

## What a screen reader says. It is heard at every press, so it is brief. The game adds any missing full stop

heard-sentence = { $words }.
heard-list = { $first }, { $second }
heard-and-more = { $list } y { $more } más
heard-labelled = { $label }: { $value }
heard-place-in-list = { $number } de { $total }
heard-stars = { $stars } de { $total } estrellas
heard-hollow-stars = { $stars } con ayuda
heard-medal = con medalla
heard-today = hoy
heard-unbound = sin tecla ni botón
heard-field = { $name }, campo de texto
heard-empty = vacío
heard-wall = muro
heard-floor = suelo
heard-goal = meta
heard-crate = caja
heard-stored-crate = caja en meta
heard-you = tú
heard-you-on-goal = tú en meta
heard-outside = exterior
heard-beside = { $thing } { $direction }
heard-open-floor = suelo alrededor
heard-in-the-distance =
    { $squares ->
        [one] { $direction }, { $squares } casilla de suelo y luego { $thing }
       *[other] { $direction }, { $squares } casillas de suelo y luego { $thing }
    }
heard-size = { $rows } filas por { $columns } columnas
heard-stored = Cajas en meta: { $stored } de { $total }
heard-you-are-at = Estás en { $square }
heard-cursor-at = { $thing }, { $square }
heard-stepped = { $direction }
heard-on-a-goal = Estás en una meta
heard-pushed = Empuje { $direction }
heard-pulled = Tirón { $direction }
heard-onto-goal = Caja en meta
heard-off-goal = La caja salió de su meta
heard-beyond = Tras la caja: { $thing }
heard-blocked = { $direction }, sin paso: { $cause }
heard-undone = Deshecho
heard-at-the-start = De vuelta al inicio
heard-row = Fila { $number }, desde la columna { $first }: { $things }
heard-column = Columna { $number }, desde la fila { $first }: { $things }
heard-run = { $thing } por { $count }
heard-crates-at = Cajas: { $squares }
heard-stored-crates-at = Ya en meta: { $squares }
heard-goals-at = Metas libres: { $squares }
heard-squares = { $first }; { $second }
heard-can-push = Puedes empujarla: { $directions }
heard-can-pull = Puedes tirar de ella: { $directions }
heard-cannot-move = Ahora no puedes moverla
heard-no-crate-here = No hay caja aquí ni a tu lado
heard-picked = Caja elegida. Ve a su destino y confirma
heard-no-way = No hay camino
heard-in-reach = al alcance
heard-marked = Marcadas: { $squares }
heard-route = Mueve así la caja de { $square }: { $directions }
heard-ask-for-keys = { $key } lee la pantalla y sus teclas
heard-ask-the-cursor = { $key } abre el cursor, que explora el tablero

## In a browser

browser-refuses-copy =
    { $what ->
        [board] El navegador no deja que el juego copie el tablero. Cópialo de aquí:
        [selection] El navegador no deja que el juego copie la selección. Cópiala de aquí:
        [level] El navegador no deja que el juego copie el nivel. Cópialo de aquí:
        [moves] El navegador no deja que el juego copie los movimientos. Cópialos de aquí:
        [result] El navegador no deja que el juego copie el resultado. Cópialo de aquí:
       *[link] El navegador no deja que el juego copie el enlace. Cópialo de aquí:
    }
browser-downloading = Descargando { $name }
browser-large-file = { $name }: el archivo supera los { $limit } MiB
browser-unreadable-file = No se puede leer { $name }. Si es una carpeta, comprímela en un zip
browser-refuses-picker = Este navegador solo abre un archivo tras un clic, un toque o una tecla
browser-refuses-paste = El navegador no deja que el juego lea el portapapeles. Puedes pegar con Ctrl+V
browser-refuses-tab = El navegador no abrió la pestaña. El juego está en { $address }
browser-storage-full = El progreso no se está guardando: el navegador no tiene espacio. En Paquetes, quita uno y elimínalo para siempre
browser-storage-forbidden = El progreso no se está guardando: el navegador no lo permite. Ajustes > Respaldo sí funciona

## Work in the background. Each name goes into `job-failed`

job-painting-the-levels = El dibujo de los niveles
job-search-harder-starts = La búsqueda de inicios más difíciles
job-search-what-is-not-needed = La búsqueda de lo que sobra
job-loading-your-drafts = La carga de tus borradores
job-changing-your-pack = El cambio en tu paquete
job-looking-for-a-twin = La búsqueda de un nivel gemelo
job-search-verdict = La búsqueda de un veredicto
job-hint = La pista
job-search-hint = La búsqueda de una pista
job-search-shorter-way = La búsqueda de un camino más corto
job-looking-for-a-par = La consulta del par
job-search-par = La búsqueda del par
job-search-fewest-moves = La búsqueda del mínimo de movimientos
job-finding-the-dead-squares = La búsqueda de casillas muertas
job-search-loss = La búsqueda de bloqueos
job-finding-the-way = La búsqueda del camino
job-search-daily-level = La búsqueda del nivel del día
job-search-new-level = La búsqueda de un nivel nuevo
job-writing-the-pack = La escritura del paquete
job-storing-the-solutions = El guardado de las soluciones
job-adding-the-pack = La importación del paquete
job-finding-the-pack = La búsqueda del paquete
job-looking-for-packs = La búsqueda de paquetes
job-reading-the-pack = La lectura del paquete
job-changing-your-library = El cambio en tu biblioteca
job-opening-the-sound-device = La apertura del dispositivo de sonido
job-writing-the-file = La escritura del archivo
job-reading-the-keyboards-layout = La lectura de la distribución del teclado
job-failed = { $job } falló. Puedes seguir jugando
job-making-the-backup = La creación del respaldo
job-restoring-the-backup = La restauración del respaldo
job-loading-your-progress = La carga de tu progreso
job-key = El guardado de tu clave de LetsLogic
job-saving = El guardado
job-listing-the-folder = La lectura de la carpeta
job-listing-the-lines = El listado de las líneas
job-comparing-the-solutions = La comparación de las soluciones
job-removing-the-skin = La eliminación de la skin
job-adding-the-skin = La importación de la skin

## What is wrong with a board or with moves. Those in lower case end another message

square = fila { $row }, columna { $column }
direction-left = izquierda
direction-up = arriba
direction-right = derecha
direction-down = abajo
board-no-man = sin operario
board-several-men = varios operarios ({ $men }); solo puede haber uno
board-no-crate = ninguna caja al alcance del operario
board-too-few-goals = más cajas ({ $crates }) que metas ({ $goals })
board-gap = un hueco en el muro en { $square }
board-too-large = el tablero es demasiado grande: el límite es de { $side } x { $side } casillas
board-unknown-symbol = símbolo desconocido { $symbol } en { $square }
board-of-other-game = es un nivel de { $game }, y solo se puede jugar a Sokoban
board-ambiguous-tab = un tabulador en la fila { $row } podría valer cualquier número de casillas; cámbialo por espacios
board-ambiguous-alphabet = alfabeto desconocido: B es una caja en una meta, pero aquí parece una caja normal; usa $ para eso
board-bad-repeats = en el tablero, { $cause }
board-bad-solution = en una solución, { $cause }
board-too-many-solutions = demasiadas soluciones: el límite es de { $limit } por nivel
problem-in-file = nivel { $number }, línea { $line } de { $file }: { $cause }
problem = nivel { $number }, línea { $line }: { $cause }
flaw-no-man = Aún no hay operario
flaw-several-men = Hay { $men } operarios
flaw-no-crate = Aún no hay cajas
flaw-no-crate-in-reach = El operario no llega a ninguna caja
flaw-spare-crates =
    { $crates ->
        [one] Sobra { $crates } caja: faltan metas
       *[other] Sobran { $crates } cajas: faltan metas
    }
flaw-man-outside = El operario está fuera de los muros
flaw-one-gap = Hay un hueco en el muro
flaw-not-walled-in = El suelo no está cercado
lurd-not-a-move = el carácter { $place } ({ $symbol }) no es un movimiento; los válidos son l, u, r y d
lurd-stray-count = un número de repeticiones es cero o no tiene nada que repetir
lurd-unbalanced = los paréntesis no coinciden
lurd-count-too-large = un número de repeticiones es demasiado alto: el límite es { $limit }
lurd-too-deep = demasiados paréntesis anidados: el límite es { $limit }
lurd-too-long = demasiados movimientos: el límite es { $limit }
illegal-move = el movimiento { $number } ({ $direction }) no es válido: { $cause }
blocked-by-wall = hay un muro
blocked-crate-against-wall = la caja topa con un muro
blocked-crate-against-crate = la caja topa con otra caja
pulls-spare-goals = un nivel con metas de sobra no se puede jugar en modo inverso
pulls-bad-landing = un salto no termina en suelo libre
pulls-late-jump = hay un salto después del primer tirón
pulls-blocked = un muro o una caja cierra el paso
pulls-no-crate = no hay caja de la que tirar

## Why a file cannot be read. These end another message

pack-gone = sus archivos ya no existen
pack-unread = no se pudo leer
system-not-found = no se encontró
system-permission-denied = permiso denegado
system-already-exists = ya existe
system-not-a-folder = no es una carpeta
system-is-a-folder = es una carpeta
system-read-only = sistema de archivos o soporte de solo lectura
system-full = no queda espacio
system-quota = cuota superada
system-too-large = archivo muy grande
system-bad-name = nombre no válido
file-missing = no existe tal archivo o carpeta
file-unreadable = no se puede leer: { $cause }
file-empty = el archivo está vacío
file-binary = es un archivo binario, no de niveles
file-no-level = no contiene niveles
file-too-large = demasiado grande: el límite es de { $limit } MiB por archivo
file-too-large-unpacked = demasiado grande al descomprimir: el límite es de { $limit } MiB
file-too-many-levels = demasiados niveles: el límite es de { $limit } por paquete
file-too-many-files = demasiados archivos: el límite es de { $limit } por zip o carpeta
file-too-many-symbols = demasiado grande al expandir sus repeticiones: el límite es de { $limit } casillas y movimientos por paquete
file-not-slc = es XML, pero no una colección de niveles SLC
file-broken-xml = línea { $line }: XML dañado: { $cause }
file-xml-too-deep = XML demasiado anidado: el límite es de { $limit } elementos
file-broken-zip = no se puede leer el zip: { $cause }
file-broken-gzip = no se puede leer el archivo gzip: { $cause }
file-broken-link = el enlace está dañado: { $cause }
file-folders-too-deep = demasiadas carpetas anidadas: el límite es { $limit }
broken-bad-tag = una etiqueta está mal formada o cierra otro elemento
broken-cut-off = el archivo acaba antes de tiempo
broken-damaged = está dañado o incompleto
broken-gzip-too-deep = está demasiado anidado
broken-password = requiere contraseña
broken-tar = contiene un archivo tar; extráelo primero
broken-unknown-compression = su compresión no es compatible; descomprímelo primero
broken-zips-too-deep = demasiados zips anidados
error-in-file = { $file }: { $cause }
link-no-level = no empieza por `#level=`
link-too-long = supera los { $limit } MiB
link-broken-escape = está cortado tras un `%`, o tiene uno suelto
link-broken-replay = su repetición no son movimientos
link-broken-challenge = su reto no se puede leer
link-no-such-day = se esperaba una fecha que exista, como AAAA-MM-DD
skin-file-too-large = el archivo es demasiado grande: el límite para una skin es de { $limit } MiB
skin-too-large = la imagen, de { $width } x { $height }, es demasiado grande: el límite es de { $limit } píxeles por lado
skin-other-format = una skin debe ser una imagen PNG o BMP
skin-damaged = no se puede leer la imagen: { $cause }
skin-no-grid = la imagen no es una skin: no tiene una rejilla de suelo, operario, cajas y muros de al menos 4 piezas por lado
nothing-playable = ningún nivel jugable; { $problem }

## Trouble with saves. These end another message

store-no-home = no hay carpeta personal donde guardar archivos; define HOME
store-cannot-write = no se pudo escribir { $path }: { $cause }
store-cannot-read = no se pudo leer { $path }: { $cause }
store-damaged = se apartó un archivo dañado como { $path }; { $damage }
store-unrepaired = { $damage } en { $path }, que no se pudo reparar
store-newer = { $path } es de una versión más reciente del juego y se deja intacto
damage-fields = no se pudo leer `{ $names }`
damage-line = no se pudo leer la línea { $line }
damage-levels = no se pudieron leer los niveles
own-level-gone = ese nivel ya no está en el paquete
backup-of-other-game = no es un respaldo de este juego
backup-damaged = el respaldo está dañado: { $damage }
backup-newer = el respaldo es de una versión más reciente del juego
backup-too-large = un respaldo admite hasta { $limit } MiB
backup-cut-off = está incompleto o su índice está dañado
backup-broken-name = el nombre { $name } está incompleto
backup-escaping-name = el nombre { $name } apunta fuera de su carpeta
backup-not-unpacked = no se puede descomprimir { $name }
backup-unreadable = no se puede leer { $name }
backup-missing-files = tiene { $found } de sus { $expected } archivos
backup-damage-in-file = { $damage } en { $name }

## The web page, before the game has started. `scripts/web` copies these, so each is one plain line

page-description = Empuja cada caja hasta una meta. Un Sokoban para pantalla táctil, mando, teclado y ratón.
page-app-description = Empuja cada caja hasta una meta.
page-loading = Cargando
page-no-javascript = Este juego necesita JavaScript.
page-try-again = Reintentar
page-no-download = No se pudo descargar el juego. Revisa tu conexión.
page-no-webgl = Este juego necesita WebGL2, que este navegador no tiene o ha desactivado.
page-no-webassembly = Este juego necesita un navegador más reciente, con WebAssembly.
page-lost-graphics = El navegador dejó el juego sin gráficos. Tu progreso está guardado.
page-crashed = El juego se detuvo por un error. Tu progreso hasta aquí está guardado.
page-screen-reader = Jugar con lector de pantalla
page-screen-reader-hint = Para oír el juego, pulsa Mayús+Tab y elige «Jugar con lector de pantalla».

## The campaign. Its English is in the files of `levels/`, and each id is made from an English name

world-name-first-steps = Primeros pasos
world-about-first-steps = Quince niveles pequeños, cada uno con una idea.
level-name-first-push = Primer empuje
level-tip-first-push = Camina hacia una caja para empujarla. Cada caja va en una meta.
level-name-the-far-side = El otro lado
level-tip-the-far-side = Solo puedes empujar. Rodea la caja para ponerte detrás.
level-name-turning = El giro
level-tip-turning = Una caja solo dobla una esquina si puedes ponerte a su lado.
level-name-mind-the-corner = Ojo con la esquina
level-tip-mind-the-corner = Una caja en una esquina ya no se mueve más. Siempre puedes deshacer.
level-name-along-the-wall = Junto al muro
level-tip-along-the-wall = Una caja pegada a un muro largo solo puede deslizarse junto a él.
level-name-side-by-side = Codo con codo
level-tip-side-by-side = No puedes empujar dos cajas a la vez. Sepáralas primero.
level-name-back-of-the-bay = Al fondo del almacén
level-tip-back-of-the-bay = Ocupa primero la meta del fondo.
level-name-the-long-way = El camino largo
level-tip-the-long-way = Si una caja bloquea la puerta, busca otra entrada.
level-name-overshoot = Pasarse de largo
level-tip-overshoot = Empuja primero la caja al lado contrario, hasta donde puedas ponerte detrás.
level-name-not-yet = Todavía no
level-tip-not-yet = Una caja colocada quizá deba salir de su meta y volver después.
level-name-roundabout = Rotonda
level-tip-roundabout = Una vuelta al pilar te deja otra vez detrás de la caja.
level-name-elbow-room = A tus anchas
level-tip-elbow-room = Antes de empujar, mira dónde tendrás que ponerte después.
level-name-lay-by = Área de descanso
level-tip-lay-by = Aparta una caja donde no estorbe mientras te ocupas de la otra.
level-name-musical-chairs = El juego de las sillas
level-tip-musical-chairs = A cada caja le sirve cualquier meta.
level-name-end-of-shift = Fin del turno
level-tip-end-of-shift = Piensa al revés: ¿qué empuje tiene que ser el último?

world-name-windfall = Fruta madura
world-about-windfall = Dos cajas, y luego tres, en jardines muy pequeños.
level-name-room-to-turn = Sitio para girar
level-tip-room-to-turn = Haz sitio: empuja la caja hasta donde puedas ponerte detrás, aunque se aleje.
level-name-round-the-tree = Vuelta al árbol
level-tip-round-the-tree = El circuito te deja detrás de la caja. Empújala hasta donde este desemboca.
level-name-there-and-back = Ida y vuelta
level-tip-there-and-back = Esta caja pasa dos veces por su casilla: primero para apartarse y luego hacia su meta.
level-name-one-step-back = Un paso atrás
level-tip-one-step-back = Primero haz sitio. Una caja debe alejarse antes de ir por buen camino.
level-name-pips = Pepitas
level-name-garden-gate = La puerta del jardín
level-name-bramble = Zarzal
level-name-wait-your-turn = Espera tu turno
level-tip-wait-your-turn = Aparta una caja. Muévela una sola casilla y déjala ahí hasta que la otra no estorbe.
level-name-round-the-hedge = Rodeando el seto
level-name-potting-shed = El cobertizo
level-name-two-in-a-row = Dos en fila
level-tip-two-in-a-row = El camino a una meta suele empezar con un empuje en sentido contrario.
level-name-trellis = Emparrado
level-name-short-ladder = Escalera corta
level-name-stepping-stones = De piedra en piedra
level-name-bottom-of-the-basket = El fondo de la cesta
level-tip-bottom-of-the-basket = Ocupa primero el fondo. Una caja en la meta cercana cerraría el paso a la lejana.
level-name-the-stump = El tocón
level-name-well-cover = La tapa del pozo
level-name-wheelbarrow = Carretilla
level-name-scarecrow = Espantapájaros
level-name-molehill = La casa del topo
level-name-hammock = Hamaca
level-name-long-grass = Hierba alta
level-name-picked-too-soon = Aún está verde
level-tip-picked-too-soon = Saca de su meta la caja colocada. La suelta ocupará su lugar.
level-name-figure-of-eight = El ocho
level-name-three-s-a-crowd = Tres son multitud
level-name-crab-apple = Manzana silvestre
level-name-beanpole = Espárrago
level-name-picnic = Día de campo
level-name-beehive = Colmena
level-name-cider-press = El lagar
level-name-garden-path = Por las ramas
level-tip-garden-path = Deja libre el circuito. Es tu única forma de ponerte detrás de una de estas cajas.
level-name-bird-bath = Fuente de pájaros
level-name-market-day = Día de mercado
level-name-crooked-branch = Rama torcida
level-name-lemonade = Limonada
level-name-wasps = Avispas
level-name-last-picking = Los últimos frutos
level-name-harvest-supper = Fiesta de la cosecha

world-name-safe-harbour = A buen puerto
world-about-safe-harbour = Las metas están juntas. Cuida el orden de carga.
level-name-inner-berth = Amarre interior
level-tip-inner-berth = Ocupa primero el fondo. Solo puedes empujar hacia el hueco mientras la meta de delante esté libre.
level-name-last-aboard = La última a bordo
level-tip-last-aboard = Una meta debe ocuparse al final, porque una caja en ella te cerraría el paso.
level-name-clear-the-quay = Despeja el muelle
level-tip-clear-the-quay = Ocupa primero el fondo: la esquina, y luego la meta que queda de camino.
level-name-bollard = Bolardo
level-tip-bollard = Pregúntate qué meta debe ocuparse primero y cuál al final.
level-name-gangplank = Pasarela
level-name-slipway = Varadero
level-name-low-tide = Marea baja
level-name-slack-water = Entre mareas
level-tip-slack-water = La meta del hueco va primero. Mira dónde debes ponerte para ocuparla.
level-name-lighthouse = El faro
level-name-dinghy = Bote de remos
level-name-three-abreast = Tres de frente
level-name-lobster-pot = Trampa de langostas
level-name-capstan = Cabrestante
level-name-holding-off = Al pairo
level-tip-holding-off = Aparta una caja donde no bloquee nada y recógela después.
level-name-dry-dock = Dique seco
level-name-long-pier = El espigón
level-name-below-decks = Bajo cubierta
level-name-customs-house = La aduana
level-name-ballast = Lastre
level-name-lock-gate = Esclusa
level-tip-lock-gate = Una puerta de un solo sentido: aparta la caja para pasar y luego empújala de vuelta.
level-name-calm-water = Mar en calma
level-name-breakwater = Rompeolas
level-name-tugboat = Remolcador
level-name-chain-locker = Caja de cadenas
level-name-top-deck = En cubierta
level-name-sea-room = Margen de maniobra
level-tip-sea-room = Haz sitio. La caja de la puerta debe alejarse primero de su meta.
level-name-dog-leg = Golpe de timón
level-name-shore-leave = Permiso en tierra
level-name-loose-cargo = Carga suelta
level-name-far-quay = El muelle lejano
level-name-turning-basin = Virada en la dársena
level-name-narrow-channel = Canal estrecho
level-name-stowage = Estiba
level-tip-stowage = Ocupa primero el fondo. ¿A qué meta solo se llega pasando por otra?
level-name-fourth-berth = Cuarto amarre
level-name-crow-s-nest = El vigía
level-name-bill-of-lading = Orden de embarque
level-name-spring-tide = Marea viva
level-name-full-manifest = Carga completa

world-name-thin-ice = Hielo frágil
world-about-thin-ice = Solo hay una caja fuera de lugar. Será cosa de un momento.
level-name-borrowed-goal = Meta prestada
level-tip-borrowed-goal = Saca de su meta la caja colocada. Estorba, y hay otra meta para ella.
level-name-shift-along = Hazme sitio
level-tip-shift-along = Las metas son prestadas. Haz avanzar la caja colocada y deja su meta a la otra.
level-name-first-drip = La primera gota
level-tip-first-drip = Saca la caja de su meta, porque le cierra el paso a la otra.
level-name-nearly-there = Ya casi
level-tip-nearly-there = Una caja en una meta quizá deba volver a salir.
level-name-one-push-away = A un empuje
level-name-icicle = Carámbano
level-name-chimney-smoke = Humo de chimenea
level-name-relay = Relevo
level-tip-relay = Lleva la caja colocada a la meta lejana, y la suelta a la cercana.
level-name-snow-cone = Granizado
level-name-black-ice = Resbalón
level-name-snowdrift = Ventisquero
level-name-mittens = Manoplas
level-name-crevasse = La grieta
level-name-cold-storage = En el congelador
level-tip-cold-storage = Deja la primera caja en cuanto puedas pasar. Ya terminarás con ella después.
level-name-sledge-train = Tren de trineos
level-name-igloo = Iglú
level-name-three-snowmen = Tres muñecos de nieve
level-name-hoar-frost = Helada blanca
level-name-cold-cellar = Sótano frío
level-name-last-floe = El último témpano
level-tip-last-floe = Una meta debe ocuparse al final. Necesitas pasar por ella hasta entonces.
level-name-hot-cocoa = Chocolate caliente
level-name-snowflake = Copo de nieve
level-name-ski-lift = Telesilla
level-name-frozen-pipe = Tubería helada
level-name-downhill = Cuesta abajo
level-name-breaking-the-ice = Romper el hielo
level-tip-breaking-the-ice = Saca la caja de su meta para pasar, y luego piensa adónde va cada una.
level-name-sleet = Aguanieve
level-name-thaw = Deshielo
level-name-whiteout = Ventisca
level-name-pack-ice = Mar de hielo
level-name-stalactite = Estalactita
level-name-north-face = Cara norte
level-name-snow-chain = Cadena de frío
level-tip-snow-chain = La caja colocada estorba. Hazla avanzar, y otra ocupará su lugar.
level-name-tip-of-the-iceberg = La punta del iceberg
level-name-woodpile = Leñera
level-name-permafrost = Hielos eternos
level-name-glacier = Glaciar
level-name-avalanche = Avalancha

world-name-pillars-of-sand = Pilares de arena
world-about-pillars-of-sand = Todo pilar se puede rodear, hasta que cierras el paso.
level-name-round-the-pillar = Vuelta al pilar
level-tip-round-the-pillar = El circuito que rodea el pilar te deja detrás de la caja. No vayas directo a la meta.
level-name-between-columns = Entre columnas
level-tip-between-columns = Deja libre el circuito hasta que lo hayas recorrido.
level-name-two-ways-in = Dos entradas
level-tip-two-ways-in = Usa el circuito para ponerte detrás de una caja que no puedes empujar desde aquí.
level-name-the-way-in = La entrada
level-tip-the-way-in = Deja un paso libre alrededor de cada pilar todo el tiempo que puedas.
level-name-forecourt = Atrio
level-name-scarab = Escarabajo
level-name-obelisk = Obelisco
level-name-cloister = Claustro
level-tip-cloister = Antes de ocupar una meta, pregúntate si aún necesitas el circuito.
level-name-sundial = Reloj de sol
level-name-mason-s-yard = El taller del cantero
level-name-sand-glass = Grano a grano
level-name-oasis = Oasis
level-name-dune = Duna
level-name-temple-door = La puerta del templo
level-tip-temple-door = La caja es una puerta. Ábrela empujando, pasa y ciérrala desde el otro lado.
level-name-colonnade = Columnata
level-name-procession = Procesión
level-name-cartouche = Jeroglífico
level-name-four-posts = Cuatro postes
level-name-amphora = Ánfora
level-name-stepping-aside = Cede el paso
level-tip-stepping-aside = Haz sitio. Una caja debe salir del camino recto para dejarte pasar.
level-name-palm-shade = Bajo la palmera
level-name-ramp = Rampa
level-name-granary = Granero
level-name-cistern = Aljibe
level-name-scribe-s-room = La sala del escriba
level-name-one-by-one = Una a una
level-tip-one-by-one = Tres cajas y un circuito. Déjalo libre mientras lo necesites.
level-name-portico = Pórtico
level-name-mirage = Espejismo
level-name-caravan = Caravana
level-name-treasury = La cámara del tesoro
level-name-shaft = El pozo
level-name-avenue = Avenida
level-name-resting-place = Lugar de reposo
level-tip-resting-place = Aparta una caja de su ruta, coloca las demás y luego recógela.
level-name-sphinx = Esfinge
level-name-evening-star = Lucero de la tarde
level-name-antechamber = Antecámara
level-name-inner-sanctum = El santuario
level-name-upturned-pyramid = Pirámide invertida

world-name-hall-of-mirrors = Salón de espejos
world-about-hall-of-mirrors = Las salas son simétricas. Las soluciones, no.
level-name-vestibule-door = El vestíbulo
level-tip-vestibule-door = Aparta una caja a una casilla de donde está. Debe esperar allí a otra.
level-name-revolving-door = Puerta giratoria
level-tip-revolving-door = Otra puerta de un solo sentido: la caja que te deja pasar debe volver después.
level-name-curtsy = Reverencia
level-tip-curtsy = Haz sitio. Una caja debe alejarse de todas las metas antes de llegar a una.
level-name-invitation = Invitación
level-tip-invitation = Lo que funciona en un lado de la sala puede fallar en el otro.
level-name-cloakroom = Guardarropa
level-name-picture-frame = El marco
level-name-candlestick = Candelabro
level-name-encore = ¡Otra, otra!
level-tip-encore = Despeja el camino. Una caja necesita la casilla en la que ahora está otra.
level-name-music-room = Sala de música
level-name-chandelier = Araña de cristal
level-name-hourglass = Reloj de arena
level-name-back-stairs = Escalera de servicio
level-name-bell-tower = Campanario
level-name-back-row = Última fila
level-tip-back-row = Ocupa primero el fondo y deja libre el camino hasta él.
level-name-card-table = Mesa de juego
level-name-tiara = Tiara
level-name-minuet = Minué
level-name-throne-room = Sala del trono
level-name-weathervane = Veleta
level-name-last-dance = El último baile
level-tip-last-dance = Una meta debe ocuparse al final. Encuéntrala y razona hacia atrás desde ahí.
level-name-tea-tray = La hora del té
level-name-long-gallery = La gran galería
level-name-butterfly = Mariposa
level-name-pirouette = Pirueta
level-name-masquerade = Baile de máscaras
level-name-changing-partners = Cambio de pareja
level-tip-changing-partners = Saca la caja de su meta. Otra acabará allí.
level-name-sceptre = Cetro
level-name-balcony = Balcón
level-name-east-wing-west-wing = Ala este, ala oeste
level-name-library = Biblioteca
level-name-ballroom = Salón de baile
level-name-triumphal-arch = Arco de triunfo
level-name-in-the-wings = Entre bastidores
level-tip-in-the-wings = Aparta una caja para abrir paso. Solo seguirá cuando otra se haya movido.
level-name-battlements = Almenas
level-name-moonlight = Claro de luna
level-name-looking-glass = Espejito, espejito
level-name-upstairs-downstairs = Arriba y abajo
level-name-the-grand-gate = Por la puerta grande

world-name-deep-seam = Veta profunda
world-about-deep-seam = Niveles grandes. Llena el depósito en el orden correcto.
level-name-long-haul = Largo acarreo
level-tip-long-haul = Ahórrate la caminata con el cursor o un toque: elige una caja y luego su casilla.
level-name-second-thoughts = Pensándolo bien
level-tip-second-thoughts = Aquí se camina mucho. «Deshacer empuje» anula de una vez un empuje y los pasos previos.
level-name-from-the-far-end = Desde el final
level-tip-from-the-far-end = Empieza por el final: en Útiles, elige Modo inverso y saca las cajas del depósito.
level-name-pit-head = Bocamina
level-name-out-and-back = Salir y volver
level-name-narrow-gauge = Vía estrecha
level-name-two-shafts = Dos pozos
level-name-trapdoor = Trampilla
level-name-fresh-air = Aire fresco
level-name-the-long-drift = El largo socavón
level-name-room-and-pillar = Cámaras y pilares
level-name-lamp-room = Cuarto de lámparas
level-name-winding-gear = Malacate
level-name-return-airway = Respiradero
level-name-rockfall = Derrumbe
level-name-crosscut = Galería transversal
level-name-coal-face = A pico y pala
level-name-mother-lode = Veta madre

world-name-night-freight = Carga nocturna
world-about-night-freight = Los niveles más grandes, con hasta quince cajas.
level-name-goods-yard = Patio de carga
level-tip-goods-yard = Hay una puerta que solo necesita el operario. Nunca dejes una caja en ella para siempre.
level-name-level-crossing = Paso a nivel
level-tip-level-crossing = Una caja hace de barrera: apártala para pasar y devuélvela después.
level-name-turntable = Placa giratoria
level-tip-turntable = Para que una caja cambie de sentido, sácala por una puerta y vuelve a meterla.
level-name-passing-loop = Apartadero
level-name-signal-box = Cabina de señales
level-name-branch-line = Ramal
level-name-run-around = Cambio de agujas
level-name-reversing-siding = Marcha atrás
level-name-buffer-stop = Fin de vía
level-name-junction = Empalme
level-name-marshalling = Maniobras
level-tip-marshalling = Casi todas estas cajas deben esperar antes en algún sitio. Elige lugares que no bloqueen nada.
level-name-rush-hour = Tráfico intenso
level-name-roundhouse = Casa de máquinas
level-name-outer-circle = Circunvalación
level-name-last-train = El último tren
level-tip-last-train = El depósito también sirve de sala de espera. Una caja que entra puede volver a salir.

theme-name-frost = Escarcha
theme-name-harbour = Puerto
theme-name-high-contrast = Alto contraste
theme-name-mine = Mina
theme-name-orchard = Huerto
theme-name-palace = Palacio
theme-name-railway = Ferrocarril
theme-name-temple = Templo
theme-name-warehouse = Almacén
