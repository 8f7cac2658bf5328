format: 1
name: Poker Chess
about: >
  Chess in which, from move 11 on, a move stays secret unless it threatens something. Each player
  sees the position as it was last shown, with his own secret moves since. The program is the
  referee: it judges threats, and counts strikes.
inventor: Niranjan Navalgund
rulings:
  - >
    The inventor gives the ten open moves, the kinds of threat, the calls, the one reveal and the
    five strikes, and has the players judge threats themselves. Every finer point is a ruling.
  - Moves, ends and the FEN are those of chess in the true position. The FEN's number counts moves.
  - >
    A player chooses among the moves that are legal in his view; anything else is refused at no
    cost. If his view has no legal move, everything is shown first.
  - >
    The answer to a check may be secret, so in a view the enemy king may still stand attacked. He is
    never captured, and any move that leaves him attacked there is a check.
  - >
    A threat is judged in the mover's view, with the opponent passing. It is a new contact with an
    enemy man, a mate in one, a legal promotion, or a greater gain by force than he had before.
  - >
    Gain is the best that he can force in four captures or checks, with men worth 1, 3, 3, 5 and 9.
    The opponent answers with captures, or with any move when in check. A loss counts as no gain.
  - A reveal is spent even if nothing was secret, and a second one is refused at no cost.

extends: chess
use:
  strikes:
    limit: 5 # Rule 11
  forcing-lines:
    moves: 4

define:
  # Rule 3: both views become the true position, as it stands or as the move leaves it.
  show-position: set our belief to layout; set their belief to layout
  show-move: set our belief to after(layout); set their belief to after(layout)

  opening: move-number <= 10

  # Rule 6.
  loud: capture or promotion or after(in-check(them) or can(them; en-passant))
  loud-in-truth: loud or ends-game

  # Rule 7. Each of these is asked in the mover's view.
  prey: their men attacked-by our men
  contact: after(prey) except prey
  beats-gain(gain): gain > 0 and gain > forced-gain(us)
  threat: contact or after(can(us; promotion or after(mated))) or beats-gain(after(forced-gain(us)))

  # Rule 8.
  misses(squares): squares and no their men in squares

secrets:
  view: our belief # Rule 2
  tries: view # Rule 4

  state:
    belief:
      per: side
      start: layout
      says: The position when everything was last shown, with this side's secret moves since.
    revealed:
      per: side
      start: false
      says: Whether a side has used its reveal.

  calls:
    reveal: # Rule 10
      when: not our revealed
      do: set our revealed to true; show-position
      shows-moves: true
      event: revealed
      tells: Reveal.
      says: Once a game, before he moves, a player may have everything shown.

  mistakes:
    illegal-in-truth: # Rule 5
      do: give-strike; show-position
      shows-moves: true
      event: strike
      tells: That move is illegal, which is a strike.
      says: >
        A move that is illegal in the true position is not played. It costs a strike, everything is
        shown, and the player moves again.

  rules:
    keep-secret: # Rule 2
      do: set our belief to in-view(after(layout))
      event: secret
      tells: Done.
      says: Unless a move is shown, the opponent learns only that it was made.
    open-move: # Rule 1
      when: opening
      do: show-move
      shows-moves: true
      event: shown
      says: The first ten moves of each side are open.
    loud-move: # Rule 6
      when: loud-in-truth or in-view(loud)
      do: show-move
      shows-moves: true
      event: shown
      tells: '{after(in-check(them)) ? Check. | {capture ? Capture.}}'
      says: >
        A move is shown if it ends the game; or if, in truth or in the mover's view, it captures,
        checks, promotes, or is a double step that can be taken en passant.
    threatening-move: # Rule 7
      when: not (opening or loud-in-truth) and in-view(not loud and threat)
      do: show-move
      shows-moves: true
      event: shown
      tells: Attack.
      says: >
        A move is shown if it is a threat in the mover's view: it attacks a man anew, threatens mate
        or promotion, or adds to what he can win by force.
    show: # Rule 9
      optional: true
      do: show-move
      shows-moves: true
      event: shown
      says: A player may show any move of his own free will.
    false-call: # Rule 8
      when: not loud-in-truth and (in-view(capture) or misses(in-view(contact)))
      do: give-strike
      event: false-call
      tells: That is a false call, which is a strike.
      says: >
        A move that is quiet in truth costs a strike if it captures in the mover's view, or makes
        contact there only with squares on which no enemy truly stands. The move stands.
    no-move-in-view: # Rule 4
      when: after(supposing restore their belief then stuck)
      do: show-move
      shows-moves: true
      tells: The next player sees no legal move, so everything is shown.
      says: If a player's view has no legal move, everything is shown before he moves.
  ends:
    too-many-strikes:
      says: A side that has five strikes loses.

