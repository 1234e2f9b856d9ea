<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-frontier">
    <comment>Frontier puzzle or maze</comment>
    <comment xml:lang="de">Frontier-Puzzle oder -Labyrinth</comment>
    <comment xml:lang="zh_CN">Frontier 拼图或迷宫</comment>
    <comment xml:lang="zh_TW">Frontier 拼圖或迷宮</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.frontiersearch.Frontier"/>
    <magic priority="60">
      <match type="string" offset="0" value="frontier format "/>
    </magic>
    <glob pattern="*.frontier"/>
  </mime-type>
</mime-info>
