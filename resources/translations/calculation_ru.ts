<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Calendar</name>
    <message>
        <source>Daily Deals</source>
        <translation>Расклады дня</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Дней подряд</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Everyone gets the same deal each day. Win it on its day to keep the run going; earlier days still fill the month.</source>
        <translation>Расклад дня один для всех. Серию продлевает победа день в день, а месяц можно собрать и позже.</translation>
    </message>
    <message>
        <source>Won this month: {won} of {days}</source>
        <translation>Побед за месяц: {won} из {days}</translation>
    </message>
    <message>
        <source>A full month!</source>
        <translation>Месяц собран!</translation>
    </message>
    <message>
        <source>Look at {day}</source>
        <translation>Посмотреть: {day}</translation>
    </message>
    <message>
        <source>Go On with {day}</source>
        <translation>Продолжить: {day}</translation>
    </message>
    <message>
        <source>Play {day}</source>
        <translation>Играть: {day}</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>Won on its day</source>
        <translation>Выигран в срок</translation>
    </message>
    <message>
        <source>Won later</source>
        <translation>Выигран позже</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Была попытка</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Пропущен</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Ещё впереди</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Watching</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Тренер думает…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Сыграть</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>Эту партию уже не выиграть.</translation>
    </message>
    <message>
        <source>Move {number} with other cards</source>
        <translation>Ход {number} с другими картами</translation>
    </message>
    <message>
        <source>Back to move {number}</source>
        <translation>Вернуться к ходу {number}</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Win chances: {list}.</source>
        <translation>Шансы на победу: {list}.</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>Type In a Deck</source>
        <translation>Ввод колоды</translation>
    </message>
    <message>
        <source>Type the cards in the order they are turned: 48 if an ace, 2, 3 and 4 start the foundations, or all 52 for the empty start. Suits may be left out.</source>
        <translation>Введите карты в том порядке, в каком их вскрывают: 48, если туз, двойка, тройка и четвёрка уже лежат на основаниях, или все 52 для пустого начала. Масти можно не указывать.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Play This Deck</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>The deck is complete: {variant}.</source>
        <translation>Колода полная: {variant}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) so far.</source>
        <translation>
            <numerusform>Введена %n карта.</numerusform>
            <numerusform>Введено %n карты.</numerusform>
            <numerusform>Введено %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still to come: {cards}</source>
        <translation>Осталось: {cards}</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>The stock is empty and the win is certain.</source>
        <translation>Колода кончилась, и победа обеспечена.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Доиграть</translation>
    </message>
    <message>
        <source>Same deal</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
