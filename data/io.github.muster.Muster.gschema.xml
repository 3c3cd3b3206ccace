<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="muster">
  <schema id="io.github.muster.Muster" path="/io/github/muster/Muster/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>The window’s width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="last-army" type="ay">
      <default>b''</default>
      <summary>The file of the army that was open last</summary>
    </key>
    <key name="open-battle" type="ay">
      <default>b''</default>
      <summary>The file of the battle that is on the table, if one is</summary>
    </key>
    <key name="show-odds" type="b">
      <default>true</default>
      <summary>Whether the table shows the chance of each outcome</summary>
    </key>
    <key name="show-roll" type="b">
      <default>true</default>
      <summary>Whether the table offers to roll the dice</summary>
    </key>
    <key name="waved-away" type="as">
      <default>[]</default>
      <summary>Rule values not to ask for again, each with its battle’s file</summary>
    </key>
    <key name="kept-as-printed" type="as">
      <default>[]</default>
      <summary>The ids of lists whose official amendment the player has declined</summary>
    </key>
    <key name="battle-options" type="a{sv}">
      <default>{}</default>
      <summary>The options of each game’s last battle</summary>
    </key>
    <key name="paper" type="s">
      <choices>
        <choice value="locale"/>
        <choice value="a4"/>
        <choice value="letter"/>
      </choices>
      <default>'locale'</default>
      <summary>The paper size of sheets</summary>
    </key>
  </schema>
</schemalist>
