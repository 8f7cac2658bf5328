# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-hoppelpoppel
about: Hoppel-Poppel.

extends: fairy-chess

use:
  - knight: remove
  - bishop: remove
  - promotion:
      kinds: [rook, queen, knibis, biskni]

pieces:
  knibis:
    letter: N
    picture: [knight, bishop]
    moves: mNcB
  biskni:
    letter: B
    picture: [bishop, knight]
    moves: mBcN
