format: 1
name: Trial
extends: chess
peices:
  wizard:
    leter: W
    moves: FC
rules:
  quiet:
    forbid: mover is wizard and captrue
