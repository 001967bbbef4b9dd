title = Странник
blurb = Один кораблик и 45 звёзд, где можно торговать.
action-examples = buy зерно 5, take 2, plot ИМЯ, jump
welcome = Корабль ваш, со всеми вмятинами. Торгуйте, возите грузы или ловите бандитов и копите на новый. Знаком «!» отмечены истории.

## Кнопки и меню

page-port = Порт
page-market = Рынок
page-jobs = Заказы
page-map = Карта
page-yard = Верфь
page-career = Дела
do-buy = Купить
do-sell = Продать
do-order = Купить: { $item }, { $credits } кр
do-trade-down = Обменять на «{ $item }» и получить { $credits } кр
do-jump = Прыжок: { $system }
do-drop = Отказаться
do-hunt = Выследить цель
do-refuel = Заправка за { $credits } кр
do-work = Работа за топливо, { $days } дн.
do-repair = Ремонт
do-mine = Добыча в поясе
do-borrow = Взять в долг
do-repay = Вернуть долг
do-retire = На покой
do-reset = Заново
do-yes = Да
do-no = Нет
do-continue = Дальше
preset-all = Всё
preset-half = Половина
preset-lot = { $tonnes } т за { $credits } кр

## Подсказки

prompt-underway = В пути…
prompt-port = Поищите дешёвый товар на рынке или работу среди заказов.
prompt-contract = Заказ ждёт: выберите на карте систему со знаком $.
prompt-battered = Корпус сильно пробит. Почините его в порту, прежде чем лететь дальше.
prompt-quarry = Ваша цель ещё здесь. Выследить её можно из порта.
prompt-profit = Здесь ваш груз можно выгодно продать: загляните на рынок.
prompt-laden = Выберите на карте, куда везти груз.
prompt-course = Курс — { $system }: { $jumps }, { $days } дн., топлива { $fuel }.
prompt-jump = Можно прыгать.
prompt-beware = Впереди { $hazards }.
prompt-hull = Хватает на корабль «{ $hull }»: он на верфи. Оставьте денег и на товар.
prompt-retire = Уйти на покой?
prompt-reset = Начать заново?
prompt-retired = Можно вернуться на корабль или начать новую жизнь.
prompt-fight = Ваш приказ, капитан?
prompt-may-run = Враг может скоро сбежать. Удержать его можно, подбив двигатели.
prompt-peril = Ещё одно попадание может стать последним. Можно бежать или сдаться.
prompt-tale = Как поступите?
prompt-read = Дочитайте — и в путь.
ask-retire = Повесить ключи на гвоздь и подвести итоги? Корабль подождёт: вдруг огород наскучит.
ask-reset = Эта жизнь кончится насовсем: и корабль, и деньги, и сама галактика будут новыми.

## Приборы

money = { $credits } кр
day = день { $day }
days = { $days } { $days ->
    [one] день
    [few] дня
   *[many] дней
}
jumps = { $jumps } { $jumps ->
    [one] прыжок
    [few] прыжка
   *[many] прыжков
}
hold = Трюм { $used }/{ $hold }
debt = долг { $credits }
due = $ { $system }, срок: день { $day }
here = здесь
fact-credits = Кредиты
fact-fuel = Топливо
fact-hull = Корпус
fact-days = День
fact-contraband = Контрабанда
fact-weapon = Орудие
fact-shield = Щит
fact-engine = Двигатель
fact-scanner = Сканер
fact-room = Место в трюме
fact-cargo = Груз
fact-rank = Звание
fact-danger = Опасность
fact-local = Репутация здесь
fact-nebula = Туманность
fact-storm = Ионная буря
fact-belt = Пояс
fact-flare = Вспышка

## Порт

tech-and-danger = техника { $tech } · риск { $danger }
about-system = На орбитах: { $planets }. Здесь правит { $faction }.
hazard-nebula-effect = Туманность замедляет полёт и слепит сканер.
hazard-storm-effect = Ионная буря жжёт топливо и гасит щиты.
hazard-belt-effect = В поясе есть руда, укрытия и шальные камни.
hazard-flare-effect = Вспышка палит обшивку и слепит сканер.
quest-begin = Здесь начинается история.
quest-resume = Здесь история продолжается.
digs-left = осталось: { $digs }
up-to = до
repair-for = +{ $points } за
about-hunt = Ваша цель всё ещё в этой системе.
about-repair = Щит заряжается даром, а корпус — нет.
about-mine = День и немного топлива за партию руды.
about-borrow = Ставка — { $rate }% в день. Всё, что набежит сверх { $limit } кр, банк спишет с вашего счёта.
about-repay = Долг растёт на { $rate }% в день.

## Рынок, заказы, карта и верфь