</context>
<context>
    <name>Fault</name>
    <message>
        <source>Building {card} {there} loses the game.</source>
        <translation>{card} {there} — это проигрыш.</translation>
    </message>
    <message>
        <source>{card} {there} makes a lock for good.</source>
        <translation>{card} {there} даёт замок, который уже не открыть.</translation>
    </message>
    <message>
        <source>{card} {there} leaves no home for {ranks}: turning one next loses the game, a risk of {count} in {stock}.</source>
        <translation>{card} {there} оставляет без приюта: {ranks}. Вскроется такая карта — партия проиграна, а их в колоде {count} из {stock}.</translation>
    </message>
    <message>
        <source>This {card} was needed for +{job}, not for +{step}.</source>
        <translation>Эта карта ({card}) была нужна основанию +{job}, а не +{step}.</translation>
    </message>
    <message>
        <source>{card} spends the kings’ pile, which could take any card.</source>
        <translation>{card} занимает стопку королей, а она приняла бы любую карту.</translation>
    </message>
    <message>
        <source>{card} spends an empty pile, which could take any card.</source>
        <translation>{card} занимает пустую стопку, а она приняла бы любую карту.</translation>
    </message>
    <message>
        <source>{card} covers {under}, which could have been built first.</source>
        <translation>{card} заваливает карту, которая уже могла уйти на основание: {under}.</translation>
    </message>
    <message>
        <source>With these jobs, {card} {there} makes a lock.</source>
        <translation>При этих целях {card} {there} даёт замок.</translation>
    </message>
    <message>
        <source>It takes the place of {other} in pile {pile}.</source>
        <translation>Это место ждала другая карта: {other} в стопке {pile}.</translation>
    </message>
    <message>
        <source>{card} {there} wastes room: {room} is left instead of {more}.</source>
        <translation>{card} {there} сужает простор: {room} вместо {more}.</translation>
    </message>
    <message>
        <source>{card} {there} wastes room ({room} instead of {more}): fewer homes for {places}.</source>
        <translation>{card} {there} сужает простор ({room} вместо {more}). Приютов меньше у таких карт: {places}.</translation>
    </message>
    <message>
        <source>Fewer waste cards wait for +{step}: {few} against {many}.</source>
        <translation>Карт в сбросе для +{step} меньше: {few} против {many}.</translation>
    </message>
    <message>
        <source>{card} {there} holds up {under}: it waits for {wait} unseen cards instead of {least}.</source>
        <translation>{card} {there} задерживает другую карту ({under}): число карт колоды, которых та ждёт, — {wait} вместо {least}.</translation>
    </message>
    <message>
        <source>{card} {there} leaves no home for {places}.</source>
        <translation>{card} {there} оставляет без приюта: {places}.</translation>
    </message>
    <message>
        <source>The coach prefers another move.</source>
        <translation>Тренер выбрал бы другой ход.</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>This is practice: it will not be counted</source>
        <translation>Это тренировка: в статистику она не войдёт</translation>
    </message>
    <message>
        <source>Your last game is kept: Game → Previous Game</source>
        <translation>Прошлая партия сохранена: «Игра → Предыдущая партия»</translation>
    </message>
    <message>
        <source>There is no earlier game</source>
        <translation>Более ранних партий нет</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Slip</source>
        <translation>Неточность</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Грубая ошибка</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>About</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>A lock</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>No lock</source>
        <translation>Замка нет</translation>
    </message>
    <message>
        <source>Room {room}, homeless {homeless}</source>
        <translation>Простор {room}, без приюта {homeless}</translation>
    </message>
    <message>
        <source>Room {room}</source>
        <translation>Простор {room}</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>The game can no longer be won, so this only plays it out.</source>
        <translation>Выиграть уже нельзя, остаётся доиграть.</translation>
    </message>
    <message>
        <source>No move: the game is won.</source>
        <translation>Ходов нет: партия выиграна.</translation>
    </message>
    <message>
        <source>No move: the game is lost.</source>
        <translation>Ходов нет: партия проиграна.</translation>
    </message>
    <message>
        <source>There is no place for {card}, so its job changes.</source>
        <translation>{card} никуда не ложится, поэтому цель меняется.</translation>
    </message>
    <message>
        <source>Its job has come up: build such cards first.</source>
        <translation>Очередь дошла до этой карты, а такие ходы делают первыми.</translation>
    </message>
    <message>
        <source>The old jobs make a lock, which has to be opened.</source>
        <translation>Прежние цели дают замок, его надо открыть.</translation>
    </message>
    <message>
        <source>One card has to give way, since its place is taken.</source>
        <translation>Одной карте придётся уступить: её место занято.</translation>
    </message>
    <message>
        <source>Change a job when stuck: the turned card needs a pile without a lock.</source>
        <translation>В тупике меняйте цель: вскрытой карте нужна стопка без замка.</translation>
    </message>
    <message>
        <source>Make no lock: {there}, {card} would cover {under}, which must go first.</source>
        <translation>Не создавайте замок: {there} лежит {under}, а {card} уйдёт только позже.</translation>
    </message>
    <message>
        <source>Leave no card homeless: {there} it would leave no home for {cards}.</source>
        <translation>Не оставляйте карт без приюта. Окажись эта карта {there}, без приюта остались бы: {cards}.</translation>
    </message>
    <message>
        <source>Build when you can: on a foundation a card blocks nothing.</source>
        <translation>Если карта подходит, кладите её на основание: там она ничему не мешает.</translation>
    </message>
    <message>
        <source>Make no lock: {there} it would close the circle {cards}.</source>
        <translation>Не создавайте замок: {there} эта карта замкнула бы круг: {cards}.</translation>
    </message>
    <message>
        <source>Give up the least room: {least} here, but {more} {there}.</source>
        <translation>Берегите простор: здесь теряется {least}, а {there} — {more}.</translation>
    </message>
    <message>
        <source>Keep the most room: {most} here, but {less} {there}.</source>
        <translation>Берегите простор: здесь останется {most}, а {there} — {less}.</translation>
    </message>
    <message>
        <source>Give it its latest job: {there} it counts the same, but as {card} it is due sooner.</source>
        <translation>Выбирайте самую дальнюю цель: {there} счёт тот же, но цель ({card}) ближе.</translation>
    </message>
    <message>
        <source>Take the lower step: {there} the counts are no better.</source>
        <translation>Выбирайте меньший шаг: {there} счёт не лучше.</translation>
    </message>
    <message>
        <source>Take the leftmost pile: pile {pile} is no better, so keep it in reserve.</source>
        <translation>Выбирайте стопку левее: стопка {pile} не лучше, пусть остаётся в запасе.</translation>
    </message>
    <message>
        <source>The turned card is no longer {card}.</source>
        <translation>Цель вскрытой карты меняется; прежняя: {card}.</translation>
    </message>
    <message>
        <source>The coach steps in: with the old jobs, the turned card makes a lock on every pile.</source>
        <translation>Вмешивается тренер: с прежними целями вскрытая карта даёт замок в любой стопке.</translation>
    </message>
    <message>
        <source>The coach steps in: this wins {best}, and the method’s {move} only {worse}.</source>
        <translation>Вмешивается тренер: так шансы {best}, а по методу ({move}) — лишь {worse}.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Started</source>
        <translation>Начата</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Стопок</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Расклад</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунд</translation>
    </message>
    <message>
        <source>Undos</source>
        <translation>Отмен</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказок</translation>
    </message>
    <message>
        <source>Seen before</source>
        <translation>Знакомый расклад</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид партии</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Old accuracy</source>
        <translation>Прежняя точность</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходов</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Every game you play will be kept here.</source>
        <translation>Здесь будут храниться все ваши партии.</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>Replay the &amp;Deal</source>
        <translation>Сыграть &amp;заново</translation>
    </message>
    <message>
        <source>&amp;Step Through</source>
        <translation>По &amp;ходам</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Переигровка</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Assisted win</source>
        <translation>Победа с подсказками</translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Чистая победа</translation>
    </message>
    <message>
        <source>Score {share}</source>
        <translation>Оценка {share}</translation>
    </message>
    <message>
        <source>Old accuracy {share}</source>
        <translation>Прежняя точность {share}</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Не в зачёт</translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>A lock</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>A card left homeless</source>
        <translation>Карта без приюта</translation>
    </message>
    <message>
        <source>Room wasted</source>
        <translation>Потерян простор</translation>
    </message>
    <message>
        <source>A reserve pile spent</source>
        <translation>Занята запасная стопка</translation>
    </message>
    <message>
        <source>The wrong foundation</source>
        <translation>Не то основание</translation>
    </message>
    <message>
        <source>The coach prefers another move</source>
        <translation>Тренер выбрал бы другой ход</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>New to Calculation? The first lesson takes two minutes.</source>
        <translation>Впервые играете? Первый урок займёт две минуты.</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Научиться</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
    <message>
        <source>Give each card a job before you lay it, and never cover a card that must leave before it.</source>
        <translation>Сначала выберите для карты цель и не заваливайте ею карту, которая должна уйти раньше.</translation>
    </message>
    <message>
        <source>Before you lay a card, check that every card still to come keeps a pile to go on.</source>
        <translation>Прежде чем положить карту, проверьте, останется ли приют у каждой карты из колоды.</translation>
    </message>
    <message>
        <source>Build what is due first, then lay the card where it blocks the fewest cards to come.</source>
        <translation>Сначала выложите на основания карты, до которых дошла очередь, а вскрытую кладите туда, где она меньше всего помешает следующим.</translation>
    </message>
    <message>
        <source>Stack cards on the left while that makes no lock, and save the free piles for kings and other late cards.</source>
        <translation>Пока не выходит замка, складывайте карты слева, а свободные стопки берегите для королей и других поздних карт.</translation>
    </message>
    <message>
        <source>A card that fits need not be built: first ask which foundation needs it most, and whether a buried card needs that place.</source>
        <translation>Не спешите класть на основание всё, что подходит: сначала решите, где карта нужнее и не ждёт ли этого места такая же карта из сброса.</translation>
    </message>
    <message>
        <source>No simple rule was broken. Compare move {number} with the coach’s.</source>
        <translation>Простых правил вы не нарушили. Сравните ход {number} с ходом тренера.</translation>
    </message>
    <message>
        <source>The cards were to blame. Play the same way again.</source>
        <translation>Виноваты карты. В следующий раз играйте так же.</translation>
    </message>
    <message>
        <source>There is nothing to mend in this game.</source>
        <translation>В этой партии исправлять нечего.</translation>
    </message>
    <message>
        <source>Pile {pile} is now shut to {cards}.</source>
        <translation>Стопка {pile} теперь закрыта для {cards}.</translation>
    </message>
    <message>
        <source>+{step} needs {under} now, but {over} lies on it.</source>
        <translation>Основанию +{step} пора брать {under}, но сверху лежит {over}.</translation>
    </message>
    <message>
        <source>As {card}, it makes a lock there.</source>
        <translation>С целью {card} здесь выходит замок.</translation>
    </message>
    <message>
        <source>As {card}, it makes a lock on every pile, as here.</source>
        <translation>С целью {card} замок выходит в любой стопке, как здесь.</translation>
    </message>
    <message>
        <source>{card} in pile {pile} can be built. Do that first: it frees its pile.</source>
        <translation>{card} из стопки {pile} уже можно положить на основание. Начните с этого: стопка станет свободнее.</translation>
    </message>
    <message>
        <source>That place is already the job of {card} in pile {pile}.</source>
        <translation>Это место уже занято: {card} лежит в стопке {pile}.</translation>
    </message>
    <message>
        <source>It fits there, but its job is {card}. Keep to the job.</source>
        <translation>Карта туда подходит, но её цель — {card}. Держитесь цели.</translation>
    </message>
    <message>
        <source>The turned card still makes a lock on every pile.</source>
        <translation>Вскрытая карта по-прежнему даёт замок в любой стопке.</translation>
    </message>
    <message>
        <source>Now {card} is turned, and makes a lock on every pile.</source>
        <translation>И вот выходит {card}: замок в любой стопке.</translation>
    </message>
    <message>
        <source>That leaves no home for {cards}.</source>
        <translation>Без приюта: {cards}.</translation>
    </message>
    <message>
        <source>A foundation needs {card} now. There it would block nothing.</source>
        <translation>{card} уже подходит основанию. Там карта ничего не завалит.</translation>
    </message>
    <message>
        <source>That fills an easy place and leaves the hard one, {card}, open.</source>
        <translation>Лёгкое место занято, а трудное, {card}, осталось свободным.</translation>
    </message>
    <message>
        <source>Room given up: {more}. It can be as little as {least}.</source>
        <translation>Потеря простора — {more}, а можно всего {least}.</translation>
    </message>
    <message>
        <source>It has a later job than {card}.</source>
        <translation>Есть цель дальше, чем {card}.</translation>
    </message>
    <message>
        <source>A pile further left takes it without a lock.</source>
        <translation>Левее есть стопка без замка.</translation>
    </message>
    <message>
        <source>Lesson {number}</source>
        <translation>Урок {number}</translation>
    </message>
    <message>
        <source>See what follows…</source>
        <translation>Смотрите, что будет дальше…</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Не так.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Подсказать</translation>
    </message>
    <message>
        <source>Show the tracks</source>
        <translation>Показать дорожки</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Школа</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Try an easy deal</source>
        <translation>Лёгкий расклад</translation>
    </message>
    <message>
        <source>Now give {card} its job: click its place on a track.</source>
        <translation>Теперь дайте карте {card} цель: щёлкните её место на дорожке.</translation>
    </message>
    <message>
        <source>Right. Now play on with the new job.</source>
        <translation>Верно. Теперь сделайте ход с новой целью.</translation>
    </message>
    <message>
        <source>Right. Now build what can leave the piles.</source>
        <translation>Верно. Теперь положите на основания всё, что может уйти из стопок.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>Give it the job {card}.</source>
        <translation>Дайте ей цель {card}.</translation>
    </message>
    <message>
        <source>In pile {pile}, give the job {card}.</source>
        <translation>Дайте карте в стопке {pile} цель {card}.</translation>
    </message>
    <message>
        <source>Keys: the arrows choose a card, and Shift with {foundations} gives it a job.</source>
        <translation>Клавиши: стрелки выбирают карту, Shift с {foundations} даёт ей цель.</translation>
    </message>
    <message>
        <source>Keys: {foundations} build the turned card, {piles} lay it on a pile, and {tops} build from the piles.</source>
        <translation>Клавиши: {foundations} кладут вскрытую карту на основание, {piles} — в стопку, {tops} берут карту из стопки.</translation>
    </message>
    <message>
        <source>Pile {pile}, from the top: {cards}.</source>
        <translation>Стопка {pile}, сверху вниз: {cards}.</translation>
    </message>
    <message>
        <source>Press Enter, or the button under the table, to go on</source>
        <translation>Чтобы продолжить, нажмите Enter или кнопку под столом</translation>
    </message>
    <message>
        <source>First the job: click the card’s place on a track</source>
        <translation>Сначала цель: щёлкните место карты на дорожке</translation>
    </message>
    <message>
        <source>Just now it is {card} that needs a job</source>
        <translation>Сейчас цель нужна карте {card}</translation>
    </message>
    <message>
        <source>Give one waste card a job other than its own</source>
        <translation>Дайте одной карте в сбросе другую цель</translation>
    </message>
    <message>
        <source>The jobs stay as they are in this step</source>
        <translation>На этом шаге цели не меняются</translation>
    </message>
    <message>
        <source>The full planner is on and counts as help; {key} turns it off</source>
        <translation>Включён полный планировщик, он считается подсказкой; выключить — {key}</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message numerus="yes">
        <source>%n card(s) wait for each other: whichever foundations they go to, one is needed while it is still covered.</source>
        <translation>
            <numerusform>%n карта ждёт друг друга: как ни распределяй их по основаниям, одна понадобится раньше, чем откроется.</numerusform>
            <numerusform>%n карты ждут друг друга: как ни распределяй их по основаниям, одна понадобится раньше, чем откроется.</numerusform>
            <numerusform>%n карт ждут друг друга: как ни распределяй их по основаниям, одна понадобится раньше, чем откроется.</numerusform>
        </translation>
    </message>
    <message>
        <source>In pile {pile}, {card} is buried for good under {covers}: wherever they go, one of them needs it built first.</source>
        <translation>{card} уже не выйдет из стопки {pile}: поверх лежат {covers}, и при любых целях одна из них ждёт именно эту карту.</translation>
    </message>
    <message>
        <source>{cards} in pile {pile}</source>
        <translation>{cards} в стопке {pile}</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} и {other}</translation>
    </message>
    <message>
        <source>Whichever foundations they go to, these cards wait for each other: {cards}.</source>
        <translation>При любом выборе оснований эти карты ждут друг друга: {cards}.</translation>
    </message>
    <message>
        <source>The turned {card} has no home: on any pile it would cover a card that must leave before it.</source>
        <translation>Вскрытая карта ({card}) осталась без приюта: в любой стопке она завалит карту, которая должна уйти раньше.</translation>
    </message>
    <message>
        <source>Its place on the foundation is needed for a waste card.</source>
        <translation>Её место на основании нужно карте из сброса.</translation>
    </message>
    <message>
        <source>Building from the piles first does not help.</source>
        <translation>Ходы из стопок не помогут.</translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Ход</translation>
    </message>
    <message>
        <source>&amp;Back to the Deciding Move</source>
        <translation>К решающему &amp;ходу</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;Strongest Move</source>
        <translation>&amp;Сильнейший ход</translation>
    </message>
    <message>
        <source>Planner: My &amp;Jobs</source>
        <translation>Планировщик: &amp;мои цели</translation>
    </message>
    <message>
        <source>&amp;Planner: Full</source>
        <translation>Планировщик: по&amp;лный</translation>
    </message>
    <message>
        <source>Show the Coach’s Win &amp;Chance</source>
        <translation>Показывать &amp;шансы тренера</translation>
    </message>
    <message>
        <source>&amp;School</source>
        <translation>&amp;Школа</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>&amp;Уроки…</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Задачи</translation>
    </message>
    <message>
        <source>&amp;Your Mistakes</source>
        <translation>Работа над &amp;ошибками</translation>
    </message>
    <message>
        <source>P&amp;rogress…</source>
        <translation>У&amp;спехи…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Без &amp;звука</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>Choose a &amp;Game…</source>
        <translation>В&amp;ыбрать игру…</translation>
    </message>
    <message>
        <source>Deal by N&amp;umber…</source>
        <translation>Расклад по но&amp;меру…</translation>
    </message>
    <message>
        <source>&amp;Daily Deal</source>
        <translation>Расклад &amp;дня</translation>
    </message>
    <message>
        <source>Daily Ca&amp;lendar…</source>
        <translation>Ка&amp;лендарь раскладов…</translation>
    </message>
    <message>
        <source>T&amp;ype In a Deck…</source>
        <translation>Ввести колод&amp;у…</translation>
    </message>
    <message>
        <source>&amp;Restart This Deal</source>
        <translation>Начать расклад &amp;заново</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>П&amp;редыдущая партия</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;История…</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>С&amp;татистика…</translation>
    </message>
    <message>
        <source>&amp;Open Record…</source>
        <translation>&amp;Открыть запись…</translation>
    </message>
    <message>
        <source>&amp;Save Record…</source>
        <translation>&amp;Сохранить запись…</translation>
    </message>
    <message>
        <source>&amp;Copy Record</source>
        <translation>&amp;Копировать запись</translation>
    </message>
    <message>
        <source>&amp;Paste Record</source>
        <translation>Вст&amp;авить запись</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Доиграть</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <translation>&amp;Разобрать партию</translation>
    </message>
    <message>
        <source>&amp;Watch the Coach Play</source>
        <translation>Смотреть, как играет &amp;тренер</translation>
    </message>
    <message>
        <source>&amp;Tell Me When the Game Is Lost</source>
        <translation>Сообщать, &amp;что партия проиграна</translation>
    </message>
    <message>
        <source>Could This &amp;Deal Be Won? (Looks at Hidden Cards)</source>
        <translation>Можно ли &amp;выиграть? (по закрытым картам)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Правила</translation>
    </message>
    <message>
        <source>&amp;Strategy</source>
        <translation>&amp;Стратегия</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Клавиши</translation>
    </message>
    <message>
        <source>&amp;About Calculation</source>
        <translation>&amp;О программе</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>{card} on pile {target}</source>
        <translation>{card} в стопку {target}</translation>
    </message>
    <message>
        <source>{card} to +{target}</source>
        <translation>{card} на +{target}</translation>
    </message>
    <message>
        <source>{card} from pile {source} to +{target}</source>
        <translation>{card} из стопки {source} на +{target}</translation>
    </message>
    <message>
        <source>{step} is complete</source>
        <translation>Основание {step} собрано</translation>
    </message>
    <message>
        <source>{step} needs {rank}</source>
        <translation>Основание {step} ждёт {rank}</translation>
    </message>
    <message>
        <source>No foundation needs {rank} now</source>
        <translation>Сейчас ни одно основание не ждёт {rank}</translation>
    </message>
    <message>
        <source>Choose a foundation: {options}</source>
        <translation>Выберите основание: {options}</translation>
    </message>
    <message>
        <source>More than one card fits {step}: click the one to play</source>
        <translation>Основанию {step} подходят несколько карт: щёлкните нужную</translation>
    </message>
    <message>
        <source>Only the top card of a pile can move</source>
        <translation>Из стопки берут только верхнюю карту</translation>
    </message>
    <message>
        <source>Cards never leave a foundation</source>
        <translation>С оснований карты не снимают</translation>
    </message>
    <message>
        <source>The stock is used up, and there is no second pass</source>
        <translation>Колода кончилась, а пересдачи нет</translation>
    </message>
    <message>
        <source>Drag the turned card here, or click it first</source>
        <translation>Перетащите сюда вскрытую карту или сначала щёлкните её</translation>
    </message>
    <message>
        <source>A waste card can go only to a foundation</source>
        <translation>Карту из сброса кладут только на основание</translation>
    </message>
    <message>
        <source>The turned card goes on a waste pile or a foundation</source>
        <translation>Вскрытую карту кладут в стопку сброса или на основание</translation>
    </message>
    <message>
        <source>The cards cannot be moved here</source>
        <translation>Здесь карты двигать нельзя</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Custom deck</source>
        <translation>Своя колода</translation>
    </message>
    <message>
        <source>ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king</source>
        <translation>туз, двойка, тройка, четвёрка, пятёрка, шестёрка, семёрка, восьмёрка, девятка, десятка, валет, дама, король</translation>
    </message>
    <message>
        <source>an ace, a 2, a 3, a 4, a 5, a 6, a 7, an 8, a 9, a 10, a jack, a queen, a king</source>
        <translation>туза, двойку, тройку, четвёрку, пятёрку, шестёрку, семёрку, восьмёрку, девятку, десятку, валета, даму, короля</translation>
    </message>
    <message>
        <source>{piles} piles, classic start</source>
        <translation>{piles} стопки, обычное начало</translation>
    </message>
    <message>
        <source>{piles} piles, empty start</source>
        <translation>{piles} стопки, пустое начало</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудный</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Любой</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Расклад {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>{rank} for {step}</source>
        <translation>{rank} для {step}</translation>
    </message>
    <message>
        <source>Easy deal {number}</source>
        <translation>Лёгкий расклад {number}</translation>
    </message>
    <message>
        <source>Medium deal {number}</source>
        <translation>Средний расклад {number}</translation>
    </message>
    <message>
        <source>Hard deal {number}</source>
        <translation>Трудный расклад {number}</translation>
    </message>
    <message>
        <source>Daily deal {number}</source>
        <translation>Расклад дня {number}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New Game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Deal number, as in PySolFC</source>
        <translation>Номер расклада, как в PySolFC</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Your first few deals are easy ones, and all can be won.</source>
        <translation>Первые несколько раскладов будут лёгкими, и все они сходятся.</translation>
    </message>
    <message>
        <source>Can be won, and forgives slips. New Game will keep to easy deals.</source>
        <translation>Сходится и прощает промахи. «Новая игра» и дальше будет раздавать лёгкие.</translation>
    </message>
    <message>
        <source>Can be won with care. New Game will keep to medium deals.</source>
        <translation>Сходится при аккуратной игре. «Новая игра» и дальше будет раздавать средние.</translation>
    </message>
    <message>
        <source>Can be won, but forgives little. New Game will keep to hard deals.</source>
        <translation>Сходится, но ошибок почти не прощает. «Новая игра» и дальше будет раздавать трудные.</translation>
    </message>
    <message>
        <source>Any shuffle at all, easy or hard.</source>
        <translation>Как карта ляжет: может попасться и лёгкий, и трудный.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Today’s deal: the same for everyone, in the classic game.</source>
        <translation>Расклад дня: один для всех и всегда в обычном варианте.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Расклад</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Номер расклада</translation>
    </message>
    <message>
        <source>Deal the Cards</source>
        <translation>Раздать</translation>
    </message>
    <message>
        <source>The figures show how often level {level} of the method wins.</source>
        <translation>Числа показывают, как часто выигрывает {level}-й уровень метода.</translation>
    </message>
    <message>
        <source>{piles} piles</source>
        <translation>{piles} стопки</translation>
    </message>
    <message>
        <source>Classic start</source>
        <translation>Обычное начало</translation>
    </message>
    <message>
        <source>Empty start</source>
        <translation>Пустое начало</translation>
    </message>
    <message>
        <source>{share} won</source>
        <translation>{share} побед</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Planner</name>
    <message>
        <source>Change the jobs</source>
        <translation>Сменить цели</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Простор</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>each waits for the next</source>
        <translation>каждая ждёт следующую</translation>
    </message>
    <message>
        <source>on +{number}: a lock</source>
        <translation>на +{number} — замок</translation>
    </message>
    <message>
        <source>on pile {number}: a lock</source>
        <translation>в стопке {number} — замок</translation>
    </message>
    <message>
        <source>{card}: no job</source>
        <translation>{card}: цели нет</translation>
    </message>
    <message>
        <source>A lock: {cards}</source>
        <translation>Замок: {cards}</translation>
    </message>
    <message>
        <source>The planner is on, with your own jobs; {key} turns it off</source>
        <translation>Включён планировщик с вашими целями; выключить — {key}</translation>
    </message>
    <message>
        <source>Under each open place: the piles that are a home for it</source>
        <translation>Под каждым свободным местом — стопки, где для него есть приют</translation>
    </message>
    <message>
        <source>Place a card, then click its place on a track to give it that job</source>
        <translation>Положите карту и щёлкните её место на дорожке: это станет её целью</translation>
    </message>
    <message>
        <source>Choose a waste card with the arrow keys, then press {key}</source>
        <translation>Выберите стрелками карту в сбросе и нажмите {key}</translation>
    </message>
    <message>
        <source>Click this card’s place on a track to give it that job</source>
        <translation>Щёлкните место этой карты на дорожке: это станет её целью</translation>
    </message>
    <message>
        <source>{card} is already built on {step}</source>
        <translation>На основании {step} уже лежит {card}</translation>
    </message>
    <message>
        <source>No {card} is in the waste or turned, to take this job</source>
        <translation>Эту цель некому дать: карта {card} ещё в колоде</translation>
    </message>
    <message>
        <source>This card has only one job left: {card}</source>
        <translation>У этой карты осталась одна цель: {card}</translation>
    </message>
    <message>
        <source>Jobs cannot be given here</source>
        <translation>Здесь цели не назначают</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Planner</source>
        <translation>Планировщик</translation>
    </message>
    <message>
        <source>Waste piles</source>
        <translation>Стопки сброса</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>Образец стола</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>На столе</translation>
    </message>
    <message>
        <source>Play and sound</source>
        <translation>Игра и звук</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выключен</translation>
    </message>
    <message>
        <source>My jobs</source>
        <translation>Мои цели</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Полный</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык (Language)</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Рубашка</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>Обозначения на картах</translation>
    </message>
    <message>
        <source>Letters on the cards</source>
        <translation>Буквы на картах</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Tracks beside the foundations</source>
        <translation>Дорожки у оснований</translation>
    </message>
    <message>
        <source>Counts of unseen cards</source>
        <translation>Счёт невышедших карт</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Подсветка</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Mirrored layout</source>
        <translation>Зеркальный стол</translation>
    </message>
    <message>
        <source>One-click play</source>
        <translation>Ход одним щелчком</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>Tell me when the game is lost</source>
        <translation>Сообщать, что партия проиграна</translation>
    </message>
    <message>
        <source>Review games in the background</source>
        <translation>Разбирать партии в фоне</translation>
    </message>
    <message>
        <source>A click builds a card that fits, or puts the turned card on a pile.</source>
        <translation>Щелчок по подходящей карте кладёт её на основание, а щелчок по стопке кладёт туда вскрытую карту.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмный</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлый</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Контраст</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синяя</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>Бордовая</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёная</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Серая</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Обычные</translation>
    </message>
    <message>
        <source>Large indices</source>
        <translation>Крупные</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>По языку</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Латинские</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Русские</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>Ваш уровень</translation>
    </message>
    <message>
        <source>Hints and reviews keep to its rules. Lessons raise it.</source>
        <translation>По его правилам даются подсказки и разбираются партии. Уроки повышают уровень.</translation>
    </message>
    <message>
        <source>Shows which foundation each waste card is for. Full counts as help.</source>
        <translation>Показывает, для какого основания отложена каждая карта. Режим «Полный» считается помощью.</translation>
    </message>
    <message>
        <source>Show the coach’s win chance</source>
        <translation>Показывать шансы тренера</translation>
    </message>
    <message>
        <source>It counts as help.</source>
        <translation>Это считается помощью.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>line {line}: {problem}</source>
        <translation>строка {line}: {problem}</translation>
    </message>
    <message>
        <source>move {number}, `{move}`: {problem}</source>
        <translation>ход {number}, «{move}»: {problem}</translation>
    </message>
    <message>
        <source>piles must be 3 or 4, not `{value}`</source>
        <translation>стопок может быть 3 или 4, а не «{value}»</translation>
    </message>
    <message>
        <source>start must be classic or empty, not `{value}`</source>
        <translation>начало может быть обычным или пустым, а не «{value}»</translation>
    </message>
    <message>
        <source>`{value}` is not a card</source>
        <translation>«{value}» — не карта</translation>
    </message>
    <message>
        <source>`{value}` is not a move; moves look like s3, sb or 2a</source>
        <translation>«{value}» — не ход; ходы пишут так: s3, sb или 2a</translation>
    </message>
    <message>
        <source>`{value}` is not a deal number</source>
        <translation>«{value}» — не номер расклада</translation>
    </message>
    <message>
        <source>0 is not a deal; numbers start at 1</source>
        <translation>расклада 0 нет, номера начинаются с 1</translation>
    </message>
    <message>
        <source>a deal number has at most {limit} digits</source>
        <translation>в номере расклада не больше {limit} цифр</translation>
    </message>
    <message>
        <source>deals that begin with ms end at ms{limit}</source>
        <translation>расклады с приставкой ms кончаются на ms{limit}</translation>
    </message>
    <message>
        <source>the stock is used up, so there is no turned card</source>
        <translation>колода кончилась, вскрытой карты нет</translation>
    </message>
    <message>
        <source>this game has no pile {pile}</source>
        <translation>в этой игре нет стопки {pile}</translation>
    </message>
    <message>
        <source>pile {pile} is empty</source>
        <translation>стопка {pile} пуста</translation>
    </message>
    <message>
        <source>cards do not move between waste piles</source>
        <translation>карты не перекладывают между стопками</translation>
    </message>
    <message>
        <source>foundation +{step} is complete</source>
        <translation>основание +{step} уже собрано</translation>
    </message>
    <message>
        <source>pile {pile} shows {rank}, foundation +{step} needs {needed}</source>
        <translation>в стопке {pile} сверху {rank}, а основание +{step} ждёт {needed}</translation>
    </message>
    <message>
        <source>the turned card is {rank}, foundation +{step} needs {needed}</source>
        <translation>вскрытая карта — {rank}, а основание +{step} ждёт {needed}</translation>
    </message>
    <message>
        <source>this is over 64 KiB, too large for a game record</source>
        <translation>здесь больше 64 КиБ, для записи партии это слишком много</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>это не текстовый файл</translation>
    </message>
    <message>
        <source>a control character; this is not plain text</source>
        <translation>управляющий символ; это не простой текст</translation>
    </message>
    <message>
        <source>no game found: a record needs a `deal` or a `stock`</source>
        <translation>партия не найдена: нужен номер расклада или список карт</translation>
    </message>
    <message>
        <source>format `{value}` is unknown; this version reads format 1</source>
        <translation>формат «{value}» неизвестен; эта версия читает формат 1</translation>
    </message>
    <message>
        <source>unknown key `{value}`; begin a comment with #</source>
        <translation>непонятно, что такое «{value}»; комментарий начинают со знака #</translation>
    </message>
    <message>
        <source>unknown key `{value}`; did you mean `{key}`?</source>
        <translation>непонятно, что такое «{value}»; может быть, «{key}»?</translation>
    </message>
    <message>
        <source>`{key}` is given twice; a record holds one game</source>
        <translation>«{key}» встречается второй раз, а в записи может быть только одна партия</translation>
    </message>
    <message>
        <source>`{value}` belongs to no key; begin a comment with #</source>
        <translation>непонятно, к чему относится «{value}»; перед ходами пишут «ходы:», перед комментарием — #</translation>
    </message>
    <message>
        <source>`{value}` is unclear; write it like `{example}`, or begin a comment with #</source>
        <translation>непонятно, что значит «{value}»; напишите по образцу «{example}» или начните комментарий со знака #</translation>
    </message>
    <message>
        <source>`{value}` disagrees with line {line}; a record holds one game</source>
        <translation>«{value}» противоречит строке {line}, а в записи может быть только одна партия</translation>
    </message>
    <message>
        <source>the stock has {cards} instead of {expected}</source>
        <translation>в колоде {cards}, а нужно {expected}</translation>
    </message>
    <message>
        <source>{problem} ({detail})</source>
        <translation>{problem} ({detail})</translation>
    </message>
    <message>
        <source>the deck has {counts}; it needs four of each rank</source>
        <translation>{counts}, а нужно по четыре</translation>
    </message>
    <message>
        <source>the deck has {count}; it needs four of each rank</source>
        <translation>{count}, а нужно четыре</translation>
    </message>
    <message>
        <source>Cyrillic Т is the ace, but Latin T is the ten</source>
        <translation>русская буква Т — это туз, а латинская T — десятка</translation>
    </message>
    <message>
        <source>with the classic start, 52 cards must begin with an ace, a 2, a 3 and a 4</source>
        <translation>при обычном начале список из 52 карт начинают с туза, двойки, тройки и четвёрки</translation>
    </message>
    <message>
        <source>{card} appears twice</source>
        <translation>карта {card} встречается дважды</translation>
    </message>
    <message>
        <source>the foundations must be an ace, a two, a three and a four</source>
        <translation>на основаниях должны лежать туз, двойка, тройка и четвёрка</translation>
    </message>
    <message>
        <source>the empty start has no cards on the foundations</source>
        <translation>при пустом начале на основаниях нет карт</translation>
    </message>
    <message>
        <source>`{key}` disagrees with deal {deal}: card {number} is {card}, not {expected}</source>
        <translation>список «{key}» расходится с раскладом {deal}: карта № {number} — {card}, а должна быть {expected}</translation>
    </message>
    <message>
        <source>format|foundations|stock|moves|piles: 3|start: empty|deal: 617</source>
        <translation>формат|основания|колода|ходы|стопки: 3|начало: пустое|расклад: 617</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <translation>Т 2 3 4 5 6 7 8 9 10 В Д К</translation>
    </message>
    <message>
        <source>C D H S</source>
        <translation>♣ ♦ ♥ ♠</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Следующий шаг</translation>
    </message>
    <message>
        <source>Commonest mistakes lately</source>
        <translation>Частые ошибки последних партий</translation>
    </message>
    <message>
        <source>Recent win rate</source>
        <translation>Доля побед сейчас</translation>
    </message>
    <message>
        <source>Recent score</source>
        <translation>Оценка сейчас</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Рейтинг в задачах</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>Пройдено уроков</translation>
    </message>
    <message>
        <source>No review has found any yet.</source>
        <translation>Разборы пока не нашли ошибок.</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Уровень {level}</translation>
    </message>
    <message>
        <source>The chart begins with game {number}.</source>
        <translation>График появится после {number}-й партии.</translation>
    </message>
    <message numerus="yes">
        <source>Too few games to tell yet. Play %n more game(s).</source>
        <translation>
            <numerusform>Судить пока рано. Сыграйте ещё %n партию.</numerusform>
            <numerusform>Судить пока рано. Сыграйте ещё %n партии.</numerusform>
            <numerusform>Судить пока рано. Сыграйте ещё %n партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {now} of your last %n game(s).</source>
        <translation>
            <numerusform>Доля побед за %n последнюю партию — {now}.</numerusform>
            <numerusform>Доля побед за %n последние партии — {now}.</numerusform>
            <numerusform>Доля побед за %n последних партий — {now}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {now} of your last %n game(s), and {then} before.</source>
        <translation>
            <numerusform>Доля побед за %n последнюю партию — {now}, а раньше была {then}.</numerusform>
            <numerusform>Доля побед за %n последние партии — {now}, а раньше была {then}.</numerusform>
            <numerusform>Доля побед за %n последних партий — {now}, а раньше была {then}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That matches the method’s highest level.</source>
        <translation>Это высший уровень метода.</translation>
    </message>
    <message>
        <source>That is level {level} of the method; the next wins {aim}.</source>
        <translation>Это уровень {level} метода; следующий даёт {aim}.</translation>
    </message>
    <message>
        <source>Level 1 of the method wins {aim}.</source>
        <translation>Первый уровень метода даёт {aim}.</translation>
    </message>
    <message>
        <source>Against your commonest mistake</source>
        <translation>Против вашей самой частой ошибки</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Урок: {title}</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to go over</source>
        <translation>
            <numerusform>Пора повторить %n ошибку</numerusform>
            <numerusform>Пора повторить %n ошибки</numerusform>
            <numerusform>Пора повторить %n ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzles: {title}</source>
        <translation>Задачи: {title}</translation>
    </message>
    <message>
        <source>Try the method on a whole game</source>
        <translation>Попробуйте метод в целой партии</translation>
    </message>
    <message>
        <source>An easy deal</source>
        <translation>Лёгкий расклад</translation>
    </message>
    <message>
        <source>Its review will show what is left to mend</source>
        <translation>Разбор покажет, над чем ещё поработать</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Новая партия</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>The coach’s chance to win would fall from {before} to {after}.</source>
        <translation>По расчёту тренера шансы упадут с {before} до {after}.</translation>
    </message>
    <message>
        <source>{move} lets every card out.</source>
        <translation>{move} — теперь выйдут все карты.</translation>
    </message>
    <message>
        <source>Which foundation</source>
        <translation>Какое основание</translation>
    </message>
    <message>
        <source>Which foundation must take {card}?</source>
        <translation>{card} — на какое основание?</translation>
    </message>
    <message>
        <source>Untangle the ending</source>
        <translation>Распутать концовку</translation>
    </message>
    <message>
        <source>The stock is gone. Build in the order that lets every card out.</source>
        <translation>Колода кончилась. Выложите карты в таком порядке, чтобы вышли все.</translation>
    </message>
    <message>
        <source>Every free job makes a lock {there}.</source>
        <translation>При любой свободной цели {there} выйдет замок.</translation>
    </message>
    <message>
        <source>It makes a lock.</source>
        <translation>Выйдет замок.</translation>
    </message>
    <message>
        <source>Avoid the lock</source>
        <translation>Без замка</translation>
    </message>
    <message>
        <source>Place {card} without making a lock.</source>
        <translation>{card} — куда положить, чтобы не вышло замка?</translation>
    </message>
    <message>
        <source>{move} makes no lock.</source>
        <translation>{move} — замка нет.</translation>
    </message>
    <message>
        <source>Keep a pile in reserve</source>
        <translation>Запасная стопка</translation>
    </message>
    <message>
        <source>Place {card} without a lock, and keep a pile that takes any card.</source>
        <translation>{card} — куда положить без замка, чтобы осталась стопка, которая примет любую карту?</translation>
    </message>
    <message>
        <source>{move} makes no lock, and pile {pile} can still take any card.</source>
        <translation>{move} — замка нет, а стопка {pile} по-прежнему примет любую карту.</translation>
    </message>
    <message>
        <source>{move} spends the last pile that could take any card.</source>
        <translation>{move} — и не останется стопки, которая примет любую карту.</translation>
    </message>
    <message>
        <source>No card homeless</source>
        <translation>Приют для каждой карты</translation>
    </message>
    <message>
        <source>Place {card} so that every card still to come keeps a home.</source>
        <translation>{card} — куда положить, чтобы ни одна карта колоды не осталась без приюта?</translation>
    </message>
    <message>
        <source>{move} leaves no card homeless.</source>
        <translation>{move} — приют есть у всех карт.</translation>
    </message>
    <message>
        <source>{move} leaves no home for {places}.</source>
        <translation>{move} — и без приюта остаются: {places}.</translation>
    </message>
    <message>
        <source>Least room</source>
        <translation>Сберечь простор</translation>
    </message>
    <message>
        <source>Place {card} where it gives up the least room.</source>
        <translation>{card} — куда положить, чтобы потерять меньше всего простора?</translation>
    </message>
    <message>
        <source>{move} gives up the least room: {least}.</source>
        <translation>{move} — простор уменьшается всего на {least}.</translation>
    </message>
    <message>
        <source>{move} gives up {cost} room; another pile costs only {least}.</source>
        <translation>{move} — простор уменьшается на {cost}, а можно всего на {least}.</translation>
    </message>
    <message>
        <source>Build or wait</source>
        <translation>Класть или ждать</translation>
    </message>
    <message>
        <source>Build {card}, or wait? Make no lock.</source>
        <translation>{card} — на основание или в стопку? Замка быть не должно.</translation>
    </message>
    <message>
        <source>{move} makes no lock, and leaves the foundation to {other}.</source>
        <translation>{move} — замка нет, а место на основании займёт {other}.</translation>
    </message>
    <message>
        <source>{card} in pile {pile} needs that place: any free job locks it.</source>
        <translation>Этого места ждёт {card} из стопки {pile}: с другой свободной целью выйдет замок.</translation>
    </message>
    <message>
        <source>Change a job</source>
        <translation>Смена цели</translation>
    </message>
    <message>
        <source>Place {card} where one change of job saves it from a lock.</source>
        <translation>{card} — в какой стопке от замка спасёт одна смена цели?</translation>
    </message>
    <message>
        <source>No single change of job avoids a lock {there}.</source>
        <translation>Одна смена цели от замка {there} не спасёт.</translation>
    </message>
    <message>
        <source>You played {move}. Find a better move.</source>
        <translation>Вы сыграли: {move}. Найдите ход лучше.</translation>
    </message>
    <message>
        <source>{move} is better.</source>
        <translation>{move} — так лучше.</translation>
    </message>
    <message>
        <source>Right so far. Now the turned card.</source>
        <translation>Пока верно. Теперь вскрытая карта.</translation>
    </message>
    <message>
        <source>Right so far…</source>
        <translation>Пока верно…</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Вернуться к разбору</translation>
    </message>
    <message>
        <source>Mistake {number} of {total}.</source>
        <translation>Ошибка {number} из {total}.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Работа над ошибками</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Practise now</source>
        <translation>Повторить сейчас</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Эту ошибку повторять больше не нужно.</translation>
    </message>
    <message>
        <source>This table comes back in a few minutes.</source>
        <translation>Повторение — через несколько минут.</translation>
    </message>
    <message numerus="yes">
        <source>This table comes back in %n day(s).</source>
        <translation>
            <numerusform>Повторение — через %n день.</numerusform>
            <numerusform>Повторение — через %n дня.</numerusform>
            <numerusform>Повторение — через %n дней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to go.</source>
        <translation>
            <numerusform>Осталась %n ошибка.</numerusform>
            <numerusform>Осталось %n ошибки.</numerusform>
            <numerusform>Осталось %n ошибок.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes to go over. The worst of each reviewed game will come back here.</source>
        <translation>Повторять нечего. Сюда попадают главные ошибки из разобранных партий.</translation>
    </message>
    <message>
        <source>Nothing is due now. The next mistake comes back later today.</source>
        <translation>Пока всё. Следующее повторение — сегодня, чуть позже.</translation>
    </message>
    <message>
        <source>Nothing is due now. The next mistake comes back on {day}.</source>
        <translation>Пока всё. Следующее повторение — {day}.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Задача {number}</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Right so far. Go on.</source>
        <translation>Пока верно. Продолжайте.</translation>
    </message>
    <message>
        <source>Rating {rating} ({change}).</source>
        <translation>Рейтинг {rating} ({change}).</translation>
    </message>
    <message>
        <source>Making the next puzzle…</source>
        <translation>Составляем следующую задачу…</translation>
    </message>
    <message>
        <source>Not that.</source>
        <translation>Не так.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>To go on, choose “{choice}”</source>
        <translation>Чтобы продолжить, выберите «{choice}»</translation>
    </message>
    <message>
        <source>The answer: {move}.</source>
        <translation>Ответ: {move}.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>File Folder</source>
        <translation>Папка с файлами</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Диск</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Ярлык</translation>
    </message>
    <message>
        <source>Alias</source>
        <translation>Псевдоним</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Тип файлов:</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>It fits +{step}, but that wins less often: {worse} against {best}.</source>
        <translation>Карта подходит на +{step}, но там шансы ниже: {worse} против {best}.</translation>
    </message>
    <message>
        <source>It fits +{step}, but that wins slightly less often.</source>
        <translation>Карта подходит на +{step}, но там шансы чуть ниже.</translation>
    </message>
    <message>
        <source>On an empty pile it covers nothing.</source>
        <translation>В пустой стопке эта карта ничего не завалит.</translation>
    </message>
    <message>
        <source>It covers only kings, and they go last.</source>
        <translation>В этой стопке одни короли, а они уходят последними.</translation>
    </message>
    <message>
        <source>It can leave before {card} under it.</source>
        <translation>Эта карта успеет уйти раньше, чем {card}.</translation>
    </message>
    <message>
        <source>Then {card} can be built too.</source>
        <translation>Следом на основание пойдёт {card}.</translation>
    </message>
    <message>
        <source>On a foundation it blocks nothing.</source>
        <translation>Там эта карта ничему не мешает.</translation>
    </message>
    <message>
        <source>This uncovers {card}.</source>
        <translation>Так откроется {card}.</translation>
    </message>
    <message>
        <source>This empties the pile, which can then take any card.</source>
        <translation>Стопка опустеет и примет любую карту.</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Open a Game Record</source>
        <translation>Открыть запись партии</translation>
    </message>
    <message>
        <source>Save the Game Record</source>
        <translation>Сохранить запись партии</translation>
    </message>
    <message>
        <source>Read: {variant}, {deal}, {moves}</source>
        <translation>Прочитано: {variant}, {deal}, {moves}</translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation>Не удалось открыть {name}</translation>
    </message>
    <message>
        <source>The game record is copied</source>
        <translation>Запись партии скопирована</translation>
    </message>
    <message>
        <source>Cannot read this text as a game</source>
        <translation>Не удалось прочитать этот текст как партию</translation>
    </message>
    <message>
        <source>Calculation games (*.calc *.txt);;All files (*)</source>
        <translation>Партии «Калькуляции» (*.calc *.txt);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Cannot save {name}: {cause}</source>
        <translation>Не удалось сохранить {name}: {cause}</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Сохранено: {name}</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Осталось карт</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>No moves remain</source>
        <translation>Ходов больше нет</translation>
    </message>
    <message>
        <source>This was practice, so it is not counted.</source>
        <translation>Это была тренировка, в статистику она не входит.</translation>
    </message>
    <message>
        <source>This game is already counted as a win.</source>
        <translation>Победа в этой партии уже засчитана.</translation>
    </message>
    <message>
        <source>A clean win</source>
        <translation>Чистая победа</translation>
    </message>
    <message>
        <source>An assisted win</source>
        <translation>Победа с подсказками</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Первая победа</translation>
    </message>
    <message>
        <source>First clean win</source>
        <translation>Первая чистая победа</translation>
    </message>
    <message>
        <source>First at this difficulty</source>
        <translation>Первая на этой сложности</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Лучшая оценка</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>The coach is going through the game…</source>
        <translation>Тренер разбирает партию…</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>Разобрать с тренером</translation>
    </message>
    <message>
        <source>Moves of the game</source>
        <translation>Ходы партии</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Оценка {score}</translation>
    </message>
    <message>
        <source>▼ mistake   ○ luck</source>
        <translation>▼ ошибка   ○ случай</translation>
    </message>
    <message>
        <source>Win chance, move by move</source>
        <translation>Шансы на победу по ходам</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>To play on, choose “Try from here”</source>
        <translation>Чтобы продолжить, выберите «Сыграть отсюда»</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>Сыграть отсюда</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>Первая ошибка</translation>
    </message>
    <message>
        <source>The lesson of this game: {lesson}</source>
        <translation>Вывод из партии: {lesson}</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Найти ход лучше</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Следующая ошибка</translation>
    </message>
    <message>
        <source>The table after the last move.</source>
        <translation>Стол после последнего хода.</translation>
    </message>
    <message>
        <source>Move {number} of {total}: {move}.</source>
        <translation>Ход {number} из {total}: {move}.</translation>
    </message>
    <message>
        <source>Move {number}, {move}: the chance fell from {before} to {after}.</source>
        <translation>Ход {number}, {move}: шансы упали с {before} до {after}.</translation>
    </message>
    <message>
        <source>Move {number}, {move}: the game could no longer be won.</source>
        <translation>Ход {number}, {move}: выиграть было уже нельзя.</translation>
    </message>
    <message>
        <source>Move {number}, {move}: no move was better.</source>
        <translation>Ход {number}, {move}: лучшего хода не было.</translation>
    </message>
    <message>
        <source>Move {number}, {move}: within a point of the best move.</source>
        <translation>Ход {number}, {move}: почти не хуже лучшего.</translation>
    </message>
    <message>
        <source>The next card had no home, and the game was lost.</source>
        <translation>Следующая карта осталась без приюта, и партия была проиграна.</translation>
    </message>
    <message>
        <source>Bad luck: the next card lowered the chance to {chance}.</source>
        <translation>Не повезло: следующая карта снизила шансы до {chance}.</translation>
    </message>
    <message>
        <source>Good luck: the next card raised the chance to {chance}.</source>
        <translation>Повезло: следующая карта подняла шансы до {chance}.</translation>
    </message>
    <message>
        <source>Move {number}, {move}, cost the most: the chance fell from {before} to {after}.</source>
        <translation>Дороже всего обошёлся ход {number}, {move}: шансы упали с {before} до {after}.</translation>
    </message>
    <message>
        <source>No move gave up a noticeable chance.</source>
        <translation>Ни один ход заметно не снизил шансы.</translation>
    </message>
    <message>
        <source>No moves to review.</source>
        <translation>Ходов нет, разбирать нечего.</translation>
    </message>
    <message>
        <source>The score is the share of your chance to win that your moves kept; luck does not count.</source>
        <translation>Оценка — это доля шансов на победу, которую сохранили ваши ходы; везение не в счёт.</translation>
    </message>
    <message>
        <source>Better: {last}.</source>
        <translation>Лучше: {last}.</translation>
    </message>
    <message>
        <source>Better: {first}, then {last}.</source>
        <translation>Лучше: {first}, затем {last}.</translation>
    </message>
    <message numerus="yes">
        <source>Better: {first}, %n more build(s), then {last}.</source>
        <translation>
            <numerusform>Лучше: {first}, ещё %n карта на основания, затем {last}.</numerusform>
            <numerusform>Лучше: {first}, ещё %n карты на основания, затем {last}.</numerusform>
            <numerusform>Лучше: {first}, ещё %n карт на основания, затем {last}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>School</name>
    <message>
        <source>School</source>
        <translation>Школа</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>Start: {lesson}</source>
        <translation>Начать: {lesson}</translation>
    </message>
    <message>
        <source>Learn to win</source>
        <translation>Научитесь выигрывать</translation>
    </message>
    <message>
        <source>Lessons done: {done} of {all}</source>
        <translation>Пройдено уроков: {done} из {all}</translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <translation>
            <numerusform>%n мин</numerusform>
            <numerusform>%n мин</numerusform>
            <numerusform>%n мин</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Пройден</translation>
    </message>
    <message>
        <source>Next · {time}</source>
        <translation>Следующий · {time}</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Easy deal</source>
        <translation>Лёгкий расклад</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Работа над ошибками</translation>
    </message>
    <message>
        <source>Level {level}, after lesson {number}: {share}.</source>
        <translation>Уровень {level}, после урока {number}: {share}.</translation>
    </message>
    <message>
        <source>Games won at each level</source>
        <translation>Доля побед на каждом уровне</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Уровень {level}</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>That is how this deal can be won.</source>
        <translation>Вот так выигрывается этот расклад.</translation>
    </message>
    <message>
        <source>The solver, who sees the hidden cards, plays: {move}</source>
        <translation>Решатель видит закрытые карты и ходит так: {move}</translation>
    </message>
    <message>
        <source>The solver is looking at the hidden cards…</source>
        <translation>Решатель смотрит закрытые карты…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>it ran out of time without an answer</source>
        <translation>время вышло, ответа нет</translation>
    </message>
    <message>
        <source>this position can be won</source>
        <translation>эту позицию можно выиграть</translation>
    </message>
    <message>
        <source>this deal can be won from the start</source>
        <translation>с самого начала этот расклад можно выиграть</translation>
    </message>
    <message>
        <source>this position cannot be won</source>
        <translation>эту позицию выиграть нельзя</translation>
    </message>
    <message>
        <source>this deal cannot be won</source>
        <translation>этот расклад выиграть нельзя</translation>
    </message>
    <message>
        <source>The solver looked at the hidden cards: {answer}.</source>
        <translation>Решатель посмотрел закрытые карты: {answer}.</translation>
    </message>
    <message>
        <source>Play the solution</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>And from the start?</source>
        <translation>А с самого начала?</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>Taken back: {move}</source>
        <translation>Отменено: {move}</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Карточный стол</translation>
    </message>
    <message>
        <source>Foundation {need}; {height} of {total} played</source>
        <translation>{need}; собрано {height} из {total}</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s)</source>
        <translation>
            <numerusform>Колода: %n карта</numerusform>
            <numerusform>Колода: %n карты</numerusform>
            <numerusform>Колода: %n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}; picked up</source>
        <translation>{card}; карта взята</translation>
    </message>
    <message>
        <source>No turned card: the stock is used up</source>
        <translation>Вскрытой карты нет: колода кончилась</translation>
    </message>
    <message>
        <source>Turned card: {rank}</source>
        <translation>Вскрытая карта: {rank}</translation>
    </message>
    <message>
        <source>Top of pile {pile}: {rank}</source>
        <translation>Сверху в стопке {pile}: {rank}</translation>
    </message>
    <message>
        <source>Pile {pile}: empty</source>
        <translation>Стопка {pile}: пусто</translation>
    </message>
    <message numerus="yes">
        <source>Pile {pile}, %n card(s), from the top: {cards}</source>
        <translation>
            <numerusform>Стопка {pile}, %n карта, сверху вниз: {cards}</numerusform>
            <numerusform>Стопка {pile}, %n карты, сверху вниз: {cards}</numerusform>
            <numerusform>Стопка {pile}, %n карт, сверху вниз: {cards}</numerusform>
        </translation>
    </message>
    <message>
        <source>fits {steps}</source>
        <translation>можно положить на {steps}</translation>
    </message>
    <message>
        <source>Homes for {cards}: piles {piles}</source>
        <translation>{cards}: приют в стопках {piles}</translation>
    </message>
    <message>
        <source>Home for {cards}: pile {piles}</source>
        <translation>{cards}: приют в стопке {piles}</translation>
    </message>
    <message>
        <source>Homeless: {cards}</source>
        <translation>Без приюта: {cards}</translation>
    </message>
    <message>
        <source>Here the turned card makes a lock: {cards}</source>
        <translation>Здесь вскрытая карта создаст замок: {cards}</translation>
    </message>
    <message>
        <source>Here the turned card gets job {job}; room {change}</source>
        <translation>Здесь вскрытая карта получит цель {job}; простор {change}</translation>
    </message>
    <message>
        <source>Left homeless: {cards}</source>
        <translation>Без приюта останутся: {cards}</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Экспорт в CSV…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>С&amp;бросить…</translation>
    </message>
    <message>
        <source>All deals</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Export for a &amp;Spreadsheet…</source>
        <translation>Экспорт в &amp;таблицу…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Идёт экспорт…</translation>
    </message>
    <message>
        <source>No such games yet</source>
        <translation>Таких партий ещё не было</translation>
    </message>
    <message>
        <source>A win is assisted if it used a hint, the solver, an undo that turned a card back or a deal seen before. An unfinished game lowers the win rate.</source>
        <translation>Победа не считается чистой после подсказки, решателя, отмены, вернувшей карту в колоду, и в знакомом раскладе. Неоконченная партия снижает долю побед.</translation>
    </message>
    <message>
        <source>Old accuracy is what an earlier version gave, and it was high for any play. It cannot be compared with the score.</source>
        <translation>Прежнюю точность считала старая версия, и она выходила высокой при любой игре. С оценкой её сравнивать нельзя.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Средняя оценка</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Games with a score</source>
        <translation>Партий с оценкой</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Лучшая оценка</translation>
    </message>
    <message>
        <source>Mean old accuracy</source>
        <translation>Прежняя точность в среднем</translation>
    </message>
    <message numerus="yes">
        <source>Win rate over the last %n game(s)</source>
        <translation>
            <numerusform>Доля побед за последнюю %n партию</numerusform>
            <numerusform>Доля побед за последние %n партии</numerusform>
            <numerusform>Доля побед за последние %n партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score over the last %n review(s)</source>
        <translation>
            <numerusform>Оценка за последний %n разбор</numerusform>
            <numerusform>Оценка за последние %n разбора</numerusform>
            <numerusform>Оценка за последние %n разборов</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the Statistics</source>
        <translation>Экспорт статистики</translation>
    </message>
    <message>
        <source>Nothing was exported: the games cannot be read ({cause})</source>
        <translation>Экспорт не удался: партии не читаются ({cause})</translation>
    </message>
    <message>
        <source>Reset the statistics of all four variants? This cannot be undone. The games stay in the history.</source>
        <translation>Сбросить статистику всех четырёх вариантов? Отменить это нельзя. Партии останутся в истории.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>Чистых побед</translation>
    </message>
    <message>
        <source>Assisted wins</source>
        <translation>Побед с подсказками</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Проиграно</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Не окончено</translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation>Побед подряд сейчас</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Больше всего побед подряд</translation>
    </message>
    <message>
        <source>Fastest clean win</source>
        <translation>Самая быстрая чистая победа</translation>
    </message>
    <message>
        <source>game {number}</source>
        <translation>партия {number}</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Unseen cards</source>
        <translation>Ещё не вышли</translation>
    </message>
    <message>
        <source>Win chance with the coach’s play from here</source>
        <translation>Шанс на победу, если дальше будет играть тренер</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Основания</translation>
    </message>
    <message>
        <source>Win chance</source>
        <translation>Шанс на победу</translation>
    </message>
    <message>
        <source>Waste piles</source>
        <translation>Стопки сброса</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>любая карта</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Вскрытая</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Place the turned card; the next turns by itself</source>
        <translation>Положите вскрытую карту: следующая откроется сама</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новая</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Школа</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>Troubles</name>
    <message>
        <source>Some games could not be saved. If you quit, they are lost.</source>
        <translation>Не все партии удалось сохранить. Если выйти, они пропадут.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message numerus="yes">
        <source>The file of saved games was damaged; %n game(s) could be rescued. The old file is kept as {detail}</source>
        <translation>
            <numerusform>Файл с партиями повреждён; удалось спасти %n партию. Старый файл сохранён как {detail}</numerusform>
            <numerusform>Файл с партиями повреждён; удалось спасти %n партии. Старый файл сохранён как {detail}</numerusform>
            <numerusform>Файл с партиями повреждён; удалось спасти %n партий. Старый файл сохранён как {detail}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your saved games were written by a newer version and are left untouched. Games played now will not be saved.</source>
        <translation>Ваши партии сохранила более новая версия игры, поэтому эта их не трогает. Новые партии сохраняться не будут.</translation>
    </message>
    <message>
        <source>Games cannot be saved just now ({detail}). You can play on, and keep this game with Game → Save Record.</source>
        <translation>Сейчас партии не сохраняются ({detail}). Можно играть дальше. Чтобы сберечь эту партию, выберите «Игра → Сохранить запись».</translation>
    </message>
    <message>
        <source>A saved game is damaged and cannot be opened ({detail}). It is left as it is.</source>
        <translation>Сохранённая партия повреждена и не открывается ({detail}). Её запись осталась нетронутой.</translation>
    </message>
    <message>
        <source>The coach’s weights are missing or damaged; reinstall the game to mend them. You can play on without the coach.</source>
        <translation>Файлы тренера отсутствуют или повреждены; переустановите игру. Можно играть дальше без тренера.</translation>
    </message>
    <message>
        <source>The coach’s process keeps stopping ({detail}). You can play on.</source>
        <translation>Тренер то и дело даёт сбой ({detail}). Можно играть дальше без него.</translation>
    </message>
    <message>
        <source>Something went wrong, but your game is safe.</source>
        <translation>Что-то пошло не так, но ваша партия цела.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Подробности в файле {path}</translation>
    </message>
