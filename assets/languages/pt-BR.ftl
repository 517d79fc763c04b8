### Brazilian Portuguese. A model wrote it, and no native speaker has checked it. See pt-BR.glossary.md.

language-name = Português (Brasil)

## Counts, dates and ways of joining

moves =
    { $moves ->
        [1] { $moves } passo
       *[other] { $moves } passos
    }
pushes =
    { $pushes ->
        [1] { $pushes } empurrão
       *[other] { $pushes } empurrões
    }
date =
    { weekday }, { $day ->
        [1] { $day }º
       *[other] { $day }
    } de { month } de { $year }
month-and-year = { month } de { $year }
short-weekday =
    { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
two-sentences = { $first } { $second }
two-facts = { $first }  ·  { $second }
name-and-detail = { $name } · { $detail }
score = { moves }, { pushes }
saving-both = { moves } e { pushes }
saving-moves-for-pushes = { moves }, com { pushes } a mais
saving-pushes-for-moves = { pushes }, com { moves } a mais
weekday =
    { $weekday ->
        [1] segunda-feira
        [2] terça-feira
        [3] quarta-feira
        [4] quinta-feira
        [5] sexta-feira
        [6] sábado
       *[7] domingo
    }
month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }

## Words that several screens share

nothing-pasted = Nada foi colado: { $cause }
map = Mapa
packs = Pacotes
daily-puzzle = Fase do dia
place-in-shift = turno { $shift }, { $number } de { $total }
saving-again = O progresso voltou a ser salvo
restore-a-backup = Restaurar um backup
settings = Ajustes
backup = Backup
restore = Restaurar
heading-pushes = Empurrões
forward = Normal
backward = Reverso
let-go = Soltar
change = Alterar
cancel = Cancelar
continue = Continuar
levels = Fases
share = Enviar
next-level = Próxima fase
game-name = Sokoban
credits = Créditos
next-crate = Próxima caixa
play = Jogar
solved = Resolvida
copy = Copiar
paste = Colar
none-yet = Nada ainda
use = Usar
select = Selecionar
resume = Retomar
title-screen = Tela inicial
next-pack = Próximo pacote
next-world = Próximo mundo
world-of-all = Mundo { $number } de { $total }
skip = Pular
menu-more = Mais
edit = Editar
options = Opções
delete = Excluir
remove = Remover
export-the-pack = Exportar o pacote
heading-crates = Caixas
no-answer-yet = Ainda sem resposta
done = Pronto
undo = Desfazer
redo = Refazer
menu = Menu
dead-squares-note = Casas de onde nenhuma caixa chega a um alvo.
next-unsolved = Próxima pendente
endless = Infinito
back = Voltar
levels-so-far = Fases até agora
add-a-skin = Adicionar skin
in-progress = Em andamento
levels-count =
    { $levels ->
        [1] { $levels } fase
       *[other] { $levels } fases
    }
find-a-level = Buscar fase
how-to-play = Como jogar
step = Passo
heading-moves = Passos
watch = Assistir
out-of = / { $total }
unplayable = Não jogável
best = recorde { $best }
par = meta { $pushes }
lines = Variantes
timeline = Histórico
less = Menos
more = Mais
copy-the-level = Copiar a fase
solutions = Soluções

## The title, the map, How to play and the ending

credits-puzzle-detail = O quebra-cabeça foi inventado por Hiroyuki Imabayashi
credits-code-art-and-sound = Código, arte e som
credits-code-art-and-sound-detail = Feitos para este jogo por modelos de IA
credits-levels-detail = Depois de Primeiros Passos, achadas pelo gerador do próprio jogo e então selecionadas
credits-bevy = Bevy
credits-bevy-detail = O motor do jogo, dos colaboradores do Bevy
credits-inter = Inter
credits-inter-detail = A fonte, dos autores do projeto Inter, sob a SIL Open Font License
credits-noto = Noto Sans
credits-noto-detail = A fonte chinesa e japonesa, da Adobe e do Google, sob a mesma licença
credits-translations = Traduções
credits-translations-detail = Feitas por um modelo de IA. Nenhum falante nativo as revisou
credits-translations-note = Para corrigir ou adicionar uma, edite um arquivo em assets/languages/, no código-fonte do jogo.
other-packs = Outros pacotes
credits-other-packs-detail = Pertencem aos seus autores, citados em cada pacote que os informa
credits-version = Versão { $version }
ending-all-stars = Todas as caixas no lugar, sem um empurrão desperdiçado.
ending-all-solved = Todas as caixas no lugar. Obrigado por jogar.
ending-some-left =
    { $levels ->
        [1] Esse foi o final, mas ainda falta resolver { $levels } fase.
       *[other] Esse foi o final, mas ainda falta resolver { $levels } fases.
    }
ending-all-aboard = Todos a bordo
ending-last-train = Parte o último trem
ending-world = { $solved } de { $levels } resolvidas, em { pushes }
ending-the-end = Fim
help-push = Empurre
help-push-detail = Empurre cada caixa até um alvo, uma de cada vez.
help-never-pull = Nunca puxe
help-never-pull-detail = Caixa no canto fica presa. Sempre dá para desfazer, e cada passo é salvo.
help-stars = Estrelas
help-stars-detail = Valem os empurrões: atinja a meta para ganhar três. Depois, o mínimo de passos dá medalha.
help-hints = Dicas
help-hints-detail = A primeira dica é uma pista grátis. Ver o caminho deixa suas estrelas vazadas.
help-controls-detail = Veja aqui todas as teclas, botões e gestos.
help-on-moving = O analógico esquerdo também serve. Com o mouse, clique numa casa para ir até ela e arraste uma caixa para empurrá-la.
help-on-undo = Segure para repetir.
help-on-undo-push = Um empurrão inteiro, com a caminhada até ele.
help-on-hint = Primeiro, uma pista grátis. Aperte de novo para ver a caixa, a rota e os empurrões, que contam como ajuda.
help-on-let-go = Afaste-se de uma caixa sem puxá-la. Aperte de novo para segurar.
help-on-line-ends = Os passos à frente são mantidos, mesmo se você andar.
help-on-lines = Todas as variantes que você deixou para trás. Também em Menu > Recursos.
help-on-timeline = Vá a qualquer um dos seus passos. Também em Menu > Recursos.
help-on-turn-round = Puxe as caixas para fora dos alvos. Quando suas duas variantes se encontram, você vence.
help-on-restart = Dá para desfazer um reinício.
help-on-other-levels = Nenhuma fase é bloqueada, e cada uma fica como você a deixou.
help-on-cursor = Aponte uma casa para ir até ela, ou uma caixa e depois para onde ela deve ir.
help-on-zoom = A roda do mouse também dá zoom. Mova a tela com o analógico direito ou arraste com o botão direito.
help-on-paste = Os passos são jogados de onde você está. As fases vão para os seus pacotes.
help-step-detail = Deslize em qualquer lugar. Mantenha o dedo para seguir andando
help-walk-to-a-square = Ir até uma casa
help-walk-to-a-square-detail = Toque nela
help-push-a-crate-far = Levar uma caixa longe
help-push-a-crate-far-detail = Toque nela e depois numa casa, ou segure e arraste
help-zoom-and-pan = Ampliar e mover
help-zoom-and-pan-detail = Use dois dedos
help-undo-many-moves = Desfazer vários passos
help-undo-many-moves-detail = Segure Desfazer
help-more = Opções de um pacote ou fase
help-more-detail = Segure o item na lista e veja os botões
map-world-note = { $about } { $solved } de { $levels } resolvidas.
map-visit = Visitar
map-the-campaign = A campanha
map-restored = Restaurado
world-restored = Mundo restaurado
world-lessons-left =
    { $lessons ->
        [1] Restaurado, mas falta { $lessons } lição
       *[other] Restaurado, mas faltam { $lessons } lições
    }
world-levels-left =
    { $levels ->
        [1] { $levels } fase ficou para depois
       *[other] { $levels } fases ficaram para depois
    }
title-daily = Diário
title-daily-waits = A fase de hoje espera por você
title-create = Criar
title-quit = Sair

## Playing

play-sound-off = Som desligado
play-sound-on = Som ligado
calendar = Calendário
difficulty = Dificuldade
pack-endless = Infinito { $difficulty }
pack-daily = Diário
pack-draft = Seu rascunho
pack-linked = Fase recebida
pack-pasted = Fases coladas
pack-by-author = { $pack }, de { $author }
place-of-total = { $number } de { $total }
window-day = { $pack }: { $title } - Sokoban
window-level-of-total = { $pack } { $number }/{ $total }: { $title } - Sokoban
window-level = { $pack }, fase { $number }: { $title } - Sokoban
next-is-tomorrow = A próxima fase sai amanhã
no-earlier-level = Esta é a primeira fase
no-unsolved-level = Todas as fases daqui estão resolvidas
level-number = Fase { $number }
cursor-pick-this-crate = Pegar esta caixa
cursor-walk-here = Andar até aqui
cursor-show-his-reach = Mostrar alcance
cursor-prev-crate = Caixa anterior
best-and-par = recorde { $best }, meta { $pushes }
restart = Reiniciar
play-push-it = Empurrar
play-hint = Dica
play-move = Andar
play-swipe-to-move = Deslize para andar
play-lost = Esta posição está perdida. Desfaça ou peça uma dica.
play-thinking = Pensando: { $seconds } s, { $thousands } mil posições
play-zoom = Zoom
play-cursor = Cursor
play-previous = Anterior
play-next = Próxima
tools = Recursos
pause-paused = Pausa
pause-previous-level = Fase anterior
tools-solve-from-here = Resolver daqui

## Hints. A phone has room for about 90 letters in all. A nudge says "must" only if it is proved

hint-this-level-is-solved = Esta fase está resolvida
hint-ask-again = Ainda sem resposta. Peça de novo para buscar mais
hint-winnable = Ainda dá para vencer daqui.
hint-next-is-help = Outra dica já é ajuda.
hint-this-crate = É a vez desta caixa.
hint-more = Mais
hint-pull-it = Puxar
hint-rewind = Recuar
hint-lost = { $cause }. { $then }
hint-impossible = A fase não tem solução, nem desde o início.
hint-rewind-pushes =
    { $pushes ->
        [1] Recuar { $pushes } empurrão?
       *[other] Recuar { $pushes } empurrões?
    }
