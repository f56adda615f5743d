title: Rows on the second line
summary: Count the stones, and you know the answer.
steps:
  corner-four:
    say: >-
      A group that crawls along the second line gets only the first line for its eyes. Here are
      four stones, from the corner. Are they alive, dead, or does it depend?
    hint: Let White close the open end. How many points are inside?
    right: White gets three in a row at most, and you take the middle.
  corner-five:
    say: With five stones, White could make four in a row. But it is your turn. Kill the group.
    hint: Shorten the row from its open end.
    right: In the corner, four die and six live. With five, whoever plays first wins.
  six:
    say: >-
      On the side, a row has two open ends, so it needs more stones. Are these six alive, dead,
      or does it depend?
    hint: White closes one end, and you bend in at the other.
    right: Only three points are left, and it is your turn. Six die.
  seven-kill:
    say: Seven stones, and it is your turn. Kill them.
    hint: Start at an end, not in the middle.
    right: Once an end is shortened, seven are no better than six.
  eight:
    say: Eight stones. Suppose that you play first. Are they alive, dead, or does it depend?
    hint: Bend in at both ends, and count what is left.
    right: Four in a row remain. On the side, six die and eight live.
