title: Big eyes and vital points
summary: When one large space becomes two eyes, and when it does not.
steps:
  bent-three:
    say: >-
      A big eye may become two eyes or only one. Often a single point decides, and it is
      called the vital point. Kill this group, whose space is a bent three.
    hint: Play at the bend.
    right: Three points, straight or bent, have their vital point in the middle.
  straight-four:
    say: >-
      This group has only one big eye, four points in a row. Think what happens if you play
      inside, and White answers. Is it alive, dead, or does it depend on who plays first?
    hint: There are two middle points.
    right: >-
      If you take one middle point, White takes the other and has two eyes. So it is alive as
      it stands.
  square-four:
    say: >-
      Four points again, but this time in a square. Suppose that White plays first. Is the
      group alive, dead, or does it depend?
    hint: Any white move inside leaves a bent three.
    right: >-
      Whatever White plays, you take the vital point of the bent three. It is dead as it
      stands.
  pyramid:
    say: >-
      These four points make a little pyramid. One move would give White three eyes. Get there
      first.
    hint: Which point touches all the others?
    right: The vital point is the one with the most neighbours inside the eye.
  bulky-five:
    say: >-
      A square with one more point is called the bulky five. It looks roomy, but it has a
      vital point. Kill it.
    hint: Find the point with three empty neighbours.
    right: White cannot divide the space any more. This shape turns up again and again.
  crossed-five:
    say: >-
      Your group is surrounded in the centre, with five points in a cross. Five is not always
      enough: if White plays first, you die. Live.
    hint: The shape is symmetrical, so try its middle.
    right: One move, and four eyes.
  live-five:
    say: >-
      Now the bulky five is yours, and it is your turn. Your opponent’s vital point is your
      own. Live.
    hint: Find the point with three empty neighbours.
    right: Alive. The defender often has a choice, but the vital point always works.
  three-status:
    say: >-
      Strong players know these shapes at a glance. Look at White’s eye space. Is the group
      alive, dead, or does it depend on who plays first?
    hint: Count the points, and look for a vital one.
    right: It is a bent three, so whoever takes the vital point wins. Such points are urgent.
