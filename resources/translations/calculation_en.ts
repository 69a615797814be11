<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
    <name>Loss</name>
    <message numerus="yes">
        <source>%n card(s) wait for each other: whichever foundations they go to, one is needed while it is still covered.</source>
        <translation>
            <numerusform>%n card wait for each other: whichever foundations they go to, one is needed while it is still covered.</numerusform>
            <numerusform>%n cards wait for each other: whichever foundations they go to, one is needed while it is still covered.</numerusform>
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
    <name>Problem</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message numerus="yes">
        <source>Too few games to tell yet. Play %n more game(s).</source>
        <translation>
            <numerusform>Too few games to tell yet. Play %n more game.</numerusform>
            <numerusform>Too few games to tell yet. Play %n more games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {now} of your last %n game(s).</source>
        <translation>
            <numerusform>You won {now} of your last %n game.</numerusform>
            <numerusform>You won {now} of your last %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {now} of your last %n game(s), and {then} before.</source>
        <translation>
            <numerusform>You won {now} of your last %n game, and {then} before.</numerusform>
            <numerusform>You won {now} of your last %n games, and {then} before.</numerusform>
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
    <name>Puzzle</name>
    <message numerus="yes">
        <source>This table comes back in %n day(s).</source>
        <translation>
            <numerusform>This table comes back in %n day.</numerusform>
            <numerusform>This table comes back in %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to go.</source>
        <translation>
            <numerusform>%n mistake to go.</numerusform>
            <numerusform>%n mistakes to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>Better: {first}, %n more build(s), then {last}.</source>
        <translation>
            <numerusform>Better: {first}, %n more build, then {last}.</numerusform>
            <numerusform>Better: {first}, %n more builds, then {last}.</numerusform>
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
        <source>Score over the last %n review(s)</source>
        <translation>
            <numerusform>Score over the last %n review</numerusform>
            <numerusform>Score over the last %n reviews</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Troubles</name>
    <message numerus="yes">
        <source>The file of saved games was damaged; %n game(s) could be rescued. The old file is kept as {detail}</source>
        <translation>
            <numerusform>The file of saved games was damaged; %n game could be rescued. The old file is kept as {detail}</numerusform>
            <numerusform>The file of saved games was damaged; %n games could be rescued. The old file is kept as {detail}</numerusform>
        </translation>
    </message>
</context>
</TS>
