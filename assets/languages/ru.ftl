### Russian. A model wrote it, and no native speaker has checked it. See ru.glossary.md.

language-name = Русский

## Counts, dates and ways of joining

moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
pushes =
    { $pushes ->
        [one] { $pushes } толчок
        [few] { $pushes } толчка
       *[many] { $pushes } толчков
    }
date = { weekday }, { $day } { month-genitive } { $year }
month-and-year = { month } { $year }
short-weekday =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
two-sentences = { $first } { $second }
two-facts = { $first }  ·  { $second }
name-and-detail = { $name } · { $detail }
score = { moves }, { pushes }
saving-both = { moves } и { pushes }
saving-moves-for-pushes = { moves }, но добавляет { pushes }
saving-pushes-for-moves = { pushes }, но добавляет { moves }
weekday =
    { $weekday ->
        [1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
       *[7] Воскресенье
    }
month =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }
# The form of a month that follows a day's number.
month-genitive =
    { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }

## Words that several screens share

nothing-pasted = Ничего не вставлено: { $cause }
map = Карта
packs = Наборы
daily-puzzle = Задача дня
place-in-shift = смена { $shift }, { $number } из { $total }
saving-again = Прогресс снова сохраняется
restore-a-backup = Восстановить из копии
settings = Настройки
backup = Копия
restore = Загрузить
heading-pushes = Толчки
forward = Вперёд
backward = Реверс
let-go = Бросить
change = Изменить
cancel = Отмена
continue = Продолжить
levels = Уровни
share = Поделиться
next-level = След. уровень
game-name = Сокобан
credits = Авторы
next-crate = След. ящик
play = Играть
solved = Решено
copy = Копировать
paste = Вставить
none-yet = Пока нет
use = Выбрать
select = Выбрать
resume = Вернуться
title-screen = Главное меню
next-pack = След. набор
next-world = След. мир
world-of-all = Мир { $number } из { $total }
skip = Дальше
menu-more = Ещё
edit = Править
options = Действия
delete = Удалить
remove = Убрать
export-the-pack = Экспорт набора
heading-crates = Ящики
no-answer-yet = Ответа пока нет
done = Готово
undo = Отмена
redo = Вернуть
menu = Меню
dead-squares-note = Клетки, с которых ящику не попасть на цель.
next-unsolved = След. нерешённый
endless = Без конца
back = Назад
levels-so-far = Список уровней
add-a-skin = Добавить скин
in-progress = В процессе
levels-count =
    { $levels ->
        [one] { $levels } уровень
        [few] { $levels } уровня
       *[many] { $levels } уровней
    }
find-a-level = Найти уровень
how-to-play = Как играть
step = Шаг
heading-moves = Ходы
watch = Смотреть
out-of = / { $total }
unplayable = С ошибкой
best = рекорд { $best }
par = норма { $pushes }
lines = Варианты
timeline = История
less = Меньше
more = Больше
copy-the-level = Копировать уровень
solutions = Решения

## The title, the map, How to play and the ending

credits-puzzle-detail = Головоломку придумал Хироюки Имабаяси
credits-code-art-and-sound = Код, графика и звук
credits-code-art-and-sound-detail = Созданы для этой игры моделями ИИ
credits-levels-detail = После «Первых шагов» — найдены генератором игры, а затем отобраны
credits-bevy = Bevy
credits-bevy-detail = Движок от участников проекта Bevy
credits-inter = Inter
credits-inter-detail = Шрифт от авторов проекта Inter, по лицензии SIL Open Font License
credits-noto = Noto Sans
credits-noto-detail = Китайский и японский шрифт от Adobe и Google, по той же лицензии
credits-translations = Переводы
credits-translations-detail = Сделаны моделью ИИ. Носители языка их не проверяли
credits-translations-note = Чтобы исправить или добавить перевод, измените один файл в assets/languages/ в исходниках игры.
other-packs = Другие наборы
credits-other-packs-detail = Принадлежат своим авторам. Их имена указаны, если они есть в наборе
credits-version = Версия { $version }
ending-all-stars = Все ящики на местах, и ни одного лишнего толчка.
ending-all-solved = Все ящики на местах. Спасибо за игру!
ending-some-left = Это был финал. Осталось решить { levels-count }.
ending-all-aboard = По вагонам!
ending-last-train = Уходит последний поезд
ending-world = Решено { $solved } из { $levels } за { pushes }
ending-the-end = Конец
help-push = Толкайте
help-push-detail = Поставьте все ящики на цели, толкая их по одному.
help-never-pull = Тянуть нельзя
help-never-pull-detail = Из угла ящик не достать. Отмена всегда под рукой, а каждый ход сохраняется.
help-stars = Звёзды
help-stars-detail = Уложитесь в норму толчков — получите три звезды. А затем и медаль за минимум ходов.
help-hints = Советы
help-hints-detail = Первый совет — намёк без штрафа. Если вам покажут путь, звёзды будут полыми.
help-controls-detail = Здесь все клавиши, кнопки и жесты.
help-on-moving = Подойдёт и левый стик. Мышью: щёлкните клетку, чтобы пойти туда, или перетащите ящик.
help-on-undo = Удерживайте для повтора.
help-on-undo-push = Весь толчок вместе с подходом к ящику.
help-on-hint = Сначала намёк без штрафа. Затем ящик, его путь и сами толчки — это уже считается помощью.
help-on-let-go = Отойти от ящика, не таща его за собой. Нажмите ещё раз, чтобы взяться снова.
help-on-line-ends = Отменённые ходы не пропадут, даже если отойти.
help-on-lines = Все оставленные вами варианты. Есть и в «Меню > Функции».
help-on-timeline = Переход к любому ходу. Есть и в «Меню > Функции».
help-on-turn-round = Тяните ящики с целей. Когда оба ваших варианта сойдутся, уровень решён.
help-on-restart = Это действие можно отменить.
help-on-other-levels = Все уровни открыты, и каждый ждёт вас с того же места.
help-on-cursor = Укажите клетку, чтобы пойти туда, или ящик, а затем место для него.
help-on-zoom = Масштаб меняет и колесо. Двигайте поле правым стиком или правой кнопкой мыши.
help-on-paste = Ходы делаются с текущей позиции. Уровни попадают в ваши наборы.
help-step-detail = Смахните где угодно. Держите палец, чтобы идти дальше
help-walk-to-a-square = Пойти на клетку
help-walk-to-a-square-detail = Коснитесь
help-push-a-crate-far = Отвезти ящик
help-push-a-crate-far-detail = Коснитесь его и клетки или зажмите и перетащите
help-zoom-and-pan = Масштаб и сдвиг
help-zoom-and-pan-detail = Двумя пальцами
help-undo-many-moves = Отменить много ходов
help-undo-many-moves-detail = Зажмите «Отмена»
help-more = Действия с набором или уровнем
help-more-detail = Зажмите его в списке — появятся кнопки
map-world-note = { $about } Решено { $solved } из { $levels }.
map-visit = Войти
map-the-campaign = Кампания
map-restored = Возрождён
world-restored = Мир возрождён
world-lessons-left =
    { $lessons ->
        [one] Возрождён, остался { $lessons } урок
        [few] Возрождён, осталось { $lessons } урока
       *[many] Возрождён, осталось { $lessons } уроков
    }
world-levels-left =
    { $levels ->
        [one] { $levels } уровень на потом
        [few] { $levels } уровня на потом
       *[many] { $levels } уровней на потом
    }
title-daily = Задача дня
title-daily-waits = Вас ждёт задача дня
title-create = Редактор
title-quit = Выход

## Playing

play-sound-off = Звук выкл.
play-sound-on = Звук вкл.
calendar = Календарь
difficulty = Сложность
pack-endless = Без конца { $difficulty }
pack-daily = Задача дня
pack-draft = Ваш черновик
pack-linked = По ссылке
pack-pasted = Вставленные
pack-by-author = { $pack } ({ $author })
place-of-total = { $number } из { $total }
window-day = { $pack }: { $title } — Сокобан
window-level-of-total = { $pack } { $number }/{ $total }: { $title } — Сокобан
window-level = { $pack }, уровень { $number }: { $title } — Сокобан
next-is-tomorrow = Новая задача будет завтра
no-earlier-level = Это первый уровень
no-unsolved-level = Здесь решены все уровни
level-number = Уровень { $number }
cursor-pick-this-crate = Выбрать ящик
cursor-walk-here = Идти сюда
cursor-show-his-reach = Куда он дойдёт
cursor-prev-crate = Пред. ящик
best-and-par = рекорд { $best }, норма { $pushes }
restart = Заново
play-push-it = Толкать
play-hint = Совет
play-move = Идти
play-swipe-to-move = Смахните для хода
play-lost = Эту позицию не выиграть. Отмените ход или спросите совета.
play-thinking = Поиск: { $seconds } с, { $thousands } тыс. позиций
play-zoom = Масштаб
play-cursor = Курсор
play-previous = Пред.
play-next = След.
tools = Функции
pause-paused = Пауза
pause-previous-level = Пред. уровень
tools-solve-from-here = Решить отсюда

## Hints. A phone has room for about 90 letters in all. A nudge says "must" only if it is proved

hint-this-level-is-solved = Этот уровень решён
hint-ask-again = Ответа пока нет. Спросите снова — поиск будет дольше
hint-winnable = Эту позицию ещё можно выиграть.
hint-next-is-help = Дальше — уже помощь.
hint-this-crate = Теперь очередь этого ящика.
hint-more = Ещё
hint-pull-it = Тянуть
hint-rewind = Откат
hint-lost = { $cause }. { $then }
hint-impossible = Уровень не решить даже с самого начала.
hint-rewind-pushes = Откатить { pushes }?
hint-rewind-pulls =
    { $pulls ->
        [one] Откатить { $pulls } рывок?
        [few] Откатить { $pulls } рывка?
       *[many] Откатить { $pulls } рывков?
    }
