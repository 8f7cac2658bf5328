# The engine's piece types, in its order. Keys for the rules to read:
#   usual      its letter in pieces/; only a piece of that library has one
#   picture    its drawing
#   dead-end   the squares of a large board from which it can never move

pawn:
  betza: fmWfceF
  usual: P
  picture: pawn
  dead-end: last-rank

knight:
  betza: N
  usual: N
  picture: knight

bishop:
  betza: B
  usual: B
  picture: bishop

rook:
  betza: R
  usual: R
  picture: rook

queen:
  betza: Q
  usual: Q
  picture: queen

fers:
  name: ferz
  betza: F
  usual: F
  picture: ferz

alfil:
  betza: A
  usual: A
  picture: elephant

fersAlfil:
  name: modern-elephant
  betza: FA
  usual: E
  picture: [ferz, elephant]

silver:
  name: silver-general
  betza: FfW
  usual: S
  picture: [commoner, text Ag]

aiwok:
  betza: RNF
  picture: [ferz, chancellor]

bers:
  name: dragon-king
  betza: RF
  usual: D
  picture: [rook, dragon]

archbishop:
  betza: BN
  usual: A
  picture: archbishop

chancellor:
  betza: RN
  usual: C
  picture: chancellor

amazon:
  betza: QN
  usual: A
  picture: amazon

knibis:
  betza: mNcB
  picture: [knight, bishop]

biskni:
  betza: mBcN
  picture: [bishop, knight]

kniroo:
  betza: mNcR
  picture: [knight, rook]

rookni:
  betza: mRcN
  picture: [rook, knight]

shogiPawn:
  betza: fW
  usual: P
  picture: wedge
  dead-end: last-rank

lance:
  betza: fR
  usual: L
  picture: lance
  dead-end: last-rank

shogiKnight:
  betza: fN
  usual: N
  picture: [knight, small]
  dead-end: last-rank plus behind(last-rank)

gold:
  name: gold-general
  betza: WfF
  usual: G
  picture: [commoner, text Au]

dragonHorse:
  betza: BW
  usual: H
  picture: [bishop, dragon]

clobber:
  name: clobberer
  betza: cW
  picture: stone

breakthrough:
  name: runner
  betza: fmWfF
  picture: pawn
  dead-end: last-rank

immobile:
  name: stone
  picture: stone

cannon:
  betza: mRcpR
  usual: C
  picture: cannon

janggiCannon:
  betza: pR
  picture: [cannon, mirrored]

soldier:
  betza: fsW
  usual: P
  picture: [lance, pawn]

horse:
  betza: nN
  usual: H
  picture: [knight, mirrored]

elephant:
  betza: nA
  usual: E
  picture: [elephant, letter]

janggiElephant:
  betza: nZ
  usual: E
  picture: [zebra, elephant]

banner:
  betza: RcpRnN
  picture: [cannon, chancellor]

wazir:
  betza: W
  usual: W
  picture: wazir

commoner:
  name: guard
  betza: K
  usual: G
  picture: commoner

centaur:
  betza: KN
  usual: C
  picture: [commoner, knight]

customPiece:
  picture: [token, letter]

king:
  betza: K
  usual: K
  picture: king
