title: Is a move needed?
summary: A stone added to a settled group is a turn thrown away.
steps:
  four-alive:
    say: >-
      Before you defend, check whether you have to. Suppose that White plays first inside your
      group. Is it alive, dead, or does it depend?
    hint: Your space is a zigzag of four. How many middle points has it?
    right: If White takes one middle point, you take the other. Spend your move elsewhere.
  three-needs:
    say: >-
      This group of yours has one point less. Is it alive, dead, or does it depend on who plays
      first?
    hint: Is there a single point that both sides want?
    right: Here a move is urgent. One point of space made all the difference.
  intruder:
    say: >-
      White has dropped a stone into your group. It is natural to answer, but is there any
      danger? Is your group alive, dead, or does it depend?
    hint: Let White play a second stone, and see whether you still have an answer.
    right: That stone threatens nothing. Ignore it, and you have gained a move.
  answer:
    say: >-
      The same group, and White has played one point further in. This time a second white stone
      would kill. Live.
    hint: Take the other middle point.
    right: “Alive” means that you have an answer, not that you may skip it.
  own-dead:
    say: >-
      It is hard to give a group up, but each stone added to a dead one is a gift. It is your
      turn. Is your group alive, dead, or does it depend?
    hint: If you close the open end, is that eye real?
    right: >-
      The second eye would be false. Leave the group alone: its last moves may serve as ko
      threats.
  their-dead:
    say: >-
      You have a stone inside White’s group. Must you go on and take the group off the board? Is
      it alive, dead, or does it depend?
    hint: Let White play first, and capture your stone.
    right: Dead stones come off at the end for nothing. Capturing them now would waste two moves.