hint-rewind-undecided = Возможно, тупик и там.
hint-rewind-known-line = Оттуда решение известно.
play-lost-because = { $cause } — выиграть нельзя.
nudge-leave-goal = Этот ящик должен сойти с цели.
nudge-come-back = Ящик должен вернуться на эту клетку.
nudge-visit = Ящик должен побывать на этой клетке.
nudge-park = Один ящик должен ждать здесь, пока едет другой.
nudge-keep-open = Вам придётся здесь пройти — не закрывайте путь.
nudge-fill-last = Эту цель нужно занять последней.
nudge-fill-before = Эту цель нужно занять раньше той, что перед ней.
nudge-may-leave-goal = В одном из решений этот ящик сходит с цели.
nudge-may-come-back = В одном из решений ящик возвращается сюда.
nudge-may-visit = В одном из решений ящик заходит на эту клетку.
nudge-may-park = В одном из решений ящик ждёт здесь.
nudge-may-fill-last = В одном из решений эту цель занимают последней.
nudge-may-fill-first = В одном из решений эту цель занимают первой.
loss-corner = Этот ящик в углу
loss-wall = Этот ящик у стены без цели
loss-frozen = Эти ящики заперли друг друга
loss-too-few-goals = Этим ящикам доступно мало целей
loss-shut-out =
    { $crates ->
        [1] Этот ящик закрыл вам вход в комнату
       *[other] Эти ящики закрыли вам вход в комнату
    }
loss-no-route = Этому ящику не попасть на цель
loss-in-the-way = Эти ящики мешают друг другу
loss-no-way-back =
    { $crates ->
        [1] Этот ящик не дотянуть до места
       *[other] Все эти ящики не дотянуть до мест
    }

## Playing backward

backward-spare-goals = Целей здесь больше, чем ящиков, поэтому нет единого финала, с которого начать реверс
backward-pulls = Рывки
score-backward = { moves }, { $pulls } рыв.
backward-pull-it-here = Тянуть сюда
backward-push-it-here = Толкать сюда
backward-play-forward = Играть вперёд
backward-play-backward = Играть в реверсе
backward-tip-let-go = Реверс. Грузчик бросил ящик и ходит налегке.
backward-tip-hop = Реверс. Тяните ящики на их силуэты. До первого рывка грузчик может прыгать через что угодно.
backward-tip = Реверс. Тяните ящики на их силуэты.
backward-pull = Тянуть
backward-wrong-side = Ящики на местах, но грузчику не вернуться на исходную клетку.

## After a win

win-retry = Заново
win-replay = Повтор
win-improve = Улучшить
win-solved = Решено!
win-next-shift = Новая смена
win-finish = Финиш
win-this-time = Сейчас
win-best-before = Прежний рекорд
win-with-help = С помощью
win-par = Норма
win-your-two-lines-met = Ваши варианты сошлись!
win-a-new-best-in-both = Двойной рекорд!
win-a-new-best-in-moves = Новый рекорд по ходам!
win-a-new-best-in-pushes = Новый рекорд по толчкам!
win-pushes = { pushes }.
win-under-par = { pushes } — лучше нормы! Звёзды дают за толчки.
win-right-on-par = { pushes } — ровно норма. Звёзды дают за толчки.
win-over-par = { pushes }, { $over } сверх нормы. Звёзды дают за толчки.
win-moves = { moves }.
win-moves-with-help = { moves }. Решено с помощью.
win-fewest-moves = { moves } — меньше не бывает.
win-medal-offer = { moves }. Решите за { $fewest } — будет медаль.
win-streak =
    { $days ->
        [one] Серия: { $days } день!
        [few] { $days } дня подряд!
       *[many] { $days } дней подряд!
    }
win-shift-over = Смена { $shift }: { heard-stars }
look-choose = Выберите облик
look-the-man = Грузчик
look-name = Облик { $look }
improve-found-later = { $level }: новое решение экономит { $saving }. Оно в разделе «Решения»
improve-nothing-later = { $level }: решения короче не нашлось
improve-looking-for-a-shorter-way = Ищем путь покороче
improve-wait =
    { $seconds ->
        [one] Это займёт до { $seconds } секунды. Ждать не обязательно.
        [few] Это займёт до { $seconds } секунд. Ждать не обязательно.
       *[many] Это займёт до { $seconds } секунд. Ждать не обязательно.
    }
improve-go-on = Дальше
improve-fewest-moves = Меньше ходов быть не может.
improve-fewest-pushes = Меньше толчков быть не может.
improve-already-the-best = Лучше уже некуда
improve-no-gain = Не вышло
improve-nothing = Решения короче не нашлось.
improve-saves = Он экономит { $saving }.
improve-kept = Это считается помощью. Ваше решение останется.
improve-a-shorter-way = Путь покороче
improve-improved = Улучшенное
improve-yours = Ваше
pack-end-all-home = Все ящики на местах!
pack-end-all-solved = Вы решили все уровни набора «{ $pack }».
pack-end-end-of-the-pack = Конец набора
pack-end-some-left = В наборе «{ $pack }» осталось решить { levels-count }.
pack-end-play-again = Сыграть снова

## Solutions, lines, replays and sharing

cannot-copy = Не скопировано: { $cause }
download-saved = Сохранено: { $path }
download-failed = Ошибка записи в { $folder }: { $cause }
copied =
    { $what ->
        [board] Поле скопировано
        [selection] Выделение скопировано
        [level] Уровень скопирован
        [moves] Ходы скопированы
        [result] Результат скопирован
        [link-without-site] Ссылка скопирована, но пока без адреса сайта
       *[link] Ссылка скопирована
    }
pasted-moves =
    { $moves ->
        [one] Вставлен { $moves } ход
        [few] Вставлено { $moves } хода
       *[many] Вставлено { $moves } ходов
    }
paste-no-text = В буфере обмена нет текста
paste-not-in-play = Ходы можно вставить только во время игры на уровне
paste-from-the-start = С начала
paste-question = Вставить с начала?
paste-question-text = Эти ходы подходят к началу уровня, а не к текущей позиции. Ваш вариант сохранится. Вставка считается помощью.
fair-paste = Вставить эти ходы?
fair-watch = Посмотреть решение?
fair-warning = Это считается помощью: за следующую победу здесь звёзды будут полыми. Победите ещё раз, чтобы их заполнить.
lines-on-the-board = На поле
solution = Решение
lines-saved-game = Сохранение
lines-branch = Ветка
lines-at-move = на ходу { $number }
lines-is-on-board = на поле
lines-is-opposite = продолжится при смене режима
lines-is-of-pack = прилагался к уровню
lines-is-pinned = закреплён
lines-is-helped = с помощью
lines-switch = Перейти
lines-none = Когда вы отменяете ход и толкаете иначе, начинаете заново или побеждаете, прежний вариант попадает сюда. Хранятся последние (до { $limit }) и все закреплённые.
lines-name-this-line = Название варианта
lines-name = Назвать
lines-unpin = Открепить
lines-pin = Закрепить
lines-delete-this-line = Удалить вариант?
lines-delete-this-line-text = { $line }: { $score }. Отменить это нельзя.
replay-there-are-no-moves-yet = Ходов пока нет
replay-caption = Повтор
replay-place = ход { $number } из { $total }
replay-shortcut = Этот участок экономит { $saving }
replay-pace = { moves } в секунду
replay-pause = Пауза
replay-play = Пуск
replay-play-on = Доиграть
replay-leave = Выйти
replay-step-back = Шаг назад
replay-speed = Темп
replay-faster = Быстрее
replay-start = Начало
replay-end = Конец
share-address-heading = Адрес игры в интернете
share-site-address = Адрес сайта
share-address-note = Где эта игра находится в интернете. Без адреса ссылка откроется, только если вставить её в игру.
share-challenge = Бросить вызов другу
share-challenge-detail = Пусть побьёт { $score }. Ваши ходы скрыты
share-link-with-your-solution = Ссылка с вашим решением
share-link-to-the-level = Ссылка на уровень
share-link-to-the-level-detail = Поле хранится в ссылке
share-solve-first = Сначала решите уровень
share-plays = Покажет { $score }
share-export-the-pack-detail = В файл, с вашими решениями и вариантами
share-not-set = Не задан
share-no-link = Ссылку не создать: { $cause }
solutions-moves-so-far = Сделанные ходы
solutions-the-solvers-line = Вариант решателя
solutions-paste-detail = Сделать ходы из буфера с этой позиции или добавить уровни из него в наборы
solutions-copy-the-board = Копировать поле
solutions-copy-the-board-detail = В текущем виде
solutions-copy-the-level-detail = В исходном виде, с названием и заметками
solutions-clear-this-level = Сбросить уровень?
solutions-clear-this-level-text = Ваши рекорды, попытка и все варианты на нём будут удалены. Отменить это нельзя.
solutions-clear = Сбросить
solutions-clear-your-progress = Сбросить прогресс
solutions-clear-your-progress-detail = Только на этом уровне
solutions-cleared = Прогресс на этом уровне сброшен
solutions-your-best-by-moves = Ваш рекорд по ходам
solutions-your-best-by-pushes = Ваш рекорд по толчкам
solutions-with-help-by-moves = С помощью, по ходам
solutions-with-help-by-pushes = С помощью, по толчкам
solutions-improve-your-moves = Улучшить по ходам
solutions-improve-your-pushes = Улучшить по толчкам
solutions-improve-detail = Ищет путь покороче. Ваше решение останется
solutions-of-pack = Из набора: { $title }
solutions-imported = Импорт: { $title }
solutions-from-another-pack = Из другого набора
solutions-the-solvers-par = Норма от решателя

## Challenges

challenge-heading = Друг бросает вам вызов
challenge-rules = Побеждает тот, у кого меньше толчков, а затем — ходов.
challenge-mark = друг { $count }
challenge-helped-mark = друг { $count }, с помощью
challenge-you = Вы
challenge-you-helped = Вы, с помощью
challenge-friend = Друг
challenge-friend-helped = Друг, с помощью
challenge-result = { $name }: { $score }
challenge-won-on-pushes = Победа по толчкам!
challenge-won-on-moves = Победа по ходам!
challenge-lost-on-pushes = Друг победил по толчкам
challenge-lost-on-moves = Друг победил по ходам
challenge-tied = Ничья!
challenge-side-by-side = Смотреть оба
challenge-answer = Ответить
challenge-again = Снова

