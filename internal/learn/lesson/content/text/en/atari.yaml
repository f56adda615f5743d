title: Atari
summary: >-
  One liberty left: how to threaten, and how to get away.
steps:
  give:
    say: >-
      A group with only one liberty left is in atari: it can be captured on the next move. The
      marked stone has two liberties. Put it in atari.
    hint: Fill either of its two liberties.
    right: Atari! White must do something about it now, or lose the stone.
  spot:
    say: >-
      Seeing atari in time is the most useful skill a new player can have. Three groups on
      this board are in atari, some black and some white. Tap each of them.
    hint: Count the liberties of every group that touches the other colour.
    right: You found all three. Look for atari after every move, yours and theirs.
  extend:
    say: >-
      Now your own stone is in atari. You can add a stone to it, so that the two share new
      liberties. Save the marked stone.
    hint: Play on its last liberty.
    right: From one liberty to three. This is called extending.
  join-friends:
    say: >-
      Your two marked stones are in atari, but help is near. Joining another group gives you
      all of its liberties too. Save them.
    hint: One point touches both of your groups.
    right: One big group, with liberties to spare.
  by-capturing:
    say: >-
      Your marked stone is in atari, and extending would only run into more white stones.
      There is a second way out: capture one of the attackers. Save your stone.
    hint: One of the white stones beside yours is in atari too.
    right: >-
      The capture gave your stone room to get away. When you are in atari, look for both ways
      out.
  take-first:
    say: >-
      Your two stones are in atari, and the only way to run is towards the edge. It is your
      turn, though. Save them.
    hint: Count the liberties of the white stones above yours.
    right: When both sides are in atari, whoever moves first wins the fight.
  atari-go:
    say: >-
      You already know enough for a real game! In Atari Go, the first player to capture
      anything wins. Try a game now, or go on with the lessons and come back later.