hint-rewind-pulls =
    { $pulls ->
        [1] Recuar { $pulls } puxão?
       *[other] Recuar { $pulls } puxões?
    }
hint-rewind-undecided = Talvez lá também não dê.
hint-rewind-known-line = De lá há uma solução conhecida.
play-lost-because = { $cause }, e não dá mais para vencer.
nudge-leave-goal = Esta caixa precisa sair do alvo.
nudge-come-back = Uma caixa precisa voltar a esta casa.
nudge-visit = Uma caixa precisa passar por esta casa.
nudge-park = Uma caixa precisa esperar aqui enquanto outra se move.
nudge-keep-open = Você precisa passar por aqui: deixe livre.
nudge-fill-last = Este alvo precisa ser ocupado por último.
nudge-fill-before = Este alvo precisa ser ocupado antes do da frente.
nudge-may-leave-goal = Em uma das soluções, esta caixa sai do alvo.
nudge-may-come-back = Em uma das soluções, uma caixa volta aqui.
nudge-may-visit = Em uma das soluções, uma caixa passa aqui.
nudge-may-park = Em uma das soluções, uma caixa espera aqui.
nudge-may-fill-last = Em uma das soluções, este alvo é o último.
nudge-may-fill-first = Em uma das soluções, este alvo é o primeiro.
loss-corner = Esta caixa está num canto
loss-wall = Esta caixa está numa parede sem alvo
loss-frozen = Estas caixas travam umas às outras
loss-too-few-goals = Faltam alvos ao alcance destas caixas
loss-shut-out =
    { $crates ->
        [1] Esta caixa fecha o acesso a uma sala
       *[other] Estas caixas fecham o acesso a uma sala
    }
loss-no-route = Esta caixa não chega a nenhum alvo
loss-in-the-way = Estas caixas atrapalham umas às outras
loss-no-way-back =
    { $crates ->
        [1] É impossível puxar esta caixa até o lugar
       *[other] É impossível puxar todas estas até o lugar
    }

## Playing backward

backward-spare-goals = Esta fase tem mais alvos que caixas, então não há um final único para o modo reverso
backward-pulls = Puxões
score-backward = { moves }, { $pulls } pux.
backward-pull-it-here = Puxar para cá
backward-push-it-here = Empurrar para cá
backward-play-forward = Modo normal
backward-play-backward = Modo reverso
backward-tip-let-go = Reverso. O boneco soltou a caixa e anda sem puxar.
backward-tip-hop = Reverso. Puxe as caixas até as silhuetas. Antes do primeiro puxão, ele pula qualquer coisa.
backward-tip = Reverso. Puxe as caixas até as silhuetas.
backward-pull = Puxar
backward-wrong-side = As caixas estão no lugar, mas o boneco não consegue voltar ao ponto de partida.

## After a win

win-retry = Repetir
win-replay = Replay
win-improve = Melhorar
win-solved = Resolvida!
win-next-shift = Próximo turno
win-finish = Concluir
win-this-time = Desta vez
win-best-before = Recorde anterior
win-with-help = Com ajuda
win-par = Meta
win-your-two-lines-met = Suas variantes se uniram!
win-a-new-best-in-both = Novo recorde duplo!
win-a-new-best-in-moves = Novo recorde de passos!
win-a-new-best-in-pushes = Novo recorde de empurrões!
win-pushes = { pushes }.
win-under-par = { pushes }, melhor que a meta! Empurrões valem estrelas.
win-right-on-par = { pushes }, bem na meta. As estrelas vêm dos empurrões.
win-over-par = { pushes }, { $over } além da meta. As estrelas vêm dos empurrões.
win-moves = { moves }.
win-moves-with-help = { moves }. Resolvida com ajuda.
win-fewest-moves = { moves }, o mínimo possível.
win-medal-offer = { moves }. Faça em { $fewest } e ganhe uma medalha.
win-streak =
    { $days ->
        [1] { $days }º dia da sequência!
       *[other] { $days } dias seguidos!
    }
win-shift-over = Turno { $shift }: { $stars } de { $total } estrelas
look-choose = Escolha o visual
look-the-man = O boneco
look-name = Visual { $look }
improve-found-later = { $level }: uma solução mais curta poupa { $saving }. Veja em Soluções
improve-nothing-later = { $level }: nada mais curto foi encontrado
improve-looking-for-a-shorter-way = Buscando um caminho mais curto
improve-wait =
    { $seconds ->
        [1] Leva até { $seconds } segundo. Não é preciso esperar.
       *[other] Leva até { $seconds } segundos. Não é preciso esperar.
    }
improve-go-on = Continuar
improve-fewest-moves = Nenhuma solução tem menos passos.
improve-fewest-pushes = Nenhuma solução tem menos empurrões.
improve-already-the-best = Já é a melhor
improve-no-gain = Sem ganho
improve-nothing = Nada mais curto foi encontrado.
improve-saves = Poupa { $saving }.
improve-kept = Conta como ajuda, e a sua solução é mantida.
improve-a-shorter-way = Caminho mais curto
improve-improved = Melhorada
improve-yours = A sua
pack-end-all-home = Todas as caixas no lugar!
pack-end-all-solved = Você resolveu todas as fases de { $pack }.
pack-end-end-of-the-pack = Fim do pacote
pack-end-some-left =
    { $levels ->
        [1] Falta resolver { $levels } fase de { $pack }.
       *[other] Falta resolver { $levels } fases de { $pack }.
    }
pack-end-play-again = Jogar de novo

## Solutions, lines, replays and sharing

cannot-copy = Falha ao copiar: { $cause }
download-saved = Salvo como { $path }
download-failed = Falha ao gravar em { $folder }: { $cause }
copied =
    { $what ->
        [board] Tabuleiro copiado
        [selection] Seleção copiada
        [level] Fase copiada
        [moves] Passos copiados
        [result] Resultado copiado
        [link-without-site] Link copiado, ainda sem o endereço do site
       *[link] Link copiado
    }
pasted-moves =
    { $moves ->
        [1] { $moves } passo colado
       *[other] { $moves } passos colados
    }
paste-no-text = Não há texto na área de transferência
paste-not-in-play = Só é possível colar passos em uma fase que está sendo jogada
paste-from-the-start = Desde o início
paste-question = Colar desde o início?
paste-question-text = Estes passos servem para o início da fase, e não para onde você está. Sua variante é mantida. Colar conta como ajuda.
fair-paste = Colar estes passos?
fair-watch = Assistir à solução?
fair-warning = Isso conta como ajuda, então as estrelas da sua próxima vitória aqui ficarão vazadas. Vença mais uma vez para preenchê-las.
lines-on-the-board = No tabuleiro
solution = Solução
lines-saved-game = Jogo salvo
lines-branch = Ramo
lines-at-move = no passo { $number }
lines-is-on-board = no tabuleiro
lines-is-opposite = continua ao trocar de modo
lines-is-of-pack = veio com a fase
lines-is-pinned = fixada
lines-is-helped = conta como ajuda
lines-switch = Trocar
lines-none = Sempre que você desfaz e empurra outra coisa, reinicia ou vence, a variante que fica para trás é guardada aqui. O jogo mantém as últimas { $limit } e todas as que você fixar.
lines-name-this-line = Nome da variante
lines-name = Nomear
lines-unpin = Desafixar
lines-pin = Fixar
lines-delete-this-line = Excluir esta variante?
lines-delete-this-line-text = { $line }: { $score }. Isso não pode ser desfeito.
replay-there-are-no-moves-yet = Ainda não há passos
replay-caption = Replay
replay-place = passo { $number } de { $total }
replay-shortcut = Este trecho poupa { $saving }
replay-pace = { moves }/s
replay-pause = Pausar
replay-play = Assistir
replay-play-on = Jogar daqui
replay-leave = Sair
replay-step-back = Passo atrás
replay-speed = Ritmo
replay-faster = Acelerar
replay-start = Início
replay-end = Fim
share-address-heading = Endereço do jogo na web
share-site-address = Endereço do site
share-address-note = Onde este jogo fica na web. Sem isso, um link só abre quando é colado no jogo.
share-challenge = Desafiar um amigo
share-challenge-detail = Para bater sua marca ({ $score }) sem ver seus passos
share-link-with-your-solution = Link com a sua solução
share-link-to-the-level = Link da fase
share-link-to-the-level-detail = O link contém o tabuleiro
share-solve-first = Resolva a fase primeiro
share-plays = Reproduz { $score }
share-export-the-pack-detail = Em arquivo, com suas soluções e variantes
share-not-set = Em branco
share-no-link = Falha ao criar o link: { $cause }
solutions-moves-so-far = Passos até agora
solutions-the-solvers-line = Variante do resolvedor
solutions-paste-detail = Joga daqui os passos copiados ou adiciona as fases copiadas aos seus pacotes
solutions-copy-the-board = Copiar o tabuleiro
solutions-copy-the-board-detail = Como está agora
solutions-copy-the-level-detail = Desde o início, com título e notas
solutions-clear-this-level = Zerar seu progresso?
solutions-clear-this-level-text = Seus recordes, sua tentativa e todas as suas variantes nesta fase serão excluídos. Isso não pode ser desfeito.
solutions-clear = Zerar
solutions-clear-your-progress = Zerar seu progresso
solutions-clear-your-progress-detail = Só nesta fase
solutions-cleared = Seu progresso nesta fase foi zerado
solutions-your-best-by-moves = Seu recorde de passos
solutions-your-best-by-pushes = Seu recorde de empurrões
solutions-with-help-by-moves = Com ajuda, em passos
solutions-with-help-by-pushes = Com ajuda, em empurrões
solutions-improve-your-moves = Melhorar os passos
solutions-improve-your-pushes = Melhorar os empurrões
solutions-improve-detail = Busca um caminho mais curto. Sua solução é mantida
solutions-of-pack = Veio com a fase: { $title }
solutions-imported = Importada: { $title }
solutions-from-another-pack = De outro pacote
solutions-the-solvers-par = Meta do resolvedor

## Challenges

