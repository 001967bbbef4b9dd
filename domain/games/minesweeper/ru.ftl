title = Сапёр
blurb = Читайте числа и разминируйте поле.
action-examples = open 3 5, flag 3 5, chord 3 5

## Настройки

option-size = Поле
option-size-beginner = Новичок: 9×9, мин: 10
option-size-intermediate = Любитель: 16×16, мин: 40
option-size-expert = Эксперт: 30×16, мин: 99
option-size-custom = Своё
option-columns = Столбцы
option-rows = Строки
option-mines = Мины
option-no-guess = Без угадывания
too-many-mines = Слишком много мин: на поле { $columns }×{ $rows } их может быть не больше { $most }, иначе не останется места для первого хода.
too-dense-for-no-guess = Слишком много мин для игры без угадывания: на поле { $columns }×{ $rows } их может быть не больше { $most }, по одной на четыре клетки.

## Рекорды

category-beginner = Новичок
category-intermediate = Любитель
category-expert = Эксперт
category-beginner-no-guess = Новичок, без угадывания
category-intermediate-no-guess = Любитель, без угадывания
category-expert-no-guess = Эксперт, без угадывания

## Стол

prompt-first = Откройте любую клетку. Первая всегда безопасна.
prompt-sweep = Откройте клетку, поставьте флажок или выберите число, чьи мины отмечены.
do-flag = Флажок
mines-left = Осталось мин: { $count }
time = Время
needs-no-guess = Угадывать не придётся.

## Журнал и итоги

log-opened = { $tile }: { $count ->
    [one] открыта { $count } клетка
    [few] открыты { $count } клетки
   *[many] открыто { $count } клеток
}
log-flagged = { $tile }: флажок поставлен
log-unflagged = { $tile }: флажок снят
log-exploded = { $tile }: мина!
log-cleared = Разминировано за { $time }
reason-cleared = Все безопасные клетки открыты.
reason-exploded = Взорвалась мина.

## Отказы

off-the-board = Это за краем поля. Укажите столбец от 1 до { $columns }, затем строку от 1 до { $rows }.
already-open = Эта клетка уже открыта.
tile-flagged = На этой клетке флажок. Чтобы открыть её, сначала снимите его.
chord-needs-number = Аккорд возможен только на открытом числе.
nothing-to-chord = Вокруг этой клетки больше нечего открывать.
chord-needs-flags = Для аккорда флажков вокруг клетки должно быть ровно { $number }, а сейчас их { $flags }.
no-board-found = Для этой клетки не нашлось поля без угадывания. Начните с другой.
