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
    doubleStepRegionWhite: '*'
    doubleStepRegionBlack: '*'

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

pawnback:
  parent: chess
  about: Chess with pawns that may step back.
  options:
    customPiece1: p:fbmWfceFifmnD
    pawnTypes: p
    nMoveRuleTypes: '-'
    mobilityRegionWhiteCustomPiece1: '*2 *3 *4 *5 *6 *7 *8'
    mobilityRegionBlackCustomPiece1: '*1 *2 *3 *4 *5 *6 *7'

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

fairy:
  parent: chess
  about: Chess with five more kinds of piece, which the set-up does not use.
  options:
    silver: s
    fers: f
    archbishop: a
    chancellor: c
    commoner: m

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

makpong:
  parent: makruk
  about: Makpong.
  options:
    makpongRule: true

cambodian:
  parent: makruk
  about: Ouk Chatrang.
  options:
    startFen: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w DEde - 0 1
    gating: true
    cambodianMoves: true
    countingRule: cambodian

karouk:
  parent: cambodian
  about: Kar Ouk.
  options:
    checkCounting: true

ai-wok:
  parent: makruk
  about: Ai-Wok.
  options:
    fers: '-'
    aiwok: a
    startFen: rnsaksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKASNR w - - 0 1
    promotionPieceTypes: a

sittuyin:
  parent: makruk
  about: Sittuyin.
  options:
    fers: f
    startFen: 8/8/4pppp/pppp4/4PPPP/PPPP4/8/8[KFRRSSNNkfrrssnn] w - - 0 1
    pieceDrops: true
    mustDrop: true
    dropRegionWhite: '*1 *2 *3'
    dropRegionBlack: '*6 *7 *8'
    sittuyinRookDrop: true
    sittuyinPromotion: true
    promotionRegionWhite: a8 b7 c6 d5 e5 f6 g7 h8
    promotionRegionBlack: a1 b2 c3 d4 e4 f3 g2 h1
    promotionLimit: f:1
    countingRule: asean
    nMoveRule: 50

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

chaturanga:
  parent: shatranj
  about: Chaturanga.
  options:
    startFen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    extinctionValue: none

shatar:
  parent: chess
  about: Shatar.
  options:
    queen: '-'
    bers: j
    startFen: rnbjkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBJKBNR w - - 0 1
    promotionPieceTypes: j
    doubleStep: false
    castling: false
    extinctionValue: draw
    extinctionPieceTypes: '*'
    extinctionPieceCount: 1
    shatarMateRule: true

courier:
  parent: chess
  about: Courier chess.
  options:
    maxFile: 12
    queen: '-'
    alfil: e
    fers: f
    commoner: m
    wazir: w
    startFen: rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR w - - 0 1
    promotionPieceTypes: f
    doubleStep: false
    castling: false
    extinctionValue: loss
    extinctionClaim: true
    extinctionPieceTypes: '*'
    extinctionPieceCount: 1
    extinctionOpponentPieceCount: 2
    stalemateValue: loss

amazon:
  parent: chess
  about: Amazon chess.
  options:
    queen: '-'
    amazon: a
    startFen: rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1
    promotionPieceTypes: arbn

georgian:
  parent: amazon
  about: Georgian chess.
  options:
    startFen: rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w - - 0 1
    castling: false
    enPassantRegion: '-'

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

paradigm:
  parent: chess
  about: Paradigm Chess30.
  options:
    customPiece1: b:BnN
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

misere:
  parent: chess
  about: Chess in which the side that is mated wins.
  options:
    checkmateValue: win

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

spartan:
  parent: threekings
  about: Spartan chess.
  options:
    bers: g
    archbishop: w
    customPiece1: h:fmFfcWimA
    customPiece2: l:FAsmW
    customPiece3: c:WD
    startFen: lgkcckwl/hhhhhhhh/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1
    promotionPawnTypesBlack: h
    nMoveRuleTypesBlack: h
    promotionPieceTypesBlack: kgwlc
    promotionLimit: k:2
    enPassantRegion: '-'
    extinctionPieceCount: 0
    extinctionPseudoRoyal: true
    dupleCheck: true

coregal:
  parent: chess
  about: Coregal chess.
  options:
    extinctionValue: loss
    extinctionPieceTypes: q
    extinctionPseudoRoyal: true
    extinctionPieceCount: 64

