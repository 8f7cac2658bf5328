# The engine's built-in variants that a section may name as its parent.

chess:
  about: Orthodox chess.
  options:
    pawn: p
    knight: 'n'
    bishop: b
    rook: r
    queen: q
    king: k
    promotionPieceTypes: qrbn

normal:
  parent: chess
  about: Orthodox chess.

nocastle:
  parent: chess
  about: Chess without castling.
  options:
    startFen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    castling: false

fischerandom:
  parent: chess
  about: Chess960.
  options:
    chess960: true

armageddon:
  parent: chess
  about: Armageddon.
  options:
    materialCounting: blackdrawodds

torpedo:
  parent: chess
  about: Torpedo chess.
  options:
    doubleStepRegionWhite: '*1 *2 *3 *4 *5 *6 *7 *8 *9 *10'
    doubleStepRegionBlack: '*1 *2 *3 *4 *5 *6 *7 *8 *9 *10'

berolina:
  parent: chess
  about: Berolina chess.
  options:
    customPiece1: p:mfFcfeWimfnA
    pawnTypes: p

pawnsideways:
  parent: chess
  about: Chess with sideways pawns.
  options:
    customPiece1: p:fsmWfceFifmnD
    pawnTypes: p

legan:
  parent: chess
  about: Legan chess.
  options:
    customPiece1: p:mflFcflW
    startFen: knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK w - - 0 1
    promotionRegionWhite: a8 b8 c8 d8 a7 a6 a5
    promotionRegionBlack: e1 f1 g1 h1 h2 h3 h4
    promotionPawnTypes: p
    nMoveRuleTypes: p
    doubleStep: false

raazuvaa:
  parent: nocastle
  about: Raazuvaa.
  options:
    doubleStep: false

makruk:
  parent: chess
  about: Makruk.
  options:
    bishop: '-'
    queen: '-'
    silver: s
    fers: m
    startFen: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1
    promotionRegionWhite: '*6 *7 *8'
    promotionRegionBlack: '*1 *2 *3'
    promotionPieceTypes: m
    doubleStep: false
    castling: false
    nMoveRule: 0
    countingRule: makruk

asean:
  parent: chess
  about: ASEAN chess.
  options:
    silver: b
    fers: q
    startFen: rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR w - - 0 1
    promotionPieceTypes: rnbq
    doubleStep: false
    castling: false
    countingRule: asean

shatranj:
  parent: chess
  about: Shatranj.
  options:
    alfil: b
    fers: q
    startFen: rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1
    promotionPieceTypes: q
    doubleStep: false
    castling: false
    extinctionValue: loss
    extinctionClaim: true
    extinctionPieceTypes: '*'
    extinctionPieceCount: 1
    extinctionOpponentPieceCount: 2
    stalemateValue: loss
    nMoveRule: 70

amazon:
  parent: chess
  about: Amazon chess.
  options:
    queen: '-'
    amazon: a
    startFen: rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1
    promotionPieceTypes: arbn

nightrider:
  parent: chess
  about: Nightrider chess.
  options:
    customPiece1: n:NN
    promotionPieceTypes: qrbn

grasshopper:
  parent: chess
  about: Grasshopper chess.
  options:
    customPiece1: g:gQ
    startFen: rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1
    promotionPieceTypes: qrbng
    doubleStep: false

hoppelpoppel:
  parent: chess
  about: Hoppel-Poppel.
  options:
    knibis: 'n'
    biskni: b
    promotionPieceTypes: qrbn

newzealand:
  parent: chess
  about: New Zealand chess.
  options:
    rookni: r
    kniroo: 'n'
    castlingRookPieces: r
    promotionPieceTypes: qrbn

kingofthehill:
  parent: chess
  about: King of the Hill.
  options:
    flagPiece: k
    flagRegion: d4 e4 d5 e5

racingkings:
  parent: chess
  about: Racing Kings.
  options:
    startFen: 8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1
    flagPiece: k
    flagRegion: '*8'
    flagMove: true
    castling: false
    checking: false

knightmate:
  parent: chess
  about: Knightmate.
  options:
    knight: '-'
    commoner: m
    king: k:N
    startFen: rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1
    promotionPieceTypes: mqrb

losers:
  parent: chess
  about: Losers.
  options:
    checkmateValue: win
    stalemateValue: win
    extinctionValue: win
    extinctionPieceTypes: '*'
    extinctionPieceCount: 1
    mustCapture: true

giveaway:
  parent: chess
  about: Giveaway.
  options:
    king: '-'
    commoner: k
    castlingKingPiece: k
    promotionPieceTypes: kqrbn
    stalemateValue: win
    extinctionValue: win
    extinctionPieceTypes: '*'
    mustCapture: true

