title = Тонк
blurb = Быстрый рамми: выложите всё или вскройтесь вовремя.
action-examples = draw stock, draw discard, drop, spread 5h 6h 7h, hit 1 8h, discard Kd

## Стол

discards = Сброс
spread-number = Выкладка { $number }
balance = Баланс { $balance }
round-number = Раунд { $round }
rounds-played = Сыграно раундов: { $rounds }
hand-points = На руках { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
}

prompt-draw = Возьмите карту из колоды или сброса — или вскройтесь, если очков мало.
prompt-no-stock = Колода пуста. Возьмите из сброса, вскройтесь или сравните все руки.
prompt-discard = Выберите карту для сброса.
prompt-spread = Есть выкладка: выберите её карты по одной. Или сбросьте карту.
prompt-hit = Можно подложить: выберите карту, затем выкладку. Или сбросьте карту.
prompt-spread-or-hit = Выложите карты, подложите карту к выкладке или сбросьте одну.

drop-with = Вскрыться ({ $points })
show-hands = Сравнить руки
spread-cards = Выложить { $cards }
discard-card = Сбросить { $card }

## Итог раунда

ending-dealt-tonk = Тонк! { $name } получает { $points } с раздачи.
ending-void = 49 или 50 сразу у нескольких: раздача не в счёт.
ending-out = { $name } сбрасывает последнюю карту.
ending-tonk-out = Тонк! { $name } выходит без сброса.
ending-drop = { $name } вскрывается ({ $points }) и выигрывает.
ending-caught = { $name } вскрывается ({ $points }) и попадается.
ending-stock-out = { $name } тянет из пустой колоды: выигрывает младшая рука.
ending-forfeit = { $name } бросает раунд.

column-hand = Карты
column-points = Очки
column-won = Итог
column-balance = Всего

paid-dealt-tonk = { $payer } → { $payee }: { $stakes } за тонк с раздачи.
paid-out = { $payer } → { $payee }: { $stakes } за выход.
paid-tonk-out = { $payer } → { $payee }: { $stakes } за выход без сброса.
paid-lowest = { $payer } → { $payee }: { $stakes } за младшую руку.
paid-caught = { $payer } → { $payee }: { $stakes } за неудачное вскрытие.
paid-forfeit = { $payer } → { $payee }: { $stakes } за брошенный раунд.
nobody-pays = Никто не платит.
free-to-leave = Между раундами можно уйти без штрафа.

reason-best-balance = Игрок выходит из-за стола: побеждает лучший баланс.
reason-all-square = Игрок выходит из-за стола при равных балансах.

## Журнал

log-dealt = Раунд { $round }: в сбросе { $card }
log-drew = { $name } тянет { $card }
log-drew-unseen = { $name } тянет карту
log-took = { $name } подбирает { $card }
log-spread = { $name } выкладывает { $cards }
log-hit = { $name }: { $card } к выкладке { $number }
log-discarded = { $name } сбрасывает { $card }

## Отказы

draw-first = Сначала возьмите карту из колоды или сброса.
one-draw-a-turn = В этот ход вы уже взяли карту.
drop-before-drawing = Вскрыться можно только в начале хода, пока карта не взята.
card-named-twice = Каждую карту выкладки называют один раз.
spread-too-short = В выкладке должно быть не меньше трёх карт.
not-a-spread = { $cards } — не выкладка: нужны карты одного достоинства или одной масти подряд, туз — младший.
nothing-to-hit = На столе ещё нет выкладок.
no-such-spread = Такой выкладки нет: номера идут с 1, последний — { $last }.
does-not-fit = { $card } не подходит к выкладке { $cards }.
