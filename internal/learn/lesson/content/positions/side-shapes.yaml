- id: six
  task: status
  choices: [alive, dead, unsettled]
  answer: alive
  board: |
    . X Q . . . Q X .
    . X Q . . . Q X .
    . X Q Q Q Q Q X .
    . X X X X X X X .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: six-flawed
  task: kill
  show: B5
  board: |
    . . . . . . . . .
    X X X X . . . . .
    O O X X . . . . .
    ! ! o X . . . . .
    ! ! o X . . . . .
    ! . o X . . . . .
    o o o X . . . . .
    X X X X . . . . .
    . . . . . . . . .

- id: mend
  task: live
  show: E2
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . O O O O O O O .
    . O x x x x O O .
    . O x . ! . x O .
    . O x . ! . x O .

- id: flower
  task: kill
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . X X X X
    . . . . X X o o o
    . . . . X o o . o
    . . . . X o . ! .
    . . . . X o . . o
    . . . . X o o o o
    . . . . X X X X X

- id: door
  task: status
  choices: [alive, dead, unsettled]
  answer: dead
  board: |
    X X . . . . . . .
    . X X X . . . . .
    . Q Q X . . . . .
    . . Q X . . . . .
    . . Q X . . . . .
    . Q Q X . . . . .
    . X X X . . . . .
    X X . . . . . . .
    . . . . . . . . .

- id: notch
  task: kill
  show: A5
  board: |
    X X . . . . . . .
    . X X . . . . . .
    ! o X X . . . . .
    . o o X . . . . .
    ! . o X . . . . .
    . o o X . . . . .
    ! o X X . . . . .
    . X X X . . . . .
    X X . . . . . . .

- id: eight
  task: kill
  board: |
    . . . . . . . . .
    X X X X . . . . .
    o o X X . . . . .
    . ! o X . . . . .
    . . o X . . . . .
    . . o X . . . . .
    . . o X . . . . .
    o o o X . . . . .
    X X X X . . . . .
