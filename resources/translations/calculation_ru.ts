<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Backups</name>
    <message>
        <source>Back Up</source>
        <translation>Резервная копия</translation>
    </message>
    <message>
        <source>Writing the backup…</source>
        <translation>Записывается резервная копия…</translation>
    </message>
    <message>
        <source>Restore from a Backup</source>
        <translation>Восстановление из копии</translation>
    </message>
    <message>
        <source>Nothing can be restored while games cannot be saved</source>
        <translation>Пока партии не сохраняются, восстановить ничего нельзя</translation>
    </message>
    <message>
        <source>Looking for backups…</source>
        <translation>Идёт поиск резервных копий…</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>Читается резервная копия…</translation>
    </message>
    <message numerus="yes">
        <source>A backup has %n game(s) that your history lacks.</source>
        <translation>
            <numerusform>В резервной копии есть %n партия, которой нет в вашей истории.</numerusform>
            <numerusform>В резервной копии есть %n партии, которых нет в вашей истории.</numerusform>
            <numerusform>В резервной копии есть %n партий, которых нет в вашей истории.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not add</source>
        <translation>Не добавлять</translation>
    </message>
    <message>
        <source>Add to the history</source>
        <translation>Добавить в историю</translation>
    </message>
    <message>
        <source>The backup is kept, and Restore lists it</source>
        <translation>Резервная копия сохранена: она есть в списке для восстановления</translation>
    </message>
    <message>
        <source>Adding the backup to your games…</source>
        <translation>Партии из копии добавляются к вашим…</translation>
    </message>
    <message>
        <source>Calculation backups (*.sqlite);;All files (*)</source>
        <translation>Резервные копии «Калькуляции» (*.sqlite);;Все файлы (*)</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Копия восстановлена.</translation>
    </message>
    <message numerus="yes">
        <source>The backup is restored, with %n game(s) added.</source>
        <translation>
            <numerusform>Копия восстановлена, добавлена %n партия.</numerusform>
            <numerusform>Копия восстановлена, добавлены %n партии.</numerusform>
            <numerusform>Копия восстановлена, добавлено %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup cannot be restored: {cause}.</source>
        <translation>Не удалось восстановить копию: {cause}.</translation>
    </message>
    <message>
        <source>{name} is not a backup of Calculation.</source>
        <translation>Файл {name} — не резервная копия «Калькуляции».</translation>
    </message>
    <message>
        <source>{name} was made by a newer version of Calculation.</source>
        <translation>Копию {name} сделала более новая версия «Калькуляции».</translation>
    </message>
    <message>
        <source>{name} is damaged.</source>
        <translation>Файл {name} повреждён.</translation>
    </message>
    <message>
        <source>Cannot restore {name}: {cause}.</source>
        <translation>Не удалось восстановить данные из файла {name}: {cause}.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Всё осталось как было.</translation>
    </message>
    <message>
        <source>Restoring adds what a backup has and you lack. It removes nothing.</source>
        <translation>Из копии добавится то, чего у вас нет. Ничего не будет удалено.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n партия</numerusform>
            <numerusform>%n партии</numerusform>
            <numerusform>%n партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic backups</source>
        <translation>Автоматические копии</translation>
    </message>
    <message>
        <source>There is no automatic backup yet.</source>
        <translation>Автоматических копий пока нет.</translation>
    </message>
    <message>
        <source>&amp;Another file…</source>
        <translation>&amp;Другой файл…</translation>
    </message>
    <message>
        <source>This backup adds</source>
        <translation>Из этой копии добавятся</translation>
    </message>
    <message>
        <source>Everything that you have now stays.</source>
        <translation>Всё, что у вас есть сейчас, останется.</translation>
    </message>
    <message>
        <source>You already have everything in this backup.</source>
        <translation>Всё, что есть в этой копии, у вас уже есть.</translation>
    </message>
    <message>
        <source>Use its settings too</source>
        <translation>Взять из копии и настройки</translation>
    </message>
    <message>
        <source>They replace your preferences and your level</source>
        <translation>Они заменят ваши настройки и ваш уровень</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message numerus="yes">
        <source>Later moves in %n game(s)</source>
        <translation>
            <numerusform>Новые ходы в %n партии</numerusform>
            <numerusform>Новые ходы в %n партиях</numerusform>
            <numerusform>Новые ходы в %n партиях</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily deal(s) won</source>
        <translation>
            <numerusform>%n выигранный расклад дня</numerusform>
            <numerusform>%n выигранных расклада дня</numerusform>
            <numerusform>%n выигранных раскладов дня</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n honour(s)</source>
        <translation>
            <numerusform>%n награда</numerusform>
            <numerusform>%n награды</numerusform>
            <numerusform>%n наград</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Progress in %n lesson(s)</source>
        <translation>
            <numerusform>Успехи в %n уроке</numerusform>
            <numerusform>Успехи в %n уроках</numerusform>
            <numerusform>Успехи в %n уроках</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle answer(s)</source>
        <translation>
            <numerusform>Ответ на %n задачу</numerusform>
            <numerusform>Ответы на %n задачи</numerusform>
            <numerusform>Ответы на %n задач</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to go over</source>
        <translation>
            <numerusform>%n ошибка для повторения</numerusform>
            <numerusform>%n ошибки для повторения</numerusform>
            <numerusform>%n ошибок для повторения</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Daily Deals</source>
        <translation>Расклады дня</translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <translation>
            <numerusform>день подряд</numerusform>
            <numerusform>дня подряд</numerusform>
            <numerusform>дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>best {days}</source>
        <translation>рекорд {days}</translation>
    </message>
    <message>
        <source>Win a deal on its own day to get its crown.</source>
        <translation>Корону даёт победа день в день.</translation>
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
        <translation>Открыть: {day}</translation>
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
    <name>Clean</name>
    <message>
        <source>A review is help: after it, a win is not clean.</source>
        <translation>Разбор — это помощь: после него победа не будет чистой.</translation>
    </message>
    <message>
        <source>A card went back, so this cannot be a clean win</source>
        <translation>Карта вернулась в колоду, так что чистой победы уже не будет</translation>
    </message>
    <message>
        <source>The win chance is help: with it, a win is not clean.</source>
        <translation>Шансы тренера — это помощь: с ними победа не будет чистой.</translation>
    </message>
    <message>
        <source>The full planner is help: with it, a win is not clean.</source>
        <translation>Полный план — это помощь: с ним победа не будет чистой.</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Выключить</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>The solver is help: after it, a win is not clean.</source>
        <translation>Решатель — это помощь: после него победа не будет чистой.</translation>
    </message>
    <message>
        <source>Ask anyway</source>
        <translation>Всё равно спросить</translation>
    </message>
    <message>
        <source>Only a win on cards that are new to you earns honours and records.</source>
        <translation>Награды и рекорды приносит только победа в незнакомом раскладе.</translation>
    </message>
    <message>
        <source>Only the program’s own deals earn honours and records.</source>
        <translation>Награды и рекорды приносят только расклады, которые сдаёт программа.</translation>
    </message>
    <message>
        <source>Practice is not counted.</source>
        <translation>Тренировка не идёт в зачёт.</translation>
    </message>
    <message>
        <source>Only a win with no help earns honours and records.</source>
        <translation>Награды и рекорды приносит только победа без помощи.</translation>
    </message>
    <message>
        <source>This game can still be a clean win.
A hint, a review, the solver, the win chance or the full planner would end that,
and so would an undo that puts a card back.</source>
        <translation>Эту партию ещё можно выиграть чисто.
