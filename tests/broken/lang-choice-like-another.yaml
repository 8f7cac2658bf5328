format: 1
name: Trial
extends: chess
actions:
  swap:
    choose:
      partenr: our knight
    do: move partenr to our king and our king to partenr
