- id: hane
  task: race
  show: G1
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . O O O X X X . .
    O Y Y Y Q Q Q X *
    * * * ! ! ! ! * *

- id: shared
  task: race
  board: |
    . . . . . . . . .
    * X X . . . . . .
    X X X . . . . . .
    ! Q X . . . . . .
    Q Q X . . . . . .
    * Y O . . . . . .
    * Y O . . . . . .
    * O O . . . . . .
    * O O . . . . . .

- id: extend
  task: race
  board: |
    . X * Q Y * * O O
    . X * Q Y ! X * O
    . X * Q Y O * O O
    . X X X O O O O .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: count-seki
  task: outcome
  goal: race
  choices: [yes, no]
  answer: no
  board: |
    . . . . . O O O O
    . . . . . O O * O
    . . . . . O Y Y Y
    . . . . . O Y * *
    . . . . . X Q Q Q
    . . . . . X * X X
    . . . . . X X X .
    . . . . . . . . .
    . . . . . . . . .

- id: count
  task: outcome
  goal: race
  choices: [yes, no]
  answer: yes
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X X X O O O O
    . . X * Q Y Y * O
    . . X X Q * Y * O
    . . . X Q * Y O O
