# The engine writes a pass as a move on the spot: of the king, or else of the man nearest to a1.

- when:
    - pass: any
    - passOnStalemate: any
    - wallOrMove: true
      wallingRule: any
  write:
    define:
      first-man: (our men with-least (rank(it) of white)) with-least file(it)
- when:
    - pass: any
    - passOnStalemate: any
  let:
    passes: true
  covers: [pass, passOnStalemate]
  write:
    use:
      passing:
        allowed: '{pass} or {passOnStalemate}'
        last-resort: '{passOnStalemate}'
    actions:
      pass:
        choose:
          idler: first-man
        uci: '{idler}{idler}'
        san: pass
- when:
    - pass: true
    - passOnStalemate: true
  write:
    use:
      passing:
        allowed: true
- when:
    passes: true
    pieces: has king
  write:
    actions:
      pass:
        choose:
          idler: if our king then our king else first-man
- when:
    passes: true
    wallingRule: any
  refuse: wallingRule
  because: it is not supported together with passing