## LetsLogic

site-name = LetsLogic
site-detail = Тысячи уровней и рейтинги
site-about = На letslogic.com игроки делятся уровнями и сравнивают решения. Аккаунт там бесплатный, а ключ — в разделе Member Preferences. Пока вы его не введёте, игра ни с кем не связывается.
site-paste-key = Вставить ключ
site-paste-key-detail = Из буфера обмена
site-type-key = Ввести ключ
site-type-key-detail = Это не ваш пароль
site-key = Ваш ключ
site-key-detail = Остаётся на устройстве и не входит в резервные копии
site-key-from-environment = Взят из LETSLOGIC_KEY
site-change-key = Сменить ключ
site-forget-key = Забыть ключ
site-collections = Коллекции
site-collections-detail = Добавьте как набор и играйте даже без сети
site-collections-count =
    { $collections ->
        [one] { $collections } коллекция
        [few] { $collections } коллекции
       *[many] { $collections } коллекций
    }
site-asking = Запрос к LetsLogic…
site-no-list = Список не получен
site-try-again = Повторить
site-search = Название или автор
site-add = Добавить
site-fetching = Загрузка…
site-no-levels = В «{ $pack }» нет уровней
site-left-out =
    { $levels ->
        [1] Пропущен уровень: { $cause }
        [one] Пропущен { $levels } уровень. Первый: { $cause }
        [few] Пропущено { $levels } уровня. Первый: { $cause }
       *[many] Пропущено { $levels } уровней. Первый: { $cause }
    }
site-map-length = длина схемы уровня { $id } — { $length }, а не { $width } x { $height }
site-map-digit = в схеме уровня { $id } есть что-то кроме цифр от 0 до 7
site-map-size = схема уровня { $id } пуста или больше { $limit } x { $limit }
site-send = Отправить рекорды
site-send-note = Отправляется только решённое без помощи и только один раз.
site-nothing-waits = Очередь пуста
site-waiting =
    { $solutions ->
        [one] В очереди { $solutions } решение
        [few] В очереди { $solutions } решения
       *[many] В очереди { $solutions } решений
    }
site-sending-left = Отправка, осталось: { $solutions }
site-sending = Отправка на LetsLogic…
site-sent =
    { $solutions ->
        [0] Ничего не отправлено
        [one] Отправлено { $solutions } решение
        [few] Отправлено { $solutions } решения
       *[many] Отправлено { $solutions } решений
    }
site-send-after-win = Отправлять после победы
site-send-after-win-detail = Вместе со всей очередью
site-ranks = LetsLogic: { $moves }-е место по ходам, { $pushes }-е по толчкам
site-rank-by-moves = LetsLogic: { $rank }-е место по ходам
site-rank-by-pushes = LetsLogic: { $rank }-е место по толчкам
site-refused-level = LetsLogic отклонил уровень { $id }: { $words }
site-bests-wait = { $trouble } Ваши рекорды подождут.
site-not-a-key = Это не ключ LetsLogic. Ключ — одно слово из букв и цифр.
site-wrong-key = LetsLogic не принимает ваш ключ.
site-unsafe-address = Адрес LetsLogic должен начинаться с https:// или http://localhost.
site-proxied = Прокси увидел бы ваш ключ. Добавьте localhost в NO_PROXY.
site-unreachable = Нет связи с LetsLogic.
site-timed-out = LetsLogic не ответил за { $seconds } с.
site-locked = LetsLogic занят.
site-too-large = Ответ LetsLogic больше { $limit } МиБ.
site-empty = Ответ LetsLogic пуст (код { $status }).
site-web-page = LetsLogic прислал веб-страницу вместо данных (код { $status }).
site-unreadable = Ответ LetsLogic не читается (код { $status }).
site-says = Ответ LetsLogic: { $words }

## Daily and endless

daily-to-come = ещё впереди
daily-is-solved = решено
daily-step = ступень { $step } из 7
daily-step-note = ступень { $step } из 7 за неделю
daily-streak = Серия
daily-earlier = Раньше
daily-later = Позже
daily-making = Уровень создаётся по дате. В конце недели на это уходит несколько секунд.
daily-result = { $score } (норма { $par })
daily-helped-result = { $score } (норма { $par }), с помощью
daily-helped-score = { $score }, с помощью
daily-share-heading = Сокобан. { $day }
daily-in-a-row =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
difficulty-name =
    { $difficulty ->
        [1] Разминка
        [2] Легко
        [3] Хитро
        [4] Трудно
       *[5] Адски
    }
endless-crates =
    { $difficulty ->
        [1] Два-три ящика
        [2] Три ящика
        [3] Четыре ящика
        [4] Четыре-пять ящиков
       *[5] Пять-шесть ящиков
    }
endless-solved =
    { $crates }
    Решено: { $levels }
endless-choose-a-difficulty = Выберите сложность
endless-making-a-level = Создаём уровень
endless-making-note = Следующие создаются, пока вы играете.
# Every place is a masculine noun, so that every adjective agrees with it.
endless-name = { endless-goods } { endless-place }
endless-goods =
    { $goods ->
        [0] Янтарный
        [1] Якорный
        [2] Яблочный
        [3] Ячменный
        [4] Пряничный
        [5] Пуговичный
        [6] Свечной
        [7] Кедровый
        [8] Коричный
        [9] Клеверный
        [10] Шоколадный
        [11] Медный
        [12] Ситцевый
        [13] Пуховый
        [14] Имбирный
        [15] Медовый
        [16] Лазурный
        [17] Фонарный
        [18] Лимонный
        [19] Льняной
        [20] Мраморный
        [21] Мускатный
        [22] Бумажный
        [23] Перечный
        [24] Сливовый
        [25] Кружевной
        [26] Шафранный
        [27] Соляной
        [28] Серебряный
        [29] Портняжный
        [30] Бархатный
       *[31] Ореховый
    }
endless-place =
    { $place ->
        [0] закоулок
        [1] пассаж
        [2] чердак
        [3] амбар
        [4] залив
        [5] погреб
        [6] уголок
        [7] дворик
        [8] перекрёсток
        [9] склад
        [10] док
        [11] зал
        [12] причал
        [13] переулок
        [14] лабаз
        [15] проезд
        [16] ряд
        [17] сарай
        [18] пирс
       *[19] двор
    }

## Packs and their levels

solutions-claimed =
    Теперь ваши: решения { $levels ->
        [one] { $levels } уровня
        [few] { $levels } уровней
       *[many] { $levels } уровней
    } и { $games ->
        [one] { $games } сохранение
        [few] { $games } сохранения
       *[many] { $games } сохранений
    }
import-not-kept = Играть можно, но набор не сохранён: { $cause }
import-added = Добавлен набор «{ $pack }»: { levels-count }
import-known = Набор «{ $pack }» у вас уже есть
import-gained =
    { $levels ->
        [one] Набор «{ $pack }» у вас уже есть. В него добавлены решения { $levels } уровня
        [few] Набор «{ $pack }» у вас уже есть. В него добавлены решения { $levels } уровней
       *[many] Набор «{ $pack }» у вас уже есть. В него добавлены решения { $levels } уровней
    }
import-unplayable = Нельзя сыграть { levels-count }; { $problem }
import-left-out =
    { $files ->
        [one] Пропущен { $files } файл; { $cause }
        [few] Пропущено { $files } файла; { $cause }
       *[many] Пропущено { $files } файлов; { $cause }
    }
link-day-to-come = { $day }: эта задача ещё впереди
link-challenge-unfinished = ходы из вызова не решают уровень
link-replay-unfinished = повтор в ней не решает уровень
played-elsewhere = Этот уровень продолжили в другом окне
cannot-continue = Не удалось продолжить последний набор: { $cause }
cannot-open-pack = Не удалось открыть набор: { $cause }
link-damaged = Ссылка повреждена: { $cause }
not-reloaded = Не обновлено. { $cause }
reloaded = Уровень обновлён
files-path = Путь к файлу или папке
files-type-a-path = Ввести путь
files-up-one-folder = На папку выше
open = Открыть
files-cannot-open = Не открывается { $folder }: { $cause }
add-a-pack = Добавить набор
files-up = Выше
files-home = Домой
files-add-and-play = Добавить и играть
files-add-as-one-pack = Добавить как набор
kilobytes = { $size } кБ
megabytes = { $whole },{ $tenths } МБ
find-all-levels = Все уровни
find-unsolved = Нерешённые
find-show = Показать
find-prompt = Номер, название или автор
find-type = Ввод
levels-no-such-number = Уровня { $number } здесь нет
levels-campaign = Кампания
find = Найти
loading = Загрузка…
levels-pack-gone = Этого набора больше нет.
levels-pack-of-all = Набор { $number } из { $total }
levels-page-of-all = стр. { $number } из { $total }
levels-page-up = Пред. стр.
levels-page-down = След. стр.
levels-prev-pack = Пред. набор
levels-prev-world = Пред. мир
levels-medal = медаль за { moves }
levels-short-ranks = { $moves }-е / { $pushes }-е
levels-short-score = { $moves }/{ $pushes }
levels-watch-best = Показ рекорда
levels-watch-solution = Показ решения
levels-best-with-help = с помощью: { $score }
levels-solved-with-help = решено с помощью
ownership-are-these-solutions-yours = Это ваши решения?
ownership-text = Если да, они станут вашими рекордами и вариантами. Если нет, их можно будет смотреть, и они зададут норму.
ownership-they-are-mine = Мои
ownership-not-mine = Не мои
ownership-found =
    { $levels ->
        [one] В наборе «{ $pack }» есть решения или сохранения для { $levels } уровня.
        [few] В наборе «{ $pack }» есть решения или сохранения для { $levels } уровней.
       *[many] В наборе «{ $pack }» есть решения или сохранения для { $levels } уровней.
    }
