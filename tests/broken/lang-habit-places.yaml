format: 1
name: Trial
extends: chess
rules:
  trial-1:
    forbid: target in E4
  trial-2:
    forbid: target in rank4
  trial-3:
    forbid: target in a1-h1
  trial-4:
    forbid: target in a1..h1
  trial-5:
    forbid: target on rank-4
