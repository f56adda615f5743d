# Written by tools/course.
ahead:
    position: 3465de2a38
    komi: 0.5
    favourite: L4
    after:
        E3: close -8.7 -5.5 L4 M7 F11 J4 M5
        L4: close 0.3 0.8 L3 K4 J4 M3 M2
diagonal:
    position: ebc760540a
    komi: -8.5
    favourite: D2
    after:
        B2: close -3.1 -3.4 D2 E5 G6 B4 C2
        D2: close 0.3 -0.2 J2 B4 L3 L4 M3
        E5: close 0.5 -0.5 G6 D2 B3 E6 E7
        L8: close -3.7 -4.0 G7 D2 B3 G2 F2
early:
    position: 53120745eb
    komi: -8.5
    favourite: G6
    after:
        G2: close -8.6 -9.5 G6 F6 F5 H6 G5
        G6: close -0.2 -0.4 C10 C9 D9 D8 E9
        M7: close -4.2 -3.6 G6 C9 L11 M9 B8
link:
    position: 37140bbca7
    komi: -4.5
    favourite: D4
    after:
        B1: close -12.7 -11.5 D4 E4 K2 D6 C7
        D4: close -0.5 -0.2 C5 J3 E10 G2 E11
        E7: close -4.9 -3.4 D4 E4 K2 K3 L2
run:
    position: 3f04894e1a
    komi: 0.5
    favourite: G6
    after:
        B7: close -2.8 -2.1 G7 F7 G6 M7 F8
        G6: close 1.4 1.1 G5 H7 H6 F5 H5
        H2: close -7.9 -8.1 G6 G7 F7 H6 G5
solid:
    position: 47fec8dac5
    komi: 11.5
    favourite: G5
    after:
        F2: close -7.1 -7.0 G5 E2 D2 D3 C3
        G5: close -0.5 -1.1 D8 G7 C9 B9 D9
        H2: close -11.4 -14.0 G6 M6 M5 B4 B5
