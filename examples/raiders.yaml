format: 1
name: Raiders
about: Chess with raiders for knights. One who gets safely to the last rank wins.
extends: chess

pieces:
  raider:
    letter: D
    picture: [ferz, knight]
    moves: NF
    says: Leaps like a knight, or steps one square diagonally.

setup: rdbqkbdr/pppppppp/8/8/8/8/PPPPPPPP/RDBQKBDR w KQkq - 0 1

use:
  promotion:
    kinds: [queen, rook, bishop]

rules:
  spare-the-poor:
    forbid: mover is raider and victim is pawn
    says: A raider may not take a pawn.

define:
  safe-raiders: our raider where not attacked(it)

ends:
  raid:
    when: safe-raiders in last-rank
    winner: us
    says: Bring a raider to the last rank, where nothing attacks him, and you win.

examples:
  - says: A raider leaps or steps, but spares pawns.
    play: Dc3 d5
    legal: [De4, Dd4]
    illegal:
      Dxd5: spare-the-poor
  - says: Nothing guards the corner.
    play: Dc3 a6 Dd5 a5 Db6 a4 Dxa8
    result: 1-0
    by: raid
  - says: The queen guards c8, so the game goes on.
    play: Dc3 a6 Dd5 a5 Db6 a4 Dxc8
    result: none
