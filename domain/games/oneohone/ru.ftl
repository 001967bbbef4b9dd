title = 101
blurb = Сбросьте карты и не наберите больше 101 очка.
action-examples = play 7h, play Qs h, draw, pass, next

## Стол

discards = Сброс
suit-to-follow = Масть: { $suit }
suit-named = Дама заказывает { $suit }
round = Раунд { $round }
points-in-hand = Очков на руке: { $points }
score = { $total } оч.
card-count = { $count } { $count ->
    [one] карта
    [few] карты
   *[many] карт
}
dealer-badge = С
note-out = вне игры
do-draw = Взять карту

## Подсказки

prompt-dealing = Идёт раздача карт.
prompt-play = Положите на { $top } ту же масть, то же достоинство или даму либо возьмите карту.
prompt-follow-queen = Заказаны { $suit }. Положите эту масть или даму либо возьмите карту.
prompt-must-play = Брать нечего. Положите подходящую карту.
prompt-draw = Подходящих карт нет. Возьмите карту.
prompt-play-drawn = Вы взяли { $drawn }, и эта карта подходит. Ходите.
prompt-play-or-pass = Вы взяли { $drawn }, но она не подходит. Положите другую карту или пасуйте.
prompt-pass = Подходящих карт нет. Пасуйте.
prompt-cover = Покройте свою { $top }: подойдут { $suit }, девятка или дама.
prompt-draw-to-cover = Свою { $top } нужно покрыть. Берите карты, пока не сможете.

## Итоги раунда

summary-went-out = { $name } заканчивает картой { $card }
summary-round = Раунд
summary-total = Всего
summary-sum = { $name }: { $terms } = { $points }
summary-queen = { $name }: { $points } за выход дамой
summary-reset = { $name } набирает ровно 101, и счёт обнуляется.
summary-out = { $name } набирает больше 101 и выбывает.

## Журнал

log-dealt = Раунд { $round }. Сдаёт { $name }.
log-played = { $name }: { $card }
log-named = { $name }: { $card } → { $suit }
log-you-drew = Вы берёте { $cards }
log-drew = { $name } берёт { $count } { $count ->
    [one] карту
    [few] карты
   *[many] карт
}.
log-reshuffled = Сброс перетасован.
log-passed = { $name } пасует.
log-skipped = { $name } пропускает ход.
log-went-out = { $name } выигрывает раунд.
log-stays = { $name }: { $points }, всего { $total }
log-reset = { $name }: { $points }, 101 → 0!
log-out = { $name }: { $points }, выбывает ({ $total })
log-withdrew = { $name }: { $points } за { $cards }

## Отказы

does-not-fit = { $card } нельзя положить на { $top }: нужна та же масть, то же достоинство или дама.
suit-was-named = { $card } не подходит: заказаны { $suit }.
name-a-suit = Дама заказывает масть. Добавьте s, h, d или c, например: play { $card } h
only-queens-name-suits = Масть заказывает только дама.
one-draw = За ход можно взять только одну карту.
nothing-to-draw = Брать больше нечего.
must-cover = Девятку нужно покрыть, а брать карты можно, только пока покрыть нечем.
drawn-card-fits = Взятая карта подходит, поэтому нужно ходить.
play-or-draw = Пасовать пока нельзя: положите карту или возьмите одну.
round-not-over = Раунд ещё не окончен.

## Итоги

reason-last-one-in = В игре остался только один игрок.