examples:
  - says: Rule 1. Move 10 is open, and move 11 is not.
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 10
    inputs: [a3, a6, h3, h6]
    events: [shown, shown, secret, secret]
  - says: Rule 2. A player goes on from his own secret moves.
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 11
    inputs: [Nf3, a6, Nf3, Ng1]
    events: [secret, secret, refused, secret]
  - says: Rule 2. The king has left the check in secret, so the next move still checks in the view.
    fen: 4k3/8/8/8/8/8/7P/R3K3 w - - 0 11
    inputs: [Ra8+, Ke7, h3]
    events: [shown, secret, shown]
  - says: Rules 3 and 4. Black may take the knight only once a later move has shown it.
    fen: 4k3/8/8/8/p7/8/7P/N6K w - - 0 11
    inputs: [Nb3, axb3, Ke7, show h3, axb3]
    events: [secret, refused, secret, shown, shown]
  - says: Rule 4. Black's view has no legal move, so he is shown that his pawn can go on.
    fen: 7k/5K2/6P1/p7/8/N7/8/8 b - - 0 11
    inputs: [a4, Nb1, a3]
    events: [secret, secret, secret]
  - says: Rule 5. A secret move has blocked the way. Tried again, the move is only refused.
    fen: r3k3/8/8/8/8/8/2N5/7K w - - 0 11
    inputs: [Na3, Ra2, Ra2, Kf8]
    events: [secret, strike, refused, secret]
  - says: Rule 6. A capture, a check and a promotion are shown.
    fen: 4k3/8/8/3p4/4P3/8/p6K/8 w - - 0 11
    inputs: [exd5, a1=N, d6, Nb3, d7+]
    events: [shown, shown, secret, secret, shown]
  - says: Rule 6. A double step is shown if it can be taken en passant.
    fen: 4k3/8/8/8/2p5/8/1P5P/7K w - - 0 11
    inputs: [h4, Ke7, b4]
    events: [secret, secret, shown]
  - says: Rule 6. A move that ends the game is shown, though it is quiet in the view.
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 11
    inputs: [f3, e6, g4, Qh4]
    events: [secret, secret, secret, shown]
    result: 0-1
    by: checkmate
  - says: Rule 6. So is a move that draws.
    fen: 4k3/8/8/8/8/8/P7/4K3 w - - 99 80
    inputs: [Kd1]
    events: [shown]
    result: 1/2-1/2
  - says: Rule 7. Contact with a man is a threat, even if he is guarded.
    fen: 6k1/6p1/7p/8/8/8/8/R3K3 w - - 0 11
    inputs: [Ra6]
    events: [shown]
  - says: Rule 7. A mate in one is a threat.
    fen: 6k1/5ppp/8/8/8/8/P7/RN5K w - - 0 11
    inputs: [Nc3, Kh8, Rb1]
    events: [secret, secret, shown]
  - says: Rule 7. So is a promotion.
    fen: 7k/7p/P7/8/8/8/8/7K w - - 0 11
    inputs: [a7]
    events: [shown]
  - says: Rule 7. So is a gain by force, here from a fork of king and rook.
    fen: r3k3/8/8/8/8/2N5/P6P/7K w - - 0 11
    inputs: [Nd5]
    events: [shown]
  - says: Rule 8. The knight has left, so the attack on him is a false call. The move stands.
    fen: 4k3/8/2n5/8/8/1P6/8/7K w - - 0 11
    inputs: [b4, Ne7, b5]
    events: [secret, secret, false-call]
    board: 4k3/4n3/8/1P6/8/8/8/7K
  - says: Rule 9. A quiet move may be shown.
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 11
    inputs: [show a3, a6]
    events: [shown, secret]
  - says: Rule 10. Each side has one reveal.
    fen: 4k3/8/8/8/p7/8/7P/N6K w - - 0 11
    inputs: [Nb3, reveal, reveal, axb3, reveal]
    events: [secret, revealed, refused, shown, revealed]
  - says: Rule 11. Five times White attacks a knight that has left, and the fifth strike loses.
    fen: 5bkr/5ppp/4n3/8/8/8/PP6/K1R5 b - - 0 11
    inputs: [Nf4, Re1, Ne6, Rf1, Nf4, Re1, Ng6, Rf1, Nh4, Rg1]
    events: [
      secret, false-call, secret, false-call, secret, false-call, secret, false-call, secret,
      false-call
    ]
    result: 0-1
    by: too-many-strikes
  - says: >
      The inventor's sample game. Moves 11 to 25 are secret or shown just as he marks them; only
      gain shows 20...Qe7 and 24...Qe8.
    inputs: [
      g3, Nf6, Bg2, e6, Nf3, Be7, 0-0, 0-0, d3, d5, Nbd2, Nc6, c3, a5, Rb1, Rb8, a3, b6, b4, Bb7,
      Bb2, axb4, axb4, Kh8, e3, Rg8, b5, Na7, c4, c5, Qe2, Ne8, h4, Nc7, h5, Nc8, h6, Bf6, Ne5, Qe7,
      hxg7+, Rxg7, Kh2, dxc4, Ndc4, Bxg2, Kxg2, Qe8, Nc6, Bxb2, Nxb8, Bf6, Nc6, Rg6, e4, Rh6, Rb3,
      Bg7, Ra3, f6, Qf3, Qg6, reveal, e5, f5, Qe3, Qg5, d4, Qh5, Qf3, Qh2#
    ]
    events: [
      shown, shown, shown, shown, shown, shown, shown, shown, shown, shown, shown, shown, shown,
      shown, shown, shown, shown, shown, shown, shown, secret, shown, shown, secret, secret, secret,
      shown, shown, shown, shown, secret, secret, secret, secret, secret, secret, shown, shown,
      shown, shown, shown, shown, secret, shown, shown, shown, shown, shown, shown, shown, shown,
      shown, secret, secret, secret, secret, secret, secret, secret, secret, shown, shown, revealed,
      secret, secret, shown, shown, secret, shown, shown, shown
    ]
    result: 0-1
    by: checkmate
  - says: The inventor's false call. Had the knight left c6 in secret, 14.b5 would have been one.
    play: g3 Nf6 Bg2 e6 Nf3 Be7 0-0 0-0 d3 d5 Nbd2 Nc6 c3 a5 Rb1 Rb8 a3 b6 b4 Bb7
    inputs: [Bb2, axb4, axb4, Kh8, e3, Na7, b5]
    events: [secret, shown, shown, secret, secret, secret, false-call]
