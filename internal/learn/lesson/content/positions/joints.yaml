- id: diagonal
  task: connect
  history: [D4]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . O . . .
    . . X * O . . . .
    . . X Y ! . . . .
    . . . . Y . . . .
    . . O O X X . . .
    . . . . . . . . .
    . . . . . . . . .

- id: which
  task: connect
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X X . O O O . .
    . O Y ! O . O . .
    . O O Y Y * O . .
    . . O O * Y * . .
    . . . O * X X . .
    . . . . . . . . .

- id: double
  task: connect
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . O O O . . .
    . . X * * . O . .
    . O Y * ! * O . .
    . O O Y * * O O .
    . . O O Y X . . .
    . . . O O X . . .
    . . . . . . . . .

- id: wedge
  task: connect
  history: [E2]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . O O O . . .
    . . O O . O O . .
    X X X Y . Y X X X
    * * * * ! * * * *

- id: knight
  task: capture
  board: |
    . . . . . . . . .
    . . . O X X Q ! .
    . . . . O O X . .
    . . . O . X X O .
    . . . O . X . O .
    . . . . . . O O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
