format: 1
name: Trial
extends: chess
pieces:
  knight: {says: 桂馬は跳ぶ, mvoes: NW}