challenge-heading = Um amigo desafia você
challenge-rules = Vence quem fizer menos empurrões e, no empate, menos passos.
challenge-mark = amigo { $count }
challenge-helped-mark = amigo { $count }, com ajuda
challenge-you = Você
challenge-you-helped = Você, com ajuda
challenge-friend = Seu amigo
challenge-friend-helped = Seu amigo, com ajuda
challenge-result = { $name }: { $score }
challenge-won-on-pushes = Você venceu nos empurrões!
challenge-won-on-moves = Você venceu nos passos!
challenge-lost-on-pushes = Seu amigo venceu nos empurrões
challenge-lost-on-moves = Seu amigo venceu nos passos
challenge-tied = Deu empate!
challenge-side-by-side = Ver os dois
challenge-answer = Responder
challenge-again = De novo

## LetsLogic

site-name = LetsLogic
site-detail = Milhares de fases e rankings
site-about = Os jogadores compartilham fases e comparam soluções em letslogic.com. A conta é gratuita, e a chave fica em Member Preferences. Até você informá-la, o jogo não se conecta a ninguém.
site-paste-key = Colar sua chave
site-paste-key-detail = Da área de transferência
site-type-key = Digitar sua chave
site-type-key-detail = Não é a sua senha
site-key = Sua chave
site-key-detail = Fica neste aparelho e não entra nos backups
site-key-from-environment = Vem de LETSLOGIC_KEY
site-change-key = Trocar a chave
site-forget-key = Esquecer a chave
site-collections = Coleções
site-collections-detail = Adicione uma como pacote e jogue também offline
site-collections-count =
    { $collections ->
        [1] { $collections } coleção
       *[other] { $collections } coleções
    }
site-asking = Consultando o LetsLogic…
site-no-list = A lista não chegou
site-try-again = Tentar de novo
site-search = Título ou autor
site-add = Adicionar
site-fetching = Baixando…
site-no-levels = { $pack } não tem fases
site-left-out =
    { $levels ->
        [1] Uma fase ficou de fora: { $cause }
       *[other] { $levels } fases ficaram de fora. A primeira: { $cause }
    }
site-map-length = o mapa da fase { $id } tem tamanho { $length }, e não { $width } x { $height }
site-map-digit = o mapa da fase { $id } tem algo além dos dígitos de 0 a 7
site-map-size = o mapa da fase { $id } está vazio ou é maior que { $limit } x { $limit }
site-send = Enviar seus recordes
site-send-note = Só é enviado o que você resolveu sem ajuda, e nada vai duas vezes.
site-nothing-waits = Nenhum na fila
site-waiting =
    { $solutions ->
        [1] { $solutions } solução na fila
       *[other] { $solutions } soluções na fila
    }
site-sending-left = Enviando, com { $solutions } na fila
site-sending = Enviando ao LetsLogic…
site-sent =
    { $solutions ->
        [0] Nenhuma solução enviada
        [1] { $solutions } solução enviada
       *[other] { $solutions } soluções enviadas
    }
site-send-after-win = Enviar a cada vitória
site-send-after-win-detail = Junto com o que estiver na fila
site-ranks = LetsLogic: { $moves }º em passos, { $pushes }º em empurrões
site-rank-by-moves = LetsLogic: { $rank }º em passos
site-rank-by-pushes = LetsLogic: { $rank }º em empurrões
site-refused-level = O LetsLogic recusou a fase { $id }: { $words }
site-bests-wait = { $trouble } Seus recordes ficam na fila.
site-not-a-key = Isso não é uma chave do LetsLogic. A chave é uma só palavra, com letras e números.
site-wrong-key = O LetsLogic não aceita a sua chave.
site-unsafe-address = O endereço do LetsLogic deve começar com https:// ou com http://localhost.
site-proxied = Um proxy veria a sua chave. Adicione localhost a NO_PROXY.
site-unreachable = Sem conexão com o LetsLogic.
site-timed-out = O LetsLogic não respondeu em { $seconds } segundos.
site-locked = O LetsLogic está ocupado.
site-too-large = A resposta do LetsLogic passa de { $limit } MiB.
site-empty = A resposta do LetsLogic está vazia (status { $status }).
site-web-page = O LetsLogic enviou uma página da web em vez de dados (status { $status }).
site-unreadable = Não foi possível ler a resposta do LetsLogic (status { $status }).
site-says = O LetsLogic diz: { $words }

## Daily and endless

daily-to-come = ainda não saiu
daily-is-solved = resolvida
daily-step = grau { $step } de 7
daily-step-note = grau { $step } dos 7 da semana
daily-streak = Sequência
daily-earlier = Anterior
daily-later = Seguinte
daily-making = A fase está sendo criada a partir da data. Mais para o fim da semana, isso leva alguns segundos.
daily-result = { $score } (meta { $par })
daily-helped-result = { $score } (meta { $par }), com ajuda
daily-helped-score = { $score }, com ajuda
daily-share-heading = Sokoban, { $day }
daily-in-a-row =
    { $days ->
        [1] { $days } dia de sequência
       *[other] { $days } dias seguidos
    }
difficulty-name =
    { $difficulty ->
        [1] Suave
        [2] Fácil
        [3] Exigente
        [4] Difícil
       *[5] Infernal
    }
endless-crates =
    { $difficulty ->
        [1] Duas ou três caixas
        [2] Três caixas
        [3] Quatro caixas
        [4] Quatro ou cinco caixas
       *[5] Cinco ou seis caixas
    }
endless-solved =
    { $crates }
    { $levels ->
        [1] { $levels } resolvida
       *[other] { $levels } resolvidas
    }
endless-choose-a-difficulty = Escolha a dificuldade
endless-making-a-level = Criando uma fase
endless-making-note = As próximas são criadas enquanto você joga.
# Each of the goods carries its own preposition and article, so it fits after any place.
endless-name = { endless-place } { endless-goods }
endless-goods =
    { $goods ->
        [0] do Âmbar
        [1] da Âncora
        [2] da Maçã
        [3] da Cevada
        [4] do Biscoito
        [5] dos Botões
        [6] das Velas
        [7] do Cedro
        [8] da Canela
        [9] do Trevo
        [10] do Cacau
        [11] do Cobre
        [12] do Algodão
        [13] das Plumas
        [14] do Gengibre
        [15] do Mel
        [16] do Anil
        [17] do Lampião
        [18] do Limão
        [19] do Linho
        [20] do Mármore
        [21] do Cravo
        [22] do Papel
        [23] da Pimenta
        [24] da Ameixa
        [25] das Fitas
        [26] do Açafrão
        [27] do Sal
        [28] da Prata
        [29] do Dedal
        [30] do Veludo
       *[31] das Nozes
    }
endless-place =
    { $place ->
        [0] Beco
        [1] Galeria
        [2] Sótão
        [3] Celeiro
        [4] Baía
        [5] Porão
        [6] Esquina
        [7] Largo
        [8] Travessa
        [9] Depósito
        [10] Doca
        [11] Salão
        [12] Píer
        [13] Viela
        [14] Sobrado
        [15] Passagem
        [16] Rua
        [17] Galpão
        [18] Cais
       *[19] Pátio
    }

## Packs and their levels

solutions-claimed =
    Agora são seus: soluções de { $levels ->
        [1] { $levels } fase
       *[other] { $levels } fases
    } e { $games ->
        [1] { $games } jogo salvo
       *[other] { $games } jogos salvos
    }
import-not-kept = O pacote pode ser jogado, mas não guardado: { $cause }
import-added =
    { $levels ->
        [1] { $pack } entrou nos seus pacotes: { $levels } fase
       *[other] { $pack } entrou nos seus pacotes: { $levels } fases
    }
import-known = { $pack } já está nos seus pacotes
import-gained =
    { $levels ->
        [1] { $pack } já está nos seus pacotes. Ganhou soluções para { $levels } fase
       *[other] { $pack } já está nos seus pacotes. Ganhou soluções para { $levels } fases
    }
import-unplayable =
    { $levels ->
        [1] { $levels } fase não pode ser jogada; { $problem }
       *[other] { $levels } fases não podem ser jogadas; { $problem }
    }
import-left-out =
    { $files ->
        [1] { $files } arquivo ignorado; { $cause }
       *[other] { $files } arquivos ignorados; { $cause }
    }
link-day-to-come = A fase de { $day } ainda não saiu
link-challenge-unfinished = os passos do desafio não resolvem a fase
link-replay-unfinished = o replay não resolve a fase
played-elsewhere = Esta fase foi continuada em outra janela
cannot-continue = Não foi possível continuar o último pacote: { $cause }
cannot-open-pack = Falha ao abrir o pacote: { $cause }
link-damaged = Este link está corrompido: { $cause }
not-reloaded = Não recarregada. { $cause }
reloaded = Fase recarregada
files-path = Caminho de um arquivo ou pasta
files-type-a-path = Digitar caminho
files-up-one-folder = Subir uma pasta
open = Abrir
files-cannot-open = Falha ao abrir { $folder }: { $cause }
add-a-pack = Adicionar pacote
files-up = Subir
files-home = Início
files-add-and-play = Adicionar e jogar
files-add-as-one-pack = Adicionar como pacote
kilobytes = { $size } kB
megabytes = { $whole },{ $tenths } MB
find-all-levels = Todas as fases
find-unsolved = Pendentes
find-show = Mostrar
find-prompt = Número, título ou autor
find-type = Digitar
levels-no-such-number = Não há fase { $number } aqui
levels-campaign = Campanha
find = Buscar
loading = Carregando…
levels-pack-gone = Este pacote não existe mais.
levels-pack-of-all = Pacote { $number } de { $total }
levels-page-of-all = página { $number } de { $total }
levels-page-up = Pág. ant.
levels-page-down = Próx. pág.
levels-prev-pack = Pacote anterior
levels-prev-world = Mundo anterior
levels-medal = medalha com { moves }
levels-short-ranks = { $moves }º / { $pushes }º
levels-short-score = { $moves }/{ $pushes }
levels-watch-best = Ver recorde
levels-watch-solution = Ver solução
levels-best-with-help = com ajuda { $score }
levels-solved-with-help = resolvida com ajuda
ownership-are-these-solutions-yours = Estas soluções são suas?
ownership-text = Se forem suas, contam como seus recordes e variantes. Se não, ficam para você assistir e definem a meta.
ownership-they-are-mine = São minhas
ownership-not-mine = Não são
ownership-found =
    { $levels ->
        [1] { $pack } tem soluções ou jogos salvos de { $levels } fase.
       *[other] { $pack } tem soluções ou jogos salvos de { $levels } fases.
    }
