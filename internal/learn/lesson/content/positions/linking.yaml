- id: two-gap
  task: connect
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . O O O O O O . .
    X X Y ! ! Y X X .
    X * ! ! ! ! * X .

- id: under
  task: connect
  show: D9
  board: |
    X * * ! * ! * * X
    X X Y * * * Y X X
    . O O O O O O O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: order
  task: connect
  board: |
    . . . . . . . . .
    . . . . . . O X X
    . . . . . . O Y *
    . . . . . . O * *
    . . . . . . O X *
    . . . . . . O X *
    . . . . . . O ! *
    . . . . . . O Y *
    . . . . . . O X X

- id: over
  task: cut
  board: |
    . . . . . . . . .
    . . . . . . X O O
    . . . . . . X Q *
    . . . . . . X O *
    . . . . . . X O *
    . . . . . . X O *
    . . . . . . X ! *
    . . . . . . X Q O
    . . . . . . X O O

- id: stop
  task: cut
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X X X X X X X X
    . O Q O O * * Q O
    . O * * * ! O O O