Помешают подсказка, разбор, решатель, шансы тренера, полный план
и отмена хода, которая вернёт карту в колоду.</translation>
    </message>
    <message>
        <source>This game is not clean: it was played {how}.</source>
        <translation>Эта партия не чистая: она сыграна {how}.</translation>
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
        <source>Show why</source>
        <translation>Показать почему</translation>
    </message>
    <message>
        <source>This game is lost.</source>
        <translation>Партия проиграна.</translation>
    </message>
    <message>
        <source>Move {number} with other cards</source>
        <translation>С хода {number}, перетасовав</translation>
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
        <source>The coach’s win chances: {list}.</source>
        <translation>Шансы тренера на победу: {list}.</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Play today’s deal</source>
        <translation>Сыграть расклад дня</translation>
    </message>
    <message>
        <source>Yesterday’s deal</source>
        <translation>Вчерашний расклад</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message numerus="yes">
        <source>Winning yesterday’s deal today saves your streak of %n day(s)</source>
        <translation>
            <numerusform>Выиграйте сегодня вчерашний расклад, и серия из %n дня не прервётся</numerusform>
            <numerusform>Выиграйте сегодня вчерашний расклад, и серия из %n дней не прервётся</numerusform>
            <numerusform>Выиграйте сегодня вчерашний расклад, и серия из %n дней не прервётся</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>Type In a Deck</source>
        <translation>Ввод колоды</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Отменить</translation>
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
        <source>Click or type the cards in the order they are turned: 48, or all 52 for the empty start.</source>
        <translation>Нажимайте или вводите карты в том порядке, в каком их открывают: 48, а для пустого начала — все 52.</translation>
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
        <source>Play it yourself</source>
        <translation>Сыграть самому</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Copied: paste it into a chat. It gives no card away.</source>
        <translation>Скопировано — вставьте в чат. По этому тексту не узнать ни одной карты.</translation>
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
    <message>
        <source>The deal has begun again.</source>
        <translation>Расклад начат заново.</translation>
    </message>
    <message>
        <source>Back to where I was</source>
        <translation>Вернуться к партии</translation>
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
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Print the Sheet…</source>
        <translation>Напечатать памятку…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Сохранить в PDF…</translation>
    </message>
    <message>
        <source>Save the Sheet</source>
        <translation>Сохранить памятку</translation>
    </message>
    <message>
        <source>Calculation method</source>
        <translation>Метод игры в Калькуляцию</translation>
    </message>
    <message>
        <source>The sheet could not be printed or saved.</source>
        <translation>Памятку не удалось напечатать или сохранить.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>About</source>
        <translation>О программе</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>the coach steps in, for every pile locks</source>
        <translation>это совет тренера, ведь в любой стопке выходит замок</translation>
    </message>
    <message>
        <source>the coach steps in, for the usual move leaves nowhere to put {ranks}</source>
        <translation>это совет тренера, после обычного хода будет некуда положить {ranks}</translation>
    </message>
    <message>
        <source>the coach steps in, for it wins {best} this way and {usual} the usual way</source>
        <translation>это совет тренера, так его шансы {best}, а с обычным ходом {usual}</translation>
    </message>
    <message>
        <source>the coach steps in, for it wins more often this way</source>
        <translation>это совет тренера, так он выигрывает чаще</translation>
    </message>
    <message>
        <source>{reason}, and the marked cards change jobs</source>
        <translation>{reason}; отмеченные карты меняют цели</translation>
    </message>
    <message>
        <source>the coach wins {chance} this way, more than by building it</source>
        <translation>так шансы тренера {chance}, это больше, чем с ходом на основание</translation>
    </message>
    <message>
        <source>the coach wins {chance} from here</source>
        <translation>шансы тренера отсюда {chance}</translation>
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
        <source>{kept} of {all} by the method</source>
        <translation>{kept} из {all} по методу</translation>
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
        <source>Won {how}</source>
        <translation>Победа {how}</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Открыть</translation>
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
        <translation>По записи</translation>
    </message>
    <message>
        <source>Real cards</source>
        <translation>Настоящие карты</translation>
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
        <translation>Победа с помощью</translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Чистая победа</translation>
    </message>
    <message>
        <source>with the coach’s moves</source>
        <translation>с ходами тренера</translation>
    </message>
    <message>
        <source>with the solver</source>
        <translation>с решателем</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>с подсказкой</translation>
    </message>
    <message>
        <source>on cards seen before</source>
        <translation>в знакомом раскладе</translation>
    </message>
    <message>
        <source>with the full planner</source>
        <translation>с полным планом</translation>
    </message>
    <message>
        <source>with real cards</source>
        <translation>настоящими картами</translation>
    </message>
    <message>
        <source>with an undo</source>
        <translation>с отменой хода</translation>
    </message>
    <message>
        <source>with the win chance shown</source>
        <translation>с показом шансов</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Не в зачёт</translation>
    </message>
