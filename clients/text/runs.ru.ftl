## A game in which all players are one team

run-new = Новый поход
run-start = В поход
run-alone = в одиночку
run-gathering = Сбор команды
run-starts-when-full = Поход начнётся, когда все места будут заняты.
run-invited = Вас зовут в команду: { $game }.
run-resign = Бросить поход
run-resign-confirm = Бросить этот поход насовсем?
run-resign-help = Чтобы передохнуть, просто выйдите: поход сохранён.
run-resign-team = Команда продолжит поход без вас.
run-away = { $name } не в сети. Команда может продолжать.
run-again-offered = Команда собирается в новый поход.
run-again-join = Присоединиться к походу
