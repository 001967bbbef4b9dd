title = Покер
blurb = Безлимитный техасский холдем до последней фишки.
action-examples = fold, check, call, raise 120
option-stack = Фишек в начале
option-hands-per-level = Раздач на уровень

## Комбинации

royal-flush = Роял-флеш
straight-flush = Стрит-флеш
four-of-a-kind = Каре
full-house = Фулл-хаус
flush = Флеш
straight = Стрит
three-of-a-kind = Тройка
two-pair = Две пары
pair = Пара
high-card = Старшая карта

## Стол

button = Д
board = Общие карты
pot = Банк { $amount }
hand = Раздача { $number } · { $blinds }
blinds-rise = С { $number }-й блайнды { $blinds }
your-cards = Ваши карты
you-folded = Сброшены
note-bet = бет { $amount }
note-all-in = ва-банк { $amount }
note-checked = чек
note-folded = пас
note-place = { $place }-е место

do-fold = Пас
do-check = Чек
do-call = Уравнять { $amount }
do-bet = Поставить
do-raise = Повысить
do-next = Следующая раздача
preset-minimum = Минимум
preset-half-pot = Полбанка
preset-pot = Банк
preset-all-in = Ва-банк

prompt-dealing = Дилер работает…
prompt-check-or-bet = Ваш ход: чек или ставка.
prompt-check-or-raise = Ваш ход: чек или повышение.
prompt-call-or-raise = Ваш ход: спасуйте, уравняйте за { $amount } или повысьте.
prompt-call = Ваш ход: спасуйте или уравняйте за { $amount }.
prompt-call-all-in = Ваш ход: спасуйте или уравняйте на все свои { $amount }.
prompt-out = Вы выбыли, у вас { $place }-е место. Остальные играют дальше.
round-over = Раздача окончена.

## Итог раздачи

heading-cards = Карты
heading-chips = Фишки
pot-taken = { $name } берёт { $amount } без вскрытия
pot-won = { $names } { $count ->
    [one] берёт
   *[other] делят
} { $amount }: { $combination }
side-pot-won = { $names } { $count ->
    [one] берёт
   *[other] делят
} побочный банк { $amount }: { $combination }
side-pots = { $count ->
    [one] Побочный банк
   *[other] Побочные банки
}: { $shares }
reason-last-player = Фишки остались у одного игрока.
reason-hand-played = Раздача сыграна.

## Журнал

log-posted = { $name }: блайнд { $amount }
log-folded = { $name } пасует
log-checked = { $name }: чек
log-called = { $name } уравнивает: { $amount }
log-called-all-in = { $name } уравнивает ва-банк: { $amount }
log-bet = { $name } ставит { $amount }
log-raised = { $name } повышает до { $amount }
log-all-in = { $name } идёт ва-банк: { $amount }
log-returned = { $name }: возврат { $amount }
log-flop = Флоп: { $cards }
log-turn = Тёрн: { $cards }
log-river = Ривер: { $cards }
log-shown = { $name } открывает { $cards }
log-knocked-out = { $name } выбывает: { $place }-е место

## Отказы

checking-is-free = Пасовать незачем: ставки нет, чек ничего не стоит.
nothing-to-call = Уравнивать нечего. Скажите чек.
bet-to-answer = Чек невозможен: чтобы остаться в раздаче, нужно доставить { $amount }.
amount-missing = Назовите всю свою ставку в этом круге, например «raise 120».
raise-too-small = Повысить можно самое меньшее до { $amount }.
raise-too-large = Ваших фишек хватает на повышение самое большее до { $amount }.
too-short-to-raise = На уравнивание уйдут все ваши фишки, повысить нечем.
nobody-to-raise = Ни у кого больше нет фишек, чтобы ответить на повышение.
betting-not-reopened = Ва-банк меньше полного повышения не открывает торговлю заново. Уравняйте или спасуйте.
only-next = Раздача окончена. «next» начнёт следующую.
hand-not-over = Раздача ещё не окончена.

setup-stacks = В «stacks» нужно по одному числу на каждое место, а мест — { $seats }.
setup-hands = В «hands» нужно по две карты на каждое место, а мест — { $seats }.
setup-board = В «board» нужно пять карт.
setup-button = В «button» нужен номер места от 0 до { $last }.
setup-blinds = В «blinds» нужен малый блайнд, а за ним большой.
setup-card-repeated = Карта { $card } сдана больше одного раза.
