- id: make-eye
  task: race
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X X X O O O
    . . . X Q Q Y Y Y
    . . . X * Q * * *
    . . . X * Q * ! *

- id: capture
  task: race
  board: |
    . . X * Q * * ! *
    . . X * Q Y Y O *
    . . X * Q Y Y Y Y
    . . X X X O O O O
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: too-many
  task: outcome
  goal: race
  choices: [yes, no]
  answer: no
  board: |
    O Y Y * Q Q * X .
    O Y * Y Q Q * X .
    O Y Y Y Q * * X .
    . O O O X X X X .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: three
  task: race
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X O O O . .
    Q Q Q Q Y * O . .
    Q Q Q Q Y * O . .
    * ! * Q Y * O . .

- id: four
  task: outcome
  goal: race
  choices: [yes, no]
  answer: no
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . O O O O X X X
    . . O * Y Y Q Q Q
    . . O * Y Y Q * *
    . . O * Y Y Q * X

- id: destroy
  task: race
  board: |
    * Q Q X . . . . .
    ! * Q X . . . . .
    * Q Q X . . . . .
    X Q Y O . . . . .
    Y Y Y O . . . . .
    * * * O . . . . .
    O O O O . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: big-small
  task: race
  board: |
    O O Y * Q * Q X X
    O * Y Y Q Q Q ! X
    Y Y Y Q Q Q Q ! X
    O O O X X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