petrified:
  parent: pawnsideways
  about: Petrified chess.
  options:
    king: '-'
    commoner: k
    castlingKingPiece: k
    extinctionValue: loss
    extinctionPieceTypes: k
    extinctionPseudoRoyal: true
    petrifyOnCaptureTypes: kqrbn

horde:
  parent: chess
  about: Horde.
  options:
    startFen: rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1
    doubleStepRegionWhite: '*1 *2'
    enPassantRegionWhite: '*6'
    enPassantRegionBlack: '*3'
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

atomar:
  parent: nocheckatomic
  about: Atomar chess.
  options:
    blastImmuneTypes: k
    mutuallyImmuneTypes: k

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

isolation:
  about: Isolation.
  options:
    maxFile: 6
    customPiece1: p:mK
    startFen: 3p2/6/6/6/6/6/6/2P3 w - - 0 1
    stalemateValue: loss
    wallingRule: static
    wallingRegion: a* b* e* f* g* h* i* j* k* l* c2 c3 c4 c5 c6 c7 c8 c9 c10 d1 d2 d3 d4 d5 d6 d7 d9 d10

isolation7x7:
  parent: isolation
  about: Isolation on a board of 7 by 7.
  options:
    maxFile: 7
    maxRank: 7
    startFen: 3p3/7/7/7/7/7/3P3 w - - 0 1
    wallingRegion: a* b* c* e* f* g* h* i* j* k* l* d2 d3 d4 d5 d6 d8 d9 d10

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

fox-and-hounds:
  about: Fox and Hounds.
  options:
    customPiece1: h:mfF
    customPiece2: f:mF
    startFen: 1h1h1h1h/8/8/8/8/8/8/4F3 w - - 0 1
    stalemateValue: loss
    flagPieceWhite: f
    flagRegionWhite: '*8'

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

bughouse:
  parent: crazyhouse
  about: Bughouse.
  options:
    twoBoards: true
    capturesToHand: false
    stalemateValue: loss

koedem:
  parent: bughouse
  about: Koedem.
  options:
    king: '-'
    commoner: k
    castlingKingPiece: k
    mustDrop: true
    mustDropType: k
    extinctionValue: loss
    extinctionPieceTypes: k
    extinctionOpponentPieceCount: 2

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

seirawan:
  parent: chess
  about: Seirawan chess.
  options:
    archbishop: h
    chancellor: e
    startFen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[HEhe] w KQBCDFGkqbcdfg - 0 1
    gating: true
    seirawanGating: true
    promotionPieceTypes: heqrbn

shouse:
  parent: seirawan
  about: Seirawan chess with drops.
  options:
    pieceDrops: true
    capturesToHand: true

dragon:
  parent: chess
  about: Dragon chess.
  options:
    archbishop: d
    startFen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Dd] w KQkq - 0 1
    pieceDrops: true
    dropRegionWhite: '*1'
    dropRegionBlack: '*8'
    promotionPieceTypes: dqrbn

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

mini:
  parent: minishogi
  about: Minishogi.

gorogoro:
  parent: minishogi
  about: Goro Goro shogi.
  options:
    maxRank: 6
    startFen: sgkgs/5/1ppp1/1PPP1/5/SGKGS[-] w 0 1
    promotionRegionWhite: '*5 *6'
    promotionRegionBlack: '*1 *2'
    nFoldValue: draw
    nFoldValueAbsolute: false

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

checkshogi:
  parent: shogi
  about: Shogi in which a check wins.
  options:
    checkCounting: true

shoshogi:
  parent: shogi
  about: Sho shogi.
  options:
    king: '-'
    commoner: k
    castlingKingPiece: k
    extinctionValue: loss
    extinctionPieceTypes: k
    extinctionPseudoRoyal: true
    customPiece1: e:FsfW
    startFen: lnsgkgsnl/1r2e2b1/ppppppppp/9/9/9/PPPPPPPPP/1B2E2R1/LNSGKGSNL w 0 1
    pieceDrops: false
    capturesToHand: false
    promotedPieceType: e:k