packs-endless-detail = Всё новые уровни, пять степеней сложности
packs-from-file = Из файла уровней или zip
packs-from-file-or-folder = Из файла уровней, zip или папки
packs-drop-or-paste = Ещё можно перетащить файл в окно или вставить уровни.
packs-paste = Ещё можно вставить уровни.
packs-removed-packs = Убранные наборы
packs-removed-packs-detail = Верните или удалите навсегда
packs-count =
    { $packs ->
        [one] { $packs } набор
        [few] { $packs } набора
       *[many] { $packs } наборов
    }
packs-in-your-library = В вашей библиотеке
packs-installed-on-this-system = Установлен в системе
packs-from-a-link = По ссылке
packs-from-outside-your-library = Не из вашей библиотеки
packs-comes-with-the-game = Входит в игру
packs-unreadable = Не читается
packs-unread-note = Будет прочитан при открытии. До этого поиск его не видит.
packs-export = Экспорт
ownership-of-pack = В наборе есть решения или сохранения.
packs-its-solutions-are-mine = Решения в нём мои
packs-remove-this-pack = Убрать этот набор?
packs-remove-this-pack-text = Набор «{ $pack }» попадёт в «Убранные наборы». Ваши решения останутся.
packs-none-removed = Здесь пусто.
packs-delete-this-pack = Удалить этот набор?
packs-delete-this-pack-text = Набор «{ $pack }» исчезнет навсегда. Ваши решения останутся.
packs-bring-back = Вернуть
packs-delete-for-good = Удалить навсегда

## Settings

theme-bad-atlas = { $name } должен быть квадратным цветным PNG (8 бит) со стороной, кратной { $unit }, не более { $limit }
theme-unusable = Тему «{ $theme }» не применить: { $cause }
controls-reset-the-controls = Сбросить управление?
controls-reset-the-controls-text = Все клавиши и кнопки вернутся к исходным.
reset = Сбросить
controls-note = Esc и Start всегда открывают меню. В нём всегда работают стрелки, крестовина, Enter и Esc.
controls = Управление
controls-reset-all = Сбросить всё
controls-press-now = Нажмите новую клавишу, кнопку геймпада или мыши.
controls-reserved = Она нужна для действия «{ $action }»
controls-already-in-use = Уже занята
controls-already-in-use-text = Это «{ $other }». Поменять местами с «{ $wanted }»?
controls-exchange = Поменять
settings-automatic = Авто
settings-xbox = Xbox
settings-playstation = PlayStation
settings-nintendo = Nintendo
settings-reset-the-settings = Сбросить настройки?
settings-reset-the-settings-text = Управление и прогресс останутся как есть.
settings-controls-note = Выберите клавишу и кнопку для каждого действия.
language = Язык
language-automatic = Авто
language-automatic-note = Язык вашей системы или браузера.
language-in-use = Выбран
language-failed = Не удалось скачать язык: { $language }. Проверьте соединение
theme = Тема
settings-theme-note = Оформление поля или ваш собственный скин.
settings-text-size = Размер текста
settings-text-size-note = Текст растёт, пока хватает места в окне.
settings-animation-speed = Скорость анимации
settings-animation-speed-note = Ходы не ждут анимацию ни на какой скорости.
settings-reduced-motion = Меньше движения
settings-reduced-motion-note = Без частиц, отскоков и переходов.
settings-mark-stuck-crates = Метить застрявшие ящики
settings-mark-stuck-crates-note = Ящик, которому уже не попасть на цель, получает знак.
settings-warn-of-lost-positions = Предупреждать о тупиках
settings-warn-of-lost-positions-note = Быстрый поиск после каждого толчка выявляет неочевидные тупики.
settings-shade-dead-squares = Затенять мёртвые клетки
settings-effects-volume = Громкость звуков
settings-music-volume = Громкость музыки
settings-mute = Без звука
settings-full-screen = Полный экран
settings-rumble = Вибрация
settings-repeat-delay = Задержка повтора
settings-repeat-delay-note = Сколько держать направление до начала повтора.
settings-repeat-every = Период повтора
settings-repeat-every-note = Темп шагов при удержании. Меньше — быстрее.
settings-stick-dead-zone = Мёртвая зона стика
settings-stick-dead-zone-note = Насколько отклонить стик, чтобы грузчик шагнул.
settings-swap-confirm-and-back = Поменять «ОК» и «Назад»
settings-swap-confirm-and-back-note = На геймпаде, в меню.
settings-button-pictures = Значки кнопок
settings-button-pictures-note = Кнопки какого геймпада показывать.
settings-backup-note = Перенесите всё на другой компьютер или в браузер.
settings-reset-to-defaults = Сбросить настройки
settings-changes-apply-at-once = Изменения действуют сразу
per-cent = { $value }%
milliseconds = { $value } мс
theme-of-pack = Авто
theme-note = Самые чёткие формы — в теме «Контраст».
theme-add-a-skin-note = PNG или BMP с раскладкой, как в YASC и JSoko.
theme-remove-this-skin = Убрать этот скин
theme-remove-question = Убрать этот скин?
theme-remove-question-text = Игра удалит свою копию скина «{ $skin }».
theme-grid = Сетка
theme-grid-size = Плитки: { $columns } x { $rows }
theme-grid-note = Если элементы выглядят не так, попробуйте нарезать картинку иначе.
theme-skin-not-kept = Скин не сохранён: { $cause }
theme-skin-added = Добавлен скин «{ $skin }»
theme-skin-added-with-grids = Добавлен скин «{ $skin }». Если он выглядит не так, смените сетку: «Настройки > Тема»

## What a key or a button can do

action-in-menus = Меню: { $action }
action-in-editor = Редактор: { $action }
action-up = Ход вверх
action-down = Ход вниз
action-left = Ход влево
action-right = Ход вправо
action-undo = Отмена
action-redo = Вернуть
action-undo-push = Отмена толчка
action-redo-push = Вернуть толчок
action-line-start = В начало варианта
action-line-end = В конец варианта
action-restart = Заново
action-hint = Совет
action-previous-level = Пред. уровень
action-next-level = След. уровень
action-next-unsolved = Следующий нерешённый
action-menu = Меню
action-cursor = Курсор
action-lines = Варианты
action-timeline = История
action-turn-round = Играть в реверсе или вперёд
action-let-go = Реверс: бросить ящик
action-zoom-in = Крупнее
action-zoom-out = Мельче
action-zoom-step = Сменить масштаб
action-copy = Копировать поле
action-paste = Вставить уровни или ходы
action-mute = Без звука
action-full-screen = Полный экран
action-say-place = Сказать, где вы
action-say-row = Прочитать ряд
action-say-column = Прочитать столбец
action-say-crates = Назвать ящики и свободные цели
action-next-crate = Следующий ящик
action-say-pushes = Назвать толчки ящика
action-say-screen = Прочитать экран и его клавиши
action-confirm = ОК
action-back = назад
action-extra = второе действие
action-find = найти
action-previous = предыдущий
action-next = следующий
action-page-up = пред. стр.
action-page-down = след. стр.
action-first = в начало
action-last = в конец
action-draw = рисовать
action-erase = стереть
action-previous-brush = пред. кисть
action-next-brush = след. кисть
action-next-tool = след. инструмент
action-wall-in = обнести пол стеной
action-test = тест
action-turn = поворот
action-mirror = зеркало
action-select-all = выделить всё
action-cut = вырезать
action-save = сохранить
action-next-row = след. ряд
action-backspace = стереть слева

## Keys

key-right-click = ПКМ
key-middle-click = СКМ
key-mouse = Мышь { $number }
key-with-shift = Shift+{ $key }
key-with-command = ⌘{ $key }
key-with-ctrl = Ctrl+{ $key }
key-escape = Esc
key-page-up = PgUp
key-page-down = PgDn
key-delete = Del
key-backspace = Backspace
key-enter = Enter
key-space = Пробел
key-tab = Tab
key-home = Home
key-end = End
key-on-keypad = Num { $key }
key-arrow = стрелка { $direction }
pad-direction = крестовина { $direction }
pad-cross = Крест
pad-circle = Круг
pad-square = Квадрат
pad-triangle = Треугольник
pad-plus = Плюс
pad-minus = Минус
pad-start = Кнопка Start
pad-select = Кнопка Select

## Saves and backups

trouble-and-more = { $trouble } (и ещё { $more })
backup-failed = Копия не создана: { $cause }
restore-failed = Ничего не восстановлено: { $cause }
restore-partial = Восстановлена лишь часть: { $cause }
restored = Восстановлено: { levels-count } и { packs-count }
not-saving = Прогресс не сохраняется: { $cause }
backup-save-a-backup = Сохранить копию
backup-save-a-backup-detail = Один zip в папке загрузок
backup-save-a-backup-note = В ней ваши рекорды, попытки, наборы, темы и настройки.
backup-restore-a-backup-detail = С любого компьютера или браузера
backup-joins = Копия объединится с тем, что уже есть. Ничего не пропадёт.
backup-in-frame = Игра открыта во фрейме другого сайта, а там некоторые браузеры при выходе стирают сохранения.
backup-open-the-games-own-site = Открыть сайт самой игры
backup-open-the-games-own-site-detail = Сначала сохраните копию, а там загрузите её
backup-in-safari = Safari стирает сохранения сайта после семи дней без посещений, а сохранения приложения — нет. Сохраните копию, добавьте игру на экран «Домой» или в Dock и загрузите копию там.
backup-restore-this-backup = Восстановить из этой копии?
quit-without-saving = Выйти без сохранения?
quit-without-saving-text = Недавний прогресс будет потерян: { $cause }
quit-anyway = Всё равно выйти
storage-in-frame = В этом фрейме браузер может стереть сохранения. См. «Настройки > Копия»
storage-in-safari = Safari стирает сохранения через семь дней без игры. Как их сберечь: «Настройки > Копия»
storage-needs-consent = Браузер спросит о хранении данных. Разрешите, чтобы прогресс не стирался

