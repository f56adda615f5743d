title: Seki
summary: Living together, without two eyes.
steps:
  standoff:
    say: >-
      The marked groups have no eyes, and share their last two liberties. Imagine filling one
      of them. Can you capture White?
    hint: After your atari, how many liberties would you have?
    right: Whoever starts is captured, so nobody starts. This is seki, and both groups are alive.
  leave-it:
    say: >-
      This game is over, except for the two empty points in the seki. They look like neutral
      points that you could fill. Play one if that is safe, or else pass.
    hint: Count your liberties after playing there.
    right: >-
      Both groups stay on the board and count for their owners. The two points between them
      belong to nobody.
  make-seki:
    say: >-
      You cannot win this race, but you do not have to lose it. Find the move that makes a
      seki.
    hint: Take away White’s one outside liberty.
    right: Now neither side dares to fill a shared liberty. Your stones live.
  inside:
    say: You cannot kill this group, but you can take away its territory. Make a seki inside it.
    hint: Join your two stones.
    right: >-
      If White gives atari, it is White who gets captured. If you add a stone, White captures
      four in a row and lives. So both wait.
  one-eye-each:
    say: >-
      The marked group has just one eye, and so does its black neighbour. They share one
      liberty. What becomes of the marked group?
    hint: What happens to whoever fills the shared liberty?
    right: Neither can attack, so both live in seki. One eye is not always dead.