judkins:
  parent: gorogoro
  about: Judkins shogi.
  options:
    maxFile: 6
    shogiKnight: 'n'
    startFen: rbnsgk/5p/6/6/P5/KGSNBR[-] w 0 1
    promotedPieceType: n:g

euroshogi:
  parent: gorogoro
  about: EuroShogi.
  options:
    maxFile: 8
    maxRank: 8
    customPiece1: n:fNsW
    startFen: 1nbgkgn1/1r4b1/pppppppp/8/8/PPPPPPPP/1B4R1/1NGKGBN1[-] w 0 1
    promotionRegionWhite: '*6 *7 *8'
    promotionRegionBlack: '*1 *2 *3'
    promotedPieceType: n:g
    mandatoryPiecePromotion: true

okisakishogi:
  parent: gorogoro
  about: Okisaki shogi.
  options:
    maxFile: 10
    maxRank: 10
    customPiece1: l:vR
    knight: 'n'
    queen: q
    startFen: lnsgkqgsnl/1r6b1/pppppppppp/10/10/10/10/PPPPPPPPPP/1B6R1/LNSGQKGSNL[-] w 0 1
    promotionRegionWhite: '*8 *9 *10'
    promotionRegionBlack: '*1 *2 *3'
    promotedPieceType: l:g n:g

kyotoshogi:
  parent: gorogoro
  about: Kyoto shogi.
  options:
    maxRank: 5
    lance: l
    shogiKnight: 'n'
    startFen: p+nks+l/5/5/5/+LSK+NP[-] w 0 1
    promotionRegionWhite: '*'
    promotionRegionBlack: '*'
    promotedPieceType: l:g s:b n:g p:r b:- r:-
    mandatoryPiecePromotion: true
    pieceDemotion: true
    dropPromoted: true
    dropNoDoubled: '-'
    immobilityIllegal: false
    shogiPawnDropMateIllegal: false

micro:
  parent: kyotoshogi
  about: Micro shogi.
  options:
    maxFile: 4
    startFen: kb+r+l/p3/4/3P/+L+RBK[-] w 0 1
    promotedPieceType: l:s b:g r:g p:n s:- n:-
    piecePromotionOnCapture: true

dobutsu:
  parent: gorogoro
  about: Dobutsu shogi.
  options:
    maxFile: 3
    maxRank: 4
    silver: '-'
    bishop: '-'
    dragonHorse: '-'
    rook: '-'
    bers: '-'
    king: '-'
    shogiPawn: c
    gold: h
    fers: e
    wazir: g
    commoner: l
    startFen: gle/1c1/1C1/ELG[-] w 0 1
    promotionRegionWhite: '*4'
    promotionRegionBlack: '*1'
    mandatoryPiecePromotion: true
    dropNoDoubled: '-'
    immobilityIllegal: false
    shogiPawnDropMateIllegal: false
    perpetualCheckIllegal: false
    extinctionValue: loss
    extinctionPieceTypes: l
    flagPiece: l
    flagRegionWhite: '*4'
    flagRegionBlack: '*1'
    flagPieceSafe: true

torishogi:
  about: Tori shogi.
  options:
    maxFile: 7
    maxRank: 7
    shogiPawn: s
    king: k
    customPiece1: f:FsfW
    customPiece2: c:FvW
    customPiece3: l:fRrbBlbF
    customPiece4: r:fRlbBrbF
    customPiece5: p:bFfD
    customPiece6: g:fAbD
    customPiece7: e:KbRfBbF2
    startFen: rpckcpl/3f3/sssssss/2s1S2/SSSSSSS/3F3/LPCKCPR[-] w 0 1
    promotionRegionWhite: '*6 *7'
    promotionRegionBlack: '*1 *2'
    promotedPieceType: s:g f:e
    mandatoryPiecePromotion: true
    pieceDrops: true
    capturesToHand: true
    doubleStep: false
    castling: false
    immobilityIllegal: true
    stalemateValue: loss
    nMoveRule: 0
    perpetualCheckIllegal: true
    dropNoDoubled: s
    dropNoDoubledCount: 2
    shogiPawnDropMateIllegal: true
    nFoldRule: 4
    nFoldValue: win

