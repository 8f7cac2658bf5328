format: 1
name: Walls
about: >
  After each move, its player must put a wall on one of the squares `sites` that is free. A wall
  belongs to nobody, blocks its square and cannot be taken. If `wandering` is true, the wall that stood
  before is taken up. Rules know the square as `site`.

params:
  sites: anywhere
  wandering: false

pieces:
  wall:
    letter: '*'
    neutral: true
    says: Blocks its square, and cannot be taken.

define:
  # Squares that a capture's other effects clear are not yet free.
  free-for-wall: if capture then (empty plus origin plus taken) except target else after(empty)

rules:
  build-wall:
    choose:
      site: free-for-wall in sites
    do: (if wandering then remove wall); place wall on site
    uci: '...,{target}{site}'
    san: '...,{site}'
    says: After your move, you must put a wall on an empty square.
