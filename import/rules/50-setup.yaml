# The set-up, with only the fields that the game keeps.

- covers: [maxRank, maxFile, startFen]
  let:
    men: '{fen.board}'
    passed: '-'

- when:
    hasHand: true
  let:
    men: '{fen.board}[{fen.hand}]'

- when:
    takesInPassing: true
  let:
    passed: '{fen.passant}'

- write:
    setup: '{men} {fen.turn} {rights} {passed} {fen.clock} {fen.move}'

- when:
    checkCounting: true
  write:
    setup: '{men} {fen.turn} {rights} {passed} {fen.checks} {fen.clock} {fen.move}'
