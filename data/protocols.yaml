# What `rookery engine` must know of GUIs: their names for games, and their pictures of pieces.

uci:
  # Offered besides the bundled games' own names. Each is found as a Variant tag would be.
  other-names: 3check fischerandom giveaway kingofthehill losalamos racingkings
  # The game that UCI_Chess960 makes of another.
  shuffled:
    chess: chess960
    chess960: chess960

xboard:
  # The variants whose rules XBoard knows. `letters` pairs a letter of the game's with XBoard's.
  # A move whose SAN starts with `by-san` is sent as that SAN.
  built-in:
    normal:
      game: chess
    3check:
      game: three-check
    atomic:
      game: atomic
    berolina:
      game: berolina
    capablanca:
      game: capablanca
    crazyhouse:
      game: crazyhouse
    fischerandom:
      game: chess960
      by-san: O-O
    giveaway:
      game: antichess
    grand:
      game: grand
    makruk:
      game: makruk
    seirawan:
      game: seirawan
    shatranj:
      game: shatranj
    shogi:
      game: shogi
    xiangqi:
      game: xiangqi
      letters: NH BE

  # The bundled games that XBoard cannot show. Trying each would make the engine slow to start.
  left-out: >-
    chesspionage duck hostage lycanthropic lycanthropic-symmetric poker radioactive-queen
    radioactive-queen-atomic radioactive-queen-high radioactive-queen-mirror
    radioactive-queen-mirror-light super-en-passant

  # XBoard takes a name for one of its own if it holds one of these,
  claimed-anywhere: >-
    normal wildcastle nocastle fischerandom bughouse crazyhouse losers suicide giveaway twokings
    kriegspiel atomic 3check shatranj wild frc
  # or if its first word is one of these.
  claimed-first: >-
    shogi chu courier gothic capablanca knightmate fairy cylinder falcon caparandom berolina janus
    super great twilight makruk seirawan grand spartan xiangqi asean lion elven unknown

  # The built-in variant from which a game takes what `setup` and `piece` cannot say.
  parents:
    usual: fairy
    with-plus-letters: shogi

  # XBoard's pictures in its own order, each with the pieces that it suits. A piece that is not
  # named gets a free one. XBoard has rules of its own for those marked `!`, so they are never free.
  # Only the first promotes unasked and takes in passing; only the last castles and can be mated.
  pictures:
    - "! pawn berolina-pawn shatranj-pawn shogi-pawn soldier"
    - knight horse shogi-knight
    - bishop
    - rook
    - queen
    - ferz adviser silver-general
    - alfil elephant modern-elephant alibaba
    - archbishop
    - chancellor
    - wazir gold-general
    - guard centaur
    - cannon leo vao
    - nightrider
    - dragon-horse
    - dragon-king
    - grasshopper
    - amazon champion
    - falcon hawk musketeer-hawk
    - "! lance"
    - wizard
    - camel zebra gnu
    - "! lion"
    - "! king general"
  # The letters that get the first and last pictures, if no piece does by its name.
  first-letter: P
  last-letter: K
  # What a piece that takes in passing adds to its moves.
  in-passing: feF
