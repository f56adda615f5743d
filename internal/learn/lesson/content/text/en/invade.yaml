title: Invading
summary: Go in where there is room to live.
steps:
  corner:
    say: >-
      White’s stones outline the whole bottom, but an outline is not yet territory. An invasion
      goes inside, and means to live there. Where is that easiest?
    hint: A star point does not close its corner.
    right: >-
      The 3-3 point has two edges to help it make eyes. White cannot block both sides at once.
    wrong: >-
      A stone there has white stones all round it and little room for eyes. White gains by
      attacking it.
  room:
    say: >-
      You have invaded, and White has blocked one side. White has stones nearby, so every point
      of room counts.
    hint: Solid moves only.
    right: Joined stones cannot be cut, and this one takes the widest space that is left.
    wrong: White 2 closes in, and you have far less room.
  widen:
    say: >-
      Now White has blocked both sides. To live, widen your space first, and make the eyes
      afterwards.
    hint: Bend round White’s stones, on the second line.
    right: >-
      The hane pushes the border out. You can do the same on the other side, and then there is
      room for two eyes.
    wrong: That stays inside, and gains you almost no room.
  gap:
    say: >-
      On the left side, White has extended three spaces, and the lower stone is next to your
      strong corner. Invade.
    hint: The middle of the gap, on the third line.
    right: >-
      An invasion can also be an attack: this one cuts White’s lower stone off from its friends.
    wrong: White 2 answers comfortably, and the two stones stay together.
  block:
    say: >-
      Now White has invaded your corner. You cannot kill it, so decide which side you want to
      keep.
    hint: Where are your other stones?
    right: >-
      Block on the side where you have most to gain. Your wall will work with the stones above
      it.
    wrong: That is loose, and White takes more than the corner.
