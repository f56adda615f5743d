title: >-
  Test: living and dying
summary: Eyes, races and the last points of a game.
steps:
  live:
    say: Black to live.
    right: The wall is closed, and there are two eyes behind it.
  kill:
    say: Black to kill.
    right: The centre of a pyramid four is its vital point.
  false:
    say: Black to kill.
    right: One eye is real, but the other is now false.
  status:
    say: Is the marked group alive, dead, or does it depend on who plays first?
    right: A bent four on the side has two middle points, so it is alive.
  race:
    say: Win the race between the marked groups.
    right: Outside liberties first, and the shared one last.
  endgame:
    say: The game is nearly over. Get as much as you can.
    right: Three stones are worth more than one, and White takes what is left.
  play:
    say: >-
      In this game, check each of your groups as it is shut in: where will its two eyes be? Then
      ask the same of White’s.
