# The stages, and their lessons in the order in which they are taught. Links and saved progress use the lessons' ids.
- id: basics
  rank: 25k
  lessons:
    - board
    - liberties
    - capture
    - atari
    - self-atari
    - suicide
    - ko
    - eyes
    - ending
    - counting
    - sayings
    - first-game
    - basics-test

- id: stones
  rank: 22k
  lessons:
    - connect
    - double-atari
    - edge
    - ladder
    - net
    - snapback
    - danger
    - joints
    - cutting
    - opening-nine
    - threats
    - stones-test

- id: life
  rank: 19k
  lessons:
    - false-eyes
    - two-eyes
    - big-eyes
    - life-and-death
    - second-line
    - needless
    - race
    - seki
    - endgame
    - handicap
    - japanese
    - settled
    - which-stones
    - borders
    - handicap-play
    - life-test

- id: shape
  rank: 16k
  lessons:
    - good-shape
    - shortage
    - throw-in
    - hane
    - race-liberties
    - sente
    - opening-thirteen
    - weak-groups
    - shut-in
    - attack
    - shape-test

- id: fighting
  rank: 13k
  lessons:
    - linking
    - squeeze
    - placement
    - eye-races
    - ko-threats
    - move-size
    - opening-nineteen
    - three-three
    - star-point
    - three-four
    - fighting-test

- id: judgement
  rank: 10k
  lessons:
    - sacrifice
    - corner-shapes
    - side-shapes
    - ko-life
    - more-corners
    - invade
    - reduce
    - estimate
    - judgement-test
