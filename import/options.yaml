# Every option of a Fairy-Stockfish variants.ini but the pieces and their mobility regions.
# README.md describes the keys.

# For a GUI, or for the engine's evaluation
variantTemplate:
  type: text
  default: ''
  display: true
pieceToCharTable:
  type: text
  default: ''
  display: true
pocketSize:
  type: text
  default: ''
  display: true
pieceValueMg:
  type: text
  default: ''
  display: true
pieceValueEg:
  type: text
  default: ''
  display: true

# Older names, and aliases
whiteFlag:
  type: region
  sets: [flagRegionWhite]
blackFlag:
  type: region
  sets: [flagRegionBlack]
whiteDropRegion:
  type: region
  sets: [dropRegionWhite]
blackDropRegion:
  type: region
  sets: [dropRegionBlack]
castlingRookPiece:
  type: pieces
  sets: [castlingRookPieces]
pawnTypes:
  type: pieces
  sets: [mainPawnType, promotionPawnTypes, enPassantTypes, nMoveRuleTypes]

# The board
maxRank:
  type: rank
  default: 8
maxFile:
  type: file
  default: 8
chess960:
  type: truth
  default: false
twoBoards:
  type: truth
  default: false
startFen:
  type: text
  default: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1

# Promotion
promotionRegion:
  type: region
  default: '*8'
  black-default: '*1'
  sides: each
# The first of the pawn types: what a promoted pawn is to its captor.
mainPawnType:
  type: piece
  default: [pawn]
  sides: both
  hidden: true
promotionPawnTypes:
  type: pieces
  default: [pawn]
  sides: both
  sets: [mainPawnType]
promotionPieceTypes:
  type: pieces
  default: '-'
  sides: both
sittuyinPromotion:
  type: truth
  default: false
promotionLimit:
  type: piece-numbers
  default: ''
promotedPieceType:
  type: piece-pieces
  default: ''
piecePromotionOnCapture:
  type: truth
  default: false
mandatoryPawnPromotion:
  type: truth
  default: true
mandatoryPiecePromotion:
  type: truth
  default: false
pieceDemotion:
  type: truth
  default: false

# Captures
blastOnCapture:
  type: truth
  default: false
blastImmuneTypes:
  type: pieces
  default: '-'
mutuallyImmuneTypes:
  type: pieces
  default: '-'
petrifyOnCaptureTypes:
  type: pieces
  default: '-'
petrifyBlastPieces:
  type: truth
  default: false

# First steps and en passant
doubleStep:
  type: truth
  default: true
  clears: [doubleStepRegionWhite, doubleStepRegionBlack]
doubleStepRegion:
  type: region
  default: '*2'
  black-default: '*7'
  sides: each
tripleStepRegion:
  type: region
  default: '-'
  sides: each
enPassantRegion:
  type: region
  default: '*'
  sides: both
enPassantTypes:
  type: pieces
  default: [pawn]
  sides: both

# Castling
castling:
  type: truth
  default: true
castlingDroppedPiece:
  type: truth
  default: false
castlingKingsideFile:
  type: file
  default: g
castlingQueensideFile:
  type: file
  default: c
castlingRank:
  type: rank
  default: 1
castlingKingFile:
  type: file
  default: e
castlingKingPiece:
  type: piece
  default: [king]
  sides: both
castlingRookKingsideFile:
  type: file
  default: l
castlingRookQueensideFile:
  type: file
  default: a
castlingRookPieces:
  type: pieces
  default: [rook]
  sides: both
oppositeCastling:
  type: truth
  default: false

# Check and duties
checking:
  type: truth
  default: true
dropChecks:
  type: truth
  default: true
mustCapture:
  type: truth
  default: false
mustDrop:
  type: truth
  default: false
mustDropType:
  type: piece
  default: '*'

# Drops
pieceDrops:
  type: truth
  default: false
dropLoop:
  type: truth
  default: false
capturesToHand:
  type: truth
  default: false
firstRankPawnDrops:
  type: truth
  default: false
