title = Мастер гильдии
blurb = Ведите четырёх глиняных бойцов, можно с друзьями.
option-difficulty = Сложность
option-difficulty-easy = Лёгкая
option-difficulty-medium = Средняя
option-difficulty-hard = Высокая
action-examples = place 1 d3, order 1 hold, give 2 glaze, stow 2 glaze, ready

## Names

vessel-1 = Кувшин
vessel-2 = Амфора
vessel-3 = Горшок
vessel-4 = Кружка
more-room = Карман
node-battle = Бой
node-elite = Элита
node-boss = Вожак
node-tale = Случай
node-shop = Лавка
node-kiln = Печь
about-battle = золото и реликвия
about-elite = трудный бой, добыча богаче
about-boss = конец пути
about-tale = встреча и выбор
about-shop = реликвии, предметы и знамёна
about-kiln = чинит трещины или повышает ранг

## Tabs

tab-prepare = Поле
tab-watch = Поле
tab-reward = Добыча
tab-muster = Сборы
tab-overflow = Сумка
tab-shop = Лавка
tab-kiln = Печь
tab-tale = Случай
tab-outcome = Случай
tab-mishap = Случай
tab-road = Карта
tab-roster = Отряд
tab-orders = Приказы
tab-summary = Итоги

## Prompts

prompt-gathering = Гильдия собирается.
prompt-prepare = Выберите сосуд, затем клетку. Кнопка «В бой» начинает сражение.
prompt-retry = С тем же планом исход будет тем же: смените места, приказы или реликвии.
prompt-spare-relic = Запасная реликвия усилит сосуд: загляните в «Отряд». Затем — «В бой».
prompt-spare-item = Предмет лежит без дела: выдайте его на вкладке «Отряд». Затем — «В бой».
prompt-watch = Нажмите «Дальше», когда насмотритесь.
prompt-reward = Возьмите одну реликвию или откажитесь.
prompt-muster = Возьмите одну реликвию или откажитесь.
prompt-overflow = Бросьте реликвию или откажитесь от новой. Слияние в «Отряде» освободит место.
prompt-shop = Выберите, что купить. Золота у гильдии: { $gold }.
prompt-kiln = Выберите, что обжечь.
prompt-tale = Как поступит гильдия?
prompt-outcome = Пора в путь.
prompt-mishap = Пора в путь.
prompt-road = Выберите, куда идти дальше.

## Choices

do-ready = В бой
do-continue = Дальше
do-done = Уйти из лавки
do-withdraw = Отозвать голос
do-pass = Отказаться
do-go = Идти в { $name }
do-take = Взять: { $name }
do-buy = Купить: { $name }
do-drop = Бросить: { $name }
do-choose = Ответ { $name }
do-mend = Починить всех
do-temper = Закалить: { $vessel }
do-stow = Снять: { $name }

## Pages

floor = Шаг { $floor }/{ $floors }
gold = Золото { $amount }
satchel = Сумка: реликвий { $count }/{ $capacity }
satchel-advice = Выберите вещь, затем сосуд, который её получит.
satchel-empty = Здесь лежат запасные реликвии и предметы.
cracks = { $count } { $count ->
    [one] трещина
    [few] трещины
   *[many] трещин
}
try-number = попытка { $number } из { $tries }
ending-won = Победа!
ending-lost = Поражение.
ending-timeout = Время вышло: поражение.
tries-left = { $count ->
    [0] Это была последняя попытка.
    [one] Осталась { $count } попытка.
    [few] Осталось { $count } попытки.
   *[many] Осталось { $count } попыток.
}
reward-text = В добыче три реликвии. Унести можно одну.
muster-text = Дорогу из Горнова Брода вы уже знаете. Гильдия открывает хранилище: выбор { $number } из { $picks }.
overflow-text = Сумка полна: мест в ней { $capacity }. Одну реликвию придётся оставить.
kiln-text = Придорожная печь. Дров хватит на один обжиг.
kiln-cracks = Убирает все трещины, всего { $count }
kiln-rank = { $relic }: ранг выше
note-twin = Двойник: { $vessel } получит с ним ранг { $rank }
note-spare-twin = Двойник запасной: их можно слить в одном сосуде
note-room = +1 место для реликвий, до { $most }
note-banner = Всем: { $bonus }
tale-odds = { $luck }%: { $outcome }; иначе { $mishap }
promise-relic = реликвия { $rank }
promise-item = предмет
promise-banner = знамя
promise-lose-relic = −младшая из запасных
promise-lose-item = −предмет
promise-cracks = { $count } { $count ->
    [one] трещина
    [few] трещины
   *[many] трещин
}
promise-mend = починка трещин
promise-nothing = ничего

