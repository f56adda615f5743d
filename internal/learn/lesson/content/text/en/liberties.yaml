title: Liberties
summary: The empty points that keep a stone on the board.
steps:
  one-stone:
    say: >-
      The empty points next to a stone, along the lines, are its liberties. Think of them as
      its breathing space. Tap every liberty of the stone marked with a triangle.
    hint: Follow each line that leaves the stone. Diagonals have no line.
    right: A stone in the open has four liberties.
  side:
    say: >-
      A stone on the edge has less room, because one of its lines is missing. Tap every
      liberty of the white stone.
    hint: There is nothing beyond the edge.
    right: Only three. Stones on the edge are easier to surround.
  corner:
    say: >-
      The corner is the most cramped place of all. How many liberties does this black stone
      have?
    hint: Count the lines that leave it.
    right: Just two, which is why games do not start in the very corner.
  group:
    say: >-
      Stones of one colour that touch along a line form a group, and share their liberties. A
      point with a white stone on it is no longer a liberty. Tap every liberty of the black
      group.
    hint: Go round the three stones one by one, and look for empty neighbours.
    right: Five liberties, shared by all three stones. A group stands or falls as one.
  diagonal:
    say: >-
      Stones that only touch diagonally are separate groups, and share nothing. How many
      liberties does the marked stone have?
    hint: Leave the other two black stones out of it.
    right: Two. Its friends are close by, but they are not joined to it yet.
  crowded:
    say: >-
      In a real fight you will count liberties all the time. Each empty point counts once,
      however many stones it touches. How many does the marked group have?
    hint: Look beside every marked stone, including those on the edge.
    right: Well counted. The fewer liberties a group has, the more danger it is in.