packs-endless-detail = Fases novas sem fim, em cinco dificuldades
packs-from-file = De um arquivo de fases ou zip
packs-from-file-or-folder = De um arquivo de fases, zip ou pasta
packs-drop-or-paste = Você também pode arrastar um arquivo para a janela ou colar fases.
packs-paste = Você também pode colar fases.
packs-removed-packs = Pacotes removidos
packs-removed-packs-detail = Recupere um ou exclua-o de vez
packs-count =
    { $packs ->
        [1] { $packs } pacote
       *[other] { $packs } pacotes
    }
packs-in-your-library = Na sua biblioteca
packs-installed-on-this-system = Instalado neste sistema
packs-from-a-link = De um link
packs-from-outside-your-library = De fora da sua biblioteca
packs-comes-with-the-game = Vem com o jogo
packs-unreadable = Ilegível
packs-unread-note = Ele é lido quando você o abre. Até lá, fica fora da busca.
packs-export = Exportar
ownership-of-pack = O pacote tem soluções ou jogos salvos.
packs-its-solutions-are-mine = As soluções são minhas
packs-remove-this-pack = Remover este pacote?
packs-remove-this-pack-text = { $pack } vai para Pacotes removidos. Suas soluções são mantidas.
packs-none-removed = Não há nenhum.
packs-delete-this-pack = Excluir este pacote?
packs-delete-this-pack-text = { $pack } será excluído de vez. Suas soluções são mantidas.
packs-bring-back = Recuperar
packs-delete-for-good = Excluir de vez

## Settings

theme-bad-atlas = { $name } deve ser um PNG quadrado, em cores de 8 bits, com lado múltiplo de { $unit } até { $limit }
theme-unusable = O tema { $theme } não pode ser usado: { $cause }
controls-reset-the-controls = Redefinir os controles?
controls-reset-the-controls-text = Todas as teclas e botões voltam ao padrão.
reset = Redefinir
controls-note = Esc e Start sempre abrem o menu. Setas, direcional, Enter e Esc sempre funcionam nele.
controls = Controles
controls-reset-all = Redefinir tudo
controls-press-now = Aperte a nova tecla ou o botão do controle ou do mouse.
controls-reserved = Comando reservado para “{ $action }”
controls-already-in-use = Já está em uso
controls-already-in-use-text = Esse comando é de “{ $other }”. Trocar com “{ $wanted }”?
controls-exchange = Trocar
settings-automatic = Automático
settings-xbox = Xbox
settings-playstation = PlayStation
settings-nintendo = Nintendo
settings-reset-the-settings = Redefinir os ajustes?
settings-reset-the-settings-text = Seus controles e seu progresso ficam como estão.
settings-controls-note = Escolha a tecla e o botão de cada ação.
language = Idioma
language-automatic = Automático
language-automatic-note = O idioma do seu sistema ou navegador.
language-in-use = Em uso
language-failed = Não foi possível baixar { $language }. Verifique sua conexão
theme = Tema
settings-theme-note = O visual do tabuleiro, ou uma skin sua.
settings-text-size = Tam. do texto
settings-text-size-note = O texto cresce até onde couber na janela.
settings-animation-speed = Ritmo das animações
settings-animation-speed-note = Os passos nunca esperam a animação, em nenhum ritmo.
settings-reduced-motion = Reduzir movimento
settings-reduced-motion-note = Sem partículas, quiques nem transições.
settings-mark-stuck-crates = Marcar caixas presas
settings-mark-stuck-crates-note = Uma caixa que não pode mais ser guardada ganha um alerta.
settings-warn-of-lost-positions = Avisar de posições perdidas
settings-warn-of-lost-positions-note = Uma busca rápida após cada empurrão procura derrotas mais sutis.
settings-shade-dead-squares = Sombrear casas mortas
settings-effects-volume = Volume dos efeitos
settings-music-volume = Volume da música
settings-mute = Sem som
settings-full-screen = Tela cheia
settings-rumble = Vibração
settings-repeat-delay = Repetir após
settings-repeat-delay-note = Por quanto tempo segurar uma direção até ela se repetir.
settings-repeat-every = Repetir a cada
settings-repeat-every-note = O ritmo ao segurar uma direção. Menos é mais rápido.
settings-stick-dead-zone = Zona morta do analógico
settings-stick-dead-zone-note = Quanto inclinar o analógico para o boneco andar.
settings-swap-confirm-and-back = Inverter confirmar e voltar
settings-swap-confirm-and-back-note = No controle, nos menus.
settings-button-pictures = Ícones dos botões
settings-button-pictures-note = De qual controle são os botões mostrados.
settings-backup-note = Leve tudo para outro computador ou navegador.
settings-reset-to-defaults = Voltar ao padrão
settings-changes-apply-at-once = As mudanças valem na hora
per-cent = { $value }%
milliseconds = { $value } ms
theme-of-pack = Automático
theme-note = Alto contraste tem as formas mais nítidas.
theme-add-a-skin-note = Um PNG ou BMP no formato usado pelo YASC e pelo JSoko.
theme-remove-this-skin = Remover esta skin
theme-remove-question = Remover esta skin?
theme-remove-question-text = A cópia de { $skin } no jogo será excluída.
theme-grid = Grade
theme-grid-size = { $columns } x { $rows } blocos
theme-grid-note = Se as peças parecerem erradas, tente cortar a imagem de outro jeito.
theme-skin-not-kept = Falha ao guardar a skin: { $cause }
theme-skin-added = Skin { $skin } adicionada
theme-skin-added-with-grids = Skin { $skin } adicionada. Se parecer errada, há outras grades em Ajustes > Tema

## What a key or a button can do

action-in-menus = Menus: { $action }
action-in-editor = Editor: { $action }
action-up = Para cima
action-down = Para baixo
action-left = Para esquerda
action-right = Para direita
action-undo = Desfazer
action-redo = Refazer
action-undo-push = Desfazer empurrão
action-redo-push = Refazer empurrão
action-line-start = Início da variante
action-line-end = Fim da variante
action-restart = Reiniciar
action-hint = Dica
action-previous-level = Fase anterior
action-next-level = Próxima fase
action-next-unsolved = Próxima fase pendente
action-menu = Menu
action-cursor = Cursor
action-lines = Variantes
action-timeline = Histórico
action-turn-round = Modo reverso ou normal
action-let-go = Reverso: soltar
action-zoom-in = Mais zoom
action-zoom-out = Menos zoom
action-zoom-step = Alternar o zoom
action-copy = Copiar o tabuleiro
action-paste = Colar fases ou passos
action-mute = Sem som
action-full-screen = Tela cheia
action-say-place = Dizer onde você está
action-say-row = Ler a linha
action-say-column = Ler a coluna
action-say-crates = Listar caixas e alvos livres
action-next-crate = Próxima caixa
action-say-pushes = Dizer os empurrões da caixa
action-say-screen = Ler a tela e suas teclas
action-confirm = confirmar
action-back = voltar
action-extra = segunda opção
action-find = buscar
action-previous = anterior
action-next = próximo
action-page-up = pág. ant.
action-page-down = próx. pág.
action-first = primeiro
action-last = último
action-draw = desenhar
action-erase = apagar
action-previous-brush = pincel anterior
action-next-brush = próximo pincel
action-next-tool = próximo traço
action-wall-in = cercar o piso
action-test = testar
action-turn = girar
action-mirror = espelhar
action-select-all = selecionar tudo
action-cut = recortar
action-save = salvar
action-next-row = próxima linha
action-backspace = apagar à esquerda

## Keys

key-right-click = Clique direito
key-middle-click = Clique do meio
key-mouse = Mouse { $number }
key-with-shift = Shift+{ $key }
key-with-command = ⌘{ $key }
key-with-ctrl = Ctrl+{ $key }
key-escape = Esc
key-page-up = PgUp
key-page-down = PgDn
key-delete = Del
key-backspace = Backspace
key-enter = Enter
key-space = Espaço
key-tab = Tab
key-home = Home
key-end = End
key-on-keypad = Num { $key }
key-arrow = seta para { $direction }
pad-direction = direcional { $direction }
pad-cross = Xis
pad-circle = Círculo
pad-square = Quadrado
pad-triangle = Triângulo
pad-plus = Mais
pad-minus = Menos
pad-start = Botão Start
pad-select = Botão Select

## Saves and backups

trouble-and-more = { $trouble } (e mais { $more })
backup-failed = O backup não foi feito: { $cause }
restore-failed = Nada foi restaurado: { $cause }
restore-partial = Só uma parte foi restaurada: { $cause }
restored =
    Backup restaurado: { $levels ->
        [1] { $levels } fase
       *[other] { $levels } fases
    } e { $packs ->
        [1] { $packs } pacote
       *[other] { $packs } pacotes
    }
not-saving = O progresso não está sendo salvo: { $cause }
backup-save-a-backup = Salvar um backup
backup-save-a-backup-detail = Um zip, nos seus downloads
backup-save-a-backup-note = Contém seus recordes, tentativas, pacotes, temas e ajustes.
backup-restore-a-backup-detail = De qualquer computador ou navegador
backup-joins = Ele se junta ao que já está aqui. Nada se perde de nenhum lado.
backup-in-frame = O jogo está embutido em outro site, onde alguns navegadores esquecem os dados salvos ao fechar.
backup-open-the-games-own-site = Abrir o site do próprio jogo
backup-open-the-games-own-site-detail = Antes, salve um backup para restaurar lá
backup-in-safari = O Safari esquece os dados de um site após sete dias sem visita, mas não os de um app. Salve um backup, adicione o jogo à Tela de Início ou ao Dock e restaure o backup lá.
backup-restore-this-backup = Restaurar este backup?
quit-without-saving = Sair sem salvar?
quit-without-saving-text = Seu progresso mais recente seria perdido: { $cause }
quit-anyway = Sair mesmo assim
storage-in-frame = Com o jogo embutido, o navegador pode esquecer seu progresso. Veja Ajustes > Backup
storage-in-safari = O Safari esquece o progresso após sete dias sem visita. Veja como mantê-lo em Ajustes > Backup
storage-needs-consent = O navegador vai perguntar sobre armazenamento. Permita, para que seu progresso nunca seja apagado

## The editor

