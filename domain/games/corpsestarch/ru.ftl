title = Трупный крахмал
blurb = Жмите брикеты. Сдавайте норму. Не слушайте.
action-examples = buy скребок, lot 10, go drains, choose 1

## Counters and gauges

plant = Девятый завод
bars = Брикеты
favour = Милость
suspicion = Подозрение
a-second = +{ $amount }/с
a-press = +{ $amount } за нажим
each-bars = { $amount }/с
each-favour = ✶{ $amount }/с
price-bars = { $amount }
price-favour = ✶{ $amount }
timer-quota = Норма { $amount } через
timer-next-quota = Новая норма через
timer-fed = Сытость, +{ $boost }%
timer-hurt = Рана
timer-trip = В пути
days-hours = { $days } д { $hours } ч
hours-minutes = { $hours } ч { $minutes } мин
minutes = { $minutes } мин
away = Пока вас не было ({ $time }): { $made }.

## Pages and buttons

page-line = Цех
page-works = Верстак
page-trader = Лавка
page-below = Низы
page-office = Контора
page-door = Дверь
do-press = Жать
do-eat = Поесть −{ $price }
do-deliver = Сдать −{ $price }
do-continue = Дальше: { $name }
do-reset = Начать заново
do-yes = Да, стереть всё
do-no = Нет, оставить
lot = Брать за раз
lot-1 = ×1
lot-10 = ×10
lot-max = на все
lot-detail = По одному, по десять или на сколько хватит
heading-works = Улучшения. Каждое покупается раз и навсегда.
heading-trader = Мамаша Ворвань вопросов не задаёт — зададут другие.
heading-office = Всё, что знает о вас Префектура. Почти всё.
sold-out = Пока больше ничего нет.
nobody = За дверью никого.
below-open = На месте вы решите, на что положиться. Шансы поднимает снаряжение из лавки.
below-travelling = Вы в пути. Цех работает, и вам никто не мешает.
below-healing = Пока рана не затянется, вниз нельзя.
below-arrived = Вы у цели. Вход — на вкладке «Дверь».
spare = Взять: { $name }
slot-hand = Оружие
slot-body = Одежда
slot-belt = Снасть
gear-instead = { $slot }. Сейчас у вас: { $name } ({ $what })
found = Находка: { $name } ({ $what }).
goal = Цель — «{ $name }»: { $needs }.
office-notice = Сданная норма снижает подозрение, досрочная — сильнее. Еда, контрабанда и недостача повышают. На 100 за вами придут.
reset-warning = Цех, запасы и все находки пропадут, и вы снова встанете к рычагу с пустыми руками. Останется только запись о концовках.
ending-loyal = Конец: место за столом
ending-chaos = Конец: улей подан
after-ending = Цех может работать и дальше. Чтобы найти другую концовку, начните заново в Конторе.
path-loyal = Верность
path-chaos = Хаос
stat-might = Сила
stat-stealth = Тень
stat-grit = Закалка
stat-papers = Бумаги
record-shift = Время на смене
record-made = Выпущено брикетов
record-presses = Нажимов вручную
record-meals = Обедов
record-quotas = Сдано норм
record-trips = Удачных вылазок
record-whispers = Шёпот
record-purges = Пережито чисток
record-endings = Концовки

## Prompts

prompt-start = Мёртвых — вниз, пайки — наверх. Жмите брикет: щёлкните или держите P.
prompt-saving = Жмите дальше. Полная шкала значит, что можно покупать.
prompt-line = Выберите, что купить для цеха: оно работает и без вас.
prompt-hungry = Хочется есть. Обед ускоряет цех и удваивает каждый нажим.
prompt-works = Вам по карману улучшение: загляните на верстак.
prompt-trader = В лавке есть кое-что вам по карману.
prompt-below = Путь в Низы открыт. Если повезёт, вылазка стоит только времени.
prompt-suspect = За вами следят. Сдавайте норму досрочно и ешьте поменьше.
prompt-quota = К сроку норма должна быть в запасе. Сдадите раньше — меньше подозрений.
prompt-away = Цех не стоял. Нормы и гости ждут, пока вы не возьмётесь за дело.
prompt-caller = За дверью: { $name }. Это не срочно.
prompt-arrived = Вы у цели: { $name }. Вход — на вкладке «Дверь».
prompt-official = За дверью: { $name }. Пока не ответите, покупать нельзя.
prompt-reset = Начать с нуля?

## Bonuses

