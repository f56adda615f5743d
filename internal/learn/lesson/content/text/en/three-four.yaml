title: The 3-4 point
summary: Three sequences, against the high approach and the low.
steps:
  draw-back:
    say: >-
      Your stone is on the 3-4 point, which holds the corner more firmly. White 1 approaches
      high, so Black 2 attaches underneath for territory. White 3 blocks. Continue.
    hint: Black 2 has only two liberties. Bring it home.
    right: >-
      Drawing back joins your stone to the corner, and leaves White with a cutting point to
      mend.
    wrong: White 2 is atari, and it splits your stones from the corner.
  jump:
    say: >-
      Black 4 draws back, and White 5 connects. White is solid now, and would like to press you
      into the corner.
    hint: Step out along the left side.
    right: >-
      Black 1 takes the side before White can. White 2 makes a base, and the sequence is over.
    wrong: Your corner is safe already. The left side is worth more than anything there.
  connect:
    say: >-
      Now play it from the other side. Black 1 approaches, White 2 attaches, Black 3 blocks and
      White 4 draws back. What does your shape need?
    hint: Black 1 and 3 touch only by a diagonal.
    right: >-
      The solid connection leaves White nothing to aim at, and gives you a wall to extend from.
    wrong: That leaves a weak point between your stones. Join them up first.
  extend:
    say: >-
      Black 5 connects, and White 6 takes the left side. Your three stones need a base. How far
      can you go?
    hint: The taller the wall, the wider the extension.
    right: >-
      From a wall two stones high, extend three spaces. If White comes in between, your wall is
      there to fight.
    wrong: That stays too close to stones that are strong already, and leaves the side to White.
  diagonal:
    say: >-
      This time White approaches low. Next White could press your stone down from above. Choose
      a calm answer.
    hint: Head for the centre, with a move that cannot be cut.
    right: The diagonal move gets your head out, and looks at both sides. White 2 makes a base.
    wrong: That crouches in the corner. White 2 makes a base, and you have gained very little.
  kick:
    say: >-
      Black 2 kicks instead, to take the corner at once. White 3 stands up, and is stronger for
      it. Continue.
    hint: The corner is yours. What would White take next?
    right: You have the corner and the left side. White will extend along the bottom.
    wrong: That makes a clump of stones with no new room, and White 2 develops first.