editor-trim-needs-solution = Só uma solução mostra o que está sobrando, e não há nenhuma
editor-trimming = Enxugando…
editor-everything-here-is-needed = Tudo aqui é necessário
editor-trimmed-what-was-not-needed = O que sobrava foi retirado
trimmed-floor =
    { $squares ->
        [1] { $squares } casa de piso retirada
       *[other] { $squares } casas de piso retiradas
    }
trimmed-floor-and-crates =
    Foram retiradas { $squares ->
        [1] { $squares } casa
       *[other] { $squares } casas
    } de piso e { $crates ->
        [1] { $crates } caixa
       *[other] { $crates } caixas
    }
editor-no-open-floor = Não há piso aberto para cercar
editor-there-is-nothing-to-copy = Não há nada para copiar
editor-pasted-as-draft = Colado como novo rascunho. O tabuleiro anterior está em Minhas fases
editor-largest-board = Um tabuleiro pode ter até { $side } x { $side } casas
editor-stays-draft = { $flaw }, então a fase segue como rascunho
editor-pack-unchanged = Seu pacote não mudou: { $cause }
editor-saved = Salva como fase { $number } de { $pack }
editor-removed = Removida. Ela está nos seus rascunhos, e salvá-la a põe de volta
editor-this-is-no-level-yet = Isto ainda não é uma fase
editor-nothing-to-watch = Não há solução para assistir
trial-new-par = Resolvida em { $score }. Essa é a nova meta
trial-solved = Resolvida em { $score }
verdict-twin = Gêmea da fase { $number } de { $pack }
symmetry-off = Nenhuma
symmetry-left-and-right = Esquerda e direita
symmetry-top-and-bottom = Em cima e embaixo
symmetry-four-ways = Quatro lados
symmetry-half-turn = Meia-volta
editor-copy-note = Como texto, só a área desenhada.
editor-cut = Recortar
editor-paste-note = Uma fase substitui o tabuleiro. Um trecho é colado no cursor.
editor-turn = Girar
editor-turn-note = 90°, no sentido horário.
editor-mirror = Espelhar
editor-mirror-note = Da esquerda para a direita.
editor-flip = Virar
editor-flip-note = De cima para baixo.
editor-select-nothing = Desmarcar tudo
editor-select-all = Selecionar tudo
editor-symmetry = Simetria
editor-symmetry-note = Cada traço é espelhado em relação ao centro do desenho atual.
editor-wall-in-the-floor = Cercar o piso
editor-clear-the-board = Limpar o tabuleiro
editor-clear-the-board-note = Desfazer traz tudo de volta.
editor-selection = Seleção
editor-board = Tabuleiro
editor-level-title = Título
editor-author = Autor
editor-notes = Notas
# The game looks for the English word "Tip:", so it stays.
editor-notes-note = Notas que começam com “Tip:” aparecem sob o tabuleiro. “ | ” inicia uma nova linha.
editor-save-in-another-pack = Salvar em outro pacote
editor-save-in-another-pack-detail = Um dos seus, ou um novo
editor-copy-a-link = Copiar link
editor-copy-a-link-detail = O link contém o tabuleiro
editor-copy-as-text = Copiar como texto
editor-copy-as-text-detail = Com título, autor e notas
editor-name-and-share = Nomear e enviar
editor-title-of-the-new-pack = Título do novo pacote
editor-a-new-pack = Novo pacote
editor-save-in = Salvar em
editor-make-it-harder = Dificultar
editor-harder-searching = Puxando as caixas para fora dos alvos, de todos os jeitos
editor-harder-none = Nenhum início com desvio maior foi encontrado. Tente mover uma parede ou um alvo.
editor-pushes-at-most =
    { $pushes ->
        [1] Até { $pushes } empurrão
       *[other] Até { $pushes } empurrões
    }
editor-detour = Desvio { $pushes }
editor-detour-note = O desvio conta os empurrões além dos que cada caixa exigiria se estivesse sozinha.
editor-draw = Desenhar
editor-draw-detail = Escolha um pincel e um traço, e arraste. O tabuleiro cresce junto
editor-make-a-room = Criar uma sala
editor-make-a-room-detail = Desenhe paredes em volta, ou desenhe o piso e escolha Cercar
editor-move-a-piece = Mover caixa, alvo ou boneco
editor-move-a-piece-detail = Arraste a peça com o pincel dela. Um toque a remove
editor-move-a-part = Mover parte do tabuleiro
editor-move-a-part-detail = Marque-a com Selecionar e arraste
editor-keep-your-work = Guardar seu trabalho
editor-keep-your-work-detail = Rascunhos se guardam sozinhos. Salvar põe a fase no seu pacote
editor-get-help = Obter ajuda
editor-get-help-detail = O resolvedor confere cada mudança. Há mais opções no menu
editor-draw-a-stroke = Fazer um traço
editor-draw-a-stroke-detail = Segure o botão ao mover. Para uma forma, aperte-o em cada ponta
editor-type-a-board = Digitar tabuleiro
editor-type-a-board-detail = # parede, $ caixa, . alvo, @ boneco, * e + no alvo, e Enter para nova linha
editor-choose-a-brush = Escolher um pincel
editor-choose-a-brush-detail = 1 a 6
editor-select-detail = Shift e as setas
editor-editor = Editor
editor-my-levels = Minhas fases
editor-how-to-edit = Como editar
editor-solver = Resolvedor
editor-save = Salvar
editor-new-level = Nova fase
editor-drafts = Rascunhos
editor-no-solution-known = Sem solução conhecida
drafts-count =
    { $drafts ->
        [1] { $drafts } rascunho
       *[other] { $drafts } rascunhos
    }
editor-no-drafts = Tudo o que você desenha fica aqui até ser salvo em um pacote.
editor-delete-this-draft = Excluir este rascunho?
editor-delete-this-draft-text = { $draft } será excluído de vez.
crates-count =
    { $crates ->
        [1] { $crates } caixa
       *[other] { $crates } caixas
    }
editor-title-of-the-pack = Título do pacote
editor-move-earlier = Mover para antes
editor-move-later = Mover p/ depois
editor-duplicate = Duplicar
editor-rename-the-pack = Renomear o pacote
editor-untitled = Sem título
editor-saved-level = fase { $number }
editor-changed-level = fase { $number }, alterada
editor-draft = Rascunho
editor-goals = Alvos
verdict-blank = Desenhe piso ou paredes para começar
verdict-unknown = Ainda sem resposta. Resolva você ou deixe o resolvedor pensar mais
verdict-unsolvable = Sem solução
verdict-fewest =
    { $pushes ->
        [1] Tem solução em { $pushes } empurrão, o mínimo
       *[other] Tem solução em { $pushes } empurrões, o mínimo
    }
verdict-solvable =
    { $pushes ->
        [1] Tem solução em { $pushes } empurrão, talvez menos
       *[other] Tem solução em { $pushes } empurrões, talvez menos
    }
verdict-difficulty = Dificuldade { $difficulty }
verdict-least-difficulty = Dificuldade { $difficulty } ou mais
verdict-and-then = { $first }. { $second }
editor-wall = Parede
editor-floor = Piso
editor-crate = Caixa
editor-goal = Alvo
editor-man = Boneco
editor-eraser = Borracha
editor-pen = Caneta
editor-line = Reta
editor-rectangle = Retângulo
editor-move = Mover
editor-erase = Apagar
editor-brush = Pincel
editor-tool = Traço
editor-wall-in = Cercar
editor-test = Testar
editor-watch-the-solution = Assistir à solução
editor-trim = Enxugar
editor-trim-note = Retira o piso, as paredes e as caixas de que a solução não precisa.
editor-make-it-harder-note = Mantém as paredes e os alvos e sugere inícios com desvios maiores.
editor-show-dead-squares = Mostrar casas mortas
editor-show-what-is-unused = Mostrar o que sobra
editor-show-what-is-unused-note = Escurece o piso e as caixas em que a solução nunca toca.
editor-think-longer = Pensar mais
editor-think-longer-note = Busca de novo, pelo dobro do tempo.
editor-edit-this-level = Editar esta fase
editor-edit-this-position = Editar esta posição

## Widgets and dialogs

typing-key = Digitar
typing-shift = Shift
typing-left = Esquerda
typing-right = Direita
text-too-long = O texto pode ter no máximo { $limit } bytes
tally = { $solved } de { $levels } resolvidas
widget-scroll = Rolar
map-you-are-here = Você está em { $world }
widget-on = Sim
widget-off = Não

## What a screen reader says. It is heard at every press, so it is brief. The game adds any missing full stop

heard-sentence = { $words }.
heard-list = { $first }, { $second }
heard-and-more = { $list } e mais { $more }
heard-labelled = { $label }: { $value }
heard-place-in-list = { $number } de { $total }
heard-stars = { $stars } de { $total } estrelas
heard-hollow-stars = { $stars } com ajuda
heard-medal = com medalha
heard-today = hoje
heard-unbound = sem tecla nem botão
heard-field = { $name }, campo de texto
heard-empty = vazio
heard-wall = parede
heard-floor = piso
heard-goal = alvo
heard-crate = caixa
heard-stored-crate = caixa no alvo
heard-you = você
heard-you-on-goal = você no alvo
heard-outside = fora
heard-beside = { $direction }: { $thing }
heard-open-floor = piso em volta
heard-in-the-distance =
    { $squares ->
        [1] { $direction }: { $squares } casa de piso, depois { $thing }
       *[other] { $direction }: { $squares } casas de piso, depois { $thing }
    }
