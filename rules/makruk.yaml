format: 1
name: Makruk
about: >
  Thai chess. The met, a ferz, stands in the queen's place, and the khons, which move as silver
  generals, in the bishops'. Pawns start on the third rank and become mets on the sixth. There is no
  double step or castling. The counting rules, which limit the moves allowed for mate in an ending,
  are left out, and no other limit takes their place.
inventor: Traditional
rulings:
  - Threefold repetition draws.
  - >
    A position is dead when only the kings are left, with at most one knight, or with mets that all
    stand on one colour.

extends: chess

use:
  - queen: remove
  - bishop: remove
  - castling: remove
  - en-passant: remove
  - ferz
  - silver-general
  - promotion:
      zone: rank-6 plus rank-7 plus rank-8
      kinds: ferz

setup: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1

pieces:
  ferz:
    letter: M
    says: The met. Steps one square diagonally.
  silver-general:
    picture: bishop
    says: The khon. Steps one square diagonally or straight ahead.
  pawn:
    moves:
      double-step: remove
    says: Steps forward, and captures one step diagonally forward.

define:
  mets-of-one-colour: >
    no men except king plus ferz and (no ferz in dark-squares or no ferz in light-squares)
  nobody-can-mate: lone-knight or mets-of-one-colour

rules:
  promotion:
    says: A pawn that reaches the sixth rank becomes a met.

ends:
  fifty-moves: remove

examples:
  - says: The opening position.
    perft: [23, 529, 12012]
  - says: The khon steps diagonally or forward, and the met diagonally.
    legal: [Sb2, Sc2, Sd2, Md2, Mf2]
    illegal: [Me2]
  - says: A pawn must become a met on the sixth rank.
    fen: 7k/8/8/4P3/8/8/8/K7 w - - 0 1
    only: [e6=M, Ka2, Kb1, Kb2]
  - says: A khon can mate.
    fen: k7/8/1KS5/8/8/8/8/8 w - - 0 1
    play: Sb7#
    result: 1-0
    by: checkmate
  - says: Mets of one colour cannot.
    fen: 7k/8/8/8/8/8/8/K1M1M3 w - - 0 1
    result: 1/2-1/2
    by: dead-position
  - says: There is no fifty-move rule.
    fen: 7k/8/8/8/8/8/8/KR6 w - - 99 80
    play: Rb2
    result: none
