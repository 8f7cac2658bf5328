# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-gorogoro
about: Goro Goro shogi.

extends: fairy-minishogi

use:
  - fairy-piece-promotion:
      zone: rank-5 plus last-rank

setup: sgkgs/5/1ppp1/1PPP1/5/SGKGS[] w - - 0 1

ends:
  repetition:
    winner: nobody
    says: When the same position has stood 4 times, the game is drawn.
