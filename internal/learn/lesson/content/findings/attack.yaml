# Written by tools/course.
apart:
    position: 4d722ee764
    komi: 55.5
    favourite: H6
    after:
        G2: close -12.9 -10.8 H6 J12 K12 H12 F3
        G7: close -10.3 -9.4 H6 G4 F4 H4 F6
        H6: close 1.3 1.5 D3 D4 E2 D2 G7
base:
    position: 2c6a1d65f6
    komi: -5.5
    favourite: L12
    after:
        F11: close -4.2 -3.6 L12 M12 M11 L10 M13
        H10: close -4.1 -2.3 L12 M12 M11 L10 M13
        L12: close 0.3 0.6 E12 G5 E6 C3 D3
cap:
    position: baf615ee9a
    komi: 60.5
    favourite: G6
    after:
        F2: close -8.2 -6.5 G7 G6 F6 F5 H6
        G6: close 1.3 1.7 H8 J7 K11 K10 J12
        J3: close -7.4 -8.2 F6 F5 E2 D2 D3
distance:
    position: f0dad248b7
    komi: 56.5
    favourite: G6
    after:
        E2: close -5.9 -5.2 F6 F10 E7 F11 F12
        G3: close -8.5 -8.1 G4 G2 G7 E7 F7
        G6: close 1.6 2.1 J10 H10 H11 J9 F6
enclose:
    position: d77ba278e9
    komi: 11.5
    favourite: K8
    after:
        F11: close -2.6 -3.5 K9 L7 D9 L9 M9
        K8: close -0.2 -0.9 N13 C6 D6 C7 B5
        N13: close -12.4 -10.7 L8 L7 K9 K7 J9
large-board:
    position: 0ff7f9f251
    komi: -4.5
    favourite: B6
    after:
        B6: close 0.9 -0.1 E2 F15 P3 R7 Q14
        E13: close -6.5 -5.8 B6 C7 B7 B8 P18
        R8: close -5.0 -4.3 B6 C7 B7 B8 R6
pincer:
    position: 92c856c813
    komi: 34.5
    favourite: H6
    after:
        G2: close -6.5 -6.8 H2 J2 F2 E2 H6
        H3: close -2.9 -3.7 H6 G5 G6 F5 F6
        H5: close 1.3 1.3 J6 H6 E2 D3 J5
        H6: close 1.2 1.3 J6 H5 E2 F2 F3