heard-size = { $rows } linhas por { $columns } colunas
heard-stored = Caixas nos alvos: { $stored } de { $total }
heard-you-are-at = Você está na { $square }
heard-cursor-at = { $thing }, { $square }
heard-stepped = { $direction }
heard-on-a-goal = Você está num alvo
heard-pushed = Empurrou para { $direction }
heard-pulled = Puxou para { $direction }
heard-onto-goal = Caixa no alvo
heard-off-goal = A caixa saiu do alvo
heard-beyond = Depois da caixa: { $thing }
heard-blocked = Bloqueado para { $direction }: { $cause }
heard-undone = Desfeito
heard-at-the-start = De volta ao início
heard-row = Linha { $number }, desde a coluna { $first }: { $things }
heard-column = Coluna { $number }, desde a linha { $first }: { $things }
heard-run = { $thing } { $count } vezes
heard-crates-at = Caixas: { $squares }
heard-stored-crates-at = Já nos alvos: { $squares }
heard-goals-at = Alvos livres: { $squares }
heard-squares = { $first }; { $second }
heard-can-push = Pode empurrar para { $directions }
heard-can-pull = Pode puxar para { $directions }
heard-cannot-move = Não dá para movê-la agora
heard-no-crate-here = Nenhuma caixa aqui nem ao seu lado
heard-picked = Caixa escolhida. Vá até o destino e confirme
heard-no-way = Sem caminho até lá
heard-in-reach = ao alcance
heard-marked = Em destaque: { $squares }
heard-route = Mova a caixa da { $square } assim: { $directions }
heard-ask-for-keys = { $key } lê a tela e suas teclas
heard-ask-the-cursor = { $key } abre o cursor, que explora o tabuleiro

## In a browser

browser-refuses-copy =
    { $what ->
        [board] O navegador não deixa o jogo copiar o tabuleiro. Copie daqui:
        [selection] O navegador não deixa o jogo copiar a seleção. Copie daqui:
        [level] O navegador não deixa o jogo copiar a fase. Copie daqui:
        [moves] O navegador não deixa o jogo copiar os passos. Copie daqui:
        [result] O navegador não deixa o jogo copiar o resultado. Copie daqui:
       *[link] O navegador não deixa o jogo copiar o link. Copie daqui:
    }
browser-downloading = Baixando { $name }
browser-large-file = { $name }: o arquivo passa de { $limit } MiB
browser-unreadable-file = Não foi possível ler { $name }. Se for uma pasta, faça um zip antes
browser-refuses-picker = Este navegador só abre um arquivo após um clique, um toque ou uma tecla
browser-refuses-paste = O navegador não deixa o jogo ler a área de transferência. Ctrl+V ainda cola
browser-refuses-tab = O navegador não abriu uma aba. O jogo está em { $address }
browser-storage-full = O progresso não está sendo salvo: o armazenamento do navegador está cheio. Em Pacotes, remova um e exclua-o de vez
browser-storage-forbidden = O progresso não está sendo salvo: o navegador não permite. Ajustes > Backup ainda funciona

## Work in the background. Each name goes into `job-failed`

job-painting-the-levels = O desenho das fases
job-search-harder-starts = A busca de inícios mais difíceis
job-search-what-is-not-needed = A busca do que está sobrando
job-loading-your-drafts = O carregamento dos seus rascunhos
job-changing-your-pack = A alteração do seu pacote
job-looking-for-a-twin = A busca de uma fase gêmea
job-search-verdict = A busca de um veredito
job-hint = A dica
job-search-hint = A busca de uma dica
job-search-shorter-way = A busca de um caminho mais curto
job-looking-for-a-par = A consulta da meta
job-search-par = A busca de uma meta
job-search-fewest-moves = A busca do mínimo de passos
job-finding-the-dead-squares = A busca das casas mortas
job-search-loss = A verificação de posição perdida
job-finding-the-way = A busca do caminho
job-search-daily-level = A busca da fase do dia
job-search-new-level = A busca de uma nova fase
job-writing-the-pack = A gravação do pacote
job-storing-the-solutions = A gravação das soluções
job-adding-the-pack = A adição do pacote
job-finding-the-pack = A busca do pacote
job-looking-for-packs = A busca de pacotes
job-reading-the-pack = A leitura do pacote
job-changing-your-library = A alteração da sua biblioteca
job-opening-the-sound-device = A abertura do dispositivo de som
job-writing-the-file = A gravação do arquivo
job-reading-the-keyboards-layout = A leitura do layout do teclado
job-failed = { $job } falhou. Você pode seguir jogando
job-making-the-backup = A criação do backup
job-restoring-the-backup = A restauração do backup
job-loading-your-progress = O carregamento do seu progresso
job-key = A gravação da sua chave do LetsLogic
job-saving = O salvamento
job-listing-the-folder = A listagem da pasta
job-listing-the-lines = A listagem das variantes
job-comparing-the-solutions = A comparação das soluções
job-removing-the-skin = A remoção da skin
job-adding-the-skin = A adição da skin

## What is wrong with a board or with moves. Those in lower case end another message

square = linha { $row }, coluna { $column }
direction-left = esquerda
direction-up = cima
direction-right = direita
direction-down = baixo
board-no-man = sem boneco
board-several-men = vários bonecos ({ $men }); só dá para jogar com um
board-no-crate = nenhuma caixa ao alcance do boneco
board-too-few-goals = mais caixas ({ $crates }) que alvos ({ $goals })
board-gap = uma brecha na parede na { $square }
board-too-large = o tabuleiro é grande demais: o limite é de { $side } x { $side } casas
board-unknown-symbol = símbolo desconhecido { $symbol } na { $square }
board-of-other-game = é uma fase de { $game }, e só dá para jogar Sokoban
board-ambiguous-tab = uma tabulação na linha { $row } pode valer qualquer número de casas; troque-a por espaços
board-ambiguous-alphabet = alfabeto desconhecido: B significa caixa no alvo, mas aqui parece ser uma caixa comum; use $ para isso
board-bad-repeats = no tabuleiro, { $cause }
board-bad-solution = em uma solução, { $cause }
board-too-many-solutions = soluções demais: o limite é de { $limit } por fase
problem-in-file = fase { $number }, linha { $line } de { $file }: { $cause }
problem = fase { $number }, linha { $line }: { $cause }
flaw-no-man = Ainda não há boneco
flaw-several-men = Há { $men } bonecos
flaw-no-crate = Ainda não há caixa
flaw-no-crate-in-reach = O boneco não alcança nenhuma caixa
flaw-spare-crates =
    { $crates ->
        [1] Há { $crates } caixa a mais que alvos
       *[other] Há { $crates } caixas a mais que alvos
    }
flaw-man-outside = O boneco está fora das paredes
flaw-one-gap = Há uma brecha na parede
flaw-not-walled-in = O piso não está cercado
lurd-not-a-move = o caractere { $place } ({ $symbol }) não é um passo; os passos são l, u, r e d
lurd-stray-count = um número de repetições é zero ou não tem o que repetir
lurd-unbalanced = os parênteses não fecham
lurd-count-too-large = um número de repetições é grande demais: o limite é { $limit }
lurd-too-deep = parênteses aninhados demais: o limite é { $limit }
lurd-too-long = passos demais: o limite é { $limit }
illegal-move = o passo { $number } ({ $direction }) é inválido: { $cause }
blocked-by-wall = há uma parede no caminho
blocked-crate-against-wall = a caixa está contra a parede
blocked-crate-against-crate = a caixa está contra outra caixa
pulls-spare-goals = uma fase com alvos sobrando não tem modo reverso
pulls-bad-landing = um pulo não termina em piso livre
pulls-late-jump = há um pulo depois do primeiro puxão
pulls-blocked = há uma parede ou caixa no caminho
pulls-no-crate = não há caixa para puxar

## Why a file cannot be read. These end another message

pack-gone = os arquivos dele sumiram
pack-unread = não foi possível lê-lo
system-not-found = item não encontrado
system-permission-denied = permissão negada
system-already-exists = o item já existe
system-not-a-folder = não é uma pasta
system-is-a-folder = é uma pasta
system-read-only = sistema de arquivos ou mídia somente leitura
system-full = sem espaço livre
system-quota = cota excedida
system-too-large = arquivo grande demais
system-bad-name = nome de arquivo inválido
file-missing = arquivo ou pasta inexistente
file-unreadable = falha na leitura: { $cause }
file-empty = o arquivo está vazio
file-binary = é um arquivo binário, e não de fases
file-no-level = nenhuma fase achada
file-too-large = grande demais: o limite é de { $limit } MiB por arquivo
file-too-large-unpacked = grande demais ao descompactar: o limite é de { $limit } MiB
file-too-many-levels = fases demais: o limite é de { $limit } por pacote
file-too-many-files = arquivos demais: o limite é de { $limit } por zip ou pasta
file-too-many-symbols = grande demais com as repetições expandidas: o limite é de { $limit } casas e passos por pacote
file-not-slc = é XML, mas não uma coleção de fases SLC
file-broken-xml = linha { $line }: XML inválido: { $cause }
file-xml-too-deep = XML aninhado demais: o limite é de { $limit } elementos
file-broken-zip = não foi possível ler o zip: { $cause }
file-broken-gzip = não foi possível ler o arquivo gzip: { $cause }
file-broken-link = o link está corrompido: { $cause }
file-folders-too-deep = pastas aninhadas demais: o limite é { $limit }
broken-bad-tag = uma tag está malformada ou fecha o elemento errado
broken-cut-off = o arquivo termina cedo demais
broken-damaged = está corrompido ou incompleto
broken-gzip-too-deep = está aninhado demais
broken-password = exige uma senha
broken-tar = contém um arquivo tar; extraia-o antes
broken-unknown-compression = a compressão dele não é compatível; descompacte-o antes
broken-zips-too-deep = há zips aninhados demais
error-in-file = { $file }: { $cause }
link-no-level = não começa com `#level=`
link-too-long = tem mais de { $limit } MiB
link-broken-escape = foi cortado após um `%` ou tem um sobrando
link-broken-replay = o replay não é feito de passos
link-broken-challenge = não foi possível ler o desafio
link-no-such-day = esperava-se uma data válida, no formato AAAA-MM-DD
skin-file-too-large = o arquivo é grande demais: o limite para uma skin é de { $limit } MiB
skin-too-large = a imagem de { $width } x { $height } é grande demais: o limite é de { $limit } pixels por lado
skin-other-format = a skin deve ser uma imagem PNG ou BMP
skin-damaged = não foi possível ler a imagem: { $cause }
skin-no-grid = a imagem não é uma skin: falta uma grade de piso, boneco, caixas e paredes, com pelo menos 4 blocos por lado
nothing-playable = nenhuma fase jogável; { $problem }

## Trouble with saves. These end another message

