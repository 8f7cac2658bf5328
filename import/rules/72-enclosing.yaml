# Where a drop may land, given the men around it.

- when:
    enclosingDrop: reversi
  let:
    enclosure: outflanked(target)
    enclosure-says: A dropped man must outflank some enemies.
# The engine looks through walls, and takes a wall alone for something to outflank.
- when:
    enclosingDrop: reversi
    fen.walls: any
  let:
    enclosure: target next-to their men and closes-line(our men)
    enclosure-says: A man is dropped beside an enemy, in line with a friend, with only enemies or holes between them.
  write:
    define:
      closes-line(each anchor): >
        distance(target; anchor) > 1 and no (target between anchor) except their men
        and (anchor in same-file(target) plus same-rank(target)
        or file-distance(target; anchor) = rank-distance(target; anchor))
- when:
    enclosingDrop: ataxx
  let:
    enclosure: target next-to our men
    enclosure-says: A man must be dropped next to one of his own side.
- when:
    enclosingDrop: snort
  let:
    enclosure: no their men in leap-from(target; W)
    enclosure-says: A man may not be dropped side by side with an enemy.
- when:
    enclosingDrop: top
  let:
    enclosure: target in (anywhere except ahead(empty)) of white
    enclosure-says: A man must be dropped on White's first rank, or on top of another.
- when:
    enclosingDrop: anyside
  let:
    enclosure: target in slide-stops of white
    enclosure-says: A dropped man slides in from an edge, as far as he can.
  write:
    use:
      - fairy-slide-in
- when:
    enclosingDrop: [reversi, ataxx, snort, top, anyside]
  write:
    define:
      well-dropped: '{enclosure}'
    rules:
      enclosing-drop:
        forbid: target and no origin and not well-dropped
        says: '{enclosure-says}'
- when:
    enclosingDrop: [reversi, ataxx, snort, top, anyside]
    enclosingDropStart: any
  write:
    define:
      opening-squares: '{enclosingDropStart}'
      well-dropped: if empty in opening-squares then target in opening-squares else {enclosure}
    rules:
      enclosing-drop:
        says: '{enclosure-says} But first the opening squares must be filled.'
- when:
    enclosingDrop: none
  covers: [enclosingDropStart]
- when:
    enclosingDrop: quadwrangle
  refuse: enclosingDrop
  because: quadwrangle is a way of flipping, and says nothing of drops
- when:
    - enclosingDrop: anyside
      dropRegion: not all
    - enclosingDrop: anyside
      fen.walls: any
    - enclosingDrop: anyside
      pieces: has pawn
    - enclosingDrop: anyside
      dropNoDoubled: any
  refuse: enclosingDrop
  because: anyside is not supported together with walls or other limits on drops
