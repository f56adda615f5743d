title: Attacking
summary: Block the way out, take the base, and gain as you go.
steps:
  cap:
    say: >-
      The marked stones have little room at the bottom, so they want to run. From which side do
      you attack?
    hint: Stand where they want to go.
    right: >-
      A stone in their way like this is called a cap. It makes them struggle for life, while
      your stones build the centre.
    wrong: Attacking from below chases them where they wanted to go. White 2 is out in the open.
  distance:
    say: These two stones are between your strong positions. How close should you get?
    hint: Touching a weak stone helps it to grow strong.
    right: >-
      From a distance, you threaten to surround both, and give White nothing to push against.
    wrong: That is too close or too low. White answers, and is stronger than before.
  pincer:
    say: >-
      White has invaded between your corner and your wall. Attack it, and look after your own
      stones as you do.
    hint: Play on the outside, where your wall needs a friend.
    right: That joins hands with your wall, and hangs over White’s stone.
    wrong: Touching the stone, or creeping under it, only helps White to settle or get out.
  base:
    say: The marked stones are pressed close to the top edge. This time, what do they want most?
    hint: They would like to bend into the corner.
    right: With the corner gone they have no base, and you have made territory by attacking.
    wrong: White 2 takes the corner, and has a base. There is nothing left to attack.
  apart:
    say: >-
      The marked stones have jumped out, and White has friends on the right. What must you
      prevent?
    hint: Two weak groups are much worse off than one.
    right: >-
      You come out between them. Your own group is safe, and White has to look after both sides.
    wrong: White 2 joins the two groups, and shuts your corner in as well.
  enclose:
    say: >-
      White has just strengthened the group in the upper right. An attack need not kill: what
      else can you get from it?
    hint: Close the last gap on the outside.
    right: White is shut in the corner, and you get a wall that faces the whole board.
    wrong: White comes out, and your stone on the right side becomes the weak one.
  anywhere:
    say: Play anywhere. The marked stones have no eyes yet. Where would they go to find some?
    hint: The upper left is empty, and they can still reach it.
    right: >-
      You stand between them and the open corner, so they must try to live in a small space.
    wrong: That leaves the marked stones a way into the upper left.
  large-board:
    say: >-
      The marked corner is surrounded. There are big points all over the board, but one move
      attacks and defends at once.
    hint: White would like to bend up the left side.
    right: >-
      That stops White from widening, and makes your left side solid. White must still take care
      of the corner.
    wrong: White 2 bends under your stones, gains room, and damages your side.