store-no-home = não há pasta pessoal para guardar os arquivos; defina HOME
store-cannot-write = falha ao gravar { $path }: { $cause }
store-cannot-read = falha ao ler { $path }: { $cause }
store-damaged = um arquivo corrompido foi guardado à parte como { $path }; { $damage }
store-unrepaired = { $damage } em { $path }, que não pôde ser reparado
store-newer = { $path } é de uma versão mais nova do jogo e não foi alterado
damage-fields = falha ao ler `{ $names }`
damage-line = falha ao ler a linha { $line }
damage-levels = falha ao ler as fases
own-level-gone = essa fase não está mais no pacote
backup-of-other-game = não é um backup deste jogo
backup-damaged = o backup está corrompido: { $damage }
backup-newer = o backup é de uma versão mais nova do jogo
backup-too-large = um backup comporta até { $limit } MiB
backup-cut-off = está incompleto ou com o índice danificado
backup-broken-name = o nome { $name } está incompleto
backup-escaping-name = o nome { $name } leva para fora da pasta
backup-not-unpacked = falha ao descompactar { $name }
backup-unreadable = falha ao ler { $name }
backup-missing-files = tem { $found } dos seus { $expected } arquivos
backup-damage-in-file = { $damage } em { $name }

## The web page, before the game has started. `scripts/web` copies these, so each is one plain line

page-description = Empurre cada caixa até um alvo. Um Sokoban para toque, controle, teclado e mouse.
page-app-description = Empurre cada caixa até um alvo.
page-loading = Carregando
page-no-javascript = Este jogo precisa de JavaScript.
page-try-again = Tentar de novo
page-no-download = Não foi possível baixar o jogo. Verifique sua conexão.
page-no-webgl = Este jogo precisa de WebGL2, que este navegador não tem ou desativou.
page-no-webassembly = Este jogo precisa de um navegador mais novo, com WebAssembly.
page-lost-graphics = O navegador interrompeu os gráficos do jogo. Seu progresso está salvo.
page-crashed = O jogo parou por causa de um erro. Seu progresso até aqui está salvo.
page-screen-reader = Jogar com leitor de tela
page-screen-reader-hint = Para ouvir o jogo, aperte Shift+Tab e escolha “Jogar com leitor de tela”.

## The campaign. Its English is in the files of `levels/`, and each id is made from an English name

world-name-first-steps = Primeiros Passos
world-about-first-steps = Quinze fases pequenas, cada uma com uma ideia.
level-name-first-push = Primeiro Passo
level-tip-first-push = Ande contra uma caixa para empurrá-la. O lugar de toda caixa é um alvo.
level-name-the-far-side = O Outro Lado
level-tip-the-far-side = Você só pode empurrar. Dê a volta para ficar atrás da caixa.
level-name-turning = Curva
level-tip-turning = Uma caixa só faz a curva se você conseguir chegar ao lado dela.
level-name-mind-the-corner = Olha o Canto
level-tip-mind-the-corner = Uma caixa no canto nunca mais sai de lá. Sempre dá para desfazer.
level-name-along-the-wall = Rente à Parede
level-tip-along-the-wall = Uma caixa encostada numa parede comprida só desliza ao longo dela.
level-name-side-by-side = Lado a Lado
level-tip-side-by-side = Não dá para empurrar duas caixas de uma vez. Separe-as primeiro.
level-name-back-of-the-bay = Lá no Fundo
level-tip-back-of-the-bay = Ocupe primeiro o alvo mais ao fundo.
level-name-the-long-way = O Caminho Mais Longo
level-tip-the-long-way = Quando uma caixa bloquear a porta, procure outra entrada.
level-name-overshoot = Passou do Ponto
level-tip-overshoot = Empurre a caixa primeiro para o lado errado, até onde dê para ficar atrás dela.
level-name-not-yet = Ainda Não
level-tip-not-yet = Uma caixa guardada pode ter de sair do alvo e voltar depois.
level-name-roundabout = Rotatória
level-tip-roundabout = Uma volta no pilar põe você de novo atrás da caixa.
level-name-elbow-room = Jogo de Cintura
level-tip-elbow-room = Antes de empurrar, veja onde você vai ficar em seguida.
level-name-lay-by = Acostamento
level-tip-lay-by = Estacione uma caixa fora do caminho enquanto cuida da outra.
level-name-musical-chairs = Dança das Cadeiras
level-tip-musical-chairs = Qualquer caixa pode ocupar qualquer alvo.
level-name-end-of-shift = Fim do Expediente
level-tip-end-of-shift = Pense de trás para a frente: qual empurrão tem de ser o último?

world-name-windfall = Fruta no Pé
world-about-windfall = Duas caixas, e depois três, em jardins bem pequenos.
level-name-room-to-turn = Espaço de Manobra
level-tip-room-to-turn = Abra espaço: empurre a caixa até onde dê para ficar atrás dela, mesmo que ela se afaste.
level-name-round-the-tree = Em Volta da Árvore
level-tip-round-the-tree = A volta leva você para trás da caixa. Empurre-a até onde a volta termina.
level-name-there-and-back = Ida e Volta
level-tip-there-and-back = Esta caixa passa duas vezes pela própria casa: para sair do caminho e para ir ao alvo.
level-name-one-step-back = Um Passo Atrás
level-tip-one-step-back = Abra espaço primeiro. Uma caixa precisa ir para o lado errado antes de ir para o certo.
level-name-pips = Sementes
level-name-garden-gate = Portão do Jardim
level-name-bramble = Espinheiro
level-name-wait-your-turn = Espere a Sua Vez
level-tip-wait-your-turn = Estacione uma caixa. Mova-a só uma casa e deixe-a lá até a outra sair do caminho.
level-name-round-the-hedge = Cerca Viva
level-name-potting-shed = Viveiro de Mudas
level-name-two-in-a-row = Duas em Fila
level-tip-two-in-a-row = O caminho até um alvo muitas vezes começa com um empurrão para longe dele.
level-name-trellis = Treliça
level-name-short-ladder = Escada Curta
level-name-stepping-stones = Caminho das Pedras
level-name-bottom-of-the-basket = Fundo do Cesto
level-tip-bottom-of-the-basket = Comece pelo fundo. Uma caixa no alvo da frente fecharia o de trás.
level-name-the-stump = O Toco
level-name-well-cover = Tampa do Poço
level-name-wheelbarrow = Carrinho de Mão
level-name-scarecrow = Espantalho
level-name-molehill = Toca de Tatu
level-name-hammock = Rede na Sombra
level-name-long-grass = Mato Alto
level-name-picked-too-soon = Colhida Verde
level-tip-picked-too-soon = Tire a caixa guardada do alvo. A que está solta ficará no lugar dela.
level-name-figure-of-eight = Volta em Oito
level-name-three-s-a-crowd = Três É Demais
level-name-crab-apple = Maçã Azeda
level-name-beanpole = Pé de Feijão
level-name-picnic = Piquenique
level-name-beehive = Colmeia
level-name-cider-press = Moenda
level-name-garden-path = Trilha do Jardim
level-tip-garden-path = Deixe a volta livre. É o único jeito de ficar atrás de uma destas caixas.
level-name-bird-bath = Banho de Passarinho
level-name-market-day = Dia de Feira
level-name-crooked-branch = Galho Torto
level-name-lemonade = Limonada
level-name-wasps = Marimbondos
level-name-last-picking = Fim de Safra
level-name-harvest-supper = Festa da Colheita

world-name-safe-harbour = Porto Seguro
world-about-safe-harbour = Os alvos ficam lado a lado. Atenção à ordem de embarque.
level-name-inner-berth = Doca Interna
level-tip-inner-berth = Comece pelo fundo. Só dá para empurrar para o nicho enquanto o alvo da frente está vazio.
level-name-last-aboard = Última Chamada
level-tip-last-aboard = Um alvo precisa ficar por último, pois uma caixa nele bloquearia o seu caminho.
level-name-clear-the-quay = Libere o Cais
level-tip-clear-the-quay = Comece pelo fundo: primeiro o canto, depois o alvo no caminho até ele.
level-name-bollard = Amarras
level-tip-bollard = Pense em qual alvo precisa ser o primeiro e qual o último.
level-name-gangplank = Prancha
level-name-slipway = Estaleiro
level-name-low-tide = Maré Baixa
level-name-slack-water = Remanso
level-tip-slack-water = O alvo do nicho vem primeiro. Veja onde você precisa estar para ocupá-lo.
level-name-lighthouse = Farol
level-name-dinghy = Bote
level-name-three-abreast = Três no Mesmo Barco
level-name-lobster-pot = Caiu na Rede
level-name-capstan = Cabrestante
level-name-holding-off = Ao Largo
level-tip-holding-off = Estacione uma caixa onde ela não bloqueie nada e volte para buscá-la.
level-name-dry-dock = Dique Seco
level-name-long-pier = Píer Comprido
level-name-below-decks = No Porão
level-name-customs-house = Alfândega
level-name-ballast = Lastro
level-name-lock-gate = Eclusa
level-tip-lock-gate = Uma porta de mão única: afaste a caixa para passar e depois empurre-a de volta.
level-name-calm-water = Calmaria
level-name-breakwater = Quebra-Mar
level-name-tugboat = Rebocador
level-name-chain-locker = Paiol da Amarra
level-name-top-deck = Convés
level-name-sea-room = Mar Aberto
level-tip-sea-room = Abra espaço. A caixa da porta precisa primeiro se afastar do alvo.
level-name-dog-leg = Guinada
level-name-shore-leave = Folga em Terra
level-name-loose-cargo = Carga Solta
level-name-far-quay = Cais Distante
level-name-turning-basin = Bacia de Manobra
level-name-narrow-channel = Canal Estreito
level-name-stowage = Estiva
level-tip-stowage = Comece pelo fundo. A qual alvo só se chega passando por outro?
level-name-fourth-berth = Doca Quatro
level-name-crow-s-nest = Cesto da Gávea
level-name-bill-of-lading = Nota de Embarque
level-name-spring-tide = Maré Cheia
level-name-full-manifest = Carga Completa

