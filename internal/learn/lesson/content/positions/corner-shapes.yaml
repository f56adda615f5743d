- id: l-group
  task: status
  choices: [alive, dead, unsettled]
  answer: dead
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . X X
    . . . . X X X X .
    . . . . X Q Q Q .
    . . . X X Q . . .
    . . . X . . . . .

- id: l-kill
  task: kill
  show: F9
  board: |
    . . . X . ! ! . .
    . . . X X o . ! .
    . . . . X o o o o
    . . . . X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: l-plus-one-live
  task: live
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . O O O
    . . . . . O O x .
    . . . . . O x x .
    . . . . . O x . .
    . . . . . O x ! .
    . . . . . O . . .

- id: l-plus-one-kill
  task: kill
  show: E1
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X . . . . . . .
    . X X X X . . . .
    . o o o X X . . .
    . ! . o o X X . .
    . . . . ! . X . .

- id: six-tight
  task: kill
  board: |
    . . . . X o . . .
    . . . . X o . ! .
    . . . . X o o o o
    . . . . X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: six-one
  task: kill
  expect: ko
  board: |
    . ! . o . X . . .
    . . . o X X . . .
    o o o o X X . . .
    X X X X X . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: six-two
  task: status
  choices: [alive, dead, unsettled]
  answer: alive
  board: |
    . . Q X . . . . .
    . . Q X . . . . .
    . . Q X . . . . .
    Q Q Q X . . . . .
    . . X X . . . . .
    X X X . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