## The editor

editor-trim-needs-solution = Что здесь лишнее, покажет только решение, а его нет
editor-trimming = Обрезка…
editor-everything-here-is-needed = Лишнего здесь нет
editor-trimmed-what-was-not-needed = Лишнее обрезано
trimmed-floor =
    { $squares ->
        [one] Обрезана { $squares } клетка пола
        [few] Обрезано { $squares } клетки пола
       *[many] Обрезано { $squares } клеток пола
    }
trimmed-floor-and-crates = { trimmed-floor } и { crates-count }
editor-no-open-floor = Нет открытого пола, чтобы обнести стеной
editor-there-is-nothing-to-copy = Копировать нечего
editor-pasted-as-draft = Вставлено как новый черновик. Прежнее поле — в «Моих уровнях»
editor-largest-board = Поле не может быть больше { $side } x { $side }
editor-stays-draft = { $flaw }, так что пока это черновик
editor-pack-unchanged = Набор не изменён: { $cause }
editor-saved = Сохранено: «{ $pack }», уровень { $number }
editor-removed = Уровень убран в черновики. Сохраните его, чтобы вернуть
editor-this-is-no-level-yet = Это пока не уровень
editor-nothing-to-watch = Нет решения для просмотра
trial-new-par = Решено за { $score }. Это новая норма
trial-solved = Решено за { $score }
verdict-twin = Двойник уровня { $number } из «{ $pack }»
symmetry-off = Выкл.
symmetry-left-and-right = Слева и справа
symmetry-top-and-bottom = Сверху и снизу
symmetry-four-ways = По двум осям
symmetry-half-turn = Пол-оборота
editor-copy-note = Как текст, без пустых краёв.
editor-cut = Вырезать
editor-paste-note = Уровень заменит всё поле. Фрагмент встанет на место курсора.
editor-turn = Поворот
editor-turn-note = На 90° по часовой стрелке.
editor-mirror = Зеркало
editor-mirror-note = Слева направо.
editor-flip = Переворот
editor-flip-note = Сверху вниз.
editor-select-nothing = Снять выделение
editor-select-all = Выделить всё
editor-symmetry = Симметрия
editor-symmetry-note = Каждый штрих отражается относительно середины уже нарисованного.
editor-wall-in-the-floor = Обнести пол стеной
editor-clear-the-board = Очистить поле
editor-clear-the-board-note = Это можно отменить.
editor-selection = Выделение
editor-board = Поле
editor-level-title = Название
editor-author = Автор
editor-notes = Заметки
editor-notes-note = Заметки, которые начинаются с «Tip:», видны под полем. « | » начинает новую строку.
editor-save-in-another-pack = Сохранить в другой набор
editor-save-in-another-pack-detail = В один из ваших или в новый
editor-copy-a-link = Копировать ссылку
editor-copy-a-link-detail = Поле хранится в ссылке
editor-copy-as-text = Копировать текст
editor-copy-as-text-detail = С названием, автором и заметками
editor-name-and-share = Описание и ссылка
editor-title-of-the-new-pack = Название нового набора
editor-a-new-pack = Новый набор
editor-save-in = Сохранить в
editor-make-it-harder = Усложнить
editor-harder-searching = Тянем ящики с целей всеми способами
editor-harder-none = Расстановки с крюком длиннее не нашлось. Попробуйте сдвинуть стену или цель.
editor-pushes-at-most = Максимум { pushes }
editor-detour = Крюк { $pushes }
editor-detour-note = Крюк — это толчки сверх тех, что понадобились бы ящикам, будь каждый на поле один.
editor-draw = Рисовать
editor-draw-detail = Выберите кисть и инструмент и ведите. Поле растёт само
editor-make-a-room = Сделать комнату
editor-make-a-room-detail = Нарисуйте стены или нарисуйте пол и выберите «Обнести»
editor-move-a-piece = Сдвинуть ящик, цель или грузчика
editor-move-a-piece-detail = Перетащите той же кистью. Касание стирает
editor-move-a-part = Сдвинуть часть поля
editor-move-a-part-detail = Выделите её последним инструментом и перетащите
editor-keep-your-work = Сохранить работу
editor-keep-your-work-detail = Черновики хранятся сами. «Сохранить» кладёт уровень в ваш набор
editor-get-help = Помощь
editor-get-help-detail = Решатель проверяет каждую правку. Остальное — в меню
editor-draw-a-stroke = Провести штрих
editor-draw-a-stroke-detail = Двигайтесь, держа кнопку. Для фигуры нажмите её в начале и в конце
editor-type-a-board = Напечатать поле
editor-type-a-board-detail = # стена, $ ящик, . цель, @ грузчик, * и + на цели, Enter — новый ряд
editor-choose-a-brush = Выбрать кисть
editor-choose-a-brush-detail = От 1 до 6
editor-select-detail = Shift и стрелки
editor-editor = Редактор
editor-my-levels = Мои уровни
editor-how-to-edit = Как рисовать
editor-solver = Решатель
editor-save = Сохранить
editor-new-level = Новый уровень
editor-drafts = Черновики
editor-no-solution-known = Решение неизвестно
drafts-count =
    { $drafts ->
        [one] { $drafts } черновик
        [few] { $drafts } черновика
       *[many] { $drafts } черновиков
    }
editor-no-drafts = Всё нарисованное хранится здесь, пока вы не сохраните его в набор.
editor-delete-this-draft = Удалить черновик?
editor-delete-this-draft-text = «{ $draft }» исчезнет навсегда.
crates-count =
    { $crates ->
        [one] { $crates } ящик
        [few] { $crates } ящика
       *[many] { $crates } ящиков
    }
editor-title-of-the-pack = Название набора
editor-move-earlier = Ближе к началу
editor-move-later = Ближе к концу
editor-duplicate = Дублировать
editor-rename-the-pack = Переименовать набор
editor-untitled = Без названия
editor-saved-level = уровень { $number }
editor-changed-level = уровень { $number }, изменён
editor-draft = Черновик
editor-goals = Цели
verdict-blank = Для начала нарисуйте пол или стены
verdict-unknown = Ответа пока нет. Решите сами или дайте решателю подумать ещё
verdict-unsolvable = Решения нет
verdict-fewest = Решается за { pushes }, это минимум
verdict-solvable = Решается за { pushes }, а может, и меньше
verdict-difficulty = Сложность { $difficulty }
verdict-least-difficulty = Сложность { $difficulty } или выше
verdict-and-then = { $first }. { $second }
editor-wall = Стена
editor-floor = Пол
editor-crate = Ящик
editor-goal = Цель
editor-man = Грузчик
editor-eraser = Ластик
editor-pen = Перо
editor-line = Линия
editor-rectangle = Прямоугольник
editor-move = Двигать
editor-erase = Стереть
editor-brush = Кисть
editor-tool = Инструмент
editor-wall-in = Обнести
editor-test = Тест
editor-watch-the-solution = Смотреть решение
editor-trim = Обрезать
editor-trim-note = Убирает пол, стены и ящики, без которых решение обойдётся.
editor-make-it-harder-note = Оставляет стены и цели и предлагает расстановки с крюком длиннее.
editor-show-dead-squares = Показать мёртвые клетки
editor-show-what-is-unused = Показать лишнее
editor-show-what-is-unused-note = Затемняет пол и ящики, которых решение не касается.
editor-think-longer = Думать дольше
editor-think-longer-note = Повторяет поиск, вдвое дольше.
editor-edit-this-level = Править уровень
editor-edit-this-position = Править эту позицию

## Widgets and dialogs

typing-key = Ввод
typing-shift = Shift
typing-left = Влево
typing-right = Вправо
text-too-long =
    { $limit ->
        [one] Текст не может быть длиннее { $limit } байта
        [few] Текст не может быть длиннее { $limit } байт
       *[many] Текст не может быть длиннее { $limit } байт
    }
tally = Решено { $solved } из { $levels }
widget-scroll = Листать
map-you-are-here = Вы в мире «{ $world }»
widget-on = Вкл.
widget-off = Выкл.

## What a screen reader says. It is heard at every press, so it is brief. The game adds any missing full stop

heard-sentence = { $words }.
heard-list = { $first }, { $second }
heard-and-more = { $list } и ещё { $more }
heard-labelled = { $label }: { $value }
heard-place-in-list = { $number } из { $total }
heard-stars =
    { $stars ->
        [one] { $stars } звезда из { $total }
        [few] { $stars } звезды из { $total }
       *[many] { $stars } звёзд из { $total }
    }
heard-hollow-stars = из них { $stars } с помощью
heard-medal = с медалью
heard-today = сегодня
heard-unbound = не назначено
heard-field = { $name }, поле ввода
heard-empty = пусто
heard-wall = стена
heard-floor = пол
heard-goal = цель
heard-crate = ящик
heard-stored-crate = ящик на цели
heard-you = вы
heard-you-on-goal = вы на цели
heard-outside = снаружи
heard-beside = { $direction } — { $thing }
heard-open-floor = кругом пол
heard-in-the-distance =
    { $squares ->
        [one] { $direction } — { $squares } клетка пола, затем { $thing }
        [few] { $direction } — { $squares } клетки пола, затем { $thing }
       *[many] { $direction } — { $squares } клеток пола, затем { $thing }
    }
heard-size =
    { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    } на { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
       *[many] { $columns } столбцов
    }
heard-stored = Ящиков на целях: { $stored } из { $total }
heard-you-are-at = Вы: { $square }
heard-cursor-at = { $thing }, { $square }
heard-stepped = { $direction }
heard-on-a-goal = Вы на цели
heard-pushed = Толчок { $direction }
heard-pulled = Рывок { $direction }
heard-onto-goal = Ящик на цели
heard-off-goal = Ящик сошёл с цели
heard-beyond = За ящиком: { $thing }
heard-blocked = Нельзя { $direction }: { $cause }
heard-undone = Отменено
heard-at-the-start = Снова в начале
heard-row = Ряд { $number }, со столбца { $first }: { $things }
heard-column = Столбец { $number }, с ряда { $first }: { $things }
heard-run =
    { $count ->
        [one] { $thing } { $count } раз
        [few] { $thing } { $count } раза
       *[many] { $thing } { $count } раз
    }
