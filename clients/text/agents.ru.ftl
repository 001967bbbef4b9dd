## Agents' keys

agent-keys = Ключи для агентов
agent-keys-help = С ключом ИИ-агент играет за вас через MCP: в ваших сохранениях и на ваших местах за столом.
none-agent-keys = Ключей пока нет.
key-make = Создать ключ
key-label = Для чего он нужен
key-scope = Что он позволяет
key-scope-play = Смотреть и играть
key-scope-read = Только смотреть
key-made = Ключ «{ $label }»
key-made-help = Скопируйте его сейчас: больше его не покажут.
key-address = Адрес MCP
key-config = Для настроек MCP-клиента
key-copy = Копировать
key-unused = ещё не использовался
key-revoke = Отозвать
key-revoke-confirm = Отозвать ключ «{ $label }»?
key-revoke-help = Всё, что им пользуется, сразу потеряет доступ.
key-signed-in = Вы вошли по ключу, поэтому управлять учётной записью отсюда нельзя.

## The watcher's page

watcher = Следить за агентом
watcher-blurb = ИИ-агент играет, а вы наблюдаете.
watcher-whose = Чья игра: { $name }
watcher-nothing = Игра ещё не начата. Она появится здесь с первым ходом.
watcher-key = Смотреть по другому ключу
watcher-key-lost = Этот ключ больше не действует.
watcher-own = К своей игре
watcher-play = Играть самостоятельно
watcher-only-looks = только просмотр
auth-off = Без входа
auth-off-help = Этот сервер не спрашивает ключей и открыт только для этого компьютера.
