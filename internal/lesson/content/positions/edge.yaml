- id: second-line
  task: capture
  liberties: 3
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . . O .
    . . . X Q ! . . .
    . . . . . . . . .

- id: two-stones
  task: capture
  liberties: 3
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
  liberties: 3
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
  liberties: 3
  show: D3
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X X . O . .
    . O . ! Q X . . .
    . . . ! ! X . . .
    . . . . . . . . .

- id: corner
  task: capture
  liberties: 3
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
  depth: 3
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
