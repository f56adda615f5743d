- id: edge
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . O O X . . .
    . . O . ! Q X . .
    . . . . . . X . .

- id: behind-hane
  task: capture
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . O . . . . .
    . . . . . . . . .
    . ! O O . . . . .
    Q Q X X . . . . .
    X X X . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: with-atari
  task: capture
  board: |
    . . . . . . . . .
    . X X . . . . . .
    . X Q X . . . . .
    . . Q X . . . . .
    . . ! O . . . . .
    . . . O . . . . .
    . . O . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: false-cut
  task: outcome
  goal: escape
  choices: [yes, no]
  answer: no
  history: [D2]
  board: |
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . O O O X . .
    . . . . Y O X . .
    . . . . . O X . .

- id: which
  task: cut
  board: |
    . . . . . . . . .
    . X . . . . . . .
    . . . X X . . . .
    . Q O ! Q X . . .
    . O X Q * . . . .
    . . X Q O O . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .

- id: wedge
  task: cut
  board: |
    . . . . . . . . .
    . . X X X . . . .
    . O * * * O . . .
    O O Q ! Q O O . .
    . O * * * O . . .
    . . X X X . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
