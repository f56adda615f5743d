title: Stones that need no move
summary: Leave living groups alone, and dead ones too.
steps:
  alive:
    say: >-
      White is crowding the marked group. Check its eyes before you answer: a move that is not
      needed is as bad as a pass.
    hint: >-
      One eye is in the corner. If White pushes in at the side, can you still make the second?
    right: The group is alive as it stands, so you were free to take the largest open area.
    wrong: The group was alive already. White 2 takes the open corner for nothing.
  roomy:
    say: Your corner is surrounded, which can feel frightening. How much room does it have?
    hint: Count the empty points inside.
    right: >-
      With ten points or so inside, it has plenty of room for two eyes. The top side is worth a
      whole move.
    wrong: That spends a move on a safe group, and White takes a big point.
  not-yet:
    say: Do not play away out of habit, either. Check the marked group first.
    hint: Three points in a row.
    right: This group did need the move, and its life is worth more than any open point.
    wrong: White 2 takes the middle of the three, and your corner is dead.
  lost:
    say: >-
      The marked stones are shut in, with no room for two eyes. What is the best that you can
      do?
    hint: More stones there will not make more room.
    right: Accept the loss, and take a large point. The game is still open.
    wrong: That stone dies with the others. White need not answer, and takes a large point.
  lost-again:
    say: White has just closed in on the marked stones. Can they live? Decide, and then choose.
    hint: Even with a move, could they make more than one eye?
    right: They cannot, so leave them. White spent a move there, and you get the next big point.
    wrong: The corner still has no second eye, so White ignores it and plays elsewhere.
  caught:
    say: >-
      Now the marked white stones are the ones shut in. Do you need to take them off the board?
    hint: Dead stones come off at the end of the game, for free.
    right: They cannot live or escape, so they are yours already. The top was the urgent border.
    wrong: They were dead without that move. White 2 uses the gift to push into your left side.
  caught-again:
    say: The marked stones still have three liberties. Does that make them dangerous?
    hint: Compare your own liberties, and look for their second eye.
    right: >-
      They have no room for two eyes, and your wall is in no danger. The left side is far
      larger.
    wrong: That only repeats a capture that you had made already, and White gets a free move.
