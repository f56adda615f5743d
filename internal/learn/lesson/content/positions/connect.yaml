- id: peep
  task: connect
  board: |
    . . . . . . . . .
    . . . . X . O . .
    . . . * Y * . . .
    . . O O ! * . . .
    . . . * Y * . . .
    . . . . X . O . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: cutting-point
  task: connect
  show: E5
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . X X O O . .
    . . * * Y O . . .
    . . * ! ! Y O . .
    . . . O ! X . . .
    . . . O * . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: bamboo
  task: connect
  history: [E5]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . Y Y . . .
    . . . O * ! O . .
    . . . . Y Y . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: cut
  task: cut
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . X X O O . . .
    . . . X Q * * . .
    . . O Q ! * * . .
    . . . O * X . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: push-through
  task: cut
  board: |
    . . . . . . . . .
    . . . . O . . . .
    . . . * Q * . . .
    . . X X ! * X . .
    . . . * Q * . . .
    . . . . O O . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: underneath
  task: connect
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . O O O . . .
    . . X Y O Y X . .
    . * * * ! * * * .

- id: by-capture
  task: connect
  board: |
    . . . . . . . . .
    X X . . . . . . .
    * Y O O O . . . .
    * O Y X . . . . .
    * ! * X . . . . .
    * O * * . . . . .
    * O * . . . . . .
    . . . . . . . . .
    . . . . . . . . .
