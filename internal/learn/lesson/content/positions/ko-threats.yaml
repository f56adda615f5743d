- id: atari
  task: threat
  goal: capture
  history: [H4]
  board: |
    X X . . . . . . .
    X Q X . . . . . .
    X Q X . . . . . .
    ! Q X . . . . . .
    O ! X . . . . X .
    O O . . . . X . X
    . O . . . . O X O
    . . . . . . . O .
    . . . . . . . . .

- id: eye-space
  task: threat
  goal: kill
  history: [F8]
  board: |
    . . . . . X O . .
    . . . . X . X O .
    . . . . . X O . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X X X . . .
    Q Q Q Q Q X . . .
    . ! ! . Q X . . .

- id: bamboo
  task: threat
  goal: cut
  history: [B6]
  board: |
    . . . . . . . . .
    . O . . . . . . .
    O X O . . . . . .
    X . X . . . X . .
    . X . . . * X * .
    . . . . . Q ! Q .
    . . . . O Q ! Q O
    . . . . . . X . .
    . . . . . . X . .

- id: large
  task: threat
  goal: kill
  history: [B4]
  board: |
    . . X . . X X X X
    . X O . . X Q Q Q
    . . . . . X Q . !
    . . . . . X Q Q !
    . X . . . X X Q .
    X . X . . . X Q Q
    O X O . . . X X X
    . O . . . . . . .
    . . . . . . . . .

- id: real-threat
  task: live
  history: [B1]
  board: |
    . . . . . X O . .
    . . . . X . X O .
    . . . . . X O . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    O O O O O O . . .
    x x x x x O . . .
    . . ! . x O . . .

- id: empty-threat
  task: status
  choices: [alive, dead, unsettled]
  answer: alive
  history: [A9]
  board: |
    . . . . Y Y . O .
    Y Y Y Y Y Y O O .
    O O O O O O O . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . X O . .
    . . . . X . X O .
    . . . . . X O . .