yarishogi:
  about: Yari shogi.
  options:
    maxFile: 7
    maxRank: 9
    shogiPawn: p
    rook: l
    king: k
    customPiece1: n:fRffN
    customPiece2: b:fFfR
    customPiece3: r:frlR
    customPiece4: g:WfFbR
    customPiece5: s:fKbR
    startFen: rnnkbbr/7/ppppppp/7/7/7/PPPPPPP/7/RBBKNNR[-] w 0 1
    promotionRegionWhite: '*7 *8 *9'
    promotionRegionBlack: '*1 *2 *3'
    promotedPieceType: p:s n:g b:g r:l
    pieceDrops: true
    capturesToHand: true
    doubleStep: false
    castling: false
    immobilityIllegal: true
    stalemateValue: loss
    nMoveRule: 0
    perpetualCheckIllegal: true
    dropNoDoubled: p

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

sortofalmost:
  parent: chess
  about: Sort of Almost chess.
  options:
    chancellor: c
    startFen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1
    promotionPieceTypesWhite: crbn

chigorin:
  parent: chess
  about: Chigorin chess.
  options:
    chancellor: c
    startFen: rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR w KQkq - 0 1
    promotionPieceTypesWhite: crn
    promotionPieceTypesBlack: qrb

perfect:
  parent: chess
  about: Perfect chess.
  options:
    chancellor: c
    archbishop: m
    amazon: g
    startFen: cmqgkbnr/pppppppp/8/8/8/8/PPPPPPPP/CMQGKBNR w KQkq - 0 1
    promotionPieceTypes: gcmqrbn
    castlingRookPieces: rc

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

clobber10:
  parent: clobber
  about: Clobber on a board of 10 by 10.
  options:
    maxFile: 10
    maxRank: 10
    startFen: PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP/PpPpPpPpPp/pPpPpPpPpP w 0 1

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

jesonmor:
  about: Jeson Mor.
  options:
    maxFile: 9
    maxRank: 9
    knight: 'n'
    startFen: nnnnnnnnn/9/9/9/9/9/9/9/NNNNNNNNN w - - 0 1
    doubleStep: false
    castling: false
    stalemateValue: loss
    flagPiece: 'n'
    flagRegion: e5
    flagMove: true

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

flipello10:
  parent: flipello
  about: Othello on a board of 10 by 10.
  options:
    maxFile: 10
    maxRank: 10
    startFen: 10/10/10/10/4pP4/4Pp4/10/10/10/10[PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPpppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppppp] w - - 0 1
    enclosingDropStart: e5 f5 e6 f6

minixiangqi:
  about: Minixiangqi.
  options:
    maxFile: 7
    maxRank: 7
    rook: r
    horse: n/h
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
    elephant: b/e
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

manchu:
  parent: xiangqi
  about: Manchu chess.
  options:
    banner: m
    startFen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2 w - - 0 1
    chasingRule: none

supply:
  parent: xiangqi
  about: Supply chess.
  options:
    startFen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR[] w - - 0 1
    chasingRule: none
    twoBoards: true
    pieceDrops: true
    dropChecks: false
    dropRegionWhite: '*1 *2 *3 *4 *5'
    dropRegionBlack: '*6 *7 *8 *9 *10'
    mobilityRegionWhiteFers: d1 f1 e2 d3 f3
    mobilityRegionBlackFers: d8 f8 e9 d10 f10
    mobilityRegionWhiteElephant: c1 g1 a3 e3 i3 c5 g5
    mobilityRegionBlackElephant: c6 g6 a8 e8 i8 c10 g10
    mobilityRegionWhiteSoldier: a4 c4 e4 g4 i4 a5 c5 e5 g5 i5 *6 *7 *8 *9 *10
    mobilityRegionBlackSoldier: a7 c7 e7 g7 i7 a6 c6 e6 g6 i6 *1 *2 *3 *4 *5

janggi:
  parent: xiangqi
  about: Janggi.
  options:
    wazir: a
    janggiCannon: c
    janggiElephant: b/e
    startFen: rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1
    mobilityRegionWhiteWazir: d1 e1 f1 d2 e2 f2 d3 e3 f3
    mobilityRegionBlackWazir: d8 e8 f8 d9 e9 f9 d10 e10 f10
    soldierPromotionRank: 1
    chasingRule: none
    flyingGeneral: false
    bikjangRule: true
    materialCounting: janggi
    diagonalLines: d1 f1 e2 d3 f3 d8 f8 e9 d10 f10
    pass: true