</context>
<context>
    <name>WayBack</name>
    <message>
        <source>Back to move {number}: {move} cut the chance from {before} to {after}.</source>
        <translation>Вернёмся к ходу {number} ({move}): на нём шансы упали с {before} до {after}.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake, but the cards were to blame too: no win was found even after the better move.</source>
        <translation>Ход {number} был ошибкой, но виноваты и карты: выигрыша не нашлось и после лучшего хода.</translation>
    </message>
    <message>
        <source>The cards were to blame: after move {number} your chance was {after}, and the next card was unlucky.</source>
        <translation>Виноваты карты: после хода {number} шансы были {after}, но со следующей картой не повезло.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation>Калькуляция</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>{whole}.{tenth}%</source>
        <translation>{whole},{tenth}%</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{card} on pile {target}</source>
        <translation>{card} в стопку {target}</translation>
    </message>
    <message>
        <source>{card} to foundation +{target}</source>
        <translation>{card} на основание +{target}</translation>
    </message>
    <message>
        <source>{card} from pile {source} to foundation +{target}</source>
        <translation>{card} из стопки {source} на основание +{target}</translation>
    </message>
    <message>
        <source>Put {card} on pile {pile}.</source>
        <translation>{card} — в стопку {pile}.</translation>
    </message>
    <message>
        <source>Build {card}.</source>
        <translation>{card} — на основание.</translation>
    </message>
    <message>
        <source>Build {card} from pile {pile}.</source>
        <translation>{card} из стопки {pile} — на основание.</translation>
    </message>
    <message>
        <source>on foundation +{number}</source>
        <translation>на основании +{number}</translation>
    </message>
    <message>
        <source>on pile {number}</source>
        <translation>в стопке {number}</translation>
    </message>
    <message>
        <source>{some} and {count} more</source>
        <translation>{some} и ещё {count}</translation>
    </message>
    <message>
        <source>{b} covers {a}, which its foundation needs first.</source>
        <translation>{b} заваливает карту, которая нужна основанию раньше: {a}.</translation>
    </message>
    <message>
        <source>{b} covers {a} but waits for {c}, while {d} covers {c} but waits for {a}.</source>
        <translation>{b} заваливает одну карту ({a}) и ждёт другую ({c}), а {d} — наоборот.</translation>
    </message>
    <message>
        <source>That takes a new job: {cards}.</source>
        <translation>Для этого нужна новая цель: {cards}.</translation>
    </message>
    <message>
        <source>That takes new jobs: {cards}.</source>
        <translation>Для этого нужны новые цели: {cards}.</translation>
    </message>
    <message>
        <source>{cards} wait for each other in a circle.</source>
        <translation>{cards} ждут друг друга по кругу.</translation>
    </message>
    <message>
        <source>{card} in pile {pile}</source>
        <translation>{card} в стопке {pile}</translation>
    </message>
</context>
</TS>