heard-crates-at = Ящики: { $squares }
heard-stored-crates-at = Уже на целях: { $squares }
heard-goals-at = Свободные цели: { $squares }
heard-squares = { $first }; { $second }
heard-can-push = Можно толкнуть { $directions }
heard-can-pull = Можно тянуть { $directions }
heard-cannot-move = Сейчас его не сдвинуть
heard-no-crate-here = Ни здесь, ни рядом ящика нет
heard-picked = Ящик выбран. Укажите место и подтвердите
heard-no-way = Туда нет пути
heard-in-reach = можно дойти
heard-marked = Отмечено: { $squares }
heard-route = Ящик: { $square }. Двигайте так: { $directions }
heard-ask-for-keys = { $key } — прочитать экран и его клавиши
heard-ask-the-cursor = { $key } — курсор для осмотра поля

## In a browser

browser-refuses-copy =
    { $what ->
        [board] Браузер не даёт игре скопировать поле. Скопируйте его отсюда:
        [selection] Браузер не даёт игре скопировать выделение. Скопируйте его отсюда:
        [level] Браузер не даёт игре скопировать уровень. Скопируйте его отсюда:
        [moves] Браузер не даёт игре скопировать ходы. Скопируйте их отсюда:
        [result] Браузер не даёт игре скопировать результат. Скопируйте его отсюда:
       *[link] Браузер не даёт игре скопировать ссылку. Скопируйте её отсюда:
    }
browser-downloading = Скачивается { $name }
browser-large-file = { $name }: файл больше { $limit } МиБ
browser-unreadable-file = { $name } не читается. Если это папка, упакуйте её в zip
browser-refuses-picker = Этот браузер открывает файл только после щелчка, касания или нажатия клавиши
browser-refuses-paste = Браузер не даёт игре читать буфер обмена. Но Ctrl+V работает
browser-refuses-tab = Браузер не открыл вкладку. Адрес игры: { $address }
browser-storage-full = Прогресс не сохраняется: хранилище браузера заполнено. Уберите один из наборов и удалите его навсегда
browser-storage-forbidden = Прогресс не сохраняется: браузер это запрещает. Но «Настройки > Копия» работает

## Work in the background. Each name goes into `job-failed`

job-painting-the-levels = Отрисовка уровней
job-search-harder-starts = Поиск расстановок посложнее
job-search-what-is-not-needed = Поиск лишнего
job-loading-your-drafts = Загрузка черновиков
job-changing-your-pack = Изменение набора
job-looking-for-a-twin = Поиск двойника
job-search-verdict = Проверка решаемости
job-hint = Совет
job-search-hint = Поиск совета
job-search-shorter-way = Поиск пути покороче
job-looking-for-a-par = Поиск нормы
job-search-par = Расчёт нормы
job-search-fewest-moves = Поиск минимума ходов
job-finding-the-dead-squares = Поиск мёртвых клеток
job-search-loss = Поиск тупика
job-finding-the-way = Поиск пути
job-search-daily-level = Поиск задачи дня
job-search-new-level = Поиск нового уровня
job-writing-the-pack = Запись набора
job-storing-the-solutions = Сохранение решений
job-adding-the-pack = Добавление набора
job-finding-the-pack = Поиск набора
job-looking-for-packs = Поиск наборов
job-reading-the-pack = Чтение набора
job-changing-your-library = Изменение библиотеки
job-opening-the-sound-device = Открытие звукового устройства
job-writing-the-file = Запись файла
job-reading-the-keyboards-layout = Чтение раскладки клавиатуры
job-failed = { $job }: сбой. Можно играть дальше
job-making-the-backup = Создание резервной копии
job-restoring-the-backup = Восстановление из копии
job-loading-your-progress = Загрузка прогресса
job-key = Сохранение ключа LetsLogic
job-saving = Сохранение
job-listing-the-folder = Чтение папки
job-listing-the-lines = Чтение вариантов
job-comparing-the-solutions = Сравнение решений
job-removing-the-skin = Удаление скина
job-adding-the-skin = Добавление скина

## What is wrong with a board or with moves. Those in lower case end another message

square = ряд { $row }, столбец { $column }
direction-left = влево
direction-up = вверх
direction-right = вправо
direction-down = вниз
board-no-man = нет грузчика
board-several-men = несколько грузчиков ({ $men }); играть можно только одним
board-no-crate = нет ящика, до которого дойдёт грузчик
board-too-few-goals = ящиков ({ $crates }) больше, чем целей ({ $goals })
board-gap = брешь в стене ({ $square })
board-too-large = поле слишком велико: предел — { $side } x { $side }
board-unknown-symbol = неизвестный символ { $symbol } ({ $square })
board-of-other-game = это уровень { $game }, а играть можно только в «Сокобан»
board-ambiguous-tab = табуляция в ряду { $row } может означать любое число клеток; замените её пробелами
board-ambiguous-alphabet = неизвестная запись: B означает ящик на цели, но здесь это, похоже, обычный ящик; пишите для него $
board-bad-repeats = в записи поля { $cause }
board-bad-solution = в решении { $cause }
board-too-many-solutions = слишком много решений: предел — { $limit } на уровень
problem-in-file = уровень { $number }, строка { $line } в { $file }: { $cause }
problem = уровень { $number }, строка { $line }: { $cause }
flaw-no-man = Ещё нет грузчика
flaw-several-men =
    { $men ->
        [one] На поле { $men } грузчик
        [few] На поле { $men } грузчика
       *[many] На поле { $men } грузчиков
    }
flaw-no-crate = Ещё нет ящиков
flaw-no-crate-in-reach = Грузчику не дойти до ящиков
flaw-spare-crates = Ящиков на { $crates } больше, чем целей
flaw-man-outside = Грузчик за пределами стен
flaw-one-gap = В стене есть брешь
flaw-not-walled-in = Пол не обнесён стеной
lurd-not-a-move = символ { $place } ({ $symbol }) — не ход; ходы — это l, u, r и d
lurd-stray-count = число повторов равно нулю или повторять нечего
lurd-unbalanced = есть непарные скобки
lurd-count-too-large = число повторов слишком велико: предел — { $limit }
lurd-too-deep = скобки вложены слишком глубоко: предел — { $limit }
lurd-too-long = слишком много ходов: предел — { $limit }
illegal-move = ход { $number } ({ $direction }) невозможен: { $cause }
blocked-by-wall = мешает стена
blocked-crate-against-wall = ящик упёрся в стену
blocked-crate-against-crate = ящик упёрся в другой ящик
pulls-spare-goals = уровень с лишними целями нельзя играть в реверсе
pulls-bad-landing = прыжок кончается не на свободной клетке
pulls-late-jump = прыжок идёт после первого рывка
pulls-blocked = мешает стена или ящик
pulls-no-crate = тянуть нечего

## Why a file cannot be read. These end another message

pack-gone = его файлы пропали
pack-unread = его не удалось прочитать
system-not-found = объект не найден
system-permission-denied = нет доступа
system-already-exists = объект уже существует
system-not-a-folder = это не папка
system-is-a-folder = это папка
system-read-only = файловая система или носитель только для чтения
system-full = нет места
system-quota = превышена квота
system-too-large = файл слишком велик
system-bad-name = недопустимое имя файла
file-missing = нет такого файла или папки
file-unreadable = не читается: { $cause }
file-empty = файл пуст
file-binary = это двоичный файл, а не файл уровней
file-no-level = уровни не найдены
file-too-large = слишком большой размер: предел — { $limit } МиБ на файл
file-too-large-unpacked = слишком большой размер после распаковки: предел — { $limit } МиБ
file-too-many-levels = слишком много уровней: предел — { $limit } на набор
file-too-many-files = слишком много файлов: предел — { $limit } на zip или папку
file-too-many-symbols = с раскрытыми повторами слишком много клеток и ходов: предел — { $limit } на набор
file-not-slc = это XML, но не коллекция уровней SLC
file-broken-xml = строка { $line }: ошибка в XML: { $cause }
file-xml-too-deep = элементы XML вложены слишком глубоко: предел — { $limit }
file-broken-zip = zip не читается: { $cause }
file-broken-gzip = файл gzip не читается: { $cause }
file-broken-link = ссылка повреждена: { $cause }
file-folders-too-deep = папки вложены слишком глубоко: предел — { $limit }
broken-bad-tag = тег записан неверно или закрывает не тот элемент
broken-cut-off = файл обрывается
broken-damaged = он повреждён или обрезан
broken-gzip-too-deep = слишком глубокая вложенность
broken-password = нужен пароль
broken-tar = внутри архив tar; сначала распакуйте его
broken-unknown-compression = такое сжатие не поддерживается; сначала распакуйте его
broken-zips-too-deep = архивы zip вложены слишком глубоко
error-in-file = { $file }: { $cause }
link-no-level = она не начинается с `#level=`
link-too-long = она длиннее { $limit } МиБ
link-broken-escape = она обрывается после `%` или содержит лишний такой знак
link-broken-replay = в её повторе не ходы
link-broken-challenge = вызов в ней не читается
link-no-such-day = нужна существующая дата в виде ГГГГ-ММ-ДД
skin-file-too-large = файл слишком велик: предел для скина — { $limit } МиБ
skin-too-large = картинка слишком велика ({ $width } x { $height }): предел — { $limit } пикс. по стороне
skin-other-format = скин должен быть картинкой PNG или BMP
skin-damaged = картинка не читается: { $cause }
skin-no-grid = это не скин: на картинке нет сетки из пола, грузчика, ящиков и стен хотя бы 4 x 4 плитки
nothing-playable = нет пригодных уровней; { $problem }

