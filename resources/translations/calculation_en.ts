<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Backups</name>
    <message numerus="yes">
        <source>A backup has %n game(s) that your history lacks.</source>
        <translation>
            <numerusform>A backup has %n game that your history lacks.</numerusform>
            <numerusform>A backup has %n games that your history lacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The backup is restored, with %n game(s) added.</source>
        <translation>
            <numerusform>The backup is restored, with %n game added.</numerusform>
            <numerusform>The backup is restored, with %n games added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later moves in %n game(s)</source>
        <translation>
            <numerusform>Later moves in %n game</numerusform>
            <numerusform>Later moves in %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n daily deal(s) won</source>
        <translation>
            <numerusform>%n daily deal won</numerusform>
            <numerusform>%n daily deals won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n honour(s)</source>
        <translation>
            <numerusform>%n honour</numerusform>
            <numerusform>%n honours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Progress in %n lesson(s)</source>
        <translation>
            <numerusform>Progress in %n lesson</numerusform>
            <numerusform>Progress in %n lessons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle answer(s)</source>
        <translation>
            <numerusform>%n puzzle answer</numerusform>
            <numerusform>%n puzzle answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to go over</source>
        <translation>
            <numerusform>%n mistake to go over</numerusform>
            <numerusform>%n mistakes to go over</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <translation>
            <numerusform>day in a row</numerusform>
            <numerusform>days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>Winning yesterday’s deal today saves your streak of %n day(s)</source>
        <translation>
            <numerusform>Winning yesterday’s deal today saves your streak of %n day</numerusform>
            <numerusform>Winning yesterday’s deal today saves your streak of %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message numerus="yes">
        <source>%n card(s) so far.</source>
        <translation>
            <numerusform>%n card so far.</numerusform>
            <numerusform>%n cards so far.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Planner</name>
    <message numerus="yes">
        <source>%n card(s) changed jobs</source>
        <translation>
            <numerusform>%n card changed its job</numerusform>
            <numerusform>%n cards changed jobs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ace(s)</source>
        <translation>
            <numerusform>%n ace</numerusform>
            <numerusform>%n aces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n two(s)</source>
        <translation>
            <numerusform>%n two</numerusform>
            <numerusform>%n twos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n three(s)</source>
        <translation>
            <numerusform>%n three</numerusform>
            <numerusform>%n threes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n four(s)</source>
        <translation>
            <numerusform>%n four</numerusform>
            <numerusform>%n fours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n five(s)</source>
        <translation>
            <numerusform>%n five</numerusform>
            <numerusform>%n fives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n six(es)</source>
        <translation>
            <numerusform>%n six</numerusform>
            <numerusform>%n sixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seven(s)</source>
        <translation>
            <numerusform>%n seven</numerusform>
            <numerusform>%n sevens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n eight(s)</source>
        <translation>
            <numerusform>%n eight</numerusform>
            <numerusform>%n eights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nine(s)</source>
        <translation>
            <numerusform>%n nine</numerusform>
            <numerusform>%n nines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ten(s)</source>
        <translation>
            <numerusform>%n ten</numerusform>
            <numerusform>%n tens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jack(s)</source>
        <translation>
            <numerusform>%n jack</numerusform>
            <numerusform>%n jacks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s)</source>
        <translation>
            <numerusform>%n queen</numerusform>
            <numerusform>%n queens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n king(s)</source>
        <translation>
            <numerusform>%n king</numerusform>
            <numerusform>%n kings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message numerus="yes">
        <source>This table comes back in %n day(s).</source>
        <translation>
            <numerusform>This table comes back in %n day.</numerusform>
            <numerusform>This table comes back in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n win in a row</numerusform>
            <numerusform>%n wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New honour(s): {names}</source>
        <translation>
            <numerusform>New honour: {names}</numerusform>
            <numerusform>New honours: {names}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The daily deal, %n day(s) in a row</source>
        <translation>
            <numerusform>The daily deal, %n day in a row</numerusform>
            <numerusform>The daily deal, %n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>{kept} of %n card(s) by the method</source>
        <translation>
            <numerusform>{kept} of %n card by the method</numerusform>
            <numerusform>{kept} of %n cards by the method</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>School</name>
    <message numerus="yes">
        <source>%n min</source>
        <translation>
            <numerusform>%n min</numerusform>
            <numerusform>%n min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message numerus="yes">
        <source>Stock: %n card(s)</source>
        <translation>
            <numerusform>Stock: %n card</numerusform>
            <numerusform>Stock: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pile {pile}, %n card(s), from the top: {cards}</source>
        <translation>
            <numerusform>Pile {pile}, %n card, from the top: {cards}</numerusform>
            <numerusform>Pile {pile}, %n cards, from the top: {cards}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>Win rate over the last %n game(s)</source>
        <translation>
            <numerusform>Win rate over the last %n game</numerusform>
            <numerusform>Win rate over the last %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cards by the method in the last %n review(s)</source>
        <translation>
            <numerusform>Cards by the method in the last %n review</numerusform>
            <numerusform>Cards by the method in the last %n reviews</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Troubles</name>
    <message numerus="yes">
        <source>The saved games were damaged; %n game(s) came back.</source>
        <translation>
            <numerusform>The saved games were damaged; %n game came back.</numerusform>
            <numerusform>The saved games were damaged; %n games came back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) did not.</source>
        <translation>
            <numerusform>%n game did not.</numerusform>
            <numerusform>%n games did not.</numerusform>
        </translation>
    </message>
</context>
</TS>
