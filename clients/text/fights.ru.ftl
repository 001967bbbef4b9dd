## A fight that is played back

field = Поле боя
field-square = Клетка { $x }, { $y }
fight-play = Смотреть
fight-pause = Пауза
fight-again = Посмотреть ещё раз
fight-back = На такт назад
fight-forward = На такт вперёд
fight-skip = Сразу к исходу
fight-speed = Скорость
fight-timeline = Ход боя
fight-tick = Такт { $tick } из { $ticks }
fight-ours = Ваш отряд
fight-theirs = Враги
fight-dealt = Нанесено
fight-taken = Получено
fight-healed = Лечение