## Trouble with saves. These end another message

store-no-home = нет домашней папки для файлов; задайте HOME
store-cannot-write = ошибка записи { $path }: { $cause }
store-cannot-read = ошибка чтения { $path }: { $cause }
store-damaged = повреждённый файл отложен как { $path }; { $damage }
store-unrepaired = { $damage } в { $path }, и исправить это не удалось
store-newer = файл { $path } создан более новой версией игры и оставлен как есть
damage-fields = не читается `{ $names }`
damage-line = не читается строка { $line }
damage-levels = не читаются уровни
own-level-gone = этого уровня больше нет в наборе
backup-of-other-game = это не резервная копия этой игры
backup-damaged = копия повреждена: { $damage }
backup-newer = копия создана более новой версией игры
backup-too-large = копия вмещает не более { $limit } МиБ
backup-cut-off = она обрезана или её оглавление испорчено
backup-broken-name = имя { $name } неполное
backup-escaping-name = имя { $name } ведёт за пределы своей папки
backup-not-unpacked = { $name } не распаковывается
backup-unreadable = { $name } не читается
backup-missing-files = в ней не все файлы: { $found } из { $expected }
backup-damage-in-file = { $damage } в { $name }

## The web page, before the game has started. `scripts/web` copies these, so each is one plain line

page-description = Поставьте все ящики на цели. «Сокобан» для сенсорного экрана, геймпада, клавиатуры и мыши.
page-app-description = Поставьте все ящики на цели.
page-loading = Загрузка
page-no-javascript = Игре нужен JavaScript.
page-try-again = Повторить
page-no-download = Не удалось загрузить игру. Проверьте соединение.
page-no-webgl = Игре нужен WebGL2, а в этом браузере его нет или он отключён.
page-no-webassembly = Игре нужен браузер поновее, с WebAssembly.
page-lost-graphics = Браузер отключил графику игры. Ваш прогресс сохранён.
page-crashed = Игра остановилась из-за ошибки. Прогресс до этого момента сохранён.
page-screen-reader = Играть с экранным диктором
page-screen-reader-hint = Чтобы включить речь, нажмите Shift+Tab и выберите «Играть с экранным диктором».

## The campaign. Its English is in the files of `levels/`, and each id is made from an English name

world-name-first-steps = Первые шаги
world-about-first-steps = Пятнадцать маленьких уровней, в каждом одна идея.
level-name-first-push = Первый толчок
level-tip-first-push = Идите на ящик, чтобы толкнуть его. Каждый ящик должен встать на цель.
level-name-the-far-side = С другой стороны
level-tip-the-far-side = Ящик можно только толкать. Обойдите его и встаньте сзади.
level-name-turning = Поворот
level-tip-turning = Ящик повернёт за угол, только если к нему можно подойти сбоку.
level-name-mind-the-corner = Осторожно, угол!
level-tip-mind-the-corner = Ящик в углу уже не сдвинуть. Но ход всегда можно отменить.
level-name-along-the-wall = По стеночке
level-tip-along-the-wall = Ящик у длинной стены может двигаться только вдоль неё.
level-name-side-by-side = Бок о бок
level-tip-side-by-side = Два ящика разом не сдвинуть. Сначала разведите их.
level-name-back-of-the-bay = В глубине отсека
level-tip-back-of-the-bay = Сначала займите самую дальнюю цель.
level-name-the-long-way = В обход
level-tip-the-long-way = Если ящик загородил дверь, поищите другой вход.
level-name-overshoot = Перелёт
level-tip-overshoot = Сначала толкните ящик не в ту сторону — туда, где за него можно зайти.
level-name-not-yet = Ещё не время
level-tip-not-yet = Иногда ящик приходится снять с цели и вернуть позже.
level-name-roundabout = Карусель
level-tip-roundabout = Сделайте круг у колонны — и вы снова позади ящика.
level-name-elbow-room = Место для манёвра
level-tip-elbow-room = Прежде чем толкать, посмотрите, где вы окажетесь.
level-name-lay-by = На обочине
level-tip-lay-by = Отставьте один ящик в сторону, пока занимаетесь другим.
level-name-musical-chairs = Рокировка
level-tip-musical-chairs = Любой ящик может занять любую цель.
level-name-end-of-shift = Конец смены
level-tip-end-of-shift = Думайте с конца: какой толчок должен быть последним?

world-name-windfall = Яблочный год
world-about-windfall = Два, а потом и три ящика в крошечных садах.
level-name-room-to-turn = Есть где развернуться
level-tip-room-to-turn = Освободите место: толкните ящик туда, где за него можно зайти, пусть и прочь от цели.
level-name-round-the-tree = Вокруг дерева
level-tip-round-the-tree = Круговой обход выведет вас за ящик. Толкните его туда, где круг кончается.
level-name-there-and-back = Туда и обратно
level-tip-there-and-back = Этот ящик дважды пройдёт свою клетку: сначала уступая дорогу, потом на пути к цели.
level-name-one-step-back = Шаг назад
level-tip-one-step-back = Сначала освободите место. Один ящик должен пойти не туда, чтобы потом пойти куда надо.
level-name-pips = Семечки
level-name-garden-gate = Калитка
level-name-bramble = Ежевика
level-name-wait-your-turn = В порядке очереди
level-tip-wait-your-turn = Отставьте один ящик: сдвиньте его на клетку и не трогайте, пока другой не уйдёт с дороги.
level-name-round-the-hedge = Вокруг изгороди
level-name-potting-shed = Сарайчик
level-name-two-in-a-row = Два в ряд
level-tip-two-in-a-row = Путь к цели часто начинается с толчка прочь от неё.
level-name-trellis = Шпалера
level-name-short-ladder = Стремянка
level-name-stepping-stones = С камня на камень
level-name-bottom-of-the-basket = На дне корзины
level-tip-bottom-of-the-basket = Начните с глубины. Ящик на ближней цели закроет путь к дальней.
level-name-the-stump = Пенёк
level-name-well-cover = Крышка колодца
level-name-wheelbarrow = Тачка
level-name-scarecrow = Пугало
level-name-molehill = Кротовина
level-name-hammock = Гамак
level-name-long-grass = Трава по пояс
level-name-picked-too-soon = Молодо-зелено
level-tip-picked-too-soon = Снимите ящик с цели. Его место займёт свободный.
level-name-figure-of-eight = Восьмёрка
level-name-three-s-a-crowd = Третий лишний
level-name-crab-apple = Дичок
level-name-beanpole = Жердь
level-name-picnic = Пикник
level-name-beehive = Улей
level-name-cider-press = Давильня
level-name-garden-path = Садовая дорожка
level-tip-garden-path = Не перекрывайте круг. Только по нему можно зайти за один из этих ящиков.
level-name-bird-bath = Птичья купальня
level-name-market-day = Базарный день
level-name-crooked-branch = Кривая ветка
level-name-lemonade = Лимонад
level-name-wasps = Осы
level-name-last-picking = Последний сбор
level-name-harvest-supper = Праздник урожая

world-name-safe-harbour = Тихая гавань
world-about-safe-harbour = Цели стоят бок о бок. Следите за порядком погрузки.
level-name-inner-berth = Внутренний причал
level-tip-inner-berth = Начните с глубины. В нишу можно толкать, только пока цель перед ней свободна.
level-name-last-aboard = Последний на борт
level-tip-last-aboard = Одну цель нужно занять последней: ящик на ней закроет вам путь.
level-name-clear-the-quay = Освободить причал!
level-tip-clear-the-quay = Начните с глубины: сперва угол, потом цель на пути к нему.
level-name-bollard = Кнехт
level-tip-bollard = Подумайте, какую цель нужно занять первой, а какую последней.
level-name-gangplank = Трап
level-name-slipway = Стапель
level-name-low-tide = Отлив
level-name-slack-water = Стоячая вода
level-tip-slack-water = Сначала цель в нише. Посмотрите, где нужно стоять, чтобы её занять.
level-name-lighthouse = Маяк
level-name-dinghy = Шлюпка
level-name-three-abreast = Трое в лодке
level-name-lobster-pot = Верша
level-name-capstan = Кабестан
level-name-holding-off = На рейде
level-tip-holding-off = Отставьте один ящик туда, где он не мешает, и вернитесь за ним позже.
level-name-dry-dock = Сухой док
level-name-long-pier = Длинный пирс
level-name-below-decks = В трюме
level-name-customs-house = Таможня
level-name-ballast = Балласт
level-name-lock-gate = Шлюз
level-tip-lock-gate = Дверь в одну сторону: отодвиньте ящик, пройдите и задвиньте его обратно.
level-name-calm-water = Штиль
level-name-breakwater = Волнолом
level-name-tugboat = Буксир
level-name-chain-locker = Якорная цепь
level-name-top-deck = Верхняя палуба
level-name-sea-room = Морской простор
level-tip-sea-room = Освободите место. Ящик в дверях должен сначала отойти от своей цели.
level-name-dog-leg = Смена галса
level-name-shore-leave = Увольнительная
level-name-loose-cargo = Груз навалом
level-name-far-quay = Дальний причал
level-name-turning-basin = Разворот в порту
level-name-narrow-channel = Узкий фарватер
level-name-stowage = Укладка груза
level-tip-stowage = Начните с глубины. На какую цель можно попасть только через другую?
level-name-fourth-berth = Четвёртый причал
level-name-crow-s-nest = Воронье гнездо
level-name-bill-of-lading = Накладная
level-name-spring-tide = Большая вода
level-name-full-manifest = Полный трюм