## Figures

stat-health = здоровье { $amount }
stat-damage = урон { $damage } раз в { $seconds } с
stat-armour = броня { $amount }
stat-reach = дальность { $amount }
bonus-health = +{ $amount } к здоровью
bonus-damage = +{ $amount }% урона
bonus-speed = +{ $amount }% скорости
bonus-focus = умение на { $amount }% чаще
bonus-armour = +{ $amount } к броне
bonus-reach = +{ $amount } к дальности
bonus-leech = удары лечат на { $amount }%
bonus-thorns = { $amount } урона в ответ вблизи
bonus-gold = +{ $amount }% золота за бои
gold-gained = +{ $amount } зол.
gold-spent = −{ $amount } зол.
change-cracked = Трещина: { $names }
change-mended = Починка: { $names }
change-tempered = Ранг выше: { $names }

## The log

log-prologue = Гоблины украли колокол Горнова Брода. Все герои гильдии мертвы, но договор с ними ещё в силе.
log-road = След колокола уходит в лес.
log-entered = { $stop }: { $node }.
log-given = { $vessel } получает: { $name }.
log-fused = { $vessel }: двойники сливаются в { $name }.
log-stowed = { $vessel } сдаёт в сумку: { $name }.
log-ordered = { $vessel }: «{ $name }».
log-fought = Бой начинается.
log-won = Бой выигран.
log-lost = Бой проигран.
log-prologue-done = Пролог пройден. Следующий поход начнётся сразу с тракта.
log-tie = Голоса разделились, решает { $name }: { $choice }.

## The end

reason-triumph = Колокол возвращается в Горнов Брод.
reason-shattered = От сосудов остались черепки.
reason-abandoned = Гильдия повернула назад.
epilogue-triumph = Колокол несут вчетвером, и он звонит на каждом шагу. В Горновом Броде вас слышат за два дня и успевают накрыть столы.
epilogue-shattered = Вы сметаете гильдию в мешок и несёте домой. Вдова заглядывает в него, вздыхает и идёт замачивать глину.
epilogue-abandoned = Сосуды ждут приказа у дороги. К весне в них селятся крапивники.
summary-vessel = Сосуд
summary-dealt = Нанесено
summary-taken = Получено
summary-battles = Боёв выиграно: { $won }, проиграно: { $lost }.

## Refusals

not-a-choice = «{ $text }» сейчас выбрать нельзя. Можно: { $known }.
no-vote-to-withdraw = Вы ещё не голосовали.
no-such-vessel = «{ $text }» — не сосуд. Их номера — от 1 до { $last }.
not-your-vessel = Этим сосудом командует другой игрок. Ваши: { $own }.
not-placing = Сосуды расставляют перед самым боем.
battle-under-way = Во время боя ничего менять нельзя.
not-a-square = «{ $text }» — не клетка. Ваши клетки — от { $first } до { $last }.
not-your-side = { $square } не на вашей стороне: она от { $first } до { $last }.
there-already = Этот сосуд уже стоит на { $square }.
square-taken = На { $square } стоит сосуд другого игрока.
clay-takes-no-orders = Пустая глина приказов не слышит: нужна реликвия.
no-such-order = У этой реликвии нет приказа «{ $text }». Есть: { $known }.
which-rank = Уточните ранг: { $known }.
top-rank = У этой реликвии высший ранг.
not-in-satchel = В сумке нет «{ $text }». В ней: { $known }.
not-on-vessel = У сосуда нет «{ $text }». У него: { $known }.
hands-full = Предметов у сосуда не больше { $most }. Сначала снимите один.
satchel-full = Сумка полна: мест в ней { $capacity }.
largest-satchel = Ещё один карман пришить некуда.
short-of-gold = Это стоит { $price } зол., а у гильдии { $gold }.
no-cracks = Трещин ни у кого нет.
lacks-class = У гильдии нет реликвии этого класса.
no-spare-relic = В сумке нет запасных реликвий.
no-item = У гильдии нет предметов.
