- id: safe-side
  task: atari
  path: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . O X . . .
    . . . . . Q ! . .
    . . . . O X . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: danger-points
  task: find-self-atari
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    O . . . . O . . .
    ! . . . O ! O . .
    O . . . . . . . .
    . . . X . . . . .
    . . X . X . . . .
    . . . . . . . . .

- id: punish
  task: take
  history: [F5]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X X . . .
    . . . X Q Q X . .
    . . . X ! . X . .
    . . . . . X O . .
    . . . . . O . . .
    . . . . . . . . .
    . . . . . . . . .

- id: own-liberty
  task: atari
  cover: true
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . O O O X X . .
    . . O X X Q X . .
    . . . X . Q ! . .
