title = Дальний огонь
blurb = Неспешная RPG для вас или вашего ИИ-агента.
action-examples = gather driftwood, craft nails 5, fight boar, sell all, buy kelp 10, upgrade hatchet, claim first-fire, use kelp-tonic, go hush-wood, deposit all, stop

# A name from the content, which has both languages.
named = { "ru" ->
    [en] { $en }
   *[ru] { $ru }
}

## Amounts and times

coins = Монеты
coin-amount = { $amount }¤
earning = работа приносит { $coins } в минуту
a-minute = { $coins } в минуту
xp-gained = опыт +{ $amount }
xp-of = опыт { $xp }/{ $needed }
time-days = { $count } д
time-hours = { $count } ч
time-minutes = { $count } мин
time-seconds = { $count } с
ago = { $time } назад: { $line }
skill-level = { $skill } { $level }

## Bonuses

bonus-speed = скорость +{ $amount }%
bonus-yield = добыча +{ $amount }%
bonus-xp = опыт +{ $amount }%
bonus-armour = броня +{ $amount }
bonus-health = здоровье +{ $amount }
bonus-pack = сумка +{ $amount }
bonus-price = выручка +{ $amount }%
bonus-depth = спрос +{ $amount }%
about-depth = Чем выше спрос, тем меньше падает цена от ваших продаж.
bonus-porter = излишки уходят на склад
heals = лечит { $amount }
boosts = { $bonus } на { $time }

## Pages

tab-work = Дела
tab-craft = Ремёсла
tab-quests = Задания
tab-upgrades = Снасти
tab-pack = Сумка
tab-market = Рынок
tab-skills = Навыки
health = Здоровье
pack-overflows = Сумка → склад
doing-gather = Добыча: { $name }
doing-craft = В работе: { $name }
doing-fight = Бой: { $name }
resting = Отдых. Выберите занятие.
stopped = { $name }: работа стоит уже { $time } — { $cause }.
go-there = Перейти сюда
zone-ahead = { $zone }: путь откроет задание «{ $quest }».
needs = нужно: { $needs }
after-quest = «{ $quest }»
fight-note = Бой, урон { $damage }
drop = { $name }: 1 из { $every }
sundries = Всё лишнее
sundries-detail = Всё, кроме еды, зелий и того, что нужно для заданий или текущей работы.
kept = нужно для задания или текущей работы
pack-empty = Сумка пуста.
bank = Склад
bank-empty = Склад пуст. Места на нём хватит на всё.
costs = купить { $coins }, продать
fetches = продать
drift = { $percent }% к обычной цене
sag = −{ $percent }% из-за ваших продаж
market-help = Цены плавают, а после ваших продаж на время проседают.
goal-gather = Добыть: { $name }
goal-craft = Сделать: { $name }
goal-fight = Победить: { $name }
goal-deliver = Принести: { $name }
claim-it = Забрать!
reward = Награда
opens = новый край — { $zone }
opens-prestige = плавание к следующему острову
quests-done = Выполнено заданий: { $done } из { $total }.
prestige-ready = Маяк горит. Если уплыть, монеты, вещи, навыки и снасти останутся здесь, а с вами будут угольки: ✶{ $embers }.
prestige-gives = Они навсегда дают прибавку ({ $bonuses }), а ещё на них покупают дары.
prestige-next = Заработаете здесь ещё { $coins } — будет на один больше.
sail = Плыть к следующему острову
sail-confirm = Да, оставить всё
perks = Дары · в запасе ✶{ $embers }
perks-note = Дары остаются на всех островах. Даже потраченные угольки дают прибавку: { $bonuses }.
owned = Уже есть: { $names }.
legacy = Зажжено маяков: { $beacons }. Добыто угольков: { $embers }, за каждый { $each }.

## Buttons and prompts

all = Всё
do-stop = Отдохнуть
do-collect = Подвести итог
do-craft = Сделать
do-craft-all = Делать, пока есть из чего
do-sell = Продать
do-buy = Купить
do-deposit = На склад
do-withdraw = Забрать
do-use = Применить
prompt-claim = «{ $name }»: готово! Награда — на вкладке «Задания».
prompt-upgrade = Хватает на новую снасть: { $name }.
prompt-perk = Угольки можно потратить на вкладке «Снасти».
prompt-prestige = Маяк горит. Плывите дальше («Задания») или копите на новые угольки.
prompt-inputs = Не хватает: { $name }. Добудьте, купите или займитесь другим.
prompt-room = Сумка полна. Продайте лишнее или отнесите на склад — и снова за дело.
prompt-health = Нет сил драться. Возьмите еды или займитесь другим, пока раны заживают.
prompt-busy = Работа идёт и без вас. { $goal }
prompt-idle = Выберите дело; ★ — для заданий. { $goal }
prompt-train = { $name }: нужен навык { $needs }. Потренируйтесь на простом.
prompt-free = Работа идёт и без вас.

## The journal