world-name-thin-ice = Тонкий лёд
world-about-thin-ice = Не на месте всего один ящик. Дел на минуту.
level-name-borrowed-goal = Цель взаймы
level-tip-borrowed-goal = Снимите ящик с цели. Он мешает, а для него найдётся другая.
level-name-shift-along = Подвиньтесь!
level-tip-shift-along = Цель занята лишь на время. Сдвиньте с неё ящик дальше и уступите её другому.
level-name-first-drip = Первая капель
level-tip-first-drip = Снимите ящик с цели: он стоит на пути у другого.
level-name-nearly-there = Почти готово
level-tip-nearly-there = Ящику на цели, возможно, придётся с неё сойти.
level-name-one-push-away = В одном толчке
level-name-icicle = Сосулька
level-name-chimney-smoke = Дым из трубы
level-name-relay = Эстафета
level-tip-relay = Отправьте ящик с ближней цели на дальнюю, а свободный — на его место.
level-name-snow-cone = Пломбир
level-name-black-ice = Гололёд
level-name-snowdrift = Сугроб
level-name-mittens = Варежки
level-name-crevasse = Трещина
level-name-cold-storage = Заморозка
level-tip-cold-storage = Оставьте первый ящик, как только сможете его обойти. Закончите с ним потом.
level-name-sledge-train = Санный поезд
level-name-igloo = Иглу
level-name-three-snowmen = Три снеговика
level-name-hoar-frost = Иней
level-name-cold-cellar = Холодный погреб
level-name-last-floe = Последняя льдина
level-tip-last-floe = Одну цель нужно занять последней. Вам ходить через неё до самого конца.
level-name-hot-cocoa = Горячее какао
level-name-snowflake = Снежинка
level-name-ski-lift = Подъёмник
level-name-frozen-pipe = Замёрзшая труба
level-name-downhill = С горки
level-name-breaking-the-ice = Лёд тронулся
level-tip-breaking-the-ice = Снимите ящик с цели, чтобы пройти, а потом подумайте, какой куда.
level-name-sleet = Мокрый снег
level-name-thaw = Оттепель
level-name-whiteout = Белая мгла
level-name-pack-ice = Торосы
level-name-stalactite = Сталактит
level-name-north-face = Северный склон
level-name-snow-chain = Снежная цепочка
level-tip-snow-chain = Ящик на цели мешает. Отправьте его дальше, а его место займёт другой.
level-name-tip-of-the-iceberg = Верхушка айсберга
level-name-woodpile = Поленница
level-name-permafrost = Вечная мерзлота
level-name-glacier = Ледник
level-name-avalanche = Лавина

world-name-pillars-of-sand = Колонны в песках
world-about-pillars-of-sand = Любую колонну можно обойти, пока вы не закроете путь.
level-name-round-the-pillar = Вокруг колонны
level-tip-round-the-pillar = Круг у колонны выведет вас за ящик. Не толкайте его прямо к цели.
level-name-between-columns = Меж колонн
level-tip-between-columns = Не перекрывайте круг, пока не пройдёте по нему.
level-name-two-ways-in = Два входа
level-tip-two-ways-in = Пройдите по кругу, чтобы зайти за ящик, который отсюда не толкнуть.
level-name-the-way-in = Путь внутрь
level-tip-the-way-in = Как можно дольше оставляйте проход вокруг каждой колонны.
level-name-forecourt = Передний двор
level-name-scarab = Скарабей
level-name-obelisk = Обелиск
level-name-cloister = Обитель
level-tip-cloister = Прежде чем занять цель, подумайте, нужен ли вам ещё круг.
level-name-sundial = Солнечные часы
level-name-mason-s-yard = Двор каменотёса
level-name-sand-glass = Песок времени
level-name-oasis = Оазис
level-name-dune = Бархан
level-name-temple-door = Врата храма
level-tip-temple-door = Ящик — это дверь. Откройте её, пройдите и закройте с другой стороны.
level-name-colonnade = Колоннада
level-name-procession = Шествие
level-name-cartouche = Картуш
level-name-four-posts = Четыре столпа
level-name-amphora = Амфора
level-name-stepping-aside = Шаг в сторону
level-tip-stepping-aside = Освободите место. Один ящик должен сойти с прямого пути и пропустить вас.
level-name-palm-shade = В тени пальм
level-name-ramp = Пандус
level-name-granary = Житница
level-name-cistern = Водоём
level-name-scribe-s-room = Комната писца
level-name-one-by-one = По одному
level-tip-one-by-one = Три ящика и один круг. Не перекрывайте его, пока он вам нужен.
level-name-portico = Портик
level-name-mirage = Мираж
level-name-caravan = Караван
level-name-treasury = Сокровищница
level-name-shaft = Колодец
level-name-avenue = Аллея
level-name-resting-place = Привал
level-tip-resting-place = Отставьте один ящик с его пути, расставьте остальные и вернитесь за ним.
level-name-sphinx = Сфинкс
level-name-evening-star = Вечерняя звезда
level-name-antechamber = Преддверие
level-name-inner-sanctum = Святая святых
level-name-upturned-pyramid = Пирамида вверх дном

world-name-hall-of-mirrors = Зеркальный зал
world-about-hall-of-mirrors = Комнаты симметричны. Решения — нет.
level-name-vestibule-door = Парадный вход
level-tip-vestibule-door = Отставьте один ящик на клетку. Там он должен дождаться другого.
level-name-revolving-door = Дверь-вертушка
level-tip-revolving-door = Снова дверь в одну сторону: ящик, который вас пропустит, потом должен вернуться.
level-name-curtsy = Реверанс
level-tip-curtsy = Освободите место. Один ящик должен отойти от всех целей, чтобы попасть на одну из них.
level-name-invitation = Приглашение
level-tip-invitation = Что получается в одной половине комнаты, может не выйти в другой.
level-name-cloakroom = Гардероб
level-name-picture-frame = Рама для картины
level-name-candlestick = Подсвечник
level-name-encore = На бис
level-tip-encore = Расчистите путь. Одному ящику нужна клетка, на которой сейчас стоит другой.
level-name-music-room = Музыкальный салон
level-name-chandelier = Люстра
level-name-hourglass = Песочные часы
level-name-back-stairs = Чёрная лестница
level-name-bell-tower = Колокольня
level-name-back-row = Галёрка
level-tip-back-row = Начните с глубины и не загораживайте путь туда.
level-name-card-table = Ломберный стол
level-name-tiara = Диадема
level-name-minuet = Менуэт
level-name-throne-room = Тронный зал
level-name-weathervane = Флюгер
level-name-last-dance = Последний танец
level-tip-last-dance = Одну цель нужно занять последней. Найдите её и рассуждайте с конца.
level-name-tea-tray = Чайный поднос
level-name-long-gallery = Анфилада
level-name-butterfly = Бабочка
level-name-pirouette = Пируэт
level-name-masquerade = Маскарад
level-name-changing-partners = Кавалеры меняют дам
level-tip-changing-partners = Снимите ящик с цели. В конце на ней окажется другой.
level-name-sceptre = Скипетр
level-name-balcony = Балкон
level-name-east-wing-west-wing = Два флигеля
level-name-library = Библиотека
level-name-ballroom = Бальный зал
level-name-triumphal-arch = Триумфальная арка
level-name-in-the-wings = За кулисами
level-tip-in-the-wings = Отставьте ящик, чтобы открыть путь. Дальше он пойдёт, только когда сдвинется другой.
level-name-battlements = Зубчатые стены
level-name-moonlight = Лунный свет
level-name-looking-glass = Зазеркалье
level-name-upstairs-downstairs = Верхи и низы
level-name-the-grand-gate = Главные ворота

world-name-deep-seam = Глубокий пласт
world-about-deep-seam = Большие уровни. Заполняйте склад в верном порядке.
level-name-long-haul = Долгая откатка
level-tip-long-haul = Не ходите вручную: курсором или касанием выберите ящик, а затем клетку для него.
level-name-second-thoughts = Задним умом
level-tip-second-thoughts = Ходить здесь далеко. «Отмена толчка» одним нажатием отменяет и толчок, и подход к нему.
level-name-from-the-far-end = С другого конца
level-tip-from-the-far-end = Начните с конца: включите реверс в меню «Функции» и вытяните ящики со склада.
level-name-pit-head = Устье шахты
level-name-out-and-back = В оба конца
level-name-narrow-gauge = Узкоколейка
level-name-two-shafts = Два ствола
level-name-trapdoor = Люк
level-name-fresh-air = Глоток воздуха
level-name-the-long-drift = Длинный штрек
level-name-room-and-pillar = Камеры и столбы
level-name-lamp-room = Ламповая
level-name-winding-gear = Лебёдка
level-name-return-airway = Обратная тяга
level-name-rockfall = Обвал
level-name-crosscut = Сбойка
level-name-coal-face = Забой
level-name-mother-lode = Золотая жила

world-name-night-freight = Ночной товарный
world-about-night-freight = Самые большие уровни, до пятнадцати ящиков.
level-name-goods-yard = Грузовой двор
level-tip-goods-yard = Одна дверь нужна только грузчику. Не оставляйте в ней ящик насовсем.
level-name-level-crossing = Переезд
level-tip-level-crossing = Один ящик — шлагбаум: отодвиньте его, чтобы пройти, а потом верните на место.
level-name-turntable = Поворотный круг
level-tip-turntable = Чтобы развернуть ящик, вывезите его за дверь и завезите обратно.
level-name-passing-loop = Разъезд
level-name-signal-box = Будка стрелочника
level-name-branch-line = Боковая ветка
level-name-run-around = Обгонный путь
level-name-reversing-siding = Оборотный тупик
level-name-buffer-stop = Конец пути
level-name-junction = Узловая
level-name-marshalling = Сортировочная
level-tip-marshalling = Большинству этих ящиков придётся где-то подождать. Выбирайте места, где они не помешают.
level-name-rush-hour = Час пик
level-name-roundhouse = Веерное депо
level-name-outer-circle = Кольцевая
level-name-last-train = Последний поезд
level-tip-last-train = Склад может быть и залом ожидания. Ящик, попавший туда, может выехать обратно.

theme-name-frost = Мороз
theme-name-harbour = Гавань
theme-name-high-contrast = Контраст
theme-name-mine = Шахта
theme-name-orchard = Сад
theme-name-palace = Дворец
theme-name-railway = Вокзал
theme-name-temple = Храм
theme-name-warehouse = Склад