promotionZonePawnDrops:
  type: truth
  default: false
enclosingDrop:
  type: [reversi, ataxx, quadwrangle, snort, anyside, top, none]
  default: none
enclosingDropStart:
  type: region
  default: '-'
dropRegion:
  type: region
  default: '*'
  sides: each
sittuyinRookDrop:
  type: truth
  default: false
dropOppositeColoredBishop:
  type: truth
  default: false
dropPromoted:
  type: truth
  default: false
dropNoDoubled:
  type: piece
  default: '-'
dropNoDoubledCount:
  type: number
  default: 1
freeDrops:
  type: truth
  default: false
  hidden: true

# Other moves
immobilityIllegal:
  type: truth
  default: false
gating:
  type: truth
  default: false
wallingRule:
  type: [arrow, duck, edge, past, static, none]
  default: none
wallingRegion:
  type: region
  default: '*'
  sides: each
wallOrMove:
  type: truth
  default: false
seirawanGating:
  type: truth
  default: false
cambodianMoves:
  type: truth
  default: false
diagonalLines:
  type: region
  default: '-'
pass:
  type: truth
  default: false
  sides: both
passOnStalemate:
  type: truth
  default: false
  sides: both
makpongRule:
  type: truth
  default: false
flyingGeneral:
  type: truth
  default: false
soldierPromotionRank:
  type: rank
  default: 1
flipEnclosedPieces:
  type: [reversi, ataxx, quadwrangle, snort, anyside, top, none]
  default: none

# Ends
nMoveRuleTypes:
  type: pieces
  default: [pawn]
  sides: both
nMoveRule:
  type: number
  default: 50
nFoldRule:
  type: number
  default: 3
nFoldValue:
  type: [win, loss, draw, none]
  default: draw
nFoldValueAbsolute:
  type: truth
  default: false
perpetualCheckIllegal:
  type: truth
  default: false
moveRepetitionIllegal:
  type: truth
  default: false
chasingRule:
  type: [axf, none]
  default: none
stalemateValue:
  type: [win, loss, draw, none]
  default: draw
stalematePieceCount:
  type: truth
  default: false
checkmateValue:
  type: [win, loss, draw, none]
  default: loss
shogiPawnDropMateIllegal:
  type: truth
  default: false
shatarMateRule:
  type: truth
  default: false
bikjangRule:
  type: truth
  default: false
extinctionValue:
  type: [win, loss, draw, none]
  default: none
extinctionClaim:
  type: truth
  default: false
extinctionPseudoRoyal:
  type: truth
  default: false
dupleCheck:
  type: truth
  default: false
extinctionPieceTypes:
  type: pieces
  default: '-'
extinctionPieceCount:
  type: number
  default: 0
extinctionOpponentPieceCount:
  type: number
  default: 0
flagPiece:
  type: piece
  default: '*'
  sides: both
flagRegion:
  type: region
  default: '-'
  sides: both
flagPieceCount:
  type: number
  default: 1
flagPieceBlockedWin:
  type: truth
  default: false
flagMove:
  type: truth
  default: false
flagPieceSafe:
  type: truth
  default: false
checkCounting:
  type: truth
  default: false
connectN:
  type: number
  default: 0
connectPieceTypes:
  type: pieces
  default: '*'
connectVertical:
  type: truth
  default: true
connectHorizontal:
  type: truth
  default: true
connectDiagonal:
  type: truth
  default: true
connectRegion1:
  type: region
  default: '-'
  sides: each
connectRegion2:
  type: region
  default: '-'
  sides: each
connectNxN:
  type: number
  default: 0
collinearN:
  type: number
  default: 0
connectValue:
  type: [win, loss, draw, none]
  default: win
materialCounting:
  type: [janggi, unweighted, whitedrawodds, blackdrawodds, none]
  default: none
adjudicateFullBoard:
  type: truth
  default: false
countingRule:
  type: [makruk, cambodian, asean, none]
  default: none
castlingWins:
  type: text
  default: '-'
