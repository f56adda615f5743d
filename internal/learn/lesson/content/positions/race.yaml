- id: two-each
  task: race
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . O O O X X X . .
    . O * Y Q ! X . .
    . O * Y Q ! X . .

- id: count-first
  task: outcome
  goal: race
  choices: [yes, no]
  answer: no
  board: |
    . . . . . . . . .
    O O O . . . . . .
    * * O . . . . . .
    Y Y O O . . . . .
    Q Q Q X . . . . .
    * * * X . . . . .
    X X X X . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: outside-first
  task: race
  board: |
    . O * Y * Q ! X .
    . O * Y Y Q ! X .
    . O O O O X X X .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: eye
  task: race
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . O . .
    . . . X X X O O O
    . . . X ! Q Y Y O
    . . . X ! Q * Y Y
    . . . X ! Q * Y *

- id: on-the-side
  task: race
  board: |
    . . . . . . . . *
    . . . . . . O O *
    . . . . . . O Y *
    . . . . . . O Y !
    . . . . . . X Q !
    . . . . . . X Q !
    . . . . . . X X *
    . . . . . . . . .
    . . . . . . . . .