</context>
<context>
    <name>Honours</name>
    <message>
        <source>First win</source>
        <translation>Первая победа</translation>
    </message>
    <message>
        <source>A game won with no help</source>
        <translation>Партия выиграна без помощи</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <translation>Ловкость рук</translation>
    </message>
    <message>
        <source>A win in under four minutes</source>
        <translation>Победа быстрее чем за четыре минуты</translation>
    </message>
    <message>
        <source>A hard nut</source>
        <translation>Крепкий орешек</translation>
    </message>
    <message>
        <source>A win on a hard deal</source>
        <translation>Победа на трудном раскладе</translation>
    </message>
    <message>
        <source>A week of crowns</source>
        <translation>Неделя корон</translation>
    </message>
    <message>
        <source>The daily deal won seven days in a row</source>
        <translation>Расклад дня выигран семь дней подряд</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>В ударе</translation>
    </message>
    <message>
        <source>Five wins in a row</source>
        <translation>Пять побед подряд</translation>
    </message>
    <message>
        <source>Royal finish</source>
        <translation>Королевский финал</translation>
    </message>
    <message>
        <source>A win with all four kings built last</source>
        <translation>Все четыре короля положены последними</translation>
    </message>
    <message>
        <source>From nothing</source>
        <translation>С чистого листа</translation>
    </message>
    <message>
        <source>A win with the empty start</source>
        <translation>Победа с пустым началом</translation>
    </message>
    <message>
        <source>Room to spare</source>
        <translation>С запасом</translation>
    </message>
    <message>
        <source>A win that never used one of the piles</source>
        <translation>Победа, в которой одна стопка не понадобилась</translation>
    </message>
    <message>
        <source>Close quarters</source>
        <translation>В тесноте</translation>
    </message>
    <message>
        <source>A win with three piles</source>
        <translation>Победа на трёх стопках</translation>
    </message>
    <message>
        <source>Old hand</source>
        <translation>Старожил</translation>
    </message>
    <message>
        <source>Fifty wins</source>
        <translation>Пятьдесят побед</translation>
    </message>
    <message>
        <source>A full month</source>
        <translation>Целый месяц</translation>
    </message>
    <message>
        <source>Every daily deal of a month won</source>
        <translation>Выиграны все расклады дня за месяц</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>A win with three piles and the empty start</source>
        <translation>Победа на трёх стопках с пустым началом</translation>
    </message>
    <message>
        <source>Honours</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>Earned: {count} of {all}</source>
        <translation>Получено {count} из {all}</translation>
    </message>
    <message>
        <source>Only clean wins earn honours: new cards, and no help.</source>
        <translation>Награды приносят только чистые победы: в незнакомом раскладе и без помощи.</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>Ещё не получена</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>The method has gained a rule, homes, and its first level is now easier.</source>
        <translation>В методе появилось новое правило — дома, и первый уровень стал проще.</translation>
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
        <source>New to Calculation? The rules take three minutes to learn.</source>
        <translation>Впервые играете в «Калькуляцию»? Правила займут три минуты.</translation>
    </message>
    <message>
        <source>+{step} needs {card} now. Always build what you can.</source>
        <translation>Основание +{step} ждёт карту {card}. Что подходит, кладите сразу.</translation>
    </message>
    <message>
        <source>That move is right, but a job has to change first.</source>
        <translation>Ход верный, но сначала нужно сменить одну цель.</translation>
    </message>
    <message>
        <source>With that job, the marked cards wait for each other.</source>
        <translation>С такой целью отмеченные карты ждут друг друга.</translation>
    </message>
    <message>
        <source>That makes no lock, but it frees no pile for the card that needs one.</source>
        <translation>Замка нет, но и нужная стопка не освободилась.</translation>
    </message>
    <message>
        <source>+{step} needs {under} now, but {over} lies on it.</source>
        <translation>Основание +{step} ждёт карту {under}, а на ней лежит {over}.</translation>
    </message>
    <message>
        <source>{objection} Now {card} is turned, and every pile locks.</source>
        <translation>{objection} Теперь открыта карта {card}, и всюду выходит замок.</translation>
    </message>
    <message>
        <source>That place was the job of {old}. It becomes {new}, in a lock.</source>
        <translation>Это была цель карты {old}. Ей достаётся {new}, и выходит замок.</translation>
    </message>
    <message>
        <source>Lesson {number}</source>
        <translation>Урок {number}</translation>
    </message>
    <message>
        <source>It is the turned card that needs a job</source>
        <translation>Цель нужна открытой карте</translation>
    </message>
    <message>
        <source>No job needs to change now</source>
        <translation>Сейчас менять цели не нужно</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Not there: that is not what was asked for</source>
        <translation>Не сюда: прочтите задание ещё раз</translation>
    </message>
    <message>
        <source>Give the marked card the job {card}</source>
        <translation>Дайте отмеченной карте цель {card}</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Сыграть с тренером</translation>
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
        <source>The coach played on.</source>
        <translation>Тренер сыграл дальше.</translation>
    </message>
    <message>
        <source>Watch: the coach plays on from your move.</source>
        <translation>Смотрите: тренер играет дальше после вашего хода.</translation>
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
        <source>Show the unseen cards</source>
        <translation>Показать, что не вышло</translation>
    </message>
    <message>
        <source>Right: that frees a pile. Now play on with the new job.</source>
        <translation>Верно, стопка освободилась. Теперь сыграйте с новой целью.</translation>
    </message>
    <message>
        <source>Now build what can leave the piles.</source>
        <translation>Теперь переложите из стопок всё, что подходит.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Ещё партию</translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation>Памятка</translation>
    </message>
    <message>
        <source>Easy deal</source>
        <translation>Лёгкий расклад</translation>
    </message>
    <message>
        <source>Keys: the arrows choose a card, and Shift with {foundations} gives it a job.</source>
        <translation>Клавиши: стрелки выбирают карту, Shift с {foundations} даёт ей цель.</translation>
    </message>
    <message>
        <source>Keys: {foundations} build the turned card, {piles} lay it on a pile, and {tops} build from the piles.</source>
        <translation>Клавиши: {foundations} кладут открытую карту на основание, {piles} — в стопку, а {tops} перекладывают карты из стопок.</translation>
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
        <source>Give one waste card a job other than its own</source>
        <translation>Дайте одной карте в сбросе другую цель</translation>
    </message>
</context>
<context>
    <name>Loss</name>
    <message>
        <source>The turned {card} has nowhere to go: whatever jobs the cards take, it makes a lock.</source>
        <translation>Открытую карту {card} некуда положить: при любых целях выходит замок.</translation>
    </message>
    <message>
        <source>The piles cannot be cleared: whichever foundations their cards go to, one is needed while it is still covered.</source>
        <translation>Стопки уже не разобрать: на какие бы основания ни шли их карты, одна понадобится, пока она ещё накрыта.</translation>
    </message>
    <message>
        <source>In pile {pile}, {card} is buried for good under {covers}: wherever they go, one of them needs it built first.</source>
        <translation>{card} уже не выйдет из стопки {pile}: поверх лежат {covers}, и при любых целях одна из них ждёт именно эту карту.</translation>
    </message>
    <message>
        <source>pile {pile}: {cards}</source>
        <translation>стопка {pile}: {cards}</translation>
    </message>
    <message>
        <source>{one}; {other}</source>
        <translation>{one}; {other}</translation>
    </message>
    <message>
        <source>Whatever their jobs, these cards wait for each other ({cards}).</source>
        <translation>При любых целях эти карты ждут друг друга ({cards}).</translation>
    </message>