antichess:
  parent: giveaway
  about: Antichess.
  options:
    startFen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    castling: false

suicide:
  parent: antichess
  about: Suicide chess.
  options:
    stalematePieceCount: true

codrus:
  parent: giveaway
  about: Codrus.
  options:
    promotionPieceTypes: qrbn
    extinctionPieceTypes: k

extinction:
  parent: chess
  about: Extinction chess.
  options:
    king: '-'
    commoner: k
    castlingKingPiece: k
    promotionPieceTypes: kqrbn
    extinctionValue: loss
    extinctionPieceTypes: kqrbnp

kinglet:
  parent: extinction
  about: Kinglet.
  options:
    promotionPieceTypes: k
    extinctionPieceTypes: p

threekings:
  parent: chess
  about: Three Kings.
  options:
    king: '-'
    commoner: k
    castlingKingPiece: k
    startFen: knbqkbnk/pppppppp/8/8/8/8/PPPPPPPP/KNBQKBNK w - - 0 1
    extinctionValue: loss
    extinctionPieceTypes: k
    extinctionPieceCount: 2

horde:
  parent: chess
  about: Horde.
  options:
    startFen: rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1
    doubleStepRegionWhite: '*1 *2'
    enPassantRegion: '*3 *6'
    extinctionValue: loss
    extinctionPieceTypes: '*'

nocheckatomic:
  parent: chess
  about: Atomic chess without check.
  options:
    king: '-'
    commoner: k
    castlingKingPiece: k
    extinctionValue: loss
    extinctionPieceTypes: k
    blastOnCapture: true

atomic:
  parent: nocheckatomic
  about: Atomic chess.
  options:
    extinctionPseudoRoyal: true

duck:
  parent: chess
  about: Duck chess.
  options:
    king: '-'
    commoner: k
    castlingKingPiece: k
    extinctionValue: loss
    extinctionPieceTypes: k
    wallingRule: duck
    stalemateValue: win

snailtrail:
  about: Snailtrail.
  options:
    maxFile: 7
    maxRank: 7
    customPiece1: p:mK
    startFen: 6p/7/7/7/7/7/P6 w - - 0 1
    stalemateValue: loss
    wallingRule: past

joust:
  about: Joust.
  options:
    customPiece1: n:mN
    startFen: 8/8/8/4n3/3N4/8/8/8 w - - 0 1
    stalemateValue: loss
    wallingRule: past

amazons:
  about: The Game of the Amazons.
  options:
    maxFile: 10
    maxRank: 10
    customPiece1: q:mQ
    startFen: 3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w - - 0 1
    stalemateValue: loss
    wallingRule: arrow

3check:
  parent: chess
  about: Three-check.
  options:
    startFen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1
    checkCounting: true

5check:
  parent: 3check
  about: Five-check.
  options:
    startFen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 5+5 0 1

crazyhouse:
  parent: chess
  about: Crazyhouse.
  options:
    startFen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1
    pieceDrops: true
    capturesToHand: true

loop:
  parent: crazyhouse
  about: Loop chess.
  options:
    dropLoop: true

chessgi:
  parent: loop
  about: Chessgi.
  options:
    firstRankPawnDrops: true

pocketknight:
  parent: chess
  about: Pocket Knight.
  options:
    startFen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1
    pieceDrops: true

placement:
  parent: chess
  about: Placement chess.
  options:
    startFen: 8/pppppppp/8/8/8/8/PPPPPPPP/8[KQRRBBNNkqrrbbnn] w - - 0 1
    pieceDrops: true
    mustDrop: true
    dropRegionWhite: '*1'
    dropRegionBlack: '*8'
    dropOppositeColoredBishop: true
    castlingDroppedPiece: true

minishogi:
  about: Minishogi.
  options:
    maxFile: 5
    maxRank: 5
    shogiPawn: p
    silver: s
    gold: g
    bishop: b
    dragonHorse: h
    rook: r
    bers: d
    king: k
    pieceDrops: true
    capturesToHand: true
    doubleStep: false
    castling: false
    promotedPieceType: p:g s:g b:h r:d
    dropNoDoubled: p
    immobilityIllegal: true
    shogiPawnDropMateIllegal: true
    stalemateValue: loss
    nFoldRule: 4
    nMoveRule: 0
    perpetualCheckIllegal: true
    startFen: rbsgk/4p/5/P4/KGSBR[-] w 0 1
    promotionRegionWhite: '*5'
    nFoldValue: loss
    nFoldValueAbsolute: true

