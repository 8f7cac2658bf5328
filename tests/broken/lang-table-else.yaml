format: 1
name: Trial
extends: chess
define:
  worth:
    pawn: 1
    else: 5
rules:
  trial:
    forbid: worth(victim) > worth(mover)