market-heading = Купить / продать · шаг { $step }% за тонну
cheap = ▼ дёшево
dear = ▲ дорого
banned = ! запрет
aboard = { $tonnes } т, { $profit }
for-buyer = ждёт { $system }
lead-wanted = Спрос: { $where }
lead-on-the-way = Спрос по пути: { $where }
lead-news = В цене ({ $what }): { $where }
best-seen = { $system }: давали { $price } (день { $day })
best-seen-banned = { $system }: из-под полы давали { $price }
jobs-take = Предлагают
jobs-drop = В работе
jobs-none = Доска пуста. Работа найдётся в других портах.
job-delivery = Груз, { $size } т
job-passenger = Рейс, { $size } чел.
job-bounty = Охота
job-late = не успеть
job-on-the-way = по пути
time-allowed = на всё { $days } дн., лететь { $flight }
match-easy = легко
match-even = опасно
match-deadly = гибель
route = топлива { $fuel }, { $days } дн.
key-buyer = спрос
key-ban = запрет
bans = запрет: { $good }
key-danger = риск
key-far = далеко
key-news = новость
key-quest = история
key-job = заказ
yard-heading = У вас: { $ship }. Старое идёт в зачёт.
slot-hull = корабль, { $hold } т
refund = вернут { $credits } кр
slot-gear = { $slot } { $grade }-го класса
about-hull = Кают { $berths }, корпус { $plating }, бак { $tank }, скорость { $speed }, модули до класса { $grade }
about-weapon = Урон { $power } (сейчас { $now }), дистанция { $range }
about-shield = Поглощает { $power } за бой (сейчас { $now })
about-engine = Скорость +{ $power } (сейчас +{ $now }): и в пути, и в бегстве
about-scanner = Сила { $power } (сейчас { $now }): меткость; с 2 — цены соседей

## Дела и истории

worth = Капитал { $capital }, репутация { $reputation }.
next-rank = Для звания «{ $rank }» нужны капитал { $capital } и репутация { $reputation }. С ним вырастет и кредит.
standing = Отношения: { $factions }.
news = { $system }: { $what }! { $report } до дня { $day }.
quest-over = окончена
tale-lost = След остыл, и никто здесь не помнит, что было дальше.
the-end = Конец: { $ending }
choice-needs = Нужно: { $needs }
choice-chance = шанс { $chance }%
retired-heading = { $rank } в отставке
retired-debtor = Вы оседаете в системе { $system } под чужим именем. Банк каждый год шлёт открытку на прежнее.
retired-modest = Вы снимаете комнату над доками системы { $system } и узнаёте любой корабль по голосу. Иногда ночью тянет спуститься.
retired-easy = В системе { $system } у вас дом с настоящим окном. Молодые пилоты заходят за советом и остаются ужинать.
retired-grand = В системе { $system } вашим именем назван док. Рассказывают там о вас в основном небылицы, но вы не поправляете.
summary-days = Дней в пути
summary-capital = Капитал
summary-reputation = Репутация
summary-systems = Посещено систем
summary-tonnes = Продано тонн
summary-contracts = Выполнено заказов
summary-victories = Выиграно боёв
summary-wrecks = Потеряно кораблей
summary-quests = Пройдено историй

## Бой

range-1 = ближняя
range-2 = средняя
range-3 = дальняя
range = { $range } дистанция
best-ranges = Вам удобна { $ours }, врагу — { $theirs }
fight-opening = Первый ход за вами.
foe-shield = щит { $shield }
foe-power = урон { $power }
crippled-guns = орудия подбиты
crippled-engines = двигатели подбиты
their-aim = их шанс: { $chance }% →
to-get-away = шанс уйти
to-hit-from-there = шанс оттуда
to-hit = шанс попасть
ransom = весь груз и
do-fire = Огонь
do-aim-guns = По орудиям
do-aim-engines = По двигателям
do-close = Сблизиться
do-back = Отойти
do-evade = Уклоняться
do-flee = Бежать
do-bribe = Откупиться
do-surrender = Сдаться
about-fire = Полный урон. Сначала его принимает щит.
about-aim-guns = Урон вдвое меньше, зато и враг станет бить вполсилы.
about-aim-engines = Урон вдвое меньше, зато враг не сдвинется и не сбежит.
about-close = На шаг ближе.
about-back = На шаг дальше: оттуда легче бежать.
about-evade = Подзаряжает щит и помогает прицелиться.
about-flee = Если не выйдет, ход за врагом.
about-bribe = Заплатить и сохранить груз.
about-surrender = Корабль и пассажиры останутся при вас.
you-hit = Попадание: урон { $damage }.
you-miss = Вы бьёте мимо.
you-guns = Урон { $damage }, орудия врага подбиты.
you-engines = Урон { $damage }, двигатели врага подбиты.
you-close = Вы сближаетесь.
you-back = Вы отходите.
you-evade = Вы петляете и ловите цель.
you-stall = Оторваться не удаётся.
foe-hit = Враг попадает в корпус: урон { $damage }.
foe-hit-shield = Щит принимает удар: урон { $damage }.
foe-hit-through = Враг пробивает щит: урон { $damage }, из них по корпусу { $pierced }.
foe-miss = Враг мажет.
foe-close = Враг сближается.
foe-back = Враг отходит.

