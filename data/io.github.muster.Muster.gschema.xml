<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="muster">
  <enum id="io.github.muster.Muster.Opponent">
    <value nick="blank" value="0"/>
    <value nick="saved" value="1"/>
    <value nick="file" value="2"/>
  </enum>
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
    <key name="game" type="s">
      <default>''</default>
      <summary>The game that was chosen last</summary>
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
    <key name="export-sheet" type="s">
      <default>''</default>
      <summary>The kind of sheet that was chosen last</summary>
    </key>
    <key name="export-format" type="s">
      <default>'pdf'</default>
      <summary>The format that was chosen last</summary>
    </key>
    <key name="export-scale" type="s">
      <default>''</default>
      <summary>The scale of the distances on sheets</summary>
    </key>
    <key name="export-opponent" enum="io.github.muster.Muster.Opponent">
      <default>'blank'</default>
      <summary>Who takes the opponent’s half of a sheet</summary>
    </key>
    <key name="export-opponent-army" type="ay">
      <default>b''</default>
      <summary>The file of the saved army that was last the opponent</summary>
    </key>
    <key name="export-opponent-file" type="ay">
      <default>b''</default>
      <summary>The file from elsewhere that was last the opponent</summary>
    </key>
    <key name="export-armies" type="aay">
      <default>[]</default>
      <summary>The file of an army, and then those of the armies that share its PDF</summary>
    </key>
  </schema>
</schemalist>
