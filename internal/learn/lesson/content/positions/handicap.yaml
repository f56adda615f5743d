- id: place
  task: place
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . ! . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: who-starts
  task: fact
  choices: [black, white]
  answer: white
  cover: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . X . . . X . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X . . . X . .
    . . . . . . . . .
    . . . . . . . . .

- id: use-them
  task: escape
  board: |
    . . . . . . . . .
    . . . . X . . . .
    . . X . . . X . .
    . . . . O . . . .
    . . . O Y O . X .
    . . . . ! O . . .
    . . X . . . X . .
    . . . . . . . . .
    . . . . . . . . .

- id: play
  task: game
  game: handicap
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X . . . . . .
    . . . . . . . . .
    . . . . . . . . .
