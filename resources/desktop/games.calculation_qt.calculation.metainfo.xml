<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.calculation_qt.calculation</id>
  <!-- AppStream requires this. It covers the text of this file, and not the game. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Calculation</name>
  <name xml:lang="ru">Калькуляция</name>
  <summary>The solitaire of skill, with a coach</summary>
  <summary xml:lang="ru">Пасьянс на расчёт, с тренером</summary>
  <description>
    <p>Build four foundations, counting by one, two, three and four. A card that does not fit yet goes on a waste pile, and where you put it decides the game.</p>
    <p xml:lang="ru">Соберите четыре основания с шагом в один, два, три и четыре. Карта, которая пока не подходит, идёт в стопку сброса, и от выбора стопки зависит исход партии.</p>
    <p>A coach that sees only what you see gives hints, explains them and reviews finished games. The game never uses the network.</p>
    <p xml:lang="ru">Тренер видит только то, что видите вы: он подсказывает, объясняет ходы и разбирает сыгранные партии. Игра никогда не обращается к сети.</p>
  </description>
  <launchable type="desktop-id">calculation-qt.desktop</launchable>
  <provides>
    <binary>calculation-qt</binary>
    <mediatype>text/x-calculation-record</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
