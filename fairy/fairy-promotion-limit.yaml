format: 1
name: Promotion limits, as in Fairy-Stockfish
about: >
  `at-limit(K)` holds if we have as many men of that kind on the board as `most` allows; 0 is no
  limit. `counts-as` gives the kind with which a promoted form is counted.

params:
  most:
    otherwise: 0
  counts-as:
    otherwise: no-kind

define:
  counted-kind(form): if counts-as(form) then counts-as(form) else form
  at-limit(form): >
    most(counted-kind(form)) > 0
    and count(our men where counted-kind(kind(it)) is counted-kind(form)) >= most(counted-kind(form))
