# The counts of makruk and its kin. The engine asks about them after the claims of the next file.

- when:
    countingRule: any
  write:
    use:
      fairy-counting:
        pawns: '{pawn}'

- when:
    countingRule: any
    takesInPassing: false
  write:
    state:
      count-limit:
        fen:
          field: 4

- when:
    countingRule: [makruk, cambodian]
  write:
    define:
      pieces-honour: >
        if count(their men in {rook}) > 1 then 8 else if their men in {rook} then 16
        else if count(their men in {silver}) > 1 then 22 else if count(their men in {knight}) > 1 then 32
        else if their men in {silver} then 44 else 64

- when:
    countingRule: makruk
  write:
    use:
      fairy-counting:
        allowance: if men in {pawn} or their lone then 0 else if lone then pieces-honour else 64

- when:
    countingRule: cambodian
  write:
    use:
      fairy-counting:
        allowance: >
          if count(our men) > 3 or their lone then 0 else if not lone then 63
          else if men in {pawn} then 0 else pieces-honour - 1

- when:
    countingRule: asean
  write:
    use:
      fairy-counting:
        head-start: false
        allowance: >
          if men in {pawn} or not lone then 0 else if their men in {rook} then 16
          else if their men in {silver} then 44 else if their men in {knight} then 64 else 0

- when:
    - countingRule: any
      promotedPieceType: any
    - countingRule: any
      petrifyOnCaptureTypes: any
  refuse: countingRule
  because: it is not supported together with promotedPieceType or petrifyOnCaptureTypes
