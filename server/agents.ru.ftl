## Ключи

key-missing = Нужен ключ: передайте заголовок «Authorization: Bearer КЛЮЧ». Его можно создать на странице учётной записи или командой «bunker-server keys create».
key-in-address = Из адреса ключ попал бы в журналы. Передайте его в заголовке «Authorization: Bearer КЛЮЧ».
unknown-key = Ключ неверен или отозван.
agents-only-play = С ключом агента можно играть, но нельзя управлять учётной записью владельца.
key-label-empty = Подпишите ключ — например, именем агента.
no-such-key = У вас нет такого ключа.
too-many-keys = Ключей не может быть больше { $most }. Сначала отзовите ненужный.
this-machine-only = Сервер запущен с --auth off, поэтому отвечает только по адресу localhost и без прокси.
default-player-banned = Игрок по умолчанию заблокирован. Войдите по ключу или выполните «bunker-server players unban».

## Запросы

body-not-json = Тело запроса — не JSON ({ $cause }).
no-save-yet = Эта игра ещё не начата.
no-game-for-scripts = На этом сервере нет игры с маршрутами для скриптов.
server-stopping = Сервер останавливается. Повторите чуть позже.

## Стол глазами агента

heading-seated = { $game } · партия { $match } · версия { $version } · ваше место: { $seat }
heading-watching = { $game } · партия { $match } · версия { $version } · вы наблюдаете
tab-as-before = Без изменений; целиком — в table_view.
legal-are = Допустимые действия: { $actions }
next-wait = Вызовите table_wait.
next-invite = Присоединиться можно по коду { $match } или по ссылке { $link } в браузере.
next-offer-draw = { $name } предлагает ничью: ответьте через table_answer.
next-offer-takeback = { $name } просит вернуть ход: ответьте через table_answer.
next-door = { $label }: откройте партию { $match } через table_view.
next-parent = Вернитесь к сохранённой игре: откройте партию { $match } через table_view.

## Что инструмент добавляет к одноимённому отказу

refused-with-choices = { $why } { $choices }
instead-of-not-your-turn = Вызовите table_wait.
instead-of-stale = Сначала взгляните на стол ещё раз.
instead-of-no-such-match = Ваши партии и открытые столы покажет table_list.
instead-of-not-seated = Свободное место можно занять через table_join.
instead-of-read-only = Попросите у владельца ключ с правом «play».
