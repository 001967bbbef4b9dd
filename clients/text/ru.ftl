## Меню

tagline = Игры для долгой жизни под землёй.
decimal-mark = ,
language-name = Русский
group-long = Долгие игры
group-board = Настольные игры
group-cards = Карточные игры
group-solo = В одиночку
continue = Продолжить
your-turn = ваш ход
waiting-for-players = ждём игроков
with-players = за столом: { $names }
join-title = Присоединиться к другу
join-prompt = Код или ссылка
join = Сесть за стол
watch = Смотреть
name-title = Ваше имя
playing-as = Вы играете как { $name }
guest-name = Гость { $number }
save = Сохранить
cancel = Отмена
close = Закрыть
back = Назад
menu = Меню
rules = Правила
theme = Светлая или тёмная тема
page-missing = По этому адресу ничего нет.

## Настройка партии

opponent = Соперник
players = Игроков
friends = Пригласить друзей
bots = Боты
level-easy = Лёгкий бот
level-medium = Средний бот
level-hard = Сильный бот
level-expert = Движок-эксперт
friend = Друг
side = Ваша сторона
side-random = По жребию
yes = Да
no = Нет
start = Играть
needs-number = В поле «{ $field }» нужно число.
best-times = Ваши рекорды

## За столом

invite = Пригласить
invite-title = Пригласите друга
invite-code = Код
invite-link = Ссылка
invite-help = Друг может открыть ссылку в браузере или передать её команде bunker.
invite-local = Этот сервер доступен только с этого компьютера. Для других компьютеров запустите: bunker-server serve --host 0.0.0.0
invited-to = Вас приглашают сыграть: { $game }.
copy = Скопировать ссылку
copied = Скопировано
spectating = вы зритель
log = Ходы
again = Сыграть ещё
again-accept = Принять реванш
hint = Подсказка
hint-is = Подсказка: { $action }
skip = Сразу к итогу
resume = Вернуться к игре
to-menu = В главное меню (партия сохранена)
resign = Сдаться
resign-confirm = Сдать эту партию?
leave = Выйти из-за стола
leave-confirm = Выйти из-за стола насовсем?
amount-prompt = Выберите или введите число от { $low } до { $high }.
amount = Сумма
tap-again = Коснитесь { $place } ещё раз, чтобы подтвердить.
choose-button = Выберите:
confirm-button = Подтвердите или выберите другое.
type-move = Введите ход
send = Отправить
download = Скачать { $format }
alternate-mode-off = Касание — { $label }: нет
alternate-mode-on = Касание — { $label }: да

## Соединение

connecting = Подключаемся…
reconnecting = Связь потеряна. Переподключаемся…
connection-dropped = Связь оборвалась раньше, чем сервер ответил. Попробуйте ещё раз.

## Для программ чтения с экрана

board = Доска
hand = Ваши карты
empty = пусто
covered = закрыто
face-down = закрытая карта
dice = Кости
cards-count = карт: { $count }
checkers-light = белых шашек: { $count }
checkers-dark = чёрных шашек: { $count }
territory-light = территория белых
territory-dark = территория чёрных
faded = зачёркнуто
to-move = ходит
card = { $rank } { $suit }
rank-A = туз
rank-K = король
rank-Q = дама
rank-J = валет
rank-T = 10
suit-s = пик
suit-h = червей
suit-d = бубен
suit-c = треф
king-light = белый король
king-dark = чёрный король
queen-light = белый ферзь
queen-dark = чёрный ферзь
rook-light = белая ладья
rook-dark = чёрная ладья
bishop-light = белый слон
bishop-dark = чёрный слон
knight-light = белый конь
knight-dark = чёрный конь
pawn-light = белая пешка
pawn-dark = чёрная пешка
disc-light = белая шашка
disc-dark = чёрная шашка
crowned-light = белая дамка
crowned-dark = чёрная дамка
stone-light = белый камень
stone-dark = чёрный камень
cone = конус
spool = катушка
cross = крестик
nought = нолик
flag = флажок
mine = мина

## Сохранённые игры

just-games = Просто игры
just-games-blurb = Любая игра с ботами или друзьями.
back-to-save = Вернуться в лагерь
journal = Журнал

## Лобби

lobby = Лобби
lobby-blurb = Найти соперника, посмотреть игру, поболтать.
list-mine = Мои партии
list-open = Открытые столы
list-live = Сейчас играют
list-history = Сыгранные партии
none-mine = У вас нет начатых партий.
none-open = Пока никто не ждёт соперника. Откройте свой стол!
none-live = Открытых партий сейчас нет.
none-history = Законченных партий пока нет.
online = В сети
online-count = В сети: { $count }
is-online = в сети
is-offline = не в сети
you = вы
more = Показать ещё
game = Игра
all-games = Все игры
seats-taken = Мест занято: { $taken } из { $count }
new-table = Открыть стол
quick-pair = Быстрая игра
looking = Ищем соперника…
challenge = Вызвать
challenge-title = Вызов: { $name }
challenge-sent = Ждём ответа: { $names }
invitation = приглашение
invited-by = { $name } приглашает вас сыграть: { $game }.
accept = Принять
decline = Отклонить
open-match = К столу
news-started = { $game }: партия началась.
news-your_turn = { $game }: ваш ход.
news-finished = { $game }: партия окончена.
outcome-win = Победа
outcome-loss = Поражение
outcome-draw = Ничья