world-name-thin-ice = Gelo Fino
world-about-thin-ice = Só uma caixa está fora do lugar. Deve ser rapidinho.
level-name-borrowed-goal = Alvo Emprestado
level-tip-borrowed-goal = Tire a caixa guardada do alvo. Ela está no caminho, e há outro alvo para ela.
level-name-shift-along = Chega pra Lá
level-tip-shift-along = O alvo é só emprestado. Leve a caixa guardada adiante e deixe-o para a outra.
level-name-first-drip = Primeira Gota
level-tip-first-drip = Tire a caixa do alvo, pois ela está no caminho da outra.
level-name-nearly-there = Quase Lá
level-tip-nearly-there = Uma caixa no alvo pode ter de sair dele de novo.
level-name-one-push-away = Por um Empurrão
level-name-icicle = Pingente de Gelo
level-name-chimney-smoke = Fumaça na Chaminé
level-name-relay = Revezamento
level-tip-relay = Mande a caixa guardada para o alvo distante, e a solta para o mais próximo.
level-name-snow-cone = Raspadinha
level-name-black-ice = Pista Escorregadia
level-name-snowdrift = Monte de Neve
level-name-mittens = Luvas de Lã
level-name-crevasse = Fenda
level-name-cold-storage = Na Geladeira
level-tip-cold-storage = Estacione a primeira caixa assim que der para passar por ela. Termine com ela depois.
level-name-sledge-train = Fila de Trenós
level-name-igloo = Iglu
level-name-three-snowmen = Três Bonecos de Neve
level-name-hoar-frost = Geada
level-name-cold-cellar = Câmara Fria
level-name-last-floe = Último Bloco de Gelo
level-tip-last-floe = Um alvo precisa ficar por último. Você vai ter de passar por ele até o fim.
level-name-hot-cocoa = Chocolate Quente
level-name-snowflake = Floco de Neve
level-name-ski-lift = Teleférico
level-name-frozen-pipe = Cano Congelado
level-name-downhill = Morro Abaixo
level-name-breaking-the-ice = Quebrando o Gelo
level-tip-breaking-the-ice = Tire a caixa do alvo para passar e depois pense em qual vai para onde.
level-name-sleet = Granizo
level-name-thaw = Degelo
level-name-whiteout = Deu Branco
level-name-pack-ice = Mar de Gelo
level-name-stalactite = Estalactite
level-name-north-face = Face Norte
level-name-snow-chain = Bola de Neve
level-tip-snow-chain = A caixa guardada está no caminho. Mande-a adiante, e outra ficará no lugar dela.
level-name-tip-of-the-iceberg = Ponta do Iceberg
level-name-woodpile = Pilha de Lenha
level-name-permafrost = Gelo Eterno
level-name-glacier = Geleira
level-name-avalanche = Avalanche

world-name-pillars-of-sand = Pilares de Areia
world-about-pillars-of-sand = Dá para contornar todo pilar, até você fechar o caminho.
level-name-round-the-pillar = Em Volta do Pilar
level-tip-round-the-pillar = A volta no pilar leva você para trás da caixa. Não vá direto para o alvo.
level-name-between-columns = Entre Colunas
level-tip-between-columns = Deixe a volta livre até ter passado por ela.
level-name-two-ways-in = Duas Entradas
level-tip-two-ways-in = Dê a volta para ficar atrás de uma caixa que não dá para empurrar daqui.
level-name-the-way-in = A Entrada
level-tip-the-way-in = Deixe um caminho livre em volta de cada pilar enquanto puder.
level-name-forecourt = Átrio
level-name-scarab = Escaravelho
level-name-obelisk = Obelisco
level-name-cloister = Claustro
level-tip-cloister = Antes de ocupar um alvo, veja se você ainda precisa dar a volta.
level-name-sundial = Relógio de Sol
level-name-mason-s-yard = Pedreira
level-name-sand-glass = Areias do Tempo
level-name-oasis = Oásis
level-name-dune = Duna
level-name-temple-door = Porta do Templo
level-tip-temple-door = A caixa é uma porta. Empurre para abrir, passe e feche pelo outro lado.
level-name-colonnade = Colunata
level-name-procession = Procissão
level-name-cartouche = Hieróglifo
level-name-four-posts = Quatro Pilares
level-name-amphora = Ânfora
level-name-stepping-aside = Com Licença
level-tip-stepping-aside = Abra espaço. Uma caixa precisa sair do caminho reto para você passar.
level-name-palm-shade = Sombra e Água Fresca
level-name-ramp = Rampa
level-name-granary = Celeiro
level-name-cistern = Cisterna
level-name-scribe-s-room = Sala do Escriba
level-name-one-by-one = Uma a Uma
level-tip-one-by-one = Três caixas e uma volta. Deixe a volta livre enquanto precisar dela.
level-name-portico = Pórtico
level-name-mirage = Miragem
level-name-caravan = Caravana
level-name-treasury = Sala do Tesouro
level-name-shaft = Fosso
level-name-avenue = Alameda
level-name-resting-place = Repouso
level-tip-resting-place = Estacione uma caixa fora da rota, guarde as outras e depois volte para buscá-la.
level-name-sphinx = Esfinge
level-name-evening-star = Estrela da Tarde
level-name-antechamber = Antecâmara
level-name-inner-sanctum = Santuário
level-name-upturned-pyramid = Pirâmide Invertida

world-name-hall-of-mirrors = Sala de Espelhos
world-about-hall-of-mirrors = As salas são simétricas. As soluções, não.
level-name-vestibule-door = Porta do Saguão
level-tip-vestibule-door = Estacione uma caixa a uma casa de onde ela está. Ali ela precisa esperar por outra.
level-name-revolving-door = Porta Giratória
level-tip-revolving-door = Outra porta de mão única: a caixa que deixa você passar precisa voltar depois.
level-name-curtsy = Reverência
level-tip-curtsy = Abra espaço. Uma caixa precisa se afastar de todos os alvos antes de chegar a um.
level-name-invitation = Convite
level-tip-invitation = O que funciona de um lado da sala pode falhar do outro.
level-name-cloakroom = Chapelaria
level-name-picture-frame = Moldura
level-name-candlestick = Castiçal
level-name-encore = Bis
level-tip-encore = Libere o caminho. Uma caixa precisa da casa onde outra está agora.
level-name-music-room = Sala de Música
level-name-chandelier = Lustre
level-name-hourglass = Ampulheta
level-name-back-stairs = Escada dos Fundos
level-name-bell-tower = Campanário
level-name-back-row = Última Fileira
level-tip-back-row = Comece pelo fundo e deixe livre o caminho até lá.
level-name-card-table = Cartas na Mesa
level-name-tiara = Tiara
level-name-minuet = Minueto
level-name-throne-room = Sala do Trono
level-name-weathervane = Cata-Vento
level-name-last-dance = Última Dança
level-tip-last-dance = Um alvo precisa ficar por último. Descubra qual e pense de trás para a frente.
level-name-tea-tray = Bandeja de Chá
level-name-long-gallery = Grande Galeria
level-name-butterfly = Borboleta
level-name-pirouette = Pirueta
level-name-masquerade = Baile de Máscaras
level-name-changing-partners = Troca de Pares
level-tip-changing-partners = Tire a caixa do alvo. Outra vai terminar ali.
level-name-sceptre = Cetro
level-name-balcony = Sacada
level-name-east-wing-west-wing = Ala Leste, Ala Oeste
level-name-library = Biblioteca
level-name-ballroom = Salão de Baile
level-name-triumphal-arch = Arco do Triunfo
level-name-in-the-wings = Nos Bastidores
level-tip-in-the-wings = Estacione uma caixa para abrir caminho. Ela só segue depois que outra se mover.
level-name-battlements = Muralhas
level-name-moonlight = Luar
level-name-looking-glass = Espelho Meu
level-name-upstairs-downstairs = Sobe e Desce
level-name-the-grand-gate = O Grande Portão

world-name-deep-seam = Veio Profundo
world-about-deep-seam = Fases grandes. Encha o depósito na ordem certa.
level-name-long-haul = Longa Jornada
level-tip-long-haul = Deixe o cursor ou um toque andar por você: escolha uma caixa e depois a casa para ela.
level-name-second-thoughts = Pensando Bem
level-tip-second-thoughts = Aqui se anda muito. “Desfazer empurrão” desfaz de uma vez o empurrão e a caminhada.
level-name-from-the-far-end = De Trás pra Frente
level-tip-from-the-far-end = Comece pelo fim: em Recursos, use o modo reverso e puxe as caixas para fora do depósito.
level-name-pit-head = Boca da Mina
level-name-out-and-back = Bate e Volta
level-name-narrow-gauge = Bitola Estreita
level-name-two-shafts = Dois Poços
level-name-trapdoor = Alçapão
level-name-fresh-air = Ar Fresco
level-name-the-long-drift = O Longo Túnel
level-name-room-and-pillar = Câmaras e Pilares
level-name-lamp-room = Sala dos Lampiões
level-name-winding-gear = Guincho
level-name-return-airway = Respiradouro
level-name-rockfall = Desabamento
level-name-crosscut = Travessa
level-name-coal-face = Frente de Lavra
level-name-mother-lode = Filão de Ouro

world-name-night-freight = Trem Noturno
world-about-night-freight = As maiores fases, com até quinze caixas.
level-name-goods-yard = Pátio de Cargas
level-tip-goods-yard = Uma das portas só serve ao boneco. Nunca deixe uma caixa nela de vez.
level-name-level-crossing = Passagem de Nível
level-tip-level-crossing = Uma caixa é a cancela: afaste-a para passar e ponha-a de volta depois.
level-name-turntable = Girador
level-tip-turntable = Para inverter o rumo de uma caixa, leve-a para fora por uma porta e traga-a de volta.
level-name-passing-loop = Via de Cruzamento
level-name-signal-box = Cabine de Sinais
level-name-branch-line = Ramal
level-name-run-around = Meia-Volta
level-name-reversing-siding = Marcha à Ré
level-name-buffer-stop = Fim da Linha
level-name-junction = Entroncamento
level-name-marshalling = Triagem
level-tip-marshalling = A maioria destas caixas precisa esperar em algum lugar. Escolha casas que não bloqueiem nada.
level-name-rush-hour = Hora do Rush
level-name-roundhouse = Rotunda
level-name-outer-circle = Linha Circular
level-name-last-train = Último Trem
level-tip-last-train = O depósito também serve de sala de espera. Uma caixa que entra pode sair de novo.

theme-name-frost = Geada
theme-name-harbour = Porto
theme-name-high-contrast = Alto contraste
theme-name-mine = Mina
theme-name-orchard = Pomar
theme-name-palace = Palácio
theme-name-railway = Ferrovia
theme-name-temple = Templo
theme-name-warehouse = Armazém
