# What `rookery new` writes. Each {{word}} is filled in by interp/tools/starter.c.

# The game to start from, without --from.
parent: chess

text: |
  # yaml-language-server: $schema=./{{schema-file}}
  ## The line above lets an editor complete the keys of this file, and check them.
  ##
  ## This is a whole game already: it says only how it differs from the game under `extends`.
  ## Lines that start with ## are notes. Those that start with one # are samples: to switch one on,
  ## delete the # and the space after it from each of its lines. Indent with spaces, not tabs.

  format: 1
  name: {{name}}
  about: Say here, in a sentence, what is new in this game.
  extends: {{parent}}

  ## PIECES. The game has these so far, with White's letters:
  ##
  ##   {{pieces}}
  ##
  ## `setup` draws the board from the top rank down. Capitals are White's men, small letters are
  ## Black's, and a number is that many empty squares. So far it is:
  ##
  ##   {{setup}}
  ##
  ## A new piece needs a letter, its moves, and its letter in `setup`. In `moves`, W is a step along
  ## a rank or a file, F a diagonal step and N a knight's leap; R, B and Q slide. Join them freely.

  # pieces:
  #   jester:
  #     letter: {{spare-letter}}
  #     moves: WN
  #     says: Leaps like a knight, or steps one square along a rank or a file.
  # setup: {{sample-setup}}

  ## RULES. `forbid` says when a move is refused, and `says` is what the player is then told.
  ## A move takes a man from `origin` to `target`. Each side counts ranks from its own edge.

  # rules:
  #   no-backward-captures:
  #     forbid: capture and rank(target) < rank(origin)
  #     says: No man may capture backwards.

  ## WAYS TO WIN. These are asked after every move; `us` and `our` mean the side that made it.

  # ends:
  #   breakthrough:
  #     when: our men in last-rank
  #     winner: us
  #     says: Bring any man to the last rank, and you win.

  ## MODULES. Many rules and pieces are ready-made. `rookery list` shows them all.

  # use:
  #   - forced-captures

  ## EXAMPLES. `rookery validate` tries each one, and tells you if a change has broken it.
  ## Reach a position with `play` or `fen`. Then list `legal` or `illegal` moves, or give a `result`.

  examples:
    - says: How the game may begin.
      {{claim}}: [{{first-move}}]
