- id: bent-three
  task: kill
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X . . . . . .
    o o X X . . . . .
    . o o X . . . . .
    ! . o X . . . . .

- id: straight-four
  task: status
  choices: [alive, dead, unsettled]
  answer: alive
  board: |
    . X o . . . . o X
    . X o o o o o o X
    . X X X X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: square-four
  task: status
  choices: [alive, dead, unsettled]
  answer: dead
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . X X X X
    . . . . . X o o o
    . . . . . X o . .
    . . . . . X o . .

- id: pyramid
  task: kill
  board: |
    . . . . . . . . .
    X X X . . . . . .
    o o X X . . . . .
    . o o X . . . . .
    ! . o X . . . . .
    . o o X . . . . .
    o o X X . . . . .
    X X X . . . . . .
    . . . . . . . . .

- id: bulky-five
  task: kill
  board: |
    . . . . X o . ! .
    . . . . X o o . .
    . . . . X X o o o
    . . . . . X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: crossed-five
  task: live
  board: |
    . . . . . . . . .
    . . O O O O O . .
    . O O x x x O O .
    . O x x . x x O .
    . O x . ! . x O .
    . O x x . x x O .
    . O O x x x O O .
    . . O O O O O . .
    . . . . . . . . .

- id: live-five
  task: live
  show: E2
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . O O O O O O O .
    . O x x x x x O .
    . O x . ! ! x O .
    . O x x ! . x O .

- id: three-status
  task: status
  choices: [alive, dead, unsettled]
  answer: unsettled
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . X X X X
    . . . . . X o o o
    . . . . . X o . o
    . . . . . X o . .
    . . . . . X o o o
    . . . . . X X X X
    . . . . . . . . .
