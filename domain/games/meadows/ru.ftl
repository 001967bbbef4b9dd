title = Пепельные луга
blurb = Верните три цветка на выжженную землю.
action-examples = move e, approach irwin, strike, resonate, bag
summary = { $area } · заданий { $done }/{ $all }

## Buttons and pages

do-use = Действие
do-strike = Удар
do-resonate = Резонанс
do-bag = Сумка
do-book = Книга
do-heal = Лечение
do-next = Дальше
do-skip = Пропустить
do-close = Закрыть
do-follow = Заняться: { $quest }
do-restart = Начать заново…
do-keep = Нет, играть дальше
do-confirm = Да, начать заново
restart-warning = Начать игру в этой ячейке с начала? Вся история и все вещи пропадут.
bag-empty = В сумке только щепотка пепла.
shop = Товары Милы
ware-owned = уже есть
breath = { $seconds ->
    [0] готов
   *[other] { $seconds } с
}
hearts = Сердца
low-hearts = Последнее сердце. Лечитесь!

## The prompt

prompt-next = Пока вы читаете, мир ждёт.
prompt-choose = Выберите ответ.
prompt-watch = Смотрите…
prompt-paused = Мир ждёт.
prompt-book = Метка ▼ ведёт к цели выбранного задания.
prompt-shop = Выбирайте. Искропесок остаётся от тварей, а соль надо поискать.
prompt-near = { $name }: «Действие» — { $verb ->
    [talk] поговорить
    [read] прочесть
    [open] открыть
    [pull] потянуть
    [take] взять
    [enter] войти
    [go] пойти
    [climb] подняться
    [ring] позвонить
    [rest] отдохнуть
    [attack] атаковать
   *[look] осмотреть
}.
weather-rumble = Земля гудит. Идёт пепельный вал!
weather-surge = Пепельный вал! Вы дышите через платок. Сгустки проснулись.
news-got = В сумке: { $items }.
news-healed = Сердца +{ $count }.
news-quest = Новое в книге: { $quests }.
news-done = Выполнено: «{ $quest }»!
news-too-soon = Звук сорвался. Держите резонанс чуть дольше.
news-nothing = Рядом ничего нет. Подойдите ближе.
news-no-way = Отсюда туда не пройти.
news-hunted = Не до того: рядом тварь. Одолейте её или усыпите резонансом.
news-woke = Вы приходите в себя в доме Ирвина. Все вещи при вас.

## Refusals

reading = Вы читаете. Дальше — «next».
choosing = Сначала ответьте: «choose» и номер от 1 до { $most }.
watching = Идёт сцена. Можно «next» или «skip».
in-bag = Открыта сумка. Можно «heal», «restart» или «close».
in-book = Открыта книга. Можно «follow» с названием задания или «close».
in-shop = Идёт торг. Можно «buy» с названием товара или «close».
in-restart = «confirm» — начать заново, «close» — играть дальше.
nothing-open = Сейчас нет ни разговора, ни открытой страницы.
where-to-buy = Сначала попросите Милу в её лавке показать товар.
where-to-follow = Сначала откройте книгу: «book».
where-to-restart = Сначала откройте сумку: «bag».
no-book = Книги у вас пока нет. Поговорите с Ирвином.
no-such-quest = Среди начатых заданий нет «{ $name }». Есть: { $choices }.
no-such-ware = У Милы нет товара «{ $name }». Есть: { $choices }.
have-enough = Этого у вас уже достаточно.
cannot-pay = Пока не хватает на покупку.
not-hurt = Все сердца целы.
no-remedy = Лечиться нечем.
