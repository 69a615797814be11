<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-calculation-record">
    <comment>Calculation game record</comment>
    <comment xml:lang="ru">Запись партии в «Калькуляцию»</comment>
    <sub-class-of type="text/plain"/>
    <icon name="calculation-qt"/>
    <glob pattern="*.calc"/>
  </mime-type>
</mime-info>
