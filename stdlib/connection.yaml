format: 1
name: Connection
about: >
  A side wins by arranging men of the kinds `kinds`: `in-a-row` side by side on a line, `on-a-line`
  on one line with gaps or not, a full square of side `block`, or a chain that joins the squares
  `from` to the squares `to`. A number that is 0 does not count. `ranks`, `files` and `diagonals` say
  which lines do. Redefine `chained-to` to change how a chain links.

params:
  kinds: any-kind
  in-a-row: 0
  on-a-line: 0
  block: 0
  from: nothing
  to: nothing
  ranks: true
  files: true
  diagonals: true

define:
  linking-men: our men in connection.kinds
  starts-row(each first): >
    (ranks and count(run-from(first; rW; linking-men)) + 1 >= in-a-row)
    or (files and count(run-from(first; fW; linking-men)) + 1 >= in-a-row)
    or (diagonals and count(run-from(first; flF; linking-men)) + 1 >= in-a-row)
    or (diagonals and count(run-from(first; frF; linking-men)) + 1 >= in-a-row)
  shares-line(each first): >
    (ranks and count(linking-men in same-rank(first)) >= on-a-line)
    or (files and count(linking-men in same-file(first)) >= on-a-line)
    or (diagonals and count(linking-men where file(it) + rank(it) = file(first) + rank(first)) >= on-a-line)
    or (diagonals and count(linking-men where file(it) - rank(it) = file(first) - rank(first)) >= on-a-line)
  far-corner(corner): shift(corner; block - 1; block - 1)
  starts-block(each corner): >
    far-corner(corner) and count(linking-men in area(corner; far-corner(corner))) = block times block
  chained-to(squares): connected-to(squares; K; linking-men)

ends:
  connected:
    when: >
      (in-a-row > 0 and starts-row(linking-men)) or (on-a-line > 0 and shares-line(linking-men))
      or (block > 0 and starts-block(linking-men))
      or (connection.from and chained-to(connection.from) in connection.to)
    winner: us
    says: A side that connects its men wins.
