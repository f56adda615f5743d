# Written by tools/course.
attack:
    position: 32d9c6a2dd
    komi: 65.5
    favourite: F8
    after:
        F2: close -10.2 -10.2 G7 F10 G10 G8 F8
        F8: close 0.7 1.8 J10 H10 H11 J9 G9
        G7: close -0.1 0.7 H8 H7 J12 H12 H11
        J3: close -9.0 -9.2 G8 G7 F7 F6 H7
sequence:
    position: fcf3f9034b
    komi: 16.5
    favourite: J3
    after:
        D2: close -4.8 -5.4 H3 K3 H5 F5 K6
        G3: close -4.0 -3.4 J3 L3 J5 F6 L5
        J3: close 1.1 0.6 R11 R9 R14 Q13 R13
