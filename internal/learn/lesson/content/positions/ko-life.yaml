- id: block
  task: live
  expect: ko
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . O O O
    . . . . . O O O .
    . . . . . O x x !
    . . . . . O x . O
    . . . . . O x x .
    . . . . . O x . .

- id: live
  task: live
  expect: ko
  board: |
    . . O . X O . . .
    . x x ! X O . . .
    x x . O O O . . .
    O O O O O . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: placed
  task: live
  expect: ko
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    O O O O O . . . .
    x x x x O O . . .
    . . . x . O . . .
    . ! O . . O . . .

- id: kill
  task: kill
  expect: ko
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X . . . . . .
    . o X X . . . . .
    . o X X . . . . .
    . o o X . . . . .
    ! . o X . . . . .
    . . o X . . . . .

- id: avoid
  task: live
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . O O O
    . . . . . O O . O
    . . . . . O O x .
    . . . . . O x x .
    . . . . . O x x .
    . . . . . O x . !

- id: no-ko
  task: kill
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . X X X
    . . . . . X X o o
    . . . . . X . o .
    . . . . . X o o X
    . . . . . X o ! .
    . . . . . X o . .
