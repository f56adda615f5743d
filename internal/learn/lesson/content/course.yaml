# The lessons in the order in which they are taught. Links and saved progress use these ids.
basics:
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
next:
  - connect
  - double-atari
  - edge
  - ladder
  - net
  - snapback
  - big-eyes
  - life-and-death
  - race
  - seki
  - endgame
  - handicap
  - japanese
