format: 1
name: Extinction
about: >
  A side loses when it has only `left` men of any one of `kinds`; or, if `together` is true, of all
  of them together. Its opponent must still have `opponent-needs` such men. If both sides die out at
  once, the one that moved does so first. Redefine `stock-of` to count men in hand too.

params:
  kinds: any-kind
  together: false
  left: 0
  opponent-needs: 0

define:
  stock-of(sorts): count(our men in sorts)
  run-out-of(sorts): stock-of(sorts) <= left and their stock-of(sorts) >= opponent-needs
  died-out: >
    (together and run-out-of(extinction.kinds))
    or (not together and (extinction.kinds where run-out-of(it)))
  extinct-side: if died-out then us else them

ends:
  extinct:
    when: died-out or their died-out
    winner: other(extinct-side)
    says: A side that has lost all its men of one kind loses.
