## A game in which all players are one team

run-new = Новый поход
run-start = В поход
run-alone = в одиночку
run-gathering = Сбор команды
run-starts-when-full = Поход начнётся, когда все места будут заняты.
run-invited = Вас зовут в команду: { $game }.
run-resign = Прервать поход
run-resign-confirm = Прервать этот поход навсегда?
run-resign-help = Чтобы передохнуть, просто выйдите: поход сохранён.
run-resign-team = Поход закончится для всей команды.
run-away = { $name } не в сети. Команда может продолжать.
run-again-offered = Команда собирается в новый поход.
run-again-join = Присоединиться к походу
