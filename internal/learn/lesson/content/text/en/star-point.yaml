title: Approaching a star point
summary: >-
  Three sequences: the slide, the attachment and the kick.
steps:
  answer:
    say: >-
      White approaches your star point with a knight’s move, and would like to come at it from
      the left side as well. Answer calmly.
    hint: Take the side that White has not taken.
    right: >-
      The knight’s move leans towards territory, and the jump towards the centre. Both give your
      stone room.
    wrong: >-
      That is too deep in the corner. It gives your stone no room, and White settles along the
      bottom.
  corner:
    say: >-
      White 1 approaches, and Black 2 takes the left side. White 3 slides underneath, looking
      for room in your corner. Keep your share.
    hint: Which point would White like next?
    right: >-
      The 3-3 point guards the corner without touching White, so it leaves nothing to push
      against.
    wrong: White 2 still gets into the corner, and takes the room that you wanted for eyes.
  base:
    say: >-
      The same sequence, with you approaching. After White 4, your two stones still lack room
      for two eyes. Finish it.
    hint: Leave two empty points along the third line.
    right: >-
      The two-space extension completes your base. Both groups are settled, so both players can
      go elsewhere.
    wrong: That is too narrow. White 2 takes the side, and your whole group is under attack.
  attach:
    say: >-
      Black 2 is another answer: it attaches on top, to make both sides strong quickly. White 3
      bends round it, and leaves it two liberties. What now?
    hint: Look after the stone that is being pressed.
    right: >-
      Extend when you are pressed: now you have two strong stones that face the centre.
    wrong: >-
      A stone down there is weak itself, and it does nothing for the one that White is pressing.
  block:
    say: Black 4 extends, and White 5 pushes towards your corner. Answer it.
    hint: Stand directly in White’s way.
    right: >-
      Black 1 keeps the corner, and White 2 protects the cutting point. Both groups are strong.
    wrong: >-
      That leaves the corner open to White. Cutting or connecting can wait until you have
      blocked.
  kick:
    say: >-
      This time you already have a stone on the bottom side, so White has little room to extend.
      Keep White out of the corner too.
    hint: Play diagonally from your star point, touching White.
    right: >-
      This is the kick. White 2 stands up, and two stones want more room than your side stone
      leaves them.
    wrong: That stone is too low to hold White in, and the corner is still open.
  jump:
    say: >-
      Black 2 kicks, and White 3 stands up. White’s two stones are cramped, but yours could be
      surrounded too. Continue.
    hint: Develop on the left side, and keep facing White’s stones.
    right: >-
      The jump takes the left side and keeps you out in the open. White still has to find a
      base.
    wrong: That adds a stone where you are solid already, and White 2 gets ahead on the outside.