gorogoro:
  about: Goro Goro shogi.
  options:
    maxFile: 5
    maxRank: 6
    shogiPawn: p
    silver: s
    gold: g
    bishop: b
    dragonHorse: h
    rook: r
    bers: d
    king: k
    pieceDrops: true
    capturesToHand: true
    doubleStep: false
    castling: false
    promotedPieceType: p:g s:g b:h r:d
    dropNoDoubled: p
    immobilityIllegal: true
    shogiPawnDropMateIllegal: true
    stalemateValue: loss
    nFoldRule: 4
    nMoveRule: 0
    perpetualCheckIllegal: true
    startFen: sgkgs/5/1ppp1/1PPP1/5/SGKGS[-] w 0 1
    promotionRegionWhite: '*5 *6'
    promotionRegionBlack: '*1 *2'

shogi:
  parent: gorogoro
  about: Shogi.
  options:
    maxFile: 9
    maxRank: 9
    lance: l
    shogiKnight: 'n'
    startFen: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[-] w 0 1
    promotionRegionWhite: '*7 *8 *9'
    promotionRegionBlack: '*1 *2 *3'
    promotedPieceType: l:g n:g

judkins:
  parent: gorogoro
  about: Judkins shogi.
  options:
    maxFile: 6
    shogiKnight: 'n'
    startFen: rbnsgk/5p/6/6/P5/KGSNBR[-] w 0 1
    promotedPieceType: n:g

losalamos:
  parent: chess
  about: Los Alamos chess.
  options:
    maxFile: 6
    maxRank: 6
    bishop: '-'
    startFen: rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1
    promotionRegionWhite: '*6'
    promotionPieceTypes: qrn
    doubleStep: false
    castling: false

gardner:
  parent: chess
  about: Gardner's minichess.
  options:
    maxFile: 5
    maxRank: 5
    startFen: rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1
    promotionRegionWhite: '*5'
    doubleStep: false
    castling: false

almost:
  parent: chess
  about: Almost chess.
  options:
    queen: '-'
    chancellor: c
    startFen: rnbckbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1
    promotionPieceTypes: crbn

chigorin:
  parent: chess
  about: Chigorin chess.
  options:
    chancellor: c
    startFen: rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR w KQkq - 0 1
    promotionPieceTypesWhite: crn
    promotionPieceTypesBlack: qrb

clobber:
  about: Clobber.
  options:
    maxFile: 5
    maxRank: 6
    clobber: p
    startFen: PpPpP/pPpPp/PpPpP/pPpPp/PpPpP/pPpPp w 0 1
    doubleStep: false
    castling: false
    stalemateValue: loss

breakthrough:
  about: Breakthrough.
  options:
    breakthrough: p
    startFen: pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w 0 1
    doubleStep: false
    castling: false
    stalemateValue: loss
    flagPiece: p
    flagRegionWhite: '*8'
    flagRegionBlack: '*1'

ataxx:
  about: Ataxx.
  options:
    maxFile: 7
    maxRank: 7
    customPiece1: p:mDmNmA
    startFen: P5p/7/7/7/7/7/p5P w 0 1
    pieceDrops: true
    freeDrops: true
    doubleStep: false
    castling: false
    stalemateValue: loss
    stalematePieceCount: true
    passOnStalemate: true
    enclosingDrop: ataxx
    flipEnclosedPieces: ataxx
    materialCounting: unweighted
    adjudicateFullBoard: true
    nMoveRule: 0

flipersi:
  about: Reversi.
  options:
    immobile: p
    startFen: 8/8/8/8/8/8/8/8[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPpppppppppppppppppppppppppppppppp] w 0 1
    pieceDrops: true
    doubleStep: false
    castling: false
    stalemateValue: loss
    stalematePieceCount: true
    enclosingDrop: reversi
    enclosingDropStart: d4 e4 d5 e5
    flipEnclosedPieces: reversi
    materialCounting: unweighted
    adjudicateFullBoard: true

flipello:
  parent: flipersi
  about: Othello.
  options:
    startFen: 8/8/8/3pP3/3Pp3/8/8/8[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPpppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp] w 0 1
    passOnStalemate: true

minixiangqi:
  about: Minixiangqi.
  options:
    maxFile: 7
    maxRank: 7
    rook: r
    horse: 'n'
    king: k:W
    cannon: c
    soldier: p
    startFen: rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR w - - 0 1
    mobilityRegionWhiteKing: c1 d1 e1 c2 d2 e2 c3 d3 e3
    mobilityRegionBlackKing: c5 d5 e5 c6 d6 e6 c7 d7 e7
    doubleStep: false
    castling: false
    stalemateValue: loss
    perpetualCheckIllegal: true
    flyingGeneral: true

