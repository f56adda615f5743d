# Written by tools/course.
between:
    position: 5e5b1dccf1
    komi: -14.5
    favourite: G9
    after:
        B6: close -8.5 -9.3 G8 B10 C11 B4 B3
        D5: close -8.3 -9.3 G7 C3 B4 D3 E2
        G9: close 0.3 -0.4 F9 G8 F8 G7 F6
defend:
    position: 3d1c64d219
    komi: -0.5
    favourite: G6
    after:
        C6: close -3.4 -2.5 F8 H2 D8 E7 E8
        G6: close 0.5 0.8 C3 B4 F8 E7 H5
        G9: close -2.5 -1.5 F7 E6 E7 D7 E9
from-strength:
    position: 66a09db5e2
    komi: -9.5
    favourite: H5
    after:
        B6: close -7.3 -6.4 H6 E2 F2 D3 D2
        D5: close -5.5 -5.4 G7 H5 G5 C3 D3
        G6: close -0.5 -0.8 H5 H6 H12 J12 J5
        H5: close 0.2 0.0 G5 H2 G2 G6 H6
large-board:
    position: 83f58a9a9b
    komi: -19.5
    favourite: K4
    after:
        G2: close -3.4 -2.3 H6 J4 K4 J5 K7
        H2: close -3.0 -2.5 J4 E10 G10 E8 G8
        J4: close -0.2 0.1 R16 R15 J6 K4 L3
        K4: close 0.3 0.3 L4 L5 K5 J4 J5
no-room:
    position: c3d7974579
    komi: -8.5
    favourite: F2
    after:
        B4: close -7.5 -8.3 F2 F8 G2 C9 H3
        B6: close -7.3 -8.8 F2 F8 G2 C9 C8
        E8: close 0.5 -0.2 D8 F2 E2 E1 F8
        F2: close 0.7 0.1 F8 G8 E2 E1 D1
shallow:
    position: 1c84501121
    komi: 47.5
    favourite: G7
    after:
        E2: close -6.3 -6.2 G7 B7 B6 J2 H2
        E4: close -6.2 -5.7 G7 B7 E9 F8 F7
        G6: close -1.2 -0.7 D8 F8 D10 D11 H6
        G7: close -0.6 -0.4 F8 G8 D9 D8 E8
