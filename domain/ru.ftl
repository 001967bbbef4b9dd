## Места

role-you = вы
role-bot = { $level ->
    [easy] лёгкий бот
    [medium] средний бот
    [hard] сильный бот
   *[expert] бот-эксперт
}
open-seat = Свободно
nameless = Игрок
bot-name-0 = Болт
bot-name-1 = Сальник
bot-name-2 = Диод
bot-name-3 = Поршень
bot-name-4 = Шуруп
bot-name-5 = Маховик
bot-name-6 = Вентиль
bot-name-7 = Мотор
bot-name-8 = Датчик
bot-name-9 = Тумблер
bot-name-10 = Ротор
bot-name-11 = Рычаг

## Подсказки и журнал

decimal-mark = ,
your-move = Ваш ход.
waiting-for = Ждём: { $names }…
waiting-for-players = Ждём ещё { $count } { $count ->
    [one] игрока
   *[other] игроков
}…
all-seated = Все за столом.
round-over = Раунд окончен.
only-next = Раунд окончен. Чтобы продолжить, сыграйте «next».
do-next = Следующий раунд
do-roll = Бросить
do-pass = Пас
log-resigned = { $name } сдаётся.
log-left = { $name } выходит из-за стола.
log-again = { $name } предлагает сыграть ещё.
log-lost-by-time = { $name }: время вышло.
log-lost-by-absence = { $name } выбывает за неявку.
log-stood-in = { $name }: за игрока ходит бот.
log-came-back = { $name } снова за столом.
log-offered-draw = { $name } предлагает ничью.
log-offered-takeback = { $name } просит вернуть ход.
log-accepted = { $name } соглашается.
log-declined = { $name } отказывается.
log-withdrawn = { $name } отзывает предложение.
log-taken-back = { $name } берёт ход назад.
log-time-returned = Сервер не работал: возвращено { $time }.
log-engine-failed = Движок остановился. { $name } доигрывает как сильный бот.

## Итоги

verdict-win = Вы победили!
verdict-loss = Вы проиграли.
verdict-draw = Ничья.
verdict-over = Игра окончена.
verdict-winners = { $count ->
    [one] Побеждает
   *[other] Побеждают
} { $names }.
reason-resignation = Партия сдана.
reason-cancelled = Стол закрыт.
reason-declined = Вызов отклонён.
reason-expired = Никто не пришёл, и стол закрыт.
reason-agreed = По согласию игроков.
reason-time = Время вышло.
reason-time-draw = Время вышло, но соперник не смог бы выиграть.
reason-absence = Игрок не вернулся за стол.
reason-recorded = Так указано в записи партии.

## Карты

stock = Колода
suit = { $suit ->
    [s] ♠ пики
    [h] ♥ червы
    [d] ♦ бубны
   *[c] ♣ трефы
}
not-a-card = «{ $text }» — не карта. Пишите достоинство, затем масть: As, Td, 6h.
not-a-suit = «{ $text }» — не масть. Пишите s, h, d или c.
card-not-in-hand = У вас нет карты { $card }.

## Отказы

not-your-turn = Сейчас не ваш ход.
not-started = Партия ещё не началась: есть свободные места.
match-finished = Эта партия окончена.
you-left = Вы вышли из этой партии.
unknown-action = «{ $action }» — здесь нет такого хода. Ходы пишутся так: { $examples }.
not-a-number = «{ $text }» — не целое число.
no-such-game = Игры «{ $game }» нет. Есть такие: { $known }.
no-such-seat = Места за этим столом нумеруются от 0 до { $last }.
seat-taken = Место { $seat } занято.
table-full = За этим столом нет свободных мест.
seat-count = Число мест в этой игре — от { $fewest } до { $most }.
seat-count-exact = В этой игре ровно { $most } { $most ->
    [one] место
    [few] места
   *[many] мест
}.
no-setup = Эта игра не принимает «setup».
record-bad-move = полуход { $number } ({ $move }): { $cause }

## Terms, offers and absence

seats-kept = Свободные места за этим столом оставлены для других игроков.
not-invited = За этим столом нет места, оставленного для вас.
host-only = Это может сделать только хозяин стола.
terms-need-rivals = В игре, где все на одной стороне, нет ни часов, ни рейтинга.
rated-needs-people = Для рейтинговой партии нужны хотя бы два человека и ни одного бота.
clock-alone = В игре на одного часов нет.
clock-unclear = Для часов задают либо «seconds» (не меньше { $least }) и «increment», либо «days».
no-offers = В этой игре нельзя предложить ничью или вернуть ход.
answer-the-offer = Сначала ответьте на предложение.
offered-already = Вы уже просили об этом. Дождитесь следующего хода.
nothing-to-take-back = Возвращать нечего. В игре с людьми раздачу или бросок отменить нельзя.
bots-take-no-draws = Боты на ничью не соглашаются.
offer-gone = Это предложение уже не действует.
offer-not-yours = Это предложение не ждёт вашего ответа.
no-claims = В этой партии неявку засчитать нельзя.
not-another-player = На этом месте нет другого игрока.
bot-stands-in = За этого игрока уже ходит бот.
fork-of-save = Сохранённую игру нельзя продолжить отдельной партией.
fork-before-start = В этот момент партия ещё не началась.
fork-after-end = В этот момент партия уже окончена. Сделайте шаг назад.
fork-seat-left = К этому моменту игрок на месте { $seat } уже вышел из игры.

## Поля запросов и настроек

field-missing = Не указано поле «{ $field }».
field-unknown = Поле «{ $field }» здесь неизвестно. Известные поля: { $known }.
field-wrong = В поле «{ $field }» ожидается { $expected }.
fields-invalid = Значения не сочетаются: { $cause }
expects-boolean = true или false
expects-object = объект
expects-integer = целое число
expects-integer-between = целое число от { $low } до { $high }
expects-number = число
expects-number-between = число от { $low } до { $high }
expects-text = текст
expects-short-text = текст не длиннее { $longest } { $longest ->
    [one] символа
   *[other] символов
}
expects-choice = одно из значений: { $choices }
expects-list = список нужной длины, в котором каждый элемент — { $item }
expects-other = значение другого вида