xiangqi:
  parent: minixiangqi
  about: Xiangqi.
  options:
    maxFile: 9
    maxRank: 10
    elephant: b
    fers: a
    startFen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1
    mobilityRegionWhiteKing: d1 e1 f1 d2 e2 f2 d3 e3 f3
    mobilityRegionBlackKing: d8 e8 f8 d9 e9 f9 d10 e10 f10
    mobilityRegionWhiteFers: d1 e1 f1 d2 e2 f2 d3 e3 f3
    mobilityRegionBlackFers: d8 e8 f8 d9 e9 f9 d10 e10 f10
    mobilityRegionWhiteElephant: '*1 *2 *3 *4 *5'
    mobilityRegionBlackElephant: '*6 *7 *8 *9 *10'
    soldierPromotionRank: 6
    chasingRule: axf

janggi:
  parent: minixiangqi
  about: Janggi.
  options:
    maxFile: 9
    maxRank: 10
    wazir: a
    janggiCannon: c
    janggiElephant: b
    startFen: rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1
    mobilityRegionWhiteKing: d1 e1 f1 d2 e2 f2 d3 e3 f3
    mobilityRegionBlackKing: d8 e8 f8 d9 e9 f9 d10 e10 f10
    mobilityRegionWhiteWazir: d1 e1 f1 d2 e2 f2 d3 e3 f3
    mobilityRegionBlackWazir: d8 e8 f8 d9 e9 f9 d10 e10 f10
    flyingGeneral: false
    bikjangRule: true
    materialCounting: janggi
    diagonalLines: d1 f1 e2 d3 f3 d8 f8 e9 d10 f10
    pass: true

capablanca:
  parent: chess
  about: Capablanca chess.
  options:
    maxFile: 10
    archbishop: a
    chancellor: c
    startFen: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1
    castlingKingsideFile: i
    promotionPieceTypes: acqrbn

capahouse:
  parent: capablanca
  about: Capablanca chess with drops.
  options:
    startFen: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR[] w KQkq - 0 1
    pieceDrops: true
    capturesToHand: true

gothic:
  parent: capablanca
  about: Gothic chess.
  options:
    startFen: rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1

embassy:
  parent: capablanca
  about: Embassy chess.
  options:
    startFen: rnbqkcabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKCABNR w KQkq - 0 1
    castlingKingsideFile: h
    castlingQueensideFile: b

janus:
  parent: chess
  about: Janus chess.
  options:
    maxFile: 10
    archbishop: j
    startFen: rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR w KQkq - 0 1
    castlingKingsideFile: i
    castlingQueensideFile: b
    promotionPieceTypes: jqrbn

modern:
  parent: chess
  about: Modern chess.
  options:
    maxFile: 9
    maxRank: 9
    archbishop: m
    startFen: rnbqkmbnr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBMKQBNR w KQkq - 0 1
    promotionRegionWhite: '*9'
    doubleStepRegionBlack: '*8'
    promotionPieceTypes: mqrbn

chancellor:
  parent: chess
  about: Chancellor chess.
  options:
    maxFile: 9
    maxRank: 9
    chancellor: c
    startFen: rnbqkcnbr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBQKCNBR w KQkq - 0 1
    promotionRegionWhite: '*9'
    doubleStepRegionBlack: '*8'
    promotionPieceTypes: cqrbn

centaur:
  parent: chess
  about: Centaur chess.
  options:
    maxFile: 10
    centaur: c
    startFen: rcnbqkbncr/pppppppppp/10/10/10/10/PPPPPPPPPP/RCNBQKBNCR w KQkq - 0 1
    castlingKingsideFile: i
    promotionPieceTypes: cqrbn

grand:
  parent: chess
  about: Grand chess.
  options:
    maxFile: 10
    maxRank: 10
    archbishop: a
    chancellor: c
    startFen: r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1
    promotionRegionWhite: '*8 *9 *10'
    promotionRegionBlack: '*1 *2 *3'
    promotionPieceTypes: acqrbn
    promotionLimit: a:1 c:1 q:1 r:2 b:2 n:2
    mandatoryPawnPromotion: false
    immobilityIllegal: true
    doubleStepRegionWhite: '*3'
    doubleStepRegionBlack: '*8'
    castling: false

shako:
  parent: chess
  about: Shako.
  options:
    maxFile: 10
    maxRank: 10
    fersAlfil: e
    cannon: c
    startFen: c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1
    promotionRegionWhite: '*10'
    promotionPieceTypes: qrbnce
    castlingKingsideFile: h
    castlingQueensideFile: d
    castlingRookKingsideFile: i
    castlingRookQueensideFile: b
    castlingRank: 2
    doubleStepRegionWhite: '*3'
    doubleStepRegionBlack: '*8'
