title = Синтез
blurb = Рогалик на настоящей химии.
action-examples = guide, approach натрий, mix 2H + O, throw Na
summary = Жизнь { $life } · { $phase } · реакций: { $count }

## Status

phase-awakening = Пробуждение
phase-exploration = Исследование
phase-escalation = Нарастание
phase-crisis = Химическая Чума
phase-resolution = Развязка
ouroboros-cycle = Уроборос · круг { $count }
life-and-spores = Жизнь { $life } · { $count } { $count ->
    [one] спора
    [few] споры
   *[many] спор
}
health = Здоровье
load = Сумка
poison = Яд
mycosis = Микоз
boon-ward = броня
boon-haste = скорость
boon-breath = чистое дыхание
boon-edge = острый клинок

## Buttons

do-interact = Взять
do-strike = Удар
do-guide = Вести
do-observe = Изучить
do-open-bench = Смесь
do-open-bag = Сумка
do-open-codex = Кодекс
do-close = Закрыть
do-go-on = Дальше
do-wake = Проснуться
do-use = Принять
do-throw = Бросить
do-drop = Убрать
do-drop-all = Убрать всё
do-slot = →{ $count }
do-track = Вести к нему
do-track-nothing = Больше не вести
do-call = Вызвать Чуму
do-enter = Войти
do-open-dissolve = Закончить эту жизнь
do-open-erase = Начать заново
do-dissolve = Да, закончить
do-erase = Да, стереть всё
do-keep = Нет, вернуться

## Goals

aim-wish = Грибница просит { $what } ({ $name }). Осталось просьб: { $count }.
aim-track = Добудьте { $what } ({ $name }).
aim-prepare = Чума близко. Запасите { $count } { $what }.
aim-cure = Закройте разломы с помощью { $what }. Осталось: { $count }.
aim-call = Гуляйте вволю или вызовите Чуму раньше срока.
aim-arena = Врата открыты. Уроборос ждёт.
aim-serpent = Разорвите петлю. Изучайте каждое движение, чтобы понять как.
step-afar = { $step }: { $way ->
    [n] север
    [ne] северо-восток
    [e] восток
    [se] юго-восток
    [s] юг
    [sw] юго-запад
    [w] запад
   *[nw] северо-запад
}. «Вести» доведёт.
step-take = Подойдите к залежи и нажмите «Взять»
step-gather = Соберите { $what } ({ $name })
step-lighten = Для { $what } нет места. Откройте сумку и уберите лишнее
step-mix = Смешайте { $reagents }, чтобы получить { $what }
step-heat = Смешайте { $reagents } у гейзера
step-pressure = Смешайте { $reagents } у гейзера
step-current = Смешайте { $reagents } у шпиля
step-life = Смешайте { $reagents } у Грибницы
step-alkali = Бросьте { $what } в пруд у Колыбели
step-memory = Коснитесь светящегося узла
step-observe = Подойдите к существу и изучите его
step-tame = Поднесите существу { $what }
step-rift = Отнесите средство к разлому
step-gate = Коснитесь врат
step-dodge = { $doing } Уйдите с красного! «Вести» найдёт путь.
step-wait = { $doing } Здесь безопасно.

## Things that happen

gathered = +{ $count } { $what } ({ $name })
gathered-first = Новое: { $what }, { $name }. { $fact }
bag-full = Для { $what } нет места. Уберите что-нибудь из сумки.
deposit-spent = Здесь больше нет { $what }. Со временем залежь восполнится.
nothing-near = Рядом ничего нет.
taken = { $what }: { $effect }.
landed-dry = { $what } падает на сухое. Нужна вода.
cradle-touched = Колыбель тёплая. На её мху никто не нападёт.
wish-granted = Грибница получила { $what }: +{ $count } { $count ->
    [one] спора
    [few] споры
   *[many] спор
}.

## Creatures

young-one = молодой { $creature }
old-one = старый { $creature }
species-met = Его лакомство — { $treat }: поднесите, чтобы приручить.
nothing-to-watch = Поблизости никого не видно.
tame-gift = { $creature } приносит вам { $what }.
seen-egg = { $creature }: яйцо ждёт, когда рядом появится корм.{ $count ->
    [0] { "" }
   *[other] { " " }Споры: +{ $count }.
}
seen-young = { $creature }: ещё слишком молод для кладки.{ $count ->
    [0] { "" }
   *[other] { " " }Споры: +{ $count }.
}
seen-mature = { $creature }: взрослый. Наевшись, откладывает яйца.{ $count ->
    [0] { "" }
   *[other] { " " }Споры: +{ $count }.
}
seen-old = { $creature }: старый. Скоро сам станет пищей для корки.{ $count ->
    [0] { "" }
   *[other] { " " }Споры: +{ $count }.
}
seen-idle = { $creature }: сыт и отдыхает.{ $count ->
    [0] { "" }
   *[other] { " " }Споры: +{ $count }.
}
seen-wander = { $creature }: бродит.{ $count ->
    [0] { "" }
   *[other] { " " }Споры: +{ $count }.
}
seen-feed = { $creature }: кормится.{ $count ->
    [0] { "" }
   *[other] { " " }Споры: +{ $count }.
}
seen-flee = { $creature }: спасается бегством.{ $count ->
    [0] { "" }
   *[other] { " " }Споры: +{ $count }.
}
seen-attack = { $creature }: перед укусом замахивается. Отойдите!{ $count ->
    [0] { "" }
   *[other] { " " }Споры: +{ $count }.
}
seen-tame = { $creature }: ручной. Будет защищать вас и носить подарки.{ $count ->
    [0] { "" }
   *[other] { " " }Споры: +{ $count }.
}

## Refusals

close-first = Пока открыта страница, мир ждёт. Сначала отправьте close.
not-in-cradle = Сначала выберите школу, например: school alchemist.
not-in-dying = Вы распадаетесь на элементы. Подождите или отправьте wake.
not-in-field = { $page ->
    [bench] Это делается при смешивании: open bench.
    [bag] Это делается в сумке: open bag.
    [codex] Это делается в Кодексе: open codex.
    [node] Это делается у узла Грибницы: approach node.
    [gate] Это делается у врат: approach gate.
    [card] Ни одна страница не открыта.
   *[other] Сейчас так нельзя.
}
choose-from = «{ $text }» здесь не подходит. Выберите из: { $choices }.
too-few-spores = Цена — { $cost }, а спор у вас { $spores }.
drop-of-nothing = Убрать можно от одной штуки до всех: all.
no-such-slot = Быстрые ячейки — от 1 до { $most }.
slot-empty-handed = Эта ячейка пуста. Заполните её из сумки.
cannot-track = Сейчас вести некуда.
not-in-codex = { $what } ещё нет в вашем Кодексе.
already-carried = { $what } у вас уже есть.
already-called = Чума уже пришла.
gate-shut = Врата откроются, когда Чума будет побеждена.
