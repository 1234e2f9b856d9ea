<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.frontiersearch.Frontier" path="/org/frontiersearch/Frontier/">
    <key name="window-width" type="i">
      <default>1280</default>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
    </key>
    <key name="page" type="s">
      <choices>
        <choice value="puzzle"/>
        <choice value="maze"/>
      </choices>
      <default>'puzzle'</default>
    </key>
    <key name="puzzle-algorithm" type="s">
      <default>'auto'</default>
    </key>
    <key name="maze-algorithm" type="s">
      <default>'astar'</default>
    </key>
    <key name="time-limit" type="u">
      <default>0</default>
      <summary>Seconds that a search may take; 0 for the algorithm’s own default</summary>
    </key>
    <key name="memory-limit" type="u">
      <default>0</default>
      <summary>MiB that a search may use; 0 for the smaller of 2 GiB and a quarter of RAM</summary>
    </key>
    <key name="origin-bottom-left" type="b">
      <default>false</default>
      <summary>Whether a maze’s rows are counted from the bottom</summary>
    </key>
    <key name="live-solving" type="b">
      <default>false</default>
      <summary>Whether the shortest path follows each edit of a maze</summary>
    </key>
  </schema>
</schemalist>
