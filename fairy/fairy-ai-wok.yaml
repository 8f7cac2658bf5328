# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-ai-wok
about: Ai-Wok.

extends: fairy-makruk

use:
  - ferz: remove
  - promotion:
      kinds: [aiwok]

setup: rnsaksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKASNR w - - 0 1

pieces:
  aiwok:
    letter: A
    picture: [ferz, chancellor]
    moves: RFN
