## Подсказки клавиш. Щелчок по подсказке нажимает клавишу, названную первым словом.

keys-menu = Enter открыть · R правила · J код · N имя · L English · Q выход
keys-games = Стрелки выбор · Enter открыть · R правила · Esc назад · L English · Q выход
keys-setup = ↑↓ поле · ←→ изменить · Enter играть · R правила · Esc назад
keys-rules = ↑↓ прокрутка · Esc назад
keys-dialog = Enter подтвердить · Esc отмена
keys-note = ↑↓ прокрутка · Enter закрыть
keys-list = ↑↓ выбор · Enter открыть · Esc назад
keys-back = Esc назад
keys-call = [Ctrl+O]
keys-pick = Стрелки+Enter или ввод
keys-alternate = Пробел: { $label }
keys-more = дальше: ↓ или PgDn
keys-next = Tab далее
keys-hint = ! совет
keys-chat = / чат
keys-help = ? правила
keys-options = Esc меню
keys-cancel = Esc отмена
keys-typing = Enter отправить · Esc отмена
keys-writing = Enter отправить · ↑ история · Esc к игре
keys-chat-history = ↑↓ прокрутка · Enter об авторе · Tab написать · Esc назад
keys-lobby = ←→ список · N новый стол · P быстрая игра · G по игре · / чат · Esc назад
keys-lobby-chat = Enter отправить или об авторе · Tab сообщения или ввод · Esc к спискам
keys-profile = Enter повтор · Tab рейтинги или история · Esc назад
keys-profile-other = Enter повтор · Tab рейтинги · C вызвать · M заглушить · Esc назад
keys-profile-muted = Enter повтор · Tab рейтинги · C вызвать · M вернуть голос · Esc назад
keys-leaderboards = ↑↓ выбор · ←→ игры или игроки · Enter профиль · Esc назад
keys-replay-more = дальше: Shift+↓
keys-replay = ←→ шаг · Пробел пуск · ↑↓ темп · S место · T ходы · Enter ещё · Esc назад
keys-replay-inspect = ←→ шаг · Пробел пуск · ↑↓ темп · S место · I инспектор · Enter ещё · Esc назад
keys-inspector = ←→ событие · Tab вкладка · T найти тип · F найти поле · G к номеру · Esc назад
keys-agent-keys = ↑↓ выбор · Enter создать или отозвать · Esc назад
keys-new-key = K скопировать ключ · A адрес · C настройки · Esc готово
keys-find = N дальше · P раньше

## Меню

leaderboards-blurb = Рейтинги и рекорды.
profile-blurb = Ваши рейтинги, прошлые партии и их повторы.
account-blurb = Имя, устройства и настройки.
later = Позже
quit = Выйти
news-invited = { $name } приглашает вас: { $game }.

## Настройка партии

a-person = Человек
open-seats = Мест для других людей
pair-help = Вы сядете к тому, кто ищет такую же игру, или подождёте за новым столом.
needs-range = В поле «{ $field }» нужно число от { $low } до { $high }.

## За столом

to-lobby = В лобби (партия сохранена)
to-replay = Назад к повтору
invited = ждём ответа
days-short = { $days }д { $hours }ч
tag-stand-in = бот
decide = Засчитать неявку или посадить бота
just-changed = За столом только что всё изменилось. Если вы уверены, нажмите ещё раз.
keep-waiting = Подождать ещё

## Игроки и устройства

terminal = Терминал
language = Язык
is-muted = в заглушённых
games-count = { $count } { $count ->
    [one] партия
    [few] партии
   *[other] партий
}
link-device-blurb = Играть под своим именем где-то ещё.
link-by-command = Или запустите там:
agent-keys-blurb = ИИ-агент сможет играть за вас или наблюдать.
copy-sent = Отправлено в буфер обмена. Если терминал этого не позволяет, выделите текст мышью, удерживая Shift.
recovery-is-set = Уже создан.
recovery-not-set = Нет: без устройства пропадут и партии.
devices-help = Выберите устройство, чтобы отключить его.
now-a-guest = Теперь вы новый гость: { $name }. Чтобы вернуть прежнее имя и партии, выберите «Учётная запись» и «Ввести код».
key-by-command = Затем запустите: { $command }

## Повтор

about-the-file = Об этом файле
replay-start = Пуск
replay-next-seat = Смотреть со следующего места
replay-keys-help = Home и End ведут в начало и в конец, PgUp и PgDn — на десятую часть партии.
timeline-empty = Пока ничего не произошло.
inspect-raw-views = В JSON
at-the-table = Игроки

## Вкладки и бои

keys-tabs = Tab вкладка
keys-buttons = End кнопки
keys-side-more = Shift+↓
keys-fight = Пробел пауза · ←→ такт · ↑↓ темп · Enter к итогу
keys-fight-paused = Пробел пуск · ←→ такт · ↑↓ темп · Enter к итогу
keys-replay-fight = Shift+←→ такт · P пуск и пауза боя · E к итогу
fight-under-way = Идёт бой.
fight-paused = Бой на паузе.
tally = Урон
tally-dealt = нанес.
tally-taken = получ.