## Условия партии

clock = Часы
clock-none = Без часов
clock-custom = Свои
clock-by-days = По дням
clock-minutes = Минут на партию
clock-increment = Секунд добавки за ход
clock-days = Дней на ход
terms-days = { $days } дн./ход
days-left = { $days } дн. { $hours } ч
rating = Рейтинг
rated = На рейтинг
casual = Без рейтинга
visibility = Стол
public = Виден в лобби
private = Закрытый
listed-publicly = Этот стол виден в лобби.
fill = Посадить ботов на свободные места
fill-unrates = С ботами партия идёт без рейтинга.
close-table = Закрыть стол

## Предложения и отлучки

offer-draw = Предложить ничью
offer-takeback = Вернуть ход
offered-draw = { $name } предлагает ничью.
offered-takeback = { $name } просит вернуть ход.
you-offered-draw = Вы предложили ничью.
you-offered-takeback = Вы попросили вернуть ход.
withdraw = Отозвать
again-return = К реваншу
again-offered = Вам предлагают реванш.
away = нет на месте
away-notice = { $name } не за столом.
claim-in = Ждём ещё { $time }.
claim = Забрать победу
claim-seat = Засчитать поражение
stand-in = Посадить бота
spectators = Зрителей: { $count }
rating-change = Рейтинг: { $rating } ({ $change })
report = Сообщить о проблеме
report-prompt = Что пошло не так?
report-help = Сервер сохранит эту партию и ваше сообщение в файл для администратора.
report-sent = Спасибо. Отчёт сохранён в файле { $name }.
bell = Сигнал, когда ваш ход
on = Вкл.
off = Выкл.
your-turn-flash = Ваш ход!
more-tools = Ещё

## Чат

chat = Чат
chat-prompt = Сообщение
chat-empty = Здесь пока тихо.
chat-earlier = Ранние сообщения
gallery = зритель
gallery-help = Игроки увидят это только после партии.
mute = Заглушить
unmute = Вернуть голос
mute-help = От заглушённых игроков не приходят ни сообщения, ни вызовы.
muted-list = Заглушённые игроки
none-muted = Вы никого не заглушили.

## Учётная запись

account = Учётная запись
rename = Сменить имя
devices = Устройства
device-label = { $program }, { $system }
browser = Браузер
device-unnamed = Устройство без названия
this-device = это устройство
last-seen = было в сети: { $time }
link-device = Подключить устройство
link-help = На другом устройстве выберите «Ввести код» и наберите его. Код одноразовый.
link-expires = Действует ещё { $time }.
recovery-code = Код восстановления
recovery-make = Создать код восстановления
recovery-none = У вас нет кода восстановления. Без него вместе с устройством пропадут и ваши партии.
recovery-exists = Код восстановления у вас есть. Новый код заменит его.
recovery-help = Запишите код и храните в тайне: он показан только сейчас, и с ним любой сможет играть от вашего имени.
enter-code = Ввести код
enter-code-prompt = Код подключения или восстановления
enter-code-help = Сейчас вы играете как { $name }. После ввода здесь будет играть владелец кода.
have-code = Уже играете на другом устройстве?
sign-in = Войти
sign-out = Выйти
sign-out-confirm = Выйти на устройстве «{ $device }»?
sign-out-last = Это ваше единственное устройство, и кода восстановления нет: партии пропадут насовсем.
signed-out = На этом устройстве выполнен выход.
play-as-guest = Играть как новый гость
key-needed = Это закрытый сервер. Попросите ключ у администратора.
key-prompt = Ключ доступа

## Рейтинги

profile = Профиль
member-since = На сервере с { $date }
ratings = Рейтинги
none-ratings = Партий на рейтинг пока нет.
leaderboards = Лучшие игроки
player = Игрок
games-played = Партий
time = Время
provisional = Знак вопроса значит, что партий пока мало.
rating-chart = { $game }: как менялся рейтинг
everyones-times = Рекорды
none-times = Рекордов пока нет.

## Повтор

replay = Просмотр
replay-first = В начало
replay-back = Шаг назад
replay-play = Воспроизвести
replay-pause = Пауза
replay-forward = Шаг вперёд
replay-last = В конец
replay-speed = Скорость
replay-timeline = Ход партии
replay-position = { $version } из { $last }
replay-jump = Перейти к событию
replay-seat = Чьими глазами
replay-spectator = Зритель
fork = Сыграть с этого места
fork-help = С этого момента начнётся новая партия без рейтинга. Кто займёт места?
fork-me = Я

## Инспектор

inspector = Инспектор
inspect-event = Событие
inspect-previous = Предыдущее событие
inspect-next = Следующее событие
inspect-by = Автор
inspect-action = Действие
inspect-when = Когда
inspect-state = Состояние
inspect-changes = Что изменилось
inspect-unchanged = Ничего не изменилось.
inspect-views = Что видит каждый
inspect-legal = Допустимые действия
inspect-links = Связанные партии
find-type = Тип события
find-field = Поле
find-next = Найти дальше
find-previous = Найти раньше
find-field-help = Выберите поле, чтобы найти, где оно меняется.
find-field-arrows = Щёлкните по полю, чтобы перейти к следующему изменению, или по ‹ — к прошлому.
finding = Ищем…
found-nothing = В этом направлении больше ничего нет.
