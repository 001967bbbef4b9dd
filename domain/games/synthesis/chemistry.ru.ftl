## The bench and the bag

tab-flask = Колба
tab-recipes = Рецепты
tab-ideas = Догадки
no-flask = В сумке пусто.
no-recipes = Каждая найденная реакция появится здесь, в одно нажатие.
no-ideas = Содержимое сумки не подсказывает новых реакций. Соберите что-нибудь ещё.
flask = В колбе: { $reagents }
flask-is-empty = Выберите, что положить в колбу
flask-empty = Колба пуста. Сначала что-нибудь добавьте.
at-hand = Под рукой: { $needs }.
lacks = нужно { $what }
do-stir = Смешать
do-empty = Вылить
do-type = Ввести
what-to-mix = Что смешать? Например, 2H + O
bag-heading = Сумка: { $load } из { $capacity } а. е. м.
prompt-bag = Выберите вещество: его можно принять, бросить или положить в ячейку.
brewed = { $equation }
flared = { $equation }. Остатки вспыхивают под ногами: отойдите!

## Substances

substance-facts = { $state ->
    [gas] газ
    [liquid] жидкость
   *[solid] твёрдое вещество
}, { $mass } а. е. м.
atomic-number = элемент № { $count }
effect-heal = лечит на { $power }
effect-purge = снимает { $power } микоза
effect-ward = вдвое ослабляет удары на { $power } с
effect-haste = ускоряет на { $power } с
effect-breath = защищает от яда в воздухе на { $power } с
effect-edge = удваивает ваш удар на { $power } с
effect-acid = бросок: кислота, урон { $power }
effect-base = бросок: основание, урон { $power }
effect-blast = бросок: взрыв, урон { $power }
effect-fire = бросок: огонь, дающий жар, урон { $power }
effect-poison = бросок: яд, урон { $power }
effect-weight = бросок: урон { $power }
effect-alkali = бросок в воду: взрыв, урон { $power }
effect-daze = бросок: оглушает на { $power } с
effect-nourish = бросок: растит корку в радиусе { $power }

## Conditions

needs-nothing = при смешении
needs-spark = искра
needs-heat = жар
needs-pressure = жар и давление
needs-current = ток
needs-life = живые клетки
needs-catalyst = { $needs }, на { $what }

## Why a mix fails

lesson-noble = { $what } — благородный газ: его оболочка полна, и связей он не образует.
lesson-ratio = Не та пропорция: место нужно каждому атому. Добавьте { $what }.
lesson-alone = Одному { $what } не с чем реагировать. Перечислите реагенты: 2H + O.
lesson-bystander = { $what } здесь мешает. Остальное прореагирует и так.
lesson-catalyst-kept = { $what } — катализатор и не расходуется. Оставьте его в сумке.
lesson-alloy = Все металлы отдают электроны, поэтому дают сплавы, а не соли.
lesson-gold = { $what } — благородный металл: кислород не берёт его даже в печи.
lesson-inactive = { $what } стоит в ряду активности после водорода и не вытесняет его.
lesson-acids = Кислоты не нейтрализуют друг друга. Кислоте нужно основание.
lesson-bases = Основания не нейтрализуют друг друга. Основанию нужна кислота.
lesson-unknown = Пустоши не знают такой реакции. Попробуйте кислород, воду или кислоту.
lesson-heat = Нужен жар, чтобы одолеть барьер реакции. Встаньте у гейзера или огня.
lesson-pressure = Нужны жар и давление, чтобы сжать газ. Встаньте у гейзера.
lesson-current = Сама она не пойдёт: нужен ток. Встаньте у заряженного шпиля.
lesson-life = Нужны ферменты живых клеток. Встаньте у Колыбели или узла Грибницы.
lesson-catalyst = Без катализатора слишком медленно. Носите с собой { $what }.
none-carried = У вас нет { $what }.
too-little = У вас слишком мало { $what }.
no-such-substance = «{ $text }» — такого вещества здесь нет. Нужно название или формула: 2H + O.
count-ambiguous = В «{ $text }» неясно, к чему относится { $count }. Пишите так: 2H + O.
mix-of-nothing = Каждого реагента нужно хотя бы по одному: 2H + O.
mix-too-large = В колбу входит несколько реагентов, не больше { $most } каждого.
