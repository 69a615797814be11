<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Coach</name>
    <message>
        <source>The coach is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to move {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{step} takes it after %n more card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Win chances: {list}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order of the unseen cards can win this game any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cards} in pile {pile}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> above </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked cards block each other: {list}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game can no longer be won, so this only plays it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{step} needs it now, and on a pile it would take up room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>then the turned {other} can follow it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>then the {other} from pile {other_pile} can follow it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this uncovers the {other}, which is meant for {other_step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this empties the pile, and an empty pile takes any card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kings go last, and at the bottom of a pile it blocks nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kings go last, and here it covers only kings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is meant for {step}, and on an empty pile it blocks nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is meant for {step}, and the {other} under it follows straight after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is meant for {step}, where it comes before the {other} under it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is meant for {step} and can leave before the {other} under it, which is meant for {other_step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{step} can wait for {rank} from the stock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{step} will get the turned card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{step} will get {rank} from pile {pile}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>Type In a Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the cards in the order they are turned: 48 if an ace, 2, 3 and 4 start the foundations, or all 52 for the empty start. Suits may be left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Waste piles:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play This Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck is complete: {variant}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) so far.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>The stock is empty and the win is certain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won! This was practice, so it is not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won in {time}! It counts as an assisted win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won in {time}, with no undo and no hints!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No moves remain: the game is lost with %n card(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Your last game is kept: Game → Previous Game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game you play will be kept here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay the &amp;Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step Through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assisted win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>New to Calculation? A guided game teaches it in two minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is allowed, but for now follow the arrow: {move}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build all four foundations up to the king; suits never matter. The top one counts in ones, so after its ace it needs a 2. Drag the 2 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each foundation has its own step. +2 counts in twos: 2, 4, 6… Give it the 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track beside each foundation lists its cards and marks the next one. +4 needs 4 + 4 = 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jack counts 11, a queen 12 and a king 13. 8 + 4 = 12: play the queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past the king, the count starts again from the ace. Four steps from the queen: king, ace, 2, 3. So +4 now takes this 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card that no foundation needs waits on a waste pile. Kings go last and would block any card under them, so keep a pile for them: put this one on pile 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+3 will need a 6, a 9 and then this queen. Let it wait on pile 1. A card can leave a pile only for a foundation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a pile’s top card can leave, so build piles in reverse order: +3 needs the 9 before the queen, so the 9 goes on top of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another king. On pile 1 it would bury the 9 and the queen; on pile 4 it covers only a king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is the 6 that +3 has been waiting for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the reverse order pays. Move the 9 from pile 1 to +3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queen follows. A double click also sends a card to its foundation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count past the king once more: king, ace, 2. Give +3 the 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the whole game. There is one pass through the stock, so plan each pile. Finish this easy deal yourself, and press H whenever you want a hint.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a &amp;Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal by N&amp;umber…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Daily Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ype In a Deck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart This Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Record…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Record…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to the Last Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch the Coach Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching &amp;Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Win &amp;Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tell Me When the Game Is Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could This &amp;Deal Be Won? (Looks at Hidden Cards)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latin (A J Q K)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Russian (Т В Д К)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lar&amp;ge Indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirrored Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts of &amp;Unseen Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Guided Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Calculation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>{card} on pile {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card} to +{target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card} from pile {source} to +{target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{step} is complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{step} needs {rank}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No foundation needs {rank} now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a foundation: {options}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Custom deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ace, a 2, a 3, a 4, a 5, a 6, a 7, an 8, a 9, a 10, a jack, a queen, a king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{piles} piles, classic start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{piles} piles, empty start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Today’s deal, the same for everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Number:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as in PySolFC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal the Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual game. Beginners mostly lose; experts win about 95%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A little harder: the ace, 2, 3 and 4 start in the stock too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard: one pile fewer. Experts win about 60%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hardest: one pile fewer, and all 52 cards in the stock.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>line {line}: {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move {number}, `{move}`: {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piles must be 3 or 4, not `{value}`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start must be classic or empty, not `{value}`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{value}` is not a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{value}` is not a move; moves look like s3, sb or 2a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{value}` is not a deal number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is not a deal; numbers start at 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a deal number has at most {limit} digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deals that begin with ms end at ms{limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stock is used up, so there is no turned card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this game has no pile {pile}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pile {pile} is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards do not move between waste piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>foundation +{step} is complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pile {pile} shows {rank}, foundation +{step} needs {needed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the turned card is {rank}, foundation +{step} needs {needed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is over 64 KiB, too large for a game record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no game found: a record needs a `deal` or a `stock`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>format `{value}` is unknown; this version reads format 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key `{value}`; begin a comment with #</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key `{value}`; did you mean `{key}`?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{key}` is given twice; a record holds one game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{value}` belongs to no key; begin a comment with #</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stock has {count} cards instead of {expected}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{problem} ({detail})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the deck has {counts}; it needs four of each rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card} appears twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the foundations must be an ace, a two, a three and a four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the empty start has no cards on the foundations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`{key}` disagrees with deal {deal}: card {number} is {card}, not {expected}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Open a Game Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Game Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game record is copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read this text as a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculation games (*.calc *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save {name}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>The coach is going through the game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costliest moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move gave up as much as one point of your chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table after the last move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number} of {total}: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is practice: the recorded result stays as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy {accuracy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number}, {move}: win chance {before} → {after}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better was {advice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number}, {move}: the game could no longer be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number}, {move}: the coach’s choice. Win chance {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number}, {move}: within a point of the coach’s choice. Win chance {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad luck: the next card lowered it to {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good luck: the next card raised it to {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>The solver, who sees the hidden cards, plays: {move}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver is looking at the hidden cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver looked at the hidden cards, but ran out of time without an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver looked at the hidden cards: this position can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver looked at the hidden cards: this deal can be won from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver looked at the hidden cards: this position cannot be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And from the start?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver looked at the hidden cards: this deal cannot be won.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>Taken back: {move}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foundation {need}; {height} of {total} played</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Stock: %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{card}; picked up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No turned card: the stock is used up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned card: {rank}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top of pile {pile}: {rank}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marked {step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>planned for {step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pile {pile}: empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Pile {pile}, %n card(s), from the top: {cards}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>fits {steps}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win is assisted if it used undo, the coach, the solver or a deal seen before. A game left unfinished counts as not won until you win it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Win rate over the last %n game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accuracy over the last %n review(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Export the Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the statistics of all four variants? This cannot be undone. The games stay in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assisted wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins in a row now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest clean win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean accuracy of reviewed games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No games of this variant yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game {number}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>No mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meant for {step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unseen cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win chance with the coach’s play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the turned card; the next turns by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a waste card with the arrow keys, then press M</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Troubles</name>
    <message>
        <source>The file of saved games was damaged, so a new one is begun. The old one is kept as {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your saved games were written by a newer version and are left untouched. Games played now will not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games cannot be saved just now ({detail}). You can play on, and keep this game with Game → Save Record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved game is damaged and cannot be opened ({detail}). It is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach’s weights are missing or damaged; reinstall the game to mend them. You can play on without the coach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach’s process keeps stopping ({detail}). You can play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong, but your game is safe.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