## Журнал

log-launched = Путь начинается в системе { $system }.
log-jumped = Прибытие: { $system }, { $days } дн., топлива { $fuel }.
log-quest-waits = «{ $title }»: продолжение в системе { $system }.
log-bought = Куплено: { $good }, { $tonnes } т за { $credits } кр.
log-sold = Продано: { $good }, { $tonnes } т за { $credits } кр.
log-refuel = Заправка: { $change }.
log-repair = Ремонт: { $change }.
log-work = Вы таскаете ящики и получаете топливо.
log-hull = Новый корпус «{ $item }»: { $change }.
log-gear = Установлен модуль «{ $item }»: { $change }.
log-borrowed = Взято в долг { $credits } кр.
log-repaid = Возвращено { $credits } кр.
log-seized = Долг выше лимита: банк списывает { $credits } кр.
log-mined = День в поясе, топлива { $fuel }.
log-signed = Заказ: { $subject }, { $system }, срок — день { $day }.
log-closed-done = Заказ выполнен: { $subject }, +{ $pay } кр.
log-closed-late = Срок вышел: { $subject }.
log-closed-dropped = Отказ от заказа: { $subject }.
log-closed-lost = Заказ сорван: { $subject }.
log-paid-tale = { $change }.
log-paid-bounty = Награда: { $change }.
log-paid-bribe = Откуп: { $change }.
log-paid-ransom = Выкуп: { $change }.
log-paid-insurance = Страховка: { $change }.
log-stowed = { $good } { $change } т.
log-promoted = Новое звание: { $rank }!
log-engaged = Бой: { $foe }.
log-won = { $foe } повержен.
log-fled = Вы уходите от погони.
log-escaped = { $foe } спасается бегством.
log-bribed = Враг берёт деньги и уходит.
log-surrendered = Вы сдаётесь.
log-lost = Ваш корабль разваливается.
log-wrecked = Буксир подбирает капсулу и лёгкие модули. Новый корабль за вычетом страховки: долг +{ $bill } кр.

## Отказы

too-dear = Нужно { $price } кр, а у вас { $credits }.
tank-full = Бак полон.
hull-whole = Корпусу не нужен ремонт.
no-need-to-work = Док нанимает только тех, кому нечем платить за топливо.
hull-too-small = В этот корпус не поместятся ваш груз или пассажиры.
gear-stays = Ваши модули на этот корпус не встанут. Сначала поставьте попроще.
gear-too-big = Для модуля класса { $grade } нужен корпус покрупнее.
already-here = Вы уже здесь.
no-course = Сначала проложите курс на карте.
short-of-fuel = Нужно топлива: { $fuel }. Заправьтесь, а если нет денег — подработайте.
no-belt = В этой системе нет пояса.
belt-empty = Пояс выработан. Загляните через месяц.
hold-full = В трюме нет места.
not-on-sale = В этом порту такого не продают.
none-aboard = У вас на борту этого нет.
no-more-credit = При вашем звании банк даёт не больше { $limit } кр.
no-debt = Долгов у вас нет.
already-crippled = Это уже подбито.
no-further = Дальше в эту сторону некуда.
takes-no-bribes = Этот денег не берёт.
too-many-contracts = Заказов может быть не больше { $most } сразу.
no-berths = Не хватает свободных кают.
quest-elsewhere = Эта история в другой системе: ищите ! на карте.
choice-locked = Для этого выбора вам чего-то не хватает.
choose-first = Сначала сделайте выбор, например: choose 1.
nobody-to-hunt = У вас нет заказа на охоту в этой системе.
wrong-amount = Укажите число от 1 до { $most }, например: { $action } { $most }.
no-such-thing = «{ $action }» здесь ни к чему не подходит. Пример: { $example }.
not-in-a-fight = Идёт бой. Есть fire, aim guns, close, evade, flee и surrender.
not-in-a-tale = Сначала закончите здесь: сделайте выбор или введите continue.
answer-first = Сначала ответьте: { $actions }.
nothing-of-the-kind = Сейчас здесь ничего такого нет.
hazard-nebula = туманность
hazard-storm = ионная буря
hazard-belt = пояс
hazard-flare = вспышка
