# Walls that the players put up.

- when:
    wallingRule: any
  let:
    wall-sites: anywhere
- when:
    wallingRule: arrow
  let:
    wall-sites: after(empty reached-by target)
- when:
    wallingRule: past
  let:
    wall-sites: origin
- when:
    wallingRule: edge
  let:
    wall-sites: rim plus leap-from(wall; W)
  write:
    define:
      rim: rank-1 plus last-rank plus (anywhere where file(it) = 1 or file(it) = file-count)
- when:
    wallingRule: any
  write:
    use:
      walls:
        sites: '{wall-sites}'
- when:
    wallingRule: any
    wallingRegion: not all
  write:
    use:
      walls:
        sites: inherited in {wallingRegion}
- when:
    wallingRule: [static, duck]
  write:
    use:
      walls:
        sites: '{wallingRegion}'
- when:
    wallingRule: arrow
  write:
    rules:
      build-wall:
        says: After moving, the man shoots an arrow, which flies as he moves and becomes a wall.
- when:
    wallingRule: past
  write:
    rules:
      build-wall:
        says: The square that a man leaves becomes a wall.
- when:
    wallingRule: edge
    wallOrMove: false
  write:
    rules:
      build-wall:
        says: After your move, you must put a wall on the edge of the board, or beside another wall.
- when:
    wallingRule: duck
  write:
    use:
      walls:
        wandering: true
    pieces:
      wall:
        picture: duck
    rules:
      build-wall:
        says: After your move, you must put the duck on another empty square.
- when:
    wallingRule: any
    wallOrMove: false
    pieces: has king
  write:
    rules:
      build-wall:
        choose:
          site: if after(in-check(us)) then nothing else free-for-wall in walls.sites

# The engine writes a wall on a1 after a move that builds none.
- when:
    wallingRule: any
    wallOrMove: true
  write:
    actions:
      only-wall:
        choose:
          idler: first-man
          plot: empty in walls.sites
        do: place wall on plot
        uci: '{idler}{idler},{idler}{plot}'
        san: '*@{plot}'
        says: Instead of moving, you may put up a wall.
    rules:
      build-wall: remove
      no-wall:
        when: origin
        do: nothing
        uci: '...,{target}a1'
        san: ...
        says: A move builds no wall.
- when:
    wallingRule: any
    wallOrMove: true
    pieces: has king
  write:
    actions:
      only-wall:
        when: not in-check(us)
        says: Instead of moving, you may put up a wall, unless you are in check.

- when:
    wallingRule: none
  covers: [wallingRegion, wallOrMove]
- when:
    wallingRule: [arrow, duck, past]
    wallOrMove: true
  refuse: wallOrMove
  because: it is supported only where wallingRule is edge or static
- when:
    wallingRule: duck
    pieces: has king
  refuse: wallingRule
  because: the engine misses checks that a duck uncovers; use a commoner for the king
- when:
    - wallingRule: any
      pieceDrops: true
    - wallingRule: any
      promotedPieceType: any
    - wallingRule: any
      gating: true
    - wallingRule: any
      chess960: true
  refuse: wallingRule
  because: it is not supported together with drops, gating, chess960 or promotedPieceType
- when:
    - wallingRule: arrow
      promotionPieceTypes: any
      promotionPawnTypes: any
    - wallingRule: arrow
      blastOnCapture: true
  refuse: wallingRule
  because: arrows are not supported together with promotion or blasts
