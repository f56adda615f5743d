- id: widen
  task: live
  show: E1
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    O O O O O O . . .
    x x x x x O O . .
    . ! . . ! . O . .

- id: narrow
  task: kill
  show: A5
  board: |
    . o X . . . . . .
    ! o X . . . . . .
    . o X . . . . . .
    . o X . . . . . .
    ! o X . . . . . .
    . X X . . . . . .
    X X . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: corner-six
  task: live
  board: |
    . . . . O x . ! .
    . . . . O x . ! .
    . . . . O x x x x
    . . . . O O O O O
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: throw-in
  task: kill
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . X X X X X
    . . X X X o o o o
    . . X . O ! . o .

- id: capture-to-live
  task: live
  board: |
    . O x . x O ! . O
    . O x x x x x O O
    . O O O O O O O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: ko
  task: kill
  expect: ko
  board: |
    . . . . X o . ! .
    . . . . X o o o .
    . . . . X X X o o
    . . . . . . X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