note-begun = Вы высаживаетесь на остров с погасшим маяком. Перед вами { $name }.
note-gather = Вы начинаете добычу: { $name }.
note-craft = Вы берётесь за работу: { $name }.
note-fight = Вы вступаете в бой: { $name }.
note-travelled = Перед вами { $name }.
note-level = { $name }: уровень { $amount }.
note-faded = { $name } больше не действует.
note-overflow = Сумка полна, и остальное мул возит на склад.
note-stopped = { $name }: остановка в { $clock }, через { $time } (сделано: { $amount }) — { $cause }.
note-sold = Продано: { $name } ×{ $amount } за { $coins }.
note-bought = Куплено: { $name } ×{ $amount } за { $coins }.
note-deposited = На склад: { $name } ×{ $amount }.
note-withdrew = Со склада: { $name } ×{ $amount }.
note-ate = { $name }: здоровье +{ $amount }.
note-boosted = { $name } начинает действовать.
note-upgraded = Новая снасть: { $name } за { $coins }.
note-claimed = Задание «{ $name }» выполнено, +{ $coins }.
note-sailed = Вы отплываете и увозите угольки с маяка: ✶{ $amount }.
note-learned = { $name }: ступень { $amount }.
cause-done = партия готова
cause-inputs = не хватает сырья ({ $name })
cause-room = сумка полна
cause-health = мало здоровья, и подкрепиться нечем
cause-told = пора передохнуть

## Refusals

choices = Можно выбрать: { $ids }.
name-missing = Уточните, что именно. { $choices }
not-gather = «{ $name }» добыть нельзя. { $choices }
not-craft = Рецепта «{ $name }» нет. { $choices }
not-fight = Противника «{ $name }» нет. { $choices }
not-zone = Края «{ $name }» нет. { $choices }
not-item = Предмета «{ $name }» нет. { $choices }
not-held = У вас нет товара «{ $name }». { $choices }
not-stocked = «{ $name }» на рынке не продают. { $choices }
not-packed = В сумке нет предмета «{ $name }». { $choices }
not-banked = На складе нет предмета «{ $name }». { $choices }
not-usable = В сумке нет еды или зелья «{ $name }». { $choices }
not-upgrade = Снасти «{ $name }» нет. { $choices }
not-quest = Среди текущих заданий нет «{ $name }». { $choices }
not-perk = Дара «{ $name }» нет. { $choices }
not-a-tool-action = «{ $name }» этому инструменту непонятно. Его действия: { $ids }. Без аргументов он покажет, к чему их применить.
no-choices = Выбирать не из чего.
no-held = У вас ничего нет: сначала что-нибудь добудьте.
no-packed = Сумка пуста: сначала что-нибудь добудьте.
no-banked = Склад пуст: сначала что-нибудь туда отнесите.
no-usable = Приготовьте или купите еду либо сварите зелье.
no-quest = Все выполнены: «prestige» — плыть дальше.
other-work = { $name } — это другое занятие: «{ $action }».
no-amount = Количество здесь не нужно: «{ $action }».
at-least-one = Количество должно быть не меньше 1.
too-many = Слишком много. { $limit }
limit-inputs = Сырья в сумке хватит на { $most }.
limit-held = У вас есть { $most }.
limit-room = Свободных мест в сумке: { $most }. Продайте лишнее или отнесите на склад.
limit-coins = Цена — { $cost }, монет у вас { $coins }: хватит на { $most }. Продайте что-нибудь.
nothing-spare = В сумке нет ничего лишнего. Еду, зелья и то, что нужно для заданий или текущей работы, называйте по отдельности.
nothing-to-stop = Вы и так отдыхаете. Займитесь делом, например «gather driftwood».
not-fighting = Вы не в бою. Чтобы начать, назовите противника.
already-there = { $zone }: вы уже здесь. Займитесь добычей или боем.
already-owned = { $name }: это у вас уже есть.
prestige-or-perk = Укажите «confirm» или «perk», но не оба сразу.
needs-zone = { $zone }: путь откроет задание «{ $quest }». Сейчас открыто: { $ids }.
needs-level = Нужен навык «{ $skill }» уровня { $level }, а у вас { $have }. Он растёт от работы попроще.
needs-inputs = { $name }: в сумке { $have }, а на один заход нужно { $need }. { $source }
needs-room = В сумке нет места. Освободите его: «sell all» или «deposit all».
needs-strength = Один бой отнимает { $damage } здоровья, а у вас его не больше { $most }. Поучитесь на противниках послабее или найдите броню.
needs-health = Один бой отнимает { $damage } здоровья, а у вас { $health }. Купите или приготовьте еду либо займитесь другим, пока раны заживают.
needs-coins = Это стоит { $price }, а у вас { $coins }. Продайте что-нибудь, например «sell all».
needs-quest = Сначала выполните задание «{ $quest }».
needs-deeds = Ещё не готово. { $name }: { $have } из { $need }. Попробуйте «{ $action }».
needs-goods = Ещё не готово. { $name }: у вас { $have } из { $need }. { $source }
needs-embers = Это стоит ✶{ $price }, а у вас ✶{ $embers }. Угольки даёт плавание к новому острову.
perk-mastered = { $name }: выше ступени нет. Выберите другой дар.
health-full = Здоровье и так полное. Приберегите еду: в бою она съедается сама.
boost-full = Этого зелья и так хватит на { $hours } часов. Приберегите остальное.
source = Попробуйте «{ $action }».
source-or-market = Попробуйте «{ $action }» или «buy { $item }».
