- id: second-line
  task: capture
  show: F2
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . X ! . O .
    . . . X Q ! ! . .
    . . . . . . . . .

- id: two-stones
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . X . . . . . . .
    X Q X . . . . . .
    . Q X . . . . . .
    . ! . . . . . . .
    . O O O . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: towards-friends
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . . . .
    . . . X Q ! . O .
    . . X . . . . . .
    . . . . X . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: third-line
  task: capture
  show: D3
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . ! X X . O . .
    . O ! ! Q X . . .
    . . ! ! ! X . . .
    . . . . . . . . .

- id: corner
  task: capture
  board: |
    . . . O . ! Q Q .
    . . . O . . X X .
    . . . . . . . . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: connect-and-die
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . O . . . . . .
    . . O X X X . . .
    . O X X O O X X X
    . O ! Q . O O . X
