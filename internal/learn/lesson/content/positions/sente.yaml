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

- id: life
  task: threat
  goal: kill
  replies: [B1]
  board: |
    . . . . O X . . .
    . O . . O X . X .
    . . . . O X . . .
    . . O . O X X . .
    . . . . O X . . .
    . O O X X X . X .
    . O X X X X X X X
    O O X X Q Q Q Q Q
    . . O X Q . ! ! .
