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
  which:
    say: You can capture two stones. Which move matters more?
    right: >-
      The stone at the top keeps White’s two there cut off. The two in atari were not getting
      away.
    wrong: Those two were caught already. White 2 goes after the stone that mattered.
  border:
    say: Which border is the largest?
    right: The top gives your group room, and takes it from White’s.
    wrong: White gets to the top first.
  play:
    say: >-
      In this game, check each of your groups as it is shut in: where will its two eyes be? Then
      ask the same of White’s.
