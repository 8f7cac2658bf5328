format: 1
name: Trial
extends: chess
rulings: [Leapers (knights, camels) may jump.]
