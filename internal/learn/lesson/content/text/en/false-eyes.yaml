title: Real and false eyes
summary: The diagonal points decide.
steps:
  spot:
    say: >-
      An eye on the edge is false if White holds one of its diagonal points. In the centre,
      White needs two. Tap each of your false eyes.
    hint: Count the white stones on the diagonals of each eye.
    right: The eye on the right has only one white stone on its diagonals, so it is real.
  centre:
    say: >-
      White has an eye in the corner, and nearly a second one further out. You hold one of its
      diagonals already. Kill the group.
    hint: Take a second diagonal.
    right: White will have to fill that eye, or lose the stone beside it.
  protect:
    say: Now it is your eye that is in doubt. One white move would make it false. Live.
    hint: Find the diagonal point that is still empty.
    right: All your stones are one group now, and both eyes are real.
  both:
    say: You seem to have two eyes, but one white stone could spoil them both. Live.
    hint: Which point is a diagonal of both eyes?
    right: One point made two eyes real.
  take-diagonal:
    say: >-
      A white stone stands on the diagonal of your second eye. An eye is only false while that
      stone stays on the board. Live.
    hint: Count that stone’s liberties.
    right: With the stone gone, the eye is real again.
  looks-alive:
    say: >-
      White surrounds two separate points, and seems content. Is the marked group alive, dead,
      or does it depend on who plays first?
    hint: Look at the diagonals of each point.
    right: >-
      Your stone on its diagonal makes the upper eye false, and no white move can mend it. There
      is no need to add a stone.