bonus-of = { $name } { $amount }%
bonus-output = весь выпуск { $amount }%
bonus-devotion = милость { $amount }%
bonus-night = выпуск без вас { $amount }%
bonus-fed = выпуск в сытости { $amount }%
bonus-press = { $amount } за нажим
bonus-leverage = за нажим { $amount }% выпуска в секунду
bonus-prayer = милость { $amount } за нажим
bonus-discount = цены в цехе { $amount }%
bonus-quota = норма { $amount }%
bonus-heat = подозрение { $amount } с каждой нормой
bonus-meal = сытость { $amount } с
bonus-haste = время в пути { $amount }%
bonus-loot = добыча { $amount }%
bonus-bribes = плата у двери { $amount }%
bonus-might = Сила { $amount }
bonus-stealth = Тень { $amount }
bonus-grit = Закалка { $amount }
bonus-ending = завершает историю
per-own = { $every ->
    [1] за штуку: { $effect }
   *[other] за { $every } шт.: { $effect }
}
per-producer = { $effect } за { $every } шт. «{ $name }»
per-presses = { $effect } за { $every } { $every ->
    [one] нажим
    [few] нажима
   *[many] нажимов
}
per-meals = { $effect } за { $every ->
    [1] каждый обед
    [one] { $every } обед
    [few] { $every } обеда
   *[many] { $every } обедов
}
per-quotas = { $effect } за { $every ->
    [1] каждую сданную норму
    [one] { $every } сданную норму
    [few] { $every } сданные нормы
   *[many] { $every } сданных норм
}
per-whispers = { $effect } за { $every } ед. шёпота
per-trips = { $effect } за { $every ->
    [1] каждую удачную вылазку
    [one] { $every } удачную вылазку
    [few] { $every } удачные вылазки
   *[many] { $every } удачных вылазок
}
per-purges = { $effect } за { $every ->
    [1] каждую пережитую чистку
    [one] { $every } чистку
    [few] { $every } чистки
   *[many] { $every } чисток
}
per-suspicion = { $effect } за { $every } ед. подозрения

## The journal

change-bars = брикеты { $amount }
change-favour = милость { $amount }
change-suspicion = подозрение { $amount }
change-whispers = шёпот { $amount }
change-purges = пережито чисток { $amount }
log-begun = Первая смена. Рычаг ещё тёплый после прежнего оператора.
log-returned = Снова на смене. Перерыв: { $time }.
log-new = Новое: { $name }.
log-hungry = Снова хочется есть.
log-healed = Рана затянулась.
log-quota = Сверху спускают норму: { $amount }.
log-built = { $name } +{ $count }.
log-ate = Вы едите.
log-delivered = Норма сдана досрочно.
log-collected = Норму забрали.
log-missed = Норма сорвана.
log-wore = Вы берёте: { $name }.
log-set-out = Вы отправляетесь: { $name }.
log-arrived = Вы на месте: { $name }.
log-knocked = За дверью: { $name }.
log-settled = { $name }: улажено.
log-answered = { $name }: «{ $choice }».
log-failed = { $name }: неудача.

## Refusals

press-at-least-once = Нажать нужно хотя бы раз, например «press 5».
answer-yes-or-no = Ответьте «yes», чтобы начать заново, или «no», чтобы оставить цех.
short-of-bars = Не хватает брикетов: нужно ещё { $missing }.
short-of-favour = Не хватает милости: нужно ещё { $missing }.
still-fed = Есть пока не хочется. Подождите.
still-hurt = Пока рана не затянется, вниз нельзя.
already-below = Сначала закончите начатую вылазку.
being-watched = При властях ничего не купишь. Ответьте им у двери, например «choose 1».
cannot-eat = Вам это ещё не приходило в голову. Жмите дальше.
cannot-deliver = Сейчас сдавать нечего.
cannot-continue = За дверью больше никто не ждёт.
cannot-reset = Начать заново можно в Конторе. Она откроется, когда брикетов станет побольше.
cannot-yes = Вас ни о чём не спрашивали.
cannot-no = Вас ни о чём не спрашивали.
cannot-buy = «{ $name }» не продаётся. Наберите название как на экране; количество задают «lot 10» и «lot max».
cannot-lot = Перейти на «{ $name }» сейчас нельзя. Когда в цехе две позиции, можно брать по 1, 10 и max.
cannot-go = Вы не знаете дороги в «{ $name }».
cannot-wear = В запасе нет вещи «{ $name }».
cannot-choose = Ответа «{ $name }» нет. Ответы у двери выбирают по номеру, а следующего впускает «continue».
