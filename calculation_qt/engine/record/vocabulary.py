"""Every word that the reader knows, in English and Russian, under what it means."""

import re
from difflib import get_close_matches
from functools import lru_cache

# A final hyphen stands for any Russian ending. Write е for ё.
_FORMS = {
    # What a record tells.
    "format": "format формат",
    "piles": "piles heaps stacks columns slots tableau стоп стопки стопок стопках стопками "
    "стопкам кучки кучек кучках кучками кучи колонки колонок колонках столбца столбцов столбцах "
    "столбика столбиков ст слота слотов резерва ряда рядов стопочки reserves",
    "pile": "pile heap stack column стопк- стопочн- кучк-",
    "waste": "waste wastes wastepile wastepiles wasteheaps discard discards сброс- отбо-",
    "start": "start starts started starting begin begins beginning нач начал- начальн- начата "
    "старт- стартов- начинаем начинал- начинать",
    "deal": "deal seed расклад- раздач- сдач-",
    "foundations": "foundation foundations starters bases основани- баз- фундамент-",
    "stock": "stock deck talon колод-",
    "cards": "card cards карт-",
    "aces": "aces тузы тузов тузами",
    "shuffled": "shuffled mixed замешан- перемешан- втасован-",
    "moves": "move moves ход-",
    "variant": "variant variation mode rules вариант- режим- правил-",
    "classic": "classic classical standard normal usual regular классическ- классик- обычн- "
    "стандартн-",
    "empty": "empty blank bare scratch пуст- нуля",
    "not empty": "nonempty непуст-",
    "n3 piles": "threepile трехстопочн-",
    "n4 piles": "fourpile четырехстопочн-",
    # What joins a thing to its value, or puts it in doubt.
    "number": "number x nr num n id count номер- число количество",
    "daily": "daily day today дня сегодня",
    "is": "is are was were был- это",
    "from": "from из от",
    "~": "a an the of with on in at for and then only just but this it i my please "
    "с со на в и а но для только всего тут здесь я затем потом далее штук- шт",
    "not": "not never than instead unlike or не ни чем вместо или",
    "none": "no none nothing without zero без нет ничего",
    "fewer": "fewer less extra меньше больше лишн-",
    "one": "one single один одн-",
    # What the game says about a game, beside what the game is.
    "game": "game round attempt try part част- игр- парти- попытк-",
    "note": "note notes comment comments заметк- примечани- комментари-",
    "remark": "calculation review lesson guided puzzle drill paused practice read custom random "
    "easy medium hard level won win wins lost unfinished result state time score accuracy streak "
    "watching difficulty row remain left просмотр- сложност- трудност- осталось осталась "
    "hint hints undo undos mistake mistakes калькуляци- разбор- урок учебн- задач- повторени- "
    "пауз- тренировк- прочитано сво- случайн- легк- средн- трудн- уровень побед- выигран- "
    "выиграл- проигран- проиграл- проигрыш окончен- неоконченн- итог результат время оценк- счет "
    "точность сери- подряд подсказк- подсказок отмен- ошибк- ошибок "
    "retry imported counted поражени- практик- переигровк- импорт зачет",
    # Numbers, which are ranks too.
    "n2": "two два две двух двумя",
    "n3": "three iii три трех тремя",
    "n4": "four iv четыре четырех четырьмя",
    "n5": "five пят- пятью",
    "n6": "six шест-",
    "n7": "seven сем-",
    "n8": "eight восемь восьм-",
    "n9": "nine девят-",
    "n10": "ten десят-",
    "r1": "ace туз-",
    "r2": "deuce двойк-",
    "r3": "trey тройк-",
    "r4": "четверк-",
    "r5": "пятерк-",
    "r6": "шестерк-",
    "r7": "семерк-",
    "r8": "восьмерк-",
    "r9": "девятк-",
    "r10": "десятк-",
    "r11": "jack knave валет- вальт-",
    "r12": "queen дам-",
    "r13": "king корол-",
    "C": "club clubs треф- трефов- крест- крестов- тр кр",
    "D": "diamond diamonds буб- бубн- бубен бубнов- бубнев- бубов-",
    "H": "heart hearts черв- червов- червонн- чер",
    "S": "spade spades пик- пиков- вини виней",
}
_MEANINGS = {form: meaning for meaning, forms in _FORMS.items() for form in forms.split()}
_ENDING = re.compile("[аеиоуыьюяй]{0,2}|[аеиоыя][мх]|[аиыя]ми|[ео](?:в|го|му)")
_AS_CYRILLIC = str.maketrans("aceopxykmtb", "асеорхукмтв")
UNKNOWN = "?"
LETTERS = re.compile(r"[^\W\d_]+")


@lru_cache(maxsize=512)
def meaning(word: str) -> str:
    word = word.lower().replace("ё", "е")
    if not word.isascii():
        word = word.translate(_AS_CYRILLIC)
    if word in _MEANINGS:
        return _MEANINGS[word]
    for cut in range(len(word), max(len(word) - 4, 0), -1):
        if (stem := word[:cut] + "-") in _MEANINGS and _ENDING.fullmatch(word, cut):
            return _MEANINGS[stem]
    return UNKNOWN


def nearest(word: str, among: tuple[str, ...], likeness: float) -> str | None:
    """The one of these words that an unknown word may be a slip for."""
    return next(iter(get_close_matches(word.lower(), among, 1, likeness)), None)