janggitraditional:
  parent: janggi
  about: Janggi with no count of points.
  options:
    materialCounting: none

janggimodern:
  parent: janggi
  about: Janggi in which the kings may face each other.
  options:
    bikjangRule: false
    moveRepetitionIllegal: true
    nFoldRule: 4
    nMoveRule: 100

janggicasual:
  parent: janggi
  about: Janggi with no count of points, in which the kings may face each other.
  options:
    bikjangRule: false
    materialCounting: none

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

caparandom:
  parent: capablanca
  about: Capablanca Random chess.
  options:
    chess960: true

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

gustav3:
  parent: chess
  about: Gustav III's chess.
  options:
    maxFile: 10
    amazon: a
    startFen: arnbqkbnra/*pppppppp*/*8*/*8*/*8*/*8*/*PPPPPPPP*/ARNBQKBNRA w KQkq - 0 1
    castlingKingsideFile: h
    castlingQueensideFile: d
    promotionPieceTypes: aqrbn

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

opulent:
  parent: grand
  about: Opulent chess.
  options:
    customPiece1: n:NW
    customPiece2: w:CF
    customPiece3: l:FDH
    startFen: rw6wr/clbnqknbla/pppppppppp/10/10/10/10/PPPPPPPPPP/CLBNQKNBLA/RW6WR w - - 0 1
    promotionPieceTypes: acqrbnwl
    promotionLimit: n:2 w:2 l:2

tencubed:
  parent: chess
  about: TenCubed chess.
  options:
    maxFile: 10
    maxRank: 10
    archbishop: a
    chancellor: m
    customPiece1: c:DAW
    customPiece2: w:CF
    startFen: 2cwamwc2/1rnbqkbnr1/pppppppppp/10/10/10/10/PPPPPPPPPP/1RNBQKBNR1/2CWAMWC2 w - - 0 1
    promotionRegionWhite: '*10'
    promotionPieceTypes: amq
    doubleStepRegionWhite: '*3'
    doubleStepRegionBlack: '*8'
    castling: false

omicron:
  parent: chess
  about: Omicron chess.
  options:
    maxFile: 12
    maxRank: 10
    customPiece1: c:DAW
    customPiece2: w:CF
    startFen: w**********w/*crnbqkbnrc*/*pppppppppp*/*10*/*10*/*10*/*10*/*PPPPPPPPPP*/*CRNBQKBNRC*/W**********W w KQkq - 0 1
    promotionRegionWhite: '*9 *10'
    promotionRegionBlack: '*1 *2'
    promotionPieceTypes: wcqrbn
    doubleStepRegionWhite: '*3'
    doubleStepRegionBlack: '*8'
    castlingKingsideFile: i
    castlingQueensideFile: e
    castlingRank: 2

troitzky:
  parent: chess
  about: Troitzky chess.
  options:
    maxFile: 10
    maxRank: 10
    startFen: '****qk****/**rnbbnr**/*pppppppp*/*8*/10/10/*8*/*PPPPPPPP*/**RNBBNR**/****QK**** w - - 0 1'
    promotionRegionWhite: a6 b8 c9 d9 e10 f10 g9 h9 i8 j6
    promotionRegionBlack: a5 b3 c2 d2 e1 f1 g2 h2 i3 j5
    doubleStepRegionWhite: '*3'
    doubleStepRegionBlack: '*8'
    castling: false

wolf:
  parent: chess
  about: Wolf chess.
  options:
    maxRank: 10
    chancellor: w
    archbishop: f
    customPiece1: s:fKifmnD
    customPiece2: n:NN
    customPiece3: e:NNQ
    startFen: qwfrbbnk/pssppssp/1pp2pp1/8/8/8/8/1PP2PP1/PSSPPSSP/KNBBRFWQ w - - 0 1
    promotionRegionWhite: '*10'
    promotionPawnTypes: ps
    promotionPieceTypes: qwfrb
    promotedPieceType: p:e
    doubleStepRegionWhite: '*2 b3 c3 f3 g3'
    doubleStepRegionBlack: '*9 b8 c8 f8 g8'
    nMoveRuleTypes: ps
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
