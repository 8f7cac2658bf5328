format: 1
name: Trial
extends: chess
rules:
  trial-1:
    do: set move-number = 3
  trial-2:
    do: change target to queen
  trial-3:
    do: place their queen on origin
  trial-4:
    do: remove target and origin
  trial-5:
    do: swap origin and target
