- id: standoff
  task: outcome
  goal: race
  choices: [yes, no]
  answer: no
  cover: true
  board: |
    . O Y * Q X . . .
    . O Y * Q X . . .
    . O Y Y Q X . . .
    . O O O X X . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: leave-it
  task: pass
  board: |
    . . . . . . .
    O O O O . O .
    X X X O O O O
    . . X O X X X
    O O O X X . .
    X X X X . X .
    . . X . X . .

- id: make-seki
  task: race
  expect: seki
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . O O O X X . . .
    . O Y Y Q X . . .
    . O Y * Q X X X .
    . O Y * Q Q ! X .

- id: inside
  task: kill
  expect: seki
  board: |
    o . X ! X . o X .
    o o o o o o o X .
    X X X X X X X X .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: one-eye-each
  task: status
  choices: [dead, seki, unsettled]
  answer: seki
  board: |
    * Q * X * X O . .
    Q Q Q X X X O . .
    X X X O O O O . .
    . . X O . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
