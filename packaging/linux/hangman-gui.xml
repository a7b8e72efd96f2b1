<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hangman-backup">
    <comment>Cheating Hangman backup</comment>
    <icon name="hangman-gui"/>
    <glob pattern="*.hangman"/>
  </mime-type>
</mime-info>
