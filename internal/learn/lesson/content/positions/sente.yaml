- id: find
  task: threat
  goal: capture
  replies: [D1]
  board: |
    . O . Q Q Q X
    . O O ! X X X
    . . O X X . .
    . O O X . X .
    O . O X X . .
    . . O X X X X
    . O O . O O X

- id: first
  task: endgame
  board: |
    . . . . O . .
    O O . O . . O
    * O O O O O O
    O ! X X X X *
    O X X . X X O
    O X . X . X X
    O X . . . . .

- id: small-threat
  task: endgame
  history: [A3]
  board: |
    . . . . . X X
    X X X . X X O
    * O X . . X O
    X O X X X X O
    . O O O O X !
    O O . . O O O
    . . . O . . .

- id: real-threat
  task: endgame
  history: [G1]
  board: |
    . X O * O O .
    . X X X O . .
    . . . X O . O
    . X . X O O .
    . X X O O . .
    . X O O O O O
    . X ! X X X .

- id: counter
  task: endgame
  history: [E1]
  board: |
    O O O O * O .
    X X X ! O O .
    . X . X O O .
    . . . X O . O
    . X X X O . .
    . X O O O O .
    . X * X . O .

- id: step-back
  task: endgame
  history: [C1]
  show: B2
  board: |
    . . X O . . .
    . X X O . O .
    . . X O . . .
    . X X O O . .
    X ! X O . . .
    ! ! X O . O .
    ! * . O O . .