</context>
<context>
    <name>Mending</name>
    <message>
        <source>Paste a Game</source>
        <translation>Вставка партии</translation>
    </message>
    <message>
        <source>This text cannot be opened as it is. You can mend it here.</source>
        <translation>В таком виде текст не открывается. Его можно исправить прямо здесь.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Вставленный текст</translation>
    </message>
    <message>
        <source>Open the Game</source>
        <translation>Открыть партию</translation>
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
        <source>&amp;Choose a Puzzle…</source>
        <translation>&amp;Выбрать задачу…</translation>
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
        <source>&amp;Daily Deal</source>
        <translation>Расклад &amp;дня</translation>
    </message>
    <message>
        <source>&amp;Restart This Deal</source>
        <translation>Н&amp;ачать расклад заново</translation>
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
        <source>&amp;Your Own Deck</source>
        <translation>Своя &amp;колода</translation>
    </message>
    <message>
        <source>Play with &amp;Real Cards</source>
        <translation>Играть &amp;настоящими картами</translation>
    </message>
    <message>
        <source>&amp;Type In a Deck…</source>
        <translation>&amp;Ввести порядок карт…</translation>
    </message>
    <message>
        <source>Re&amp;sults</source>
        <translation>Ре&amp;зультаты</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Статистика…</translation>
    </message>
    <message>
        <source>Daily &amp;Calendar…</source>
        <translation>&amp;Календарь раскладов дня…</translation>
    </message>
    <message>
        <source>&amp;Honours…</source>
        <translation>&amp;Награды…</translation>
    </message>
    <message>
        <source>Records and &amp;Backups</source>
        <translation>Записи и резервные ко&amp;пии</translation>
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
        <source>&amp;Back Up…</source>
        <translation>Сделать резервную ко&amp;пию…</translation>
    </message>
    <message>
        <source>R&amp;estore…</source>
        <translation>Восстановить из р&amp;езервной копии…</translation>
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
        <source>&amp;Planner</source>
        <translation>П&amp;лан</translation>
    </message>
    <message>
        <source>&amp;Full Planner</source>
        <translation>Полны&amp;й план</translation>
    </message>
    <message>
        <source>&amp;Tell Me When the Game Is Lost</source>
        <translation>Сообщать, &amp;что партия проиграна</translation>
    </message>
    <message>
        <source>Could This &amp;Deal Be Won? (Looks at Hidden Cards)</source>
        <translation>Схо&amp;дится ли расклад? (по закрытым картам)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Правила</translation>
    </message>
    <message>
        <source>The &amp;Method</source>
        <translation>&amp;Метод</translation>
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
    <name>Method</name>
    <message>
        <source>No move is left.</source>
        <translation>Ходов не осталось.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Партия выиграна.</translation>
    </message>
    <message>
        <source>the game can no longer be won, so this only plays it out</source>
        <translation>выиграть уже нельзя, остаётся только доиграть</translation>
    </message>
    <message>
        <source>the old jobs led to a lock, so the marked cards get new ones</source>
        <translation>прежние цели вели к замку, поэтому отмеченные карты получают новые</translation>
    </message>
    <message>
        <source>every pile locks unless the marked cards change jobs</source>
        <translation>в любой стопке выйдет замок, если не сменить цели отмеченных карт</translation>
    </message>
    <message>
        <source>the place on +{step} is the job of the {rank} in pile {where}</source>
        <translation>место на +{step} уже отдано карте {rank} из стопки {where}</translation>
    </message>
    <message>
        <source>{rank} on top of pile {source} can go on +{step} first</source>
        <translation>сначала можно переложить {rank} из стопки {source} на +{step}</translation>
    </message>
    <message>
        <source>the job of {card} has come up</source>
        <translation>карта {card} дождалась своего места</translation>
    </message>
    <message>
        <source>+{step} needs the {rank} now, and no other card has that job</source>
        <translation>на +{step} сейчас нужна карта {rank}, и это место свободно</translation>
    </message>
    <message>
        <source>on pile {rival_pile}, {rival} would cover {beneath}, which is needed first</source>
        <translation>в стопке {rival_pile} карта {rival} завалит карту {beneath}, а та нужна раньше</translation>
    </message>
    <message>
        <source>pile {pile} holds {next}, which comes straight after {card}</source>
        <translation>в стопке {pile} лежит карта {next}, следующая за {card}</translation>
    </message>
    <message>
        <source>that job comes later than {rival}, and this pile is its home</source>
        <translation>это более поздняя цель, чем {rival}, а стопка — её дом</translation>
    </message>
    <message>
        <source>this pile is the home of that job</source>
        <translation>эта стопка — дом её цели</translation>
    </message>
    <message>
        <source>pile {pile} is the home of {card}, and can take it</source>
        <translation>стопка {pile} — дом для {card}, и она годится</translation>
    </message>
    <message>
        <source>it is the leftmost pile that can take the card</source>
        <translation>это самая левая из годных стопок</translation>
    </message>
    <message>
        <source>pile {pile} is the first that can take {card}</source>
        <translation>стопка {pile} — первая, которая годится для {card}</translation>
    </message>
    <message>
        <source>on pile {rival_pile}, {rival} would lie above {beneath} and wait for {buried}, which lies under {above}, which waits for {beneath}</source>
        <translation>в стопке {rival_pile} карта {rival} ляжет поверх {beneath} и будет ждать {buried}, а та лежит под картой {above}, которая ждёт {beneath}</translation>
    </message>
    <message>
        <source>on pile {rival_pile}, {rival} would lie above {beneath}, and the marked cards would wait for each other in a circle</source>
        <translation>в стопке {rival_pile} карта {rival} ляжет поверх {beneath}, и отмеченные карты будут ждать друг друга по кругу</translation>
    </message>
    <message>
        <source>the card that comes straight after it, {next}, lies there</source>
        <translation>там лежит следующая за ней карта, {next}</translation>
    </message>
    <message>
        <source>a king leaves last, so it would block any other pile</source>
        <translation>король уходит последним и завалил бы любую другую стопку</translation>
    </message>
    <message>
        <source>that leaves the last pile for kings</source>
        <translation>так последняя стопка останется королям</translation>
    </message>
    <message>
        <source>pile {pile} can take {card}, so the last is left for kings</source>
        <translation>карте {card} подходит стопка {pile}, и последнюю можно не занимать</translation>
    </message>
    <message>
        <source>that job comes later than {rival}</source>
        <translation>это более поздняя цель, чем {rival}</translation>
    </message>
    <message>
        <source>{card} is a later job than {rival}, and pile {pile} can take it</source>
        <translation>цель {card} позже, чем {rival}, и стопка {pile} её принимает</translation>
    </message>
    <message>
        <source>every pile locks unless {change}</source>
        <translation>в любой стопке выйдет замок, если не {change}</translation>
    </message>
    <message>
        <source>{lost} would have nowhere to go unless {change}</source>
        <translation>карту {lost} будет некуда положить, если не {change}</translation>
    </message>
    <message>
        <source>{old} in pile {pile} becomes {new}</source>
        <translation>сменить в стопке {pile} цель {old} на {new}</translation>
    </message>
    <message>
        <source>{old} and {new} swap jobs</source>
        <translation>поменять целями {old} и {new}</translation>
    </message>
    <message>
        <source>Put {card} on pile {pile}</source>
        <translation>Положите {card} в стопку {pile}</translation>
    </message>
    <message>
        <source>Build {card} on +{step}</source>
        <translation>Положите {card} на основание +{step}</translation>
    </message>
    <message>
        <source>Build {card} from pile {pile} on +{step}</source>
        <translation>Переложите {card} из стопки {pile} на основание +{step}</translation>
    </message>
    <message>
        <source>{what}: {reason}.</source>
        <translation>{what}: {reason}.</translation>
    </message>
    <message>
        <source>{what}, by a rule of level {level}: {reason}.</source>
        <translation>{what} по правилу {level}-го уровня: {reason}.</translation>
    </message>
    <message>
        <source>{b} covers {a}, which is needed first.</source>
        <translation>{b} заваливает карту {a}, которая нужна раньше.</translation>
    </message>
    <message>
        <source>{b} lies on {a} but waits for {c}, while {d} lies on {c} but waits for {a}.</source>
        <translation>{b} лежит на {a} и ждёт {c}, а {d} лежит на {c} и ждёт {a}.</translation>
    </message>
    <message>
        <source>The marked cards wait for each other in a circle.</source>
        <translation>Отмеченные карты ждут друг друга по кругу.</translation>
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
        <source>{need}: drag that card here, or click it first</source>
        <translation>{need}: перетащите эту карту сюда или сначала щёлкните её</translation>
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
        <translation>На основание {step} подходят несколько карт: выберите нужную</translation>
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
        <translation>Перетащите сюда открытую карту или сначала щёлкните по ней</translation>
    </message>
    <message>
        <source>A waste card can go only to a foundation</source>
        <translation>Карту из сброса кладут только на основание</translation>
    </message>
    <message>
        <source>The turned card goes on a waste pile or a foundation</source>
        <translation>Открытую карту кладут в стопку сброса или на основание</translation>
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
        <source>Daily deal, {day}</source>
        <translation>Расклад дня, {day}</translation>
    </message>
    <message>
        <source>Someone else’s game</source>
        <translation>Чужая партия</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New Game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>По номеру</translation>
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
        <source>How often level {level} of the method wins such deals.</source>
        <translation>Как часто такие расклады выигрывает {level}-й уровень метода.</translation>
    </message>
    <message>
        <source>Deal the Cards</source>
        <translation>Раздать</translation>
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
        <source>A lock. {why}</source>
        <translation>Замок. {why}</translation>
    </message>
    <message>
        <source>{old} in pile {pile} is now {new}</source>
        <translation>В стопке {pile} сменилась цель: {new} вместо {old}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) changed jobs</source>
        <translation>
            <numerusform>Цель сменилась у %n карты</numerusform>
            <numerusform>Цели сменились у %n карт</numerusform>
            <numerusform>Цели сменились у %n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Over each pile: the turned card’s job there, or a padlock. This counts as help</source>
        <translation>Над каждой стопкой — цель, которую получит там открытая карта, или замок. Это считается помощью</translation>
    </message>
    <message>
        <source>Each waste card shows its job. Click a tag to change it</source>
        <translation>На каждой карте в сбросе показана её цель. Чтобы сменить цель, щёлкните по ярлычку</translation>
    </message>
    <message>
        <source>No other jobs would open this lock</source>
        <translation>Сменой целей этот замок не открыть</translation>
    </message>
    <message>
        <source>Choose a waste card with the arrow keys, then press {key}</source>
        <translation>Выберите стрелками карту в сбросе и нажмите {key}</translation>
    </message>
    <message>
        <source>Click this card’s place on a track to give it that job</source>
        <translation>Щёлкните по месту этой карты на дорожке: оно станет её целью</translation>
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
        <translation>План</translation>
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
        <translation>Щелчок по подходящей карте кладёт её на основание, а щелчок по стопке кладёт туда открытую карту.</translation>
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
        <source>Finish a certain win by itself</source>
        <translation>Доигрывать верную победу автоматически</translation>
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
        <source>On</source>
        <translation>Включён</translation>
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
        <translation>колода кончилась, открытой карты нет</translation>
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
        <translation>открытая карта — {rank}, а основание +{step} ждёт {needed}</translation>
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
        <source>no game found: there is no deal number or list of cards</source>
        <translation>в тексте нет номера расклада или списка карт</translation>
    </message>
    <message>
        <source>`{value}` leaves the number of piles in doubt; write `piles: 3` or `piles: 4`, or begin a comment with #</source>
        <translation>из «{value}» неясно, сколько стопок; напишите «стопки: 3» или «стопки: 4», а перед комментарием поставьте #</translation>
    </message>
    <message>
        <source>`{value}` leaves the start in doubt; write `start: classic` or `start: empty`, or begin a comment with #</source>
        <translation>из «{value}» неясно, какое начало; напишите «начало: обычное» или «начало: пустое», а перед комментарием поставьте #</translation>
    </message>
    <message>
        <source>`{value}` leaves the deal in doubt; write it like `deal: 617` or `deal: 2026-12-29`, or begin a comment with #</source>
        <translation>из «{value}» неясно, какой расклад; напишите по образцу «расклад: 617» или «расклад: 29 декабря 2026», а перед комментарием поставьте #</translation>
    </message>
    <message>
        <source>`{value}` leaves the order of the cards in doubt; list them as they are turned, like `stock: J 2 9`, or begin a comment with #</source>
        <translation>из «{value}» неясен порядок карт; перечислите их так, как их открывают: «колода: В 2 9», а перед комментарием поставьте #</translation>
    </message>
    <message>
        <source>`{value}` leaves the moves in doubt; write them like `moves: s4 s4 4a`, or begin a comment with #</source>
        <translation>из «{value}» неясно, какие были ходы; напишите по образцу «ходы: s4 s4 4a», а перед комментарием поставьте #</translation>
    </message>
    <message>
        <source>move {number} is out of order; list the moves as they were made</source>
        <translation>ход {number} стоит не по порядку; запишите ходы так, как они были сделаны</translation>
    </message>
    <message>
        <source>moves in brackets may not have been made; delete them or the brackets</source>
        <translation>неясно, сделаны ли ходы в скобках; удалите эти ходы или скобки</translation>
    </message>
    <message>
        <source>some text is struck out; delete it or write it plainly</source>
        <translation>часть текста зачёркнута; удалите её или уберите зачёркивание</translation>
    </message>
    <message>
        <source>the ace, 2, 3 and 4 may be the foundations or part of the stock; add `start: classic` or `start: empty`</source>
        <translation>неясно, где туз, двойка, тройка и четвёрка: на основаниях или в колоде; добавьте строку «начало: обычное» или «начало: пустое»</translation>
    </message>
    <message>
        <source>this list is given twice, first on line {line}; a record holds one game</source>
        <translation>такой список уже был в строке {line}, а в записи может быть только одна партия</translation>
    </message>
    <message>
        <source>the list disagrees with deal {deal}: card {number} is {card}, not {expected}</source>
        <translation>список расходится с раскладом {deal}: карта № {number} — {card}, а должна быть {expected}</translation>
    </message>
    <message>
        <source>format `{value}` is unknown; this version reads format 1</source>
        <translation>формат «{value}» неизвестен; эта версия читает формат 1</translation>
    </message>
    <message>
        <source>`{value}` belongs to no key; begin a comment with #</source>
        <translation>непонятно, к чему относится «{value}»; перед комментарием ставят #</translation>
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
        <translation>в колоде {counts}, а нужно по четыре</translation>
    </message>
    <message>
        <source>the deck has {count}; it needs four of each rank</source>
        <translation>в колоде {count}, а нужно четыре</translation>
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
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 10 J Q K</source>
        <translation>Т 2 3 4 5 6 7 8 9 10 В Д К</translation>
    </message>
    <message numerus="yes">
        <source>%n ace(s)</source>
        <translation>
            <numerusform>%n туз</numerusform>
            <numerusform>%n туза</numerusform>
            <numerusform>%n тузов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n two(s)</source>
        <translation>
            <numerusform>%n двойка</numerusform>
            <numerusform>%n двойки</numerusform>
            <numerusform>%n двоек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n three(s)</source>
        <translation>
            <numerusform>%n тройка</numerusform>
            <numerusform>%n тройки</numerusform>
            <numerusform>%n троек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n four(s)</source>
        <translation>
            <numerusform>%n четвёрка</numerusform>
            <numerusform>%n четвёрки</numerusform>
            <numerusform>%n четвёрок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n five(s)</source>
        <translation>
            <numerusform>%n пятёрка</numerusform>
            <numerusform>%n пятёрки</numerusform>
            <numerusform>%n пятёрок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n six(es)</source>
        <translation>
            <numerusform>%n шестёрка</numerusform>
            <numerusform>%n шестёрки</numerusform>
            <numerusform>%n шестёрок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seven(s)</source>
        <translation>
            <numerusform>%n семёрка</numerusform>
            <numerusform>%n семёрки</numerusform>
            <numerusform>%n семёрок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n eight(s)</source>
        <translation>
            <numerusform>%n восьмёрка</numerusform>
            <numerusform>%n восьмёрки</numerusform>
            <numerusform>%n восьмёрок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nine(s)</source>
        <translation>
            <numerusform>%n девятка</numerusform>
            <numerusform>%n девятки</numerusform>
            <numerusform>%n девяток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ten(s)</source>
        <translation>
            <numerusform>%n десятка</numerusform>
            <numerusform>%n десятки</numerusform>
            <numerusform>%n десяток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jack(s)</source>
        <translation>
            <numerusform>%n валет</numerusform>
            <numerusform>%n валета</numerusform>
            <numerusform>%n валетов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s)</source>
        <translation>
            <numerusform>%n дама</numerusform>
            <numerusform>%n дамы</numerusform>
            <numerusform>%n дам</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n king(s)</source>
        <translation>
            <numerusform>%n король</numerusform>
            <numerusform>%n короля</numerusform>
            <numerusform>%n королей</numerusform>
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
        <source>Reset…</source>
        <translation>Сбросить…</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Что дальше</translation>
    </message>
    <message>
        <source>Rules kept in your latest games</source>
        <translation>Как вы соблюдали правила в последних партиях</translation>
    </message>
    <message>
        <source>Finish a game with no help, and its review will tell.</source>
        <translation>Доиграйте партию без помощи, и разбор это покажет.</translation>
    </message>
    <message>
        <source>Forget your lessons, puzzle rating and mistakes, and go back to level 1? Your games stay.</source>
        <translation>Сбросить пройденные уроки, рейтинг и ошибки и вернуться на уровень 1? Партии сохранятся.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part} из {whole}</translation>
    </message>
    <message>
        <source>For the rule that you break most: “{rule}”</source>
        <translation>Чаще всего вы нарушаете правило «{rule}»</translation>
    </message>
    <message>
        <source>Find a better move in your own games</source>
        <translation>Найдите лучший ход в своих партиях</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Рейтинг в задачах</translation>
    </message>
    <message>
        <source>Clean wins with the planner</source>
        <translation>Чистые победы с планом</translation>
    </message>
    <message>
        <source>Clean wins without the planner</source>
        <translation>Чистые победы без плана</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>Пройдено уроков</translation>
    </message>
    <message>
        <source>{wins}. Level {level} would win {number}</source>
        <translation>{wins}. Уровень {level} выиграл бы {number}</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Уровень {level}</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <translation>Урок: {title}</translation>
    </message>
    <message>
        <source>Try the method on a whole game</source>
        <translation>Примените метод в целой партии</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Новая партия</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Back to the review</source>
        <translation>Вернуться к разбору</translation>
    </message>
    <message>
        <source>Nothing is due today, so this one comes early.</source>
        <translation>На сегодня всё, но можно повторить заранее.</translation>
    </message>
    <message>
        <source>This table comes back tomorrow.</source>
        <translation>Повторим позицию завтра.</translation>
    </message>
    <message>
        <source>No mistakes to go over. Reviews of your games bring them here</source>
        <translation>Повторять пока нечего. Ошибки появятся здесь после разбора ваших партий</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Эту позицию вы усвоили.</translation>
    </message>
    <message numerus="yes">
        <source>This table comes back in %n day(s).</source>
        <translation>
            <numerusform>Повторим позицию через %n день.</numerusform>
            <numerusform>Повторим позицию через %n дня.</numerusform>
            <numerusform>Повторим позицию через %n дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Задача {number}</translation>
    </message>
    <message>
        <source>Puzzle {number}.</source>
        <translation>Задача {number}.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Only the first answer is rated.</source>
        <translation>В рейтинг идёт только первый ответ.</translation>
    </message>
    <message>
        <source>Not rated: this table was copied or opened as a game.</source>
        <translation>Без рейтинга: эту позицию копировали или открывали как партию.</translation>
    </message>
    <message>
        <source>Not rated: this rule is above your level.</source>
        <translation>Без рейтинга: это правило выше вашего уровня.</translation>
    </message>
    <message>
        <source>Rating {rating} ({change}).</source>
        <translation>Рейтинг {rating} ({change}).</translation>
    </message>
    <message>
        <source>Not that.</source>
        <translation>Не так.</translation>
    </message>
    <message>
        <source>The pile is right, but not the job.</source>
        <translation>Стопка верная, а цель нет.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>That is as good as the method’s move.</source>
        <translation>Этот ход не хуже, чем ход по методу.</translation>
    </message>
    <message>
        <source>To go on, choose “{choice}”</source>
        <translation>Чтобы продолжить, нажмите «{choice}»</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>You built {card} on +{target}. Find a better move.</source>
        <translation>Вы положили {card} на основание +{target}. Найдите лучший ход.</translation>
    </message>
    <message>
        <source>You put {card} on pile {target}. Find a better move.</source>
        <translation>Вы положили {card} в стопку {target}. Найдите лучший ход.</translation>
    </message>
    <message>
        <source>Make the next move by the method.</source>
        <translation>Сделайте следующий ход по методу.</translation>
    </message>
    <message>
        <source>Choose a Puzzle</source>
        <translation>Выбор задачи</translation>
    </message>
    <message>
        <source>A number from 1 to {last}. The easiest come first.</source>
        <translation>Номер от 1 до {last}. Чем он больше, тем задача труднее.</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>По номеру</translation>
    </message>
    <message>
        <source>By rule</source>
        <translation>По правилу</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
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
    <name>Real cards</name>
    <message>
        <source>Wrong card</source>
        <translation>Не та карта</translation>
    </message>
    <message>
        <source>Make the same move on both tables.</source>
        <translation>Сделайте один и тот же ход на столе и на экране.</translation>
    </message>
    <message>
        <source>Lay out an ace, 2, 3 and 4. Shuffle the rest, turn one and name it</source>
        <translation>Выложите туза, 2, 3 и 4. Перетасуйте остальные, откройте карту и назовите её</translation>
    </message>
    <message>
        <source>First name the card that you have turned</source>
        <translation>Сначала назовите карту, которую вы открыли</translation>
    </message>
    <message>
        <source>All four of those have been turned</source>
        <translation>Все четыре такие карты уже вышли</translation>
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
        <source>There is no record until every real card is named</source>
        <translation>Запись появится, когда будут названы все карты колоды</translation>
    </message>
    <message>
        <source>A Finished Game</source>
        <translation>Сыгранная партия</translation>
    </message>
    <message>
        <source>These cards are new to you. Once you have looked, a win on them is not a clean one.</source>
        <translation>Этих карт вы ещё не видели. Если посмотреть партию, победа на них уже не будет чистой.</translation>
    </message>
    <message>
        <source>Look at the game</source>
        <translation>Посмотреть партию</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Сыграть этот расклад</translation>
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
        <source>That is the same as your own result</source>
        <translation>Этот результат совпадает с вашим</translation>
    </message>
    <message>
        <source>Cannot read this text as a game</source>
        <translation>Партия не прочитана</translation>
    </message>
    <message>
        <source>Calculation games (*.calc *.txt);;All files (*)</source>
        <translation>Партии «Калькуляции» (*.calc *.txt);;Все файлы (*)</translation>
    </message>
    <message>
        <source>There is already a file called {name}. Replace it?</source>
        <translation>Файл {name} уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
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
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>осталась %n карта</numerusform>
            <numerusform>осталось %n карты</numerusform>
            <numerusform>осталось %n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone else’s game</source>
        <translation>Чужая партия</translation>
    </message>
    <message>
        <source>The deal is solved</source>
        <translation>Расклад решён</translation>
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
        <source>practice</source>
        <translation>тренировка</translation>
    </message>
    <message>
        <source>, no help</source>
        <translation>, без помощи</translation>
    </message>
    <message>
        <source>, with an undo</source>
        <translation>, с отменой хода</translation>
    </message>
    <message>
        <source>, on a replay</source>
        <translation>, на знакомом раскладе</translation>
    </message>
    <message>
        <source>, with help</source>
        <translation>, с помощью</translation>
    </message>
    <message numerus="yes">
        <source>New honour(s): {names}</source>
        <translation>
            <numerusform>Новая награда: {names}</numerusform>
            <numerusform>Новые награды: {names}</numerusform>
            <numerusform>Новые награды: {names}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The daily deal, %n day(s) in a row</source>
        <translation>
            <numerusform>Расклад дня — %n день подряд</numerusform>
            <numerusform>Расклад дня — %n дня подряд</numerusform>
            <numerusform>Расклад дня — %n дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>This is tomorrow’s deal. Its crown comes with the day.</source>
        <translation>Это завтрашний расклад. Корону вы получите, когда наступит его день.</translation>
    </message>
    <message>
        <source>Its day is past, so it does not add to your streak.</source>
        <translation>День этого расклада прошёл, поэтому серию он не продлевает.</translation>
    </message>
    <message>
        <source>Only a game’s first win counts.</source>
        <translation>В зачёт идёт только первая победа в партии.</translation>
    </message>
    <message>
        <source>You did better than your friend</source>
        <translation>Вы сыграли лучше друга</translation>
    </message>
    <message>
        <source>You and your friend are level</source>
        <translation>У вас с другом ничья</translation>
    </message>
    <message>
        <source>Your friend did better</source>
        <translation>Друг сыграл лучше</translation>
    </message>
    <message>
        <source>The daily deal is won</source>
        <translation>Расклад дня сошёлся</translation>
    </message>
    <message>
        <source>Your best time</source>
        <translation>Ваше лучшее время</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n победа подряд</numerusform>
            <numerusform>%n победы подряд</numerusform>
            <numerusform>%n побед подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Most of it was played for you, so it earns nothing.</source>
        <translation>Большую часть сыграли за вас, поэтому победа ничего не приносит.</translation>
    </message>
    <message>
        <source>{moves} so far, in {time}</source>
        <translation>пока {moves} за {time}</translation>
    </message>
    <message>
        <source>You: {result}</source>
        <translation>У вас {result}</translation>
    </message>
    <message>
        <source>Your friend: {result}</source>
        <translation>У друга {result}</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Победа за {time}</translation>
    </message>
    <message>
        <source>Lost in {time}</source>
        <translation>Поражение за {time}</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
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
        <source>The coach’s win chance   ▼ mistake   ○ luck</source>
        <translation>Шансы тренера   ▼ ошибка   ○ везение</translation>
    </message>
    <message>
        <source>The coach’s win chance, move by move</source>
        <translation>Шансы тренера на победу по ходам</translation>
    </message>
    <message>
        <source>Moves of the game</source>
        <translation>Ходы партии</translation>
    </message>
    <message>
        <source>Off the method</source>
        <translation>Не по методу</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Совет</translation>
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
        <source>Which rule?</source>
        <translation>Какое правило?</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>Сыграть отсюда</translation>
    </message>
    <message>
        <source>Move {number}: {move}.</source>
        <translation>Ход {number}: {move}.</translation>
    </message>
    <message>
        <source>{grade} on move {number}: {move}.</source>
        <translation>{grade} на {number}-м ходу: {move}.</translation>
    </message>
    <message>
        <source>{why} Better: {move}.</source>
        <translation>{why} Лучше: {move}.</translation>
    </message>
    <message>
        <source>It is off the method.</source>
        <translation>Это не по методу.</translation>
    </message>
    <message>
        <source>A tip. {tip}</source>
        <translation>Совет. {tip}</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>Открыть урок</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>To move {number}</source>
        <translation>К ходу {number}</translation>
    </message>
    <message>
        <source>This is practice, with the unseen cards shuffled</source>
        <translation>Это тренировка: карты, которые ещё не вышли, перетасованы</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Найти лучший ход</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Следующая ошибка</translation>
    </message>
    <message>
        <source>The table after the last move.</source>
        <translation>Стол после последнего хода.</translation>
    </message>
    <message numerus="yes">
        <source>{kept} of %n card(s) by the method</source>
        <translation>
            <numerusform>По методу: {kept} из %n карты</numerusform>
            <numerusform>По методу: {kept} из %n карт</numerusform>
            <numerusform>По методу: {kept} из %n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>that keeps a place for {ranks}</source>
        <translation>так будет куда положить {ranks}</translation>
    </message>
    <message>
        <source>the coach wins {best} that way, and {played} as played</source>
        <translation>так шанс тренера — {best}, а после сделанного хода — {played}</translation>
    </message>
    <message>
        <source>The game could no longer be won.</source>
        <translation>Выиграть было уже нельзя.</translation>
    </message>
    <message>
        <source>The coach’s chance fell from {before} to {after}.</source>
        <translation>Шансы тренера упали с {before} до {after}.</translation>
    </message>
    <message>
        <source>The coach finds the move sound all the same.</source>
        <translation>Впрочем, тренер считает этот ход надёжным.</translation>
    </message>
    <message>
        <source>The next card had nowhere to go, and the game was lost.</source>
        <translation>Следующую карту было некуда положить, и партия была проиграна.</translation>
    </message>
    <message>
        <source>The next card was unlucky: it lowered the coach’s chance to {chance}.</source>
        <translation>Не повезло: следующая карта снизила шансы тренера до {chance}.</translation>
    </message>
    <message>
        <source>The next card was lucky: it raised the coach’s chance to {chance}.</source>
        <translation>Повезло: следующая карта подняла шансы тренера до {chance}.</translation>
    </message>
    <message>
        <source>A mistake on move {number} decided the game. {rule}.</source>
        <translation>Партию решила ошибка на ходу {number}. {rule}.</translation>
    </message>
    <message>
        <source>A lock decided the game. Move {number} kept to your level, but level {level} would have seen it coming.</source>
        <translation>Партию решил замок. Ход {number} сделан по правилам вашего уровня, но уровень {level} заметил бы опасность.</translation>
    </message>
    <message>
        <source>The cards decided the game, and no rule would have saved it. Only the coach had a safer way, on move {number}.</source>
        <translation>Партию решили карты, и никакое правило её бы не спасло. Только тренер видел ход надёжнее — на ходу {number}.</translation>
    </message>
    <message>
        <source>The cards decided the game: an unlucky one came after move {number}.</source>
        <translation>Партию решили карты: после хода {number} пришла неудачная.</translation>
    </message>
    <message>
        <source>{rule}: move {number} shows what it is worth.</source>
        <translation>{rule}. Чего стоит это правило, видно на {number}-м ходу.</translation>
    </message>
    <message>
        <source>Move {number} kept to your level, but it made a lock that level {level} sees.</source>
        <translation>Ход {number} сделан по правилам вашего уровня, но дал замок, который виден на уровне {level}.</translation>
    </message>
    <message>
        <source>{rule}: move {number} broke this rule, though at little cost.</source>
        <translation>{rule}. На {number}-м ходу это правило нарушено, хотя и без больших потерь.</translation>
    </message>
    <message>
        <source>There is nothing to mend in this game.</source>
        <translation>В этой партии исправлять нечего.</translation>
    </message>
    <message>
        <source>{lesson} The cards were to blame too: no win was found from there.</source>
        <translation>{lesson} Не повезло и с картами: выигрыш оттуда найти не удалось.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Leave a waste card its job</source>
        <translation>Не занимайте чужое место</translation>
    </message>
    <message>
        <source>Make no cross</source>
        <translation>Не допускайте креста</translation>
    </message>
    <message>
        <source>Stack in reverse</source>
        <translation>Складывайте в обратном порядке</translation>
    </message>
    <message>
        <source>Build what fits</source>
        <translation>Что подходит, кладите на основание</translation>
    </message>
    <message>
        <source>Keep a run together</source>
        <translation>Держите цепочку вместе</translation>
    </message>
    <message>
        <source>Keep the last pile for kings</source>
        <translation>Последняя стопка — для королей</translation>
    </message>
    <message>
        <source>Take the latest job</source>
        <translation>Берите самую позднюю цель</translation>
    </message>
    <message>
        <source>Put the card on its home</source>
        <translation>Кладите карту в её дом</translation>
    </message>
    <message>
        <source>Take the leftmost pile</source>
        <translation>Берите самую левую стопку</translation>
    </message>
    <message>
        <source>Change one job</source>
        <translation>Смените одну цель</translation>
    </message>
    <message>
        <source>Keep a pile for each track’s last card</source>
        <translation>Берегите стопку для последней карты дорожки</translation>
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
        <source>Learn to win seven games in ten</source>
        <translation>Научитесь выигрывать семь партий из десяти</translation>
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
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Easy deal</source>
        <translation>Лёгкий расклад</translation>
    </message>
    <message>
        <source>Go on: {lesson}</source>
        <translation>Продолжить: {lesson}</translation>
    </message>
    <message>
        <source>Begun · {time}</source>
        <translation>Начат · {time}</translation>
    </message>
    <message>
        <source>Taught anew · {time}</source>
        <translation>Обновлён · {time}</translation>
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
        <translation>Вот так этот расклад сходится.</translation>
    </message>
    <message>
        <source>The solver, who sees the hidden cards, plays: {move}</source>
        <translation>Решатель видит закрытые карты и ходит так: {move}</translation>
    </message>
    <message>
        <source>The solver is looking at the hidden cards…</source>
        <translation>Решатель заглядывает в колоду…</translation>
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
        <translation>из этой позиции расклад сходится</translation>
    </message>
    <message>
        <source>this deal can be won from the start</source>
        <translation>с самого начала расклад сходится</translation>
    </message>
    <message>
        <source>this position cannot be won</source>
        <translation>из этой позиции расклад уже не сходится</translation>
    </message>
    <message>
        <source>this deal cannot be won</source>
        <translation>этот расклад не сходится</translation>
    </message>
    <message>
        <source>The solver looked at the hidden cards: {answer}.</source>
        <translation>Решатель заглянул в колоду: {answer}.</translation>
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
        <translation>Открытой карты нет: колода кончилась</translation>
    </message>
    <message>
        <source>Turned card: {rank}</source>
        <translation>Открытая карта: {rank}</translation>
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
        <source>Here the turned card gets job {job}</source>
        <translation>Здесь открытая карта получит цель {job}</translation>
    </message>
    <message>
        <source>With job {job}, its home is pile {pile}</source>
        <translation>С целью {job} её дом — стопка {pile}</translation>
    </message>
    <message>
        <source>Nowhere to go: {card}</source>
        <translation>Некуда положить: {card}</translation>
    </message>
    <message>
        <source>fits {steps}</source>
        <translation>можно положить на {steps}</translation>
    </message>
    <message>
        <source>Here the turned card makes a lock: {cards}</source>
        <translation>Здесь открытая карта создаст замок: {cards}</translation>
    </message>
    <message>
        <source>Turn your next card, and name it</source>
        <translation>Откройте следующую карту и назовите её</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>С&amp;бросить…</translation>
    </message>
    <message>
        <source>All deals</source>
        <translation>Все расклады</translation>
    </message>
    <message>
        <source>No such games yet</source>
        <translation>Таких партий ещё не было</translation>
    </message>
    <message>
        <source>The win rate is of games on new cards. A win is clean if you had no help and put no card back in the stock.</source>
        <translation>Доля побед считается по незнакомым раскладам. Победа чистая, если вы обошлись без помощи и не возвращали карты в колоду.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Most clean wins in a row</source>
        <translation>Лучшая серия чистых побед</translation>
    </message>
    <message numerus="yes">
        <source>Win rate over the last %n game(s)</source>
        <translation>
            <numerusform>Доля побед за последнюю %n партию</numerusform>
            <numerusform>Доля побед за последние %n партии</numerusform>
            <numerusform>Доля побед за последние %n партий</numerusform>
        </translation>
    </message>
    <message>
        <source>For a spreadsheet (*.csv)</source>
        <translation>Для электронных таблиц (*.csv)</translation>
    </message>
    <message>
        <source>Plain CSV, for programs (*.csv)</source>
        <translation>Простой CSV для программ (*.csv)</translation>
    </message>
    <message>
        <source>Export the Statistics</source>
        <translation>Экспорт статистики</translation>
    </message>
    <message>
        <source>Writing the games to the file…</source>
        <translation>Партии записываются в файл…</translation>
    </message>
    <message>
        <source>Cards by the method</source>
        <translation>Карты по методу</translation>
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
        <source>All variants</source>
        <translation>Все варианты</translation>
    </message>
    <message>
        <source>By &amp;Variant or Deal</source>
        <translation>По &amp;вариантам</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Clean wins in a row</source>
        <translation>Чистых побед подряд</translation>
    </message>
    <message>
        <source>Reset the statistics of all variants? The history, the days won and the honours stay.</source>
        <translation>Сбросить статистику всех вариантов? История, выигранные дни и награды останутся.</translation>
    </message>
    <message>
        <source>Resetting the statistics…</source>
        <translation>Статистика сбрасывается…</translation>
    </message>
    <message>
        <source>Assisted wins</source>
        <translation>Побед с помощью</translation>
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
        <source>Reviewed games with no help</source>
        <translation>Разобрано партий без помощи</translation>
    </message>
    <message>
        <source>Games wholly by the method</source>
        <translation>Партий целиком по методу</translation>
    </message>
    <message numerus="yes">
        <source>Cards by the method in the last %n review(s)</source>
        <translation>
            <numerusform>Карты по методу за последний %n разбор</numerusform>
            <numerusform>Карты по методу за последние %n разбора</numerusform>
            <numerusform>Карты по методу за последние %n разборов</numerusform>
        </translation>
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
        <translation>Шансы на победу, если дальше сыграет тренер</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Основания</translation>
    </message>
    <message>
        <source>Coach’s win chance</source>
        <translation>Шансы тренера</translation>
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
        <translation>Открытая</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Place the turned card; the next turns by itself</source>
        <translation>Положите открытую карту: следующая откроется сама</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Today’s deal is won</source>
        <translation>Сегодняшний расклад сошёлся</translation>
    </message>
    <message>
        <source>Today’s deal is still to be won</source>
        <translation>Сегодняшний расклад ещё ждёт победы</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n день</numerusform>
            <numerusform>%n дня</numerusform>
            <numerusform>%n дней</numerusform>
        </translation>
    </message>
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
    <message>
        <source>Your saved games were written by a newer version and are left untouched. Games played now will not be saved.</source>
        <translation>Ваши партии сохранила более новая версия игры, поэтому эта их не трогает. Новые партии сохраняться не будут.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {name}.</source>
        <translation>Повреждённый файл сохранён как {name}.</translation>
    </message>
    <message>
        <source>The file with your games has gone, so it is being written again. If its drive is unplugged, bring it back before you quit.</source>
        <translation>Файл с вашими партиями пропал, и игра записывает его заново. Если его диск отключён, подключите диск, прежде чем выйти.</translation>
    </message>
    <message>
        <source>Games cannot be saved just now ({detail}). You can play on, and keep everything elsewhere with Back Up, in the Game menu.</source>
        <translation>Партии сейчас не сохраняются ({detail}). Можно играть дальше и сделать резервную копию в другом месте: меню «Игра».</translation>
    </message>
    <message>
        <source>A saved game is damaged and cannot be opened ({detail}). It is left as it is.</source>
        <translation>Сохранённая партия повреждена и не открывается ({detail}). Её запись осталась нетронутой.</translation>
    </message>
    <message>
        <source>The saved games were damaged, and are mended with no loss.</source>
        <translation>Файл партий был повреждён и восстановлен без потерь.</translation>
    </message>
    <message numerus="yes">
        <source>The saved games were damaged; %n game(s) came back.</source>
        <translation>
            <numerusform>Файл партий был повреждён; удалось вернуть %n партию.</numerusform>
            <numerusform>Файл партий был повреждён; удалось вернуть %n партии.</numerusform>
            <numerusform>Файл партий был повреждён; удалось вернуть %n партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) did not.</source>
        <translation>
            <numerusform>Пропала %n партия.</numerusform>
            <numerusform>Пропали %n партии.</numerusform>
            <numerusform>Пропало %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>The school and the honours are whole.</source>
        <translation>Успехи в школе и награды целы.</translation>
    </message>
    <message>
        <source>Moves made after {time} may be missing.</source>
        <translation>Могли пропасть ходы, сделанные после {time}.</translation>
    </message>
    <message>
        <source>There was no backup, so more may be missing.</source>
        <translation>Резервной копии не было, поэтому потерь может быть больше.</translation>
    </message>
    <message>
        <source>School progress and honours after {time} may be missing.</source>
        <translation>Могли пропасть успехи в школе и награды после {time}.</translation>
    </message>
    <message>
        <source>School progress and honours may be missing.</source>
        <translation>Могли пропасть успехи в школе и награды.</translation>
    </message>
    <message>
        <source>Games, school progress and honours after {time} may be missing.</source>
        <translation>Могли пропасть партии, успехи в школе и награды после {time}.</translation>
    </message>
    <message>
        <source>Other games, school progress and honours may be missing.</source>
        <translation>Могли пропасть другие партии, успехи в школе и награды.</translation>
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
    <message>
        <source>Calculation is already open, but its window does not answer.</source>
        <translation>«Калькуляция» уже запущена, но её окно не отвечает.</translation>
    </message>
    <message>
        <source>It may be hung, or open on another computer that uses the folder {folder}. Close it, and then start the game again.</source>
        <translation>Возможно, оно зависло или открыто на другом компьютере, который пользуется папкой {folder}. Закройте его и запустите игру снова.</translation>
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
</context>
</TS>
