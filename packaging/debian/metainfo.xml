<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>Cheating Hangman</name>
  <summary>Hangman against an opponent that cheats, and shows you how</summary>
  <developer_name>The Cheating Hangman authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      The opponent never picks a word. It keeps every word that fits, and answers as unhelpfully as the truth
      allows, while a table shows how.
    </p>
    <p>
      The second game is Wordiff, where players take turns to change a word by one letter. Both play on your own
      word lists, in any language.
    </p>
  </description>
  <launchable type="desktop-id">hangman-gui.desktop</launchable>
  <provides>
    <binary>hangman-gui</binary>
    <mediatype>application/x-hangman-backup</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
